openapi: 3.0.3
info:
  title: Racketcentrum De Smash
  description: Indoor courts for padel, tennis and squash. No membership needed.
  version: 1.0.0
  contact:
    email: hello@desmash.example
  x-domain: sports
  x-hours: Mo-Fr 07:00-23:00; Sa,Su 08:00-20:00
  x-timezone: Europe/Amsterdam
  x-facts:
    Court per hour: Padel €30, tennis €26, squash €16
    Racket rental: €4 at the bar
    Shoes: Clean indoor shoes, no black soles
  x-faq:
  - question: Until when can I cancel?
    answer: Free until 12 hours before you play.
servers:
- url: https://api.desmash.example
tags:
- name: padel, tennis, squash
- name: showers
- name: sauna
- name: bar
paths:
  /courts/bookings:
    post:
      operationId: BookCourt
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
              - start
              - player
              properties:
                sport:
                  type: string
                  enum:
                  - padel
                  - tennis
                  - squash
                date:
                  type: string
                  format: date
                start:
                  type: string
                  description: Start time
                  pattern: ^\d{2}:\d{2}$
                minutes:
                  type: integer
                  description: Playing time
                  enum:
                  - 60
                  - 90
                  default: 60
                player:
                  type: string
                  description: Name of the person booking
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                type: object
                properties:
                  nr:
                    type: string
                  status:
                    type: string
                  sport:
                    type: string
                    enum:
                    - padel
                    - tennis
                    - squash
                  date:
                    type: string
                    format: date
                  start:
                    type: string
                    description: Start time
                    pattern: ^\d{2}:\d{2}$
                  minutes:
                    type: integer
                    description: Playing time
                    enum:
                    - 60
                    - 90
                    default: 60
                  player:
                    type: string
                    description: Name of the person booking
        '409':
          description: Occupied
          content:
            application/json:
              schema:
                type: object
                properties:
                  title:
                    type: string
                  detail:
                    type: string
                  alternatives:
                    type: array
                    items:
                      type: object
                      properties:
                        date:
                          type: string
                          format: date
                        start:
                          type: string
  /courts/bookings/{nr}:
    get:
      operationId: ShowCourtBooking
      summary: Show a court booking
      parameters:
      - name: nr
        in: path
        required: true
        description: Booking number
        schema:
          type: string
      responses:
        '200':
          description: OK
    patch:
      operationId: ChangeCourtBooking
      summary: Change a court booking
      parameters:
      - name: nr
        in: path
        required: true
        description: Booking number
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
                  format: date
                start:
                  type: string
                  description: Start time
                  pattern: ^\d{2}:\d{2}$
                minutes:
                  type: integer
                  description: Playing time
                  enum:
                  - 60
                  - 90
      responses:
        '200':
          description: OK
    delete:
      operationId: CancelCourtBooking
      summary: Cancel a court booking
      parameters:
      - name: nr
        in: path
        required: true
        description: Booking number
        schema:
          type: string
      responses:
        '200':
          description: OK
