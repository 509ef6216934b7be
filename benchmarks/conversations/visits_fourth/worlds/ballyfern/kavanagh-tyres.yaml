openapi: 3.0.2
info:
  title: Kavanagh Tyres
  version: 1.1.0
  description: Car tyres supplied and fitted while you wait. Unit 6, Ballyfern Business Park.
  x-hours: Mo-Fr 08:00-17:30; Sa 08:00-14:00
  x-timezone: Europe/Dublin
  x-facts:
    Fitting: Balancing, valves and disposal are included in the tyre price.
    Waiting room: Free wifi and coffee
servers: [{url: "https://kavanaghtyres.example/wp-json/kt/v1"}]
tags: [{name: tyres}, {name: garage}]
paths:
  /tyres:
    get:
      operationId: searchTyres
      summary: Search tyres in stock
      parameters: [{name: rim, in: query, required: true, description: Wheel size in inches, schema: {type: integer, minimum: 13, maximum: 22}}]
      responses:
        "200":
          description: Tyres
          content:
            application/json:
              schema: {type: array, items: {type: object, properties: {sku: {type: string}, name: {type: string}, description: {type: string}, price_eur: {type: number}}}}
  /fittings:
    post:
      operationId: bookFitting
      summary: Book a tyre fitting
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sku, qty, date, time, name]
              properties:
                sku: {type: string, description: "Which tyre, from the search"}
                qty: {type: integer, minimum: 1, maximum: 5, description: How many tyres}
                date: {type: string, format: date}
                time: {type: string, format: time}
                name: {type: string, description: Customer name}
      responses: {"200": {description: Booked}}
  /fittings/{id}:
    delete:
      operationId: cancelFitting
      summary: Cancel a tyre fitting
      parameters: [{name: id, in: path, required: true, description: Fitting number, schema: {type: string}}]
      responses: {"200": {description: Cancelled}}
