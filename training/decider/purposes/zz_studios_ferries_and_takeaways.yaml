idle: |
  I need to change my ferry booking to a later sailing. | amend
  Can I move my yoga class from Monday to Wednesday? | amend
  Please change the delivery address on order TK-7214. | amend
  I would like to add a car to booking FY90352. | amend
  I placed an order ten minutes ago and I'd like to add a garlic bread. | amend
  Could you transfer my pottery booking to next month's session? | amend
  My booking reference is CL-448 and I want to bring a friend. | amend
  I want to change the return date on my crossing. | amend
  Can you change my order from delivery to collection? | amend
  Hi, I need to correct a passenger name on my booking. | amend
  Please reschedule CL-902 for the evening class. | amend
  I have tickets with Skerry Line for the 4th and need to travel on the 5th instead. | amend
  Is it possible to have order 62805 delivered an hour later? | amend
  I'd like to modify an existing booking. | amend
  FY11873, we've a roof box on now so the height's wrong | amend
  my order, can u make the korma a madras | amend
  Signed up for the 7am spin in a fit of optimism. The 6pm is more realistic. | amend
  chaneg my booking to 3 passengers | amend
  Please cancel my order. | withdraw
  I'd like to cancel my ferry tickets, reference FY90352. | withdraw
  I need to cancel my place in tomorrow's Pilates class. | withdraw
  Can you cancel order TK-7214, please? | withdraw
  I booked a workshop at Kiln Yard and I want to cancel it. | withdraw
  Hello, please cancel the booking under the name Lindqvist. | withdraw
  I no longer wish to travel on booking FY11873. | withdraw
  done my back in, take me off CL-448 | withdraw
  order 62805 was my toddler playing with the phone, we dont want it | withdraw
  need my bookng cancelling | withdraw
  Can you check order TK-7214 for me? | review
  What time is my ferry? My reference is FY90352. | review
  I would like to see my class booking. | review
  Please confirm that you received my order. | review
  CL-902, which day was that for | review
  What classes and trips have I booked? | bookings
  Do I have any open orders or bookings? | bookings
  Please list my orders. | bookings
  Could you tell me what I have booked this month? | bookings
  what've I signed up for | bookings
  show bookings | bookings
  Which takeaways deliver to Saltby? | finding
  Which studios offer hot yoga? | finding
  Are there any ferries that take motorhomes? | finding
  Who does pottery classes for beginners? | finding
  Do any takeaways have vegan pizza? | finding
  Where can I learn salsa? | finding
  Which ferry companies sail to Inchmorran? | finding
  Is there a Chinese takeaway open on Mondays? | finding
  What gyms have a crèche? | finding
  Does anyone run pregnancy yoga? | finding
  Which takeaways offer free delivery? | finding
  Are there any studios with showers? | finding
  Which operators allow dogs on board? | finding
  Who sells fish and chips? | finding
  Can you tell me which places run classes for children? | finding
  What takeaways are open after eleven? | finding
  Do any ferry lines operate in winter? | finding
  Which studios have reformer machines? | finding
  Is there anywhere that teaches bread making? | finding
  What Indian takeaways are there? | finding
  Which boats carry bicycles for free? | finding
  Are any fitness studios open on Sunday mornings? | finding
  who does a proper biryani | finding
  anywhere teach life drawing? | finding
  I get dreadfully seasick, do any of the companies use big boats | finding
  wich takeaways take cash | finding
  any chippies fry gluten free | finding
  Retired last week and I'm curious who does daytime tai chi | finding
  ferries with cabins, are there any | finding
  whos still delivering at this hour | finding
  I'd like a yoga class on Tuesday evening. | -
  Can you get me a ferry to Inchmorran on Friday? | -
  I want to order a pizza. | -
  Can you find me a pottery workshop for this weekend? | -
  What sailings are available with Skerry Line on the 12th? | -
  Which classes have spaces at Willowbend Studio tomorrow? | -
  I need a crossing for a car and two adults next Monday. | -
  I would like a Thai takeaway delivered tonight. | -
  I'm looking for a beginners' dance class to join on Thursday. | -
  Is there any room on the morning boat on Saturday? | -
  Please find me a spin class before work. | -
  Could you get us some fish and chips for six o'clock? | -
  Show me the free places at Kiln Yard in March. | -
  We want a cookery class for two people. | -
  Are there any spots left in tonight's Pilates? | -
  I'd like to place an order for collection. | -
  cant be bothered cooking, get me a curry | -
  need to get over to the island tmrw, on foot | -
  Doctor says I have to move more so find me a gentle class for Monday | -
  my shift ends at 10, want noodles waiting when I get home | -
  whats availble at pulse loft sat | -
  wouldn't mind a boat trip on Sunday, three of us | -
