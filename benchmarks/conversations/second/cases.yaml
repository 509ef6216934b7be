- id: seaside-gull-steps
  kind: plain
  world: seaside
  say:
  - Good morning, my husband and I would like to stay at Gull House.
  lines:
  - when:
    - arrival
    say: We'd be coming down on the 20th of March
  - when:
    - nights
    say: Three, I think
  - when:
    - guests
    say: Just us two
  - when:
    - guestName
    say: Maureen Tibbs
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      arrival: '2026-03-20'
      nights: 3
      guests: 2
      guestName: Maureen Tibbs
- id: seaside-admiral-once
  kind: plain
  world: seaside
  say:
  - Twin room at the Admiral please, checking in 16 March and out 19 March, under Deepak Rao
  calls:
  - service:
    - admiral-hotel
    path: /reservations
    values:
      check_in: '2026-03-16'
      check_out: '2026-03-19'
      room_type: twin
      lead_guest: Deepak Rao
- id: seaside-hostel-terse
  kind: plain
  world: seaside
  say:
  - any hostel beds going tmrw
  lines:
  - when:
    - nights
    say: just the 1
  - when:
    - beds
    say: '2'
  - when:
    - dorm
    say: mixed is fine
  - when:
    - name
    say: josh amato
  calls:
  - service:
    - driftwood-hostel
    path: /beds
    values:
      first_night: '2026-03-05'
      nights: 1
      beds: 2
      dorm: mixed
      name: josh amato
- id: seaside-seals
  kind: plain
  world: seaside
  say:
  - We'd love to take the boat out to see the seals on Saturday
  lines:
  - when:
    - adults
    - children
    say: two grown ups and three kids
  - when:
    - trip
    say: the seal one
  - when:
    - party_name
    say: Put us down as Henshaw
  calls:
  - service:
    - puffin-boats
    path: /sailings
    values:
      trip: seal watching
      sailing_date: '2026-03-07'
      adults: 2
      children: 3
      party_name: Henshaw
- id: seaside-washing
  kind: plain
  world: seaside
  say:
  - can someone come and get my washing
  lines:
  - when:
    - address
    say: 7 Capstan Row
  - when:
    - collection_day
    say: friday wld be good
  - when:
    - bags
    say: theres 3
  - when:
    - phone
    say: 07700 900231
  calls:
  - service:
    - suds-laundry
    path: /collections
    values:
      address: 7 Capstan Row
      collection_day: '2026-03-06'
      bags: 3
      phone: 07700 900231
- id: seaside-cancel
  kind: plain
  world: seaside
  say:
  - Sadly I have to cancel our stay at Gull House.
  lines:
  - when:
    - bookingRef
    say: The email says GH5208
  calls:
  - service:
    - gull-house
    path: /stays/cancel
    values:
      bookingRef: GH5208
- id: seaside-somewhere-to-stay
  kind: plain
  world: seaside
  say:
  - I need somewhere to stay
  lines:
  - when:
    - lodging
    - service
    - tag
    say: A hotel, please
  - when:
    - check_in
    - check_out
    - arrival
    - first_night
    say: Arriving 23 March, leaving 25 March
  - when:
    - room_type
    say: A single's all I need
  - when:
    - lead_guest
    - guestName
    - name
    say: Colin Prewitt
  calls:
  - service:
    - admiral-hotel
    path: /reservations
    values:
      check_in: '2026-03-23'
      check_out: '2026-03-25'
      room_type: single
      lead_guest: Colin Prewitt
- id: seaside-fishing-once
  kind: plain
  world: seaside
  say:
  - Hi it's Bev Lomas, can I book mackerel fishing for 14th March, 4 adults no children. Ta
  calls:
  - service:
    - puffin-boats
    path: /sailings
    values:
      trip: mackerel fishing
      sailing_date: '2026-03-14'
      adults: 4
      children: 0
      party_name: Bev Lomas
- id: seaside-longer-stay
  kind: correction
  world: seaside
  say:
  - Book Gull House for 2 people, 2 nights from 27 March, name Anika Voss
  lines:
  - when:
    - confirmation
    say: Oh hang on, we can stay till the Monday so make it 3 nights
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      arrival: '2026-03-27'
      nights: 3
      guests: 2
      guestName: Anika Voss
- id: seaside-room-swap
  kind: correction
  world: seaside
  say:
  - I'd like a double at the Admiral Hotel from 10 April to 12 April
  - sorry, I meant a twin, I'm coming with my sister
  lines:
  - when:
    - lead_guest
    say: Ruth Calloway
  calls:
  - service:
    - admiral-hotel
    path: /reservations
    values:
      check_in: '2026-04-10'
      check_out: '2026-04-12'
      room_type: twin
      lead_guest: Ruth Calloway
- id: seaside-forecast
  kind: call-off
  world: seaside
  say:
  - sunset cruise on friday for 2 adults and 1 child, name is Barlow
  lines:
  - when:
    - confirmation
    say: ugh just seen the forecast. let's leave it
  calls: []
- id: seaside-towels
  kind: aside
  world: seaside
  say:
  - Can I get 3 beds at Driftwood Hostel for 2 nights from 13 March
  lines:
  - when:
    - dorm
    - name
    say: do we need to bring our own towels?
  - when:
    - dorm
    say: female
  - when:
    - name
    say: Saskia Brandt
  calls:
  - service:
    - driftwood-hostel
    path: /beds
    values:
      first_night: '2026-03-13'
      nights: 2
      beds: 3
      dorm: female
      name: Saskia Brandt
