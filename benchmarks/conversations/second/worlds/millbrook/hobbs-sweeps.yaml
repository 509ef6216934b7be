openapi: 3.0.3
info:
  title: Hobbs & Daughter
  version: '1.0'
  description: Chimney sweeps since 1968. Certificate with every sweep.
  x-domain: chimney sweeping
servers:
- url: http://127.0.0.1:9
paths:
  /sweeps:
    post:
      operationId: book_sweep
      summary: Get a chimney swept
      parameters:
      - name: appliance
        in: query
        required: true
        description: What the chimney serves
        x-custom-question: Is it an open fire, a wood burner or a range cooker?
        schema:
          type: string
          enum:
          - open fire
          - wood burner
          - range cooker
      - name: visit_date
        in: query
        required: true
        description: Day of the visit
        schema:
          type: string
          format: date
      - name: postcode
        in: query
        required: true
        description: Postcode
        schema:
          type: string
      - name: surname
        in: query
        required: true
        description: Surname
        schema:
          type: string
      - name: access_notes
        in: query
        required: false
        description: Anything the sweep needs to know
        schema:
          type: string
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
