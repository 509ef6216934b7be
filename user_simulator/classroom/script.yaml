# What the simulated class says. Model-written, as are the assistant's examples, which some of these
# resemble. A request gives the details in its {braces}; the bot has to ask for the rest.
teachers: [Prof Miriam Castellanos, Dr Tobias Nkemelu]
courses: [Statistics 210, World History]
students: [Alice Brandt, Bilal Osman, Carmen Vidal, Daniel Frost, Daniel Yoon, Elif Kaya, Farah Siddiqui,
  Gustavo Pinto, Hana Novak, Isaac Mbeki, Julia Lindqvist, Kenji Sato, Leonor Matos, Marcus Webb, Nadia Petrov,
  Oliver Quinn, Paloma Reyes, Rahul Menon, Tessa Webb, Wanjiru Kamau]
styles:
  - brief and a little impatient
  - warm and talkative
  - formal and careful
  - typing on a phone, in lower case

requests:
  SetNickname:
    - Please call me {nickname}
    - You can just call me {nickname} from now on
    - My friends call me {nickname}, so use that
    - I'd rather be known as {nickname}
    - Could you address me differently?
  ShowNickname:
    - What nickname do you have for me?
    - Which name do you call me by?
  ListPeople:
    - Who can I get in touch with here?
    - List everybody who has an account
    - Which people are registered?
    - Can I see a list of the other users?
  RequestAppointment:
    - I need an appointment with {person}
    - Could I meet {person} {date} at {time}?
    - Set up a meeting with {person} {date} at {time} in {place}
    - Schedule some time with {person} {date} to talk about {reason}
    - Please ask {person} for a meeting {date} at {time} for {duration}
    - I want to meet with {person} {date} at {time}, or else {alternatives}
    - Can you book me a meeting?
  AnswerAppointment:
    - "{answer} the meeting request from {appointment}"
    - Please {answer} the invitation from {appointment}
    - I'd like to {answer} the appointment with {appointment}
    - I want to answer the meeting request I got
  RescheduleAppointment:
    - I have to reschedule with {appointment}
    - Can we shift my appointment with {appointment} to {date} at {time}?
    - Change the time of my meeting with {appointment}
    - Push my meeting with {appointment} to {date}
  CancelAppointment:
    - Cancel my appointment with {appointment}
    - Please drop the meeting I have with {appointment}
    - Something came up, so I need to cancel on {appointment}
    - I need to cancel one of my meetings
  ListAppointments:
    - Which appointments do I have?
    - Show me my upcoming meetings
  SendMessage:
    - I want to send a message to {recipient}
    - Message {recipient} for me
    - "Send this to {recipient}: {message}"
    - Could you drop {recipient} a note saying "{message}"
    - Send {recipient} a message {anonymous}
    - I have a message to send
  CheckInbox:
    - Anything new for me?
    - Check my inbox
    - Do I have any messages?
    - I got a notification, what is it?
    - Open my mail please
    - What came in while I was away?
  CreateGroup:
    - Make a group called {group_name}
    - I'd like to create a group with {members}
    - Create a group named {group_name} with {members}
    - Can you help me start a new group?
  ListGroups:
    - Which groups am I a member of?
    - List the groups I've joined
    - Remind me what my groups are
  ListGroupMembers:
    - Who is in {group}?
    - List the members of {group}
    - Show me everyone who's part of the {group} group
  AddGroupMembers:
    - Add {members} to {group}
    - I want to add somebody to {group}
  RemoveGroupMembers:
    - Take {members} out of {group}
    - I need to remove a member from {group}
  LeaveGroup:
    - I want to leave {group}
    - Get me out of the {group} group
    - I'm dropping out of {group}, please remove me
  DeleteGroup:
    - Delete the group {group}
    - We are done with {group}, so remove the group entirely
    - I want to disband {group}
  SendAnnouncement:
    - I have an announcement for {group}
    - "Announce this to {group}: {announcement}"
    - Send a notice to everybody in {group}
    - I need to make an announcement
  RequestFeedback:
    - I'd like to get feedback from {group}
    - "Ask {group} for feedback on this: {question}"
    - Send a feedback question to {group}
    - I want to survey my group
  GiveFeedback:
    - I'd like to give my feedback
    - Let me answer the question about the {topic}
    - I want to leave feedback on the {topic} {anonymous}
    - I'm ready to reply to that survey
  WithdrawFeedback:
    - Please withdraw my feedback on the {given}
    - I want to take back my answer to the survey
  CheckFeedback:
    - What feedback has come in about the {topic}?
    - Show me the answers to my question on the {topic}
    - How did people respond to my survey?
    - Give me a summary of the feedback I received
  # Things that the assistant cannot do, and remarks that ask for nothing.
  none:
    - Is there a good textbook on regression that you would recommend?
    - Thanks, I'll write again if something comes up.
    - What is the capital of Mongolia?
    - Can you solve question four of the homework for me?
    - That's everything for today, bye.
    - How do I reset the campus wifi password?

