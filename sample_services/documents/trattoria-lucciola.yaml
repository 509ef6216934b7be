openapi: 3.0.3
info:
  title: Trattoria Lucciola
  version: '1.0'
  description: A family trattoria with fresh pasta and a wood-fired oven.
  contact:
    email: hello@trattoria-lucciola.example
  x-domain: restaurants
  x-facts:
    address: Unit 5, Riverside Food Court
    opening hours: Every day, 12:00 to 22:30
    menu: Pizza, tagliatelle al ragù and tiramisu, about €25 a head
    phone: 020 7946 0155
servers:
  - url: http://127.0.0.1:8000/samples/trattoria-lucciola
tags:
  - name: terrace
    x-custom-question: Would you like somewhere with a terrace?
    x-synonyms: [outside, outdoor seating, patio, al fresco]
  - name: play area
    x-custom-question: Would a play area for children help?
    x-synonyms: [kids, child friendly, family friendly]
  - name: wheelchair access
    x-custom-question: Do you need wheelchair access?
    x-synonyms: [wheelchair, step-free, accessible]
paths:
  /bookings:
    post:
      operationId: bookRestaurant
      summary: Book a table
      x-examples: ["Is there an Italian restaurant with a terrace?"]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [diners, date, time, name, phone]
              properties:
                food:
                  type: string
                  description: Type of food or cuisine
                  x-custom-question: What kind of food do you fancy?
                  x-label: food
                  x-value: italian
                  x-synonyms:
                    italian: [pizza, pasta]
                pricerange:
                  type: string
                  enum: [cheap, moderate, expensive]
                  description: Price range of the restaurant
                  x-custom-question: Which price range suits you?
                  x-label: price range
                  x-value: moderate
                  x-synonyms:
                    cheap: [budget, inexpensive, affordable]
                    moderate: [mid-range, medium]
                    expensive: [upmarket, fine dining]
                diners:
                  type: integer
                  minimum: 1
                  maximum: 10
                  description: Number of people at the table
                  x-custom-question: How many people shall we lay the table for?
                  x-label: people
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: Which day shall we expect you?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: What time would you like to eat?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: What name is the booking under?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: What is your phone number?
                  x-label: phone number
                  x-kind: phone
                high_chair:
                  type: boolean
                  description: Whether a high chair for a baby is needed
                  x-custom-question: Do you need a high chair?
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply says which field to change.
  /bookings/{reference}:
    get:
      operationId: findBooking
      summary: Look up a table booking
      x-confirm: false
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with TL.
          schema:
            type: string
            maxLength: 40
            x-kind: reference
      responses:
        '200':
          description: The booking and its status.
        '404':
          description: No such reference.
    delete:
      operationId: cancelBooking
      summary: Cancel a table booking
      x-confirm: true
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with TL.
          schema:
            type: string
            maxLength: 40
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
