/api/conversations:
  post:
    tags: [chatbot]
    operationId: openConversation
    summary: Start a conversation
    security: [{}, {session: []}]
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              timezone: {type: string, description: An IANA name. UTC if left out., examples: [Europe/London]}
              reference_time:
                type: string
                description: A local ISO time that stands in for now.
                examples: ["2026-03-04T10:00"]
              service: {type: string, description: Chat with this business alone. A paused one gives 404.}
              preview: {type: string, description: Chat with a draft from the studio. Nothing is sent.}
    responses:
      "201": {$ref: "#/components/responses/Turn"}
      default: {$ref: "#/components/responses/Problem"}
/api/conversations/{conversation}:
  parameters:
    - $ref: "#/components/parameters/Conversation"
  get:
    tags: [chatbot]
    operationId: getConversation
    summary: Read the transcript and the last turn
    security: [{}, {session: []}]
    responses:
      "200":
        description: The conversation so far
        content:
          application/json:
            schema:
              type: object
              required: [conversation, transcript, turn]
              properties:
                conversation: {type: string}
                transcript:
                  type: array
                  items:
                    type: object
                    required: [text, turn]
                    properties:
                      text: {type: [string, "null"], description: Null for the greeting.}
                      turn: {$ref: "#/components/schemas/Turn"}
                turn: {$ref: "#/components/schemas/Turn"}
      default: {$ref: "#/components/responses/Problem"}
  delete:
    tags: [chatbot]
    operationId: deleteConversation
    summary: Delete the conversation and its transcript
    security: [{}, {session: []}]
    responses:
      "204": {description: Deleted}
      default: {$ref: "#/components/responses/Problem"}
/api/conversations/{conversation}/messages:
  parameters:
    - $ref: "#/components/parameters/Conversation"
  post:
    tags: [chatbot]
    operationId: sendMessage
    summary: Send a message
    security: [{}, {session: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [text]
            properties:
              text: {type: string, maxLength: 4000, examples: [A table for two tomorrow at 8]}
              message_id:
                type: string
                minLength: 1
                maxLength: 200
                description: The same id again gives the same turn and has no new effect.
              command: {$ref: "#/components/schemas/Command"}
    responses:
      "200": {$ref: "#/components/responses/Turn"}
      default: {$ref: "#/components/responses/Problem"}
