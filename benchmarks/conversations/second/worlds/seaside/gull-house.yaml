openapi: 3.0.3
info:
  title: Gull House
  version: '1.0'
  description: Our family guest house on the cliff path. Five rooms, bed and breakfast.
  x-domain: accommodation
servers:
- url: http://127.0.0.1:9
tags:
- name: sea view
- name: breakfast included
paths:
  /stays:
    post:
      operationId: bookStay
      summary: Book a room with us
      description: Come and stay for a night or a fortnight.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - arrival
              - nights
              - guests
              - guestName
              - lodging
              properties:
                arrival:
                  type: string
                  format: date
                  description: The day you arrive
                  x-custom-question: Which day will you be arriving?
                nights:
                  type: integer
                  minimum: 1
                  maximum: 14
                  description: How many nights
                guests:
                  type: integer
                  minimum: 1
                  maximum: 4
                  description: How many people are staying
                guestName:
                  type: string
                  description: Who the room is for
                lodging:
                  type: string
                  description: Kind of place to stay
                  x-value: guest house
                requests:
                  type: string
                  description: Anything we should know before you come
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
  /stays/cancel:
    post:
      operationId: cancelStay
      summary: Cancel a stay
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bookingRef
              properties:
                bookingRef:
                  type: string
                  pattern: ^GH\d{4}$
                  description: Booking reference, such as GH1234
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
