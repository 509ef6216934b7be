# Now is Wednesday 2026-03-04 10:00, Europe/London.
# ---------------------------------------------------------------- quayside
- id: qs-canoe-all-at-once
  kind: plain
  world: quayside
  say: ["Morning! Could I hire a canoe this Saturday at 11am for 3 hours? Name's Imogen Thackeray."]
  calls:
  - service: [otter-paddle]
    path: /rentals
    values: {craft: canoe, date: '2026-03-07', startTime: '11:00', hours: 3, customerName: Imogen Thackeray}
- id: qs-pedalo-bit-by-bit
  kind: plain
  world: quayside
  say: ["the kids are desperate to go on a pedalo, can i rent one"]
  lines:
  - {when: [starts_at], say: "sunday, 2 in the afternoon"}
  - {when: [duration_minutes], say: "45 mins should do it"}
  - {when: [mobile], say: "07700 900314"}
  calls:
  - service: [saltmarsh-boats]
    path: /v2/hire-requests
    values: {vessel_type: pedalo, starts_at: '2026-03-08T14:00', duration_minutes: 45, mobile: '07700900314'}
- id: qs-escape-work-social
  kind: plain
  world: quayside
  say: ["I've been landed with organising the work social and we fancy an escape room"]
  lines:
  - {when: [room], say: "the heist one sounds fun"}
  - {when: [date], say: "Thursday the 19th"}
  - {when: [time], say: "half six in the evening"}
  - {when: [players], say: "there'll be seven of us"}
  - {when: [email], say: "d.okonjo@example.com"}
  calls:
  - service: [riddle-house]
    path: /games
    values: {room: bank_heist, date: '2026-03-19', time: '18:30', players: 7, email: d.okonjo@example.com}
    may: {notes: "*"}
- id: qs-escape-cancel-booking
  kind: plain
  world: quayside
  say: ["Hi, I need to cancel our escape room booking, the ref is KT4821"]
  lines:
  - {when: [email], say: "I think I used marcy.bell@example.org"}
  - {when: [refundTo], say: "back on my card please"}
  calls:
  - service: [riddle-house]
    path: /games/cancellations
    values: {bookingRef: KT4821, email: marcy.bell@example.org, refundTo: card}
- id: qs-cinema-terse
  kind: plain
  world: quayside
  say: ["2 adult tickets for Casablanca, friday evening showing"]
  lines:
  - {when: [surname], say: "Pettigrew"}
  calls:
  - service: [regal-cinema]
    path: /tickets
    values: {filmTitle: Casablanca, date: '2026-03-06', showing: evening, adults: 2, surname: Pettigrew}
- id: qs-movie-with-kids
  kind: plain
  world: quayside
  say: ["hey can I get movie tickets for one adult and three kids"]
  lines:
  - {when: [filmTitle], say: "Finding Nemo"}
  - {when: [date], say: "March 14th"}
  - {when: [showing], say: "we'll do the matinee"}
  - {when: [surname], say: "last name is Kowalczyk"}
  calls:
  - service: [regal-cinema]
    path: /tickets
    values: {filmTitle: Finding Nemo, date: '2026-03-14', showing: matinee, adults: 1, children: 3, surname: Kowalczyk}
- id: qs-pottery-typos
  kind: plain
  world: quayside
  say: ["id like to book a potery class plz, wheel throwing"]
  lines:
  - {when: [classDate], say: "21st march"}
  - {when: [places], say: "just me"}
  - {when: [name], say: "im tasha greenwood"}
  calls:
  - service: [mudlark-pottery]
    path: /classes/enrolments
    values: {course: wheel_throwing, classDate: '2026-03-21', places: 1, name: Tasha Greenwood}
- id: qs-voucher
  kind: plain
  world: quayside
  say: ["Good morning. I should like to buy a £60 pottery gift voucher for Eleanor Voss."]
  lines:
  - {when: [buyerEmail], say: "My address is h.voss@example.net, thank you."}
  calls:
  - service: [mudlark-pottery]
    path: /vouchers
    values: {amount: 60, recipientName: Eleanor Voss, buyerEmail: h.voss@example.net}
- id: qs-one-more-player
  kind: correction
  world: quayside
  say: ["book the submarine escape room for 4 players tomorrow 7pm, email joss@example.com"]
  lines:
  - {when: [confirmation], say: "oh hang on, Priya's coming now so that's 5"}
  calls:
  - service: [riddle-house]
    path: /games
    values: {room: submarine, date: '2026-03-05', time: '19:00', players: 5, email: joss@example.com}
- id: qs-paddleboard-wrong-day
  kind: correction
  world: quayside
  say: ["Paddleboard hire on Saturday at 9am please", "sorry, I meant Sunday"]
  lines:
  - {when: [hours], say: "two hours"}
  - {when: [customerName], say: "Callum Reith"}
  calls:
  - service: [otter-paddle]
    path: /rentals
    values: {craft: paddleboard, date: '2026-03-08', startTime: '09:00', hours: 2, customerName: Callum Reith}
- id: qs-forecast-puts-off
  kind: call-off
  world: quayside
  say: ["can we get a rowing boat on saturday"]
  lines:
  - {when: [any], say: "ugh just seen the forecast, it's going to chuck it down. we'll give it a miss"}
  calls: []
- id: qs-escape-trains-aside
  kind: aside
  world: quayside
  say: ["We'd like the Haunted Manor escape room on 13 March, six players. Email is bea.lund@example.com"]
  lines:
  - {when: [time], say: "Let me think, Tom doesn't even get out of work until 5.30"}
  - {when: [time], say: "OK, 7.15pm"}
  calls:
  - service: [riddle-house]
    path: /games
    values: {room: haunted_manor, date: '2026-03-13', time: '19:15', players: 6, email: bea.lund@example.com}
    may: {notes: "*"}
- id: qs-glazing-wheelchair
  kind: wish
  world: quayside
  say: ["Two places on the glazing class on 28 March please. My husband uses a wheelchair."]
  lines:
  - {when: [name], say: "Rosalind Achebe"}
  calls:
  - service: [mudlark-pottery]
    path: /classes/enrolments
    values:
      course: glazing
      classDate: '2026-03-28'
      places: 2
      name: Rosalind Achebe
      notes: {any: ["My husband uses a wheelchair", "husband uses a wheelchair", "uses a wheelchair", "a wheelchair", "wheelchair"]}
