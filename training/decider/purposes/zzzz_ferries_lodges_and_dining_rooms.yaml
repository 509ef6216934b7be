idle: |
  We're bringing a tandem. Can that be taken on the Canyon Railroad? | question
  My mother uses oxygen. May she bring the cylinder aboard Nordlys Line? | question
  Our twins are ten. Are they allowed in the spa at the Belvedere? | question
  i work remotely, is Dune Hostel suitable for taking calls | question
  We pick a lot of mushrooms. Can guests keep food in the kitchen at Heron Lodge? | question
  I come with my own kayak, can I park near to the water in Cedar Hollow? | question
  My friend's a wheelchair user. Are the loos at Golden Wok accessible? | question
  We don't own sleeping bags. Does Cedar Hollow rent bedding? | question
  I've just got engaged! Can we have a table at Juniper tonight? | -
  We're walking the coast path and need a bed at the Plough on Tuesday, could you sort that? | -
  My grandson loves trains. May I get two seats on Saturday's railroad? | -
  theres 12 of us from work, can golden wok do friday 1pm | -
  I have a funeral in Bergen. Can I take a cabin on the Thursday night boat? | -
  My secretary reserved lunch for 12.30, ref J-5170. My train's in at 12.40, so a little later please. | amend
  Our stay needs to be on different dates. | amend
  Can NL77302 be changed from a seat to a cabin? | amend
  The fireworks are at nine, so we'd like the table we booked to be earlier. | amend
  booked the seal trip at the harbour kiosk, need to swap days | amend
  We're one short now, so take the Hughes party from eight to seven. | amend
  The strike is on Wednesday, so I must travel before. Please modify my ticket. | amend
  My wife thinks we've something on in May. Would 07700 900731 turn anything up? | bookings
  I've deleted all the confirmations like a fool. What's under w.grant@example.com? | bookings
  Where are you expecting the Tanakas this summer? Phone 555-0104. | bookings
  any tables or rooms to my name, its cat.b@example.net | bookings
  Of our three nights out, Wednesday's has bitten the dust. Please take it off. | withdraw
  The car crossing should be cancelled, and the foot passenger one left. | withdraw
  Payment page went round in circles. Did the cabin get booked or should I start over? | review
  I'm unsure whether last night's attempt at a table came to anything. | review
  We've a very well-behaved greyhound. Can we bring her into the dining room at the Plough? | question
  My son is 15 and visiting his gran. Is he allowed to travel alone on Westray Ferries? | question
  I'm on insulin. Could I keep it in a fridge somewhere at Heron Lodge? | question
  We're touring on two motorbikes, can we park under cover at the Belvedere? | question
  It's my dad's 80th and my sister's baking. May we take our own cake to Casa Lucia? | question
  My wife walks with two sticks. Is the Seal Island boat trip accessible? | question
  we dont have any fishing gear, can u rent rods at Heron Lodge | question
  I travel with my cat. She can stay with me in the cabin on Nordlys Line? | question
  Our kids are 3 and 6. Is the tasting menu at Juniper suitable, or is it adults only? | question
  I've a special bottle from the year we married. Does Juniper let you bring wine? | question
  We are pure vegetarians travelling with elders. Can we cook in the rooms at Hill Crest Residency? | question
  I carry a camping stove with a gas canister, can I take that on Westray Ferries? | question
  Our train home is always an evening one. Can guests at the Belvedere keep the room past noon? | question
  I'm 17, my boyfriend is 18. Are we allowed to stay at Dune Hostel? | question
  We never finish our plates. Does Golden Wok let you take leftovers from the buffet? | question
  I get seasick at the drop of a hat. Is the Seal Island boat a big steady one? | question
  We've got a 32-foot RV. Can you park something that size at Cedar Hollow? | question
  My brother has a service dog. Is he permitted on the Canyon Railroad? | question
  I've a double buggy, will it get through the door at Casa Lucia? | question
  I'm a keen drone photographer. May I fly one from the grounds of Heron Lodge? | question
  We'd be walking the coast path for three days. Can you leave a car at the Plough if you've stayed there? | question
  It's my dad's 80th. Could we have a table for nine at Casa Lucia on the 6th? | -
  My son's visiting his gran, can I book him on Friday's 10.15 to Westray? | -
  We're touring on motorbikes and need a twin at the Belvedere tomorrow night. | -
  weve a dog and a toddler, can we get a cabin at cedar hollow 4th to 7th | -
  My parents come from Poland for first time. Can I take four tickets for the seal trip on Sunday? | -
  I have a client to impress. Would Juniper do two at eight on Thursday? | -
  We're moving to the island, so can I bring the van over on Monday's first sailing? | -
  It's been a long year. May I reserve a lake room at Heron for next weekend? | -
  My train's been cancelled and I'm stuck. Can Dune Hostel give me a bed tonight? | -
  My mother's coeliac. Which restaurants are safe for her? | finding
  We have two dogs, what hotels will have us? | finding
  who sails on boxing day | finding
  Our travel agent made the reservation, BV-88213. We want to go from three nights to four. | amend
  I phoned for a table at 7 but the show doesn't end until 7.30, so it needs to be later. | amend
  My crossing has to be changed. | amend
  WF40392 from the 14.00 to the 17.30 | amend
  We have booked lodge in February for August. Now my husband has holiday only from the 12th, so we must move. | amend
  The christening's at two, can our lunch be brought forward? It's under Adeyemi. | amend
  I've got tickets for the railroad and we can't do that date any longer. Can they be switched? | amend
  Our meeting in Shimla got fixed for Monday, hence the stay booked earlier is to be advanced by one day. | amend
  hi need to push our dinner res back, sitter cant come til 8 | amend
  My late-night self may have booked some things. Would you look under rosa.k@example.com? | bookings
  What trips are sitting on 07700 900538? | bookings
  I'm putting together our itinerary and need whatever you hold for j.berg@example.org. | bookings
  where am i eating and sleeping next week lol, 555-0175 | bookings
  For visa I must show all my reservations. The mail is amir.z@example.net. | bookings
  The return sailing is to be cancelled, the outward one kept. Ref WF51177. | withdraw
  We've a room and a dinner with you. The dinner's off. | withdraw
  The wifi went as I was booking the ferry. Has it been booked? | review
  I got no email after the error page, so do we have the table on Friday or don't we? | review
