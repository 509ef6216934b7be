# Now is Wednesday 2026-03-04, 10:00.
- id: saltmarsh-01
  kind: plain_at_once
  world: saltmarsh
  say:
  - Hello, could I reserve a table for 4 on Saturday at 7.30pm please? The name is Whitcombe.
  lines:
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-07'
      time: '19:30'
      party_size: 4
      guest_name: Whitcombe
- id: saltmarsh-02
  kind: plain_at_once
  world: saltmarsh
  say:
  - Anchor cabs from 18 Cliff Road to the railway station tomorrow 8:15am. Name Gareth Pugh, 07700 900412
  lines:
  - when:
    - intent
    say: book a taxi
  calls:
  - service:
    - anchor_cabs
    method: POST
    path: /bookings
    values:
      pickup_address:
        any:
        - 18 Cliff Road
        - 18 Cliff rd
      destination:
        any:
        - the railway station
        - railway station
      pickup_time: '2026-03-05T08:15:00'
      name: Gareth Pugh
      phone: 07700900412
- id: saltmarsh-03
  kind: plain_at_once
  world: saltmarsh
  say:
  - I've got 3 bags of ironing that need collecting from 42 Samphire Lane on Friday
  lines:
  - when:
    - intent
    say: a laundry collection
  calls:
  - service:
    - pressed_for_time
    method: POST
    path: /collect.php
    values:
      svc: ironing
      bags: 3
      addr:
        any:
        - 42 Samphire Lane
        - 42 Samphire ln
      coll_date: '2026-03-06'
- id: saltmarsh-04
  kind: plain_at_once
  world: saltmarsh
  say:
  - hiya is my dry cleaning ready yet? ticket 58213
  lines:
  - when:
    - intent
    say: check if my laundry is ready
  calls:
  - service:
    - pressed_for_time
    method: GET
    path: /status.php
    values:
      ticket: '58213'
- id: saltmarsh-05
  kind: plain_over_turns
  world: saltmarsh
  say:
  - My dog needs a full groom, he's in a right state
  lines:
  - when:
    - dog.name
    say: Biscuit
  - when:
    - dog.size
    say: medium
  - when:
    - date
    say: Tuesday 10th
  - when:
    - start_time
    say: 11am
  - when:
    - owner_phone
    say: 07700 900288
  - when:
    - intent
    say: a dog grooming appointment
  calls:
  - service:
    - muddy_paws
    method: POST
    path: /api/v1/appointments
    values:
      dog.name: Biscuit
      dog.size: medium
      treatment: full_groom
      date: '2026-03-10'
      start_time: '11:00'
      owner_phone: 07700900288
- id: saltmarsh-06
  kind: plain_over_turns
  world: saltmarsh
  say:
  - Good morning. My wife and I would like to have dinner at your restaurant on 12 March.
  lines:
  - when:
    - time
    say: 6.45 pm, please.
  - when:
    - guest_name
    say: Mr Adeyemi
  - when:
    - party_size
    say: Just the two of us.
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-12'
      time: '18:45'
      party_size: 2
      guest_name:
        any:
        - Mr Adeyemi
        - Adeyemi
        - Mr. Adeyemi
- id: saltmarsh-07
  kind: plain_over_turns
  world: saltmarsh
  say:
  - can u pick up some laundry
  lines:
  - when:
    - svc
    say: wash and fold
  - when:
    - bags
    say: '2'
  - when:
    - addr
    say: 7 Netmakers Row
  - when:
    - coll_date
    say: tomorow
  - when:
    - intent
    say: a laundry collection
  calls:
  - service:
    - pressed_for_time
    method: POST
    path: /collect.php
    values:
      svc: wash and fold
      bags: 2
      addr: 7 Netmakers Row
      coll_date: '2026-03-05'
- id: saltmarsh-08
  kind: plain_over_turns
  world: saltmarsh
  say:
  - I need to book a taxi with Kestrel
  - From the Grand Hotel to Exeter Airport
  lines:
  - when:
    - RideDate
    - RideTime
    - pickup_time
    say: Monday morning at 5:40
  - when:
    - ContactName
    - name
    say: Ingrid Solheim
  - when:
    - Mobile
    - phone
    say: +44 7700 900731
  - when:
    - intent
    say: book a taxi
  calls:
  - service:
    - kestrel_cars
    method: POST
    path: /api/Rides
    values:
      From:
        any:
        - the Grand Hotel
        - Grand Hotel
      To: Exeter Airport
      RideDate: '2026-03-09'
      RideTime: 05:40
      ContactName: Ingrid Solheim
      Mobile: '+447700900731'
    may:
      PassengerCount: 1
- id: saltmarsh-09
  kind: correction
  world: saltmarsh
  say:
  - table for 6 friday 8pm, under Priya
  lines:
  - when:
    - confirmation
    say: oh hang on my brother's coming too, make it 7 people
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-06'
      time: '20:00'
      party_size: 7
      guest_name: Priya
- id: saltmarsh-10
  kind: correction
  world: saltmarsh
  say:
  - Please can I book a nail trim for my dog Mabel on Thursday at 2pm. She's small.
  lines:
  - when:
    - owner_phone
    say: Sorry, I meant Friday not Thursday
  - when:
    - owner_phone
    say: 01632 960447
  - when:
    - intent
    say: a dog grooming appointment
  calls:
  - service:
    - muddy_paws
    method: POST
    path: /api/v1/appointments
    values:
      dog.name: Mabel
      dog.size: small
      treatment: nail_trim
      date: '2026-03-06'
      start_time: '14:00'
      owner_phone: 01632960447
- id: saltmarsh-11
  kind: call_off
  world: saltmarsh
  say:
  - need dry cleaning collected monday, 1 bag
  lines:
  - when:
    - addr
    say: actually forget it, I'll drop it in myself
  - when:
    - intent
    say: a laundry collection
  stated:
    svc: dry cleaning
    bags: 1
    coll_date: '2026-03-09'
  calls: []
- id: saltmarsh-12
  kind: aside
  world: saltmarsh
  say:
  - I'd like a table on Sunday at 1pm for five people
  lines:
  - when:
    - guest_name
    say: Is there anywhere to park?
  - when:
    - guest_name
    - idle
    say: Lovely. It's Joan Tregear
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-08'
      time: '13:00'
      party_size: 5
      guest_name: Joan Tregear
- id: saltmarsh-13
  kind: notes
  world: saltmarsh
  say:
  - Table for 3 tomorrow at 6pm please, name's Callum Reid. We'll need a high chair.
  lines:
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-05'
      time: '18:00'
      party_size: 3
      guest_name: Callum Reid
      special_requests:
        any:
        - high chair needed
        - high chair required
        - needs a high chair
        - high chair please
        - we will need a high chair
        - 1 high chair
        - one high chair
        - We'll need a high chair
        - need a high chair
        - a high chair
        - high chair
- id: saltmarsh-14
  kind: names_business
  world: saltmarsh
  say:
  - My neighbour recommended Kestrel Cars so I'll try them. I have to get to St Luke's Hospital on the 11th of March, pick up at 9.20am
  lines:
  - when:
    - From
    - pickup_address
    say: 5 Chapel Street
  - when:
    - ContactName
    - name
    say: Doreen Platt
  - when:
    - Mobile
    - phone
    say: 07700900165
  - when:
    - intent
    say: book a taxi
  calls:
  - service:
    - kestrel_cars
    method: POST
    path: /api/Rides
    values:
      From:
        any:
        - 5 Chapel Street
        - 5 Chapel st
      To:
        any:
        - St Luke's Hospital
        - St Lukes Hospital
        - St. Luke's Hospital
      RideDate: '2026-03-11'
      RideTime: 09:20
      ContactName: Doreen Platt
      Mobile: 07700900165
    may:
      PassengerCount: 1
