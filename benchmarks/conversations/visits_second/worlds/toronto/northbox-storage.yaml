openapi: 3.1.0
info:
  title: NorthBox Storage
  version: 2.0.0
  description: Self-storage units, rented by the month.
  x-domain: self storage
  x-timezone: America/Toronto
  x-hours: Mo-Su 07:00-21:00
  x-facts:
    Minimum term: One month, then 14 days' notice to leave.
    Security: Cameras on every floor and a personal gate code.
    Not allowed: Propane, gasoline, food and plants may not be stored.
  x-faq:
    - {question: "Do I need my own lock?", answer: 'Bring your own, or buy one at the desk for $16.'}
tags:
  - name: drive-up units
  - name: climate controlled
paths:
  /units:
    get:
      operationId: list-available-units
      summary: Find available storage units
      parameters:
        - {name: size, in: query, required: true, schema: {type: string, enum: [small, medium, large]}}
      responses:
        '200':
          description: Units that are free
          content:
            application/json:
              schema:
                type: object
                properties:
                  count: {type: integer}
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        unit_id: {type: string}
                        label: {type: string}
                        description: {type: string}
                        monthly_price: {type: number, description: CAD}
  /reservations:
    post:
      operationId: reserve-unit
      summary: Reserve a storage unit
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [unit_id, move_in_date, email]
              properties:
                unit_id: {type: string}
                move_in_date: {type: string, format: date}
                email: {type: string, format: email}
      responses:
        '201':
          description: Reserved
          content: {application/json: {schema: {type: object, properties: {reservation_code: {type: string}}}}}
  /reservations/{reservation_code}:
    parameters:
      - {name: reservation_code, in: path, required: true, schema: {type: string, examples: [NB-10000]}}
    get:
      operationId: get-reservation
      summary: Look up a storage reservation
      responses:
        '200': {description: The reservation}
    delete:
      operationId: cancel-reservation
      summary: Cancel a storage reservation
      responses:
        '200': {description: Canceled}
        '202': {description: Queued for the site manager. The reservation stands until it is reviewed.}
  /reservations/{reservation_code}/move-in:
    put:
      operationId: change-move-in
      summary: Change the move-in date
      parameters:
        - {name: reservation_code, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [move_in_date]
              properties:
                move_in_date: {type: string, format: date}
      responses:
        '200': {description: Changed}
