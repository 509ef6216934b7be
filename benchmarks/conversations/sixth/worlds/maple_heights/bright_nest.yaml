openapi: 3.1.0
info:
  title: BrightNest Home Cleaning
  version: 0.9.2
paths:
  /cleanings:
    post:
      summary: Schedule Cleaning
      description: Schedule a house or apartment cleaning. The crew arrives within the window you give.
      operationId: schedule_cleaning_cleanings_post
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CleaningCreate'
      responses:
        '201':
          description: Successful Response
components:
  schemas:
    CleaningCreate:
      title: CleaningCreate
      type: object
      required:
      - cleaning_type
      - bedrooms
      - date
      - earliest_arrival
      - latest_arrival
      - street_address
      properties:
        cleaning_type:
          title: Cleaning Type
          type: string
          enum:
          - standard
          - deep
          - move_out
        bedrooms:
          title: Bedrooms
          type: integer
          minimum: 0
          maximum: 8
        date:
          title: Date
          type: string
          format: date
        earliest_arrival:
          title: Earliest Arrival
          type: string
          format: time
        latest_arrival:
          title: Latest Arrival
          type: string
          format: time
        street_address:
          title: Street Address
          type: string
        has_pets:
          title: Has Pets
          anyOf:
          - type: boolean
          - type: 'null'
