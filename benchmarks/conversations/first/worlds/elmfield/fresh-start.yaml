openapi: "3.0.3"
info:
  title: Fresh Start Cleaning Ltd
  version: "1.0.0"
  description: Specialist cleaning at fixed prices.
  x-domain: cleaning
servers:
- url: http://127.0.0.1:9
paths:
  /v2/jobs:
    post:
      operationId: Jobs_Create
      summary: Book a cleaning job
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Job'
      responses:
        "201":
          description: Created
components:
  schemas:
    Job:
      type: object
      required:
      - jobType
      - postcode
      - visitDate
      - mobile
      properties:
        jobType:
          type: string
          enum:
          - end of tenancy
          - carpet
          - oven
          description: Type of cleaning
        postcode:
          type: string
          description: Postcode of the property
        visitDate:
          type: string
          format: date
          description: Date of our visit
        mobile:
          type: string
          description: Mobile number for the team to ring
