openapi: 3.0.3
info:
  title: Priory Leisure Centre
  version: 1.0.0
  description: Community leisure centre with courts and a sauna.
  contact:
    email: hello@prioryleisure.invalid
  x-domain: sports
  x-hours: Mo-Sa 09:00-20:00; Su 09:00-21:00
  x-timezone: Europe/London
  x-facts:
    address: Abbots Walk, Eastwold
    phone: 01632 960820
  x-faq:
  - question: How much is a court?
    answer: Any court is £11 an hour.
  - question: Is there a sauna?
    answer: Yes, it is free with a court booking.
  - question: Is there a swimming pool?
    answer: No, the pool closed in 2022.
servers:
- url: https://api.prioryleisure.invalid
tags:
- name: sauna
- name: free parking
- name: creche
paths:
  /courts/reserve:
    post:
      operationId: reserveCourt
      summary: Book a court
      parameters:
      - name: sport
        in: query
        required: true
        description: Sport
        schema:
          type: string
          enum:
          - badminton
          - squash
          - table tennis
      - name: date
        in: query
        required: true
        description: Date
        schema:
          type: string
          format: date
      - name: time
        in: query
        required: true
        description: Start time
        schema:
          type: string
          pattern: ^([01]\d|2[0-3]):[0-5]\d$
      - name: name
        in: query
        required: true
        description: Your name
        schema:
          type: string
      - name: phone
        in: query
        required: true
        description: Phone number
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
                  booking_number:
                    type: string
                    description: Booking number
                  status:
                    type: string
                    description: Current state
                  sport:
                    type: string
                    description: Sport
                    enum:
                    - badminton
                    - squash
                    - table tennis
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  name:
                    type: string
                    description: Your name
                  phone:
                    type: string
                    description: Phone number
        '409':
          description: Not available
  /courts/reservations/{booking_number}:
    delete:
      operationId: cancelCourt
      summary: Cancel a court booking
      parameters:
      - name: booking_number
        in: path
        required: true
        description: Booking number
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
                  booking_number:
                    type: string
                    description: Booking number
                  status:
                    type: string
                    description: Current state
                  sport:
                    type: string
                    description: Sport
                    enum:
                    - badminton
                    - squash
                    - table tennis
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  name:
                    type: string
                    description: Your name
                  phone:
                    type: string
                    description: Phone number
