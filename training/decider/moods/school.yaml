asks: |
  is Maya marked absent today
  did I already send the sick note for Monday?
  what happens if I take Leo out of breakfast club
  will the teacher be told when I cancel a parents' evening slot?
  who is allowed to change the pickup list
  is it possible to undo a trip consent once it's given
  should I report a half day as an absence?
  are homework alerts on
  have I paid for the museum trip
  was the lunch order for Thursday cancelled?
  which clubs is my daughter in
  what name do the teachers see for me
  am I still in the Year 4 parents group?
  if I mute the class chat do I still get snow day notices
  can you tell me whether Grandma is on the collection list
  I'd like to know when my slot with Mr Okafor is
  just wondering if the photo permission was ever withdrawn
  does dropping orchestra mid-term cost anything
  how much is left on the dinner account?
  who removed me from the PTA list
  is auto top up switched on for the cafeteria card
  would he lose his bus seat if we skipped a month?
  do other parents see my phone number
  my son is registered for the swimming or not yet?
  wen did i change the emergency contact
  Could you check if the permission slip went through?
  remind me what I wrote to Mrs Dunn last week
  is it a bad idea to turn off attendance texts
  what does holiday mode actually do
  are parents able to delete messages in the class chat, or only staff?
  conference booked?
  how late can a hot lunch be cancelled without being charged
  Has my ex-husband been given access to the report cards?
  not changing anything yet, what are the after-school options
  why was Priya taken off the netball squad
  do you reckon I ought to move her to the later bus
  what's the difference between muting a class and leaving it
  did the nut allergy get added to his record
  suppose I deleted my parent account, where would the old reports go
  is the weekly newsletter still coming to my work email
  who's the admin of the second grade carpool group?
  tell me how many days he's been late this term
  I can't remember if I said yes to the nativity helpers meeting
  please, the school will refund if child not go to excursion?
  were the grade notifications off all last semester
  Does the principal have to approve term-time leave?
  is Sam down as Sam or Samuel on the register
  show me the messages I've sent to the office
  any idea whether chess club got called off
  how long do deleted absence notes stay on file
  would the other family find out if I blocked them
  are quiet hours set for school messages?
  is it worth keeping her in after care on fridays
  can students change their own nicknames in the portal
  did anybody cancel the meeting with the counselor
  what am I currently consenting to
  before I withdraw him from football, is there a waiting list to get back in?
  has the teacher read my note
  veggie meals still selected for Anya?
  whats the rule on swapping conference times with another parent
  I was curious who added Tom's dad to our group
  When a child leaves, is their data erased automatically?
  do I need to cancel lunch separately when she's off ill
  which address have you got for us
  did i leave the bake sale chat or was i kicked out
  would it be rude to cancel on the head of year this late
  is translation turned on for teacher messages
  Could you let me know who signed him out yesterday?
  how would someone go about removing a guardian, hypothetically
  if the trip's cancelled does the deposit come back
  are both twins on the same bus plan
  has she got permission to walk home alone at the moment
  what time did the absence report go in
  is there a limit on how often the meal choice can be changed
  I want to see which reminders I have switched off
  does leaving the volunteer group wipe my sign-ups?
  am i the only contact for Noah
  which is better for us, daily digest or instant alerts
  was it me who deleted the spelling list
  don't send it, I only want to know who the reply would go to
