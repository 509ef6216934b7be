openapi: 3.0.3
info:
  title: Skerrin Sea Tours
  version: 1.0.0
  description: Boat trips from Kilbrannock pier, all year, weather permitting.
  x-domain: boat tours
  x-hours: Th-Su 09:00-18:00
  x-timezone: Europe/Dublin
  x-facts:
    Boarding: Be at the pier 20 minutes before departure
    Life jackets: Provided in all sizes
  x-faq:
    - {question: "Are children allowed on board?", answer: "Yes, from age three."}
    - {question: "Are dogs allowed on board?", answer: "No. Only assistance dogs may travel."}
    - {question: "What if the weather is bad?", answer: "We text you by 8am and refund you in full."}
tags: [{name: wildlife}, {name: family friendly}]
paths:
  /sailings:
    get:
      operationId: listSailings
      summary: List the boat trips on a day
      parameters: [{name: date, in: query, required: true, schema: {type: string, format: date}}]
      responses:
        '200':
          description: Sailings in order of departure
          content:
            application/json:
              schema:
                type: array
                items: {type: object, properties: {id: {type: string}, title: {type: string}, departs: {type: string}, price_eur: {type: number}}}
  /tickets:
    post:
      operationId: bookTickets
      summary: Book places on a boat trip
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sailing_id, passengers, lead_name, mobile]
              properties:
                sailing_id: {type: string, description: The id of a sailing from GET /sailings}
                passengers: {type: integer, minimum: 1, maximum: 12}
                lead_name: {type: string, description: Lead passenger's name}
                mobile: {type: string, description: For weather texts}
      responses:
        '201': {description: Booked, content: {application/json: {schema: {type: object, properties: {ticket_ref: {type: string}, status: {type: string}}}}}}
  /tickets/{ticket_ref}:
    get:
      operationId: getTickets
      summary: Look up a boat booking
      parameters: [{name: ticket_ref, in: path, required: true, schema: {type: string}}]
      responses: {'200': {description: The booking}}
  /tickets/{ticket_ref}/cancel:
    post:
      operationId: cancelTickets
      summary: Cancel a boat booking
      parameters: [{name: ticket_ref, in: path, required: true, schema: {type: string}}]
      responses: {'200': {description: Cancelled}}
