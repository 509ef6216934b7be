businesses:
  bigyellow:
    title: Dunn's Skips
    domain: skip hire
    tags: [permit arranged, same-day drop]
    operations:
      hireSkip:
        summary: Hire a skip
        fields:
          district: "string upper_valley, lower_valley, town = town | Area served"
          size: "string! mini, midi, builders | Skip size"
          waste: "string! household, garden, rubble, soil | What goes in it"
          deliverOn: "date! | Drop-off day"
          collectOn: "date | Pick-up day"
          address: "string! | "
          driverNotes: "string | Anything the driver should know"
      requestCollection:
        summary: Have a full skip taken away
        fields:
          orderNo: "string! | Order number"
          date: "date! | "
          exchange: "boolean | Leave an empty one in its place"
  loop:
    title: GreenLoop Waste
    tags: [zero landfill, wait and load]
    operations:
      orderContainer:
        summary: Order a waste skip to your door
        fields:
          zone: "string upper_valley, lower_valley, town = lower_valley, town | "
          container: "string! mini, midi, builders, roll_on | "
          material: "string! household, garden, rubble, plasterboard | "
          startDate: "date! | "
          days: "integer | Days of hire"
          postcode: "string! | "
  tipper:
    title: Tip Top
    domain: skips
    tags: [lockable lid, permit arranged, pay cash]
    operations:
      newHire:
        summary: Get a skip dropped off
        examples: [I need a skip]
        fields:
          patch: "string upper_valley, lower_valley, town = upper_valley | Where you are"
          skip: "string! mini, midi, builders | "
          dropAt: "date-time! | "
          onRoad: "boolean! | Whether it stands on the public road"
          phone: "string! | "
  soot:
    title: Sooty Morgan
    domain: chimney sweep
    tags: [insurance certificate, nest removal]
    operations:
      bookSweep:
        summary: Book a chimney sweep
        fields:
          appliance: "string! open_fire, wood_burner, range | "
          flues: "integer! | Number of chimneys"
          date: "date! | "
          name: "string! | "
          comments: "string | "
  flue:
    title: ClearFlue Ltd
    tags: [camera survey, evening visits, insurance certificate]
    operations:
      scheduleVisit:
        summary: Schedule flue and chimney cleaning
        fields:
          fireType: "string! open_fire, wood_burner, gas_fire | Type of fire"
          appointment: "date-time! | "
          firstName: "string! | "
          surname: "string! | "
          email: "email | "
  beep:
    title: Treasure Trail Detectors
    domain: metal detecting
    operations:
      bookSweep:
        summary: Book a sweep of a lawn, field or beach for lost metal items
        fields:
          lostItem: "string! | What was lost"
          ground: "string! garden, field, beach | "
          lostOn: "date | When it went missing"
          searchOn: "date! | Day of the search"
          contact: "string! | Phone"
  logs:
    title: Ash & Ember
    domain: firewood
    operations:
      checkStock:
        summary: See what wood is in stock and at what price
        fields:
          wood: "string oak, ash, birch, softwood | "
          dryness: "string kiln_dried, seasoned | "
          maxPrice: "number | Most per bag"
      orderLogs:
        summary: Order firewood
        fields:
          wood: "string! oak, ash, birch, softwood | "
          bags: "integer! | Bulk bags"
          extras: "string[] kindling, firelighters, stacking | "
          delivery: "date! | "
          address: "string! | "
  pest:
    title: Gone
    domain: pest control
    operations:
      reportInfestation:
        summary: Call out a pest controller
        fields:
          pest: "string! rats, mice, wasps, moles, bedbugs | "
          whereSeen: "string! | Where in the property"
          petsAtHome: "boolean! | "
          visitDay: "date! | "
          tel: "string! | "
          other: "string | Other information"
