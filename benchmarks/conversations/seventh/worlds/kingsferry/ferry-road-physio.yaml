openapi: 3.0.3
info:
  title: Ferry Road Physio
  version: 1.0.0
  description: Physiotherapy clinic for back pain, joint pain and sports injuries.
  x-domain: physiotherapy
  x-hours: Mo-Fr 08:00-19:00; Sa 09:00-13:00
  x-timezone: Europe/London
servers:
- url: https://ferry-road-physio.kingsferry.invalid
paths:
  /appointments:
    post:
      operationId: bookPhysioAppointment
      summary: Book a physiotherapy appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - time
              - firstName
              - lastName
              - phone
              properties:
                date:
                  type: string
                  format: date
                time:
                  type: string
                  format: time
                firstName:
                  type: string
                lastName:
                  type: string
                phone:
                  type: string
                  description: Phone number
                notes:
                  type: string
                  description: What the trouble is, and any access needs
      responses:
        '201':
          description: Created
