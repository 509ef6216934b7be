openapi: 3.0.3
info:
  title: Hawthorn Opticians
  version: 1.1.0
  description: Independent opticians offering eye tests and contact lens fittings.
  x-domain: opticians
servers:
- url: http://127.0.0.1:9
paths:
  /appointments:
    post:
      operationId: bookAppointment
      summary: Book an eye test or contact lens fitting
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - appointmentType
              - date
              - time
              - patientName
              - dateOfBirth
              properties:
                appointmentType:
                  type: string
                  description: Type of appointment
                  enum:
                  - eye_test
                  - contact_lens_fitting
                date:
                  type: string
                  description: Appointment date
                  format: date
                time:
                  type: string
                  description: Appointment time
                  format: time
                patientName:
                  type: string
                  description: Patient's full name
                dateOfBirth:
                  type: string
                  description: Patient's date of birth
                  format: date
                notes:
                  type: string
                  description: Access needs or other information
      responses:
        '201':
          description: Appointment made
        '400':
          description: The request was not valid