- id: seaside-ground-floor
  kind: wish
  world: seaside
  say:
  - A double at the Admiral Hotel from 17 to 20 March for Howard Leung. We need a room on the ground floor.
  calls:
  - service:
    - admiral-hotel
    path: /reservations
    values:
      check_in: '2026-03-17'
      check_out: '2026-03-20'
      room_type: double
      lead_guest: Howard Leung
      special_requests:
        any:
        - room on the ground floor
        - a room on the ground floor
        - We need a room on the ground floor
        - need a room on the ground floor
        - needs a room on the ground floor
        - on the ground floor
        - ground floor
        - ground floor room
- id: seaside-april-west
  kind: direct-answer
  world: seaside
  say:
  - I want to book the guest house for one night on 11 March, one person
  lines:
  - when:
    - guestName
    say: It's April West
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      arrival: '2026-03-11'
      nights: 1
      guests: 1
      guestName: April West
- id: seaside-room-and-boat
  kind: two-tasks
  world: seaside
  say:
  - Could you book a family room at the Admiral from 3 April to 6 April, and also the seal watching boat on 4 April for 2 adults and
    2 children
  lines:
  - when:
    - lead_guest
    say: Nadia Ferris
  - when:
    - party_name
    say: Nadia Ferris
  calls:
  - service:
    - admiral-hotel
    path: /reservations
    values:
      check_in: '2026-04-03'
      check_out: '2026-04-06'
      room_type: family
      lead_guest: Nadia Ferris
  - service:
    - puffin-boats
    path: /sailings
    values:
      trip: seal watching
      sailing_date: '2026-04-04'
      adults: 2
      children: 2
      party_name: Nadia Ferris
- id: seaside-with-dog
  kind: competitors
  world: seaside
  say:
  - Looking for a place to stay that's dog friendly
  lines:
  - when:
    - check_in
    - check_out
    - arrival
    - first_night
    say: in on the 21st of March and out on the 24th
  - when:
    - room_type
    say: double
  - when:
    - lead_guest
    - guestName
    - name
    say: Stuart Imrie
  calls:
  - service:
    - admiral-hotel
    path: /reservations
    values:
      check_in: '2026-03-21'
      check_out: '2026-03-24'
      room_type: double
      lead_guest: Stuart Imrie
    may:
      special_requests: '*'
- id: seaside-sea-view
  kind: competitors
  world: seaside
  say:
  - I'd like a room with a sea view for 2 people, arriving 18 March for 4 nights
  lines:
  - when:
    - guestName
    - lead_guest
    - name
    say: Olwen Pryce
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      arrival: '2026-03-18'
      nights: 4
      guests: 2
      guestName: Olwen Pryce
    may:
      requests: '*'
- id: seaside-fortnight
  kind: values
  world: seaside
  say:
  - Can I book a stay at Gull House
  lines:
  - when:
    - arrival
    say: the first of May
  - when:
    - nights
    say: a fortnight
  - when:
    - guests
    say: me, my wife and our son
  - when:
    - guestName
    say: Tobias Reck
  calls:
  - service:
    - gull-house
    path: /stays
    values:
      arrival: '2026-05-01'
      nights: 14
      guests: 3
      guestName: Tobias Reck
- id: seaside-not-fishing
  kind: negation
  world: seaside
  say:
  - boat trip on sunday please, not the fishing, the sunset one
  lines:
  - when:
    - adults
    - children
    say: 3 adults, no kids
  - when:
    - party_name
    say: Quigley
  calls:
  - service:
    - puffin-boats
    path: /sailings
    values:
      trip: sunset cruise
      sailing_date: '2026-03-08'
      adults: 3
      children: 0
      party_name: Quigley
- id: seaside-train-times
  kind: out-of-scope
  world: seaside
  say:
  - what time is the last train to Exeter tonight
  - ok never mind, cheers
  calls: []
- id: millbrook-ridgeway-steps
  kind: plain
  world: millbrook
  say:
  - Hiya, after hiring a van from Ridgeway
  lines:
  - when:
    - van_size
    say: medium should do it
  - when:
    - start_date
    say: this Saturday
  - when:
    - days
    say: two days
  - when:
    - driver_name
    say: I'll be driving, Gareth Pugh
  calls:
  - service:
    - ridgeway-vans
    path: /hires
    values:
      van_size: medium
      start_date: '2026-03-07'
      days: 2
      driver_name: Gareth Pugh
- id: millbrook-luton
  kind: plain
  world: millbrook
  say:
  - We're moving house and need a Luton van on 27 March for 3 days. Driver is Ines Carvalho.
  calls:
  - service:
    - ridgeway-vans
    path: /hires
    values:
      van_size: luton
      start_date: '2026-03-27'
      days: 3
      driver_name: Ines Carvalho
    may:
      notes: '*'
- id: millbrook-volt-steps
  kind: plain
  world: millbrook
  say:
  - rent a van from volt vans
  lines:
  - when:
    - pickupAt
    say: tomorrow 9am
  - when:
    - returnAt
    say: tomorrow at 4pm
  - when:
    - renter
    say: femi adeyemi
  calls:
  - service:
    - volt-vans
    path: /rentals
    values:
      pickupAt: 2026-03-05T09:00
      returnAt: 2026-03-05T16:00
      renter: femi adeyemi
- id: millbrook-keep-van
  kind: plain
  world: millbrook
  say:
  - I've got one of your vans and need to keep it a bit longer
  lines:
  - when:
    - agreement_no
    say: R40817
  - when:
    - extra_days
    say: another 2 days
  calls:
  - service:
    - ridgeway-vans
    path: /hires/extend
    values:
      agreement_no: R40817
      extra_days: 2
