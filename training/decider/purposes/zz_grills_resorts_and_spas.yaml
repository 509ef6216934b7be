idle: |
  Hi, I need to make a change to my hotel reservation. | amend
  Can you move my massage appointment to Sunday? The reference is SP-1763. | amend
  I have a reservation at Ember and Oak and would like to add three people. | amend
  Please change confirmation 804419 to a king room. | amend
  I'd like to stay two extra nights on booking RS-5920. | amend
  Could I get a later time for my dinner reservation tomorrow? | amend
  I need to change the dates of my stay at Cedar Point Lodge. | amend
  Can my spa booking be changed from a facial to a massage? | amend
  I reserved a table under Novak and I need to switch it to Thursday. | amend
  Please update the guest count on GL2248 to ten. | amend
  I would like to push my check-in date back by a day. | amend
  Is there a way to change my reservation to an earlier time? | amend
  Please add airport pickup to my existing hotel booking. | amend
  I want to move my reservation from June 3 to June 10. | amend
  hey so GL7031 is for 4 but we're gonna be 7 | amend
  The conference got moved, so my room booking has to follow it to the 22nd | amend
  reschedual SP-3308 please | amend
  my reservation has my maiden name on it and it needs to match my ID | amend
  I need to cancel my hotel reservation. | withdraw
  Please cancel confirmation number 804419. | withdraw
  I'd like to cancel my massage on Saturday. | withdraw
  Can you cancel our dinner reservation at Ember and Oak? | withdraw
  I have a booking, RS-5920, that I would like to cancel. | withdraw
  Hello, we need to cancel our spa day next week. | withdraw
  Could you please cancel the reservation under Novak? | withdraw
  GL2248 not happening, sorry guys | withdraw
  My leave got refused so I'll have to give up my reservation at the lodge | withdraw
  pls cansel SP-1763 | withdraw
  Can you pull up my reservation? The number is 804419. | review
  I want to verify my booking at Cedar Point Lodge. | review
  What time is my massage on SP-1763? | review
  Please send me the details of my dinner reservation. | review
  never got a confirmation for RS-5920, is it there | review
  What reservations do you have for me? | bookings
  I want to view my bookings. | bookings
  Do I have any upcoming reservations? | bookings
  Can you tell me what I've got booked? | bookings
  anything under my name? | bookings
  my assistant books stuff and never tells me, what have I got | bookings
  Which hotels have an indoor pool? | finding
  Which spas offer couples massages? | finding
  Are there any restaurants that serve ribs? | finding
  What resorts have a kids' club? | finding
  Do any spas have a steam room? | finding
  Who serves dry-aged steak? | finding
  Where can I get a hot stone massage? | finding
  Which hotels offer an airport shuttle? | finding
  Is there a restaurant with a rooftop terrace? | finding
  Which spas are open on Sundays? | finding
  Do you have any hotels with a golf course? | finding
  What restaurants serve kosher food? | finding
  Are any of your hotels adults only? | finding
  Which places do manicures? | finding
  Does any restaurant have a buffet? | finding
  I'm wondering which hotels have connecting rooms. | finding
  Which restaurants are open for lunch on weekdays? | finding
  What spas are there downtown? | finding
  Are there any hotels right on the beach? | finding
  Who offers prenatal massage? | finding
  Which restaurants have valet parking? | finding
  Can you list the hotels that have meeting rooms? | finding
  who's got the game on and does wings | finding
  any hotels w hot tubs | finding
  My wife keeps on about flotation tanks. Does anyone actually have them? | finding
  wich spas sell gift cards | finding
  anyplace serve breakfast all day | finding
  we travel with a cat (long story), who allows that | finding
  korean bbq, is there any | finding
  what kitchens are open super late | finding
  I want a steakhouse for Saturday night. | -
  Can you find me a resort for a week in July? | -
  Can you get me a massage this afternoon? | -
  I would like a hotel with a pool for two adults and two children. | -
  What is available at Stillwater Spa on Friday? | -
  Does Cedar Point Lodge have any vacancies next weekend? | -
  We need a restaurant for a team dinner on the 12th. | -
  I'm looking for a spa day for two on Sunday. | -
  Please find me a room near the airport for tonight. | -
  Are there any openings at Ember and Oak around seven? | -
  I'd like a barbecue place for lunch tomorrow. | -
  Could you get us a suite for New Year's Eve? | -
  Show me available rooms at the Palmetto Grand for May 4 to 8. | -
  I need a facial sometime on Thursday. | -
  We would like somewhere with a terrace for dinner for five. | -
  What appointment times does Juniper Baths have left today? | -
  shoulders are like concrete, get me in somewhere | -
  flight got cancelled, need a hotel asap | -
  lookin for a burger joint for 6 of us tonite | -
  I could really use a change of scene, a lakeside hotel this weekend maybe | -
  anything open up at the palmetto for the 9th? 2 adults | -
  wish me luck and find me a fancy restaurant for friday, I'm proposing | -
