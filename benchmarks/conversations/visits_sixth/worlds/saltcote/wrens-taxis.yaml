openapi: 3.0.3
info:
  title: Wren's Taxis
  version: 1.0.0
  description: Daytime taxi service with ramp-equipped cars.
  contact:
    email: hello@wrenstaxis.invalid
  x-domain: taxis
  x-hours: Mo-Sa 07:00-19:00
  x-timezone: Europe/London
  x-facts:
    phone: 01632 960733
    payment: Cash only
  x-faq:
  - question: Can you take a wheelchair?
    answer: Yes, both our cars have ramps.
  - question: Can I pay by card?
    answer: No, we are cash only.
servers:
- url: https://api.wrenstaxis.invalid
tags:
- name: taxi, cab
- name: wheelchair accessible
- name: child seats
paths:
  /book:
    post:
      operationId: requestTaxi
      summary: Book a taxi
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - from_address
              - to_address
              - date
              - time
              - name
              - phone
              properties:
                from_address:
                  type: string
                  description: Pick-up address
                to_address:
                  type: string
                  description: Destination
                date:
                  type: string
                  description: Date of travel
                  format: date
                time:
                  type: string
                  description: Pick-up time
                  format: time
                name:
                  type: string
                  description: Passenger name
                phone:
                  type: string
                  description: Phone number
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  job_number:
                    type: string
                    description: Job number
                  status:
                    type: string
                    description: Current state
                  message:
                    type: string
                    description: Note from the office
                  from_address:
                    type: string
                    description: Pick-up address
                  to_address:
                    type: string
                    description: Destination
                  date:
                    type: string
                    description: Date of travel
                    format: date
                  time:
                    type: string
                    description: Pick-up time
                    format: time
                  name:
                    type: string
                    description: Passenger name
                  phone:
                    type: string
                    description: Phone number
        '409':
          description: Not available
