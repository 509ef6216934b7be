businesses:
  apex:
    title: Top Marks Tuition
    domain: tutoring
    tags: [dbs checked, dyslexia support, free trial]
    operations:
      bookLesson:
        summary: Book a lesson with a tutor
        fields:
          subject: "string! maths, english, physics, chemistry, french | Subject"
          level: "string! primary, gcse, a_level | Stage"
          format: "string! online, in_person = online, in_person | How lessons are held"
          date: "date! | Day"
          time: "time! | Start"
          student_name: "string! | Pupil"
          parent_name: "string | Parent or guardian"
          goals: "string | Anything the tutor should know"
      cancelLesson:
        summary: Cancel a booked lesson
        fields:
          lesson_code: "string! | Code from the confirmation"
          student_name: "string! | Pupil"
          want_credit: "boolean | Keep the fee as credit"
  quill:
    title: Ms Abara
    tags: [exam preparation, adult learners]
    operations:
      createSession:
        summary: One-to-one coaching in languages and maths
        examples: [help with my Spanish, my son is behind in math]
        fields:
          topics: "string[]! maths, english, french, spanish, essay_writing |"
          delivery: "string online, in_person = online |"
          start: "date-time! | Session start"
          lengthMin: "integer! | Minutes"
          learner: "string! | Learner's name"
          contactEmail: "email! |"
  lplates:
    title: First Time
    domain: lessons
    tags: [female instructors]
    operations:
      bookLesson:
        summary: Book a driving lesson
        fields:
          gearbox: "string! manual, automatic | Car"
          date: "date! |"
          time: "time! |"
          pickup: "string! | Where to meet"
          licence_no: "string! | Provisional licence number"
  owls:
    title: Night Owls
    domain: babysitting agency
    tags: [dbs checked, first aid trained, own car]
    operations:
      requestSitter:
        summary: Get a babysitter at your home
        fields:
          date: "date! | Day"
          from_time: "time! | Sitter arrives"
          until_time: "time! | You are back"
          children: "integer! | Number of children"
          youngest_age: "integer | Age of the youngest in years"
          address: "string! |"
          sitter_brief: "string | Routines, allergies and so on"
  acorn:
    title: Little Acorns
    domain: nursery and childcare
    tags: [funded hours, outdoor play, first aid trained]
    operations:
      bookDropIn:
        summary: Book a day of childcare
        fields:
          session: "string! morning, afternoon, full_day |"
          day: "date! |"
          childFirstName: "string! |"
          childLastName: "string! |"
          lunch: "boolean | Hot lunch"
          emergencyPhone: "string! |"
          additionalInfo: "string |"
      joinWaitlist:
        summary: Apply for a regular nursery place
        fields:
          weekdays: "string[]! monday, tuesday, wednesday, thursday, friday | Days wanted"
          start_date: "date! | When the place should begin"
          child_dob: "date! | Child's date of birth"
          parent: "string! | Your name"
          email: "email! |"
      reportAbsence:
        summary: Tell the nursery your child will be away
        fields:
          child: "string! | Child's name"
          first_day: "date! |"
          last_day: "date |"
          reason: "string! | Why"
  roxy:
    title: Roxy Picturehouse
    domain: cinema
    operations:
      bookSeats:
        summary: Book seats for a film
        fields:
          film: "string! |"
          date: "date! |"
          time: "time! |"
          tickets: "integer! |"
          snacks: "string[] popcorn, nachos, ice_cream, cola | Pre-ordered snacks"
  olive:
    title: Olive
    domain: Greek taverna
    tags: [kids menu, sea view]
    operations:
      makeBooking:
        summary: Book a table for a meal
        fields:
          diners: "integer! |"
          when: "date-time! |"
          highchairs: "integer |"
          name: "string! |"
          remarks: "string |"