asked: |
  Our baby's eight months. Can we bring a travel cot? | question
  and can we take the bikes on with us | question
  I'm a light sleeper, is it suitable or is there a bar underneath? | question
  My nephew's 16. Is he allowed in after nine? | question
  May we stay in the car during the crossing? The dog frets. | question
  We come with trailer. Can we park it also? | question
  Grandad's in a wheelchair, can he get out onto the terrace? | question
  Do you get to keep the robes? | question
  Great, the dog's coming then. Can we have a room on the 18th? | -
  It's our anniversary, could you get us in on Saturday at 7? | -
  we're on foot, two for the noon boat? | -
  We're due there on the 5th already, and I'd like that to be the 6th. | amend
  Is there anything of mine on their books? 07700 900964 | bookings
listed: |
  We've a crawling baby. Is the loft cabin safe for her? | question
  Can I take a van on the 7.45 or is that foot passengers only? | question
  my mum cant do ladders, are the beds in the second one bunks | question
  We've a baby, so the ground floor one please. | pick
  I need to be over by ten. Could I get the 7.45? | pick
  It's a treat, let's have the suite. | pick
  My sister's coming now, so search for three. | refine
  What else is there besides these? | more
booked: |
  It's her birthday. Are we allowed to bring balloons? | question
  We've skis with us, can we keep them in the room? | question
  my lads 14, can he go on deck by himself | question
  Checkout's at ten, so we could do an earlier boat. Move us. | amend
  That dinner needs another date. | amend
  Take the room from the 3rd to the 4th, still one night. | amend
  The speeches run until 8, push the table back. | amend
  The children will want their own table, book one more for four. | -
  We need a night in Oban on the way, as a new booking. | -
  Can you get my cousin a ticket too? She's going on the 9th. | -
  Afternoon tea is to be struck out, with dinner left in place. | withdraw
  We'll forgo the second hotel. The first we're keeping. | withdraw
  Monday's excursion is out, cancel that and only that. | withdraw
  call off the big table, the one for two stays | withdraw
  Are we on that boat or not, after the error? | review
  You lost contact with the hotel. Did they get the change? | review
  Should I take it that the booking failed? | review
  We'll arrive with muddy boots. Can we dry them somewhere? | question
  My daughter's a fussy eater, may I bring something for her? | question
  Can I keep my rucksack with me on board? | question
  Ours is electric, can we park by a charger? | question
  Shift the table from Friday to Saturday. | amend
  We won't be off the boat until 6.45, so dinner had better be later. | amend
  The hotel dates are going to have to change. | amend
  I have to be back for a 9 o'clock on Monday. Put us on an earlier sailing. | amend
  HL-3094 should go from a double to a twin | amend
  Kids melt down after seven, can we pull the meal forward | amend
  The one I did by telephone yesterday, 62480, I want to displace it to Sunday. | amend
  The ferry can stay, it's the lodge that needs to be a day later. | amend
  We'll need a crossing back too, on the 19th. | -
  Could I book another table for the Sunday lunch? | -
  My in-laws want to come. A room for them from the 4th to the 6th, separately. | -
  also the seal trip, 4 of us, tuesday | -
  That's this year sorted. Now Easter. | -
  A second cabin for my brother, otherwise as ours. | again
  Another dinner the week after, same time and numbers. | again
  Book my friend on too, with the sailing and fare I have. | again
  The boat trip's been vetoed. We're keeping the hotel. | withdraw
  Friday's table can be given up, Saturday's we want. | withdraw
  Strike the second room off and leave ours. | withdraw
  We'll pass on the lunch after all, but dinner is still a go. | withdraw
  I would like the Bergen stay to be cancelled, the others being unaffected. | withdraw
  kill the sunday one, rest are good | withdraw
  The train ride has gone out the window, so take it off. Cabin stays. | withdraw
  Hostel is not needed anymore, we sleep at friends. Ferry remain valid. | withdraw
  Put the kibosh on the brunch, nothing else. | withdraw
  Leave them all as they are. | -
  If the sailing's cancelled for weather, do they refund? | question
  Lay the whole trip out for me. | bookings
  What else is attached to rosa.k@example.com? | bookings
  Does that mean we have the room, or that we don't? | review
  The restaurant didn't reply, you said. Is there a table in my name now? | review
  did it go thru?? | review
  I'm nervous of turning up with no ticket. Could you verify that it was issued? | review
  After that glitch, is the lunch cancelled or still live? | review
  It has worked or I must do again? | review
  Put it through once more. | -
  Fine, I'll chance it on the day. | -
