openapi: 3.0.3
info:
  title: Driftwood Hostel
  version: '1.0'
  description: Bunks for surfers, walkers and backpackers.
  x-domain: accommodation
servers:
- url: http://127.0.0.1:9
tags:
- name: shared kitchen, surfboard storage
paths:
  /beds:
    post:
      operationId: grab_a_bed
      summary: Book a bed for the night
      description: Stay in one of our dorms.
      parameters:
      - name: first_night
        in: query
        required: true
        description: first night
        schema:
          type: string
          format: date
      - name: nights
        in: query
        required: true
        description: number of nights
        schema:
          type: integer
          minimum: 1
          maximum: 10
      - name: beds
        in: query
        required: true
        description: number of beds
        schema:
          type: integer
          minimum: 1
          maximum: 12
      - name: dorm
        in: query
        required: true
        description: which dorm
        schema:
          type: string
          enum:
          - mixed
          - female
          - male
      - name: name
        in: query
        required: true
        description: your name
        schema:
          type: string
      - name: lodging
        in: query
        required: true
        description: Kind of place to stay
        schema:
          type: string
          x-value: hostel
      responses:
        '200':
          description: Accepted
        '400':
          description: Something is missing or wrong
