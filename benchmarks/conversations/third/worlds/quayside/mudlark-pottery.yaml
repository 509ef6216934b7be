openapi: 3.0.3
info:
  title: Mudlark Pottery Studio
  version: 0.9.1
  description: One-day pottery classes for adults, and gift vouchers.
  x-domain: pottery studios
servers:
- url: http://127.0.0.1:9
paths:
  /classes/enrolments:
    post:
      operationId: enrol
      summary: Book places on a pottery class
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - course
              - classDate
              - places
              - name
              properties:
                course:
                  type: string
                  description: Which class
                  enum:
                  - wheel_throwing
                  - hand_building
                  - glazing
                classDate:
                  type: string
                  description: Date of the class
                  format: date
                places:
                  type: integer
                  description: How many places
                  minimum: 1
                  maximum: 8
                name:
                  type: string
                  description: Your name
                notes:
                  type: string
                  description: Allergies, access needs or other things the tutor should know
      responses:
        '201':
          description: Enrolled
        '400':
          description: The request was not valid
  /vouchers:
    post:
      operationId: buyVoucher
      summary: Buy a gift voucher
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - amount
              - recipientName
              - buyerEmail
              properties:
                amount:
                  type: number
                  description: Voucher value in pounds
                  minimum: 10
                  maximum: 500
                recipientName:
                  type: string
                  description: Who the voucher is for
                buyerEmail:
                  type: string
                  description: Your email address
                  format: email
      responses:
        '201':
          description: Voucher issued
        '400':
          description: The request was not valid
