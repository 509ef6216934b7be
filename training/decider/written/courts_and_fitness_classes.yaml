businesses:
  parkside:
    title: Parkside Racquets Club
    domain: sports courts
    tags: [floodlit, showers, members only]
    operations:
      bookCourt:
        summary: Book a court
        fields:
          setting: "string indoor, outdoor = outdoor | Indoors or out"
          sport: "string! tennis, padel, pickleball |"
          date: "date! | Day of play"
          start_time: "time! | On court from"
          end_time: "time! | Off court by"
          racket_hire: "integer | Rackets to borrow"
          player: "string! | Who is booking"
          note: "string | For the groundsman"
      cancelCourt:
        summary: Cancel a court booking
        fields:
          booking_id: "string! |"
          date: "date | Day it was for"
          why: "string | Reason"
  dome:
    title: Northgate Leisure Dome
    tags: [showers, free parking, wheelchair access]
    operations:
      hireFacility:
        summary: Hire a court or pitch by the hour
        examples: [is the sports hall free]
        fields:
          cover: "string indoor, outdoor = indoor |"
          activity: "string! badminton, squash, tennis, basketball, five_a_side |"
          startsAt: "date-time! |"
          durationMins: "integer! | Minutes"
          equipment: "string[] balls, bibs, shuttlecocks, rackets | Kit to borrow"
          leisureCard: "string | Card number"
          contactPhone: "string! |"
      joinClass:
        summary: Join a group exercise class
        fields:
          className: "string! spin, yoga, zumba, circuits, aqua_fit |"
          classTime: "date-time! | Session"
          firstName: "string! |"
          lastName: "string! |"
          healthInfo: "string | Injuries or conditions"
  breathe:
    title: Breathe
    domain: fitness classes
    tags: [women only, showers, small groups]
    operations:
      reserve_mat:
        summary: Reserve a spot in a studio class
        fields:
          discipline: "string! yoga, pilates, barre, tai_chi | Class"
          level: "string beginner, intermediate, advanced |"
          day: "date! |"
          time: "time! |"
          spots: "integer | Places"
          mat_rental: "boolean | Borrow a mat"
          email: "email! |"
  swim:
    title: Coach Yolanda
    domain: swimming lessons
    operations:
      enrolSwimmer:
        summary: Enrol a child in swimming lessons
        fields:
          child_name: "string! | Swimmer"
          age: "integer! | Child's age"
          parent_name: "string! | Parent or carer"
          ability: "string! non_swimmer, with_floats, one_width, confident |"
          first_lesson: "date! | Start date"
          anything_else: "string |"
  county:
    title: County Court Office
    domain: courts
    operations:
      bookCourt:
        summary: Book a small claims hearing date
        fields:
          caseNumber: "string! |"
          claimant: "string! | Who brings the claim"
          defendant: "string! | Who it is against"
          hearingDate: "date! |"
          interpreter: "boolean | Interpreter required"
  phones:
    title: FixMyFone
    domain: phone repair
    operations:
      logRepair:
        summary: Book a phone or tablet in for repair
        fields:
          device: "string! | Make and model"
          faults: "string[]! screen, battery, charging_port, camera, water_damage |"
          drop_off: "date! |"
          spend_limit: "number | Do not exceed"
          customer: "string! |"
