openapi: 3.0.3
info:
  title: Puffin Boat Trips
  version: '1.0'
  description: Daily sailings from the north quay.
  x-domain: boat trips
servers:
- url: http://127.0.0.1:9
paths:
  /sailings:
    post:
      operationId: bookSailing
      summary: Book seats on a boat trip
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - trip
              - sailing_date
              - adults
              - children
              - party_name
              properties:
                trip:
                  type: string
                  enum:
                  - seal watching
                  - mackerel fishing
                  - sunset cruise
                  description: Which trip
                sailing_date:
                  type: string
                  format: date
                  description: Day of the trip
                adults:
                  type: integer
                  minimum: 1
                  maximum: 12
                  description: Adults
                children:
                  type: integer
                  minimum: 0
                  maximum: 12
                  description: Children under 16
                party_name:
                  type: string
                  description: Name for the booking
                  x-custom-question: What name shall I give the skipper?
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
