openapi: 3.0.3
info:
  title: Fork & Flame Cookery School
  version: 1.0.0
  description: Hands-on evening and Saturday cooking classes for beginners.
  contact:
    email: hello@forkandflame.example
  x-hours: Tu-Fr 16:00-22:00; Sa 10:00-18:00
  x-timezone: Europe/London
  x-facts:
    address: Arch 5, Viaduct Lane
  x-faq:
  - question: Do I need to bring anything?
    answer: No. Aprons, knives and ingredients are provided.
servers:
- url: https://api.forkandflame.example
tags:
- name: cooking classes
paths:
  /classes:
    get:
      operationId: listClasses
      summary: List upcoming cooking classes
      responses:
        '200':
          description: Classes
          content:
            application/json:
              schema:
                type: object
                required:
                - data
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required:
                      - id
                      - title
                      - date
                      - time
                      - summary
                      - price
                      properties:
                        id:
                          type: string
                        title:
                          type: string
                        date:
                          type: string
                          format: date
                        time:
                          type: string
                        summary:
                          type: string
                        price:
                          type: number
                          description: Pounds per person
  /enrolments:
    post:
      operationId: enrol
      summary: Book places on a cooking class
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - class_id
              - places
              - name
              properties:
                class_id:
                  type: string
                  description: id of the class, see GET /classes
                places:
                  type: integer
                  description: How many places
                  minimum: 1
                  maximum: 6
                name:
                  type: string
                  description: Name for the register
      responses:
        '201':
          description: Enrolled
          content:
            application/json:
              schema:
                type: object
                properties:
                  enrolment_id:
                    type: string
                  class_id:
                    type: string
                    description: id of the class, see GET /classes
                  places:
                    type: integer
                    description: How many places
                    minimum: 1
                    maximum: 6
                  name:
                    type: string
                    description: Name for the register
        '202':
          description: On the waiting list
          content:
            application/json:
              schema:
                type: object
                properties:
                  enrolment_id:
                    type: string
                  class_id:
                    type: string
                    description: id of the class, see GET /classes
                  places:
                    type: integer
                    description: How many places
                    minimum: 1
                    maximum: 6
                  name:
                    type: string
                    description: Name for the register
        '409':
          description: Full
  /enrolments/{enrolment_id}:
    get:
      operationId: getEnrolment
      summary: Look up a class booking
      parameters:
      - name: enrolment_id
        in: path
        required: true
        description: Enrolment reference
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
                  enrolment_id:
                    type: string
                  class_id:
                    type: string
                    description: id of the class, see GET /classes
                  places:
                    type: integer
                    description: How many places
                    minimum: 1
                    maximum: 6
                  name:
                    type: string
                    description: Name for the register
    patch:
      operationId: updateEnrolment
      summary: Change the number of places
      parameters:
      - name: enrolment_id
        in: path
        required: true
        description: Enrolment reference
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - places
              properties:
                places:
                  type: integer
                  description: How many places
                  minimum: 1
                  maximum: 6
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  enrolment_id:
                    type: string
                  class_id:
                    type: string
                    description: id of the class, see GET /classes
                  places:
                    type: integer
                    description: How many places
                    minimum: 1
                    maximum: 6
                  name:
                    type: string
                    description: Name for the register
    delete:
      operationId: cancelEnrolment
      summary: Cancel a class booking
      parameters:
      - name: enrolment_id
        in: path
        required: true
        description: Enrolment reference
        schema:
          type: string
      responses:
        '200':
          description: OK
