openapi: 3.0.3
info:
  title: Big Blue Taxis
  version: '1.0'
  description: Eight-seat minibus taxis with ramps.
  x-domain: taxis
servers:
- url: http://127.0.0.1:9
tags:
- name: wheelchair accessible
paths:
  /rides:
    post:
      operationId: order_cab
      summary: Order a cab
      description: Pre-book a taxi journey.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/order_cabRequest'
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
components:
  schemas:
    order_cabRequest:
      type: object
      required:
      - pickup
      - destination
      - pickup_time
      - passengers
      - vehicle
      properties:
        pickup:
          type: string
          description: Start of the journey
        destination:
          type: string
          description: End of the journey
        pickup_time:
          type: string
          format: date-time
          description: When the cab should come
        passengers:
          type: integer
          minimum: 1
          maximum: 8
          description: People travelling
        vehicle:
          type: string
          description: Type of vehicle
          x-value: minibus
        driver_notes:
          type: string
          description: Message to the driver
