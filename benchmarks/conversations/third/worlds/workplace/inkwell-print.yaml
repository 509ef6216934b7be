openapi: 3.0.3
info:
  title: Inkwell Print
  version: 2.2.0
  description: Flyers, posters and business cards. We email you a link to upload the artwork.
  x-domain: print shops
servers:
- url: http://127.0.0.1:9
paths:
  /print-jobs:
    post:
      operationId: placePrintOrder
      summary: Order printing
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - product
              - quantity
              - finish
              - neededBy
              - email
              properties:
                product:
                  type: string
                  description: What to print
                  enum:
                  - flyers
                  - posters
                  - business_cards
                quantity:
                  type: integer
                  description: Number of copies
                  minimum: 1
                  maximum: 20000
                finish:
                  type: string
                  description: Paper finish
                  enum:
                  - matte
                  - gloss
                  - uncoated
                doubleSided:
                  type: boolean
                  description: Print on both sides
                  default: false
                neededBy:
                  type: string
                  description: Date the order is needed by
                  format: date
                email:
                  type: string
                  description: Email address for the proof
                  format: email
      responses:
        '201':
          description: Order placed
        '400':
          description: The request was not valid
