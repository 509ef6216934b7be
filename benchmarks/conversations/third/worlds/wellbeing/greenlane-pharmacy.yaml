openapi: 3.0.3
info:
  title: Greenlane Pharmacy
  version: 1.8.2
  description: Repeat prescriptions and stock checks at our three branches.
  x-domain: pharmacies
servers:
- url: http://127.0.0.1:9
paths:
  /refills:
    post:
      operationId: orderRefill
      summary: Order a repeat prescription refill
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - rxNumber
              - patientName
              - pickupDate
              properties:
                rxNumber:
                  type: string
                  description: 'Prescription number from the label: RX and six digits'
                  pattern: ^RX\d{6}$
                patientName:
                  type: string
                  description: Name of the patient
                pickupDate:
                  type: string
                  description: Day you will collect it
                  format: date
                textWhenReady:
                  type: boolean
                  description: Send a text message when it is ready
      responses:
        '201':
          description: Refill ordered
        '400':
          description: The request was not valid
  /stock:
    get:
      operationId: checkStock
      summary: Check whether a product is in stock
      parameters:
      - name: product
        in: query
        required: true
        description: Name of the product
        schema:
          type: string
      - name: branch
        in: query
        required: true
        description: Branch to check
        schema:
          type: string
          enum:
          - high_street
          - station_road
          - riverside
      - name: packs
        in: query
        required: false
        description: Number of packs wanted
        schema:
          type: integer
          minimum: 1
          default: 1
      responses:
        '200':
          description: Stock level
        '400':
          description: The request was not valid
