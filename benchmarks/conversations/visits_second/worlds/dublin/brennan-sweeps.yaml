openapi: 3.0.3
info:
  title: Brennan Chimney Sweeps
  version: 0.3.0
  description: Chimney sweeping across Dublin city and county.
  x-domain: home services
  x-timezone: Europe/Dublin
  x-hours: Mo-Fr 08:00-17:00
  x-facts:
    Price: €70 for the first chimney and €45 for each extra one.
    Certificate: You get a certificate for your insurer after every sweep.
  x-faq:
    - {question: "How long does it take?", answer: About 45 minutes per chimney.}
    - {question: "Should I do anything beforehand?", answer: Do not light the fire for 24 hours before we call.}
tags:
  - name: stoves, open fires
paths:
  /visits:
    post:
      operationId: bookSweep
      summary: Book a chimney sweep
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, window, chimneys, eircode, phone]
              properties:
                date: {type: string, format: date}
                window: {type: string, enum: [morning, afternoon], description: Part of the day}
                chimneys: {type: integer, minimum: 1, maximum: 6, description: How many chimneys}
                eircode: {type: string, description: Eircode (postcode) of the house, example: D01 A1B2}
                phone: {type: string, description: Contact number}
      responses:
        '201': {description: In the diary}
        '202': {description: Request received. Not booked until Mick rings to confirm.}
        '409': {description: No room that day}
