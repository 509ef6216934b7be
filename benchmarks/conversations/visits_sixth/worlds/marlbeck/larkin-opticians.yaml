openapi: 3.0.3
info:
  title: Larkin Opticians
  version: 1.0.0
  description: 'Independent opticians: eye tests, contact lenses and glasses.'
  contact:
    email: hello@larkinopticians.invalid
  x-domain: opticians
  x-hours: Mo-Fr 09:00-17:30; Sa 09:00-13:00
  x-timezone: Europe/London
  x-facts:
    address: 42 Sheep Street, Marlbeck
    phone: 01632 960342
  x-faq:
  - question: How much is an eye test?
    answer: An eye test costs £29.
  - question: How long does an eye test take?
    answer: Allow 40 minutes.
  - question: Do you repair glasses?
    answer: Yes, small repairs are done while you wait.
servers:
- url: https://api.larkinopticians.invalid
tags:
- name: optician
- name: wheelchair accessible
paths:
  /appointments:
    post:
      operationId: bookAppointment
      summary: Book an eye test or other optician appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - appointment_type
              - date
              - time
              - patient_name
              - email
              properties:
                appointment_type:
                  type: string
                  description: Kind of appointment
                  enum:
                  - eye_test
                  - contact_lens_check
                  - glasses_fitting
                date:
                  type: string
                  description: Appointment date
                  format: date
                time:
                  type: string
                  description: Appointment time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                patient_name:
                  type: string
                  description: Patient's full name
                email:
                  type: string
                  description: Email for the reminder
                  format: email
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  appointment_id:
                    type: string
                    description: Appointment number
                  status:
                    type: string
                    description: Current state
                  appointment_type:
                    type: string
                    description: Kind of appointment
                    enum:
                    - eye_test
                    - contact_lens_check
                    - glasses_fitting
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  patient_name:
                    type: string
                    description: Patient's full name
                  email:
                    type: string
                    description: Email for the reminder
                    format: email
                  optometrist:
                    type: string
                    description: Who will see you
        '409':
          description: Not available
  /appointments/{appointment_id}:
    get:
      operationId: getAppointment
      summary: Check an appointment
      parameters:
      - name: appointment_id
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
                type: object
                properties:
                  appointment_id:
                    type: string
                    description: Appointment number
                  status:
                    type: string
                    description: Current state
                  appointment_type:
                    type: string
                    description: Kind of appointment
                    enum:
                    - eye_test
                    - contact_lens_check
                    - glasses_fitting
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  patient_name:
                    type: string
                    description: Patient's full name
                  email:
                    type: string
                    description: Email for the reminder
                    format: email
                  optometrist:
                    type: string
                    description: Who will see you
        '404':
          description: Not found
  /appointments/{appointment_id}/reschedule:
    post:
      operationId: rescheduleAppointment
      summary: Move an appointment
      parameters:
      - name: appointment_id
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
              type: object
              required:
              - date
              - time
              properties:
                date:
                  type: string
                  description: New date
                  format: date
                time:
                  type: string
                  description: New time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  appointment_id:
                    type: string
                    description: Appointment number
                  status:
                    type: string
                    description: Current state
                  appointment_type:
                    type: string
                    description: Kind of appointment
                    enum:
                    - eye_test
                    - contact_lens_check
                    - glasses_fitting
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  patient_name:
                    type: string
                    description: Patient's full name
                  email:
                    type: string
                    description: Email for the reminder
                    format: email
                  optometrist:
                    type: string
                    description: Who will see you
        '409':
          description: Not available
  /appointments/{appointment_id}/cancel:
    post:
      operationId: cancelAppointment
      summary: Cancel an appointment
      parameters:
      - name: appointment_id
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
                type: object
                properties:
                  appointment_id:
                    type: string
                    description: Appointment number
                  status:
                    type: string
                    description: Current state
                  appointment_type:
                    type: string
                    description: Kind of appointment
                    enum:
                    - eye_test
                    - contact_lens_check
                    - glasses_fitting
                  date:
                    type: string
                    description: Appointment date
                    format: date
                  time:
                    type: string
                    description: Appointment time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  patient_name:
                    type: string
                    description: Patient's full name
                  email:
                    type: string
                    description: Email for the reminder
                    format: email
                  optometrist:
                    type: string
                    description: Who will see you
        '404':
          description: Not found
        '409':
          description: Not available
