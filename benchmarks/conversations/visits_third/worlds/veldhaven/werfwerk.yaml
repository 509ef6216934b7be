openapi: 3.0.3
info:
  title: Werfwerk Coworking
  description: Meeting rooms by the hour and desks by the day in the old shipyard.
  version: 2.4.1
  contact:
    email: hello@werfwerk.example
  x-domain: workspaces
  x-hours: Mo-Fr 08:00-19:00
  x-timezone: Europe/Amsterdam
  x-facts:
    Meeting room: €32 per hour, with screen and whiteboard
    Day pass: €22.50, coffee included
    Getting here: Tram 4 to Scheepswerf, then two minutes on foot
  x-faq:
  - question: Can I print?
    answer: Yes, 10 cents a page.
  - question: Do you provide lunch?
    answer: No, but there is a kitchen with a microwave.
servers:
- url: https://api.werfwerk.example
tags:
- name: coworking
- name: meeting rooms
- name: lockers
- name: showers
paths:
  /v2/room-bookings:
    post:
      operationId: postRoomBooking
      summary: Book a meeting room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - start_time
              - end_time
              - attendees
              - booked_by
              properties:
                date:
                  type: string
                  format: date
                start_time:
                  type: string
                  description: From
                  pattern: ^\d{2}:\d{2}$
                end_time:
                  type: string
                  description: Until
                  pattern: ^\d{2}:\d{2}$
                attendees:
                  type: integer
                  description: Headcount
                  minimum: 1
                  maximum: 12
                booked_by:
                  type: string
                  description: Your name
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  booking_id:
                    type: string
                  status:
                    type: string
                  date:
                    type: string
                    format: date
                  start_time:
                    type: string
                    description: From
                    pattern: ^\d{2}:\d{2}$
                  end_time:
                    type: string
                    description: Until
                    pattern: ^\d{2}:\d{2}$
                  attendees:
                    type: integer
                    description: Headcount
                    minimum: 1
                    maximum: 12
                  booked_by:
                    type: string
                    description: Your name
        '409':
          description: No room free
        '503':
          description: Maintenance
  /v2/day-passes:
    post:
      operationId: postDayPass
      summary: Book a desk for a day (day pass)
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              - booked_by
              properties:
                date:
                  type: string
                  format: date
                booked_by:
                  type: string
                  description: Your name
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  booking_id:
                    type: string
                  status:
                    type: string
        '409':
          description: Sold out
        '503':
          description: Maintenance
  /v2/bookings/{booking_id}:
    get:
      operationId: getBooking
      summary: Fetch a room or desk booking
      parameters:
      - name: booking_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
    patch:
      operationId: patchBooking
      summary: Modify a booking
      parameters:
      - name: booking_id
        in: path
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                date:
                  type: string
                  format: date
                start_time:
                  type: string
                  description: From
                  pattern: ^\d{2}:\d{2}$
                end_time:
                  type: string
                  description: Until
                  pattern: ^\d{2}:\d{2}$
                attendees:
                  type: integer
                  description: Headcount
                  minimum: 1
                  maximum: 12
      responses:
        '200':
          description: OK
    delete:
      operationId: deleteBooking
      summary: Cancel a room or desk booking
      parameters:
      - name: booking_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
