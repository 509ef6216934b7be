openapi: 3.0.3
info:
  title: Tide Cycles
  version: 1.0.0
  description: Bike hire by the day from three pick-up points around the estuary.
  contact:
    email: hello@tidecycles.example
  x-hours: Mo-Su 08:30-17:30
  x-timezone: Europe/London
  x-facts:
    deposit: £40, refunded on return
  x-faq:
  - question: Are helmets included?
    answer: Yes, a helmet and a lock come with every bike.
servers:
- url: https://api.tidecycles.example
tags:
- name: bike hire
- name: electric bikes
paths:
  /bikes:
    get:
      operationId: listAvailableBikes
      summary: List bikes available on a day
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
          description: Bikes
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required:
                  - bikeId
                  - name
                  - pickupPoint
                  - description
                  - price
                  properties:
                    bikeId:
                      type: string
                    name:
                      type: string
                    pickupPoint:
                      type: string
                    description:
                      type: string
                    price:
                      type: number
                      description: GBP per day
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
              - riderName
              - mobile
              properties:
                bikeId:
                  type: string
                  description: The bike to hire, from the availability list
                date:
                  type: string
                  description: Day of hire
                  format: date
                riderName:
                  type: string
                  description: Name of the rider
                mobile:
                  type: string
                  description: Mobile number
      responses:
        '201':
          description: Hired
          content:
            application/json:
              schema:
                type: object
                properties:
                  hireRef:
                    type: string
                  bikeId:
                    type: string
                    description: The bike to hire, from the availability list
                  date:
                    type: string
                    description: Day of hire
                    format: date
                  riderName:
                    type: string
                    description: Name of the rider
                  mobile:
                    type: string
                    description: Mobile number
        '409':
          description: Already out
  /hires/{hireRef}:
    get:
      operationId: getHire
      summary: Look up a hire
      parameters:
      - name: hireRef
        in: path
        required: true
        description: Hire reference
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
                  hireRef:
                    type: string
                  bikeId:
                    type: string
                    description: The bike to hire, from the availability list
                  date:
                    type: string
                    description: Day of hire
                    format: date
                  riderName:
                    type: string
                    description: Name of the rider
                  mobile:
                    type: string
                    description: Mobile number
    patch:
      operationId: moveHire
      summary: Move a hire to another day
      parameters:
      - name: hireRef
        in: path
        required: true
        description: Hire reference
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
              properties:
                date:
                  type: string
                  description: Day of hire
                  format: date
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  hireRef:
                    type: string
                  bikeId:
                    type: string
                    description: The bike to hire, from the availability list
                  date:
                    type: string
                    description: Day of hire
                    format: date
                  riderName:
                    type: string
                    description: Name of the rider
                  mobile:
                    type: string
                    description: Mobile number
    delete:
      operationId: cancelHire
      summary: Cancel a hire
      parameters:
      - name: hireRef
        in: path
        required: true
        description: Hire reference
        schema:
          type: string
      responses:
        '200':
          description: Cancelled
