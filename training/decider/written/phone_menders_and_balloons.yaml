businesses:
  fixel:
    title: Fixel
    domain: phone repair
    tags: [while-you-wait, genuine-parts]
    operations:
      createRepair:
        summary: Get a mobile phone repaired
        fields:
          brand: "string! apple, samsung, google, motorola | Maker"
          parts: "string[]! screen, battery, charging_port, camera, speaker | What needs replacing"
          visitDate: "date! | Day of the visit"
          visitTime: "time! | Time of the visit"
          protector: "boolean | Fit a screen protector"
          fullName: "string! |"
          techNotes: "string | For the technician"
  doc:
    title: The Gadget Doctor
    tags: [home-visits, genuine-parts]
    operations:
      logFault:
        summary: Have a phone or tablet mended
        examples: [my mobile has stopped working]
        fields:
          device: "string! phone, tablet | Kind of device"
          symptoms: "string! | What it is doing"
          appointment: "date-time! | When it is seen"
          backup: "boolean | Back up the data first"
          contactEmail: "email! |"
      withdrawJob:
        summary: Cancel a booked gadget repair
        fields:
          jobNumber: "string! | Job number"
          explanation: "string! | Why it is no longer wanted"
          contactEmail: "email | Where the confirmation goes"
  mesh:
    title: Screen Savers
    domain: window and door screens
    operations:
      createRepair:
        summary: Repair a torn insect screen
        fields:
          opening: "string! window, door, porch | Where the screen is"
          count: "integer! | Number of screens"
          day: "date! | Day of the visit"
          petProof: "boolean | Use claw-proof mesh"
          address: "string! |"
  float:
    title: Up and Away
    domain: balloons
    operations:
      orderBalloons:
        summary: Order helium balloons
        fields:
          colours: "string[]! red, gold, silver, blue, pink, white | Colours"
          quantity: "integer! | How many balloons"
          caption: "string | Words printed on the biggest balloon"
          deliveryDay: "date! |"
          weights: "boolean | Supply table weights"
          deliverTo: "string! | Address"
          phone: "string! | Contact number"
  sweep:
    title: Black Cat Sweeps
    domain: chimney sweeping
    operations:
      bookSweep:
        summary: Book a chimney sweep
        fields:
          appliance: "string! open_fire, wood_burner, range_cooker | What the flue serves"
          flues: "integer! | Number of flues"
          date: "date! |"
          slot: "string! morning, afternoon | Part of the day"
          certificate: "boolean | Certificate for the insurer"
          postcode: "string! |"
          access: "string | How to get in"
