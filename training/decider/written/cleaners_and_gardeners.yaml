businesses:
  sparkle:
    title: Spick and Span
    domain: house cleaning
    tags: [eco products, insured, same cleaner each time]
    operations:
      bookClean:
        summary: Book a home clean
        fields:
          area: "string eastfield, westbrook, harbour = eastfield, harbour | Area served"
          clean_type: "string! regular, deep, end_of_tenancy, after_builders | Kind of clean"
          bedrooms: "integer! | Bedrooms"
          bathrooms: "integer! | Bathrooms"
          extras: "string[] oven, fridge, ironing, inside_windows | Extra tasks"
          date: "date! | Day"
          start_time: "time! | Arrival"
          address: "string! | Address"
          instructions: "string | Anything the cleaner should know"
      skipVisit:
        summary: Cancel an upcoming clean
        fields:
          account_no: "string! | Customer number"
          visit_date: "date! | The clean to drop"
          rebook: "boolean | Offer another day"
  marisol:
    title: Marisol
    tags: [pet friendly, eco products]
    operations:
      hireHelper:
        summary: Hire a cleaner by the hour
        examples: [I need help with the housework]
        fields:
          neighborhood: "string eastfield, westbrook, old mill = westbrook |"
          hours: "number! | Hours of work"
          frequency: "string! once, weekly, fortnightly, monthly |"
          firstVisit: "date-time! | First visit"
          bringSupplies: "boolean | Cleaner brings products"
          clientName: "string! |"
          phoneNumber: "string! |"
  pressed:
    title: Prestige Cleaners
    domain: cleaning
    operations:
      bookClean:
        summary: Have clothes collected for dry cleaning
        fields:
          garments: "string[]! suit, dress, coat, shirts, curtains, duvet | Items"
          pickup_date: "date! | Collection"
          return_date: "date! | Return"
          address: "string! |"
          stain_info: "string | Stains or special care"
  greenfingers:
    title: Mow and Grow
    domain: gardening
    tags: [waste removal, organic]
    operations:
      scheduleGardener:
        summary: Schedule garden maintenance
        fields:
          tasks: "string[]! mowing, hedges, weeding, leaf_clearing, planting | Jobs"
          garden_size: "number | Area in square metres"
          date: "date! | Day"
          address: "string! | Where"
          name: "string! | Customer"
          comments: "string |"
  thorn:
    title: Rowan Thorne Landscapes
    domain: landscaping and garden care
    tags: [waste removal, free quotes]
    operations:
      requestSiteVisit:
        summary: Ask us to come and price your garden job
        fields:
          project: "string! patio, fencing, new_lawn, pond, hedges, planting | Main job"
          budgetMin: "number | Lower end of the budget"
          budgetMax: "number! | Upper end of the budget"
          visit: "date-time! | When we call"
          givenName: "string! |"
          familyName: "string! |"
          email: "email! | For the quote"
  taco:
    title: La Palapa
    domain: Mexican restaurant
    tags: [patio, live music]
    operations:
      holdTable:
        summary: Hold a table
        fields:
          party: "integer! | People"
          date: "date! |"
          time: "time! |"
          name: "string! |"
          dietary: "string | Allergies or preferences"
  van:
    title: A to B
    domain: private hire
    operations:
      bookCar:
        summary: Book a minicab
        fields:
          origin: "string! | From"
          destination: "string! | To"
          departAt: "date-time! |"
          childSeats: "integer | Child seats needed"
          returnTrip: "boolean | Book the way back too"
