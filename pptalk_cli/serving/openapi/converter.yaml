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
/studio/api/account:
  delete:
    tags: [accounts]
    operationId: deleteOwner
    summary: Delete an owner's account, with their services and those services' bookings
    security: [{}, {token: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [email]
            properties:
              email: {type: string}
              password: {type: string, description: The administrator need not give it.}
    responses:
      "204": {description: Deleted}
      default: {$ref: "#/components/responses/Problem"}
/studio/api/account/data:
  post:
    tags: [accounts]
    operationId: downloadOwnerData
    summary: Download everything that is kept for an owner
    security: [{}, {token: []}]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [email]
            properties:
              email: {type: string}
              password: {type: string, description: The administrator need not give it.}
    responses:
      "200":
        description: One file
        content:
          application/json:
            schema: {type: object, required: [format, account, tokens, drafts, services]}
      default: {$ref: "#/components/responses/Problem"}
