openapi: 3.0.3
info:
  title: Salon Nova
  version: '1.0'
  description: Contemporary hair studio.
  x-domain: hairdressers
  contact:
    email: office@salon-nova.example
servers:
- url: https://api.salon-nova.example
tags:
- name: vegan products
paths:
  /v2/visits:
    post:
      operationId: createVisit
      summary: Schedule a visit with a hair stylist
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateVisitRequest'
      responses:
        '200':
          description: OK
components:
  schemas:
    CreateVisitRequest:
      type: object
      required:
      - serviceType
      - startsAt
      - clientName
      - clientEmail
      properties:
        serviceType:
          type: string
          enum:
          - HAIRCUT
          - BLOWOUT
          - BALAYAGE
          - KERATIN
        startsAt:
          type: string
          format: date-time
          description: When the visit begins
        clientName:
          type: string
          description: Full name of the client
        clientEmail:
          type: string
          format: email
        stylist:
          type: string
          enum:
          - Ines
          - Marek
          - Tomoko
          description: Preferred stylist
        comment:
          type: string
          description: Free-text comment for the salon
