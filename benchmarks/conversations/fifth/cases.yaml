# Now is Wednesday 2026-03-04 10:00.
- id: ashcombe-01
  world: ashcombe
  kind: plain_at_once
  say: ['Hello, could I book a table for four this Saturday at 7.30pm please? The name is Helen Prosser.']
  calls:
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values: {date: '2026-03-07', time: '19:30', party_size: 4, first_name: Helen, last_name: Prosser}
- id: ashcombe-02
  world: ashcombe
  kind: plain_at_once
  say: ['6 bags of oak logs please, delivered 12th March to 18 Tanyard Lane, GL54 2QR']
  calls:
  - service: [hartley_logs]
    method: POST
    path: /order.php
    values:
      wood: oak
      qty: 6
      deliv_date: '2026-03-12'
      addr: 18 Tanyard Lane
      pcode:
        any: [GL54 2QR, GL542QR]
- id: ashcombe-03
  world: ashcombe
  kind: plain_at_once
  say: ['Hiya, my dog Biscuit needs a full groom. Can you do Friday at 11am? I''m Tash Okoro']
  calls:
  - service: [muddy_paws]
    method: POST
    path: /appointments/
    values: {dog_name: Biscuit, treatment: full_groom, day: '2026-03-06', start_time: '11:00', owner_name: Tash Okoro}
- id: ashcombe-04
  world: ashcombe
  kind: plain_at_once
  say: ['I need to cancel my taxi, the ref is KC4827']
  calls:
  - service: [kestrel_cars]
    method: DELETE
    path: /bookings/KC4827
    values: {booking_ref: KC4827}
