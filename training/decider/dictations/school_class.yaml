anywhere: |
  tell [Miss Harcourt](to) [I left my planner on the bus](text)
  can you let [my form tutor](to) know that [I have the dentist on Wednesday and won't be in until break](text)
  ask [Mr Okonkwo](to) [whether question 7 is meant to have two answers](text)
  [does anyone have a spare calculator for period 3?](text) send to [the class](to)
  msg [tyler](to) [ur bag is still in the science block](text)
  Please tell everyone in [9B](to) that [the spelling test has moved from Monday to Thursday. Learn lists 4 and 5.](text)
  hiya, could you write to [Mrs Patel](to) saying [Amara and I have swapped topics, so I'm doing volcanoes now](text)
  tell [sir](to) to [delete the first essay I uploaded, it was the wrong file](text)
  I'm off sick so message [Niamh](to) and say [can you pick up the French sheet for me?](text)
  announcement for [Year 10](to): [Mock timetables are outside the hall. Tell Mr Greaves by Friday if you have a clash.](text)
  send "[Sorry for talking in your lesson today.](text)" to [Ms Whitlock](to)
  ask [the librarian](to) [if I can keep Holes for another week](text) pls
  poll [7A](to) on [which book we should read next](text)
  get feedback from [my maths set](to) about [how hard the algebra homework was](text)
  my feedback on the museum trip is [we spent longer on the coach than in the museum](text)
  [I finished the poster](text), tell [Zainab](to)
  let [the school nurse](to) no [my inhaler has run out](text)
  drop [Callum](to) a line to say [Mr Frost wants his goggles back before lunch](text)
  to [Madame Roux](to): [Do we have to learn the irregular verbs too?](text)
  please you say to [teacher Helen](to) [I not understand page forty, she can explain again tomorrow?](text)
  remind [the prefects](to) to [lock the side gate at 8:45](text)
  tell [ollie](to) [no](text)
  reply to [Mr Dunne](to) with [Yes, I've got the form. Mum signed it last night.](text) and that's all
  could [Priya](to) be told that [rehearsal is in the drama studio and not the gym](text)
  find out from [the canteen](to) [what the veggie option is on Friday](text)
  Write this to [8F](to). [Well done on your assembly. Mrs Lowe said it was the best this term!](text)
  text [Jaden](to) [call me when you get out of detention](text) thx
  i want [my head of year](to) to know [the lockers by the art room don't shut](text)
  question for [Dr Amin](to) - [is the practical write-up due before or after half term?](text)
  tell [the robotics club](to) [turn off the soldering irons when you leave, Sam found one still on](text)
  [Bring wellies tomorrow. We're going to the pond after register.](text) That's for [Class 4](to).
  pass on to [Mr Baptiste](to) that [Leo has gone to the medical room with Harvey](text)
  ask [maisie](to) to [book the practice room for Tuesday because I've lost my card](text)
  Morning! Would you thank [Mrs Chen](to) for me, say [the revision cards really helped](text)
  can u ask [my science partner](to) [did you write down the temperatures](text)
  put this in [Year 11 Revision](to) [past papers are in the blue tray, take one each](text)
  tell [reception](to) [my dad is collecting me at 2 instead of my gran](text)
  survey [the whole year](to): [Should prom be in June or July?](text)
  answer the homework survey with [three subjects in one night is too much](text)
  shoot [Ibrahim](to) a message, [we won the quiz!!](text)
  the printer jammed again so tell [Miss Oduya](to) [I'll hand it in on a memory stick](text)
  Inform [the exams officer](to) that [my surname is spelt wrong on the seating plan. It has two Ls.](text)
  tel [freya](to) [im by the bike sheds](text)
  ask everybody in [10C](to) [who took Mr Singh's stapler](text)
  [What pages did we get for history](text) - ask [Dylan](to) that for me
  let [Coach Reilly](to) know [I can't do cross country. Can you put Ethan in instead?](text)
  note for [the supply teacher](to), [Mina sits at the front because of her hearing aid](text)
  say [happy birthday, hope you get the guitar](text) to [Rosa](to)
  tell [Mr Vance](to) to [remove me from the chess ladder and give my place to Yusuf](text) cheers
  I'd like to ask [the student council](to) [why the water fountains are still off](text)
  warn [the back row](to) that [books are being collected in today](text)
  send [Ms Ferreira](to) the following: [I've redone the graph. Is the scale right now?](text)
  would you mind telling [Aisha](to) [her mum dropped her lunch at the office](text)
  dm [kai](to) [stop adding people to the doc lol](text)
  For the question about the new seating plan, put [I can't see the board from behind Marcus](text).
  check with [the music teacher](to) [if I need my own reeds](text)
  [Cancel the cake sale posters, Mrs Boyd changed the date](text) pls forward to [Eco Club](to)
  tell [my tutor](to) [the 42 bus didn't turn up](text), thank you bot
  can [6W](to) get a message saying [swimming kit is needed on Monday, no jewellery](text)
  ask [Hugo](to) [what time his brother is picking us up on Saturday](text)
  message for [Mr Laszlo](to) [I was in the orchestra exam so please don't mark me absent](text)
  collect opinions from [9D](to) on [whether the group projects were fair](text)
  just tell [Beth](to) [I've got it, don't worry](text)
  Tell [Mrs Armitage](to): "[Noah didn't copy from me. We worked on it together at homework club. Can we both redo it?](text)"
  write to [the caretaker](to) that [window in room 12 is not closing and is very cold](text)
  give [Sienna](to) a heads up that [miss is checking uniform at the gate](text)
  ask [mr park](to) [is it ok to use pencil](text)
  here's my feedback for [Ms Devlin](to): [the videos are useful but you skip through them too fast](text)
  ping [the debate team](to) [motion is up, read it before Thursday lunch](text)
  [i lost the login for the maths site can you reset it](text) goes to [IT support](to)
  let [Tomasz](to) know [I told Grace and she's fine with going second](text) ok?
  one more thing, tell [the class](to) [there's no homework this weekend](text)
  nudge [Esme](to) to [send me her half of the slides tonight](text)
  ask [the deputy head](to) [whether sixth formers may go into town at lunch](text)
  send a quick sorry to [Mr Achebe](to) saying [I forgot about litter duty, I'll do Friday instead](text)
  I need [Luca](to) to hear that [the model has to be dry by Monday](text)
  tell [Miss Quinn](to) [my name is Katherine but call me Kit](text)
  broadcast to [all students](to) [The field is closed. Stay on the yard at break.](text)
  run a poll in [8A](to) asking [film or board games for the last day?](text)
  respond to the lunch poll: [pasta, but not every day](text)
  can you say to [Femi](to) that [Jack said he'd bring the glue gun](text) when you get a sec
  ask [my English teacher](to) [how many quotes we need per paragraph](text)
  [Thanks for lending me your tie.](text) Send it to [Arjun](to) please.
  tell [the trip leader](to) [i get travel sick so can i sit at the front](text)
  get word to [Mrs Kowalczyk](to) that [the hamster is out of his cage](text)
  write [Mr Tan](to) [I have done 1 to 6. I got stuck on 7. Should I carry on with 8?](text)
  tell [lily m](to) to [tell Lily P that netball is off](text)
  I have a question for [the careers adviser](to): [do I need physics to be a vet?](text)
  send to [Set 2](to) ... [bring a protractor, I have none left to lend](text)
  ask [Georgia](to) [if she accepted the part in the play](text)
  hey let [mateo](to) know [the test is tmrw not friday](text) ty
  my comment on the new timetable is that [five minutes isn't enough to get from PE to maths](text)
  Could you put it to [the form reps](to) that [we need a bin by the tennis courts](text)?
  [where r u](text) to [shay](to)
  tell [Mr Ellison](to) that [the meeting with my parents went well and I'm staying in top set](text)
  leave a message with [the attendance office](to): [Back on Thursday, doctor's note to follow.](text)
  ask [Anya](to) and [Reuben](to) [who has the script](text)
  let [the art department](to) know [someone has moved the Year 9 clay pots off the drying shelf](text)
  please send for [Mrs Gill](to) this words: [my brother is ill, I must bring him home at 3](text)
  tell [Mr Hobbs](to) [some Year 11s are pushing into the dinner queue every day](text), [but don't say it was me](hidden)
  [anonymously](hidden) tell [the counsellor](to) [I'm worried about Chloe. She hasn't eaten lunch all week.](text)
  ask [Miss Rahman](to) [if she can go over fractions again](text) [without giving my name](hidden)
  [keep my name off this](hidden) and send [the headteacher](to) [the toilets in B block have had no soap since September](text)
  my answer to the PE survey is [picking teams is humiliating](text), [keep it anonymous](hidden)
  tell [Mrs Yates](to) [that was the best lesson we've had](text) [and put my name on it](shown)
  [with my name showing](shown), ask [the class](to) [who wants to share a stall at the fair](text)
  [People are passing round the answers to Friday's test.](text) Get that to [Mr Iqbal](to). [He mustn't know who sent it.](hidden)
  message [Dev](to) [your speech was really good](text) [dont tell him its me](hidden)
  feedback on the reading scheme: [the books are babyish](text). [I don't mind being named](shown)
  [I'd rather stay anonymous](hidden), but let [my teacher](to) know [the boys on table 3 keep taking Oscar's pens](text)
  post to [Year 8](to) [lost a green pencil case, reward is a Twix](text) [sign it from me](shown)
  ask [the head of science](to) [why our class has had four supply teachers](text), [no name please](hidden)
  [as an anonymous message](hidden) to [Ms Bright](to): [please stop reading our marks out loud](text)
  tell [Mr Nwosu](to) [I broke the beaker, it wasn't Ella](text), [make sure he knows it's from me](shown)
  [hide who I am](hidden) and ask [11E](to) [is anyone else completely lost in chemistry?](text)
  for the wellbeing check say [I'm tired all the time and mocks are making it worse](text) [and don't attach my name](hidden)
  [you can use my name](shown): tell [the governors](to) [we want trousers allowed for everyone](text)
  let [the dinner ladies](to) know [the crumble was amazing](text), [from an unnamed pupil](hidden)
  [secretly](hidden) message [Miss Tran](to) that [Ryan has his phone in his sock](text)
  send [Mrs Abbot](to) [can the deadline move to Monday?](text) [not anonymous](shown) thanks
  tell [sir](to) [we cant hear at the back](text) [but i dont want him to see my name](hidden)
  [Under my own name](shown), reply to the uniform survey with [blazers are too hot in June](text)
  [nobody can find out this came from me](hidden). tell [the safeguarding lead](to) [a man keeps waiting by the top gate at 3:15](text)
  I want to send a message to [Mr Okonkwo](to)
  can you write to [my form tutor](to) for me
  need to tell [9B](to) something
  i have a question for [Miss Harcourt](to)
  message [jaden](to)
  could I make an announcement to [Year 7](to)?
  let me reply to [Mrs Patel](to)
  help me ask [the class](to) something
  start a poll for [10C](to)
  I'd like to send [the counsellor](to) a note [without my name on it](hidden)
  pass something on to [Rosa](to), I'll type it in a sec
  theres something [my head of year](to) should know
  can i give [Ms Devlin](to) some feedback
  new message to [Eco Club](to) please
  how do i get in touch with [the exams officer](to), I need to write to her
  i want write to [teacher Helen](to)
  ask Miss Harcourt if she can see me at break tomorrow
  set up a meeting with my tutor on Friday after school
  tell Mr Dunne I accept the meeting
  move my catch-up with Mrs Chen to period 5
  cancel tomorrow's meeting with the careers adviser
  decline Mr Vance's invite, I have a match
  ask Priya to meet me in the library at 12:30
  can me and Dr Amin meet on Monday instead
  say yes to the meeting with the deputy head
  tell Ms Whitlock I can't make our meeting and turn it down
  what meetings have I got this week
  find a time when Mr Tan and I are both free
  make a group called Volcano Project with Amara and Luca
  add Yusuf to the chess club
  take Harvey out of Set 2
  create a new group for the Year 9 play
  who is in 8F
  remove me from Eco Club
  rename Class 4 to Otters
  put Niamh and Beth in the debate team
  call me Kit from now on
  my nickname should be JJ
  when I say sir I mean Mr Frost
  get rid of my nickname
  did Mr Okonkwo write back
  what did the class say about the museum trip
  tell me who hasn't answered the poll
  read me my messages
  anything new from Miss Quinn?
  show the feedback from 9D on group projects
  has Zainab seen what I sent
  what was it Mrs Boyd said about the cake sale
  how many people voted for July
  let me know what's in my inbox
  sum up the answers to the homework survey
  who sent me that last one
  do not disturb until 3:30
  mute everything while I'm in my exam
  turn my notifications back on
  no messages after 9pm on school nights
  book the music room for Thursday lunch
  is the computer suite free period 2
  get me a taxi from school to the leisure centre at 4
  reserve a table for six at Pizza Yard after prom
  cancel my booking for the drama studio
  hi
  tell me a joke about teachers
  are you a real person
  i hate mondays
  thanks that's all
  can I ask you something
  say something funny
  what can you do
  Miss Harcourt told us you'd be useful
  do teachers see who wrote anonymous messages?
  ask Mr Baptiste for a ten minute meeting about my options
  never mind, don't send anything
  what class is Hugo in
  push the meeting with Mrs Gill back half an hour
  bye see you tomorrow
