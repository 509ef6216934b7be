openapi: 3.0.3
info:
  title: Dobbs Van Hire
  version: 1.0.0
  description: Self-drive vans hired by the day.
  contact:
    email: hello@dobbsvanhire.invalid
  x-domain: van hire
  x-hours: Mo-Sa 07:30-18:00
  x-timezone: Europe/London
  x-facts:
    address: Brickfield Estate, Haddlow
    deposit: £150
    minimum driver age: '23'
  x-faq:
  - question: Is there a mileage limit?
    answer: 200 miles a day are included.
  - question: Is insurance included?
    answer: Yes, insurance for one driver is included.
servers:
- url: https://api.dobbsvanhire.invalid
tags:
- name: van hire, van rental
paths:
  /vans:
    get:
      operationId: searchVans
      summary: Find vans free on a day
      parameters:
      - name: date
        in: query
        required: true
        description: Day of hire
        schema:
          type: string
          format: date
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required:
                - vans
                properties:
                  vans:
                    type: array
                    items:
                      type: object
                      required:
                      - id
                      - name
                      - description
                      - day_rate
                      properties:
                        id:
                          type: string
                          description: Van id
                        name:
                          type: string
                          description: Model
                        description:
                          type: string
                          description: Description
                        day_rate:
                          type: number
                          description: Pounds a day
  /hires:
    post:
      operationId: hireVan
      summary: Hire a van
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - van_id
              - date
              - driver_name
              - phone
              properties:
                van_id:
                  type: string
                  description: id of a van from GET /vans
                date:
                  type: string
                  description: Day of hire
                  format: date
                driver_name:
                  type: string
                  description: Driver's name
                phone:
                  type: string
                  description: Phone number
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  hire_no:
                    type: string
                    description: Hire number
                  status:
                    type: string
                    description: Current state
                  van_id:
                    type: string
                    description: id of a van from GET /vans
                  date:
                    type: string
                    description: Day of hire
                    format: date
                  driver_name:
                    type: string
                    description: Driver's name
                  phone:
                    type: string
                    description: Phone number
        '409':
          description: Not available
  /hires/{hire_no}:
    delete:
      operationId: cancelHire
      summary: Cancel a van hire
      parameters:
      - name: hire_no
        in: path
        required: true
        description: Hire number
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
                  hire_no:
                    type: string
                    description: Hire number
                  status:
                    type: string
                    description: Current state
                  van_id:
                    type: string
                    description: id of a van from GET /vans
                  date:
                    type: string
                    description: Day of hire
                    format: date
                  driver_name:
                    type: string
                    description: Driver's name
                  phone:
                    type: string
                    description: Phone number