asked: |
  Which other takeaways deliver here? | finding
  Do any other studios provide mats? | finding
  Which of those sail on Sundays? | finding
  Who else teaches ceramics? | finding
  Are any of them halal? | finding
  Is there another company that takes vans? | finding
  Which ones have evening classes? | finding
  What other places sell dumplings? | finding
  Does any of these have a café on board? | finding
  Are there other studios with parking? | finding
  Which of them have no minimum order? | finding
  Where else offers a free trial class? | finding
  Do any of the others open at lunchtime? | finding
  Which operators do go there? | finding
  anyone else do stuffed crust | finding
  and barre? who has that | finding
  Too advanced for me. Which places cater for total novices? | finding
  any of em open xmas eve | finding
  ok who dose deliver then | finding
  are they the only ones with a night boat | finding
listed: |
  How long does the crossing take? | question
  Is the six o'clock class suitable for beginners? | question
  Do I need to bring my own mat? | question
  How spicy is the jalfrezi? | question
  What does it cost to take a bicycle? | question
  Who teaches the second class? | question
  Are materials included in the price? | question
  How early is check-in for the 9:15 sailing? | question
  is ther a bar on the fast boat | question
  how many does the family box feed, roughly | question
  I'll take the 9:15 sailing. | pick
  Please sign me up for the vinyasa class. | pick
  I would like the first crossing of the day. | pick
  The beginners' session, please. | pick
  Can I join the one with Anika? | pick
  We'll have the family meal deal. | pick
  Book the afternoon boat, please. | pick
  I'd like the second class on the list. | pick
  The cheapest fare is fine. | pick
  Let's take the fast ferry. | pick
  I want the wheel throwing workshop. | pick
  Please reserve two places on the third one. | pick
  The 6:30 class suits me. | pick
  I'll have the £12 one. | pick
  We would like the last sailing. | pick
  Could you put me in the lunchtime session? | pick
  I will go with the flexible ticket. | pick
  Number five, please. | pick
  The Saturday workshop is the one for me. | pick
  I'd prefer the shorter class. | pick
  yin, i need a lie down | pick
  the noon boat'll do | pick
  crack of dawn one, god help me | pick
  thrid | pick
  anikas | pick
  The one that gets in at four lines up with our bus, so that | pick
  big box pls | pick
  2nd one down | pick
  im in for the glazing | pick
  sold on the sunset sailing | pick
  Are there any more sailings? | more
  What other classes are there? | more
  Please show the next ones. | more
  Could I see a few more choices? | more
  Is that the full list, or are there others? | more
  what else they got | more
  keep em coming | more
  not feeling those, show more | more
  What about the day before? | refine
  Can you check Thursday's classes instead? | refine
  Please show the same crossing with a car. | refine
  Are there any in the morning instead? | refine
  What is there for four passengers? | refine
  Could you look at the weekend? | refine
  Only show the beginner classes, please. | refine
  Try the 2nd of July instead. | refine
  nxt week? | refine
  mum's coming too so look for 2 spaces | refine
  hmm evenings only | refine
  We could go Sunday at a pinch, how does that look | refine
  Order two margheritas from Forno Piccolo for delivery at seven. | -
  What sailings does Gannet Ferries have to Port Ellery on Monday? | -
  Please book me into spin at Pulse Loft tomorrow at six. | -
  I'd like a place on the bread course at Crumb School on 8 May. | -
  Can you check what Willowbend Studio has free on Sunday? | -
  I need a taxi to the ferry terminal at eight on Friday. | -
  Book two foot passengers with Skerry Line for the 10th at noon. | -
  I want a chicken chow mein from Jade Lantern for collection. | -
  too hungry to think, get me a lamb bhuna from Tiffin Box first | -
  sod exercise, whats on at kiln yard saturday | -
  We'll need wheels over there, hire two bikes from Island Spokes for the 6th | -
  serch gannet ferries for the 14th, 2 adults 1 car | -
