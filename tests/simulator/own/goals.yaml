specs: framer.yaml
now: 2026-03-04T10:00
goals:
  - request: I'd like to order a frame
    values:
      wood: walnut
      quantity: 2
      pickup: {say: tomorrow, value: 2026-03-05}
      customer.phone: 01632 960123
    changes:
      quantity: 3
