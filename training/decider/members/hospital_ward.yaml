businesses:
  ward:
    title: Ward 7 Staff Link
    operations:
      message_colleague:
        summary: Write privately to a colleague
        examples: ["Message a colleague", "Tell Aoife the keys are in the office", "Write to Dr Mensah", "Let Sister know I am late", "Send a direct message", "Ask Marek where the scanner is", "Note for the pharmacist", "Contact one member of staff", "Answer Lucy's message", "Ping Ravi"]
        fields:
          to: "string! Aoife Brennan, Kwame Mensah, Marek Sobol, Lucy Tran, Ravi Pillai, Grace Adeyemi, Helen Voss, Owen Pryce | The colleague"
          message: "string! | The words to pass on"
      team_broadcast:
        summary: Broadcast to a team
        examples: ["Send a broadcast", "Tell the night shift about bay 3", "Alert all staff", "Announce an audit", "Let the doctors know", "Team-wide notice", "Remind the porters", "Circulate an update", "Message the whole ward"]
        fields:
          group: "string! day shift, night shift, doctors, porters, all staff | The team"
          message: "string! | The words of the broadcast"
      pulse_ask:
        summary: Put a question to a team and gather replies
        examples: ["Run a pulse survey", "Ask the day shift what they think", "Poll the doctors", "Gather staff views", "Request feedback", "Canvass the porters", "New staff question", "Take a vote", "Ask all staff about breaks"]
        fields:
          group: "string! day shift, night shift, doctors, porters, all staff | The team asked"
          question: "string! | What you want to know"
      pulse_reply:
        summary: Give my view on an open staff question
        examples: ["Answer the staff survey", "Feedback on the rota", "My view on handover", "Respond to the pulse question", "Reply anonymously to the poll", "Submit feedback", "Comment on parking", "Add my answer", "Say what I think of the uniforms"]
        fields:
          topic: "string! rota, handover, parking, uniforms | Which question"
          text: "string! | Your view"
          anonymous: "boolean | Leave your name off"
      meeting_propose:
        summary: Propose a meeting to a colleague
        examples: ["Request a meeting", "Book supervision with Helen", "Meet Dr Mensah tomorrow", "Arrange my appraisal", "Ask Grace for a sit-down", "Schedule a debrief", "Invite Owen to a meeting", "Find time with Lucy", "Set up a one to one"]
        fields:
          colleague: "string! | Who with"
          start: "date-time! | When"
      meeting_respond:
        summary: Say yes or no to a proposed meeting
        examples: ["Accept a meeting", "Decline the invite", "Yes to Helen's request", "I cannot take that slot", "Answer a meeting request", "Confirm the appraisal invitation", "Refuse Ravi's meeting", "Approve the proposed time", "Reply to an invitation"]
        fields:
          colleague: "string! | Who proposed it"
          attending: "boolean! | Whether you will go"
      meeting_move:
        summary: Give a meeting a new time
        examples: ["Move a meeting", "Reschedule supervision", "Delay the debrief", "Make my appraisal earlier", "Change the meeting time", "Postpone with Grace", "Swap our meeting to Friday", "Rebook my one to one", "Put the meeting back"]
        fields:
          colleague: "string! | Who with"
          start: "date-time! | The new time"
      meeting_cancel:
        summary: Take a meeting out of the diary
        examples: ["Cancel a meeting", "Call off supervision", "Delete the debrief", "Not meeting Owen after all", "Scrap my appraisal slot", "Remove a meeting", "Cancel on Helen", "Drop tomorrow's one to one", "The meeting is not needed"]
        fields:
          colleague: "string! | Who with"
      inbox_open:
        summary: See what has been sent to me
        examples: ["Check my inbox", "New messages", "Anything from Sister?", "Read my messages", "Show broadcasts", "Did anyone write?", "Unread items", "Catch me up", "Open Marek's message"]
      staff_list:
        summary: Look through the staff list
        examples: ["List staff", "Who is on the night team?", "Show the doctors", "Staff directory", "Who works here?", "Names of the porters", "Find a colleague", "Team members", "Who is on the app?"]
      pulse_results:
        summary: Read what staff answered
        examples: ["Survey results", "Show rota feedback", "What did staff answer?", "Read the replies to my question", "Poll outcome", "Count the responses", "Feedback summary", "How did the vote go?", "View pulse answers"]
      team_leave:
        summary: Come off a team's list
        examples: ["Leave a team", "Take me off night shift's group", "Remove me from a group", "Quit the doctors' list", "Exit a group", "Unjoin day shift", "I am no longer in that team", "Drop my membership", "Leave the porters"]
        fields:
          group: "string! day shift, night shift, doctors, porters | The team"
      team_delete:
        summary: Delete a group that I run
        examples: ["Delete a group", "Close the audit group", "Disband my team list", "Remove the group for everyone", "Shut a channel", "Erase an old group", "Get rid of my group", "Dissolve the students' group", "Wipe a group"]
        fields:
          name: "string! | The group"
      quiet_on:
        summary: Hold my notifications
        examples: ["Do not disturb", "DND on", "Mute the app", "I am sleeping", "Silence alerts", "No pings until six", "Go quiet", "Pause notifications", "Stop buzzing"]
        fields:
          until: "time | When it ends"
      quiet_off:
        summary: Let notifications through again
        examples: ["DND off", "Unmute", "I am awake", "End do not disturb", "Alerts back on", "Resume notifications", "I can be reached now", "Stop quiet mode", "Turn pings on"]
  florist:
    title: Stem and Twine
    domain: florist
    operations:
      orderBouquet:
        summary: Book a flower delivery
        examples: ["Send flowers", "Order a bouquet", "Roses for Friday"]
        fields:
          recipient: "string! | Who gets the flowers"
          date: "date! | Delivery day"
          notes: "string | Card wording or delivery notes"
      cancelBouquet:
        summary: Cancel a flower order
        examples: ["Cancel the flowers", "Stop my bouquet"]
        fields:
          order: "string! | Order number"
  taxi:
    title: Beacon Taxis
    domain: taxi
    operations:
      bookTaxi:
        summary: Order a taxi
        examples: ["Taxi from the hospital", "Book a cab", "I need a ride"]
        fields:
          pickup: "string! | Pickup point"
          time: "time! | When"
          notes: "string | Anything the driver should know"
      cancelTaxi:
        summary: Call off a taxi
        examples: ["Cancel my taxi", "No cab needed now"]
        fields:
          reference: "string! | Booking number"
