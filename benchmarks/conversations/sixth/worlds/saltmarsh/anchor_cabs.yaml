openapi: 3.0.3
info:
  title: Anchor Cabs
  version: 1.4.0
  description: Local taxis, day and night. Our cars seat up to four passengers. We have no minibuses or adapted vehicles.
servers:
- url: https://api.anchorcabs.example/v1
paths:
  /bookings:
    post:
      operationId: bookTaxi
      summary: Book a taxi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pickup_address
              - destination
              - pickup_time
              - name
              - phone
              properties:
                pickup_address:
                  type: string
                  description: Where the driver should collect you
                  example: 3 Quay Street
                destination:
                  type: string
                  description: Where you are going
                pickup_time:
                  type: string
                  format: date-time
                  description: When to collect you (local time)
                passengers:
                  type: integer
                  minimum: 1
                  maximum: 4
                  default: 1
                name:
                  type: string
                  description: Passenger's name
                phone:
                  type: string
                  description: We text this number when the car is outside
                driver_note:
                  type: string
                  maxLength: 200
                  description: Anything the driver should know
      responses:
        '201':
          description: Booked
        '409':
          description: No car free at that time
  /bookings/{booking_ref}:
    delete:
      operationId: cancelTaxi
      summary: Cancel a taxi booking
      parameters:
      - name: booking_ref
        in: path
        required: true
        description: The reference in your confirmation text
        schema:
          type: string
          pattern: ^[A-Z]{2}[0-9]{4}$
          example: AB1234
      responses:
        '204':
          description: Cancelled
        '404':
          description: No such booking
