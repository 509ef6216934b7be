openapi: 3.0.0
info:
  title: Tasca da Lurdes
  version: 1.0.0
  description: Family restaurant. Grilled fish, seafood and cataplana.
  x-domain: restaurants
  x-hours: We-Mo 12:00-15:00,19:00-23:00
  x-timezone: Europe/Lisbon
  x-facts:
    Live music: Fado every Friday from 21:00
    Terrace: Sea-view terrace, first come first served
    Address: Rua dos Pescadores 12
servers: [{url: "https://tascadalurdes.example"}]
tags: [{name: "seafood, fish"}, {name: fado}, {name: live music}]
paths:
  /table:
    post:
      summary: Book a table
      operationId: bookTable
      parameters:
        - {name: date, in: query, required: true, schema: {type: string, format: date}}
        - {name: time, in: query, required: true, schema: {type: string, format: time}}
        - {name: persons, in: query, required: true, schema: {type: integer, minimum: 1, maximum: 12}}
        - {name: name, in: query, required: true, schema: {type: string}}
      responses: {"200": {description: Result of the booking}, "409": {description: Full}}
  /table/cancel:
    post:
      summary: Cancel a table
      operationId: cancelTable
      parameters: [{name: code, in: query, required: true, description: Reservation code, schema: {type: string}}]
      responses: {"200": {description: Result of the cancellation}}
