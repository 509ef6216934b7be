openapi: 3.0.3
info:
  title: Toolshed Hire
  version: 1.0.0
  description: DIY and garden tool hire, collected from our yard.
  x-domain: tool hire
servers:
- url: https://toolshed-hire.brackenfold.invalid
paths:
  /hires:
    post:
      operationId: hireTool
      summary: Hire a tool
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - tool
              - start_date
              - end_date
              - name
              properties:
                tool:
                  type: string
                  description: Tool to hire
                  enum:
                  - pressure washer
                  - floor sander
                  - cement mixer
                  - hedge trimmer
                start_date:
                  type: string
                  description: First day of the hire
                  format: date
                end_date:
                  type: string
                  description: Day you bring it back
                  format: date
                name:
                  type: string
                  description: Name of the hirer
      responses:
        '201':
          description: Created
  /hires/{hire_number}:
    patch:
      operationId: extendHire
      summary: Extend a tool hire
      parameters:
      - name: hire_number
        in: path
        required: true
        description: Six-digit hire number on your receipt
        schema:
          type: string
          pattern: ^[0-9]{6}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - new_end_date
              properties:
                new_end_date:
                  type: string
                  description: New return date
                  format: date
      responses:
        '200':
          description: OK
