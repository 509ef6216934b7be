openapi: 3.0.3
info:
  title: The Saffron Door
  version: 1.0.2
  description: Persian restaurant on the market square, open for lunch and dinner.
  x-domain: restaurants
servers:
- url: http://127.0.0.1:9
paths:
  /reservations:
    post:
      operationId: makeReservation
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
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
                  description: Date of the reservation
                  format: date
                time:
                  type: string
                  description: Arrival time
                  format: time
                partySize:
                  type: integer
                  description: Number of diners
                  minimum: 1
                  maximum: 16
                name:
                  type: string
                  description: Name for the reservation
                phone:
                  type: string
                  description: Contact number
                specialRequests:
                  type: string
                  description: Allergies, access needs or other requests
      responses:
        '201':
          description: Table reserved
        '400':
          description: The request was not valid
