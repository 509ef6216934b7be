openapi: 3.0.3
info:
  title: Hotel Mirador
  version: '1.0'
  description: Eleven quiet rooms above the river, five minutes from the food court.
  contact:
    email: hello@hotel-mirador.example
  x-domain: hotels
  x-facts:
    address: 8 Belvedere Street
    check-in time: From 15:00
    check-out time: By 11:00
    prices: From €65 a night for a single room to €210 for the suite; breakfast is €9
    phone: 020 7946 0210
  x-hours: 24/7
  x-faq:
    - question: Can I leave my luggage before check-in or after check-out?
      answer: Yes, reception keeps bags for free on the days that you arrive and leave.
    - question: Are pets allowed?
      answer: One dog or cat can stay in your room, for €15 a night.
    - question: How much is parking?
      answer: Our garage costs €12 a night, and has two chargers for electric cars.
    - question: When is breakfast served?
      answer: From 07:00 to 10:30, in the garden room.
    - question: What is the cancellation policy?
      answer: You can change or cancel for free until you arrive.
    - question: Do you have a cot for a baby?
      answer: Yes, for free in any room but a single. Mention it when you book.
    - question: When do I pay?
      answer: When you leave, by card or in cash. We take no deposit.
servers:
  - url: http://127.0.0.1:8000/samples/hotel-mirador
tags:
  - name: parking
    x-custom-question: Do you need parking?
    x-synonyms: [car park, garage]
  - name: swimming pool
    x-custom-question: Would you like a swimming pool?
    x-synonyms: [pool, swim]
  - name: wifi
    x-custom-question: Do you need wifi?
    x-synonyms: [wi-fi, internet]
  - name: wheelchair access
    x-custom-question: Do you need wheelchair access?
    x-synonyms: [wheelchair, step-free, accessible]
paths:
  /bookings:
    post:
      operationId: bookRoom
      summary: Book a hotel room
      x-examples: [Book a hotel room for 3 nights from Friday, I need somewhere to stay]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [check_in, check_out, guests, room, name, email]
              properties:
                check_in:
                  type: string
                  format: date
                  description: Check-in date, the day of arrival
                  x-custom-question: Which day do you arrive?
                  x-label: check-in
                  x-direction: future
                check_out:
                  type: string
                  format: date
                  description: Check-out date, the day of departure
                  x-custom-question: Which day do you leave?
                  x-label: check-out
                  x-direction: future
                  x-after: check_in
                guests:
                  type: integer
                  minimum: 1
                  maximum: 4
                  description: Number of guests staying in the room
                  x-custom-question: How many guests are staying?
                room:
                  type: string
                  enum: [single, double, twin, family, suite]
                  description: Type of room
                  x-custom-question: Which type of room would you like?
                  x-synonyms:
                    twin: [two beds]
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the guest who books
                  x-custom-question: What name is the room under?
                  x-kind: person
                email:
                  type: string
                  format: email
                  maxLength: 120
                  description: Contact email address
                  x-custom-question: What is your email address?
                  x-label: email address
                breakfast:
                  type: boolean
                  description: Whether breakfast is included
                  x-custom-question: Would you like breakfast?
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and special requests, such as a cot or a quiet room
                  x-custom-question: Do you have any special requests?
      responses:
        '201':
          description: Booked. The reply holds the reference and the total.
        '409':
          description: That room is taken or too small. The reply gives the `field` to change and `alternatives` for it.
  /rooms:
    get:
      operationId: listFreeRooms
      summary: List the available hotel rooms
      x-examples: ['Which hotel rooms are free this weekend?']
      x-confirm: false
      parameters:
        - name: check_in
          in: query
          required: true
          description: Check-in date, the day of arrival
          x-custom-question: Which day do you arrive?
          schema:
            type: string
            format: date
            x-label: check-in
            x-direction: future
        - name: check_out
          in: query
          required: true
          description: Check-out date, the day of departure
          x-custom-question: Which day do you leave?
          schema:
            type: string
            format: date
            x-label: check-out
            x-direction: future
            x-after: check_in
        - name: guests
          in: query
          required: true
          description: Number of guests staying in the room
          x-custom-question: How many guests are staying?
          schema:
            type: integer
            minimum: 1
            maximum: 4
      responses:
        '200':
          description: The free rooms, each with the `room` to book, `name`, `price_per_night` (also as `price`), `currency`, `sleeps` and `features`.
  /bookings/{reference}:
    get:
      operationId: findRoomBooking
      summary: Look up a hotel booking
      x-examples: [Check my hotel booking]
      x-confirm: false
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with HM.
          schema:
            type: string
            maxLength: 40
            pattern: ^HM-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: The booking's values and its status.
        '404':
          description: No such reference.
    patch:
      operationId: changeRoomBooking
      summary: Change a hotel booking
      x-examples: [Change the dates of my hotel stay]
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with HM.
          schema:
            type: string
            maxLength: 40
            pattern: ^HM-([0-9][A-Z]){3}$
            x-kind: reference
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                check_in:
                  type: string
                  format: date
                  description: Check-in date, the day of arrival
                  x-custom-question: Which day do you arrive?
                  x-label: check-in
                  x-direction: future
                check_out:
                  type: string
                  format: date
                  description: Check-out date, the day of departure
                  x-custom-question: Which day do you leave?
                  x-label: check-out
                  x-direction: future
                  x-after: check_in
                guests:
                  type: integer
                  minimum: 1
                  maximum: 4
                  description: Number of guests staying in the room
                  x-custom-question: How many guests are staying?
                room:
                  type: string
                  enum: [single, double, twin, family, suite]
                  description: Type of room
                  x-custom-question: Which type of room would you like?
                  x-synonyms:
                    twin: [two beds]
                name:
                  type: string
                  minLength: 1
                  maxLength: 80
                  description: Name of the guest who books
                  x-custom-question: What name is the room under?
                  x-kind: person
                email:
                  type: string
                  format: email
                  maxLength: 120
                  description: Contact email address
                  x-custom-question: What is your email address?
                  x-label: email address
                breakfast:
                  type: boolean
                  description: Whether breakfast is included
                  x-custom-question: Would you like breakfast?
                notes:
                  type: string
                  maxLength: 300
                  description: Allergies and special requests, such as a cot or a quiet room
                  x-custom-question: Do you have any special requests?
      responses:
        '200':
          description: Changed. The reply holds the new total.
        '404':
          description: No such reference.
        '409':
          description: That room is taken or too small, or the booking was cancelled.
    delete:
      operationId: cancelRoomBooking
      summary: Cancel a hotel booking
      x-examples: [Cancel my hotel room]
      x-confirm: true
      parameters:
        - name: reference
          in: path
          required: true
          description: Reference code of the booking
          x-custom-question: What is the reference of your booking? It begins with HM.
          schema:
            type: string
            maxLength: 40
            pattern: ^HM-([0-9][A-Z]){3}$
            x-kind: reference
      responses:
        '200':
          description: Cancelled.
        '404':
          description: No such reference.
