openapi: 3.0.3
info:
  title: Fieldfare Veterinary Clinic
  version: 1.0.0
  description: Vets for pets and exotic animals, open at weekends.
  contact:
    email: hello@fieldfarevets.invalid
  x-domain: vets
  x-hours: Tu-Fr 10:00-18:00; Sa-Su 09:00-14:00
  x-timezone: Europe/London
  x-facts:
    address: Drovers Yard, Haddlow
    phone: 01632 960078
  x-faq:
  - question: How much is a consultation?
    answer: A consultation is £54.
  - question: Do you see reptiles?
    answer: Yes, we have an exotics vet who sees tortoises.
servers:
- url: https://api.fieldfarevets.invalid
tags:
- name: vet
- name: exotic pets, reptiles, birds
paths:
  /consultations:
    post:
      operationId: createConsultation
      summary: Book a vet appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - animal
              - petName
              - date
              - time
              - ownerName
              - phone
              properties:
                animal:
                  type: string
                  description: Kind of animal
                  enum:
                  - dog
                  - cat
                  - rabbit
                  - tortoise
                  - parrot
                petName:
                  type: string
                  description: Pet's name
                date:
                  type: string
                  description: Date
                  format: date
                time:
                  type: string
                  description: Time
                  format: time
                ownerName:
                  type: string
                  description: Your name
                phone:
                  type: string
                  description: Phone number
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  consultationRef:
                    type: string
                    description: Reference
                  status:
                    type: string
                    description: Current state
                  animal:
                    type: string
                    description: Kind of animal
                    enum:
                    - dog
                    - cat
                    - rabbit
                    - tortoise
                    - parrot
                  petName:
                    type: string
                    description: Pet's name
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Time
                    format: time
                  ownerName:
                    type: string
                    description: Your name
                  phone:
                    type: string
                    description: Phone number
        '409':
          description: Not available
