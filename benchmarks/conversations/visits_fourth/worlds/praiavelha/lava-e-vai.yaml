openapi: 3.0.0
info:
  title: Lava e Vai Laundry
  version: "1.0"
  description: We collect your laundry, wash it and bring it back.
  x-hours: Mo-Fr 08:00-20:00; Sa 09:00-14:00
  x-timezone: Europe/Lisbon
  x-facts:
    Price: €13 per bag of up to 6 kg
    Turnaround: Back at your door in 48 hours
    Dry cleaning: Not offered
servers: [{url: "https://lavaevai.example"}]
tags: [{name: laundry}, {name: ironing}, {name: pickups}]
paths:
  /pickups:
    post:
      tags: [pickups]
      operationId: PickupsController_create
      summary: Book a laundry collection
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/CreatePickupDto"}}}}
      responses: {"201": {description: ""}, "409": {description: Van is full}}
  /pickups/{orderCode}:
    parameters: [{name: orderCode, in: path, required: true, schema: {type: string}}]
    get: {tags: [pickups], operationId: PickupsController_findOne, summary: Track a laundry order, responses: {"200": {description: ""}}}
    patch:
      tags: [pickups]
      operationId: PickupsController_update
      summary: Change a laundry collection
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/UpdatePickupDto"}}}}
      responses: {"200": {description: ""}}
    delete: {tags: [pickups], operationId: PickupsController_remove, summary: Cancel a laundry collection, responses: {"200": {description: ""}}}
components:
  schemas:
    CreatePickupDto:
      type: object
      required: [date, bags, address, name]
      properties:
        date: {type: string, format: date, description: Collection day}
        bags: {type: integer, minimum: 1, description: Number of bags}
        address: {type: string, description: Street and number}
        name: {type: string}
    UpdatePickupDto:
      type: object
      properties:
        date: {type: string, format: date, description: Collection day}
        bags: {type: integer, minimum: 1, description: Number of bags}
