anywhere: |
  tell [the lab](to) [the minus 80 is alarming, don't open it](text)
  ask [Dr Vasquez](to) [whether reviewer 2 really needs the extra control](text)
  let [my PI](to) know [the knockout worked. Three clones. Want to see the blot?](text)
  [Cancel my confocal slot and give it to Ngozi.](text) Send that to [the imaging facility](to).
  message [sander](to) [ur gel is about to run off](text)
  could you ask [purchasing](to) [where order 7731 has got to](text)
  tell [the postdocs](to) that [fellowship drafts go to Miriam by the 10th](text)
  my feedback on journal club is [pick shorter papers and send them earlier](text)
  I'm stuck at the field site, so tell [Prof. Eriksen](to) [the figures will be a day late](text)
  ask everyone in [Genomics](to) [who is running 400 jobs on the cluster](text)
  [someone has left a flask in the autoclave since Monday](text) post to [Level 3](to)
  write to [the editor](to): [We need two more weeks for the revision. Is that acceptable?](text)
  tell [the sysadmin](to) to [delete my scratch folder but keep anything from June](text)
  please say to [Professor Albers](to) [I repeated the measure three time and result is same](text)
  poll [the group](to) about [moving lab meeting to mornings](text)
  let [Thandi](to) know [I split her cells and they looked happy](text)
  reply to [the grants office](to) with [Yes, the overheads are included.](text)
  ask [the technician](to) to [turn off the laser when Piotr finishes](text)
  remind [the summer students](to) [no shorts in the wet lab](text)
  [call me before you submit, I found a bug](text) to [Aurelio](to), urgent
  for the safety survey put [the eyewash by bay 2 has never been tested](text)
  check with [stores](to) [if dry ice comes on Fridays](text)
  say [congratulations, Doctor!](text) to [Mei](to)
  tell [our collaborators](to) [samples left Tuesday by courier and Jens has the tracking number](text)
  ask [the statistician](to) [is a mixed model overkill for twelve mice](text)
  note for [the workshop](to): [the bracket is 2 mm too wide](text)
  I want [the safety officer](to) to know [we had a small acid spill and it's been neutralised](text)
  dm [lotte](to) [coffee?](text)
  get feedback from [the PhD students](to) on [how useful the annual review was](text)
  tell [Ravi](to) to [remove Hannah from the author list, she asked to be in the acknowledgements](text)
  [Is the ethics amendment approved yet?](text) Put that to [Ms Cordero](to).
  let [the animal unit](to) know [cage 14 needs weaning on Thursday](text)
  send [Dr. Oyelaran](to) a line saying [your talk gave me an idea, I'll write it up](text)
  warn [night users](to) that [the power is off from 2 to 4 on Sunday](text)
  ask [kenji](to) [wheres the good pipette](text)
  my answer to the seminar poll: [Fridays at four is when everyone leaves](text)
  inform [the department](to) [Ana's defence is on the 21st at 2, with cake after](text)
  tell [my student](to) [don't redo it, just relabel the axis](text)
  find out from [the vendor](to) [how long the pump is under warranty](text)
  [book the mass spec for all of Wednesday, I have 90 samples](text) tell [Ilse](to) pls
  pass on to [Professor Nair](to) that [Tom and Yara got the travel award](text)
  question for [the data manager](to), [can raw files go on the public server?](text)
  tell [bo](to) [it converged](text)
  Please notify [all users](to): [The NMR is down for a helium fill. Bookings before noon are void.](text)
  ask [the librarian](to) to [get the 1974 Russian paper on loan](text)
  let [Farah](to) know [I used the last of her antibody and have ordered more](text) sorry
  answer [Dr Vasquez](to) [n is 8, not 6](text)
  comment on the retreat: [good science, but three to a room is too many](text)
  tell [the field team](to) [low tide is 5:52, so we leave at five](text)
  would you ask [HR](to) [when my contract extension will be signed](text)
  [the notes from yesterday's meeting are on the wiki](text) let [the consortium](to) know
  write [Emre](to) that [his code runs fine once you pin numpy](text)
  ask [the glassblower](to) [if a cracked condenser can be saved](text)
  kindly tell [madam Director](to) [the visitors from Pune will reach by eleven](text)
  survey [the institute](to) on [whether we need a second cold room](text)
  tell [Giorgos](to) [Sara said the buffer was pH 8, but the bottle says 6.8. Which is it?](text)
  give [reception](to) a heads-up, [a frozen parcel is coming and can't sit out](text)
  ask [my co-supervisor](to) to [read section 3 only](text)
  say to [the cleaners](to) [the trays on bench 5 aren't rubbish](text)
  [add me to the GPU queue please](text) goes to [research computing](to)
  let [noor](to) kno [incubator 2 has mould](text)
  tell [the press office](to) [we did not cure anything, please change the headline](text)
  my response to the open access consultation is [the fees should come from central funds](text)
  ask [Dr Whitlow](to) [could I borrow her thermal camera on Monday](text)
  message [Theory Group](to) with [whiteboard in 4.1 gets wiped tomorrow, photograph what you need](text)
  I should let [the funder](to) know that [recruitment is three months behind](text)
  tell [Oskar](to) [do not disturb the optical table, it took me two days to align](text)
  check with [the participants](to) [which afternoons they prefer](text)
  [Who has the key to the solvent store?](text) Ask [Chemistry](to).
  respond to [the conference organiser](to) saying [a poster is fine](text)
  tell [finance](to) to [move the laptop to the other grant](text) thanks
  drop [Beatriz](to) a message: [Your plants are flowering. Shall I bag them?](text)
  ask [the lab manager](to) [why we've switched gloves](text)
  let [the interview panel](to) know [the second candidate has withdrawn](text)
  tell [jules](to) [rejected, again](text)
  put this to [the technicians](to): [what would make ordering less painful?](text)
  send [Prof Adeyinka](to) [I've signed the form and left it with Carol](text)
  ask [Linnea](to) [whether she or Max took the Tuesday readings](text)
  my feedback for the writing course, [the peer editing was the useful part](text)
  tell [the whole floor](to) [that smell is us and it's harmless](text)
  [I'm taking next week off. Ines will feed the flies.](text) Let [my supervisor](to) know.
  ask [IT](to) [can the old XP machine stay off the network](text)
  get word to [the ship](to) that [the spare sensor will be at the harbour office](text)
  tel [dmitri](to) [the nitrogen is low](text)
  tell [Chiara](to) and [Wen](to) [the preprint is live](text)
  mention to [the archivist](to) [box 12 has water damage](text)
  ask [the co-authors](to) to [send their ORCID numbers by tonight](text)
  one for [Dr Haas](to): [did you mean micromolar?](text)
  let [waste disposal](to) know [we have six litres of chlorinated solvent to go](text)
  tell [the integrity officer](to) [two panels in figure 3 are the same image](text), [and I must remain anonymous](hidden)
  [without attaching my name](hidden), ask [the director](to) [why only men were shortlisted](text)
  my answer to the culture survey is [we're expected in every weekend](text), [de-identified please](hidden)
  [credit me by name](shown) and tell [the lab](to) [the contamination was coming from the water bath](text)
  let [the safety officer](to) know [people work alone with HF at night](text) [but don't name your source](hidden)
  [Please stop taking other people's tips.](text) To [Level 3](to), [author hidden](hidden).
  [I'm signing this one](shown). Tell [the editor](to) [I reviewed it and I think it should be published](text).
  ask [my PI](to) [is the grant being renewed](text) [without her seeing which of us asked](hidden)
  [blind, no name](hidden), give [Sander](to) this feedback: [too many slides, and you never stated the question](text)
  message [Thandi](to) [I knocked over your rack, I'm so sorry](text), [and say it's me](shown)
  [anonymise it](hidden) and tell [the graduate school](to) [Dr Haas hasn't read a draft in a year](text)
  feedback on the core facility: [fast and friendly](text), [fine to attribute](shown)
  tell [Oskar](to) [your music comes through the wall](text) [anonymously](hidden)
  [from me, with my name](shown), ask [the postdocs](to) [who wants to start a union branch](text)
  write to [HR](to) [three of us have been on monthly contracts for two years](text). [Keep the sender confidential.](hidden)
  [I'd sooner not be identified](hidden), but my vote is [scrap the retreat](text)
  let [Professor Nair](to) know [the idea in her talk was Yara's](text), [leaving me nameless](hidden)
  [show my name](shown) and post in [Genomics](to) [those 400 jobs are mine, killing them now](text)
  ask [the statistician](to) [what a p value really means](text), [and spare me by hiding my name](hidden)
  [as an unnamed member of staff](hidden), tell [the dean](to) [the building leaks onto live equipment](text)
  tell [the technicians](to) [nothing here would work without you](text) [and sign it from me](shown)
  [pls hide sender](hidden) ask [finance](to) [why expenses take three months](text)
  reply to the mentoring survey, [openly under my name](shown), with [mine has been superb](text)
  send [the animal unit](to) [the weekend checks were missed twice](text), [not traceable to me](hidden)
  I need to write to [my PI](to)
  message [the imaging facility](to) for me
  can I ask [the statistician](to) a quick thing
  I have an announcement for [the department](to)
  ping [sander](to)
  draft a reply to [the editor](to)
  want to poll [the postdocs](to)
  I'd like to report something to [the integrity officer](to) [under no name](hidden)
  send a note to [Prof. Eriksen](to), wording to follow
  need to tell [the lab](to) something important
  i would write to [Professor Albers](to)
  get in touch with [the vendor](to)
  there's feedback I want to give [Ravi](to)
  start a message to [our collaborators](to)
  could you take a question to [Ms Cordero](to)
  update [the field team](to)
  ask Dr Vasquez if we can meet on Monday at 10 to go over the reviews
  set up my thesis committee meeting for late May
  tell Prof. Eriksen I accept the meeting
  move lab meeting to Thursday this week
  cancel my one-to-one with Miriam
  decline the vendor's meeting request
  ask the statistician to meet for an hour on Friday
  find a slot when all the co-authors can meet
  let Ilse know I'm accepting her 2pm invite
  what meetings clash with the seminar
  ask Aurelio whether our meeting could start later
  make the consortium meeting 90 minutes
  create a group for the zebrafish people
  add Wen to Theory Group
  remove the summer students from Level 3
  list everyone in Genomics
  start a Grant Writing group with Farah and Emre
  unsubscribe me from Chemistry
  hand the journal club group over to Lotte
  rename Night Users to Out of Hours
  call me Dr B
  my PI is Carmen Vasquez, remember that
  alias Giorgos as George
  no more nickname, thanks
  has the editor responded
  what did the group say about mornings
  tell me who has replied about the cold room
  anything from purchasing
  summarise the retreat feedback
  did Ngozi see my message
  read the notice about the NMR
  what did Dr Haas ask me yesterday
  tell me if the funder wrote
  show responses to the seminar poll
  search my messages for antibody
  how many people complained about ordering
  in the dark room for two hours, do not disturb
  block notifications until I've submitted
  let freezer messages through but nothing else
  I'm available again
  book the seminar room for Ana's practice talk
  taxi for our speaker from the hotel at 8:30
  reserve dinner for six at the Anchor after the viva
  is 4.1 free at three
  give up my room booking for tomorrow
  nothing works and I don't know why
  hi there
  tell me a physics joke
  could you pass peer review
  perfect, ta
  my cells died again
  reviewer 2 says we should cite him more
  what commands do you understand
  how anonymous are the surveys
  brb, timer
  request half an hour with the director next week
  disregard
  who supervises Linnea
  ask me again tomorrow
  that's all for today
