openapi: "3.0.3"
info:
  title: The Ferry Inn
  version: "1.0.0"
  description: Old waterside pub. Pies, roasts and fish off the boats.
  x-domain: restaurants
servers:
- url: http://127.0.0.1:9
tags:
- name: dog friendly
  x-custom-question: Are you bringing a dog?
- name: open fire
paths:
  /tables:
    post:
      operationId: newTableBooking
      summary: Table booking
      description: Book to eat with us.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - cuisine
              - booking_name
              - covers
              - sitting
              - area
              properties:
                cuisine:
                  type: string
                  description: Style of food
                  x-value:
                  - British
                  - seafood
                booking_name:
                  type: string
                  description: Who the table is for
                covers:
                  type: integer
                  minimum: 1
                  maximum: 12
                  description: Number of diners
                sitting:
                  type: string
                  format: date-time
                  description: Date and time you want to eat
                area:
                  type: string
                  enum:
                  - bar
                  - dining room
                  - conservatory
                  description: Where you would like to sit
      responses:
        "200":
          description: OK
