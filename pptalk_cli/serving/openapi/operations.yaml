/healthz:
  get:
    tags: [operations]
    operationId: checkHealth
    summary: 200 once the models are loaded and while the store can be written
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
