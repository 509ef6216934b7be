businesses:
  halide:
    title: Halide Portraits
    domain: photography
    tags: [pet-friendly, outdoor-shoots]
    operations:
      bookSitting:
        summary: Book a portrait sitting
        fields:
          style: "string! family, newborn, headshot, graduation | Kind of portrait"
          date: "date! | Day of the sitting"
          time: "time! | Start time"
          people: "integer! | People in the picture"
          prints: "string[] canvas, album, keyring, framed_print | Products to order"
          retouch: "boolean | Whether pictures are retouched"
          name: "string! | Booking name"
          brief: "string | Anything the photographer should know"
  noor:
    title: Noor Haddad
    tags: [pet-friendly, wheelchair-access]
    operations:
      requestSession:
        summary: Arrange a photo shoot with a photographer
        examples: [we want some nice pictures taken]
        fields:
          sessionType: "string! couple, family, maternity, headshot |"
          startsAt: "date-time! | When the shoot begins"
          makeup: "boolean | Make-up artist wanted"
          givenName: "string! |"
          familyName: "string! |"
          email: "email! | Where the gallery link goes"
      moveSession:
        summary: Move a booked photo shoot
        fields:
          bookingCode: "string! | Code from the confirmation"
          newStart: "date-time! | New day and time"
          reason: "string! | Why it is being moved"
  mend:
    title: Second Light
    domain: photography
    operations:
      bookPhotoJob:
        summary: Have an old photograph restored
        fields:
          damage: "string! torn, faded, stained, creased | What is wrong with it"
          copies: "integer! | Copies wanted"
          colourise: "boolean | Add colour"
          dropOff: "date! | Day it is brought in"
          customer: "string! | Name"
  burin:
    title: Burin Engravers
    domain: engraving
    operations:
      orderEngraving:
        summary: Order an engraved item
        fields:
          item: "string! tankard, pen, locket, plaque, trophy | What is engraved"
          inscription: "string! | The words to engrave"
          lettering: "string! script, block, gothic | Lettering"
          giftBox: "boolean | Presentation box"
          neededBy: "date! | Latest day"
          phone: "string! | Contact number"
  suds:
    title: Suds
    domain: car wash
    operations:
      scheduleWash:
        summary: Schedule a car wash
        fields:
          vehicle: "string! hatchback, saloon, suv, van | Body type"
          extras: "string[] wax, vacuum, tyre_shine, shampoo | Extras"
          day: "date! |"
          arrival: "time! | Arrival time"
          plate: "string! | Registration"
          waitOnSite: "boolean | Whether the driver waits"
          comments: "string | For the crew"
