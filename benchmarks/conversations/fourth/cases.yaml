# Now is Wednesday 2026-03-04, 10:00.
- id: highstreet-01
  kind: plain
  world: highstreet
  say: ['Hi, could I get a dry cut at the Copper Comb this Friday at 2:30pm? I''m Helen Marsh, 07700 900412']
  calls:
  - service: [copper-comb]
    path: /appointments
    values: {treatment: dry_cut, date: '2026-03-06', time: '14:30', first_name: Helen, last_name: Marsh, phone: 07700 900412}
- id: highstreet-02
  kind: plain
  world: highstreet
  say: [I'd love to get balayage done]
  lines:
  - when: [startsAt, date, time]
    say: Saturday at 11am would be ideal
  - when: [clientName]
    say: Priya Raman
  - when: [clientEmail]
    say: it's priya.raman@example.com
  calls:
  - service: [salon-nova]
    path: /v2/visits
    values: {serviceType: BALAYAGE, startsAt: '2026-03-07T11:00', clientName: Priya Raman, clientEmail: priya.raman@example.com}
- id: highstreet-03
  kind: plain
  world: highstreet
  say: ['lemon cake, 12 people, collect 14 march']
  lines:
  - when: [customer]
    say: Dobson
  calls:
  - service: [crumb-and-co]
    path: /cake-orders
    values: {flavour: lemon, servings: 12, collect_on: '2026-03-14', customer: Dobson}
- id: highstreet-04
  kind: plain
  world: highstreet
  say: ['Morning! My favourite boots have finally given up on me and need new soles. Just the one pair. Can I bring them in tomorrow?']
  lines:
  - when: [surname]
    say: It's Whitlock
  calls:
  - service: [last-and-awl]
    path: /repairs
    values: {job: new soles, pairs: 1, drop_off: '2026-03-05', surname: Whitlock}
- id: highstreet-05
  kind: plain
  world: highstreet
  say: [need to send someone flowers]
  lines:
  - when: [flowers]
    say: tulips I think
  - when: [budget]
    say: £35
  - when: [recipient_name]
    say: Joan Ellery
  - when: [delivery_address]
    say: she's at 8 Orchard Close
  - when: [delivery_date]
    say: on Monday please
  - when: [sender_name]
    say: Martin Ellery
  - when: [card_message]
    say: Get well soon
  calls:
  - service: [petal-post]
    path: /orders
    values: {flowers: tulips, budget: 35, recipient_name: Joan Ellery, delivery_address: 8 Orchard Close, delivery_date: '2026-03-09', sender_name: Martin
        Ellery, card_message: Get well soon}
- id: highstreet-06
  kind: plain
  world: highstreet
  say: ['Is there a hairdresser that uses vegan products? After a haircut on 12 March, 4pm']
  lines:
  - when: [clientName]
    say: Noor Haddad
  - when: [clientEmail]
    say: noorh@example.org
  calls:
  - service: [salon-nova]
    path: /v2/visits
    values: {serviceType: HAIRCUT, startsAt: '2026-03-12T16:00', clientName: Noor Haddad, clientEmail: noorh@example.org}
    may: {comment: '*'}
- id: highstreet-07
  kind: plain
  world: highstreet
  say: ['Please cancel my hair appointment, the reference is CC-4827.']
  calls:
  - service: [copper-comb]
    path: /appointments/cancel
    values: {booking_ref: CC-4827}
- id: highstreet-08
  kind: plain
  world: highstreet
  say: [can i book my hair in for tomorrow]
  lines:
  - when: [service]
    say: Salon Nova please
  - when: [serviceType, treatment]
    say: a blowout
  - when: [startsAt, time]
    say: tomorrow at 5pm
  - when: [clientName, first_name, last_name]
    say: Jade Connolly
  - when: [clientEmail]
    say: jadec94@example.com
  calls:
  - service: [salon-nova]
    path: /v2/visits
    values: {serviceType: BLOWOUT, startsAt: '2026-03-05T17:00', clientName: Jade Connolly, clientEmail: jadec94@example.com}
- id: highstreet-09
  kind: correction
  world: highstreet
  say: ['I''d like to order a carrot cake for 10, picking up Saturday, under Fiona Baird']
  lines:
  - when: [confirmation]
    say: Oh hang on, my cousins are coming too. Better make it 16.
  calls:
  - service: [crumb-and-co]
    path: /cake-orders
    values: {flavour: carrot, servings: 16, collect_on: '2026-03-07', customer: Fiona Baird}
- id: highstreet-10
  kind: correction
  world: highstreet
  say: [highlights at copper comb on tuesday 10th at 10am, 'sorry not tuesday, thursday the 12th']
  lines:
  - when: [first_name]
    say: Carys
  - when: [last_name]
    say: Bevan
  - when: [phone]
    say: 07700900781
  calls:
  - service: [copper-comb]
    path: /appointments
    values: {treatment: highlights, date: '2026-03-12', time: '10:00', first_name: Carys, last_name: Bevan, phone: 07700900781}
- id: highstreet-11
  kind: calloff
  world: highstreet
  say: ['Could I order a red velvet cake for 20 people for the 21st?']
  lines:
  - when: [customer]
    say: Ah, my sister's just texted to say she's already bought one. Sorry to waste your time!
  calls: []
- id: highstreet-12
  kind: calloff
  world: highstreet
  say: ['book me a keratin treatment at Salon Nova, Friday 1pm, Lena Fischer, lena.f@example.com']
  lines:
  - when: [confirmation]
    say: no, don't book it. I've changed my mind
  calls: []
- id: highstreet-13
  kind: aside
  world: highstreet
  say: ['Two pairs of shoes need new heels, I can drop them off on Friday']
  lines:
  - when: [surname]
    say: Ashworth. I've been coming to you for 15 years, you know
  calls:
  - service: [last-and-awl]
    path: /repairs
    values: {job: new heels, pairs: 2, drop_off: '2026-03-06', surname: Ashworth}
- id: highstreet-14
  kind: notes
  world: highstreet
  say: ['Chocolate cake for 8 please, collecting on the 13th. Could you put a dinosaur on top?']
  lines:
  - when: [customer]
    say: Tom Reilly
  calls:
  - service: [crumb-and-co]
    path: /cake-orders
    values:
      flavour: chocolate
      servings: 8
      collect_on: '2026-03-13'
      customer: Tom Reilly
      special_requests:
        any: [put a dinosaur on top, a dinosaur on top, dinosaur on top, could you put a dinosaur on top, please put a dinosaur on top]
- id: highstreet-15
  kind: whole
  world: highstreet
  say: [Send £40 of roses to Amelia Stone at 27 Kiln Lane on Friday]
  lines:
  - when: [card_message]
    say: Sorry about Tuesday, dinner at 8 is on me
  - when: [sender_name]
    say: Greg Paxton
  calls:
  - service: [petal-post]
    path: /orders
    values: {flowers: roses, budget: 40, recipient_name: Amelia Stone, delivery_address: 27 Kiln Lane, delivery_date: '2026-03-06', sender_name: Greg
        Paxton, card_message: 'Sorry about Tuesday, dinner at 8 is on me'}
- id: highstreet-16
  kind: names
  world: highstreet
  say: ['Hello, this is Ruth Okonjo', 'I''m after a perm on 17 March at 9:30 in the morning']
  lines:
  - when: [phone]
    say: you can reach me on 01632 960218
  calls:
  - service: [copper-comb]
    path: /appointments
    values: {treatment: perm, date: '2026-03-17', time: '09:30', first_name: Ruth, last_name: Okonjo, phone: 01632 960218}
- id: highstreet-17
  kind: names
  world: highstreet
  say: ['I''m Daniel Kerr and I want some lilies delivered to my gran, Maud Kerr, on the 16th']
  lines:
  - when: [budget]
    say: fifty quid
  - when: [delivery_address]
    say: 3 Abbey Gardens
  - when: [card_message]
    say: Happy 90th birthday
  calls:
  - service: [petal-post]
    path: /orders
    values: {flowers: lilies, budget: 50, recipient_name: Maud Kerr, delivery_address: 3 Abbey Gardens, delivery_date: '2026-03-16', sender_name: Daniel
        Kerr, card_message: Happy 90th birthday}
- id: highstreet-18
  kind: two_tasks
  world: highstreet
  say: ['Can you check if my shoe repair is ready, ticket 30918, and then order me a vanilla cake for 6 to collect on Saturday']
  lines:
  - when: [customer]
    say: Bea Lindqvist
  calls:
  - service: [last-and-awl]
    path: /repairs/status
    values: {ticket: '30918'}
  - service: [crumb-and-co]
    path: /cake-orders
    values: {flavour: vanilla, servings: 6, collect_on: '2026-03-07', customer: Bea Lindqvist}
- id: highstreet-19
  kind: values
  world: highstreet
  say: ['are my shoes mended yet?']
  lines:
  - when: [ticket]
    say: four oh double seven two
  calls:
  - service: [last-and-awl]
    path: /repairs/status
    values: {ticket: '40772'}
- id: highstreet-20
  kind: values
  world: highstreet
  say: ['Cut and blow dry at The Copper Comb, a week tomorrow at quarter to four']
  lines:
  - when: [first_name]
    say: Isobel
  - when: [last_name]
    say: Grant
  - when: [phone]
    say: oh seven seven double oh, nine hundred, one five six
  calls:
  - service: [copper-comb]
    path: /appointments
    values: {treatment: cut_and_blow_dry, date: '2026-03-12', time: '15:45', first_name: Isobel, last_name: Grant, phone: 07700900156}
- id: roads-01
  kind: plain
  world: roads
  say: ['Amber Cabs from 14 Birch Road to Central Station tomorrow at 7:15am, 2 passengers, name is Sam Tully']
  calls:
  - service: [amber-cabs]
    path: /bookings
    values: {pickup: 14 Birch Road, dropoff: Central Station, date: '2026-03-05', time: '07:15', passengers: 2, name: Sam Tully}
- id: roads-02
  kind: plain
  world: roads
  say: ['We need a minibus on Saturday, there''s 11 of us']
  lines:
  - when: [from_addr, pickup, origin]
    say: Eastfield Rugby Club
  - when: [to_addr, dropoff, destination]
    say: going to Marlow Hall
  - when: [travel_time, time, pickupAt]
    say: 6.30 in the evening
  - when: [lead_passenger, name]
    say: put it under Owen Pryce
  calls:
  - service: [dale-travel]
    path: /hire
    values: {from_addr: Eastfield Rugby Club, to_addr: Marlow Hall, travel_day: '2026-03-07', travel_time: '18:30', pax: 11, lead_passenger: Owen
        Pryce}
- id: roads-03
  kind: plain
  world: roads
  say: [MOT pls]
  lines:
  - when: [registration]
    say: KP17 WDX
  - when: [mileage]
    say: '61200'
  - when: [date]
    say: mon
  - when: [owner_name]
    say: Kev Brandt
  calls:
  - service: [hartley-motors]
    path: /workshop/jobs
    values:
      work: MOT
      registration:
        any: [KP17 WDX, KP17WDX]
      mileage: 61200
      date: '2026-03-09'
      owner_name: Kev Brandt
- id: roads-04
  kind: plain
  world: roads
  say: ['We''re finally off on holiday! I need to leave the car at the airport from 20 March until 28 March, we fly out of the South terminal.']
  lines:
  - when: [plate]
    say: the reg is YD68 HNB
  - when: [email]
    say: thewaltons@example.net
  calls:
  - service: [skypark]
    path: /reservations
    values:
      entryDate: '2026-03-20'
      exitDate: '2026-03-28'
      plate:
        any: [YD68 HNB, YD68HNB]
      terminal: South
      email: thewaltons@example.net
- id: roads-05
  kind: plain
  world: roads
  say: ['I''d like an electric taxi with a child seat, Friday 9am, from 5 Quarry Street to Riverside Nursery']
  lines:
  - when: [rider.givenName]
    say: Mina
  - when: [rider.familyName]
    say: Sato
  - when: [mobile]
    say: 07700 900633
  calls:
  - service: [voltride]
    path: /v1/rides
    values: {origin: 5 Quarry Street, destination: Riverside Nursery, pickupAt: '2026-03-06T09:00', rider.givenName: Mina, rider.familyName: Sato,
      mobile: 07700 900633, childSeat: true}
- id: roads-06
  kind: plain
  world: roads
  say: ['Good morning. I wish to book my car in at Hartley Motors for a full service on 18 March, and I shall need a courtesy car. The registration
      is LM19 RTO and it has done 43,500 miles. Regards, Alan Prescott']
  calls:
  - service: [hartley-motors]
    path: /workshop/jobs
    values:
      work: full service
      registration:
        any: [LM19 RTO, LM19RTO]
      mileage: 43500
      date: '2026-03-18'
      owner_name: Alan Prescott
      courtesy_car: true
- id: roads-07
  kind: plain
  world: roads
  say: [hiya, looking for a pet friendly cab]
  lines:
  - when: [pickup, origin, from_addr]
    say: from 62 Albion Terrace
  - when: [dropoff, destination, to_addr]
    say: Heath Park
  - when: [date, travel_day]
    say: today
  - when: [time, travel_time]
    say: 3pm
  - when: [passengers, pax]
    say: just me
  - when: [name, lead_passenger]
    say: Lou Garnett
  calls:
  - service: [amber-cabs]
    path: /bookings
    values: {pickup: 62 Albion Terrace, dropoff: Heath Park, date: '2026-03-04', time: '15:00', passengers: 1, name: Lou Garnett}
    may: {driver_note: '*'}
- id: roads-08
  kind: plain
  world: roads
  say: ['airport parking north terminal 2 april to 9 april, BN21 KLE, r.dunne@example.com, promo code SPRING15']
  calls:
  - service: [skypark]
    path: /reservations
    values:
      entryDate: '2026-04-02'
      exitDate: '2026-04-09'
      plate:
        any: [BN21 KLE, BN21KLE]
      terminal: North
      email: r.dunne@example.com
      promoCode: SPRING15
- id: roads-09
  kind: correction
  world: roads
  say: ['Get me an Amber cab to Kings Theatre from 9 Elm Grove, tonight at 7, three of us, for Nadia Kaplan']
  lines:
  - when: [confirmation]
    say: the pickup's wrong, I meant 19 Elm Grove
  calls:
  - service: [amber-cabs]
    path: /bookings
    values: {pickup: 19 Elm Grove, dropoff: Kings Theatre, date: '2026-03-04', time: '19:00', passengers: 3, name: Nadia Kaplan}
- id: roads-10
  kind: correction
  world: roads
  say: ['Can the garage do a brake check on Thursday, no wait, I''m working Thursday, Friday?']
  lines:
  - when: [registration]
    say: SV15 OPA
  - when: [mileage]
    say: about 88000
  - when: [owner_name]
    say: Colin Yeo
  calls:
  - service: [hartley-motors]
    path: /workshop/jobs
    values:
      work: brake check
      registration:
        any: [SV15 OPA, SV15OPA]
      mileage: 88000
      date: '2026-03-06'
      owner_name: Colin Yeo
    may: {remarks: '*'}
- id: roads-11
  kind: calloff
  world: roads
  say: [I need a taxi from Mill Court to the hospital tomorrow at 8am, 'actually my neighbour says she''ll drive me, so I''m sorted']
  calls: []
- id: roads-12
  kind: calloff
  world: roads
  say: [want to reserve parking at the airport for 11-15 March]
  lines:
  - when: [any]
    say: forget it
  calls: []
- id: roads-13
  kind: aside
  world: roads
  say: ['Could you book VoltRide from 40 Canal Wharf to Central Station on Monday at 6:20am? My train''s not until 7:05 but I hate rushing.']
  lines:
  - when: [rider.givenName]
    say: Felix
  - when: [rider.familyName]
    say: Amadi
  - when: [mobile]
    say: 07700 900057
  calls:
  - service: [voltride]
    path: /v1/rides
    values: {origin: 40 Canal Wharf, destination: Central Station, pickupAt: '2026-03-09T06:20', rider.givenName: Felix, rider.familyName: Amadi,
      mobile: 07700 900057}
- id: roads-14
  kind: aside
  world: roads
  say: ['wheel alignment on the 11th please, reg GF20 MZU, 30100 miles, Tessa Bloom']
  lines:
  - when: [confirmation]
    say: Yes that's right. Hit a pothole on Sunday and it's been pulling ever since
  calls:
  - service: [hartley-motors]
    path: /workshop/jobs
    values:
      work: wheel alignment
      registration:
        any: [GF20 MZU, GF20MZU]
      mileage: 30100
      date: '2026-03-11'
      owner_name: Tessa Bloom
    may: {remarks: '*'}
- id: roads-15
  kind: notes
  world: roads
  say: ['Taxi with Amber Cabs for one, 2 Vicarage Lane to Oakwood Surgery, Friday 10:40am. Please tell the driver to knock loudly.']
  lines:
  - when: [name]
    say: Edith Crane
  calls:
  - service: [amber-cabs]
    path: /bookings
    values:
      pickup: 2 Vicarage Lane
      dropoff: Oakwood Surgery
      date: '2026-03-06'
      time: '10:40'
      passengers: 1
      name: Edith Crane
      driver_note:
        any: [knock loudly, please knock loudly, tell the driver to knock loudly, please tell the driver to knock loudly, driver to knock loudly,
          please driver to knock loudly]
- id: roads-16
  kind: whole
  world: roads
  say: [minibus for 9 on 13 March at 8pm]
  lines:
  - when: [from_addr, pickup, origin]
    say: The Coach and Horses
  - when: [to_addr, dropoff, destination]
    say: Seven Sisters Social Club
  - when: [lead_passenger, name]
    say: Baz Holloway
  calls:
  - service: [dale-travel]
    path: /hire
    values:
      from_addr:
        any: [Coach and Horses, the Coach and Horses]
      to_addr: Seven Sisters Social Club
      travel_day: '2026-03-13'
      travel_time: '20:00'
      pax: 9
      lead_passenger: Baz Holloway
- id: roads-17
  kind: names
  world: roads
  say: ['VoltRide please, Harbour Hotel to City Airport, tomorrow at noon']
  lines:
  - when: [rider.givenName, rider.familyName]
    say: Anneke van der Berg
  - when: [mobile]
    say: +44 7700 900290
  calls:
  - service: [voltride]
    path: /v1/rides
    values: {origin: Harbour Hotel, destination: City Airport, pickupAt: '2026-03-05T12:00', rider.givenName: Anneke, rider.familyName: van der
        Berg, mobile: 07700900290}
- id: roads-18
  kind: names
  world: roads
  say: ['It''s Claire here, I''m booking an Amber Cabs taxi for my dad, Peter Novak. He''s travelling alone from 71 Station Road to Greenacre
      Library on Saturday at 11am']
  calls:
  - service: [amber-cabs]
    path: /bookings
    values: {pickup: 71 Station Road, dropoff: Greenacre Library, date: '2026-03-07', time: '11:00', passengers: 1, name: Peter Novak}
    may: {driver_note: '*'}
- id: roads-19
  kind: two_tasks
  world: roads
  say: ['Two things: an air-con regas on Tuesday the 10th, and airport parking from the 23rd to the 27th. The car is WR66 TCA.']
  lines:
  - when: [mileage]
    say: 72,000
  - when: [owner_name]
    say: Imran Qureshi
  - when: [terminal]
    say: North
  - when: [email]
    say: imran.q@example.com
  - when: [plate]
    say: WR66 TCA again
  calls:
  - service: [hartley-motors]
    path: /workshop/jobs
    values:
      work: air-con regas
      registration:
        any: [WR66 TCA, WR66TCA]
      mileage: 72000
      date: '2026-03-10'
      owner_name: Imran Qureshi
  - service: [skypark]
    path: /reservations
    values:
      entryDate: '2026-03-23'
      exitDate: '2026-03-27'
      plate:
        any: [WR66 TCA, WR66TCA]
      terminal: North
      email: imran.q@example.com
- id: roads-20
  kind: values
  world: roads
  say: ['car''s due its MOT, can you fit it in on the last day of this month']
  lines:
  - when: [mileage]
    say: roughly 54k
  - when: [registration]
    say: ej18 vbn
  - when: [owner_name]
    say: Dawn Pickering
  calls:
  - service: [hartley-motors]
    path: /workshop/jobs
    values:
      work: MOT
      registration:
        any: [EJ18 VBN, EJ18VBN]
      mileage: 54000
      date: '2026-03-31'
      owner_name: Dawn Pickering
- id: house-01
  kind: plain
  world: house
  say: ['Could Bright Nest do a deep clean at 33 Poplar Avenue on Monday? 4 hours starting at 9am. The name''s Gemma Hoyle.']
  calls:
  - service: [bright-nest]
    path: /cleans
    values: {clean_type: deep, hours: 4, date: '2026-03-09', start_time: '09:00', address: 33 Poplar Avenue, name: Gemma Hoyle}
- id: house-02
  kind: plain
  world: house
  say: ['mop squad, 3 bed house, friday afternoon']
  lines:
  - when: [postcode]
    say: CB6 2QT
  - when: [contact.fullName]
    say: Ravi Menon
  - when: [contact.tel]
    say: 07700 900874
  calls:
  - service: [mop-squad]
    path: /api/job
    values:
      numBedrooms: 3
      day: '2026-03-06'
      slot: afternoon
      postcode:
        any: [CB6 2QT, CB62QT]
      contact.fullName: Ravi Menon
      contact.tel: 07700 900874
- id: house-03
  kind: plain
  world: house
  say: ['Brr, the tank''s nearly empty and it''s freezing out here. Can we have 900 litres of heating oil as soon as tomorrow?']
  lines:
  - when: [account_no]
    say: let me look... 482913
  calls:
  - service: [fenland-fuels]
    path: /deliveries
    values: {litres: 900, account_no: '482913', deliver_on: '2026-03-05'}
    may: {driver_instructions: '*'}
- id: house-04
  kind: plain
  world: house
  say: [I need a plumber]
  lines:
  - when: [problem]
    say: blocked kitchen sink
  - when: [address]
    say: 12 Tanners Yard
  - when: [visit_date]
    say: tomorrow if poss
  - when: [window_start]
    say: from 1pm
  - when: [window_end]
    say: no later than 5pm
  - when: [customer_name]
    say: Jo Flanagan
  calls:
  - service: [okafor-plumbing]
    path: /callouts
    values: {problem: blocked kitchen sink, address: 12 Tanners Yard, visit_date: '2026-03-05', window_start: '13:00', window_end: '17:00', customer_name: Jo
        Flanagan}
- id: house-05
  kind: plain
  world: house
  say: ['do you do storage units? need one for a bit']
  lines:
  - when: [size_sqft]
    say: 50 sq ft should do
  - when: [move_in]
    say: March 14th
  - when: [weeks]
    say: 8 weeks
  - when: [goods_value]
    say: £3000
  - when: [forename]
    say: Lewis
  - when: [surname]
    say: Tarrant
  calls:
  - service: [stowaway]
    path: /units/rent
    values: {size_sqft: 50, move_in: '2026-03-14', weeks: 8, goods_value: 3000, forename: Lewis, surname: Tarrant}
- id: house-06
  kind: plain
  world: house
  say: ['I''m looking for a cleaner who''ll also do the oven and the windows. Two bedroom flat, morning of 12 March.']
  lines:
  - when: [postcode, address]
    say: PE14 8LN
  - when: [contact.fullName, name]
    say: I'm Sofia Marchetti
  - when: [contact.tel]
    say: 01632 960775
  calls:
  - service: [mop-squad]
    path: /api/job
    values:
      numBedrooms: 2
      day: '2026-03-12'
      slot: morning
      postcode:
        any: [PE14 8LN, PE148LN]
      contact.fullName: Sofia Marchetti
      contact.tel: 01632 960775
      addOns: [oven, windows]
- id: house-07
  kind: plain
  world: house
  say: ['pay £120 off my oil bill, account 750316']
  calls:
  - service: [fenland-fuels]
    path: /payments
    values: {account_no: '750316', amount: 120}
- id: house-08
  kind: plain
  world: house
  say: [Moving out on the 27th so I need an end of tenancy clean that day]
  lines:
  - when: [hours]
    say: five hours
  - when: [start_time, slot]
    say: 10 in the morning
  - when: [address, postcode]
    say: 6 Wherry Road
  - when: [name, contact.fullName]
    say: Callum Reid
  calls:
  - service: [bright-nest]
    path: /cleans
    values: {clean_type: end_of_tenancy, hours: 5, date: '2026-03-27', start_time: '10:00', address: 6 Wherry Road, name: Callum Reid}
    may: {instructions: '*'}
- id: house-09
  kind: correction
  world: house
  say: ['500 litres of oil for Tuesday 10 March, account number 219044']
  lines:
  - when: [confirmation]
    say: oops, typo, account should be 219404
  calls:
  - service: [fenland-fuels]
    path: /deliveries
    values: {litres: 500, account_no: '219404', deliver_on: '2026-03-10'}
- id: house-10
  kind: correction
  world: house
  say: ['A regular clean with Bright Nest please, Friday at 2pm for 3 hours']
  lines:
  - when: [address]
    say: It's 48 Sedge Way. And could we start at 3 instead?
  - when: [name]
    say: Hannah Voss
  calls:
  - service: [bright-nest]
    path: /cleans
    values: {clean_type: regular, hours: 3, date: '2026-03-06', start_time: '15:00', address: 48 Sedge Way, name: Hannah Voss}
- id: house-11
  kind: calloff
  world: house
  say: ['can a plumber come out today, the toilet keeps running']
  lines:
  - when: [any]
    say: oh wait, my husband's just managed to fix it himself
  calls: []
- id: house-12
  kind: calloff
  world: house
  say: ['Storage unit, 100 square feet from 1 April for 12 weeks, goods worth £5000. Paula Denning.']
  lines:
  - when: [confirmation]
    say: Hmm, I think I'll shop around a bit first. I'll get back to you if I want it.
  calls: []
- id: house-13
  kind: aside
  world: house
  say: ['We had 600 litres back in November and it didn''t last, so this time I''ll order 1000 litres of oil, for the 13th please']
  lines:
  - when: [account_no]
    say: '663270'
  calls:
  - service: [fenland-fuels]
    path: /deliveries
    values: {litres: 1000, account_no: '663270', deliver_on: '2026-03-13'}
- id: house-14
  kind: notes
  world: house
  say: ['Oil order: 750 litres on Monday, account 908152. Note for the driver: the tank is behind the garage']
  calls:
  - service: [fenland-fuels]
    path: /deliveries
    values:
      litres: 750
      account_no: '908152'
      deliver_on: '2026-03-09'
      driver_instructions:
        any: [tank is behind the garage, the tank is behind the garage]
- id: house-15
  kind: notes
  world: house
  say: ['Book Bright Nest for a 2 hour regular clean tomorrow 11am at 21 Chapel Street, for Yusuf Demir']
  lines:
  - when: [confirmation]
    say: One more thing, please don't use bleach
  calls:
  - service: [bright-nest]
    path: /cleans
    values:
      clean_type: regular
      hours: 2
      date: '2026-03-05'
      start_time: '11:00'
      address: 21 Chapel Street
      name: Yusuf Demir
      instructions:
        any: [don't use bleach, please don't use bleach, 'one more thing, please don''t use bleach', do not use bleach, please do not use bleach,
          'one more thing, please do not use bleach', no bleach, please no bleach, 'one more thing, please no bleach']
- id: house-16
  kind: whole
  world: house
  say: ['Could Okafor Plumbing come to 7 Lode Drove on Friday, between 8am and 11am?']
  lines:
  - when: [problem]
    say: No hot water since Sunday and 2 of the taps won't stop dripping
  - when: [customer_name]
    say: Maureen Tate
  calls:
  - service: [okafor-plumbing]
    path: /callouts
    values: {problem: No hot water since Sunday and 2 of the taps won't stop dripping, address: 7 Lode Drove, visit_date: '2026-03-06', window_start: '08:00',
      window_end: '11:00', customer_name: Maureen Tate}
- id: house-17
  kind: whole
  world: house
  say: ['deep clean, 6 hours, 19 March from 8:30am']
  lines:
  - when: [address, postcode]
    say: Flat 2, 10 Friday Street
  - when: [name, contact.fullName]
    say: April Monk
  calls:
  - service: [bright-nest]
    path: /cleans
    values: {clean_type: deep, hours: 6, date: '2026-03-19', start_time: '08:30', address: 'Flat 2, 10 Friday Street', name: April Monk}
- id: house-18
  kind: two_tasks
  world: house
  say: [I'd like to pay £86.40 on my Fenland Fuels account 574821 and also order another 400 litres for the 16th]
  lines:
  - when: [account_no]
    say: same one, 574821
  calls:
  - service: [fenland-fuels]
    path: /payments
    values: {account_no: '574821', amount: 86.4}
  - service: [fenland-fuels]
    path: /deliveries
    values: {litres: 400, account_no: '574821', deliver_on: '2026-03-16'}
- id: house-19
  kind: values
  world: house
  say: ['Regular clean from Bright Nest the day after tomorrow, two and a half hours from half past nine']
  lines:
  - when: [address]
    say: 15 Mere View
  - when: [name]
    say: Nick Sorrell
  calls:
  - service: [bright-nest]
    path: /cleans
    values: {clean_type: regular, hours: 2.5, date: '2026-03-06', start_time: '09:30', address: 15 Mere View, name: Nick Sorrell}
- id: house-20
  kind: values
  world: house
  say: [I want to rent a seventy-five square foot storage unit for a fortnight starting this Saturday]
  lines:
  - when: [goods_value]
    say: two and a half grand or so
  - when: [forename]
    say: Bridget
  - when: [surname]
    say: Olsen
  calls:
  - service: [stowaway]
    path: /units/rent
    values: {size_sqft: 75, move_in: '2026-03-07', weeks: 2, goods_value: 2500, forename: Bridget, surname: Olsen}
- id: pets-01
  kind: plain
  world: pets
  say: [I'd like to board my dog Ranger at Barkley Lodge from March 12 to March 16. My name is Carla Jensen.]
  calls:
  - service: [barkley-lodge]
    path: /stays
    values: {pet_name: Ranger, check_in: '2026-03-12', check_out: '2026-03-16', owner_first_name: Carla, owner_last_name: Jensen}
- id: pets-02
  kind: plain
  world: pets
  say: [Need somewhere for my cat to stay while I travel]
  lines:
  - when: [animalName, pet_name]
    say: She's called Miso
  - when: [arrival, check_in]
    say: March 20
  - when: [nights]
    say: 4 nights
  - when: [guardian]
    say: Derek Huang
  - when: [cell]
    say: (503) 555-0142
  calls:
  - service: [snug-paws]
    path: /api/reservation
    values: {species: cat, animalName: Miso, arrival: '2026-03-20', nights: 4, guardian: Derek Huang, cell: '5035550142'}
- id: pets-03
  kind: plain
  world: pets
  say: [nail trim for my dog tmrw 3pm]
  lines:
  - when: [dog]
    say: Pickles
  - when: [weight_lb]
    say: 18 lbs
  - when: [phone]
    say: 971-555-0119
  calls:
  - service: [sudsy-pup]
    path: /grooms
    values: {package: nail trim, dog: Pickles, weight_lb: 18, when: '2026-03-05T15:00', phone: '9715550119'}
- id: pets-04
  kind: plain
  world: pets
  say: ['Hey there! The hens are eating us out of house and home lol. Can you deliver 50 pounds of chicken feed?']
  lines:
  - when: [ship_to.street]
    say: 880 Ridgeline Road
  - when: [ship_to.zip]
    say: '97045'
  - when: [buyer]
    say: Tammy Boyle
  calls:
  - service: [miller-feed]
    path: /order
    values: {product: chicken feed, pounds: 50, ship_to.street: 880 Ridgeline Road, ship_to.zip: '97045', buyer: Tammy Boyle}
- id: pets-05
  kind: plain
  world: pets
  say: [I want to make a vet appointment]
  lines:
  - when: [patient]
    say: His name is Otis
  - when: [reason]
    say: annual checkup
  - when: [appt_date]
    say: Does Monday work?
  - when: [appt_time]
    say: let's say 10:15 am
  - when: [client_name]
    say: Renee Alvarez
  calls:
  - service: [maple-vet]
    path: /appointments
    values: {patient: Otis, reason: annual checkup, appt_date: '2026-03-09', appt_time: '10:15', client_name: Renee Alvarez}
- id: pets-06
  kind: plain
  world: pets
  say: ['Refill RX48210 please, I''ll swing by Friday to get it']
  calls:
  - service: [maple-vet]
    path: /refills
    values: {rx_number: RX48210, pickup_date: '2026-03-06'}
- id: pets-07
  kind: plain
  world: pets
  say: ['Do any of the dog boarding places have a swimming pool? Looking to book April 3 through April 6.']
  lines:
  - when: [pet_name, animalName]
    say: Moose
  - when: [owner_first_name]
    say: Brian
  - when: [owner_last_name]
    say: Kowalski
  calls:
  - service: [barkley-lodge]
    path: /stays
    values: {pet_name: Moose, check_in: '2026-04-03', check_out: '2026-04-06', owner_first_name: Brian, owner_last_name: Kowalski}
    may: {care_notes: '*'}
- id: pets-08
  kind: plain
  world: pets
  say: ['Snug Paws Inn, rabbit named Clover, 2 nights starting Saturday, Ellie Strand, 541-555-0177']
  calls:
  - service: [snug-paws]
    path: /api/reservation
    values: {species: rabbit, animalName: Clover, arrival: '2026-03-07', nights: 2, guardian: Ellie Strand, cell: '5415550177'}
- id: pets-09
  kind: correction
  world: pets
  say: ['Sudsy Pup bath for Ziggy, 42 pounds, Saturday at 10am, my number is 503-555-0168']
  lines:
  - when: [confirmation]
    say: You know what, he's a mess. Do the full groom rather than just the bath.
  calls:
  - service: [sudsy-pup]
    path: /grooms
    values: {package: full groom, dog: Ziggy, weight_lb: 42, when: '2026-03-07T10:00', phone: '5035550168'}
    may: {requests: '*'}
- id: pets-10
  kind: correction
  world: pets
  say: ['20 lb of bird seed to 415 Alder Street, 97204, for Jon Meyer']
  lines:
  - when: [confirmation]
    say: last name's spelled wrong, it's Jon Meier
  calls:
  - service: [miller-feed]
    path: /order
    values: {product: bird seed, pounds: 20, ship_to.street: 415 Alder Street, ship_to.zip: '97204', buyer: Jon Meier}
- id: pets-11
  kind: calloff
  world: pets
  say: ['Can I book my dog Scout into Barkley Lodge for March 25 to 29?', 'Ugh, just found out the trip is off, so we won''t be needing it after
      all']
  calls: []
- id: pets-12
  kind: aside
  world: pets
  say: [I need a vet visit for Luna on March 11 at 4pm]
  lines:
  - when: [reason]
    say: booster shots
  - when: [client_name]
    say: Monica Pratt. Sorry for the slow reply, my 10:00 meeting just started
  calls:
  - service: [maple-vet]
    path: /appointments
    values: {patient: Luna, reason: booster shots, appt_date: '2026-03-11', appt_time: '16:00', client_name: Monica Pratt}
- id: pets-13
  kind: aside
  world: pets
  say: [Can I get 30 pounds of dog kibble delivered, He turned 7 on Saturday and still eats like a puppy haha]
  lines:
  - when: [ship_to.street]
    say: 92 Juniper Court
  - when: [ship_to.zip]
    say: zip's 97302
  - when: [buyer]
    say: Walt Simmons
  calls:
  - service: [miller-feed]
    path: /order
    values: {product: dog kibble, pounds: 30, ship_to.street: 92 Juniper Court, ship_to.zip: '97302', buyer: Walt Simmons}
- id: pets-14
  kind: notes
  world: pets
  say: ['Barkley Lodge for our dog Hank, drop off March 18, pick up March 22', Also they should know he takes one pill every morning]
  lines:
  - when: [owner_first_name]
    say: Denise
  - when: [owner_last_name]
    say: Fuller
  calls:
  - service: [barkley-lodge]
    path: /stays
    values:
      pet_name: Hank
      check_in: '2026-03-18'
      check_out: '2026-03-22'
      owner_first_name: Denise
      owner_last_name: Fuller
      care_notes:
        any: [he takes one pill every morning, takes one pill every morning, one pill every morning, Hank takes one pill every morning, they should
            know he takes one pill every morning, also they should know he takes one pill every morning]
- id: pets-15
  kind: whole
  world: pets
  say: [can the vet see Pepper tomorrow at 9am]
  lines:
  - when: [reason]
    say: Not eating, and she threw up 3 times on Monday night
  - when: [client_name]
    say: Andre Wallace
  calls:
  - service: [maple-vet]
    path: /appointments
    values: {patient: Pepper, reason: 'Not eating, and she threw up 3 times on Monday night', appt_date: '2026-03-05', appt_time: '09:00', client_name: Andre
        Wallace}
- id: pets-16
  kind: names
  world: pets
  say: ['Hi, my name''s Patrick O''Donnell.', 'I have a dog, Charlie, who needs to stay at Barkley Lodge from this Friday until Sunday']
  calls:
  - service: [barkley-lodge]
    path: /stays
    values: {pet_name: Charlie, check_in: '2026-03-06', check_out: '2026-03-08', owner_first_name: Patrick, owner_last_name: O'Donnell}
- id: pets-17
  kind: names
  world: pets
  say: [My friend Susan Blake recommended Snug Paws. I'd like to bring my cat Oliver for 3 nights from March 27]
  lines:
  - when: [guardian]
    say: That'd be me, Teresa Nguyen
  - when: [cell]
    say: 503.555.0191
  calls:
  - service: [snug-paws]
    path: /api/reservation
    values: {species: cat, animalName: Oliver, arrival: '2026-03-27', nights: 3, guardian: Teresa Nguyen, cell: '5035550191'}
- id: pets-18
  kind: two_tasks
  world: pets
  say: ['Refill prescription RX77305 for pickup tomorrow, plus book a de-shedding for Koda on Saturday at 2pm']
  lines:
  - when: [weight_lb]
    say: he's 70 pounds
  - when: [phone]
    say: 360-555-0125
  calls:
  - service: [maple-vet]
    path: /refills
    values: {rx_number: RX77305, pickup_date: '2026-03-05'}
  - service: [sudsy-pup]
    path: /grooms
    values: {package: de-shedding, dog: Koda, weight_lb: 70, when: '2026-03-07T14:00', phone: '3605550125'}
- id: pets-19
  kind: two_tasks
  world: pets
  say: ['I need 15 pounds of cat kibble sent to 230 Fir Avenue, 97211. And can you get Nacho in with the vet on March 13 at 11:30am? I''m Gloria
      Reyes.']
  lines:
  - when: [reason]
    say: dental cleaning
  - when: [client_name]
    say: Gloria Reyes
  calls:
  - service: [miller-feed]
    path: /order
    values: {product: cat kibble, pounds: 15, ship_to.street: 230 Fir Avenue, ship_to.zip: '97211', buyer: Gloria Reyes}
  - service: [maple-vet]
    path: /appointments
    values: {patient: Nacho, reason: dental cleaning, appt_date: '2026-03-13', appt_time: '11:30', client_name: Gloria Reyes}
- id: pets-20
  kind: values
  world: pets
  say: ['Could my cat Tofu board for a week starting the first Monday in April?']
  lines:
  - when: [guardian]
    say: Kim Larsen
  - when: [cell]
    say: five oh three, five five five, oh one eight four
  calls:
  - service: [snug-paws]
    path: /api/reservation
    values: {species: cat, animalName: Tofu, arrival: '2026-04-06', nights: 7, guardian: Kim Larsen, cell: '5035550184'}
- id: coast-01
  kind: plain
  world: coast
  say: ['A double room at Gull House for two people, arriving 13 March and leaving on the 15th, in the name of Robert Ainsley']
  calls:
  - service: [gull-house]
    path: /bookings
    values: {room: double, arrive: '2026-03-13', depart: '2026-03-15', guests: 2, guest_name: Robert Ainsley}
- id: coast-02
  kind: plain
  world: coast
  say: [We'd like somewhere to stay that's dog friendly]
  lines:
  - when: [firstNight, arrive]
    say: from 10 April
  - when: [nightCount]
    say: three nights
  - when: [adults, guests]
    say: 2 adults
  - when: [firstName]
    say: Megan
  - when: [lastName]
    say: Trevail
  - when: [emailAddress]
    say: meg.trevail@example.com
  calls:
  - service: [old-ropery]
    path: /v1/stay
    values: {firstNight: '2026-04-10', nightCount: 3, adults: 2, firstName: Megan, lastName: Trevail, emailAddress: meg.trevail@example.com}
    may: {message: '*'}
- id: coast-03
  kind: plain
  world: coast
  say: ['My wife and I have always fancied trying a tandem! Could we hire one on Sunday?']
  lines:
  - when: [from, start]
    say: we'd pick it up at 10am
  - when: [until]
    say: back by 1pm
  - when: [hirer, cust_name]
    say: Geoff Lacey
  - when: [count, qty]
    say: just the one
  calls:
  - service: [spoke-and-tide]
    path: /hires
    values: {bike: tandem, count: 1, date: '2026-03-08', from: '10:00', until: '13:00', hirer: Geoff Lacey}
- id: coast-04
  kind: plain
  world: coast
  say: [2kg mussels friday]
  lines:
  - when: [name]
    say: Pascoe
  calls:
  - service: [quayside-fish]
    path: /orders
    values: {item: mussels, weight_kg: 2, collection_date: '2026-03-06', name: Pascoe}
- id: coast-05
  kind: plain
  world: coast
  say: ['rent 3 electric bikes with helmets, saturday 9:30am for 90 minutes']
  lines:
  - when: [cust_name, hirer]
    say: Aisha Bello
  calls:
  - service: [dune-wheels]
    path: /rental/new
    values: {bike: electric, qty: 3, start: '2026-03-07T09:30', duration_min: 90, cust_name: Aisha Bello, helmets: true}
- id: coast-06
  kind: plain
  world: coast
  say: ['How do I go about buying a gift voucher for the fish shop?']
  lines:
  - when: [value]
    say: 25 pounds
  - when: [to_name]
    say: Ken Rowe
  - when: [from_name]
    say: from Sally Rowe
  - when: [send_to]
    say: send it to kenrowe@example.org
  calls:
  - service: [quayside-fish]
    path: /vouchers
    values: {value: 25, to_name: Ken Rowe, from_name: Sally Rowe, send_to: kenrowe@example.org}
- id: coast-07
  kind: plain
  world: coast
  say: ['Hello, have you got space at the Old Ropery for 2 adults and 2 children, 4 nights from 30 March? I''m Victor Lam, vlam@example.com']
  calls:
  - service: [old-ropery]
    path: /v1/stay
    values: {firstNight: '2026-03-30', nightCount: 4, adults: 2, firstName: Victor, lastName: Lam, emailAddress: vlam@example.com, children: 2}
- id: coast-08
  kind: plain
  world: coast
  say: [bike hire tomorrow]
  lines:
  - when: [service]
    say: Spoke & Tide
  - when: [bike]
    say: hybrids
  - when: [count, qty]
    say: two
  - when: [from, start]
    say: 11am
  - when: [until, duration_min]
    say: until 3pm
  - when: [hirer, cust_name]
    say: Erin Vaughan
  calls:
  - service: [spoke-and-tide]
    path: /hires
    values: {bike: hybrid, count: 2, date: '2026-03-05', from: '11:00', until: '15:00', hirer: Erin Vaughan}
- id: coast-09
  kind: correction
  world: coast
  say: [I'll have a kilo of cod to collect on Saturday, 'scrap the cod, make that haddock']
  lines:
  - when: [name]
    say: Lorna Chegwin
  calls:
  - service: [quayside-fish]
    path: /orders
    values: {item: haddock, weight_kg: 1, collection_date: '2026-03-07', name: Lorna Chegwin}
- id: coast-10
  kind: correction
  world: coast
  say: ['Twin room at Gull House, 20 to 22 March, 2 guests, Simone Dacosta']
  lines:
  - when: [confirmation]
    say: Nearly. We'd like to leave on the 23rd, not the 22nd
  calls:
  - service: [gull-house]
    path: /bookings
    values: {room: twin, arrive: '2026-03-20', depart: '2026-03-23', guests: 2, guest_name: Simone Dacosta}
- id: coast-11
  kind: calloff
  world: coast
  say: ['4 mountain bikes for Sunday at 10am please, for 2 hours']
  lines:
  - when: [cust_name, hirer]
    say: Just seen the forecast and it's going to pour. Let's leave it.
  calls: []
- id: coast-12
  kind: aside
  world: coast
  say: ['I''m giving a talk at 2pm on the 18th, so I need a single room at Gull House, checking in 17 March and out on the 19th. Only me.']
  lines:
  - when: [guest_name]
    say: Marion Teague
  calls:
  - service: [gull-house]
    path: /bookings
    values: {room: single, arrive: '2026-03-17', depart: '2026-03-19', guests: 1, guest_name: Marion Teague}
    may: {requests: '*'}
- id: coast-13
  kind: notes
  world: coast
  say: ['Could I order 1.5 kg of salmon for tomorrow? I''d like it skinned and boned']
  lines:
  - when: [name]
    say: Hugh Penrose
  calls:
  - service: [quayside-fish]
    path: /orders
    values:
      item: salmon
      weight_kg: 1.5
      collection_date: '2026-03-05'
      name: Hugh Penrose
      note:
        any: [skinned and boned, I'd like it skinned and boned, I would like it skinned and boned, like it skinned and boned, would like it skinned
            and boned]
- id: coast-14
  kind: notes
  world: coast
  say: ['Gull House, double, 2 of us, in on 3 April and out on 5 April. We would like a room on the ground floor if possible.']
  lines:
  - when: [guest_name]
    say: Irene Baxter
  calls:
  - service: [gull-house]
    path: /bookings
    values:
      room: double
      arrive: '2026-04-03'
      depart: '2026-04-05'
      guests: 2
      guest_name: Irene Baxter
      requests:
        any: [ground floor, ground floor if possible, on the ground floor, on the ground floor if possible, room on the ground floor, room on
            the ground floor if possible, a room on the ground floor, a room on the ground floor if possible, ground floor room, ground floor
            room if possible, we would like a room on the ground floor, we would like a room on the ground floor if possible, would like a room
            on the ground floor, would like a room on the ground floor if possible]
- id: coast-15
  kind: whole
  world: coast
  say: [I'd like a £60 Quayside Fish gift voucher]
  lines:
  - when: [to_name]
    say: Mum and Dad
  - when: [from_name]
    say: Tom, Jess and the twins
  - when: [send_to]
    say: pat.and.mike@example.com
  calls:
  - service: [quayside-fish]
    path: /vouchers
    values: {value: 60, to_name: Mum and Dad, from_name: 'Tom, Jess and the twins', send_to: pat.and.mike@example.com}
- id: coast-16
  kind: names
  world: coast
  say: ['One adult, one night at The Old Ropery on 24 March']
  lines:
  - when: [firstName, lastName]
    say: It's Dr Amara Fox-Hughes
  - when: [emailAddress]
    say: afh@example.org
  calls:
  - service: [old-ropery]
    path: /v1/stay
    values: {firstNight: '2026-03-24', nightCount: 1, adults: 1, firstName: Amara, lastName: Fox-Hughes, emailAddress: afh@example.org}
- id: coast-17
  kind: two_tasks
  world: coast
  say: ['Book a double at Gull House for 2, from 27 March to 29 March, and hire us one tandem on the 28th from 10am to 4pm. Name for both is Stuart
      Mabey.']
  calls:
  - service: [gull-house]
    path: /bookings
    values: {room: double, arrive: '2026-03-27', depart: '2026-03-29', guests: 2, guest_name: Stuart Mabey}
  - service: [spoke-and-tide]
    path: /hires
    values: {bike: tandem, count: 1, date: '2026-03-28', from: '10:00', until: '16:00', hirer: Stuart Mabey}
- id: coast-18
  kind: values
  world: coast
  say: ['can you put aside 750g of scallops for me, for Tuesday next week']
  lines:
  - when: [name]
    say: Colette Marr
  calls:
  - service: [quayside-fish]
    path: /orders
    values: {item: scallops, weight_kg: 0.75, collection_date: '2026-03-10', name: Colette Marr}
- id: coast-19
  kind: values
  world: coast
  say: ['A pair of mountain bikes from Dune Wheels for an hour and a quarter, Friday at ten past two in the afternoon']
  lines:
  - when: [cust_name]
    say: Jamie Orr
  calls:
  - service: [dune-wheels]
    path: /rental/new
    values: {bike: mountain, qty: 2, start: '2026-03-06T14:10', duration_min: 75, cust_name: Jamie Orr}
- id: coast-20
  kind: values
  world: coast
  say: ['half a dozen hybrids from Spoke & Tide on the 21st, 11-2']
  lines:
  - when: [hirer]
    say: Wendy Coad
  calls:
  - service: [spoke-and-tide]
    path: /hires
    values: {bike: hybrid, count: 6, date: '2026-03-21', from: '11:00', until: '14:00', hirer: Wendy Coad}
