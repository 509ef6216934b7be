- id: b7-plain_at_once-1
  kind: plain_at_once
  world: saltmere
  say:
  - Hi, can I get a table for 4 at an Indian on Friday at 7.30pm? Name's Colin Ashby, 07700 900118
  lines: []
  calls:
  - service:
    - bombay-jetty
    path: /reservations
    values:
      date: '2026-03-06'
      time: '19:30'
      guests: 4
      name: Colin Ashby
      phone: 07700 900118
- id: b7-plain_at_once-2
  kind: plain_at_once
  world: saltmere
  say:
  - seafood lunch for two tomorrow at 1pm please, under Nakamura
  lines: []
  calls:
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-05'
      bookingTime: '13:00'
      partySize: 2
      customerName: Nakamura
- id: b7-plain_at_once-3
  kind: plain_at_once
  world: saltmere
  say:
  - We'd like to go on the seal watching trip on Saturday, 2 adults and 3 children. My name is Fiona Garrick.
  lines: []
  calls:
  - service:
    - puffin-cruises
    path: /tickets
    values:
      trip: seal watching
      date: '2026-03-07'
      adults: 2
      lead_passenger: Fiona Garrick
      children: 3
- id: b7-plain_at_once-4
  kind: plain_at_once
  world: saltmere
  say:
  - Good morning. I would like a twin room, arriving 17 March and leaving 19 March. My name is Maureen Tate and my email is m.tate@example.com.
    Many thanks.
  lines: []
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      room_type: twin
      check_in: '2026-03-17'
      check_out: '2026-03-19'
      first_name: Maureen
      last_name: Tate
      email: m.tate@example.com
- id: b7-plain_at_once-5
  kind: plain_at_once
  world: saltmere
  say:
  - beginner surf lesson for 3 of us on sunday, im Kieran Doyle
  lines: []
  calls:
  - service:
    - tideline-surf
    path: /book-lesson
    values:
      level: beginner
      day: '2026-03-08'
      surfers: 3
      name: Kieran Doyle
- id: b7-plain_at_once-6
  kind: plain_at_once
  world: aldercombe
  say:
  - Need a haircut tomorrow at 2pm. Sam Adeyemi, 07700 900231
  lines: []
  calls:
  - service:
    - fringe-benefits
    - the-cutting-room
    path:
      any:
      - /appointments
      - /api/book
    values:
      service: haircut
      treatment: haircut
      date: '2026-03-05'
      time: '14:00'
      startsAt: 2026-03-05T14:00
      client_name: Sam Adeyemi
      fullName: Sam Adeyemi
      mobile: 07700 900231
- id: b7-plain_at_once-7
  kind: plain_at_once
  world: aldercombe
  say:
  - Could I book a 60 minute hot stone massage for Saturday at 11am? It's for Leila Haddad
  lines: []
  calls:
  - service:
    - still-waters-spa
    path: /massages
    values:
      massage: hot_stone
      duration_minutes: 60
      date: '2026-03-07'
      time: '11:00'
      name: Leila Haddad
- id: b7-plain_at_once-8
  kind: plain_at_once
  world: aldercombe
  say:
  - Please collect my laundry on Monday from 27 Vicarage Lane, there's about 8kg. Thanks, Owen Price
  lines: []
  calls:
  - service:
    - pressed-for-time
    path: /collections
    values:
      weight_kg: 8
      collection_date: '2026-03-09'
      address: 27 Vicarage Lane
      name: Owen Price
- id: b7-plain_at_once-9
  kind: plain_at_once
  world: aldercombe
  say:
  - my laptop needs a new battery, can i drop it in friday? Bethan Rees, bethan.rees@example.org
  lines: []
  calls:
  - service:
    - screen-saviours
    path: /repairs
    values:
      device: laptop
      fault: battery
      drop_off_date: '2026-03-06'
      customer_name: Bethan Rees
      email: bethan.rees@example.org
- id: b7-plain_at_once-10
  kind: plain_at_once
  world: aldercombe
  say:
  - I'd like an eye test on 12 March at 9:30am. I'm Graham Lisle, date of birth 22 June 1961.
  lines: []
  calls:
  - service:
    - clearview-opticians
    path: /exams
    values:
      exam_type: eye test
      date: '2026-03-12'
      time: 09:30
      patient.first_name: Graham
      patient.last_name: Lisle
      patient.date_of_birth: '1961-06-22'
- id: b7-plain_at_once-11
  kind: plain_at_once
  world: brackenfold
  say:
  - Chimney sweep for our wood burner please, Tuesday morning, 5 Quarry Bank. The name is Hargreaves.
  lines: []
  calls:
  - service:
    - soot-and-sons
    path: /sweeps
    values:
      appliance: wood burner
      date: '2026-03-10'
      slot: morning
      address: 5 Quarry Bank
      name: Hargreaves
- id: b7-plain_at_once-12
  kind: plain_at_once
  world: brackenfold
  say:
  - Can I order 900 litres of heating oil to be delivered to 3 Fell View on the 13th? This is Janet Oldroyd
  lines: []
  calls:
  - service:
    - moorland-fuels
    path: /orders
    values:
      litres: 900
      deliveryDate: '2026-03-13'
      address: 3 Fell View
      customerName: Janet Oldroyd
- id: b7-plain_at_once-13
  kind: plain_at_once
  world: brackenfold
  say:
  - We're moving house on 27 March, from 18 Albion Street to 4 Rowan Close. It's a 3 bed. Can you book the removals under Tomasz Wrona
  lines: []
  calls:
  - service:
    - two-lads-removals
    path: /moves
    values:
      move_date: '2026-03-27'
      from_address: 18 Albion Street
      to_address: 4 Rowan Close
      bedrooms: 3
      name: Tomasz Wrona
- id: b7-plain_at_once-14
  kind: plain_at_once
  world: brackenfold
  say:
  - gutters need cleaning at 61 Mill Road, BD23 4QT. Monday would be good. name is Alan Firth
  lines: []
  calls:
  - service:
    - gleam-team
    - high-reach
    path:
      any:
      - /cleans
      - /jobs
    values:
      job: gutters
      work_type: gutters
      date: '2026-03-09'
      visit_date: '2026-03-09'
      address.street: 61 Mill Road
      street_address: 61 Mill Road
      address.postcode: BD23 4QT
      postcode: BD23 4QT
      name: Alan Firth
      customer: Alan Firth
- id: b7-plain_at_once-15
  kind: plain_at_once
  world: kingsferry
  say:
  - Taxi from 9 Dock Street to the airport tomorrow at 6:15am, 2 passengers, name Imran Sheikh
  lines: []
  calls:
  - service:
    - arrow-cars
    - bridge-cabs
    path:
      any:
      - /rides
      - /bookings
    values:
      pickup: 9 Dock Street
      from: 9 Dock Street
      destination:
        any:
        - airport
        - the airport
      to:
        any:
        - airport
        - the airport
      date: '2026-03-05'
      time: 06:15
      pickup_time: 2026-03-05T06:15
      passengers: 2
      name: Imran Sheikh
      passenger_name: Imran Sheikh
