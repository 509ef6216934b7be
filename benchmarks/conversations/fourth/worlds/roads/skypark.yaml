openapi: 3.0.3
info:
  title: SkyPark
  version: '1.0'
  description: Long-stay parking at the airport.
  x-domain: airport parking
  contact:
    email: office@skypark.example
servers:
- url: https://api.skypark.example
paths:
  /reservations:
    post:
      operationId: reserveParking
      summary: Reserve airport parking
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - entryDate
              - exitDate
              - plate
              - terminal
              - email
              properties:
                entryDate:
                  type: string
                  format: date
                  description: Day you leave the car
                exitDate:
                  type: string
                  format: date
                  description: Day you collect the car
                plate:
                  type: string
                  description: Vehicle registration
                terminal:
                  type: string
                  enum:
                  - North
                  - South
                email:
                  type: string
                  format: email
                  description: Where to send the barcode
                promoCode:
                  type: string
                  description: Discount code
      responses:
        '200':
          description: OK
