businesses:
  choir:
    title: Northgate Voices
    domain: community choir
    operations:
      writeToSinger:
        summary: Write
        examples: ["send a note to one singer", "tell Agnes I have her score", "message our conductor", "could you contact Yusuf", "let Grace know I'm poorly", "I'd like to write to somebody", "word for Dmitri: bring the stand", "thank Siobhan for me", "personal message please", "get in touch with Tobias", "respond to Anjali", "say to Ezra that I'll drive"]
        fields:
          singer: "string! Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell | Addressee"
          message: "string! |"
          copyByEmail: "boolean | Also send it by email"
      tellSection:
        summary: Section post
        examples: ["tell all the altos", "message the tenors", "notice for the sopranos", "let the basses know we start early", "write to the committee", "announce to a section", "everyone in my voice part should hear this", "altos: page nine tonight", "send round a reminder to the tenors", "inform the stewards", "a word to the whole section", "post for all sopranos"]
        fields:
          sections: "string[]! Sopranos, Altos, Tenors, Basses, Committee, Stewards | One or more sections"
          text: "string! | What they are told"
      pollSection:
        summary: Collect answers
        examples: ["run a poll", "ask the altos to vote", "survey the tenors about dates", "get a show of hands", "put a question to a section and count replies", "canvass the sopranos", "take a vote among the committee", "poll: black or red scarves", "find out how many basses can come", "start a yes or no vote", "sound out the stewards", "gather opinions from a section"]
        fields:
          section: "string! Sopranos, Altos, Tenors, Basses, Committee, Stewards |"
          question: "string! | What is put to the vote"
          closes: "date | Last day for answers"
      getPost:
        summary: Pigeonhole
        examples: ["check my pigeonhole", "any post for me", "read my messages", "has Agnes replied", "what arrived this week", "see what Ezra wrote", "is there anything unread", "open my mail", "what did I get", "news from the others", "go through my inbox", "show received notes"]
        fields:
          author: "string Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell |"
          receivedOn: "date | Day it came"
      startCircle:
        summary: Circles - add
        examples: ["start a new circle", "make a group for the quartet", "create a circle with Grace and Yusuf", "set one up called Descants", "I'd like a small group chat", "form a practice circle", "new circle for the soloists", "bring a few singers together in a group", "open a circle", "can I have my own group", "add a circle for cake bakers", "organise us into a circle"]
        fields:
          circleName: "string! |"
          singers: "string[]! Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell | First members"
      quitCircle:
        summary: Circles - self
        examples: ["leave a circle", "take me out of Madrigals", "I'm quitting the tea rota group", "remove me from Lift Share", "no longer want to be in Carol Singers", "drop my name from the circle", "step out of Sight Reading", "let me go from that group", "unsubscribe from Paris Tour", "I'd like to stop being a member of one circle", "exit the madrigal chat", "opt me out of a group"]
        fields:
          circle: "string! Madrigals, Tea Rota, Lift Share, Carol Singers, Sight Reading, Paris Tour | The circle you leave"
      removeCircle:
        summary: Circles - remove
        examples: ["delete a circle", "close Paris Tour for everyone", "get rid of the carol group", "disband Madrigals", "erase the circle altogether", "shut down Lift Share", "we don't need that group to exist", "take Tea Rota off the site", "dissolve my circle", "scrap an old group", "wind down Sight Reading for all", "do away with a circle"]
        fields:
          circle: "string! Madrigals, Tea Rota, Lift Share, Carol Singers, Sight Reading, Paris Tour |"
          keepArchive: "boolean | Keep a copy of its posts"
      proposeMeetup:
        summary: Invitation
        examples: ["ask Agnes to meet", "arrange a practice with Yusuf", "I'd like a meeting with the conductor", "suggest Tuesday at 6 to Grace", "set up a run-through with another singer", "invite Dmitri for a talk", "offer Siobhan a few times", "request a get-together", "find a slot with Tobias", "book some time with Anjali", "can Ezra meet before rehearsal", "plan a meetup"]
        fields:
          invitee: "string! Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell |"
          preferred: "date-time! | Main day and time"
          secondChoices: "date-time[] | If the main one does not suit"
          minutes: "integer | Length"
      acceptMeetup:
        summary: Take it
        examples: ["accept the meetup", "yes to Agnes's invitation", "I can come when Yusuf suggested", "confirm the practice Grace proposed", "agree to meet", "I'll be there for Dmitri", "say yes to an invite", "that time from Siobhan suits", "approve the request to meet", "put me down as attending", "go along with Ezra's time", "RSVP that I'm coming"]
        fields:
          host: "string! Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell | Who invited you"
          message: "string | Optional reply"
      declineMeetup:
        summary: Regrets
        examples: ["decline the meetup", "no to Tobias's invitation", "I can't make Anjali's practice", "send regrets", "turn down an invite", "I shan't be able to meet Agnes", "reject the request to meet", "excuse me from Ezra's meetup", "put me down as not attending", "refuse Grace's time", "RSVP that I'm not coming", "beg off the invitation"]
        fields:
          host: "string! Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell | Who invited you"
          message: "string |"
      rescheduleMeetup:
        summary: Amend
        examples: ["move my meetup", "change the practice with Yusuf to Friday", "reschedule Agnes", "make it an hour later with Grace", "another day for a meeting we fixed", "postpone Dmitri", "bring the run-through forward", "shift a meetup", "rearrange my time with Siobhan", "new date for seeing Ezra", "put the meeting back a week", "alter when I see Anjali"]
        fields:
          partner: "string! Agnes Whitlock, Yusuf Demir, Grace Nakamura, Dmitri Volkov, Siobhan Keane, Tobias Achterberg, Anjali Pillai, Ezra Bell | Who it is with"
          movedTo: "date-time! |"
      quietMode:
        summary: Tacet
        examples: ["turn on quiet mode", "mute notifications", "switch quiet mode off", "I want alerts again", "silence the app", "do not disturb", "unmute the choir", "stop the pinging", "end quiet mode", "hush everything until Monday", "change my quiet setting", "let notifications through"]
        fields:
          state: "string! on, off | Quiet mode; on silences notifications"
          until: "date |"
      changeName:
        summary: Account
        examples: ["change my display name", "show me as Dot", "my name is wrong", "set the name others see", "use my maiden name", "rename my account", "I go by Kit", "edit my profile name", "put alto after my name", "shorten my name on the list", "pick a nickname", "correct my surname on here"]
        fields:
          shownAs: "string! | Display name"
      listMeetups:
        summary: Overview
        examples: ["list my meetups", "what have I arranged", "who am I meeting this week", "show open invitations", "my appointments", "anything on for Thursday", "see my calendar", "when do I next meet someone", "meetups with Agnes", "what's booked for me", "upcoming get-togethers", "read out my schedule"]
        fields:
          from: "date | First day"
          to: "date | Last day"
  trattoria:
    title: Da Capo
    domain: Italian restaurant
    operations:
      book_table:
        summary: Table reservation
        fields:
          day: "date! |"
          hour: "time! |"
          adults: "integer! |"
          children: "integer |"
          booking_name: "string! | Who the table is for"
          special_requests: "string |"
  cleaners:
    title: Pressed for Time
    domain: dry cleaning
    tags: [same day, eco solvents]
    operations:
      schedulePickup:
        summary: Have clothes collected for cleaning
        fields:
          garments: "string[]! suit, dress, shirt, coat, gown |"
          pickupDate: "date! |"
          street: "string! | Where to collect"
          instructions: "string | For the driver or the cleaner"
