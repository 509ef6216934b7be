openapi: 3.0.3
info:
  title: High Reach
  version: 1.0.0
  description: Pole-fed cleaning of windows, gutters and solar panels.
  x-domain: window cleaning
servers:
- url: https://high-reach.brackenfold.invalid
paths:
  /jobs:
    post:
      operationId: createJob
      summary: Book a cleaning visit for windows, gutters or solar panels
      parameters:
      - name: work_type
        in: query
        required: true
        description: What to clean
        schema:
          type: string
          enum:
          - windows
          - gutters
          - solar panels
      - name: visit_date
        in: query
        required: true
        description: Date of the visit
        schema:
          type: string
          format: date
      - name: street_address
        in: query
        required: true
        description: First line of the address
        schema:
          type: string
      - name: postcode
        in: query
        required: true
        description: Postcode
        schema:
          type: string
      - name: customer
        in: query
        required: true
        description: Customer's name
        schema:
          type: string
      responses:
        '201':
          description: Created
