openapi: 3.0.3
info:
  title: Liffey Van Hire
  version: 3.0.4
  description: |
    Self-drive van hire. Call `/availability` first, then pass the chosen `offerId` to `/rentals`.
  x-domain: van hire
  x-timezone: Europe/Dublin
  x-hours: Mo-Sa 07:30-18:00
  x-facts:
    Deposit: €250, held on a credit card.
    Driver age: Drivers must be 25 or older.
    Mileage: 200 km a day included, then 20 cent per km.
  x-faq:
    - {question: "Can I take the van to Northern Ireland?", answer: 'Yes, at no extra charge.'}
    - {question: "Can I take the van on a ferry?", answer: 'No, vans may not leave the island of Ireland.'}
tags:
  - name: rentals
  - name: breakdown cover included
paths:
  /availability:
    get:
      tags: [rentals]
      operationId: searchVans
      summary: Search vans available to hire
      parameters:
        - {name: pickupDate, in: query, required: true, schema: {type: string, format: date}}
        - {name: days, in: query, required: true, description: Length of the hire in days, schema: {type: integer, minimum: 1, maximum: 28}}
      responses:
        '200':
          description: Offers
          content:
            application/json:
              schema:
                type: object
                properties:
                  offers:
                    type: array
                    items:
                      type: object
                      properties:
                        offerId: {type: string}
                        model: {type: string}
                        features: {type: string}
                        total: {type: object, properties: {amount: {type: number}, currency: {type: string}}}
  /rentals:
    post:
      tags: [rentals]
      operationId: reserveVan
      summary: Reserve a van
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [offerId, driverName, driverPhone]
              properties:
                offerId: {type: string, description: An offer from the search. It fixes the van and the dates.}
                driverName: {type: string}
                driverPhone: {type: string}
      responses:
        '201':
          description: Reserved
          content: {application/json: {schema: {type: object, properties: {rentalNumber: {type: string}}}}}
  /rentals/{rentalNumber}:
    get:
      tags: [rentals]
      operationId: getRental
      summary: Look up a van reservation
      parameters:
        - {name: rentalNumber, in: path, required: true, schema: {type: string, example: LV10000}}
      responses:
        '200': {description: The reservation}
  /rentals/{rentalNumber}/cancellation:
    post:
      tags: [rentals]
      operationId: cancelRental
      summary: Cancel a van reservation
      parameters:
        - {name: rentalNumber, in: path, required: true, schema: {type: string, example: LV10000}}
      responses:
        '200': {description: Result of the cancellation}