conversations: |
  - | Dear Sir or Madam, please convey to [Agnes](singer=Agnes Whitlock) that [I shall miss Thursday owing to my hip.](message) | greet choir.writeToSinger
  copyByEmail | Yes, she never looks at her telephone | agree
  confirm | Quite correct. | agree

  - | msg [yusuf](singer=Yusuf Demir): [do we repeat from bar 32 or go straight on?](message) | choir.writeToSinger

  - | I've gone home with somebody else's folder and need to tell them | choir.writeToSinger
  singer | it says [Keane](singer=Siobhan Keane) on the front
  message | [I've got your folder, has Grace got mine?](message)

  - | Can you slip [Ezra](singer=Ezra Bell) a note, "[Start again from the top, you were right.](message)" Ta | thank choir.writeToSinger

  - | a little something for [Grace](singer=Grace Nakamura) saying [your solo made me cry, bravo!](message) | choir.writeToSinger
  confirm | [email it as well](copyByEmail=true) please

  - | hello I want write [Dmitri](singer=Dmitri Volkov) | greet choir.writeToSinger
  message | sorry my english is not enough for this, I will speak him on rehearsal. thank you | cancel thank

  - | remind [Tobias](singer=Tobias Achterberg) that [he owes Anjali £12 for the Fauré.](message) | choir.writeToSinger

  - | okay so um send this to [Anjali](singer=Anjali Pillai) [I can pick you up at quarter to seven outside the library](message) | choir.writeToSinger
  confirm | no not [Anjali](!singer=Anjali Pillai) I meant [Agnes](singer=Agnes Whitlock) | refuse

  - | I'd like to pen a few lines to [Mr Bell](singer=Ezra Bell) | choir.writeToSinger
  message | Actually all the [basses](sections=Basses) are guilty of it, so address them instead of him | cancel choir.tellSection
  text | [Please stop talking during the soprano entries.](text)

  - | [Siobhan](singer=Siobhan Keane) needs to know this: [the hall is locked, go round the back.](message) | choir.writeToSinger

  - | reach out to [Yusuf](singer=Yusuf Demir) for me | choir.writeToSinger
  message | hmm what did [Yusuf](author=Yusuf Demir) say in his last one? bring it up | choir.getPost

  - | wish [Dmitri](singer=Dmitri Volkov) well with "[Good luck on Friday, knock 'em dead!](message)" | choir.writeToSinger || then turn quiet mode [on](state=on) | choir.quietMode

  - | Hi, one for [Grace Nakamura](singer=Grace Nakamura) — [Goodbye and thanks for ten lovely years.](message) | greet choir.writeToSinger

  - | Let the [altos](sections=Altos) and [tenors](sections=Tenors) know that [we're in the vestry on Wednesday at 7.15.](text) | choir.tellSection
  confirm | plus the [basses](sections=Basses) | add

  - | to every [soprano](sections=Sopranos): [Agnes says no perfume on concert night.](text) | choir.tellSection

  - | there's an update that a couple of sections should get | choir.tellSection
  sections | [stewards](sections=Stewards) and [committee](sections=Committee)
  text | tell them [doors open at 6.45, not 7.](text)
  confirm | leave the [committee](!sections=Committee) out, they know

  - | Afternoon! Could the [front of house volunteers](sections=Stewards) be sent "[Bring a torch and a float of £20.](text)" | greet choir.tellSection

  - | rally the [tenors](sections=Tenors) saying [we need you all on Sunday, even Tobias.](text) | choir.tellSection

  - | I want to have a moan at the [committee](sections=Committee), in writing | choir.tellSection
  text | No, I've calmed down. Least said, soonest mended. Thank you for listening. | cancel thank

  - | bulletin, [altos](sections=Altos): [delete the breath mark on page 4 and move the rest to bar 60.](text) thanks | thank choir.tellSection

  - | I need to say something to all the [sops](sections=Sopranos) | choir.tellSection
  text | well really I want them to vote, so make it a poll of the [sops](section=Sopranos) rather than a notice | cancel choir.pollSection
  question | [Shall we stand for the Rutter?](question)

  - | warn the [basses](sections=Basses) that [the risers wobble.](text) | choir.tellSection || and mention to [Ezra](singer=Ezra Bell) that [we need his toolbox.](message) | choir.writeToSinger

  - | put out a notice to the [Stewards](sections=Stewards) | choir.tellSection
  text | just a tick, what meetups have I got from [Saturday](from)? | choir.listMeetups

  - | Poll the [altos](section=Altos): [Monday or Tuesday for the extra rehearsal?](question) | choir.pollSection
  closes | give them till [Friday](closes)

  - | I want a headcount from the [tenors](section=Tenors) on "[Can you sing at Grace's wedding on 8 June?](question)", answers by [the 20th](closes) | choir.pollSection
  confirm | close it on [the 25th](closes) instead

  - | we can't agree, so let's have a ballot | choir.pollSection
  section | among the [committee](section=Committee)
  question | Oh, the chair has just decided it for us. No vote needed, sorry to have troubled you | cancel

  - | hi, get the [basses](section=Basses) voting on this - [bow ties or open collars?](question) | greet choir.pollSection

  - | quick straw poll for [stewards](section=Stewards) please | choir.pollSection
  question | no point asking, it's compulsory. cancel the poll and tell the [stewards](sections=Stewards) that [fire training is on the 3rd.](text) | cancel choir.tellSection

  - | have the [sopranos](section=Sopranos) vote on [who should take the top C?](question) | choir.pollSection || and see what post I've had [today](receivedOn) | choir.getPost

  - | Has anything been left for me, dear? | choir.getPost

  - | what was it [Anjali](author=Anjali Pillai) sent on [Tuesday](receivedOn) | choir.getPost
  confirm | might have been [Monday](receivedOn) actually

  - | I missed two rehearsals and there must be a pile of messages | choir.getPost
  author | [Agnes](author=Agnes Whitlock)'s are the ones that matter

  - | hey there, any word from [tobias](author=Tobias Achterberg) | greet choir.getPost

  - | let's hear [yesterday](receivedOn)'s messages | choir.getPost
  author | I've left my reading glasses upstairs, so we'll skip the whole thing. Thanks, pet | cancel thank

  - | Display correspondence received from [Dmitri Volkov](author=Dmitri Volkov). | choir.getPost

  - | look in my pigeonhole | choir.getPost || and tell me who I'm meeting up to [Sunday](to) | choir.listMeetups

  - | did [grace](author=Grace Nakamura) write back yet | choir.getPost
  confirm | after that accept [Yusuf](host=Yusuf Demir)'s meetup | later choir.acceptMeetup

  - | [Yusuf](singers=Yusuf Demir), [Ezra](singers=Ezra Bell), [Dmitri](singers=Dmitri Volkov) and I are doing barbershop and want a circle | choir.startCircle
  circleName | [Close Shave](circleName)
  confirm | yes lovely | agree

  - | Please inaugurate a circle by the name of [Thursday Early Birds](circleName) | choir.startCircle
  singers | [Agnes](singers=Agnes Whitlock) and young [Anjali](singers=Anjali Pillai)
  confirm | I forgot [Siobhan](singers=Siobhan Keane), do include her | add

  - | can i make a group thing for the newbies | choir.startCircle
  circleName | eh, it'd be one more thing to look after. I'll give it a miss thanks | cancel thank

  - | fresh circle "[Requiem Soloists](circleName)" containing [Grace](singers=Grace Nakamura) + [Tobias](singers=Tobias Achterberg), cheers | thank choir.startCircle

  - | we could do with a circle for sharing cars | choir.startCircle
  circleName | oh and pause that a moment, [silence](state=on) my notifications, they're driving me mad | choir.quietMode
  done | now back to the new circle | resume choir.startCircle

  - | set up [Vienna Tour](circleName) as a circle with [Siobhan](singers=Siobhan Keane) | choir.startCircle || and remove [Paris Tour](circle=Paris Tour) completely | choir.removeCircle

  - | I've poured enough tea for one lifetime. Release me from the [Tea Rota](circle=Tea Rota) circle. | choir.quitCircle

  - | [madrigals](circle=Madrigals) is too hard for me, i want out | choir.quitCircle
  confirm | Agnes has just talked me round, so I'm staying. Thanks and sorry! | cancel thank

  - | Hello, how does one get oneself off a circle? | greet choir.quitCircle
  circle | the [Christmas carols](circle=Carol Singers) one
  confirm | sorry, no, [Sight Reading](circle=Sight Reading) | refuse

  - | I take the bus now, cross me off [lift share](circle=Lift Share) | choir.quitCircle

  - | retire me from [Paris Tour](circle=Paris Tour) | choir.quitCircle
  confirm | come to think of it the tour's finished for everybody. Don't just take me out, delete [Paris Tour](circle=Paris Tour) | cancel choir.removeCircle

  - | say my goodbyes to [Sight Reading](circle=Sight Reading), I'm leaving that circle | choir.quitCircle || and let [Tobias](singer=Tobias Achterberg) know [it's nothing personal.](message) | choir.writeToSinger

  - | It's January, the [Carol Singers](circle=Carol Singers) circle should be taken down | choir.removeCircle
  keepArchive | yes hang on to the posts | agree

  - | obliterate [tea rota](circle=Tea Rota), [no archive](keepArchive=false), we have a machine now | choir.removeCircle

  - | One of the circles I started is defunct and ought to be cleared away | choir.removeCircle
  circle | [the madrigal group](circle=Madrigals)
  keepArchive | I had better consult the others first, so kindly do nothing. Much appreciated. | cancel thank

  - | hi can you fold the [Lift Share](circle=Lift Share) circle for all members but [save the history](keepArchive=true) | greet choir.removeCircle

  - | put an end to the [Sight Reading](circle=Sight Reading) circle | choir.removeCircle
  keepArchive | ooh first warn [Anjali](singer=Anjali Pillai): [save your worksheets tonight.](message) | choir.writeToSinger

  - | chuck out the [Madrigals](circle=Madrigals) circle | choir.removeCircle
  confirm | no no, they still use it. Abandon that, I only want to leave [Madrigals](circle=Madrigals) | cancel choir.quitCircle

  - | I'd love [30](minutes) minutes with [Agnes](invitee=Agnes Whitlock) on [Thursday](preferred) at [6](preferred), or else [Saturday](secondChoices) at [10.30](secondChoices) | choir.proposeMeetup
  confirm | better make it [45](minutes)

  - | [Grace](invitee=Grace Nakamura) and I need to go over our duet, can you ask her to meet | choir.proposeMeetup
  preferred | [sunday](preferred) at [3](preferred)
  secondChoices | [monday](secondChoices) [7pm](secondChoices), [tuesday](secondChoices) [7pm](secondChoices) or even [the 19th](secondChoices) at [noon](secondChoices)

  - | meetup w [dmitri](invitee=Dmitri Volkov) [fri](preferred) [1pm](preferred) | choir.proposeMeetup

  - | Good day. Either [4 April](secondChoices) at [2](secondChoices) or [5 April](secondChoices) at [11](secondChoices) would be tolerable for meeting [Tobias](invitee=Tobias Achterberg), but ask for [3 April](preferred) at [2.30](preferred) first. | greet choir.proposeMeetup

  - | I'm hoping to get together with one of the other singers | choir.proposeMeetup
  invitee | [pillai](invitee=Anjali Pillai)
  preferred | she's abroad till May, I've just remembered. Scratch the idea, thanks | cancel thank

  - | would [Siobhan](invitee=Siobhan Keane) have coffee with me [tomorrow](preferred) at [eleven](preferred)? send an invitation | choir.proposeMeetup
  secondChoices | failing that [Wednesday](secondChoices) at [four](secondChoices)
  confirm | make the fallback [Thursday](secondChoices) at [four](secondChoices), not [Wednesday](!secondChoices)

  - | organise a meeting between me and [Ezra](invitee=Ezra Bell) | choir.proposeMeetup
  preferred | a message would do, really. Instead of meeting ask [Ezra](singer=Ezra Bell) "[Which edition did you buy?](message)" | cancel choir.writeToSinger

  - | propose [Monday](preferred) [5.30](preferred) to [Yusuf](invitee=Yusuf Demir) for a note-bash | choir.proposeMeetup || and give my regrets for [Dmitri](host=Dmitri Volkov)'s | choir.declineMeetup

  - | pencil in a session with [Agnes](invitee=Agnes Whitlock) if she'll have me | choir.proposeMeetup
  preferred | what's in my diary between [the 10th](from) and [the 14th](to)? | choir.listMeetups

  - | [Anjali](host=Anjali Pillai) has invited me round to practise and I'd be glad to go | choir.acceptMeetup
  message | [Shall I bring the keyboard?](message)

  - | its a yes for [ezra](host=Ezra Bell)'s meetup | choir.acceptMeetup

  - | Accept [Siobhan](host=Siobhan Keane)'s invitation with the words "[Can't wait, no need to feed me.](message)" Thank you! | thank choir.acceptMeetup

  - | I want to answer an invitation in the affirmative | choir.acceptMeetup
  host | the one from [Mrs Whitlock](host=Agnes Whitlock)
  confirm | Oh dear, I've been looking at last year's diary. Please hold back, I'll sort it out with her myself. | cancel

  - | [Tobias](host=Tobias Achterberg)'s suggested time is grand, confirm it | choir.acceptMeetup
  message | wait it's not grand, it's school pickup. don't accept, shift the [Tobias](partner=Tobias Achterberg) meetup to [Friday](movedTo) [5pm](movedTo) | cancel choir.rescheduleMeetup

  - | okay [Grace](host=Grace Nakamura)'s invite | choir.acceptMeetup || and change my name to [Bex](shownAs) | choir.changeName

  - | I've lost my voice so [Yusuf](host=Yusuf Demir)'s invitation will have to be a no | choir.declineMeetup
  message | put [Laryngitis! Try me after Easter.](message)

  - | wave off [dmitri](host=Dmitri Volkov)'s meetup request saying [thanks but Ezra already helped me.](message) | choir.declineMeetup

  - | Regretfully I must refuse an invitation. | choir.declineMeetup
  host | [Grace](host=Grace Nakamura)
  message | She'd be so hurt. No, I can't do it to her, let's drop the matter. Thank you anyway. | cancel thank

  - | hiya, not going to the thing [Agnes](host=Agnes Whitlock) asked me to, can you decline it | greet choir.declineMeetup

  - | say I'm unavailable for [Siobhan](host=Siobhan Keane)'s meetup | choir.declineMeetup
  confirm | stop, I'm free after all! accept [Siobhan](host=Siobhan Keane)'s instead | cancel choir.acceptMeetup

  - | thumbs down on the invite from [Anjali](host=Anjali Pillai) | choir.declineMeetup
  message | can I read what [Anjali](author=Anjali Pillai) wrote before I answer that | choir.getPost

  - | Trains are on strike, so could my meetup with [Ezra](partner=Ezra Bell) happen [Saturday](movedTo) at [2](movedTo) | choir.rescheduleMeetup
  confirm | [half past two](movedTo) is safer

  - | need to juggle a meetup I've already agreed | choir.rescheduleMeetup
  partner | w/ [yusuf](partner=Yusuf Demir)
  movedTo | [next weds](movedTo) [6ish](movedTo)

  - | Kindly advance my meeting with [Anjali](partner=Anjali Pillai) ji to [tomorrow](movedTo) [9 am](movedTo) | choir.rescheduleMeetup

  - | hello, [Agnes](partner=Agnes Whitlock) and I can't keep our usual slot, find it a new home | greet choir.rescheduleMeetup
  movedTo | It's more bother than it's worth, I'll manage the original. Thanks for the help | cancel thank

  - | transfer the [Dmitri](partner=Dmitri Volkov) meetup to [the 22nd](movedTo) at [7](movedTo) | choir.rescheduleMeetup || and poll the [tenors](section=Tenors): [pub afterwards?](question) | choir.pollSection

  - | my phone went off in the middle of the Mozart, [shut it up](state=on) till [Monday](until) | choir.quietMode

  - | quiet mode [off](state=off), I keep missing things | choir.quietMode
  confirm | that's right | agree

  - | I'd like to do something about the quiet setting | choir.quietMode
  state | have it [on](state=on), through [the 30th](until)

  - | Thanks for earlier. You can [start notifying me again](state=off) now. | thank choir.quietMode

  - | [no more pings](state=on) please | choir.quietMode
  until | it's only the one group that's noisy, so forget muting and take me out of [Lift Share](circle=Lift Share) | cancel choir.quitCircle

  - | [engage](state=on) quiet mode | choir.quietMode
  until | ah but the concert details are due, best not. cheers though | cancel thank

  - | Nobody has called me Margaret since 1970. Put [Peggy](shownAs). | choir.changeName

  - | how I'm listed is a bit formal, can it be changed | choir.changeName
  shownAs | [april in the altos](shownAs)
  confirm | with capitals, [April in the Altos](shownAs)

  - | hi! profile name → "[Nguyen Thi Lan](shownAs)" | greet choir.changeName

  - | I want a stage name on here | choir.changeName
  shownAs | while I think, check whether any messages came [today](receivedOn) | choir.getPost

  - | have me appear as [Basso Profundo](shownAs) | choir.changeName
  confirm | I was only joking, don't really. Sorry to waste your time! | cancel

  - | what have I let myself in for between [Monday](from) and [Friday](to), meetup-wise | choir.listMeetups

  - | I'm sure I promised to meet somebody and can't think who | choir.listMeetups
  from | starting [today](from)

  - | meetups thru [june 1](to) pls | choir.listMeetups

  - | Might I see my engagements? | choir.listMeetups
  from | never mind the list, I've remembered. Move [Grace](partner=Grace Nakamura) to [Tuesday](movedTo) at [8](movedTo) | cancel choir.rescheduleMeetup

  - | After the concert [twelve](adults) of us want pasta, [Saturday](day) about [9.45](hour) | trattoria.book_table
  booking_name | [Northgate Voices](booking_name)
  confirm | yes, and [we may burst into song so a back room would be wise](+note) | agree

  - | [Da Capo](@trattoria), [2](adults) adults [3](children) kids, [tomorrow](day) | trattoria.book_table
  hour | [5.30](hour)
  booking_name | the youngest has just been sick, so that's off. thanks anyhow | cancel thank

  - | Good evening, I should like to dine out on [the 14th](day) | greet trattoria.book_table

  - | get us an Italian for [four](adults) [tonight](day) | trattoria.book_table || and have my [suit](garments=suit) collected for cleaning [Monday](pickupDate) | cleaners.schedulePickup

  - | candle wax all down my concert [dress](garments=dress), can someone fetch it and clean it | cleaners.schedulePickup
  pickupDate | [Wednesday](pickupDate), from [41 Minster Yard](street)
  confirm | there's a [coat](garments=coat) too | add

  - | dry cleaning pickup for [shirts](garments=shirt), [back the same day](#same day) | cleaners.schedulePickup
  pickupDate | my neighbour's offered to do them, so I won't need you, but thank you | cancel thank

  - | where can I download the alto rehearsal track | request

  - | two tickets for the Christmas concert please | request

  - | Perhaps after Easter I'll ask Agnes for a lesson, but not just yet. | chat

  - | the tenors were flat again, somebody ought to tell them one day | chat

  - | I want to audition for the solo | request

  - | pay my subs for the spring term | request

  - | Hello. I don't require anything today, though I may wish to write to Ezra at some stage. | greet chat

  - | add Dmitri to the Madrigals circle | request

  - | Siobhan's poll about scarves caused a right row | chat

  - | quiet mode sounds handy, might try it on holiday sometime | chat

  - | transpose this piece down a tone | request

  - | can you print 40 copies of the programme | request

  - | I keep meaning to leave that tea group, I'll get round to it | chat

  - | rename the Paris Tour circle to Rome Tour | request

  - | we had a smashing meal at Da Capo last year | chat

  - | hire a piano tuner for the hall | request

  - | could be I'll start a circle next term, depends who stays on | chat

  - | hi, whats Grace's home address | greet request

  - | Yusuf and I met on Tuesday and it went well | chat

  - | delete my account | request

  - | no polls from me this week, maybe closer to the concert | chat

  - | Book a coach for 45 to the festival | request

  - | Thank you, I'll think about changing my name on here another time | thank chat

  - | sell my old copy of the Messiah | request

  - | pass along to [Tobias](singer=Tobias Achterberg): [switch the urn off and leave the key with Siobhan.](message) | choir.writeToSinger

  - | Please make the [Committee](sections=Committee) aware that [I accept the post of librarian.](text) With thanks. | thank choir.tellSection

  - | send [Agnes](singer=Agnes Whitlock) my news | choir.writeToSinger
  message | [I've moved to 3 Bell Lane and I'm free most Mondays now.](message)
  confirm | when you've done that, poll the [altos](section=Altos) for me | later choir.pollSection

  - | the [gentlemen of the bass section](sections=Basses) need a reminder | choir.tellSection
  text | I see it's in the newsletter already, so I needn't. Good night! | cancel goodbye

  - | test the mood of the [committee](section=Committee) with a vote | choir.pollSection
  question | [Should we cancel the summer concert?](question)
  closes | hold on, I need to decline [Ezra](host=Ezra Bell)'s meetup before I forget | choir.declineMeetup

  - | scribble a note to [Siobhan](singer=Siobhan Keane) | choir.writeToSinger
  message | no, better face to face. Drop the note and invite [Siobhan](invitee=Siobhan Keane) for [Friday](preferred) at [6](preferred), or [Saturday](secondChoices) at [9](secondChoices) as second best | cancel choir.proposeMeetup

  - | [lift](state=off) quiet mode | choir.quietMode || and show me what I missed from [Agnes](author=Agnes Whitlock) | choir.getPost

  - | anything in from [Ezra](author=Ezra Bell)? | choir.getPost
  confirm | he's stood right next to me as it happens, so don't trouble yourself | cancel

  - | shuffle my practice with [Grace](partner=Grace Nakamura) to another day | choir.rescheduleMeetup
  movedTo | and [Grace](singer=Grace Nakamura) should get a note now saying [sorry to mess you about again.](message) | choir.writeToSinger

  - | link me, [Dmitri](singers=Dmitri Volkov) and [Anjali](singers=Anjali Pillai) in a new circle | choir.startCircle
  circleName | how about [Russian Diction](circleName)
  confirm | [Yusuf](singers=Yusuf Demir) in place of [Anjali](!singers=Anjali Pillai)

  - | Would you mind telling [Ezra](singer=Ezra Bell) that [Agnes wants the chairs out by 6 on Sunday.](message) You're a star | thank choir.writeToSinger

  - | [tenors](sections=Tenors) [basses](sections=Basses) both: [black socks, not navy](text) | choir.tellSection
  confirm | only the [tenors](sections=Tenors), the [basses](!sections=Basses) got it right

  - | I wonder which the [stewards](section=Stewards) would choose, get them to vote: [tabards or badges?](question) | choir.pollSection
  closes | [end of the month](closes)
  confirm | The budget won't stretch to either, so let's shelve it. Thanks regardless | cancel thank

  - | whats in the mailbox | choir.getPost

  - | a private line to [Mrs Pillai](singer=Anjali Pillai), please | choir.writeToSinger
  message | [Can you cancel my seat on the coach?](message)
  copyByEmail | no need for that | refuse

  - | I've no use for the [Carol Singers](circle=Carol Singers) circle personally, take me off | choir.quitCircle
  confirm | and just before that, show my meetups up to [Christmas Eve](to) | choir.listMeetups

  - | sound [Tobias](invitee=Tobias Achterberg) out about meeting [Wednesday](preferred) at [12.15](preferred), with [Thursday](secondChoices) at [12.15](secondChoices) as plan B | choir.proposeMeetup
  minutes | [twenty](minutes) should be plenty

  - | Yes please to meeting [Dmitri](host=Dmitri Volkov) when he suggested, and add: [I'll bring the metronome.](message) | choir.acceptMeetup

  - | I can't be at [Ezra](host=Ezra Bell)'s get-together, it's my mother's 90th | choir.declineMeetup
  message | rather than say no, let's reschedule [Ezra](partner=Ezra Bell) for [the 17th](movedTo) at [3](movedTo) | cancel choir.rescheduleMeetup

  - | decline [Tobias](host=Tobias Achterberg)'s meetup with "[Not this week, sorry.](message)" | choir.declineMeetup || and ask [Yusuf](invitee=Yusuf Demir) to meet [Sunday](preferred) at [4](preferred) | choir.proposeMeetup

  - | one day I'd like to get the whole committee round a table, no rush | chat

  - | record my attendance for last night | request

  - | I might need to move things around in November but it's too soon to say | chat

  - | the name beside my posts should be [Wm. Featherstone](shownAs) | choir.changeName
  confirm | then afterwards switch quiet mode [off](state=off) | later choir.quietMode

  - | greetings, [mute](state=on) me until [Thursday](until) | greet choir.quietMode
  confirm | until [Friday](until), sorry

  - | leave word with [Yusuf](singer=Yusuf Demir) saying [no thanks, I've already got a copy.](message) | choir.writeToSinger
  confirm | I'd sooner keep quiet and take the spare, thinking about it. Don't send, ta | cancel thank

  - | kill off the [Paris](circle=Paris Tour) circle | choir.removeCircle || and tell the [Committee](sections=Committee) [it's been tidied away.](text) | choir.tellSection

  - | assemble a circle for the raffle helpers | choir.startCircle
  circleName | we've too many circles as it is. Instead just notify the [stewards](sections=Stewards): [raffle prizes to Grace by Friday.](text) | cancel choir.tellSection

  - | float this past the [Sopranos](section=Sopranos) as a poll, "[Would 6.30 starts suit you better?](question)" | choir.pollSection
  closes | [a week today](closes)

  - | has [Siobhan](author=Siobhan Keane) left me any sort of reply | choir.getPost
