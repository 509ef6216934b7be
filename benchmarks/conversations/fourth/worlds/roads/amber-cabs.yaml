openapi: 3.0.3
info:
  title: Amber Cabs
  version: '1.0'
  description: Local taxis, day and night.
  x-domain: taxis
  contact:
    email: office@amber-cabs.example
servers:
- url: https://api.amber-cabs.example
tags:
- name: pet friendly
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
              - pickup
              - dropoff
              - date
              - time
              - passengers
              - name
              properties:
                pickup:
                  type: string
                  description: Where to collect you
                dropoff:
                  type: string
                  description: Where you are going
                date:
                  type: string
                  format: date
                time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: Pickup time
                passengers:
                  type: integer
                  minimum: 1
                  maximum: 4
                name:
                  type: string
                  description: Passenger name
                vehicle:
                  type: string
                  description: Type of vehicle
                  x-value:
                  - saloon
                  - estate
                driver_note:
                  type: string
                  description: Message for the driver
      responses:
        '200':
          description: OK
