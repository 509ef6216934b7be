booked: |
  oh and my brother's coming too | amend
  Change the table to 8pm please. | amend
  we're down to three now | amend
  Can you push dinner back half an hour? | amend
  move the taxi to 6.15 | amend
  I need to change my booking | amend
  Sorry, I said Friday but I meant Saturday | amend
  put it under Okonkwo instead, she'll get there first | amend
  wrong number on that, mine ends 4471 not 4417 | amend
  Could you add a note that one of us is coeliac? | amend
  we'll need a high chair as well | amend
  make it 6 people | amend
  The Copper Ladle one needs to be an hour earlier | amend
  Just heard the train gets in at 22:40, so the cab will have to wait till then | amend
  swap sundays lunch to the sunday after | amend
  can the driver get us from the side entrance on Mill Lane rather than the front | amend
  two more joining | amend
  I'd like to amend the reservation you just made. | amend
  ugh, babysitter can't come before 8. can we do half past | amend
  Please tell them it's her 40th, a candle in the pudding would be lovely | amend
  actually outside would be nicer if they can move us | amend
  bigger car pls, we have 5 suitcases now | amend
  Reschedule Thursday's dinner to the 19th. | amend
  my name's spelt wrong, its Siobhan | amend
  Is it too late to make that seven rather than five? | amend
  drop off should be terminal 2 | amend
  bring the pickup forward 20 mins | amend
  Priya and Tom have dropped out so it's only the four of us | amend
  need to tweak something on the restaurant one | amend
  Keep the table but take one person off. | amend
  dont cancel it just shift it to tuesday | amend
  Forgot to say, Grandad uses a wheelchair | amend
  add a stop at 14 Alder Road to the ride | amend
  Would you be so kind as to put my husband's mobile on the reservation in place of mine? | amend
  7 is going to be too tight, 7.45? | amend
  edit RT-2281 | amend
  For the first booking, change the date to 3 May. | amend
  can we turn that dinner into a lunch | amend
  child seat for the cab too please | amend
  I've just counted again and there are nine of us, not eight | amend
  chnage the time on my tabel | amend
  Take the set menu off, we'll order on the night | amend
  the airport run has to be wednesday now, airline moved the flight | amend
  Update the email on it to r.vance@example.com | amend
  later would suit us better after all | amend
  We're bringing the dog, can that go on the booking | amend
  Osteria Pellino, same night, but for 2 instead | amend
  plus one | amend
  Hmm, I've got something wrong in there. Can I fix it? | amend
  let the driver know the buzzer is broken and to ring me | amend
  Switch us from the counter to a booth. | amend
  Cancel the table. | withdraw
  we can't make it any more | withdraw
  scrap the taxi, Jo's driving | withdraw
  Please cancel my reservation at The Copper Ladle. | withdraw
  cancel RT-2281 | withdraw
  Friday's off | withdraw
  I'm so sorry, the whole house has come down with flu and we won't be coming | withdraw
  undo that booking | withdraw
  They can give our table to someone else. | withdraw
  get rid of the second one | withdraw
  dont need the cab after all | withdraw
  Could you call off Sunday lunch for me? | withdraw
  cancel both | withdraw
  Turns out my wife already booked somewhere, so take ours out | withdraw
  Keep the dinner, lose the ride home. | withdraw
  cancle it pls | withdraw
  I'd like to withdraw the reservation I made first. | withdraw
  tell pellino we're not coming | withdraw
  flight's been scrapped so no point sending a car | withdraw
  Delete the 7:30 booking | withdraw
  On reflection it's more than we want to spend. Please release the table. | withdraw
  i booked that by mistake, remove it | withdraw
  date stood me down lol, wont be needing that table | withdraw
  How do I cancel this? I don't want it now. | withdraw
  Stand the driver down, we'll walk | withdraw
  the thai place can go | withdraw
  I want everything for tomorrow cancelled | withdraw
  we've decided to stay in and cook instead, sorry | withdraw
  Void the last reservation. | withdraw
  no longer require the airport transfer on the 12th | withdraw
  take our name off their book for saturday | withdraw
  Show me the dinner booking. | review
  what time did I book the cab for | review
  how many did i put down for friday | review
  Can you read that reservation back to me? | review
  whats the reference for the table again | review
  Is the Copper Ladle one definitely confirmed? | review
  details of RT-2281 | review
  Which name is the table under? | review
  did the high chair make it onto the booking | review
  I just want to double check the pickup address you have for me | review
  pull up sunday's lunch | review
  Remind me, are we in at 7 or half past? | review
  let me see the first one i made | review
  what number did i give the taxi firm | review
  Could I have another look at the confirmation? | review
  check my airport ride is for the 12th | review
  What have I booked? | bookings
  list my reservations | bookings
  so what's that altogether, what have we got lined up | bookings
  Show all my bookings please. | bookings
  have i got anything on saturday | bookings
  I've lost track of what I've reserved tonight | bookings
  my bookings | bookings
  How many reservations do I have now? | bookings
  run through everything youve booked for me | bookings
  Which tables and cabs are in my name? | bookings
  recap of the lot pls | bookings
  anything else of mine still standing? | bookings
  Is there a charge if we cancel on the day? | question
  how long do they hold the table if we're late | question
  do the drivers take card | question
  What's the dress code there? | question
  can bookings be changed online or do they make you ring | question
  Does The Copper Ladle have parking? | question
  whats the corkage | question
  How much notice does Kestrel Cars need for a cancellation? | question
  what time does their kitchen shut on fridays | question
  Do they add a service charge for groups of 6? | question
  Book another table there for the 21st. | -
  I need a taxi to the restaurant | -
  thanks! | -
  can you get us a cab home from there at 11 as well | -
  same again next Friday | -
  Perfect, 7:30 it is. | -
  bye | -
  I'd also like a table for two on Monday | -
  six of us, it's going to be a loud night | -
  A second car please, my parents are coming from a different address | -
  Lovely, see you Saturday | -
  now do lunch at Osteria Pellino on the 9th | -
  That's everything. | -
  make a separate reservation for my colleagues, 4 at 8pm | -
  we haven't been there since 2019 | -
  cheers mate | -
  And a return trip from the airport on the 26th. | -
  no changes, all good | -
  One more booking: brunch, Sunday, three people | -
  ive written down RT-2281 | -
  Get me a ride there for quarter to seven | -
  Mum turns 70 that day, she'll be thrilled | -
  could they fit us in on the Wednesday too? | -
  leave it as it is | -
  new booking | -
  Glad I didn't have to cancel this time! | -
  I'll tell the other three | -
  While you're at it, reserve somewhere for Valentine's | -
  ok | -
  Keep that one and book an extra night out at the same place in June | -
  Roll on Friday | -
  what tables are free at Saffron Yard tomorrow | -
  You've been very helpful, good night. | -
  my sister wants her own table there on the 14th, can you do that | -
  took 2 minutes, nice | -
  order a minicab from 8 Weir Street to the place we just booked | -
  Can I book a haircut through you as well? | -
  nope nothing else | -
  Another one like that but for the following week, we go every Thursday | -
  hope the weather holds till sunday | -
  I might need a cab later but I'll let you know | -
  Great, that gives us two hours before the show. | -
  also need picking up from work tmrw 5pm | -
  My plans never change, don't worry | -
  table for 2 at the bao place tonight | -
  👍 | -
  Could we do drinks at their bar beforehand as a booking of its own? | -
  last time there were twelve of us and it was chaos | -
  Start a fresh reservation for a client dinner. | -
  right, off to tell Dan it's 8 o'clock | -
