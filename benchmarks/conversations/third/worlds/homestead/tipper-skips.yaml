openapi: 3.0.3
info:
  title: Tipper Skip Hire
  version: 1.4.0
  description: Skips (dumpsters) delivered and collected for house, garden and building waste.
  x-domain: skip hire firms
servers:
- url: http://127.0.0.1:9
paths:
  /orders:
    post:
      operationId: orderSkip
      summary: Order a skip
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - size
              - deliveryDate
              - deliveryAddress
              - onRoad
              - phone
              properties:
                size:
                  type: string
                  description: Skip size
                  enum:
                  - mini
                  - midi
                  - maxi
                deliveryDate:
                  type: string
                  description: Day to deliver the skip
                  format: date
                deliveryAddress:
                  type: string
                  description: Address to deliver to
                onRoad:
                  type: boolean
                  description: Whether the skip will stand on a public road rather than private land
                phone:
                  type: string
                  description: Phone number for the driver to call
      responses:
        '201':
          description: Order placed
        '400':
          description: The request was not valid
  /collections:
    post:
      operationId: requestCollection
      summary: Have a full skip collected
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - skipNumber
              - collectionDate
              - phone
              properties:
                skipNumber:
                  type: string
                  description: 'Number painted on the side of the skip: T and four digits'
                  pattern: ^T\d{4}$
                collectionDate:
                  type: string
                  description: Day to collect the skip
                  format: date
                phone:
                  type: string
                  description: Phone number for the driver to call
      responses:
        '201':
          description: Collection arranged
        '400':
          description: The request was not valid
