openapi: 3.0.1
info:
  title: Kowalski Plumbing & Drain
  version: '1.0'
paths:
  /api/ServiceCalls:
    post:
      tags:
      - ServiceCalls
      summary: Request a plumber visit
      operationId: ServiceCalls_Post
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ServiceCallModel'
      responses:
        '200':
          description: Success
  /api/Invoices/{invoiceNo}:
    get:
      tags:
      - Invoices
      summary: Get the balance due on a plumbing invoice
      operationId: Invoices_Get
      parameters:
      - name: invoiceNo
        in: path
        required: true
        description: 'Invoice number: one letter, then five digits'
        schema:
          type: string
          pattern: ^[A-Z]\d{5}$
      responses:
        '200':
          description: Success
components:
  schemas:
    ServiceCallModel:
      type: object
      required:
      - problem
      - visitDate
      - address
      - callbackNumber
      properties:
        problem:
          type: string
          description: Short description of what is wrong
        visitDate:
          type: string
          format: date
        address:
          $ref: '#/components/schemas/AddressModel'
        callbackNumber:
          type: string
    AddressModel:
      type: object
      required:
      - street
      - zip
      properties:
        street:
          type: string
        zip:
          type: string
          pattern: ^\d{5}$
