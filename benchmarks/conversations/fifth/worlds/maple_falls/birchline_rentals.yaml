openapi: 3.0.3
info:
  title: Birchline Rentals
  version: 1.0.0
  description: Apartments for rent in Maple Falls.
paths:
  /listings/:
    get:
      operationId: listings_list
      description: Search available apartments.
      parameters:
        - {in: query, name: bedrooms, required: true, schema: {type: integer}, description: Number of bedrooms}
        - {in: query, name: min_rent, schema: {type: integer}, description: Lowest monthly rent in dollars}
        - {in: query, name: max_rent, required: true, schema: {type: integer}, description: Highest monthly rent in dollars}
        - {in: query, name: neighborhood, schema: {type: string, enum: [Downtown, Riverside, College Hill]}}
        - {in: query, name: page, schema: {type: integer, default: 1}, description: A page number within the paginated result set.}
      tags: [listings]
      responses:
        '200': {description: ''}
  /tours/:
    post:
      operationId: tours_create
      description: Schedule a tour of an apartment.
      tags: [tours]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Tour'}
      responses:
        '201': {description: ''}
components:
  schemas:
    Tour:
      type: object
      properties:
        id: {type: integer, readOnly: true}
        listing_id: {type: integer, description: Listing number shown in the ad}
        tour_date: {type: string, format: date}
        tour_time: {type: string, format: time}
        email: {type: string, format: email, maxLength: 254}
      required: [email, listing_id, tour_date, tour_time]
