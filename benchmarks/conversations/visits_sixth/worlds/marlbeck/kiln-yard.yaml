openapi: 3.1.0
info:
  title: Kiln Yard Pottery
  version: 1.0.0
  description: Pottery workshops and classes for all levels.
  contact:
    email: hello@kilnyard.invalid
  x-domain: classes
  x-hours: We-Fr 10:00-21:00; Sa-Su 10:00-17:00
  x-timezone: Europe/London
  x-facts:
    address: Old Tannery, Mill Race, Marlbeck
    minimum age: 12 years
  x-faq:
  - question: When can I collect what I made?
    answer: Pots are fired and ready to collect after 3 weeks.
  - question: Are materials included?
    answer: Yes, clay, glaze and aprons are included.
servers:
- url: https://api.kilnyard.invalid
tags:
- name: pottery, ceramics
- name: beginners welcome
paths:
  /workshops:
    get:
      operationId: listWorkshops
      summary: List upcoming pottery workshops
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required:
                - workshops
                properties:
                  workshops:
                    type: array
                    items:
                      type: object
                      required:
                      - id
                      - title
                      - description
                      - date
                      - price
                      properties:
                        id:
                          type: string
                          description: Workshop id
                        title:
                          type: string
                          description: Title
                        description:
                          type: string
                          description: What you do
                        date:
                          type: string
                          description: Date
                          format: date
                        price:
                          type: number
                          description: Pounds per person
  /enrolments:
    post:
      operationId: bookWorkshop
      summary: Book a pottery workshop
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - workshop_id
              - places
              - name
              - email
              properties:
                workshop_id:
                  type: string
                  description: id of a workshop from GET /workshops
                places:
                  type: integer
                  description: How many places
                  minimum: 1
                  maximum: 6
                name:
                  type: string
                  description: Your name
                email:
                  type: string
                  description: Your email
                  format: email
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  enrolment_no:
                    type: string
                    description: Enrolment number
                  status:
                    type: string
                    description: Current state
                  workshop_id:
                    type: string
                    description: id of a workshop from GET /workshops
                  places:
                    type: integer
                    description: How many places
                    minimum: 1
                    maximum: 6
                  name:
                    type: string
                    description: Your name
                  email:
                    type: string
                    description: Your email
                    format: email
        '409':
          description: Not available
  /enrolments/{enrolment_no}:
    delete:
      operationId: cancelEnrolment
      summary: Cancel a workshop booking
      parameters:
      - name: enrolment_no
        in: path
        required: true
        description: Enrolment number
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
                  enrolment_no:
                    type: string
                    description: Enrolment number
                  status:
                    type: string
                    description: Current state
                  workshop_id:
                    type: string
                    description: id of a workshop from GET /workshops
                  places:
                    type: integer
                    description: How many places
                    minimum: 1
                    maximum: 6
                  name:
                    type: string
                    description: Your name
                  email:
                    type: string
                    description: Your email
                    format: email
