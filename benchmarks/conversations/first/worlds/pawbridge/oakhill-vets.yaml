openapi: "3.0.3"
info:
  title: Oakhill Vets
  version: "1.0.0"
  description: Small-animal veterinary surgery.
  x-domain: veterinary
servers:
- url: http://127.0.0.1:9
paths:
  /consultations:
    post:
      operationId: bookConsultation
      summary: Book an appointment with the vet
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Consultation'
      responses:
        "200":
          description: OK
  /repeats:
    post:
      operationId: orderRepeat
      summary: Order a repeat prescription
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Repeat'
      responses:
        "200":
          description: OK
components:
  schemas:
    Consultation:
      type: object
      required:
      - patient
      - reason
      - visit_date
      - visit_time
      - owner
      properties:
        patient:
          type: string
          description: The animal's name
          x-custom-question: What is your pet's name?
        reason:
          type: string
          enum:
          - vaccination
          - check-up
          - microchip
          - dental
          description: Reason for the visit
        visit_date:
          type: string
          format: date
          description: Date of the visit
        visit_time:
          type: string
          format: time
          description: Time of the visit
        owner:
          type: string
          description: Owner's name
          x-custom-question: And your own name?
    Repeat:
      type: object
      required:
      - client_number
      - medicine
      - packs
      properties:
        client_number:
          type: string
          pattern: ^[0-9]{6}$
          description: Six-digit client number
        medicine:
          type: string
          description: Name of the medicine
        packs:
          type: integer
          minimum: 1
          maximum: 6
          description: Number of packs
