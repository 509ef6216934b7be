openapi: 3.0.0
info:
  title: Stem & Twine
  version: '1.0'
  description: Florist. Flower deliveries Monday to Saturday.
  contact: {}
paths:
  /deliveries:
    post:
      operationId: DeliveriesController_create
      summary: Send flowers
      tags:
      - deliveries
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateDeliveryDto'
      responses:
        '201':
          description: ''
components:
  schemas:
    CreateDeliveryDto:
      type: object
      required:
      - bouquet
      - recipient
      - address
      - deliverOn
      - senderEmail
      properties:
        bouquet:
          type: string
          enum:
          - roses
          - lilies
          - orchids
        recipient:
          type: string
          description: Name of the person getting the flowers
        address:
          type: string
          description: Street address to deliver to
        deliverOn:
          type: string
          format: date
        senderEmail:
          type: string
          format: email
          description: Receipt goes here
