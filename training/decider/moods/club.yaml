asks: |
  am I still a member of the tennis section
  did I sign up for Sunday's long run?
  what happens to my ranking if I leave the ladder
  will the captain be told when I pull out of a match?
  who has the right to ban a member
  can a disbanded team ever be restored
  should I freeze my membership while I'm injured?
  what's my nickname on the club board
  have I paid this season's subs
  was training called off last night?
  is my profile set to private
  who's in the Thursday beginners group
  are match reminders switched on for me?
  would I have to pay the joining fee again if I quit and came back
  could you look up whether court 2 is booked in my name
  I'd love to know who made Pete a moderator
  does deleting an event notify everyone who signed up
  auto renew on?
  if I go down to social membership can I still use the gym
  are juniors allowed to create groups
  when did Marta leave the committee
  is it bad form to drop out the day before a regatta
  how many guests may a member bring
  I am in the list for the tournament or no?
  did i cancell my locker
  Can you tell me who sees my race times?
  what does injured status do exactly
  is the book circle invite only
  do people find out when they're removed from a squad?
  just checking I'm not down for bar duty
  has my resignation as treasurer gone through
  would you advise merging the two walking groups
  which teams am I captain of
  was it Raj who deleted the tour photos
  what would the choir lose if I closed its page
  is the climbing chat muted?
  can ordinary members rename a team
  I don't remember whether I ordered the new kit
  tell me when my membership lapses
  does the coach see it if I mark myself unavailable
  did my message reach the whole squad
  is there a fee for cancelling a court late?
  am I showing as available for Saturday
  how long has Olu been suspended
  any idea if my wife's on the family plan
  what's the procedure for expelling someone
  are my rides being shared with the club feed?
  do you think I'm ready to move up to the fast group
  why was I taken off the reserves
  is a lapsed account deleted after a while
  have I ever been in the photography group
  no need to change it, which email does the club use for me
  which events did I back out of this year
  if I hand over admin, is there a way to get it back?
  were the AGM minutes sent out
  is my number listed in the member directory
  does a nickname change show on old results
  list the people waiting to join
  whos driving to the away game
  Must the committee approve new sections?
  did I vote in the kit colour poll
  would my doubles partner be left without a match if I withdrew
  I'm trying to find out if the quiz night got moved
  is guest mode enabled on the clubhouse door
  how do transfers between squads usually work
  has Bea been added to the first eleven?
  monthly or annual dues, which makes more sense
  can you see if I'm on the volunteer rota
  what's our team called these days
  did the newsletter opt-out stick
  is my boat reservation still standing
  if I block a member can we still be drawn against each other
  are old posts kept when someone leaves
  how much notice does the club need for resigning
  who cancelled the Wednesday swim
  is possible in this club to share one membership between two person?
  out of interest, can coaches edit attendance afterwards
  I was wondering what handicap I'm recorded at
  do I have to leave one team to join another
  when was I last picked
