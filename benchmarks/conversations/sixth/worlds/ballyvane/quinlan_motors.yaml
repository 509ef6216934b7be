openapi: 3.0.1
info:
  title: Quinlan Motors
  version: v0
  description: 'Garage: car servicing, repairs and home heating oil.'
tags:
- name: workshop-controller
- name: fuel-controller
paths:
  /workshop/jobs:
    post:
      tags:
      - workshop-controller
      operationId: createJob
      summary: Book a car into the garage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JobRequest'
      responses:
        '200':
          description: OK
  /fuel/orders:
    post:
      tags:
      - fuel-controller
      operationId: createOilOrder
      summary: Order home heating oil
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OilOrder'
      responses:
        '200':
          description: OK
components:
  schemas:
    JobRequest:
      type: object
      required:
      - jobType
      - registration
      - dropOffDate
      - firstName
      - lastName
      properties:
        jobType:
          type: string
          enum:
          - FULL_SERVICE
          - OIL_CHANGE
          - BRAKE_CHECK
          - WHEEL_ALIGNMENT
        registration:
          type: string
          description: Vehicle registration number
        dropOffDate:
          type: string
          format: date
        firstName:
          type: string
        lastName:
          type: string
        courtesyCar:
          type: boolean
          default: false
          description: Customer needs a courtesy car for the day
    OilOrder:
      type: object
      required:
      - litres
      - deliveryAddress
      - deliveryDate
      - phoneNumber
      properties:
        litres:
          type: integer
          format: int32
          minimum: 100
          maximum: 2000
        deliveryAddress:
          type: string
        deliveryDate:
          type: string
          format: date
        phoneNumber:
          type: string
        accessNotes:
          type: string
          description: Notes for the driver (gates, where the tank is)