- id: b7-plain_at_once-16
  kind: plain_at_once
  world: kingsferry
  say:
  - 2 large pepperoni pizzas to 44 Canal Walk please, name's Jess
  lines: []
  calls:
  - service:
    - slice-of-naples
    path: /orders
    values:
      pizza: pepperoni
      size: large
      delivery_address: 44 Canal Walk
      name: Jess
      quantity: 2
- id: b7-plain_at_once-17
  kind: plain_at_once
  world: kingsferry
  say:
  - I need to send a 4kg parcel from ME10 2AB to LS6 1PQ, collection tomorrow. Sender is Ruth Abara.
  lines: []
  calls:
  - service:
    - swift-parcels
    path: /shipments
    values:
      weight_kg: 4
      collection_date: '2026-03-05'
      from_postcode: ME10 2AB
      to_postcode: LS6 1PQ
      sender_name: Ruth Abara
- id: b7-plain_at_once-18
  kind: plain_at_once
  world: thornleigh
  say:
  - Afternoon tea for five on Sunday at 3pm in the name of Pemberton, please
  lines: []
  calls:
  - service:
    - the-copper-kettle
    path: /afternoon-teas
    values:
      date: '2026-03-08'
      time: '15:00'
      guests: 5
      name: Pemberton
- id: b7-plain_at_once-19
  kind: plain_at_once
  world: thornleigh
  say:
  - hiya! 2 places on the wheel throwing class on 21st March pls :) Chloe Barnes, chloe.b@example.net
  lines: []
  calls:
  - service:
    - kiln-yard
    path: /enrolments
    values:
      class: wheel throwing
      date: '2026-03-21'
      places: 2
      name: Chloe Barnes
      email: chloe.b@example.net
- id: b7-plain_at_once-20
  kind: plain_at_once
  world: thornleigh
  say:
  - Dougal Menzies here. Looking to book a horse trek for 3 riders this Saturday at 10am.
  lines: []
  calls:
  - service:
    - hilltop-stables
    path: /sessions
    values:
      activity: trek
      date: '2026-03-07'
      time: '10:00'
      riders: 3
      name: Dougal Menzies
- id: b7-plain_over_turns-1
  kind: plain_over_turns
  world: saltmere
  say:
  - I'd like to book a table somewhere
  lines:
  - when:
    - date
    - bookingDate
    say: Saturday
  - when:
    - time
    - bookingTime
    say: 8pm if possible
  - when:
    - guests
    - partySize
    say: six of us
  - when:
    - name
    - customerName
    say: Nadia Farouk
  - when:
    - phone
    say: 07700 900342
  calls:
  - service:
    - bombay-jetty
    - the-crab-pot
    path:
      any:
      - /reservations
      - /table-bookings
    values:
      date: '2026-03-07'
      bookingDate: '2026-03-07'
      time: '20:00'
      bookingTime: '20:00'
      guests: 6
      partySize: 6
      name: Nadia Farouk
      customerName: Nadia Farouk
      phone: 07700 900342
- id: b7-plain_over_turns-2
  kind: plain_over_turns
  world: saltmere
  say:
  - can we book a boat trip?
  lines:
  - when:
    - trip
    say: the mackerel fishing one
  - when:
    - date
    say: sunday
  - when:
    - adults
    say: 4 adults
  - when:
    - lead_passenger
    say: Pete Sandhu
  calls:
  - service:
    - puffin-cruises
    path: /tickets
    values:
      trip: mackerel fishing
      date: '2026-03-08'
      adults: 4
      lead_passenger: Pete Sandhu
- id: b7-plain_over_turns-3
  kind: plain_over_turns
  world: saltmere
  say:
  - Hello, I'm after a room at a B&B
  lines:
  - when:
    - room_type
    say: A double please
  - when:
    - check_in
    say: 20th March
  - when:
    - check_out
    say: We'd leave on the 23rd
  - when:
    - first_name
    say: Irene
  - when:
    - last_name
    say: Kowalski
  - when:
    - email
    say: irene.k@example.com
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      room_type: double
      check_in: '2026-03-20'
      check_out: '2026-03-23'
      first_name: Irene
      last_name: Kowalski
      email: irene.k@example.com
- id: b7-plain_over_turns-4
  kind: plain_over_turns
  world: saltmere
  say:
  - hey
  - want to book a surf lesson
  lines:
  - when:
    - level
    say: intermediate i reckon
  - when:
    - day
    say: friday
  - when:
    - surfers
    say: just me
  - when:
    - name
    say: Zac Tremayne
  calls:
  - service:
    - tideline-surf
    path: /book-lesson
    values:
      level: intermediate
      day: '2026-03-06'
      surfers: 1
      name: Zac Tremayne
- id: b7-plain_over_turns-5
  kind: plain_over_turns
  world: aldercombe
  say:
  - Can I get booked in for highlights?
  lines:
  - when:
    - date
    - time
    - startsAt
    say: Tuesday at 10am
  - when:
    - client_name
    - fullName
    say: Gemma Routledge
  - when:
    - mobile
    say: 07700 900457
  calls:
  - service:
    - fringe-benefits
    - the-cutting-room
    path:
      any:
      - /appointments
      - /api/book
    values:
      service: highlights
      treatment: highlights
      date: '2026-03-10'
      time: '10:00'
      startsAt: 2026-03-10T10:00
      client_name: Gemma Routledge
      fullName: Gemma Routledge
      mobile: 07700 900457
- id: b7-plain_over_turns-6
  kind: plain_over_turns
  world: aldercombe
  say:
  - I think I'm due an eye test, can you book me one
  lines:
  - when:
    - date
    say: Monday please
  - when:
    - time
    say: 4pm
  - when:
    - patient.first_name
    say: Anil
  - when:
    - patient.last_name
    say: Chaudhary
  - when:
    - patient.date_of_birth
    say: 23/11/1984
  calls:
  - service:
    - clearview-opticians
    path: /exams
    values:
      exam_type: eye test
      date: '2026-03-09'
      time: '16:00'
      patient.first_name: Anil
      patient.last_name: Chaudhary
      patient.date_of_birth: '1984-11-23'
- id: b7-plain_over_turns-7
  kind: plain_over_turns
  world: aldercombe
  say:
  - I could really do with a massage
  lines:
  - when:
    - massage
    say: deep tissue
  - when:
    - duration_minutes
    say: 90 mins
  - when:
    - date
    say: tomorrow
  - when:
    - time
    say: 6pm
  - when:
    - name
    say: It's Rob Kinsella
  calls:
  - service:
    - still-waters-spa
    path: /massages
    values:
      massage: deep_tissue
      duration_minutes: 90
      date: '2026-03-05'
      time: '18:00'
      name: Rob Kinsella
    may:
      health_notes: '*'
