asks: |
  is my out of office on
  did I decline the budget review?
  what happens to the notes if I delete a recurring meeting
  will attendees get an email when I change the room?
  who's permitted to edit the team calendar
  is there a way to un-cancel a meeting, generally
  should I move the retro, given half the team's out?
  what are my working hours set to
  have I invited Lena to the kickoff
  was the all-hands rescheduled?
  which meetings am I organizing this week
  what's the 3pm called now
  am I still on the architecture sync invite?
  would my manager see it if I marked Friday as private
  can you check if the boardroom's been released
  I need to know who dropped Omar from the standup
  does focus time auto-decline things
  anything cancelled today?
  if I leave the series do past occurrences disappear
  are contractors able to book rooms
  when did I share my calendar with finance
  is it unprofessional to cancel a one-to-one twice running
  how far ahead can leave be requested
  the meeting with client is confirmed already?
  did i acidentally delete the sprint demo
  Could you tell me what time zone my calendar is in?
  what does delegate access let someone do
  is Thursday afternoon blocked
  do optional guests get told about cancellations?
  just want to check the reminder's set for the interview
  has my vacation request been approved
  would it be better to shorten the weekly or make it fortnightly
  who can see my event titles
  was it me or Hugo that moved the planning session
  what would break if I disconnected my personal calendar
  is the webinar set to record?
  can an attendee forward an invite without the organiser knowing
  I've forgotten whether I swapped my on-call week
  tell me who hasn't responded to the offsite
  does the room get freed when everyone declines
  did the agenda go out
  is there any harm in clearing last year's events?
  am I down as remote or in the office tomorrow
  how many times has this check-in been pushed
  any idea whether my booking link is live
  what's the default meeting length at the moment
  are weekends hidden in my view?
  do you think I need to be in the vendor call
  why is the design crit showing as tentative
  is ownership of a meeting transferable
  have I ever cancelled on Ms Adeyemi
  don't touch it yet, how many people would a move affect
  which shifts did I give away in April
  if I take Monday off, do my meetings get declined for me?
  were the dial-in details included
  is Carla still my delegate
  does renaming an event resend the invitation
  read me tomorrow's schedule
  whats clashing with the town hall
  Is HR entitled to view private appointments?
  did I turn off the daily agenda email
  would the client be able to tell I'd removed them
  I'm wondering if lunch is still protected on Wednesdays
  is my desk booked for Tuesday
  how does handing over a shift work
  has Victor been taken off the interview panel?
  morning or afternoon, when's smarter for the workshop
  can you find out whether the holiday calendar is subscribed
  what name appears on my invites
  did the 10 minute buffers get applied
  is no-meeting Friday still in force
  if I end the series early does anyone get pinged
  are deleted events recoverable after thirty days
  how much leave would I have left after a week in June
  who added me to the steering group
  is allowed to invite external persons in this calendar?
  purely hypothetically, could an admin wipe my calendar
  I'd like to understand what declining a single occurrence does
  do I have to give a reason when cancelling
  when does the mentoring series finish
