# A second class, with other names and words, laid over script.yaml by `--wordings unseen`. Model-written.
# It is for published figures only: tune neither the engine nor the assistant's examples on it.
teachers: [Ms Rosalind Achterberg, Mr Tunde Pemberton]
courses: [Geography 9C, World History]
students: [Anika Brandt, Bilal Hussain, Cora Lindqvist, Declan Moss, Esme Tanaka, Felix Oyelaran, Gemma Prescott,
  Hamish Reid, Ines Carvalho, Joel Abernathy, Joel Mensah, Kavya Pillai, Lorenzo Bianchi, Mei Zhou,
  Nadia Petrenko, Oscar Tanaka, Phoebe Langley, Rafael Quintero, Tessa Vandermeer, Zoran Milic]

requests:
  SetNickname:
    - All my friends say {nickname}, you can too
    - nickname change pls, {nickname}
    - When you talk to me, use {nickname} instead of my full name
    - I prefer {nickname} these days
    - Where do I choose how you address me?
  ShowNickname:
    - do i have a nickname saved
    - I forget which name I told you to use. Remind me?
    - Show my current nickname
  ListPeople:
    - open the contact list
    - If I wanted to message someone, who could I pick from?
    - Is there a directory of teachers and students?
    - Not sure who can be reached through you, could you show me?
  RequestAppointment:
    - appointment with {person} please
    - Would {person} have time to sit down with me {date}?
    - book {person} {date} {time}
    - Invite {person} to meet me in {place} {date} at {time}
    - It'd help to talk through {reason} face to face with {person}
    - I'm free {date}, so ask {person} for a slot of {duration}
    - "I'd like a one-to-one with {person}. First choice is {date} at {time}, but I can also do {alternatives}"
    - how do i book a meeting
  AnswerAppointment:
    - "{answer} the invite from {appointment}"
    - I've checked my timetable and I'll {answer} the meeting {appointment} suggested
    - "{appointment} is still waiting to hear if we're meeting. Please {answer}"
    - Let me respond to that pending meeting invite
  RescheduleAppointment:
    - I've double-booked myself, can {appointment} and I pick a different slot?
    - "New time for my appointment with {appointment}: {date}, {time}"
    - postpone my meeting with {appointment}
    - Keep the meeting with {appointment} but switch the day, I'm free {date}
  CancelAppointment:
    - unbook {appointment} please
    - I'm off ill, so the meeting with {appointment} won't be happening
    - "{appointment} and I already talked it over, you can scrap our appointment"
    - I booked a meeting by accident, how do I get rid of it?
  ListAppointments:
    - upcoming appointments
    - When's my next meeting, and who with?
    - I'm planning my week and can't remember what appointments I made
  SendMessage:
    - dm {recipient}
    - I can't find {recipient} anywhere so I'd better send a text
    - "Let {recipient} know this: {message}"
    - Could {recipient} get a quick line from me saying "{message}"
    - Drop {recipient} a line {anonymous}
    - "Text {recipient} {anonymous} and say: {message}"
    - new private message
  CheckInbox:
    - anything unread?
    - I've been offline since yesterday, has anyone been in touch?
    - Read out my notifications
    - did i get any replies
    - I'm expecting a message, is it here yet?
    - Show the latest updates for me
  CreateGroup:
    - create {group_name} as a new group
    - "{members} and I are doing a project and could use our own group"
    - I'm founding a group. The name is {group_name} and the first members are {members}
    - Am I able to make a group of my own?
  ListGroups:
    - list my groups
    - Am I a member of any groups yet?
    - I can never remember what my groups are called, show me them
  ListGroupMembers:
    - "{group} member list"
    - I'm doing a register for {group} and need everyone's names
    - Who else belongs to {group}?
  AddGroupMembers:
    - sign {members} up to {group}
    - I missed {members} off {group}, please include them
    - Can I bring some more people into {group}?
    - "Joining {group} from today: {members}. Add them please"
  RemoveGroupMembers:
    - kick {members} from {group}
    - I put {members} in {group} by mistake, can you undo that?
    - The list for {group} has people on it who shouldn't be there
    - "{group} shouldn't include {members} any more"
  LeaveGroup:
    - quit {group}
    - "{group} clashes with my other stuff, so I'm stepping out of it"
    - The others can stay in {group} but please end my membership
  DeleteGroup:
    - permanently delete {group}
    - Nobody's posted in {group} for months. Wipe it for all of us
    - Can you disband {group}? It was only ever a test
  SendAnnouncement:
    - post a notice in {group}
    - "Make sure every member of {group} gets this: {announcement}"
    - Rather than writing to them one by one, can I tell the whole of {group} some news?
    - I want to broadcast a reminder to one of my groups
  RequestFeedback:
    - collect feedback from {group}
    - "I'd like each person in {group} to answer this: {question}"
    - It would be useful to find out what {group} really thinks, can you ask them for me?
    - How do I send out a questionnaire?
  GiveFeedback:
    - answer the open poll
    - I never replied to that question on the {topic}, can I still have my say?
    - I'd like to respond {anonymous} to the poll about the {topic}
    - Apparently there's a feedback form waiting for me to fill in
  WithdrawFeedback:
    - delete my response to the {given} poll
    - I was in a bad mood when I gave feedback about the {given}, please don't count it
    - Can I unsend a survey answer?
  CheckFeedback:
    - "{topic} poll results"
    - I asked everyone about the {topic} the other day. How did they respond?
    - How many people have filled in my questionnaire?
    - Sum up the responses I've collected
  none:
    - how far away is the moon
    - Do you ever get tired?
    - Translate good evening into German
    - My bus was so late today
    - Put some music on
    - haha nice one

