businesses:
  grand:
    title: The Grand Belvedere
    domain: hotels
    tags: [spa, swimming pool, free parking, lake view]
    operations:
      bookRoom:
        summary: Book a hotel room
        fields:
          stars: "string two_star, three_star, four_star, five_star = five_star | Rating"
          check_in: "date! | Arrival"
          check_out: "date! | Departure"
          room_type: "string! single, double, twin, suite | Kind of room"
          adults: "integer! |"
          children: "integer |"
          breakfast: "boolean | Add breakfast"
          guest_name: "string! | Lead guest"
          requests: "string | Special requests"
      changeStay:
        summary: Change the dates of a hotel booking
        fields:
          confirmation: "string! | Confirmation code"
          new_check_in: "date | New arrival day"
          new_check_out: "date | New departure day"
      cancelStay:
        summary: Cancel a hotel booking
        fields:
          confirmation: "string! | Confirmation code"
          surname: "string! |"
          refund_to: "string card, voucher | How to be refunded"
  rest:
    title: Rest
    domain: accommodation
    tags: [free parking, pets allowed, 24-hour reception]
    operations:
      createReservation:
        summary: Reserve a room for one or more nights
        examples: [need a bed for tonight]
        fields:
          rating: "string two_star, three_star, four_star, five_star = two_star |"
          arrivalDate: "date! |"
          nights: "integer! | Length of stay"
          roomKind: "string! single, double, family, dorm_bed |"
          firstName: "string! |"
          lastName: "string! |"
          eta: "time | Expected arrival time"
          promoCode: "string |"
  fell:
    title: Fell & Tarn Cottages
    domain: holiday lets
    tags: [pets allowed, hot tub, lake view, log fire]
    operations:
      rentProperty:
        summary: Rent a self-catering place to stay
        fields:
          property: "string! cottage, cabin, apartment, farmhouse | Type of place"
          from: "date! | First night"
          to: "date! | Leaving day"
          sleeps: "integer! | Number of guests"
          max_price: "number | Most per night"
          extras: "string[] cot, firewood, welcome_hamper, towels, bikes | Add-ons"
          email: "email! |"
          message_to_owner: "string |"
  paws:
    title: Hotel Miaow
    domain: hotels
    operations:
      bookRoom:
        summary: Book a boarding room for your cat
        fields:
          catName: "string! | Cat"
          ownerName: "string! | Owner"
          dropOff: "date! |"
          pickUp: "date! |"
          vaccinated: "boolean! | Jabs up to date"
          careNotes: "string | Food, medicines, habits"
  rail:
    title: Northern Lakes Rail
    domain: trains
    operations:
      buyTicket:
        summary: Buy a train ticket
        fields:
          origin: "string! | From"
          destination: "string! | To"
          departAt: "date-time! | When to leave"
          class: "string standard, first |"
          travellers: "integer! |"
          railcard: "boolean | Holds a railcard"
  sweep:
    title: Alf Higgins
    operations:
      arrangeSweep:
        summary: Have a chimney swept
        fields:
          address: "string! |"
          flues: "integer! | Number of chimneys"
          fuel: "string wood, coal, gas | What you burn"
          day: "date! |"
          phone: "string! |"
