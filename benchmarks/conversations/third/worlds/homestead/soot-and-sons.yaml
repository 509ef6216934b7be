openapi: 3.0.3
info:
  title: Soot & Sons
  version: 1.0.3
  description: Family chimney sweeps for open fires, wood burners and gas fires.
  x-domain: chimney sweeps
servers:
- url: http://127.0.0.1:9
paths:
  /sweeps:
    post:
      operationId: bookSweep
      summary: Book a chimney sweep
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - appliance
              - visitDate
              - postcode
              - name
              - phone
              properties:
                appliance:
                  type: string
                  description: What the chimney serves
                  enum:
                  - open_fire
                  - wood_burner
                  - gas_fire
                visitDate:
                  type: string
                  description: Date of the visit
                  format: date
                postcode:
                  type: string
                  description: Postcode of the property
                name:
                  type: string
                  description: Customer name
                phone:
                  type: string
                  description: Contact phone number
                notes:
                  type: string
                  description: Anything the sweep should know before arriving
      responses:
        '201':
          description: Visit booked
        '400':
          description: The request was not valid
