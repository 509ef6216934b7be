openapi: 3.0.3
info:
  title: Studio Maeve
  version: 5.12.0
  description: Hair salon for cuts, colour and blow-dries. Powered by ChairTime.
  x-domain: hairdressers
  x-hours: Mo-We 09:30-18:00; Th-Fr 09:30-21:00; Sa 09:00-17:00
  x-timezone: Europe/Dublin
  x-facts:
    Price list: Haircut €55, blow-dry €32, colour €90, highlights €125
    Wheelchair access: Step-free entrance and an adjustable basin
  x-faq:
    - {question: "Do I need a patch test?", answer: "For colour and highlights, yes, at least 48 hours beforehand."}
servers: [{url: "https://api.chairtime.example/salons/maeve"}]
tags: [{name: hair salon}, {name: haircut}, {name: colour}, {name: wheelchair accessible}]
paths:
  /appointments:
    post:
      operationId: appointments.create
      summary: Book a hair appointment
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Slot"
                - type: object
                  required: [service, date, start_time, client_name, client_phone]
                  properties:
                    client_name: {type: string}
                    client_phone: {type: string}
      responses: {"201": {description: Created}, "422": {description: Not available}}
  /appointments/{booking_ref}:
    parameters: [{name: booking_ref, in: path, required: true, schema: {type: string}}]
    get: {operationId: appointments.retrieve, summary: Retrieve an appointment, responses: {"200": {description: OK}}}
    patch:
      operationId: appointments.update
      summary: Change an appointment
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Slot"}}}}
      responses: {"200": {description: OK}}
    delete: {operationId: appointments.cancel, summary: Cancel an appointment, responses: {"200": {description: OK}}}
components:
  schemas:
    Slot:
      type: object
      properties:
        service: {type: string, enum: [haircut, blow-dry, colour, highlights]}
        date: {type: string, format: date}
        start_time: {type: string, format: time}
