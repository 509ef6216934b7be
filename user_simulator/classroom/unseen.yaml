# A second class, with other names and words, laid over script.yaml by `--wordings unseen`. Model-written.
# It is for published figures only: tune neither the engine nor the assistant's examples on it.
teachers: [Mrs Adaeze Thornbury, Mr Callum Vasquez]
courses: [Chemistry 10A, English Lit]
students: [Aisha Malik, Ben Costello, Clara Dubois, Dev Kapoor, Ella Sorensen, Ella Whitfield, Finn Gallagher,
  Grace Adeyemi, Hugo Marchetti, Imogen Clarke, Jamal Rivers, Keira Donovan, Liam Nakamura, Maya Rivers,
  Noah Fitzgerald, Olga Kowalski, Pablo Herrera, Ruby Chandler, Stefan Ionescu, Yasmin Farouk]

requests:
  SetNickname:
    - Would you mind calling me {nickname}?
    - I answer to {nickname}, so let's go with that
    - Make {nickname} my nickname
    - It's {nickname} to you
    - I'm bored of the name you use for me and want another
  ShowNickname:
    - What have you got me down as, name-wise?
    - Which nickname is on my account at the moment?
    - Just checking, what was it you call me?
  ListPeople:
    - Who's on here apart from me?
    - Give me a rundown of everyone I can contact
    - Which staff and pupils have joined so far?
    - I'd like the names of the people who use this
  RequestAppointment:
    - Any chance of a meeting with {person}?
    - Sort out a time for me to see {person} {date}
    - I'm hoping to catch {person} {date} at {time}, can you arrange it?
    - Put me in with {person} {date} at {time}, in {place}
    - "{person} and I need to meet about {reason}"
    - Get me {duration} with {person} {date}
    - Try for a meeting with {person} {date} at {time}, and failing that {alternatives}
    - There's somebody I need to arrange to see
  AnswerAppointment:
    - "{appointment} asked to see me and I want to {answer}"
    - About the request from {appointment}, {answer} it
    - You can {answer} that meeting with {appointment}
    - I owe somebody an answer about a meeting
  RescheduleAppointment:
    - The time I've got with {appointment} is no good now, I need another
    - See if {appointment} could do our meeting {date} at {time} instead
    - My meeting with {appointment} has to move
    - Rearrange {appointment} for {date}
  CancelAppointment:
    - The meeting with {appointment} isn't needed now, call it off
    - Strike my appointment with {appointment} from the diary
    - I'm going to have to cancel seeing {appointment}
    - One of my appointments needs cancelling
  ListAppointments:
    - What meetings have I got lined up?
    - Run me through my appointments
    - Am I due to see anybody this week?
  SendMessage:
    - I've got something to say to {recipient}
    - Can you take a message for {recipient}?
    - "Pass this along to {recipient}: {message}"
    - Write "{message}" to {recipient}
    - I'd like to write to {recipient} {anonymous}
    - "Message for {recipient}, {anonymous}: {message}"
    - I need to get a note to someone
  CheckInbox:
    - Has anything arrived for me?
    - Let's have a look at my messages
    - What's in the inbox?
    - My phone buzzed, who was it?
    - Any post?
    - Bring me up to date
  CreateGroup:
    - We need a new group, named {group_name}
    - Get a group started for me with {members}
    - Set up {group_name} as a group, with {members} in it
    - I'm putting a new group together
  ListGroups:
    - What groups has my name ended up in?
    - Run through the groups I'm in
    - Which classes and clubs have I got on here?
  ListGroupMembers:
    - Who have we got in {group}?
    - Name the people in {group} for me
    - Can I see who {group} is made up of?
  AddGroupMembers:
    - "{members} ought to be in {group}, can you sort that?"
    - Pop {members} into {group}
    - "{group} has a new member to add"
    - Please give {members} a place in {group}
  RemoveGroupMembers:
    - "{members} has left, so update {group} to take them off"
    - Strike {members} from {group}
    - Somebody needs taking out of {group}
    - I'd like {members} removed from {group}
  LeaveGroup:
    - I've had enough of {group} and want out
    - Cross me off {group}
    - I won't be carrying on with {group}, so take me off it
  DeleteGroup:
    - "{group} has run its course, delete the group"
    - Do away with the {group} group completely
    - I'm closing {group} down
  SendAnnouncement:
    - There's something all of {group} should hear
    - "Put this out to {group}: {announcement}"
    - Everyone in {group} needs a heads-up from me
    - Time for an announcement
  RequestFeedback:
    - I'm after some opinions from {group}
    - "Survey {group} with this: {question}"
    - Let's poll {group}
    - I have a question that I want my group to give feedback on
  GiveFeedback:
    - I've got my feedback ready
    - I'll do the survey on the {topic} now
    - Take my feedback about the {topic}, {anonymous}
    - We were asked for our views and I want to give mine
  WithdrawFeedback:
    - I wish I hadn't sent that feedback on the {given}, take it back
    - Strike out my answer about the {given}
    - Is it too late to withdraw what I put in the survey? Please do
  CheckFeedback:
    - What's the verdict from my survey on the {topic}?
    - Let's see what they wrote about the {topic}
    - Have the answers to my poll come back?
    - Talk me through the feedback so far
  none:
    - What's the chemical symbol for tin?
    - Cheers, you've been a big help.
    - Who wrote Of Mice and Men?
    - Write my essay for me
    - Right, I'm off to lunch.
    - Why is the school printer always jammed?

