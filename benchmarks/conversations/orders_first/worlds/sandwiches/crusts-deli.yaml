openapi: 3.0.3
info:
  title: Crusts Deli
  version: 1.0.0
  description: Made-to-order sandwiches, ready at the counter.
  contact:
    email: hello@crusts-deli.example
  x-hours: Mo-Sa 07:00-16:00
  x-faq:
  - question: How long does an order take?
    answer: About ten minutes.
servers:
- url: https://api.crusts-deli.example
tags:
- name: sandwiches
- name: lunch
paths:
  /v2/pickup-orders:
    post:
      operationId: create_pickup_order
      summary: Place a sandwich order
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - items
              - name
              properties:
                items:
                  type: array
                  description: What is being ordered
                  items:
                    type: object
                    required:
                    - sandwich
                    - qty
                    properties:
                      sandwich:
                        type: string
                        enum:
                        - blt
                        - turkey_club
                        - tuna_melt
                        - egg_salad
                        - roast_beef
                        - ham_and_cheese
                        - falafel
                      qty:
                        type: integer
                        description: Number of this sandwich
                        minimum: 1
                      bread:
                        type: string
                        description: Bread choice; the kitchen picks if omitted
                        enum:
                        - white
                        - whole_wheat
                        - rye
                        - sourdough
                      toasted:
                        type: boolean
                        description: Toast the sandwich
                      add_ons:
                        type: array
                        description: Extras to put in
                        items:
                          type: string
                          enum:
                          - avocado
                          - pickles
                          - hot_peppers
                          - fried_egg
                      hold:
                        type: array
                        description: Ingredients to leave out
                        items:
                          type: string
                          enum:
                          - mayo
                          - tomato
                          - lettuce
                          - onion
                          - mustard
                  minItems: 1
                name:
                  type: string
                  description: Who is picking up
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
