openapi: 3.0.3
info:
  title: Barkley Lodge
  version: '1.0'
  description: Overnight kennels on ten acres.
  x-domain: pet boarding
  contact:
    email: office@barkley-lodge.example
servers:
- url: https://api.barkley-lodge.example
tags:
- name: swimming pool
paths:
  /stays:
    post:
      operationId: bookBoarding
      summary: Book overnight boarding for a pet
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pet_name
              - check_in
              - check_out
              - owner_first_name
              - owner_last_name
              properties:
                species:
                  type: string
                  description: Kind of animal
                  x-value: dog
                pet_name:
                  type: string
                  description: The pet's name
                check_in:
                  type: string
                  format: date
                  description: Drop-off day
                check_out:
                  type: string
                  format: date
                  description: Pick-up day
                owner_first_name:
                  type: string
                owner_last_name:
                  type: string
                care_notes:
                  type: string
                  description: Feeding, medication or anything else we should know
      responses:
        '200':
          description: OK
