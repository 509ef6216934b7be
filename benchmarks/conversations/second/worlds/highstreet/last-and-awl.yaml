openapi: 3.0.3
info:
  title: Last & Awl
  version: '1.0'
  description: Cobbler. Shoes and boots mended on the premises.
  x-domain: shoe repair
servers:
- url: http://127.0.0.1:9
paths:
  /repairs:
    post:
      operationId: logRepair
      summary: Book in a shoe repair
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - job
              - pairs
              - drop_off
              - mobile
              properties:
                job:
                  type: string
                  enum:
                  - heels
                  - soles
                  - zip
                  - stitching
                  description: Work needed
                pairs:
                  type: integer
                  minimum: 1
                  maximum: 6
                  description: How many pairs
                drop_off:
                  type: string
                  format: date
                  description: Day you will bring them in
                mobile:
                  type: string
                  description: Mobile number to text when ready
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
