asks: |
  am I enrolled in organic chemistry
  did my essay actually get submitted?
  what happens to my marks if I drop statistics
  will my lab partner be notified if I switch sections?
  who can remove people from a study group
  is a withdrawal reversible
  should I take linguistics pass/fail?
  are deadline reminders active for this module
  have I ever asked for an extension in this course
  was Tuesday's tutorial cancelled
  what's my display name on the forum
  is anonymous posting on right now?
  would deleting my draft also delete the tutor's comments
  can you see if I'm still on the waitlist for ceramics
  I'd like to find out who's in project team 6
  does auditing a class show up on the transcript
  which lectures have I marked as watched
  did Farid leave our revision group?
  is exam mode blocking my messages
  if I resubmit, does the first version get overwritten?
  are TAs permitted to move office hours
  when was my seminar changed to Thursday
  do you think dropping to part time is sensible
  captions on or off at the moment?
  how many times may a quiz be retaken
  i am already unsubscribed from the course mails?
  Would the professor see that I cancelled?
  tell me what I'd forfeit by deferring a year
  is my profile visible to classmates
  whos the owner of the thesis writing circle
  have my flashcards been wiped or am I looking in the wrong place
  what does resetting progress involve
  just checking that the library room is still mine at 3
  Is there a penalty for missing a booked supervision?
  did I share my notes with the whole cohort by accident
  can lecturers read posts after they've been deleted
  how does swapping electives work here
  I wonder if I turned the streak reminders off
  which is wiser, resitting in August or repeating the module
  has the extension request been sent yet
  whether my certificate survives closing the account, that's what I need to know
  could you list the groups I've joined?
  was I muted in the live class yesterday
  do grades get emailed to my sponsor
  is it too late in the semester for people to add classes
  what did I put in the peer review for Chen
  am I in self-paced mode or the scheduled one
  if I kicked someone off the team would their commits still count
  who renamed our group to Night Owls lol
  any clue why my exam registration was cancelled
  is the calendar sync running
  Are students allowed to change advisers?
  did i alredy book the oral exam
  how long is a paused course kept for
  I'm only asking, would leaving honors affect my scholarship
  what notifications do I get from the discussion board
  ought I to tell the tutor before leaving the group
  has anyone been added to my lab bench since Monday?
  is my preferred name on the class roster
  does archiving a course hide the feedback too
  please explain what is consequence of cancel the internship module
  can you remind me which slot I picked for the viva?
  were my answers saved before the quiz closed
  do group mates get an alert when a file's removed
  what's the refund policy for quitting the bootcamp
  is it normal to switch tutors halfway through?
  show my pending requests to the registrar
  am I still class rep
  when did I last change my weekly study goal
  in general can a submitted form be recalled
  is the leaderboard showing my real name?
  would I keep the recordings after unenrolling
  I forget, did I cancel the mentoring call
  what language is the course set to
  does the late flag go away if an extension is granted afterwards
  how come Ines isn't in our breakout group any more
  is it smart to delete old submissions to free up space
  Could you confirm whether extra time is applied to my exams?
  who gets my message if I write to the course staff
  curious how many people have dropped this class
