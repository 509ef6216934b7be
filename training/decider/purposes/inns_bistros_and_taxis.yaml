idle: |
  How much does Kestrel Cabs charge to the airport? | question
  is bistro lunette open tonight | question
  Does the Drover's Rest have rooms on the ground floor? | question
  number for amber line taxis | question
  What are the opening hours of Taverna Mirsini? | question
  Morning! Would you happen to know if the Saltmarsh Inn allows children? | question
  do nightjar cars run at 4am | question
  Where is Hotel Verano? | question
  Can I take a folding bike in a Kestrel cab? | question
  has the pickled walnut got a veggie menu | question
  Is it true that Juniper House doesn't take cards? | question
  What does the Sunday lunch cost at the Drover's Rest? | question
  Tell me about the facilities at Hotel Verano. | question
  We ate at Bistro Lunette years ago and loved the duck, is that still on the menu | question
  amber line waiting charge? | question
  Does Mama Adjoa's open on the first of January? | question
  how many stars is the saltmarsh inn | question
  Which taxi firms run all night? | finding
  who has wheelchair accessible cabs | finding
  Do any of the inns have a log fire? | finding
  Where serves mussels? | finding
  anywhere open for lunch on a tuesday | finding
  Which cab companies take card? | finding
  Are there any cheap guesthouses? | finding
  whos open at the moment | finding
  Does any firm have eight-seaters? | finding
  What restaurants do West African food? | finding
  I wonder which hotels have a sea view and a bar. | finding
  any taxis that provide child seats | finding
  Which bistros are on the fancier side? | finding
  is there anywhere that does a fry up after 11 | finding
  Who operates on Boxing Day? | finding
  Where can dogs stay overnight with their owners? | finding
  french food, not expensive, open sunday - anyone? | finding
  Which places to stay have secure bike storage? | finding
  Would you kindly tell me who serves kosher meals? | finding
  do any cab firms use electric cars | finding
  What's open for dinner at half five? | finding
  Which inns have a beer garden? | finding
  Anybody do fixed fares to the airport? | finding
  were can u get fondue | finding
  Have any of the hotels got meeting rooms? | finding
  Which taxi company is the cheapest? | finding
  Been driving all day and starving, what's still open | finding
  Are any of the restaurants fully vegetarian? | finding
  who offers women drivers | finding
  Which B&Bs don't charge for parking? | finding
  Is there a pub with rooms that also serves food on Mondays? | finding
  any upmarket hotels with a hot tub? | finding
  Where has wifi and is open now? | finding
  What firms cover the villages north of town? | finding
  which places do a pre theatre menu | finding
  Do any hotels let you check in after midnight? | finding
  Who does tagine? | finding
  anywhere w/ baby changing and a kids menu | finding
  Which of your restaurants close latest on a Saturday? | finding
  Is there any car service that accepts pets? | finding
  Can I get a taxi to the station? | -
  I need a cab at 6 tomorrow morning | -
  could kestrel pick me up from 14 Alder Row | -
  I'm looking for a small inn for the bank holiday. | -
  Find me a French restaurant | -
  What's free at Juniper House from the 3rd to the 6th? | -
  has bistro lunette got space for two tonight | -
  I want a taxi firm that takes wheelchairs | -
  Which cars does Amber Line have available at 5pm today? | -
  Would you be able to arrange a lift home from the hospital? | -
  rooms at the drovers rest this friday? | -
  need somewhere to sleep near the ferry, cheap | -
  Is it possible to get a table at Taverna Mirsini for nine people? | -
  Please list the sittings still open at the Pickled Walnut on the 20th. | -
  We're looking for a seafood place that's open Monday | -
  Why are New York taxis yellow? | -
  whats 15% of 64 | -
  How does this work? | -
  Tell me a joke | -
  Which is further north, Oslo or Stockholm? | -
  do you remember me | -
  Good afternoon, how are you? | -
  What's the difference between a bistro and a brasserie? | -
  can you send a car now | -
  Get me a guesthouse with a garden, two nights. | -
  Who won the football last night? | -
  Do you handle taxi bookings too or only hotels? | -
  i'd like a nice place for mum's 70th | -
  Is a single available at Hotel Verano tomorrow? | -
  What time is it in Tokyo? | -
  how do i go about booking a minibus for saturday | -
  Help me find a B&B that does vegan breakfasts. | -
  Think you could get us into Mama Adjoa's about 7ish? | -
  where do truffles grow | -
  Are these chats recorded? | -
  Have I got any taxis booked? | bookings
  show my bookings | bookings
  I booked a cab yesterday for 9, can it come at 9:30 instead? | amend
  need to cancel my stay at juniper house | withdraw
