openapi: 3.0.3
info:
  title: Crossroads Garage
  version: '1.0'
  description: MOT testing station for cars.
  x-domain: garages
servers:
- url: http://127.0.0.1:9
paths:
  /mot:
    post:
      operationId: MOT_Booking
      summary: Book an MOT test
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
              - reg
              - testDate
              - testTime
              - tel
              properties:
                reg:
                  type: string
                  description: Vehicle registration
                testDate:
                  type: string
                  format: date
                  description: Date of test
                testTime:
                  type: string
                  format: time
                  description: Time of test
                tel:
                  type: string
                  description: Telephone number
                remarks:
                  type: string
                  description: Remarks for the mechanic
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
