openapi: 3.0.3
info:
  title: Soot & Sons
  version: 1.0.0
  description: Chimney sweeps for open fires and stoves.
  x-domain: chimney sweeps
servers:
- url: https://soot-and-sons.brackenfold.invalid
paths:
  /sweeps:
    post:
      operationId: bookSweep
      summary: Book a chimney sweep
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - appliance
              - date
              - slot
              - address
              - name
              properties:
                appliance:
                  type: string
                  description: What the chimney serves
                  enum:
                  - open fire
                  - wood burner
                  - gas fire
                date:
                  type: string
                  description: Day of the visit
                  format: date
                slot:
                  type: string
                  description: Part of the day
                  enum:
                  - morning
                  - afternoon
                address:
                  type: string
                  description: Address of the house
                name:
                  type: string
                  description: Your name
      responses:
        '201':
          description: Created
