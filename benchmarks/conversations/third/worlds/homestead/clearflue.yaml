openapi: 3.0.3
info:
  title: ClearFlue
  version: 2026-01
  description: Chimney sweeping, camera surveys, bird nest removal and cowl fitting.
  x-domain: chimney sweeps
servers:
- url: http://127.0.0.1:9
paths:
  /api/jobs:
    post:
      operationId: Jobs_Create
      summary: Schedule a chimney job
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Job'
      responses:
        '201':
          description: Job scheduled
        '400':
          description: The request was not valid
components:
  schemas:
    Job:
      type: object
      required:
      - job_type
      - day
      - slot
      - address
      properties:
        job_type:
          type: string
          description: Work to be carried out
          enum:
          - sweep
          - camera_survey
          - nest_removal
          - cowl_fitting
        flue_count:
          type: integer
          description: Number of chimneys to work on
          minimum: 1
          default: 1
        day:
          type: string
          description: Preferred day
          format: date
        slot:
          type: string
          description: Arrival window
          enum:
          - morning
          - afternoon
        address:
          type: object
          description: Where the work is
          required:
          - street
          - town
          properties:
            street:
              type: string
              description: House number and street
            town:
              type: string
              description: Town or village