asked: |
  and after midnight? | question
  Do they charge for luggage? | question
  What's their website? | question
  is it open bank holidays | question
  And the Saltmarsh Inn, does that have a bar? | question
  How much would four miles be with them? | question
  does the last one do breakfast | question
  Don't they have any bigger cars? | question
  What soups are on? | question
  Can I bring two greyhounds? | question
  and how much for a single | question
  Are the drivers background checked? | question
  Is the inn on a main road? | question
  what time do you stop serving on thursday | question
  Oh good. Is there somewhere to dry wet boots there? | question
  So it's closed at 4? | question
  Does number two take contactless? | question
  and wifi | question
  Which wines do they sell by the glass? | question
  I'd be grateful for their postal address. | question
  Which of them run on Sundays? | finding
  does anyone else do airport runs | finding
  Are any of those in the low price range? | finding
  ok so who IS open on monday | finding
  Where else has rooms with kitchenettes? | finding
  And which have outdoor tables? | finding
  any other firms with estate cars | finding
  Do either of them serve lobster? | finding
  Is there another inn that does take children? | finding
  out of those whos still open at 10 | finding
  Book one with them. | -
  yeah go on then, get me a cab from them | -
  Can they collect me at quarter past six? | -
  Let's stay there. | -
  Is anything available there next weekend? | -
  Could you reserve the first one for Tuesday? | -
  table for 2 there pls | -
  I need one with a bigger boot | -
  Cheers, that's all I wanted to know | -
  What rooms have they got on the 8th? | -
  Would you ring them and book for me? | -
  find me something closer to the harbour | -
  That's dearer than I expected. | -
  Which would you choose if you could eat? | -
  ill use nightjar | -
  How many kilometres is ten miles? | -
  Any free tables with them around one o'clock? | -
  If it's got parking then I want to book it. | -
  where do you get these prices from | -
  Right, can we do that one? | -
  im looking for a taxi back as well | -
  Never mind. | -
  Sounds lovely, put us down for Sunday lunch | -
  and can you book it for me too? | -
  What's bouillabaisse? | -
  remind me what ive booked so far | bookings
listed: |
  How many suitcases fit in the saloon? | question
  does the attic room have its own bathroom | question
  Is the second fare per person or per car? | question
  What's the difference between the Snug and the Loft? | question
  the 6pm sitting isnt set menu only is it | question
  Are pets allowed in room 4? | question
  The estate, please. | pick
  ill have the loft | pick
  Let's do the £38 one | pick
  last on the list | pick
  Can I take the earliest pickup? | pick
  is that all of them | more
  Next few, please. | more
  got any others | more
  Try an hour later. | refine
  what if theres 6 of us | refine
  Can you check the following weekend? | refine
  Those are all a bit steep. | -
  can you find me a restaurant instead | -
  How do I choose one, type the number? | -
  brb | -
  Room 4 sounds nice, that one. | pick
  There must be more cars than that | more
  redo it from the airport | refine
booked: |
  Will the driver text when he's outside? | question
  does the inn do evening meals | question
  What's Kestrel's number? | question
  How long do they wait before charging? | question
  and is there a hairdryer in the rooms | question
  Can I pay the bistro by card? | question
  Which restaurants near there open on Sunday night? | finding
  who does late night food | finding
  Out of interest, do any firms have limousines? | finding
  Is there anywhere with a laundry service? | finding
  any cheap cafes open at 7am | finding
  Could I get a cab home afterwards as well? | -
  Brilliant, you've been a great help | -
  now i need a room for my brother | -
  Is there a table free at Bistro Lunette that evening? | -
  How early should you get to an airport? | -
  can you do flights | -
  Change the pickup to 22 Orchard Close. | amend
  train's delayed, can the taxi come 40 mins later | amend
  We'd like to swap our room for a twin, if that's not a bother. | amend
  move dinner to thurs | amend
  Scrap the taxi, I've got a lift. | withdraw
  cancel KC2290 | withdraw
  I'm afraid we won't be needing the room any more. | withdraw
  When's my cab coming? | review
  whats the reference for the inn | review
  Let me check the details of that dinner reservation. | review
  How many bookings do I have now? | bookings
  give me everything under my name | bookings
  one less for the bistro, Raj dropped out | amend
  Tell them not to send the car. | withdraw
  Which address have you got on my taxi booking? | review
  I've lost track, what's booked? | bookings
