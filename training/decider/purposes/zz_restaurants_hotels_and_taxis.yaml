idle: |
  I would like to change my booking, please. | amend
  I need to move my reservation RT-4821 to Saturday. | amend
  Can you change booking HM7730 to three nights? | amend
  I have a table at the Copper Quince on Friday and I need to make it for six. | amend
  Hello, I'd like to amend a hotel reservation I made last week. | amend
  Please update the pickup address on my taxi booking to 14 Larch Road. | amend
  Could I push my dinner reservation back by half an hour? | amend
  My reference is QK-2096 and I want to arrive a day later. | amend
  Is it possible to change the name on my booking? | amend
  I booked a single at Harrowmere House, but I need a double instead. | amend
  I want to reschedule my airport taxi. | amend
  Please add two more guests to reservation 55184. | amend
  We have a reservation tonight at eight. Can we come at seven instead? | amend
  I need to shorten my stay under reference HM1142 by one night. | amend
  hi, about RT-9013, there's going to be five of us now | amend
  i put the wrong date on my bookign, it should be the 12th | amend
  Our flight's been retimed so the cab on TX-660 needs to come at 4.15 | amend
  booked with you yesterday and only just noticed my number has a digit missing | amend
  I would like to cancel my booking. | withdraw
  Please cancel reservation RT-3358. | withdraw
  I need to cancel my room at Harrowmere House for next weekend. | withdraw
  Can you cancel the taxi I booked for tomorrow morning? | withdraw
  Hello, I have a table booked for tonight and I have to cancel it. | withdraw
  My reference is HM5509 and I no longer need the room. | withdraw
  How do I cancel my reservation? The number is 77120. | withdraw
  we won't be using booking QK-8841 after all, sorry | withdraw
  cancle TX-215 pls | withdraw
  The wedding's been called off so you can let my hotel booking go | withdraw
  Can I see the details of booking RT-4821? | review
  I would like to check my reservation at the Copper Quince. | review
  Could you confirm that HM7730 is still booked? | review
  What time is my taxi booked for? The reference is TX-660. | review
  cant find the email, can u look up 55184 | review
  What bookings do I have? | bookings
  Please show me all my reservations. | bookings
  Do I have anything booked at the moment? | bookings
  Can you list my upcoming bookings? | bookings
  have i got anything on with you lot this month | bookings
  my reservations | bookings
  Which restaurants are open on Monday evenings? | finding
  Which hotels allow dogs? | finding
  Are there any restaurants that serve vegan food? | finding
  Do any of your hotels have a swimming pool? | finding
  Which taxi firms have wheelchair accessible cars? | finding
  Where can I get a Sunday roast? | finding
  What restaurants have outdoor seating? | finding
  Is there a hotel with free parking? | finding
  Who serves fresh oysters? | finding
  Which places are still open after ten? | finding
  Can you tell me which hotels include breakfast? | finding
  Does any restaurant have a children's menu? | finding
  What Italian restaurants do you have? | finding
  Which cab companies run through the night? | finding
  I'd like to know which restaurants have a private dining room. | finding
  Are any hotels close to the railway station? | finding
  Is there anywhere that serves halal food? | finding
  Which of your restaurants take large groups? | finding
  What hotels do you cover? | finding
  Do any taxi companies provide child seats? | finding
  Which restaurants are open on Christmas Day? | finding
  Who offers a tasting menu? | finding
  anywhere do a decent paella round here? | finding
  wich hotels have a gym | finding
  My mother can't manage stairs, so I was wondering who has a lift | finding
  just being nosy, who lets you bring your own wine | finding
  any cabs that take cards? | finding
  whats open for food right now | finding
  We've an electric car these days. Any of the hotels got chargers? | finding
  gluten free pizza, who does it | finding
  I would like an Italian restaurant for Friday evening. | -
  Can you find me a hotel for two nights next week? | -
  Can you get me a taxi to the airport? | -
  I'm looking for somewhere to have dinner tonight. | -
  I need a hotel with parking from the 3rd to the 5th. | -
  Could you find us a table for four at seven tomorrow? | -
  What rooms are available at Harrowmere House this weekend? | -
  Does the Copper Quince have any tables free on Saturday? | -
  I want a cheap place to stay near the station. | -
  We'd like a seafood restaurant for six people on Sunday. | -
  Please check availability at the Tollgate Hotel for 9 June. | -
  What times are free at Osteria Fennello tomorrow? | -
  I'd like to make a reservation. | -
  Find me a family room for the bank holiday. | -
  Are there any doubles left at the Tollgate for tonight? | -
  Can you get us into a steakhouse this evening? | -
  fancy a curry tonight, two of us | -
  need a bed for thursdy nothing fancy | -
  My train was cancelled so I need a cab from Elmsworth station | -
  We're moving house and need a room for three nights in between | -
  somewhere romantic for our anniversary on the 14th would be lovely | -
  Our plans have changed and we'll be in town after all, so a table for two please | -
