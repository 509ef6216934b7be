businesses:
  team:
    title: Fernloop HQ
    operations:
      dm:
        summary: Direct-message a teammate
        examples: ["Send a DM", "Ping Arjun", "Tell Chloe the build is green", "Message my manager", "Let Mateo know I am remote", "Ask Wen for the link", "Write to a coworker", "Shoot Tess a note", "Reply to Noor", "Anonymous message to the CEO"]
        fields:
          to: "string! Arjun Mehta, Chloe Dubois, Mateo Ruiz, Wen Zhao, Tess Halloran, Noor Rahimi, Jonas Berg, Dana Whitfield | Recipient"
          message: "string! | Body of the message"
          anonymous: "boolean | Send without your name"
      post:
        summary: Post an update to a team
        examples: ["Post an update", "Tell engineering we shipped", "Announce a new hire", "Let sales know", "Message everyone", "Heads-up to design", "Company-wide announcement", "Broadcast this", "Send a team reminder"]
        fields:
          group: "string! engineering, design, sales, everyone | Audience"
          message: "string! | Body of the update"
      poll:
        summary: Request feedback from a team
        examples: ["Launch a poll", "Ask engineering for input", "Pulse check", "Survey the company", "Get design's take", "Ask the team a question", "Collect feedback", "Take a vote", "Ask sales how the quarter felt"]
        fields:
          group: "string! engineering, design, sales, everyone | Who is polled"
          question: "string! | What the poll asks"
      weighIn:
        summary: Weigh in on an open feedback request
        examples: ["Submit feedback", "Answer the offsite poll", "My take on remote work", "Respond to the pulse check", "Anonymous feedback", "Give input on onboarding", "Reply to the survey", "Add my response", "Share my opinion"]
        fields:
          topic: "string! offsite, remote work, onboarding | The open request"
          text: "string! | Body of your feedback"
          anonymous: "boolean | Submit without your name"
      schedule:
        summary: Send a meeting request
        examples: ["Schedule a meeting", "Book a 1:1", "Grab time with Dana", "Set up a sync", "Ask Wen for a call", "Invite Jonas to meet", "Put 30 minutes in with Tess", "Request a review meeting", "New meeting"]
        fields:
          person: "string! | Who with"
          start: "date-time! | Start"
      rsvp:
        summary: RSVP to a meeting request
        examples: ["Accept the invite", "Decline the sync", "Yes to Arjun's 1:1", "RSVP no", "Respond to an invite", "Confirm attendance", "Reject a meeting request", "Pass on Chloe's meeting", "Approve the request to meet"]
        fields:
          person: "string! | Organiser"
          accept: "boolean! | Accept or decline"
      reschedule:
        summary: Move a meeting to a new slot
        examples: ["Reschedule my 1:1", "Push the sync", "Move the call to Friday", "Bump a meeting", "Pull the review earlier", "Change meeting time", "Delay by 15 minutes", "Find another slot with Noor", "Shift my meeting"]
        fields:
          person: "string! | Who with"
          start: "date-time! | New start"
      unschedule:
        summary: Remove a meeting from both calendars
        examples: ["Cancel my 1:1", "Kill the sync", "Delete a meeting", "Call off the review", "Cancel on Mateo", "Drop today's call", "We do not need to meet", "Scrap the meeting", "Take it off the calendar"]
        fields:
          person: "string! | Who with"
      agenda:
        summary: View my calendar of meetings
        examples: ["My agenda", "What meetings do I have?", "Next call", "Show my calendar", "When is my 1:1?", "List invites", "Am I free at three?", "Today's meetings", "This week's syncs"]
      inbox:
        summary: Show DMs and updates I received
        examples: ["Inbox", "Any DMs?", "Unread messages", "What did Dana say?", "Catch me up", "Latest updates", "Did anyone ping me?", "Read my messages", "Show replies"]
      directory:
        summary: Browse the people directory
        examples: ["Who is in design?", "List teammates", "Company directory", "Show the sales team", "Who works here?", "Look someone up", "Team roster", "List engineers", "All people"]
      pollResults:
        summary: Review the feedback that came in
        examples: ["Poll results", "Show offsite feedback", "What did the team answer?", "Response summary", "How did the vote land?", "Read survey answers", "Pulse check results", "Response count", "View feedback"]
      createChannel:
        summary: Spin up a group
        examples: ["Create a group", "New channel", "Start a launch group", "Make a squad", "Set up a group for hiring", "Add a channel", "Open a project group", "Spin up a war room", "Group with Wen and Tess"]
        fields:
          name: "string! | Group name"
      deleteChannel:
        summary: Permanently remove a group
        examples: ["Delete a group", "Kill the channel", "Remove the launch group", "Shut down a squad", "Nuke the old channel", "Close a group", "Get rid of my channel", "Tear down the war room", "Erase a group"]
        fields:
          name: "string! | Group name"
      handle:
        summary: Update my nickname
        examples: ["Set my nickname", "Change my handle", "Call me AJ", "New display name", "Rename myself", "Edit my alias", "Show me as Dee", "Switch my username", "Go by Teo"]
        fields:
          nickname: "string! | New nickname"
      focus:
        summary: Toggle do-not-disturb
        examples: ["DND on", "Focus mode", "Mute pings", "DND off", "I am back", "Pause notifications", "Unmute me", "Heads down for two hours", "End focus mode"]
        fields:
          active: "boolean! | Whether pings are held"
  hotel:
    title: Hotel Meridian
    domain: hotel
    operations:
      reserveRoom:
        summary: Book a hotel room
        examples: ["Book a room", "Hotel for two nights", "I need somewhere to stay"]
        fields:
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          notes: "string | Special requests"
      cancelStay:
        summary: Cancel a hotel booking
        examples: ["Cancel my room", "Cancel the hotel"]
        fields:
          confirmation: "string! | Confirmation code"
  ramen:
    title: Kumo Ramen
    domain: restaurant
    operations:
      holdTable:
        summary: Make a table reservation
        examples: ["Table for five", "Book team lunch", "Reserve at Kumo"]
        fields:
          start: "date-time! | When"
          size: "integer! | How many"
          notes: "string | Notes for the kitchen"
      dropTable:
        summary: Cancel a table reservation
        examples: ["Cancel lunch", "Release our table"]
        fields:
          name: "string! | Reservation name"
