openapi: 3.0.3
info:
  title: Clearview Opticians
  version: 1.0.0
  description: Independent opticians for eye tests, glasses and contact lenses.
  x-domain: opticians
  x-hours: Mo-Sa 09:00-17:30
  x-timezone: Europe/London
servers:
- url: https://clearview-opticians.aldercombe.invalid
paths:
  /exams:
    post:
      operationId: bookEyeExam
      summary: Book an eye test or contact lens check
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Exam'
      responses:
        '201':
          description: Created
components:
  schemas:
    Exam:
      type: object
      required:
      - exam_type
      - date
      - time
      - patient
      properties:
        exam_type:
          type: string
          description: Kind of appointment
          enum:
          - eye test
          - contact lens check
        date:
          type: string
          description: Appointment date
          format: date
        time:
          type: string
          description: Appointment time
          format: time
        patient:
          type: object
          required:
          - first_name
          - last_name
          - date_of_birth
          properties:
            first_name:
              type: string
              description: First name
            last_name:
              type: string
              description: Surname
            date_of_birth:
              type: string
              description: Date of birth
              format: date
