openapi: 3.0.3
info:
  title: Asador Nevada
  version: '1.0'
  description: A Spanish charcoal grill with tapas and late-night karaoke.
  contact:
    email: hello@asador-nevada.example
  x-domain: restaurants
  x-facts:
    address: Unit 3, Riverside Food Court
    menu: Tapas, lamb chops and rib of beef, about €28 a head
    phone: 020 7946 0133
    prices: Tapas €4 to €8, lamb chops €19, rib of beef for two €58
  x-hours: Mo-Su 12:30-23:30
  x-faq:
    - question: Is there parking nearby?
      answer: The Riverside car park is behind us. We stamp your ticket for two free hours.
    - question: When does the karaoke start?
      answer: At 21:30 every night. It is free for anyone who is eating with us.
    - question: Can we bring our own wine?
      answer: Yes, for a corkage charge of €8 a bottle.
    - question: Can we split the bill?
      answer: Yes, between up to six cards.
    - question: Can I change my booking?
      answer: We cannot change a booking. Cancel it, which is free, and make a new one.
servers:
  - url: http://127.0.0.1:8000/samples/asador-nevada
tags:
  - name: karaoke
    x-custom-question: Do you fancy karaoke?
    x-synonyms: [singing]
  - name: wheelchair access
    x-custom-question: Do you need wheelchair access?
    x-synonyms: [wheelchair, step-free, accessible]
paths:
  /bookrestaurant:
    get:
      operationId: bookRestaurant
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
            x-value: [spanish, grill]
            x-synonyms:
              spanish: [tapas]
              grill: [steak, steakhouse, barbecue]
        - name: pricerange
          in: query
          description: Price range of the restaurant
          x-custom-question: Which price range suits you?
          schema:
            type: string
            enum: [cheap, moderate, expensive]
            x-label: price range
            x-value: moderate
            x-synonyms:
              cheap: [budget, inexpensive, affordable]
              moderate: [mid-range, medium]
              expensive: [upmarket, fine dining]
        - name: date
          in: query
          required: true
          description: Date of the booking
          x-custom-question: What day are you coming?
          schema:
            type: string
            format: date
            x-direction: future
        - name: time
          in: query
          required: true
          description: Time of the booking
          x-custom-question: What time shall we expect you?
          schema:
            type: string
            format: time
        - name: diners
          in: query
          required: true
          description: Number of people at the table
          x-custom-question: A table for how many?
          schema:
            type: integer
            minimum: 1
            maximum: 12
            x-label: people
        - name: name
          in: query
          required: true
          description: Name of the person who books
          x-custom-question: What is your name?
          schema:
            type: string
            minLength: 1
            maxLength: 80
            x-kind: person
        - name: phone
          in: query
          required: true
          description: Contact phone number
          x-custom-question: And a phone number, in case plans change?
          schema:
            type: string
            maxLength: 30
            x-label: phone number
            x-kind: phone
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
          x-custom-question: What is the reference of your booking? It begins with AN.
          schema:
            type: string
            maxLength: 40
            pattern: ^AN-([0-9][A-Z]){3}$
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
          x-custom-question: What is the reference of your booking? It begins with AN.
          schema:
            type: string
            maxLength: 40
            pattern: ^AN-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
