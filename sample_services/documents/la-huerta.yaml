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
    opening hours: Every day, 12:00 to 22:30
    menu: Gazpacho, vegetable paella and almond cake, about €14 a head
    phone: 020 7946 0122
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
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply says which field to change.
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
            x-kind: reference
      responses:
        '200':
          description: The reservation and its status.
        '404':
          description: No such reference.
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
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
