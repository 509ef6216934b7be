idle: |
  I'd like to change the date of my reservation at Brasserie Mirabel. | amend
  Can you add a night to booking GH-30418? | amend
  I need to exchange my cinema tickets for a later showing. | amend
  Please change my table booking from two people to four. | amend
  Hello, my confirmation number is BR8265 and I need to change the time. | amend
  I have a room reserved at Lantern Hill Guesthouse and want to change my arrival date. | amend
  Could you move my booking to next Sunday? | amend
  I want to add one more seat to order CN-5531. | amend
  I made a reservation earlier and I need to update it. | amend
  Can I switch my hotel booking to a room with a bath? | amend
  Please make reservation 91736 thirty minutes earlier. | amend
  We are booked for lunch tomorrow and would like to make it dinner. | amend
  I would like to change the seats on my booking. | amend
  Can you change the lead guest on GH-7752 to Helen Ward? | amend
  BR1190 - two more coming, hope thats ok | amend
  So I booked the guesthouse for March when I meant May | amend
  need to ammend my resevation | amend
  about my booking tonight, we're stuck on the motorway, 9 would be more like it | amend
  I want to cancel my reservation at Brasserie Mirabel. | withdraw
  Please cancel my cinema tickets, reference CN-5531. | withdraw
  I have to cancel my stay next month. | withdraw
  Could you cancel booking number 91736? | withdraw
  Good evening, I'd like to cancel a table I reserved for Sunday. | withdraw
  Can you help me cancel my hotel booking? | withdraw
  I am writing to cancel GH-30418. | withdraw
  cant make the film, pls refund and release CN-2084 | withdraw
  Regarding BR8265, I'm sorry to say none of us can come | withdraw
  my booking for the 5th, dont need it anymore | withdraw
  Could you show me my reservation GH-30418? | review
  I'd like to confirm my table for this evening. | review
  Which seats do I have on booking CN-5531? | review
  Can you check the status of my hotel booking? | review
  is BR1190 still on the system | review
  Can I see my reservations? | bookings
  What have I booked with you? | bookings
  Are there any bookings under my name? | bookings
  Show me my current bookings, please. | bookings
  did i ever book anything or did i dream it | bookings
  whats coming up for me | bookings
  Which cinemas have recliner seats? | finding
  Which restaurants serve French food? | finding
  Are there any guesthouses that accept children? | finding
  What hotels have family rooms? | finding
  Do any cinemas show subtitled films? | finding
  Where can I have afternoon tea? | finding
  Which restaurants offer a pre-theatre menu? | finding
  Is there a hotel with a restaurant on site? | finding
  Who serves mussels? | finding
  Which cinemas have an IMAX screen? | finding
  Are any restaurants open for breakfast on Sundays? | finding
  What places to stay are there near the harbour? | finding
  Does any cinema have a licensed bar? | finding
  Which hotels have a 24-hour reception? | finding
  Could you tell me which restaurants welcome dogs? | finding
  Do you know of any restaurants with live music? | finding
  Which guesthouses have somewhere to store bicycles? | finding
  What cinemas do you work with? | finding
  Are there restaurants that cater for coeliacs? | finding
  Which hotels have air conditioning? | finding
  Where is steak frites on the menu? | finding
  Is any cinema open on New Year's Day? | finding
  who does those parent and baby screenings | finding
  any b&bs with a proper cooked breakfast? | finding
  Settle an argument for us, is there anywhere in town that still does fondue | finding
  resturants with a log fire? | finding
  Grandad's hard of hearing, which picture houses have a loop | finding
  whos serving after midnight | finding
  do any of the hotles have four posters | finding
  bottomless brunch, anyone? | finding
  I'd like a French restaurant for two on Thursday. | -
  Can you find me a guesthouse for the first weekend in May? | -
  Can you get me two cinema tickets for tonight? | -
  I want a hotel by the harbour for three nights. | -
  What showings are available at the Orpheum on Saturday? | -
  Does Lantern Hill Guesthouse have a room free on the 17th? | -
  We are looking for a restaurant for a birthday dinner for ten. | -
  I need somewhere to stay tomorrow night. | -
  Please find a table for lunch today. | -
  Are there seats left for The Salt Orchard at eight? | -
  I would love a quiet hotel for a weekend in October. | -
  Could you get me a room with a sea view for Friday? | -
  Which times are available at Brasserie Mirabel for four people tonight? | -
  We want to see a film on Sunday afternoon. | -
  Check what the Marlowe Hotel has from the 2nd to the 6th. | -
  I'm after a place for dinner before the show. | -
  starving, find us somewhere for 7 | -
  could murder a steak tonight, table for 1 | -
  hotel cancelled on us!! need another for tonight | -
  Fancy a change from the usual, get us a table at a Lebanese place Saturday | -
  anythin free at chez odile tmrw | -
  a little b&b for me and the dog, 9th to 11th | -