- id: saltmarsh-15
  kind: only_one_offers
  world: saltmarsh
  say:
  - Looking for a wheelchair accessible taxi on Saturday at 2pm, from 61 Marine Parade to the Odeon
  lines:
  - when:
    - ContactName
    - name
    say: Tom Hale
  - when:
    - Mobile
    - phone
    say: 07700 900903
  - when:
    - intent
    say: book a taxi
  calls:
  - service:
    - kestrel_cars
    method: POST
    path: /api/Rides
    values:
      From:
        any:
        - 61 Marine Parade
        - 61 Marine pde
      To:
        any:
        - the Odeon
        - Odeon
      RideDate: '2026-03-07'
      RideTime: '14:00'
      ContactName: Tom Hale
      Mobile: 07700900903
      VehicleType: WheelchairAccessible
    may:
      PassengerCount: 1
- id: saltmarsh-16
  kind: two_tasks
  world: saltmarsh
  say:
  - Could you book us a table for two at 8pm on Friday, and also get 2 bags of dry cleaning collected tomorrow from 9 Albion Terrace
  lines:
  - when:
    - guest_name
    say: Fenwick
  - when:
    - intent
    say: reserve a table
  - when:
    - intent
    say: a laundry collection
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-06'
      time: '20:00'
      party_size: 2
      guest_name: Fenwick
  - service:
    - pressed_for_time
    method: POST
    path: /collect.php
    values:
      svc: dry cleaning
      bags: 2
      addr: 9 Albion Terrace
      coll_date: '2026-03-05'
- id: saltmarsh-17
  kind: dates_times
  world: saltmarsh
  say:
  - any chance of a table tonight, quarter to eight? there's 3 of us
  lines:
  - when:
    - guest_name
    say: Jas
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-04'
      time: '19:45'
      party_size: 3
      guest_name: Jas
- id: saltmarsh-18
  kind: ruling_out
  world: saltmarsh
  say:
  - Can I book a table for four on 14 March at 12:30, not on the terrace please
  lines:
  - when:
    - guest_name
    say: Helen Marsh
  - when:
    - intent
    say: reserve a table
  calls:
  - service:
    - tamarind_house
    method: POST
    path: /reservations
    values:
      date: '2026-03-14'
      time: '12:30'
      party_size: 4
      guest_name: Helen Marsh
      seating: inside
    may:
      special_requests:
        any:
        - not terrace
        - no terrace
        - not on the terrace
        - not on the terrace please
- id: saltmarsh-19
  kind: carrier_words
  world: saltmarsh
  say:
  - I want to get the dog booked in for a bath and brush
  lines:
  - when:
    - dog.name
    say: he's called Rufus
  - when:
    - dog.size
    say: well he's a labrador so large I suppose
  - when:
    - date
    say: Saturday would suit us best
  - when:
    - start_time
    say: let's say 10:30
  - when:
    - owner_phone
    say: you can get me on 07700 900554
  - when:
    - intent
    say: a dog grooming appointment
  calls:
  - service:
    - muddy_paws
    method: POST
    path: /api/v1/appointments
    values:
      dog.name: Rufus
      dog.size: large
      treatment: bath_and_brush
      date: '2026-03-07'
      start_time: '10:30'
      owner_phone: 07700900554
    may:
      dog.breed:
        any:
        - labrador
        - a labrador
- id: saltmarsh-20
  kind: spoken_code
  world: saltmarsh
  say:
  - I have to cancel the taxi I booked with Anchor
  lines:
  - when:
    - booking_ref
    say: K P double four oh seven
  - when:
    - intent
    say: cancel my taxi booking
  calls:
  - service:
    - anchor_cabs
    method: DELETE
    path: /bookings/KP4407
    values:
      booking_ref: KP4407
- id: ballyvane-01
  kind: plain_at_once
  world: ballyvane
  say:
  - skin fade w Yusuf friday 5pm, name's Cian
  lines:
  - when:
    - intent
    say: book the barber
  calls:
  - service:
    - sharp_and_sons
    method: POST
    path: /book
    values:
      service: skin fade
      day: '2026-03-06'
      time: '17:00'
      customer: Cian
      barber: Yusuf
- id: ballyvane-02
  kind: plain_at_once
  world: ballyvane
  say:
  - I would like to order my repeat prescription, number 804417. Surname is Gallagher and I will collect it on Monday. Thank you.
  lines:
  - when:
    - intent
    say: a repeat prescription
  calls:
  - service:
    - bridge_pharmacy
    method: POST
    path: /prescriptions/refills
    values:
      rx_number: '804417'
      surname: Gallagher
      collection_date: '2026-03-09'
- id: ballyvane-03
  kind: plain_at_once
  world: ballyvane
  say:
  - Can you send a large bunch of sunflowers to Niamh Brady at 27 Abbey Road on March 13th
  lines:
  - when:
    - intent
    say: send flowers
  calls:
  - service:
    - foxglove_flowers
    method: POST
    path: /orders/
    values:
      flower: sunflowers
      recipient_name: Niamh Brady
      delivery_address:
        any:
        - 27 Abbey Road
        - 27 Abbey rd
      delivery_date: '2026-03-13'
      size: large
- id: ballyvane-04
  kind: plain_at_once
  world: ballyvane
  say:
  - Hi there, we're nearly out of heating oil. 500 litres to 4 Millrace Close on Friday if you can, my number is 087 555 0143
  lines:
  - when:
    - intent
    say: order heating oil
  calls:
  - service:
    - quinlan_motors
    method: POST
    path: /fuel/orders
    values:
      litres: 500
      deliveryAddress: 4 Millrace Close
      deliveryDate: '2026-03-06'
      phoneNumber: 0875550143
- id: ballyvane-05
  kind: plain_over_turns
  world: ballyvane
  say:
  - The car is due a full service
  lines:
  - when:
    - registration
    say: 191-G-2846
  - when:
    - dropOffDate
    say: 12th March
  - when:
    - firstName
    say: Orla
  - when:
    - lastName
    say: Keane
  - when:
    - intent
    say: book the car into the garage
  calls:
  - service:
    - quinlan_motors
    method: POST
    path: /workshop/jobs
    values:
      jobType: FULL_SERVICE
      registration:
        any:
        - 191-G-2846
        - 191 G 2846
        - 191G2846
      dropOffDate: '2026-03-12'
      firstName: Orla
      lastName: Keane
- id: ballyvane-06
  kind: plain_over_turns
  world: ballyvane
  say:
  - Hello I want make appointment for flu vaccine
  lines:
  - when:
    - patient_name
    say: Agnieszka Wrona
  - when:
    - date_of_birth
    say: 23.08.1979
  - when:
    - appointment_date
    say: 10 march is good
  - when:
    - intent
    say: book a vaccination
  calls:
  - service:
    - bridge_pharmacy
    method: POST
    path: /vaccinations
    values:
      vaccine: flu
      patient_name: Agnieszka Wrona
      date_of_birth: '1979-08-23'
      appointment_date: '2026-03-10'