conversations: |
  - | my phone's knackered, who can fix it | fixel.createRepair doc.logFault
  #genuine-parts | as long as it works I couldn't care less | indifferent
  business | anywhere apart from them? | others
  brand | which makes can I pick | ask_options
  parts | dropped it off a pedalo in Malaga in July, long story | chat
  visitDate | uhh hold up | unsure
  visitDate | network's just offered me a free upgrade from the 1st so I'll limp on with it and not repair | cancel
  visitTime | Fixel open past 6 on Thursdays? | ask_business
  protector | with my track record? obviously | agree
  fullName | ditch what I've put and ask me again from the start | restart
  techNotes | [do not reset it or start over, I need the photos](techNotes)
  confirm | 180 quid is a new phone nearly. no deal | cancel
  - | later gator | goodbye

  - | I need some [gold](colours=gold) balloons | float.orderBalloons
  quantity | mix in [white](colours=white) ones too | add
  quantity | how long do they stay up, would they last 2 days | ask_business
  caption | [Oh no, not again!](caption)
  deliveryDay | eek, retract that | undo
  weights | sorry why does that matter | ask_why
  weights | we'll tie them to the chairs so don't worry about those | refuse
  deliverTo | venue's just told me helium is banned because of the ceiling fans. so that's that | cancel
  phone | I'll miss that one out if I may | skip
  phone | when the balloons are ordered I need the chimney done | later sweep.bookSweep
  confirm | Mum and Dad met at a bus stop in 1974, isn't that sweet | chat
  confirm | gorgeous, order them | agree
  confirm | she's found out about the surprise and says she wants no fuss whatsoever. so no balloons | cancel

  - | chimney wants sweeping | sweep.bookSweep
  appliance | How's that again? | repeat
  flues | Do Black Cat do 2 flues for less than double | ask_business
  date | Just a minute, my [tablet](device=tablet) needs mending and that's more pressing | doc.logFault
  symptoms | Is there somebody there or is it all computers | ask_bot
  appointment | Let's have the chimney back | resume sweep.bookSweep
  slot | I'm retired, one's as good as the other | indifferent
  certificate | Read out what you have | ask_progress
  postcode | There's jackdaws nesting in it and you can't touch them till September, I've just learned. No sweep then. | cancel
  access | What other trades can you get me | ask_abilities
  access | Dick Van Dyke's nearly 100 you know | chat
  confirm | No that's not the ticket at all | refuse
  confirm | We're having the fireplace bricked up, the wife's decided. Save the man a journey. | cancel

  - | The bug screen on my house is ripped, need it repaired | mesh.createRepair
  opening | What are my choices there? | ask_options
  count | Gimme a sec, I'll go count | unsure
  count | I got 17 mosquito bites on the Fourth of July | chat
  day | Do they work Labor Day weekend? | ask_business
  day | Any other screen companies in town? | others
  petProof | With three cats you bet | agree
  address | Landlord says it's on him and he's sending his own guy Tuesday. We're good here. | cancel
  address | Let's take it from the very top | restart
  petProof | Regular or the tough stuff, whatever's on the truck | indifferent
  confirm | Home Depot has a kit for twelve dollars, I'll DIY it | cancel
  confirm | You got it, that's right | agree
  done | Nope that's it, so long | goodbye

  - | [Fixel](@fixel), new [battery](parts=battery) please | fixel.createRepair
  brand | do the [charging port](parts=charging_port) while it's open | add
  visitDate | any, I work next door | indifferent
  visitTime | ctrl z | undo
  visitTime | is a Samsung battery under an hour there | ask_business
  protector | already got one on | refuse
  fullName | what's the full name in aid of | ask_why
  fullName | it's a work phone and IT say I'm not allowed to take it anywhere. oops. stop please | cancel
  techNotes | no notes, get to the end | skip
  techNotes | balloons next, after this is through | later float.orderBalloons
  confirm | my Nokia in 2003 lasted 9 days on one charge | chat
  confirm | it was the cable all along. nothing to repair | cancel
  confirm | sure thing | agree

  - | I booked a repair with the [Gadget Doctor](@doc) and want to cancel | doc.withdrawJob
  jobNumber | can you put that question again | repeat
  explanation | [never mind, it fixed itself](explanation)
  explanation | ah while I'm here, chimney sweep, let's do that right away | sweep.bookSweep
  appliance | what's the full range of things you help with | ask_abilities
  flues | return to calling off the gadget job | resume doc.withdrawJob
  contactEmail | are you a real employee | ask_bot
  jobNumber | is there a £20 no-show fee with them | ask_business
  jobNumber | it's just died again in my hand. OK I do need that appointment, forget I asked to cancel | cancel
  contactEmail | what have I told you already | ask_progress
  confirm | Mercury's in retrograde till the 15th, that explains it | chat
  confirm | yes drop the job | agree
  done | fab, bye then | goodbye

  - | [mobile](device=phone) repair near me | doc.logFault fixel.createRepair
  #home-visits | I'd sooner not have anyone in the house | refuse
  business | is that the full list or are there more | others
  business | the first, the second, makes no difference | indifferent
  device | what can I say here | ask_options
  symptoms | [keeps saying try again later and then restarts](symptoms)
  symptoms | left it in rice overnight and it's alive! no repair needed | cancel
  appointment | tricky, I'd need to see my shifts | unsure
  backup | how much do they charge to back up 128GB | ask_business
  contactEmail | my screen time was 6 hours a day so maybe it's a blessing | chat
  contactEmail | new go, from nothing | restart
  confirm | nvm | cancel
  - | cya | goodbye

  - | [pink](colours=pink) balloons for a baby shower | float.orderBalloons
  quantity | better have [blue](colours=blue) as well, we don't know yet! | add
  quantity | however many is usual, I'm not fussed | indifferent
  caption | no wording, on to the next | skip
  deliveryDay | Chloe's due on the 19th and she's enormous bless her | chat
  deliveryDay | ah ignore what I put just then | undo
  weights | or they'll end up on the ceiling, so yes | agree
  deliverTo | is the address essential? what for | ask_why
  deliverTo | baby's come 3 weeks early!!! shower's off, must dash | cancel
  phone | I must get my mobile mended as well, after this though | later fixel.createRepair doc.logFault
  confirm | are theirs biodegradable | ask_business
  confirm | noo that's not right | refuse
  change | just saw a video about turtles eating them and now I can't. no balloons at all | cancel

  - | [Gadget Doctor](@doc) appointment please | doc.logFault
  device | sorry, which bit did you ask | repeat
  symptoms | [it doesn't understand anything I say](symptoms)
  appointment | can he come on a Sunday evening, does he do those | ask_business
  appointment | jump over to balloons, I need to order some before the shop shuts | float.orderBalloons
  colours | am I messaging a machine | ask_bot
  quantity | OK the [Gadget Doctor](@doc) again | resume doc.logFault
  backup | I'd be lost without my photos | agree
  contactEmail | how many more of these, and what've you got | ask_progress
  contactEmail | what can this assistant be used for | ask_abilities
  backup | My granddaughter pressed two buttons and it's right as rain. I feel a fool. Nothing needed now. | cancel
  confirm | Who invented the telephone, was it Bell in 1876 | chat
  confirm | I don't wish to continue | cancel

  - | get the flue cleaned before winter | sweep.bookSweep
  appliance | which ones can they sweep, what's on your list | ask_options
  flues | honestly couldn't say, let me look outside | unsure
  date | no particular day in mind, any | indifferent
  date | know any other sweeps | others
  slot | does their afternoon run past 4 | ask_business
  certificate | not fussed about paperwork, leave the certificate out | refuse
  postcode | found the receipt, it was only done in April! ignore me, no sweep needed | cancel
  access | [Knock, wait a minute, then knock again](access)
  access | we've got 3 tonnes of logs arriving Friday, my back hurts already | chat
  confirm | start afresh please | restart
  confirm | house sale's gone through so it's the new people's chimney now | cancel
  done | grand, mind yourself | goodbye

  - | cracked [screen](parts=screen), can [Fixel](@fixel) take it | fixel.createRepair
  brand | the [camera](parts=camera) needs doing along with it | add
  brand | why do you care what make it is | ask_why
  visitDate | one step backwards pls | undo
  visitTime | do they guarantee screens for 12 months | ask_business
  visitTime | first thing or last thing, all fine | indifferent
  protector | I'll decide in the shop, skip it here | skip
  fullName | got a fly screen to mend too but let's finish this | later mesh.createRepair
  techNotes | Forget the notes and forget the repair, insurance is replacing the handset | cancel
  fullName | Dmitri from next door's on his 4th phone this year | chat
  confirm | not correct I'm afraid | refuse
  confirm | I can live with a crack. leave it unbooked | cancel
  confirm | good to go | agree

  - | mosquito net of my house is broken | mesh.createRepair
  count | please write question again | repeat
  count | how much they take for one | ask_business
  day | before this, I need order balloons | float.orderBalloons
  caption | [Don't go!](caption)
  deliveryDay | you are person or robot | ask_bot
  weights | we continue the net repair now | resume mesh.createRepair
  petProof | I don't have cat, normal is enough | refuse
  address | what things you know to do | ask_abilities
  address | what I already said to you? | ask_progress
  day | summer is finish in 2 weeks, no more mosquito, so I don't repair | cancel
  confirm | my mother arrive from Manila on Sunday, I am very happy | chat
  confirm | husband fix it with tape. finish, no need | cancel

  - | someone to repair a smartphone | fixel.createRepair doc.logFault
  #while-you-wait | I can't be without it so that's a must | agree
  #home-visits | I can go to them or they come to me, either | indifferent
  business | both are miles away, any more? | others
  parts | what parts are on offer | ask_options
  visitDate | let me ask my manager when I can slip out | unsure
  visitTime | my alarm didn't go off and I missed the 7:42 | chat
  protector | is the protector glass or film | ask_business
  fullName | can I redo all of that | restart
  fullName | I've been without it 3 days and I'm sleeping better. Think I'll leave it broken. | cancel
  confirm | looks right to me | agree
  confirm | brother's giving me his old 13 so don't book | cancel
  done | no more, thanks, bye | thank goodbye

  - | order [red](colours=red) helium balloons | float.orderBalloons
  quantity | some [silver](colours=silver) on top of that | add
  quantity | was it 99 red balloons or 100 in the song | chat
  caption | [Will you marry me? Yes or no](caption)
  caption | can't go through with it. no proposal, no balloons | cancel
  deliveryDay | could you unpick my last answer | undo
  weights | whatever the shop thinks | indifferent
  deliverTo | do they deliver to restaurants after 7 | ask_business
  phone | you need my phone because...? | ask_why
  phone | hop over that one | skip
  confirm | a sweep for the chimney is the next job, once this is sent | later sweep.bookSweep
  confirm | nope nope something's wrong there | refuse
  confirm | she hates being the centre of attention, what was I thinking. pull it | cancel

  - | [Black Cat Sweeps](@sweep) booking | sweep.bookSweep
  appliance | I lost the thread, what was the question | repeat
  flues | stick a pin in this, I need [Fixel](@fixel) for my phone | fixel.createRepair
  brand | what do you cover besides phones | ask_abilities
  visitDate | unpin the sweep, let's carry on with it | resume sweep.bookSweep
  date | is it true sweeps are lucky at weddings | chat
  slot | am I dealing with an AI | ask_bot
  certificate | Aviva insist on one | agree
  postcode | progress check? | ask_progress
  access | [Ignore the sign that says go away](access)
  access | We never light the thing. Why am I paying £70? Forget it. | cancel
  confirm | do they put dust sheets down | ask_business
  confirm | neighbour's lending me his rods on Saturday so I'll cancel this | cancel

  - | fly mesh has a hole in it, send someone | mesh.createRepair
  opening | read me the options | ask_options
  count | a raccoon did it, we call him Gerald | chat
  count | could be a few, I'm not positive | unsure
  day | I'm home all the time so any | indifferent
  petProof | how much extra is the claw-proof per screen | ask_business
  petProof | nah, standard's fine | refuse
  address | is Screen Savers the only outfit you've got | others
  address | we're tearing the whole porch down in the spring so I guess there's no point | cancel
  day | erase it all, I wanna re-enter everything | restart
  confirm | that's a go | agree
  confirm | hurricane's coming Thursday, not fixing anything before that. call it off | cancel
  - | y'all take care now | goodbye

  - | [speaker](parts=speaker) is crackly, book [Fixel](@fixel) | fixel.createRepair
  brand | and a fresh [battery](parts=battery) to go with it | add
  visitDate | remove my last reply | undo
  visitDate | do Fixel shut on Mondays | ask_business
  visitTime | pick one for me | indifferent
  protector | is there a point to that question | ask_why
  fullName | can I stay anonymous and go on to the next | skip
  techNotes | [can you hear me is all anyone says on calls](techNotes)
  techNotes | queue up a balloon order behind this | later float.orderBalloons
  fullName | saw Coldplay on the 23rd and my ears still ring | chat
  confirm | headphones work fine so I'll just use those and save my money | cancel
  confirm | yes I still want it, I was only moaning | agree
  confirm | that summary's wrong | refuse

  - | balloons | float.orderBalloons
  colours | again? | repeat
  colours | is the gold shiny or more of a mustard | ask_business
  quantity | I have to cancel a [Gadget Doctor](@doc) job first, it's urgent | doc.withdrawJob
  explanation | [too expensive, going elsewhere](explanation)
  jobNumber | is anyone human monitoring this | ask_bot
  contactEmail | balloon order, carry on | resume float.orderBalloons
  deliveryDay | where've we got to with it | ask_progress
  weights | and what else is it you do | ask_abilities
  deliverTo | only 2 kids RSVP'd so we're doing the cinema and skipping the party altogether | cancel
  phone | Zain wants to be a dinosaur when he's 6 | chat
  confirm | that is not what I ordered | refuse
  confirm | Poundland had a pack of 30. I'll blow them up myself | cancel

  - | pls help [phone](device=phone) not working | doc.logFault fixel.createRepair
  #genuine-parts | yes original only | agree
  business | other shops r there? | others
  device | what r the options | ask_options
  symptoms | wait checking | unsure
  symptoms | [stuck on hello screen](symptoms)
  appointment | anytime ok | indifferent
  appointment | my exams get over on 28th, then full freedom | chat
  backup | does he keep my data after | ask_business
  contactEmail | leave it yaar, service centre is doing it free | cancel
  contactEmail | restart the form | restart
  confirm | dad is buying me new one for results, so not needed | cancel
  done | ok tata | goodbye

  - | could [Up and Away](@float) do some [silver](colours=silver) ones | float.orderBalloons
  quantity | [blue](colours=blue) too please, alongside | add
  caption | Don't trouble with a caption, go on | skip
  deliveryDay | My last message was in error, please reverse it | undo
  deliveryDay | Is there a surcharge for Saturday delivery? | ask_business
  weights | I have no opinion on weights | indifferent
  deliverTo | May I ask why that is required? | ask_why
  deliverTo | Our Rotary branch was founded in 1952, with 11 members | chat
  phone | Subsequently I shall need an insect screen repaired | later mesh.createRepair
  phone | The dinner has been postponed sine die. Please consider the enquiry closed. | cancel
  confirm | I regret that is inaccurate | refuse
  confirm | The treasurer has vetoed decorations. My apologies for the bother. | cancel
  confirm | Confirmed, with thanks | agree thank

  - | need a sweep for the [log burner](appliance=wood_burner) | sweep.bookSweep
  flues | didn't see what you wrote, resend | repeat
  date | our fly screen has a tear, let me book that first | mesh.createRepair
  count | bot or bloke? | ask_bot
  day | sweep again, where we were | resume sweep.bookSweep
  slot | either half of the day | indifferent
  certificate | are they HETAS registered | ask_business
  certificate | wouldn't know what to do with one, so no | refuse
  postcode | show us what you've jotted down | ask_progress
  access | what's in your repertoire then | ask_abilities
  access | minus 6 here last night, the pond froze | chat
  confirm | installer does the first year free, just remembered. I'll ring him instead | cancel
  confirm | champion, book it | agree

  - | [tablet](device=tablet) repair | doc.logFault
  symptoms | [It asks are you sure, I press cancel, and it freezes](symptoms)
  appointment | I'm in two minds about when | unsure
  appointment | who else mends these | others
  backup | nothing on it worth saving | refuse
  backup | I do the Wordle on it at 7 every morning, 212 day streak | chat
  device | what devices are in the dropdown | ask_options
  contactEmail | does the Gadget Doctor have a shop I can walk into | ask_business
  contactEmail | It's nine years old. I'm throwing good money after bad, aren't I. Let's drop it. | cancel
  symptoms | could we begin all over | restart
  confirm | fine, yes | agree
  confirm | exit without booking | cancel
  - | signing off | goodbye

  - | [fixel](@fixel) for my [camera](parts=camera) lens | fixel.createRepair
  brand | oh and the [screen](parts=screen) is going as well so that too | add
  visitDate | don't mind which | indifferent
  visitDate | no hang on take that last one off | undo
  visitTime | tell me why you need an exact time | ask_why
  protector | go on then twist my arm | agree
  fullName | we saw the northern lights on the 10th and I couldn't get one photo | chat
  techNotes | nothing for the technician, next | skip
  techNotes | after that can we look at getting the chimney swept | later sweep.bookSweep
  fullName | right so I've just been on to the Apple shop and they can see me at 2 today which is miles better so I'm going to go with them sorry | cancel
  confirm | do I lose the deposit if I back out on the day | ask_business
  confirm | I said none of that | refuse
  change | there's no fixing this, end it | cancel

  - | withdraw my gadget repair booking | doc.withdrawJob
  jobNumber | come again, what number? | repeat
  jobNumber | oh but first some balloons | float.orderBalloons
  colours | what more can you do for people | ask_abilities
  quantity | put balloons on hold and finish the withdrawal | resume doc.withdrawJob
  explanation | [I'd rather not say](explanation)
  contactEmail | is this conversation with a computer | ask_bot
  contactEmail | anything missing still? what do you have | ask_progress
  jobNumber | can't find the number and can't be bothered looking. I'll let the booking stand | cancel
  confirm | how many days do their refunds take | ask_business
  confirm | Ingrid's leaving drinks are at 6, I'm dreading the speech | chat
  confirm | that's right, I want it cancelled | agree
  done | nothing else, cheers and goodbye | thank goodbye

  - | sweep needed | sweep.bookSweep
  appliance | like what? give me the choices | ask_options
  flues | er, pass me a second, I'm asking my other half | unsure
  date | last lot cancelled on us three times, hence me being here | chat
  date | have you a second firm I could try | others
  slot | neither's better, you pick | indifferent
  certificate | is the certificate free or another tenner | ask_business
  postcode | why is it always twenty questions with you things. I'll phone someone. | cancel
  access | go back to the beginning, I've described the wrong house | restart
  access | We won't be needing access because we won't be needing the sweep, sorry | cancel
  confirm | how does Santa manage with a wood burner, my 5 year old wants to know | chat
  confirm | indeed it is | agree
  - | night night | goodbye

  - | a bunch of [white](colours=white) balloons for a wedding | float.orderBalloons
  quantity | include [pink](colours=pink) with them | add
  quantity | do they do a deal on 50 or more | ask_business
  caption | [Too late to change your mind now](caption)
  deliveryDay | backspace that answer | undo
  weights | and you're asking that why? | ask_why
  weights | can't say it matters to me | indifferent
  deliverTo | haven't got it to hand, leave that question | skip
  phone | the hotel does all the decor in the package, I've just read. we don't need our own | cancel
  phone | later on I'll want [Fixel](@fixel) for my phone, not yet | later fixel.createRepair
  confirm | my dress fitting's Wednesday and I've eaten 2 doughnuts | chat
  confirm | no, not like that | refuse
  confirm | we're eloping!! cancel everything | cancel

  - | [Screen Savers](@mesh), I need a repair visit | mesh.createRepair
  opening | Huh? Say it again | repeat
  count | Wait, my cell's busted too, do that one before this | fixel.createRepair doc.logFault
  brand | Are you a real live person? | ask_bot
  visitDate | Okay, back to the bug screens | resume mesh.createRepair
  day | What kind of stuff can I use you for? | ask_abilities
  petProof | It was 104 in Tucson yesterday | chat
  petProof | Our beagle would go right through anything else | agree
  address | Can you summarize so far? | ask_progress
  address | HOA says we have to use their contractor. Ugh. So I can't book this. | cancel
  confirm | Are they licensed and insured? | ask_business
  confirm | I'm gonna take a rain check on the whole deal | cancel
  confirm | Nuh-uh, you messed something up | refuse

  - | can my [mobile](device=phone) be mended anywhere | doc.logFault fixel.createRepair
  #while-you-wait | I can leave it with them, not needed | refuse
  business | hmmmm | unsure
  business | next page of shops please | others
  device | what are you expecting, what options | ask_options
  symptoms | Hard to explain and I haven't the energy, I'll take it into town on market day and not book here | cancel
  appointment | whenever he likes | indifferent
  appointment | our Maureen's just got one of those folding ones, £1,700! | chat
  backup | would he do it for a pensioner's rate on a Tuesday | ask_business
  contactEmail | I want a fresh start on this form | restart
  confirm | what does the G in 5G stand for | chat
  confirm | put me down as not interested | cancel
  done | god bless, bye | goodbye

  - | chimney sweep for [Friday](date) | sweep.bookSweep
  appliance | the house was built in 1890 and nothing in it is straight | chat
  flues | don't give up on me, I'm just slow at typing | unsure
  slot | six of one, half a dozen of the other | indifferent
  certificate | scrap the certificate, just the sweep | refuse
  postcode | do they ever call off for high winds | ask_business
  postcode | Bonfire night's on a Wednesday this year | chat
  access | [No need to ring, just let yourself in](access)
  access | roofer says the stack's unsafe and nobody's to touch it. that's the sweep out the window | cancel
  confirm | I couldn't have put it better | agree
  confirm | Kwame's doing a half marathon on the 8th, mad man | chat
  confirm | I'd like to back out please | cancel
  confirm | how long are they usually in the house, 45 minutes? | ask_business

  - | could I get some helium balloons sent out | float.orderBalloons
  colours | I'm not backing out, I just can't picture the room | unsure
  quantity | our train to York on the 4th got cancelled, what a day that was | chat
  caption | drop the caption question and keep going | skip
  deliveryDay | can an order be called off up to 3 days before with them | ask_business
  deliveryDay | whoa stop, only that last reply was wrong, remove it | undo
  weights | I've gone off the weights, just the balloons | refuse
  deliverTo | Uncle Fintan packed in smoking at 67, just like that | chat
  phone | how high does a balloon get before it pops, 5 miles? | chat
  phone | the hall's been let to someone else and I've no fight left in me, so don't send any | cancel
  confirm | I'd be mad to drop it now, yes | agree
