openapi: 3.0.3
info:
  title: The Packhorse Inn
  version: 1.0.0 (v1)
  description: Hotel rooms above a village pub. Dogs welcome.
  x-domain: hotels
tags:
- name: dog friendly, pets allowed
paths:
  /api/reservations/:
    post:
      operationId: reservations_create
      description: Reserve a room for one or more nights.
      tags:
      - reservations
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reservation'
      responses:
        '201':
          description: ''
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reservation'
components:
  schemas:
    RoomTypeEnum:
      type: string
      enum:
      - double
      - twin
      - family
      description: '* `double` - Double room

        * `twin` - Twin room

        * `family` - Family room'
    Reservation:
      type: object
      required:
      - id
      - check_in
      - check_out
      - room_type
      - first_name
      - last_name
      properties:
        id:
          type: integer
          readOnly: true
        first_name:
          type: string
          maxLength: 60
        last_name:
          type: string
          maxLength: 60
        room_type:
          $ref: '#/components/schemas/RoomTypeEnum'
        check_in:
          type: string
          format: date
        check_out:
          type: string
          format: date
        guests:
          type: integer
          maximum: 5
          minimum: 1
        notes:
          type: string
