order: 1
title: Restaurant or café
blurb: Table bookings, for the times and sizes you take.
icon: M7 3v8m-3-8v5a3 3 0 0 0 6 0V3M7 11v10M17 21V3c2.5 1.5 3.5 5 3.5 10H17
answers:
  business:
    domain: restaurants
    traits:
      - name: food
        label: kind of food
        question: What kind of food do you fancy?
        options: british, chinese, french, greek, indian, italian, japanese, korean, mexican, seafood, spanish, thai, turkish, vegetarian
      - name: pricerange
        label: price range
        question: How much would you like to spend?
        options: cheap, moderate, expensive
    features:
      - {name: terrace, question: "Would you like somewhere with a terrace?", synonyms: "outside, outdoor seating, patio"}
      - {name: vegan options, question: "Do you need vegan dishes?", synonyms: "vegan, plant-based"}
      - {name: gluten-free options, question: "Do you need gluten-free dishes?", synonyms: "gluten free, coeliac"}
      - {name: pets allowed, question: "Are you bringing a pet?", synonyms: "dog, pet friendly"}
      - {name: wheelchair access, question: "Do you need step-free access?", synonyms: "wheelchair, wheelchair accessible, step-free"}
      - {name: live music, question: "Would you like live music?"}
  opening:
    mode: weekly
    days:
      monday: {open: true, start: "12:00", end: "22:00"}
      tuesday: {open: true, start: "12:00", end: "22:00"}
      wednesday: {open: true, start: "12:00", end: "22:00"}
      thursday: {open: true, start: "12:00", end: "22:00"}
      friday: {open: true, start: "12:00", end: "23:00"}
      saturday: {open: true, start: "12:00", end: "23:00"}
      sunday: {open: true, start: "12:00", end: "22:00"}
  tasks:
    - name: bookRestaurant
      summary: Book a table
      examples: |-
        I'd like to book a table
        Have you got room for dinner?
        Can I make a reservation for lunch?
      details:
        - {name: date, label: date, kind: date, required: true, question: "Which day are you coming?"}
        - {name: time, label: time, kind: time, required: true, question: "At what time?"}
        - {name: diners, label: number of people, kind: integer, required: true, minimum: "1", maximum: "12", question: "How many of you will there be?"}
        - {name: name, label: name, kind: person, required: true, question: "Whose name shall I put on the booking?"}
        - {name: phone, label: phone number, kind: phone, required: true, question: "Which phone number can we reach you on?"}
        - {name: email, label: email address, kind: email, required: true, question: "What is your email address?"}
        - {name: notes, label: special requests, kind: free_text, longest: "500", question: "Is there anything we should know, such as allergies?"}
      places:
        limited: true
        places: "40"
        counts: diners
        minutes: {amount: "2", unit: hours}
        last_start: {amount: "1", unit: hours}
        waiting: true
