openapi: 3.0.3
info:
  title: Elm House Vets
  version: 1.0.0
  description: Veterinary surgery for dogs, cats and rabbits.
  contact:
    email: hello@elmhousevets.invalid
  x-domain: vets
  x-hours: Mo-Fr 08:30-18:30
  x-timezone: Europe/London
  x-facts:
    address: 5 Pound Lane, Haddlow
    phone: 01632 960012
  x-faq:
  - question: How much is a consultation?
    answer: A consultation is £46.
  - question: Do you do microchipping?
    answer: Yes, it costs £19.
  - question: Do you make home visits?
    answer: No, we only see animals at the surgery.
servers:
- url: https://api.elmhousevets.invalid
tags:
- name: vet
- name: free parking
paths:
  /visits:
    post:
      operationId: bookVetVisit
      summary: Book a vet appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - species
              - pet_name
              - date
              - time
              - owner_name
              - phone
              properties:
                species:
                  type: string
                  description: Kind of animal
                  enum:
                  - dog
                  - cat
                  - rabbit
                pet_name:
                  type: string
                  description: Pet's name
                date:
                  type: string
                  description: Date
                  format: date
                time:
                  type: string
                  description: Time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                owner_name:
                  type: string
                  description: Owner's name
                phone:
                  type: string
                  description: Phone number
                reason:
                  type: string
                  description: Reason for the visit
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  visit_id:
                    type: string
                    description: Visit number
                  status:
                    type: string
                    description: Current state
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  pet_name:
                    type: string
                    description: Pet's name
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  owner_name:
                    type: string
                    description: Owner's name
                  phone:
                    type: string
                    description: Phone number
                  reason:
                    type: string
                    description: Reason for the visit
                  vet:
                    type: string
                    description: Vet
        '409':
          description: Not available
  /visits/{visit_id}:
    get:
      operationId: getVisit
      summary: Check a vet appointment
      parameters:
      - name: visit_id
        in: path
        required: true
        description: Visit number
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
                  visit_id:
                    type: string
                    description: Visit number
                  status:
                    type: string
                    description: Current state
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  pet_name:
                    type: string
                    description: Pet's name
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  owner_name:
                    type: string
                    description: Owner's name
                  phone:
                    type: string
                    description: Phone number
                  reason:
                    type: string
                    description: Reason for the visit
                  vet:
                    type: string
                    description: Vet
    delete:
      operationId: cancelVisit
      summary: Cancel a vet appointment
      parameters:
      - name: visit_id
        in: path
        required: true
        description: Visit number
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
                  visit_id:
                    type: string
                    description: Visit number
                  status:
                    type: string
                    description: Current state
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  pet_name:
                    type: string
                    description: Pet's name
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  owner_name:
                    type: string
                    description: Owner's name
                  phone:
                    type: string
                    description: Phone number
                  reason:
                    type: string
                    description: Reason for the visit
                  vet:
                    type: string
                    description: Vet
  /visits/{visit_id}/slot:
    put:
      operationId: moveVisit
      summary: Reschedule a vet appointment
      parameters:
      - name: visit_id
        in: path
        required: true
        description: Visit number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - time
              properties:
                date:
                  type: string
                  description: New date
                  format: date
                time:
                  type: string
                  description: New time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  visit_id:
                    type: string
                    description: Visit number
                  status:
                    type: string
                    description: Current state
                  species:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                  pet_name:
                    type: string
                    description: Pet's name
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  owner_name:
                    type: string
                    description: Owner's name
                  phone:
                    type: string
                    description: Phone number
                  reason:
                    type: string
                    description: Reason for the visit
                  vet:
                    type: string
                    description: Vet
        '409':
          description: Not available
