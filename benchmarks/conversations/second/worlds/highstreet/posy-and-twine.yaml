openapi: 3.0.3
info:
  title: Posy & Twine
  version: '1.0'
  description: Hand-tied bouquets delivered around town.
  x-domain: florists
servers:
- url: http://127.0.0.1:9
paths:
  /bouquets:
    post:
      operationId: sendBouquet
      summary: Send flowers
      description: Order a bouquet for delivery.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - flowers
              - recipient
              - delivery_address
              - delivery_date
              properties:
                flowers:
                  type: string
                  enum:
                  - roses
                  - tulips
                  - lilies
                  - sunflowers
                  description: Which flowers
                recipient:
                  type: string
                  description: Name of the person receiving them
                delivery_address:
                  type: string
                  description: Where they are going
                delivery_date:
                  type: string
                  format: date
                  description: When they should arrive
                card_message:
                  type: string
                  description: Words for the card
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
