anywhere: |
  tell [Coach Dempsey](to) [my hamstring's gone again, I'm out for Saturday](text)
  post to [the First XI](to) [kick off brought forward to 1:30, be changed by 12:45](text)
  ask [the treasurer](to) [if I still owe subs for March](text)
  [who's got the bibs](text) ask [the lads](to)
  let [gaz](to) know [I can take three in my car, four if Mo leaves his bag](text)
  Please advise [all members](to) that [the clubhouse is shut on the 18th for rewiring](text).
  message [the groundsman](to) to [turn off the sprinklers on pitch 2, the Under 9s are on it at ten](text)
  stuck at work, can you tell [my doubles partner](to) [warm up without me](text)
  send [Ref Collins](to) this: [Thanks for today. Did you find a whistle in the away changing room?](text)
  ask everyone in [Masters Swim](to) [which gala they'd rather enter, Leeds or Hull](text)
  my feedback on the new kit is [the shorts go see-through in the rain](text)
  tell [skip](to) [I'll bat anywhere](text)
  get onto [the fixtures secretary](to) and say [Ashby have pulled out. Can we get Melton instead?](text)
  [Remove Danny from the team sheet and put Idris in goal.](text) Send to [the manager](to), quick.
  could you let [the physio](to) know [the ankle is much better since the taping](text)
  notice for [Junior Parents](to): [shin pads are compulsory, no pads no play](text)
  ask [bex](to) [wot time the minibus leaves](text)
  say [well played, that second goal was ridiculous](text) to [Tunde](to)
  take a vote in [the committee](to) on [raising match fees to six pounds](text)
  tell [Marjorie](to) to [book the hall for presentation night before the scouts get it](text)
  I want to tell [the captain](to) that [I'm not happy being on the bench three weeks running](text)
  pls say to [trainer Paul](to) [today I cannot come, my child has fever](text)
  drop a note in [Tuesday Runners](to), [head torches from this week, we're doing the canal loop](text)
  reply to [Shona](to) [yes I'll umpire](text)
  check with [the kit man](to) [whether number 14 came back from the wash](text)
  let [the bar staff](to) know [the visitors are bringing thirty, not twenty](text) cheers mate
  [Great effort tonight. Rest tomorrow. See you all Sunday at 9.](text) for [the squad](to)
  tell [Mr Fairweather](to) [Alfie has grown out of his boots and they're free to anyone who wants them](text)
  ask [the league](to) [why we've been docked two points](text)
  for the training times survey put [anything after seven works, six is impossible](text)
  text [kenny](to) [call me, it's about the cup draw](text)
  can word go out to [the rowers](to) that [the river is on red boards so it's ergs only](text)
  holler at [Dee](to) [your gumshield is in my bag, gross](text)
  ask [my coach](to) [should I taper this week or next](text)
  tell [the welfare officer](to) [my first aid certificate runs out in May](text)
  I'd like feedback from [the beginners](to) on [how their first month has gone](text)
  write to [Sensei Mori](to): [May Hana grade in June even though she missed two classes?](text)
  [cancel my court on Friday and give it to Neil](text) - thats for [the front desk](to)
  let [Ladies 2s](to) know [we're in white socks as Harborough play in blue](text)
  tell [jonno](to) [ur late](text)
  Hello there. Would you ask [the membership secretary](to) [how I add my wife to my membership](text)? Many thanks.
  remind [the forwards](to) to [watch the lineout clips before Thursday](text)
  pass to [Anil](to) that [Steve's got the scorebook and Pete's got the key](text)
  give [the chairman](to) my apologies, say [I'm abroad for the AGM and Lorna has my proxy](text)
  ask [the tea ladies](to) [if they need more bread](text)
  shout to [everyone](to) [GAME ON, pitch passed inspection](text)
  send [Carys](to) a message that reads [I've entered us for the mixed pairs. You owe me a tenner.](text)
  here is my answer on the tour poll: [Portugal, provided it's under 400 each](text)
  tell [the lifeguard](to) [lane 4's rope has snapped](text)
  [can somebody swap with me for Sunday's marshalling?](text) put that in [Volunteers](to)
  find out from [Hamish](to) [where he parked the trailer](text)
  need [the gaffer](to) to know [I'm suspended for the next one, five yellows](text)
  tell [Olu](to) to [delete that video of my penalty](text) lol
  message [Under 15 Girls](to) with [Trials are on the 6th. Bring water and a dark top. Any questions, ask Jen.](text)
  ask [the sponsor](to) [whether they want the logo on the front or the sleeve](text)
  lets tell [fitz](to) [he's man of the match](text)
  get [Coach Amara](to) told [the cones are locked in the shed and Bill has gone home](text)
  question to [the B team](to), [who is available on the 22nd?](text)
  inform [Mrs Lockhart](to) [Poppy took a knock to the head at 5:20. She seems fine but please keep an eye on her.](text)
  say to [vik](to) [bring the pump](text) thanks
  my thoughts on the summer camp: [good coaching, terrible lunches](text)
  ask [Rhodri](to) to [add my time to the club records, 19:42 at Bushy](text)
  can you tell [the social sec](to) [two tickets for me and one for Nan](text)
  [I've paid](text). Tell [the treasurer](to).
  warn [the cyclists](to) [there's fresh gravel on the descent after Holme](text)
  write [the opposing captain](to) a line saying [parking is behind the school, not at the ground](text)
  ask [lou](to) [if she and Petra still want the 8 o'clock court](text)
  tell [my team](to) [the meeting with the council went our way and we keep the pitch](text)
  see what [the seniors](to) think about [training on Wednesdays instead](text)
  get this to [Big Tom](to) [your lights are on, silver Astra](text)
  could you mention to [the head coach](to) that [the lad from Thursday is worth another look](text)
  sned [marco](to) [boots are in the porch help yourself](text)
  tell [the scorer](to) [it was Imran who took the catch, not me](text)
  I'm answering the facilities survey: [the showers run cold after two minutes](text)
  [Is the gym open on the bank holiday?](text) One for [reception](to).
  alert [the goalkeepers](to) that [Sasha's session starts half an hour earlier](text)
  please ask [Mr. Duarte](to) [how much cost the licence for competition](text)
  let [Wren](to) know [I said yes to the relay but I won't run the last leg](text)
  to [Vets](to) - [curry after the match, names to Clive by Thursday](text)
  tell [the minibus driver](to) to [wait at the Shell garage for Kieran](text)
  send congratulations to [the Under 11s](to): [Champions! We're all so proud of you.](text)
  ask [nat](to) [is it studs or astros](text)
  just let [Yvonne](to) know [the raffle made 212 pounds](text), nothing else
  I've been meaning to tell [the club secretary](to) [my emergency contact is now my sister Ruth](text)
  put a poll up for [Netball Social](to): [bowling, karaoke or escape room?](text)
  [mute the drills video, there's swearing on it](text) tell [Ash](to)
  respond to [Coach Dempsey](to) saying [Understood. I'll do the rehab and check in on Monday.](text)
  ask [the archers](to) [whose arrows have orange fletching](text)
  tell [Si](to) and [Mandy](to) [the nets are up](text)
  an update for [the supporters](to), [2-1 up at half time, both from Okafor](text)
  would you ask [the caretaker](to) to [leave the floodlights on until 9:30](text)
  tell [her coach](to) [Isla can only stay for the first hour](text)
  tell [the committee](to) [the same five people get picked whatever happens at training](text), [and keep me anonymous](hidden)
  [don't put my name to it](hidden) but let [the welfare officer](to) know [one of the dads screams at the Under 10s every week](text)
  ask [the treasurer](to) [what happened to the tour money](text), [name withheld](hidden)
  [say it's from me](shown) and tell [the juniors](to) [ice creams are on the club today](text)
  on the coaching survey: [too much standing in queues](text) [and I'd prefer they didn't know who said so](hidden)
  message [gaz](to) [wash your kit mate, it's bad](text) [anonymously obviously](hidden)
  [I'll put my name to this](shown). To [the chairman](to): [Selling the top pitch would finish this club.](text)
  [Our keeper is overage.](text) Send that to [the league](to) [with no sender shown](hidden).
  let [Coach Amara](to) know [she's the reason I stuck with it](text), [and tell her who said it](shown)
  [off the record, no names](hidden), ask [the captain](to) [if Reece is being dropped](text)
  my vote on the badge is [keep the old one](text), [you can show that it's mine](shown)
  tell [the bar manager](to) [under 18s were served on Saturday](text) [but it didn't come from me](hidden)
  [from me by name](shown), ask [the squad](to) [who'll sponsor my marathon](text)
  [make it anonymous](hidden): [can we stop the fines for being late, some of us have kids](text), to [the First XI](to)
  send [the groundsman](to) [the wicket was a beauty](text) [and sign my name](shown)
  ask [the physio](to) [is it safe to play a week after concussion](text) [without saying which player is asking](hidden)
  [keep quiet about who sent it](hidden) and tell [Marjorie](to) [the urn was left on all night](text)
  feedback for [the head coach](to), [not anonymously](shown): [I'd like to know why I was moved to the wing](text)
  post in [Tuesday Runners](to) [the slow group keeps getting left behind](text), [hide my name](hidden)
  [i want them to see it's me](shown), tell [the selectors](to) [I'm fit and available](text)
  answer the fees poll with [I couldn't afford any more](text) [but don't identify me](hidden)
  [as a mystery sender](hidden) tell [Dee](to) [look in your locker](text)
  tell [Ref Collins](to) [sorry for what I said at full time](text). [Include my name.](shown)
  let [the secretary](to) know [the fire exit is blocked with tackle bags](text), [rather not be named](hidden)
  got a message for [the gaffer](to)
  I need to let [the squad](to) know something
  can you text [bex](to)
  put out a notice to [all members](to)
  want to ask [the physio](to) a thing or two
  write to [Mrs Lockhart](to)
  I'd like to poll [Ladies 2s](to) please
  could you carry a message to [Sensei Mori](to)
  send [the committee](to) something [from me, named](shown)
  reply to [Hamish](to)
  time I said something to [the captain](to)
  i wanna post in [Volunteers](to)
  get hold of [the groundsman](to) for me, I'll tell you what to say
  need to ask [Junior Parents](to) for feedback
  a quick word to [kenny](to) if you would
  compose a message for [the league](to)
  ask Coach Dempsey if we can meet before training on Thursday
  fix up a committee meeting for the 12th at 7:30
  tell the treasurer I'll accept her meeting
  shift my physio meeting to Monday
  scrap the selection meeting
  say no to Clive's meeting invite
  ask the captain to meet me in the clubhouse at six
  can the coaches all meet on Sunday morning
  tell Shona I decline the meeting on Friday
  bring the meeting with the sponsor forward an hour
  who's coming to the tour meeting
  see if Marjorie is free for a sit-down tomorrow
  new group: Sunday Swimmers
  stick Idris in the First XI
  kick Danny out of the Vets group
  move Poppy from Under 11s to Under 13s
  how many are in Tuesday Runners
  set up a group for the tour with Gaz, Mo and Fitz
  I'm leaving Netball Social
  make Jen the owner of Under 15 Girls
  everyone calls me Smudge so you should too
  skip means Alan Whitaker
  change my nickname to The Wall
  stop calling me Jonathan
  did the ref get back to me
  what did the squad say about Wednesdays
  tell me who's said they're available
  any word from the league
  open my inbox
  give me the results of the kit survey
  what's the last thing Coach Amara posted
  has anyone replied about the bibs
  read Carys's message again
  show what the beginners thought of their first month
  tell me if Hamish answered
  which option is winning the tour poll
  dnd during the match
  don't buzz me before 8 on Sundays
  unmute Volunteers
  pause alerts till I'm back from tour
  book court 3 for an hour at seven
  taxi for four from the ground to the station please
  get us a table for fourteen at the Bengal Star on Saturday
  is the function room taken on the 25th
  cancel the cab, Anil's driving
  we won!!!
  alright
  tell me the offside rule
  who do you support
  my legs are killing me
  nice one
  the gaffer said I played well
  are you any good at tennis
  say that again
  how do polls work here
  ask Wren for a meeting about the relay, any evening
  oops wrong chat
  let me think about it
  who's the welfare officer these days
  night night
