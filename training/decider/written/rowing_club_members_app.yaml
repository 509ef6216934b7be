businesses:
  club:
    title: Tidewater Rowing Club
    operations:
      send_dm:
        summary: DM
        examples: ["message a clubmate", "tell Freya I have her splash top", "write to coach Bartek", "private word for Idris", "can I text another rower", "let Sunita know I'm outside", "send Hamish my thanks", "contact one member", "a line to Will please", "answer Noor", "Lucia: bring the cox box", "forward a few words to Kwame"]
        fields:
          recipient: "string! Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante |"
          text: "string! | Body"
      squad_announce:
        summary: Post to a squad
        examples: ["tell all the juniors", "announcement for the masters", "let the novice squad know training is off", "message the senior women", "get word to every cox", "write to a whole squad", "senior men: trailer loading at six", "I have a notice for the crew", "send something to the full squad", "remind the novices about subs", "shout out to the masters group", "inform everybody in a squad"]
        fields:
          squad: "string! Senior Men, Senior Women, Juniors, Masters, Novices, Coxes | Who receives it"
          message: "string! | The announcement"
      ask_coach:
        summary: Q&A
        examples: ["I have a question for a coach", "ask Bartek about my catch", "put a query to the coaching staff", "can a coach tell me what rate to hold", "get Freya's advice", "submit a training question", "I'd like a coach's opinion", "check something with Idris", "ask the coach how to taper", "technique question", "find out from Freya whether I should rest", "send a query to my coach"]
        fields:
          coach: "string! Freya Dunmore, Bartek Zielinski, Idris Cole | Which coach"
          question: "string! |"
          anonymous: "boolean | Hide who is asking"
      fetch_messages:
        summary: Fetch
        examples: ["what's new in my inbox", "got any DMs", "read what Hamish sent", "latest three messages", "did the coach reply", "see incoming", "open my club mail", "has anybody written", "show recent messages", "anything from Noor", "play back what I received", "check for replies"]
        fields:
          from: "string Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante | Author"
          limit: "integer | How many to show"
      circle_create:
        summary: Create
        examples: ["make a circle", "new group for my four", "start a chat with Will and Kwame", "set up a circle called Sculling", "I want a group for race weekend", "form a training circle", "put us three in a thread", "open a circle for lifts", "create a crew chat", "can I begin my own group", "build a circle with Lucia in it", "we need a new circle"]
        fields:
          title: "string! | Circle name"
          invitees: "string[] Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante | People to put in it"
      circle_exit:
        summary: Membership
        examples: ["leave a circle", "take me off Dawn Patrol", "quit the erg group", "I want out of Pub Crew", "remove myself from Trailer Drivers", "stop being in that circle", "drop out of Henley Trip", "unjoin a group", "I'm leaving the weights chat", "get me off one circle", "withdraw me from the group", "exit Erg League"]
        fields:
          circle: "string! Dawn Patrol, Erg League, Pub Crew, Trailer Drivers, Henley Trip, Weights Room | Circle to leave"
          quietly: "boolean | Do not tell the others"
      circle_destroy:
        summary: Permanent, owners only
        examples: ["delete my circle", "remove Henley Trip for everyone", "shut the pub group", "disband Dawn Patrol", "get rid of a circle entirely", "close down Erg League", "erase the group and its history", "that circle can go", "terminate Weights Room", "take down a group I own", "dissolve the trailer chat", "end a circle for all members"]
        fields:
          circle: "string! Dawn Patrol, Erg League, Pub Crew, Trailer Drivers, Henley Trip, Weights Room |"
      meeting_ask:
        summary: Ask for a meeting
        examples: ["book a chat with Freya", "I want to meet the coach", "request time with Hamish on Saturday", "propose a meeting and two fallbacks", "can Sunita see me at 5", "line up a review with Bartek", "get together with Noor to plan", "send a meeting invite", "arrange to talk with Idris", "fix a time with a member", "ask Will to meet at the boathouse", "set a one on one"]
        fields:
          person: "string! Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante |"
          when: "date-time! | First choice"
          fallbacks: "date-time[] | Other times that would do"
          place: "string boathouse, clubroom, gym, video call | Where"
      meeting_yes:
        summary: Reply
        examples: ["accept Freya's meeting", "I'll attend", "say I'm coming to the review", "confirm the invite from Hamish", "that proposed time is good", "agree to Noor's request", "yes to the catch-up", "approve Bartek's slot", "I'm in for the meeting", "tick the invitation", "happy to meet Lucia as she asked", "lock in the time Will offered"]
        fields:
          requester: "string! Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante | Whose request is accepted"
      meeting_no:
        summary: Reply (negative)
        examples: ["decline Idris's meeting", "I can't come to the review", "reject the invite", "no to Kwame's request", "turn that meeting down", "apologies for Sunita's catch-up", "I won't attend", "refuse a proposed time", "deny the meeting request", "not able to meet Hamish as he asked", "give the invitation a miss", "answer no to Freya's slot"]
        fields:
          requester: "string! Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante | Whose request is turned down"
          message: "string | A word of explanation"
      meeting_shift:
        summary: Update time
        examples: ["move my meeting", "reschedule Bartek to Sunday", "make the review later", "different time for my chat with Noor", "postpone seeing Freya", "pull the meeting earlier", "change when I meet Will", "rebook the catch-up for next week", "slide Hamish to 7", "alter a meeting's day", "my meeting needs a new slot", "defer the one with Lucia"]
        fields:
          person: "string! Freya Dunmore, Bartek Zielinski, Idris Cole, Sunita Menon, Hamish Orr, Will Tanaka, Noor Haddad, Lucia Ferraro, Kwame Asante | Who the meeting is with"
          day: "date! | New day"
          time: "time | New time"
      sub_mode:
        summary: Sub mode
        examples: ["turn sub mode on", "I'm available to fill in", "stop offering me as a spare", "switch off sub mode", "put me on the reserve list", "no more subbing for me", "enable substitute status", "show me as free to cover a seat", "disable the spare rower setting", "toggle subbing", "crews can call on me", "take me off standby"]
        fields:
          active: "boolean! | Offered to crews as a substitute"
          side: "string bow side, stroke side, sculling |"
      set_alias:
        summary: Alias
        examples: ["change my name in the app", "call me Skip", "set a display name", "fix the spelling of my name", "new nickname", "I want to show up as JJ", "edit my alias", "rename my profile", "use my initials instead", "alter the name on crew lists", "make my handle Seat Five", "go by something else"]
        fields:
          alias: "string! | Display name"
      list_members:
        summary: Directory
        examples: ["who is in the club", "list the juniors", "show the masters squad", "member directory", "names of all coxes", "who rows with the novices", "see the roster", "give me the senior men's names", "who else is a member", "browse people", "print the squad list", "look through the membership"]
        fields:
          squad: "string Senior Men, Senior Women, Juniors, Masters, Novices, Coxes |"
      list_circles:
        summary: Index
        examples: ["list my circles", "what groups exist", "show every circle", "which chats am I part of", "circle overview", "see available groups", "what circles does the club have", "name the groups for me", "are there circles to join", "display circles", "groups I own", "tell me the circles"]
        fields:
          scope: "string all, joined, owned |"
  oyster:
    title: The Slipway
    domain: seafood restaurant
    tags: [river view, dog friendly]
    operations:
      createBooking:
        summary: Book lunch or dinner
        fields:
          at: "date-time! | When you arrive"
          covers: "integer! | Diners"
          surname: "string! |"
          mobile: "string! |"
          comments: "string |"
  physio:
    title: Backstop Physio
    domain: physiotherapy
    operations:
      bookSession:
        summary: Book a treatment
        fields:
          treatment: "string! assessment, sports massage, dry needling |"
          date: "date! |"
          time: "time! |"
          patientName: "string! | Full name"
          email: "email | For the confirmation"
