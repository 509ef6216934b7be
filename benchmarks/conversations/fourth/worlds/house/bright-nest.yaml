openapi: 3.0.3
info:
  title: Bright Nest
  version: '1.0'
  description: Domestic cleaners by the hour.
  x-domain: house cleaning
  contact:
    email: office@bright-nest.example
servers:
- url: https://api.bright-nest.example
tags:
- name: eco-friendly products
paths:
  /cleans:
    post:
      operationId: bookClean
      summary: Book a house clean
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - clean_type
              - hours
              - date
              - start_time
              - address
              - name
              properties:
                clean_type:
                  type: string
                  enum:
                  - regular
                  - deep
                  - end_of_tenancy
                  description: Kind of clean
                hours:
                  type: number
                  minimum: 1
                  maximum: 10
                  multipleOf: 0.5
                  description: Length of the clean in hours
                date:
                  type: string
                  format: date
                start_time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: When the cleaner arrives
                address:
                  type: string
                  description: House number and street
                name:
                  type: string
                  description: Your name
                instructions:
                  type: string
                  description: Special instructions for the cleaner
      responses:
        '200':
          description: OK