field: |
  One of us is a baby on a lap. Does she need a ticket? | question
  We've a roof box, is that allowed at the car fare? | question
  Can we take drinks out to the garden there? | question
  my sons 12, can he order off the kids menu | question
  My husband snores, so could we have two singles? | -
  We're coming from the theatre. Can you do 9.45? | -
  Four adults, and my niece who's six. | -
  from friday to sunday | -
  I said seven but make it half past. | -
  As many as I said originally. | again
  the car I put on the outward trip | again
  Meanwhile the hotel I booked last week, BV-88213, must start a day sooner. | amend
  What nights have I already got covered? | bookings
  First tell me if the ferry one succeeded, it gave an error. | review
confirm: |
  Let's say the hour we said to start with. | again
  The board option from before was fine, restore it. | again
  ah no, back to plan A for the date | again
  We're coming back on the 12th. | -
  Change it from inside to the terrace. | -
  Oh, go back to the original night. | again
  We'll have the room I chose before I got greedy. | again
  the sailing i had first pls | again
  They're coming after all, so the headcount goes back to what it was. | again
  Could you reinstate the time I began with? | again
  Better the previous dates, sorry for confusion. | again
  I take that back. Seating as before. | again
  Can we rewind to my first choice of cabin? | again
  My initial checkout day was the correct one. | again
  A table at the back, please. | -
  Up it from four to six people. | -
  Bit earlier? Our film's at 8.30. | -
  First class rather than standard. | -
  The breakfast can go, the room stays. | -
  Lovely, confirm that. | -
  No, abandon it, we'll stay home. | -
  My mother's 88. Can we drive her right up to the door? | question
  We have a small dog, he is allowed on the deck? | question
  Book this, and the Thursday table from before can be dropped. | withdraw
  Didn't I just say yes to this? Did it get booked or not? | review
