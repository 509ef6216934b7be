openapi: 3.1.0
info:
  title: Tidy Fox
  version: '2026-01-15'
  description: Fixed-price home cleaning. Pick a package, tell us how big your place is, done.
  x-domain: cleaning
paths:
  /v1/jobs:
    post:
      operationId: createJob
      summary: Book a cleaner
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [package, area_sqm, date, address]
              properties:
                package:
                  type: string
                  enum: [standard, deep, move-out]
                  description: Choose `move-out` for end-of-tenancy cleans.
                area_sqm:
                  type: integer
                  exclusiveMinimum: 0
                  description: Size of the home in square metres.
                date:
                  type: string
                  format: date
                  description: We always arrive at 9 in the morning.
                address:
                  type: string
                  examples: [Musterweg 1]
      responses:
        '201':
          description: Returns the job object.
