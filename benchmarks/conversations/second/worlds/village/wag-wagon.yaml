openapi: 3.0.3
info:
  title: The Wag Wagon
  version: '1.0'
  description: Mobile dog groomer. We come to your house.
  x-domain: dog grooming
servers:
- url: http://127.0.0.1:9
tags:
- name: mobile
paths:
  /visits:
    post:
      operationId: request_visit
      summary: Get your dog groomed
      description: A grooming visit in our van outside your door.
      parameters:
      - name: groom
        in: query
        required: true
        description: What your dog needs
        schema:
          type: string
          enum:
          - full groom
          - bath and brush
          - teeth clean
      - name: pet
        in: query
        required: true
        description: Name of your dog
        x-custom-question: What's your dog called?
        schema:
          type: string
      - name: day
        in: query
        required: true
        description: Day of visit
        schema:
          type: string
          format: date
      - name: home_address
        in: query
        required: true
        description: Your address
        schema:
          type: string
      - name: setting
        in: query
        required: true
        description: At a salon or at home
        schema:
          type: string
          x-value: at home
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
