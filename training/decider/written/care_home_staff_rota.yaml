businesses:
  rota:
    title: Larchfield Staff Hub
    domain: staff rota
    operations:
      postDirect:
        summary: POST /direct
        examples: ["message a colleague", "tell Blessing I'm on my way", "write to my manager", "send Marek a quick note", "let Joy know the keys are in the office", "DM someone at work", "contact Arjun", "text Colette: running late", "I need to reach one member of staff", "say well done to Femi", "get back to Hannah", "private message for Luis"]
        fields:
          colleague: "string! Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland |"
          message: "string! | Content"
          priority: "string normal, high |"
      postTeam:
        summary: Team feed
        examples: ["tell the night shift", "message all of kitchen", "announcement for housekeeping", "let the nurses know pharmacy called", "write to a whole team", "day shift: handover is in the lounge", "send a memo to reception", "inform everybody on nights", "notice to the activities staff", "broadcast to my department", "all the cooks need to hear this", "update a team"]
        fields:
          team: "string! Day Shift, Night Shift, Kitchen, Housekeeping, Nurses, Reception, Activities | Audience"
          text: "string! | Content"
          requireAck: "boolean | Readers must tick that they saw it"
      askManager:
        summary: Escalate
        examples: ["ask management something", "question for the duty manager", "I need a ruling from the office", "put a query to whoever is in charge", "can a manager explain the overtime rule", "raise a question with the bosses", "check with management about uniforms", "send a query upstairs", "I'd like an answer from the manager on duty", "ask the office if breaks are paid", "submit a question", "get management to clarify"]
        fields:
          question: "string! | Goes to the duty manager"
          answerBy: "date | When an answer is needed"
      getUnread:
        summary: Sync
        examples: ["any new messages", "what came in on my day off", "read my inbox", "did Colette answer", "show what Marek sent", "check messages", "anything for me", "open unread", "what have colleagues written", "see my latest DMs", "have I been messaged", "catch up on mail"]
        fields:
          fromColleague: "string Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland |"
          after: "date | Received on or after"
      addCircle:
        summary: Add circle
        examples: ["create a circle", "new group with Joy and Femi", "set up a chat for the new starters", "make one called Fire Marshals", "I want to begin a staff group", "put a few colleagues together", "open a circle for weekend staff", "start a thread for us four", "can I form a circle", "build a group for training", "a circle with Luis please", "get a work group going"]
        fields:
          label: "string! | Its name"
          people: "string[]! Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland | Colleagues in it"
      leaveCircle:
        summary: Opt out
        examples: ["leave a circle", "take me off Lottery Syndicate", "quit First Aiders", "I want out of the book group", "remove me from Car Pool", "stop my membership of Secret Santa", "exit that chat", "drop me from a group", "I don't belong in Union Chat any more", "let me out of the circle", "come off a staff group", "unfollow and leave Book Club"]
        fields:
          circle: "string! First Aiders, Car Pool, Lottery Syndicate, Book Club, Secret Santa, Union Chat |"
      purgeCircle:
        summary: Purge
        examples: ["delete a circle", "remove Secret Santa for everybody", "close the lottery group", "disband Book Club", "wipe Car Pool", "get rid of a group I run", "shut a circle permanently", "that circle is obsolete", "erase Union Chat", "take the whole group down", "dissolve First Aiders", "scrap the circle for all"]
        fields:
          circle: "string! First Aiders, Car Pool, Lottery Syndicate, Book Club, Secret Santa, Union Chat | Removed for every member"
      requestOneToOne:
        summary: "1:1"
        examples: ["ask Colette for a meeting", "book my supervision", "request a one to one", "I'd like to see Hannah on Monday at 2", "arrange a talk with Arjun", "set up a meeting with backup times", "can Marek meet after handover", "schedule an appraisal chat", "invite Blessing to a meeting", "find time with a colleague", "propose a sit-down with Mark", "get a slot with Joy"]
        fields:
          attendee: "string! Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland | The other person"
          slot: "date-time! | Wanted day and time"
          backupSlots: "date-time[] | Second choices"
          subject: "string |"
      confirmOneToOne:
        summary: Confirm
        examples: ["accept the meeting", "yes to Colette's one to one", "I'll attend my supervision", "confirm Hannah's invite", "the slot Arjun sent is fine", "agree to the request", "approve Femi's meeting", "I can do that appraisal", "say I'm coming", "okay the invitation from Luis", "take Mark's proposed time", "respond yes to a meeting"]
        fields:
          askedBy: "string! Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland |"
      rejectOneToOne:
        summary: Reject
        examples: ["decline the meeting", "no to Marek's one to one", "I can't attend supervision", "reject Joy's invite", "turn down a meeting request", "the slot Blessing sent won't work so refuse it", "send apologies for the appraisal", "say I'm not coming", "respond no to a meeting", "I'm unable to see Colette as asked", "bounce the invitation", "deny Hannah's request to meet"]
        fields:
          askedBy: "string! Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland |"
          text: "string | Shown to the person who asked"
      moveOneToOne:
        summary: Patch a 1:1
        examples: ["move my one to one", "reschedule supervision", "change the meeting with Hannah to Friday", "push Arjun back an hour", "new time for my appraisal", "postpone seeing Colette", "bring the meeting with Luis forward", "rearrange a meeting", "shift Femi to next week", "my one to one needs another day", "put Mark's meeting at 3 instead", "rebook the chat with Joy"]
        fields:
          attendee: "string! Blessing Adeyemi, Marek Kowalczyk, Joy Villanueva, Arjun Nair, Colette Byrne, Femi Lawal, Hannah Frost, Luis Ortega, Mark Sutherland | The other person"
          newDate: "date! |"
          newTime: "time! |"
      setOnCall:
        summary: Flag
        examples: ["put me on call", "turn on-call off", "I can be rung for cover", "stop calling me in", "enable on-call mode", "take me off call", "show me as reachable for extra shifts", "switch my on-call status", "I'm not on call any more", "go on call until Sunday", "disable call-outs", "start my on-call"]
        fields:
          onCall: "boolean! | On-call mode"
          through: "date | Last day it applies"
      setBadgeName:
        summary: Preferences
        examples: ["change my display name", "show me as Bernie", "my name is misspelt on the rota", "set a preferred name", "rename me in the hub", "use my short name", "update what colleagues see me as", "I go by my middle name", "add RN after my name", "edit my profile name", "new surname on my account", "call me something else"]
        fields:
          name: "string! | Display name in the hub"
      listShifts:
        summary: Query
        examples: ["when am I working", "show my shifts", "what's my rota this week", "am I in on Saturday", "list my nights", "my hours for next week", "when's my next shift", "see the schedule", "what days am I down for", "do I work tomorrow", "pull up my roster", "which earlies have I got"]
        fields:
          startDate: "date |"
          endDate: "date |"
          kind: "string early, late, night |"
      listOneToOnes:
        summary: Query meetings
        examples: ["list my meetings", "what one to ones have I got", "when is my supervision", "show pending invites", "any meetings booked", "who has asked to see me", "my upcoming appraisals", "see accepted meetings", "meeting diary", "am I due to meet anybody", "display meeting requests", "what's been arranged with me"]
        fields:
          state: "string waiting, accepted, past |"
  grill:
    title: Mama Put
    domain: Nigerian restaurant
    tags: [open late, vegan options]
    operations:
      makeReservation:
        summary: Reserve a table for a meal
        fields:
          partySize: "integer! |"
          date: "date! |"
          time: "time! |"
          firstName: "string! |"
          lastName: "string! |"
          note: "string | For the staff"
  tyres:
    title: Kerbside Tyres
    operations:
      bookFitting:
        summary: Mobile tyre fitting at home or work
        fields:
          registration: "string! | Number plate"
          tyreCount: "integer! | Tyres to replace"
          grade: "string budget, mid range, premium |"
          day: "date! |"
          location: "string! | Where the car will be"
