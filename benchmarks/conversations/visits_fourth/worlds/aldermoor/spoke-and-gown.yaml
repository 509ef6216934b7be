openapi: 3.1.0
info:
  title: Spoke & Gown
  version: 0.1.0
  description: Bicycle repair workshop behind the library.
  x-hours: Mo-Fr 08:00-18:00; Sa 09:00-13:00
  x-timezone: Europe/London
  x-facts:
    Puncture repair: £14 including the tube
    Brake adjustment: £22
    Full service: £68 plus parts
    E-bikes: We do not work on electric bikes or scooters.
    Courtesy bike: Free loan bike while yours is with us
servers: [{url: "https://spokeandgown.example/api"}]
tags: [{name: bike repair}, {name: repairs}]
paths:
  /repairs:
    post:
      tags: [repairs]
      summary: Book Repair
      description: Book a bike in for repair.
      operationId: book_repair_repairs_post
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/RepairCreate"}}}}
      responses: {"201": {description: Successful Response}, "409": {description: Workshop Full}, "422": {description: Validation Error}}
  /repairs/{ticket_id}:
    get:
      tags: [repairs]
      summary: Read Repair
      description: See how a repair is getting on.
      operationId: read_repair_repairs__ticket_id__get
      parameters: &t [{name: ticket_id, in: path, required: true, schema: {type: string, title: Ticket Id}}]
      responses: {"200": {description: Successful Response}}
    patch:
      tags: [repairs]
      summary: Update Repair
      operationId: update_repair_repairs__ticket_id__patch
      parameters: *t
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/RepairUpdate"}}}}
      responses: {"200": {description: Successful Response}}
    delete:
      tags: [repairs]
      summary: Cancel Repair
      operationId: cancel_repair_repairs__ticket_id__delete
      parameters: *t
      responses: {"200": {description: Successful Response}}
components:
  schemas:
    JobType: {type: string, title: JobType, enum: [puncture, brake_adjustment, gear_tune, full_service]}
    RepairCreate:
      type: object
      title: RepairCreate
      required: [job_type, drop_off_date, customer_name, email]
      properties:
        job_type: {$ref: "#/components/schemas/JobType"}
        drop_off_date: {type: string, format: date, title: Drop Off Date}
        customer_name: {type: string, title: Customer Name}
        email: {type: string, format: email, title: Email}
    RepairUpdate:
      type: object
      title: RepairUpdate
      properties:
        job_type: {anyOf: [{$ref: "#/components/schemas/JobType"}, {type: "null"}]}
        drop_off_date: {anyOf: [{type: string, format: date}, {type: "null"}], title: Drop Off Date}