- id: ballyvane-07
  kind: plain_over_turns
  world: ballyvane
  say:
  - need a haircut saturday
  lines:
  - when:
    - time
    say: '11.30'
  - when:
    - customer
    say: Femi
  - when:
    - intent
    say: book the barber
  calls:
  - service:
    - sharp_and_sons
    method: POST
    path: /book
    values:
      service: haircut
      day: '2026-03-07'
      time: '11:30'
      customer: Femi
- id: ballyvane-08
  kind: plain_over_turns
  world: ballyvane
  say:
  - I'd like to order flowers from Stem & Twine for delivery on the 14th
  lines:
  - when:
    - bouquet
    - flower
    say: Roses please
  - when:
    - recipient
    - recipient_name
    say: Maura Devlin
  - when:
    - address
    - delivery_address
    say: 12 Church Lane
  - when:
    - senderEmail
    say: pdevlin62@example.com
  - when:
    - intent
    say: send flowers
  calls:
  - service:
    - stem_and_twine
    method: POST
    path: /deliveries
    values:
      bouquet: roses
      recipient: Maura Devlin
      address:
        any:
        - 12 Church Lane
        - 12 Church ln
      deliverOn: '2026-03-14'
      senderEmail: pdevlin62@example.com
- id: ballyvane-09
  kind: correction
  world: ballyvane
  say:
  - Tulips for Aoife Nolan please, to be delivered Friday to 16 Weir View
  lines:
  - when:
    - confirmation
    say: Wait I typed the address wrong, it's 61 Weir View
  - when:
    - intent
    say: send flowers
  calls:
  - service:
    - foxglove_flowers
    method: POST
    path: /orders/
    values:
      flower: tulips
      recipient_name: Aoife Nolan
      delivery_address: 61 Weir View
      delivery_date: '2026-03-06'
- id: ballyvane-10
  kind: call_off
  world: ballyvane
  say:
  - Book me a beard trim tomorrow at 3pm, Declan
  lines:
  - when:
    - confirmation
    say: ah no, don't book it. I'll leave it for now thanks
  - when:
    - intent
    say: book the barber
  stated:
    service: beard trim
    day: '2026-03-05'
    time: '15:00'
    customer: Declan
  calls: []
- id: ballyvane-11
  kind: call_off_indirect
  world: ballyvane
  say:
  - I need to get a brake check done on the car on Monday
  lines:
  - when:
    - registration
    say: Oh, my husband's just told me he already has it booked in somewhere else. Sorry to bother you
  - when:
    - intent
    say: book the car into the garage
  stated:
    jobType: BRAKE_CHECK
    dropOffDate: '2026-03-09'
  calls: []
- id: ballyvane-12
  kind: aside
  world: ballyvane
  say:
  - I'd like to book the shingles vaccine for Friday
  lines:
  - when:
    - patient_name
    say: Bear with me, there's someone at the door
  - when:
    - patient_name
    - idle
    say: Bernard Foley
  - when:
    - date_of_birth
    say: 17th February 1954
  - when:
    - intent
    say: book a vaccination
  calls:
  - service:
    - bridge_pharmacy
    method: POST
    path: /vaccinations
    values:
      vaccine: shingles
      patient_name: Bernard Foley
      date_of_birth: '1954-02-17'
      appointment_date: '2026-03-06'
- id: ballyvane-13
  kind: notes
  world: ballyvane
  say:
  - 300 litres of heating oil for 8 Quarry Hill on Tuesday please, phone 086 555 0190
  lines:
  - when:
    - confirmation
    - accessNotes
    say: Yes, and can you tell the driver the tank is behind the shed
  - when:
    - intent
    say: order heating oil
  calls:
  - service:
    - quinlan_motors
    method: POST
    path: /fuel/orders
    values:
      litres: 300
      deliveryAddress: 8 Quarry Hill
      deliveryDate: '2026-03-10'
      phoneNumber: 0865550190
      accessNotes:
        any:
        - the tank is behind the shed
        - tank behind the shed
        - tank behind shed
        - Yes, and can you tell the driver the tank is behind the shed
        - and can you tell the driver the tank is behind the shed
        - can you tell the driver the tank is behind the shed
        - you tell the driver the tank is behind the shed
        - tell the driver the tank is behind the shed
        - the driver the tank is behind the shed
        - driver the tank is behind the shed
        - tank is behind the shed
- id: ballyvane-14
  kind: only_one_offers
  world: ballyvane
  say:
  - Does anyone deliver orchids? I'd like some sent to my old teacher on Monday
  lines:
  - when:
    - recipient
    - recipient_name
    say: Mrs Hanratty
  - when:
    - address
    - delivery_address
    say: 3 College Avenue
  - when:
    - senderEmail
    say: li.wen@example.org
  - when:
    - intent
    say: send flowers
  calls:
  - service:
    - stem_and_twine
    method: POST
    path: /deliveries
    values:
      bouquet: orchids
      recipient:
        any:
        - Mrs Hanratty
        - Mrs. Hanratty
      address:
        any:
        - 3 College Avenue
        - 3 College ave
      deliverOn: '2026-03-09'
      senderEmail: li.wen@example.org
- id: ballyvane-15
  kind: two_tasks
  world: ballyvane
  say:
  - Two things - a hot towel shave on Saturday at 10am, and I need to reorder prescription 331906 to collect on Friday
  lines:
  - when:
    - customer
    say: Martin Tierney
  - when:
    - surname
    say: Tierney
  - when:
    - intent
    say: book the barber
  - when:
    - intent
    say: a repeat prescription
  calls:
  - service:
    - sharp_and_sons
    method: POST
    path: /book
    values:
      service: hot towel shave
      day: '2026-03-07'
      time: '10:00'
      customer: Martin Tierney
  - service:
    - bridge_pharmacy
    method: POST
    path: /prescriptions/refills
    values:
      rx_number: '331906'
      surname: Tierney
      collection_date: '2026-03-06'
- id: ballyvane-16
  kind: dates_times
  world: ballyvane
  say:
  - could I get a haircut the day after tomorrow at half four
  lines:
  - when:
    - customer
    say: Ronan
  - when:
    - intent
    say: book the barber
  calls:
  - service:
    - sharp_and_sons
    method: POST
    path: /book
    values:
      service: haircut
      day: '2026-03-06'
      time: '16:30'
      customer: Ronan
- id: ballyvane-17
  kind: carrier_words
  world: ballyvane
  say:
  - I'm running low on my tablets and need a refill
  lines:
  - when:
    - rx_number
    say: the label says 570228
  - when:
    - surname
    say: it'll be under Mensah
  - when:
    - collection_date
    say: I can pop in tomorrow after work
  - when:
    - intent
    say: a repeat prescription
  calls:
  - service:
    - bridge_pharmacy
    method: POST
    path: /prescriptions/refills
    values:
      rx_number: '570228'
      surname: Mensah
      collection_date: '2026-03-05'
- id: ballyvane-18
  kind: full_name
  world: ballyvane
  say:
  - Oil change for the car on 18 March please, reg 12-D-40571. I'll need a courtesy car
  lines:
  - when:
    - firstName
    - lastName
    say: Siobhán O'Rourke
  - when:
    - intent
    say: book the car into the garage
  calls:
  - service:
    - quinlan_motors
    method: POST
    path: /workshop/jobs
    values:
      jobType: OIL_CHANGE
      registration:
        any:
        - 12-D-40571
        - 12 D 40571
        - 12D40571
      dropOffDate: '2026-03-18'
      firstName: Siobhán
      lastName:
        any:
        - O'Rourke
      courtesyCar: true
