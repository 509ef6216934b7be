openapi: 3.0.3
info:
  title: Saltmarsh Boats
  version: 2.0.4
  description: Rent a rowing boat, pedalo or kayak on the boating lake.
  x-domain: boat rentals
servers:
- url: http://127.0.0.1:9
paths:
  /v2/hire-requests:
    post:
      operationId: hire_request_create
      summary: Rent a boat
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HireRequest'
      responses:
        '201':
          description: Request accepted
        '400':
          description: The request was not valid
components:
  schemas:
    HireRequest:
      type: object
      required:
      - vessel_type
      - starts_at
      - duration_minutes
      - mobile
      properties:
        vessel_type:
          type: string
          description: Type of boat
          enum:
          - kayak
          - rowing_boat
          - pedalo
        starts_at:
          type: string
          description: Date and time the rental starts
          format: date-time
        duration_minutes:
          type: integer
          description: Rental duration in minutes
          minimum: 30
          maximum: 300
        mobile:
          type: string
          description: Mobile number of the person renting
        life_jackets:
          type: boolean
          description: Whether life jackets should be provided
