openapi: 3.0.1
info:
  title: Edge & Wax
  version: v1
  description: Ski and snowboard hire. Every call answers HTTP 200; read Success.
  x-hours: Mo-Su 07:30-18:00
  x-timezone: Europe/London
  x-facts:
    Skis: £31 a day with boots and poles
    Snowboard: £34 a day with boots
    Helmets: Free with every hire
    Deposit: £120 held on a card
    Clothing: We don't hire out jackets or trousers.
  x-faq:
    - {question: "Can I alter a hire?", answer: "Hires can't be altered online, only cancelled. Ring the shop on 01632 960340."}
servers: [{url: "https://edgeandwax.example"}]
tags: [{name: Hire}, {name: "ski hire, snowboard hire"}]
paths:
  /api/Hire/Create:
    post:
      tags: [Hire]
      summary: Hire skis or a snowboard
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/CreateHireDto"}}}}
      responses: {"200": {description: Success, content: {application/json: {schema: {$ref: "#/components/schemas/ApiResult"}}}}}
  /api/Hire/Get:
    get:
      tags: [Hire]
      summary: Look up a hire
      parameters: [{name: HireNumber, in: query, required: true, schema: {type: string}}]
      responses: {"200": {description: Success}}
  /api/Hire/Cancel:
    post:
      tags: [Hire]
      summary: Cancel a hire
      requestBody: {content: {application/json: {schema: {type: object, required: [HireNumber], properties: {HireNumber: {type: string}}}}}}
      responses: {"200": {description: Success, content: {application/json: {schema: {$ref: "#/components/schemas/ApiResult"}}}}}
components:
  schemas:
    CreateHireDto:
      type: object
      additionalProperties: false
      required: [Equipment, StartDate, Days, CustomerName, Phone]
      properties:
        Equipment: {type: string, enum: [Skis, Snowboard]}
        StartDate: {type: string, format: date}
        Days: {type: integer, format: int32, minimum: 1, maximum: 14, description: Number of days}
        CustomerName: {type: string}
        Phone: {type: string}
    ApiResult:
      type: object
      properties:
        Success: {type: boolean}
        HireNumber: {type: string, nullable: true}
        ErrorMessage: {type: string, nullable: true}
