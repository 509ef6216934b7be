openapi: 3.0.2
info:
  title: Lantern Picturehouse
  version: 4.1.7
  description: Two-screen independent cinema. Box office API.
  x-hours: Mo-Su 13:00-23:30
  x-timezone: Europe/London
  x-facts:
    Address: Corn Exchange, Market Hill
    Access: Both screens are step-free and have a hearing loop.
  x-faq:
    - {question: "Can I get a refund?", answer: "Cancel up to two hours before the film for a full refund. We don't do exchanges."}
servers: [{url: "https://tickets.lantern.example"}]
tags: [{name: cinema}, {name: films}]
paths:
  /showings:
    get:
      operationId: listShowings
      summary: See what films are on
      parameters: [{name: date, in: query, required: true, schema: {type: string, format: date}}]
      responses:
        "200":
          description: That day's showings, earliest first
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    showingId: {type: string}
                    title: {type: string}
                    time: {type: string}
                    description: {type: string}
                    price: {type: number, description: GBP a ticket}
  /orders:
    post:
      operationId: buyTickets
      summary: Book cinema tickets
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [showingId, tickets, email]
              properties:
                showingId: {type: string, description: From listShowings}
                tickets: {type: integer, minimum: 1, maximum: 10, description: Number of tickets}
                email: {type: string, format: email, description: Where the tickets are sent}
      responses: {"201": {description: Order placed}}
  /my-orders:
    get:
      operationId: listOrders
      summary: Find my ticket orders
      parameters: [{name: email, in: query, required: true, schema: {type: string, format: email}}]
      responses:
        "200":
          description: Orders for future showings
          content:
            application/json:
              schema:
                type: array
                items: {type: object, properties: {orderId: {type: string}, title: {type: string}, date: {type: string, format: date}, time: {type: string}, tickets: {type: integer}}}
  /orders/{orderId}:
    delete:
      operationId: cancelOrder
      summary: Cancel a ticket order
      parameters: [{name: orderId, in: path, required: true, schema: {type: string}}]
      responses: {"200": {description: Cancelled and refunded}}
