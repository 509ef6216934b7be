openapi: 3.0.3
info:
  title: Bombay Jetty
  version: 1.0.0
  description: 'Indian restaurant on the seafront: curries, biryanis and tandoori grills.'
  x-domain: restaurants
  x-hours: Mo-Su 12:00-23:00
  x-timezone: Europe/London
servers:
- url: https://bombay-jetty.saltmere.invalid
tags:
- name: halal
paths:
  /reservations:
    post:
      operationId: reserveTable
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reservation'
      responses:
        '201':
          description: Created
  /reservations/{reference}:
    delete:
      operationId: cancelReservation
      summary: Cancel a table reservation
      parameters:
      - name: reference
        in: path
        required: true
        description: Reservation reference, like BJ1234
        schema:
          type: string
          pattern: ^BJ[0-9]{4}$
      responses:
        '200':
          description: OK
components:
  schemas:
    Reservation:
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
          x-value: Indian
          x-custom-question: What sort of food would you like?
        date:
          type: string
          description: Day of the meal
          format: date
        time:
          type: string
          description: Time of the meal
          format: time
        guests:
          type: integer
          description: Number of guests
          minimum: 1
          maximum: 16
        name:
          type: string
          description: Name for the table
        phone:
          type: string
          description: Contact phone number
        notes:
          type: string
          description: Allergies or anything else we should know
