businesses:
  suds:
    title: Suds & Shine
    domain: car wash
    tags: [waiting lounge, eco-friendly, card payments]
    operations:
      bookWash:
        summary: Book a car wash
        fields:
          area: "string northgate, riverside, retail park, station = northgate | Part of town"
          method: "string hand_wash, machine, steam = machine | How the car is cleaned"
          package: "string! outside_only, inside_and_out, full_valet | What is cleaned"
          date: "date! | Day of the wash"
          time: "time! | Arrival time"
          wax: "boolean | Whether a coat of wax is applied"
          name: "string! | Name for the booking"
          notes: "string | Anything the crew should know"
      buyVoucher:
        summary: Buy a car wash gift voucher
        fields:
          amount: "number! | Value in pounds"
          recipient: "string! | Who it is for"
          byPost: "boolean | Send a printed copy by post"
      cancelWash:
        summary: Cancel a booked wash
        fields:
          reference: "string! | Booking reference"
          reason: "string |"
          refund: "boolean | Refund rather than credit"
  marek:
    title: Marek's
    domain: car cleaning
    tags: [open late, family-run, card payments]
    operations:
      reserveSlot:
        summary: Reserve a slot to have your vehicle cleaned
        examples: [my car needs a clean]
        fields:
          area: "string northgate, riverside, retail park, station = riverside | Location"
          method: "string hand_wash, machine, steam = hand_wash | Type of wash"
          package: "string! outside_only, inside_and_out, interior_only | Service"
          startsAt: "date-time! | When"
          airFreshener: "boolean | Hang an air freshener"
          firstName: "string! |"
          lastName: "string! |"
      repairScratch:
        summary: Have a paint scratch repaired
        fields:
          panel: "string! door, bonnet, bumper, boot | Damaged panel"
          day: "date! | Drop-off day"
          courtesyCar: "boolean | Whether a courtesy car is needed"
  gleam:
    title: Gleam
    tags: [eco-friendly, collection service, open late]
    operations:
      scheduleClean:
        summary: Schedule a clean for a car or van
        fields:
          area: "string northgate, riverside, retail park, station = retail park, station | Branch"
          method: "string hand_wash, machine, steam = steam | Cleaning method"
          package: "string! outside_only, inside_and_out, full_valet, interior_only | Level of clean"
          vehicle: "string hatchback, estate, suv, van | Body type"
          day: "date! |"
          slot: "time! | Start"
          shampooMats: "boolean | Shampoo the floor mats"
          customer: "string! | Full name"
          instructions: "string | Special instructions"
      joinClub:
        summary: Take out a wash club membership
        fields:
          plan: "string! monthly, quarterly, yearly | Billing period"
          starts: "date | First day"
          email: "email! |"
  paws:
    title: Muddy Paws
    domain: dog wash
    tags: [ground floor]
    operations:
      bookWash:
        summary: Book a wash for your dog
        fields:
          dogName: "string! | The dog's name"
          size: "string! small, medium, large | Size of dog"
          shampoo: "string oatmeal, flea, whitening, unscented | Shampoo"
          date: "date! |"
          blowDry: "boolean | Finish with a blow dry"
          remarks: "string | Temperament, health"
      clipClaws:
        summary: Book a claw trim
        fields:
          dogName: "string! |"
          date: "date! | Day"
          time: "time |"
  fryer:
    title: The Happy Haddock
    domain: fish and chips
    operations:
      orderTakeaway:
        summary: Order fish and chips to take away
        fields:
          main: "string! cod, haddock, scampi, sausage, veggie_burger | Main item"
          portions: "integer! | How many"
          sides: "string[] mushy_peas, curry_sauce, gravy, pickled_egg | Sides"
          saltAndVinegar: "boolean | Add salt and vinegar"
          readyAt: "time! | Collection time"
          name: "string! |"
      bookTable:
        summary: Book a table in the fish restaurant
        fields:
          guests: "integer! | Number eating"
          date: "date! |"
          time: "time! |"
          seating: "string window, booth, terrace | Where to sit"
          highChair: "boolean | High chair needed"
          requests: "string | Other requests"
  clarity:
    title: Clarity Opticians
    domain: optician
    operations:
      bookEyeTest:
        summary: Book an eye test
        fields:
          branch: "string! high street, hospital, west end | Practice"
          date: "date! | Day of the test"
          time: "time |"
          retinalScan: "boolean | Include a retinal scan"
          patient: "string! | Patient's name"
      orderLenses:
        summary: Reorder contact lenses
        fields:
          wear: "string! daily, fortnightly, monthly | Replacement schedule"
          boxes: "integer! | Boxes"
          homeDelivery: "boolean | Post to the home address"
      repairGlasses:
        summary: Get glasses repaired
        fields:
          part: "string! arm, lens, nose_pad, bridge | What is broken"
          dropOff: "date! |"
          express: "boolean | Same-day service"

