openapi: 3.0.3
info:
  title: Two Lads Removals
  version: 1.0.0
  description: House and flat removals with a van and two movers.
  x-domain: removals
servers:
- url: https://two-lads-removals.brackenfold.invalid
paths:
  /moves:
    post:
      operationId: bookMove
      summary: Book a house move
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - move_date
              - from_address
              - to_address
              - bedrooms
              - name
              properties:
                move_date:
                  type: string
                  description: Moving day
                  format: date
                from_address:
                  type: string
                  description: Address you are moving from
                to_address:
                  type: string
                  description: Address you are moving to
                bedrooms:
                  type: integer
                  description: Number of bedrooms in the home you are leaving
                  minimum: 1
                  maximum: 6
                name:
                  type: string
                  description: Your name
                packing:
                  type: boolean
                  description: Whether we should do the packing
                  default: false
      responses:
        '201':
          description: Created
