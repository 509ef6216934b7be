openapi: 3.0.3
info:
  title: Tobar Physiotherapy
  version: 3.2.1
  description: Patient self-service for the physiotherapy clinic. All times are local.
  contact: {name: Reception, email: reception@tobar.example}
  x-domain: physiotherapy
  x-hours: Mo-Fr 08:00-13:00,14:00-19:00
  x-timezone: Europe/Dublin
  x-facts:
    Fees: Initial assessment €70, follow-up €55, sports massage €60
    Access: Ground floor, step-free
  x-faq:
    - {question: "Do I need a GP referral?", answer: "No, you can book directly."}
tags: [{name: physio}, {name: sports injuries}]
paths:
  /appointments:
    post:
      operationId: appointments.create
      summary: Book a physio appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - {$ref: '#/components/schemas/Slot'}
                - type: object
                  required: [type, patient]
                  properties:
                    type: {type: string, description: Type of appointment, enum: [initial assessment, follow-up, sports massage]}
                    patient:
                      type: object
                      required: [name, phone]
                      properties:
                        name: {type: string, description: Patient's full name}
                        phone: {type: string, description: Patient's phone number}
      responses:
        '201': {description: Appointment made, content: {application/json: {schema: {$ref: '#/components/schemas/Appointment'}}}}
        '409': {description: The slot is not available}
  /appointments/{ref}:
    get:
      operationId: appointments.retrieve
      summary: Retrieve an appointment
      parameters: [{$ref: '#/components/parameters/Ref'}]
      responses:
        '200': {description: The appointment, content: {application/json: {schema: {$ref: '#/components/schemas/Appointment'}}}}
  /appointments/{ref}/slot:
    put:
      operationId: appointments.reschedule
      summary: Reschedule an appointment
      parameters: [{$ref: '#/components/parameters/Ref'}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Slot'}}}}
      responses: {'200': {description: Rescheduled}}
  /appointments/{ref}/cancellation:
    post:
      operationId: appointments.cancel
      summary: Cancel an appointment
      parameters: [{$ref: '#/components/parameters/Ref'}]
      responses: {'200': {description: Cancelled}}
components:
  parameters:
    Ref: {name: ref, in: path, required: true, description: Appointment reference, schema: {type: string, pattern: '^TP\d{4}$'}}
  schemas:
    Slot:
      type: object
      required: [date, time]
      properties:
        date: {type: string, format: date}
        time: {type: string, pattern: '^([01]\d|2[0-3]):[0-5]\d$', description: Start time}
    Appointment:
      type: object
      properties: {ref: {type: string}, status: {type: string}, type: {type: string}, date: {type: string, format: date}, time: {type: string}}
