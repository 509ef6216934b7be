openapi: 3.0.3
info:
  title: Casa Pilar
  version: 1.0.0
  description: Family-run Spanish tapas restaurant on the market square.
  contact:
    email: hello@casapilar.invalid
  x-domain: restaurants
  x-hours: Mo,We-Su 17:00-23:00
  x-timezone: Europe/London
  x-facts:
    address: 17 Corn Market, Marlbeck
    phone: 01632 960287
  x-faq:
  - question: Do you have vegan dishes?
    answer: Yes, nine of our tapas are vegan.
  - question: When is the live music?
    answer: A flamenco guitarist plays every Thursday from 20:00.
  - question: Do you allow dogs?
    answer: No, assistance dogs only.
servers:
- url: https://api.casapilar.invalid
tags:
- name: vegan options
- name: live music
paths:
  /v1/tables:
    post:
      operationId: reserveTable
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
              - guests
              - name
              - phone
              properties:
                cuisine:
                  type: string
                  description: Kind of food
                  x-value:
                  - spanish
                  - tapas
                date:
                  type: string
                  description: Date
                  format: date
                time:
                  type: string
                  description: Time
                  format: time
                guests:
                  type: integer
                  description: Guests
                  minimum: 1
                  maximum: 10
                  x-custom-question: How many of you will there be?
                name:
                  type: string
                  description: Your name
                phone:
                  type: string
                  description: Your phone number
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  booking_code:
                    type: string
                    description: Booking code
                  status:
                    type: string
                    description: Current state
                  cuisine:
                    type: string
                    description: Kind of food
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Time
                    format: time
                  guests:
                    type: integer
                    description: Guests
                    minimum: 1
                    maximum: 10
                  name:
                    type: string
                    description: Your name
                  phone:
                    type: string
                    description: Your phone number
        '409':
          description: Not available
