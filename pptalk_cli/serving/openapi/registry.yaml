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
    summary: Read the document or, as anyone but its owner, the part that is offered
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
/registry/service/{id}/warnings:
  parameters:
    - $ref: "#/components/parameters/Service"
  get:
    tags: [registry]
    operationId: listWarnings
    summary: Say what anyone can do with the service, and perhaps should not
    security: [{token: []}]
    responses:
      "200":
        description: The warnings
        content:
          application/json:
            schema:
              type: object
              required: [warnings]
              properties:
                warnings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
      default: {$ref: "#/components/responses/Problem"}
/registry/service/{id}/retention:
  parameters:
    - $ref: "#/components/parameters/Service"
  get:
    tags: [registry]
    operationId: getRetention
    summary: How long customers' details are kept
    security: [{token: []}]
    responses: &retention_responses
      "200":
        description: The period in force
        content: &retention
          application/json:
            schema:
              type: object
              required: [days]
              properties:
                days: {type: [integer, "null"], minimum: 1, maximum: 3650, description: Null keeps them until the owner deletes them.}
      default: {$ref: "#/components/responses/Problem"}
  put:
    tags: [registry]
    operationId: setRetention
    summary: Set how long customers' details are kept. What is older is deleted within ten minutes.
    security: [{token: []}]
    requestBody: {required: true, content: *retention}
    responses: *retention_responses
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
