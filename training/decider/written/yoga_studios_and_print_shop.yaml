businesses:
  lotus:
    title: Lotus Loft
    domain: yoga
    tags: [women-only, showers]
    operations:
      bookClass:
        summary: Book a yoga class
        fields:
          style: "string! hatha, vinyasa, yin, hot | Kind of yoga"
          date: "date! | Class day"
          time: "time! | Class time"
          borrow: "string[] mat, blocks, strap, bolster, towel | Equipment to borrow"
          firstVisit: "boolean | Whether it is a first visit"
          name: "string! |"
          healthNote: "string | Anything the teacher should know"
      freezeMembership:
        summary: Pause a studio membership
        fields:
          memberId: "string! | Membership number"
          fromDate: "date! | First day of the pause"
          weeks: "integer! | Length in weeks"
          reason: "string! | Why it is paused"
  breathe:
    title: Breathe
    tags: [showers, small-groups]
    operations:
      reserveSpot:
        summary: Reserve a spot in a yoga or pilates session
        fields:
          level: "string! beginner, improver, advanced |"
          sessionStart: "date-time! | When the session starts"
          spots: "integer! | People coming"
          reminder: "boolean | Send a reminder"
          email: "email! |"
  paws:
    title: Downward Dog
    domain: dog training classes
    operations:
      bookClass:
        summary: Book a dog obedience class
        fields:
          course: "string! puppy, recall, lead_walking, agility | Course"
          dogName: "string! | The dog's name"
          ownerName: "string! | The owner's name"
          startDay: "date! | First class"
          vaccinated: "boolean! | Whether jabs are up to date"
          behaviour: "string | What the dog gets up to"
  ink:
    title: Inkwell Print
    domain: printing
    operations:
      printBanner:
        summary: Order a printed banner or sign
        examples: [I need a sign made]
        fields:
          wording: "string! | Text to print"
          material: "string! vinyl, fabric, card | Material"
          widthCm: "number! | Width in centimetres"
          finishes: "string[] eyelets, lamination, pole_pockets, rope | Finishing"
          proof: "boolean | See a proof first"
          collectOn: "date! | Collection day"
          phone: "string! |"
  veg:
    title: Muddy Roots
    domain: vegetable boxes
    operations:
      orderBox:
        summary: Order a box of vegetables
        fields:
          boxSize: "string! solo, couple, family | Size of box"
          addOns: "string[] fruit, bread, honey, mushrooms, herbs | Extras"
          deliveryDate: "date! |"
          address: "string! |"
          swaps: "boolean | Allow substitutions"
          packerNote: "string | Note for the packers"
