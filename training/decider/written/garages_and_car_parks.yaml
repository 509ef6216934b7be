businesses:
  singh:
    title: Singh & Son Motors
    domain: garage
    tags: [hybrid specialists, collection service]
    operations:
      bookWorkshop:
        summary: Book your car into the workshop
        fields:
          jobs: "string[]! mot, full_service, brakes, diagnostics, air_con | Work wanted"
          reg: "string! | Registration"
          mileage: "integer | Miles on the clock"
          date: "date! | Drop-off day"
          drop_off: "time! | Drop-off time"
          courtesy_car: "boolean | Loan car needed"
          customer_name: "string! |"
          notes_for_mechanic: "string |"
      repairStatus:
        summary: Ask whether your car is ready
        fields:
          reg: "string! | Registration"
          job_card: "string | Job card number"
          call_back: "boolean | Have the mechanic ring you"
  pitstop:
    title: Pitstop
    domain: auto repair
    tags: [while you wait, open Sundays]
    operations:
      scheduleService:
        summary: Schedule maintenance or a repair
        examples: [my car needs an oil change]
        fields:
          branch: "string ring_road, town_centre, retail_park = ring_road |"
          serviceType: "string! oil_change, tyres, brakes, battery, mot | Service"
          makeModel: "string! | Make and model"
          year: "integer | Model year"
          slot: "date-time! |"
          firstName: "string! |"
          lastName: "string! |"
          phone: "string! |"
  rescue:
    title: Roadside Rita
    tags: [24 hour]
    operations:
      sendPatrol:
        summary: Get help at a breakdown
        fields:
          location: "string! | Where the vehicle is"
          fault: "string! flat_tyre, wont_start, locked_out, wrong_fuel, accident | What happened"
          vehicle: "string! | Colour and make"
          occupants: "integer | People with the vehicle"
          tow_to: "string | Where to take it if it cannot be fixed"
          mobile: "string! |"
  minster:
    title: Minster Street Garage
    domain: garage
    tags: [EV charging, covered]
    operations:
      reserveBay:
        summary: Reserve a bay in the multi-storey car park
        fields:
          entry: "date-time! | In"
          exit: "date-time! | Out"
          plate: "string! | Number plate"
          bay: "string standard, wide, disabled, motorcycle | Kind of bay"
          email: "email! | Receipt"
      appealCharge:
        summary: Appeal against a parking charge
        fields:
          notice_no: "string! | Number on the notice"
          issued: "date! | Day it was issued"
          amount: "number | Sum demanded"
          grounds: "string! | Why it is unfair"
          name: "string! |"
  spot:
    title: Spot
    domain: parking
    tags: [cctv, overnight]
    operations:
      findSpace:
        summary: Rent a parking space near where you are going
        fields:
          near: "string! | Place or address"
          day: "date! |"
          from_time: "time! |"
          until_time: "time! |"
          vehicle_size: "string car, van, motorbike |"
          max_price: "number | Most you will pay"
          message_to_host: "string |"
  upandover:
    title: Up & Over Garage Services
    domain: garage repairs
    operations:
      scheduleService:
        summary: Schedule a repair to a garage door
        fields:
          door_type: "string! roller, sectional, canopy |"
          issue: "string! | What is wrong"
          address: "string! |"
          visit_date: "date! |"
          name: "string! |"
  ember:
    title: Ember
    domain: steakhouse
    tags: [terrace, kids menu]
    operations:
      createBooking:
        summary: Book a table
        fields:
          guests: "integer! |"
          startsAt: "date-time! |"
          occasion: "string birthday, anniversary, business, none |"
          name: "string! |"
          additionalRequests: "string |"
  priory:
    title: Priory Park Hotel
    domain: hotel
    tags: [spa]
    operations:
      book:
        summary: Book accommodation
        fields:
          from: "date! | Check-in"
          to: "date! | Check-out"
          rooms: "integer! | Number of rooms"
          board: "string room_only, bed_and_breakfast, half_board | Meal plan"
          lead_guest: "string! |"
          preferences: "string | Anything we can do"
