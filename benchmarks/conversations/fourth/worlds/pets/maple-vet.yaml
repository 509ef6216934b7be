openapi: 3.0.3
info:
  title: Maple Street Veterinary
  version: '1.0'
  description: Small-animal clinic.
  x-domain: vets
  contact:
    email: office@maple-vet.example
servers:
- url: https://api.maple-vet.example
paths:
  /appointments:
    post:
      operationId: scheduleVetVisit
      summary: Make an appointment with the vet
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - patient
              - reason
              - appt_date
              - appt_time
              - client_name
              properties:
                patient:
                  type: string
                  description: Name of the pet
                reason:
                  type: string
                  description: Reason for the visit
                  x-custom-question: What is the visit for?
                appt_date:
                  type: string
                  format: date
                appt_time:
                  type: string
                  format: time
                client_name:
                  type: string
                  description: Owner's name
      responses:
        '200':
          description: OK
  /refills:
    post:
      operationId: refillPrescription
      summary: Refill a pet's prescription
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - rx_number
              - pickup_date
              properties:
                rx_number:
                  type: string
                  pattern: ^RX\d{5}$
                  example: RX10000
                  description: Prescription number on the label
                pickup_date:
                  type: string
                  format: date
                  description: Day you will pick it up
      responses:
        '200':
          description: OK
