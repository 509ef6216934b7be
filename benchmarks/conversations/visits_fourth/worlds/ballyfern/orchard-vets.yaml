openapi: 3.0.1
info:
  title: Orchard Road Vets
  version: v0
  description: Small-animal veterinary practice.
  x-hours: Mo-Fr 08:30-13:00,14:00-19:00; Sa 09:00-13:00; Mar 17 off
  x-timezone: Europe/Dublin
  x-facts:
    Consultation fee: €52
    Out-of-hours emergencies: Ring the Northside Animal Hospital on 020 910 0199.
    Animals seen: Dogs, cats and rabbits only
  x-faq:
    - {question: "Do you make house calls?", answer: "No, we only see animals at the surgery."}
servers: [{url: "https://orchardvets.example", description: Generated server url}]
tags: [{name: visit-controller}, {name: vet}]
paths:
  /visits:
    post:
      tags: [visit-controller]
      operationId: createVisit
      summary: Book a vet appointment
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/VisitRequest"}}}}
      responses: {"201": {description: Created}, "202": {description: Awaiting the vet's approval}, "409": {description: Conflict}}
  /visits/search:
    get:
      tags: [visit-controller]
      operationId: findVisits
      summary: Find my vet appointments
      parameters: [{name: ownerPhone, in: query, required: true, schema: {type: string}}]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  content: {type: array, items: {type: object, properties: {visitId: {type: string}, petName: {type: string}, reason: {type: string}, date: {type: string, format: date}, time: {type: string}}}}
                  totalElements: {type: integer}
  /visits/{visitId}:
    delete:
      tags: [visit-controller]
      operationId: cancelVisit
      summary: Cancel a vet appointment
      parameters: [{name: visitId, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: OK}}
components:
  schemas:
    VisitRequest:
      type: object
      required: [petName, reason, date, time, ownerName, ownerPhone]
      properties:
        petName: {type: string}
        reason: {type: string, enum: [CHECK_UP, VACCINATION, DENTAL, MICROCHIP]}
        date: {type: string, format: date}
        time: {type: string, format: time}
        ownerName: {type: string}
        ownerPhone: {type: string}
