openapi: 3.0.3
info:
  title: Still Waters Spa
  version: 1.0.0
  description: A quiet day spa offering massages.
  x-domain: spas
  x-hours: Mo-Su 09:00-20:00
  x-timezone: Europe/London
servers:
- url: https://still-waters-spa.aldercombe.invalid
paths:
  /massages:
    post:
      operationId: book_massage
      summary: Book a massage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - massage
              - duration_minutes
              - date
              - time
              - name
              properties:
                massage:
                  type: string
                  description: Type of massage
                  enum:
                  - swedish
                  - deep_tissue
                  - hot_stone
                  - aromatherapy
                duration_minutes:
                  type: integer
                  description: Length of the massage in minutes
                  enum:
                  - 30
                  - 60
                  - 90
                date:
                  type: string
                  format: date
                time:
                  type: string
                  format: time
                name:
                  type: string
                  description: Name of the client
                health_notes:
                  type: string
                  description: Allergies, injuries or conditions the therapist should know about
      responses:
        '201':
          description: Created