- id: millbrook-unit
  kind: plain
  world: millbrook
  say:
  - Do you have a 50 square foot storage unit I could have from 1 April?
  lines:
  - when:
    - customer
    - email
    say: Lorna Keddie, lorna.keddie@example.com
  calls:
  - service:
    - keepsafe-storage
    path: /units
    values:
      size_sqft: 50
      move_in: '2026-04-01'
      customer: Lorna Keddie
      email: lorna.keddie@example.com
- id: millbrook-sweep-steps
  kind: plain
  world: millbrook
  say:
  - our chimney needs sweping
  lines:
  - when:
    - appliance
    say: its a wood burner
  - when:
    - visit_date
    say: march 12
  - when:
    - postcode
    say: SN8 4QT
  - when:
    - surname
    say: Dunmore
  calls:
  - service:
    - hobbs-sweeps
    path: /sweeps
    values:
      appliance: wood burner
      visit_date: '2026-03-12'
      postcode: SN8 4QT
      surname: Dunmore
- id: millbrook-logs-once
  kind: plain
  world: millbrook
  say:
  - Please deliver 2 cubic metres of oak logs to 31 Fullers Lane on Friday.
  calls:
  - service:
    - coppice-logs
    path: /loads
    values:
      wood: oak
      cubic_metres: 2
      deliver_on: '2026-03-06'
      address: 31 Fullers Lane
- id: millbrook-firewood
  kind: plain
  world: millbrook
  say:
  - Morning! We're nearly out of firewood, can I order some more
  lines:
  - when:
    - wood
    - cubic_metres
    say: 1 cubic metre of the birch
  - when:
    - deliver_on
    say: 10th March suits
  - when:
    - address
    say: 4 Tanyard Close
  calls:
  - service:
    - coppice-logs
    path: /loads
    values:
      wood: birch
      cubic_metres: 1
      deliver_on: '2026-03-10'
      address: 4 Tanyard Close
- id: millbrook-postcode-slip
  kind: correction
  world: millbrook
  say:
  - Chimney sweep for an open fire on 18 March, surname Whitlock, postcode GL7 2NP
  lines:
  - when:
    - confirmation
    say: I've given you my old postcode, sorry. It's GL7 5RD
  calls:
  - service:
    - hobbs-sweeps
    path: /sweeps
    values:
      appliance: open fire
      visit_date: '2026-03-18'
      postcode: GL7 5RD
      surname: Whitlock
- id: millbrook-borrowed-van
  kind: call-off
  world: millbrook
  say:
  - small van from Ridgeway on friday
  lines:
  - when:
    - days
    - driver_name
    say: actually my brother in law says i can borrow his so don't bother
  calls: []
- id: millbrook-garage-instead
  kind: call-off
  world: millbrook
  say:
  - I want to reserve a storage unit
  lines:
  - when:
    - size_sqft
    say: '75'
  - when:
    - move_in
    say: 16 March
  - when:
    - customer
    say: Peter Nyland
  - when:
    - email
    say: pnyland@example.org
  - when:
    - confirmation
    say: No, I'll have a think about it first. Don't book anything.
  calls: []
- id: millbrook-kettle
  kind: aside
  world: millbrook
  say:
  - I'd like 3 cubic metres of ash logs delivered on 13 March
  lines:
  - when:
    - address
    say: one sec, someone's at the door
  - when:
    - address
    - idle
    say: Right, back. 19 Orchard Rise
  calls:
  - service:
    - coppice-logs
    path: /loads
    values:
      wood: ash
      cubic_metres: 3
      deliver_on: '2026-03-13'
      address: 19 Orchard Rise
- id: millbrook-side-gate
  kind: wish
  world: millbrook
  say:
  - Can I book a sweep for our wood burner on 24 March? Please use the side gate.
  lines:
  - when:
    - postcode
    say: BA14 6LX
  - when:
    - surname
    say: Okoro
  calls:
  - service:
    - hobbs-sweeps
    path: /sweeps
    values:
      appliance: wood burner
      visit_date: '2026-03-24'
      postcode: BA14 6LX
      surname: Okoro
      access_notes:
        any:
        - Please use the side gate
        - use the side gate
        - side gate
        - the side gate
- id: millbrook-oak-house
  kind: direct-answer
  world: millbrook
  say:
  - order 2 cubic metres of birch logs for 11 March
  lines:
  - when:
    - address
    say: Send them to Oak Cottage, Friday Street
  calls:
  - service:
    - coppice-logs
    path: /loads
    values:
      wood: birch
      cubic_metres: 2
      deliver_on: '2026-03-11'
      address: Oak Cottage, Friday Street
- id: millbrook-van-then-unit
  kind: two-tasks
  world: millbrook
  say:
  - Medium van from Ridgeway for 1 day on 21 March, driver Carys Bowen
  lines:
  - when:
    - idle
    say: Great. I also need a storage unit from 21 March, 35 sq ft
  - when:
    - customer
    say: Carys Bowen
  - when:
    - email
    say: carys.b@example.net
  calls:
  - service:
    - ridgeway-vans
    path: /hires
    values:
      van_size: medium
      start_date: '2026-03-21'
      days: 1
      driver_name: Carys Bowen
  - service:
    - keepsafe-storage
    path: /units
    values:
      size_sqft: 35
      move_in: '2026-03-21'
      customer: Carys Bowen
      email: carys.b@example.net
