businesses:
  council:
    title: Wexcombe Borough Council
    domain: local government
    operations:
      bookBulkyWaste:
        summary: Book a collection of large household items
        fields:
          items: "string[]! sofa, mattress, fridge, washing_machine, wardrobe, carpet | What is collected"
          collection_date: "date! | Day"
          address: "string! | Address"
          resident_name: "string! | Your name"
          on_benefits: "boolean | Whether you get the reduced fee"
          further_info: "string | Anything the crew should know"
      reportStreetProblem:
        summary: Report a problem in the street
        examples: [there is a pothole, my bin was not emptied]
        fields:
          category: "string! pothole, streetlight, missed_bin, graffiti, fly_tipping |"
          location: "string! | Where it is"
          details: "string | Describe it"
          noticed_on: "date | When you saw it"
          email: "email | For updates"
      applyParkingPermit:
        summary: Apply for a parking permit
        fields:
          permitType: "string! resident, visitor, trade |"
          registration: "string! | Number plate"
          validFrom: "date! |"
          validTo: "date! |"
          firstName: "string! |"
          lastName: "string! |"
  gone:
    title: Gone
    domain: rubbish removal
    tags: [same day, carry from indoors, recycles]
    operations:
      createPickup:
        summary: We haul away your junk
        fields:
          load: "string[]! sofa, mattress, fridge, rubble, garden_waste, piano |"
          pickupAt: "date-time! | When"
          floor: "integer | Which floor"
          street: "string! |"
          mobile: "string! |"
  central:
    title: Carnegie Library
    domain: public library
    tags: [step-free, open sundays, hearing loop]
    operations:
      reserveItem:
        summary: Reserve a book
        fields:
          title: "string! | Title"
          author: "string | Author"
          format: "string print, large_print, audiobook, ebook |"
          branch: "string! central, fairview, st marys | Where to collect"
          card_number: "string! | Library card"
      renewLoan:
        summary: Renew something you have borrowed
        fields:
          title: "string! | Item"
          card_number: "string! | Library card"
          until: "date | New due date"
      bookRoom:
        summary: Book a study or meeting room
        fields:
          side: "string town centre, campus, fairview = town centre | Where"
          people: "integer! | How many"
          date: "date! |"
          start: "time! | From"
          end: "time! | To"
          equipment: "string[] projector, whiteboard, computer | Equipment"
          booked_by: "string! | Name"
          other_needs: "string |"
  institute:
    title: The Institute
    domain: community library and halls
    tags: [kitchen, step-free, parking]
    operations:
      placeHold:
        summary: Put a hold on a title to borrow
        fields:
          bookTitle: "string! |"
          memberId: "string! | Membership number"
          notifyBy: "string! text, email, phone_call | How we tell you"
          notNeededAfter: "date | Drop the hold after this day"
      hireSpace:
        summary: Hire a room for your group
        fields:
          locality: "string town centre, campus, fairview = fairview |"
          purpose: "string! | What it is for"
          attendees: "integer! |"
          begins: "date-time! |"
          hours: "number! | Length of hire"
          organiser: "string! |"
          specialArrangements: "string | Set-up or other wishes"
  thelibrary:
    title: The Library
    domain: cocktail bar and restaurant
    tags: [rooftop, live jazz]
    operations:
      reserveItem:
        summary: Reserve a table or booth
        fields:
          seating: "string! table, booth, bar |"
          guests: "integer! |"
          date: "date! |"
          time: "time! |"
          name: "string! |"
          note: "string |"
  borough:
    title: Borough Taxis
    domain: taxi
    tags: [wheelchair ramp, fixed fares]
    operations:
      bookJourney:
        summary: Book a taxi journey
        fields:
          collect_from: "string! |"
          going_to: "string! |"
          day: "date! |"
          at: "time! |"
          passenger: "string! | Passenger's name"
