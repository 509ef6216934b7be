businesses:
  grand:
    title: The Grand Central
    domain: hotels
    tags: [pool, spa, parking, lift]
    operations:
      bookRoom:
        summary: Book a room
        fields:
          kind: "string hotel, guesthouse, hostel, apartment, inn, motel, boutique, resort, cabin = hotel | Kind of place"
          area: "string central, seafront, marina, clifftop, old_village, station, north_bay, south_bay, countryside = seafront | Location"
          price: "string cheap, moderate, expensive, luxury = luxury | Price class"
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          guests: "integer! | People staying"
          name: "string! | Lead guest"
          phone: "string! |"
          requests: "string | Special requests"
      changeStay:
        summary: Change the dates of a stay
        fields:
          bookingRef: "string! | Booking reference"
          checkIn: "date | New arrival"
          checkOut: "date | New departure"
      cancelStay:
        summary: Cancel a stay
        fields:
          bookingRef: "string! | Booking reference"
          name: "string | Lead guest"
          reason: "string | Why you are cancelling"
  marina:
    title: Marina's Guesthouse
    domain: accommodation
    tags: [breakfast included, pets allowed, garden, adults only]
    operations:
      reserve_stay:
        summary: Reserve bed and breakfast
        examples: [have you a room free]
        fields:
          type: "string guesthouse, hotel, inn, apartment, hostel, farmhouse, cottage, boutique = guesthouse |"
          location: "string central, seafront, marina, clifftop, old_village, station, countryside = old_village | Where it is"
          rate: "string cheap, moderate, expensive = moderate |"
          arrival: "date! |"
          nights: "integer! | Length of stay"
          people: "integer! |"
          full_name: "string! |"
          email: "email! |"
          note_to_host: "string |"
      cancel_reservation:
        summary: Tell us you are not coming
        fields:
          number: "string! | Reservation number"
          arrival: "date | Day you were due"
          full_name: "string |"
  bunk:
    title: Driftwood
    domain: places to stay
    tags: [shared kitchen, surfboard store, 24-hour reception, wifi]
    operations:
      createBooking:
        summary: Get a bed for the night
        fields:
          lodging: "string hostel, hotel, guesthouse, cabin, motel, apartment, glamping, inn = hostel | Type of lodging"
          zone: "string central, seafront, station, north_bay, south_bay, marina, clifftop = north_bay |"
          budget: "string cheap, moderate, expensive = cheap |"
          from: "date! | First night"
          until: "date! | Day you leave"
          beds: "integer! | Beds needed"
          firstName: "string! |"
          lastName: "string! |"
          mobile: "string! |"
      searchAvailability:
        summary: See which beds are free
        fields:
          night: "date! | Night to check"
          dorm: "string mixed, female, private |"
          maxRate: "number | Highest price per night"
  keys:
    title: Station Yard Apartments
    tags: [self check-in, parking, washing machine, balcony, pets allowed]
    operations:
      rentUnit:
        summary: Rent somewhere for a short stay
        fields:
          propertyType: "string apartment, cottage, cabin, hotel, guesthouse, hostel, houseboat, villa = apartment |"
          district: "string central, seafront, marina, clifftop, station, south_bay, countryside, old_village = marina | District"
          priceLevel: "string cheap, moderate, expensive, luxury = expensive |"
          startDate: "date! |"
          endDate: "date! |"
          adults: "integer! |"
          children: "integer |"
          renter: "string! | Your name"
          message: "string | Message to the owner"
      extendRental:
        summary: Stay longer than you booked
        fields:
          rentalCode: "string! | Rental code"
          newEnd: "date! | New last day"
          renter: "string | Your name"
  studio:
    title: Low Tide Rehearsal Rooms
    domain: music
    operations:
      bookRoom:
        summary: Book a room for band practice
        fields:
          date: "date! |"
          start: "time! |"
          hours: "integer! | How long"
          band: "string! | Band name"
  boat:
    title: Puffin Trips
    domain: boat trips
    operations:
      buySeats:
        summary: Buy seats on the island boat
        fields:
          sailing: "date-time! | Which sailing"
          passengers: "integer! |"
          leadName: "string! |"
          assistance: "string | Anything the crew should know"
