businesses:
  pilot:
    title: The Pilot's Rest
    domain: inn
    tags: [sea view, adults only, ground floor rooms]
    operations:
      makeBooking:
        summary: Stay the night in one of our bedrooms
        fields:
          arrive: "date! | First night"
          leave: "date! | Morning you leave"
          people: "integer! | How many are staying"
          room: "string single, double, family, attic |"
          cot: "boolean | Whether a cot is put in the room"
          name: "string! |"
  net:
    title: The Net Loft
    domain: fish restaurant
    tags: [dogs welcome, tasting menu, bring your own wine]
    operations:
      book:
        summary: Book a table in the restaurant
        fields:
          day: "date! |"
          time: "time! |"
          diners: "integer! | Number at the table"
          spot: "string balcony, fireside, chefs_counter | Where you sit"
          surname: "string! | Name the table is under"
  custom:
    title: Old Custom House
    domain: rooms for meetings
    tags: [hearing loop, kitchen]
    operations:
      requestHire:
        summary: Hire a room for a meeting, talk or workshop
        fields:
          from: "date-time! | Doors open"
          until: "date-time! | Room is handed back"
          space: "string long_room, chart_room, snug | Which room"
          chairs: "integer! | Seats to put out"
          screen: "boolean | Whether the screen and projector are wanted"
          contact: "string! | Person responsible"
  gull:
    title: Gullwing Boat Hire
    domain: boat hire
    tags: [skipper provided, fishing gear]
    operations:
      hireBoat:
        summary: Hire a boat from the slipway
        fields:
          out: "date-time! | When you go out"
          back: "date-time! | When you are back in"
          craft: "string! motorboat, dinghy, kayak, canoe |"
          aboard: "integer! | People aboard"
          wetsuits: "boolean | Whether wetsuits are lent"
          hirer: "string! |"
  creek:
    title: Creekside Craft
    tags: [delivered to your mooring, roof rack loan]
    operations:
      newOrder:
        summary: Rent a small boat, canoe or kayak by the day
        fields:
          startDate: "date! | Day you take it"
          endDate: "date! | Day you return it"
          boat: "string! motorboat, dinghy, kayak, canoe |"
          insurance: "boolean | Whether damage cover is added"
          customer: "string! | Your name"
  fret:
    title: Fret & Fathom
    tags: [online lessons, exam preparation]
    operations:
      createLesson:
        summary: Book a guitar or ukulele lesson
        fields:
          instrument: "string! guitar, bass, ukulele |"
          date: "date! |"
          time: "time! |"
          borrow: "boolean | Whether you need to borrow an instrument"
          pupil: "string! | Who the lesson is for"
      createJob:
        summary: Leave a guitar with us for repair or restringing
        fields:
          work: "string! restring, setup, crack, electrics | What needs doing"
          bringIn: "date! | Day you bring it"
          owner: "string! |"
