anywhere: |
  tell [the nurse in charge](to) [Mr Doyle refused his lunchtime tablets](text)
  let [the night staff](to) know [Elsie in room 4 is on thickened fluids from today](text)
  ask [Dr Banerjee](to) [whether the warfarin should be held before Thursday's extraction](text)
  [Running 15 minutes behind, Mrs Kemp needed changing.](text) Send to [the coordinator](to).
  message [blessing](to) [can u do my 7am tomorrow, ill do ur sunday](text)
  handover for [the late shift](to): [Bed 2 is for discharge. Bed 5 needs bloods at four. Bed 6's daughter will ring.](text)
  tell [the office](to) to [cancel Mr Farouk's tea visit, he's been admitted](text)
  could you ask [the pharmacy](to) [if the blister packs are ready](text)
  my feedback on the moving and handling course is [we never got to try the hoist](text)
  please inform [Mrs Lindo's son](to) that [she slept well and ate all her breakfast](text)
  ask everyone on [Willow Unit](to) [who has the drug trolley keys](text)
  tell [Marek](to) [the key safe at number 40 sticks, push it in first](text)
  my car won't start, let [my supervisor](to) know [I'm getting the bus and will miss the first call](text)
  write to [the district nurse](to): [The dressing on Ted's heel is soaked through. Can you come today?](text)
  poll [the carers](to) on [twelve hour shifts versus eight](text)
  [we're down to the last box of medium gloves](text) tell [stores](to)
  pls tell [sister Grace](to) [resident in 9 is not want shower, I try again after lunch](text)
  remind [all staff](to) to [sign the MAR chart at the time and not at the end of the round](text)
  ask [the kitchen](to) to [remove the fish from Mr Levy's tray and send an omelette](text)
  reply to [Joanne](to) [yes I can stay till ten](text)
  let [the physio](to) know [Doris walked to the lounge with her frame](text)
  send [the social worker](to) this please: [The family want a review before the 20th. Who should they speak to?](text)
  check with [the GP surgery](to) [whether the urine result is back](text)
  say [thank you for sitting with Mum last night](text) to [Precious](to)
  for the rota survey my answer is [give us the weekends a month ahead](text)
  tell [maintenance](to) [the call bell in 11 isn't sounding at the desk](text)
  flag to [the manager](to) that [we're two short on Saturday](text)
  [Call me when you've finished at Mrs Ng's.](text) That's to [Tendai](to).
  ask [the OT](to) [when the raised toilet seat is coming](text)
  note for [the weekend team](to), [Harold's wife is bringing the dog in on Sunday at 2](text)
  tell [my sister](to) [Dad's had his tea and I've locked the back door](text)
  get feedback from [the families](to) about [the new visiting hours](text)
  txt [kemi](to) [on my way](text)
  I need [the on-call doctor](to) to know [her temperature is 38.9 and she's more confused than this morning](text)
  ask [laundry](to) [if they've seen a green cardigan labelled Vera](text) thanks love
  tell [Anita](to) to [turn off the pressure mattress alarm, I've checked it](text)
  announce to [the whole home](to) [flu jabs are in the staff room on Wednesday](text)
  let [Mr Osborne](to) know [his carer today is Lucy, as Bev is off](text)
  [is the double-up at 6 or half past](text) ask [Florin](to)
  pass on to [the dietitian](to) that [Mrs Shah has lost two kilos since March](text)
  answer the wellbeing survey: [I love the residents but I'm worn out](text)
  message [the activities coordinator](to) saying [Stan would like to do the quiz if someone reads it out](text)
  would you ask [Matron](to) [how I claim for the extra hour](text)
  tell [transport](to) [book a wheelchair vehicle for Friday, he can't manage a car now](text)
  give [the day centre](to) a message that [Iris won't be in this week](text)
  question for [the seniors](to): [do we still record fluids on paper?](text)
  tell [dot](to) [kettles on](text)
  Please let [Dr. Mensah](to) know that [the family meeting went calmly and they agree with the plan](text).
  ask [the agency](to) to [send someone who has done PEG feeds](text)
  [Delete my 2pm entry for room 7, I wrote it on the wrong resident.](text) Send it to [the deputy manager](to).
  let [Round 3](to) know [Church Lane is closed so allow ten more minutes](text)
  say to [nurse Ioana](to) [I finished the turns, all is ok](text)
  find out from [Mrs Kemp's daughter](to) [where the spare hearing aid batteries are](text)
  tell [the chaplain](to) [Albert has been asking for him](text)
  put a question to [night carers](to), [would a 9pm start be easier than 8?](text)
  write [I've left the shopping receipt and 4.20 change in the tin](text) for [Mr Pryce](to)
  can you tell [Shirin](to) [Paul said to use the blue sling, not the grey](text)
  my comment on the new app is that [it logs me out in the middle of a visit](text)
  alert [infection control](to): [three residents on Oak have been sick since midnight](text)
  ask [payroll](to) [why my mileage wasn't paid](text)
  let [the hairdresser](to) know [Nora wants a perm and Gladys has changed her mind](text)
  [No answer at the door and the curtains are shut. What should I do?](text) to [on-call](to), urgent
  tell [the students](to) [read the care plans before you go in](text)
  respond to [Mrs Whitaker](to) with [We found his glasses. They were in the piano stool.](text)
  ask [gabi](to) [if she gave the eye drops](text)
  I'd like to tell [my team](to) [the inspector singled out how kind you all are](text)
  tell [reception](to) [do not disturb room 15, the family are with her](text)
  send a message to [the hospice nurse](to) that [the syringe driver is due at 11](text)
  ask [the trainer](to) to [add me and Josip to the first aid day](text)
  just so she knows, tell [Carol](to) [I swapped with Mercy](text)
  seek views from [the residents' committee](to) on [having the main meal in the evening](text)
  let [Uncle Ray](to) know [Nan's appointment is at 10:40 and he needs her blue badge](text)
  [thanks for today, I couldn't have managed alone](text) send [Abdi](to)
  ask [the podiatrist](to) [can she fit in one more on Monday](text)
  tell [housekeeping](to) [room 20 needs a deep clean before the new lady comes](text)
  report to [the senior on duty](to) [small skin tear on Jim's left arm, cleaned and photographed](text)
  my reply to the uniform poll: [tunics with proper pockets](text)
  mesage [lindiwe](to) [you left ur fob watch in the sluice](text)
  could you let [the ward clerk](to) know [Mr Aziz's notes went down to X-ray with him](text)
  tell [Hilda's family](to) [she beat everyone at dominoes. She'd love some more wool. Is anyone visiting Sunday?](text)
  ask [my mentor](to) [what I should do when a client offers me money](text)
  to [Early Shift](to): [park round the back, ambulance bay must stay clear](text)
  tell [Vince](to) to [ring Mrs Boateng before he sets off](text) cheers
  get word to [the speech therapist](to) [he coughed on every sip this morning](text)
  [I can't lift for two weeks, doctor's orders.](text) Let [the rota team](to) know.
  ask [Sister Malone](to) [whether bay C is still closed](text)
  inform please [the manager](to) [my visa paper is renewed, I bring copy Monday](text)
  tell [Pearl](to) and [Nico](to) [break's at half ten](text)
  leave a note for [the morning carer](to) saying [bread is in the freezer](text)
  ask [the bank staff](to) [who's free on Boxing Day](text)
  tell [the safeguarding lead](to) [I saw a carer pull Mr Doyle up by his wrists](text), [and please protect my identity](hidden)
  [without saying it's me](hidden), let [the manager](to) know [the 2am checks are being written up in advance](text)
  my answer to the staffing survey is [it isn't safe with three on nights](text), [put my name to it](shown)
  [anonymous message](hidden) for [head office](to): [we are buying our own gloves](text)
  ask [Matron](to) [why agency staff get paid more](text) [but don't tell her who asked](hidden)
  [tell her it's from me](shown), message [Precious](to) [you were wonderful with Albert's family](text)
  [Calls are being cut to ten minutes and billed as thirty.](text) Send to [the owner](to). [I must not be named.](hidden)
  let [the kitchen](to) know [the purées all look the same](text), [no name on it](hidden)
  [I'm willing to be named](shown). Tell [the inspector](to) [the hoist on Oak has been broken since May](text).
  tell [Vince](to) [you smell of smoke when you come back from break](text) [anonymously pls](hidden)
  [leave off my name](hidden) and ask [the seniors](to) [what happens if you make a drug error](text)
  write to [Dr Banerjee](to) [I think the new tablets are making her fall](text), [and say which carer I am](shown)
  feedback on supervision, [kept anonymous](hidden): [mine lasted four minutes in a corridor](text)
  [i am afraid for my job so hide name](hidden), tell [the union](to) [we are not paid for travel time](text)
  post to [all staff](to) [I'm doing a sponsored walk for the minibus](text) [under my name](shown)
  tell [the deputy manager](to) [someone was asleep in the lounge on Tuesday night](text), [and this can't come back to me](hidden)
  [let them see who wrote it](shown): my feedback is [the induction was excellent](text)
  ask [the night staff](to) [please can you restock before you leave](text), [not from me personally, keep it nameless](hidden)
  [Confidentially and with no sender](hidden), tell [the social worker](to) [Mr Pryce's nephew keeps taking his bank card](text)
  let [Joanne](to) know [I made the mistake on the chart](text) [and don't hide who I am](shown)
  reply to the relatives' survey with [Mum's clothes keep going missing](text), [we'd like to stay unnamed](hidden)
  [mask my name](hidden) and send [the rota team](to) [the same people always get Christmas off](text)
  thank [the cleaners](to) with [the place is spotless](text), [signed by me](shown)
  tell [on-call](to) [nobody picked up three times last night](text) [and take my name off](hidden)
  I need to pass something to [the nurse in charge](to)
  message [the coordinator](to)
  can I leave a handover note for [the late shift](to)
  got to tell [blessing](to) something quick
  I want to raise a concern with [the manager](to) [and not be named](hidden)
  write to [Mrs Lindo's son](to) please
  a question for [the pharmacy](to) when you're ready
  I'd like to ask [the families](to) for their views
  send something to [Willow Unit](to)
  help me word a message to [Dr. Mensah](to)
  i need give information to [sister Grace](to)
  get back to [Carol](to) for me
  can you contact [the agency](to)
  must update [my sister](to)
  new note, [the district nurse](to)
  I have news for [my team](to)
  ask Dr Banerjee if we can meet after the ward round at 12
  set up a care review meeting with Mrs Lindo's son on the 18th
  tell Matron I accept the supervision meeting
  move my appraisal to a day I'm on earlies
  cancel Thursday's family meeting
  decline the team meeting, I'm on nights
  ask the social worker to meet us here on Monday at 2
  can Joanne and I get together for twenty minutes tomorrow
  agree to the time the OT suggested for meeting
  have I any meetings on my day off
  tell the manager I need our meeting moved to 3
  rearrange the seniors' meeting for next Wednesday
  create a group for Mr Farouk's carers
  add Josip to Round 3
  take Bev off Night Carers
  who's in the weekend team
  put the two students into Willow Unit
  make a family group with my sister and Uncle Ray
  I don't work on Oak now, remove me
  delete the Christmas Cover group
  call me Flo
  when I write Matron I mean Mrs Adjei
  save Lindiwe as Lindi
  my name's showing as Margaret, make it Mags
  did the GP surgery answer
  what did the night staff say about Elsie
  tell me who can cover Saturday from the replies
  read the handover messages
  anything from the office since 7
  what do the families think of the visiting hours
  has Tendai seen my message yet
  show me what Dr Mensah sent yesterday
  tell me what the pharmacy said
  how many carers picked twelve hours
  list my unread
  go back to the one from the dietitian
  sleeping after a night shift, nothing till 4 please
  do not disturb while I do the drug round
  let only on-call reach me
  I'm back, notifications on
  book the quiet room for the family at 11
  get a wheelchair taxi for Mr Aziz at 9:30 on Friday
  reserve a table for eight for Carol's leaving do
  is the training room free on Tuesday morning
  cancel the taxi to the day centre
  what a shift
  hiya
  tell me something cheerful
  my feet hurt
  bless you, thanks
  do you ever sleep
  Stan told me the same story four times today
  how do I use this
  who can read the notes I send
  just testing
  ask my mentor for a meeting on Friday before the late
  ignore that
  what unit is Shirin on
  tell me today's date
  off home now, bye
