openapi: 3.0.3
info:
  title: Petal Post
  version: '1.0'
  description: Hand-tied flowers delivered around town.
  x-domain: florists
  contact:
    email: office@petal-post.example
servers:
- url: https://api.petal-post.example
paths:
  /orders:
    post:
      operationId: sendFlowers
      summary: Order flowers for delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - flowers
              - budget
              - recipient_name
              - delivery_address
              - delivery_date
              - sender_name
              - card_message
              properties:
                flowers:
                  type: string
                  enum:
                  - roses
                  - tulips
                  - lilies
                  - sunflowers
                  - seasonal mix
                  description: Kind of bouquet
                budget:
                  type: number
                  minimum: 15
                  description: Amount to spend, in pounds
                recipient_name:
                  type: string
                  description: Who the flowers are for
                delivery_address:
                  type: string
                  description: House number and street
                delivery_date:
                  type: string
                  format: date
                sender_name:
                  type: string
                  description: Name of the person ordering
                  x-custom-question: And your own name?
                card_message:
                  type: string
                  description: Words written on the card
                  x-custom-question: What shall we write on the card?
      responses:
        '200':
          description: OK
