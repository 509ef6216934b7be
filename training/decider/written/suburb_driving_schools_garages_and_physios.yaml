businesses:
  pass:
    title: PassPoint Driving School
    domain: driving lessons
    tags: [intensive courses, home pick-up]
    operations:
      bookLesson:
        summary: Book a driving lesson
        fields:
          gearbox: "string manual, automatic = manual | Car you learn in"
          priceBand: "string low, medium, high = medium | Lesson prices"
          stage: "string! first_lesson, some_experience, test_ready, refresher | Where you are up to"
          date: "date! | "
          time: "time! | "
          pickUp: "string! | Where to collect you"
          learner: "string! | Learner's name"
          notes: "string | Anything the instructor should know"
      changeLesson:
        summary: Move a booked driving lesson
        fields:
          pupilNo: "string! | Pupil number"
          oldDate: "date! | Day it is booked for"
          newDate: "date! | Day you want"
  joy:
    title: Joy Mensah
    tags: [female instructor, nervous drivers, home pick-up]
    operations:
      requestTuition:
        summary: Learn to drive with me
        fields:
          transmission: "string manual, automatic = automatic | "
          rates: "string low, medium, high = high | "
          experience: "string! first_lesson, some_experience, test_ready, refresher | "
          startsAt: "date-time! | "
          hasProvisional: "boolean! | Holds a provisional licence"
          mobile: "string! | "
  lplate:
    title: L for Less
    domain: learner drivers
    tags: [student discount, electric car]
    operations:
      createBooking:
        summary: Get time behind the wheel with an instructor
        examples: [I want to learn to drive]
        fields:
          car: "string manual, automatic = manual, automatic | "
          cost: "string low, medium, high = low | "
          hours: "integer! | Hours to book"
          firstDay: "date! | "
          forename: "string! | "
          surname: "string! | "
  range:
    title: Fairway Driving Range
    domain: golf
    operations:
      bookLesson:
        summary: Book a lesson with the pro
        fields:
          focus: "string! driver, irons, putting, bunkers | Part of the game"
          handicap: "number | "
          when: "date-time! | "
          clubHire: "boolean | "
          golfer: "string! | "
  spanner:
    title: Okoye Motors
    domain: garage
    tags: [courtesy car, hybrid specialist]
    operations:
      bookWork:
        summary: Book your car in
        fields:
          jobs: "string[]! mot, service, brakes, tyres, clutch | Work wanted"
          reg: "string! | Registration"
          mileage: "integer | "
          dropOff: "date! | "
          owner: "string! | "
          symptoms: "string | Anything the mechanic should know"
  quick:
    title: Pitstop
    tags: [while you wait, open Sundays]
    operations:
      reserveBay:
        summary: Reserve a workshop slot for car servicing and repairs
        fields:
          work: "string[]! mot, service, brakes, tyres, clutch, exhaust | "
          numberPlate: "string! | "
          slot: "date-time! | "
          email: "email! | "
  physio:
    title: Back on Track
    domain: physiotherapy
    operations:
      findSlots:
        summary: See free appointment times
        fields:
          earliest: "date | "
          latest: "date | "
          partOfDay: "string morning, afternoon, evening | "
      bookAppointment:
        summary: Book a physio appointment
        fields:
          bodyPart: "string! back, neck, knee, shoulder, ankle | "
          date: "date! | "
          time: "time! | "
          patient: "string! | "
          insured: "boolean | Paid by an insurer"
          history: "string | "
  wash:
    title: Bubbles
    domain: laundry and dry cleaning
    operations:
      schedulePickup:
        summary: Have laundry collected, cleaned and returned
        fields:
          care: "string! wash_and_fold, dry_clean, ironing | "
          items: "integer | Number of items"
          collect: "date! | Collection day"
          returnBy: "date | "
          address: "string! | "
          special: "string | Special instructions"
