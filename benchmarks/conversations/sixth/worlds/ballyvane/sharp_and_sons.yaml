openapi: 3.0.2
info:
  title: Sharp & Sons Barbers
  version: 1.0.0
  x-hours: Mo-Sa 09:00-19:00
paths:
  /book:
    post:
      operationId: bookBarber
      summary: Book a haircut, beard trim or shave
      parameters:
      - name: service
        in: query
        required: true
        schema:
          type: string
          enum:
          - haircut
          - skin fade
          - beard trim
          - hot towel shave
      - name: day
        in: query
        required: true
        schema:
          type: string
          format: date
      - name: time
        in: query
        required: true
        description: 24h clock
        schema:
          type: string
          format: time
      - name: barber
        in: query
        description: Omit for whoever is free
        schema:
          type: string
          enum:
          - Donal
          - Yusuf
          - Marek
      - name: customer
        in: query
        required: true
        description: Your name
        schema:
          type: string
      responses:
        '200':
          description: You're booked in
