openapi: 3.0.3
info:
  title: Bramble & Bloom
  version: 1.0.0
  description: Florist. Hand-tied bunches delivered across town.
  contact:
    email: hello@bramble-and-bloom.example
  x-hours: Mo-Sa 08:30-17:30
  x-faq:
  - question: How much is delivery?
    answer: £5 anywhere in town.
servers:
- url: https://api.bramble-and-bloom.example
tags:
- name: florist
- name: flowers
paths:
  /deliveries:
    post:
      operationId: orderFlowers
      summary: Order flowers for delivery
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bouquets
              - deliveryDate
              - recipientName
              - deliveryAddress
              properties:
                bouquets:
                  type: array
                  description: What is being ordered
                  items:
                    $ref: '#/components/schemas/Line'
                  minItems: 1
                deliveryDate:
                  type: string
                  description: Day to deliver
                  format: date
                recipientName:
                  type: string
                  description: Who the flowers are for
                deliveryAddress:
                  type: string
                  description: Street address to deliver to
      responses:
        '201':
          description: Order placed
          content:
            application/json:
              schema:
                type: object
                required:
                - reference
                properties:
                  reference:
                    type: string
        '422':
          description: Invalid order
components:
  schemas:
    Line:
      type: object
      required:
      - flower
      properties:
        flower:
          type: string
          description: The flower in the bunch
          enum:
          - roses
          - tulips
          - lilies
          - sunflowers
          - peonies
          - carnations
          - freesias
        quantity:
          type: integer
          description: Number of bunches
          minimum: 1
          maximum: 30
        colour:
          type: string
          description: Florist's choice if not given
          enum:
          - red
          - white
          - pink
          - yellow
          - purple
        size:
          type: string
          description: Size of the bunch
          enum:
          - petite
          - classic
          - deluxe
        giftWrapped:
          type: boolean
          description: Gift wrap this bunch
        withVase:
          type: boolean
          description: Supply in a glass vase
