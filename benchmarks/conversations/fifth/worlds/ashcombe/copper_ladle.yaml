openapi: 3.0.2
info:
  title: The Copper Ladle
  version: '2025-11'
  description: A neighbourhood bistro on Sheep Street.
  x-domain: restaurants
  x-hours: Tu-Su 12:00-22:30
  x-timezone: Europe/London
  x-faq:
    - question: Is there parking?
      answer: Yes, there is a free car park behind the restaurant.
    - question: Can I bring my own wine?
      answer: Yes, corkage is £8 a bottle.
paths:
  /reservations:
    post:
      operationId: reserveTable
      summary: Reserve a table
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [date, time, party_size, first_name, last_name]
              properties:
                date: {type: string, format: date, x-custom-question: 'Which day would you like to join us?'}
                time: {type: string, pattern: '^\d{2}:\d{2}$', x-custom-question: 'And at what time?'}
                party_size: {type: integer, minimum: 1, maximum: 12, x-custom-question: 'How many will you be?'}
                first_name: {type: string}
                last_name: {type: string}
                seating: {type: string, enum: [dining room, conservatory, bar]}
                special_requests: {type: string, description: 'Allergies, occasions, high chairs and so on'}
      responses:
        '201': {description: Table reserved}
