openapi: 3.0.3
info:
  title: Werkhof Coworking
  version: 0.9.2
  x-hours: Mo-Fr 07:00-21:00
paths:
  /room-bookings:
    post:
      operationId: postRoomBookings
      summary: Book a meeting room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [day, from, until, attendees, email]
              properties:
                day: {type: string, format: date}
                from: {type: string, format: time, description: Start time}
                until: {type: string, format: time, description: End time}
                attendees: {type: integer, minimum: 1, maximum: 20}
                email: {type: string, format: email, description: The door code is sent here}
                equipment:
                  type: array
                  uniqueItems: true
                  items: {type: string, enum: [projector, whiteboard, speakerphone]}
      responses:
        '200': {description: Default Response}
  /day-passes:
    post:
      operationId: postDayPasses
      summary: Get a day pass for a hot desk
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [day, email]
              properties:
                day: {type: string, format: date}
                email: {type: string, format: email, description: The door code is sent here}
      responses:
        '200': {description: Default Response}
