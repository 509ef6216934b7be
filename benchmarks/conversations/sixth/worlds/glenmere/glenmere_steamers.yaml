openapi: 3.1.0
info:
  title: Glenmere Steamers
  version: 2.0.1
  summary: Boat trips on the lake
  x-faq:
  - question: Are there toilets on board?
    answer: Yes, on the lower deck of both boats.
paths:
  /v2/tickets:
    post:
      operationId: tickets.purchase
      summary: Buy tickets for a boat cruise
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
              - $ref: '#/components/schemas/Sailing'
              - type: object
                required:
                - adults
                - email
                properties:
                  adults:
                    type: integer
                    minimum: 1
                    description: Number of adult tickets
                  children:
                    type: integer
                    minimum: 0
                    default: 0
                    description: Number of child tickets (under 16)
                  email:
                    type: string
                    format: email
                    description: Tickets are sent to this address
      responses:
        '201':
          description: Tickets issued
components:
  schemas:
    Sailing:
      type: object
      required:
      - cruise
      - sailing_date
      properties:
        cruise:
          type: string
          enum:
          - island
          - full-lake
          - sunset
          description: Each cruise sails once a day
        sailing_date:
          type: string
          format: date
