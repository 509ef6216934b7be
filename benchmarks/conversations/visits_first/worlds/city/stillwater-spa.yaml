openapi: 3.0.3
info:
  title: Stillwater Spa
  version: 1.0.0
  description: Day spa with massages, facials, a sauna and a steam room.
  contact:
    email: hello@stillwaterspa.example
  x-domain: wellness
  x-hours: Tu-Sa 09:00-20:00
  x-timezone: Europe/London
  x-facts:
    address: 12 Regent Crescent
    minimum age: '16'
  x-faq:
  - question: Can I use the sauna?
    answer: Yes, the sauna is free with any treatment.
  - question: Do you sell gift vouchers?
    answer: Yes, at reception, from £25.
  - question: What is your cancellation policy?
    answer: Cancel free of charge up to 48 hours before; after that we charge half.
servers:
- url: https://api.stillwaterspa.example
tags:
- name: spa
- name: massage
- name: sauna
paths:
  /bookings:
    post:
      operationId: bookTreatment
      summary: Book a massage or facial
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - treatment
              - date
              - time
              - guest
              properties:
                treatment:
                  type: string
                  description: Treatment
                  enum:
                  - swedish massage
                  - deep tissue massage
                  - hot stone massage
                  - facial
                date:
                  type: string
                  description: Date of visit
                  format: date
                time:
                  type: string
                  description: Start time
                  format: time
                guest:
                  type: object
                  required:
                  - name
                  - email
                  properties:
                    name:
                      type: string
                      description: Guest name
                    email:
                      type: string
                      description: Guest email address
                      format: email
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookingCode:
                    type: string
                  treatment:
                    type: string
                    description: Treatment
                    enum:
                    - swedish massage
                    - deep tissue massage
                    - hot stone massage
                    - facial
                  date:
                    type: string
                    description: Date of visit
                    format: date
                  time:
                    type: string
                    description: Start time
                    format: time
                  guest:
                    type: object
                    required:
                    - name
                    - email
                    properties:
                      name:
                        type: string
                        description: Guest name
                      email:
                        type: string
                        description: Guest email address
                        format: email
        '409':
          description: No therapist free
        '422':
          description: Invalid
  /bookings/{bookingCode}:
    get:
      operationId: viewBooking
      summary: View a treatment booking
      parameters:
      - name: bookingCode
        in: path
        required: true
        description: Booking code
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
                  bookingCode:
                    type: string
                  treatment:
                    type: string
                    description: Treatment
                    enum:
                    - swedish massage
                    - deep tissue massage
                    - hot stone massage
                    - facial
                  date:
                    type: string
                    description: Date of visit
                    format: date
                  time:
                    type: string
                    description: Start time
                    format: time
                  guest:
                    type: object
                    required:
                    - name
                    - email
                    properties:
                      name:
                        type: string
                        description: Guest name
                      email:
                        type: string
                        description: Guest email address
                        format: email
    delete:
      operationId: cancelBooking
      summary: Cancel a treatment booking
      parameters:
      - name: bookingCode
        in: path
        required: true
        description: Booking code
        schema:
          type: string
      responses:
        '200':
          description: OK
  /bookings/{bookingCode}/change:
    post:
      operationId: changeBooking
      summary: Change a treatment booking
      description: Anything left out stays as it is.
      parameters:
      - name: bookingCode
        in: path
        required: true
        description: Booking code
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                treatment:
                  type: string
                  description: Treatment
                  enum:
                  - swedish massage
                  - deep tissue massage
                  - hot stone massage
                  - facial
                date:
                  type: string
                  description: Date of visit
                  format: date
                time:
                  type: string
                  description: Start time
                  format: time
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookingCode:
                    type: string
                  treatment:
                    type: string
                    description: Treatment
                    enum:
                    - swedish massage
                    - deep tissue massage
                    - hot stone massage
                    - facial
                  date:
                    type: string
                    description: Date of visit
                    format: date
                  time:
                    type: string
                    description: Start time
                    format: time
                  guest:
                    type: object
                    required:
                    - name
                    - email
                    properties:
                      name:
                        type: string
                        description: Guest name
                      email:
                        type: string
                        description: Guest email address
                        format: email
