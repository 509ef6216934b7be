openapi: 3.0.3
info:
  title: Gull House
  version: '1.0'
  description: Bed and breakfast on the harbour.
  x-domain: guesthouses
  contact:
    email: office@gull-house.example
servers:
- url: https://api.gull-house.example
tags:
- name: sea view
paths:
  /bookings:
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
              - room
              - arrive
              - depart
              - guests
              - guest_name
              properties:
                room:
                  type: string
                  enum:
                  - single
                  - double
                  - twin
                  description: Room type
                arrive:
                  type: string
                  format: date
                  description: Check-in date
                depart:
                  type: string
                  format: date
                  description: Check-out date
                guests:
                  type: integer
                  minimum: 1
                  maximum: 2
                  description: People staying
                guest_name:
                  type: string
                  description: Name of the main guest
                requests:
                  type: string
                  description: Special requests
      responses:
        '200':
          description: OK