- id: b7-plain_over_turns-8
  kind: plain_over_turns
  world: aldercombe
  say:
  - cracked my phone screen, need it fixed
  lines:
  - when:
    - drop_off_date
    say: i can come in today
  - when:
    - customer_name
    say: Tyler Nash
  - when:
    - email
    say: tnash04@example.com
  calls:
  - service:
    - screen-saviours
    path: /repairs
    values:
      device: phone
      fault: screen
      drop_off_date: '2026-03-04'
      customer_name: Tyler Nash
      email: tnash04@example.com
- id: b7-plain_over_turns-9
  kind: plain_over_turns
  world: brackenfold
  say:
  - We need our chimney swept
  lines:
  - when:
    - appliance
    say: It's an open fire
  - when:
    - date
    say: 16th of March
  - when:
    - slot
    say: Afternoon suits us better
  - when:
    - address
    say: 12 Church Terrace
  - when:
    - name
    say: Edith Marlow
  calls:
  - service:
    - soot-and-sons
    path: /sweeps
    values:
      appliance: open fire
      date: '2026-03-16'
      slot: afternoon
      address: 12 Church Terrace
      name: Edith Marlow
- id: b7-plain_over_turns-10
  kind: plain_over_turns
  world: brackenfold
  say:
  - running low on heating oil, need to order some
  lines:
  - when:
    - litres
    say: '500'
  - when:
    - deliveryDate
    say: Friday if you can
  - when:
    - address
    say: 2 Beck Cottages
  - when:
    - customerName
    say: Neil Thwaite
  calls:
  - service:
    - moorland-fuels
    path: /orders
    values:
      litres: 500
      deliveryDate: '2026-03-06'
      address: 2 Beck Cottages
      customerName: Neil Thwaite
- id: b7-plain_over_turns-11
  kind: plain_over_turns
  world: brackenfold
  say:
  - Hi, looking for a removals firm for a two bedroom flat
  lines:
  - when:
    - move_date
    say: Saturday 28th March
  - when:
    - from_address
    say: 7 Station Parade
  - when:
    - to_address
    say: 33 Heather Drive
  - when:
    - name
    say: Aisha Bello, thanks
  calls:
  - service:
    - two-lads-removals
    path: /moves
    values:
      move_date: '2026-03-28'
      from_address: 7 Station Parade
      to_address: 33 Heather Drive
      bedrooms: 2
      name: Aisha Bello
- id: b7-plain_over_turns-12
  kind: plain_over_turns
  world: brackenfold
  say:
  - Can someone come and clean my windows?
  lines:
  - when:
    - date
    - visit_date
    say: Thursday 12th
  - when:
    - address.street
    - street_address
    say: 8 Laburnum Grove
  - when:
    - address.postcode
    - postcode
    say: BD23 1LX
  - when:
    - name
    - customer
    say: Carol Whitaker
  calls:
  - service:
    - gleam-team
    - high-reach
    path:
      any:
      - /cleans
      - /jobs
    values:
      job: windows
      work_type: windows
      date: '2026-03-12'
      visit_date: '2026-03-12'
      address.street: 8 Laburnum Grove
      street_address: 8 Laburnum Grove
      address.postcode: BD23 1LX
      postcode: BD23 1LX
      name: Carol Whitaker
      customer: Carol Whitaker
- id: b7-plain_over_turns-13
  kind: plain_over_turns
  world: brackenfold
  say:
  - id like to hire a floor sander
  lines:
  - when:
    - start_date
    say: from saturday
  - when:
    - end_date
    say: ill bring it back monday
  - when:
    - name
    say: Liam Gorman
  calls:
  - service:
    - toolshed-hire
    path: /hires
    values:
      tool: floor sander
      start_date: '2026-03-07'
      end_date: '2026-03-09'
      name: Liam Gorman
- id: b7-plain_over_turns-14
  kind: plain_over_turns
  world: kingsferry
  say:
  - I need a cab
  lines:
  - when:
    - pickup
    - from
    say: 15 Orchard Road
  - when:
    - destination
    - to
    say: the General Hospital
  - when:
    - date
    - time
    - pickup_time
    say: Friday at 9.20am
  - when:
    - passengers
    say: Only one
  - when:
    - name
    - passenger_name
    say: Winston Clarke
  calls:
  - service:
    - arrow-cars
    - bridge-cabs
    path:
      any:
      - /rides
      - /bookings
    values:
      pickup: 15 Orchard Road
      from: 15 Orchard Road
      destination:
        any:
        - General Hospital
        - the General Hospital
      to:
        any:
        - General Hospital
        - the General Hospital
      date: '2026-03-06'
      time: 09:20
      pickup_time: 2026-03-06T09:20
      passengers: 1
      name: Winston Clarke
      passenger_name: Winston Clarke
- id: b7-plain_over_turns-15
  kind: plain_over_turns
  world: kingsferry
  say:
  - I need a meeting room for 8 people
  lines:
  - when:
    - date
    say: Tuesday 10 March
  - when:
    - startTime
    say: '9:30'
  - when:
    - endTime
    say: We should be done by noon
  - when:
    - organiser
    say: Hannah Voss
  - when:
    - email
    say: h.voss@example.org
  calls:
  - service:
    - the-hive
    path: /room-bookings
    values:
      date: '2026-03-10'
      startTime: 09:30
      endTime: '12:00'
      attendees: 8
      organiser: Hannah Voss
      email: h.voss@example.org
- id: b7-plain_over_turns-16
  kind: plain_over_turns
  world: kingsferry
  say:
  - can i order a pizza
  lines:
  - when:
    - pizza
    say: four cheese
  - when:
    - size
    say: medium pls
  - when:
    - delivery_address
    say: 102 Wharf Road
  - when:
    - name
    say: Dev
  calls:
  - service:
    - slice-of-naples
    path: /orders
    values:
      pizza: four cheese
      size: medium
      delivery_address: 102 Wharf Road
      name: Dev
- id: b7-plain_over_turns-17
  kind: plain_over_turns
  world: kingsferry
  say:
  - Good morning
  - I'd like to see a physio please
  lines:
  - when:
    - date
    say: Monday
  - when:
    - time
    say: 8.30 in the morning
  - when:
    - firstName
    say: Martin
  - when:
    - lastName
    say: O'Keefe
  - when:
    - phone
    say: 01632 960284
  calls:
  - service:
    - ferry-road-physio
    path: /appointments
    values:
      date: '2026-03-09'
      time: 08:30
      firstName: Martin
      lastName: O'Keefe
      phone: 01632 960284
