openapi: "3.0.3"
info:
  title: Volt Autocare
  version: "1.0.0"
  description: Electric and hybrid car specialists.
  x-domain: garages
servers:
- url: http://127.0.0.1:9
tags:
- name: waiting lounge
paths:
  /api/slots:
    post:
      operationId: reserveWorkshopSlot
      summary: Book a garage appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Slot'
      responses:
        "200":
          description: OK
components:
  schemas:
    Slot:
      type: object
      required:
      - fuel
      - job
      - numberPlate
      - dropOffDate
      - email
      properties:
        fuel:
          type: string
          description: Power type
          x-value:
          - electric
          - hybrid
        job:
          type: string
          enum:
          - MOT
          - full service
          - battery check
          description: Job to be done
        numberPlate:
          type: string
          description: Number plate
        dropOffDate:
          type: string
          format: date
          description: Drop-off date
        email:
          type: string
          format: email
          description: Email for the report
