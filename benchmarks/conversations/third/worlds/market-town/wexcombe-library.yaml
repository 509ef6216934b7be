openapi: 3.0.3
info:
  title: Wexcombe Libraries
  version: 1.6.0
  description: Reserve books and renew loans at the public library.
  x-domain: libraries
servers:
- url: http://127.0.0.1:9
paths:
  /holds:
    post:
      operationId: placeHold
      summary: Reserve a book
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - title
              - cardNumber
              - pickupBranch
              properties:
                title:
                  type: string
                  description: Title of the book
                cardNumber:
                  type: string
                  description: 'Library card number: W and six digits'
                  pattern: ^W\d{6}$
                format:
                  type: string
                  description: Edition wanted
                  enum:
                  - standard
                  - large_print
                  - audiobook
                  default: standard
                pickupBranch:
                  type: string
                  description: Branch to collect from
                  enum:
                  - central
                  - northgate
                  - millbrook
      responses:
        '201':
          description: Hold placed
        '400':
          description: The request was not valid
  /renewals:
    post:
      operationId: renewLoan
      summary: Renew a borrowed book
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - title
              - cardNumber
              - weeks
              properties:
                title:
                  type: string
                  description: Title of the book
                cardNumber:
                  type: string
                  description: 'Library card number: W and six digits'
                  pattern: ^W\d{6}$
                weeks:
                  type: integer
                  description: Number of extra weeks
                  minimum: 1
                  maximum: 4
      responses:
        '201':
          description: Loan renewed
        '400':
          description: The request was not valid
