# The paths of each tag are in the file of that name.
openapi: 3.1.0
info:
  title: PPTalk
  version: "1"
  description: >-
    Hold conversations, register the services that they can reach, and convert OpenAPI documents.
    Every error is an application/problem+json body whose `detail` says what to change.
tags:
  - name: chatbot
  - name: accounts
  - name: registry
  - name: members
  - name: converter
  - name: operations
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "An owner's token from the studio, or PPTALK_ADMIN_TOKEN."}
    session: {type: http, scheme: bearer, description: A chat user's token. A browser sends it as a cookie.}
    serviceKey: {type: http, scheme: bearer, description: A service's key from /api/service/key.}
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
    Session:
      description: The user, and a token that lasts 30 days. It is also set as a cookie.
      content:
        application/json:
          schema:
            type: object
            required: [user, token]
            properties:
              user: {$ref: "#/components/schemas/User"}
              token: {type: string}
    Problem:
      description: >-
        400 bad input, 401 no valid token, 403 not allowed, 404 unknown id, 409 a name or revision that is
        taken, 413 too large, 429 over a limit, 503 the store is down. The rate limit and 503 carry Retry-After.
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties:
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
              field: {type: string, description: The member of the request that is at fault.}
              paused: {type: boolean, description: The business of a new conversation is paused.}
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
            x-hours:
              type: string
              description: Opening hours in OpenStreetMap's opening_hours syntax.
              examples: ["Tu-Su 12:00-22:00; Dec 25 off"]
            x-timezone:
              type: string
              description: The IANA zone of those hours, and of the days and times that customers give.
              examples: [Europe/Madrid]
            x-hosted: {type: boolean, description: The platform keeps the bookings. No server is needed.}
            x-faq:
              type: array
              items:
                type: object
                required: [question, answer]
                properties: {question: {type: string}, answer: {type: string}}
            x-unlisted:
              type: boolean
              description: In the chat, people who are signed out reach the service only by its own link.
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
        audience: {enum: [anyone, mixed, members]}
        updated: {type: string, format: date-time}
        warnings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Command:
      type: object
      description: What a button does. Send it back as it came in `choices`.
      required: [type]
      properties:
        type: {type: string, examples: [cancel, begin, item, more, booking]}
    Turn:
      type: object
      required: [conversation, reply, asking, choices, intent, service, values, calls]
      properties:
        conversation: {type: string}
        reply: {type: string, description: Complete without the cards.}
        lead: {type: string, description: The shorter text to show beside the cards.}
        asking:
          type: [object, "null"]
          description: The question which booking is meant has the kind `field` and the name `reference`.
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
        paused: {type: boolean, description: Present while the business of this chat is paused.}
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
              kind: {enum: [summary, result, list, hours, basket, contact, request]}
              title: {type: string}
              tone: {enum: [neutral, good, bad]}
              rows:
                type: array
                items: {type: object, properties: {label: {type: string}, value: {type: string}}}
              items: {type: array, items: {type: string}}
              note: {type: string}
              link: {type: string, description: The private link of a hosted booking.}
              start: {type: integer, minimum: 2, description: The number of a list's first item. 1 if left out.}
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
        notifications: {type: array, items: {$ref: "#/components/schemas/Notification"}}
    User:
      type: object
      required: [id, name]
      properties: {id: {type: string}, name: {type: string}}
    Member:
      type: object
      required: [id, name, since, invitation, has_own_key]
      properties:
        id: {type: string, description: The username.}
        name: {type: string}
        since: {type: string, format: date-time}
        invitation: {type: [string, "null"], description: The note on the link that they came by.}
        has_own_key: {type: boolean}
    Invitation:
      type: object
      required: [id, note, once, expires]
      properties:
        id: {type: string}
        note: {type: string}
        once: {type: boolean}
        expires: {type: string, format: date-time}
        code: {type: string}
        link: {type: string}
    Membership:
      type: object
      required: [id, name, paused, key]
      properties:
        id: {type: string}
        name: {type: string}
        paused: {type: boolean}
        key:
          type: [object, "null"]
          description: Null if the service sends nothing to a system of its own.
          properties:
            state: {enum: [none, saved, stale]}
            required: {type: boolean}
            sent_to: {type: array, items: {type: string}}
            ways:
              type: array
              items:
                type: object
                properties:
                  id: {type: string}
                  label: {type: string}
                  hint: {type: string}
                  inputs:
                    type: array
                    items:
                      type: object
                      properties: {name: {type: string}, label: {type: string}, secret: {type: boolean}}
    Deed:
      type: object
      required: [at, times, user, operation, task, changes, outcome]
      properties:
        at: {type: string, format: date-time}
        times: {type: integer, description: Equal reads within one hour are one entry.}
        user: {type: [string, "null"], description: Only members are named.}
        operation: {type: string}
        task: {type: string}
        changes: {type: boolean}
        outcome: {type: string, examples: [done, refused, blocked, unavailable, unknown]}
        status: {type: [integer, "null"]}
        detail: {type: string}
        own_key: {type: boolean}
        target: {type: object, description: The values in the path of a change.}
        fields: {type: array, items: {type: string}, description: The labels of its other values.}
    Notification:
      type: object
      required: [text, service]
      properties:
        text: {type: string}
        link: {type: string}
        service: {type: object, properties: {id: {type: string}, name: {type: string}}}
        invitation:
          type: object
          description: The task that it invites, with the labels of its buttons.
          required: [id, answers]
          properties: {id: {type: string}, answers: {type: array, items: {type: string}}}
