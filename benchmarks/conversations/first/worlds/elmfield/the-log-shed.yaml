openapi: "3.0.3"
info:
  title: The Log Shed
  version: "1.0.0"
  description: Kiln-dried logs sold by weight.
  x-domain: firewood
servers:
- url: http://127.0.0.1:9
paths:
  /order:
    get:
      operationId: orderLogs
      summary: Order firewood
      parameters:
      - name: wood
        in: query
        required: true
        description: Kind of wood
        schema:
          type: string
          enum:
          - oak
          - ash
          - birch
      - name: weight_kg
        in: query
        required: true
        description: Weight in kilograms
        schema:
          type: number
          minimum: 10
          maximum: 2000
      - name: deliver_to
        in: query
        required: true
        description: Delivery address
        schema:
          type: string
      - name: delivery_day
        in: query
        required: true
        description: Delivery day
        schema:
          type: string
          format: date
      responses:
        "200":
          description: OK