- id: b7-plain_over_turns-18
  kind: plain_over_turns
  world: thornleigh
  say:
  - We want to book a pitch for our tent
  lines:
  - when:
    - arrival_date
    - arrive
    say: Friday 13th March
  - when:
    - departure_date
    say: Sunday 15th
  - when:
    - nights
    say: two nights
  - when:
    - people
    - guests
    say: 3 of us
  - when:
    - name
    - lead_name
    say: Becky Lomax
  calls:
  - service:
    - larch-field
    - otter-bank
    path:
      any:
      - /pitches
      - /bookings
    values:
      pitch_type: tent
      accommodation: tent
      arrival_date: '2026-03-13'
      arrive: '2026-03-13'
      departure_date: '2026-03-15'
      nights: 2
      people: 3
      guests: 3
      name: Becky Lomax
      lead_name: Becky Lomax
- id: b7-plain_over_turns-19
  kind: plain_over_turns
  world: thornleigh
  say:
  - Could I book a pony ride for my daughter?
  lines:
  - when:
    - date
    say: This Sunday
  - when:
    - time
    say: '11.30'
  - when:
    - riders
    say: Just the one
  - when:
    - name
    say: Sian Morgan
  calls:
  - service:
    - hilltop-stables
    path: /sessions
    values:
      activity: pony ride
      date: '2026-03-08'
      time: '11:30'
      riders: 1
      name: Sian Morgan
    may:
      notes: '*'
- id: b7-plain_over_turns-20
  kind: plain_over_turns
  world: thornleigh
  say:
  - interested in booking a pottery class
  lines:
  - when:
    - class
    say: hand building sounds good
  - when:
    - date
    say: March 14
  - when:
    - places
    say: two please
  - when:
    - name
    say: Yusuf Demir
  - when:
    - email
    say: yusuf.demir@example.com
  calls:
  - service:
    - kiln-yard
    path: /enrolments
    values:
      class: hand building
      date: '2026-03-14'
      places: 2
      name: Yusuf Demir
      email: yusuf.demir@example.com
- id: b7-correction-1
  kind: correction
  world: saltmere
  say:
  - Table for 4 at a seafood place on Friday at 7pm, name of Lockwood
  lines:
  - when:
    - confirmation
    say: Sorry, make that 5 people
  calls:
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-06'
      bookingTime: '19:00'
      partySize: 5
      customerName: Lockwood
- id: b7-correction-2
  kind: correction
  world: aldercombe
  say:
  - Swedish massage on Friday at 3pm please
  - oops I meant Saturday not Friday
  lines:
  - when:
    - duration_minutes
    say: 60 minutes
  - when:
    - name
    say: Paula Innes
  calls:
  - service:
    - still-waters-spa
    path: /massages
    values:
      massage: swedish
      duration_minutes: 60
      date: '2026-03-07'
      time: '15:00'
      name: Paula Innes
- id: b7-correction-3
  kind: correction
  world: brackenfold
  say:
  - 600 litres of heating oil for Monday please, to 14 Moor Lane. Name is Derek Sugden
  lines:
  - when:
    - confirmation
    say: Actually can we do 800 litres instead
  calls:
  - service:
    - moorland-fuels
    path: /orders
    values:
      litres: 800
      deliveryDate: '2026-03-09'
      address: 14 Moor Lane
      customerName: Derek Sugden
- id: b7-correction-4
  kind: correction
  world: kingsferry
  say:
  - a medium hawaiian pizza to 21 Ropery Street, name is Callum
  lines:
  - when:
    - confirmation
    say: no wait the address is wrong, its 12 Ropery Street
  calls:
  - service:
    - slice-of-naples
    path: /orders
    values:
      pizza: hawaiian
      size: medium
      delivery_address: 12 Ropery Street
      name: Callum
- id: b7-correction-5
  kind: correction
  world: thornleigh
  say:
  - Afternoon tea tomorrow for 3 at 2pm, sorry, 2.30pm
  lines:
  - when:
    - name
    say: Vivien Cole
  calls:
  - service:
    - the-copper-kettle
    path: /afternoon-teas
    values:
      date: '2026-03-05'
      time: '14:30'
      guests: 3
      name: Vivien Cole
- id: b7-correction-6
  kind: correction
  world: kingsferry
  say:
  - Physio appointment on Tuesday at 5pm for Laura Finch, 07700 900563
  lines:
  - when:
    - confirmation
    say: Hmm, I won't be out of work in time. Could you change it to 6pm?
  calls:
  - service:
    - ferry-road-physio
    path: /appointments
    values:
      date: '2026-03-10'
      time: '18:00'
      firstName: Laura
      lastName: Finch
      phone: 07700 900563
- id: b7-dates_times-1
  kind: dates_times
  world: aldercombe
  say:
  - Can I get a beard trim the day after tomorrow at quarter past four?
  lines:
  - when:
    - fullName
    say: Marcus Bell
  calls:
  - service:
    - the-cutting-room
    path: /api/book
    values:
      treatment: beard trim
      startsAt: 2026-03-06T16:15
      fullName: Marcus Bell
- id: b7-dates_times-2
  kind: dates_times
  world: saltmere
  say:
  - table for 2 tonight at half seven, we fancy a curry
  lines:
  - when:
    - name
    say: Ellie Watts
  - when:
    - phone
    say: 07700 900674
  calls:
  - service:
    - bombay-jetty
    path: /reservations
    values:
      date: '2026-03-04'
      time: '19:30'
      guests: 2
      name: Ellie Watts
      phone: 07700 900674
- id: b7-dates_times-3
  kind: dates_times
  world: thornleigh
  say:
  - I'd like a riding lesson a week today at midday, one rider
  lines:
  - when:
    - name
    say: Harriet Boyle
  calls:
  - service:
    - hilltop-stables
    path: /sessions
    values:
      activity: lesson
      date: '2026-03-11'
      time: '12:00'
      riders: 1
      name: Harriet Boyle
- id: b7-dates_times-4
  kind: dates_times
  world: brackenfold
  say:
  - Please book a chimney sweep
  lines:
  - when:
    - appliance
    say: gas fire
  - when:
    - date
    say: the last Friday in March
  - when:
    - slot
    say: in the morning
  - when:
    - address
    say: 40 Kirkgate
  - when:
    - name
    say: Stuart Rennie
  calls:
  - service:
    - soot-and-sons
    path: /sweeps
    values:
      appliance: gas fire
      date: '2026-03-27'
      slot: morning
      address: 40 Kirkgate
      name: Stuart Rennie
