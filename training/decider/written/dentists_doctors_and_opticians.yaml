businesses:
  brightside:
    title: Brightside Dental
    domain: dentistry
    tags: [nhs patients, wheelchair access, sedation]
    operations:
      bookAppointment:
        summary: Book a dental appointment
        examples: [I need to see a dentist, my tooth hurts]
        fields:
          area: "string riverside, town centre, north end = riverside | Where the practice is"
          treatment: "string! check_up, hygienist, filling, extraction, emergency | What the visit is for"
          date: "date! | Day of the appointment"
          time: "time! | Start time"
          patient_name: "string! | Full name of the patient"
          phone: "string! | Contact number"
          new_patient: "boolean | Whether this is a first visit"
          notes: "string | Anything the dentist should know"
      cancelAppointment:
        summary: Cancel a dental appointment
        fields:
          reference: "string! | Booking reference"
          surname: "string! | Patient's surname"
          reason: "string | Why it is being cancelled"
  okafor:
    title: Dr Helen Okafor
    domain: family and cosmetic dentist
    tags: [sedation, free parking, payment plans]
    operations:
      scheduleVisit:
        summary: Schedule a visit with our dentist
        fields:
          location: "string town centre, north end, hillside = north end | Office location"
          procedure: "string! check_up, filling, whitening, crown, braces_consultation |"
          startsAt: "date-time! | When the visit starts"
          firstName: "string! | Given name"
          lastName: "string! | Family name"
          email: "email! | For the reminder"
          insurer: "string | Dental insurance company"
  millpond:
    title: Millpond Surgery
    domain: GP practice
    tags: [nhs patients, interpreters]
    operations:
      requestConsultation:
        summary: Ask for a consultation with a doctor or nurse
        fields:
          clinician: "string doctor, nurse, physiotherapist | Who to see"
          mode: "string! in_person, telephone, video | How the consultation is held"
          symptoms: "string! | What the problem is"
          day: "date! | Preferred day"
          fullName: "string! | Patient"
          dateOfBirth: "date! | Patient's date of birth"
          accessNeeds: "string | Other things reception should know"
      requestFitNote:
        summary: Request a sick note for work
        fields:
          off_from: "date! | First day off work"
          off_until: "date! | Last day off work"
          illness: "string! | Condition"
          employee: "string! | Your name"
  focus:
    title: Focus
    domain: opticians
    tags: [home visits, wheelchair access]
    operations:
      bookEyeTest:
        summary: Book an eye examination
        fields:
          exam: "string! standard, contact_lens, childrens, driving_screening | Kind of test"
          date: "date! |"
          time: "time! |"
          retinal_scan: "boolean | Add a retinal scan"
          name: "string! | Who is being tested"
          comments: "string |"
      getOrderStatus:
        summary: See whether your glasses are ready
        fields:
          order_no: "string! | Number on the receipt"
          postcode: "string! | Home postcode"
          text_me: "boolean | Send a text when they arrive"
  treesurgeon:
    title: Crown and Root
    domain: tree surgery
    operations:
      bookAppointment:
        summary: Book an appointment with a tree surgeon
        fields:
          work: "string! pruning, felling, stump_removal, crown_reduction | Work needed"
          trees: "integer! | Number of trees"
          height: "number | Height of the tallest, in metres"
          address: "string! | Site address"
          date: "date! | Day of the visit"
  saffron:
    title: Saffron House
    domain: Indian restaurant
    tags: [halal, outdoor seating]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          guests: "integer! | Party size"
          date: "date! | Day"
          time: "time! | Arrival"
          name: "string! | Name on the reservation"
          special_requests: "string | Requests for the staff"
  acecars:
    title: Ace Cars
    operations:
      orderTaxi:
        summary: Order a taxi
        fields:
          pickup: "string! | Pick-up address"
          dropoff: "string! | Destination"
          when: "date-time! | Pick-up time"
          passengers: "integer | How many ride"
          vehicle: "string saloon, estate, minibus | Car type"
