openapi: 3.0.3
info:
  title: Puffin Cruises
  version: 1.0.0
  description: Boat trips from the harbour steps, each sailing once a day.
  x-domain: boat trips
  x-faq:
  - question: Are life jackets provided?
    answer: Yes, in all sizes.
servers:
- url: https://puffin-cruises.saltmere.invalid
paths:
  /tickets:
    post:
      operationId: bookBoatTrip
      summary: Book places on a boat trip
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - trip
              - date
              - adults
              - lead_passenger
              properties:
                trip:
                  type: string
                  description: Which trip
                  enum:
                  - seal watching
                  - sunset cruise
                  - mackerel fishing
                date:
                  type: string
                  description: Day of the sailing
                  format: date
                adults:
                  type: integer
                  description: Number of adults
                  minimum: 1
                  maximum: 12
                children:
                  type: integer
                  description: Number of children
                  minimum: 0
                  maximum: 12
                  default: 0
                lead_passenger:
                  type: string
                  description: Name of the lead passenger
      responses:
        '201':
          description: Created
