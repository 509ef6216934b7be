openapi: 3.0.0
info:
  title: Teme Valley Tyres & MOT
  description: garage. tyres supplied and fitted, class 4 MOTs
  version: '2'
  contact:
    email: hello@temetyres.example
  x-domain: garages
  x-hours: Mo-Fr 08:00-17:30; Sa 08:00-13:00
  x-timezone: Europe/London
  x-facts:
    MOT price: £49.50
    where: Unit 6, Station Yard, Ludbury
    tel: 01632 960406
    waiting room: yes, with free tea and wifi
  x-faq:
  - question: Is a retest free?
    answer: Free within 10 working days.
  - question: Do you MOT motorbikes?
    answer: No, cars and small vans only.
servers:
- url: https://api.temetyres.example
tags:
- name: garage
- name: tyres
- name: MOT
paths:
  /tyres.php:
    get:
      summary: search tyres in stock by size
      parameters:
      - name: size
        in: query
        required: true
        description: tyre size
        schema:
          type: string
          example: 195/65 R15
      responses:
        '200':
          description: stock list
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  tyres:
                    type: array
                    items:
                      type: object
                      properties:
                        sku:
                          type: string
                        name:
                          type: string
                        note:
                          type: string
                        price:
                          type: number
                          description: GBP each, fitted
  /fitting.php:
    post:
      summary: book tyre fitting
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - sku
              - qty
              - reg
              - date
              - time
              - name
              properties:
                sku:
                  type: string
                  description: sku from tyres.php
                qty:
                  type: integer
                  description: number of tyres
                  minimum: 1
                  maximum: 4
                reg:
                  type: string
                  description: vehicle registration
                date:
                  type: string
                  format: date
                time:
                  type: string
                  description: drop off time HH:MM
                  pattern: ^\d{2}:\d{2}$
                name:
                  type: string
                  description: customer name
      responses:
        '200':
          description: always 200, check success
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  job_no:
                    type: string
                  msg:
                    type: string
  /mot.php:
    post:
      summary: book an MOT
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - reg
              - date
              - time
              - name
              properties:
                reg:
                  type: string
                  description: vehicle registration
                date:
                  type: string
                  format: date
                time:
                  type: string
                  description: drop off time HH:MM
                  pattern: ^\d{2}:\d{2}$
                name:
                  type: string
                  description: customer name
      responses:
        '200':
          description: always 200, check success
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  job_no:
                    type: string
                  msg:
                    type: string
  /job.php:
    get:
      summary: check status of a job
      parameters:
      - name: job_no
        in: query
        required: true
        description: job number
        schema:
          type: string
      responses:
        '200':
          description: job
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  job_no:
                    type: string
                  type:
                    type: string
                  status:
                    type: string
                  msg:
                    type: string
  /cancel.php:
    post:
      summary: cancel a job (MOT or fitting)
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - job_no
              properties:
                job_no:
                  type: string
                  description: job number
      responses:
        '200':
          description: always 200, check success
          content:
            application/json:
              schema:
                type: object
                properties:
                  success:
                    type: boolean
                  job_no:
                    type: string
                  msg:
                    type: string
