businesses:
  kestrel:
    title: Kestrel Air
    domain: airline
    tags: [direct flights, free cabin bag]
    operations:
      bookFlight:
        summary: Book a flight
        fields:
          from: "string! | Departure city or airport"
          to: "string! | Arrival city or airport"
          depart: "date! | Outbound date"
          return: "date | Inbound date"
          cabin: "string economy, premium_economy, business | Cabin"
          adults: "integer! | Aged 12 and over"
          children: "integer | Aged 2 to 11"
          lead_name: "string! | Name as in the passport"
          special_service: "string | Requests for the crew"
      checkIn:
        summary: Check in online and pick a seat
        fields:
          pnr: "string! | Booking reference"
          surname: "string! |"
          seat: "string window, aisle, exit_row | Seat wanted"
          holdBags: "integer | Bags to check"
      flightStatus:
        summary: Look up a flight's arrival or departure
        fields:
          flight_number: "string! | e.g. KS204"
          date: "date! |"
          alerts: "boolean | Notify me of changes"
  farefox:
    title: FareFox
    domain: flight comparison
    tags: [pay in instalments, flexible tickets]
    operations:
      searchFares:
        summary: Find air fares across airlines
        examples: [cheap flights to Spain]
        fields:
          originCity: "string! |"
          destinationCity: "string! |"
          outboundDate: "date! |"
          inboundDate: "date |"
          travellers: "integer! | Seats"
          travelClass: "string economy, business, first |"
          maxPrice: "number | Most to pay per person"
          maxStops: "integer | Most stopovers"
  haven:
    title: Haven
    domain: airport lounge
    tags: [showers, runway view]
    operations:
      buyLoungePass:
        summary: Buy entry to the departure lounge
        fields:
          terminal: "string north, south = north | Terminal"
          entry: "date-time! | Arrival at the lounge"
          guests: "integer! | People entering"
          holder: "string! | Pass holder"
          email: "email! |"
          comments: "string |"
  concierge:
    title: Gate One Concierge
    tags: [multilingual staff]
    operations:
      arrangeService:
        summary: Arrange VIP help at the airport
        fields:
          terminal: "string north, south = south |"
          services: "string[]! lounge, fast_track, porter, buggy, meet_and_greet | What you need"
          service_date: "date! |"
          service_time: "time! | When to meet you"
          flight: "string! | Flight number"
          first_name: "string! | Passenger"
          last_name: "string! | Passenger"
          remarks: "string | Anything our agent should know"
      traceBag:
        summary: Trace luggage that did not arrive
        fields:
          tag_number: "string! | Bag tag"
          description: "string! | What the bag looks like"
          landed: "date! | Day you landed"
          deliver_to: "string! | Where to send it"
  updraft:
    title: Updraft
    domain: flights
    operations:
      bookFlight:
        summary: Book a hot-air balloon flight
        fields:
          launch: "string! sunrise, sunset | Launch slot"
          date: "date! |"
          flyers: "integer! | People in the basket"
          heaviest_kg: "number | Weight of the heaviest flyer"
          champagne: "boolean | Toast on landing"
          name: "string! |"
  layover:
    title: The Layover Hotel
    domain: hotel
    tags: [terminal shuttle, gym]
    operations:
      createStay:
        summary: Reserve a hotel room
        fields:
          check_in: "date! |"
          check_out: "date! |"
          bed: "string! queen, twin, accessible | Room kind"
          wake_up_call: "time | Alarm call"
          guest_name: "string! |"
          note_to_reception: "string |"
  nonna:
    title: Nonna Pia
    domain: pizzeria
    tags: [gluten-free bases]
    operations:
      orderPizza:
        summary: Order pizza for delivery
        fields:
          size: "string! small, medium, large |"
          toppings: "string[]! mushroom, pepperoni, olives, ham, pineapple, chilli |"
          quantity: "integer | Pizzas"
          address: "string! | Delivery address"
          phone: "string! |"
          kitchenNote: "string | For the kitchen or rider"
  optic:
    title: Clearview Opticians
    operations:
      bookEyeTest:
        summary: Book an eye test
        fields:
          appointment: "date-time! |"
          patient: "string! |"
          date_of_birth: "date! |"
          wears_contacts: "boolean | Wears contact lenses"
