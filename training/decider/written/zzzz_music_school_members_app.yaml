businesses:
  school:
    title: Larkfield Music School
    domain: app for students and teachers
    operations:
      requestLesson:
        summary: Ask a teacher for a lesson
        examples: ["Request a lesson", "Book a piano lesson with Ms Varga", "I would like an extra lesson this week", "Ask Mr Okafor for a lesson on Tuesday", "Schedule a cello lesson", "Can I have a lesson tomorrow at 4?", "Set up a session with my teacher", "Arrange a one-to-one before my exam", "Send a lesson request to Ingrid", "I need time with a singing teacher", "Propose a lesson for Friday afternoon", "Get me a slot with Tomas", "Add a new lesson", "Request a catch-up lesson"]
        fields:
          teacher: "string! | Who teaches"
          day: "date! | Day of the lesson"
          time: "time | Start"
      answerLessonRequest:
        summary: Accept or decline a lesson that someone proposed
        examples: ["Accept the lesson request", "Decline the lesson Ms Varga proposed", "Respond to a lesson invitation", "Say yes to Tomas's request", "Turn down the request from Leila", "Confirm the time my teacher offered", "I can attend the proposed lesson", "I cannot take the offered slot", "Approve my student's request", "Reject the pending lesson", "Reply to Mr Okafor's lesson offer", "Agree to the suggested lesson", "Answer a pending request", "Tell Ingrid I accept her invitation"]
        fields:
          proposer: "string! | Who proposed the lesson"
          accept: "boolean! | Whether it is accepted"
      moveLesson:
        summary: Move a lesson to another time
        examples: ["Reschedule my lesson", "Move my piano lesson to Thursday", "Change the time of my lesson with Ingrid", "Push my lesson back to 6", "Can my lesson be earlier?", "Postpone my lesson until next week", "Shift my session with Mr Okafor", "I need a different day for my lesson", "Bring my lesson forward", "Rebook my lesson for Saturday", "Switch my lesson to the morning", "Find a new time for an existing lesson", "Rearrange my violin lesson", "Update the date of a lesson"]
        fields:
          with: "string | The other person in the lesson"
          newDay: "date | Day it moves to"
          newTime: "time | Time it moves to"
      cancelLesson:
        summary: Cancel a booked lesson
        examples: ["Cancel my lesson", "Call off Tuesday's lesson", "Cancel my session with Ms Varga", "I cannot come to my lesson tomorrow", "Remove a lesson from my timetable", "Delete my booking with Tomas", "Drop this week's lesson", "I no longer need my extra lesson", "Withdraw my lesson booking", "Cancel my flute lesson because I am ill", "Take Friday's lesson out of the diary", "My lesson will not go ahead", "Release my lesson slot", "Cancel the next lesson I have"]
        fields:
          with: "string | The other person in the lesson"
          day: "date! | Day of the lesson"
      listLessons:
        summary: Show my lessons
        examples: ["List my lessons", "When is my next lesson?", "Show my timetable", "What lessons do I have on Monday?", "Do I have a lesson today?", "View my upcoming lessons", "What time is my piano lesson?", "Show my teaching schedule", "Which lessons are confirmed?", "See pending lesson requests", "Open my lesson diary", "How many lessons have I booked?", "Who am I teaching tomorrow?", "Check my lesson times"]
        fields:
          day: "date | Only this day"
      createEnsemble:
        summary: Start a new ensemble
        examples: ["Create an ensemble", "Start a new band", "Set up a string quartet", "Make a group called Brass Five", "I want to form a trio", "Register a new ensemble", "Open a group for jazz players", "Found a chamber group", "Add a new ensemble to the app", "Create a choir named Evensong", "Begin a group of my own", "New ensemble for the spring concert", "Put together a wind group", "Can I set up a duo?"]
        fields:
          name: "string! | What it is called"
      listEnsembles:
        summary: List ensembles
        examples: ["List the ensembles", "Which groups am I in?", "Show all bands", "What ensembles can I join?", "Browse the school's groups", "View my ensembles", "Is there a jazz group?", "What groups exist?", "See the ensemble directory", "Name the bands I belong to", "Display every ensemble", "How many ensembles are there?", "Show my group memberships", "Give me an overview of the groups"]
        fields:
          onlyMine: "boolean | Only those I belong to"
      joinEnsemble:
        summary: Join an ensemble
        examples: ["Join an ensemble", "Add me to the Big Band", "I want to play in the Junior Strings", "Sign me up for Chamber Choir", "Put me in the Folk Group", "Become a member of a band", "Enrol me in Samba Drums", "Can I join the Wind Quintet?", "I would like to be part of the choir", "Register me with an existing group", "Let me into the Big Band", "Include me in the strings", "Rejoin the Folk Group", "Take a place in an ensemble"]
        fields:
          ensemble: "string! Big Band, Junior Strings, Chamber Choir, Folk Group, Samba Drums, Wind Quintet | Which one"
      leaveEnsemble:
        summary: Leave an ensemble
        examples: ["Leave an ensemble", "Remove me from the Big Band", "I want to quit Chamber Choir", "Take me out of Junior Strings", "End my membership of the Folk Group", "Withdraw from Samba Drums", "I am leaving the quintet", "Drop out of a band", "Step down from my group", "I no longer play in the Big Band", "Exit the choir", "Give up my place in an ensemble", "Unenrol me from the strings", "Resign from the Wind Quintet"]
        fields:
          ensemble: "string! Big Band, Junior Strings, Chamber Choir, Folk Group, Samba Drums, Wind Quintet | Which one"
      addPlayer:
        summary: Add someone to an ensemble
        examples: ["Add a player to my ensemble", "Add Leila to the Big Band", "Put Marcus in Junior Strings", "Invite a student into the choir", "Enrol Sofia in the Folk Group", "Bring a new member into the band", "Include Dev in Samba Drums", "Give Hana a place in the quintet", "Sign up my pupil for an ensemble", "Make Oscar a member of Chamber Choir", "Add another musician to the group", "Register someone else with a band", "Put a new drummer on the roster", "Assign a student to an ensemble"]
        fields:
          player: "string! | Who is added"
          ensemble: "string! Big Band, Junior Strings, Chamber Choir, Folk Group, Samba Drums, Wind Quintet |"
      removePlayer:
        summary: Remove someone from an ensemble
        examples: ["Remove a player from my ensemble", "Take Marcus out of the Big Band", "Drop Sofia from Chamber Choir", "Delete Dev from the roster", "Hana is no longer in the quintet", "Remove a student from Junior Strings", "End Oscar's membership of the Folk Group", "Take a member off the band list", "Unenrol my pupil from Samba Drums", "Withdraw Leila from the choir", "Exclude someone from a group", "Remove a former member", "Strike a name from the ensemble", "Take someone else out of a band"]
        fields:
          player: "string! | Who is removed"
          ensemble: "string! Big Band, Junior Strings, Chamber Choir, Folk Group, Samba Drums, Wind Quintet |"
      deleteEnsemble:
        summary: Delete an ensemble for everyone
        examples: ["Delete an ensemble", "Disband the Wind Quintet", "Close the Folk Group", "Remove Samba Drums from the app", "Shut down my band", "Dissolve Chamber Choir", "Erase a group I created", "The Big Band has ended so delete it", "Get rid of an old ensemble", "Permanently remove a group", "Wind up Junior Strings", "Delete the group and its member list", "Retire an ensemble", "Discontinue my quintet"]
        fields:
          ensemble: "string! Big Band, Junior Strings, Chamber Choir, Folk Group, Samba Drums, Wind Quintet |"
      messagePerson:
        summary: Write to one person
        examples: ["Send a message", "Message Ms Varga", "Tell Marcus I have his music", "Write to my teacher", "Let Sofia know I am running late", "Send a private note to Dev", "Text Hana about the duet", "Reply to Oscar", "Contact a student", "Ask Ingrid which edition to buy", "Send Tomas my thanks", "Direct message to Leila", "Pass a note to Mr Okafor", "I want to write to one member"]
        fields:
          to: "string! | Who receives it"
          text: "string! | The message"
      announce:
        summary: Announce something to an ensemble or the whole school
        examples: ["Make an announcement", "Tell the Big Band that rehearsal starts at 7", "Message everyone in the choir", "Post a notice to the whole school", "Let all students know the hall is closed", "Broadcast to Junior Strings", "Send a reminder to the Folk Group", "Notify every member of my ensemble", "Announce the concert date", "Write to all the drummers", "Share news with everybody", "Send a group message", "Inform the quintet of a room change", "Publish an update for all members"]
        fields:
          audience: "string! whole school, Big Band, Junior Strings, Chamber Choir, Folk Group, Samba Drums, Wind Quintet | Who hears it"
          text: "string! | The announcement"
      readInbox:
        summary: Read my messages
        examples: ["Read my messages", "Open my inbox", "Do I have new messages?", "Show messages from Ms Varga", "Has my teacher replied?", "What did Marcus send me?", "Check for unread messages", "View my latest notes", "Any mail for me?", "See what I have received", "Show my most recent message", "Did anyone write to me?", "List incoming messages", "Read the note from Hana"]
        fields:
          sender: "string | Only from this person"
      practiceModeOn:
        summary: Turn on practice mode, which silences the app
        examples: ["Turn on practice mode", "Start practice mode", "Silence notifications while I practise", "Enable practice mode until 6", "Do not disturb me", "Mute the app", "I am starting my practice", "Switch practice mode on", "Hold my alerts for now", "Activate quiet practice", "Pause notifications", "Set me to practising", "Go silent until 8 pm", "Put me in practice mode"]
        fields:
          until: "time | When it ends"
      practiceModeOff:
        summary: Turn off practice mode
        examples: ["Turn off practice mode", "End practice mode", "I have finished practising", "Unmute the app", "Resume notifications", "Disable practice mode", "Switch my alerts back on", "Stop do not disturb", "Take me out of practice mode", "I can be disturbed again", "Deactivate quiet practice", "Cancel practice mode early", "Let messages through again", "Clear my practising status"]
      practiceModeStatus:
        summary: Check whether practice mode is on
        examples: ["Is practice mode on?", "Check practice mode", "Am I muted?", "Show my practice status", "When does practice mode end?", "Are my notifications paused?", "Did I leave practice mode on?", "Is do not disturb active?", "What is my current mode?", "How long is left in practice mode?", "Am I shown as practising?", "Tell me whether alerts are silenced", "Is practice mode off?", "View my quiet status"]
      setReminder:
        summary: Set how early lesson reminders come
        examples: ["Set my lesson reminder", "Remind me 30 minutes before lessons", "Change my reminder time", "I want earlier reminders", "Make reminders 10 minutes ahead", "Update my reminder preference", "Send lesson reminders by email", "Use text messages for reminders", "Give me more notice before lessons", "Adjust the lesson alert", "Shorten my reminder notice", "Switch reminders to push", "Configure lesson reminders", "Save 45 minutes as my reminder"]
        fields:
          minutes: "integer | Minutes before the lesson"
          channel: "string email, text, push | How it arrives"
      showReminder:
        summary: Show my reminder preference
        examples: ["Show my reminder setting", "How early am I reminded?", "What is my reminder preference?", "Do my reminders come by email?", "View lesson alert settings", "Check my reminder time", "How much notice do I get before a lesson?", "Which channel do my reminders use?", "Display my saved reminder", "Have I set a lesson reminder?", "Tell me my current reminder notice", "See how reminders are configured", "What did I choose for reminders?", "Look up my reminder options"]
  trattoria:
    title: Trattoria Fermata
    domain: Italian restaurant
    operations:
      bookTable:
        summary: Reserve a table
        fields:
          date: "date! |"
          time: "time! |"
          guests: "integer! | How many eat"
          name: "string! | Name for the booking"
  cabs:
    title: Larkfield Cars
    domain: taxi
    operations:
      bookRide:
        summary: Order a taxi
        fields:
          pickup: "string! | Where from"
          destination: "string! | Where to"
          time: "time | When"
