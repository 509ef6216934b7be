openapi: "3.0.3"
info:
  title: Lotus Garden
  version: "1.0.0"
  description: Thai cooking, lunch and dinner, seven days a week.
  x-domain: restaurants
servers:
- url: http://127.0.0.1:9
tags:
- name: vegan menu, private room
paths:
  /book-table:
    post:
      operationId: book_table
      summary: Book a table for lunch or dinner
      parameters:
      - name: cuisine
        in: query
        required: true
        schema:
          type: string
          x-value: Thai
      - name: people
        in: query
        required: true
        description: How many people are dining
        x-custom-question: How many of you will there be?
        schema:
          type: integer
          minimum: 1
          maximum: 20
      - name: day
        in: query
        required: true
        x-custom-question: Which day would you like to come?
        schema:
          type: string
          format: date
      - name: arrival_time
        in: query
        required: true
        x-custom-question: What time will you arrive?
        schema:
          type: string
          format: time
      - name: name
        in: query
        required: true
        description: Customer name
        x-custom-question: What name shall we put it under?
        schema:
          type: string
      - name: phone
        in: query
        required: true
        description: Contact telephone number
        schema:
          type: string
      - name: special_requests
        in: query
        required: false
        description: Special requests
        schema:
          type: string
      responses:
        "200":
          description: OK
