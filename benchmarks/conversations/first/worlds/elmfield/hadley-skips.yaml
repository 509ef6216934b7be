openapi: "3.0.3"
info:
  title: Hadley Skips
  version: "1.0.0"
  description: Skip hire for house and garden waste.
  x-domain: waste
servers:
- url: http://127.0.0.1:9
paths:
  /hire:
    post:
      operationId: hireSkip
      summary: Hire a skip
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - size_yards
              - site_postcode
              - deliver_on
              - permit_needed
              properties:
                size_yards:
                  type: integer
                  enum:
                  - 4
                  - 6
                  - 8
                  - 12
                  description: Skip size in cubic yards
                site_postcode:
                  type: string
                  description: Postcode for delivery
                deliver_on:
                  type: string
                  format: date
                  description: Delivery date
                permit_needed:
                  type: boolean
                  description: Whether a road permit is needed
                  x-custom-question: Do you need a road permit?
      responses:
        "200":
          description: OK
  /collect:
    post:
      operationId: collectSkip
      summary: Have a full skip collected
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - skip_number
              - collect_on
              properties:
                skip_number:
                  type: string
                  pattern: ^[0-9]{5}$
                  description: Five-digit number painted on the skip
                collect_on:
                  type: string
                  format: date
                  description: Collection date
      responses:
        "200":
          description: OK
