openapi: 3.0.3
info:
  title: Magpie Couriers
  version: '2025-08-01'
  description: '# Welcome

    Door-to-door parcel delivery across the metro area.


    All weights are in **kilograms**.'
paths:
  /v1/shipments:
    post:
      operationId: PostShipments
      summary: Send a parcel
      description: Books a courier to collect a parcel and deliver it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pickup_address
              - dropoff_address
              - weight_kg
              - pickup_date
              properties:
                pickup_address:
                  type: string
                  description: Where the courier collects the parcel.
                dropoff_address:
                  type: string
                  description: Where the parcel is going.
                weight_kg:
                  type: number
                  minimum: 0.1
                  maximum: 25
                  description: Weight of the parcel.
                pickup_date:
                  type: string
                  format: date
                speed:
                  type: string
                  enum:
                  - standard
                  - express
                  default: standard
                courier_notes:
                  type: string
                  nullable: true
                  description: Shown to the courier.
      responses:
        '201':
          description: The shipment object.
  /v1/tracking/{tracking_number}:
    get:
      operationId: GetTracking
      summary: Track a parcel
      parameters:
      - name: tracking_number
        in: path
        required: true
        schema:
          type: string
          example: MG10000001
      responses:
        '200':
          description: Where the parcel is.