- id: millbrook-automatic
  kind: competitors
  world: millbrook
  say:
  - I need to hire a van but it has to be an automatic
  lines:
  - when:
    - pickupAt
    - start_date
    say: 14 March at 8am
  - when:
    - returnAt
    say: 14 March at 6pm
  - when:
    - renter
    - driver_name
    say: Mina Haddad
  calls:
  - service:
    - volt-vans
    path: /rentals
    values:
      pickupAt: 2026-03-14T08:00
      returnAt: 2026-03-14T18:00
      renter: Mina Haddad
- id: millbrook-cube-and-half
  kind: values
  world: millbrook
  say:
  - can i get some ash logs delivered
  lines:
  - when:
    - cubic_metres
    say: one and a half
  - when:
    - deliver_on
    say: day after tomorrow
  - when:
    - address
    say: 62 Weavers Way
  calls:
  - service:
    - coppice-logs
    path: /loads
    values:
      wood: ash
      cubic_metres: 1.5
      deliver_on: '2026-03-06'
      address: 62 Weavers Way
- id: millbrook-spoken-agreement
  kind: values
  world: millbrook
  say:
  - I want to extend my van hire by a week
  lines:
  - when:
    - agreement_no
    say: R two double six zero nine
  calls:
  - service:
    - ridgeway-vans
    path: /hires/extend
    values:
      agreement_no: R26609
      extra_days: 7
- id: millbrook-not-electric
  kind: negation
  world: millbrook
  say:
  - Need to hire a van on 19 March, not an electric one
  lines:
  - when:
    - van_size
    say: Small. I don't need a Luton
  - when:
    - days
    say: '1'
  - when:
    - driver_name
    - renter
    say: Alec Storey
  calls:
  - service:
    - ridgeway-vans
    path: /hires
    values:
      van_size: small
      start_date: '2026-03-19'
      days: 1
      driver_name: Alec Storey
- id: millbrook-boiler
  kind: out-of-scope
  world: millbrook
  say:
  - My boiler has packed in, can you send a plumber?
  calls: []
- id: highstreet-haircut
  kind: plain
  world: highstreet
  say:
  - need a haircut
  lines:
  - when:
    - date
    say: sat
  - when:
    - time
    say: 11am
  - when:
    - name
    say: Danny
  calls:
  - service:
    - kemals-barbers
    - fade-room
    path: /appointments
    values:
      treatment: haircut
      date: '2026-03-07'
      time: '11:00'
      name: Danny
- id: highstreet-kemal-once
  kind: plain
  world: highstreet
  say:
  - Beard trim at Kemal's tomorrow at 5.30pm for Yusuf Demir please
  calls:
  - service:
    - kemals-barbers
    path: /appointments
    values:
      treatment: beard trim
      date: '2026-03-05'
      time: '17:30'
      name: Yusuf Demir
- id: highstreet-skin-fade
  kind: plain
  world: highstreet
  say:
  - yo can i get a skin fade
  lines:
  - when:
    - date
    - time
    say: friday 2pm
  - when:
    - name
    say: tyrese
  calls:
  - service:
    - fade-room
    path: /appointments
    values:
      treatment: skin fade
      date: '2026-03-06'
      time: '14:00'
      name: tyrese
- id: highstreet-eye-steps
  kind: plain
  world: highstreet
  say:
  - I think I'm overdue for having my eyes tested.
  lines:
  - when:
    - slot
    say: Would 17 March at 10:30 be possible?
  - when:
    - patient_name
    say: Gillian Marsh
  - when:
    - date_of_birth
    say: 9 June 1954
  calls:
  - service:
    - clearview-opticians
    path: /eye-tests
    values:
      slot: 2026-03-17T10:30
      patient_name: Gillian Marsh
      date_of_birth: '1954-06-09'
- id: highstreet-lenses
  kind: plain
  world: highstreet
  say:
  - 4 more boxes of my contact lenses pls, account KT3091
  calls:
  - service:
    - clearview-opticians
    path: /lenses
    values:
      account_code: KT3091
      boxes: 4
- id: highstreet-flowers-steps
  kind: plain
  world: highstreet
  say:
  - I'd like to send my aunt some flowers
  lines:
  - when:
    - flowers
    say: She loves tulips
  - when:
    - recipient
    say: Edith Crane
  - when:
    - delivery_address
    say: 8 Larkhill Road
  - when:
    - delivery_date
    say: 14th March
  calls:
  - service:
    - posy-and-twine
    path: /bouquets
    values:
      flowers: tulips
      recipient: Edith Crane
      delivery_address: 8 Larkhill Road
      delivery_date: '2026-03-14'
- id: highstreet-roses-once
  kind: plain
  world: highstreet
  say:
  - Send roses to Paloma Ruiz at 140 Albion Street on Friday
  calls:
  - service:
    - posy-and-twine
    path: /bouquets
    values:
      flowers: roses
      recipient: Paloma Ruiz
      delivery_address: 140 Albion Street
      delivery_date: '2026-03-06'
- id: highstreet-boots
  kind: plain
  world: highstreet
  say:
  - I've got two pairs of boots that need new heels
  lines:
  - when:
    - drop_off
    - mobile
    say: I can drop them in tomorrow, and my number's 07700 900548
  calls:
  - service:
    - last-and-awl
    path: /repairs
    values:
      job: heels
      pairs: 2
      drop_off: '2026-03-05'
      mobile: 07700 900548
