openapi: 3.0.0
info:
  title: Hartley Logs
  version: '1'
  description: kiln dried firewood delivered by the bag, mon-sat
paths:
  /order.php:
    post:
      summary: order firewood
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                wood: {type: string, enum: [ash, oak, birch], description: type of logs}
                qty: {type: integer, minimum: 1, description: no. of bags}
                addr: {type: string, description: house number and street}
                pcode: {type: string, description: postcode}
                deliv_date: {type: string, format: date, description: delivery date}
              required: [wood, qty, addr, pcode, deliv_date]
      responses:
        '200': {description: ok}
