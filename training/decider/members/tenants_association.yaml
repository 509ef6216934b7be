businesses:
  court:
    title: Larch Court Tenants
    operations:
      neighbourMessage:
        summary: Drop a neighbour a message
        examples: ["Message a neighbour", "Tell Doreen her parcel is here", "Write to the chair", "Let Mr Haddad know about the leak", "Ask Kofi to move his bike", "Send an anonymous note", "Contact a resident", "Note to Agnes", "Reply to Lee", "Send a DM"]
        fields:
          to: "string! Doreen Platt, Samir Haddad, Kofi Boateng, Agnes Novak, Lee Chambers, Rosa Jimenez, Walter Crane | The neighbour"
          message: "string! | What you want to tell them"
          anonymous: "boolean | Hide who sent it"
      noticeboard:
        summary: Tell a block or the whole estate
        examples: ["Post on the noticeboard", "Tell Block A the water is off", "Announce something", "Notify all residents", "Let the gardeners know", "Warn everyone", "Message the committee", "Send a group notice", "Estate-wide reminder"]
        fields:
          group: "string! Block A, Block B, gardeners, committee, all residents | Who is told"
          message: "string! | What the notice says"
      canvass:
        summary: Canvass residents for their opinions
        examples: ["Ask residents a question", "Run a poll", "Canvass Block B", "Get feedback from neighbours", "Survey the estate", "Ask the committee what they think", "Collect views", "Hold a vote", "See how people feel about the bins"]
        fields:
          group: "string! Block A, Block B, gardeners, committee, all residents | Who is canvassed"
          question: "string! | The question for them"
      respond:
        summary: Send in my feedback on a current question
        examples: ["Give feedback", "Answer the repairs survey", "My view on the service charge", "Respond about the bins", "Take the survey", "Anonymous answer", "Reply to the poll", "Add my comments", "Tell the survey what I think"]
        fields:
          topic: "string! repairs, service charge, bins | What the question is about"
          comment: "string! | Your feedback in your own words"
          anonymous: "boolean | Hide who answered"
      meetRequest:
        summary: Request a meeting with a resident
        examples: ["Ask for a meeting", "Meet the chair", "See Doreen on Tuesday", "Arrange to meet Samir", "Book a chat with the treasurer", "Invite Rosa to meet", "Set a meeting up", "Make an appointment with Lee", "Propose a time to meet"]
        fields:
          resident: "string! | Who to meet"
          when: "date-time! | When to meet"
      meetAnswer:
        summary: Answer a neighbour's meeting request
        examples: ["Accept a request to meet", "Decline the meeting", "Yes to Walter's invite", "Say no to the meeting", "Confirm Agnes's request", "Reject an invitation", "Agree to the time", "RSVP", "Deal with a meeting request"]
        fields:
          resident: "string! | Who asked"
          accepted: "boolean! | Yes or no"
      meetMove:
        summary: Rearrange a meeting
        examples: ["Move my meeting", "Different day with Kofi", "Reschedule", "Meet an hour later", "Postpone seeing the chair", "Change our meeting", "Make the meeting sooner", "Switch it to Monday", "New date for a meeting"]
        fields:
          resident: "string! | Who it is with"
          when: "date-time! | The new time"
      meetCancel:
        summary: Drop a meeting
        examples: ["Cancel my meeting", "Call off seeing Rosa", "Forget the meeting", "Delete an appointment", "Meeting no longer needed", "Cancel with the treasurer", "Pull out of a meeting", "Remove Tuesday's meeting", "Scrap it with Lee"]
        fields:
          resident: "string! | Who it is with"
      inbox:
        summary: Go through my inbox
        examples: ["Read my inbox", "Any messages?", "Show notices", "What did Doreen say?", "Anything new?", "Check for replies", "Unread notes", "Who wrote to me?", "Open messages"]
      residents:
        summary: Show who lives here
        examples: ["List residents", "Who is in Block A?", "Committee members", "Neighbour directory", "Who are the gardeners?", "Show people", "Find a neighbour", "Names on the estate", "Who has joined?"]
      canvassResults:
        summary: Look at the feedback collected
        examples: ["Show results", "What did residents answer?", "Bins survey results", "Read the feedback", "How did the vote end?", "Responses so far", "Poll totals", "See answers to my question", "Feedback report"]
      groupLeave:
        summary: Take myself out of a group
        examples: ["Leave a group", "Remove me from gardeners", "Quit Block B's group", "Come off the committee list", "Opt out", "Unjoin a group", "Get me out of the group", "Stop being a member", "Exit the block chat"]
        fields:
          group: "string! Block A, Block B, gardeners, committee | Which group"
      groupDelete:
        summary: Close a group for everyone
        examples: ["Delete a group", "Close the party group", "Remove my group", "Shut the chat down", "Disband the gardeners", "Erase the group", "Get rid of a group", "End a group I made", "Take a group down"]
        fields:
          name: "string! | Which group"
      displayName:
        summary: Change how my name appears
        examples: ["Set a nickname", "Call me Dot", "Change my display name", "Appear as Flat 9", "Edit my nickname", "Use a different name", "New screen name", "Show my first name only", "Rename me"]
        fields:
          nickname: "string! | The name to show"
  plumber:
    title: Drip Stop Plumbing
    domain: plumber
    operations:
      bookVisit:
        summary: Book a plumber's visit
        examples: ["I need a plumber", "Fix my tap", "Book a boiler check"]
        fields:
          address: "string! | Where to come"
          date: "date! | Day of the visit"
          notes: "string | Anything the plumber should know"
      cancelVisit:
        summary: Cancel a plumber's visit
        examples: ["Cancel the plumber", "No visit needed"]
        fields:
          job: "string! | Job number"
  minicab:
    title: Parkside Minicabs
    domain: taxi
    operations:
      bookCar:
        summary: Book a minicab
        examples: ["Get me a cab", "Taxi to town", "Car for the airport"]
        fields:
          destination: "string! | Where to"
          when: "date-time! | Pickup time"
          notes: "string | Instructions for the driver"
      cancelCar:
        summary: Cancel a minicab
        examples: ["Cancel my cab", "Stop the taxi"]
        fields:
          reference: "string! | Booking reference"