openings: ["", "", "", "Morning! ", "Hey. ", "Sorry, me again. "]
closings: ["", "", "", " Cheers."]
agreements: ["Yeah", "That's it", "Correct", "Perfect, do it", "ok"]

answers:
  nickname: [["{}", "Go with {}"], "Not that, I said {}"]
  person: [["{}", "It's {}", "{} if possible"], "Wrong person, I want to meet {}"]
  recipient: [["{}", "{}, please", "This one's for {}"], "Wrong person, it should go to {}"]
  appointment: [["{}", "My one with {}"], "Not that one, the one with {}"]
  date: [["{}", "Ideally {}", "Could we do {}?"], "The day is wrong, I want it {}"]
  time: [["{}", "{} suits me", "Say {}"], "Not then, at {}"]
  place: [["{}", "Probably {}"], "We're meeting in {}"]
  reason: [["{}"], "The reason should read: {}"]
  duration: [["{}"], "I need {} for it"]
  alternatives: [["{}"], "Offer {} as a second choice too"]
  answer: [["{}", "I'll {}"], "That's the wrong way round, {} it"]
  message: [["{}"], "The message should read: {}"]
  announcement: [["{}"], "The announcement should read: {}"]
  question: [["{}"], "The question should read: {}"]
  feedback: [["{}"], "My feedback should read: {}"]
  group_name: [["{}", "Let's name it {}"], "It's meant to be called {}"]
  members: [["{}", "Just {}"], "Wrong people, it should be {}"]
  group: [["{}", "It's {}"], "Wrong group, I meant {}"]
  topic: [["The {} question", "It's about the {}"], "Not that question, the one on the {}"]
  given: [["The {} answer", "It was about the {}"], "Not that answer, the one on the {}"]
  anonymous: [["{}"], "I want it to go {}"]
anonymity:
  hidden:
    wishes: [with no name attached, without giving away who I am, as an anonymous one]
    replies: ["Yeah, keep me hidden", "Definitely", "Nobody should know it's mine", "I don't want to be identified"]
  shown:
    wishes: [with my name on it, signed by me]
    replies: ["Nah", "No need, they can know it's me", "Put my name to it", "I'm happy to be named"]

nicknames: [Bex, Dash, Fizz, Jojo, Nell, Taz, Wren, Yaz]
places: [the science block, room B12, the staff room, the canteen, the sports hall]
reasons: [my mock results, the coursework deadline, option choices, a missed practical, the school play]
clubs: [Eco Council, Code Club, Maths Buddies, Year Book, Jazz Band, Art Crew, Running Club, Model UN]
messages:
  - I left my planner in your classroom.
  - Are we allowed to type the essay?
  - Someone keeps taking things from the lockers.
  - Your talk this morning was really good.
  - I can't stay after school on Thursday, sorry.
  - "Hi,\n\nOur internet has been down since the weekend, so I have not been able to open the worksheet or \
    watch the video that goes with it. I could do both in the library on Wednesday if that is not too late. \
    Is there a paper copy that I could pick up?\n\nThank you"
announcements:
  - We are in the hall today because of the leak.
  - Consent forms are due back by Wednesday.
  - No meeting next week, enjoy the break!
  - "For Monday:\n- a ruler\n- last term's book"
questions:
  practical: What did you learn from the practical?
  homework: Is the homework taking you too long?
  seating: Are you happy with the new seating?
  revision: Which kind of revision helps you most?
  speaker: Should we invite the guest speaker back?
opinions:
  - Not really, I got lost halfway through.
  - Yes, much better than last term.
  - I'd like more time to work in pairs.
  - "Mostly OK.\nThe back row can't hear though."
