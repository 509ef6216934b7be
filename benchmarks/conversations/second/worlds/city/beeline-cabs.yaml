openapi: 3.0.3
info:
  title: Beeline Cabs
  version: '1.0'
  description: Minicabs across the city, day and night.
  x-domain: taxis
servers:
- url: http://127.0.0.1:9
tags:
- name: pets welcome
paths:
  /rides:
    post:
      operationId: bookRide
      summary: Book a taxi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pickup
              - destination
              - pickup_time
              - passengers
              - vehicle
              properties:
                pickup:
                  type: string
                  description: Pick-up place
                  x-custom-question: Where shall we pick you up?
                destination:
                  type: string
                  description: Where you are going
                pickup_time:
                  type: string
                  format: date-time
                  description: Pick-up date and time
                passengers:
                  type: integer
                  minimum: 1
                  maximum: 4
                  description: Number of passengers
                vehicle:
                  type: string
                  description: Type of vehicle
                  x-value: saloon
                driver_notes:
                  type: string
                  description: Notes for the driver
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
  /lost-property:
    post:
      operationId: reportLost
      summary: Report something left in a cab
      description: Lost property.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - item
              - journey_date
              - phone
              properties:
                item:
                  type: string
                  description: What you lost
                journey_date:
                  type: string
                  format: date
                  description: Day you travelled
                phone:
                  type: string
                  description: Number to ring if we find it
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
