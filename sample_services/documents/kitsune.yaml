openapi: 3.0.3
info:
  title: Kitsune
  version: '1.0'
  description: A four-table Japanese restaurant with a tasting menu.
  contact:
    email: hello@kitsune.example
  x-domain: restaurants
  x-facts:
    address: Upper gallery, Riverside Food Court
    menu: Sushi and a nine-course tasting menu, about €70 a head
    phone: 020 7946 0177
    prices: The tasting menu is €70, and sake to go with it €35
  x-hours: Mo,We-Su 18:00-22:00
  x-faq:
    - question: Is there a dress code?
      answer: Smart casual. Please do not wear strong perfume, which spoils the fish.
    - question: Can I bring children?
      answer: We welcome children from the age of twelve.
    - question: Can you work around an allergy?
      answer: With a day's notice we can leave out shellfish, gluten or sesame, but not fish or soy.
    - question: How long does the tasting menu take?
      answer: About an hour and a half.
    - question: What is your cancellation policy?
      answer: Cancelling is free. With only four tables, we are grateful for a day's notice.
servers:
  - url: http://127.0.0.1:8000/samples/kitsune
tags:
  - name: private room
    x-custom-question: Would you like a private room?
    x-synonyms: [private dining]
paths:
  /reservations:
    post:
      operationId: reserveTable
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [guests, date, time, seating, name, email]
              properties:
                food:
                  type: string
                  description: Type of food or cuisine
                  x-custom-question: What kind of food do you fancy?
                  x-label: food
                  x-value: japanese
                  x-synonyms:
                    japanese: [sushi, sashimi]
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
                guests:
                  type: integer
                  minimum: 1
                  maximum: 6
                  description: Number of people at the table
                  x-custom-question: How many guests will join us?
                  x-label: people
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: Which evening would you like?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: What time would you like to begin?
                seating:
                  type: string
                  enum: [counter, booth]
                  description: Where to sit in the restaurant
                  x-custom-question: Would you like to sit at the counter or in a booth?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: May we have your name?
                  x-kind: person
                email:
                  type: string
                  format: email
                  maxLength: 120
                  description: Contact email address
                  x-custom-question: Which email address may we keep with the reservation?
                  x-label: email address
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and ingredients to avoid
                  x-custom-question: Is there anything that you cannot eat?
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
          x-custom-question: What is the reference of your reservation? It begins with KT.
          schema:
            type: string
            maxLength: 40
            pattern: ^KT-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The reservation's values and its status.
        '404':
          description: No such reference.
  /amendments:
    post:
      operationId: amendReservation
      summary: Amend a table reservation
      description: Send the reference and whatever is to be different.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reference]
              properties:
                reference:
                  type: string
                  maxLength: 40
                  description: Reference code of the reservation
                  x-custom-question: What is the reference of your reservation? It begins with KT.
                  pattern: ^KT-([0-9][A-Z]){3}$
                  x-kind: reference
                guests:
                  type: integer
                  minimum: 1
                  maximum: 6
                  description: Number of people at the table
                  x-custom-question: How many guests will join us?
                  x-label: people
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: Which evening would you like?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: What time would you like to begin?
                seating:
                  type: string
                  enum: [counter, booth]
                  description: Where to sit in the restaurant
                  x-custom-question: Would you like to sit at the counter or in a booth?
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and ingredients to avoid
                  x-custom-question: Is there anything that you cannot eat?
      responses:
        '200':
          description: Changed. The reference stays the same.
        '404':
          description: No such reference.
        '409':
          description: Closed or full at that time, or already cancelled.
  /cancellations:
    post:
      operationId: cancelReservation
      summary: Cancel a table reservation
      x-confirm: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reference]
              properties:
                reference:
                  type: string
                  maxLength: 40
                  description: Reference code of the reservation
                  x-custom-question: What is the reference of your reservation? It begins with KT.
                  pattern: ^KT-([0-9][A-Z]){3}$
                  x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
