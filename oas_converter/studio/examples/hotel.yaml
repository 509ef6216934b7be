order: 2
title: Hotel or guest house
blurb: Room bookings, with arrival, departure and kind of room.
icon: M3 19V5m0 10h18m0 4v-7a3 3 0 0 0-3-3h-7v6M7 12.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3
answers:
  business:
    domain: hotels
    traits:
      - name: pricerange
        label: price range
        question: How much would you like to spend?
        options: cheap, moderate, expensive
      - name: area
        label: part of town
        question: Which part of town would you like to stay in?
        options: centre, north, south, east, west
    features:
      - {name: parking, question: "Do you need parking?", synonyms: "car park, garage"}
      - {name: breakfast included, question: "Would you like breakfast included?", synonyms: breakfast}
      - {name: swimming pool, question: "Would you like a swimming pool?", synonyms: pool}
      - {name: pets allowed, question: "Are you bringing a pet?", synonyms: "dog, pet friendly"}
      - {name: wheelchair access, question: "Do you need step-free access?", synonyms: "wheelchair, wheelchair accessible, step-free"}
  opening:
    mode: weekly
    days:
      monday: {open: true, start: "08:00", end: "22:00"}
      tuesday: {open: true, start: "08:00", end: "22:00"}
      wednesday: {open: true, start: "08:00", end: "22:00"}
      thursday: {open: true, start: "08:00", end: "22:00"}
      friday: {open: true, start: "08:00", end: "22:00"}
      saturday: {open: true, start: "08:00", end: "22:00"}
      sunday: {open: true, start: "08:00", end: "22:00"}
  tasks:
    - name: bookHotel
      summary: Book a room
      examples: |-
        I'd like to book a room
        I need somewhere to stay
      details:
        - {name: check_in, label: check-in date, kind: date, required: true, question: "Which day do you arrive?"}
        - {name: check_out, label: check-out date, kind: date, required: true, after: check_in, question: "Which day do you leave?"}
        - {name: guests, label: number of guests, kind: integer, required: true, minimum: "1", maximum: "4", question: "How many guests are staying?"}
        - {name: room_type, label: kind of room, kind: choice, required: true, options: "single, double, twin, family", question: "Which kind of room would you like?"}
        - {name: name, label: name, kind: person, required: true, question: "Whose name shall I put on the booking?"}
        - {name: email, label: email address, kind: email, required: true, question: "What is your email address?"}
      places:
        limited: true
        each: room_type
        places_of:
          - {name: single, places: "2"}
          - {name: double, places: "5"}
          - {name: twin, places: "2"}
          - {name: family, places: "1"}
        waiting: true
