openapi: 3.1.0
info:
  title: Nonna Pia's Pizza
  summary: Online ordering
  version: 2.7.0
paths:
  /orders:
    post:
      operationId: placeOrder
      summary: Order pizza for pickup or delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pizza, size, fulfillment, name]
              properties:
                pizza:
                  type: string
                  enum: [cheese, pepperoni, veggie, hawaiian, buffalo chicken]
                size:
                  type: string
                  enum: [small, medium, large]
                quantity:
                  type: integer
                  minimum: 1
                  default: 1
                extras:
                  type: array
                  description: Extra toppings
                  items:
                    type: string
                    enum: [mushrooms, olives, onions, jalapenos, bacon]
                fulfillment:
                  type: string
                  enum: [pickup, delivery]
                address:
                  type: [string, 'null']
                  description: Street address, for delivery orders
                name:
                  type: string
                  description: Name for the order
                instructions:
                  type: [string, 'null']
                  description: Special instructions for the kitchen or the driver
      responses:
        '201':
          description: Order received
