openapi: 3.0.3
info:
  title: Class Assistant
  version: '1.0'
  description: Appointments, messages, groups and feedback between the people of a class.
  x-domain: assistant
  x-unlisted: true
  x-faq:
    - question: What happens when a group is deleted?
      answer: Its members are told, and its feedback questions and their answers are deleted for good.
    - question: What happens when somebody is removed from a group?
      answer: They are told, and get no more of its announcements or questions. Feedback that they gave stays.
    - question: Can the teacher find out who wrote an anonymous message?
      answer: Not from the assistant, which shows nobody the name. Only whoever runs the server could look it up.
    - question: Can the teacher see who wrote a piece of feedback?
      answer: Only if it was signed. The assistant shows nobody the author of anonymous feedback.
    - question: How do I start or stop focus mode?
      answer: Say “Start focus mode”, with a time if you like, or “Stop focus mode”.
    - question: Can a message be unsent or deleted after it is sent?
      answer: No. Only feedback can be withdrawn.
    - question: What happens when a new time for a meeting is declined?
      answer: The appointment stays at the time that you had both agreed.
servers:
  - url: http://127.0.0.1:8000/samples/assistant
security:
  - platform: []
components:
  securitySchemes:
    platform:
      type: http
      scheme: bearer
      description: Only the chat platform has this token, so only it can say who the user is.
