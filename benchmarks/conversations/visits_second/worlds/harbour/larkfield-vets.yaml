openapi: 3.0.3
info:
  title: Larkfield Vets
  version: 4.2.0
  description: Client appointments API for Larkfield small-animal veterinary surgery.
  x-domain: vets
  x-timezone: Europe/London
  x-hours: Mo-Fr 08:00-18:30; Sa 09:00-12:30; Apr 03 off
  x-facts:
    Parking: Six free spaces behind the surgery, entered from Mill Lane.
    Fees: Consultation £46. Vaccination £58. Microchipping £20. Nail clip £14.
    Out of hours: Call Coastal Emergency Vets on 01632 960400.
    Accessibility: Step-free entrance and a hearing loop at reception.
  x-faq:
    - {question: "Which animals do you see?", answer: 'Dogs, cats and rabbits. We do not treat reptiles or birds.'}
    - {question: "Do you make home visits?", answer: 'No, all appointments take place at the surgery.'}
tags:
  - name: free parking
  - name: wheelchair accessible
paths:
  /v1/appointments:
    get:
      operationId: listAppointments
      summary: Look up a client's upcoming appointments
      parameters:
        - {name: email, in: query, required: true, description: Email address on the client record, schema: {type: string, format: email}}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  data: {type: array, items: {$ref: '#/components/schemas/Appointment'}}
    post:
      operationId: createAppointment
      summary: Book a vet appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pet, reason, starts_at, owner]
              properties:
                pet:
                  type: object
                  required: [name, species]
                  properties:
                    name: {type: string, description: The pet's name}
                    species: {type: string, enum: [dog, cat, rabbit]}
                reason: {type: string, enum: [consultation, vaccination, microchipping, nail_clip]}
                starts_at: {type: string, format: date-time, description: Start of the appointment}
                owner:
                  type: object
                  required: [name, email]
                  properties:
                    name: {type: string, description: The owner's full name}
                    email: {type: string, format: email}
      responses:
        '201':
          description: Created
          content: {application/json: {schema: {$ref: '#/components/schemas/Appointment'}}}
        '409': {description: Slot unavailable. The body may list alternatives.}
  /v1/appointments/{appointment_id}/reschedule:
    post:
      operationId: rescheduleAppointment
      summary: Move an appointment to another time
      parameters: [{$ref: '#/components/parameters/Id'}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [starts_at]
              properties:
                starts_at: {type: string, format: date-time, description: The new start}
      responses:
        '200': {description: Moved}
  /v1/appointments/{appointment_id}/cancel:
    post:
      operationId: cancelAppointment
      summary: Cancel an appointment
      parameters: [{$ref: '#/components/parameters/Id'}]
      responses:
        '200': {description: Cancelled}
components:
  parameters:
    Id: {name: appointment_id, in: path, required: true, schema: {type: string}}
  schemas:
    Appointment:
      type: object
      properties:
        appointment_id: {type: string}
        pet_name: {type: string}
        reason: {type: string}
        starts_at: {type: string, format: date-time}
