businesses:
  spoke:
    title: Spoke and Sprocket
    domain: bicycle repairs
    tags: [same-day, e-bikes]
    operations:
      bookRepair:
        summary: Book a bicycle in for repair
        fields:
          area: "string canalside, northgate, the parade = canalside | Part of town"
          jobs: "string[]! brakes, gears, puncture, chain, wheel_truing, lights | Work to be done"
          date: "date! | Drop-off day"
          time: "time! | Drop-off time"
          loanBike: "boolean | Whether a loan bike is wanted"
          name: "string! | Customer's name"
          phone: "string! | Number to ring when it is ready"
          notes: "string | Anything the mechanic should know"
      cancelRepair:
        summary: Cancel a repair booking
        fields:
          ticket: "string! | Ticket number"
          surname: "string! | Surname on the ticket"
          reason: "string | Why the booking is cancelled"
  freewheel:
    title: Freewheel
    tags: [mobile-mechanic, e-bikes]
    operations:
      createJob:
        summary: Get a cycle fixed or serviced
        examples: [my bike needs looking at]
        fields:
          area: "string canalside, northgate, the parade = northgate | Part of town"
          bikeType: "string! road, mountain, hybrid, folding, cargo | Kind of cycle"
          slot: "date-time! | When the mechanic sees it"
          wash: "boolean | Wash it afterwards"
          firstName: "string! |"
          lastName: "string! |"
          problem: "string! | The fault, in the rider's words"
  throttle:
    title: Dunmore Motorcycles
    domain: motorbike repairs
    operations:
      bookRepair:
        summary: Book a motorbike or moped in for repair
        fields:
          registration: "string! | Number plate"
          work: "string! service, tyres, clutch, electrics | Work needed"
          day: "date! | Workshop day"
          collect: "boolean | Whether the van fetches it"
          rider: "string! | Rider's name"
  wicker:
    title: Wicker and Twine
    domain: gift hampers
    operations:
      sendHamper:
        summary: Send a gift hamper
        fields:
          contents: "string[]! cheese, chutney, wine, biscuits, tea, fudge | What goes in"
          size: "string! small, medium, large | Basket size"
          recipient: "string! | Who receives it"
          address: "string! | Delivery address"
          deliverOn: "date! | Delivery day"
          ribbon: "boolean | Tie with a ribbon"
          cardMessage: "string | Words on the card"
          email: "email! | For the receipt"
  lido:
    title: Greenbank Lido
    domain: swimming
    operations:
      reserveSwim:
        summary: Reserve a swimming session
        fields:
          lane: "string! slow, medium, fast, family | Lane"
          date: "date! | Day of the swim"
          start: "time! | Session start"
          adults: "integer! | Adult swimmers"
          children: "integer | Swimmers under 16"
          locker: "boolean | Hire a locker"