conversations: |
  - | skip for [garden rubbish](waste=garden) | bigyellow.hireSkip loop.orderContainer tipper.newHire
  district | we're [right in the middle of town](district=town)
  size | [smallest you do](size=mini)
  business | next door had [Dunn's](@bigyellow) and they were no bother
  deliverOn | [Fri](deliverOn), take it away [the Monday after](collectOn)

  - | knocked a wall down and now there's [bricks everywhere](waste=rubble) | bigyellow.hireSkip loop.orderContainer tipper.newHire
  #permit arranged | yeah [I can't be dealing with the council myself](#permit arranged) | agree
  size | what sizes are there | ask_options
  size | [builders](size=builders)
  address | [44 Skipton Road](address), [mind the phone wire over the drive](+note)

  - | skip hire where [it all gets recycled](#zero landfill) | loop.orderContainer bigyellow.hireSkip tipper.newHire
  zone | [top end of the valley](zone=upper_valley)
  change | shame. ok the [recycling](!#zero landfill) isn't essential
  business | whoever comes up here then | indifferent

  - | looking for a skip [that the neighbours can't sneak stuff into](#lockable lid) | tipper.newHire bigyellow.hireSkip loop.orderContainer
  onRoad | no it'll go on the drive | refuse
  dropAt | [weds](dropAt) [7am](dropAt)
  phone | [07700900854](phone)
  confirm | aye | agree

  - | [midi](size=midi) skip [tomorrow](deliverOn) | bigyellow.hireSkip loop.orderContainer tipper.newHire
  business | not [Tip Top](!@tipper), they cracked my paving
  waste | [old sofa, carpets, general junk](waste=household)
  confirm | would the [mini](size=mini) be enough do you think? go with that

  - | clearing out mum's house, need a big bin thing dropped outside | bigyellow.hireSkip loop.orderContainer tipper.newHire
  #wait and load | no we'll need it for days | refuse
  deliverOn | the funeral was on the 6th and it's all been a blur since | chat
  deliverOn | my brother says he's got a trailer so we'll do tip runs instead | cancel

  - | [GreenLoop](@loop) [roll on roll off](container=roll_on) | loop.orderContainer
  material | [gyproc offcuts](material=plasterboard)
  startDate | [3rd March](startDate) for [10](days) days
  postcode | [np13 2xy](postcode)

  - | any skip firms that take [notes in hand](#pay cash) | tipper.newHire bigyellow.hireSkip loop.orderContainer
  skip | size I'm easy on, but it's got to [get here today](#same-day drop) | indifferent
  change | fine I'll pay by card, forget [cash](!#pay cash)
  business | [Dunns](@bigyellow) it is

  - | skip's full | bigyellow.requestCollection
  orderNo | [DS 4471](orderNo)
  exchange | please, we're only halfway through the garage | agree
  date | [monday](date)

  - | chimney sweep | soot.bookSweep flue.scheduleVisit
  appliance | [log burner](appliance=wood_burner)
  business | everybody in the village has [Morgan](@soot)
  flues | [2](flues), although one's never used
  name | [Gwenllian Price](name)
  confirm | tidy | agree

  - | smoke's coming back into the lounge whenever we light [the grate](appliance=open_fire) | soot.bookSweep flue.scheduleVisit
  #nest removal | could well be, [there's been jackdaws going in and out](#nest removal) | agree
  date | [this Saturday](date). [we've a cream carpet so bring plenty of sheets](+note)

  - | flue cleaned [after work hours](#evening visits) | flue.scheduleVisit soot.bookSweep
  fireType | [gas](fireType=gas_fire)
  appointment | [Tue](appointment) [6.30pm](appointment)
  firstName | [Ash](firstName) [Woodward](surname)
  email | don't have one | skip

  - | my insurer wants [proof on paper](#insurance certificate) that the chimney's been swept | soot.bookSweep flue.scheduleVisit
  business | either's fine | indifferent
  appliance | it's an [Aga](appliance=range)
  confirm | Not [the 12th](!date), I've the chiropodist. [The 14th](date). | refuse

  - | looking for a sweep who can [put a camera up it](#camera survey) | flue.scheduleVisit soot.bookSweep
  #nest removal | that too | agree
  change | keep the [camera](#camera survey), never mind the [birds](!#nest removal)
  appointment | how long does it take roughly | ask_business

  - | get the [stove](appliance=wood_burner) swept, but not by [ClearFlue](!@flue) | soot.bookSweep flue.scheduleVisit
  flues | [single](flues) one
  date | and after that I'll want some logs ordering | later logs.orderLogs

  - | lost my [wedding ring](lostItem) somewhere in [the veg patch](ground=garden) | beep.bookSweep
  lostOn | [last Sunday](lostOn) I think
  searchOn | [tomorrow](searchOn) before the wife notices
  contact | FOUND IT, it was in the glove! no need now | cancel

  - | metal detectorist needed | beep.bookSweep
  lostItem | [keys to the tractor and a garden gate](lostItem)
  ground | [top meadow](ground=field)
  contact | [07700 900147](contact), ask for Huw

  - | what logs have you got in | logs.checkStock
  wood | no [pine or spruce](!wood=softwood), it spits
  done | right, [two](bags) bags of the [ash](wood=ash) | logs.orderLogs
  extras | [sticks to get it going](extras=kindling)
  delivery | oh and [have them stack it](extras=stacking) too | add

  - | woodshed's empty and it's minus 3 | logs.orderLogs
  wood | whatever burns | indifferent
  bags | [a couple](bags)
  address | [Oak and Ash Farm, Birch Lane](address)
  confirm | yes and hurry | agree

  - | [wasp nest](pest=wasps) [above the back door](whereSeen) | pest.reportInfestation
  petsAtHome | two cats and a tortoise | agree
  visitDay | [today](visitDay)?? [my son's allergic to stings](+note)
  tel | [07700 900390](tel)

  - | something's scratching in [the loft](whereSeen) at 3 every morning | pest.reportInfestation
  pest | droppings are tiny so [mice](pest=mice) I reckon
  petsAtHome | why does that matter | ask_why
  petsAtHome | none | refuse
  confirm | husband says [rats](pest=rats) actually

  - | a [builders](size=builders) skip for [Monday](deliverOn) | bigyellow.hireSkip loop.orderContainer tipper.newHire || and someone for the [moles](pest=moles) | pest.reportInfestation
  district | [down the bottom of the valley](district=lower_valley)
  business | my roofer recommends [GreenLoop](@loop)

  - | no room to leave a skip, can one [stay while I fill it and go](#wait and load) | loop.orderContainer bigyellow.hireSkip tipper.newHire
  #permit arranged | shouldn't need one | refuse
  container | not the [tiny](!container=mini) one
  startDate | lemme check with the builder | unsure

  - | skip pls | bigyellow.hireSkip loop.orderContainer tipper.newHire
  district | just give me [Tip Top](@tipper), my cousin drives for them
  confirm | eh? didn't catch that | repeat

  - | dug out a pond, [three tons of earth](waste=soil) to shift | bigyellow.hireSkip loop.orderContainer tipper.newHire
  business | I'd avoid [GreenLoop](!@loop) and [Dunn's](!@bigyellow), both let me down before
  #lockable lid | nobody's going to nick mud | refuse
  confirm | [address](address=?) wants changing

  - | sweep for an [open fireplace](appliance=open_fire), first time in this house | soot.bookSweep flue.scheduleVisit
  #evening visits | I'm retired so any hour suits, but I would like [a certificate](#insurance certificate) | indifferent
  business | Is there nobody else? | others
  business | Very well, [Sooty Morgan](@soot).

  - | chimney needs doing before winter | flue.scheduleVisit soot.bookSweep
  fireType | the estate agent told us to use [ClearFlue](@flue)
  appointment | wait there's [wasps](pest=wasps) coming out of it, deal with them first | pest.reportInfestation
  whereSeen | [round the chimney pot](whereSeen)
  tel | let's get back to the sweep | resume flue.scheduleVisit

  - | dumpster rental for a [kitchen gut](waste=household) | bigyellow.hireSkip loop.orderContainer tipper.newHire
  #zero landfill | I'd love for it [not to end up in a hole in the ground](#zero landfill) | agree
  #same-day drop | no rush | refuse
  confirm | sounds great, thanks a bunch | agree thank

  - | [birch](wood=birch), [1](bags) bag, plus [firelighters](extras=firelighters) and [kindling](extras=kindling) | logs.orderLogs
  confirm | knock off the [firelighters](!extras=firelighters), found a box
  confirm | grand | agree
  done | we'll be toasty now, bye | goodbye

  - | skip [up the valley](patch=upper_valley), [with a lid](#lockable lid) | tipper.newHire bigyellow.hireSkip loop.orderContainer
  skip | [medium](skip=midi)
  onRoad | there's nowhere else to put it | agree
  phone | what've you got so far | ask_progress

  - | soot falling into the hearth | soot.bookSweep flue.scheduleVisit
  #camera survey | [no need for filming](!#camera survey), just a brush | refuse
  business | my mother-in-law won't have [Sooty](!@soot) in the house, long story
  name | [ji-ho baek](name)

  - | need to get rid of [a heap of hedge cuttings](material=garden), skip I suppose | loop.orderContainer bigyellow.hireSkip tipper.newHire
  zone | [in town](zone=town), behind the Co-op
  business | what's the price difference | ask_business
  business | I'll try [the green one](@loop)
  days | [4](days) should do it

  - | waking up covered in bites, think it's [bed bugs](pest=bedbugs) | pest.reportInfestation
  whereSeen | [spare room mattress and the headboard](whereSeen)
  other | [please come in an unmarked van](other)
  confirm | landlord's just said he's sending his own people | cancel

  - | skip [this afternoon, it's urgent](#same-day drop) | bigyellow.hireSkip loop.orderContainer tipper.newHire
  district | [lower valley](district=lower_valley)
  change | I can wait then, [doesn't have to be today](!#same-day drop)
  collectOn | don't worry about the pick up date for now | skip

  - | sweep, [weekday evening](#evening visits), [woodburner](fireType=wood_burner) | flue.scheduleVisit soot.bookSweep
  business | yep that lot | agree
  surname | [St John-Okoro](surname)
  confirm | hmm no | refuse
  change | [7](appointment) rather than [6](!appointment)

  - | skip | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | [mini](size=mini) skip, [town](district=town) | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | [hardcore and broken slabs](waste=rubble), skip needed | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | garage is so full of [junk](waste=household) we can't get the car in, need something to chuck it all into | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | I'm looking for a skip company that [sorts the road licence](#permit arranged) | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | [Dunn's Skips](@bigyellow), [midi](size=midi), [soil](waste=soil), drop [8 April](deliverOn) collect [15 April](collectOn), [9 Chapel Terrace](address) | bigyellow.hireSkip

  - | [tip top](@tipper) [sat](dropAt) [8ish](dropAt) | tipper.newHire

  - | one from [GreenLoop Waste](@loop) for [14](days) days | loop.orderContainer

  - | [eco](#zero landfill) skip | loop.orderContainer bigyellow.hireSkip tipper.newHire

  - | I need big metal container for the [rubbish of construction](waste=rubble) | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | builder starts on the 10th and wants a skip there by [the 9th](deliverOn) | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | [plasterboard](material=plasterboard) disposal | loop.orderContainer bigyellow.hireSkip tipper.newHire

  - | skip [on the street](onRoad=true), [small](skip=mini) | tipper.newHire bigyellow.hireSkip loop.orderContainer

  - | who does skips round [the upper valley](district=upper_valley) | bigyellow.hireSkip loop.orderContainer tipper.newHire

  - | come and get this bloody skip off my drive | bigyellow.requestCollection

  - | pickup [DS 5120](orderNo) [Thursday](date) | bigyellow.requestCollection

  - | finished with the one [Dunn's](@bigyellow) left us | bigyellow.requestCollection

  - | [swap full skip for empty](exchange=true) | bigyellow.requestCollection

  - | annual flue clean | soot.bookSweep flue.scheduleVisit

  - | [twigs keep dropping down](#nest removal) the chimney | soot.bookSweep flue.scheduleVisit

  - | [Rayburn](appliance=range) isn't drawing, flue must be furred up | soot.bookSweep flue.scheduleVisit

  - | [Sooty](@soot) for [two](flues) chimneys | soot.bookSweep

  - | [ClearFlue Ltd](@flue) [17 Oct](appointment) [2pm](appointment) [open fire](fireType=open_fire) [Ravi](firstName) [Llewellyn](surname) [ravi.l@example.com](email) | flue.scheduleVisit

  - | Could you possibly find me a chimney sweep? Ours retired in January after 35 years. | soot.bookSweep flue.scheduleVisit

  - | Father Christmas is going to get filthy unless someone cleans our chimney | soot.bookSweep flue.scheduleVisit

  - | [cctv](#camera survey) check and sweep | flue.scheduleVisit soot.bookSweep

  - | is [Mr Morgan](@soot) about [next Tuesday](date) | soot.bookSweep

  - | [three](flues) flues, holiday cottage, [certificate needed](#insurance certificate) | soot.bookSweep flue.scheduleVisit

  - | my [bracelet](lostItem) came off [in the dunes](ground=beach) [yesterday](lostOn) | beep.bookSweep

  - | sweep of my [lawn](ground=garden) for a lost [earring](lostItem) | beep.bookSweep

  - | [Treasure Trail](@beep) | beep.bookSweep

  - | looking for a bloke with a detector, [Saturday](searchOn) if poss | beep.bookSweep

  - | buried a [time capsule](lostItem) in 1999 and can't remember where | beep.bookSweep

  - | [hearing aid](lostItem), [football pitch](ground=field), lost [Monday](lostOn), search [Wednesday](searchOn), [07700 900562](contact) | beep.bookSweep

  - | log prices | logs.checkStock

  - | any [kiln dried](dryness=kiln_dried) [oak](wood=oak) left? | logs.checkStock

  - | firewood under [£90](maxPrice) a bag, what is there | logs.checkStock

  - | before I order, is [Ash & Ember](@logs) out of [birch](wood=birch) | logs.checkStock

  - | seeing what [air dried](dryness=seasoned) wood's available | logs.checkStock

  - | load of logs [Friday](delivery) | logs.orderLogs

  - | [3](bags) dumpy bags [softwood](wood=softwood) to [Pen y Bryn](address), [tip it by the side gate](+note) | logs.orderLogs

  - | [Ember](@logs), bring us more wood | logs.orderLogs

  - | down to our last six logs | logs.orderLogs

  - | firewood delivery [with stacking](extras=stacking) | logs.orderLogs

  - | [RATS](pest=rats) | pest.reportInfestation

  - | [little mounds of earth](pest=moles) all over [the bowling green](whereSeen) | pest.reportInfestation

  - | exterminator | pest.reportInfestation

  - | something's chewed through the cereal boxes in [the pantry](whereSeen) | pest.reportInfestation

  - | get [Gone](@pest) out here [Monday](visitDay) | pest.reportInfestation

  - | looking for a [mole](pest=moles) catcher | pest.reportInfestation

  - | [mice](pest=mice), [under the sink](whereSeen), [no pets](petsAtHome=false), [the 21st](visitDay), [07700 900925](tel) | pest.reportInfestation

  - | can't sit in the garden for [yellowjackets](pest=wasps) | pest.reportInfestation

  - | council missed my wheelie bin | request

  - | chimney stack needs repointing | request

  - | wood burner installation | request

  - | fell a dead ash tree | request

  - | buy a metal detector | request

  - | heating oil, 500 litres | request

  - | pet rat needs a vet | request

  - | wireless mouse | request

  - | someone to sweep and mop my kitchen weekly | request

  - | a ton of topsoil delivered | request

  - | septic tank emptying | request

  - | scaffolding hire | request

  - | oak floorboards | request

  - | lost my dog near the quarry | request

  - | portaloo for a building site | request

  - | looking for a log cabin for the weekend | request

  - | got a mole on my neck I want looked at | request

  - | nothing beats a real fire on a night like this | chat

  - | amazing what people throw in skips, I got a chair out of one | chat

  - | is it true sweeps are lucky at weddings | chat

  - | what are wasps even for | chat

  - | some fella found 40 Roman coins near here | chat

  - | the mice have gone by the way, not a squeak since Tuesday | chat

  - | spent all Sunday chopping wood, my back's killing me | chat

  - | do Dunn's allow mattresses in their skips | ask_business

  - | evening, [Idris Vaughan](+me) speaking | greet

  - | bathroom refit, somewhere to throw the [old tiles](waste=rubble) | bigyellow.hireSkip loop.orderContainer tipper.newHire
  #pay cash | cash or card makes no difference, [same day](#same-day drop) is what I care about | indifferent
  business | lad at the builders merchant said [Dunn](@bigyellow)
  driverNotes | [beep twice and don't block number 7](driverNotes)
  confirm | champion | agree
  done | one more thing, can it be collected [the 19th](date) | bigyellow.requestCollection

  - | want a chimney man round | soot.bookSweep flue.scheduleVisit
  #insurance certificate | not fussed about paperwork | indifferent
  business | the first lot were rude on the phone so not [Clear Flue](!@flue)
  date | is this one of them AI things | ask_bot
  date | [week on Thursday](date) then

  - | skip for an allotment clear up | loop.orderContainer bigyellow.hireSkip tipper.newHire
  container | [roll-on](container=roll_on), and [lockable](#lockable lid)
  change | then [any size](container=*), so long as it locks
  startDate | I've muddled this, can we start afresh | restart

  - | [oak](wood=oak) logs to the house | logs.orderLogs
  bags | last year we got through five, but [4](bags) this time
  extras | no extras | refuse
  delivery | [first of November](delivery), thanks love | thank

  - | [necklace](lostItem) gone missing in long grass, need it found | beep.bookSweep
  searchOn | it was my gran's, she got it in June 1952 | chat
  searchOn | [Sunday](searchOn), [there's a bull in the next field so use the lane gate](+note)
  confirm | yes please | agree

  - | [builder's](skip=builders) skip, [cash job](#pay cash) | tipper.newHire bigyellow.hireSkip loop.orderContainer

  - | [Morgan's](@soot), usual autumn visit | soot.bookSweep

  - | [coal effect gas fire](fireType=gas_fire) flue sweep | flue.scheduleVisit soot.bookSweep

  - | cheapest logs going? | logs.checkStock

  - | [rodent, big one, long tail](pest=rats), [compost bin](whereSeen) | pest.reportInfestation

  - | [big skip](size=builders), for a loft conversion | bigyellow.hireSkip loop.orderContainer tipper.newHire
  business | the scaffolder warned me off [Tip Top](!@tipper)

  - | [multi fuel stove](appliance=wood_burner), never been swept | soot.bookSweep flue.scheduleVisit

  - | [ash](wood=ash) logs, [five](bags) bags, usual place | logs.orderLogs

  - | [Loop](@loop) skip for [turf and branches](material=garden) | loop.orderContainer

  - | [Ash and Ember](@logs) price list | logs.checkStock

  - | [buzzing and stripy things](pest=wasps) going in and out of [the shed roof](whereSeen) | pest.reportInfestation

  - | [St Christopher medal](lostItem), somewhere [on the sands](ground=beach) | beep.bookSweep

  - | fireguard and a poker set | request
