openapi: 3.0.3
info:
  title: Kiln Yard Pottery
  version: 1.0.0
  description: Pottery studio with daily classes for all ages.
  x-domain: pottery classes
servers:
- url: https://kiln-yard.thornleigh.invalid
paths:
  /enrolments:
    post:
      operationId: bookPotteryClass
      summary: Book places on a pottery class
      parameters:
      - name: class
        in: query
        required: true
        description: Which class
        schema:
          type: string
          enum:
          - wheel throwing
          - pot painting
          - hand building
      - name: date
        in: query
        required: true
        description: Day of the class
        schema:
          type: string
          format: date
      - name: places
        in: query
        required: true
        description: Number of places
        schema:
          type: integer
          minimum: 1
          maximum: 10
      - name: name
        in: query
        required: true
        description: Your name
        schema:
          type: string
      - name: email
        in: query
        required: true
        description: Your email address
        schema:
          type: string
          format: email
      responses:
        '201':
          description: Created
