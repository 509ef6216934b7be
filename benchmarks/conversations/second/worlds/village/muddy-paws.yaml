openapi: 3.0.3
info:
  title: Muddy Paws
  version: '1.0'
  description: Dog grooming parlour behind the post office.
  x-domain: dog grooming
servers:
- url: http://127.0.0.1:9
paths:
  /grooms:
    post:
      operationId: bookGroom
      summary: Book your dog in for grooming
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - package
              - dog_name
              - date
              - time
              - setting
              properties:
                package:
                  type: string
                  enum:
                  - full groom
                  - bath and brush
                  - nail clip
                  - hand strip
                  description: Grooming package
                dog_name:
                  type: string
                  description: Dog's name
                date:
                  type: string
                  format: date
                  description: Date
                time:
                  type: string
                  format: time
                  description: Time
                setting:
                  type: string
                  description: At a salon or at home
                  x-value: salon
                notes:
                  type: string
                  description: Anything the groomer should know about your dog
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
