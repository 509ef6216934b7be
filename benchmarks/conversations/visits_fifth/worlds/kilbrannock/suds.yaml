openapi: 3.0.2
info:
  title: Suds & Snouts
  version: 2.0.0
  description: Dog grooming in Kilbrannock.
  x-domain: pet grooming
  x-hours: Tu-Sa 09:00-17:00
  x-timezone: Europe/Dublin
  x-facts:
    Prices: Bath €30, full groom €55, nail clip €12
    Location: Bridge Street, beside the credit union
  x-faq:
    - {question: "Do you groom cats?", answer: "No, we only take dogs."}
    - {question: "Is there parking?", answer: "Yes, two spaces at the back."}
tags: [{name: dog groomer}, {name: puppies welcome}]
paths:
  /v2/grooms:
    post:
      operationId: bookGroom
      summary: Book your dog in for grooming
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [dogName, package, date, time, ownerName, phone]
              properties:
                dogName: {type: string, x-custom-question: "What's your dog called?"}
                package: {type: string, enum: [bath, full-groom, nail-clip]}
                date: {type: string, format: date}
                time: {type: string, example: '14:30', description: Drop-off time}
                ownerName: {type: string, x-custom-question: "And your own name?"}
                phone: {type: string}
      responses:
        '201': {description: Created, content: {application/json: {schema: {type: object, properties: {groomId: {type: string}, status: {type: string}}}}}}
  /v2/grooms/{groomId}:
    parameters: [{name: groomId, in: path, required: true, schema: {type: string}}]
    get: {operationId: getGroom, summary: See a grooming booking, responses: {'200': {description: OK}}}
    patch:
      operationId: changeGroom
      summary: Change a grooming booking
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                package: {type: string, enum: [bath, full-groom, nail-clip]}
                date: {type: string, format: date}
                time: {type: string, example: '14:30'}
      responses: {'200': {description: OK}}
    delete: {operationId: cancelGroom, summary: Cancel a grooming booking, responses: {'200': {description: OK}}}
