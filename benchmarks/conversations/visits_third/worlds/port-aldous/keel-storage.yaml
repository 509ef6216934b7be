openapi: 3.0.3
info:
  title: Keel Self Storage
  description: Storage units at two sites, downtown and by the airport.
  version: v1beta
  contact:
    email: hello@keelstorage.example
  x-domain: storage
  x-hours: Mo-Su 06:00-22:00
  x-timezone: America/Halifax
  x-facts:
    Minimum term: One month
    Locks: Bring your own or buy one for $14
    Office: 902-555-0188
  x-faq:
  - question: How much notice do I give to move out?
    answer: Ten days.
servers:
- url: https://api.keelstorage.example
tags:
- name: self storage
- name: heated units
paths:
  /sites/{site}/units:
    get:
      operationId: ListUnits
      summary: List vacant storage units at a site
      parameters:
      - name: site
        in: path
        required: true
        description: Which location
        schema:
          type: string
          enum:
          - downtown
          - airport
      responses:
        '200':
          description: A successful response.
          content:
            application/json:
              schema:
                type: object
                properties:
                  units:
                    type: array
                    items:
                      type: object
                      properties:
                        unit_id:
                          type: string
                        label:
                          type: string
                        features:
                          type: string
                        monthly_price:
                          type: number
                          description: CAD
  /holds:
    post:
      operationId: CreateHold
      summary: Reserve a storage unit
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - unit_id
              - move_in
              - name
              - email
              properties:
                unit_id:
                  type: string
                  description: From ListUnits
                move_in:
                  type: string
                  description: Move-in date
                  format: date
                name:
                  type: string
                  description: Tenant name
                email:
                  type: string
                  format: email
      responses:
        '200':
          description: A successful response.
          content:
            application/json:
              schema:
                type: object
                properties:
                  hold_id:
                    type: string
                  status:
                    type: string
  /holds/{hold_id}:
    get:
      operationId: GetHold
      summary: Look up a unit reservation
      parameters:
      - name: hold_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: A successful response.
    delete:
      operationId: DeleteHold
      summary: Cancel a unit reservation
      parameters:
      - name: hold_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: A successful response.
