openapi: "3.0.3"
info:
  title: Parkwell
  version: "1.0.0"
  description: Pre-booked spaces in the multi-storey by the station.
  x-domain: parking
servers:
- url: http://127.0.0.1:9
paths:
  /spaces:
    post:
      operationId: reserveSpace
      summary: Reserve a parking space
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - vehicle_reg
              - first_day
              - days
              properties:
                vehicle_reg:
                  type: string
                  description: Vehicle registration
                first_day:
                  type: string
                  format: date
                  description: First day of parking
                days:
                  type: integer
                  minimum: 1
                  maximum: 28
                  description: Number of days
                blue_badge:
                  type: boolean
                  default: false
                  description: Blue badge bay wanted
      responses:
        "200":
          description: OK
  /charges/appeal:
    post:
      operationId: appealCharge
      summary: Appeal a parking ticket
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - ticket_number
              - grounds
              properties:
                ticket_number:
                  type: string
                  pattern: ^PW[0-9]{5}$
                  description: Ticket number, PW and five digits
                grounds:
                  type: string
                  enum:
                  - already paid
                  - machine broken
                  - wrong vehicle
                  description: Grounds for the appeal
      responses:
        "200":
          description: OK