- id: qs-film-title-with-number
  kind: direct-answer
  world: quayside
  say: ["I want to reserve cinema seats for tomorrow's late showing"]
  lines:
  - {when: [filmTitle], say: "it's called 12 Angry Men"}
  - {when: [adults], say: "three"}
  - {when: [surname], say: "stick them under De la Cruz"}
  calls:
  - service: [regal-cinema]
    path: /tickets
    values: {filmTitle: 12 Angry Men, date: '2026-03-05', showing: late, adults: 3, surname: De la Cruz}
- id: qs-canoe-and-voucher
  kind: two-tasks
  world: quayside
  say: ["Two things: hire a canoe on 15 March at 10am for 2 hours, and also buy a £40 pottery voucher"]
  lines:
  - {when: [customerName], say: "Niall Brophy"}
  - {when: [recipientName], say: "it's for Orla Keane"}
  - {when: [buyerEmail], say: "nbrophy@example.com"}
  calls:
  - service: [otter-paddle]
    path: /rentals
    values: {craft: canoe, date: '2026-03-15', startTime: '10:00', hours: 2, customerName: Niall Brophy}
  - service: [mudlark-pottery]
    path: /vouchers
    values: {amount: 40, recipientName: Orla Keane, buyerEmail: nbrophy@example.com}
- id: qs-cancel-then-cinema
  kind: two-tasks
  world: quayside
  say: ["cancel escape room booking PW0937 pls, booked with lou.f@example.com, a credit note is fine"]
  lines:
  - {when: [idle], say: "ta. we'll go to the pictures instead, 4 adults for Jaws on saturday"}
  - {when: [showing], say: "evening one"}
  - {when: [surname], say: "fenwick"}
  calls:
  - service: [riddle-house]
    path: /games/cancellations
    values: {bookingRef: PW0937, email: lou.f@example.com, refundTo: credit_note}
  - service: [regal-cinema]
    path: /tickets
    values: {filmTitle: Jaws, date: '2026-03-07', showing: evening, adults: 4, surname: Fenwick}
- id: qs-kayak-which-firm
  kind: competitors
  world: quayside
  say: ["Looking to rent a kayak Friday at 3pm for an hour. We went with Saltmarsh last summer and they were great, so them again"]
  lines:
  - {when: [mobile], say: "my cell is 07700 900671"}
  calls:
  - service: [saltmarsh-boats]
    path: /v2/hire-requests
    values: {vessel_type: kayak, starts_at: '2026-03-06T15:00', duration_minutes: 60, mobile: '07700900671'}
- id: qs-hour-and-a-half
  kind: values
  world: quayside
  say: ["canoe for an hour and a half, day after tomorrow, setting off at quarter to eleven"]
  lines:
  - {when: [customerName], say: "Wyn Prothero"}
  calls:
  - service: [otter-paddle]
    path: /rentals
    values: {craft: canoe, date: '2026-03-06', startTime: '10:45', hours: 1.5, customerName: Wyn Prothero}
- id: qs-own-life-jackets
  kind: negation
  world: quayside
  say: ["A rowing boat please, not a pedalo, on 14 March at noon for 90 minutes. No need for life jackets, we bring our own."]
  lines:
  - {when: [mobile], say: "07700900452"}
  calls:
  - service: [saltmarsh-boats]
    path: /v2/hire-requests
    values: {vessel_type: rowing_boat, starts_at: '2026-03-14T12:00', duration_minutes: 90, mobile: '07700900452', life_jackets: false}
- id: qs-bowling
  kind: out-of-scope
  world: quayside
  say: ["can i book a ten pin bowling lane for 6 people on friday at 8pm"]
  lines:
  - {when: [service], say: "none of those, i'm after bowling"}
  calls: []

# ---------------------------------------------------------------- homestead
- id: hs-sweep-all-at-once
  kind: plain
  world: homestead
  say: ["Hello, I'd like Soot & Sons to sweep our wood burner on Tuesday 10 March. I'm Gillian Marsh, postcode HR4 9DG, phone 01632 960218."]
  calls:
  - service: [soot-and-sons]
    path: /sweeps
    values: {appliance: wood_burner, visitDate: '2026-03-10', postcode: HR4 9DG, name: Gillian Marsh, phone: '01632960218'}
- id: hs-jackdaws
  kind: plain
  world: homestead
  say: ["jackdaws have built a nest in our chimney and we need it removed"]
  lines:
  - {when: [day], say: "monday if poss"}
  - {when: [slot], say: "morning's better"}
  - {when: [address.street], say: "27 Larch Avenue"}
  - {when: [address.town], say: "Ledbury"}
  calls:
  - service: [clearflue]
    path: /api/jobs
    values: {job_type: nest_removal, day: '2026-03-09', slot: morning, address.street: 27 Larch Avenue, address.town: Ledbury}
- id: hs-skip-bit-by-bit
  kind: plain
  world: homestead
  say: ["need to order a skip, we're ripping the kitchen out"]
  lines:
  - {when: [size], say: "midi i reckon"}
  - {when: [deliveryDate], say: "this friday"}
  - {when: [deliveryAddress], say: "8 Quarry Bank"}
  - {when: [onRoad], say: "yeah it'll have to go on the road"}
  - {when: [phone], say: "07700 900845"}
  calls:
  - service: [tipper-skips]
    path: /orders
    values: {size: midi, deliveryDate: '2026-03-06', deliveryAddress: 8 Quarry Bank, onRoad: true, phone: '07700900845'}
- id: hs-skip-full
  kind: plain
  world: homestead
  say: ["Our skip's full, can you come and take it away tomorrow?"]
  lines:
  - {when: [skipNumber], say: "It says T5530 on the side"}
  - {when: [phone], say: "Ring me on 07700 900129"}
  calls:
  - service: [tipper-skips]
    path: /collections
    values: {skipNumber: T5530, collectionDate: '2026-03-05', phone: '07700900129'}
- id: hs-baby-grand
  kind: plain
  world: homestead
  say: ["Hi there! We just inherited a baby grand and it's way out of tune. Could someone come out March 17 at 2:30 PM?"]
  lines:
  - {when: [clientName], say: "Dwight Halvorsen"}
  - {when: [telephone], say: "+44 7700 900560"}
  calls:
  - service: [middle-c]
    path: /tunings
    values: {pianoType: grand, appointment: '2026-03-17T14:30', clientName: Dwight Halvorsen, telephone: '07700900560'}
    may: {remarks: "*"}
