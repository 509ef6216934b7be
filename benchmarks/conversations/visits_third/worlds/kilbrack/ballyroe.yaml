openapi: 3.0.3
info:
  title: Ballyroe Seaweed Baths
  description: Hot seaweed baths and a wood-fired sauna on the shore. Sessions last 50 minutes.
  version: '1.3'
  contact:
    email: hello@ballyroebaths.example
  x-domain: spas
  x-hours: Tu-Su 10:00-21:00; Mar 17 off
  x-timezone: Europe/Dublin
  x-facts:
    Prices: Seaweed bath €35 a person. Sauna €18 a person.
    Towels: Supplied free
    Minimum age: '16'
    Directions: Two km south of Kilbrack on the coast road
  x-faq:
  - question: Do you sell gift vouchers?
    answer: We do, at the desk, valid five years.
  - question: Do you do massages?
    answer: We don't offer massage or beauty treatments.
servers:
- url: https://api.ballyroebaths.example
tags:
- name: sauna
- name: seaweed bath
- name: wheelchair accessible
paths:
  /bookSession:
    post:
      operationId: bookSession
      summary: Book a seaweed bath or sauna
      parameters:
      - name: treatment
        in: query
        required: true
        schema:
          type: string
          enum:
          - seaweed_bath
          - sauna
      - name: date
        in: query
        required: true
        schema:
          type: string
          format: date
      - name: time
        in: query
        required: true
        description: Start, e.g. 14:00
        schema:
          type: string
          pattern: ^\d{2}:\d{2}$
      - name: people
        in: query
        required: true
        description: How many people
        schema:
          type: integer
          minimum: 1
          maximum: 6
      - name: name
        in: query
        required: true
        description: Who the booking is for
        schema:
          type: string
      responses:
        '200':
          description: Result. ok is false when it could not be done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  ok:
                    type: boolean
                  ref:
                    type: string
                  reason:
                    type: string
        '409':
          description: Full
  /getBooking:
    get:
      operationId: getBooking
      summary: Check a booking
      parameters:
      - name: ref
        in: query
        required: true
        description: Booking ref
        schema:
          type: string
      responses:
        '200':
          description: Result. ok is false when it could not be done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  ok:
                    type: boolean
                  ref:
                    type: string
                  reason:
                    type: string
  /cancelBooking:
    post:
      operationId: cancelBooking
      summary: Cancel a booking
      parameters:
      - name: ref
        in: query
        required: true
        description: Booking ref
        schema:
          type: string
      responses:
        '200':
          description: Result. ok is false when it could not be done.
          content:
            application/json:
              schema:
                type: object
                properties:
                  ok:
                    type: boolean
                  ref:
                    type: string
                  reason:
                    type: string
