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
    - summary: Cancel an appointment
      examples: |-
        I need to cancel my appointment
        I can't come to my appointment
      details:
        - {name: reference, label: booking reference, kind: reference, required: true, question: "What is your booking reference?"}
