openapi: "3.0.3"
info:
  title: Kemp Motors
  version: "1.0.0"
  description: Independent garage for petrol and diesel cars.
  x-domain: garages
servers:
- url: http://127.0.0.1:9
tags:
- name: courtesy car
  x-custom-question: Will you need a courtesy car?
paths:
  /workshop/bookings:
    post:
      operationId: bookCarIn
      summary: Book your car into the garage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - fuel
              - work
              - registration
              - date
              - customer
              properties:
                fuel:
                  type: string
                  description: What the car runs on
                  x-custom-question: What does your car run on?
                  x-value:
                  - petrol
                  - diesel
                work:
                  type: string
                  enum:
                  - MOT
                  - full service
                  - brakes
                  - clutch
                  description: Work needed
                registration:
                  type: string
                  description: Registration number
                date:
                  type: string
                  format: date
                  description: Day you will bring the car
                customer:
                  type: string
                  description: Your name
                comments:
                  type: string
                  description: Anything else for the mechanic
      responses:
        "200":
          description: OK
