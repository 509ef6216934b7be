businesses:
  fleece:
    title: The Golden Fleece Hotel
    domain: hotel
    tags: [dog friendly, spa, car park]
    operations:
      bookRoom:
        summary: Book a bedroom for one night or more
        fields:
          checkIn: "date! | Day you arrive"
          checkOut: "date! | Day you leave"
          guests: "integer! | People staying"
          roomType: "string single, double, twin, suite | Kind of room"
          breakfast: "boolean | Whether breakfast is included"
          name: "string! | Lead guest"
  tare:
    title: Tare & Bushel
    domain: restaurant
    tags: [live music, terrace, vegan menu]
    operations:
      reserveTable:
        summary: Reserve a table for lunch or dinner
        fields:
          date: "date! |"
          time: "time! |"
          covers: "integer! | How many are eating"
          seating: "string booth, window, counter | Where to sit"
          highChair: "boolean | Whether a high chair is needed"
          name: "string! | Name for the table"
  exch:
    title: Corn Exchange Meeting Rooms
    domain: meeting room hire
    tags: [step-free, video conferencing]
    operations:
      hireRoom:
        summary: Hire a room for a meeting, interviews or training
        fields:
          starts: "date-time! | When the hire begins"
          ends: "date-time! | When the hire ends"
          delegates: "integer! | Seats needed"
          layout: "string boardroom, theatre, classroom, horseshoe | How the room is set out"
          refreshments: "boolean | Whether tea and coffee are served"
          organiser: "string! | Who is in charge"
  hob:
    title: Hobday Self Drive
    tags: [automatic, tail lift]
    operations:
      createBooking:
        summary: Hire a self-drive van
        fields:
          collect: "date-time! | When you pick the van up"
          dropOff: "date-time! | When you bring it back"
          size: "string small, transit, luton, tipper | Size of van"
          waiver: "boolean | Whether to add the damage waiver"
          driver: "string! | Name on the licence"
  penny:
    title: Pennywise Vans
    domain: van hire
    tags: [electric fleet, one-way hire]
    operations:
      rentVan:
        summary: Rent a van by the day
        fields:
          firstDay: "date! | First day of the hire"
          lastDay: "date! | Day the van is returned"
          van: "string small, transit, luton, tipper |"
          trolley: "boolean | Whether a sack trolley is lent"
          hirer: "string! | Your name"
  ember:
    title: Ember & Flue
    tags: [out of hours, fixed price]
    operations:
      createJob:
        summary: Send an engineer to repair or service a gas boiler
        fields:
          work: "string! repair, service | What the boiler needs"
          visitDay: "date! | Day of the visit"
          address: "string! |"
          certificate: "boolean | Whether a landlord's certificate is wanted"
          customer: "string! | Who will be in"
