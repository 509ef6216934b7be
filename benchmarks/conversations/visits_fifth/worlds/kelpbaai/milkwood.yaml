openapi: 3.0.3
info:
  title: Milkwood Dental Studio
  version: '1.1'
  description: Gentle dentistry above the pharmacy on Beach Road.
  x-domain: dentists
  x-hours: Tu-Fr 10:00-19:00; Sa 08:00-13:00
  x-timezone: Africa/Johannesburg
  x-facts: {Consultation: R590, Languages: 'English, Afrikaans and isiXhosa'}
  x-faq:
    - {question: "Is there wheelchair access?", answer: "Unfortunately not. We are on the first floor and there is no lift."}
    - {question: "Can I be sedated?", answer: "Yes, we offer laughing gas."}
tags: [{name: nervous patients}, {name: sedation}]
paths:
  /book:
    post:
      operationId: book
      summary: Make an appointment with the dentist
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [reason, date, time, full_name, cell]
              properties:
                reason: {type: string, description: Reason for the visit, enum: [check-up, cleaning, toothache, extraction]}
                date: {type: string, format: date}
                time: {type: string, description: 'hh:mm, 24h'}
                full_name: {type: string}
                cell: {type: string, description: Cellphone number}
      responses:
        '200': {description: Booked, content: {application/json: {schema: {type: object, properties: {code: {type: string}, status: {type: string}}}}}}
        '409':
          description: Slot taken
          content:
            application/json:
              schema:
                type: object
                properties:
                  error: {type: string}
                  suggestions: {type: array, items: {type: object, properties: {date: {type: string}, time: {type: string}}}}
  /booking/{code}:
    get:
      operationId: lookup
      summary: Look up an appointment
      parameters: [{name: code, in: path, required: true, description: Booking code from the SMS, schema: {type: string}}]
      responses: {'200': {description: The appointment}}
  /booking/{code}/cancel:
    post:
      operationId: cancel
      summary: Cancel an appointment
      parameters: [{name: code, in: path, required: true, description: Booking code from the SMS, schema: {type: string}}]
      responses: {'200': {description: Cancelled}}
