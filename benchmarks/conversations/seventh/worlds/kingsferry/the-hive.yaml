openapi: 3.1.0
info:
  title: The Hive
  version: 1.0.0
  description: Meeting rooms by the hour in a converted warehouse.
  x-domain: meeting rooms
  x-hours: Mo-Fr 08:00-20:00
  x-timezone: Europe/London
servers:
- url: https://the-hive.kingsferry.invalid
paths:
  /room-bookings:
    post:
      operationId: bookMeetingRoom
      summary: Book a meeting room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomBooking'
      responses:
        '201':
          description: Created
components:
  schemas:
    RoomBooking:
      type: object
      required:
      - date
      - startTime
      - endTime
      - attendees
      - organiser
      - email
      properties:
        date:
          type: string
          description: Day of the meeting
          format: date
        startTime:
          type: string
          description: When the meeting starts
          format: time
        endTime:
          type: string
          description: When the meeting ends
          format: time
        attendees:
          type: integer
          description: Number of people attending
          minimum: 1
          maximum: 30
        organiser:
          type: string
          description: Organiser's name
        email:
          type: string
          description: Organiser's email
          format: email
        extras:
          type: array
          description: Extras for the room
          items:
            type: string
            enum:
            - projector
            - coffee
            - flip chart
          uniqueItems: true
