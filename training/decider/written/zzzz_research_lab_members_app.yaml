businesses:
  lab:
    title: Halloran Lab Hub
    domain: research group coordination
    operations:
      proposeMeeting:
        summary: Request a meeting with a colleague
        examples: ["Request a meeting", "Set up a meeting with Mei on Tuesday", "Ask Dr Halloran for half an hour", "Schedule a one-on-one with my supervisor", "I need to meet Arjun tomorrow at 2", "Invite Sabine to discuss the draft", "Book time with a colleague", "Propose a meeting for Friday", "Find a slot with Tobias", "Arrange a progress review", "Send a meeting invitation", "Can I see Nkechi this week?", "Plan a call with Luis", "Organize a check-in with my student", "Create a new meeting"]
        fields:
          colleague: "string! | Who is invited"
          when: "date-time! | Proposed start"
      acceptMeeting:
        summary: Accept a meeting request
        examples: ["Accept the meeting", "Accept Mei's invitation", "Confirm the meeting Arjun requested", "Yes to Sabine's request", "I will attend the proposed meeting", "Approve the pending invitation", "The time Tobias suggested works", "RSVP yes", "Agree to meet Nkechi", "Mark me as attending", "Take the slot Luis offered", "Respond yes to my supervisor's invite", "Confirm my attendance", "Accept the latest request"]
        fields:
          organizer: "string! | Who sent the request"
      declineMeeting:
        summary: Decline a meeting request
        examples: ["Decline the meeting", "Decline Mei's invitation", "Reject the request from Arjun", "Say no to Sabine's meeting", "I cannot attend the proposed meeting", "Turn down the pending invitation", "The time Tobias suggested does not work", "RSVP no", "Send my regrets to Nkechi", "Mark me as not attending", "Refuse the slot Luis offered", "Respond no to the invite", "Decline because I am traveling", "Decline the latest request"]
        fields:
          organizer: "string! | Who sent the request"
      rescheduleMeeting:
        summary: Move a meeting
        examples: ["Reschedule a meeting", "Move my meeting with Mei to Thursday", "Push my one-on-one to 4", "Change the time of the review", "Postpone my meeting with Arjun", "Bring the check-in forward", "Shift the call with Luis to next week", "Pick a new time for an existing meeting", "Can my meeting start later?", "Delay my meeting with Sabine", "Put the meeting on a different day", "Update the meeting time", "Rebook Tobias for Monday morning", "Rearrange my supervision"]
        fields:
          colleague: "string! | Who it is with"
          newStart: "date-time! | New start"
      cancelMeeting:
        summary: Cancel a scheduled meeting
        examples: ["Cancel a meeting", "Cancel my meeting with Mei", "Call off the review", "Delete tomorrow's one-on-one", "Remove the meeting from both calendars", "I no longer need to meet Arjun", "Withdraw the invitation I sent", "Drop Friday's check-in", "The meeting with Sabine is off", "Cancel the call I organized", "Clear my appointment with Tobias", "Scrap a confirmed meeting", "Unschedule my supervision", "Cancel my next meeting"]
        fields:
          colleague: "string! | Who it is with"
          day: "date | Day of the meeting"
      listMeetings:
        summary: List my meetings
        examples: ["List my meetings", "What is on my calendar today?", "When is my next meeting?", "Show my schedule for Thursday", "Do I have meetings tomorrow?", "View pending invitations", "Who am I meeting this week?", "Open my agenda", "What time is my supervision?", "Show confirmed meetings", "Am I free on Friday?", "See upcoming appointments", "How many meetings do I have?", "Check my calendar"]
        fields:
          day: "date | Only this day"
      startFocus:
        summary: Turn focus mode on
        examples: ["Turn on focus mode", "Start focus time", "Do not disturb until 3", "Hold my notifications", "I need to concentrate", "Enable focus for 90 minutes", "Set me to busy", "Mute the hub", "Begin a deep work session", "Block interruptions", "Activate focus", "Go into focus mode", "Pause alerts while I write", "Show me as unavailable"]
        fields:
          until: "time | When it ends"
          minutes: "integer | How long it lasts"
      endFocus:
        summary: Turn focus mode off
        examples: ["Turn off focus mode", "End focus time", "I am available again", "Resume my notifications", "Disable do not disturb", "Stop focusing", "Unmute the hub", "Finish my deep work session", "Allow interruptions", "Deactivate focus", "Leave focus mode", "Clear my busy status", "Cancel focus early", "Switch alerts back on"]
      getFocus:
        summary: Check focus mode
        examples: ["Is focus mode on?", "Check my focus status", "Am I on do not disturb?", "When does my focus time end?", "Is Mei in focus mode?", "Can Arjun be interrupted?", "How much focus time is left?", "Are my notifications held?", "Show whether I am marked busy", "Did I turn focus off?", "What is Sabine's status?", "View focus state", "Is focus still active?", "Tell me if I am muted"]
        fields:
          person: "string | Whose status, if not your own"
      sendDirect:
        summary: Send a direct message
        examples: ["Send a direct message", "Message Mei", "Tell Arjun the samples are ready", "Write to Dr Halloran", "Let Sabine know I have the key", "Ask Tobias where the buffer is", "DM Nkechi", "Reply to Luis", "Send a private note", "Contact my supervisor", "Pass this on to the lab manager", "Thank Mei for her comments", "Write to one colleague", "Leave Arjun a message"]
        fields:
          to: "string! |"
          message: "string! |"
      broadcast:
        summary: Announce to the whole lab
        examples: ["Make an announcement", "Tell everyone the autoclave is down", "Broadcast to the lab", "Notify all members", "Post a lab-wide notice", "Let the group know the seminar has moved", "Send an urgent alert to everybody", "Announce our new paper", "Remind the whole team about the inspection", "Message all staff and students", "Share news with the lab", "Publish a general update", "Inform everyone of the shutdown", "Write to the entire group"]
        fields:
          message: "string! |"
          urgent: "boolean | Breaks through focus mode"
      askGroup:
        summary: Put a question to the lab and collect answers
        examples: ["Ask the lab a question", "Start a poll", "Poll everyone about the retreat date", "Collect answers from the group", "Survey the team", "Find out who needs the microscope", "Ask everybody which journal they prefer", "Create a group question", "Get the lab's opinion", "Run a vote on the meeting time", "Gather availability from all members", "Request input from everyone", "Send out a quick survey", "Open a question for responses"]
        fields:
          question: "string! |"
          anonymous: "boolean | Whether answers hide their authors"
      answerQuestion:
        summary: Answer a group question
        examples: ["Answer a group question", "Respond to the retreat poll", "My answer is Thursday", "Vote yes in the survey", "Submit my response", "Reply to the question about the microscope", "Cast my vote", "Record my preference in the poll", "Give my input on the journal question", "Fill in the lab survey", "I choose the second option", "Add my answer", "Answer no to the open poll", "Send in my availability for the poll"]
        fields:
          topic: "string! | What the question is about"
          answer: "string! |"
      readAnswers:
        summary: Read the answers to a group question
        examples: ["Show the answers", "What are the poll results?", "How did people respond to my question?", "Summarize the retreat responses", "Who has answered so far?", "Count the votes", "Which option is leading?", "View the survey outcome", "Read replies to the microscope question", "What did the group decide?", "How many said yes?", "Display all responses", "Who has not voted yet?", "Get the tally"]
        fields:
          topic: "string! | What the question is about"
      retractAnswer:
        summary: Retract my answer
        examples: ["Retract my answer", "Withdraw my vote", "Delete my response to the retreat poll", "Take back what I answered", "Remove my reply from the survey", "Undo my vote", "I answered in error", "Clear my response", "Do not include my answer", "Cancel my vote on the journal question", "Erase my input", "Revoke my poll response", "Leave me out of the results", "Unsubmit my answer"]
        fields:
          topic: "string! | What the question is about"
      getInbox:
        summary: Read my direct messages
        examples: ["Check my inbox", "Read my messages", "Any new DMs?", "Show messages from Mei", "Did Arjun reply?", "Open unread messages", "What did my supervisor send?", "See my last five messages", "Has anyone contacted me?", "View received notes", "Read the latest message", "List my private messages", "Is there anything from Sabine?", "Fetch my mail"]
        fields:
          sender: "string |"
      getDigest:
        summary: Get a digest of lab activity
        examples: ["Show my digest", "Summarize what happened today", "Give me the daily briefing", "What did I miss since Monday?", "Catch me up on the lab", "Recap recent activity", "Read the weekly summary", "Show the highlights", "What is new in the group?", "Overview of announcements and polls", "Brief me on the past few days", "Open the activity report", "Get the morning round-up", "Bring me up to date"]
        fields:
          since: "date | First day covered"
      setHours:
        summary: Set my working hours
        examples: ["Set my working hours", "I work from 9 to 5", "Change my start time to 10", "Update my usual hours", "My day ends at 4", "Only allow meetings after 11", "Save new office hours", "Edit my availability window", "Make my hours 8 to 3", "Adjust when I can be booked", "Extend my working day", "Set my preferred meeting hours", "I now start earlier", "Configure my daily hours"]
        fields:
          start: "time | Start of the working day"
          end: "time | End of the working day"
      getHours:
        summary: Show my working hours
        examples: ["Show my working hours", "What hours have I set?", "When does my day start in the hub?", "View my availability window", "Check my office hours", "What is my saved end time?", "Display my hours preference", "During which hours can I be booked?", "Have I entered my working hours?", "Look up my usual hours", "Tell me my current hours", "See my meeting hours setting", "Which hours do colleagues see for me?", "Read my hours back"]
      joinProject:
        summary: Join a project team
        examples: ["Join a project", "Add me to Zebrafish", "I want to join the Imaging team", "Sign me up for Journal Club", "Put me on Grant Renewal", "Become a member of Sequencing", "Subscribe me to a project", "Include me in the imaging work", "Enroll me in a team", "Give me a place on the project", "I am starting on Zebrafish", "Let me into the grant group", "Rejoin Journal Club", "Register me as a project member"]
        fields:
          project: "string! Zebrafish, Imaging, Sequencing, Grant Renewal, Journal Club |"
      leaveProject:
        summary: Leave a project team
        examples: ["Leave a project", "Remove me from Zebrafish", "I want to leave the Imaging team", "Quit Journal Club", "Take me off Grant Renewal", "End my membership of Sequencing", "Unsubscribe me from a project", "I no longer work on imaging", "Withdraw from a team", "Give up my place on the project", "I have finished on Zebrafish", "Exit the grant group", "Drop out of Journal Club", "Step away from a project"]
        fields:
          project: "string! Zebrafish, Imaging, Sequencing, Grant Renewal, Journal Club |"
  noodles:
    title: Golden Ratio Noodle House
    domain: restaurant
    operations:
      reserve:
        summary: Reserve a table
        fields:
          when: "date-time! |"
          party: "integer! | Number of diners"
          name: "string! |"
  bikes:
    title: Quad Cycles
    domain: bicycle repair
    operations:
      bookRepair:
        summary: Book a bike repair
        fields:
          job: "string! puncture, brakes, gears, full service |"
          dropOff: "date! | Day the bike comes in"
