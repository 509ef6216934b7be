openapi: 3.0.3
info:
  title: Little Seals Swim School
  version: 1.0.0
  description: Weekly swimming lessons for children aged 3 to 14.
  x-domain: swim schools
servers:
- url: http://127.0.0.1:9
paths:
  /enrolments:
    post:
      operationId: enrolChild
      summary: Sign a child up for swimming lessons
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - childName
              - age
              - level
              - lessonDay
              - parentPhone
              properties:
                childName:
                  type: string
                  description: Child's name
                age:
                  type: integer
                  description: Child's age in years
                  minimum: 3
                  maximum: 14
                level:
                  type: string
                  description: Swimming level
                  enum:
                  - beginner
                  - intermediate
                  - advanced
                lessonDay:
                  type: string
                  description: Day of the week for lessons
                  enum:
                  - monday
                  - wednesday
                  - saturday
                  - sunday
                parentPhone:
                  type: string
                  description: Parent's phone number
                notes:
                  type: string
                  description: Medical or other information for the teacher
      responses:
        '201':
          description: Child enrolled
        '400':
          description: The request was not valid
