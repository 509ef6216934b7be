businesses:
  club:
    title: Pennard Creek Sailing Club
    operations:
      hailMember:
        summary: Pass a note to another member
        examples: ["Message a member", "Tell Fergus his cover blew off", "Write to the commodore", "Let Nina know I can crew", "Send a note", "Ask Piers about his trailer", "Private message", "Get word to Moira", "Send an unsigned note", "Text my helm"]
        fields:
          to: "string! Fergus Laird, Nina Kowalski, Piers Ashby, Moira Quill, Sanjay Bose, Elin Haugen | The member"
          text: "string! | What the note says"
          anonymous: "boolean | Send it unsigned"
      postNotice:
        summary: Put out a notice to a fleet or the club
        examples: ["Post a notice", "Tell the cruisers about the tide", "Announce the results", "Notify all members", "Let the committee know", "Fleet bulletin", "Message the cadets", "Spread the word", "Send a club-wide reminder"]
        fields:
          group: "string! dinghy fleet, cruisers, cadets, committee, all members | Who it goes to"
          text: "string! | What the notice says"
      soundOut:
        summary: Sound out a group with a question
        examples: ["Poll the members", "Ask the fleet their opinion", "Start a survey", "Seek the committee's views", "Ask for feedback", "Hold a straw poll", "Ask the cadets what they enjoyed", "Consult the cruisers", "Put a question to the club"]
        fields:
          group: "string! dinghy fleet, cruisers, cadets, committee, all members | Who is consulted"
          question: "string! | What they are asked"
      haveSay:
        summary: Respond to a club consultation
        examples: ["Give my feedback", "Answer the regatta survey", "My opinion on mooring fees", "Respond to the consultation", "Comment on the bar", "Send in my answer", "Reply to the poll", "Offer my view", "Fill in the feedback question"]
        fields:
          topic: "string! regatta, mooring fees, clubhouse bar | The consultation"
          comment: "string! | What you want to say"
      askToMeet:
        summary: Invite a member to meet
        examples: ["Arrange a meeting", "Meet Fergus on Saturday", "Ask Moira for a meeting", "Book time with the bosun", "Fix a get-together with Nina", "Request a briefing", "Send a meeting invitation", "I want to sit down with Piers", "Schedule a talk"]
        fields:
          member: "string! | Who to meet"
          day: "date! | Which day"
          time: "time | What time"
      replyToInvite:
        summary: Reply to an invitation to meet
        examples: ["Accept the invitation", "Decline a meeting", "Yes to Elin's meeting", "Send my regrets for the invite", "Answer Sanjay's request", "Agree to meet", "Turn the meeting down", "Confirm I will attend", "Respond to an invite"]
        fields:
          member: "string! | Who invited you"
          accept: "boolean! | Whether you will meet"
      shiftMeeting:
        summary: Change when a meeting happens
        examples: ["Move the meeting", "Reschedule with Piers", "Meet later instead", "Another day for our meeting", "Postpone the briefing", "Bring it forward", "Alter the meeting time", "Put off seeing Moira until Sunday", "Rearrange a meeting"]
        fields:
          member: "string! | Who it is with"
          day: "date | New day"
          time: "time | New time"
      scrubMeeting:
        summary: Cancel an arranged meeting
        examples: ["Cancel the meeting", "Scrub the briefing", "Call it off with Nina", "Delete my meeting", "No meeting on Saturday", "Abandon our meeting", "I will not be meeting Fergus", "Strike a meeting from the diary", "Undo a meeting"]
        fields:
          member: "string! | Who it is with"
      myDiary:
        summary: List the meetings I have
        examples: ["My meetings", "Show my diary", "When do I see Moira?", "What is arranged for Saturday?", "Next meeting", "List invitations", "Am I meeting anyone?", "Check my calendar", "Meetings this month"]
      pigeonhole:
        summary: Read notes and notices sent to me
        examples: ["Check my pigeonhole", "Inbox", "Any notes for me?", "Read new notices", "What did Fergus send?", "Show my messages", "Any news?", "Unread mail", "Has Nina answered?"]
      consultationResults:
        summary: Show how members responded
        examples: ["Consultation results", "Show the feedback", "What did members answer?", "Straw poll tally", "Read the regatta responses", "Survey outcome", "How is my poll doing?", "List the answers", "See opinions on the fees"]
      formGroup:
        summary: Form a group of members
        examples: ["Create a group", "Start a crew list", "New group for the rally", "Set up a working party", "Make a Laser group", "Add a fleet", "Open a group", "Begin a new circle", "Group for Wednesday sailors"]
        fields:
          name: "string! | What it is called"
      disbandGroup:
        summary: Disband one of my groups
        examples: ["Delete a group", "Disband the working party", "Close my crew list", "Remove the rally group", "Wind up a group", "Scrap the group", "Erase a group for good", "Shut down my group", "End the Laser group"]
        fields:
          name: "string! | Which group"
      leaveFleet:
        summary: Step out of a group
        examples: ["Leave a group", "Take me off the cruisers", "Quit the dinghy fleet", "Remove me from cadets", "Step down from the group", "Unsubscribe me", "Opt out of a fleet", "Exit the committee list", "I no longer belong in that group"]
        fields:
          group: "string! dinghy fleet, cruisers, cadets, committee | Which group"
      nickname:
        summary: Set the name I go by
        examples: ["Change my nickname", "Call me Skipper", "Set a display name", "List me as Barnacle", "New handle", "Pick a nickname", "Alter my screen name", "I am known as Mo", "Rename my profile"]
        fields:
          nickname: "string! | The name shown"
  inn:
    title: The Ferryman Hotel
    domain: hotel
    operations:
      bookRoom:
        summary: Reserve a room
        examples: ["Book a room", "A double for Saturday", "Stay two nights"]
        fields:
          arrival: "date! | First night"
          nights: "integer! | How many nights"
          notes: "string | Requests for reception"
      cancelRoom:
        summary: Cancel a stay
        examples: ["Cancel my room", "Call off the hotel"]
        fields:
          reference: "string! | Reservation number"
  oyster:
    title: The Oyster Shed
    domain: restaurant
    operations:
      reserve:
        summary: Reserve a table
        examples: ["Table for four", "Book lunch", "Dinner on Sunday"]
        fields:
          day: "date! | Day"
          time: "time! | Time"
          covers: "integer! | Number of diners"
          notes: "string | Allergies or wishes"
      release:
        summary: Give up a reserved table
        examples: ["Cancel our table", "Cancel dinner"]
        fields:
          name: "string! | Name on the booking"
