openapi: "3.0.3"
info:
  title: Quay Cabs
  version: "1.0.0"
  description: Local taxi firm, day and night.
  x-domain: taxis
servers:
- url: http://127.0.0.1:9
paths:
  /rides:
    post:
      operationId: orderTaxi
      summary: Order a taxi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pickup
              - destination
              - pickup_at
              - passengers
              properties:
                pickup:
                  type: string
                  description: Pick-up address or place
                  x-custom-question: Where should we pick you up?
                destination:
                  type: string
                  description: Where you are going
                pickup_at:
                  type: string
                  format: date-time
                  description: When the cab should come
                passengers:
                  type: integer
                  minimum: 1
                  maximum: 8
                  description: Number of passengers
                driver_note:
                  type: string
                  description: Note for the driver
      responses:
        "200":
          description: OK
