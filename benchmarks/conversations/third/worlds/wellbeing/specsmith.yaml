openapi: 3.0.3
info:
  title: SpecSmith
  version: 3.0.0
  description: Sight tests, retinal scans and a dry eye clinic.
  x-domain: opticians
servers:
- url: http://127.0.0.1:9
paths:
  /bookings/create:
    post:
      operationId: create_exam_booking
      summary: Schedule an eye exam
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExamBooking'
      responses:
        '201':
          description: Exam scheduled
        '400':
          description: The request was not valid
components:
  schemas:
    ExamBooking:
      type: object
      required:
      - exam_kind
      - slot_start
      - full_name
      - email_address
      - wears_glasses
      properties:
        exam_kind:
          type: string
          description: Which examination
          enum:
          - sight_test
          - retinal_scan
          - dry_eye_clinic
        slot_start:
          type: string
          description: When the exam starts
          format: date-time
        full_name:
          type: string
          description: Full name
        email_address:
          type: string
          description: Email address
          format: email
        wears_glasses:
          type: boolean
          description: Whether you currently wear glasses
