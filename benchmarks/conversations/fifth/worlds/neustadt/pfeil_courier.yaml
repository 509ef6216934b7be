openapi: 3.0.0
info:
  title: Pfeil Courier
  version: v2
  description: Cargo-bike parcel deliveries within the city.
paths:
  /v2/shipments:
    post:
      operationId: ShipmentService_CreateShipment
      summary: Send a parcel by courier.
      tags: [ShipmentService]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/v2CreateShipmentRequest'}
      responses:
        '200': {description: A successful response.}
        default: {description: An unexpected error response.}
  /v2/shipments/{trackingCode}:
    get:
      operationId: ShipmentService_TrackShipment
      summary: Track a parcel.
      tags: [ShipmentService]
      parameters:
        - {name: trackingCode, in: path, required: true, description: Three letters followed by five digits., schema: {type: string, pattern: '^[A-Z]{3}[0-9]{5}$'}}
      responses:
        '200': {description: A successful response.}
components:
  schemas:
    v2CreateShipmentRequest:
      type: object
      required: [fromAddress, toAddress, weightKg, pickupDate]
      properties:
        fromAddress: {type: string, description: Required. Where the parcel is collected.}
        toAddress: {type: string, description: Required. Where the parcel is delivered.}
        weightKg: {type: number, format: double, maximum: 40, description: Required. Weight of the parcel in kilograms.}
        pickupDate: {type: string, format: date, description: Required. Day of collection.}
        express: {type: boolean, description: Optional. Deliver within 90 minutes of collection.}