conversations: |
  - | my westerns make zero sense and I need [Mei](colleague) to look at them with me, [tomorrow](when) [11](when) maybe | lab.proposeMeeting

  - | grab 20 min w/ [arjun](colleague) [thurs](when) | lab.proposeMeeting

  - | It's high time [Professor Halloran](colleague) and I talked face to face about authorship. | lab.proposeMeeting

  - | meetng [sabine](colleague) [mon](when) [3pm](when) | lab.proposeMeeting

  - | haven't sat down with [Ola](colleague) since she started, get something on the books for us | lab.proposeMeeting

  - | would [Luis](colleague) be up for a whiteboard session at [9:30](when) on [the 12th](when)? put it to him | lab.proposeMeeting

  - | hey, too complicated for chat, I want to get someone in a room | greet lab.proposeMeeting

  - | [Nkechi](organizer) wants to go over stats on Wednesday, sure, why not | lab.acceptMeeting

  - | thumbs up on [tobias](organizer)'s invite | lab.acceptMeeting

  - | accpet [mei](organizer) | lab.acceptMeeting

  - | my gel will be done by then so the slot [Arjun](organizer) picked is fine | lab.acceptMeeting

  - | I should be glad to see [Dr Ferreira](organizer) at the hour she proposes. | lab.acceptMeeting

  - | can't exactly say no to the boss can I. lock in [Halloran](organizer)'s request | lab.acceptMeeting

  - | that invite that just popped up, I'm in | lab.acceptMeeting

  - | [Luis](organizer) has asked for yet another sync and I just can't | lab.declineMeeting

  - | hard pass on [sabine](organizer)'s invite | lab.declineMeeting

  - | I'll be in the animal facility all day so the thing [Tobias](organizer) is proposing is a no | lab.declineMeeting

  - | delcine [arjun](organizer) | lab.declineMeeting

  - | A sales rep, [Greg Moss](organizer), has requested an hour of my time. He may not have it. | lab.declineMeeting

  - | think [Mei](organizer) invited me by mistake, I'm not even on that paper, bounce it | lab.declineMeeting

  - | haven't answered that meeting request yet and the answer's nope | lab.declineMeeting

  - | incubation's running over, can [Mei](colleague) and I do [4:30](newStart) instead | lab.rescheduleMeeting

  - | punt [halloran](colleague) to [next wed](newStart), I have no data yet | lab.rescheduleMeeting

  - | still want the chat with [Sabine](colleague), just not when we've got it | lab.rescheduleMeeting

  - | resched [luis](colleague) [fri](newStart) [10am](newStart) | lab.rescheduleMeeting

  - | My flight now lands at noon, so my appointment with [Nkechi](colleague) had better become [3 pm](newStart). | lab.rescheduleMeeting

  - | two meetings on top of each other, one's gotta shift | lab.rescheduleMeeting

  - | [Ola](colleague)'s thing, [tuesday](newStart) rather than [monday](!newStart) thanks | thank lab.rescheduleMeeting

  - | found the bug myself so [Arjun](colleague) and I have nothing left to meet about | lab.cancelMeeting

  - | kill [tomorrow](day)'s 1:1 with [tobias](colleague) | lab.cancelMeeting

  - | I set up something with [Mei](colleague) for [Friday](day) and wish I hadn't, make it go away | lab.cancelMeeting

  - | cancle [sabine](colleague) mtg | lab.cancelMeeting

  - | The candidate has withdrawn, so the session booked with [Dr Ferreira](colleague) on [the 8th](day) will not take place at all. | lab.cancelMeeting

  - | home with a fever, ditch my sit-down [today](day), not rebooking | lab.cancelMeeting

  - | [Luis](colleague) and I covered it over coffee, free up the slot we had | lab.cancelMeeting

  - | can I start a six hour protocol [tomorrow](day) or am I expected somewhere | lab.listMeetings

  - | who's got a piece of me [thursday](day) | lab.listMeetings

  - | calender | lab.listMeetings

  - | I have a nagging feeling I'm supposed to be in somebody's office soon | lab.listMeetings

  - | Good morning. Please run through my engagements for [today](day). | greet lab.listMeetings

  - | any invites I've left hanging? just want to see them | lab.listMeetings

  - | how bad is [monday](day), meetings wise | lab.listMeetings

  - | thesis chapter due at midnight, keep everybody off my back | lab.startFocus

  - | heads down till [4](until) | lab.startFocus

  - | gloved up in the hood for the next [45](minutes) minutes, no pings | lab.startFocus

  - | focsu on | lab.startFocus

  - | I'm counting cells and lose my place each time this buzzes. Silence until [noon](until), please. | lab.startFocus

  - | going dark to deal with reviewer 2 | lab.startFocus

  - | gimme [25](minutes) mins of peace | lab.startFocus

  - | submitted!!! let the world back in | lab.endFocus

  - | out of the darkroom, people can bug me now | lab.endFocus

  - | dnd offf | lab.endFocus

  - | I said till five but I'm getting nowhere, drop the shield | lab.endFocus

  - | Students say I still appear as busy. I am not, so please remove that. | lab.endFocus

  - | expecting the courier so I can't be on mute any longer | lab.endFocus

  - | coming up for air, pings welcome | lab.endFocus

  - | nobody's pinged me in hours, am I still walled off or just unpopular | lab.getFocus

  - | is it safe to knock on [Mei](person)'s door or is she heads down | lab.getFocus

  - | focus on or off atm | lab.getFocus

  - | how long before my quiet spell expires | lab.getFocus

  - | Might [Dr Halloran](person) have do-not-disturb set? It would explain the silence. | lab.getFocus

  - | did that dnd actualy kick in | lab.getFocus

  - | what colour's my dot right now, busy or free | lab.getFocus

  - | [tobias](to) needs to know [his plates are still in the incubator](message) | lab.sendDirect

  - | shoot [nkechi](to) a quick "[can't find the key to the cold room](message)" | lab.sendDirect

  - | I'd rather raise this with [Sabine](to) alone, in writing | lab.sendDirect

  - | dm [luis](to) [good meeting today, thanks](message) | lab.sendDirect

  - | Please put it to [Arjun](to) that [figure 3 has the wrong error bars](message). | lab.sendDirect

  - | mesage for [ola](to): [did you answer the retreat poll?](message) | lab.sendDirect

  - | slip [Mei](to) a note saying [I borrowed your P200](message) | lab.sendDirect

  - | [the minus 80 is alarming, come and rescue your boxes](message) - to everyone, [wake them up if you have to](urgent=true) | lab.broadcast

  - | psa for the lab: [cake in the break room](message) | lab.broadcast

  - | we got the grant and I want the whole floor to hear it | lab.broadcast

  - | All personnel should be made aware that [the water is off on Friday](message). It is [not pressing](urgent=false). | lab.broadcast

  - | anounce [group meeting is cancelled this week](message) | lab.broadcast

  - | no idea who did it so send it to all of them: [close the ethanol when you're done](message) | lab.broadcast

  - | need an [emergency](urgent=true) all-hands message out | lab.broadcast

  - | placing an order at 3, go round everyone with [who needs more tips?](question) and gather what they say | lab.askGroup

  - | straw poll: [mountains or coast for the retreat](question) | lab.askGroup

  - | I'd like honest views from all of them, [no names attached](anonymous=true), on [whether group meeting is too long](question) | lab.askGroup

  - | new survy | lab.askGroup

  - | rather than me deciding the seminar slot let's have people vote | lab.askGroup

  - | crowdsource this one, [which antibody works for you in zebrafish?](question) | lab.askGroup

  - | hi, need a headcount from the group on [who's coming to the holiday dinner](question) | greet lab.askGroup

  - | for the [retreat](topic) thing I'm team [coast](answer) | lab.answerQuestion

  - | Sabine asked us all about [tips](topic), mine is [two boxes](answer) | lab.answerQuestion

  - | [seminar slot](topic): [fridays](answer) gets my vote | lab.answerQuestion

  - | apparently I'm the last holdout on the [holiday dinner](topic) survey, let me do it now | lab.answerQuestion

  - | anser [yes](answer) on the [freezer cleanout](topic) q | lab.answerQuestion

  - | On the matter of the [new logo](topic), kindly count me among those who favour [the blue one](answer). | lab.answerQuestion

  - | chalk me up as a [maybe](answer) in that poll | lab.answerQuestion

  - | what's the verdict on the [retreat](topic) | lab.readAnswers

  - | about to place the order, what came back when I asked everyone about [tips](topic) | lab.readAnswers

  - | [logo](topic) poll numbrs | lab.readAnswers

  - | is there any consensus on the [seminar slot](topic) or is it split down the middle | lab.readAnswers

  - | I'm braced for it. Show me what the students wrote about [group meeting](topic). | lab.readAnswers

  - | what n are we at on my survey | lab.readAnswers

  - | curious which way the others went on [the holiday dinner](topic) | lab.readAnswers

  - | oh no I thought the [group meeting](topic) survey was anonymous, get mine out of there | lab.retractAnswer

  - | found a stash so ignore what I put for [tips](topic), take it off | lab.retractAnswer

  - | yank my [logo](topic) vote | lab.retractAnswer

  - | I'll have left by June, so my preference on the [retreat](topic) ought to be struck out. | lab.retractAnswer

  - | fat fingered that poll, can it go back to unanswered | lab.retractAnswer

  - | retrac my reply on [freezer cleanout](topic) | lab.retractAnswer

  - | on reflection I'd sooner have no opinion on record about the [seminar slot](topic) | lab.retractAnswer

  - | has [Halloran](sender) said anything to me about my draft yet | lab.getInbox

  - | who's been trying to reach me | lab.getInbox

  - | unreads pls | lab.getInbox

  - | [Tobias](sender) swears he sent me the primer sequences, pull that up | lab.getInbox

  - | I should like to go through my personal correspondence, one by one. | lab.getInbox

  - | saw a preview from [mei](sender) and swiped it away by acident | lab.getInbox

  - | any dms pile up while I was at the scope | lab.getInbox

  - | back from the conference, short version of everything since [tuesday](since)? | lab.getDigest

  - | what's been going down around here | lab.getDigest

  - | todays digset | lab.getDigest

  - | I have been on leave from [March 3](since) and need the big picture rather than every message. | lab.getDigest

  - | morning, lab news in a nutshell | greet lab.getDigest

  - | walking into the PI's office in 2 min, arm me with a rundown of what the group's been doing | lab.getDigest

  - | condense all the goings-on since [yesterday](since) | lab.getDigest

  - | daycare pickup means I'm gone by [3:30](end) every day from now on | lab.setHours

  - | not a morning person, nobody should ever be able to book me before [10](start) | lab.setHours

  - | hrs [8](start)-[4](end) | lab.setHours

  - | I've gone part time and the hub still thinks I'm here all day, let me fix it | lab.setHours

  - | For this semester please regard my day as running from [7:30](start) until [2](end). | lab.setHours

  - | the fish need feeding early so I clock in at [6](start) these days, updte that | lab.setHours

  - | make [7pm](end) my regular knocking off time, not [5](!end) | lab.setHours

  - | people keep booking me at 8am, what does my profile say my day is | lab.getHours

  - | my hrs? | lab.getHours

  - | did I ever tell this thing when I go home | lab.getHours

  - | HR wants to know my stated start and finish, and I cannot recall them. | lab.getHours

  - | am I still down as nine to five | lab.getHours

  - | just wanna see the workday I've got saved, not edit it | lab.getHours

  - | wat window does it think I'm in the building | lab.getHours

  - | my rotation with the [fish people](project=Zebrafish) starts monday so I should be on their team | lab.joinProject

  - | I really ought to read more papers. [journal club](project=Journal Club), go on then | lab.joinProject

  - | jion [sequencing](project=Sequencing) | lab.joinProject

  - | I'm writing aim 2 yet somehow I'm not a member of [Grant Renewal](project=Grant Renewal), please remedy that | lab.joinProject

  - | loop me in on [imaging](project=Imaging) permanently | lab.joinProject

  - | hi I'm the new postdoc and need to attach myself to a project | greet lab.joinProject

  - | Mei said to hop on the [microscopy](project=Imaging) team | lab.joinProject

  - | my part of the [grant](project=Grant Renewal) is written, get me out before they find me more | lab.leaveProject

  - | haven't touched a [zebrafish](project=Zebrafish) in a year, no reason for me to be in there | lab.leaveProject

  - | bailing on [journal club](project=Journal Club) for good | lab.leaveProject

  - | leve [imaging](project=Imaging) | lab.leaveProject

  - | Having handed the [sequencing](project=Sequencing) work to Ola, I wish to bow out of that team. | lab.leaveProject

  - | spread way too thin, I'm dropping one of my projects | lab.leaveProject

  - | clicked join on [Grant Renewal](project=Grant Renewal) by accident, I don't belong there | lab.leaveProject

  - | paper's accepted, ramen for [eleven](party) [friday](when) at [7](when)! | noodles.reserve

  - | table [2](party) ppl [12:30](when) | noodles.reserve

  - | We are taking the seminar speaker to [Golden Ratio](@noodles) on [Tuesday](when); put it under [Halloran](name). | noodles.reserve

  - | I've eaten from the vending machine all week, get me a seat at the noodle place | noodles.reserve

  - | dinner resevation [tonight](when) for [4](party), [one has a peanut allergy](+note) | noodles.reserve

  - | meeting my parents for dumplings [sunday](when) [1pm](when), need a table | noodles.reserve

  - | hi can the restaurant fit [six](party), name's [Ola Nowak](name) | greet noodles.reserve

  - | rode over glass outside chemistry, [flat tire](job=puncture), can I bring it [today](dropOff) | bikes.bookRepair

  - | bike [won't stop](job=brakes) properly, kinda scary | bikes.bookRepair

  - | [full tune up](job=full service) at [Quad](@bikes) [monday](dropOff) | bikes.bookRepair

  - | My bicycle has begun [slipping out of third](job=gears) and wants attention. | bikes.bookRepair

  - | need somone to fix my bike | bikes.bookRepair

  - | new [brake pads](job=brakes) on [the 15th](dropOff) pls, [I need it back the same day](+note) | bikes.bookRepair

  - | can I leave my cycle with the mechanic [tomorrow](dropOff) on my way to the lab | bikes.bookRepair

  - | reserve the confocal from 2 to 5 | request

  - | order more DMEM and a box of gloves | request

  - | kick Luis off the imaging project | request

  - | file my conference expenses | request

  - | my badge won't open the cold room, get it reactivated | request

  - | find me recent papers on fin regeneration | request

  - | submit this job to the cluster | request

  - | that meeting could have been an email | chat

  - | no idea how Mei stays so focused | chat

  - | the cells died again. love science | chat

  - | journal club got pretty heated yesterday | chat

  - | do you think I'll ever graduate | chat

  - | are you one of those language models | ask_bot

  - | cool thx | thank
