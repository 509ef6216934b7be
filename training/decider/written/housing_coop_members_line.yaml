businesses:
  coop:
    title: Alder Wharf Housing Co-op
    domain: housing co-operative
    operations:
      messageMember:
        summary: Send a message
        examples: ["write to one of my neighbours", "tell Oskar his washing is done", "I have a private note for Priya", "can you get a word to Delphine", "DM a member", "let Winston know I found his gloves", "pass something on to June for me", "text Tariq: kettle's on", "I need to contact somebody in the building", "drop Mei a line", "say thanks to Callum from me", "reply to Rosa"]
        fields:
          to: "string! Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero | Recipient"
          message: "string! | What to say"
          urgent: "boolean | Flag as urgent"
      notifyTeam:
        summary: Broadcast
        examples: ["tell the whole maintenance team", "announce something to the board", "message everyone on finance", "let the gardening lot know the hose is fixed", "I have news for a working team", "send a notice to all of membership", "group announcement", "warn maintenance about the loose step", "write to all the board members at once", "put the word out to the gardeners", "finance team: receipts are in the tray", "get this to a whole committee"]
        fields:
          team: "string! Maintenance, Finance, Gardening, Membership, Board | Working team"
          text: "string! |"
          pin: "boolean | Keep it at the top of the team's feed"
      readInbox:
        summary: Inbox
        examples: ["any messages", "what came in today", "read me my mail", "has Priya written", "show unread", "did anyone get back to me", "check my co-op inbox", "what have I missed", "open the latest from Callum", "anything new for me", "catch me up on messages", "I want to see what people sent"]
        fields:
          sender: "string Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero | Only from this member"
          since: "date | Earliest day"
          unreadOnly: "boolean |"
      createCircle:
        summary: New circle
        examples: ["start a circle", "make a group with Mei and Rosa", "set up a chat for dog owners", "I want to form a new circle", "create one called Bike Shed", "put a few neighbours in a group", "can we have a circle for cooking", "open a fresh group", "begin a little club with Oskar", "add a circle named Quiz", "get some of us together in a thread", "found a circle for new residents"]
        fields:
          name: "string! | What the circle is called"
          members: "string[]! Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero | Who is in it"
          private: "boolean | Hidden from other members"
      leaveCircle:
        summary: Leave
        examples: ["take me out of a circle", "I want to quit Film Night", "leave the compost group", "remove me from Car Share", "I no longer wish to be in that circle", "drop me from Tool Library", "exit a group", "count me out of the childcare circle", "unsubscribe me from Bulk Buying", "step back from one of my circles", "let them carry on without me", "end my membership of a circle"]
        fields:
          circle: "string! Film Night, Compost, Car Share, Tool Library, Childcare Swap, Bulk Buying |"
      deleteCircle:
        summary: Remove a circle
        examples: ["delete a circle", "shut Film Night down for everybody", "get rid of the compost group", "disband Car Share", "close the circle I made", "wipe that group completely", "dissolve Bulk Buying", "the circle should not exist any more", "scrap Tool Library", "erase one of the circles", "wind up the childcare group", "take a dead circle off the system"]
        fields:
          circle: "string! Film Night, Compost, Car Share, Tool Library, Childcare Swap, Bulk Buying | Circle to be removed for all"
          message: "string | Parting words for its members"
      requestMeeting:
        summary: Propose a time
        examples: ["ask Priya for a meeting", "I'd like to sit down with Winston", "arrange a chat with a member", "see if Rosa can meet Monday at 6", "set up a one to one", "invite Tariq to talk on Friday", "request a meeting with some backup times", "find a time with Delphine", "can I get half an hour with Oskar", "schedule a catch-up", "suggest meeting up to June", "I need to see Callum face to face"]
        fields:
          with: "string! Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero | Who to meet"
          start: "date-time! | Preferred day and time"
          alternatives: "date-time[] | Second choices"
          topic: "string | What it is about"
      acceptMeeting:
        summary: Accept
        examples: ["accept the invitation", "say yes to Priya's meeting", "I can make the time Oskar suggested", "confirm I'll attend", "approve a meeting request", "Rosa's proposal works", "agree to meet Winston", "RSVP yes", "take the slot Mei offered", "I'll be at June's meeting", "okay that invite", "mark me as going"]
        fields:
          organiser: "string! Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero | Who asked"
          message: "string |"
      declineMeeting:
        summary: Respond no
        examples: ["decline the invitation", "turn down Callum's meeting", "I can't attend what Tariq proposed", "reject a meeting request", "say no to Delphine's invite", "RSVP no", "send my apologies for the meeting", "I won't be meeting Oskar", "refuse that slot", "mark me as not going", "pass on Mei's invitation", "bow out of the meeting June asked for"]
        fields:
          organiser: "string! Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero | Who asked"
          message: "string | Sent with the refusal"
      moveMeeting:
        summary: Change a meeting
        examples: ["reschedule my meeting", "move Priya to Thursday", "push the chat with Winston back", "can we meet later than planned", "bring my meeting forward", "shift Rosa to 4pm", "postpone the one with Callum", "I need a different day for a meeting I have", "rearrange with Oskar", "give the meeting a new time", "put off seeing June until next week", "swap the day of my catch-up"]
        fields:
          with: "string! Priya Raman, Oskar Lindqvist, Delphine Mbeki, Winston Greaves, June Halloran, Tariq Bashir, Mei Fong, Callum Reid, Rosa Quintero |"
          newStart: "date-time! | New day and time"
      setAwayMode:
        summary: Toggle
        examples: ["turn on away mode", "switch away off", "mark me as away", "I'm home again", "show me as on holiday", "disable my away status", "activate the out of town setting", "stop showing me as gone", "set away until Sunday", "change my away mode", "flag that I'm travelling", "put me back to present"]
        fields:
          enabled: "boolean! | Whether away mode is on"
          until: "date | Last day away"
      setDisplayName:
        summary: Profile
        examples: ["change my display name", "show me as Bee", "rename me", "my name is spelt wrong on here", "I want a different screen name", "set my nickname", "edit how my name appears", "use Flat 9 Sam as my name", "update the name neighbours see", "new handle please", "drop the surname from my profile", "list me under another name"]
        fields:
          displayName: "string! | Name shown to other members"
      listCircles:
        summary: List
        examples: ["what circles are there", "show my groups", "which circles am I in", "list all circles", "browse the groups", "what could I join", "give me the circle directory", "see my circle memberships", "names of the circles please", "are there any groups here", "overview of circles", "remind me of my groups"]
        fields:
          mineOnly: "boolean | Only circles the member is in"
      listMeetings:
        summary: Upcoming
        examples: ["what meetings do I have", "show my diary", "who am I seeing tomorrow", "list pending invitations", "my agenda please", "anything scheduled on Monday", "see confirmed meetings", "when is my next meeting", "what's in my co-op calendar", "go through my appointments", "do I have to be anywhere", "display meeting requests"]
        fields:
          day: "date |"
          status: "string pending, confirmed, declined |"
  saffron:
    title: Saffron Steps
    domain: Persian restaurant
    tags: [halal, step-free]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          date: "date! |"
          time: "time! | Arrival"
          guests: "integer! | Size of the party"
          seating: "string courtyard, main room, floor cushions |"
          name: "string! | Name for the table"
          requests: "string | Anything else we should know"
  sweep:
    title: Drum Doctor
    domain: appliance repair
    operations:
      bookEngineer:
        summary: Have an engineer repair an appliance
        fields:
          appliance: "string! washing machine, dishwasher, oven, fridge, dryer |"
          visitDate: "date! | Day of the visit"
          address: "string! |"
          phone: "string! | Contact number"
