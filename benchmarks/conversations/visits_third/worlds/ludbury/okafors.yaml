openapi: 3.0.3
info:
  title: Okafor's Barbers
  description: Three-chair barber shop on Corn Street. Cuts, fades, beards and shaves.
  version: 1.0.0
  contact:
    email: hello@okafors.example
  x-domain: hairdressers
  x-hours: Tu-Fr 09:00-18:00; Sa 08:00-16:00
  x-timezone: Europe/London
  x-facts:
    Address: 14 Corn Street, Ludbury
    Phone: 01632 960114
    Prices: Haircut £17, skin fade £21, beard trim £9, hot towel shave £24
    Payment: Cash only. There is a cash machine outside the Co-op.
  x-faq:
  - question: Do you take walk-ins?
    answer: Yes, on weekdays. Saturdays are by appointment only.
  - question: Do you cut children's hair?
    answer: Yes, from age five.
servers:
- url: https://api.okafors.example
tags:
- name: barber
- name: mens hair
- name: beards
paths:
  /appointments:
    post:
      operationId: create_appointment
      summary: Book an appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - service
              - date
              - time
              - name
              - phone
              properties:
                service:
                  type: string
                  description: What you are having done
                  enum:
                  - haircut
                  - skin_fade
                  - beard_trim
                  - hot_towel_shave
                date:
                  type: string
                  description: Day of the appointment
                  format: date
                time:
                  type: string
                  description: Start time, 24h
                  pattern: ^\d{2}:\d{2}$
                name:
                  type: string
                  description: Customer's name
                phone:
                  type: string
                  description: Mobile number for the reminder text
                barber:
                  type: string
                  description: Leave out for whoever is free
                  enum:
                  - Emeka
                  - Josh
                  - Tariq
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        '409':
          description: That time is taken
          content:
            application/json:
              schema:
                type: object
                properties:
                  error:
                    type: string
                  available_times:
                    type: array
                    items:
                      type: string
  /appointments/{reference}:
    parameters:
    - name: reference
      in: path
      required: true
      description: Booking reference, like OK-1234
      schema:
        type: string
    get:
      operationId: get_appointment
      summary: Look up an appointment
      responses:
        '200':
          description: The appointment
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        '404':
          description: Not found
    patch:
      operationId: update_appointment
      summary: Change an appointment
      description: Send only what changes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                service:
                  type: string
                  description: What you are having done
                  enum:
                  - haircut
                  - skin_fade
                  - beard_trim
                  - hot_towel_shave
                date:
                  type: string
                  description: Day of the appointment
                  format: date
                time:
                  type: string
                  description: Start time, 24h
                  pattern: ^\d{2}:\d{2}$
                barber:
                  type: string
                  description: Leave out for whoever is free
                  enum:
                  - Emeka
                  - Josh
                  - Tariq
      responses:
        '200':
          description: Changed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        '409':
          description: That time is taken
    delete:
      operationId: cancel_appointment
      summary: Cancel an appointment
      responses:
        '200':
          description: Cancelled
components:
  schemas:
    Appointment:
      type: object
      properties:
        reference:
          type: string
        status:
          type: string
        service:
          type: string
          description: What you are having done
          enum:
          - haircut
          - skin_fade
          - beard_trim
          - hot_towel_shave
        date:
          type: string
          description: Day of the appointment
          format: date
        time:
          type: string
          description: Start time, 24h
          pattern: ^\d{2}:\d{2}$
        name:
          type: string
          description: Customer's name
        phone:
          type: string
          description: Mobile number for the reminder text
        barber:
          type: string
          description: Leave out for whoever is free
          enum:
          - Emeka
          - Josh
          - Tariq
