openapi: 3.1.0
info:
  title: Otter Bank Camping
  version: 1.0.0
  description: Riverside campsite with grass pitches and furnished yurts.
  x-domain: campsites
servers:
- url: https://otter-bank.thornleigh.invalid
tags:
- name: campfires allowed
paths:
  /bookings:
    post:
      operationId: bookStay
      summary: Book a camping stay
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Booking'
      responses:
        '201':
          description: Created
components:
  schemas:
    Booking:
      type: object
      required:
      - accommodation
      - arrive
      - nights
      - guests
      - lead_name
      properties:
        accommodation:
          type: string
          description: Type of pitch or accommodation
          enum:
          - tent
          - caravan
          - yurt
        arrive:
          type: string
          description: Arrival date
          format: date
        nights:
          type: integer
          description: Number of nights
          minimum: 1
          maximum: 21
        guests:
          type: integer
          description: Number of guests
          minimum: 1
          maximum: 8
        lead_name:
          type: string
          description: Name of the lead guest
