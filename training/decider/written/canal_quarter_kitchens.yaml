businesses:
  lotus:
    title: Golden Lotus Thai
    domain: restaurants
    tags: [vegan options, step-free, bring your own bottle]
    operations:
      bookTable:
        summary: Book a table
        fields:
          cuisine: "string thai, indian, italian, british, chinese, greek, turkish, french, japanese, mexican, lebanese, polish = thai | Kind of food"
          price: "string cheap, moderate, expensive = moderate | Price range"
          area: "string centre, north, south, east, west, canal_side, station = canal_side | Part of town"
          date: "date! | Day of the meal"
          time: "time! | Arrival time"
          guests: "integer! | Number of diners"
          name: "string! | Name for the table"
          phone: "string! | Contact number"
          notes: "string | Anything we should know"
      orderTakeaway:
        summary: Order food to collect
        fields:
          dishes: "string[]! pad_thai, green_curry, massaman, tom_yum, spring_rolls, sticky_rice | What to cook"
          collectAt: "time! | Collection time"
          name: "string! | Name on the order"
      cancelBooking:
        summary: Cancel a table booking
        fields:
          reference: "string! | Booking reference"
          name: "string | Name it was under"
          reason: "string |"
  star:
    title: North Star Tandoori
    domain: dining
    tags: [halal, car park, family friendly]
    operations:
      reserve:
        summary: Reserve seats in our dining room
        examples: [I'd like to eat in tonight]
        fields:
          food: "string indian, thai, chinese, italian, british, nepalese, turkish, greek, korean, caribbean, spanish = indian |"
          budget: "string cheap, moderate, expensive = cheap | How dear the menu is"
          district: "string centre, north, south, east, west, canal_side, university = east | Where we are"
          when: "date-time! | Day and time"
          partySize: "integer! |"
          customerName: "string! | Who is booking"
          mobile: "string! | Mobile number"
          specialRequests: "string |"
      deliverMeal:
        summary: Have a meal delivered to your door
        fields:
          items: "string[]! biryani, korma, jalfrezi, dal, naan, samosas | Dishes"
          address: "string! | Delivery address"
          deliverAt: "time | When it should arrive"
          mobile: "string! |"
      amendReservation:
        summary: Change an existing reservation
        fields:
          code: "string! | Reservation code"
          newDate: "date | New day"
          newTime: "time | New time"
          partySize: "integer | New number of people"
  forno:
    title: Bellandi's
    domain: restaurants
    tags: [terrace, live music, private room, step-free]
    operations:
      createReservation:
        summary: Create a lunch or dinner reservation
        fields:
          kitchen: "string italian, french, spanish, greek, british, indian, thai, japanese, seafood, portuguese = italian | Style of cooking"
          priceBand: "string cheap, moderate, expensive = expensive |"
          location: "string centre, north, south, east, west, canal_side, station = centre | Neighbourhood"
          day: "date! |"
          sitting: "time! | Time of the sitting"
          covers: "integer! | People at the table"
          firstName: "string! |"
          lastName: "string! |"
          email: "email! | For the confirmation"
      deleteReservation:
        summary: Withdraw a reservation
        fields:
          reservationId: "string! | Number on the confirmation"
          lastName: "string | Surname"
          day: "date | Day that was reserved"
  plough:
    title: The Plough
    tags: [dogs welcome, terrace, car park, open fire]
    operations:
      holdTable:
        summary: Keep a table for a pub meal
        fields:
          menu: "string british, irish, indian, italian, thai, american, french, chinese, seafood, greek = british | Type of food"
          cost: "string cheap, moderate, expensive = cheap | Price level"
          side: "string centre, north, south, east, west, canal_side = north | Side of town"
          date: "date! |"
          time: "time! |"
          adults: "integer! | Grown-ups"
          children: "integer | Under twelves"
          name: "string! |"
          comments: "string | A word for the landlord"
  trestle:
    title: Trestle & Cloth
    domain: market stalls
    operations:
      bookTable:
        summary: Book a seller's table at the flea market
        fields:
          marketDay: "date! | Day of the market"
          goods: "string! | What you sell"
          tables: "integer | How many tables"
          seller: "string! | Seller's name"
  cabs:
    title: Lockside Cars
    domain: taxis
    operations:
      orderCab:
        summary: Order a taxi
        fields:
          from: "string! | Pick-up place"
          to: "string! | Destination"
          pickup: "date-time! |"
          passengers: "integer |"
          driverNote: "string | Note for the driver"
conversations: |
  - | after a table somewhere [that won't break the bank](budget=cheap), [Thursday](when) | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  customerName | hang on, how about [Chinese](food=chinese) for a change |
  customerName | [Oluwaseun Pratt](customerName) |
  mobile | what time does the [Turkish](food=turkish) one shut? might prefer that | ask_business
  confirm | no, leave it, we'll eat at home | cancel refuse

  - | [Thai](cuisine=thai) food for [four](guests) please, [one of us has a peanut allergy](+note) | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  date | are they open on Mondays at all | ask_business
  date | [the 14th](date) then |
  time | I don't get out of work till 6 these days, it's a pain | chat
  time | on second thoughts sofa and a takeaway, [green curry](dishes=green_curry) and [sticky rice](dishes=sticky_rice) | cancel lotus.orderTakeaway

  - | my sister raves about [Bellandi's](@forno) so could you get us in there [Friday](day) | forno.createReservation
  covers | [two](covers), and [we'd love a quiet corner](+note) |
  sitting | Last time we went out for an anniversary we waited fifty minutes for a starter, the wine was corked and the waiter argued about it. I very nearly walked out. Never again at that place I said. | chat
  sitting | [7.45](sitting) |
  confirm | no, it's [three](covers) of us now | refuse

  - | cancel [GL-4471](reference) at the [Lotus](@lotus) | lotus.cancelBooking || then get me a table at [the Plough](@plough) for [Sunday](date) | plough.holdTable
  reason | [grandad fancies a roast instead](reason) |
  confirm | yep cancel it | agree

  - | book a bowling lane for 6 on Saturday at 7pm | request
  - | fine, just dinner then, [6](adults) of us, up in the [north](side=north) of town | plough.holdTable lotus.bookTable star.reserve forno.createReservation
  #dogs welcome | we haven't got one so no | refuse
  date | could it be somewhere we can [sit outside](#terrace) |
  name | forget it | cancel

  - | somewhere [posh](priceBand=expensive) to eat, [any cuisine](kitchen=*) | forno.createReservation lotus.bookTable star.reserve plough.holdTable
  day | [tomorrow](day) |
  lastName | would [frnech](kitchen=french) be possible |
  email | [don't care which bit of town](location=*) so long as it's [seafood](kitchen=seafood) |
  confirm | is there a set lunch on Wednesdays? | ask_business

  - | Just wanted to say the lamb on Saturday was the best I've had in years, thank you | thank
  - | my nan used to wash pots in a restaurant by the canal in the sixties | chat

  - | that booking I made with [north star](@star), can it go to [8.30](newTime) | star.amendReservation
  code | [NS2208](code) |
  confirm | do they still do the buffet at 5 on Sundays | ask_business
  confirm | no not [8.30](!newTime), sorry, [9](newTime) | refuse
  confirm | that's it | agree

  - | table for [5](partySize) [tonight](when), [need a high chair](+note) | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  mobile | baby's kicking off, so [biryani](items=biryani) brought to the house rather than going out | cancel star.deliverMeal
  address | [18 Towpath Mews](address), [please knock, don't ring](+note) |
  mobile | stop, he's just put pasta on | cancel

  - | Good evening. My wife and I should like to dine somewhere [beside the water](area=canal_side). | greet lotus.bookTable star.reserve forno.createReservation plough.holdTable
  #step-free | Yes please, she uses a frame | agree
  date | We have the chiropodist on Tuesday, which always tires her out. | chat
  phone | Might we try [Greek](cuisine=greek), do you think? |
  phone | [07700 900214](phone), and [do speak up if you ring](+note) |
  confirm | No, I think we shall give the whole outing a miss, thank you. | cancel refuse thank

  - | two things: 1) table at [Bellandi's](@forno) [Saturday](day) at [8](sitting) | forno.createReservation || 2) a [Lockside](@cabs) car home from [Corn Street](from) at [11](pickup) | cabs.orderCab
  covers | [me and my two brothers](covers) |
  firstName | [Tadeusz](firstName) [Wren](lastName) |
  day | is the jazz night on the Friday or the Saturday | ask_business

  - | anywhere doing [tandoori](food=indian) with [somewhere to leave the car](#car park)? need a table | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  when | how late does the kitchen go on a friday | ask_business
  when | [friday](when) [9pm](when) |
  customerName | whats the address of the one in the [centre](district=centre), that'd suit us better | ask_business
  confirm | nope wrong day | refuse
  change | [saturday](when) |

  - | can I reserve two seats for the panto on the 19th at 2.30 | request
  - | need a sunbed for 20 mins tomorrow at 4 | request

  - | wanna eat out, [nothing fancy](!price=expensive) | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  guests | [3](guests). [no curry](!cuisine=indian) tho, had it all week |
  date | [itallian](cuisine=italian) maybe? |
  time | honestly the last place I booked online lost the booking, left us stood in the rain for half an hour and then offered us a stool by the loos, so you'll forgive me for being a bit twitchy | chat
  time | [half seven](time) |

  - | I'm down for [Thursday](day) with the [Bellandi](@forno) people and can't make it | forno.deleteReservation
  reservationId | [88213](reservationId) |
  confirm | no wait, keep the booking, my shift's been swapped | cancel refuse

  - | a table at [the plough](@plough) pls, [2](adults) adults [2](children) kids | plough.holdTable
  date | kids have swimming saturday morning so they'll be starving all weekend lol | chat
  date | scrap the pub, [Golden Lotus](@lotus) for a collection at [6](collectAt) | cancel lotus.orderTakeaway
  dishes | [pad thai](dishes=pad_thai) and [spring rolls](dishes=spring_rolls), [go easy on the chilli](+note) |
  name | [Mei Fallon](name) |

  - | looking to book dinner in the [north](district=north) end, [Indian](food=indian) ideally | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  #halal | it must be, yes | agree
  partySize | [area's not important](district=*) really but keep it [dirt cheap](budget=cheap) |
  mobile | is there one that's [good with little ones](#family friendly) |
  confirm | what about [Nepalese](food=nepalese) instead |

  - | Three weeks ago I found a hair in my soup and nobody so much as apologised. Standards in this town have gone right down. | chat
  - | anyway. lunch for [one](adults), [today](date), [by a proper log fire](#open fire) | plough.holdTable lotus.bookTable star.reserve forno.createReservation
  time | when does happy hour start, is it 4? | ask_business
  time | never mind, meeting's been moved | cancel

  - | first get rid of reservation [70155](reservationId) at [Bellandi's](@forno) | forno.deleteReservation || and after that book [North Star](@star) for [8](partySize) on [the 3rd](when) | star.reserve
  lastName | [Achterberg](lastName) |
  confirm | the number's wrong, its [70156](reservationId) | refuse

  - | can u find us a table, [plant based](#vegan options) stuff on the menu | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  date | [weds](date), [its my mates birthday so a candle would be nice](+note) |
  name | ooh is there anywhere we can [take our own wine](#bring your own bottle) |
  name | how much is a main at the [japanese](cuisine=japanese) place, leaning that way now | ask_business
  confirm | nah cba anymore | cancel refuse

  - | table for [2](guests) at [Golden Lotus Thai](@lotus) | lotus.bookTable
  date | oh hold on I've already got one, it's the old booking [GL-9032](reference) that needs cancelling, not a new one | cancel lotus.cancelBooking
  reason | [double booked myself](reason) |
  done | lovely, they've always been so nice on the phone there | thank

  - | Please reserve a badminton court for four persons on Monday at 6 pm | request
  - | Then kindly reserve a restaurant for [four](partySize) persons on [Monday](when), [we do not take onion or garlic](+note) | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  when | Our train is reaching at 7:10 only, it is always running late | chat
  customerName | Can we go for the [mid-range](budget=moderate) one, [whichever food](food=*) is fine |
  customerName | [Lakshmi Raghunathan](customerName) |

  - | dinner for [ten](covers), we want [a room to ourselves](#private room) | forno.createReservation lotus.bookTable star.reserve plough.holdTable
  #live music | god no we want to hear each other | refuse
  day | Our Christmas do last year was a shambles. They cancelled on us two days before, then uncancelled, then served turkey to the vegetarians. I got the blame, naturally. | chat
  day | [December 12](day) |
  email | perhaps somewhere [near the trains](location=station), people are coming from all over |
  confirm | No. Boss has pulled the budget. | cancel refuse

  - | is it possible to sell my old records at the flea market on [Sunday](marketDay) | trestle.bookTable
  goods | [vinyl and a few Italian cookbooks](goods) |
  seller | actually no stall, just sunday lunch for [3](adults) at [the Plough](@plough) | cancel plough.holdTable
  time | [1ish](time), [near the door as dad's on crutches](+note) |

  - | my usual lot, [the Tandoori](@star), bring round a [korma](items=korma) and two [naan](items=naan) | star.deliverMeal
  deliverAt | match kicks off at 8, can't wait | chat
  address | you know what, eating in, [four](partySize) of us at [7](when) | cancel star.reserve
  customerName | [dec mulvaney](customerName) |
  confirm | no the time's off | refuse

  - | we fancy [pasta](kitchen=italian), got a table [sat](day)? | forno.createReservation lotus.bookTable star.reserve plough.holdTable
  sitting | do they do an early bird before 6.30 | ask_business
  firstName | could we go [cheeper](priceBand=cheap) |
  firstName | and [nowhere with a band playing](!#live music) |
  email | call it off please | cancel

  - | a) move my [North Star](@star) table [NS1190](code) to [Friday](newDate) | star.amendReservation || b) order [tom yum](dishes=tom_yum) from the [Lotus](@lotus) for [7](collectAt) | lotus.orderTakeaway
  newTime | I'm at the dentist at 3 that day so I might be on soup | chat
  confirm | correct | agree

  - | Could you book me in for a haircut Friday at 10 | request
  - | I'd like a double room for two on the 9th | request
  - | cheers for sorting that table the other night, the in-laws were well impressed | thank

  - | need a restaurant, [the dog's coming](#dogs welcome) | plough.holdTable lotus.bookTable star.reserve forno.createReservation
  date | [any side of town](side=*), but [good old English grub](menu=british) |
  date | [Sunday](date). [a water bowl would be appreciated](+note) |
  name | do you know if the [seafood](menu=seafood) place takes cards? I'd rather go there | ask_business
  confirm | we're off to Whitby on Monday so this is our last treat at home | chat
  confirm | go ahead | agree

  - | table pls [8pm](time) [tonite](date) | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  business | anything but [the Plough](!@plough) |
  guests | [mexcian](cuisine=mexican) if theres one |
  phone | dont bother, mates bailed | cancel

  - | Whatever I've got booked with [Golden Lotus](@lotus) under [Priestley](name), please take it off | lotus.cancelBooking
  reference | They once cancelled on ME with an hour's notice, you know, on my sixtieth, with nine people already in taxis. Not so much as a voucher. I still think about it. | chat
  reference | [GL-2250](reference) |
  done | and now a fresh one at [Bellandi's](@forno) for [the 20th](day) | forno.createReservation

  - | something [Thai](cuisine=thai), [middling prices](price=moderate), sit down meal | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  #bring your own bottle | not fussed, but it has to be [wheelchair accessible](#step-free) | indifferent
  time | [6:15](time) |
  date | is it cheaper midweek, like a Tuesday | ask_business
  confirm | hmm, is there anything over on the [west](area=west) side? |
  confirm | no, my number ends 88, [07700 900388](phone) | refuse

  - | taxi from [the Corn Exchange](from) to [Alder Road](to), [I've a folding wheelchair](+note) | cabs.orderCab
  pickup | no cab after all, food first, a table for [two](guests) nearby | cancel lotus.bookTable star.reserve forno.createReservation plough.holdTable
  time | the film finishes at 9.20 apparently, three hours long | chat
  time | ah skip the whole thing, too knackered | cancel

  - | get us into [Plough](@plough) for lunch [Saturday](date) | plough.holdTable || and [Bellandi's](@forno) for dinner [Sunday](day) | forno.createReservation
  adults | [4](adults), [one's coeliac](+note) |
  time | what time's the quiz, still 8? | ask_business
  confirm | no no, [5](adults) adults | refuse

  - | hello i want eat in restaurant, [not in the centre](!district=centre), too much noise | greet star.reserve lotus.bookTable forno.createReservation plough.holdTable
  when | maybe is better [korean](food=korean) food? |
  when | in my last visit waiter bring wrong plate two time and bill was with mistake, I was very angry, my wife say never more but I say we try again | chat
  mobile | we [come by bus so parking is no need](!#car park) |
  confirm | no thank you, I don't want book anymore | cancel refuse thank

  - | put 12 of us down for the escape room Sat 3pm | request
  - | restaurants charge four quid for bread now, four quid! | chat

  - | reservation at [Bellandis](@forno) for [next Wednesday](day) | forno.createReservation
  sitting | wrong way round sorry, not a new table, [Wednesday](day)'s existing one needs to go | cancel forno.deleteReservation
  reservationId | [41907](reservationId) |
  day | I'll be in Leeds from Thursday anyway | chat

  - | [curry house](food=indian) for [7](partySize), [we'll want separate bills](+note) | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  when | [sat](when) at [8](when) |
  customerName | lets push the boat out, somewhere [top end](budget=expensive) |
  mobile | does the one by the [university](district=university) have a lift? let's say there | ask_business
  confirm | do they close at 10 or 11 | ask_business
  confirm | no. cancel. | cancel refuse

  - | drop booking [GL-7718](reference) | lotus.cancelBooking || and rebook the same [Lotus](@lotus) place for [the 28th](date), [six](guests) people | lotus.bookTable
  confirm | yes that's the one | agree

  - | a collection order from [the Golden Lotus](@lotus), [massaman](dishes=massaman), [no coriander](+note) | lotus.orderTakeaway
  collectAt | do they open at 5 or half past | ask_business
  collectAt | too wet to walk, so [North Star](@star) delivery instead | cancel star.deliverMeal
  items | [dal](items=dal), [samosas](items=samosas) |
  address | the last driver left it on next door's bin, didn't ring, and by the time I found it the foxes had been at it. twenty six pounds that cost me. took a fortnight to get it back | chat

  - | where can we get a bite on [Friday](date), [al fresco](#terrace) if poss | plough.holdTable forno.createReservation lotus.bookTable star.reserve
  adults | [price doesn't matter](cost=*), make it [American](menu=american) |
  time | actually [not outdoors](!#terrace), forecast's grim |
  name | leave it thanks | cancel thank

  - | two more are joining us at your [North Star](@star) branch so we're [9](partySize) now, code [NS7741](code) | star.amendReservation
  confirm | no don't change anything, they've dropped out again | cancel refuse

  - | I need to book a christening for 30 guests on 4 May at noon | request
  - | Reserve me a parking space in the centre tomorrow from 9 | request

  - | table for [2](covers), [I'm going to propose so somewhere discreet](+note) | forno.createReservation lotus.bookTable star.reserve plough.holdTable
  day | I pick the ring up on Thursday, terrified | chat
  day | [Saturday](day) |
  lastName | she loves [tapas](kitchen=spanish), can we do that? |
  email | is there a dress code at the [really smart](priceBand=expensive) one? that's the sort I want | ask_business
  confirm | not quite, surname is [Okonjo-Hale](lastName) | refuse

  - | one, cancel [55302](reservationId) with [Bellandi's](@forno) | forno.deleteReservation || two, a stall from [Trestle & Cloth](@trestle) on [the 6th](marketDay) | trestle.bookTable
  lastName | [summer](lastName) |
  confirm | fine | agree
  done | ta. shame, their tiramisu is something else | thank

  - | can i get a table [sourth](area=south) side for [tmrw](date) | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  time | is lunch served from 12 | ask_business
  guests | [i've gone off thai](!cuisine=thai), [lebanees](cuisine=lebanese) pls |
  name | bin that, a cab to [the infirmary](to) is what i need now | cancel cabs.orderCab

  - | We always end up at [The Plough](@plough) so may as well book it, [Boxing Day](date) | plough.holdTable
  time | Mind you last year the gravy was stone cold, the roasties were like bullets and they'd run out of beef by one o'clock. Derek sent his back twice. I said to him it's not worth the upset. | chat
  time | [noon](time) and [we'd like the table in the bay window](+note) |
  confirm | Derek's golf is on the 27th so that works out nicely | chat
  confirm | yes please | agree

  - | new table at [north star tandoori](@star) | star.reserve
  when | hm no, rather than a second one just the one I have, shifted to [Sunday](newDate) | cancel star.amendReservation
  code | cant find it, abandon this | cancel

  - | Dinner [Tuesday](when), meat has to be [permissible for Muslims](#halal) | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  partySize | [six](partySize), [we need to be served right at sunset](+note) |
  customerName | [not bothered what it costs](budget=*), [east](district=east) would be handiest |
  confirm | could we do [Caribbean](food=caribbean)? |
  confirm | No, the name's spelt wrong | refuse

  - | I waited tables for eleven years and my feet have never forgiven me | chat
  - | hire a narrowboat for 4 on Sunday from 10am | request

  - | [samosas](items=samosas) delivered from [North Star](@star) | star.deliverMeal || plus a table at [Golden Lotus](@lotus) for [next Friday](date) | lotus.bookTable
  address | [Flat 2, 90 West Wharf](address), [buzzer's broken so phone me](+note) |
  deliverAt | is delivery free after 6 | ask_business
  confirm | no I don't want it any more | cancel refuse

  - | book somewhere for tea, [me and the wife](adults) | plough.holdTable lotus.bookTable star.reserve forno.createReservation
  #car park | aye | agree
  date | what do they charge for a pint at the [Irish](menu=irish) one? put us there | ask_business
  date | Place we went in June had us sat by the kitchen door, banging all night, and then stuck twelve and a half percent on without asking. I told the manager what I thought and he just shrugged. | chat
  name | [nowt pricey](!cost=expensive) mind |

  - | The concierge mentioned [Bellandi's](@forno), can you hold me a spot for [1](covers) at [6](sitting)? | forno.createReservation
  day | I fly home Sunday, sadly | chat
  day | Eh, too formal, [the Plough](@plough) instead | cancel plough.holdTable
  name | [Carter Voss](name), [I'll have a suitcase with me](+note) |
  confirm | Nope, changed my mind, not going out | cancel refuse

  - | cancel ref [GL-1006](reference) | lotus.cancelBooking || then find me any [cheap](budget=cheap) table for [Monday](when) | star.reserve lotus.bookTable forno.createReservation plough.holdTable
  reason | [bit skint this month](reason) |

  - | thanks again, the staff were lovely with my mum | thank
  - | sign three of us up for a sushi making class Thursday 7pm | request
  - | ok then a table for [three](guests), [sushi](cuisine=japanese), [Thursday](date) | lotus.bookTable star.reserve forno.createReservation plough.holdTable
  time | my yoga's at 5 on thursdays, i never go | chat
  phone | why not [right in the middle of town](area=centre) |
  phone | i had to ring one place six times last month to get through and when i did they'd given our table away to a hen party, absolute joke, and the girl actually laughed | chat
  confirm | scrap it | cancel

  - | hold something at that [Plough](@plough) pub for [Friday](date) | plough.holdTable || and kill my [Lotus](@lotus) booking for the same night | lotus.cancelBooking
  time | I clock off at 4 on Fridays now, bliss | chat
  adults | [three](adults), [somewhere away from the dartboard](+note) |
  confirm | no, forget the pub altogether | cancel refuse

  - | Firstly, [jalfrezi](items=jalfrezi) sent over from [North Star](@star). | star.deliverMeal || Secondly, a taxi with [Lockside Cars](@cabs) to [the airport](to). | cabs.orderCab
  address | Your lot took two hours on New Year's Eve. I rang, got told five minutes, rang again, five minutes. We ate at half eleven with the fireworks about to start. | chat
  address | [7 Bargeman's Row](address) |

  - | could I get an eye test for two on Wednesday at 11 | request
  - | Our local trattoria shut after forty years. The owner's gone back to Puglia, good luck to him. | chat
  - | we need 8 places on the ghost walk, Friday 9pm | request

  - | [pad thai](dishes=pad_thai) to pick up | lotus.orderTakeaway
  name | sod the takeaway, a proper sit down at theirs for [two](guests) | cancel lotus.bookTable
  date | are they shut on the bank holiday Monday? | ask_business
  date | [this evening](date), [we've only got an hour](+note) |
  confirm | ugh no, migraine coming on, not happening | cancel refuse

  - | I'd like to take my mother out for a meal, [she can't manage stairs](#step-free) | forno.createReservation lotus.bookTable star.reserve plough.holdTable
  day | She turns ninety on the 8th, would you believe | chat
  day | The place we took her for her eightieth ignored her completely, spoke to me over her head all evening and brought a child's portion without asking. She was mortified and so was I. | chat
  sitting | [12.30](sitting), [she'll need a chair with arms](+note) |
  confirm | No, you have the wrong email | refuse

  - | reservation [60418](reservationId), the one at [Bellandi's](@forno), cancel | forno.deleteReservation || new one for [Tuesday](day) at [7](sitting) in its place | forno.createReservation
  day | what nights is the pianist in, Tuesdays? | ask_business
  confirm | yes do | agree

  - | [seafood](menu=seafood) supper, [north](side=north) if you can, table for [2](adults) | plough.holdTable forno.createReservation lotus.bookTable star.reserve
  date | Had a dodgy oyster in Margate once and spent three days on the bathroom floor. Wrote to them twice. Not a peep. Hasn't put me off though. | chat
  name | not a table actually, moving the [North Star](@star) one I've got to [6](newTime) | cancel star.amendReservation
  code | stop stop, wrong week | cancel