conversations: |
  - | Need a [guesthouse](type=guesthouse) for [two](people) from [Friday](arrival) | marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  nights | [three](nights), [we won't get in till after ten at night](+note) |
  full_name | Thinking about it, a [proper hotel](type=hotel) might be nicer? |
  email | Is the one [up on the cliffs](location=clifftop) far from the shops? We'd like that | ask_business
  confirm | No, we'll stay with my sister, don't book | cancel refuse

  - | we honeymooned at [the Grand](@grand) and want to go back, [12 May](checkIn) for [two nights](checkOut) | grand.bookRoom
  guests | Mind you, in 1998 they put us over the kitchens, the fan ran all night and the promised champagne turned out to be a half bottle of Asti. We laugh about it now. I didn't at the time. | chat
  guests | [just the two of us](guests), [top floor if at all possible](+note) |
  phone | [07700 900143](phone) |
  confirm | No, it's [the 13th](checkIn) | refuse

  - | cancel [GC-40021](bookingRef) | grand.cancelStay || and get me [2](beds) beds at [Driftwood](@bunk) from [saturday](from) | bunk.createBooking
  reason | [way over our budget](reason) |
  confirm | yes | agree

  - | book a table for four tonight at 8 | request
  - | Reserve a beach hut for Saturday, five of us | request
  - | hotel pillows are either concrete or marshmallow, never in between | chat

  - | somewhere to stay by the [marina](district=marina), [2](adults) adults [1](children) child | keys.rentUnit grand.bookRoom marina.reserve_stay bunk.createBooking
  startDate | school breaks up on the 21st, counting the days | chat
  startDate | [July 23](startDate) to [July 30](endDate) |
  renter | we'd need to be able to [do laundry](#washing machine) |
  confirm | ooh what about a [houseboat](propertyType=houseboat) |
  confirm | yes that's it | agree

  - | yo need a [dorm bed](lodging=hostel) [tonight](from) | bunk.createBooking grand.bookRoom marina.reserve_stay keys.rentUnit
  #surfboard store | yeah got a longboard | agree
  until | swell's meant to peak sunday, gonna be sick | chat
  firstName | [south bay](zone=south_bay) is better actually, [price dont matter](budget=*) |
  mobile | nah sleeping in the van | cancel

  - | I'm booked with [Marina's](@marina) but my hip operation's come through so I can't come | marina.cancel_reservation
  number | [MG-218](number) |
  arrival | The operation is on the 6th, I've waited two years for it | chat
  confirm | That's correct | agree
  done | Do thank her, she makes her own marmalade you know | thank

  - | room at [Grand Central](@grand) from [the 4th](checkIn) | grand.bookRoom
  checkOut | sorry not a new stay, new dates on [GC-77310](bookingRef) | cancel grand.changeStay
  checkIn | is the pool closed for works on the 5th? | ask_business
  checkIn | [the 8th](checkIn), leaving [the 10th](checkOut) |
  confirm | no, leave the booking as it was | cancel refuse

  - | Looking for somewhere [central](area=central) to sleep on [Tuesday](checkIn), work trip, [I need a VAT invoice](+note) | grand.bookRoom marina.reserve_stay bunk.createBooking keys.rentUnit
  checkOut | My meeting's Wednesday at 9, should be a fun one | chat
  name | Expenses are capped so better make it [mid-priced](price=moderate) |
  phone | Does the one [next to the railway](area=station) have desks in the rooms? Go with that | ask_business
  confirm | Trip's off. Cancel. | cancel

  - | 1. beds at [Driftwood](@bunk) for [4](beds) | bunk.createBooking || 2. [Puffin](@boat) boat [Sunday](sailing) at [11](sailing) | boat.buySeats
  from | what time's check in on a saturday | ask_business
  from | [sat](from) till [mon](until) |
  lastName | [van der Meer](lastName), [bottom bunks if poss](+note) |
  confirm | no first name is [Joost](firstName) | refuse

  - | We need a place for [a week](endDate) where [the cat can come too](#pets allowed), from [2 August](startDate) | keys.rentUnit marina.reserve_stay grand.bookRoom bunk.createBooking
  adults | The last let we had charged us ninety pounds for "fur on a cushion". One cushion. I'd hoovered for an hour before we left and they never even sent a photo. | chat
  adults | [2](adults) |
  renter | a [cotage](propertyType=cottage) would be sweet |
  confirm | [Anywhere's fine](district=*) provided it's [not top whack](!priceLevel=luxury) |

  - | Thanks so much, the room was spotless and the bed was heaven | thank
  - | can i book 3 surf lessons for monday 10am | request

  - | we love it here at [Station Yard](@keys), can we stay till [Thursday](newEnd) | keys.extendRental
  rentalCode | hmm, instead of extending, [two nights](checkOut) of pampering at [the Grand Central](@grand) from [Tuesday](checkIn) | cancel grand.bookRoom
  guests | [2](guests), [feather-free bedding please](+note) |
  name | how much is a massage there on a wednesday | ask_business
  name | no, stop, too extravagant | cancel

  - | Good morning. I require a room for [one](people) on [the 17th](arrival), somewhere [without children running about](#adults only). | greet marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  #breakfast included | Naturally. | agree
  nights | The regimental lunch is on the 18th at half past twelve. There are only nine of us left. | chat
  full_name | Would [an old coaching inn](type=inn) be a possibility? |
  email | [Certainly not a hostel](!type=hostel), whatever happens. |
  confirm | No. The surname has two Ls. | refuse

  - | any beds free at [driftwood](@bunk) on [friday](night)? | bunk.searchAvailability
  dorm | dont bother checking, just [one](beds) bed booked for [friday](from) | cancel bunk.createBooking
  until | my coach home is sunday 6am, kill me | chat
  mobile | last hostel i was in a guy dried his wetsuit on my pillow and someone ate my labelled cheese. staff did nothing. i slept in the tv room for two nights | chat
  mobile | [07700 900477](mobile) |

  - | Please cancel [MG-590](number) at [Marina's Guesthouse](@marina) | marina.cancel_reservation || then book [Station Yard Apartments](@keys) from [the 9th](startDate) | keys.rentUnit
  full_name | [Folasade Brook](full_name) |
  confirm | No, [MG-509](number), sorry | refuse

  - | [five star](price=luxury) weekend away for [me and my mum](guests) | grand.bookRoom marina.reserve_stay bunk.createBooking keys.rentUnit
  checkIn | Mother's Day is the 30th isn't it | chat
  checkIn | [the 28th](checkIn), [twin beds not a double](+note) |
  name | somewhere with [saunas and treatments](#spa) obviously |
  phone | is there a [boutqiue](kind=boutique) one |
  confirm | no actually she's not well enough, let's drop it | cancel refuse

  - | I want to book a mooring for a 30 foot yacht for 3 nights from Monday | request
  - | I was a chambermaid on this front in 1979, the things I could tell you | chat
  - | Book two for the crazy golf at 4 | request

  - | practice room [thursday](date) at [7](start), [3](hours) hours | studio.bookRoom
  band | gig's been moved out of town so no rehearsal, [cheap](budget=cheap) beds for [5](beds) is what we need | cancel bunk.createBooking grand.bookRoom marina.reserve_stay keys.rentUnit
  from | we're on stage at 11 saturday | chat
  firstName | needs [someone on the desk all night](#24-hour reception), we'll be back at 3 |
  confirm | what's the deposit at the [motel](lodging=motel)? we'd take that | ask_business

  - | that reservation the [Grand Central](@grand) sent me, [GC-11984](bookingRef), bring it forward to [the 2nd](checkIn) | grand.changeStay
  checkOut | no point moving it really, just the whole stay cancelled | cancel grand.cancelStay
  reason | [The conference went online](reason) |
  confirm | Do they refund within 7 days? | ask_business
  confirm | OK yes | agree

  - | family of [four](guests), need rooms, kids want [somewhere to swim](#pool) | grand.bookRoom marina.reserve_stay bunk.createBooking keys.rentUnit
  checkIn | Are rates lower after September 1st? | ask_business
  checkIn | [Sept 5](checkIn) for [four nights](checkOut), [connecting rooms please](+note) |
  name | Let's be [right on the prom](area=seafront) |
  phone | We [don't want a spa](!#spa), it only puts the price up |
  confirm | Nope, there's [five](guests) of us with Grandma | refuse

  - | [apartment](propertyType=apartment) near the [station](district=station) for [3](adults) | keys.rentUnit grand.bookRoom marina.reserve_stay bunk.createBooking
  #self check-in | prefer to meet a human tbh | refuse
  startDate | Had a key box once where the code was wrong and the host was in Bali. Sat on the step till two in the morning with a toddler. Got a sad face emoji by way of apology. | chat
  renter | is there one with [a bit of outside space to sit up on](#balcony) |
  renter | forget it for now | cancel

  - | [Marina's](@marina) for [Monday](arrival) night | marina.reserve_stay || and [the Grand](@grand) from [Tuesday](checkIn) to [Friday](checkOut) | grand.bookRoom
  people | [one](people), [I'm walking the coast path so somewhere to dry boots](+note) |
  arrival | what time is breakfast on Tuesdays, from 7? | ask_business
  email | [h.szczepanski@example.com](email) |
  confirm | spot on | agree

  - | Kindly arrange stay for [6](guests) persons from [20th December](checkIn), [pure veg meals needed](+note) | grand.bookRoom marina.reserve_stay bunk.createBooking keys.rentUnit
  checkOut | On 25th we are having function at my brother's place | chat
  name | Parents are aged, [they cannot climb steps](#lift) |
  phone | [Any type of property](kind=*) will do but [economical](price=cheap) only |
  confirm | What is the tariff at the [resort](kind=resort)? We can take that one | ask_business
  confirm | No, plan is cancelled, sorry for trouble | cancel refuse

  - | hire a car for 3 days from the 14th | request
  - | Seven quid for a tube of crisps in the minibar. Who pays that | chat

  - | [2](passengers) on the island boat [tomorrow](sailing), [my partner gets seasick](+note) | boat.buySeats
  sailing | is the 2 o'clock the one that sees the seals | ask_business
  leadName | gale warning, so no boat, another night at [Station Yard](@keys) till [Sunday](newEnd) | cancel keys.extendRental
  rentalCode | [SY/4410](rentalCode) |
  confirm | no, [Monday](newEnd) | refuse

  - | scrub [GC-62075](bookingRef) | grand.cancelStay || then something [out in the fields](location=countryside) for [2](nights) nights instead | marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  name | [Rufus Achebe-Lane](name) |
  confirm | wait no, it's non-refundable, keep it | cancel refuse

  - | hello, I look for room [not so costly](budget=cheap), I am student | greet bunk.createBooking grand.bookRoom marina.reserve_stay keys.rentUnit
  from | my language course begin on monday, I am little nervous | chat
  from | [sunday](from) |
  lastName | is possible a place where [I can cook myself](#shared kitchen)? |
  mobile | and [good internet](#wifi), maybe [centrall](zone=central) |
  confirm | no, the date of leaving is mistake | refuse

  - | A friend stayed with [Marina](@marina) and loved it so I'd like [3](nights) nights there | marina.reserve_stay
  arrival | Is she open over New Year? | ask_business
  arrival | Oh wait, I booked already in the summer, and it's that one I want rid of | cancel marina.cancel_reservation
  number | can't find the email. never mind | cancel

  - | I'd like to reserve the ballroom for 120 guests on 6 June at 3 | request
  - | Much obliged to the night porter who found my glasses | thank
  - | Need a dog sitter from Friday to Monday | request

  - | stag do, [9](adults) lads, need somewhere [14th](startDate) to [16th](endDate) | keys.rentUnit grand.bookRoom marina.reserve_stay bunk.createBooking
  business | not [Marina's](!@marina), she'd kill us |
  renter | any chance of a [big villa](propertyType=villa) |
  renter | last place took our 500 deposit over one broken chair that was already wonky, then left a review calling us animals. we did the washing up and everything | chat
  confirm | karting's at 10 on the 15th, gonna be rough | chat
  confirm | send it | agree

  - | Two jobs. Extend [SY/8023](rentalCode) to [the 19th](newEnd) | keys.extendRental || and cancel my [Grand Central](@grand) stay | grand.cancelStay
  renter | [Imogen Tuesday](renter) |
  confirm | is checkout still 10 on the last day? | ask_business
  confirm | yes fine | agree

  - | a [B&B](type=guesthouse) with [a lawn to sit out on](#garden) for [the weekend of the 7th](arrival) | marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  people | [my wife and me](people), [she's allergic to cats](+note) |
  nights | We've tickets for the open air theatre on the 8th, fingers crossed for weather | chat
  full_name | Or a [farm stay](type=farmhouse), that could be fun? |
  email | [we never eat in the morning so no breakfast](!#breakfast included) |
  confirm | No, I don't think we'll go ahead | cancel refuse

  - | [driftwood](@bunk) again pls, [2](beds) beds [wed](from) | bunk.createBooking
  until | is the bbq night thursday | ask_business
  until | hold the booking idea, just a look at whats free [thursday](night) in the [girls dorm](dorm=female) | cancel bunk.searchAvailability
  maxRate | [£25](maxRate) |

  - | I need a room near the [seafront](area=seafront), [ground floor because of my knees](+note) | grand.bookRoom marina.reserve_stay bunk.createBooking keys.rentUnit
  checkIn | Last year they promised ground floor and gave me the third, with the lift out of order. I went up those stairs on my bottom, at seventy-eight, with a coach party watching. The manager sent up a biscuit. | chat
  checkIn | [April the ninth](checkIn) |
  phone | What do they charge for singles in [the old part with the cobbles](area=old_village)? I'd be happier there | ask_business
  confirm | No dear, the phone number's not right | refuse

  - | reserve 2 sun loungers tomorrow from 9 | request
  - | Can you book me a flight to Malaga on the 3rd for two | request

  - | The email from [Station Yard](@keys) says to book direct, so: [2](adults) adults, [March 3](startDate) | keys.rentUnit
  endDate | I start the new job on the 10th, eek | chat
  endDate | [a week](endDate), [I'll need a desk and a decent chair](+note) |
  renter | Too dear for a week, [Driftwood](@bunk) it is | cancel bunk.createBooking
  mobile | ugh no, cancel, I'll commute | cancel

  - | cancel number [MG-074](number) | marina.cancel_reservation || and rebook her for [October 11](arrival), [2](nights) nights | marina.reserve_stay
  arrival | it was for [this Saturday](arrival) |
  confirm | yep | agree
  done | thank you, best fry-up on the coast, can't wait | thank

  - | Hi there, we're driving down and need a place for [tonight](checkIn) with [a spot for the car](#parking) | greet grand.bookRoom keys.rentUnit marina.reserve_stay bunk.createBooking
  guests | [3](guests) |
  checkOut | GPS says we get in at 9:40, traffic's brutal | chat
  name | [Don't care what part of town](area=*), a [roadside motor lodge](kind=motel) is plenty |
  confirm | Could you go [cheeper](price=cheap) |
  confirm | No, we're going to push on through the night | cancel refuse

  - | want a [log cabin](lodging=cabin) for [2](beds) | bunk.createBooking keys.rentUnit grand.bookRoom marina.reserve_stay
  from | is it pricier on the 14th of feb | ask_business
  from | [feb 15](from), [its a surprise so dont email anything](+note) |
  firstName | or [glampng](lodging=glamping)?? |
  lastName | we want to switch off so [somewhere with no internet](!#wifi) |
  confirm | no, [one night](until) only | refuse

  - | firstly the [Low Tide](@studio) room on [Saturday](date) | studio.bookRoom || secondly a bed at [Driftwood](@bunk) for our bassist | bunk.createBooking
  start | do they open before 10 at weekends | ask_business
  start | [2pm](start), [we need a spare mic stand](+note) |
  band | [Cheap Hotel](band) |
  confirm | nah scrap it, drummer's quit | cancel refuse

  - | My uncle managed hotels for forty years and still makes his bed with hospital corners | chat
  - | Please book 4 for afternoon tea on Sunday at 3.30 | request

  - | Regarding my stay with the [Grand](@grand) people, I shan't be needing it | grand.cancelStay
  bookingRef | They've cancelled on me before, I might add. Overbooked for a dental conference, shipped me off to a place by the ring road and never paid for the taxi. I have the correspondence. | chat
  bookingRef | [GC-30556](bookingRef) |
  reason | Rather than lose it, a later arrival, [the 26th](checkIn) | cancel grand.changeStay
  confirm | Yes, very good | agree

  - | somewhere to stay for the regatta, [not a hotel](!propertyType=hotel), [4](adults) of us | keys.rentUnit grand.bookRoom marina.reserve_stay bunk.createBooking
  startDate | first race is Friday at 10.30 | chat
  startDate | [Thursday](startDate) |
  renter | how many bathrooms has the one [where the yachts are moored](district=marina) got? that's where we want | ask_business
  confirm | and bump it up to [the very best](priceLevel=luxury), the skipper's paying |
  confirm | no, end date's wrong | refuse

  - | need lodging [mon](arrival) thru the week, [5](nights) nights, [I work nights so no housekeeping before 2](+note) | marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  #pets allowed | no pets | refuse
  people | my last digs had a smoke alarm chirping for nine days straight. told the landlady every morning. she said she couldn't hear it. I could hear it in my dreams | chat
  full_name | [rate's not an issue](rate=*), firm pays, but [staton](location=station) area |
  email | contract just got pulled, bin it | cancel

  - | Get me out of [GC-98140](bookingRef) | grand.cancelStay || and into [Marina's](@marina) on [the 1st](arrival) | marina.reserve_stay
  name | I'm flying in on the 30th, so I'll be jetlagged | chat
  confirm | no, the name should be [Yusuf Demirci](name) | refuse

  - | Book [Puffin Trips](@boat) for [6](passengers) | boat.buySeats || plus a flat at [Station Yard](@keys) that weekend | keys.rentUnit
  sailing | Do they sail on Sundays in October? | ask_business
  sailing | [Saturday](sailing) [10am](sailing), [one passenger is blind](+note) |
  leadName | Call it off, please. | cancel

  - | can you book a removal van for the 12th at 8 | request
  - | honestly the hostel crowd here were the nicest people I've met all trip, cheers | thank
  - | Is there a campsite pitch for 2 from Thursday, need an electric hookup | request

  - | An [inn](type=inn) or similar for [Saturday](arrival), [we're bringing a tandem that needs locking up](+note) | marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  nights | We set off again Sunday at dawn for the next sixty miles, God help us | chat
  nights | [1](nights) |
  full_name | Suppose we tried [down by the beach](location=seafront) |
  email | We [don't need it to be child-free](!#adults only), our grandson may join |
  confirm | Is dinner served after 8 on Saturdays? | ask_business
  confirm | Right you are | agree

  - | stay longer at the flat, code [SY/1276](rentalCode) | keys.extendRental
  newEnd | is it taken the weekend of the 22nd do you know | ask_business
  newEnd | boiler's been out twice this week, by the way, and the man who came traipsed mud all through and left the cover off. showered in cold on my birthday. not ideal | chat
  newEnd | yknow what, not here, a room at [Marina's Guesthouse](@marina) from [Friday](arrival) | cancel marina.reserve_stay
  people | [just me](people), [a bath would be lovely](+note) |

  - | [hostel](lodging=hostel) beds for [14](beds), school geography trip | bunk.createBooking grand.bookRoom marina.reserve_stay keys.rentUnit
  from | Ofsted are in on the 3rd, so this is light relief | chat
  firstName | Can we be at [North Bay](zone=north_bay), nearer the rock pools? |
  mobile | Is there a teachers' room at the [middle-priced](budget=moderate) one? We can afford that | ask_business
  confirm | No. Head has said no to the whole trip. | cancel refuse

  - | [Driftwood](@bunk) came up on my map so I'll take [a](beds) bed there | bunk.createBooking
  from | I'm hitching down Thursday or Friday, depends who stops, it's half the fun | chat
  from | treat myself, no bunk, [the Grand](@grand) on [Friday](checkIn) | cancel grand.bookRoom
  name | [Ezekiel Moon](name), [I'll look a bit scruffy, warn the doorman](+note) |
  confirm | no, just saw my bank balance, stop | cancel refuse

  - | Item one: cancel [MG-733](number). | marina.cancel_reservation || Item two: a room at [Grand Central](@grand) from [the 15th](checkIn). | grand.bookRoom
  full_name | Nothing against her, but the walls are paper. We heard the couple next door discuss their conservatory until one in the morning, and the hot water ran out both days before I'd rinsed my hair. | chat
  confirm | Yes, cancel that | agree

  - | place to stay for [3](people) near the [marina](location=marina), [one of us sleepwalks so no top floors](+note) | marina.reserve_stay grand.bookRoom bunk.createBooking keys.rentUnit
  arrival | does the illuminations switch-on fall on the 1st | chat
  nights | [not fussy what sort of place](type=*), but [dear is fine, go expensive](rate=expensive) |
  email | are towels provided in the [self-catering flat](type=apartment)? we'd go for that | ask_business
  confirm | no, [four](nights) nights | refuse

  - | Can you put us down for the lighthouse tour, three adults, Wednesday 11am | request
  - | Why do hotels hide the plug sockets behind the bed | chat

  - | [Station Yard](@keys) messaged to say the flat's free after us so we'll keep it to [the 12th](newEnd) | keys.extendRental
  rentalCode | We've got a table at the crab shack at 7 tonight, second time this week | chat
  rentalCode | [SY/9958](rentalCode), [fresh towels would be great](+note) |
  confirm | No, scrap that, work's called me back | cancel refuse

  - | lose booking [GC-25509](bookingRef) | grand.cancelStay || and do a fresh one there for [New Year's Eve](checkIn), [2](guests) guests | grand.bookRoom
  reason | is the gala dinner on the 31st included? | ask_business
  reason | [picked the wrong year, embarrassingly](reason) |
  confirm | please do | agree

  - | room for [one](guests) [tomorrow](checkIn), [I'm a light sleeper so away from the bar](+note) | grand.bookRoom marina.reserve_stay bunk.createBooking keys.rentUnit
  checkOut | Stayed somewhere in Torquay with a wedding disco right under me. Come On Eileen at 1am, twice. Reception offered earplugs and charged two pounds for them. | chat
  phone | no room after all, seats on the [Puffin](@boat) boat and home the same day | cancel boat.buySeats
  sailing | oh don't bother | cancel