- id: b7-dates_times-5
  kind: dates_times
  world: kingsferry
  say:
  - Need a physio appointment on Thursday next week at ten to nine in the morning
  lines:
  - when:
    - firstName
    say: Grace
  - when:
    - lastName
    say: Mwangi
  - when:
    - phone
    say: 07700 900785
  calls:
  - service:
    - ferry-road-physio
    path: /appointments
    values:
      date: '2026-03-12'
      time: 08:50
      firstName: Grace
      lastName: Mwangi
      phone: 07700 900785
- id: b7-dates_times-6
  kind: dates_times
  world: saltmere
  say:
  - Sunset cruise for 2 adults on 18/04 please
  lines:
  - when:
    - lead_passenger
    say: Joel Hartley
  calls:
  - service:
    - puffin-cruises
    path: /tickets
    values:
      trip: sunset cruise
      date: '2026-04-18'
      adults: 2
      lead_passenger: Joel Hartley
- id: b7-aside-1
  kind: aside
  world: saltmere
  say:
  - It's our 25th anniversary so I'd like to book a seafood restaurant for Saturday
  lines:
  - when:
    - bookingTime
    say: 7.45pm
  - when:
    - partySize
    say: Just the two of us
  - when:
    - customerName
    say: Brian Ellwood
  calls:
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-07'
      bookingTime: '19:45'
      partySize: 2
      customerName: Brian Ellwood
    may:
      specialRequests: '*'
- id: b7-aside-2
  kind: aside
  world: aldercombe
  say:
  - I dropped my tablet on Sunday and the screen's smashed. Can I book it in for repair?
  lines:
  - when:
    - drop_off_date
    say: Friday
  - when:
    - customer_name
    say: Moira Keane
  - when:
    - email
    say: moira.keane@example.com
  calls:
  - service:
    - screen-saviours
    path: /repairs
    values:
      device: tablet
      fault: screen
      drop_off_date: '2026-03-06'
      customer_name: Moira Keane
      email: moira.keane@example.com
- id: b7-aside-3
  kind: aside
  world: brackenfold
  say:
  - Want to order heating oil, the last lot only did us 3 months
  lines:
  - when:
    - litres
    say: 1000 litres
  - when:
    - deliveryDate
    say: Tuesday please, we're away until Monday night
  - when:
    - address
    say: 6 Tarn Road
  - when:
    - customerName
    say: Phil Garside
  calls:
  - service:
    - moorland-fuels
    path: /orders
    values:
      litres: 1000
      deliveryDate: '2026-03-10'
      address: 6 Tarn Road
      customerName: Phil Garside
    may:
      driverNotes: '*'
- id: b7-aside-4
  kind: aside
  world: kingsferry
  say:
  - My train leaves at 9.05 so I need a taxi at 8.15 tomorrow morning
  lines:
  - when:
    - pickup
    - from
    say: 3 Beacon Hill
  - when:
    - destination
    - to
    say: the railway station
  - when:
    - passengers
    say: '1'
  - when:
    - name
    - passenger_name
    say: Tessa Quinn
  calls:
  - service:
    - arrow-cars
    - bridge-cabs
    path:
      any:
      - /rides
      - /bookings
    values:
      pickup: 3 Beacon Hill
      from: 3 Beacon Hill
      destination:
        any:
        - railway station
        - the railway station
      to:
        any:
        - railway station
        - the railway station
      date: '2026-03-05'
      time: 08:15
      pickup_time: 2026-03-05T08:15
      passengers: 1
      name: Tessa Quinn
      passenger_name: Tessa Quinn
    may:
      driver_notes: '*'
- id: b7-aside-5
  kind: aside
  world: thornleigh
  say:
  - I'd like to take my mum for afternoon tea, she turned 80 on Monday
  lines:
  - when:
    - date
    say: Saturday
  - when:
    - time
    say: 3.30pm
  - when:
    - guests
    say: Four, my sisters are coming too
  - when:
    - name
    say: Joanne Platt
  calls:
  - service:
    - the-copper-kettle
    path: /afternoon-teas
    values:
      date: '2026-03-07'
      time: '15:30'
      guests: 4
      name: Joanne Platt
    may:
      notes: '*'
- id: b7-notes-1
  kind: notes
  world: saltmere
  say:
  - Indian for 3 on Saturday at 6.30pm please. My son has a peanut allergy.
  lines:
  - when:
    - name
    say: Rachel Dunmore
  - when:
    - phone
    say: 07700 900896
  calls:
  - service:
    - bombay-jetty
    path: /reservations
    values:
      date: '2026-03-07'
      time: '18:30'
      guests: 3
      name: Rachel Dunmore
      phone: 07700 900896
      notes:
        any:
        - My son has a peanut allergy
        - son has a peanut allergy
        - has a peanut allergy
        - a peanut allergy
        - peanut allergy
        - son has peanut allergy
        - allergic to peanuts
- id: b7-notes-2
  kind: notes
  world: thornleigh
  say:
  - Afternoon tea for 4 on Friday at 2pm, name Sheila Birch
  lines:
  - when:
    - confirmation
    say: Oh and can you let them know one of us is coeliac
  calls:
  - service:
    - the-copper-kettle
    path: /afternoon-teas
    values:
      date: '2026-03-06'
      time: '14:00'
      guests: 4
      name: Sheila Birch
      notes:
        any:
        - one of us is coeliac
        - of us is coeliac
        - us is coeliac
        - is coeliac
        - coeliac
        - one guest is coeliac
        - one coeliac
        - 1 coeliac
- id: b7-notes-3
  kind: notes
  world: aldercombe
  say:
  - Can I book a 30 minute aromatherapy massage on Monday at 10am? I'm allergic to lavender
  lines:
  - when:
    - name
    say: Noor Rahman
  calls:
  - service:
    - still-waters-spa
    path: /massages
    values:
      massage: aromatherapy
      duration_minutes: 30
      date: '2026-03-09'
      time: '10:00'
      name: Noor Rahman
      health_notes:
        any:
        - I'm allergic to lavender
        - allergic to lavender
        - lavender allergy
        - I am allergic to lavender
- id: b7-notes-4
  kind: notes
  world: saltmere
  say:
  - Seafood for six on Sunday at 12.30. We'll need space for a wheelchair.
  lines:
  - when:
    - customerName
    say: Gordon Pike
  calls:
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-08'
      bookingTime: '12:30'
      partySize: 6
      customerName: Gordon Pike
      specialRequests:
        any:
        - We'll need space for a wheelchair
        - need space for a wheelchair
        - space for a wheelchair
        - for a wheelchair
        - a wheelchair
        - wheelchair
        - wheelchair space
        - wheelchair access
        - needs space for a wheelchair