does: |
  set my out of office until Monday
  can you cancel the budget review?
  delete the whole recurring catch-up
  could you change the room to Birch?
  give Tessa edit rights on the team calendar
  would you put back the meeting I just cancelled?
  half the team's out so the retro needs to go to next week
  can you make my working hours 8 to 4
  invite Lena to the kickoff
  could we reschedule the all-hands to the 20th?
  clear my afternoon
  can you retitle the 3pm as Pricing Review?
  I don't want to be on the architecture sync anymore
  would you mark Friday's appointment private?
  release the boardroom
  can you get Omar back on the standup?
  two hours of focus time every morning please
  I'm sick, could you cancel everything today?
  take me out of this series from now on
  can you book a room for our contractor at two
  finance shouldn't have my calendar any longer, unshare it
  can I bump my one-to-one to Thursday?
  request leave for the first week of August
  could you confirming the meeting with client?
  restor the sprint demo
  Would you switch my calendar to Eastern time?
  I want Anil as my delegate
  can you block Thursday afternoon
  tell the guests the briefing is off
  mind adding a reminder before the interview?
  withdraw my vacation request
  how about making the weekly fortnightly from now?
  everyone can read my event titles, that has to stop
  can you drag the planning session to 11?
  disconnect my personal calendar
  could you set the webinar to record?
  forward the roadmap invite to Kim
  can I hand my on-call week to Stefan? he said yes
  chase the people who haven't responded to the offsite
  will you free up the room we had for four o'clock
  send out the agenda
  can you clear last year's events?
  I'm remote tomorrow, change my location
  could you push the check-in one more day?
  strangers keep grabbing my mornings, take the booking link down
  can my meetings default to 25 minutes?
  hide weekends
  would you excuse me from the vendor call?
  firm up the design crit, it's definitely happening
  can you make Rosa the owner of the ops meeting
  I must cancel on Ms Adeyemi, with apologies
  any chance you could find us an hour on Wednesday and book it?
  put my Saturday shift up for grabs
  can I take Monday off? log it as annual leave
  the invite's missing a dial-in, add one
  could you remove Carla as my delegate?
  fix the typo in the event name, it's Q3 not Q2
  will you email tomorrow's schedule to my assistant?
  ditch whatever clashes with the town hall
  Could you restrict HR to free/busy only?
  that daily agenda email is just clutter, I'm done with it
  can you uninvite the client from the prep call
  I'd like lunch protected on Wednesdays
  can i cancel tuesdays desk
  hand my late shift over to Noor
  would you take Victor off the interview panel?
  let's have the workshop in the morning instead
  can you unsubscribe me from the holiday calendar?
  my invites should say Kate, not Katherine
  could I get 10 minute buffers between calls?
  start auto-declining anything on Fridays
  can you end the series after this week's one?
  permanently empty the calendar trash
  would you extend my June leave by two days
  get me off the steering group
  is possible you invite Mr Tanaka for the 2pm? thank you
  wipe the old project calendar
  can I skip just this week's occurrence? let them know
  the supplier lunch isn't happening, off the calendar with it
  could you add three more sessions to the mentoring series?
accepts: |
  accept
  works for me, put it in the diary
  no conflicts on my end, I'll attend
  I'll dial in
  yes to the new time
  sure, I'll cover her Thursday and she takes my Friday
  Please confirm my attendance at the review.
  looking forward to it
  I can shuffle things, so tell him yes
  ok for the meeting, I will participate
  can't argue with a shorter meeting, I'm in
  that's fine, slot it in
  happy to sit on the panel
  send an acceptance
  I'll be five minutes late but I'm coming
  lgtm, book it
  don't mind taking the early shift at all
  2:30 it is
  I suppose I'd better show my face
  yeah add it to my calendar
  about time we had that conversation, I'll be there
  no need to check with me, of course I'll go
  acept the invite pls
  she can count on me for the handover
  I'll skip the other call and do this one
declines: |
  decline
  I'm double booked
  no, I'm on leave that week
  happy to read the minutes, but I won't attend
  I can't take that shift
  Unfortunately I have a prior commitment.
  this could be an email, say no
  back to back all day, not possible
  I don't think I'm needed, so I'll bow out
  sorry, in that hour I have other reunion
  great topic, just no bandwidth
  that's outside my working hours so no
  tell Hugo I'm unavailable
  I'll be on a plane
  not accepting the move
  normally yes, but it's quarter end
  delcine that one
  they should carry on without me
  I don't work Fridays
  keeping my own on-call week, thanks
  send a polite no
  I'm with a customer at that point, so it's a miss from me
  thanks for including me, I'll step back from this one
  no way I'm doing a 7am call
  I'll have left the company by then
ignores: |
  is there an agenda?
  am I required or optional
  propose 4pm instead
  what else have I got that day
  leave it unanswered for now
  who's the organiser?
  need to run it past my manager
  can it be thirty minutes rather than sixty
  book me a desk for tomorrow
  is that my time zone or theirs?
  which shift would I get in return
  I'm on the fence
  how many vacation days do I have
  see if Monday works for them
  does it clash with standup
  why I am invited to this?
  remind me to answer after lunch
  cancel my five o'clock with Rosa
  is this a one-off or weekly
  might be tight, let me see
