openapi: 3.0.0
info:
  title: Munro Cabs
  version: "0.9"
  description: Taxi transfers from Glen Corrie village to the station and airports.
  x-hours: Mo-Su 05:00-23:30
  x-timezone: Europe/London
  x-facts:
    Fares: Railway station £26, Inverness Airport £85, Glasgow Airport £210
    Child seats: Free on request
    Payment: Cash or card, to the driver
servers: [{url: "https://dispatch.munrocabs.example"}]
tags: [{name: taxi}, {name: airport transfer}]
paths:
  /transfers:
    post:
      operationId: new_transfer
      summary: Book a taxi transfer
      description: Pick-up is always the rank in the village square.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [destination, pickup_date, pickup_time, pax, name, tel]
              properties:
                destination: {type: string, enum: [Railway station, Inverness Airport, Glasgow Airport]}
                pickup_date: {type: string, format: date}
                pickup_time: {type: string, description: "HH:MM", example: "06:45"}
                pax: {type: integer, maximum: 8, description: passengers}
                name: {type: string}
                tel: {type: string, description: phone number for the driver}
      responses:
        "201": {description: Driver assigned}
        "202": {description: "Queued, no driver yet"}
        "409": {description: No car free}
  /transfers/{job_no}/cancel:
    post:
      operationId: cancel_transfer
      summary: Cancel a taxi transfer
      parameters: [{name: job_no, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: Cancelled}}
