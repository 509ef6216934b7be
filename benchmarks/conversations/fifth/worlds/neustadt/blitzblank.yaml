openapi: 3.0.3
info:
  title: Blitzblank
  version: 2.1.0
  description: Cleaning of flats and houses in Neustadt. Our cleaners make also the ironing, if wished.
  x-domain: cleaning
paths:
  /cleanings:
    post:
      operationId: bookCleaning
      summary: Book a home cleaning
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, startTime, durationHours, address]
              properties:
                date: {type: string, format: date, description: Date of the cleaning}
                startTime: {type: string, description: 'Begin of the cleaning (HH:MM)'}
                durationHours: {type: number, minimum: 1, maximum: 8, multipleOf: 0.5, description: Duration in hours}
                address: {type: string, description: Street and house number}
                ironing: {type: boolean, default: false, description: Ironing is wished}
                remarks: {type: string, description: Remarks for the cleaner}
      responses:
        '201': {description: Cleaning was booked}
