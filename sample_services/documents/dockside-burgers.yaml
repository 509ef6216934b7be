openapi: 3.0.3
info:
  title: Dockside Burgers
  version: '1.0'
  description: Burgers, wraps and shakes to order ahead and collect from the hatch.
  contact:
    email: hello@dockside-burgers.example
  x-domain: takeaways
  x-facts:
    address: The hatch on Ferry Quay
    prices: Burgers from €8, sides from €3.50 and drinks from €2.50
    phone: 020 7946 0432
  x-hours: Mo-Su 11:00-23:00
  x-faq:
    - question: Do you deliver?
      answer: No, every order is collected from the hatch.
    - question: How do I pay?
      answer: By card or in cash, when you collect.
    - question: Is there anything vegan?
      answer: The bean burger, the fries, the cola and the lemonade.
    - question: Do you have gluten-free buns?
      answer: Yes, at no extra charge. The fries share a fryer with the onion rings.
    - question: Is your meat halal?
      answer: The beef and the chicken are. The hot dog and the bacon are pork.
    - question: Can I change my order?
      answer: Not once it is placed. Cancel it, which is free, and order again.
servers:
  - url: http://127.0.0.1:8000/samples/dockside-burgers
paths:
  /orders:
    post:
      operationId: placeOrder
      summary: Order takeaway food for collection
      x-examples: [I want to order a takeaway, Two cheeseburgers and a large cola to collect at 7]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [items, collection_time, name, phone]
              properties:
                items:
                  type: array
                  minItems: 1
                  maxItems: 20
                  description: The lines of the order
                  x-custom-question: What would you like to order?
                  items:
                    type: object
                    required: [item]
                    additionalProperties: false
                    properties:
                      item:
                        type: string
                        enum:
                          - cheeseburger
                          - chicken burger
                          - bean burger
                          - halloumi wrap
                          - hot dog
                          - fries
                          - onion rings
                          - cola
                          - lemonade
                          - milkshake
                        description: Dish or drink from the menu
                        x-custom-question: What would you like to order?
                        x-synonyms:
                          cheeseburger: [beef burger, hamburger]
                          bean burger: [veggie burger, vegan burger]
                          fries: [chips]
                          cola: [coke]
                          milkshake: [shake]
                      quantity:
                        type: integer
                        minimum: 1
                        maximum: 20
                        default: 1
                        description: How many of this item
                      size:
                        type: string
                        enum: [small, regular, large]
                        default: regular
                        description: Size of the portion or drink
                        x-synonyms:
                          regular: [medium, normal]
                          large: [big]
                      spicy:
                        type: boolean
                        description: Whether it is made spicy
                      gluten_free:
                        type: boolean
                        description: Whether it comes in a gluten-free bun or wrap
                        x-label: gluten-free
                      extras:
                        type: array
                        uniqueItems: true
                        description: Extra toppings to add to food
                        items:
                          type: string
                          enum: [bacon, cheese, avocado, fried egg, mushrooms]
                      without:
                        type: array
                        uniqueItems: true
                        description: Ingredients to leave out
                        items:
                          type: string
                          enum: [onion, pickles, tomato, lettuce, mayonnaise, mustard, ice]
                          x-synonyms:
                            pickles: [gherkins]
                            mayonnaise: [mayo]
                collection_time:
                  type: string
                  format: date-time
                  description: Date and time at which the order is collected
                  x-custom-question: When would you like to collect it?
                  x-label: collection time
                  x-direction: future
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who collects
                  x-custom-question: What name shall we put on the bag?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: What is your phone number?
                  x-label: phone number
                  x-kind: phone
      responses:
        '201':
          description: Ordered. The reply holds the reference and the `total`.
        '409':
          description: Closed or too busy at that time. The reply's `alternatives` are other times.
  /menu:
    get:
      operationId: getMenu
      summary: Show the takeaway menu with prices
      x-examples: ['What is on the takeaway menu?']
      x-confirm: false
      responses:
        '200':
          description: The dishes and drinks, each with the `item` to order, its `price` and `currency`.
  /orders/{reference}:
    get:
      operationId: findOrder
      summary: Look up a takeaway order
      x-examples: [Check my takeaway order]
      x-confirm: false
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the order
          x-custom-question: What is the reference of your order? It begins with DB.
          schema:
            type: string
            maxLength: 40
            pattern: ^DB-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The order's values, its total and its status.
        '404':
          description: No such reference.
    delete:
      operationId: cancelOrder
      summary: Cancel a takeaway order
      x-examples: [Cancel my takeaway order]
      x-confirm: true
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the order
          x-custom-question: What is the reference of your order? It begins with DB.
          schema:
            type: string
            maxLength: 40
            pattern: ^DB-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