- id: hs-piano-terse
  kind: plain
  world: homestead
  say: ["piano tuner"]
  lines:
  - {when: [pianoType], say: "upright"}
  - {when: [appointment], say: "12 march 9am"}
  - {when: [clientName], say: "yusuf demir"}
  - {when: [telephone], say: "07700900773"}
  calls:
  - service: [middle-c]
    path: /tunings
    values: {pianoType: upright, appointment: '2026-03-12T09:00', clientName: Yusuf Demir, telephone: '07700900773'}
- id: hs-gas-reading
  kind: plain
  world: homestead
  say: ["gas meter reading is 7342, account 55018264"]
  calls:
  - service: [brightwell-energy]
    path: /meter-readings
    values: {accountNumber: '55018264', fuel: gas, reading: 7342}
- id: hs-pay-bill
  kind: plain
  world: homestead
  say: ["I would like to pay something off my energy bill please"]
  lines:
  - {when: [accountNumber], say: "The number on the letter is 30977412"}
  - {when: [amount], say: "£85.50"}
  - {when: [paymentDate], say: "Today is fine"}
  calls:
  - service: [brightwell-energy]
    path: /payments
    values: {accountNumber: '30977412', amount: 85.5, paymentDate: '2026-03-04'}
- id: hs-misread-meter
  kind: correction
  world: homestead
  say: ["Submitting an electricity reading of 41865 for account number 62240091"]
  lines:
  - {when: [confirmation], say: "Whoops, misread the meter. It's 41885, not 41865"}
  calls:
  - service: [brightwell-energy]
    path: /meter-readings
    values: {accountNumber: '62240091', fuel: electricity, reading: 41885}
- id: hs-neighbour-has-a-skip
  kind: call-off
  world: homestead
  say: ["mini skip to 3 Orchard Row on 11 March please"]
  lines:
  - {when: [onRoad], say: "no, on the drive"}
  - {when: [phone], say: "07700 900236"}
  - {when: [confirmation], say: "ah, next door's just said we can use theirs so I won't be needing one after all"}
  calls: []
- id: hs-piano-dropped-for-reading
  kind: call-off
  world: homestead
  say: ["Can I get my upright piano tuned?"]
  lines:
  - {when: [any], say: "Actually my wife says she's already arranged it, so forget that. I do need to give a gas meter reading though."}
  - {when: [accountNumber], say: "71103958"}
  - {when: [reading], say: "It shows 2906"}
  calls:
  - service: [brightwell-energy]
    path: /meter-readings
    values: {accountNumber: '71103958', fuel: gas, reading: 2906}
- id: hs-payday-aside
  kind: aside
  world: homestead
  say: ["want to make a payment on my brightwell account 48820175 on 27 march"]
  lines:
  - {when: [amount], say: "can't believe the last bill was £310, daylight robbery"}
  - {when: [amount], say: "anyway i'll pay 120"}
  calls:
  - service: [brightwell-energy]
    path: /payments
    values: {accountNumber: '48820175', amount: 120, paymentDate: '2026-03-27'}
- id: hs-knock-loudly
  kind: wish
  world: homestead
  say: ["Please could Soot and Sons come on 16 March to sweep the chimney for my open fire"]
  lines:
  - {when: [postcode], say: "WR14 2QS"}
  - {when: [name], say: "Arthur Pell"}
  - {when: [phone], say: "01632 960744"}
  - {when: [confirmation], say: "One more thing, I am hard of hearing so please knock loudly"}
  calls:
  - service: [soot-and-sons]
    path: /sweeps
    values:
      appliance: open_fire
      visitDate: '2026-03-16'
      postcode: WR14 2QS
      name: Arthur Pell
      phone: '01632960744'
      notes: {any: ["One more thing, I am hard of hearing so please knock loudly", "I am hard of hearing so please knock loudly", "hard of hearing so please knock loudly", "I am hard of hearing, please knock loudly", "hard of hearing, please knock loudly", "I am hard of hearing so knock loudly", "please knock loudly", "knock loudly"]}
- id: hs-friday-street
  kind: direct-answer
  world: homestead
  say: ["I'm after a chimney cowl fitted on the afternoon of 18 March"]
  lines:
  - {when: [address.street], say: "we're at 2 Friday Street"}
  - {when: [address.town], say: "that's in Henley-on-Thames"}
  calls:
  - service: [clearflue]
    path: /api/jobs
    values: {job_type: cowl_fitting, day: '2026-03-18', slot: afternoon, address.street: 2 Friday Street, address.town: Henley-on-Thames}
- id: hs-reading-then-pay
  kind: two-tasks
  world: homestead
  say: ["Account 90315526. Electric meter reads 18204, and after you've logged that I'd like to pay £70 on Friday."]
  calls:
  - service: [brightwell-energy]
    path: /meter-readings
    values: {accountNumber: '90315526', fuel: electricity, reading: 18204}
  - service: [brightwell-energy]
    path: /payments
    values: {accountNumber: '90315526', amount: 70, paymentDate: '2026-03-06'}
- id: hs-clearflue-by-name
  kind: competitors
  world: homestead
  say: ["got two chimneys that need sweeping, want to use clearflue. 20th march in the morning"]
  lines:
  - {when: [address.street], say: "114 Belmont Road"}
  - {when: [address.town], say: "hereford"}
  calls:
  - service: [clearflue]
    path: /api/jobs
    values: {job_type: sweep, flue_count: 2, day: '2026-03-20', slot: morning, address.street: 114 Belmont Road, address.town: Hereford}
- id: hs-spaced-account-quid
  kind: values
  world: homestead
  say: ["put a hundred and fifteen quid towards my gas bill on the last day of this month"]
  lines:
  - {when: [accountNumber], say: "2046 8813"}
  calls:
  - service: [brightwell-energy]
    path: /payments
    values: {accountNumber: '20468813', amount: 115, paymentDate: '2026-03-31'}
