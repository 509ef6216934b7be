openapi: 3.0.3
info:
  title: Fenland Fuels
  version: '1.0'
  description: Heating oil deliveries for account holders.
  x-domain: heating oil
  contact:
    email: office@fenland-fuels.example
servers:
- url: https://api.fenland-fuels.example
paths:
  /deliveries:
    post:
      operationId: orderHeatingOil
      summary: Order heating oil
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - litres
              - account_no
              - deliver_on
              properties:
                litres:
                  type: integer
                  minimum: 200
                  maximum: 3000
                  description: Quantity in litres
                account_no:
                  type: string
                  pattern: ^\d{6}$
                  description: Six-digit account number
                deliver_on:
                  type: string
                  format: date
                  description: Delivery day
                driver_instructions:
                  type: string
                  description: Notes for the tanker driver
      responses:
        '200':
          description: OK
  /payments:
    post:
      operationId: payOilBill
      summary: Pay towards your oil bill with the card on file
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - account_no
              - amount
              properties:
                account_no:
                  type: string
                  pattern: ^\d{6}$
                  description: Six-digit account number
                amount:
                  type: number
                  description: Amount in pounds
      responses:
        '200':
          description: OK
