openapi: 3.0.1
info:
  title: Lingua Porta Language School
  version: '1.1'
  description: Evening language courses for adults. The first lesson is for free. We contact you by e-mail for fix the date.
paths:
  /trial-lessons:
    post:
      operationId: registerTrialLesson
      summary: Register for a trial language lesson
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrialLessonDTO'
      responses:
        '201':
          description: Registration is created
components:
  schemas:
    TrialLessonDTO:
      type: object
      required:
      - language
      - level
      - mode
      - studentName
      - eMail
      properties:
        language:
          type: string
          enum:
          - ITALIAN
          - SPANISH
          - JAPANESE
          - ENGLISH
          description: Language which the student wants learn
        level:
          type: string
          enum:
          - BEGINNER
          - INTERMEDIATE
          - ADVANCED
        mode:
          type: string
          enum:
          - ONLINE
          - IN_PERSON
        studentName:
          type: string
          description: Name of the student
        eMail:
          type: string
          format: email
