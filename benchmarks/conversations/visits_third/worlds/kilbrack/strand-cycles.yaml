openapi: 3.0.3
info:
  title: Strand Cycles
  description: Bike hire for the Kilbrack Greenway.
  version: 1.0.0
  contact:
    email: hello@strandcycles.example
  x-domain: bike hire
  x-hours: Mo-Sa 09:00-18:00
  x-timezone: Europe/Dublin
  x-facts:
    Shop: Strand Road, Kilbrack
    Deposit: €60 per bike, held on a card
    Included: Helmet, lock and pump
  x-faq:
  - question: What if I get a puncture?
    answer: Ring the shop and we come out to you anywhere on the Greenway.
servers:
- url: https://api.strandcycles.example
tags:
- name: bikes
- name: e-bikes
- name: child seats
paths:
  /bikes:
    get:
      operationId: searchBikes
      summary: See which bikes are available to hire
      parameters:
      - name: date
        in: query
        required: true
        description: Pick-up day
        schema:
          type: string
          format: date
      responses:
        '200':
          description: ok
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
                        bikeId:
                          type: string
                        model:
                          type: string
                        about:
                          type: string
                        pricePerDay:
                          type: number
                        currency:
                          type: string
  /hires:
    post:
      operationId: hireBike
      summary: Hire a bike
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - bikeId
              - date
              - days
              - renter
              properties:
                bikeId:
                  type: string
                  description: id from the bike search
                date:
                  type: string
                  description: Pick-up day
                  format: date
                days:
                  type: integer
                  description: How many days
                  minimum: 1
                  maximum: 14
                renter:
                  type: object
                  required:
                  - name
                  - email
                  properties:
                    name:
                      type: string
                      description: Renter's name
                    email:
                      type: string
                      description: Renter's email
                      format: email
      responses:
        '201':
          description: created
          content:
            application/json:
              schema:
                type: object
                properties:
                  hireId:
                    type: string
                  status:
                    type: string
                  bikeId:
                    type: string
                    description: id from the bike search
                  date:
                    type: string
                    description: Pick-up day
                    format: date
                  days:
                    type: integer
                    description: How many days
                    minimum: 1
                    maximum: 14
                  renter:
                    type: object
                    required:
                    - name
                    - email
                    properties:
                      name:
                        type: string
                        description: Renter's name
                      email:
                        type: string
                        description: Renter's email
                        format: email
  /hires/{hireId}:
    get:
      operationId: getHire
      summary: Get a hire
      parameters:
      - name: hireId
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: ok
    patch:
      operationId: editHire
      summary: Change the day or length of a hire
      parameters:
      - name: hireId
        in: path
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                date:
                  type: string
                  description: Pick-up day
                  format: date
                days:
                  type: integer
                  description: How many days
                  minimum: 1
                  maximum: 14
      responses:
        '200':
          description: ok
    delete:
      operationId: cancelHire
      summary: Cancel a hire
      parameters:
      - name: hireId
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: ok
