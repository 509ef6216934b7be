businesses:
  players:
    title: Corn Exchange Players
    domain: theatre company app
    operations:
      requestRehearsal:
        summary: Ask a castmate for an extra rehearsal
        examples: ["Request a rehearsal", "Ask Imogen to run lines on Tuesday", "Set up a scene rehearsal with Rafe", "I need an extra session with the director", "Book a line run", "Invite Cleo to rehearse tomorrow at 6", "Arrange a private rehearsal", "Propose a time to practise our duet", "Schedule fight practice with Jonah", "Can I rehearse with Bernard this week?", "Send a rehearsal invitation", "Plan a read-through with my scene partner", "Get some time with the choreographer", "Add an extra rehearsal"]
        fields:
          partner: "string! | Who is asked"
          at: "date-time! |"
      respondToRehearsal:
        summary: Accept or decline a rehearsal request
        examples: ["Accept the rehearsal request", "Decline Imogen's invitation", "Say yes to Rafe's line run", "I cannot make the session Cleo proposed", "Respond to a rehearsal invitation", "Confirm the time Jonah suggested", "Turn down the extra rehearsal", "Agree to rehearse with Bernard", "Reject the pending request", "I will attend the proposed session", "Answer the director's request", "Approve a line run", "Send my regrets for the invitation", "Reply to a request to rehearse"]
        fields:
          from: "string! | Who asked"
          going: "boolean! | Whether you accept"
      moveRehearsal:
        summary: Move a rehearsal
        examples: ["Move a rehearsal", "Reschedule my line run with Imogen", "Change our session to Thursday", "Push the rehearsal back to 8", "Can we rehearse earlier?", "Postpone fight practice", "Shift my session with Rafe", "Find another day for our rehearsal", "Bring the read-through forward", "Update the rehearsal time", "Rearrange my time with the director", "Put our practice off until next week", "Switch the session to the afternoon", "Give my rehearsal a new time"]
        fields:
          partner: "string |"
          to: "date-time! | New time"
      cancelRehearsal:
        summary: Cancel a rehearsal
        examples: ["Cancel a rehearsal", "Call off my line run with Imogen", "Cancel Thursday's session", "Delete the extra rehearsal", "We no longer need fight practice", "Withdraw my rehearsal request", "Remove a session from my diary", "The rehearsal with Rafe is off", "Drop tomorrow's read-through", "Cancel my time with the director", "Scrap our practice", "Unbook a confirmed session", "I must cancel tonight's line run", "Take a rehearsal off the schedule"]
        fields:
          partner: "string |"
          day: "date |"
      listRehearsals:
        summary: My rehearsal schedule
        examples: ["Show my rehearsals", "When is my next rehearsal?", "Am I called on Thursday?", "List my sessions", "What is my schedule this week?", "View pending rehearsal requests", "Who am I rehearsing with tomorrow?", "What time is my line run?", "Open my rehearsal diary", "Do I have anything tonight?", "See upcoming calls", "Check my call times", "How many rehearsals do I have?", "Display confirmed sessions"]
        fields:
          day: "date |"
      createCrew:
        summary: Create a crew
        examples: ["Create a crew", "Start a new backstage team", "Set up a crew called Puppets", "Form a team for the tour", "Make a group for the chorus", "Add a new department", "Open a crew for make-up", "I want to start a crew", "Register a new team", "Establish a publicity crew", "New crew for the pantomime", "Build a team from scratch", "Begin a production group", "Put a new crew together"]
        fields:
          name: "string! |"
      listCrews:
        summary: List crews
        examples: ["List the crews", "What teams are there?", "Show my crews", "Which crews can I join?", "Browse the backstage teams", "Is there a props crew?", "Which crews am I on?", "View all departments", "See the crew directory", "Name the company's teams", "How many crews do we have?", "Display every crew", "Show my crew memberships", "Give me an overview of the teams"]
      joinCrew:
        summary: Join a crew
        examples: ["Join a crew", "Add me to Lighting", "I want to join Wardrobe", "Sign me up for Props", "Put me on Front of House", "Become a member of Set Build", "Volunteer me for Sound", "Can I join a backstage team?", "Include me in the lighting crew", "Enrol me in a department", "I would like to work on props", "Rejoin Wardrobe", "Put my name down for a crew", "Let me onto the sound team"]
        fields:
          crew: "string! Lighting, Sound, Wardrobe, Props, Set Build, Front of House |"
      leaveCrew:
        summary: Leave a crew
        examples: ["Leave a crew", "Remove me from Lighting", "I want to leave Wardrobe", "Take me off Props", "Quit Front of House", "End my membership of Set Build", "Step down from Sound", "Withdraw from a backstage team", "I am leaving the lighting crew", "Resign from a department", "I no longer work on props", "Exit Wardrobe", "Take my name off a crew", "Drop out of the sound team"]
        fields:
          crew: "string! Lighting, Sound, Wardrobe, Props, Set Build, Front of House |"
      addCrewMember:
        summary: Add someone to a crew
        examples: ["Add someone to a crew", "Add Imogen to Lighting", "Put Rafe on Wardrobe", "Sign Cleo up for Props", "Assign Jonah to Front of House", "Make Bernard a member of Set Build", "Include Yasmin in Sound", "Add a volunteer to my team", "Bring a new helper onto the crew", "Enrol another member in a department", "Give Otis a place on the crew", "Invite someone to my crew", "Put a newcomer on the list", "Recruit a member to the team"]
        fields:
          member: "string! |"
          crew: "string! Lighting, Sound, Wardrobe, Props, Set Build, Front of House |"
      removeCrewMember:
        summary: Remove someone from a crew
        examples: ["Remove someone from a crew", "Remove Imogen from Lighting", "Take Rafe off Wardrobe", "Drop Cleo from Props", "Unassign Jonah from Front of House", "Bernard has left Set Build", "Delete Yasmin from Sound", "Remove a volunteer from my team", "Take a helper off the crew", "End another member's place in a department", "Otis is no longer on the crew", "Dismiss someone from my crew", "Strike a name from the list", "Release a member from the team"]
        fields:
          member: "string! |"
          crew: "string! Lighting, Sound, Wardrobe, Props, Set Build, Front of House |"
      deleteCrew:
        summary: Delete a crew
        examples: ["Delete a crew", "Disband Lighting", "Close the Wardrobe crew", "Remove Props entirely", "Shut down Front of House", "Dissolve Set Build", "Erase the Sound team", "Delete a team I created", "Get rid of an old crew", "Close a department permanently", "The crew is no longer needed", "Remove a crew for everyone", "Wind up a backstage team", "Take a crew off the app"]
        fields:
          crew: "string! Lighting, Sound, Wardrobe, Props, Set Build, Front of House |"
      createPoll:
        summary: Poll the company
        examples: ["Create a poll", "Ask the company which play to do next", "Start a vote", "Survey the cast", "Poll everyone about the party date", "Collect opinions on the poster", "Put a question to the members", "Find out who is free for the get-in", "Set up a company vote", "Open a new survey", "Let the cast choose", "Gather everyone's availability", "Run an anonymous poll", "Send a question with options"]
        fields:
          question: "string! |"
      answerPoll:
        summary: Answer a poll
        examples: ["Answer a poll", "Vote for Twelfth Night", "Respond to the party poll", "My choice is the red poster", "Cast my vote", "Submit my survey answer", "Say yes in the get-in poll", "Record my preference", "I pick Saturday in the poll", "Fill in the company survey", "Reply to the director's poll", "Vote no", "Take part in the vote", "Enter my response"]
        fields:
          poll: "string! | What the poll is about"
          choice: "string! |"
      pollResults:
        summary: Read a poll's results
        examples: ["Show the poll results", "Which play won the vote?", "How is the poster poll going?", "Count the votes", "What did the cast choose?", "View the survey responses", "How many said yes?", "Who has answered?", "See the outcome of the party poll", "Which option is ahead?", "Give me the totals", "Summarise the answers", "Read the result of my poll", "Display the final tally"]
        fields:
          poll: "string! | What the poll is about"
      retractPollAnswer:
        summary: Retract my poll answer
        examples: ["Retract my answer", "Withdraw my vote", "Remove my response to the party poll", "Undo my vote on the poster", "Take back my choice", "Delete my survey answer", "I voted by accident", "Clear my vote", "Do not count my response", "Cancel my poll answer", "Erase what I chose", "Revoke my vote for the next play", "Reset my answer", "Take my vote out of the poll"]
        fields:
          poll: "string! | What the poll is about"
      sendNote:
        summary: Send a note to one person
        examples: ["Send a note", "Message Imogen", "Tell Rafe I have his script", "Write to the director", "Let Cleo know I am late", "Send Jonah a private message", "Contact the stage manager", "Reply to Bernard", "Ask Yasmin about my costume", "Thank Otis for his help", "Give one actor a note", "Text my scene partner", "Pass a message to the producer", "Direct message a member"]
        fields:
          to: "string! |"
          note: "string! |"
      announce:
        summary: Announce to the cast, the crew or the whole company
        examples: ["Make an announcement", "Tell the cast to be off book by Monday", "Message all the crew", "Notify the whole company", "Post on the callboard", "Let everyone know the venue has changed", "Broadcast a reminder", "Announce the opening night", "Send a note to all actors", "Inform the backstage teams", "Share news with everybody", "Publish a company notice", "Write to the full cast", "Send a group message"]
        fields:
          audience: "string! cast, crew, company |"
          note: "string! |"
      readNotes:
        summary: Read my notes
        examples: ["Read my notes", "Open my inbox", "Any new messages?", "Show notes from the director", "Has Imogen replied?", "What did Rafe send me?", "Check unread messages", "View my latest note", "Did anyone write to me?", "See received messages", "Is there anything from the stage manager?", "List my private notes", "Fetch my messages", "Show what came in today"]
        fields:
          sender: "string |"
      setBilling:
        summary: Set my name for the programme
        examples: ["Set my programme name", "Change how I am credited", "Bill me as Kit Marlowe", "Use my stage name", "Update my name in the programme", "Correct the spelling of my credit", "List me under my maiden name", "Edit my billing", "Save a new stage name", "I want to be credited as J. Okoro", "Add my middle initial to my credit", "Print my name differently", "Choose my name for the cast list", "Replace my programme name"]
        fields:
          name: "string! | Name as printed"
      showBilling:
        summary: Show my name for the programme
        examples: ["Show my programme name", "How am I credited?", "What is my billing?", "Which stage name is saved?", "View my name in the programme", "Check the spelling of my credit", "What name will be printed?", "Display my billing preference", "Have I set a stage name?", "How do I appear on the cast list?", "Tell me my current credit", "Look up my programme name", "Am I listed under my real name?", "See my saved credit"]
  florist:
    title: Curtain Call Flowers
    domain: florist
    operations:
      sendBouquet:
        summary: Send a bouquet
        fields:
          flowers: "string! roses, lilies, tulips, mixed |"
          recipient: "string! | Who receives it"
          date: "date! | Day of delivery"
  taxi:
    title: Market Cross Taxis
    domain: taxi
    operations:
      orderTaxi:
        summary: Book a taxi
        fields:
          from: "string! | Pickup place"
          to: "string! | Destination"
          time: "time |"
          passengers: "integer |"
