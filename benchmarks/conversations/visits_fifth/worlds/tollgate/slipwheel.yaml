openapi: 3.0.0
info:
  title: Slipwheel Clay Studio
  version: 1.0.0
  description: One-off pottery classes for grown-ups.
  x-domain: classes
  x-hours: We-Fr 12:00-20:00; Sa-Su 10:00-17:00
  x-timezone: America/New_York
  x-facts: {Materials: Clay and firing are included, Pickup: Finished pieces are ready in three weeks}
  x-faq:
    - {question: "What should I wear?", answer: "Something old. We have aprons."}
tags: [{name: 'pottery, ceramics'}, {name: beginners welcome}]
paths:
  /classes:
    get:
      operationId: classes_list
      summary: List upcoming pottery classes
      responses:
        '200':
          description: ''
          content:
            application/json:
              schema:
                type: object
                properties:
                  count: {type: integer}
                  results:
                    type: array
                    items: {type: object, properties: {id: {type: integer}, title: {type: string}, date: {type: string, format: date}, time: {type: string}, price: {type: string}}}
  /signups:
    post:
      operationId: signups_create
      summary: Sign up for a pottery class
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [class_id, seats, student_name, email]
              properties:
                id: {type: integer, readOnly: true}
                class_id: {type: integer, description: id from the class list}
                seats: {type: integer, minimum: 1, maximum: 6, description: Number of people}
                student_name: {type: string, maxLength: 120}
                email: {type: string, format: email, maxLength: 254}
      responses: {'201': {description: ''}}
  /signups/{id}:
    parameters: [{name: id, in: path, required: true, description: A unique integer value identifying this signup., schema: {type: integer}}]
    get: {operationId: signups_retrieve, summary: Look up a class signup, responses: {'200': {description: ''}}}
    delete: {operationId: signups_destroy, summary: Cancel a class signup, responses: {'200': {description: ''}}}
