businesses:
  station:
    title: Cinder Ridge Volunteer Fire
    domain: crew app, not for emergencies
    operations:
      cover-request:
        summary: Ask someone to cover a shift
        examples: ["Request cover", "Ask Dale to cover my Friday shift", "I need someone to take my shift", "Find a replacement for Saturday", "Send a cover request to Rosa", "Can anyone work my night shift?", "Get a stand-in for tomorrow", "Post my shift for cover", "Ask a crewmate to fill in", "I cannot work Sunday and need cover", "Arrange cover for my duty", "Offer my shift to Wyatt", "Open a new cover request", "Look for a substitute"]
        fields:
          date: "date! | Day of the shift"
          member: "string | Who is asked"
      cover-respond:
        summary: Respond to a cover request
        examples: ["Accept a cover request", "Decline Dale's cover request", "I will take Rosa's shift", "I cannot cover for Wyatt", "Respond to a request for cover", "Say yes to covering", "Turn down the shift I was offered", "Confirm that I will fill in", "Reject the pending cover request", "Agree to stand in for June", "Answer Hector's request", "Pick up the shift I was asked about", "Refuse to cover", "Approve the cover request sent to me"]
        fields:
          requester: "string! | Who asked"
          accept: "boolean! |"
      cover-move:
        summary: Change the date or time of arranged cover
        examples: ["Move my cover", "Change the date of my cover request", "Reschedule the cover with Dale", "Make the cover start at 8", "Shift the cover to Sunday", "I entered the wrong day for cover", "Update the handover time", "Push the cover back", "Start the cover earlier", "Edit when Rosa covers for me", "Postpone the arranged cover", "Set a new time for my stand-in", "Amend my cover date", "Switch my cover to next week"]
        fields:
          newDate: "date |"
          newTime: "time | New handover time"
      cover-cancel:
        summary: Cancel my cover request
        examples: ["Cancel my cover request", "I no longer need cover", "Withdraw Friday's request", "I can work my shift after all", "Call off the cover with Dale", "Delete a cover request", "Take my shift back", "Remove my shift from the cover board", "Release my stand-in", "Cover is not needed on Sunday", "Undo my request for cover", "Drop the arranged cover", "Stop looking for a replacement", "Cancel tomorrow's cover"]
        fields:
          date: "date! | Day of the shift"
      cover-list:
        summary: List cover requests
        examples: ["List cover requests", "Which shifts need cover?", "Show my cover arrangements", "Who is covering for me?", "Has my request been accepted?", "View the cover board", "Whose shifts am I covering?", "See open requests for Saturday", "Are any cover requests pending?", "Check the status of my cover", "Display upcoming cover", "Does anyone need a stand-in?", "What cover is arranged this week?", "Show requests waiting for me"]
        fields:
          date: "date | Only this day"
      oncall-on:
        summary: Go on call
        examples: ["Put me on call", "Go on call", "Mark me available", "I can respond now", "Turn on-call mode on", "Set me available until 6", "Start my on-call period", "Sign me on", "Enable callouts", "I am ready for calls", "Activate my pager", "Show me as in district", "Book me on duty", "Include me in callouts"]
        fields:
          until: "time | When you stop being available"
      oncall-off:
        summary: Go off call
        examples: ["Take me off call", "Go off call", "Mark me unavailable", "I cannot respond now", "Turn on-call mode off", "Set me unavailable until Monday", "End my on-call period", "Sign me off", "Disable callouts", "Do not page me", "Deactivate my pager", "Show me as out of district", "Book me off duty", "Leave me out of callouts"]
        fields:
          backOn: "date | Day you are available again"
      oncall-check:
        summary: Check my own on-call status
        examples: ["Am I on call?", "Check my status", "Am I marked available?", "Is my pager active?", "When does my on-call period end?", "Show my availability", "Did I sign off?", "Is on-call mode on?", "Will I be paged?", "What is my duty status?", "Am I booked off?", "View my on-call state", "Did I remember to sign on?", "Tell me whether I am available"]
      oncall-who:
        summary: See who is on call
        examples: ["Who is on call?", "Show available members", "How many can respond right now?", "List everyone on duty", "Is a driver available?", "Do we have a full crew?", "View the availability board", "Which officers are on call?", "Who is signed on tonight?", "Show crew strength", "Is there a medic on duty?", "Who is off call?", "See the station's availability", "Name the current responders"]
        fields:
          role: "string driver, officer, medic |"
      team-create:
        summary: Create a team
        examples: ["Create a team", "Start a new squad", "Set up a team called Water Rescue", "Form a committee", "Make a group for new recruits", "Add a team to the station", "Open a new crew group", "I want to establish a team", "Register a new unit", "Build a team for the open day", "New team named Drone Unit", "Begin a working group", "Organize a new squad", "Set up a training group"]
        fields:
          name: "string! | Name of the team"
      team-delete:
        summary: Delete a team
        examples: ["Delete a team", "Disband Rope Rescue", "Close the Fundraising team", "Remove a squad entirely", "Dissolve the Cadets group", "Shut down Wildland", "Erase a team I created", "Get rid of an unused team", "Retire the Engine 2 team", "Permanently delete a group", "The committee is finished", "Take a team off the app", "Abolish a unit", "End a team for all its members"]
        fields:
          team: "string! Engine 1, Engine 2, Wildland, Rope Rescue, Cadets, Fundraising |"
      team-add:
        summary: Add a member to a team
        examples: ["Add a member to a team", "Add Rosa to Engine 1", "Put Wyatt on Wildland", "Assign June to Rope Rescue", "Enroll a recruit in Cadets", "Include Hector in Fundraising", "Give Dale a place on Engine 2", "Bring someone onto my squad", "Add a firefighter to the roster", "Make Tess a team member", "Attach a volunteer to a unit", "Sign someone up for a team", "Place the new member on a crew", "Invite Cole to the team"]
        fields:
          member: "string! |"
          team: "string! Engine 1, Engine 2, Wildland, Rope Rescue, Cadets, Fundraising |"
      team-remove:
        summary: Remove a member from a team
        examples: ["Remove a member from a team", "Remove Rosa from Engine 1", "Take Wyatt off Wildland", "Unassign June from Rope Rescue", "Drop a recruit from Cadets", "Hector has left Fundraising", "Delete Dale from Engine 2", "Take someone off my squad", "Strike a firefighter from the roster", "Tess is no longer on the team", "Detach a volunteer from a unit", "End someone's team membership", "Clear a retired member from a crew", "Withdraw Cole from the team"]
        fields:
          member: "string! |"
          team: "string! Engine 1, Engine 2, Wildland, Rope Rescue, Cadets, Fundraising |"
      team-list:
        summary: List teams
        examples: ["List the teams", "What teams does the station have?", "Show my teams", "Which squads am I on?", "View all groups", "Is there a rope team?", "Browse the units", "See the team directory", "How many teams are there?", "Name the committees", "Display my team assignments", "What groups can members join?", "Give me a team overview", "Show every squad"]
      message-one:
        summary: Message one member
        examples: ["Message a member", "Send Dale a message", "Tell Rosa I have her gloves", "Write to the chief", "Let Wyatt know I am on my way", "Send a private note to June", "Text Hector", "Reply to the captain", "Contact one firefighter", "Ask Tess about the keys", "Thank Cole for covering", "Direct message the training officer", "Pass a note to my lieutenant", "Write to someone privately"]
        fields:
          member: "string! |"
          text: "string! |"
      message-all:
        summary: Send a bulletin to the whole station
        examples: ["Send a bulletin", "Tell everyone drill is at 7", "Message the whole station", "Announce a road closure", "Notify all members", "Broadcast that Engine 2 is out of service", "Post a station notice", "Let all volunteers know about the inspection", "Remind everybody to check their gear", "Send an all-hands message", "Share an update with the department", "Publish an announcement", "Inform the entire crew", "Write to all firefighters"]
        fields:
          text: "string! |"
      headcount-start:
        summary: Ask who can attend an event
        examples: ["Start a headcount", "Ask who can come to drill", "Poll the crew for the parade", "Find out who is attending training", "Send an attendance poll", "Collect RSVPs for the banquet", "Who can help at the open day? Ask everyone", "Create a sign-up poll", "Open a headcount for Saturday", "Survey members about attendance", "Request a yes or no from all members", "Get numbers for an event", "Launch a turnout poll", "Ask for volunteers"]
        fields:
          event: "string! | What it is for"
          date: "date | Day of the event"
      headcount-reply:
        summary: Say whether I will attend
        examples: ["Answer a headcount", "I will be at drill", "Mark me as not attending the parade", "RSVP yes for the banquet", "Put me down as maybe", "Reply to the attendance poll", "Count me in for training", "I cannot make the open day", "Submit my attendance", "Respond no to the headcount", "Confirm I am coming", "Give my answer for the event", "Record me as attending", "Send my RSVP"]
        fields:
          event: "string! |"
          reply: "string! yes, no, maybe |"
      headcount-results:
        summary: See who said they will attend
        examples: ["Show the headcount", "Who is coming to drill?", "How many said yes to the parade?", "View attendance responses", "Get the RSVP totals", "Who has not replied?", "See the results of my poll", "What is the turnout for training?", "List those attending the banquet", "Count the replies", "Who declined the open day?", "Summarize the headcount", "Do we have enough sign-ups?", "Read the attendance answers"]
        fields:
          event: "string! |"
      tone-set:
        summary: Set my alert tone
        examples: ["Set my alert tone", "Change my pager sound", "Use the siren tone", "Switch alerts to vibrate", "I want the bell sound", "Pick a different tone", "Make my alert a voice announcement", "Update my sound preference", "Choose a louder alert", "Save two-tone as my alert", "Edit my callout sound", "Select a new ringtone for pages", "Replace my current tone", "Configure how pages sound"]
        fields:
          tone: "string! siren, bell, two-tone, voice, vibrate |"
      tone-show:
        summary: Show my alert tone
        examples: ["Show my alert tone", "What is my pager sound?", "Which tone am I using?", "Are my alerts on vibrate?", "View my sound preference", "Check my callout sound", "What tone did I choose?", "Display my alert setting", "Is my tone the siren?", "Tell me my current tone", "Look up my page sound", "See my saved ringtone", "How will a page sound?", "What is my tone set to?"]
  diner:
    title: Marge's Diner
    domain: takeout food
    operations:
      orderTakeout:
        summary: Order food for pickup
        fields:
          dish: "string! burger, chili, pancakes, club sandwich |"
          quantity: "integer! |"
          pickupTime: "time |"
  garage:
    title: Ridge Auto
    domain: car servicing
    operations:
      bookService:
        summary: Book a vehicle in
        fields:
          service: "string! oil change, tires, brakes, inspection |"
          date: "date! |"
          vehicle: "string | Make and model"
