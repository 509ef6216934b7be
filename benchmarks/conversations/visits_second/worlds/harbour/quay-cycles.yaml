openapi: 3.0.0
info:
  title: Quay Cycles
  version: '1'
  description: bike repairs down on the quay. same endpoints as the form on our website
  x-domain: bike repair
  x-timezone: Europe/London
  x-hours: Mo-Fr 10:00-19:00; Su 10:00-16:00
  x-facts:
    Where: Unit 3, Fish Quay, Saltmouth
    Cost: puncture £10, brakes £20, wheel truing £22, full service £65
    Electric bikes: Not accepted, pedal bikes only.
    Tandems: Tandems and cargo bikes are welcome, we have a long stand.
  x-faq:
    - {question: "Can I move my slot?", answer: 'Slots cannot be edited. We hold one slot per mobile number, so cancel the old one first and then book again.'}
tags:
  - name: tandems, cargo bikes
paths:
  /book.php:
    post:
      operationId: book_repair
      summary: book a bike repair slot
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [repair, day, time, name, mobile]
              properties:
                repair: {type: string, enum: [puncture, brakes, wheel_truing, full_service]}
                day: {type: string, format: date}
                time: {type: string, pattern: '^\d\d:\d\d$', description: 'drop off time, 24h HH:MM'}
                name: {type: string, description: your name}
                mobile: {type: string, description: mobile number}
      responses:
        '200':
          description: check ok, it is false if the slot was not booked
          content:
            application/json:
              schema: {type: object, properties: {ok: {type: boolean}, ticket: {type: string}, error: {type: string}}}
  /cancel.php:
    post:
      operationId: cancel_repair
      summary: cancel a repair slot
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [ticket]
              properties:
                ticket: {type: string, description: ticket number from the booking}
      responses:
        '200': {description: ok true/false}