conversations: |
  - | yo tell [kwame](recipient=Kwame Asante) [im running 10 late, boat without me](text) | greet club.send_dm
  confirm | yep fire away | agree

  - | I'd like a few words to reach [Sunita](recipient=Sunita Menon) | club.send_dm
  text | [Book the minibus for Saturday, Hamish will pay you back.](text)
  confirm | oh it should go to [Noor](recipient=Noor Haddad), she does transport now

  - | Text [Will](recipient=Will Tanaka) this: [Will you swap seats with Lucia on Sunday?](text) | club.send_dm

  - | Hi! Please say to [Hamish](recipient=Hamish Orr) "[Thanks for the lift, I owe you a pint.](text)" | greet club.send_dm

  - | gotta reach one of the guys privately | club.send_dm
  recipient | [asante](recipient=Kwame Asante)
  text | you know what, I'll see him at practice. we're good, thanks though | cancel thank

  - | buzz [Lucia](recipient=Lucia Ferraro) saying [stop the clock, the 2k test is off.](text) | club.send_dm
  confirm | everyone needs that really. drop this and send it to the [senior women](squad=Senior Women) | cancel club.squad_announce

  - | Would you be so good as to advise [Dr Menon](recipient=Sunita Menon) that [I have left her spanner on the rack.](text) | club.send_dm

  - | for [noor](recipient=Noor Haddad)'s eyes only: [surprise cake for Freya at 8, say nothing](text) | club.send_dm

  - | I capsized in front of about 30 people on Sunday and [Hamish](recipient=Hamish Orr) fished me out, so I ought to write to him | club.send_dm
  text | actually has [Hamish](from=Hamish Orr) sent me anything since? look that up first | club.fetch_messages

  - | "[No, leave it where it is.](text)" send to [Idris](recipient=Idris Cole) thx | thank club.send_dm

  - | please to give message for [Lucia](recipient=Lucia Ferraro) that [tomorrow I not come, my son is sick.](text) | club.send_dm

  - | holler at [Will](recipient=Will Tanaka) for me | club.send_dm
  text | [help, which rigger is mine?](text)
  confirm | Found it! Sorry, false alarm, no need to send | cancel

  - | let [Bartek](recipient=Bartek Zielinski) know [I've paid the race fee.](text) | club.send_dm || and put sub mode [on](active=true) | club.sub_mode

  - | Morning. Relay to [Freya](recipient=Freya Dunmore) that [Monday's meeting was really useful, thank you.](text) | greet club.send_dm

  - | compose a private note to [Kwame Asante](recipient=Kwame Asante) | club.send_dm
  text | after this one I also need the list of [juniors](squad=Juniors) | later club.list_members

  - | All [Juniors](squad=Juniors) need to hear that [the river is on red boards, so land training at 5.](message) | club.squad_announce
  confirm | it should say [the river is on red boards, so land training at 5.30.](message)

  - | push this out to the [masters](squad=Masters): [Dinner is on the 14th. Tell Sunita if you're veggie.](message) Cheers | thank club.squad_announce

  - | how do I get one message to a full squad in one go | club.squad_announce
  squad | the [beginners](squad=Novices)
  message | [Wear something you don't mind getting wet!](message)

  - | [coxes](squad=Coxes), all of them, "[Lifejackets get checked Thursday. No jacket, no outing.](message)" | club.squad_announce

  - | good evening, an announcement for the [men's senior squad](squad=Senior Men) please | greet club.squad_announce
  message | The captain would rather do it herself, I'm told, so I shall bow out. Thank you. | cancel thank

  - | spread the word among the [novices](squad=Novices) that [Will is coxing tomorrow, be nice](message) | club.squad_announce

  - | can the [senior women](squad=Senior Women) get a heads-up | club.squad_announce
  message | nah overkill, bin that. just DM [Noor](recipient=Noor Haddad): [you left the hose running.](text) | cancel club.send_dm

  - | notify the [under 18s](squad=Juniors) saying [cancel your lifts, the regatta has moved to June.](message) | club.squad_announce

  - | congratulate the [Masters](squad=Masters) with "[Three wins in one day, well rowed!](message)" | club.squad_announce || then see if anything's come in for me | club.fetch_messages

  - | I've got to address the [coxes](squad=Coxes) about steering | club.squad_announce
  message | who's actually on the [coxes](squad=Coxes) list these days? | club.list_members
  done | ok carry on with the announcement | resume club.squad_announce

  - | question for coach [Bartek](coach=Bartek Zielinski): [should I do the 5k on Friday if my back is still sore?](question) | club.ask_coach
  anonymous | no he can know it's me | refuse

  - | something about my technique is bugging me and I want to run it past a coach | club.ask_coach
  coach | [Freya](coach=Freya Dunmore) ideally
  question | [Why does my blade keep diving at the catch?](question)
  confirm | can you [leave my name off](anonymous=true) it

  - | [anonymously](anonymous=true) ask [Idris](coach=Idris Cole) "[How was the first eight picked, and why is Hamish in it?](question)" | club.ask_coach
  confirm | Hmm, that reads as sour grapes. Better left unasked, thanks | cancel thank

  - | hey could one of the coaches answer this, [what should I eat before a 7am race?](question) | greet club.ask_coach

  - | I am having one doubt for [Bartek](coach=Bartek Zielinski) sir regarding training | club.ask_coach
  question | it is too long to type, leave it, instead fix a meeting with [Bartek](person=Bartek Zielinski) sir [tomorrow](when) [6 pm](when) | cancel club.meeting_ask

  - | pick [Coach Dunmore](coach=Freya Dunmore)'s brain for me: [is 3 ergs a week enough?](question) thanks a bunch | thank club.ask_coach

  - | query for [Idris](coach=Idris Cole), [can I move to stroke side?](question) | club.ask_coach || and accept the meeting [Freya](requester=Freya Dunmore) sent | club.meeting_yes

  - | need some coaching advice | club.ask_coach
  coach | [Cole](coach=Idris Cole)
  question | hang on, see if [Idris](from=Idris Cole) replied to my last one | club.fetch_messages

  - | owt come in while I was on the water? | club.fetch_messages

  - | give me the last [5](limit) things [Freya](from=Freya Dunmore) wrote me | club.fetch_messages
  confirm | [ten](limit), not [5](!limit)

  - | my phone pinged twice, what was it | club.fetch_messages

  - | Hello, I'm expecting word from [Hamish](from=Hamish Orr) about the 2 sculls. Is there any? | greet club.fetch_messages

  - | inbox, top [3](limit) | club.fetch_messages
  from | sorry, they're calling my crew to the pontoon, have to drop this | cancel

  - | I'd like to hear my messages please | club.fetch_messages
  from | only [lucia](from=Lucia Ferraro)s

  - | bring up [Will](from=Will Tanaka)'s messages | club.fetch_messages || and after that the [novice](squad=Novices) roster | club.list_members

  - | whats [sunita](from=Sunita Menon) been saying to me | club.fetch_messages
  limit | doesn't matter, forget reading, I'll just write to [Sunita](recipient=Sunita Menon) | cancel club.send_dm

  - | Our quad needs its own chat: [Noor](invitees=Noor Haddad), [Lucia](invitees=Lucia Ferraro), [Sunita](invitees=Sunita Menon) | club.circle_create
  title | [Four Play Nicely](title)
  confirm | stick [Freya](invitees=Freya Dunmore) in too | add

  - | kick off a circle titled "[Tuesday Singles](title)" | club.circle_create
  invitees | [will](invitees=Will Tanaka) and [hamish](invitees=Hamish Orr)
  confirm | swap [hamish](!invitees=Hamish Orr) for [kwame](invitees=Kwame Asante)

  - | hiya I want to get a group going for the parents | greet club.circle_create
  title | Apparently there's a WhatsApp for that already. Never mind, and thanks for your time | cancel thank

  - | brand new circle please, [Boat Repairs](title), with [Bartek](invitees=Bartek Zielinski) | club.circle_create

  - | could you launch a group named [Winter Miles](title) | club.circle_create
  invitees | first let me see the circles [I own](scope=owned) | club.list_circles

  - | create [Ghent 2027](title) as a circle | club.circle_create || and delete the old [Henley](circle=Henley Trip) one | club.circle_destroy

  - | I can't face 5am any more, pull me from [Dawn Patrol](circle=Dawn Patrol) | club.circle_exit
  quietly | yes, no fuss please | agree

  - | slip me out of [pub crew](circle=Pub Crew) [without anyone being told](quietly=true) | club.circle_exit

  - | I'm in too many groups, need to ditch one | club.circle_exit
  circle | the [towing](circle=Trailer Drivers) one
  confirm | oh but then I'd miss the loading times. I'll stay put, sorry for wasting your time | cancel

  - | Kindly remove my name from [Erg League](circle=Erg League); the others may continue. | club.circle_exit

  - | bail on [weights room](circle=Weights Room) | club.circle_exit
  quietly | it's my circle and it's dead anyway, so instead of leaving nuke [weights room](circle=Weights Room) | cancel club.circle_destroy

  - | not going to Henley after all so I needn't be in [that trip's circle](circle=Henley Trip) | club.circle_exit
  confirm | before I go, tell [Hamish](recipient=Hamish Orr) that [my bed is up for grabs.](text) | club.send_dm

  - | walk me out of [the erg circle](circle=Erg League) | club.circle_exit || and out of [Dawn Patrol](circle=Dawn Patrol) too | club.circle_exit

  - | regatta's over, so [Henley Trip](circle=Henley Trip) can be deleted for the lot of us | club.circle_destroy
  confirm | Wait, all the photos are in there. Please don't. Thanks for checking! | cancel thank

  - | I run a circle that's turned nasty and I want it to cease to exist | club.circle_destroy
  circle | [Pub Crew](circle=Pub Crew), sadly
  confirm | go ahead | agree

  - | trash the [trailer drivers](circle=Trailer Drivers) group, we sold the trailer | club.circle_destroy

  - | hi, permanently remove [Dawn Patrol](circle=Dawn Patrol) | greet club.circle_destroy
  confirm | no, let the others have it, I'll simply leave [Dawn Patrol](circle=Dawn Patrol) myself | cancel club.circle_exit

  - | pull the plug on [Erg League](circle=Erg League), nobody's logged a score in 6 weeks | club.circle_destroy

  - | Can I grab [Freya](person=Freya Dunmore) [Saturday](when) at [11](when) in the [clubroom](place=clubroom)? [Sunday](fallbacks) at [9](fallbacks) also works | club.meeting_ask
  confirm | add [Monday](fallbacks) [7pm](fallbacks) as another option | add

  - | I think it's time [Bartek](person=Bartek Zielinski) and I had a proper talk, in person | club.meeting_ask
  when | best is [thursday](when) [6.15](when), else [friday](fallbacks) [6.15](fallbacks) or [saturday](fallbacks) [8am](fallbacks)
  place | by the [boat racks](place=boathouse)

  - | [zoom](place=video call) meeting with [noor](person=Noor Haddad) [tonight](when) [9pm](when) pls | club.meeting_ask
  fallbacks | none, it's that or nothing | refuse

  - | If [the 6th](when) at [noon](when) suits [Hamish](person=Hamish Orr) I'd like to meet him then, and if not, [the 7th](fallbacks) at [4](fallbacks). Thank you. | thank club.meeting_ask

  - | put in for a meeting with [Idris](person=Idris Cole) | club.meeting_ask
  when | I haven't got my shifts yet so there's no point. I'll start again when I do, cheers | cancel thank

  - | hello I wanna meet up with somebody from the club | greet club.meeting_ask
  person | [Tanaka](person=Will Tanaka)
  when | oh he already invited me. ditch this and accept [Will](requester=Will Tanaka)'s | cancel club.meeting_yes

  - | offer [Lucia](person=Lucia Ferraro) a meeting [Wednesday](when) at [1](when) at the [gym](place=gym), with [Thursday](fallbacks) [1.30](fallbacks) and [Friday](fallbacks) [2](fallbacks) in reserve | club.meeting_ask
  confirm | [Friday](!fallbacks)'s no good any more, take it out

  - | get me a sit down with [Kwame](person=Kwame Asante) [next Monday](when) | club.meeting_ask || and ask coach [Freya](coach=Freya Dunmore): [is the pair free that morning?](question) | club.ask_coach

  - | Seeking 15 minutes of [Sunita](person=Sunita Menon)'s time | club.meeting_ask
  when | [2 Feb](when), [half six](when)
  fallbacks | oh also, switch my subbing [off](active=false) | club.sub_mode

  - | [Bartek](requester=Bartek Zielinski) wants to go through my video on Tuesday, and yes I'll be there | club.meeting_yes

  - | green light the meeting request from [Noor](requester=Noor Haddad) | club.meeting_yes
  confirm | my mistake, it was from [Lucia](requester=Lucia Ferraro)

  - | got an invite, wanna accept | club.meeting_yes
  requester | eh, I'm not sure I can get there. leave it unanswered, thanks anyway | cancel thank

  - | Delighted to accept [Mr Orr](requester=Hamish Orr)'s kind invitation to meet. | club.meeting_yes

  - | sure, I'll do [idris](requester=Idris Cole)'s meeting | club.meeting_yes
  confirm | whoops I'm at a wedding. make that a decline for [idris](requester=Idris Cole) instead | cancel club.meeting_no

  - | take [Sunita](requester=Sunita Menon) up on her meeting | club.meeting_yes || and bump the one with [Will](person=Will Tanaka) to [Friday](day) | club.meeting_shift

  - | that's a no from me on [Kwame](requester=Kwame Asante)'s meeting | club.meeting_no
  message | [Exams until the 20th, ask me after.](message)

  - | Decline [Freya](requester=Freya Dunmore) and say "[Could Bartek go in my place? I'm away Thursday.](message)" | club.meeting_no

  - | someone's asked to meet and I really can't | club.meeting_no
  requester | it was [will](requester=Will Tanaka)
  message | hm, my other thing has just fallen through, so don't decline anything. ta | cancel thank

  - | hi, wriggle me out of the meeting [Hamish](requester=Hamish Orr) is asking for, saying [I've nothing to add on the budget.](message) | greet club.meeting_no

  - | nope to [lucia](requester=Lucia Ferraro)'s invite | club.meeting_no
  message | on second thoughts don't refuse, move the [Lucia](person=Lucia Ferraro) meeting to [Sunday](day) at [10](time) | cancel club.meeting_shift

  - | Unfortunately [Noor](requester=Noor Haddad)'s proposed meeting is impossible for me | club.meeting_no
  message | once that's done I want to send the [masters](squad=Masters) something | later club.squad_announce

  - | tide's wrong on [Saturday](!day) so my meeting with [Bartek](person=Bartek Zielinski) has to become [Sunday](day) | club.meeting_shift
  time | [quarter past eight](time)

  - | nudge my [Freya](person=Freya Dunmore) meeting to [6.30](time) | club.meeting_shift
  day | still [tomorrow](day)
  confirm | could we say [7](time) to be safe

  - | I've double booked myself and one meeting has to go elsewhere in the week | club.meeting_shift
  person | the one with [Sunita](person=Sunita Menon)
  day | No, I'll move the dentist, that's easier. Sorry to have bothered you. | cancel

  - | Re-time my appointment with [Idris Cole](person=Idris Cole) for [18 March](day), [16:00](time), thanks | thank club.meeting_shift

  - | can [kwame](person=Kwame Asante) and me do our meeting [wednesday](day) rather | club.meeting_shift
  time | let me check whether [Kwame](from=Kwame Asante) messaged a time, open those | club.fetch_messages

  - | if any boat's a rower short I'm [up for it](active=true), [bow side](side=bow side) | club.sub_mode
  confirm | I meant [stroke](side=stroke side), I always mix them up

  - | done my rib in, [stop](active=false) listing me as a sub | club.sub_mode

  - | flip the substitute switch | club.sub_mode
  active | to [on](active=true)
  side | [two oars, sculling](side=sculling)

  - | Hi, sub mode [off](active=false) please, I've had 4 calls this week | greet club.sub_mode

  - | [activate](active=true) me as a stand-in | club.sub_mode
  side | Thinking about it I haven't the fitness just now. Let's forget I asked, thank you | cancel thank

  - | [deactivate](active=false) subbing | club.sub_mode || and tell the [Senior Men](squad=Senior Men) that [I'm out until April.](message) | club.squad_announce

  - | everyone calls me [Biscuit](alias) so the app might as well | club.set_alias

  - | you've got me down as Jonh, it needs correcting | club.set_alias
  alias | [John Mwangi](alias)

  - | alias should read "[May (cox)](alias)" | club.set_alias
  confirm | make it [May L. (cox)](alias), there's another May

  - | I would prefer that other members not see my full name | club.set_alias
  alias | can't think of a good one, so let's leave it be. appreciate it | cancel thank

  - | swap my screen name to [crab catcher](alias) lol | club.set_alias

  - | show me as [Captain Oyelaran](alias) | club.set_alias || then announce to the [Novices](squad=Novices): [I'm your new captain, come and say hello.](message) | club.squad_announce

  - | who've we got in the [veterans](squad=Masters) these days | club.list_members

  - | I'm new and don't know anybody's name, is there a list | club.list_members
  squad | [women's seniors](squad=Senior Women)

  - | roll call of [juniors](squad=Juniors) please | club.list_members
  confirm | I don't need the names after all, just tell the [juniors](squad=Juniors) "[Kit order closes tonight.](message)" | cancel club.squad_announce

  - | Howdy, pull the full membership for me | greet club.list_members

  - | what groups have I [signed up to](scope=joined) | club.list_circles

  - | curious what circles people have made | club.list_circles
  scope | [the whole lot](scope=all)

  - | Which circles am I [the owner](scope=owned) of? Thanks in advance. | thank club.list_circles

  - | rattle off the club's circles | club.list_circles
  scope | ah my battery's on 2%, let's call it a day. bye! | cancel goodbye

  - | crew dinner at [the Slipway](@oyster), [nine](covers) of us, [Saturday](at) [8pm](at) | oyster.createBooking
  surname | [Vandermeer](surname), [07700 900622](mobile)
  confirm | [we'd like to bring our own cake](+note)

  - | I could murder some oysters, any tables [tomorrow](at) at [1](at) with a [view of the water](#river view)? | oyster.createBooking
  covers | just [2](covers)
  surname | My friend can't eat shellfish, it turns out. We'll go elsewhere, but thanks ever so much | cancel thank

  - | restaurant booking for [six](covers), we'll have [the spaniel with us](#dog friendly) | oyster.createBooking

  - | lunch for [3](covers) on [Sunday](at) | oyster.createBooking || and text [Noor](recipient=Noor Haddad) that [lunch is on me.](text) | club.send_dm

  - | my shoulder's been clicking since the head race, need it [looked at](treatment=assessment) by a physio | physio.bookSession
  date | [Tues](date) at [4.20](time)
  patientName | [oluwaseun bright](patientName)

  - | [sports massage](treatment=sports massage) [friday](date) if there's a gap | physio.bookSession
  time | money's a bit tight this month so I'll pass, sorry | cancel

  - | Good morning, does [Backstop](@physio) have a [needling](treatment=dry needling) appointment I could take on [the 23rd](date)? | greet physio.bookSession

  - | reserve the double scull for 7 tomorrow | request

  - | what time's high tide on Saturday | request

  - | I may ask Bartek about it after the season, we'll see | chat

  - | renew my membership and charge the usual card | request

  - | not today, but sooner or later I'll want a new nickname on here | chat

  - | The juniors' group chat is hilarious apparently | chat

  - | kick Will out of Pub Crew | request

  - | Hello, I'd like to order a club all-in-one in medium | greet request

  - | if my knee holds up I could go on the sub list in spring, just thinking aloud | chat

  - | log my 2k time, 7:12 | request

  - | Freya never reads her messages anyway | chat

  - | unsend what I wrote to Noor last night | request

  - | we keep saying we should do a meal at the Slipway one day | chat

  - | enter us for the Boston marathon in a coxed four | request

  - | Cheers, nothing for now. Could be I'll need a meeting moved next month. | thank chat

  - | I was coxing when Hamish and Kwame had their big meeting | chat

  - | report a cracked hull on the blue pair | request

  - | might message the squad later on, haven't decided | chat

  - | can you make the app dark mode | request

  - | Someday I'll clear out those old circles. Not this weekend. | chat

  - | I need a locker | request

  - | dont send anything to anyone, im only seeing how this works | chat

  - | find me a B&B near the regatta course | request

  - | physio's probably on the cards eventually but I'm fine for the moment | chat

  - | whisper to [Hamish](recipient=Hamish Orr) that [yes, Thursday at 6 is fine.](text) | club.send_dm

  - | Hi there, the [Novices](squad=Novices) should be told: [Capsize drill is at the pool, not the river. Ask Idris for directions.](message) Thanks! | greet thank club.squad_announce

  - | send [Freya](recipient=Freya Dunmore) a personal message | club.send_dm
  text | it's really a training question, so scrap the DM and put it to [Freya](coach=Freya Dunmore) as coach: [how long should I rest after flu?](question) | cancel club.ask_coach

  - | I've a bulletin for one of the squads | club.squad_announce
  squad | [Masters](squad=Masters), and the words are [Subs go up to £40 in January.](message)
  confirm | It isn't official until the AGM, so I'd better not. Thanks for bearing with me | cancel thank

  - | would [Noor](person=Noor Haddad) meet me [Friday](when) at [5](when)? ask her | club.meeting_ask
  fallbacks | [Saturday](fallbacks) at [ten](fallbacks) at a push
  place | while I remember, rename me [Ros B](alias) | club.set_alias

  - | wondering what coach [Zielinski](coach=Bartek Zielinski) would say to this, pass it on: [do I need my own blades?](question) | club.ask_coach
  confirm | next, after it's gone, get me out of [Weights Room](circle=Weights Room) | later club.circle_exit

  - | gather [Will](invitees=Will Tanaka) and [Idris](invitees=Idris Cole) into a circle | club.circle_create
  title | forget the circle, a meeting with [Idris](person=Idris Cole) would be more use | cancel club.meeting_ask
  when | [this Sunday](when) at [midday](when)

  - | my name on the crew sheets needs updating | club.set_alias
  alias | sorry, more pressing: say no to [Bartek](requester=Bartek Zielinski)'s meeting | club.meeting_no
  message | [Stuck at work, sorry coach.](message)

  - | read me what [Kwame](from=Kwame Asante) sent | club.fetch_messages || and turn down his meeting, [Kwame](requester=Kwame Asante)'s that is | club.meeting_no

  - | tap out a message to [Lucia](recipient=Lucia Ferraro) | club.send_dm
  text | She's phoning me this very second, so that's that sorted. Cheers! | cancel thank

  - | put my chat with [Hamish](person=Hamish Orr) back a bit | club.meeting_shift
  day | [the 9th](day), [2pm](time)
  confirm | perfect | agree

  - | give [Sunita](recipient=Sunita Menon) a shout that [the 6.30 outing is now a 7 o'clock outing](text) | club.send_dm

  - | Here's one for the [Senior Men](squad=Senior Men). "[Whoever took Kwame's shoes, put them back.](message)" | club.squad_announce
  confirm | shoes have turned up, so we can let this one go, thanks mate | cancel thank

  - | I'd value [Idris](coach=Idris Cole)'s view as coach on this: [am I too old to start sculling at 58?](question) | club.ask_coach
  anonymous | [keep it nameless](anonymous=true)
  confirm | meanwhile show me who's in the [Masters](squad=Masters) | club.list_members

  - | is there a reply from [Bartek](from=Bartek Zielinski) sitting there | club.fetch_messages

  - | I'll tell Lucia myself when I see her, or maybe through you another day | chat

  - | open the [Pub Crew](circle=Pub Crew) door and let me out | club.circle_exit
  quietly | [they can be told](quietly=false), I don't mind them knowing

  - | make me [available](active=true) as a spare on [stroke side](side=stroke side) | club.sub_mode || and list the circles I've [joined](scope=joined) | club.list_circles

  - | go ahead and accept what [Kwame](requester=Kwame Asante) proposed | club.meeting_yes
  confirm | not at that hour, actually. Scrap the acceptance and move [Kwame](person=Kwame Asante) to [Thursday](day) | cancel club.meeting_shift
  time | [5ish](time)