does: |
  end my membership of the tennis section
  can you sign me up for Sunday's long run?
  I'm leaving the ladder, take my name down
  could you pull me out of Saturday's match?
  ban that spam account
  would you restore the veterans team?
  I've done my knee in, freeze my membership
  can my nickname be Spokes?
  pay my subs for the season
  pitch is flooded, can you call off training?
  profile to private
  could I join the Thursday beginners group?
  I keep missing games so I want match reminders
  will you reinstate my membership
  reserve court 2 for me at seven
  can you make Pete a moderator?
  delete the summer picnic event
  would you switch off auto renew on my dues?
  move me down to social membership
  can you stop juniors from creating groups
  Marta has stood down, she should come off the committee list
  can I scratch from the regatta?
  add two guests to my Friday session
  can you to put me in the list for the tournament?
  dont need the locker anymore, give it up
  Could you hide my race times from other members?
  flag me as injured
  can we make the book circle invite only?
  cut Dean from the B squad
  any chance you could get me off bar duty?
  send in my resignation as treasurer
  would you merge the two walking groups
  I'd like Sophie to take over as captain, set that up
  can you take down the tour photos I posted?
  shut the choir page, we've folded
  could you mute the climbing chat?
  our team name's embarrassing, change it to Riverside Rovers
  can I order the new kit in a medium?
  renew me for another year
  will you mark me unavailable for March?
  tell the squad we're meeting at the car park
  can I cancel tonight's squash court?
  I'm free Saturday after all, update my availability
  could you lift Olu's suspension
  my wife needs adding to the family plan
  Would you expel Mr Harker, as the committee resolved?
  I'm sick of my rides showing up in the club feed
  can you bump me up to the fast group?
  stick me back on the reserves
  could you delete my club account altogether?
  I wish to quit the photography group
  can you use my gmail for club stuff from now on
  back me out of the hill climb
  would you hand admin over to Nils?
  circulate the AGM minutes
  can my number come out of the member directory?
  lose the nickname, just use my real name
  could you approve everyone who's waiting to join?
  put me down as a driver for the away game
  May I open a new section for padel, please?
  my vote's for the green kit, cast it
  can you withdraw us from the doubles
  quiz night has to move to the 18th
  mind turning on guest mode for the clubhouse door?
  transfer me to the masters squad
  can you add Bea to the first eleven?
  I'd rather pay dues annually, switch it
  how about taking me off the volunteer rota for May?
  disband the Tuesday five-a-side
  can u opt me out of the newsletter
  too windy, scrub my boat reservation
  would you block Gareth for me?
  purge all my old posts
  can you give the club my notice today?
  the Wednesday swim is back on, reinstate it
  please, can I add my brother in my membership?
  you've got me absent last week and I was there, correct it
  could you update my handicap to 14?
  swap me from the reds to the blues
  will you nudge everyone who hasn't paid?
accepts: |
  I'll play
  yes skip, put me in the lineup
  no worries, I can marshal on Sunday
  try and stop me
  I'll bring my boots
  happy to take his bar shift
  challenge accepted
  the later tee time's fine with me
  I should be delighted to come to the annual dinner.
  yes I come to the training with pleasure
  not going to turn down a free court
  in, obviously
  see you on the start line
  tell coach I'm good to go
  I'll fill in for her in goal
  aye, I'll be at the AGM
  haven't raced in ages but let's do it
  sounds a laugh, I'm coming
  one more for the pub ride, me
  ok ill row bow
  don't have to ask me twice
  rehearsal on Monday instead is no hardship, I'll attend
  mark me as going
  you bet, I'll be at practice
  knee's better so I'm playing
declines: |
  hamstring's still bad, I'm out
  no, I'm not available for selection
  would love a game but it's my mum's birthday
  they'll need to find another marshal
  I'll pass on the annual dinner
  not covering the bar, did it twice already
  too early a tee time for me
  Please record my apologies for the AGM.
  sorry coach, this weekend I must to work
  leave me out of the lineup
  nah, that pace would kill me
  great route, shame I'm away
  I'm resting before the marathon so no
  cant make practice
  give my place to one of the juniors
  bike's in the shop, have fun without me
  decline the challenge
  I don't fancy it in this weather
  flattered to be asked, but the committee's not for me
  put me as not going
  the new kickoff rules me out
  yeah no, I'm done for the season
  I'll have to miss rehearsal
  no swap, I want my own court time
  gutted, I've a wedding that day
ignores: |
  home or away?
  who are we playing
  depends how my ankle feels
  could we tee off at ten instead
  how far is the ride?
  what do I owe in subs
  is anyone giving lifts
  I'll see what the forecast says
  are partners invited to the dinner?
  show me the league table
  which position would I be in
  would he swap for the Sunday after?
  undecided for now
  is it for beginners also?
  book me a sauna for tonight
  how many have said yes so far
  give me a day to sort childcare and I'll tell you
  what's the code for the boathouse
  why's the kickoff changed
  do we need our own rackets
