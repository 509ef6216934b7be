openapi: 3.0.3
info:
  title: Spoke & Chain
  version: 2.1.0
  description: Bicycle repair workshop in Saltmouth. Book your bike in, move the job or cancel it.
  x-domain: bike repair
  x-timezone: Europe/London
  x-hours: Tu-Sa 08:30-17:30
  x-facts:
    Address: 14 Cooper's Row, Saltmouth
    Prices: Puncture repair £12, brake adjustment £18, gear tune £25, full service £79. Parts are extra.
    Payment: Card or cash when you collect. We do not take American Express.
    Guarantee: All labour is guaranteed for 90 days.
  x-faq:
    - {question: "Do you work on electric bikes?", answer: 'Yes, we are a certified Bosch and Shimano e-bike workshop.'}
    - {question: "Do you repair e-scooters?", answer: 'No, our insurance does not cover scooters.'}
    - {question: "Can I borrow a bike while mine is in?", answer: 'Yes, courtesy bikes are free with photo ID.'}
tags:
  - name: e-bikes
  - name: courtesy bike
  - name: Jobs
paths:
  /jobs:
    post:
      tags: [Jobs]
      operationId: createJob
      summary: Book a bike in for repair
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewJob'}
      responses:
        '201':
          description: Booked
          content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}
        '409': {description: The workshop is full at that time}
  /jobs/{jobId}:
    parameters:
      - {name: jobId, in: path, required: true, description: Job number, schema: {type: string, example: SC-1001}}
    get:
      tags: [Jobs]
      operationId: getJob
      summary: Check on a repair job
      responses:
        '200':
          description: The job
          content: {application/json: {schema: {$ref: '#/components/schemas/Job'}}}
    patch:
      tags: [Jobs]
      operationId: updateJob
      summary: Change a repair booking
      description: Send only the fields that change.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                work: {$ref: '#/components/schemas/Work'}
                date: {type: string, format: date}
                dropOffTime: {type: string, format: time}
      responses:
        '200': {description: Updated}
    delete:
      tags: [Jobs]
      operationId: cancelJob
      summary: Cancel a repair booking
      responses:
        '200': {description: Cancelled}
components:
  schemas:
    Work: {type: string, description: What the bike needs, enum: [puncture repair, brake adjustment, gear tune, full service]}
    NewJob:
      type: object
      required: [work, date, dropOffTime, customerName, phone]
      properties:
        work: {$ref: '#/components/schemas/Work'}
        date: {type: string, format: date, description: Day you bring the bike in}
        dropOffTime: {type: string, format: time, description: Drop-off time}
        customerName: {type: string}
        phone: {type: string, description: We text this number when the bike is ready}
    Job:
      type: object
      properties:
        jobId: {type: string}
        work: {$ref: '#/components/schemas/Work'}
        date: {type: string, format: date}
        dropOffTime: {type: string}
        status: {type: string}
