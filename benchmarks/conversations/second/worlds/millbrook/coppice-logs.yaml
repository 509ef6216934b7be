openapi: 3.0.3
info:
  title: Coppice Logs
  version: '1.0'
  description: Kiln-dried firewood tipped at your door.
  x-domain: firewood
servers:
- url: http://127.0.0.1:9
paths:
  /loads:
    post:
      operationId: orderLoad
      summary: Order a load of logs
      description: Firewood delivery.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - wood
              - cubic_metres
              - deliver_on
              - address
              properties:
                wood:
                  type: string
                  enum:
                  - ash
                  - oak
                  - birch
                  description: Type of wood
                cubic_metres:
                  type: number
                  minimum: 0.5
                  maximum: 6
                  description: Amount in cubic metres
                deliver_on:
                  type: string
                  format: date
                  description: Delivery day
                address:
                  type: string
                  description: Delivery address
                driver_note:
                  type: string
                  description: Note for the driver
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
