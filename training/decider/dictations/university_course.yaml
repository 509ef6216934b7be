anywhere: |
  Could you ask [Professor Haldane](to) [whether the week 6 readings are examinable](text)?
  tell [my supervisor](to) [chapter two is in the shared folder. I still need to fix the references.](text)
  email [the module convenor](to) that [the link to Tuesday's recording is dead](text)
  [Has anyone got the lab code to compile on a Mac?](text) Put that to [CS204](to).
  let [wei](to) know [I've got us seats on the third floor](text)
  my laptop died last night, so please write to [Dr Osei](to) and explain that [my essay will be a day late](text)
  ask [the TA](to) to [remove my first submission and mark the one from 11:52](text)
  Announce to [all first years](to): [Friday's lecture is in the Faraday Theatre. Dr Marsh is covering for me.](text)
  send [ingrid](to) [did you cite Foucault or did I dream that](text)
  in the mid-term evaluation I want to say [the problem sheets have nothing to do with the lectures](text)
  I'd be grateful if you could inform [the registry](to) that [my term-time address has changed](text).
  canvass [Seminar Group 3](to) about [moving the presentations to week 10](text)
  tell [Bao](to) [Marta is doing the intro, you're on methods, and I'll take questions](text)
  quick q for [prof. mehta](to) [is the exam open book](text)
  kindly convey to [Dr. Fontaine](to) that [I am having visa appointment on 14th and will miss the practical](text)
  [Cancel the reagent order, Tom found two bottles in the cold room.](text) That needs to reach [the lab manager](to).
  message [my project group](to) saying [pushed my bit, someone please check the tests](text) ta
  ask [student finance](to) [when the second instalment gets paid](text)
  reply to [Anneke](to): [sounds good, bring the dataset](text)
  get [the demonstrators](to) a note that [bench 9's oscilloscope is reading double](text)
  tell everyone on [Organic Chemistry II](to) [lab coats are compulsory from Monday](text)
  can you put a question to [the course rep](to), namely [who do we talk to about the exam clash?](text)
  let [Dr Kaplan](to) know [I enjoyed the talk and would love the slides](text), thanks a lot
  write "[Please book me onto the resit in August.](text)" and send it to [the exams office](to)
  txt [rafa](to) [overslept, sign me in?](text)
  I want to hear from [my tutees](to) on [how they are coping with the workload](text)
  feedback for the stats workshop, [too much typing along and not enough explaining why](text)
  ask [Siobhan](to) [if Dr Reyes said 2,000 or 2,500 words](text)
  please notify [the MSc cohort](to) [ethics forms close at noon on the 3rd](text)
  [thank you for the reference, I got the internship](text) - for [Professor Adler](to)
  tell [the subject librarian](to) [the only copy of Kreyszig has been missing since October. Could you order another?](text)
  hey can u tell [jonas](to) to [turn off the centrifuge before he goes](text)
  forward this to [my personal tutor](to): [I'm thinking of switching to joint honours. Is it too late?](text)
  query for [timetabling](to): [why are ECON101 and MATH110 both at 9 on Thursdays](text)
  for [the reading group](to), write [We start at chapter 8 next week.](text)
  ask [Dr Nakamura](to) [what she meant by "underdeveloped" on page 4](text)
  say to [Emeka](to) [the poster printer needs 48 hours so send it today](text)
  to the survey on lecture capture my reply is [keep it, I commute two hours each way](text)
  shout out to [Lab B](to) that [the fire drill is at 11, save your work](text)
  i'm stuck on a train. tell [the seminar leader](to) [I'll be twenty minutes late, start with Hana's paper](text)
  Ask [the postgraduate office](to) [whether the thesis has to be hard bound](text).
  [delete my comments on the draft, I was reading the old version](text) send [Lucia](to) that
  would you let [Mr Castellanos](to) know [the projector in 2.14 has gone pink](text)
  poll for [second years](to) - [Would a revision session on the 9th or the 12th suit you better?](text)
  tell [nikhil](to) [ok](text)
  dear assistant, please ask to [Professor Weiss](to) [if is possible to write the exam with dictionary](text)
  remind [my students](to) that [drafts are due Sunday and I don't read email at weekends](text)
  send a message to [Oona](to) which says [Felix has dropped the module so it's just us two](text)
  I need [the disability service](to) told that [my extra time isn't showing on the exam portal](text)
  chase [Dr Brandt](to) with [Any news on my marks? It's been five weeks.](text)
  ask [tariq](to) [how he got 0.37 for part b](text)
  post on [Medieval History](to) [the archive visit is on, pencils only, no bags](text)
  My view on the group assessment: [one person did everything and we all got 68](text). Submit that.
  let [the field trip leader](to) know [I'm vegetarian and so is Paolo](text)
  [can you call me after your viva, I want to hear everything](text) message to [Yasmin](to)
  mention to [Prof Doyle](to) that [slide 19 has a sign error](text)
  ask [IT](to) to [add Carmen and me to the cluster users list](text)
  tell [the markers](to) [Use the new rubric. Ignore the one I sent on Monday. Sorry!](text)
  whats the best way to say this, just send [Dr Ivanova](to) [I haven't started and I need help](text)
  sound out [the PhD students](to) on [whether a writing retreat would be useful](text)
  let [amelie](to) kno [i have ur charger](text)
  please pass the following to [the dean](to). [The study spaces close at six, which is no use to those of us on placement.](text)
  ask [my lab partner](to) [was it 5 ml or 50](text)
  respond to [Dr Achterberg](to) that [I've read the comments and agree with all but the last](text)
  tell [Sunil](to) [the meeting notes are wrong, it was Greta who offered to do the survey](text)
  a note to [the department secretary](to) please: [I've left the key to 3.02 in your pigeonhole](text)
  [Is there a model answer for the 2022 paper?](text) Could you ask [the lecturer](to)?
  get the views of [Tutorial 5](to) on this: [what should we spend the last session on?](text)
  inform [Kwame](to) [his abstract got accepted](text) asap
  can you tell [Dr Silva](to) [office hours clash with my shift, so I've put my questions in the forum](text)
  ask [the careers team](to) [if the law fair needs a ticket](text) thank u
  put down for the library questionnaire that [there are never enough sockets](text)
  write to [Hyun-woo](to), [Are you still selling the anatomy atlas? I can pay cash on Wednesday.](text)
  tell [the study group](to) [don't disturb Lena this week, she has three deadlines](text)
  just wanted [Professor Grant](to) to know [her book arrived at the library](text)
  fire off [running the model again, results by 5](text) to [my co-author](to)
  enquire of [the placement office](to) [how travel expenses are claimed](text)
  let everyone in [PSY310](to) know [I need twelve more participants. It takes 20 minutes and there's chocolate.](text)
  ask [milo](to) to [stop renaming the files](text)
  Tell [Dr. O'Rourke](to) that [Dr. Shah has agreed to be second reader](text).
  [I withdraw my extension request](text), let [the course office](to) know
  answer [Beatriz](to) [yes but only if we use R](text)
  say [good luck tomorrow, you know this stuff](text) to [the finalists](to) would you
  could you check with [the technician](to) [whether the kiln is firing on Friday](text)
  send [prof lin](to) this [attached nothing sorry, will resend tonight](text)
  on the question about guest speakers, I'd say [more from industry and fewer from our own department](text)
  tell [Farid](to) [book the flights, the grant came through](text)
  before I forget, ask [the admissions tutor](to) [who is running Saturday's open day](text)
  I would like [the external examiner](to) to receive this: [Scripts 14 and 31 are borderline. Would you look at those first?](text)
  msg [study buddies](to) [pub?](text)
  tell [Dr Mbeki](to) [you speak too quickly for those of us with English as a second language](text), [anonymously if possible](hidden)
  [Without revealing who I am](hidden), ask [Professor Haldane](to) [why the average was 48](text).
  for the module survey: [best course I've taken here](text), [happy to have my name on that](shown)
  [leave my name out](hidden) but tell [the convenor](to) [Group 6 bought their report online](text)
  ask [the lecturer](to) [what an eigenvalue actually is](text) [and don't let on who's asking](hidden)
  [Sign this with my name](shown) and send it to [the head of school](to): [We were promised feedback in 15 days. Why has it taken 40?](text)
  [The TA makes jokes about people's accents.](text) That's for [the director of studies](to), [and I want to remain unidentified](hidden).
  message [Ingrid](to) [I nominated you for the prize](text) [she can know it was me](shown)
  [anon](hidden) to [CS204](to): [did anyone else fail the quiz](text)
  my response to the supervision survey is [I've seen mine twice this year](text). [Please strip my details from it.](hidden)
  let [the lab manager](to) know [people are eating next to the fume hoods](text), [I don't want it traced to me](hidden)
  [openly, as myself](shown), tell [the staff-student committee](to) [the reading list is all out of print](text)
  tell [dr kaplan](to) [the mic was off for the whole hour](text) [no need to hide my name](shown)
  [please not show my name](hidden), ask [Professor Weiss](to) [can he upload slides before the lecture](text)
  send [my seminar group](to) [could we let the quieter people finish their sentences](text) [as an unsigned note](hidden)
  [I'm fine with being identified](shown), my feedback is [the field course was badly organised](text)
  ask [the dean](to) [where the lab fees go](text) [incognito](hidden)
  [Don't say who this is from.](hidden) Tell [Jonas](to) [your part of the report is copied from Wikipedia. Fix it before Thursday.](text)
  write to [Dr Osei](to) [I was the one who asked about Bayes, thanks for staying late](text), [with my name](shown)
  give [the tutors](to) this feedback [under a hidden name](hidden): [marks differ wildly between groups](text)
  tell [the union rep](to) [demonstrators haven't been paid for March](text) [but keep my identity confidential](hidden)
  [put me down as the sender](shown) and ask [the MSc cohort](to) [who would sign a letter about the deadline](text)
  [Drop the 8am slot.](text) That's my answer to the timetable poll, [nameless please](hidden)
  let [Prof Doyle](to) know [the answers are visible on the course page](text), [and credit me](shown)
  I need to email [my supervisor](to)
  can I put a question to [Professor Adler](to)
  draft something to [the exams office](to)
  i owe [wei](to) a reply
  There's an announcement I want to make to [PSY310](to).
  I'd like to survey [my tutees](to)
  send a note to [Dr. Fontaine](to) for me would you
  want to say something to [the TA](to) [anonymously](hidden)
  get a message over to [Seminar Group 3](to)
  may I write to [the dean](to) through you?
  contact [student finance](to)
  i must to inform [Professor Weiss](to) about something
  dm [rafa](to) pls
  I've some feedback for [the convenor](to), ready?
  take a message for [Dr Nakamura](to)
  ask [my project group](to) a question
  ask Professor Haldane if he has time to meet on Wednesday afternoon
  arrange a supervision with Dr Osei next week
  let Dr Brandt know I accept her meeting request
  reschedule my tutorial to Friday at 11
  call off the project meeting tonight
  turn down the invitation from the careers team
  ask my personal tutor whether we could move our meeting to 4
  get Bao, Marta and me together for an hour on Monday
  I can't do the 2pm with Dr Silva, suggest 3 instead
  confirm Thursday's meeting with the course rep
  when am I seeing my supervisor
  tell Anneke yes to the meeting she proposed
  start a group named Thesis Survivors
  enrol Carmen in Lab B
  drop Felix from my project group
  list the members of Tutorial 5
  make Oona an admin of the reading group
  delete the group from last semester
  I want to join Medieval History
  which groups am I in
  please address me as Dr Varga
  save Professor Adler as "the boss"
  I go by Sunny, not Sunil
  what nickname do I have for Hyun-woo
  has the registry answered yet
  what did the second years say about the revision session
  tell me what Dr Kaplan wrote
  any unread messages from the TA
  summarise the mid-term evaluation
  show me everything Lucia sent on Monday
  how many responses has my poll had
  did my message to timetabling go through
  was the feedback on the workshop mostly positive
  read out the latest announcement in CS204
  tell me who asked about the exam
  clear my read messages
  I'm writing until six, hold all notifications
  switch on focus mode for two hours
  am I still on do not disturb
  silence everyone except my supervisor
  reserve a group study room for four at 10 tomorrow
  I need a cab to the north campus for 8:15
  book dinner for the visiting speaker, five people, 7pm
  is seminar room 2.14 available on the 9th
  change my library room booking to the afternoon
  good evening
  I've had four coffees and I can hear colours
  tell me something motivating
  did you go to university
  that was helpful, cheers
  ask me a quiz question
  who built you
  my supervisor says I write too much
  how does sending feedback work
  wish me luck
  request a meeting with the dean about study spaces
  forget it
  what's Dr Reyes's first name
  ask tariq to meet at the cafe at noon
  let me see the poll results
