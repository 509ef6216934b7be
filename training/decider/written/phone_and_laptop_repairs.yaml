businesses:
  fixit:
    title: Second Life
    domain: electronics repair
    tags: [same-day, warranty, walk-in]
    operations:
      bookRepair:
        summary: Book a device in for repair
        fields:
          shop: "string high_street, retail_park, campus = high_street | Branch"
          device: "string! phone, tablet, laptop, console |"
          fault: "string! | What is wrong"
          dropOffDate: "date! |"
          dropOffTime: "time! |"
          loanDevice: "boolean | Borrow one meanwhile"
          name: "string! |"
          techNotes: "string | Notes for the technician"
      repairStatus:
        summary: Check on a repair
        fields:
          ticket: "string! | Ticket number"
          surname: "string |"
          textTo: "string | Mobile for updates"
      cancelRepair:
        summary: Cancel a booked repair
        fields:
          ticket: "string! | Ticket number"
          why: "string | Reason"
          returnBy: "string collect, post | How the device comes back"
  chip:
    title: Chip & Solder
    domain: phone and computer repairs
    tags: [data recovery, warranty]
    operations:
      createJob:
        summary: Get your gadget fixed
        examples: [my screen is smashed]
        fields:
          site: "string campus, high_street, retail_park = campus |"
          itemType: "string! phone, laptop, desktop, smartwatch |"
          parts: "string[]! screen, battery, charging_port, keyboard, camera | What needs work"
          model: "string | Make and model"
          slot: "date-time! | Appointment"
          priceCap: "number | Call me if it costs more than"
          email: "email! |"
  idris:
    title: Idris Bell
    tags: [comes to you, same-day, evenings]
    operations:
      requestCallout:
        summary: Mobile technician for phones, tablets and PCs
        fields:
          kit: "string! phone, tablet, laptop, desktop, printer | Equipment"
          address: "string! |"
          day: "date! |"
          earliest: "time! | Not before"
          latest: "time | Not after"
          firstName: "string! |"
          lastName: "string! |"
          anythingElse: "string |"
  cobbler:
    title: Heel Bar
    domain: repair shop
    operations:
      bookRepair:
        summary: Book a repair for shoes or bags
        fields:
          article: "string! shoes, boots, handbag, belt |"
          work: "string[]! heels, soles, zip, stitching, polish |"
          readyBy: "date! | Wanted by"
          pairs: "integer | How many"
          customer: "string! |"
  lux:
    title: Lux Screens
    domain: cinema
    operations:
      reserveTickets:
        summary: Reserve movie tickets
        fields:
          movie: "string! |"
          day: "date! |"
          start: "time! |"
          tickets: "integer! |"
          format: "string standard, imax, three_d | Screen format"
  zip:
    title: Zip Cabs
    domain: taxi
    operations:
      newTrip:
        summary: Book a cab
        fields:
          from: "string! |"
          to: "string! |"
          leaveAt: "date-time! |"
          seats: "integer | Passengers"
          passenger: "string! | Name for the driver"
          message: "string | Message to dispatch"
  petal:
    title: Petal Post
    operations:
      deliverPlant:
        summary: Send flowers or a house plant
        fields:
          gift: "string! orchid, fern, cactus, mixed_bouquet, peonies |"
          to: "string! | Recipient"
          street: "string! | Their address"
          arriveOn: "date! |"
          greeting: "string | Card text"
          vase: "boolean | Include a vase or pot"
