openapi: 3.0.3
info:
  title: Vesuvio Slice
  version: 1.0.0
  description: Stone-baked pizza for collection.
  contact:
    email: hello@vesuvio-slice.example
  x-hours: Mo-Su 10:00-23:00
  x-faq:
  - question: Do you deliver?
    answer: No, collection only.
servers:
- url: https://api.vesuvio-slice.example
tags:
- name: pizza
- name: takeaway
paths:
  /orders:
    post:
      operationId: placeOrder
      summary: Order pizza for collection
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pizzas
              - customerName
              - collectionTime
              properties:
                pizzas:
                  type: array
                  description: What is being ordered
                  items:
                    $ref: '#/components/schemas/Line'
                  minItems: 1
                customerName:
                  type: string
                  description: Name for the order
                collectionTime:
                  type: string
                  description: When you will collect today, HH:MM
                  format: time
      responses:
        '201':
          description: Order placed
          content:
            application/json:
              schema:
                type: object
                required:
                - reference
                properties:
                  reference:
                    type: string
        '422':
          description: Invalid order
components:
  schemas:
    Line:
      type: object
      required:
      - pizza
      - size
      properties:
        pizza:
          type: string
          description: Which pizza
          enum:
          - margherita
          - pepperoni
          - hawaiian
          - four cheese
          - veggie supreme
          - meat feast
          - bbq chicken
        size:
          type: string
          enum:
          - small
          - medium
          - large
        quantity:
          type: integer
          description: How many
          minimum: 1
          maximum: 20
          default: 1
        crust:
          type: string
          description: Leave out for our normal base
          enum:
          - thin
          - deep pan
          - stuffed
        extraToppings:
          type: array
          description: Toppings to add
          items:
            type: string
            enum:
            - mushrooms
            - olives
            - jalapenos
            - onions
            - anchovies
            - bacon
        glutenFree:
          type: boolean
          description: Make it on a gluten free base
