openapi: 3.0.3
info:
  title: Snug Paws Inn
  version: '1.0'
  description: A small pet hotel.
  x-domain: pet boarding
  contact:
    email: office@snug-paws.example
servers:
- url: https://api.snug-paws.example
tags:
- name: webcam
paths:
  /api/reservation:
    post:
      operationId: makeReservation
      summary: Reserve a pet hotel stay
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakeReservationRequest'
      responses:
        '200':
          description: OK
components:
  schemas:
    MakeReservationRequest:
      type: object
      required:
      - species
      - animalName
      - arrival
      - nights
      - guardian
      - cell
      properties:
        species:
          type: string
          description: Kind of animal
          x-value:
          - dog
          - cat
          - rabbit
        animalName:
          type: string
          x-custom-question: What's your pet called?
        arrival:
          type: string
          format: date
          description: First night
        nights:
          type: integer
          minimum: 1
          description: Number of nights
        guardian:
          type: string
          description: Owner's full name
        cell:
          type: string
          description: Cell phone number
