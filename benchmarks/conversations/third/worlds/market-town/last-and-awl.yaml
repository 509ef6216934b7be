openapi: 3.0.3
info:
  title: Last & Awl Cobblers
  version: 0.4.0
  description: Shoe and boot repairs. Book the job in, then drop your shoes at the shop.
  x-domain: cobblers
servers:
- url: http://127.0.0.1:9
paths:
  /repairs:
    post:
      operationId: createRepairTicket
      summary: Book a shoe repair
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - work
              - pairs
              - dropOffDate
              - customer
              properties:
                work:
                  type: string
                  description: Repair needed
                  enum:
                  - resole
                  - reheel
                  - stretch
                  - zip_replacement
                pairs:
                  type: integer
                  description: Number of pairs
                  minimum: 1
                  maximum: 10
                dropOffDate:
                  type: string
                  description: Day you will bring them in
                  format: date
                customer:
                  type: string
                  description: Customer name
                express:
                  type: boolean
                  description: 24-hour express service
                  default: false
      responses:
        '201':
          description: Ticket created
        '400':
          description: The request was not valid
