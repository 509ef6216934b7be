openapi: 3.0.3
info:
  title: Skerry Lodge
  version: 3.2.1
  description: A guesthouse on the cliff road above Kilbrack. Booking engine by InnKeep.
  x-domain: accommodation
tags:
  - name: sea view, sauna
paths:
  /v3/reservations:
    post:
      operationId: createReservation
      summary: Book a room
      description: Reserves one room for a stay of one or more nights.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reservation'
      responses:
        '201':
          description: Reservation created
        '409':
          description: No availability
components:
  schemas:
    Reservation:
      type: object
      required: [checkIn, checkOut, roomType, guestName]
      properties:
        checkIn:
          type: string
          format: date
          description: Arrival date
        checkOut:
          type: string
          format: date
          description: Departure date
        roomType:
          type: string
          enum: [double, twin, family]
        guestName:
          type: string
          description: Name of the lead guest
        guests:
          type: integer
          minimum: 1
          description: Number of people staying
        requests:
          type: string
          description: Special requests for the host