conversations: |
  - | pls tell [blessing](colleague=Blessing Adeyemi) [bus broke down, will be there by 8.20](message) | rota.postDirect
  priority | [high](priority=high) she's waiting to go home
  confirm | ya send | agree

  - | Good morning, I wish to send a message to one coworker | greet rota.postDirect
  colleague | [Villanueva](colleague=Joy Villanueva)
  message | [Can you swap my Saturday late for your Monday early?](message)

  - | To [Mark](colleague=Mark Sutherland): [Marek says the hoist on floor 2 is fixed.](message) | rota.postDirect
  confirm | other way round, sorry. Send to [Marek](colleague=Marek Kowalczyk), [Mark says the hoist on floor 2 is fixed.](message)

  - | fire off "[Take me off the list for Friday, thanks.](message)" to [Colette](colleague=Colette Byrne) | rota.postDirect

  - | I went home with the meds trolley key in my pocket, must get word to [Arjun](colleague=Arjun Nair) [right away](priority=high) | rota.postDirect
  message | I'll just drive it back, quicker than typing. Thanks anyway | cancel thank

  - | hey can you hit up [Luis](colleague=Luis Ortega) saying [lunch at 1? my treat](message) | greet rota.postDirect

  - | Do the needful and intimate [Hannah](colleague=Hannah Frost) that [my training certificate is submitted.](message) | rota.postDirect

  - | i have something to tell [femi](colleague=Femi Lawal) | rota.postDirect
  message | no wait all of [nights](team=Night Shift) should get it, not just him | cancel rota.postTeam
  text | [Back door code changes at midnight.](text)

  - | leave [Joy](colleague=Joy Villanueva) a message that [room 12's daughter rang and will call again Tuesday.](message) Ta | thank rota.postDirect

  - | page [Colette](colleague=Colette Byrne) | rota.postDirect
  message | hang on what shifts am I on from [Monday](startDate), I need that first | rota.listShifts
  done | ok return to the message | resume rota.postDirect

  - | answer [Marek](colleague=Marek Kowalczyk) with "[No, sorry, I can't.](message)" | rota.postDirect

  - | thank [Femi](colleague=Femi Lawal) for me: [You saved my life covering Sunday!](message) | rota.postDirect || and take me [off](onCall=false) call | rota.setOnCall

  - | a note to [Mrs Byrne](colleague=Colette Byrne) if you please | rota.postDirect
  message | [I would like to stop doing doubles.](message)
  confirm | I've lost my nerve, please don't send it. Sorry for the trouble. | cancel

  - | hiya, [hannah](colleague=Hannah Frost) needs telling that [the 3 o'clock visitors are here early](message) | greet rota.postDirect

  - | Let the [kitchen](team=Kitchen) know that [Mr Pratt in 7 is on soft food from Thursday.](text) | rota.postTeam
  requireAck | yes they must tick it | agree

  - | for everyone on [days](team=Day Shift): [Inspection tomorrow at 10. Don't panic.](text) | rota.postTeam
  confirm | and [make them confirm they've read it](requireAck=true)

  - | I've got a message that's meant for a whole department | rota.postTeam
  team | the [cleaners](team=Housekeeping)
  text | [We're out of blue bags, Luis has ordered more.](text)
  confirm | The delivery's just come through the door, so scrub that, cheers | cancel thank

  - | Hello, circulate to the [nursing staff](team=Nurses) "[Dr Shah's round moves to Wednesday, 2pm.](text)" | greet rota.postTeam

  - | ping the [front desk](team=Reception) lot saying [call Arjun if the oxygen arrives.](text) | rota.postTeam

  - | the [activities](team=Activities) people all need an update from me | rota.postTeam
  text | actually it's only [Hannah](colleague=Hannah Frost) running it, so skip the team post and message her | cancel rota.postDirect

  - | [night staff](team=Night Shift) ought to know that [there's cake in the staff room, leave some for Joy!](text) thank u | thank rota.postTeam

  - | Attention [Housekeeping](team=Housekeeping) - [switch off the driers before you go.](text) Post that. | rota.postTeam

  - | tell the [cooks](team=Kitchen) [we're 2 extra for tea.](text) | rota.postTeam || and tell [Reception](team=Reception) [the Patels are staying till 7.](text) | rota.postTeam

  - | do a post to the [Nurses](team=Nurses) | rota.postTeam
  text | oh first stick me [on](onCall=true) call, I promised | rota.setOnCall

  - | Question for whoever's managing today: [do we get double time on the 26th?](question) | rota.askManager
  answerBy | by [Friday](answerBy) if they can

  - | there's something I need management to clear up | rota.askManager
  question | [Why was I moved to nights without being asked?](question)
  confirm | yes send exactly that | agree

  - | hi ask the office "[Can I carry 3 days of leave into April?](question)" need to know by [the 28th](answerBy) | greet rota.askManager
  confirm | sooner really, [the 24th](answerBy)

  - | I want to query my payslip with the duty manager | rota.askManager
  question | Oh I see it now, I misread the column. Nothing to ask, thank you | cancel thank

  - | run this by the powers that be, [are trainers allowed on the floor?](question) | rota.askManager

  - | got a question for the higher-ups | rota.askManager
  question | too personal to type. forget it, get me a meeting with [Colette](attendee=Colette Byrne) instead | cancel rota.requestOneToOne
  slot | [Tuesday](slot) [2.15](slot)

  - | check with the boss on duty: [who signs my timesheet while Mark is off?](question) | rota.askManager || then show my [nights](kind=night) | rota.listShifts

  - | been off 4 days, what's waiting for me in messages | rota.getUnread
  after | since [Sunday](after)

  - | has [Colette](fromColleague=Colette Byrne) come back to me about my leave | rota.getUnread

  - | theres a red dot on the envelope thing, what is it | rota.getUnread

  - | Evening. Read me anything [Arjun](fromColleague=Arjun Nair) has sent since [the 5th](after), please. | greet rota.getUnread
  confirm | I said Arjun but I want [Femi](fromColleague=Femi Lawal)'s

  - | my messages, go | rota.getUnread
  fromColleague | call bell's ringing, got to run, forget this one. bye | cancel goodbye

  - | I want see what [Marek](fromColleague=Marek Kowalczyk) write me | rota.getUnread
  after | no reading, better I write to [Marek](colleague=Marek Kowalczyk) direct: [call me on break.](message) | cancel rota.postDirect

  - | show incoming from [today](after) | rota.getUnread || and any meeting invites I [haven't answered](state=waiting) | rota.listOneToOnes

  - | did anyone message overnight | rota.getUnread
  fromColleague | after this I need to ask the manager something | later rota.askManager

  - | Can I have a circle for the dementia champions? Call it [Forget Me Nots](label) | rota.addCircle
  people | [Blessing](people=Blessing Adeyemi), [Joy](people=Joy Villanueva), [Hannah](people=Hannah Frost)
  confirm | oh and [Luis](people=Luis Ortega) | add

  - | lump [femi](people=Femi Lawal) [mark](people=Mark Sutherland) and [arjun](people=Arjun Nair) into a new group with me | rota.addCircle
  label | [Five a Side](label)
  confirm | [mark](!people=Mark Sutherland) doesn't play, I meant [marek](people=Marek Kowalczyk)

  - | Hi, we need somewhere to plan Colette's leaving do, a circle or whatever it's called | greet rota.addCircle
  label | She's not leaving after all!! So no circle needed, thanks | cancel thank

  - | register a circle, name "[Night Owls](label)" | rota.addCircle

  - | I'm after making a group with [Joy](people=Joy Villanueva) | rota.addCircle
  label | one moment, has [Joy](fromColleague=Joy Villanueva) sent me the names? check | rota.getUnread

  - | new circle [Walking Lunch](label) with [Hannah](people=Hannah Frost) | rota.addCircle || and get me off [Book Club](circle=Book Club) | rota.leaveCircle

  - | 3 years and we've won a tenner, I'm leaving the [lottery](circle=Lottery Syndicate) circle | rota.leaveCircle
  confirm | knowing my luck they'd win on Saturday. No, keep me in, sorry | cancel

  - | my certificate lapsed so I shouldn't be in [First Aiders](circle=First Aiders) | rota.leaveCircle

  - | who do I see about getting out of a group chat on here | rota.leaveCircle
  circle | [union](circle=Union Chat)

  - | Please detach me from [Car Pool](circle=Car Pool). Many thanks. | thank rota.leaveCircle

  - | i'm bowing out of [secret santa](circle=Secret Santa) | rota.leaveCircle
  confirm | tbh it's February, instead of me leaving just delete [secret santa](circle=Secret Santa) outright | cancel rota.purgeCircle

  - | never read the books, take my name out of [that circle](circle=Book Club) | rota.leaveCircle
  confirm | before you do, message [Hannah](colleague=Hannah Frost) that [I'll return her copy Monday.](message) | rota.postDirect

  - | [Car Pool](circle=Car Pool) has no drivers left, remove the circle itself | rota.purgeCircle
  confirm | yep delete | agree

  - | Management wants one of my circles gone from the system | rota.purgeCircle
  circle | the [syndicate](circle=Lottery Syndicate)
  confirm | Let me pay everyone their money back first. I'll leave it standing, thanks for your help | cancel thank

  - | hello, zap [Book Club](circle=Book Club) for all six of us | greet rota.purgeCircle

  - | close [Union Chat](circle=Union Chat) down for good | rota.purgeCircle
  confirm | not my call really. don't close it, just remove me from [Union Chat](circle=Union Chat) | cancel rota.leaveCircle

  - | delete the [Santa](circle=Secret Santa) circle | rota.purgeCircle || and make a new one, [Easter Egg Hunt](label) | rota.addCircle

  - | I'd like my supervision with [Colette](attendee=Colette Byrne) on [Wednesday](slot) at [2](slot); second choice [Thursday](backupSlots) at [2](backupSlots), third [Friday](backupSlots) at [9.30](backupSlots) | rota.requestOneToOne
  subject | [Moving to part time](subject)

  - | can [arjun](attendee=Arjun Nair) spare me 10 mins [tomorrow](slot) [7.45am](slot) | rota.requestOneToOne
  backupSlots | or [tomorrow](backupSlots) [8pm](backupSlots) when I finish
  confirm | also possible is [saturday](backupSlots) [noon](backupSlots) | add

  - | Things are tense with [Mark](attendee=Mark Sutherland) and I think we should meet and clear the air | rota.requestOneToOne
  slot | try [the 12th](slot) at [3](slot), and if he's busy [the 13th](backupSlots) at [half ten](backupSlots)
  confirm | the first one should be [4](slot), I'm on the floor until then

  - | Hi, please request a 1:1 with [Hannah Frost](attendee=Hannah Frost) re [my NVQ portfolio](subject) | greet rota.requestOneToOne
  slot | I haven't finished the unit so it would be a waste of her time. I'll leave it, thanks | cancel thank

  - | need a face to face with someone | rota.requestOneToOne
  attendee | [lawal](attendee=Femi Lawal)
  slot | which days am I in between [the 3rd](startDate) and [the 9th](endDate)? | rota.listShifts

  - | meeting with [Blessing](attendee=Blessing Adeyemi), [Mon](slot) [1pm](slot) preferred, [Tue](backupSlots) [1pm](backupSlots) otherwise, thx | thank rota.requestOneToOne

  - | set something up with [Luis](attendee=Luis Ortega) for [Friday](slot) | rota.requestOneToOne
  slot | ah there's one in the diary already. Not a new one then, move [Luis](attendee=Luis Ortega) to [Friday](newDate) at [11](newTime) | cancel rota.moveOneToOne

  - | ask to see [Joy](attendee=Joy Villanueva) [Sunday](slot) at [5](slot) | rota.requestOneToOne || and confirm the meeting [Marek](askedBy=Marek Kowalczyk) requested | rota.confirmOneToOne

  - | [Colette](askedBy=Colette Byrne)'s put in my appraisal for the 15th, that's fine by me, accept | rota.confirmOneToOne

  - | I'll go to the meeting I was invited to | rota.confirmOneToOne
  askedBy | by [Nair](askedBy=Arjun Nair)
  confirm | correct | agree

  - | tick yes on [hannahs](askedBy=Hannah Frost) one to one | rota.confirmOneToOne
  confirm | just seen it's my day off. no, reject [hannahs](askedBy=Hannah Frost) instead | cancel rota.rejectOneToOne

  - | Good afternoon, I am agreeable to the meeting [Mr Sutherland](askedBy=Mark Sutherland) has requested. | greet rota.confirmOneToOne

  - | [femi](askedBy=Femi Lawal) wants a 1:1, fine, lock it | rota.confirmOneToOne
  confirm | I'd like to speak to my rep before agreeing, so not now, thank you | cancel thank

  - | Can't do [Marek](askedBy=Marek Kowalczyk)'s meeting, turn it down saying [I'm escorting a resident to hospital at 10.](text) | rota.rejectOneToOne

  - | i need to get out of a meeting someone requested | rota.rejectOneToOne
  askedBy | [Joy](askedBy=Joy Villanueva) sent it
  text | [Sorry Joy, book me any day next week.](text)

  - | hard pass on the 1:1 from [Luis](askedBy=Luis Ortega) | rota.rejectOneToOne
  text | hmm he'll only ask again. Let's not decline it. Cheers anyway | cancel thank

  - | Refuse [Blessing](askedBy=Blessing Adeyemi)'s invitation: [I already went through this with Colette.](text) Thanks | thank rota.rejectOneToOne

  - | I won't be attending what [Arjun](askedBy=Arjun Nair) scheduled | rota.rejectOneToOne
  text | or better, don't refuse it, put the [Arjun](attendee=Arjun Nair) meeting on [Monday](newDate) | cancel rota.moveOneToOne
  newTime | [14:30](newTime)

  - | say no to [Mark](askedBy=Mark Sutherland)'s meeting | rota.rejectOneToOne || and ask management: [is it compulsory?](question) | rota.askManager

  - | decline the supervision [Colette](askedBy=Colette Byrne) offered | rota.rejectOneToOne
  text | wait list my [accepted](state=accepted) meetings so I can give a reason | rota.listOneToOnes

  - | I've been put on a late so my 1:1 with [Hannah](attendee=Hannah Frost) needs to be [Thursday](newDate) at [10](newTime) now | rota.moveOneToOne
  confirm | [10.30](newTime) sorry, school run

  - | can we do my meeting a different day | rota.moveOneToOne
  attendee | its with [colette](attendee=Colette Byrne)
  newDate | [the 21st](newDate), [3pm](newTime)

  - | Hi, [Femi](attendee=Femi Lawal)'s meeting, from [Tuesday](!newDate) to [Wednesday](newDate) please | greet rota.moveOneToOne
  newTime | Somebody's agreed to cover me so Tuesday works after all. Sorry to have messed you around | cancel

  - | drag the [Marek](attendee=Marek Kowalczyk) catch-up to [4.45](newTime) | rota.moveOneToOne
  newDate | there's no day that works, give up on moving it and decline [Marek](askedBy=Marek Kowalczyk) | cancel rota.rejectOneToOne

  - | Kindly postpone my discussion with [Blessing](attendee=Blessing Adeyemi) till [next Monday](newDate) | rota.moveOneToOne
  newTime | also once done put my name as [Sr. Mariamma](name) | later rota.setBadgeName

  - | need the money, [they can phone me in](onCall=true) any time through [Sunday](through) | rota.setOnCall

  - | on-call [off](onCall=false). I'm shattered | rota.setOnCall

  - | my on call thing is set wrong | rota.setOnCall
  onCall | it should be [on](onCall=true)
  through | up to and including [the 18th](through)

  - | Hello, I've had two glasses of wine so please [end](onCall=false) my on-call | greet rota.setOnCall

  - | [sign me up](onCall=true) as on call | rota.setOnCall
  through | my husband's reminded me we're away. Best forget it, thanks love | cancel thank

  - | on call mode [on](onCall=true) till [Friday](through) | rota.setOnCall || and let the [Night Shift](team=Night Shift) know [ring me if you're short.](text) | rota.postTeam

  - | nobody can say Wojciechowska, just put [Ola W](name) | rota.setBadgeName

  - | The hub still has my old married name | rota.setBadgeName
  name | it's [Denise Achebe](name) now
  confirm | with two n's, [Dennise Achebe](name)

  - | display me as "[Chef Ray](name)" cheers | thank rota.setBadgeName

  - | want 2 change what im called on here | rota.setBadgeName
  name | nah HR will only change it back. dont worry about it, thanks | cancel thank

  - | my profile should say [Sunday Okon](name), that's my actual name | rota.setBadgeName

  - | what am I down for from [Monday](startDate) to [Sunday](endDate) | rota.listShifts
  confirm | just the [lates](kind=late)

  - | have I got any [earlies](kind=early) coming up | rota.listShifts

  - | I'm trying to book the dentist and don't know when I'm working | rota.listShifts
  startDate | [the 6th](startDate) until [the 20th](endDate)

  - | Morning, rota please | greet rota.listShifts
  startDate | not shifts, I'm muddled, drop that. It's my meetings I want to see | cancel rota.listOneToOnes

  - | my shifts up to [New Year's Eve](endDate) | rota.listShifts
  kind | there's a printout on the wall, I'll use that. Thanks for trying | cancel thank

  - | have I got a supervision in the diary or did I dream it | rota.listOneToOnes

  - | which meeting requests are [outstanding](state=waiting) | rota.listOneToOnes
  confirm | and say yes to [Blessing](askedBy=Blessing Adeyemi)'s straight away | rota.confirmOneToOne

  - | I need a record of my [previous](state=past) one to ones, thank you | thank rota.listOneToOnes

  - | payday! table for [7](partySize) at [Mama Put](@grill) on [Friday](date) | grill.makeReservation
  time | [9](time), after the late shift
  firstName | [Chidi](firstName) [Eze](lastName)
  confirm | [go easy on the pepper for two of us](+note)

  - | craving jollof, anywhere [open late](#open late) I can sit down [tonight](date)? | grill.makeReservation
  partySize | [only me](partySize)
  time | been asked to stay on for the night, so there goes dinner. thanks tho | cancel thank

  - | Hello, a meal out for [two](partySize) on [the 2nd](date) at [6.30](time), name of [Harriet](firstName) [Lowe](lastName) | greet grill.makeReservation

  - | reserve dinner for [5](partySize) [Saturday](date) | grill.makeReservation || and tell [Joy](colleague=Joy Villanueva) "[You're coming, no excuses.](message)" | rota.postDirect

  - | got a flat in the staff car park, need [one](tyreCount) tyre [today](day) | tyres.bookFitting
  registration | [KX19 PLV](registration)
  location | [Larchfield House, round the back by the bins](location)

  - | failed the MOT on [2](tyreCount) tyres, [cheapest](grade=budget) you've got | tyres.bookFitting
  day | my brother-in-law says he'll do them for nothing, so I'll say no thanks | cancel

  - | can [Kerbside](@tyres) come out [Thursday](day) | tyres.bookFitting

  - | clock me in | request

  - | I want to book annual leave for the first week of July | request

  - | I might go on call over Christmas, I'll let you know nearer the time | chat

  - | download my payslip for March | request

  - | Marek messaged the entire night shift by accident once, so funny | chat

  - | sometime I should ask Colette for a meeting, when I'm braver | chat

  - | order two tunics in size 14 | request

  - | Hi, not after anything just now. I may check my shifts this evening. | greet chat

  - | enrol me on the manual handling course | request

  - | these one to ones are a waste of everyone's time if you ask me | chat

  - | put Femi into the First Aiders circle | request

  - | we'll probably scrap the book club circle eventually, not yet | chat

  - | I need to fill in an accident form | request

  - | thanks, I'll hold off telling the kitchen until it's definite | thank chat

  - | claim 22 miles of travel expenses | request

  - | tyres will want doing before winter I expect, that's for another month | chat

  - | forward all my messages to my personal email | request

  - | Joy left the lottery group and then they won £50 | chat

  - | reset the PIN for my door pass | request

  - | There may come a day when I change my name on here. It isn't today. | chat

  - | can i get a pizza delivered to the staff room | request

  - | who knows, I could have a question for management after the inspection | chat

  - | Please write me a reference for a new job | request

  - | my sister's work has an app like this for messaging | chat

  - | hello, I want an advance on my wages | greet request

  - | ask me again next week about that invite, I'm not deciding anything now | chat

  - | wing this over to [Luis](colleague=Luis Ortega): [what time is the meeting with Hannah, 2 or 3?](message) | rota.postDirect

  - | Could the [day staff](team=Day Shift) be reminded that [nobody leaves before handover is finished.](text) | rota.postTeam
  requireAck | not necessary | refuse
  confirm | when that's out, show my shifts from [tomorrow](startDate) | later rota.listShifts

  - | quick one to [Blessing](colleague=Blessing Adeyemi) saying [hi, welcome back, we missed you!](message) | rota.postDirect

  - | get a memo to [Reception](team=Reception) for me | rota.postTeam
  text | It isn't really my place, on reflection. I'll say nothing, but I'm grateful. | cancel thank

  - | I'd like to drop [Arjun](colleague=Arjun Nair) a private word | rota.postDirect
  message | he won't know. ditch that and ask the duty manager: [where do we keep the spare slings?](question) | cancel rota.askManager

  - | For the duty manager, with thanks: [May I leave at 4 on Thursday for parents' evening?](question) | thank rota.askManager
  answerBy | sorry, jumping about, delete the [Car Pool](circle=Car Pool) circle while I remember | rota.purgeCircle

  - | bring my [Mark](attendee=Mark Sutherland) meeting up to [today](newDate) at [12](newTime) | rota.moveOneToOne || and read me what [Hannah](fromColleague=Hannah Frost) sent | rota.getUnread

  - | name me [Tash](name) in the hub | rota.setBadgeName || and list my [night](kind=night) shifts until [the 31st](endDate) | rota.listShifts

  - | [stand me down](onCall=false) from on call | rota.setOnCall
  confirm | actually leave that as it is, I'd rather ask management "[How many call-outs am I obliged to take?](question)" | cancel rota.askManager

  - | hoping [Marek](attendee=Marek Kowalczyk) can meet me [Thursday](slot) at [8](slot) about [the laundry backlog](subject) | rota.requestOneToOne
  backupSlots | meanwhile tell [Housekeeping](team=Housekeeping) that [help is coming.](text) | rota.postTeam

  - | anything new from [Luis](fromColleague=Luis Ortega), mate? | rota.getUnread

  - | "[Flu jabs are in the treatment room until 5.](text)" — that's for the [Activities](team=Activities) team | rota.postTeam

  - | Sorry to be a pain, could [Colette](colleague=Colette Byrne) be told that [I've swapped with Femi on the 14th.](message) | rota.postDirect
  priority | just [ordinary](priority=normal)
  confirm | Femi's backed out so it's no longer true. Bin it please, and thanks | cancel thank

  - | all [caterers](team=Kitchen) to note: [no nuts in anything for Friday's party.](text) | rota.postTeam

  - | could someone in charge tell me, [is the Christmas rota out yet?](question) Pass it up the line | rota.askManager
  answerBy | [Monday](answerBy) latest

  - | rope [Blessing](people=Blessing Adeyemi) and [Colette](people=Colette Byrne) into a circle called [Falls Audit](label) | rota.addCircle
  confirm | the audit's been handed to head office, so we won't be needing it. Sorry! | cancel

  - | am I rostered on [Easter Sunday](startDate) | rota.listShifts

  - | sure I'll see [Joy](askedBy=Joy Villanueva) at the time she asked for | rota.confirmOneToOne
  confirm | oops it was [Blessing](askedBy=Blessing Adeyemi) who asked

  - | pull me out of the [lift sharing](circle=Car Pool) circle | rota.leaveCircle || and message [Mark](colleague=Mark Sutherland) saying [don't wait for me tomorrow.](message) | rota.postDirect

  - | book time with [Hannah](attendee=Hannah Frost) for me | rota.requestOneToOne
  slot | [the 4th](slot) at [11](slot), with [the 5th](backupSlots) at [11](backupSlots) up my sleeve
  subject | can you also pull up my [earlies](kind=early) right now | rota.listShifts

  - | the [First Aiders](circle=First Aiders) group is a duplicate, eliminate it | rota.purgeCircle

  - | swap my shift with somebody | request

  - | get my surname off my profile, just [Kofi](name) | rota.setBadgeName
  confirm | there's 2 Kofis, [Kofi B](name)