asked: |
  Which other cinemas have parking? | finding
  Do any of the other guesthouses serve dinner? | finding
  Which of these has a set lunch? | finding
  Is there another restaurant that opens on Tuesdays? | finding
  Are any of those suitable for wheelchairs? | finding
  Where else can I get a vegan breakfast? | finding
  What other cinemas show 3D films? | finding
  Which of them allow dogs in the rooms? | finding
  Does any other hotel have a sauna? | finding
  Are there any more restaurants with a garden? | finding
  Who else offers a senior discount? | finding
  Which one of those is open latest? | finding
  Do any others have ground floor rooms? | finding
  What about restaurants that serve fish? | finding
  ok and who has high chairs | finding
  Pity. Is there anyone who doesn't shut in January? | finding
  any of thsoe near the river | finding
  others with sofas? | finding
  That's the brasserie out then. Where does do a kids' menu? | finding
  which of that lot take amex | finding
listed: |
  How long is the film? | question
  What age rating is The Salt Orchard? | question
  Is the attic room en suite? | question
  Does the 6:15 showing have subtitles? | question
  How much is a child's ticket? | question
  Is the set menu served at the early sitting? | question
  Do they ask for a deposit? | question
  Does the first room face the road? | question
  whats the second film about | question
  is there a kettle in teh rooms | question
  We'll take the 8:40 showing. | pick
  I'd like the attic room, please. | pick
  Please book the second showing. | pick
  The matinee would be perfect. | pick
  I will take the least expensive one. | pick
  Can we have the booth at seven? | pick
  Two tickets for the first one, please. | pick
  I want the king room. | pick
  Let's see The Salt Orchard. | pick
  The one at £78 a night, please. | pick
  We'd like the subtitled screening. | pick
  Reserve the third room for us. | pick
  The 12:30 table will be fine. | pick
  I'll go with the harbour view. | pick
  Could I take the last showing? | pick
  I think we'll have the ground floor room. | pick
  The fourth option is the one I want. | pick
  Please book the 3D one. | pick
  We will go for the early sitting. | pick
  I'd like the room with the four-poster bed. | pick
  the cartoon, kids have spoken | pick
  late one | pick
  ooh the attic sounds sweet, that one | pick
  secnd pls | pick
  push the boat out, dearest room | pick
  quarter past six then | pick
  We've tossed a coin and it's the thriller | pick
  #1 | pick
  that en suite double, yep | pick
  last but one | pick
  What other showings are there? | more
  Could you list some more? | more
  Are there any other rooms apart from these? | more
  Show me the remaining times, please. | more
  Do they have more than these three? | more
  seen all those, anything else | more
  go on, and the rest | more
  others? | more
  What about tomorrow evening? | refine
  Can you show me Sunday's times instead? | refine
  Please check for four nights rather than three. | refine
  What if there are five of us? | refine
  Is there anything earlier in the day? | refine
  Could you try the week of the 20th? | refine
  Show me only the rooms with a bath. | refine
  Can you run that again for one adult? | refine
  and fri? | refine
  Half term's the week after, silly me, look then | refine
  anything after 9 tho | refine
  try it with 2 rooms | refine
  Book a table for two at Chez Odile tonight at six. | -
  What is showing at the Starling Picturehouse on Friday? | -
  I'd like a double room at the Marlowe Hotel for 12 April. | -
  Please get three tickets for Paper Comets at the Orpheum tomorrow at five. | -
  Does Brasserie Mirabel have a table for eight on the 28th? | -
  Can you check rooms at Seagrass Lodge for two nights from Monday? | -
  I need a taxi from the cinema to Quay Street at eleven. | -
  Find me a pizza restaurant for four on Saturday. | -
  food first actually, mirabel, 2 people, half 5 | -
  forget the film, whats free at the bowling alley tonight | -
  We'd best sort a bed before anything, Lantern Hill on the 9th for two | -
  book seagras lodge insted, 1 night, this sat | -
