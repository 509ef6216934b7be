openapi: "3.0.3"
info:
  title: Petal & Stem
  version: "1.0.0"
  description: Hand-tied bouquets delivered around town.
  x-domain: florists
servers:
- url: http://127.0.0.1:9
paths:
  /bouquets:
    post:
      operationId: sendBouquet
      summary: Send a bouquet of flowers
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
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
                  x-custom-question: Who are they for?
                delivery_address:
                  type: string
                  description: Street address to deliver to
                delivery_date:
                  type: string
                  format: date
                  description: Day of delivery
                card_message:
                  type: string
                  description: Message to write on the card
      responses:
        "200":
          description: OK
