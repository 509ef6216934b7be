openapi: 3.1.0
info:
  title: PPTalk
  version: "1"
  description: >-
    Hold conversations, register the services that they can reach, and convert OpenAPI documents.
    Every error is an application/problem+json body whose `detail` says what to change.
tags:
  - name: chatbot
  - name: registry
  - name: converter
  - name: operations
paths:
  /api/conversations:
    post:
      tags: [chatbot]
      operationId: openConversation
      summary: Start a conversation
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
                service: {type: string, description: Chat with this business alone.}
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
  /registry/service:
    post:
      tags: [registry]
      operationId: registerService
      summary: Register a PPTalk document, usable from the next message on
      security: [{token: []}]
      requestBody: {$ref: "#/components/requestBodies/Document"}
      responses:
        "201": {$ref: "#/components/responses/Listing"}
        default: {$ref: "#/components/responses/Problem"}
  /registry/service/{id}:
    parameters:
      - $ref: "#/components/parameters/Service"
    get:
      tags: [registry]
      operationId: getService
      summary: Read the document
      security: [{}, {token: []}]
      responses:
        "200": {$ref: "#/components/responses/Document"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      tags: [registry]
      operationId: replaceService
      summary: Replace the document
      security: [{token: []}]
      parameters:
        - name: revision
          in: query
          description: Refuse with 409 unless the service is at this revision.
          schema: {type: integer, minimum: 1}
      requestBody: {$ref: "#/components/requestBodies/Document"}
      responses:
        "200": {$ref: "#/components/responses/Listing"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [registry]
      operationId: pauseService
      summary: Pause the service, or let it go on
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [paused], properties: {paused: {type: boolean}}}
      responses:
        "200": {$ref: "#/components/responses/Listing"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [registry]
      operationId: deleteService
      summary: Remove the service
      security: [{token: []}]
      responses:
        "200":
          description: Removed
          content:
            application/json:
              schema: {type: object, properties: {_id: {type: string}, deleted: {type: boolean}}}
        default: {$ref: "#/components/responses/Problem"}
  /registry/service/{id}/revisions:
    parameters:
      - $ref: "#/components/parameters/Service"
    get:
      tags: [registry]
      operationId: listRevisions
      summary: List the revisions, newest first
      security: [{token: []}]
      responses:
        "200":
          description: The revisions that are kept
          content:
            application/json:
              schema:
                type: object
                required: [revisions]
                properties:
                  revisions:
                    type: array
                    items:
                      type: object
                      properties:
                        revision: {type: integer}
                        name: {type: string}
                        created: {type: string, format: date-time}
        default: {$ref: "#/components/responses/Problem"}
  /registry/service/{id}/revisions/{revision}:
    parameters:
      - $ref: "#/components/parameters/Service"
      - $ref: "#/components/parameters/Revision"
    get:
      tags: [registry]
      operationId: getRevision
      summary: Read an earlier document
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/Document"}
        default: {$ref: "#/components/responses/Problem"}
  /registry/service/{id}/revisions/{revision}/restore:
    parameters:
      - $ref: "#/components/parameters/Service"
      - $ref: "#/components/parameters/Revision"
    post:
      tags: [registry]
      operationId: restoreRevision
      summary: Make an earlier document the newest revision
      security: [{token: []}]
      responses:
        "200": {$ref: "#/components/responses/Listing"}
        default: {$ref: "#/components/responses/Problem"}
  /registry/services:
    get:
      tags: [registry]
      operationId: listServices
      summary: List the live services or, with an owner's token, that owner's
      security: [{}, {token: []}]
      parameters:
        - {name: domain, in: query, schema: {type: string}}
        - {name: intent, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of services
          content:
            application/json:
              schema:
                type: object
                required: [services, next]
                properties:
                  services: {type: array, items: {$ref: "#/components/schemas/Listing"}}
                  next: {type: [string, "null"], description: The address of the next page.}
        default: {$ref: "#/components/responses/Problem"}
  /registry/services/{email}:
    get:
      tags: [registry]
      operationId: listDocumentsByEmail
      summary: Read the documents whose info.contact.email is this
      security: [{}, {token: []}]
      parameters:
        - {name: email, in: path, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of documents. The Link header names the next.
          content:
            application/json:
              schema: {type: array, items: {type: object}}
        default: {$ref: "#/components/responses/Problem"}
  /studio/api/convert:
    post:
      tags: [converter]
      operationId: convertDocument
      summary: Turn an OpenAPI or Swagger document into a PPTalk one
      security: [{token: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [spec]
              properties:
                spec: {anyOf: [{$ref: "#/components/schemas/Document"}, {type: string}]}
                domain: {type: string, examples: [hotels]}
                tags: {type: array, items: {type: string}, description: What the business has or allows.}
                values: {type: object, description: The business's own value for each discriminative field.}
                operations: {type: array, items: {type: string}, description: The operationIds to offer.}
                server: {type: string, description: "The API's address, if the document lacks it."}
      responses:
        "200":
          description: The converted document
          content:
            application/json:
              schema:
                type: object
                required: [spec, warnings]
                properties:
                  spec: {type: object}
                  warnings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        default: {$ref: "#/components/responses/Problem"}
  /healthz:
    get:
      tags: [operations]
      operationId: checkHealth
      summary: 200 once the models are loaded and while the store answers
      responses:
        "200":
          description: Ready
          content:
            application/json:
              schema: {type: object, properties: {status: {const: ok}}}
        default: {$ref: "#/components/responses/Problem"}
  /metrics:
    get:
      tags: [operations]
      operationId: getMetrics
      summary: Prometheus metrics, for the admin's token or a client on the same machine
      security: [{}, {token: []}]
      responses:
        "200": {description: Sums over the server's workers, content: {text/plain: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Problem"}
  /openapi.json:
    get:
      tags: [operations]
      operationId: describeApi
      summary: This document
      responses:
        "200": {$ref: "#/components/responses/Document"}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "An owner's token from the studio, or PPTALK_ADMIN_TOKEN."}
  parameters:
    Conversation: {name: conversation, in: path, required: true, schema: {type: string}}
    Service: {name: id, in: path, required: true, schema: {type: string}}
    Revision: {name: revision, in: path, required: true, schema: {type: integer, minimum: 1}}
    After: {name: after, in: query, description: The last id of the page before., schema: {type: string}}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 100}}
  requestBodies:
    Document:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Document"}
        application/yaml:
          schema: {$ref: "#/components/schemas/Document"}
  responses:
    Turn:
      description: The chatbot's turn
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Turn"}
    Listing:
      description: The service as it now stands
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Listing"}
    Document:
      description: An OpenAPI document
      content:
        application/json:
          schema: {type: object}
    Problem:
      description: >-
        400 bad input, 401 no valid token, 404 unknown id, 409 a name or revision that is taken, 413 too large,
        429 over the rate limit, 503 the store is down. The last two carry Retry-After.
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties:
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
              problems: {type: array, items: {$ref: "#/components/schemas/Finding"}}
  schemas:
    Document:
      type: object
      description: Swagger 2.0, OpenAPI 3.0 or OpenAPI 3.1, with or without the PPTalk keys.
      required: [info, paths]
      properties:
        openapi: {type: string, examples: [3.0.3]}
        info:
          type: object
          required: [title]
          properties:
            title: {type: string, description: The business's name.}
            x-domain: {type: string}
        servers: {type: array, items: {type: object, properties: {url: {type: string}}}}
        tags: {type: array, items: {type: object, properties: {name: {type: string}}}}
        paths: {type: object}
    Finding:
      type: object
      required: [pointer, message, fix]
      properties:
        pointer: {type: string, description: The JSON pointer of the place in the document.}
        message: {type: string}
        fix: {type: string}
    Listing:
      type: object
      required: [_id, name, revision, paused]
      properties:
        _id: {type: string}
        name: {type: string}
        domain: {type: string}
        intents: {type: array, items: {type: string}}
        revision: {type: integer}
        paused: {type: boolean}
        updated: {type: string, format: date-time}
        warnings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Command:
      type: object
      description: What a button does. Send it back as it came in `choices`.
      required: [type]
      properties:
        type: {type: string, examples: [cancel]}
    Turn:
      type: object
      required: [conversation, reply, asking, choices, intent, service, values, calls]
      properties:
        conversation: {type: string}
        reply: {type: string, description: Complete without the cards.}
        lead: {type: string, description: The shorter text to show beside the cards.}
        asking:
          type: [object, "null"]
          required: [kind]
          properties:
            kind: {enum: [field, tag, service, intent, confirmation]}
            name: {type: [string, "null"]}
        choices:
          type: array
          items:
            type: object
            required: [label]
            properties:
              label: {type: string}
              detail: {type: string}
              command: {$ref: "#/components/schemas/Command"}
        intent: {type: [string, "null"]}
        service:
          type: [object, "null"]
          properties: {id: {type: string}, name: {type: string}}
        values: {type: object}
        calls:
          type: array
          items:
            type: object
            properties:
              service: {type: string}
              operation: {type: string}
              status: {type: [integer, "null"], description: Null when no answer came.}
        cards:
          type: array
          items:
            type: object
            properties:
              kind: {enum: [summary, result, list, request]}
              title: {type: string}
              tone: {enum: [neutral, good, bad]}
              rows:
                type: array
                items: {type: object, properties: {label: {type: string}, value: {type: string}}}
              items: {type: array, items: {type: string}}
              note: {type: string}
        why:
          type: object
          properties:
            engine: {type: string}
            understood: {type: array, items: {type: string}}
            candidates: {type: integer}
            names: {type: array, items: {type: string}}
        usage:
          type: object
          properties: {llm_requests: {type: integer}, llm_tokens: {type: integer}}
        sign_in: {type: boolean, description: The task waits for the user to sign in.}
        notifications:
          type: array
          items: {type: object, properties: {text: {type: string}, link: {type: [string, "null"]}}}