booked: |
  Can we change to the later showing? | amend
  Please add one more ticket to that booking. | amend
  I would like to move our table to half past six. | amend
  Could you extend the guesthouse by two nights? | amend
  I need to change the cinema tickets to Sunday. | amend
  Can you make the dinner reservation for three people? | amend
  Please change our arrival date to the 11th. | amend
  I'd like to swap our seats for the back row. | amend
  Can I change the room to the one with the harbour view? | amend
  Please move the Mirabel booking to the next day. | amend
  We need one ticket fewer. | amend
  Could you change one adult ticket to a child ticket? | amend
  I want to leave a day earlier than I booked. | amend
  Can you update Saturday's table to eight guests? | amend
  Please add a birthday cake to our dinner booking. | amend
  Is it too late to change the time? I would like 7:45. | amend
  I need to amend the guesthouse reservation. | amend
  Can we see Paper Comets instead with those tickets? | amend
  Please change the contact name to Joanna Price. | amend
  Could the table be an hour earlier so that we make the film? | amend
  I'd like to add an extra bed to the room. | amend
  Please switch the first reservation from lunch to dinner. | amend
  Can you move GH-30418 to the last weekend of the month? | amend
  We would like to upgrade to premium seats. | amend
  Please put on the booking that we need wheelchair access. | amend
  I need to cut the stay down to one night. | amend
  Can you delay our reservation by forty-five minutes? | amend
  Please change the number of adults in the room to three. | amend
  I would like a different date for the restaurant. | amend
  Could you send the tickets to my work email instead? | amend
  Can we increase the party size by two? | amend
  Please move the booking I made last to Wednesday. | amend
  I made a mistake with the dates and need to correct them. | amend
  Can I change the stay to bed and breakfast instead of room only? | amend
  We'd like to sit outside instead, if you can change it. | amend
  Please revise tomorrow's lunch to one o'clock. | amend
  Could you add our dog to the guesthouse booking? | amend
  I want to go to the afternoon screening rather than the evening one. | amend
  Can both nights be moved forward by a week? | amend
  Please cancel just one of the four tickets and keep the other three. | amend
  Two of our guests can't come, so please make it a table for four. | amend
  I would like to change my booking at the Orpheum. | amend
  Can you change the check-out date to the 23rd? | amend
  Please take the set menu off our reservation. | amend
  Could we have the table on the 16th instead of the 15th? | amend
  I need the Sunday booking to be a little later. | amend
  oh, Gran wants to come to the film now | amend
  plus one | amend
  er, I said Saturday but I meant Sunday | amend
  It finishes way past her bedtime, we'd better do the 4 o'clock | amend
  3 nights actually | amend
  can we sit further back than that | amend
  add anohter ticket | amend
  Ferry doesn't get in till the Tuesday so we won't need the Monday night | amend
  down to three for supper | amend
  and one of us is veggie, pop that on | amend
  half an hour later wouldnt hurt | amend
  my friend snores, two singles rather than the double please | amend
  put it in Mo's name, he'll get there first | amend
  hold on the 2D one, 3D gives me a headache | amend
  bump the brasserie to 8 | amend
  Just heard the in-laws are joining us. Lucky me. Six. | amend
  swich the tickets to tomorow | amend
  weekend after would be better tbh | amend
  oh the baby! we'll need a cot in there | amend
  that should say Katherine with a K | amend
  we could come the night before as well, tack that on | amend
  lunch not dinner, my fault | amend
  film's at 7 so the table can't be, make it half five | amend
  minus the popcorn | amend
  Dan's out, Priya and Jo are in, so one more overall | amend
  earlier pls, sorry to be a pain | amend
  Please cancel the cinema tickets. | withdraw
  I'd like to cancel our stay. | withdraw
  Can you cancel the table at Brasserie Mirabel? | withdraw
  We need to cancel Sunday's lunch. | withdraw
  Please cancel that reservation for me. | withdraw
  I want to return the tickets and get a refund. | withdraw
  Could you cancel the guesthouse and leave the dinner? | withdraw
  We are not able to travel, so please cancel the room. | withdraw
  Cancel the last booking, please. | withdraw
  I would like GH-30418 to be cancelled. | withdraw
  We won't be needing the table after all. | withdraw
  Please cancel the whole thing. | withdraw
  I'm sorry, but could you cancel what I just booked? | withdraw
  Can I cancel tonight's film? | withdraw
  Please void my reservation for the 15th. | withdraw
  We have decided to stay elsewhere, so please cancel. | withdraw
  I need to cancel the first of the two tables. | withdraw
  Please inform the guesthouse that we are no longer coming. | withdraw
  I don't want these tickets any more. | withdraw
  Could you take that reservation off the system? | withdraw
  Our plans have changed and we have to cancel. | withdraw
  Please cancel all three bookings. | withdraw
  I'd like to cancel the Orpheum, please. | withdraw
  Can you remove the restaurant booking completely? | withdraw
  Please don't hold the room for us any longer. | withdraw
  I must cancel the dinner because of illness. | withdraw
  read the reviews, we'll give the film a miss | withdraw
  date's stood me up so no table | withdraw
  cnacel the b&b | withdraw
  No sitter, no night out. Let the seats go. | withdraw
  scrub sunday | withdraw
  oh dear, I shouldn't have booked that, take it back | withdraw
  we're doing it as a day trip now so lose the room | withdraw
  count us out for the brasserie | withdraw
  never mind, unbook it | withdraw
  With the rail strike there's no way of getting there, so that's the weekend off | withdraw
  kill the second one | withdraw
  free up our table, we cant come | withdraw
  ah. she's already seen it. dont need the tickets | withdraw
  we're pulling out, sorry | withdraw
  Which seats did we get? | review
  Can you show me the guesthouse booking? | review
  What time does my reservation say? | review
  How many tickets did I book? | review
  Please remind me of the details for Saturday's dinner. | review
  What is the confirmation number for the room? | review
  Does my booking show two nights or three? | review
  Could I see the last reservation again? | review
  I want to make sure the table is booked for six. | review
  What was the total for my tickets? | review
  Can you check which email is on CN-5531? | review
  When do we check out according to the booking? | review
  which showing did i go for in the end | review
  just double checking the mirabel one | review
  It's scrolled off my screen, what were the room details | review
  we are def booked yeah? | review
  whats the ref agian | review
  Can you list everything I've reserved? | bookings
  What reservations do I have now? | bookings
  Please give me an overview of my bookings. | bookings
  What is booked for Saturday? | bookings
  I would like to see all the bookings I have made. | bookings
  Which places have I booked? | bookings
  What else have I got booked? | bookings
  right, whats the full itinerary | bookings
  everything so far pls | bookings
  Other half's asking what I've signed us up for | bookings
  When do the cinema doors open? | question
  What is the latest check-in time at the guesthouse? | question
  Does the brasserie add a service charge? | question
  Are tickets refundable? | question
  Do they provide towels? | question
  How do I get there by bus? | question
  What is the corkage fee? | question
  can u take ur own sweets in | question
  lovely. do they do a souffle | question
  hypothetically, how late do they let people cancel | question
  Please book Chez Odile for Sunday with the same number of people. | again
  I'd like the same room again for the 20th of June. | again
  tickets for next week too, same seats as last time | again
  I would also like two tickets for Paper Comets on Friday at seven. | -
  Can you book a table at Chez Odile for four on the 9th at 6:30? | -
  Please reserve a single at the Marlowe Hotel for 1 December. | -
  We need a taxi home after the film at half past ten. | -
  I'd like to make another reservation, for lunch on Tuesday for two. | -
  Now please find me a hotel for the following weekend. | -
  Can I book a second stay at Lantern Hill from 3 to 7 August? | -
  What is on at the Starling Picturehouse tomorrow? | -
  In addition, I need a table for twelve on the 18th at eight. | -
  Please make a new booking for three children and one adult at the Saturday matinee. | -
  Could you book dinner for the next night at the Green Heron, two people at seven? | -
  My colleague needs her own booking, a double at Seagrass Lodge on the 4th. | -
  No changes are needed. | -
  We will keep the reservation exactly as it is. | -
  I don't need to cancel or change anything. | -
  Thank you, I'll bring CN-5531 to the box office. | -
  I've added GH-30418 to my calendar. | -
  Wonderful, we are looking forward to it. | -
  That all looks correct to me. | -
  Thanks for the reference number. | -
  dinner and a film, so now the dinner: mirabel, fri, 6, two of us | -
  no no dont cancel it, i was only asking | -
  screenshotted BR8265 ta | -
  Makes a nice change to have something booked early | -
  sis might have come but she cant, so numbers stay the same | -
  also 2 tix for the horror on halloween, late show | -
  forwarded the ref to the group chat | -
  and a seperate table for the kids party, 14th, noon, 9 of them | -
  if anything changes I'll let you know | -
  flowers next, a dozen roses to 2 Quay Street on Friday | -
