openapi: 3.0.3
info:
  title: Dunmore Building Supplies
  version: 1.0.0
  description: Builders' merchant. Timber, sheet materials, aggregates and cement delivered to site.
  contact:
    email: hello@dunmore-building-supplies.example
  x-hours: Mo-Fr 07:00-17:00; Sa 08:00-12:00
  x-faq:
  - question: Can you crane off?
    answer: Yes, all our lorries have a crane.
servers:
- url: https://api.dunmore-building-supplies.example
tags:
- name: builders merchant
- name: timber
paths:
  /trade/orders:
    post:
      operationId: SubmitOrder
      summary: Order building materials
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - order_lines
              - delivery_date
              - site_postcode
              - account_name
              properties:
                order_lines:
                  type: array
                  description: What is being ordered
                  items:
                    type: object
                    required:
                    - material
                    - quantity
                    properties:
                      material:
                        type: string
                        description: Product
                        enum:
                        - cement
                        - sharp sand
                        - building sand
                        - gravel
                        - plasterboard
                        - plywood
                        - timber batten
                        - fence post
                      quantity:
                        type: integer
                        description: Number of bags, sheets or lengths
                        minimum: 1
                        maximum: 500
                      bag_size:
                        type: string
                        description: Sand and gravel only
                        enum:
                        - 25kg
                        - bulk
                      thickness_mm:
                        type: integer
                        description: Sheet materials only
                        enum:
                        - 9
                        - 12
                        - 15
                        - 18
                      length_m:
                        type: number
                        description: Battens and posts only, in metres
                        enum:
                        - 1.8
                        - 2.4
                        - 3.6
                        - 4.8
                      treated:
                        type: boolean
                        description: Pressure treated timber
                  minItems: 1
                delivery_date:
                  type: string
                  description: Delivery day
                  format: date
                site_postcode:
                  type: string
                  description: Postcode of the site
                account_name:
                  type: string
                  description: Name on the account
      responses:
        '201':
          description: Order placed
          content:
            application/json:
              schema:
                type: object
                required:
                - reference
                properties:
                  reference:
                    type: string
        '422':
          description: Invalid order
