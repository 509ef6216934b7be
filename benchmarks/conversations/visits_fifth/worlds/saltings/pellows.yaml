openapi: 3.0.1
info:
  title: Pellow's Garage
  version: v1
  description: Workshop diary for car MOTs, servicing and brake checks.
  x-domain: garages
  x-hours: Mo-Fr 08:00-17:30; Sa 08:30-12:30
  x-timezone: Europe/London
  x-facts:
    Address: Unit 6, Gasworks Lane, Saltings
    MOT price: £44
    Full service price: From £189
    Warranty: 12 months on parts and labour
  x-faq:
    - {question: "Do you work on electric cars?", answer: "MOTs only. We do not service electric cars."}
tags: [{name: Jobs}, {name: MOT centre}, {name: waiting room}]
paths:
  /api/Jobs:
    post:
      tags: [Jobs]
      operationId: Jobs_Create
      summary: Books a car into the workshop.
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/CreateJobRequest'}}}}
      responses:
        '200': {description: Success, content: {application/json: {schema: {$ref: '#/components/schemas/JobDto'}}}}
        '409':
          description: Conflict
          content: {application/json: {schema: {type: object, properties: {Message: {type: string}, NextAvailableDate: {type: string, format: date}}}}}
  /api/Jobs/{JobNumber}:
    get:
      tags: [Jobs]
      operationId: Jobs_Get
      summary: Gets the status of a workshop booking.
      parameters: [{$ref: '#/components/parameters/JobNumber'}]
      responses:
        '200': {description: Success, content: {application/json: {schema: {$ref: '#/components/schemas/JobDto'}}}}
  /api/Jobs/{JobNumber}/Reschedule:
    post:
      tags: [Jobs]
      operationId: Jobs_Reschedule
      summary: Moves a workshop booking to another day.
      parameters: [{$ref: '#/components/parameters/JobNumber'}]
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [NewDate], properties: {NewDate: {type: string, format: date, description: The new drop-off date.}}}
      responses: {'200': {description: Success}}
  /api/Jobs/{JobNumber}/Cancel:
    post:
      tags: [Jobs]
      operationId: Jobs_Cancel
      summary: Cancels a workshop booking.
      parameters: [{$ref: '#/components/parameters/JobNumber'}]
      responses: {'200': {description: Success}}
components:
  parameters:
    JobNumber: {name: JobNumber, in: path, required: true, description: The job number on the confirmation., schema: {type: string}}
  schemas:
    JobType: {type: string, enum: [MOT, FullService, InterimService, BrakeCheck]}
    CreateJobRequest:
      type: object
      additionalProperties: false
      required: [JobType, Registration, DropOffDate, CustomerName]
      properties:
        JobType: {$ref: '#/components/schemas/JobType'}
        Registration: {type: string, maxLength: 8, description: Vehicle registration plate.}
        DropOffDate: {type: string, format: date, description: The day the car is brought in.}
        CustomerName: {type: string}
    JobDto:
      type: object
      properties:
        JobNumber: {type: string}
        Status: {type: string, nullable: true}
        JobType: {$ref: '#/components/schemas/JobType'}
        Registration: {type: string, nullable: true}
        DropOffDate: {type: string, format: date}
