openapi: 3.0.3
info:
  title: Class Assistant
  version: '1.0'
  description: Appointments, messages, groups and feedback between the people of a class.
  x-domain: assistant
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
                anonymous:
                  type: boolean
                  description: Whether to send it anonymously, hiding the sender's name
                  x-custom-question: Should it be anonymous?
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
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group]
              properties:
                group: &led_group
                  type: string
                  description: Name of the group
                  x-label: group that you lead
                  x-custom-question: Which of the groups that you lead?
                  x-choices: {operation: ledGroupChoices, items: choices, value: id, label: label}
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
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, announcement]
              properties:
                group: *led_group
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
      parameters: *visitor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [group, question]
              properties:
                group: *led_group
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
                anonymous:
                  type: boolean
                  description: Whether to send it anonymously, hiding the sender's name
                  x-custom-question: Should it be anonymous?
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
  /choices/led-groups:
    get: {<<: *lookup, operationId: ledGroupChoices}
  /choices/invitations:
    get: {<<: *lookup, operationId: invitationChoices}
  /choices/appointments:
    get: {<<: *lookup, operationId: appointmentChoices}
  /choices/open-questions:
    get: {<<: *lookup, operationId: openQuestionChoices}
  /choices/own-questions:
    get: {<<: *lookup, operationId: ownQuestionChoices}
