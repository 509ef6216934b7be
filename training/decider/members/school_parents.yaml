businesses:
  school:
    title: Hollybank Primary Parents
    operations:
      write_to:
        summary: Write to a teacher or another parent
        examples: ["Send a message", "Tell Miss Reid that Mia is ill", "Message another parent", "Let Jas know I can do pickup", "Write to the head", "Ask Mr Doyle about homework", "Note for the teacher", "Reply to Becky", "Contact Femi privately", "Text the class rep"]
        fields:
          to: "string! Emma Reid, Patrick Doyle, Jas Gill, Becky Thornton, Femi Lawal, Marta Zielinska, Colin Webb | Who it is for"
          text: "string! | The wording of the message"
      share_news:
        summary: Share news with a class's parents
        examples: ["Post an announcement", "Tell Year 2 about the trip", "Message all parents", "Let the PTA know", "Remind Reception about wellies", "Send to the whole class", "Share an update", "Notify everybody", "Group message"]
        fields:
          group: "string! Reception, Year 2, Year 5, PTA, all parents | Whose parents get it"
          text: "string! | The wording of the news"
      ask_parents:
        summary: Find out what a group of parents thinks
        examples: ["Ask the parents", "Create a poll", "Get Year 5's feedback", "Survey the PTA", "Ask everyone which date suits", "Gather opinions", "Quick vote", "Put a question to the class", "Request views on the disco"]
        fields:
          group: "string! Reception, Year 2, Year 5, PTA, all parents | Who should answer"
          question: "string! | The wording of the question"
      answer_survey:
        summary: Reply to a question the school has open
        examples: ["Answer the survey", "Feedback on homework", "My thoughts on school dinners", "Respond about the summer fair", "Give my opinion", "Fill in the questionnaire", "Answer without my name", "Submit a comment", "Reply to the parents' evening poll"]
        fields:
          topic: "string! homework, school dinners, summer fair, parents' evening | The survey"
          comment: "string! | The wording of your answer"
          anonymous: "boolean | Whether to withhold your name"
      book_meeting:
        summary: Ask to meet a teacher or parent
        examples: ["Book a meeting", "See Miss Reid after school", "Request an appointment", "Meet the head", "Arrange a chat with Mr Doyle", "Get a slot with the teacher", "Ask Jas to meet", "I need a face to face", "Schedule a meeting"]
        fields:
          person: "string! | Who to meet"
          date: "date! | Day"
          time: "time | Time"
      rsvp_meeting:
        summary: Take or turn down a meeting I was offered
        examples: ["Accept the meeting", "Decline the appointment", "Yes to the teacher's invitation", "I cannot do the offered slot", "RSVP to a meeting", "Confirm the request", "Turn down Colin's invite", "Take the slot", "Answer an invitation"]
        fields:
          person: "string! | Who offered it"
          going: "boolean! | Whether you will go"
      change_meeting:
        summary: Put a meeting at another time
        examples: ["Reschedule my meeting", "Move the appointment", "Later slot with Miss Reid", "Change the day", "Postpone seeing the head", "Swap my meeting time", "Bring the meeting forward", "Rearrange with Femi", "Shift our chat"]
        fields:
          person: "string! | Who it is with"
          date: "date | New day"
          time: "time | New time"
      cancel_meeting:
        summary: Cancel a meeting I have booked
        examples: ["Cancel my appointment", "Call off the meeting", "Give up my slot", "Not seeing Mr Doyle now", "Delete the meeting", "Unbook the teacher", "Drop my meeting with Becky", "Withdraw from a meeting", "Cancel Thursday's chat"]
        fields:
          person: "string! | Who it is with"
      show_meetings:
        summary: See my upcoming appointments
        examples: ["My meetings", "When is my slot?", "List appointments", "What have I booked with teachers?", "Show the diary", "Next meeting", "Am I seeing anyone this week?", "Check meeting times", "Pending invitations"]
      read_messages:
        summary: Catch up on messages and news
        examples: ["Read messages", "Open the inbox", "Anything from school?", "What did the teacher write?", "New announcements", "Any replies?", "Show unread", "What have I missed?", "Check my messages"]
      class_list:
        summary: See the parents and teachers in a class
        examples: ["Class list", "Who is in Year 2?", "List PTA members", "Show the teachers", "Parent directory", "Who is on here?", "Find a parent", "Names in Reception", "List people"]
      survey_results:
        summary: Check how a survey was answered
        examples: ["Survey results", "What did parents answer?", "Show the poll", "Read homework feedback", "Which option won?", "How many replied?", "Results of my question", "See the responses", "Feedback overview"]
      new_group:
        summary: Make a group of parents
        examples: ["Create a group", "Start a lift share group", "New chat for football", "Set up a group", "Make a costume team", "Add a new group", "Group for the leavers' party", "Begin a group with Marta", "Open a parents' circle"]
        fields:
          name: "string! | The group's name"
      leave_group:
        summary: Stop belonging to a group
        examples: ["Leave the group", "Take me off the PTA", "Remove me from Year 5", "Quit a chat", "Exit Reception", "Unsubscribe from the class", "Count me out of the group", "Drop out of a group", "End my membership"]
        fields:
          group: "string! Reception, Year 2, Year 5, PTA | The group"
      mute:
        summary: Switch on do-not-disturb
        examples: ["Mute everything", "Do not disturb", "Stop the pings", "Quiet until morning", "Snooze alerts", "Notifications off", "Silence please", "DND", "Hush the app"]
      unmute:
        summary: Switch off do-not-disturb
        examples: ["Unmute", "Notifications on", "End quiet time", "Turn off do not disturb", "Alert me again", "Stop snoozing", "Sound back on", "Cancel DND", "I want pings again"]
  play:
    title: Jumping Beans Soft Play
    domain: children's parties
    operations:
      bookParty:
        summary: Book a children's party
        examples: ["Book a birthday party", "Soft play for twelve kids", "Reserve the party room"]
        fields:
          date: "date! | Day of the party"
          children: "integer! | How many children"
          notes: "string | Anything the hosts should know"
      cancelParty:
        summary: Cancel a party
        examples: ["Cancel the party", "Call off soft play"]
        fields:
          reference: "string! | Booking reference"
  pizza:
    title: Nonna Pia
    domain: restaurant
    operations:
      bookTable:
        summary: Get a table
        examples: ["Book a table", "Family dinner on Friday", "Reserve for six"]
        fields:
          date: "date! | Day"
          time: "time! | Time"
          people: "integer! | Party size"
          notes: "string | High chairs, allergies and so on"
      cancelTable:
        summary: Cancel a table booking
        examples: ["Cancel our table", "Drop the dinner reservation"]
        fields:
          name: "string! | Name it is under"