field: |
  The same dates as the guesthouse, please. | again
  Put it under the name I used before. | again
  Use the same email address as for the tickets. | again
  as many as last time | again
  like the previous booking | again
  Would a quarter to eight be all right? | -
  Do they have space at one o'clock? | -
  Any chance of the 22nd? | -
  Can they manage seven of us? | -
  Does Friday night work for them? | -
  Please move the arrival to the 10th. | -
  Change it to the evening showing. | -
  Can we push it to the following day? | -
  I'd like to cancel this and start over. | -
  Is half past twelve an option? | -
  reckon theyd have a gap round 8? | -
  wait shift that to 4 tickets | -
  row F poss? | -
  ugh cancel, she's changed her mind before we've even finished | -
confirm: |
  Change the room back to the one I had at first. | again
  same phone as the other booking not that one | again
  Can you move the table to 7:15? | -
  Please change it to three tickets. | -
  Shift the dates a week later, please. | -
  Could they do nine o'clock instead? | -
  Don't book it. Please cancel. | -
  Would Sunday work rather than Saturday? | -
  I need to change the email address there. | -
  Can we push check-out to the Monday? | -
  any chance of half an hour sooner | -
  oops move it to the 6th then yes | -
  cancel that actually, too late a finish | -
  hav they got room at 2 instead | -
