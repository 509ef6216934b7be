openapi: "3.0.3"
info:
  title: Green Light Driving School
  version: "1.0.0"
  description: Patient instructors who come to your door.
  x-domain: driving lessons
servers:
- url: http://127.0.0.1:9
paths:
  /lessons:
    post:
      operationId: bookLesson
      summary: Book a driving lesson
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - learner
              - gearbox
              - lesson_start
              - meet_at
              properties:
                learner:
                  type: string
                  description: Learner's name
                  x-custom-question: Who is the lesson for?
                gearbox:
                  type: string
                  enum:
                  - manual
                  - automatic
                  description: Manual or automatic
                lesson_start:
                  type: string
                  format: date-time
                  description: When the lesson starts
                meet_at:
                  type: string
                  description: Where the instructor should meet you
                instructor_notes:
                  type: string
                  description: Anything your instructor should know
      responses:
        "200":
          description: OK
