openapi: 3.0.3
info:
  title: Hilltop Stables
  version: 1.0.0
  description: Horse riding lessons, treks and pony rides.
  x-domain: horse riding
  x-hours: Mo-Su 09:00-17:00
  x-timezone: Europe/London
servers:
- url: https://hilltop-stables.thornleigh.invalid
paths:
  /sessions:
    post:
      operationId: bookRiding
      summary: Book a horse riding session
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - activity
              - date
              - time
              - riders
              - name
              properties:
                activity:
                  type: string
                  description: Kind of session
                  enum:
                  - lesson
                  - trek
                  - pony ride
                date:
                  type: string
                  description: Day
                  format: date
                time:
                  type: string
                  description: Start time
                  format: time
                riders:
                  type: integer
                  description: Number of riders
                  minimum: 1
                  maximum: 8
                name:
                  type: string
                  description: Name for the booking
                notes:
                  type: string
                  description: Medical needs or anything else the instructor should know
      responses:
        '201':
          description: Created
