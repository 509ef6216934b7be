openapi: 3.0.3
info:
  title: Volt Vans
  version: '1.0'
  description: Electric van rental by the hour.
  x-domain: van hire
servers:
- url: http://127.0.0.1:9
tags:
- name: electric
paths:
  /rentals:
    post:
      operationId: rentals.create
      summary: Rent a van
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/rentals.createRequest'
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
components:
  schemas:
    rentals.createRequest:
      type: object
      required:
      - pickupAt
      - returnAt
      - renter
      - gearbox
      properties:
        pickupAt:
          type: string
          format: date-time
          description: When you pick the van up
        returnAt:
          type: string
          format: date-time
          description: When you bring it back
        renter:
          type: string
          description: Your full name
        gearbox:
          type: string
          description: Gearbox
          x-value: automatic