conversations: |
  - | we'd like to get some professional photos done | halide.bookSitting noor.requestSession
  #pet-friendly | the dog's practically our firstborn, so absolutely | agree
  business | could you suggest any photographers besides them | others
  style | My sister got married on the 3rd and I cried through all of it | chat
  date | need to look at everyone's rotas before I can say | unsure
  date | getting five of us in one room is never going to happen. I give up | cancel
  time | what did you just ask me | repeat
  people | does Halide charge more above 6 people? | ask_business
  retouch | we'll keep our wrinkles thanks | refuse thank
  brief | [Toddler will say no to everything, just carry on](brief)
  name | which answers have you already got from me | ask_progress
  confirm | our niece has a fancy camera and offered to do it Sunday for nothing, so we'll pass | cancel
  confirm | lovely, lock it in | agree

  - | car wash with a [wax](extras=wax) | suds.scheduleWash
  vehicle | and give it a [hoover](extras=vacuum) inside too | add
  day | forecast is rain for the next ten days, pointless washing it really. leave it | cancel
  day | you tell me, I'm free all week | indifferent
  arrival | are Suds still going at 7 in the evening | ask_business
  arrival | that last one was a slip of the thumb, remove it | undo
  plate | what's the reg needed for, it's only a wash | ask_why
  waitOnSite | seagull got me twice on Monday, supposed to be lucky | chat
  comments | nothing to put there, next | skip
  comments | when you've done this I want something engraved | later burin.orderEngraving
  confirm | kids have offered to do it for £3 each so they've won the contract | cancel
  confirm | no, there's a mistake in that | refuse
  done | right I'm away | goodbye

  - | I want to have a gift engraved | burin.orderEngraving
  item | What items am I able to choose from? | ask_options
  inscription | [Never give up](inscription)
  inscription | I can't think of a single thing to put and I've lost heart, so I won't be ordering | cancel
  lettering | Is gothic readable on something as small as their locket? | ask_business
  lettering | Before we go further, can I get the car cleaned | suds.scheduleWash
  vehicle | Just so I know, is this automated? | ask_bot
  day | Let's return to the engraving | resume burin.orderEngraving
  giftBox | Never mind a box, I'll wrap it myself | refuse
  neededBy | Is 25 years silver or pearl? I always mix them up | chat
  phone | What sorts of requests do you take? | ask_abilities
  confirm | Please tear it all up and let me fill it in anew | restart
  confirm | The engagement's been broken off. I hardly need say more. | cancel

  - | got a [ripped](damage=torn) photo of my gran, can anyone restore it | mend.bookPhotoJob
  damage | she was 19 in it, worked at the biscuit factory in Reading | chat
  damage | what categories have you got | ask_options
  copies | oof, good question, hadn't thought | unsure
  copies | cousin Bea has the negative!! so no restoring needed | cancel
  colourise | I'd be happy both ways | indifferent
  dropOff | is Second Light closed Wednesdays | ask_business
  dropOff | is there anyone else who does this kind of work | others
  customer | can I leave that out | skip
  customer | take it from the top would you | restart
  confirm | I don't think I can bring myself to hand over the only copy. Let's not. | cancel
  confirm | yeah that's all as it should be | agree
  done | smashing, bye for now | goodbye

  - | [Halide](@halide) sitting please, and we'd want an [album](prints=album) | halide.bookSitting
  style | a [canvas](prints=canvas) in addition to that | add
  date | Oscar starts school on September 4th, where does the time go | chat
  date | no wait, delete what I last typed | undo
  time | morning, afternoon, don't care | indifferent
  people | why's the headcount matter | ask_why
  people | two of the kids have come out in chickenpox. not the look we wanted. scrap the shoot | cancel
  retouch | after we finish I also have an old picture to get restored | later mend.bookPhotoJob
  retouch | please, I need all the help I can get | agree
  name | am I speaking to the photographer or a computer | ask_bot
  confirm | can we cancel on the day if the baby's ill, what's their policy | ask_business
  confirm | doesn't look right to me | refuse
  change | don't change it, just get rid of it | cancel

  - | need to shift my shoot with [Noor](@noor) to another day | noor.moveSession
  bookingCode | pardon? | repeat
  bookingCode | let me dig through my inbox, don't go anywhere | unsure
  newStart | does she work bank holiday Mondays | ask_business
  newStart | one sec, I want to order an engraved present while I remember | burin.orderEngraving
  item | is engraving all you do or is there more | ask_abilities
  lettering | go back to moving my shoot | resume noor.moveSession
  reason | [our flight got cancelled](reason)
  reason | oh the meeting's been moved instead, so the original slot works. no need to shift anything | cancel
  bookingCode | how much is left to fill in | ask_progress
  confirm | the airport wanted 9 quid for a sandwich, unbelievable | chat
  confirm | all correct, thank you | agree thank
  confirm | too much faff, we'll stick with what we had and forget moving it | cancel

  - | looking for someone to take my picture for linkedin, a [headshot](style=headshot) | halide.bookSitting noor.requestSession
  #outdoor-shoots | god no, not with my hair in the wind | refuse
  business | they both look fine, surprise me | indifferent
  business | anyone cheaper than those two | others
  date | HR just emailed that a photographer's coming to the office on the 20th, so this is redundant | cancel
  time | how many shots do you get in their 30 minute session | ask_business
  people | I've had the same profile pic since 2014 lol | chat
  prints | what products are there | ask_options
  prints | not fussed with this question, jump ahead | skip
  brief | [I hate having my photo taken and may try to call it off](brief)
  name | blank the form and start me off again | restart
  confirm | selfie will do. cancel pls | cancel
  - | catch you later | goodbye

  - | [van](vehicle=van) needs a clean, [seats shampooed](extras=shampoo) | suds.scheduleWash
  day | chuck in the [tyre shine](extras=tyre_shine) an all | add
  day | eh? | repeat
  arrival | will a high top transit fit under their barrier, its 2.6m | ask_business
  arrival | whenever's quietest, not fussy | indifferent
  plate | unsay that, I got it wrong | undo
  plate | gaffer says the lease firm's swapping it Thursday so why would I pay to wash it | cancel
  waitOnSite | what do they want to know that for | ask_why
  waitOnSite | got better things to do than stand about | refuse
  comments | then once that's in, book me a photo shoot with [Noor Haddad](@noor) | later noor.requestSession
  comments | did 340 miles yesterday, Carlisle and back | chat
  confirm | sack it off | cancel
  confirm | sound, do it | agree

  - | Is [Noor Haddad](@noor) taking bookings | noor.requestSession
  sessionType | which sessions can I go for | ask_options
  sessionType | is this Noor herself typing? | ask_bot
  startsAt | Does she do maternity shoots after 36 weeks? | ask_business
  startsAt | Put this to one side, I must get the car washed first | suds.scheduleWash
  vehicle | what are you capable of booking | ask_abilities
  day | Can we continue with the photo shoot now | resume noor.requestSession
  makeup | I'd never turn down being pampered | agree
  givenName | We're torn between Ada and Florence for the baby | chat
  familyName | Sum up what you know so far | ask_progress
  email | um my waters have just gone. I think we can forget the bump photos | cancel
  confirm | That's not how I wanted it | refuse
  confirm | I talked it through with my partner and we would rather put the £200 towards the pram. Sorry for wasting your time. | cancel

  - | need a [trophy](item=trophy) engraving for the darts league | burin.orderEngraving
  inscription | still mulling over the wording | unsure
  inscription | [Better luck next time](inscription)
  lettering | any of them, nobody reads it | indifferent
  lettering | Big Trev hit three 180s on Tuesday | chat
  giftBox | how much is the box on its own | ask_business
  neededBy | is there a rival engraver I could compare | others
  neededBy | league's folded, pub's shutting on the 30th. no trophy required | cancel
  phone | I've cocked this up, begin again | restart
  phone | we had to scrap the whole season in 2021, grim times | chat
  confirm | bang on | agree
  confirm | committee voted 4 to 1 to reuse last year's, so pull the order | cancel
  done | that'll be all, cheerio | goodbye

  - | book a session at [Halide](@halide) with some [keyrings](prints=keyring) | halide.bookSitting
  style | we'll have a [framed print](prints=framed_print) too | add
  date | can you reverse that last step | undo
  date | is the studio open between Christmas and New Year | ask_business
  time | explain why you need a time now | ask_why
  people | I failed my finals so there's no graduation to photograph. yeah. | cancel
  retouch | up to the photographer | indifferent
  name | I've a car wash to book as well but that can come after | later suds.scheduleWash
  brief | don't bother with that box, I've nothing to say | skip
  brief | I'm typing this to tell you I no longer want the sitting, it isn't a note | cancel
  confirm | who invented the camera, was it in the 1820s? | chat
  confirm | incorrect | refuse
  confirm | what's the parking like there on a Saturday | ask_business

  - | can you fix up a [faded](damage=faded) wedding picture | mend.bookPhotoJob
  copies | I'm sorry dear, would you say that once more | repeat
  copies | Harold and I were married in June 1964, it poured | chat
  colourise | Oh no, I like it just as it was | refuse
  dropOff | Might I order something from the engraver first | burin.orderEngraving
  item | Are you a young lady or one of these machines | ask_bot
  inscription | Now let us get back to my old photograph | resume mend.bookPhotoJob
  dropOff | My grandson says he can do it on his computer in five minutes, so I won't put you to the trouble | cancel
  customer | What have you written down, dear | ask_progress
  customer | And what else might you help me with | ask_abilities
  confirm | Would they have it ready within a fortnight | ask_business
  confirm | It's two buses to get there and I'm not up to it. We had better leave it be. | cancel
  confirm | That will do very nicely | agree

  - | we need a photoshoot | halide.bookSitting noor.requestSession
  #wheelchair-access | we couldn't come without it | agree
  #pet-friendly | doesn't affect us one way or the other | indifferent
  business | hmm tough call | unsure
  business | more results | others
  style | options? | ask_options
  date | not anymore thanks | cancel thank
  time | just realised the bins go out tonight, it's Wednesday | chat
  people | start over | restart
  retouch | is retouching included in the 90 pounds | ask_business
  brief | [Grandad will ask what's going on every two minutes](brief)
  confirm | husband's refusing point blank to be photographed, so that's the end of that | cancel
  - | gotta run, bye | goodbye

  - | Hey, I need my car washed and [vacuumed](extras=vacuum) | greet suds.scheduleWash
  vehicle | Tack on a [wax](extras=wax) while you're at it | add
  vehicle | Back up one, I goofed | undo
  day | Any old day | indifferent
  arrival | The Packers play at 3:25 and I'm already nervous | chat
  plate | Why are you collecting license plates? | ask_why
  plate | Can I give that one a miss | skip
  waitOnSite | Is there wifi in their waiting room? | ask_business
  comments | [Don't bother with the trunk, forget it's even there](comments)
  comments | Line up an engraving order for right after this | later burin.orderEngraving
  confirm | Just drove past a school fundraiser washing cars for five bucks. Gonna support them. Kill this one. | cancel
  confirm | Nope, try again, that's not accurate | refuse
  change | Y'know what, I'm over it | cancel

  - | engraved [pen](item=pen) for a colleague | burin.orderEngraving
  inscription | could you repeat the last thing | repeat
  inscription | [So long, and thanks](inscription)
  lettering | switch over to booking a portrait at [Halide](@halide) for a minute | halide.bookSitting
  style | is there a list of what you can do | ask_abilities
  date | pen again please, where we stopped | resume burin.orderEngraving
  giftBox | are these replies written by a person | ask_bot
  giftBox | it'd look a bit mean without one | agree
  neededBy | his last day was yesterday apparently. missed the boat, so don't bother | cancel
  phone | show me the order as it stands | ask_progress
  phone | Anil's been with the firm 31 years, longer than I've been alive | chat
  confirm | can Burin turn it round in 48 hours | ask_business
  confirm | finance won't sign it off, have to withdraw | cancel

  - | i want photographer for make some portrait | noor.requestSession halide.bookSitting
  #pet-friendly | no we have not animal | refuse
  business | exist other ones? | others
  business | for me same, take any | indifferent
  sessionType | what type is possible to choose | ask_options
  startsAt | wait I ask her | unsure
  startsAt | she say she is too shy. so we don't do, sorry | cancel
  makeup | the makeup lady cost how much | ask_business
  givenName | we meet first time in Porto 2 years ago | chat
  email | erase everything and we make again | restart
  confirm | is perfect | agree
  confirm | we must go back to Brazil on day 18, no time for photos. please stop it | cancel
  done | good night my friend | goodbye

  - | slot at [Suds](@suds), with [tyre shine](extras=tyre_shine) | suds.scheduleWash
  vehicle | do the [upholstery shampoo](extras=shampoo) on top | add
  vehicle | why does the body type come into it | ask_why
  day | cancel that last answer only, not the wash | undo
  arrival | literally any time | indifferent
  plate | don't know it by heart, skip for now | skip
  plate | someone's just reversed into it. a wash is the least of my worries now | cancel
  waitOnSite | my sourdough needs feeding at 6, it's like having a pet | chat
  waitOnSite | I'll bring a book and sit there, sure | agree
  comments | following this I need to reschedule my shoot with [Noor](@noor) | later noor.moveSession
  confirm | do they do every fifth wash free still | ask_business
  confirm | afraid that's not it | refuse
  confirm | got a bucket and a sponge, haven't I. Don't know what I was thinking | cancel

  - | photo restoration | mend.bookPhotoJob
  damage | repeat | repeat
  damage | can they rescue one that's torn into 4 pieces | ask_business
  copies | pause this, I'd like to book a shoot with [Noor Haddad](@noor) | noor.requestSession
  sessionType | what am I even talking to | ask_bot
  startsAt | resume the restoration | resume mend.bookPhotoJob
  colourise | it was taken at Skegness, we went every August | chat
  colourise | black and white has more charm, I'll say no | refuse
  dropOff | anything you can do other than photos? | ask_abilities
  customer | status so far? | ask_progress
  customer | free app did a decent job of it just now. I'm sorted | cancel
  confirm | ok proceed | agree
  confirm | do not place this | cancel

  - | can I get a name put on a [locket](item=locket) | burin.orderEngraving
  inscription | [Forget me not](inscription)
  lettering | what fonts can I have | ask_options
  lettering | ooh I keep going back and forth | unsure
  giftBox | box or no box, whatever's easier | indifferent
  neededBy | Mother's Day is in March here but May in the States, isn't that odd | chat
  neededBy | if Burin's the only one I'm a bit stuck, any alternatives? | others
  phone | found the exact same one on Etsy for £18 with free postage, going with that | cancel
  phone | could we rewind all the way to the first question | restart
  confirm | is it solid silver that they use | ask_business
  confirm | I did think about backing out but no, let's do it | agree
  confirm | she's just told me she never wears necklaces. back to the drawing board, no order | cancel
  done | speak soon | goodbye

  - | portraits at [Halide](@halide), we're after a [canvas](prints=canvas) | halide.bookSitting
  style | and [keyrings](prints=keyring) for the grandparents as well | add
  date | no strong feelings on the day | indifferent
  time | oh bother, ignore that, wrong button | undo
  people | Is there a lift up to the studio | ask_business
  people | The twins turned 3 on Saturday and the house still hasn't recovered | chat
  retouch | no idea what that is, leave it unanswered | skip
  name | what happens with my name, why ask | ask_why
  brief | [Please take your time, he needs a minute to warm up](brief)
  brief | after that, the car wash please | later suds.scheduleWash
  name | I've just read their reviews. Yikes. Count us out. | cancel
  confirm | not as it stands, no | refuse
  confirm | boiler's packed in and that's £1,400 we weren't expecting, so luxuries are out | cancel

  - | reschedule my [Noor Haddad](@noor) session | noor.moveSession
  bookingCode | sorry I zoned out, what do you need | repeat
  bookingCode | actually the car's a disgrace, let me book it a wash right now | suds.scheduleWash
  vehicle | how can you help me, generally speaking | ask_abilities
  arrival | we never finished rescheduling, go back to that | resume noor.moveSession
  newStart | is there a fee for moving with under 7 days' notice | ask_business
  newStart | whichever gap she has | indifferent
  reason | [I can't make it any more](reason)
  reason | do I have a human on the line | ask_bot
  confirm | list what I've entered | ask_progress
  confirm | Noor's just texted and we've rearranged it between us, so drop this | cancel
  confirm | my dentist cancelled on me this morning too, it's that kind of week | chat
  confirm | 👍 | agree

  - | where can I get the car valeted | suds.scheduleWash
  vehicle | what vehicle types are there to pick | ask_options
  vehicle | is a Qashqai an suv... I'm really not sure | unsure
  extras | what's the wax cost for a saloon | ask_business
  day | not keen on [Suds](!@suds), got another car wash? | others
  day | I wanted it for a funeral at 11 but we're going in my brother's now, so there's no call for it | cancel
  arrival | how many litres in a gallon | chat
  plate | this is all wrong, new form please | restart
  waitOnSite | no I'll nip to the shops, still want the wash though | refuse
  comments | quit | cancel
  confirm | Freya passed her test on the 2nd go, we're so proud | chat
  confirm | works for me | agree
  done | I'm good, take care | goodbye

  - | could [Suds](@suds) [shampoo the carpets](extras=shampoo) in my car | suds.scheduleWash
  vehicle | they'd better [vacuum](extras=vacuum) it also | add
  day | I take that back | undo
  day | it's a 2 litre bottle of milk that did it, the smell is biblical | chat
  arrival | I'm easy | indifferent
  plate | is there some purpose to that question | ask_why
  plate | Why is this so complicated?! I'll go to the one at Tesco where you just drive in | cancel
  waitOnSite | let's not do that question | skip
  comments | [Stop if the alarm goes off and start again once it's quiet](comments)
  comments | I'll want an old snapshot repaired too, later on though | later mend.bookPhotoJob
  confirm | will the seats be dry in 2 hours | ask_business
  confirm | uh-uh | refuse
  change | the bit where I'm getting a car wash at all. I'm not | cancel

  - | hello, I would like one memorial [plaque](item=plaque) | greet burin.orderEngraving
  inscription | kindly repeat the question | repeat
  inscription | [Until we meet again](inscription)
  lettering | first let me book photo sitting at [Halide](@halide), then we will see | halide.bookSitting
  style | you are a bot only, no? | ask_bot
  date | please continue that plaque order | resume burin.orderEngraving
  giftBox | it is going on a bench, so what is the use of box | refuse
  neededBy | Papa used to walk in that park daily at 5 am | chat
  neededBy | what all facilities you are providing in this chat | ask_abilities
  phone | till now what details are taken | ask_progress
  phone | Council has refused permission for the bench, hence we are not going ahead. | cancel
  confirm | Are they doing Hindi lettering also? | ask_business
  confirm | Family has decided to donate the amount to temple instead. Kindly close the request. | cancel

  - | need new pics taken for my website | noor.requestSession halide.bookSitting
  #outdoor-shoots | indoors outdoors, I've no preference | indifferent
  #wheelchair-access | not something I need | refuse
  business | who else have you got | others
  sessionType | run me through the kinds | ask_options
  startsAt | ummm let me see let me see | unsure
  startsAt | site launch has been shelved indefinitely so I've no use for photos | cancel
  makeup | yeah why not | agree
  givenName | I quit my job in January to go freelance, scariest thing ever | chat
  email | can I have a do-over on the whole booking | restart
  confirm | does she hand over the raw files | ask_business
  confirm | I'm getting cold feet, please take me off | cancel
  - | peace out | goodbye

  - | [halide](@halide) studio booking with a [framed print](prints=framed_print) | halide.bookSitting
  style | put an [album](prints=album) on the list too please | add
  date | what I just sent was meant for my wife, disregard it | undo
  date | do they take newborns under 2 weeks | ask_business
  time | we're up at all hours so it makes no difference | indifferent
  people | he was 8lb 3oz, born on the bathroom floor! | chat
  retouch | next question please | skip
  name | and the reason for asking is? | ask_why
  name | when this one's booked let's do an engraved keepsake | later burin.orderEngraving
  brief | we're just too exhausted for any of this. maybe when he's one. don't book | cancel
  confirm | hospital's Bounty lady already did a set on Friday, I forgot. so we're covered | cancel
  confirm | yes yes all fine | agree
  done | off to nap, bye | goodbye

  - | get my motor washed | suds.scheduleWash
  vehicle | you what | repeat
  day | do an engraving order first actually, more important | burin.orderEngraving
  inscription | [Who are you again?](inscription)
  lettering | bet you're not even a real person | ask_bot
  neededBy | engraving can sit for a bit, back on the car wash | resume suds.scheduleWash
  arrival | what we got so far then | ask_progress
  arrival | useless. absolutely useless. I'm going somewhere with humans | cancel
  plate | what are you actually for | ask_abilities
  waitOnSite | diesel's 152 a litre at the Shell, daylight robbery | chat
  confirm | no you plank that's wrong | refuse
  confirm | they open Boxing Day? | ask_business
  confirm | shove it, not paying that | cancel

  - | some old family pictures are in a bad way and I want them saved | mend.bookPhotoJob
  damage | which kinds of damage can I select | ask_options
  copies | I'll have to count up the cousins, just a mo | unsure
  copies | The flood was in February, we had two feet of water in the cellar | chat
  colourise | Ooh, I'd love to see them in colour | agree
  dropOff | No day is better than any other | indifferent
  dropOff | Do you know of other restorers | others
  customer | Insurance are sending their own specialist on the 7th and say I mustn't use anyone else | cancel
  customer | I'd like to begin the form over | restart
  confirm | Do they return the originals | ask_business
  confirm | What's the name of that brown tint in Victorian photos, five letters | chat
  confirm | Having looked again they're past saving. I'll let them go and spare the expense. | cancel
  done | Much obliged, goodbye | thank goodbye

  - | [tankard](item=tankard) for my best man | burin.orderEngraving
  inscription | stag do's in Prague on the 14th, pray for me | chat
  inscription | [No backing out now](inscription)
  lettering | dealer's choice | indifferent
  giftBox | lose the box, keep everything else | refuse
  neededBy | do they charge per letter after the first 20 | ask_business
  neededBy | I'm not dropping the order, just need to check the date with Callum | unsure
  phone | turns out my fiancée bought all the groomsmen gifts weeks ago. stand down | cancel
  phone | is it bad luck to get married on a Friday | chat
  confirm | can an order be stopped once they've started cutting | ask_business
  confirm | close but no | refuse
  confirm | I'll just buy him a pint instead | cancel
  confirm | nothing to change, fire away | agree
