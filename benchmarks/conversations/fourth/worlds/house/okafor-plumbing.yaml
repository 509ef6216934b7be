openapi: 3.0.3
info:
  title: Okafor Plumbing
  version: '1.0'
  description: Leaks, blockages, taps and toilets.
  x-domain: plumbers
  contact:
    email: office@okafor-plumbing.example
servers:
- url: https://api.okafor-plumbing.example
paths:
  /callouts:
    post:
      operationId: requestPlumber
      summary: Request a visit from a plumber
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - problem
              - address
              - visit_date
              - window_start
              - window_end
              - customer_name
              properties:
                problem:
                  type: string
                  description: The fault, in the customer's own words
                  x-custom-question: What is the trouble?
                address:
                  type: string
                  description: Address of the property
                visit_date:
                  type: string
                  format: date
                window_start:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: Earliest time the plumber may arrive
                window_end:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: Latest time the plumber may arrive
                customer_name:
                  type: string
      responses:
        '200':
          description: OK
