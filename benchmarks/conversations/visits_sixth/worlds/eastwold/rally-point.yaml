openapi: 3.0.3
info:
  title: Rally Point
  version: 1.0.0
  description: Indoor racket club with padel, squash and badminton courts, booked by the hour.
  contact:
    email: hello@rallypoint.invalid
  x-domain: sports
  x-hours: Mo-Fr 06:30-22:30; Sa-Su 08:00-18:00
  x-timezone: Europe/London
  x-facts:
    address: Unit 9, Gasworks Way, Eastwold
    showers: Free showers and lockers
  x-faq:
  - question: Can I hire a racket?
    answer: Yes, rackets are £3.50 each.
  - question: Do I need to be a member?
    answer: No, anyone can pay and play.
servers:
- url: https://api.rallypoint.invalid
tags:
- name: padel
- name: racket hire
- name: cafe
paths:
  /api/courtBookings:
    post:
      operationId: bookCourt
      summary: Book a court
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - sport
              - date
              - startTime
              - playerName
              - email
              properties:
                sport:
                  type: string
                  description: Sport
                  enum:
                  - padel
                  - squash
                  - badminton
                date:
                  type: string
                  description: Date of play
                  format: date
                startTime:
                  type: string
                  description: Start time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                playerName:
                  type: string
                  description: Name of the player booking
                email:
                  type: string
                  description: Email address
                  format: email
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookingId:
                    type: string
                    description: Court booking id
                  status:
                    type: string
                    description: Current state
                  sport:
                    type: string
                    description: Sport
                    enum:
                    - padel
                    - squash
                    - badminton
                  date:
                    type: string
                    description: Date of play
                    format: date
                  startTime:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  playerName:
                    type: string
                    description: Name of the player booking
                  email:
                    type: string
                    description: Email address
                    format: email
                  court:
                    type: string
                    description: Court allocated
        '409':
          description: Not available
  /api/courtBookings/{bookingId}:
    get:
      operationId: getCourtBooking
      summary: View a court booking
      parameters:
      - name: bookingId
        in: path
        required: true
        description: Court booking id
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
                  bookingId:
                    type: string
                    description: Court booking id
                  status:
                    type: string
                    description: Current state
                  sport:
                    type: string
                    description: Sport
                    enum:
                    - padel
                    - squash
                    - badminton
                  date:
                    type: string
                    description: Date of play
                    format: date
                  startTime:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  playerName:
                    type: string
                    description: Name of the player booking
                  email:
                    type: string
                    description: Email address
                    format: email
                  court:
                    type: string
                    description: Court allocated
        '404':
          description: Not found
    put:
      operationId: updateCourtBooking
      summary: Change a court booking
      parameters:
      - name: bookingId
        in: path
        required: true
        description: Court booking id
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - sport
              - date
              - startTime
              - playerName
              - email
              properties:
                sport:
                  type: string
                  description: Sport
                  enum:
                  - padel
                  - squash
                  - badminton
                date:
                  type: string
                  description: Date of play
                  format: date
                startTime:
                  type: string
                  description: Start time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                playerName:
                  type: string
                  description: Name of the player booking
                email:
                  type: string
                  description: Email address
                  format: email
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookingId:
                    type: string
                    description: Court booking id
                  status:
                    type: string
                    description: Current state
                  sport:
                    type: string
                    description: Sport
                    enum:
                    - padel
                    - squash
                    - badminton
                  date:
                    type: string
                    description: Date of play
                    format: date
                  startTime:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  playerName:
                    type: string
                    description: Name of the player booking
                  email:
                    type: string
                    description: Email address
                    format: email
                  court:
                    type: string
                    description: Court allocated
        '409':
          description: Not available
  /api/cancellations:
    post:
      operationId: cancelCourtBooking
      summary: Cancel a court booking
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bookingId
              properties:
                bookingId:
                  type: string
                  description: Court booking id
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookingId:
                    type: string
                    description: Court booking id
                  status:
                    type: string
                    description: Current state
                  sport:
                    type: string
                    description: Sport
                    enum:
                    - padel
                    - squash
                    - badminton
                  date:
                    type: string
                    description: Date of play
                    format: date
                  startTime:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  playerName:
                    type: string
                    description: Name of the player booking
                  email:
                    type: string
                    description: Email address
                    format: email
                  court:
                    type: string
                    description: Court allocated
