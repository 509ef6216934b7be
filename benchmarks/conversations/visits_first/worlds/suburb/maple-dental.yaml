openapi: 3.0.3
info:
  title: Maple Street Dental
  version: 1.4.2
  description: Online scheduling for a family dentist in Alder Falls.
  contact:
    email: hello@mapledental.example
  x-domain: dentists
  x-hours: Mo-Th 08:00-17:00; Fr 08:00-13:00
  x-facts:
    address: 410 Maple Street, Alder Falls
    languages: English and Spanish
  x-faq:
  - question: Do you take Delta Dental insurance?
    answer: Yes, we are in network with Delta Dental.
  - question: Do you see children?
    answer: Yes, from age three.
  - question: Is there a fee for missed appointments?
    answer: No-shows are charged $45.
servers:
- url: https://api.mapledental.example
tags:
- name: Scheduling
- name: dentist
paths:
  /v1/appointments:
    post:
      operationId: schedule_appointment
      summary: Schedule a dentist appointment
      tags:
      - Scheduling
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - visit_type
              - date
              - time
              - patient_name
              - phone
              properties:
                visit_type:
                  type: string
                  description: Reason for the visit
                  enum:
                  - checkup
                  - cleaning
                  - whitening
                  - filling
                date:
                  type: string
                  description: Appointment date
                  format: date
                time:
                  type: string
                  description: Appointment time (HH:MM)
                  format: time
                patient_name:
                  type: string
                  description: Patient's full name
                phone:
                  type: string
                  description: Callback number
      responses:
        '201':
          description: Scheduled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
        '409':
          description: Slot unavailable
        '422':
          description: Field errors
  /v1/appointments/{confirmation_number}:
    get:
      operationId: read_appointment
      summary: Get appointment details
      tags:
      - Scheduling
      parameters:
      - name: confirmation_number
        in: path
        required: true
        description: Confirmation number
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
  /v1/appointments/{confirmation_number}/reschedule:
    post:
      operationId: reschedule_appointment
      summary: Reschedule an appointment
      tags:
      - Scheduling
      parameters:
      - name: confirmation_number
        in: path
        required: true
        description: Confirmation number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - new_date
              - new_time
              properties:
                new_date:
                  type: string
                  description: New date
                  format: date
                new_time:
                  type: string
                  description: New time (HH:MM)
                  format: time
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Appointment'
  /v1/appointments/{confirmation_number}/cancel:
    post:
      operationId: cancel_appointment
      summary: Cancel an appointment
      tags:
      - Scheduling
      parameters:
      - name: confirmation_number
        in: path
        required: true
        description: Confirmation number
        schema:
          type: string
      responses:
        '200':
          description: Outcome
          content:
            application/json:
              schema:
                type: object
                required:
                - success
                - message
                properties:
                  success:
                    type: boolean
                  message:
                    type: string
components:
  schemas:
    Appointment:
      type: object
      properties:
        confirmation_number:
          type: string
        visit_type:
          type: string
          description: Reason for the visit
          enum:
          - checkup
          - cleaning
          - whitening
          - filling
        date:
          type: string
          description: Appointment date
          format: date
        time:
          type: string
          description: Appointment time (HH:MM)
          format: time
        patient_name:
          type: string
          description: Patient's full name
        phone:
          type: string
          description: Callback number
