businesses:
  college:
    title: Marlpit Evening College
    operations:
      sendMessage:
        summary: Send a message to a tutor or classmate
        examples: ["Send a message", "Message my tutor", "Tell Ines I have her book", "Write to a classmate", "Let Mr Okafor know I am ill", "Ask Priya which page we reached", "Drop Tom a line", "Send a private note", "Text the registrar", "Reply to Hannah"]
        fields:
          to: "string! Ines Carvalho, Daniel Okafor, Priya Raman, Tom Whitlock, Hannah Brandt, Yusuf Demir, Carol Finch | Who gets the message"
          text: "string! | What the message says"
          anonymous: "boolean | Whether your name is hidden"
      announce:
        summary: Post an announcement to a class
        examples: ["Make an announcement", "Tell the class we start late", "Notify all tutors", "Post to Spanish", "Let everyone know the lift is broken", "Broadcast a room change", "Message the whole group", "Put up a notice", "Remind Bookkeeping about the test"]
        fields:
          group: "string! Spanish, Life Drawing, Bookkeeping, Tutors, Everyone | Who hears it"
          text: "string! | What the announcement says"
      askGroup:
        summary: Ask a class for its feedback
        examples: ["Ask the class a question", "Start a poll", "Collect feedback from Spanish", "Survey the tutors", "Ask everyone how term went", "Get the group's opinion", "Find out what students think", "Open a feedback question", "Poll Life Drawing on the fees"]
        fields:
          group: "string! Spanish, Life Drawing, Bookkeeping, Tutors, Everyone | Who is asked"
          question: "string! | The question to put"
      giveFeedback:
        summary: Answer an open feedback question
        examples: ["Give feedback", "Answer the timetable question", "Respond to the survey", "My view on the canteen", "Submit my opinion", "Leave anonymous feedback", "Reply to the open question", "Comment on the course pace", "Have my say"]
        fields:
          topic: "string! timetable, canteen, course pace | The question being answered"
          comment: "string! | What your feedback says"
          anonymous: "boolean | Whether your name is hidden"
      requestMeeting:
        summary: Ask someone for a meeting
        examples: ["Request a meeting", "Book a tutorial", "Meet Ines on Monday", "Ask Daniel for a one to one", "Set up a chat with my tutor", "I need to see Carol", "Arrange a catch-up", "Invite Tom to meet", "Get a slot with Priya"]
        fields:
          with: "string! | Who to meet"
          date: "date! | Day of the meeting"
          time: "time! | When it starts"
      answerMeeting:
        summary: Accept or decline a meeting request
        examples: ["Accept the meeting", "Decline Tom's request", "Say yes to the invitation", "Turn down a meeting", "Respond to a meeting request", "Confirm the proposed tutorial", "Reject the invite", "I can attend Hannah's meeting", "RSVP to Yusuf"]
        fields:
          from: "string! | Who asked"
          accept: "boolean! | Whether you accept"
      moveMeeting:
        summary: Reschedule a meeting
        examples: ["Move my meeting", "Reschedule the tutorial", "Push it back an hour", "Change the day I see Ines", "Postpone a meeting", "Bring my one to one forward", "New time for our meeting", "Shift Monday's meeting", "Rearrange with Carol"]
        fields:
          with: "string! | Who the meeting is with"
          date: "date | New day"
          time: "time | New time"
      cancelMeeting:
        summary: Call off a meeting
        examples: ["Cancel my meeting", "Call off the tutorial", "Scrap the meeting with Tom", "I no longer need to see Ines", "Delete a meeting", "Drop Thursday's catch-up", "Withdraw my meeting", "Our meeting is off", "Remove my one to one"]
        fields:
          with: "string! | Who the meeting is with"
      listMeetings:
        summary: Show my meetings
        examples: ["List my meetings", "What is in my diary?", "When is my tutorial?", "Who am I seeing today?", "Upcoming meetings", "Show my schedule", "Any meetings this week?", "View pending invitations", "My appointments"]
      readInbox:
        summary: Read my messages
        examples: ["Open my inbox", "Any messages?", "What did Ines write?", "Show unread messages", "Has anyone replied?", "Read the announcements", "Check my mail", "What's new?", "Latest messages"]
      listPeople:
        summary: List students and staff
        examples: ["Who is in my class?", "List the tutors", "Show the directory", "Who can I message?", "Members of Spanish", "Class list", "Look up a student", "Who is enrolled?", "Show all people"]
      feedbackResults:
        summary: See the answers to a feedback question
        examples: ["Show feedback results", "What did the class answer?", "Poll results", "Read the responses", "How did my survey go?", "Summarise the feedback", "How many answered?", "View canteen feedback", "Outcome of my question"]
      createGroup:
        summary: Start a new group
        examples: ["Create a group", "New study group", "Set up a revision circle", "Make a group called Verbs", "Start a club", "Add a group", "Form a group with Tom", "Open a new channel", "I want my own group"]
        fields:
          name: "string! | Name of the group"
      leaveGroup:
        summary: Leave a group
        examples: ["Leave a group", "Take me out of Spanish", "Quit the group", "Remove me from Bookkeeping", "Unsubscribe from a class group", "Exit Life Drawing", "I want out of this group", "End my group membership", "Drop me from the list"]
        fields:
          group: "string! Spanish, Life Drawing, Bookkeeping, Tutors | The group to leave"
      setNickname:
        summary: Choose my nickname
        examples: ["Set my nickname", "Call me Jo", "Change my display name", "New nickname", "Show me as Bea", "Rename me", "Update my handle", "I go by Sam", "Edit the name others see"]
        fields:
          nickname: "string! | The name others see"
      doNotDisturb:
        summary: Turn do-not-disturb on or off
        examples: ["Do not disturb", "Mute notifications", "Turn DND off", "Silence the app", "Unmute", "Pause alerts", "Resume notifications", "Quiet mode on", "I am available again"]
        fields:
          enabled: "boolean! | Whether alerts are silenced"
  bistro:
    title: Bistro Lanterne
    domain: restaurant
    operations:
      bookTable:
        summary: Book a table
        examples: ["Table for two", "Reserve dinner", "Book the bistro"]
        fields:
          date: "date! | Day"
          time: "time! | Time"
          guests: "integer! | How many people"
          notes: "string | Anything the restaurant should know"
      cancelTable:
        summary: Cancel a table
        examples: ["Cancel my reservation", "We are not coming to dinner"]
        fields:
          reference: "string! | Booking reference"
  cabs:
    title: Owl Cabs
    domain: taxi
    operations:
      bookRide:
        summary: Book a taxi
        examples: ["I need a cab", "Taxi home", "Order a ride"]
        fields:
          pickup: "string! | Where from"
          destination: "string! | Where to"
          time: "time! | Pickup time"
          notes: "string | Note for the driver"
      cancelRide:
        summary: Cancel a taxi
        examples: ["Cancel my cab", "I don't need the ride"]
        fields:
          reference: "string! | Booking reference"
