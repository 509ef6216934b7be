openapi: 3.0.3
info:
  title: Ridgeline Rent-A-Car
  version: 1.8.0
  description: Daily car rental from our Tollgate lot.
  x-domain: car rental
  x-hours: Mo-Fr 07:30-18:00; Sa-Su 09:00-14:00
  x-timezone: America/New_York
  x-facts:
    Minimum age: Renters must be 21 or older
    Deposit: $200 hold on a credit card
    Fuel policy: Return it full
  x-faq:
    - {question: "Can I add a second driver?", answer: "Yes, for $9 a day at the counter."}
    - {question: "Can I take the car on unpaved roads?", answer: "Yes, on maintained gravel roads."}
tags: [{name: Vehicles}, {name: Rentals}, {name: locally owned}]
paths:
  /v1/vehicles:
    get:
      tags: [Vehicles]
      operationId: searchVehicles
      summary: Search available rental cars
      parameters:
        - {name: pickupDate, in: query, required: true, schema: {type: string, format: date}}
        - {name: returnDate, in: query, required: true, schema: {type: string, format: date}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        vehicleId: {type: string}
                        model: {type: string}
                        category: {type: string}
                        seats: {type: integer}
                        dailyRate: {type: number, description: USD per day}
  /v1/rentals:
    post:
      tags: [Rentals]
      operationId: createRental
      summary: Reserve a rental car
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vehicleId, pickupDate, returnDate, driverName, email]
              properties:
                vehicleId: {type: string, description: From searchVehicles}
                pickupDate: {type: string, format: date}
                returnDate: {type: string, format: date}
                driverName: {type: string}
                email: {type: string, format: email}
      responses:
        '201': {description: Created, content: {application/json: {schema: {type: object, properties: {confirmationNumber: {type: string}, status: {type: string}}}}}}
  /v1/rentals/{confirmationNumber}:
    parameters: [{name: confirmationNumber, in: path, required: true, schema: {type: string}}]
    get: {tags: [Rentals], operationId: getRental, summary: Get a rental, responses: {'200': {description: OK}}}
    patch:
      tags: [Rentals]
      operationId: modifyRental
      summary: Modify rental dates
      description: Omitted fields are left unchanged.
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {pickupDate: {type: string, format: date}, returnDate: {type: string, format: date}}}
      responses: {'200': {description: OK}}
    delete: {tags: [Rentals], operationId: cancelRental, summary: Cancel a rental, responses: {'200': {description: OK}}}