- id: ballyvane-19
  kind: units
  world: ballyvane
  say:
  - can i order a thousand litres of home heating oil for monday
  lines:
  - when:
    - deliveryAddress
    say: 22 Forge Road
  - when:
    - phoneNumber
    say: 085 555 0127
  - when:
    - intent
    say: order heating oil
  calls:
  - service:
    - quinlan_motors
    method: POST
    path: /fuel/orders
    values:
      litres: 1000
      deliveryAddress:
        any:
        - 22 Forge Road
        - 22 Forge rd
      deliveryDate: '2026-03-09'
      phoneNumber: 0855550127
- id: ballyvane-20
  kind: spoken_code
  world: ballyvane
  say:
  - Repeat prescription please for collection Saturday, surname Varghese
  lines:
  - when:
    - rx_number
    say: two nine zero zero seven three
  - when:
    - intent
    say: a repeat prescription
  calls:
  - service:
    - bridge_pharmacy
    method: POST
    path: /prescriptions/refills
    values:
      rx_number: '290073'
      surname: Varghese
      collection_date: '2026-03-07'
- id: glenmere-01
  kind: plain_at_once
  world: glenmere
  say:
  - We'd like to hire 2 electric bikes on Sunday for 4 hours, in the name of Van der Berg
  lines:
  - when:
    - intent
    say: hire bikes
  calls:
  - service:
    - fellside_cycles
    method: POST
    path: /hire
    values:
      bikeType: electric
      howMany: 2
      date: '2026-03-08'
      hours: 4
      name: Van der Berg
- id: glenmere-02
  kind: plain_at_once
  world: glenmere
  say:
  - 2 adults and 3 children for the island cruise on Saturday please. Send the tickets to kath.lowe@example.com
  lines:
  - when:
    - intent
    say: boat tickets
  calls:
  - service:
    - glenmere_steamers
    method: POST
    path: /v2/tickets
    values:
      cruise: island
      sailing_date: '2026-03-07'
      adults: 2
      email: kath.lowe@example.com
      children: 3
- id: glenmere-03
  kind: plain_at_once
  world: glenmere
  say:
  - Hi! Could I order a lemon cake for 12 people, picking up on 20 March? I'm Sophie Arnaud :)
  lines:
  - when:
    - intent
    say: order a cake
  calls:
  - service:
    - birketts_bakery
    method: POST
    path: /cake-order
    values:
      flavour: Lemon
      servings: 12
      pickup-date: '2026-03-20'
      your-name:
        any:
        - Sophie Arnaud
- id: glenmere-04
  kind: plain_at_once
  world: glenmere
  say:
  - Dear Sir or Madam, I wish to book a single room, arriving 16 March and leaving 19 March. First name Hiroshi, last name Tanabe.
  lines:
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - heron_lodge
    method: POST
    path: /stays
    values:
      check_in: '2026-03-16'
      check_out: '2026-03-19'
      room_type: single
      first_name: Hiroshi
      last_name: Tanabe
    may:
      guests: 1
- id: glenmere-05
  kind: plain_over_turns
  world: glenmere
  say:
  - Do you have a double room available?
  lines:
  - when:
    - check_in
    say: Friday 27th March
  - when:
    - check_out
    say: the 29th
  - when:
    - first_name
    say: Paul
  - when:
    - last_name
    say: Ashworth
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - heron_lodge
    - packhorse_inn
    method: POST
    path:
      any:
      - /stays
      - /api/reservations/
    values:
      check_in: '2026-03-27'
      check_out: '2026-03-29'
      room_type: double
      first_name: Paul
      last_name: Ashworth
- id: glenmere-06
  kind: plain_over_turns
  world: glenmere
  say:
  - wanna rent a mountain bike
  lines:
  - when:
    - howMany
    say: just 1
  - when:
    - date
    say: tmrw
  - when:
    - hours
    say: 3 hours
  - when:
    - name
    say: Zak
  - when:
    - intent
    say: hire bikes
  calls:
  - service:
    - fellside_cycles
    method: POST
    path: /hire
    values:
      bikeType: mountain
      howMany: 1
      date: '2026-03-05'
      hours: 3
      name: Zak
- id: glenmere-07
  kind: plain_over_turns
  world: glenmere
  say:
  - We are visiting from Canada and would love to take a boat trip while we're here
  lines:
  - when:
    - cruise
    say: The full lake one
  - when:
    - sailing_date
    say: Monday
  - when:
    - adults
    say: 4 adults
  - when:
    - email
    say: dgagnon@example.net
  - when:
    - intent
    say: boat tickets
  calls:
  - service:
    - glenmere_steamers
    method: POST
    path: /v2/tickets
    values:
      cruise: full-lake
      sailing_date: '2026-03-09'
      adults: 4
      email: dgagnon@example.net
- id: glenmere-08
  kind: plain_over_turns
  world: glenmere
  say:
  - I need to order a cake
  - chocolate, enough for 20
  lines:
  - when:
    - pickup-date
    say: Sat 14th
  - when:
    - your-name
    say: Nadia Hussain
  - when:
    - intent
    say: order a cake
  calls:
  - service:
    - birketts_bakery
    method: POST
    path: /cake-order
    values:
      flavour: Chocolate
      servings: 20
      pickup-date: '2026-03-14'
      your-name: Nadia Hussain
- id: glenmere-09
  kind: correction
  world: glenmere
  say:
  - Three adult tickets for the sunset cruise on Friday, email is m.rossi@example.com
  lines:
  - when:
    - confirmation
    say: no the email ends in .org sorry, m.rossi@example.org
  - when:
    - intent
    say: boat tickets
  calls:
  - service:
    - glenmere_steamers
    method: POST
    path: /v2/tickets
    values:
      cruise: sunset
      sailing_date: '2026-03-06'
      adults: 3
      email: m.rossi@example.org
- id: glenmere-10
  kind: call_off_indirect
  world: glenmere
  say:
  - Can I hire 4 road bikes for Saturday
  lines:
  - when:
    - hours
    - name
    say: hmm just seen the forecast, it's going to chuck it down. We'll give the cycling a miss
  - when:
    - idle
    say: can we get 4 adult tickets for the island cruise on Saturday instead
  - when:
    - email
    say: benw@example.com
  - when:
    - intent
    say: boat tickets
  stated:
    bikeType: road
    howMany: 4
  calls:
  - service:
    - glenmere_steamers
    method: POST
    path: /v2/tickets
    values:
      cruise: island
      sailing_date: '2026-03-07'
      adults: 4
      email: benw@example.com
- id: glenmere-11
  kind: aside
  world: glenmere
  say:
  - I'd like to order a carrot cake to collect on Tuesday, for 10 people
  lines:
  - when:
    - your-name
    say: Isn't it nice to see a bit of sunshine at last
  - when:
    - your-name
    - idle
    say: Wendy Sharples
  - when:
    - intent
    say: order a cake
  calls:
  - service:
    - birketts_bakery
    method: POST
    path: /cake-order
    values:
      flavour: Carrot
      servings: 10
      pickup-date: '2026-03-10'
      your-name: Wendy Sharples