field: |
  Do they go as far as Wexcombe? | question
  is it more expensive after 11pm | question
  How many does the MPV seat? | question
  Does the inn lock its doors at night? | question
  Are you open Monday lunchtime? | question
  can i bring a cat in a carrier | question
  What's the fare for an executive car? | question
  Don't they supply booster seats? | question
  and is there a surcharge on the 25th | question
  Which street is the bistro on? | question
  Just so I know, what's the earliest check-in? | question
  do they do steak frites | question
  Is the courtyard heated in the evenings? | question
  Does a second stop cost extra? | question
  wait how do i reach the dispatcher | question
  Is there a minimum stay of two nights at weekends? | question
  Has Juniper House got a garden? | question
  Do the drivers help with bags? My mother's 88. | question
  what comes with the continental breakfast | question
  They're not shut in January, are they? | question
  And tolls, are those included? | question
  is the family room one room or two | question
  When are last orders at Taverna Mirsini? | question
  Do you track flights for delays? | question
  price of the 3 course menu? | question
  Can you pick me up from the Corn Exchange? | -
  would 5:45 be alright | -
  Terminal 2? | -
  What about the minibus? | -
  Could it be three passengers and two cases? | -
  What kinds of car can I choose? | -
  why do u want my address | -
  Is a landline OK? It's 01632 960118. | -
  Can I skip this one? | -
  Oops, could you change the destination to the coach station? | -
  I'd prefer a driver who doesn't chat | -
  asap | -
  Shall we say half past seven? | -
  do you need my full name or just first | -
  What are my options here? | -
  Which dates have they still got? | -
  if theres a four poster we'd like that | -
  Can we check out on the Wednesday? | -
  Marguerite Oyelaran | -
  didnt i just tell you that | -
  How many days are there in September? | -
  Is inside possible? | -
  It has to get me there before nine. | -
  stop, i dont want a taxi any more | -
  Are there many more questions? | -
  hmm 4 of us i think? | -
  Can you fit us in a bit earlier, say noon? | -
  A different number this time: 07700 900731 | -
  Who sees these details? | -
  No preference so long as it's warm. | -
  Same pickup as last time. | again
  my usual address | again
  Same name as on the room. | again
  just reuse the number i gave you | again
  Keep it how it was | again
  The same passengers as on the way out. | again
  like before | again
  Could you copy the contact details from my taxi booking? | again
  same day as the inn | again
  Where I went last time | again
  don't change that bit | again
  Everything as per my earlier reservation, thank you. | again
  same car as b4 | again
  Name and mobile haven't changed since the last one | again
  that same time again | again
confirm: |
  Can you pay the driver in cash? | question
  is that a fixed price or on the meter | question
  What colour are their cars? | question
  Does the inn have a car park? | question
  Do they charge if I cancel within 2 hours? | question
  and do they give receipts | question
  Is the bistro open until 11 that night? | question
  Can I bring golf clubs? | question
  There's no booking fee, is there? | question
  Where do Amber Line drivers wait at the airport? | question
  does the snug have a telly | question
  Sorry to fuss, but are the pillows feather? | question
  What's the special on Thursdays? | question
  Have you got a number I can ring on the day? | question
  is eating allowed in the cab | question
  Won't the night rate apply at 5:30am? | question
  How much is late checkout? | question
  Has the standard car got room for a walking frame? | question
  and breakfast starts when | question
  Does Hotel Verano want ID at the desk? | question
  Is the tip included at the Pickled Walnut? | question
  any stairs at the entrance? | question
  Yep, book it | -
  Could the pickup be ten minutes earlier? | -
  isnt it meant to say terminal 1 | -
  Can I have the bigger car after all? | -
  That's OK provided he's on time. | -
  Would you spell it Kathryn with a K? | -
  no dont book it | -
  What do I press to confirm? | -
  Hang on, Sunday? I said Saturday. | -
  can u note that i have a guide dog | -
  Do you have anything free at 7 rather than 6? | -
  I'd really like a ground floor room if possible | -
  Why are you asking me to check it? | -
  Can we add one more person? | -
  all good 👍 | -
  What about leaving from my office, 3 Tanner Street? | -
  Do you ever make mistakes? | -
  is the 9th a wednesday | -
  Mind if we start over? | -
  Please ask them to ring the bell, not phone. | -
  Cancel this, I'll walk | -
  Drop-off should be the same as last time. | again
  no use my usual number | again
  Go back to the earlier pickup time I gave. | again
  Can it be under the same name as the taxi? | again
  leave the car type like it was before | again
  I preferred the dates we had at first, restore those | again
  same contact as the bistro booking and then its fine | again
  Make the party size match my last reservation. | again
  undo that, address as it was | again
  Let's have the same room as on our last stay. | again