conversations: |
  - | my pushbike needs fixing | spoke.bookRepair freewheel.createJob
  #same-day | not bothered, I've got the car this week | indifferent
  business | is that really all there is, just those two? | others
  jobs | what sort of jobs can I pick from | ask_options
  date | hang on, calendar's in the other room | unsure
  date | ah my neighbour's just said he'll do it on Sunday for a couple of beers | cancel
  time | do they shut for lunch at 1? | ask_business
  loanBike | I can walk for a few days, it'll do me good | refuse
  name | my granddad rode from Leeds to Paris in 1958 you know | chat
  phone | wipe all this and take me through it from the top | restart
  confirm | adding it up, the repair's more than the bike is worth. I'll not bother | cancel
  confirm | go on then, get it in the diary | agree
  done | that's me, ta-ra | goodbye

  - | I'd like to send a hamper with [cheese](contents=cheese) in it | wicker.sendHamper
  size | pop some [chutney](contents=chutney) in alongside | add
  size | how much dearer is the large than the medium? | ask_business
  recipient | oops ignore my last message | undo
  address | why do you want the address this early | ask_why
  deliverOn | once this is finished I need to book a swim | later lido.reserveSwim
  ribbon | don't worry about the ribbon | refuse
  cardMessage | [Goodbye and good luck, we'll miss you](cardMessage)
  email | can we pass on that one | skip
  email | Just heard she's gone vegan and teetotal, so a hamper would be wasted on her. | cancel
  confirm | we had 14 round for Christmas last year, never again | chat
  confirm | looks lovely, send it | agree
  confirm | on reflection I'll take her out for lunch on Friday and save the postage | cancel

  - | need to get a lane at the lido | lido.reserveSwim
  lane | sorry what? | repeat
  lane | whichever's got space | indifferent
  date | is the water heated in October | ask_business
  date | wait, first I have to get my moped booked in for repair | throttle.bookRepair
  registration | am I chatting with an actual human here | ask_bot
  work | leave the moped for now and take me back to the swim | resume lido.reserveSwim
  start | what have you got down so far | ask_progress
  adults | it's started hailing. no way am I getting in an outdoor pool, forget it | cancel
  children | what else can you do apart from swims | ask_abilities
  locker | who won the 100m freestyle in 2012 | chat
  confirm | no that isn't what I asked for | refuse
  change | nothing, I don't want it any more | cancel

  - | Good morning. Could [Freewheel](@freewheel) have a look at my cycle? | freewheel.createJob
  bikeType | I am not certain what kind it is, let me go and look | unsure
  bikeType | Which kinds do you list? | ask_options
  slot | My wife has her hip done on the 9th, so it is all go here. | chat
  slot | Have you any other repairers on your books? | others
  wash | That would be most welcome, it is filthy. | agree
  firstName | I fear I have made a muddle. May we begin afresh? | restart
  problem | [won't stop when I want it to stop](problem)
  problem | Do you know, I have just tried it again and it runs perfectly. Sorry to have troubled you. | cancel
  lastName | Does their mechanic work on Saturday mornings? | ask_business
  confirm | I have decided, at 81, that my cycling days are behind me. Please do not proceed. | cancel
  confirm | Quite correct. | agree
  done | Good day to you. | goodbye

  - | [spoke and sprocket](@spoke), [brakes](jobs=brakes) need doing | spoke.bookRepair
  date | [gears](jobs=gears) as well while its there | add
  date | any day works | indifferent
  time | go back a step | undo
  time | nah cba | cancel
  loanBike | is the loan bike free or is it like a fiver | ask_business
  name | after this can u sort a hamper for my nan | later wicker.sendHamper
  phone | whats my number for | ask_why
  notes | forget the notes, next | skip
  notes | [please don't go ahead with anything pricey without ringing me](notes)
  confirm | lol my cat just sat on the keyboard for 10 mins | chat
  confirm | nope thats off | refuse
  confirm | mate found one on marketplace for 40 quid so im just buying that instead | cancel

  - | my motorbike's playing up, can a garage take it | throttle.bookRepair
  registration | what kinds of things can I ask you for | ask_abilities
  registration | bike's been nicked overnight. so that solves that | cancel
  work | run that question by me again | repeat
  day | hold that thought, I need to send a gift basket before I forget | wicker.sendHamper
  size | are you one of those AI things | ask_bot
  recipient | right, the motorbike again please | resume throttle.bookRepair
  day | went round the Isle of Man with Kev in June, best week of my life | chat
  collect | van or no van, it's all one to me | indifferent
  rider | remind me which details you have | ask_progress
  confirm | do Dunmore charge if I cancel within 24 hours? | ask_business
  confirm | Dealer rang, it's under warranty till March and they'll do it free. Bin this one. | cancel
  confirm | spot on | agree

  - | where can i get a bicycle serviced | freewheel.createJob spoke.bookRepair
  #mobile-mechanic | no need for anyone to come out, I can wheel it over | refuse
  #e-bikes | hmm, dunno | unsure
  business | neither appeals, who else is there | others
  business | if those are the only shops I'll watch a youtube video and do it myself | cancel
  bikeType | list them for me | ask_options
  slot | is it true the tour de france is 21 stages | chat
  slot | clear everything, new attempt | restart
  wash | do they use a jet wash on road bikes or do it by hand | ask_business
  problem | [it keeps skipping, skip skip skip every time I pedal](problem)
  confirm | yep all good | agree
  confirm | stop. don't book | cancel
  - | see ya | goodbye

  - | hamper please, [wine](contents=wine) and [fudge](contents=fudge) | wicker.sendHamper
  size | you choose, I trust you | indifferent
  recipient | she'd like [tea](contents=tea) on top of those | add
  address | Priya from accounts turns 50 on Thursday too, it's a month of birthdays | chat
  deliverOn | I didn't mean to send that, take it back | undo
  deliverOn | Do they deliver on Sundays at all? | ask_business
  ribbon | move on to the next question | skip
  cardMessage | ugh, we've just had a row on the phone and she's getting nothing from me. drop the whole order | cancel
  cardMessage | [Let's start again. I'm sorry.](cardMessage)
  email | what will my email be used for? | ask_why
  confirm | and when we're through here my bicycle wants repairing | later spoke.bookRepair freewheel.createJob
  confirm | hmm no, something's not right there | refuse
  confirm | My brother has already sent one from both of us apparently, two would be silly | cancel

  - | I have to cancel the repair I booked at [Spoke and Sprocket](@spoke) | spoke.cancelRepair
  ticket | say again? | repeat
  ticket | is their counter open after 6 if I want to go in person | ask_business
  surname | quick detour, can I reserve a swim | lido.reserveSwim
  lane | is this a bot or the lifeguard | ask_bot
  date | back to cancelling that repair | resume spoke.cancelRepair
  reason | [changed my mind, don't need it any more](reason)
  reason | how far along are we | ask_progress
  surname | actually I can make the appointment after all, so leave my booking as it is | cancel
  confirm | my horoscope said Tuesday would be expensive | chat
  confirm | yes, cancel it, that's what I'm here for | agree
  done | so what other stuff do you handle | ask_abilities
  done | no that's the lot, bye now | goodbye

  - | kindly book swimming for [tomorrow](date) | lido.reserveSwim
  lane | what all lanes are there | ask_options
  lane | one minute please, I am asking my husband | unsure
  start | any timing is fine for us | indifferent
  start | is there some other pool also nearby | others
  adults | Actually my son is having fever since morning so we will not be coming. Sorry for inconvenience. | cancel
  children | below 5 years is it free of cost? | ask_business
  children | please do it again from beginning, I have given everything wrong | restart
  locker | not required | refuse
  locker | In Chennai it is 38 degrees today, my mother was telling | chat
  confirm | yes please do the needful | agree
  confirm | guests are arriving suddenly at 4, so programme is dropped | cancel
  done | ok I will take your leave | goodbye

  - | got a [flat tyre](jobs=puncture) on my bicycle | spoke.bookRepair freewheel.createJob
  #same-day | god yes, I need it for work | agree
  business | either, honestly | indifferent
  date | and the [chain](jobs=chain) too, it's rusted solid | add
  time | scrap what I just said | undo
  time | found my patch kit! panic over | cancel
  loanBike | what difference does that make to you | ask_why
  name | Tomasz at work has 6 bikes and no sofa | chat
  phone | I'd rather leave that blank | skip
  phone | next up after this one, the motorbike needs a garage as well | later throttle.bookRepair
  notes | you know what, this is taking longer than mending it would. I'm out | cancel
  confirm | would a puncture be under £15 there? | ask_business
  confirm | that's wrong I'm afraid | refuse

  - | want to get a food basket delivered to someone | wicker.sendHamper
  contents | didn't catch that | repeat
  contents | is the cheese pasteurised | ask_business
  size | before that, get my bike into [Freewheel](@freewheel) | freewheel.createJob
  bikeType | tell me what you're able to help with | ask_abilities
  slot | let's pick the hamper up where we left it | resume wicker.sendHamper
  recipient | who am I talking to, a person or software? | ask_bot
  address | they've moved abroad it turns out, so there's nowhere to send it. never mind | cancel
  deliverOn | read me back what I've told you | ask_progress
  cardMessage | [Thanks for everything, that's all I wanted to say](cardMessage)
  ribbon | how many weeks until Easter | chat
  confirm | whoa, payday's not till the 28th, I can't be doing this now | cancel
  confirm | no second thoughts here, put it through | agree

  - | moped repair | throttle.bookRepair
  registration | erm | unsure
  work | what can they do, give me the menu | ask_options
  work | any other motorbike garages? | others
  day | makes no odds to me | indifferent
  day | selling it to a lad on Saturday as is, so it's his problem now | cancel
  collect | how far out does their van go, 10 miles? | ask_business
  collect | I'll ride it in myself | refuse
  rider | reset | restart
  rider | my MOT on the car got cancelled twice last month, what a carry on | chat
  confirm | cancel | cancel
  confirm | aye that'll do | agree
  done | cheers, laters | thank goodbye

  - | Hi! Can [Spoke and Sprocket](@spoke) fix my [lights](jobs=lights)? | greet spoke.bookRepair
  date | Could they also [straighten the back wheel](jobs=wheel_truing)? | add
  date | We're flying to Denver on the 12th for my cousin's wedding, so excited! | chat
  time | Whenever, my schedule's wide open | indifferent
  time | Whoops, undo that | undo
  loanBike | Let's skip this one | skip
  name | Is there a reason you need my name? | ask_why
  phone | When that's wrapped up I'd love to book the pool too | later lido.reserveSwim
  notes | [Never mind the scratches, they were already there](notes)
  notes | So my roommate just told me the campus shop does this for free on Wednesdays. I'm gonna go there, but thanks anyway! | cancel thank
  confirm | Do they take Amex? | ask_business
  confirm | Not quite, no | refuse
  change | Honestly let's just call the whole thing off | cancel

  - | fancy a dip at [Greenbank](@lido), can you book it | lido.reserveSwim
  lane | what is it you actually do | ask_abilities
  date | one more time please | repeat
  date | park this a sec, my cycle needs repairing and that's more urgent | freewheel.createJob spoke.bookRepair
  bikeType | you sound like a robot. are you | ask_bot
  slot | ok now the swimming one again | resume lido.reserveSwim
  start | doctor said no swimming for 6 weeks with these stitches, only just remembered | cancel
  adults | where had we got to | ask_progress
  adults | Marguerite swam the Channel at 62, puts us all to shame | chat
  locker | well I'm not leaving my phone on the poolside am I | agree
  locker | do the lockers take the new pound coins | ask_business
  confirm | think I'll have a lie in instead | cancel
  confirm | you've got that muddled | refuse

  - | bicycle is broken, who can repair | freewheel.createJob spoke.bookRepair
  #e-bikes | for me is not important | indifferent
  #mobile-mechanic | yes is better he come to me | agree
  business | show me different shop please | others
  bikeType | which possibility I have? | ask_options
  slot | moment, I must think | unsure
  slot | my boss give me company bicycle from Monday so repair is not necessary now | cancel
  wash | in my country we have holiday on 3 May | chat
  firstName | please all from zero again | restart
  problem | [gear goes back to previous one by itself](problem)
  lastName | Freewheel is open also in Sunday? | ask_business
  confirm | no thank you, I don't want this repair anymore | cancel thank
  - | ok bye bye | goodbye

  - | a basket of [biscuits](contents=biscuits) for a colleague please | wicker.sendHamper
  size | oh and include [fudge](contents=fudge) | add
  size | back one | undo
  recipient | afterwards I've a repair at [Spoke and Sprocket](@spoke) to cancel, but finish this first | later spoke.cancelRepair
  address | I'll come back to that, what's next | skip
  deliverOn | why does it have to be a specific day | ask_why
  deliverOn | office whip-round only raised £6 so we're doing a card and that's it | cancel
  ribbon | with or without, doesn't matter | indifferent
  cardMessage | [Are you a robot? Because you never stop working! Happy retirement](cardMessage)
  email | our team meeting overran by 45 minutes today | chat
  email | can the small one fit through a letterbox | ask_business
  confirm | He's withdrawn his notice and is staying. No leaving present needed after all! | cancel
  confirm | approved | agree

  - | get my Honda motorcycle into a workshop | throttle.bookRepair
  registration | what was the question | repeat
  work | do they stock Michelin tyres | ask_business
  work | hang about, let me do a swim booking first | lido.reserveSwim
  date | is there a real person behind this | ask_bot
  lane | carry on with the motorcycle one | resume throttle.bookRepair
  day | what's noted | ask_progress
  day | bloody hell how many questions. stuff it | cancel
  collect | it doesn't run so they'll have to | agree
  rider | can you do anything besides garages | ask_abilities
  rider | what year did Barry Sheene win the title | chat
  confirm | negative | refuse
  confirm | I'm going to lay it up for the winter and think again in April | cancel

  - | could someone mend my daughter's bike | spoke.bookRepair freewheel.createJob
  #same-day | there's no rush, forget about same day | refuse
  business | I've had bad luck with both of them, anybody else? | others
  business | which one's nearer Northgate station? | ask_business
  jobs | ooh I couldn't tell you offhand | unsure
  jobs | what are the choices again | ask_options
  date | she's outgrown it anyway, we'll get her a new one for her 9th birthday rather than mend this | cancel
  time | she's got ballet at 4 and Brownies at 6, I'm basically a taxi | chat
  name | don't cancel it, I just want to redo it all from question one | restart
  notes | [Ask for Mum, not Dad, and say it twice as the line is bad](notes)
  confirm | her dad's gone and taken it to Halfords without telling me | cancel
  confirm | that's the ticket | agree
  done | all done here, have a nice evening | goodbye

  - | sending [wine](contents=wine) in a hamper, can you help | wicker.sendHamper
  size | plus [cheese](contents=cheese), can't have one without the other | add
  size | any size | indifferent
  recipient | what do you need to know that for | ask_why
  address | rewind, that last bit was a mistake | undo
  deliverOn | the dinner party on the 15th is off, so I've no host to thank | cancel
  ribbon | no, leave it off, the rest of the order stands | refuse
  cardMessage | no card, just go on to the next bit | skip
  cardMessage | Sorry, I've gone off the idea of ordering anything. Please close this. | cancel
  email | then a moped repair, once you've done the hamper | later throttle.bookRepair
  email | is Rioja a place or a grape | chat
  confirm | will it come before noon usually? | ask_business
  confirm | can't fault it | agree

  - | book me in with [Freewheel](@freewheel) | freewheel.createJob
  bikeType | help, what can this chat do | ask_abilities
  slot | come again | repeat
  slot | oh I need to send a hamper, do that one now | wicker.sendHamper
  contents | were you programmed or are you staff | ask_bot
  size | hamper can wait, return to the bike | resume freewheel.createJob
  wash | either way's fine | indifferent
  firstName | give me a recap | ask_progress
  problem | [No idea. Not sure at all, it just clicks](problem)
  problem | Wrong app, sorry, I never meant to book a mechanic | cancel
  lastName | nearly gave up cycling in 2020 but I'm glad I stuck with it | chat
  confirm | nah that's not it | refuse
  confirm | shifts have changed, I'm on nights for 3 weeks, so I'll have to let this go | cancel

  - | swim session for [2](adults) adults | lido.reserveSwim
  lane | tell me the lanes I can choose between | ask_options
  date | don't close this, I'm just checking with Ines | unsure
  date | Ines says she'd rather do yoga. So that's a no to swimming | cancel
  start | is there a 7am session on weekdays | ask_business
  start | got anywhere other than [Greenbank](!@lido)? | others
  children | can we go right back to the start | restart
  children | my nephew Otis lost 2 teeth this week | chat
  locker | take it or leave it really | indifferent
  confirm | that's it exactly | agree
  confirm | abort | cancel
  confirm | are there hot showers | ask_business
  done | nothing more, goodnight | goodbye

  - | my bicycle's [gears](jobs=gears) are crunching | spoke.bookRepair freewheel.createJob
  #e-bikes | mine's pedal power only so no | refuse
  business | pick for me | indifferent
  date | have them check the [brakes](jobs=brakes) in addition | add
  date | strike that last answer | undo
  time | is the time really necessary, why | ask_why
  loanBike | I'd be stranded without one | agree
  name | remind me to do a swim booking when this is out of the way | later lido.reserveSwim
  phone | pass | skip
  phone | I don't hand out my number to chatbots. We're finished here, no booking. | cancel
  notes | clocks go back on the 26th don't they | chat
  confirm | how long's their guarantee, 3 months? | ask_business
  confirm | bit of oil sorted it while we were talking, ha | cancel

  - | please call off my [Spoke and Sprocket](@spoke) appointment, it's already booked | spoke.cancelRepair
  ticket | I missed that, could you ask again | repeat
  ticket | sorry, can I squeeze in a hamper order ahead of this | wicker.sendHamper
  contents | what services do you cover | ask_abilities
  recipient | finish the repair cancellation now | resume spoke.cancelRepair
  surname | human or machine? | ask_bot
  reason | [found somewhere cheaper](reason)
  reason | which bits have I filled in | ask_progress
  confirm | do they refund the £10 deposit | ask_business
  confirm | I've rung the shop and Dev took it off the system himself, so you needn't do anything | cancel
  confirm | there's a robin that visits at 8 every morning, he's here now | chat
  confirm | correct | agree
  done | ta, I'm off | thank goodbye

  - | scooter's poorly, need a motorbike mechanic | throttle.bookRepair
  registration | give me two ticks, it's out in the yard | unsure
  registration | it was out of petrol. how embarrassing. disregard all this | cancel
  work | which types of work are on the list | ask_options
  work | can they do electrics on a 1998 Vespa | ask_business
  day | I'd prefer a different garage if you have one | others
  day | whatever they've got free | indifferent
  collect | let's have a clean slate and go again | restart
  rider | Nonna had one just like it in Naples in the 60s | chat
  confirm | no, don't send it like that, it needs fixing first | refuse
  change | I'm withdrawing the request altogether | cancel
  confirm | fine by me | agree
  done | ciao | goodbye

  - | can I order a [tea](contents=tea) hamper | wicker.sendHamper
  size | with [biscuits](contents=biscuits) as well obviously | add
  recipient | revert my previous reply | undo
  address | how come you're asking that | ask_why
  address | she's been discharged early and is coming to stay with us on Monday, so there's no point posting anything | cancel
  deliverOn | no preference | indifferent
  ribbon | oh go on, make it pretty | agree
  cardMessage | [Cancel all your plans, put your feet up and enjoy](cardMessage)
  email | not answering that one, carry on | skip
  email | second job for afterwards: bike repair at [Freewheel](@freewheel) | later freewheel.createJob
  confirm | Earl Grey was a prime minister wasn't he, around 1830 | chat
  confirm | is the tea loose leaf or bags | ask_business
  confirm | I'll make one up myself from the supermarket, it'll be half the price | cancel

  - | lido tickets pls | lido.reserveSwim
  lane | huh | repeat
  date | what r u good for anyway | ask_abilities
  date | actually do my bike repair at [spoke](@spoke) first | spoke.bookRepair
  jobs | r u chatgpt | ask_bot
  date | k back to lido | resume lido.reserveSwim
  start | whats on the form so far | ask_progress
  adults | every1 bailed on me so nvm | cancel
  children | arsenal kick off at 5.30 cant wait | chat
  locker | nah ill keep my bag w me | refuse
  locker | is the cafe open b4 9 | ask_business
  confirm | we're goin beach instead sat, dont need it | cancel
  confirm | ye | agree

  - | I'm after a cycle repair shop | freewheel.createJob spoke.bookRepair
  #mobile-mechanic | I could live with either | indifferent
  business | are there more than these | others
  bikeType | what counts as a valid answer here | ask_options
  slot | bear with me, someone's at the door | unsure
  slot | That was my son-in-law at the door, with his toolbox. He says he has an hour spare and won't hear of me paying a shop. So I shan't be needing you. | cancel
  wash | skip the wash, I like it muddy | refuse
  firstName | throw those answers out and ask me everything again | restart
  problem | [motor cuts out and I have to restart it](problem)
  lastName | We've had 11 days of rain on the trot here | chat
  confirm | do they do folding bikes often or is it mostly road? | ask_business
  confirm | I'd sooner not go through with it | cancel
  - | farewell then | goodbye

  - | gift hamper | wicker.sendHamper
  contents | has the fudge got nuts in | ask_business
  contents | my book club's doing Middlemarch in November, 900 pages! | chat
  size | small, medium, large, they all look overpriced to me. I'll shop elsewhere | cancel
  recipient | I haven't gone, just thinking | unsure
  deliverOn | sooner or later, it's all the same | indifferent
  ribbon | ribbons only end up in the bin | refuse
  cardMessage | [What can I say? You're the best](cardMessage)
  email | I almost forgot about it altogether, her birthday always sneaks up on me | chat
  confirm | if she's out on the day do they just cancel the delivery? | ask_business
  confirm | I wouldn't say that's right, no | refuse
  confirm | what's the capital of Peru, it's 4 letters for my crossword | chat
  confirm | don't you dare cancel it, it's perfect | agree