conversations: |
  - | fancy trying yoga | lotus.bookClass breathe.reserveSpot
  #women-only | mixed or not, I'm relaxed about it | indifferent
  business | what other studios are around | others
  style | what styles could I go for | ask_options
  date | ehh let me see what I've got on | unsure
  date | who am I kidding, I'm never getting up for this. forget it | cancel
  time | is the 6:30 at Lotus Loft usually packed | ask_business
  firstVisit | never set foot in the place, so yes | agree
  healthNote | [I may need to stop and leave early](healthNote)
  name | haven't touched my toes since 2009 | chat
  name | can we zero everything and start it over | restart
  confirm | my gym's just added a free class on Wednesdays so I'll do that one instead | cancel
  - | namaste, bye | goodbye

  - | veg box with some [fruit](addOns=fruit) | veg.orderBox
  boxSize | [honey](addOns=honey) too if they've any | add
  boxSize | would their couple box feed 3 | ask_business
  deliveryDate | oh, take that last one back out | undo
  address | what's the address for at this stage | ask_why
  swaps | no, I don't want surprise turnips | refuse
  packerNote | nothing to tell them, continue | skip
  packerNote | once the veg is ordered I need a banner made | later ink.printBanner
  address | Dad's just turned up with two carrier bags from the allotment. we're drowning in veg, so no box | cancel
  deliveryDate | someone's always in, any day | indifferent
  confirm | is a tomato legally a vegetable in America, I heard since 1893 | chat
  confirm | yum, yes | agree
  confirm | realistically it'll rot in the fridge while we eat pizza. don't order it | cancel

  - | I need a banner printing | ink.printBanner
  wording | could you re-ask that | repeat
  wording | [CANCELLED DUE TO WEATHER](wording)
  material | is their vinyl ok outdoors for 6 months | ask_business
  widthCm | let me sort the dog's training class first, then this | paws.bookClass
  course | is it a person I've got or a bot | ask_bot
  dogName | banner again now please | resume ink.printBanner
  proof | after last time's typo, absolutely | agree
  collectOn | what's on the order at this point | ask_progress
  phone | what more is there that you can do | ask_abilities
  phone | found last year's in the scout hut, it only needs the date painting over. no new one needed | cancel
  confirm | the fete made £2,300 last June, a record | chat
  confirm | PTA won't stretch to it, so I have to withdraw the order | cancel

  - | my dog needs obedience lessons | paws.bookClass
  course | which courses are running | ask_options
  course | he could use all of them, I can't decide | unsure
  dogName | he ate 4 mince pies and a sock on Boxing Day | chat
  ownerName | are there any other trainers | others
  startDay | we can begin any time | indifferent
  vaccinated | not yet, he's overdue | refuse
  behaviour | [ignores stop, no and come back](behaviour)
  behaviour | vet says no classes till after his op in March, so we'll have to give it a miss | cancel
  startDay | do Downward Dog take pups under 12 weeks | ask_business
  confirm | start from the beginning, I mixed up my two dogs | restart
  confirm | we've decided on a one to one trainer at home and won't take the place | cancel
  done | woof and goodbye | goodbye

  - | [Lotus Loft](@lotus) class, I'll need to borrow a [mat](borrow=mat) | lotus.bookClass
  style | and [blocks](borrow=blocks) too please | add
  style | they're all stretching to me, any | indifferent
  date | oh no not that, back a step | undo
  time | how hot is the hot room, 40 degrees? | ask_business
  firstVisit | why do they want to know | ask_why
  firstVisit | I'm practically furniture there | refuse
  name | Rosalind can stand on her head at 74 | chat
  healthNote | I'd like to leave that one | skip
  healthNote | do a veg box for me next | later veg.orderBox
  name | just sneezed and put my neck out. yoga's off | cancel
  confirm | that all checks out | agree
  confirm | babysitter's let me down so there goes my evening, cancel it | cancel

  - | I'd like to put my [Lotus Loft](@lotus) membership on hold | lotus.freezeMembership
  memberId | sorry, my what? ask again | repeat
  fromDate | hang on, veg box first, the cutoff's soon | veg.orderBox
  boxSize | what range of things can you arrange | ask_abilities
  address | let's go back to pausing my membership | resume lotus.freezeMembership
  weeks | is 8 weeks the most they allow | ask_business
  reason | [I just need a break from it all](reason)
  reason | is this reception or an automated thing | ask_bot
  memberId | what have you captured so far | ask_progress
  weeks | trip's fallen through so I'll be here after all. keep the membership running | cancel
  confirm | Bali's 8 hours ahead, isn't it | chat
  confirm | yes, stop it for that period | agree
  confirm | a fee to NOT go? I'll just carry on attending then, forget the pause | cancel

  - | find me a yoga session | breathe.reserveSpot lotus.bookClass
  #showers | I go straight to the office after so I'd need them | agree
  #small-groups | big or small, no preference | indifferent
  business | I've tried both, anything new? | others
  level | what levels exist | ask_options
  sessionStart | TBD, give me a moment | unsure
  spots | my standup ran 50 minutes today. it's called a standup | chat
  reminder | I get enough notifications, kill the reminder | refuse
  email | does Breathe validate parking | ask_business
  email | boss just dropped a deadline on me for Friday. no yoga this week, nix it | cancel
  confirm | hard reset, let's redo | restart
  confirm | I'll do a YouTube one in my living room | cancel
  - | ttyl | goodbye

  - | sign from [Inkwell](@ink) with [eyelets](finishes=eyelets) | ink.printBanner
  wording | it'll want [rope](finishes=rope) as well | add
  wording | [Back in five minutes](wording)
  material | whatever they've got in | indifferent
  widthCm | delete that last entry | undo
  widthCm | how many centimetres in 6 feet | chat
  proof | no time for proofs, skip that stage and print | refuse
  collectOn | can they do same day if it's in by 10 | ask_business
  phone | why the phone number | ask_why
  phone | go past that please | skip
  confirm | I've a yoga class to book straight after | later lotus.bookClass breathe.reserveSpot
  confirm | marker pen and a cereal box will do the job. not ordering | cancel
  collectOn | lease fell through, there's no shop to hang it on | cancel

  - | [Downward Dog](@paws), I want to enrol | paws.bookClass
  course | didn't quite follow, once more | repeat
  dogName | can I get a spot at [Breathe](@breathe) first | breathe.reserveSpot
  level | are you a virtual assistant | ask_bot
  spots | back to the dog class | resume paws.bookClass
  ownerName | what's been entered | ask_progress
  startDay | is agility on grass or indoors in winter | ask_business
  vaccinated | had the lot last month | agree
  behaviour | what else are you set up for | ask_abilities
  behaviour | Oh this is DOG training?? I wanted nothing of the sort, sorry, stop | cancel
  ownerName | is one dog year really 7 of ours | chat
  confirm | that's mixed up, no | refuse
  confirm | breeder's just said the litter's all spoken for, so no puppy and no class | cancel

  - | can I get vegetables delivered | veg.orderBox
  boxSize | what box sizes have they | ask_options
  boxSize | depends who's home, I'm not sure | unsure
  deliveryDate | does Muddy Roots come to the villages on Fridays | ask_business
  deliveryDate | any other veg schemes to look at | others
  swaps | swap away or don't, I eat anything | indifferent
  address | Hugo hasn't eaten anything green since he was 2 | chat
  packerNote | [No more, please, I can't face another swede](packerNote)
  packerNote | market's on tomorrow, I'll walk down and pick my own. cancel the box | cancel
  address | let me have another run at this from the start | restart
  confirm | yes that's just what I want | agree
  confirm | fridge has died, nowhere to keep it. I'll have to say no to the whole order | cancel
  done | lovely, ta-ta | goodbye

  - | book [Lotus Loft](@lotus) and put a [towel](borrow=towel) by for me | lotus.bookClass
  style | a [strap](borrow=strap) also | add
  date | that wasn't meant for you, undo it | undo
  date | i'm flexible, ha | indifferent
  time | is there a class before 7 on Mondays | ask_business
  firstVisit | skip that q | skip
  name | reason for needing my name? | ask_why
  name | did a silent retreat for 10 days once and lasted 2 | chat
  healthNote | [not sure, maybe a dodgy knee, hard to say](healthNote)
  healthNote | dog class after this one | later paws.bookClass
  confirm | no that's the wrong details | refuse
  change | my ex goes there, just remembered. absolutely not. drop it | cancel
  confirm | tested positive this morning so I'd better keep away | cancel

  - | reserve at [Breathe](@breathe) | breathe.reserveSpot
  level | please say again, my English is slow | repeat
  sessionStart | moment, before I must order one sign from printer | ink.printBanner
  wording | [How can I help you?](wording)
  material | I speak with machine? | ask_bot
  widthCm | now again the [Breathe](@breathe) reservation | resume breathe.reserveSpot
  spots | what you have already from me | ask_progress
  reminder | yes I forget always everything | agree
  email | with what else you can help | ask_abilities
  email | in Kraków is already snow, my sister send photo | chat
  spots | my friend don't want go and alone I don't like. so no reservation | cancel
  confirm | first time is free there? | ask_business
  confirm | no, is mistake | refuse

  - | yoga for a stiff old man, is there such a thing | lotus.bookClass breathe.reserveSpot
  #women-only | That would rather rule me out | refuse
  business | Are those two the sum total? | others
  business | I wouldn't know one from the other, you decide | indifferent
  style | You'd better tell me what kinds there are | ask_options
  date | I shall have to consult the calendar | unsure
  time | I played prop forward until I was 44 | chat
  borrow | Do they have chairs for those who can't get to the floor? | ask_business
  name | I've just seen a photograph of the class and they're all about twenty. I think not, thank you. | cancel thank
  healthNote | Let us rub it all out and commence again | restart
  confirm | Very well, put me down | agree
  confirm | The surgery's offered me physio on the 11th, which I'll take in place of this | cancel
  done | I bid you good evening | goodbye

  - | [Muddy Roots](@veg) order with [bread](addOns=bread) | veg.orderBox
  boxSize | get me [mushrooms](addOns=mushrooms) with it too | add
  deliveryDate | nope undo that bit | undo
  deliveryDate | I've got 8 coming for Sunday lunch next month and one's a chef, terrifying | chat
  address | is it all organic | ask_business
  swaps | what's that question for | ask_why
  swaps | sure, I like a surprise | agree
  packerNote | forget that bit, go to the summary | skip
  packerNote | I'll pause my yoga membership after we've done this | later lotus.freezeMembership
  boxSize | small or large, I'll use whatever turns up | indifferent
  address | partner already did the big shop without telling me, so scrub this | cancel
  confirm | that isn't quite it | refuse
  confirm | £24 for carrots. I'm going to Aldi | cancel

  - | printed sign please | ink.printBanner
  wording | what was I meant to answer? repeat it | repeat
  wording | [Thank you and goodbye, Mrs Adeyemi!](wording)
  material | just need to grab a veg box first | veg.orderBox
  boxSize | what can I ask you to do | ask_abilities
  swaps | carry on with the sign from before | resume ink.printBanner
  widthCm | can Inkwell go wider than 3 metres | ask_business
  proof | person or program, which are you | ask_bot
  collectOn | run through what you've saved | ask_progress
  collectOn | Year 6 want to paint one themselves, which is nicer really. We'll do without the printer. | cancel
  phone | she's taught 3 generations of our family | chat
  confirm | print it! | agree
  confirm | head says no banners on the railings. so please don't go ahead | cancel

  - | [puppy](course=puppy) school | paws.bookClass
  dogName | we haven't settled on one yet, um | unsure
  course | what could we sign up for | ask_options
  ownerName | up at 3 and again at 5 last night, worse than a baby | chat
  startDay | is there a different dog school closer in | others
  startDay | no preference, first or last | indifferent
  vaccinated | do they need to see the vet card | ask_business
  behaviour | He's going back to the rescue, my son's allergic. We're heartbroken. Please end this. | cancel
  behaviour | start the enrolment over | restart
  vaccinated | I'm afraid he hasn't had them | refuse
  confirm | all tickety-boo | agree
  confirm | he's been good as gold all week, reckon we can manage without | cancel
  - | must dash, he's chewing the rug. bye | goodbye

  - | banner with [pole pockets](finishes=pole_pockets) | ink.printBanner
  wording | get it [laminated](finishes=lamination) as well | add
  wording | [ENOUGH IS ENOUGH](wording)
  material | reverse my last message | undo
  material | is fabric dearer than card with them | ask_business
  widthCm | any width, honestly | indifferent
  proof | why ask about a proof | ask_why
  collectOn | 5000 people turned out in Bristol on Saturday | chat
  phone | I'm withholding that, next | skip
  phone | and a spot at [Breathe](@breathe) to follow, I'll need it | later breathe.reserveSpot
  collectOn | council's backed down! we won! no march and no banner | cancel
  confirm | no, don't print that, it needs correcting | refuse
  confirm | union's supplying them, so this can go in the bin | cancel

  - | freeze my yoga membership | lotus.freezeMembership
  memberId | eh sorry? | repeat
  fromDate | actually book me one last class at [Lotus Loft](@lotus) first | lotus.bookClass
  style | are you sentient or just software | ask_bot
  time | okay the freeze again | resume lotus.freezeMembership
  reason | [can't afford it right now, maybe another time](reason)
  weeks | how much have we covered | ask_progress
  weeks | do they keep billing the £45 while it's frozen | ask_business
  memberId | which things are you able to sort out | ask_abilities
  reason | no, if I pause I'll never go back. leave my membership alone | cancel
  confirm | cancelled Netflix on the 1st too and I've read 3 books since | chat
  confirm | affirmative | agree
  done | that's all folks | goodbye

  - | any yoga going | breathe.reserveSpot lotus.bookClass
  #small-groups | id like that yeah | agree
  business | more pls | others
  level | wot r the levels | ask_options
  sessionStart | idk yet | unsure
  sessionStart | is it 12 quid drop in at breathe | ask_business
  spots | me n shaz did goat yoga in april, one weed on her | chat
  reminder | meh whatever | indifferent
  email | too hungover. abort abort | cancel
  email | do over | restart
  confirm | thats not it no | refuse
  confirm | pub won. soz | cancel
  - | bai | goodbye

  - | a box from [Muddy Roots](@veg) plus [herbs](addOns=herbs) | veg.orderBox
  boxSize | kindly include [fruit](addOns=fruit) also | add
  deliveryDate | Previous message was wrongly sent, please revert it | undo
  deliveryDate | Any date will do | indifferent
  address | For what purpose address is being asked? | ask_why
  swaps | Are they keeping okra in this season? | ask_business
  swaps | This one we can skip | skip
  packerNote | [Same as last time, repeat everything](packerNote)
  packerNote | After this one, yoga class booking also is there | later lotus.bookClass breathe.reserveSpot
  address | Navratri is starting from Monday, nine days of garba | chat
  confirm | No no, it is not proper | refuse
  confirm | We are shifting house that week, so better we don't take it at all | cancel
  confirm | Perfect, go ahead please | agree

  - | training for my spaniel | paws.bookClass
  course | come again, she was barking | repeat
  dogName | shelve this for two minutes, I need a sign printed | ink.printBanner
  wording | [Please wait here](wording)
  material | is there an actual someone typing | ask_bot
  proof | spaniel's class, let's resume | resume paws.bookClass
  ownerName | what can you do other than dogs | ask_abilities
  startDay | what do you have for us so far | ask_progress
  startDay | she's come into season, and they won't have her like that. no point booking | cancel
  vaccinated | every single one, on the dot | agree
  behaviour | Crufts is in March isn't it | chat
  confirm | is the recall course 4 weeks or 6 | ask_business
  confirm | husband says he'll train her himself. God help us. Anyway, not booking | cancel

  - | need a big sign for the front of the shop | ink.printBanner
  wording | still arguing with my business partner about it, one sec | unsure
  material | which materials can it be | ask_options
  widthCm | I'd like quotes from other printers too, who've you got | others
  finishes | how much are eyelets each | ask_business
  proof | I trust them, no proof | refuse
  collectOn | no hurry, any day they like | indifferent
  collectOn | we opened on Friday the 13th and it's been our best year | chat
  phone | I have typed this three times now. I've had it. Cancel. | cancel
  phone | clear the form, I'll re-key it | restart
  confirm | signed off | agree
  confirm | it's a conservation area and we'd need consent, so it's dead in the water | cancel
  done | we're all set, good day | goodbye

  - | class at the [Lotus Loft](@lotus), with a [bolster](borrow=bolster) to borrow | lotus.bookClass
  style | Oh, and a [mat](borrow=mat) on top of that | add
  date | Shoot, can you back that out? | undo
  date | Do they have childcare on Tuesday mornings? | ask_business
  time | Totally up to you | indifferent
  firstVisit | What's the reason for that one? | ask_why
  name | My daughter Paisley made varsity as a freshman! | chat
  healthNote | I'm gonna skip over that | skip
  healthNote | Afterward let's order some produce | later veg.orderBox
  healthNote | So I just checked with my OB and she wants me off exercise until the 20 week scan, which means I shouldn't be signing up at all. | cancel
  confirm | Hmm, nope, that's off somehow | refuse
  confirm | Yes ma'am, sign me up | agree
  confirm | Snow day, kids are home, there's no way. Take me off. | cancel

  - | weekly greens, can you sort me a box | veg.orderBox
  boxSize | I blinked and missed the question | repeat
  deliveryDate | before that I have to freeze my [Lotus Loft](@lotus) membership | lotus.freezeMembership
  reason | [going away, back later](reason)
  weeks | do I have a bot here | ask_bot
  memberId | veg box again, I'll hunt for my member card afterwards | resume veg.orderBox
  address | list your skills for me | ask_abilities
  swaps | I'd rather go without than get something random | refuse
  packerNote | where are we with the order | ask_progress
  address | hang on, if I'm away why am I ordering veg. idiot. scrap it | cancel
  confirm | can I return the cardboard box to them | ask_business
  confirm | carrots were purple until the 1600s apparently | chat
  confirm | I'm going to decline the box altogether | cancel

  - | want to join a dog class | paws.bookClass
  course | what's available to choose | ask_options
  dogName | wait there, he's got the post | unsure
  ownerName | he got expelled from his last class in week 2 | chat
  startDay | anywhere besides [Downward Dog](!@paws) | others
  startDay | all days are alike to us | indifferent
  vaccinated | fully jabbed, yes | agree
  behaviour | [gives up halfway and lies down](behaviour)
  behaviour | how many dogs to a class, more than 8? | ask_business
  ownerName | it's a 40 minute drive and he's sick in the car. Not worth it, we'll bow out | cancel
  confirm | put it all back to blank and ask again | restart
  confirm | no thanks, we won't be joining | cancel thank
  done | see you around | goodbye

  - | veg delivery and a jar of [honey](addOns=honey) | veg.orderBox
  boxSize | stick a [loaf](addOns=bread) in and all | add
  deliveryDate | belay that last | undo
  deliveryDate | is the honey from their own hives | ask_business
  address | and why should I tell you that | ask_why
  address | a bee only makes a twelfth of a teaspoon in its life, poor sod | chat
  swaps | couldn't give a monkey's | indifferent
  packerNote | blank, next | skip
  packerNote | dog training's the one after this | later paws.bookClass
  swaps | what a palaver for a few spuds. I'm not bothering | cancel
  confirm | wrong again | refuse
  change | change it to no order whatsoever | cancel
  confirm | at last, yes | agree

  - | get me into a session at [Breathe](@breathe) | breathe.reserveSpot
  level | the message vanished, send it again | repeat
  sessionStart | can I do a banner order in between | ink.printBanner
  wording | [Start again tomorrow](wording)
  widthCm | you're not human are you | ask_bot
  collectOn | let's wrap up [Breathe](@breathe) first after all | resume breathe.reserveSpot
  spots | remind me what's been said | ask_progress
  reminder | so what is it people use you for | ask_abilities
  reminder | my memory's a sieve, please do | agree
  email | Fenella swears by cold showers at 5am, no thank you | chat
  sessionStart | I'm double booked with parents' evening whichever way I look at it. Another term perhaps. Close this. | cancel
  confirm | is there a late cancellation charge at Breathe | ask_business
  confirm | the mood has passed | cancel

  - | I'd like a place in a yoga class | lotus.bookClass breathe.reserveSpot
  #showers | I live round the corner, don't worry about showers | refuse
  business | could I see alternatives | others
  style | name the types for me | ask_options
  date | not leaving, just weighing it up | unsure
  time | early bird or evening, both suit | indifferent
  borrow | how many bones are in the spine, 33? | chat
  firstVisit | do they have a 3 class intro offer | ask_business
  name | can I go all the way back and re-answer | restart
  name | just been offered overtime at double pay so I'm taking that and ditching yoga | cancel
  confirm | Imogen's 30th is at a trampoline park, at our age | chat
  confirm | please remove my request | cancel
  - | until next time | goodbye

  - | [vinyl](material=vinyl) banner for a party | ink.printBanner
  wording | [Never mind, you're only 40](wording)
  widthCm | he's been 39 for about three years | chat
  finishes | don't worry about any of that, next question | skip
  proof | proof or none, I'm not precious | indifferent
  collectOn | if the party gets called off would they refund | ask_business
  collectOn | the caterer pulled out on Tuesday but we found another | chat
  phone | he's booked himself a golf trip that weekend. no party. I could scream. cancel the banner | cancel
  confirm | I'm not cancelling, but no, that's not right yet | refuse
  confirm | what star sign is October 23rd | chat
  confirm | is there parking outside Inkwell for 10 minutes | ask_business
  confirm | wouldn't change a thing | agree
  confirm | his sister's had one made already, with photos. mine's surplus | cancel

  - | I'm interested in a [Muddy Roots](@veg) box | veg.orderBox
  boxSize | leave it with me a minute | unsure
  addOns | can't be bothered with this question, give me the next | skip
  deliveryDate | I've had enough of this rain, 6 days solid | chat
  deliveryDate | how easy is it to cancel with them after the first month | ask_business
  address | scrap the answers but not the order, I'll re-enter them | restart
  swaps | I'll pass on substitutions | refuse
  packerNote | Lucian's quitting the choir after 12 years, big drama | chat
  confirm | are there 52 or 53 Fridays this year | chat
  confirm | I'm not changing my mind this time, order it | agree
  confirm | we've been given a month of those recipe kits free, so this would be overkill. I'll leave it | cancel
