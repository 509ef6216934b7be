anywhere: |
  let [my manager](to) know [I'm working from home today, the boiler man is coming](text)
  ask [payroll](to) [why my overtime for February is missing](text)
  ping [Deepa](to): [the client signed, go ahead and raise the invoice](text)
  Tell [the whole team](to) that [the release is frozen until Marcus has reviewed the migration](text).
  [Can you approve my leave for the 3rd to the 7th?](text) Send this to [Ms Thornton](to).
  tell [IT](to) to [delete Gordon's account and forward his mail to me](text)
  fyi to [sales](to), [the demo server is down till 2](text)
  I'm about to board, so message [Henrik](to) that [the figures are on slide 12 and he should present without me](text)
  ask everyone in [Marketing](to) [what they think of the new tagline](text)
  my answer to the hybrid working survey is [two days in the office is plenty](text)
  could you flag to [facilities](to) that [the tap in the second floor kitchen won't stop running](text)
  slack [tom b](to) [lgtm, ship it](text)
  write to [HR](to) asking [how much parental leave I'm entitled to](text)
  Please circulate to [all staff](to): [The car park closes on Friday for resurfacing. Use Mill Lane. Permits are still valid there.](text)
  tell [Noor](to) [call me when you're out of the board meeting](text)
  loop back to [Mr Sandoval](to) with [We can do 8% but not 10. Does that work?](text)
  [thanks for covering for me yesterday](text) to [Ife](to) pls
  kindly intimate [the accounts department](to) that [I have submitted the bills, please do the needful](text)
  ask [reception](to) to [book a visitor pass for Elena Rossi on Tuesday](text)
  get a pulse from [engineering](to) on [whether the on-call rota is sustainable](text)
  tell [the night shift](to) [line 3 is running slow, Pavel has ordered the part](text)
  can you nudge [claire](to) saying [still need your numbers for Q3](text) thx
  reply to [the CFO](to) that [the variance is down to the Lisbon office move](text)
  feedback on the town hall: [forty minutes of slides and no time for questions](text)
  I need to ask [legal](to) [if the NDA covers subcontractors](text)
  give [Bartek](to) the message [forklift is charged and keys are on the hook](text)
  [Turn off the ad campaign, we've blown the budget.](text) Get that to [Simone](to) right away.
  heads up for [support](to): [expect calls about the price change from 9 tomorrow](text)
  tell [my line manager](to) [I have a migraine and I'm logging off](text)
  would you ask [Mrs Okoro](to) [where the signed contracts are filed](text)
  say [welcome aboard, shout if you need anything](text) to [the new starters](to)
  let [raj](to) know [Fiona moved the deadline so he can stop panicking](text)
  poll [the third floor](to) [is the air con too cold, too warm or fine?](text)
  send [procurement](to) a note, [cancel PO 4471, we ordered it twice](text)
  ask [Yuki](to) [has the Osaka team seen the mockups](text)
  tell [Graham](to) [noted](text)
  please relay to [the site foreman](to) that [the concrete is arriving at 6:30 and not 8](text)
  [who has the company card?](text) ask in [Office Chat](to)
  in response to the benefits questionnaire, [I'd trade the gym discount for dental](text)
  escalate this to [the duty manager](to): [Till 4 is fifty pounds short. Jade and I have both counted it.](text)
  msg [ana](to) [lunch is here](text)
  I'd like [the interns](to) to be told [timesheets go to Moira by noon on Fridays](text)
  check with [security](to) [whether anyone handed in a blue lanyard](text)
  tell [Dominic](to) to [remove Acme from the mailing list, they've complained twice](text), thanks
  good morning, pls inform [supervisor Khalid](to) [bus is broken I come 30 minute late](text)
  let [Product](to) know [customers keep asking for dark mode](text)
  answer [Beatrice](to) with "[Not this quarter. Ask me again in January.](text)"
  ask [my direct reports](to) [what one thing I could do better as their manager](text)
  shoot a note over to [Warren](to) - [your 3 o'clock is waiting downstairs](text)
  [I've left the handover in the drive. Chidi knows about the Baxter account. Back on the 19th.](text) Post that for [my team](to).
  tell [the auditors](to) [the stock count sheets are in box 7](text)
  can u ask [lena](to) [if i can borrow her monitor while shes away](text)
  make sure [Mr. Whitcombe](to) hears that [the tender went in on time](text)
  my two cents on the office move: [nobody asked the people who cycle](text)
  message [the help desk](to) [VPN drops every ten minutes. I've restarted twice. What else can I try?](text)
  remind [everyone](to) to [clear the fridge before Friday](text)
  let [Oksana](to) know [the minutes from Monday's meeting have her down for the wrong action](text)
  ask [finance](to) [which cost code I use for training](text) would you
  write [congrats on the promotion!](text) and send to [Jamal](to)
  tell [the drivers](to) [the A14 is shut, go via Kettering](text)
  request feedback from [the workshop attendees](to) on [the pace and the exercises](text)
  communicate to [Ms Albrecht](to) that [we regret the delay and will ship on Monday](text)
  [add me to the Jira board when you get a minute](text) thats for [pete](to)
  ask [the office manager](to) to [order more A3 paper](text)
  since she asked, tell [Harriet](to) [the password is with Len, not me](text)
  note to [Design](to): [love option B, but can the logo be smaller?](text)
  tell [sam](to) [i told the client thursday so dont say wednesday](text)
  put a question to [the leadership team](to): [will there be a pay review this year?](text)
  let [the canteen](to) know [we have six extra for lunch, one coeliac](text)
  my reply to the onboarding survey would be [I had no laptop for a week](text)
  can you get back to [Tobias](to) and tell him [the quote is fine](text)
  ask [Mei Ling](to) [whether she or Arun owns the dashboard now](text)
  send [warehouse](to) [hold order 88213, customer changed address](text) urgent
  Tell [the fire wardens](to), [drill at 10:15, keep it to yourselves](text).
  [Could I swap my Saturday with Carlos?](text) Ask [the rota coordinator](to) for me.
  update [Fran](to) that [two candidates accepted and one declined](text)
  i want to say to [my boss](to) [I finish the report but printer is no working](text)
  ask [comms](to) to [take down the post about the merger](text)
  let [Ed](to) know [do not disturb the server room, the electricians are in](text)
  send out a survey to [remote staff](to) asking [what equipment they're missing](text)
  tell [Gwen](to) [yes to the blue, no to the gold](text) and we're done
  word to [the cleaners](to): [please leave the whiteboard in room 5 as it is](text)
  dictating a message for [Alistair](to) [hi Alistair the figures look fine to me go ahead regards Pam](text)
  ask [my mentor](to) [if she'd look over my application](text)
  share with [Ops](to) that [we hit 99.9 for the first time](text)
  [the build is red again and it's not me](text) tell [devs](to)
  teel [monica](to) [the courier needs a signature](text)
  For [Mr Eze](to): [Your flight is now 18:40. Shall I move the car too?](text)
  ask [the union steward](to) [when the ballot closes](text)
  respond to the away day poll, [anything except paintball](text)
  tell [Kirsty](to) as well as [Dan](to) [the room code is 2580](text)
  let [the project board](to) know [we're amber, mostly because of the supplier](text)
  tell [HR](to) [my team lead shouts at people in front of customers](text), [and I need this to be anonymous](hidden)
  [with my identity hidden](hidden), ask [the CEO](to) [are there going to be redundancies?](text)
  engagement survey answer: [I'm looking for another job](text). [Do not attribute that to me.](hidden)
  [attribute this to me](shown) and tell [the directors](to) [Priya saved the Nordic account single-handed](text)
  let [compliance](to) know [the safety checks are being signed without being done](text) [without disclosing the source](hidden)
  message [Warren](to) [could you take your calls somewhere else](text), [don't tell him who from](hidden)
  [on the record, with my name](shown), tell [Ms Thornton](to) [I disagree with closing the Leeds desk](text)
  [Whoever microwaves fish, please stop.](text) To [the third floor](to), [unsigned](hidden).
  ask [payroll](to) [if the bonus is pensionable](text), [they can see who's asking](shown)
  [I don't want my name anywhere near this](hidden), tell [finance](to) [Craig is claiming mileage for days he's at home](text)
  my feedback for [my manager](to) is [you cancel our one-to-ones too often](text) [and I'm happy to own that](shown)
  send [the leadership team](to) an [anonymous](hidden) question: [why do new hires earn more than us?](text)
  tell [Ife](to) [you ran that workshop brilliantly](text) [and let her see it came from me](shown)
  [scrub my name first](hidden) then send [facilities](to) [the women's toilet lock has been broken a month](text)
  reply to the culture survey with [people are scared to disagree](text), [in confidence, no name](hidden)
  [Show me as the author](shown) and post in [Office Chat](to): [cake by my desk, it's my last day](text)
  ask [the night shift](to) [who keeps leaving the dock door open](text) [but not as me](hidden)
  [no need for anonymity](shown), tell [IT](to) [the new ticket system is worse](text)
  let [Mr Sandoval](to) know [his screen was shared during the break](text). [Best he doesn't know who noticed.](hidden)
  [pls no my name](hidden) tell [supervisor Khalid](to) [we not get break yesterday](text)
  suggest to [Ops](to) that [we drop the Friday report](text), [and name me as the one suggesting it](shown)
  [keep the sender private](hidden) - ask [HR](to) [how do I raise a grievance](text)
  [The targets are unreachable.](text) That's my feedback, [signed](shown).
  tell [Graham](to) [the team would like to be thanked now and then](text) [from nobody in particular](hidden)
  I have to get a message to [payroll](to)
  ping [Deepa](to) for me
  can you help me write to [all staff](to)
  need to update [my manager](to)
  I'd like to raise something with [HR](to), [anonymously](hidden)
  send [Mr Eze](to) a message
  let's do a quick survey of [engineering](to)
  answer [Beatrice](to) for me, hang on while I think what
  got a question for [legal](to)
  open a new note to [the night shift](to)
  I should tell [Henrik](to) something before he leaves
  could you drop [facilities](to) a line
  want to leave feedback for [the trainer](to)
  reach out to [claire](to)
  i have announcement for [my team](to)
  are you able to pass a note to [Ms Albrecht](to)?
  ask Deepa if she can do a 30 minute meeting at 3
  schedule a one-to-one with my manager for Tuesday
  tell Henrik I accept his invite
  push the standup to 10
  cancel all my meetings on Friday
  decline the budget review and say I'm on leave
  ask Noor whether we can move our catch-up to next week
  find an hour for Sales and Marketing to meet
  let Graham know the 4pm meeting time works, accept it
  invite Yuki to Thursday's meeting too
  what's in my calendar tomorrow
  ask HR for a meeting as soon as possible
  create a channel for the Lisbon move
  add the new starters to Office Chat
  remove Gordon from every group
  who's in the project board
  make a group of Ana, Pete and Lena called Lunch Crew
  archive the Q2 Launch group
  take me off Ops
  give Moira admin rights in Interns
  call me Liz, only my mother says Elizabeth
  let me refer to Tom Baxter as tom b
  set Alistair's nickname to Al
  what do you call me
  has payroll responded
  what did engineering say about on-call
  tell me who messaged while I was out
  catch me up on Office Chat
  did Ms Thornton reply about my leave
  pull up the town hall feedback
  anything urgent in my inbox
  what were the main complaints in the survey
  find the message where Simone mentioned the budget
  let me know how many have voted
  mark everything as read
  show me what I sent to legal
  heads down until noon, no interruptions
  set do not disturb for my holiday
  only let my boss through this afternoon
  end quiet mode
  grab the boardroom from 2 to 3
  order a car to Heathrow for 5:30 tomorrow morning
  table for three at Brasserie Nord, one o'clock, client lunch
  ask for a meeting room with a screen on Wednesday
  release room 5, we don't need it
  morning
  is it Friday yet
  tell me about yourself
  this meeting could have been an email
  you're quicker than our help desk
  do you ever get a day off
  Graham asked me what you are
  ok great
  can my manager read these chats
  help
  propose 11:30 to Tobias instead for our meeting
  scratch that
  tell me the time in Osaka
  which department is Oksana in
  have a good weekend
