openapi: 3.0.3
info:
  title: Bridge Cabs
  version: 1.0.0
  description: Licensed taxis across town and to the airport.
  x-domain: taxis
servers:
- url: https://bridge-cabs.kingsferry.invalid
paths:
  /bookings:
    post:
      operationId: createBooking
      summary: Order a taxi
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - from
              - to
              - date
              - time
              - passengers
              - passenger_name
              properties:
                from:
                  type: string
                  description: Pickup address
                to:
                  type: string
                  description: Drop-off address
                date:
                  type: string
                  description: Day of travel
                  format: date
                time:
                  type: string
                  description: Pickup time
                  format: time
                passengers:
                  type: integer
                  description: How many are travelling
                  minimum: 1
                  maximum: 5
                passenger_name:
                  type: string
                  description: Name for the driver
                vehicle:
                  type: string
                  description: Kind of vehicle
                  enum:
                  - saloon
                  - wheelchair accessible
                  default: saloon
      responses:
        '201':
          description: Created
