openapi: 3.0.3
info:
  title: Cardamom House
  version: '1.0'
  description: South Indian dishes, all vegetarian, with a buffet at lunch.
  contact:
    email: hello@cardamom-house.example
  x-domain: restaurants
  x-facts:
    address: Unit 4, Riverside Food Court
    menu: Dosas, thalis and paneer curries, about €24 a head
    phone: 020 7946 0144
    buffet price: €16 a head at lunch
  x-hours: Mo-Su 12:00-15:00,17:30-22:30
  x-faq:
    - question: Is the food very spicy?
      answer: Every dish can be made mild, medium or hot.
    - question: I have a nut allergy. Can I eat with you?
      answer: Many of our sauces hold cashews. Tell us when you book, and we will cook yours separately.
    - question: Do you serve Jain food?
      answer: Yes, most dishes can be made without onion, garlic or root vegetables.
    - question: Do you serve alcohol?
      answer: No. We have lassi, fresh lime soda and masala chai.
    - question: Is there a discount for children?
      answer: Children under ten eat from the buffet for half price.
servers:
  - url: http://127.0.0.1:8000/samples/cardamom-house
tags:
  - name: buffet
    x-custom-question: Would you like an all-you-can-eat buffet?
    x-synonyms: [all you can eat]
  - name: wheelchair access
    x-custom-question: Do you need wheelchair access?
    x-synonyms: [wheelchair, step-free, accessible]
paths:
  /bookings:
    post:
      operationId: bookTable
      summary: Book a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [party_size, date, time, name, phone]
              properties:
                food:
                  type: string
                  description: Type of food or cuisine
                  x-custom-question: What kind of food do you fancy?
                  x-label: food
                  x-value: [indian, vegetarian]
                  x-synonyms:
                    indian: [curry]
                    vegetarian: [veggie, meat-free]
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
                party_size:
                  type: integer
                  minimum: 1
                  maximum: 12
                  description: Number of people at the table
                  x-custom-question: How many people are in your party?
                  x-label: people
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: Which date would you like?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: What time would suit you?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the person who books
                  x-custom-question: Who is the booking for?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: What is the best phone number for you?
                  x-label: phone number
                  x-kind: phone
                spice:
                  type: string
                  enum: [mild, medium, hot]
                  description: How spicy the food should be
                  x-custom-question: How spicy do you like it?
                  x-label: spice level
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies or dietary requirements
                  x-custom-question: Do you have any allergies or dietary requirements?
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply gives the `field` to change and `alternatives` for it.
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
          x-custom-question: What is the reference of your booking? It begins with CH.
          schema:
            type: string
            maxLength: 40
            pattern: ^CH-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The booking's values and its status.
        '404':
          description: No such reference.
  /bookings/{reference}/reschedule:
    post:
      operationId: rescheduleBooking
      summary: Move a table booking to another day or time
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with CH.
          schema:
            type: string
            maxLength: 40
            pattern: ^CH-([0-9][A-Z]){3}$
            x-kind: reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, time]
              properties:
                date:
                  type: string
                  format: date
                  description: Date of the booking
                  x-custom-question: Which date would you like instead?
                  x-direction: future
                time:
                  type: string
                  format: time
                  description: Time of the booking
                  x-custom-question: What time would suit you instead?
      responses:
        '200':
          description: Changed. The reference stays the same.
        '404':
          description: No such reference.
        '409':
          description: Closed or full at that time, or already cancelled.
  /cancellations:
    post:
      operationId: cancelBooking
      summary: Cancel a table booking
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
                  description: Reference code of the booking
                  x-custom-question: What is the reference of your booking? It begins with CH.
                  pattern: ^CH-([0-9][A-Z]){3}$
                  x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
