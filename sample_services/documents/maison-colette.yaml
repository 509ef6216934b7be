openapi: 3.0.3
info:
  title: Maison Colette
  version: '1.0'
  description: Classic French cooking by the river, with a pianist in the evening.
  contact:
    email: hello@maison-colette.example
  x-domain: restaurants
  x-facts:
    address: The Boathouse, Riverside Food Court
    menu: Oysters, duck confit and soufflé, about €65 a head
    phone: 020 7946 0188
    prices: Three courses are €38 at lunch and €65 at dinner
  x-hours: Tu-Su 12:00-14:00,19:00-21:30
  x-faq:
    - question: What should I wear?
      answer: We ask for a jacket in the evening, and no shorts or sportswear at any time.
    - question: Do you have parking?
      answer: A valet will park your car for €10 in the evening.
    - question: Is there a vegetarian menu?
      answer: Yes, a menu of four courses. Please mention it when you reserve.
    - question: Is service included?
      answer: A service charge of 12.5% is added to the bill.
    - question: Which cards do you accept?
      answer: Visa, Mastercard and American Express.
    - question: Do you sell gift vouchers?
      answer: Yes, at the door or by phone, from €50. They last for a year.
servers:
  - url: http://127.0.0.1:8000/samples/maison-colette
tags:
  - name: live music
    x-custom-question: Would you like live music?
    x-synonyms: [band, piano, jazz]
  - name: terrace
    x-custom-question: Would you like somewhere with a terrace?
    x-synonyms: [outside, outdoor seating, patio, al fresco]
  - name: private room
    x-custom-question: Would you like a private room?
    x-synonyms: [private dining]
paths:
  /reservations:
    post:
      operationId: createReservation
      summary: Reserve a table
      x-intent: BookRestaurant
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, time, guests, name, phone]
              properties:
                food:
                  type: string
                  description: Type of food or cuisine
                  x-custom-question: What kind of food do you fancy?
                  x-label: food
                  x-value: french
                  x-synonyms:
                    french: [bistro]
                pricerange:
                  type: string
                  enum: [cheap, moderate, expensive]
                  description: Price range of the restaurant
                  x-custom-question: Which price range suits you?
                  x-label: price range
                  x-value: expensive
                  x-synonyms:
                    cheap: [budget, inexpensive, affordable]
                    moderate: [mid-range, medium]
                    expensive: [upmarket, fine dining]
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: On which day may we welcome you?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: At what time would you like your table?
                guests:
                  type: integer
                  minimum: 1
                  maximum: 8
                  description: Number of people at the table
                  x-custom-question: For how many guests?
                  x-label: people
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: Under which name?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: On which number may we call you?
                  x-label: phone number
                  x-kind: phone
                occasion:
                  type: string
                  enum: [birthday, anniversary, engagement]
                  description: Special occasion being celebrated
                  x-custom-question: Are you celebrating anything?
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and special requests
                  x-custom-question: Do you have any allergies or special requests?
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
          x-custom-question: What is the reference of your reservation? It begins with MC.
          schema:
            type: string
            maxLength: 40
            pattern: ^MC-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The reservation's values and its status.
        '404':
          description: No such reference.
    put:
      operationId: updateReservation
      summary: Update a table reservation
      description: Replaces the reservation. An occasion or notes that are left out are removed.
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the reservation
          x-custom-question: What is the reference of your reservation? It begins with MC.
          schema:
            type: string
            maxLength: 40
            pattern: ^MC-([0-9][A-Z]){3}$
            x-kind: reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, time, guests, name, phone]
              properties:
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: On which day may we welcome you?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: At what time would you like your table?
                guests:
                  type: integer
                  minimum: 1
                  maximum: 8
                  description: Number of people at the table
                  x-custom-question: For how many guests?
                  x-label: people
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: Under which name?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: On which number may we call you?
                  x-label: phone number
                  x-kind: phone
                occasion:
                  type: string
                  enum: [birthday, anniversary, engagement]
                  description: Special occasion being celebrated
                  x-custom-question: Are you celebrating anything?
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and special requests
                  x-custom-question: Do you have any allergies or special requests?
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
          x-custom-question: What is the reference of your reservation? It begins with MC.
          schema:
            type: string
            maxLength: 40
            pattern: ^MC-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