conversations: |
  - | [MOT](jobs=mot) runs out on the 18th, can you fit it in before | singh.bookWorkshop pitstop.scheduleService
  business | [Singh's](@singh), same as always |
  reg | [YD15 KLM](reg) |
  date | [the 16th](date), I'll leave it with you at [8](drop_off) |
  courtesy_car | I can walk to work from there | refuse
  customer_name | [Denise Archibald](customer_name) |
  confirm | may as well do a [full service](jobs=full_service) while it's in | add
  confirm | Yes that's everything | agree

  - | [oil change](serviceType=oil_change) for a [2017](year) [Honda Civic](makeModel) | pitstop.scheduleService
  slot | [Saturday](slot) around [9](slot) |
  firstName | [Cody](firstName) [Ramirez](lastName) |
  phone | [555-0188](phone) |
  confirm | my bad it's an [Accord](makeModel), the [Civic](!makeModel) is my wife's | refuse
  confirm | yessir | agree

  - | HELP car [died and wont turn over](fault=wont_start), im on [the A64 just past the Tadcaster turn](location) | rescue.sendPatrol
  vehicle | [red nissan micra](vehicle) |
  occupants | [me and my 2 kids](occupants), [one is a newborn so please be quick](+note) |
  mobile | [07700 900233](mobile) |
  confirm | yes | agree
  done | thank you thank you | thank

  - | need somewhere to leave the car near [the Theatre Royal](near) on [Friday](day) | spot.findSpace minster.reserveBay
  from_time | show's at 7.30 so [6.45](from_time) till [11](until_time) |
  max_price | [a tenner](max_price) tops |
  message_to_host | [Blue Golf, we'll be quiet leaving](message_to_host) |
  confirm | we've decided to get the bus so we can both have a drink | cancel

  - | I've been sent a [£100](amount) fine by your car park and I'm not paying it | minster.appealCharge
  notice_no | [MS0048812](notice_no) |
  issued | [2nd of September](issued) apparently |
  grounds | [Both machines were broken and the app was down for 3 hours. Cancel it.](grounds) |
  name | [G. Pemberton](name) |
  confirm | Submit it | agree

  - | garage door [stuck halfway and making a grinding noise](issue) | upandover.scheduleService
  door_type | what kinds are there, i've no idea | ask_options
  door_type | it [winds up into a box at the top](door_type=roller) |
  address | [5 Canopy Close](address) |
  visit_date | [tomorrow](visit_date), the car's trapped inside |
  name | [Yetunde Shaw](name) |

  - | is my car done yet | singh.repairStatus
  reg | [bk68 oop](reg) |
  job_card | didnt get given one | skip
  call_back | id like to hear it from him yeah | agree

  - | steak for [4](guests) on [Thursday](startsAt) at [8](startsAt), [closing a deal with clients](occasion=business) | ember.createBooking
  name | [Vikram Oberoi](name) |
  additionalRequests | [One of them doesn't eat beef, have a fish option ready](additionalRequests) |
  confirm | Push it to [8:30](startsAt) |
  confirm | Done, thanks | agree thank

  - | how much would you give me for a 2009 Astra | request

  - | [2](rooms) rooms [March 7](from) to [March 9](to) please | priory.book
  board | [with dinner and breakfast](board=half_board) |
  lead_guest | is the spa included in that | ask_business
  lead_guest | [Caoimhe Ní Bhriain](lead_guest) |
  confirm | Looks great. [Rooms next to each other if you can](+note) | agree

  - | horrible [squeal every time I slow down](jobs=brakes) | singh.bookWorkshop pitstop.scheduleService
  #collection service | yes please, I don't fancy driving it | agree
  mileage | roughly [84,000](mileage) |
  date | [monday](date) |
  notes_for_mechanic | [ring me before doing anything over 200 quid](notes_for_mechanic) |
  customer_name | [Ash Tuesley](customer_name) |

  - | Book a bay at [Minster Street](@minster) from [9am](entry) [tomorrow](entry) to [5.30pm](exit) | minster.reserveBay
  bay | I have a [blue badge](bay=disabled) |
  plate | [R22 MUM](plate) |
  email | [sheila.n@example.com](email) |
  confirm | Could the leaving time be [6](exit)? I'm slow getting back |
  confirm | Thank you, yes | agree thank

  - | i put [petrol in my diesel](fault=wrong_fuel) like an idiot | rescue.sendPatrol
  location | [Shell on Bridge and Water Street, pump 6](location) |
  vehicle | [white Ford Transit Connect](vehicle) |
  tow_to | [Singh and Son](tow_to) if it comes to that |
  mobile | hang about, the garage here has a bloke who can drain it now. stand down | cancel

  - | do you do car washes or valeting | request

  - | Hello sir, my car [AC is not cooling](jobs=air_con) and also [one warning light is coming](jobs=diagnostics) | greet singh.bookWorkshop
  reg | Number is [LT19 VXA](reg), it has done [41000](mileage) miles |
  drop_off | Morning [8.30](drop_off), on [Wednesday](date) |
  courtesy_car | Without car I cannot go to office, so it is must | agree
  customer_name | [Anil Kumar Thomas](customer_name) |
  confirm | Light has gone off by itself, so remove the [diagnostics](!jobs=diagnostics) |

  - | new [tyres](serviceType=tyres) [sunday](slot) | pitstop.scheduleService || and parking by [the racecourse](near) on [saturday](day) | spot.findSpace minster.reserveBay
  makeModel | [kia sportage](makeModel) |
  year | no idea, its oldish | skip
  slot | [11](slot) |
  lastName | [nkemelu](lastName) |

  - | my first car was a 1987 Metro and it cost me 300 pounds | chat

  - | I need a garage | pitstop.scheduleService singh.bookWorkshop minster.reserveBay
  business | to fix the car, not to park it. [Pitstop](@pitstop) |
  serviceType | what do they do | ask_options
  serviceType | [battery](serviceType=battery) I think, it's sluggish on cold mornings |
  makeModel | [Fiat 500](makeModel) |

  - | parking [with a charger](#EV charging) for [Tuesday](entry) | minster.reserveBay spot.findSpace
  entry | [ten past 8](entry) |
  exit | same day, [4ish](exit) |
  plate | Why do you want my plate? | ask_why
  plate | [EV22 ZAP](plate) |
  bay | [a roomy one](bay=wide), I've got to get a baby seat out |

  - | It's my wife's [birthday](occasion=birthday) on the 9th but we'd like to dine on [the 10th](startsAt) | ember.createBooking
  guests | [The pair of us](guests) |
  startsAt | [Seven fifteen](startsAt). [No singing waiters, she would die](+note) |
  name | [Colonel Fanshawe](name) |
  confirm | Capital | agree
  done | Finest ribeye in the county. Good day to you. | goodbye

  - | [keys are in the boot and its shut](fault=locked_out) | rescue.sendPatrol
  location | [level 3, Minster Street car park](location) |
  occupants | [just me](occupants) |
  vehicle | sorry its [level 4](location) |
  vehicle | [grey audi a3](vehicle) |
  tow_to | it doesnt need towing dont worry about that | skip

  - | Are [Pitstop](@pitstop) open on the bank holiday? | ask_business

  - | want to contest ticket [MS7731](notice_no) from [last Saturday](issued) | minster.appealCharge
  grounds | [I paid for 2 hours but typed an O instead of a zero in my reg](grounds) |
  amount | [60](amount), or 100 if I leave it |
  name | oh it says 20 if I pay today. can't be bothered fighting it for that | cancel

  - | good afternoon, I'm [Mrs Adeyinka](+me) | greet
  - | Could somebody come and look at my [up-and-over](door_type=canopy) door? [The cable has snapped](issue). | upandover.scheduleService
  visit_date | I have my bridge club on Tuesdays, we've been going 22 years | chat
  visit_date | [Thursday](visit_date) would suit |
  address | [Rose Cottage, 2 Back Lane](address). [Please ring twice as I am often in the garden](+note) |
  confirm | That's right | agree

  - | somewhere to park my [van](vehicle_size=van) [all night](#overnight) near [Albert Dock](near) | spot.findSpace minster.reserveBay
  day | [tonight](day) |
  from_time | [7pm](from_time) to [6am](until_time) |
  #cctv | its full of tools so yeah | agree
  max_price | whatever it costs | indifferent
  confirm | sorted | agree

  - | i need driving lessons | request

  - | car needs its [annual service](jobs=full_service), it's a Prius so I want [people who know hybrids](#hybrid specialists) | singh.bookWorkshop
  date | let me check when my wife doesn't need it | unsure
  date | [the 23rd](date) |
  drop_off | what was that? | repeat
  drop_off | [7:45](drop_off), and I'll want [a loaner](courtesy_car=true) |
  reg | we've just agreed to part exchange it this weekend so the service would be wasted money | cancel

  - | [One](rooms) room at the [Priory Park](@priory), the car won't be fixed until Monday so we're stuck here | priory.book
  from | [tonight](from) until [Monday](to) |
  board | [no meals](board=room_only), the gearbox has cleaned us out |
  preferences | [Ground floor if possible](preferences) |
  lead_guest | [Tevita Moala](lead_guest) |
  confirm | garage just said [Tuesday](to) now 🙄 |

  - | Checking on job [5582](job_card), the silver Polo I left on Wednesday | singh.repairStatus
  reg | [PO11 OOO](reg) |
  call_back | I'm in meetings all day so better not | refuse
  done | Ok. Can I book the other car in for [its test](jobs=mot) | singh.bookWorkshop pitstop.scheduleService

  - | [brake pads](serviceType=brakes) [while i sit and wait](#while you wait), [ring road](branch=ring_road) branch | pitstop.scheduleService singh.bookWorkshop
  makeModel | [mini cooper](makeModel), [2012](year) |
  slot | [fri](slot) [2](slot) |
  firstName | [jade](firstName) |
  lastName | [green](lastName) lol my parents thought they were funny |
  confirm | [time](slot=?) doesnt work anymore | refuse
  slot | [4](slot) |

  - | what can you help me with here | ask_abilities

  - | I got a [blowout](fault=flat_tyre) on [I-35 northbound near mile marker 212](location), [black F-150](vehicle) | rescue.sendPatrol
  occupants | [two](occupants) of us and it's 104 degrees out |
  mobile | how long do y'all usually take | ask_business
  mobile | [555-0173](mobile) |
  confirm | it's [southbound I-35, marker 212](location), sorry | refuse
  confirm | that's it | agree

  - | looking to rent out my driveway to commuters, how do I list it | request

  - | [motorbike](bay=motorcycle) space [mon](entry) [8](entry) til [fri](exit) [6](exit), [under a roof](#covered) | minster.reserveBay spot.findSpace
  plate | [KX70 BRP](plate) |
  email | wait i need to get the [MOT](jobs=mot) on the car booked first, its overdue | singh.bookWorkshop pitstop.scheduleService
  date | [thursday](date) |
  reg | go back to the parking a min | resume minster.reserveBay
  email | [ducati.dom@example.com](email) |

  - | table [outside](#terrace) [tonight](startsAt)? | ember.createBooking
  guests | [3](guests), maybe |
  occasion | [no reason, just hungry](occasion=none) |
  startsAt | it's started chucking it down, we'll get a takeaway | cancel

  - | ok so the thing is the engine light came on and then it went off and then it came on again and my neighbour says it's a sensor and I should get it [plugged into the computer](jobs=diagnostics) | singh.bookWorkshop
  mileage | [a hundred and twelve thousand](mileage) |
  date | not [Friday](!date) |
  date | [next Monday](date) then |
  notes_for_mechanic | [only does it going uphill in third](notes_for_mechanic) |
  customer_name | can you tell me what's on the form so far | ask_progress

  - | is this a human | ask_bot

  - | parking for the match | spot.findSpace minster.reserveBay
  near | [Elland Road](near) |
  day | we beat them 3-0 in August, can't see it happening again | chat
  day | [Boxing Day](day), [1](from_time) til [half 5](until_time) |
  vehicle_size | normal [hatchback](vehicle_size=car) |
  confirm | kickoff's moved, make it from [11](from_time) |
  confirm | champion | agree

  - | [sectional](door_type=sectional) garage door, [remote doesn't open it](issue), [40 Linden Way](address), [Friday](visit_date), [Hoffmann](name) | upandover.scheduleService
  confirm | changed the battery in the remote and it works. embarrassing | cancel

  - | I'd like a quote to build a double garage on the side of my house | request

  - | [MOT](serviceType=mot) at the [retail park](branch=retail_park) one please | pitstop.scheduleService singh.bookWorkshop
  business | none of these, who else does them? | others
  #open Sundays | That's my only day off so yes | agree
  slot | [this Sunday](slot) [10:20](slot), [the locking wheel nut is in the glovebox](+note) |
  firstName | [Ioana](firstName), family name [Munteanu](lastName) |
  phone | when that's done I also want to appeal a ticket | later minster.appealCharge
  phone | [07700 900904](phone) |

  - | someone [went into the back of me](fault=accident), nobody's hurt but it's not driveable | rescue.sendPatrol
  location | [roundabout by Marks and Spencer](location) |
  vehicle | give me a minute I'm shaking | unsure
  vehicle | [green Skoda Octavia](vehicle), take it to [14 Pinfold Road](tow_to) |
  confirm | Correct. [The police are here and want it moved quickly](+note) | agree

  - | weekend away with [a massage and sauna](#spa), arriving [the 12th](from) | priory.book
  to | [two nights](to) |
  rooms | [one](rooms), [meals I'm easy on](board=*) |
  preferences | no special requests, thank you though | refuse thank
  confirm | Something's off there | refuse
  change | should arrive the [19th](from) |

  - | why is parking so dear in this town, it was 50p an hour when I moved here | chat

  - | got a parking ticket while I was at the hospital, want it overturned | minster.appealCharge
  issued | [3 weeks ago today](issued) |
  notice_no | [22-9087-C](notice_no) |
  name | oops that's the wrong letter, remove my last answer | undo
  notice_no | [22-9187-C](notice_no) |
  grounds | [my wife went into labour at 4am and I wasn't thinking about the meter](grounds) |

  - | [Ember](@ember) for [9](guests) with [something for children to eat](#kids menu) | ember.createBooking || and [4](rooms) hotel rooms for the same lot on [June 1](from) | priory.book
  startsAt | [June 1](startsAt), [5pm](startsAt) |
  occasion | my parents' [golden wedding](occasion=anniversary) |
  name | [Rossi](name) |
  confirm | we're [11](guests) now |

  - | my car is make strange smell, want mechanic [check what is problem](jobs=diagnostics) | singh.bookWorkshop
  reg | [WN64 TTE](reg) |
  date | now is smoke and it stop, I cannot come to garage. send rescue instead, I am at [Lidl on Foss Road](location) | cancel rescue.sendPatrol
  fault | [engine no start](fault=wont_start) |

  - | does [Minster Street](@minster) have a height barrier? my van's 2.1m | ask_business

  - | reserve parking | minster.reserveBay spot.findSpace
  business | not [Spot](!@spot), I don't like using people's drives |
  entry | [Dec 14](entry) [10:00](entry) |
  exit | I've muddled the days, let's take it from the start | restart

  - | Any news on the [NU59 HJK](reg)? [Get Raj to phone me](call_back=true) | singh.repairStatus
  confirm | mm-hm | agree
  done | Only honest garage I've ever found, ta | thank

  - | need [tires](serviceType=tyres) put on my [Subaru Outback](makeModel) before the snow | pitstop.scheduleService
  slot | they're calling for 8 inches Thursday | chat
  slot | [Wednesday](slot) at [7 am](slot) |
  phone | [Marge](firstName) [Gunderson-Lee](lastName), [555-0150](phone) |
  confirm | Oh you betcha | agree

  - | can you fix a bicycle puncture | request

  - | [Spot](@spot) near [Queen Elizabeth Hospital](near), [the 8th](day), [my dad can't walk far so as close as possible](+note) | spot.findSpace
  until_time | no later than [3](until_time) |
  from_time | [noon](from_time) |
  message_to_host | forget the message, nothing to add | skip
  confirm | cap it at [£6](max_price) instead of [£8](!max_price) |

  - | [regas the aircon](jobs=air_con), [MOT](jobs=mot) and [brakes](jobs=brakes) on [FG17 DDA](reg), [tues](date) [9](drop_off), name [Kit Marlow](customer_name) | singh.bookWorkshop
  courtesy_car | is it manual or auto? | ask_business
  courtesy_car | go on then | agree
  confirm | leave the [aircon](!jobs=air_con) till summer |
  confirm | that'll do | agree
  done | nope, see you tuesday | refuse goodbye

  - | the [spring has gone](issue) on our garage door | upandover.scheduleService
  visit_date | soon as you like, I'm in all week | indifferent
  name | [Obi](name) |
  address | landlord says he's got his own man coming Friday, so no need | cancel

  - | hotel room for a wedding guest, [Aug 22](from), [B&B](board=bed_and_breakfast) | priory.book
  to | checkout [the 23rd](to) |
  lead_guest | the bride's my cousin Annabel, she's the third to marry this year | chat
  lead_guest | [Theo Papadakis](lead_guest), [I'll need an iron in the room](+note) |
  confirm | All in order | agree

  - | hiya | greet
  - | can [Rita](@rescue) come out? [flat battery](fault=wont_start) | rescue.sendPatrol
  location | on my own drive, [3 The Paddocks](location) |
  occupants | why does it matter how many of us there are | ask_why

  - | cheers, drive safe | thank goodbye

  - | Where can I park near [Fenway](near) [Thursday](day) without paying more than [$30](max_price) | spot.findSpace minster.reserveBay
  from_time | My dad took me to my first game there when I was 7 | chat
  from_time | get there at [5:30](from_time), gone by [10:30](until_time) |
  vehicle_size | I'll be on the [Harley](vehicle_size=motorbike) |
  confirm | Yeah, only it's [Friday](day), I read the ticket wrong |
  confirm | Wicked, thanks | agree thank

  - | dashboard is telling me its [time for new oil](serviceType=oil_change) | pitstop.scheduleService singh.bookWorkshop
  makeModel | [mazda 3](makeModel), [2020](year). [please use fully synthetic](+note) |
  branch | nearest the shops, [town centre](branch=town_centre) |
  slot | my brother in law says he'll do it sunday for a 6 pack, so im good | cancel

  - | The barrier let me out and now there's a demand for [seventy pounds](amount) in the post. I wish to dispute it. | minster.appealCharge
  grounds | [I was there for nine minutes and never found a space](grounds) |
  name | [Prof. Ludmila Horák](name) |
  confirm | That is accurate. | agree
