openapi: 3.0.1
info:
  title: Aloe Ridge Dental
  version: v0
  description: Family dentist in Kelpbaai.
  x-domain: dentists
  x-hours: Mo-Fr 08:00-16:30
  x-timezone: Africa/Johannesburg
  x-facts:
    Check-up fee: R520
    Whitening fee: R2900
    Medical aid: We claim directly from most schemes
    Address: 7 Protea Road, Kelpbaai
  x-faq:
    - {question: "Do you see children?", answer: "Yes, from their first tooth."}
tags: [{name: visit-controller}, {name: wheelchair access}, {name: family dentist}]
paths:
  /api/visits:
    post:
      tags: [visit-controller]
      operationId: createVisitUsingPOST
      summary: Book a dental appointment
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/VisitRequest'}}}}
      responses: {'200': {description: OK, content: {'*/*': {schema: {$ref: '#/components/schemas/VisitResponse'}}}}}
  /api/visits/{visitId}:
    get:
      tags: [visit-controller]
      operationId: getVisitUsingGET
      summary: Find a dental appointment
      parameters: [{name: visitId, in: path, required: true, schema: {type: string}}]
      responses: {'200': {description: OK, content: {'*/*': {schema: {$ref: '#/components/schemas/VisitResponse'}}}}}
    delete:
      tags: [visit-controller]
      operationId: cancelVisitUsingDELETE
      summary: Cancel a dental appointment
      parameters: [{name: visitId, in: path, required: true, schema: {type: string}}]
      responses: {'200': {description: OK}}
  /api/visits/{visitId}/reschedule:
    put:
      tags: [visit-controller]
      operationId: rescheduleVisitUsingPUT
      summary: Reschedule a dental appointment
      parameters:
        - {name: visitId, in: path, required: true, schema: {type: string}}
        - {name: newDate, in: query, required: true, schema: {type: string, format: date}}
        - {name: newTime, in: query, required: true, schema: {type: string, example: '09:30'}}
      responses: {'200': {description: OK}}
components:
  schemas:
    VisitRequest:
      type: object
      required: [visitType, visitDate, visitTime, patientName, cellNumber]
      properties:
        visitType: {type: string, enum: [CHECK_UP, CLEANING, FILLING, WHITENING]}
        visitDate: {type: string, format: date}
        visitTime: {type: string, example: '09:30'}
        patientName: {type: string}
        cellNumber: {type: string}
    VisitResponse:
      type: object
      properties: {visitId: {type: string}, status: {type: string}, visitType: {type: string}, visitDate: {type: string, format: date}, visitTime: {type: string}}
