openapi: 3.0.3
info:
  title: Miller Feed Supply
  version: '1.0'
  description: Animal feed by the pound, delivered.
  x-domain: animal feed
  contact:
    email: office@miller-feed.example
servers:
- url: https://api.miller-feed.example
paths:
  /order:
    post:
      operationId: orderFeed
      summary: Order animal feed for delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - product
              - pounds
              - ship_to
              - buyer
              properties:
                product:
                  type: string
                  enum:
                  - dog kibble
                  - cat kibble
                  - chicken feed
                  - rabbit pellets
                  - bird seed
                pounds:
                  type: number
                  description: Weight in pounds
                ship_to:
                  type: object
                  required:
                  - street
                  - zip
                  properties:
                    street:
                      type: string
                      description: Number and street
                    zip:
                      type: string
                      pattern: ^\d{5}$
                      description: ZIP code
                buyer:
                  type: string
                  description: Name for the order
      responses:
        '200':
          description: OK
