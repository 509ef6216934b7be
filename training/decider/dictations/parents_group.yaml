anywhere: |
  ask [the other parents](to) [if tomorrow is non-uniform](text)
  tell [Mrs Cartwright](to) [Theo is going home with Amelie's mum today](text)
  [Has anyone ended up with two navy jumpers? Ours says Rafi in the collar.](text) Post in [Year 2 Parents](to).
  let [jess](to) know [I'm stuck on the ring road, can she grab Milo](text)
  message [the school office](to) that [Ada was sick in the night and will be off until Thursday](text)
  tell [the PTA](to) [I can do the tombola but not the barbecue](text)
  ask [Oliver's dad](to) [what Oliver would like for his birthday](text)
  my answer to the school dinners survey is [the portions are tiny for Year 6](text)
  please tell [after-school club](to) to [cancel Wednesday and book Friday for both girls](text)
  Reminder for [everyone](to): [Teacher collection closes on Monday. Any amount is fine. Pay Sunita.](text)
  say to [Hannah](to) [thanks for having him, hope he behaved](text)
  sorry to be a pain but can you ask [the class rep](to) [where we meet the coach for the farm trip](text)
  [nits again, check your kids](text) to [Reception Parents](to)
  write to [Mr Oyelowo](to): [Isla says she has lost her reading book. Do we pay for a new one?](text)
  poll [the committee](to) about [holding the fair on the 14th or the 21st](text)
  please say [teacher Anna](to) [my son not eat pork, also no gelatine](text)
  text [my husband](to) [pickup is 1:15 today not 3:15](text)
  let [the childminder](to) know [Grandma is collecting and the password is pineapple](text)
  ask [priti](to) to [add Leon's mum to the party list](text)
  feedback on parents' evening: [five minutes each and we still ran an hour late](text)
  tell [the walking bus](to) [we're not coming this morning, don't wait](text)
  could you check with [the head](to) [whether siblings can come to the nativity](text)
  [I've got 40 cupcakes and no car. Help?](text) send that to [Bake Sale](to)
  reply to [Dan](to) with [she'd love to come, no allergies](text)
  drop [Miss Ahmed](to) a note saying [Zac's hamster died so he may be wobbly today](text)
  ask everyone in [Owls Class](to) [who can help with swimming on Tuesdays](text)
  tell [carla](to) [call me after drop off, got gossip](text)
  let [the treasurer](to) know [the float is in the office safe](text) thank you!
  I want to ask [the SENCO](to) [how long the assessment takes](text)
  send [Nursery](to) [spare clothes are in the dinosaur bag](text)
  get the parents in [Year 5](to) to answer this: [would you pay 180 for the residential?](text)
  tell [Mr Brennan](to) to [delete the photo of Esme from the newsletter, we didn't consent](text)
  [which door do they come out of after football](text) ask [Tash](to)
  for the homework poll put me down as saying [reading only, no worksheets](text)
  warn [the car share](to) that [Felix gets sick in the back](text)
  message [Noah's mum](to), [I think our boys have swapped shoes](text)
  Hi, would you let [the governors](to) know [the crossing patrol hasn't been replaced](text)
  ask [the lollipop lady](to) [if anyone handed in a purple mitten](text)
  tell [bea](to) [yes please](text)
  share with [New Parents](to): [Second-hand uniform is in the shed on Fridays. Everything is a pound.](text)
  pass on to [Coach Liam](to) [Maya has her inhaler in her sock](text)
  find out from [Yolanda](to) [how many gazebos we own](text)
  [Remove us from the milk list, he won't drink it.](text) That one's for [the office](to).
  let [Grandad](to) know [assembly starts at 9:10 and Ruby is a sheep](text)
  tell [the volunteers](to) to [turn off the urn and stack the chairs by the piano](text)
  my thoughts on the new reading app, [it crashes and she cries](text)
  ask [femi](to) [r u going to the quiz](text)
  can you tell [Ms Kovac](to) that [we did the maths but the dog really did chew it](text)
  I'd love to hear from [the dads](to) about [whether a Saturday playgroup would get used](text)
  send [Aoife](to) this message [Cian left his coat at yours. No rush. Could you bring it Monday?](text)
  inform [breakfast club](to) [the twins start next week](text)
  tell [the chair](to) [I read the minutes of the meeting and my name is down for the wrong stall](text)
  [thank you for a wonderful year, he has loved being in your class](text) for [Mrs Cartwright](to) please
  ask [the caterers](to) [is the flapjack nut free](text)
  quick one to [Marta](to): [park after school?](text)
  let [the Year 6 parents](to) know [leavers' hoodies must be ordered by the 30th](text)
  please ask [secretary](to) [what paper I need for free school meal](text)
  tell [Rob](to) [Jen says the bouncy castle is sorted so don't book another](text)
  respond to the club survey with [more art, less dodgeball](text)
  mention to [the teaching assistant](to) that [Lola is meant to wear her glasses for the board](text)
  put out a plea to [all families](to), [we need jam jars, clean, by Thursday](text)
  ask [Sam's mum](to) [whether Sam has had chickenpox](text)
  [book me two seats for the Tuesday show](text) tell [Nadia](to) that
  tell [the babysitter](to) [bed at 7:30 whatever they claim](text)
  write to [the deputy head](to) that [the gate was unlocked at 2pm again](text)
  let [kirsten](to) kno [ive paid u back](text)
  ask [Toddler Group](to) [does anyone want a stair gate](text)
  apologise to [Mr Oyelowo](to) for me with [Sorry about the slime. It won't come to school again.](text)
  can [Imogen](to) get a message that [the costumes are in my boot](text)
  start a vote in [Fair Team](to): [pony rides or a magician?](text)
  tell [my ex](to) [Freddie needs his PE kit back by Wednesday](text)
  ask [the music teacher](to) to [move Anya's lesson so it doesn't clash with phonics](text)
  here's my feedback about sports day: [no shade and nowhere for grandparents to sit](text)
  [we're by the big slide](text) -> [Lucy](to)
  let [the school nurse](to) know [his EpiPen expires in June and I've ordered another](text)
  tell [Gemma](to) to [ignore my last message, found it](text)
  I was wondering if you could ask [Miss Ahmed](to) [what the spellings are this week](text)
  notify [the raffle sellers](to) [stubs are due back tomorrow](text)
  send [happy Eid to all who are celebrating](text) to [the group](to)
  ask [Wanjiru](to) [if her eldest still babysits](text) ta
  tell [the head](to) [We're moving to Bristol at Easter. The children don't know yet. Who handles the transfer?](text)
  answer [Pete](to) [only if it's not raining](text)
  get in touch with [the uniform shop](to) to say [we were sent age 5 instead of age 9](text)
  what I'd say to the drop-off survey is [open the second gate](text)
  message [Mo](to) and [Ellie](to) [you two are on face paints](text)
  ask [the scout leader](to) [what time camp ends on Sunday](text)
  tell [Year 3 Mums](to) [Im out for drinks, baby has a temperature](text)
  [Is it packed lunch on the trip day?](text) Can you put that to [the teacher](to)?
  let [Auntie Bisi](to) know [they've eaten](text)
  tell [vanessa](to) [her son is a credit to her, he helped Jo up when she fell](text)
  tell [the head](to) [a child in Year 4 is being picked on at the bus stop](text), [and please don't name me](hidden)
  [anonymously if you can](hidden), ask [the PTA](to) [what last year's fair money was spent on](text)
  my reply to the trip survey is [we can't afford it](text), [keep that anonymous](hidden)
  [happy for my name to go on this](shown): tell [the governors](to) [Miss Ahmed deserves a permanent post](text)
  post to [Year 2 Parents](to) [please don't hand out party invitations in front of the others](text) [without my name showing](hidden)
  [I don't want to be that parent so hide my name](hidden) and ask [Mr Brennan](to) [why the books haven't been marked](text)
  let [the office](to) know [I'll cover one child's trip fee](text), [as an anonymous donor](hidden)
  [Stop parking on the zigzags.](text) Send to [all families](to) [and sign it with my name](shown).
  [not from me, ok](hidden)? tell [Carla](to) [your two were on the road by the shops](text)
  message [the class rep](to) [you're doing a great job](text), [say who it's from](shown)
  [With my name attached](shown), answer the uniform poll: [scrap the logo](text)
  ask [the school nurse](to) [if there's scarlet fever going round](text) [no names pls](hidden)
  [keep it unsigned](hidden) and tell [the committee](to) [meetings at 2pm shut out working parents](text)
  feedback for [after-school club](to): [they watch films every single day](text). [I'd prefer they not know it's us.](hidden)
  tell [Mrs Cartwright](to) [the tissues and glue sticks are a gift](text) [and she can know they're from me](shown)
  [please without name](hidden) write to [the director](to) [teacher is shouting very much, children are scared](text)
  ask [the other parents](to) [does anyone else's seven year old still wet the bed](text), [anon obviously](hidden)
  [I want it known that I sent this](shown). Tell [the chair](to) [I resign from the fair team](text).
  let [Coach Liam](to) know [the girls never get passed to](text), [but leave our family's name out](hidden)
  [conceal the sender](hidden), to [Owls Class](to): [48 hours off after a sick bug means 48 hours](text)
  my feedback is [the nativity was magical](text) [and do show my name](shown)
  tell [the caterers](to) [there was a hair in the pasta](text) [without identifying me](hidden)
  [as me, not anonymous](shown), ask [the volunteers](to) [who took my cake stand](text)
  send [the deputy head](to) [the Year 6 group chat has turned nasty](text), [my son would die if my name was on it](hidden)
  I need to message [the school office](to)
  can I ask [the other parents](to) something
  send a note to [Mrs Cartwright](to)
  want to write to [Noah's mum](to)
  put a poll to [Year 5](to) for me
  I have to reply to [Hannah](to)
  quick message for [my husband](to)
  could you take something down for [the PTA](to)
  I'd like a word passed to [the head](to), [anonymously](hidden)
  get a message to [the childminder](to) asap
  need to announce something in [Bake Sale](to)
  i want ask question to [teacher Anna](to)
  tell [jess](to) something for me
  oh and I should write to [Coach Liam](to)
  I've got feedback for [breakfast club](to)
  text [Grandad](to)
  ask Mrs Cartwright if we can meet after school on Tuesday
  I need an appointment with the SENCO next week
  tell the head I accept the meeting on the 9th
  change my parents' evening meeting to 5:40
  cancel the fair planning meeting, half of us are ill
  say no to Priti's meeting
  ask the class rep to meet for coffee at 9 on Friday
  organise a PTA meeting for the first Monday in March
  let Mr Brennan know I'm declining his meeting request
  when's my meeting with Miss Ahmed
  ask Rob if our meeting could be Thursday instead
  add my husband to the meeting with the deputy head
  make a group for Theo's party
  add Leon's mum to Owls Class
  remove the families who left in July
  who's on the fair team
  I'd like to leave Year 3 Mums
  set up Car Share with Tash, Dan and me
  rename Year 2 Parents to Year 3 Parents
  make Sunita an admin
  call me Becky not Rebecca
  Noah's mum is Claire Dunphy, remember that
  nickname Kirsten as K
  forget the nickname for Pete
  did the office write back
  what did the parents say about the residential
  tell me who offered to help with swimming
  87 messages, give me the short version
  has anyone answered about the jumper
  read me the head's announcement
  what's the score on pony rides versus magician
  any reply from Oliver's dad
  show the sports day feedback
  tell me what Jess said about pickup
  did I already message the childminder
  check my inbox
  baby's napping, do not disturb for 90 mins
  mute Year 2 Parents until Monday
  no pings during bedtime, 6 to 8
  turn alerts on again
  book the school hall for the disco on the 12th
  taxi with a child seat to the school for 3
  table for ten at the Red Lion for mums' night
  is the community room available Saturday morning
  move the restaurant booking to 8
  is it bedtime yet
  hey there
  tell me a joke for a six year old
  I've stepped on Lego twice today
  you're a lifesaver
  have you got kids
  my daughter says hello
  what sort of things can I ask
  will the teacher see my name on surveys
  sorry that was the toddler typing
  see whether Yolanda can meet on Sunday at 4
  actually no
  whose mum is Imogen
  let me check and come back to you
  speak later
