openapi: 3.0.3
info:
  title: Arches Studios
  version: '1.0'
  description: Soundproofed band practice rooms under the railway.
  x-domain: rehearsal rooms
servers:
- url: http://127.0.0.1:9
paths:
  /sessions:
    post:
      operationId: book_session
      summary: Book a rehearsal room
      description: Practice space for bands.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - band
              - date
              - start_time
              - end_time
              properties:
                band:
                  type: string
                  description: Band name
                date:
                  type: string
                  format: date
                  description: Session date
                start_time:
                  type: string
                  format: time
                  description: Start
                end_time:
                  type: string
                  format: time
                  description: Finish
                extra_notes:
                  type: string
                  description: Gear or anything else you need
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
