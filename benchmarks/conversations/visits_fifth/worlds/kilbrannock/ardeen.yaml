openapi: 3.0.0
info:
  title: Ardeen Pet Parlour
  version: '1.3'
  description: Grooming for dogs, cats and rabbits. Every call returns HTTP 200 with result set to "ok" or "error".
  x-domain: pet grooming
  x-hours: Mo-Fr 10:00-18:00
  x-timezone: Europe/Dublin
  x-facts: {ADDRESS: 'Ardeen Cross, Kilbrannock', PHONE: 020 915 0142, PRICE: €45 per groom}
  x-faq:
    - {question: "Does my pet need to be vaccinated?", answer: "Yes. Bring the card on the first visit."}
tags: [{name: cat grooming}, {name: dog grooming}, {name: rabbits}]
paths:
  /createAppointment:
    post:
      operationId: createAppointment
      description: Makes a grooming appointment for a pet.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [pet_name, animal, appt_date, appt_time, owner, contact_number]
              properties:
                pet_name: {type: string}
                animal: {type: string, enum: [dog, cat, rabbit]}
                appt_date: {type: string, format: date}
                appt_time: {type: string, description: 'Time of day, HH:MM'}
                owner: {type: string, description: Owner's name}
                contact_number: {type: string}
      responses: {'200': {$ref: '#/components/responses/Result'}}
  /getAppointment:
    get:
      operationId: getAppointment
      description: Returns one appointment.
      parameters: [{name: appt_no, in: query, required: true, description: Appointment number, schema: {type: string}}]
      responses: {'200': {$ref: '#/components/responses/Result'}}
  /cancelAppointment:
    post:
      operationId: cancelAppointment
      description: Cancels an appointment.
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [appt_no], properties: {appt_no: {type: string, description: Appointment number}}}
      responses: {'200': {$ref: '#/components/responses/Result'}}
components:
  responses:
    Result:
      description: Result
      content:
        application/json:
          schema: {type: object, properties: {result: {type: string, enum: [ok, error]}, appt_no: {type: string}, reason: {type: string}}}
