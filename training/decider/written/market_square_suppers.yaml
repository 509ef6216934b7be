businesses:
  tamarind:
    title: Tamarind House
    domain: restaurant
    tags: [halal, step-free, bring your own bottle]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          cuisine: "string indian, italian, british, turkish = indian | Kind of food"
          date: "date! | Day of the meal"
          time: "time! | Arrival time"
          guests: "integer! | Number of diners"
          seating: "string booth, window, courtyard, upstairs | Where to sit"
          name: "string! | Name for the table"
          phone: "string! | Contact number"
          requests: "string | Special requests"
      cancelReservation:
        summary: Cancel a table reservation
        fields:
          reference: "string! | Reservation reference"
          name: "string | Name it was made in"
          reason: "string | Why"
  nonna:
    title: Rosa Bellini
    domain: trattoria
    tags: [dog friendly, live music]
    operations:
      createBooking:
        summary: Book lunch or dinner with us
        examples: [a table for tonight]
        fields:
          food: "string italian, indian, turkish, french = italian |"
          startsAt: "date-time! | When the party arrives"
          adults: "integer! |"
          children: "integer | Under twelves"
          area: "string terrace, window, cellar, counter | Part of the restaurant"
          firstName: "string! |"
          lastName: "string! |"
          email: "email! | For the confirmation"
  plough:
    title: The Plough
    tags: [dog friendly, parking, step-free]
    operations:
      holdTable:
        summary: Hold a table in the pub dining room
        fields:
          kitchen: "string british, italian, indian = british | Style of cooking"
          day: "date! |"
          sitting: "time! | Time of the sitting"
          covers: "integer! | How many are eating"
          diets: "string[] vegetarian, vegan, gluten_free, dairy_free | Diets to cater for"
          highChair: "boolean | High chair needed"
          bookedBy: "string! | Who is booking"
          forTheKitchen: "string | Anything else we should know"
  boot:
    title: Corn Hall Sunday Market
    domain: flea market
    operations:
      reserveTable:
        summary: Reserve a table to sell from
        fields:
          marketDate: "date! | Market day"
          goods: "string! books, clothes, crafts, records, bric_a_brac | What is sold"
          tables: "integer | Number of trestles"
          power: "boolean | Electric socket"
          trader: "string! | Name of the seller"
  regal:
    title: The Regal
    domain: cinema
    operations:
      buyTickets:
        summary: Buy cinema tickets
        fields:
          film: "string! | Title of the film"
          date: "date! |"
          showTime: "time! | Start of the screening"
          seats: "integer! | Number of tickets"
          snacks: "string[] popcorn, nachos, ice_cream, cola | Snacks to pre-order"
          email: "email! | Where the tickets go"
  cabs:
    title: Square Cars
    domain: taxi firm
    operations:
      orderCab:
        summary: Order a taxi
        fields:
          pickup: "string! | Pick-up address"
          dropoff: "string! | Destination"
          when: "date-time! | Pick-up time"
          passengers: "integer |"
          vehicle: "string saloon, estate, minibus |"
          driverNote: "string | Note for the driver"
  posy:
    title: Posy
    domain: florist
    operations:
      sendFlowers:
        summary: Have a bouquet delivered
        fields:
          flowers: "string[]! roses, tulips, lilies, freesias, sunflowers | Flowers in the bouquet"
          budget: "number | Most to spend, in pounds"
          recipient: "string! | Who gets them"
          address: "string! | Delivery address"
          deliverOn: "date! |"
          cardMessage: "string | Words on the card"
          sender: "string | Who they are from"
