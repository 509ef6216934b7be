openapi: "3.0.3"
info:
  title: Dobson & Daughter
  version: "1.0.0"
  description: Plumbing and heating since 1988.
  x-domain: plumbing
  x-faq:
  - question: Do you take cards?
    answer: Yes, card or cash on the day.
servers:
- url: http://127.0.0.1:9
paths:
  /callouts:
    post:
      operationId: request_callout
      summary: Get a plumber out
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - problem
              - street_address
              - day
              - slot
              properties:
                problem:
                  type: string
                  enum:
                  - leak
                  - blocked drain
                  - no hot water
                  - broken toilet
                  description: What is wrong
                  x-custom-question: What's the trouble?
                street_address:
                  type: string
                  description: House number and street
                  x-custom-question: Where's the job?
                day:
                  type: string
                  format: date
                  x-custom-question: What day suits?
                slot:
                  type: string
                  enum:
                  - morning
                  - afternoon
                  description: Part of the day
                  x-custom-question: Morning or afternoon?
                extra_info:
                  type: string
                  description: Access details or anything else we should know
      responses:
        "200":
          description: OK
  /boiler-service:
    post:
      operationId: boiler_service
      summary: Book an annual boiler service
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - boiler_make
              - street_address
              - day
              properties:
                boiler_make:
                  type: string
                  description: Make of the boiler
                street_address:
                  type: string
                  description: House number and street
                day:
                  type: string
                  format: date
                  description: Day of the service
      responses:
        "200":
          description: OK
