openapi: 3.0.3
info:
  title: Northside Racquet Club
  version: 1.0.0
  description: Courts for hire to members and visitors.
  x-domain: sports
  x-hours: Mo-Su 06:00-22:00
paths:
  /courts/book:
    post:
      operationId: BookCourt
      summary: Book a court
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - sport
              - date
              - time
              - name
              properties:
                sport:
                  type: string
                  x-value:
                  - tennis
                  - squash
                  x-custom-question: Which sport?
                date:
                  type: string
                  format: date
                time:
                  type: string
                  format: time
                  description: Start time
                minutes:
                  type: integer
                  default: 60
                  minimum: 30
                  maximum: 180
                  description: How long you want the court for
                name:
                  type: string
                  description: Name for the booking
      responses:
        '200':
          description: Booked