conversations: |
  - | Evening. Table for [six](guests) on [Friday](date) at [7.45](time), [curry](cuisine=indian) ideally, name of [Odalys Ferrer](name), [07700 900214](phone) | greet tamarind.reserveTable nonna.createBooking plough.holdTable
  confirm | my brother turns 40 on the Tuesday after and he's taking it very badly | chat
  confirm | could we push it to [quarter past eight](time)?
  confirm | that'll do nicely | agree
  done | ta, my mouth's watering for that lamb already | thank

  - | need somewhere to eat [tomorrow](date) | tamarind.reserveTable nonna.createBooking plough.holdTable
  guests | [4](guests), and [one of us has a serious peanut allergy](+note)
  time | hang on my wife's just said she's already taken a chicken out of the freezer, so we're eating in | cancel

  - | [pasta](food=italian) for [2](adults) adults and [3](children) kids [saturday](startsAt) [5:30](startsAt) on the [terrace](area=terrace) | nonna.createBooking tamarind.reserveTable plough.holdTable
  firstName | [june](firstName) [abara](lastName)
  email | forget the [terrace](!area=terrace), it's going to chuck it down
  email | [j.abara@example.com](email)
  confirm | last time we came there were 11 of us and it took two hours to split the bill | chat
  confirm | yep go | agree

  - | book the [Plough](@plough) for [Sunday](day) at [1](sitting) for [five](covers) | plough.holdTable || and get a cab to fetch us from [8 Tanners Row](pickup) at [12.40](when) | cabs.orderCab
  highChair | no need, she's grown out of it | refuse
  bookedBy | [Gethin Pryce](bookedBy). [Grandad can't hear over the speakers so a quiet corner would help](+note)
  confirm | Correct | agree

  - | [two](seats) for [The Salt Road](film) [tonight](date) at [8:20](showTime) with [popcorn](snacks=popcorn) and [nachos](snacks=nachos) | regal.buyTickets
  email | scrap the [nachos](!snacks=nachos)
  email | apparently the director was only 23 when she made it | chat
  email | oh it's streaming from Thursday, I'll just watch it on the sofa then | cancel

  - | my aunt came out of hospital on Monday after 9 days and I'd love to send her some [freesias](flowers=freesias) | posy.sendFlowers
  recipient | [Mrs Winifred Oakes](recipient)
  address | [2 Hare and Hounds Cottages](address), [please knock loudly and give her time to get to the door](+note)
  cardMessage | [Stop everything and put your feet up](cardMessage)
  deliverOn | don't worry about the price, just come on [Thursday](deliverOn)

  - | taxi from [the station](pickup) to [Larch Court](dropoff) [today](when) [6pm](when), [3](passengers) of us | cabs.orderCab
  confirm | other way round sorry, from [Larch Court](pickup) to [the station](dropoff) | refuse
  confirm | wait, Dev next door says he'll run us down at ten to | cancel

  - | I've got four crates of old [vinyl](goods=records) to shift, can I get a stall on [the 18th](marketDate) | boot.reserveTable
  power | nah I won't bother with that | refuse
  trader | my dad bought most of them in 1974 off a bloke called Len | chat
  trader | [Kit Marlowe-Singh](trader)
  confirm | make it [two](tables) trestles, they won't fit on [one](!tables)

  - | do any of the restaurants deliver? want a korma brought to my flat | request

  - | hi can i get a table somewhere [we can bring the spaniel](#dog friendly) | greet plough.holdTable tamarind.reserveTable nonna.createBooking
  business | not [Rosa's](!@nonna), we were there last Wednesday
  day | before that, I need a taxi to [the dentist on Mill Lane](dropoff) [right now](when) | cabs.orderCab
  pickup | [Flat 3, 40 Corn Street](pickup)
  confirm | yes quick | agree
  done | right, back to that table | resume plough.holdTable

  - | We can't make our dinner at [Tamarind](@tamarind), the reference is [TH-4471](reference) | tamarind.cancelReservation
  reason | [the babysitter has cancelled on us](reason)
  confirm | oh hold on, my mum can have them till 11! leave the booking as it is | cancel

  - | Kindly reserve one table for [myself and my parents](guests), [halal](#halal) is must, [coming Thursday](date) [8 pm](time) | tamarind.reserveTable nonna.createBooking plough.holdTable
  name | [Shahid Qureshi](name)
  phone | They are landing from Lahore on Wednesday 6 am, first visit in 5 years | chat
  phone | [07700 900377](phone). [Mother takes very little chilli, please inform the chef](+note)
  confirm | Not [Thursday](!date), they will be tired. [Friday](date) is better | refuse

  - | what's a good wine with fish | chat

  - | table for [2](guests) at [7](time) | tamarind.reserveTable nonna.createBooking plough.holdTable
  date | you know what, skip dinner, get us [2](seats) tickets for [Paper Tigers](film) instead | cancel regal.buyTickets
  showTime | the [9.10](showTime) one
  date | is the bar still open after 11? | ask_business
  date | [this evening](date)

  - | I'm starving and the fridge is empty, where can I sit down and eat at about [half six](time) | tamarind.reserveTable nonna.createBooking plough.holdTable
  #step-free | doesn't matter to me | indifferent
  guests | [just me](guests)
  seating | anywhere but [upstairs](!seating=upstairs)
  name | found half a lasagne behind the milk. crisis over | cancel

  - | [tulips](flowers=tulips) and [roses](flowers=roses) to [Ingrid Solheim](recipient) at [17 Bell Yard](address) on [14 Feb](deliverOn), max [£45](budget), from [Tomasz](sender) | posy.sendFlowers
  cardMessage | leave the card, she'll know who it is | skip
  confirm | add a few [freesias](flowers=freesias) as well | add
  confirm | we met on the number 12 bus, six years ago in March | chat
  confirm | and once this is sorted I want a table for [two](guests) that night | later tamarind.reserveTable nonna.createBooking plough.holdTable
  confirm | perfect, send them | agree

  - | [Sunday roast](kitchen=british) for [8](covers) on [the 23rd](day), [2pm](sitting), one's [coeliac](diets=gluten_free) and two are [veggie](diets=vegetarian) | plough.holdTable tamarind.reserveTable nonna.createBooking
  bookedBy | give me a sec, doorbell | unsure
  bookedBy | [Marge Tuttle](bookedBy)
  confirm | Our Colin isn't coming now so it's [7](covers)
  confirm | [could you bring out a candle on one of the puddings](+note)
  confirm | Lovely, thank you dear | agree thank

  - | [Four](seats) seats for [Tuesday's Child](film) on [Saturday](date) | regal.buyTickets || then somewhere for [pizza](food=italian) afterwards around [9](startsAt) | nonna.createBooking tamarind.reserveTable plough.holdTable
  showTime | [6.15](showTime), and [we need to be on the aisle because of my husband's leg](+note)
  snacks | we'll give those a miss as we're eating after | refuse
  email | [dcho@example.com](email)

  - | can u get me a [minibus](vehicle=minibus) | cabs.orderCab
  pickup | [the Fox and Grapes](pickup)
  dropoff | lol we lost the quiz by 2 points to a team called Monday Club | chat
  dropoff | nvm theres a night bus in 4 mins | cancel

  - | hello, I'm [Perpetua](+me) | greet
  - | what sort of things can you arrange? | ask_abilities
  - | dinner for [three](guests) then, in a [booth](seating=booth), and [we'll have a guide dog with us](+note) | tamarind.reserveTable nonna.createBooking plough.holdTable
  date | [the first Monday in May](date)
  time | Not [six](!time) like I usually do. Say [half past seven](time)

  - | get me into [Rosa Bellini](@nonna) [wednesday](startsAt) at [noon](startsAt) | nonna.createBooking
  adults | [me and two clients](adults). [we have to be out within the hour](+note)
  area | not the [cellar](!area=cellar), no signal down there. [window](area=window)
  lastName | Ugh, they've just turned it into a Zoom call. No lunch for me | cancel

  - | any waiting jobs going at the pub? I can do Fridays and Saturdays | request

  - | I'd like to book a table and sit in the [courtyard](seating=courtyard) and have a proper long lunch with [my sister and her husband and me](guests) | tamarind.reserveTable nonna.createBooking plough.holdTable
  date | They're off to Lisbon on the 9th, lucky things | chat
  date | [the 7th](date) at [1pm](time)
  phone | why do you want my number | ask_why
  phone | I don't give that out. I'll take my custom elsewhere | cancel

  - | cab to [Northfield airport](dropoff) on [Monday](when) at [4.30am](when), [ring rather than beep as the baby will be asleep](+note) | cabs.orderCab
  pickup | [61 Orchard Rise](pickup)
  vehicle | flight's at 7:55 and it's gate 22 every single time, miles to walk | chat
  vehicle | an [estate](vehicle=estate)
  confirm | the [time](when=?) is off | refuse
  when | [4.10](when)

  - | flowers pls | posy.sendFlowers
  flowers | no [lilies](!flowers=lilies), she has cats. [sunflowers](flowers=sunflowers)
  budget | park that, I need to grab [3](seats) tickets for [Low Tide](film) before they sell out | regal.buyTickets
  date | [fri](date) [7pm](showTime)
  email | ok let's finish the bouquet first after all | resume posy.sendFlowers

  - | [Indian](cuisine=indian) [tonite](date) [9ish](time) [10](guests) ppl, somewhere [we can take our own beer](#bring your own bottle) | tamarind.reserveTable nonna.createBooking plough.holdTable
  name | [baz](name)
  phone | drop two, we're [8](guests) now
  phone | we won 3-1, first time since october | chat
  phone | lads have voted for kebabs in the park, soz | cancel

  - | I want to sell my [knitted toys](goods=crafts) at the [Corn Hall](@boot), [next Sunday](marketDate), name's [Avril Dunn](trader), [I'd like to be well away from the draughty door](+note) | boot.reserveTable
  power | Never mind electricity, I've nothing to plug in | refuse
  confirm | Do the doors open at 8 or 9 for the public? | ask_business
  confirm | That is all in order | agree
  done | Could I have a taxi there too, from [5 Glebe Close](pickup)? | cabs.orderCab

  - | cancel my curry booking [K9920](reference) | tamarind.cancelReservation || and find us an [italian](food=italian) for [thursday](startsAt) | nonna.createBooking tamarind.reserveTable plough.holdTable
  reason | [fancied a change](reason)
  confirm | yes cancel it | agree

  - | table for [four](covers) with a [high chair](highChair=true), must have [a car park](#parking) | plough.holdTable tamarind.reserveTable nonna.createBooking
  day | [saturday](day) [12:30](sitting) and [we'll need room for a double buggy](+note)
  diets | she's 14 months and only eats toast at the moment, it's exhausting | chat
  diets | [no dairy](diets=dairy_free) for me
  confirm | take off the [high chair](highChair=false), we'll bring our clip-on
  confirm | sounds good | agree

  - | tickets for the pictures please | regal.buyTickets
  film | [Don't Bother Calling](film)
  seats | When I was a girl it was ninepence for the Saturday matinee | chat
  seats | [Myself and Edna](seats)
  date | Edna has telephoned to say her hip is bad again, so we shall leave it for another week | cancel

  - | can I hire the whole cinema for a conference | request

  - | yo need a ride from [Kiln Lane](pickup) to [St Anne's](dropoff) | cabs.orderCab || also send [roses](flowers=roses) to [my mom](recipient) | posy.sendFlowers
  when | [today](when) at [3:15](when), [I'm on crutches so I'll want the front seat](+note)
  confirm | not [St Anne's](!dropoff), I meant [St Andrew's](dropoff) | refuse
  confirm | you got it | agree

  - | Our anniversary was on the 2nd and I forgot, so I need a really nice dinner on [the 6th](date) to make up for it | tamarind.reserveTable nonna.createBooking plough.holdTable
  #live music | no, forget music, we want to talk | refuse
  business | who else is there | others
  business | go with [Tamarind](@tamarind)
  time | [20:00](time)
  requests | [a glass of something fizzy waiting when we sit down](requests)

  - | hello i want make reservation for eat, [5](adults) person, [sunday](startsAt) [19h](startsAt), my name [Duc](firstName) [Pham](lastName), [duc.pham@example.com](email) | greet nonna.createBooking tamarind.reserveTable plough.holdTable
  children | in my country we eat dinner at 6 and the children sleep at 10 | chat
  confirm | sorry is mistake, [4](adults) adult and [1](children) child | refuse
  confirm | my friend he already reserve other place, so this one is not necessary | cancel

  - | send [lilies](flowers=lilies) to [Harcourt and Sons funeral home](address) for [Wednesday](deliverOn), [white ones only, no ribbon](+note) | posy.sendFlowers
  recipient | [the Mbeki family](recipient)
  budget | He was 91 and still cycling to the allotment every Sunday. | chat
  budget | I've just reread the notice and it says donations only. Sorry to have troubled you. | cancel

  - | [the plough](@plough), [tues](day), [6](sitting), [2](covers), [Ansel Roe](bookedBy) | plough.holdTable
  confirm | is quiz night still Thursdays at 8 | ask_business
  confirm | would [wednesday](day) work rather than [tues](!day)
  confirm | no complaints, book it | agree
  done | cheers bye | thank goodbye

  - | i need a taxi | cabs.orderCab
  pickup | outside [Boots on the square](pickup)
  dropoff | actually I'll stay in town and eat, swap that for a table for [one](guests) | cancel tamarind.reserveTable nonna.createBooking plough.holdTable
  time | [7](time), or as near as they can manage

  - | [5](seats) tix [Moth and Lantern](film) [sunday](date) [2pm](showTime) [ice cream](snacks=ice_cream) and [coke](snacks=cola), [rkaur@example.com](email) | regal.buyTickets
  confirm | lose the [coke](!snacks=cola), they're hyper enough
  confirm | [my son is autistic so seats near the exit would be a big help](+note)
  confirm | he's read all 7 of the books twice | chat
  confirm | all good | agree

  - | Somewhere [a wheelchair can get into](#step-free) for lunch on [12 June](date), party of [nine](guests) | tamarind.reserveTable nonna.createBooking plough.holdTable
  time | Don't book anything yet, I'm just checking with Priya | unsure
  time | [12.45](time)
  name | We'll need a [minibus](vehicle=minibus) as well, but do the table first | later cabs.orderCab
  name | [Hollis Grant](name)
  phone | Finance have frozen all team spending until April. So that's that. | cancel

  - | table for a car boot type thing, selling [kids clothes](goods=clothes) | boot.reserveTable
  marketDate | can't do [the 4th](!marketDate), so [the 11th](marketDate)
  tables | how did two children get through 30 pairs of shoes | chat
  tables | honestly it's less faff to take it all to the charity shop | cancel

  - | the tandoori we had on saturday was unreal | chat

  - | dinner [friday](startsAt) at [8](startsAt) for [2](adults), [I'm proposing so please give us the most private table](+note) | nonna.createBooking tamarind.reserveTable plough.holdTable || and a dozen [red roses](flowers=roses) delivered the same day | posy.sendFlowers
  firstName | [Will](firstName)
  lastName | [Summers](lastName), two m's
  email | ring cost me 3 months' wages, I feel sick | chat
  email | no no I'm not backing out! it's [wills@example.com](email)

  - | pick me up from [Unit 9, Brook Estate](pickup) at [five](when) | cabs.orderCab
  dropoff | [home, 22 Vicarage Walk](dropoff)
  driverNote | [wait at the barrier, don't drive in](driverNote)
  confirm | boss wants me here till at least nine now so there's no point sending anyone | cancel

  - | is there a [turkish](cuisine=turkish) place with a table for [3](guests) | tamarind.reserveTable nonna.createBooking plough.holdTable
  cuisine | fine, whatever's not [Italian](!cuisine=italian)
  date | [Mon](date), [could they dim the lights a bit as I get migraines](+note)
  name | what have you got down so far | ask_progress
  name | start again, I've made a mess of it | restart

  - | bouquet for my kid's teacher, about [twenty quid](budget) | posy.sendFlowers
  flowers | what is there | ask_options
  flowers | [tulips](flowers=tulips), [wrapped in paper and not plastic please](+note)
  deliverOn | she's had 31 of them in that class since September, the woman's a saint | chat
  deliverOn | ah the class WhatsApp has already clubbed together for some | cancel

  - | reserve [window](seating=window) table [tomorrow](date) [7:30](time) [two](guests) people [Noor Haddad](name) [07700 900661](phone) | tamarind.reserveTable nonna.createBooking plough.holdTable
  confirm | don't fuss about the window, [wherever is free](seating=*)
  confirm | number ends 616, so [07700 900616](phone)
  confirm | 👍 | agree
  done | really sorry, can you take that reservation off again | tamarind.cancelReservation

  - | I want to see [North by Nine](film) | regal.buyTickets
  date | hold that thought, are there tables anywhere for [tonight](date)? | tamarind.reserveTable nonna.createBooking plough.holdTable
  guests | [a couple](guests)
  time | no, leave the meal, carry on with the film | cancel resume regal.buyTickets
  date | [tomorrow](date), and [I'll need the hearing loop switched on](+note)

  - | I would like to buy a gift voucher for a restaurant, fifty pounds | request

  - | [pub grub](kitchen=british) [thurs](day) [7pm](sitting) for [12](covers), [vegan](diets=vegan) and [gluten free](diets=gluten_free) needed, [separate bills if poss](+note) | plough.holdTable tamarind.reserveTable nonna.createBooking
  bookedBy | [Saoirse](bookedBy)
  confirm | the [vegan](!diets=vegan) has pulled out but the rest of us are still on
  confirm | it's Malik's leaving do, 17 years he's been here | chat
  confirm | omg he's withdrawn his notice. party's off I guess | cancel

  - | a car for [me and the twins](passengers) from [Holt Primary](pickup) to [the leisure centre](dropoff) [Wednesday](when) [3.30](when), [two booster seats needed](+note) | cabs.orderCab
  vehicle | don't care as long as it turns up | indifferent
  confirm | they got their 25 metre badges last Friday! | chat
  confirm | yes but from [the side gate on Holt Road](pickup)
  confirm | great. afterwards can you do me cinema tickets for [Saturday](date) | agree later regal.buyTickets

  - | table at [Rosa](@nonna) | nonna.createBooking
  startsAt | [new year's eve](startsAt), [half 8](startsAt)
  adults | is it true the set menu is £95 a head that night | ask_business
  adults | yeah that's way out of our league, we'll cook | cancel

  - | stall for [paperbacks](goods=books) on [3 March](marketDate) [with a socket](power=true) under [Ezra Finch](trader) | boot.reserveTable || plus an [estate car](vehicle=estate) to get the boxes there | cabs.orderCab
  confirm | cancel the [socket](power=false), my lamp's got batteries
  confirm | [I'll need someone to help me lift at the start](+note)
  confirm | aye | agree

  - | can we get food somewhere saturday, no wait [sunday](date) | tamarind.reserveTable nonna.createBooking plough.holdTable
  guests | my horoscope said 7 is my lucky number this week haha | chat
  guests | [5](guests) of us. [nan needs a chair with arms](+note)
  time | not as late as [8](!time)
  time | this is taking longer than walking round there and asking | cancel

  - | order [sunflowers](flowers=sunflowers) for [Dr Amadi](recipient) | posy.sendFlowers
  address | on second thoughts she'd prefer a meal out, do a table for [Friday](date) and not the flowers | cancel tamarind.reserveTable nonna.createBooking plough.holdTable
  guests | [Three](guests)
  confirm | Nope | refuse
  change | the [day](date=?)

  - | am I talking to a real waiter | ask_bot

  - | um so yeah table for [two](guests) at [tamarind house](@tamarind) [tonight](date) at like [nine](time) and [no coriander on anything](+note) | tamarind.reserveTable
  name | [may lindqvist](name)
  phone | sorry not you I was telling the dog to stop it | chat
  phone | [07700 900048](phone)
  confirm | do they still do the 20 percent off on mondays | ask_business
  confirm | no that's everything go ahead | agree

  - | film tickets | regal.buyTickets || taxi back to [Elm Park](dropoff) after | cabs.orderCab
  film | [A Table for Six](film)
  seats | [3](seats), and forget [popcorn](!snacks=popcorn), it's a rip-off
  date | just seen it's an 18 and my nephew's 15, so that's a non-starter | cancel

  - | Need to call off a reservation under [Beaumont](name), [we've all come down with flu](reason) | tamarind.cancelReservation
  reference | temperature of 39 since Sunday, never felt so rough | chat
  reference | I think it's [TH-0816](reference)
  confirm | Last digit is a 9, [TH-0819](reference) | refuse
  confirm | Yes, get rid of it | agree

  - | lunch for [3](covers) [today](day) | plough.holdTable tamarind.reserveTable nonna.createBooking
  sitting | quick, flowers first, it's my gran's birthday and I forgot | posy.sendFlowers
  flowers | [freesias](flowers=freesias) and [roses](flowers=roses), [nothing with thorns left on](+note)
  recipient | [Iris Bloom](recipient), yes really
  address | my sister's sent some from both of us, phew. where were we with lunch | cancel resume plough.holdTable

  - | a taxi please for [Saturday](when) [11pm](when) from [The Regal](pickup) | cabs.orderCab
  dropoff | [Upper Weald](dropoff), [a female driver if you have one](+note)
  passengers | Is it double fare after midnight? | ask_business
  confirm | Scratch [11pm](!when), the film runs long. [11.25](when)
  confirm | Thanks, that's all I needed, book it | agree thank

  - | post-graduation meal, [July 15](date), [6:15](time), [eleven](guests) people, [upstairs](seating=upstairs) if free, ask for [Temperance Adu](name) | tamarind.reserveTable nonna.createBooking plough.holdTable
  phone | ceremony's at 2 and there are 400 names to get through | chat
  phone | [07700 900703](phone), and [we're bringing our own cake](+note)
  confirm | I give up trying to please Uncle Ron, put us by the [window](seating=window)
  confirm | her college lays on a dinner that same evening, nobody told me. release the table | cancel

  - | [Rosa's](@nonna) for [four](adults) on [Thursday](startsAt) | nonna.createBooking || and while you're at it [tulips](flowers=tulips) for [our host](recipient) | posy.sendFlowers
  firstName | jump to a taxi for a minute, my son's stranded at [the rugby club](pickup) | cabs.orderCab
  dropoff | he's got a lift, so never mind that one. on with the dinner | cancel resume nonna.createBooking

  - | I need a stall [this Sunday](marketDate) | boot.reserveTable || a car to get there for [7](when) | cabs.orderCab
  goods | Remind me at the end to get tickets for [Winter Orchard](film) | later regal.buyTickets
  goods | I've nothing worth selling really. Just take me straight to the film tickets | cancel regal.buyTickets

  - | cinema [wednesday](date) for [2](seats) | regal.buyTickets || curry beforehand at [6](time), [Tamarind](@tamarind) | tamarind.reserveTable
  film | can we do the restaurant bit before the film bit | tamarind.reserveTable
  guests | and last of all there'll be a cab home to [Pound Street](dropoff) | later cabs.orderCab
