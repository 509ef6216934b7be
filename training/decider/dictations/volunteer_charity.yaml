anywhere: |
  tell [the shift lead](to) [I can only stay until one today](text)
  ask [the warehouse](to) [if we have any size 5 nappies](text)
  [We need two more drivers for Friday. Own car, mileage paid. Can you help?](text) Send it to [all volunteers](to).
  let [Comfort](to) know [the Tesco collection has moved to 4](text)
  message [the coordinator](to) to [take me off Tuesdays and put me on Thursdays with Alan](text)
  Please write to [Mrs Goldberg](to) saying [your donation paid for sixty parcels, thank you](text).
  ask everyone in [Drivers](to) [who has the fuel card](text)
  my feedback on the induction is [nobody showed us where anything goes](text)
  tell [yaw](to) [van's blocked in, come round the front](text)
  I've tested positive so let [the soup kitchen team](to) know [I won't be in this week](text)
  [Cancel the delivery to Flat 6, she's gone into a refuge.](text) For [dispatch](to) only.
  poll [the trustees](to) about [opening on Christmas Eve](text)
  could you ask [the shop manager](to) [whether we accept electricals](text)
  say to [Bridget](to) [the window display looks fantastic](text)
  please tell [madam Rose](to) [I can translate Arabic and French if some family need](text)
  reply to [Imam Yusuf](to): [We'd be delighted. Would the 12th suit for the collection?](text)
  remind [the sorters](to) to [check dates on everything from the school drive](text)
  ask [finance](to) [how I pay in the bucket money](text)
  [freezer 2 is at minus 4 and beeping](text) tell [Keith](to) now
  let [the befrienders](to) know [Mr Ames is home from hospital and would like calls again](text)
  for the volunteer survey: [I'd stay longer if shifts were shorter](text)
  tell [the web person](to) to [remove pasta from the wanted list, we're drowning in it](text)
  send [Lidia](to) a note that [her DBS has come through](text)
  check with [the church warden](to) [if we can leave the crates overnight](text)
  text [jonah](to) [bring tape](text)
  appeal to [our supporters](to): [Shelves are nearly bare. Tinned meat and UHT milk are most needed.](text)
  I'd like to ask [the caseworker](to) [whether the Nasser family got their voucher](text)
  tell [Phil](to) [call me from the depot, the list has changed](text)
  get feedback from [Saturday Crew](to) on [the new queue system](text)
  [thank you for the 200 loaves](text) to [the bakery](to) please
  let [my buddy](to) know [I'll be outside the station in a red coat](text)
  ask [the fundraiser](to) to [book a pitch at the summer fete](text)
  flag with [the safeguarding lead](to) that [a boy of about twelve came alone for a parcel](text)
  answer [Moira](to) [yes, both days](text)
  tell [the outreach team](to) [Danny has moved from the underpass to behind the library](text)
  what's needed is a message to [the landlord](to) saying [the shutter is jammed half open](text)
  ask [sal](to) [r the aprons washed](text)
  inform [the grants officer](to) [our report will be with her by the 30th](text)
  my answer on the name change poll is [keep it, people know us](text)
  [Turn off the heaters and set the alarm, I forgot.](text) Send to [whoever is closing](to).
  pass to [Mr Chaudhry](to) that [Eve and Marlon will collect the sofa between 10 and 12](text)
  put on [Helpline](to): [the housing number in the binder is out of date](text)
  ask [the chair](to) [if she'll say a few words on Thursday](text)
  tell [Tomoko](to) [well done, that was a hard call](text)
  can you let [the students](to) know [closed shoes are a must in the warehouse](text)
  find out from [the council](to) [whether we need a licence for a street collection](text)
  write to [Gareth](to), [I've counted it twice and get 318.60](text)
  warn [the front desk](to) [a reporter may turn up. Send her to Asha.](text)
  [Does anyone speak Tigrinya?](text) Ask [the volunteers](to), it's urgent
  tell [the admin](to) to [delete Mrs Cole's address, she has asked us to](text)
  say [we'll miss you, come back and visit](text) to [Henrietta](to)
  ask [the cook](to) [how many we fed last night](text)
  i want tell [coordinator](to) [next week I have exam, after I come again](text)
  let [Route 4](to) know [number 19 is deaf so knock hard](text)
  share my feedback, which is [the training on boundaries should come first](text)
  tell [the trustees](to) [the meeting with the lottery people went better than we hoped](text)
  message [nico](to) with [u left the float on the counter](text)
  ask [the printers](to) to [change the date on the flyer to 6 May](text) thanks so much
  sound out [the shop volunteers](to) about [Sunday opening](text)
  [I found a wedding ring in a donated coat](text), tell [the manager](to)
  drop a line to [the Rotary Club](to): [The van you bought us did its thousandth delivery today.](text)
  tell [Olga](to) [Sean said he'd swap but check with Bree first](text)
  would you ask [HQ](to) [when the new tabards are coming](text)
  let [the night shelter](to) know [we're sending over two men and a dog](text)
  tell [des](to) [all done](text)
  respond to the expenses survey with [the form takes longer than the shift](text)
  get this out to [the marshals](to). [Runners start at 10. Be at your posts by 9:30.](text)
  ask [Reverend Okoye](to) [could the harvest gifts come to us this year](text)
  [add three halal parcels to tomorrow's run](text) thats for [packing](to)
  mention to [Fiona](to) that [the new lad is very good with the older clients](text)
  tell [my team leader](to) [I need a break for a month. Nothing's wrong. Can I come back in June?](text)
  question for [the advice desk](to), [can someone with no address get a voucher?](text)
  send [Mr Doherty](to) the message [your parcel will come after 2](text)
  let [evryone](to) know [theres cake in the back](text)
  ask [Zoltan](to) [if the tail lift is fixed](text)
  I need [the press officer](to) to be told [the figure is 4,000 and not 40,000](text)
  run a quick poll with [Tuesday Team](to): [start at 9 or 9:30?](text)
  tell [the school](to) [their collection weighed 212 kilos](text), they'll be pleased
  note for [the next shift](to) - [bags by the door are sorted, bags on the table aren't](text)
  ask [Bev](to) to [ring Mrs Ito back about the cot](text)
  [Sorry, I can't lift the crates any more.](text) Please let [Keith](to) know.
  tell [the supermarket](to) [half of Monday's yoghurts were out of date](text)
  my take on the gala: [too much spent on the venue](text)
  write [Welcome! Your first shift is Wednesday with Carmel.](text) to [Idris](to)
  ask [the treasurer](to) [whether Gift Aid applies to raffle tickets](text)
  let [Pia](to) and [Walt](to) know [they're on the door](text)
  notify [the referral agencies](to) that [we're closed on the 27th](text)
  say to [marcy](to) [dont lock up im still upstairs](text)
  ask [our patron](to) [if he would record a short video](text)
  tell [the knitters](to) [we have enough hats, scarves now please](text)
  tell [the trustees](to) [the manager takes the best donations home](text), [and I want to stay anonymous](hidden)
  [leaving my name off](hidden), let [the coordinator](to) know [one of the drivers is rude to clients](text)
  ask [the chair](to) [what the director is paid](text) [without saying who wants to know](hidden)
  [do say it's me](shown) and tell [Comfort](to) [I've put her up for volunteer of the year](text)
  my survey answer is [we're treated like unpaid staff](text). [Don't link it to me.](hidden)
  [A client told me her partner takes her food vouchers.](text) Send to [the safeguarding lead](to) [with my name so she can follow up](shown).
  [as an anonymous giver](hidden), tell [finance](to) [the 500 pounds is for the freezer](text)
  post in [Saturday Crew](to) [please don't discuss clients in the cafe](text), [no name attached](hidden)
  [I'm content to be named](shown). My feedback is [the queue outside is undignified](text).
  let [HQ](to) know [our branch has no first aider](text) [but don't reveal who reported it](hidden)
  [make sure I can't be identified](hidden) and tell [the shop manager](to) [the till is short whenever Ray is on](text)
  message [the cook](to) [best curry yet](text) [from me by name](shown)
  ask [the advice desk](to) [can volunteers use the food bank too](text), [anonymously](hidden)
  [not under my name](hidden), tell [Phil](to) [you drive too fast in the yard](text)
  tell [the grants officer](to) [I wrote the bid and can answer questions](text), [name visible](shown)
  [hide my details](hidden): [the rota favours the coordinator's friends](text). that's my feedback
  send [the volunteers](to) [thank you for being kind when I was a client](text) [and keep who I am private](hidden)
  [put my name on top](shown) and ask [our supporters](to) [who'll join me on the sleep-out](text)
  let [the landlord](to) know [there are mice](text), [he needn't know which of us said](hidden)
  [nameless, please](hidden), ask [the trustees](to) [is the Northgate branch closing?](text)
  reply to the training poll with [I didn't understand most of it](text) [in secret](hidden)
  tell [Asha](to) [I disagree with turning people away at 3](text), [and she can know that's me](shown)
  [dont show sender](hidden) msg [Drivers](to) [clean the van after you use it](text)
  write to [Moira](to) [you've been doing too much, go home on time](text), [unsigned if possible](hidden)
  I need to write to [the coordinator](to)
  send an appeal to [our supporters](to)
  can you message [yaw](to)
  I've a question for [the warehouse](to)
  want to say thanks to [Mrs Goldberg](to), I'll give you the words
  let me tell [Drivers](to) something
  I'd like to get feedback from [the befrienders](to)
  there's something I need to report to [the trustees](to) [anonymously](hidden)
  reply to [Imam Yusuf](to) for me
  leave a note for [the next shift](to)
  i like send message to [madam Rose](to)
  contact [HQ](to) please
  could I post to [Helpline](to)
  got an update for [dispatch](to)
  write something to [Henrietta](to)
  pass a message to [my buddy](to)
  ask the coordinator if we can meet on Wednesday before my shift
  convene the trustees for the 22nd at 6
  tell Asha I accept the planning meeting
  put my meeting with the grants officer back to Friday
  cancel the drivers' meeting
  decline the invite from HQ
  ask Reverend Okoye to meet at the hall on Monday morning
  line up a chat with Idris for his induction, 30 minutes tomorrow
  let the chair know I'll accept the 5pm meeting
  is the fundraising meeting still on
  ask Gareth whether the meeting can be at 2 instead
  withdraw my meeting request to the landlord
  create a Christmas Hampers group
  add Idris and Lidia to Tuesday Team
  Henrietta has left so remove her from Helpline
  how many people are in Drivers
  move me to Saturday Crew
  set up a group for the fun run marshals
  get rid of the Gala group
  which teams is Olga on
  call me Jo-Jo
  HQ is what I call the regional office
  store Desmond as des
  I don't like that nickname, take it off
  did the warehouse answer
  what did the shop volunteers say about Sundays
  tell me who's offered to drive
  any new messages from dispatch
  read the feedback on the induction
  has Mr Chaudhry confirmed
  what came of the name change poll
  show me this morning's messages
  tell me whether the council replied
  who hasn't responded to my appeal
  what was Keith's message about the freezer
  summarise Saturday Crew for me
  I'm on the helpline till 9, do not disturb
  hold my messages while I'm driving
  mute everything but dispatch
  cancel quiet time
  book the interview room at 11 for an hour
  call a taxi for a client, from here to the night shelter
  reserve a table for twelve for the volunteers' lunch
  is the church hall free on the 6th
  change the room booking to Thursday
  busy one today
  hello, I'm new
  tell me some good news
  are you a volunteer too
  thanks ever so
  I never want to see another tin of beans
  Comfort said to ask you
  what can I do here
  do you keep what I write
  one sec
  ask Fiona for a meeting about the rota
  no don't send it
  who's the safeguarding lead
  say that more simply
  see you next week