openings: ["", "", "", "Hiya, ", "Good afternoon. ", "Quick one: "]
closings: ["", "", "", " Many thanks."]
agreements: ["Yep", "Looks right to me", "All good, go ahead", "sure", "Exactly"]

answers:
  nickname: [["{}", "I like {} best"], "You misheard, my nickname is {}"]
  person: [["{}", "With {}", "I was thinking of {}"], "No, the meeting is supposed to be with {}"]
  recipient: [["{}", "To {}", "Address it to {}"], "Hang on, change the recipient to {}"]
  appointment: [["{}", "The meeting where I see {}"], "You've picked a different meeting, mine is with {}"]
  date: [["{}", "I'm free {}", "{} would be easiest"], "Sorry, can we make it {} instead"]
  time: [["{}", "How about {}?", "Starting at {}"], "Change the start time to {}"]
  place: [["{}", "Let's use {}"], "Switch the location to {}"]
  reason: [["{}"], "Actually the meeting is about {}"]
  duration: [["{}"], "Change the length to {}"]
  alternatives: [["{}"], "If that's taken I could also manage {}"]
  answer: [["{}", "Please {} it"], "Oops, I meant to {}"]
  message: [["{}"], "Swap the text for this: {}"]
  announcement: [["{}"], "Scrap that wording and announce this: {}"]
  question: [["{}"], "Ask them this instead: {}"]
  feedback: [["{}"], "Replace my answer with: {}"]
  group_name: [["{}", "We've settled on {}"], "Change the group's name to {}"]
  members: [["{}", "I'm thinking {}"], "No, change the names to {}"]
  group: [["{}", "The {} one"], "Sorry, use the group {} instead"]
  topic: [["{}", "The poll on the {}"], "I was talking about the {} poll"]
  given: [["{}", "What I said on the {}"], "No, it's my {} response that should go"]
  anonymous: [["{}"], "One change, send it {}"]
anonymity:
  hidden:
    wishes: [incognito, keeping my identity secret, so it can't be traced to me]
    replies: ["Yes, I'd feel safer that way", "anon please", "Leave the sender blank", "I'd be embarrassed if they knew who wrote it"]
  shown:
    wishes: [openly as myself, so they can see who sent it]
    replies: ["Nope, I stand by it", "Show who it's from", "It's not a secret", "Use my real name"]

nicknames: [Chip, Pip, Kiki, Ziggy, Otter, Bram, Lulu, Sunny]
places: [the drama studio, room 204, the music wing, the main office, the courtyard]
reasons: [my work experience, a reference letter, the exchange trip, catching up after illness, my predicted grades]
clubs: [Chess Society, Garden Gang, Film Makers, Quiz Squad, Gospel Choir, Robot Builders, Netball Team, Poetry Circle]
messages:
  - The link to the map quiz doesn't open.
  - Which pages did we have to read?
  - A few people are being left out at break.
  - Thanks for sticking up for me yesterday.
  - I'll bring your headphones back on Monday, promise.
  - "Hello,\n\nMy family is moving house at the end of the month and most of my things are already in boxes, \
    including the folder with my river study. I have photos of nearly all the pages on my phone. \
    Would it be all right to hand those in for now?\n\nBest wishes"
announcements:
  - The coach leaves from the front gate at 8.20.
  - Well done everyone, we raised over 300 pounds!
  - Projects can now be handed in online.
  - "Packing list:\n1. waterproof coat\n2. packed lunch"
questions:
  museum: Was the museum visit worth the journey?
  textbook: How easy is the textbook to follow?
  debate: What would you change about the debate?
  quizzes: Do the weekly quizzes make things stick?
  documentary: What surprised you in the documentary?
opinions:
  - It was fine but it felt rushed at the end.
  - Loved it, best thing we've done all year.
  - A few more examples would make it clearer.
  - "Good on the whole.\nThe same three people did all the talking."