- id: highstreet-later-chair
  kind: correction
  world: highstreet
  say:
  - Haircut at the Fade Room on 10 March at 3pm, name's Owen Platt
  lines:
  - when:
    - confirmation
    say: can we do 4.15 instead
  calls:
  - service:
    - fade-room
    path: /appointments
    values:
      treatment: haircut
      date: '2026-03-10'
      time: '16:15'
      name: Owen Platt
- id: highstreet-found-boxes
  kind: call-off
  world: highstreet
  say:
  - I need to reorder contact lenses
  - oh wait, found two boxes in the drawer. forget it
  calls: []
- id: highstreet-card-payment
  kind: aside
  world: highstreet
  say:
  - hot towel shave on 12 March at noon for Rob Ainsley
  lines:
  - when:
    - confirmation
    say: Do they take card?
  calls:
  - service:
    - kemals-barbers
    path: /appointments
    values:
      treatment: hot towel shave
      date: '2026-03-12'
      time: '12:00'
      name: Rob Ainsley
- id: highstreet-interpreter
  kind: wish
  world: highstreet
  say:
  - Eye test on 19 March at 2pm for Harriet Sole, born 3 February 1988
  lines:
  - when:
    - confirmation
    say: Could you add a note that I need a sign language interpreter
  calls:
  - service:
    - clearview-opticians
    path: /eye-tests
    values:
      slot: 2026-03-19T14:00
      patient_name: Harriet Sole
      date_of_birth: '1988-02-03'
      notes:
        any:
        - sign language interpreter
        - a sign language interpreter
        - need a sign language interpreter
        - needs a sign language interpreter
        - I need a sign language interpreter
- id: highstreet-lily-rose
  kind: direct-answer
  world: highstreet
  say:
  - sunflowers delivered to 5 Regent Mews on 11 March please
  lines:
  - when:
    - recipient
    say: They're for Lily Rose
  calls:
  - service:
    - posy-and-twine
    path: /bouquets
    values:
      flowers: sunflowers
      recipient: Lily Rose
      delivery_address: 5 Regent Mews
      delivery_date: '2026-03-11'
- id: highstreet-mr-friday
  kind: direct-answer
  world: highstreet
  say:
  - Book a haircut with Kemal's on 16 March at 9:30am
  lines:
  - when:
    - name
    say: you can put it under Sunday Okafor
  calls:
  - service:
    - kemals-barbers
    path: /appointments
    values:
      treatment: haircut
      date: '2026-03-16'
      time: 09:30
      name: Sunday Okafor
- id: highstreet-lenses-and-soles
  kind: two-tasks
  world: highstreet
  say:
  - 'Two things: reorder 2 boxes of contact lenses, and book one pair of shoes in for new soles'
  lines:
  - when:
    - account_code
    say: MB7742
  - when:
    - drop_off
    say: 9 March
  - when:
    - mobile
    say: 07700 900816
  calls:
  - service:
    - clearview-opticians
    path: /lenses
    values:
      account_code: MB7742
      boxes: 2
  - service:
    - last-and-awl
    path: /repairs
    values:
      job: soles
      pairs: 1
      drop_off: '2026-03-09'
      mobile: 07700 900816
- id: highstreet-student
  kind: competitors
  world: highstreet
  say:
  - is there a barber that does student discount? want a haircut friday at 1pm
  lines:
  - when:
    - name
    say: Kai Mercer
  calls:
  - service:
    - fade-room
    path: /appointments
    values:
      treatment: haircut
      date: '2026-03-06'
      time: '13:00'
      name: Kai Mercer
    may:
      comments: '*'
- id: highstreet-quarter-to
  kind: values
  world: highstreet
  say:
  - I'd like a beard trim at Kemal's
  lines:
  - when:
    - date
    say: a week tomorrow
  - when:
    - time
    say: quarter to four in the afternoon
  - when:
    - name
    say: Ivor Jessop
  calls:
  - service:
    - kemals-barbers
    path: /appointments
    values:
      treatment: beard trim
      date: '2026-03-12'
      time: '15:45'
      name: Ivor Jessop
- id: highstreet-no-lilies
  kind: negation
  world: highstreet
  say:
  - Flowers for Joan Abbot on 13 March. No lilies as she has a cat, roses would be lovely
  lines:
  - when:
    - delivery_address
    say: 27 Mount Pleasant
  calls:
  - service:
    - posy-and-twine
    path: /bouquets
    values:
      flowers: roses
      recipient: Joan Abbot
      delivery_address: 27 Mount Pleasant
      delivery_date: '2026-03-13'
- id: highstreet-not-kemal
  kind: negation
  world: highstreet
  say:
  - haircut tomorrow at 10am, anywhere but Kemal's
  lines:
  - when:
    - name
    say: Lewis Tranter
  calls:
  - service:
    - fade-room
    path: /appointments
    values:
      treatment: haircut
      date: '2026-03-05'
      time: '10:00'
      name: Lewis Tranter
- id: highstreet-thanks
  kind: out-of-scope
  world: highstreet
  say:
  - Just wanted to say thank you, the flowers last week were gorgeous
  calls: []
- id: village-muddy-steps
  kind: plain
  world: village
  say:
  - Hello, could I get my dog booked in at Muddy Paws?
  lines:
  - when:
    - package
    say: The full groom, he is a state
  - when:
    - dog_name
    say: Alfie
  - when:
    - date
    say: Tuesday 10th
  - when:
    - time
    say: 9.30 in the morning
  calls:
  - service:
    - muddy-paws
    path: /grooms
    values:
      package: full groom
      dog_name: Alfie
      date: '2026-03-10'
      time: 09:30
