openapi: 3.0.0
info:
  title: Tamarind House
  version: '2'
  description: South Indian restaurant by the harbour.
  x-domain: restaurants
  x-hours: Mo-Su 12:00-22:30
  x-faq:
  - question: Is there parking?
    answer: There is a free car park behind the restaurant.
  - question: Can we bring our own wine?
    answer: Yes, corkage is 5 pounds a bottle.
paths:
  /reservations:
    post:
      operationId: reserve_table
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - time
              - party_size
              - guest_name
              properties:
                date:
                  type: string
                  format: date
                time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  example: '19:30'
                party_size:
                  type: integer
                  minimum: 1
                  maximum: 14
                  x-custom-question: How many of you will there be?
                guest_name:
                  type: string
                  x-custom-question: What name shall we put the table under?
                seating:
                  type: string
                  enum:
                  - inside
                  - terrace
                  description: Leave out for no preference
                special_requests:
                  type: string
                  description: Allergies, occasions, high chairs and so on
      responses:
        '201':
          description: Reserved
