order: 4
title: Something else
blurb: Start from a blank page and ask for whatever you need.
icon: M12 5v14M5 12h14
answers:
  tasks:
    - details:
        - {name: name, label: name, kind: person, required: true, question: "What is your name?"}
