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
    menu: Pizza, tagliatelle al ragù and tiramisu, about €25 a head
    phone: 020 7946 0155
    prices: Pizza €10 to €15, pasta €13 to €17, tiramisu €6
  x-hours: Mo-Su 12:00-22:30
  x-faq:
    - question: Are children welcome?
      answer: Very. We have a play area, high chairs and a children's menu for €7.
    - question: Do you do gluten-free pizza?
      answer: Yes, and gluten-free pasta, for €2 more. The pizzas share one oven.
    - question: Are dogs allowed?
      answer: Only assistance dogs, because of the play area.
    - question: Can we bring a birthday cake?
      answer: Of course. We keep it cold and bring it out with candles, at no charge.
    - question: Where can we park?
      answer: In the Riverside car park, two minutes away, for €1.50 an hour.
    - question: Is there a charge for cancelling?
      answer: No, but please tell us as early as you can.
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
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies, wishes or anything else for the staff
                  x-custom-question: Any allergies or special wishes?
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply gives the `field` to change and `alternatives` for it.
  /availability:
    get:
      operationId: listFreeTables
      summary: List the times at which a table is free
      x-examples: ['What times do you have free on Saturday?']
      x-confirm: false
      parameters:
        - name: date
          in: query
          required: true
          description: Date of the booking
          x-custom-question: Which day shall we look at?
          schema:
            type: string
            format: date
            x-direction: future
        - name: diners
          in: query
          required: true
          description: Number of people at the table
          x-custom-question: For how many people?
          schema:
            type: integer
            minimum: 1
            maximum: 10
            x-label: people
      responses:
        '200':
          description: The free half hours, each with the `date`, `time` and `diners` to book.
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
            pattern: ^TL-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The booking's values and its status.
        '404':
          description: No such reference.
    patch:
      operationId: updateBooking
      summary: Change a table booking
      description: Fields that are left out stay as they are.
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with TL.
          schema:
            type: string
            maxLength: 40
            pattern: ^TL-([0-9][A-Z]){3}$
            x-kind: reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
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
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies, wishes or anything else for the staff
                  x-custom-question: Any allergies or special wishes?
      responses:
        '200':
          description: Changed. The reference stays the same.
        '404':
          description: No such reference.
        '409':
          description: Closed or full at that time, or already cancelled.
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
            pattern: ^TL-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