- id: village-wagon-once
  kind: plain
  world: village
  say:
  - Can the Wag Wagon come to 3 Glebe Cottages on 12 March and give Poppy a bath and brush
  calls:
  - service:
    - wag-wagon
    path: /visits
    values:
      groom: bath and brush
      pet: Poppy
      day: '2026-03-12'
      home_address: 3 Glebe Cottages
- id: village-nails
  kind: plain
  world: village
  say:
  - my dog needs a nail clip
  lines:
  - when:
    - date
    - time
    - day
    say: tomorrow at 3pm
  - when:
    - dog_name
    - pet
    say: shes called Nell
  calls:
  - service:
    - muddy-paws
    path: /grooms
    values:
      package: nail clip
      dog_name: Nell
      date: '2026-03-05'
      time: '15:00'
- id: village-lamb
  kind: plain
  world: village
  say:
  - I'd like to order a leg of lamb, we've got the family coming
  lines:
  - when:
    - weight_kg
    say: About 2 kilos
  - when:
    - collect_on
    say: I'll pop in on Saturday
  - when:
    - customer_name
    say: Jean Hollis
  calls:
  - service:
    - pargeter-butchers
    path: /orders
    values:
      meat: leg of lamb
      weight_kg: 2
      collect_on: '2026-03-07'
      customer_name: Jean Hollis
    may:
      preparation: '*'
- id: village-sausages
  kind: plain
  world: village
  say:
  - 3kg sausages, collect friday, name Radley
  calls:
  - service:
    - pargeter-butchers
    path: /orders
    values:
      meat: sausages
      weight_kg: 3
      collect_on: '2026-03-06'
      customer_name: Radley
- id: village-reserve-book
  kind: plain
  world: village
  say:
  - Could the library put a book aside for me?
  lines:
  - when:
    - title
    say: Middlemarch
  - when:
    - card_number
    say: my card is 408153
  calls:
  - service:
    - elmsworth-library
    path: /holds
    values:
      title: Middlemarch
      card_number: '408153'
- id: village-renew
  kind: plain
  world: village
  say:
  - Please renew "Wolf Hall" for another 3 weeks, card number 771026
  calls:
  - service:
    - elmsworth-library
    path: /renewals
    values:
      title: Wolf Hall
      card_number: '771026'
      weeks: 3
- id: village-mot-steps
  kind: plain
  world: village
  say:
  - car's due its MOT
  lines:
  - when:
    - reg
    say: WR17 KPD
  - when:
    - testDate
    - testTime
    say: 16th march, 8:30am
  - when:
    - tel
    say: 01632 960482
  calls:
  - service:
    - crossroads-garage
    path: /mot
    values:
      reg:
        any:
        - WR17 KPD
        - WR17KPD
      testDate: '2026-03-16'
      testTime: 08:30
      tel: 01632 960482
- id: village-other-day
  kind: correction
  world: village
  say:
  - 2 kg of brisket to collect on Friday please
  lines:
  - when:
    - customer_name
    say: Sorry, not Friday, Saturday
  - when:
    - customer_name
    say: Martin Ashby
  calls:
  - service:
    - pargeter-butchers
    path: /orders
    values:
      meat: brisket
      weight_kg: 2
      collect_on: '2026-03-07'
      customer_name: Martin Ashby
- id: village-selling-car
  kind: call-off
  world: village
  say:
  - Book an MOT for LD64 XNA on 20 March at 11am
  lines:
  - when:
    - tel
    say: Hold on, my wife says she's already booked it. Cancel that.
  calls: []
- id: village-fox-poo
  kind: aside
  world: village
  say:
  - Bath and brush at Muddy Paws for Bertie
  lines:
  - when:
    - date
    - time
    say: honestly you would not believe the smell of him lol
  - when:
    - date
    - time
    say: 13 March at 2pm
  calls:
  - service:
    - muddy-paws
    path: /grooms
    values:
      package: bath and brush
      dog_name: Bertie
      date: '2026-03-13'
      time: '14:00'
    may:
      notes: '*'
- id: village-dryer
  kind: wish
  world: village
  say:
  - Full groom for Luna at Muddy Paws on 18 March at 10am. She's frightened of the dryer.
  calls:
  - service:
    - muddy-paws
    path: /grooms
    values:
      package: full groom
      dog_name: Luna
      date: '2026-03-18'
      time: '10:00'
      notes:
        any:
        - frightened of the dryer
        - She's frightened of the dryer
        - She is frightened of the dryer
        - Luna is frightened of the dryer
- id: village-score-skin
  kind: wish
  world: village
  say:
  - Can I order 2 kg of pork belly for Saturday, and please score the skin
  lines:
  - when:
    - customer_name
    say: Wendy Chau
  calls:
  - service:
    - pargeter-butchers
    path: /orders
    values:
      meat: pork belly
      weight_kg: 2
      collect_on: '2026-03-07'
      customer_name: Wendy Chau
      preparation:
        any:
        - score the skin
        - please score the skin
        - and please score the skin
        - skin scored
- id: village-never-let
  kind: direct-answer
  world: village
  say:
  - reserve a library book, card 295530
  lines:
  - when:
    - title
    say: It's called Never Let Me Go
  calls:
  - service:
    - elmsworth-library
    path: /holds
    values:
      title: Never Let Me Go
      card_number: '295530'
