openapi: 3.0.3
info:
  title: Suds Laundry
  version: '1.0'
  description: We collect your washing and bring it back clean and folded.
  x-domain: laundry
servers:
- url: http://127.0.0.1:9
paths:
  /collections:
    post:
      operationId: requestCollection
      summary: Have laundry collected and washed
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - address
              - collection_day
              - bags
              - phone
              properties:
                address:
                  type: string
                  description: Where we collect from
                collection_day:
                  type: string
                  format: date
                  description: Collection day
                bags:
                  type: integer
                  minimum: 1
                  maximum: 10
                  description: Number of bags
                phone:
                  type: string
                  description: Contact number
                instructions:
                  type: string
                  description: Washing instructions or other notes
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