conversations: |
  - | let Aoife know bed 12's taxi is booked for two | ward.message_colleague

  - | Tell Dr Mensah the family meeting was cancelled by the daughter. | ward.message_colleague

  - | ask marek did he order the flowers for Helen | ward.message_colleague

  - | tell lucy to mute her phone and get some sleep | ward.message_colleague

  - | bleep's broken so message Ravi: theatre list cancelled, go and eat | ward.message_colleague

  - | tell sister the night shift left the sluice spotless | ward.message_colleague

  - | Would you let Mrs Adeyemi know that her bouquet is at the nurses' station | ward.message_colleague

  - | ask Owen who deleted the audit group | ward.message_colleague

  - | tell helen my inbox was empty so i never saw the rota | ward.message_colleague

  - | ping Kwame, the discharge letter for bay 2 needs signing | ward.message_colleague

  - | tell Siobhan she can share my cab | ward.message_colleague

  - | Message for the pharmacist: please cancel the second order, it was a duplicate | ward.message_colleague

  - | let grace no that Owen wants a word with her | ward.message_colleague

  - | ask Dr Pillai if anyone took minutes at the mortality meeting | ward.message_colleague

  - | tell Marek thanks for the feedback, it was fair | ward.message_colleague

  - | say happy birthday to Lucy from me | ward.message_colleague

  - | TELL OWEN NOT TO CANCEL THE TAXI | ward.message_colleague

  - | tell aoife she's still in the night shift group and ought to leave it | ward.message_colleague

  - | Please advise Ms Voss that the doctors have not yet answered her survey. | ward.message_colleague

  - | quick one for ravi - are the lilies on the desk yours? | ward.message_colleague

  - | let the ward clerk know the meeting room projector is dead again | ward.message_colleague

  - | ask Grace to tell the porters about the lift, she knows the details | ward.message_colleague

  - | tell kwame sorry I had do not disturb on | ward.message_colleague

  - | write back to Helen: agreed, no flowers on the ward from now on | ward.message_colleague

  - | can you tell Lucy I've swapped with Marek on sunday | ward.message_colleague

  - | tell Mr Farouk his patient is asking for a taxi home | ward.message_colleague

  - | ask aoife what Dr Mensah said about the drain | ward.message_colleague

  - | send owen this: delete that photo from the group right now | ward.message_colleague

  - | Warn Grace that matron is in a mood after the budget meeting | ward.message_colleague

  - | morning, let marek know theres toast | greet ward.message_colleague

  - | tell ravi the students have nicknamed him Dr Biscuit | ward.message_colleague

  - | I want Helen told that agency cancelled again and we're two short | ward.message_colleague

  - | ask lucy wether beacon take card | ward.message_colleague

  - | tell the charge nurse I've gone on break | ward.message_colleague

  - | Owen should read his messages more often. Tell him that from me | ward.message_colleague

  - | tell night shift taxis home are paid for during the bus strike | ward.team_broadcast

  - | let the doctors know the 8am meeting is cancelled | ward.team_broadcast

  - | Tell all staff that we are collecting for flowers for Grace. | ward.team_broadcast

  - | ask the porters to bring two tables up to the day room | ward.team_broadcast

  - | tell everyone do not disturb bed 4, she's finally asleep | ward.team_broadcast

  - | broadcast to days: Aoife is in charge, Helen's at a meeting until 3 | ward.team_broadcast

  - | remind nights the rota survey closes tomorrow | ward.team_broadcast

  - | let everybody know I'm deleting the christmas do group on monday | ward.team_broadcast

  - | Inform the medical team that Dr Mensah's clinic has been moved to Thursday | ward.team_broadcast

  - | tell the porters thank you, brilliant job today | ward.team_broadcast

  - | all staff: clear your inboxes, IT migrate us tonight | ward.team_broadcast

  - | tell the physios bay 3 is closed | ward.team_broadcast

  - | ask day shift to stop booking patient taxis without a cost code | ward.team_broadcast

  - | say to the whole ward that the bouquet from Mr Hale's family is for all of us | ward.team_broadcast

  - | tell docs anyone rotating out should leave the group by friday | ward.team_broadcast

  - | fire alarm test at 11, make sure everyone hears | ward.team_broadcast

  - | Let the night team know Lucy has passed her exams!! | ward.team_broadcast

  - | warn day shift visiting is cancelled, norovirus | ward.team_broadcast

  - | msg porters no nicknames over the radio pls | ward.team_broadcast

  - | ask night shift if they feel safe waiting for taxis at the back entrance | ward.pulse_ask

  - | Ask the doctors whether the Monday meeting should be cancelled for good. | ward.pulse_ask

  - | ask everyone flowers or vouchers for Helen's leaving present | ward.pulse_ask

  - | poll days: should we move the safety huddle to 7.45? | ward.pulse_ask

  - | canvass the porters on how the new radios are working | ward.pulse_ask

  - | ask all staff do you use do not disturb on your days off | ward.pulse_ask

  - | I'd like views from nights on merging with the day shift group | ward.pulse_ask

  - | ask the team how useful Ravi's teaching was | ward.pulse_ask

  - | survey for doctors, "do you get too many messages from the ward?" | ward.pulse_ask

  - | see what everybody thinks about deleting the swaps group | ward.pulse_ask

  - | ask the nurses what would make them stay | ward.pulse_ask

  - | get a vote from day shift on which restaurant for xmas | ward.pulse_ask

  - | parking survey: I gave up and take a taxi now | ward.pulse_reply

  - | For the handover question, say it has turned into a forty-minute meeting. | ward.pulse_reply

  - | anon feedback on the rota, stop cancelling our leave | ward.pulse_reply

  - | my answer on uniforms is they make us look like florists | ward.pulse_reply

  - | tell the rota survey that night shift always gets the worst of it | ward.pulse_reply

  - | in reply to Helen's question about handover: Aoife does it best, copy her | ward.pulse_reply

  - | uniforms - put that i want pockets | ward.pulse_reply

  - | feedback re handover, send it to our inbox instead of reading it out | ward.pulse_reply

  - | Record my view on parking, which is that the doctors take every space | ward.pulse_reply

  - | answer the rota poll with one more month like this and I'm leaving the team | ward.pulse_reply

  - | on handover id say we need a do not disturb sign on the door | ward.pulse_reply

  - | they want thoughts on parking so tell them £9 a shift is robbery, no name | ward.pulse_reply

  - | message dr mensah | ward.message_colleague

  - | Can you pass something on to Grace for me? | ward.message_colleague

  - | need to drop the ward clerk a note | ward.message_colleague

  - | i owe lucy a reply | ward.message_colleague

  - | something to tell all of nights | ward.team_broadcast

  - | I must get word out to every member of staff | ward.team_broadcast

  - | want to sound the porters out about something | ward.pulse_ask

  - | set up a staff survey | ward.pulse_ask

  - | let me do the uniforms feedback | ward.pulse_reply

  - | can i answer that rota thing anonymously | ward.pulse_reply

  - | ask Helen for a meeting about my hours, tuesday 2pm | ward.meeting_propose

  - | ask dr pillai to meet me at 4 | ward.meeting_propose

  - | Let Grace know I'd like to book supervision with her on the 9th. | ward.meeting_propose

  - | ask owen for 15 mins face to face tmrw | ward.meeting_propose

  - | tell Helen yes to the appraisal invite | ward.meeting_respond

  - | Tell Dr Mensah I must decline his meeting request. | ward.meeting_respond

  - | let aoife know the meeting time she proposed works, I accept | ward.meeting_respond

  - | tell marek our meeting has to shift to after lunch | ward.meeting_move

  - | ask Grace to do our supervision friday instead of thursday | ward.meeting_move

  - | let Lucy know I'm putting our debrief back an hour | ward.meeting_move

  - | tell ravi I can't make our meeting, cancel it | ward.meeting_cancel

  - | Let Ms Voss know that I am cancelling our one to one. | ward.meeting_cancel

  - | any word from Sister? | ward.inbox_open

  - | what was it marek wrote | ward.inbox_open

  - | four days off, what's been going on | ward.inbox_open

  - | did the night shift leave me a message | ward.inbox_open

  - | tell me if Kwame has replied | ward.inbox_open

  - | anyone been after me | ward.inbox_open

  - | tell me who the porters are | ward.staff_list

  - | who could I write to among the doctors | ward.staff_list

  - | what are people saying in the parking survey | ward.pulse_results

  - | Tell me how the night shift answered my question. | ward.pulse_results

  - | I'm on days now, tell it to drop me from the nights group | ward.team_leave

  - | nobody posts in my audit group, bin it | ward.team_delete

  - | dont let anyone message me before 4, sleeping | ward.quiet_on

  - | tell the app to shut up for a bit | ward.quiet_on

  - | up now, let the messages through | ward.quiet_off

  - | send Grace some flowers with a card saying get well soon | florist.orderBouquet

  - | ask the florist to deliver tulips to Helen on friday | florist.orderBouquet

  - | Tell Stem and Twine I'd like a bouquet for my mum tomorrow, nothing scented | florist.orderBouquet

  - | let the flower shop know the order's off | florist.cancelBouquet

  - | tell beacon to fetch me from A&E at 8 | taxi.bookTaxi

  - | ask for a cab at main entrance 20:30, tell them to ring when outside | taxi.bookTaxi

  - | Tell the taxi not to come, I've been kept on. | taxi.cancelTaxi

  - | message Beacon Taxis and cancel booking 5521 | taxi.cancelTaxi

  - | send these bloods to the lab | request

  - | tell me the max dose of paracetamol | request

  - | I need last month's payslip | request

  - | ask the canteen to send up a sandwich | request

  - | nobody say the q word | chat

  - | my feet are telling me to retire | chat

  - | Aoife got such lovely flowers yesterday | chat
