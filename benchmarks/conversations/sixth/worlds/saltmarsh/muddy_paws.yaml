openapi: 3.0.1
info:
  title: Muddy Paws Dog Grooming
  version: v1
paths:
  /api/v1/appointments:
    post:
      summary: create grooming appointment
      tags:
      - Appointments
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required:
              - dog
              - treatment
              - date
              - start_time
              - owner_phone
              properties:
                dog:
                  type: object
                  required:
                  - name
                  - size
                  properties:
                    name:
                      type: string
                      description: dog's name
                    size:
                      type: string
                      enum:
                      - small
                      - medium
                      - large
                    breed:
                      type: string
                treatment:
                  type: string
                  enum:
                  - full_groom
                  - bath_and_brush
                  - nail_trim
                date:
                  type: string
                  format: date
                start_time:
                  type: string
                  example: '14:00'
                owner_phone:
                  type: string
      responses:
        '201':
          description: appointment created
        '422':
          description: invalid request
