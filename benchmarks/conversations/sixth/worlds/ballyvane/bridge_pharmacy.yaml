openapi: 3.0.3
info:
  title: Bridge Street Pharmacy
  version: 2025-11
  description: Patient-facing services. Not for emergencies.
paths:
  /prescriptions/refills:
    post:
      operationId: requestRefill
      summary: Request a repeat prescription
      description: Asks the dispensary to prepare a refill for collection at the counter.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - rx_number
              - surname
              - collection_date
              properties:
                rx_number:
                  type: string
                  pattern: ^\d{6}$
                  description: Six-digit prescription number printed on the label.
                surname:
                  type: string
                  description: The patient's surname.
                collection_date:
                  type: string
                  format: date
                  description: The day you will collect it.
      responses:
        '202':
          description: Accepted.
  /vaccinations:
    post:
      operationId: bookVaccination
      summary: Book a vaccination
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - vaccine
              - patient_name
              - date_of_birth
              - appointment_date
              properties:
                vaccine:
                  type: string
                  enum:
                  - flu
                  - covid
                  - shingles
                patient_name:
                  type: string
                  description: The patient's full name.
                date_of_birth:
                  type: string
                  format: date
                appointment_date:
                  type: string
                  format: date
                  description: Come at any time on this day.
      responses:
        '201':
          description: Booked.
