openapi: 3.0.3
info:
  title: Nonna Pia
  version: 2.1.0
  description: Italian trattoria serving fresh pasta, with a dining room, a heated terrace and a kitchen counter.
  x-domain: restaurants
servers:
- url: http://127.0.0.1:9
paths:
  /tables/book:
    post:
      operationId: book_table
      summary: Book a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableBooking'
      responses:
        '201':
          description: Booking confirmed
        '400':
          description: The request was not valid
components:
  schemas:
    TableBooking:
      type: object
      required:
      - arrival
      - covers
      - guest_name
      properties:
        arrival:
          type: string
          description: Date and time of arrival
          format: date-time
        covers:
          type: integer
          description: How many guests
          minimum: 1
          maximum: 14
        guest_name:
          type: string
          description: Name of the lead guest
        seating:
          type: string
          description: Where you would like to sit
          enum:
          - dining_room
          - terrace
          - counter
        comments:
          type: string
          description: Dietary needs and other comments
