order: 3
title: Appointments
blurb: For a salon, a clinic, a garage or anyone with a diary.
icon: M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4
answers:
  business:
    domain: appointments
    features:
      - {name: parking, question: "Do you need parking?", synonyms: car park}
      - {name: home visits, question: "Do you need someone to come to you?"}
      - {name: wheelchair access, question: "Do you need step-free access?", synonyms: "wheelchair, wheelchair accessible, step-free"}
  opening:
    mode: weekly
    days:
      monday: {open: true, start: "09:00", end: "17:00"}
      tuesday: {open: true, start: "09:00", end: "17:00"}
      wednesday: {open: true, start: "09:00", end: "17:00"}
      thursday: {open: true, start: "09:00", end: "17:00"}
      friday: {open: true, start: "09:00", end: "17:00"}
      saturday: {open: true, start: "09:00", end: "13:00"}
      sunday: {open: false}
  tasks:
    - summary: Book an appointment
      examples: |-
        I'd like to make an appointment
        Can you fit me in?
      details:
        - {name: appointment_type, label: kind of appointment, kind: choice, required: true, options: "first visit, follow-up, consultation", question: "What is the appointment for?"}
        - {name: date, label: date, kind: date, required: true, question: "Which day suits you?"}
        - {name: time, label: time, kind: time, required: true, question: "At what time?"}
        - {name: name, label: name, kind: person, required: true, question: "Who is the appointment for?"}
        - {name: phone, label: phone number, kind: phone, required: true, question: "Which phone number can we reach you on?"}
        - {name: email, label: email address, kind: email, required: true, question: "What is your email address?"}
      places:
        limited: true
        places: "1"
        minutes: {amount: "30", unit: minutes}
        notice: {amount: "2", unit: hours}
        last_start: {amount: "30", unit: minutes}
        waiting: true
