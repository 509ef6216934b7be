openapi: 3.0.1
info:
  title: Harbourview Dental
  description: Patient scheduling API for our family dentist office.
  version: v1
  contact:
    email: hello@harbourviewdental.example
  x-domain: dentists
  x-hours: Mo-Th 08:00-17:00; Fr 08:00-13:00
  x-timezone: America/Halifax
  x-facts:
    Address: 220 Water St, Port Aldous, NS
    Phone: 902-555-0120
    Languages: English and French
    Missed appointment fee: $65
  x-faq:
  - question: Do you offer sedation for nervous patients?
    answer: Yes, we offer nitrous oxide sedation.
  - question: Do you bill insurance directly?
    answer: Yes, for most major plans.
servers:
- url: https://api.harbourviewdental.example
tags:
- name: dentist
- name: sedation
- name: kids
- name: Appointments
paths:
  /api/Appointments:
    post:
      operationId: Appointments_Create
      summary: Schedules a dental appointment.
      tags:
      - Appointments
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - PatientName
              - Phone
              - Reason
              - Date
              - Time
              properties:
                PatientName:
                  type: string
                Phone:
                  type: string
                Reason:
                  type: string
                  enum:
                  - Cleaning
                  - Checkup
                  - Filling
                Date:
                  type: string
                  format: date
                Time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  example: '13:30'
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppointmentModel'
        '409':
          description: Conflict
        '500':
          description: Server Error
  /api/Appointments/Search:
    get:
      operationId: Appointments_Search
      summary: Finds a household's upcoming appointments by phone number.
      tags:
      - Appointments
      parameters:
      - name: Phone
        in: query
        required: true
        schema:
          type: string
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/AppointmentModel'
  /api/Appointments/{Id}/Reschedule:
    put:
      operationId: Appointments_Reschedule
      summary: Moves an appointment to a new date and time.
      tags:
      - Appointments
      parameters:
      - name: Id
        in: path
        required: true
        description: Appointment number
        schema:
          type: integer
          format: int32
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - Date
              - Time
              properties:
                Date:
                  type: string
                  format: date
                Time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  example: '13:30'
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppointmentModel'
        '409':
          description: Conflict
  /api/Appointments/{Id}:
    delete:
      operationId: Appointments_Delete
      summary: Cancels an appointment.
      tags:
      - Appointments
      parameters:
      - name: Id
        in: path
        required: true
        description: Appointment number
        schema:
          type: integer
          format: int32
      responses:
        '200':
          description: Success
components:
  schemas:
    AppointmentModel:
      type: object
      properties:
        Id:
          type: integer
        Status:
          type: string
        PatientName:
          type: string
        Phone:
          type: string
        Reason:
          type: string
          enum:
          - Cleaning
          - Checkup
          - Filling
        Date:
          type: string
          format: date
        Time:
          type: string
          pattern: ^\d{2}:\d{2}$
          example: '13:30'