conversations: |
  - | morning, I think I'm overdue a dental [check up](treatment=check_up) | greet brightside.bookAppointment okafor.scheduleVisit
  business | the [Brightside](@brightside) one, my sister rates them |
  date | would [next Wednesday](date) be pushing it? |
  time | say [quarter past ten](time) |
  patient_name | It's [Winifred Achterberg](patient_name), dear |
  phone | [07700 900114](phone) but I don't pick up before 9 |
  confirm | That all looks in order, thank you | agree thank

  - | bit into a toffee on sunday and now theres a hole you could park a car in | brightside.bookAppointment okafor.scheduleVisit
  #sedation | god yes knock me out | agree
  treatment | probably a [filling](treatment=filling)? im not the dentist |
  date | [tmrw](date) |
  confirm | yep. [im terrified of needles](+note) just so they know | agree

  - | I'd like my [teeth whitened](procedure=whitening) before my brother's wedding on June 14th | okafor.scheduleVisit
  startsAt | [May 30](startsAt) around [4pm](startsAt) if she has it |
  firstName | [June](firstName), funnily enough |
  lastName | [Kowalczyk](lastName) |
  email | use my work one, [j.kowalczyk@example.com](email) |
  confirm | could we push it to [4:45](startsAt)? |
  confirm | perfect, go for it | agree

  - | need a [doctor](clinician=doctor) | millpond.requestConsultation
  symptoms | [cough that wont stop, had it since last tuesday and 3 nights no sleep](symptoms) |
  mode | just [ring me](mode=telephone) |
  day | [today](day) pls |
  fullName | [tariq mahmood](fullName) dob [12/03/1988](dateOfBirth) |
  confirm | ya | agree

  - | I keep having to hold the newspaper at arm's length | focus.bookEyeTest
  exam | What sorts are there? | ask_options
  exam | Just the [ordinary one](exam=standard) I should think |
  retinal_scan | Is that very expensive? | ask_business
  retinal_scan | Oh go on then, you only get one pair of eyes | agree
  name | [Mr Desmond Pell](name). [I can't manage stairs any more](+note). |

  - | are my specs in yet | focus.getOrderStatus
  order_no | hang on the receipts in my other coat | unsure
  order_no | ok its [FO-77213](order_no) |
  postcode | [ls6 2qt](postcode) |
  done | brill ta | thank

  - | Table for [6](guests) [this Friday](date) at [7.30](time), name of [Gallagher](name), [one of us has a severe nut allergy](+note) | saffron.reserveTable
  confirm | sorry it's [7](guests) now, Niamh's bringing her boyfriend |
  confirm | that's us | agree
  done | could you get us a cab there as well, from [22 Larch Avenue](pickup) | acecars.orderTaxi

  - | the oak out back is about to come through my roof | treesurgeon.bookAppointment
  work | i want it [taken down completely](work=felling) |
  trees | just the [one](trees), the other 3 are fine |
  height | gotta be [15 metres](height) or so |
  address | [The Old Forge, Cat and Fiddle Lane](address) |
  confirm | neighbour has just told me it's protected so I'd better leave it be | cancel

  - | do you have anyone that does hearing aids | request

  - | My dentist in 1974 used to smoke while he worked, can you imagine | chat

  - | I can't make my dentist appointment on Thursday, please take it off the books | brightside.cancelAppointment
  reference | [BD4471](reference) |
  surname | [O'Driscoll](surname) |
  reason | [Work have sent me to Leeds for two weeks](reason) |
  confirm | yes cancel it | agree
  done | No that's everything, bye now | refuse goodbye

  - | boss wants a sick note, been off since [the 3rd](off_from) with [shingles](illness) | millpond.requestFitNote
  off_until | til [the 17th](off_until) i reckon |
  employee | [kayleigh brandt](employee) |
  confirm | no i went off on [the 2nd](off_from) not [the 3rd](!off_from) | refuse
  confirm | thats right now | agree

  - | taxi from [Millpond Surgery](pickup) to [flat 4, 90 Queens Road](dropoff) | acecars.orderTaxi
  when | [half 11](when) [today](when) |
  passengers | [me and my mum](passengers), [she has a folding walker that needs to go in the boot](+note) |
  confirm | oh wait the receptionist is giving us a lift. as you were | cancel

  - | Kindly book [hygienist](treatment=hygienist) for myself [Venkatesh Iyer](patient_name) on [21st August](date) at [11 am](time), mobile is [07700 900562](phone) | brightside.bookAppointment
  new_patient | I have been coming there since 2019 only | refuse
  confirm | Please proceed | agree
  done | One more thing, I have to cancel that same dental appointment, a meeting has come up | brightside.cancelAppointment

  - | hi im Priyanka | greet

  - | Hello, my name is [Olu Adeyemi](+me) | greet
  - | what sort of things can you sort out for me | ask_abilities
  - | ok [contact lenses](exam=contact_lens) | focus.bookEyeTest
  date | [mon](date) [9:20](time) |
  retinal_scan | don't bother with that bit | refuse

  - | dentist [tuesday](date) please | brightside.bookAppointment okafor.scheduleVisit || and after that an eye test for [my 7 year old](exam=childrens) | focus.bookEyeTest
  area | [by the river](area=riverside) is closest |
  treatment | nothing wrong, only [the six monthly look](treatment=check_up) |
  time | whenever, I'm off all day | indifferent

  - | Is Dr [Okafor](@okafor) taking appointments? I need a [crown](procedure=crown) redone | okafor.scheduleVisit
  firstName | [Marcus](firstName) [Bell](lastName) |
  insurer | why do you need to know that | ask_why
  insurer | fine. [Delta Mutual](insurer) |
  startsAt | [10/14](startsAt) at [8 AM](startsAt) |
  confirm | Nope | refuse
  change | the [time](startsAt=?) |

  - | curry [tonight](date)? | saffron.reserveTable
  guests | [2](guests) |
  time | is it all halal there | ask_business
  time | cool [8ish](time) |
  name | [zainab](name) |

  - | I want to get my mole looked at, it's changed shape and it's itchy and my wife won't stop going on about it | millpond.requestConsultation
  mode | best if [someone actually sees it in the room](mode=in_person) |
  day | Any day but [Monday](!day) |
  day | [Thursday](day) then |
  dateOfBirth | [9 February 1961](dateOfBirth), same day as my dad as it happens |
  accessNeeds | [I'd rather have a male doctor if there's one free](accessNeeds) |

  - | looking for a dentist with [free parking](#free parking) who [lets you pay in instalments](#payment plans) | okafor.scheduleVisit brightside.bookAppointment
  procedure | wanna [talk about getting my teeth straightened](procedure=braces_consultation) |
  startsAt | actually first can u check if my glasses are ready, order [55120](order_no) | focus.getOrderStatus
  postcode | [BS3 4NN](postcode) |
  done | right back to the teeth | resume okafor.scheduleVisit

  - | my dog has broken a tooth | request

  - | How late is Focus open on Saturdays? | ask_business

  - | [wisdom tooth needs pulling](treatment=extraction) | brightside.bookAppointment
  date | [friday](date) |
  time | [2](time) |
  patient_name | sorry can I swap that to [Saturday](date) |
  patient_name | [Will Chance](patient_name) |
  phone | you know what it's stopped hurting, I'll take my chances | cancel

  - | Good afternoon. I have [three](trees) apple trees that want [cutting back](work=pruning). My late husband planted them in 1982. | greet treesurgeon.bookAppointment
  address | We are at [7 Orchard Rise](address), and [the side gate sticks so they must give it a shove](+note) |
  date | I have chiropody on the Monday so let us say [Tuesday](date) |
  height | I really couldn't tell you, may we leave that one out | skip
  confirm | Quite correct. | agree

  - | pls i need see [nurse](clinician=nurse) for [change my bandage](symptoms) | millpond.requestConsultation
  #interpreters | yes my english is not so good | agree
  day | [after tomorrow](day) |
  fullName | my name [Nguyen Thi Hoa](fullName) |
  dateOfBirth | sorry i not understand, say again | repeat
  dateOfBirth | [1957 july 4](dateOfBirth) |

  - | get me a [minibus](vehicle=minibus) for [nine](passengers) [Saturday](when) [6pm](when) | acecars.orderTaxi
  pickup | outside [the Dog and Duck](pickup) |
  dropoff | [Pier 3](dropoff) |
  confirm | other way round mate, from [Pier 3](pickup) to [the Dog and Duck](dropoff) | refuse
  confirm | sorted | agree

  - | face has swollen up and im in AGONY need a dentist [urgently](treatment=emergency) | brightside.bookAppointment
  date | [TODAY](date) obviously |
  time | literally any time just hurry up | indifferent
  phone | [07700900871](phone) |
  confirm | YES | agree

  - | DVLA says I need my [eyesight checked for my licence](exam=driving_screening) | focus.bookEyeTest
  date | I've been driving 52 years without a scratch you know | chat
  date | [the 8th of next month](date) |
  time | [Midday](time), and [no retinal scan](retinal_scan=false) thanks | thank
  name | [Alun Pritchard](name) |
  confirm | Read me back what you have so far | ask_progress

  - | can i get a repeat of my blood pressure tablets | request

  - | I'd like to see someone about my teeth, somewhere in the [north end](area=north end) ideally | brightside.bookAppointment okafor.scheduleVisit
  business | are those the only two? | others
  business | well not [Brightside](!@brightside), had a bad time there |

  - | book [Saffron House](@saffron) for our anniversary, it's 25 years on the 12th | saffron.reserveTable
  date | we'll go the day after, so [the 13th](date) |
  guests | only [the two of us](guests) |
  #outdoor seating | in November? I don't think so | refuse
  special_requests | [Bring out a candle with dessert and don't mention it to her](special_requests) |
  confirm | Lovely. Once that's in I'll want a taxi too | agree later acecars.orderTaxi

  - | [video call](mode=video) with a gp re [rash on both arms](symptoms), [weds](day) | millpond.requestConsultation
  fullName | [Autumn Reyes](fullName) |
  dateOfBirth | [jan 22 2001](dateOfBirth) |
  confirm | hmm my camera's broken so not [video](!mode=video), I'll [come in](mode=in_person) | refuse
  confirm | 👍 | agree
  done | you've been more help than the phone line ever is | thank

  - | eye test | focus.bookEyeTest
  exam | [standard](exam=standard) |
  date | [3 april](date) |
  time | undo that | undo
  date | [4 april](date) |

  - | Am I talking to a real receptionist or a computer | ask_bot

  - | I need a [stump ground out](work=stump_removal) at [118 Beacon St](address) | treesurgeon.bookAppointment
  trees | there's [2](trees) of them |
  date | my brother-in-law says he'll do it Saturday for 20 bucks so we're good | cancel

  - | yeah hi um I was wanting to book my son in for a [filling](treatment=filling) his name is [Mateo Cruz](patient_name) he's nine | greet brightside.bookAppointment okafor.scheduleVisit
  #nhs patients | we can't afford private so it has to be | agree
  time | school finishes at three so [ten to four](time) |
  date | um [this Thursday](date) and [he's autistic so please keep the radio off](+note) |
  new_patient | never been before no he'd be [brand new](new_patient=true) |

  - | Need a doctor's letter signing me off [Monday](off_from) through [Friday](off_until) | millpond.requestFitNote
  illness | [Put my back out lifting a 30kg bag of cement](illness) |
  employee | Does the surgery charge for these? Name's [Gord MacIsaac](employee) | ask_business
  confirm | Make the last day [next Tuesday](off_until) |

  - | cab to [the eye hospital](dropoff) | acecars.orderTaxi
  pickup | [5 Tanners Yard](pickup) |
  when | appointment's at 10 so come for [9.15](when) [tomorrow](when) |
  vehicle | makes no odds | indifferent
  confirm | fine. [driver should knock loudly as the bell is dead](+note) | agree

  - | where can I buy sunglasses for skiing | request

  - | [scale and polish](treatment=hygienist) | brightside.bookAppointment
  date | let me look at my rota | unsure
  date | [the 19th](date), [time doesn't matter](time=*) |
  patient_name | [siobhan ní bhriain](patient_name) |
  notes | nothing to add | refuse

  - | I'd like to cancel dental booking [BD9032](reference), surname [Friday](surname) | brightside.cancelAppointment
  reason | rather not say | skip
  confirm | actually no, keep the appointment, I've found a babysitter | cancel

  - | could we come and eat on [sunday](date), there's [4](guests) of us | saffron.reserveTable
  time | [1pm](time) |
  name | ugh forget the meal, the baby's come up in spots and I need the [GP](clinician=doctor) | cancel millpond.requestConsultation
  symptoms | [red spots all over and a temperature of 38.5](symptoms) |
  mode | whichever is quickest | indifferent

  - | Set me up with [Dr. Helen](@okafor) for a [routine exam](procedure=check_up) [Monday](startsAt) at [noon](startsAt). [Grace](firstName) [Park](lastName), [gpark@example.com](email) | okafor.scheduleVisit
  insurer | don't worry about insurance, I'm paying cash | skip
  confirm | My last name's [Parke](lastName), with an e |
  confirm | There you go | agree
  done | Thanks, my gums will be grateful. Take care | thank goodbye

  - | can the optician [come to the house](#home visits)? its for my nan she needs her eyes doing | focus.bookEyeTest
  name | [Ivy Lester](name) |
  date | shes 94 next friday bless her | chat
  date | any day is fine shes always in | indifferent
  time | after her nap so [3](time) |

  - | [physio](clinician=physiotherapist) for [my knee](symptoms) | millpond.requestConsultation
  day | [12 Sept](day) |
  fullName | wait i've messed this up, start from the top | restart

  - | got a text saying lenses were delayed, whats happening with order [A3390](order_no) | focus.getOrderStatus
  text_me | that'd save me chasing | agree
  postcode | [NE2 1AB](postcode) is the new one, we moved in March |
  done | while I'm here book my husband a sight test | focus.bookEyeTest

  - | Teeth are such a design flaw honestly | chat

  - | want a dentist that's [ok for a wheelchair](#wheelchair access), [don't need sedating](!#sedation) | brightside.bookAppointment okafor.scheduleVisit
  area | [central](area=town centre) or thereabouts |
  business | you pick | indifferent
  treatment | do they do [root canal](treatment=root canal) |

  - | I need a surgeon for my sycamore | treesurgeon.bookAppointment
  work | [take a couple of metres off the top](work=crown_reduction) |
  date | [Nov 5](date) |
  address | what do they charge for a call out | ask_business
  address | yeah that's out of my league this side of Christmas | cancel

  - | I need a surgeon for my hernia, privately | request

  - | ride home from [Brightside Dental](pickup) at [5](when) as I'll be too woozy to drive | acecars.orderTaxi
  dropoff | [Seven Sisters Road, number 210](dropoff) |
  passengers | [just me](passengers) |
  confirm | the [pickup's](pickup=?) wrong | refuse
  pickup | I'll walk over to [the Co-op on Bridge Street](pickup) |

  - | table for [3](guests) at [6](time) [tomorrow](date) | saffron.reserveTable || plus i need a sick note for [flu](illness) | millpond.requestFitNote
  name | [Bao](name) |
  confirm | all good but [we'll need a highchair](+note) | agree

  - | hi can i get a [kids](exam=childrens) eye test for [Ruby Dang](name) on [saturday](date), teacher says she squints at the board | greet focus.bookEyeTest
  time | one sec someones at the door | unsure
  time | back. [10.40](time) |
  comments | [She gets upset by the puff of air so please warn her first](comments) |
  confirm | is it free for under 16s? | ask_business
  confirm | ok book it | agree

  - | chipped my front tooth playing five a side | brightside.bookAppointment okafor.scheduleVisit
  business | lets try the lady, [okafor](@okafor) |
  #payment plans | nah I'll pay it in one go | refuse

  - | Could I speak to a [doctor](clinician=doctor) [over the phone](mode=telephone) about [coming off my antidepressants](symptoms) | millpond.requestConsultation
  day | [Fri](day). [Please don't leave a voicemail](+note) |
  dateOfBirth | how come you want my birthday | ask_why
  dateOfBirth | [30.11.79](dateOfBirth) |
  confirm | I think I'll just raise it when I'm in on the 20th anyway, so no need for this | cancel

  - | anyone deliver pizza round here | request

  - | [check-up](treatment=check_up) at [brightside](@brightside) [june 2](date) [3pm](time) | brightside.bookAppointment
  patient_name | [li wei](patient_name) [07700 900305](phone) |
  confirm | last digits should be 350, so [07700 900350](phone) |
  confirm | correct | agree
  done | cheerio | goodbye

  - | I require a certificate for my employer as I was in bed all last week | millpond.requestFitNote
  off_from | From [6th January](off_from), for [five days](off_until) |
  illness | remind me to sort a dentist when we finish this | later brightside.bookAppointment okafor.scheduleVisit
  illness | [Viral fever](illness) |

  - | we fancy a biryani, have you got space [outside](#outdoor seating) | saffron.reserveTable
  guests | [five](guests) adults |
  date | did you see the match on Tuesday, 4 nil! | chat
  date | [Thurs](date) at [quarter to 8](time) |
  confirm | how about [8:15](time) rather than [quarter to](!time) |

  - | is there somewhere that fixes dentures, and does it same day | request

  - | my glasses give me headaches and everything's blurry and it's been two years so I suppose it's time | focus.bookEyeTest
  exam | not the [contacts](!exam=contact_lens) one, [regular](exam=standard). and [throw in the scan](retinal_scan=true) |
  name | [Hope Oyelaran](name) |
  confirm | on second thoughts [leave the scan off](retinal_scan=false) |
  confirm | yes that'll do nicely | agree

  - | Does Millpond have a car park | ask_business

  - | [Ace](@acecars) pls, [station](pickup) to [Hillside Primary](dropoff) | acecars.orderTaxi
  when | never mind theres a bus right here | cancel
