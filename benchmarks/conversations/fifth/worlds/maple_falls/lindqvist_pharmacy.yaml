openapi: 3.0.2
info:
  title: Lindqvist Pharmacy
  version: 1.1.0
  description: Patient self-service endpoints. This interface SHALL NOT be used for new prescriptions.
paths:
  /refills:
    post:
      operationId: RequestRefill
      summary: Request a prescription refill
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: '#/components/schemas/PatientIdentity'
                - type: object
                  required: [RxNumber]
                  properties:
                    RxNumber: {type: string, pattern: '^[0-9]{7}$', description: The seven-digit prescription number on the label.}
      responses:
        '202': {description: Refill queued.}
  /immunizations:
    post:
      operationId: ScheduleVaccination
      summary: Schedule a vaccination
      description: Reserves a dose. The patient may walk in at any time on the chosen day.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: '#/components/schemas/PatientIdentity'
                - type: object
                  required: [Vaccine, VisitDate]
                  properties:
                    Vaccine: {type: string, enum: [Flu, COVID-19, Shingles, Tetanus]}
                    VisitDate: {type: string, format: date, description: Day of the visit.}
      responses:
        '201': {description: Dose reserved.}
components:
  schemas:
    PatientIdentity:
      type: object
      required: [FirstName, LastName, DateOfBirth]
      properties:
        FirstName: {type: string, description: Patient's first name.}
        LastName: {type: string, description: Patient's last name.}
        DateOfBirth: {type: string, format: date, description: Patient's date of birth.}
