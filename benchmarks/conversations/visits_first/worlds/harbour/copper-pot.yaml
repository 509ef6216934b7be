openapi: 3.0.3
info:
  title: The Copper Pot
  version: 2.1.0
  description: Seafood bistro on the quay at Porthwenna. Mussels, day-boat fish and a Sunday roast.
  contact:
    email: hello@copperpot.example
  x-domain: restaurants
  x-hours: Tu-Su 12:00-22:00
  x-timezone: Europe/London
  x-facts:
    address: 4 Custom House Quay, Porthwenna
    wheelchair access: Step-free entrance and an accessible toilet
    payment: Cards only
  x-faq:
  - question: Are dogs allowed?
    answer: Yes, dogs are welcome in the bar and on the terrace.
  - question: Can I bring my own wine?
    answer: You can, for a corkage charge of £12 a bottle.
  - question: Do you have a car park?
    answer: No. The nearest is the Fish Cellars pay and display, a three minute walk away.
servers:
- url: https://api.copperpot.example
tags:
- name: seafood
- name: terrace
- name: dog friendly
paths:
  /reservations:
    post:
      operationId: createReservation
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReservation'
      responses:
        '201':
          description: Reserved
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
        '409':
          description: No table at that time
          content:
            application/json:
              schema:
                type: object
                properties:
                  message:
                    type: string
                  alternatives:
                    type: array
                    items:
                      type: string
        '422':
          description: Validation failed
  /reservations/{reservationId}:
    get:
      operationId: getReservation
      summary: Look up a reservation
      parameters:
      - name: reservationId
        in: path
        required: true
        description: Reservation id, e.g. CP-1000
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
    patch:
      operationId: updateReservation
      summary: Change a reservation
      description: Send only the fields that change.
      parameters:
      - name: reservationId
        in: path
        required: true
        description: Reservation id, e.g. CP-1000
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                date:
                  type: string
                  description: Day of the reservation
                  format: date
                time:
                  type: string
                  description: Arrival time, 24h HH:MM
                  pattern: ^\d{2}:\d{2}$
                partySize:
                  type: integer
                  description: Number of guests
                  minimum: 1
                  maximum: 10
      responses:
        '200':
          description: Updated
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
    delete:
      operationId: cancelReservation
      summary: Cancel a reservation
      parameters:
      - name: reservationId
        in: path
        required: true
        description: Reservation id, e.g. CP-1000
        schema:
          type: string
      responses:
        '200':
          description: Cancelled
components:
  schemas:
    NewReservation:
      type: object
      required:
      - date
      - time
      - partySize
      - name
      - phone
      properties:
        date:
          type: string
          description: Day of the reservation
          format: date
        time:
          type: string
          description: Arrival time, 24h HH:MM
          pattern: ^\d{2}:\d{2}$
        partySize:
          type: integer
          description: Number of guests
          minimum: 1
          maximum: 10
        name:
          type: string
          description: Name the table is held under
        phone:
          type: string
          description: Contact phone number
    Reservation:
      type: object
      properties:
        reservationId:
          type: string
        date:
          type: string
          description: Day of the reservation
          format: date
        time:
          type: string
          description: Arrival time, 24h HH:MM
          pattern: ^\d{2}:\d{2}$
        partySize:
          type: integer
          description: Number of guests
          minimum: 1
          maximum: 10
        name:
          type: string
          description: Name the table is held under
        phone:
          type: string
          description: Contact phone number
