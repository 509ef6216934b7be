openapi: 3.0.3
info:
  title: The Tithe Barn
  version: 1.0.0
  description: Seasonal British cooking in a converted barn in Marlbeck.
  contact:
    email: hello@tithebarn.invalid
  x-domain: restaurants
  x-hours: Tu-Sa 12:00-22:00; Su 12:00-16:00
  x-timezone: Europe/London
  x-facts:
    address: 3 Glebe Lane, Marlbeck
    phone: 01632 960114
    parking: Free car park with 22 spaces
  x-faq:
  - question: Can I bring my dog?
    answer: Yes, dogs are welcome in the bar and the garden.
  - question: Can we bring a birthday cake?
    answer: Yes, we charge £8 to plate and serve it.
  - question: Do you have high chairs?
    answer: Yes, we have four.
  - question: Is there a service charge?
    answer: We add 10% for tables of six or more.
servers:
- url: https://api.tithebarn.invalid
tags:
- name: dog friendly
- name: garden
- name: sunday roast
paths:
  /reservations:
    post:
      operationId: bookTable
      summary: Book a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - cuisine
              - date
              - time
              - party_size
              - name
              - phone
              properties:
                cuisine:
                  type: string
                  description: Kind of food
                  x-value: british
                date:
                  type: string
                  description: Day of the meal
                  format: date
                time:
                  type: string
                  description: Arrival time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                party_size:
                  type: integer
                  description: Number of people
                  minimum: 1
                  maximum: 14
                name:
                  type: string
                  description: Name for the reservation
                phone:
                  type: string
                  description: Contact phone number
                notes:
                  type: string
                  description: Anything the restaurant should know
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  reference:
                    type: string
                    description: Reservation reference
                  status:
                    type: string
                    description: Current state
                  cuisine:
                    type: string
                    description: Kind of food
                  date:
                    type: string
                    description: Day of the meal
                    format: date
                  time:
                    type: string
                    description: Arrival time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  party_size:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 14
                  name:
                    type: string
                    description: Name for the reservation
                  phone:
                    type: string
                    description: Contact phone number
                  notes:
                    type: string
                    description: Anything the restaurant should know
                  table:
                    type: string
                    description: Table allocated
        '409':
          description: Not available
        '422':
          description: Cannot be accepted
  /reservations/{reference}:
    get:
      operationId: getReservation
      summary: Look up a reservation
      parameters:
      - name: reference
        in: path
        required: true
        description: Reservation reference
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  reference:
                    type: string
                    description: Reservation reference
                  status:
                    type: string
                    description: Current state
                  cuisine:
                    type: string
                    description: Kind of food
                  date:
                    type: string
                    description: Day of the meal
                    format: date
                  time:
                    type: string
                    description: Arrival time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  party_size:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 14
                  name:
                    type: string
                    description: Name for the reservation
                  phone:
                    type: string
                    description: Contact phone number
                  notes:
                    type: string
                    description: Anything the restaurant should know
                  table:
                    type: string
                    description: Table allocated
        '404':
          description: Not found
    patch:
      operationId: changeReservation
      summary: Change a reservation
      parameters:
      - name: reference
        in: path
        required: true
        description: Reservation reference
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                date:
                  type: string
                  description: Day of the meal
                  format: date
                time:
                  type: string
                  description: Arrival time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                party_size:
                  type: integer
                  description: Number of people
                  minimum: 1
                  maximum: 14
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  reference:
                    type: string
                    description: Reservation reference
                  status:
                    type: string
                    description: Current state
                  cuisine:
                    type: string
                    description: Kind of food
                  date:
                    type: string
                    description: Day of the meal
                    format: date
                  time:
                    type: string
                    description: Arrival time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  party_size:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 14
                  name:
                    type: string
                    description: Name for the reservation
                  phone:
                    type: string
                    description: Contact phone number
                  notes:
                    type: string
                    description: Anything the restaurant should know
                  table:
                    type: string
                    description: Table allocated
        '404':
          description: Not found
        '409':
          description: Not available
  /reservations/{reference}/cancellation:
    post:
      operationId: cancelReservation
      summary: Cancel a reservation
      parameters:
      - name: reference
        in: path
        required: true
        description: Reservation reference
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  reference:
                    type: string
                    description: Reservation reference
                  status:
                    type: string
                    description: Current state
                  cuisine:
                    type: string
                    description: Kind of food
                  date:
                    type: string
                    description: Day of the meal
                    format: date
                  time:
                    type: string
                    description: Arrival time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  party_size:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 14
                  name:
                    type: string
                    description: Name for the reservation
                  phone:
                    type: string
                    description: Contact phone number
                  notes:
                    type: string
                    description: Anything the restaurant should know
                  table:
                    type: string
                    description: Table allocated
        '404':
          description: Not found
