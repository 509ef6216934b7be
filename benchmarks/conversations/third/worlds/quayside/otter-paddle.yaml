openapi: 3.0.3
info:
  title: Otter Paddle Hire
  version: 1.2.0
  description: Kayaks, canoes and stand-up paddleboards for hire by the hour from the town slipway.
  x-domain: boat rentals
servers:
- url: http://127.0.0.1:9
paths:
  /rentals:
    post:
      operationId: createRental
      summary: Hire a kayak, canoe or paddleboard
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - craft
              - date
              - startTime
              - hours
              - customerName
              properties:
                craft:
                  type: string
                  description: What you would like to hire
                  enum:
                  - kayak
                  - canoe
                  - paddleboard
                date:
                  type: string
                  description: Day of the hire
                  format: date
                startTime:
                  type: string
                  description: Time you want to set off
                  format: time
                hours:
                  type: number
                  description: Length of the hire in hours
                  minimum: 0.5
                  maximum: 8
                customerName:
                  type: string
                  description: Name for the booking
                notes:
                  type: string
                  description: Anything the slipway crew should know
      responses:
        '201':
          description: Rental booked
        '400':
          description: The request was not valid
