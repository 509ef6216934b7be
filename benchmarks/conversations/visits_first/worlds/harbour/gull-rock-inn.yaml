openapi: 3.0.3
info:
  title: Gull Rock Inn
  version: 1.0.0
  description: A small bed and breakfast hotel on the cliff path above Porthwenna.
  contact:
    email: hello@gullrock.example
  x-domain: hotels
  x-hours: 24/7
  x-timezone: Europe/London
  x-facts:
    address: Cliff Road, Porthwenna
    check-in: From 15:00
    wifi: Free in all rooms
    lift: No lift
  x-faq:
  - question: What time is check-out?
    answer: Please leave your room by 10:30.
  - question: Is breakfast included?
    answer: Yes, a cooked breakfast is included in every rate.
  - question: Is there parking?
    answer: Yes, guests park free behind the inn.
servers:
- url: https://api.gullrock.example
tags:
- name: hotel
- name: bed and breakfast
- name: free parking
paths:
  /rooms:
    get:
      operationId: searchRooms
      summary: Find available rooms
      parameters:
      - name: check_in
        in: query
        required: true
        description: Arrival date
        schema:
          type: string
          format: date
      - name: check_out
        in: query
        required: true
        description: Departure date
        schema:
          type: string
          format: date
      responses:
        '200':
          description: Rooms free for those dates
          content:
            application/json:
              schema:
                type: object
                required:
                - rooms
                properties:
                  rooms:
                    type: array
                    items:
                      $ref: '#/components/schemas/Room'
  /stays:
    post:
      operationId: bookRoom
      summary: Book a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - room_id
              - check_in
              - check_out
              - guest_name
              - email
              properties:
                room_id:
                  type: string
                  description: id of a room from GET /rooms
                check_in:
                  type: string
                  description: Arrival date
                  format: date
                check_out:
                  type: string
                  description: Departure date
                  format: date
                guest_name:
                  type: string
                  description: Lead guest
                email:
                  type: string
                  description: Where the confirmation goes
                  format: email
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stay'
        '409':
          description: Room not available
        '422':
          description: Invalid fields
  /stays/{confirmation_code}:
    get:
      operationId: getStay
      summary: View a room booking
      parameters:
      - name: confirmation_code
        in: path
        required: true
        description: Code from your confirmation
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stay'
    delete:
      operationId: cancelStay
      summary: Cancel a room booking
      parameters:
      - name: confirmation_code
        in: path
        required: true
        description: Code from your confirmation
        schema:
          type: string
      responses:
        '200':
          description: Cancelled
  /stays/{confirmation_code}/amend:
    post:
      operationId: amendStay
      summary: Change the dates of a stay
      parameters:
      - name: confirmation_code
        in: path
        required: true
        description: Code from your confirmation
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - check_in
              - check_out
              properties:
                check_in:
                  type: string
                  description: Arrival date
                  format: date
                check_out:
                  type: string
                  description: Departure date
                  format: date
      responses:
        '200':
          description: Amended
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stay'
components:
  schemas:
    Room:
      type: object
      required:
      - id
      - name
      - description
      - price_per_night
      properties:
        id:
          type: string
        name:
          type: string
        description:
          type: string
        price_per_night:
          type: number
          description: In pounds
    Stay:
      type: object
      properties:
        confirmation_code:
          type: string
        room_id:
          type: string
          description: id of a room from GET /rooms
        check_in:
          type: string
          description: Arrival date
          format: date
        check_out:
          type: string
          description: Departure date
          format: date
        guest_name:
          type: string
          description: Lead guest
        email:
          type: string
          description: Where the confirmation goes
          format: email
