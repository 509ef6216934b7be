openapi: 3.0.3
info:
  title: Gull House
  version: 1.0.0
  description: Bed and breakfast with nine rooms, a short walk from the beach.
  x-domain: accommodation
servers:
- url: https://gull-house.saltmere.invalid
paths:
  /stays:
    post:
      operationId: bookRoom
      summary: Book a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Stay'
      responses:
        '201':
          description: Created
components:
  schemas:
    Stay:
      type: object
      required:
      - room_type
      - check_in
      - check_out
      - first_name
      - last_name
      - email
      properties:
        room_type:
          type: string
          description: Type of room
          enum:
          - single
          - double
          - twin
          - family
        check_in:
          type: string
          description: Arrival date
          format: date
        check_out:
          type: string
          description: Departure date
          format: date
        first_name:
          type: string
          description: Guest's first name
        last_name:
          type: string
          description: Guest's last name
        email:
          type: string
          description: Where to send the confirmation
          format: email
        notes:
          type: string
          description: Special requests
