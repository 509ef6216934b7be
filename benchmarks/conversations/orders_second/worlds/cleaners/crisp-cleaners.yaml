openapi: 3.0.0
info:
  title: Crisp Cleaners
  version: '1.1'
  description: Dry cleaning and laundry. We collect from your door and bring it back in two days.
  x-domain: dry cleaning
  x-timezone: Europe/London
  x-hours: Mo-Sa 08:00-19:00
tags:
  - name: home collection
paths:
  /pickup:
    post:
      summary: Order cleaning for your clothes
      operationId: order_cleaning
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [garments, collection_day, phone]
              properties:
                garments:
                  type: array
                  minItems: 1
                  description: what we are cleaning
                  items:
                    type: object
                    required: [type, count, treatment]
                    properties:
                      type: {type: string, enum: [shirt, blouse, trousers, skirt, dress, suit, coat, tie, duvet]}
                      count: {type: integer, minimum: 1}
                      treatment: {type: string, enum: [dry clean, wash, iron only]}
                      starch: {type: boolean}
                      stain_removal: {type: boolean}
                collection_day: {type: string, format: date}
                phone: {type: string, description: phone number on your account}
      responses:
        '200': {description: ok}
