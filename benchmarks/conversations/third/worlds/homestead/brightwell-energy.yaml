openapi: 3.0.3
info:
  title: Brightwell Energy
  version: 4.2.1
  description: 'Self-service for gas and electricity customers: meter readings and bill payments.'
  x-domain: energy suppliers
servers:
- url: http://127.0.0.1:9
paths:
  /meter-readings:
    post:
      operationId: submitReading
      summary: Submit a meter reading
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reading'
      responses:
        '201':
          description: Reading recorded
        '400':
          description: The request was not valid
  /payments:
    post:
      operationId: schedulePayment
      summary: Pay towards your bill with the card on file
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Payment'
      responses:
        '201':
          description: Payment scheduled
        '400':
          description: The request was not valid
components:
  schemas:
    Reading:
      type: object
      required:
      - accountNumber
      - fuel
      - reading
      properties:
        accountNumber:
          type: string
          description: Eight-digit account number
          pattern: ^\d{8}$
        fuel:
          type: string
          description: Which meter was read
          enum:
          - gas
          - electricity
        reading:
          type: integer
          description: The figure shown on the meter
          minimum: 0
    Payment:
      type: object
      required:
      - accountNumber
      - amount
      - paymentDate
      properties:
        accountNumber:
          type: string
          description: Eight-digit account number
          pattern: ^\d{8}$
        amount:
          type: number
          description: Amount to pay in pounds
          minimum: 1
        paymentDate:
          type: string
          description: Date to take the payment
          format: date
