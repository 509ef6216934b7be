openapi: 3.0.3
info:
  title: Lingua Bridge
  version: '1.5'
  description: Interpreters for meetings and appointments, and quotes for written translation.
  x-domain: language agencies
servers:
- url: http://127.0.0.1:9
paths:
  /assignments:
    post:
      operationId: bookInterpreter
      summary: Book an interpreter
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - language
              - mode
              - start
              - durationMinutes
              - contactEmail
              properties:
                language:
                  type: string
                  description: Language to be interpreted
                mode:
                  type: string
                  description: How the interpreter attends
                  enum:
                  - in_person
                  - video
                  - telephone
                start:
                  type: string
                  description: Start date and time
                  format: date-time
                durationMinutes:
                  type: integer
                  description: How long the interpreter is needed, in minutes
                  minimum: 15
                contactEmail:
                  type: string
                  description: Contact email
                  format: email
      responses:
        '201':
          description: Interpreter booked
        '400':
          description: The request was not valid
  /translation-quotes:
    get:
      operationId: getTranslationQuote
      summary: Get a price for translating a document
      parameters:
      - name: sourceLanguage
        in: query
        required: true
        description: Language the document is written in
        schema:
          type: string
      - name: targetLanguage
        in: query
        required: true
        description: Language to translate into
        schema:
          type: string
      - name: wordCount
        in: query
        required: true
        description: Number of words
        schema:
          type: integer
          minimum: 1
      - name: certified
        in: query
        required: false
        description: Whether a certified translation is needed
        schema:
          type: boolean
      responses:
        '200':
          description: The quote
        '400':
          description: The request was not valid
