openapi: 3.0.3
info:
  title: The Copper Kettle
  version: 1.0.0
  description: Village tea room known for its afternoon tea.
  x-domain: tea rooms
  x-hours: Tu-Su 11:00-17:30
  x-timezone: Europe/London
servers:
- url: https://the-copper-kettle.thornleigh.invalid
paths:
  /afternoon-teas:
    post:
      operationId: bookAfternoonTea
      summary: Book a table for afternoon tea
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - time
              - guests
              - name
              properties:
                date:
                  type: string
                  description: Date
                  format: date
                  x-custom-question: Which day would you like to come?
                time:
                  type: string
                  description: Time
                  format: time
                  x-custom-question: And at what time?
                guests:
                  type: integer
                  description: Number of guests
                  minimum: 1
                  maximum: 12
                  x-custom-question: How many will you be?
                name:
                  type: string
                  description: Name for the booking
                notes:
                  type: string
                  description: Allergies, dietary needs or other requests
      responses:
        '201':
          description: Created
