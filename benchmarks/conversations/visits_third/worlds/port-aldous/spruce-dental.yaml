openapi: 3.0.3
info:
  title: Spruce Street Dental Studio
  description: Dentist with evening and weekend hours. Exams, cleanings and whitening.
  version: 1.0.0
  contact:
    email: hello@sprucedental.example
  x-domain: dentists
  x-hours: Tu-Fr 11:00-20:00; Sa 09:00-15:00
  x-timezone: America/Halifax
  x-facts:
    Find us: 48 Spruce St, Port Aldous, NS
    Fees: Exam $110, cleaning $145, whitening $390
    Parking: Metered, on the street
  x-faq:
  - question: Are you taking new patients?
    answer: We are!
  - question: Do you do braces or Invisalign?
    answer: No, we refer orthodontic work to a specialist in Halifax.
servers:
- url: https://api.sprucedental.example
tags:
- name: dentist
- name: teeth whitening
- name: wheelchair accessible
paths:
  /book:
    post:
      operationId: book
      summary: Book a dentist visit
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - visit
              - date
              - time
              - patient
              - email
              properties:
                visit:
                  type: string
                  enum:
                  - exam
                  - cleaning
                  - whitening
                  x-custom-question: What are you coming in for?
                date:
                  type: string
                  format: date
                  x-custom-question: Which day works?
                time:
                  type: string
                  pattern: ^\d{2}:\d{2}$
                  x-custom-question: And what time?
                patient:
                  type: string
                  description: Patient's name
                  x-custom-question: Who's the patient?
                email:
                  type: string
                  format: email
      responses:
        '201':
          description: You're in
          content:
            application/json:
              schema:
                type: object
                properties:
                  confirmation:
                    type: string
                  status:
                    type: string
        '422':
          description: Can't do that slot
  /book/{confirmation}:
    get:
      operationId: lookup
      summary: Look up a visit
      parameters:
      - name: confirmation
        in: path
        required: true
        description: Your confirmation code
        schema:
          type: string
      responses:
        '200':
          description: Found it
    delete:
      operationId: cancel
      summary: Cancel a visit
      parameters:
      - name: confirmation
        in: path
        required: true
        description: Your confirmation code
        schema:
          type: string
      responses:
        '200':
          description: Gone
