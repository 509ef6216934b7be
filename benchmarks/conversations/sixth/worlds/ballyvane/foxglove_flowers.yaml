openapi: 3.1.0
info:
  title: Foxglove Flowers
  version: 0.1.0
  description: Hand-tied bouquets delivered around town.
paths:
  /orders/:
    post:
      summary: Order Bouquet
      description: Order a bouquet of flowers for delivery.
      operationId: order_bouquet_orders__post
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrderIn'
      responses:
        '200':
          description: Successful Response
          content:
            application/json:
              schema: {}
        '422':
          description: Validation Error
components:
  schemas:
    Flower:
      type: string
      title: Flower
      enum:
      - roses
      - tulips
      - sunflowers
    OrderIn:
      type: object
      title: OrderIn
      required:
      - flower
      - recipient_name
      - delivery_address
      - delivery_date
      properties:
        flower:
          $ref: '#/components/schemas/Flower'
        size:
          type: string
          title: Size
          enum:
          - small
          - regular
          - large
          default: regular
        recipient_name:
          type: string
          title: Recipient Name
        delivery_address:
          type: string
          title: Delivery Address
        delivery_date:
          type: string
          format: date
          title: Delivery Date
        card_message:
          anyOf:
          - type: string
            maxLength: 160
          - type: 'null'
          title: Card Message
