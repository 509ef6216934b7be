openapi: 3.0.3
info:
  title: Top Marks Schoolwear
  version: 3.0.0
  description: School uniform shop. Order online and collect in store.
  x-domain: clothing
  x-timezone: Europe/London
  x-hours: Mo-Sa 09:00-17:30
  x-facts: {Returns: Unworn items can be returned within 28 days.}
paths:
  /checkout:
    post:
      operationId: checkout
      summary: Order school uniform
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [basket, email]
              properties:
                basket:
                  type: array
                  minItems: 1
                  items:
                    type: object
                    required: [article, colour, size, quantity]
                    properties:
                      article: {type: string, enum: [polo-shirt, sweatshirt, cardigan, blazer, trousers, skirt, pe-shorts]}
                      colour: {type: string, enum: [white, navy, grey, black, red, green]}
                      size: {type: string, enum: [XS, S, M, L, XL], description: Extra small to extra large}
                      quantity: {type: integer, minimum: 1, maximum: 20}
                      withLogo: {type: boolean, description: Embroider the school logo (badge)}
                email: {type: string, format: email, description: We email you when the order is ready}
      responses:
        '201': {description: Created}
