asks: |
  is our table for Saturday confirmed
  did I cancel the hotel in Lisbon?
  what happens to the deposit if we drop from eight to five
  will the other guests be told if I move the dinner?
  who's allowed to amend a group booking
  can a cancelled room normally be reinstated
  should I book the flexible rate?
  what time is checkout
  have I asked for a high chair
  was breakfast included last time?
  which name is the reservation under
  how many are we down for at the Thai place
  is do not disturb on for room 412?
  would I be charged for a no-show
  can you check whether the airport shuttle's booked
  I'd like to know if they got my allergy note
  does shortening the stay change the nightly price
  late checkout approved?
  if I leave the waitlist do I lose my position for good
  are dogs permitted on the terrace
  when did I change the dates
  is it cheeky to cancel a tasting menu on the day
  how long do they hold a table if you're late
  my room is with sea view or not?
  did i prepay the parkin
  Could you tell me when free cancellation ends?
  what does non-refundable actually mean here
  is the spa appointment still in
  does the restaurant see my old cancellations?
  just checking that Aunt Ro is on the guest list
  has the deposit been returned
  would you go for the 6:30 or the 9
  who's sharing the twin room
  was it the hotel that cancelled or us
  what would happen to my points if I closed the loyalty account
  are table alerts on for that sushi bar?
  can any guest add people to the party or only the host
  I don't recall whether I checked in online
  tell me which card is guaranteeing the room
  do they charge for taking a name off a booking
  did my message get to reception
  is there a minimum spend for the private room?
  am I booked anywhere on the 14th
  how many nights did I reserve in Chicago
  any idea if the cake was ordered
  what's the policy on changing the lead guest
  are we inside or outside?
  do you think two rooms is enough for six of us
  why was my brunch booking released
  is a review editable after posting
  have I stayed at this inn before
  keep it as is, I only want to know the cancellation fee
  which reservations have I got coming up
  if I cancel one room does the other stay?
  were the extra towels requested
  is housekeeping paused for our suite
  does the host get notified when someone drops out
  show me the confirmation for the steakhouse
  whats the wake up call set for
  Are hotels entitled to move guests to another property?
  did I save that bistro to my favourites
  would we lose the window table by coming later
  I'm wondering whether the cot costs extra
  is my phone number shared with the restaurant
  how does splitting the bill between rooms work
  has Marco been removed from the birthday dinner?
  half board or room only, what's the better deal
  can you find out if the kitchen's open at ten
  what did I call the Rome trip in the app
  did the upgrade go through
  is the standing Friday lunch still running
  if I delete my profile are upcoming stays cancelled with it
  are bookings transferable to a friend as a rule
  how much would an extra night be
  who changed our table to seven o'clock
  in this hotel is normal to pay before?
  hypothetically how late could a party of twelve back out
  I need to know whether the digital key is activated
  do I have to reconfirm the day before
  when was the anniversary dinner booked
