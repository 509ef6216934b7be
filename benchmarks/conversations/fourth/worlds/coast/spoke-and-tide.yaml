openapi: 3.0.3
info:
  title: Spoke & Tide
  version: '1.0'
  description: Bike hire by the hour.
  x-domain: bike hire
  contact:
    email: office@spoke-and-tide.example
servers:
- url: https://api.spoke-and-tide.example
paths:
  /hires:
    post:
      operationId: hireBikes
      summary: Hire bikes
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bike
              - count
              - date
              - from
              - until
              - hirer
              properties:
                bike:
                  type: string
                  description: Type of bike
                  x-value:
                  - hybrid
                  - tandem
                count:
                  type: integer
                  minimum: 1
                  description: How many bikes
                date:
                  type: string
                  format: date
                from:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: Collection time
                until:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: Return time
                hirer:
                  type: string
                  description: Your name
      responses:
        '200':
          description: OK