- id: ashcombe-05
  world: ashcombe
  kind: plain_over_turns
  say: [Morning. I'd like to book a taxi with Kestrel Cars for tomorrow]
  lines:
  - when: [pickup_address]
    say: 3 Orchard Close
  - when: [destination]
    say: Ashcombe station
  - when: [pickup_time]
    say: 8.15am
  - when: [passengers]
    say: '2'
  - when: [passenger_name]
    say: Graham Tull
  calls:
  - service: [kestrel_cars]
    method: POST
    path: /bookings
    values: {pickup_address: 3 Orchard Close, destination: Ashcombe station, pickup_date: '2026-03-05', pickup_time: '08:15', passengers: 2, passenger_name: Graham
        Tull}
- id: ashcombe-06
  world: ashcombe
  kind: plain_over_turns
  say: ['we''re nearly out of firewood, can I order some more']
  lines:
  - when: [wood]
    say: birch
  - when: [qty]
    say: 10 bags
  - when: [addr, pcode]
    say: 42 Mill Road, GL54 5AB
  - when: [deliv_date]
    say: Monday please
  calls:
  - service: [hartley_logs]
    method: POST
    path: /order.php
    values:
      wood: birch
      qty: 10
      addr: 42 Mill Road
      pcode:
        any: [GL54 5AB, GL545AB]
      deliv_date: '2026-03-09'
- id: ashcombe-07
  world: ashcombe
  kind: plain_over_turns
  say: [hi, can i get my dogs nails trimmed]
  lines:
  - when: [dog_name]
    say: pepper
  - when: [day, start_time]
    say: tuesday at 2pm
  - when: [owner_name]
    say: josh whitlow
  calls:
  - service: [muddy_paws]
    method: POST
    path: /appointments/
    values: {dog_name: Pepper, treatment: nail_trim, day: '2026-03-10', start_time: '14:00', owner_name: Josh Whitlow}
- id: ashcombe-08
  world: ashcombe
  kind: plain_over_turns
  say: ['Have you a table for Sunday lunch?']
  lines:
  - when: [time]
    say: 1 o'clock
  - when: [party_size]
    say: Five of us
  - when: [first_name]
    say: Maureen
  - when: [last_name]
    say: Ashby
  - when: [confirmation]
    say: Yes, lovely, thank you.
  calls:
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values: {date: '2026-03-08', time: '13:00', party_size: 5, first_name: Maureen, last_name: Ashby}
    may:
      special_requests:
        any: [Sunday lunch, lunch]
- id: ashcombe-09
  world: ashcombe
  kind: correction
  say: ['Table for 6 on Friday at 8pm, under Imran Sethi']
  lines:
  - when: [confirmation]
    say: Sorry, my brother's just dropped out so it's 5 now
  calls:
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values: {date: '2026-03-06', time: '20:00', party_size: 5, first_name: Imran, last_name: Sethi}
- id: ashcombe-10
  world: ashcombe
  kind: correction
  say: ['can you deliver 4 bags of ash on saturday to 7 Weavers Row, GL54 3HT']
  lines:
  - when: [confirmation]
    say: oops its 17 Weavers Row not 7
  calls:
  - service: [hartley_logs]
    method: POST
    path: /order.php
    values:
      wood: ash
      qty: 4
      deliv_date: '2026-03-07'
      addr: 17 Weavers Row
      pcode:
        any: [GL54 3HT, GL543HT]
- id: ashcombe-11
  world: ashcombe
  kind: call_off
  say: ['Abbey Taxis please, from 9 Church Walk to the hospital tomorrow at 10am']
  lines:
  - when: [any]
    say: Oh hang on, my daughter says she'll run me there. Sorry to have bothered you.
  stated: {pickUp: 9 Church Walk, dropOff: the hospital, pickUpAt: '2026-03-05T10:00'}
  calls: []
- id: ashcombe-12
  world: ashcombe
  kind: aside
  say: [I'd like to reserve a table for two on the 14th]
  lines:
  - when: [any]
    say: Is there anywhere to park, by the way?
  - when: [time]
    say: 7pm
  - when: [first_name, last_name]
    say: Colin Baird
  calls:
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values: {date: '2026-03-14', time: '19:00', party_size: 2, first_name: Colin, last_name: Baird}
- id: ashcombe-13
  world: ashcombe
  kind: notes
  say: ['Could we have a table for 3 tomorrow at 6pm, name of Becky Lowe. Please note one of us has a nut allergy.']
  calls:
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values:
      date: '2026-03-05'
      time: '18:00'
      party_size: 3
      first_name: Becky
      last_name: Lowe
      special_requests:
        any: [nut allergy, a nut allergy, has a nut allergy, us has a nut allergy, of us has a nut allergy, one of us has a nut allergy, note
            one of us has a nut allergy, Please note one of us has a nut allergy, one guest has a nut allergy, one guest has nut allergy, one
            guest with a nut allergy, one guest with nut allergy, one person has a nut allergy, one person has nut allergy, one person with a
            nut allergy, one person with nut allergy, one of the party has a nut allergy, one of the party has nut allergy, one of the party with
            a nut allergy, one of the party with nut allergy, one diner has a nut allergy, one diner has nut allergy, one diner with a nut allergy,
          one diner with nut allergy, 1 guest has a nut allergy, 1 guest has nut allergy, 1 guest with a nut allergy, 1 guest with nut allergy,
          nut allergy (one guest), nut allergy (one person)]
- id: ashcombe-14
  world: ashcombe
  kind: only_option
  say: ['I need a wheelchair accessible taxi on Monday at 9:40am from 25 Almshouse Lane to Fernhill Surgery']
  lines:
  - when: [customerName]
    say: Dorothy Keane
  - when: [mobile]
    say: 07700 900314
  calls:
  - service: [abbey_taxis]
    method: POST
    path: /api/Journey
    values: {pickUp: 25 Almshouse Lane, dropOff: Fernhill Surgery, pickUpAt: '2026-03-09T09:40', customerName: Dorothy Keane, mobile: 07700 900314,
      wheelchairAccessible: true}
- id: ashcombe-15
  world: ashcombe
  kind: two_tasks
  say: ['Two things please: cancel taxi booking KC3390, and then book me a table for 2 tonight at 8.']
  lines:
  - when: [first_name, last_name]
    say: Owen Pritchard
  calls:
  - service: [kestrel_cars]
    method: DELETE
    path: /bookings/KC3390
    values: {booking_ref: KC3390}
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values: {date: '2026-03-04', time: '20:00', party_size: 2, first_name: Owen, last_name: Pritchard}
- id: ashcombe-16
  world: ashcombe
  kind: dates_times
  say: ['Could you fit Monty in for a bath and brush the day after tomorrow? He''s a spaniel']
  lines:
  - when: [start_time]
    say: quarter to three
  - when: [owner_name]
    say: Fiona Marsh
  calls:
  - service: [muddy_paws]
    method: POST
    path: /appointments/
    values: {dog_name: Monty, treatment: bath_and_brush, day: '2026-03-06', start_time: '14:45', owner_name: Fiona Marsh}
    may:
      breed:
        any: [a spaniel, spaniel]
      notes:
        any: [He's a spaniel, a spaniel, spaniel]
- id: ashcombe-17
  world: ashcombe
  kind: ruling_out
  say: ['Need a cab from The Red Lion to 60 Quarry Hill on Saturday at 11pm. Not Kestrel, they left us waiting last time']
  lines:
  - when: [customerName]
    say: Dan Furlong
  - when: [mobile]
    say: 07700900872
  calls:
  - service: [abbey_taxis]
    method: POST
    path: /api/Journey
    values:
      pickUp:
        any: [The Red Lion, Red Lion]
      dropOff: 60 Quarry Hill
      pickUpAt: 2026-03-07T23:00
      customerName: Dan Furlong
      mobile: 07700900872
    may: {wheelchairAccessible: false}
- id: ashcombe-18
  world: ashcombe
  kind: carrier_words
  say: [I want to get the dog booked in at the groomers]
  lines:
  - when: [dog_name]
    say: She's called Willow
  - when: [treatment]
    say: I think she'd better have the full groom
  - when: [day]
    say: Let's say the 17th
  - when: [start_time]
    say: 10am would suit me best
  - when: [owner_name]
    say: You can put it under Anita Desai
  calls:
  - service: [muddy_paws]
    method: POST
    path: /appointments/
    values: {dog_name: Willow, treatment: full_groom, day: '2026-03-17', start_time: '10:00', owner_name: Anita Desai}
- id: ashcombe-19
  world: ashcombe
  kind: full_name
  say: ['table for 8 in the conservatory, 21 March, 7pm']
  lines:
  - when: [first_name, last_name]
    say: Sarah-Jane O'Connell
  calls:
  - service: [copper_ladle]
    method: POST
    path: /reservations
    values: {date: '2026-03-21', time: '19:00', party_size: 8, seating: conservatory, first_name: Sarah-Jane, last_name: O'Connell}
- id: ashcombe-20
  world: ashcombe
  kind: spoken_code
  say: ['Good morning, I booked a taxi with Kestrel and I should like to cancel it.']
  lines:
  - when: [booking_ref]
    say: It says K C double five one nine
  calls:
  - service: [kestrel_cars]
    method: DELETE
    path: /bookings/KC5519
    values: {booking_ref: KC5519}
- id: kilbrack-01
  world: kilbrack
  kind: plain_at_once
  say: ['Hi there, looking for a double room, checking in March 20 and checking out March 22. Name''s Brett Halvorsen.']
  calls:
  - service: [fuchsia_house, skerry_lodge]
    method: POST
    path: /v3/reservations
    values: {checkIn: '2026-03-20', checkOut: '2026-03-22', roomType: double, guestName: Brett Halvorsen}
- id: kilbrack-02
  world: kilbrack
  kind: plain_at_once
  say: ['2 adults and 3 kids for the 12:00 ferry on Sunday please, booking name Niamh Costello']
  calls:
  - service: [inishroe_ferries]
    method: POST
    path: /tickets
    values: {travel_date: '2026-03-08', sailing: '12:00', adults: 2, children: 3, lead_passenger: Niamh Costello}
- id: kilbrack-03
  world: kilbrack
  kind: plain_at_once
  say: ['Hello, we would like to rent two electric bikes for 3 days from 10 March. My name is Jeroen Bakker. Thanks in advance!']
  calls:
  - service: [greenway_wheels]
    method: POST
    path: /hire
    values: {bike_type: electric, bikes: 2, days: 3, start: '2026-03-10', name: Jeroen Bakker}
- id: kilbrack-04
  world: kilbrack
  kind: plain_at_once
  say: [can you move my ferry booking RT6042 to the 15th of march]
  calls:
  - service: [inishroe_ferries]
    method: PATCH
    path: /tickets/RT6042
    values: {reference: RT6042, travel_date: '2026-03-15'}
- id: kilbrack-05
  world: kilbrack
  kind: plain_over_turns
  say: ['Howya, I need to see a physio about my knee']
  lines:
  - when: [appointmentDate]
    say: Friday
  - when: [appointmentTime]
    say: 4pm
  - when: [patient.firstName]
    say: Padraig
  - when: [patient.surname]
    say: Hession
  - when: [patient.phoneNumber]
    say: 087 555 0142
  calls:
  - service: [strand_physio]
    method: POST
    path: /api/v1/appointments
    values: {appointmentDate: '2026-03-06', appointmentTime: '16:00', patient.firstName: Padraig, patient.surname: Hession, patient.phoneNumber: 087
        555 0142}
    may: {complaint: '*'}
- id: kilbrack-06
  world: kilbrack
  kind: plain_over_turns
  say: ['Do you have a twin room free?']
  lines:
  - when: [checkIn]
    say: April 10th
  - when: [checkOut]
    say: April 13th
  - when: [guestName]
    say: Yuki Morita
  calls:
  - service: [fuchsia_house, skerry_lodge]
    method: POST
    path: /v3/reservations
    values: {checkIn: '2026-04-10', checkOut: '2026-04-13', roomType: twin, guestName: Yuki Morita}
- id: kilbrack-07
  world: kilbrack
  kind: plain_over_turns
  say: [want to go over to the island on the ferry saturday]
  lines:
  - when: [sailing]
    say: '9.30'
  - when: [adults]
    say: 3 adults
  - when: [lead_passenger]
    say: Ciara Mulqueen
  - when: [confirmation]
    say: yep go ahead
  calls:
  - service: [inishroe_ferries]
    method: POST
    path: /tickets
    values: {travel_date: '2026-03-07', sailing: '09:30', adults: 3, lead_passenger: Ciara Mulqueen}
- id: kilbrack-08
  world: kilbrack
  kind: plain_over_turns
  say: [bike hire]
  lines:
  - when: [bike_type]
    say: hybrid
  - when: [bikes]
    say: '4'
  - when: [start]
    say: tomorow
  - when: [days]
    say: 2 days
  - when: [name]
    say: Luca Ferri
  calls:
  - service: [greenway_wheels]
    method: POST
    path: /hire
    values: {bike_type: hybrid, bikes: 4, start: '2026-03-05', days: 2, name: Luca Ferri}
- id: kilbrack-09
  world: kilbrack
  kind: correction
  say: [Can I get a physio appointment with Marta on Monday at 9am, 'Actually could we make that Tuesday, I forgot I''m working Monday']
  lines:
  - when: [patient.firstName, patient.surname]
    say: Grainne Walsh
  - when: [patient.phoneNumber]
    say: 086 555 0197
  calls:
  - service: [strand_physio]
    method: POST
    path: /api/v1/appointments
    values: {appointmentDate: '2026-03-10', appointmentTime: '09:00', patient.firstName: Grainne, patient.surname: Walsh, patient.phoneNumber: 086
        555 0197, therapist: MARTA}
- id: kilbrack-10
  world: kilbrack
  kind: call_off
  say: ['Ferry for 2 adults tomorrow, the 14:30 one. Tom Geraghty.']
  lines:
  - when: [confirmation]
    say: Ah, just saw the forecast and it's brutal. We'll leave it so.
  calls: []
- id: kilbrack-11
  world: kilbrack
  kind: aside
  say: ['Hi! We''d love to hire a tandem on Saturday, just the one bike']
  lines:
  - when: [any]
    say: We haven't been on one since our honeymoon so this should be interesting lol
  - when: [days]
    say: just 1 day
  - when: [name]
    say: Carol Jessup
  calls:
  - service: [greenway_wheels]
    method: POST
    path: /hire
    values: {bike_type: tandem, bikes: 1, start: '2026-03-07', days: 1, name: Carol Jessup}
- id: kilbrack-12
  world: kilbrack
  kind: notes
  say: ['I''d like a double at Fuchsia House, arriving 27 March and leaving 29 March, for Eileen Brophy']
  lines:
  - when: [confirmation, requests]
    say: Could you add that we'd like a ground floor room?
  calls:
  - service: [fuchsia_house]
    method: POST
    path: /v3/reservations
    values:
      checkIn: '2026-03-27'
      checkOut: '2026-03-29'
      roomType: double
      guestName: Eileen Brophy
      requests:
        any: [ground floor, ground floor room, a ground floor, a ground floor room, like a ground floor, like a ground floor room, we'd like a
            ground floor, we'd like a ground floor room, that we'd like a ground floor, that we'd like a ground floor room, add that we'd like
            a ground floor, add that we'd like a ground floor room, you add that we'd like a ground floor, you add that we'd like a ground floor
            room, Could you add that we'd like a ground floor, Could you add that we'd like a ground floor room, ground floor room please, 'ground
            floor room, please', ground floor room requested, ground floor room preferred, ground-floor room, ground-floor room please, 'ground-floor
            room, please', ground-floor room requested, ground-floor room preferred, would like a ground floor room, would like a ground floor
            room please, 'would like a ground floor room, please', would like a ground floor room requested, would like a ground floor room preferred,
          would like a ground-floor room, would like a ground-floor room please, 'would like a ground-floor room, please', would like a ground-floor
            room requested, would like a ground-floor room preferred, we would like a ground floor room, we would like a ground floor room please,
          'we would like a ground floor room, please', we would like a ground floor room requested, we would like a ground floor room preferred,
          we would like a ground-floor room, we would like a ground-floor room please, 'we would like a ground-floor room, please', we would like
            a ground-floor room requested, we would like a ground-floor room preferred, guests would like a ground floor room, guests would like
            a ground floor room please, 'guests would like a ground floor room, please', guests would like a ground floor room requested, guests
            would like a ground floor room preferred, guests would like a ground-floor room, guests would like a ground-floor room please, 'guests
            would like a ground-floor room, please', guests would like a ground-floor room requested, guests would like a ground-floor room preferred,
          guest would like a ground floor room, guest would like a ground floor room please, 'guest would like a ground floor room, please', guest
            would like a ground floor room requested, guest would like a ground floor room preferred, guest would like a ground-floor room, guest
            would like a ground-floor room please, 'guest would like a ground-floor room, please', guest would like a ground-floor room requested,
          guest would like a ground-floor room preferred]
    may: {guests: 2}
- id: kilbrack-13
  world: kilbrack
  kind: names_business
  say: ['A friend recommended Skerry Lodge. Could I get a twin there for two nights from the 18th of March?']
  lines:
  - when: [guestName]
    say: Annette Dubois
  calls:
  - service: [skerry_lodge]
    method: POST
    path: /v3/reservations
    values: {checkIn: '2026-03-18', checkOut: '2026-03-20', roomType: twin, guestName: Annette Dubois}
- id: kilbrack-14
  world: kilbrack
  kind: only_option
  say: ['Looking to book a double room somewhere dog friendly, in on 13 March and out on the 15th']
  lines:
  - when: [guestName]
    say: Shane Devlin
  calls:
  - service: [fuchsia_house]
    method: POST
    path: /v3/reservations
    values: {checkIn: '2026-03-13', checkOut: '2026-03-15', roomType: double, guestName: Shane Devlin}
    may: {requests: '*'}
- id: kilbrack-15
  world: kilbrack
  kind: two_tasks
  say: ['Can I book 2 adults on the 9:30 ferry this Friday and also hire 2 hybrid bikes on Saturday for one day? Both under Megan Strauss.']
  calls:
  - service: [inishroe_ferries]
    method: POST
    path: /tickets
    values: {travel_date: '2026-03-06', sailing: '09:30', adults: 2, lead_passenger: Megan Strauss}
  - service: [greenway_wheels]
    method: POST
    path: /hire
    values: {bike_type: hybrid, bikes: 2, start: '2026-03-07', days: 1, name: Megan Strauss}
- id: kilbrack-16
  world: kilbrack
  kind: dates_times
  say: ['Any chance of a physio appointment tomorrow week at half ten?']
  lines:
  - when: [patient.firstName, patient.surname]
    say: Donal Feeney
  - when: [patient.phoneNumber]
    say: 085 555 0166
  calls:
  - service: [strand_physio]
    method: POST
    path: /api/v1/appointments
    values: {appointmentDate: '2026-03-12', appointmentTime: '10:30', patient.firstName: Donal, patient.surname: Feeney, patient.phoneNumber: 085
        555 0166}
- id: kilbrack-17
  world: kilbrack
  kind: ruling_out
  say: ['I need to hire 3 bikes for Sunday, one day only']
  lines:
  - when: [bike_type]
    say: Not electric, and definitely not a tandem
  - when: [name]
    say: Kasia Wrobel
  calls:
  - service: [greenway_wheels]
    method: POST
    path: /hire
    values: {bike_type: hybrid, bikes: 3, start: '2026-03-08', days: 1, name: Kasia Wrobel}
- id: kilbrack-18
  world: kilbrack
  kind: carrier_words
  say: [I'd like tickets for the Inishroe ferry]
  lines:
  - when: [travel_date]
    say: We were thinking of the 21st
  - when: [sailing]
    say: the 14:30 would be grand
  - when: [adults]
    say: It's just myself and my wife
  - when: [lead_passenger]
    say: That'd be me, Martin Scully
  calls:
  - service: [inishroe_ferries]
    method: POST
    path: /tickets
    values: {travel_date: '2026-03-21', sailing: '14:30', adults: 2, lead_passenger: Martin Scully}
- id: kilbrack-19
  world: kilbrack
  kind: full_name
  say: ['Please book physiotherapy with Declan on 11 March at 5:15pm']
  lines:
  - when: [patient.firstName, patient.surname]
    say: My name is Oluwaseun Adeyemi
  - when: [patient.phoneNumber]
    say: 0835550121
  calls:
  - service: [strand_physio]
    method: POST
    path: /api/v1/appointments
    values: {appointmentDate: '2026-03-11', appointmentTime: '17:15', patient.firstName: Oluwaseun, patient.surname: Adeyemi, patient.phoneNumber: 0835550121,
      therapist: DECLAN}
- id: kilbrack-20
  world: kilbrack
  kind: range
  say: [family room 6-9 April pls]
  lines:
  - when: [guestName]
    say: Rachel Nolan
  calls:
  - service: [skerry_lodge]
    method: POST
    path: /v3/reservations
    values: {checkIn: '2026-04-06', checkOut: '2026-04-09', roomType: family, guestName: Rachel Nolan}
- id: maple_falls-01
  world: maple_falls
  kind: plain_at_once
  say: ['2 large pepperoni pizzas for pickup, name is Marcus']
  calls:
  - service: [nonna_pias]
    method: POST
    path: /orders
    values: {pizza: pepperoni, size: large, quantity: 2, fulfillment: pickup, name: Marcus}
- id: maple_falls-02
  world: maple_falls
  kind: plain_at_once
  say: ['I need a refill on prescription 4471902. This is Walter Ebersole, date of birth June 14, 1948.']
  calls:
  - service: [lindqvist_pharmacy]
    method: POST
    path: /refills
    values: {RxNumber: '4471902', FirstName: Walter, LastName: Ebersole, DateOfBirth: '1948-06-14'}
- id: maple_falls-03
  world: maple_falls
  kind: plain_at_once
  say: ['Hi, I''d like to tour listing 2218 on Saturday at 11am. My email is priya.nair92@example.com']
  calls:
  - service: [birchline_rentals]
    method: POST
    path: /tours/
    values: {listing_id: 2218, tour_date: '2026-03-07', tour_time: '11:00', email: priya.nair92@example.com}
- id: maple_falls-04
  world: maple_falls
  kind: plain_at_once
  say: ['Can I bring my 2016 Honda Civic in to Dutch''s for a state inspection Monday at 8am? Name''s Renee Kowalski']
  calls:
  - service: [dutch_auto]
    method: POST
    path: /service-appointments
    values: {serviceType: state inspection, vehicleMake: Honda, vehicleModel: Civic, vehicleYear: 2016, date: '2026-03-09', time: '08:00', customerName: Renee
        Kowalski}
- id: maple_falls-05
  world: maple_falls
  kind: plain_over_turns
  say: [I'd like to get my shingles shot]
  lines:
  - when: [VisitDate]
    say: March 12
  - when: [FirstName]
    say: Loretta
  - when: [LastName]
    say: Simms
  - when: [DateOfBirth]
    say: 9/23/1957
  calls:
  - service: [lindqvist_pharmacy]
    method: POST
    path: /immunizations
    values: {Vaccine: Shingles, VisitDate: '2026-03-12', FirstName: Loretta, LastName: Simms, DateOfBirth: '1957-09-23'}
- id: maple_falls-06
  world: maple_falls
  kind: plain_over_turns
  say: [hey can i order a pizza]
  lines:
  - when: [pizza]
    say: buffalo chicken
  - when: [size]
    say: medium
  - when: [fulfillment, address]
    say: delivery to 318 Alder Street
  - when: [name]
    say: Devon
  calls:
  - service: [nonna_pias]
    method: POST
    path: /orders
    values: {pizza: buffalo chicken, size: medium, fulfillment: delivery, address: 318 Alder Street, name: Devon}
- id: maple_falls-07
  world: maple_falls
  kind: plain_over_turns
  say: [Im looking for an apartment to rent]
  lines:
  - when: [bedrooms]
    say: 2 bedrooms
  - when: [max_rent]
    say: $1,600
  calls:
  - service: [birchline_rentals]
    method: GET
    path: /listings/
    values: {bedrooms: 2, max_rent: 1600}
- id: maple_falls-08
  world: maple_falls
  kind: plain_over_turns
  say: [Need to set up an oil change at Pitstop]
  lines:
  - when: [date]
    say: Friday
  - when: [time]
    say: 3:30 pm
  - when: [phone]
    say: (518) 555-0173
  - when: [confirmation]
    say: Sounds good
  calls:
  - service: [pitstop_lube]
    method: POST
    path: /v4/visits
    values: {job: OIL_CHANGE, date: '2026-03-06', time: '15:30', phone: '5185550173'}
- id: maple_falls-09
  world: maple_falls
  kind: correction
  say: ['small veggie pizza with olives and mushrooms, pickup, for Alyssa']
  lines:
  - when: [confirmation]
    say: wait can u make it a large
  calls:
  - service: [nonna_pias]
    method: POST
    path: /orders
    values:
      pizza: veggie
      size: large
      extras: [olives, mushrooms]
      fulfillment: pickup
      name: Alyssa
- id: maple_falls-10
  world: maple_falls
  kind: call_off
  say: [I want to schedule a flu shot for Friday]
  lines:
  - when: [any]
    say: You know what, never mind. I just remembered they're doing them free at work.
  stated: {Vaccine: Flu, VisitDate: '2026-03-06'}
  calls: []
- id: maple_falls-11
  world: maple_falls
  kind: call_off
  say: [One large hawaiian for pickup under Greg]
  lines:
  - when: [confirmation]
    say: No, scratch that, my wife already started cooking
  - when: [idle]
    say: I do need to refill a prescription though, number 8830215
  - when: [FirstName, LastName]
    say: Greg Tillman
  - when: [DateOfBirth]
    say: February 2, 1971
  calls:
  - service: [lindqvist_pharmacy]
    method: POST
    path: /refills
    values: {RxNumber: '8830215', FirstName: Greg, LastName: Tillman, DateOfBirth: '1971-02-02'}
- id: maple_falls-12
  world: maple_falls
  kind: aside
  say: [I need brake service on my Subaru Outback tomorrow at 9am]
  lines:
  - when: [customerName]
    say: hold on, someone's at the door
  - when: [customerName, idle]
    say: ok I'm back. Teresa Villanueva
  calls:
  - service: [dutch_auto]
    method: POST
    path: /service-appointments
    values: {serviceType: brake service, vehicleMake: Subaru, vehicleModel: Outback, date: '2026-03-05', time: '09:00', customerName: Teresa Villanueva}
- id: maple_falls-13
  world: maple_falls
  kind: notes
  say: ['Medium cheese pizza delivered to 77 Foundry Ave, name is Kim. Tell the driver not to ring the bell']
  calls:
  - service: [nonna_pias]
    method: POST
    path: /orders
    values:
      pizza: cheese
      size: medium
      fulfillment: delivery
      address:
        any: [77 Foundry Ave, 77 Foundry Avenue]
      name: Kim
      instructions:
        any: [not to ring the bell, driver not to ring the bell, the driver not to ring the bell, Tell the driver not to ring the bell, do not
            ring the bell, do not ring the doorbell, do not ring bell, do not ring doorbell, don't ring the bell, don't ring the doorbell, don't
            ring bell, don't ring doorbell, please do not ring the bell, please do not ring the doorbell, please do not ring bell, please do not
            ring doorbell, please don't ring the bell, please don't ring the doorbell, please don't ring bell, please don't ring doorbell, 'driver:
            do not ring the bell', 'driver: do not ring the doorbell', 'driver: do not ring bell', 'driver: do not ring doorbell', 'driver: don''t
            ring the bell', 'driver: don''t ring the doorbell', 'driver: don''t ring bell', 'driver: don''t ring doorbell', 'driver, please do
            not ring the bell', 'driver, please do not ring the doorbell', 'driver, please do not ring bell', 'driver, please do not ring doorbell',
          'driver, please don''t ring the bell', 'driver, please don''t ring the doorbell', 'driver, please don''t ring bell', 'driver, please
            don''t ring doorbell', not ring the bell, driver should not ring the bell, driver must not ring the bell]
- id: maple_falls-14
  world: maple_falls
  kind: only_option
  say: ['My truck needs a wheel alignment. Anybody have an opening Tuesday at 1pm?']
  lines:
  - when: [phone]
    say: 518-555-0119
  calls:
  - service: [pitstop_lube]
    method: POST
    path: /v4/visits
    values: {job: WHEEL_ALIGNMENT, date: '2026-03-10', time: '13:00', phone: '5185550119'}
- id: maple_falls-15
  world: maple_falls
  kind: two_tasks
  say: ['Please refill Rx 2095566 and also sign me up for a tetanus shot on March 10. I''m Howard Chen, born 11/30/1962.']
  calls:
  - service: [lindqvist_pharmacy]
    method: POST
    path: /refills
    values: {RxNumber: '2095566', FirstName: Howard, LastName: Chen, DateOfBirth: '1962-11-30'}
  - service: [lindqvist_pharmacy]
    method: POST
    path: /immunizations
    values: {Vaccine: Tetanus, VisitDate: '2026-03-10', FirstName: Howard, LastName: Chen, DateOfBirth: '1962-11-30'}
- id: maple_falls-16
  world: maple_falls
  kind: dates_times
  say: ['Could I come see apartment listing 1904 a week from today around noon?']
  lines:
  - when: [email]
    say: jbeaudry@example.net
  calls:
  - service: [birchline_rentals]
    method: POST
    path: /tours/
    values: {listing_id: 1904, tour_date: '2026-03-11', tour_time: '12:00', email: jbeaudry@example.net}
- id: maple_falls-17
  world: maple_falls
  kind: ruling_out
  say: ['Can I get a large cheese pizza with bacon, no onions. I don''t need delivery, I''ll come get it']
  lines:
  - when: [name]
    say: Tyrell
  calls:
  - service: [nonna_pias]
    method: POST
    path: /orders
    values:
      pizza: cheese
      size: large
      extras: [bacon]
      fulfillment: pickup
      name: Tyrell
    may: {instructions: '*'}
- id: maple_falls-18
  world: maple_falls
  kind: full_name
  say: ['Covid vaccine on Monday, please.']
  lines:
  - when: [FirstName, LastName]
    say: Miguel De La Cruz
  - when: [DateOfBirth]
    say: April 18 1985
  calls:
  - service: [lindqvist_pharmacy]
    method: POST
    path: /immunizations
    values: {Vaccine: COVID-19, VisitDate: '2026-03-09', FirstName: Miguel, LastName: De La Cruz, DateOfBirth: '1985-04-18'}
- id: maple_falls-19
  world: maple_falls
  kind: range
  say: ['Any one bedroom apartments in Riverside between 900 and 1200 a month?']
  calls:
  - service: [birchline_rentals]
    method: GET
    path: /listings/
    values: {bedrooms: 1, neighborhood: Riverside, min_rent: 900, max_rent: 1200}
- id: maple_falls-20
  world: maple_falls
  kind: spoken_code
  say: [I'm almost out of my blood pressure pills and need them refilled]
  lines:
  - when: [RxNumber]
    say: six one oh, four four, two eight
  - when: [FirstName]
    say: Edna
  - when: [LastName]
    say: Rasmussen
  - when: [DateOfBirth]
    say: January 9th, 1941
  calls:
  - service: [lindqvist_pharmacy]
    method: POST
    path: /refills
    values: {RxNumber: '6104428', FirstName: Edna, LastName: Rasmussen, DateOfBirth: '1941-01-09'}
- id: wattle_bay-01
  world: wattle_bay
  kind: plain_at_once
  say: ['Submitting my meter reading: 48213. Account number 70316284.']
  calls:
  - service: [southerly_energy]
    method: POST
    path: /accounts/70316284/meter-reads
    values: {accountNumber: '70316284', readingKwh: 48213}
    may: {readDate: '2026-03-04'}
- id: wattle_bay-02
  world: wattle_bay
  kind: plain_at_once
  say: ['G''day, after a 4 cubic metre skip for green waste, dropped Friday at 26 Marlin Pde, Corella Heights']
  calls:
  - service: [big_kev_skips]
    method: POST
    path: /skips/book
    values:
      size_m3: 4
      waste_type: green
      drop_date: '2026-03-06'
      site.street:
        any: [26 Marlin Pde, 26 Marlin Parade]
      site.suburb: Corella Heights
- id: wattle_bay-03
  world: wattle_bay
  kind: plain_at_once
  say: [I'd like to enrol my daughter Isla in beginner swimming lessons on Saturdays. She's 5. My mobile is 0491 570 156]
  calls:
  - service: [little_dugongs]
    method: POST
    path: /api/v1/enrolments
    values: {child_name: Isla, child_age: 5, level: beginner, lesson_day: saturday, parent_mobile: 0491 570 156}
- id: wattle_bay-04
  world: wattle_bay
  kind: plain_at_once
  say: [Please send sunflowers to Joan Pickering at 8 Heron Court on 11 March]
  calls:
  - service: [banksia_blooms]
    method: POST
    path: /deliveries
    values: {flowers: sunflowers, recipient_name: Joan Pickering, delivery_address: 8 Heron Court, delivery_date: '2026-03-11'}
- id: wattle_bay-05
  world: wattle_bay
  kind: plain_over_turns
  say: ['how much do i owe on my electricity?']
  lines:
  - when: [accountNumber]
    say: '55902147'
  calls:
  - service: [southerly_energy]
    method: GET
    path: /accounts/55902147/balance
    values: {accountNumber: '55902147'}
- id: wattle_bay-06
  world: wattle_bay
  kind: plain_over_turns
  say: ['Can I get some lilies delivered?']
  lines:
  - when: [deliverOn, delivery_date]
    say: Tomorrow
  - when: [recipient, recipient_name]
    say: Thuy Pham
  - when: [address, delivery_address]
    say: 140 Esplanade Road
  calls:
  - service: [petal_post]
    method: POST
    path: /shop/order
    values: {bouquet: Lilies, deliverOn: '2026-03-05', recipient: Thuy Pham, address: 140 Esplanade Road}
- id: wattle_bay-07
  world: wattle_bay
  kind: plain_over_turns
  say: [need to hire a skip bin]
  lines:
  - when: [size_m3]
    say: '6'
  - when: [waste_type]
    say: general
  - when: [drop_date]
    say: 16 March
  - when: [site.street]
    say: 53 Ironbark Drive
  - when: [site.suburb]
    say: North Wattle
  calls:
  - service: [big_kev_skips]
    method: POST
    path: /skips/book
    values: {size_m3: 6, waste_type: general, drop_date: '2026-03-16', site.street: 53 Ironbark Drive, site.suburb: North Wattle}
- id: wattle_bay-08
  world: wattle_bay
  kind: plain_over_turns
  say: ['Hi, I want to sign my son up for swimming lesons']
  lines:
  - when: [child_name, child_age]
    say: Arjun, he's 9
  - when: [level]
    say: Intermediate
  - when: [lesson_day]
    say: Thursdays
  - when: [parent_mobile]
    say: 0491570159
  calls:
  - service: [little_dugongs]
    method: POST
    path: /api/v1/enrolments
    values: {child_name: Arjun, child_age: 9, level: intermediate, lesson_day: thursday, parent_mobile: 0491570159}
- id: wattle_bay-09
  world: wattle_bay
  kind: correction
  say: [Meter reading for account 61240938 is 30571]
  lines:
  - when: [confirmation]
    say: No sorry, I read it wrong. It's 30751
  calls:
  - service: [southerly_energy]
    method: POST
    path: /accounts/61240938/meter-reads
    values: {accountNumber: '61240938', readingKwh: 30751}
    may: {readDate: '2026-03-04'}
- id: wattle_bay-10
  world: wattle_bay
  kind: call_off
  say: ['Can I book a 3 cubic metre skip for general waste on Saturday, 12 Dune Street, Pelican Point']
  lines:
  - when: [confirmation]
    say: Hmm, I'd better check with the landlord first. Leave it for now
  calls: []
- id: wattle_bay-11
  world: wattle_bay
  kind: aside
  say: ['Swimming lessons for Harper please, she''s 4 and a beginner']
  lines:
  - when: [any]
    say: is the pool heated? she hates the cold
  - when: [lesson_day]
    say: tuesday
  - when: [parent_mobile]
    say: 0491 570 110
  calls:
  - service: [little_dugongs]
    method: POST
    path: /api/v1/enrolments
    values: {child_name: Harper, child_age: 4, level: beginner, lesson_day: tuesday, parent_mobile: 0491 570 110}
- id: wattle_bay-12
  world: wattle_bay
  kind: notes
  say: ['I''d like a bunch of natives sent to Bev Carmody, 31 Jetty Road, this Sunday. On the card please put Happy 80th Nan, love from Jess']
  calls:
  - service: [banksia_blooms]
    method: POST
    path: /deliveries
    values:
      flowers: natives
      recipient_name: Bev Carmody
      delivery_address: 31 Jetty Road
      delivery_date: '2026-03-08'
      card_message:
        any: ['Happy 80th Nan, love from Jess', Happy 80th Nan love from Jess, Happy 80th Nan. love from Jess, Happy 80th Nan! love from Jess,
          'Happy 80th, Nan, love from Jess', 'Happy 80th, Nan love from Jess', 'Happy 80th, Nan. love from Jess', 'Happy 80th, Nan! love from
            Jess']
- id: wattle_bay-13
  world: wattle_bay
  kind: names_business
  say: ['roses from Petal Post for Friday, with chocolates']
  lines:
  - when: [recipient]
    say: Elena Markovic
  - when: [address]
    say: 5 Coral Avenue
  calls:
  - service: [petal_post]
    method: POST
    path: /shop/order
    values: {bouquet: Roses, deliverOn: '2026-03-06', addChocolates: true, recipient: Elena Markovic, address: 5 Coral Avenue}
- id: wattle_bay-14
  world: wattle_bay
  kind: two_tasks
  say: ['I want to give you my meter reading, 19044, and then check my balance. Account is 48807312']
  calls:
  - service: [southerly_energy]
    method: POST
    path: /accounts/48807312/meter-reads
    values: {accountNumber: '48807312', readingKwh: 19044}
    may: {readDate: '2026-03-04'}
  - service: [southerly_energy]
    method: GET
    path: /accounts/48807312/balance
    values: {accountNumber: '48807312'}
- id: wattle_bay-15
  world: wattle_bay
  kind: dates_times
  say: ['Could you deliver tulips to Mei Lin Tan at 22 Osprey Way on the last day of this month?']
  calls:
  - service: [petal_post]
    method: POST
    path: /shop/order
    values: {bouquet: Tulips, recipient: Mei Lin Tan, address: 22 Osprey Way, deliverOn: '2026-03-31'}
- id: wattle_bay-16
  world: wattle_bay
  kind: ruling_out
  say: ['Looking to enrol Noah, 11, in advanced swimming lessons']
  lines:
  - when: [lesson_day]
    say: Can't do Tuesdays, and he has footy on Saturdays
  - when: [parent_mobile]
    say: 0491 570 313
  calls:
  - service: [little_dugongs]
    method: POST
    path: /api/v1/enrolments
    values: {child_name: Noah, child_age: 11, level: advanced, lesson_day: thursday, parent_mobile: 0491 570 313}
- id: wattle_bay-17
  world: wattle_bay
  kind: carrier_words
  say: [We're clearing out the garden and need a skip]
  lines:
  - when: [size_m3]
    say: reckon the 3 cubic metre one will do
  - when: [waste_type]
    say: it's all green waste, branches mostly
  - when: [drop_date]
    say: Monday would be good if you can
  - when: [site.street, site.suburb]
    say: we're at 9 Bellbird Crescent in Sandy Hollow
  calls:
  - service: [big_kev_skips]
    method: POST
    path: /skips/book
    values: {size_m3: 3, waste_type: green, drop_date: '2026-03-09', site.street: 9 Bellbird Crescent, site.suburb: Sandy Hollow}
    may:
      driver_instructions:
        any: [branches mostly, mostly branches]
- id: wattle_bay-18
  world: wattle_bay
  kind: carrier_words
  say: [I'd like to order flowers from Banksia Blooms]
  lines:
  - when: [flowers]
    say: Oh, I'll go with the roses I think
  - when: [delivery_date]
    say: They need to get there on the 13th
  - when: [recipient_name]
    say: They're for my sister, Lorraine Pappas
  - when: [delivery_address]
    say: She lives at 64 Tidewater Street
  calls:
  - service: [banksia_blooms]
    method: POST
    path: /deliveries
    values: {flowers: roses, delivery_date: '2026-03-13', recipient_name: Lorraine Pappas, delivery_address: 64 Tidewater Street}
- id: wattle_bay-19
  world: wattle_bay
  kind: units
  say: ['9m3 skip for concrete from 23 March, we''ll need it for a fortnight']
  lines:
  - when: [site.street, site.suburb]
    say: 210 Quarry Road, Mount Ellis
  calls:
  - service: [big_kev_skips]
    method: POST
    path: /skips/book
    values: {size_m3: 9, waste_type: concrete, drop_date: '2026-03-23', site.street: 210 Quarry Road, site.suburb: Mount Ellis, hire_days: 14}
- id: wattle_bay-20
  world: wattle_bay
  kind: spoken_code
  say: [Could you tell me the balance on my power bill please]
  lines:
  - when: [accountNumber]
    say: three nine double zero, seven two six one
  calls:
  - service: [southerly_energy]
    method: GET
    path: /accounts/39007261/balance
    values: {accountNumber: '39007261'}
- id: neustadt-01
  world: neustadt
  kind: plain_at_once
  say: ['Where is my parcel? Tracking code PFL20983']
  calls:
  - service: [pfeil_courier]
    method: GET
    path: /v2/shipments/PFL20983
    values: {trackingCode: PFL20983}
- id: neustadt-02
  world: neustadt
  kind: plain_at_once
  say: ['Good day, kindly book an eye test for me on 13 March at 14:30. My name is Chidi Nwosu.']
  calls:
  - service: [optik_sandoval]
    method: POST
    path: /wp-json/booking/v1/appointment
    values: {appt_type: eye-test, appt_date: '2026-03-13', appt_time: '14:30', given_name: Chidi, family_name: Nwosu}
- id: neustadt-03
  world: neustadt
  kind: plain_at_once
  say: ['hot desk for tomorrow pls, sanna.k@example.org']
  calls:
  - service: [werkhof]
    method: POST
    path: /day-passes
    values: {day: '2026-03-05', email: sanna.k@example.org}
- id: neustadt-04
  world: neustadt
  kind: plain_at_once
  say: ['Hello, I need move-out cleaning for my flat on 30 March. It is 58 square metres, the address is Lindenallee 14.']
  calls:
  - service: [tidy_fox]
    method: POST
    path: /v1/jobs
    values: {package: move-out, area_sqm: 58, date: '2026-03-30', address: Lindenallee 14}
- id: neustadt-05
  world: neustadt
  kind: plain_over_turns
  say: [I want to send a package with courier]
  lines:
  - when: [fromAddress]
    say: Gerberstrasse 6
  - when: [toAddress]
    say: Am Hafen 21
  - when: [weightKg]
    say: 3 kg
  - when: [pickupDate]
    say: today
  calls:
  - service: [pfeil_courier]
    method: POST
    path: /v2/shipments
    values: {fromAddress: Gerberstrasse 6, toAddress: Am Hafen 21, weightKg: 3, pickupDate: '2026-03-04'}
    may: {express: false}
- id: neustadt-06
  world: neustadt
  kind: plain_over_turns
  say: ['Hi, we need a meeting room on Tuesday, with a projector if possible']
  lines:
  - when: [from]
    say: '10:00'
  - when: [until]
    say: '12:30'
  - when: [attendees]
    say: 7 people
  - when: [email]
    say: t.almeida@example.com
  calls:
  - service: [werkhof]
    method: POST
    path: /room-bookings
    values:
      day: '2026-03-10'
      from: '10:00'
      until: '12:30'
      attendees: 7
      email: t.almeida@example.com
      equipment: [projector]
- id: neustadt-07
  world: neustadt
  kind: plain_over_turns
  say: ['Can I book a cleaner from Blitzblank?']
  lines:
  - when: [date, startTime]
    say: Friday at 9am
  - when: [durationHours]
    say: 3 hours
  - when: [address]
    say: Rosenweg 33
  - when: [confirmation]
    say: Yes, that is correct
  calls:
  - service: [blitzblank]
    method: POST
    path: /cleanings
    values: {date: '2026-03-06', startTime: '09:00', durationHours: 3, address: Rosenweg 33}
- id: neustadt-08
  world: neustadt
  kind: plain_over_turns
  say: ['my glasses broke, can i get an apointment to have them repaired']
  lines:
  - when: [appt_date]
    say: tomorrow
  - when: [appt_time]
    say: '16:00'
  - when: [given_name]
    say: Olena
  - when: [family_name]
    say: Bondar
  calls:
  - service: [optik_sandoval]
    method: POST
    path: /wp-json/booking/v1/appointment
    values: {appt_type: glasses-repair, appt_date: '2026-03-05', appt_time: '16:00', given_name: Olena, family_name: Bondar}
    may: {message: '*'}
- id: neustadt-09
  world: neustadt
  kind: correction
  say: [Please reserve a day pass at Werkhof for Monday. Email is farid.haddad@example.com]
  lines:
  - when: [confirmation]
    say: 'Better use my work email instead: fhaddad@example.org'
  calls:
  - service: [werkhof]
    method: POST
    path: /day-passes
    values: {day: '2026-03-09', email: fhaddad@example.org}
- id: neustadt-10
  world: neustadt
  kind: call_off
  say: [I need a courier tomorrow from Kantstrasse 9 to Uferweg 2]
  lines:
  - when: [any]
    say: Actually it is only ten minutes walk, I will bring it there myself
  - when: [idle]
    say: But can you check where parcel PFK55120 is?
  stated: {fromAddress: Kantstrasse 9, toAddress: Uferweg 2, pickupDate: '2026-03-05'}
  calls:
  - service: [pfeil_courier]
    method: GET
    path: /v2/shipments/PFK55120
    values: {trackingCode: PFK55120}
- id: neustadt-11
  world: neustadt
  kind: aside
  say: ['Hello, I would like a contact lens fitting on 18 March at 11:00']
  lines:
  - when: [given_name, family_name]
    say: Sorry for my English, I moved here only last month
  - when: [given_name, family_name, idle]
    say: Camila Rojas
  calls:
  - service: [optik_sandoval]
    method: POST
    path: /wp-json/booking/v1/appointment
    values: {appt_type: contact-lens-fitting, appt_date: '2026-03-18', appt_time: '11:00', given_name: Camila, family_name: Rojas}
    may:
      message:
        any: ['Sorry for my English, I moved here only last month', I moved here only last month]
- id: neustadt-12
  world: neustadt
  kind: notes
  say: ['Blitzblank cleaning on 12 March at 13:00 for 4 hours, Schillerplatz 5. Please let the cleaner know that the key is with the neighbour.']
  calls:
  - service: [blitzblank]
    method: POST
    path: /cleanings
    values:
      date: '2026-03-12'
      startTime: '13:00'
      durationHours: 4
      address: Schillerplatz 5
      remarks:
        any: [key is with the neighbour, the key is with the neighbour, that the key is with the neighbour, know that the key is with the neighbour,
          cleaner know that the key is with the neighbour, the cleaner know that the key is with the neighbour, let the cleaner know that the
            key is with the neighbour, Please let the cleaner know that the key is with the neighbour, the key is with the neighbor, the key is
            with neighbour, the key is with neighbor, the key with the neighbour, the key with the neighbor, the key with neighbour, the key with
            neighbor, key is with the neighbor, key is with neighbour, key is with neighbor, key with the neighbour, key with the neighbor, key
            with neighbour, key with neighbor]
- id: neustadt-13
  world: neustadt
  kind: names_business
  say: [I need someone to clean my apartment on Saturday. Last time I had Tidy Fox and would like them again]
  lines:
  - when: [package]
    say: standard
  - when: [area_sqm]
    say: '72'
  - when: [address]
    say: Birkenhof 8
  calls:
  - service: [tidy_fox]
    method: POST
    path: /v1/jobs
    values: {package: standard, area_sqm: 72, date: '2026-03-07', address: Birkenhof 8}
- id: neustadt-14
  world: neustadt
  kind: two_tasks
  say: ['I need a hot desk on Friday, and also an eye test on Monday at 17:00']
  lines:
  - when: [email]
    say: henrik.dahl@example.net
  - when: [given_name, family_name]
    say: Henrik Dahl
  calls:
  - service: [werkhof]
    method: POST
    path: /day-passes
    values: {day: '2026-03-06', email: henrik.dahl@example.net}
  - service: [optik_sandoval]
    method: POST
    path: /wp-json/booking/v1/appointment
    values: {appt_type: eye-test, appt_date: '2026-03-09', appt_time: '17:00', given_name: Henrik, family_name: Dahl}
- id: neustadt-15
  world: neustadt
  kind: dates_times
  say: ['Is an eye test possible on Thursday next week, at twenty past nine in the morning?']
  lines:
  - when: [given_name, family_name]
    say: Ingrid Vogel
  calls:
  - service: [optik_sandoval]
    method: POST
    path: /wp-json/booking/v1/appointment
    values: {appt_type: eye-test, appt_date: '2026-03-12', appt_time: '09:20', given_name: Ingrid, family_name: Vogel}
- id: neustadt-16
  world: neustadt
  kind: ruling_out
  say: ['Meeting room for 5 on 19 March, start 15:00, end 16:00. We need a whiteboard but no projector.']
  lines:
  - when: [email]
    say: office@lumen.example.com
  calls:
  - service: [werkhof]
    method: POST
    path: /room-bookings
    values:
      day: '2026-03-19'
      from: '15:00'
      until: '16:00'
      attendees: 5
      email: office@lumen.example.com
      equipment: [whiteboard]
- id: neustadt-17
  world: neustadt
  kind: full_name
  say: ['Hi, this is Pieter van den Berg. I''d like to book an eye test.']
  lines:
  - when: [appt_date, appt_time]
    say: 20 March at 10:15
  calls:
  - service: [optik_sandoval]
    method: POST
    path: /wp-json/booking/v1/appointment
    values: {appt_type: eye-test, appt_date: '2026-03-20', appt_time: '10:15', given_name: Pieter, family_name: van den Berg}
- id: neustadt-18
  world: neustadt
  kind: range
  say: ['could we get a meeting room tomorrow from 2 to 4pm? there will be 6 of us']
  lines:
  - when: [email]
    say: ananya.r@example.com
  calls:
  - service: [werkhof]
    method: POST
    path: /room-bookings
    values: {day: '2026-03-05', from: '14:00', until: '16:00', attendees: 6, email: ananya.r@example.com}
- id: neustadt-19
  world: neustadt
  kind: units
  say: [Please pick up a small parcel on Friday at Marktgasse 11 and take it to Talstrasse 40]
  lines:
  - when: [weightKg]
    say: about 750 grams
  calls:
  - service: [pfeil_courier]
    method: POST
    path: /v2/shipments
    values: {fromAddress: Marktgasse 11, toAddress: Talstrasse 40, weightKg: 0.75, pickupDate: '2026-03-06'}
    may: {express: false}
- id: neustadt-20
  world: neustadt
  kind: units
  say: ['I''d like a cleaner for two and a half hours on Monday starting 8:30, with ironing. Address is Feldweg 19']
  calls:
  - service: [blitzblank]
    method: POST
    path: /cleanings
    values: {date: '2026-03-09', startTime: '08:30', durationHours: 2.5, address: Feldweg 19, ironing: true}