conversations: |
  - | my daughter's finally got the keys to her flat and all her stuff is in our garage so I need to hire a van | hob.createBooking penny.rentVan
  collect | [Saturday](collect) at [8](collect) |
  dropOff | [Saturday](dropOff) at [6](dropOff) |
  waiver | thirty years without a scratch, [I'll take my chances](waiver=false) | refuse
  driver | the licence says [Mr Alasdair J. Penhaligon-Rourke](driver) |
  confirm | that's the one, ta | agree thank

  - | meeting room [tuesday](starts) | exch.hireRoom
  starts | [9.30](starts) |
  ends | [tuesday](ends) [12.30](ends) |
  delegates | [me and the two auditors](delegates) |
  layout | [boardroom](layout=boardroom) |
  organiser | Scrap the boardroom, they'd rather talk over lunch. Table at [1](time) please | cancel tare.reserveTable
  name | [Okonjo](name) |

  - | repair my washing machine, it won't spin | request
  - | Can I book a job in for a leaking gutter | request
  - | room for a lodger, long term, bills included | request

  - | [Pennywise](@penny) van for [the 14th](firstDay) pls | penny.rentVan
  lastDay | [the 14th](lastDay) |
  trolley | [ive got two teenage sons for the carrying](trolley=false) | refuse
  hirer | turns out the seller will deliver it for a tenner, so there we are | cancel

  - | table [friday](date) | tare.reserveTable
  covers | [me and my partner](covers) |
  time | [7.45](time), in a [booth](seating=booth) if poss |
  name | forget the booth, we'll make a proper night of it. [double](roomType=double) room [friday](checkIn) | cancel fleece.bookRoom
  checkOut | [sunday](checkOut) |
  breakfast | [neither of us surfaces before noon](breakfast=false) | refuse
  confirm | yep | agree

  - | We've got six candidates coming and our own office is full of decorators, could I hire a room on [3 March](starts) from [10](starts) | exch.hireRoom
  ends | [3 March](ends), [4pm](ends) |
  delegates | [4](delegates) at any one time |
  refreshments | Yes please | agree
  organiser | Put it in the name of [Dr Philippa Anstruther-Gough OBE](organiser) |
  confirm | One of them [uses a wheelchair](#step-free), I should have said |
  confirm | Correct | agree

  - | first a van for [Monday](collect) | hob.createBooking penny.rentVan || second, get someone to [service](work=service) the boiler | ember.createJob
  collect | [7am](collect) |
  dropOff | hang on I can't get there for 7, make the pickup [8.30](collect) |
  dropOff | back [monday](dropOff) by [5](dropOff) |
  size | [tipper](size=tipper) |
  driver | [Col Braithwaite](driver) |

  - | need a call-out, locked myself out the house | request
  - | hire a minibus with a driver for the races on the 8th | request
  - | snooker table thursday night | request

  - | woke up to ice on the inside of the windows and the boiler's flashing F22, please send somebody to [fix](work=repair) it | ember.createJob
  visitDay | [today](visitDay), [even if it's gone midnight](#out of hours) |
  address | [19 Maltings Row](address) |
  customer | can you also find us a hotel room for [tonight](checkIn) in case | fleece.bookRoom
  guests | [3](guests) and [the whippet](#dog friendly) |
  checkOut | back to the boiler a sec | resume ember.createJob
  customer | oh!! it's just fired up by itself. as you were | cancel

  - | [luton](size=luton) [thurs](collect) | hob.createBooking penny.rentVan
  business | [hobday](@hob) |
  collect | [noon](collect) |
  dropOff | [same day](dropOff), [7ish](dropOff) |
  driver | bin the luton, they've put completion back. ill need a hotel [thurs](checkIn) instead | cancel fleece.bookRoom
  guests | [on my own](guests) |

  - | I'd like dinner on [the 9th](date), but my father's hearing aid can't cope so [nowhere with a band playing](!#live music) | tare.reserveTable
  time | [6.30](time) |
  covers | [Five](covers) |
  highChair | [The youngest of us is forty-one](highChair=false) | refuse
  name | It should go under [Canon Hugh de Vere Tunstall](name) |
  confirm | Father has just announced he's not leaving the house for anybody. Sorry to have troubled you. | cancel

  - | [twin](roomType=twin) room [sat](checkIn) night | fleece.bookRoom
  checkOut | [sun](checkOut) |
  guests | [my sister and me](guests) |
  name | no twin after all, she's driving home after. just get us a table at [8](time) | cancel tare.reserveTable

  - | guitar lesson wednesday after school | request
  - | I need an engineer out to repair the broadband | request
  - | Book my van in for a new clutch | request
  - | what can you actually sort for me | ask_abilities

  - | Our AGM has outgrown the chairman's front room so we want to hire somewhere, [rows of chairs facing the front](layout=theatre) | exch.hireRoom
  starts | [Wednesday the 21st](starts) at [7pm](starts) |
  ends | [9pm](ends) on [the 21st](ends) |
  delegates | about [45](delegates) |
  refreshments | [Maureen brings her own urn](refreshments=false) | refuse
  organiser | Once that's done I shall want a table for the committee too | later tare.reserveTable
  organiser | [Lt Col R. Fanshawe (Retd)](organiser) |

  - | van for a tip run [tomorrow](firstDay), [not one I've got to find a charger for](!#electric fleet) | penny.rentVan hob.createBooking
  lastDay | [tomorrow](lastDay) as well, its only a few loads |
  van | [small](van=small) |
  hirer | leave the small one, the money's got to go on the boiler, it's just [packed in](work=repair) | cancel ember.createJob
  address | [4b Tenter Lane](address) |
  visitDay | [Friday](visitDay)'s my only day off |
  confirm | yeah go on | agree

  - | Boiler [service](work=service) [Monday](visitDay) | ember.createJob
  certificate | [I live there myself, there's no tenant](certificate=false) | refuse
  address | how much is it roughly | ask_business
  address | Just found the sticker on the side, it was only done in June. Silly me | cancel

  - | room for [12](delegates), [we need a flipchart](+note), [friday](starts) [2pm](starts) | exch.hireRoom
  ends | sorry not [friday](!starts), it starts [thursday](starts) |
  ends | and finishes [thursday](ends) at [5](ends) |
  layout | [u shape](layout=horseshoe) |
  organiser | the horseshoe's off, trainer's ill. she's stuck here though so can I get her a [single](roomType=single) for [tonight](checkIn) | cancel fleece.bookRoom
  name | book her in as [Prof. Ingeborg van der Meulen](name) |

  - | two seats for the panto, Boxing Day | request
  - | hire a carpet cleaner for the weekend | request
  - | Could someone come and service our burglar alarm? | request

  - | It's our ruby wedding and the children have clubbed together, so we'd like [the suite](roomType=suite) from [12 May](checkIn) | fleece.bookRoom
  checkOut | [three nights](checkOut) |
  guests | [Just the pair of us](guests) |
  #spa | I'd sooner be shot than sit about in a dressing gown | refuse
  name | [Mr and Mrs T. Oyelaran](name) |
  confirm | And a table on [the 13th](date), while I think of it | tare.reserveTable
  time | [7](time), [out in the open air](#terrace) if it's fine |

  - | hi can i hire a van, [i never learnt gears](#automatic) | greet hob.createBooking penny.rentVan
  collect | [next friday](collect) [9am](collect) |
  dropOff | [next friday](dropOff) [4.30pm](dropOff) |
  size | whats the choices | ask_options
  size | [transit](size=transit) |
  waiver | yes deffo | agree
  driver | my uncle's just said he's got one sat on his drive doing nothing | cancel

  - | 1. table for [4](covers) on [Sunday](date) | tare.reserveTable || 2. a bedroom at the [Fleece](@fleece) for [Sunday](checkIn) night | fleece.bookRoom
  time | [half twelve](time) |
  seating | don't mind | indifferent
  name | [Hattersley](name) |
  confirm | fine | agree

  - | seat at the [counter](seating=counter) [tonight](date) | tare.reserveTable
  covers | [I'm eating alone](covers) |
  time | never mind the counter, client's just rung, I need a meeting room at [6](starts) | cancel exch.hireRoom
  starts | [today](starts) |
  ends | [today](ends) [7.30](ends) |
  delegates | [2](delegates), and [a third dialling in from Oslo on screen](#video conferencing) |

  - | driving lesson sat morning | request
  - | new job: rewire the kitchen at 8 Fuller Street | request
  - | treatment room to rent on Mondays, I'm a chiropodist and need a couch and sink | request
  - | morning | greet

  - | I bought a piano on ebay after two glasses of wine and now I need a van [with a platform that lifts it](#tail lift) | hob.createBooking penny.rentVan
  collect | [the 6th](collect), [10 o'clock](collect) |
  dropOff | [that same afternoon](dropOff) at [3](dropOff) |
  driver | [Nerys Vaughan](driver) |
  confirm | I've just measured the front door. It's never going in, is it. I'll relist the thing | cancel

  - | [Corn Exchange](@exch), [Thursday](starts), [20](delegates) seats | exch.hireRoom
  starts | from [1](starts) |
  ends | till [3](ends), still [Thursday](ends) |
  layout | [classroom](layout=classroom) |
  organiser | Drop the classroom one. We're running it at their site, so what I need is a van for the kit | cancel hob.createBooking penny.rentVan
  collect | [Thursday](collect) [8am](collect) |
  dropOff | Could I collect on [Wednesday](collect) actually, gives me time to load |
  dropOff | [Thursday](dropOff) [6pm](dropOff) |

  - | rent a van off [pennywise](@penny), [it'll be coming back to where I got it](!#one-way hire) | penny.rentVan
  firstDay | [2nd June](firstDay) |
  lastDay | [June 2](lastDay) |
  hirer | [Sukhi Dhaliwal](hirer) |
  confirm | yes and after that the boiler wants its [annual check](work=service) | agree later ember.createJob

  - | The tenants move in on the first and the agent is nagging me, can you book a boiler [service](work=service) [with the landlord's paperwork](certificate=true) | ember.createJob
  visitDay | [the 27th](visitDay) |
  address | [Flat 2, 61 Sheep Street](address) |
  customer | The agent tells me they've already sent their own man. Nobody tells me anything. | cancel

  - | can someone repair a cracked van windscreen | request
  - | hire trestle tables, ten of them, for the fete | request
  - | escape room for 5 on saturday | request

  - | bed for the night, [the 18th](checkIn) | fleece.bookRoom
  guests | [only myself](guests) |
  checkOut | [19th](checkOut), and [I'm off at five in the morning so don't feed me](breakfast=false) |
  name | don't bother with the 18th, I'll drive the stuff down and back in a day. can you do me a van | cancel hob.createBooking penny.rentVan
  collect | [19th](collect) at [6am](collect) |
  dropOff | [19th](dropOff) at [10pm](dropOff) |
  confirm | spot on | agree

  - | my niece is visiting and [she won't touch anything that came from an animal](#vegan menu), so a table for [3](covers) on [Wednesday](date) please | tare.reserveTable
  time | erm | unsure
  time | [quarter past seven](time) |
  name | she's made plans with her friends, apparently. charming | cancel

  - | lunch [tomorrow](date), [window](seating=window) table | tare.reserveTable
  covers | [6](covers) |
  time | Not the window thing any more, it's confidential stuff. Private meeting room for [6](delegates)? | cancel exch.hireRoom
  starts | [tomorrow](starts) at [12](starts) |
  ends | [2](ends) [tomorrow](ends) |
  organiser | ask for [Cllr Bernadette O'Shaughnessy](organiser) |
  confirm | Yes | agree
  done | nope thats everything, bye | refuse goodbye

  - | Firstly, the boiler needs [mending](work=repair). | ember.createJob || Secondly I'd like a van on [Saturday](firstDay). | penny.rentVan hob.createBooking
  visitDay | Is [tomorrow](visitDay)'s round full? That would suit | ask_business
  address | [The Old Forge, Nether Wick](address), and I want [to know the cost before he starts, no hourly meter](#fixed price) |
  customer | You'll be met by [Mrs Eudora Pym-Catchpole](customer) |

  - | my oven's stopped heating and I've people coming sunday so I need a repair man | request
  - | chimney sweep call out | request
  - | Parking space near the station, Monday to Friday | request

  - | I need a room at the [Golden Fleece](@fleece) on [Tuesday](checkIn), [I'm coming by train so parking is wasted on me](!#car park) | fleece.bookRoom
  checkOut | No sorry, arriving [Monday](checkIn) |
  checkOut | leaving [Wednesday](checkOut) |
  roomType | [single](roomType=single) |
  guests | I'll want a meeting room as well but finish this one first | later exch.hireRoom
  name | They've moved the whole thing onto Zoom. So that's me staying in Carlisle | cancel

  - | [transit](van=transit), [sunday](firstDay) | penny.rentVan hob.createBooking
  lastDay | [sunday](lastDay) again |
  hirer | sack off the transit, the lads carried it round. i owe them a dinner so table for [4](covers) [tonight](date) | cancel tare.reserveTable
  time | [8](time) |
  #live music | yeah why not | agree

  - | Need to hire a meeting room, [everybody's coming in person so no screens or cameras](!#video conferencing) | exch.hireRoom
  starts | [10 Oct](starts) [09:00](starts) |
  ends | [10 Oct](ends) [17:00](ends) |
  delegates | [14](delegates) |
  organiser | why do you need that | ask_why
  organiser | Finance have frozen all spending as of this minute. Maybe in the new year | cancel

  - | hotel [weds](checkIn) | fleece.bookRoom
  roomType | [double](roomType=double), [somewhere I can get a massage and a sauna](#spa) |
  guests | stuff the double, if I get the heating [sorted](work=repair) I can sleep at home. boiler man please | cancel ember.createJob
  visitDay | [weds](visitDay) |

  - | I want to hire a car for a wedding, something vintage | request
  - | book the dog in for a night while we're away | request
  - | job for a plasterer, one bedroom ceiling | request
  - | are you a real person | ask_bot

  - | we've a stall at the christmas market and the estate car won't take it all, van for [dec 7](collect) from [6.30am](collect)? | hob.createBooking penny.rentVan
  dropOff | we pack up at five so [dec 7](dropOff) [6.30pm](dropOff) |
  size | [small](size=small) is plenty, and [my own policy covers any dents](waiver=false) |
  driver | also need a table that night for [two](covers) | tare.reserveTable
  time | [8.30](time) |
  name | ok the van again | resume hob.createBooking
  driver | [Tamsin Achebe](driver) |

  - | table for [two](covers), [Saturday](date) night, [indoors, my wife feels the cold](!#terrace) | tare.reserveTable
  time | [7](time) |
  highChair | [He'll sleep in the pram](highChair=false) | refuse
  name | Actually we'll give Saturday at 7 a miss and go away properly. Hotel room from [the 22nd](checkIn) | cancel fleece.bookRoom
  checkOut | [24th](checkOut) |

  - | boiler [repair](work=repair) at [7 Glebe Close](address) | ember.createJob
  visitDay | [thursday](visitDay), [normal working day is fine I'm not paying night rates](!#out of hours) |
  customer | Forget Glebe Close, mum's coming to live with us. I need a van to shift her things | cancel penny.rentVan hob.createBooking
  firstDay | [the 30th](firstDay) |
  lastDay | it'd be back [the day I take it](lastDay) |
  trolley | ooh yes | agree

  - | interview room [monday](starts) [11](starts) | exch.hireRoom
  ends | make that [10](starts) for the start |
  ends | [noon](ends) [the same day](ends) |
  delegates | the candidate's taken another job. unbelievable | cancel

  - | Two things. First a [tipper](size=tipper) from [Hobday](@hob) | hob.createBooking || and second a bed for my labourer on [the 4th](checkIn) | fleece.bookRoom
  collect | [4th](collect) [7.30](collect) |
  dropOff | [6th](dropOff) [5pm](dropOff) |
  driver | make it out to [Patrick Aloysius McGinty Jnr](driver) |

  - | cookery lesson for two, friday night | request
  - | radiator's gone on my Corsa, can you book it in | request
  - | storage room for a month or so | request

  - | This is the first time I've organised anything and I'm a bit lost, I need a room for a training day | exch.hireRoom
  delegates | [18](delegates) |
  starts | [Nov 5th](starts) at [9](starts) |
  refreshments | [There's a Costa next door, they can buy their own](refreshments=false) | refuse
  ends | Ignore the 18 people, my manager's already done that part. What she wants from me is dinner for [five](covers) | cancel tare.reserveTable

  - | [suite](roomType=suite), [New Year's Eve](checkIn) | fleece.bookRoom
  guests | [my husband and I](guests). He's allergic so [not a place where people bring their spaniels](!#dog friendly) |
  checkOut | what have you got so far | ask_progress
  checkOut | I've had a look at the bank balance and I think it's the sofa and Jools Holland for us | cancel

  - | I'm between meetings all day and haven't eaten since six so get me a table for [9pm](time) | tare.reserveTable
  covers | [me, nobody else](covers) |
  date | skip the 9 o'clock, too knackered, a bed is what I want. [tonight](checkIn) | cancel fleece.bookRoom
  name | [J Whitlock](name) |

  - | van [monday](firstDay) | penny.rentVan hob.createBooking
  lastDay | oops I'm picking up [tuesday](firstDay) not [monday](!firstDay) |
  lastDay | return [tues](lastDay) too |
  hirer | when we're through here, a room at the hotel as well | later fleece.bookRoom
  hirer | [Wojciech Banaś](hirer) |

  - | Hire a skip for Tuesday | request
  - | emergency call-out, tree's come down on the fence | request
  - | dinner for [8](covers) [the 16th](date) | tare.reserveTable
  name | the birthday boy has chickenpox, so that's that | cancel

  - | family's over from Perth and we haven't a spare bed, have you a room for [four](guests) from [Friday](checkIn) | fleece.bookRoom
  breakfast | [they'll be eating at ours](breakfast=false) | refuse
  checkOut | Forget Friday for four, they've found an airbnb. But I'd better have the boiler [serviced](work=service) before they all come round for showers | cancel ember.createJob
  confirm | lovely thanks | agree thank

  - | Is there anyone who repairs sash windows | request
  - | operating theatre tour, 2 places | request
  - | could I get a call out for a blocked drain, it's coming up in the yard | request
  - | marquee hire 21st june | request

  - | somewhere to sleep [monday](checkIn), [1](guests) adult | fleece.bookRoom
  - | [30](delegates) seats, [theatre style](layout=theatre), [the 11th](starts) | exch.hireRoom
  - | curry night's fallen through and there's nothing in the fridge so table for [3](covers) at [8](time) | tare.reserveTable
  - | [two nights](checkOut) from [Good Friday](checkIn) | fleece.bookRoom
  - | big table for a board meeting [weds](starts), in a room to ourselves with no food | exch.hireRoom
  - | I'm a landscape gardener and my own truck failed its MOT, what I'm after is a [tipper](size=tipper) for [Wednesday](collect) | hob.createBooking penny.rentVan
  - | I passed my driving test this morning and dad says he's paying, table for [two](covers) [tonight](date)! | tare.reserveTable
  - | The radiators have been knocking since October and my husband keeps saying he'll look at it, so I'm booking a boiler [repair](work=repair) myself | ember.createJob
  - | last train goes at 9 and the show doesnt finish till 10 so ill need a room on [the 25th](checkIn) | fleece.bookRoom
  - | We tried doing appraisals in the canteen and everyone could hear, a meeting room for [Friday](starts) would be a mercy | exch.hireRoom
  - | first I've heard of it but apparently we're moving the office and muggins here has to get the van | hob.createBooking penny.rentVan
