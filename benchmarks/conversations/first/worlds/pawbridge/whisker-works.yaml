openapi: "3.0.3"
info:
  title: Whisker Works
  version: "1.0.0"
  description: Grooming for cats and rabbits only.
  x-domain: pet grooming
servers:
- url: http://127.0.0.1:9
paths:
  /appointments:
    post:
      operationId: add_appointment
      summary: Make a grooming appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - animal
              - petName
              - package
              - startsAt
              properties:
                animal:
                  type: string
                  description: Species
                  x-value:
                  - cat
                  - rabbit
                petName:
                  type: string
                  description: Name of the pet
                  x-custom-question: What is your pet called?
                package:
                  type: string
                  enum:
                  - de-matting
                  - comb out
                  - claw clip
                  description: Grooming package
                startsAt:
                  type: string
                  format: date-time
                  description: Day and time of the appointment
      responses:
        "200":
          description: OK
