swagger: "2.0"
info:
  title: Harbour Kitchen
  version: "1"
  description: A small seafood restaurant by the quay.
host: 127.0.0.1:9
basePath: /v1
schemes: [http]
securityDefinitions:
  key: {type: apiKey, in: header, name: X-Kitchen-Key}
security:
  - key: []
paths:
  /bookings:
    post:
      operationId: bookRestaurant
      summary: Book a table
      consumes: [application/json]
      parameters:
        - name: booking
          in: body
          required: true
          schema:
            type: object
            required: [date, guests, name, branch]
            properties:
              date: {type: string, format: date}
              guests: {type: integer, minimum: 1, maximum: 8}
              name: {type: string, description: Name of the customer}
              branch: {type: integer, minimum: 1}
              food: {type: string, enum: [seafood, italian, thai]}
      responses:
        "201": {description: Booked}
  /bookings/{reference}:
    get:
      operationId: findBooking
      summary: Look up a booking
      parameters:
        - {name: reference, in: path, required: true, type: string}
      responses:
        "200": {description: The booking}
  /admin/bookings:
    delete:
      operationId: purgeBookings
      summary: Delete every booking
      responses:
        "204": {description: Deleted}
  /photos:
    post:
      operationId: uploadPhoto
      summary: Share a photo
      consumes: [multipart/form-data]
      parameters:
        - {name: photo, in: formData, required: true, type: file}
      responses:
        "201": {description: Kept}
