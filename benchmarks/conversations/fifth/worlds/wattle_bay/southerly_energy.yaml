openapi: 3.0.3
info:
  title: Southerly Energy
  version: 5.12.3
  description: Customer Experience API for residential electricity accounts.
paths:
  /accounts/{accountNumber}/meter-reads:
    parameters:
      - $ref: '#/components/parameters/AccountNumber'
    post:
      operationId: submitMeterRead
      summary: Submit an electricity meter reading
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [readingKwh]
              properties:
                readingKwh: {type: integer, minimum: 0, description: The number shown on the meter (kWh).}
                readDate: {type: string, format: date, description: When the meter was read. Today if omitted.}
      responses:
        '201': {$ref: '#/components/responses/Accepted'}
  /accounts/{accountNumber}/balance:
    parameters:
      - $ref: '#/components/parameters/AccountNumber'
    get:
      operationId: getAccountBalance
      summary: Check the balance owing on an electricity account
      responses:
        '200': {description: The amount owing and its due date.}
components:
  parameters:
    AccountNumber:
      name: accountNumber
      in: path
      required: true
      description: Eight-digit account number, printed at the top of the bill.
      schema: {type: string, pattern: '^\d{8}$'}
  responses:
    Accepted: {description: The request was accepted.}
