openapi: "3.0.3"
info:
  title: Crumbs Bakery
  version: "1.0.0"
  description: Bread daily and celebration cakes to order.
  x-domain: bakeries
  x-faq:
  - question: Do I pay in advance?
    answer: No, you pay when you collect.
servers:
- url: http://127.0.0.1:9
paths:
  /cake-orders:
    post:
      operationId: orderCake
      summary: Order a celebration cake
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CakeOrder'
      responses:
        "200":
          description: OK
components:
  schemas:
    CakeOrder:
      type: object
      required:
      - flavour
      - servings
      - collection_date
      - customer_name
      properties:
        flavour:
          type: string
          enum:
          - chocolate
          - lemon
          - carrot
          - red velvet
          description: Cake flavour
        servings:
          type: integer
          minimum: 4
          maximum: 80
          description: How many people it should feed
        collection_date:
          type: string
          format: date
          description: Day you will collect it
        customer_name:
          type: string
          description: Your name
        requests:
          type: string
          description: Allergies and other requests
