forbids: |
  do not cancel my 1:1 with Marguerite
  Don't remove me from Platform Guild.
  I never asked you to withdraw the feedback
  keep the standup where it is
  Project Kestrel must not be deleted
  dont send that to HR
  leave the Q3 Roadmap board untouched
  Tobias is not to be taken off the team
  please don't turn off anonymous mode
  nope, not closing Incident Room, leave it open
  my leave request stays in, don't pull it
  For audit reasons these records may not be erased.
  dont rename the repo channel
  hang on I didn't say drop the ticket
  the retro is still happening so no cancelling it
  I'd prefer that you not forward this to my manager
  whatever you do don't purge the backlog
  do not set me to away
  i want to stay in Design Crit, dont change that
  nobody touches the Falcon milestone
  please not remove Xiu, she is still working with us
  that review is final and I'm not taking it back
  don't you go deleting my timesheets
  the room booking needs to remain as is
  Never disable the on-call alerts.
  can you not disband Lunch Crew
  no, the offsite shouldn't be scrapped
  I was thinking out loud, don't unassign anyone
  dont cancle the interview w Ravi
  keep my comments, all of them
  Under no circumstances is Legal to lose access.
  don't share my name with the team lead
  it's too early to shut down Migration Squad, so don't
  let the sprint be
  I didn't authorise removing the contractors
  no messages to the client, I mean it
  heads up, the Payroll 2024 folder is not for binning
  I don't want the weekly sync gone
  do not take my shift off the rota
  we're keeping the name Tiger Team
  stop, don't leave that channel
  avoid deleting anything in Onboarding
  focus mode is not to be switched on
  no need to revoke Helga's invite
  my expense claim is correct, please do not withdraw it
removes: |
  cancel the 3pm with Dmitri
  take me off Platform Guild
  Would you withdraw the feedback I gave about Sunita?
  Project Heron is dead, nuke it
  I don't want the weekly sync any more
  remove Callum from Release Team
  delete ticket 482
  clear my whole afternoon, none of it's happening
  we've shipped, so Launch War Room can go
  Please rescind my leave request for 14 May.
  im done with Social Committee get me outta there
  disband Hiring Panel B
  the contractor's last day was friday, cut him from the workspace
  can you erase my survey responses
  scrub that comment from the record
  leave Random Chatter
  kill the recurring retro
  I shouldn't have sent that review, take it back
  drop the Atlas milestone
  no use for the Icebox board now, toss it
  delte my draft to finance
  boot the bots out of Support Triage
  I no longer wish to be a member of the Wellbeing Network.
  could you cancel the room for tomorrow
  sunset the Mentoring group today
  revoke Anneke's access
  the interview's off, candidate took another job, get it off the calendar
  wipe my status history
  please to delete the expense, is duplicate
  I'm bowing out of Architecture Forum, make it official
  pull my application for the team lead role
  remove all the done cards
  that announcement needs to come down right now
  mind taking Joaquin out of the project?
  trash the meeting notes from monday
  Lunch Crew isn't a thing anymore, close it for good
  unsubscribe me from All Hands Questions
  we won't be needing the offsite, can it
  withdraw my grievance
  strip the interns out of Finance Private
  Delete my account and all associated data.
  my desk booking, lose it
  i dont want Pavel in this group, out he goes
  call off the demo
  put an end to the friday check-ins
spares: |
  set up a 1:1 with Marguerite on Thursday
  add Callum to Release Team
  push the retro to next week
  rename Project Heron to Project Egret
  mute Random Chatter
  I decline to answer the engagement survey
  send Sunita feedback that her demo was really clear
  go anonymous
  turn off focus mode
  Dmitri cancelled, so find us a new slot
  open a ticket to remove the old login page
  mornings don't work, move standup to 1
  Please create a group named Data Stewards.
  assign 482 to Xiu
  tell Helga the duplicate rows have been deleted
  i'm not in Design Crit and I should be
  book the big room for the demo
  can you make Anneke the owner of the board
  not answering that, next
  put in leave for the 3rd to the 7th
  stop the pings for an hour
  ask Platform Guild who's on call at Easter
  drag the Atlas card into review
  since Pavel is leaving, schedule a farewell lunch
  shorten the sync to 20 mins
  log six hrs on Kestrel
  undelete the onboarding checklist
  Could you forward the minutes to Legal?
  dont wait, send the announcement now
  set me as out of office
  invte Ravi to the planning meeting
  drop a note in Support Triage that I'm on it
  nobody's taking notes, add Joaquin as scribe
  edit my review to say mostly on time
  I want make new board for the bugs
  switch my name back on for feedback
  raise the priority on the data deletion ticket
  leave a comment saying looks good
  rather than scrap the offsite, make it virtual
  swap my friday shift with Tobias
  snooze Incident Room until 9
  start a sprint called Clean Slate
  give the interns read access
  clear things up with finance, tell them the receipt is attached
  I'd sooner keep my opinion to myself, mark it as no response
asks: |
  can my manager see who wrote the feedback
  what gets lost if Project Kestrel is deleted
  did Dmitri cancel?
  who removed me from Release Team
  Are direct messages visible to administrators?
  if i withdraw a review does she still have the copy
  is the retro recurring
  how long do deleted tickets stay in the trash
  will people notice if I leave Platform Guild
  am I anonymous right now
  who's got access to Finance Private
  does cancelling one occurrence cancel the series
  what's on my calendar tomorrow
  why was Hiring Panel B disbanded
  is HR told about grievances that get retracted
  do you think the weekly sync is worth keeping
  can the team see the titles of my private meetings
  what happens to Callum's tasks if he's taken off the project
  has my leave been approved
  Who is permitted to delete a board?
  do u log what i type
  is it possible in general to unsend an announcement
  when was the Atlas milestone dropped
  the survey is anonymous really or the boss can know?
  which channels have I muted
  did anything get purged last night
  I need to know whether the contractors can still log in
  whats the retention policy on chat
  does archiving count as deleting
  who owns Onboarding
  wasnt the demo supposed to be today
  if my account is closed do my comments stay
  how many people answered my question
  can Sunita reply to anonymous feedback without learning who I am
  is Tobias still on the team
  would the room be freed if the meeting were called off
  what did Tiger Team use to be called
  are declined invites shown to everyone
  Explain what leaving a workspace entails.
  any cancellations today?
  does focus mode block on-call alerts
  who sees it when I skip a question
  was my expense claim withdrawn or rejected
  could a removed member read the old threads
  just wondering who else is in Lunch Crew