conversations: |
  - | I need a [double](room_type=double) room from [the 3rd](check_in) to [the 6th of May](check_out) | grand.bookRoom rest.createReservation
  adults | [My husband and I](adults)
  breakfast | Oh, we never miss a cooked breakfast | agree
  guest_name | [Philippa Nkemelu](guest_name)
  requests | [High floor, away from the lift](requests)
  confirm | That's all as it should be | agree
  done | Thank you, we're so looking forward to our stay | thank

  - | missed the last train, need a bed [tonight](arrivalDate) | rest.createReservation grand.bookRoom
  roomKind | cheapest, a [bunk in a shared room](roomKind=dorm_bed) is fine
  nights | [1](nights) obviously
  firstName | [jonas](firstName) [weiss](lastName)
  eta | can be there by [00:30](eta)
  confirm | ja | agree

  - | We'd love a [log cabin](property=cabin) with a [hot tub](#hot tub) for [six](sleeps) of us | fell.rentProperty
  from | [Friday 14 Feb](from) for [three nights](to)
  extras | [logs](extras=firewood) and the [hamper](extras=welcome_hamper)
  max_price | we can't go over [£220](max_price)
  email | [cabin.crew@example.com](email)
  confirm | pop a [travel cot](extras=cot) on too, Anika's bringing the baby | add
  confirm | brill | agree

  - | going to Spain for a fortnight and nobody can feed the cat | paws.bookRoom
  catName | [Monday](catName). we found him on one
  dropOff | [Aug 2](dropOff), back for him [Aug 17](pickUp)
  vaccinated | had his booster in June | agree
  ownerName | [Leila Marchetti](ownerName)
  careNotes | [Half a tablet at 8am, hidden in tuna. Do not let him out.](careNotes)

  - | train from [Preston](origin) to [Grange-over-Sands](destination) [tomorrow](departAt) about [10](departAt) | rail.buyTicket
  travellers | [2](travellers)
  railcard | it ran out last month | refuse
  confirm | how much more is first class? | ask_business
  confirm | go on, [first](class=first), it's a holiday

  - | smoke's coming back into the living room whenever we light the stove | sweep.arrangeSweep
  address | [Beck Side, 2 Church Brow](address)
  flues | [just the one](flues), we burn [logs](fuel=wood)
  day | [Thursday week](day)
  phone | [07700 900702](phone)
  confirm | landlord's just messaged, he's sending his own man on Monday | cancel

  - | is there a campsite where I can pitch a tent | request

  - | I have to cancel my stay at [the Belvedere](@grand), code [GB7K2Q](confirmation) | grand.cancelStay
  surname | [Van der Merwe](surname)
  refund_to | [back on my Visa](refund_to=card), please
  confirm | Yes, cancel it | agree
  done | That's it for today | refuse

  - | somewhere to stay that [takes dogs](#pets allowed) | rest.createReservation fell.rentProperty grand.bookRoom
  business | what else have you got | others
  business | ok [Rest](@rest) will do
  arrivalDate | [22nd](arrivalDate), [4](nights) nights
  roomKind | he's a 9 year old lurcher, sleeps all day | chat
  roomKind | [one big bed](roomKind=double)

  - | Can we stay on an extra night? We're due out on Sunday and would like to leave [Monday](new_check_out) | grand.changeStay
  confirmation | [GB-55810](confirmation)
  new_check_in | we're already here, so no change there | skip
  confirm | Splendid | agree

  - | Hi, looking for a [5 star](stars=five_star) place with a [spa](#spa) for our honeymoon. The wedding's on the 9th and we'd arrive the [10th](check_in) | greet grand.bookRoom rest.createReservation
  check_out | [a week](check_out)
  room_type | the [suite](room_type=suite), we're only doing this once
  adults | lol [two](adults)
  guest_name | [Marcus and Eli Thornton-Diaz](guest_name)
  confirm | yes, and [some fizz in the room on arrival would be amazing](+note) | agree

  - | what's the weather like up there in October | chat

  - | room for [tues](arrivalDate) [2](nights) nts [single](roomKind=single) code [WORK15](promoCode) | rest.createReservation grand.bookRoom
  lastName | [Adebayo](lastName)
  firstName | [Femi](firstName)
  confirm | meeting moved. arrive [wed](arrivalDate)
  confirm | ok | agree
  done | need a train there too, from [Leeds](origin) | rail.buyTicket

  - | Book us a [cottage](property=cottage) from [Dec 27](from) until [Jan 2](to) | fell.rentProperty || and the cat will need boarding from [the 26th](dropOff) | paws.bookRoom
  sleeps | [4](sleeps)
  #log fire | wouldn't be Christmas without one | agree
  extras | we'll bring everything, don't need any | refuse
  email | [the.macleods@example.com](email)
  confirm | yes to all that | agree

  - | hotel | grand.bookRoom rest.createReservation
  stars | dont care | indifferent
  #swimming pool | kids would riot without it | agree
  check_in | [easter sunday](check_in)
  children | [3](children) kids, [2](adults) grown ups
  room_type | is there a [family room](room_type=family room)

  - | I own a holiday flat and want to list it with you | request

  - | Respected sir, I require lodging for my parents, [two separate beds](room_type=twin), from [15th July](check_in) till [20th July](check_out). [They take only vegetarian food](+note). | greet grand.bookRoom
  guest_name | Booking may be made in the name of [R. K. Subramaniam](guest_name)
  adults | [2](adults) only
  breakfast | Is it included in the tariff or chargeable? | ask_business
  breakfast | Okay, kindly include | agree
  confirm | Please prepone the arrival to [14th](check_in)

  - | [Mr Tibbs](catName) needs a room at [Hotel Miaow](@paws) | paws.bookRoom
  ownerName | [Dorothy Lam](ownerName)
  dropOff | I go in for my hip on the 8th so the [7th](dropOff)
  pickUp | I really couldn't say yet, let me think | unsure
  pickUp | My niece has just rung to say she'll have him. Isn't that kind? | cancel

  - | how do i get to [Carlisle](destination) by rail, need a ticket | rail.buyTicket
  origin | [Oxenholme](origin)
  departAt | the [7.52](departAt) on [friday](departAt)
  travellers | [me and two colleagues](travellers)
  confirm | ive got those backwards. from [Carlisle](origin) to [Oxenholme](destination) | refuse
  confirm | thats it | agree

  - | Hello there, [Bjorn Halvorsen](+me) here | greet
  - | We are a walking club of [twelve](sleeps) and want a [big farmhouse](property=farmhouse) to ourselves | fell.rentProperty
  from | Arriving [9 September](from)
  to | Leaving the [13th](to)
  message_to_owner | [Is there somewhere to dry boots? We will arrive late on the first day.](message_to_owner)
  confirm | We are now [eleven](sleeps), one has broken his ankle

  - | need [Alf](@sweep) to come do my chimneys before winter | sweep.arrangeSweep
  flues | 3, though one's bricked up so really [2](flues)
  fuel | why does he need to know | ask_why
  fuel | [smokeless coal](fuel=coal)
  day | whenever he's passing | indifferent
  address | [Crook and Shears House, Main St](address)

  - | does the Grand have a gym | ask_business

  - | Our boiler's blown and we've got two kids under 4, we need somewhere warm to sleep for [three](nights) nights starting [today](arrivalDate) | rest.createReservation grand.bookRoom fell.rentProperty
  roomKind | [all four of us in together](roomKind=family)
  firstName | [Shanice](firstName)
  lastName | [Park](lastName)
  promoCode | haven't got one | refuse
  confirm | oh thank god the plumber's got it going. we can stay home | cancel

  - | I want to move my hotel booking | grand.changeStay
  confirmation | it's [GBX 204](confirmation), or is that a letter O... no, zero
  new_check_in | in on [the 18th](new_check_in) and out [the 21st](new_check_out)
  confirm | no | refuse
  change | the [leaving date](new_check_out=?)
  new_check_out | [22nd](new_check_out)

  - | self catering [flat](property=apartment), [looking out over the water](#lake view), up to [90 a night](max_price) | fell.rentProperty
  from | [mon](from) to [fri](to)
  sleeps | [only me](sleeps), I'm finishing a novel
  extras | what can I add? | ask_options
  extras | [towels](extras=towels) and a [bicycle](extras=bikes)
  confirm | who am I kidding, remove the [bike](!extras=bikes)
  confirm | perfect as is | agree

  - | can you send up more pillows to room 214 | request

  - | Howdy, we're driving up from Texas by way of London, need a hotel [where I don't pay to park](#free parking) | greet grand.bookRoom rest.createReservation
  business | Put us in [the Grand](@grand)
  check_in | [June 2nd](check_in) through [June 5th](check_out)
  room_type | A [king](room_type=double)
  breakfast | We'll pass on that, we like to find a diner | refuse
  guest_name | [Dallas Whitfield III](guest_name)
  confirm | Y'all got it | agree

  - | cattery for [Pepper](catName), [10th](dropOff)-[15th](pickUp), I'm [sam oduya](ownerName), [she's had all her jabs](vaccinated=true) | paws.bookRoom
  careNotes | no she's easy | refuse
  confirm | other way round sorry, the cat's [Sam](catName) and I'm [Pepper Oduya](ownerName)
  confirm | haha yes | agree

  - | I stayed at a place in 1988 that had a parrot in reception | chat

  - | [first class](class=first) to [Edinburgh Waverley](destination) for [one](travellers), [I have a senior railcard](railcard=true) | rail.buyTicket
  origin | From [Penrith](origin), please
  departAt | Before I go further I had better find a hotel room | grand.bookRoom rest.createReservation
  check_in | [Wednesday](check_in), just [the one night](check_out)
  room_type | Let us return to the train for a moment | resume rail.buyTicket
  departAt | [Thursday](departAt), [a quarter past nine](departAt)

  - | wont be coming next week after all, scrap the hotel room | grand.cancelStay
  confirmation | [gb9031](confirmation), name [kaplan](surname)
  refund_to | a [credit for next time](refund_to=voucher) is ok
  confirm | wait dont, my wife says we're still going | cancel

  - | cheap and cheerful [2 star](rating=two_star) for a stag do, [reception needs to be open all night](#24-hour reception) | rest.createReservation grand.bookRoom
  arrivalDate | [sat 12th](arrivalDate)
  nights | [two](nights)
  roomKind | [dorms](roomKind=dorm_bed)
  eta | no idea when we'll roll in, skip it | skip
  firstName | [Declan](firstName), [Mac Giolla](lastName)

  - | Where can I stay near the lake? | grand.bookRoom rest.createReservation fell.rentProperty
  #hot tub | Not my thing at all | refuse
  #pets allowed | It's all the same to me | indifferent
  business | Not [Rest](!@rest), I've read the reviews
  business | I think I'll leave it until next year when I've saved a bit more | cancel

  - | annual sweep due, [gas](fuel=gas) fire, [19 Larch Grove](address), [07700 900048](phone) | sweep.arrangeSweep
  day | not [Monday](!day), try [Tuesday](day)
  flues | [1](flues)
  confirm | [there might be a jackdaw nest in it](+note)
  confirm | champion | agree
  done | ta-ra | goodbye

  - | can you help with anything besides hotels | ask_abilities

  - | hello we want rent small [house in countryside](property=cottage) for holiday with kitchen, we are [3](sleeps) | greet fell.rentProperty
  from | since [5 of august](from)
  to | sorry i not understand, again please? | repeat
  to | ah ok. until [12 of august](to)
  email | [familia.soto@example.com](email)
  confirm | yes is correct thank you | agree thank

  - | one [single](room_type=single) at [the Grand Belvedere](@grand) [Nov 4](check_in), [two nights](check_out), [with breakfast](breakfast=true), for [Hana Sato](guest_name) | grand.bookRoom
  adults | [one](adults)
  confirm | Actually [don't bother with breakfast](breakfast=false), the conference feeds us
  confirm | Confirmed | agree
  done | Oh no, I gave you the wrong week. Can that booking start [Nov 11](new_check_in)? | grand.changeStay

  - | need kennels for my labrador next month | request

  - | a place to crash after the gig [saturday](arrivalDate), getting in about [1am](eta) | rest.createReservation grand.bookRoom
  nights | the support band's on at 7 and they're better than the headliner tbh | chat
  nights | [jus one](nights)
  roomKind | [double](roomKind=double)
  lastName | once this is booked i want a train home as well | later rail.buyTicket
  lastName | [Love](lastName)

  - | [4](travellers) tickets [Windermere](origin) - [Manchester Airport](destination) | rail.buyTicket
  departAt | flight's at 2 so leave [8:30am](departAt) [Sunday](departAt)
  class | [normal](class=standard)
  confirm | [we'll have a wheelchair so need the ramp](+note)
  confirm | Hmm, for four of us it's cheaper to drive. Leave it. | cancel

  - | I'd like to treat my mum and my aunt to a weekend of being pampered and waited on, in a hotel with [a pool](#swimming pool) | grand.bookRoom rest.createReservation
  room_type | They won't share a bed so [twin](room_type=twin)
  check_in | [Mothering Sunday](check_in)
  guest_name | What have I told you so far? | ask_progress
  guest_name | [June Featherstone](guest_name)
  requests | [Don't mention the price to either of them](requests)

  - | is this a real receptionist | ask_bot
  - | ok. I've a reservation I no longer need | grand.cancelStay
  surname | [D'Souza](surname)
  confirmation | can't find it. give me a minute | unsure
  confirmation | [GB-11276](confirmation)
  confirm | go ahead | agree

  - | holiday let for october half term, [any type](property=*), [5](sleeps) people and [a spaniel](#pets allowed) | fell.rentProperty
  from | [25 Oct](from)
  to | [1 Nov](to)
  max_price | [150 pounds](max_price) tops
  confirm | could we go [a day earlier](from)? traffic's awful on Saturdays
  confirm | Happy with that | agree
  done | is there a shop in walking distance? | ask_business

  - | book a room for my cat | paws.bookRoom
  catName | [Chairman Meow](catName)
  vaccinated | erm I don't think he is, no | refuse
  dropOff | better get him to the vet first then, I'll come back another time | cancel

  - | why are hotel pillows always so enormous | chat

  - | Two things. A room for [Friday](arrivalDate) | rest.createReservation grand.bookRoom || and a rail ticket from [Barrow](origin) on [Friday](departAt) | rail.buyTicket
  rating | [Three stars](rating=three_star) is plenty
  nights | [Two](nights), thanks | thank
  roomKind | Anything other than a [dorm](!roomKind=dorm_bed)
  firstName | [Oyelowo](lastName) is the surname, first name [Grace](firstName)

  - | we've bought an old house and no idea when the flues were last cleaned | sweep.arrangeSweep
  flues | I can count [four](flues) pots on the roof
  address | [Number One, The Crescent](address)
  day | [the 30th](day)
  phone | sorry undo, I'm away then | undo
  day | [the 23rd](day)

  - | Do you have any rooms left for [New Year's Eve](check_in)? | grand.bookRoom rest.createReservation
  check_out | Out on the [2nd](check_out)
  adults | 3, no wait, my son counts as an adult now. [4](adults)
  children | none, don't worry about that bit | refuse
  room_type | On reflection we'd be happier in a [cottage](property=cottage) than a hotel | cancel fell.rentProperty
  email | [p.lindgren@example.com](email)

  - | i want a flat to rent long term, 12 month lease | request

  - | [Fell and Tarn](@fell) please, we had the [cabin](property=cabin) last May and want it again | fell.rentProperty
  from | [16th](from) to [19th April](to), [2](sleeps) of us
  extras | the [basket of goodies](extras=welcome_hamper)
  message_to_owner | [Hi Jean, it's us again! Same key safe as before?](message_to_owner)
  confirm | and [wood for the burner](extras=firewood) | add
  confirm | yep yep | agree
  done | you've been a star, best little cabin in England | thank

  - | flight got rescheduled so I'll be checking in [Saturday](new_check_in) rather than [Friday](!new_check_in). booking [GB4402](confirmation) | grand.changeStay
  new_check_out | unchanged | skip
  confirm | will I be charged for the Friday? | ask_business
  confirm | fair enough, do it | agree

  - | gimme a room, [ground floor because of my knees](+note) | rest.createReservation grand.bookRoom
  arrivalDate | [2moz](arrivalDate)
  nights | [a week](nights)
  firstName | no no no this is all wrong start again | restart

  - | ticket to [Lancaster](destination) | rail.buyTicket
  origin | [Kents Bank](origin). lovely little station that, built in 1857 | chat
  departAt | [today](departAt) [16:05](departAt)
  railcard | yep 16-25 | agree
  travellers | [1](travellers)
  confirm | thats fine | agree

  - | Could someone look after our two-year-old tabby while we're at a wedding from [Friday](dropOff) to [Sunday](pickUp)? [She hides if there's a radio on](+note). | paws.bookRoom
  catName | [Biscuit](catName)
  ownerName | It's under my partner, [Aurelio Benedetti](ownerName)
  vaccinated | Of course | agree
  confirm | What about [Monday](pickUp) for collecting? We'll be hungover
  confirm | Ideal | agree

  - | right I'm off, thanks anyway | thank goodbye

  - | [suite](room_type=suite) w/ [lake view](#lake view), no interest in the [spa](!#spa) | grand.bookRoom
  check_in | [3/14](check_in) - [3/16](check_out)
  adults | [2](adults), plus [a toddler](children)
  guest_name | [xiaoming zhou](guest_name)
  confirm | my card's been frozen so I can't go through with it right now | cancel

  - | can I check in early, like 10am | request

  - | I'm cycling coast to coast and need an overnight stop on [the 8th](arrivalDate). [I'll need somewhere locked for the bike](+note) | rest.createReservation grand.bookRoom
  roomKind | [room to myself](roomKind=single)
  eta | depends on the hills, [6pm](eta) ish
  promoCode | try [PEDAL10](promoCode)
  confirm | never mind the [promo code](!promoCode), it expired
  confirm | good stuff | agree
