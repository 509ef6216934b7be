openapi: 3.0.3
info:
  title: Kemal's Barbers
  version: '1.0'
  description: Traditional barber shop.
  x-domain: barbers
servers:
- url: http://127.0.0.1:9
tags:
- name: Turkish
paths:
  /appointments:
    post:
      operationId: bookChair
      summary: Book a haircut or shave
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - treatment
              - date
              - time
              - name
              properties:
                treatment:
                  type: string
                  enum:
                  - haircut
                  - beard trim
                  - hot towel shave
                  description: What you are having done
                date:
                  type: string
                  format: date
                  description: Day
                time:
                  type: string
                  format: time
                  description: Time
                name:
                  type: string
                  description: Your name
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