openings: ["", "", "", "Hi! ", "Hello. ", "One more thing. "]
closings: ["", "", "", " Thanks!"]
agreements: ["Yes", "Yes please", "That's right", "Looks good", "yep, go ahead"]

# How a detail is given when it is asked for, and when the summary lacks it or has it wrong.
answers:
  nickname: [["{}", "{} is fine"], "No, call me {}"]
  person: [["{}", "With {}", "{}, please"], "No, the meeting is with {}"]
  recipient: [["{}", "It's for {}", "To {}"], "No, send it to {}"]
  appointment: [["{}", "The one with {}"], "No, I mean the one with {}"]
  date: [["{}", "How about {}?", "{} would be good"], "Make it {} instead"]
  time: [["{}", "At {}", "Let's say {}"], "The time should be {}"]
  place: [["{}", "In {}"], "The place should be {}"]
  reason: [["{}"], "Change the reason to: {}"]
  duration: [["{}"], "Make it {} long"]
  alternatives: [["{}"], "Add {} as an alternative"]
  answer: [["{}", "I {}"], "No, I want to {} it"]
  message: [["{}"], "Change the message to: {}"]
  announcement: [["{}"], "Change the announcement to: {}"]
  question: [["{}"], "Change the question to: {}"]
  feedback: [["{}"], "Change the feedback to: {}"]
  group_name: [["{}", "Call it {}"], "The name should be {}"]
  members: [["{}", "{}, please"], "The members should be {}"]
  group: [["{}", "The {} group"], "No, the group is {}"]
  topic: [["The one about the {}", "The {} one"], "No, the question about the {}"]
  given: [["The one about the {}", "The {} one"], "No, my answer about the {}"]
  anonymous: [["{}"], "Send it {}"]
# A wish is part of a request or a correction. A reply is to the question whether it should be anonymous.
anonymity:
  hidden: {wishes: [anonymously], replies: ["Yes", "Yes please"]}
  shown: {wishes: [with my name], replies: ["No"]}

nicknames: [Ace, Bee, Dani, Kit, Mo, Rae, Sunny, Zed]
places: [the library, room 204, the cafeteria, the main hall, the computer lab]
reasons: [the midterm, my essay draft, the group presentation, career options, last week's homework]
clubs: [Exam Prep, Night Owls, Debate Team, Reading Circle, Data Wranglers, Film Society, Quiz Squad, Map Makers]
messages:
  - Do you still have my calculator?
  - I will be ten minutes late today.
  - The notes from Tuesday are in the shared_folder.
  - Thanks for your help with the graphs!
  - Could we swap presentation slots? Mine is on Friday at 9.
  - "Hello,\n\nI was ill last week and missed two classes. Could I hand in the second assignment on Monday? \
    I have finished the reading and most of the exercises, but the last part of the assignment needs the \
    material that I missed.\n\nMany thanks"
announcements:
  - Tomorrow's session starts half an hour later.
  - Please bring a laptop next time.
  - The deadline for the report has moved to Friday.
  - "Two things:\n1. The quiz is cancelled.\n2. Read chapter 5."
questions:
  midterm: Was the midterm too hard, too easy or about right?
  pace: How do you find the pace of the lectures?
  textbook: Is the textbook helping you?
  project: What would you change about the project?
  excursion: Did you enjoy the excursion?
opinions:
  - It was fine, but a bit rushed.
  - I liked it a lot.
  - Too hard for me. More examples would help.
  - "Good: the examples.\nBad: the length."
