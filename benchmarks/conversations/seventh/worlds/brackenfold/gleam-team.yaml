openapi: 3.0.3
info:
  title: Gleam Team
  version: 1.0.0
  description: Window cleaners who also do gutters and conservatory roofs.
  x-domain: window cleaning
servers:
- url: https://gleam-team.brackenfold.invalid
paths:
  /cleans:
    post:
      operationId: bookClean
      summary: Book window, gutter or conservatory roof cleaning
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Clean'
      responses:
        '201':
          description: Created
components:
  schemas:
    Clean:
      type: object
      required:
      - job
      - date
      - address
      - name
      properties:
        job:
          type: string
          description: What needs cleaning
          enum:
          - windows
          - gutters
          - conservatory roof
        date:
          type: string
          description: Day of the visit
          format: date
        address:
          type: object
          required:
          - street
          - postcode
          properties:
            street:
              type: string
              description: House number and street
            postcode:
              type: string
              description: Postcode
        name:
          type: string
          description: Your name
