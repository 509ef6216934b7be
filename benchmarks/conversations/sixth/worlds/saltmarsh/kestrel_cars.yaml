openapi: 3.0.1
info:
  title: Kestrel Cars
  version: v1
  description: Private hire and taxi dispatch API
paths:
  /api/Rides:
    post:
      tags:
      - Rides
      summary: Creates a new taxi ride request.
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateRideRequest'
      responses:
        '200':
          description: Success
components:
  schemas:
    VehicleType:
      type: string
      enum:
      - Standard
      - Minibus
      - WheelchairAccessible
      default: Standard
    CreateRideRequest:
      type: object
      additionalProperties: false
      required:
      - From
      - To
      - RideDate
      - RideTime
      - ContactName
      - Mobile
      properties:
        From:
          type: string
          minLength: 1
          description: Pick-up location.
        To:
          type: string
          minLength: 1
          description: Drop-off location.
        RideDate:
          type: string
          format: date
        RideTime:
          type: string
          description: Pick-up time, HH:mm.
        VehicleType:
          $ref: '#/components/schemas/VehicleType'
        PassengerCount:
          type: integer
          format: int32
          minimum: 1
          maximum: 8
          nullable: true
        ContactName:
          type: string
          minLength: 1
        Mobile:
          type: string
          format: tel
