openapi: 3.0.3
info:
  title: Marram House
  version: '2025-11'
  description: Bed and breakfast behind the dunes. Search for a room first, then book it by its id.
  x-domain: hotels
  x-hours: Mo-Su 07:30-21:00
  x-timezone: Europe/London
  x-facts:
    Check-in: From 3pm
    Check-out: By 10.30am
    Breakfast: Included for overnight guests. We do not serve other meals.
  x-faq:
    - {question: "Do you take pets?", answer: "We don't, as one of us is allergic."}
tags: [{name: bed and breakfast}, {name: free parking}, {name: wifi}]
paths:
  /rooms:
    get:
      operationId: search_rooms
      summary: Find available rooms
      parameters:
        - {name: check_in, in: query, required: true, description: Arrival date, schema: {type: string, format: date}}
        - {name: check_out, in: query, required: true, description: Departure date, schema: {type: string, format: date}}
        - {name: guests, in: query, required: true, description: Number of guests, schema: {type: integer, minimum: 1, maximum: 4}}
      responses:
        '200':
          description: Rooms free on those dates
          content:
            application/json:
              schema:
                type: object
                properties:
                  rooms:
                    type: array
                    items:
                      type: object
                      properties:
                        room_id: {type: string}
                        name: {type: string}
                        description: {type: string}
                        price_per_night: {type: number}
                        currency: {type: string}
  /stays:
    post:
      operationId: book_room
      summary: Book a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room_id, check_in, check_out, guests, guest_name, email]
              properties:
                room_id: {type: string, description: A room_id from the room search}
                check_in: {type: string, format: date, description: Arrival date}
                check_out: {type: string, format: date, description: Departure date}
                guests: {type: integer, minimum: 1, maximum: 4, description: Number of guests}
                guest_name: {type: string, description: Name of the lead guest}
                email: {type: string, format: email}
      responses:
        '201': {description: Booked, content: {application/json: {schema: {type: object, properties: {code: {type: string}, status: {type: string}}}}}}
  /stays/{code}:
    parameters: [{name: code, in: path, required: true, description: Booking code, schema: {type: string}}]
    get: {operationId: get_stay, summary: View a room booking, responses: {'200': {description: The stay}}}
    delete: {operationId: cancel_stay, summary: Cancel a room booking, responses: {'200': {description: Cancelled}}}