- id: village-switch-to-mot
  kind: two-tasks
  world: village
  say:
  - I want to order some mince
  lines:
  - when:
    - weight_kg
    - collect_on
    - customer_name
    say: Actually forget the mince, what I really need is an MOT
  - when:
    - reg
    say: YH19 TZC
  - when:
    - testDate
    say: 23 March
  - when:
    - testTime
    say: 1pm
  - when:
    - tel
    say: 07700 900374
  calls:
  - service:
    - crossroads-garage
    path: /mot
    values:
      reg:
        any:
        - YH19 TZC
        - YH19TZC
      testDate: '2026-03-23'
      testTime: '13:00'
      tel: 07700 900374
- id: village-book-and-groom
  kind: two-tasks
  world: village
  say:
  - Reserve Persuasion at the library for me and then book Monty a nail clip at Muddy Paws on 11 March at 4pm
  lines:
  - when:
    - card_number
    say: '630918'
  calls:
  - service:
    - elmsworth-library
    path: /holds
    values:
      title: Persuasion
      card_number: '630918'
  - service:
    - muddy-paws
    path: /grooms
    values:
      package: nail clip
      dog_name: Monty
      date: '2026-03-11'
      time: '16:00'
- id: village-at-home
  kind: competitors
  world: village
  say:
  - I don't drive so I need a dog groomer who'll do it at home
  lines:
  - when:
    - groom
    - package
    say: full groom
  - when:
    - pet
    - dog_name
    say: Scout
  - when:
    - day
    - date
    say: 17 March
  - when:
    - home_address
    say: 12 Pound Lane
  calls:
  - service:
    - wag-wagon
    path: /visits
    values:
      groom: full groom
      pet: Scout
      day: '2026-03-17'
      home_address: 12 Pound Lane
- id: village-grams
  kind: values
  world: village
  say:
  - 750g of mince for tomorrow please
  lines:
  - when:
    - customer_name
    say: Asha Nair
  calls:
  - service:
    - pargeter-butchers
    path: /orders
    values:
      meat: mince
      weight_kg: 0.75
      collect_on: '2026-03-05'
      customer_name: Asha Nair
- id: village-not-renew
  kind: negation
  world: village
  say:
  - I don't want to renew anything, I want to reserve a book
  lines:
  - when:
    - title
    say: Rebecca
  - when:
    - card_number
    say: '184467'
  calls:
  - service:
    - elmsworth-library
    path: /holds
    values:
      title: Rebecca
      card_number: '184467'
- id: village-chat
  kind: out-of-scope
  world: village
  say:
  - morning! how are you today
  - lovely to see a bit of sun at last
  calls: []
- id: city-taxi-steps
  kind: plain
  world: city
  say:
  - taxi please
  lines:
  - when:
    - pickup
    say: 44 Cromwell Road
  - when:
    - destination
    say: Central Station
  - when:
    - pickup_time
    say: tonight at 7
  - when:
    - passengers
    say: just me
  calls:
  - service:
    - beeline-cabs
    - big-blue-taxis
    path: /rides
    values:
      pickup: 44 Cromwell Road
      destination: Central Station
      pickup_time: 2026-03-04T19:00
      passengers: 1
- id: city-beeline-once
  kind: plain
  world: city
  say:
  - Beeline cab from 9 Hanover Square to Northfield Hospital tomorrow at 8:15am, 2 passengers
  calls:
  - service:
    - beeline-cabs
    path: /rides
    values:
      pickup: 9 Hanover Square
      destination: Northfield Hospital
      pickup_time: 2026-03-05T08:15
      passengers: 2
- id: city-minibus
  kind: plain
  world: city
  say:
  - Can we get a minibus taxi for 7 people on Saturday at 6pm?
  lines:
  - when:
    - pickup
    - destination
    say: from 18 Dock Street to Victoria Hall
  calls:
  - service:
    - big-blue-taxis
    path: /rides
    values:
      pickup: 18 Dock Street
      destination: Victoria Hall
      pickup_time: 2026-03-07T18:00
      passengers: 7
- id: city-lost
  kind: plain
  world: city
  say:
  - I left something in one of your cabs
  lines:
  - when:
    - item
    say: a green umbrella
  - when:
    - journey_date
    say: yesterday
  - when:
    - phone
    say: ring me on 07700 900692
  calls:
  - service:
    - beeline-cabs
    path: /lost-property
    values:
      item:
        any:
        - green umbrella
        - a green umbrella
      journey_date: '2026-03-03'
      phone: 07700 900692
- id: city-posters-steps
  kind: plain
  world: city
  say:
  - I need some posters printing for our school fair
  lines:
  - when:
    - size
    say: A3
  - when:
    - copies
    say: 40 should be plenty
  - when:
    - finish
    say: gloss please
  - when:
    - email
    say: pta.chair@example.org
  calls:
  - service:
    - inkwell-print
    path: /posters
    values:
      size: A3
      copies: 40
      finish: gloss
      email: pta.chair@example.org
- id: city-posters-once
  kind: plain
  world: city
  say:
  - 12 matt A1 posters, email is j.wozniak@example.com
  calls:
  - service:
    - inkwell-print
    path: /posters
    values:
      size: A1
      copies: 12
      finish: matt
      email: j.wozniak@example.com
- id: city-practice
  kind: plain
  world: city
  say:
  - hey we need a room for band practice
  lines:
  - when:
    - band
    say: Velvet Otter
  - when:
    - date
    say: sunday
  - when:
    - start_time
    say: 2pm
  - when:
    - end_time
    say: 5pm
  calls:
  - service:
    - arches-studios
    path: /sessions
    values:
      band: Velvet Otter
      date: '2026-03-08'
      start_time: '14:00'
      end_time: '17:00'
