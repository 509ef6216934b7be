openapi: 3.0.3
info:
  title: Tideline Surf School
  version: 1.0.0
  description: Group surf lessons every morning, board and wetsuit included.
  x-domain: surf lessons
servers:
- url: https://tideline-surf.saltmere.invalid
paths:
  /book-lesson:
    get:
      operationId: bookSurfLesson
      summary: Book a surf lesson
      parameters:
      - name: level
        in: query
        required: true
        description: Surfing ability
        x-custom-question: What level are you at?
        schema:
          type: string
          enum:
          - beginner
          - intermediate
          - advanced
      - name: day
        in: query
        required: true
        description: Day of the lesson
        x-custom-question: Which day do you want to surf?
        schema:
          type: string
          format: date
      - name: surfers
        in: query
        required: true
        description: Number of people
        x-custom-question: How many of you are there?
        schema:
          type: integer
          minimum: 1
          maximum: 8
      - name: name
        in: query
        required: true
        description: Your name
        x-custom-question: What name shall we put down?
        schema:
          type: string
      responses:
        '200':
          description: OK
