openapi: 3.0.3
info:
  title: Inishroe Ferries
  version: 2.0.0
  description: |
    Passenger ferry from Kilbrack pier to Inishroe island.

    All tickets are **day returns**. The boat home leaves the island at 18:00.
  contact: {email: webmaster@inishroe-ferries.example}
paths:
  /tickets:
    post:
      operationId: buy-tickets
      summary: Book ferry tickets to the island
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [travel_date, sailing, adults, lead_passenger]
              properties:
                travel_date: {$ref: '#/components/schemas/TravelDate'}
                sailing:
                  type: string
                  description: Departure time from Kilbrack
                  enum: ['09:30', '12:00', '14:30']
                adults: {type: integer, minimum: 1}
                children: {type: integer, minimum: 0, default: 0, description: Under 16s}
                lead_passenger: {type: string, description: Full name of the lead passenger}
      responses:
        '201': {description: Tickets issued}
  /tickets/{reference}:
    patch:
      operationId: change-travel-date
      summary: Move a ferry booking to another day
      parameters:
        - name: reference
          in: path
          required: true
          description: Booking reference, two letters and four digits
          schema: {type: string, pattern: '^[A-Z]{2}\d{4}$'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [travel_date]
              properties:
                travel_date: {$ref: '#/components/schemas/TravelDate'}
      responses:
        '200': {description: Booking moved}
components:
  schemas:
    TravelDate: {type: string, format: date, description: Day of travel}
