businesses:
  fixfone:
    title: FixFone Express
    domain: phone and tablet repair
    tags: [same day, warranty]
    operations:
      bookRepair:
        summary: Book a device repair
        fields:
          service: "string in_store, mail_in, call_out = in_store | How the device reaches us"
          device: "string! phone, tablet, laptop | Kind of device"
          fault: "string! screen, battery, charging_port, water_damage | What is wrong"
          model: "string | Make and model"
          date: "date! | Day"
          name: "string! | Your name"
          notes: "string | Anything else the technician should know"
      repairStatus:
        summary: See how a repair is getting on
        fields:
          ticket: "string! | Ticket number"
          surname: "string! | "
          email: "email | "
  doctor:
    title: Gadget Doctor
    tags: [data recovery, weekend hours, warranty]
    operations:
      createJob:
        summary: Get a technician to mend your phone, tablet or laptop
        examples: [my phone is broken]
        fields:
          mode: "string in_store, mail_in, call_out = call_out | Where the work is done"
          gadget: "string! phone, tablet, laptop | "
          problem: "string! screen, battery, charging_port, water_damage, keyboard | "
          visitAt: "date-time! | Time of the visit"
          address: "string! | "
          mobile: "string! | A number that still works"
  mend:
    title: Mend
    domain: electronics repairs
    tags: [genuine parts, loan phone]
    operations:
      openTicket:
        summary: Start a repair
        fields:
          channel: "string in_store, mail_in, call_out = mail_in | "
          item: "string! phone, tablet, laptop | Item"
          issue: "string! screen, battery, charging_port, water_damage, camera | Issue"
          firstName: "string! | "
          lastName: "string! | "
          email: "email! | Where the postage label goes"
          extra_info: "string | "
  tock:
    title: Ishmael Varga
    domain: watch and clock repair
    operations:
      bookRepair:
        summary: Book a repair
        fields:
          piece: "string! wristwatch, pocket_watch, mantel_clock, grandfather_clock | Timepiece"
          job: "string! battery, glass, strap, full_service | Work"
          bringIn: "date! | "
          owner: "string! | Owner"
  hem:
    title: Hem and Haw
    domain: clothing alterations
    tags: [bridal, express service]
    operations:
      bookFitting:
        summary: Book a fitting for alterations
        fields:
          garment: "string! trousers, dress, jacket, skirt | Garment"
          alterations: "string[]! shorten, take_in, let_out, new_zip | What needs doing"
          fittingDate: "date! | Day of the fitting"
          neededBy: "date | When it must be ready"
          name: "string! | "
  needle:
    title: Mrs Kapoor's Needle
    tags: [home visits, leather work]
    operations:
      requestAlteration:
        summary: Have clothes altered or mended
        fields:
          clothing: "string! trousers, dress, jacket, skirt, blouse | "
          work: "string[]! shorten, take_in, let_out, new_zip, patch | "
          pieces: "integer | Number of items"
          day: "date! | "
          phone: "string! | "
          message: "string | Message for the seamstress"
  etch:
    title: Silver Line Engraving
    domain: trophies and engraving
    operations:
      orderEngraving:
        summary: Order an engraved item
        fields:
          product: "string! trophy, plaque, tankard, pet_tag | "
          inscription: "string! | Words to engrave"
          quantity: "integer! | "
          giftBox: "boolean | Boxed"
          collectOn: "date! | Collection day"
  vault:
    title: Squirrel Self Storage
    domain: storage units
    operations:
      searchUnits:
        summary: See which units are free and their prices
        fields:
          size: "string locker, small, medium, large | Unit size"
          from: "date | Needed from"
          maxWeekly: "number | Most per week"
      rentUnit:
        summary: Rent a storage unit
        fields:
          size: "string! locker, small, medium, large | Unit size"
          moveIn: "date! | "
          moveOut: "date | "
          insurance: "boolean! | Contents cover"
          renter: "string! | Name on the contract"
