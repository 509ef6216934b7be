openapi: 3.0.3
info:
  title: Cois Cuain Guesthouse
  description: A seven-room bed and breakfast overlooking the harbour.
  version: 1.0.0
  contact:
    email: hello@coiscuain.example
  x-domain: hotels
  x-hours: Mo-Su 07:30-22:00
  x-timezone: Europe/Dublin
  x-facts:
    Check-in: From 15:00
    Check-out: By 11:00
    Breakfast: Included, served 07:30 to 09:45
    Telephone: 020 912 0771
  x-faq:
  - question: Can I leave luggage?
    answer: Yes, before check-in and after check-out.
  - question: What is the cancellation policy?
    answer: Free until two days before arrival.
servers:
- url: https://api.coiscuain.example
tags:
- name: b&b
- name: sea view
- name: free parking
paths:
  /availability:
    get:
      operationId: search-rooms
      summary: Search available rooms
      parameters:
      - name: check_in
        in: query
        required: true
        description: Arrival date.
        schema:
          type: string
          format: date
      - name: check_out
        in: query
        required: true
        description: Departure date.
        schema:
          type: string
          format: date
      - name: guests
        in: query
        required: true
        description: Number of guests.
        schema:
          type: integer
          minimum: 1
          maximum: 4
      responses:
        '200':
          description: Rooms that are free.
          content:
            application/json:
              schema:
                type: object
                properties:
                  rooms:
                    type: array
                    items:
                      type: object
                      properties:
                        room_code:
                          type: string
                        name:
                          type: string
                        description:
                          type: string
                        nightly_rate:
                          type: object
                          properties:
                            amount:
                              type: number
                            currency:
                              type: string
  /stays:
    post:
      operationId: create-stay
      summary: Book a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - room_code
              - check_in
              - check_out
              - guests
              - guest
              properties:
                room_code:
                  type: string
                  description: As returned by the availability search.
                check_in:
                  type: string
                  description: Arrival date.
                  format: date
                check_out:
                  type: string
                  description: Departure date.
                  format: date
                guests:
                  type: integer
                  description: Number of guests.
                  minimum: 1
                  maximum: 4
                guest:
                  $ref: '#/components/schemas/Guest'
      responses:
        '201':
          description: The stay.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stay'
  /stays/{stay_id}:
    get:
      operationId: get-stay
      summary: Look up a stay
      parameters:
      - name: stay_id
        in: path
        required: true
        description: The confirmation number of the stay.
        schema:
          type: string
      responses:
        '200':
          description: The stay.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stay'
    delete:
      operationId: cancel-stay
      summary: Cancel a stay
      parameters:
      - name: stay_id
        in: path
        required: true
        description: The confirmation number of the stay.
        schema:
          type: string
      responses:
        '200':
          description: Cancelled.
  /stays/{stay_id}/amendments:
    post:
      operationId: amend-stay
      summary: Change the dates or guests of a stay
      description: Fields left out stay as they are.
      parameters:
      - name: stay_id
        in: path
        required: true
        description: The confirmation number of the stay.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                check_in:
                  type: string
                  description: Arrival date.
                  format: date
                check_out:
                  type: string
                  description: Departure date.
                  format: date
                guests:
                  type: integer
                  description: Number of guests.
                  minimum: 1
                  maximum: 4
      responses:
        '200':
          description: The stay.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stay'
components:
  schemas:
    Guest:
      type: object
      required:
      - full_name
      - email
      properties:
        full_name:
          type: string
          description: The lead guest's full name.
        email:
          type: string
          description: Where the confirmation goes.
          format: email
    Stay:
      type: object
      properties:
        stay_id:
          type: string
        status:
          type: string
        room_code:
          type: string
          description: As returned by the availability search.
        check_in:
          type: string
          description: Arrival date.
          format: date
        check_out:
          type: string
          description: Departure date.
          format: date
        guests:
          type: integer
          description: Number of guests.
          minimum: 1
          maximum: 4
        guest:
          $ref: '#/components/schemas/Guest'
