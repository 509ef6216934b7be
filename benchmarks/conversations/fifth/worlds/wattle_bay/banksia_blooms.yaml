openapi: 3.0.3
info:
  title: Banksia Blooms
  version: 1.2.0
  description: Florist delivering across Wattle Bay, seven days.
  x-domain: florists
paths:
  /deliveries:
    post:
      operationId: sendFlowers
      summary: Send a bunch of flowers
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [flowers, delivery_date, recipient_name, delivery_address]
              properties:
                flowers: {type: string, enum: [natives, roses, sunflowers], x-custom-question: 'Which flowers would you like?'}
                delivery_date: {type: string, format: date}
                recipient_name: {type: string, x-custom-question: 'Who are they for?'}
                delivery_address: {type: string}
                card_message: {type: string, maxLength: 200, description: What we write on the card}
      responses:
        '201': {description: Order placed}
