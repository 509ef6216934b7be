openapi: 3.0.0
info:
  title: Trattoria Bellavigna
  version: '1'
  description: family run italian restaurant. table booking scripts for the website
  x-domain: restaurants
  x-hours: We-Sa 17:00-22:30; Su 12:00-21:00
  x-timezone: Europe/London
  x-facts:
    where: 41 Chandlers Row, Saltings
    phone: 01632 960441
    payment: cash or card, no amex
  x-faq:
    - {question: "Can I bring my dog?", answer: "Sorry, no dogs in the restaurant."}
    - {question: "Do you do gluten free?", answer: "Yes, all pasta dishes can be made gluten free."}
tags: [{name: 'italian, pizza, pasta'}, {name: gluten free}]
paths:
  /book.php:
    post:
      summary: book a table
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [res_date, res_time, covers, cust_name, tel]
              properties:
                res_date: {type: string, format: date, description: date}
                res_time: {type: string, description: time (HH:MM)}
                covers: {type: integer, minimum: 1, maximum: 14, description: how many people}
                cust_name: {type: string, description: customer name}
                tel: {type: string, description: phone number}
      responses:
        '200':
          description: always 200, check ok
          content:
            application/json:
              schema: {type: object, properties: {ok: {type: boolean}, ref: {type: string}, msg: {type: string}}}
  /status.php:
    get:
      summary: check a booking
      parameters: [{name: ref, in: query, required: true, description: booking ref, schema: {type: string}}]
      responses: {'200': {description: the booking}}
  /cancel.php:
    post:
      summary: cancel a booking
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, required: [ref], properties: {ref: {type: string, description: booking ref}}}
      responses: {'200': {description: 'always 200, check ok'}}
