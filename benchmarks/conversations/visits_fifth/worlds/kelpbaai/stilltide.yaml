openapi: 3.0.3
info:
  title: Still Tide Day Spa
  version: 1.4.0
  description: Massages, facials and other spa treatments.
  x-domain: spas
  x-hours: We-Su 09:00-18:00
  x-timezone: Africa/Johannesburg
  x-facts:
    Facilities: Steam room and plunge pool. There is no sauna.
    Cancellation policy: Free up to 48 hours before. After that we charge half.
  x-faq:
    - {question: "Do I need to bring a towel?", answer: "No, robes and towels are provided."}
tags: [{name: massage}, {name: gift vouchers}, {name: steam room}]
paths:
  /treatments:
    get:
      operationId: getTreatments
      summary: List spa treatments and prices
      responses:
        '200':
          description: The menu
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items: {type: object, properties: {id: {type: string}, name: {type: string}, minutes: {type: integer}, price: {type: string}}}
          links:
            book: {operationId: postBooking, description: Use an item's id as treatment_id}
  /bookings:
    post:
      operationId: postBooking
      summary: Book a spa treatment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [treatment_id, date, time, guest_name, email]
              properties:
                treatment_id: {type: string, description: Treatment id from /treatments}
                date: {type: string, format: date}
                time: {type: string, description: 'Start time, HH:MM'}
                guest_name: {type: string}
                email: {type: string, format: email}
      responses:
        '201': {description: Booked, content: {application/json: {schema: {type: object, properties: {booking_ref: {type: string}, status: {type: string}}}}}}
  /bookings/{booking_ref}:
    parameters: [{name: booking_ref, in: path, required: true, schema: {type: string}}]
    get: {operationId: getBooking, summary: Show a spa booking, responses: {'200': {description: The booking}}}
    patch:
      operationId: patchBooking
      summary: Move a spa booking
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {date: {type: string, format: date}, time: {type: string, description: 'Start time, HH:MM'}}}
      responses: {'200': {description: Moved}}
    delete: {operationId: deleteBooking, summary: Cancel a spa booking, responses: {'200': {description: Cancelled}}}