listed: |
  the first one | pick
  Book the 7:30. | pick
  Terrace table please | pick
  cheapest car | pick
  2 | pick
  Saffron Yard | pick
  I'll take the booth, under the name Hallam | pick
  the latest sitting you've got there | pick
  Table 12 | pick
  go with the estate, we've a lot of luggage | pick
  8.15 works | pick
  The one by the window, and it's for an anniversary | pick
  last one | pick
  Could we have the chef's counter, please? | pick
  the £18 ride | pick
  Bistro 44 | pick
  number three, 4 people, phone 07700 900312 | pick
  whichever gets here soonest | pick
  Let's do the early sitting. | pick
  executive saloon | pick
  ooh the garden room sounds gorgeous, that one | pick
  reserve the second for me | pick
  the 8 seater | pick
  quarter to nine then | pick
  I want the electric one. | pick
  top of the list is fine | pick
  Put us down for 6pm, and we'll need a high chair | pick
  teh middle one | pick
  the wheelchair accessible cab, pickup from 3 Dene Close | pick
  Option B | pick
  We'd like the tasting menu slot at seven. | pick
  gimme the round table | pick
  most expensive, it's on the company | pick
  The Three Herrings, 8 o'clock | pick
  not the bar stools, the other one | pick
  Second from the bottom. | pick
  1pm pls name is Farrukh | pick
  the fixed fare one | pick
  I think the courtyard will suit us best, thank you | pick
  book kestrel standard | pick
  That 20:00 has our name on it | pick
  the biggest table | pick
  #4 | pick
  can i grab the one with no deposit | pick
  Mezzanine. Two of us are vegan. | pick
  earliest | pick
  yeah the people carrier, flight is BA 2714 | pick
  We'll have the one next to the fire | pick
  half six is the only one that works so that | pick
  Pier 9 Grill please, and send the confirmation to lena@example.org | pick
  the quiet corner one | pick
  Fourth option, thanks. | pick
  sod it, private dining room | pick
  the car thats 5 mins away | pick
  My wife says the later of the two. | pick
  lets have the best rated | pick
  Take the 12:45 and note a nut allergy | pick
  indoor one | pick
  I'd go for the shared shuttle at nine pounds | pick
  Saturday's slot, the 9pm | pick
  any more? | more
  Show me the rest. | more
  what other times are there | more
  next page | more
  Is that all the cars they have? | more
  keep going | more
  I'd like to see a few more tables before deciding | more
  more | more
  anything besides those 3 | more
  You said there were eight, where are the others? | more
  got others | more
  Further options, please. | more
  and after those? | more
  scroll down | more
  what about Saturday | refine
  Try for 6 people instead. | refine
  anything later, like after 9 | refine
  same but lunchtime | refine
  Can you check the following week? | refine
  only outdoor tables | refine
  and if we were just two | refine
  search again from the station rather than my house | refine
  How does Thursday look? | refine
  need cars that take 7 | refine
  Sorry, I meant the 15th, not the 5th | refine
  earlier than those | refine
  Show me what there is around 6:30. | refine
  tmrw? | refine
  We might be ten in the end, what's free then? | refine
  fares for a 4am pickup instead | refine
  narrow it to step-free seating | refine
  Look at Sunday evening for the same group | refine
  under 25 quid only | refine
  redo that with 3 adults 2 kids | refine
  What if we went to the north terminal? | refine
  either day of the weekend after would do, have a look | refine
  Is the terrace heated? | question
  how many bags fit in the saloon | question
  Does the 7:30 sitting have a time limit? | question
  is the deposit on the second one refundable | question
  What's included in the tasting menu? | question
  does that £18 cover the airport drop off fee | question
  If I take the booth, am I allowed to change the time afterwards? | question
  are there stairs up to the mezzanine | question
  Where exactly is Bistro 44? | question
  whats the difference between standard and executive | question
  hmm let me think | -
  None of those work. | -
  I need to ask my partner first | -
  actually can you get me a dentist appointment | -
  no thanks | -
  They're all a bit steep, I'll get the bus. | -
  hang on | -
  forget dinner, i need a cab to the hospital | -
  Not sure yet. | -
  ugh I can never choose | -
  I'll come back to this at 5 | -
  dont book anything yet | -
  Are you a real person? | -
  neither | -
  One second, someone's at the door | -
  lets order a takeaway instead | -
  That's a shame, never mind. | -
  first I have to find out who's coming | -
  start over | -
  wow 3 whole choices | -
