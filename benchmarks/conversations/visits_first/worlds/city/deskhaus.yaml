openapi: 3.0.3
info:
  title: Deskhaus
  version: 1.0.0
  description: Meeting rooms by the hour, next to Central Station. We assign a room to suit your numbers.
  contact:
    email: hello@deskhaus.example
  x-domain: workspace
  x-hours: Mo-Fr 08:00-20:00
  x-timezone: Europe/London
  x-facts:
    address: 3 Station Approach
    price: £28 per hour
    wheelchair access: Fully wheelchair accessible, with a lift to all floors
  x-faq:
  - question: Do the rooms have a screen?
    answer: Yes, every room has a 65 inch screen with HDMI, and a whiteboard.
  - question: Can we get lunch?
    answer: Sandwich platters are £9 a head, ordered at reception.
servers:
- url: https://api.deskhaus.example
tags:
- name: meeting rooms
- name: coworking
paths:
  /room-bookings:
    post:
      operationId: roomBookings.create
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
              - email
              properties:
                date:
                  type: string
                  description: Day of the meeting
                  format: date
                start_time:
                  type: string
                  description: From (HH:MM)
                  format: time
                end_time:
                  type: string
                  description: Until (HH:MM)
                  format: time
                attendees:
                  type: integer
                  description: Number of people
                  minimum: 1
                  maximum: 16
                email:
                  type: string
                  description: Organiser's email
                  format: email
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                type: object
                properties:
                  ref:
                    type: string
                  date:
                    type: string
                    description: Day of the meeting
                    format: date
                  start_time:
                    type: string
                    description: From (HH:MM)
                    format: time
                  end_time:
                    type: string
                    description: Until (HH:MM)
                    format: time
                  attendees:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 16
                  email:
                    type: string
                    description: Organiser's email
                    format: email
        '409':
          description: Clash
        '422':
          description: Invalid
  /room-bookings/{ref}:
    get:
      operationId: roomBookings.get
      summary: Fetch a meeting room booking
      parameters:
      - name: ref
        in: path
        required: true
        description: Booking reference
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  ref:
                    type: string
                  date:
                    type: string
                    description: Day of the meeting
                    format: date
                  start_time:
                    type: string
                    description: From (HH:MM)
                    format: time
                  end_time:
                    type: string
                    description: Until (HH:MM)
                    format: time
                  attendees:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 16
                  email:
                    type: string
                    description: Organiser's email
                    format: email
    delete:
      operationId: roomBookings.cancel
      summary: Cancel a meeting room booking
      parameters:
      - name: ref
        in: path
        required: true
        description: Booking reference
        schema:
          type: string
      responses:
        '200':
          description: OK
  /room-bookings/{ref}/details:
    patch:
      operationId: roomBookings.update
      summary: Amend a meeting room booking
      parameters:
      - name: ref
        in: path
        required: true
        description: Booking reference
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
                  description: Day of the meeting
                  format: date
                start_time:
                  type: string
                  description: From (HH:MM)
                  format: time
                end_time:
                  type: string
                  description: Until (HH:MM)
                  format: time
                attendees:
                  type: integer
                  description: Number of people
                  minimum: 1
                  maximum: 16
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  ref:
                    type: string
                  date:
                    type: string
                    description: Day of the meeting
                    format: date
                  start_time:
                    type: string
                    description: From (HH:MM)
                    format: time
                  end_time:
                    type: string
                    description: Until (HH:MM)
                    format: time
                  attendees:
                    type: integer
                    description: Number of people
                    minimum: 1
                    maximum: 16
                  email:
                    type: string
                    description: Organiser's email
                    format: email
