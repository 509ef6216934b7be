openapi: 3.0.3
info:
  title: Studio Klei
  description: Pottery and ceramics workshops for beginners and advanced. All lessons are in English.
  version: 1.0.0
  contact:
    email: hello@studioklei.example
  x-domain: classes
  x-hours: We-Fr 13:00-22:00; Sa,Su 10:00-18:00
  x-timezone: Europe/Amsterdam
  x-facts:
    Address: Ovenstraat 9, Veldhaven
    Firing: Your work is ready for pick-up after three weeks
    Clothing: We have aprons; clay washes out
  x-faq:
  - question: Is the clay included in the price?
    answer: Yes, clay, glaze and firing are included.
servers:
- url: https://api.studioklei.example
tags:
- name: pottery
- name: workshops
- name: birthday parties
paths:
  /workshops/:
    get:
      operationId: workshops_list
      summary: Show the pottery workshops on a date
      parameters:
      - name: date
        in: query
        required: true
        schema:
          type: string
          format: date
      responses:
        '200':
          description: ''
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        workshop_id:
                          type: integer
                        title:
                          type: string
                        date:
                          type: string
                          format: date
                        start:
                          type: string
                        info:
                          type: string
                        price:
                          type: string
                          description: Euro per person
                          format: decimal
  /workshops/{workshop_id}/signups/:
    post:
      operationId: workshops_signups_create
      summary: Sign up for a workshop
      parameters:
      - name: workshop_id
        in: path
        required: true
        description: A unique integer value identifying this workshop.
        schema:
          type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - seats
              - name
              - email
              properties:
                seats:
                  type: integer
                  description: Amount of persons
                  minimum: 1
                  maximum: 8
                name:
                  type: string
                  maxLength: 80
                email:
                  type: string
                  format: email
      responses:
        '201':
          description: ''
          content:
            application/json:
              schema:
                type: object
                properties:
                  signup_id:
                    type: string
                  status:
                    type: string
  /signups/{signup_id}/:
    get:
      operationId: signups_retrieve
      summary: Show a sign-up
      parameters:
      - name: signup_id
        in: path
        required: true
        description: Number of the sign-up
        schema:
          type: string
      responses:
        '200':
          description: ''
    delete:
      operationId: signups_destroy
      summary: Cancel a sign-up
      parameters:
      - name: signup_id
        in: path
        required: true
        description: Number of the sign-up
        schema:
          type: string
      responses:
        '200':
          description: ''
