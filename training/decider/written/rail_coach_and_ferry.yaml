businesses:
  rail:
    title: Western Shore Railway
    domain: train tickets
    tags: [quiet carriage, step-free boarding]
    operations:
      buyTicket:
        summary: Buy a train ticket
        fields:
          from_station: "string! | Departure station"
          to_station: "string! | Arrival station"
          travel_date: "date! | Outward day"
          depart_time: "time! | Leaving at about"
          return_date: "date | Day of the return, if any"
          class: "string standard, first | Class of travel"
          railcard: "string none, young_person, senior, family | Discount card"
          passengers: "integer! | Travellers"
          email: "email! | Where the e-ticket goes"
      claimDelay:
        summary: Claim compensation for a late train
        fields:
          ticket_ref: "string! | Ticket reference"
          journey_date: "date! | Day of the delayed journey"
          minutes_late: "integer! | Delay in minutes"
          fare_paid: "number | Price of the ticket in pounds"
          what_happened: "string | Your account"
      liveStatus:
        summary: Check whether a train is running on time
        fields:
          station: "string! | Leaving from"
          towards: "string | Heading to"
          scheduled: "time! | Timetabled departure"
  arrow:
    title: Arrow
    domain: intercity coaches
    tags: [wifi, overnight services]
    operations:
      reserveSeats:
        summary: Reserve seats on a coach
        examples: [bus to the city on Friday]
        fields:
          origin: "string! |"
          destination: "string! |"
          departure: "date-time! | When to leave"
          adults: "integer! |"
          children: "integer | Under 16"
          seatPref: "string window, aisle, front, extra_legroom | Seat"
          leadPassenger: "string! | Full name"
          assistanceNotes: "string | Help needed or other remarks"
      amendBooking:
        summary: Move a coach booking to another departure
        fields:
          bookingRef: "string! |"
          newDeparture: "date-time! | New day and time"
          surname: "string! | Lead passenger's surname"
  isles:
    title: Three Isles Ferries
    domain: ferries
    tags: [dog lounge, cafe on board]
    operations:
      bookCrossing:
        summary: Book a ferry crossing
        fields:
          island: "string! arran, mull, islay | Island you sail to"
          sailing_date: "date! |"
          sailing_time: "time! | Preferred sailing"
          travelling_with: "string! on_foot, bicycle, car, campervan | How you board"
          registration: "string | Number plate"
          people: "integer! | Everyone travelling"
          name: "string! | Booking name"
          additional_info: "string |"
  mackay:
    title: Morag MacKay
    tags: [fast boat]
    operations:
      createPassage:
        summary: Passenger boat to the islands, no motor vehicles
        fields:
          to: "string! mull, iona, jura | Landing"
          leaves: "date-time! | Departure"
          fares: "integer! | Number of fares"
          roundTrip: "boolean! | Coming back with us"
          givenName: "string! |"
          familyName: "string! |"
          mobile: "string | For weather alerts"
  stride:
    title: Stride Coaching
    domain: coaches
    operations:
      bookCoach:
        summary: Book a coach for running or swimming lessons
        fields:
          sport: "string! running, swimming, triathlon |"
          session: "date-time! | First session"
          goal: "string | What you are training for"
          athlete: "string! | Your name"
  pier:
    title: The Pierhead Inn
    domain: hotel and restaurant
    tags: [sea view, dog friendly]
    operations:
      reserveRoom:
        summary: Stay at the inn
        fields:
          arrive: "date! | First night"
          nights: "integer! | Number of nights"
          room: "string! single, double, twin, family |"
          breakfast: "boolean | Include breakfast"
          guest: "string! | Guest name"
          requests: "string | Special requests"
      reserveDinner:
        summary: Book a table in the seafood restaurant
        fields:
          date: "date! |"
          time: "time! |"
          diners: "integer! |"
          name: "string! |"
  snip:
    title: Snip
    domain: hairdresser
    operations:
      newAppointment:
        summary: Make a hair appointment
        fields:
          services: "string[]! cut, colour, blow_dry, beard_trim | Treatments"
          stylist: "string isla, marco, dee | Preferred stylist"
          at: "date-time! |"
          client: "string! | Client name"
