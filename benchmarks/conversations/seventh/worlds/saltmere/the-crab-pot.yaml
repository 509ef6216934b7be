openapi: 3.1.0
info:
  title: The Crab Pot
  version: 1.0.0
  description: Seafood restaurant serving the fish and shellfish landed that morning.
  x-domain: restaurants
  x-hours: Tu-Su 12:00-22:00
  x-timezone: Europe/London
servers:
- url: https://the-crab-pot.saltmere.invalid/v2
tags:
- name: dog friendly
paths:
  /table-bookings:
    post:
      operationId: createTableBooking
      summary: Book a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - cuisine
              - customerName
              - partySize
              - bookingDate
              - bookingTime
              properties:
                cuisine:
                  type: string
                  description: Kind of food
                  x-value: seafood
                customerName:
                  type: string
                  description: Name on the booking
                partySize:
                  type: integer
                  description: How many are dining
                  minimum: 1
                  maximum: 10
                bookingDate:
                  type: string
                  format: date
                bookingTime:
                  type: string
                  format: time
                seating:
                  type: string
                  description: Where to sit
                  enum:
                  - inside
                  - terrace
                specialRequests:
                  type: string
                  description: Dietary needs, access needs or special occasions
                  maxLength: 300
      responses:
        '201':
          description: Created
