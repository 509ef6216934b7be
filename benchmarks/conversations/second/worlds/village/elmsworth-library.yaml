openapi: 3.0.3
info:
  title: Elmsworth Library
  version: '1.0'
  description: Volunteer-run community library.
  x-domain: libraries
servers:
- url: http://127.0.0.1:9
paths:
  /holds:
    post:
      operationId: placeHold
      summary: Reserve a book
      description: We put the book aside for you.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - title
              - card_number
              properties:
                title:
                  type: string
                  description: Title of the book
                card_number:
                  type: string
                  pattern: ^\d{6}$
                  description: Six-digit library card number
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
  /renewals:
    post:
      operationId: renewLoan
      summary: Renew a book you have on loan
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - title
              - card_number
              - weeks
              properties:
                title:
                  type: string
                  description: Title of the book
                card_number:
                  type: string
                  pattern: ^\d{6}$
                  description: Six-digit library card number
                weeks:
                  type: integer
                  minimum: 1
                  maximum: 4
                  description: Further weeks
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
