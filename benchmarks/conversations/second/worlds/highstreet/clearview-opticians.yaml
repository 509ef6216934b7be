openapi: 3.0.3
info:
  title: Clearview Opticians
  version: '1.0'
  description: Independent opticians.
  x-domain: opticians
servers:
- url: http://127.0.0.1:9
paths:
  /eye-tests:
    post:
      operationId: BookEyeExamination
      summary: Book an eye test
      description: A thirty-minute sight test with an optometrist.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BookEyeExaminationRequest'
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
  /lenses:
    post:
      operationId: ReorderLenses
      summary: Reorder contact lenses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - account_code
              - boxes
              properties:
                account_code:
                  type: string
                  pattern: ^[A-Z]{2}\d{4}$
                  description: 'Account code: two letters and four digits'
                boxes:
                  type: integer
                  minimum: 1
                  maximum: 12
                  description: Number of boxes
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
components:
  schemas:
    BookEyeExaminationRequest:
      type: object
      required:
      - slot
      - patient_name
      - date_of_birth
      properties:
        slot:
          type: string
          format: date-time
          description: Date and time of the appointment
        patient_name:
          type: string
          description: Patient's full name
        date_of_birth:
          type: string
          format: date
          description: Date of birth
        notes:
          type: string
          description: Needs we should prepare for
