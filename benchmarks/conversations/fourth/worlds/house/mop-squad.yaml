openapi: 3.0.3
info:
  title: Mop Squad
  version: '1.0'
  description: Fixed-price home cleaning, priced per bedroom.
  x-domain: house cleaning
  contact:
    email: office@mop-squad.example
servers:
- url: https://api.mop-squad.example
paths:
  /api/job:
    post:
      operationId: createCleaningJob
      summary: Get a cleaner to your home
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateCleaningJobRequest'
      responses:
        '200':
          description: OK
components:
  schemas:
    CreateCleaningJobRequest:
      type: object
      required:
      - numBedrooms
      - day
      - slot
      - postcode
      - contact
      properties:
        numBedrooms:
          type: integer
          minimum: 1
          maximum: 8
          description: Bedrooms in the home
        day:
          type: string
          format: date
          description: Date of the job
        slot:
          type: string
          enum:
          - morning
          - afternoon
          description: Part of the day
        postcode:
          type: string
        contact:
          type: object
          required:
          - fullName
          - tel
          properties:
            fullName:
              type: string
            tel:
              type: string
              description: Telephone
        addOns:
          type: array
          description: Extra jobs
          items:
            type: string
            enum:
            - oven
            - fridge
            - windows
            - ironing
