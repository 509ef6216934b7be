booked: |
  oh and a garlic naan | amend
  Change my tickets to the 8:40 showing. | amend
  can they do the MOT on thursday instead | amend
  no onions on the burger, forgot to say | amend
  We need one more seat, Callum's coming. | amend
  ill collect it rather than delivery | amend
  Ask the garage to look at the brakes while it's in. | amend
  wrong address!! we're at 27 not 72 | amend
  I want to change my order. | amend
  swap our seats for the back row | amend
  Make it a full service rather than the interim. | amend
  get the food here for 8 instead | amend
  The reg I gave you is wrong, it's KT19 WXB | amend
  make the pepperoni a large | amend
  Could we exchange Saturday's tickets for Sunday? | amend
  gonna need a courtesy car that day | amend
  Take the spring rolls off. | amend
  one of those adults should be a student ticket | amend
  Push the tyre fitting to the afternoon. | amend
  TK-6402 extra rice | amend
  Tell the rider to leave it in the porch, the baby's asleep | amend
  only 3 of us for the film now | amend
  I'll be bringing my wife's car instead, the blue estate | amend
  can i still add a bottle of coke | amend
  Move the garage booking. | amend
  korma instead of the madras, she's just told me she doesn't do spicy | amend
  Add popcorn to the cinema booking. | amend
  all four tyres not just the fronts | amend
  Please ring 07700 900467 when the car's ready, not the number I gave. | amend
  double the chips | amend
  We'd prefer the subtitled screening, can you switch us over? | amend
  drop off at 7.30 rather than 9 | amend
  I messed up the order, need to sort it | amend
  Upgrade those to recliners. | amend
  cancel the dessert but send the rest | amend
  The Wok Lantern order has to be peanut free, please pass that on | amend
  shunt the service to next month, skint | amend
  My friend is picking up the tickets so they should be under Amara Bello | amend
  two more mouths just turned up, another 2 margheritas on that order | amend
  Delay my collection by twenty minutes. | amend
  id like to wait while they do it, put that on the job | amend
  We need a wheelchair space in place of one of the seats. | amend
  gluten free base on mine | amend
  Modify GR-1958 please | amend
  matinee would be better for the kids, change it | amend
  There's a rattle at the back too, worth putting on the booking | amend
  ad mushy peas | amend
  Could the Rialto booking be for the 2D version? 3D gives me a headache. | amend
  send it to my office instead | amend
  I'd like the earlier of my two garage slots put back a day. | amend
  aircon regas as well while they have it | amend
  Cancel my order. | withdraw
  sold the car so no MOT needed | withdraw
  We can't go to the film, please refund the tickets. | withdraw
  stop the pizza, he's already cooked | withdraw
  cancel GR-1958 | withdraw
  The warning light's gone off so I won't bother bringing it in | withdraw
  i want to return my cinema tickets | withdraw
  That's too long a wait. Tell them not to make it. | withdraw
  ordered twice by accident, kill the second | withdraw
  Please take my car off Thursday's list at Pinion Motors. | withdraw
  not hungry anymore cancel | withdraw
  Reviews are awful, we're skipping the movie. Give the seats back | withdraw
  Call off the tyre fitting. | withdraw
  dont want the curry now | withdraw
  My brother-in-law fixed it, so the garage appointment can go. | withdraw
  cancel the rialto | withdraw
  I need to retract the order I just placed. | withdraw
  kids are grounded. no cinema saturday | withdraw
  Scrub the service, keep the MOT booking I made after it. | withdraw
  we're going out to eat so cancel the delivery | withdraw
  cansel tickets | withdraw
  The car's been written off, so there's nothing to service. | withdraw
  pull the chippy order | withdraw
  I'd be obliged if you would cancel tonight's seats. | withdraw
  first order was to the wrong shop, bin it | withdraw
  I won't be collecting TK-6402. | withdraw
  axe the late showing one | withdraw
  Cancel the food and the film, the evening's ruined | withdraw
  dealer's doing it under warranty so i dont need that slot | withdraw
  Can you get that order stopped before they start cooking? | withdraw
  wont make the 6.10, just cancel | withdraw
  What did I order? Show me the Wok Lantern one. | review
  which seats have we got | review
  When is the car booked in? | review
  check my order went through | review
  Show my tickets. | review
  did i ask for delivery or collection | review
  Which registration is on the MOT booking? | review
  order number? | review
  Let me check the address on the pizza order | review
  what showing did i get, the 6 or the 8 | review
  Look up GR-1958 for me. | review
  is the naan on there | review
  How much was my curry order in total? | review
  was it a full service i booked | review
  I'd like to see the cinema confirmation again. | review
  read back the chippy order | review
  What orders have I placed? | bookings
  everything i have on for tonight pls | bookings
  List my tickets and appointments. | bookings
  how many orders have i got open | bookings
  Which films have I got bookings for? | bookings
  my orders | bookings
  Remind me of all the things I've booked this evening | bookings
  do i have anything booked next week | bookings
  Can I get a summary of every booking? | bookings
  wat have i got so far | bookings
  What's outstanding in my name, across all of them? | bookings
  show me both, all, whatever ive booked | bookings
  Does the Rialto give refunds on tickets? | question
  how long does an MOT take there | question
  Can orders be changed once the kitchen has started? | question
  is their chicken halal | question
  Is the retest free at Pinion Motors? | question
  how many mins of trailers do they show | question
  Does the garage have a key drop? | question
  are you allowed your own snacks in | question
  What does the garage charge for a late cancellation? | question
  when does wok lantern close | question
  Two tickets for the new spy film on Friday as well. | -
  nice one, starving | -
  I need to book my other car in too | -
  taxi to the cinema for 7.45 | -
  Same again next Saturday, please. | -
  40 mins, just time for a shower | -
  Place a separate order for my nan at her address. | -
  thanks bye | -
  It's done 92,000 miles so fingers crossed | -
  get me a lift back from the garage after i drop it off | -
  Row F is ideal. | -
  now dessert from Scoop Alley | -
  I'd like to see it a second time on Sunday, book that too | -
  thats it | -
  Thursday's good, I'm working from home. | -
  another order, from the kebab shop this time | -
  Leave the order alone, it's right. | -
  been waiting 2 years for this sequel | -
  Book a table somewhere near the Rialto beforehand. | -
  legend | -
  Can I get next year's MOT in the diary as an additional booking? | -
  third takeaway this week oops | -
  What's showing on Tuesday with seats left? | -
  new order | -
  Thanks, I'll bring it round at 8. | -
  my mate wants his own booking for the same film | -
  £31 for four, not bad | -
  I also want a valet at the car wash on Sunday. | -
  nah no changes | -
  Goodnight. | -
  lunch for the office tomorrow too, 12 wraps | -
  It failed on two things last year | -
  I'll put the plates in the oven to warm | -
  do a second booking at pinion for the van | -
  Smashing, ta. | -
  kids club screening on sat morning also pls | -
  I nearly cancelled movie night but I'm glad I didn't | -
  ok cool 8.40 | -
  We'll want a cab home when the film ends. | -
  repeat this order on friday for the lads | -
  That's quicker than their phone line. | -
  gotta go | -
  Could you arrange a windscreen repair for my daughter's car? | -
  number 27 is always the best thing on their menu | -
  One more booking and then I'm done. | -
  sweet | -
  I'll show them CN-3376 at the door then. | -
  can i order pizza for after the film | -
  Payday's Friday so that works out | -
  no need to cancel, we found a sitter | -
