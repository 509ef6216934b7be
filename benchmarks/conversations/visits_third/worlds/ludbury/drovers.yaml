openapi: 3.0.3
info:
  title: The Drover's Table
  description: Table reservations for a country restaurant serving modern British food.
  version: 1.0.0
  contact:
    email: hello@droverstable.example
  x-domain: restaurants
  x-hours: We-Sa 12:00-22:00; Su 12:00-17:00
  x-timezone: Europe/London
  x-facts:
    Address: 31 Broad Street, Ludbury
    Corkage: £12 a bottle
    Dress code: None
  x-faq:
  - question: Can I bring my dog?
    answer: Dogs are welcome in the bar room and the garden.
  - question: Do you have vegan dishes?
    answer: There are always two vegan mains.
servers:
- url: https://api.droverstable.example
tags:
- name: british
- name: dog friendly
- name: sunday roast
- name: garden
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
              $ref: '#/components/schemas/NewReservation'
      responses:
        '201':
          description: Reserved
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
        '409':
          description: No table at that time
  /my-reservations:
    get:
      operationId: findReservations
      summary: Find my upcoming reservations
      parameters:
      - name: phone
        in: query
        required: true
        description: The number the tables were booked with
        schema:
          type: string
      responses:
        '200':
          description: Soonest first
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Reservation'
  /reservations/{id}:
    get:
      operationId: getReservation
      summary: View a reservation
      parameters:
      - name: id
        in: path
        required: true
        description: Reservation id
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
    put:
      operationId: replaceReservation
      summary: Amend a reservation
      description: Replaces the whole reservation, so send every field.
      parameters:
      - name: id
        in: path
        required: true
        description: Reservation id
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReservation'
      responses:
        '200':
          description: Amended
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
    delete:
      operationId: cancelReservation
      summary: Cancel a reservation
      parameters:
      - name: id
        in: path
        required: true
        description: Reservation id
        schema:
          type: string
      responses:
        '200':
          description: Cancelled
components:
  schemas:
    NewReservation:
      type: object
      required:
      - date
      - time
      - party_size
      - name
      - phone
      properties:
        date:
          type: string
          format: date
        time:
          type: string
          pattern: ^\d{2}:\d{2}$
        party_size:
          type: integer
          description: Number of people dining
          minimum: 1
          maximum: 10
        name:
          type: string
          description: Name for the table
        phone:
          type: string
          description: Contact number
        notes:
          type: string
          description: Allergies or requests
    Reservation:
      allOf:
      - $ref: '#/components/schemas/NewReservation'
      - type: object
        properties:
          id:
            type: string
          status:
            type: string
