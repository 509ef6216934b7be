openapi: 3.0.3
info:
  title: Stride Physiotherapy
  version: '2.3'
  description: Physio sessions for injuries, aches and rehabilitation.
  x-domain: physiotherapists
servers:
- url: http://127.0.0.1:9
paths:
  /sessions:
    post:
      operationId: createSession
      summary: Book a physiotherapy session
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bodyArea
              - date
              - time
              - name
              - firstVisit
              properties:
                bodyArea:
                  type: string
                  description: Part of the body to be treated
                  enum:
                  - back
                  - neck
                  - shoulder
                  - knee
                  - ankle
                date:
                  type: string
                  description: Date of the session
                  format: date
                time:
                  type: string
                  description: Time of the session
                  format: time
                name:
                  type: string
                  description: Patient name
                firstVisit:
                  type: boolean
                  description: Whether this is your first visit to the clinic
                notes:
                  type: string
                  description: Allergies, preferences or anything else the physio should know
      responses:
        '201':
          description: Session booked
        '400':
          description: The request was not valid
