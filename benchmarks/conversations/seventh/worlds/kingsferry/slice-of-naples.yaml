openapi: 3.0.3
info:
  title: Slice of Naples
  version: 1.0.0
  description: Wood-fired pizza, delivered as soon as it is ready.
  x-domain: takeaways
servers:
- url: https://slice-of-naples.kingsferry.invalid
paths:
  /orders:
    post:
      operationId: orderPizza
      summary: Order pizza for delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pizza
              - size
              - delivery_address
              - name
              properties:
                pizza:
                  type: string
                  description: Which pizza
                  enum:
                  - margherita
                  - pepperoni
                  - hawaiian
                  - four cheese
                  - veggie
                size:
                  type: string
                  description: Size
                  enum:
                  - small
                  - medium
                  - large
                quantity:
                  type: integer
                  description: How many pizzas
                  minimum: 1
                  maximum: 12
                  default: 1
                delivery_address:
                  type: string
                  description: Where to deliver
                name:
                  type: string
                  description: Name for the order
                notes:
                  type: string
                  description: Allergies or delivery instructions
      responses:
        '201':
          description: Created