conversations: |
  - | tell Ines the taxi is cancelled so I'm walking | college.sendMessage

  - | Let Mr Okafor know that I've booked a table for eight after the exam. | college.sendMessage

  - | ask priya if she ever checks her inbox | college.sendMessage

  - | message Tom: please don't delete the revision group, my notes are in there | college.sendMessage

  - | Could you tell Hannah that Yusuf has left the Spanish group? | college.sendMessage

  - | tell carol her new nickname made me laugh | college.sendMessage

  - | txt yusuf "cab's outside, come down" | college.sendMessage

  - | let my tutor know the meeting yesterday really helped | college.sendMessage

  - | Ask Daniel whether he was the one who cancelled the bistro | college.sendMessage

  - | tell Bernadette I left her scarf at the restaurant | college.sendMessage

  - | Please inform Ms Brandt that the feedback forms are in her pigeonhole. | college.sendMessage

  - | say to tom that he owes me 6 quid for the taxi | college.sendMessage

  - | anonymously tell Daniel that everyone finds his announcements too long | college.sendMessage

  - | remind Priya to cancel her table if she isn't going | college.sendMessage

  - | TELL INES TO TURN OFF DO NOT DISTURB | college.sendMessage

  - | ask Hannah how her meeting with the principal went | college.sendMessage

  - | drop Carol a line saying Tom is looking for her | college.sendMessage

  - | tel yusuf im thinking of leaving bookkeeping, the vat stuff is killing me | college.sendMessage

  - | to Ines: gracias por todo, see you next term | college.sendMessage

  - | let the registrar know my cheque is in the post | college.sendMessage

  - | I'd like Priya to know that the tutors all spoke highly of her at the staff meeting | college.sendMessage

  - | ask tom which taxi firm he uses | college.sendMessage

  - | Write to Mrs Finch and say the table in room 4 has a wobbly leg | college.sendMessage

  - | hi, tell Daniel I've got his charger | greet college.sendMessage

  - | dm hannah can you book the table this time, I did it last month | college.sendMessage

  - | Tell Yusuf that Carol moved her tutorial, so the room's free if he wants it | college.sendMessage

  - | "who set up this group anyway" send that to Tom | college.sendMessage

  - | pass on to Dr Lindqvist that my essay will be two days late | college.sendMessage

  - | let ines know i answered her poll | college.sendMessage

  - | ask Carol why the Life Drawing group got deleted last year | college.sendMessage

  - | Thank Priya for organising the cabs on Tuesday | college.sendMessage

  - | tell the caretaker somebody's left the kiln on | college.sendMessage

  - | reply to Hannah with no worries, cancel whatever you need to | college.sendMessage

  - | can u tell tom to stop calling me Professor | college.sendMessage

  - | the bistro does a student discount on mondays, let Yusuf know | college.sendMessage

  - | tell Spanish that tonight's class is cancelled | college.announce

  - | Let everyone know the table is booked for 8.30 under Whitlock. | college.announce

  - | tell the tutors the staff meeting has moved to the library | college.announce

  - | announce to bookkeeping: this group will be deleted after the exam, save your files | college.announce

  - | ask everyone to book their own taxis home from the party | college.announce

  - | let life drawing know Hannah is covering for me next week | college.announce

  - | Remind all students to give feedback on the canteen by Friday | college.announce

  - | tell everybody to check their inbox for the enrolment link | college.announce

  - | msg the spanish lot, Ines is stuck in a cab and says start without her | college.announce

  - | Kindly notify the teaching staff that nicknames must not appear on registers. | college.announce

  - | tell my class I'm leaving at easter and I'll miss them | college.announce

  - | post in Bookkeeping "bring a calculator" | college.announce

  - | ask the tutors to stop moving tables between rooms | college.announce

  - | evryone needs to know the car park shuts at nine | college.announce

  - | tell the pottery class their bowls are ready | college.announce

  - | Say to Life Drawing that the model has cancelled and we'll do still life | college.announce

  - | let the whole college know Carol retires on the 30th | college.announce

  - | notice for tutors: request meetings with me through the app, not in the corridor | college.announce

  - | tell spanish if they want out they can leave the group themselves | college.announce

  - | ask Spanish whether we should book a table for the last night | college.askGroup

  - | Ask the tutors if they think we have too many meetings. | college.askGroup

  - | poll everyone: would you share a taxi to the station after class? | college.askGroup

  - | ask bookkeeping how they found Daniel's mock exam | college.askGroup

  - | find out from Life Drawing if they'd mind me cancelling the half term session | college.askGroup

  - | i want the class's opinion on whether to delete the old homework group | college.askGroup

  - | ask everybody do you actually read your inbox | college.askGroup

  - | Survey the students: should nicknames be allowed on certificates? | college.askGroup

  - | get feedback from spanish on "was the oral too hard" | college.askGroup

  - | ask the tutors which evening suits them for the staff meeting | college.askGroup

  - | put it to everyone, bistro or pub? | college.askGroup

  - | ask my class wot they want to draw next | college.askGroup

  - | on the timetable question, say classes end so late I have to book a taxi | college.giveFeedback

  - | canteen feedback: you can never get a table | college.giveFeedback

  - | For the course pace survey, my answer is that Mr Okafor goes much too fast. | college.giveFeedback

  - | tell them anonymously in the timetable survey that too many sessions get cancelled | college.giveFeedback

  - | answer the pace one with I nearly left the group in week 2 but it's fine now | college.giveFeedback

  - | my two cents on the canteen, the bistro is cheaper and that's absurd | college.giveFeedback

  - | reply to Carol's timetable poll: move Spanish to Wednesdays | college.giveFeedback

  - | feedbak on pace - more one to one meetings would help | college.giveFeedback

  - | they asked what we think of the canteen. put down cold chips, lovely staff | college.giveFeedback

  - | Re the timetable question: please announce changes earlier | college.giveFeedback

  - | without my name, say the course pace is a crawl | college.giveFeedback

  - | my response about the canteen is ask the students before changing the menu | college.giveFeedback

  - | I need to get a message to Ines | college.sendMessage

  - | message someone | college.sendMessage

  - | can I write to Mr Demir without him seeing who it's from | college.sendMessage

  - | got something to tell tom | college.sendMessage

  - | I have some news for the whole Spanish class | college.announce

  - | new anouncement | college.announce

  - | I'd like to put a question to the tutors and collect their answers | college.askGroup

  - | lets do a poll | college.askGroup

  - | I've got opinions about that canteen survey | college.giveFeedback

  - | Where do I answer the timetable question? | college.giveFeedback

  - | ask Ines for a meeting on thursday at 6 | college.requestMeeting

  - | Ask Mr Okafor if he can meet me before class tomorrow. | college.requestMeeting

  - | tell priya i want a tutorial with her monday 5pm | college.requestMeeting

  - | send Carol a meeting invite for the 12th | college.requestMeeting

  - | see if hannah has half an hour for me next week | college.requestMeeting

  - | tell Tom I accept his meeting request | college.answerMeeting

  - | let yusuf know it's a no to the meeting he proposed | college.answerMeeting

  - | Carol invited me to meet on Friday, tell her yes | college.answerMeeting

  - | tell Ines I need to move our meeting to 7 | college.moveMeeting

  - | ask daniel to push our tutorial back to wednesday | college.moveMeeting

  - | Let Hannah know our meeting tomorrow is cancelled. | college.cancelMeeting

  - | tell priya im calling off our one to one | college.cancelMeeting

  - | tell me who I'm meeting this week | college.listMeetings

  - | remind me when I said I'd see Carol | college.listMeetings

  - | what did Ines say | college.readInbox

  - | has anybody written since tuesday? | college.readInbox

  - | did tom get back to me about the taxi | college.readInbox

  - | been off with flu, what have I missed | college.readInbox

  - | Tell me what Mr Okafor's last message was. | college.readInbox

  - | tell me who's in life drawing | college.listPeople

  - | let me know who the tutors are | college.listPeople

  - | what did everyone say about the canteen in the survey | college.feedbackResults

  - | I asked Spanish about the oral, tell me how they answered | college.feedbackResults

  - | make a group called Tell Me In Spanish | college.createGroup

  - | tell the app to take me out of bookkeeping | college.leaveGroup

  - | say my nickname is Pip from now on | college.setNickname

  - | no messages for me till the exam's over please, mute it all | college.doNotDisturb

  - | let people reach me again | college.doNotDisturb

  - | ask the bistro for a table for 6 on friday | bistro.bookTable

  - | Tell Lanterne we'd like dinner for two at nine, and that one of us is coeliac. | bistro.bookTable

  - | table for me and Ines tomorrow, tell them it's her birthday | bistro.bookTable

  - | let the restaurant know we're not coming after all | bistro.cancelTable

  - | tell owl cabs to come to the college at 9.15 | cabs.bookRide

  - | get me a taxi home and tell the driver I've got an easel | cabs.bookRide

  - | tell the cab firm not to bother, Tom's giving me a lift | cabs.cancelRide

  - | pay next term's fees | request

  - | tell me how to conjugate tener | request

  - | send my portfolio to the printers | request

  - | ask the library to renew my books | request

  - | Tom tells the worst jokes | chat

  - | my inbox at work has 4000 unread lol | chat

  - | who knew drawing hands was this hard | chat
