openapi: 3.0.0
info:
  title: Petal Post
  description: Flower delivery. Exported from Postman.
  version: 1.0.0
paths:
  /shop/order:
    post:
      tags: [default]
      summary: Order a bouquet
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [bouquet, deliverOn, recipient, address]
              properties:
                bouquet: {type: string, enum: [Roses, Lilies, Tulips, Orchids]}
                deliverOn: {type: string, format: date}
                recipient: {type: string, description: recipient's name}
                address: {type: string, description: where to deliver}
                addChocolates: {type: boolean, default: false}
            example:
              bouquet: Roses
              deliverOn: '2025-02-14'
              recipient: Jane Citizen
              address: 1 Test St
      responses:
        '200':
          description: Successful response
