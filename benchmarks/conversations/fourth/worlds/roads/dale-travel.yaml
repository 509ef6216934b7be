openapi: 3.0.3
info:
  title: Dale Travel
  version: '1.0'
  description: Minibus taxis for groups.
  x-domain: taxis
  contact:
    email: office@dale-travel.example
servers:
- url: https://api.dale-travel.example
paths:
  /hire:
    post:
      operationId: new_hire
      summary: Reserve a taxi with driver
      parameters:
      - name: from_addr
        in: query
        required: true
        description: Collection point
        x-custom-question: Where are we collecting from?
        schema:
          type: string
      - name: to_addr
        in: query
        required: true
        description: Set-down point
        x-custom-question: Where to?
        schema:
          type: string
      - name: travel_day
        in: query
        required: true
        description: Date of travel
        schema:
          type: string
          format: date
      - name: travel_time
        in: query
        required: true
        description: Time of collection
        schema:
          type: string
          format: time
      - name: pax
        in: query
        required: true
        description: Number of people travelling
        schema:
          type: integer
          minimum: 1
          maximum: 16
      - name: lead_passenger
        in: query
        required: true
        description: Name of the lead passenger
        schema:
          type: string
      - name: vehicle
        in: query
        required: false
        description: Type of vehicle
        schema:
          type: string
          x-value: minibus
      responses:
        '200':
          description: OK