asked: |
  Which other restaurants have a terrace? | finding
  Do any other hotels take pets? | finding
  Which of those are open on Sundays? | finding
  Is there anywhere else that serves breakfast? | finding
  Do any of them have parking? | finding
  Who else does airport transfers? | finding
  Which ones have vegetarian options? | finding
  Are there any others that stay open later? | finding
  What other hotels have a spa? | finding
  Which of them is wheelchair accessible? | finding
  Does any other firm have an eight-seater? | finding
  Are any of these open for lunch? | finding
  Which restaurants do serve lobster, then? | finding
  Is there another hotel that offers late checkout? | finding
  shame. who does? | finding
  and which have wifi | finding
  anyone else do tapas | finding
  Hmm, no garden is a bit of a blow. Have any of the others got one? | finding
  what about ones with a sea veiw | finding
  ok so where IS open on a monday | finding
listed: |
  Does the deluxe room have a bath? | question
  Is breakfast included in those prices? | question
  What time is check-in? | question
  How big is the family room? | question
  Is the second one refundable? | question
  Do they charge for parking? | question
  How long can we keep the table if we come at seven? | question
  How many suitcases fit in the estate car? | question
  is the garden room on the ground flor | question
  before I decide, whats the difference between standard and superior | question
  I'll take the first one. | pick
  The second one, please. | pick
  I would like the deluxe double. | pick
  Please book the cheapest room. | pick
  We'll have the 7:30 table. | pick
  Can I have the one with the sea view? | pick
  Let's go with the family room. | pick
  I'd like the last option. | pick
  Book the one for £95, please. | pick
  Number three would be fine. | pick
  The earliest time suits us best. | pick
  Could you reserve the suite for me? | pick
  I'll go for the twin room. | pick
  The table on the terrace, please. | pick
  We would like the eight o'clock sitting. | pick
  I choose option two. | pick
  The estate car will do. | pick
  Please reserve the one that includes breakfast. | pick
  I prefer the larger room. | pick
  The later one is good for me. | pick
  top one | pick
  go on then, the suite, you only live once | pick
  teh standard | pick
  whichever costs least | pick
  My wife's pointing at the one with the balcony so that's that | pick
  6.45 pls | pick
  middle one looks like us | pick
  the 120 quid one | pick
  garden room has my name on it | pick
  3rd | pick
  Are there any more options? | more
  Please show me some other rooms. | more
  What else do they have? | more
  Can I see the rest of the list? | more
  Do you have any other times? | more
  is that the lot? | more
  none of those grab me, keep going | more
  mroe please | more
  What about Saturday instead? | refine
  Can you check the same for three people? | refine
  Please try the following weekend. | refine
  What is available if we stay two nights? | refine
  Could you show me lunchtime instead? | refine
  Do they have anything under £100? | refine
  How about arriving on the 15th? | refine
  Please search again for two adults and a child. | refine
  and the day after? | refine
  oops we're six not four, what does that leave | refine
  same but in augst | refine
  Midweek might be cheaper, try the Tuesday | refine
  Book a table at Osteria Fennello for two on Friday at eight. | -
  What rooms does the Tollgate Hotel have from 4 to 6 May? | -
  I need a taxi from the station to Mill Lane at six tonight. | -
  Please reserve a double at the Weirside Inn for Saturday night. | -
  Can you check whether the Copper Quince has a table for five on Sunday? | -
  I'd like to book Bluejay Cabs to the airport on Monday at 5am. | -
  Show me what is free at Harrowmere House next Tuesday for one adult. | -
  Can you find me a Thai restaurant for tomorrow night? | -
  leave the rooms for now, get me lunch for 3 at Little Saffron at 1 | -
  actualy whats free at the weirside on the 20th | -
  First things first, a cab home from 8 Dock Street please | -
  My brother swears by the Pelham Arms so book us a twin there for the 2nd | -
