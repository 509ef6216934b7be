openapi: 3.0.3
info:
  title: Lakeview Family Dental
  version: 4.2.0
  description: Online scheduling for our dental office.
  x-hours: Mo-Fr 08:00-17:00
paths:
  /appointments:
    post:
      operationId: createAppointment
      summary: Make a dentist appointment
      requestBody:
        $ref: '#/components/requestBodies/Appointment'
      responses:
        '201':
          description: Scheduled
  /appointments/{confirmationNumber}:
    parameters:
    - name: confirmationNumber
      in: path
      required: true
      schema:
        type: integer
        example: 100200
    patch:
      operationId: rescheduleAppointment
      summary: Reschedule a dentist appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - start
              properties:
                start:
                  type: string
                  format: date-time
                  description: New date and time
      responses:
        '200':
          description: Moved
components:
  requestBodies:
    Appointment:
      required: true
      content:
        application/json:
          schema:
            type: object
            required:
            - visitType
            - start
            - patient
            properties:
              visitType:
                type: string
                enum:
                - checkup
                - filling
                - whitening
              start:
                type: string
                format: date-time
                description: Appointment date and time
              dentist:
                type: string
                enum:
                - Dr. Okafor
                - Dr. Lindqvist
                description: Preferred dentist, if any
              patient:
                type: object
                required:
                - givenName
                - familyName
                properties:
                  givenName:
                    type: string
                  familyName:
                    type: string
