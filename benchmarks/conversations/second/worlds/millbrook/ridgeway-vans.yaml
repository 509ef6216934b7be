openapi: 3.0.3
info:
  title: Ridgeway Van Hire
  version: '1.0'
  description: Self-drive diesel vans by the day.
  x-domain: van hire
servers:
- url: http://127.0.0.1:9
tags:
- name: one-way hire
- name: unlimited mileage
paths:
  /hires:
    post:
      operationId: newHire
      summary: Hire a van
      description: Self-drive van hire for moves and tip runs.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - van_size
              - start_date
              - days
              - driver_name
              - gearbox
              properties:
                van_size:
                  type: string
                  enum:
                  - small
                  - medium
                  - luton
                  description: Size of van
                start_date:
                  type: string
                  format: date
                  description: First day of hire
                days:
                  type: integer
                  minimum: 1
                  maximum: 28
                  description: Length of hire in days
                driver_name:
                  type: string
                  description: Driver's name
                gearbox:
                  type: string
                  description: Gearbox
                  x-value: manual
                notes:
                  type: string
                  description: Notes for the depot
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
  /hires/extend:
    post:
      operationId: extendHire
      summary: Extend a van hire
      description: Keep the van you already have for longer.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - agreement_no
              - extra_days
              properties:
                agreement_no:
                  type: string
                  pattern: ^R\d{5}$
                  description: 'Agreement number: R and five digits'
                extra_days:
                  type: integer
                  minimum: 1
                  maximum: 14
                  description: Extra days
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
