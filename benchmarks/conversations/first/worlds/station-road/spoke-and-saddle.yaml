openapi: "3.0.3"
info:
  title: Spoke & Saddle
  version: "1.0.0"
  description: Bikes for the canal path, by the hour.
  x-domain: bike hire
servers:
- url: http://127.0.0.1:9
paths:
  /rentals:
    post:
      operationId: rent_bikes
      summary: Hire bikes
      parameters:
      - name: bike_type
        in: query
        required: true
        description: Type of bike
        schema:
          type: string
          enum:
          - city
          - mountain
          - tandem
      - name: bikes
        in: query
        required: true
        description: How many bikes
        schema:
          type: integer
          minimum: 1
          maximum: 10
      - name: hire_date
        in: query
        required: true
        description: Day of hire
        schema:
          type: string
          format: date
      - name: from_time
        in: query
        required: true
        description: Start time
        schema:
          type: string
          format: time
      - name: until_time
        in: query
        required: true
        description: Return time
        schema:
          type: string
          format: time
      responses:
        "200":
          description: OK
