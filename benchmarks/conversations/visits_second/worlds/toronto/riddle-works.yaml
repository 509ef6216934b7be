openapi: 3.0.3
info:
  title: Riddle Works Escape Rooms
  version: 1.2.0
  description: Sixty-minute escape games for private groups.
  x-domain: entertainment
  x-timezone: America/Toronto
  x-hours: We-Fr 15:00-23:00; Sa,Su 11:00-23:00
  x-facts:
    Ages: Players under 14 must be with an adult.
    Arrival: Come 15 minutes early for the briefing.
  x-faq:
    - {question: "Are we really locked in?", answer: 'No, you can leave the room whenever you like.'}
tags:
  - name: birthday parties
paths:
  /games:
    get:
      operationId: findGames
      summary: See which escape games are free on a date
      parameters:
        - {name: date, in: query, required: true, schema: {type: string, format: date}}
      responses:
        '200':
          description: Open games
          content:
            application/json:
              schema:
                type: object
                properties:
                  games:
                    type: array
                    items:
                      type: object
                      properties:
                        gameId: {type: string}
                        room: {type: string}
                        time: {type: string}
                        theme: {type: string}
                        price: {type: string, description: Per player}
  /games/{gameId}/bookings:
    post:
      operationId: bookGame
      summary: Book an escape game
      parameters:
        - {name: gameId, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [players, contactEmail]
              properties:
                players: {type: integer, minimum: 2, maximum: 8, description: Number of players}
                contactEmail: {type: string, format: email}
      responses:
        '201': {description: Booked}
