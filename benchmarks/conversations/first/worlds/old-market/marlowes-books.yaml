openapi: "3.0.3"
info:
  title: Marlowe's Books
  version: "1.0.0"
  description: Independent bookshop on the square.
  x-domain: bookshops
servers:
- url: http://127.0.0.1:9
paths:
  /holds:
    post:
      operationId: reserveBook
      summary: Reserve a book to collect
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - title
              - format
              - collector
              properties:
                title:
                  type: string
                  description: Title of the book
                format:
                  type: string
                  enum:
                  - paperback
                  - hardback
                  description: Binding
                collector:
                  type: string
                  description: Name to keep it under
      responses:
        "200":
          description: OK
  /gift-cards:
    post:
      operationId: buyGiftCard
      summary: Buy a book gift card
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - amount
              - send_to
              properties:
                amount:
                  type: number
                  minimum: 5
                  maximum: 200
                  description: Value in pounds
                send_to:
                  type: string
                  format: email
                  description: Email address to send it to
      responses:
        "200":
          description: OK
