openapi: 3.1.0
info:
  title: Moorland Fuels
  version: 1.0.0
  description: Heating oil delivered to homes and farms.
  x-domain: heating oil
servers:
- url: https://moorland-fuels.brackenfold.invalid/api/v1
paths:
  /orders:
    post:
      operationId: orderHeatingOil
      summary: Order heating oil
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OilOrder'
      responses:
        '201':
          description: Created
components:
  schemas:
    OilOrder:
      type: object
      required:
      - litres
      - deliveryDate
      - address
      - customerName
      properties:
        litres:
          type: integer
          description: Amount of oil in litres
          minimum: 300
          maximum: 3000
        deliveryDate:
          type: string
          description: Day of delivery
          format: date
        address:
          type: string
          description: Delivery address
        customerName:
          type: string
          description: Name on the order
        driverNotes:
          type: string
          description: Instructions for the driver
