openapi: 3.0.3
info:
  title: Maré Alta Boat Trips
  version: 1.2.0
  description: Boat trips from the marina of Praia Velha. Caves, dolphins and sunset.
  x-hours: Tu-Su 09:00-19:30
  x-timezone: Europe/Lisbon
  x-facts:
    Departure: Pontoon C of the marina, 20 minutes before the hour of the trip
    Life jackets: Provided for all ages
  x-faq:
    - {question: "What happens if the weather is bad?", answer: "If we cancel for the sea conditions you receive a full refund."}
servers: [{url: "https://marealta.example/api"}]
tags: [{name: boat trips}, {name: dolphins}, {name: caves}]
paths:
  /passeios:
    get:
      operationId: listarPasseios
      summary: Search boat trips for a day
      parameters: [{name: date, in: query, required: true, schema: {type: string, format: date}}]
      responses:
        "200":
          description: Trips with free seats
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        tripId: {type: string}
                        title: {type: string}
                        departs: {type: string}
                        price: {type: object, properties: {amount: {type: number}, currency: {type: string}}}
  /reservas:
    post:
      operationId: criarReserva
      summary: Book seats on a boat trip
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tripId, seats, name, email]
              properties:
                tripId: {type: string, description: The trip chosen in the search}
                seats: {type: integer, minimum: 1, description: Number of persons}
                name: {type: string}
                email: {type: string, format: email}
      responses: {"201": {description: Reserved}}
  /reservas/{voucher}:
    parameters: [{name: voucher, in: path, required: true, description: Voucher number, schema: {type: string}}]
    get: {operationId: verReserva, summary: Check a boat trip booking, responses: {"200": {description: OK}}}
    delete: {operationId: cancelarReserva, summary: Cancel a boat trip booking, responses: {"200": {description: OK}}}
