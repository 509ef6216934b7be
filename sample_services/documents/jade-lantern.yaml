openapi: 3.0.3
info:
  title: Jade Lantern
  version: '1.0'
  description: Cantonese dim sum and noodles at big round tables.
  contact:
    email: hello@jade-lantern.example
  x-domain: restaurants
  x-facts:
    address: Unit 6, Riverside Food Court
    menu: Dim sum, roast duck and hand-pulled noodles, about €15 a head
    phone: 020 7946 0166
    prices: Dim sum €4 a basket, noodles €9, half a roast duck €18, the buffet €15
  x-hours: Mo-Su 11:30-23:00
  x-faq:
    - question: How can I pay?
      answer: In cash or by debit card. We do not take credit cards.
    - question: Do you take large groups?
      answer: Our biggest round table seats 14.
    - question: Do you use MSG?
      answer: We add none, though some of our bought sauces hold a little.
    - question: How much is the karaoke room?
      answer: €20 an hour. Ask for it when you arrive.
servers:
  - url: http://127.0.0.1:8000/samples/jade-lantern
tags:
  - name: buffet
    x-custom-question: Would you like an all-you-can-eat buffet?
    x-synonyms: [all you can eat]
  - name: karaoke
    x-custom-question: Do you fancy karaoke?
    x-synonyms: [singing]
paths:
  /bookrestaurant:
    get:
      operationId: bookTable
      summary: Book a table
      x-confirm: true
      parameters:
        - name: food
          in: query
          description: Type of food or cuisine
          x-custom-question: What kind of food do you fancy?
          schema:
            type: string
            x-label: food
            x-value: chinese
            x-synonyms:
              chinese: [cantonese, dim sum, noodles]
        - name: pricerange
          in: query
          description: Price range of the restaurant
          x-custom-question: Which price range suits you?
          schema:
            type: string
            enum: [cheap, moderate, expensive]
            x-label: price range
            x-value: cheap
            x-synonyms:
              cheap: [budget, inexpensive, affordable]
              moderate: [mid-range, medium]
              expensive: [upmarket, fine dining]
        - name: people
          in: query
          required: true
          description: Number of people at the table
          x-custom-question: For how many people?
          schema:
            type: integer
            minimum: 1
            maximum: 14
            x-label: people
        - name: date
          in: query
          required: true
          description: Date of the booking
          x-custom-question: On which day?
          schema:
            type: string
            format: date
            x-direction: future
        - name: time
          in: query
          required: true
          description: Time of the booking
          x-custom-question: What time will you arrive?
          schema:
            type: string
            format: time
        - name: name
          in: query
          required: true
          description: Name of the person who books
          x-custom-question: What name should we call out?
          schema:
            type: string
            minLength: 1
            maxLength: 80
            x-kind: person
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply gives the `field` to change and `alternatives` for it.
  /findbooking:
    get:
      operationId: findBooking
      summary: Look up a table booking
      x-confirm: false
      parameters:
        - name: reference
          in: query
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with JL.
          schema:
            type: string
            maxLength: 40
            pattern: ^JL-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The booking's values and its status.
        '404':
          description: No such reference.
  /cancelbooking:
    get:
      operationId: cancelBooking
      summary: Cancel a table booking
      x-confirm: true
      parameters:
        - name: reference
          in: query
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with JL.
          schema:
            type: string
            maxLength: 40
            pattern: ^JL-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
