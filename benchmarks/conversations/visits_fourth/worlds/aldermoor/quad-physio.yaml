openapi: 3.0.3
info:
  title: Quad Physio
  version: "2025-11-01"
  description: Physiotherapy and sports massage clinic. All times are clinic local time.
  contact: {email: reception@quadphysio.example}
  x-hours: Mo-Th 08:00-20:00; Fr 08:00-16:00
  x-timezone: Europe/London
  x-facts:
    Initial assessment: £58 for 45 minutes
    Follow-up: £44 for 30 minutes
    Sports massage: £39 for 30 minutes
    Late cancellation: £25 is charged when you cancel with less than 24 hours' notice.
  x-faq:
    - {question: "Do I need a GP referral?", answer: "No referral is needed. You can book with us directly."}
    - {question: "What should I wear?", answer: "Shorts or loose clothing."}
servers: [{url: "https://clinic.quadphysio.example"}]
tags: [{name: Appointments}, {name: physiotherapy}, {name: massage}]
paths:
  /v1/appointments:
    post:
      tags: [Appointments]
      operationId: Appointments_Create
      summary: Book an appointment
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/AppointmentRequest"}}}}
      responses: {"201": {description: Created}, "409": {description: Slot taken}}
  /v1/patient-appointments:
    get:
      tags: [Appointments]
      operationId: Appointments_List
      summary: List a patient's upcoming appointments
      parameters: [{name: email, in: query, required: true, schema: {type: string, format: email}}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: object, properties: {data: {type: array, items: {$ref: "#/components/schemas/Appointment"}}}}}}
  /v1/appointments/{appointmentId}/reschedule:
    post:
      tags: [Appointments]
      operationId: Appointments_Reschedule
      summary: Reschedule an appointment
      parameters: [{$ref: "#/components/parameters/AppointmentId"}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [startsAt], properties: {startsAt: {type: string, format: date-time, description: New date and time}}}}}
      responses: {"200": {description: OK}}
  /v1/appointments/{appointmentId}/cancel:
    post:
      tags: [Appointments]
      operationId: Appointments_Cancel
      summary: Cancel an appointment
      parameters: [{$ref: "#/components/parameters/AppointmentId"}]
      responses: {"200": {description: OK}}
components:
  parameters:
    AppointmentId: {name: appointmentId, in: path, required: true, schema: {type: string}}
  schemas:
    Treatment: {type: string, enum: [INITIAL_ASSESSMENT, FOLLOW_UP, SPORTS_MASSAGE]}
    AppointmentRequest:
      type: object
      required: [treatment, startsAt, patient]
      properties:
        treatment: {$ref: "#/components/schemas/Treatment"}
        startsAt: {type: string, format: date-time, description: Date and time of the appointment}
        patient:
          type: object
          required: [fullName, email]
          properties: {fullName: {type: string}, email: {type: string, format: email}}
    Appointment:
      type: object
      properties:
        appointmentId: {type: string}
        treatment: {$ref: "#/components/schemas/Treatment"}
        startsAt: {type: string, format: date-time}
        clinician: {type: string}