conversations: |
  - | tell arjun the client cancelled their subscription | team.dm

  - | ping Chloe: hotel's booked, confirmation is in your inbox | team.dm

  - | ask mateo if he can drop the users table on staging | team.dm

  - | Let Dana know the investor meeting went really well. | team.dm

  - | tell wen the delete group button is throwing a 500 | team.dm

  - | dm tess lol who changed your nickname | team.dm

  - | ask Noor whether sales ever got back to her | team.dm

  - | tell my manager I'm out sick | team.dm

  - | anonymously tell the CEO that people are scared to give honest feedback | team.dm

  - | let jonas know we got a table at kumo, come whenever | team.dm

  - | Tell Ms Whitfield that Arjun will present at the board meeting in my place. | team.dm

  - | tell Priyanka welcome aboard, shout if you need anything | team.dm

  - | ask chloe to create a channel for the rebrand when she gets a sec | team.dm

  - | shoot Wen a note that his DND has been on since tuesday | team.dm

  - | tell mateo to expense the taxi | team.dm

  - | msg noor "cancel flow copy looks good, ship it" | team.dm

  - | ask Tess which hotel she stayed at in Lisbon | team.dm

  - | fyi to Jonas, acme rescheduled their demo with Chloe | team.dm

  - | tell arjun i left the oncall channel so he needs to tag me directly | team.dm

  - | Could you let Mr Berg know the contract is signed? | team.dm

  - | ask dana if the poll results can be shared with everyone | team.dm

  - | tell wen that meeting couldve been an email | team.dm

  - | let the recruiter know the candidate needs a room for thursday night | team.dm

  - | remind Mateo he still has to cancel his hotel | team.dm

  - | tell chloe design crushed it | team.dm

  - | hey can u ask noor for the wifi password | greet team.dm

  - | reply to Tess: no idea, ask Jonas | team.dm

  - | tell our accountant the ramen receipts were a team lunch | team.dm

  - | Give Arjun a heads up that Dana wants to delete half the channels | team.dm

  - | tell jonas "list meetings" is slow in prod | team.dm

  - | ask Wen did you read my message | team.dm

  - | PR's approved, let mateo know | team.dm

  - | tell Dr Rahimi her notes from the customer meeting were gold | team.dm

  - | tlel tess the meeting room is double booked again | team.dm

  - | say to Dana that I'm happy to book the hotel if she sends dates | team.dm

  - | tell engineering standup is cancelled today | team.post

  - | let everyone know lunch is at Kumo, table's under Tess | team.post

  - | Tell sales to book their hotel rooms for the conference by Friday. | team.post

  - | heads up to design: Chloe is on do not disturb till the deck is done | team.post

  - | announce that we're deleting inactive channels next week | team.post

  - | ask everyone to set a nickname that people can actually recognise | team.post

  - | tell the devs not to merge anything, Wen is migrating the orders table | team.post

  - | let the company know all hands has moved to 4 | team.post

  - | post in sales, Noor just closed Acme!!! | team.post

  - | remind everybody offsite feedback is due tonight | team.post

  - | tell marketing the launch is pushed a week | team.post

  - | ask engineering to decline any meeting without an agenda | team.post

  - | Please inform all staff of a phishing email in their inboxes; they should not click it. | team.post

  - | tell the team friday's my last day and I'll be leaving all the groups | team.post

  - | donuts in the kitchen, tell everyone | team.post

  - | let design know jonas wants 1:1s with each of them | team.post

  - | tell eng the taxi integration is live | team.post

  - | @sales stop promising features we dont have | team.post

  - | Say to everyone: no meetings on Wednesdays from now on | team.post

  - | ask engineering if we should cancel daily standup | team.poll

  - | poll everyone: same hotel as last year or somewhere new? | team.poll

  - | Ask design how they feel about moving crit to Mondays. | team.poll

  - | ask sales which channels they'd be fine deleting | team.poll

  - | pulse check the company on how many hours a week they lose to meetings | team.poll

  - | ask the team ramen or tacos | team.poll

  - | get eng's take on Arjun's on-call proposal | team.poll

  - | ask everybody whether DND should be on by default after 6 | team.poll

  - | i need feedback from design, is the new inbox screen confusing? | team.poll

  - | ask sales what's the top reason customers cancel | team.poll

  - | vote for everyone - what should the office dog's nickname be | team.poll

  - | check with the engineers whether they'd use standing desks | team.poll

  - | offsite feedback: book a better hotel | team.weighIn

  - | on remote work, my take is fewer meetings and more writing | team.weighIn

  - | For the onboarding survey, say that Tess was a wonderful buddy. | team.weighIn

  - | anon answer to the offsite poll, sales took over every conversation | team.weighIn

  - | onboarding response: i got added to 30 groups and left 25 | team.weighIn

  - | tell the remote work survey that nobody respects do not disturb | team.weighIn

  - | answer Dana's offsite question with cancel it and give us the money | team.weighIn

  - | my input on onboarding is schedule a 1:1 with the founders in week one | team.weighIn

  - | re the remote poll, love it, never making me commute again | team.weighIn

  - | weigh in on offsite: dinner was great but we needed a bigger table | team.weighIn

  - | put under onboarding feedback that my laptop came a week late, dont attach my name | team.weighIn

  - | for the wfh question tell them my inbox is where decisions go to die | team.weighIn

  - | dm wen | team.dm

  - | I need to tell Dana something in private | team.dm

  - | can you ping someone for me | team.dm

  - | send a message to our designer | team.dm

  - | wanna post to engineering | team.post

  - | Big news to share with the company. | team.post

  - | spin up a poll for sales | team.poll

  - | I'd like to ask everyone for feedback | team.poll

  - | lemme answer the onboarding one | team.weighIn

  - | got thoughts for the offsite survey | team.weighIn

  - | ask dana for a 1:1 tomorrow at 10 | team.schedule

  - | ping Arjun for a 30 min sync thursday 2pm | team.schedule

  - | Ask Ms Dubois whether she can meet on Monday at nine. | team.schedule

  - | tell wen to meet me at 3 for a design review, send the invite | team.schedule

  - | tell Tess I'm a yes for her meeting invite | team.rsvp

  - | let jonas know im declining the sync he sent | team.rsvp

  - | reply to Noor's meeting request, accepted | team.rsvp

  - | tell mateo I'm pushing our 1:1 to 4 | team.reschedule

  - | ask chloe to bump our call to friday same time | team.reschedule

  - | tell arjun our sync is cancelled | team.unschedule

  - | Let Dana know I can't make our 1:1 and take it off the calendar. | team.unschedule

  - | tell me who's got me booked today | team.agenda

  - | let me know what my afternoon looks like | team.agenda

  - | what did wen say abt the outage | team.inbox

  - | anyone ping me while i was at lunch | team.inbox

  - | back from PTO, what's the damage | team.inbox

  - | Has Dana told us anything about the funding? | team.inbox

  - | whats the latest | team.inbox

  - | tell me who's in sales now | team.directory

  - | name everybody in engineering | team.directory

  - | what did eng say in the standup poll | team.pollResults

  - | tell me the verdict from the offsite survey | team.pollResults

  - | new group called announcements | team.createChannel

  - | nuke the ask-me-anything channel | team.deleteChannel

  - | say my handle is ping_king | team.handle

  - | people should see me as Jo, update it | team.handle

  - | don't let anybody DM me for the next two hours | team.focus

  - | tell the app I'm out of focus mode | team.focus

  - | ask the Meridian for a room march 3 to 5 | hotel.reserveRoom

  - | hotel tues to thurs, tell them I have a meeting at 8 so need early breakfast | hotel.reserveRoom

  - | Let the hotel know I'm cancelling, code MX41. | hotel.cancelStay

  - | ask kumo to hold a table for 8 at 12.30 | ramen.holdTable

  - | tell the ramen place engineering is coming friday at 1, ten people | ramen.holdTable

  - | lunch for 3 tmrw at kumo, let them know Noor's vegan | ramen.holdTable

  - | tell kumo we have to bail on tonight's reservation | ramen.dropTable

  - | send acme the invoice | request

  - | book me a flight to Berlin | request

  - | tell me our runway | request

  - | reset my vpn password | request

  - | inbox zero is a myth | chat

  - | they told me startups would be fun | chat

  - | mateo has had five coffees and it shows | chat
