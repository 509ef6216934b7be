openapi: 3.0.3
info:
  title: Fade Lab
  version: '2025-11-01'
  description: Modern barbers in Rathmines. Appointment only.
  x-domain: barbers
  x-timezone: Europe/Dublin
  x-hours: Mo-Fr 11:00-21:00; Su 12:00-17:00
  x-facts:
    Menu: Haircut €28 · Skin fade €32 · Beard trim €15 · Kids cut €18
    Students: 15% off with a student card, Monday to Thursday.
    Access: Ground floor, wheelchair accessible.
  x-faq:
    - {question: "Can I pay by card?", answer: 'Yes, card and phone payments only. We are cashless.'}
    - {question: "What if I am late?", answer: We hold your chair for 10 minutes.}
tags:
  - name: wheelchair accessible
  - name: student discount
paths:
  /bookings:
    post:
      operationId: bookings.create
      summary: Book a chair at the barbers
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [treatment, start, clientName, clientPhone]
              properties:
                treatment: {type: string, enum: [HAIRCUT, SKIN_FADE, BEARD_TRIM, KIDS_CUT]}
                start: {type: string, format: date-time, description: Appointment date and time}
                clientName: {type: string}
                clientPhone: {type: string}
      responses:
        '201':
          description: Booking created
          content: {application/json: {schema: {type: object, properties: {bookingId: {type: string}, state: {type: string}}}}}
        '422': {description: Cannot be booked}
  /bookings/{bookingId}:
    parameters:
      - {name: bookingId, in: path, required: true, schema: {type: string}}
    patch:
      operationId: bookings.update
      summary: Change a booking
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              minProperties: 1
              properties:
                treatment: {type: string, enum: [HAIRCUT, SKIN_FADE, BEARD_TRIM, KIDS_CUT]}
                start: {type: string, format: date-time, description: Appointment date and time}
      responses:
        '200': {description: Booking updated}
    delete:
      operationId: bookings.cancel
      summary: Cancel a booking
      responses:
        '200': {description: Booking cancelled}