conversations: |
  - | got an old [settee](items=sofa) I need rid of | council.bookBulkyWaste gone.createPickup
  business | [council](@council), they're cheaper aren't they |
  collection_date | new one comes on the 12th so [the 11th](collection_date) |
  address | [53 Alderman Road](address) |
  on_benefits | I'm on pension credit if that counts | agree
  resident_name | [Doreen Platt](resident_name) |
  confirm | stick the [mattress](items=mattress) on as well would you | add

  - | There is a [crater](category=pothole) on [Mill Lane outside number 40](location) that has just cost me a tyre | council.reportStreetProblem
  details | [Two feet wide and full of water. Fix it before someone is killed.](details) |
  noticed_on | [Yesterday](noticed_on) |
  email | [angry.of.wexcombe@example.com](email) |
  confirm | Submit it. | agree

  - | can i borrow [The Thursday Bridge Club](title) | central.reserveItem institute.placeHold
  business | [carnegie](@central) |
  format | [to listen to](format=audiobook) |
  branch | [st marys](branch=st marys) is on my way home |
  card_number | [2900 4418 7765](card_number) |
  confirm | yep ta | agree thank

  - | need a quiet room for [4](people) of us to revise, [tomorrow](date) [2](start) till [5](end) | central.bookRoom institute.hireSpace
  side | [in town](side=town centre) |
  equipment | a [whiteboard](equipment=whiteboard) would be handy |
  booked_by | [Zhang Yiming](booked_by) |
  confirm | can we stay until [6](end) |
  confirm | great | agree

  - | I keep getting tickets [outside my own house](permitType=resident) | council.applyParkingPermit
  registration | [WX19 KLD](registration) |
  validFrom | from [today](validFrom) for [a year](validTo) |
  firstName | [Marguerite](firstName) [Dube](lastName) |
  confirm | plate's [WX19 KDL](registration), my mistake | refuse
  confirm | that's correct now | agree

  - | I want to pay my council tax | request

  - | [booth](seating=booth) for [6](guests) at [The Library](@thelibrary) [fri](date) [9pm](time) | thelibrary.reserveItem
  name | [Saskia](name) |
  note | [It's a leaving do, bring shots at 10](note) |
  confirm | yasss | agree
  done | we'll need a taxi home at [1am](at) | borough.bookJourney

  - | I haven't finished [War and Weather](title) and it's due back Saturday | central.renewLoan
  card_number | One moment, I need my glasses | unsure
  card_number | [29001177](card_number) |
  until | Could I have it until [the end of June](until)? It is 900 pages |
  confirm | Yes please | agree
  done | You librarians are marvellous. Good afternoon | thank goodbye

  - | ripped out the bathroom, got a pile of [bricks and tiles](load=rubble) needs shifting | gone.createPickup
  pickupAt | [weds](pickupAt) [8am](pickupAt) |
  floor | [2nd](floor), no lift |
  street | [6 Piano Factory Yard](street) |
  mobile | mate with a tipper's just got back to me, don't need you now | cancel

  - | We'd like a hall for [my son's 5th birthday party](purpose), [with a kitchen](#kitchen) | institute.hireSpace central.bookRoom
  attendees | about [30](attendees) counting parents |
  begins | [March 15](begins) from [11](begins) |
  hours | [3](hours) |
  organiser | [Renée Baptiste](organiser), and [we're bringing a bouncy castle so leave the floor clear](+note) |
  confirm | Make it [three and a half](hours) for the clearing up |
  confirm | Wonderful | agree

  - | The mayor's been in that job since 2011 and I've never seen him | chat

  - | taxi to [the town hall](going_to), I [use a powerchair](#wheelchair ramp) | borough.bookJourney
  collect_from | [18 Fairview Drive](collect_from) |
  day | [Monday](day) |
  at | meeting starts at 7 so [6.20](at) |
  passenger | [Idris Bello](passenger) |
  confirm | Yes. [The driver will need to strap the chair in for me](+note) | agree

  - | [bins not been emptied](category=missed_bin) AGAIN | council.reportStreetProblem
  location | all of [Cooper and Sons Terrace](location) |
  noticed_on | should of been done [tuesday](noticed_on) |
  email | why so you can ignore me by email too? | ask_why
  details | oh hang on i can hear the lorry. alright you're off the hook | cancel

  - | do you sell books | request

  - | Please put [A Brief History of Rain](bookTitle) aside for me at the [Institute](@institute) | institute.placeHold
  memberId | [M-3391](memberId) |
  notifyBy | [Give me a ring](notifyBy=phone_call), I don't do texts |
  notNeededAfter | Book group meets on [the 19th](notNeededAfter) so it's no use after that |
  confirm | Quite right | agree

  - | my [mother is visiting](permitType=visitor) [Dec 22](validFrom) thru [Jan 2](validTo) and needs to park on our street | council.applyParkingPermit
  registration | it's a rental, let me text her | unsure
  registration | [LR72 OPP](registration) |
  lastName | [Vandenberg](lastName) |
  firstName | [Carol](firstName) |
  confirm | She's staying through [Jan 5](validTo) now, lord help me |

  - | What time does the Carnegie shut today | ask_business

  - | [fridge](load=fridge) died and it stinks, need it gone [within hours](#same day) | gone.createPickup council.bookBulkyWaste
  pickupAt | [today](pickupAt) [4ish](pickupAt) |
  street | [201 Ship Street](street) |
  floor | [ground](floor) |
  mobile | [07700 900318](mobile) [heads up its still full of food](+note) |
  confirm | yh | agree

  - | renew [Cooking for One](title) | central.renewLoan || and reserve [Dating After Sixty](title) | central.reserveItem institute.placeHold
  card_number | [2900 5502 1183](card_number) |
  until | however long they allow | indifferent
  confirm | Indeed | agree

  - | hello, I am [Mr Farouk](+me) from Station Road | greet
  - | the [lamp in the street is not working](category=streetlight) since [last Friday](noticed_on) | council.reportStreetProblem
  location | It is at [corner of Station Road and Fifth Avenue](location) |
  details | [Column number 17. Very dark and ladies are afraid to walk](details) |
  email | I am not having email | skip
  confirm | Yes, kindly send | agree

  - | I need to register a birth | request

  - | meeting room | central.bookRoom institute.hireSpace
  #parking | everyone's walking | refuse
  business | anything else besides them two | others
  business | [carnegie library](@central) then |
  people | [10](people) |
  equipment | what have they got | ask_options
  equipment | [projector](equipment=projector) and a [pc](equipment=computer) |

  - | drinks [up on the roof](#rooftop) for [two](guests) [tonight](date) | thelibrary.reserveItem
  seating | not [at the bar](!seating=bar), a proper [table](seating=table) |
  time | [8](time) |
  name | it's a first date, I'm bricking it | chat
  name | [Owen Pryce](name) |
  confirm | aaand she's unmatched me. never mind | cancel

  - | Have you the new [Maud Ellery](author), [Nine Lives in Fairview](title), in [big type](format=large_print)? | central.reserveItem institute.placeHold
  branch | [The main one](branch=central) |
  card_number | Sorry, what did you ask? | repeat
  card_number | [29008841](card_number) |
  confirm | My daughter says [Fairview](branch=fairview) is easier for her to fetch it from |
  confirm | Yes, that's the way | agree

  - | are you a council employee or a robot | ask_bot

  - | clearing mum's house, there's a [wardrobe](items=wardrobe) and a [washer](items=washing_machine) and the [stair carpet](items=carpet) and I can't face doing it myself | council.bookBulkyWaste gone.createPickup
  address | [2 Chapel Fold](address) |
  collection_date | She lived there 51 years | chat
  collection_date | [Friday week](collection_date) |
  further_info | [Nobody will be in. Everything is behind the side gate](further_info) |
  confirm | my cousin wants the [wardrobe](!items=wardrobe) so not that |
  confirm | ok. thank you | agree thank

  - | someone's [sprayed a rude word](category=graffiti) on [the bus shelter by the primary school](location) | council.reportStreetProblem
  details | [It says GO HOME in red letters, plus a drawing](details) |
  noticed_on | don't worry about the date, it's been there ages | skip
  confirm | yes report it | agree
  done | also I want an old [bed mattress](items=mattress) taken | council.bookBulkyWaste gone.createPickup

  - | how do I get planning permission for a conservatory | request

  - | I'm a [roofer working on Bath Street](permitType=trade), need a permit for the van [Mon](validFrom)-[Fri](validTo) | council.applyParkingPermit
  registration | [YT68 VAN](registration) |
  firstName | how much is it a day | ask_business
  firstName | 25 quid?! I'll park round the corner and carry it | cancel

  - | room for [Stitch and Bitch, our knitting circle](purpose), [12](attendees) of us, [Thurs](begins) [7pm](begins), [two](hours) hours | institute.hireSpace central.bookRoom
  #step-free | Joan's on a frame so it must be | agree
  organiser | [Pat Singleton](organiser) |
  specialArrangements | [Chairs in a circle and the urn switched on](specialArrangements) |
  confirm | No that's not it | refuse
  change | There's [15](attendees) of us now |

  - | cab from [Carnegie Library](collect_from) at [5](at) | borough.bookJourney
  going_to | oh before that, my book's overdue, can I extend it | central.renewLoan
  title | [Taxi Drivers of Old Cairo](title) |
  card_number | [2900 6610](card_number) |
  done | back to the cab then | resume borough.bookJourney
  going_to | [Larkhill Flats](going_to) |
  passenger | [nell](passenger) |

  - | I read 60 books last year, personal best | chat

  - | want to reserve a book | institute.placeHold central.reserveItem
  business | whichever has the shortest wait, don't mind | indifferent
  bookTitle | its called [Start Again](bookTitle) |
  notifyBy | [sms](notifyBy=text) |
  memberId | [m7720](memberId) |
  confirm | wrong book sorry!! [Begin Again](bookTitle) | refuse
  confirm | thats her | agree

  - | anyone take away an [upright piano](load=piano)? they'd have to [get it out of the front room](#carry from indoors) | gone.createPickup
  pickupAt | [Saturday](pickupAt) at [nine](pickupAt) |
  street | [The Manse, Kirk Brae](street) |
  mobile | [07700 900847](mobile) |
  confirm | The school has said they'd love to have it, so it's found a home | cancel

  - | what can the chat thing help with | ask_abilities

  - | somebody [dumped tyres and bin bags](category=fly_tipping) in the lane | council.reportStreetProblem
  location | [behind the allotments, off Green Way](location) |
  noticed_on | [this morning](noticed_on) walking the dog |
  email | remind me about a parking permit when this is done | later council.applyParkingPermit
  email | [s.kaur@example.com](email) |
  confirm | go for it | agree

  - | study room at [Carnegie](@central) on [Sunday](date), I need [a loop for my hearing aids](#hearing loop) | central.bookRoom
  people | [only myself](people) |
  start | [10:00](start) to [13:00](end) |
  equipment | no need for any of that | refuse
  booked_by | [Tomasz Wrona](booked_by). [A room with a window if there is one](+note) |
  confirm | could I start at [11](start) rather than [10](!start) |

  - | neighbours play music until 3am, I want to make a noise complaint | request

  - | is there [jazz](#live jazz) on Thursday? if so I'd like a table | thelibrary.reserveItem ask_business
  date | yes [Thursday](date) |
  guests | [three](guests), and [seat us well away from the speakers](+note) |
  time | [half 8](time) |
  name | [Montgomery](name) |
  confirm | just remind me what's down | ask_progress

  - | pls collect [broken refrigerator](items=fridge) from [Flat 1, 9 Union Place](address), i [get universal credit](on_benefits=true) | council.bookBulkyWaste gone.createPickup
  collection_date | any day but [wednesday](!collection_date) |
  collection_date | [thursday](collection_date) ok |
  resident_name | [Precious Ndlovu](resident_name) |
  confirm | the [day](collection_date=?) is problem now | refuse
  collection_date | [next monday](collection_date) |

  - | Does the Institute have wifi? | ask_business

  - | [Borough](@borough) taxi for my father [Mr Lal](passenger), [the 14th](day), [9.50](at), [Rosewood Care Home](collect_from) to [the dental hospital](going_to) | borough.bookJourney
  #fixed fares | I would prefer to know the price upfront | agree
  confirm | Please note [he has dementia and must be walked to the door](+note) |
  confirm | Everything is in order | agree
  done | Nothing else, thanks | refuse thank

  - | I'd like to extend my library books | central.renewLoan
  title | [101 Things to Do with a Shed](title) |
  card_number | you know what, I'm never going to read it. I'll drop it back tomorrow | cancel

  - | get my [hedge clippings](load=garden_waste) taken [sat](pickupAt) | gone.createPickup || and report the [dead street light](category=streetlight) on [Vicarage Road](location) | council.reportStreetProblem
  #recycles | would be good if it's composted yeah | agree
  pickupAt | [midday](pickupAt) |
  floor | its a garden mate | skip
  street | [7 Vicarage Road](street) |

  - | can I apply for an allotment | request

  - | venue for a [residents' meeting about the parking](purpose) | institute.hireSpace central.bookRoom
  locality | [Fairview](locality=fairview) end preferably |
  attendees | could be 20 could be 60, put [40](attendees) |
  begins | [the 2nd](begins) at [6.30](begins) |
  hours | go back, I gave you the wrong evening | undo
  begins | [the 9th](begins) at [6.30](begins) |

  - | Is it true Carnegie built over 2000 libraries? | chat

  - | [kindle version](format=ebook) of [Salt](title) by [June Abiodun](author) from the library | central.reserveItem institute.placeHold
  branch | irrelevant for an ebook surely, any | indifferent
  card_number | actually I hate reading on screens, [paper copy](format=print) |
  card_number | [2900 7345 0021](card_number) |
  confirm | 👍👍 | agree

  - | parking permit | council.applyParkingPermit
  permitType | which kinds exist | ask_options
  permitType | [i live here](permitType=resident) |
  validFrom | [1 april](validFrom) |
  registration | come to think of it the car's being scrapped. what I really need is a taxi to work [tomorrow](day) | cancel borough.bookJourney
  at | [7.25](at) |

  - | I've lost my library card | request

  - | junk removal, a [couch](load=sofa), and please not [the council](!@council), they take 6 weeks | gone.createPickup
  street | [3300 Harbor Blvd](street) |
  floor | [third](floor). [It won't fit in the elevator](+note) |
  pickupAt | [Tuesday](pickupAt) [1 PM](pickupAt) |
  mobile | scratch all of that and start me over | restart

  - | cocktails for my 21st! | thelibrary.reserveItem
  guests | [11](guests) |
  date | [aug 8](date), [sit us wherever](seating=*) |
  time | [7:30](time) |
  name | [india rose clarke](name) |
  confirm | yes but [13](guests) cos my cousins r coming | agree
  done | ur the best, espresso martinis here i come | thank

  - | Bin day moved to Thursdays and nobody told the foxes | chat

  - | I require a room with a [projector](equipment=projector) to give a talk on the 1926 strike | central.bookRoom institute.hireSpace
  date | [November the fourth](date) |
  start | [Two o'clock](start), finishing by [half past three](end) |
  people | I am hoping for [twenty](people) |
  other_needs | [A glass of water and a lectern, if there is such a thing](other_needs) |
  booked_by | The society informs me that only two have signed up. It is hardly worth the trouble. | cancel

  - | how do i get on the electoral roll | request

  - | need picking up from [the recycling centre](collect_from), car's conked out | borough.bookJourney
  going_to | [Dave's Autos](going_to) |
  day | [today](day), [quarter to three](at) |
  passenger | [Lee Summers](passenger) |
  confirm | take me home instead, [5 Kiln Close](going_to) |
  confirm | aye thats it | agree

  - | alright, laters | goodbye

  - | my kid needs [Charlotte and the Ten Wolves](bookTitle) for school, can the library save us a copy | institute.placeHold central.reserveItem
  memberId | hers is [J-0457](memberId) |
  notifyBy | anything except [calling](!notifyBy=phone_call) |
  notifyBy | [e-mail](notifyBy=email) is good. [Please keep it at the desk, she can't reach the hold shelf](+note) |
  notNeededAfter | no deadline, don't worry about that part | skip
  confirm | yep all good | agree

  - | When does the tip open on Sundays? | ask_business

  - | lorry drove straight past and [left our recycling](category=missed_bin) at [14 Pothole Lane](location) | council.reportStreetProblem
  details | [Green box and two sacks, out since 6am](details) |
  email | [the.achebes@example.com](email) |
  confirm | we're number [41 Pothole Lane](location), fat fingers |
  confirm | send it in | agree

  - | I want to rent somewhere for [Saturday yoga](purpose) | institute.hireSpace central.bookRoom
  begins | first one would be [Jan 10](begins), [9am](begins) |
  hours | [1.5](hours) |
  attendees | [16](attendees) mats, and [the heating needs to be on beforehand](+note) |
  organiser | the church has just offered me their hall for nothing so I'll go there. thanks though | cancel thank

  - | can i keep [Learn Welsh in 30 Days](title) until [the 28th](until), card [29003356](card_number) | central.renewLoan
  confirm | ydw! that means yes | agree