conversations: |
  - | [cracked screen](fault=screen), [iPhone 13](model; device=phone) | fixfone.bookRepair doctor.createJob mend.openTicket
  service | I'll [walk it in](service=in_store)
  date | [today](date) if at all poss
  name | [kieran o'dowd](name)
  confirm | sound | agree

  - | my [mobile](gadget=phone) [went down the loo](problem=water_damage) | doctor.createJob fixfone.bookRepair mend.openTicket
  #data recovery | YES [all the baby photos are on there and I need them back](#data recovery) | agree
  business | my sister used [Gadget Doctor](@doctor) and got everything back
  mobile | use my husband's, [07700 900233](mobile)

  - | [laptop](gadget=laptop) repair, [someone to come to the house](mode=call_out) | doctor.createJob fixfone.bookRepair mend.openTicket
  problem | [the E and the space bar have stopped working](problem=keyboard)
  visitAt | [Thursday](visitAt) after the school run, [9.30](visitAt)
  address | [3 Mill and Weir Cottages](address). [we have a very loud but harmless beagle](+note)

  - | looking for a [phone](device=phone) repair shop | fixfone.bookRepair doctor.createJob mend.openTicket
  fault | [goes from 80% to dead in an hour](fault=battery)
  #warranty | not fussed about that, I just want it [back by this evening](#same day) | indifferent
  business | go with [FixFone](@fixfone)

  - | [ipad](item=tablet) [wont take the charger](issue=charging_port) | mend.openTicket fixfone.bookRepair doctor.createJob
  channel | I live on an island so it'll have to [go in the post](channel=mail_in)
  firstName | [Morag](firstName) [MacIver](lastName), [morag.mac@example.com](email)
  confirm | it's [McIver](lastName), no a

  - | [phone](item=phone) fix with [original Apple bits, no knockoffs](#genuine parts) | mend.openTicket fixfone.bookRepair doctor.createJob
  channel | [at my office](channel=call_out) would be handy
  change | ok [however it gets there](channel=*), the parts matter more
  issue | [photos all come out blurry](issue=camera)

  - | toddler threw the [tablet](device=tablet) down the stairs | fixfone.bookRepair doctor.createJob mend.openTicket
  service | anything but [posting it](!service=mail_in)
  business | not [FixFone Express](!@fixfone), they lost my sim last time
  date | you know what, it's six years old, I'll buy a new one | cancel

  - | [trousers](garment=trousers) [taken up](alterations=shorten) | hem.bookFitting needle.requestAlteration
  business | which is nearer the station | ask_business
  business | [Hem and Haw](@hem) will do
  fittingDate | [Tuesday](fittingDate), and I need them back by [Friday](neededBy)

  - | I've lost two stone and my suit [jacket](garment=jacket) [hangs off me](alterations=take_in) | hem.bookFitting needle.requestAlteration
  #express service | no rush whatsoever | refuse
  fittingDate | [sleeves shortened](alterations=shorten) too while they're at it | add
  name | [Barnaby Quist](name)

  - | [wedding](#bridal) [dress](garment=dress) alterations | hem.bookFitting needle.requestAlteration
  alterations | [needs a bit more room in the bust](alterations=let_out) and it's [3 inches too long](alterations=shorten)
  fittingDate | [12 April](fittingDate)
  confirm | all good! [please don't phone the house, he mustn't find out what it looks like](+note) | agree

  - | seamstress who [can come to me](#home visits), I don't get out much | needle.requestAlteration hem.bookFitting
  clothing | [Two](pieces) [skirts](clothing=skirt), dear.
  work | What can she do? | ask_options
  phone | [07700 900618](phone), but let it ring a good while

  - | [zip's gone](work=new_zip) on my [biker](#leather work) [jacket](clothing=jacket) | needle.requestAlteration hem.bookFitting
  #express service | would be nice yeah | agree
  change | ah ok I can wait, drop the [express](!#express service) bit
  day | [sat](day)

  - | tailor | needle.requestAlteration hem.bookFitting
  clothing | my auntie always goes to [Mrs Kapoor](@needle) so her please
  clothing | [sari blouse](clothing=blouse)
  work | [it is too tight, needs loosening](work=let_out)

  - | [watch](piece=wristwatch) [battery](job=battery) | tock.bookRepair
  bringIn | lunchtime [tomorrow](bringIn)
  owner | [Wen Jiabei](owner)
  confirm | correct | agree
  done | cheers, been late for everything all week | thank

  - | the [longcase in our hall](piece=grandfather_clock) stopped at ten past four on Sunday and hasn't gone since | tock.bookRepair
  job | I suppose [a thorough going over](job=full_service)
  bringIn | let me ask my son when he's got the van | unsure

  - | [6](quantity) [trophies](product=trophy) for the under 11s | etch.orderEngraving
  inscription | [Player of the Month, March](inscription)
  giftBox | they'd only chuck the boxes | refuse
  confirm | [7](quantity), forgot the goalie | refuse

  - | [name disc for the cat's collar](product=pet_tag) | etch.orderEngraving
  inscription | [Stop. Do not feed me. Call my mum](inscription)
  collectOn | whenever it's ready | indifferent

  - | what storage have you got free from [1 Feb](from) | vault.searchUnits
  size | about a garden shed's worth, so [small](size=small)
  done | I'll take one | vault.rentUnit
  insurance | it's only old uni stuff, not worth covering | refuse

  - | sign me up for a [large](size=large) storage unit | vault.rentUnit
  moveIn | [the 28th](moveIn) for [three months](moveOut)
  renter | [Perpetua Nwosu](renter)
  confirm | the house sale's just fallen through so we won't be needing it | cancel

  - | is my phone ready yet | fixfone.repairStatus
  ticket | hold on, the receipt is in my other coat | unsure
  ticket | oh got it, [FF-30981](ticket)

  - | [new battery](fault=battery) for my [Pixel](model; device=phone) | fixfone.bookRepair doctor.createJob mend.openTicket || plus a [strap](job=strap) for my [Seiko](piece=wristwatch) | tock.bookRepair
  #loan phone | I'm on call so [I can't be without one](#loan phone) | agree
  business | fine, [Mend](@mend)

  - | [macbook](device=laptop) + [cup of coffee](fault=water_damage) = help | fixfone.bookRepair doctor.createJob mend.openTicket
  service | don't care how, but I can only do [saturdays and sundays](#weekend hours) | indifferent
  business | anybody else? | others

  - | need [phone](device=phone) mended, any firm except [Gadget Doctor](!@doctor) | fixfone.bookRepair doctor.createJob mend.openTicket
  #same day | next week's fine honestly | refuse
  fault | [green lines all down the display](fault=screen)

  - | [while-you-wait](#same day) [screen](fault=screen) replacement for a [phone](device=phone) | fixfone.bookRepair doctor.createJob mend.openTicket
  service | can they [drive out to me](service=call_out)
  change | no? then I'll [come to the shop](service=in_store)
  confirm | sorry wrong [day](date=?)
  date | [the 9th](date)

  - | clothes need altering | hem.bookFitting needle.requestAlteration
  business | anyone but [Hem & Haw](!@hem), they ruined my curtains
  garment | a [frock](garment=dress)
  fittingDate | my niece turns 21 on Saturday, where does the time go | chat

  - | [Samsung A54](model; device=phone) is not charging only, [port is loose](fault=charging_port), please do the needful | fixfone.bookRepair doctor.createJob mend.openTicket
  #warranty | yes, [some guarantee on the work](#warranty) must be there | agree
  service | no [home visit](!service=call_out), I am in hostel
  name | [Harsha Vardhan](name)

  - | [postal](channel=mail_in) [laptop](item=laptop) repair | mend.openTicket fixfone.bookRepair doctor.createJob
  #data recovery | it's all backed up so [no need to rescue anything](!#data recovery) | refuse
  email | what do you want that for | ask_why
  email | [zed99@example.com](email)

  - | [hole in the knee](work=patch) of my fave [jeans](clothing=trousers) | needle.requestAlteration hem.bookFitting
  #home visits | either way | indifferent
  day | hang on, my [phone](device=phone) [glass just shattered](fault=screen), sort that first | fixfone.bookRepair doctor.createJob mend.openTicket
  service | [drop it at a counter](service=in_store)
  date | right, the jeans again | resume needle.requestAlteration

  - | [Varga](@tock) for a [pocket watch](piece=pocket_watch) | tock.bookRepair
  job | [the crystal's cracked](job=glass). [it was my great-grandfather's so please don't polish the case](+note)
  confirm | yes thank you kindly | agree thank

  - | somebody to look at my kid's [Chromebook](item=laptop) | mend.openTicket fixfone.bookRepair doctor.createJob
  channel | the IT guy at school recommended [Mend](@mend)
  issue | [battery](issue=battery)
  lastName | oops undo that | undo

  - | [bridesmaid dress](garment=dress), [too long](alterations=shorten), [need it turned round in 48 hrs](#express service) | hem.bookFitting needle.requestAlteration
  business | yes them | agree
  name | [india lovelace](name)
  confirm | could the fitting be [Wednesday](fittingDate)?

  - | retirement [tankard](product=tankard) | etch.orderEngraving
  inscription | [Ken, 40 years and never on time](inscription)
  quantity | [one](quantity), [in a nice box](giftBox=true)
  collectOn | after this I need his [watch](piece=wristwatch) serviced too | later tock.bookRepair

  - | [tablet](gadget=tablet) repairer wanted | doctor.createJob fixfone.bookRepair mend.openTicket
  #genuine parts | cheap copies are fine by me | refuse
  business | the girls at work all use [the doctor one](@doctor)
  visitAt | [tmw](visitAt) [4](visitAt)

  - | [skirt](garment=skirt) [waist nipped in](alterations=take_in) and a [zip](alterations=new_zip) | hem.bookFitting needle.requestAlteration
  #bridal | lol no it's for work | refuse
  confirm | take the [zip](!alterations=new_zip) off, it's behaving again
  confirm | yep | agree

  - | [phone](gadget=phone) technician [on a Sunday](#weekend hours) | doctor.createJob fixfone.bookRepair mend.openTicket
  #loan phone | ooh yes | agree
  change | I'll manage without [the spare handset](!#loan phone)
  address | what have I told you so far | ask_progress

  - | storage prices | vault.searchUnits
  maxWeekly | no more than [£30](maxWeekly)

  - | I'm after a dressmaker to alter a few bits | hem.bookFitting needle.requestAlteration
  #home visits | I'd rather go to them, the flat's a tip | refuse
  business | neither really | others

  - | [telephone](device=phone) is broke, [glass in many pieces](fault=screen) | fixfone.bookRepair doctor.createJob mend.openTicket
  service | not [by mail](!service=mail_in) and not [in my home](!service=call_out)
  date | please again, slow | repeat

  - | [suede](#leather work) [coat](clothing=jacket) needs [patching](work=patch) | needle.requestAlteration hem.bookFitting
  business | whoever, as long as [they come round to pin it](#home visits) | indifferent
  message | nothing to add | skip

  - | dead [laptop](device=laptop), thesis due on the 30th | fixfone.bookRepair doctor.createJob mend.openTicket
  service | shop, post, van, I truly do not care, just [get my files off it](#data recovery) | indifferent
  name | never mind it was the plug. sorry!! | cancel

  - | [phone](device=phone) repair | fixfone.bookRepair doctor.createJob mend.openTicket

  - | [smashed](fault=screen) [tablet](device=tablet) | fixfone.bookRepair doctor.createJob mend.openTicket

  - | [laptop](device=laptop) [only works when it's plugged in](fault=battery) | fixfone.bookRepair doctor.createJob mend.openTicket

  - | sat on my [phone](device=phone) | fixfone.bookRepair doctor.createJob mend.openTicket

  - | [mobile](gadget=phone) fixer, [doorstep](mode=call_out) | doctor.createJob fixfone.bookRepair mend.openTicket

  - | [FixFone](@fixfone), [in store](service=in_store), [phone](device=phone), [charging port](fault=charging_port), [Moto G8](model), [Monday](date), [Luca Benedetti](name) | fixfone.bookRepair

  - | [Gadget Doctor](@doctor) please | doctor.createJob

  - | send my [phone](item=phone) off to [Mend](@mend) | mend.openTicket

  - | can anyone mend a [Galaxy Tab](model; device=tablet) | fixfone.bookRepair doctor.createJob mend.openTicket

  - | [sticky keys](problem=keyboard) on a [ThinkPad](gadget=laptop) | doctor.createJob fixfone.bookRepair mend.openTicket

  - | So I was at Alton Towers on the 3rd with my two nephews and my [phone](device=phone) [came on the log flume with us](fault=water_damage). Rice has done nothing. | fixfone.bookRepair doctor.createJob mend.openTicket

  - | hunting for a [computer](device=laptop) repair place that [guarantees its work](#warranty) | fixfone.bookRepair doctor.createJob mend.openTicket

  - | [selfie cam](issue=camera) dead | mend.openTicket fixfone.bookRepair doctor.createJob

  - | [usb c socket](fault=charging_port) replacement | fixfone.bookRepair doctor.createJob mend.openTicket

  - | My grandson says the [iPad](device=tablet) can be repaired and that I should ask you. | fixfone.bookRepair doctor.createJob mend.openTicket

  - | [FF-11207](ticket) any news | fixfone.repairStatus

  - | left a laptop with [FixFone](@fixfone) nine days ago and heard nothing | fixfone.repairStatus

  - | repair progress, surname [Adeleke](surname) | fixfone.repairStatus

  - | have they finished doing my screen | fixfone.repairStatus

  - | watchmaker | tock.bookRepair

  - | my [Omega](piece=wristwatch) loses five minutes a day | tock.bookRepair

  - | looking for a clock mender | tock.bookRepair

  - | [scratched face](job=glass) on a [wristwatch](piece=wristwatch) | tock.bookRepair

  - | [Ishmael Varga](@tock), [carriage clock](piece=mantel_clock), [overhaul](job=full_service), [6 Nov](bringIn), owner [Hester Blum](owner) | tock.bookRepair

  - | book a repair, it's [the clock on the mantelpiece](piece=mantel_clock) | tock.bookRepair

  - | would [Ishmael](@tock) have time for me [Friday](bringIn) | tock.bookRepair

  - | the cuckoo won't come out any more | tock.bookRepair

  - | alterations | hem.bookFitting needle.requestAlteration

  - | [hemming](alterations=shorten) | hem.bookFitting needle.requestAlteration

  - | [can't do up](alterations=let_out) my dinner [jacket](garment=jacket) since Christmas | hem.bookFitting needle.requestAlteration

  - | I keep [tripping over the bottoms](alterations=shorten) of these [pants](garment=trousers) | hem.bookFitting needle.requestAlteration

  - | fitting at [Hem and Haw](@hem) [Thurs](fittingDate) | hem.bookFitting

  - | [Kapoor's](@needle), [3](pieces) [blouses](clothing=blouse), [taking in](work=take_in), [the 17th](day), [07700 900305](phone) | needle.requestAlteration

  - | know anyone handy with a sewing machine? got a [dress](garment=dress) that doesn't fit | hem.bookFitting needle.requestAlteration

  - | [rush job](#express service) on a [skirt](garment=skirt) | hem.bookFitting needle.requestAlteration

  - | [broken fly](alterations=new_zip), [chinos](garment=trousers) | hem.bookFitting needle.requestAlteration

  - | wearing mum's 1986 [gown](garment=dress) [down the aisle](#bridal) and she was a lot taller than me | hem.bookFitting needle.requestAlteration

  - | engraving | etch.orderEngraving

  - | [brass plate for a memorial bench](product=plaque) | etch.orderEngraving

  - | darts final's coming up and we've no [cup](product=trophy) to give the winner | etch.orderEngraving

  - | [Silver Line](@etch): [2](quantity) [dog tags](product=pet_tag) reading [Biscuit 555-0119](inscription), pick up [Saturday](collectOn) | etch.orderEngraving

  - | looking for someone to put a name on a [pewter mug](product=tankard) | etch.orderEngraving

  - | hi there, one more order for [Silver Line Engraving](@etch) | greet etch.orderEngraving

  - | any [medium](size=medium) units going? | vault.searchUnits

  - | just comparing, what would a [locker](size=locker) set me back at [Squirrel](@vault) | vault.searchUnits

  - | storage availability [next month](from) | vault.searchUnits

  - | list units under [20 a week](maxWeekly) | vault.searchUnits

  - | looking to see what lock-ups are vacant | vault.searchUnits

  - | rent [small](size=small) unit [5 Jan](moveIn) to [5 June](moveOut) [with cover](insurance=true), [Tobias Ekwueme](renter) | vault.rentUnit

  - | decided on the [locker](size=locker), let's do the contract | vault.rentUnit

  - | I have to be out of my flat [Friday](moveIn), get me a unit for the furniture | vault.rentUnit

  - | [Squirrel Self Storage](@vault) booking please | vault.rentUnit

  - | washing machine repair | request

  - | looking for a cheap sim only deal | request

  - | car battery's flat | request

  - | windscreen chip | request

  - | want to sell my old iphone | request

  - | suit dry cleaned by thursday | request

  - | hire a tuxedo | request

  - | more iCloud storage | request

  - | I need to see a doctor about my tablets | request

  - | sewing classes for beginners | request

  - | ring resized, it's too big | request

  - | man with a van to take stuff to my unit | request

  - | telly has sound but no picture | request

  - | forgot my laptop password | request

  - | buy a Rolex | request

  - | tattoo of my daughter's name | request

  - | bike puncture | request

  - | phones were indestructible when I was young | chat

  - | clocks go back this weekend don't they | chat

  - | got my screen done last month and it's been perfect | chat

  - | my nan made all her own dresses | chat

  - | we won the trophy!!! 3-1 | chat

  - | I love that show where they auction abandoned storage lockers | chat

  - | trying to use my phone less this year | chat

  - | does Hem and Haw take cards | ask_business

  - | so what's this chat for | ask_abilities

  - | [cracked](fault=screen) [Kindle Fire](model; device=tablet), who can help | fixfone.bookRepair doctor.createJob mend.openTicket
  #weekend hours | weekdays suit me better actually | refuse
  business | read good things about [FixFone](@fixfone) on the village facebook group
  model | it's the [HD 10](model), I checked
  confirm | spot on | agree
  done | ta ra | goodbye

  - | school [trousers](clothing=trousers) x[4](pieces), all [miles too long](work=shorten) | needle.requestAlteration hem.bookFitting
  business | I don't mind who, [quickest turnaround](#express service) wins | indifferent
  day | term starts the 4th so [Aug 27](day)
  confirm | no that's not it | refuse
  change | the [number of pairs](pieces=?)
  pieces | [five](pieces)

  - | [swollen battery](problem=battery) in my work [notebook](gadget=laptop) | doctor.createJob fixfone.bookRepair mend.openTicket
  mode | I'm not [trekking into town](!mode=in_store) with it
  business | cross off [Mend](!@mend), a colleague waited a month for them
  visitAt | [Monday](visitAt) first thing, [8](visitAt)
  confirm | fine, and [reception will need their name for a pass](+note) | agree

  - | [plaque](product=plaque) for the new scout hut | etch.orderEngraving
  inscription | [Opened by Cllr May Friday, 2 June](inscription)
  giftBox | never mind a box, it's going straight on the wall | refuse
  confirm | scrub all that and begin from the top | restart

  - | book me a storage [locker](size=locker) | vault.rentUnit
  insurance | better safe than sorry | agree
  moveOut | no idea yet, can we leave it | skip
  renter | [Jo](renter). well, [Josephine Tran](renter)

  - | [Xiaomi](model; device=phone) [fell in the sea](fault=water_damage) | fixfone.bookRepair doctor.createJob mend.openTicket
  service | which way doesn't matter, [give me a temp handset](#loan phone) and I'm happy | indifferent

  - | [uniform](garment=jacket) [cuffs come down over my hands](alterations=shorten) | hem.bookFitting needle.requestAlteration

  - | [new band](job=strap) for a [Casio](piece=wristwatch) | tock.bookRepair

  - | [biggest](size=large) unit, what's the going rate | vault.searchUnits

  - | [Mend](@mend), [tablet](item=tablet), [screen](issue=screen) | mend.openTicket

  - | [Mrs Kapoor's Needle](@needle) [tomorrow](day) | needle.requestAlteration

  - | golf society [cups](product=trophy), [three](quantity) | etch.orderEngraving

  - | [tablet](device=tablet) [holds no charge](fault=battery), [done today](#same day) pls | fixfone.bookRepair doctor.createJob mend.openTicket

  - | curtains made to measure | request
