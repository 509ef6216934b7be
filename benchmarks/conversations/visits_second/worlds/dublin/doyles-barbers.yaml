openapi: 3.0.2
info:
  title: Doyle's Barbers
  version: 1.0.0
  description: Traditional barber shop in Stoneybatter since 1974.
  x-domain: barbers
  x-timezone: Europe/Dublin
  x-hours: Tu-Sa 09:00-18:00; Mar 17 off
  x-facts:
    Price list: Haircut €22, beard trim €12, hot towel shave €30
    Payment: Cash only. There is an ATM next door.
    Pensioners: Over-66s get a haircut for €14 on Tuesdays and Wednesdays.
  x-faq:
    - {question: "Do you take walk-ins?", answer: 'Yes, but expect a wait on Saturdays.'}
tags:
  - name: hot towel shave
  - name: walk-ins
paths:
  /appointments:
    post:
      summary: Book a barber appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service, date, time, name]
              properties:
                service: {type: string, enum: [haircut, beard trim, hot towel shave]}
                date: {type: string, format: date}
                time: {type: string, format: time}
                name: {type: string, description: Who the appointment is for}
      responses:
        '201':
          description: booked
          content: {application/json: {schema: {type: object, properties: {reference: {type: string}}}}}
        '409': {description: taken}
  /appointments/{reference}:
    delete:
      summary: Cancel a barber appointment
      parameters:
        - {name: reference, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: cancelled}
