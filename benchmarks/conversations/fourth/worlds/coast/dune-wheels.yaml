openapi: 3.0.3
info:
  title: Dune Wheels
  version: '1.0'
  description: Cycle rental beside the dunes trail.
  x-domain: bike hire
  contact:
    email: office@dune-wheels.example
servers:
- url: https://api.dune-wheels.example
paths:
  /rental/new:
    post:
      operationId: newRental
      summary: Rent bicycles
      parameters:
      - name: bike
        in: query
        required: true
        description: Type of bike
        schema:
          type: string
          x-value:
          - hybrid
          - electric
          - mountain
      - name: qty
        in: query
        required: true
        description: Number of bicycles
        schema:
          type: integer
          minimum: 1
      - name: start
        in: query
        required: true
        description: Start of the rental
        schema:
          type: string
          format: date-time
      - name: duration_min
        in: query
        required: true
        description: Length of the rental in minutes
        x-custom-question: How long do you want them for?
        schema:
          type: integer
          minimum: 30
      - name: cust_name
        in: query
        required: true
        description: Customer name
        schema:
          type: string
      - name: helmets
        in: query
        required: false
        description: Include helmets
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: OK
