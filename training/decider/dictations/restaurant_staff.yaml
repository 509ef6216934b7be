anywhere: |
  tell [chef](to) [the fish hasn't come and the supplier isn't picking up](text)
  ask [the manager](to) [if I can have the 14th off](text)
  [86 the lamb](text) to [front of house](to)
  let [marisol](to) know [table 9 moved to the terrace and they're still waiting on bread](text)
  message [the KPs](to) that [the dishwasher engineer is coming at 3](text)
  tell [the host](to) to [cancel the Patel booking and give the window to the anniversary couple](text)
  ask everyone in [Bar](to) [who can close on Saturday](text)
  my feedback on the new menu is [too many things come off the grill at once](text)
  missed my bus, tell [Luigi](to) [ten minutes, sorry](text)
  To [all staff](to): [Hygiene inspection is due any day. Label everything. No phones on the pass.](text)
  pls say to [boss](to) [my hand is cut, I go to pharmacy and come back](text)
  [Book a table for my parents on Sunday at 1, staff rate if possible.](text) Send that to [Ms Laurent](to).
  could you ask [the butcher](to) [whether he can do forty ribeyes for Friday](text)
  txt [dec](to) [swap my sat for ur sun?](text)
  let [the pastry section](to) know [the birthday on 12 is nut free](text)
  poll [the waiters](to) on [pooling tips or keeping their own](text)
  reply to [Anh](to) [fine but you owe me](text)
  tell [whoever opens](to) to [turn off the ice machine, it's leaking](text)
  ask [payroll](to) [where my holiday pay is](text)
  say [great service tonight, 140 covers and no complaints](text) to [the team](to)
  for the staff meal survey, [anything that isn't pasta](text)
  write to [the wine rep](to): [Two of the Rioja were corked. Can you credit us?](text)
  remind [the runners](to) [hot plates go out first](text)
  [call me, the alarm is going off](text) to [the owner](to)
  check with [sous chef](to) [if the soup has celery in it](text)
  let [Mr Papadakis](to) know [a guest left a camera and it's in the safe](text)
  tell [the linen company](to) [we were thirty napkins short](text)
  ask [Bruno](to) to [remove the service charge from table 4, they waited an hour](text)
  I want [the head waiter](to) to know [Kasia handled that drunk man really well](text)
  post in [Kitchen](to) [deep clean Monday 9am, paid, bacon rolls provided](text)
  [where's the key to the cellar](text) ask [tash](to)
  get opinions from [the bartenders](to) about [the autumn cocktail list](text)
  tell [Omar](to) [Jess says the walk-in is at 8 degrees. Can you look?](text)
  send [the cleaner](to) a message, [please do behind the banquettes tonight](text)
  ask [my trainer](to) [how to split a bill three ways on the new till](text)
  heads up to [the floor](to), [critic on 6, grey jacket](text)
  answer the rota poll with [no more closes followed by opens](text)
  tell [gio](to) [yes chef](text)
  Would you let [Mrs Whitmore](to) know that [her wedding tasting menu is ready to view](text)?
  ask [the veg man](to) to [add two boxes of lemons](text) cheers
  [I've got a sore throat and shouldn't be near food](text), tell [the duty manager](to)
  let [Weekend Staff](to) know [clocks go forward so don't be late for brunch](text)
  tell [Pilar](to) to [delete the Instagram post, the price is wrong](text)
  find out from [the brewery](to) [what time the dray comes](text)
  pass to [the night porter](to) that [the back gate needs bolting after the bins go](text)
  my answer about uniforms: [white shirts were a mistake](text)
  message [Sven](to) saying [your knives are in my locker](text)
  ask [the events manager](to) [is the party of 30 set menu or a la carte](text)
  tell [the new girl](to) [park behind the bank, it's free after six](text)
  [order a taxi for the lady on 2, she's asked twice](text) tell [reception](to)
  inform [Mr Zhou](to) [I am giving two weeks' notice. My last day will be the 28th. Thank you for everything.](text)
  ask [kofi](to) [did u cash up](text)
  shout [the grill](to) [two more burgers, one no cheese](text)
  let [the accountant](to) know [Tuesday's takings are in with Wednesday's](text)
  I'd like to ask [the chefs](to) [which dish they'd drop](text)
  say to [Amélie](to) [the man on 7 says you recommended the best wine he's had](text)
  tell [maintenance](to) [gents' hand dryer is dead](text) pls
  write [Can I pick up extra shifts over half term?](text) to [the rota manager](to)
  give [the delivery riders](to) a message: [wait at the side hatch, not in the dining room](text)
  ask to [chef Marco](to) [how many onion he want I cut](text)
  respond to [Ms Laurent](to) with [understood, it won't happen again](text)
  tell [the baristas](to) [oat milk is in the dry store behind the flour](text)
  feedback on the allergen training, [clear, but we need it in Portuguese too](text)
  [the staff meeting notes are pinned by the lockers](text) send to [everybody](to)
  let [Hamid](to) know [I did his prep so he can come in at 11](text)
  ask [the landlord](to) [when the extractor will be fixed](text)
  tell [Rosie](to) to [move the Hendersons to 8:30 and ring them](text)
  question for [the sommelier](to): [what goes with the hake?](text)
  warn [the closers](to) [the floor by the fryer is like ice](text)
  can u tell [benji](to) [his mum rang the restaurant](text)
  start a poll in [Staff Party](to) asking [Monday the 8th or Monday the 15th?](text)
  let [the fishmonger](to) know [no mussels this week](text)
  [Who changed the playlist? It's been whale noises for an hour.](text) Put it in [Floor Chat](to).
  tell [my supervisor](to) [I clocked in late because the tablet was frozen](text)
  ask [Nuno](to) [whether he or Carla is on the pass tonight](text)
  drop [the florist](to) a note that [lilies are too strong for the dining room](text)
  tell [the apprentices](to) [college is off on Thursday so you're in with us](text)
  here's my view on the tip system: [the kitchen should get a share](text)
  send [ily thanks for covering](text) to [mads](to)
  ask [head office](to) to [send more gift cards](text)
  get word to [Chef Adaeze](to) [the duck was sent back twice for being cold](text)
  tell [security](to) [the man we barred is outside again](text)
  [I took 20 from petty cash for limes](text) let [Bruno](to) know thanks
  ask [the agency](to) [if they have a porter for tonight](text)
  let [Yasmin](to) know [table 3 want to thank her before they go](text)
  tel [pavlo](to) [bins](text)
  notify [the breakfast team](to) that [a coach party of 45 is due at 7:15](text)
  tell [Ines](to) and [Theo](to) [you can both go at ten](text)
  ask [the owner](to) [are we open on New Year's Day](text)
  before service tell [the servers](to) [push the sea bass, we have loads](text)
  tell [the owner](to) [card tips aren't reaching us](text), [but keep my name off it](hidden)
  [anonymously](hidden) let [head office](to) know [dates are being changed on the chicken](text)
  ask [chef](to) [could he stop throwing things](text) [and for god's sake don't say who asked](hidden)
  [tell him it's from me](shown), message [Gio](to) [that was the best staff meal ever](text)
  my answer to the staff survey is [we never get our breaks](text), [no name](hidden)
  [Someone is topping up the vodka with water.](text) To [the bar manager](to), [sender hidden](hidden).
  [with my name on it](shown) ask [Ms Laurent](to) [if I can be considered for supervisor](text)
  let [Dec](to) know [everyone's noticed the long smoke breaks](text) [without it coming from me](hidden)
  [no say my name please](hidden) tell [boss](to) [we work 12 hour and he pay 10](text)
  post in [Kitchen](to) [I burnt the stock, not Pavlo](text), [and show it's me](shown)
  [I'd like this to be untraceable](hidden). Tell [HR](to) [the assistant manager keeps touching the waitresses](text).
  feedback on the rota app: [it's actually good](text) [you can name me](shown)
  ask [the manager](to) [why Luigi always gets the best section](text), [anon](hidden)
  [sign it off as me](shown) and tell [the team](to) [drinks are on me on Sunday](text)
  tell [the closers](to) [you left the gas on last night](text) [and dont put who its from](hidden)
  [Keep my identity out of this](hidden) and ask [payroll](to) [whether trial shifts should be paid](text)
  write to [Mr Zhou](to) [the new chairs were my idea and I'm sorry](text), [named](shown)
  [unnamed](hidden), my vote on tips is [pool them](text)
  let [the duty manager](to) know [the fire door is chained](text), [I'd rather he didn't know I told him](hidden)
  [let her see who sent it](shown): [you were right about the hake](text), for [the sommelier](to)
  say to [Floor Chat](to) [polish your own cutlery](text) [as nobody](hidden)
  [withhold my name](hidden), tell [Chef Adaeze](to) [the apprentices are scared to ask questions](text)
  ask [the waiters](to) [who wants to share a flat](text), [name showing obviously](shown)
  tell [Rosie](to) [you've been double booking the terrace](text). [Don't mention I said it.](hidden)
  need to message [chef](to)
  can you text [marisol](to) for me
  I want to tell [the manager](to) something
  send a note round to [all staff](to)
  got a question for [payroll](to)
  write to [the butcher](to)
  i need speak by message with [boss](to)
  do a poll for [the waiters](to)
  message [the owner](to) [but anonymously](hidden)
  get back to [Mrs Whitmore](to)
  lemme post in [Kitchen](to)
  I have feedback for [my trainer](to)
  something for [whoever opens](to), one sec
  drop [Sven](to) a text
  help me write to [Mr Zhou](to)
  quick one for [Bar](to)
  ask the manager if we can meet before service on Friday
  set up a menu meeting with the chefs on Monday at 10
  tell Ms Laurent I accept the meeting
  move my review to after lunch
  cancel the meeting with the wine rep
  decline Bruno's meeting, it's my day off
  ask the owner to meet me at 4 tomorrow
  get all the supervisors in a meeting this week
  tell chef ok for the 3pm meeting
  what time's the staff meeting
  ask Pilar if we can push our meeting to Wednesday
  book me fifteen minutes with the accountant
  make a group for the Christmas temps
  add Kasia to Bar
  remove Luigi from Weekend Staff
  who's in Kitchen
  put the apprentices in their own group
  take me out of Staff Party
  rename Floor Chat to Front of House
  make Omar admin of the closers
  call me Mads
  chef means Marco Bellini
  save Declan as dec
  change what you call me to Benji
  did the fishmonger reply
  what did the waiters say about tips
  tell me who said they can close
  any messages from the manager
  read me what chef posted
  show feedback on the new menu
  has Anh answered about the swap
  what did I miss on my day off
  tell me how the party vote ended
  did payroll see my question
  open the one from head office
  anything in Bar
  dnd till end of service
  I'm on a split, no messages 3 to 5
  mute Kitchen on my days off
  alerts back on please
  book a table for my parents on Sunday at 1
  get me a cab home at half midnight
  reserve the private room for the tasting on the 11th
  table for four at Noodle Bar after close
  cancel my taxi, Nuno's giving me a lift
  im knackered
  yo
  tell me a chef joke
  can you cook
  legend, thanks
  table 6 told me I look tired
  why do people come in five minutes before closing
  what do you know how to do
  can the boss see this
  hang on, customer
  arrange a sit-down with the landlord for next Tuesday
  nah forget it
  what's the new girl's name
  tell me it's nearly home time
  laters
