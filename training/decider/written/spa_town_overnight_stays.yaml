businesses:
  crescent:
    title: The Crescent Hotel
    domain: hotel
    tags: [pool, parking, lift]
    operations:
      bookRoom:
        summary: Book a room
        fields:
          location: "string centre, station, riverside, hills = centre | Part of town"
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          roomType: "string! single, double, twin, suite |"
          adults: "integer! |"
          children: "integer |"
          breakfast: "boolean | Add breakfast"
          guestName: "string! | Lead guest"
          specialRequests: "string | Passed to reception"
      changeStay:
        summary: Move the dates of an existing booking
        fields:
          confirmation: "string! | Confirmation code"
          newCheckIn: "date! | New arrival day"
          newCheckOut: "date | New departure day"
  snooze:
    title: Snooze
    domain: budget hotel
    tags: [24-hour desk, lift]
    operations:
      createReservation:
        summary: Reserve a bed for the night
        examples: [cheap room near the trains]
        fields:
          area: "string station, centre, airport = station |"
          arrival: "date! | First night"
          nights: "integer! | Length of stay"
          room: "string single, double, family | Room"
          extras: "string[] late_checkout, early_checkin, wifi, towels | Paid extras"
          maxRate: "number | Highest price a night"
          first_name: "string! |"
          last_name: "string! |"
          email: "email! |"
  hattie:
    title: Hattie Moss
    domain: guest house
    tags: [pets welcome, parking, garden]
    operations:
      requestStay:
        summary: Stay at our riverside guest house
        fields:
          setting: "string riverside, centre, hills = riverside | Whereabouts"
          from: "date! | Day you come"
          until: "date! | Day you leave"
          people: "integer! | How many are staying"
          eta: "time | When to expect you"
          name: "string! | Your name"
          mobile: "string! |"
          tellHattie: "string | Anything you would like us to know"
  pump:
    title: Pump House Studios
    operations:
      bookRoom:
        summary: Book a room for band rehearsal
        fields:
          start: "date-time! | Start of the session"
          hours: "number! | Length in hours"
          gear: "string[] drum_kit, bass_amp, piano, microphones | Backline"
          band: "string! | Name of the act"
  vet:
    title: Wellspring Vets
    domain: veterinary surgery
    operations:
      makeAppointment:
        summary: See a vet
        fields:
          petName: "string! | The animal's name"
          species: "string! dog, cat, rabbit, bird |"
          problem: "string! | Reason for the visit"
          day: "date! |"
          slot: "time! |"
          owner: "string! | The owner's name"
  dash:
    title: Dash Parcels
    domain: courier
    operations:
      bookCollection:
        summary: Have a parcel collected and delivered
        fields:
          collectFrom: "string! | Collection address"
          deliverTo: "string! | Delivery address"
          weightKg: "number! | Weight"
          date: "date! | Collection day"
          service: "string same_day, overnight, economy | Speed"
          signature: "boolean | Signed for"
          instructions: "string | For the courier"
      trackParcel:
        summary: Find out where a parcel is
        fields:
          trackingNo: "string! | Tracking number"
          postcode: "string | Delivery postcode"
          email: "email | Send updates here"
