openapi: 3.0.3
info:
  title: Fixie Phones
  version: '1.0'
  description: Mobile phones repaired in an hour.
  x-domain: phone repair
servers:
- url: http://127.0.0.1:9
paths:
  /tickets:
    post:
      operationId: openTicket
      summary: Get a phone repaired
      parameters:
      - name: model
        in: query
        required: true
        description: Phone model
        schema:
          type: string
      - name: part
        in: query
        required: true
        description: What needs fixing
        schema:
          type: string
          enum:
          - screen
          - battery
          - charging port
          - camera
      - name: bringInOn
        in: query
        required: true
        description: Day you will bring it in
        schema:
          type: string
          format: date
      - name: contactName
        in: query
        required: true
        description: Your name
        schema:
          type: string
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
