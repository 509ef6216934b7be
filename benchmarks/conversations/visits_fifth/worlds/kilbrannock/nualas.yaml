openapi: 3.0.0
info:
  title: Nuala's Bakehouse
  version: 0.1.0
  description: Order a cake and collect it from the shop!
  x-domain: bakeries
  x-hours: Tu-Sa 08:00-16:00
  x-timezone: Europe/Dublin
  x-facts:
    Cake prices: small €22, medium €34, large €48
    Notice: We need two days for a cake
  x-faq:
    - {question: "Do you deliver?", answer: "Afraid not, collection only."}
tags: [{name: cakes}, {name: coffee}]
paths:
  /orders:
    post:
      summary: Order a cake
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [flavour, size, collection_date, name, phone]
              properties:
                flavour: {type: string, enum: [chocolate, lemon, carrot, coffee and walnut, red velvet]}
                size: {type: string, enum: [small, medium, large]}
                collection_date: {type: string, format: date, description: When you'll pick it up}
                name: {type: string, description: Your name}
                phone: {type: string, description: Your phone number}
      responses:
        '201': {description: 'Order taken, gives back an order_no'}
        '202': {description: Nuala has to look at it before it's accepted}
        '422': {description: Can't do that day}
  /orders/{order_no}:
    get:
      summary: Check on a cake order
      parameters: [{name: order_no, in: path, required: true, schema: {type: string}}]
      responses: {'200': {description: The order and how it's coming along}}
    delete:
      summary: Cancel a cake order
      parameters: [{name: order_no, in: path, required: true, schema: {type: string}}]
      responses: {'200': {description: Cancelled}}
