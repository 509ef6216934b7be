/registry/service/{id}/members:
  parameters:
    - $ref: "#/components/parameters/Service"
  get:
    tags: [members]
    operationId: listMembers
    summary: List the members, by username
    security: [{token: []}]
    parameters:
      - $ref: "#/components/parameters/After"
      - $ref: "#/components/parameters/Limit"
    responses:
      "200":
        description: A page of members
        content:
          application/json:
            schema:
              type: object
              required: [members]
              properties:
                members: {type: array, items: {$ref: "#/components/schemas/Member"}}
                next: {type: [string, "null"], description: The address of the next page.}
      default: {$ref: "#/components/responses/Problem"}
/registry/service/{id}/members/{username}:
  parameters:
    - $ref: "#/components/parameters/Service"
    - {name: username, in: path, required: true, schema: {type: string}}
  put:
    tags: [members]
    operationId: addMember
    summary: Make a chat user a member
    security: [{token: []}]
    responses:
      "200":
        description: The member
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Member"}
      default: {$ref: "#/components/responses/Problem"}
  delete:
    tags: [members]
    operationId: removeMember
    summary: Remove a member, with their own key and the link that they came by
    security: [{token: []}]
    responses:
      "204": {description: Removed}
      default: {$ref: "#/components/responses/Problem"}
/registry/service/{id}/invitations:
  parameters:
    - $ref: "#/components/parameters/Service"
  get:
    tags: [members]
    operationId: listInvitations
    summary: List the invitations that still work
    security: [{token: []}]
    responses:
      "200":
        description: The open invitations
        content:
          application/json:
            schema:
              type: object
              required: [invitations]
              properties:
                invitations: {type: array, items: {$ref: "#/components/schemas/Invitation"}}
      default: {$ref: "#/components/responses/Problem"}
  post:
    tags: [members]
    operationId: invite
    summary: Make an invitation link
    security: [{token: []}]
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              note: {type: string, maxLength: 80}
              once: {type: boolean, default: true, description: It admits one person.}
              days: {type: number, exclusiveMinimum: 0, maximum: 90, default: 7}
    responses:
      "201":
        description: The invitation with its code and link, which are not shown again
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Invitation"}
      default: {$ref: "#/components/responses/Problem"}
/registry/service/{id}/invitations/{invitation}:
  parameters:
    - $ref: "#/components/parameters/Service"
    - {name: invitation, in: path, required: true, schema: {type: string}}
  delete:
    tags: [members]
    operationId: withdrawInvitation
    summary: Withdraw an invitation
    security: [{token: []}]
    responses:
      "204": {description: Withdrawn}
      default: {$ref: "#/components/responses/Problem"}
/registry/service/{id}/activity:
  parameters:
    - $ref: "#/components/parameters/Service"
  get:
    tags: [members]
    operationId: readActivity
    summary: Read who did what, and what failed, newest first
    security: [{token: []}]
    parameters:
      - $ref: "#/components/parameters/After"
      - $ref: "#/components/parameters/Limit"
      - {name: show, in: query, schema: {enum: [main, failures, reads], default: main}}
    responses:
      "200":
        description: A page of the log
        content:
          application/json:
            schema:
              type: object
              required: [activity]
              properties:
                activity: {type: array, items: {$ref: "#/components/schemas/Deed"}}
                next: {type: [string, "null"], description: The address of the next page.}
      default: {$ref: "#/components/responses/Problem"}
/api/account/invitation:
  post:
    tags: [members]
    operationId: readInvitation
    summary: Say what an invitation is to, without using it
    security: [{}, {session: []}]
    requestBody:
      content:
        application/json:
          schema:
            type: object
            required: [code]
            properties:
              code: {type: string, description: "What follows #join= in the link."}
    responses:
      "200":
        description: The service
        content:
          application/json:
            schema:
              type: object
              required: [id, name, is_member]
              properties: {id: {type: string}, name: {type: string}, is_member: {type: boolean}}
      default: {$ref: "#/components/responses/Problem"}
/api/account/memberships:
  get:
    tags: [members]
    operationId: listMemberships
    summary: List the services of which the user is a member
    security: [{session: []}]
    responses:
      "200":
        description: The memberships
        content:
          application/json:
            schema:
              type: object
              required: [memberships]
              properties:
                memberships: {type: array, items: {$ref: "#/components/schemas/Membership"}}
      default: {$ref: "#/components/responses/Problem"}
  post:
    tags: [members]
    operationId: join
    summary: Accept an invitation
    security: [{session: []}]
    requestBody:
      content:
        application/json:
          schema:
            type: object
            required: [code]
            properties:
              code: {type: string, description: "What follows #join= in the link."}
    responses:
      "201":
        description: The membership
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Membership"}
      default: {$ref: "#/components/responses/Problem"}
/api/account/memberships/{id}:
  parameters:
    - $ref: "#/components/parameters/Service"
  delete:
    tags: [members]
    operationId: leave
    summary: Leave a service
    security: [{session: []}]
    responses:
      "204": {description: Left}
      default: {$ref: "#/components/responses/Problem"}
/api/account/memberships/{id}/key:
  parameters:
    - $ref: "#/components/parameters/Service"
  put:
    tags: [members]
    operationId: saveOwnKey
    summary: Store the member's own key, which is never shown again
    security: [{session: []}]
    requestBody:
      content:
        application/json:
          schema:
            type: object
            description: A text for each input of the way, which is most often `token` alone.
            properties:
              way: {type: string, description: The id of one of the ways. The first by default.}
              token: {type: string}
            additionalProperties: {type: string}
    responses:
      "200":
        description: The membership
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Membership"}
      default: {$ref: "#/components/responses/Problem"}
  delete:
    tags: [members]
    operationId: forgetOwnKey
    summary: Remove the member's own key
    security: [{session: []}]
    responses:
      "204": {description: Removed}
      default: {$ref: "#/components/responses/Problem"}
