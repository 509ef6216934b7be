openapi: 3.0.3
info:
  title: The Fade Room
  version: '1.0'
  description: Modern barbering on the ground floor of the arcade.
  x-domain: barbers
servers:
- url: http://127.0.0.1:9
tags:
- name: wheelchair accessible
- name: student discount
paths:
  /appointments:
    post:
      operationId: create_appointment
      summary: Make a barber appointment
      description: Get your hair cut by one of the team.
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
                  - skin fade
                  description: Pick a cut
                date:
                  type: string
                  format: date
                  description: Appointment date
                time:
                  type: string
                  format: time
                  description: Start time
                name:
                  type: string
                  description: Client name
                  x-custom-question: Who's it for?
                comments:
                  type: string
                  description: Comments for your barber
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
