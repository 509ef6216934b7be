openapi: 3.0.1
info:
  title: Hartley Building Supplies
  version: v2
  description: Builders' merchant. Materials delivered to site.
  x-domain: building supplies
  x-timezone: Europe/London
  x-hours: Mo-Fr 07:00-17:00; Sa 08:00-12:00
  x-facts: {Delivery: Free within 15 miles on orders over £75.}
paths:
  /api/SalesOrders:
    post:
      operationId: SalesOrders_Create
      summary: Order building materials for delivery
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/SalesOrder'}}}
      responses:
        '200': {description: Success}
components:
  schemas:
    SalesOrder:
      type: object
      required: [Materials, DeliveryDate, Postcode]
      properties:
        Materials: {type: array, minItems: 1, items: {$ref: '#/components/schemas/SalesOrderLine'}}
        DeliveryDate: {type: string, format: date}
        Postcode: {type: string, description: Delivery postcode}
    SalesOrderLine:
      type: object
      additionalProperties: false
      required: [Material, Qty]
      properties:
        Material: {type: string, enum: [Cement, Sharp Sand, Building Sand, Gravel, Plasterboard, Plywood, Fence Post, Decking Board]}
        Qty: {type: integer, format: int32, minimum: 1, description: 'Number of bags, sheets or pieces'}
        Length: {type: string, enum: [1.8m, 2.4m, 3.6m], description: Fence posts and decking boards only}
        Thickness: {type: string, enum: [9mm, 12mm, 18mm], description: Plywood only}
        Treated: {type: boolean, description: Pressure-treated timber}
