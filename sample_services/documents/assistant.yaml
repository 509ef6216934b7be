openapi: 3.0.3
info:
  title: Class Assistant
  version: '1.0'
  description: Appointments, messages, groups and feedback between the people of a class.
  x-domain: assistant
  x-unlisted: true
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
        - Refer to me as Max in future
        - I'd like you to use the name Coach
        - Don't call me Samuel, say Sam
        - My preferred name is Liv
        - Just Ed will do as my name
        - Update how you greet me
        - Most people know me as Pip
        - Please use my short name, Gabe
        - I'd prefer you didn't use my surname
        - "Nickname: Rocket"
        - Can you start calling me Dr K?
        - My name is too formal, make it Benny
        - Set my display name to Flo
        - Greet me as Chief from here on
        - Actually it's Kat
        - Rename me
        - I like being called Mimi better
        - Change the way you address me
        - You may call me Mr Adams
        - Save Ollie as my nickname
        - Stop calling me that, use Ren
        - People usually call me Dee
        - Everyone calls me Red, so please do too
        - I'd be happier if you used my middle name, Rose
        - My name is Robert but Bob is fine
        - From today I want to go by Skipper
        - Could you change what you call me?
        - No need for the title, just use Anna
        - I prefer Cass
        - Switch my name to Junior
        - Drop the formalities and call me Vic
        - I'm Tori to my friends
        - Can I pick a different nickname?
        - Remember that I like to be called Doc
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
        - Let me see everyone who uses the assistant
        - What users are there?
        - Who is available?
        - Pull up the contact list
        - Which teachers use this?
        - Display all accounts
        - Tell me who I could send something to
        - Are any other students here?
        - Who can I book a meeting with?
        - Show everybody
        - I don't know anyone's name, who is there?
        - What is the full list of people?
        - Who are the professors?
        - Browse the user directory
        - Who do you know?
        - Show me who's reachable
        - Look up the people in the system
        - Who can I message?
        - Who else is registered here?
        - Can you show me the people I can talk to?
        - List all users
        - I'd like to see who is on the platform
        - What are my classmates' names?
        - Who am I able to make appointments with?
        - Show a list of students and staff
        - Which instructors can I reach through you?
        - Who's around?
        - Can I get everybody's names?
        - Who are my contacts?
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
        - I want to meet Sam on Friday in the lab
        - Schedule a meeting with Lucia next week
        - I need to talk to my supervisor in person
        - See if Professor Hale has time for me on Tuesday at 2
        - Get me a slot with my tutor to discuss my grade
        - Put a catch-up with Amir in the calendar
        - Book an appointment with Ms Tan for Wednesday at noon
        - Could you fix up a meeting with Jonas?
        - I'd like fifteen minutes with my instructor
        - Let's meet with Nora at the cafe on the 3rd
        - Ask Mr Diaz if we can meet after class
        - Set a time to go through my draft with Ivy
        - New meeting with Theo, 4pm today
        - I have to speak with my lecturer, can you find a slot?
        - Can I see Professor Weiss this week?
        - Invite Chloe to a video call on Thursday morning
        - Plan a get-together with Ravi to study
        - Pencil in a session with my mentor
        - I'd like to sit with the TA to go over the exam
        - Reserve some of Dr Lin's time for me
        - Meet Jonas tomorrow
        - Could you schedule a meeting with my advisor for next Tuesday?
        - I'd like a one-to-one with Ms Tan
        - Is Nora free on Friday? I want to meet her
        - Get me on Dr Lin's calendar
        - I need some face time with my professor about the project
        - Can Theo and I get together tomorrow at 3?
        - Organise a quick chat with Ivy this afternoon
        - Request a meeting
        - I want to drop by Mr Diaz's office on Monday at 9
        - Set up a call between me and Chloe
        - I was hoping to discuss my thesis with Professor Weiss sometime
        - Book me in with Ravi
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
        - Yes, I can meet Lucia at the time she suggested
        - Reject Dr Okafor's proposal, I can't attend
        - Approve the request to meet
        - I agree to the meeting that Sam asked for
        - Reply to my pending invitation
        - Accept
        - Decline the invite
        - Tell Nora yes to the meeting she asked for
        - Theo's proposed time works for me
        - Confirm the appointment that Ivy requested
        - I'll take the second time he offered
        - Refuse Mr Diaz's meeting request
        - Deny the pending request
        - That meeting time is fine, book it in
        - Sorry, I have to say no to Chloe's invitation
        - Okay the request from my student
        - Yes to Ravi's appointment
        - Pass on the meeting that Jonas suggested
        - RSVP to the invitation
        - I accept Professor Weiss's proposal for Tuesday
        - Accept Nora's request
        - Yes, that time works, I'll be there
        - I can't make the meeting Theo proposed, turn it down
        - Go ahead and approve Ivy's meeting
        - Please decline Mr Diaz's invitation for Friday
        - Say yes to the meeting
        - I'm happy with the slot Chloe suggested
        - Reject the appointment request
        - Let Ravi know I accept his invitation
        - Confirm that I'll attend the meeting I was invited to
        - No, I don't want the meeting Jonas asked for
        - Agree to the new time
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
        - Change my appointment with Dr Okafor to 4pm
        - I can't do Monday any more, find another day for my meeting with Sam
        - Put my meeting with Priya back an hour
        - Switch our Tuesday appointment to Wednesday morning
        - I need to meet Amir later than we planned
        - Pick a new date for my appointment
        - Reschedule Lucia for next week
        - Move my 3 o'clock to 5
        - Could Nora and I meet on Friday rather than Thursday?
        - Delay the meeting with Theo until next month
        - Shift tomorrow's appointment to the afternoon
        - That time doesn't suit me, offer Ivy Monday at 11 instead
        - Rebook my session with Mr Diaz
        - Make my meeting with Chloe half an hour sooner
        - I need to rearrange an appointment
        - Counter with another time
        - My appointment clashes with a lab, can it be moved?
        - Push back the call with Ravi
        - Change the day of our meeting
        - Swap my slot with Professor Weiss for a later one
        - Edit the time of the request I sent
        - Can we do the meeting some other day?
        - Could we move the meeting with Nora to next week?
        - Something came up, can I see Theo at 4 instead of 2?
        - Bring my appointment forward to the morning
        - I need a different time for my meeting with Ivy
        - Bump my session with Mr Diaz to Friday
        - Change the date of my appointment
        - Propose a new time to Chloe
        - Tuesday no longer works for our meeting, try Thursday
        - Put off my meeting with Ravi until after the exam
        - I'm double-booked, so please reschedule Jonas
        - Rearrange my catch-up with Ms Tan
        - Can my 11am be later in the day?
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
      x-examples:
        - Call off my meeting with Priya
        - I no longer need to see my teacher on Friday
        - Take that appointment out of my calendar
        - Withdraw the meeting request I sent
        - Cancel the meeting with Dr Okafor
        - I can't come to my appointment, so cancel it
        - Delete tomorrow's meeting
        - My meeting with Amir is off
        - Get rid of my 10 o'clock with Sam
        - I won't be meeting Lucia, remove it from my schedule
        - Cancel a meeting
        - Forget about my appointment on Monday
        - Cancel on Nora
        - Scratch the meeting with Theo
        - I'm ill and have to cancel my slot with Mr Diaz
        - Drop my Thursday appointment
        - The call with Ivy is not going ahead
        - Unbook my office hours visit
        - We sorted it out, so there's no need for the meeting with Chloe
        - Clear my 2pm
        - Cancel my session with Professor Weiss, I won't rebook
        - I can no longer attend the meeting we agreed
        - Remove the appointment with Ravi
        - Please call the meeting off
        - Back out of my appointment
        - Cancel what I have with Jonas tomorrow
        - Erase the meeting from my diary
        - Please cancel tomorrow's appointment with Nora
        - I won't be able to make my meeting with Theo, cancel it
        - Delete my appointment
        - I don't need the meeting with Ivy any more
        - Scrap Friday's session with Mr Diaz
        - Take my meeting with Chloe off the books
        - Cancel my office hours booking
        - Let's not meet after all, cancel with Ravi
        - I have to pull out of my 3pm meeting
        - Ditch the appointment I made
        - Retract my request to meet Jonas
        - Free up my slot with Ms Tan, I'm not going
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
        - Thank Amir for me with a private message
        - Send a message
        - DM Nora about the homework
        - Ping Theo
        - Tell Mr Diaz I'm going to be late
        - Can you let Ivy know that the book is ready?
        - Write a note to Chloe saying good luck
        - Ask Ravi if I can borrow his notes
        - I need to reach Professor Weiss about my absence
        - Send an anonymous message to my lecturer
        - "Forward this to Jonas: the room is locked"
        - Say sorry to Nora from me
        - Leave word for Theo that I called
        - Get a message to my lab partner
        - Compose a mail to Ms Tan
        - Reply to Ivy and say that's fine
        - Wish Chloe a good trip
        - Inform Dr Lin that I submitted the report
        - Let Nora know I found her keys
        - Can you tell Professor Weiss that I'll miss the lecture?
        - Please pass this on to Theo
        - I'd like to ask Dr Lin for more time on the essay
        - Ask Ivy if she is done with her part
        - Shoot Chloe a quick text
        - Tell Ravi thanks for yesterday
        - I want to say something to Mr Diaz without him knowing it's from me
        - Congratulate Nora for me
        - Remind Theo to bring the charger
        - Tell Ivy I agree with her idea
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [recipient, message]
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
                anonymous: &anonymous
                  type: boolean
                  description: Whether to send it anonymously
                  x-custom-question: Should it be anonymous?
                  x-synonyms:
                    "true": [anonymous, anonymously, without my name, hide my name, leave my name off, unsigned]
                    "false": [with my name, under my name, show my name, use my name, sign it]
      responses: *done
  /inbox:
    post:
      operationId: checkInbox
      x-intent: CheckInbox
      summary: Check your inbox for new messages and updates
      x-confirm: false
      x-examples:
        - Read my messages
        - Has anyone written to me?
        - What have I missed?
        - Show my notifications
        - Is there any news for me?
        - Which appointments and requests do I have?
        - Are there any updates?
        - Do I have unread mail?
        - Go to my inbox
        - Did I receive anything today?
        - See the latest announcements sent to me
        - What is in my calendar this week?
        - Inbox please
        - New messages?
        - Anything for me?
        - What did Nora send me?
        - Has Theo replied?
        - Catch me up
        - Let me see my mail
        - Are there notifications waiting?
        - Has anybody asked to meet me?
        - Any word from my teacher?
        - Show the messages I haven't read
        - What's been happening since I last looked?
        - Do I have pending invitations?
        - When is my next meeting?
        - Check for announcements
        - Somebody sent me something, open it
        - Did anyone message me?
        - What's new?
        - Have I got mail?
        - Did Nora write back?
        - Anything I should know about?
        - Is something waiting for me?
        - Show me what people have sent me
        - I saw an alert, what was it about?
        - Any new meeting requests?
        - Did I miss anything while I was out?
        - Read the latest message
        - Check whether I've heard from my professor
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
        - Which groups have I been put in?
        - Am I a member of any group?
        - Tell me the names of my study groups
        - Which courses am I signed up for?
        - How many groups do I have?
        - View the teams I'm on
        - Groups
        - Show me every group I'm in
        - What clubs have I joined?
        - Where am I a member?
        - Which groups do I run?
        - Have I been added to any new groups?
        - Pull up my group list
        - What teams am I on again?
        - List my classes
        - Do I belong to a study group?
        - Check my memberships
        - Which groups did I create?
        - What are my current groups?
        - Give me an overview of my groups
        - Display the groups that include me
        - What groups am I part of?
        - Can you remind me which groups I joined?
        - Show the groups I'm a member of
        - My groups, please
        - Am I in any groups at the moment?
        - Which study groups have me as a member?
        - I forgot which teams I belong to
        - List the groups that I lead
        - What courses am I in?
        - See all my clubs
        - Which group chats am I in?
        - Tell me about my group memberships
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
        - Make a new group for my Physics course
        - I need a group for our project, with Sam and Priya in it
        - Open a group named Thesis Writers
        - Add Amir, Lucia and Sam to a new group
        - Can we get a revision group going?
        - Organise my classmates into a team
        - New group
        - Create a group called Algebra 2
        - Start a club for photography
        - I want to make a team with Nora, Theo and Ivy
        - Set up a group for my Tuesday section
        - Put Chloe and Ravi together in a group with me
        - Let's form a study circle named Finals Crew
        - Build a class group with all students
        - Add a new group
        - Establish a project group for the hackathon
        - Could you make us a group chat?
        - Launch a reading group
        - Gather Jonas and Ms Tan into a new team
        - Create Drama Society and add everyone
        - Register a group for my course
        - I'd like to start a study group for the final
        - Can you set up a group for my class?
        - Make a group with Nora and Theo
        - Create a team for the lab project and call it Enzymes
        - Let's get a new group together
        - I want to form a club
        - Group me with Ivy and Chloe
        - Start a group named Morning Runners
        - Please open a new group for my seminar
        - Help me create a group for our presentation
        - Bring all my students into one new group
        - Make us a team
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
                members:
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
        - Who belongs to Chess Club?
        - Give me the roster of Biology 101
        - Which people are on my team?
        - Who leads that group?
        - Who's in my lab group?
        - Show the members of Biology 101
        - List the students in my class
        - Is Priya a member of Chess Club?
        - How many members does the group have?
        - Who else has joined Lab Partners?
        - Name everybody in that team
        - Who is the leader of Chess Club?
        - Who is in Algebra 2?
        - Members of Drama Society
        - Who are my teammates in Finals Crew?
        - Is Theo part of the photography club?
        - Show the roster
        - Who's taking Physics 300?
        - Which students belong to my section?
        - How big is the reading group?
        - Who is in charge of Drama Society?
        - Tell me who is in that group with me
        - List the participants of the hackathon team
        - Who did I add to my group?
        - Check the membership of Algebra 2
        - Give me the names in Finals Crew
        - Who are the other people in my club?
        - Who else is in my study group?
        - Can you list everyone in Algebra 2?
        - Who's on the project team?
        - Show me the class list for Physics 300
        - Who runs Drama Society?
        - Which people have joined Finals Crew?
        - How many students are in my class?
        - I'd like to see the group's members
        - Who are my classmates in Algebra 2?
        - Is Nora still in the group?
        - Who makes up the committee?
        - Show the details of Finals Crew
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
  /groups/leave:
    post:
      operationId: leaveGroup
      x-intent: LeaveGroup
      summary: Leave a group as a member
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
        - Count me out of the study group from now on
        - Quit Drama Society
        - Take my name off Algebra 2
        - I'm leaving Finals Crew
        - Remove me from the photography club
        - I no longer want to be in the reading group
        - Unenrol me from Physics 300
        - Opt me out of that team
        - Can I leave a group?
        - I've switched sections, so pull me from this group
        - Sign me out of the hackathon team
        - I'm not a part of Drama Society any more
        - Resign from the club
        - Stop my membership in the study group
        - Delete me from Algebra 2
        - I'd like to step away from my project group
        - I want to leave the study group
        - Please take me off the project team
        - I'm done with being in Drama Society
        - Unsubscribe me from Algebra 2
        - Get me out of this group
        - I dropped the class, so remove me from its group
        - I don't wish to stay in Finals Crew
        - Leave Physics 300
        - I'd like to quit the club
        - Can you remove me from the group?
        - I'm pulling out of the reading group
        - Let me out of Finals Crew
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
      x-examples:
        - Close down Chess Club for good
        - Dissolve the team I created
        - Erase my study group, it is finished
        - Delete my group
        - Remove the Lab Partners group
        - Delete Biology 101, the course has ended
        - Break up the project team
        - We don't need that group any more, scrap it
        - Permanently shut the club that I lead
        - Take down the whole study group
        - Destroy the group along with its data
        - Delete Drama Society
        - Get rid of my reading group
        - Disband Finals Crew
        - The semester is finished, remove the Algebra 2 group
        - Shut down the hackathon team
        - I made a group by mistake, delete it
        - Wipe out the photography club
        - End the group for everyone
        - Can I delete a group?
        - Trash my old class group
        - Abolish the club
        - Close the Physics 300 group
        - Nobody uses my group, so take it away
        - Cancel the study group altogether
        - Retire the team that I run
        - Please delete the study group
        - I'd like to disband my team
        - Remove Finals Crew completely
        - The project is over, so close its group
        - Can you get rid of the group I set up?
        - Dissolve Drama Society
        - Shut the class group down now that term has ended
        - Delete the group for everybody
        - Erase Algebra 2
        - I don't need my group any more, remove it
        - Kill the old project group
        - Wind up the club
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
      x-examples:
        - Announce to Biology 101 that the lab is closed
        - Tell the whole class to bring goggles
        - Notify all members of my club
        - Broadcast a reminder to my students
        - Make an announcement
        - Send a message to the whole group
        - Let everyone in Chess Club know that we start at six
        - Tell my students the test is postponed
        - Remind Biology 101 about the deadline
        - Post an update for all of my team
        - Inform the class that the room has changed
        - Write to every member of Lab Partners at once
        - Announce that class is cancelled
        - Message everyone in Algebra 2
        - Tell Drama Society rehearsal is at five
        - Send a notice to my group
        - Let the team know the deadline moved
        - Alert all my students about the exam room
        - Put out a reminder to Finals Crew to bring snacks
        - Email the entire class
        - Share some news with the photography club
        - "Announcement for Physics 300: no lab this week"
        - I have something to tell the whole group
        - Send a mass message to the members
        - Give my section a heads-up about the quiz
        - Text the group that I'm running late
        - Publish an announcement
        - Tell everyone in my class that the exam is on Friday
        - Please let all my students know there's no lecture tomorrow
        - I need to announce a room change
        - Notify the group that the meeting is off
        - Broadcast this to Finals Crew
        - Remind the whole team to submit their slides
        - Send everyone in Drama Society the new schedule
        - Post to the group that grades are out
        - Can you inform all the members about the trip?
        - Get the word out to my section
        - Send a class-wide message
        - Tell my study group we meet at seven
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
      x-examples:
        - Ask my class what they thought of the lecture
        - Run a survey in Biology 101
        - Poll the club on the new venue
        - Gather opinions from my students
        - Request feedback from my group
        - Ask Biology 101 whether the homework was too long
        - I want to know how my students feel about the course
        - Create a questionnaire for the team
        - Collect comments from Chess Club about the tournament
        - Send my class a question to answer
        - Ask everyone in the group to rate the workshop
        - Can you get the members' views on the new timetable?
        - Get feedback from Algebra 2
        - Survey my students about the homework load
        - Ask Drama Society how the rehearsal went
        - I'd like to hear what the class thinks of the textbook
        - Start a poll
        - Send a feedback request
        - Find out from Finals Crew which day they prefer
        - Ask my group for their opinions on the plan
        - Set up a course evaluation for Physics 300
        - I need input from the team on my proposal
        - Pose a question to all the members
        - Invite the class to comment on the exam
        - Can you ask my section if the pace is okay?
        - Make a survey about the trip
        - Solicit reactions from the photography club
        - Can you ask my students what they thought of the midterm?
        - I'd like some feedback from the class on today's lecture
        - Send a survey to the team
        - Ask the group how the project is going for them
        - I want to collect opinions on the new format
        - Poll my students on the exam date
        - Check with the class whether the reading was useful
        - Put a feedback question to Finals Crew
        - See what the members think about meeting online
        - Have my students evaluate the course
        - I want to run a quick questionnaire in my group
        - Ask for feedback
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
        - "Here is my answer to the poll: it was too fast"
        - Send in my response to the question for Biology 101
        - I want to share what I thought of the lab
        - Take the questionnaire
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
        - For the question about the homework, put that it took too long
        - Vote in the group's poll
        - Write a review of the seminar for my teacher
        - Provide my input on what Ms Tan asked us
        - I want to do the survey now
        - I'd like to answer the professor's feedback question
        - I want to respond to the survey
        - "Here's my feedback: the pace is too slow"
        - Let me give my opinion on the midterm
        - Reply to the poll that I found the lab useful
        - Complete the survey my teacher sent
        - I'd like to leave some feedback about the class
        - Send my thoughts on the lecture in answer to the question
        - Put me down as saying the homework was fine
        - Answer the feedback request without my name
        - Leave a review of the course
        - My response to the survey is that it went well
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
        - What does the class think, going by their replies?
        - Are there new answers to the question I asked?
        - Read out the comments from Biology 101
        - Did I get any feedback yet?
        - How did the poll turn out?
        - Go through what the members said about the workshop
        - Feedback results
        - Show the responses
        - What did Algebra 2 say about the exam?
        - Have my students answered the survey yet?
        - Sum up what people thought of the trip
        - View the feedback on my lecture
        - How many replies has my question had?
        - Let me read the course evaluations
        - Any feedback updates?
        - What was the outcome of the poll?
        - Pull up the answers from Drama Society
        - What are people saying in response to my question?
        - Give me the gist of the comments I got
        - Has the group responded?
        - Review the feedback that came in
        - What feedback have I received?
        - Can you summarise what my students said?
        - Show me the survey results
        - Did anyone answer my feedback question?
        - Read me the feedback
        - What did the class think of the midterm?
        - I'd like to see the responses to my poll
        - Any replies to the questionnaire I sent out?
        - How was my lecture rated?
        - Give me an overview of the group's answers
        - Check on the status of my feedback request
        - What were the opinions on the new format?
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
        - Show my draft replies
        - Digest
        - Open the digest
        - What did focus mode keep from me?
        - Which messages were held?
        - Give me the digest of non-urgent messages
        - What replies did you draft for me?
        - Show what piled up during my focus session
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
