openapi: 3.0.3
info:
  title: Suds & Pups
  version: 1.8.2
  description: Pet grooming salon in Leslieville.
  x-domain: pet grooming
  x-timezone: America/Toronto
  x-hours: Tu-Sa 09:00-17:00
  x-facts:
    Pricing: Bath $45, full groom $90, nail trim $18, plus HST.
    Cats: We groom cats as well as dogs.
    Size limit: Dogs up to 60 lb. We cannot take larger dogs.
  x-faq:
    - {question: "Does my pet need vaccinations?", answer: 'Yes, bring proof of a current rabies shot to the first visit.'}
    - {question: "Do you sedate animals?", answer: 'No, never.'}
tags:
  - name: cats
  - name: cage-free
paths:
  /grooms:
    post:
      operationId: scheduleGroom
      summary: Schedule a grooming appointment
      requestBody: {$ref: '#/components/requestBodies/Groom'}
      responses:
        '201':
          description: Scheduled
          content: {application/json: {schema: {type: object, properties: {groomId: {type: string}}}}}
        '409': {description: No groomer is free}
  /grooms/{groomId}:
    parameters:
      - {name: groomId, in: path, required: true, description: Confirmation number, schema: {type: string}}
    put:
      operationId: replaceGroom
      summary: Change a grooming appointment
      description: Replaces the appointment, so send every field.
      requestBody: {$ref: '#/components/requestBodies/Groom'}
      responses:
        '200': {description: Saved}
    delete:
      operationId: cancelGroom
      summary: Cancel a grooming appointment
      responses:
        '200': {description: Canceled}
components:
  requestBodies:
    Groom:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [petName, package, date, time, ownerPhone]
            properties:
              petName: {type: string}
              package: {type: string, enum: [bath, full groom, nail trim]}
              date: {type: string, format: date}
              time: {type: string, format: time}
              ownerPhone: {type: string}
