openapi: 3.0.0
info:
  title: Dutch's Auto Care
  version: 1.0.0
  description: Family-owned car repair shop since 1987.
  x-domain: auto repair
paths:
  /service-appointments:
    post:
      operationId: ServiceAppointmentsController_create
      summary: Schedule a car service appointment
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateServiceAppointmentDto'
      responses:
        '201': {description: ''}
components:
  schemas:
    CreateServiceAppointmentDto:
      type: object
      properties:
        serviceType: {type: string, enum: [oil change, brake service, state inspection, tire rotation]}
        vehicleMake: {type: string, example: Ford}
        vehicleModel: {type: string, example: Escape}
        vehicleYear: {type: number, example: 2019}
        date: {type: string, format: date}
        time: {type: string, format: time, description: Drop-off time}
        customerName: {type: string}
        comments: {type: string, description: Comments for the mechanic}
      required: [serviceType, vehicleMake, vehicleModel, date, time, customerName]
