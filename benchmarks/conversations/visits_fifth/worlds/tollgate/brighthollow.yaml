openapi: 3.1.0
info:
  title: Bright Hollow Home Cleaning
  version: 2026.1.0
  summary: House cleaning in and around Tollgate
  description: |
    Schedule a **house cleaning**. Crews arrive between 8 and 10 in the morning.
    On busy days a request is queued for the dispatcher (202) and is not yet on the schedule.
  x-domain: cleaning
  x-hours: Mo-Fr 08:00-17:00
  x-timezone: America/New_York
  x-facts:
    Rates: Standard from $120, deep from $210, move-out from $260
    Insurance: Bonded and insured
  x-faq:
    - {question: "Do I need to be home?", answer: "No. Most clients leave a key or a door code."}
tags: [{name: eco-friendly products}, {name: house cleaning}]
paths:
  /cleanings:
    post:
      operationId: ScheduleCleaning
      summary: Schedule a house cleaning
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [clean_type, service_date, bedrooms, street_address, customer_name]
              properties:
                clean_type: {type: string, enum: [standard, deep, move-out]}
                service_date: {type: string, format: date}
                bedrooms: {type: integer, minimum: 1, maximum: 7}
                street_address: {type: string, description: House number and street, examples: [10 Main Street]}
                customer_name: {type: string}
      responses:
        '201': {description: Scheduled, content: {application/json: {schema: {$ref: '#/components/schemas/Cleaning'}}}}
        '202': {description: Queued for the dispatcher, content: {application/json: {schema: {$ref: '#/components/schemas/Cleaning'}}}}
        '409': {description: No crew that day}
  /cleanings/{cleaning_id}:
    parameters: [{name: cleaning_id, in: path, required: true, schema: {type: string}}]
    get:
      operationId: GetCleaning
      summary: Check the status of a cleaning
      responses: {'200': {description: The cleaning, content: {application/json: {schema: {$ref: '#/components/schemas/Cleaning'}}}}}
    delete: {operationId: CancelCleaning, summary: Cancel a cleaning, responses: {'200': {description: Canceled}}}
components:
  schemas:
    Cleaning:
      type: object
      properties: {cleaning_id: {type: string}, status: {type: string}, service_date: {type: string, format: date}, crew: {type: [string, 'null']}}
