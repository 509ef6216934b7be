anywhere: |
  tell [Akela](to) [Finn can't come tonight, he has a temperature](text)
  ask [the quartermaster](to) [how many two-man tents are dry](text)
  [Drop-off is 6pm Friday at the campsite, not the hut. Eat before you come.](text) Send to [the parents](to).
  let [Kestrel Patrol](to) know [they're cooking on Saturday and Otters are washing up](text)
  message [skip](to) [we're at checkpoint 3, all fine, Josh has a blister](text)
  tell [the treasurer](to) to [cancel the canoe hire and book the climbing wall instead](text)
  could you ask [Mrs Faraday](to) [whether Ellie can have Calpol](text)
  my feedback on summer camp is [brilliant apart from the toilets](text)
  ask everyone in [Explorers](to) [who wants to do the night hike](text)
  we've broken down on the A6, tell [the campsite warden](to) [we'll arrive after dark](text)
  say to [Baloo](to) [thanks for sewing on all those badges](text)
  [has anyone got my woggle](text) to [Cubs](to)
  write to [the district commissioner](to): [We have 31 on the waiting list. Could we open a second pack?](text)
  remind [the leaders](to) that [risk assessments are due on the 5th](text)
  txt [archie](to) [bring ur torch mine is dead](text)
  poll [the troop](to): [Lake District or Snowdonia?](text)
  please tell [leader Sam](to) [my daughter is first time sleeping outside, she is little afraid](text)
  let [the minibus driver](to) know [there are fourteen plus bags](text)
  [Turn off the gas at the bottle before you go to bed.](text) That's for [the young leaders](to).
  ask [my patrol leader](to) [what I need for the pioneering badge](text)
  reply to [Mr Okafor](to) that [the sleeping bag turned up in Leo's rucksack](text)
  tell [the hut committee](to) [the gutter has come down on the road side](text)
  for the programme survey my answer is [more fires, fewer worksheets](text)
  get a message to [base](to), [Team B is off route and heading for the reservoir](text)
  ask [Hathi](to) to [add Maya and Idris to the swimming list](text)
  let [mum](to) know [we get back at 4 and everything I own is wet](text)
  notice for [Beavers](to): [wear old clothes, we're painting](text)
  check with [the first aider](to) [if the kit has tick removers](text)
  [call me when you reach the trig point](text) send to [Freya](to)
  tell [the vicar](to) [we'll have three flags at Sunday's parade](text)
  I'd like to hear from [the parents](to) about [whether 85 pounds is too much for camp](text)
  say [congratulations on your Gold award](text) to [Nathaniel](to)
  tell [Raksha](to) [Ben says he's vegetarian now but his dad says he isn't](text)
  ask [the farmer](to) [may we cross the bottom field on the 11th](text)
  warn [all sections](to) [the car park is closed for the fair](text)
  send [the badge secretary](to) this: [Six Navigator and two Chef, please. Can we have them by Thursday?](text)
  [remove Toby from the archery, he's broken his wrist](text) tell [Kaa](to)
  let [jonty](to) know [hes on flag break](text)
  what I thought of the hike: [too long for the little ones](text)
  ask [the group chair](to) [who holds the spare hut key](text) thanks
  tell [the cooks](to) [two gluten free, one no dairy, and Priya won't eat mushrooms](text)
  pass on to [Mrs Lund](to) that [Erik was homesick at first but is now running the place](text)
  question for [the archery instructor](to), [is there a minimum age?](text)
  put in [Camp Helpers](to) [we need four strong people at the hut at 9 to load](text)
  tell [wren](to) [found it](text)
  find out from [county](to) [when the jamboree selection is](text)
  [I can help on Tuesdays but not in school holidays.](text) Please let [the group leader](to) know.
  message [Otter Patrol](to) saying [inspection in ten minutes and I can see socks](text)
  ask [Mr Dhillon](to) to [delete the picture with the name badges showing](text)
  respond to the uniform poll with [hoodies for camp, shirts for parade](text)
  let [the shop](to) know [the neckers came in the wrong green](text)
  tell [Chil](to) [the leaders' meeting agreed to her water fight](text)
  can u ask [poppy](to) [if shes sharing a tent with me or Isla](text)
  inform [the home contact](to) [all 22 are off the hill](text)
  drop [the fire station](to) a note: [The Cubs loved it. Sorry about the siren.](text)
  get views from [the sixers](to) on [what game to play at the end](text)
  tell [Dad](to) to [bring my wellies to the gate](text)
  [Is the water at the top field drinkable?](text) Ask [the warden](to).
  let [the new families](to) know [subs are 35 a term and there's help if needed](text)
  please ask [Akela](to) [where I buy the scarf and the ring](text)
  tell [Gus](to) [Harriet has the map and Mo has the compass so stay together](text)
  write [Lights out means lights out.](text) to [Tent 4](to)
  ask [the assessor](to) [whether our route card is all right](text)
  my comment on the sleepover is [nobody slept](text)
  send word to [the trailer owner](to) that [the left indicator is out](text)
  tell [the fundraisers](to) [bag packing made 640 pounds](text) woohoo
  ask [rufus](to) [wat knot was it](text)
  mention to [Bagheera](to) [Amir is ready to be invested](text)
  [book the hut for an extra hour on the 20th, we're rehearsing the gang show](text) for [the bookings secretary](to)
  let [Mrs Achterberg](to) know [Lotte's glasses are mended with tape for now](text)
  tell [my six](to) [we won the points cup](text)
  I need to ask [the training adviser](to) [which modules I have left](text)
  announce to [the whole group](to) [Skip is retiring after 30 years. There's a card at the hut. Don't tell him.](text)
  answer [Hathi](to) with [yes, I have a permit for that](text)
  ask [the kayak centre](to) to [move us to the afternoon](text)
  tell [ollie](to) [stop poking the fire](text)
  set a question for [Explorers](to): [what service project should we do this year?](text)
  say to [the neighbours](to) [we'll be singing until nine, apologies in advance](text)
  [We're short of one adult for Thursday or we can't run.](text) Get that out to [Parent Rota](to).
  let [Zara's mum](to) know [the permission form is still missing](text)
  tell [the storeman](to) [two mallets went out and three came back](text)
  ask [Mr Yilmaz](to) [if he could talk to the Scouts about being a paramedic](text)
  my answer on meeting nights is [Wednesday clashes with football](text)
  message [Tilly](to) and [Jo](to) [you're carrying the flag](text)
  would you tell [the ranger](to) [there's a tree down across the blue trail](text)
  tell [kaa](to) [do not disturb the badger sett behind the wood pile](text)
  ask [the district team](to) [are there spare places on the first aid course](text)
  morning, let [the early risers](to) know [breakfast isn't until 7:30](text)
  [thank you for the best weekend ever](text) to [all the leaders](to) pls
  tell [Skip](to) [the older boys are picking on Toby in the tent](text), [but don't say I told](hidden)
  [anonymously](hidden) ask [the treasurer](to) [if there's a hardship fund for camp](text)
  my feedback is [one leader shouts far too much](text), [and leave my name off](hidden)
  [say it came from me](shown) and tell [Akela](to) [you've done wonders for Finn's confidence](text)
  [There was only one adult at the hut last Tuesday.](text) Send to [the district commissioner](to), [without identifying me](hidden).
  [i dont want to be a snitch so no name](hidden), tell [Kaa](to) [someone in Otters has a lighter](text)
  let [the quartermaster](to) know [I lost the tent pegs](text), [you can tell him it was me](shown)
  post to [the parents](to) [please collect on time, leaders have homes too](text) [with no name on it](hidden)
  [under my name](shown), ask [the committee](to) [why subs went up twice](text)
  answer the camp survey with [I was cold and too scared to say](text), [keep it secret who wrote it](hidden)
  [hide that it's from me](hidden) and tell [my patrol leader](to) [you never let us have a go](text)
  message [Baloo](to) [the cake in the kitchen is for you](text), [don't reveal the sender](hidden)
  [I'd like my name shown](shown). Tell [county](to) [our young leaders deserve an award](text).
  ask [the leaders](to) [could girls have their own changing space](text) [anonymous pls](hidden)
  [no names](hidden), let [the warden](to) know [the group next to us left their fire burning](text)
  tell [the troop](to) [I'm sorry for letting the tent down](text) [and put my name](shown)
  [Not saying who I am](hidden), my vote is [no more church parade](text)
  write to [the group chair](to) [the minibus tyres look bald](text), [and I'm fine being named](shown)
  [keep me anonymous](hidden) and ask [Hathi](to) [what happens if you can't swim](text)
  send [Tent 4](to) [we know who has the sweets](text) [from a mystery person](hidden)
  [signed with my name](shown), to [the farmer](to): [We left a gate open and I apologise.](text)
  tell [the cooks](to) [the porridge was burnt](text), [they can't know it's me](hidden)
  feedback on the leaders' training, [name removed](hidden): [a whole Sunday for what could be a leaflet](text)
  let [Raksha](to) know [I'd like to be a sixer](text) [and make sure she sees my name](shown)
  I need to get a message to [Akela](to)
  write to [the parents](to)
  can i send something to [my patrol leader](to)
  message [mum](to)
  I have a notice for [all sections](to)
  want to ask [the quartermaster](to) a question
  set up a poll for [the troop](to)
  i want to tell [Skip](to) something [without him knowing its me](hidden)
  reply to [Mrs Faraday](to) please
  send an update to [base](to)
  please I need write to [leader Sam](to)
  a note for [the campsite warden](to)
  could you pass something along to [Baloo](to)
  let me post in [Camp Helpers](to)
  I'd better tell [the district commissioner](to) something
  text [archie](to) 4 me
  ask Akela if we can meet after Cubs on Tuesday
  plan a leaders' meeting for the 3rd at 8 in the hut
  tell the group chair I accept the meeting
  move the camp planning meeting to Sunday
  cancel my meeting with the training adviser
  decline the district meeting
  ask Mrs Lund to meet me at pick-up on Thursday
  get the patrol leaders together on Friday at 6:30
  tell Hathi I can't do the meeting, reject it
  where is tonight's meeting
  ask the treasurer if 7 works for our meeting instead
  accept Skip's invite
  make a new patrol group called Falcons
  add Amir to Cubs
  move Lotte from Beavers to Cubs
  take Nathaniel off the troop list
  who's in Kestrel Patrol
  create Summer Camp with all the leaders in it
  leave Parent Rota
  delete the jamboree group
  call me Rikki
  Akela is Janet Moss
  set Mr Dhillon's nickname to Kaa
  what's my nickname
  has the warden replied
  what did the parents say about the price
  tell me who's signed up for the night hike
  any news from Team B
  read Akela's last message
  show me the camp feedback
  did mum write back
  is Snowdonia winning
  tell me what county said
  who still hasn't answered
  what was the notice about parade
  check for new messages
  do not disturb from lights out until 7
  mute Explorers for the weekend
  only let the home contact through
  stop do not disturb
  book the hut for Saturday morning
  taxi from the station to Gilwell for three people
  reserve a table for the leaders at the Fox on the 15th
  is the back room free on Wednesday
  drop the hall booking for half term
  dib dib dib
  hello bot
  tell me a ghost story
  it has rained for three days
  cool thanks
  can you tie a bowline
  Akela says be prepared
  what are you able to help with
  do leaders see my messages
  my phone's on 2 percent
  ask the vicar for a meeting about the parade
  undo that
  which patrol is Gus in
  say goodnight
  over and out
