openapi: 3.0.3
info: {title: Mitre Frames, version: "1", x-domain: picture framing}
servers: [{url: "https://frames.example"}]
security: [{key: []}]
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
paths:
  /orders:
    post:
      operationId: orderFrame
      summary: Order a frame
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [wood, quantity, pickup, customer]
              properties:
                wood:
                  type: string
                  enum: [oak, walnut, pine]
                  x-custom-question: Which wood shall we make it from?
                quantity:
                  type: integer
                  minimum: 1
                  x-custom-question: How many frames do you need?
                pickup:
                  type: string
                  format: date
                  x-custom-question: Which day will you collect them?
                customer:
                  type: object
                  required: [phone]
                  properties:
                    phone: {type: string, x-custom-question: "What number can we call you on?"}
      responses:
        "201": {description: Ordered}
