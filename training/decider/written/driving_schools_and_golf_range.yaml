businesses:
  clutch:
    title: Clutch Control
    domain: driving lessons
    tags: [female-instructor, nervous-learners]
    operations:
      bookLesson:
        summary: Book a driving lesson
        fields:
          gearbox: "string! manual, automatic | Transmission"
          skills: "string[] parking, roundabouts, motorway, hill_starts, reversing | What to practise"
          date: "date! | Lesson day"
          time: "time! | Pick-up time"
          pickup: "string! | Pick-up address"
          ownCar: "boolean | Use the learner's own car"
          learner: "string! | Learner's name"
          instructorNote: "string | Anything the instructor should know"
      dropLesson:
        summary: Cancel a booked driving lesson
        fields:
          lessonRef: "string! | Lesson reference"
          why: "string! | Reason for cancelling"
          keepCredit: "boolean | Keep the fee as credit"
  pass:
    title: Green Light
    tags: [nervous-learners, intensive-courses]
    operations:
      reserveTuition:
        summary: Reserve time with a driving instructor
        fields:
          level: "string! beginner, refresher, test_ready | Experience"
          begins: "date-time! | Start"
          hours: "number! | Length in hours"
          licenceNo: "string! | Provisional licence number"
          mockTest: "boolean | Include a mock test"
          mobile: "string! |"
  range:
    title: Long Drive
    domain: golf driving range
    operations:
      bookLesson:
        summary: Book a golf lesson on the driving range
        fields:
          focus: "string! driver, irons, chipping, putting | Part of the game"
          day: "date! |"
          teeTime: "time! | Start time"
          clubHire: "boolean | Borrow clubs"
          golfer: "string! | Name"
  post:
    title: Penny Post
    domain: greeting cards
    operations:
      mailCard:
        summary: Print and post a greeting card
        examples: [send a card for me]
        fields:
          design: "string! floral, cartoon, landscape, plain | Front of the card"
          message: "string! | What is written inside"
          to: "string! | Recipient's name"
          postalAddress: "string! | Where it goes"
          postOn: "date | Day it is posted"
          firstClass: "boolean | Send first class"
  dairy:
    title: Meadowside Dairy
    domain: milk round
    operations:
      startRound:
        summary: Start a doorstep milk delivery
        fields:
          products: "string[]! whole_milk, skimmed_milk, oat_milk, eggs, butter, juice | What is delivered"
          frequency: "string! daily, twice_weekly, weekly | How often"
          firstDrop: "date! | First delivery"
          street: "string! | Address"
          glass: "boolean | Glass bottles"
          email: "email! | For the bill"
          doorstepNote: "string | Note for the driver"
