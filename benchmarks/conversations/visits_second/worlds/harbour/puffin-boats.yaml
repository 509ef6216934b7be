openapi: 3.0.1
info:
  title: Puffin Boat Trips
  version: v1
  description: Wildlife and sightseeing boat trips from Saltmouth harbour.
  x-domain: boat trips
  x-timezone: Europe/London
  x-hours: Th-Su 09:00-19:00
  x-facts:
    Departure point: North Pier steps. Please arrive 20 minutes before sailing.
    Dogs: Dogs on a lead travel free.
    Toilets: There is no toilet on board.
  x-faq:
    - {question: "What happens in bad weather?", answer: If the skipper calls a trip off you get a full refund.}
tags:
  - name: dog friendly
paths:
  /api/Sailings:
    get:
      operationId: Sailings_Search
      summary: Find boat trips on a day
      parameters:
        - {name: Date, in: query, required: true, schema: {type: string, format: date}}
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SailingDto'}}
  /api/Bookings:
    post:
      operationId: Bookings_Create
      summary: Book seats on a boat trip
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CreateBookingCommand'}
      responses:
        '200':
          description: Success
          content:
            application/json:
              schema: {type: object, properties: {BookingRef: {type: string}}}
  /api/Bookings/{BookingRef}:
    delete:
      operationId: Bookings_Cancel
      summary: Cancel a boat trip booking
      parameters:
        - {name: BookingRef, in: path, required: true, schema: {type: string}}
      responses:
        '200': {description: Success}
components:
  schemas:
    SailingDto:
      type: object
      properties:
        SailingId: {type: integer, format: int32}
        Name: {type: string}
        Departs: {type: string}
        Description: {type: string, nullable: true}
        PricePerSeat: {type: number, format: double, description: GBP}
    CreateBookingCommand:
      type: object
      additionalProperties: false
      required: [SailingId, Seats, LeadName]
      properties:
        SailingId: {type: integer, format: int32, description: From the sailings search}
        Seats: {type: integer, minimum: 1, maximum: 12, description: Number of passengers}
        LeadName: {type: string, description: Name of the lead passenger}