conversations: |
  - | driving lessons, [auto](gearbox=automatic) | pass.bookLesson joy.requestTuition lplate.createBooking
  priceBand | [cheapest going](priceBand=low)
  stage | [never even sat in the driver's seat](stage=first_lesson)
  business | yeah [L for Less](@lplate)
  date | [next mon](date)

  - | I'm 46 and [terrified of roundabouts](#nervous drivers) but I have to learn to drive | joy.requestTuition pass.bookLesson lplate.createBooking
  transmission | don't mind which, I'd just like [a woman teaching me](#female instructor) | indifferent
  hasProvisional | it came in the post yesterday | agree
  startsAt | [Wednesday](startsAt) at [11](startsAt) when the roads are quiet
  mobile | [07700 900274](mobile)

  - | looking for a driving instructor for my son [Idan](learner) | pass.bookLesson joy.requestTuition lplate.createBooking
  gearbox | he should learn [with a proper gearstick](gearbox=manual)
  business | his cousin passed first time with [PassPoint](@pass)
  pickUp | [the sixth form gates on Park and Ride Way](pickUp)
  confirm | fine. [he's dyslexic and mixes up left and right](+note) | agree

  - | need my licence [in two weeks flat, crash course](#intensive courses) | pass.bookLesson joy.requestTuition lplate.createBooking
  gearbox | [no clutch](gearbox=automatic) please
  change | ugh ok [either gearbox](gearbox=*), speed is what counts
  stage | [had about ten lessons in 2020](stage=some_experience)

  - | learn to drive in [an EV](#electric car) | lplate.createBooking pass.bookLesson joy.requestTuition
  #student discount | got my [NUS card](#student discount) yeah | agree
  hours | [10](hours) to start with
  forename | [mei](forename) [winter](surname)
  confirm | make it [6](hours), just checked my overdraft

  - | [failed my test twice, third go is booked](stage=test_ready), need a new instructor | pass.bookLesson joy.requestTuition lplate.createBooking
  business | NOT [PassPoint](!@pass) thats who i had
  priceBand | not [the dear end](!priceBand=high) either
  #home pick-up | can meet anywhere | indifferent

  - | [haven't driven since I passed in 2009](experience=refresher), want a few lessons | joy.requestTuition pass.bookLesson lplate.createBooking
  rates | a mum at nursery said to ask for [Joy](@joy)
  startsAt | let me see when my mother can have the baby | unsure
  startsAt | she can't, so it'll have to wait till next year | cancel

  - | [budget](priceBand=low) driving school with a [lady instructor](#female instructor) | pass.bookLesson joy.requestTuition lplate.createBooking
  change | I will [pay more](priceBand=*) then, no problem
  #nervous drivers | no no I am confident, I drove in Pakistan | refuse
  learner | [Samina Qureshi](learner)

  - | L plates time! daughter's 17 on Friday | pass.bookLesson joy.requestTuition lplate.createBooking
  gearbox | anything but [automatic](!gearbox=automatic)
  #intensive courses | no, slow and steady | refuse
  business | who else teaches round here | others

  - | can't do [Tuesday's](oldDate) driving lesson, got an exam | pass.changeLesson
  newDate | [thurs](newDate)?
  pupilNo | [P0931](pupilNo) i think

  - | I slice every [tee shot](focus=driver) into the car park | range.bookLesson
  handicap | [22](handicap), on a good day
  when | [Sat](when) [8.30](when)
  clubHire | got my own bats | refuse
  golfer | [Sandy Green](golfer), and yes that's my real name

  - | golf lesson | range.bookLesson
  focus | what does he cover | ask_options
  focus | [getting out of the sand](focus=bunkers)
  confirm | splendid | agree
  done | Much obliged, good day. | thank goodbye

  - | [MOT](jobs=mot) due | spanner.bookWork quick.reserveBay
  #courtesy car | I'll need [something to get to work in](#courtesy car) so yes | agree
  reg | [YD17 KXM](reg)
  dropOff | do a [service](jobs=service) at the same time | add
  dropOff | runs out on the 20th so [the 17th](dropOff)

  - | [horrible grinding when I slow down](work=brakes) | quick.reserveBay spanner.bookWork
  business | whichever lets me [sit there while they do it](#while you wait)
  slot | [today](slot) at [3](slot)
  email | what's the email for | ask_why
  email | [bilal.h@example.com](email)

  - | garage that [knows its way round a Prius](#hybrid specialist) | spanner.bookWork quick.reserveBay
  jobs | [annual once-over](jobs=service)
  #open Sundays | that would be ideal | agree
  change | I'll take a day off, [Sunday opening](!#open Sundays) isn't vital
  mileage | just ticked over [92000](mileage)

  - | two bald [tyres](jobs=tyres) and a [slipping clutch](jobs=clutch) | spanner.bookWork quick.reserveBay
  business | my dad only trusts [Okoye](@spanner)
  owner | [Rosalind Achebe](owner)
  confirm | leave the [clutch](!jobs=clutch) till payday
  confirm | go on then | agree

  - | mechanic needed, not [Pitstop](!@quick) | spanner.bookWork quick.reserveBay
  jobs | [pads and discs](jobs=brakes). [the locking wheel nut key is in the glovebox](+note)
  reg | actually it's not worth fixing, I'm scrapping it | cancel

  - | car [sounds like a tractor, pipe's hanging off](work=exhaust) | quick.reserveBay spanner.bookWork
  #courtesy car | [don't need a loaner](!#courtesy car), I'll cycle | refuse
  business | bloke in the pub said [Pitstop](@quick) are cheap
  numberPlate | [m4 rcy](numberPlate)

  - | when's the physio got space [next week](earliest) | physio.findSlots
  partOfDay | [after work](partOfDay=evening)
  done | grab the [Tuesday](date) [6.15](time) for me | physio.bookAppointment
  bodyPart | [left knee](bodyPart=knee)
  insured | Bupa's covering it | agree

  - | put my [back](bodyPart=back) out lifting a paving slab | physio.bookAppointment
  date | did it Sunday, can I be seen [tomorrow](date)
  patient | [Colm Devereux](patient)
  history | [slipped disc in March 2018, no surgery](history)
  confirm | the [time](time=?) won't work

  - | [dry cleaning](care=dry_clean), [3](items) suits | wash.schedulePickup
  collect | fetch [Monday](collect), back by [Thursday](returnBy)
  address | [Apt 12, Ironworks Court](address)
  confirm | ok, [there's red wine on the grey one](+note) | agree

  - | washer's broke and we're [out of clean clothes](care=wash_and_fold) | wash.schedulePickup
  items | no idea, two bin bags | skip
  collect | the engineer can't come till the 14th, useless lot | chat
  collect | [tonight](collect)

  - | [service](jobs=service) for the Fiesta on [Friday](dropOff) | spanner.bookWork quick.reserveBay || and physio for my [shoulder](bodyPart=shoulder) while it's in | physio.bookAppointment
  business | no preference | indifferent
  reg | [bn64 ttr](reg)

  - | driving tuition, [collected from my front door](#home pick-up) | pass.bookLesson joy.requestTuition lplate.createBooking
  priceBand | [average sort of money](priceBand=medium), and [I'm not fussy about the gears](gearbox=*)
  business | what's their pass rate | ask_business
  business | go for [Pass Point](@pass)
  date | I'll need the car [MOT'd](jobs=mot) after this too | later spanner.bookWork quick.reserveBay

  - | [stick shift](car=manual) lessons for an American who's just moved here | lplate.createBooking pass.bookLesson joy.requestTuition
  #electric car | sure, sounds fun | agree
  change | oh right, EVs don't have gears. ditch the [electric](!#electric car)
  firstDay | [October 1st](firstDay)

  - | book car in | spanner.bookWork quick.reserveBay
  #while you wait | makes no odds, but it must be [a place that opens Sundays](#open Sundays) | indifferent
  jobs | hang on my [neck's](bodyPart=neck) just seized, physio first | physio.bookAppointment
  time | [9.40](time)
  patient | return to the car booking | resume spanner.bookWork

  - | someone to teach me driving | pass.bookLesson joy.requestTuition lplate.createBooking
  business | not [Mensah](!@joy), she's my mum's friend, and not [the Less one](!@lplate)
  time | [half four](time)
  confirm | sorry what | repeat
  confirm | oh yeah fine | agree

  - | [pressing](care=ironing) for [15](items) shirts | wash.schedulePickup
  special | [no starch, hangers not folded](special)
  confirm | [18](items), found more
  confirm | that'll do | agree
  done | crisp shirts at last, cheers | thank

  - | a driving lesson for [Saturday](date) | pass.bookLesson joy.requestTuition lplate.createBooking
  #student discount | left uni years ago sadly | refuse
  priceBand | [premium](priceBand=high) is fine if they're good
  stage | sod it, I'll get the bus and take up golf. book me the pro instead | cancel range.bookLesson

  - | driving lessons | pass.bookLesson joy.requestTuition lplate.createBooking

  - | [manual](gearbox=manual), [cheap](priceBand=low), [complete beginner](stage=first_lesson) | pass.bookLesson joy.requestTuition lplate.createBooking

  - | new job needs a licence and I can't drive | pass.bookLesson joy.requestTuition lplate.createBooking

  - | [mock test](stage=test_ready) before the real one on the 23rd | pass.bookLesson joy.requestTuition lplate.createBooking

  - | looking for a [patient instructor, I get panic attacks](#nervous drivers) behind the wheel | joy.requestTuition pass.bookLesson lplate.createBooking

  - | [PassPoint Driving School](@pass), [refresher](stage=refresher), [7 Jan](date) [13:00](time), from [22 Elm Rise](pickUp), [Olu Fashola](learner) | pass.bookLesson

  - | lesson with [Joy Mensah](@joy) [Friday](startsAt) | joy.requestTuition

  - | [L for Less](@lplate) block of [20](hours) | lplate.createBooking

  - | parallel parking practice with an instructor | pass.bookLesson joy.requestTuition lplate.createBooking

  - | wanna get my license, [student rates](#student discount)? | lplate.createBooking pass.bookLesson joy.requestTuition

  - | my husband tried teaching me to drive and we nearly divorced, time for a professional | pass.bookLesson joy.requestTuition lplate.createBooking

  - | [automatic](transmission=automatic) instructor, [provisional in hand](hasProvisional=true) | joy.requestTuition pass.bookLesson lplate.createBooking

  - | swap driving lesson [the 4th](oldDate) to [the 6th](newDate) | pass.changeLesson

  - | [PassPoint](@pass) reschedule, pupil [P2264](pupilNo) | pass.changeLesson

  - | shift clashes with the hour I've got booked with my driving instructor | pass.changeLesson

  - | [putting](focus=putting) coaching | range.bookLesson

  - | lesson at the [driving range](@range) | range.bookLesson

  - | want to add 30 yards to my [drive](focus=driver) | range.bookLesson

  - | looking for a golf pro | range.bookLesson

  - | [Fairway](@range), [irons](focus=irons), [Sunday](when) [2pm](when), off [14](handicap), [need to borrow clubs](clubHire=true), [Hyun-woo Lim](golfer) | range.bookLesson

  - | company golf day's in June and I've never swung a club | range.bookLesson

  - | [tyres](jobs=tyres) | spanner.bookWork quick.reserveBay

  - | [mot](jobs=mot) + [service](jobs=service) [weds](dropOff) | spanner.bookWork quick.reserveBay

  - | [spanner light's come on saying oil change overdue](jobs=service) | spanner.bookWork quick.reserveBay

  - | [revs go up but the car doesn't go any faster](jobs=clutch) | spanner.bookWork quick.reserveBay

  - | looking for an honest garage | spanner.bookWork quick.reserveBay

  - | [Okoye Motors](@spanner), [brakes](jobs=brakes), [LT20 WPA](reg), [41,500](mileage) miles, [3 June](dropOff), [Ffion Rees](owner) | spanner.bookWork

  - | [pitstop](@quick) [tomorrow](slot) [8am](slot) | quick.reserveBay

  - | [nail in the front nearside](work=tyres), can hang about [while it's done](#while you wait) | quick.reserveBay spanner.bookWork

  - | new [muffler](work=exhaust) | quick.reserveBay spanner.bookWork

  - | vehicle is due for [servicing](jobs=service), kindly arrange with [replacement car](#courtesy car) | spanner.bookWork quick.reserveBay

  - | can [Mr Okoye](@spanner) have a look at the Astra | spanner.bookWork

  - | physio availability | physio.findSlots

  - | any [morning](partOfDay=morning) gaps at [Back on Track](@physio) between [Monday](earliest) and [Wednesday](latest) | physio.findSlots

  - | how soon could a physio fit me in? just checking | physio.findSlots

  - | list physio times up to [the 30th](latest) | physio.findSlots

  - | free [afternoon](partOfDay=afternoon) physiotherapy slots | physio.findSlots

  - | physio [Thursday](date) [10](time) | physio.bookAppointment

  - | [rolled my ankle](bodyPart=ankle) at netball and it's still puffy 3 weeks on | physio.bookAppointment

  - | [rotator cuff](bodyPart=shoulder) rehab | physio.bookAppointment

  - | [Back on Track](@physio), [neck](bodyPart=neck), [12 May](date), [4.20pm](time), [Agnieszka Wrona](patient), [paying myself](insured=false) | physio.bookAppointment

  - | GP says book a physiotherapist for the [sciatica](bodyPart=back) | physio.bookAppointment

  - | laundry collection | wash.schedulePickup

  - | gravy down my silk dress, label says [dry clean only](care=dry_clean) | wash.schedulePickup

  - | looking for someone to [do my ironing](care=ironing) | wash.schedulePickup

  - | [Bubbles](@wash) [tomorrow](collect) | wash.schedulePickup

  - | [service wash](care=wash_and_fold), [5 Larch Grove](address), [use non-bio as the baby has eczema](+note) | wash.schedulePickup

  - | king size duvet won't fit in my machine | wash.schedulePickup

  - | motorbike CBT | request

  - | book my theory test | request

  - | second hand automatic under 4 grand | request

  - | learner driver insurance | request

  - | broken down on the M6, need a tow | request

  - | garage door won't open | request

  - | set of left handed golf clubs | request

  - | looking for a chauffeur | request

  - | swimming lessons | request

  - | tumble dryer repair | request

  - | x-ray for a wrist | request

  - | carpet cleaning | request

  - | new driveway, block paving | request

  - | crazy golf for a kids party | request

  - | forklift licence training | request

  - | valet inside and out for my Golf | request

  - | hot stone facial | request

  - | I PASSED!! only 2 minors | chat

  - | nobody indicates any more | chat

  - | golf is a good walk spoiled, who said that | chat

  - | knee's been loads better since the exercises | chat

  - | where do all the odd socks go | chat

  - | my first car was a 1994 Micra | chat

  - | petrol's gone up again | chat

  - | is Pitstop the one behind Tesco | ask_business

  - | hiya what can i book on here | greet ask_abilities

  - | [brake](jobs=brakes) check before a long trip | spanner.bookWork quick.reserveBay
  #hybrid specialist | it's an old diesel, [nothing hybrid about it](!#hybrid specialist) | refuse
  business | is there anywhere other than those two | others
  business | hmph. [Okoye's](@spanner)
  symptoms | [squeals in reverse on cold mornings](symptoms)
  confirm | what's down so far? | ask_progress

  - | driving school [with a week-long fast track](#intensive courses) | pass.bookLesson joy.requestTuition lplate.createBooking
  priceBand | [rock bottom](priceBand=low)
  change | forget the [fast track](!#intensive courses), cheap wins
  pickUp | [outside Greggs](pickUp) at [9](time)
  confirm | nah undo | undo

  - | [frozen shoulder](bodyPart=shoulder), need treating | physio.bookAppointment
  patient | it's for my father, [Bao Van Tran](patient). [He speaks very little English](+note)
  insured | he has no cover | refuse
  confirm | could it be [Friday](date) rather than [Thursday](!date)
  confirm | good | agree

  - | [short game, on the greens](focus=putting) lesson | range.bookLesson
  when | you a real person or what | ask_bot
  when | [Monday](when), teatime, [5](when)
  handicap | don't worry about the handicap, haven't got one | skip

  - | instructor for a [learner who's done a bit](stage=some_experience) | pass.bookLesson joy.requestTuition lplate.createBooking
  #female instructor | man or woman, all the same, only [they must fetch me from home](#home pick-up) | indifferent
  business | three people at work have told me [Joy](@joy)

  - | [yearly roadworthiness test](work=mot), [Sunday trading](#open Sundays) garage | quick.reserveBay spanner.bookWork

  - | [Mensah](@joy), [first ever lesson](experience=first_lesson) | joy.requestTuition

  - | [two](items) wool coats for [the cleaners](care=dry_clean) | wash.schedulePickup

  - | what times has the physio left [today](earliest; latest) | physio.findSlots

  - | [runner's knee](bodyPart=knee) | physio.bookAppointment

  - | [mid price](priceBand=medium) driving instructor | pass.bookLesson joy.requestTuition lplate.createBooking

  - | swing coach [tomorrow](when) | range.bookLesson

  - | [pedal goes to the floor before it stops](jobs=brakes), bit worrying | spanner.bookWork quick.reserveBay

  - | twins both need driving lessons | lplate.createBooking pass.bookLesson joy.requestTuition
  cost | with two of them, [as cheap as humanly possible](cost=low)
  car | one's as good as the other. [money off for being at college](#student discount) would help | indifferent
  business | yes, [the Less people](@lplate)

  - | [clutch](work=clutch) replacement | quick.reserveBay spanner.bookWork
  #while you wait | yes and I want [a car to borrow](#courtesy car) if it overruns | agree
  change | drop the [waiting](!#while you wait), I'll take the loan car
  business | my neighbour's a cabbie and goes to [Okoye Motors](@spanner)

  - | [gentle, calm](#nervous drivers) driving teacher for my mum | joy.requestTuition pass.bookLesson lplate.createBooking
  transmission | she won't manage [gears](!transmission=manual)
  rates | [something moderate](rates=medium)
  change | fine, [the pricier one](rates=high), she's worth it

  - | [winter tyres](jobs=tyres) fitted | spanner.bookWork quick.reserveBay
  business | steer me away from [Okoye](!@spanner), we fell out over a bill
  #open Sundays | any day's fine by me | indifferent

  - | motorway confidence lessons, [already got a full licence](stage=refresher) | pass.bookLesson joy.requestTuition lplate.createBooking
  gearbox | just book [PassPoint](@pass), my brother rates them

  - | [60k service](jobs=service) on a [plug-in hybrid](#hybrid specialist) | spanner.bookWork quick.reserveBay

  - | [whiplash](bodyPart=neck), want hands-on treatment [Monday](date) | physio.bookAppointment

  - | [creased](care=ironing) mountain of school uniform, come and take it away | wash.schedulePickup

  - | [chipping out of traps](focus=bunkers), one lesson | range.bookLesson

  - | [Pitstop](@quick), [MOT](work=mot), [GF15 OAB](numberPlate), [Sunday](slot) [11](slot), [t.nkemelu@example.com](email) | quick.reserveBay

  - | physio diary from [the 3rd](earliest) onwards | physio.findSlots

  - | [zero emission](#electric car) driving school | lplate.createBooking pass.bookLesson joy.requestTuition

  - | dent in the wing, respray | request

  - | tee time for four on the main course | request

  - | took me five goes to pass back in 1983 | chat
