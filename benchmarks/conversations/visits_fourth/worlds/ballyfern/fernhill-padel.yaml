openapi: 3.1.0
info:
  title: Fernhill Padel
  version: 2.0.0
  description: Four covered padel courts. No membership needed.
  x-hours: Mo-Su 07:00-23:00
  x-timezone: Europe/Dublin
  x-facts:
    Court hire: €32 for an hour
    Racket hire: €4 each
    Showers: Hot showers and lockers in both changing rooms
servers: [{url: "https://play.fernhill.example"}]
tags: [{name: padel}, {name: sport}]
paths:
  /court-bookings:
    post:
      operationId: reserveCourt
      summary: Reserve a padel court for an hour
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, startTime, playerName, email]
              properties:
                date: {type: string, format: date}
                startTime: {type: string, format: time}
                playerName: {type: string}
                email: {type: string, format: email}
                rackets: {type: integer, default: 0, minimum: 0, maximum: 4, description: Rackets to hire}
      responses: {"201": {description: Reserved}, "409": {description: All courts taken}, "503": {description: Try later}}
  /court-bookings/{bookingId}:
    parameters: [{name: bookingId, in: path, required: true, schema: {type: string}}]
    get: {operationId: getCourtBooking, summary: Look up a court booking, responses: {"200": {description: The booking}}}
    patch:
      operationId: moveCourtBooking
      summary: Move a court booking
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {date: {type: string, format: date}, startTime: {type: string, format: time}}}
      responses: {"200": {description: Moved}}
    delete: {operationId: cancelCourtBooking, summary: Cancel a court booking, responses: {"200": {description: Cancelled}}}
