openapi: 3.0.3
info:
  title: Crumb & Co
  version: '1.0'
  description: Celebration cakes baked to order for collection.
  x-domain: bakeries
  contact:
    email: office@crumb-and-co.example
servers:
- url: https://api.crumb-and-co.example
paths:
  /cake-orders:
    post:
      operationId: orderCake
      summary: Order a cake
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - flavour
              - servings
              - collect_on
              - customer
              properties:
                flavour:
                  type: string
                  enum:
                  - chocolate
                  - lemon
                  - carrot
                  - red velvet
                  - vanilla
                servings:
                  type: integer
                  minimum: 4
                  maximum: 80
                  description: How many people it should feed
                collect_on:
                  type: string
                  format: date
                  description: Collection day
                customer:
                  type: string
                  description: Name the order is under
                gluten_free:
                  type: boolean
                  default: false
                  description: Bake it without gluten
                special_requests:
                  type: string
                  description: Decoration or other wishes
      responses:
        '200':
          description: OK
