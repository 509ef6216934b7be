forbids: |
  Don't disband Tuesday Trotters.
  I am not leaving the choir, don't take me off
  keep the court booking as it is
  do not boot Fergus, he's paid up
  I never told you to cancel the AGM
  the 2019 results are not to be deleted
  dont send my comment to the committee
  Harbour Rowers keeps its name, thank you
  please don't end my membership
  no way are we scrapping the quiz night
  leave the kit list be
  whatever Maureen says, do not remove the waiting list
  i didnt ask to quit Book Circle
  match alerts must stay switched on
  Would you be so kind as not to withdraw my entry?
  woah dont wipe the ladder
  rehearsal goes ahead, no cancelling
  nobody is to be thrown out of Allotment Watch
  my feedback on the coach should stay where it is
  don't make the group public
  I want to remain in Night Hikers so change nothing
  not delete the photos please, they are important for us
  never turn on auto renew
  that was a joke, don't really kick Sanjay
  the minutes have to be preserved, don't touch them
  On no account should the treasurer lose her access.
  dont give up my locker
  let's not close Junior Squad just yet
  I'd hate to lose my place on the tour so don't drop me
  stop! the announcement must not go out
  no renaming Knit and Natter
  pls dont cancle saturdays ride
  I said I was annoyed, I didn't say take me out of the team
  keep Ingrid in, she's coming back in spring
  you mustn't clear the attendance book
  can you not switch off my anonymity
  the pitch hire stays
  do not under any circumstances erase the member directory
  I've no intention of resigning, so don't put that through
  leave Old Boys XI alone
  don't retract my vote
  there's no call to remove anybody
  Just a warning: deleting Regatta Volunteers is off limits.
  I don't want the social called off
  best not to message the captain about it
removes: |
  disband Sunday Spinners
  I'm hanging up my boots, end my membership
  Can you remove Clive from the committee group?
  cancel court 3 tonight
  I don't want to be in Book Circle any more
  pull the plug on the summer barbecue
  delete my feedback about the clubhouse
  give Darren the boot
  scratch me from the 10k
  Please withdraw my nomination for secretary.
  Winter League is over, get rid of the group
  leave Alto Section
  rain's not stopping, call off training
  could you erase my old race times
  count me out of Quiz Team permanently
  that poll was a mistake, kill it
  remove my photo from the gallery
  we're folding the chess section, close it down
  i dont need the locker now, release it
  take Beatriz off the roster she has moved away
  cancell my guest pass
  wind up Regatta Volunteers
  I'd like my name off the mailing list for good
  would you delete last year's fixtures please
  the thing I wrote about the referee, unsend it
  me and Night Hikers are finished, get me out
  revoke Colin's membership
  chuck the old kit list
  I want exit from the group of salsa
  axe thursday's rehearsal
  drop my entry for the photo contest
  anyone who hasn't paid is out, clear them off
  I hereby resign from Harbour Rowers; please process it.
  purge the chat history in Juniors
  no point keeping the waiting list, away with it
  can u cancel the minibus
  retract my vote on the new fees
  Tamsin doesn't belong in Coaches now, take her out
  delete my profile
  I'm giving up the allotment, hand it back
  do away with the monthly social
  kick that spam account from Trail Chat
  the committee meeting isn't happening, take it out of the diary
  unregister us from the doubles
  let's put Film Night out of its misery and dissolve it
spares: |
  create a group for the over 50s
  add Rosalind to Alto Section
  move training to the indoor hall
  call the group Dawn Patrol from now on
  mute Trail Chat for a week
  I won't be answering the fees question, skip it
  send the committee a note that the showers are cold
  hide my name when I give feedback
  turn match alerts off overnight
  Clive quit so make Anouk the treasurer
  the barbecue was scrapped, set up a pub night for the 9th
  book court 2 for seven
  Could you renew my membership?
  not saturday, put the ride on sunday
  invite the two new lads to Old Boys XI
  tell Fergus I'm not cancelling
  sign me up for the 10k
  log 42 minutes for todays run
  I can't keep up with Quiz Team, just silence it
  ask everyone if they want new shirts
  kick off a poll about the tour dates
  pls chnage my number in the directory
  put Ingrid back in, she was removed by accident
  I would like to propose a meeting with the chair.
  switch the group to invite only
  leave feedback that the new coach is brilliant
  no rehearsal booked yet, get one in for thursday
  upgrade me to family membership
  bring the AGM forward an hour
  I prefer not say, tell them no answer
  post the fixtures in Juniors
  reserve a locker for me
  why not add Sanjay too, go on
  restore the results that got deleted
  join Night Hikers
  can you turn off anonymous mode
  let the captain know Darren has left the club
  bump me up to the intermediate lane
  Knit and Natter needs a description, put weekly crafts and tea
  don't let me miss the entry deadline, set a reminder
  message the groundsman about removing the nets
  make a copy of the kit list
  extend our pitch hire to 9
  enable do not disturb
  add a guest to my booking, no need for a racket
asks: |
  can the committee tell who sent feedback
  what happens to Tuesday Trotters if I, the owner, leave
  is training called off?
  who kicked Darren
  do I get a refund if I end my membership mid year
  Is my address visible in the member directory?
  would disbanding the group erase the photos
  am I down for the 10k
  how many members has Book Circle got
  does Clive get a notification if he's removed
  are votes secret
  can a cancelled court be rebooked later
  why did Winter League disappear
  whats the notice period for resigning
  is it rude to leave a group without saying anything
  who can read Coaches
  did my entry get withdrawn
  how long are race times kept
  is possible that the captain sees my private messages?
  which groups am i in
  has anyone dropped out of the tour
  I wonder if deleted polls can be recovered
  Who has the authority to expel a member?
  is auto renew on or off
  when did Beatriz leave
  do guests see the chat history
  what does dissolving a section actually involve
  if i retract my vote can i vote again
  the AGM is still on, isn't it
  does anybody know I muted them
  what info does the club hold on me
  wasn't Harbour Rowers called something else before
  would my ladder position survive if I quit for a season
  whos running Junior Squad
  is there a fee for late cancellations
  did the announcement go out
  Can former members still view the minutes?
  should we close Film Night, in your opinion
  where do removed photos end up
  is my name on that comment about the referee
  how do ppl usually get taken off the waiting list
  what time is the committee meeting
  I'd like to know whether the group is public
  can you see my payment details
  if the social is scrapped who gets told
