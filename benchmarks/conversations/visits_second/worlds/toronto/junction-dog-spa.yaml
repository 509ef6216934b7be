openapi: 3.0.0
info:
  title: Junction Dog Spa
  version: '1.0'
  description: Dog grooming in the Junction. Dogs only, any size.
  x-domain: pet grooming
  x-timezone: America/Toronto
  x-hours: Mo,Th,Fr 12:00-20:00; Sa,Su 10:00-16:00
  x-facts:
    Rates: Bath $50. Full groom $105. De-shedding $70.
    Large dogs: Giant breeds are welcome, there is no weight limit.
    Parking: Free lot behind the building.
  x-faq:
    - {question: "Can I stay with my dog?", answer: You can watch through the window in our lounge.}
tags:
  - name: large dogs
  - name: free parking
paths:
  /appt/new:
    post:
      operationId: newAppt
      summary: Book dog grooming
      parameters:
        - {name: dog, in: query, required: true, description: Dog's name, schema: {type: string}}
        - {name: svc, in: query, required: true, description: Grooming service, schema: {type: string, enum: [bath, full-groom, de-shedding]}}
        - {name: date, in: query, required: true, schema: {type: string, format: date}}
        - {name: time, in: query, required: true, schema: {type: string, format: time}}
        - {name: tel, in: query, required: true, description: Owner's phone number, schema: {type: string}}
      responses:
        '200':
          description: OK
          content: {application/json: {schema: {type: object, properties: {conf: {type: string, description: Confirmation code}}}}}
  /appt/cancel:
    post:
      operationId: cancelAppt
      summary: Cancel dog grooming
      parameters:
        - {name: conf, in: query, required: true, description: Confirmation code, schema: {type: string}}
      responses:
        '200': {description: OK}
