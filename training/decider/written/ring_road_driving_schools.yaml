businesses:
  greenlight:
    title: Green Light
    domain: driving school
    tags: [female instructors, nervous learners]
    operations:
      bookLesson:
        summary: Book a driving lesson
        fields:
          district: "string north, south, centre = north | Area covered"
          gearbox: "string! manual, automatic |"
          date: "date! |"
          time: "time! |"
          minutes: "integer | Length of the lesson"
          pickup: "string! | Where the instructor meets you"
          learner: "string! | Learner's name"
          instructorNotes: "string | Anything your instructor should know"
      moveLesson:
        summary: Rearrange a lesson
        fields:
          lessonRef: "string! | Lesson reference"
          toDate: "date! | New day"
          toTime: "time! | New time"
      cancelLesson:
        summary: Cancel a lesson
        fields:
          lessonRef: "string! | Lesson reference"
          reason: "string |"
          refund: "string credit, money_back | What happens to the fee"
  desai:
    title: Mina Desai
    domain: driving instructor
    tags: [female instructors, weekends, speaks Gujarati]
    operations:
      scheduleTuition:
        summary: Get behind the wheel with Mina
        examples: [I want to learn to drive]
        fields:
          zone: "string south, north, centre = south |"
          lessonAt: "date-time! |"
          focus: "string[] parking, roundabouts, motorway, night_driving, mock_test | What to practise"
          experience: "string! beginner, some_lessons, refresher |"
          firstName: "string! |"
          surname: "string! |"
          mobile: "string! |"
  fastpass:
    title: FastPass Academy
    tags: [pay monthly, weekends]
    operations:
      enrol:
        summary: Sign up for driving lessons, singly or in blocks
        fields:
          campus: "string centre, north, south = centre | Where lessons start"
          transmission: "string! manual, automatic, electric |"
          lessons: "integer! | Number of lessons"
          startOn: "date! | First lesson"
          testOn: "date | Day of your practical test"
          theoryPassed: "boolean | Theory test passed"
          email: "email! |"
          other: "string |"
  range:
    title: Long Drive
    domain: golf driving range
    operations:
      bookLesson:
        summary: Book a lesson with a pro
        fields:
          skill: "string! swing, putting, chipping |"
          teeTime: "date-time! |"
          players: "integer |"
          clubHire: "boolean | Borrow clubs"
          golfer: "string! | Name"
  beacon:
    title: Beacon Cars
    domain: private hire
    operations:
      bookJourney:
        summary: Book a taxi journey
        fields:
          start: "string! | Pick-up point"
          end: "string! | Drop-off point"
          travelDay: "date! |"
          at: "time! |"
          people: "integer |"
          remarks: "string | For the driver"
  vets:
    title: Ringway Veterinary Centre
    domain: vet
    operations:
      bookConsult:
        summary: Book a consultation for an animal
        fields:
          animal: "string! dog, cat, guinea_pig, reptile |"
          animalName: "string! |"
          symptoms: "string! | What you have noticed"
          when: "date-time! |"
          keeper: "string! | Your name"
      repeatPrescription:
        summary: Reorder a pet's medicine
        fields:
          medicine: "string! |"
          animalName: "string! |"
          packs: "integer |"
          collectOn: "date! |"
  bloom:
    title: In Bloom
    domain: flower shop
    operations:
      placeOrder:
        summary: Order flowers and gifts for delivery
        fields:
          stems: "string! carnations, gerberas, roses, daffodils |"
          addOns: "string[] balloon, chocolates, teddy, prosecco |"
          spend: "number! | Amount in pounds"
          deliverTo: "string! | Address"
          day: "date! |"
          card: "string | Card wording"
          deliveryNote: "string |"
