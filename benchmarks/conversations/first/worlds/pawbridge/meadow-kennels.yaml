openapi: "3.0.3"
info:
  title: Meadow Kennels
  version: "1.0.0"
  description: Boarding kennels with three acres to run in.
  x-domain: pet boarding
servers:
- url: http://127.0.0.1:9
paths:
  /stays:
    post:
      operationId: reserveKennel
      summary: Board your dog while you are away
      description: Book a stay in the kennels.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - dog_name
              - check_in
              - check_out
              - owner_phone
              properties:
                dog_name:
                  type: string
                  description: Dog's name
                check_in:
                  type: string
                  format: date
                  description: Day you drop your dog off
                check_out:
                  type: string
                  format: date
                  description: Day you collect your dog
                owner_phone:
                  type: string
                  description: Phone number while you are away
                care_notes:
                  type: string
                  description: Feeding, medication or other needs
      responses:
        "200":
          description: OK
