openapi: 3.0.3
info:
  title: Last and Awl
  version: '1.0'
  description: Cobbler. Shoes and boots mended.
  x-domain: shoe repair
  contact:
    email: office@last-and-awl.example
servers:
- url: https://api.last-and-awl.example
paths:
  /repairs:
    post:
      operationId: book_shoe_repair
      summary: Book shoes or boots in for repair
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
              - surname
              properties:
                job:
                  type: string
                  enum:
                  - new heels
                  - new soles
                  - stitching
                  - stretching
                  description: Repair needed
                pairs:
                  type: integer
                  minimum: 1
                  description: Number of pairs
                drop_off:
                  type: string
                  format: date
                  description: Day you bring them in
                surname:
                  type: string
                  description: Customer surname
      responses:
        '200':
          description: OK
  /repairs/status:
    get:
      operationId: repair_status
      summary: Check whether a shoe repair is ready
      parameters:
      - name: ticket
        in: query
        required: true
        description: Five-digit ticket number
        schema:
          type: string
          pattern: ^\d{5}$
      responses:
        '200':
          description: OK
