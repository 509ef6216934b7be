openapi: 3.0.3
info:
  title: Arrow Cars
  version: 1.0.0
  description: Private hire taxis, day and night.
  x-domain: taxis
  x-hours: 24/7
  x-timezone: Europe/London
servers:
- url: https://arrow-cars.kingsferry.invalid
paths:
  /rides:
    post:
      operationId: bookTaxi
      summary: Book a taxi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ride'
      responses:
        '201':
          description: Created
components:
  schemas:
    Ride:
      type: object
      required:
      - pickup
      - destination
      - pickup_time
      - passengers
      - name
      properties:
        pickup:
          type: string
          description: Where to pick you up
        destination:
          type: string
          description: Where you are going
        pickup_time:
          type: string
          description: Date and time of the pickup
          format: date-time
        passengers:
          type: integer
          description: Number of passengers
          minimum: 1
          maximum: 8
        name:
          type: string
          description: Passenger name
        vehicle:
          type: string
          description: Kind of vehicle
          enum:
          - saloon
          - estate
          - minibus
          default: saloon
        driver_notes:
          type: string
          description: Anything the driver should know