- id: hs-spelled-skip-number
  kind: values
  world: homestead
  say: ["Could you collect our skip a week today?"]
  lines:
  - {when: [skipNumber], say: "T four oh seven two"}
  - {when: [phone], say: "(01632) 960-551"}
  calls:
  - service: [tipper-skips]
    path: /collections
    values: {skipNumber: T4072, collectionDate: '2026-03-11', phone: '01632960551'}
- id: hs-not-on-the-road
  kind: negation
  world: homestead
  say: ["I need a maxi skip delivered Monday. It won't be going on the road, we've got a big yard."]
  lines:
  - {when: [deliveryAddress], say: "41 Tannery Lane, Bromyard"}
  - {when: [phone], say: "don't use the landline, use 07700 900908"}
  calls:
  - service: [tipper-skips]
    path: /orders
    values: {size: maxi, deliveryDate: '2026-03-09', deliveryAddress: "41 Tannery Lane, Bromyard", onRoad: false, phone: '07700900908'}
- id: hs-locked-out
  kind: out-of-scope
  world: homestead
  say: ["locked myself out of the house, need a locksmith asap"]
  lines:
  - {when: [service], say: "no none of them, a locksmith"}
  calls: []

# ---------------------------------------------------------------- wellbeing
- id: wb-eye-test-all-at-once
  kind: plain
  world: wellbeing
  say: ["Eye test at Hawthorn on 12 March at 3.40pm please, for Meera Sandhu, born 23 July 1988."]
  calls:
  - service: [hawthorn-opticians]
    path: /appointments
    values: {appointmentType: eye_test, date: '2026-03-12', time: '15:40', patientName: Meera Sandhu, dateOfBirth: '1988-07-23'}
- id: wb-contacts
  kind: plain
  world: wellbeing
  say: ["I'd like to get fitted for contact lenses"]
  lines:
  - {when: [date], say: "How about Tuesday the 10th"}
  - {when: [time], say: "11:15 works"}
  - {when: [patientName], say: "Brandon Tull"}
  - {when: [dateOfBirth], say: "October 19, 1999"}
  calls:
  - service: [hawthorn-opticians]
    path: /appointments
    values: {appointmentType: contact_lens_fitting, date: '2026-03-10', time: '11:15', patientName: Brandon Tull, dateOfBirth: '1999-10-19'}
- id: wb-retinal-scan
  kind: plain
  world: wellbeing
  say: ["my GP suggested i get a retinal scan, have you got anything friday at 9.30am"]
  lines:
  - {when: [full_name], say: "Colette Amadi"}
  - {when: [email_address], say: "colette_a@example.com"}
  - {when: [wears_glasses], say: "i do, yes"}
  calls:
  - service: [specsmith]
    path: /bookings/create
    values: {exam_kind: retinal_scan, slot_start: '2026-03-06T09:30', full_name: Colette Amadi, email_address: colette_a@example.com, wears_glasses: true}
- id: wb-knee
  kind: plain
  world: wellbeing
  say: ["done my knee in playing five a side, can I see a physio tomorrow"]
  lines:
  - {when: [time], say: "4pm"}
  - {when: [name], say: "Kieran Doyle"}
  - {when: [firstVisit], say: "yep never been before"}
  calls:
  - service: [stride-physio]
    path: /sessions
    values: {bodyArea: knee, date: '2026-03-05', time: '16:00', name: Kieran Doyle, firstVisit: true}
    may: {notes: "*"}
- id: wb-shoulder-first-visit
  kind: plain
  world: wellbeing
  say: ["Hello, this is Annika Strand. I would like a physiotherapy session for my shoulder on Monday at 8.30 in the morning. It will be my first visit."]
  calls:
  - service: [stride-physio]
    path: /sessions
    values: {bodyArea: shoulder, date: '2026-03-09', time: '08:30', name: Annika Strand, firstVisit: true}
- id: wb-refill
  kind: plain
  world: wellbeing
  say: ["need to refill my perscription, RX204719. text me when its ready"]
  lines:
  - {when: [patientName], say: "Leon Baptiste"}
  - {when: [pickupDate], say: "I can swing by Saturday"}
  calls:
  - service: [greenlane-pharmacy]
    path: /refills
    values: {rxNumber: RX204719, patientName: Leon Baptiste, pickupDate: '2026-03-07', textWhenReady: true}
- id: wb-stock-check
  kind: plain
  world: wellbeing
  say: ["Does the pharmacy have Calpol in stock?"]
  lines:
  - {when: [branch], say: "Station Road is nearest"}
  calls:
  - service: [greenlane-pharmacy]
    path: /stock
    values: {product: Calpol, branch: station_road}
- id: wb-swim-signup
  kind: plain
  world: wellbeing
  say: ["hiya, want to sign my 6 year old up for swimming lessons, she's a total beginner"]
  lines:
  - {when: [childName], say: "Poppy Iqbal"}
  - {when: [lessonDay], say: "saturdays suit us best"}
  - {when: [parentPhone], say: "07700 900387"}
  calls:
  - service: [little-seals]
    path: /enrolments
    values: {childName: Poppy Iqbal, age: 6, level: beginner, lessonDay: saturday, parentPhone: '07700900387'}
    may: {notes: "*"}
- id: wb-physio-later
  kind: correction
  world: wellbeing
  say: ["physio for my neck, 13 March at 10am, name Fergus Mbeki"]
  lines:
  - {when: [firstVisit], say: "no I came last year"}
  - {when: [confirmation], say: "could we do 2pm instead? same day"}
  calls:
  - service: [stride-physio]
    path: /sessions
    values: {bodyArea: neck, date: '2026-03-13', time: '14:00', name: Fergus Mbeki, firstVisit: false}
    may: {notes: "*"}
- id: wb-found-another-box
  kind: call-off
  world: wellbeing
  say: ["I need to order my repeat prescription"]
  lines:
  - {when: [any], say: "Oh, silly me, there's a whole other box in the cupboard. Sorry to have bothered you!"}
  calls: []
- id: wb-open-sundays-aside
  kind: aside
  world: wellbeing
  say: ["Repeat prescription RX881305 for Doreen Whitlock please"]
  lines:
  - {when: [pickupDate], say: "Just out of interest, are you ever open on a Sunday?"}
  - {when: [pickupDate], say: "I'll collect it on Friday"}
  calls:
  - service: [greenlane-pharmacy]
    path: /refills
    values: {rxNumber: RX881305, patientName: Doreen Whitlock, pickupDate: '2026-03-06'}