- id: b7-notes-5
  kind: notes
  world: kingsferry
  say:
  - large margherita to 8 Foundry Lane for Maya. please note I have a sesame allergy
  lines: []
  calls:
  - service:
    - slice-of-naples
    path: /orders
    values:
      pizza: margherita
      size: large
      delivery_address: 8 Foundry Lane
      name: Maya
      notes:
        any:
        - please note I have a sesame allergy
        - note I have a sesame allergy
        - I have a sesame allergy
        - have a sesame allergy
        - a sesame allergy
        - sesame allergy
        - allergic to sesame
- id: b7-two_tasks-1
  kind: two_tasks
  world: saltmere
  say:
  - Seal watching trip on Sunday for 2 adults, name is Oliver Strand
  lines:
  - when:
    - idle
    say: Lovely. Can you also get us a seafood table for 2 that same day at 6pm?
  - when:
    - customerName
    say: Oliver Strand
  calls:
  - service:
    - puffin-cruises
    path: /tickets
    values:
      trip: seal watching
      date: '2026-03-08'
      adults: 2
      lead_passenger: Oliver Strand
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-08'
      bookingTime: '18:00'
      partySize: 2
      customerName: Oliver Strand
- id: b7-two_tasks-2
  kind: two_tasks
  world: aldercombe
  say:
  - I need a blow dry on Friday at 10am, and I'd also like a 60 minute swedish massage on Saturday at 2pm
  lines:
  - when:
    - client_name
    say: Imogen Clay
  - when:
    - mobile
    say: 07700 900907
  - when:
    - name
    say: Imogen Clay
  calls:
  - service:
    - fringe-benefits
    path: /appointments
    values:
      service: blow dry
      date: '2026-03-06'
      time: '10:00'
      client_name: Imogen Clay
      mobile: 07700 900907
  - service:
    - still-waters-spa
    path: /massages
    values:
      massage: swedish
      duration_minutes: 60
      date: '2026-03-07'
      time: '14:00'
      name: Imogen Clay
- id: b7-two_tasks-3
  kind: two_tasks
  world: brackenfold
  say:
  - Can I hire a pressure washer from Friday until Monday? Name is Keith Barlow
  lines:
  - when:
    - idle
    say: while I'm here I need 700 litres of heating oil as well
  - when:
    - deliveryDate
    say: the 12th
  - when:
    - address
    say: 19 Scar Top Road
  - when:
    - customerName
    say: Keith Barlow
  calls:
  - service:
    - toolshed-hire
    path: /hires
    values:
      tool: pressure washer
      start_date: '2026-03-06'
      end_date: '2026-03-09'
      name: Keith Barlow
  - service:
    - moorland-fuels
    path: /orders
    values:
      litres: 700
      deliveryDate: '2026-03-12'
      address: 19 Scar Top Road
      customerName: Keith Barlow
- id: b7-two_tasks-4
  kind: two_tasks
  world: kingsferry
  say:
  - Book me a physio appointment for Friday at 11am please
  lines:
  - when:
    - idle
    say: Thanks. I'll need a taxi too, Friday 10.30am from 5 Tanners Row to 60 Ferry Road
  - when:
    - firstName
    say: Dennis
  - when:
    - lastName
    say: Achebe
  - when:
    - phone
    say: 07700 900019
  - when:
    - passengers
    say: just me
  - when:
    - name
    - passenger_name
    say: Dennis Achebe
  calls:
  - service:
    - ferry-road-physio
    path: /appointments
    values:
      date: '2026-03-06'
      time: '11:00'
      firstName: Dennis
      lastName: Achebe
      phone: 07700 900019
  - service:
    - arrow-cars
    - bridge-cabs
    path:
      any:
      - /rides
      - /bookings
    values:
      pickup: 5 Tanners Row
      from: 5 Tanners Row
      destination:
        any:
        - 60 Ferry Road
      to:
        any:
        - 60 Ferry Road
      date: '2026-03-06'
      time: '10:30'
      pickup_time: 2026-03-06T10:30
      passengers: 1
      name: Dennis Achebe
      passenger_name: Dennis Achebe
    may:
      driver_notes: '*'
- id: b7-two_tasks-5
  kind: two_tasks
  world: thornleigh
  say:
  - 'Two things: a horse trek for 2 on Saturday at 11am, then afternoon tea for 2 on Sunday at 4pm. Both under Alice Fenwick.'
  lines: []
  calls:
  - service:
    - hilltop-stables
    path: /sessions
    values:
      activity: trek
      date: '2026-03-07'
      time: '11:00'
      riders: 2
      name: Alice Fenwick
  - service:
    - the-copper-kettle
    path: /afternoon-teas
    values:
      date: '2026-03-08'
      time: '16:00'
      guests: 2
      name: Alice Fenwick
- id: b7-carrier_words-1
  kind: carrier_words
  world: saltmere
  say:
  - Can I book an Indian restaurant for tomorrow at 7pm
  lines:
  - when:
    - guests
    say: I think there'll be 7 of us altogether
  - when:
    - name
    say: Oh just pop it under Mehta, cheers
  - when:
    - phone
    say: best number to get me on is 07700 900126
  calls:
  - service:
    - bombay-jetty
    path: /reservations
    values:
      date: '2026-03-05'
      time: '19:00'
      guests: 7
      name: Mehta
      phone: 07700 900126
- id: b7-carrier_words-2
  kind: carrier_words
  world: aldercombe
  say:
  - I'd like a laundry collection
  lines:
  - when:
    - weight_kg
    say: I'd guess it's around 6 kg
  - when:
    - collection_date
    say: let's go with Friday then
  - when:
    - address
    say: we're at 52 Regent Crescent
  - when:
    - name
    say: you can put Lucy Amos
  calls:
  - service:
    - pressed-for-time
    path: /collections
    values:
      weight_kg: 6
      collection_date: '2026-03-06'
      address: 52 Regent Crescent
      name: Lucy Amos
- id: b7-carrier_words-3
  kind: carrier_words
  world: brackenfold
  say:
  - Need to book movers
  lines:
  - when:
    - move_date
    say: We get the keys on 20 March so that day
  - when:
    - from_address
    say: At the moment we live at 11 Weavers Court
  - when:
    - to_address
    say: The new place is 26 Ash Lane
  - when:
    - bedrooms
    say: it's only got two
  - when:
    - name
    say: That would be Connor Walsh
  calls:
  - service:
    - two-lads-removals
    path: /moves
    values:
      move_date: '2026-03-20'
      from_address: 11 Weavers Court
      to_address: 26 Ash Lane
      bedrooms: 2
      name: Connor Walsh
- id: b7-carrier_words-4
  kind: carrier_words
  world: thornleigh
  say:
  - I want to do the pot painting class
  lines:
  - when:
    - date
    say: Sunday would work best for us
  - when:
    - places
    say: better make it three
  - when:
    - name
    say: I'm called Freya Lund
  - when:
    - email
    say: send it to freya.lund@example.net if you would
  calls:
  - service:
    - kiln-yard
    path: /enrolments
    values:
      class: pot painting
      date: '2026-03-08'
      places: 3
      name: Freya Lund
      email: freya.lund@example.net
