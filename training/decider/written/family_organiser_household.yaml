businesses:
  hearth:
    title: Fridge Door
    domain: family organiser
    operations:
      note.send:
        summary: Note
        examples: ["send a note to someone in the family", "tell Maya dinner's ready", "message Theo", "let Ingrid know we got home", "write to one relative", "text Sam: bins tonight", "pass a message to Walter", "say goodnight to Poppy from me", "get hold of Rafael", "I want to tell Leila something", "reply to Dawn", "leave a line for my son"]
        fields:
          to: "string! Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering | Family member"
          text: "string! |"
      group.tell:
        summary: Fan-out
        examples: ["tell all the kids", "message the grandparents", "let the whole household know I'm late", "announce to the cousins", "write to everybody at home", "a notice for the babysitters", "kids: shoes off at the door", "send news to one side of the family", "inform the grown-ups", "family announcement", "get the word to all the cousins", "one message for the lot of them"]
        fields:
          group: "string! Kids, Grandparents, Household, Cousins, Babysitters, Grown-ups | Who hears it"
          message: "string! | What they hear"
          sendAt: "time | Hold it until this time"
      note.read:
        summary: Read
        examples: ["any notes for me", "what did Theo send", "read my messages", "has Ingrid written", "show new notes", "what's come in", "check the family inbox", "did the kids reply", "open the last note", "anything from Dawn", "what have I not seen", "let me hear my notes"]
        fields:
          from: "string Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering |"
          newOnly: "boolean | Skip notes already read"
      circle.make:
        summary: Make
        examples: ["make a circle", "new group with Sam and Leila", "start one for holiday planning", "create a circle called Presents", "put the three of us in a chat", "set up a family circle", "I want a separate group", "begin a circle with Walter", "add a new circle", "can we have a group for recipes", "form a little circle", "open a thread for the wedding"]
        fields:
          name: "string! | Name of the circle"
          with: "string[]! Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering | Who joins"
          colour: "string red, green, blue, yellow |"
      circle.leave:
        summary: Step out
        examples: ["leave a circle", "take me out of School Run", "quit Fantasy Football", "I don't want to be in Sunday Lunch", "remove me from Dog Walks", "exit the reunion group", "drop out of a family chat", "count me out of Ski Trip", "get me off that circle", "let the rest carry on without me", "stop being part of a circle", "withdraw from the group"]
        fields:
          circle: "string! School Run, Sunday Lunch, Ski Trip, Dog Walks, Fantasy Football, Reunion |"
      circle.remove:
        summary: Cannot be undone
        examples: ["delete a circle", "remove Ski Trip for everyone", "get rid of the reunion group", "close Dog Walks", "erase a circle I made", "disband Fantasy Football", "shut that group for good", "clear out an old circle", "School Run can be deleted", "wipe the whole circle", "end the group for all of us", "throw away Sunday Lunch"]
        fields:
          circle: "string! School Run, Sunday Lunch, Ski Trip, Dog Walks, Fantasy Football, Reunion | Circle to delete"
      meet.request:
        summary: Suggest
        examples: ["ask Ingrid to meet", "arrange a catch-up with Rafael", "suggest Saturday at 11 to Leila", "set up a call with Walter", "I'd like some time with Maya", "invite Sam to get together", "offer Dawn a couple of times", "plan a visit with a relative", "request a meeting", "see when Theo can talk", "put a get-together to Poppy", "propose a day and some backups"]
        fields:
          who: "string! Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering | Who is asked"
          at: "date-time! | Day and time you would like best"
          orElse: "date-time[] | Second choices"
          where: "string | Place"
      meet.accept:
        summary: Yes
        examples: ["accept the invitation", "yes to Ingrid's catch-up", "I can meet when Sam said", "confirm Leila's get-together", "agree to Walter's time", "I'll come", "say yes to a meeting", "that suggestion from Rafael is good", "approve Dawn's request", "put me down for Maya's meeting", "take up the invite", "RSVP going"]
        fields:
          inviter: "string! Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering |"
          text: "string | Goes with the answer"
      meet.decline:
        summary: Not this time
        examples: ["decline the invitation", "no to Rafael's catch-up", "I can't meet when Dawn said", "turn down Theo's request", "refuse a meeting", "I won't come", "make my excuses for Ingrid's get-together", "reject Sam's time", "say no to an invite", "RSVP not going", "give Leila's meeting a miss", "apologise and decline"]
        fields:
          inviter: "string! Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering |"
          text: "string | Goes with the answer"
      meet.move:
        summary: Edit
        examples: ["move my catch-up", "reschedule Walter to Sunday", "change when I see Leila", "make the call with Ingrid later", "postpone a get-together", "different day for meeting Sam", "bring Rafael forward", "shift the meeting to 5", "rearrange with Dawn", "push my time with Maya back", "new time for something we arranged", "swap the day I meet Theo"]
        fields:
          who: "string! Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering | Who it is with"
          to: "date-time! | Where it moves to"
      mode.location:
        summary: Beacon
        examples: ["turn on location sharing", "stop sharing where I am", "let the family see my position", "hide my location", "switch tracking off", "put me on the map", "enable find me", "share my whereabouts for two hours", "disable the beacon", "take me off the map", "change location mode", "start showing where I am"]
        fields:
          sharing: "boolean! | Whether the family sees where you are"
          hours: "integer | For how many hours"
      mode.holiday:
        summary: Mode
        examples: ["turn on holiday mode", "switch holiday mode off", "pause the school reminders", "term has started so resume routines", "we're on vacation", "enable the holiday setting", "stop the chore alerts while we're away", "end vacation mode", "holiday mode until the 3rd", "back to normal routine", "toggle holiday mode", "suspend our routines"]
        fields:
          setting: "string! on, off | Holiday mode pauses routine reminders"
          lastDay: "date |"
      me.rename:
        summary: Me
        examples: ["change my display name", "call me Mum", "show me as Pops", "set my nickname", "the kids changed my name so fix it", "rename me", "edit what I'm called", "use my first name only", "I want to be Auntie Jo on here", "new name for my profile", "correct my name", "update my label"]
        fields:
          nickname: "string! | What the family sees"
      chores.list:
        summary: List
        examples: ["list the chores", "what jobs are left", "whose turn is it to wash up", "show Theo's chores", "what needs doing today", "see the job chart", "which tasks does Maya have", "household to-dos", "chores for Saturday", "what am I meant to do around the house", "read the chore rota", "outstanding housework"]
        fields:
          person: "string Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker |"
          day: "date |"
      circle.list:
        summary: All
        examples: ["list the circles", "what groups do we have", "show my circles", "which circles is Sam in", "name our family chats", "see all groups", "what circles exist", "overview of our circles", "groups that Ingrid belongs to", "remind me which circles there are", "browse circles", "how many groups have we got"]
        fields:
          member: "string Maya Castellano, Theo Castellano, Poppy Castellano, Sam Whitaker, Ingrid Solberg, Walter Solberg, Rafael Duarte, Leila Farouk, Dawn Pickering | Only circles with this person"
  noodle:
    title: Lucky Heron
    domain: dim sum restaurant
    tags: [high chairs, parking]
    operations:
      reservations.create:
        summary: Get a table
        fields:
          startsAt: "date-time! |"
          people: "integer! | How many are eating"
          table: "string round, booth, window |"
          contactName: "string! |"
          remarks: "string | Allergies and the like"
  bounce:
    title: Big Boing
    domain: bouncy castle hire
    operations:
      hireCastle:
        summary: Hire an inflatable for a day
        fields:
          theme: "string! pirate, jungle, princess, space |"
          date: "date! | Day of the party"
          address: "string! | Where to set it up"
          indoors: "boolean |"
          phone: "string! |"