- id: glenmere-12
  kind: notes
  world: glenmere
  say:
  - Twin room at Heron Lodge please, check in 10 April, check out 12 April. If possible we'd like a room on the ground floor.
  lines:
  - when:
    - first_name
    say: Alan
  - when:
    - last_name
    say: Pryce
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - heron_lodge
    method: POST
    path: /stays
    values:
      check_in: '2026-04-10'
      check_out: '2026-04-12'
      room_type: twin
      first_name: Alan
      last_name: Pryce
      notes:
        any:
        - ground floor room
        - a ground floor room
        - ground floor if possible
        - ground floor room if possible
        - ground floor, if possible
        - ground floor room, if possible
        - room on the ground floor if possible
        - a room on the ground floor if possible
        - would like a room on the ground floor
        - ground floor please
        - ground floor preferred
        - If possible we'd like a room on the ground floor
        - possible we'd like a room on the ground floor
        - we'd like a room on the ground floor
        - like a room on the ground floor
        - a room on the ground floor
        - room on the ground floor
        - on the ground floor
        - the ground floor
        - ground floor
    may:
      guests: 2
- id: glenmere-13
  kind: only_one_offers
  world: glenmere
  say:
  - I'm after a double room somewhere dog friendly, arriving 21 March
  lines:
  - when:
    - check_out
    say: 23 March
  - when:
    - first_name
    say: Becky
  - when:
    - last_name
    say: Stroud
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - packhorse_inn
    method: POST
    path: /api/reservations/
    values:
      check_in: '2026-03-21'
      check_out: '2026-03-23'
      room_type: double
      first_name: Becky
      last_name: Stroud
    may:
      notes: '*'
- id: glenmere-14
  kind: two_tasks
  world: glenmere
  say:
  - I'd like 500g of fudge to pick up on Friday and then 2 adult tickets for the sunset cruise on Saturday
  lines:
  - when:
    - your-name
    say: Imran Qureshi
  - when:
    - email
    say: imranq@example.com
  - when:
    - intent
    say: order fudge
  - when:
    - intent
    say: boat tickets
  calls:
  - service:
    - birketts_bakery
    method: POST
    path: /fudge-order
    values:
      grams: 500
      pickup-date: '2026-03-06'
      your-name: Imran Qureshi
  - service:
    - glenmere_steamers
    method: POST
    path: /v2/tickets
    values:
      cruise: sunset
      sailing_date: '2026-03-07'
      adults: 2
      email: imranq@example.com
- id: glenmere-15
  kind: dates_times
  world: glenmere
  say:
  - family room for two nights from this Friday please
  lines:
  - when:
    - first_name
    say: Leanne
  - when:
    - last_name
    say: Cooke
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - packhorse_inn
    method: POST
    path: /api/reservations/
    values:
      check_in: '2026-03-06'
      check_out: '2026-03-08'
      room_type: family
      first_name: Leanne
      last_name: Cooke
- id: glenmere-16
  kind: dates_times
  world: glenmere
  say:
  - I need a chocolate cake for 16, I'd collect it a week from tomorrow
  lines:
  - when:
    - your-name
    say: Greg Olsen
  - when:
    - intent
    say: order a cake
  calls:
  - service:
    - birketts_bakery
    method: POST
    path: /cake-order
    values:
      flavour: Chocolate
      servings: 16
      pickup-date: '2026-03-12'
      your-name: Greg Olsen
- id: glenmere-17
  kind: ruling_out
  world: glenmere
  say:
  - We need a twin room from 17 to 18 March, but not at the Packhorse, it was so noisy last time
  lines:
  - when:
    - first_name
    say: Carol
  - when:
    - last_name
    say: Dunne
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - heron_lodge
    method: POST
    path: /stays
    values:
      check_in: '2026-03-17'
      check_out: '2026-03-18'
      room_type: twin
      first_name: Carol
      last_name: Dunne
    may:
      guests: 2
      notes:
        any:
        - quiet room
        - quiet room please
        - a quiet room
- id: glenmere-18
  kind: full_name
  world: glenmere
  say:
  - Hello, my name is Mariana Figueiredo and I want to reserve a double room at the Packhorse Inn
  lines:
  - when:
    - check_in
    say: 2 April
  - when:
    - check_out
    say: 6 April
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - packhorse_inn
    method: POST
    path: /api/reservations/
    values:
      check_in: '2026-04-02'
      check_out: '2026-04-06'
      room_type: double
      first_name: Mariana
      last_name: Figueiredo
- id: glenmere-19
  kind: range
  world: glenmere
  say:
  - double room 23-26 March pls
  lines:
  - when:
    - first_name
    say: Dev
  - when:
    - last_name
    say: Malhotra
  - when:
    - intent
    say: book a room
  calls:
  - service:
    - heron_lodge
    - packhorse_inn
    method: POST
    path:
      any:
      - /stays
      - /api/reservations/
    values:
      check_in: '2026-03-23'
      check_out: '2026-03-26'
      room_type: double
      first_name: Dev
      last_name: Malhotra
- id: glenmere-20
  kind: units
  world: glenmere
  say:
  - Could you put aside a kilo and a half of fudge for me? I'll come by on Saturday
  lines:
  - when:
    - your-name
    say: Ulrike Baum
  - when:
    - intent
    say: order fudge
  calls:
  - service:
    - birketts_bakery
    method: POST
    path: /fudge-order
    values:
      grams: 1500
      pickup-date: '2026-03-07'
      your-name: Ulrike Baum
- id: maple_heights-01
  kind: plain_at_once
  world: maple_heights
  say:
  - 2 large hawaiian pizzas delivered to 418 Birchwood Dr, phone is 216-555-0134
  lines:
  - when:
    - intent
    say: order pizza
  calls:
  - service:
    - vitos_pizza
    method: POST
    path: /order
    values:
      pizza: hawaiian
      size: large
      address:
        any:
        - 418 Birchwood Dr
        - 418 Birchwood drive
      phone: '2165550134'
      quantity: 2
- id: maple_heights-02
  kind: plain_at_once
  world: maple_heights
  say:
  - Can I get a mushroom pizza for pickup at 6:15 pm? Name is Tasha
  lines:
  - when:
    - intent
    say: order pizza for pickup
  calls:
  - service:
    - ember_pie
    method: POST
    path: /pickup-orders
    values:
      pie: mushroom
      pickupTime: '18:15'
      orderName: Tasha
- id: maple_heights-03
  kind: plain_at_once
  world: maple_heights
  say:
  - I need to move my dentist appointment to March 19 at 2:30 PM. The confirmation number is 774102.
  lines:
  - when:
    - intent
    say: reschedule my dentist appointment
  calls:
  - service:
    - lakeview_dental
    method: PATCH
    path: /appointments/774102
    values:
      confirmationNumber: 774102
      start: '2026-03-19T14:30:00'
- id: maple_heights-04
  kind: plain_at_once
  world: maple_heights
  say:
  - How much do I still owe on plumbing invoice K20981?
  lines:
  - when:
    - intent
    say: check my invoice balance
  calls:
  - service:
    - kowalski_plumbing
    method: GET
    path: /api/Invoices/K20981
    values:
      invoiceNo: K20981
- id: maple_heights-05
  kind: plain_over_turns
  world: maple_heights
  say:
  - I need a plumber
  lines:
  - when:
    - problem
    say: The kitchen sink is backed up
  - when:
    - visitDate
    say: Tomorrow
  - when:
    - address.street
    say: 77 Larch St
  - when:
    - address.zip
    say: '44137'
  - when:
    - callbackNumber
    say: (216) 555-0171
  - when:
    - intent
    say: a plumber visit
  calls:
  - service:
    - kowalski_plumbing
    method: POST
    path: /api/ServiceCalls
    values:
      problem:
        any:
        - The kitchen sink is backed up
        - kitchen sink backed up
        - backed up kitchen sink
        - kitchen sink is backed up
      visitDate: '2026-03-05'
      address.street:
        any:
        - 77 Larch St
        - 77 Larch street
      address.zip: '44137'
      callbackNumber: '2165550171'
