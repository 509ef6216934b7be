openapi: "3.0.3"
info:
  title: Riverside Rackets
  version: "1.0.0"
  description: Racket club, open to visitors.
  x-domain: sports
servers:
- url: http://127.0.0.1:9
tags:
- name: sauna
paths:
  /court-hire:
    post:
      operationId: hire_court
      summary: Reserve a court for an hour
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - game
              - play_on
              - starts
              - player
              properties:
                game:
                  type: string
                  enum:
                  - tennis
                  - padel
                  - squash
                  description: Game to be played
                  x-custom-question: What are you playing?
                play_on:
                  type: string
                  format: date
                  description: Day
                starts:
                  type: string
                  format: time
                  description: Time on court
                player:
                  type: string
                  description: Lead player's name
      responses:
        "200":
          description: OK