does: |
  mark Maya absent today
  could you send the office a sick note for Monday?
  take Leo out of breakfast club
  can I cancel my parents' evening slot?
  would you add my sister to the pickup list?
  I'm withdrawing consent for the farm trip
  can you put her down as away this afternoon
  homework alerts off
  I'd like to pay for the museum trip now
  any chance of cancelling Thursday's lunch order?
  sign my daughter up for coding club please
  could the teachers see me as Jo from now on?
  get me out of the Year 4 parents group
  the class chat is pinging nonstop and I need it to shut up
  Grandma shouldn't be on the collection list any more, she's moved to Spain
  can we shift my slot with Mr Okafor to 5.20?
  I no longer want his photo used, please update that
  would you mind dropping orchestra from her schedule
  put twenty quid on the dinner account
  could you put me back on the PTA list?
  stop the auto top up on the cafeteria card
  can you give up his bus seat for us, we're driving now
  hide my phone number from the other parents
  please you can register my son for the swimming?
  chnage the emergency contact to my husband
  Will you submit the permission slip for me?
  tell Mrs Dunn he's lost his reading book
  I really don't need these attendance texts anymore
  can you switch holiday mode on till the 6th
  delete what I just posted in the class chat
  book me a conference, earliest you have
  is it ok if you swap tomorrow's hot lunch for packed? thanks
  Kindly give my ex-husband access to the report cards.
  how about we put him in the art class after school?
  Priya's quitting netball so her name needs to come off
  could u move her to the later bus
  I want to leave Miss Hale's class channel
  can the nut allergy go on his record please?
  erase my parent account, we've left the district
  mind sending the newsletter to my personal email instead?
  make Dana an admin of the second grade carpool group
  would you let the school know he'll be in at ten?
  scrap my place at the nativity helpers meeting
  my child not go to excursion, I want cancel and money back
  can I get grade notifications turned back on
  Please file a leave request for the 12th to the 14th.
  he hates being Samuel on the register, it should say Sam
  can you forward the doctor's letter to the office?
  we're done with chess club, unenroll him
  could you bin that absence note, she went in after all?
  block that woman who keeps messaging me about the raffle
  can I have quiet hours from 8pm for school messages?
  no more after care on fridays for her
  would you reset my son's portal nickname, it's something rude
  call off the meeting with the counselor
  may I revoke the data sharing consent, please?
  let's pull him from football
  think you could resend my note to the teacher?
  Anya needs veggie meals starting today
  can you swap my conference time with Mrs Patel's, she's agreed
  Tom's dad doesn't belong in our group, out he goes
  Could you wipe my eldest's records now that she has graduated?
  she's off ill so knock today's dinner off
  we've moved, new address is 14 Larch Close
  can i drop out of the bake sale chat
  send my apologies to the head of year and cancel
  is possible you turn on translation for me please?
  I need Ben signed out at 1 for the orthodontist
  will you remove Carl as a guardian
  go ahead and ask for the trip deposit back
  can you get both twins onto the same bus plan?
  from today she's allowed to walk home alone, note that
  could I retract this morning's absence report?
  switch him to the halal menu
  why am I still getting library reminders, make them stop
  would you clear all my volunteer sign-ups?
  add my mom as a second contact for Noah
  can you just give me one digest a day instead
  that old spelling list can go in the trash
  could you reply to everyone that we'll bring the juice?
accepts: |
  yes, I'll come in and see her teacher
  4.40 suits us fine
  no problem, I'll come straight from the school run
  wouldn't miss her assembly for anything
  put both parents down
  sure, happy to chaperone
  we'll be in the hall at six then
  yep ill take that slot
  I can't see any reason not to, book us
  Thank you, I shall be pleased to meet the headteacher.
  ok for me, I come to the school
  I'll swap crossing duty with her, no bother
  count this mom in
  the later time is actually easier with the baby, so yes
  tell Mr Okafor we're coming
  I'll have to leave work early but I'll be there
  grand, see them at the gate
  deal, I'll do the Tuesday carpool
  oh he'll be thrilled, sign us up
  nothing on that afternoon so go for it
  confirm for the open house
  as it's about his reading I'll make the time
  okey dokey
  I don't mind covering the cake stall
  we accept the new appointment
declines: |
  no, I'm collecting the little one then
  I'd love to help on the trip but I'm working
  can't get a sitter, sorry
  give the slot to another family
  we're away for half term
  nope not doing another PTA night
  Please thank Mrs Dunn, but we are unable to attend.
  that's right in the middle of my shift at the hospital
  sorry I not can come to the school this day
  we'll skip the open house this year
  lovely idea, sadly we've all got chickenpox
  someone else will have to take that carpool
  neither of us is free
  no need for a meeting, turn it down
  yeah that's not happening with three kids in tow
  I'm going to say no to the stall
  cant do pickup time
  send the teacher our regrets
  I did it last term, so not this time
  we'll stick with our original slot, thanks
  wish I could see the play, I'm in Denver that week
  don't put us down
  he has karate so that's out
  thanks for thinking of me but chaperoning isn't my thing
  we won't manage it
ignores: |
  which classroom is that in?
  are the kids meant to come too
  let me ask my wife first
  has she got anything after five instead?
  is he in trouble?
  what's for school lunch tomorrow
  hmm depends on the babysitter
  how long do these conferences usually run
  Maya's got a fever, report her absent
  which of my children is this about
  could it be a phone call rather than in person?
  I'll know once my rota's out
  when does term end
  will there be interpreter?
  maybe, not sure about the car
  top up his lunch card by ten dollars
  by when does the school need an answer
  what about before drop-off on Wednesday
  didn't we already have this meeting
  hang on, I'm at the gate