- id: maple_heights-06
  kind: plain_over_turns
  world: maple_heights
  say:
  - Hi, I'm overdue for a dental checkup and wanted to get on the schedule
  lines:
  - when:
    - start
    say: Monday March 16 at 9am
  - when:
    - patient.givenName
    say: Marcus
  - when:
    - patient.familyName
    say: Bell
  - when:
    - intent
    say: a new dentist appointment
  calls:
  - service:
    - lakeview_dental
    method: POST
    path: /appointments
    values:
      visitType: checkup
      start: '2026-03-16T09:00:00'
      patient.givenName: Marcus
      patient.familyName: Bell
- id: maple_heights-07
  kind: plain_over_turns
  world: maple_heights
  say:
  - Looking to get a deep clean for my 3 bedroom house
  lines:
  - when:
    - date
    say: March 13th
  - when:
    - earliest_arrival
    say: 9 am
  - when:
    - latest_arrival
    say: 11 am
  - when:
    - street_address
    say: 1520 Dunham Road
  - when:
    - intent
    say: schedule a house cleaning
  calls:
  - service:
    - bright_nest
    method: POST
    path: /cleanings
    values:
      cleaning_type: deep
      bedrooms: 3
      date: '2026-03-13'
      earliest_arrival: 09:00
      latest_arrival: '11:00'
      street_address:
        any:
        - 1520 Dunham Road
        - 1520 Dunham rd
- id: maple_heights-08
  kind: plain_over_turns
  world: maple_heights
  say:
  - can i get a pizza deliverd
  lines:
  - when:
    - pizza
    - pie
    say: veggie
  - when:
    - size
    say: medium
  - when:
    - address
    say: 36 Raymond Ave
  - when:
    - phone
    say: '4405550118'
  - when:
    - intent
    say: order pizza
  calls:
  - service:
    - vitos_pizza
    method: POST
    path: /order
    values:
      pizza: veggie
      size: medium
      address:
        any:
        - 36 Raymond Ave
        - 36 Raymond avenue
      phone: '4405550118'
- id: maple_heights-09
  kind: correction
  world: maple_heights
  say:
  - One medium cheese pizza for delivery to 905 Grant Street please
  lines:
  - when:
    - phone
    say: 216 555 0109. And actually can you make that a large
  - when:
    - intent
    say: order pizza
  calls:
  - service:
    - vitos_pizza
    method: POST
    path: /order
    values:
      pizza: cheese
      size: large
      address:
        any:
        - 905 Grant Street
        - 905 Grant st
      phone: '2165550109'
- id: maple_heights-10
  kind: call_off
  world: maple_heights
  say:
  - I'd like to schedule a whitening at the dentist on Tuesday at 10am
  lines:
  - when:
    - patient.givenName
    - patient.familyName
    say: You know what, never mind. I want to check with my insurance first.
  - when:
    - intent
    say: a new dentist appointment
  stated:
    visitType: whitening
    start: '2026-03-10T10:00:00'
  calls: []
- id: maple_heights-11
  kind: aside
  world: maple_heights
  say:
  - bbq chicken pizza for pickup, under Luis
  lines:
  - when:
    - pickupTime
    say: wait am i talking to a real person lol
  - when:
    - pickupTime
    - idle
    say: 12:45 pm
  - when:
    - intent
    say: order pizza for pickup
  calls:
  - service:
    - ember_pie
    method: POST
    path: /pickup-orders
    values:
      pie: bbq_chicken
      pickupTime: '12:45'
      orderName: Luis
- id: maple_heights-12
  kind: notes
  world: maple_heights
  say:
  - Small pepperoni from Vito's to 240 Tabor Ave, 216-555-0156. Please don't ring the doorbell, the baby is sleeping
  lines:
  - when:
    - intent
    say: order pizza
  calls:
  - service:
    - vitos_pizza
    method: POST
    path: /order
    values:
      pizza: pepperoni
      size: small
      address:
        any:
        - 240 Tabor Ave
        - 240 Tabor avenue
      phone: '2165550156'
      instructions:
        any:
        - do not ring the doorbell
        - don't ring doorbell
        - do not ring doorbell
        - do not ring the doorbell, the baby is sleeping
        - please do not ring the doorbell, the baby is sleeping
        - don't ring the doorbell, baby is sleeping
        - don't ring the doorbell, baby sleeping
        - don't ring the doorbell the baby is sleeping
        - Please don't ring the doorbell
        - Please don't ring the doorbell, the
        - Please don't ring the doorbell, the baby
        - Please don't ring the doorbell, the baby is
        - Please don't ring the doorbell, the baby is sleeping
        - don't ring the doorbell
        - don't ring the doorbell, the
        - don't ring the doorbell, the baby
        - don't ring the doorbell, the baby is
        - don't ring the doorbell, the baby is sleeping
- id: maple_heights-13
  kind: names_business
  world: maple_heights
  say:
  - three pepperoni pizzas from ember pie
  lines:
  - when:
    - pickupTime
    say: 7 tonight
  - when:
    - orderName
    say: Jordan K
  - when:
    - intent
    say: order pizza for pickup
  calls:
  - service:
    - ember_pie
    method: POST
    path: /pickup-orders
    values:
      pie: pepperoni
      pickupTime: '19:00'
      orderName: Jordan K
      qty: 3
- id: maple_heights-14
  kind: two_tasks
  world: maple_heights
  say:
  - My toilet keeps running so I need a plumber Friday. Also please reschedule my dentist appointment, confirmation 615530, to March 24 at 11am.
  lines:
  - when:
    - address.street
    say: 58 Corkhill Road
  - when:
    - address.zip
    say: '44146'
  - when:
    - callbackNumber
    say: 440-555-0162
  - when:
    - intent
    say: a plumber visit
  - when:
    - intent
    say: reschedule my dentist appointment
  calls:
  - service:
    - kowalski_plumbing
    method: POST
    path: /api/ServiceCalls
    values:
      problem:
        any:
        - My toilet keeps running
        - running toilet
        - toilet running
        - the toilet keeps running
        - My toilet keeps running so
        - My toilet keeps running so I
        - My toilet keeps running so I need
        - My toilet keeps running so I need a
        - My toilet keeps running so I need a plumber
        - My toilet keeps running so I need a plumber Friday
        - toilet keeps running
        - toilet keeps running so
        - toilet keeps running so I
        - toilet keeps running so I need
        - toilet keeps running so I need a
        - toilet keeps running so I need a plumber
        - toilet keeps running so I need a plumber Friday
      visitDate: '2026-03-06'
      address.street:
        any:
        - 58 Corkhill Road
        - 58 Corkhill rd
      address.zip: '44146'
      callbackNumber: '4405550162'
  - service:
    - lakeview_dental
    method: PATCH
    path: /appointments/615530
    values:
      confirmationNumber: 615530
      start: '2026-03-24T11:00:00'
