openapi: 3.1.0
info:
  title: Hearth & Crumb Bakery
  version: 0.4.1
  description: Pre-order bread and pastries and pick them up at the counter.
  x-domain: bakeries
  x-timezone: Europe/London
  x-hours: Tu-Su 07:00-15:00
  x-faq:
    - {question: "When do I pay?", answer: When you pick up.}
paths:
  /preorders:
    post:
      summary: Place Bakery Order
      operationId: place_preorder_preorders_post
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Preorder'}}}
      responses:
        '200': {description: Successful Response}
components:
  schemas:
    Product:
      type: string
      title: Product
      enum: [sourdough_loaf, rye_loaf, wholemeal_loaf, baguette, croissant, almond_croissant, cinnamon_bun, cheese_scone, brownie]
    Line:
      type: object
      title: Line
      required: [product, quantity]
      properties:
        product: {$ref: '#/components/schemas/Product'}
        quantity: {type: integer, minimum: 1, maximum: 60, title: Quantity}
        sliced: {type: boolean, default: false, title: Sliced, description: Loaves only}
        gift_box: {type: boolean, default: false, title: Gift Box, description: Pack this line in a gift box}
    Preorder:
      type: object
      title: Preorder
      required: [lines, pickup_date, customer_name]
      properties:
        lines: {type: array, minItems: 1, title: Lines, items: {$ref: '#/components/schemas/Line'}}
        pickup_date: {type: string, format: date, title: Pickup Date}
        customer_name: {type: string, title: Customer Name}
