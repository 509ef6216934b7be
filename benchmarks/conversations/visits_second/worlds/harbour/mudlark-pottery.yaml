openapi: 3.1.0
info:
  title: Mudlark Pottery
  version: 0.1.0
  description: One-off pottery classes for adults.
  x-domain: classes
  x-timezone: Europe/London
  x-hours: We-Fr 10:00-21:00; Sa 10:00-17:00
  x-facts:
    Minimum age: 16 years
    Included: Clay, glazes, firing and an apron.
    Collecting your pots: Pieces are ready three weeks after the class.
  x-faq:
    - {question: "Do you sell gift vouchers?", answer: 'Yes, at the studio, from £25.'}
tags:
  - name: beginners welcome
paths:
  /classes:
    get:
      summary: Search Pottery Classes
      operationId: search_classes_classes_get
      parameters:
        - {name: on_date, in: query, required: true, schema: {type: string, format: date, title: On Date}}
      responses:
        '200':
          description: Successful Response
          content:
            application/json:
              schema:
                type: object
                properties:
                  results: {type: array, items: {$ref: '#/components/schemas/ClassOut'}}
  /enrolments:
    post:
      summary: Book A Place In A Class
      operationId: enrol_enrolments_post
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/EnrolmentIn'}}}
      responses:
        '201':
          description: Successful Response
          content: {application/json: {schema: {$ref: '#/components/schemas/EnrolmentOut'}}}
    get:
      summary: List My Class Bookings
      operationId: my_enrolments_enrolments_get
      parameters:
        - {name: email, in: query, required: true, schema: {type: string, format: email, title: Email}}
      responses:
        '200':
          description: Successful Response
          content: {application/json: {schema: {type: array, items: {$ref: '#/components/schemas/EnrolmentOut'}}}}
  /enrolments/{enrolment_id}:
    delete:
      summary: Cancel Class Booking
      operationId: cancel_enrolment_enrolments__enrolment_id__delete
      parameters:
        - {name: enrolment_id, in: path, required: true, schema: {type: integer, title: Enrolment Id}}
      responses:
        '200': {description: Successful Response}
components:
  schemas:
    ClassOut:
      type: object
      title: ClassOut
      properties:
        id: {type: string, title: Id}
        title: {type: string, title: Title}
        starts: {type: string, title: Starts}
        blurb: {anyOf: [{type: string}, {type: 'null'}], title: Blurb}
        price_gbp: {type: number, title: Price Gbp}
    EnrolmentIn:
      type: object
      title: EnrolmentIn
      required: [class_id, full_name, email]
      properties:
        class_id: {type: string, title: Class Id}
        full_name: {type: string, title: Full Name}
        email: {type: string, format: email, title: Email}
    EnrolmentOut:
      type: object
      title: EnrolmentOut
      properties:
        enrolment_id: {type: integer, title: Enrolment Id}
        title: {type: string, title: Title}
        date: {type: string, format: date, title: Date}