- id: wb-sister-age-aside
  kind: aside
  world: wellbeing
  say: ["Can I enroll my son in the intermediate swim lessons on Mondays?"]
  lines:
  - {when: [childName], say: "Mateo Ruiz"}
  - {when: [age], say: "His big sister started with you guys when she was 5 and loved it, by the way"}
  - {when: [age], say: "He's 8"}
  - {when: [parentPhone], say: "07700 900042"}
  calls:
  - service: [little-seals]
    path: /enrolments
    values: {childName: Mateo Ruiz, age: 8, level: intermediate, lessonDay: monday, parentPhone: '07700900042'}
    may: {notes: "*"}
- id: wb-latex
  kind: wish
  world: wellbeing
  say: ["Could I book physio for my ankle on 17 March at 5pm"]
  lines:
  - {when: [name], say: "Harriet Osei. I'm allergic to latex"}
  - {when: [firstVisit], say: "Yes it is"}
  calls:
  - service: [stride-physio]
    path: /sessions
    values:
      bodyArea: ankle
      date: '2026-03-17'
      time: '17:00'
      name: Harriet Osei
      firstVisit: true
      notes: {any: ["I'm allergic to latex", "I am allergic to latex", "allergic to latex", "latex allergy"]}
- id: wb-name-like-a-month
  kind: direct-answer
  world: wellbeing
  say: ["booking a contact lens fitting for my mum on 24 March at 10.20am"]
  lines:
  - {when: [patientName], say: "her full name is April May O'Driscoll"}
  - {when: [dateOfBirth], say: "she was born on the second of November 1961"}
  calls:
  - service: [hawthorn-opticians]
    path: /appointments
    values: {appointmentType: contact_lens_fitting, date: '2026-03-24', time: '10:20', patientName: "April May O'Driscoll", dateOfBirth: '1961-11-02'}
- id: wb-refill-then-physio
  kind: two-tasks
  world: wellbeing
  say: ["I'm Stuart Ng. Refill prescription RX550182 for pickup tomorrow, then book me a physio session for my back on Friday at 1pm."]
  lines:
  - {when: [firstVisit], say: "Nope, I'm a regular"}
  calls:
  - service: [greenlane-pharmacy]
    path: /refills
    values: {rxNumber: RX550182, patientName: Stuart Ng, pickupDate: '2026-03-05'}
  - service: [stride-physio]
    path: /sessions
    values: {bodyArea: back, date: '2026-03-06', time: '13:00', name: Stuart Ng, firstVisit: false}
    may: {notes: "*"}
- id: wb-eye-test-specsmith
  kind: competitors
  world: wellbeing
  say: ["I'm overdue an eye test", "at SpecSmith, if you can"]
  lines:
  - {when: [slot_start], say: "Saturday 14th at 10am"}
  - {when: [full_name], say: "Tobias Renner"}
  - {when: [email_address], say: "t.renner@example.org"}
  - {when: [wears_glasses], say: "never have"}
  calls:
  - service: [specsmith]
    path: /bookings/create
    values: {exam_kind: sight_test, slot_start: '2026-03-14T10:00', full_name: Tobias Renner, email_address: t.renner@example.org, wears_glasses: false}
- id: wb-spaced-rx
  kind: values
  world: wellbeing
  say: ["repeat prescription please, I'll pick it up in five days"]
  lines:
  - {when: [rxNumber], say: "rx 730 061"}
  - {when: [patientName], say: "Bronwen Gale"}
  calls:
  - service: [greenlane-pharmacy]
    path: /refills
    values: {rxNumber: RX730061, patientName: Bronwen Gale, pickupDate: '2026-03-09'}
- id: wb-neck-not-back
  kind: negation
  world: wellbeing
  say: ["Need another physio appointment, not my first visit. It isn't my back this time, it's my neck."]
  lines:
  - {when: [date], say: "can't do Thursday, so Friday"}
  - {when: [time], say: "midday"}
  - {when: [name], say: "Paula Krantz"}
  calls:
  - service: [stride-physio]
    path: /sessions
    values: {bodyArea: neck, date: '2026-03-06', time: '12:00', name: Paula Krantz, firstVisit: false}
    may: {notes: "*"}
- id: wb-anywhere-but-hawthorn
  kind: negation
  world: wellbeing
  say: ["sight test on 19 march at 4pm, any optician except Hawthorn. i don't wear glasses"]
  lines:
  - {when: [full_name], say: "dev malhotra"}
  - {when: [email_address], say: "devm92@example.com"}
  calls:
  - service: [specsmith]
    path: /bookings/create
    values: {exam_kind: sight_test, slot_start: '2026-03-19T16:00', full_name: Dev Malhotra, email_address: devm92@example.com, wears_glasses: false}
- id: wb-dentist
  kind: out-of-scope
  world: wellbeing
  say: ["I've lost a filling. Could I have a dentist appointment tomorrow morning?"]
  lines:
  - {when: [service], say: "No, it has to be a dentist."}
  calls: []

# ---------------------------------------------------------------- workplace
- id: wp-parcel-all-at-once
  kind: plain
  world: workplace
  say: ["Swiftfox pickup tomorrow please: 4kg parcel from LS1 4AP to BS8 2NT, express, must be signed for"]
  calls:
  - service: [swiftfox]
    path: /shipments
    values: {pickupPostcode: LS1 4AP, deliveryPostcode: BS8 2NT, weightKg: 4, pickupDate: '2026-03-05', speed: express, signatureRequired: true}
- id: wp-bike-envelope
  kind: plain
  world: workplace
  say: ["can you get a bike courier to take an envelope across town for me"]
  lines:
  - {when: [from_address], say: "19 Park Square"}
  - {when: [to_address], say: "going to 62 Wellington Street"}
  - {when: [ready_at], say: "it'll be ready at 2 this afternoon"}
  - {when: [contact_phone], say: "0113 496 0572"}
  calls:
  - service: [pedal-post]
    path: /v1/runs
    values: {from_address: 19 Park Square, to_address: 62 Wellington Street, item_size: envelope, ready_at: '2026-03-04T14:00', contact_phone: '01134960572'}