conversations: |
  - | tell [Theo](to=Theo Castellano) [turn that music down and come and lay the table.](text) | hearth.note.send
  confirm | yes and hurry | agree

  - | Hello dear, I should like to send a little note to my granddaughter [Poppy](to=Poppy Castellano) | greet hearth.note.send
  text | [Well done on your 25 metres! Grandpa and I are so proud.](text)

  - | for [sam](to=Sam Whitaker): [get milk, eggs and whatever Maya needs for Thursday](text) | hearth.note.send
  confirm | make it [get milk, eggs, bread and whatever Maya needs for Thursday](text)

  - | Can you let [Dawn](to=Dawn Pickering) know that [we won't need her on Friday after all.](text) Thanks so much | thank hearth.note.send

  - | I forgot an anniversary and have some grovelling to do in writing | hearth.note.send
  to | poor [Ingrid](to=Ingrid Solberg)
  text | Flowers would be better than a note, wouldn't they. I'll leave this, thank you | cancel thank

  - | send "[Where are you? Call me now.](text)" to [Maya](to=Maya Castellano) | hearth.note.send

  - | drop uncle [Rafael](to=Rafael Duarte) a text saying [cancel the hotel, you're staying with us.](text) | hearth.note.send
  confirm | it's [Leila](to=Leila Farouk) who booked it, send it to her and not [Rafael](!to=Rafael Duarte)

  - | nag [theo](to=Theo Castellano) for me | hearth.note.send
  text | they're all as bad as each other, forget Theo, it's going to all the [kids](group=Kids) | cancel hearth.group.tell
  message | [Wet towels do not live on the floor.](message)

  - | hey im driving can you say to [sam](to=Sam Whitaker) that [ill be home at half six put the oven on](text) | greet hearth.note.send

  - | [Walter](to=Walter Solberg) should get this: [Yes, that's fine. See you on the 4th.](text) | hearth.note.send

  - | I owe [Leila](to=Leila Farouk) a reply | hearth.note.send
  text | remind me what [Leila](from=Leila Farouk) wrote, read it out | hearth.note.read
  done | good, on with my reply then | resume hearth.note.send

  - | remind [Poppy](to=Poppy Castellano) that [it's PE tomorrow.](text) | hearth.note.send || and show me [Theo](person=Theo Castellano)'s jobs | hearth.chores.list

  - | por favor a message to [Rafael](to=Rafael Duarte), [the plane lands 9.40, terminal 2.](text) | hearth.note.send

  - | jot something to [Maya](to=Maya Castellano) | hearth.note.send
  text | she's just come through the door, so no matter. cheers | cancel thank

  - | Would you ask [Ingrid](to=Ingrid Solberg) "[Does Walter still take sugar?](text)" | hearth.note.send

  - | Announce to the [children](group=Kids) that [the wifi goes off at 9 tonight.](message) | hearth.group.tell
  sendAt | hold it till [4](sendAt), when they're out of school

  - | [both grandparents](group=Grandparents) please: [Poppy's play is on 12 December at 2, tickets are sorted.](message) | hearth.group.tell

  - | Hi! I have big news and want a bunch of the family to get it at once | greet hearth.group.tell
  group | start with the [cousins](group=Cousins)
  message | [We're having a baby in May!](message)
  confirm | Oh, Sam wants to tell them in person. We'd better not. Thanks though! | cancel thank

  - | at [7am](sendAt) tell [everyone in the house](group=Household) "[Plumber at 8, no showers.](message)" | hearth.group.tell
  confirm | send it at [6.30](sendAt), Maya's up early

  - | shout to the [sitters](group=Babysitters) saying [anyone free Saturday from 7? Dawn can't.](message) | hearth.group.tell

  - | the [adults](group=Grown-ups) all need a message about Christmas money | hearth.group.tell
  message | that'll start a war. Drop it, I'll have a quiet word with [Rafael](to=Rafael Duarte) by note instead | cancel hearth.note.send

  - | make it known to the [Household](group=Household) that [whoever ate my yoghurt is in trouble.](message) ta | thank hearth.group.tell

  - | tell the [Cousins](group=Cousins) [the reunion is off.](message) | hearth.group.tell || and delete the [Reunion](circle=Reunion) circle | hearth.circle.remove

  - | something for all the [kids](group=Kids) to see | hearth.group.tell
  message | wait, which chores are still open [today](day)? | hearth.chores.list

  - | Good morning. Let the [Grown-ups](group=Grown-ups) have this: [Please stop replying to everyone.](message) | greet hearth.group.tell

  - | have any of my lot been in touch | hearth.note.read

  - | [Maya](from=Maya Castellano) swears she sent me a note about Friday. Did she? | hearth.note.read
  newOnly | no show the old ones too | refuse

  - | just the [fresh](newOnly=true) notes please | hearth.note.read
  confirm | and only from [Sam](from=Sam Whitaker)

  - | Hello, my eyes aren't good, would you read me what the family has sent | greet hearth.note.read
  from | My neighbour's popped in and she'll do it for me. Thank you ever so, goodbye | cancel thank goodbye

  - | what's [walter](from=Walter Solberg) on about now, he's sent something | hearth.note.read

  - | play me [Dawn](from=Dawn Pickering)'s notes | hearth.note.read || then tell [Sam](to=Sam Whitaker) that [she wants cash this time.](text) | hearth.note.send

  - | any sign of a message from [Theo](from=Theo Castellano) | hearth.note.read
  confirm | course there isn't. don't look, just send [Theo](to=Theo Castellano) "[Are you alive?](text)" | cancel hearth.note.send

  - | I want a circle with [Sam](with=Sam Whitaker), [Leila](with=Leila Farouk) and [Rafael](with=Rafael Duarte) to plot Ingrid's birthday | hearth.circle.make
  name | [Operation Cake](name)
  colour | [yellow](colour=yellow), her favourite
  confirm | let [Walter](with=Walter Solberg) in on it too | add

  - | knock up a [green](colour=green) circle named [Allotment](name) | hearth.circle.make
  with | me and [walter](with=Walter Solberg)

  - | hi can me and [poppy](with=Poppy Castellano) have our own group called [No Boys](name) | greet hearth.circle.make
  confirm | put [maya](with=Maya Castellano) in and call it [Red Team](name) | add

  - | We need a new circle for the house move | hearth.circle.make
  name | the sale's just fallen through, would you believe. So never mind, but thanks | cancel thank

  - | get a circle started, "[Homework Help](name)" | hearth.circle.make
  with | is there one already? list the circles [Theo](member=Theo Castellano)'s in | hearth.circle.list

  - | circle for [Camping 2027](name) with [Rafael](with=Rafael Duarte) please | hearth.circle.make || and take me out of [Ski Trip](circle=Ski Trip) | hearth.circle.leave

  - | join me and [Dawn](with=Dawn Pickering) up in a fresh circle | hearth.circle.make
  name | overthinking it. No circle, ask [Dawn](who=Dawn Pickering) to meet [Monday](at) at [3.30](at) | cancel hearth.meet.request

  - | I'm bottom of the league and sick of hearing it, get me out of [fantasy football](circle=Fantasy Football) | hearth.circle.leave
  confirm | do it | agree

  - | Poppy walks to school now so I can come off [School Run](circle=School Run) | hearth.circle.leave

  - | I'd like to slip away from one of these circles | hearth.circle.leave
  circle | the [roast dinner](circle=Sunday Lunch) one
  confirm | Mother would notice and I'd never hear the end of it. Leave me in, thank you. | cancel thank

  - | hiya, unjoin [dog walks](circle=Dog Walks) for me | greet hearth.circle.leave
  confirm | well the dog's gone to Leila's so nobody needs it. Rather than leave, remove [dog walks](circle=Dog Walks) entirely | cancel hearth.circle.remove

  - | They can plan the [Reunion](circle=Reunion) without me, I'm off that circle | hearth.circle.leave
  confirm | and straight after, tell the [cousins](group=Cousins) [no hard feelings.](message) | later hearth.group.tell

  - | we got back in March, why is [Ski Trip](circle=Ski Trip) still there, delete it | hearth.circle.remove

  - | One of the kids made a circle that needs to be gone for everybody | hearth.circle.remove
  circle | [football](circle=Fantasy Football)
  confirm | He's promised to behave so I'll let him keep it. Sorry to bother you | cancel

  - | Please discontinue the [Sunday Lunch](circle=Sunday Lunch) circle altogether, with thanks | thank hearth.circle.remove
  confirm | wrong one! I meant [School Run](circle=School Run) | refuse

  - | bulldoze the [Reunion](circle=Reunion) group | hearth.circle.remove
  confirm | hmm, Ingrid loves it. Keep it going and only take me out of [Reunion](circle=Reunion) | cancel hearth.circle.leave

  - | time to put the [dog walking](circle=Dog Walks) circle out of its misery | hearth.circle.remove
  confirm | first let me see what circles we'd have left | hearth.circle.list

  - | See if [Ingrid](who=Ingrid Solberg) can meet me [Saturday](at) at [10.30](at) at [the garden centre](where), or if not [Sunday](orElse) at [2](orElse) | hearth.meet.request
  confirm | [Monday](orElse) at [11](orElse) could go on the backup list too | add

  - | [Maya](who=Maya Castellano) and I need a proper sit-down about her exams | hearth.meet.request
  at | [tonight](at) at [8](at) for preference, [tomorrow](orElse) at [7](orElse) or [Wednesday](orElse) at [7.30](orElse) if she's busy
  where | [kitchen table](where)

  - | hey, line up a coffee with [leila](who=Leila Farouk) [thurs](at) [9.15](at) | greet hearth.meet.request
  orElse | [fri](orElse) [9.15](orElse)
  confirm | flip them, [fri](at) [9.15](at) first and [thurs](orElse) [9.15](orElse) as backup

  - | I haven't seen [Rafael](who=Rafael Duarte) since the 2019 wedding, invite him to meet up | hearth.meet.request
  at | Let me find out if he's even in the country. I'll drop it for now, thanks a lot | cancel thank

  - | I could manage [the 8th](orElse) at [5](orElse) at a pinch, but I'd like to meet [Walter](who=Walter Solberg) on [the 7th](at) at [noon](at) | hearth.meet.request

  - | want to fix a get-together with a family member | hearth.meet.request
  who | [Whitaker](who=Sam Whitaker)
  at | oh [Sam](inviter=Sam Whitaker) beat me to it, there's an invite. Bin mine and accept that | cancel hearth.meet.accept

  - | ask [Theo](who=Theo Castellano) to meet me [Friday](at) [3.45](at) at [the school gate](where) | hearth.meet.request || and [start sharing](sharing=true) my location | hearth.mode.location

  - | Request an audience with [Poppy](who=Poppy Castellano), lol | hearth.meet.request
  at | before I pick, what jobs has [Poppy](person=Poppy Castellano) got on [Saturday](day) | hearth.chores.list

  - | [Ingrid](inviter=Ingrid Solberg)'s asked me over on Tuesday and I'd love to | hearth.meet.accept
  text | [I'll bring a lemon drizzle.](text)

  - | yeah ok to [rafael](inviter=Rafael Duarte)s meet up | hearth.meet.accept

  - | Accept [Dawn](inviter=Dawn Pickering)'s meeting, saying [no problem, Sam will come too.](text) Cheers | thank hearth.meet.accept

  - | There's an invitation on here I want to say yes to | hearth.meet.accept
  inviter | from my sister [Leila](inviter=Leila Farouk)
  text | oh no, that's the day of the scan. Scrap the yes, decline [Leila](inviter=Leila Farouk)'s | cancel hearth.meet.decline

  - | I suppose I'll go to [Walter](inviter=Walter Solberg)'s thing, accept it | hearth.meet.accept
  confirm | I can't quite face deciding. Let it sit unanswered, thanks | cancel thank

  - | yes to [Maya](inviter=Maya Castellano)'s catch-up | hearth.meet.accept || no to [Rafael](inviter=Rafael Duarte)'s | hearth.meet.decline

  - | We've all got colds so I'll have to turn [Ingrid](inviter=Ingrid Solberg)'s invitation down | hearth.meet.decline
  text | tell her [We don't want to give it to Walter. Next Sunday maybe?](text)

  - | hi, decline [theo](inviter=Theo Castellano)'s meeting about pocket money with "[Nice try.](text)" | greet hearth.meet.decline

  - | invent no excuses, just refuse the invite | hearth.meet.decline
  inviter | [Duarte](inviter=Rafael Duarte)
  confirm | That's unkind of me, he's come a long way. Please don't, and sorry for the faff | cancel

  - | [Sam](inviter=Sam Whitaker) proposed a budget meeting and I'm not going | hearth.meet.decline
  text | fine, it has to happen. Don't decline, move the one with [Sam](who=Sam Whitaker) to [Sunday](to) at [8pm](to) | cancel hearth.meet.move

  - | rain check on [Dawn](inviter=Dawn Pickering)'s invite, answer no: [Work trip, back on the 15th.](text) | hearth.meet.decline
  confirm | and pop holiday mode [on](setting=on) right now too | hearth.mode.holiday

  - | swimming's overrunning, make my catch-up with [Leila](who=Leila Farouk) [today](to) at [5](to) instead of [4](!to) | hearth.meet.move

  - | I've got the wrong day down for seeing [Walter](who=Walter Solberg) and need to alter it | hearth.meet.move
  to | [a week on Tuesday](to), [two o'clock](to)
  confirm | he naps at two, say [half three](to)

  - | hello can a meeting be put off | greet hearth.meet.move
  who | mine with [Dawn](who=Dawn Pickering)
  to | ah she's already on her way, too late. Thanks for trying | cancel thank

  - | scoot [Ingrid](who=Ingrid Solberg)'s visit over to [the 29th](to) at [11am](to) | hearth.meet.move || and tell the [Kids](group=Kids) "[Granny's coming a day later.](message)" | hearth.group.tell

  - | the time I set with [Maya](who=Maya Castellano) is no good now | hearth.meet.move
  to | let me ask first, note to [Maya](to=Maya Castellano): [when does netball finish?](text) | hearth.note.send

  - | walking home alone, [let them see where I am](sharing=true) for [1](hours) hour | hearth.mode.location
  confirm | [2](hours) to be safe

  - | I'm buying presents so [hide me](sharing=false) from the map | hearth.mode.location

  - | need to fiddle with the location sharing | hearth.mode.location
  sharing | [off](sharing=false), I'm 19 for goodness sake

  - | Hi, Ingrid worries when I drive. Location [on](sharing=true) please | greet hearth.mode.location
  hours | it eats the battery though. I'll just ring when I arrive, so don't bother, thanks | cancel thank

  - | [cut](sharing=false) the tracking | hearth.mode.location
  confirm | sorry wrong switch, leave that alone, it's holiday mode I want [off](setting=off) | cancel hearth.mode.holiday

  - | school's out! holiday mode [on](setting=on) till [4 September](lastDay) | hearth.mode.holiday
  confirm | they go back on the 3rd so end it [2 September](lastDay)

  - | we're home from Spain, [bring the usual reminders back](setting=off) | hearth.mode.holiday

  - | Could you see to the vacation setting for me | hearth.mode.holiday
  setting | I want it [running](setting=on)
  lastDay | through [next Sunday](lastDay)

  - | [activate](setting=on) holiday mode, thank you | thank hearth.mode.holiday
  lastDay | On second thought the children need their routine. Let's not. | cancel

  - | holiday mode [off](setting=off) | hearth.mode.holiday || and list the chores for [Monday](day) | hearth.chores.list

  - | Theo has renamed me Sergeant Boring. Put it back to [Dad](nickname) | hearth.me.rename

  - | I don't care for being shown as Mrs Solberg among my own family | hearth.me.rename
  nickname | [Bestemor](nickname), it's Norwegian for grandma

  - | my name = [xX_summer_Xx](nickname) | hearth.me.rename
  confirm | ugh no thats cringe, just [Summer](nickname) | refuse

  - | hello, I fancy a different nickname | greet hearth.me.rename
  nickname | Nothing springs to mind. I'll stick with what I've got, thanks all the same | cancel thank

  - | I'm to be known as "[Favourite Aunt](nickname)" | hearth.me.rename
  confirm | following that, check for notes from [Poppy](from=Poppy Castellano) | later hearth.note.read

  - | what's [Theo](person=Theo Castellano) supposed to have done [today](day) | hearth.chores.list

  - | this house is a tip, who's meant to be doing what | hearth.chores.list
  day | [tomorrow](day)

  - | jobs chart for [Maya](person=Maya Castellano), thanks | thank hearth.chores.list
  day | I know she's done none. Skip the chart and tell [Maya](to=Maya Castellano) [no phone until the dishwasher's emptied.](text) | cancel hearth.note.send

  - | I can't keep up with all these circles, what have we got | hearth.circle.list

  - | which groups has [Walter](member=Walter Solberg) been put in | hearth.circle.list
  confirm | he's found the list by himself, so we're all right, thank you | cancel thank

  - | show our circles | hearth.circle.list || and make me [Mama Bear](nickname) | hearth.me.rename

  - | dim sum for [eight](people) on [Sunday](startsAt) at [12.30](startsAt), a [round](table=round) table if there is one | noodle.reservations.create
  contactName | [Castellano](contactName)
  confirm | [my father uses a walking frame](+note), otherwise all good | agree

  - | I'm not cooking [tonight](startsAt). Find us a table somewhere with a [seat for the baby](#high chairs) | noodle.reservations.create
  people | [5](people) including her
  startsAt | Sam's gone and put a lasagne in, so we'll stay home. Thanks for looking | cancel thank

  - | hi, [Lucky Heron](@noodle), [booth](table=booth) for [3](people) | greet noodle.reservations.create

  - | book a [pirate](theme=pirate) bouncy castle for [the 17th](date) | bounce.hireCastle || and a dumpling dinner for [ten](people) | noodle.reservations.create

  - | Poppy turns 6 and wants something to jump on, [rockets and planets](theme=space) ideally | bounce.hireCastle
  date | [Saturday 9th](date)
  address | [27 Orchard Rise](address), ring [07700 900481](phone)

  - | can I rent an inflatable for [inside](indoors=true) the village hall | bounce.hireCastle
  theme | I've just been told the ceiling's too low, so I'm afraid that's that. Thank you kindly | cancel thank

  - | add washing up liquid to the shopping list | request

  - | send Theo £10 pocket money | request

  - | we might put holiday mode on at half term, haven't booked anything yet | chat

  - | what can I cook with leeks and half a chicken | request

  - | Ingrid sends the longest notes, bless her | chat

  - | I'll message Rafael when I've cooled off, not now | chat

  - | lock Maya's phone at 10 | request

  - | Hi, nothing needed, though next year we could think about a bouncy castle | greet chat

  - | make a photo album of the ski trip | request

  - | one day I'll leave that football group, you watch | chat

  - | set an alarm for 6.15 | request

  - | the cousins never answer anything anyway | chat

  - | book Poppy in at the dentist | request

  - | Perhaps I shall invite Leila for tea in the spring. We'll see how my knee is. | chat

  - | turn the heating up | request

  - | thanks, I'll maybe look at the chores later, can't face it | thank chat

  - | invite my new boyfriend to join the app | request

  - | Sam had location sharing on all week without realising | chat

  - | hello, order a birthday cake for Saturday | greet request

  - | a Christmas circle could be nice nearer the time, I'll say if I want one | chat

  - | I need flights to Oslo for four | request

  - | we went for dim sum on Walter's 75th, he loved it | chat

  - | Erase the note I sent Dawn by mistake. | request

  - | not going to tell the kids yet, possibly after the weekend | chat

  - | help Theo with his fractions | request

  - | beam this to [Leila](to=Leila Farouk) - [Thanks for having the kids, sorry about the vase.](text) | hearth.note.send

  - | Morning! The [grandparents](group=Grandparents) will want to know that [Maya passed her driving test first time!](message) | greet hearth.group.tell

  - | a word in [Sam](to=Sam Whitaker)'s ear please | hearth.note.send
  text | [forget it, I'll do it myself](text)
  confirm | oh and [switch off](sharing=false) my location this minute | hearth.mode.location

  - | give the [babysitters](group=Babysitters) an update from me | hearth.group.tell
  message | I haven't got the dates straight, so I'll spare them for now. Much obliged | cancel thank

  - | write [Walter](to=Walter Solberg) that [the match starts at 3 and Theo is in goal.](text) | hearth.note.send || and move my catch-up with [Leila](who=Leila Farouk) to [Sunday](to) [10am](to) | hearth.meet.move

  - | alter my meeting with [Rafael](who=Rafael Duarte) | hearth.meet.move
  to | easier to say no altogether. stop this and decline [Rafael](inviter=Rafael Duarte)'s invitation | cancel hearth.meet.decline

  - | is there a note I [haven't looked at](newOnly=true) from [Ingrid](from=Ingrid Solberg) | hearth.note.read

  - | can you get [Dawn](who=Dawn Pickering) to meet us [Wednesday](at) at [6](at), backups [Thursday](orElse) at [6](orElse) and [Saturday](orElse) at [9am](orElse) | hearth.meet.request
  confirm | not [Saturday](!orElse), we're at swimming

  - | get "[Lights out. I mean it.](message)" to [the young ones](group=Kids) | hearth.group.tell
  sendAt | quickly, any notes from [Maya](from=Maya Castellano) first? | hearth.note.read

  - | give [Poppy](to=Poppy Castellano) this from me: [Sleep tight, I'll be back on Wednesday.](text) | hearth.note.send

  - | please be telling [Rafael](to=Rafael Duarte) that [Leila and children have reached safely.](text) | hearth.note.send
  confirm | He has phoned just now and knows already, so no need. Thank you so much | cancel thank

  - | [whole house](group=Household), listen up: [leave the back door unlocked for Dawn.](message) | hearth.group.tell
  sendAt | about [half two](sendAt)

  - | what did I miss from [Rafael](from=Rafael Duarte) while my phone was dead | hearth.note.read

  - | could we have a [blue](colour=blue) circle for the swimmers | hearth.circle.make
  name | [Tuesday Splash](name)
  with | [Poppy](with=Poppy Castellano), [Theo](with=Theo Castellano), and [Dawn](with=Dawn Pickering) since she drives
  confirm | [Theo](!with=Theo Castellano)'s given up swimming, drop him

  - | broke my ankle so there's no sense in me staying in [Ski Trip](circle=Ski Trip) | hearth.circle.leave
  confirm | one thing first, ask [Sam](to=Sam Whitaker): [can we get my deposit back?](text) | hearth.note.send

  - | season's finished, [Fantasy Football](circle=Fantasy Football) can go in the bin for all of us | hearth.circle.remove

  - | I'd like a chinwag with [Walter](who=Walter Solberg) at [his shed](where), put it to him | hearth.meet.request
  at | [Sunday](at) at [four](at), and should that fail, [Monday](orElse) at [ten](orElse)

  - | tell the app I'm coming to [Poppy](inviter=Poppy Castellano)'s tea party meeting | hearth.meet.accept
  text | [Teddy and I would be honoured.](text)

  - | afraid [Walter](inviter=Walter Solberg)'s invitation is a non-starter for me | hearth.meet.decline
  text | oh go on then, he's 84. Forget declining and accept [Walter](inviter=Walter Solberg)'s | cancel hearth.meet.accept

  - | [show](sharing=true) the family where I am for the next [3](hours) hours | hearth.mode.location || and let [Ingrid](to=Ingrid Solberg) know [we've set off.](text) | hearth.note.send

  - | it's half term, [give the routines a rest](setting=on) | hearth.mode.holiday
  lastDay | meanwhile who's on which chore [Friday](day) | hearth.chores.list

  - | from today I'm [Grandad Joe](nickname) on this thing | hearth.me.rename

  - | anything left on [Sam](person=Sam Whitaker)'s job list | hearth.chores.list
  day | I'd only get cross. Let's not look, thanks | cancel thank

  - | if Dawn's free in July we could meet then, but I won't ask yet | chat

  - | pay the babysitter for last night | request

  - | hi, the plan with [Theo](who=Theo Castellano) has to slip to [Saturday](to) | greet hearth.meet.move
  to | [11.15](to) after training

  - | give [Leila](inviter=Leila Farouk)'s invitation a yes with "[Wouldn't miss it!](text)" | hearth.meet.accept || and start a circle called [Sisters](name) | hearth.circle.make

  - | run me through the circles [Maya](member=Maya Castellano) is a member of | hearth.circle.list
  confirm | that's snooping really, so cancel that. Just invite [Maya](who=Maya Castellano) for a chat [tomorrow](at) at [6](at) | cancel hearth.meet.request

  - | howdy, holler to the [cousins](group=Cousins) that [the barbecue's at noon, bring chairs.](message) | greet hearth.group.tell

  - | Kindly put it to [Sam](to=Sam Whitaker) in a note that [the car is booked in for Monday at 8.](text) | hearth.note.send
  confirm | that'll do nicely | agree
