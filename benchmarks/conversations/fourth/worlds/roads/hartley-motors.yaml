openapi: 3.0.3
info:
  title: Hartley Motors
  version: '1.0'
  description: Independent garage for MOTs, servicing and repairs.
  x-domain: garages
  contact:
    email: office@hartley-motors.example
servers:
- url: https://api.hartley-motors.example
paths:
  /workshop/jobs:
    post:
      operationId: bookCarIn
      summary: Book a car into the garage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - work
              - registration
              - mileage
              - date
              - owner_name
              properties:
                work:
                  type: string
                  enum:
                  - MOT
                  - full service
                  - brake check
                  - air-con regas
                  - wheel alignment
                  description: Work to be done
                registration:
                  type: string
                  description: Number plate
                mileage:
                  type: integer
                  description: Approximate miles on the clock
                date:
                  type: string
                  format: date
                  description: Day the car comes in
                owner_name:
                  type: string
                courtesy_car:
                  type: boolean
                  default: false
                  description: Borrow a car for the day
                remarks:
                  type: string
                  description: Notes for the mechanic
      responses:
        '200':
          description: OK
