openapi: 3.0.3
info:
  title: Saffron House
  version: '1'
  description: Family run Indian restaurant, Keralan curries and tandoor. Bookings cannot be edited once made.
  contact:
    email: hello@saffronhouse.example
  x-domain: restaurants
  x-hours: Mo,We-Su 17:00-23:00
  x-timezone: Europe/London
  x-facts:
    address: 27 Fore Street, Porthwenna
    phone: 01632 960418
  x-faq:
  - question: Is the meat halal?
    answer: Yes, all our chicken and lamb is certified halal.
  - question: Can we bring a dog?
    answer: Sorry, no dogs, apart from assistance dogs.
  - question: Do you have vegan dishes?
    answer: Yes, there is a separate vegan menu of nine dishes.
servers:
- url: https://api.saffronhouse.example
tags:
- name: indian
- name: curry
- name: halal
- name: vegan options
paths:
  /table/book:
    post:
      operationId: book_table
      summary: Book a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - booking_date
              - booking_time
              - covers
              - customer_name
              properties:
                booking_date:
                  type: string
                  format: date
                booking_time:
                  type: string
                  description: e.g. 19:30
                  format: time
                covers:
                  type: integer
                  description: How many people are eating
                  minimum: 1
                  maximum: 14
                customer_name:
                  type: string
      responses:
        '200':
          description: Result. Check the success flag.
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  booking_ref:
                    type: string
                  error:
                    type: string
                  booking_date:
                    type: string
                    format: date
                  booking_time:
                    type: string
                    description: e.g. 19:30
                    format: time
                  covers:
                    type: integer
                    description: How many people are eating
                    minimum: 1
                    maximum: 14
                  customer_name:
                    type: string
        '409':
          description: Full
  /table/status:
    get:
      operationId: booking_status
      summary: Get the details of a table booking
      parameters:
      - name: booking_ref
        in: query
        required: true
        description: Booking reference
        schema:
          type: string
      responses:
        '200':
          description: The booking
          content:
            application/json:
              schema:
                type: object
                properties:
                  booking_ref:
                    type: string
                  booking_date:
                    type: string
                    format: date
                  booking_time:
                    type: string
                    description: e.g. 19:30
                    format: time
                  covers:
                    type: integer
                    description: How many people are eating
                    minimum: 1
                    maximum: 14
                  customer_name:
                    type: string
  /table/cancel:
    post:
      operationId: cancel_table
      summary: Cancel a table booking
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - booking_ref
              properties:
                booking_ref:
                  type: string
                  description: Booking reference
      responses:
        '200':
          description: Result
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  error:
                    type: string
