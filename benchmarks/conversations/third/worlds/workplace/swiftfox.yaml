openapi: 3.0.3
info:
  title: Swiftfox Couriers
  version: 5.0.1
  description: Nationwide parcel collection and delivery, priced by weight.
  x-domain: couriers
servers:
- url: http://127.0.0.1:9
paths:
  /shipments:
    post:
      operationId: createShipment
      summary: Send a parcel
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Shipment'
      responses:
        '201':
          description: Shipment created
        '400':
          description: The request was not valid
components:
  schemas:
    Shipment:
      type: object
      required:
      - pickupPostcode
      - deliveryPostcode
      - weightKg
      - pickupDate
      - speed
      properties:
        pickupPostcode:
          type: string
          description: Postcode to collect from
        deliveryPostcode:
          type: string
          description: Postcode to deliver to
        weightKg:
          type: number
          description: Parcel weight in kilograms
          minimum: 0.1
          maximum: 30
        pickupDate:
          type: string
          description: Collection date
          format: date
        speed:
          type: string
          description: Delivery service
          enum:
          - express
          - standard
          - economy
        signatureRequired:
          type: boolean
          description: Whether the recipient must sign for it
