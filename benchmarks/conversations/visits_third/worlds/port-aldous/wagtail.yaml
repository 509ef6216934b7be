openapi: 3.0.3
info:
  title: Wagtail Dog Daycare & Grooming
  description: Daycare and a grooming parlour for dogs.
  version: 1.0.0
  contact:
    email: hello@wagtaildogs.example
  x-domain: pet care
  x-hours: Mo-Fr 07:00-18:00; Sa 09:00-16:00
  x-timezone: America/Halifax
  x-facts:
    Daycare rate: $38 a day
    Grooming rates: Bath $45, full groom $85
    Required shots: Rabies, DHPP and bordetella
    Phone: 902-555-0163
  x-faq:
  - question: Do you board dogs overnight?
    answer: No, we have no overnight boarding. All dogs go home by closing.
  - question: Should I pack food?
    answer: Pack a lunch if your dog eats at midday.
servers:
- url: https://api.wagtaildogs.example
tags:
- name: dogs
- name: daycare
- name: grooming
paths:
  /daycare:
    post:
      operationId: bookDaycare
      summary: Book a day of dog daycare
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - dog_name
              - date
              - owner
              properties:
                dog_name:
                  type: string
                  description: Dog's name
                date:
                  type: string
                  format: date
                owner:
                  type: string
                  description: Owner's name
      responses:
        '201':
          description: Booking
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                  kind:
                    type: string
                  status:
                    type: string
                  time:
                    type: string
                  package:
                    type: string
                  dog_name:
                    type: string
                    description: Dog's name
                  date:
                    type: string
                    format: date
                  owner:
                    type: string
                    description: Owner's name
        '409':
          description: Full that day
  /grooming:
    post:
      operationId: bookGrooming
      summary: Book a dog grooming appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - package
              - time
              - dog_name
              - date
              - owner
              properties:
                package:
                  type: string
                  enum:
                  - bath
                  - full_groom
                time:
                  type: string
                  description: Start time
                  pattern: ^\d{2}:\d{2}$
                dog_name:
                  type: string
                  description: Dog's name
                date:
                  type: string
                  format: date
                owner:
                  type: string
                  description: Owner's name
      responses:
        '201':
          description: Booking
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                  kind:
                    type: string
                  status:
                    type: string
                  time:
                    type: string
                  package:
                    type: string
                  dog_name:
                    type: string
                    description: Dog's name
                  date:
                    type: string
                    format: date
                  owner:
                    type: string
                    description: Owner's name
        '409':
          description: Slot taken
  /bookings/{code}:
    get:
      operationId: showBooking
      summary: Check on a booking
      parameters:
      - name: code
        in: path
        required: true
        description: Booking code
        schema:
          type: string
      responses:
        '200':
          description: Booking
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                  kind:
                    type: string
                  status:
                    type: string
                  time:
                    type: string
                  package:
                    type: string
                  dog_name:
                    type: string
                    description: Dog's name
                  date:
                    type: string
                    format: date
                  owner:
                    type: string
                    description: Owner's name
  /bookings/{code}/move:
    post:
      operationId: moveBooking
      summary: Move a booking to another day
      parameters:
      - name: code
        in: path
        required: true
        description: Booking code
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - date
              properties:
                date:
                  type: string
                  description: New day
                  format: date
                time:
                  type: string
                  description: New time, grooming only
                  pattern: ^\d{2}:\d{2}$
      responses:
        '200':
          description: Booking
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                  kind:
                    type: string
                  status:
                    type: string
                  time:
                    type: string
                  package:
                    type: string
                  dog_name:
                    type: string
                    description: Dog's name
                  date:
                    type: string
                    format: date
                  owner:
                    type: string
                    description: Owner's name
  /bookings/{code}/cancel:
    post:
      operationId: cancelBooking
      summary: Cancel a booking
      parameters:
      - name: code
        in: path
        required: true
        description: Booking code
        schema:
          type: string
      responses:
        '200':
          description: Booking
          content:
            application/json:
              schema:
                type: object
                properties:
                  code:
                    type: string
                  kind:
                    type: string
                  status:
                    type: string
                  time:
                    type: string
                  package:
                    type: string
                  dog_name:
                    type: string
                    description: Dog's name
                  date:
                    type: string
                    format: date
                  owner:
                    type: string
                    description: Owner's name