- id: maple_heights-15
  kind: dates_times
  world: maple_heights
  say:
  - Could the dentist fit me in for a filling Tuesday of next week at noon?
  lines:
  - when:
    - patient.givenName
    say: Annette
  - when:
    - patient.familyName
    say: Ruiz
  - when:
    - intent
    say: a new dentist appointment
  calls:
  - service:
    - lakeview_dental
    method: POST
    path: /appointments
    values:
      visitType: filling
      start: '2026-03-10T12:00:00'
      patient.givenName: Annette
      patient.familyName: Ruiz
- id: maple_heights-16
  kind: ruling_out
  world: maple_heights
  say:
  - I need a dental checkup on March 18 at 3pm with anyone but Dr. Lindqvist
  lines:
  - when:
    - patient.givenName
    say: Howard
  - when:
    - patient.familyName
    say: Stein
  - when:
    - intent
    say: a new dentist appointment
  calls:
  - service:
    - lakeview_dental
    method: POST
    path: /appointments
    values:
      visitType: checkup
      start: '2026-03-18T15:00:00'
      patient.givenName: Howard
      patient.familyName: Stein
      dentist: Dr. Okafor
- id: maple_heights-17
  kind: carrier_words
  world: maple_heights
  say:
  - We're moving and I need a move out cleaning for the apartment
  lines:
  - when:
    - bedrooms
    say: It's a two bedroom
  - when:
    - date
    say: I was thinking March 30
  - when:
    - earliest_arrival
    say: they can come as early as 8
  - when:
    - latest_arrival
    say: no later than 10 am please
  - when:
    - street_address
    say: We're at 311 Libby Road
  - when:
    - intent
    say: schedule a house cleaning
  calls:
  - service:
    - bright_nest
    method: POST
    path: /cleanings
    values:
      cleaning_type: move_out
      bedrooms: 2
      date: '2026-03-30'
      earliest_arrival: 08:00
      latest_arrival: '10:00'
      street_address:
        any:
        - 311 Libby Road
        - 311 Libby rd
- id: maple_heights-18
  kind: full_name
  world: maple_heights
  say:
  - My son needs a checkup with the dentist, Thursday March 12 at 4pm
  lines:
  - when:
    - patient.givenName
    - patient.familyName
    say: His name is Ethan Nguyen
  - when:
    - intent
    say: a new dentist appointment
  calls:
  - service:
    - lakeview_dental
    method: POST
    path: /appointments
    values:
      visitType: checkup
      start: '2026-03-12T16:00:00'
      patient.givenName: Ethan
      patient.familyName: Nguyen
- id: maple_heights-19
  kind: range
  world: maple_heights
  say:
  - Standard house cleaning on Monday, 4 bedrooms, 89 Hollis Lane. They can show up anytime between 1 and 3pm
  lines:
  - when:
    - intent
    say: schedule a house cleaning
  calls:
  - service:
    - bright_nest
    method: POST
    path: /cleanings
    values:
      cleaning_type: standard
      bedrooms: 4
      date: '2026-03-09'
      earliest_arrival: '13:00'
      latest_arrival: '15:00'
      street_address:
        any:
        - 89 Hollis Lane
        - 89 Hollis ln
- id: maple_heights-20
  kind: spoken_code
  world: maple_heights
  say:
  - I'm trying to find out the balance on my bill from the plumber
  lines:
  - when:
    - invoiceNo
    say: It's B as in boy, 6 1 3 5 0
  - when:
    - intent
    say: check my invoice balance
  calls:
  - service:
    - kowalski_plumbing
    method: GET
    path: /api/Invoices/B61350
    values:
      invoiceNo: B61350
- id: port_wattle-01
  kind: plain_at_once
  world: port_wattle
  say:
  - Hey mate can I grab a tennis court Sunday 9am, name's Lachie
  lines:
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - northside_racquets
    - bayview_leisure
    method: POST
    path:
      any:
      - /courts/book
      - /facilities/court-hire
    values:
      sport: tennis
      date: '2026-03-08'
      time: 09:00
      name: Lachie
- id: port_wattle-02
  kind: plain_at_once
  world: port_wattle
  say:
  - Where is my parcel? MG48820137
  lines:
  - when:
    - intent
    say: track a parcel
  calls:
  - service:
    - magpie_couriers
    method: GET
    path: /v1/tracking/MG48820137
    values:
      tracking_number: MG48820137
- id: port_wattle-03
  kind: plain_at_once
  world: port_wattle
  say:
  - Kindly arrange a courier tomorrow for a 4 kg parcel from 15 Banksia Street to 230 Harbour Road.
  lines:
  - when:
    - intent
    say: send a parcel
  calls:
  - service:
    - magpie_couriers
    method: POST
    path: /v1/shipments
    values:
      pickup_address:
        any:
        - 15 Banksia Street
        - 15 Banksia st
      dropoff_address:
        any:
        - 230 Harbour Road
        - 230 Harbour rd
      weight_kg: 4
      pickup_date: '2026-03-05'
- id: port_wattle-04
  kind: plain_at_once
  world: port_wattle
  say:
  - I'd love to try a beginner Italian lesson, in person. I'm Ruth Castellano, ruthc@example.com
  lines:
  - when:
    - intent
    say: a trial language lesson
  calls:
  - service:
    - lingua_porta
    method: POST
    path: /trial-lessons
    values:
      language: ITALIAN
      level: BEGINNER
      mode: IN_PERSON
      studentName: Ruth Castellano
      eMail: ruthc@example.com
- id: port_wattle-05
  kind: plain_over_turns
  world: port_wattle
  say:
  - Need a skip bin for some garden waste
  lines:
  - when:
    - size_m3
    say: 3 cubic metres
  - when:
    - site_addr
    say: 44 Jacaranda Cres
  - when:
    - start_dt
    say: Friday the 13th
  - when:
    - end_dt
    say: Monday the 16th
  - when:
    - intent
    say: hire a skip bin
  calls:
  - service:
    - binbuddy_skips
    method: POST
    path: /skips
    values:
      size_m3: 3
      waste: green
      site_addr:
        any:
        - 44 Jacaranda Cres
        - 44 Jacaranda crescent
      start_dt: '2026-03-13'
      end_dt: '2026-03-16'
- id: port_wattle-06
  kind: plain_over_turns
  world: port_wattle
  say:
  - hello, i am from Colombia and i look for english lessons, is possible a trial?
  lines:
  - when:
    - level
    say: intermediate
  - when:
    - mode
    say: online is better
  - when:
    - studentName
    say: Camilo Restrepo
  - when:
    - eMail
    say: camilo.r88@example.com
  - when:
    - intent
    say: a trial language lesson
  calls:
  - service:
    - lingua_porta
    method: POST
    path: /trial-lessons
    values:
      language: ENGLISH
      level: INTERMEDIATE
      mode: ONLINE
      studentName: Camilo Restrepo
      eMail: camilo.r88@example.com
- id: port_wattle-07
  kind: plain_over_turns
  world: port_wattle
  say:
  - I want to book a court
  lines:
  - when:
    - sport
    - tag:sport
    say: squash
  - when:
    - date
    say: Monday
  - when:
    - time
    say: 6:30pm
  - when:
    - name
    say: Anh Tran
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - northside_racquets
    method: POST
    path: /courts/book
    values:
      sport: squash
      date: '2026-03-09'
      time: '18:30'
      name: Anh Tran
