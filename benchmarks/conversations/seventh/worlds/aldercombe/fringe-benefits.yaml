openapi: 3.0.3
info:
  title: Fringe Benefits
  version: 1.0.0
  description: Hair salon on the High Street for cuts and colour.
  x-domain: hairdressers
  x-hours: Tu-Sa 09:00-18:00
  x-timezone: Europe/London
servers:
- url: https://fringe-benefits.aldercombe.invalid
paths:
  /appointments:
    post:
      operationId: bookHairAppointment
      summary: Book a hair appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - service
              - date
              - time
              - client_name
              - mobile
              properties:
                service:
                  type: string
                  description: What you are having done
                  enum:
                  - haircut
                  - blow dry
                  - highlights
                  - balayage
                date:
                  type: string
                  description: Appointment date
                  format: date
                time:
                  type: string
                  description: Appointment time
                  format: time
                client_name:
                  type: string
                  description: Client's name
                mobile:
                  type: string
                  description: Mobile number for the reminder
                stylist:
                  type: string
                  description: Preferred stylist
                  enum:
                  - Jo
                  - Marek
                  - Tanya
      responses:
        '201':
          description: Created
