openapi: 3.1.0
info:
  title: Fern & Fade
  version: 0.4.2
  description: Hair salon and barber. Haircuts, colour and beard trims.
  x-domain: hairdressers
  x-hours: Tu,We,Fr 09:00-18:00; Th 09:00-20:00; Sa 08:30-16:00
  x-timezone: Europe/London
  x-facts: {Address: '12 Market Hill, Saltings', Prices: 'Dry cut £19, cut and finish £38, beard trim £11, colour from £65'}
  x-faq:
    - {question: "Do I need a patch test?", answer: "Yes, 48 hours before your first colour with us."}
tags: [{name: appointments}, {name: unisex}, {name: student discount}]
paths:
  /appointments:
    post:
      tags: [appointments]
      summary: Create Appointment
      description: Book a hair appointment.
      operationId: create_appointment_appointments_post
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/AppointmentIn'}}}}
      responses:
        '201': {description: Successful Response, content: {application/json: {schema: {$ref: '#/components/schemas/AppointmentOut'}}}}
        '422': {description: Validation Error}
  /appointments/{appointment_id}:
    get:
      tags: [appointments]
      summary: Read Appointment
      operationId: read_appointment_appointments__appointment_id__get
      parameters: [{name: appointment_id, in: path, required: true, schema: {type: integer, title: Appointment Id}}]
      responses:
        '200': {description: Successful Response, content: {application/json: {schema: {$ref: '#/components/schemas/AppointmentOut'}}}}
    delete:
      tags: [appointments]
      summary: Cancel Appointment
      operationId: cancel_appointment_appointments__appointment_id__delete
      parameters: [{name: appointment_id, in: path, required: true, schema: {type: integer, title: Appointment Id}}]
      responses: {'200': {description: Successful Response}}
  /appointments/{appointment_id}/move:
    post:
      tags: [appointments]
      summary: Move Appointment
      operationId: move_appointment_appointments__appointment_id__move_post
      parameters: [{name: appointment_id, in: path, required: true, schema: {type: integer, title: Appointment Id}}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, title: MoveIn, required: [starts_at], properties: {starts_at: {type: string, format: date-time, title: Starts At}}}
      responses: {'200': {description: Successful Response}}
components:
  schemas:
    Service: {type: string, title: Service, enum: [dry_cut, cut_and_finish, beard_trim, colour]}
    AppointmentIn:
      type: object
      title: AppointmentIn
      required: [service, starts_at, client_name, mobile]
      properties:
        service: {$ref: '#/components/schemas/Service'}
        starts_at: {type: string, format: date-time, title: Starts At}
        client_name: {type: string, title: Client Name}
        mobile: {type: string, title: Mobile}
    AppointmentOut:
      type: object
      title: AppointmentOut
      properties:
        id: {type: integer, title: Id}
        status: {type: string, title: Status}
        service: {$ref: '#/components/schemas/Service'}
        starts_at: {type: string, format: date-time, title: Starts At}