idle: |
  I need to move my booking RT-9034 to Saturday | amend
  hi, got a table with you tonight and we're now 5 | amend
  Change my reservation please | amend
  KC-1172 pickup 30 mins later | amend
  Good afternoon. I booked at Saffron Yard last week and would like to add two guests. | amend
  can u put a different phone number on my taxi booking | amend
  My booking for the 8th should be in the name of Adeyemi | amend
  ref BL-5520, please add that we're bringing a cake | amend
  something's come up, could my dinner reservation be another night | amend
  want to modify KC-3308 | amend
  Cancel booking RT-7719. | withdraw
  hello i have a cab booked for 6am and dont need it now | withdraw
  We won't be able to keep our reservation at Bistro 44 this evening, apologies. | withdraw
  cancel my booking | withdraw
  BL-6043 is no longer wanted | withdraw
  I reserved a table yesterday but the party's been called off | withdraw
  Can you look up RT-4456? | review
  checking my taxi for tomorrow is still on | review
  I can't remember what time my reservation at The Three Herrings is | review
  status KC-9981 | review
  Do I have any bookings? | bookings
  hi whats booked under my name | bookings
  I'd like to see my upcoming reservations. | bookings
  did i book anything for this week | bookings
field: |
  before I answer, the dinner you booked earlier needs to be for 5 | amend
  Hold this cab a sec and move the table we already confirmed to 8:30 | amend
  oh and on RT-2281, the one that's done, add a high chair | amend
  The lunch I reserved yesterday has the wrong surname on it, fix that first | amend
  wait, cancel the table I booked earlier, this one replaces it | withdraw
  Carry on with this, but KC-1172 from last week can be scrapped. | withdraw
  that reminds me, we're not going to the Sunday lunch I already have booked | withdraw
  what time was the table i just booked? need it to work out the pickup | review
  Show me RT-2281 first. | review
  hang on what have I got booked already | bookings
  Before we go on, list my existing reservations. | bookings
  actually make it 8 | -
  move it to Friday | -
  add two more people | -
  cancel it | -
  Forget the booking, we'll just turn up. | -
  sorry change the pickup to Weir Street | -
  Hallam, with two Ls | -
  can we push this one back an hour | -
  07700 900845 | -
  I don't want the taxi any more, stop | -
  oh my cousin's coming so that's five | -
  Wrong day, I meant the 16th. | -
  lets not bother with this one | -
  the second of June | -
  Put this in my wife's name rather than mine | -
  swap to the terrace | -
confirm: |
  Change it to 7:45. | -
  no, cancel | -
  one more person and then its right | -
  Can you move that to Sunday before you send it? | -
  yes book it | -
  the phone number's wrong | -
  Scrap the whole reservation, sorry to mess you about | -
  add a note about the pram | -
  I need to change something | -
  pickup should be 5am not 5pm!! | -
  nah we're not going after all | -
  Nearly. We're four now. | -
  make the car a bigger one | -
  Don't go ahead with it. | -
