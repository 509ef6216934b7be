openapi: 3.0.3
info:
  title: Keepsafe Storage
  version: '1.0'
  description: Dry, alarmed storage units.
  x-domain: self storage
servers:
- url: http://127.0.0.1:9
paths:
  /units:
    post:
      operationId: ReserveUnit
      summary: Reserve a storage unit
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - size_sqft
              - move_in
              - customer
              - email
              properties:
                size_sqft:
                  type: integer
                  minimum: 10
                  maximum: 300
                  description: Floor area in square feet
                move_in:
                  type: string
                  format: date
                  description: Move-in date
                customer:
                  type: string
                  description: Customer name
                email:
                  type: string
                  format: email
                  description: Email address for the contract
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
