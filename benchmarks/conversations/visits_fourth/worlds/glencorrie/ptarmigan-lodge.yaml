openapi: 3.0.3
info:
  title: Ptarmigan Lodge
  version: 3.0.0
  description: A small hotel at the foot of the Glen Corrie gondola.
  x-domain: hotels
  x-hours: 24/7
  x-timezone: Europe/London
  x-facts:
    Check-in: From 3pm
    Check-out: By 10:30am
    Breakfast: Included in every rate, served 7 to 9:30
    Drying room: Heated boot and drying room, free for guests
    Pets: Sorry, we do not take pets.
  x-faq:
    - {question: "Can I charge an electric car?", answer: "Yes, there are two 7 kW chargers in the car park."}
servers: [{url: "https://pms.ptarmigan.example"}]
tags: [{name: hotel}, {name: accommodation}, {name: EV charging}]
paths:
  /availability:
    get:
      operationId: searchRooms
      summary: Search for available rooms
      parameters:
        - {name: check_in, in: query, required: true, schema: {type: string, format: date}}
        - {name: check_out, in: query, required: true, schema: {type: string, format: date}}
        - {name: guests, in: query, required: true, schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: Free rooms
          content:
            application/json:
              schema:
                type: object
                properties:
                  rooms:
                    type: array
                    items: {type: object, properties: {room_id: {type: string}, name: {type: string}, description: {type: string}, price_per_night: {type: number}, currency: {type: string}}}
  /stays:
    post:
      operationId: bookRoom
      summary: Book a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room_id, check_in, check_out, guests, lead_guest, email]
              properties:
                room_id: {type: string, description: A room from the availability search}
                check_in: {type: string, format: date}
                check_out: {type: string, format: date}
                guests: {type: integer, minimum: 1}
                lead_guest: {type: string, description: Full name of the lead guest}
                email: {type: string, format: email}
      responses: {"201": {description: Booked}}
  /stays/{confirmation_code}:
    parameters: [{name: confirmation_code, in: path, required: true, schema: {type: string}}]
    get: {operationId: getStay, summary: View a room booking, responses: {"200": {description: The stay}}}
    patch:
      operationId: amendStay
      summary: Amend a room booking
      requestBody:
        content:
          application/json:
            schema:
              type: object
              minProperties: 1
              properties:
                check_in: {type: string, format: date}
                check_out: {type: string, format: date}
                guests: {type: integer, minimum: 1}
      responses: {"200": {description: Amended}}
    delete: {operationId: cancelStay, summary: Cancel a room booking, responses: {"200": {description: Cancelled}}}
