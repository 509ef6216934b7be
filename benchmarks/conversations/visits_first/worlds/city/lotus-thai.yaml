openapi: 3.0.3
info:
  title: Lotus Thai Massage
  version: '0.3'
  description: Traditional Thai, oil and foot massage. All sessions last an hour.
  contact:
    email: hello@lotusthai.example
  x-domain: wellness
  x-hours: Mo-Su 11:00-21:00
  x-timezone: Europe/London
  x-facts:
    address: 61 Canal Street, first floor
    price: £46 per session
  x-faq:
  - question: Can I pay by card?
    answer: Sorry, we are cash only.
  - question: What should I wear?
    answer: We provide loose cotton clothes.
servers:
- url: https://api.lotusthai.example
tags:
- name: massage
- name: thai
paths:
  /sessions:
    post:
      operationId: newSession
      summary: Book a massage
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - style
              - day
              - start
              - name
              properties:
                style:
                  type: string
                  description: Type of massage
                  enum:
                  - thai massage
                  - oil massage
                  - foot massage
                day:
                  type: string
                  description: Appointment day
                  format: date
                start:
                  type: string
                  description: Start time, HH:MM
                  format: time
                name:
                  type: string
                  description: Customer name
      responses:
        '200':
          description: Booked
          content:
            application/json:
              schema:
                type: object
                properties:
                  ok:
                    type: boolean
                  session_no:
                    type: string
                  style:
                    type: string
                    description: Type of massage
                    enum:
                    - thai massage
                    - oil massage
                    - foot massage
                  day:
                    type: string
                    description: Appointment day
                    format: date
                  start:
                    type: string
                    description: Start time, HH:MM
                    format: time
                  name:
                    type: string
                    description: Customer name
        '409':
          description: Busy
  /sessions/{session_no}:
    get:
      operationId: showSession
      summary: Show a booked massage
      parameters:
      - name: session_no
        in: path
        required: true
        description: Session number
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
                  ok:
                    type: boolean
                  session_no:
                    type: string
                  style:
                    type: string
                    description: Type of massage
                    enum:
                    - thai massage
                    - oil massage
                    - foot massage
                  day:
                    type: string
                    description: Appointment day
                    format: date
                  start:
                    type: string
                    description: Start time, HH:MM
                    format: time
                  name:
                    type: string
                    description: Customer name
    delete:
      operationId: removeSession
      summary: Cancel a booked massage
      parameters:
      - name: session_no
        in: path
        required: true
        description: Session number
        schema:
          type: string
      responses:
        '200':
          description: OK