conversations: |
  - | I dry every single time in act two, would [Imogen](partner) go over it with me [thursday](at) at [6](at) | players.requestRehearsal

  - | lines w [rafe](partner) [tmrw](at)? | players.requestRehearsal

  - | The sword fight is frankly dangerous as it stands. [Jonah](partner) and I need an hour on our own. | players.requestRehearsal

  - | xtra rehersal [cleo](partner) [sun](at) [2pm](at) | players.requestRehearsal

  - | missed the blocking last week, see if [the director](partner) can walk me through it | players.requestRehearsal

  - | hello darling, I want to bag someone for a bit of scene work | greet players.requestRehearsal

  - | on top of the normal call, could [Bernard](partner) and I bash through the duet at [5.30](at) | players.requestRehearsal

  - | [Rafe](from) wants to run the balcony bit on Friday and [I'm game](going=true) | players.respondToRehearsal

  - | [can't do](going=false) the one [cleo](from) just asked for, parents evening | players.respondToRehearsal

  - | [yes](going=true) to [jonah](from)s invite | players.respondToRehearsal

  - | [Bernard](from) proposes nine on a Sunday morning. [I think not](going=false). | players.respondToRehearsal

  - | someone's asked to practise with me and I've left them dangling | players.respondToRehearsal

  - | [acept](going=true) the line run from [yasmin](from) | players.respondToRehearsal

  - | god knows I need it, so [Imogen](from)'s offer of a session is [a definite yes](going=true) | players.respondToRehearsal

  - | stuck at work, [Imogen](partner) and I will have to start at [8](to) instead | players.moveRehearsal

  - | shunt [rafe](partner) to [saturday](to) | players.moveRehearsal

  - | The hall has Zumba in it on [Monday](!to), so our scene work must become [Wednesday](to). | players.moveRehearsal

  - | not cancelling on [Cleo](partner), just need another evening for it | players.moveRehearsal

  - | reschedual fight call to [fri](to) [7pm](to) | players.moveRehearsal

  - | babysitter can only do afternoons, make my line run [3 o'clock](to) | players.moveRehearsal

  - | we said one time but it'll have to be another, the thing with [Bernard](partner) | players.moveRehearsal

  - | they've cut our scene so [Jonah](partner) and I have nothing to rehearse any more | players.cancelRehearsal

  - | lost my voice, [tonight](day)'s line run is a goner | players.cancelRehearsal

  - | cancl [rafe](partner) [thurs](day) | players.cancelRehearsal

  - | We are word perfect at last, and the session with [Imogen](partner) on [the 11th](day) can be dispensed with. | players.cancelRehearsal

  - | I know I agreed to [sunday](day) with [Cleo](partner) but I have to pull out | players.cancelRehearsal

  - | ditch that extra practice I set up, no new date | players.cancelRehearsal

  - | snowed in! strike [tomorrow](day)'s session thanks | thank players.cancelRehearsal

  - | am I needed [wednesday](day) or can I go to the pub | players.listRehearsals

  - | my other half wants to know which evenings I'm out | players.listRehearsals

  - | my calls | players.listRehearsals

  - | I've promised line runs to half the cast and can't recall when any of them are. | players.listRehearsals

  - | wot time am i in [tonight](day) | players.listRehearsals

  - | who's expecting me [saturday](day) | players.listRehearsals

  - | hi, how much rehearsing have I got left before we open | greet players.listRehearsals

  - | this show has eleven wigs so it needs its own department, [Wigs](name) | players.createCrew

  - | new crw [Projection](name) | players.createCrew

  - | nobody's doing the socials, I'll round up a team if you make the space for it | players.createCrew

  - | As there are children in the cast we must have a crew that doesn't yet exist, namely [Chaperones](name). | players.createCrew

  - | knock up a group for the Edinburgh lot, [Fringe Gang](name) | players.createCrew

  - | want to found a little team for interval catering | players.createCrew

  - | we're flying Peter Pan so conjure me a [Fly Floor](name) crew | players.createCrew

  - | didn't get a part, what is there backstage | players.listCrews

  - | crews? | players.listCrews

  - | I seem to get messages from all sorts of teams, which ones am I actually in | players.listCrews

  - | Does the company have such a thing as a make-up department? | players.listCrews

  - | reel off the diffrent teams | players.listCrews

  - | doing the thank-yous page and need every department's name | players.listCrews

  - | just browsing what gangs there are, not signing up yet | players.listCrews

  - | I can sew a bit, [wardrobe](crew=Wardrobe) are welcome to me | players.joinCrew

  - | happy to [tear tickets and sell ices](crew=Front of House), stick me on that team | players.joinCrew

  - | jion [LX](crew=Lighting) | players.joinCrew

  - | I am a retired joiner and should enjoy being one of the [set builders](crew=Set Build). | players.joinCrew

  - | Otis says [sound](crew=Sound) are desperate so fine, I'll do it | players.joinCrew

  - | only in one scene so I may as well get on a crew too | players.joinCrew

  - | hiya, room for me on [props](crew=Props)? | greet players.joinCrew

  - | I'm too old for ladders, [lighting](crew=Lighting) must go on without me | players.leaveCrew

  - | got the lead!! so I can't be doing [props](crew=Props) as well | players.leaveCrew

  - | me off [foh](crew=Front of House) | players.leaveCrew

  - | If I see one more sequin I shall scream. I am through with [Wardrobe](crew=Wardrobe). | players.leaveCrew

  - | leav [set build](crew=Set Build) | players.leaveCrew

  - | staying in the company but hanging up my backstage blacks | players.leaveCrew

  - | new baby, so [sound](crew=Sound) loses me I'm afraid | players.leaveCrew

  - | [Priya](member)'s going to do followspot so she needs to be in [lighting](crew=Lighting) | players.addCrewMember

  - | roped my dad in for [the set](crew=Set Build), he's [Alan Birch](member) | players.addCrewMember

  - | [otis](member) onto [sound](crew=Sound) | players.addCrewMember

  - | [Mrs Kaur](member) has kindly offered to usher. Please see that she's on [Front of House](crew=Front of House). | players.addCrewMember

  - | the work experience kid wants to join [props](crew=Props), I'll do it for him | players.addCrewMember

  - | ad [yasmin](member) to my crew | players.addCrewMember

  - | [wardrobe](crew=Wardrobe) has gained a [Delphine](member), make it official | players.addCrewMember

  - | [Jonah](member) has broken three decanters, I want him nowhere near [props](crew=Props) | players.removeCrewMember

  - | [priya](member) off [LX](crew=Lighting), she's gone to uni | players.removeCrewMember

  - | [Alan Birch](member) only helped for one weekend and is tired of being on the [Set Build](crew=Set Build) list. | players.removeCrewMember

  - | remov [otis](member) | players.removeCrewMember

  - | [Delphine](member) flounced out of [wardrobe](crew=Wardrobe) last night, update the list accordingly | players.removeCrewMember

  - | there's an usher on [front of house](crew=Front of House) who needs to not be | players.removeCrewMember

  - | [sound](crew=Sound) stays as it is except minus [Kofi](member) | players.removeCrewMember

  - | the new venue brings its own ushers so our [front of house](crew=Front of House) team can go altogether | players.deleteCrew

  - | bare stage this year. no set, no [set build](crew=Set Build) crew, wipe it | players.deleteCrew

  - | delte [props](crew=Props) | players.deleteCrew

  - | Everybody has already moved across to Tech, leaving [Sound](crew=Sound) an empty shell. Do away with it. | players.deleteCrew

  - | panto's over, that temporary team I made shouldn't be hanging around | players.deleteCrew

  - | final curtain for the [wardrobe](crew=Wardrobe) group, we're hiring costumes from now on | players.deleteCrew

  - | I don't mean leave it, I mean make the [lighting](crew=Lighting) crew not exist | players.deleteCrew

  - | committee's deadlocked so throw it open: [Chekhov or Ayckbourn for spring?](question) | players.createPoll

  - | quick show of hands, [curry or pizza after the dress](question) | players.createPoll

  - | new pole for the cast | players.createPoll

  - | I should like each member's answer, counted up, to [would you do a Sunday matinee?](question) | players.createPoll

  - | got three poster designs and want people to pick their fave | players.createPoll

  - | sound everybody out on [who can help with the get-out](question) and keep score | players.createPoll

  - | let's be democratic about the director's present | players.createPoll

  - | [Chekhov](choice), obviously, for the [spring play](poll) | players.answerPoll

  - | [matinee](poll) question: [yes](choice) from me | players.answerPoll

  - | of the [posters](poll) I like [the one with the skull](choice), log that | players.answerPoll

  - | Cleo says mine's the deciding vote on the [cast party](poll), so let me at it | players.answerPoll

  - | vot [curry](choice) | players.answerPoll

  - | As to the [get-out](poll) survey, you may put [only until midnight](choice) against my name. | players.answerPoll

  - | throwing my weight behind [the musical](choice) in the [next season](poll) ballot | players.answerPoll

  - | the envelope please, what's the [spring play](poll) going to be | players.pollResults

  - | is my skull design getting any love in the [poster](poll) vote | players.pollResults

  - | [matinee](poll) poll scors | players.pollResults

  - | Before I hire a van I must know how many hands went up for the [get-out](poll). | players.pollResults

  - | where did people land on the [cast party](poll) | players.pollResults

  - | is it still neck and neck in that vote | players.pollResults

  - | evening, what came back from asking everyone about [ticket prices](poll) | greet players.pollResults

  - | voted on the [spring play](poll) before reading either, take mine off till I have | players.retractPollAnswer

  - | unpick my [poster](poll) vote | players.retractPollAnswer

  - | said I'd do the [get-out](poll) in that poll and now I'm not sure, leave me blank | players.retractPollAnswer

  - | As chair I ought to stay neutral, so my response on [ticket prices](poll) should be expunged. | players.retractPollAnswer

  - | my pocket answered a survey, can that be undone | players.retractPollAnswer

  - | retarct [matinee](poll) answer | players.retractPollAnswer

  - | not coming to the [cast party](poll) so forget what I ticked | players.retractPollAnswer

  - | whisper to [Rafe](to) that [his flies were undone for all of act one](note) | players.sendNote

  - | [imogen](to): [great rehearsal, you made me cry](note) | players.sendNote

  - | I have something to say to [Bernard](to) that the rest needn't hear | players.sendNote

  - | Do let [the stage manager](to) know [the dagger is in my coat pocket](note). | players.sendNote

  - | mesage [cleo](to) [which play did you vote for?](note) | players.sendNote

  - | send "[break a leg tonight](note)" [Yasmin](to)'s way | players.sendNote

  - | I snapped at [Otis](to) in the tech and should write and grovel | players.sendNote

  - | [all the actors](audience=cast) need it drummed in: [no eating in costume](note) | players.announce

  - | shout to [everyone](audience=company) that [Saturday is sold out!](note) | players.announce

  - | [techies](audience=crew), the lot of them, [get-in starts at 8 sharp](note) | players.announce

  - | The review is a rave and I want [the entire company](audience=company) to see it. | players.announce

  - | anouncement for [cast](audience=cast) | players.announce

  - | put it over the tannoy, so to speak, that [the stage door code is now 1599](note) | players.announce

  - | one big thank you to go to [all the backstage folk](audience=crew) at once | players.announce

  - | go on then, what did [the director](sender) have to say about my performance | players.readNotes

  - | phone was in the dressing room all night, anyone want me? | players.readNotes

  - | inbocks | players.readNotes

  - | I wrote to [Yasmin](sender) about my hem and am hoping there is an answer. | players.readNotes

  - | any fan mail lol | players.readNotes

  - | [rafe](sender) says he sent me the cuts, lemme see | players.readNotes

  - | there's an unread something winking at me | players.readNotes

  - | my boss mustn't find out I'm in this, so in print I'm [Vivian Grey](name) | players.setBilling

  - | got married! programme should say [Cleo Adebayo-Hart](name) now | players.setBilling

  - | credit: [R. J. Finch](name) | players.setBilling

  - | You have left the accent off for three productions running. It is [Zoë Marchetti](name). | players.setBilling

  - | Equity already has someone with my name so I need to go by another | players.setBilling

  - | nobody calls me [Bernard](!name), put [Bernie Stott](name) on the cast list | players.setBilling

  - | chnage my stage name pls | players.setBilling

  - | programmes go to print tomorrow, what have you got me as | players.showBilling

  - | am I Kate or Katherine in the credits | players.showBilling

  - | my billing? | players.showBilling

  - | I invented a stage name last year and have, embarrassingly, forgotten it. | players.showBilling

  - | wanna make sure my surname's spelt right on the cast list, show me | players.showBilling

  - | what'll my mum see when she looks for me in the progamme | players.showBilling

  - | did the new name I gave for the credits get saved | players.showBilling

  - | [roses](flowers=roses) for our leading lady [Imogen Vale](recipient) on [saturday](date) | florist.sendBouquet

  - | we ought to get [the director](recipient) a bunch of something for last night of the run | florist.sendBouquet

  - | [tulips](flowers=tulips) to [mum](recipient) [tmrw](date) | florist.sendBouquet

  - | Could [Curtain Call](@florist) deliver [an assortment](flowers=mixed) on [the 14th](date)? | florist.sendBouquet

  - | boquet for [Cleo](recipient), [not lilies](!flowers=lilies), she has cats | florist.sendBouquet

  - | a note won't cut it, I need to send actual flowers | florist.sendBouquet

  - | hi, [lilies](flowers=lilies) for [Mrs Kaur](recipient) please, [leave them in the porch](+note) | greet florist.sendBouquet

  - | tech's overrun and the buses have stopped, cab from [the stage door](from) for [three](passengers) | taxi.orderTaxi

  - | taxi to [the Corn Exchange](to) [6.15](time) | taxi.orderTaxi

  - | I'm not getting on a bus dressed as a dame, send a car | taxi.orderTaxi

  - | Please ask [Market Cross](@taxi) to take our adjudicator from [the George Hotel](from) to [the station](to). | taxi.orderTaxi

  - | ride home from [the cast party](from) at [1am](time), [4](passengers) of us | taxi.orderTaxi

  - | late for rehearsal, need picking up from [Tanner Street](from) | taxi.orderTaxi

  - | taxy to [9 Abbey Walk](to), [I've got a big hamper of costumes](+note) | taxi.orderTaxi

  - | four comps for friday night please | request

  - | I'd like to audition for the next show | request

  - | claim back what I spent on paint | request

  - | send me a pdf of the script | request

  - | upload my new headshot | request

  - | can we hire the auditorium for a wedding | request

  - | get the performance rights for Blithe Spirit | request

  - | bad dress rehearsal, good first night, so they say | chat

  - | lighting crew are the real stars if you ask me | chat

  - | I once played the back end of a cow | chat

  - | Rafe never takes a note without sulking | chat

  - | so nervous I could be sick | chat

  - | what are you able to help a poor actor with | ask_abilities

  - | thanks sweetie, exit stage left | thank goodbye