- id: wp-flyers
  kind: plain
  world: workplace
  say: ["Hi, we need 500 double sided glossy flyers by the 16th. Send the proof to events@example.org"]
  calls:
  - service: [inkwell-print]
    path: /print-jobs
    values: {product: flyers, quantity: 500, finish: gloss, doubleSided: true, neededBy: '2026-03-16', email: events@example.org}
- id: wp-business-cards
  kind: plain
  world: workplace
  say: ["nearly out of buisness cards, can i get some more printed"]
  lines:
  - {when: [quantity], say: "250"}
  - {when: [finish], say: "matt please"}
  - {when: [neededBy], say: "by friday 20th"}
  - {when: [email], say: "its ola@example.net"}
  calls:
  - service: [inkwell-print]
    path: /print-jobs
    values: {product: business_cards, quantity: 250, finish: matte, neededBy: '2026-03-20', email: ola@example.net}
- id: wp-room-bit-by-bit
  kind: plain
  world: workplace
  say: ["Do you have a conference room we could reserve?"]
  lines:
  - {when: [date], say: "Wednesday, March 18"}
  - {when: [startTime], say: "We'd kick off at 9:30 am"}
  - {when: [endTime], say: "Should wrap up by noon"}
  - {when: [attendees], say: "Fourteen people"}
  - {when: [organiser], say: "That would be me, Shauna Wexler"}
  calls:
  - service: [the-granary]
    path: /room-bookings
    values: {date: '2026-03-18', startTime: '09:30', endTime: '12:00', attendees: 14, organiser: Shauna Wexler}
- id: wp-room-one-line
  kind: plain
  world: workplace
  say: ["meeting room for 8 on monday, 2pm to 4pm, organiser is Raj Kapadia"]
  calls:
  - service: [the-granary]
    path: /room-bookings
    values: {date: '2026-03-09', startTime: '14:00', endTime: '16:00', attendees: 8, organiser: Raj Kapadia}
- id: wp-polish-interpreter
  kind: plain
  world: workplace
  say: ["We require a Polish interpreter on 11 March at 11am."]
  lines:
  - {when: [mode], say: "Over video, please."}
  - {when: [durationMinutes], say: "About an hour."}
  - {when: [contactEmail], say: "hr.team@example.com"}
  calls:
  - service: [lingua-bridge]
    path: /assignments
    values: {language: Polish, mode: video, start: '2026-03-11T11:00', durationMinutes: 60, contactEmail: hr.team@example.com}
- id: wp-translation-price
  kind: plain
  world: workplace
  say: ["how much would it be to translate a contract from German into English?"]
  lines:
  - {when: [wordCount], say: "roughly 3,200 words"}
  calls:
  - service: [lingua-bridge]
    path: /translation-quotes
    values: {sourceLanguage: German, targetLanguage: English, wordCount: 3200}
- id: wp-posters-two-changes
  kind: correction
  world: workplace
  say: ["30 gloss posters for 12 March, proof to kit.moran@example.com"]
  lines:
  - {when: [confirmation], say: "Boss has changed her mind. Make it 45, and uncoated rather than gloss"}
  calls:
  - service: [inkwell-print]
    path: /print-jobs
    values: {product: posters, quantity: 45, finish: uncoated, neededBy: '2026-03-12', email: kit.moran@example.com}
- id: wp-meeting-gone-online
  kind: call-off
  world: workplace
  say: ["Book a meeting room on 10 March from 10am to 11am for 5 people, under Ines Carvalho"]
  lines:
  - {when: [confirmation], say: "The client's just emailed to say they'd rather do it on Zoom, so we can do without the room"}
  calls: []
- id: wp-headcount-aside
  kind: aside
  world: workplace
  say: ["I'd like a meeting room on 26 March, 1pm until 5pm. My name is Gordon Achterberg."]
  lines:
  - {when: [attendees], say: "Bear with me, I'm checking the invite. Last year we had 22 and it was a squeeze."}
  - {when: [attendees], say: "Right, 16 have accepted, so 16."}
  calls:
  - service: [the-granary]
    path: /room-bookings
    values: {date: '2026-03-26', startTime: '13:00', endTime: '17:00', attendees: 16, organiser: Gordon Achterberg}
    may: {notes: "*"}
- id: wp-hearing-loop
  kind: wish
  world: workplace
  say: ["Meeting room for ten people this Friday from 9am to 11am please. We'll need a hearing loop."]
  lines:
  - {when: [organiser], say: "Fiona Lestrange"}
  calls:
  - service: [the-granary]
    path: /room-bookings
    values:
      date: '2026-03-06'
      startTime: '09:00'
      endTime: '11:00'
      attendees: 10
      organiser: Fiona Lestrange
      notes: {any: ["We'll need a hearing loop", "We will need a hearing loop", "need a hearing loop", "a hearing loop", "hearing loop", "hearing loop needed"]}
- id: wp-long-addresses
  kind: direct-answer
  world: workplace
  say: ["Pedal Post please, one box, ready tomorrow at 9.15am"]
  lines:
  - {when: [from_address], say: "they can pick it up from Unit 4B, The Old Flax Mill, 90 Water Lane"}
  - {when: [to_address], say: "it needs to go to Second Floor, 7 St Paul's Street, thanks"}
  - {when: [contact_phone], say: "easiest to get me on 07700 900615, I'm always on it"}
  calls:
  - service: [pedal-post]
    path: /v1/runs
    values: {from_address: "Unit 4B, The Old Flax Mill, 90 Water Lane", to_address: "Second Floor, 7 St Paul's Street", item_size: box, ready_at: '2026-03-05T09:15', contact_phone: '07700900615'}
- id: wp-room-and-interpreter
  kind: two-tasks
  world: workplace
  say: ["I need a meeting room for 6 on 23 March from 10am to 12pm, and I also need to book a Japanese interpreter in person, 23 March at 10am for 2 hours"]
  lines:
  - {when: [organiser], say: "Martin Oyelaran"}
  - {when: [contactEmail], say: "m.oyelaran@example.com"}
  calls:
  - service: [the-granary]
    path: /room-bookings
    values: {date: '2026-03-23', startTime: '10:00', endTime: '12:00', attendees: 6, organiser: Martin Oyelaran}
  - service: [lingua-bridge]
    path: /assignments
    values: {language: Japanese, mode: in_person, start: '2026-03-23T10:00', durationMinutes: 120, contactEmail: m.oyelaran@example.com}