does: |
  confirm our table for Saturday
  can you cancel the hotel in Lisbon?
  we're five now, not eight, update the booking
  could you move the dinner to Sunday?
  let Hannah manage the group booking too
  would you rebook the room I cancelled this morning?
  book the flexible rate
  can I push checkout to one o'clock?
  we'll need a high chair
  could you add breakfast for both days?
  put the reservation under Novak
  can you make it six at the Thai place
  do not disturb on for 412
  we're not going to make it tonight, can you let the table go?
  get me on the 8am airport shuttle
  will you tell them about my shellfish allergy?
  knock the last night off my stay
  any chance you could request an early check-in?
  take us off the waitlist
  could we be moved to the terrace?
  the dates are wrong, it should be the 3rd to the 6th
  can I cancel the tasting menu and go a la carte?
  let the restaurant know we're twenty minutes behind
  can you change me in a room with sea view?
  prepay the parkign
  Would you cancel the Bath guesthouse while it's still free?
  I'll take the non-refundable double, reserve it
  can I call off the spa appointment?
  clear my booking history
  mind adding Aunt Ro to the guest list?
  pay the deposit
  can you grab the 6:30 for two
  put Ellie in the twin room with Jas
  this room stinks of smoke, can you get us another?
  close my loyalty account
  could you alert me when the sushi bar has a table?
  only I should be able to add people, lock the party
  can you check me in?
  use the Amex to guarantee the room
  would you take Phil's name off the booking?
  message reception that we arrive after midnight
  can we have the private room on the 22nd?
  cancel whatever I have on the 14th
  could I extend Chicago by a night
  order a cake for the table, chocolate
  Could you make my colleague the lead guest?
  it's going to rain so we want to be inside
  can you add a third room?
  I want my brunch booking back
  would you delete my review of the tapas bar?
  same inn as last year, same weekend, book it
  how about cancelling the second table? we only need one
  the trip's off, scrap all the reservations
  can you drop one of the two rooms?
  more towels to our room please
  could you skip housekeeping today
  tell the host I'm dropping out
  will you send the steakhouse confirmation to my wife?
  wake up call 5:45
  May I switch to your sister hotel by the station, please?
  that bistro's gone downhill, unfavourite it
  can we come at eight instead? change it if so
  I'd like a cot in the room
  can u stop sharing my number with restaurants
  split the bill between the two rooms
  could you remove Marco from the birthday dinner?
  change us to half board
  can you get me a table at ten tonight?
  rename the Rome trip Honeymoon
  would you upgrade us to the junior suite?
  our standing Friday lunch has run its course, end it
  can you erase my diner profile?
  transfer the booking to my friend Imogen
  could you put my points towards this stay
  seven's too early for us, make the table half past
  please is possible to cancel my room of tomorrow? I don't come
  the party of twelve is no longer happening
  can you activate my digital key?
  check us out and email the receipt
  would you book somewhere Italian for our anniversary?
accepts: |
  we'll take the 8:15
  yes, grab that table
  bar seats are no problem, we'll have them
  lovely, tell Hannah I'm coming to dinner
  I'm always up for dim sum
  The revised arrival time suits us very well.
  don't mind eating later, go ahead
  yes we accept other hour for the table
  set a place for me
  can't wait to try the place, yes
  sure, we'll swap sittings with them
  brunch? say no more, I'm there
  moving the massage to four is fine
  we'd be delighted to come to the chef's table
  ok we'll get the earlier shuttle
  snap it up before it goes
  rsvp yes for the rehearsal dinner
  a bit late for the kids but we'll do it
  sounds delish, im coming
  we'll join the welcome drinks
  no harm in starting earlier, agreed
  that'll do nicely
  I wouldn't miss Marco's birthday
  perfect, we'll be there hungry
  go with the time they've offered
declines: |
  9:45 is too late to eat, no
  we've found somewhere else, thanks
  I'd adore to but I'm out of town for her dinner
  not at the bar, we'll pass
  let the next people on the list have it
  We are obliged to decline the alternative date.
  our flight lands after that so we can't
  no thank you, we not want this table
  don't save me a chair
  looks amazing, bit beyond my budget though, so no
  we're not changing sittings
  I'm going to miss brunch, sorry all
  refuse the spa's new time
  we'll have checked out by then
  that shuttle's no use to us
  already eaten, so nope
  regrets for the rehearsal dinner
  the kids will be in bed, we can't come
  cant do lunch that day
  we'll skip the welcome drinks
  wish Marco a happy birthday, I can't be there
  I don't eat seafood so I'll stay home
  nice of the hotel, but we have other plans
  tell the restaurant we don't want it
  we've got theatre tickets, so that's impossible
ignores: |
  is there a dress code?
  have they got anything nearer seven
  let me ask the others
  do they do vegan food?
  what's the wifi password here
  would it be the same table
  who's paying, do we know?
  hmm that's quite late, I'm thinking
  how far is it from the hotel
  get me a taxi to the station
  how long will they hold the offer?
  try them for Sunday lunch instead
  can I see the menu first
  children can come also?
  not sure when our train gets in
  what time does the pool open
  why did they move us
  is the price any different?
  one sec, ringing my husband
  find me a hotel in Porto for June