- id: port_wattle-08
  kind: plain_over_turns
  world: port_wattle
  say:
  - I've got a package to send, express please
  lines:
  - when:
    - pickup_address
    say: 6 Tern Court
  - when:
    - dropoff_address
    say: 102 King William St
  - when:
    - weight_kg
    say: 2.5kg
  - when:
    - pickup_date
    say: today
  - when:
    - intent
    say: send a parcel
  calls:
  - service:
    - magpie_couriers
    method: POST
    path: /v1/shipments
    values:
      pickup_address:
        any:
        - 6 Tern Court
        - 6 Tern ct
      dropoff_address:
        any:
        - 102 King William St
        - 102 King William street
      weight_kg: 2.5
      pickup_date: '2026-03-04'
      speed: express
- id: port_wattle-09
  kind: correction
  world: port_wattle
  say:
  - Badminton court on Thursday at 7pm for Suresh
  lines:
  - when:
    - confirmation
    say: Can we do 8 instead of 7? One of the guys is working late
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - bayview_leisure
    method: POST
    path: /facilities/court-hire
    values:
      sport: badminton
      date: '2026-03-05'
      time: '20:00'
      name: Suresh
- id: port_wattle-10
  kind: call_off_indirect
  world: port_wattle
  say:
  - Could a courier take a 6kg box from 19 Myrtle Avenue to 3 Dock Lane on Friday?
  lines:
  - when:
    - confirmation
    say: Oh, my sister's just offered to drive it over so there's no need
  - when:
    - intent
    say: send a parcel
  stated:
    pickup_address: 19 Myrtle Avenue
    dropoff_address: 3 Dock Lane
    weight_kg: 6
    pickup_date: '2026-03-06'
  calls: []
- id: port_wattle-11
  kind: aside
  world: port_wattle
  say:
  - Sign me up for a trial Japanese lesson online, I'm a total beginner
  lines:
  - when:
    - studentName
    say: Mia Kowal
  - when:
    - eMail
    say: haven't studied anything since high school so I'm a bit nervous haha
  - when:
    - eMail
    - idle
    say: miakowal@example.net
  - when:
    - intent
    say: a trial language lesson
  calls:
  - service:
    - lingua_porta
    method: POST
    path: /trial-lessons
    values:
      language: JAPANESE
      level: BEGINNER
      mode: ONLINE
      studentName: Mia Kowal
      eMail: miakowal@example.net
- id: port_wattle-12
  kind: notes
  world: port_wattle
  say:
  - I need a parcel picked up on Monday from 28 Coral Street, going to 71 Station Road. It's 3kg. Please note it's fragile
  lines:
  - when:
    - intent
    say: send a parcel
  calls:
  - service:
    - magpie_couriers
    method: POST
    path: /v1/shipments
    values:
      pickup_address:
        any:
        - 28 Coral Street
        - 28 Coral st
      dropoff_address:
        any:
        - 71 Station Road
        - 71 Station rd
      weight_kg: 3
      pickup_date: '2026-03-09'
      courier_notes:
        any:
        - it is fragile
        - parcel is fragile
        - the parcel is fragile
        - fragile parcel
        - fragile, handle with care
        - Please note it's fragile
        - note it's fragile
        - it's fragile
        - fragile
- id: port_wattle-13
  kind: names_business
  world: port_wattle
  say:
  - tennis at Bayview this saturday 4pm for 90 mins
  lines:
  - when:
    - name
    say: Georgia
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - bayview_leisure
    method: POST
    path: /facilities/court-hire
    values:
      sport: tennis
      date: '2026-03-07'
      time: '16:00'
      name: Georgia
      minutes: 90
- id: port_wattle-14
  kind: only_one_offers
  world: port_wattle
  say:
  - A few of us retirees have taken up pickleball and we'd like a court on Tuesday at 10 in the morning
  lines:
  - when:
    - name
    say: Bev Thornton
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - bayview_leisure
    method: POST
    path: /facilities/court-hire
    values:
      sport: pickleball
      date: '2026-03-10'
      time: '10:00'
      name: Bev Thornton
- id: port_wattle-15
  kind: two_tasks
  world: port_wattle
  say:
  - can you track parcel MG77301945 and book me a squash court for tomorrow 7am
  lines:
  - when:
    - name
    say: Pieter
  - when:
    - intent
    say: track a parcel
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - magpie_couriers
    method: GET
    path: /v1/tracking/MG77301945
    values:
      tracking_number: MG77301945
  - service:
    - northside_racquets
    method: POST
    path: /courts/book
    values:
      sport: squash
      date: '2026-03-05'
      time: 07:00
      name: Pieter
- id: port_wattle-16
  kind: dates_times
  world: port_wattle
  say:
  - Tennis court at Northside please for Friday arvo, half past two
  lines:
  - when:
    - name
    say: Shaz
  - when:
    - intent
    say: book a court
  calls:
  - service:
    - northside_racquets
    method: POST
    path: /courts/book
    values:
      sport: tennis
      date: '2026-03-06'
      time: '14:30'
      name: Shaz
- id: port_wattle-17
  kind: ruling_out
  world: port_wattle
  say:
  - I'd like a trial lesson in Spanish, advanced level. Not online though, I stare at a screen all day
  lines:
  - when:
    - studentName
    say: Oliver Grant
  - when:
    - eMail
    say: o.grant@example.org
  - when:
    - intent
    say: a trial language lesson
  calls:
  - service:
    - lingua_porta
    method: POST
    path: /trial-lessons
    values:
      language: SPANISH
      level: ADVANCED
      mode: IN_PERSON
      studentName: Oliver Grant
      eMail: o.grant@example.org
- id: port_wattle-18
  kind: carrier_words
  world: port_wattle
  say:
  - We're clearing out mum's garage and need to hire a skip
  lines:
  - when:
    - size_m3
    say: the 4 metre one should do it
  - when:
    - waste
    say: it's just general household junk
  - when:
    - site_addr
    say: her place is 10 Wren Street
  - when:
    - start_dt
    say: drop it off on March 20 if you can
  - when:
    - end_dt
    say: we should be done by March 23
  - when:
    - intent
    say: hire a skip bin
  calls:
  - service:
    - binbuddy_skips
    method: POST
    path: /skips
    values:
      size_m3: 4
      waste: general
      site_addr:
        any:
        - 10 Wren Street
        - 10 Wren st
      start_dt: '2026-03-20'
      end_dt: '2026-03-23'
- id: port_wattle-19
  kind: range
  world: port_wattle
  say:
  - 6 cubic metre skip for bricks at 93 Ocean Parade, Monday to Thursday next week
  lines:
  - when:
    - intent
    say: hire a skip bin
  calls:
  - service:
    - binbuddy_skips
    method: POST
    path: /skips
    values:
      size_m3: 6
      waste: bricks
      site_addr:
        any:
        - 93 Ocean Parade
        - 93 Ocean pde
      start_dt: '2026-03-09'
      end_dt: '2026-03-12'
- id: port_wattle-20
  kind: units
  world: port_wattle
  say:
  - I want to send a small parcel tomorrow from 2 Fig Tree Lane to 55 Market Street
  lines:
  - when:
    - weight_kg
    say: about 750 grams
  - when:
    - intent
    say: send a parcel
  calls:
  - service:
    - magpie_couriers
    method: POST
    path: /v1/shipments
    values:
      pickup_address:
        any:
        - 2 Fig Tree Lane
        - 2 Fig Tree ln
      dropoff_address:
        any:
        - 55 Market Street
        - 55 Market st
      weight_kg: 0.75
      pickup_date: '2026-03-05'