conversations: |
  - | [iphone](device=phone) [won't turn on after a swim](fault), can drop it at the [high street](shop=high_street) [tomorrow](dropOffDate) [9.30](dropOffTime), [Callum Oyelowo](name) | fixit.bookRepair chip.createJob idris.requestCallout
  loanDevice | nah i've got an old nokia | refuse
  confirm | it's been in rice for 2 days like the internet said | chat
  confirm | WAIT it just buzzed. apple logo!! it lives, don't need you | cancel

  - | new [battery](parts=battery) and [screen](parts=screen) for a [Pixel 7](model; itemType=phone), [Thursday](slot) at [1](slot), ring me if it's over [£140](priceCap) | chip.createJob fixit.bookRepair idris.requestCallout
  email | [h.sato@example.com](email)
  confirm | leave the [battery](!parts=battery) for now, I can live with it
  confirm | [please don't wipe it, nothing's backed up](+note)
  confirm | go ahead | agree

  - | My [computer](kit=desktop) has gone all blue and I can't carry it, so somebody would have to [come to the house](#comes to you) | idris.requestCallout fixit.bookRepair chip.createJob
  address | [The Old Forge, Pound Lane](address)
  day | My grandson Oliver set it up in 2016 but he's in Canada now | chat
  day | [Wednesday](day), after [ten](earliest) and before [one](latest)
  firstName | [Enid](firstName) [Marchbanks](lastName). [He must speak up, I'm rather deaf](+note)
  confirm | Yes, that is correct | agree

  - | is my laptop ready, ticket [SL-6620](ticket) | fixit.repairStatus || and book a cab to [the high street](to) for [5](leaveAt) | zip.newTrip
  surname | [Dacosta](surname)
  textTo | no texts thanks, I've no phone on me | skip thank

  - | [boots](article=boots) need [resoling](work=soles) and a new [zip](work=zip) by [Friday](readyBy) | cobbler.bookRepair
  customer | had them 13 years, they've been to Peru | chat
  customer | [Tess Aldous](customer), [keep the original laces please](+note)
  confirm | how much, roughly? more than 60? | ask_business
  confirm | I can get new ones for that. Time to let them go | cancel

  - | washing machine won't drain, can someone look | request

  - | [3](tickets) for [Hard Reset](movie) in [IMAX](format=imax) [saturday](day) [7:15](start) | lux.reserveTickets
  confirm | [imax](!format=imax) makes Jen queasy, [normal screen](format=standard)
  confirm | it's 2 hrs 50, bring a cushion lol | chat
  confirm | lock it in | agree

  - | I want to call off repair [SL-1093](ticket), [I've bought a new one](why) | fixit.cancelRepair
  returnBy | don't [post](!returnBy=post) it, I'll [come and get it](returnBy=collect)
  confirm | Hmm, my son says he'd have the old one if it was fixed. Let them carry on with it | cancel

  - | cab from [Halls, Block C](from) to [the retail park](to) [today](leaveAt) [2:45](leaveAt) for [Min-jun](passenger) | zip.newTrip
  seats | [2](seats), [we've got a big monitor with us](+note)
  confirm | make the pickup [the library](from)
  confirm | flatmate's back with the car, all good | cancel

  - | send an [orchid](gift=orchid) to [Professor Lind](to) | petal.deliverPlant
  street | [Room 4.12, Physics Building](street)
  arriveOn | she read all 300 pages of my thesis over one weekend | chat
  arriveOn | [Monday](arriveOn)
  greeting | [No more drafts, I promise](greeting)
  vase | don't worry about a pot, she's got dozens | refuse
  confirm | yes please | agree

  - | dissertation is due on the 15th and my [laptop](itemType=laptop) [keys](parts=keyboard) have stopped working, I'm [on campus](site=campus) | chip.createJob fixit.bookRepair idris.requestCallout
  slot | [today](slot) [3pm](slot), [I need to wait while it's done](+note)
  model | [ThinkPad T14](model)
  email | library's lending me one till June so this can wait | cancel

  - | [PS5](device=console) repair | fixit.bookRepair chip.createJob idris.requestCallout
  fault | [it says cannot start and then switches itself off after 5 minutes](fault)
  dropOffDate | [sat](dropOffDate)
  dropOffTime | im level 87 and if i lose that save i will cry | chat
  dropOffTime | [noon](dropOffTime), actually [friday](dropOffDate) not [sat](!dropOffDate)
  name | [jaxon](name)

  - | get [Idris](@idris) round for my [printer](kit=printer) [Monday](day) | idris.requestCallout || and my [shoes](article=shoes) want [heeling](work=heels) | cobbler.bookRepair
  earliest | from [5.30](earliest), when I'm home
  address | [14a Canal Side](address), [there's no parking so use the pub's](+note)
  lastName | [Obuya](lastName)
  confirm | that's fine | agree

  - | how much would you give me for an old ipad | request

  - | cracked my [phone](device=phone), needs doing [while I wait today](#same-day) | fixit.bookRepair chip.createJob idris.requestCallout
  business | which one's open past 6 | ask_business
  business | [second life](@fixit)
  fault | [glass is shattered top left](fault)
  dropOffTime | just remembered I'm due an upgrade on the 1st, I'll put up with it | cancel

  - | Any news on my tablet? It's been 9 days | fixit.repairStatus
  ticket | Hold on, the receipt's in my coat | unsure
  ticket | [SL-4408](ticket), name of [Good](surname)
  textTo | Oh, they're ringing me now on the other line. No need | cancel

  - | tickets for [Signal Lost](movie) | lux.reserveTickets
  day | my [phone](device=phone) [keeps freezing](fault) as I type this, sort that out first | fixit.bookRepair chip.createJob idris.requestCallout
  dropOffDate | [tuesday](dropOffDate) [10:15](dropOffTime), [Ruth Amsel](name)
  loanDevice | yes I can't be without one | agree
  confirm | ok | agree
  done | now where was I with the movie | resume lux.reserveTickets
  day | [Friday](day), [2](tickets) of us

  - | sir my [mobile](itemType=phone) is [not taking charge](parts=charging_port), it is [Redmi Note 12](model), I can come [today evening](slot) [6](slot) | chip.createJob fixit.bookRepair idris.requestCallout
  priceCap | In Chennai this same job is 500 rupees only | chat
  priceCap | [40 pounds](priceCap) maximum
  email | Also check [camera](parts=camera) once | add
  email | I changed the cable and it is charging nicely now. Sorry for the botheration | cancel

  - | [handbag](article=handbag) strap [coming unstitched](work=stitching), need it for [the 21st](readyBy), [use matching burgundy thread](+note) | cobbler.bookRepair
  customer | [Mrs Vale](customer)
  confirm | It was my mother's, she bought it in Milan in 1968 | chat
  confirm | Give it a [polish](work=polish) while you're at it | add
  confirm | Just so | agree

  - | phones these days are built to break after 2 years I swear | chat

  - | taxi to [Lux Screens](to) | zip.newTrip
  from | [7 Juniper Drive](from)
  leaveAt | [tonight](leaveAt) [6:40](leaveAt)
  passenger | and I'll want [4](tickets) tickets for [Moonfall Road](movie) once the cab's booked | later lux.reserveTickets
  passenger | [Ade](passenger)
  message | [Text on arrival, do not honk](message)
  confirm | [6:40](!leaveAt) is cutting it fine. [6:25](leaveAt)

  - | [peonies](gift=peonies) for [Lottie](to), [3 Weir View](street), [thursday](arriveOn), [in a vase](vase=true), card to say [sorry about Saturday](greeting) | petal.deliverPlant
  confirm | [don't deliver before ten, she works nights](+note)
  confirm | she's blocked me so I think flowers would be a bit much | cancel

  - | hard drive's clicking on my [PC](itemType=desktop) and I need [the files rescued](#data recovery) | chip.createJob fixit.bookRepair idris.requestCallout
  parts | what are the options | ask_options
  slot | there's 20 years of photos on it including Maya's first steps | chat
  slot | [Wed](slot) [11am](slot), [the photos matter more than the machine](+note)
  email | [dgreenberg@example.com](email)
  confirm | no, [dgreenburg@example.com](email) with a u | refuse

  - | fix my [tablet](kit=tablet) at [Flat 2, 90 Albion Rd](address) [friday](day) between [6](earliest) and [9](latest), has to be [after work](#evenings). [Bo](firstName) [Lindgren](lastName) | idris.requestCallout fixit.bookRepair chip.createJob
  anythingElse | [buzzer 2 is dead, press 3](anythingElse)
  confirm | can we say no later than [8](latest)
  confirm | sweet | agree
  done | cheers, Idris sounds like a wizard | thank

  - | cancel my repair | fixit.cancelRepair
  ticket | [SL-7005](ticket)
  why | well first tell me how far they've got with it, don't cancel yet | fixit.repairStatus
  surname | [Prakash](surname)
  done | ok they haven't started, so go on with cancelling | resume fixit.cancelRepair
  why | [taking too long](why)

  - | I need my [laptop](device=laptop) looked at because [it overheats and the fan screams and then it shuts down](fault) | fixit.bookRepair chip.createJob idris.requestCallout
  #warranty | sure, that'd be good | agree
  dropOffDate | I'm in Leeds Monday to Wednesday, dreading it | chat
  dropOffDate | IT say it's a company machine and I'm not allowed to take it anywhere else | cancel

  - | can you unlock a phone I found on the bus | request

  - | [2](pairs) pairs of [brogues](article=shoes), [heels](work=heels) and [soles](work=soles), for [next Wednesday](readyBy), [Lucian Frost](customer) | cobbler.bookRepair
  confirm | Having looked, the [soles](!work=soles) are all right
  confirm | [Leather rather than rubber, please](+note)
  confirm | I do 14,000 steps a day, it's no wonder | chat
  confirm | Agreed | agree

  - | [Nine Lives](movie) [tomorrow](day) [4](start) | lux.reserveTickets || and a [cactus](gift=cactus) sent to [my brother](to) | petal.deliverPlant
  tickets | [me and both girls](tickets)
  format | anything as long as it's not [3D](!format=three_d)
  confirm | the little one's been sick everywhere, we're staying put | cancel

  - | hi im [Precious](+me) | greet
  - | my [watch](itemType=smartwatch) [display](parts=screen) has lines on it | chip.createJob fixit.bookRepair idris.requestCallout
  model | dunno, can we leave that | skip
  slot | [mon](slot) at [half 12](slot). [its on a fiddly strap so pls dont lose the pins](+note)
  priceCap | only paid 89 for it on black friday | chat
  priceCap | [30](priceCap)

  - | Need a ride to [Mercy Hospital](to) [Tuesday](leaveAt) at [7 am](leaveAt), [I'll have an oxygen tank](+note) | zip.newTrip
  from | [1200 Fifth and Main](from)
  passenger | [Earl Whitacre](passenger)
  confirm | Nope | refuse
  change | the [pickup spot](from=?)
  from | [the Walgreens lot](from)

  - | book my [iPad](device=tablet) in at [Second Life](@fixit) | fixit.bookRepair
  fault | [toddler posted it down the stairs](fault)
  dropOffDate | there's no way I can get into town with him. have [Idris](@idris) come here instead | cancel idris.requestCallout
  address | [55 Larkspur Way](address), [tomorrow](day)
  earliest | he's been up since 4.30, I'm a zombie | chat
  earliest | any time from [1](earliest)

  - | a [fern](gift=fern) for [Noor and Jamie](to)'s new place | petal.deliverPlant
  street | they paid 310 thousand for a two bed, madness | chat
  street | [6 Kiln Mews](street)
  arriveOn | The sale's fallen through. Poor things. Best not send anything | cancel

  - | status of [SL-2217](ticket) | fixit.repairStatus || also my daughter's [switch](device=console) [has joystick drift](fault) | fixit.bookRepair chip.createJob idris.requestCallout
  textTo | [07700 900734](textTo)
  confirm | that's my old number, use [07700 900743](textTo) | refuse
  confirm | right | agree

  - | laptop repair but not at [Chip & Solder](!@chip), they kept my last one a month | fixit.bookRepair idris.requestCallout
  fault | [hinge snapped](fault)
  dropOffDate | [the 2nd](dropOffDate), [please quote me before doing anything](+note)
  loanDevice | I won't be needing one of those, I'm on holiday | refuse
  name | found a youtube video, 6 screws, I'm going to have a go myself | cancel

  - | what is it you do exactly | ask_abilities

  - | [belt](article=belt) needs [restitching](work=stitching) | cobbler.bookRepair
  readyBy | no hurry, whenever | indifferent
  customer | lost 3 stone since January, hence the wear on it | chat
  customer | come to think of it it's miles too big now anyway. bin it, and the booking | cancel

  - | [macbook](itemType=laptop) [battery](parts=battery) swollen, [retail park](site=retail_park), [sunday](slot) [11](slot), cap [200](priceCap), [eilidh@example.com](email) | chip.createJob fixit.bookRepair idris.requestCallout
  model | [Air 2020](model)
  confirm | is parking there still free for 3 hours | ask_business
  confirm | I meant [this Saturday](slot), they'll be shut [Sunday](!slot)
  confirm | [the trackpad is lifting so handle it gently](+note)
  confirm | yes all good | agree

  - | two tickets, no [three](tickets), for [The Cobbler's Wife](movie) | lux.reserveTickets
  day | [Sunday](day) at [2.20](start). [We need a wheelchair space](+note)
  format | Mum saw the play in 1985 with Judi somebody | chat
  format | It's on BBC2 on Boxing Day apparently, we'll wait for that | cancel

  - | do you put up TV brackets | request

  - | technician to [Rowan Dental, 8 Market Pl](address) [today](day), reception [PC](kit=desktop) is down | idris.requestCallout fixit.bookRepair chip.createJob
  earliest | [right away](earliest), we've 26 patients booked
  firstName | [Sunita](firstName)
  lastName | Cleaner had unplugged it. I'm so embarrassed | cancel

  - | cab [now](leaveAt) from [Heel Bar](from) | zip.newTrip || and cinema at [8](start) for [one](tickets) | lux.reserveTickets
  to | [home, Wharf Flats](to)
  passenger | [Gus](passenger), [I'm the one in socks so pull up close](+note)
  confirm | yeah | agree

  - | [mixed flowers](gift=mixed_bouquet) to [Auntie Bisi](to) on [the 8th](arriveOn) | petal.deliverPlant
  street | [19 Cowper Gardens](street)
  greeting | [Happy 70th, cancel all your plans, we're coming Sunday](greeting)
  confirm | hmm she'd like an [orchid](gift=orchid) more than [a bunch](!gift=mixed_bouquet), wouldn't she
  confirm | she tells everyone she's 62 | chat
  confirm | send it off | agree

  - | telefone is broken, [no sound when people call](fault), i want [go without appointment](#walk-in) | fixit.bookRepair chip.createJob idris.requestCallout
  device | [telefone](device=phone)
  dropOffDate | [today](dropOffDate), [please explain slowly my english is small](+note)
  dropOffTime | can you say again | repeat
  dropOffTime | ah it was on silent button. all is ok now | cancel

  - | I'd like to withdraw ticket [SL-3381](ticket) and have it [mailed back](returnBy=post) | fixit.cancelRepair
  why | I was quoted 240 on Monday, can you believe it | chat
  why | [too expensive](why). [Pack it in the sleeve it came in](+note)
  confirm | Yes, cancel | agree
  done | ok and find me somewhere else to fix the [laptop](itemType=laptop), [Chip and Solder](@chip) maybe | chip.createJob

  - | [screen](parts=screen) for a [galaxy s22](model; itemType=phone) | chip.createJob fixit.bookRepair idris.requestCallout
  slot | [thurs](slot) [4](slot)
  priceCap | forget about a limit, just fix it | skip
  email | third one I've smashed since Easter | chat
  email | and afterwards I need my [work boots](article=boots) [reheeled](work=heels) | later cobbler.bookRepair
  email | [butterfingers@example.com](email)

  - | taxi for [5](seats) to [the arena](to) [friday](leaveAt) [6](leaveAt) | zip.newTrip
  from | [Cross Keys](from)
  passenger | we queued online 2 hours for these tickets | chat
  passenger | singer's got laryngitis, gig's been pulled 😭 | cancel

  - | does Idris charge extra after 7pm | ask_business

  - | [Xbox](device=console) [won't read discs](fault), [Monday](dropOffDate) [4pm](dropOffTime), [no loaner](loanDevice=false), for [Tyrese Hall](name), [there's a disc stuck inside that I want back](+note) | fixit.bookRepair chip.createJob idris.requestCallout
  confirm | the [time](dropOffTime=?) won't work | refuse
  dropOffTime | [5.15](dropOffTime)
  confirm | my cousin Dre has had his 8 years without a single problem | chat
  confirm | bet | agree

  - | shoe repair | cobbler.bookRepair
  article | hm, they're past saving. I'll use the money on [two](tickets) cinema tickets | cancel lux.reserveTickets
  movie | [whichever day](day=*), the film is [Last Orders](movie)
  start | [8ish](start)

  - | Could a man come and look at my [laptop](kit=laptop) on [the 14th](day)? It's [Harold](firstName) [Penn](lastName) at [2 Almshouse Row](address). | idris.requestCallout fixit.bookRepair chip.createJob
  earliest | Not before [half past nine](earliest). [He should show identification at the door](+note).
  latest | I have bowls at three on Thursdays, we are top of the league | chat
  latest | Don't trouble about a finishing time | skip
  confirm | The lady next door has mended it with one button. Thank you all the same. | cancel thank

  - | where's my phone at, you've had it since the 3rd | fixit.repairStatus
  ticket | why can't you just look me up | ask_why
  ticket | useless. I'll go down there myself | cancel

  - | [cactus](gift=cactus) to [Spike](to) at [Desk 14, Orbit House](street) [friday](arriveOn) | petal.deliverPlant || then check on repair [SL-9910](ticket) | fixit.repairStatus
  vase | go on then | agree
  confirm | on reflection [no pot](vase=false)
  confirm | [put it somewhere he won't sit on it](+note)
  confirm | 👌 | agree

  - | want a website built for my bakery | request

  - | the [camera](parts=camera) on my [phone](itemType=phone) is all foggy | chip.createJob fixit.bookRepair idris.requestCallout
  site | not [campus](!site=campus), I'm not a student. [town](site=high_street)
  slot | off to Iceland on the 20th to see the northern lights | chat
  slot | [the 17th](slot), [10](slot)
  email | there was a sticker over the lens. please forget we ever spoke | cancel

  - | movie [tonight](day) | lux.reserveTickets
  movie | [Call It Off](movie)
  tickets | [6](tickets), [all in one row please](+note)
  start | pause this, I'd better line up the taxi, from [Elm Halls](from) | zip.newTrip
  to | we can walk it actually, scrap the cab and get on with the seats | cancel resume lux.reserveTickets
  start | [9:30](start)

  - | [Heel Bar](@cobbler): [zip](work=zip) on one pair of [knee boots](article=boots), [Saturday](readyBy), [Coral](customer) | cobbler.bookRepair
  confirm | Are they shut for lunch between 1 and 2? | ask_business
  confirm | [Thursday](readyBy) if they can, I'm away from Friday
  confirm | I'm happy with that | agree
  done | bye for now | goodbye

  - | someone to sort my mum's [tablet](kit=tablet) [at hers](#comes to you), [Sunday](day) from [2](earliest), [she has dementia so please ring me first](+note) | idris.requestCallout fixit.bookRepair chip.createJob
  address | [Room 11, Maple Lodge](address)
  firstName | she plays solitaire on it 5 hours a day | chat
  firstName | [Dawn](firstName) [Church](lastName)
  confirm | she's moved rooms, it's [Room 17, Maple Lodge](address)
  confirm | the home have their own IT chap who comes Mondays, so we'll use him | cancel

  - | taxi [tomorrow](leaveAt) [8](leaveAt) [Oak Ave](from) to [Crown Court](to) | zip.newTrip
  passenger | jury duty, 2 weeks of it, joy | chat
  passenger | [B. Adeyemi](passenger)
  seats | just scrap this and start from the top, I've muddled the days | restart

  - | repair my [kindle](device=tablet) | fixit.bookRepair chip.createJob idris.requestCallout || and send my nan some [peonies](gift=peonies) | petal.deliverPlant
  fault | [stuck on page 212 since Tuesday](fault)
  techNotes | [Never mind the scratch on the back, that's old](techNotes)
  dropOffDate | not [today](!dropOffDate), [Thursday](dropOffDate)
  name | Amazon are sending a free replacement so only the flowers now | cancel petal.deliverPlant

  - | [heels](work=heels) on my [court shoes](article=shoes) by [Thursday](readyBy) | cobbler.bookRepair || and a new [battery](parts=battery) in my [watch](itemType=smartwatch) | chip.createJob fixit.bookRepair idris.requestCallout
  customer | It's pouring, get me a taxi from [the bus station](from) before anything else | zip.newTrip
  to | Bus has come. Shoes again please | cancel resume cobbler.bookRepair

  - | scrap repair [SL-5126](ticket) | fixit.cancelRepair || get [Idris](@idris) to do the [laptop](kit=laptop) at home | idris.requestCallout
  why | stick [2](tickets) movie tickets in the queue behind those | later lux.reserveTickets
  returnBy | hmm don't scrap it, just tell me how it's getting on | cancel fixit.repairStatus

  - | an [orchid](gift=orchid) for [Mum](to) on [Sunday](arriveOn) | petal.deliverPlant || and take her to [Brief Encounter](movie) at [3](start) | lux.reserveTickets
  street | her [tablet](device=tablet) [won't connect to the wifi](fault) either, can we look at that right now | fixit.bookRepair chip.createJob idris.requestCallout
  dropOffDate | I need to ask when she's free, so for the moment carry on with the orchid | resume petal.deliverPlant
