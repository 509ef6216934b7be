openapi: 3.0.3
info:
  title: Inkwell Print
  version: '1.0'
  description: Poster printing while you shop.
  x-domain: printing
servers:
- url: http://127.0.0.1:9
paths:
  /posters:
    post:
      operationId: submitPosterJob
      summary: Order printed posters
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - size
              - copies
              - finish
              - email
              properties:
                size:
                  type: string
                  enum:
                  - A3
                  - A2
                  - A1
                  description: Paper size
                copies:
                  type: integer
                  minimum: 1
                  maximum: 500
                  description: Number of copies
                finish:
                  type: string
                  enum:
                  - matt
                  - gloss
                  description: Finish
                email:
                  type: string
                  format: email
                  description: Email address for the artwork link
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
