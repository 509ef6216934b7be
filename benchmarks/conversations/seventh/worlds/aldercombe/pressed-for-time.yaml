openapi: 3.0.3
info:
  title: Pressed for Time
  version: 1.0.0
  description: 'Laundry service: we collect, wash, fold and bring it back.'
  x-domain: laundry
servers:
- url: https://pressed-for-time.aldercombe.invalid
paths:
  /collections:
    post:
      operationId: bookLaundryCollection
      summary: Book a laundry collection
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - weight_kg
              - collection_date
              - address
              - name
              properties:
                weight_kg:
                  type: number
                  description: Rough weight of the laundry in kilograms
                  minimum: 1
                  maximum: 40
                collection_date:
                  type: string
                  description: Day to collect
                  format: date
                address:
                  type: string
                  description: Address to collect from
                name:
                  type: string
                  description: Customer name
      responses:
        '201':
          description: Created
