openapi: 3.0.3
info:
  title: VoltRide
  version: '1.0'
  description: An all-electric taxi fleet.
  x-domain: taxis
  contact:
    email: office@voltride.example
servers:
- url: https://api.voltride.example
tags:
- name: electric
paths:
  /v1/rides:
    post:
      operationId: requestRide
      summary: Request a taxi ride
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RequestRideRequest'
      responses:
        '200':
          description: OK
components:
  schemas:
    RequestRideRequest:
      type: object
      required:
      - origin
      - destination
      - pickupAt
      - rider
      - mobile
      properties:
        origin:
          type: string
          description: Start of the trip
        destination:
          type: string
          description: End of the trip
        pickupAt:
          type: string
          format: date-time
          description: Pickup date and time
        rider:
          type: object
          required:
          - givenName
          - familyName
          properties:
            givenName:
              type: string
            familyName:
              type: string
        mobile:
          type: string
          description: Mobile number for ride updates
        childSeat:
          type: boolean
          default: false
          description: Fit a child seat
