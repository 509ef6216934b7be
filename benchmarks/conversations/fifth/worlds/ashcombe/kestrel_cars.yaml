openapi: 3.0.3
info:
  title: Kestrel Cars
  version: 1.4.0
  description: Private hire taxis in and around Ashcombe. Saloons, estates and an eight-seat minibus.
  x-domain: taxis
paths:
  /bookings:
    post:
      operationId: bookTaxi
      summary: Book a taxi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pickup_address, destination, pickup_date, pickup_time, passengers, passenger_name]
              properties:
                pickup_address: {type: string, description: Where the driver should collect you}
                destination: {type: string, description: Where you are going}
                pickup_date: {type: string, format: date}
                pickup_time: {type: string, description: '24-hour clock, HH:MM', example: '14:05'}
                passengers: {type: integer, minimum: 1, maximum: 8}
                vehicle: {type: string, enum: [saloon, estate, minibus], default: saloon}
                passenger_name: {type: string}
                driver_notes: {type: string, description: Anything the driver should know}
      responses:
        '201': {description: Booked}
  /bookings/{booking_ref}:
    delete:
      operationId: cancelTaxi
      summary: Cancel a taxi booking
      parameters:
        - name: booking_ref
          in: path
          required: true
          description: The reference from your confirmation text
          schema: {type: string, pattern: '^KC[0-9]{4}$', example: KC1001}
      responses:
        '204': {description: Cancelled}