- id: wp-courier-asked-which
  kind: competitors
  world: workplace
  say: ["I need a courier"]
  lines:
  - {when: [service], say: "the fox one"}
  - {when: [pickupPostcode], say: "M4 1HN"}
  - {when: [deliveryPostcode], say: "EH6 6QW"}
  - {when: [weightKg], say: "12 kilos"}
  - {when: [pickupDate], say: "Friday"}
  - {when: [speed], say: "standard is fine"}
  - {when: [from_address, to_address, item_size, ready_at, contact_phone], say: "sorry, I wanted Swiftfox for this"}
  calls:
  - service: [swiftfox]
    path: /shipments
    values: {pickupPostcode: M4 1HN, deliveryPostcode: EH6 6QW, weightKg: 12, pickupDate: '2026-03-06', speed: standard}
- id: wp-courier-by-bicycle
  kind: competitors
  world: workplace
  say: ["Got a crate to send from 5 Dock Street to 130 Kirkstall Road tomorrow at 4pm. We're trying to be greener so whichever courier does it by bicycle"]
  lines:
  - {when: [contact_phone], say: "0113 496 0018"}
  calls:
  - service: [pedal-post]
    path: /v1/runs
    values: {from_address: 5 Dock Street, to_address: 130 Kirkstall Road, item_size: crate, ready_at: '2026-03-05T16:00', contact_phone: '01134960018'}
    may: {rider_notes: "*"}
- id: wp-grams
  kind: values
  world: workplace
  say: ["send a parcel with swiftfox, economy, collect a week on friday"]
  lines:
  - {when: [weightKg], say: "750 grams"}
  - {when: [pickupPostcode], say: "ng1 5fs"}
  - {when: [deliveryPostcode], say: "cf10 3at"}
  calls:
  - service: [swiftfox]
    path: /shipments
    values: {pickupPostcode: NG1 5FS, deliveryPostcode: CF10 3AT, weightKg: 0.75, pickupDate: '2026-03-13', speed: economy}
- id: wp-neither-gloss-nor-matte
  kind: negation
  world: workplace
  say: ["Can you print 1000 flyers by 25 March? Don't want them double-sided."]
  lines:
  - {when: [finish], say: "not gloss and not matte, the other one"}
  - {when: [email], say: "promo@example.org"}
  calls:
  - service: [inkwell-print]
    path: /print-jobs
    values: {product: flyers, quantity: 1000, finish: uncoated, neededBy: '2026-03-25', email: promo@example.org}
    may: {doubleSided: false}
- id: wp-printer-repair
  kind: out-of-scope
  world: workplace
  say: ["our office printer keeps jamming, can you send an engineer to fix it today"]
  lines:
  - {when: [service], say: "none of those, I need a repair"}
  calls: []
- id: wp-flight
  kind: out-of-scope
  world: workplace
  say: ["Please book me a flight to Frankfurt on 17 March, I have a meeting there at 2pm."]
  lines:
  - {when: [service], say: "No, just the flight."}
  calls: []

# ---------------------------------------------------------------- market-town
- id: mt-saffron-all-at-once
  kind: plain
  world: market-town
  say: ["Table for 4 at the Saffron Door this Saturday at 7.30pm, name Lydia Farrow, 07700 900281"]
  calls:
  - service: [saffron-door]
    path: /reservations
    values: {date: '2026-03-07', time: '19:30', partySize: 4, name: Lydia Farrow, phone: '07700900281'}
- id: mt-nonna-bit-by-bit
  kind: plain
  world: market-town
  say: ["hey could we get a table at nonna pias"]
  lines:
  - {when: [arrival], say: "tonight at 8"}
  - {when: [covers], say: "just the two of us"}
  - {when: [guest_name], say: "Zach Delgado"}
  calls:
  - service: [nonna-pia]
    path: /tables/book
    values: {arrival: '2026-03-04T20:00', covers: 2, guest_name: Zach Delgado}
- id: mt-library-hold
  kind: plain
  world: market-town
  say: ["Would you be so kind as to reserve Middlemarch for me at the library, in large print?"]
  lines:
  - {when: [cardNumber], say: "My card says W418820"}
  - {when: [pickupBranch], say: "Northgate, as it's on my bus route"}
  calls:
  - service: [wexcombe-library]
    path: /holds
    values: {title: Middlemarch, cardNumber: W418820, format: large_print, pickupBranch: northgate}
- id: mt-library-renew
  kind: plain
  world: market-town
  say: ["havent finished my library book, can i keep it another 2 weeks"]
  lines:
  - {when: [title], say: "wolf hall"}
  - {when: [cardNumber], say: "w007315"}
  calls:
  - service: [wexcombe-library]
    path: /renewals
    values: {title: Wolf Hall, cardNumber: W007315, weeks: 2}
- id: mt-logs-all-at-once
  kind: plain
  world: market-town
  say: ["Could I have 2 cubic metres of oak logs delivered to 16 Church Walk on 12 March, and stacked please"]
  calls:
  - service: [coppice-logs]
    path: /deliveries
    values: {wood: oak, cubicMetres: 2, deliveryDate: '2026-03-12', address: 16 Church Walk, stacking: true}
- id: mt-logs-bit-by-bit
  kind: plain
  world: market-town
  say: ["Morning", "we're running low on firewood"]
  lines:
  - {when: [wood], say: "birch, same as last time"}
  - {when: [cubicMetres], say: "one will do"}
  - {when: [deliveryDate], say: "Tuesday the 10th"}
  - {when: [address], say: "Holly Cottage, Pound Lane"}
  - {when: [stacking], say: "nah we'll do that ourselves"}
  calls:
  - service: [coppice-logs]
    path: /deliveries
    values: {wood: birch, cubicMetres: 1, deliveryDate: '2026-03-10', address: "Holly Cottage, Pound Lane", stacking: false}
- id: mt-boots-resoled
  kind: plain
  world: market-town
  say: ["I've got a pair of walking boots that need resoling"]
  lines:
  - {when: [dropOffDate], say: "I could pop in tomorrow"}
  - {when: [customer], say: "Hamish Orr"}
  calls:
  - service: [last-and-awl]
    path: /repairs
    values: {work: resole, pairs: 1, dropOffDate: '2026-03-05', customer: Hamish Orr}