conversations: |
  - | tell Doreen the plumber is coming thursday between 8 and 1 | court.neighbourMessage

  - | Let Mr Haddad know his minicab is waiting by the gates. | court.neighbourMessage

  - | ask kofi to book a plumber, his bath is coming through my ceiling | court.neighbourMessage

  - | tell agnes she didn't miss much at the meeting | court.neighbourMessage

  - | anonymous note to Lee: the whole of Block B can hear your drums | court.neighbourMessage

  - | ask Rosa why she left the gardeners | court.neighbourMessage

  - | Please tell Mr Crane that I have cancelled the window cleaner as he asked | court.neighbourMessage

  - | tell the chair that Walter has the key to the meeting room | court.neighbourMessage

  - | let Maureen at number 14 know ive got her parcel | court.neighbourMessage

  - | message samir do you still want that folding table | court.neighbourMessage

  - | tell lee his nickname on here is not appropriate | court.neighbourMessage

  - | ask mrs platt if she needs a taxi for the hospital tomorrow | court.neighbourMessage

  - | TELL KOFI I DELETED THE GROUP BY ACCIDENT SORRY | court.neighbourMessage

  - | Write to Agnes, thank you for feeding the cat, there's wine on your step | court.neighbourMessage

  - | let the treasurer know the plumber's bill came to 140 | court.neighbourMessage

  - | tell Rosa to look in her inbox, the landlord's letter is there | court.neighbourMessage

  - | ask walter what the committee decided about the gate | court.neighbourMessage

  - | tell doreen samir says hello | court.neighbourMessage

  - | can you say to Lee that if he cancels on the plumber again they'll charge him | court.neighbourMessage

  - | Inform Ms Jimenez that her survey has a spelling mistake in it. | court.neighbourMessage

  - | tell the caretaker the light on stair 2 has gone | court.neighbourMessage

  - | ask agnes for the number of her cab firm | court.neighbourMessage

  - | let kofi kno the council moved their meeting with the landlord again | court.neighbourMessage

  - | without saying it's me, tell Walter to stop messaging everyone at 5am | court.neighbourMessage

  - | send Samir: eid mubarak to you and the family | court.neighbourMessage

  - | tell Mrs Oyelaran the residents group is free to join | court.neighbourMessage

  - | nudge Rosa that she hasn't given her feedback on the bins | court.neighbourMessage

  - | my tap's fixed now so he can have his wrench back, tell Lee | court.neighbourMessage

  - | ask Doreen whether Agnes got home alright in the taxi | court.neighbourMessage

  - | hello dear please tell walter his headlights are on | greet court.neighbourMessage

  - | answer Kofi and say yes keep the group going | court.neighbourMessage

  - | Let Samir know I'm moving out in June | court.neighbourMessage

  - | tell rosa not to disturb Doreen, shes poorly | court.neighbourMessage

  - | ask Mr Boateng who his plumber is | court.neighbourMessage

  - | leave a message for Agnes that the bingo is cancelled | court.neighbourMessage

  - | tell Block A a plumber is booked and the water's off from 10 | court.noticeboard

  - | Let all residents know that Wednesday's meeting is cancelled. | court.noticeboard

  - | tell the gardeners Rosa has the shed key | court.noticeboard

  - | ask everyone not to let taxis wait in the ambulance bay | court.noticeboard

  - | let the committee know Mr Crane has asked the landlord for a meeting | court.noticeboard

  - | tell block b I'm leaving this group, too much bickering | court.noticeboard

  - | Put on the noticeboard: free dining table, collect from flat 6 | court.noticeboard

  - | warn the estate there's a fake plumber knocking on doors | court.noticeboard

  - | tell everybody the repairs survey results will be out friday | court.noticeboard

  - | ask block A to keep the fire door shut | court.noticeboard

  - | to all neighbours, please put your flat number in your nickname | court.noticeboard

  - | tell the top floor the roofers start monday | court.noticeboard

  - | Notify the committee that the old parking group is to be deleted. | court.noticeboard

  - | let evryone know doreen is 90 on saturday, cake at 3 | court.noticeboard

  - | tell gardeners we meet by the compost at ten | court.noticeboard

  - | remind Block B to read their messages about the lift | court.noticeboard

  - | TELL THEM ALL THE COACH TRIP IS OFF AND TO CANCEL THEIR CABS | court.noticeboard

  - | say to the residents that a grey cat has been found | court.noticeboard

  - | both lifts are out, block A should be told | court.noticeboard

  - | ask Block B if anyone else has needed a plumber this winter | court.canvass

  - | Ask all residents whether they would come to meetings on a Sunday. | court.canvass

  - | poll the committee, do we cancel the cleaning contract | court.canvass

  - | ask the gardeners what they think of Kofi's pond idea | court.canvass

  - | canvass everyone on having a taxi pickup bay | court.canvass

  - | ask block a should we delete this group and just use the main one | court.canvass

  - | get residents' views: real names or nicknames? | court.canvass

  - | ask the neighbours how safe they feel after dark | court.canvass

  - | Put this to a committee vote - should Doreen stay on as chair? | court.canvass

  - | i want feedback from block b on whether picnic tables would get used | court.canvass

  - | ask everybody if they prefer notices on paper or in the inbox | court.canvass

  - | see what the gardeners reckon, tomatoes or beans | court.canvass

  - | repairs survey: the plumber cancelled three times | court.respond

  - | My answer on the service charge is that we need a meeting with the landlord. | court.respond

  - | bins feedback, anonymous, Block A dump their rubbish in ours | court.respond

  - | for the repairs question say I ended up booking my own plumber | court.respond

  - | tell the bins survey taxis park in front of them so they never get emptied | court.respond

  - | in answer to Doreen's poll on the charge, ask the landlord for the receipts | court.respond

  - | on repairs put nobody ever answers my messages | court.respond

  - | SERVICE CHARGE FEEDBACK DAYLIGHT ROBBERY | court.respond

  - | my opinion for the bin question is move them away from Walter's window | court.respond

  - | They asked about repairs. Say quick and polite, no complaints. | court.respond

  - | respond to service charge with cancel the concierge and save us all money, keep my name off | court.respond

  - | comment for the bins poll: set up a group to take turns | court.respond

  - | want to send a note to the man upstairs | court.neighbourMessage

  - | Message Mrs Novak please | court.neighbourMessage

  - | how do i write to kofi | court.neighbourMessage

  - | anonymous message | court.neighbourMessage

  - | I've something for the noticeboard | court.noticeboard

  - | need to warn block b about something | court.noticeboard

  - | can I ask all the residents a question | court.canvass

  - | new vote for the committee | court.canvass

  - | I WANT TO DO THE REPAIRS SURVEY | court.respond

  - | id like to give some feedback | court.respond

  - | ask the chair for a meeting monday at 6 | court.meetRequest

  - | Ask Mr Haddad to meet me on Friday at noon about the damp. | court.meetRequest

  - | tell lee we need a meeting, tomorrow 7pm | court.meetRequest

  - | invite rosa round for a meeting sat morning | court.meetRequest

  - | tell Walter I agree to the meeting he requested | court.meetAnswer

  - | let agnes know im declining her invite to meet | court.meetAnswer

  - | say yes to Kofi's meeting | court.meetAnswer

  - | tell doreen I want our meeting on the 8th instead | court.meetMove

  - | ask Samir if our meeting can be moved to half five | court.meetMove

  - | Tell Mr Crane I am unable to keep our appointment and it should be cancelled. | court.meetCancel

  - | tell rosa forget our meeting, it's sorted | court.meetCancel

  - | has the chair answered me | court.inbox

  - | what did kofi say about the plumber | court.inbox

  - | back from my daughter's, anything I should know? | court.inbox

  - | WHO HAS BEEN WRITING TO ME | court.inbox

  - | tell me what the latest notice says | court.inbox

  - | heard a ping | court.inbox

  - | tell me who's on the committee | court.residents

  - | can you say who lives in block B | court.residents

  - | what did the neighbours say in the service charge poll | court.canvassResults

  - | let me know how the bins vote turned out | court.canvassResults

  - | sick of the gardeners' announcements, get me out of that group | court.groupLeave

  - | no need to tell anyone, just delete the street party group | court.groupDelete

  - | make my messages say Flat 22 as the name | court.displayName

  - | say my nickname's Wally | court.displayName

  - | tell the plumber to come tuesday, flat 9 | plumber.bookVisit

  - | Ask Drip Stop to send somebody tomorrow, and tell them the buzzer is broken. | plumber.bookVisit

  - | need a plumber friday, let him know Doreen has my key | plumber.bookVisit

  - | tell drip stop not to come, kofi fixed it | plumber.cancelVisit

  - | let the plumber know I'm cancelling job 318 | plumber.cancelVisit

  - | ask parkside to send a car at 9 for the station | minicab.bookCar

  - | tell the minicab people I need picking up for the residents meeting at 6.30 | minicab.bookCar

  - | cab to asda now, message for driver: I have a walking frame | minicab.bookCar

  - | Tell Parkside I no longer want the car. | minicab.cancelCar

  - | pay my rent | request

  - | send the gas company my meter reading | request

  - | I need a visitor's parking permit | request

  - | tell me what day recycling goes | request

  - | that meeting went on for ever didnt it | chat

  - | Doreen knows everybody's business | chat

  - | foxes were at it again last night | chat
