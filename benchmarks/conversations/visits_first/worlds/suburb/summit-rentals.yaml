openapi: 3.0.3
info:
  title: Summit Car Rental
  version: '3.0'
  description: Rent cars, trucks and minivans by the day.
  contact:
    email: hello@summitrental.example
  x-domain: car rental
  x-hours: Mo-Sa 08:00-18:00
  x-facts:
    address: 700 Airport Way
  x-faq:
  - question: How old do I have to be to rent?
    answer: Drivers must be at least 23.
  - question: Is mileage unlimited?
    answer: No. 150 miles a day are included, then 30 cents a mile.
servers:
- url: https://api.summitrental.example
tags:
- name: car rental
paths:
  /vehicles/search:
    get:
      operationId: searchVehicles
      summary: Search available rental cars
      parameters:
      - name: pickupDate
        in: query
        required: true
        description: Pick-up date
        schema:
          type: string
          format: date
      - name: returnDate
        in: query
        required: true
        description: Return date
        schema:
          type: string
          format: date
      responses:
        '200':
          description: Matches
          content:
            application/json:
              schema:
                type: object
                required:
                - count
                - results
                properties:
                  count:
                    type: integer
                  results:
                    type: array
                    items:
                      type: object
                      required:
                      - vehicleId
                      - model
                      - description
                      - dailyRate
                      properties:
                        vehicleId:
                          type: string
                        model:
                          type: string
                        description:
                          type: string
                        dailyRate:
                          type: number
                          description: US dollars per day
  /rentals:
    post:
      operationId: createRental
      summary: Rent a car
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - vehicleId
              - pickupDate
              - returnDate
              - driverName
              properties:
                vehicleId:
                  type: string
                  description: Vehicle id returned by the search
                pickupDate:
                  type: string
                  description: Pick-up date
                  format: date
                returnDate:
                  type: string
                  description: Return date
                  format: date
                driverName:
                  type: string
                  description: Driver's full name
      responses:
        '201':
          description: Reserved
          content:
            application/json:
              schema:
                type: object
                properties:
                  rentalNo:
                    type: string
                  vehicleId:
                    type: string
                    description: Vehicle id returned by the search
                  pickupDate:
                    type: string
                    description: Pick-up date
                    format: date
                  returnDate:
                    type: string
                    description: Return date
                    format: date
                  driverName:
                    type: string
                    description: Driver's full name
        '409':
          description: Unavailable
  /rentals/{rentalNo}:
    get:
      operationId: getRental
      summary: Look up a rental
      parameters:
      - name: rentalNo
        in: path
        required: true
        description: Rental number
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  rentalNo:
                    type: string
                  vehicleId:
                    type: string
                    description: Vehicle id returned by the search
                  pickupDate:
                    type: string
                    description: Pick-up date
                    format: date
                  returnDate:
                    type: string
                    description: Return date
                    format: date
                  driverName:
                    type: string
                    description: Driver's full name
    delete:
      operationId: cancelRental
      summary: Cancel a rental
      parameters:
      - name: rentalNo
        in: path
        required: true
        description: Rental number
        schema:
          type: string
      responses:
        '200':
          description: OK
  /rentals/{rentalNo}/dates:
    put:
      operationId: changeRentalDates
      summary: Change the dates of a rental
      parameters:
      - name: rentalNo
        in: path
        required: true
        description: Rental number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pickupDate
              - returnDate
              properties:
                pickupDate:
                  type: string
                  description: Pick-up date
                  format: date
                returnDate:
                  type: string
                  description: Return date
                  format: date
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  rentalNo:
                    type: string
                  vehicleId:
                    type: string
                    description: Vehicle id returned by the search
                  pickupDate:
                    type: string
                    description: Pick-up date
                    format: date
                  returnDate:
                    type: string
                    description: Return date
                    format: date
                  driverName:
                    type: string
                    description: Driver's full name
