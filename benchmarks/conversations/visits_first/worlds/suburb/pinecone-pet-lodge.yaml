openapi: 3.0.3
info:
  title: Pinecone Pet Lodge
  version: 2024-11
  description: Overnight boarding kennel for dogs, cats and rabbits, on six fenced acres.
  contact:
    email: hello@pineconelodge.example
  x-domain: pets
  x-hours: Mo-Su 07:00-19:00
  x-facts:
    address: 2200 County Road 9
    nightly rate: $48 for dogs, $29 for cats and rabbits
  x-faq:
  - question: Can you give my pet medication?
    answer: Yes, staff give pills and drops for $4 a day.
  - question: Should I bring food?
    answer: Please bring enough of their usual food for the stay.
servers:
- url: https://api.pineconelodge.example
tags:
- name: pet boarding
- name: kennel
- name: cat boarding
paths:
  /boarding:
    post:
      summary: Reserve a boarding stay for a pet
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pet_name
              - species
              - drop_off_date
              - pick_up_date
              - owner_phone
              properties:
                pet_name:
                  type: string
                  description: Name of the pet
                species:
                  type: string
                  description: Kind of animal
                  enum:
                  - dog
                  - cat
                  - rabbit
                drop_off_date:
                  type: string
                  description: First day of boarding
                  format: date
                pick_up_date:
                  type: string
                  description: Day the pet goes home
                  format: date
                owner_phone:
                  type: string
                  description: Phone number of the owner
      responses:
        '201':
          description: Reserved
          content:
            application/json:
              schema:
                type: object
                properties:
                  stay_id:
                    type: string
                  status:
                    type: string
                  pet_name:
                    type: string
                    description: Name of the pet
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  drop_off_date:
                    type: string
                    description: First day of boarding
                    format: date
                  pick_up_date:
                    type: string
                    description: Day the pet goes home
                    format: date
                  owner_phone:
                    type: string
                    description: Phone number of the owner
        '202':
          description: Waitlisted, not reserved
          content:
            application/json:
              schema:
                type: object
                properties:
                  stay_id:
                    type: string
                  status:
                    type: string
                  pet_name:
                    type: string
                    description: Name of the pet
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  drop_off_date:
                    type: string
                    description: First day of boarding
                    format: date
                  pick_up_date:
                    type: string
                    description: Day the pet goes home
                    format: date
                  owner_phone:
                    type: string
                    description: Phone number of the owner
        '400':
          description: Bad request
  /boarding/{stay_id}:
    get:
      summary: Retrieve a boarding stay
      parameters:
      - name: stay_id
        in: path
        required: true
        description: Boarding reservation ID
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  stay_id:
                    type: string
                  status:
                    type: string
                  pet_name:
                    type: string
                    description: Name of the pet
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  drop_off_date:
                    type: string
                    description: First day of boarding
                    format: date
                  pick_up_date:
                    type: string
                    description: Day the pet goes home
                    format: date
                  owner_phone:
                    type: string
                    description: Phone number of the owner
    put:
      summary: Modify a boarding stay
      parameters:
      - name: stay_id
        in: path
        required: true
        description: Boarding reservation ID
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pet_name
              - species
              - drop_off_date
              - pick_up_date
              - owner_phone
              properties:
                pet_name:
                  type: string
                  description: Name of the pet
                species:
                  type: string
                  description: Kind of animal
                  enum:
                  - dog
                  - cat
                  - rabbit
                drop_off_date:
                  type: string
                  description: First day of boarding
                  format: date
                pick_up_date:
                  type: string
                  description: Day the pet goes home
                  format: date
                owner_phone:
                  type: string
                  description: Phone number of the owner
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  stay_id:
                    type: string
                  status:
                    type: string
                  pet_name:
                    type: string
                    description: Name of the pet
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  drop_off_date:
                    type: string
                    description: First day of boarding
                    format: date
                  pick_up_date:
                    type: string
                    description: Day the pet goes home
                    format: date
                  owner_phone:
                    type: string
                    description: Phone number of the owner
    delete:
      summary: Cancel a boarding stay
      parameters:
      - name: stay_id
        in: path
        required: true
        description: Boarding reservation ID
        schema:
          type: string
      responses:
        '200':
          description: OK