listed: |
  the 8:40 | pick
  Screen 3 | pick
  Meal deal 2 please. | pick
  full service | pick
  Two adults for the IMAX showing. | pick
  budget tyres, the 58 quid ones | pick
  Apartment 9B | pick
  number 27 with egg fried rice | pick
  Book the Monday 8am slot, reg KT19 WXB. | pick
  the late one | pick
  I'll have the family feast, delivered to 5 Quarry Rise | pick
  row F | pick
  The while-you-wait appointment. | pick
  first showing | pick
  12 inch veggie | pick
  We'll see The Salt Orchard, three tickets | pick
  cheapest mot | pick
  the subtitled one | pick
  Option 1, for collection. | pick
  lamb bhuna, medium hot | pick
  Give me the earliest drop-off. | pick
  the sofa seats | pick
  2049 Leagues at half seven | pick
  mid range ones x4 | pick
  I'd like the MOT and service bundle. | pick
  the second film | pick
  Chicken 65 | pick
  quickest delivery slot | pick
  The one that includes a courtesy car, please | pick
  matinee, 1 adult 2 children | pick
  Order the biggest box. | pick
  the aisle pair | pick
  Friday's, I'll leave the keys the night before | pick
  the cartoon | pick
  Set menu B for two | pick
  that £9.99 one | pick
  Get us into the 6:10, near the back if you can. | pick
  diagnostic check | pick
  bottom of the list, the vegan one | pick
  I'll go for the premium tyres as I do a lot of motorway miles. | pick
  the shortest film, ive an early start | pick
  7.15 delivery, flat 4, ring the top bell | pick
  Third slot. | pick
  haddock n chips | pick
  The relaxed screening would be right for my son | pick
  mobile fitter one | pick
  lets do the double bill | pick
  A1 Autocentre, the 10:30 | pick
  the spiciest | pick
  Could I take the two seats in the middle? | pick
  no 6 | pick
  Oil and filter only, name is Pruitt | pick
  the one that finishes before 10 | pick
  Stuffed crust, that's the one | pick
  3d showing pls | pick
  I'll settle for the Wednesday. | pick
  secnd one | pick
  The garage with the highest rating. | pick
  bucket for 4 and ill pay cash | pick
  Midnight premiere, go on then | pick
  what else is on | more
  More showings please. | more
  rest of the menu? | more
  Are there any other slots at the garage? | more
  keep em coming | more
  Show the other tyres. | more
  thats not all of them is it | more
  Next few, please | more
  any more deals | more
  I want to see the remaining seats. | more
  moar | more
  List some others. | more
  whats below those | more
  Carry on, I'm still looking | more
  What about tomorrow night? | refine
  for 5 tickets | refine
  Check Saturday at the garage instead. | refine
  veggie options only | refine
  Showings after 8pm. | refine
  try collection times instead of delivery | refine
  Same film at the Eastfield branch? | refine
  my tyre size is 205/55 actually, look again | refine
  It has to be before the 14th, when the MOT runs out. Search earlier. | refine
  just 2d | refine
  And on Sunday afternoon? | refine
  deals for 6 people rather than 4 | refine
  Find four seats together. | refine
  week after? | refine
  Only slots with a loan car, please. | refine
  anything under a tenner | refine
  Can you redo it for a diesel? | refine
  ones suitable for under 12s | refine
  Delivery slots nearer 9 o'clock | refine
  not today, wednesday | refine
  I'd like to see morning drop-offs. | refine
  how bout bank holiday monday | refine
  How long is The Salt Orchard? | question
  what comes in meal deal 2 | question
  Does the full service include spark plugs? | question
  is the 8:40 in 3d | question
  Are the recliner tickets exchangeable? | question
  does the bhuna have dairy in it | question
  Is fitting included in the £58? | question
  what age rating is the second one | question
  Would they charge me if I booked Monday and had to cancel? | question
  how many does the family feast feed | question
  seen them all | -
  Hang on, I'm asking the kids. | -
  dont fancy any of that | -
  I need a hotel for Friday, actually. | -
  umm | -
  I'll shop around first. | -
  we'll just stream something | -
  Too expensive, the lot of them. | -
  lemme find the log book | -
  everything looks good i cant decide | -
  No. | -
  sort me a haircut for tomorrow | -
  I'll make beans on toast instead | -
  2 secs | -
  Why is nothing good ever on? | -
  ill get back to you | -
  Clear that and go back to the start. | -
  last one i saw there was rubbish | -
  Not ready to order yet. | -
  how does this chat work | -
