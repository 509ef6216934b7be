openapi: 3.0.1
info:
  title: Little Dugongs Swim School
  version: v1
  x-faq:
    - question: Is the pool heated?
      answer: Yes, the pool is indoors and kept at 32 degrees.
    - question: How much do lessons cost?
      answer: Lessons are $22 each.
paths:
  /api/v1/enrolments:
    post:
      summary: enrols a child in weekly swimming lessons
      tags: [Enrolments]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                child_name: {type: string}
                child_age: {type: integer, minimum: 1, maximum: 14, description: in years}
                level: {type: string, enum: [beginner, intermediate, advanced]}
                lesson_day: {type: string, enum: [tuesday, thursday, saturday]}
                parent_mobile: {type: string}
              required: [child_name, child_age, level, lesson_day, parent_mobile]
      responses:
        '201': {description: enrolment created}
        '422': {description: invalid request}