- id: b7-only_one_offers-1
  kind: only_one_offers
  world: aldercombe
  say:
  - Is there anywhere I can get balayage done on Saturday at 1pm?
  lines:
  - when:
    - client_name
    say: Keisha Grant
  - when:
    - mobile
    say: 07700 900238
  calls:
  - service:
    - fringe-benefits
    path: /appointments
    values:
      service: balayage
      date: '2026-03-07'
      time: '13:00'
      client_name: Keisha Grant
      mobile: 07700 900238
- id: b7-only_one_offers-2
  kind: only_one_offers
  world: brackenfold
  say:
  - I'd like to get my solar panels cleaned on Tuesday
  lines:
  - when:
    - street_address
    say: 23 Sunnybank Road
  - when:
    - postcode
    say: BD23 6EH
  - when:
    - customer
    say: Howard Leung
  calls:
  - service:
    - high-reach
    path: /jobs
    values:
      work_type: solar panels
      visit_date: '2026-03-10'
      street_address: 23 Sunnybank Road
      postcode: BD23 6EH
      customer: Howard Leung
- id: b7-only_one_offers-3
  kind: only_one_offers
  world: kingsferry
  say:
  - I need a wheelchair accessible taxi on Monday at 1.30pm
  lines:
  - when:
    - from
    say: 31 Elm Avenue
  - when:
    - to
    say: Town Hall
  - when:
    - passengers
    say: 2 of us
  - when:
    - passenger_name
    say: Patricia Snell
  calls:
  - service:
    - bridge-cabs
    path: /bookings
    values:
      from: 31 Elm Avenue
      to:
        any:
        - Town Hall
        - the Town Hall
      date: '2026-03-09'
      time: '13:30'
      passengers: 2
      passenger_name: Patricia Snell
      vehicle: wheelchair accessible
- id: b7-only_one_offers-4
  kind: only_one_offers
  world: thornleigh
  say:
  - We'd love to stay in a yurt, 2 of us, arriving 20 March
  lines:
  - when:
    - nights
    say: 3 nights
  - when:
    - lead_name
    say: Ben Castellano
  calls:
  - service:
    - otter-bank
    path: /bookings
    values:
      accommodation: yurt
      arrive: '2026-03-20'
      nights: 3
      guests: 2
      lead_name: Ben Castellano
- id: b7-ruling_out-1
  kind: ruling_out
  world: saltmere
  say:
  - Table for 4 on Friday at 8pm please, anything but Indian
  lines:
  - when:
    - customerName
    say: Diane Holt
  calls:
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-06'
      bookingTime: '20:00'
      partySize: 4
      customerName: Diane Holt
- id: b7-ruling_out-2
  kind: ruling_out
  world: aldercombe
  say:
  - I need a haircut on Saturday at 11am but not at Fringe Benefits
  lines:
  - when:
    - fullName
    say: Ravi Menon
  calls:
  - service:
    - the-cutting-room
    path: /api/book
    values:
      treatment: haircut
      startsAt: 2026-03-07T11:00
      fullName: Ravi Menon
    may:
      comments: '*'
- id: b7-ruling_out-3
  kind: ruling_out
  world: kingsferry
  say:
  - taxi for 3 on saturday at 10pm please. not Arrow Cars, they were late last time
  lines:
  - when:
    - from
    say: 70 High Street
  - when:
    - to
    say: 16 Linden Way
  - when:
    - passenger_name
    say: Shauna Reilly
  calls:
  - service:
    - bridge-cabs
    path: /bookings
    values:
      from: 70 High Street
      to: 16 Linden Way
      date: '2026-03-07'
      time: '22:00'
      passengers: 3
      passenger_name: Shauna Reilly
- id: b7-ruling_out-4
  kind: ruling_out
  world: brackenfold
  say:
  - Can I book the chimney sweep for Monday? I can't do the morning
  lines:
  - when:
    - appliance
    say: a wood burner
  - when:
    - address
    say: 9 Smithy Fold
  - when:
    - name
    say: Val Ormerod
  calls:
  - service:
    - soot-and-sons
    path: /sweeps
    values:
      appliance: wood burner
      date: '2026-03-09'
      slot: afternoon
      address: 9 Smithy Fold
      name: Val Ormerod
- id: b7-call_off-1
  kind: call_off
  world: saltmere
  say:
  - I'd like to book a surf lesson for Saturday
  - actually never mind, forget it
  lines:
  - when:
    - level
    say: beginner
  - when:
    - surfers
    say: '2'
  - when:
    - name
    say: Amy Rowe
  calls: []
- id: b7-call_off-2
  kind: call_off
  world: kingsferry
  say:
  - small veggie pizza to 6 Chandlers Yard, name is Theo
  lines:
  - when:
    - confirmation
    say: no cancel that, dont order it
  calls: []
- id: b7-call_off-3
  kind: call_off
  world: brackenfold
  say:
  - Hire a cement mixer please
  - Sorry, please stop, I don't want to book it any more.
  lines:
  - when:
    - start_date
    say: Monday
  - when:
    - end_date
    say: 11 March
  - when:
    - name
    say: Roy Ingham
  calls: []
- id: b7-call_off_indirect-1
  kind: call_off_indirect
  world: thornleigh
  say:
  - Afternoon tea for 6 on Saturday at 3pm, name Wendy Marsh
  lines:
  - when:
    - confirmation
    say: Hmm, I'd better check with the others first. I'll come back another day.
  calls: []
- id: b7-call_off_indirect-2
  kind: call_off_indirect
  world: aldercombe
  say:
  - my phone's charging port is broken, can I book a repair
  - oh hang on, it's started working again. no need!
  lines:
  - when:
    - drop_off_date
    say: tomorrow
  - when:
    - customer_name
    say: Jade Simms
  - when:
    - email
    say: jade.simms@example.com
  calls: []
- id: b7-call_off_indirect-3
  kind: call_off_indirect
  world: kingsferry
  say:
  - Can I get a taxi tomorrow at 5pm?
  - Ah, my neighbour's just offered me a lift so I'm all sorted, thanks
  lines:
  - when:
    - pickup
    - from
    say: 2 Priory Close
  - when:
    - destination
    - to
    say: 48 Market Street
  - when:
    - passengers
    say: one
  - when:
    - name
    - passenger_name
    say: Len Hobbs
  calls: []
- id: b7-full_name-1
  kind: full_name
  world: saltmere
  say:
  - Single room for 10 to 12 March please
  lines:
  - when:
    - first_name
    - last_name
    say: Siobhan McAllister
  - when:
    - email
    say: siobhan.mca@example.org
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      room_type: single
      check_in: '2026-03-10'
      check_out: '2026-03-12'
      first_name: Siobhan
      last_name: McAllister
      email: siobhan.mca@example.org