conversations: |
  - | morning! could you tell [Oskar](to=Oskar Lindqvist) that [June borrowed the ladder on Tuesday and still has it.](message) | greet coop.messageMember
  confirm | spot on, send it | agree
  done | and has [Oskar](sender=Oskar Lindqvist) sent me anything lately | coop.readInbox

  - | I owe somebody on the second floor an apology, can I write to them through this | coop.messageMember
  to | its [delphine](to=Delphine Mbeki)
  message | [Sorry about the drilling on Sunday. It won't happen again.](message)
  confirm | On reflection I'd better knock and say it in person, but thank you | cancel thank

  - | For [Tariq](to=Tariq Bashir): [cancel the skip, Rosa found a cheaper one for Friday!](message) | coop.messageMember
  confirm | wrong person sorry, not [Tariq](!to=Tariq Bashir), [Callum](to=Callum Reid) | refuse

  - | ping [mei](to=Mei Fong) pls | coop.messageMember
  message | actually scrap that, the whole [finance](team=Finance) team ought to hear it | cancel coop.notifyTeam
  text | [The service charge figures for March don't add up.](text)

  - | Please send [Mr Greaves](to=Winston Greaves) the following, "[Your parcel is with me at number 14, come any time after 6.](message)" Many thanks. | thank coop.messageMember

  - | shoot [rosa](to=Rosa Quintero) a note saying [are we still on for thursday?](message) | coop.messageMember

  - | [urgent](urgent=true) one for [Callum](to=Callum Reid) - [your bath is coming through my ceiling!!](message) | coop.messageMember

  - | kindly inform [Priya](to=Priya Raman) madam that [I have transferred the rent today itself.](message) | coop.messageMember

  - | hey can u let [june](to=June Halloran) no that [winston says leave the gate unlocked](message) thx | greet thank coop.messageMember

  - | My daughter's visiting on the 9th and I want to borrow a camp bed, so I need to get hold of [Delphine](to=Delphine Mbeki) | coop.messageMember
  message | hold on, before I word it, did [Delphine](sender=Delphine Mbeki) write to me already? | coop.readInbox

  - | '[Delete the old spreadsheet and start again.](message)' That's to go to [Oskar Lindqvist](to=Oskar Lindqvist) | coop.messageMember

  - | would you ask [Mei](to=Mei Fong): [can Tariq and I have the common room on the 21st?](message) | coop.messageMember

  - | A quick word to [Winston](to=Winston Greaves), if you would | coop.messageMember
  message | [never mind about the key, I found it](message)
  urgent | nah it can wait | refuse

  - | message [Priya](to=Priya Raman) "[Happy birthday from all of us on the top floor!](message)" | coop.messageMember || and then show me what's in the diary for [Saturday](day) | coop.listMeetings

  - | Hello, please let everyone in [Maintenance](team=Maintenance) know that [the lift stuck between 2 and 3 again this morning.](text) | greet coop.notifyTeam
  pin | yes keep it up top | agree
  confirm | Ah, I see the engineer's van outside, so there's no need after all. Sorry to trouble you. | cancel

  - | to the [gardeners](team=Gardening): [Mei is bringing bulbs on Saturday at 10, bring gloves.](text) | coop.notifyTeam

  - | I need to get something out to an entire team | coop.notifyTeam
  team | the people who do the [money](team=Finance)
  text | say [invoices are due by the 28th, no exceptions.](text)
  confirm | could it go to the [board](team=Board) rather than [finance](!team=Finance)

  - | blast [membership](team=Membership) with "[Two applicants are viewing flat 6 tomorrow. Who can show them round?](text)" and [pin it](pin=true) | coop.notifyTeam

  - | the directors on the [board](team=Board) should all be told about the roof | coop.notifyTeam
  text | no, don't send them anything. I'll ask [Winston](with=Winston Greaves) to meet me instead | cancel coop.requestMeeting
  start | [wednesday](start) around [half five](start)

  - | post for the [repairs crew](team=Maintenance) saying [switch off the boiler before Callum starts on Monday.](text) cheers | thank coop.notifyTeam

  - | Good evening. Would you circulate this to the [Board](team=Board): [I decline to second Oskar's motion.](text) | greet coop.notifyTeam

  - | heads up for all of [gardening](team=Gardening) that [frost is forecast tonight](text) | coop.notifyTeam

  - | tell [maintenance](team=Maintenance) that [the bin store light has gone.](text) | coop.notifyTeam || also mark me [away](enabled=true) till [the 19th](until) | coop.setAwayMode

  - | i want all the [membership](team=Membership) committee to get a reminder | coop.notifyTeam
  text | Let me check my facts first, I'll leave it for today. Thanks for your patience | cancel thank

  - | anybody been trying to reach me? | coop.readInbox

  - | hiya, what's landed since [Monday](since) | greet coop.readInbox
  confirm | only the [ones I haven't opened](unreadOnly=true)

  - | [Rosa](sender=Rosa Quintero) said on the stairs she'd sent me something about the 3 parking spaces, let's have it | coop.readInbox

  - | read out the [unread](unreadOnly=true) stuff | coop.readInbox

  - | I've been in hospital for ten days and have no idea what people have been writing to me | coop.readInbox
  since | from [the 2nd](since) onwards
  confirm | oh and first take me [off](enabled=false) away mode | coop.setAwayMode

  - | did [tariq](sender=Tariq Bashir) ever answer | coop.readInbox

  - | Could I see my incoming post from [yesterday](since) on? Thank you | thank coop.readInbox

  - | pull up whatever [Callum](sender=Callum Reid) wrote | coop.readInbox || then I want to write to [Mr Reid](to=Callum Reid) | coop.messageMember

  - | let me look at my messages | coop.readInbox
  sender | doorbell's going, let's forget it, ta anyway | cancel thank

  - | can you spin up a circle called [Sunday Soup](name) with [June](members=June Halloran), [Mei](members=Mei Fong) and [Tariq](members=Tariq Bashir) | coop.createCircle
  confirm | [Oskar](members=Oskar Lindqvist) as well | add
  confirm | and take [June](!members=June Halloran) off, she hates soup

  - | A few of us want our own group for the solar panel idea | coop.createCircle
  name | [Panels and Batteries](name)
  members | wait, which groups exist already? | coop.listCircles

  - | new [hidden](private=true) circle, "[Winston's 80th](name)", just [Priya](members=Priya Raman) and [Rosa](members=Rosa Quintero) | coop.createCircle

  - | there's no group for the beekeepers and there should be | coop.createCircle
  name | Hmm, with only two of us it's hardly worth it. I'll let it go, thanks all the same | cancel thank

  - | hi i like to build one circle with [delphine](members=Delphine Mbeki) and [callum](members=Callum Reid) please | greet coop.createCircle
  name | we call it [Leave No Crumbs](name)
  private | anybody [can see it](private=false)

  - | Establish a circle under the title [Ground Floor](name) | coop.createCircle

  - | make a circle named [Cargo Bikes](name) | coop.createCircle || and pull me out of [Car Share](circle=Car Share) while you're at it | coop.leaveCircle

  - | group me up with [Oskar](members=Oskar Lindqvist) in a new circle | coop.createCircle
  name | silly having a circle for two. Forget it and just text [Oskar](to=Oskar Lindqvist): [chess on Friday?](message) | cancel coop.messageMember

  - | I sold the car so I've no business being in [Car Share](circle=Car Share) now | coop.leaveCircle
  confirm | yes that's the one | agree

  - | get me out of [film night](circle=Film Night), 40 notifications a day is mental | coop.leaveCircle

  - | I should like to withdraw from one of the circles, please. | coop.leaveCircle
  circle | the [babysitting](circle=Childcare Swap) one
  confirm | Do you know, I think I'd miss them. Leave things as they are, dear. | cancel

  - | the others can keep [Bulk Buying](circle=Bulk Buying) going but I'm done with it | coop.leaveCircle

  - | sign me off [compost](circle=Compost) | coop.leaveCircle
  confirm | hang on I'm the last one in it, so don't just leave, delete [Compost](circle=Compost) altogether | cancel coop.deleteCircle

  - | hello, resigning from a circle | greet coop.leaveCircle
  circle | can you first show which ones [I belong to](mineOnly=true) | coop.listCircles

  - | Nobody has posted in [Tool Library](circle=Tool Library) since April. Bin it. | coop.deleteCircle
  message | [Thanks all, the drill is with Callum if you need it.](message)

  - | please close down [Film Night](circle=Film Night) for good, with the message "[The projector has died. It was fun!](message)" | coop.deleteCircle

  - | i made a circle by mistake and want it gone | coop.deleteCircle
  circle | [bulk buy](circle=Bulk Buying)
  confirm | oh people are actually using it? then no, let it be, sorry for the bother | cancel

  - | axe the [car sharing](circle=Car Share) circle for all of us | coop.deleteCircle
  confirm | that's too drastic, instead only take my name out of [Car Share](circle=Car Share) | cancel coop.leaveCircle

  - | The kids have all grown up, so [Childcare Swap](circle=Childcare Swap) can be abolished | coop.deleteCircle

  - | destroy the [compost](circle=Compost) circle | coop.deleteCircle || and let [Gardening](team=Gardening) know that [the bins are theirs from Monday.](text) | coop.notifyTeam

  - | could I meet [Priya](with=Priya Raman) on [Tuesday](start) at [7pm](start), or failing that [Wednesday](alternatives) at [6](alternatives) or [Friday](alternatives) at [noon](alternatives) | coop.requestMeeting
  topic | [my rent arrears](topic)
  confirm | [Saturday](alternatives) [10am](alternatives) would do as a fallback too | add

  - | I want some time with [Delphine](with=Delphine Mbeki) about [the damp survey](topic) | coop.requestMeeting
  start | ideally [the 14th](start) at [9.30](start), otherwise [the 15th](alternatives) at [11](alternatives)
  confirm | make the main one [10](start) not [9.30](!start)

  - | hey, get me in a room with [callum](with=Callum Reid) [tomorrow](start) [4pm](start) | greet coop.requestMeeting
  alternatives | if he can't, [thursday](alternatives) at [8am](alternatives)
  confirm | he's just walked past and we sorted it there and then, so you can drop this one, cheers | cancel thank

  - | Put it to [June](with=June Halloran) that we meet. [Monday](alternatives) at [2](alternatives) is possible but my first choice is [Sunday](start) at [3](start). | coop.requestMeeting

  - | need to talk something over in person with a neighbour, can you fix it up | coop.requestMeeting
  with | [Fong](with=Mei Fong), in flat 3
  start | what have I already got on [Thursday](day)? | coop.listMeetings
  done | right, back to fixing that meeting | resume coop.requestMeeting

  - | Requesting an appointment with [Tariq Bashir](with=Tariq Bashir) on [3 October](start) at [17:00](start) regarding [subletting rules](topic), backup [4 October](alternatives) [17:30](alternatives) | coop.requestMeeting

  - | see whether [Rosa](with=Rosa Quintero) would sit down with me [next Friday](start) | coop.requestMeeting
  start | oh we have one booked already don't we. No new one then, move my meeting with [Rosa](with=Rosa Quintero) to [Friday](newStart) at [1](newStart) | cancel coop.moveMeeting

  - | invite [Oskar](with=Oskar Lindqvist) to meet [Monday](start) at [8pm](start) | coop.requestMeeting || and turn [Winston](organiser=Winston Greaves)'s invitation down | coop.declineMeeting

  - | [Winston](organiser=Winston Greaves) asked to see me on Thursday and that suits me fine | coop.acceptMeeting
  message | [I'll bring the minutes from June.](message)

  - | thumbs up to [mei](organiser=Mei Fong)s invite | coop.acceptMeeting

  - | Accept [Delphine](organiser=Delphine Mbeki)'s request, saying [I may be ten minutes late, start without me.](message) Thanks! | thank coop.acceptMeeting

  - | there's a meeting request waiting and I'm happy to go | coop.acceptMeeting
  organiser | came from [Callum](organiser=Callum Reid) I think
  confirm | argh it clashes with my shift. don't accept, decline [Callum](organiser=Callum Reid)'s | cancel coop.declineMeeting

  - | yes to the meeting [Tariq](organiser=Tariq Bashir) wants | coop.acceptMeeting
  confirm | I ought to ask my wife before committing, so please don't go ahead. Much obliged. | cancel thank

  - | count me in for [Priya](organiser=Priya Raman)'s meeting | coop.acceptMeeting || and count me out of [Oskar](organiser=Oskar Lindqvist)'s | coop.declineMeeting

  - | good afternoon, I gladly take up the invitation from [Mrs Halloran](organiser=June Halloran) | greet coop.acceptMeeting

  - | no way can I do the meeting [Oskar](organiser=Oskar Lindqvist) sent over, I'm in Leeds on the 8th | coop.declineMeeting
  message | just put [Sorry, try me again in May.](message)

  - | politely refuse [rosa](organiser=Rosa Quintero)'s meeting with "[Ask Priya, she knows more about it than I do.](message)" | coop.declineMeeting

  - | I have to say no to an invite | coop.declineMeeting
  organiser | [June](organiser=June Halloran)'s
  confirm | rather than refusing, could we shift the meeting with [June](with=June Halloran) to [next Tuesday](newStart)? | cancel coop.moveMeeting

  - | [Mei](organiser=Mei Fong) wants a meeting. I don't. | coop.declineMeeting
  message | afterwards I'd like to change the name I show up as | later coop.setDisplayName

  - | regrets to [Tariq](organiser=Tariq Bashir) for his meeting request: [I'm on nights all week.](message) | coop.declineMeeting

  - | knock back the invite from [winston](organiser=Winston Greaves) | coop.declineMeeting
  confirm | that feels a bit harsh, I'll sleep on it. nothing to send, thanks | cancel thank

  - | can my thing with [Delphine](with=Delphine Mbeki) go to [Friday](newStart) at [5.15](newStart) instead | coop.moveMeeting
  confirm | sorry [5.45](newStart)

  - | The plumber's coming at 2 so I've got to bump my meeting | coop.moveMeeting
  with | with [Priya Raman](with=Priya Raman)
  newStart | [the day after tomorrow](newStart), say [eleven](newStart)
  confirm | plumber just rang to put us off, so the old time stands. Apologies for the runaround | cancel

  - | prepone my meeting with [Tariq](with=Tariq Bashir) to [today](newStart) [3 pm](newStart) please | coop.moveMeeting

  - | [Callum](with=Callum Reid) and I were meant to meet on [Monday](!newStart), make it [Wednesday](newStart) | coop.moveMeeting
  newStart | quickly let [Callum](to=Callum Reid) know as well that [I've got the quotes.](message) | coop.messageMember

  - | delay [oskar](with=Oskar Lindqvist)'s meeting to [the 30th](newStart) at [9](newStart) | coop.moveMeeting || and check if I've any [new](unreadOnly=true) messages | coop.readInbox

  - | hi there, the time I agreed with [Winston](with=Winston Greaves) no longer works and I want to pick another | greet coop.moveMeeting

  - | off to Lisbon, stick away mode [on](enabled=true) until [the 26th](until) | coop.setAwayMode
  confirm | make it [the 27th](until), flight's a day later

  - | I'm [back](enabled=false), so neighbours needn't see me as away | coop.setAwayMode

  - | that away thingy needs changing | coop.setAwayMode
  enabled | [off](enabled=false) please

  - | Please [enable](enabled=true) the absence setting. Thank you kindly. | thank coop.setAwayMode
  until | The trip isn't certain yet, come to think of it, so I shan't bother for now | cancel

  - | why does it still say I'm on holiday, [kill](enabled=false) that | coop.setAwayMode

  - | away mode [on](enabled=true) | coop.setAwayMode
  until | oh while I think of it say yes to [Rosa](organiser=Rosa Quintero)'s meeting | coop.acceptMeeting

  - | [clear](enabled=false) my away status | coop.setAwayMode || and read me everything since [last Friday](since) | coop.readInbox

  - | I'd like to appear as [Nana Akosua](displayName) from now on | coop.setDisplayName

  - | got married on Saturday so the name on my profile is out of date | coop.setDisplayName
  displayName | [Imogen Park-Adeyemi](displayName)
  confirm | shorter actually, [Immy P-A](displayName)

  - | display name: [dev (flat 12)](displayName) | coop.setDisplayName

  - | There are two Toms here and people mix us up. Label me "[Tall Tom](displayName)" would you | coop.setDisplayName
  confirm | ha, my partner says absolutely not. We'll stay as we were, thank you | cancel thank

  - | have the app call me [Augie](displayName) | coop.setDisplayName || and tell [Mei](to=Mei Fong) that [Augie is me, in case she wonders.](message) | coop.messageMember

  - | just moved in, what sort of circles have you got going | coop.listCircles

  - | I've lost track of the groups [I've joined](mineOnly=true) | coop.listCircles

  - | run through [every](mineOnly=false) circle in the co-op for me, ta | thank coop.listCircles

  - | circles list | coop.listCircles
  mineOnly | skip the list, I know what I want: a new circle called [Knit and Natter](name) | cancel coop.createCircle

  - | am I meeting anyone [tomorrow](day)? | coop.listMeetings

  - | which invites are [still waiting on an answer](status=pending) | coop.listMeetings

  - | Hello! Remind me what I've got lined up with people | greet coop.listMeetings
  day | [this Friday](day), just the [definite](status=confirmed) ones

  - | my meetings for [the 11th](day) | coop.listMeetings
  confirm | found it on the fridge calendar, no need now, cheers | cancel thank

  - | table for [four](guests) at [Saffron Steps](@saffron) [Friday](date) [7.30](time) | saffron.reserveTable
  name | [Farida Noorzai](name)
  confirm | we're [five](guests) now, and [one of us has a walnut allergy](+note)
  confirm | lovely, book it | agree

  - | fancy some Persian food [tonight](date), out in the [courtyard](seating=courtyard) if poss | saffron.reserveTable
  guests | [me and my brother](guests)
  time | he's just said he's already eaten. another night perhaps, thanks for trying | cancel thank

  - | Winston and June are taking me out for dinner and I'm to do the booking, [3](guests) of us | saffron.reserveTable
  date | [the 16th](date) at [eight](time)

  - | somewhere [halal](#halal) to eat on [Sunday](date)? | saffron.reserveTable

  - | book dinner for [2](guests) [tomorrow](date) | saffron.reserveTable || and message [Rosa](to=Rosa Quintero) saying [dress up, we're going out!](message) | coop.messageMember

  - | my [dishwasher](appliance=dishwasher) won't drain | sweep.bookEngineer
  visitDate | [Thursday](visitDate)'s best
  address | [Flat 8, Alder Wharf, Tanner Row](address), and my number's [07700 900314](phone)

  - | Can [Drum Doctor](@sweep) send someone on [Monday](visitDate) for the [tumble dryer](appliance=dryer) | sweep.bookEngineer
  address | Turns out it's under warranty, so I'll go to the maker. Appreciate the help. | cancel thank

  - | [fridge](appliance=fridge) is warm, need a repair man | sweep.bookEngineer

  - | I'd like to pay this month's rent | request

  - | can you book the guest flat for my mum on the 12th | request

  - | one of these days I might set up a circle for the cyclists, not yet though | chat

  - | I'll probably write to Priya next week once I know more | chat

  - | block Callum so he can't contact me | request

  - | Oskar told the whole board about it yesterday, apparently | chat

  - | order me a replacement door fob | request

  - | no need to do anything now, but I may want away mode in August | chat

  - | hi, how do I get my cousin onto the waiting list for a flat | greet request

  - | that meeting with Delphine went on for three hours | chat

  - | change my password | request

  - | maybe we'll try the Persian place some other time | chat

  - | Please cast my vote in favour of the new pet policy. | request

  - | I get far too many messages these days, don't you find | chat

  - | Could you ring June on the telephone and put me through? | request

  - | at some point I'll have to think about leaving Film Night but today's not the day | chat

  - | upload a new profile photo for me | request

  - | thanks, I don't need anything sent at the moment, might later | thank chat

  - | translate the lease into Polish | request

  - | If Rosa ever asks for a meeting I suppose I'd say yes | chat

  - | need a cab to the station at 6 | request

  - | Tariq changed his display name to something daft lol | chat

  - | Reserve a laundry room slot for Wednesday evening | request

  - | just looking around for now, I'll come back if I want to tell the team anything | chat

  - | get this over to [Delphine](to=Delphine Mbeki) for me would you: [Yes please, and thank you for the plums.](message) | coop.messageMember
  confirm | change the text to [Yes please, and the plums were gorgeous.](message)

  - | i need send sms to neighbour [Callum](to=Callum Reid) | coop.messageMember
  message | no message after all, what I really want is to meet [Callum](with=Callum Reid) [Saturday](start) at [2](start) | cancel coop.requestMeeting

  - | Write to [Rosa](to=Rosa Quintero) that [the meeting moved to Thursday at 7 and Mei can't come.](message) | coop.messageMember
  confirm | when that's gone, take me out of [Tool Library](circle=Tool Library) | later coop.leaveCircle

  - | note for [June](to=June Halloran) | coop.messageMember
  message | It's rather late to be disturbing her. Let's not, and goodnight. | cancel goodbye

  - | something for the [garden](team=Gardening) team to read | coop.notifyTeam
  text | not the team, forget that, only [Mei](to=Mei Fong) needs it: [your tomatoes have blight.](message) | cancel coop.messageMember

  - | alert [Finance](team=Finance), "[Do not pay the window cleaner twice.](text)" | coop.notifyTeam
  pin | has [Priya](sender=Priya Raman) messaged me about this btw? show me | coop.readInbox

  - | would like a meeting with [Winston](with=Winston Greaves) please | coop.requestMeeting
  start | My week is such a muddle that I had best abandon this. You've been very helpful. | cancel thank

  - | retime the [Mei](with=Mei Fong) meeting | coop.moveMeeting
  newStart | honestly there's no good day, stop moving it and just decline [Mei](organiser=Mei Fong)'s invite | cancel coop.declineMeeting

  - | fix the name people see for me | coop.setDisplayName
  displayName | one sec, first [switch on](enabled=true) away | coop.setAwayMode

  - | Hi, show what [Winston](sender=Winston Greaves) has sent | greet coop.readInbox
  confirm | don't bother reading them, just send [Winston](to=Winston Greaves) "[Call round when you can.](message)" | cancel coop.messageMember

  - | our [oven](appliance=oven) trips the fuse, can someone look at it | sweep.bookEngineer
  visitDate | I've remembered the co-op covers this, so I won't take up your time | cancel

  - | let's have a circle for [Roof Terrace](name), call it exactly that | coop.createCircle
  members | [priya](members=Priya Raman) [winston](members=Winston Greaves) and uh [rosa](members=Rosa Quintero)
  confirm | once it's made tell the [Board](team=Board) that [we've started a terrace group.](text) | later coop.notifyTeam

  - | list the circles [I'm part of](mineOnly=true) | coop.listCircles || and my [confirmed](status=confirmed) meetings too | coop.listMeetings

  - | is [Oskar](with=Oskar Lindqvist) up for a sit-down [Thursday](start) at [six](start)? send him a request | coop.requestMeeting
  alternatives | [Friday](alternatives) at [seven](alternatives), or [Sunday](alternatives) at [4](alternatives)
  confirm | lose the [Sunday](!alternatives) one

  - | evening, pop a message through to [Tariq](to=Tariq Bashir) saying [hello from Lisbon, please water the fern.](message) | greet coop.messageMember
  urgent | hardly | refuse

  - | I've a notice for [Membership](team=Membership) | coop.notifyTeam
  text | it should read "[Interviews are on 5 May; Delphine has the forms.](text)"
  confirm | Someone has beaten me to it, I notice. Please disregard, with my thanks. | cancel thank

  - | Be a love and mention to [Winston](to=Winston Greaves) that [his headlights are on.](message) | coop.messageMember
  confirm | mark it [urgent](urgent=true), his battery will go

  - | memo to the [treasurers](team=Finance): [list every payment over £500 by Friday, please.](text) | coop.notifyTeam
  confirm | exactly right | agree

  - | has there been a peep out of [Delphine](sender=Delphine Mbeki) since [Wednesday](since) | coop.readInbox

  - | I'm moving out and can't stay in [Tool Library](circle=Tool Library) | coop.leaveCircle
  confirm | wait, I should return the sander first. Hold off for good, I'll ask afresh another day, thank you | cancel thank

  - | try [June](with=June Halloran) for a meeting over [the parking rota](topic) | coop.requestMeeting
  start | [Mon](start) [6pm](start), plan B [Tues](alternatives) [6.30pm](alternatives)
  confirm | and before you send it show me my [pending](status=pending) invitations | coop.listMeetings

  - | wipe out the [film](circle=Film Night) circle | coop.deleteCircle || and start one named [Board Games](name) with [Tariq](members=Tariq Bashir) | coop.createCircle