booked: |
  Can I change to the 11:30 sailing? | amend
  Please add a portion of chips to my order. | amend
  I would like to move my class to Thursday. | amend
  Could you deliver it to 27 Marsh Lane instead? | amend
  I need to add another passenger to the ferry. | amend
  Can you make the delivery twenty minutes later? | amend
  Please change the pizza to a large. | amend
  I want to switch to the beginners' class. | amend
  Can we come back a day later than booked? | amend
  Please remove the spring rolls from the order. | amend
  I'd like to collect the food instead of having it delivered. | amend
  Could you change the pottery booking to two places? | amend
  I need to change the vehicle on the crossing to a van. | amend
  Please move Monday's yoga to the same time next week. | amend
  Can I edit my order? | amend
  Please make the outward journey one sailing earlier. | amend
  Can you swap the rice for a naan? | amend
  I would like to add a cabin to our ferry booking. | amend
  Could you give my place to my sister and change the name to Ruth? | amend
  Please change TK-7214 to arrive at eight. | amend
  I need to postpone the workshop by a fortnight. | amend
  Can you make that three curries rather than two? | amend
  Please update the Skerry Line booking to the 19th. | amend
  I'd like to change the first class to the evening one. | amend
  Can you add mat hire to my booking? | amend
  Please ask them to leave the onions off my burger. | amend
  We need to take one child off the ferry booking. | amend
  Could I change my ticket to a flexible fare? | amend
  I want to bring the collection time forward to 6:15. | amend
  Please add a delivery note to ring the top bell. | amend
  Can I turn my single ticket into a return? | amend
  I booked the wrong class. Can you change it to Pilates? | amend
  Please change the phone number on the order. | amend
  I need to travel on a different day. | amend
  Could you add two bicycles to the crossing? | amend
  Can the second order go to my office instead? | amend
  Please reschedule my session at Pulse Loft. | amend
  I would like to double the order. | amend
  Can you move us to an earlier boat on the way home? | amend
  Please reduce the workshop to one person. | amend
  I forgot to include drinks. Please add two colas. | amend
  Could I do the Saturday class in place of the Friday one? | amend
  Please change the dish I ordered to the mild version. | amend
  I have to change the date of birth for the second passenger. | amend
  Can you put the ferry back by two days? | amend
  I'd like to make some changes to tomorrow's booking. | amend
  ooh and poppadoms | amend
  flat 4 not flat 2!! | amend
  we're taking the car after all | amend
  There's a gale forecast for Tuesday so we'd rather cross on Wednesday | amend
  no mushrooms on that btw | amend
  my flatmate wants in on the yoga too | amend
  next boat after that one, we'll never be up in time | amend
  ad a coke | amend
  kids are wailing, can it come any sooner, like 6 | amend
  hmm intermediate was ambitious, drop me down a level | amend
  I'll be passing so I'll just pick it up | amend
  forgot the dog, he's sailing too | amend
  one less naan | amend
  the week after for pottery, got a christening | amend
  thin crust sorry | amend
  reg ends in F not S | amend
  We're having too nice a time to leave on Sunday. Monday boat? | amend
  can u psuh the food to half 8 | amend
  cancel the dips but keep the rest | amend
  oh, Sam's turned up, better make it four burgers | amend
  actually the 7pm class | amend
  only me now, other half's bailed | amend
  wrong way round! it should be FROM Inchmorran | amend
  an hr earlier for spin | amend
  make mine a veggie one | amend
  I'm at Jo's tonight, not home, so send it to 9 Rope Walk | amend
  Please cancel the order I just placed. | withdraw
  I need to cancel the ferry. | withdraw
  Can you cancel my yoga class? | withdraw
  I would like to cancel Thursday's session. | withdraw
  Please take me off the class list. | withdraw
  We are no longer travelling, so please cancel the crossing. | withdraw
  Could you cancel the Forno Piccolo order? | withdraw
  I want to withdraw from the pottery workshop. | withdraw
  Please cancel FY90352 and refund me. | withdraw
  I don't want the food any more. | withdraw
  Cancel the second class, please. | withdraw
  I can't attend the class, so please release my place. | withdraw
  Can you stop that order? | withdraw
  Please cancel the delivery altogether. | withdraw
  I'd like to cancel both classes. | withdraw
  I ordered by accident and need to cancel. | withdraw
  Would you cancel our tickets for the 12th? | withdraw
  Please cancel the takeaway and keep the ferry. | withdraw
  I have to drop out of tomorrow's workshop. | withdraw
  Please unregister me from Pilates. | withdraw
  Is it still possible to cancel? I'd like to, please. | withdraw
  Please cancel my first order. | withdraw
  We have decided against the trip. Please cancel it. | withdraw
  I'd like you to cancel the booking with Willowbend Studio. | withdraw
  Please tell them not to make the order. | withdraw
  I won't be using those tickets, so you can cancel them. | withdraw
  oh he's already cooked. stop the pizza | withdraw
  twisted my ankle so no spin for me | withdraw
  we're flying instead, boat can go | withdraw
  cancel ordr | withdraw
  Give my mat to whoever's on the waiting list | withdraw
  an hour?! forget it then, dont want it | withdraw
  axe the monday class | withdraw
  Island's off. Auntie's coming to us instead. | withdraw
  who am i kidding, im not going to that, remove it | withdraw
  nix the curry | withdraw
  found leftovers, no need for the order now | withdraw
  cross my name off for pottery | withdraw
  abort that, sorry | withdraw
  gonna have to bail on tomorrow | withdraw
  What did I order? | review
  Can you show me the ferry booking? | review
  What time is my class on Thursday? | review
  Which address is my order going to? | review
  Please confirm which sailing we are on. | review
  Is the car included in my booking? | review
  What is my order number? | review
  I'd like to look over the workshop booking. | review
  How much did my order come to? | review
  Could you check that my place in the class is confirmed? | review
  Please read back the second order. | review
  Which passengers are listed on FY90352? | review
  did i remember the rice | review
  when's our boat back again | review
  show us the yoga one | review
  Paranoid I've put the wrong day, can I have a look at it | review
  has the ordr gone in | review
  What have I ordered and booked today? | bookings
  Please show me all my classes. | bookings
  Can I get a list of my bookings and orders? | bookings
  Which bookings are still active? | bookings
  What do I have on next week? | bookings
  Remind me of everything I have booked. | bookings
  How many things have I booked? | bookings
  wot have i got lined up | bookings
  gimme the whole list of mine | bookings
  is that all of them or did I book more | bookings
  Where does the ferry leave from? | question
  What should I wear to the class? | question
  Does the takeaway accept cash on delivery? | question
  Do foot passengers need photo ID? | question
  Are there lockers at the studio? | question
  What happens if a sailing is cancelled for bad weather? | question
  Does their satay sauce contain peanuts? | question
  do they have changing rooms | question
  can you stay in the car during the crosing | question
  nice, and how long till they fire the pots usually | question
  I'd like the same order again on Friday. | again
  Book next week's class with the same details as this one. | again
  another crossing on the 30th, same car and people as before | again
  I'd also like to order a pad thai from Basil Boat for eight o'clock. | -
  Please book Pilates at Willowbend on Saturday at ten as well. | -
  Can I book another crossing on 2 September for two adults? | -
  I want to place a new order for tomorrow lunchtime, three wraps for collection. | -
  Could you book a taxi from the port to Shore Road at one? | -
  Now I'd like two places on the pasta course at Crumb School on the 16th. | -
  Please start a separate order for my neighbour, cod and chips to 11 Marsh Lane. | -
  What classes are free at Pulse Loft on Wednesday? | -
  I need one more booking, a foot passenger on Sunday's 4pm boat. | -
  Can you find me a bike to hire on the island? | -
  I would like to do an extra class on Friday at seven too. | -
  Keep that order, and get me a cheesecake from Sugar Shed for nine. | -
  The order is right, so please don't change it. | -
  I have no need to cancel, thank you. | -
  Everything can stay as booked. | -
  Thanks, I'll give them TK-7214 when I collect. | -
  I have printed out FY90352. | -
  Thank you, that was very easy. | -
  Good, I'll be ready at seven. | -
  I've told my friend the reference is CL-448. | -
  after all that yoga ill want food, falafel box from Chickpea Joe at 8 | -
  nope nothing to add or take off | -
  TK-7214 noted cheers | -
  fingers crossed the weather doesn't cancel it | -
  better go and move the car so the driver can park | -
  new one: gannet ferries, port ellery, 5 may, just me | -
  was going to swap days but its fine as is | -
  my mum wants her own order, 1 lemon chicken, jade lantern, 5 Kirk St | -
  ref's on the fridge now | -
  sign me up for salsa aswell, tues 8pm | -
