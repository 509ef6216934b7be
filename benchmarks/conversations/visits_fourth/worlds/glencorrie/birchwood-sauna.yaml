openapi: 3.1.0
info:
  title: Birchwood Sauna
  version: 1.0.0
  description: |
    Wood-fired sauna and cold plunge by the loch.

    Sessions last **one hour**.
  x-hours: We-Su 14:00-22:00
  x-timezone: Europe/London
  x-facts:
    Price: £17 a person
    Towels: Bring your own, or borrow one for £3.
    Age limit: Over-16s only
servers: [{url: "https://birchwood.example/v1"}]
tags: [{name: sauna}, {name: cold plunge}, {name: wellness}]
paths:
  /sessions:
    post:
      operationId: bookSession
      summary: Book a sauna session
      requestBody: {$ref: "#/components/requestBodies/Session"}
      responses: {"201": {description: Booked}, "409": {description: Full}}
  /sessions/{code}:
    parameters: [{name: code, in: path, required: true, description: Your booking code, schema: {type: string}}]
    get: {operationId: showSession, summary: Show a sauna booking, responses: {"200": {description: The booking}}}
    put:
      operationId: replaceSession
      summary: Change a sauna booking
      description: Replaces the booking, so send every field.
      requestBody: {$ref: "#/components/requestBodies/Session"}
      responses: {"200": {description: Changed}}
    delete: {operationId: cancelSession, summary: Cancel a sauna booking, responses: {"200": {description: Cancelled}}}
components:
  requestBodies:
    Session:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [date, time, people, name]
            properties:
              date: {type: string, format: date, x-custom-question: "Which day would you like to come?"}
              time: {type: string, format: time, x-custom-question: "What time suits you?"}
              people: {type: integer, minimum: 1, maximum: 8, x-custom-question: "How many of you are there?"}
              name: {type: string, x-custom-question: "What name shall we put down?"}
