openapi: 3.0.3
info:
  title: The Old Ropery
  version: '1.0'
  description: Inn with rooms in a converted rope works.
  x-domain: guesthouses
  contact:
    email: office@old-ropery.example
servers:
- url: https://api.old-ropery.example
tags:
- name: dog friendly
- name: sauna
paths:
  /v1/stay:
    post:
      operationId: createStay
      summary: Reserve a stay at the inn
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateStayRequest'
      responses:
        '200':
          description: OK
components:
  schemas:
    CreateStayRequest:
      type: object
      required:
      - firstNight
      - nightCount
      - adults
      - firstName
      - lastName
      - emailAddress
      properties:
        firstNight:
          type: string
          format: date
        nightCount:
          type: integer
          minimum: 1
          description: Length of stay in nights
        adults:
          type: integer
          minimum: 1
        children:
          type: integer
          minimum: 0
          default: 0
        firstName:
          type: string
        lastName:
          type: string
        emailAddress:
          type: string
          format: email
        message:
          type: string
          description: Note to the hosts
