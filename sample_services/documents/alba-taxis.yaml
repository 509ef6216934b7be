openapi: 3.0.3
info:
  title: Alba Taxis
  version: '1.0'
  description: Saloons and a minibus for trips across town and to the airport.
  contact:
    email: hello@alba-taxis.example
  x-domain: taxis
  x-facts:
    address: The rank on Station Square
    fares: €3 plus €1.40 a kilometre, paid to the driver
    phone: 020 7946 0321
  x-hours: 24/7
  x-faq:
    - question: How much is a taxi to the airport?
      answer: About €35 from the centre of town. It takes 25 minutes.
    - question: How much luggage can I bring?
      answer: A saloon takes two large suitcases and the minibus eight, at no charge.
    - question: Can I pay by card?
      answer: Every car takes cards and contactless, as well as cash.
    - question: Do you have child seats?
      answer: Yes, for free. Ask for one when you book.
    - question: How long will the driver wait?
      answer: Ten minutes for free, and then for 40 cents a minute.
    - question: I left something in a taxi. How do I get it back?
      answer: Ring us with your reference. We keep lost property for a month.
servers:
  - url: http://127.0.0.1:8000/samples/alba-taxis
tags:
  - name: card payment
    x-custom-question: Would you like to pay by card?
    x-synonyms: [credit card, contactless]
  - name: wheelchair access
    x-custom-question: Do you need wheelchair access?
    x-synonyms: [wheelchair, step-free, accessible]
paths:
  /rides:
    post:
      operationId: bookTaxi
      summary: Book a taxi
      x-examples: [Get me a taxi to the station, I need a cab]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pickup, destination, pickup_time, passengers, name, phone]
              properties:
                pickup:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Address or place where the ride starts from
                  x-custom-question: Where shall we pick you up?
                  x-label: pick-up
                destination:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Address or place where the ride goes to
                  x-custom-question: Where are you going?
                pickup_time:
                  type: string
                  format: date-time
                  description: Date and time of the pick-up
                  x-custom-question: When shall we pick you up?
                  x-label: pick-up time
                  x-direction: future
                passengers:
                  type: integer
                  minimum: 1
                  maximum: 8
                  description: Number of passengers
                  x-custom-question: How many passengers?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the passenger
                  x-custom-question: Who should the driver ask for?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: Which number can the driver call?
                  x-label: phone number
                  x-kind: phone
                child_seat:
                  type: boolean
                  description: Whether a child seat is needed
                  x-custom-question: Do you need a child seat?
      responses:
        '201':
          description: Booked. The reply holds the reference.
        '409':
          description: No car is free then. The reply's `alternatives` say when one is.
  /rides/{reference}:
    get:
      operationId: findTaxiBooking
      summary: Look up a taxi booking
      x-examples: [Check my taxi booking]
      x-confirm: false
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the ride
          x-custom-question: What is the reference of your ride? It begins with AT.
          schema:
            type: string
            maxLength: 40
            pattern: ^AT-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The ride's values and its status.
        '404':
          description: No such reference.
    put:
      operationId: changeTaxiBooking
      summary: Change a taxi booking
      description: Send the whole ride again.
      x-examples: [Change my taxi]
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the ride
          x-custom-question: What is the reference of your ride? It begins with AT.
          schema:
            type: string
            maxLength: 40
            pattern: ^AT-([0-9][A-Z]){3}$
            x-kind: reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pickup, destination, pickup_time, passengers, name, phone]
              properties:
                pickup:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Address or place where the ride starts from
                  x-custom-question: Where shall we pick you up?
                  x-label: pick-up
                destination:
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Address or place where the ride goes to
                  x-custom-question: Where are you going?
                pickup_time:
                  type: string
                  format: date-time
                  description: Date and time of the pick-up
                  x-custom-question: When shall we pick you up?
                  x-label: pick-up time
                  x-direction: future
                passengers:
                  type: integer
                  minimum: 1
                  maximum: 8
                  description: Number of passengers
                  x-custom-question: How many passengers?
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the passenger
                  x-custom-question: Who should the driver ask for?
                  x-kind: person
                phone:
                  type: string
                  maxLength: 30
                  description: Contact phone number
                  x-custom-question: Which number can the driver call?
                  x-label: phone number
                  x-kind: phone
                child_seat:
                  type: boolean
                  description: Whether a child seat is needed
                  x-custom-question: Do you need a child seat?
      responses:
        '200':
          description: Changed. The reference stays the same.
        '404':
          description: No such reference.
        '409':
          description: No car is free then, or the ride was cancelled.
    delete:
      operationId: cancelTaxi
      summary: Cancel a taxi booking
      x-examples: [Cancel my taxi]
      x-confirm: true
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the ride
          x-custom-question: What is the reference of your ride? It begins with AT.
          schema:
            type: string
            maxLength: 40
            pattern: ^AT-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