conversations: |
  - | tell Miss Reid that Theo's dentist cancelled so he'll be in all day | school.write_to

  - | let jas know ive booked soft play for the 18th | school.write_to

  - | Ask Becky if she managed to get a table for mums' night | school.write_to

  - | tell mr doyle Ava knows her times tables up to 8 now | school.write_to

  - | message Femi: are you muted?? I've rung twice | school.write_to

  - | Please let the head know that the PTA raised £1,240. | school.write_to

  - | tell marta the party's cancelled, chickenpox | school.write_to

  - | ask Colin to add me to the football group | school.write_to

  - | tell Noah's mum he left his coat at ours | school.write_to

  - | Tell Mrs Thornton that Zara is upset about a nickname the boys have given her | school.write_to

  - | let the teacher know grandad is collecting in a taxi today | school.write_to

  - | thank Miss Reid for the meeting, we feel much better | school.write_to

  - | ask jas what Mr Doyle told her about the reading levels | school.write_to

  - | tell becky i left the year 5 chat, nothing personal | school.write_to

  - | Send Femi a message saying Marta can take both boys on Tuesday | school.write_to

  - | tell colin dont forget to cancel nonna pia | school.write_to

  - | let Mrs Ahmed in the office know the trip money's in his bag | school.write_to

  - | ask the class rep when the homework survey closes | school.write_to

  - | running late stuck in a work meeting, tell Jas and ask her to hang on to Mia | school.write_to

  - | tell Emma her message went to everyone, not just me | school.write_to

  - | Could you ask Mr Webb whether the hall has enough tables for the fair? | school.write_to

  - | tell femi isla would love to come to the party | school.write_to

  - | note for mr doyle - no PE for Sam, sprained wrist | school.write_to

  - | ask marta how much jumping beans charged her for 15 kids | school.write_to

  - | TELL BECKY TO CHECK HER INBOX | school.write_to

  - | let Patrick know the governors moved their meeting so the library's free | school.write_to

  - | say sorry to Jas about the biting | school.write_to

  - | tell Ms Zielinska I've filled in her poll | school.write_to

  - | reply to colin, fine by me, delete the group once the fair's done | school.write_to

  - | ask Gemma if shes going to the PTA meeting | school.write_to

  - | i need miss reid to know that Leo has his inhaler with him | school.write_to

  - | tell becky the table's in my name and we're by the window | school.write_to

  - | Let Mr Lawal know that Reception come out of the side gate now. | school.write_to

  - | tel marta swimming is off | school.write_to

  - | hiya can you ask Femi who booked the magician | greet school.write_to

  - | tell Year 2 the party is booked, Jumping Beans, 2pm on the 9th | school.share_news

  - | let all parents know that parents' evening has been moved to the 21st | school.share_news

  - | tell the PTA tonight's meeting is cancelled | school.share_news

  - | Tell Reception there are nits going round. Again. | school.share_news

  - | ask year 5 to send in a shoebox by thursday | school.share_news

  - | let everyone know Miss Reid has had a baby girl | school.share_news

  - | tell the class I got us a table at nonna pia for 7.30 | school.share_news

  - | post to PTA: I've made a separate group for the raffle | school.share_news

  - | Remind all families to answer the school dinners survey. | school.share_news

  - | tell yr 2 im muting this for the holidays, ring if urgent | school.share_news

  - | tell the choir parents pickup is 4.45 | school.share_news

  - | announce to year 5 that hoodies can have a nickname on the back | school.share_news

  - | ask everybody to message Becky, not me, about costumes | school.share_news

  - | Let the Reception parents know they can book meetings with Mr Doyle from Monday | school.share_news

  - | tell the other mums and dads in Year 2 we've lost a blue cardigan | school.share_news

  - | school's shut, boiler broke, tell everyone | school.share_news

  - | say to the pta that Colin is leaving the committee and there's a card to sign | school.share_news

  - | message year 5 parents this group gets deleted in july | school.share_news

  - | tell all parents football club isnt cancelled after all | school.share_news

  - | ask Year 2 whether they'd chip in for a joint soft play party | school.ask_parents

  - | Ask the PTA if they'd prefer meetings online. | school.ask_parents

  - | poll all parents, should we cancel sports day if it's over 30 degrees | school.ask_parents

  - | ask reception what we should get Miss Reid for christmas | school.ask_parents

  - | ask year 5 who wants in if I book a table for the last day | school.ask_parents

  - | find out if parents think there are too many messages from school | school.ask_parents

  - | quick vote for the pta: keep the uniform swap group or delete it? | school.ask_parents

  - | ask everyone how their kids got on with the new reading books | school.ask_parents

  - | Get Year 5's feedback on whether the residential was worth the money | school.ask_parents

  - | ask the class is friday or saturday better for the picnic | school.ask_parents

  - | survey reception parents - would a do not disturb rule after 9pm help | school.ask_parents

  - | what do Year 2 parents think of Mr Doyle's seating plan? ask them | school.ask_parents

  - | homework survey: too many times tables, not enough reading | school.answer_survey

  - | For the parents' evening question, say ten minute meetings are too short. | school.answer_survey

  - | my feedback on school dinners is she'd rather eat at Nonna Pia every day | school.answer_survey

  - | summer fair answer, dont cancel the bouncy castle next time | school.answer_survey

  - | anonymously on homework: Mr Doyle sets far too much | school.answer_survey

  - | tell the school in the dinners survey that Year 5 only get the leftovers | school.answer_survey

  - | reply to the fair poll saying Becky and the PTA did an amazing job | school.answer_survey

  - | parents evening feedback let us move our slots online | school.answer_survey

  - | on the homework one put send it to our inbox, the sheets get lost | school.answer_survey

  - | My response regarding school dinners: the portions are tiny. | school.answer_survey

  - | they want thoughts on the fair, mine are book a second ice cream van | school.answer_survey

  - | answer homework w/ group projects are a nightmare | school.answer_survey

  - | need to message the teacher | school.write_to

  - | Could I send something to Mr Webb? | school.write_to

  - | tell jas something for me | school.write_to

  - | write to another parent | school.write_to

  - | got an announcement for year 2 | school.share_news

  - | I want to let all the parents know about something | school.share_news

  - | make a poll for the PTA | school.ask_parents

  - | can i get receptions opinion | school.ask_parents

  - | haven't done the dinners survey yet, lets go | school.answer_survey

  - | I have feedback about the fair | school.answer_survey

  - | ask Miss Reid for a meeting after school on tuesday | school.book_meeting

  - | Tell the head I want an appointment with him this Friday. | school.book_meeting

  - | ask mr doyle if he can see me tomorrow at 3.30 about Ava's maths | school.book_meeting

  - | ask becky to meet weds 9am | school.book_meeting

  - | tell Miss Reid I'll take the meeting slot she offered | school.rsvp_meeting

  - | let colin know i have to turn down his meeting invite | school.rsvp_meeting

  - | Mr Doyle has requested a meeting; please tell him I accept. | school.rsvp_meeting

  - | tell the teacher I need our meeting to be 4 not 3.30 | school.change_meeting

  - | ask femi to move our meeting to next week | school.change_meeting

  - | let Mr Webb know I can't make our appointment and won't need another | school.cancel_meeting

  - | tell marta im cancelling our meeting | school.cancel_meeting

  - | tell me what time I'm seeing Miss Reid | school.show_meetings

  - | did I ever ask Mr Doyle for a meeting, is it in the diary | school.show_meetings

  - | did the teacher say anything about the trip | school.read_messages

  - | has jas replied about the party | school.read_messages

  - | ok what have I forgotten this time, anything from school | school.read_messages

  - | What were Year 2 told yesterday? | school.read_messages

  - | 37 notifications, go on then | school.read_messages

  - | tell me who's on the PTA | school.class_list

  - | which parents can I message in reception | school.class_list

  - | what did people answer when I asked about the picnic | school.survey_results

  - | Tell me what the homework feedback says. | school.survey_results

  - | start a group named Ask A Dad | school.new_group

  - | we've changed schools so say goodbye to my Year 5 membership, remove me | school.leave_group

  - | tell this thing to stop pinging, baby's asleep | school.mute

  - | you can let me know about messages again now | school.unmute

  - | ask Jumping Beans for a party on the 18th, 14 kids | play.bookParty

  - | book soft play for all of Reception on june 2 and tell them two are dairy free | play.bookParty

  - | Let the soft play place know we want Saturday for Mia's birthday | play.bookParty

  - | tell jumping beans the party's off | play.cancelParty

  - | ask nonna pia for a table for 4 at 5.30 | pizza.bookTable

  - | table for the PTA thursday 8pm, nine of us, say we'd like the back room | pizza.bookTable

  - | tell the pizza place to expect six of us sunday at noon | pizza.bookTable

  - | Tell Nonna Pia we can't come tonight, it's under Gill. | pizza.cancelTable

  - | top up his dinner money | request

  - | order two school jumpers age 7 | request

  - | tell me a bedtime story | request

  - | send off the secondary school application | request

  - | ask a five year old what they did today and you get "nothing" | chat

  - | world book day will be the end of me | chat

  - | Becky sends so many messages bless her | chat
