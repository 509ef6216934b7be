openapi: 3.0.3
info:
  title: Ridgeline Auto Care
  version: 1.0.0
  description: Independent garage. Oil changes, brakes, tires and alignment for all makes.
  contact:
    email: hello@ridgelineauto.example
  x-hours: Mo-Fr 07:30-18:00; Sa 08:00-12:00
  x-facts:
    address: 15 Depot Road, Alder Falls
    waiting room: Coffee and wifi
  x-faq:
  - question: Do you offer a loaner car?
    answer: No, but a free shuttle runs within five miles.
  - question: Is your work guaranteed?
    answer: Parts and labor are covered for 24 months.
servers:
- url: https://api.ridgelineauto.example
tags:
- name: mechanic
- name: auto repair
paths:
  /service-tickets:
    post:
      operationId: CreateServiceTicket
      summary: Book your car in for service
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - job
              - date
              - time
              - plate
              - customerName
              properties:
                job:
                  type: string
                  description: Work to be done
                  enum:
                  - oil change
                  - brake inspection
                  - tire rotation
                  - wheel alignment
                date:
                  type: string
                  description: Day you bring the car in
                  format: date
                time:
                  type: string
                  description: Drop-off time
                  format: time
                plate:
                  type: string
                  description: License plate
                customerName:
                  type: string
                  description: Customer name
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                type: object
                properties:
                  ticket:
                    type: string
                  status:
                    type: string
                  job:
                    type: string
                    description: Work to be done
                    enum:
                    - oil change
                    - brake inspection
                    - tire rotation
                    - wheel alignment
                  date:
                    type: string
                    description: Day you bring the car in
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  plate:
                    type: string
                    description: License plate
                  customerName:
                    type: string
                    description: Customer name
        '202':
          description: Received; the shop has still to approve it
          content:
            application/json:
              schema:
                type: object
                properties:
                  ticket:
                    type: string
                  status:
                    type: string
                  job:
                    type: string
                    description: Work to be done
                    enum:
                    - oil change
                    - brake inspection
                    - tire rotation
                    - wheel alignment
                  date:
                    type: string
                    description: Day you bring the car in
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  plate:
                    type: string
                    description: License plate
                  customerName:
                    type: string
                    description: Customer name
        '409':
          description: Bays full
        '422':
          description: Invalid
  /service-tickets/{ticket}:
    get:
      operationId: GetServiceTicket
      summary: Check a service booking
      parameters:
      - name: ticket
        in: path
        required: true
        description: Service ticket number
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
                  ticket:
                    type: string
                  status:
                    type: string
                  job:
                    type: string
                    description: Work to be done
                    enum:
                    - oil change
                    - brake inspection
                    - tire rotation
                    - wheel alignment
                  date:
                    type: string
                    description: Day you bring the car in
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  plate:
                    type: string
                    description: License plate
                  customerName:
                    type: string
                    description: Customer name
    patch:
      operationId: UpdateServiceTicket
      summary: Change a service booking
      parameters:
      - name: ticket
        in: path
        required: true
        description: Service ticket number
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                job:
                  type: string
                  description: Work to be done
                  enum:
                  - oil change
                  - brake inspection
                  - tire rotation
                  - wheel alignment
                date:
                  type: string
                  description: Day you bring the car in
                  format: date
                time:
                  type: string
                  description: Drop-off time
                  format: time
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                properties:
                  ticket:
                    type: string
                  status:
                    type: string
                  job:
                    type: string
                    description: Work to be done
                    enum:
                    - oil change
                    - brake inspection
                    - tire rotation
                    - wheel alignment
                  date:
                    type: string
                    description: Day you bring the car in
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  plate:
                    type: string
                    description: License plate
                  customerName:
                    type: string
                    description: Customer name
    delete:
      operationId: CancelServiceTicket
      summary: Cancel a service booking
      parameters:
      - name: ticket
        in: path
        required: true
        description: Service ticket number
        schema:
          type: string
      responses:
        '200':
          description: OK
