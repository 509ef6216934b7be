businesses:
  pins:
    title: Pins and Needles
    domain: clothing alterations
    tags: [express, bridal]
    operations:
      bookFitting:
        summary: Book a fitting for clothing alterations
        fields:
          garment: "string! trousers, dress, jacket, skirt, coat | What is altered"
          work: "string[]! hem, take_in, let_out, zip, lining, buttons | Alterations wanted"
          date: "date! | Fitting day"
          time: "time! | Fitting time"
          pressing: "boolean | Press it afterwards"
          name: "string! |"
          remarks: "string | Anything else for the seamstress"
  marchetti:
    title: Marchetti
    tags: [express, home-collection]
    operations:
      requestAlteration:
        summary: Have clothes altered or mended by a tailor
        examples: [this doesn't fit me any more]
        fields:
          fabric: "string! wool, denim, silk, cotton, leather | Main fabric"
          instructions: "string! | What the tailor should do"
          pieces: "integer! | Number of garments"
          dropOffAt: "date-time! |"
          textWhenReady: "boolean | Send a text when ready"
          surname: "string! |"
          mobile: "string! |"
  last:
    title: Sole Trader
    domain: shoe repairs
    operations:
      bookMending:
        summary: Have shoes or boots mended
        fields:
          repairs: "string[]! heels, soles, stitching, stretching, dyeing | Work"
          pairs: "integer! | Pairs"
          bringOn: "date! | Day they are brought in"
          polish: "boolean | Polish them"
          customer: "string! | Name on the ticket"
  skips:
    title: Heave Ho
    domain: skip hire
    operations:
      hireSkip:
        summary: Hire a rubbish skip
        fields:
          size: "string! mini, midi, builders, maxi | Size"
          waste: "string! household, garden, rubble, mixed | What goes in"
          from: "date! | Delivery day"
          until: "date! | Collection day"
          onRoad: "boolean | Whether it stands on the road"
          site: "string! | Address"
          driverNote: "string | Directions for the driver"
      complain:
        summary: Make a complaint about a skip hire
        fields:
          orderNo: "string! | Order number"
          complaint: "string! | What went wrong"
          callBack: "boolean | Whether a manager should ring"
  radio:
    title: Valley FM
    domain: local radio
    operations:
      sendDedication:
        summary: Request a song and a dedication on the radio
        fields:
          song: "string! | Song title"
          dedication: "string! | What the presenter reads out"
          show: "string! breakfast, lunchtime, drivetime, late_night | Programme"
          airDate: "date! | Day it goes out"
          anonymous: "boolean | Withhold the sender's name"
          sender: "string! | Who it is from"
conversations: |
  - | I've some clothes that need altering | pins.bookFitting marchetti.requestAlteration
  #express | sooner's nice but I'm not bothered really | indifferent
  business | anybody else do alterations | others
  garment | what garments do they list | ask_options
  work | I've lost 2 stone since January, mostly by accident | chat
  date | give us a minute to find my diary | unsure
  date | tried it on again with a belt and it's fine. no alterations needed | cancel
  time | is Pins and Needles the one opposite Boots | ask_business
  pressing | saves me ironing, so gladly | agree
  remarks | [Leave it as it is at the back](remarks)
  name | can we scrap these answers and go round again | restart
  confirm | I'm going to return it to the shop while I'm still in the 28 days | cancel
  - | ta ta for now | goodbye

  - | boots need new [heels](repairs=heels) | last.bookMending
  pairs | and [soles](repairs=soles) come to think of it | add
  pairs | what does he charge for heels, about 12? | ask_business
  bringOn | no, unsend that | undo
  bringOn | any day he's open | indifferent
  polish | I do my own, ex army | refuse
  customer | what's a name needed for | ask_why
  customer | dog's just eaten the left one. I wish I was joking. nothing left to mend | cancel
  polish | leave that question aside | skip
  customer | I'll be wanting a skip when we've finished here | later skips.hireSkip
  confirm | walked the Pennine Way in these, 268 miles | chat
  confirm | spotted a new pair in the sale for less, so I'll not be bringing them | cancel
  confirm | right you are | agree

  - | I need to hire a skip | skips.hireSkip
  size | sorry mate, drill was going, what? | repeat
  size | how many bin bags does their midi hold | ask_business
  waste | oh I want to get a song on the radio before the show ends, do that first | radio.sendDedication
  song | [Don't Stop Me Now](song)
  dedication | is this the DJ or a bot | ask_bot
  show | right, back to hiring the skip | resume skips.hireSkip
  from | what you got written so far | ask_progress
  until | brother in law's got a trailer, we'll do 3 runs to the tip and save the money | cancel
  onRoad | what else do you arrange | ask_abilities
  site | found a newspaper from 1966 under the lino | chat
  confirm | no that's cocked up | refuse
  confirm | builder's included one in his quote. don't want two | cancel

  - | can I request a song on [Valley FM](@radio) | radio.sendDedication
  song | ooh there's so many, let me think | unsure
  song | [Never Mind](song)
  dedication | I'd die if anyone at work heard it. No. Can't. Forget the whole request | cancel
  show | which programmes can I choose | ask_options
  show | whichever has room | indifferent
  airDate | does Bryn still do breakfast on Saturdays | ask_business
  airDate | are there any other stations I could send it to | others
  anonymous | no I want her to know it's me | refuse
  sender | what was number one in August 1985 | chat
  sender | I want to do it all again differently, from the song onwards | restart
  confirm | that's lovely, send it in | agree
  done | all the best, bye | goodbye

  - | [Pins and Needles](@pins), I've a [zip](work=zip) that needs replacing | pins.bookFitting
  garment | could she see to the [lining](work=lining) at the same time | add
  date | Whichever day she's quiet | indifferent
  time | Hmm, cross out what I just wrote | undo
  time | I bought it in Harrogate in 1997 for a christening | chat
  pressing | Is pressing extra on a coat? | ask_business
  name | What is the name used for? | ask_why
  name | My friend Yolanda has a machine and says she'll run it up on Thursday, so I needn't trouble them | cancel
  remarks | Nothing comes to mind, move on | skip
  remarks | The cobbler's next, once we're through | later last.bookMending
  confirm | I'm afraid not, it's slightly wrong | refuse
  confirm | It can go to the charity shop, I never wear it. Don't make the appointment | cancel
  confirm | Just so | agree

  - | I want to complain about [Heave Ho](@skips) | skips.complain
  orderNo | what did you say | repeat
  complaint | [They cancelled on me twice and never said why](complaint)
  complaint | first get my shoes booked in for mending, I need to calm down | last.bookMending
  repairs | am I even talking to a person | ask_bot
  pairs | now, that complaint, let's get on with it | resume skips.complain
  callBack | too right they should | agree
  orderNo | what've you taken down | ask_progress
  orderNo | is their office manned before 8 | ask_business
  callBack | can you do anything useful besides take complaints | ask_abilities
  complaint | the owner's just turned up with a refund and a bottle of wine, so I'll let it drop | cancel
  confirm | my blood pressure was 150 over 95 on Monday | chat
  confirm | life's too short. don't submit it | cancel

  - | need a tailor | marchetti.requestAlteration pins.bookFitting
  #home-collection | I pass by daily so don't bother with collection | refuse
  business | got anyone different | others
  fabric | fabrics to choose from? | ask_options
  fabric | label's worn off, I can't tell | unsure
  instructions | [undo the last alteration and put it back how it was](instructions)
  pieces | does Marchetti take on leather jackets | ask_business
  dropOffAt | interview's been switched to Zoom so nobody will see my trousers. no tailor required | cancel
  textWhenReady | text or not, fine either way | indifferent
  surname | my great uncle cut suits on Savile Row for 40 years | chat
  mobile | begin anew | restart
  confirm | hiring a suit instead. pls cancel | cancel
  - | adios | goodbye

  - | the [stitching](repairs=stitching) on my brogues has gone | last.bookMending
  pairs | I'd like them [dyed](repairs=dyeing) as well | add
  bringOn | oh blast, revoke that last one | undo
  bringOn | is he shut for the fortnight in August again | ask_business
  polish | how is that relevant | ask_why
  polish | a shine would be just the thing | agree
  customer | I'd prefer to jump past this | skip
  customer | then a radio dedication, when you're free | later radio.sendDedication
  pairs | Imelda Marcos had 3000 pairs, didn't she | chat
  bringOn | any weekday or weekend, immaterial | indifferent
  customer | The makers will rebuild them at the factory, it turns out. I'll post them to Northampton and leave your man be. | cancel
  confirm | I must say no, it's not as I meant | refuse
  change | Nothing to amend. I simply no longer want it done. | cancel

  - | can i get a shout out on the radio | radio.sendDedication
  song | say it again soz | repeat
  dedication | [Sorry for everything, I take it all back](dedication)
  show | wait can i book [marchetti](@marchetti) first, trousers emergency | marchetti.requestAlteration
  fabric | what else can u do | ask_abilities
  pieces | ok radio thing again | resume radio.sendDedication
  airDate | do they charge for requests | ask_business
  anonymous | r u real | ask_bot
  sender | what did i put so far | ask_progress
  sender | just found out she only listens to radio 2 lmao. pointless. stop | cancel
  confirm | shes 48 but tells everyone 39 | chat
  confirm | yesss send | agree
  confirm | my sister says its cringe so im not doing it | cancel

  - | clearing out the garage, need a big container for the junk | skips.hireSkip
  size | what sizes do they come in | ask_options
  size | no clue how much there is, let me have a look | unsure
  from | is there a competitor I can get a price from | others
  from | council does bulky pickups for £25, I'll use them, ta anyway | cancel thank
  until | they can fetch it when they like | indifferent
  onRoad | it'll fit on the drive | refuse
  site | will they take a mattress or 2 | ask_business
  driverNote | [Go back, you've missed it if you reach the church](driverNote)
  site | there's 14 tins of magnolia paint in there, why | chat
  confirm | reset the lot and I'll try again | restart
  confirm | couldn't bear to throw any of it out in the end. no skip | cancel
  done | that's your lot, see you | goodbye

  - | need something [taken in](work=take_in) at [Pins and Needles](@pins) | pins.bookFitting
  garment | and [shortened](work=hem) too | add
  date | prom's on June 27th and the group chat is unhinged | chat
  date | can I undo | undo
  time | I'm free whenever | indifferent
  pressing | forget pressing, it's the crinkly kind | refuse
  name | why d'you need that | ask_why
  remarks | skip the remarks | skip
  remarks | shoes to be mended after this one pls | later last.bookMending
  name | the smaller size just came back in stock so I'm swapping it instead of altering | cancel
  confirm | can they do it in under a week | ask_business
  confirm | yep that's me sorted, book | agree
  confirm | not going anymore. don't ask | cancel

  - | [Marchetti](@marchetti) please, for some mending | marchetti.requestAlteration
  fabric | I did not hear, repeat please | repeat
  instructions | [Whatever you think is best, I don't mind how it's patched](instructions)
  pieces | Excuse me, first I need a skip for my builder | skips.hireSkip
  size | This is automatic answer or a human? | ask_bot
  waste | Good, return to the tailor | resume marchetti.requestAlteration
  dropOffAt | He is open on Saturday after 13:00? | ask_business
  textWhenReady | It would be practical, yes | agree
  surname | Which data you have until now? | ask_progress
  surname | In Hamburg my tailor was called Herr Winter, he was 88 | chat
  mobile | For what else can I use this service? | ask_abilities
  mobile | The moths have eaten more than I saw. It is not worth to repair. We stop. | cancel
  confirm | No, this is false | refuse

  - | who can take up a [hem](work=hem) for me | pins.bookFitting marchetti.requestAlteration
  #bridal | ha, chance would be a fine thing, no | refuse
  business | don't mind who | indifferent
  business | are there some more you haven't shown | others
  garment | what can I choose out of | ask_options
  date | oh I dunno, tricky week | unsure
  time | I'm 5 foot 1, everything's made for giraffes | chat
  pressing | do they take card for small amounts | ask_business
  name | iron-on tape! why didn't I think of it. don't need you now | cancel
  remarks | let's go again from question 1 | restart
  confirm | all present and correct | agree
  confirm | I'll wear heels with them and save the £14 | cancel
  done | cheery bye | goodbye

  - | [Sole Trader](@last), shoes need [stretching](repairs=stretching) | last.bookMending
  pairs | Add new [heels](repairs=heels) to the ticket | add
  pairs | Can he stretch them a full half size? | ask_business
  bringOn | Scratch my last | undo
  bringOn | Doesn't make a difference to me | indifferent
  polish | Eh, next question | skip
  customer | What's he need my name for? | ask_why
  customer | I did 22,000 steps at Disney in these, big mistake | chat
  polish | I've got a complaint for the skip company to file afterward | later skips.complain
  customer | Gave them to my sister, she's a 7. Problem solved, no cobbler. | cancel
  confirm | No ma'am, that's not it | refuse
  confirm | They've loosened up on their own so I'm going to bail | cancel
  confirm | Sounds good to me | agree

  - | skip please | skips.hireSkip
  size | one more time, I wasn't looking | repeat
  waste | is plasterboard allowed in with rubble at Heave Ho | ask_business
  from | let me quickly book a fitting at [Pins and Needles](@pins) then come back | pins.bookFitting
  garment | what's the limit of what you can do | ask_abilities
  date | I'm back, on with the skip hire | resume skips.hireSkip
  onRoad | we've no driveway so it'll have to | agree
  site | is this a staffed chat | ask_bot
  driverNote | [Stop! Do not go any further than the cattle grid](driverNote)
  driverNote | how's the booking looking so far | ask_progress
  until | planning permission's been refused, so no extension and no rubble. Wonderful. Kill it. | cancel
  confirm | The Hendersons' loft took 11 months, can you believe | chat
  confirm | permit's another £60?! no. not doing it | cancel

  - | I would like a record played on the wireless | radio.sendDedication
  song | Now what was it called. It'll come to me | unsure
  song | We first danced at the Locarno on New Year's Eve 1961 | chat
  dedication | [Goodnight, my love, and thank you for sixty years](dedication)
  show | What programmes are there to pick? | ask_options
  airDate | She listens every day so it is no matter | indifferent
  airDate | Is there another wireless station on your list? | others
  anonymous | Good gracious no | refuse
  sender | Have they records as old as the 1950s? | ask_business
  sender | She's just read this over my shoulder and forbids it. Ah well. | cancel
  confirm | Might we go through it again from the outset, with a blank sheet? | restart
  confirm | I believe I'll sing it to her myself instead | cancel
  - | I'll say cheerio then | goodbye

  - | new [buttons](work=buttons) sewn on at [Pins and Needles](@pins) | pins.bookFitting
  garment | it wants [letting out](work=let_out) as well, sadly | add
  date | that came out wrong, take it away | undo
  date | three Christmas dinners in one week is what did it | chat
  time | no time is bad | indifferent
  pressing | what's the thinking behind asking that | ask_why
  pressing | if it's going, I'll have it | agree
  name | I'll tell them in person, skip | skip
  remarks | [Not now but later I may bring a second one](remarks)
  remarks | when that's saved, radio request please | later radio.sendDedication
  confirm | do they stock horn buttons | ask_business
  confirm | I'm joining the gym on Monday, it'll fit by Easter. no need for this | cancel
  confirm | hmm that doesn't match what I wanted | refuse

  - | I have a grievance with [Heave Ho](@skips) and I want it lodged | skips.complain
  orderNo | repeat that | repeat
  orderNo | I do need another skip though, book that now | skips.hireSkip
  size | what are your functions | ask_abilities
  from | hold the new skip, go back to my complaint | resume skips.complain
  complaint | [Nobody listens, I am fed up and I want to speak to a human](complaint)
  callBack | I've no wish to speak to them | refuse
  callBack | I suppose you're a robot too | ask_bot
  orderNo | what has been logged | ask_progress
  complaint | Checked the doorbell footage and it was the Amazon van at 2:15, not them. I retract the complaint. | cancel
  confirm | who owns Heave Ho, is it still Barry | ask_business
  confirm | we only had it block paved in May | chat
  confirm | solicitor says not to put anything in writing. abort this | cancel

  - | cobbler | last.bookMending
  repairs | what repairs can be picked | ask_options
  pairs | lemme check the cupboard | unsure
  bringOn | any other cobblers about | others
  bringOn | whenever really | indifferent
  polish | does he cut keys too | ask_business
  polish | yes may as well | agree
  customer | why's a peach cobbler called that | chat
  customer | superglue's holding. we're done here | cancel
  pairs | clean sheet please, start me again | restart
  confirm | gave up wearing heels at 30 and never looked back | chat
  confirm | no longer required | cancel
  done | byeee | goodbye

  - | get my boots [resoled](repairs=soles) | last.bookMending
  pairs | plus a bit of [stitching](repairs=stitching) round the toe | add
  bringOn | drop the last thing I said, keep the rest | undo
  bringOn | does he use Vibram | ask_business
  polish | shiny or scuffed, I'm indifferent | indifferent
  customer | is a name really needed and why | ask_why
  customer | going up Snowdon with Aled on the 21st | chat
  polish | not answering, onward | skip
  customer | a tailor after this, got some clothes to fix | later marchetti.requestAlteration pins.bookFitting
  bringOn | I need them every day for work so I can't actually leave them anywhere. didn't think this through. never mind | cancel
  confirm | there's an error somewhere in that | refuse
  confirm | work's issuing new ones in October, so bin the booking | cancel
  confirm | tidy, go for it | agree

  - | dedicate a tune on the local station | radio.sendDedication
  song | [Should I Stay or Should I Go](song)
  dedication | sorry can I hear the question again | repeat
  show | what time does drivetime finish, 7? | ask_business
  show | shoe repair first please, the shop's about to close | last.bookMending
  repairs | is there a human being at the other end | ask_bot
  bringOn | pick up the dedication again | resume radio.sendDedication
  anonymous | keep him guessing, yes | agree
  airDate | tell me where the request stands | ask_progress
  sender | do you do more than radio requests | ask_abilities
  sender | how old is Dolly Parton now | chat
  dedication | he's just posted a pic with his new girlfriend. so I will NOT be dedicating anything | cancel
  confirm | that was the wine talking, don't send it | cancel

  - | alterations wanted for a few garments | marchetti.requestAlteration pins.bookFitting
  #express | it's urgent so certainly | agree
  #home-collection | anything is okay for that | indifferent
  business | please show some other tailors also | others
  fabric | which all fabrics are accepted | ask_options
  instructions | just one second, my mother is telling something | unsure
  pieces | my cousin's sangeet had 600 guests, can you imagine | chat
  dropOffAt | is he familiar with silk blouses | ask_business
  textWhenReady | no messages please, I will come and see | refuse
  surname | We are going to Delhi on 5th and it is one tenth the price there, so we'll get it done that side only | cancel
  mobile | kindly reset and ask from starting | restart
  confirm | please drop the matter | cancel
  - | okay then, bye ji | goodbye

  - | fitting at [Pins and Needles](@pins) to get the [lining](work=lining) replaced | pins.bookFitting
  garment | a new [zip](work=zip) would be good in addition | add
  date | wrong answer from me, go back | undo
  time | are they open late on a Thursday | ask_business
  time | it's all the same to me | indifferent
  pressing | I'll pass over that | skip
  name | what are you going to do with my name | ask_why
  remarks | [Please don't give up on it, it was my nan's](remarks)
  remarks | afterwards could you get me a skip | later skips.hireSkip
  name | Nan wore it to see the Beatles in '63 | chat
  remarks | A vintage dealer's told me altering it halves the value. I'd best leave well alone. | cancel
  confirm | can't agree to that version | refuse
  change | I've talked myself out of the whole thing | cancel

  - | can [Heave Ho](@skips) drop a skip round | skips.hireSkip
  size | you'll have to say that again | repeat
  waste | while I think of it, a song request for the radio, now please | radio.sendDedication
  song | [Start Me Up](song)
  dedication | what kind of thing are you, an app? | ask_bot
  airDate | let's finish off the skip we began | resume skips.hireSkip
  from | what do you help with apart from this | ask_abilities
  until | which details are in already | ask_progress
  until | can you keep one longer than 14 days with them | ask_business
  onRoad | the neighbours would riot, so no | refuse
  site | put it all on Freecycle and it went in an hour! nothing left to chuck | cancel
  confirm | Sanjay's barbecue got called off Sunday, shame | chat
  confirm | get it booked before I change my mind | agree

  - | place is full of rubbish, I want a skip | skips.hireSkip
  size | talk me through the sizes I can have | ask_options
  waste | it's hard to say, hang fire | unsure
  from | not wild about [Heave Ho](!@skips), who else is there | others
  from | done my back in, I won't be lifting anything for a month. shelve it for good | cancel
  until | I've no deadline, any | indifferent
  onRoad | do they sort the council permit themselves | ask_business
  site | grew a 9 pound marrow this year | chat
  driverNote | let me do the whole order afresh | restart
  driverNote | tell the driver nothing, I'm cancelling | cancel
  confirm | when do hedgehogs hibernate, November? | chat
  confirm | exactly that | agree
  done | no I'm finished, bye | goodbye

  - | can the cobbler [dye](repairs=dyeing) some shoes | last.bookMending
  pairs | they could use [stretching](repairs=stretching) too | add
  bringOn | last message was my toddler, please undo | undo
  bringOn | can he match a navy exactly | ask_business
  polish | why would that come up | ask_why
  polish | they're suede, so definitely not | refuse
  customer | bridesmaid for the 5th time, always the bridesmaid | chat
  customer | rather not fill that in, next | skip
  pairs | I need a fitting at [Pins and Needles](@pins) too but one thing at a time | later pins.bookFitting
  bringOn | you can choose the day | indifferent
  customer | bride's changed the colour scheme AGAIN and now they match as they are. cancel | cancel
  confirm | looks grand | agree
  confirm | I'll borrow Tash's, we're the same size. no need for the cobbler | cancel

  - | book me in with [Marchetti](@marchetti) | marchetti.requestAlteration
  fabric | what was that last bit | repeat
  instructions | [cancel the turn-ups, just a plain finish](instructions)
  pieces | I need to put in a complaint to the skip firm before anything else | skips.complain
  orderNo | are you Heave Ho staff or an AI | ask_bot
  complaint | that can keep, back to [Marchetti](@marchetti) | resume marchetti.requestAlteration
  dropOffAt | what other bookings can you make | ask_abilities
  textWhenReady | quick summary of what I gave you? | ask_progress
  surname | is denim really named after Nimes | chat
  mobile | name, number, inside leg, what next, my PIN? I'm not doing this | cancel
  confirm | would two pairs of jeans come to under 30 | ask_business
  confirm | not right, no | refuse
  confirm | dry cleaner by the station does it for a tenner so I'm heading there | cancel

  - | radio request | radio.sendDedication
  song | I'm still here, don't hang up, just scrolling my playlist | unsure
  song | is there a rival station that takes requests | others
  dedication | brain's gone blank and the moment's passed. skip the whole request, I'm not sending one | cancel
  show | what slots are there | ask_options
  show | does the late night show go past midnight | ask_business
  airDate | our Kieran's on the rigs till the 16th | chat
  anonymous | named or not, I'm not fussed | indifferent
  sender | wipe it and we'll have another crack | restart
  confirm | Glastonbury sold out in 35 minutes again | chat
  confirm | aye, that's grand as it is | agree
  confirm | he'll have no signal out there, he'd never hear it. don't bother | cancel
  - | right, offski | goodbye

  - | a [mini](size=mini) skip if poss | skips.hireSkip
  waste | Marie Kondo has 3 kids now and says she's given up tidying | chat
  from | what's their cut-off for cancelling, noon the day before? | ask_business
  until | soon or late, no matter | indifferent
  onRoad | never mind the road, we've a yard | refuse
  site | I've a plasterer at 8 and the gas man at 10, it's bedlam | chat
  driverNote | [Never mind the dog, he's all noise](driverNote)
  driverNote | going halves on next door's, so I won't need my own | cancel
  confirm | no changes, no cancelling, just book | agree
  confirm | why is it called a dumpster in America | chat
  confirm | well it's nearly right but it isn't | refuse
  confirm | if it's over two hundred I'm out, and it is, so I'm out | cancel
  confirm | do their lorries fit down a 7ft lane | ask_business

  - | I've got shoes that want repairing | last.bookMending
  repairs | stop a second, I need to look at them properly | unsure
  pairs | we've called off Tenerife in February, too dear | chat
  bringOn | never mind which day, they're all fine | indifferent
  polish | you can forget polishing, they're only for the garden | refuse
  customer | does he mind if people don't turn up on the day | ask_business
  customer | I dropped out of Spanish after 3 lessons, typical me | chat
  pairs | forget what I just told you, the one message | undo
  confirm | Odette's on jury duty till Thursday | chat
  confirm | no reason to stop now, carry on and book | agree
  confirm | the other sole's just come away too. they're for the bin, not the cobbler | cancel
