openapi: 3.0.3
info:
  title: Quayside Fish
  version: '1.0'
  description: Fresh fish and shellfish to collect from the quay.
  x-domain: fishmongers
  contact:
    email: office@quayside-fish.example
servers:
- url: https://api.quayside-fish.example
paths:
  /orders:
    post:
      operationId: orderFish
      summary: Order fish or shellfish for collection
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - item
              - weight_kg
              - collection_date
              - name
              properties:
                item:
                  type: string
                  enum:
                  - cod
                  - haddock
                  - mackerel
                  - salmon
                  - mussels
                  - scallops
                weight_kg:
                  type: number
                  description: Weight in kilograms
                collection_date:
                  type: string
                  format: date
                name:
                  type: string
                  description: Name for the order
                note:
                  type: string
                  description: How you would like it prepared, or any other wish
      responses:
        '200':
          description: OK
  /vouchers:
    post:
      operationId: buyGiftVoucher
      summary: Buy a gift voucher
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - value
              - to_name
              - from_name
              - send_to
              properties:
                value:
                  type: number
                  description: Voucher value in pounds
                to_name:
                  type: string
                  description: Who the voucher is for
                from_name:
                  type: string
                  description: Who is giving it
                send_to:
                  type: string
                  format: email
                  description: Email address the voucher is sent to
      responses:
        '200':
          description: OK
