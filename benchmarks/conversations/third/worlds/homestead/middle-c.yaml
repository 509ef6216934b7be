openapi: 3.0.3
info:
  title: Middle C Piano Tuning
  version: '1.0'
  description: Piano tuning in your home, school or hall.
  x-domain: piano tuners
servers:
- url: http://127.0.0.1:9
paths:
  /tunings:
    post:
      operationId: scheduleTuning
      summary: Book a piano tuning
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pianoType
              - appointment
              - clientName
              - telephone
              properties:
                pianoType:
                  type: string
                  description: Kind of piano
                  enum:
                  - upright
                  - grand
                appointment:
                  type: string
                  description: Date and time of the visit
                  format: date-time
                clientName:
                  type: string
                  description: Name of the client
                telephone:
                  type: string
                  description: Telephone number
                remarks:
                  type: string
                  description: Optional notes for the tuner
      responses:
        '201':
          description: Tuning scheduled
        '400':
          description: The request was not valid
