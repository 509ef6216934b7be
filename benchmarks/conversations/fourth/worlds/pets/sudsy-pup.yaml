openapi: 3.0.3
info:
  title: Sudsy Pup
  version: '1.0'
  description: Dog grooming and baths.
  x-domain: dog grooming
  contact:
    email: office@sudsy-pup.example
servers:
- url: https://api.sudsy-pup.example
paths:
  /grooms:
    post:
      operationId: bookGrooming
      summary: Book a dog grooming session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - package
              - dog
              - weight_lb
              - when
              - phone
              properties:
                package:
                  type: string
                  enum:
                  - bath
                  - full groom
                  - nail trim
                  - de-shedding
                dog:
                  type: string
                  description: Dog's name
                weight_lb:
                  type: number
                  description: Dog's weight in pounds
                when:
                  type: string
                  format: date-time
                  description: Date and time of the session
                phone:
                  type: string
                  description: Owner's phone
                requests:
                  type: string
                  description: Special requests for the groomer
      responses:
        '200':
          description: OK
