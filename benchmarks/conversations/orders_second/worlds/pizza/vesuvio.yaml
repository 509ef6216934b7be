openapi: 3.0.3
info:
  title: Vesuvio Pizza
  version: 2.3.0
  description: Takeaway pizza, collection only.
  x-domain: takeaways
  x-timezone: Europe/London
  x-hours: Mo-Su 10:00-23:00
  x-facts: {Prices: 'Small £8, medium £11, large £14. Extra toppings £1 each.'}
paths:
  /orders:
    post:
      operationId: createOrder
      summary: Order pizzas for collection
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items, name]
              properties:
                items: {type: array, minItems: 1, description: The pizzas, items: {$ref: '#/components/schemas/OrderItem'}}
                name: {type: string, description: Name for the order}
      responses:
        '201': {description: Order placed}
components:
  schemas:
    OrderItem:
      type: object
      required: [pizza, size]
      properties:
        pizza: {type: string, enum: [margherita, pepperoni, hawaiian, four cheese, vegetarian, bbq chicken, diavola]}
        size: {type: string, enum: [small, medium, large]}
        quantity: {type: integer, minimum: 1, default: 1}
        extraToppings: {type: array, items: {type: string, enum: [mushrooms, olives, jalapenos, onions, anchovies, bacon]}}
        glutenFree: {type: boolean, description: Gluten-free base}
