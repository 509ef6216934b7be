openapi: 3.0.3
info:
  title: Marram Cabins
  version: 1.0.0
  description: Self-catering holiday cabins behind the dunes at Saltcote.
  contact:
    email: hello@marramcabins.invalid
  x-domain: accommodation
  x-hours: 24/7
  x-timezone: Europe/London
  x-facts:
    address: Warren Road, Saltcote
    check-in: From 16:00
    check-out: By 09:30
    wifi: Free in every cabin
  x-faq:
  - question: Are towels and bedding provided?
    answer: Yes, both are provided.
  - question: Can I bring a dog?
    answer: Yes, for £25 per stay.
  - question: Is there parking?
    answer: Yes, one free space beside each cabin.
servers:
- url: https://api.marramcabins.invalid
tags:
- name: cabins
- name: self catering
- name: dog friendly
paths:
  /cabins:
    get:
      operationId: searchCabins
      summary: Find available cabins
      parameters:
      - name: arrival
        in: query
        required: true
        description: Arrival date
        schema:
          type: string
          format: date
      - name: departure
        in: query
        required: true
        description: Departure date
        schema:
          type: string
          format: date
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required:
                - results
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required:
                      - id
                      - name
                      - description
                      - nightly_price
                      properties:
                        id:
                          type: string
                          description: Cabin id
                        name:
                          type: string
                          description: Name
                        description:
                          type: string
                          description: Description
                        nightly_price:
                          type: number
                          description: Pounds per night
  /bookings:
    post:
      operationId: bookCabin
      summary: Book a cabin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - cabin_id
              - arrival
              - departure
              - lead_guest
              - email
              properties:
                cabin_id:
                  type: string
                  description: id of a cabin from GET /cabins
                arrival:
                  type: string
                  description: Arrival date
                  format: date
                departure:
                  type: string
                  description: Departure date
                  format: date
                lead_guest:
                  type: string
                  description: Lead guest's name
                email:
                  type: string
                  description: Email address
                  format: email
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  booking_ref:
                    type: string
                    description: Booking reference
                  status:
                    type: string
                    description: Current state
                  cabin_id:
                    type: string
                    description: id of a cabin from GET /cabins
                  arrival:
                    type: string
                    description: Arrival date
                    format: date
                  departure:
                    type: string
                    description: Departure date
                    format: date
                  lead_guest:
                    type: string
                    description: Lead guest's name
                  email:
                    type: string
                    description: Email address
                    format: email
        '402':
          description: Payment needed
        '409':
          description: Not available
        '422':
          description: Cannot be accepted
  /bookings/{booking_ref}/dates:
    put:
      operationId: changeDates
      summary: Change the dates of a cabin booking
      parameters:
      - name: booking_ref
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
              required:
              - arrival
              - departure
              properties:
                arrival:
                  type: string
                  description: Arrival date
                  format: date
                departure:
                  type: string
                  description: Departure date
                  format: date
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  booking_ref:
                    type: string
                    description: Booking reference
                  status:
                    type: string
                    description: Current state
                  cabin_id:
                    type: string
                    description: id of a cabin from GET /cabins
                  arrival:
                    type: string
                    description: Arrival date
                    format: date
                  departure:
                    type: string
                    description: Departure date
                    format: date
                  lead_guest:
                    type: string
                    description: Lead guest's name
                  email:
                    type: string
                    description: Email address
                    format: email
        '409':
          description: Not available
  /bookings/{booking_ref}:
    delete:
      operationId: cancelBooking
      summary: Cancel a cabin booking
      parameters:
      - name: booking_ref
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
                  booking_ref:
                    type: string
                    description: Booking reference
                  status:
                    type: string
                    description: Current state
                  cabin_id:
                    type: string
                    description: id of a cabin from GET /cabins
                  arrival:
                    type: string
                    description: Arrival date
                    format: date
                  departure:
                    type: string
                    description: Departure date
                    format: date
                  lead_guest:
                    type: string
                    description: Lead guest's name
                  email:
                    type: string
                    description: Email address
                    format: email
