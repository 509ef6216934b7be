openapi: 3.0.0
info:
  title: Pressed For Time
  version: '0.3'
  description: laundry + dry cleaning, we collect from your door
paths:
  /collect.php:
    post:
      summary: book laundry collection
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - svc
              - bags
              - addr
              - coll_date
              properties:
                svc:
                  type: string
                  description: service wanted
                  enum:
                  - wash and fold
                  - dry cleaning
                  - ironing
                bags:
                  type: integer
                  description: no. of bags
                addr:
                  type: string
                  description: house number and street
                coll_date:
                  type: string
                  format: date
                  description: collection date
      responses:
        '200':
          description: ok
  /status.php:
    get:
      summary: check if laundry order is ready
      parameters:
      - name: ticket
        in: query
        required: true
        description: 5 digit ticket number
        schema:
          type: string
          pattern: ^[0-9]{5}$
      responses:
        '200':
          description: ok
