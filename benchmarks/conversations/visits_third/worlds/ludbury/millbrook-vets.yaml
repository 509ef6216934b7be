openapi: 3.1.0
info:
  title: Millbrook Vets
  description: Routine appointments at our small-animal veterinary surgery.
  version: 0.1.0
  contact:
    email: hello@millbrookvets.example
  x-domain: vets
  x-hours: Mo-Fr 08:30-18:30; Sa 09:00-12:00
  x-timezone: Europe/London
  x-facts:
    Address: Mill Lane, Ludbury
    Parking: Eight free spaces behind the surgery, entrance on Weir Road
    Out of hours: Ring VetsDirect on 01632 960999
    Consultation fee: £44
  x-faq:
  - question: Do you treat reptiles or birds?
    answer: No. We only see dogs, cats and rabbits.
  - question: Can you claim from my insurer?
    answer: Yes, we make direct claims for bills over £200.
servers:
- url: https://api.millbrookvets.example
tags:
- name: vet
- name: pets
- name: vaccinations
paths:
  /visits:
    post:
      operationId: book_visit_visits_post
      summary: Book Visit
      description: Book a vet appointment for a pet.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VisitIn'
      responses:
        '200':
          description: Successful Response
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VisitOut'
        '422':
          description: Validation Error
        '409':
          description: Vet not available
  /visits/{visit_id}:
    get:
      operationId: read_visit_visits__visit_id__get
      summary: Read Visit
      parameters:
      - name: visit_id
        in: path
        required: true
        schema:
          type: string
          title: Visit Id
      responses:
        '200':
          description: Successful Response
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VisitOut'
        '422':
          description: Validation Error
  /visits/{visit_id}/reschedule:
    post:
      operationId: reschedule_visit_visits__visit_id__reschedule_post
      summary: Reschedule Visit
      parameters:
      - name: visit_id
        in: path
        required: true
        schema:
          type: string
          title: Visit Id
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reschedule'
      responses:
        '200':
          description: Successful Response
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VisitOut'
        '422':
          description: Validation Error
        '409':
          description: Vet not available
  /visits/{visit_id}/cancel:
    post:
      operationId: cancel_visit_visits__visit_id__cancel_post
      summary: Cancel Visit
      parameters:
      - name: visit_id
        in: path
        required: true
        schema:
          type: string
          title: Visit Id
      responses:
        '200':
          description: Successful Response
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VisitOut'
        '422':
          description: Validation Error
components:
  schemas:
    Species:
      type: string
      enum:
      - dog
      - cat
      - rabbit
      title: Species
    VisitType:
      type: string
      enum:
      - vaccination
      - check_up
      - nail_clip
      title: VisitType
    VisitIn:
      type: object
      required:
      - pet_name
      - species
      - visit_type
      - day
      - time
      - owner_name
      properties:
        pet_name:
          type: string
          title: Pet Name
        species:
          $ref: '#/components/schemas/Species'
        visit_type:
          $ref: '#/components/schemas/VisitType'
        day:
          type: string
          format: date
          title: Day
        time:
          type: string
          format: time
          title: Time
        owner_name:
          type: string
          title: Owner Name
        notes:
          anyOf:
          - type: string
          - type: 'null'
          title: Notes
    Reschedule:
      type: object
      required:
      - day
      - time
      properties:
        day:
          type: string
          format: date
          title: Day
        time:
          type: string
          format: time
          title: Time
    VisitOut:
      type: object
      properties:
        visit_id:
          type: string
        status:
          type: string
        pet_name:
          type: string
          title: Pet Name
        species:
          $ref: '#/components/schemas/Species'
        visit_type:
          $ref: '#/components/schemas/VisitType'
        day:
          type: string
          format: date
          title: Day
        time:
          type: string
          format: time
          title: Time
        owner_name:
          type: string
          title: Owner Name
        notes:
          anyOf:
          - type: string
          - type: 'null'
          title: Notes
