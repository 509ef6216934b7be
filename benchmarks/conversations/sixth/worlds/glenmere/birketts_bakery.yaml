openapi: 3.0.0
info:
  title: Birkett's Bakery
  version: '1'
  description: Celebration cakes and fudge made to order. Collection only.
paths:
  /cake-order:
    post:
      operationId: cakeOrder
      summary: Order a cake
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - flavour
              - servings
              - pickup-date
              - your-name
              properties:
                flavour:
                  type: string
                  enum:
                  - Chocolate
                  - Lemon
                  - Carrot
                servings:
                  type: integer
                  minimum: 6
                  maximum: 60
                  description: How many people should it feed?
                pickup-date:
                  type: string
                  format: date
                your-name:
                  type: string
                comments:
                  type: string
                  description: Anything else we should know?
      responses:
        '200':
          description: Thank you
  /fudge-order:
    post:
      operationId: fudgeOrder
      summary: Order fudge by weight
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - grams
              - pickup-date
              - your-name
              properties:
                grams:
                  type: integer
                  minimum: 100
                  maximum: 5000
                  description: Weight in grams
                pickup-date:
                  type: string
                  format: date
                your-name:
                  type: string
      responses:
        '200':
          description: Thank you