asked: |
  What other spas have a pool? | finding
  Do any of those hotels offer free breakfast? | finding
  Which of them serve seafood too? | finding
  Is there another resort that is all inclusive? | finding
  Who else does deep tissue massage? | finding
  Are any of these pet friendly? | finding
  Which other restaurants have a happy hour? | finding
  Does anywhere else have tennis courts? | finding
  Which ones are open on public holidays? | finding
  Are there any other spas that admit teenagers? | finding
  Which of those two has a gym? | finding
  Do other hotels have rooms with kitchens? | finding
  Where else serves brisket? | finding
  Is there one that has a vegetarian menu? | finding
  bummer, anyone that does? | finding
  k which have balconies | finding
  Fine, but are there others where the parking's free? | finding
  any othr places do reflexology | finding
  how about ones open before 8 | finding
  and a sauna, which of them has one of those | finding
listed: |
  Does the junior suite have a balcony? | question
  Do those rates include tax? | question
  How long is the signature massage? | question
  Is there a resort fee? | question
  What is included in the half-day package? | question
  Are the patio tables heated? | question
  How many people does the villa sleep? | question
  What floor is the lake view room on? | question
  is the 2pm therapist male or female | question
  why's the third one so much cheeper | question
  I'll take the junior suite. | pick
  We would like the 7:45 reservation. | pick
  Please book the sixty-minute massage. | pick
  The lake view king, please. | pick
  I'd like the first option. | pick
  Let's do the half-day package. | pick
  Can I get the room with two queen beds? | pick
  I want the lowest priced one. | pick
  The patio table at six sounds good. | pick
  Please reserve the second room. | pick
  I'll have the three o'clock with Marisol. | pick
  We'll go with the villa. | pick
  The $189 room works for us. | pick
  I would like to book the last one you listed. | pick
  Give me the refundable rate, please. | pick
  The aromatherapy one would be lovely. | pick
  I'm going to choose the third. | pick
  Could we have the latest table? | pick
  Please put us in the biggest room. | pick
  The 11 a.m. appointment is best. | pick
  suite. treat yourself, right | pick
  ill do the 90 min | pick
  lock in the 8:15 | pick
  opton 2 | pick
  The kids would never forgive me if we didn't get the poolside one | pick
  cheap one's fine, only sleeping there | pick
  hot stones have it | pick
  first on there | pick
  yeah that chef's counter spot | pick
  the one w breakfast | pick
  Can you show me more rooms? | more
  What other treatments are available? | more
  Are there additional times? | more
  I'd like to see the other options. | more
  Please continue the list. | more
  thats it? | more
  meh. got any others | more
  few more pls | more
  What about the next weekend? | refine
  Can you check for six people instead? | refine
  Please look at Sunday afternoon. | refine
  What would be available for five nights? | refine
  Do they have anything below $150? | refine
  Could you try checking in on Thursday? | refine
  Show me the same thing for two people. | refine
  How about later in the evening? | refine
  what abt september | refine
  forgot the kids lol, redo it with 2 children | refine
  a day sooner? | refine
  Those prices! See what it's like after the holidays | refine
  Book a table at Smokehouse Nine for four tomorrow at seven. | -
  What rooms does the Palmetto Grand have for August 2 to 5? | -
  I'd like a facial at Juniper Baths on Monday at ten. | -
  Please reserve a king room at Cedar Point Lodge for this Friday. | -
  Can you check openings at Stillwater Spa for two on Saturday? | -
  I need a car from the airport on the 6th at 3 p.m. | -
  Find me a sushi restaurant for tonight. | -
  Does Ember and Oak have a table for two on Sunday at five? | -
  rooms can wait, book me a pedicure at Lotus Room at 4 today | -
  scratch this search, dinner for 8 at la brasa on the 21st | -
  My boss says it has to be the Ashgrove Hotel, one night, March 9 | -
  whats free at juniper bath's tmrw morning | -
