businesses:
  lanna:
    title: Lanna Orchid Kitchen
    domain: restaurant
    tags: [vegan menu, wheelchair access, takes large groups]
    operations:
      bookTable:
        summary: Book a table
        fields:
          cuisine: "string thai, italian, indian, french, chinese, turkish = thai | Kind of food"
          price: "string cheap, moderate, expensive = moderate | Price range"
          area: "string centre, north, south, east, west = centre | Part of town"
          date: "date! | Day of the meal"
          time: "time! | Arrival time"
          people: "integer! | Number of diners"
          name: "string! | Name for the table"
          requests: "string | Special requests"
      cancelBooking:
        summary: Cancel a table booking
        fields:
          reference: "string! | Booking reference"
          name: "string! | Name it was booked under"
          reason: "string | "
  nonna:
    title: Trattoria Nonna Pia
    tags: [family friendly, outdoor seating, dog friendly]
    operations:
      createReservation:
        summary: Reserve for lunch or dinner at our trattoria
        examples: [a table for tonight, we'd like to come for dinner]
        fields:
          food: "string italian, thai, indian, french, greek = italian | "
          budget: "string cheap, moderate, expensive = cheap | How much it costs"
          district: "string centre, north, south, east, west = south | Where we are"
          startsAt: "date-time! | When you arrive"
          covers: "integer! | Party size"
          firstName: "string! | "
          lastName: "string! | "
          highChair: "boolean | High chair needed"
  aubergine:
    title: Maison Aubergine
    domain: fine dining
    tags: [romantic, private room, parking, wheelchair access]
    operations:
      requestSeating:
        summary: Request a seating in the dining room
        fields:
          cuisine: "string french, italian, japanese, indian, thai, british = french | Style of cooking"
          priceBand: "string cheap, moderate, expensive = expensive | "
          location: "string centre, north, south, east, west = north | Side of the city"
          day: "date! | "
          sitting: "time! | Time of the sitting"
          guests: "integer! | Guests"
          guestName: "string! | Lead guest"
          email: "email! | For the confirmation"
          remarks: "string | Anything for the maitre d'"
  dhaba:
    title: Gill's Dhaba
    domain: eating out
    tags: [halal, bring your own bottle, open late, vegan menu]
    operations:
      holdTable:
        summary: Keep a table for you
        fields:
          foodType: "string indian, chinese, thai, italian, turkish, french = indian | Food served"
          cost: "string cheap, moderate, expensive = cheap | Price level"
          side: "string centre, north, south, east, west = east | Area"
          date: "date! | "
          time: "time! | "
          adults: "integer! | Adults"
          children: "integer | Children"
          mobile: "string! | Mobile number"
      moveTable:
        summary: Move a table booking to another day or time
        fields:
          bookingCode: "string! | Code from our text"
          newDate: "date | New day"
          newTime: "time | New time"
  cue:
    title: The Long Pot
    domain: snooker and pool hall
    operations:
      bookTable:
        summary: Book a table to play on
        fields:
          game: "string! snooker, pool, billiards | Game"
          date: "date! | Day"
          start: "time! | From"
          end: "time | Until"
          member: "boolean | Club member"
          name: "string! | Player's name"
  posy:
    title: Posy
    domain: florist
    operations:
      searchBouquets:
        summary: Browse the bouquets in stock
        fields:
          flower: "string roses, tulips, lilies, peonies, sunflowers | Main flower"
          colour: "string red, white, pink, yellow | "
          maxPrice: "number | Highest price in pounds"
      sendFlowers:
        summary: Order flowers for delivery
        fields:
          flower: "string! roses, tulips, lilies, peonies, sunflowers | Main flower"
          recipient: "string! | Who gets them"
          sender: "string! | Who they are from"
          address: "string! | Delivery address"
          deliverOn: "date! | "
          cardMessage: "string | Words on the card"
  cobbler:
    title: Abel Stroud
    domain: shoe repairs
    operations:
      bookRepair:
        summary: Book footwear in for repair
        fields:
          work: "string[]! heels, soles, stitching, zip, stretching | Work to be done"
          pairs: "integer! | Pairs"
          dropOff: "date! | Day you bring them"
          customer: "string! | Your name"
          comments: "string | "
  ivories:
    title: True Pitch Piano Care
    operations:
      scheduleTuning:
        summary: Have a piano tuned at home
        fields:
          pianoType: "string! upright, grand | "
          visitDate: "date! | Day of the visit"
          postcode: "string! | "
          phone: "string! | Contact number"
          accessInfo: "string | Anything the tuner should know"
conversations: |
  - | [cheap](price=cheap) [italian](cuisine=italian) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  area | anywhere, we've got bus passes | indifferent
  date | [this thurs](date) about [half six](time)
  people | [me and the wife](people)

  - | I'm looking for a restaurant in the [north](area=north) of town | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | not bothered about the food but it [mustn't cost the earth](price=cheap) | indifferent
  change | fine, forget the [north](!area=north) then
  business | my plumber swears by [Gill's](@dhaba) so that one

  - | somewhere [posh](priceBand=expensive) for our 25th anniversary | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable
  #romantic | oh yes, [candles and all that](#romantic) | agree
  day | the anniversary is the 11th but we'll go on [the 13th](day)
  email | [d.okonjo@example.com](email)
  confirm | Perfect, thank you so much | agree thank

  - | [curry](foodType=indian) [tonight](date)? | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating
  adults | [4](adults) grown ups and [2](children) littluns
  mobile | why do you need my number | ask_why
  mobile | [07700 900412](mobile)

  - | dinner for [six](people) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | anything except [Indian](!cuisine=indian), had it twice this week
  price | [middle of the road](price=moderate)
  #wheelchair access | no we're all steady on our feet | refuse

  - | [Nonna Pia](@nonna), [sunday](startsAt), [1pm](startsAt), [five](covers) of us | nonna.createReservation
  firstName | [April](firstName) [Szymanska](lastName)
  highChair | he's outgrown it now | refuse
  confirm | could it be [1.30](startsAt) instead? church runs over
  confirm | that's the one | agree
  done | lovely, can taste the lasagne already. bye! | goodbye

  - | we're starving and the oven has packed in, where can we go and sit down for a meal | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | what sorts have you got | ask_options
  cuisine | [pad thai, green curry, that kind of thing](cuisine=thai)
  time | hang on the oven's just come back to life, we'll eat in | cancel

  - | [chinese](cuisine=chinese) food, [west side](area=west) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  change | ok it doesn't have to be [chinese](!cuisine=chinese)
  change | and [any part of town](area=*) will do i suppose
  business | whichever of them is free | indifferent

  - | Good afternoon. I should like to take my sister out to luncheon; [she is in a wheelchair](#wheelchair access). | greet lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  business | Not [Maison Aubergine](!@aubergine), they were rather sniffy with us in March.
  name | [Mrs Winifred Achterberg](name)
  confirm | Yes, and [she will need her food cut up small](+note). | agree

  - | need a place to eat thats [halal](#halal) | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating
  cost | price no issue, but [east](side=east) is best for us | indifferent
  time | after prayers so say [8.45](time)

  - | table pls | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable cue.bookTable
  cuisine | just do [Lanna](@lanna)
  date | [2moro](date)
  time | one sec asking the others | unsure

  - | a bite to eat somewhere we can [bring the spaniel](#dog friendly) | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable
  #outdoor seating | in this weather? you must be joking | refuse
  food | [pasta](food=italian) would suit

  - | [french](cuisine=french), [inexpensive](priceBand=cheap) | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable
  change | oh go on then, [hang the expense](priceBand=*)
  guests | just the [2](guests), and [one of us can't have shellfish](+note)
  guestName | [thibault marchetti](guestName)

  - | looking for somewhere to have supper after the concert | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  area | [as near the middle as possible](area=centre)
  #open late | it finishes at ten so it'll have to be | agree
  business | are there any besides those | others

  - | Restaurant booking for [12](people) on [19 December](date), it's the office do | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  price | [nothing too dear](!price=expensive), the boss isn't paying
  cuisine | no [italian](!cuisine=italian) and no [french](!cuisine=french)
  business | Sandra in accounts says [the Orchid](@lanna) is brilliant
  confirm | make that [14](people), two more have just said yes

  - | [snooker](game=snooker) [friday night](date) | cue.bookTable
  start | [7](start) till [9](end)
  member | been paying my subs since 1998 | agree
  name | [Des](name)

  - | what [peonies](flower=peonies) have you got under [£40](maxPrice) | posy.searchBouquets
  done | great, send some to [Ngozi Bell](recipient) on [Monday](deliverOn) | posy.sendFlowers
  address | [Flat 2, 18 Bell and Anchor Yard](address)
  cardMessage | [Cancel everything, we're going to Paris on Friday](cardMessage)

  - | the [heel](work=heels) has snapped off my best boots | cobbler.bookRepair
  pairs | only the [one](pairs)
  dropOff | can he do the [zip](work=zip) as well | add
  dropOff | [weds](dropOff)

  - | piano sounds dreadful since we moved house | ivories.scheduleTuning
  pianoType | the [sort that stands against the wall](pianoType=upright)
  visitDate | my daughter has her grade 5 on Tuesday, she's ever so nervous | chat
  visitDate | [Monday](visitDate) if he can. [the doorbell's broken so knock hard](+note)

  - | [low budget](budget=cheap) meal out, [south](district=south) | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable
  #family friendly | we've [three under-sevens in tow](#family friendly) so definitely | agree
  food | they eat anything | indifferent

  - | any [vegan friendly](#vegan menu) restaurants | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  business | which is cheaper? | ask_business
  business | [the dhaba](@dhaba) then

  - | eat out saturday, no wait [friday](date) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | [don't care where it is](area=*) or [what it costs](price=*) so long as it's [thai](cuisine=thai)
  people | [three](people) maybe

  - | I can't make my table at [Lanna Orchid](@lanna) any more | lanna.cancelBooking
  reference | it says [LO-5521](reference) on the email
  reason | [the babysitter has flu](reason)

  - | running late, can [Gill's](@dhaba) push our booking to [9](newTime) | dhaba.moveTable
  bookingCode | [gd88k](bookingCode)
  confirm | yep yep | agree

  - | dinner for [two](people) on [the 14th](date) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable || and a dozen [roses](flower=roses) sent to her work | posy.sendFlowers
  price | [push the boat out](price=expensive)
  business | [Aubergine](@aubergine) sounds right

  - | client dinner, need [a room to ourselves](#private room) | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable
  #parking | they're all coming by train so makes no odds | indifferent
  cuisine | [japanese](cuisine=japanese) ideally
  change | alright scrap the [japanese](!cuisine=japanese), the [private room](#private room) matters more

  - | hungry. [town centre](area=centre). [now](time) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  people | [1](people)
  name | are you an actual person | ask_bot
  name | too slow, got a sandwich | cancel

  - | want to go for a meal, anywhere but [Nonna Pia](!@nonna) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  area | [not the north](!area=north), the ring road is dug up
  #bring your own bottle | ooh that'd save a few quid, yes | agree

  - | kindly book one table for family dinner, we are [7](adults) adults, [North Indian](foodType=indian) preferred | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating
  date | [coming Sunday](date) itself
  confirm | the [time](time=?) is not correct | refuse
  time | [7.30 pm](time)

  - | place for lunch with [a terrace](#outdoor seating) | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable
  district | [north](district=north) please
  change | we can live without [sitting outside](!#outdoor seating)
  business | neither of those appeals, what else is there | others

  - | [reasonably priced](price=moderate) restaurant | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | my neighbour keeps going on about [Trattoria Nonna Pia](@nonna), let's try there
  confirm | what have you got down so far | ask_progress

  - | [sunflowers](flower=sunflowers) to my mum | posy.sendFlowers
  recipient | to [June Hartigan](recipient) from [Col](sender)
  cardMessage | don't bother with a card | skip
  deliverOn | oh before I forget I need a restaurant for her birthday too, do that after | later lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | birthday tea for [8](people) somewhere | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | actually the lads would rather play [pool](game=pool) than eat, do that instead | cancel cue.bookTable
  date | [Sat 6th](date)

  - | somewhere to dine with [its own car park](#parking) | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable
  location | location's neither here nor there, I'd like [French](cuisine=french) though | indifferent
  sitting | is there a dress code | ask_business
  sitting | [quarter to eight](sitting)

  - | meal for me and some uni mates | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  price | [we're skint](price=cheap)
  business | not [the trattoria](!@nonna), my ex works there
  #halal | two of us need it yeah | agree

  - | [resole](work=soles) and [restitch](work=stitching), [2](pairs) pairs brogues | cobbler.bookRepair
  customer | [Lucian Frost](customer)
  confirm | leave the [stitching](!work=stitching), I'll do that myself
  confirm | go ahead | agree

  - | we fancy a night off cooking | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | either [thai](cuisine=thai) or... no, just that
  area | wherever. has to have [plant based dishes](#vegan menu) tho | indifferent
  date | sorry say that again | repeat

  - | [upmarket](price=expensive) [thai](cuisine=thai) in the [south](area=south) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  change | [mid range](price=moderate) is ok then, and try [central](area=centre)
  business | yes that one | agree

  - | restuarant for [tuesday](date) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  #romantic | god no it's with my accountant | refuse
  price | [neither bargain basement nor silly money](price=moderate)

  - | can you get us in at [Maison](@aubergine) on [New Year's Eve](day) | aubergine.requestSeating
  guests | [four](guests)
  sitting | hold that thought, I need the piano tuned for the party first | ivories.scheduleTuning
  postcode | [NR3 4QT](postcode)
  phone | ok back to the dinner | resume aubergine.requestSeating

  - | a sit down meal that's [good with kids](#family friendly) | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable
  budget | [the less the better](budget=cheap)
  business | we went to Gill's last time and it was fine but let's do [Nonna's](@nonna)

  - | hello I'm [Tamsin](+me) | greet
  - | trying to find a [Turkish](cuisine=turkish) place | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  change | no turkish? ok [surprise me](cuisine=*)
  #takes large groups | there's only three of us so no need | refuse

  - | food somewhere [still serving at midnight](#open late) | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating
  side | [out east](side=east) by the hospital
  confirm | no no start the whole thing again | restart

  - | [pizza or pasta](food=italian) place to sit in | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable
  covers | [3](covers) plus a baby who'll [need a highchair](highChair=true)
  lastName | [de la Cruz](lastName)

  - | reservation for a graduation meal | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  area | rule out [east](!area=east) and [south](!area=south), gran can't travel far
  price | doesn't matter, but [no steps at the door](#wheelchair access) | indifferent
  business | her tutor recommended [Lanna Orchid Kitchen](@lanna)

  - | [expensive](price=expensive) restaurant | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | [indian](cuisine=indian), [east](area=east), [cheap](price=cheap) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | something [Thai](cuisine=thai) and [not too pricey](!price=expensive) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | [2](people) ppl [8pm](time) dinner | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | I am looking for a [moderately priced](price=moderate) place to dine in the [centre](area=centre). | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | where's good to eat round here | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | in-laws arrive at 3 and there's nothing in the fridge, we'll have to take them out | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | [Gill's Dhaba](@dhaba) | dhaba.holdTable

  - | [aubergine](@aubergine) for [2](guests) | aubergine.requestSeating

  - | Table at [Lanna Orchid Kitchen](@lanna) for [4](people) on [3 May](date) at [19:15](time), name [Oyelaran](name), [away from the toilets please](+note) | lanna.bookTable

  - | craving [tikka masala and a naan](foodType=indian), eat in | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating

  - | [date night](#romantic) restaurant ideas | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable

  - | [byob](#bring your own bottle) dinner spot | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating

  - | please I search restaurant with [kitchen of France](cuisine=french) | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable

  - | lunch | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | [Greek](food=greek) for [four](covers), if such a thing exists here | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable

  - | somewhere that can [feed a whole rugby team](#takes large groups) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | my brother had a cracking meal at [Pia's](@nonna) last Friday, get me in there [next Wednesday](startsAt) | nonna.createReservation

  - | um yeah so dinner I guess [tomorrow](date) around [seven](time) something [spicy and Thai](cuisine=thai) and [in the middle of town](area=centre) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | [any cuisine](cuisine=*), [south side](area=south), [tonight](date) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | [cheap and cheerful](price=cheap) grub | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable

  - | scrap restaurant booking [LO-9034](reference), name of [Petrakis](name) | lanna.cancelBooking

  - | our table at the [dhaba](@dhaba) is Thursday, we need it [Saturday](newDate) | dhaba.moveTable

  - | table reservation, cancellation of | lanna.cancelBooking

  - | a few frames after work | cue.bookTable

  - | [Long Pot](@cue) [tonight](date) [8](start) | cue.bookTable

  - | looking for a [pool](game=pool) table | cue.bookTable

  - | [billiards](game=billiards) | cue.bookTable

  - | I'm [a member](member=true), [Hamid Rezaei](name), [full size snooker](game=snooker) table [Sunday](date) [2](start) to [4pm](end) | cue.bookTable

  - | anywhere to chalk a cue round here | cue.bookTable

  - | show me your bouquets | posy.searchBouquets

  - | anything in [yellow](colour=yellow) at the florist? only browsing | posy.searchBouquets

  - | [white](colour=white) [lilies](flower=lilies), what's in stock | posy.searchBouquets

  - | which bunches are [25 quid](maxPrice) or less | posy.searchBouquets

  - | flower delivery [tomorrow](deliverOn) | posy.sendFlowers

  - | forgot our anniversary, get a bouquet to the house quick | posy.sendFlowers

  - | [tulips](flower=tulips) for [Aoife Brennan](recipient), [7 Minster Close](address), [the 2nd](deliverOn), from [Dad](sender), card: [well done you](cardMessage) | posy.sendFlowers

  - | let me see what [Posy](@posy) has this week before I decide | posy.searchBouquets

  - | have [Posy](@posy) drop something round to my aunt | posy.sendFlowers

  - | cobbler | cobbler.bookRepair

  - | my left shoe lets water in through [the bottom](work=soles) | cobbler.bookRepair

  - | looking for someone who mends boots | cobbler.bookRepair

  - | [Stroud](@cobbler), [new heels](work=heels), [Saturday](dropOff) | cobbler.bookRepair

  - | wedding shoes [pinch like mad and need widening](work=stretching), big day is June 8 | cobbler.bookRepair

  - | is [Abel](@cobbler) able to take [three](pairs) pairs off me [today](dropOff) | cobbler.bookRepair

  - | piano tuner | ivories.scheduleTuning

  - | middle C is flat on our [baby grand](pianoType=grand) | ivories.scheduleTuning

  - | [True Pitch](@ivories) visit, [upright](pianoType=upright), [9 October](visitDate), [NR2 1AB](postcode), [07700 900771](phone) | ivories.scheduleTuning

  - | Inherited a Bechstein that nobody has touched for 20 years and I'm after someone to bring it up to pitch | ivories.scheduleTuning

  - | annual tuning due | ivories.scheduleTuning

  - | piano lessons for a 9 year old | request

  - | need a piano moved up two flights | request

  - | thai green curry delivered to my flat | request

  - | looking for a waiter job | request

  - | dining table, oak, seats six | request

  - | new running shoes size 10 | request

  - | table tennis for an hour | request

  - | swimming pool session saturday | request

  - | italian lessons | request

  - | cheap hotel in the centre | request

  - | can someone come and prune my roses | request

  - | I want a refund for last night's dinner, it was stone cold | request

  - | caterer for 80 at the village hall | request

  - | guitar restring | request

  - | two tickets for the snooker final | request

  - | recipe for a proper dal | request

  - | spare door key cut | request

  - | we had the most gorgeous Italian on holiday last year | chat

  - | my grandad was a cobbler you know | chat

  - | restaurants are so loud these days | chat

  - | did you see that 147 on the telly | chat

  - | tulips always remind me of April | chat

  - | just had lunch, absolutely stuffed | chat

  - | French food is overrated if you ask me | chat

  - | gave up the piano at twelve and always regretted it | chat

  - | what time does Gill's shut on Sundays | ask_business

  - | what kind of things can you sort out | ask_abilities

  - | [Michelin sort of prices](priceBand=expensive) are fine, I want a really special dinner | aubergine.requestSeating lanna.bookTable nonna.createReservation dhaba.holdTable
  business | the chap at the wine shop told me [Maison Aubergine](@aubergine) and I trust him
  guestName | It's [Sir Anselm Obi](guestName), and do forgive my typing

  - | pre-theatre meal, [5.45](time) | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  cuisine | we're easy, only [nowhere extortionate](!price=expensive) | indifferent
  #parking | we'll be on foot | refuse

  - | [north](district=north) side, [risotto](food=italian) maybe | nonna.createReservation lanna.bookTable aubergine.requestSeating dhaba.holdTable
  change | I'd sooner keep the food and [travel wherever](district=*)
  startsAt | [Monday week](startsAt) at [eight](startsAt), do they do a set menu? | ask_business

  - | bouquet prices | posy.searchBouquets
  colour | any colour bar [red](!colour=red)

  - | evening meal, [three](people) pensioners | lanna.bookTable nonna.createReservation aubergine.requestSeating dhaba.holdTable
  #vegan menu | certainly not, we like our chops | refuse
  confirm | Quite right, carry on | agree

  - | [biryani](foodType=indian) place where [we can take our own wine](#bring your own bottle) | dhaba.holdTable lanna.bookTable nonna.createReservation aubergine.requestSeating

  - | [pink](colour=pink) [roses](flower=roses), any in? | posy.searchBouquets

  - | [Nonna's](@nonna) again please | nonna.createReservation

  - | later slot for booking [GD41X](bookingCode), like [8.15](newTime) | dhaba.moveTable

  - | rack em up, [pool](game=pool) at [6](start) | cue.bookTable
