openapi: 3.0.3
info:
  title: Rodas Car Hire
  version: 7.0.1
  description: Independent car rental beside the bus station.
  x-hours: Mo-Sa 08:00-19:00; Su 09:00-13:00
  x-timezone: Europe/Lisbon
  x-facts:
    Minimum driver age: 23 years
    Mileage: Unlimited
    Fuel policy: Full to full
  x-faq:
    - {question: "May I take the car to Spain?", answer: "Yes, with a cross-border fee of €45 per rental."}
servers: [{url: "https://rodas.example/rest"}]
tags: [{name: car hire}, {name: car rental}]
paths:
  /vehicles:
    get:
      operationId: SearchVehicles
      summary: Search cars to rent
      parameters:
        - {name: pickupDate, in: query, required: true, schema: {type: string, format: date}}
        - {name: returnDate, in: query, required: true, schema: {type: string, format: date}}
      responses:
        "200":
          description: Available cars
          content:
            application/json:
              schema:
                type: object
                properties:
                  vehicles: {type: array, items: {type: object, properties: {vehicleCode: {type: string}, model: {type: string}, transmission: {type: string}, seats: {type: integer}, pricePerDay: {type: number, description: EUR}}}}
  /rentals:
    post:
      operationId: CreateRental
      summary: Rent a car
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [vehicleCode, pickupDate, returnDate, driver]
              properties:
                vehicleCode: {type: string, description: As returned by SearchVehicles}
                pickupDate: {type: string, format: date}
                returnDate: {type: string, format: date}
                driver: {type: object, required: [name, email], properties: {name: {type: string}, email: {type: string, format: email}}}
      responses: {"201": {description: Created}}
  /rentals/{rentalNumber}:
    parameters: [{name: rentalNumber, in: path, required: true, schema: {type: string}}]
    get: {operationId: GetRental, summary: Get a car rental, responses: {"200": {description: OK}}}
    patch:
      operationId: ModifyRental
      summary: Modify the dates of a car rental
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {pickupDate: {type: string, format: date}, returnDate: {type: string, format: date}}}
      responses: {"200": {description: OK}}
    delete: {operationId: CancelRental, summary: Cancel a car rental, responses: {"200": {description: OK}, "202": {description: Passed to the office for review}}}