field: |
  Deliver it to the same address as last time. | again
  The same passengers as on the earlier booking. | again
  I'll have the same as I had before. | again
  same teacher as my other class | again
  reg is the one i gave you already | again
  Could they deliver at a quarter past seven? | -
  Is there a gap in the ten o'clock class? | -
  Any chance of the early boat? | -
  Would Wednesday work? | -
  Can they have it ready by six? | -
  Please change the order to collection. | -
  Move the crossing to the 8th, please. | -
  Can you shift me to the later class? | -
  Cancel this order, I have changed my mind. | -
  Would they have room for three? | -
  8ish doable? | -
  cancel the naan and make it rice | -
  push it bak to 9 | -
  dont spose sunday's a goer | -
confirm: |
  Please use the address from my last order instead. | again
  put it back to the sailing we had before | again
  Change the delivery time to 7:45, please. | -
  Can you move it to the afternoon sailing? | -
  Please push the class to next Tuesday. | -
  Cancel the drinks and then place the order. | -
  Does six thirty work for them instead? | -
  No, cancel the whole order. | -
  Is there any chance of a second place in that class? | -
  Could you shift the return by a day? | -
  whoa change that to 1 pizza not 11 | -
  have they a slot nearer 8 | -
  nah cancel ill walk round | -
  mov it to fri and we're done | -
