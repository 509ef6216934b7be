openapi: 3.0.3
info:
  title: La Huerta
  version: '1.0'
  description: Vegetarian and vegan cooking from the market garden.
  contact:
    email: hello@la-huerta.example
  x-domain: restaurants
  x-facts:
    address: Unit 2, Riverside Food Court
    menu: Gazpacho, vegetable paella and almond cake, about €14 a head
    phone: 020 7946 0122
    set lunch: Three courses and a drink for €11 on weekdays
  x-hours: Mo-Su 12:00-22:30
  x-faq:
    - question: Do you have gluten-free food?
      answer: The paella and the almond cake are gluten-free, and we have gluten-free bread.
    - question: Where do your vegetables come from?
      answer: From our own market garden, six kilometres upriver. It is all organic.
    - question: Can I pay by card?
      answer: We take Visa and Mastercard, and cash too.
    - question: What if we are running late?
      answer: We hold your table for 15 minutes. Ring us if you will be later than that.
servers:
  - url: http://127.0.0.1:8000/samples/la-huerta
tags:
  - name: terrace
    x-custom-question: Would you like somewhere with a terrace?
    x-synonyms: [outside, outdoor seating, patio, al fresco]
paths:
  /reservations:
    post:
      operationId: reserveTable
      summary: Reserve a table
      x-examples: [Book a table for two tomorrow at 8]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [guests, date, time, name, email]
              properties:
                food:
                  type: string
                  description: Type of food or cuisine
                  x-custom-question: What kind of food do you fancy?
                  x-label: food
                  x-value: [vegetarian, vegan]
                  x-synonyms:
                    vegetarian: [veggie, meat-free]
                    vegan: [plant-based]
                pricerange:
                  type: string
                  enum: [cheap, moderate, expensive]
                  description: Price range of the restaurant
                  x-custom-question: Which price range suits you?
                  x-label: price range
                  x-value: cheap
                  x-synonyms:
                    cheap: [budget, inexpensive, affordable]
                    moderate: [mid-range, medium]
                    expensive: [upmarket, fine dining]
                guests:
                  type: integer
                  minimum: 1
                  maximum: 10
                  description: Number of people at the table
                  x-custom-question: How many of you are coming?
                  x-label: people
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: For which day?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: At what time?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: Whose name is the table under?
                  x-kind: person
                email:
                  type: string
                  format: email
                  maxLength: 120
                  description: Contact email address
                  x-custom-question: What is your email address?
                  x-label: email address
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and special requests
                  x-custom-question: Is there anything the kitchen should know?
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply gives the `field` to change and `alternatives` for it.
  /reservations/{reference}:
    get:
      operationId: findReservation
      summary: Look up a table reservation
      x-confirm: false
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the reservation
          x-custom-question: What is the reference of your reservation? It begins with LH.
          schema:
            type: string
            maxLength: 40
            pattern: ^LH-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The reservation's values and its status.
        '404':
          description: No such reference.
    patch:
      operationId: modifyReservation
      summary: Modify a table reservation
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the reservation
          x-custom-question: What is the reference of your reservation? It begins with LH.
          schema:
            type: string
            maxLength: 40
            pattern: ^LH-([0-9][A-Z]){3}$
            x-kind: reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                guests:
                  type: integer
                  minimum: 1
                  maximum: 10
                  description: Number of people at the table
                  x-custom-question: How many of you are coming?
                  x-label: people
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: For which day?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: At what time?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: Whose name is the table under?
                  x-kind: person
                email:
                  type: string
                  format: email
                  maxLength: 120
                  description: Contact email address
                  x-custom-question: What is your email address?
                  x-label: email address
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and special requests
                  x-custom-question: Is there anything the kitchen should know?
      responses:
        '200':
          description: Changed. The reference stays the same.
        '404':
          description: No such reference.
        '409':
          description: Closed or full at that time, or already cancelled.
    delete:
      operationId: cancelReservation
      summary: Cancel a table reservation
      x-confirm: true
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the reservation
          x-custom-question: What is the reference of your reservation? It begins with LH.
          schema:
            type: string
            maxLength: 40
            pattern: ^LH-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