booked: |
  Can you change the reservation to 7:30? | amend
  I'd like to add another night to our stay. | amend
  Please move my massage to the afternoon. | amend
  Could you make the table for eight instead of six? | amend
  I need to switch to a room with two beds. | amend
  Can we check in on Thursday instead? | amend
  Please make the massage ninety minutes rather than sixty. | amend
  I want to change the date of the spa day. | amend
  Can you move dinner up by half an hour? | amend
  Please add my husband's name to the hotel reservation. | amend
  I would like to request a female therapist for that appointment. | amend
  Could we change the Ember and Oak reservation to Sunday? | amend
  I need to drop the last night of the stay. | amend
  Can I add a facial to my spa booking? | amend
  Please change the email on RS-5920 to t.abara@example.com. | amend
  We'd like to downgrade to a standard room. | amend
  Can you change Saturday's appointment to a couples massage? | amend
  Please add late checkout to the room. | amend
  I need to update the number of guests. | amend
  Could you push the second reservation to nine? | amend
  Can we move our stay to the first week of August? | amend
  Please note on the dinner booking that it is our anniversary. | amend
  I'd like to start the treatment an hour sooner. | amend
  Can you add two children to the room? | amend
  Please change our table to one indoors. | amend
  I want to reschedule the one at Stillwater Spa. | amend
  Could you take one person off the dinner reservation? | amend
  I entered the wrong check-out date. It should be the 14th. | amend
  Can we change from half board to full board? | amend
  Please move the earlier appointment to eleven. | amend
  Would you be able to change my reservation to tomorrow? | amend
  I need to put the room in my colleague's name. | amend
  Can I swap the pedicure for a manicure? | amend
  Please extend the hotel through Tuesday. | amend
  Our group has grown to twelve. Can you update the table? | amend
  I'd like to change the time, but keep the same day. | amend
  Could you remove breakfast from the reservation? | amend
  Please shift both spa appointments by thirty minutes. | amend
  Can you put us on a higher floor? | amend
  I have to move tonight's dinner to another evening. | amend
  Please make it a three-night stay. | amend
  Let's change that reservation to noon. | amend
  Can I modify the booking you just confirmed? | amend
  We will be arriving one day late, so please adjust the reservation. | amend
  I would rather have the appointment on the 8th. | amend
  Please add a booster seat to our table booking. | amend
  oh shoot, my brother's in town, so 5 | amend
  wait can we do 8 | amend
  Flights are way cheaper on the Wednesday so we'll come in then | amend
  make it the long massage, I've earned it | amend
  one night less | amend
  oops, July not June | amend
  chage dinner to 6 | amend
  my mom would love that too, make the facial for two | amend
  on second thought the lake view is worth the extra | amend
  Can't have a massage straight after a steak. Put the spa before lunch. | amend
  the Hendersons flaked, just us two | amend
  lil later maybe, 15 min | amend
  area code's 415, I typed 451 | amend
  oh and a crib | amend
  slide the whole stay a day to the right | amend
  it's gonna be freezing, not the patio after all | amend
  we need to be out by Friday now | amend
  throw in the parking | amend
  can i get marisol insted | amend
  no wait, next Saturday, not this one | amend
  Turns out the teenager is gracing us with his presence, so add a chair | amend
  bump the first one a week | amend
  king bed, should have said | amend
  morning would be better for the spa thing | amend
  2 more nights pls were not ready for real life | amend
  my tee time moved so lunch has to be 2 | amend
  Cancel my reservation, please. | withdraw
  I need to cancel the massage. | withdraw
  Please cancel our stay at Cedar Point Lodge. | withdraw
  Can you cancel dinner on Saturday? | withdraw
  I'd like to cancel the spa and keep the hotel. | withdraw
  We can't make it, so please cancel the table. | withdraw
  Could you cancel RS-5920? | withdraw
  Please cancel the reservation you just made for me. | withdraw
  I want to cancel the later appointment. | withdraw
  We won't be staying at the hotel after all. | withdraw
  Something has come up and I need to cancel. | withdraw
  Please cancel every reservation I have. | withdraw
  I would like to cancel and get my deposit back. | withdraw
  Can you delete the restaurant reservation? | withdraw
  I no longer want the facial appointment. | withdraw
  Please let the spa know I am cancelling. | withdraw
  I need to back out of the resort booking. | withdraw
  Go ahead and cancel the first reservation. | withdraw
  Let's cancel the steakhouse. | withdraw
  Would you mind cancelling tomorrow's booking? | withdraw
  Please release the room, as we don't need it. | withdraw
  I'm going to have to cancel for the 14th. | withdraw
  Could you get that booking canceled for me? | withdraw
  I apologize, but we have to call off the dinner. | withdraw
  Please remove my appointment from the schedule. | withdraw
  I am cancelling my stay. | withdraw
  yeah so the trip's dead, drop the hotel | withdraw
  got sunburnt, nobody's touching my back. no massage | withdraw
  cancle dinner | withdraw
  We found a rental house, so we're all set without the room | withdraw
  toss that reservation | withdraw
  saw my bank balance. the spa has to go | withdraw
  client bailed so the table's not needed | withdraw
  actually nvm, take it off | withdraw
  we'll pass on saturday after all | withdraw
  Ugh, wrong hotel entirely. Wipe it. | withdraw
  dont hold the table for us | withdraw
  we broke up. so, no couples massage | withdraw
  pull the plug on all of it | withdraw
  gonna skip the grill, tell them we're not coming | withdraw
  Can you confirm my hotel dates? | review
  What time is the massage I booked? | review
  Please show me the dinner reservation. | review
  What type of room did I reserve? | review
  Could you give me the confirmation number again? | review
  Is the table booked for six or for eight? | review
  I would like to review my spa booking. | review
  Who is my appointment with? | review
  What is the total on my hotel reservation? | review
  Can I see the details of the second one? | review
  Did the late checkout get added to my booking? | review
  Please check that GL2248 is for Saturday. | review
  wait what day did i say | review
  run the lodge one by me again | review
  whos name is dinner under | review
  I need it for expenses, can you display the hotel booking | review
  so the facial's locked in right | review
  Can you show all my reservations? | bookings
  What do I have booked for the trip? | bookings
  Please summarize my bookings. | bookings
  Which reservations have been made so far? | bookings
  Do I have anything booked on Sunday? | bookings
  I'd like a complete list of what I've reserved. | bookings
  What are my bookings? | bookings
  ok whats my schedule look like now | bookings
  rundown of evrything i booked | bookings
  where are we at, what's been booked | bookings
  What time does the pool open? | question
  Does the spa provide robes? | question
  Is there a cancellation fee at the resort? | question
  Where do we park at the restaurant? | question
  How early should guests arrive for a massage? | question
  Does the hotel store luggage? | question
  Is gratuity included for large parties? | question
  r shorts ok there | question
  cool, hows the wifi, is it free | question
  do they generally allow date changes, just so i know | question
  Book another massage on Monday at the same time as the last one. | again
  I'd like a table on Sunday too, with the same name and number. | again
  same room as before but a new stay in october | again
  I'd also like to reserve a table at La Brasa on Friday at eight for two. | -
  Can you book a massage at Stillwater Spa for Saturday at three? | -
  Please make another hotel reservation for September 10 to 12, one adult. | -
  I need a ride from the resort to the airport on Sunday at nine. | -
  Could I get a second dinner reservation, for four on the 20th at six? | -
  Next I want a pedicure at Lotus Room tomorrow at noon. | -
  Please book a room at the Ashgrove Hotel for the night before, for two people. | -
  What does Juniper Baths have open on Tuesday? | -
  I would like to add a new reservation for brunch on Sunday at eleven for five. | -
  Can you find us a seafood restaurant for our last night? | -
  I want to book a separate appointment for my sister on the 9th at two. | -
  That one is fine. Now book Smokehouse Nine for three on Monday at seven. | -
  I don't need to make any changes. | -
  Please do not cancel the room. | -
  We are keeping all of the reservations. | -
  Thank you, I have made a note of RS-5920. | -
  I will mention SP-1763 at the front desk. | -
  Excellent, that's exactly what I wanted. | -
  I just received the email with confirmation 804419. | -
  No, that will be all. | -
  gotta eat too, ember and oak, sat 7pm, party of 2 | -
  all good, nothing to move or cancel | -
  GL2248, texting that to my wife | -
  I'll push my meeting so we get there on time | -
  and golf! tee time for 4 sunday 8am at Heron Links | -
  false alarm, the dates were right all along | -
  one more resevation, lunch thurs 12:30, la brasa, 3 ppl | -
  wild horses couldn't make me cancel that massage | -
  804419 is going on a sticky note | -
  my folks want their own stay, palmetto, may 1-3, queen room | -
