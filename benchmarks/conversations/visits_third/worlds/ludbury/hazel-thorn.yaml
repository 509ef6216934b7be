openapi: 3.0.1
info:
  title: Hazel & Thorn Hair Salon
  description: Booking service for Hazel & Thorn, a unisex hairdresser and colour studio.
  version: v1
  contact:
    email: hello@hazelthorn.example
  x-domain: hairdressers
  x-hours: Mo,We,Fr,Sa 09:00-17:00; Th 10:00-20:00; Su 10:00-15:00
  x-timezone: Europe/London
  x-facts:
    Location: 2 Buttercross Yard, Ludbury
    Price list: Cut and finish £46; blow dry £28; full colour £72; highlights £95
    Accessibility: First floor, up 14 stairs. No lift.
  x-faq:
  - question: Do I need a patch test?
    answer: New colour clients need a patch test 48 hours ahead. Just drop in, it is free.
  - question: Which cards do you accept?
    answer: Visa, Mastercard and Amex.
servers:
- url: https://api.hazelthorn.example
tags:
- name: hair salon, colour, highlights
- name: vegan products
- name: booking-controller
paths:
  /api/v1/bookings:
    post:
      operationId: createBookingUsingPOST
      summary: Create a salon booking
      tags:
      - booking-controller
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateBookingRequest'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookingDto'
        '409':
          description: Conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApiError'
  /api/v1/bookings/{bookingId}:
    get:
      operationId: getBookingUsingGET
      summary: Get booking by id
      tags:
      - booking-controller
      parameters:
      - name: bookingId
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookingDto'
  /api/v1/bookings/{bookingId}/cancellation:
    post:
      operationId: cancelBookingUsingPOST
      summary: Cancel booking
      tags:
      - booking-controller
      parameters:
      - name: bookingId
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookingDto'
components:
  schemas:
    CreateBookingRequest:
      type: object
      required:
      - treatment
      - startsAt
      - clientName
      - clientEmail
      properties:
        treatment:
          type: string
          enum:
          - CUT_AND_FINISH
          - BLOW_DRY
          - FULL_COLOUR
          - HIGHLIGHTS
        startsAt:
          type: string
          description: Appointment start (salon local time)
          format: date-time
        clientName:
          type: string
        clientEmail:
          type: string
          format: email
    BookingDto:
      type: object
      properties:
        bookingId:
          type: string
        status:
          type: string
        treatment:
          type: string
          enum:
          - CUT_AND_FINISH
          - BLOW_DRY
          - FULL_COLOUR
          - HIGHLIGHTS
        startsAt:
          type: string
          description: Appointment start (salon local time)
          format: date-time
        clientName:
          type: string
        clientEmail:
          type: string
          format: email
    ApiError:
      type: object
      properties:
        message:
          type: string
        suggestedSlots:
          type: array
          items:
            type: string