conversations: |
  - | train from [Glasgow Queen Street](from_station) to [Oban](to_station) on [Friday](travel_date) | rail.buyTicket
  depart_time | something around [8.20](depart_time) |
  passengers | [just myself](passengers) |
  railcard | got the [16-25 one](railcard=young_person) |
  email | [eilidh04@example.com](email) |
  confirm | yes ta | agree

  - | I need to get to [Inverness](to_station) [tomorrow](travel_date), don't mind how | rail.buyTicket arrow.reserveSeats
  business | the [railway](@rail), coaches make me queasy |
  from_station | [Elephant and Castle](from_station) |
  class | how much more is first? | ask_business
  class | [standard](class=standard) then, I'm not made of money |
  depart_time | my flatmate's driving up at 6 and has a spare seat, so that's me sorted | cancel

  - | Taking the [camper](travelling_with=campervan) over to [Islay](island=islay) on [27 May](sailing_date) for the whisky festival | isles.bookCrossing
  sailing_time | the [9:45](sailing_time) if there's space |
  registration | [SK19 XRT](registration), [it's 7 metres with the bike rack on](+note) |
  people | [four](people) of us |
  name | [Hendrik de Wit](name) |
  confirm | All correct | agree
  done | Thanks, always a lovely crossing with you lot | thank

  - | boat to [mull](to=mull) | mackay.createPassage isles.bookCrossing
  #fast boat | quicker the better, i get seasick | agree
  leaves | [sunday](leaves) [10ish](leaves) |
  roundTrip | well im not staying there forever | agree
  givenName | [skye](givenName) [robertson](familyName) |
  fares | [2](fares) |

  - | Your 17:04 on [Monday](journey_date) got in [55](minutes_late) minutes late and I want my money back | rail.claimDelay
  ticket_ref | [WSR-6F2K88](ticket_ref) |
  fare_paid | [£38.60](fare_paid), daylight robbery |
  what_happened | [Sat outside Crianlarich with no heating and not one announcement. Missed the last ferry.](what_happened) |
  confirm | Send it | agree

  - | is the [7.12](scheduled) from [Dumbarton](station) on time | rail.liveStatus
  towards | [Helensburgh](towards) way |
  done | brill cheers | thank

  - | cheap bus [manchester](origin) to [london](destination) [thurs](departure) [11pm](departure) | arrow.reserveSeats
  adults | [1](adults) |
  seatPref | im [6 foot 5 so wherever my knees fit](seatPref=extra_legroom) |
  leadPassenger | [chidi nwosu](leadPassenger) |
  confirm | can u do [friday](departure) not [thurs](!departure) |
  confirm | safe | agree

  - | I'm after a coach to get me ready for [my first marathon in October](goal) | stride.bookCoach
  sport | [running](sport=running), clearly |
  session | [Tuesday](session) before work, [6.30](session) |
  athlete | [Paloma Reyes](athlete). [I have a dodgy left knee](+note) |
  confirm | Let's do it | agree

  - | can I charter a whole coach and driver for a school trip of 52 | request

  - | We've missed the last boat and need beds for [tonight](arrive) | pier.reserveRoom
  room | [one that fits two adults and two children](room=family) |
  nights | only the [one](nights) |
  breakfast | we'll be away by 6 so there's no point | refuse
  guest | they've just put on an extra sailing at 9!! running for it, sorry | cancel

  - | [cut](services=cut) and [colour](services=colour) with [Dee](stylist=dee) | snip.newAppointment
  at | [sat](at) at [2](at) |
  client | and a [blow dry](services=blow_dry) actually | add
  client | [Marco Bellini](client) |
  confirm | take the [colour](!services=colour) off, I'll embrace the grey |

  - | Dear Sir or Madam, I wish to travel by rail from [Berwick-upon-Tweed](from_station) to [Fort William](to_station) on [the 4th of April](travel_date), returning on [the 11th](return_date). I hold a [Senior Railcard](railcard=senior). | greet rail.buyTicket
  #step-free boarding | That would be a great help, as I use a frame. | agree
  depart_time | I last made this journey in 1968, when it took nine hours. | chat
  depart_time | Shortly after [ten](depart_time), if you please. |
  passengers | [My sister and I](passengers). |
  confirm | Most satisfactory. | agree

  - | need to move my coach to [wednesday](newDeparture) | arrow.amendBooking
  bookingRef | [AR55K0](bookingRef) |
  newDeparture | the [2.30](newDeparture) one |
  surname | [O'Dwyer](surname) |
  confirm | hmm no, if theres a £15 fee ill just stick with what ive got | cancel

  - | ferry tickets | isles.bookCrossing mackay.createPassage
  business | [Three Isles](@isles) |
  island | where do you sail to | ask_options
  island | [Arran](island=arran), [no car just walking on](travelling_with=on_foot) |
  people | [3](people) plus [we have a pram that doesn't fold](+note) |

  - | [2](passengers) singles [Perth](from_station) to [Mallaig](to_station) on the train [Saturday](travel_date) | rail.buyTicket || and a [double](room=double) at the inn for [3](nights) nights | pier.reserveRoom
  depart_time | earliest, [6am](depart_time) or so |
  email | [jo.and.sam@example.com](email) |
  confirm | yes, and [seats facing forwards please](+note) | agree

  - | I love trains. Did the Trans-Siberian in 2011, took 7 days | chat

  - | Hello we are tourist from Japan. We want to see the abbey of [Iona](to=iona), how to go by ship? | greet mackay.createPassage
  leaves | [October 3](leaves), [9:00](leaves) |
  fares | [Five](fares) persons |
  familyName | Family name is [Mori](familyName). Given name [Haruto](givenName). |
  mobile | Why is telephone necessary? | ask_why
  mobile | I understand. [07700 900208](mobile) |

  - | table for [4](diners) at the [Pierhead](@pier) [tonight](date), we're off the 6.10 boat | pier.reserveDinner
  time | [7](time) gives us time to change |
  name | [Ferry](name). yes really, like Bryan |
  confirm | [quarter past](time) might be safer |
  confirm | that'll do nicely | agree

  - | left my umbrella on the train to Ayr | request

  - | coach for [me and my partner](adults) and [2](children) kids to [Blackpool](destination) | arrow.reserveSeats
  origin | [Buchanan Bus Station](origin) |
  departure | schools break up on the 27th so [the 28th](departure), [9am](departure) |
  seatPref | [near the driver](seatPref=front) pls |
  assistanceNotes | [youngest gets travel sick, may need to stop](assistanceNotes) |
  confirm | its [3](children) kids sorry, forgot my niece | refuse

  - | do the ferries take dogs? | ask_business
  - | Great, [car](travelling_with=car) and [two](people) people to [Mull](island=mull) then | isles.bookCrossing
  sailing_date | [a week on Monday](sailing_date) |
  registration | it's a hire car so I don't know yet | skip
  sailing_time | whichever's emptiest | indifferent

  - | delay repay | rail.claimDelay
  journey_date | [yesterday](journey_date) |
  minutes_late | was due 9.05 and we were [40](minutes_late) mins down |
  ticket_ref | ugh, the barrier ate my ticket. it's not worth it for 3 quid | cancel

  - | I'm [Farida](+me), good afternoon | greet
  - | I'd like someone to [teach me front crawl](sport=swimming) | stride.bookCoach
  goal | [Get to the island and back without a ferry](goal) |
  session | let me look at my rota | unsure
  session | [the 16th](session) at [noon](session) |

  - | book a coach | arrow.reserveSeats stride.bookCoach
  business | the bus kind lol, [Arrow](@arrow) |
  destination | from [Stoke](origin) |
  destination | [Milton Keynes Coachway](destination) |
  #wifi | not fussed, ive got data | indifferent

  - | [first class](class=first) to [Edinburgh Waverley](to_station), and I need [somewhere silent to work](#quiet carriage) | rail.buyTicket
  from_station | [Seven Sisters](from_station) |
  travel_date | [Weds](travel_date) [07:30](depart_time), back [Thurs](return_date) |
  railcard | [don't have one](railcard=none) |
  confirm | Scrap the [Thursday](!return_date) return, I'm flying back |
  confirm | Fine. | agree

  - | when's the next flight to Barra | request

  - | any rooms [looking out over the water](#sea view) from [12 Sept](arrive)? | pier.reserveRoom
  nights | [five](nights), [with breakfast](breakfast=true) |
  room | [two single beds](room=twin), we're just friends |
  requests | [Could we leave our bikes somewhere dry](requests) |
  guest | [Anneke Visser](guest) |
  confirm | don't worry about [breakfast](breakfast=false) after all, we'll find a cafe |

  - | stood on platform 2 at [Paisley Gilmour Street](station) and nothing's turned up, whats going on | rail.liveStatus
  scheduled | meant to be [18:26](scheduled) |
  towards | oh here it comes now | cancel

  - | my [beard needs tidying](services=beard_trim) before an interview on Thursday | snip.newAppointment
  at | so [Wednesday](at), [5.30](at)? |
  stylist | anyone except [Marco](!stylist=marco) |
  client | [tariq](client) |
  confirm | yh | agree

  - | Is [Morag](@mackay) running to [Jura](to=jura) [tomorrow](leaves)? I'd like [3](fares) places | mackay.createPassage
  leaves | [half eleven](leaves) |
  roundTrip | we're kayaking back, so only the outward leg | refuse
  givenName | [Lachlan](givenName) |
  familyName | just seen the forecast, gale 8 till Sunday. we'll stay on dry land | cancel

  - | how do I renew my railcard | request

  - | Pls book bus ticket [Leicester](origin) to [Heathrow Terminal 4](destination), [15th Dec](departure) [5 am](departure), [1](adults) adult, [window](seatPref=window) side, name [Lakshmi Narayanan](leadPassenger) | arrow.reserveSeats
  confirm | It is for my mother. [She does not speak much English, kindly tell her when to get down](+note) |
  confirm | Can we prepone to [4 am](departure) |
  confirm | Okay done | agree
  done | Sorry, her flight is changed. Need to shift that booking to [16th](newDeparture) | arrow.amendBooking

  - | me and the [bike](travelling_with=bicycle) want to go round [Arran](island=arran) | isles.bookCrossing
  sailing_date | it's 55 miles all the way round, did it in 4 hours once | chat
  sailing_date | [this Sunday](sailing_date), [8.20](sailing_time) boat |
  name | while I think of it I'll want dinner at the inn afterwards, do that next | later pier.reserveDinner
  name | [Struan Baird](name) |

  - | what is this thing, some kind of AI? | ask_bot

  - | going from [Cardiff](origin) to [Leeds](destination) next week whats my best bet | arrow.reserveSeats rail.buyTicket
  business | is that all there is | others
  business | not [Western Shore](!@rail), they're always on strike |
  departure | [tuesday](departure) about [lunchtime](departure) |
  adults | remind me what ive told you | ask_progress

  - | we fancy the lobster on [Saturday](date), can you fit [7](diners) in | pier.reserveDinner
  time | [8pm](time), and [one of the party is in a wheelchair](+note) |
  name | [Mbeki-Jones](name) |
  confirm | nope | refuse
  change | [number of people](diners=?) |
  diners | [8](diners) now Uncle Ray's invited himself |

  - | i wan a trane tiket | rail.buyTicket
  from_station | [crew](from_station) |
  to_station | [first avenue halt](to_station) |
  travel_date | no thats wrong, go back one | undo
  to_station | [chester](to_station) |

  - | Does the overnight coach have a toilet? | ask_business

  - | Can I swap my [Arrow](@arrow) ticket for an earlier bus? Ref [QX7710](bookingRef), surname [Papadopoulos](surname) | arrow.amendBooking
  newDeparture | currently on the 4pm, want the [1pm](newDeparture) [today](newDeparture) |
  confirm | Yes that's the one | agree
  done | nothing else, cheerio | goodbye

  - | okay so my daughter is graduating and we're all going up on the train and there's [five](passengers) of us and we want to be in [Aberdeen](to_station) on [June 30th](travel_date) and [sit together](+note) | rail.buyTicket
  from_station | leaving from [Dundee](from_station) at [nine oh five](depart_time) |
  railcard | the [friends and family](railcard=family) one |
  return_date | no need for a return, her dad's driving us home | skip
  confirm | hang fire, I'd better get my hair done first | snip.newAppointment
  at | [June 29th](at) at [four](at) |
  client | now the train tickets again please | resume rail.buyTicket

  - | looking for a cruise round the Norwegian fjords | request

  - | [triathlon](sport=triathlon) coaching? | stride.bookCoach
  athlete | [Dmitri Volkov](athlete) |
  goal | [Ironman Wales, under 13 hours](goal) |
  session | physio has just told me no training for 3 months, so not much point | cancel

  - | I'd like a crossing to [Mull](island=mull) with [somewhere the collie can sit inside](#dog lounge) | isles.bookCrossing mackay.createPassage
  travelling_with | we'll have the [Volvo](travelling_with=car) |
  registration | [M4 YOU](registration) |
  additional_info | [Please park us near the lift, my husband can't do stairs](additional_info) |
  confirm | What about the [14:00](sailing_time) sailing instead? |
  confirm | Super | agree

  - | I'd like to claim for the [3rd of Feb](journey_date), ticket [88120-AA](ticket_ref), cost me [112 pounds](fare_paid) | rail.claimDelay || and check if the [16:40](scheduled) out of [Stirling](station) is running | rail.liveStatus
  minutes_late | [ninety](minutes_late) odd |
  what_happened | [driver didn't show up, told to get the next one](what_happened) |
  confirm | the fare was [£121](fare_paid), typo | refuse

  - | a [single](room=single) for [Monday](arrive) please, [bringing my terrier](#dog friendly) | pier.reserveRoom
  nights | is there parking? | ask_business
  nights | [2](nights) |
  breakfast | wouldn't miss the kippers | agree
  guest | [Rev. Peter Lamb](guest) |

  - | [sleeper bus](#overnight services) to [Paris](destination) | arrow.reserveSeats
  origin | [victoria](origin) |
  departure | come again? | repeat
  departure | [nye](departure), [10pm](departure). [any seat](seatPref=*) will do |
  leadPassenger | actually sod 9 hours on a bus, get me a train ticket instead | cancel rail.buyTicket

  - | the ferry was so rough last Wednesday half the passengers were green | chat

  - | day trip to [Iona](to=iona) [there and back](roundTrip=true) for [me and mum](fares) | mackay.createPassage
  leaves | [thursday](leaves) at [10.15](leaves), [mum will need a hand getting aboard](+note) |
  givenName | [May](givenName) |
  familyName | [Friday](familyName) |
  confirm | yes that's really my name and yes it's all right | agree

  - | are there any jobs going on the boats this summer | request

  - | [haircut](services=cut) | snip.newAppointment
  at | let's begin again, I picked the wrong thing | restart
  - | [highlights](services=colour) with [Isla](stylist=isla) on [the 9th](at) at [10](at), name [Wanjiru Kamau](client) | snip.newAppointment
  confirm | She did my sister's in March and it was gorgeous | chat
  confirm | book it in | agree

  - | Need to be in [Bristol](destination) for a funeral. Coach is fine, I can't afford the train. | arrow.reserveSeats
  origin | [Bath Road, Swindon](origin), on [Monday](departure) |
  departure | The service is at 1, so leave about [9.30](departure) |
  children | No, none. Thank you for being so kind. | refuse thank
  leadPassenger | [Gwen Prosser](leadPassenger) |

  - | what sort of things can you book | ask_abilities

  - | has the [quarter to nine](scheduled) to [Largs](towards) been cancelled | rail.liveStatus
  station | [Central](station) |
  done | typical. ok I'll need the bus then | arrow.reserveSeats
  origin | forget it, I'll work from home | cancel

  - | [Islay](island=islay) [Fri](sailing_date) [13:00](sailing_time) [foot passenger](travelling_with=on_foot) x[2](people) [Nakamura](name) | isles.bookCrossing
  #cafe on board | yes I'll be starving | agree
  confirm | wrong island, my fault. [Arran](island=arran) | refuse
  confirm | bingo | agree

  - | Ticket from [Harrow & Wealdstone](from_station) to [Rugby](to_station) by rail, [I'm bringing a cello](+note) | rail.buyTicket
  travel_date | concert's on the 8th, I'll go up on [the 7th](travel_date) |
  email | give me two secs, someone's at the door | unsure
  email | back. [cellist.oona@example.com](email) |
  confirm | the [departure time](depart_time=?) isn't going to work | refuse
  depart_time | [five past three](depart_time) |

  - | dinner [tomorrow](date) [6:30](time) | pier.reserveDinner
  diners | we caught 11 mackerel this afternoon so we're cooking those instead, apologies | cancel

  - | righto, ta-ra for now | goodbye

  - | Commuter rail from [Croton-Harmon](from_station) into [Grand Central](to_station), [Monday](travel_date) | rail.buyTicket
  depart_time | My boss takes the 5:50 every day, the man's a machine | chat
  depart_time | I'll take the [7:35](depart_time) |
  passengers | [one](passengers), [no discount card](railcard=none) |
  confirm | Shoot, Monday's a holiday. Make it [Tuesday](travel_date) |
  confirm | You got it | agree

  - | how do we get the [motorhome](travelling_with=campervan) across to [Mull](island=mull) | isles.bookCrossing
  people | [2 adults and a teenager](people) |
  sailing_date | our friends went to Arran on the 5th and it poured | chat
  sailing_date | [19 July](sailing_date), [we need a plug for the fridge on the car deck](+note) |
  name | [Kowalski-Grant](name) |
  confirm | the [sailing time](sailing_time=?) is no good for us | refuse
  sailing_time | [twenty to four](sailing_time) |

  - | overslept and missed my coach, can i get put on a later one | arrow.amendBooking
  surname | [adeleke](surname), booking [ZK3309](bookingRef) |
  newDeparture | not the [noon](!newDeparture) one, ill never make it. [3.15](newDeparture) |
  confirm | yes lifesaver | agree thank

  - | My train was held for [25](minutes_late) minutes because of a swan, do I get anything back | rail.claimDelay
  journey_date | [Last Thursday](journey_date) |
  fare_paid | Forget the price, I can't remember it | skip
  what_happened | [Swan on the line. Please start again with a better fence.](what_happened) |
  confirm | Indeed | agree

  - | Honeymoon! Your nicest [double](room=double), [May 3](arrive), and [flowers in the room would be wonderful](+note) | pier.reserveRoom
  nights | we get married on the 1st, 120 guests, I'm terrified | chat
  nights | [a week](nights) |
  guest | [Leila Farouk](guest) for now, haha |
  confirm | shall we say [six](nights) nights, to be back for work? |
  confirm | I do | agree
