openapi: 3.0.3
info:
  title: Sharp & Sons Barbers
  version: '0.9'
  description: Traditional barber shop. Haircuts, fades, beards and wet shaves.
  contact:
    email: hello@sharpandsons.example
  x-hours: Mo-Fr 09:00-18:00; Sa 08:00-14:00
  x-timezone: Europe/London
  x-facts:
    address: 9 Market Place, Porthwenna
  x-faq:
  - question: How much is a haircut?
    answer: A haircut is £19.
  - question: How much is a beard trim?
    answer: A beard trim is £11.
  - question: Do you do a student discount?
    answer: Yes, students get 15% off on weekdays.
servers:
- url: https://api.sharpandsons.example
tags:
- name: barber
- name: haircut
paths:
  /api/appointments:
    post:
      operationId: addAppointment
      summary: Book a barber appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Appointment'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Saved'
        '409':
          description: Slot taken
  /api/appointments/{apptId}:
    get:
      operationId: findAppointment
      summary: Show an appointment
      parameters:
      - name: apptId
        in: path
        required: true
        description: Appointment number
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Saved'
    put:
      operationId: replaceAppointment
      summary: Update an appointment
      description: Replaces the whole appointment, so every field must be sent.
      parameters:
      - name: apptId
        in: path
        required: true
        description: Appointment number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Appointment'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Saved'
    delete:
      operationId: deleteAppointment
      summary: Cancel an appointment
      parameters:
      - name: apptId
        in: path
        required: true
        description: Appointment number
        schema:
          type: string
      responses:
        '200':
          description: Gone
components:
  schemas:
    Appointment:
      type: object
      required:
      - service
      - startsAt
      - clientName
      properties:
        service:
          type: string
          description: What you are having done
          enum:
          - haircut
          - skin fade
          - beard trim
          - hot towel shave
        startsAt:
          type: string
          description: Start of the appointment, local time
          format: date-time
        clientName:
          type: string
          description: Your name
    Saved:
      type: object
      properties:
        apptId:
          type: string
        service:
          type: string
          description: What you are having done
          enum:
          - haircut
          - skin fade
          - beard trim
          - hot towel shave
        startsAt:
          type: string
          description: Start of the appointment, local time
          format: date-time
        clientName:
          type: string
          description: Your name
