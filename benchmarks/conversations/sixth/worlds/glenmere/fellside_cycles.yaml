openapi: 3.0.0
info:
  title: Fellside Cycles
  version: 1.0.0
  description: Bike hire by the hour from our shop. Helmets and locks are included.
paths:
  /hire:
    post:
      summary: Hire bikes
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required:
              - bikeType
              - howMany
              - date
              - hours
              - name
              properties:
                bikeType:
                  type: string
                  enum:
                  - mountain
                  - road
                  - electric
                howMany:
                  type: integer
                  minimum: 1
                  maximum: 10
                  description: number of bikes
                date:
                  type: string
                  format: date
                hours:
                  type: number
                  minimum: 1
                  maximum: 9
                  description: length of hire in hours
                name:
                  type: string
                  description: who's hiring
      responses:
        '200':
          description: OK
