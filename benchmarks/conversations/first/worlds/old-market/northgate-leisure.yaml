openapi: "3.0.3"
info:
  title: Northgate Leisure Centre
  version: "1.0.0"
  description: Council-run sports centre.
  x-domain: sports
servers:
- url: http://127.0.0.1:9
tags:
- name: creche
  x-custom-question: Do you need the creche?
paths:
  /courts:
    post:
      operationId: bookCourt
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
              - minutes
              - name
              properties:
                sport:
                  type: string
                  enum:
                  - badminton
                  - squash
                  - table tennis
                  description: Which sport
                date:
                  type: string
                  format: date
                  description: Date of play
                time:
                  type: string
                  format: time
                  description: Start time
                minutes:
                  type: integer
                  minimum: 30
                  maximum: 180
                  description: Length of the booking in minutes
                name:
                  type: string
                  description: Name of the person booking
      responses:
        "200":
          description: OK
