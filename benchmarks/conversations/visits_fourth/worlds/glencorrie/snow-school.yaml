openapi: 3.0.3
info:
  title: Corrie Snow School
  version: 1.4.0
  description: Group ski and snowboard lessons for adults and children.
  x-hours: Mo-Su 08:30-16:30
  x-timezone: Europe/London
  x-facts:
    Meeting point: The yellow flag by the gondola's top station
    Minimum age: Children can join from age 5.
    Lift pass: Not included in the lesson price. Buy one at the gondola.
servers: [{url: "https://book.corriesnow.example"}]
tags: [{name: ski lessons}, {name: snowboard lessons}]
paths:
  /lessons:
    get:
      operationId: find-lessons
      summary: Find lessons on a day
      parameters: [{name: date, in: query, required: true, schema: {type: string, format: date}}]
      responses:
        "200":
          description: Lessons with places left
          content:
            application/json:
              schema:
                type: object
                properties:
                  count: {type: integer}
                  results: {type: array, items: {type: object, properties: {id: {type: integer}, name: {type: string}, starts: {type: string}, instructor: {type: string}, price: {type: string}}}}
  /lessons/{lesson_id}/enrolments:
    post:
      operationId: book-lesson
      summary: Book a place in a lesson
      parameters: [{name: lesson_id, in: path, required: true, description: The id of a lesson from find-lessons, schema: {type: integer}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [student_name, email]
              properties:
                student_name: {type: string, description: Who is taking the lesson}
                email: {type: string, format: email}
      responses: {"201": {description: Enrolled}}
  /enrolments:
    get:
      operationId: my-lessons
      summary: List the lessons I have booked
      parameters: [{name: email, in: query, required: true, schema: {type: string, format: email}}]
      responses:
        "200":
          description: Booked lessons
          content:
            application/json:
              schema:
                type: object
                properties:
                  results: {type: array, items: {type: object, properties: {enrolment_id: {type: string}, lesson: {type: string}, date: {type: string, format: date}, starts: {type: string}, student_name: {type: string}}}}
  /enrolments/{enrolment_id}:
    delete:
      operationId: cancel-lesson
      summary: Cancel a booked lesson
      parameters: [{name: enrolment_id, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: Cancelled}}
