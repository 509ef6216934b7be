openapi: "3.0.3"
info:
  title: Casa Marta
  version: "1.0.0"
  description: Family-run Spanish restaurant serving tapas and paella by the harbour.
  x-domain: restaurants
  x-faq:
  - question: Is there parking?
    answer: The harbour car park is two minutes away.
servers:
- url: http://127.0.0.1:9
tags:
- name: live music
  x-custom-question: Would you like live music?
- name: rooftop terrace
paths:
  /reservations:
    post:
      operationId: createReservation
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reservation'
      responses:
        "201":
          description: Table reserved
  /reservations/{reference}:
    delete:
      operationId: cancelReservation
      summary: Cancel a table reservation
      parameters:
      - name: reference
        in: path
        required: true
        description: Reservation reference, such as CM1234
        schema:
          type: string
          pattern: ^CM[0-9]{4}$
      responses:
        "200":
          description: OK
components:
  schemas:
    Reservation:
      type: object
      required:
      - cuisine
      - guest_name
      - date
      - time
      - party_size
      properties:
        cuisine:
          type: string
          description: Type of food
          x-custom-question: What kind of food do you fancy?
          x-value: Spanish
        guest_name:
          type: string
          description: Name for the reservation
        date:
          type: string
          format: date
          description: Date of the meal
        time:
          type: string
          format: time
          description: Time of the meal
        party_size:
          type: integer
          minimum: 1
          maximum: 14
          description: Number of guests
        notes:
          type: string
          description: Allergies, occasions or other requests
