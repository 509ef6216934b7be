openapi: 3.0.3
info:
  title: Saffron House
  version: 5.0.0
  description: Persian restaurant on Yonge Street. Table reservations.
  x-domain: restaurants
  x-timezone: America/Toronto
  x-hours: Tu-Th 17:00-22:00; Fr-Su 12:00-23:00
  x-facts:
    Halal: All our meat is halal.
    Corkage: Bring your own wine for $20 a bottle.
    High chairs: Four available.
  x-faq:
    - {question: "Is there vegan food?", answer: 'Yes, five mains are vegan.'}
    - {question: "Is there a dress code?", answer: 'No, come as you are.'}
tags:
  - name: persian, halal
  - name: Reservation
paths:
  /reservation:
    post:
      tags: [Reservation]
      operationId: addReservationUsingPOST
      summary: Reserve a table
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ReservationRequest'}}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {type: object, properties: {confirmationNo: {type: string}}}}}
        '409': {description: Conflict}
  /reservation/{confirmationNo}:
    parameters:
      - {name: confirmationNo, in: path, required: true, schema: {type: string}}
    get:
      tags: [Reservation]
      operationId: getReservationUsingGET
      summary: Check a table reservation
      responses:
        '200': {description: OK}
    patch:
      tags: [Reservation]
      operationId: amendReservationUsingPATCH
      summary: Amend a table reservation
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                partySize: {type: integer, minimum: 1, maximum: 14}
                date: {type: string, format: date}
                time: {type: string, format: time}
      responses:
        '200': {description: OK}
    delete:
      tags: [Reservation]
      operationId: deleteReservationUsingDELETE
      summary: Cancel a table reservation
      responses:
        '200': {description: OK}
components:
  schemas:
    ReservationRequest:
      type: object
      required: [partySize, date, time, guestName]
      properties:
        partySize: {type: integer, minimum: 1, maximum: 14}
        date: {type: string, format: date}
        time: {type: string, format: time}
        guestName: {type: string}
        notes: {type: string, description: Anything the host should know}
