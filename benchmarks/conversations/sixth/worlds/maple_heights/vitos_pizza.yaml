openapi: 3.0.2
info:
  title: Vito's Pizza
  version: 1.2.0
  description: Neighborhood pizzeria. Delivery only.
paths:
  /order:
    post:
      operationId: placeOrder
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
              - address
              - phone
              properties:
                pizza:
                  type: string
                  enum:
                  - cheese
                  - pepperoni
                  - veggie
                  - hawaiian
                size:
                  type: string
                  enum:
                  - small
                  - medium
                  - large
                quantity:
                  type: integer
                  default: 1
                  minimum: 1
                address:
                  type: string
                  description: Street address for delivery
                phone:
                  type: string
                instructions:
                  type: string
                  description: Special instructions for the kitchen or driver
      responses:
        '200':
          description: Order placed
