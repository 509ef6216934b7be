openapi: 3.0.3
info:
  title: Stowaway Self Storage
  version: '1.0'
  description: Dry, alarmed storage units.
  x-domain: self storage
  contact:
    email: office@stowaway.example
servers:
- url: https://api.stowaway.example
paths:
  /units/rent:
    post:
      operationId: rent_unit
      summary: Rent a storage unit
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - size_sqft
              - move_in
              - weeks
              - goods_value
              - forename
              - surname
              properties:
                size_sqft:
                  type: integer
                  enum:
                  - 25
                  - 50
                  - 75
                  - 100
                  - 150
                  description: Floor area in square feet
                move_in:
                  type: string
                  format: date
                  description: First day
                weeks:
                  type: integer
                  minimum: 1
                  description: Length of the rental in weeks
                goods_value:
                  type: integer
                  description: Value of the goods for insurance, in pounds
                forename:
                  type: string
                surname:
                  type: string
      responses:
        '200':
          description: OK
