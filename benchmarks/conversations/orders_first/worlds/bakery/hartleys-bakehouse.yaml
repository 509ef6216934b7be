openapi: 3.0.3
info:
  title: Hartley's Bakehouse
  version: 1.0.0
  description: Pre-order bread and pastries and collect them from the shop.
  contact:
    email: hello@hartleys-bakehouse.example
  x-hours: Tu-Su 07:00-15:00
  x-faq:
  - question: Do you use nuts?
    answer: Yes, almonds are used in the bakery.
servers:
- url: https://api.hartleys-bakehouse.example
tags:
- name: bakery
- name: bread
- name: pastries
paths:
  /preorder:
    post:
      operationId: preorder
      summary: Pre-order baked goods
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - basket
              - collect_on
              - customer
              properties:
                basket:
                  type: array
                  description: What is being ordered
                  items:
                    $ref: '#/components/schemas/Line'
                  minItems: 1
                collect_on:
                  type: string
                  description: Collection day
                  format: date
                customer:
                  type: string
                  description: Your name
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
      - product
      properties:
        product:
          type: string
          enum:
          - Sourdough Loaf
          - Rye Loaf
          - Baguette
          - Croissant
          - Almond Croissant
          - Cinnamon Bun
          - Doughnut
          - Scone
        quantity:
          type: integer
          minimum: 1
          maximum: 60
          default: 1
        slicing:
          type: string
          description: Loaves only. Left whole if omitted.
          enum:
          - thin
          - thick
        filling:
          type: string
          description: Doughnuts only
          enum:
          - jam
          - custard
          - chocolate
        vegan:
          type: boolean
          description: Vegan version
        boxed:
          type: boolean
          description: Pack in a presentation box
