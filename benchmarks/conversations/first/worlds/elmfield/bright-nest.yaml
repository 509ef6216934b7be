openapi: "3.0.3"
info:
  title: Bright Nest
  version: "1.0.0"
  description: Friendly domestic cleaners, paid by the hour.
  x-domain: cleaning
servers:
- url: http://127.0.0.1:9
tags:
- name: eco products
paths:
  /cleans:
    post:
      operationId: bookCleaner
      summary: Book a house clean
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - clean_type
              - address
              - date
              - start_time
              - hours
              properties:
                clean_type:
                  type: string
                  enum:
                  - regular
                  - deep
                  description: Kind of clean
                address:
                  type: string
                  description: Address of the home
                date:
                  type: string
                  format: date
                  description: Day of the clean
                start_time:
                  type: string
                  format: time
                  description: When the cleaner should start
                hours:
                  type: number
                  minimum: 1
                  maximum: 8
                  description: Length of the clean in hours
                notes:
                  type: string
                  description: Anything the cleaner needs to know
      responses:
        "200":
          description: OK
