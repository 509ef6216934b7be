openapi: "3.0.3"
info:
  title: Top Dog Salon
  version: "1.0.0"
  description: Calm one-to-one grooming for dogs of every size.
  x-domain: pet grooming
servers:
- url: http://127.0.0.1:9
tags:
- name: organic shampoo
paths:
  /grooms:
    post:
      operationId: createGroomingVisit
      summary: Get your pet groomed
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - animal
              - pet_name
              - treatment
              - date
              - time
              properties:
                animal:
                  type: string
                  description: Kind of animal
                  x-custom-question: What kind of animal is your pet?
                  x-value: dog
                pet_name:
                  type: string
                  description: Your pet's name
                treatment:
                  type: string
                  enum:
                  - full groom
                  - bath and brush
                  - nail trim
                  description: Treatment wanted
                date:
                  type: string
                  format: date
                  description: Appointment date
                time:
                  type: string
                  format: time
                  description: Appointment time
                notes:
                  type: string
                  description: Anything the groomer should know
      responses:
        "201":
          description: In the diary
