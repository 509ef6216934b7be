openapi: 3.0.3
info:
  title: Riddle House
  version: 1.0.0
  description: Three one-hour escape rooms for teams of two to ten.
  x-domain: escape rooms
servers:
- url: http://127.0.0.1:9
paths:
  /games:
    post:
      operationId: bookGame
      summary: Book an escape room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - room
              - date
              - time
              - players
              - email
              properties:
                room:
                  type: string
                  description: Which room to play
                  enum:
                  - submarine
                  - haunted_manor
                  - bank_heist
                date:
                  type: string
                  description: Date of the game
                  format: date
                time:
                  type: string
                  description: Start time
                  format: time
                players:
                  type: integer
                  description: Number of players
                  minimum: 2
                  maximum: 10
                email:
                  type: string
                  description: Email address for the confirmation
                  format: email
                notes:
                  type: string
                  description: Access needs or anything else for the game master
      responses:
        '201':
          description: Game booked
        '400':
          description: The request was not valid
  /games/cancellations:
    post:
      operationId: cancelGame
      summary: Cancel an escape room booking
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bookingRef
              - email
              - refundTo
              properties:
                bookingRef:
                  type: string
                  description: Booking reference, two letters and four digits
                  pattern: ^[A-Z]{2}\d{4}$
                  example: AB1234
                email:
                  type: string
                  description: Email address the booking was made with
                  format: email
                refundTo:
                  type: string
                  description: How the money should be returned
                  enum:
                  - card
                  - credit_note
      responses:
        '201':
          description: Booking cancelled
        '400':
          description: The request was not valid
