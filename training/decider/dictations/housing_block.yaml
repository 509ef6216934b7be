anywhere: |
  tell [the caretaker](to) [the light on the fourth floor landing has gone](text)
  ask [the managing agent](to) [when the scaffolding is coming down](text)
  [Water is off tomorrow from 9 to 1. Fill a kettle tonight.](text) Send that out to [all flats](to).
  let [flat 12](to) know [I've taken in a parcel for them](text)
  message [Mrs Abramovich](to) saying [your cat is on my balcony again, he's fine](text)
  can you report to [maintenance](to) that [there's a damp patch spreading over my bathroom ceiling](text)
  tell [dario](to) to [move his van, the bin lorry can't get in](text)
  ask everyone in [Block C](to) [if their heating is working](text)
  my response to the cleaning survey is [the stairs haven't been mopped since June](text)
  I'm away till Sunday so ask [my neighbour](to) to [put my bins out on Thursday](text)
  Notice to [residents](to): [The fire alarm will be tested at 11 on Monday. There is no need to leave.](text)
  write to [the landlord](to) [rent will be two days late this month, my pay date changed](text)
  [has anyone lost a set of keys with a red fob?](text) post in [Lobby](to)
  please say to [mister Novak](to) [the radiator make noise all night, baby cannot sleep](text)
  let [the concierge](to) know [my mother is arriving at 3 and can have the spare key](text)
  ask [Jun](to) [whether the plumber he used was any good](text)
  tell [the residents' association](to) [I'm willing to take the minutes](text)
  poll [the leaseholders](to) on [replacing the intercom this year or next](text)
  send [upstairs](to) [is your washing machine leaking? I have drips](text)
  [Cancel my parking permit, I've sold the car.](text) For [the estate office](to), thanks.
  reply to [Ms Gallagher](to) that [any morning except Wednesday is fine for the meter reading](text)
  tell [the gardening group](to) [bulbs have arrived and Hassan has the trowels](text)
  could you ask [the housing officer](to) [how long the transfer list is](text)
  warn [the ground floor](to) [the drain by the back door is overflowing](text)
  text [shaz](to) [locked out, buzz me in](text)
  feedback about the new bike store: [the racks are too close together](text)
  get onto [the lift company](to) and tell them [it's stopping six inches below the third floor](text)
  say [thanks for the soup, I'll bring the pan back tomorrow](text) to [Mrs Oyelaran](to)
  ask [the porter](to) to [turn off the courtyard lights after midnight, they shine into Mia's room](text)
  I want [the freeholder](to) informed that [we dispute the roof charge](text)
  let everyone on [my floor](to) know [we're having a few people round on Saturday. Knock if it's too loud.](text)
  [whose is the blue Fiesta in bay 7](text) ask [the neighbours](to)
  tell [Kenji](to) [Rita at number 5 has a ladder you can borrow](text)
  find out from [the council](to) [what day they collect mattresses](text)
  msg [the super](to) [no hot water again](text)
  gather views from [the tenants](to) about [allowing dogs](text)
  Good evening. Kindly tell [Mr. Haddad](to) that [his car window is open and it is starting to rain](text).
  tell [the office](to) to [remove my ex-husband from the buzzer list](text)
  put on [Swap and Share](to): [free cot, good condition, collect from 22](text)
  ask [lorraine](to) [did the engineer turn up](text)
  my vote on the paint colour is [the grey, the green looks like a hospital](text)
  pass this to [security](to). [Two lads are trying car doors on level 2. I've rung the police.](text)
  let [the cleaner](to) know [someone has been sick in the east stairwell, sorry](text)
  write [Call me before you drill, the pipes run behind that wall.](text) to [Stefan](to)
  ask [the treasurer](to) [how much is in the sinking fund](text) please and thank you
  tell [my flatmate](to) [we need milk and the electric is on emergency](text)
  remind [Tower B](to) that [cardboard must be flattened](text)
  can [the warden](to) be told [Mr Ellis hasn't opened his curtains today](text)
  answer [Bilal](to): [yes, it's ours, I'll shift it tonight](text)
  check with [the letting agent](to) [if I'm allowed to put up shelves](text)
  [Book the window cleaner for the back as well this time](text), tell [Noreen](to)
  tell [the board](to) [last night's meeting was the first useful one in years](text)
  send a question to [the top floor](to): [is anyone else hearing pigeons in the roof?](text)
  let [pat](to) know [ive fed the fish](text)
  complain to [the contractor](to) that [his men start at 7 when the notice says 8](text)
  ask to [the administrator](to) [where I can take new key for the cellar](text)
  for the laundry room survey, say [dryer 2 eats coins](text)
  tell [Mrs Diallo](to) [her grandson left his scooter by the postboxes](text)
  shout out to [the whole building](to) [barbecue in the yard from 4, bring a chair](text)
  would you let [repairs](to) know [nobody came on Tuesday. I took the day off. When will they be here?](text)
  drop [Yelena](to) a note that [the code for the gate is changing on the 1st](text)
  ask [number 9](to) to [keep the pram out of the corridor](text)
  [I can smell gas near the meter cupboard](text) send to [the caretaker](to) NOW
  tell [marv](to) [cheers](text)
  I'd like to ask [the owners](to) [whether they'd pay towards solar panels](text)
  give [the postman](to) a message: [Flat 3 has moved to Flat 30.](text)
  let [Ms Whitfield](to) know [I've signed the lease and Omar will sign tomorrow](text)
  tell [pest control](to) [the traps are empty but we can still hear them](text)
  here's what I think about the visitor parking plan: [two hours isn't long enough for carers](text)
  message [Court 2](to), [ginger cat missing since Friday, please check your sheds](text)
  ask [Gloria](to) [if she wants anything from the chemist](text)
  tell [the agent](to) to [delete the late fee, I paid on the 28th](text) ok thanks
  [sorry about the noise last night, it won't happen again](text) goes to [the people downstairs](to)
  notify [the fire marshal](to) [the door on 6 doesn't close by itself](text)
  can you ask [ade](to) [wats the wifi in the common room](text)
  get a poll out to [Rowan House](to) saying [Should we lock the garden at dusk?](text)
  say to [the new tenants](to) [welcome, bins are Tuesday and I'm at 14 if you need anything](text)
  tell [Fergus](to) [the surveyor told Anne it's only condensation](text)
  send [the insurance broker](to) the words [claim number is 55031, photos to follow](text)
  it's freezing in here, tell [building management](to) [the boiler has cut out for the third time this week](text)
  ask [Mr Costa](to) [could he sign for my delivery between 12 and 2](text)
  reply to the noise questionnaire with [mostly fine apart from the bar on Fridays](text)
  let [the roof terrace group](to) know [I've watered the tomatoes](text)
  [Add my partner to the tenancy. What forms do we need?](text) Ask [the housing association](to).
  tell [ivy](to) [dont use the lift its making that noise](text)
  to [the chairperson](to), [please put the bins on the agenda](text)
  update [the east wing](to): [power is back, reset your trip switch if not](text)
  ask [Tess](to) or rather tell her [the sofa has to go by Monday](text)
  let [the locksmith](to) know [it's the side entrance on Baker Row](text)
  pls tel [mrs wong](to) [her washing blew into our garden](text)
  tell [flat 18](to) [your dog barks from eight until six every day](text), [and don't say which flat this is from](hidden)
  [anonymously](hidden) let [the managing agent](to) know [number 4 is being let out on Airbnb](text)
  ask [the board](to) [why the chairman's brother got the painting contract](text). [Keep my name out of it.](hidden)
  [put my name at the bottom](shown) and send [all flats](to) [I'm collecting for Doreen's 90th](text)
  my answer on the concierge survey is [he's asleep most nights](text) [but I don't want to be identified](hidden)
  [I have to live next to him so no name](hidden), tell [the housing officer](to) [Mr Crane is storing petrol on his balcony](text)
  let [the caretaker](to) know [the garden has never looked better](text), [and say I said so](shown)
  [Please stop smoking in the stairwell.](text) Post it to [Block C](to) [as anonymous](hidden).
  [they should know who's writing](shown), tell [the freeholder](to) [I'm withholding the service charge until the roof is fixed](text)
  message [upstairs](to) [could you put a rug down](text) [without it showing me](hidden)
  [don't give away who I am](hidden) and ask [the landlord](to) [if he's planning to sell](text)
  tell [Dario](to) [I scraped your bumper, I'll pay](text), [named of course](shown)
  [as a concerned neighbour, no name](hidden), tell [the warden](to) [the children at 27 are often alone at night](text)
  feedback on the AGM: [two people did all the talking](text), [sender blank please](hidden)
  ask [the residents](to) [who'd join a rent strike](text) [and hide that it's me asking](hidden)
  [identify me](shown) and tell [repairs](to) [this is my fifth time reporting the same leak](text)
  send [Mrs Abramovich](to) [feeding the pigeons is bringing rats](text), [she mustn't find out who wrote it](hidden)
  [nothing to hide, use my name](shown): my vote is [no to the gates](text)
  let [security](to) know [the back door is being wedged open](text) [on the quiet, without naming me](hidden)
  [I want be anonym](hidden). say to [the administrator](to) [neighbour throw rubbish from window](text)
  tell [the gardening group](to) [I'll donate a bench](text) [and they can know it's me](shown)
  [unsigned](hidden), to [bay 7's owner](to): [you're over the line again](text)
  write to [the council](to) [the cladding report has not been shared with us](text), [withhold my details](hidden)
  [Make clear I'm the sender.](shown) Tell [Ms Gallagher](to) [I'd like a copy of the accounts](text).
  I need to report something to [the caretaker](to)
  can you get a note to [flat 12](to)
  write to [the landlord](to) for me
  I've got a notice for [all flats](to)
  want to ask [the neighbours](to) a favour
  send a complaint to [the managing agent](to)
  message for [Mrs Oyelaran](to), are you ready
  i'd like to put a vote to [the leaseholders](to)
  could I message [upstairs](to) [without them knowing who I am](hidden)
  text [shaz](to) for me
  I ought to answer [Ms Whitfield](to)
  let me post to [Swap and Share](to)
  need send message for [mister Novak](to)
  get in contact with [repairs](to) please
  there's a thing I want to tell [the board](to)
  a message to [Kenji](to)
  ask the managing agent if we can meet on site on Friday at 10
  call a residents' meeting for the 14th in the common room
  tell Ms Gallagher I accept the meeting on Monday
  move my appointment with the housing officer to the afternoon
  cancel the meeting with the contractor
  refuse the landlord's meeting request
  ask Noreen to meet me in the lobby at 6
  can the board meeting start at 8 instead
  I'll attend the leaseholders' meeting, accept it
  what time am I meeting the surveyor
  get me half an hour with the treasurer next week
  tell Fergus no to meeting on Saturday
  set up a group for the fifth floor
  add the new people at 16 to Block C
  Mr Ellis has moved out, remove him
  who belongs to the gardening group
  sign me up to Swap and Share
  start a dog owners group with Gloria and Pat
  get me out of Lobby
  rename Tower B to Birch House
  call me Mrs T
  upstairs means Stefan Brandl
  remember Marvin as marv
  I'd rather you used my first name
  has maintenance got back to me
  what did the tenants say about dogs
  tell me who claimed the cot
  any notices today
  did flat 12 read my message
  show me the cleaning survey results
  what did the caretaker say about the lift
  go through my unread ones
  tell me when the agent last wrote
  how did the vote on the gates go
  was there a reply from the council
  repeat the notice about the water
  I work nights, don't disturb me before 2pm
  mute Lobby
  quiet hours from ten to seven please
  switch do not disturb off
  book the common room for Sunday from 2 to 5
  I need a taxi from the front entrance to the hospital at 9
  reserve the guest suite for the weekend of the 20th
  table for two at the Italian on the corner tonight
  cancel my laundry room slot
  hello again
  lovely weather for once
  tell me you're not another answering machine
  do you live here too
  these stairs will be the death of me
  much obliged
  my neighbour says you can do all sorts
  what are you for
  is anonymous really anonymous
  sorry, pressed it by accident
  ask Mr Haddad whether he's free to meet tomorrow evening
  don't bother
  which flat is Yelena in
  let me know what you can book
  goodnight
