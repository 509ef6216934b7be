openapi: 3.0.3
info:
  title: Pargeter Butchers
  version: '1.0'
  description: Family butcher. Order ahead and collect.
  x-domain: butchers
servers:
- url: http://127.0.0.1:9
paths:
  /orders:
    post:
      operationId: placeOrder
      summary: Order meat for collection
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - meat
              - weight_kg
              - collect_on
              - customer_name
              properties:
                meat:
                  type: string
                  enum:
                  - leg of lamb
                  - pork belly
                  - brisket
                  - sausages
                  - mince
                  description: Which meat
                weight_kg:
                  type: number
                  minimum: 0.25
                  maximum: 10
                  description: Weight in kilograms
                collect_on:
                  type: string
                  format: date
                  description: Collection day
                customer_name:
                  type: string
                  description: Name for the order
                preparation:
                  type: string
                  description: Notes for the butcher, such as how to prepare it
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
