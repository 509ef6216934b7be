openapi: 3.0.3
info:
  title: Wagtail Grooming
  version: 1.0.0
  description: 'Dog grooming salon: baths, full grooms and nail trims. Dogs only.'
  contact:
    email: hello@wagtail.example
  x-domain: pets
  x-hours: Tu-Sa 09:00-17:00
  x-facts:
    address: 88 Birch Avenue, Alder Falls
    full groom price: $72
    bath price: $38
  x-faq:
  - question: Do you groom cats?
    answer: No, we only groom dogs.
  - question: How long does a full groom take?
    answer: About 90 minutes.
  - question: Which vaccinations does my dog need?
    answer: Bring proof of a current rabies shot.
servers:
- url: https://api.wagtail.example
tags:
- name: dog grooming
paths:
  /grooms:
    post:
      operationId: bookGroom
      summary: Book a dog grooming appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - petName
              - package
              - date
              - time
              - ownerName
              properties:
                petName:
                  type: string
                  description: The dog's name
                package:
                  type: string
                  description: Grooming package
                  enum:
                  - bath
                  - full groom
                  - nail trim
                date:
                  type: string
                  format: date
                time:
                  type: string
                  description: Drop-off time
                  format: time
                ownerName:
                  type: string
                  description: Owner's name
      responses:
        '201':
          description: Booked
          content:
            application/json:
              schema:
                type: object
                properties:
                  bookingId:
                    type: string
                  petName:
                    type: string
                    description: The dog's name
                  package:
                    type: string
                    description: Grooming package
                    enum:
                    - bath
                    - full groom
                    - nail trim
                  date:
                    type: string
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  ownerName:
                    type: string
                    description: Owner's name
        '409':
          description: Not available
  /grooms/{bookingId}/details:
    get:
      operationId: groomDetails
      summary: Look up a grooming appointment
      parameters:
      - name: bookingId
        in: path
        required: true
        description: Booking ID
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
                  bookingId:
                    type: string
                  petName:
                    type: string
                    description: The dog's name
                  package:
                    type: string
                    description: Grooming package
                    enum:
                    - bath
                    - full groom
                    - nail trim
                  date:
                    type: string
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  ownerName:
                    type: string
                    description: Owner's name
  /grooms/{bookingId}:
    patch:
      operationId: editGroom
      summary: Edit a grooming appointment
      parameters:
      - name: bookingId
        in: path
        required: true
        description: Booking ID
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                package:
                  type: string
                  description: Grooming package
                  enum:
                  - bath
                  - full groom
                  - nail trim
                date:
                  type: string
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
                  bookingId:
                    type: string
                  petName:
                    type: string
                    description: The dog's name
                  package:
                    type: string
                    description: Grooming package
                    enum:
                    - bath
                    - full groom
                    - nail trim
                  date:
                    type: string
                    format: date
                  time:
                    type: string
                    description: Drop-off time
                    format: time
                  ownerName:
                    type: string
                    description: Owner's name
    delete:
      operationId: cancelGroom
      summary: Cancel a grooming appointment
      parameters:
      - name: bookingId
        in: path
        required: true
        description: Booking ID
        schema:
          type: string
      responses:
        '200':
          description: Canceled
