openapi: 3.0.3
info:
  title: Fig & Fennel
  version: '1.0'
  description: An easy-going vegetarian canteen with a garden terrace.
  contact:
    email: hello@fig-and-fennel.example
  x-domain: restaurants
  x-facts:
    address: Unit 1, Riverside Food Court
    menu: Grain bowls, falafel and fig tart, about €12 a head
    phone: 020 7946 0111
    prices: Bowls €9 to €11, falafel wrap €7.50, fig tart €4
  x-hours: Mo-Su 11:00-22:30
  x-faq:
    - question: Can I bring my dog?
      answer: Yes, dogs are welcome inside and on the terrace. We keep water bowls by the door.
    - question: Do you have vegan dishes?
      answer: About half of the menu is vegan, and those dishes are marked with a leaf.
    - question: Can you cater for allergies?
      answer: Tell us when you book. We cook with sesame and nuts, so we cannot rule out traces.
    - question: Where can I smoke?
      answer: At the far end of the garden terrace.
    - question: Is there somewhere to leave a bike?
      answer: There are twelve bike stands beside the terrace.
servers:
  - url: http://127.0.0.1:8000/samples/fig-and-fennel
tags:
  - name: smoking area
    x-custom-question: Do you need a smoking area?
    x-synonyms: [smoke, smoking, smokers]
  - name: pets allowed
    x-custom-question: Are you bringing a pet?
    x-synonyms: [pets, dog, dog friendly]
  - name: terrace
    x-custom-question: Would you like somewhere with a terrace?
    x-synonyms: [outside, outdoor seating, patio, al fresco]
paths:
  /bookrestaurant:
    get:
      operationId: bookRestaurant
      summary: Book a table
      x-examples:
        - I want to eat in a vegetarian restaurant
        - I'm hungry, where can I get dinner?
      x-confirm: true
      parameters:
        - name: food
          in: query
          description: Type of food or cuisine
          x-custom-question: What kind of food do you fancy?
          schema:
            type: string
            x-label: food
            x-value: vegetarian
            x-synonyms:
              vegetarian: [veggie, meat-free]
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
        - name: diners
          in: query
          required: true
          description: Number of people at the table
          x-custom-question: How many people will be eating?
          schema:
            type: integer
            minimum: 1
            maximum: 8
            x-label: people
        - name: date
          in: query
          required: true
          description: Date of the booking
          x-custom-question: Which day would you like to come?
          schema:
            type: string
            format: date
            x-direction: future
        - name: time
          in: query
          required: true
          description: Time of the booking
          x-custom-question: What time would you like the table?
          schema:
            type: string
            format: time
        - name: name
          in: query
          required: true
          description: Name of the person who books
          x-custom-question: What name shall we put it under?
          schema:
            type: string
            minLength: 1
            maxLength: 80
            x-kind: person
        - name: phone
          in: query
          required: true
          description: Contact phone number
          x-custom-question: What number can we reach you on?
          schema:
            type: string
            maxLength: 30
            x-label: phone number
            x-kind: phone
        - name: notes
          in: query
          description: Allergies, dietary needs or other wishes
          x-custom-question: Any allergies or wishes we should know about?
          schema:
            type: string
            maxLength: 300
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: Closed or full at that time. The reply gives the `field` to change and `alternatives` for it.
  /findbooking:
    get:
      operationId: findBooking
      summary: Look up a table booking
      x-examples: [Check my table booking]
      x-confirm: false
      parameters:
        - name: reference
          in: query
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with FF.
          schema:
            type: string
            maxLength: 40
            pattern: ^FF-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The booking's values and its status.
        '404':
          description: No such reference.
  /changebooking:
    get:
      operationId: changeBooking
      summary: Change a table booking
      description: Give only what should change.
      x-examples: [Change my table booking]
      x-confirm: true
      parameters:
        - name: reference
          in: query
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with FF.
          schema:
            type: string
            maxLength: 40
            pattern: ^FF-([0-9][A-Z]){3}$
            x-kind: reference
        - name: diners
          in: query
          description: Number of people at the table
          x-custom-question: How many people will be eating?
          schema:
            type: integer
            minimum: 1
            maximum: 8
            x-label: people
        - name: date
          in: query
          description: Date of the booking
          x-custom-question: Which day would you like to come?
          schema:
            type: string
            format: date
            x-direction: future
        - name: time
          in: query
          description: Time of the booking
          x-custom-question: What time would you like the table?
          schema:
            type: string
            format: time
        - name: notes
          in: query
          description: Allergies, dietary needs or other wishes
          x-custom-question: Any allergies or wishes we should know about?
          schema:
            type: string
            maxLength: 300
      responses:
        '200':
          description: Changed. The reference stays the same.
        '404':
          description: No such reference.
        '409':
          description: Closed or full at that time, or already cancelled.
  /cancelbooking:
    get:
      operationId: cancelBooking
      summary: Cancel a table booking
      x-examples: [Cancel my table booking]
      x-confirm: true
      parameters:
        - name: reference
          in: query
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with FF.
          schema:
            type: string
            maxLength: 40
            pattern: ^FF-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
