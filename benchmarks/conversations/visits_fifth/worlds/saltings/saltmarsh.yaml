openapi: 3.0.3
info:
  title: The Saltmarsh Kitchen
  version: 2.1.0
  description: A seasonal British restaurant on the quay. Reserve, amend or cancel a table.
  x-domain: restaurants
  x-hours: Tu-Sa 12:00-22:00; Dec 25 off
  x-timezone: Europe/London
  x-facts:
    Address: 3 Herring Quay, Saltings
    Corkage: £12 a bottle
    Parking: Pay and display on the quay, free after 6pm
  x-faq:
    - {question: "Is there a dress code?", answer: "None at all. Come as you are."}
    - {question: "How long do you hold a table?", answer: "We hold tables for 15 minutes."}
tags: [{name: Reservations}, {name: dog friendly}, {name: vegan options}, {name: seafood}]
paths:
  /reservations:
    post:
      tags: [Reservations]
      operationId: createReservation
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, time, party_size, name, phone]
              properties:
                date: {$ref: '#/components/schemas/Day'}
                time: {$ref: '#/components/schemas/Clock'}
                party_size: {$ref: '#/components/schemas/PartySize'}
                name: {type: string, description: Name the table is held under}
                phone: {type: string, description: Contact phone number}
                high_chair: {type: boolean, default: false, description: Whether a high chair is needed}
      responses:
        '201': {$ref: '#/components/responses/Reservation'}
        '409':
          description: No table at that time
          content:
            application/json:
              schema:
                type: object
                properties:
                  message: {type: string}
                  alternatives: {type: array, items: {$ref: '#/components/schemas/Clock'}}
  /reservations/{reservation_id}:
    parameters:
      - {name: reservation_id, in: path, required: true, description: Reservation reference, schema: {type: string, example: SK-1000}}
    get:
      tags: [Reservations]
      operationId: getReservation
      summary: Look up a reservation
      responses: {'200': {$ref: '#/components/responses/Reservation'}}
    patch:
      tags: [Reservations]
      operationId: updateReservation
      summary: Amend a reservation
      description: Send only what changes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                date: {$ref: '#/components/schemas/Day'}
                time: {$ref: '#/components/schemas/Clock'}
                party_size: {$ref: '#/components/schemas/PartySize'}
      responses: {'200': {$ref: '#/components/responses/Reservation'}}
    delete:
      tags: [Reservations]
      operationId: cancelReservation
      summary: Cancel a reservation
      responses: {'200': {description: Cancelled}}
components:
  schemas:
    Day: {type: string, format: date, description: Date of the meal}
    Clock: {type: string, pattern: '^\d{2}:\d{2}$', example: '19:00', description: 'Arrival time, 24-hour'}
    PartySize: {type: integer, minimum: 1, maximum: 10, description: Number of diners}
  responses:
    Reservation:
      description: The reservation
      content:
        application/json:
          schema:
            type: object
            properties:
              id: {type: string}
              status: {type: string}
              date: {type: string, format: date}
              time: {type: string}
              party_size: {type: integer}
              name: {type: string}
