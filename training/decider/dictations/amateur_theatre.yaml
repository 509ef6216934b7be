anywhere: |
  tell [the cast](to) [we're off book for Act 2 from Monday](text)
  ask [the director](to) [if I enter before or after the gunshot](text)
  let [wardrobe](to) know [my trousers split in the dance, right up the back](text)
  [Cut cue 47 and bring 48 forward to the door slam.](text) That's for [the lighting op](to).
  message [fen](to) [can we run lines on the bus](text)
  Please tell [Mrs Hargreaves](to) that [her chaise longue will be returned on the 16th](text).
  ask everyone in [Chorus](to) [what shoe size they are](text)
  tell [box office](to) to [cancel my two comps for Friday and hold four for Saturday](text)
  my feedback on the read-through is [it's twenty minutes too long and the vicar isn't funny](text)
  held up at work, let [the stage manager](to) know [I'll be there by scene three](text)
  call for [the crew](to): [Get-in is Sunday at 9. Bring gloves and a drill if you have one.](text)
  say [break a leg, darling](text) to [Cordelia](to)
  could you ask [props](to) [where the second dagger has got to](text)
  write to [the rights agency](to) asking [whether we may change the setting to 1950](text)
  [who moved my wig](text) to [Dressing Room 2](to)
  poll [the members](to) on [panto or a murder mystery for December](text)
  tell [Jasper](to) [Mina is reading in for Lady Bracknell tonight, so give her time](text)
  pls say to [the choreographer](to) [my knee is bad, I can do the steps but no the jump](text)
  reply to [Orla](to): [I'd be thrilled, yes](text)
  get [sound](to) a message, [turn off Ben's mic when he leaves the stage, we heard everything](text)
  remind [the principals](to) that [photos are at 6:30 in full costume](text)
  ask [the producer](to) [how much is left for paint](text)
  let [my understudy](to) know [she may be on tomorrow](text)
  for the season survey I say [one Shakespeare a year is enough](text)
  txt [gus](to) [stage door is locked let me in](text)
  note to [front of house](to) - [latecomers can't go in until the blackout](text)
  [Remove Clive from the programme and put Anwar as the Inspector.](text) Send to [the printer](to) before noon.
  check with [the hall manager](to) [if we can use haze](text)
  I'd like [the prompt](to) to know [the pause on page 31 is deliberate](text)
  tell [the youth section](to) [chaperones will sign you out at nine. Nobody leaves alone.](text)
  ask [Lavinia](to) to [call me about the hats](text)
  gather feedback from [the audience panel](to) about [whether they could hear in the back rows](text)
  tell [rory](to) [wrong night mate](text)
  send [the set builders](to) the following. [The French window opens the wrong way. Can it be rehung by Thursday?](text)
  mention to [make-up](to) that [I react to latex](text)
  [I won't be auditioning this time but I'll gladly paint](text), let [Mr Quill](to) know
  ask [the band](to) [whether they need stand lights](text) thanks
  give [Sunny](to) this note: [louder, slower, and face the front](text)
  let [publicity](to) know [the Gazette is sending someone on opening night](text)
  my answer to the rehearsal poll, [Sundays are hopeless for me](text)
  tell [Dot](to) to [book the van for the get-out](text)
  would you tell [the committee](to) [we've sold 412 seats, which covers the hire](text)
  question for [the fight director](to): [do I fall left or right?](text)
  pass it on to [Hector](to) that [Bella has his script and Tom has his sword](text)
  shout to [backstage](to) [quiet please, the house is open](text)
  ask [ms ito](to) [can my daughter watch the dress](text)
  Hello, could you write [Thank you for the kind review.](text) to [Mr Langley](to)?
  tell [the ushers](to) [ice creams have gone up to three pounds](text)
  find out from [the treasurer](to) [who I give receipts to](text)
  [delete the rehearsal video before Una sees it](text) tell [kit](to)
  let [the whole company](to) know [Party at Rosalind's after the last night. Bring a bottle. Don't tell Gerald about the present.](text)
  respond to [the director](to) saying [got the notes, will fix the accent](text)
  ask [the pianist](to) to [take my song a bit slower](text)
  warn [the dancers](to) [the stage has just been painted](text)
  send a question round [Tech Team](to), [who's free to rig on the 8th?](text)
  tell [Ambrose](to) [the production meeting decided against the live goat](text)
  what I thought of the workshop: [the improv was terrifying and I want more](text)
  let [nell](to) no [ur cape is at mine](text)
  I need to tell [the bar](to) [the interval is at about 8:35](text)
  ask [the caretaker](to) [why the dressing room heaters are off](text)
  to [the auditionees](to): [Thank you all. We'll be in touch by Friday.](text)
  tell [Ravi](to) to [add a thunderclap after "never"](text)
  [Could I miss the 12th? It's my mum's birthday.](text) Ask [the assistant director](to).
  inform [the fire officer](to) that [the candles are battery ones](text)
  say to [Peg](to) [the frocks are a triumph](text) please
  ask [my scene partner](to) [if he's happy with the slap](text)
  can you let [the patrons](to) know [priority booking opens on the 1st](text)
  please to inform [Mr Quill](to) [I learned all my text, only song is difficult](text)
  get thoughts from [the cast](to) on [adding a Sunday matinee](text)
  message [Ottoline](to) that [Fred says the trapdoor is safe now](text)
  tell [the follow spot](to) [I'll be further left tonight](text)
  answer the ticket price survey with [twelve is fair, fifteen is pushing it](text)
  [has anyone got a gramophone we can borrow](text) put that on [Props Hunt](to)
  drop [the photographer](to) a line saying [no flash in Act 1](text)
  ask [wilf](to) [wot time is the half](text)
  let [Dame Judith](to) know [we'd be honoured if she presented the awards](text)
  tell [the writer](to) [We've lost the second policeman. Could his lines go to the maid?](text)
  send [sorry I trod on your line](text) to [Imelda](to)
  I want to ask [the secretary](to) [whether my membership has lapsed](text)
  tell [the fairies](to) [wings stay at the theatre](text) and that's the lot
  write to [Mrs Banerji](to), [Arun was word perfect tonight](text)
  ask [the costume hire](to) to [extend us to the Monday](text)
  [I'm in the wings, where are you](text) to [Jasper](to) quick
  let [Stage Left](to) know [the table now comes on with Priya, not Col](text)
  tell [bernie](to) [fine by me](text)
  put it to [the trustees](to) that [the roof fund should get the raffle money](text)
  ask [Tabitha](to) [did she mean the red gel or the amber](text)
  have [the musical director](to) told [we've no drummer on Wednesday](text)
  my review of the tech rehearsal is [six hours and we never reached the end](text)
  tell [Lou](to) and [Marguerite](to) [your scene is first tomorrow](text)
  tell [the director](to) [giving notes until eleven is too much on a work night](text), [but I never said it](hidden)
  [anonymously](hidden), ask [the committee](to) [why the chairman's wife gets every lead](text)
  let [Hector](to) know [we can all tell he hasn't learnt it](text) [and don't sign it](hidden)
  [with my name in full](shown), write to [the trustees](to): [I'd like to direct next spring](text)
  my feedback on auditions is [the parts were cast beforehand](text), [name hidden please](hidden)
  [Somebody has been drinking before going on.](text) Tell [the stage manager](to), [and keep my name secret](hidden).
  [she should know it's me](shown), tell [Cordelia](to) [the flowers are to say sorry](text)
  message [Chorus](to) [deodorant, please, it's a small room](text) [from no one](hidden)
  [don't let my name appear](hidden) and tell [the safeguarding officer](to) [the children are sharing a dressing room with adults](text)
  send [the crew](to) [you are the real stars](text), [and put that it's from me](shown)
  [uncredited](hidden), suggest to [the producer](to) that [we drop the second interval](text)
  ask [the choreographer](to) [if the back row could have something easier](text), [without telling her who wants it](hidden)
  [I stand by it so name me](shown), my answer to the play poll is [not another farce](text)
  tell [wardrobe](to) [the comments about people's weight are hurtful](text). [Anonymous, please.](hidden)
  [no sender on this one](hidden): [the ladder is missing a rung](text), to [the hall manager](to)
  let [Mr Langley](to) know [he got my name wrong in the review](text), [and yes show who's writing](shown)
  [hide me](hidden) and ask [the cast](to) [is anyone else unhappy with the ending](text)
  say to [Gus](to) [you were the best thing in it](text) [but keep him guessing who sent it](hidden)
  [Use my real name](shown) and tell [the Gazette](to) [tickets are still available for Thursday](text)
  answer the members' survey [incognito](hidden) with [it's cliquey and newcomers don't stay](text)
  tell [props](to) [I broke the decanter](text), [own up with my name](shown)
  [I wish to go unnamed](hidden). Ask [the treasurer](to) [if the show fee can be waived](text).
  post in [Dressing Room 2](to) [stop using other people's eyeliner](text) [anon](hidden)
  write [thank you for taking a chance on me](text) to [Mr Quill](to), [name included](shown)
  I have notes for [the cast](to)
  send word to [wardrobe](to)
  can I write to [the director](to)
  need to ask [props](to) about something
  message [fen](to) would you
  I'd like to address [the whole company](to)
  a poll for [the members](to), please
  let me dictate something for [Mrs Hargreaves](to)
  I want to tell [the producer](to) something [with my name left off](hidden)
  respond to [Orla](to)
  get a line to [box office](to)
  i must write at [the choreographer](to)
  can you reach [my understudy](to)? I've a message
  put up a post in [Tech Team](to)
  I've a thank-you to send to [Peg](to)
  note for [Sunny](to) coming up
  ask the director if we can meet half an hour before rehearsal
  schedule a production meeting for Sunday at 3
  tell Lavinia I accept her meeting
  move the design meeting to the pub
  call off my meeting with the treasurer
  I can't attend the casting meeting, decline
  ask Jasper to meet me in the green room at 6 tomorrow
  find an evening when the committee can meet
  tell the producer Tuesday's fine for the meeting, accept
  how long is tomorrow's meeting
  ask Ravi whether he'd move our meeting to 8
  get the heads of department together next week
  create a group called Earnest Cast
  add Anwar to the principals
  drop Clive from the cast group
  who is in Tech Team
  put all the fairies in one group
  take me out of Props Hunt
  wind up last year's panto group
  let Dot manage the crew group
  call me Your Ladyship
  my stage name is Kit Marlowe, use that
  by the SM I mean Bernadette
  remove Gus's nickname
  has the director replied
  what did the cast say about the matinee
  tell me who's free to rig according to the poll
  read me last night's notes
  did wardrobe get back about the trousers
  show audience feedback for Friday
  what's new in Chorus
  anything from the rights agency yet
  tell me what Orla's message says
  which play got most votes
  did anybody mention a gramophone
  how many unread have I got
  no notifications until curtain down
  I'm on stage, do not disturb
  mute Dressing Room 2 tonight
  lift the do not disturb
  book the rehearsal studio for Wednesday 7 to 10
  order a taxi from the stage door at 10:45
  get a table for eighteen after the show
  is the main hall free on the 8th
  cancel Thursday's room
  to be or not to be
  evening all
  tell me I was marvellous
  I've got terrible stage fright
  thank you, you're a star
  can you act
  the director said I mumble
  what else do you do
  how do I send things anonymously
  say a tongue twister
  request a meeting with the hall manager about the heaters
  strike that
  who's playing the vicar
  ask me later
  exit, pursued by a bear
