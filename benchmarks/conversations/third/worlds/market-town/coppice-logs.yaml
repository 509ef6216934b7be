openapi: 3.0.3
info:
  title: Coppice Logs
  version: 1.0.0
  description: Kiln-dried firewood delivered loose by the cubic metre.
  x-domain: firewood suppliers
servers:
- url: http://127.0.0.1:9
paths:
  /deliveries:
    post:
      operationId: orderLogs
      summary: Order a firewood delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - wood
              - cubicMetres
              - deliveryDate
              - address
              - stacking
              properties:
                wood:
                  type: string
                  description: Type of wood
                  enum:
                  - ash
                  - oak
                  - birch
                cubicMetres:
                  type: number
                  description: Amount in cubic metres
                  minimum: 0.5
                  maximum: 6
                deliveryDate:
                  type: string
                  description: Delivery day
                  format: date
                address:
                  type: string
                  description: Delivery address
                stacking:
                  type: boolean
                  description: Whether we should stack the logs for you
                driverNotes:
                  type: string
                  description: Notes for the driver
      responses:
        '201':
          description: Delivery booked
        '400':
          description: The request was not valid
