openapi: 3.0.3
info:
  title: Juniper Hair
  version: 1.0.0
  description: Hair salon for cuts, colour and blow dries.
  contact:
    email: hello@juniperhair.invalid
  x-domain: hairdressers
  x-hours: Tu-We 09:00-18:00; Th 09:00-20:30; Fr-Sa 09:00-17:00
  x-timezone: Europe/London
  x-facts:
    address: 88 Foundry Road, Eastwold
    phone: 01632 960905
  x-faq:
  - question: Do I need a patch test for colour?
    answer: Yes, at least 48 hours before your first colour.
  - question: Is there a student discount?
    answer: Yes, students get 15% off.
  - question: How much is a haircut?
    answer: Haircuts start at £38.
servers:
- url: https://api.juniperhair.invalid
tags:
- name: hairdresser, hair salon
- name: student discount
paths:
  /v2/appointments:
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
              - client
              properties:
                treatment:
                  type: string
                  description: What you are having done
                  enum:
                  - haircut
                  - blow_dry
                  - colour
                  - highlights
                date:
                  type: string
                  description: Appointment date
                  format: date
                time:
                  type: string
                  description: Appointment time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                client:
                  type: object
                  required:
                  - name
                  - phone
                  properties:
                    name:
                      type: string
                      description: Your name
                    phone:
                      type: string
                      description: Your phone number
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                    description: Appointment code
                  status:
                    type: string
                    description: Current state
                  treatment:
                    type: string
                    description: What you are having done
                    enum:
                    - haircut
                    - blow_dry
                    - colour
                    - highlights
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  client:
                    type: object
                    required:
                    - name
                    - phone
                    properties:
                      name:
                        type: string
                        description: Your name
                      phone:
                        type: string
                        description: Your phone number
                  stylist:
                    type: string
                    description: Stylist
        '409':
          description: Not available
  /v2/appointments/{code}:
    get:
      operationId: getHairAppointment
      summary: Check a hair appointment
      parameters:
      - name: code
        in: path
        required: true
        description: Appointment code
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                    description: Appointment code
                  status:
                    type: string
                    description: Current state
                  treatment:
                    type: string
                    description: What you are having done
                    enum:
                    - haircut
                    - blow_dry
                    - colour
                    - highlights
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  client:
                    type: object
                    required:
                    - name
                    - phone
                    properties:
                      name:
                        type: string
                        description: Your name
                      phone:
                        type: string
                        description: Your phone number
                  stylist:
                    type: string
                    description: Stylist
    delete:
      operationId: cancelHairAppointment
      summary: Cancel a hair appointment
      parameters:
      - name: code
        in: path
        required: true
        description: Appointment code
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                    description: Appointment code
                  status:
                    type: string
                    description: Current state
                  treatment:
                    type: string
                    description: What you are having done
                    enum:
                    - haircut
                    - blow_dry
                    - colour
                    - highlights
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  client:
                    type: object
                    required:
                    - name
                    - phone
                    properties:
                      name:
                        type: string
                        description: Your name
                      phone:
                        type: string
                        description: Your phone number
                  stylist:
                    type: string
                    description: Stylist
  /v2/appointments/{code}/move:
    post:
      operationId: moveHairAppointment
      summary: Move a hair appointment
      parameters:
      - name: code
        in: path
        required: true
        description: Appointment code
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - time
              properties:
                date:
                  type: string
                  description: New date
                  format: date
                time:
                  type: string
                  description: New time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                    description: Appointment code
                  status:
                    type: string
                    description: Current state
                  treatment:
                    type: string
                    description: What you are having done
                    enum:
                    - haircut
                    - blow_dry
                    - colour
                    - highlights
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  client:
                    type: object
                    required:
                    - name
                    - phone
                    properties:
                      name:
                        type: string
                        description: Your name
                      phone:
                        type: string
                        description: Your phone number
                  stylist:
                    type: string
                    description: Stylist
        '409':
          description: Not available