conversations: |
  - | [tennis](sport=tennis) court [saturday](date) [10](start_time) to [11.30](end_time) | parkside.bookCourt dome.hireFacility
  setting | forecast's good so [in the fresh air](setting=outdoor)
  racket_hire | we've got our own | refuse
  player | [Henrik Dahl](player)
  confirm | ace | agree
  done | cheers, wish my backhand luck | thank

  - | need a pitch for [5 a side](activity=five_a_side) [weds](startsAt) | dome.hireFacility
  startsAt | [7pm](startsAt) for [an hour](durationMins)
  equipment | [bibs](equipment=bibs) and [a ball](equipment=balls)
  contactPhone | [07700 900555](contactPhone)
  confirm | only 6 have replied so there's no game. pointless | cancel

  - | I'd like to try [yoga](discipline=yoga). I've [never done it before](level=beginner) and I can't touch my toes | breathe.reserve_mat dome.joinClass
  #women only | I'd feel more comfortable that way | agree
  day | [Tuesday](day) at [6.30](time)
  mat_rental | I don't own one, so please | agree
  email | [samira.k@example.com](email)
  confirm | Yes, before I lose my nerve | agree

  - | My son is [6](age) and [won't go in the water at all](ability=non_swimmer). We're off to Greece in July and I want him to learn | swim.enrolSwimmer
  child_name | [Phoenix](child_name)
  parent_name | I'm [Carys Bevan](parent_name)
  first_lesson | [First Saturday in March](first_lesson)
  anything_else | [He has grommets and must wear earplugs](anything_else)
  confirm | All good thank you | agree thank

  - | I need a court date for my claim against [Apex Roofing and Sons](defendant) | county.bookCourt
  caseNumber | [K4QZ118P](caseNumber)
  claimant | Me, [Norman Birtles](claimant)
  hearingDate | They've owed me £2,400 since January, the crooks | chat
  hearingDate | [17 October](hearingDate)
  interpreter | I speak English, thanks | refuse

  - | dropped my [iphone 13](device) on the squash court and the [glass is shattered](faults=screen) | phones.logRepair
  drop_off | [today](drop_off)
  spend_limit | not a penny over [£120](spend_limit)
  customer | [lulu](customer)
  confirm | it [doesn't charge](faults=charging_port) either now i try it | add
  confirm | yh | agree

  - | can I book a tee time for 18 holes | request

  - | put me down for [spin](className=spin) [tomorrow](classTime) [6:15am](classTime) | dome.joinClass
  firstName | [Tunde](firstName) [Bakare](lastName)
  healthInfo | fit as a fiddle | refuse
  confirm | who am I fooling, the [7:15](classTime) one
  confirm | locked in | agree

  - | it's bucketing down, please cancel our court | parkside.cancelCourt
  booking_id | [PR-6604](booking_id)
  date | it was for [this afternoon](date)
  why | [rain, obviously](why)
  confirm | yes get rid | agree
  done | can we get [tennis](activity=tennis) [under a roof](cover=indoor) instead | dome.hireFacility parkside.bookCourt

  - | book a court | parkside.bookCourt dome.hireFacility
  sport | what can you play there | ask_options
  sport | [paddle](sport=padel)
  date | [Thurs](date), [8](start_time)-[9](end_time) in the evening
  #floodlit | well we can't play in the dark | agree
  racket_hire | [4](racket_hire) bats
  player | [nacho ibarra](player)

  - | did you watch the Wimbledon final? five sets! | chat

  - | [Pilates](discipline=pilates) for [me and my sister](spots) on [Sunday](day) | breathe.reserve_mat || and sign my daughter [Esme](child_name) up for swimming | swim.enrolSwimmer
  time | [9.45](time)
  level | We've [done a year or so](level=intermediate)
  mat_rental | Don't worry about mats, we'll bring ours | refuse
  email | [twosisters@example.com](email)
  confirm | Yep, that's us | agree

  - | Hello, I want to book [shuttle](activity=badminton) court for [90 minutes](durationMins), we are 4 friends from office | greet dome.hireFacility
  startsAt | [Coming Sunday](startsAt), [7 AM](startsAt)
  equipment | [Racquets](equipment=rackets) and [shuttles](equipment=shuttlecocks) both
  leisureCard | I am not having one | skip
  contactPhone | [07700 900326](contactPhone)
  confirm | [Racquets](!equipment=rackets) not needed, Suresh is bringing

  - | doctor says I need to get moving, what classes can I join | dome.joinClass breathe.reserve_mat
  className | the [one in the pool](className=aqua_fit) sounds gentle
  classTime | [Friday](classTime) at [eleven](classTime)
  firstName | [Maureen](firstName)
  lastName | [Day](lastName)
  healthInfo | [New knee in 2022, and I'm on tablets for blood pressure](healthInfo)
  confirm | That's right, love | agree

  - | how much is membership at Parkside | ask_business

  - | my tablet [dies after 20 minutes](faults=battery) | phones.logRepair
  device | [Galaxy Tab S7](device)
  drop_off | how long does it usually take them? | ask_business
  drop_off | honestly it's 5 years old, I'll just get a new one on Black Friday | cancel

  - | Hi, this is [Deshawn](+me) | greet
  - | me and the guys wanna [shoot some hoops](activity=basketball) | dome.hireFacility
  startsAt | [Monday](startsAt) night, say [8](startsAt)
  durationMins | [2 hours](durationMins)
  contactPhone | [555-0184](contactPhone). [We need the hoops at full height](+note)
  confirm | For sure | agree

  - | I want to hire a personal trainer to come to my house | request

  - | [pickleball](sport=pickleball) at [Parkside](@parkside) for [Barb Lindqvist](player), [June 3](date), [9am](start_time) for [two hours](end_time) | parkside.bookCourt
  note | [Court 2 if it's free, the sun's in our eyes on 1](note)
  confirm | Could we start at [9:30](start_time)?
  confirm | You betcha | agree
  done | Thanks hon, you're a dear. Bye now | thank goodbye

  - | swimming lessons | swim.enrolSwimmer
  child_name | [aaliyah](child_name), shes [8](age)
  ability | she [can get across the pool on her own](ability=one_width) just about
  parent_name | why do u need mine | ask_why
  parent_name | [kelly-anne doyle](parent_name)
  first_lesson | [after easter](first_lesson)

  - | Hearing needed in case [H7YJ0042](caseNumber), [Mrs Li Na Chen](claimant) v [Brightwater Lettings](defendant), [with a Mandarin interpreter](interpreter=true) | county.bookCourt
  hearingDate | Any date the court can offer | indifferent
  confirm | The other side have just settled in full, so we won't be proceeding | cancel

  - | is there a [barre](discipline=barre) class I can get into [tonight](day) | breathe.reserve_mat
  time | [7](time)
  level | [the hardest](level=advanced), I danced for 12 years
  email | [margaux@example.com](email)
  confirm | my flatmate wants in too, [2](spots) spots
  confirm | oui | agree

  - | my legs are killing me after yesterday's circuits lol | chat

  - | somewhere to play [tennis](activity=tennis) that [has showers](#showers), I go straight to work after | dome.hireFacility parkside.bookCourt
  #members only | no, I'm not a member of anything | refuse
  business | the [Dome](@dome)
  startsAt | I start at 9 so [7.15](startsAt) [Thursday](startsAt)
  durationMins | [45](durationMins)
  leisureCard | [NL 448 210](leisureCard)

  - | partner's done his hamstring so we won't need booking [PR-1187](booking_id) on [Sunday](date) | parkside.cancelCourt
  why | [injury](why)
  confirm | actually I've found a sub, keep the court | cancel

  - | [zumba](className=zumba)!!! | dome.joinClass
  classTime | when's it on | ask_options
  classTime | [wed](classTime) [7:30](classTime) then
  firstName | [joy](firstName)
  lastName | [ndlovu](lastName)
  confirm | yaaas | agree

  - | can you restring my racket | request

  - | phone [went in the toilet](faults=water_damage) and now the [photos are all foggy](faults=camera) | phones.logRepair
  device | its a [Pixel 8](device), I can bring it [Monday](drop_off)
  customer | [Ravindra Perera](customer)
  confirm | [please don't wipe it, my wedding videos aren't backed up](+note)
  confirm | the [camera](!faults=camera) has cleared up, just the water then
  confirm | go | agree

  - | I'd like a gentle class in [a small group](#small groups), perhaps [tai chi](discipline=tai_chi) | breathe.reserve_mat
  day | I have bridge on Mondays and the chiropodist on Thursday, so [Wednesday](day)
  time | I'm sorry, I didn't catch that | repeat
  time | [Ten o'clock](time) would suit
  email | My daughter's will have to do: [f.osei@example.com](email)

  - | [squash](activity=squash) [40 min](durationMins) [today](startsAt) [12:40](startsAt) [07700 900091](contactPhone) | dome.hireFacility
  equipment | no | refuse
  confirm | wrong [time](startsAt=?) | refuse
  startsAt | [13:20](startsAt)
  confirm | fine | agree

  - | want to get on a [yoga](className=yoga) class, somewhere [I can park for nothing](#free parking) | dome.joinClass breathe.reserve_mat
  classTime | hold on, I need to book my [cracked screen](faults=screen) in first, I can hardly read this | phones.logRepair
  device | [Moto G](device)
  drop_off | [tomorrow](drop_off), name's [Piet](customer)
  confirm | correct yes | agree
  done | and now finish the yoga one | resume dome.joinClass

  - | who am I speaking to | ask_bot

  - | We'd like [Yolanda](@swim) to teach our youngest, she taught Ben and Isla years ago | swim.enrolSwimmer
  child_name | [Rory MacAskill](child_name)
  age | Turns 5 in November, so [4](age)
  ability | [Still in armbands](ability=with_floats)
  first_lesson | [Sept 8](first_lesson)
  confirm | The [15th](first_lesson) would be better than the [8th](!first_lesson)

  - | anywhere for a knock about with a racket this weekend | parkside.bookCourt dome.hireFacility
  setting | in or out, doesn't matter | indifferent
  business | Are those the only two? | others
  business | Meh. We'll just use the free ones in the park | cancel

  - | I'm being taken to court and need to find a solicitor | request

  - | Book [padel](sport=padel) [Friday](date) at [6](start_time) | parkside.bookCourt || and a [circuits](className=circuits) class [Saturday](classTime) morning | dome.joinClass
  end_time | [half seven](end_time)
  player | [Sofia Almeida](player)
  racket_hire | just [one](racket_hire), for my guest
  confirm | Perfecto | agree

  - | we're a wheelchair [basketball](activity=basketball) team and need a hall [we can roll straight into](#wheelchair access) | dome.hireFacility
  startsAt | [3 Feb](startsAt) from [2pm](startsAt)
  durationMins | [an hour and a half](durationMins)
  equipment | [balls](equipment=balls) please
  contactPhone | [bibs](equipment=bibs) would be handy as well | add
  contactPhone | ring Jas on [07700 900768](contactPhone)
  confirm | We won 54-48 last time, by the way | chat

  - | class at [Breathe](@breathe) | breathe.reserve_mat
  discipline | do they do [kickboxing](discipline=kickboxing)
  discipline | ok [pilates](discipline=pilates), [any level](level=*)
  day | [mon](day)
  time | oops no, back one | undo
  day | [tue](day)

  - | what stuff can u do | ask_abilities

  - | I've been told to arrange a small claims hearing | county.bookCourt
  claimant | [Fatoumata Diallo](claimant), and it's against [Mark Price](defendant)
  caseNumber | Let me dig out the letter | unsure
  caseNumber | [M1KC-5590](caseNumber)
  hearingDate | Not before my exams finish. [July 2nd](hearingDate)
  confirm | His name's spelled [Marc Pryce](defendant)
  confirm | That is accurate | agree

  - | [I'm 20 weeks pregnant so the teacher may need to adapt things](+note), can I book [yoga](discipline=yoga) on [Thursday](day) | breathe.reserve_mat dome.joinClass
  business | not the [leisure dome](!@dome), it smells of chlorine
  time | [lunchtime](time)
  spots | [just one](spots), well, one and a half
  confirm | midwife's just said to hold off on exercise till my scan on the 19th | cancel

  - | drop my tennis booking | parkside.cancelCourt
  booking_id | [pr 2093](booking_id)
  why | none of your business | skip
  confirm | yes!! how many times | agree

  - | are the changing rooms at the Dome open again | ask_business

  - | my brother and I want to play [tennis](sport=tennis) and borrow [two](racket_hire) rackets and finally settle who's better | parkside.bookCourt dome.hireFacility
  date | [Boxing Day](date)
  start_time | from [noon](start_time) until [2](end_time)
  player | when we're done here I'd like to look at swim lessons for my niece | later swim.enrolSwimmer
  player | [Anders King](player)
  confirm | run me through it once more | repeat
  confirm | game on | agree

  - | need [new battery](faults=battery) put in [nokia g22](device) max [40 pound](spend_limit) | phones.logRepair
  customer | [Abdirahman Warsame](customer)
  drop_off | i come [saturday](drop_off) inshallah
  confirm | ok can go to [50](spend_limit) if needed
  confirm | yes brother | agree
  done | no more, thank you | refuse thank

  - | I want to cancel my gym membership | request

  - | sign up for a fitness class | dome.joinClass breathe.reserve_mat
  className | anything but [spin](!className=spin), those saddles are evil
  className | the [bootcamp stations one](className=circuits)
  classTime | which bits have I filled in | ask_progress
  classTime | no clear it all, I want to redo it | restart

  - | got a lesson slot for a [strong swimmer](ability=confident)? [Tomasz](child_name), [11](age), [he wants to work on butterfly](+note) | swim.enrolSwimmer
  parent_name | [Agnieszka Wrona](parent_name)
  first_lesson | [next Monday](first_lesson). How deep is the pool? | ask_business
  confirm | Super | agree
  done | He'll be thrilled, he's a proper little fish. Thanks! | thank

  - | New year's resolution number 3 was to exercise and here we are in October | chat

  - | is the [badminton](activity=badminton) free at [Northgate](@dome) [Sat](startsAt) | dome.hireFacility
  startsAt | [3](startsAt) or thereabouts
  durationMins | the usual [60](durationMins)
  equipment | never mind the kit, we're sorted | refuse
  contactPhone | you know what, I fancy [pickleball](sport=pickleball) instead of this | cancel parkside.bookCourt
  player | [Guy Summers](player)

  - | evening court [with lights](#floodlit) for [tennis](sport=tennis), don't need [showers](!#showers) | parkside.bookCourt dome.hireFacility
  start_time | [8.30](start_time) on [the 11th](date)
  end_time | till [10](end_time)
  confirm | nah | refuse
  change | finish at [9.30](end_time), and [can the net be checked, it sagged last week](+note)
  confirm | better | agree

  - | my back is stiff as a board from sitting at a desk, I need a stretch class | breathe.reserve_mat dome.joinClass
  discipline | [yoga](discipline=yoga) I suppose
  level | [absolute novice](level=beginner)
  day | one moment, someone at the door | unsure
  day | [Friday](day), [5.15](time), and I'll [need a mat](mat_rental=true)
  confirm | found my old one in the loft so [no mat](mat_rental=false)

  - | namaste, bye for now | goodbye

  - | can [FixMyFone](@phones) look at my mum's mobile | phones.logRepair
  faults | the [cable keeps falling out](faults=charging_port)
  device | some kind of [Samsung](device)
  spend_limit | whatever it costs | indifferent
  drop_off | it was fluff! got it out with a toothpick, works fine | cancel

  - | where can I watch the boxing tonight | request

  - | [Aqua aerobics](className=aqua_fit) on [the 9th](classTime) at [10:00](classTime) for [Ingeborg](firstName) [Strand](lastName) | dome.joinClass
  healthInfo | [Mild asthma. Stop me if I start wheezing.](healthInfo)
  confirm | I do not want to call it off, only move it to [the 16th](classTime)
  confirm | Precisely | agree

  - | our usual hall's been turned into a polling station so we need somewhere for [indoor footy](activity=five_a_side) [Thursday](startsAt) | dome.hireFacility
  startsAt | lads finish at 5, call it [quarter to six](startsAt)
  durationMins | [fifty minutes](durationMins), we're not getting any younger
  leisureCard | think it's [NL 007 315](leisureCard), it's a bit worn
  confirm | [could the goals be set up before we arrive](+note)
  confirm | back of the net | agree

  - | how do I get my granddaughter into swim classes, she's [seven](age) | swim.enrolSwimmer
  ability | What do the different stages mean? | ask_options
  ability | She paddles about [with a noodle](ability=with_floats)
  child_name | [Marguerite Tembo](child_name), Daisy to us
  first_lesson | Her mother tells me the school takes them on Fridays now, so I've been beaten to it | cancel

  - | Please release the padel court I reserved for [the 24th](date) | parkside.cancelCourt
  booking_id | Reference reads [PR-8852](booking_id)
  why | [Booked Tuesday by mistake, we play Wednesdays](why)
  confirm | That's the right one to remove | agree

  - | when can a judge hear my deposit dispute, I'd like to fix a day | county.bookCourt
  defendant | my old landlady, [Mrs June Court](defendant)
  interpreter | [BSL](interpreter=true) for my witness please
  hearingDate | [20 January](hearingDate) works for both of us
