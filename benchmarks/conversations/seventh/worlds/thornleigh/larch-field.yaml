openapi: 3.0.3
info:
  title: Larch Field Campsite
  version: 1.0.0
  description: Level pitches for tents, caravans and motorhomes.
  x-domain: campsites
servers:
- url: https://larch-field.thornleigh.invalid
paths:
  /pitches:
    post:
      operationId: bookPitch
      summary: Book a camping pitch
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - pitch_type
              - arrival_date
              - departure_date
              - people
              - name
              properties:
                pitch_type:
                  type: string
                  description: What you are bringing
                  enum:
                  - tent
                  - caravan
                  - motorhome
                arrival_date:
                  type: string
                  description: Day you arrive
                  format: date
                departure_date:
                  type: string
                  description: Day you leave
                  format: date
                people:
                  type: integer
                  description: Number of people
                  minimum: 1
                  maximum: 8
                name:
                  type: string
                  description: Name for the booking
                electric_hookup:
                  type: boolean
                  description: Whether you want an electric hook-up
                  default: false
      responses:
        '201':
          description: Created
