specs: framer.yaml
now: 2026-03-04T10:00
tests:
  - name: an order is confirmed before it is sent
    steps:
      - say: I'd like to order a frame in oak
        asks: quantity
      - "2"
      - tomorrow
      - say: 01632 960123
        asks: confirmation
        reply_has: [oak, 5 March]
      - say: yes
        asks: nothing
    calls:
      - service: Mitre Frames
        operation: orderFrame
        values: {wood: oak, quantity: 2, pickup: 2026-03-05, customer.phone: 01632 960123}

  - name: the shop's refusal is passed on
    responses:
      orderFrame: {status: 409, body: {detail: We are out of pine.}}
    steps: [I'd like to order a frame in pine, "1", tomorrow, 01632 960123, {say: yes, reply_has: out of pine}]
    calls:
      - values: {wood: pine}