conversations: |
  - | the house is a tip and my mother in law lands on Sunday | sparkle.bookClean marisol.hireHelper
  business | [spick and span](@sparkle) sounds promising |
  clean_type | [top to bottom, behind everything](clean_type=deep) |
  bedrooms | [4](bedrooms) bed [2](bathrooms) bath |
  date | [Friday](date), [9.30](start_time) |
  confirm | she'll look in the [oven](extras=oven), better include that | add
  confirm | yes, save me | agree

  - | [grass is up to my knees](tasks=mowing) | greenfingers.scheduleGardener
  garden_size | no idea, about [80 square metres](garden_size)? |
  date | [sat](date) if its dry |
  address | [14 Hedge End](address) |
  name | [ollie garner](name) |
  comments | [watch out for the tortoise](comments) |
  confirm | all gravy | agree

  - | I'd like a cleaner [every other week](frequency=fortnightly) for [three](hours) hours | marisol.hireHelper sparkle.bookClean
  #pet friendly | We've two cats and a parrot, so she'd need to be | agree
  firstVisit | Starting [the 6th](firstVisit) at [1pm](firstVisit) |
  bringSupplies | I've a cupboard full of the stuff | refuse
  clientName | [Harriet Oduya](clientName) |
  confirm | Would [two and a half](hours) hours do instead |

  - | spilt red wine down my [suit](garments=suit) and I need it for [Thursday](return_date) | pressed.bookClean
  pickup_date | can they get it [tomorrow](pickup_date) |
  address | my office, [Level 4, One Canal Square](address) |
  stain_info | [Merlot on the left lapel, I put salt on it, sorry](stain_info) |
  confirm | throw in some [shirts](garments=shirts) as well | add
  confirm | ideal | agree

  - | We're thinking of having a [patio](project=patio) laid and would like a price | thorn.requestSiteVisit
  budgetMax | Somewhere between [three thousand](budgetMin) and [five thousand](budgetMax) |
  visit | [Saturday the 17th](visit), [10 o'clock](visit) |
  givenName | [Clive](givenName) |
  familyName | [Bannerjee](familyName), two Ns |
  email | [clive.b@example.com](email) |
  confirm | That's the long and short of it, yes | agree

  - | anyone clean gutters | request

  - | tacos for [5](party) on [cinco de mayo](date), [out on the patio](#patio) | taco.holdTable
  time | [7ish](time) |
  name | [Guadalupe](name) |
  dietary | [one vegan, one who thinks cilantro tastes like soap](dietary) |
  confirm | órale, yes | agree

  - | we're away [next Tuesday](visit_date) so the cleaner needn't come | sparkle.skipVisit
  account_no | [SS-00918](account_no) |
  rebook | no we'll just see her the week after | refuse
  confirm | correct, skip that one | agree
  done | Thanks, she always leaves the place gleaming | thank

  - | minicab to [Kew Gardens](destination) | van.bookCar
  origin | [6 Bramley Court](origin) |
  departAt | [10.15](departAt) on [Wednesday](departAt) |
  returnTrip | well I don't intend to live there | agree
  childSeats | [1](childSeats) for the grandson, he's 3 |
  confirm | Forecast says thunderstorms all Wednesday. We shan't go | cancel

  - | [moving out](clean_type=end_of_tenancy) on the 31st and i want my deposit back, need it cleaned [the 30th](date) | sparkle.bookClean marisol.hireHelper
  bedrooms | its a studio so [1](bedrooms)? |
  bathrooms | [1](bathrooms) |
  extras | [fridge](extras=fridge) n [oven](extras=oven) |
  start_time | dont care, ill be gone | indifferent
  address | [Apt 22, Harbour Lights](address), [keys are with the concierge](+note) |
  confirm | take off the [fridge](!extras=fridge) im taking it with me |

  - | My tomatoes got blight 2 years running | chat

  - | [hedge](tasks=hedges) needs cutting, the council have written to me | greenfingers.scheduleGardener thorn.requestSiteVisit
  #waste removal | I've no car to get to the tip so yes | agree
  business | the [Mow](@greenfingers) people |
  date | They gave me until the 28th. [The 21st](date)? |
  name | [Ms P. Llewellyn](name), [11 Privet Gardens](address) |
  confirm | Fine. [There's a blackbird nesting at the far end so leave that bit](+note) | agree

  - | is [Marisol](@marisol) free [weekly](frequency=weekly)? | marisol.hireHelper
  hours | [4](hours) |
  firstVisit | gimme a sec to check with my partner | unsure
  firstVisit | [mon](firstVisit) [8am](firstVisit) and [she should bring her own stuff](bringSupplies=true) |
  phoneNumber | [555-0163](phoneNumber) |
  clientName | [dakota west](clientName) |

  - | can I get my car valeted | request

  - | Please collect my [wedding lehenga](garments=dress) for dry-cleaning, [it has heavy zari work so no machine pressing](+note) | pressed.bookClean
  pickup_date | Take on [Monday](pickup_date) and give back by [Saturday](return_date) |
  address | [B-12 Lakeside Apartments](address) |
  confirm | Return is needed [Friday](return_date) itself, function got shifted |
  confirm | Ok done | agree

  - | get the [lawn done](tasks=mowing) [thursday](date) | greenfingers.scheduleGardener || and the inside of the house cleaned [friday](date) | sparkle.bookClean marisol.hireHelper
  address | [The Willows, Long Lane](address) |
  garden_size | haven't a clue, move on | skip
  name | [Bartholomew Ng](name) |
  confirm | yup thats it | agree

  - | Good day, this is [Comfort Asante](+me) | greet
  - | I want somebody to dig a [fish pond](project=pond) | thorn.requestSiteVisit
  budgetMax | Why must I say my budget before he has seen it? | ask_why
  budgetMax | Not above [£1,500](budgetMax) |
  visit | After church, [Sunday](visit) [2pm](visit) |
  email | My husband says the grandchildren will fall in. We must forget the idea | cancel

  - | [plaster dust everywhere after the extension](clean_type=after_builders), can you send a team | sparkle.bookClean marisol.hireHelper
  area | we're [down by the harbour](area=harbour) |
  bathrooms | [3](bathrooms) if you count the downstairs loo |
  bedrooms | it was meant to take 8 weeks and took 20 | chat
  bedrooms | [five](bedrooms) |
  instructions | [Don't touch the hall floor, varnish is wet until Tuesday](instructions) |
  date | [Weds](date) |

  - | Do Prestige do alterations as well? | ask_business

  - | gardener | greenfingers.scheduleGardener thorn.requestSiteVisit
  tasks | what do they do | ask_options
  tasks | [weeds](tasks=weeding) and [raking up](tasks=leaf_clearing) |
  date | oh and [put some bulbs in](tasks=planting) | add
  date | [oct 20](date) |
  address | [3 autumn close](address) |

  - | I need a lift from [Eastfield Library](origin) to [Marks and Sparks](destination) [today](departAt) at [2](departAt), [one way](returnTrip=false) | van.bookCar
  childSeats | I'm 76 dear, no | refuse
  confirm | Could he come at [half past two](departAt)? I'm a slow reader |
  confirm | That will do beautifully | agree

  - | looking for work as a cleaner, are you hiring | request

  - | need a cleaner who uses [non toxic stuff](#eco products), my son's asthmatic | sparkle.bookClean marisol.hireHelper
  business | who else is there | others
  business | ok either is fine | indifferent
  clean_type | just [normal](clean_type=regular) |
  extras | don't worry about extras | refuse
  start_time | [10](start_time) and [no air freshener at all please](+note) |

  - | storm took out six [fence](project=fencing) panels | thorn.requestSiteVisit
  #free quotes | I'm not paying just for a quote | agree
  visit | [tomorrow](visit) [5.30](visit) |
  budgetMax | [800](budgetMax) |
  givenName | turns out it's the neighbour's fence so it's his problem 🎉 | cancel

  - | [Palapa](@taco) [tonight](date) [8](time) | taco.holdTable
  party | [me, Raj and Kelly](party) |
  #live music | we want to actually hear each other | refuse
  name | [Friedman](name) |
  confirm | Kelly's out. [2](party). |
  confirm | Go | agree
  done | and a car there from [19 Elm Row](origin) | van.bookCar

  - | Am I chatting with Marisol herself or is this automated | ask_bot

  - | my [winter coat](garments=coat) and the [lounge curtains](garments=curtains) and the [big quilt](garments=duvet) all want doing and I can't carry them | pressed.bookClean
  pickup_date | I am always in, say [next Tuesday](pickup_date) |
  return_date | There's no hurry whatever | indifferent
  address | What was that again? | repeat
  address | [Number 5, The Crescent](address) |
  confirm | I'll keep the [coat](!garments=coat) back, it's turned chilly |
  confirm | Yes. Much obliged | agree thank

  - | call off this week's clean, we've all got norovirus. account [20417](account_no) | sparkle.skipVisit
  visit_date | [thursday](visit_date) |
  rebook | we'll need it more than ever afterwards | agree
  confirm | sorry its [wednesday](visit_date) she comes isnt it |
  confirm | yeah | agree

  - | where do I buy compost in bulk | request

  - | [one off](frequency=once) tidy up after a party, maybe [5](hours) hrs | marisol.hireHelper sparkle.bookClean
  firstVisit | party's Saturday so [Sunday](firstVisit) [noon](firstVisit) |
  clientName | wait, need to book the restaurant for before the party first | taco.holdTable
  party | [14](party) |
  date | [Saturday](date) [6pm](time) |
  done | now let's carry on with the cleaner | resume marisol.hireHelper
  clientName | [Jamal Whitaker](clientName) |

  - | I'd like [Rowan](@thorn) to quote for [returfing](project=new_lawn), [2k](budgetMax) max. I'm [Fern](givenName) [Meadows](familyName), [fern.m@example.com](email) | thorn.requestSiteVisit
  visit | [April 2nd](visit) at [9](visit), [he'll need wellies, it's a bog](+note) |
  confirm | No, something's off | refuse
  change | the [budget](budgetMax=?) |
  budgetMax | [2,400](budgetMax) |
  confirm | Yes, happy with that | agree

  - | I find ironing quite relaxing actually | chat

  - | i need cleaning lady for my flat, [2](bedrooms) room, [always same person](#same cleaner each time) | sparkle.bookClean marisol.hireHelper
  clean_type | [usual cleaning](clean_type=regular) and also [iron the clothes](extras=ironing) |
  date | i like to start [3 june](date) |
  start_time | she have insurance if break something? | ask_business
  start_time | [11](start_time) |
  address | [Westbrook Road 48](address) |

  - | what are you able to do for me | ask_abilities

  - | I want [roses and lavender put in](tasks=planting) along the path, [no chemicals](#organic) | greenfingers.scheduleGardener thorn.requestSiteVisit
  date | not [the weekend](!date) |
  date | [May 6](date) |
  name | [Daisy Okonkwo](name) |
  address | I've just totted up what the plants will cost and I think I'd better wait until next spring | cancel

  - | car for [Fri](departAt) [4.45am](departAt) | van.bookCar
  origin | home, [72 Old Mill Road](origin) |
  destination | [coach station](destination) |
  childSeats | [two](childSeats), and [we've a double buggy so send something big](+note) |
  returnTrip | we'll sort that ourselves | refuse
  confirm | house number's wrong, [27 Old Mill Road](origin) | refuse
  confirm | ok good | agree

  - | chimney sweep? | request

  - | dry cleaning | pressed.bookClean
  garments | a [leather jacket](garments=leather jacket) |
  garments | ok just the [tux](garments=suit) then |
  pickup_date | tbh it's the flat that stinks not the clothes. get me a house cleaner instead | cancel sparkle.bookClean marisol.hireHelper
  bedrooms | [two](bedrooms) |

  - | I've had my knee done and can't push the hoover for six weeks | marisol.hireHelper sparkle.bookClean
  neighborhood | [Old Mill](neighborhood=old mill) way |
  frequency | [Once a week](frequency=weekly) should be ample |
  hours | The garden wants seeing to as well but we'll come to that afterwards | later greenfingers.scheduleGardener thorn.requestSiteVisit
  hours | [A couple](hours) |
  phoneNumber | [07700 900239](phoneNumber). [She must let herself in as I can't get up](+note) |

  - | How much does Mow and Grow charge for a small lawn | ask_business

  - | book [Spick & Span](@sparkle) [deep](clean_type=deep) [3](bedrooms)br [1](bathrooms)ba [nov 18](date) [8am](start_time) [505 Alder Ave](address) | sparkle.bookClean
  extras | [windows](extras=inside_windows) |
  instructions | no | refuse
  confirm | [nov 19](date) not [18](!date) | refuse
  confirm | k | agree
  done | actually can u cancel the clean on [the 19th](visit_date) | sparkle.skipVisit

  - | I fancy a margarita and some enchiladas, any tables | taco.holdTable
  date | is Tuesday still 2 for 1? | ask_business
  date | [Tuesday](date) it is |
  party | [4](party) |
  time | ugh just remembered parents evening is that night. no can do | cancel

  - | [leaves](tasks=leaf_clearing) all over the drive at [Beech House](address) | greenfingers.scheduleGardener
  date | [monday](date) |
  name | oops no, strike that | undo
  date | [the monday after next](date) |
  name | [Sven Aaltonen](name) |
  confirm | can you list it out again, what have you got | ask_progress

  - | I want a quote for a loft conversion | request

  - | redesign the front garden with [new borders](project=planting) | thorn.requestSiteVisit greenfingers.scheduleGardener
  budgetMin | at least [500](budgetMin), I don't want it looking cheap |
  visit | [Thurs](visit) at about [4](visit) |
  familyName | nope I've confused myself, reset please | restart

  - | Nice chatting, toodle-oo | goodbye

  - | cleaner [monthly](frequency=monthly) pls | marisol.hireHelper sparkle.bookClean || also get my [frock](garments=dress) dry cleaned | pressed.bookClean
  #eco products | bleach is fine by me | refuse
  hours | [3.5](hours) |
  bringSupplies | if she doesn't mind, that'd be a help | agree
  firstVisit | [1 sept](firstVisit) [half nine](firstVisit) |

  - | the robin in my garden comes at 7 every morning for his mealworms | chat

  - | can you stop the cleaner coming on [Christmas Eve](visit_date) | sparkle.skipVisit
  account_no | where would I find that? hang on | unsure
  account_no | thinking about it I've 11 for dinner the next day, let her come | cancel

  - | do you get rid of japanese knotweed with a certificate for the mortgage | request

  - | hey! need a housekeeper, not [Marisol](!@marisol) tho, she's my ex's cousin | greet sparkle.bookClean
  date | [this thurs](date), [whatever time](start_time=*) |
  address | [900 Fifth and Main](address) |
  clean_type | [standard](clean_type=regular). [stay out of the office, I'm on calls](+note) |
  confirm | sure why not | agree
  done | that's it thanks | refuse thank

  - | hi yeah the garden's got away from us a bit what with the baby and everything and it needs [a mow](tasks=mowing) and [the nettles pulling](tasks=weeding) and [the privet squaring off](tasks=hedges) | greet greenfingers.scheduleGardener
  garden_size | the deeds say [120 m2](garden_size) |
  date | [the 24th](date) and [no strimmer between twelve and two that's nap time](+note) |
  address | [eighteen Lawn Terrace](address) |
  name | [Hamish Oyelowo](name) |
  confirm | my dad's offered to do the [mowing](!tasks=mowing) so just the other bits |
  confirm | that's the job | agree

  - | five [work shirts](garments=shirts) washed and pressed, collect [Weds](pickup_date) return [Sun](return_date) | pressed.bookClean
  address | [Hotel Bristol, room 308](address) |
  stain_info | [Light starch, on hangers not folded](stain_info) |
  confirm | I check out Sunday morning, can they be back [Saturday](return_date)? |
  confirm | Affirmative | agree
  done | I'll also need a car to [the ferry port](destination) | van.bookCar

  - | there's mice in my kitchen | request

  - | Could a landscaper come and see about [a row of laurels to screen the neighbours](project=hedges) | thorn.requestSiteVisit greenfingers.scheduleGardener
  budgetMax | They've put up a 12 foot trampoline, the children can see straight into our bath | chat
  budgetMax | [£900](budgetMax), and [it must be something that isn't poisonous to dogs](+note) |
  visit | [Tuesday](visit) at [a quarter past eleven](visit) |
  givenName | [Philippa](givenName) [St John](familyName) |
  email | [pip.stjohn@example.com](email). Does he charge for coming out? | ask_business
  confirm | Yes, do | agree

  - | mexican for [3](party) [thurs](date) | taco.holdTable
  time | [1pm](time) |
  name | [ngozi](name) |
  dietary | no allergies dont worry | refuse
  confirm | hm how about [1.30](time), and [can we have a booth](+note) |
  confirm | love it | agree

  - | What days does Marisol work? | ask_business

  - | I manage an Airbnb and need it turned over [Monday](date) at [11](start_time), guests arrive at 3 | sparkle.bookClean marisol.hireHelper
  #insured | Has to be, the platform insists | agree
  bedrooms | [Two](bedrooms), sleeps six |
  address | [Upper flat, 1 Deep Lane](address) |
  instructions | [Lockbox code is 4471. Cancel the milk if you see the milkman](instructions) |
  confirm | Booking's just been pulled by the guests so there's nothing to clean for | cancel

  - | pls send car, i am at [Eastfield market, gate 2](origin) with many shopping | van.bookCar
  destination | go to [Harbour View 15](destination) |
  departAt | [today](departAt) [12.10](departAt) |
  returnTrip | no i stay home after | refuse
  confirm | yes is right thank you | agree thank

  - | Wish my teenager knew what a mop was for | chat

  - | drop my [March 4](visit_date) cleaning and [don't reschedule it](rebook=false) | sparkle.skipVisit
  account_no | [SS 7302](account_no) |
  confirm | You got it | agree
