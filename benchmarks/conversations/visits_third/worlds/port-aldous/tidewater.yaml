openapi: 3.0.3
info:
  title: Tidewater Appliance Repair
  description: In-home repair of washers, dryers, fridges, stoves and dishwashers.
  version: 1.0.0
  contact:
    email: hello@tidewaterrepair.example
  x-domain: home repair
  x-hours: Mo-Fr 08:00-17:00
  x-timezone: America/Halifax
  x-facts:
    Call-out fee: $95, credited toward the repair
    Service area: Within 40 km of Port Aldous
    Warranty: 90 days on parts and labour
    Dispatch: 902-555-0141
  x-faq:
  - question: Do you fix microwaves?
    answer: No, we do not service small appliances.
servers:
- url: https://api.tidewaterrepair.example
tags:
- name: appliance repair
- name: house calls
paths:
  /service-requests:
    post:
      operationId: submitServiceRequest
      summary: Request a repair visit
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - appliance
              - preferredDate
              - window
              - contactName
              - phone
              - street
              properties:
                appliance:
                  type: string
                  enum:
                  - washer
                  - dryer
                  - fridge
                  - stove
                  - dishwasher
                preferredDate:
                  type: string
                  description: Day you would like the technician
                  format: date
                window:
                  type: string
                  description: Part of the day
                  enum:
                  - morning
                  - afternoon
                contactName:
                  type: string
                phone:
                  type: string
                street:
                  type: string
                  description: House number and street
                problem:
                  type: string
                  description: What is wrong
      responses:
        '202':
          description: Received. Not an appointment until dispatch confirms it.
          content:
            application/json:
              schema:
                type: object
                properties:
                  ticket:
                    type: string
                  status:
                    type: string
                  message:
                    type: string
  /service-requests/{ticket}:
    get:
      operationId: getServiceRequest
      summary: Check the status of a repair request
      parameters:
      - name: ticket
        in: path
        required: true
        description: Ticket number
        schema:
          type: string
      responses:
        '200':
          description: OK
    delete:
      operationId: withdrawServiceRequest
      summary: Cancel a repair request
      parameters:
      - name: ticket
        in: path
        required: true
        description: Ticket number
        schema:
          type: string
      responses:
        '200':
          description: OK
