openapi: 3.0.3
info:
  title: Nolan's Barbers
  version: 1.0.2
  description: Barber shop on Main Street, Ballyfern. Haircuts, beards and shaves.
  x-domain: hairdressers
  x-hours: Tu-Sa 09:00-18:00; Su 11:00-16:00
  x-timezone: Europe/Dublin
  x-facts:
    Prices: Haircut €21, skin fade €26, beard trim €12, hot towel shave €30
    Payment: Cash only. There is an ATM next door at the Spar.
servers: [{url: "https://nolans.example"}]
tags: [{name: barber}, {name: haircut}, {name: hot towel shave}]
paths:
  /bookings:
    post:
      operationId: addBooking
      summary: Book a haircut or shave
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [service, date, time, name, mobile]
              properties:
                service: {type: string, enum: [haircut, skin fade, beard trim, hot towel shave]}
                date: {type: string, format: date}
                time: {type: string, format: time}
                name: {type: string}
                mobile: {type: string}
      responses: {"201": {description: booked}, "409": {description: taken}}
  /bookings/{ref}:
    parameters: [{name: ref, in: path, required: true, description: booking ref, schema: {type: string}}]
    get: {operationId: getBooking, summary: Check a booking, responses: {"200": {description: ok}}}
    delete: {operationId: deleteBooking, summary: Cancel a booking, responses: {"200": {description: ok}}}