field: |
  Use the same contact details as my hotel reservation. | again
  The same therapist as last time, please. | again
  Make it the same party size as before. | again
  same night we check in on the other booking | again
  just copy the name from earlier | again
  Would 6:45 work? | -
  Do they have an opening at two? | -
  Is there any chance of a Friday check-in? | -
  Could they take us at eight thirty? | -
  How about Sunday, would that be okay? | -
  Actually, change the date to the 17th. | -
  Please move the massage to four. | -
  Can we push dinner back to nine? | -
  Cancel this reservation, I'm not ready to book. | -
  Can they seat eleven people? | -
  any shot at 7? | -
  shift it all a day later btw | -
  they got a gap round noon? | -
  eh just cancel, ill do it tmrw | -
confirm: |
  Set the number of nights back to what I said earlier. | again
  the original time was better, use that | again
  Please change the room to a suite. | -
  Can you move that to Saturday? | -
  Push it back thirty minutes, please. | -
  Would five o'clock be possible instead? | -
  Please cancel. I don't want to go ahead. | -
  Do they have a gap at ten rather than nine? | -
  Shift the check-in to the 3rd and then confirm. | -
  I want to change the number of guests to four. | -
  yikes, with tax? cancel | -
  any chance of the patio tho | -
  close, move it up an hr | -
  chnge the last name to Ruiz | -