conversations: |
  - | [automatic](gearbox=automatic) lesson [tues](date) [4.30](time) for [90 mins](minutes), pick me up at [Northgate College](pickup), im [Kezia Bright](learner) | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  confirm | turned 17 on sunday!! | chat
  confirm | [im dyslexic so point instead of saying left and right](+note)
  confirm | [an hour](minutes) is prob enough tbh
  confirm | yesss | agree

  - | Passed in 2009, haven't driven since, and the new job is 30 miles away. I need [a refresher](experience=refresher) | desai.scheduleTuition greenlight.bookLesson fastpass.enrol
  focus | [motorways](focus=motorway) and [driving in the dark](focus=night_driving)
  lessonAt | [Saturday](lessonAt) [10am](lessonAt)
  firstName | They've just offered me fully remote, so I can stay a passenger for life | cancel

  - | block of [20](lessons) [manual](transmission=manual) lessons from [1 March](startOn), test's on [28 April](testOn), [theory done](theoryPassed=true) | fastpass.enrol greenlight.bookLesson desai.scheduleTuition
  email | got 49 out of 50 on it | chat
  email | [reece.o@example.com](email)
  confirm | test is [the 29th](testOn) not [the 28th](!testOn) | refuse
  confirm | sound | agree

  - | move lesson [GL-551](lessonRef) to [Friday](toDate) | greenlight.moveLesson || and I need a taxi to work [Thursday](travelDay) | beacon.bookJourney
  toTime | [2](toTime) if he has it free
  confirm | yes | agree

  - | my [drives keep slicing](skill=swing), can I get an hour with the pro | range.bookLesson
  teeTime | [Sunday](teeTime) [8.30](teeTime)
  clubHire | Don't bother, I've got my own | refuse
  golfer | Went round in 104 on Wednesday, humiliating | chat
  golfer | Wife's just reminded me we've a christening that morning. Ah well | cancel

  - | can you book my theory test with the DVLA | request

  - | I'd only be comfortable learning with [a woman](#female instructors) | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  business | [Green Light](@greenlight) I think
  gearbox | [manual](gearbox=manual). [I had a crash as a passenger so please go gently](+note)
  date | Can I have a moment, this is a big step | unsure
  date | [next Wednesday](date) at [11](time)
  pickup | I'm shaking just typing this. I don't think I'm ready yet | cancel

  - | cab from [Test Centre, Alder Rd](start) to [40 Brook Street](end) [today](travelDay) [12.15](at) | beacon.bookJourney
  people | failed with 2 minors and 1 stupid major | chat
  people | [1](people), and [I really don't want to talk about it with the driver](+note)
  confirm | take me to [the Red Lion](end) instead of [Brook Street](!end)
  confirm | yeah | agree

  - | our [guinea pig](animal=guinea_pig) [Clutch](animalName) is [sneezing a lot](symptoms) | vets.bookConsult
  when | [tomorrow](when) at [4:20](when), [his cage mate will have to come too](+note)
  keeper | we think it's the new sawdust. going to change that and see how he goes before bothering a vet | cancel

  - | my niece passed first time! [£30](spend) of [gerberas](stems=gerberas) with a [balloon](addOns=balloon) and [prosecco](addOns=prosecco) to [8 Ferry Lane](deliverTo) [tomorrow](day) | bloom.placeOrder
  card | [Mirror, signal, celebrate](card)
  confirm | oh she's not 18 yet, remove the [prosecco](!addOns=prosecco)
  confirm | [chocs](addOns=chocolates) as well then | add
  confirm | took me 5 goes back in '94 | chat
  confirm | Brilliant, order it | agree

  - | can't make my lesson, ref [GL-208](lessonRef) | greenlight.cancelLesson greenlight.moveLesson
  reason | [double shift at work](reason)
  refund | hang on, could I just move it to [Monday](toDate) and not lose it | cancel greenlight.moveLesson
  toTime | [6pm](toTime)
  confirm | perfect ta | agree thank

  - | Namaste, lessons needed for my wife, instructor should [know Gujarati](#speaks Gujarati), she is [total fresher](experience=beginner) | greet desai.scheduleTuition greenlight.bookLesson fastpass.enrol
  lessonAt | [Monday](lessonAt) [11 am](lessonAt), [she must be dropped back before school pickup](+note)
  firstName | [Hetal](firstName) [Joshi](surname)
  mobile | I myself am driving since 22 years, not one scratch | chat
  mobile | [07700 900612](mobile)
  confirm | Ok done | agree

  - | reorder [Metacam](medicine) for [Bruno](animalName), [2](packs) bottles | vets.repeatPrescription || and flowers for the nurses, [daffs](stems=daffodils) | bloom.placeOrder
  collectOn | [Thursday](collectOn)
  confirm | only [one](packs), there's some left
  confirm | correct | agree

  - | I want to learn to drive a forklift | request

  - | driving lessons | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  #nervous learners | nah I'm confident | refuse
  gearbox | how much is an hour, my mate pays 34 | ask_business
  gearbox | my dad says he'll teach me for nothing in the Corsa so | cancel

  - | [mock test](focus=mock_test) with [Mina](@desai) [Thursday](lessonAt) [9.15](lessonAt), I've [had about 30 hours](experience=some_lessons), [Owen](firstName) [Parks](surname), [07700 900190](mobile) | desai.scheduleTuition
  confirm | throw in some [bay parking](focus=parking) | add
  confirm | real one's on the 13th, which is a Friday obviously | chat
  confirm | [be as strict as the real examiner](+note)
  confirm | that's everything yes | agree
  done | thanks, she's the most patient teacher I've had | thank

  - | taxi for [Saturday](travelDay) | beacon.bookJourney
  start | I spend a fortune on these. Stuff the taxi, sign me up for [ten](lessons) driving lessons | cancel fastpass.enrol greenlight.bookLesson desai.scheduleTuition
  transmission | not [stick shift](!transmission=manual)
  transmission | [electric](transmission=electric) sounds fun
  startOn | [the 6th](startOn)

  - | [putting](skill=putting) lesson for [two](players), [Friday](teeTime) [3](teeTime), [we'll need clubs](clubHire=true), [Alastair Ng](golfer) | range.bookLesson
  confirm | [One set should be left-handed](+note)
  confirm | Is the bar open on Fridays before 5? | ask_business
  confirm | My partner's put his back out. We'll have to give it a miss | cancel

  - | my [bearded dragon](animal=reptile) [hasn't moved since Tuesday](symptoms) | vets.bookConsult
  animalName | [Sir Reginald](animalName)
  when | [today](when) if at all possible
  keeper | also his [calcium drops](medicine) need reordering but do that second | later vets.repeatPrescription
  keeper | [Imogen Sharp](keeper), [the room needs to be warm for him](+note)

  - | the ring road is a nightmare at 5 o'clock | chat

  - | lessons [south of the river](zone=south), [weekends only](#weekends) | desai.scheduleTuition greenlight.bookLesson fastpass.enrol
  experience | [never touched a steering wheel](experience=beginner)
  focus | no [roundabouts](!focus=roundabouts) yet please god
  lessonAt | [this sunday](lessonAt) at [1](lessonAt)
  mobile | Just realised my provisional hasn't come yet, applied 3 weeks ago. Jumped the gun | cancel

  - | [roses](stems=roses) [today](day) to [Flat 6, Signal House](deliverTo) | bloom.placeOrder
  spend | I reversed her car into a bollard at 2 mph | chat
  spend | [sixty quid](spend), [please make them look expensive](+note)
  addOns | no teddies or any of that nonsense | refuse
  confirm | better go up to [75](spend)

  - | I'd like to cancel [GL-940](lessonRef) and get [my money back](refund=money_back) | greenlight.cancelLesson
  reason | What's the notice period, 24 or 48 hours? | ask_business
  reason | If I lose the fee anyway I might as well turn up. Keep it in | cancel

  - | book me a lesson [Wednesday](date) [8am](time) | greenlight.bookLesson desai.scheduleTuition fastpass.enrol || and a cab after from [Alder Road](start) to [the office](end) | beacon.bookJourney
  gearbox | [gears](gearbox=manual)
  pickup | [outside Tesco Express, Hill and Dale Road](pickup)
  learner | [Sami Virtanen](learner). [I'm six foot six so a car with legroom](+note)
  confirm | looks ok | agree

  - | hello i have licence from brazil but need pass test here, want [5](lessons) class, start [next week monday](startOn) | greet fastpass.enrol greenlight.bookLesson desai.scheduleTuition
  transmission | in são paulo i drive 12 years, traffic there is crazy | chat
  transmission | [manual](transmission=manual)
  testOn | i dont have date yet, can pass this question | skip
  theoryPassed | not yet | refuse
  email | [thiago.m@example.com](email). [i prefer same teacher every time](+note)

  - | lift to [the golf range](end) [tonight](travelDay) at [7](at) from [Beech Court](start), [4](people) of us | beacon.bookJourney
  remarks | [four golf bags so bring a big boot](remarks)
  confirm | Gary's making his own way, so [3](people)
  confirm | they've closed it for lightning. no trip | cancel

  - | is this Mina I'm typing to | ask_bot

  - | need to change when my lesson is | greenlight.moveLesson
  lessonRef | [gl 377](lessonRef)
  toDate | Dentist on Tuesday, parents' evening Wednesday, what a week | chat
  toDate | [Friday](toDate), any time except [9](!toTime)
  toTime | tell you what, I'll move the dentist. easier | cancel

  - | [Misty](animalName) is nearly out of [thyroid tablets](medicine) | vets.repeatPrescription
  packs | She's 17, you know, the same age as my granddaughter | chat
  packs | [Three](packs) boxes, and [could they be cut in half for me as my hands are bad](+note)
  collectOn | Oh! There's a whole box behind the bread bin. I needn't have asked | cancel

  - | My son wants lessons and I want to pay and he can start on [the 10th](startOn) and ideally we'd [spread the cost](#pay monthly) | fastpass.enrol greenlight.bookLesson desai.scheduleTuition
  lessons | [a dozen](lessons)
  transmission | Whichever, he won't know the difference | indifferent
  other | [Please don't tell him, it's for his birthday on the 8th](other)
  email | [mrs.adjei@example.com](email)
  confirm | Let's be realistic and say [30](lessons)
  confirm | Go ahead | agree

  - | do you do motorbike CBT | request

  - | [chipping](skill=chipping) with the pro | range.bookLesson
  teeTime | sorry the [dog](animal=dog) has [cut his paw](symptoms), vet first | vets.bookConsult
  animalName | [Bogey](animalName), I'm [Pat Devlin](keeper)
  when | [this afternoon](when), [3](when)
  confirm | yes | agree
  done | Now, my golf lesson | resume range.bookLesson
  teeTime | [Monday](teeTime) [noon](teeTime)

  - | [carnations](stems=carnations), [£25](spend), [Sunday](day), [St Luke's Care Home](deliverTo), with a [teddy](addOns=teddy) | bloom.placeOrder
  card | Don't worry about wording, she can't read it now | skip
  confirm | [Ask staff to put them where she can see from the bed](+note)
  confirm | Leave out the [teddy](!addOns=teddy), she'd think it childish
  confirm | Yes, thank you | agree thank

  - | ive got my test on the 19th and still cant [parallel park](focus=parking) | desai.scheduleTuition greenlight.bookLesson fastpass.enrol
  lessonAt | [the 17th](lessonAt) [5pm](lessonAt)
  experience | hit the kerb 6 times on monday | chat
  experience | my old instructor just texted she can fit me in after all | cancel

  - | Hi, it's [Bartholomew](+me) | greet
  - | Looking for an instructor [in the north end](district=north), [auto](gearbox=automatic), [I use hand controls](+note) | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  date | [June 4](date), [1:45](time)
  minutes | Skip the length, whatever's standard | skip
  pickup | [90 Quarry Hill](pickup)
  confirm | Not quite | refuse
  change | [where I'm picked up](pickup=?)

  - | airport taxi [friday](travelDay) [3am](at) | beacon.bookJourney || cancel my lesson [GL-612](lessonRef) too as [I'm away](reason) | greenlight.cancelLesson
  start | [2 Tollgate](start), going to [Terminal 1](end)
  people | 10 days in Crete, can't wait | chat
  people | [me n my gf](people)
  confirm | make it [2.30](at), she panics

  - | can I hire a dual control car to practise with my mum | request

  - | [FastPass](@fastpass), [8](lessons) lessons, [automatic](transmission=automatic), starting [Monday](startOn), [no theory yet](theoryPassed=false), [lw@example.com](email) | fastpass.enrol
  confirm | Is your pass rate really 82 percent | ask_business
  confirm | I've just read the reviews. Yikes. No | cancel

  - | vet for my [cat](animal=cat) [Friday](when) at [9](when) | vets.bookConsult
  symptoms | [she refuses to go outside and cries at 3am](symptoms)
  animalName | [Dolly](animalName)
  keeper | [Dolly](!animalName) is the other one, this is [Parton](animalName)
  keeper | [Wes Kimani](keeper), [she's best handled by a woman](+note)
  confirm | that's correct | agree

  - | get me driving, any school | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  business | is that all of them | others
  business | anyone but [Mina](!@desai), she's my mum's friend
  date | what would insurance be for an 18 year old, like 3 grand? mental | chat
  date | can't afford a car anyway so what's the point | cancel

  - | [daffodils](stems=daffodils) for [March 1st](day) | bloom.placeOrder
  deliverTo | stick that on pause, I need a taxi [now](at) to [the school](end) | beacon.bookJourney
  start | [Unit 4, Ringway Park](start)
  confirm | yes hurry | agree
  done | and finish the daffodils please | resume bloom.placeOrder
  deliverTo | [Ty Gwyn, Chapel Street](deliverTo), [round the back as the front door sticks](+note)

  - | golf lesson for my dad, [Saturday](teeTime) [11](teeTime), work on his [swing](skill=swing) | range.bookLesson
  golfer | [Norman Achterberg](golfer), [he'll need a seat between shots](+note)
  confirm | he got a hole in one in 1987 and has mentioned it daily since | chat
  confirm | Would [12](teeTime) be possible? He's slow in the mornings
  confirm | Super | agree

  - | [roundabouts](focus=roundabouts) and [motorway](focus=motorway) practice, [wed](lessonAt) [6](lessonAt) | desai.scheduleTuition greenlight.bookLesson fastpass.enrol
  experience | drop the [motorway](!focus=motorway), one terror at a time
  experience | [done a few lessons](experience=some_lessons)
  surname | [de la Cruz](surname), first name [Luz](firstName)
  mobile | I'm not quitting, my battery died lol. [555-0119](mobile)

  - | bin my friday lesson | greenlight.cancelLesson
  lessonRef | [GL-083](lessonRef)
  reason | [I passed!](reason)
  refund | not [credit](!refund=credit), what would I use it for. [refund](refund=money_back)
  confirm | yep and then send my instructor some [roses](stems=roses) | agree later bloom.placeOrder

  - | need a car to [Ringway vets](end) | beacon.bookJourney
  start | [5 Pinfold Lane](start), [there'll be a large dog travelling](+note)
  travelDay | what's the minimum fare, still 6 pounds? | ask_business
  travelDay | Neighbour's lending me her van | cancel

  - | Does Green Light teach on Sundays before 9? | ask_business

  - | i want do [two hour](minutes) lesson [tomorrow](date) [10](time) from [central mosque](pickup), [manual](gearbox=manual) | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  learner | [yusuf abdi](learner)
  instructorNotes | [we must stop ten minutes for prayer](instructorNotes)
  confirm | my brother pass in only 14 lesson, he always tell me this | chat
  confirm | tomorrow is snow they say. better i wait for good weather | cancel

  - | more [flea treatment](medicine) for [Ziggy](animalName) to collect [Saturday](collectOn) | vets.repeatPrescription || and he should be seen about [a lump](symptoms) | vets.bookConsult
  packs | [6](packs)
  confirm | [Monday](collectOn), I'm not in town [Saturday](!collectOn)
  confirm | fine | agree

  - | flowers | bloom.placeOrder
  stems | what have they got | ask_options
  stems | anything but [carnations](!stems=carnations), too petrol station
  spend | her birthday's the 23rd isn't it. or is that Sue | chat
  spend | checked facebook, it was last month. too late now | cancel

  - | Intensive course wanted, [25](lessons) lessons before my test on [July 9](testOn), [in the town centre](campus=centre) | fastpass.enrol greenlight.bookLesson desai.scheduleTuition
  #pay monthly | No, forget instalments, I'll pay up front | refuse
  startOn | [June 23](startOn), [mornings are better as I work lates](+note)
  email | What do you have for me so far? | ask_progress
  email | The test centre has bumped me to November so there's no urgency any more. I'll leave it | cancel

  - | I'd like a driving lesson | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  gearbox | Gearbox? No no, I meant golf, off the tee | cancel range.bookLesson
  teeTime | [Thursday](teeTime) at [two](teeTime)
  players | My handicap was 12 before the hip | chat
  players | [Just myself](players)

  - | how do I appeal a parking fine from the 4th | request

  - | taxi [sunday](travelDay) [9.45](at) from [Holly Bank](start) to [St Peter's](end), [please come to the door as I use a frame](+note) | beacon.bookJourney
  people | I have sung in that choir for 51 years | chat
  confirm | It's [St Paul's](end) this week, [St Peter's](!end) has the builders in
  confirm | That's it exactly | agree
  done | Nothing more, God bless | goodbye

  - | rearrange [GL-726](lessonRef), [the 12th](toDate) at [3.30](toTime) | greenlight.moveLesson
  confirm | [can I have Dave again, not the other guy](+note)
  confirm | exams finish on the 11th thank god | chat
  confirm | go back one, I didn't mean to send that | undo

  - | [night driving](focus=night_driving) session for [Tomorrow](lessonAt) [8pm](lessonAt) | desai.scheduleTuition greenlight.bookLesson fastpass.enrol || also [Mochi](animalName) needs her [insulin](medicine) reordered | vets.repeatPrescription
  experience | [I have my licence, just rusty](experience=refresher)
  firstName | [Summer](firstName). [Headlights dazzle me so quiet roads first](+note)
  surname | Optician says no driving after dark until my new glasses come, so that rules it out | cancel

  - | [puppy](animal=dog) [keeps being sick in the car](symptoms), [Mon](when) [5.40](when), he's [Diesel](animalName), I'm [Jo March](keeper) | vets.bookConsult
  confirm | 3 times between here and Asda | chat
  confirm | yes but [Tuesday](when)
  confirm | no further changes | agree

  - | lesson at [Long Drive](@range) | range.bookLesson
  skill | not [putting](!skill=putting), that's my one good thing. [chips](skill=chipping)
  clubHire | I'll pass on those | refuse
  teeTime | [the 30th](teeTime), [4](teeTime), [a covered bay if it's raining](+note)
  golfer | Who am I fooling, I'm selling the clubs | cancel

  - | [Green Light](@greenlight), [manual](gearbox=manual), [the 21st](date), [half three](time), [120 minutes](minutes), from [Sixth Form car park](pickup), for [Anaïs Mbappé-Jones](learner) | greenlight.bookLesson
  confirm | Her twin passed on the 2nd and is being unbearable about it | chat
  confirm | Home is easier than [the car park](!pickup), so [17 Weavers Rise](pickup)
  confirm | [She'd like to practise hill starts](+note)
  confirm | She's announced she's going to cycle everywhere for the planet. Teenagers. | cancel

  - | I keep failing, 4 times now, I need someone [patient with anxious people](#nervous learners) | greenlight.bookLesson desai.scheduleTuition fastpass.enrol
  gearbox | I'm giving up on [manual](!gearbox=manual). [Auto](gearbox=automatic) from now on
  date | [Thurs](date) at [10](time), [no radio and no small talk please](+note)
  learner | examiner last time was called Mr Doom, I am not joking | chat
  learner | [Rhian Tudor](learner)

  - | [£40](spend) [roses](stems=roses) for [Friday](day) | bloom.placeOrder || then a cab to [Chez Marc](end) at [7.30](at) | beacon.bookJourney
  addOns | hold the extras, flowers are enough | refuse
  deliverTo | [Suite 2, Clearway Insurance](deliverTo)
  deliveryNote | [Don't leave it at reception, take it up](deliveryNote)
  confirm | She's working from home Friday and I'll be there, I'll just pick some up myself | cancel

  - | shift my [Green Light](@greenlight) lesson to [Saturday](toDate) [9am](toTime) | greenlight.moveLesson
  lessonRef | the roadworks at junction 7 are on until October apparently | chat
  lessonRef | instructor's messaged me directly and we've sorted it between us | cancel

  - | [15](lessons) lessons for my daughter | fastpass.enrol greenlight.bookLesson desai.scheduleTuition || and one on [putting](skill=putting) for me | range.bookLesson
  transmission | The surgery shuts soon, so nip in an order for [Toby](animalName)'s [heart pills](medicine) | vets.repeatPrescription
  collectOn | My husband fetched them yesterday, it seems. Back to her driving | cancel resume fastpass.enrol

  - | taxi to [the retail park](end) at [1](at) | beacon.bookJourney || [gerberas](stems=gerberas) to [my sister's](deliverTo) | bloom.placeOrder
  start | oh and lesson [GL-449](lessonRef) needs moving but that can go last | later greenlight.moveLesson
  travelDay | i'll order online and skip the trip. do the flowers | cancel bloom.placeOrder

  - | [Mina](@desai) for [reverse parking](focus=parking) on [Friday](lessonAt) | desai.scheduleTuition || and drop my other school's lesson, [GL-130](lessonRef) | greenlight.cancelLesson
  experience | do the cancelling straight away or they'll charge me | greenlight.cancelLesson
  confirm | yep, and then pick up where we were with Mina | agree resume desai.scheduleTuition