conversations: |
  - | [Double](roomType=double) [in the middle of town](location=centre), [3 April](checkIn) to [6 April](checkOut), [2](adults) adults, [with breakfast](breakfast=true), for [Leopold Achterberg](guestName) | crescent.bookRoom snooze.createReservation hattie.requestStay
  confirm | We honeymooned there in 1998, room 14 if memory serves | chat
  confirm | [Feather pillows set my wife off, so synthetic ones please](+note)
  confirm | Leaving on [the 7th](checkOut) rather than [the 6th](!checkOut)
  confirm | Splendid | agree

  - | missed the last train, need a bed [tonight](arrival) [by the station](area=station) | snooze.createReservation crescent.bookRoom hattie.requestStay
  nights | just the [one](nights)
  first_name | oh they're putting on a replacement coach at 00:15, I'm saved | cancel

  - | we'd like to stay somewhere [on the river](setting=riverside) [with our labrador](#pets welcome) from [Friday](from) till [Monday](until) | hattie.requestStay crescent.bookRoom snooze.createReservation
  people | [my partner and I](people)
  eta | He's 12 now and snores louder than both of us | chat
  eta | probably [4ish](eta). [Ground floor if you can, he can't manage stairs](+note)
  name | [Carys Idowu](name), [07700 900132](mobile)
  confirm | spot on | agree

  - | room for [two nights](nights) from [the 9th](arrival) | snooze.createReservation crescent.bookRoom hattie.requestStay || and a courier to take my display stand over to [the Assembly Rooms](deliverTo) | dash.bookCollection
  room | [single](room=single)
  extras | no add-ons thanks, only the room | refuse thank
  email | [p.varga@example.com](email)

  - | my [cat](species=cat) [hasn't eaten since Sunday](problem) | vet.makeAppointment
  petName | [Mr Friday](petName)
  day | [tomorrow](day), [he's terrified of dogs so we'd like to wait in the car](+note)
  slot | well he's just wolfed a whole pouch in front of me, the fraud. false alarm | cancel

  - | need a practice room [thursday](start) [7pm](start) for [3 hours](hours) with [drums](gear=drum_kit) and [mics](gear=microphones) | pump.bookRoom
  band | [Late Checkout](band)
  confirm | ditch the [drums](!gear=drum_kit), Joao's bringing his own
  confirm | gig's on the 21st and we know about four songs | chat
  confirm | sick, yes | agree

  - | Can you shift my [Crescent](@crescent) booking [CR88213](confirmation) to [the 15th](newCheckIn)? | crescent.changeStay
  newCheckOut | don't worry about the departure, that stays as it was | skip
  confirm | Hmm, the conference has gone back to its original week, so nothing needs moving after all | cancel

  - | looking for a flat to rent for 12 months near the park | request

  - | hotel [with a swimming pool](#pool) for [2](adults) grown ups and [2](children) little ones, [half term monday](checkIn) for [four nights](checkOut) | crescent.bookRoom snooze.createReservation hattie.requestStay
  roomType | not a [twin](!roomType=twin), we'd never fit. the [suite](roomType=suite)
  breakfast | we'll pass on that, there's a bakery opposite | refuse
  guestName | [Autumn Reyes](guestName) and [we'll need a cot in the room](+note)
  confirm | is the pool open before 7 on weekdays? | ask_business
  confirm | ok do it | agree

  - | send a [4kg](weightKg) box from [9 Spa Terrace](collectFrom) to [31 Quay St, Bristol](deliverTo) on [Tuesday](date), [overnight](service=overnight), [signed for](signature=true) | dash.bookCollection
  confirm | just weighed it again and it's [5.2 kg](weightKg)
  confirm | [it's a clock so it has to stay upright](+note)
  confirm | turns out my cousin's driving to Bristol on Wednesday and can pop it in her boot | cancel

  - | where's my parcel | dash.trackParcel
  trackingNo | I stayed in from 8 till 6 yesterday for nothing | chat
  trackingNo | [DP 7731 0094](trackingNo)
  postcode | oh. it's behind the recycling bin. ignore me | cancel

  - | Good morning, I require accommodation for my nephew's wedding, which is on the 20th. I should arrive on [the 19th](checkIn). | greet crescent.bookRoom snooze.createReservation hattie.requestStay
  #lift | Yes, at 84 I certainly do | agree
  business | Not that [Snooze](!@snooze) place. [The Crescent](@crescent).
  checkOut | [The 22nd](checkOut). [I should be grateful for a walk-in shower rather than a bath](+note).
  roomType | One moment, I must find my spectacles | unsure
  roomType | A [single](roomType=single) will suffice

  - | cheap room [sat](arrival) under [£60](maxRate) w [wifi](extras=wifi) and [late checkout](extras=late_checkout) | snooze.createReservation crescent.bookRoom hattie.requestStay
  nights | [2](nights)
  first_name | [kofi](first_name) [north](last_name)
  email | chuck in [towels](extras=towels) too | add
  email | mate says i can crash on his floor so im good | cancel

  - | [rabbit](species=rabbit) needs [her jabs](problem), [Wed](day) at [10](slot) | vet.makeAppointment || then I need a hotel for [the 28th](checkIn) | crescent.bookRoom snooze.createReservation hattie.requestStay
  petName | [Hazel](petName), and I'm [Bryn Morgan](owner)
  confirm | you've got the wrong [time](slot=?) for me, my fault | refuse
  slot | [11:20](slot)
  confirm | yup | agree

  - | has [Hattie](@hattie) got space [12](from)-[14 Aug](until) for [3](people) | hattie.requestStay
  name | wait, the [dog](species=dog) has just [swallowed a sock](problem), I need a vet first | vet.makeAppointment
  day | [today](day)!! [whatever time you have](slot=*)
  petName | [Biscuit](petName)
  owner | [Lena Okoro](owner)
  confirm | yes yes | agree
  done | ok breathing again. can we pick up the guest house thing | resume hattie.requestStay

  - | hotels were so much cheaper before 2020 | chat

  - | I am needing one [twin](roomType=twin) room from [5th Nov](checkIn) till [9th Nov](checkOut) for [self and colleague](adults), [invoice should be in company name](+note) | crescent.bookRoom snooze.createReservation hattie.requestStay
  breakfast | Yes please do the needful | agree
  guestName | [Venkatesh Iyer](guestName)
  confirm | Our Pune office has 300 staff and only we two got selected | chat
  confirm | Kindly prepone arrival to [4th](checkIn)
  confirm | Visa has been refused just now, so the trip is not happening | cancel

  - | somewhere to sleep [up in the hills](location=hills) | crescent.bookRoom snooze.createReservation hattie.requestStay
  location | ok anywhere except [by the railway](!location=station)
  checkIn | I walked 19 miles on Saturday and my feet still hate me | chat
  checkIn | in [the 2nd](checkIn), out [the 4th](checkOut), [somewhere to dry boots would be handy](+note)

  - | courier pls, [same day](service=same_day) | dash.bookCollection
  collectFrom | [Marsh & Webb, 2nd floor, 18 Parade](collectFrom)
  deliverTo | [the county court](deliverTo)
  signature | not needed, it can go in their box | refuse
  weightKg | they've accepted it by email, so there's nothing to send | cancel

  - | rehearsal space with a [piano](gear=piano) | pump.bookRoom
  start | [Sunday](start) at [two](start), [it would be great if it's been tuned recently](+note)
  hours | We also need beds for the [four](people) of us that night, when you're through with this | later hattie.requestStay crescent.bookRoom snooze.createReservation
  hours | [90 minutes](hours)
  band | [The April Quartet](band)
  confirm | How about [three](start) and not [two](!start)?

  - | can I get a massage at the spa without staying over | request

  - | book [snooze](@snooze) [monday](arrival) [3 nights](nights) [family room](room=family) [Ama](first_name) [Boateng](last_name) [ama.b@example.com](email) | snooze.createReservation
  confirm | our boiler blew up on thursday and the plumber wants 2 grand | chat
  confirm | could you make that [five nights](nights), he's waiting on a part
  confirm | [two rooms' worth of bedding please, the kids won't share a duvet](+note)
  confirm | yes | agree
  done | lifesaver, can't wait for a hot shower | thank

  - | I want a room | crescent.bookRoom snooze.createReservation hattie.requestStay
  checkIn | no not for sleeping, for my band. scrap the hotel | cancel pump.bookRoom
  start | [next tues](start) [8](start)
  gear | we can live without any of that | refuse
  band | [Nevermind the Neighbours](band)

  - | weekend away, [the 16th](from) to [the 18th](until), [two](people) of us, getting there about [6pm](eta), somewhere with [a garden to sit in](#garden) | hattie.requestStay crescent.bookRoom snooze.createReservation
  name | [Rafferty](name)
  tellHattie | [no need to wait up or cook, we'll eat on the way](tellHattie)
  mobile | just looked at the forecast, 40mm of rain both days. think we'll stay home | cancel

  - | My [parrot](species=bird) [Captain](petName) is [pulling his feathers out](problem), could someone see him [Friday](day) at [9.30](slot)? Owner is [Delphine Roy](owner) | vet.makeAppointment
  confirm | He knows 60 words and most of them are about Gerald, my ex | chat
  confirm | [Friday](!day) is no good now I think of it. [Monday](day)?
  confirm | [Please have Dr Osei see him, he bites everyone else](+note)
  confirm | that's the one | agree

  - | track [DP55102277](trackingNo) | dash.trackParcel || and book a pickup for [tomorrow](date) from [4 Well Lane](collectFrom) | dash.bookCollection
  postcode | [HG2 8QT](postcode)
  email | don't bother emailing, just tell me here | skip

  - | Hi y'all, we're driving up and need a hotel [with a parking lot](#parking), checking in [June 3rd](checkIn) | greet crescent.bookRoom snooze.createReservation hattie.requestStay
  checkOut | Back home in Tulsa it's 95 degrees right now | chat
  checkOut | [June 8th](checkOut)
  roomType | [Two separate beds](roomType=twin), and [we'd love a room facing away from the street](+note)
  adults | Welp, my husband went and booked an Airbnb without telling me | cancel

  - | do you board cats while people are away | request

  - | I need a place to stay and it has to be quiet and it has to be [central](location=centre) and I get in on [Wednesday](checkIn) | crescent.bookRoom snooze.createReservation hattie.requestStay
  checkOut | [the following Wednesday](checkOut)
  breakfast | Is it served until 10 or 10.30? | ask_business
  breakfast | count me out for that, I'm never up | refuse
  guestName | [Thibault Marchand](guestName)
  confirm | wrong [sort of room](roomType=?) | refuse

  - | change the dates on my hotel stay | crescent.changeStay
  confirmation | hang on it's in my other inbox | unsure
  confirmation | [cr-20931](confirmation)
  newCheckIn | from [May 1](!newCheckIn) to [May 8](newCheckIn), leaving [May 10](newCheckOut)
  confirm | is there a fee if it's less than 48 hours' notice | ask_business
  confirm | I'd sooner stick with what I've got than risk paying extra | cancel

  - | a [suite](roomType=suite) for [Valentine's night](checkIn), [rose petals on the bed if that's not too cheesy](+note) | crescent.bookRoom snooze.createReservation hattie.requestStay || and can a courier bring a present over from [Lark Jewellers](collectFrom) | dash.bookCollection
  checkOut | [the 15th](checkOut)
  adults | [2](adults) obviously
  guestName | so I've just been dumped by text. won't be needing any of it | cancel

  - | parcel to [my son in Leeds, 7 Ash Grove](deliverTo), about [2 kilos](weightKg) | dash.bookCollection
  service | Nothing fancy like [same day](!service=same_day). [The cheapest](service=economy)
  date | He's 19 and hasn't rung since the 3rd of October | chat
  date | [Thursday](date), [the bell is broken so tap on the kitchen window](+note)
  collectFrom | sorry, what was that? | repeat

  - | bed for [tonight](arrival), I land late so [reception has to be open all night](#24-hour desk) | snooze.createReservation crescent.bookRoom hattie.requestStay
  nights | [1](nights) and [a wake-up call at 5:45 please](+note)
  extras | [early check in](extras=early_checkin) and [wifi](extras=wifi)
  confirm | why did I say [early check in](!extras=early_checkin), take that off
  confirm | flight's been diverted to Glasgow. brilliant. no use to me now | cancel

  - | vet appointment | vet.makeAppointment
  species | he's a [cockapoo](species=dog)
  problem | [won't stop scratching, started on the 5th](problem)
  day | can you also find out where parcel [DP10458](trackingNo) has got to afterwards, it's his flea stuff | later dash.trackParcel
  day | [sat](day) but not [9](!slot), I've got parkrun

  - | hey it's [Marisol](+me) again | greet
  - | my in-laws are visiting [the 10th](from) through [the 13th](until) and there's no way they're staying with us | hattie.requestStay crescent.bookRoom snooze.createReservation
  people | last Christmas they came for 2 days and stayed for 9 | chat
  people | [both of them](people), [he's diabetic and needs a fridge for insulin](+note)
  name | put it in their name, [Kowalczyk](name)
  confirm | fine by me | agree

  - | [pump house](@pump) [fri](start) [6](start), [2 hrs](hours), [bass amp](gear=bass_amp), we're [Dogs in Hotels](band) | pump.bookRoom
  confirm | is it still £12 an hour before 5 | ask_business
  confirm | singer's lost her voice, no sense paying for an empty room | cancel

  - | Room at [the Crescent](@crescent) for [Thursday](checkIn), [one night](checkOut) | crescent.bookRoom
  roomType | Hang about, I've already got one for Tuesday. Just move that, code [CR7710](confirmation), don't make a new one | cancel crescent.changeStay
  newCheckIn | [Thursday](newCheckIn)
  confirm | Right you are | agree
  done | That's me done, night night | goodbye

  - | b&b for [1](people) from [sunday](from) | hattie.requestStay crescent.bookRoom snooze.createReservation
  #pets welcome | no I'm leaving the cat with Auntie Jo till the 30th | refuse
  until | [tuesday](until). [I eat very early, around six, if that can be managed](+note)
  eta | not sure yet, leave that blank | skip
  mobile | [07700 900925](mobile)
  confirm | I said [tuesday](!until) but the course runs to [wednesday](until)

  - | I left my charger in room 208 last weekend, has anyone handed it in | request

  - | collect from [Bath House Antiques](collectFrom) deliver to [Rose Cottage, Little Ouse](deliverTo) | dash.bookCollection
  weightKg | it's a mirror from about 1880, belonged to a Lady Harriet somebody | chat
  weightKg | [11kg](weightKg) give or take
  instructions | [do not stack anything on top](instructions)
  confirm | yes except it does need [a signature](signature=true)
  confirm | The buyer's payment has bounced so it isn't going anywhere | cancel

  - | [double](room=double) for [3 nights](nights) starting [22 sept](arrival), no more than [80 a night](maxRate), [Yuki](first_name) [Hale](last_name) | snooze.createReservation crescent.bookRoom hattie.requestStay
  email | [yhale@example.com](email), [as high up as possible, I'm a light sleeper](+note)
  confirm | forget the [80](!maxRate) limit, work's paying, go up to [120](maxRate)
  confirm | interview's at 9 on the 23rd, wish me luck | chat
  confirm | confirmed | agree

  - | get [Pickle](petName) in for [a nail trim](problem) | vet.makeAppointment || also a rehearsal room [saturday](start) | pump.bookRoom
  species | [bunny](species=rabbit)
  day | do the studio one first actually, those slots go fast | pump.bookRoom
  hours | [4](hours)

  - | any rooms [this weekend](checkIn) | crescent.bookRoom snooze.createReservation hattie.requestStay
  business | are those the only ones | others
  business | none of them grab me, I'll try the next town over | cancel

  - | We're a walking group of [seven](people) arriving [Oct 2](from) at [5.30](eta) and leaving [Oct 5](until), contact [Moira Strang](name) on [07700 900580](mobile). [Packed lunches each morning would be wonderful](+note). | hattie.requestStay crescent.bookRoom snooze.createReservation
  confirm | Alan has given up, bad knee, which leaves [six](people)
  confirm | We've met on the first Saturday of the month since 2009 | chat
  confirm | No changes, thank you | agree thank
  done | Could someone carry our bags on to [Pateley](deliverTo) on [the 5th](date)? | dash.bookCollection

  - | my [dog](species=dog) is [limping](problem) | vet.makeAppointment
  petName | [Duke](petName)
  day | is a consultation still 45 pounds | ask_business
  day | the PDSA will see him free on Tuesday so I'll go there | cancel

  - | hotel near [the river](location=riverside), [Mar 11](checkIn)–[Mar 13](checkOut), [no breakfast](breakfast=false) | crescent.bookRoom snooze.createReservation hattie.requestStay
  roomType | before I forget, has [DP90031](trackingNo) been delivered? | dash.trackParcel
  postcode | [LS6 1AB](postcode)
  done | good. now the hotel again | resume crescent.bookRoom
  roomType | [double](roomType=double), and I've changed my mind, [we will have breakfast](breakfast=true)

  - | are you a person or one of those AI things | ask_bot

  - | i would like room for [me and my daughter](adults) she is study here, from [friday](checkIn) | crescent.bookRoom snooze.createReservation hattie.requestStay
  checkOut | she have 3 exam on monday, very stress | chat
  checkOut | until [sunday](checkOut). [please a kettle in room and table for study](+note)
  roomType | [double](roomType=double)
  guestName | no no take back what i just say | undo
  roomType | [twin](roomType=twin) is the correct word

  - | need a van to move a 3 bed house on the 30th | request

  - | rehearsal for [Quiet Carriage](band), [mon](start) [half seven](start) | pump.bookRoom
  hours | [two and a half hours](hours), [not the room next to the metal lot please](+note)
  gear | [mics](gear=microphones), no [piano](!gear=piano)
  confirm | our bassist Ned is 20 minutes late to everything | chat
  confirm | band's just split up in the group chat lol | cancel

  - | stay at [Hattie Moss](@hattie) [Easter Saturday](from) for [a week](until) | hattie.requestStay || and the [cat](species=cat) needs [a booster](problem) before we go | vet.makeAppointment
  people | [4](people)
  tellHattie | nothing to add, carry on | skip
  name | [Oyelaran](name)
  confirm | It's spelt [Oyeleran](name), e in the middle | refuse

  - | ship [500g](weightKg) to [PO Box 44, Derby](deliverTo) | dash.bookCollection
  collectFrom | rather than send another, find the first one, it was [DP66120](trackingNo) | cancel dash.trackParcel
  postcode | posted it on the 8th, you'd think 10 days was enough | chat
  postcode | [DE1 3ZZ](postcode)

  - | one [single](room=single), [tomorrow](arrival), [I have a bike that needs to be locked up indoors](+note) | snooze.createReservation crescent.bookRoom hattie.requestStay
  nights | [a fortnight](nights)
  last_name | what do you need my surname for | ask_why
  last_name | too many questions, I'll sleep in the tent | cancel

  - | Could you fit in [Mabel](petName) on [the 6th](day) at [4](slot) for [a check on her stitches](problem) | vet.makeAppointment
  species | She's a [tabby](species=cat). [She'll need a towel over the carrier](+note)
  owner | [Mabel](!petName) is me, sorry! The cat is [Tuppence](petName), owner [Mabel Frith](owner)
  confirm | Don't cancel whatever you do, I'm only fetching my diary | unsure
  confirm | Yes that's clear | agree

  - | we need to come a day later, booking [CR5566](confirmation), so [Saturday](newCheckIn) | crescent.changeStay
  newCheckOut | The M1 is shut between 32 and 34 all Friday night, typical | chat
  newCheckOut | [Tuesday](newCheckOut), [please keep us in the same room with the balcony](+note)
  confirm | Exactly so | agree

  - | overnight stay on [the 27th](checkIn) for [three](adults) | crescent.bookRoom snooze.createReservation hattie.requestStay
  #pool | we can do without | refuse
  checkOut | and queue up a courier for our costumes, [8kg](weightKg), no rush on that | later dash.bookCollection
  checkOut | [next morning](checkOut)
  guestName | The festival's been postponed to September, they've this minute announced it | cancel

  - | does Snooze have rooms for under 50 on Sundays | ask_business

  - | find me a hotel, not [the Crescent](!@crescent), from [Dec 20](arrival) | snooze.createReservation hattie.requestStay
  nights | my sister Carol has 5 dogs and one bathroom, hence the hotel | chat
  nights | [six](nights)
  room | never mind which, the cheapest | indifferent
  confirm | [the 21st](arrival) would suit better
  confirm | I'll sleep on it and maybe come back another day, don't keep it | cancel

  - | pickup [today](date) at [Unit 2 Gas Street](collectFrom), [18 kilos](weightKg), going to [Hull Royal, ward 6](deliverTo), [driver must phone ahead](+note) | dash.bookCollection
  service | [overnight](service=overnight)
  confirm | stop, [ward 6](!deliverTo) is wrong, it's [Hull Royal pathology](deliverTo) | refuse
  confirm | good to go, and next I need a room for [tonight](checkIn) | agree later crescent.bookRoom snooze.createReservation hattie.requestStay

  - | a room with a view for [New Year's Day](checkIn) | crescent.bookRoom snooze.createReservation hattie.requestStay
  adults | Did you know Agatha Christie hid in a spa hotel for 11 days in December 1926? | chat
  adults | [Only myself](adults), for once
  guestName | I was only curious what it'd ask, I'm not really going anywhere | cancel

  - | marathon's on the 12th so I want a room for [the 11th](arrival), [one night](nights), with [a late check-out](extras=late_checkout) | snooze.createReservation crescent.bookRoom hattie.requestStay
  first_name | [Ifeanyi](first_name). [Porridge at 6 would be amazing](+note)
  last_name | aiming for under 4 hours this year | chat
  last_name | I'm not pulling out, just slow at typing. [Stone](last_name)
  email | physio's rung, stress fracture. there goes the race and the room | cancel

  - | Push booking [CR4419](confirmation) back to [the 24th](newCheckIn) | crescent.changeStay || and have my suit collected from [Bell's Cleaners](collectFrom) | dash.bookCollection
  newCheckOut | Something more pressing: where has parcel [DP30877](trackingNo) gone? | dash.trackParcel
  postcode | Leave the parcel, it's at next door's. Return to my hotel dates | cancel resume crescent.changeStay

  - | studio [friday](start) for [2 hours](hours) | pump.bookRoom || beds after for [5](people) | hattie.requestStay crescent.bookRoom snooze.createReservation
  band | put a courier on the list for later as well, the amp's [23kg](weightKg) | later dash.bookCollection
  gear | we've been lent a garage, so swap the studio for the rooms | cancel hattie.requestStay crescent.bookRoom snooze.createReservation

  - | [budgie](species=bird) to the vet on [Monday](day) | vet.makeAppointment || then a [single](room=single) at [Snooze](@snooze) for my aunt | snooze.createReservation
  petName | deal with auntie's room now and the bird in a bit | snooze.createReservation
  arrival | she hasn't given me dates yet. let's return to the budgie | resume vet.makeAppointment
