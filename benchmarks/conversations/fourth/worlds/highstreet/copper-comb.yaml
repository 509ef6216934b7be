openapi: 3.0.3
info:
  title: The Copper Comb
  version: '1.0'
  description: Family hairdresser on Market Row.
  x-domain: hairdressers
  contact:
    email: office@copper-comb.example
servers:
- url: https://api.copper-comb.example
tags:
- name: wheelchair accessible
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
              - treatment
              - date
              - time
              - first_name
              - last_name
              - phone
              properties:
                treatment:
                  type: string
                  enum:
                  - dry_cut
                  - cut_and_blow_dry
                  - highlights
                  - perm
                  description: What is being done
                  x-custom-question: What are you having done?
                date:
                  type: string
                  format: date
                  description: Day of the appointment
                time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  description: Start time, 24 hour
                first_name:
                  type: string
                last_name:
                  type: string
                phone:
                  type: string
                  description: Contact number
                notes:
                  type: string
                  description: Anything the stylist should know
      responses:
        '200':
          description: OK
  /appointments/cancel:
    post:
      operationId: cancelHairAppointment
      summary: Cancel an existing hair appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - booking_ref
              properties:
                booking_ref:
                  type: string
                  pattern: ^CC-\d{4}$
                  example: CC-1000
                  description: Reference from the confirmation text
      responses:
        '200':
          description: OK