- id: city-screen
  kind: plain
  world: city
  say:
  - dropped my phone and the screens smashed, can u fix it
  lines:
  - when:
    - model
    say: iPhone 13
  - when:
    - bringInOn
    say: today if poss
  - when:
    - contactName
    say: Shannon Blake
  calls:
  - service:
    - fixie-phones
    path: /tickets
    values:
      model: iPhone 13
      part: screen
      bringInOn: '2026-03-04'
      contactName: Shannon Blake
- id: city-two-changes
  kind: correction
  world: city
  say:
  - 25 A2 gloss posters please, send the link to omar@example.net
  lines:
  - when:
    - confirmation
    say: Make that 30, and matt rather than gloss
  calls:
  - service:
    - inkwell-print
    path: /posters
    values:
      size: A2
      copies: 30
      finish: matt
      email: omar@example.net
- id: city-bus
  kind: call-off
  world: city
  say:
  - Beeline taxi from 2 Canal Walk to Eastgate Market today at 1pm for 1
  lines:
  - when:
    - confirmation
    say: nah, I'll get the bus
  calls: []
- id: city-warranty
  kind: aside
  world: city
  say:
  - I need a new battery put in my phone
  lines:
  - when:
    - model
    say: It's a Pixel 7
  - when:
    - bringInOn
    say: how long does it usually take?
  - when:
    - bringInOn
    say: Friday
  - when:
    - contactName
    say: Hugo Lindqvist
  calls:
  - service:
    - fixie-phones
    path: /tickets
    values:
      model: Pixel 7
      part: battery
      bringInOn: '2026-03-06'
      contactName: Hugo Lindqvist
- id: city-lovely-help
  kind: aside
  world: city
  say:
  - Book a rehearsal room for Paper Foxes on 19 March, 6pm to 9pm
  lines:
  - when:
    - confirmation
    say: this is so much easier than ringing up, we've got a gig on the 28th and I'm stressed enough
  calls:
  - service:
    - arches-studios
    path: /sessions
    values:
      band: Paper Foxes
      date: '2026-03-19'
      start_time: '18:00'
      end_time: '21:00'
    may:
      extra_notes: '*'
- id: city-doorbell
  kind: wish
  world: city
  say:
  - Beeline cab for 1 from 71 Argyle Street to Central Station on Friday at 5:30am. Tell the driver not to ring the doorbell.
  calls:
  - service:
    - beeline-cabs
    path: /rides
    values:
      pickup: 71 Argyle Street
      destination: Central Station
      pickup_time: 2026-03-06T05:30
      passengers: 1
      driver_notes:
        any:
        - not to ring the doorbell
        - don't ring the doorbell
        - do not ring the doorbell
        - Tell the driver not to ring the doorbell
        - driver not to ring the doorbell
        - please don't ring the doorbell
        - please do not ring the doorbell
- id: city-maybe-tuesday
  kind: direct-answer
  world: city
  say:
  - rehearsal room on 14 March from 11am to 1pm
  lines:
  - when:
    - band
    say: We're called Maybe Tuesday
  calls:
  - service:
    - arches-studios
    path: /sessions
    values:
      band: Maybe Tuesday
      date: '2026-03-14'
      start_time: '11:00'
      end_time: '13:00'
- id: city-room-then-posters
  kind: two-tasks
  world: city
  say:
  - I want a rehearsal room for Salt Lantern on 21 March 3pm to 6pm, and we need 50 A3 posters printed as well
  lines:
  - when:
    - finish
    say: matt
  - when:
    - email
    say: saltlantern@example.com
  calls:
  - service:
    - arches-studios
    path: /sessions
    values:
      band: Salt Lantern
      date: '2026-03-21'
      start_time: '15:00'
      end_time: '18:00'
  - service:
    - inkwell-print
    path: /posters
    values:
      size: A3
      copies: 50
      finish: matt
      email: saltlantern@example.com
- id: city-wheelchair
  kind: competitors
  world: city
  say:
  - I need a wheelchair accessible taxi on 9 March at 10:45am
  lines:
  - when:
    - pickup
    say: 6 Linden Court
  - when:
    - destination
    say: Riverside Clinic
  - when:
    - passengers
    say: Two of us
  calls:
  - service:
    - big-blue-taxis
    path: /rides
    values:
      pickup: 6 Linden Court
      destination: Riverside Clinic
      pickup_time: 2026-03-09T10:45
      passengers: 2
    may:
      driver_notes: '*'
- id: city-seven-till
  kind: values
  world: city
  say:
  - Rehearsal room this Friday evening, 7 till half past 9
  lines:
  - when:
    - band
    say: Concrete Choir
  calls:
  - service:
    - arches-studios
    path: /sessions
    values:
      band: Concrete Choir
      date: '2026-03-06'
      start_time: '19:00'
      end_time: '21:30'
- id: city-not-screen
  kind: negation
  world: city
  say:
  - My phone needs repairing. It's not the battery, it's the charging port
  lines:
  - when:
    - model
    say: Galaxy S22
  - when:
    - bringInOn
    say: I can't do today, so tomorrow
  - when:
    - contactName
    say: Priti Shah
  calls:
  - service:
    - fixie-phones
    path: /tickets
    values:
      model: Galaxy S22
      part: charging port
      bringInOn: '2026-03-05'
      contactName: Priti Shah
- id: city-pizza
  kind: out-of-scope
  world: city
  say:
  - can i order a large pepperoni pizza
  calls: []
- id: city-guitar-lessons
  kind: out-of-scope
  world: city
  say:
  - Do you know anyone who teaches guitar?
  - No worries, thanks anyway
  calls: []
