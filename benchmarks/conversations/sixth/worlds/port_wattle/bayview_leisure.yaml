openapi: 3.0.0
info:
  title: Bayview Leisure Centre
  version: '7'
  description: Council sports centre.
  x-domain: sports
paths:
  /facilities/court-hire:
    post:
      operationId: hireCourt
      summary: Hire a sports court
      parameters:
      - name: sport
        in: query
        required: true
        x-value:
        - tennis
        - badminton
        - pickleball
        schema:
          type: string
      - name: date
        in: query
        required: true
        description: Date of hire (YYYY-MM-DD)
        schema:
          type: string
          format: date
      - name: time
        in: query
        required: true
        description: Start of hire (HH:MM)
        schema:
          type: string
      - name: minutes
        in: query
        required: false
        description: Duration of hire in minutes
        schema:
          type: integer
          default: 60
      - name: name
        in: query
        required: true
        description: Name of hirer
        schema:
          type: string
      responses:
        '200':
          description: Hire confirmed
