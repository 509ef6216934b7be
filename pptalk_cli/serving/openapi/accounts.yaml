/api/account:
  get:
    tags: [accounts]
    operationId: describeAccount
    summary: Who is signed in, and how one can sign in
    security: [{}, {session: []}]
    responses:
      "200":
        description: The user, or null
        content:
          application/json:
            schema:
              type: object
              required: [user, sign_up, guests]
              properties:
                user: {oneOf: [{$ref: "#/components/schemas/User"}, {type: "null"}]}
                sign_up: {type: boolean, description: Anyone may create an account.}
                guests:
                  type: array
                  description: The demo's accounts, which need no password.
                  items: {$ref: "#/components/schemas/User"}
      default: {$ref: "#/components/responses/Problem"}
  post:
    tags: [accounts]
    operationId: signUp
    summary: Create a chat user's account and sign in
    description: Where sign-up is closed, this needs the administrator's token.
    security: [{}, {token: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [username, name, password]
            properties:
              username: {type: string, minLength: 3, maxLength: 32, examples: [ana.ruiz]}
              name: {type: string, minLength: 1, maxLength: 60, examples: [Ana Ruiz]}
              password: {type: string, minLength: 10, maxLength: 200}
    responses:
      "201": {$ref: "#/components/responses/Session"}
      default: {$ref: "#/components/responses/Problem"}
  delete:
    tags: [accounts]
    operationId: deleteAccount
    summary: Delete a chat user's account and everything in it
    description: A user gives their password. The administrator gives a username.
    security: [{session: []}, {token: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties: {password: {type: string}, username: {type: string}}
    responses:
      "204": {description: Deleted}
      default: {$ref: "#/components/responses/Problem"}
/api/account/data:
  get:
    tags: [accounts]
    operationId: downloadAccountData
    summary: Download everything that is kept about the signed-in user
    security: [{session: []}]
    responses:
      "200":
        description: One file
        content:
          application/json:
            schema:
              type: object
              required: [format, account, conversations, bookings, memberships, notifications, services]
      default: {$ref: "#/components/responses/Problem"}
/api/account/session:
  post:
    tags: [accounts]
    operationId: signIn
    summary: Sign in
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [username]
            properties:
              username: {type: string}
              password: {type: string, description: Left out for a guest of the demo.}
    responses:
      "200": {$ref: "#/components/responses/Session"}
      default: {$ref: "#/components/responses/Problem"}
  delete:
    tags: [accounts]
    operationId: signOut
    summary: End this session
    security: [{session: []}]
    responses:
      "204": {description: Signed out}
      default: {$ref: "#/components/responses/Problem"}
/api/account/password:
  put:
    tags: [accounts]
    operationId: setPassword
    summary: Change a password, which ends the account's other sessions
    security: [{}, {token: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [username, password]
            properties:
              username: {type: string}
              password: {type: string, minLength: 10, maxLength: 200}
              old_password: {type: string, description: The administrator need not give it.}
    responses:
      "200": {$ref: "#/components/responses/Session"}
      default: {$ref: "#/components/responses/Problem"}
/api/account/notifications:
  post:
    tags: [accounts]
    operationId: takeNotifications
    summary: Take the notifications that are waiting; each is given once
    security: [{session: []}]
    responses:
      "200":
        description: Oldest first
        content:
          application/json:
            schema:
              type: object
              required: [notifications, user]
              properties:
                user: {type: string, description: Whose they are.}
                notifications: {type: array, items: {$ref: "#/components/schemas/Notification"}}
      default: {$ref: "#/components/responses/Problem"}
/api/service/key:
  post:
    tags: [accounts]
    operationId: issueServiceKey
    summary: Give a service a new key, which ends its old one
    security: [{token: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [service]
            properties:
              service: {type: string, description: The service's id.}
              everyone: {type: boolean, description: Let it reach every user. For the administrator only.}
    responses:
      "201":
        description: The key, which is not shown again
        content:
          application/json:
            schema:
              type: object
              required: [key, everyone]
              properties: {key: {type: string}, everyone: {type: boolean}}
      default: {$ref: "#/components/responses/Problem"}
/api/service/users:
  get:
    tags: [accounts]
    operationId: listServiceUsers
    summary: List the users whom this service may reach
    security: [{serviceKey: []}]
    parameters:
      - $ref: "#/components/parameters/After"
    responses:
      "200":
        description: Up to 500 users
        content:
          application/json:
            schema:
              type: object
              required: [users, next]
              properties:
                users: {type: array, items: {$ref: "#/components/schemas/User"}}
                next: {type: [string, "null"], description: Send it as `after` for the next page.}
      default: {$ref: "#/components/responses/Problem"}
/api/service/deleted-users:
  get:
    tags: [accounts]
    operationId: listDeletedUsers
    summary: List this service's users who deleted their accounts in the last 90 days
    security: [{serviceKey: []}]
    parameters:
      - $ref: "#/components/parameters/After"
    responses:
      "200":
        description: Up to 500 usernames
        content:
          application/json:
            schema:
              type: object
              required: [users, next]
              properties:
                users: {type: array, items: {type: string}}
                next: {type: [string, "null"], description: Send it as `after` for the next page.}
      default: {$ref: "#/components/responses/Problem"}
/api/service/notifications:
  post:
    tags: [accounts]
    operationId: notifyUsers
    summary: Show users a notification in the chat
    security: [{serviceKey: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [users, text]
            properties:
              users: {type: array, minItems: 1, maxItems: 500, items: {type: string}}
              text: {type: string, minLength: 1, maxLength: 500}
              link: {type: [string, "null"], maxLength: 2000}
              task:
                type: [object, "null"]
                description: The task that it invites. Each answer is a button.
                required: [operation, answers]
                properties:
                  operation: {type: string, description: The operationId of one of this service's tasks.}
                  values: {type: object, description: 'By field, whatever the answer.'}
                  key:
                    type: string
                    minLength: 1
                    maxLength: 200
                    description: Names the invitation, to replace or withdraw it.
                  answers:
                    type: array
                    minItems: 1
                    maxItems: 6
                    items:
                      type: object
                      required: [label]
                      properties:
                        label: {type: string, minLength: 1, maxLength: 60}
                        values: {type: object}
    responses:
      "200":
        description: Who was notified, and whom the service may not reach
        content:
          application/json:
            schema:
              type: object
              required: [notified, refused]
              properties:
                notified: {type: array, items: {type: string}}
                refused: {type: array, items: {type: string}}
      default: {$ref: "#/components/responses/Problem"}
/api/service/notifications/withdraw:
  post:
    tags: [accounts]
    operationId: withdrawNotification
    summary: End an invitation that was answered elsewhere, or no longer stands
    security: [{serviceKey: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [users, key]
            properties:
              users: {type: array, minItems: 1, maxItems: 500, items: {type: string}}
              key: {type: string, minLength: 1, maxLength: 200}
    responses:
      "204": {description: None of them has that invitation now}
      default: {$ref: "#/components/responses/Problem"}
