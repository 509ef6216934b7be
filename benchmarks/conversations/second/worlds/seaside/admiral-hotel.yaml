openapi: 3.0.3
info:
  title: The Admiral Hotel
  version: '1.0'
  description: Forty-bedroom hotel in the town centre.
  x-domain: accommodation
servers:
- url: http://127.0.0.1:9
tags:
- name: free parking
- name: dog friendly
paths:
  /reservations:
    post:
      operationId: CreateReservation
      summary: Reserve a hotel room
      description: Creates an overnight room reservation.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateReservationRequest'
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
components:
  schemas:
    CreateReservationRequest:
      type: object
      required:
      - check_in
      - check_out
      - room_type
      - lead_guest
      - lodging
      properties:
        check_in:
          type: string
          format: date
          description: Check-in date
        check_out:
          type: string
          format: date
          description: Check-out date
        room_type:
          type: string
          enum:
          - single
          - double
          - twin
          - family
          description: Room type
        lead_guest:
          type: string
          description: Name of the lead guest
        lodging:
          type: string
          description: Kind of place to stay
          x-value: hotel
        special_requests:
          type: string
          description: Special requests
