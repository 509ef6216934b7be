openapi: 3.0.3
info:
  title: Screen Saviours
  version: 1.0.0
  description: Repairs for phones, tablets and laptops.
  x-domain: device repair
  x-hours: Mo-Sa 09:00-17:30
  x-timezone: Europe/London
servers:
- url: https://screen-saviours.aldercombe.invalid
paths:
  /repairs:
    post:
      operationId: bookRepair
      summary: Book a device in for repair
      parameters:
      - name: device
        in: query
        required: true
        description: Kind of device
        schema:
          type: string
          enum:
          - phone
          - tablet
          - laptop
      - name: fault
        in: query
        required: true
        description: What needs fixing
        schema:
          type: string
          enum:
          - screen
          - battery
          - charging port
          - water damage
      - name: drop_off_date
        in: query
        required: true
        description: Day you will bring it in
        schema:
          type: string
          format: date
      - name: customer_name
        in: query
        required: true
        description: Your name
        schema:
          type: string
      - name: email
        in: query
        required: true
        description: Email for updates
        schema:
          type: string
          format: email
      responses:
        '201':
          description: Created