conversations: |
  - | wife's due any minute, somebody's gotta take [friday](date) off my hands | station.cover-request

  - | [Dale](member) owes me one, hit him up for my [saturday](date) shift | station.cover-request

  - | need covr [tmrw](date) | station.cover-request

  - | I am rostered on [the 19th](date), which is my daughter's graduation. Perhaps [Rosa](member) would step in. | station.cover-request

  - | hay's gotta come in before the rain, no way I can pull my duty night, find me a body | station.cover-request

  - | see if [wyatt](member) will sit in for me | station.cover-request

  - | hey, boss just gave me overtime [tonight](date) and I'm supposed to be at the hall, who can spell me | greet station.cover-request

  - | [June](requester) asked me to do her Sunday and [I've got her back](accept=true) | station.cover-respond

  - | [no can do](accept=false) on [hector](requester)'s shift | station.cover-respond

  - | [acept](accept=true) [dale](requester) cover | station.cover-respond

  - | That's the third weekend [Cole](requester) has tried to hand me. This time it's [no](accept=false). | station.cover-respond

  - | got a request to fill in for somebody and I should give them an answer | station.cover-respond

  - | nothing going on that night anyway so [sure](accept=true), [Tess](requester) can go to her concert, I'll work it | station.cover-respond

  - | would love to help [Rosa](requester) out with her shift but [I can't](accept=false), I'm in Boise | station.cover-respond

  - | dummy me asked for cover on the [12th](!newDate) when the wedding's the [13th](newDate) | station.cover-move

  - | I can hang on a bit longer, my relief doesn't have to take over until [9pm](newTime) | station.cover-move

  - | slide my cover to [thurs](newDate) | station.cover-move

  - | The surgery has been put back, so the stand-in I arranged is now wanted on [June 4](newDate) instead. | station.cover-move

  - | chnage handover to [5:30](newTime) | station.cover-move

  - | still need the fill-in, just a different night than I said | station.cover-move

  - | gotta leave sooner than planned, have my sub start [saturday](newDate) at [noon](newTime) | station.cover-move

  - | trip fell through so I'll do [friday](date) myself | station.cover-cancel

  - | nix the cover for [tmrw](date) | station.cover-cancel

  - | feeling way better, nobody needs to fill in for me [tonight](date) | station.cover-cancel

  - | I asked for a substitute on a day I'm not even rostered. Please take that down. | station.cover-cancel

  - | cancle my [sunday](date) sub request | station.cover-cancel

  - | game got rained out, my stand-in's off the hook for [the 19th](date), thanks | thank station.cover-cancel

  - | quit asking around about my shift, I found a sitter | station.cover-cancel

  - | did anybody bite on my [friday](date) shift | station.cover-list

  - | could use some extra hours, who's trying to unload a night | station.cover-list

  - | covr board | station.cover-list

  - | I agreed to fill in for a couple of folks and forgot to write down which days | station.cover-list

  - | As duty officer I'd like to see all the substitutions in place for [Saturday](date). | station.cover-list

  - | where do things stand with all the shift swaps | station.cover-list

  - | any holes still looking for a taker [tomorrow](date) | station.cover-list

  - | back in town, boots by the door | station.oncall-on

  - | good to roll till [6am](until) | station.oncall-on

  - | kids are at grandma's so if the tones drop I can go | station.oncall-on

  - | on cal pls | station.oncall-on

  - | I am working from home and can turn out if needed until [3 pm](until). | station.oncall-on

  - | flip me to green | station.oncall-on

  - | doc cleared my knee, start paging me again | station.oncall-on

  - | had a couple beers, better not be on the list tonight | station.oncall-off

  - | elk camp, no signal, back [tuesday](backOn) | station.oncall-off

  - | of call | station.oncall-off

  - | alone with the baby so I couldn't leave even if it went off | station.oncall-off

  - | I have the flu and shouldn't be counted as a responder before [the 10th](backOn). | station.oncall-off

  - | driving to the city, make me red | station.oncall-off

  - | been up 30 hours, I'm cooked, no more tones for me | station.oncall-off

  - | before I crack this beer, does the system think I'm responding | station.oncall-check

  - | am i green or red | station.oncall-check

  - | heard the siren but my phone never went, was I left signed off? | station.oncall-check

  - | my staus | station.oncall-check

  - | I can't recall whether I booked back on after my vacation. Would you look? | station.oncall-check

  - | how much longer am I on the hook for calls | station.oncall-check

  - | what's the board got next to my name | station.oncall-check

  - | if I run to the city is there still a [driver](role=driver) around | station.oncall-who

  - | could we even get a truck out the door right now | station.oncall-who

  - | whos green | station.oncall-who

  - | County dispatch is asking how many responders we have this afternoon. | station.oncall-who

  - | any [EMTs](role=medic) signed on | station.oncall-who

  - | please tell me I'm not the only one availble tonight | station.oncall-who

  - | which [white helmet](role=officer) is around at the moment | station.oncall-who

  - | we finally got the boat so we need a [Swiftwater](name) squad on here | station.team-create

  - | new teem [Hydrant Testing](name) | station.team-create

  - | chief put me in charge of the centennial and there's no group for it yet | station.team-create

  - | The board approved an auxiliary. Please bring it into being as [Ridge Auxiliary](name). | station.team-create

  - | stand up a unit, call it [Tender 3](name) | station.team-create

  - | the probies ought to have a team of their own, [Class of 27](name) will do | station.team-create

  - | howdy, how do I get a brand new squad going | greet station.team-create

  - | we sold [engine 2](team=Engine 2) so that whole team is pointless now | station.team-delete

  - | county's taking over [rope](team=Rope Rescue), scrap ours | station.team-delete

  - | delet [fundraising](team=Fundraising) | station.team-delete

  - | The [cadet](team=Cadets) program lost its insurance and has folded. It should no longer appear anywhere. | station.team-delete

  - | made a test group while I was learning the app, blow it away | station.team-delete

  - | not just one guy, I mean the entire [wildland](team=Wildland) group, gone | station.team-delete

  - | 86 the [bake sale committee](team=Fundraising), we hit our target | station.team-delete

  - | [Tess](member) got her red card so she's [wildland](team=Wildland) now | station.team-add

  - | [cole](member) onto [engine one](team=Engine 1) | station.team-add

  - | my nephew [Brady](member) just turned 16 and wants in on [cadets](team=Cadets) | station.team-add

  - | [Marisol Vega](member) does books for a living, and [Fundraising](team=Fundraising) could certainly use her. | station.team-add

  - | [rope](team=Rope Rescue) is a man short, I've got someone to plug in | station.team-add

  - | asign [hector](member) to [E2](team=Engine 2) | station.team-add

  - | new guy [Amos](member) isn't riding with anybody yet, stick him on a crew | station.team-add

  - | [Wyatt](member)'s cert lapsed so he can't be on [rope](team=Rope Rescue) | station.team-remove

  - | scratch [dale](member) from [E1](team=Engine 1) | station.team-remove

  - | [Earl Dunn](member) has retired after 41 years and is still shown with [Engine 2](team=Engine 2). Please see to it. | station.team-remove

  - | [brady](member) aged out of [cadets](team=Cadets), update the roster | station.team-remove

  - | keep the [fundraising](team=Fundraising) group but lose [June](member), she asked to be let off | station.team-remove

  - | remvoe [amos](member) | station.team-remove

  - | gotta cut somebody from [wildland](team=Wildland), failed the pack test | station.team-remove

  - | new here, how's the department carved up | station.team-list

  - | what all am I assigned to | station.team-list

  - | teems | station.team-list

  - | do we still have a cadet group or did that die | station.team-list

  - | For the annual report I need the names of all our squads and committees. | station.team-list

  - | wanna get more involved, what crews are there to pick from | station.team-list

  - | run down the units for me real quick | station.team-list

  - | holler at [Dale](member) that [he left his lights on](text) | station.message-one

  - | for [the chief](member)'s ears only: [I backed the tender into the post](text) | station.message-one

  - | txt [rosa](member) [owe you a pie for last friday](text) | station.message-one

  - | that was a rough call and I want to check in on [Amos](member), just him | station.message-one

  - | Would you let [Captain Reyes](member) know [my helmet shield is cracked](text)? | station.message-one

  - | "[you going to drill?](text)" to [wyatt](member) | station.message-one

  - | get word to [june](member) for me | station.message-one

  - | everybody needs this now: [Miller bridge is closed, use the county road](text) | station.message-all

  - | all hands, [bay door 2 is stuck, don't force it](text) | station.message-all

  - | bulliten: [burn ban starts Monday](text) | station.message-all

  - | Earl's funeral arrangements ought to go out to the full membership. | station.message-all

  - | whoever took the last coffee, and the rest of them too, tell em [buy more when it runs out](text) | station.message-all

  - | don't need answers, just put out that [drill moved to the school lot](text) | station.message-all

  - | I want to thank the whole department in one go for last night | station.message-all

  - | gotta know how much meat to buy, get a yes or no out of everyone for the [barbecue](event) | station.headcount-start

  - | put feelers out for [hose testing](event) on [saturday](date), see who'll show | station.headcount-start

  - | new hedcount [ladder drill](event) [tues](date) | station.headcount-start

  - | The school wants us for [fire safety day](event) on [October 9](date). Please ask the members who is free. | station.headcount-start

  - | nobody's been asked about the [parade](event) yet, send round the tick box thing | station.headcount-start

  - | instructor needs a minimum of eight, can we poll the crew | station.headcount-start

  - | have folks rsvp for the [CPR refresher](event) | station.headcount-start

  - | [barbecue](event)? [wouldn't miss it](reply=yes) | station.headcount-reply

  - | [gonna have to skip](reply=no) [ladder drill](event), kid has a recital | station.headcount-reply

  - | [parade](event) [maybe](reply=maybe) | station.headcount-reply

  - | In reply to the chief's poll, I [shall be present](reply=yes) at [hose testing](event). | station.headcount-reply

  - | [depends on calving](reply=maybe) whether I get to the [banquet](event), put that | station.headcount-reply

  - | app keeps bugging me to say if I'm going to the [CPR refresher](event), fine let's do it | station.headcount-reply

  - | [im in](reply=yes) for [traning](event) | station.headcount-reply

  - | at the butcher now, how many mouths for the [barbecue](event) | station.headcount-results

  - | anybody actually sign up for [hose testing](event) | station.headcount-results

  - | [parade](event) numbrs | station.headcount-results

  - | I should like to chase those who ignored the [CPR](event) poll. Who are they? | station.headcount-results

  - | is it gonna be just me and Dale at [ladder drill](event) again | station.headcount-results

  - | how'd that rsvp I sent out shake out | station.headcount-results

  - | yeses vs nos for the [banquet](event) please | station.headcount-results

  - | slept right through the [bell](!tone=bell), give me the [siren](tone=siren) | station.tone-set

  - | pages keep waking the baby, [buzz only](tone=vibrate) from now on | station.tone-set

  - | tone [two tone](tone=two-tone) | station.tone-set

  - | my callout noise is the same as my microwave and I keep running for the truck. need another | station.tone-set

  - | I would prefer the one where [a person reads out the call](tone=voice). | station.tone-set

  - | keep me on call but swap the racket for the [old firehouse bell](tone=bell) | station.tone-set

  - | chagne pager to [vibrate](tone=vibrate) thx | thank station.tone-set

  - | heading into church, what noise is this thing gonna make if we get toned out | station.tone-show

  - | which sound am i on | station.tone-show

  - | my kid was messing with the pager sounds, what'd he land on | station.tone-show

  - | Rosa admires my alert and asked what it is called. What is it? | station.tone-show

  - | curent tone? | station.tone-show

  - | did the switch to siren stick | station.tone-show

  - | new phone, wondering if it kept my callout sound | station.tone-show

  - | crew's been out since 3am, [ten](quantity) orders of [pancakes](dish=pancakes), we'll swing by at [7](pickupTime) | diner.orderTakeout

  - | [1](quantity) [chili](dish=chili) to go | diner.orderTakeout

  - | have [Marge](@diner) throw [two](quantity) [burgers](dish=burger) on, [no onions](+note) | diner.orderTakeout

  - | starving, need some grub I can pick up on the way to drill | diner.orderTakeout

  - | I'd like a [club sandwich](dish=club sandwich) ready for [12:15](pickupTime), please. | diner.orderTakeout

  - | takout for the night shift, [4](quantity) [cheeseburgers](dish=burger) | diner.orderTakeout

  - | mornin, can the diner box up some [flapjacks](dish=pancakes) | greet diner.orderTakeout

  - | my [F-150](vehicle) is way overdue for [oil](service=oil change), [thursday](date) work? | garage.bookService

  - | [snow tires](service=tires) on [monday](date) | garage.bookService

  - | something grinds [when I stop](service=brakes), need a mechanic to look | garage.bookService

  - | Could [Ridge Auto](@garage) do the [state inspection](service=inspection) on my [Subaru Outback](vehicle)? | garage.bookService

  - | get my pickup into the shop [tomorow](date) | garage.bookService

  - | [lube and filter](service=oil change) [the 22nd](date), [I'll need to wait while it's done](+note) | garage.bookService

  - | can't respond if my car won't, book it in at the garage | garage.bookService

  - | I need a burn permit for a brush pile | request

  - | order me new turnout boots size 11 | request

  - | file the incident report for the barn fire | request

  - | log four training hours for me | request

  - | can someone come install a smoke detector at my mom's | request

  - | rename Engine 2 to Rescue 2 | request

  - | I want to donate fifty bucks | request

  - | Dale covered for me all last winter, good guy | chat

  - | quiet week, knock on wood | chat

  - | my dog howls every time the siren goes | chat

  - | being on call at christmas builds character, they tell me | chat

  - | heck of a turnout at the parade last year | chat

  - | so what's this thing good for | ask_abilities

  - | 10-4 thanks, see ya | thank goodbye