conversations: |
  - | car needs a wash, [northgate](area=northgate) if poss, [hand wash](method=hand_wash) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | I can drive to [any part of town](area=*), it's the [hand wash](method=hand_wash) I won't budge on
  date | scrap the wash, eye test instead | cancel clarity.bookEyeTest

  - | The car came back sparkling on Tuesday, thank you all so much | thank

  - | can i get the motor cleaned [saturday](date), dont care for those [machine](!method=machine) ones | suds.bookWash marek.reserveSlot gleam.scheduleClean
  package | [just the bodywork, leave the cabin](package=outside_only)
  confirm | no, don't book it | cancel

  - | [two](portions) [cod](main=cod) and chips for [6.30](readyAt) | fryer.orderTakeaway
  saltAndVinegar | drown them | agree
  confirm | could it be [haddock](main=haddock) at all?
  confirm | that's the ticket | agree

  - | I want the car cleaned somehow, no idea which sort of wash is best | suds.bookWash marek.reserveSlot gleam.scheduleClean
  method | I doubt my old paintwork would thank me for [steam](!method=steam)
  #eco-friendly | can't say it keeps me up at night | refuse
  date | never mind the clean, I need a scratch on the [bonnet](panel=bonnet) fixing | cancel marek.repairScratch

  - | book the car in for a wash [tomorrow](date) | suds.bookWash marek.reserveSlot gleam.scheduleClean || and an eye test [Friday](date) | clarity.bookEyeTest
  business | whichever has [a warm room to sit in while they do it](#waiting lounge)
  confirm | Thinking about it I'll get the bucket out and do it myself | cancel

  - | [Biscuit](dogName) has rolled in something dead and needs a bath | paws.bookWash
  shampoo | the vet said that whatever we do we shouldn't let anyone use the [flea](!shampoo=flea) one
  size | [fits in a handbag](size=small)
  confirm | skip the [blow dry](blowDry=false) and make it [Monday](date)

  - | table for [4](guests) at the chippy [friday](date), in a [booth](seating=booth) | fryer.bookTable
  confirm | [sit us anywhere](seating=*) really but it must be [friday](date)
  time | forget the table, we'll have takeaway | cancel fryer.orderTakeaway

  - | Good morning. I am due a sight test and would like the [hospital](branch=hospital) practice on [the 14th](date). | greet clarity.bookEyeTest
  confirm | Might the [West End](branch=west end) be possible?
  confirm | I am not wedded to [the date](date=*), but do keep me at the [West End](branch=west end).
  confirm | On reflection I shall leave it until after my cataract operation. | cancel

  - | need my van cleaning by people who [wont pour chemicals down the drain](#eco-friendly) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  area | [down by the water](area=riverside)
  wax | go on, treat it | agree

  - | those scampi last night were the best ive had in years | thank

  - | [steam](method=steam) clean for my [estate](vehicle=estate) at the [station](area=station) | gleam.scheduleClean suds.bookWash marek.reserveSlot
  business | would the [retail park](area=retail park) be any quicker?
  slot | also a club membership once this is sorted | later gleam.joinClub

  - | running low on contacts, [3](boxes) boxes pls | clarity.orderLenses
  wear | [the ones you bin every night](wear=daily)
  confirm | if I can't have them today they're no use to me | cancel

  - | Wash for the car please, and the [station](!area=station) is one place I never want to queue again | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | is [Marek's](@marek) an option?
  #open late | that'd be a godsend | agree

  - | chips and a [sausage](main=sausage) for [7](readyAt) | fryer.orderTakeaway || plus a dog wash [sunday](date) | paws.bookWash
  sides | [gravy](!sides=gravy) on chips is something I will never understand
  portions | bin the takeaway, table for [2](guests) please | cancel fryer.bookTable

  - | [inside and out](package=inside_and_out) on [wednesday](date) at [10](time) for my Corsa | suds.bookWash marek.reserveSlot gleam.scheduleClean
  confirm | [time's flexible](time=*), I just really need it [inside and out](package=inside_and_out)
  confirm | what about [northgate](area=northgate), could I go there?
  confirm | stop, don't put that through | cancel

  - | some kind of car wash, hand or machine or whatever there is, I'm lost | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | one where [I can still turn up after a nine o'clock finish](#open late)
  confirm | put [wax](wax=true) on as well and shift it to [Thursday](date)
  confirm | bang on | agree

  - | sat on my specs and [the bit that hooks over the ear](part=arm) snapped | clarity.repairGlasses
  express | the sooner the better, I'm blind as a bat | agree
  dropOff | actually sod the repair, get me a sight test | cancel clarity.bookEyeTest

  - | Just to say my new glasses are wonderful, I can read the bus numbers again | thank

  - | id like a [£25](amount) car wash voucher for [uncle femi](recipient) | suds.buyVoucher
  confirm | would [£40](amount) be doable?
  confirm | only valid at one site? he lives miles from there, so that's no good, leave it | cancel

  - | hello i want wash the car [sunday](startsAt), with [real people and sponges](method=hand_wash) | greet marek.reserveSlot suds.bookWash gleam.scheduleClean
  package | i am not thinking that it is needed to do [interior only](!package=interior_only)
  confirm | [which day is not important](startsAt=*), important is [by hand](method=hand_wash)
  airFreshener | god forbid, it give me headache | refuse

  - | dog bath [Thursday](date), [oatmeal](shampoo=oatmeal) shampoo, she's called [Pickle](dogName) | paws.bookWash
  confirm | use [whatever shampoo's to hand](shampoo=*) so long as it stays [Thursday](date)
  size | claws rather than the bath, come to think of it | cancel paws.clipClaws

  - | We'd like to eat in at the Happy Haddock, [somewhere we can see the street](seating=window) | fryer.bookTable
  time | is [quarter to eight](time) too late?
  confirm | my wife's just said she'd rather cook, sorry | cancel

  - | a car wash on [Monday](date) | suds.bookWash marek.reserveSlot gleam.scheduleClean || contact lenses too, [2](boxes) boxes | clarity.orderLenses
  area | with the roadworks I wouldn't go anywhere near [Northgate](!area=northgate)
  business | I'd sooner give my money to [a mum and dad outfit](#family-run)
  confirm | couldn't have put it better | agree

  - | some idiot keyed my [door](panel=door) | marek.repairScratch
  day | any chance of [next tuesday](day)?
  courtesyCar | and a wash after that | later marek.reserveSlot suds.bookWash gleam.scheduleClean

  - | Selling the Audi so I want [the works, showroom standard](package=full_valet), [Friday](date) at the [retail park](area=retail park) | suds.bookWash gleam.scheduleClean
  business | [Location is neither here nor there](area=*). [Friday](date) is essential, the buyer comes Saturday.
  confirm | Ninety quid is more than it'll add to the price. I'll pass. | cancel

  - | cheers for fixing that scratch, you cant even see where it was | thank

  - | fish supper please, only nothing that's been near [scampi](!main=scampi) | fryer.orderTakeaway
  sides | [that green sloppy stuff](sides=mushy_peas)
  confirm | hold the [salt and vinegar](saltAndVinegar=false), and we're [3](portions) now

  - | what sort of car cleaning can I book round here, I'm open to ideas and want it done [this weekend](date) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  method | how about [steam](method=steam)?
  package | [dog hair on the seats is the only problem, the paint's fine](package=interior_only)
  time | drop the car clean, do the dog | cancel paws.bookWash

  - | sign me up to the wash club, [yearly](plan=yearly), from [1st June](starts) | gleam.joinClub
  confirm | [start it whenever](starts=*), but I do want the [yearly](plan=yearly) deal
  confirm | hmm no, do not sign me up after all | cancel

  - | eye test for my son [Idris Vaughan](patient) | clarity.bookEyeTest
  branch | he gets upset at the [hospital](!branch=hospital) so I'd hate for it to be there
  retinalScan | better safe than sorry | agree

  - | car wash, somewhere that [fetches it from my house and brings it back](#collection service) | gleam.scheduleClean suds.bookWash marek.reserveSlot
  vehicle | [big high four by four thing](vehicle=suv)
  day | before that, a [£20](amount) gift voucher | suds.buyVoucher

  - | table for [six](guests) [tonight](date) | fryer.bookTable || oh and a car wash in the morning | suds.bookWash marek.reserveSlot gleam.scheduleClean
  seating | given the forecast I can't see anyone enjoying the [terrace](!seating=terrace)
  confirm | nothing before nine? the kids will be asleep by then, we'll go elsewhere | cancel

  - | [machine](method=machine) wash at [4pm](time), has to take [cards](#card payments) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | ok [any kind of wash](method=*) then, but I've no cash so [cards](#card payments) is a must
  confirm | can we try [riverside](area=riverside) instead?
  confirm | lovely jubbly | agree

  - | Muddy Paws did a smashing job of our spaniel's bath, he smells like a meadow | thank

  - | need to cancel my wash, ref [SS-4471](reference) | suds.cancelWash
  refund | too right I do | agree
  reason | leave the cancellation, I'll just book another wash for [the 9th](date) | cancel suds.bookWash marek.reserveSlot gleam.scheduleClean

  - | I loathe the [retail park](!area=retail park) but the car's filthy, find me a wash | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | preferably [kind to the planet](#eco-friendly)
  date | would [the day after tomorrow](date) work?
  confirm | ah, it's just started chucking it down, no point now | cancel

  - | [haddock](main=haddock) x[2](portions) with [curry sauce](sides=curry_sauce), collecting at [5](readyAt) | fryer.orderTakeaway
  confirm | [not fussed when](readyAt=*), just make sure it's [haddock](main=haddock)
  confirm | [salt n vinegar](saltAndVinegar=true) on, and name should be [Oksana](name)

  - | looking for somewhere to get the Fiesta cleaned, couldn't tell you what type of place | suds.bookWash marek.reserveSlot gleam.scheduleClean
  area | [near where the trains go from](area=station)
  package | there's no way I'm paying for a [full valet](!package=full_valet) on a car this old
  time | car wash off, chips on | cancel fryer.orderTakeaway

  - | Kindly arrange nail cutting for my dog [Sheru](dogName) on [Saturday](date) at [11 am](time) | paws.clipClaws
  confirm | [Timing can be anything](time=*), only [Saturday](date) is compulsory for me
  confirm | Please do not proceed with this booking. | cancel

  - | lenses please, I never got on with the [monthly](!wear=monthly) sort | clarity.orderLenses
  wear | do [fortnightly](wear=fortnightly) ones come in my prescription, could I try those?
  homeDelivery | saves me a trip, so why not | agree

  - | fix the scratch on my [bumper](panel=bumper) | marek.repairScratch || then a wash | marek.reserveSlot suds.bookWash gleam.scheduleClean
  confirm | it isn't really the [bumper](!panel=bumper) now I look, it's [the lid where the shopping goes](panel=boot)
  day | I'll want a table at the chippy afterwards too | later fryer.bookTable

  - | Brilliant valet last week. Like a new car. | thank

  - | hiya can [Gleam](@gleam) do my [hatchback](vehicle=hatchback) [tues](day) at the [station](area=station) | greet gleam.scheduleClean
  confirm | [either branch](area=*) is fine tbh as long as its still [tues](day)
  confirm | or is [half 2](slot) free?
  confirm | three hours?? i only get one for lunch, forget it | cancel

  - | my [great dane](size=large) wants bathing | paws.bookWash
  shampoo | [something with no perfume in it](shampoo=unscented)
  blowDry | not unless you want him through the window | refuse
  confirm | we have a winner | agree

  - | wash the car, and I don't think I could face anywhere that has a [waiting lounge](!#waiting lounge) with the telly blaring | marek.reserveSlot suds.bookWash gleam.scheduleClean
  business | what if I went to [Gleam](@gleam)?
  package | no wash after all, just the membership | cancel gleam.joinClub

  - | optician appointment, [the one among all the main shops](branch=high street) | clarity.bookEyeTest
  date | with my shifts there's no hope of me making [Monday](!date)
  confirm | I've gone off the idea, my eyes can wait | cancel

  - | car's a disgrace. any type of wash, you tell me | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | last time the [collection service](!#collection service) lost my keys so never again
  confirm | no [wax](wax=false), and could it be [9am](time)

  - | [five](guests) of us for a sit down fish tea [Sunday](date) at [one](time), [terrace](seating=terrace) | fryer.bookTable
  confirm | we can come at [any hour](time=*) provided we get the [terrace](seating=terrace)
  highChair | they're all well past that stage | refuse
  confirm | a takeaway for [8pm](readyAt) tonight as well, when you've done that | later fryer.orderTakeaway

  - | get my glasses mended | clarity.repairGlasses || and [cod](main=cod) and chips for after | fryer.orderTakeaway
  part | [the little rubber bit that rests on your hooter](part=nose_pad)
  confirm | a fortnight without them just isn't workable, so no thanks | cancel

  - | ta for the voucher you sent my dad, he was chuffed to bits | thank

  - | I'd like the car done [the sort where you sit in it and the big brushes roll over](method=machine) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  area | I'd be happier if it wasn't over at [riverside](!area=riverside)
  business | could [Suds](@suds) fit me in?
  confirm | go for your life | agree

  - | gift voucher for the car wash, it's for [Nuala](recipient) | suds.buyVoucher
  byPost | email's plenty | refuse
  amount | ditch the voucher and book her a wash | cancel suds.bookWash marek.reserveSlot gleam.scheduleClean

  - | [steam](method=steam) wash, [eco-friendly](#eco-friendly), [northgate](area=northgate) | gleam.scheduleClean suds.bookWash marek.reserveSlot
  business | fine, [wherever](area=*), but it's [eco-friendly](#eco-friendly) or nothing
  package | would [outside only](package=outside_only) be cheaper, maybe that?
  confirm | hold fire, I don't want it any more | cancel

  - | order me [something without meat or fish](main=veggie_burger) from the chip shop | fryer.orderTakeaway
  sides | please, whatever else goes in the bag, not a [pickled egg](!sides=pickled_egg)
  saltAndVinegar | doctor's orders, I'm afraid not | refuse

  - | need a car wash but cant decide between the different kinds | marek.reserveSlot suds.bookWash gleam.scheduleClean
  method | [the hot vapour thing](method=steam)
  #family-run | if there is one, absolutely | agree
  startsAt | my glasses need mending first | clarity.repairGlasses

  - | wash for [Rolo](dogName) on [the 3rd](date) with the [whitening](shampoo=whitening) stuff | paws.bookWash
  confirm | [the day makes no odds](date=*), the [whitening](shampoo=whitening) does, he's got a show
  confirm | oh you don't do hand stripping with it? then it won't do, I'll try his breeder | cancel

  - | [£30](amount) wash voucher please | suds.buyVoucher || also the club thing for myself | gleam.joinClub
  recipient | could you put it to [Mr and Mrs Achterberg](recipient)?
  confirm | [pop it in the post](byPost=true) and bump it to [£35](amount)

  - | Could someone clean my car? I'm not one for [hand washes](!method=hand_wash), they take an age | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | somewhere I can [just tap my phone to pay](#card payments)
  name | Strike the wash. Contact lenses, [four](boxes) boxes. | cancel clarity.orderLenses

  - | eyes tested [weds](date) [2pm](time) [high street](branch=high street) | clarity.bookEyeTest
  confirm | doesnt matter [which practice](branch=*), [2pm](time) is the bit i cant move
  confirm | nah dont bother with it | cancel

  - | the table you gave us for mum's 80th was perfect, thanks ever so | thank

  - | I want to join the wash club and [pay every three months](plan=quarterly) | gleam.joinClub
  starts | what about [the first of next month](starts)?
  confirm | wouldn't change a thing | agree

  - | car wash with [Marek](@marek) [thurs](startsAt) [6pm](startsAt) | marek.reserveSlot
  package | [seats, dash, paintwork, both sides of the glass](package=inside_and_out)
  confirm | lose the [air freshener](airFreshener=false), surname's [Quayle](lastName)
  confirm | instead of the wash can he look at a scratch | cancel marek.repairScratch

  - | chippy tea for [4](portions), none of us can abide [cod](!main=cod) | fryer.orderTakeaway
  main | what are the chances of [scampi](main=scampi)?
  confirm | an hour's wait is daft, we'll have beans on toast | cancel

  - | the car wants a clean of some description [today](date) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | I'm wary of anything calling itself [eco-friendly](!#eco-friendly), it never shifts the mud
  area | is there one at the [station](area=station) maybe?
  wax | I'll give that a miss | refuse

  - | [monthly](wear=monthly) contacts, [six](boxes) boxes | clarity.orderLenses
  confirm | [however many you've got](boxes=*) will do, they have to be the [monthly](wear=monthly) ones though
  homeDelivery | hang the lenses, I'd better have my eyes tested | cancel clarity.bookEyeTest

  - | bath for the puppy [saturday](date) | paws.bookWash || and her claws | paws.clipClaws
  shampoo | she came up in a rash from [oatmeal](!shampoo=oatmeal), so best avoided
  confirm | my sister's offered to do it for nothing so I'll say no | cancel

  - | I work till eight so I need a car wash that's [still going in the evening](#open late), [riverside](area=riverside) ideally | marek.reserveSlot suds.bookWash gleam.scheduleClean
  business | forget what I said about [the area](area=*), [open late](#open late) is what counts
  package | [only what the neighbours can see](package=outside_only)
  confirm | sounds like a plan | agree

  - | can I reserve at the fish restaurant for [three](guests) | fryer.bookTable
  seating | Grandad struggles so I don't suppose a [booth](!seating=booth) would be wise
  date | next job after the table: dog wash | later paws.bookWash

  - | [Gleam](@gleam) please for the [Transit](vehicle=van) | gleam.scheduleClean
  area | [out by the big superstores](area=retail park)
  confirm | can't take anything over two metres high? well that rules us out | cancel

  - | Lenses arrived this morning, super quick, much appreciated! | thank

  - | one of the [lenses](part=lens) has cracked in my reading glasses, can i bring them [monday](dropOff) | clarity.repairGlasses
  confirm | would [tomorrow](dropOff) be pushing it?
  confirm | make it [same day](express=true) and i'll come [friday](dropOff) in the end

  - | [hand wash](method=hand_wash) for the Golf at [noon](time), [family-run](#family-run) place | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | [they can wash it how they like](method=*), I still want [family-run](#family-run)
  area | parking round the [station](!area=station) is murder, I'd steer well clear
  date | not the car, the dog. bath for [Monty](dogName) | cancel paws.bookWash

  - | not sure what kind of wash a convertible should have but I need one | suds.bookWash marek.reserveSlot gleam.scheduleClean
  method | I've read that a soft top must never be put through the [machine](!method=machine)
  business | Shall we say [Marek's](@marek)?
  confirm | You know what, I've had second thoughts. Don't send it. | cancel

  - | [bangers in batter](main=sausage) and chips twice | fryer.orderTakeaway
  sides | could I maybe have [gravy](sides=gravy)?
  confirm | fire away | agree

  - | scratch on the [boot](panel=boot) needs doing, [the 21st](day) | marek.repairScratch
  confirm | I'm easy on [the date](day=*) but it is definitely the [boot](panel=boot) I want done
  confirm | I will need [a loan car](courtesyCar=true), and say [the 23rd](day)
  confirm | quick, sight test for [Aoife Brandt](patient) | clarity.bookEyeTest

  - | sight test [next week](date) | clarity.bookEyeTest || same for the specs, a new [arm](part=arm) | clarity.repairGlasses
  branch | [where the A&E is](branch=hospital)
  confirm | no wheelchair access there, so I can't use it. scrap that | cancel

  - | um yeah so I want the car washed and it's not that I mind the drive but [northgate](!area=northgate) is a no from me | suds.bookWash marek.reserveSlot gleam.scheduleClean
  business | has any of them got [sofas and a coffee machine for while you hang about](#waiting lounge), that's what I'm after
  #card payments | you bet | agree

  - | wash club membership please | gleam.joinClub
  plan | being tied in [yearly](!plan=yearly) is not something I'd be comfortable with
  email | membership - no. one single wash - yes | cancel gleam.scheduleClean suds.bookWash marek.reserveSlot

  - | [window](seating=window) table, [two](guests) people, [Valentine's night](date), at the Haddock | fryer.bookTable
  confirm | I'd give up [the choice of seat](seating=*) before I'd give up [Valentine's night](date)
  confirm | we've split up. don't reserve anything | cancel

  - | dog wash please he's [crawling with little biting things](shampoo=flea) | paws.bookWash
  date | couldn't squeeze him in [this afternoon](date) could you?
  confirm | he's [medium](size=medium) not [small](!size=small), and [dry him off with the blower](blowDry=true) | refuse

  - | somebody to make the car look less awful, whichever style of place | gleam.scheduleClean suds.bookWash marek.reserveSlot
  business | I can't get there so [they'd have to come and take it away](#collection service)
  shampooMats | after what the toddler did, oh yes | agree
  slot | eye test as well, no rush, after this | later clarity.bookEyeTest

  - | [outside only](package=outside_only) car wash [8am](time) [riverside](area=riverside) | suds.bookWash marek.reserveSlot gleam.scheduleClean
  confirm | stuff [the time](time=*), just keep it [riverside](area=riverside)
  confirm | any reason I couldn't go for [inside and out](package=inside_and_out)?
  confirm | if that's the best price in town I'd rather drive it dirty | cancel

  - | I'd like a table for fish and chips, though being stuck in the [window](!seating=window) like a shop dummy isn't for me | fryer.bookTable
  seating | [out in the fresh air](seating=terrace)
  confirm | right you are | agree

  - | claw trim for [Juno](dogName), [tuesday](date) [3ish](time) | paws.clipClaws
  confirm | [any day you like](date=*), i can only ever do [3ish](time) though
  confirm | swap the trim for a full bath | cancel paws.bookWash

  - | book me a car wash, nowhere [open late](!#open late) please, those places are always dodgy | suds.bookWash marek.reserveSlot gleam.scheduleClean
  area | why not the [retail park](area=retail park)?
  confirm | abort, the wife's taken the car to Leeds | cancel

  - | more contacts please, [the kind that last two weeks](wear=fortnightly) | clarity.orderLenses
  confirm | [I'll pick them up myself](homeDelivery=false) and only [one](boxes) box
  confirm | glasses repair too | clarity.repairGlasses

  - | [scampi](main=scampi) and [mushy peas](sides=mushy_peas) for [half five](readyAt) | fryer.orderTakeaway
  confirm | [any main](main=*) if the scampi's run out, but don't you dare forget the [mushy peas](sides=mushy_peas)
  portions | the last thing I'd want with it is [curry sauce](!sides=curry_sauce), by the way
  confirm | collection only? I've no car, so that's that then | cancel