conversations: |
  - | my daughter got a 3 in her [maths](subject=maths) mock and the real [GCSE](level=gcse) is in May, she needs help | apex.bookLesson quill.createSession
  format | she concentrates better with [someone sat next to her](format=in_person) |
  date | [Tuesday](date) at [4.30](time) |
  student_name | She's [Isobel Tran](student_name), I'm [Michelle Tran](parent_name) |
  goals | [Fractions make her cry. Start there, gently](goals) |
  confirm | Yes that's great | agree

  - | need a sitter [saturday](date) [7](from_time) til [midnight](until_time) | owls.requestSitter
  children | [2](children), aged 8 and [5](youngest_age) |
  address | [40 Nursery Road](address) |
  sitter_brief | [bed by 8, no screens, don't believe anything they tell you](sitter_brief) |
  confirm | who am i kidding we'll be home by [11](until_time) |
  confirm | yes pls | agree
  done | now a table at the greek for [7.30](when) | olive.makeBooking

  - | I'm 58 and retiring to Valencia, time I learnt some [Spanish](topics=spanish) | quill.createSession
  start | [Monday](start), [10 in the morning](start) |
  lengthMin | [Three quarters of an hour](lengthMin) is all my brain can take |
  learner | [Roger Penhaligon](learner) |
  contactEmail | [rpenhaligon@example.com](contactEmail) |
  confirm | Sí! | agree

  - | [Theo](child) won't be in nursery [today](first_day), [he's been sick twice](reason) | acorn.reportAbsence
  last_day | 48 hour rule so through [Wednesday](last_day) |
  confirm | that's right unfortunately | agree
  done | thanks, back to the laundry | thank

  - | just turned 17 wanna learn to drive | lplates.bookLesson
  gearbox | [no clutch](gearbox=automatic) pls |
  date | [nxt fri](date) |
  time | college ends 3 so [3.30](time) |
  pickup | outside [sixth form gates](pickup) |
  licence_no | oh. i havent got one yet. guess ill come back when it arrives | cancel

  - | piano lessons for a 6 year old? | request

  - | I go back to work in September and need a nursery place [Mon](weekdays=monday), [Tue](weekdays=tuesday) and [Thu](weekdays=thursday) | acorn.joinWaitlist
  start_date | [1st September](start_date) |
  child_dob | she was born [October 12 last year](child_dob) |
  parent | [Amina Yusuf-Clarke](parent), [amina.yc@example.com](email) |
  confirm | swap [Thursday](!weekdays=thursday) for [Wednesday](weekdays=wednesday) |
  confirm | perfect thank you | agree thank

  - | [4](tickets) for [The Babysitter Returns](film) [sunday](date) | roxy.bookSeats
  time | matinee, [1:45](time) |
  snacks | [popcorn](snacks=popcorn) and [coke](snacks=cola) |
  confirm | no [coke](!snacks=cola), they'll be bouncing off the walls |
  confirm | okey dokey | agree

  - | childminder's ill and I've a shift [tomorrow](day), someone has to have my toddler | acorn.bookDropIn owls.requestSitter
  business | [Acorns](@acorn), he knows it there |
  session | [the whole day](session=full_day) |
  childFirstName | [Kofi](childFirstName) [Mensah](childLastName) |
  lunch | that'd be one less thing to do | agree
  emergencyPhone | [07700 900482](emergencyPhone). [His nan will be collecting, not me](+note) |
  confirm | yes brilliant | agree

  - | I was hopeless at algebra, got 12 percent once | chat

  - | We have to cancel Thursday's tutoring for [Arjun](student_name), he is having cricket match | apex.cancelLesson
  lesson_code | [TM-6619](lesson_code) |
  want_credit | Yes adjust it against next class | agree
  confirm | Right, go ahead and cancel | agree
  done | Also book one [chemistry](subject=chemistry) class for [Saturday](date) | apex.bookLesson

  - | [french](subject=french) tutor | apex.bookLesson quill.createSession
  #free trial | would be nice to try before paying | agree
  level | whats the options | ask_options
  level | im in [year 13](level=a_level) |
  format | [zoom](format=online) |
  student_name | [maisie oconnell](student_name) |

  - | Table for [five](diners) with [one](highchairs) highchair [Sunday](when) [12:30](when) | olive.makeBooking
  name | [Papadakis](name) |
  remarks | [Somewhere we can park a pram](remarks) |
  confirm | My sister's bringing her baby too so [2](highchairs) highchairs |
  confirm | Yep, lovely | agree

  - | is there a holiday club for teenagers, like a residential camp | request

  - | Can [Ms Abara](@quill) look over my [college application essay](topics=essay_writing)? It's due Nov 1 | quill.createSession
  start | [Oct 24](start) at [7pm](start) |
  lengthMin | [90](lengthMin) |
  learner | could we do some [math](topics=maths) in that too | add
  learner | [Tyler Nakashima](learner) |
  contactEmail | my counselor just said she'll do it for free so I'm all set | cancel

  - | we haven't had a night out since the twins were born | owls.requestSitter
  #first aid trained | essential | agree
  date | our anniversary's the 9th but let's do [the 10th](date) |
  from_time | [half six](from_time) |
  until_time | [10.30](until_time)ish |
  youngest_age | they're both [1](youngest_age) |
  confirm | I can't do it. I'm not ready to leave them. Sorry | cancel

  - | Are Night Owls sitters over 18? | ask_business

  - | my test is on the 22nd and I still can't parallel park, need an extra lesson, [stick shift](gearbox=manual) | lplates.bookLesson
  date | [the 20th](date) at [noon](time) |
  pickup | [Park and Ride, bay 3](pickup) |
  licence_no | [HUSSA 902114 Z99](licence_no) |
  confirm | ok and [please don't send the one who shouts](+note) | agree

  - | hi, [Jolanta](+me) speaking | greet
  - | my son is 7 years, [second class](level=primary), he need help with [reading and writing](subject=english) | apex.bookLesson quill.createSession
  #dyslexia support | teacher think maybe he has, so yes | agree
  time | after school [16:15](time) |
  date | [wednesday](date). [he is very shy at beginning](+note) |
  student_name | [Kuba](student_name) |

  - | [morning](session=morning) at nursery for [Wren](childFirstName) on [Friday](day) | acorn.bookDropIn || and a babysitter [that night](date) from [8](from_time) | owls.requestSitter
  childLastName | [Ashby](childLastName) |
  lunch | don't worry about food, I'll get her before then | refuse
  emergencyPhone | [07700 900071](emergencyPhone) |
  confirm | all correct | agree

  - | who or what am I speaking with | ask_bot

  - | I need to let Little Acorns know we're on holiday | acorn.reportAbsence
  child | [Florence and Ted Baker](child) |
  first_day | [3 June](first_day) to [14 June](last_day) |
  reason | [Visiting grandparents in Cork](reason) |
  confirm | back a bit later than that, last day off is [the 17th](last_day) | refuse
  confirm | yes | agree

  - | can you write my homework for me | request

  - | [A level](level=a_level) [physics](subject=physics), [online](format=online), [Thurs](date) [6pm](time), student [Chidi Nwosu](student_name) | apex.bookLesson
  parent_name | I'm 19, why would you need a parent | ask_why
  parent_name | skipping that | skip
  confirm | [Time](time=?) needs to change | refuse
  time | [7:15](time) |
  confirm | good | agree

  - | want to see [Two Tickets to Tuesday](film) at the [roxy](@roxy) | roxy.bookSeats
  tickets | [3](tickets) |
  date | hmm who's going to mind the kids though. do a babysitter first | owls.requestSitter
  date | [friday](date), [6.45](from_time) to [10](until_time) |
  children | [three](children) |
  done | great, the film again please | resume roxy.bookSeats
  date | same, [friday](date), the [7.30](time) |

  - | Kids have had 6 weeks off and I'm on my knees | chat

  - | put my baby's name down for nursery, we qualify for [the free 30 hours](#funded hours) | acorn.joinWaitlist
  weekdays | not sure of my work pattern yet, let me think | unsure
  weekdays | [wednesdays](weekdays=wednesday) and [fridays](weekdays=friday) |
  child_dob | [02/03/2025](child_dob), and starting after Easter, [28 April](start_date) |
  email | how long is the list roughly | ask_business
  email | 18 months?! no point then | cancel

  - | I would like improve my [English](topics=english) for [IELTS exam](#exam preparation), I am [adult](#adult learners) | quill.createSession apex.bookLesson
  delivery | [by internet](delivery=online) |
  start | [Saturday](start) [9:00](start) for [one hour](lengthMin) |
  learner | [Mehmet Yıldız](learner) |
  contactEmail | can you write question again | repeat
  contactEmail | [m.yildiz@example.com](contactEmail) |
  confirm | everything true | agree

  - | greek food, [by the water](#sea view), [tonight](when) | olive.makeBooking
  when | [quarter past eight](when) |
  diners | [my husband and me](diners) |
  highchairs | blissfully not needed | refuse
  name | sitter's just texted that she's got flu. so much for that | cancel

  - | dog sitter for the weekend | request

  - | Could somebody sit with my [three](children) grandchildren on [Thursday](date)? I have a funeral at eleven and their mother is abroad and I've nobody else to ask. | owls.requestSitter acorn.bookDropIn
  from_time | From [ten](from_time), I should think, until [three](until_time) |
  youngest_age | Little Archie is [four](youngest_age) |
  address | [Glebe Cottage, School Hill](address). [The eldest carries an EpiPen](+note). |
  #own car | It makes no difference to me how she comes | indifferent
  confirm | That is all as it should be | agree
  done | Thank you for your patience with an old woman. Goodbye. | thank goodbye

  - | cancel lesson [TM2048](lesson_code) and [refund me, I don't want credit](want_credit=false) | apex.cancelLesson
  student_name | [Beatriz Soto](student_name) |
  confirm | she's now saying she wants to go after all 🙄 leave it | cancel

  - | What's the staff to child ratio at Acorns | ask_business

  - | driving lessons with [a woman teacher](#female instructors) | lplates.bookLesson
  gearbox | either, I've never driven so wouldn't know | indifferent
  date | [12 jan](date) |
  time | my brother failed 4 times lol | chat
  time | [11](time) |
  pickup | no sorry, rewind one step | undo

  - | looking for a [math](subject=maths) tutor for my kid | apex.bookLesson quill.createSession
  business | Is that everyone in town? | others
  business | Let's go with [Top Marks](@apex) |
  level | He's in [third grade](level=primary) |
  date | We'll need a sitter for his sister too, but one thing at a time | later owls.requestSitter
  date | Could he start on [the 8th](date), [any time](time=*) |

  - | [afternoon](session=afternoon) drop in [12th](day) for [Noah](childFirstName) [Feld](childLastName), [no lunch](lunch=false) | acorn.bookDropIn
  emergencyPhone | [555-0188](emergencyPhone) |
  additionalInfo | [Potty training, ask him every 30 minutes](additionalInfo) |
  confirm | actually [he'd better eat there](lunch=true) |
  confirm | looks right to me | agree

  - | what's this chat for | ask_abilities

  - | film tix | roxy.bookSeats
  film | [Ice Cream for Breakfast](film) |
  date | [sat](date) [10.30](time) |
  tickets | [2](tickets), and [we need the wheelchair space](+note) |
  snacks | we'll smuggle our own | refuse
  confirm | what time did I say? | ask_progress
  confirm | fine book em | agree

  - | how do I appeal a school place | request

  - | my son needs a [chemistry](subject=chemistry) lesson | apex.bookLesson
  level | [year 10](level=gcse) |
  format | he says it's not chemistry he wants, it's [Spanish](topics=spanish). drop this and find that | cancel quill.createSession
  lengthMin | [half an hour](lengthMin) to start |
  start | [Sunday](start) [5](start) |
  confirm | could it be [45 minutes](lengthMin)? |

  - | [Priya](child) has [chickenpox](reason) so she'll miss nursery | acorn.reportAbsence
  first_day | from [Monday](first_day) |
  last_day | can't say yet, leave it open | skip
  confirm | I had it at 25 and it was grim | chat
  confirm | yes send that | agree

  - | babysitter for [new year's eve](date), [must be police checked](#dbs checked) | owls.requestSitter
  until_time | [2am](until_time) |
  from_time | [8pm](from_time). is it double rate that night? | ask_business
  children | ugh clear everything I've got the plans wrong | restart

  - | Times tables were drummed into us by a Mr Friday, terrifying man | chat

  - | dinner at [Olive](@olive) for [9](diners) on [the 23rd](when) at [6](when), end of term do | olive.makeBooking || and cinema after for the same [9](tickets) | roxy.bookSeats
  #kids menu | we're the teachers, so no | refuse
  name | [St Luke's Year 2 Team](name) |
  confirm | Yes. [We'll want separate bills](+note) | agree

  - | need a school run taxi every morning | request

  - | i want to get my little boy into a nursery [with lots of time outside](#outdoor play) | acorn.joinWaitlist
  weekdays | [tuesday](weekdays=tuesday), definitely not [monday](!weekdays=monday) |
  start_date | plus [friday](weekdays=friday) | add
  start_date | [jan 6th](start_date) |
  parent | im his dad, [Connor Magee](parent) |
  child_dob | [19 aug 2023](child_dob) |

  - | [English](topics=english) and [French](topics=french) revision for my stepdaughter, just not with [Top Marks](!@apex) | quill.createSession
  learner | [Océane Martel](learner) |
  start | just a tick, she's checking her timetable | unsure
  start | [the 15th](start) at [5.45](start). [She lip-reads so the camera must stay on](+note) |
  confirm | drop the [French](!topics=french), she's practically fluent |
  confirm | yes all fine now | agree
  done | fingers crossed for an A, thanks a million | thank

  - | refresher behind the wheel, haven't driven since 2009 | lplates.bookLesson
  pickup | [2 Manual Street](pickup), ironically I want an [auto](gearbox=automatic) |
  date | [Tues 4th](date) |
  time | [9.40](time) |
  confirm | No, the [pick up](pickup=?) | refuse
  pickup | From work instead, [County Hall](pickup) |

  - | swimming lessons for babies | request

  - | tutor can't come this week as we're away, how do I call it off | apex.cancelLesson
  student_name | [Felix Brandt](student_name), code is [tm 7730](lesson_code) |
  want_credit | we're not coming back so I'd sooner have the money | refuse
  confirm | ja | agree

  - | ok gotta go, baby's awake | goodbye

  - | nursery is asking why [Zara](child) didn't come in, please inform them [she is having fever and cold](reason) | acorn.reportAbsence
  first_day | Since [yesterday](first_day) |
  last_day | Doctor told 3 days rest, so till [Friday](last_day) |
  confirm | Spelling is [Zaara](child), double a |
  confirm | Now it is perfect | agree

  - | I've a job interview on [Tuesday](day) and nowhere to leave my two year old for the [morning](session=morning) | acorn.bookDropIn owls.requestSitter
  #outdoor play | she'd like it but it's not a dealbreaker | indifferent
  childFirstName | She goes by [Juno](childFirstName) |
  childLastName | [Marchetti](childLastName), and [she needs her rabbit to get to sleep](+note) |
  emergencyPhone | My phone will be off so use her dad's, [07700 900694](emergencyPhone) |
  confirm | They've moved the interview to a phone call so I can keep her home | cancel

  - | yo need help w [mechanics and circuits](subject=physics) before my exam on the 16th | apex.bookLesson
  level | [gcses](level=gcse) |
  format | not [online](!format=online) our wifi is trash |
  date | [sat](date) at [2](time) |
  student_name | [Reece Adebayo](student_name) |
  goals | [just past papers, skip the theory](goals) |
  confirm | ye calm | agree

  - | Do you know of an au pair who'd live in for a year | request

  - | [Night Owls](@owls) please, [Weds](date) [5pm](from_time)-[9pm](until_time), [1](children) child age [7](youngest_age), [88 Linden Ave](address) | owls.requestSitter
  sitter_brief | Nothing special, he's easy | refuse
  confirm | His cousin's sleeping over, so [2](children) kids and the youngest is [6](youngest_age) |
  confirm | Sounds good. [We have a big friendly dog](+note) | agree
  done | You guys are lifesavers, last sitter was wonderful | thank

  - | taking the class to see [Maths Is Murder](film), [28](tickets) seats | roxy.bookSeats
  date | last day of term, [18 July](date) |
  time | [10am](time) |
  snacks | [ice creams](snacks=ice_cream) |
  confirm | oh go on, [nachos](snacks=nachos) too | add
  confirm | Head says there's no budget. Back to worksheets | cancel

  - | Where is Olive, is it the one by the lighthouse? | ask_business

  - | I'd like to buy my nephew his first hour with a driving instructor | lplates.bookLesson
  date | He's 17 on the 3rd, so [the 4th](date) |
  gearbox | His father insists on [proper gears](gearbox=manual) |
  licence_no | What on earth do they need that for at this stage? | ask_why
  time | [Two-ish](time), from his house, [9 Test Valley Road](pickup) |

  - | craving souvlaki, can you fit [6](diners) of us in [Friday](when) at [7](when) | olive.makeBooking
  highchairs | don't bother with a highchair, she'll sit on my lap | refuse
  name | [Costa](name), like the coffee |
  confirm | I meant [Saturday](when), not [Friday](!when) | refuse
  confirm | that's better | agree

  - | My four year old asked me today if numbers ever stop | chat