- id: b7-full_name-2
  kind: full_name
  world: aldercombe
  say:
  - Contact lens check for Olivia Harding-Webb on Friday at 2.15pm please
  lines:
  - when:
    - patient.date_of_birth
    say: 9 February 1995
  calls:
  - service:
    - clearview-opticians
    path: /exams
    values:
      exam_type: contact lens check
      date: '2026-03-06'
      time: '14:15'
      patient.first_name: Olivia
      patient.last_name: Harding-Webb
      patient.date_of_birth: '1995-02-09'
- id: b7-full_name-3
  kind: full_name
  world: kingsferry
  say:
  - hi my name is kwame boateng and i need to book physio
  lines:
  - when:
    - date
    say: tomorrow
  - when:
    - time
    say: '12.30'
  - when:
    - phone
    say: 07700 900349
  calls:
  - service:
    - ferry-road-physio
    path: /appointments
    values:
      date: '2026-03-05'
      time: '12:30'
      firstName: Kwame
      lastName: Boateng
      phone: 07700 900349
- id: b7-names_business-1
  kind: names_business
  world: saltmere
  say:
  - Can you get me into the Crab Pot on Thursday at 8?
  lines:
  - when:
    - partySize
    say: three people
  - when:
    - customerName
    say: Susan Eddy
  calls:
  - service:
    - the-crab-pot
    path: /table-bookings
    values:
      bookingDate: '2026-03-05'
      bookingTime: '20:00'
      partySize: 3
      customerName: Susan Eddy
- id: b7-names_business-2
  kind: names_business
  world: brackenfold
  say:
  - I'd like Gleam Team to come and do the windows on Friday
  lines:
  - when:
    - address.street
    say: 17 Park Avenue
  - when:
    - address.postcode
    say: BD23 2RN
  - when:
    - name
    say: Malcolm Frye
  calls:
  - service:
    - gleam-team
    path: /cleans
    values:
      job: windows
      date: '2026-03-06'
      address.street: 17 Park Avenue
      address.postcode: BD23 2RN
      name: Malcolm Frye
- id: b7-names_business-3
  kind: names_business
  world: kingsferry
  say:
  - book arrow cars for sunday 4pm, from 28 Kings Road to the bus station
  lines:
  - when:
    - passengers
    say: '4'
  - when:
    - name
    say: Dana Petrova
  calls:
  - service:
    - arrow-cars
    path: /rides
    values:
      pickup: 28 Kings Road
      destination:
        any:
        - bus station
        - the bus station
      pickup_time: 2026-03-08T16:00
      passengers: 4
      name: Dana Petrova
- id: b7-range-1
  kind: range
  world: kingsferry
  say:
  - Meeting room on Monday from 2 to 4.30pm for 12 people
  lines:
  - when:
    - organiser
    say: Simon Achterberg
  - when:
    - email
    say: simon.a@example.com
  calls:
  - service:
    - the-hive
    path: /room-bookings
    values:
      date: '2026-03-09'
      startTime: '14:00'
      endTime: '16:30'
      attendees: 12
      organiser: Simon Achterberg
      email: simon.a@example.com
- id: b7-range-2
  kind: range
  world: thornleigh
  say:
  - Motorhome pitch for two people, 3rd-6th April
  lines:
  - when:
    - name
    say: Terry Gosling
  calls:
  - service:
    - larch-field
    path: /pitches
    values:
      pitch_type: motorhome
      arrival_date: '2026-04-03'
      departure_date: '2026-04-06'
      people: 2
      name: Terry Gosling
- id: b7-range-3
  kind: range
  world: saltmere
  say:
  - Have you got a family room Friday to Sunday this weekend? I'd like to book it
  lines:
  - when:
    - first_name
    say: Elena
  - when:
    - last_name
    say: Rossi
  - when:
    - email
    say: elena.rossi@example.net
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      room_type: family
      check_in: '2026-03-06'
      check_out: '2026-03-08'
      first_name: Elena
      last_name: Rossi
      email: elena.rossi@example.net
- id: b7-spoken_code-1
  kind: spoken_code
  world: saltmere
  say:
  - I need to cancel my table at Bombay Jetty
  lines:
  - when:
    - reference
    say: B J four zero seven two
  calls:
  - service:
    - bombay-jetty
    path: /reservations/BJ4072
    values:
      reference: BJ4072
- id: b7-spoken_code-2
  kind: spoken_code
  world: kingsferry
  say:
  - I missed a parcel, can you redeliver it on Saturday?
  lines:
  - when:
    - tracking_number
    say: it's K T double five eight one three
  calls:
  - service:
    - swift-parcels
    path: /parcels/KT55813/redelivery
    values:
      tracking_number: KT55813
      date: '2026-03-07'
- id: b7-spoken_code-3
  kind: spoken_code
  world: brackenfold
  say:
  - I'd like to extend my tool hire, the hire number is three one nine, oh six four
  lines:
  - when:
    - new_end_date
    say: until Tuesday
  calls:
  - service:
    - toolshed-hire
    path: /hires/319064
    values:
      hire_number: '319064'
      new_end_date: '2026-03-10'
- id: b7-units-1
  kind: units
  world: aldercombe
  say:
  - I'd like a deep tissue massage for an hour and a half on Sunday at 4pm
  lines:
  - when:
    - name
    say: Greg Salter
  calls:
  - service:
    - still-waters-spa
    path: /massages
    values:
      massage: deep_tissue
      duration_minutes: 90
      date: '2026-03-08'
      time: '16:00'
      name: Greg Salter
- id: b7-units-2
  kind: units
  world: kingsferry
  say:
  - Need a parcel collected on Friday
  lines:
  - when:
    - weight_kg
    say: 750 grams
  - when:
    - from_postcode
    say: ME10 4JD
  - when:
    - to_postcode
    say: BS7 8NW
  - when:
    - sender_name
    say: Hilary Cope
  calls:
  - service:
    - swift-parcels
    path: /shipments
    values:
      weight_kg: 0.75
      collection_date: '2026-03-06'
      from_postcode: ME10 4JD
      to_postcode: BS7 8NW
      sender_name: Hilary Cope
- id: b7-units-3
  kind: units
  world: thornleigh
  say:
  - Can we book Otter Bank for a fortnight from 6 April? We're bringing a caravan
  lines:
  - when:
    - guests
    say: me and my wife, so 2
  - when:
    - lead_name
    say: Norman Ashe
  calls:
  - service:
    - otter-bank
    path: /bookings
    values:
      accommodation: caravan
      arrive: '2026-04-06'
      nights: 14
      guests: 2
      lead_name: Norman Ashe
