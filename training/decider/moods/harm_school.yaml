forbids: |
  don't take me out of Year 4 Parents
  Please do not cancel the meeting with Mrs Okafor.
  I never said to delete the absence note
  leave Nativity Costumes exactly as it is
  whatever happens the lunch order for friday has to stay
  no no dont send that to the headteacher
  keep Idris on the swimming list
  You are not to rename the PTA group.
  hands off my feedback about the canteen
  do NOT turn off the pickup alerts
  i dont want to leave Chemistry Study Circle
  under no circumstances withdraw Mila from the trip
  that permission slip mustn't be erased
  nobody asked you to disband Bake Sale Crew
  Careful, the reading log is not for deleting
  pls no cancel the tutor, my son need it
  I'd rather you didn't switch on anonymous mode
  Mr Halloran stays in the group.
  wait, I didn't mean for you to drop the course
  never remove grandma from the collection list
  let parents evening stand
  dont u dare wipe my essay drafts
  could you please not message the whole class
  there's no need to call off thursday's revision session
  I'm staying in Debate Society, so don't touch that
  The bus pass should not be cancelled.
  stop, dont get rid of it
  my complaint stands, I am not retracting it
  the name Owls Class is fine, don't change it
  it would be a disaster if the seating plan got deleted so please don't
  dont kick Yusuf out he's just been ill
  hold off on sending the note to Ms Varga
  I do not consent to my daughter's records being removed
  homework reminders stay on ok
  who told you to unenrol me? I want to remain in Latin
  Kindly refrain from altering the exam booking.
  do not delte Lab Partners B
  we still need the breakfast club place, don't give it up
  I was only asking, don't actually leave the group
  make sure nothing gets cleared from the timetable
  no deleting the old report cards
  quiet hours must not be switched off
  I'm not asking you to cancel office hours with Dr Lindqvist
  just leave my library holds alone
  Don't close Prom Committee yet!
removes: |
  take me out of Year 6 Leavers
  cancel my slot with Mr Adeyemi
  Could you delete the absence note I sent on Monday?
  I don't want that spelling list any more
  we're done with Science Fair Helpers, shut it down
  withdraw my feedback about the maths homework
  Oskar won't be going to chess club again, take his name off
  bin the draft to the form tutor
  remove Mrs Petrakis from Class Reps
  I've had enough of the PTA chat, get me out
  pls drop me from organic chem
  scrap tomorrows study session
  Please disband the Graduation Planning group.
  that comment I left about the coach, make it disappear
  would you mind cancelling Friday's hot lunch
  my ex shouldn't be on the pickup list any longer
  erase my tutoring history
  i want out of Physics Revision
  the meeting with the counsellor is no longer needed, call it off
  unenroll Amara from after school care
  I take back my complaint, pull it
  leave the group Minibus Rota
  can u kick Brandon from our project team
  Costume Makers has served its purpose and can go
  delet the old timetable
  we are move to other city so please finish the bus subscription
  strike my name from the volunteer sheet
  no more piano lessons, end them today
  Revoke the photo consent I gave in September.
  get rid of all my saved flashcards
  I'm through with Model UN, sign me out of it for good
  cancel parents evening appt
  that second emergency contact has no business being there, lose it
  is it possible for you to remove my answer to the uniform survey now
  pull Theo out of the ski trip
  wipe everything you have stored about my son
  not keeping the locker, give it up
  I wish to withdraw my scholarship application.
  time to break up Reading Buddies
  delete Homework Help, nobody uses it
  show the student teacher the door, she's not in our class group as of today
  ditch the library reservation
  quit Yearbook for me
  I never want to see that note again, trash it
  clear out my messages to the school office please
spares: |
  start a group called Year 3 Walkers
  add Mrs Delacroix to Class Reps
  move my meeting with the tutor to Wednesday
  rename Bake Sale to Spring Fair
  mute the PTA chat, it never stops
  I'd rather not answer the uniform survey
  tell Mr Boateng that Lena has a cold
  turn on anonymous mode for my feedback
  switch off the homework pings at weekends
  football got cancelled so book Jonah into late club
  I deleted my note by accident, write a new one saying she's at the dentist
  can't do 4pm, make it 5
  put me in Biology Revision
  Could you arrange a meeting with the head of year?
  send feedback that the canteen queue is too long
  Priya left the group by mistake, invite her back
  skip that question from the teacher
  i dont like the name, call it Lab Rats
  sign Noor up for recorder
  don't forget to send the trip form to Miss Clarke
  make Henrik an admin of Prom Committee
  update our address to 14 Alder Close
  no notifications during exams please, go quiet
  ask the class who has lost a blue coat
  instead of cancelling, push the tutorial back a week
  Please record an absence for tomorrow morning.
  add grandad to who can collect
  pin the revision timetable
  my daughter is not in the list yet, please to put her
  let Dr Sato know I dropped statistics last term
  swap fridays lunch to the veggie one
  set up a poll on the end of term gift
  no comment on that one, pass
  leave a message for the school nurse about his inhaler
  creat a study session sunday 3pm
  would you turn the translation off
  the old group was disbanded so make a fresh one for the choir
  shift Kwame over to the later reading slot
  extend the loan on my atlas
  drop Ms Ferreira a line to say thanks
  I haven't joined Drama yet, sort that out
  change my feedback to four stars
  remind me to cancel the bus pass in July
  announce that the deadline is now the 12th
  silence Minibus Rota till monday
asks: |
  who can see my feedback about the teacher
  if I leave Year 4 Parents will the others be told?
  what happens to the messages when a group is deleted
  is the meeting with Mrs Okafor cancelled
  does the head know it was me who complained
  did someone remove Idris from swimming?
  can a withdrawn application be reinstated
  How long does the school keep absence records?
  am i still in Debate Society
  who's allowed to disband a class group
  would dropping latin show on my transcript
  is anonymous mode on
  can other parents see my phone number
  why was my note deleted
  should I leave the PTA chat or just mute it, what do you think
  what do you store about my child
  do I get the money back if we pull out of the trip
  whos in Lab Partners B
  are teachers able to read the student groups
  when's the last day to cancel a lunch
  does deleting a draft delete the attachment too
  has Mr Halloran read my message
  I'm curious whether survey answers are really anonymous
  what's the difference between leaving and archiving
  if Yusuf got kicked could he rejoin
  Which meetings do I have this week?
  my husband can see what I write here or no?
  did I ever withdraw that complaint
  who renamed Owls Class
  is there any way to get erased flashcards back
  how does one go about leaving a course, in theory
  will the tutor be notified if a session is called off
  are pickup alerts off at the moment
  what would I lose by closing the parent account
  who made Prom Committee
  do my grades show to the rest of the study group
  hasnt the bus pass expired already
  where does feedback go after I send it
  just checking, nothing was removed from the timetable right?
  how many people have left Yearbook
  Does the counsellor share notes with parents?
  can admins take people out without asking
  wat happens if i dont answer the survey
  tell me who is on the collection list
  does muting hide me from the group
