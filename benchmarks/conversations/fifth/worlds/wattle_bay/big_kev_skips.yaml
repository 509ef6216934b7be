openapi: 3.0.1
info:
  title: Big Kev's Skip Bins
  version: '1.0'
  description: We drop it off, you fill it, we take it away.
paths:
  /skips/book:
    post:
      operationId: book_skip
      summary: Hire a skip bin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [size_m3, waste_type, drop_date, site]
              properties:
                size_m3: {type: integer, enum: [2, 3, 4, 6, 9], description: Bin size in cubic metres}
                waste_type: {type: string, enum: [general, green, concrete], description: 'general = household junk, green = garden waste, concrete = concrete and bricks'}
                drop_date: {type: string, format: date, description: Day we drop the bin off}
                hire_days: {type: integer, default: 7, maximum: 28, description: How many days you keep it}
                site:
                  type: object
                  required: [street, suburb]
                  properties:
                    street: {type: string, description: Number and street}
                    suburb: {type: string}
                driver_instructions: {type: string, description: 'Where to put the bin, access etc.'}
      responses:
        '200': {description: Booked}
