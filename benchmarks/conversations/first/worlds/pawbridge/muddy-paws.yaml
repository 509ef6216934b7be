openapi: "3.0.3"
info:
  title: Muddy Paws
  version: "1.0.0"
  description: Dog grooming parlour behind the post office.
  x-domain: pet grooming
servers:
- url: http://127.0.0.1:9
tags:
- name: pick-up service
  x-custom-question: Do you need us to fetch your pet?
paths:
  /grooms:
    post:
      operationId: bookGroom
      summary: Book a grooming appointment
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
