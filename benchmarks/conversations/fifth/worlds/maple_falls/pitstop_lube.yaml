openapi: 3.0.3
info:
  title: Pitstop Lube & Tire
  version: '4'
  description: Quick car maintenance while you wait.
  x-domain: auto repair
paths:
  /v4/visits:
    post:
      operationId: visits.create
      summary: Reserve a service bay for your car
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [job, date, time, phone]
              properties:
                job: {type: string, description: The work to be done., enum: [OIL_CHANGE, TIRE_ROTATION, WHEEL_ALIGNMENT, BATTERY_REPLACEMENT]}
                date: {type: string, format: date, description: Day of the visit.}
                time: {type: string, description: 'Arrival time, HH:MM.'}
                phone: {type: string, description: Cell number for text reminders.}
      responses:
        '200': {description: Successful response}
