openapi: 3.0.3
info:
  title: The Granary Meeting Rooms
  version: 1.3.0
  description: Meeting rooms by the hour for up to forty people, with refreshments included.
  x-domain: meeting rooms
servers:
- url: http://127.0.0.1:9
paths:
  /room-bookings:
    post:
      operationId: bookRoom
      summary: Book a meeting room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - startTime
              - endTime
              - attendees
              - organiser
              properties:
                date:
                  type: string
                  description: Date of the meeting
                  format: date
                startTime:
                  type: string
                  description: Start time
                  format: time
                endTime:
                  type: string
                  description: End time
                  format: time
                attendees:
                  type: integer
                  description: Number of people attending
                  minimum: 1
                  maximum: 40
                organiser:
                  type: string
                  description: Name of the organiser
                notes:
                  type: string
                  description: Dietary, access or equipment needs
      responses:
        '201':
          description: Room booked
        '400':
          description: The request was not valid