conversations: |
  - | Tell Fergus I have reserved him a room at the Ferryman for regatta weekend. | club.hailMember

  - | ask nina if the table was for 7 or half past | club.hailMember

  - | let the commodore know Piers has resigned from the committee | club.hailMember

  - | tell moira racing's cancelled so no need to rig | club.hailMember

  - | Note to Sanjay: your mooring line is chafing through | club.hailMember

  - | ask Elin how she got the nickname Capsize | club.hailMember

  - | tell piers to book his own hotel, I'm not his secretary | club.hailMember

  - | Be so good as to tell Mr Laird that the minutes of the meeting contain an error. | club.hailMember

  - | unsigned note to Piers saying the whole dinghy fleet saw you hit that mark | club.hailMember

  - | let Hamish know the oyster shed is shut mondays | club.hailMember

  - | tell nina i made a group for the rally and she's welcome to join | club.hailMember

  - | ask the bosun whether the crane is mended | club.hailMember

  - | get word to Moira that the cadets loved her knots session | club.hailMember

  - | tell sanjay the hotel cancelled on us, can we kip on his boat | club.hailMember

  - | message elin, check your pigeonhole, I left the race card | club.hailMember

  - | Ask Mrs Quill who chaired the meeting in March | club.hailMember

  - | tell fergus dont leave the cruisers over one silly argument | club.hailMember

  - | let my crew know high water's at 14:10, that's Nina | club.hailMember

  - | Congratulate Elin on winning the pursuit race | club.hailMember

  - | tell Dr Bose his feedback on the fees was spot on | club.hailMember

  - | ask piers has he cancelled his room yet because Moira would take it | club.hailMember

  - | send "table's booked, wear something dry" to Nina | club.hailMember

  - | Tell the treasurer I paid for dinner and will send the receipt | club.hailMember

  - | tell moria that Fergus is trying to reach her | club.hailMember

  - | ask Sanjay to delete his old crew group, it keeps confusing people | club.hailMember

  - | let elin know i'll be ten mins late to the slip | club.hailMember

  - | Mention to Fergus that the AGM clashes with the spring tide. | club.hailMember

  - | tell Captain Rourke the visitors' pontoon is free tonight | club.hailMember

  - | NINA YOUR BOAT IS ADRIFT. send her that now | club.hailMember

  - | ask moira is the ferryman any good for a two night stay | club.hailMember

  - | tell Piers I never got his message about the survey | club.hailMember

  - | apologise to Sanjay for me, I moved his trailer without asking | club.hailMember

  - | could you let Miss Haugen know the chart table light is fixed | club.hailMember

  - | tell fergus everyone's meeting at the fuel berth | club.hailMember

  - | a line to Nina please, to say I've changed my nickname so she shouldn't be alarmed | club.hailMember

  - | tell the cruisers to book their rooms early, the Ferryman is filling up | club.postNotice

  - | Let all members know that the annual meeting is postponed until May. | club.postNotice

  - | tell the cadets sailing is cancelled, gusting 35 | club.postNotice

  - | let the committee know I've got us a table at the Oyster Shed afterwards | club.postNotice

  - | notice to dinghy fleet: Fergus is race officer, send protests to him | club.postNotice

  - | ask everyone to move their boats off the slip by friday | club.postNotice

  - | tell everybody the rally group has been disbanded | club.postNotice

  - | Announce that Moira Quill has been elected vice commodore | club.postNotice

  - | tell cadets rude nicknames will be removed | club.postNotice

  - | remind the whole club the bar consultation is still open | club.postNotice

  - | tell the dinghy lot im leaving the fleet, sold the boat, its been a blast | club.postNotice

  - | Advise the cruisers that the dredger arrives on Monday. | club.postNotice

  - | let the safety boat crews know the briefing is at nine | club.postNotice

  - | say to committee: agenda's in your inboxes, read it BEFORE the meeting | club.postNotice

  - | ask the cruisers to cancel any hotel rooms they aren't using | club.postNotice

  - | spread the word, someone's left a red lifejacket in the showers | club.postNotice

  - | tell all the members nina needs a crew for sunday | club.postNotice

  - | the water taxi stops at ten tonight, let the cruisers know | club.postNotice

  - | tell comittee i cant find the trophy | club.postNotice

  - | ask the cruisers whether they'd rather book a hotel or sleep aboard | club.soundOut

  - | Ask the committee if meetings should move to Tuesdays. | club.soundOut

  - | straw poll for all members: cancel the frostbite series, yes or no | club.soundOut

  - | ask the cadets what nickname the new rescue boat should get | club.soundOut

  - | sound out the dinghy fleet on splitting into two groups | club.soundOut

  - | ask everyone how the dinner at the oyster shed was | club.soundOut

  - | I want members' feedback on this - is Piers's handicap system fair? | club.soundOut

  - | ask the fleet who'd be up for a night race | club.soundOut

  - | Consult the committee: ought we to delete groups that nobody uses? | club.soundOut

  - | ask cruisers r there too many notices | club.soundOut

  - | find out whether the members want a top table at prizegiving | club.soundOut

  - | question for the cadets, what did you like best this summer | club.soundOut

  - | regatta feedback: cancelling the last race was the right call | club.haveSay

  - | On mooring fees, my answer is that a hotel room would be cheaper. | club.haveSay

  - | for the bar consultation say we need more tables outside | club.haveSay

  - | tell the committee in answer to their fees survey that it should go to a general meeting | club.haveSay

  - | my view on the regatta is Nina ran it beautifully | club.haveSay

  - | bar survey, warm beer, and the cruisers hog the sofa | club.haveSay

  - | respond to the fees question: put them up again and I leave the club | club.haveSay

  - | answering Moira's regatta poll, let everyone know the course the night before | club.haveSay

  - | Put me down on the clubhouse bar question as wanting to be able to book dinner there | club.haveSay

  - | moring fees feedback seems reasonable to me | club.haveSay

  - | what I'd say to the regatta survey is give the cadets their own start | club.haveSay

  - | add to the bar feedback that it shouldn't close for committee meetings | club.haveSay

  - | I should like to send Mr Ashby a note. | club.hailMember

  - | msg nina | club.hailMember

  - | help me write to another member | club.hailMember

  - | there's something the commodore ought to hear from me | club.hailMember

  - | notice for the cadets please | club.postNotice

  - | can I tell the whole club something | club.postNotice

  - | I need the fleet's opinion on a thing | club.soundOut

  - | start a consultation | club.soundOut

  - | ready to say my piece on mooring fees | club.haveSay

  - | regatta feedback | club.haveSay

  - | Ask the commodore for a meeting on Saturday morning. | club.askToMeet

  - | ask nina to meet sunday at 10 to go over tactics | club.askToMeet

  - | tell Sanjay I'd like to arrange a meeting with him on the 4th | club.askToMeet

  - | ask Moira if we can sit down together thursday about the accounts | club.askToMeet

  - | tell fergus I'll accept his invitation to meet | club.replyToInvite

  - | Piers wants a meeting. Tell him no. | club.replyToInvite

  - | let Elin know I can't make the meeting she's asking for | club.replyToInvite

  - | tell moira let's make our meeting 3 rather than 2 | club.shiftMeeting

  - | Ask Mr Laird to postpone our meeting until next Saturday. | club.shiftMeeting

  - | tell nina our sunday meeting is off | club.scrubMeeting

  - | let sanjay know we don't need to meet any more, scrub it | club.scrubMeeting

  - | tell me when I'm seeing Piers | club.myDiary

  - | say what meetings i have saturday | club.myDiary

  - | What did the commodore have to say? | club.pigeonhole

  - | three weeks at sea, fill me in | club.pigeonhole

  - | has elin written back about the hotel | club.pigeonhole

  - | anything from the committee? | club.pigeonhole

  - | read me what nina told the fleet | club.pigeonhole

  - | any gossip waiting for me | club.pigeonhole

  - | tell me what members answered about the fees | club.consultationResults

  - | did the cadets say yes in my poll | club.consultationResults

  - | put Nina, Elin and me in a new group, call it Foredeck | club.formGroup

  - | the rally's over and everyone's been told, delete its group | club.disbandGroup

  - | I don't want the cruisers' messages any more, take me off | club.leaveFleet

  - | have it say Old Salt instead of my name | club.nickname

  - | let me be known as Jib | club.nickname

  - | ask the Ferryman for a twin room on the 14th | inn.bookRoom

  - | tell the hotel I want two nights from friday and I'll be arriving late by boat | inn.bookRoom

  - | room for saturday, note for reception: Fergus will collect the key | inn.bookRoom

  - | Let the Ferryman know we shan't be needing the room. | inn.cancelRoom

  - | ask the oyster shed if they can seat five at 8 | oyster.reserve

  - | tell the restaurant to keep us a table sunday 1pm, the whole committee's coming | oyster.reserve

  - | book dinner for 2 tonight and let them know Nina can't eat shellfish | oyster.reserve

  - | tell the Oyster Shed to cancel Ashby, we're stuck on the mud | oyster.release

  - | tell me when high water is | request

  - | order a new mainsail | request

  - | Renew my boat insurance, please. | request

  - | send my race entry to Cowes | request

  - | Fergus could talk the hind legs off a donkey | chat

  - | not a breath of wind out there | chat

  - | they say the best day is the day you sell her | chat
