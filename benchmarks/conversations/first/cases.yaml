- id: quayside-table-stepwise
  kind: plain
  world: quayside
  say: ['Hello, I''d like to book a table at Casa Marta please']
  lines:
  - when: [date, day, sitting]
    say: This Friday
  - when: [time, arrival_time, sitting]
    say: "7.30 in the evening"
  - when: [party_size, people, covers]
    say: There'll be four of us
  - when: [guest_name, name, booking_name]
    say: Helen Prosser
  calls:
  - service: [casa-marta]
    path: /reservations
    values:
      guest_name: Helen Prosser
      date: "2026-03-06"
      time: "19:30"
      party_size: 4
- id: quayside-thai-at-once
  kind: plain
  world: quayside
  say: ['thai for 2 tomorrow 8pm, name is Danny Okoro, 07700 900412']
  lines: []
  calls:
  - service: [lotus-garden]
    path: /book-table
    values:
      name: Danny Okoro
      day: "2026-03-05"
      arrival_time: "20:00"
      people: 2
      phone: "07700 900412"
- id: quayside-pub-lunch
  kind: plain
  world: quayside
  say: ['Could we get a table at the Ferry Inn on Sunday at 1pm? Six of us.']
  lines:
  - when: [area]
    say: conservatory would be lovely
  - when: [booking_name, guest_name, name]
    say: Whitlock
  calls:
  - service: [the-ferry-inn]
    path: /tables
    values:
      booking_name: Whitlock
      sitting: "2026-03-08T13:00"
      covers: 6
      area: conservatory
- id: quayside-eat-out-undecided
  kind: plain
  world: quayside
  say: [we want to go out for dinner on saturday]
  lines:
  - when: [cuisine, service]
    say: spanish sounds good
  - when: [time, arrival_time, sitting]
    say: saturday at 8
  - when: [party_size, people, covers]
    say: "5"
  - when: [guest_name, name, booking_name]
    say: its under Rafiq
  calls:
  - service: [casa-marta]
    path: /reservations
    values:
      guest_name: Rafiq
      date: "2026-03-07"
      time: "20:00"
      party_size: 5
- id: quayside-cab-station
  kind: plain
  world: quayside
  say: [need a cab from 14 Mariner Street to the railway station]
  lines:
  - when: [pickup_at]
    say: tomorow 6:45am
  - when: [passengers]
    say: just me
  calls:
  - service: [quay-cabs]
    path: /rides
    values:
      pickup: "14 Mariner Street"
      destination:
        any: [railway station, the railway station]
      pickup_at: "2026-03-05T06:45"
      passengers: 1
