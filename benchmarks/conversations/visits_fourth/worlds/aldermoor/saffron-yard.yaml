openapi: 3.0.0
info:
  title: Saffron Yard
  version: "1"
  description: South Indian restaurant. Dosas, thalis, full vegan menu. (booking scripts by Vik)
  x-domain: restaurants
  x-hours: Mo-Sa 17:00-22:30
  x-timezone: Europe/London
  x-facts:
    address: 71 College Road
    student discount: 15% off food Monday to Wednesday with a student card
    dogs: No dogs except assistance dogs
    vegan: Separate vegan menu with 18 dishes
  x-faq:
    - {question: "Can I change my booking?", answer: "Bookings cannot be changed online. Cancel and book again, or ring 01632 960771."}
servers: [{url: "https://saffronyard.example/cgi"}]
tags: [{name: "indian, curry, dosa"}, {name: vegan}]
paths:
  /book.php:
    post:
      summary: reserve a table
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [day, time, covers, guest_name, mobile]
              properties:
                day: {type: string, format: date, description: yyyy-mm-dd}
                time: {type: string, pattern: '^\d\d:\d\d$', description: 24h hh:mm}
                covers: {type: integer, description: how many people}
                guest_name: {type: string}
                mobile: {type: string}
      responses: {"200": {description: "check ok flag, false = not booked"}}
  /status.php:
    get:
      summary: check a reservation
      parameters: [{name: booking_no, in: query, required: true, schema: {type: string}}]
      responses: {"200": {description: reservation}}
  /cancel.php:
    post:
      summary: cancel a reservation
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, required: [booking_no], properties: {booking_no: {type: string}}}
      responses: {"200": {description: check ok flag}}