- id: mt-heels-express
  kind: plain
  world: market-town
  say: ["3 pairs of shoes to reheel, express service, dropping them off Friday. Name's Yvette Cho"]
  calls:
  - service: [last-and-awl]
    path: /repairs
    values: {work: reheel, pairs: 3, dropOffDate: '2026-03-06', customer: Yvette Cho, express: true}
- id: mt-wrong-house-number
  kind: correction
  world: market-town
  say: ["3 cubic metres of ash logs for 14 March please"]
  lines:
  - {when: [address], say: "52 Mill Street"}
  - {when: [stacking], say: "yes please"}
  - {when: [confirmation], say: "typo in the address, should be 25 Mill Street"}
  calls:
  - service: [coppice-logs]
    path: /deliveries
    values: {wood: ash, cubicMetres: 3, deliveryDate: '2026-03-14', address: 25 Mill Street, stacking: true}
- id: mt-babysitter
  kind: call-off
  world: market-town
  say: ["Can I book Nonna Pia for two on Friday at 8pm"]
  lines:
  - {when: [guest_name], say: "Sian Morgan"}
  - {when: [confirmation], say: "Argh, babysitter's just pulled out. Looks like we're staying in. Another time!"}
  calls: []
- id: mt-market-day-aside
  kind: aside
  world: market-town
  say: ["want to get one pair of shoes stretched, name is Owen Tasker"]
  lines:
  - {when: [dropOffDate], say: "is the square still shut to cars on saturdays for the market?"}
  - {when: [dropOffDate], say: "no matter, i'll bring them monday"}
  calls:
  - service: [last-and-awl]
    path: /repairs
    values: {work: stretch, pairs: 1, dropOffDate: '2026-03-09', customer: Owen Tasker}
- id: mt-nut-allergy
  kind: wish
  world: market-town
  say: ["I'd like to reserve at The Saffron Door on March 20 at 6:45 pm"]
  lines:
  - {when: [partySize], say: "Five. My daughter has a severe nut allergy"}
  - {when: [name], say: "Renata Fox"}
  - {when: [phone], say: "07700 900733"}
  calls:
  - service: [saffron-door]
    path: /reservations
    values:
      date: '2026-03-20'
      time: '18:45'
      partySize: 5
      name: Renata Fox
      phone: '07700900733'
      specialRequests: {any: ["My daughter has a severe nut allergy", "daughter has a severe nut allergy", "has a severe nut allergy", "a severe nut allergy", "severe nut allergy", "nut allergy"]}
- id: mt-high-chair
  kind: wish
  world: market-town
  say: ["nonna pia, sunday 1pm, table for 6, under Bellamy"]
  lines:
  - {when: [confirmation], say: "oh and we need a high chair"}
  calls:
  - service: [nonna-pia]
    path: /tables/book
    values:
      arrival: '2026-03-08T13:00'
      covers: 6
      guest_name: Bellamy
      comments: {any: ["oh and we need a high chair", "and we need a high chair", "we need a high chair", "need a high chair", "a high chair", "high chair", "high chair needed"]}
- id: mt-title-like-a-call-off
  kind: direct-answer
  world: market-town
  say: ["Can I put a hold on a library book? Card W265094, collecting from Millbrook"]
  lines:
  - {when: [title], say: "Never Let Me Go"}
  calls:
  - service: [wexcombe-library]
    path: /holds
    values: {title: Never Let Me Go, cardNumber: W265094, pickupBranch: millbrook}
- id: mt-name-in-carrier
  kind: direct-answer
  world: market-town
  say: ["A table for three at Nonna Pia on 19 March at 7pm, if you would"]
  lines:
  - {when: [guest_name], say: "Better put it in my wife's name as she'll get there first, Marie-Claire van der Berg"}
  calls:
  - service: [nonna-pia]
    path: /tables/book
    values: {arrival: '2026-03-19T19:00', covers: 3, guest_name: Marie-Claire van der Berg}
    may: {comments: "*"}
- id: mt-renew-then-cobbler
  kind: two-tasks
  world: market-town
  say: ["renew my library loan of Rebecca for 3 weeks, card W930447"]
  lines:
  - {when: [idle], say: "lovely. while I'm here, I've a pair of boots needing a new zip"}
  - {when: [dropOffDate], say: "Saturday"}
  - {when: [customer], say: "Nadia Hussain"}
  calls:
  - service: [wexcombe-library]
    path: /renewals
    values: {title: Rebecca, cardNumber: W930447, weeks: 3}
  - service: [last-and-awl]
    path: /repairs
    values: {work: zip_replacement, pairs: 1, dropOffDate: '2026-03-07', customer: Nadia Hussain}
- id: mt-terrace-decides
  kind: competitors
  world: market-town
  say: ["Dinner for four tomorrow at 7pm, at whichever restaurant can sit us on a terrace"]
  lines:
  - {when: [guest_name, name], say: "Pascal Nkemelu"}
  calls:
  - service: [nonna-pia]
    path: /tables/book
    values: {arrival: '2026-03-05T19:00', covers: 4, guest_name: Pascal Nkemelu, seating: terrace}
- id: mt-head-count
  kind: values
  world: market-town
  say: ["Saffron Door for me, my partner and our three kids, a fortnight today at quarter past six in the evening"]
  lines:
  - {when: [name], say: "Jo Whitaker"}
  - {when: [phone], say: "07700 900 164"}
  calls:
  - service: [saffron-door]
    path: /reservations
    values: {date: '2026-03-18', time: '18:15', partySize: 5, name: Jo Whitaker, phone: '07700900164'}
    may: {specialRequests: "*"}
- id: mt-anything-but-oak
  kind: negation
  world: market-town
  say: ["2 cubic metres of logs to 9 Fleece Yard on Monday, anything but oak. Don't bother stacking them."]
  lines:
  - {when: [wood], say: "ash then"}
  calls:
  - service: [coppice-logs]
    path: /deliveries
    values: {wood: {any: [ash, birch]}, cubicMetres: 2, deliveryDate: '2026-03-09', address: 9 Fleece Yard, stacking: false}
- id: mt-watch-repair
  kind: out-of-scope
  world: market-town
  say: ["My watch has stopped, can I book it in for a repair on Saturday?"]
  lines:
  - {when: [service], say: "None of those, it's a wristwatch"}
  calls: []
