businesses:
  alder:
    title: Alder Grove School
    domain: school communication
    operations:
      messageTeacher:
        summary: Send a private message to a teacher
        examples: [write to my son's teacher, I want to contact Mrs Lowe, drop the maths teacher a line, send a note to the form tutor, can you pass something on to Mr Patel, private message for a member of staff, ask the teacher a question, get in touch with the head of year]
        fields:
          teacher: "string! | Who receives it"
          pupil: "string | The child it concerns"
          message: "string! | What to say"
          urgent: "boolean | Mark as urgent"
      messageParent:
        summary: Send a private message to a pupil's parent
        examples: [contact a pupil's family, write home about a student, message Leo's mum, I need to reach a guardian, send a note home, let one child's parents know something, text a father about his daughter, get word to a carer]
        fields:
          pupil: "string! | Whose parent receives it"
          sender: "string! | Who it is from"
          message: "string! | What to say"
          channel: "string app, sms, email | How it is delivered"
      messageGroup:
        summary: Send a message to a class or group
        examples: [write to everyone in 4B, message the choir, post in the class chat, tell my tutor group something, text all the Year 2 families, send something to the PTA group, group message please, contact the whole trip party]
        fields:
          group: "string! | Class or group"
          message: "string! | What to say"
          allowReplies: "boolean | Whether members can reply"
          sendAt: "date-time | When to send, if not now"
      postAnnouncement:
        summary: Publish a school-wide announcement
        examples: [put something on the noticeboard, announce a closure, tell the entire school, publish a bulletin, I have news for all families, broadcast to everybody, add a notice to the front page, make a public announcement]
        fields:
          headline: "string! | Heading"
          body: "string! | Text of the notice"
          audience: "string[]! parents, pupils, staff, governors | Who sees it"
          expires: "date | Last day it is shown"
          pinned: "boolean | Keep at the top"
      listAnnouncements:
        summary: Read the school's announcements
        examples: [what's new at school, show the noticeboard, latest bulletins, any school news, read me the notices, did the school announce anything, what has been posted lately, catch me up on announcements]
        fields:
          topic: "string trips, sport, exams, closures | Subject"
          since: "date | From which day"
      readInbox:
        summary: Read messages sent to you
        examples: [check my messages, open my inbox, has anybody written to me, show unread mail, did the teacher reply, anything waiting for me, list my conversations, what was the last message I got]
        fields:
          from: "string | Only from this person"
          unreadOnly: "boolean | Only unread ones"
      sendFeedback:
        summary: Give the school feedback
        examples: [I have a suggestion, make a complaint, leave a compliment, tell the school what I think, rate the school dinners, I'm unhappy with how things are run, share my opinion, fill in a comment card]
        fields:
          area: "string! meals, homework, facilities, teaching, transport | What it is about"
          comment: "string! | Your feedback"
          stars: "integer | 1 to 5"
          anonymous: "boolean | Leave your name off"
      givePupilFeedback:
        summary: Give a pupil feedback on their work
        examples: [comment on an essay, mark a student's homework, return a grade, tell a pupil how they did, leave remarks on coursework, assess a project, score a test paper, write up my marking]
        fields:
          pupil: "string! | Pupil"
          assignment: "string! | Piece of work"
          mark: "integer | Out of 100"
          remarks: "string! | What the pupil reads"
      bookAppointment:
        summary: Book an appointment with a teacher
        examples: [I'd like to meet the teacher, get a parents' evening slot, arrange a conference, can I come in for a talk, schedule time with the head, reserve a consultation, see my daughter's tutor, set up a parent-teacher meeting]
        fields:
          teacher: "string! | Who you want to see"
          pupil: "string! | Your child"
          date: "date! | Day"
          time: "time! | Time"
          mode: "string! in_person, phone, video | How you meet"
          notes: "string | Anything the school should know beforehand"
      moveAppointment:
        summary: Move an appointment with a teacher
        examples: [reschedule my slot, change the time of my conference, can we meet another day, postpone the consultation, bring my appointment forward, swap my parents' evening time, I need a later slot, rearrange the meeting]
        fields:
          teacher: "string! | Who it is with"
          newDate: "date! | New day"
          newTime: "time! | New time"
      cancelAppointment:
        summary: Cancel an appointment with a teacher
        examples: [call off my conference, I won't attend parents' evening, drop my slot, delete the consultation, the meeting is no longer needed, take me off the teacher's list, give up my appointment, unbook me]
        fields:
          teacher: "string! | Who it is with"
          date: "date | Its day"
          reason: "string | Why"
      reportAbsence:
        summary: Tell the school that a pupil is absent
        examples: [my child is sick, she won't be in today, log an absence, call in ill for my son, excuse him from school, he has the dentist and will miss class, we're keeping her home, send a sick note]
        fields:
          pupil: "string! | Child's name"
          firstDay: "date! | First day away"
          lastDay: "date | Last day away"
          cause: "string! illness, medical_appointment, family_event, religious_observance |"
          extra: "string | Anything else for the office"
  huddle:
    title: Huddle
    domain: sports club messaging
    tags: [free texts, read receipts]
    operations:
      notify_squad:
        summary: Text a whole squad
        fields:
          sport: "string football, netball, swimming, rugby = football, netball | Club's sport"
          squad: "string! under_9s, under_12s, under_15s, seniors | Which squad"
          text: "string! |"
          include_parents: "boolean | Copy to parents"
      dm_member:
        summary: Message a coach or club member
        fields:
          to: "string! | Recipient"
          text: "string! |"
      set_availability:
        summary: Say whether a player can make a match
        fields:
          player: "string! | Player"
          match_day: "date! |"
          status: "string! available, unavailable, maybe |"
          needs_lift: "boolean | Needs transport"
          note_for_coach: "string |"
  whistle:
    title: Whistle
    domain: team noticeboard
    tags: [read receipts, translation]
    operations:
      broadcast:
        summary: Send word to everyone on a team
        fields:
          sport: "string football, netball, swimming, rugby = swimming, rugby, football | Sport"
          teamName: "string! | Team"
          subject: "string! | Subject line"
          content: "string! | Body"
          sendDate: "date | Day to send"
          sendTime: "time | Time to send"
          via: "string[] push, sms, email | Channels"
  kneads:
    title: Kind Hands
    domain: massage and physiotherapy
    tags: [home visits, female therapists]
    operations:
      bookAppointment:
        summary: Book an appointment
        fields:
          treatment: "string! sports_massage, physio, acupuncture | Treatment"
          startsAt: "date-time! |"
          givenName: "string! |"
          familyName: "string! |"
          healthNotes: "string | Anything the therapist should know"
  ace:
    title: Ace Minicabs
    operations:
      requestRide:
        summary: Get a minicab
        fields:
          origin: "string! | Pick-up address"
          destination: "string! | Destination"
          day: "date! |"
          time: "time! |"
          childSeats: "integer | Child seats"
          driverNote: "string | Note for the driver"
  crumbs:
    title: Crumbs
    domain: bakery
    tags: [nut-free kitchen, delivers]
    operations:
      orderCake:
        summary: Order a celebration cake
        fields:
          flavour: "string! chocolate, vanilla, lemon, carrot |"
          servings: "integer! | Slices needed"
          message: "string | Words iced on top"
          collectOn: "date! | Collection day"
conversations: |
  - | [Amara](pupil) was [throwing up](cause=illness) half the night so no school for her [today](firstDay) | alder.reportAbsence
  lastDay | it's the 48 hour rule isn't it, so through [tomorrow](lastDay)
  confirm | yes. [could her reading book be sent home with her brother](+note) | agree
  done | ta, back to the washing | thank goodbye

  - | could you let [Miss Okonedo](teacher) know that [grandad is collecting at 3 on Friday](message) | alder.messageTeacher
  pupil | [Theo Baptiste](pupil), he's in Year 1
  urgent | nah it's days away | refuse
  confirm | off it goes | agree

  - | I teach Year 8 and need a word in writing with [Callum Frost](pupil)'s dad | alder.messageParent
  message | [Callum has missed three homeworks. Could we book a meeting next week?](message)
  sender | sign it [Ms Varga](sender)
  channel | he never opens the [app](!channel=app), so [text](channel=sms)
  confirm | Yes, send. | agree

  - | need all of [6C](group) to hear that [PE kits are needed on Wednesday](message) | alder.messageGroup
  allowReplies | heavens no, I'd get 30 thumbs ups | refuse
  sendAt | [Sunday](sendAt) at [6pm](sendAt)
  confirm | it's [6D](group) I have this year, force of habit
  confirm | that's right now | agree

  - | The boiler has failed and every family and employee has to be told at once | alder.postAnnouncement
  headline | [School closed Monday](headline)
  body | [There is no heating. Please keep children at home. We expect to reopen on the 14th.](body)
  audience | [parents](audience=parents) and [staff](audience=staff)
  confirm | the [governors](audience=governors) had better see it as well, and [stick it at the top](pinned=true) | add
  confirm | Publish | agree

  - | has the school put anything up about the [sports day or matches](topic=sport) | alder.listAnnouncements
  since | from [the start of this month](since)
  done | and has [Mr Dunne](from) got back to me yet? | alder.readInbox

  - | the [lunches](area=meals) have gone right downhill and somebody at that school ought to hear it | alder.sendFeedback
  comment | [Pasta four days out of five and it's cold by second sitting](comment)
  stars | [2](stars) and that's generous
  anonymous | no they can know it's me | refuse
  confirm | Yep | agree

  - | [Ishaan](pupil) got [82](mark) on his [volcano poster](assignment), want to send him my comments | alder.givePupilFeedback
  remarks | [Lovely diagrams. Next time go back and check your spelling.](remarks)
  confirm | I misread my own writing, it's [87](mark)
  confirm | ok | agree
  done | next one, [Poppy Marsh](pupil) | alder.givePupilFeedback

  - | Hello, I am worried for my daughter's reading and want to sit down with [Mrs Adler](teacher) | greet alder.bookAppointment
  pupil | Her name is [Nasrin Haidari](pupil), she has 7 years
  date | [Thursday](date) is possible? after [15:30](time)
  mode | I [come to the school](mode=in_person). [I will need a Dari interpreter](+note)
  confirm | Yes thank you very much | agree thank

  - | my shift changed so the 4pm with [Mr Quill](teacher) is no good, could he do [Wednesday](newDate) | alder.moveAppointment
  newTime | [ten past five](newTime)
  confirm | hmm I can't do any day that week really. just cancel it outright | cancel alder.cancelAppointment
  reason | [working lates until April](reason)
  confirm | yeah | agree

  - | we spoke to [Dr Bell](teacher) at the gate so [Tuesday's](date) chat isn't necessary now | alder.cancelAppointment
  reason | pass | skip
  confirm | Please do | agree

  - | tell the [U12s](squad=under_12s) [training is off, pitch is waterlogged](text) | huddle.notify_squad whistle.broadcast
  sport | [footy](sport=football)
  include_parents | well yes they're the ones driving | agree
  confirm | fire away | agree

  - | i coach [swimming](sport=swimming) and need to get something out to my whole team | whistle.broadcast
  teamName | [Otters and Seals](teamName)
  subject | [Gala on Saturday](subject)
  content | [Warm up is 8.15, bring two towels and £3 for the locker](content)
  via | [email](via=email) and [push](via=push), send it [tomorrow](sendDate) at [7](sendTime)
  confirm | drop the [email](!via=email) nobody reads them
  confirm | 👍🏽 | agree

  - | [Jonah](player) [can't play](status=unavailable) [Sunday](match_day), we're at a christening | huddle.set_availability
  confirm | oh hang on the christening's the week after. he [can play](status=available)
  needs_lift | if someone's passing, yes | agree
  confirm | and [he'd love a go in goal](+note)
  confirm | all good | agree

  - | send a message | alder.messageTeacher alder.messageParent alder.messageGroup huddle.dm_member huddle.notify_squad whistle.broadcast
  business | the [school](@alder) one
  teacher | [señora ruiz](teacher)
  message | [never mind about the lost jumper, we found it](message)
  confirm | sure | agree

  - | DM [coach Bev](to) at the club: [are subs due this week or next?](text) | huddle.dm_member
  confirm | oh she's right here in the car park, I'll ask her | cancel

  - | pulled my hamstring in the parents' race 🙈 need seeing to | kneads.bookAppointment
  treatment | [physio](treatment=physio) I'd have thought
  startsAt | [fri](startsAt) [9.30](startsAt), after drop off at 8.45
  givenName | [Dara](givenName) [O'Loughlin](familyName)
  confirm | should mention [I'm on blood thinners](+note)
  confirm | yes lovely | agree

  - | I need to pay for the Year 6 residential | request

  - | can't believe it's only 3 weeks till the summer holidays | chat

  - | [chocolate](flavour=chocolate) cake for [30](servings), it's for a teacher retiring after 25 years | crumbs.orderCake
  message | [Goodbye and Thank You Mr Lamb](message)
  collectOn | [July 18](collectOn)
  #nut-free kitchen | essential, it's going into a school | agree
  confirm | would [lemon](flavour=lemon) be a better idea in this heat? yes do that one
  confirm | super | agree

  - | [Zak](pupil) is at the [orthodontist](cause=medical_appointment) [Monday](firstDay) so mark him as out | alder.reportAbsence || and we'll want a minicab there from [the school gates](origin) | ace.requestRide
  lastDay | only the one day, skip that | skip
  confirm | correct | agree
  done | so the cab, going to [Bridge Street Dental](destination) at [10:10](time) | resume ace.requestRide

  - | anything in my mailbox I [haven't opened](unreadOnly=true)? | alder.readInbox
  from | whoever | indifferent
  done | no that's it | refuse

  - | Good afternoon, this is [Mrs Winifred Oakes](+me), I am a grandmother of one of the children. | greet
  - | I am not at all sure what one is able to do on here. | ask_abilities
  - | I should like it known how marvellous the [new library](area=facilities) is. | alder.sendFeedback
  comment | [It is bright and warm, and Edith has read eleven books since Easter.](comment)
  stars | Oh, the full [five](stars).
  confirm | Indeed. | agree

  - | appointment please | alder.bookAppointment kneads.bookAppointment
  business | at [alder grove](@alder)
  teacher | who can I pick from | ask_options
  teacher | [mr march](teacher), about [august](pupil), my eldest
  date | [12 feb](date) and [any time](time=*)
  mode | [over the phone](mode=phone) is easiest

  - | remind the [chess club](group) families at school about the tournament | alder.messageGroup
  message | let me think how to word it | unsure
  message | [Coach leaves at 8 sharp. Packed lunch, no fizzy drinks.](message)
  confirm | [let them answer](allowReplies=true) in case anybody needs to drop out
  confirm | the organiser's just emailed them all herself, so mine would be a repeat | cancel

  - | we'll be away for [Eid](cause=religious_observance), [Yusra](pupil) will miss [the 10th](firstDay) and [11th](lastDay) | alder.reportAbsence
  extra | [the date may shift by a day depending on the moon](extra)
  confirm | yes thats right | agree

  - | is there a breakfast club at Alder Grove and what time does it open | ask_business

  - | get a notice up for all [students](audience=pupils) titled [Lost property](headline), take it down after [Friday](expires) | alder.postAnnouncement
  body | [Anything unclaimed goes to the charity shop. Parents and staff may look too.](body)
  pinned | don't bother pinning it | refuse
  confirm | no | refuse
  change | [heading](headline=?)
  headline | [Is this your coat?](headline)

  - | want to ping my [netball](sport=netball) girls | huddle.notify_squad
  squad | the [adults](squad=seniors)
  text | [who's got the bibs](text)
  include_parents | they're all over 30 😂 | refuse
  confirm | yh | agree

  - | can you do my son's fractions homework | request

  - | taxi [tomorrow](day) [8.05](time) from [3 Two Gates Road](origin) to [Alder Grove School](destination), car's in the garage till Thursday | ace.requestRide
  childSeats | I've got three kids but only [one](childSeats) needs a seat
  confirm | [we'll have a cello with us](+note), is that ok
  confirm | book it | agree

  - | [Mia Kowalczyk](pupil) was so kind to a new girl today, I'd love her mum to know | alder.messageParent
  sender | from [Mr Ade](sender), by [email](channel=email)
  message | [Mia looked after our new pupil all day. You should be very proud.](message)
  confirm | can you show me that once more | repeat
  confirm | beautiful | agree

  - | running behind, can my parents evening thing with [miss tran](teacher) be [6:40](newTime) rather than [6:10](!newTime) | alder.moveAppointment
  newDate | still [tonight](newDate)
  confirm | traffic's cleared, I'll make the original after all | cancel

  - | what did I miss on the school bulletin since [last Friday](since) | alder.listAnnouncements
  topic | what kinds are there? | ask_options
  topic | [outings](topic=trips)
  done | so much better than digging letters out of a book bag, cheers | thank

  - | finished reading the [Macbeth essays](assignment), time to give the kids their results | alder.givePupilFeedback
  pupil | start with [Précieuse](pupil)
  mark | I'm not giving numbers on this one | skip
  remarks | [Strong opening, but start over on paragraph three.](remarks)
  confirm | wrong child! that was meant for [Precious Moyo](pupil) | refuse
  confirm | phew. yes | agree

  - | your [school bus](area=transport) [was 25 minutes late three times this week](comment) and I want that on record, [keep my name out of it](anonymous=true) | alder.sendFeedback
  stars | [1](stars)
  confirm | is anyone even going to read this | chat
  confirm | fine submit | agree

  - | [rugby](sport=rugby) lot need telling about the kit order, half the families speak Polish so it has to [translate](#translation) | whistle.broadcast
  teamName | [Colts B](teamName)
  content | [Sizes to me by the 20th please](content)
  subject | just [Kit](subject)
  sendDate | whenever, [don't care what time](sendTime=*) either | indifferent
  confirm | go | agree

  - | [URGENT](urgent=true) for [Mr Sokolov](teacher), [Lena's inhaler is in the front pocket of her bag](message) | alder.messageTeacher
  confirm | YES | agree
  done | could I also get a [video call](mode=video) with him booked for [Monday](date) | alder.bookAppointment
  time | [8:15](time) before lessons
  pupil | [Lena Fischer](pupil)

  - | how do I apply for a place in reception for next September | request

  - | [Sports massage](treatment=sports_massage) [Saturday](startsAt) at [2](startsAt), and I'd want [a woman doing it](#female therapists) | kneads.bookAppointment
  familyName | [Van der Merwe](familyName)
  givenName | [hope](givenName)
  healthNotes | nothing comes to mind | refuse
  confirm | how much is it for the hour? | ask_business
  confirm | oof. that's the week's food shop, I'll use a foam roller | cancel

  - | put [Tilly](player) down as a [maybe](status=maybe) for the game | huddle.set_availability
  match_day | the away one on [the 9th](match_day)
  needs_lift | no need to worry about a lift, we'll drive | refuse
  note_for_coach | [depends on her ankle, will know by Thursday](note_for_coach)
  confirm | ya | agree

  - | I must withdraw from my meeting with the science teacher | alder.cancelAppointment
  teacher | [Mrs. Subramaniam](teacher), it was fixed for [22nd](date)
  reason | [We are going out of station for a wedding](reason)
  confirm | Ok. After this I have to inform about my son's leave also | agree later alder.reportAbsence

  - | twins both have [chickenpox](cause=illness) and I'm off work and the dog's been sick and honestly they won't be in till next week | alder.reportAbsence
  pupil | [Rory and Finn Gallagher](pupil)
  firstDay | starting [yesterday](firstDay), I forgot to ring
  lastDay | how would I know, why does it matter | ask_why
  lastDay | say [Friday](lastDay)
  confirm | I had it when I was 6, still got the scar | chat

  - | write something to the [Year 10 Duke of Edinburgh group](group) | alder.messageGroup
  message | wait, first let me see whether [the campsite](from) has written to me | alder.readInbox
  done | good, carry on with the group message | resume alder.messageGroup
  message | [Campsite confirmed for 4-6 May. Thanks all!](message)
  sendAt | no delay needed | skip
  confirm | yes please | agree

  - | need to get a text out to a team | huddle.notify_squad whistle.broadcast
  business | one where I can [see who's read it](#read receipts)
  business | go with [huddle](@huddle) not [whistle](!@whistle)
  squad | [under nines](squad=under_9s)
  text | [photo day, clean socks](text)
  confirm | sorry [under 15s](squad=under_15s), the [little ones](!squad=under_9s) had theirs

  - | birthday cake | crumbs.orderCake
  flavour | he'll eat anything | indifferent
  servings | he's turning 9 and there's [16](servings) coming
  message | no writing thanks | refuse thank
  collectOn | [saturday week](collectOn). [could it be shaped like a football](+note)
  confirm | my mother in law has announced she's baking one. lord help us. leave it | cancel

  - | is the teacher actually seeing what I type or are you a robot | ask_bot

  - | quick q for the club treasurer [Anil](to) | huddle.dm_member
  text | [Did my £40 come through? Sent it on the 2nd](text)
  confirm | change the wording to [Did my £45 come through?](text)
  confirm | thats it | agree

  - | Parents night slot for [Devonte](pupil) with [Ms. Park](teacher), [October 15](date) at [5:20](time), [in person](mode=in_person), and [my ex-husband will be attending separately](+note) | alder.bookAppointment
  confirm | Yes but on [Zoom](mode=video), I just remembered I have no car that day
  confirm | Looks good | agree
  done | Oops, I need to switch that to [the 16th](newDate) | alder.moveAppointment

  - | were there any notices re [snow days](topic=closures) | alder.listAnnouncements || and tell [mrs hill](teacher) [we might be late](message) | alder.messageTeacher
  since | just [today](since)

  - | My daughter adores her teacher this year, such a difference | chat
  - | anyway see you | goodbye

  - | guardian of [Bao Nguyen](pupil) needs chasing about the consent form | alder.messageParent
  message | [We still need the signed form for the museum trip](message)
  channel | what ways can it go? | ask_options
  channel | [in the app](channel=app)
  sender | oh, it's just turned up in his tray. Ignore all that | cancel

  - | I think there's far too much [homework](area=homework) for seven year olds, who do I say that to | alder.sendFeedback
  comment | [an hour a night is too much. please stop](comment)
  anonymous | hmm, would that be better? not sure | unsure
  anonymous | yeah hide it | agree
  confirm | take back that last bit | undo

  - | minicab to [the leisure centre](destination) | ace.requestRide
  origin | [corner of Ash and Vine](origin)
  day | [weds](day), the lesson's at 5 so pick up [4.35](time)
  childSeats | [2](childSeats)
  confirm | not [Wednesday](!day) | refuse
  day | [thurs](day)

  - | I want to order a school jumper in age 9-10 | request

  - | as head I'd like the entire community to hear about our inspection result | alder.postAnnouncement
  audience | [pupils](audience=pupils), [mums and dads](audience=parents), [teachers](audience=staff)
  headline | "[Outstanding!](headline)"
  body | what have I given you up to now? | ask_progress
  body | I've just been told it's embargoed until the 30th. We can't publish anything | cancel

  - | does Kind Hands do [home visits](#home visits)? I'd like [acupuncture](treatment=acupuncture) if so | ask_business kneads.bookAppointment
  startsAt | [3rd of June](startsAt)
  startsAt | [elevenish](startsAt)
  givenName | I'm [Eun-ji](givenName), surname [Long](familyName)
  confirm | please | agree
  done | you're a lifesaver, my back thanks you | thank

  - | show me what [the office](from) sent me | alder.readInbox
  unreadOnly | no, old ones as well | refuse

  - | [Ollie](pupil) has his [great-gran's funeral](cause=family_event) on [the 6th](firstDay) and won't be in class. [He may be tearful the next day so please keep an eye on him](+note) | alder.reportAbsence
  confirm | surname too I suppose, [Ollie West](pupil)
  confirm | Thank you, yes | agree thank

  - | i need to ask the [PE teacher](teacher) something | alder.messageTeacher
  message | [can she skip swimming this week](message)
  pupil | no this is coming out wrong, from the beginning please | restart

  - | use [Whistle](@whistle) to mail the [Sunday Veterans](teamName) | whistle.broadcast
  subject | [Cancelled](subject)
  content | [Only seven fit players so no game. Pub at 1 instead.](content)
  sendTime | [17:00](sendTime) [Friday](sendDate)
  confirm | by [text](via=sms) too | add
  confirm | aye that'll do | agree

  - | are there other dates for my sit-down with the deputy head? the one I have clashes | alder.moveAppointment
  teacher | [Mr St John](teacher)
  newDate | give me a sec, still want to do this, baby's crying | unsure
  newDate | [Mon 8th](newDate), [2pm](newTime)
  confirm | brill | agree

  - | Could I get a [carrot](flavour=carrot) cake saying [Well done Year 6](message) for [Thursday](collectOn), [brought to us](#delivers) | crumbs.orderCake
  servings | about [forty five](servings)
  confirm | [no raisins please](+note), otherwise perfect | agree

  - | know any good maths tutors round here for private lessons | request

  - | grade for [tomás](pupil) | alder.givePupilFeedback
  assignment | [Unit 4 quiz](assignment), he got [58](mark)
  remarks | [see me on Tuesday](remarks)
  confirm | the [score](mark=?) isn't right, I added it up wrong | refuse
  mark | [sixty three](mark)
