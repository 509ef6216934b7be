openapi: 3.0.3
info:
  title: Heron Lodge
  version: '3.1'
  description: Lakeside guesthouse. No pets.
  x-domain: hotels
paths:
  /stays:
    post:
      operationId: BookRoom
      summary: Book a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - check_in
              - check_out
              - room_type
              - first_name
              - last_name
              properties:
                check_in:
                  type: string
                  format: date
                  x-custom-question: What day do you arrive?
                check_out:
                  type: string
                  format: date
                  x-custom-question: And what day do you leave?
                room_type:
                  type: string
                  enum:
                  - single
                  - double
                  - twin
                guests:
                  type: integer
                  minimum: 1
                  maximum: 2
                first_name:
                  type: string
                last_name:
                  type: string
                notes:
                  type: string
                  description: Requests for reception
      responses:
        '201':
          description: Room booked