paths:
  /nickname:
    put:
      operationId: setNickname
      x-intent: SetNickname
      summary: Set the nickname to be called by
      x-confirm: false
      x-examples:
        - Call me Jo
        - I prefer to be addressed as Captain
        - Change my nickname
        - I go by Teddy
        - Use a different name for me
        - Don't call me Samuel, say Sam
        - My preferred name is Liv
        - Update how you greet me
        - Most people know me as Pip
        - Please use my short name, Gabe
        - I'd prefer you didn't use my surname
        - "Nickname: Rocket"
        - Set my display name to Flo
        - Actually it's Kat
        - Rename me
        - I like being called Mimi better
        - Change the way you address me
        - You may call me Mr Adams
        - Save Ollie as my nickname
        - Stop calling me that, use Ren
        - People usually call me Dee
        - Everyone calls me Red, so please do too
        - Could you change what you call me?
        - No need for the title, just use Anna
        - I prefer Cass
        - Switch my name to Junior
        - I'm Tori to my friends
        - Can I pick a different nickname?
        - can u just call me jay
        - Nobody says Alexander, it's Xander
        - My pupils know me as Mrs B, use that
        - pls use the name mo for me
        - I hate my full name. Say Izzy
        - Change my nickname to Sparky
        - Could you put me down as Coach Dan when you talk to me?
        - id like a new nickname
        - Hi, I'm Wilhelmina but everyone says Billie
        - Go back to calling me Tom
        - Address me as Miss Ward please
        - set nickname ziggy
        - The register says Margaret, but I'd feel happier with Maggie
        - How do I get you to call me something else?
        - new nick Bash
        - I got married this summer. Greet me as Mrs Holt now
        - Only my gran says Benedict, so make it Ben
        - Refer to me as Doc from here on
        - You've spelt my nickname wrong, it should be Niamh
        - Can I be known as Fizz instead?
        - That name sounds so formal. Freya will do
        - Swap my old nickname for Bear
      parameters: &visitor
        - &user {name: user, in: query, required: true, schema: {type: string}, x-internal: {source: user}}
        - &timezone
          {name: timezone, in: query, required: true, schema: {type: string}, x-internal: {source: timezone}}
        - &now
          name: now
          in: query
          required: true
          schema: {type: string, format: date-time}
          x-internal: {source: now}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nickname]
              properties:
                nickname:
                  type: string
                  minLength: 1
                  maxLength: 60
                  description: Name that the user wants to be called
                  x-kind: person
                  x-custom-question: What shall I call you?
      responses: &done
        '200': {description: 'Done, with a message for the user.'}
        4XX: {description: 'Refused, with the reason and the field to change.'}
    get:
      operationId: showNickname
      x-intent: ShowNickname
      summary: Show the name and nickname that you have now
      x-examples:
        - What is my nickname?
        - What do you call me?
        - Do I have a nickname?
        - whats my nickname again
        - Which name did I ask you to use?
        - Did I ever set a nickname?
        - Remind me what name you have for me
        - Show my nickname
        - What name am I under here?
        - Who am I signed in as?
        - How does my name appear to other people?
        - Can the others see my nickname?
        - Is my nickname still Ace?
        - do you know my name
        - What am I called on here?
        - Have you got a nickname saved for me?
        - Tell me my display name
        - Check which nickname I chose
        - Why do you call me that?
        - Are you still calling me Coach?
        - I forget what I told you to call me
        - What name does my teacher see?
        - Did my new nickname get saved?
        - who am i
        - How can I find out which nickname is saved?
        - my current nickname?
        - I picked a nickname ages ago. What was it?
        - What have you got me down as?
        - Before I write to anyone, which name of mine shows up?
        - Can I see the name I go by here?
        - How are you addressing me these days?
        - Look up the name on my profile
        - Am I listed as Katherine or Kate?
        - Just curious, what do you know me as?
      parameters: *visitor
      responses: *done
  /people:
    get:
      operationId: listPeople
      x-intent: ListPeople
      summary: List the people who can be contacted
      x-examples:
        - Who else uses this?
        - Show the directory of users
        - Which people can I write to or meet?
        - Give me the names of all teachers and students
        - Who is on this system?
        - Show me all the contacts
        - List every person I could reach
        - Who has signed up so far?
        - Which professors and classmates are here?
        - Who is there to talk to?
        - What users are there?
        - Who is available?
        - Pull up the contact list
        - Which teachers use this?
        - Display all accounts
        - Are any other students here?
        - Show everybody
        - Who are the professors?
        - Browse the user directory
        - Who do you know?
        - Show me who's reachable
        - Who can I message?
        - Who else is registered here?
        - List all users
        - What are my classmates' names?
        - Who's around?
        - Can I get everybody's names?
        - Who are my contacts?
        - who can i talk to on here
        - Is Mr Diaz on this thing?
        - Does Nora have an account?
        - Which of my colleagues are signed up?
        - I'm new, who else is here?
        - Have all the pupils registered yet?
        - any teachers on here?
        - Show me everyone in the school
        - Can I reach the head of year through you?
        - Names of all the kids with accounts, please
        - Is there somebody called Theo in the directory?
        - list of people pls
        - How do I find out who has a login here?
        - staff and pupil directory
        - I've just joined the school. Who could I get in touch with?
        - Can I look through the address book?
        - I can't recall her surname, so show me all the staff
        - Who all is on this app, across every class?
        - Is the school counsellor listed here?
        - Run through the names of everyone I'm allowed to contact
        - Which grown-ups can be reached on this platform?
        - I don't know anybody yet and want to see who's signed up
      parameters: *visitor
      responses: *done

  /appointments:
    post:
      operationId: requestAppointment
      x-intent: RequestAppointment
      summary: Request an appointment to meet a person
      x-examples:
        - Arrange a meeting with my teacher
        - I'd like to see Dr Okafor on Monday at 10
        - Book half an hour with Priya to go over the project
        - Find a time for me and Amir to talk
        - Make an appointment
        - Can I come to office hours tomorrow afternoon?
        - Schedule a meeting with Lucia next week
        - I need to talk to my supervisor in person
        - Put a catch-up with Amir in the calendar
        - I'd like fifteen minutes with my instructor
        - Let's meet with Nora at the cafe on the 3rd
        - Ask Mr Diaz if we can meet after class
        - New meeting with Theo, 4pm today
        - I have to speak with my lecturer, can you find a slot?
        - Can I see Professor Weiss this week?
        - Invite Chloe to a video call on Thursday morning
        - Plan a get-together with Ravi to study
        - Pencil in a session with my mentor
        - Reserve some of Dr Lin's time for me
        - Meet Jonas tomorrow
        - I'd like a one-to-one with Ms Tan
        - Get me on Dr Lin's calendar
        - I need some face time with my professor about the project
        - Organise a quick chat with Ivy this afternoon
        - Request a meeting
        - Set up a call between me and Chloe
        - I was hoping to discuss my thesis with Professor Weiss sometime
        - Book me in with Ravi
        - can i see miss tan after school tomorrow
        - I need to see Jonas about his behaviour on Monday at 8:30
        - Could I have ten minutes with Mr Diaz at lunch?
        - Get Ivy to come to my office on Thursday at 2
        - I'm stuck on fractions, can I book some help from Ms Tan?
        - Is Dr Lin free at 3 on Wednesday?
        - need a meeting w my tutor asap
        - Fit Chloe in for a progress review next week
        - I'd like a word with Theo in person before the exam
        - Can Ravi and I go over the poster on Friday in the library?
        - Book a tutorial with Nora, room 12, 11am
        - When could I come and talk to my teacher about my grades?
        - My essay is a mess and I'd love to sit down with Mr Holt
        - How do I get a slot with the head of year?
        - 1:1 w Farah fri 2pm
        - Callum's marks are slipping. Have him come and see me on Tuesday
        - Can I pop in to see Mrs Novak at break?
        - Grab me twenty minutes with Elsa tomorrow
        - This is easier face to face, so fix a time with Hugo
        - Could Ms Reyes squeeze me in before Friday?
        - I missed the lesson. I'd like to meet Mr Bell to go through it
        - Line up a first mentoring chat with Tariq
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [person, date, time, place, reason]
              properties:
                person:
                  type: string
                  description: Person to meet with
                  x-label: with
                  x-custom-question: Who would you like to meet?
                  x-choices: &people {operation: peopleChoices, items: choices, value: id, label: label}
                date:
                  type: string
                  format: date
                  description: Date of the meeting
                  x-label: day
                  x-direction: future
                  x-custom-question: Which day would you like to meet?
                time:
                  type: string
                  format: time
                  description: Time at which the meeting starts
                  x-custom-question: At what time? You can add a second choice, with its day.
                place: &place
                  type: string
                  minLength: 1
                  maxLength: 200
                  description: Location where the meeting takes place
                  x-kind: text
                  x-custom-question: Where would you like to meet?
                reason:
                  type: string
                  maxLength: 500
                  pattern: \S
                  description: What the meeting is about
                  x-kind: free_text
                  x-custom-question: What is it about?
                duration: &duration
                  type: integer
                  minimum: 5
                  maximum: 480
                  description: Length of the meeting in minutes
                  x-label: minutes
                  x-custom-question: How many minutes do you need?
                alternatives: &alternatives
                  type: array
                  maxItems: 4
                  items: {type: string, format: date-time}
                  description: Alternative date and time, as a second choice
                  x-label: other times
                  x-direction: future
                  x-custom-question: Which other day and time would suit you?
      responses: *done
    get:
      operationId: listAppointments
      x-intent: ListAppointments
      summary: Show your upcoming appointments and meetings
      x-examples:
        - What appointments do I have?
        - When is my next meeting?
        - What is in my calendar this week?
        - Show my schedule
        - Who am I seeing tomorrow?
        - what time is my meeting with mr diaz
        - Do I have anything booked on Friday?
        - Where am I meeting Nora?
        - Is my appointment with Ms Tan still on?
        - Did Theo accept my meeting request?
        - List my upcoming meetings
        - Am I free on Wednesday afternoon?
        - Has my appointment been moved?
        - Was the meeting with Ivy cancelled?
        - my appointments
        - Which pupils have booked time with me?
        - What's in my diary today?
        - Have I got a meeting with Jonas?
        - Remind me when I'm seeing Dr Lin
        - Which meeting requests haven't I answered?
        - how many meetings have i got
        - Has Chloe confirmed our tutorial yet?
        - What day did Ravi and I agree on?
        - Let me see the meetings I've arranged
        - Any appointments coming up?
        - How do I see what I've got booked?
        - any meetings tmrw?
        - I'm planning my week. Who am I due to meet?
        - Can I have a look at my agenda?
        - I've forgotten which room I'm seeing Mr Holt in
        - Is anyone coming to see me after school?
        - How busy is my Thursday looking?
        - I'd like to go home early, are there any meetings left today?
        - Run through my one-to-ones for next week
        - What time is Mrs Novak expecting me?
      parameters: *visitor
      responses: *done
  /appointments/answer:
    post:
      operationId: answerAppointment
      x-intent: AnswerAppointment
      summary: Accept or decline a meeting request
      x-examples:
        - Accept Amir's invitation
        - Turn down the request from Lucia
        - The time Priya proposed suits me, confirm it
        - Say no to that meeting invite
        - Respond to an appointment request
        - Accept the appointment
        - Decline the meeting with Sam
        - Reject Dr Okafor's proposal, I can't attend
        - Approve the request to meet
        - Reply to my pending invitation
        - Accept
        - Decline the invite
        - Theo's proposed time works for me
        - Confirm the appointment that Ivy requested
        - Refuse Mr Diaz's meeting request
        - Deny the pending request
        - That meeting time is fine, book it in
        - Okay the request from my student
        - Yes to Ravi's appointment
        - RSVP to the invitation
        - Accept Nora's request
        - Go ahead and approve Ivy's meeting
        - Say yes to the meeting
        - I'm happy with the slot Chloe suggested
        - Reject the appointment request
        - Let Ravi know I accept his invitation
        - Agree to the new time
        - yeah i can do that meeting
        - Fine by me, accept it
        - Tell Mr Diaz I'll be there at the time he asked for
        - sorry cant do that one, decline
        - I'll come to the meeting Ms Tan wants
        - Say yes to Jonas for Thursday
        - That slot is no good, turn Nora down
        - Accept the move
        - Decline the new time and keep our original slot
        - I'd rather not move it, refuse the change
        - ok to theo's request
        - Go with the first of the times Ivy offered
        - Happy to meet Chloe then, please confirm
        - Farah asked to meet on Monday and that's good for me
        - How do I accept a meeting somebody has asked for?
        - decline hugo's invite
        - Mr Holt invited me to a meeting. Count me in
        - Can I turn down the meeting Callum is asking for?
        - Give Elsa's meeting request the thumbs up
        - I'll pass on the invitation from Tariq
        - Mrs Novak offered two times. I'll take the later one
        - I've no time for the chat Greta requested, so it's a no
        - Take Mr Bell up on his offer to meet
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [appointment, answer]
              properties:
                appointment:
                  type: string
                  description: Person whose meeting request is answered
                  x-label: meeting request
                  x-custom-question: Which request, and which of its times?
                  x-choices: {operation: invitationChoices, items: choices, value: id, label: label}
                answer:
                  type: string
                  enum: [accept, decline]
                  description: Whether to accept or decline the request
                  x-custom-question: Do you accept or decline?
                  x-synonyms:
                    accept: [approve, agree, confirm, say yes, works for me, suits me]
                    decline: [reject, refuse, deny, turn down, say no]
      responses: *done
  /appointments/reschedule:
    post:
      operationId: rescheduleAppointment
      x-intent: RescheduleAppointment
      summary: Move an appointment to another time
      x-examples:
        - Move my meeting with Lucia to Thursday
        - Postpone my appointment by a day
        - Suggest a different time to Amir
        - Can the session with my teacher be earlier instead?
        - Reschedule a meeting
        - Switch our Tuesday appointment to Wednesday morning
        - I need to meet Amir later than we planned
        - Pick a new date for my appointment
        - Reschedule Lucia for next week
        - Move my 3 o'clock to 5
        - Could Nora and I meet on Friday rather than Thursday?
        - Delay the meeting with Theo until next month
        - Shift tomorrow's appointment to the afternoon
        - Rebook my session with Mr Diaz
        - I need to rearrange an appointment
        - Counter with another time
        - My appointment clashes with a lab, can it be moved?
        - Push back the call with Ravi
        - Change the day of our meeting
        - Edit the time of the request I sent
        - Can we do the meeting some other day?
        - Bring my appointment forward to the morning
        - Change the date of my appointment
        - Propose a new time to Chloe
        - Tuesday no longer works for our meeting, try Thursday
        - I'm double-booked, so please reschedule Jonas
        - Rearrange my catch-up with Ms Tan
        - Can my 11am be later in the day?
        - can we do my meeting with mr diaz on weds instead
        - I've got a match on Tuesday, so move my appointment with Ms Tan
        - Staff meeting is overrunning, push Jonas to 4:30
        - Make Nora's slot 10 instead of 9
        - need to move my tutorial
        - Any chance of seeing Dr Lin a day later than we said?
        - Ask Theo if we can start our meeting earlier
        - Put Ivy's appointment on Friday at 1 instead
        - Same meeting with Chloe but in room 8 at noon
        - I can't make Thursday with Ravi, how about Monday?
        - Don't cancel my appointment, just move it
        - Rearrange when I'm seeing my teacher
        - I've got the dentist then, so my meeting with Farah needs another day
        - How do I change the time of a meeting I've already booked?
        - bump hugo mtg to 3
        - I still want to see Mr Holt. Just not as early as we arranged
        - Can I swap my slot with Mrs Novak for a later one?
        - Put off my chat with Callum until after half term
        - My bus gets in late, so nudge our appointment back half an hour
        - Elsa's review falls on sports day. Find it a new date
        - tutorial thurs instead of tues pls
        - Could my meeting with Tariq wait till Monday?
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [appointment, date, time]
              properties:
                appointment: &appointment
                  type: string
                  description: Person with whom the existing appointment is
                  x-custom-question: Which appointment?
                  x-choices: {operation: appointmentChoices, items: choices, value: id, label: label}
                date:
                  type: string
                  format: date
                  description: New date to move the meeting to
                  x-label: new day
                  x-direction: future
                  x-custom-question: Which day should it move to?
                time:
                  type: string
                  format: time
                  description: New time to move the meeting to
                  x-label: new time
                  x-custom-question: At what time? You can add a second choice, with its day.
                place: *place
                duration: *duration
                alternatives: *alternatives
      responses: *done
  /appointments/cancel:
    post:
      operationId: cancelAppointment
      x-intent: CancelAppointment
      summary: Cancel an appointment with a person
      x-warning: This cancels it for both of you, with any move that is on offer. They will be told.
      x-examples:
        - Call off my meeting with Priya
        - I no longer need to see my teacher on Friday
        - Take that appointment out of my calendar
        - Withdraw the meeting request I sent
        - Cancel the meeting with Dr Okafor
        - Delete tomorrow's meeting
        - My meeting with Amir is off
        - Get rid of my 10 o'clock with Sam
        - Cancel a meeting
        - Forget about my appointment on Monday
        - Cancel on Nora
        - Scratch the meeting with Theo
        - Drop my Thursday appointment
        - Unbook my office hours visit
        - Clear my 2pm
        - I can no longer attend the meeting we agreed
        - Remove the appointment with Ravi
        - Please call the meeting off
        - Back out of my appointment
        - Cancel what I have with Jonas tomorrow
        - Erase the meeting from my diary
        - Please cancel tomorrow's appointment with Nora
        - Delete my appointment
        - Scrap Friday's session with Mr Diaz
        - Cancel my office hours booking
        - Let's not meet after all, cancel with Ravi
        - Ditch the appointment I made
        - Retract my request to meet Jonas
        - cancel my thing with mr diaz
        - I'm off sick, call off my appointment with Jonas
        - I worked it out myself so I don't need to see Ms Tan now
        - not going to my tutorial tmrw, cancel it
        - Nora's review isn't happening, take it out of the diary
        - I booked that meeting by accident
        - Undo the meeting request I sent to Theo
        - Please cancel Thursday's one-to-one
        - I'm away on a school trip, so cancel Ivy's slot
        - Bin my 9am with Chloe
        - No need to see Ravi after all
        - Call off the tutorial and let Dr Lin know
        - The problem is sorted, so my meeting with Farah can go
        - How do I cancel a meeting I've already agreed to?
        - cancel hugo mtg fri
        - Callum has left the school. Strike our appointment out
        - Can I pull out of my booked session with Mr Holt?
        - Free up the slot I booked with Mrs Novak, I won't need it
        - Axe the catch-up with Elsa, no new date needed
        - I said yes to meeting Tariq but now I have to cancel
        - We already spoke in the corridor. Drop the meeting with Greta
        - My one-to-one with Mr Bell won't be going ahead
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [appointment]
              properties:
                appointment: *appointment
      responses: *done

  /messages:
    post:
      operationId: sendMessage
      x-intent: SendMessage
      summary: Send a message to a person
      x-examples:
        - Tell Lucia that I have her notes
        - Write to my teacher
        - Let Amir know the bus is late
        - Ask Priya whether she has finished the slides
        - Pass an anonymous note to Sam
        - Reply to that message
        - Send Priya a message
        - Message Dr Okafor that I'll be absent
        - "Text Sam: see you at the bus stop"
        - Email my professor about an extension
        - Contact Lucia without revealing my name
        - Send a message
        - DM Nora about the homework
        - Tell Chloe to take my name off the rota
        - Tell Mr Diaz I'm going to be late
        - Say sorry to Nora from me
        - Get a message to my lab partner
        - Drop Ms Tan a note
        - Reply to Ivy and say that's fine
        - Could I drop Ivy a line?
        - Please pass this on to Theo
        - Shoot Chloe a quick text
        - Tell Ravi thanks for yesterday
        - Congratulate Nora for me
        - Remind Theo to bring the charger
        - Tell Ivy I agree with her idea
        - tell miss tan i forgot my homework
        - Ask Mr Diaz what pages we have to read
        - Let Dr Lin know that Jonas is being picked on, and don't reveal who told her
        - I need to report something to Ms Tan in confidence
        - I need to get in touch with Nora by message
        - msg theo are you coming to practice
        - Tell my teacher that Ivy has gone home ill
        - Ask Chloe when the project is due
        - Remind Ravi that his permission slip is overdue
        - Can you tell Mr Diaz secretly that someone broke the window?
        - Tell Jonas that the club was cancelled
        - Write to Ms Tan that I want to leave the choir
        - Let Nora know I deleted the old file
        - Ask Ivy if she is done with her part
        - Farah left her coat in my room and I'd like to let her know
        - How do I write privately to one person?
        - note to hugo, bring your calculator
        - Callum did really well today. Send him a well done from me
        - Can I tell Mrs Novak something without her knowing who sent it?
        - Give Elsa a nudge about her essay
        - Write back to Mr Holt and say I've handed it in
        - Fire off a few words to Tariq wishing him luck
        - Greta is off ill. Tell her to get well soon
        - Send word to Mr Bell that I've lost my textbook
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [recipient, message, anonymous]
              properties:
                recipient:
                  type: string
                  description: Person who receives the message
                  x-label: to
                  x-custom-question: Who is it for?
                  x-choices: *people
                message:
                  <<: &own_words {type: string, maxLength: 1500, pattern: \S, x-kind: free_text}
                  description: Text of the message
                  x-custom-question: What should the message say?
                anonymous:
                  <<: &anonymous
                    type: boolean
                    description: Whether to send it anonymously
                    x-custom-question: Should it be anonymous?
                    x-summary: {"true": Your name will be hidden., "false": Your name will be shown.}
                    x-synonyms:
                      "true": [anonymous, anonymously, without my name, hide my name, leave my name off, unsigned]
                      "false": [with my name, under my name, show my name, use my name, sign it, signed, named]
                  # Required, so that the chat asks. The default is for callers that leave it out.
                  default: false
      responses: *done
  /inbox:
    post:
      operationId: checkInbox
      x-intent: CheckInbox
      summary: Check your inbox for new messages and updates
      x-confirm: false
      x-examples:
        - Have I had a reply?
        - Were there replies to my messages?
        - any answers for me yet
        - Read my messages
        - Has anyone written to me?
        - What have I missed?
        - Show my notifications
        - Is there any news for me?
        - Are there any updates?
        - Go to my inbox
        - Did I receive anything today?
        - What arrived while I was offline?
        - New messages?
        - What did Nora send me?
        - Has Theo replied?
        - Catch me up
        - Let me see my mail
        - Are there notifications waiting?
        - Has anybody asked to meet me?
        - Any word from my teacher?
        - Show the messages I haven't read
        - Check for announcements
        - Somebody sent me something, open it
        - Did anyone message me?
        - What's new?
        - Have I got mail?
        - Did Nora write back?
        - Anything I should know about?
        - Anything new for me today?
        - Any new meeting requests?
        - Read the latest message
        - any msgs
        - did miss reply yet
        - What did the teacher announce?
        - Have any pupils written to me today?
        - got anything for me?
        - Was there a notice about the trip?
        - Read me what Mr Diaz wrote
        - Morning! What's come in?
        - Did my message to Ivy get an answer?
        - Show that announcement again
        - Do I have any anonymous messages?
        - Are there any requests for me to answer?
        - I've been away all week. Has anybody been in touch?
        - How do I read what people have sent me?
        - anything waiting for me
        - I wrote to Mr Holt yesterday. Have I heard back?
        - Can I see whether anyone has got back to me?
        - Has someone been trying to reach me?
        - unread stuff pls
        - Just logged on, does anything need my attention?
        - Who has messaged me since this morning?
        - I'm expecting a note from Farah, has it turned up?
      parameters: *visitor
      responses: *done

  /groups:
    get:
      operationId: listGroups
      x-intent: ListGroups
      summary: List the groups that you belong to
      x-examples:
        - Show my groups
        - Which classes and clubs am I part of?
        - Do I lead any teams?
        - What groups do I belong to?
        - List all of my groups
        - How many groups do I have?
        - View the teams I'm on
        - Groups
        - Show me every group I'm in
        - What clubs have I joined?
        - Where am I a member?
        - Which groups do I run?
        - Pull up my group list
        - What teams am I on again?
        - List my classes
        - Check my memberships
        - Which groups did I create?
        - What are my current groups?
        - Am I in Robotics?
        - What groups am I part of?
        - Show the groups I'm a member of
        - My groups, please
        - Which study groups have me as a member?
        - List the groups that I lead
        - What courses am I in?
        - See all my clubs
        - Am I a member of Top Maths?
        - Tell me about my group memberships
        - what groups am i in
        - Which classes do I teach?
        - Am I still in Drama Society?
        - Did I get added to the choir?
        - Was I removed from any group?
        - Does my reading group still exist?
        - Has the Algebra 2 group been deleted?
        - Which sets have I been put into this term?
        - show my classes
        - Did my new group get created?
        - What forms and clubs am I in charge of?
        - Have I already left Finals Crew?
        - How do I see which classes I'm enrolled in?
        - my clubs n classes
        - It's a new term. Which groups have I ended up in?
        - Can I get a rundown of the teams I belong to?
        - I've lost track of all the clubs I signed up for
        - Which societies have my name on them?
        - Remind me what my groups are called
        - Am I in any groups at all?
        - I take several sets this year. List them for me
        - What groups have the teachers put me in?
      parameters: *visitor
      responses: *done
    post:
      operationId: createGroup
      x-intent: CreateGroup
      summary: Create a new group of people
      x-examples:
        - Start a study group with Amir and Lucia
        - Set up a team called Lab Partners
        - Put all my students in a group
        - Form a new club
        - Create a group
        - Open a group named Thesis Writers
        - Can we get a revision group going?
        - Organise my classmates into a team
        - New group
        - Create a group called Algebra 2
        - Start a club for photography
        - Let's form a study circle named Finals Crew
        - Build a class group with all students
        - Add a new group
        - Establish a project group for the hackathon
        - Could you make us a group chat?
        - Launch a reading group
        - Gather Jonas and Ms Tan into a new team
        - Create Drama Society and add everyone
        - Register a group for my course
        - Create a team for the lab project and call it Enzymes
        - Let's get a new group together
        - I want to form a club
        - Group me with Ivy and Chloe
        - Start a group named Morning Runners
        - Please open a new group for my seminar
        - Bring all my students into one new group
        - Make us a team
        - make a group for me nora and theo
        - I need a class set up for 8C Geography
        - New group called Netball Squad with Ivy and Chloe
        - Set up my tutor group with all students
        - can we have a group for our science project
        - I'm starting a homework club, make a group for it
        - Create a separate group for the pupils going on the trip
        - Start a new set named Top Maths
        - Put Jonas and Ravi in a brand new group
        - I'm teaching a new class this term and it needs a group
        - create group Spanish Speakers
        - Set up a revision group and invite Nora
        - Four of us are revising together and we'd like a group of our own
        - How do I make a group from scratch?
        - new grp Eco Council w farah, hugo
        - There's no group for my Year 9s yet. Make one
        - Can I start my own club on here?
        - Team up Callum and Elsa in a fresh group called Debaters
        - We're putting on a play, so the cast needs a new group
        - Put together a squad named Quiz Team
        - I've taken on the orchestra. Set a group up for it
        - Kick off a new coding club with Tariq and Greta
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group_name, members]
              properties:
                group_name:
                  type: string
                  minLength: 1
                  maxLength: 60
                  description: Name of the new group
                  x-kind: text
                  x-custom-question: What should the group be called?
                members: &members
                  type: array
                  minItems: 1
                  items: {type: string}
                  description: People to add to the group
                  x-custom-question: Who should be in it? Give their names, or say “all students”.
                  x-choices: {operation: memberChoices, items: choices, value: id, label: label}
      responses: *done
  /groups/{group}/members:
    get:
      operationId: listGroupMembers
      x-intent: ListGroupMembers
      summary: Show who the members of one group are
      x-examples:
        - Class list for Art 8B
        - I need the names of those in Debate Team
        - Roster of Year 10 Drama
        - Who belongs to Chess Club?
        - Give me the roster of Biology 101
        - Which people are on my team?
        - Who leads that group?
        - Who's in my lab group?
        - Show the members of Biology 101
        - List the students in my class
        - How many members does the group have?
        - Who else has joined Lab Partners?
        - Name everybody in that team
        - Who is in Algebra 2?
        - Members of Drama Society
        - Is Theo part of the photography club?
        - Show the roster
        - Who's taking Physics 300?
        - Which students belong to my section?
        - How big is the reading group?
        - Did I add Chloe to Physics 300?
        - Who did I add to my group?
        - Did I remove Jonas from the group?
        - Who are the other people in my club?
        - Who's on the project team?
        - Who runs Drama Society?
        - Give me the names of everyone who is enrolled in Finals Crew
        - I'd like to see the group's members
        - Is Nora still in the group?
        - Is Ravi in Algebra 2?
        - Have I already taken Nora out of Finals Crew?
        - whos in my science group
        - Read me the register for 8C Geography
        - Is Jonas in my class?
        - Did Ivy get added to Robotics?
        - Has Theo been removed from the choir?
        - Did anyone leave Drama Society?
        - How many kids are in Netball Squad?
        - who teaches algebra 2
        - Which pupils have I got in Top Maths?
        - Are Nora and Chloe both in the club?
        - Who's left in the reading group?
        - Show me the class list for Physics 300
        - How do I see who is in a particular class?
        - 9B History names pls
        - I'm covering Year 7 French today. Which pupils are in it?
        - Can I see the line-up of Quiz Team?
        - Who am I with in Eco Council?
        - I'm doing a seating plan and need the names in 9B History
        - Headcount for the orchestra?
        - Who are my teammates in Debaters?
        - I've just been put in Art Club. Who else is in there?
        - Which children make up my tutor group?
      parameters:
        - *user
        - *timezone
        - *now
        - name: group
          in: path
          required: true
          schema: &group
            type: string
            description: Name of the group
            x-custom-question: Which group?
            x-choices: {operation: groupChoices, items: choices, value: id, label: label}
      responses: *done
  /groups/add-members:
    post:
      operationId: addGroupMembers
      x-intent: AddGroupMembers
      summary: Add people to an existing group
      x-examples:
        - Add somebody to my group
        - Put Theo in my Algebra 2 class
        - Add a member to my group
        - Jonas is new, please enrol him in Physics 300
        - can you add ivy to our study group
        - Chloe and Ravi are joining Drama Society
        - I forgot to include Nora in Finals Crew
        - Sign Theo up for the choir
        - I've got a new pupil to add to the class
        - Let Ivy into the photography club
        - Include Ms Tan in the reading group too
        - Add all students to Netball Squad
        - Put Jonas back in the group
        - Make Chloe a member of Lab Partners
        - Could you get Ravi onto my class list?
        - add more people to the team
        - Invite Nora to join Robotics
        - Theo has transferred into my set, add him
        - Bring Ivy and Jonas into our existing project group
        - Algebra 2 needs Chloe adding
        - Stick Ravi in 8C Geography
        - I want two more students in my club
        - Register Nora with my tutor group
        - Theo is missing from Drama Society, put him in
        - Add Mr Diaz to the group that I lead
        - Farah starts on Monday and needs to be in 9B History
        - How do I get another pupil into a class I already have?
        - add hugo to quiz team
        - Callum passed the audition. Pop him in the orchestra
        - Can I bring a latecomer into Eco Council?
        - Elsa wants to join Debaters, so let her in
        - Give Tariq a place in Art Club
        - I left Greta off when I made the group. Put her on
        - We're a player short, so slot Hugo into the squad
        - Extend my revision group to include Farah and Callum
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, members]
              properties:
                group: *group
                members:
                  <<: *members
                  description: People to add to the group
                  x-custom-question: Who should be added?
      responses: *done
  /groups/remove-members:
    post:
      operationId: removeGroupMembers
      x-intent: RemoveGroupMembers
      summary: Remove another person from a group
      x-warning: They will be told. The group stays, and so does the feedback that they gave.
      x-examples:
        - Take somebody out of my group
        - Remove Theo from my Algebra 2 class
        - Remove a member from my group
        - Jonas has changed schools, take him off Physics 300
        - kick ivy out of our study group
        - Drop Chloe and Ravi from Drama Society
        - Delete Nora from Finals Crew
        - I added Theo to the choir by mistake
        - I need to take a pupil off the class list
        - Ivy isn't in the photography club any more, remove her
        - Unenrol Jonas from 8C Geography
        - Get Chloe out of the group
        - Please remove Ravi from the team but keep everyone else
        - Nora has quit Netball Squad, cross her off
        - remove someone from the club
        - Theo shouldn't be in Lab Partners
        - Can you delete Jonas from my class?
        - Take Ms Tan off the reading group
        - Ivy has moved to another set, so drop her from mine
        - Get rid of Ravi from Robotics
        - Remove Chloe from Algebra 2
        - End Theo's membership of the club
        - Boot Jonas from the project group
        - I don't want Nora in my group any longer
        - Withdraw two students from my course
        - Farah never turns up to Eco Council, so take her off it
        - How do I take one pupil out of a class?
        - hugo off quiz team pls
        - Callum has moved away. Strike him from the 9B History register
        - Can I kick somebody out without closing the group?
        - Elsa asked to leave Debaters, please take her out
        - Cut Tariq from the squad
        - I put the wrong Greta in Art Club. Remove her
        - Hugo keeps messing about and I want him out of my club
        - Farah and Callum no longer belong in my set
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, members]
              properties:
                group: *group
                members:
                  <<: *members
                  description: People to remove from the group
                  x-custom-question: Who should be removed?
      responses: *done
  /groups/leave:
    post:
      operationId: leaveGroup
      x-intent: LeaveGroup
      summary: Leave a group as a member
      x-warning: Its leader will be told, and only they can add you again. Feedback that you gave stays.
      x-examples:
        - Take me out of Chess Club
        - I'm quitting the study team
        - I don't want to be part of that group any longer
        - Remove myself from a class
        - Leave the group
        - I'd like to leave Biology 101
        - Drop me from Lab Partners
        - I want out of this club
        - Withdraw me from the course group
        - End my membership of Chess Club
        - Exit the project team
        - Quit Drama Society
        - Take my name off Algebra 2
        - I'm leaving Finals Crew
        - Remove me from the photography club
        - Unenrol me from Physics 300
        - Opt me out of that team
        - Can I leave a group?
        - Resign from the club
        - The study group can go on without me, I'm stepping back
        - Delete me from Algebra 2
        - I'm done with being in Drama Society
        - Unsubscribe me from Algebra 2
        - Get me out of this group
        - I don't wish to stay in Finals Crew
        - Leave Physics 300
        - I'd like to quit the club
        - Let me out of Finals Crew
        - i dont wanna be in robotics anymore
        - Take me off Netball Squad, I've hurt my knee
        - I was put in 8C Geography by mistake, remove me
        - I've given up choir
        - get me out of this study group pls
        - I'm dropping Top Maths
        - Remove my name from the homework club
        - Delete my membership of Drama Society
        - I'm too busy for Finals Crew, so I'm quitting
        - How do I get myself out of a group?
        - I'm no longer helping with the club, take me out
        - leave this club
        - Eco Council clashes with swimming, so I want to stop being a member
        - How can I stop being in a club?
        - me out of quiz team pls
        - I've switched to Spanish. Sign me out of the French group
        - Can I drop out of Debaters while the others carry on?
        - Count me out of Art Club from now on
        - I've had enough of playing in the orchestra and want to pack it in
        - Somebody added me to this group. I'd rather not be in it
        - Cross me off the 9B History list
        - I'm giving up my place in the squad
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group]
              properties:
                group: *group
      responses: *done
  /groups/delete:
    post:
      operationId: deleteGroup
      x-intent: DeleteGroup
      summary: Delete a whole group
      x-warning: >-
        This deletes the group for all its members, with every feedback question put to it and all the
        answers. It cannot be undone.
      x-examples:
        - Close down Chess Club for good
        - Dissolve the team I created
        - Erase my study group, it is finished
        - Delete my group
        - Remove the Lab Partners group
        - Break up the project team
        - Take down the whole study group
        - Destroy the group along with its data
        - Delete Drama Society
        - Get rid of my reading group
        - Disband Finals Crew
        - Shut down the hackathon team
        - Wipe out the photography club
        - End the group for everyone
        - Can I delete a group?
        - Trash my old class group
        - Abolish the club
        - Close the Physics 300 group
        - Cancel the study group altogether
        - Retire the team that I run
        - Please delete the study group
        - I'd like to disband my team
        - Remove Finals Crew completely
        - Dissolve Drama Society
        - Delete the group for everybody
        - Erase Algebra 2
        - Kill the old project group
        - Wind up the club
        - pls delete my old group
        - The school year is over, delete 8C Geography
        - Netball Squad has folded, get rid of the whole group
        - I made two groups the same, delete one
        - Remove the entire Top Maths group
        - we finished the project so the group can go
        - Close the homework club permanently
        - I no longer teach that class, delete its group
        - Delete the choir and everything in it
        - Scrap the trip group, the trip is off
        - How do I delete a group that I made?
        - Disband my tutor group
        - Nobody uses Eco Council now, so shut the whole thing down
        - How can I get rid of a class group for everybody?
        - del grp quiz team
        - My Year 11s have all left. Bin their group
        - Can I close a club I set up, for good?
        - That group was only a test and shouldn't exist
        - The play is over, so do away with the cast group
        - Debaters isn't running next year. Wipe it from the system
        - I'm tidying up and want last year's class group gone
        - Pull the plug on Art Club, members and all
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group]
              properties:
                group: *group
      responses: *done
  /announcements:
    post:
      operationId: sendAnnouncement
      x-intent: SendAnnouncement
      summary: Send an announcement to everyone in a group
      x-warning: Your name will be shown.
      x-examples:
        - Put up a notice for Art 8B
        - Post something to Debate Team
        - Announce to Biology 101 that the lab is closed
        - Tell the whole class to bring goggles
        - Notify all members of my club
        - Broadcast a reminder to my students
        - Make an announcement
        - Tell my students the test is postponed
        - Remind Biology 101 about the deadline
        - Post an update for all of my team
        - Write to every member of Lab Partners at once
        - Announce that class is cancelled
        - Message everyone in Algebra 2
        - Tell Drama Society rehearsal is at five
        - Send a notice to my group
        - Let the team know the deadline moved
        - Alert all my students about the exam room
        - Email the entire class
        - Share some news with the photography club
        - Send a mass message to the members
        - Give my section a heads-up about the quiz
        - Text the group that I'm running late
        - Publish an announcement
        - I need to announce a room change
        - Broadcast this to Finals Crew
        - Remind the whole team to submit their slides
        - Can you inform all the members about the trip?
        - Get the word out to my section
        - Send a class-wide message
        - Tell my study group we meet at seven
        - Tell 8C Geography that homework is due on Monday
        - let the whole club know practice is off
        - Remind my whole class that it's PE tomorrow
        - Announce to Top Maths that Nora won the prize
        - All of Robotics need to know we're in room 5 today
        - "Message my tutor group: photos are tomorrow"
        - Tell the kids in my class that I'm off sick
        - Send a reminder to the drama club about costumes
        - Notice for the choir, no rehearsal this week
        - Tell the class that the test has been cancelled
        - "Ping the netball group: kit has come"
        - tell everyone in our group to bring glue
        - The coach leaves early and all of 9B History should be told
        - How do I message a whole class in one go?
        - psa quiz team, practice at 4
        - The hall is flooded. Warn everyone in the orchestra
        - Can I put out a bulletin to my form?
        - Spread the word in Eco Council that the bake sale is Friday
        - Circulate the exam dates to my Year 10s
        - My class did brilliantly. Tell them all I'm proud
        - Put up a notice for Art Club about aprons
        - Wish everybody in Debaters good luck from me
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, announcement]
              properties:
                group: *group
                announcement:
                  <<: *own_words
                  description: Text of the message to announce
                  x-custom-question: What should the announcement say?
      responses: *done

  /questions:
    post:
      operationId: requestFeedback
      x-intent: RequestFeedback
      summary: Ask a group a question to collect their feedback
      x-warning: Your name will be shown. Members may answer anonymously.
      x-examples:
        - Poll Art 8B
        - Run a survey in Debate Team
        - Ask my class what they thought of the lecture
        - Run a survey in Biology 101
        - Poll the club on the new venue
        - Gather opinions from my students
        - Request feedback from my group
        - Create a questionnaire for the team
        - Send my class a question to answer
        - Ask everyone in the group to rate the workshop
        - Get feedback from Algebra 2
        - Survey my students about the homework load
        - Ask Drama Society how the rehearsal went
        - Start a poll
        - Send a feedback request
        - Find out from Finals Crew which day they prefer
        - Ask my group for their opinions on the plan
        - Set up a course evaluation for Physics 300
        - I need input from the team on my proposal
        - Pose a question to all the members
        - Can you ask my section if the pace is okay?
        - Make a survey about the trip
        - Solicit reactions from the photography club
        - Send a survey to the team
        - Poll my students on the exam date
        - Check with the class whether the reading was useful
        - Put a feedback question to Finals Crew
        - See what the members think about meeting online
        - Have my students evaluate the course
        - Ask for feedback
        - Ask 8C Geography how they found the field trip
        - I'd like my pupils to tell me what was hardest this week
        - Do an exit ticket with Top Maths
        - ask the club what day suits everyone
        - Get the class to rate today's lesson
        - Can I survey Robotics about the new kits?
        - Find out whether my tutor group understood the homework
        - Get feedback from Top Maths on my worksheets
        - I want honest opinions from my class on my teaching
        - Take a vote in Netball Squad on the new kit
        - "Quick poll for my set: was the quiz fair?"
        - I want my pupils' views on this term
        - I tried a new lesson format and want to ask my class about it
        - How do I send my pupils a survey?
        - poll 9B, was hw too long
        - I'm not sure they followed today. Put that question to my class
        - Can I collect anonymous comments from my form?
        - Sound out Eco Council on a litter pick
        - Canvass the orchestra about which piece to play
        - We need to choose a trip. Let the class vote on it
        - Invite my Year 10s to say how the mock went
        - Do a quick temperature check with my set on the workload
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, question]
              properties:
                group: *group
                question:
                  <<: *own_words
                  description: Text of the question to ask the group
                  x-custom-question: What would you like to ask them?
      responses: *done
  /answers:
    post:
      operationId: giveFeedback
      x-intent: GiveFeedback
      summary: Give your feedback in answer to a question
      x-examples:
        - Answer my teacher's question about the lab
        - Fill in the class survey
        - Submit my opinion anonymously
        - Respond to the feedback request
        - Give feedback
        - I have some feedback for my professor about the lecture
        - "Some feedback about the trip: the coach was late"
        - Let me rate the course
        - Reply to the question that our leader asked
        - Submit feedback
        - Answer the poll
        - My feedback is that the exam was fair
        - I'd like to respond to Mr Diaz's survey
        - Tell the professor anonymously, for the survey, that the lectures are too quick
        - Fill out the course evaluation
        - Leave my comments on the workshop
        - I have an answer to the feedback question
        - "Record my response: I loved the trip"
        - Can I give anonymous feedback?
        - Vote in the group's poll
        - I want to tell you how I found the workshop
        - I want to respond to the survey
        - "Here's my feedback: the pace is too slow"
        - Let me give my opinion on the midterm
        - Complete the survey my teacher sent
        - Let me leave feedback on the reading under my own name
        - Answer the feedback request without my name
        - Leave a review of the course
        - i wanna answer miss's question about the trip
        - For the survey, the lesson was confusing
        - My answer to Mr Diaz's poll is Thursday
        - Can I do the feedback thing without the teacher knowing it's me?
        - I thought the practical was fun, put that as my feedback
        - do the class survey
        - "Feedback on the quiz: too many questions"
        - I'd like to change my answer to the survey
        - Answer the question about the lesson, and sign it
        - I haven't filled in the poll yet, let's do it
        - Give Ms Tan my feedback that we need more examples
        - Let me redo my feedback
        - Mr Holt asked what we thought of the lesson and I'd like to answer
        - How do I fill in the questionnaire we were sent?
        - my poll answer is option b
        - There's a survey waiting for me. Put down that I enjoyed it
        - Can I have my say on the question Mrs Novak asked us?
        - Put my vote down for the museum
        - Miss wants our opinions, and mine is that the homework is too long
        - Hand in my exit ticket
        - We were asked to rate the workshop. I give it four stars
        - I'd like to add my two cents to the class poll
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [topic, feedback, anonymous]
              properties:
                topic:
                  type: string
                  description: Topic of the question that is answered
                  x-label: question put to you
                  x-custom-question: Which question are you answering?
                  x-choices: {operation: openQuestionChoices, items: choices, value: id, label: label}
                feedback:
                  <<: *own_words
                  description: Text of the user's feedback
                  x-custom-question: What is your feedback?
                anonymous: *anonymous
      responses: *done
  /answers/withdraw:
    post:
      operationId: withdrawFeedback
      x-intent: WithdrawFeedback
      summary: Withdraw feedback that you gave
      x-warning: This deletes your answer for good. Nobody is told, but it may have been read already.
      x-examples:
        - Withdraw my feedback
        - Take back the answer I gave to the survey
        - Delete my feedback about the lab
        - I regret what I wrote in the poll, remove it
        - can i unsend my feedback
        - Retract my response to Mr Diaz's question
        - I don't want the teacher to read my answer any more
        - Remove my anonymous comment on the lesson
        - Undo the feedback I just gave
        - I sent that feedback by mistake
        - Erase what I said about the trip in the survey
        - pls delete my survey answer
        - Cancel the feedback that I submitted
        - I put my name on my feedback by accident, take it down
        - Pull my review of the course
        - I've changed my mind and want my comments withdrawn
        - Get rid of my reply to the questionnaire
        - My feedback was too harsh, scrap it
        - Take my vote out of the poll
        - How do I take back feedback?
        - Wipe the response I left for Ms Tan
        - I'd like to revoke my feedback on the midterm
        - Forget the answer I gave about the homework
        - Recall my evaluation before anyone sees it
        - Remove the feedback I wrote yesterday
        - I was cross when I answered the survey and want that answer gone
        - How can I delete what I put in the questionnaire?
        - unsubmit my feedback pls
        - I answered the wrong poll. Take my answer off it
        - Can I have my comments on the lesson taken down?
        - Strike my response from Mr Holt's survey
        - I wish I'd never sent that feedback
        - My survey answer gives away who I am. Please bin it
        - Don't count the vote I cast, I take it back
        - Leave my rating out of the results, I'm withdrawing it
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [given]
              properties:
                given:
                  type: string
                  description: Topic of the feedback that is withdrawn
                  x-label: feedback of yours
                  x-custom-question: Which of your answers?
                  x-choices: {operation: ownAnswerChoices, items: choices, value: id, label: label}
      responses: *done
  /questions/{topic}/answers:
    post:
      operationId: checkFeedback
      x-intent: CheckFeedback
      x-confirm: false
      summary: Show the feedback results that a group sent back
      x-examples:
        - What did my students answer?
        - Summarise the survey responses
        - Has anybody replied to my poll?
        - Show the feedback I collected about the lab
        - Check my feedback
        - See the results of my survey
        - Did I get any feedback yet?
        - How did the poll turn out?
        - Feedback results
        - Show the responses
        - Sum up what people thought of the trip
        - View the feedback on my lecture
        - How many replies has my question had?
        - Let me read the course evaluations
        - Any feedback updates?
        - What was the outcome of the poll?
        - Pull up the answers from Drama Society
        - Has the group responded?
        - Review the feedback that came in
        - What feedback have I received?
        - Can you summarise what my students said?
        - Show me the survey results
        - Did anyone answer my feedback question?
        - Read me the feedback
        - Any replies to the questionnaire I sent out?
        - How was my lecture rated?
        - Give me an overview of the group's answers
        - What were the opinions on the new format?
        - What did the kids say about the field trip?
        - How did 8C Geography rate the lesson?
        - any answers to my poll yet
        - Show me the exit tickets
        - Which day won the vote?
        - Have my pupils filled in the survey?
        - Read the anonymous feedback I got
        - How many of the class have answered so far?
        - What did they find hardest, according to the survey?
        - Was the feedback on my lesson good?
        - Main points from the end of term feedback, please
        - results of my question to the club
        - I polled my class yesterday and want to see what they put
        - How do I read the answers to my survey?
        - 9B poll results
        - I asked Eco Council about the litter pick. What's the verdict?
        - Can I see how the voting went?
        - What's the tally on the question I set?
        - Going by their feedback, did my class enjoy the lesson?
        - My survey went out on Monday. Give me the gist of the comments
        - What's the consensus in the answers from my form?
        - I'm planning next week and need the findings from my questionnaire
      parameters:
        - *user
        - *timezone
        - *now
        - name: topic
          in: path
          required: true
          schema:
            type: string
            description: Topic of the question that was asked
            x-label: question of yours
            x-custom-question: Which of your questions?
            x-choices: {operation: ownQuestionChoices, items: choices, value: id, label: label}
      responses: *done

  # Focus mode
  /focus/start:
    post:
      operationId: startFocus
      x-intent: StartFocus
      summary: Turn on focus mode, so that only urgent things interrupt
      x-confirm: false
      x-examples:
        - Start focus mode
        - Do not disturb me
        - I need to concentrate for two hours
        - Mute everything that isn't urgent until 3pm
        - No interruptions please, I'm busy
        - Turn on focus mode
        - Focus for 45 minutes
        - Hold my messages while I work
        - Only alert me if it is urgent
        - Silence notifications for the afternoon
        - I'm going heads down until five
        - Enable do not disturb
        - Put me in focus mode
        - I'm marking for the next hour, don't bother me
        - im revising, mute everything
        - I'm teaching until 3, hold anything that can wait
        - Switch focus on
        - Quiet mode please, I've got an exam to study for
        - Keep the pings away for 30 minutes
        - I have reports to write, so only emergencies
        - dnd on
        - Can you turn on do not disturb?
        - Pause my notifications until lunch
        - Give me some peace while I do my homework
        - Go into focus mode till 6pm
        - I've a pile of essays to get through and want no distractions
        - How do I keep things quiet while I study?
        - focus on, 90 mins
        - The exam is about to begin. Keep quiet unless it's urgent
        - Can I snooze my alerts for an hour?
        - Leave me alone until four, I'm working
        - All this buzzing is putting me off my work, hush it
        - I'm about to observe a lesson. Hold everything till noon
        - Block out distractions for the next period
        - Time to knuckle down, shush the notifications
      parameters: *visitor
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                until:
                  type: string
                  format: time
                  description: Time at which focus mode ends
                  x-custom-question: Until when?
                duration:
                  type: integer
                  minimum: 1
                  maximum: 20160
                  description: Length of the focus period in minutes
                  x-label: minutes
                  x-custom-question: For how many minutes?
      responses: *done
  /focus/stop:
    post:
      operationId: stopFocus
      x-intent: StopFocus
      summary: Turn off focus mode
      x-confirm: false
      x-examples:
        - Stop focus mode
        - Switch off do not disturb
        - I'm done concentrating
        - End my focus session
        - Unmute, I can be interrupted again
        - Turn off focus mode
        - Leave focus mode
        - Disable do not disturb
        - Let all notifications through again
        - I'm back, stop holding my messages
        - Focus off
        - Cancel focus mode
        - I'm available again
        - I've finished marking, you can disturb me now
        - done revising, unmute
        - Lesson's over, let my messages through
        - Switch focus off
        - dnd off
        - Come out of quiet mode
        - Can you turn off do not disturb?
        - Resume my notifications
        - I don't need to focus any more
        - Take me out of focus mode
        - End focus early
        - Start pinging me again
        - The essays are all marked, so I'd like my alerts back
        - How do I get my notifications to come through again?
        - unsnooze my alerts
        - The exam finished early. Lift do not disturb
        - Can I come off focus now?
        - No need to keep things quiet any longer
        - Study time is over, back to normal please
        - I muted things by accident. Undo that
        - People can bother me again now
        - Wrap up my quiet time, I'm free
      parameters: *visitor
      responses: *done
  /focus/status:
    get:
      operationId: focusStatus
      x-intent: CheckFocus
      summary: Check whether focus mode is on or off, and until when
      x-confirm: false
      x-examples:
        - Am I in focus mode?
        - Is do not disturb still on?
        - Is focus mode active at the moment?
        - Is my focus mode switched off?
        - Did I leave focus mode on?
        - Have I turned on do not disturb?
        - Focus mode status
        - When does my focus session end?
        - How long is left of focus mode?
        - Are my notifications muted right now?
        - Check if focus is running
        - Tell me whether I'm on do not disturb
        - Are you still holding my messages?
        - Has focus mode ended?
        - is focus on or off
        - Can people interrupt me at the moment?
        - Is focus mode enabled?
        - I can't remember if I started focus mode
        - Are automatic replies being sent?
        - Is auto-reply on?
        - What are my focus settings?
        - Until what time am I muted?
        - Is focus mode still turned on for me?
        - Did focus mode stop?
        - It's been very quiet, am I still muted?
        - How can I tell whether focus is on?
        - dnd still on?
        - I set focus this morning. Is it still going?
        - Can I see how much quiet time I have left?
        - When will my alerts come back on?
        - Would a message get through to me right now?
        - Before class starts, check whether I'm on do not disturb
        - focus time remaining
        - Are my alerts snoozed or not?
      parameters: *visitor
      responses: *done
  /focus/drafts:
    get:
      operationId: reviewDrafts
      x-intent: ListDrafts
      summary: Open the drafted replies, to edit, send or discard a draft
      x-confirm: false
      x-examples:
        - Show my draft replies
        - What replies did you draft for me?
        - I want to edit a draft
        - Change the draft for Noor
        - Let me reword the reply you drafted to Mr Adams
        - Edit the draft reply to Tom
        - Can I rewrite my draft before it goes to Bea?
        - Open my drafts
        - Fix the wording of Kofi's draft
        - Send my draft to Ines
        - Send the drafts that are waiting
        - Discard the draft to Oliver
        - Delete my drafts
        - Do I have any drafts?
        - Let me check the answers that you prepared before anyone gets them
        - Update my draft for Yuki
        - Amend the automatic reply waiting for Dev
        - Review drafts
        - There's a typo in my draft to Hannah
        - Make the draft to Leo shorter
        - What does the draft to Mei say?
        - Throw away that draft reply
        - I'd like to tweak my draft
        - Modify my unsent reply to Carlos
        - Alter the reply that's waiting for Zara
        - Change what the automatic reply to Omar says
        - Can I edit my reply to Jess?
        - The reply you wrote for Farah sounds cold and I'd like to soften it
        - How do I get to the replies you've prepared?
        - pending drafts pls
        - You drafted something for Hugo. Let me look it over
        - Can I add a line to the draft for Mr Holt?
        - The draft to Elsa looks fine, off it goes
        - I've spoken to Callum already. Bin the reply you drafted him
        - Let me proofread the unsent replies
        - Which prepared replies are still waiting for my approval?
        - Bring up Tariq's draft so I can polish it
      parameters: *visitor
      responses: *done
  /focus/digest:
    post:
      operationId: readDigest
      x-intent: ReadDigest
      summary: Read the digest of what focus mode held back
      x-confirm: false
      x-examples:
        - Show my digest
        - Read me the focus digest
        - What was held back while I was focusing?
        - Take me to the digest
        - Digest
        - Open the digest
        - What did focus mode keep from me?
        - Which messages were held?
        - Give me the digest of non-urgent messages
        - Where is my digest?
        - Show what piled up during my focus session
        - What did you hold back during my lesson?
        - anything pile up while i was revising
        - Catch me up on what was muted
        - Who wrote while do not disturb was on?
        - Let me see the messages that could wait
        - digest pls
        - Did focus mode hold anything?
        - What's in my digest?
        - Go through what quiet mode held back
        - Summarise what I missed while focusing
        - Were any automatic replies sent while I was marking?
        - Read out the held messages
        - I've just come out of focus and want to see what was set aside
        - How do I read the things that focus mode saved for later?
        - focus recap pls
        - I had do not disturb on all morning. What built up?
        - Can I have the round-up of held messages?
        - What did you filter out during my quiet time?
        - Show the backlog from when I was muted
        - My alerts were snoozed for the exam. What got parked?
        - Run me through the non-urgent stuff you kept back
        - Bring up today's digest for me
      parameters: *visitor
      responses: *done
  /focus/reply-setting:
    put:
      operationId: setFocusReplies
      x-intent: SetFocusReplies
      summary: Choose whether automatic replies are sent or kept as drafts
      x-examples:
        - Send the automatic replies
        - Keep auto replies as drafts
        - Change the auto-reply setting
        - Answer automatically for me in focus mode
        - Turn on auto-reply
        - Turn off automatic replies
        - Only draft the replies, don't send them
        - Stop answering people automatically
        - Let me approve automatic replies first
        - Auto-respond while I'm focusing
        - Reply to pupils for me while I'm in focus
        - dont auto reply to anyone
        - I want to check each automatic reply before it goes
        - Send auto replies without asking me
        - Switch automatic replies to drafts
        - Let people know automatically that I'm busy
        - From now on just draft the replies
        - Enable automatic answers
        - Never send a reply on my behalf
        - Make auto replies go out straight away
        - Set my focus replies to send
        - Disable the auto responder
        - I don't like replies going out unseen, so always hold them as drafts
        - How do I stop you replying to people by yourself?
        - auto replies off
        - I trust your replies. In future send them without checking
        - Can I have replies go out on their own whenever I'm focusing?
        - Make it a rule that automatic replies wait for my OK
        - Approving every draft is a chore, switch to sending automatically
        - Pupils keep getting robot answers from me. Switch that off
        - Put my replies on autopilot during focus
        - Set replying to manual from now on
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [replies]
              properties:
                replies:
                  type: string
                  enum: [send, draft]
                  description: What to do with automatic replies
                  x-label: automatic replies
                  x-synonyms: {send: [sent, automatically], draft: [drafts, keep, review]}
                  x-custom-question: Shall I send automatic replies, or keep them as drafts?
      responses: *done

  # What the fields above choose from. Each lists only what this user may see.
  /choices/people:
    get:
      <<: &lookup {x-chat: false, x-confirm: false, parameters: *visitor, responses: *done}
      operationId: peopleChoices
  /choices/members:
    get: {<<: *lookup, operationId: memberChoices}
  /choices/groups:
    get: {<<: *lookup, operationId: groupChoices}
  /choices/invitations:
    get: {<<: *lookup, operationId: invitationChoices}
  /choices/appointments:
    get: {<<: *lookup, operationId: appointmentChoices}
  /choices/open-questions:
    get: {<<: *lookup, operationId: openQuestionChoices}
  /choices/own-questions:
    get: {<<: *lookup, operationId: ownQuestionChoices}
  /choices/own-answers:
    get: {<<: *lookup, operationId: ownAnswerChoices}