booked: |
  Can I change the time to eight o'clock? | amend
  I would like to move the reservation to Saturday. | amend
  Please change it to five people. | amend
  Could we stay one more night? | amend
  I need to change the date of my hotel booking. | amend
  Can you make the taxi half an hour earlier? | amend
  Please put the booking under the name Okafor instead. | amend
  I'd like to change the room to a twin. | amend
  Can we add one more person to the table? | amend
  Please move Friday's dinner to seven thirty. | amend
  I need to update the phone number on that reservation. | amend
  Could you change the Copper Quince booking to lunchtime? | amend
  Can you add breakfast to my stay? | amend
  I want to change the first booking to the 18th. | amend
  Please reduce the table from six to four. | amend
  Is it possible to check in a day earlier? | amend
  Can you change the pickup to the hotel entrance? | amend
  I'd like to upgrade the room I just booked to a suite. | amend
  Please push the table back by an hour. | amend
  Could you add a high chair to the reservation? | amend
  I need to make a change to that booking. | amend
  Can we move the whole stay to the following week? | amend
  Please change RT-4821 to Sunday at one. | amend
  I would like to check out on Monday instead of Sunday. | amend
  Can the taxi take us to Terminal 2 instead? | amend
  Please add a note that one guest has a nut allergy. | amend
  Could you switch our table to the terrace? | amend
  I want to modify the second reservation. | amend
  Can you bring dinner forward by fifteen minutes? | amend
  Please take one night off the hotel booking. | amend
  We will be seven people now, so please update the booking. | amend
  Can I reschedule tomorrow's taxi for Thursday? | amend
  Please correct the email address to nina.holt@example.com. | amend
  I'd like to extend our stay at Harrowmere House until the 9th. | amend
  Could you make the last booking for three instead of two? | amend
  Can we have a bigger car for that journey? | amend
  Please remove the parking from my room booking. | amend
  I need to postpone the dinner until next month. | amend
  Would it be possible to come at nine rather than eight? | amend
  Keep the table, but change the day to Wednesday. | amend
  Can you put a cot in the room we booked? | amend
  I gave you the wrong date. It should be the 21st. | amend
  Please change the hotel to two rooms instead of one. | amend
  Can I alter the time of my restaurant booking? | amend
  I don't want to cancel, I just want a later time. | amend
  Could the Saturday one be moved to the evening? | amend
  oh, and my sister's coming too | amend
  actually make that 8 | amend
  one fewer, Tom's dropped out | amend
  sorry, Thursday, not Tuesday | amend
  Just looked at the trains and we'll never get there for seven. Half past? | amend
  bit earlier if poss | amend
  can u chnage the cab to 6 | amend
  wait, it's Philips with one L | amend
  We're enjoying the idea so much we might as well have the Sunday night too | amend
  ah, forgot to count myself. five | amend
  the babysitter can only do Saturday so it'll have to be then | amend
  knock twenty minutes off the pickup time would you | amend
  hmm on reflection twin beds | amend
  two extra for dinner | amend
  I'll be at my mum's that morning so the driver should come to 3 Ash Grove | amend
  mvoe it to next fri | amend
  oops that's my old mobile, it's 07700 900314 now | amend
  a week later for the hotel, sorry to mess you about | amend
  the kids are staying with gran so it's only the two of us in the room | amend
  any chance that table could stretch to nine of us | amend
  Ugh, meeting's overrunning. Shunt everything on tonight's table back an hour | amend
  I meant pm! | amend
  inside rather than out, it's going to pour | amend
  scrap the last night, we'll head home Saturday | amend
  same table, day after | amend
  looks like we're doubling in size, eight now | amend
  Please cancel that booking. | withdraw
  I would like to cancel the table. | withdraw
  Can you cancel the hotel, please? | withdraw
  I need to cancel Friday's reservation. | withdraw
  Please cancel the taxi but keep the room. | withdraw
  I want to cancel my booking at the Copper Quince. | withdraw
  Could you cancel the first one? | withdraw
  We no longer need the room. | withdraw
  Cancel RT-4821, please. | withdraw
  I'm sorry, but I have to cancel our dinner. | withdraw
  Please delete the reservation I just made. | withdraw
  I've changed my mind and would like to cancel. | withdraw
  Can I cancel tomorrow's pickup? | withdraw
  Please cancel both of my bookings. | withdraw
  Unfortunately we can't come, so please cancel it. | withdraw
  I'd like to call off the stay at Harrowmere House. | withdraw
  Please remove the second booking. | withdraw
  Would you let the restaurant know that we won't be coming? | withdraw
  I don't need the taxi any more. | withdraw
  Is it possible to cancel the room for the 12th? I can't go. | withdraw
  Please release our table for Saturday. | withdraw
  I booked that by mistake. Please cancel it. | withdraw
  Cancel everything I have booked. | withdraw
  I wish to withdraw my hotel reservation. | withdraw
  Could you cancel the most recent booking? | withdraw
  Please go ahead and cancel the lunch. | withdraw
  actually scrap that | withdraw
  oh no, we're away that week. undo it | withdraw
  Neighbour's offered us a lift so forget the cab | withdraw
  dinner's off | withdraw
  cancell the hotel | withdraw
  We've all gone down with flu, give the table to someone else | withdraw
  turns out we can stay at my cousin's, so no room needed | withdraw
  bin the friday one | withdraw
  my husband had already booked one, so mine can go | withdraw
  not going after all sorry | withdraw
  take us out of the book for tonight | withdraw
  pls get rid of the taxi | withdraw
  trip's fallen through, we shan't be wanting any of it | withdraw
  on second thoughts we'll eat at home | withdraw
  Can you show me that booking again? | review
  What time is our table? | review
  Please confirm the details of my hotel reservation. | review
  What is the reference for the taxi? | review
  How many people did I book for? | review
  I'd like to check Friday's reservation. | review
  Which name is the room under? | review
  Could you read back the first booking? | review
  Is my table at the Copper Quince confirmed? | review
  What dates did I book the hotel for? | review
  Please show me RT-4821. | review
  What pickup address do you have for me? | review
  did that go through ok | review
  remind me, was it 7 or half past we said | review
  lemme see the hotel one | review
  My wife wants to know which room we ended up with | review
  did i put teh high chair on it | review
  What have I booked so far? | bookings
  Can you show me all of my bookings? | bookings
  Please list my reservations. | bookings
  How many bookings do I have now? | bookings
  What do I have booked for this weekend? | bookings
  Could I have a summary of everything I've booked? | bookings
  Do I have any other reservations? | bookings
  lost track, what's in the diary | bookings
  so whats that altogether, run me thru them | bookings
  all my bookigns pls | bookings
  What is the hotel's address? | question
  Does the restaurant have a dress code? | question
  What is their cancellation policy? | question
  What time is breakfast served? | question
  Can I pay the driver by card? | question
  Is there a fee for changing a booking? | question
  Do they have a car park? | question
  great, do they mind if we bring a cake | question
  how far's that from the beach | question
  is the kitchen stil open at 10 on fridays | question
  Book the same table again for next Friday. | again
  I'd like another taxi from the same address as before. | again
  a room at the Tollgate too, same dates as the other one | again
  I'd also like to book a taxi to the restaurant for 7:15. | -
  Please book another table for four on Sunday at one. | -
  Can I book a room at the Weirside Inn for 6 July, two adults? | -
  I need a second reservation at the Copper Quince for the 19th at eight, for two. | -
  Now I need a hotel for Saturday night. | -
  Could you also book a cab from the airport to Elm Street on the 30th at noon? | -
  I want to make a new booking for six people next Thursday. | -
  Please reserve lunch at Little Saffron tomorrow at 12:30 for three. | -
  Can you make a separate booking for my parents, a twin from the 8th to the 10th? | -
  What is free at Osteria Fennello on Wednesday evening? | -
  I'd like one more booking, a table for two on Valentine's Day. | -
  Keep that one, and book a table for five on Monday at six as well. | -
  There is no need to change anything, thank you. | -
  I don't want to cancel, it's all fine. | -
  Please leave the booking as it is. | -
  Thank you, I have written down RT-4821. | -
  I'll show HM7730 at reception when we arrive. | -
  That's everything, thanks very much. | -
  Perfect, eight o'clock on Friday suits us well. | -
  I have sent the reference to my husband. | -
  and we'll want feeding on the sunday too, 4 of us, Pelham Arms, 1ish | -
  no changes, no cancellations, just saying ta | -
  TX-660, got it | -
  thought I'd have to move it but the meeting's off so we're fine | -
  while im here, cab for my son, friday 11pm, from the Corn Exchange | -
  ha, 4821 is nearly my old phone number | -
  different trip now: single room, Tollgate, 3 nov | -
  glad thats sorted, last place cancelled on us | -
  Can you find me somewhere for brunch the next morning? | -
  anohter table pls, tues 7pm, just me | -
field: |
  Use the same name as last time. | again
  The same phone number as on my hotel booking. | again
  The same number of people as before, please. | again
  same day as the table | again
  whatever email i gave you earlier | again
  Does half past seven work? | -
  Have they got a gap at eight? | -
  Is there any chance of Saturday? | -
  Could they fit us in at 6:15? | -
  Would the 14th be possible? | -
  Can we move it to Sunday instead? | -
  Please change the number of guests to five. | -
  Push the time back half an hour. | -
  Cancel this, I don't want to book now. | -
  Can they do a party of nine? | -
  dont suppose theyve anything at 9 | -
  hang on shift the check in to the 4th | -
  hows noon | -
  oh cancel it, I'll sort it out later | -
confirm: |
  Please put the time back to what it was before. | again
  no, the date I said first | again
  Can you change the time to 8:30? | -
  Please move it to Thursday. | -
  Could we push that back an hour? | -
  Change the name to Marchetti, please. | -
  No, please cancel that. | -
  Would seven work instead? | -
  Is there any chance of a window table? | -
  Can you shift the stay by one day? | -
  nearly, make it 3 nights | -
  have they a slot a bit earlier, say 6? | -
  eek thats dear, cancel | -
  chnage pickup to the side gate then its good | -
