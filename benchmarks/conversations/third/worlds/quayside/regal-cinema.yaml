openapi: 3.0.3
info:
  title: The Regal Picturehouse
  version: '3.1'
  description: Independent single-screen cinema. Reserve film tickets and pay at the box office.
  x-domain: cinemas
servers:
- url: http://127.0.0.1:9
paths:
  /tickets:
    post:
      operationId: reserveTickets
      summary: Reserve cinema tickets
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - filmTitle
              - date
              - showing
              - adults
              - surname
              properties:
                filmTitle:
                  type: string
                  description: Title of the film
                date:
                  type: string
                  description: Date of the screening
                  format: date
                showing:
                  type: string
                  description: Which showing
                  enum:
                  - matinee
                  - evening
                  - late
                adults:
                  type: integer
                  description: Number of adult tickets
                  minimum: 1
                  maximum: 12
                children:
                  type: integer
                  description: Number of child tickets
                  minimum: 0
                  default: 0
                surname:
                  type: string
                  description: Surname to hold the tickets under
      responses:
        '201':
          description: Tickets held
        '400':
          description: The request was not valid
