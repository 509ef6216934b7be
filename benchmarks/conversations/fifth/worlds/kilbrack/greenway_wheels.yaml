openapi: 3.0.0
info:
  title: Greenway Wheels
  description: Bike hire at the old station. Helmets and locks included.
  version: 0.3.0
paths:
  /hire:
    post:
      operationId: hireBikes
      summary: Hire bikes
      parameters:
        - {name: bike_type, in: query, required: true, schema: {type: string, enum: [hybrid, electric, tandem]}}
        - {name: bikes, in: query, required: true, description: How many bikes, schema: {type: integer, minimum: 1, maximum: 10}}
        - {name: start, in: query, required: true, description: First day of the hire, schema: {type: string, format: date}}
        - {name: days, in: query, required: true, description: Length of the hire in days, schema: {type: integer, minimum: 1, maximum: 21}}
        - {name: name, in: query, required: true, description: Who is collecting, schema: {type: string}}
      responses:
        '200': {description: Hire confirmed}
