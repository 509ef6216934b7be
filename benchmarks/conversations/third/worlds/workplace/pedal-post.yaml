openapi: 3.0.3
info:
  title: Pedal Post
  version: 0.7.0
  description: Bicycle couriers carrying envelopes, boxes and crates across the city.
  x-domain: couriers
servers:
- url: http://127.0.0.1:9
paths:
  /v1/runs:
    post:
      operationId: new_run
      summary: Book a bike courier
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - from_address
              - to_address
              - item_size
              - ready_at
              - contact_phone
              properties:
                from_address:
                  type: string
                  description: Street address to pick up from
                to_address:
                  type: string
                  description: Street address to deliver to
                item_size:
                  type: string
                  description: What is being carried
                  enum:
                  - envelope
                  - box
                  - crate
                ready_at:
                  type: string
                  description: When the item is ready for pickup
                  format: date-time
                contact_phone:
                  type: string
                  description: Phone number of the sender
                rider_notes:
                  type: string
                  description: Instructions for the rider
      responses:
        '201':
          description: Run booked
        '400':
          description: The request was not valid
