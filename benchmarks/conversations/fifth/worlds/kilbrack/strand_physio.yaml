openapi: 3.0.1
info:
  title: Strand Road Physiotherapy
  version: 1.0-SNAPSHOT
  x-hours: Mo-Fr 08:00-19:00
  x-timezone: Europe/Dublin
tags:
  - name: appointment-controller
paths:
  /api/v1/appointments:
    post:
      tags: [appointment-controller]
      summary: Book a physiotherapy appointment
      operationId: createAppointmentUsingPOST
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppointmentRequest'
      responses:
        '200': {description: OK}
components:
  schemas:
    AppointmentRequest:
      type: object
      required: [appointmentDate, appointmentTime, patient]
      properties:
        appointmentDate: {type: string, format: date}
        appointmentTime: {type: string, example: '09:15'}
        therapist:
          type: string
          description: Leave out for the first one available
          enum: [AOIFE, DECLAN, MARTA]
        complaint: {type: string, description: What is troubling the patient}
        patient:
          $ref: '#/components/schemas/Patient'
    Patient:
      type: object
      required: [firstName, surname, phoneNumber]
      properties:
        firstName: {type: string}
        surname: {type: string}
        phoneNumber: {type: string}