idle: |
  I placed an order ten minutes ago and want to add a side. | amend
  CN-8015 change to the later showing | amend
  my car's booked in friday, can it be monday | amend
  Hello, the delivery address on TK-2938 is my old one. | amend
  need another seat on my booking for tonight | amend
  Could you add an MOT to my service booking, GR-7464? | amend
  hi can i change my tickets | amend
  My booking at A1 Autocentre has the wrong car on it | amend
  TK-5571 make it 7.30 not 7 | amend
  Bought seats in row B yesterday and we'd like to sit further back. | amend
  cancel order TK-2938 | withdraw
  I have tickets for tonight that I can't use and want to give back. | withdraw
  wont be bringing the car in tomorrow, ref GR-7464 | withdraw
  Please cancel my MOT booking. | withdraw
  my kid ordered 6 pizzas on my phone, please stop it | withdraw
  CN-1209 refund and cancel | withdraw
  Can you show me order TK-5571? | review
  what day did i book my service for | review
  Need the seat numbers for CN-8015. | review
  just checking you got my booking for the tyres | review
  Are there any orders under my name? | bookings
  what tickets have i got | bookings
  Show me my past and upcoming bookings. | bookings
  yo do i have stuff booked | bookings
field: |
  wait, on the curry order that's already gone in, add a naan | amend
  The cinema tickets I bought earlier need to be for the later show, do that first. | amend
  my other car's booking, GR-1958, move that to friday | amend
  Oh, the order you placed before this one has the wrong flat number | amend
  cancel the pizza i ordered earlier btw, we're having this instead | withdraw
  First refund CN-3376, the tickets I already have. | withdraw
  the service i booked last week can be dropped | withdraw
  what time's the film i already booked? food needs to come before | review
  Remind me which day GR-1958 is. | review
  have i got other orders in already | bookings
  Just a moment, what bookings have I made today? | bookings
  add two more tickets | -
  Change it to collection. | -
  cancel the order | -
  KT19 WXB | -
  move it to the 9pm one | -
  Forget it, I can't find my card. | -
  oh and chips | -
  Make that a full service | -
  5 Quarry Rise, the red door | -
  swap the coke for lemonade | -
  I'll book the car in some other time. | -
  one less, Jas isnt coming | -
  Could we do Tuesday for this instead? | -
  abort | -
  the back row if poss | -
  take the wings off it | -
confirm: |
  Change the rice to pilau. | -
  cancel it, delivery fee is a joke | -
  yep place it | -
  We need 4 seats, not 3. | -
  push it to 8.15 | -
  Add wiper blades to that. | -
  no dont order | -
  That's my old address | -
  chuck in a dip | -
  Forget the tickets, she's seen it already. | -
  move the drop off to wednesday | -
  Looks right, pay now. | -
  hold on i want to alter the order | -
  I've decided against it. | -
