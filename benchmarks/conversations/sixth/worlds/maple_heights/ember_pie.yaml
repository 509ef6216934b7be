openapi: 3.0.1
info:
  title: Ember Pie Co.
  version: '2026-01-15T09:12:44Z'
  description: Wood-fired pizza. Pickup only; we don't deliver.
paths:
  /pickup-orders:
    post:
      operationId: CreatePickupOrder
      summary: Order pizza for pickup
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PickupOrder'
      responses:
        '200':
          description: 200 response
components:
  schemas:
    PickupOrder:
      title: PickupOrder
      type: object
      required:
      - pie
      - pickupTime
      - orderName
      properties:
        pie:
          type: string
          enum:
          - margherita
          - pepperoni
          - mushroom
          - bbq_chicken
          description: Which pizza. All are 12 inch.
        qty:
          type: integer
          default: 1
        pickupTime:
          type: string
          description: Time today, 24-hour HH:MM
        orderName:
          type: string
          description: Name to call out