conversations: |
  - | Forecast's glorious and the kids are climbing the walls so we'd like a [motorboat](craft=motorboat) [tomorrow](out) | gull.hireBoat creek.newOrder
  out | [10](out) |
  back | [tomorrow](back) at [2](back) |
  aboard | [me, the wife and our three](aboard) |
  wetsuits | [nobody is going in the water if I can help it](wetsuits=false) | refuse
  hirer | [Gareth Trevithick](hirer) |
  confirm | proper job | agree

  - | [chart room](space=chart_room) [monday](from) | custom.requestHire
  from | [half six](from) |
  until | [Monday](until), [half eight](until) |
  chairs | [9](chairs) |
  contact | Let the chart room go, the committee would rather be fed. Table for [9](diners)? | cancel net.book
  surname | use the name [Cdr Peregrine Bolitho RN](surname) |

  - | sailing lesson for a complete beginner, saturday | request
  - | can someone repair my outboard, it keeps cutting out | request
  - | piano lesson tues | request
  - | Hire a beach hut for the week | request

  - | [kayak](boat=kayak) from [Creekside](@creek), [Sunday](startDate) | creek.newOrder
  endDate | You'll have it back [Sunday](endDate) |
  insurance | [what's the worst that can happen to a lump of plastic](insurance=false) | refuse
  customer | Just seen the wind for Sunday. 35 knots. I'd like to live | cancel

  - | I got a [ukulele](instrument=ukulele) for my sixtieth and it's been on top of the wardrobe ever since, could I have a lesson | fret.createLesson
  date | [Thursday](date)'s fine |
  time | [11](time), and [I can't be doing with it over a computer](!#online lessons) |
  pupil | Put down [Miss Araminta Jelbert-Coad](pupil) |
  confirm | Yes dear | agree

  - | room [fri](arrive) night | pilot.makeBooking
  people | [me + girlfriend](people) |
  leave | [sat](leave) |
  room | [attic](room=attic), [want to wake up looking at the water](#sea view) |
  name | actually sod the attic, we'll get the last train home and spend it on a [dinghy](craft=dinghy) | cancel gull.hireBoat creek.newOrder
  out | [friday](out) [1pm](out) |
  back | [fri](back) [5pm](back) |
  confirm | yeah | agree

  - | First job is a [restring](work=restring) on my Telecaster | fret.createJob || second is a table for [Saturday](day) | net.book
  bringIn | [weds](bringIn) |
  owner | [Kit Nankervis](owner) |
  confirm | yup | agree

  - | table [tonight](day), [2](diners) | net.book
  time | [7.30](time) |
  #tasting menu | nine courses of foam? I just want haddock | refuse
  spot | [by the fire](spot=fireside) |
  surname | Forget the fireside, she's asleep on her feet. Any beds going [tonight](arrive)? | cancel pilot.makeBooking
  cot | [our baby's doing her A levels](cot=false) | refuse

  - | violin needs a new bridge, can I book it in | request
  - | hire two bikes for the coast path monday | request
  - | seats on the seal trip, 3 adults | request
  - | call out for a dead fridge at our holiday let | request

  - | The lifeboat guild has a speaker coming from Poole and the church hall is double booked, we need a room on [9 November](from) | custom.requestHire
  from | [2pm](from) |
  until | [4.30](until) on [9 November](until) |
  chairs | [40](chairs), and [many of them wear hearing aids](#hearing loop) |
  screen | [He only talks, at some length](screen=false) | refuse
  contact | The responsible person will be [Dame Hilary St Aubyn-Rowe](contact) |
  confirm | We must also put him up for the night | pilot.makeBooking
  people | [He comes unaccompanied](people) |
  arrive | Let us finish off the room for the talk | resume custom.requestHire
  confirm | Quite right | agree

  - | want to take a boat out [wednesday](out), [I've got my own ticket and don't want anyone else at the helm](!#skipper provided) | gull.hireBoat creek.newOrder
  out | [6am](out) |
  back | tide's wrong at 6, push the start to [8](out) |
  back | in again [wednesday](back) [3ish](back) |
  craft | [motorboat](craft=motorboat) with [rods and bait](#fishing gear) |
  hirer | mate's offered me a day on his trawler for nothing, can't really turn that down | cancel

  - | [bass](instrument=bass) lesson [mon](date) | fret.createLesson
  time | [5](time) |
  borrow | [got my own](borrow=false) | refuse
  pupil | hold the bass, no point till its fixed, [the jack socket crackles](work=electrics). can i book it in for that instead | cancel fret.createJob
  bringIn | [mon](bringIn) |
  owner | [Jago](owner) |

  - | We're walking the coast path and should reach you on [the 17th](arrive), is there a room, [preferably somewhere with no children thundering about](#adults only) | pilot.makeBooking
  leave | Sorry, I've miscounted, we'd arrive on [the 16th](arrive) |
  leave | [The 17th](leave) |
  people | [A pair of us](people) |
  name | My knee has had other ideas and we're on the bus home | cancel

  - | [canoe](boat=canoe) [the 5th](startDate) | creek.newOrder gull.hireBoat
  business | [creekside craft](@creek) |
  endDate | [5th](endDate) |
  customer | and once thats sorted a table for after | later net.book
  customer | [Morwenna Hicks](customer) |
  confirm | yes ta | agree thank

  - | Surf lesson for two kids tomorrow | request
  - | job for a sailmaker, torn jib | request
  - | I'd like to hire a PA system and two mics | request
  - | afternoon! | greet

  - | I teach watercolour and my conservatory's got too small for the class so I'm looking to hire the [long room](space=long_room) | custom.requestHire
  from | [Sat 12th](from) from [10](from) |
  until | [the same Saturday](until) at [4](until) |
  chairs | [16](chairs). [They bring flasks and sandwiches so we've no use for a cooker or sink](!#kitchen) |
  contact | Do you know, never mind the long room. We'll paint from the water. A [motorboat](craft=motorboat), please | cancel gull.hireBoat creek.newOrder
  aboard | [6](aboard) at a time |

  - | [balcony](spot=balcony) table [sunday](day) lunch | net.book
  diners | [four](diners) plus [a very polite collie](#dogs welcome) |
  time | [1.15](time) |
  surname | can I get a [canoe](craft=canoe) that morning as well | gull.hireBoat creek.newOrder
  out | [sunday](out) [9.30](out) |
  back | [midday](back), [sunday](back) obviously |
  hirer | [Ffion Rees](hirer) |

  - | my son knocked my guitar off its stand and there's [a split right down the back](work=crack), can you repair it | fret.createJob
  bringIn | do they do saturdays | ask_business
  bringIn | had a look online and a new one's sixty quid. it can go on the bonfire | cancel

  - | Number 1, a [family](room=family) room from [2 August](arrive) | pilot.makeBooking || number 2, a [dinghy](boat=dinghy) on [the 3rd](startDate) | creek.newOrder gull.hireBoat
  leave | [a week](leave) |
  people | [4](people) |
  cot | yes please | agree
  name | [Adebayo-Finch](name) |
  confirm | All correct | agree
  done | no that's us, cheerio | refuse goodbye

  - | amp repair, it hums | request
  - | mooring for a 24 footer, one night | request
  - | table tennis saturday morning | request
  - | Can I book in for a singing lesson | request

  - | Hello, we would like rent a [kayak](craft=kayak) on [Friday](out), we are here in holiday | greet gull.hireBoat creek.newOrder
  out | at [14:00](out) |
  back | also [Friday](back), [17:00](back) |
  aboard | [I and my brother](aboard) |
  wetsuits | [We are from Norway, your sea is warm for us](wetsuits=false) | refuse
  hirer | No kayak now, he has hurt the shoulder. Better a table for dinner | cancel refuse net.book
  time | [19:00](time) |

  - | meeting space [thurs](from), [6](chairs) seats | custom.requestHire
  from | [9](from) |
  until | no hang on, [friday](from), the surveyor can't do [thursday](!from) |
  until | [friday](until) [11](until) |
  space | whichever | indifferent
  contact | he says he can just email the report. could've said that to start with | cancel

  - | It's my mother's ninetieth and she has asked for crab, so a table for [seven](diners) on [the 23rd](day) please | net.book
  time | [12.45](time) |
  #bring your own wine | We're all chapel, none of us drinks | refuse
  surname | Book it for [Mrs Loveday Carlyon MBE](surname) |
  confirm | Yes. Afterwards I must see about a bedroom for her, [she can't do stairs](#ground floor rooms) | agree later pilot.makeBooking

  - | [guitar](instrument=guitar) lesson for my lad, [he's got grade 5 coming up](#exam preparation) | fret.createLesson
  date | is there a space in [Saturday](date)'s diary, we'll have that | ask_business
  time | [10](time) |
  pupil | he's just informed me he's giving up music for rugby | cancel

  - | need to rent a [dinghy](boat=dinghy) on [bank holiday monday](startDate), [I'll fetch it myself so no need to bring it round](!#delivered to your mooring) | creek.newOrder gull.hireBoat
  endDate | just for the day so [bank holiday monday](endDate) |
  insurance | go on then | agree
  customer | Strike the dinghy, I'd only capsize. [Guitar](instrument=guitar) lesson's more my speed | cancel fret.createLesson
  time | [3pm](time) |

  - | hire a jet ski for an hour | request
  - | Drum lessons? my neighbours will love me | request
  - | room in a shared house for the summer season, I'm working at the harbour | request
  - | new job please, repaint the hull and antifoul | request

  - | [single](room=single), [tuesday](arrive) | pilot.makeBooking
  leave | [thursday](leave) |
  name | I'll need somewhere to hold a meeting on [Wednesday](from) too | custom.requestHire
  from | [10.30](from) |
  until | [Weds](until) [1pm](until) |
  chairs | [myself and two clients](chairs) |
  contact | right, the bedroom, where were we | resume pilot.makeBooking
  name | [Dr Sanjeev Kulkarni-Webb](name) |

  - | we've scattered dad's ashes off the point every year, well some of them, and this year we want a boat [with someone who knows the rocks to drive it](#skipper provided) | gull.hireBoat creek.newOrder
  out | [June 30](out) at [11](out) |
  back | [30th June](back) at [1](back) |
  aboard | [5](aboard) |
  hirer | mum can't face it this time. we'll leave it be | cancel

  - | seat at the [chef's counter](spot=chefs_counter) [thursday](day) | net.book
  diners | [party of one](diners) |
  time | Not the counter after all, I've a deadline. Is the [snug](space=snug) at the [Custom House](@custom) free to hire [Thursday](from)? | cancel custom.requestHire
  from | [5pm](from) |
  until | [8pm](until) [that day](until) |

  - | Two requests: first the [snug](space=snug) on [Friday](from) | custom.requestHire || and secondly a [ukulele](instrument=ukulele) lesson | fret.createLesson
  from | [3](from) |
  until | Let's begin at [2.30](from) in fact |
  until | [Friday](until) at [4](until) |
  contact | [Imogen Tallack](contact) |

  - | I've just moved down from Leeds and don't know a soul so I thought I'd take [guitar](instrument=guitar) lessons, [purely for fun, no grades or certificates](!#exam preparation) | fret.createLesson
  date | [next Wednesday](date) |
  borrow | Yes I'll need one | agree
  time | Leave next Wednesday, the sun's out and I'd rather be afloat. [Kayak](craft=kayak) [today](out)? | cancel gull.hireBoat creek.newOrder
  aboard | [just yours truly](aboard) |

  - | Could you repair a lobster pot | request
  - | ferry, foot passenger, friday | request
  - | book the caravan in for a damp check | request
  - | what sort of things can I ask | ask_abilities

  - | bedroom for [Saturday](arrive), [we'll be out all day so don't charge us extra for looking at the sea](!#sea view) | pilot.makeBooking
  room | [double](room=double) |
  people | [my other half and me](people) |
  leave | cancel the double, my cousin's putting us up. we owe her a meal so table for [3](diners) | cancel net.book
  day | [Saturday](day) |
  surname | [Pascoe](surname) |
  confirm | no its [4](diners), her husband's coming | refuse

  - | the action's so high on my acoustic you could drive a bus under it, needs a [set up](work=setup) | fret.createJob
  bringIn | [the 8th](bringIn) |
  owner | Don't worry about the set up, my teacher says the problem is me. Better book a lesson | cancel fret.createLesson
  instrument | [guitar](instrument=guitar) |
  pupil | it's for me, [Benedict Arthur Uren the Younger](pupil), long story |

  - | rent a [canoe](boat=canoe) [saturday](startDate), [it'll go in the back of the van so nothing for the roof](!#roof rack loan) | creek.newOrder gull.hireBoat
  endDate | sorry, taking it [sunday](startDate) |
  endDate | and returning it [sunday](endDate) |
  customer | why dyou need my name | ask_why
  customer | found one on marketplace for less than the hire lol | cancel

  - | quiz night planning meeting, room for [8](chairs), [the 20th](from) | custom.requestHire
  from | [7.15pm](from) |
  until | we'll be done by [9](until) [the same evening](until) |
  screen | [pen and paper does us](screen=false) | refuse
  contact | Only two have replied so I think we'll do it in my kitchen | cancel

  - | Hire a fishing rod for the pier, no boat | request
  - | maths lesson, GCSE, after 4 | request
  - | night in a shepherd's hut or a yurt pitch at a campsite | request
  - | emergency call-out, my yacht's taking on water at the pontoon | request

  - | table for [six](diners) on [Friday](day), my sister's terrified so [somewhere without dogs under the tables](!#dogs welcome) | net.book
  time | [8](time) |
  surname | half of them have gone down with norovirus | cancel

  - | the regatta's on and every B&B I've tried is full, have you got a room for [the 10th](arrive) | pilot.makeBooking
  people | [2](people) and [we've a toddler so it can't be one of those grown-ups only places](!#adults only) |
  cot | [she has her own travel one](cot=false) | refuse
  leave | We'll skip the 10th and come down just for the day. Could we have a [motorboat](boat=motorboat) to watch from | cancel creek.newOrder gull.hireBoat
  startDate | [the 11th](startDate) |
  endDate | [the 11th](endDate) too |
  customer | [Hamish Orr](customer) |

  - | [dinghy](craft=dinghy) [2moro](out) [9](out) | gull.hireBoat creek.newOrder
  back | [2moro](back) [12](back) |
  aboard | after this can u do me a table | later net.book
  aboard | [2](aboard) |
  hirer | fogs come in, cant even see the slipway. another time | cancel

  - | supper [wednesday](day), [3](diners) of us, [we've a bottle of our own we'd like to open](#bring your own wine) | net.book
  time | hmm let me ask them | unsure
  time | Wednesday's a washout, they can't come till the weekend and they'll want to stay. Room for [two](people) on [Saturday](arrive) | cancel pilot.makeBooking
  name | The name is [Rt Hon. Ludovic Menadue](name) |

  - | My band's got a gig on Friday and I've snapped two strings so the guitar needs [restringing](work=restring) | fret.createJob
  bringIn | [today](bringIn) |
  owner | also want a lesson before then | fret.createLesson
  date | gig's cancelled, pub's lost its licence. no rush to get good any more then | cancel

  - | harp tuning | request
  - | is there a changing room or locker I can hire at the beach | request
  - | bed and breakfast [the 4th](arrive) | pilot.makeBooking
  - | [25](chairs) chairs and a [screen](screen=true), [March 9](from) | custom.requestHire
  - | fish supper for [two](diners) [fri](day), sit down | net.book
  - | [family](room=family) room [half term monday](arrive) | pilot.makeBooking
  - | First time in Cornwall and I've never been on the sea, can I hire a [kayak](craft=kayak) | gull.hireBoat creek.newOrder
  - | our trustees meet quarterly and the usual venue has shut, so a room for [11](chairs) on [6 Feb](from) | custom.requestHire

  - | My grandson's down for the week and he's read Swallows and Amazons twice, so I had better hire a [dinghy](craft=dinghy) | gull.hireBoat creek.newOrder
  out | [Tuesday](out) at [half past ten](out) |
  back | We shall be ashore by [one](back) on [Tuesday](back) |
  hirer | No dinghy, I'm told it's babyish. He wishes to learn the [electric guitar](instrument=guitar) | cancel refuse fret.createLesson
  pupil | He is [Master Tobias Wyndham-Hocking](pupil) |

  - | the harbour users group is up in arms about the parking and wants a public meeting, can we get a room [Thursday week](from) | custom.requestHire
  from | [7](from) |
  until | [thursday week](until), [9.30](until) at the latest |
  chairs | council's backed down! nothing left to shout about | cancel

  - | [motorboat](boat=motorboat), [12 July](startDate), [Creekside](@creek) | creek.newOrder
  endDate | [the twelfth](endDate) |
  insurance | [my yacht club policy already covers hired boats](insurance=false) | refuse
  customer | Put the motorboat out of your mind, I get seasick in the bath. A table on [12 July](day) will do nicely | cancel net.book
  diners | [my lady friend and I](diners) |

  - | kitchen's being ripped out and we've lived on toast for nine days, table for [4](diners) [tomorrow](day) | net.book
  time | scrap the four of us eating, now the water's off too. we need a [family](room=family) room | cancel pilot.makeBooking
  arrive | [tonight](arrive) |

  - | [canoe](craft=canoe) for [2](aboard) [sat](out) | gull.hireBoat creek.newOrder
  out | [11](out) |
  back | can we set off at [10](out) rather |
  back | [saturday](back) [1](back) |
  hirer | shes just told me she cant swim | cancel

  - | First, dinner on [the 6th](day) for [two](diners). | net.book || Second, a [double](room=double) for [the 6th](arrive). | pilot.makeBooking
  - | bought a strat at a car boot and [the volume knob does nothing](work=electrics), could you take a look | fret.createJob
  - | I'm giving evidence at the inquiry and it's a five hour drive so I shall want a bed on [Monday](arrive) | pilot.makeBooking
  - | hire a wheelchair for my nan while shes visiting | request
  - | Repair job on a trailer, wheel bearing's gone | request
  - | french lesson thursday | request
  - | sauna on the beach, 2 seats, sunday | request
  - | can i book my accordion in, the bellows leak | request
  - | auction room valuation for a ship's clock | request
  - | [fireside](spot=fireside), [Boxing Day](day), [five](diners) | net.book
  - | [attic](room=attic) for [3 nights](leave) | pilot.makeBooking
