openapi: 3.0.1
info:
  title: Abbey Taxis
  description: Dispatch API. We run the only wheelchair accessible cabs in town.
  version: v1
paths:
  /api/Journey:
    post:
      tags: [Journey]
      summary: Creates a new taxi journey.
      operationId: Journey_Create
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateJourneyDto'
      responses:
        '200':
          description: Success
components:
  schemas:
    CreateJourneyDto:
      required: [customerName, dropOff, mobile, pickUp, pickUpAt]
      type: object
      properties:
        pickUp:
          type: string
          description: Gets or sets the pick-up location.
        dropOff:
          type: string
          description: Gets or sets the drop-off location.
        pickUpAt:
          type: string
          description: Date and time of the pick-up.
          format: date-time
        customerName:
          maxLength: 80
          type: string
        mobile:
          type: string
          format: tel
        wheelchairAccessible:
          type: boolean
          description: True if a wheelchair accessible vehicle is needed.
          nullable: true
      additionalProperties: false
