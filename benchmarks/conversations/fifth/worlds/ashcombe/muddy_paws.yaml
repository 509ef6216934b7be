openapi: 3.1.0
info:
  title: Muddy Paws Dog Grooming
  version: 0.1.0
paths:
  /appointments/:
    post:
      summary: Create Appointment
      description: Book a dog in for grooming.
      operationId: create_appointment_appointments__post
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppointmentIn'
      responses:
        '200':
          description: Successful Response
        '422':
          description: Validation Error
components:
  schemas:
    Treatment:
      type: string
      title: Treatment
      enum: [full_groom, bath_and_brush, nail_trim]
    AppointmentIn:
      type: object
      title: AppointmentIn
      required: [dog_name, treatment, day, start_time, owner_name]
      properties:
        dog_name: {type: string, title: Dog Name}
        treatment:
          $ref: '#/components/schemas/Treatment'
        day: {type: string, format: date, title: Day}
        start_time: {type: string, format: time, title: Start Time}
        owner_name: {type: string, title: Owner Name}
        breed:
          anyOf: [{type: string}, {type: 'null'}]
          title: Breed
        notes:
          anyOf: [{type: string}, {type: 'null'}]
          title: Notes