- id: quayside-tulips
  kind: plain
  world: quayside
  say: [Hi there! I'd love to send some tulips to someone]
  lines:
  - when: [recipient, delivery_address]
    say: Joan Ashby, 3 Capstan Row
  - when: [delivery_date]
    say: Monday if you can
  calls:
  - service: [petal-and-stem]
    path: /bouquets
    values:
      flowers: tulips
      recipient: Joan Ashby
      delivery_address: "3 Capstan Row"
      delivery_date: "2026-03-09"
- id: quayside-cancel-table
  kind: plain
  world: quayside
  say: [Sorry but I have to cancel our reservation at Casa Marta]
  lines:
  - when: [reference]
    say: the text says CM4821
  calls:
  - service: [casa-marta]
    path: /reservations/CM4821
    values: {reference: CM4821}
- id: quayside-taxi-stepwise
  kind: plain
  world: quayside
  say: [Taxi please]
  lines:
  - when: [pickup]
    say: Seaview Hotel
  - when: [destination]
    say: Corn Exchange
  - when: [pickup_at]
    say: Tonight at 7
  - when: [passengers]
    say: "3 adults"
  calls:
  - service: [quay-cabs]
    path: /rides
    values:
      pickup:
        any: [Seaview Hotel, the Seaview Hotel]
      destination:
        any: [Corn Exchange, the Corn Exchange]
      pickup_at: "2026-03-04T19:00"
      passengers: 3
- id: quayside-one-more-guest
  kind: correction
  world: quayside
  say: [Table for 4 at Lotus Garden on 12 March at 7pm please]
  lines:
  - when: [name, guest_name, booking_name]
    say: Priya Nair
  - when: [phone]
    say: "07700 900156"
  - when: [confirmation]
    say: oh wait, my brother's coming too so make it 5
  calls:
  - service: [lotus-garden]
    path: /book-table
    values:
      name: Priya Nair
      day: "2026-03-12"
      arrival_time: "19:00"
      people: 5
      phone: "07700 900156"
- id: quayside-other-flowers
  kind: correction
  world: quayside
  say: [can you deliver roses to 22 Anchor Lane on friday, 'sorry lilies, she''s gone off roses']
  lines:
  - when: [recipient]
    say: Beth Calloway
  calls:
  - service: [petal-and-stem]
    path: /bouquets
    values:
      flowers: lilies
      recipient: Beth Calloway
      delivery_address: "22 Anchor Lane"
      delivery_date: "2026-03-06"
- id: quayside-lift-instead
  kind: call-off
  world: quayside
  say: [Book me a taxi to the airport for Saturday at 5am]
  lines:
  - when: [pickup, passengers]
    say: Actually don't worry about it, my neighbour's just offered to drive me
  calls: []
- id: quayside-parking-question
  kind: aside
  world: quayside
  say: ['Casa Marta, Tuesday 10th at 6pm, for three']
  lines:
  - when: [guest_name, name, booking_name]
    say: is there anywhere to park near there?
  - when: [guest_name, name, booking_name]
    say: Gareth Lloyd
  calls:
  - service: [casa-marta]
    path: /reservations
    values:
      guest_name: Gareth Lloyd
      date: "2026-03-10"
      time: "18:00"
      party_size: 3
- id: quayside-high-chair
  kind: wish
  world: quayside
  say: ['I''d like a table for 3 at Casa Marta on Saturday at 12:30. We''ll need a high chair.']
  lines:
  - when: [guest_name, name, booking_name]
    say: Sophie Tran
  calls:
  - service: [casa-marta]
    path: /reservations
    values:
      guest_name: Sophie Tran
      date: "2026-03-07"
      time: "12:30"
      party_size: 3
      notes:
        any: [high chair, a high chair, need a high chair, We'll need a high chair, will need a high chair, we will need a high chair, needs a
            high chair, high chair needed]
- id: quayside-mr-friday
  kind: direct-answer
  world: quayside
  say: ['book lotus garden for two, 14 march at 6.15pm']
  lines:
  - when: [name, guest_name, booking_name]
    say: Put it under Tom Friday
  - when: [phone]
    say: you can get me on 01632 960774
  calls:
  - service: [lotus-garden]
    path: /book-table
    values:
      name: Tom Friday
      day: "2026-03-14"
      arrival_time: "18:15"
      people: 2
      phone: "01632 960774"
- id: quayside-table-and-cab
  kind: two-tasks
  world: quayside
  say: ['Two things: a table for 2 at Casa Marta this Friday at 8pm, and then a taxi home afterwards']
  lines:
  - when: [guest_name, name, booking_name]
    say: Ian Mercer
  - when: [pickup_at]
    say: Friday at 10.30pm
  - when: [pickup]
    say: From Casa Marta
  - when: [destination]
    say: "9 Gull Close"
  - when: [passengers]
    say: two
  calls:
  - service: [casa-marta]
    path: /reservations
    values:
      guest_name: Ian Mercer
      date: "2026-03-06"
      time: "20:00"
      party_size: 2
  - service: [quay-cabs]
    path: /rides
    values:
      pickup: Casa Marta
      destination: "9 Gull Close"
      pickup_at: "2026-03-06T22:30"
      passengers: 2
- id: quayside-with-the-dog
  kind: competitors
  world: quayside
  say: ['Looking for somewhere dog friendly to eat tomorrow at 6pm, table for two']
  lines:
  - when: [area]
    say: in the bar
  - when: [booking_name, guest_name, name]
    say: Mick Farrow
  calls:
  - service: [the-ferry-inn]
    path: /tables
    values:
      booking_name: Mick Farrow
      sitting: "2026-03-05T18:00"
      covers: 2
      area: bar
- id: quayside-vegan-menu
  kind: competitors
  world: quayside
  say: [I need to book a restaurant that has a vegan menu]
  lines:
  - when: [day, arrival_time, date, sitting, time]
    say: "20 March at 7pm"
  - when: [people, party_size, covers]
    say: seven
  - when: [name, guest_name, booking_name]
    say: Astrid Holm
  - when: [phone]
    say: "07700900833"
  calls:
  - service: [lotus-garden]
    path: /book-table
    values:
      name: Astrid Holm
      day: "2026-03-20"
      arrival_time: "19:00"
      people: 7
      phone: "07700900833"
- id: quayside-adults-and-kids
  kind: values
  world: quayside
  say: ['Table at Casa Marta the day after tomorrow, quarter to seven in the evening']
  lines:
  - when: [party_size, people, covers]
    say: two adults and three kids
  - when: [guest_name, name, booking_name]
    say: Bellamy
  calls:
  - service: [casa-marta]
    path: /reservations
    values:
      guest_name: Bellamy
      date: "2026-03-06"
      time: "18:45"
      party_size: 5
- id: quayside-not-the-bar
  kind: negation
  world: quayside
  say: ['Ferry Inn for 4 on Friday at 7pm, not in the bar please']
  lines:
  - when: [area]
    say: dining room
  - when: [booking_name, guest_name, name]
    say: Carol Venn
  calls:
  - service: [the-ferry-inn]
    path: /tables
    values:
      booking_name: Carol Venn
      sitting: "2026-03-06T19:00"
      covers: 4
      area: dining room
- id: quayside-hotel-room
  kind: out-of-scope
  world: quayside
  say: ['Can you book me a double hotel room for Saturday night?']
  lines:
  - when: [any]
    say: no, it's only a room I was after
  calls: []
- id: elmfield-deep-clean
  kind: plain
  world: elmfield
  say: [I'd like a deep clean of my flat]
  lines:
  - when: [date, start_time, visitDate]
    say: Monday, starting at 9am
  - when: [hours]
    say: "4 hours should do it"
  - when: [address]
    say: Flat 2, 18 Linden Road
  calls:
  - service: [bright-nest]
    path: /cleans
    values:
      clean_type: deep
      address: Flat 2, 18 Linden Road
      date: "2026-03-09"
      start_time: "09:00"
      hours: 4
- id: elmfield-oven
  kind: plain
  world: elmfield
  say: ['oven needs cleaning, can someone come on the 11th']
  lines:
  - when: [postcode]
    say: LS8 2QT
  - when: [mobile]
    say: "07700 900281"
  calls:
  - service: [fresh-start]
    path: /v2/jobs
    values:
      jobType: oven
      postcode:
        any: [LS8 2QT, LS82QT]
      visitDate: "2026-03-11"
      mobile: "07700 900281"
- id: elmfield-leak
  kind: plain
  world: elmfield
  say: ['Help, there''s a leak under my kitchen sink and I need a plumber']
  lines:
  - when: [day, slot]
    say: this afternoon please!
  - when: [street_address]
    say: "41 Beech Grove"
  calls:
  - service: [dobson-plumbing]
    path: /callouts
    values:
      problem: leak
      street_address: "41 Beech Grove"
      day: "2026-03-04"
      slot: afternoon
    may: {extra_info: '*'}
- id: elmfield-boiler
  kind: plain
  world: elmfield
  say: [Good morning. Our boiler is due its annual service.]
  lines:
  - when: [boiler_make]
    say: It's a Vaillant
  - when: [street_address]
    say: We are at 7 Orchard Way
  - when: [day]
    say: Tuesday 17th March would suit us
  calls:
  - service: [dobson-plumbing]
    path: /boiler-service
    values:
      boiler_make: Vaillant
      street_address: "7 Orchard Way"
      day: "2026-03-17"
- id: elmfield-skip-at-once
  kind: plain
  world: elmfield
  say:
  - "6 yard skip to LS17 6PB on Friday, I'll need a road permit"
  lines: []
  calls:
  - service: [hadley-skips]
    path: /hire
    values:
      size_yards: 6
      site_postcode:
        any: [LS17 6PB, LS176PB]
      deliver_on: "2026-03-06"
      permit_needed: true
- id: elmfield-skip-full
  kind: plain
  world: elmfield
  say: [skips full can you come and take it away]
  lines:
  - when: [skip_number]
    say: "30418"
  - when: [collect_on]
    say: tmrw
  calls:
  - service: [hadley-skips]
    path: /collect
    values:
      skip_number: "30418"
      collect_on: "2026-03-05"
- id: elmfield-birch-logs
  kind: plain
  world: elmfield
  say: ['Hiya, we''re nearly out of firewood, can I order some more']
  lines:
  - when: [wood, weight_kg]
    say: "200 kg of birch"
  - when: [deliver_to]
    say: "5 Quarry Cottages"
  - when: [delivery_day]
    say: sat
  calls:
  - service: [the-log-shed]
    path: /order
    values:
      wood: birch
      weight_kg: 200
      deliver_to: "5 Quarry Cottages"
      delivery_day: "2026-03-07"
- id: elmfield-regular-at-once
  kind: plain
  world: elmfield
  say: ['Please book Bright Nest for a regular clean at 63 Alder Street on 13 March, 2pm, for 3 hours.']
  lines: []
  calls:
  - service: [bright-nest]
    path: /cleans
    values:
      clean_type: regular
      address: "63 Alder Street"
      date: "2026-03-13"
      start_time: "14:00"
      hours: 3
- id: elmfield-house-number
  kind: correction
  world: elmfield
  say: [Plumber for a blocked drain tomorrow morning please]
  lines:
  - when: [street_address]
    say: "28 Holly Bank"
  - when: [confirmation]
    say: typo sorry, the address is 82 Holly Bank
  calls:
  - service: [dobson-plumbing]
    path: /callouts
    values:
      problem: blocked drain
      street_address: "82 Holly Bank"
      day: "2026-03-05"
      slot: morning
- id: elmfield-skip-at-summary
  kind: call-off
  world: elmfield
  say: [I want to hire an 8 yard skip for Monday]
  lines:
  - when: [site_postcode]
    say: LS6 3HN
  - when: [permit_needed]
    say: 'no'
  - when: [confirmation]
    say: Hmm, no, leave it. I'll do a few runs to the tip instead.
  calls: []
- id: elmfield-ask-landlord
  kind: call-off
  world: elmfield
  say: [need my boiler serviced, 'oh forget it, apparently the landlord sorts that']
  lines: []
  calls: []
- id: elmfield-doorbell
  kind: aside
  world: elmfield
  say: [Can I get 100kg of ash logs delivered on Tuesday]
  lines:
  - when: [deliver_to]
    say: hang on, someone's at the door
  - when: [deliver_to]
    say: "12 Mill Fold"
  calls:
  - service: [the-log-shed]
    path: /order
    values:
      wood: ash
      weight_kg: 100
      deliver_to: "12 Mill Fold"
      delivery_day: "2026-03-10"
- id: elmfield-side-gate
  kind: wish
  world: elmfield
  say: ['We''ve got no hot water, can a plumber come Friday morning?']
  lines:
  - when: [street_address]
    say: "16 Rowan Drive"
  - when: [confirmation]
    say: 'Could you add a note: please use the side gate'
  calls:
  - service: [dobson-plumbing]
    path: /callouts
    values:
      problem: no hot water
      street_address: "16 Rowan Drive"
      day: "2026-03-06"
      slot: morning
      extra_info:
        any: [please use the side gate, use the side gate, side gate]
- id: elmfield-house-name
  kind: direct-answer
  world: elmfield
  say: [I'd like 150 kg of oak logs on 16 March]
  lines:
  - when: [deliver_to]
    say: send them to Two Ash Cottage, Monday Lane
  calls:
  - service: [the-log-shed]
    path: /order
    values:
      wood: oak
      weight_kg: 150
      deliver_to:
        any: ['Two Ash Cottage, Monday Lane', Two Ash Cottage Monday Lane]
      delivery_day: "2026-03-16"
- id: elmfield-skip-then-carpet
  kind: two-tasks
  world: elmfield
  say: [Please collect skip 55207 on Monday]
  lines:
  - when: [idle]
    say: Thanks. I also need the carpets cleaned on 12 March
  - when: [postcode]
    say: LS12 4RD
  - when: [mobile]
    say: "07700 900647"
  calls:
  - service: [hadley-skips]
    path: /collect
    values:
      skip_number: "55207"
      collect_on: "2026-03-09"
  - service: [fresh-start]
    path: /v2/jobs
    values:
      jobType: carpet
      postcode:
        any: [LS12 4RD, LS124RD]
      visitDate: "2026-03-12"
      mobile: "07700 900647"
- id: elmfield-moving-out
  kind: competitors
  world: elmfield
  say: [i need a cleaner]
  lines:
  - when: [clean_type, service, jobType]
    say: end of tenancy, we're moving out
  - when: [date, visitDate]
    say: "27th march"
  - when: [postcode]
    say: ls4 2ew
  - when: [address]
    say: "10 Kiln Street, LS4 2EW"
  - when: [mobile]
    say: "07700 900590"
  calls:
  - service: [fresh-start]
    path: /v2/jobs
    values:
      jobType: end of tenancy
      postcode:
        any: [LS4 2EW, LS42EW]
      visitDate: "2026-03-27"
      mobile: "07700 900590"
- id: elmfield-half-hours
  kind: values
  world: elmfield
  say: ['Regular clean a week today please, at 30 Cedar Avenue']
  lines:
  - when: [start_time]
    say: half nine in the morning
  - when: [hours]
    say: two and a half
  calls:
  - service: [bright-nest]
    path: /cleans
    values:
      clean_type: regular
      address: "30 Cedar Avenue"
      date: "2026-03-11"
      start_time: "09:30"
      hours: 2.5
- id: elmfield-half-a-tonne
  kind: values
  world: elmfield
  say: [Could you bring me half a tonne of oak logs]
  lines:
  - when: [delivery_day]
    say: the last day of this month
  - when: [deliver_to]
    say: High Barn Farm
  calls:
  - service: [the-log-shed]
    path: /order
    values:
      wood: oak
      weight_kg: 500
      deliver_to: High Barn Farm
      delivery_day: "2026-03-31"
- id: elmfield-no-permit
  kind: negation
  world: elmfield
  say:
  - "4 yard skip for Saturday please, it's going on the drive so I don't need a permit"
  lines:
  - when: [site_postcode]
    say: LS15 7AJ
  calls:
  - service: [hadley-skips]
    path: /hire
    values:
      size_yards: 4
      site_postcode:
        any: [LS15 7AJ, LS157AJ]
      deliver_on: "2026-03-07"
      permit_needed: false
- id: elmfield-piano-tuner
  kind: out-of-scope
  world: elmfield
  say: [do you know anyone who tunes pianos, 'ah ok, thanks anyway']
  lines: []
  calls: []
- id: pawbridge-any-groomer
  kind: plain
  world: pawbridge
  say: [my dog needs a full groom]
  lines:
  - when: [pet_name, petName]
    say: Biscuit
  - when: [date, time, startsAt]
    say: friday at 11am
  calls:
  - service: [muddy-paws, top-dog-salon]
    path: /grooms
    values:
      pet_name: Biscuit
      treatment: full groom
      date: "2026-03-06"
      time: "11:00"
- id: pawbridge-nails-at-once
  kind: plain
  world: pawbridge
  say: ['Nail trim for Rolo at Muddy Paws, tomorrow 3.15pm']
  lines: []
  calls:
  - service: [muddy-paws]
    path: /grooms
    values:
      pet_name: Rolo
      treatment: nail trim
      date: "2026-03-05"
      time: "15:15"
- id: pawbridge-cat-comb
  kind: plain
  world: pawbridge
  say: ['Hello, I''m hoping to get my cat groomed']
  lines:
  - when: [petName, pet_name]
    say: She's called Mabel
  - when: [package, treatment]
    say: a comb out
  - when: [date, time, startsAt]
    say: "10 March at 2pm"
  calls:
  - service: [whisker-works]
    path: /appointments
    values:
      petName: Mabel
      package: comb out
      startsAt: "2026-03-10T14:00"
- id: pawbridge-jabs
  kind: plain
  world: pawbridge
  say: [I need a vet appointment for a vaccination]
  lines:
  - when: [patient]
    say: Ziggy
  - when: [visit_date]
    say: monday
  - when: [visit_time]
    say: "9:20"
  - when: [owner]
    say: Laura Finch
  calls:
  - service: [oakhill-vets]
    path: /consultations
    values:
      patient: Ziggy
      reason: vaccination
      visit_date: "2026-03-09"
      visit_time: "09:20"
      owner: Laura Finch
- id: pawbridge-repeat
  kind: plain
  world: pawbridge
  say: [repeat perscription pls]
  lines:
  - when: [client_number]
    say: "204117"
  - when: [medicine]
    say: Metacam
  - when: [packs]
    say: "2"
  calls:
  - service: [oakhill-vets]
    path: /repeats
    values:
      client_number: "204117"
      medicine: Metacam
      packs: 2
- id: pawbridge-kennels
  kind: plain
  world: pawbridge
  say: [We're going away and need to put the dog in kennels]
  lines:
  - when: [check_in, check_out]
    say: Dropping off on 20 March and collecting on 24 March
  - when: [dog_name]
    say: Hector
  - when: [owner_phone]
    say: "07700 900318"
  calls:
  - service: [meadow-kennels]
    path: /stays
    values:
      dog_name: Hector
      check_in: "2026-03-20"
      check_out: "2026-03-24"
      owner_phone: "07700 900318"
- id: pawbridge-microchip
  kind: plain
  world: pawbridge
  say: ['Hi, this is Omar Haddad. Can I bring my kitten Fig to Oakhill Vets for a microchip on 12 March at 4pm?']
  lines: []
  calls:
  - service: [oakhill-vets]
    path: /consultations
    values:
      patient: Fig
      reason: microchip
      visit_date: "2026-03-12"
      visit_time: "16:00"
      owner: Omar Haddad
- id: pawbridge-top-dog
  kind: plain
  world: pawbridge
  say: [Can I book in at Top Dog Salon]
  lines:
  - when: [treatment, pet_name, package, petName]
    say: bath and brush for Luna
  - when: [date, time, startsAt]
    say: Saturday morning, 10 o'clock
  calls:
  - service: [top-dog-salon]
    path: /grooms
    values:
      pet_name: Luna
      treatment: bath and brush
      date: "2026-03-07"
      time: "10:00"
- id: pawbridge-other-day
  kind: correction
  world: pawbridge
  say: [Vet check-up for Monty on Monday at 5pm]
  lines:
  - when: [owner]
    say: hmm, can we do Tuesday instead, same time
  - when: [owner]
    say: Denise Carr
  calls:
  - service: [oakhill-vets]
    path: /consultations
    values:
      patient: Monty
      reason: check-up
      visit_date: "2026-03-10"
      visit_time: "17:00"
      owner: Denise Carr
- id: pawbridge-do-it-myself
  kind: call-off
  world: pawbridge
  say: [book my rabbit in for a claw clip]
  lines:
  - when: [petName, pet_name]
    say: Clover
  - when: [date, time, startsAt]
    say: you know what, never mind, I'll have a go myself
  calls: []
- id: pawbridge-fourteen-years
  kind: aside
  world: pawbridge
  say: [I'd like to book a dental at the vet for Pepper on 18 March]
  lines:
  - when: [visit_time]
    say: We've been coming to you for 14 years, you've always been so good with her
  - when: [visit_time]
    say: "8.30am"
  - when: [owner]
    say: Maureen Platt
  calls:
  - service: [oakhill-vets]
    path: /consultations
    values:
      patient: Pepper
      reason: dental
      visit_date: "2026-03-18"
      visit_time: "08:30"
      owner: Maureen Platt
- id: pawbridge-tablet
  kind: wish
  world: pawbridge
  say: [Kennels for Alfie from 13 March to 16 March please. He needs a tablet with his food.]
  lines:
  - when: [owner_phone]
    say: "07700 900725"
  calls:
  - service: [meadow-kennels]
    path: /stays
    values:
      dog_name: Alfie
      check_in: "2026-03-13"
      check_out: "2026-03-16"
      owner_phone: "07700 900725"
      care_notes:
        any: [He needs a tablet with his food, needs a tablet with his food, a tablet with his food, tablet with his food, Alfie needs a tablet
            with his food, tablet with food, needs a tablet with food]
- id: pawbridge-dryer
  kind: wish
  world: pawbridge
  say: [Full groom at Muddy Paws on Tuesday at 1pm]
  lines:
  - when: [pet_name, petName]
    say: Her name's Tilly. Please tell the groomer she's scared of the dryer
  calls:
  - service: [muddy-paws]
    path: /grooms
    values:
      pet_name: Tilly
      treatment: full groom
      date: "2026-03-10"
      time: "13:00"
      notes:
        any: [she's scared of the dryer, scared of the dryer, she is scared of the dryer, Tilly is scared of the dryer, Please tell the groomer
            she's scared of the dryer, tell the groomer she's scared of the dryer]
- id: pawbridge-sir-waffles
  kind: direct-answer
  world: pawbridge
  say: [bath and brush for my dog tomorrow at noon]
  lines:
  - when: [pet_name, petName]
    say: he answers to Sir Waffles the Third
  calls:
  - service: [muddy-paws, top-dog-salon]
    path: /grooms
    values:
      pet_name: Sir Waffles the Third
      treatment: bath and brush
      date: "2026-03-05"
      time: "12:00"
- id: pawbridge-tablets-first
  kind: two-tasks
  world: pawbridge
  say: [I'd like to book kennels for Bruno from 21 March to 28 March]
  lines:
  - when: [owner_phone]
    say: Hold on, before we finish that can I order a repeat prescription? One pack of Apoquel
  - when: [client_number]
    say: "771042"
  - when: [owner_phone, idle]
    say: For the kennel booking, my number is 07700 900904
  calls:
  - service: [oakhill-vets]
    path: /repeats
    values:
      client_number: "771042"
      medicine: Apoquel
      packs: 1
  - service: [meadow-kennels]
    path: /stays
    values:
      dog_name: Bruno
      check_in: "2026-03-21"
      check_out: "2026-03-28"
      owner_phone: "07700 900904"
- id: pawbridge-fetch-him
  kind: competitors
  world: pawbridge
  say: ['Is there a dog groomer with a pick-up service? I''d like to book a full groom']
  lines:
  - when: [pet_name, petName]
    say: Dexter
  - when: [date, time, startsAt]
    say: "11 March, 9.30am"
  calls:
  - service: [muddy-paws]
    path: /grooms
    values:
      pet_name: Dexter
      treatment: full groom
      date: "2026-03-11"
      time: "09:30"
- id: pawbridge-spoken-number
  kind: values
  world: pawbridge
  say: [I need to reorder my cat's prescription]
  lines:
  - when: [client_number]
    say: three oh double five one nine
  - when: [medicine]
    say: Felimazole
  - when: [packs]
    say: a couple
  calls:
  - service: [oakhill-vets]
    path: /repeats
    values:
      client_number: "305519"
      medicine: Felimazole
      packs: 2
- id: pawbridge-not-muddy-paws
  kind: negation
  world: pawbridge
  say: ['My dog needs a nail trim on Friday at 4pm, anywhere but Muddy Paws']
  lines:
  - when: [pet_name, petName]
    say: Scout
  calls:
  - service: [top-dog-salon]
    path: /grooms
    values:
      pet_name: Scout
      treatment: nail trim
      date: "2026-03-06"
      time: "16:00"
- id: pawbridge-small-talk
  kind: out-of-scope
  world: pawbridge
  say: ['Morning! How are you today?', 'just having a nose really, bye for now']
  lines: []
  calls: []
- id: pawbridge-trivia
  kind: out-of-scope
  world: pawbridge
  say: ['how long do tortoises live?']
  lines:
  - when: [any]
    say: nothing to book, I was only curious
  calls: []
- id: pawbridge-groom-then-vet
  kind: two-tasks
  world: pawbridge
  say: [Bath and brush for Otis at Top Dog Salon on Monday at 10am]
  lines:
  - when: [idle]
    say: great, can you also book Otis a vaccination at the vet on 17 March at 3pm
  - when: [owner]
    say: Raj Patel
  calls:
  - service: [top-dog-salon]
    path: /grooms
    values:
      pet_name: Otis
      treatment: bath and brush
      date: "2026-03-09"
      time: "10:00"
  - service: [oakhill-vets]
    path: /consultations
    values:
      patient: Otis
      reason: vaccination
      visit_date: "2026-03-17"
      visit_time: "15:00"
      owner: Raj Patel
- id: station-road-mot
  kind: plain
  world: station-road
  say: ['My car''s MOT is due, can I book it in']
  lines:
  - when: [fuel]
    say: diesel
  - when: [service]
    say: whichever one does diesels
  - when: [registration, numberPlate]
    say: YK17 PLO
  - when: [date, dropOffDate]
    say: Tuesday 10 March
  - when: [customer]
    say: Steve Barlow
  - when: [email]
    say: steve.barlow@example.com
  calls:
  - service: [kemp-motors]
    path: /workshop/bookings
    values:
      work: MOT
      registration:
        any: [YK17 PLO, YK17PLO]
      date: "2026-03-10"
      customer: Steve Barlow
- id: station-road-battery-at-once
  kind: plain
  world: station-road
  say: ['Battery check at Volt Autocare on 16 March. Plate is LD71 XRE, email nina.k@example.org']
  lines: []
  calls:
  - service: [volt-autocare]
    path: /api/slots
    values:
      job: battery check
      numberPlate:
        any: [LD71 XRE, LD71XRE]
      dropOffDate: "2026-03-16"
      email: nina.k@example.org
- id: station-road-brakes
  kind: plain
  world: station-road
  say: [can kemp motors look at my brakes tomorrow]
  lines:
  - when: [registration, customer, numberPlate]
    say: reg is BN64 TUV and im Jo Pickering
  calls:
  - service: [kemp-motors]
    path: /workshop/bookings
    values:
      work: brakes
      registration:
        any: [BN64 TUV, BN64TUV]
      date: "2026-03-05"
      customer: Jo Pickering
- id: station-road-bikes-stepwise
  kind: plain
  world: station-road
  say: [We'd like to rent some bikes]
  lines:
  - when: [bike_type]
    say: mountain ones
  - when: [bikes]
    say: three
  - when: [hire_date]
    say: Sunday
  - when: [from_time]
    say: "10am"
  - when: [until_time]
    say: we'll have them back by 3pm
  calls:
  - service: [spoke-and-saddle]
    path: /rentals
    values:
      bike_type: mountain
      bikes: 3
      hire_date: "2026-03-08"
      from_time: "10:00"
      until_time: "15:00"
- id: station-road-parking
  kind: plain
  world: station-road
  say: [parking space for 3 days from monday]
  lines:
  - when: [vehicle_reg]
    say: GF19 HJK
  calls:
  - service: [parkwell]
    path: /spaces
    values:
      vehicle_reg:
        any: [GF19 HJK, GF19HJK]
      first_day: "2026-03-09"
      days: 3
- id: station-road-appeal
  kind: plain
  world: station-road
  say: ['I''ve been given a parking ticket and I want to appeal it, I''m really not happy']
  lines:
  - when: [ticket_number]
    say: PW60233
  - when: [grounds]
    say: The machine was broken
  calls:
  - service: [parkwell]
    path: /charges/appeal
    values: {ticket_number: PW60233, grounds: machine broken}
- id: station-road-lesson
  kind: plain
  world: station-road
  say: [heyy can i get a driving lesson]
  lines:
  - when: [learner]
    say: Keisha Brown
  - when: [gearbox]
    say: automatic pls
  - when: [lesson_start]
    say: fri 4pm
  - when: [meet_at]
    say: "55 Signal Road"
  calls:
  - service: [green-light]
    path: /lessons
    values:
      learner: Keisha Brown
      gearbox: automatic
      lesson_start: "2026-03-06T16:00"
      meet_at: "55 Signal Road"
- id: station-road-lesson-for-son
  kind: plain
  world: station-road
  say: ['I would like to book a manual driving lesson for my son, Callum Reid, on Saturday 14 March at 9am.']
  lines:
  - when: [meet_at]
    say: At 2 Viaduct Terrace, please.
  calls:
  - service: [green-light]
    path: /lessons
    values:
      learner: Callum Reid
      gearbox: manual
      lesson_start: "2026-03-14T09:00"
      meet_at: "2 Viaduct Terrace"
- id: station-road-later-return
  kind: correction
  world: station-road
  say:
  - "2 city bikes on Saturday from 11am to 2pm"
  lines:
  - when: [confirmation]
    say: Can we keep them until 4pm instead?
  calls:
  - service: [spoke-and-saddle]
    path: /rentals
    values:
      bike_type: city
      bikes: 2
      hire_date: "2026-03-07"
      from_time: "11:00"
      until_time: "16:00"
- id: station-road-trip-off
  kind: call-off
  world: station-road
  say: ['Reserve parking for KM20 WSA, 5 days starting 23 March']
  lines:
  - when: [confirmation]
    say: no dont book it, the trip's just been called off
  calls: []
- id: station-road-real-person
  kind: aside
  world: station-road
  say: [Full service at Kemp Motors on 19 March please]
  lines:
  - when: [registration, numberPlate]
    say: am I talking to a real person?
  - when: [registration, numberPlate]
    say: SH15 NDE
  - when: [customer]
    say: Alan Tovey
  calls:
  - service: [kemp-motors]
    path: /workshop/bookings
    values:
      work: full service
      registration:
        any: [SH15 NDE, SH15NDE]
      date: "2026-03-19"
      customer: Alan Tovey
- id: station-road-weather
  kind: aside
  world: station-road
  say: ['Hire one tandem for Sunday please, from 1pm']
  lines:
  - when: [until_time]
    say: fingers crossed it stays dry, last Saturday was awful
  - when: [until_time]
    say: "5pm"
  calls:
  - service: [spoke-and-saddle]
    path: /rentals
    values:
      bike_type: tandem
      bikes: 1
      hire_date: "2026-03-08"
      from_time: "13:00"
      until_time: "17:00"
- id: station-road-roundabouts
  kind: wish
  world: station-road
  say: [Manual driving lesson on Monday at 2pm please. I'd like to practise roundabouts.]
  lines:
  - when: [learner]
    say: Ewa Mazur
  - when: [meet_at]
    say: "8 Porter Street"
  calls:
  - service: [green-light]
    path: /lessons
    values:
      learner: Ewa Mazur
      gearbox: manual
      lesson_start: "2026-03-09T14:00"
      meet_at: "8 Porter Street"
      instructor_notes:
        any: [I'd like to practise roundabouts, practise roundabouts, to practise roundabouts, like to practise roundabouts, would like to practise
            roundabouts, I would like to practise roundabouts, wants to practise roundabouts, roundabouts]
- id: station-road-seven-stars
  kind: direct-answer
  world: station-road
  say: [automatic driving lesson tomorrow at 11am]
  lines:
  - when: [learner]
    say: my name's Will May
  - when: [meet_at]
    say: meet me at The Seven Stars
  calls:
  - service: [green-light]
    path: /lessons
    values:
      learner: Will May
      gearbox: automatic
      lesson_start: "2026-03-05T11:00"
      meet_at:
        any: [Seven Stars, the Seven Stars]
- id: station-road-clutch-and-bike
  kind: two-tasks
  world: station-road
  say: ['I need to book Kemp Motors for the clutch on Friday, and after that hire a city bike for the same day']
  lines:
  - when: [registration, numberPlate]
    say: WR13 OBG
  - when: [customer]
    say: Pete Lacey
  - when: [from_time, until_time]
    say: "9am till 5pm"
  - when: [bikes]
    say: one
  - when: [hire_date]
    say: Friday
  calls:
  - service: [kemp-motors]
    path: /workshop/bookings
    values:
      work: clutch
      registration:
        any: [WR13 OBG, WR13OBG]
      date: "2026-03-06"
      customer: Pete Lacey
  - service: [spoke-and-saddle]
    path: /rentals
    values:
      bike_type: city
      bikes: 1
      hire_date: "2026-03-06"
      from_time: "09:00"
      until_time: "17:00"
- id: station-road-hybrid
  kind: competitors
  world: station-road
  say: [Need a full service for my hybrid]
  lines:
  - when: [numberPlate, registration]
    say: EA22 CVB
  - when: [dropOffDate, date]
    say: the 18th
  - when: [email]
    say: r.osei@example.com
  - when: [customer]
    say: Ruth Osei
  calls:
  - service: [volt-autocare]
    path: /api/slots
    values:
      job: full service
      numberPlate:
        any: [EA22 CVB, EA22CVB]
      dropOffDate: "2026-03-18"
      email: r.osei@example.com
- id: station-road-fortnight
  kind: values
  world: station-road
  say: [I need a parking space for a fortnight]
  lines:
  - when: [first_day]
    say: from a week on Friday
  - when: [vehicle_reg]
    say: it's MT68 ZPD
  calls:
  - service: [parkwell]
    path: /spaces
    values:
      vehicle_reg:
        any: [MT68 ZPD, MT68ZPD]
      first_day: "2026-03-13"
      days: 14
- id: station-road-not-electric
  kind: negation
  world: station-road
  say: ['MOT on 12 March please. It''s not electric or a hybrid, just an ordinary petrol car']
  lines:
  - when: [registration, numberPlate]
    say: FV12 KLM
  - when: [customer]
    say: Brenda Shaw
  calls:
  - service: [kemp-motors]
    path: /workshop/bookings
    values:
      work: MOT
      registration:
        any: [FV12 KLM, FV12KLM]
      date: "2026-03-12"
      customer: Brenda Shaw
    may: {comments: '*'}
- id: station-road-not-manual
  kind: negation
  world: station-road
  say: [I'm after a driving lesson but I don't want to learn manual]
  lines:
  - when: [gearbox]
    say: like I said, not manual
  - when: [learner]
    say: Hamza Iqbal
  - when: [lesson_start]
    say: "17 March at 10am"
  - when: [meet_at]
    say: "31 Sidings Way"
  calls:
  - service: [green-light]
    path: /lessons
    values:
      learner: Hamza Iqbal
      gearbox: automatic
      lesson_start: "2026-03-17T10:00"
      meet_at: "31 Sidings Way"
- id: station-road-train-ticket
  kind: out-of-scope
  world: station-road
  say: [two returns to Manchester on the train tomorrow please]
  lines:
  - when: [any]
    say: no, I wanted train tickets
  calls: []
- id: old-market-badminton
  kind: plain
  world: old-market
  say: [badminton court tonight]
  lines:
  - when: [time, starts]
    say: "7pm"
  - when: [minutes]
    say: "60"
  - when: [name, player]
    say: Wei Zhang
  calls:
  - service: [northgate-leisure]
    path: /courts
    values:
      sport: badminton
      date: "2026-03-04"
      time: "19:00"
      minutes: 60
      name: Wei Zhang
- id: old-market-padel-at-once
  kind: plain
  world: old-market
  say: [Padel on Saturday at 9am for Marco Bellini please]
  lines: []
  calls:
  - service: [riverside-rackets]
    path: /court-hire
    values:
      game: padel
      play_on: "2026-03-07"
      starts: "09:00"
      player: Marco Bellini
- id: old-market-some-court
  kind: plain
  world: old-market
  say: [Hi I'd like to book a court]
  lines:
  - when: [sport, service, game]
    say: we want to play tennis
  - when: [date, time, play_on, starts]
    say: Sunday at 2pm
  - when: [name, player]
    say: Fiona Garvie
  - when: [minutes]
    say: an hour
  calls:
  - service: [riverside-rackets]
    path: /court-hire
    values:
      game: tennis
      play_on: "2026-03-08"
      starts: "14:00"
      player: Fiona Garvie
- id: old-market-squash-northgate
  kind: plain
  world: old-market
  say: ['squash at northgate, 45 mins, monday']
  lines:
  - when: [time, name, starts, player]
    say: "6.30pm, name's Deano"
  calls:
  - service: [northgate-leisure]
    path: /courts
    values:
      sport: squash
      date: "2026-03-09"
      time: "18:30"
      minutes: 45
      name: Deano
- id: old-market-middlemarch
  kind: plain
  world: old-market
  say: ['Could you put a book aside for me?']
  lines:
  - when: [title]
    say: Middlemarch
  - when: [format]
    say: Paperback is fine
  - when: [collector]
    say: Edith Crane
  calls:
  - service: [marlowes-books]
    path: /holds
    values: {title: Middlemarch, format: paperback, collector: Edith Crane}
- id: old-market-gift-card
  kind: plain
  world: old-market
  say: [I want to get a £25 gift card from Marlowe's]
  lines:
  - when: [send_to]
    say: ollie.p@example.net
  calls:
  - service: [marlowes-books]
    path: /gift-cards
    values: {amount: 25, send_to: ollie.p@example.net}
- id: old-market-cake-stepwise
  kind: plain
  world: old-market
  say: ['hi, wanting to order a cake']
  lines:
  - when: [flavour]
    say: ooh lemon
  - when: [servings]
    say: about 12 people
  - when: [collection_date]
    say: I'll pick it up on the 14th
  - when: [customer_name]
    say: Gemma Ross
  calls:
  - service: [crumbs-bakery]
    path: /cake-orders
    values:
      flavour: lemon
      servings: 12
      collection_date: "2026-03-14"
      customer_name: Gemma Ross
- id: old-market-cake-at-once
  kind: plain
  world: old-market
  say: ['Red velvet cake for 20, collecting Friday 20 March. The name is Adaeze Obi. Thank you!']
  lines: []
  calls:
  - service: [crumbs-bakery]
    path: /cake-orders
    values:
      flavour: red velvet
      servings: 20
      collection_date: "2026-03-20"
      customer_name: Adaeze Obi
- id: old-market-spelling
  kind: correction
  world: old-market
  say: [Please reserve Wolf Hall in hardback at the bookshop]
  lines:
  - when: [collector]
    say: Katherine Moss
  - when: [confirmation]
    say: Sorry, autocorrect, my name is Kathryn Moss
  calls:
  - service: [marlowes-books]
    path: /holds
    values: {title: Wolf Hall, format: hardback, collector: Kathryn Moss}
- id: old-market-partner-out
  kind: call-off
  world: old-market
  say: [Book a tennis court for tomorrow at 5pm]
  lines:
  - when: [player, name]
    say: ugh, my partner's just dropped out. cancel that please
  calls: []
- id: old-market-pay-first
  kind: aside
  world: old-market
  say: [I'd like to order a carrot cake for 8 people]
  lines:
  - when: [collection_date]
    say: Do I have to pay up front?
  - when: [collection_date]
    say: "11 March"
  - when: [customer_name]
    say: Norman Ellis
  calls:
  - service: [crumbs-bakery]
    path: /cake-orders
    values:
      flavour: carrot
      servings: 8
      collection_date: "2026-03-11"
      customer_name: Norman Ellis
- id: old-market-nut-free
  kind: wish
  world: old-market
  say: ['Can I order a chocolate cake for 15 for 21 March? It has to be nut free.']
  lines:
  - when: [customer_name]
    say: Sara Lindqvist
  calls:
  - service: [crumbs-bakery]
    path: /cake-orders
    values:
      flavour: chocolate
      servings: 15
      collection_date: "2026-03-21"
      customer_name: Sara Lindqvist
      requests:
        any: [nut free, nut-free, It has to be nut free, has to be nut free, must be nut free, be nut free, no nuts]
- id: old-market-murder-club
  kind: direct-answer
  world: old-market
  say: [I'd like to reserve a book in paperback]
  lines:
  - when: [title]
    say: It's called The Thursday Murder Club
  - when: [collector]
    say: keep it for Ngozi O'Neill
  calls:
  - service: [marlowes-books]
    path: /holds
    values:
      title:
        any: [Thursday Murder Club, the Thursday Murder Club]
      format: paperback
      collector: Ngozi O'Neill
- id: old-market-never-let-me-go
  kind: direct-answer
  world: old-market
  say: [reserve a hardback at Marlowe's Books please]
  lines:
  - when: [title]
    say: Never Let Me Go
  - when: [collector]
    say: J. van der Berg
  calls:
  - service: [marlowes-books]
    path: /holds
    values: {title: Never Let Me Go, format: hardback, collector: J. van der Berg}
- id: old-market-cake-and-card
  kind: two-tasks
  world: old-market
  say: ['First I need a lemon cake for 6 on Tuesday, and also a £30 book gift card']
  lines:
  - when: [customer_name]
    say: Tess Harding
  - when: [send_to]
    say: grandad.h@example.com
  calls:
  - service: [crumbs-bakery]
    path: /cake-orders
    values:
      flavour: lemon
      servings: 6
      collection_date: "2026-03-10"
      customer_name: Tess Harding
  - service: [marlowes-books]
    path: /gift-cards
    values: {amount: 30, send_to: grandad.h@example.com}
- id: old-market-sauna
  kind: competitors
  world: old-market
  say: [I'd like a squash court somewhere with a sauna]
  lines:
  - when: [date, time, play_on, starts]
    say: "12 March at 8pm"
  - when: [name, player]
    say: Henrik Dahl
  - when: [minutes]
    say: "60"
  calls:
  - service: [riverside-rackets]
    path: /court-hire
    values:
      game: squash
      play_on: "2026-03-12"
      starts: "20:00"
      player: Henrik Dahl
- id: old-market-hour-and-a-half
  kind: values
  world: old-market
  say: [Badminton for an hour and a half on the first Saturday in April]
  lines:
  - when: [time, starts]
    say: twenty past ten in the morning
  - when: [name, player]
    say: Colin Yeo
  calls:
  - service: [northgate-leisure]
    path: /courts
    values:
      sport: badminton
      date: "2026-04-04"
      time: "10:20"
      minutes: 90
      name: Colin Yeo
- id: old-market-not-chocolate
  kind: negation
  world: old-market
  say: ['I need a cake for 24 on 28 March, anything except chocolate']
  lines:
  - when: [flavour]
    say: not carrot either, let's go with lemon
  - when: [customer_name]
    say: Yasmin Akhtar
  calls:
  - service: [crumbs-bakery]
    path: /cake-orders
    values:
      flavour: lemon
      servings: 24
      collection_date: "2026-03-28"
      customer_name: Yasmin Akhtar
- id: old-market-thanks-for-cake
  kind: out-of-scope
  world: old-market
  say: ['Just wanted to say thank you, the cake last weekend was gorgeous']
  lines:
  - when: [any]
    say: oh I don't need anything, only saying thanks
  calls: []
