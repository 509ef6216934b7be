openapi: 3.0.1
info:
  title: Comet Lanes
  version: '4'
  description: Sixteen lanes of bowling, a snack bar and an arcade.
  x-domain: bowling
  x-hours: Mo-Th 14:00-21:00; Fr-Sa 11:00-23:30; Su 11:00-19:00
  x-timezone: America/New_York
  x-facts: {Lane rate: $32 per hour, Shoe rental: $4 a pair, Address: 880 Turnpike Road}
  x-faq:
    - {question: "Can we bring our own food?", answer: "Birthday cake only."}
tags: [{name: bowling alley}, {name: arcade}, {name: birthday parties}]
paths:
  /lane-reservations:
    post:
      operationId: reserve-lane
      summary: Reserve a bowling lane
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, start_time, bowlers, name, phone]
              properties:
                date: {type: string, format: date}
                start_time: {type: string, description: 24-hour HH:MM}
                bowlers: {type: integer, minimum: 1, maximum: 8, description: Number of people bowling}
                name: {type: string, description: Name for the reservation}
                phone: {type: string}
                bumpers: {type: boolean, default: false, description: Put the gutter bumpers up}
      responses:
        '201': {description: Reserved, content: {application/json: {schema: {type: object, properties: {confirmation_code: {type: string}, status: {type: string}}}}}}
        '409': {description: No lane free. open_times lists nearby start times on the same day.}
  /lane-reservations/{confirmation_code}:
    parameters: [{name: confirmation_code, in: path, required: true, description: Confirmation code, schema: {type: string}}]
    get: {operationId: view-reservation, summary: View a lane reservation, responses: {'200': {description: OK}}}
    patch:
      operationId: edit-reservation
      summary: Edit a lane reservation
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                date: {type: string, format: date}
                start_time: {type: string, description: 24-hour HH:MM}
                bowlers: {type: integer, minimum: 1, maximum: 8}
      responses: {'200': {description: OK}}
    delete: {operationId: cancel-reservation, summary: Cancel a lane reservation, responses: {'200': {description: OK}}}
