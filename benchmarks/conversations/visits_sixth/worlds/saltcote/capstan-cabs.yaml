openapi: 3.0.3
info:
  title: Capstan Cabs
  version: 1.0.0
  description: Round-the-clock taxi firm for Saltcote and the coast.
  contact:
    email: hello@capstancabs.invalid
  x-domain: taxis
  x-hours: 24/7
  x-timezone: Europe/London
  x-facts:
    phone: 01632 960600
    address: Station Approach, Saltcote
  x-faq:
  - question: Can I pay by card?
    answer: Yes, every car takes cards.
  - question: How much is it to the airport?
    answer: The airport is a fixed fare of £58.
servers:
- url: https://api.capstancabs.invalid
tags:
- name: taxi, cab
- name: card payments
- name: airport runs
paths:
  /rides:
    post:
      operationId: bookTaxi
      summary: Book a taxi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pickup
              - destination
              - date
              - time
              - name
              - phone
              properties:
                pickup:
                  type: string
                  description: Pick-up address
                  x-custom-question: Where shall we pick you up?
                destination:
                  type: string
                  description: Destination
                date:
                  type: string
                  description: Pick-up date
                  format: date
                time:
                  type: string
                  description: Pick-up time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                name:
                  type: string
                  description: Passenger name
                phone:
                  type: string
                  description: Phone number
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  ride_id:
                    type: string
                    description: Ride number
                  status:
                    type: string
                    description: Current state
                  pickup:
                    type: string
                    description: Pick-up address
                  destination:
                    type: string
                    description: Destination
                  date:
                    type: string
                    description: Pick-up date
                    format: date
                  time:
                    type: string
                    description: Pick-up time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  name:
                    type: string
                    description: Passenger name
                  phone:
                    type: string
                    description: Phone number
                  driver:
                    type: string
                    description: Driver
                  vehicle:
                    type: string
                    description: Vehicle
        '409':
          description: Not available
  /rides/{ride_id}/status:
    get:
      operationId: getRideStatus
      summary: Check a taxi booking
      parameters:
      - name: ride_id
        in: path
        required: true
        description: Ride number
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
                  ride_id:
                    type: string
                    description: Ride number
                  status:
                    type: string
                    description: Current state
                  pickup:
                    type: string
                    description: Pick-up address
                  destination:
                    type: string
                    description: Destination
                  date:
                    type: string
                    description: Pick-up date
                    format: date
                  time:
                    type: string
                    description: Pick-up time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  name:
                    type: string
                    description: Passenger name
                  phone:
                    type: string
                    description: Phone number
                  driver:
                    type: string
                    description: Driver
                  vehicle:
                    type: string
                    description: Vehicle
        '404':
          description: Not found
  /rides/{ride_id}:
    patch:
      operationId: changeRide
      summary: Change a taxi booking
      parameters:
      - name: ride_id
        in: path
        required: true
        description: Ride number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                pickup:
                  type: string
                  description: Pick-up address
                  x-custom-question: Where shall we pick you up?
                destination:
                  type: string
                  description: Destination
                date:
                  type: string
                  description: Pick-up date
                  format: date
                time:
                  type: string
                  description: Pick-up time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  ride_id:
                    type: string
                    description: Ride number
                  status:
                    type: string
                    description: Current state
                  pickup:
                    type: string
                    description: Pick-up address
                  destination:
                    type: string
                    description: Destination
                  date:
                    type: string
                    description: Pick-up date
                    format: date
                  time:
                    type: string
                    description: Pick-up time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  name:
                    type: string
                    description: Passenger name
                  phone:
                    type: string
                    description: Phone number
                  driver:
                    type: string
                    description: Driver
                  vehicle:
                    type: string
                    description: Vehicle
  /rides/{ride_id}/cancel:
    post:
      operationId: cancelRide
      summary: Cancel a taxi
      parameters:
      - name: ride_id
        in: path
        required: true
        description: Ride number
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
                  ride_id:
                    type: string
                    description: Ride number
                  status:
                    type: string
                    description: Current state
                  pickup:
                    type: string
                    description: Pick-up address
                  destination:
                    type: string
                    description: Destination
                  date:
                    type: string
                    description: Pick-up date
                    format: date
                  time:
                    type: string
                    description: Pick-up time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  name:
                    type: string
                    description: Passenger name
                  phone:
                    type: string
                    description: Phone number
                  driver:
                    type: string
                    description: Driver
                  vehicle:
                    type: string
                    description: Vehicle
