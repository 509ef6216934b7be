openapi: 3.0.3
info:
  title: The Punting Pig
  version: 2.3.0
  description: Riverside pub and dining room in Aldermoor. Pies, Sunday roasts and local ales.
  x-domain: restaurants
  x-hours: Tu-Sa 12:00-23:00; Su 12:00-17:00
  x-timezone: Europe/London
  x-facts:
    Address: 4 Ferry Lane, Aldermoor
    Parking: We have no car park. The nearest is the Castle Street multi-storey.
    Corkage: £9 a bottle
    Dogs: Welcome in the bar and the garden
  x-faq:
    - {question: "Do you have high chairs?", answer: "Yes, we have four. Just ask when you arrive."}
    - {question: "How long do you hold a table?", answer: "Twenty minutes past the booked time."}
servers: [{url: "https://api.puntingpig.example"}]
tags: [{name: pub}, {name: beer garden}, {name: Sunday roast}, {name: dog friendly}]
paths:
  /reservations:
    post:
      operationId: createReservation
      summary: Book a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, time, partySize, name, phone]
              properties:
                date: {type: string, format: date}
                time: {type: string, format: time, example: "19:30"}
                partySize: {type: integer, minimum: 1, maximum: 14, description: Number of people}
                name: {type: string, description: Name for the booking}
                phone: {type: string, description: Contact number}
                notes: {type: string, description: Anything the kitchen should know}
      responses:
        "201": {description: Table booked}
        "409": {description: No table then. May suggest other times.}
  /reservations/{reference}:
    parameters:
      - {name: reference, in: path, required: true, description: Booking reference, schema: {type: string, example: PP-1000}}
    get:
      operationId: getReservation
      summary: Look up a table booking
      responses: {"200": {description: The booking}, "404": {description: Not found}}
    patch:
      operationId: updateReservation
      summary: Change a table booking
      description: Send only what changes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                date: {type: string, format: date}
                time: {type: string, format: time}
                partySize: {type: integer, minimum: 1, maximum: 14, description: Number of people}
      responses: {"200": {description: Changed}, "409": {description: No table then}}
    delete:
      operationId: cancelReservation
      summary: Cancel a table booking
      responses: {"200": {description: Cancelled}}
