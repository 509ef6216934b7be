openapi: 3.0.2
info:
  title: Duiker Shuttles
  version: 5.0.0
  description: Scheduled minibus shuttles leaving from Kelpbaai library.
  x-domain: transport
  x-hours: Mo-Su 05:00-20:00
  x-timezone: Africa/Johannesburg
  x-facts: {Luggage: One suitcase and one small bag each, Payment: Pay the driver by card or cash}
  x-faq:
    - {question: "Do you carry surfboards?", answer: "Yes, on the trailer, R60 each."}
tags: [{name: airport shuttle}, {name: aircon}]
paths:
  /departures:
    get:
      operationId: FindDepartures
      summary: Find shuttle departures
      parameters:
        - {name: destination, in: query, required: true, schema: {type: string, enum: [Airport, Cape Town, Stellenbosch]}}
        - {name: travel_date, in: query, required: true, schema: {type: string, format: date}}
      responses:
        '200':
          description: Departures
          content:
            application/json:
              schema:
                type: object
                properties:
                  departures:
                    type: array
                    items:
                      type: object
                      properties:
                        departure_id: {type: string}
                        leaves: {type: string}
                        arrives: {type: string}
                        fare: {type: object, properties: {amount: {type: number}, currency: {type: string}}}
  /seats:
    post:
      operationId: BookSeats
      summary: Book seats on a shuttle
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [departure_id, seats, passenger_name, cell]
              properties:
                departure_id: {type: string, description: See FindDepartures}
                seats: {type: integer, minimum: 1, maximum: 8}
                passenger_name: {type: string}
                cell: {type: string, description: Cell number}
      responses:
        '200':
          description: Outcome of the booking
          content: {application/json: {schema: {type: object, properties: {status: {type: string, enum: [CONFIRMED, REJECTED]}, pnr: {type: string}, remark: {type: string}}}}}
  /seats/{pnr}:
    parameters: [{name: pnr, in: path, required: true, description: Booking reference, schema: {type: string}}]
    get: {operationId: GetBooking, summary: Get a shuttle booking, responses: {'200': {description: Booking}}}
    delete: {operationId: CancelBooking, summary: Cancel a shuttle booking, responses: {'200': {description: Cancelled}}}
