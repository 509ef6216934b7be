openapi: 3.0.3
info:
  title: Swift Parcels
  version: 1.0.0
  description: Courier collecting parcels from your door.
  x-domain: couriers
servers:
- url: https://swift-parcels.kingsferry.invalid
paths:
  /shipments:
    post:
      operationId: sendParcel
      summary: Send a parcel
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Shipment'
      responses:
        '201':
          description: Created
  /parcels/{tracking_number}/redelivery:
    put:
      operationId: arrangeRedelivery
      summary: Arrange redelivery of a missed parcel
      parameters:
      - name: tracking_number
        in: path
        required: true
        description: Tracking number on the card, two letters and five digits
        schema:
          type: string
          pattern: ^[A-Z]{2}[0-9]{5}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              properties:
                date:
                  type: string
                  description: Day to redeliver
                  format: date
      responses:
        '200':
          description: OK
components:
  schemas:
    Shipment:
      type: object
      required:
      - weight_kg
      - collection_date
      - from_postcode
      - to_postcode
      - sender_name
      properties:
        weight_kg:
          type: number
          description: Weight of the parcel in kg
          minimum: 0.1
          maximum: 30
        collection_date:
          type: string
          description: Day of collection
          format: date
        from_postcode:
          type: string
          description: Postcode to collect from
        to_postcode:
          type: string
          description: Postcode to deliver to
        sender_name:
          type: string
          description: Sender's name