conversations: |
  - | I want to learn to drive | clutch.bookLesson pass.reserveTuition
  #nervous-learners | I shake just sitting in the front seat so that'd be a yes | agree
  #female-instructor | man or woman, no odds | indifferent
  business | are those the only schools round here | others
  gearbox | argh I can never decide this | unsure
  skills | what could I put for that | ask_options
  date | just priced up insurance at 19 and it's 2 grand. I'll stay on the bus, forget lessons | cancel
  time | my mate Jaz passed with 0 minors, the show off | chat
  pickup | do Clutch Control come out as far as Elmstead | ask_business
  instructorNote | [I panic and say stop a lot, please be patient](instructorNote)
  learner | bin my answers, I'll go through it fresh | restart
  confirm | I'm not ready. I thought I was but I'm not. sorry | cancel
  - | anyway bye | goodbye

  - | can I get [eggs](products=eggs) delivered by the milkman | dairy.startRound
  frequency | we'll need [butter](products=butter) with that too | add
  frequency | Is the weekly round on a Tuesday in our part of town? | ask_business
  firstDrop | Sorry, withdraw that last reply | undo
  street | I'm curious why you need to know | ask_why
  street | We've just had an offer accepted and we move in 6 weeks, so it's daft to set this up. Leave it. | cancel
  glass | Wouldn't be a proper milk round otherwise | agree
  email | Blue tits used to peck through the foil tops when I was 7 | chat
  doorstepNote | No note, carry on | skip
  doorstepNote | I've a card to send after we're done | later post.mailCard
  confirm | No, I don't think that's what I said | refuse
  confirm | Next door's getting hens and has promised us half a dozen a week. So we're all set without you | cancel
  confirm | do they take the empties away | ask_business

  - | post a birthday card for me | post.mailCard
  design | could you ask that again | repeat
  design | any will do, he won't notice | indifferent
  message | [Sorry I forgot. Can we pretend this never happened?](message)
  to | let me book a golf lesson quickly before this | range.bookLesson
  focus | am I right that you're a program | ask_bot
  day | on with the card again | resume post.mailCard
  postalAddress | I'm seeing him Saturday anyway, I'll hand him one in person and not use this | cancel
  postOn | what else do you offer on here | ask_abilities
  firstClass | Uncle Rafiq is 70 and still does parkrun | chat
  firstClass | can I see what's been filled in | ask_progress
  confirm | that's the one, post it | agree
  confirm | £4.50 for a bit of cardboard? no ta, I'm off to Card Factory | cancel

  - | my golf swing is a disaster, I need a lesson | range.bookLesson
  focus | what areas do they split it into | ask_options
  focus | it's all equally bad so whichever | indifferent
  day | lost 9 balls at Wentworth on Sunday | chat
  day | let me get back to you in a minute on that | unsure
  teeTime | are the floodlights on till 10 | ask_business
  teeTime | any other pros in the area? | others
  clubHire | got my own set | refuse
  golfer | physio's told me to lay off golf until spring. Gutted but there it is | cancel
  golfer | mulligan! take the whole booking from the beginning | restart
  confirm | I've decided to take up bowls instead | cancel
  confirm | splendid, go ahead | agree
  done | toodle pip | goodbye

  - | lesson with [clutch control](@clutch), need to work on [roundabouts](skills=roundabouts) | clutch.bookLesson
  gearbox | [parking](skills=parking) too tbh | add
  gearbox | is automatic more expensive w them | ask_business
  date | wait no undo | undo
  time | idm | indifferent
  pickup | y do u need my address | ask_why
  ownCar | dont have one lol | refuse
  learner | I PASSED!! just got a cancellation test this morning so dont need any more lessons | cancel
  instructorNote | skip | skip
  instructorNote | after this i wanna send my old instructor a card | later post.mailCard
  confirm | theory test had a q about sheep, got 47 out of 50 | chat
  confirm | mum says shes not paying so thats a no go | cancel
  confirm | yh thats calm | agree

  - | I need to cancel a driving lesson I've got booked | clutch.dropLesson
  lessonRef | Sorry, what was it you wanted? | repeat
  lessonRef | Do they still charge if it's less than 48 hours away? | ask_business
  why | [I give up, driving isn't for me](why)
  why | Hold on, I'd like to sort out milk deliveries first | dairy.startRound
  products | Which jobs can you take care of? | ask_abilities
  frequency | Back to getting that lesson cancelled | resume clutch.dropLesson
  keepCredit | I'd rather have the money back | refuse
  keepCredit | Is a person reading these? | ask_bot
  lessonRef | Where are we up to? | ask_progress
  why | You know what, I'll go to the lesson after all. Leave it in place. | cancel
  confirm | It's been 4 degrees and foggy since Monday here | chat
  confirm | Yes, get rid of the lesson | agree

  - | driving instructor for my son please | pass.reserveTuition clutch.bookLesson
  #intensive-courses | heavens no, slow and steady | refuse
  business | I was hoping for a longer list | others
  level | what levels do they go by | ask_options
  begins | I'd have to ask him, he's still asleep | unsure
  begins | I passed first time in 1989 in a Metro | chat
  hours | is there a discount on a block of 10 | ask_business
  licenceNo | It emerges he never sent off for his provisional. So we can't do this. Teenagers! | cancel
  mockTest | I'll leave that to the instructor's judgement | indifferent
  mobile | Could you clear the lot so I can enter it properly | restart
  confirm | His uncle's going to teach him on the farm, so we'll withdraw | cancel
  confirm | I'm happy with that | agree
  done | Nothing further, have a good one | goodbye

  - | set up [oat milk](products=oat_milk) on the doorstep | dairy.startRound
  frequency | oh, [juice](products=juice) as well | add
  firstDrop | start whenever suits them | indifferent
  firstDrop | step back please, I mistyped | undo
  street | does the float come before 6am | ask_business
  glass | what's behind that question | ask_why
  glass | it's a block of flats and anything left outside gets pinched. This was a silly idea, abandon it | cancel
  email | could we bypass the email | skip
  doorstepNote | [If the gate's locked don't bother, just skip us that day](doorstepNote)
  doorstepNote | put a golf lesson in the queue for after | later range.bookLesson
  confirm | I gave up coffee for 40 days once and was unbearable | chat
  confirm | that's a no from me, details are off | refuse
  change | I'd like to not sign up after all | cancel

  - | can you send a thank you card to someone | post.mailCard
  design | once more? my screen glitched | repeat
  message | [Thank you so much, you've been a great help](message)
  message | She's just walked in so I've thanked her face to face. No card needed! | cancel
  to | Can I jump to booking [Green Light](@pass) for a sec | pass.reserveTuition
  level | are you artificial intelligence | ask_bot
  begins | I'd like to finish that card now | resume post.mailCard
  postalAddress | do Penny Post send to Australia | ask_business
  postOn | who was on the Penny Black, Victoria? | chat
  firstClass | no rush on it, so don't worry about first class | refuse
  firstClass | go over what I've said up to now | ask_progress
  confirm | what other errands can you run | ask_abilities
  confirm | reading it back it's a bit much. I'll just text her. don't send | cancel

  - | [Long Drive](@range) lesson | range.bookLesson
  focus | choices? | ask_options
  day | checking my diary, one tick | unsure
  day | work's sending me to Frankfurt for the whole of May, it'll have to go by the wayside | cancel
  teeTime | early or late, I really don't mind | indifferent
  teeTime | how much is a basket of 100 balls | ask_business
  clubHire | I'll have to, mine are in Spain | agree
  golfer | how many majors has Rory got now | chat
  golfer | is there another range I could go to instead of this one | others
  confirm | redo from scratch | restart
  confirm | they called off our society day on the 6th, waterlogged | chat
  confirm | no, I'm pulling out | cancel
  - | ciao for now | goodbye

  - | [Clutch Control](@clutch) please, I'm hopeless at [hill starts](skills=hill_starts) | clutch.bookLesson
  gearbox | and I could do with some [motorway](skills=motorway) practice besides | add
  gearbox | I can drive both so either | indifferent
  date | Rolled back into a wheelie bin on Thursday, very dignified | chat
  time | Please forget my previous message | undo
  pickup | Can we leave that one till the end | skip
  ownCar | Is there a particular reason you ask? | ask_why
  ownCar | I'd feel happier in mine, so yes | agree
  learner | Once the lesson's arranged I'd like to start a milk order | later dairy.startRound
  instructorNote | [Repeat directions twice, I mix up left and right](instructorNote)
  instructorNote | Optician says I'm not to drive until the cataract's done in November. So that puts paid to that. | cancel
  confirm | Are their cars dual control? | ask_business
  confirm | I've slept on it and I don't want lessons | cancel

  - | milk delivery | dairy.startRound
  products | say that again slower | repeat
  products | are the eggs free range | ask_business
  frequency | oh hang on I need a card posted today, that first | post.mailCard
  design | what's your job exactly, what can you sort | ask_abilities
  message | [Hello! Is anybody there? Write back!](message)
  to | now the milk one we started | resume dairy.startRound
  firstDrop | is there a human there or just a script | ask_bot
  street | we get through 12 pints a week, it's like having a calf | chat
  glass | how near the end are we | ask_progress
  email | I am NOT setting up an account just for milk. Goodbye. | cancel goodbye
  confirm | wrong | refuse
  confirm | supermarket's 40p cheaper a pint, I can't justify it | cancel

  - | I am new in UK and need driving class | pass.reserveTuition clutch.bookLesson
  #nervous-learners | no I am confident | refuse
  #intensive-courses | both is ok for me | indifferent
  business | you have more school to show? | others
  level | tell me please what I can answer | ask_options
  begins | in Tehran I drive 15 years, traffic there is crazy | chat
  hours | I don't know yet, I am thinking | unsure
  licenceNo | my friend tell me I can exchange my licence without test. so class is not need | cancel
  mockTest | yes I want this | agree
  mobile | Green Light have teacher who speak Farsi? | ask_business
  mobile | sorry can we begin one more time from first | restart
  confirm | too much money for me now. I leave it | cancel
  done | have nice day, bye | goodbye

  - | I'd like [whole milk](products=whole_milk) brought round | dairy.startRound
  frequency | And [skimmed](products=skimmed_milk) too, for my husband | add
  frequency | However often they're passing, I'm not particular | indifferent
  firstDrop | Oh dear, I pressed the wrong thing. Can you take that off? | undo
  street | Our old milkman was called Stan, he came at half past four | chat
  glass | Plastic's lighter for my wrists, so I'll say no | refuse
  email | Whatever do you want an email for? | ask_why
  email | I haven't one, may we go past that | skip
  doorstepNote | When we've finished I want to send my sister a card | later post.mailCard
  doorstepNote | My daughter's just rung to say she'll bring the shopping on Mondays and Fridays from now on, so I shan't need a milkman after all. You've been very patient. | cancel
  confirm | Can one stop it for a week when one's away? | ask_business
  confirm | Yes, you've got it all | agree
  confirm | I think I've been hasty. Please don't put it through. | cancel

  - | [Green Light](@pass), book me in | pass.reserveTuition
  level | missed the question | repeat
  begins | what's their pass rate, over 60%? | ask_business
  begins | real quick let me do a golf lesson first | range.bookLesson
  focus | besides golf what can I get done here | ask_abilities
  teeTime | flip back to the driving instructor | resume pass.reserveTuition
  hours | is this a live agent | ask_bot
  hours | moving to Manhattan in August, who needs a car. scratch the whole thing | cancel
  licenceNo | my first car was gonna be a '98 Civic | chat
  mockTest | might as well find out how bad I am | agree
  mobile | what info do you have on me for this | ask_progress
  confirm | no sir that is not correct | refuse
  change | just delete the request | cancel

  - | need a get well card sent | post.mailCard
  design | what designs are there | ask_options
  design | is the floral one glossy or matt | ask_business
  message | hmm what to write, give me a moment | unsure
  message | [Hang on in there, no rush, take all the time you need](message)
  to | he fell off a ladder on the 1st, broke 3 ribs | chat
  postalAddress | they won't tell me which ward he's on so I can't send anything. oh well, leave it there | cancel
  postOn | doesn't matter when | indifferent
  postOn | any card companies apart from [Penny Post](!@post) | others
  firstClass | back to square one please, I want to redo the card | restart
  confirm | perfect as is | agree
  confirm | he's back at work already lol, a get well card would be weird now | cancel
  done | that's everything, see you | goodbye

  - | practise [reversing](skills=reversing) with a [Clutch Control](@clutch) instructor | clutch.bookLesson
  gearbox | stick [roundabouts](skills=roundabouts) down as well | add
  date | how does the day affect anything, why ask | ask_why
  date | that previous answer, pretend I never said it | undo
  time | do they do lessons after 8pm in winter | ask_business
  time | no preference on time at all | indifferent
  pickup | Swindon's got one with 5 mini roundabouts in it, imagine | chat
  ownCar | dad would never allow it | refuse
  learner | my old instructor Pauline has a space again so I'm going back to her | cancel
  instructorNote | leave it empty | skip
  instructorNote | I also have an older lesson to cancel, do that next | later clutch.dropLesson
  confirm | yep, and no I won't chicken out this time | agree
  confirm | test's been pushed to next July, no sense paying for lessons yet. take it off | cancel

  - | cancel my lesson with [Clutch Control](@clutch) | clutch.dropLesson
  lessonRef | what? | repeat
  lessonRef | before I forget, post a card for me | post.mailCard
  design | who or what is answering me | ask_bot
  message | never mind the card just now, we'll come back to it. the lesson cancellation | resume clutch.dropLesson
  why | [something came up](why)
  keepCredit | how long does their credit last, 6 months? | ask_business
  keepCredit | credit or refund, same difference | indifferent
  why | tell me what you've recorded | ask_progress
  lessonRef | can you book things as well or only this | ask_abilities
  confirm | Niamh's christening was lovely by the way, 80 people | chat
  confirm | if I lose the whole £35 I'd rather just turn up. don't touch my booking | cancel
  confirm | that's not the right one | refuse

  - | golf coaching | range.bookLesson
  focus | what can the lesson be about | ask_options
  focus | do they film your putting stroke | ask_business
  day | not sure not sure | unsure
  day | is Long Drive my only option | others
  teeTime | it was meant as a present for Dad but he's just sold his clubs | cancel
  clubHire | happy with whatever's normal | indifferent
  clubHire | why are there 18 holes and not 20 | chat
  golfer | let's wipe the slate and do this booking properly | restart
  confirm | stop asking and book it, yes | agree
  confirm | my handicap was 12 before the kids came along | chat
  confirm | meh. lost interest | cancel
  - | over and out | goodbye

  - | [Meadowside](@dairy), I want [butter](products=butter) and [eggs](products=eggs) regularly | dairy.startRound
  frequency | throw in some [whole milk](products=whole_milk) | add
  firstDrop | oops, roll that back | undo
  firstDrop | I bake 3 cakes every Friday for the church | chat
  street | why would a dairy need that | ask_why
  glass | is there a deposit on the glass ones | ask_business
  glass | either sort of bottle | indifferent
  email | not giving that, ask me the next one | skip
  doorstepNote | [Go back to the side door, not the front](doorstepNote)
  doorstepNote | driving lessons are next on my list once this is in | later clutch.bookLesson pass.reserveTuition
  email | cholesterol came back at 7.8 and the nurse has banned the lot. So much for that order | cancel
  confirm | mm no, not exactly | refuse
  confirm | we're away most of the summer, it'd only go sour on the step. won't bother | cancel

  - | want to mail somebody a card | post.mailCard
  design | I didn't get that, again please | repeat
  message | [Yes! Yes! A thousand times yes!](message)
  to | interrupting myself: milk round, can I join | dairy.startRound
  products | give me the rundown of what you do | ask_abilities
  frequency | auntie's card, let's get that done | resume post.mailCard
  postalAddress | you a bot? | ask_bot
  postOn | what's their last posting time, 5:30? | ask_business
  postOn | there's a postal strike till the 22nd, it'd never get there. abandon ship | cancel
  firstClass | only the best for her | agree
  firstClass | recap for me | ask_progress
  confirm | she's got 4 parrots and they all swear | chat
  confirm | Mum's put my name on hers, so I'm off the hook | cancel

  - | want some lessons to get me behind the wheel | pass.reserveTuition clutch.bookLesson
  #female-instructor | I would feel more comfortable with that | agree
  business | does Green Light have electric cars | ask_business
  business | not those, show me the rest | others
  level | what are the possible answers | ask_options
  begins | Let me have a think, I've a lot on | unsure
  hours | However long they recommend | indifferent
  licenceNo | Last time I drove, petrol was 89p | chat
  mockTest | No more tests for me, once was enough | refuse
  mobile | Can we scrub these answers and have another go | restart
  mobile | Even filling this in has my heart pounding. I'm going to stop here and not book. | cancel
  confirm | The job that needed a car has gone to someone else, so it's moot | cancel
  done | I'll be going now | goodbye

  - | [motorway](skills=motorway) lesson at [clutch control](@clutch) | clutch.bookLesson
  gearbox | also [hill starts](skills=hill_starts) if theres time | add
  date | take back the last thing | undo
  date | whatever day hes got | indifferent
  time | was stuck on the M25 for 3 hours on friday | chat
  pickup | whats that needed for exactly | ask_why
  pickup | can they collect from a college or only home | ask_business
  ownCar | pass on that | skip
  learner | golf lesson after, remind me | later range.bookLesson
  instructorNote | [my last instructor kept cancelling so please don't](instructorNote)
  instructorNote | no note because no lesson, ive changed my mind | cancel
  confirm | nah youve mixed it up | refuse
  confirm | booked with the AA while I was waiting, soz | cancel

  - | a session with the golf pro at the range please | range.bookLesson
  focus | Beg pardon? | repeat
  day | My daughter's asking for a driving lesson with [Clutch Control](@clutch), do hers first | clutch.bookLesson
  gearbox | Is this the receptionist or a chatbot | ask_bot
  date | She's wandered off. My golf again, please | resume range.bookLesson
  teeTime | What have we established so far | ask_progress
  teeTime | Are the bays heated in January | ask_business
  clubHire | Not necessary, but do keep the lesson | refuse
  golfer | What is the extent of your talents | ask_abilities
  golfer | Geoffrey got a hole in one on the 7th and hasn't shut up since | chat
  confirm | My wife reminds me that it's our anniversary that weekend. I value my life, so no golf. | cancel
  confirm | By all means | agree
  confirm | Kindly disregard the entire request | cancel

  - | sympathy card | post.mailCard
  design | which fronts could I have | ask_options
  design | I don't have a view, anything suitable | indifferent
  message | I really don't know what to say yet | unsure
  message | This ought to be handwritten, it feels wrong ordering it online. I'll do it myself. | cancel
  message | [There are no words. I'm here whenever you're ready](message)
  to | is there a different printer you work with | others
  postalAddress | Mr Okonkwo taught me piano for 9 years | chat
  postOn | Does their logo appear on the back | ask_business
  firstClass | I'd like it there quickly, so please | agree
  confirm | I'd like to do the whole thing over, it's come out wrong | restart
  confirm | The family have asked for no cards. Please stop. | cancel
  done | That's all I needed. Bye. | goodbye

  - | doorstep [juice](products=juice) from the dairy | dairy.startRound
  frequency | add [oat milk](products=oat_milk) | add
  frequency | is there a minimum spend on daily | ask_business
  firstDrop | scratch that, the last message I mean | undo
  street | need a reason before I give that out | ask_why
  street | do oranges or lemons have more vitamin C | chat
  glass | no view on it | indifferent
  email | flatmates voted against, 3 to 1. democracy | cancel
  doorstepNote | n/a, move along | skip
  doorstepNote | and then a greeting card, but only after | later post.mailCard
  confirm | I can't okay that, it's got errors | refuse
  confirm | if I cancel next month is there a notice period | ask_business
  confirm | I've too many subscriptions already, not adding another | cancel

  - | Sir I want car driving tuition from [Green Light](@pass) | pass.reserveTuition
  level | Please tell once again | repeat
  begins | Meanwhile first I want to send one Diwali card | post.mailCard
  message | [Please do not wait up, we are not coming this year, but all our love](message)
  to | Am I talking with executive or automatic system | ask_bot
  postalAddress | Now come back to driving tuition | resume pass.reserveTuition
  hours | Which other works you can do | ask_abilities
  licenceNo | How much form is pending | ask_progress
  licenceNo | Company is transferring me back to Pune on 1st, so no use of lessons now | cancel
  mockTest | India needs 42 runs in 5 overs, very tense | chat
  mockTest | No need of that | refuse
  confirm | They are having Sunday batch also? | ask_business
  confirm | Absolutely right | agree

  - | does anyone still deliver milk round here, I'd sign up | dairy.startRound
  products | what's on the list to choose | ask_options
  products | just looking in the fridge hang on | unsure
  frequency | are there other dairies | others
  frequency | cows have 4 stomachs, is that actually true | chat
  firstDrop | no thanks I've gone off it | cancel thank
  street | from the beginning again please | restart
  glass | better for the planet isn't it, go for it | agree
  email | we stopped the newspaper in 2019 and I don't miss it | chat
  doorstepNote | oh for crying out loud another question. forget the milk | cancel
  confirm | where's the farm they get it from | ask_business
  confirm | Leon's got swimming at 5 so I'm typing this in the car park | chat
  done | we're done, bye bye | goodbye

  - | instructor for car lessons, [manual](gearbox=manual) | clutch.bookLesson pass.reserveTuition
  #intensive-courses | forget intensive, I've got a job | refuse
  business | flip a coin | indifferent
  skills | why do the Americans call it stick shift | chat
  date | sorry still here, was on a call. thinking | unsure
  time | is the first hour half price like the flyer says | ask_business
  pickup | broke my left foot at five a side last night so clutches are out for 2 months. abort mission | cancel
  ownCar | if that's allowed then definitely | agree
  learner | my sister Bex took 7 attempts, so the bar is low | chat
  instructorNote | [Not sure what I want to cover, you decide](instructorNote)
  confirm | don't book THAT, there's something wrong in it | refuse
  confirm | think I'll get an e-bike and be done with it | cancel
  confirm | it's a full moon on Wednesday apparently | chat