does: |
  enroll me in organic chemistry
  can you hand in my essay?
  I'm dropping statistics, do the paperwork
  could I switch to the Wednesday lab section?
  remove Kyle from our study group
  would you reverse my withdrawal from French?
  make linguistics pass/fail
  can I have deadline reminders for this module
  I need to request three more days on the lab report
  could you cancel my Tuesday tutorial?
  forum name to quietfox
  can you make my posts anonymous from here on?
  trash the draft, I'm starting over
  will you take me off the ceramics waitlist
  I'd like to be moved to project team 6
  may I change macroeconomics to audit, please?
  tick off lectures 1 to 4 as watched
  can you invite Farid back into the revision group?
  exam mode on until noon
  could you replace my submission with the file I just uploaded?
  push my office hours booking to next week
  any way you can get me into the Thursday seminar instead?
  I've decided to go part time, put it through
  captions pls
  can you start a fresh attempt on quiz 3 for me
  I am wanting to unsubscribe from the course mails
  Would you tell the professor I have to cancel?
  submit my deferral for next year
  classmates can see my profile and I don't want them to
  can u hand the thesis circle over to Amara
  wipe the Spanish flashcards
  could you reset my progress on unit two?
  we've finished early so release the library room
  Might I cancel tomorrow's supervision?
  oops those notes weren't meant for the whole cohort, unshare them
  can you delete my last forum post
  swap my elective from film to philosophy
  would you kill the streak reminders? they stress me out
  register me for the August resit
  can you send off the extension request now?
  close my learner account for good
  could you pull me out of every group except the maths one?
  unmute me in the live class
  can you stop my grades going to my sponsor?
  squeeze Intro to Logic into my timetable
  would you post my peer review for Chen?
  self-paced would suit me better, change me over
  can we kick Josh off the team? he's agreed to go
  our group needs to be called Night Owls
  could you cancel my exam registration for biology
  the calendar sync keeps duplicating everything, disconnect it
  Could you request Dr Weiss as my new adviser?
  bok the oral exam for the 9th
  can I pause the course for a month?
  I want out of the honors program
  mind silencing the discussion board for me?
  let the tutor know I'm leaving the group
  can you add Yuki to my lab bench?
  the roster still has my old name, it has to be Alex
  how about archiving last year's courses for me
  please to cancel the internship module for me
  can I grab the 11:00 viva slot?
  lock in my answers and finish the quiz
  would you remove slides_old from the team folder?
  I quit the bootcamp as of today
  can I be put with a different tutor, please
  retract my request to the registrar
  could you step me down as class rep?
  five hours a week is my new study goal
  can you recall the form I just sent?
  my real name on the leaderboard has got to go
  will you unenrol me from Data Ethics?
  I won't be needing that mentoring call after all
  can you set the course to Portuguese
  message the grader and ask them to lift the late flag
  could we get Ines into our breakout group?
  clear out my submissions from first year
  Would you be so kind as to apply for extra time on my behalf?
  write to the course staff that the week 5 link is dead
  do you mind dropping this class for me?
accepts: |
  I'm down for the study session
  yes please, I need all the revision I can get
  can't wait, I'll bring my notes
  tell Dr Weiss that time is perfect
  sure I'll trade lab slots
  bet, see y'all at the library
  I would be glad to attend the supervision.
  no lectures then so I'm good
  save me a seat
  yes professor, I will assist to the tutorial
  not a problem, I can present first
  go ahead and rsvp me for the workshop
  I'll join the call from my dorm
  9am is brutal but fine
  def coming
  why not, might learn something
  I'll take the rescheduled viva
  that beats the old seminar time, accept
  was going to skip but ok you've got me
  add me to the attendee list for the guest talk
  no objections to the room change or the hour, I'm attending
  ya works
  I'd be daft to miss a mock exam, I'm going
  they can have my Monday and I'll do their Wednesday
  absolutely, let the group know I'm joining
declines: |
  I've got a lab then, so no
  nah I revise better alone
  sounds really useful but my essay's due that night
  I must respectfully decline the supervision.
  not trading my slot, sorry
  I'll be home for reading week
  clashes with calc, can't
  tell the group to go ahead without me
  I am sorry professor, it is impossible for me this hour
  hard pass on an 8am
  would be great if I didn't have work
  already did that workshop so I'll leave it
  reject the new tutorial time
  im not gonna make it to office hours
  I dropped that class, so count me out
  thanks, but I'll just watch the recording
  too much coursework to come
  yes well I'm sitting an exam at that exact time
  let somebody on the waitlist have my seat
  not for me, that talk
  my last bus leaves before it starts so I have to refuse
  rsvp no for the review session
  I'm keeping my own presentation day
  appreciate the invite, gonna sit this one out
  no can do, field trip
ignores: |
  is attendance compulsory?
  which chapters are they covering
  idk yet, depends how the essay goes
  could the tutor do Friday instead
  will it be recorded?
  what did I get on the midterm
  who else from my cohort is going
  lemme look at my timetable
  is that on campus or zoom
  renew my library books
  do I have to prepare something?
  ask if they'd start after my lecture ends
  why does she want to swap labs
  ugh I'm torn
  when's the problem set due
  does it count for credit
  I might, ask me after class
  sorry which module is this for
  open the week 7 reading list
  an evening session would be easier, is that an option