conversations: |
  - | flights to [Lisbon](to) | kestrel.bookFlight farefox.searchFares
  business | let's try [Kestrel](@kestrel) |
  from | out of [Gatwick](from) |
  depart | [4 October](depart) and home on the [11th](return) |
  adults | [2](adults) adults [1](children) child |
  lead_name | [Imogen Achterberg](lead_name) |
  confirm | All good, go ahead | agree

  - | whats the cheapest way to fly [Chicago](originCity) to [Manila](destinationCity), can't go over [$900](maxPrice) | farefox.searchFares kestrel.bookFlight
  outboundDate | my lola turns 90 on Feb 20 so [Feb 17](outboundDate) |
  travellers | [flying solo](travellers) |
  maxStops | [one](maxStops) layover tops |
  confirm | raise the budget to [1100](maxPrice) |
  confirm | yep search | agree

  - | check me in for tomorrow's flight, ref [HJ4L9P](pnr) | kestrel.checkIn
  surname | [Szczepański](surname) |
  seat | I like to [see out](seat=window) |
  holdBags | [2](holdBags), what's the weight limit again? | ask_business
  confirm | ok | agree
  done | Smoothest check-in I've ever had, cheers | thank

  - | picking my dad up, has [KS118](flight_number) landed yet | kestrel.flightStatus
  date | [today](date)'s one |
  alerts | yeah ping me if anything shifts | agree

  - | Got a 5 hour wait on [Sunday](entry) and want somewhere quiet to sit with a drink before my flight | haven.buyLoungePass concierge.arrangeService
  #showers | after 13 hours from Singapore, god yes | agree
  entry | from about [6am](entry) |
  guests | [me and a colleague](guests) |
  holder | [Rohan D'Souza](holder), [rohan.ds@example.com](email) |
  confirm | turns out my credit card gets me in free somewhere else, so I'll pass | cancel

  - | My mother is 88 and flying alone, I want [someone to meet her off the plane](services=meet_and_greet) and [drive her through the terminal](services=buggy) | concierge.arrangeService
  flight | [KS 771](flight) from Athens |
  service_date | [Next Thursday](service_date), lands [14:35](service_time) |
  first_name | She is [Evangelia](first_name) [Stavrou](last_name) |
  remarks | [She is deaf in the left ear and will insist she doesn't need help](remarks) |
  confirm | Add a [porter](services=porter) too please | add
  confirm | That's perfect | agree

  - | carousel stopped and my suitcase never came out | concierge.traceBag
  tag_number | sticker says [0125 KS 448210](tag_number) |
  description | [big green Samsonite with a Business Class label and one wonky wheel](description) |
  deliver_to | [Flat 3, 60 North Terminal Road](deliver_to) |
  landed | WAIT it's here, someone put it on belt 4 | cancel

  - | balloon at [dawn](launch=sunrise) for [two](flyers), [I'm going to propose so please keep it quiet](+note) | updraft.bookFlight
  date | [21 June](date) |
  heaviest_kg | bit personal, why? | ask_why
  heaviest_kg | [96 kilos](heaviest_kg) or thereabouts |
  champagne | assuming she says yes, we'll want it | agree
  name | [Callum Adjei](name) |

  - | I want to learn to fly a plane, do you do lessons | request

  - | 6am flight on the 15th so I need a bed near the airport on [the 14th](check_in) | layover.createStay
  check_out | just [one night](check_out) |
  wake_up_call | [3.30](wake_up_call), god help me |
  bed | whatever's left | indifferent
  guest_name | [siobhan keane](guest_name) |
  confirm | make the alarm [3.15](wake_up_call) |

  - | [large](size=large) [pepperoni](toppings=pepperoni) n [mushroom](toppings=mushroom) | nonna.orderPizza
  address | [room 412, Layover Hotel](address) |
  phone | [07700 900455](phone) |
  confirm | no [shrooms](!toppings=mushroom) actually, [olives](toppings=olives) | refuse
  confirm | ye | agree

  - | I can't read the departure boards any more, think I need my eyes looked at | optic.bookEyeTest
  appointment | [Friday](appointment) at [ten to twelve](appointment) |
  date_of_birth | [9 March 1961](date_of_birth) |
  wears_contacts | Couldn't bear to poke my own eye | refuse
  patient | [Bernard Osei](patient) |

  - | Respected team, I want to book air ticket from [Hyderabad](from) to [Toronto](to) on [22nd August](depart) for my higher studies, one way only | greet kestrel.bookFlight farefox.searchFares
  cabin | [Economy](cabin=economy) itself. [I need Jain meal, no onion no garlic](+note) |
  adults | [Single person](adults) |
  lead_name | As per passport it is [Sai Kiran Reddy Pothula](lead_name) |
  confirm | My classes start from 3rd September, very excited | chat
  confirm | Yes confirm the same | agree

  - | do I need a visa for Vietnam | request

  - | [fast track](services=fast_track) security [tomorrow](service_date) [5:45](service_time) | concierge.arrangeService || also check me in, booking [ZT88QA](pnr) | kestrel.checkIn
  flight | [ks9](flight) |
  last_name | [Brandt](last_name) |
  first_name | [Jörg](first_name) |
  confirm | ja correct | agree

  - | hey | greet
  - | can u compare prices for [amsterdam](destinationCity), [6](travellers) of us, stag do | farefox.searchFares
  originCity | [newcastle](originCity) |
  outboundDate | gotta ask the group chat hold on | unsure
  outboundDate | [may 9](outboundDate) back [may 11](inboundDate) |
  #pay in instalments | that'd help, we're all skint | agree
  confirm | weddings off apparently 😬 so no stag | cancel

  - | What time does [Haven](@haven) open in the morning? | ask_business

  - | [Lounge](services=lounge) in the [south terminal](terminal=south) please | concierge.arrangeService haven.buyLoungePass
  service_date | [the 2nd](service_date) |
  service_time | we board at 12 so [9.30](service_time) |
  flight | don't have it to hand, can we come back to that | skip
  first_name | [Paris](first_name), surname [Holloway](last_name) |

  - | I need to be in [Frankfurt](to) on [Tuesday](depart), [business](cabin=business), [no connections](#direct flights) | kestrel.bookFlight farefox.searchFares
  from | [London City](from) |
  return | [Wednesday](return) |
  special_service | Nothing, don't worry about that part. | refuse
  confirm | Finance won't sign off [business](!cabin=business). [Premium economy](cabin=premium_economy). | refuse
  confirm | Approved. | agree
  done | I'll also need a room at the airport on [Monday](check_in) | layover.createStay

  - | airports always make me want a pint at 7 in the morning, why is that | chat

  - | is my flight delayed | kestrel.flightStatus
  flight_number | it's the one [tomorrow](date) |
  flight_number | [K S four two zero](flight_number) |
  alerts | I'll check myself, no need to message | refuse

  - | We got a voucher for a hot air balloon last Christmas and want to use it | updraft.bookFlight
  launch | What times do they go up? | ask_options
  launch | We're not morning people, so [the evening one](launch=sunset) |
  flyers | [My wife, me and our grandson](flyers) |
  champagne | Leave the [bubbly](champagne=false), he's only 12 |
  date | Oh dear, I've just noticed it expired in April. We shan't bother then. | cancel

  - | pizza please, starving | nonna.orderPizza
  toppings | [ham](toppings=ham) and [pineapple](toppings=pineapple), dont judge |
  size | [2](quantity) [mediums](size=medium) |
  address | chuck some [chillies](toppings=chilli) on too | add
  address | [17 Olive Grove](address) |
  kitchenNote | [cut into squares and don't ring the bell](kitchenNote) |

  - | I want compensation, my flight was 4 hours late on Sunday | request

  - | Good day, my name is [Oluwaseun Balogun](+me). | greet
  - | Find me fares from [Lagos](originCity) to [Port of Spain, Trinidad and Tobago](destinationCity) | farefox.searchFares kestrel.bookFlight
  outboundDate | [1st of March](outboundDate), and [I don't mind how many stops](maxStops=*) |
  travelClass | Let us see [first](travelClass=first), why not |
  travellers | [Three](travellers) |
  confirm | The [return date](inboundDate=?) is not how I want it | refuse
  inboundDate | After [two weeks](inboundDate) |

  - | need my boarding pass | kestrel.checkIn
  pnr | [aa7bb2](pnr) last name [king](surname) |
  seat | not [exit row](!seat=exit_row), im pregnant |
  seat | [aisle](seat=aisle) so i can get to the loo |
  holdBags | [none](holdBags), hand luggage only |

  - | a [wheelchair-friendly room](bed=accessible) from [Dec 1](check_in) to [Dec 3](check_out) with [a bus to departures](#terminal shuttle) | layover.createStay
  guest_name | [Tomoko Ishii](guest_name) |
  note_to_reception | [Arriving after midnight, please do not cancel the room](note_to_reception) |
  confirm | yes thank you | agree thank

  - | book a flight | kestrel.bookFlight farefox.searchFares updraft.bookFlight
  business | a real plane, not [Updraft](!@updraft) |
  business | anyone else besides these? | others
  business | ok [kestrel air](@kestrel) |
  to | somewhere hot. [Tenerife](to) |

  - | Airline lost my [black rucksack with a yellow strap](description) when I flew in on [Saturday](landed) and I've had the same socks on for 3 days | concierge.traceBag
  tag_number | [KS903317](tag_number) |
  deliver_to | I'm at [the Rose and Crown in Horley](deliver_to). [My medication is in it so it's urgent](+note) |
  confirm | it was [Friday](landed), I've lost track of the days |
  confirm | Yes. Please hurry | agree

  - | where can I change dollars at the airport | request

  - | [Haven](@haven) passes for [4](guests), [Aug 3](entry), [1pm](entry) | haven.buyLoungePass
  holder | do kids get in free | ask_business
  holder | [Delgado](holder) |
  email | [familia.delgado@example.com](email) |
  comments | [Son is autistic, a table away from the TVs would help](comments) |
  confirm | sí, all correct | agree

  - | eye test for my daughter [Amara Cole](patient), born [12/05/2016](date_of_birth) | optic.bookEyeTest
  appointment | she has swimming Mondays at 4, such a busy child | chat
  appointment | [Saturday](appointment) [9:00](appointment) |
  confirm | school's just emailed that they're doing eye checks next week, so we can skip coming in | cancel

  - | hi so we're going to [Orlando](to) and it's the kids' first time flying and they're beyond excited and we want to leave [Manchester](from) on [July 25](depart) | greet kestrel.bookFlight farefox.searchFares
  adults | [me and hubby](adults) |
  children | [three](children), they're 4, 7 and 10 |
  lead_name | before I forget can I get a hotel for the night before | layover.createStay
  check_in | [July 24](check_in) |
  bed | let's get the flights finished first actually | resume kestrel.bookFlight
  lead_name | [Kerry-Anne Booth](lead_name) |

  - | r u a bot | ask_bot

  - | Need [someone to carry 9 cases](services=porter), ideally [an Arabic speaker](#multilingual staff) | concierge.arrangeService
  service_date | [18 January](service_date) at [22:10](service_time), flight [KS640](flight) |
  last_name | [Al Mansouri](last_name) |
  first_name | [Noor](first_name). Please include [fast track](services=fast_track) and [the lounge](services=lounge) as well | add
  confirm | On reflection there's no time for the [lounge](!services=lounge) |

  - | status [KS27](flight_number) [friday](date) [no texts](alerts=false) | kestrel.flightStatus
  done | that's all I wanted, bye now | goodbye

  - | [FareFox](@farefox): [Dublin](originCity) to [Nice](destinationCity), [June 2](outboundDate), [2](travellers) pax, under [€150](maxPrice) | farefox.searchFares
  #flexible tickets | no our dates are fixed | refuse
  inboundDate | one way, we're getting the train home | skip
  confirm | what if we went from [Cork](originCity)? |
  confirm | grand so | agree

  - | can i bring my cat in the cabin on [Kestrel](@kestrel) | ask_business

  - | I'd like to float over the countryside for my 70th | updraft.bookFlight
  date | My birthday is the 3rd but the family can only come on [the 6th](date) |
  flyers | [Six](flyers) |
  name | Pardon? I didn't catch that | repeat
  name | [June Appleyard](name) |
  confirm | Could it be [sunrise](launch=sunrise) rather than [sunset](!launch=sunset)? |

  - | one [small](size=small) [olive](toppings=olives) pizza, [coeliac safe](#gluten-free bases), to [Hangar 2 staff entrance](address) | nonna.orderPizza
  phone | [07700 900019](phone) |
  confirm | boss just turned up with 5 boxes of donuts, dont need it now | cancel

  - | i need to change the name on my plane ticket | request

  - | room for [tonight](check_in), missed my connection | layover.createStay
  check_out | [tomorrow](check_out) |
  bed | [queen](bed=queen). [As far from the runway noise as you can](+note) |
  wake_up_call | don't bother with the call, I've got my phone | skip
  guest_name | [Anders Lund](guest_name) |
  confirm | Fine | agree
  done | can I get a pizza sent up | nonna.orderPizza

  - | wanna fly [jfk](from) > [sfo](to) [mon](depart) | kestrel.bookFlight farefox.searchFares
  #free cabin bag | duh | agree
  adults | oops undo that | undo
  adults | [1](adults) |
  lead_name | after this lets do a lounge pass | later haven.buyLoungePass concierge.arrangeService
  lead_name | [jaylen brooks](lead_name) |

  - | Online check-in for [Fitzgerald](surname), [QW12ER](pnr), [1](holdBags) bag, [extra legroom by the doors](seat=exit_row) | kestrel.checkIn || and tell me if [KS300](flight_number) is on schedule | kestrel.flightStatus
  confirm | My wife has bought so much that it's now [2](holdBags) bags |
  confirm | Correct | agree

  - | my nephew's a pilot, he flew to Dubai 3 times last week | chat

  - | is there a lounge where I can [watch the planes](#runway view)? I'd like to book it | haven.buyLoungePass concierge.arrangeService
  entry | [11.20](entry) on [the 19th](entry) |
  guests | saw an A380 there in April, magnificent thing | chat
  guests | [1](guests) |
  email | what have I filled in so far | ask_progress
  email | [spotter.neil@example.com](email) |

  - | due a sight test, I [wear lenses](wears_contacts=true) | optic.bookEyeTest
  patient | [Zhang Wei](patient) |
  appointment | [next Tues](appointment) [5pm](appointment) |
  date_of_birth | [1990-11-02](date_of_birth) |
  confirm | no | refuse
  change | time should be [5.30](appointment) |

  - | need a helicopter to the racecourse | request

  - | show me some airfares for christmas in [Kraków](destinationCity) | farefox.searchFares kestrel.bookFlight
  originCity | [Luton](originCity) or so |
  maxPrice | no limit really, I just need to get home | indifferent
  outboundDate | hmm, mama just said they're coming to us this year. so no flights for me | cancel

  - | What are you able to sort out for me? | ask_abilities
  - | Missing luggage, then. Tag [774100](tag_number). | concierge.traceBag
  description | [Hard silver case, sticker saying Return to Sender](description) |
  landed | [This morning](landed) |
  deliver_to | Scrap these answers, I was looking at my wife's tag. From the beginning please. | restart

  - | I want [skip the queue](services=fast_track) in passport control, is possible? | concierge.arrangeService
  service_time | my plane arrive [7 and half in morning](service_time) |
  service_date | [day after tomorrow](service_date) |
  remarks | no remark, thank you very much | refuse thank
  confirm | surname is write wrong, is [Gonçalves](last_name) | refuse

  - | [Twin](bed=twin) room, [Oct 30](check_in), [3 nights](check_out), for [Mr and Mrs Haddad](guest_name) | layover.createStay
  #gym | We won't be using that | refuse
  confirm | Right, but [we need feather-free pillows](+note) |
  confirm | Now you can book it | agree
  done | Much obliged, we always sleep well at yours | thank

  - | [Edinburgh](from) to [Reykjavik](to) with [Kestrel](@kestrel) for [4](adults), [I'll be checking in a surfboard](+note) | kestrel.bookFlight
  depart | not [the 5th](!depart), that's sold out apparently. [6th](depart) |
  cabin | [cattle class](cabin=economy) |
  lead_name | hmm, before paying I'd rather compare other airlines, drop this and search around | cancel farefox.searchFares
  maxPrice | [200 quid](maxPrice) each |

  - | can I park at the airport for 10 days | request

  - | balloon ride [sat](date) [3](flyers) ppl [w/ champagne](champagne=true) | updraft.bookFlight
  launch | either | indifferent
  heaviest_kg | [110kg](heaviest_kg) |
  name | what happens if its windy | ask_business
  name | [Teuila Faleolo](name) |
  confirm | sweet as | agree

  - | Could [Nonna Pia](@nonna) send [four](quantity) [big](size=large) ones to [Gate House, 1 Ham Lane](address) | nonna.orderPizza
  toppings | [spicy sausage](toppings=pepperoni), and [the rider should use the back door](+note) |
  phone | no wait don't order yet I'm counting heads | unsure
  phone | ok still [4](quantity). [07700 900863](phone) |

  - | they're calling my gate, gotta go | goodbye

  - | Gotta get from [Boise](originCity) to [Washington, D.C.](destinationCity) by air, my sister's due on the 12th | farefox.searchFares kestrel.bookFlight
  outboundDate | [the 10th](outboundDate), in case she's early |
  travellers | it's twins, first ones in the family since 1950 | chat
  travellers | [Mom and me](travellers), in [coach](travelClass=economy) |
  confirm | Sure, except [zero](maxStops) stops, Mom hates changing planes |
  confirm | There you go | agree

  - | quiet place to work airside on [wednesday](entry), [north](terminal=north) side | haven.buyLoungePass concierge.arrangeService
  entry | [15:00](entry). [I need a desk with a power socket](+note) |
  holder | [Efua Mensah](holder) |
  guests | meeting's been moved to Zoom so I'm not travelling after all | cancel

  - | my glasses give me headaches lately | optic.bookEyeTest
  patient | [rio santos](patient), dob [4 july 99](date_of_birth) |
  appointment | [monday](appointment) [10.40](appointment), [i'll need a BSL interpreter](+note) |
  confirm | not [july 99](!date_of_birth), [4 june 99](date_of_birth) | refuse
  confirm | thats me | agree

  - | Has the [KS52](flight_number) left Boston? | kestrel.flightStatus
  date | It was to take off [last night](date) |
  alerts | My daughter lived there for 6 years, such a pretty city | chat
  alerts | I should be glad of that | agree