conversations: |
  - | grade 6 is in three weeks and my scales are a car crash, could [Ms Varga](teacher) squeeze me in [thursday](day) | school.requestLesson

  - | wondering if [Tomas](teacher) has half an hour for me [sat](day) around [10](time) | school.requestLesson

  - | lessn w [okafor](teacher) [tmrw](day) [5pm](time) | school.requestLesson

  - | Hello, my daughter has nothing booked at all and she really needs somebody to hear her oboe piece | greet school.requestLesson

  - | keep the usual one as it is but I'd love a second go with [Ingrid](teacher) on [the 14th](day) | school.requestLesson

  - | stuck on the Chopin. need [Mrs Adeyemi](teacher) to sit down with me and sort out the left hand | school.requestLesson

  - | see if [Pavel](teacher) will teach me [monday](day) at [half four](time), ta | thank school.requestLesson

  - | [Ingrid](proposer) suggested Wednesday at 5 and [that suits me fine](accept=true) | school.answerLessonRequest

  - | young [Felix](proposer) has put in for a Sunday lesson. [Absolutely not](accept=false), I have a life | school.answerLessonRequest

  - | [yep](accept=true) to the slot [varga](proposer) sent over | school.answerLessonRequest

  - | there's a lesson sitting there waiting on my yes or no, let me deal with it | school.answerLessonRequest

  - | gonna have to [pass](accept=false) on what [Tomas](proposer) offered, clashes with netball | school.answerLessonRequest

  - | [acept](accept=true) [mr okafor](proposer)s one pls | school.answerLessonRequest

  - | My pupil [Anjali](proposer) asked for an additional hour and I am [happy to give it](accept=true). | school.answerLessonRequest

  - | dentist has landed right on top of my lesson with [Ingrid](with), could we do [friday](newDay) instead | school.moveLesson

  - | same day but [5.30](newTime) not [4](!newTime) for guitar, the bus never gets me there | school.moveLesson

  - | bump [tomas](with) to [next tues](newDay) | school.moveLesson

  - | I don't want to lose the lesson, I just can't do it when it currently is | school.moveLesson

  - | reshedule [Felix](with) for [the 9th](newDay) at [3](newTime) | school.moveLesson

  - | hiya, school trip gets back late so clarinet needs to slide to [7pm](newTime) | greet school.moveLesson

  - | [Ms Varga](with) and I agreed in the corridor that we'd make it [Saturday](newDay) this once, can the app catch up | school.moveLesson

  - | woke up with no voice whatsoever so singing [today](day) is pointless, scrub it | school.cancelLesson

  - | bin [thursdays](day) lesson w [pavel](with) | school.cancelLesson

  - | We'll be at a funeral on [the 21st](day), so [Mr Okafor](with) can give Theo's half hour to someone else. No need to rearrange. | school.cancelLesson

  - | cancle piano [tomorow](day) | school.cancelLesson

  - | broke my wrist skating lol. that lesson I booked with [Ingrid](with) isn't happening | school.cancelLesson

  - | I said yes to teaching [Anjali](with) on [Monday](day) but now I've a gig in Leeds, so it's off | school.cancelLesson

  - | booked one lesson too many by accident, get rid of the [friday](day) one thanks | thank school.cancelLesson

  - | do I need to lug the cello in [tomorrow](day) or have I got nothing on | school.listLessons

  - | who've I got coming through the door [wednesday](day) | school.listLessons

  - | completely forgotten whether trumpet is at 4 or half past | school.listLessons

  - | my lesons | school.listLessons

  - | Trying to plan half term around the children's music, so could I see everything we have in the book? | school.listLessons

  - | did that extra session ever make it onto my calendar | school.listLessons

  - | morning! what's [today](day) looking like teaching wise | greet school.listLessons

  - | me and three mates have been jamming at lunch and want to make it official, we're [The Accidentals](name) | school.createEnsemble

  - | there's nothing for ukuleles here so I'll get one going myself | school.createEnsemble

  - | new grp: [Low Brass Club](name) | school.createEnsemble

  - | Could the app be given an entry for our recorder consort? It hasn't one yet. We go by [Fipple](name). | school.createEnsemble

  - | craete [Saturday Saxes](name) as a band | school.createEnsemble

  - | head of strings wants me to launch an adult beginners orchestra, working title [Late Starters](name) | school.createEnsemble

  - | spin up a fresh ensemble, I'll pick the players afterwards | school.createEnsemble

  - | just started here, what's out there for someone who wants to play with other people | school.listEnsembles

  - | lost track of how many bands [I've signed up to](onlyMine=true) | school.listEnsembles

  - | ensmbles, [all of them](onlyMine=false) | school.listEnsembles

  - | does the school even have anything like a samba lot or did I dream that | school.listEnsembles

  - | Before I commit to anything I'd like to look over the choice of groups. | school.listEnsembles

  - | remind me which ones [have my name on the roster](onlyMine=true) | school.listEnsembles

  - | hey whats running this term groupwise | greet school.listEnsembles

  - | heard the [big band](ensemble=Big Band) at the fete and I want in | school.joinEnsemble

  - | Ingrid reckons I'm ready for [chamber choir](ensemble=Chamber Choir) so here goes | school.joinEnsemble

  - | stick my name down for [samba](ensemble=Samba Drums) | school.joinEnsemble

  - | I've a fiddle and free Tuesdays, the [folkies](ensemble=Folk Group) can have me | school.joinEnsemble

  - | jion [junior strings](ensemble=Junior Strings) | school.joinEnsemble

  - | I left the [quintet](ensemble=Wind Quintet) last year and regret it, may I come back? | school.joinEnsemble

  - | my friend's in one of the bands and I wanna be in it too | school.joinEnsemble

  - | A levels are eating me alive, [choir](ensemble=Chamber Choir) will have to manage without me from now on | school.leaveEnsemble

  - | im done with [samba](ensemble=Samba Drums), my ears cant take it | school.leaveEnsemble

  - | At seventeen I think I've outgrown [Junior Strings](ensemble=Junior Strings). Please cross me off. | school.leaveEnsemble

  - | count me out of [big band](ensemble=Big Band) for good | school.leaveEnsemble

  - | leav [folk](ensemble=Folk Group) | school.leaveEnsemble

  - | the [quintet](ensemble=Wind Quintet) should carry on, just with some other bassoonist than me | school.leaveEnsemble

  - | three groups is one too many for me, I need to shed one | school.leaveEnsemble

  - | [Yusuf](player) nailed his audition so he's in the [big band](ensemble=Big Band) as of now | school.addPlayer

  - | we're short of altos and [Bea Lindqvist](player) said she would, pop her on the [choir](ensemble=Chamber Choir) list | school.addPlayer

  - | [kenji](player) into [samba](ensemble=Samba Drums) pls | school.addPlayer

  - | My son [Theo](player) would like to join [Junior Strings](ensemble=Junior Strings), can I do that for him? | school.addPlayer

  - | found us a horn player at last!! get her on the [quintet](ensemble=Wind Quintet) | school.addPlayer

  - | [Niamh](player) has been turning up to [folk](ensemble=Folk Group) for a month and still isn't on the register, fix that | school.addPlayer

  - | ad [Rory](player) to my lot | school.addPlayer

  - | [Callum](player) hasn't shown his face since September, he can come off the [big band](ensemble=Big Band) | school.removePlayer

  - | boot [jas](player) from [samba](ensemble=Samba Drums) | school.removePlayer

  - | The family has moved to Cardiff, so [Elin Pryce](player) shouldn't be listed under [Junior Strings](ensemble=Junior Strings) any more. | school.removePlayer

  - | oops put the wrong Sam in the [choir](ensemble=Chamber Choir), [Sam Doyle](player) needs taking back out | school.removePlayer

  - | [Niamh](player) told me she's quitting [folk](ensemble=Folk Group) and asked me to do the admin | school.removePlayer

  - | remve [Rory](player) frm the group | school.removePlayer

  - | one of my trombones has to go, sadly | school.removePlayer

  - | four of the five have gone to uni so there's no [quintet](ensemble=Wind Quintet) left to speak of, wipe it | school.deleteEnsemble

  - | funding's been pulled. [samba](ensemble=Samba Drums) is finished, for everybody, take the page down | school.deleteEnsemble

  - | axe the [folk group](ensemble=Folk Group) altogether | school.deleteEnsemble

  - | I made the same band twice by mistake and one copy needs to vanish | school.deleteEnsemble

  - | delte [junior strings](ensemble=Junior Strings) | school.deleteEnsemble

  - | After twenty years the [Chamber Choir](ensemble=Chamber Choir) has sung its last. Kindly strike it from the school's books. | school.deleteEnsemble

  - | we split up, creative differences, so the [big band](ensemble=Big Band) shouldn't exist on here | school.deleteEnsemble

  - | ping [Hana](to) that [I've got her rosin](text) | school.messagePerson

  - | [Mr Okafor](to) should know [I'm stuck at the level crossing but still coming](text) | school.messagePerson

  - | need a quiet word with [Felix](to), not the whole band | school.messagePerson

  - | msg [dev](to): [are you joining big band or not](text) | school.messagePerson

  - | Would you convey to [Ms Varga](to) that [Theo passed with distinction](text)? Thank you. | thank school.messagePerson

  - | "[sorry for cancelling last week](text)" goes to [Ingrid](to) | school.messagePerson

  - | drop [pavel](to) a line for me | school.messagePerson

  - | every single person in [big band](audience=Big Band) needs to hear this: [black shirts on Friday, no trainers](text) | school.announce

  - | get the word out [schoolwide](audience=whole school) that [the boiler's gone, bring a coat](text) | school.announce

  - | heads up for the [samba](audience=Samba Drums) crowd, [we're outside today](text) | school.announce

  - | I can't face writing to thirty [Junior Strings](audience=Junior Strings) families one by one, can it go to them all at once | school.announce

  - | anounce to [choir](audience=Chamber Choir) [bar 40 is cut](text) | school.announce

  - | ask [everyone in the building](audience=whole school) "[has anybody picked up a blue viola case?](text)" | school.announce

  - | got some news the [folk lot](audience=Folk Group) will all want | school.announce

  - | [Ingrid](sender) said she'd send the fingerings, has she | school.readInbox

  - | there's a little red 3 on the envelope, what are they | school.readInbox

  - | inbx | school.readInbox

  - | been in rehearsal all afternoon, anybody after me? | school.readInbox

  - | I believe [Mr Okafor](sender) wrote on Tuesday and I never looked. May I see it now? | school.readInbox

  - | any word back from [felix](sender) | school.readInbox

  - | evening, catch me up on whatever people sent | greet school.readInbox

  - | about to record my audition tape and I can't have this thing dinging | school.practiceModeOn

  - | shush till [7](until) | school.practiceModeOn

  - | heading into the woodshed with the Brahms, nobody gets through before [half nine](until) | school.practiceModeOn

  - | practise mode onn | school.practiceModeOn

  - | Every time I reach the cadenza somebody messages me. Please make it stop until [5 pm](until). | school.practiceModeOn

  - | scales time, leave me in peace | school.practiceModeOn

  - | do the no interruptions thing again like yesterday | school.practiceModeOn

  - | ok lid's down on the piano, I'm reachable | school.practiceModeOff

  - | fingers gave out early so you can lift the silence | school.practiceModeOff

  - | practce mode off | school.practiceModeOff

  - | I've been muted since Sunday apparently!! undo that | school.practiceModeOff

  - | Recording finished, thank you. The pings may return. | thank school.practiceModeOff

  - | waiting on my exam result so I want every alert coming through again | school.practiceModeOff

  - | out of the practice room now, back to normal pls | school.practiceModeOff

  - | it's suspiciously quiet, have I still got that silence thing going | school.practiceModeStatus

  - | practice mode, on or off rn? | school.practiceModeStatus

  - | if Hana wrote to me this minute would my phone make a noise | school.practiceModeStatus

  - | Don't change anything, I only want to know whether I'm set to practising. | school.practiceModeStatus

  - | wat time does my mute run out | school.practiceModeStatus

  - | I tapped the practice button but can't tell if it took | school.practiceModeStatus

  - | do people currently see me as not to be disturbed | school.practiceModeStatus

  - | five minutes' warning is useless when I live across town, make it [40](minutes) | school.setReminder

  - | I never open email, nudge me about lessons by [sms](channel=text) | school.setReminder

  - | remindr [15](minutes) mins | school.setReminder

  - | Missed two lessons now. From here on I'd like a prod [90](minutes) minutes beforehand, by [email](channel=email). | school.setReminder

  - | the before-lesson buzz comes way too soon, can I fiddle with it | school.setReminder

  - | lesson warnings as a [phone pop-up](channel=push) in future cheers | thank school.setReminder

  - | knock my heads-up down from [60](!minutes) to [20](minutes) minutes | school.setReminder

  - | how far ahead is this thing meant to warn me about a lesson | school.showReminder

  - | can't remember if I picked texts or emails for the nudges | school.showReminder

  - | current remindr setup? | school.showReminder

  - | My husband fiddled with the lesson alerts and I'd like to see what he left them at. | school.showReminder

  - | got no warning before cello yesterday, what have I actually got it set to | school.showReminder

  - | is my heads-up still half an hour | school.showReminder

  - | read me back the lesson nudge settings | school.showReminder

  - | [six](guests) of us will want pasta after the concert, [friday](date) about [9](time) | trattoria.bookTable

  - | table for [2](guests) [tonight](date) | trattoria.bookTable

  - | Could [Fermata](@trattoria) seat [the whole quartet](guests) on [Sunday](date)? The name is [Lindqvist](name). | trattoria.bookTable

  - | she passed grade 8 so we're taking her out for an italian | trattoria.bookTable

  - | resturant [sat](date) [7.30](time), [4](guests) ppl, [one of us is coeliac](+note) | trattoria.bookTable

  - | hi, teachers' lunch on [the 12th](date) at [1](time), there'll be [nine](guests) | greet trattoria.bookTable

  - | somewhere to sit down and eat before my lesson, say [5pm](time) | trattoria.bookTable

  - | need a cab from [the music school](pickup) to [Orchard Rise](destination), [I've got a double bass with me](+note) | cabs.bookRide

  - | taxi [6.15](time) | cabs.bookRide

  - | missed the last bus after band, can someone drive me to [14 Mill Lane](destination) | cabs.bookRide

  - | Please have [Larkfield Cars](@cabs) collect the examiner from [the station](pickup) at [8.40](time). | cabs.bookRide

  - | car to [St Anne's church](destination) pls | cabs.bookRide

  - | it's chucking it down and I'm not walking, pick me up at [the library](pickup) | cabs.bookRide

  - | get me a ride from [home](pickup) to [the town hall](destination) for [2](time), thanks | thank cabs.bookRide

  - | book practice room 3 for an hour | request

  - | I need to pay this term's fees | request

  - | can I hire a half size violin | request

  - | enter me for grade 5 theory | request

  - | change the big band's name to Swing Shift | request

  - | send someone to tune our piano | request

  - | two tickets for the christmas concert please | request

  - | I've forgotten my password, reset it | request

  - | lesson went really well today actually | chat

  - | the big band were so loud last night the windows rattled | chat

  - | honestly I never practise as much as I tell Ingrid | chat

  - | my nan sang in a choir for fifty years | chat

  - | who do you prefer, Bach or Mozart | chat

  - | am I talking to someone in the office or a robot | ask_bot

  - | that's me sorted, thanks, bye | thank goodbye
