openapi: 3.1.0
info:
  title: Turnkey Escapes
  version: 1.0.0
  description: Sixty-minute escape rooms under the railway arches.
  contact:
    email: hello@turnkeyescapes.invalid
  x-domain: escape rooms
  x-hours: We-Su 11:00-22:00
  x-timezone: Europe/London
  x-facts:
    address: Arch 14, Viaduct Street, Eastwold
    phone: 01632 960871
  x-faq:
  - question: How early should we arrive?
    answer: Please come 15 minutes early.
  - question: Can children play?
    answer: Yes, from age 8 with an adult.
  - question: Do you sell gift vouchers?
    answer: Yes, at the front desk.
servers:
- url: https://api.turnkeyescapes.invalid
tags:
- name: escape room
- name: parties
paths:
  /games:
    get:
      operationId: listGames
      summary: List the escape rooms
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required:
                - data
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required:
                      - id
                      - name
                      - description
                      - price
                      properties:
                        id:
                          type: string
                          description: Game id
                        name:
                          type: string
                          description: Name
                        description:
                          type: string
                          description: Story
                        price:
                          type: number
                          description: Pounds per player
  /sessions:
    post:
      operationId: bookEscapeRoom
      summary: Book an escape room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - game_id
              - date
              - time
              - players
              - name
              - email
              properties:
                game_id:
                  type: string
                  description: id of a game from GET /games
                date:
                  type: string
                  description: Date
                  format: date
                time:
                  type: string
                  description: Start time
                  pattern: ^([01]\d|2[0-3]):[0-5]\d$
                players:
                  type: integer
                  description: Number of players
                  minimum: 2
                  maximum: 8
                name:
                  type: string
                  description: Name of the organiser
                email:
                  type: string
                  description: Email address
                  format: email
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                type: object
                properties:
                  session_code:
                    type: string
                    description: Session code
                  status:
                    type: string
                    description: Current state
                  game_id:
                    type: string
                    description: id of a game from GET /games
                  date:
                    type: string
                    description: Date
                    format: date
                  time:
                    type: string
                    description: Start time
                    pattern: ^([01]\d|2[0-3]):[0-5]\d$
                  players:
                    type: integer
                    description: Number of players
                    minimum: 2
                    maximum: 8
                  name:
                    type: string
                    description: Name of the organiser
                  email:
                    type: string
                    description: Email address
                    format: email
        '409':
          description: Not available
