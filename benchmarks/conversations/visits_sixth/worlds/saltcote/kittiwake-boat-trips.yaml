openapi: 3.0.3
info:
  title: Kittiwake Boat Trips
  version: 1.0.0
  description: Wildlife and sightseeing boat trips from Saltcote quay.
  contact:
    email: hello@kittiwakeboattrips.invalid
  x-domain: boat trips
  x-hours: Tu-Su 09:00-18:00
  x-timezone: Europe/London
  x-facts:
    address: Berth 6, Herring Quay, Saltcote
    phone: 01632 960551
  x-faq:
  - question: What happens in bad weather?
    answer: If we cancel for weather you get a full refund.
  - question: Is there a toilet on board?
    answer: No, please use the ones on the quay.
  - question: Are life jackets provided?
    answer: Yes, in all sizes.
servers:
- url: https://api.kittiwakeboattrips.invalid
tags:
- name: boat trip
- name: wildlife
- name: family friendly
paths:
  /sailings/{date}:
    get:
      operationId: listSailings
      summary: List the boat trips on a day
      parameters:
      - name: date
        in: path
        required: true
        description: Day of the trip
        schema:
          type: string
          format: date
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required:
                  - sailingId
                  - name
                  - departs
                  - description
                  - fare
                  properties:
                    sailingId:
                      type: string
                      description: Sailing id
                    name:
                      type: string
                      description: Trip
                    departs:
                      type: string
                      description: Departure time
                      pattern: ^([01]\d|2[0-3]):[0-5]\d$
                    description:
                      type: string
                      description: Description
                    fare:
                      type: number
                      description: Pounds each
  /tickets:
    post:
      operationId: bookBoatTrip
      summary: Book a boat trip
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - sailingId
              - date
              - passengers
              - name
              - mobile
              properties:
                sailingId:
                  type: string
                  description: sailingId of a sailing from GET /sailings/{date}
                date:
                  type: string
                  description: Day of the trip
                  format: date
                passengers:
                  type: integer
                  description: Number of passengers
                  minimum: 1
                  maximum: 12
                name:
                  type: string
                  description: Lead passenger name
                mobile:
                  type: string
                  description: Mobile phone number
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  ticketNumber:
                    type: string
                    description: Ticket number
                  status:
                    type: string
                    description: Current state
                  sailingId:
                    type: string
                    description: sailingId of a sailing from GET /sailings/{date}
                  date:
                    type: string
                    description: Day of the trip
                    format: date
                  passengers:
                    type: integer
                    description: Number of passengers
                    minimum: 1
                    maximum: 12
                  name:
                    type: string
                    description: Lead passenger name
                  mobile:
                    type: string
                    description: Mobile phone number
        '409':
          description: Not available
