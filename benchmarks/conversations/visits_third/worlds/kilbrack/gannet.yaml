openapi: 3.0.3
info:
  title: Gannet Boat Trips
  description: Wildlife and island **boat trips** from Kilbrack pier. List the sailings for a day, then buy tickets for one.
  version: '2025-11-01'
  contact:
    email: hello@gannetboats.example
  x-domain: tours
  x-hours: Th-Su 09:00-19:00
  x-timezone: Europe/Dublin
  x-facts:
    Departs from: The North Pier, Kilbrack
    Check-in: 20 minutes before sailing
    Life jackets: Provided in all sizes
    Phone: 020 912 0455
  x-faq:
  - question: What if the weather is bad?
    answer: If the skipper calls off a sailing you get a full refund.
  - question: Are dogs allowed on board?
    answer: No, dogs cannot come on the boat, except guide dogs.
servers:
- url: https://api.gannetboats.example
tags:
- name: boat trips
- name: dolphins
- name: seals
- name: family friendly
paths:
  /sailings:
    get:
      operationId: sailings.list
      summary: List boat trips on a day
      parameters:
      - name: date
        in: query
        required: true
        description: Day of travel
        schema:
          type: string
          format: date
      responses:
        '200':
          description: Sailings in time order
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        title:
                          type: string
                        date:
                          type: string
                          format: date
                        departs:
                          type: string
                        summary:
                          type: string
                        price_eur:
                          type: number
                          description: Per adult
  /tickets:
    post:
      operationId: tickets.create
      summary: Book tickets for a boat trip
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - sailing_id
              - adults
              - lead_name
              - mobile
              properties:
                sailing_id:
                  type: string
                  description: The `id` of a sailing from `GET /sailings`
                adults:
                  type: integer
                  description: Adult passengers
                  minimum: 1
                children:
                  type: integer
                  description: Passengers under 16
                  minimum: 0
                  default: 0
                lead_name:
                  type: string
                  description: Lead passenger
                mobile:
                  type: string
                  description: We text if the weather turns
      responses:
        '201':
          description: Issued
          content:
            application/json:
              schema:
                type: object
                properties:
                  data:
                    $ref: '#/components/schemas/Ticket'
        '409':
          description: Not enough seats
  /tickets/{code}:
    get:
      operationId: tickets.retrieve
      summary: Retrieve tickets
      parameters:
      - name: code
        in: path
        required: true
        description: Ticket code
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
                  data:
                    $ref: '#/components/schemas/Ticket'
  /tickets/{code}/cancel:
    post:
      operationId: tickets.cancel
      summary: Cancel tickets
      parameters:
      - name: code
        in: path
        required: true
        description: Ticket code
        schema:
          type: string
      responses:
        '200':
          description: Cancelled
        '202':
          description: Passed to the office to decide
components:
  schemas:
    Ticket:
      type: object
      properties:
        code:
          type: string
        status:
          type: string
        sailing_id:
          type: string
          description: The `id` of a sailing from `GET /sailings`
        adults:
          type: integer
          description: Adult passengers
          minimum: 1
        children:
          type: integer
          description: Passengers under 16
          minimum: 0
          default: 0
        lead_name:
          type: string
          description: Lead passenger
        mobile:
          type: string
          description: We text if the weather turns
