openapi: 3.1.0
info:
  title: The Cutting Room
  version: 1.0.0
  description: Unisex hairdresser and barber, open late.
  x-domain: hairdressers
  x-hours: Mo-Sa 09:00-20:00
  x-timezone: Europe/London
servers:
- url: https://the-cutting-room.aldercombe.invalid
paths:
  /api/book:
    post:
      operationId: createAppointment
      summary: Make a hair appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppointmentRequest'
      responses:
        '201':
          description: Created
components:
  schemas:
    AppointmentRequest:
      type: object
      required:
      - treatment
      - startsAt
      - fullName
      properties:
        treatment:
          type: string
          description: Hair treatment
          enum:
          - haircut
          - highlights
          - perm
          - beard trim
        startsAt:
          type: string
          description: Date and time of the appointment
          format: date-time
        fullName:
          type: string
          description: Your name
        comments:
          type: string
          description: Anything the stylist should know
