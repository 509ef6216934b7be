idle: |
  Hello, I'm twenty-two and have been driving for three years, and I was wondering if Roadrunner Van Hire has a minimum age. | question
  Good morning. Could you tell me whether Skerry Ferries lets dogs into the lounge, or do they have to stay in the car? Ours howls. | question
  Hi, I only have a debit card since I cut up my credit cards last year. Is Liberty Auto Rental OK with that for the deposit? | question
  Is it possible to take a six-year-old into Lockdown Escape Rooms, or is there a rule about age? She's very brave. | question
  Dear sir, I am staying in Dubai and my parents are in Pune. Please advise whether Gulmohar Florist accepts overseas cards. | question
  Hello, I come with my own bicycle, it is electric. I would like to know if on the Lakeland Coach they permit the battery. | question
  Would you know is there anywhere to park near the Savoy Picturehouse? We'd be coming in from the country and I hate the multi-storey. | question
  My grandad's in a wheelchair and he's always wanted to see the seals, so I'd like to ask if the Puffin Cruises boat has a ramp. | question
  Hey, my son's turning ten and he's small for his age. Can you tell me what the height requirement is at Apex Karting? | question
  I do apologise for the odd question, but would City Cabs carry a parrot in a cage? She has to get to my sister's somehow. | question
  Afternoon, I'm on the committee of a small charity and we can only pay by cheque. Is that something St Brendan's Hall can cope with? | question
  I am a hobby photographer and wanted to enquire if Tiger Trail Safaris permits drones and big lenses, or some extra fee is there. | question
  Hi there, we've never hired a marquee, so could you explain how the deposit works at Canvas and Pole? | question
  Please can you inform me, with the driving licence from Ukraine it is allowed to rent at Liberty Auto? I live here since one year. | question
  I wear hearing aids and have rather given up on the theatre. Might you know whether the Lyric has an induction loop? | question
  Hiya, my two are 12 and 14 and I'd rather sit with a coffee. Can they climb at Crux without me, or does an adult have to be on the floor? | question
  We have three cats who chew everything, so I was wondering whether Stem and Thorn say which of their flowers are safe for pets. | question
  Good evening, I'd like to ask whether Pedal Power holds on to your passport as security, because I wasn't happy when a place in Spain did. | question
  Hi, I'm flying in with a toddler and no gear. Does Skyway Shuttle carry car seats or are parents expected to bring their own? | question
  Is it possible to leave your own car at Roadrunner's yard while you have the van, or is that not allowed? | question
  My mother-in-law is 81 but fit as a fiddle. I was wondering whether Updraft Balloons has an upper age limit. | question
  Hello ji, we are planning my sister's engagement and want to know whether Shubh Banquets allows outside caterers. | question
  Sorry now, I'm useless with the apps. Can you pay the driver in cash with Corrib Cabs or does it all have to be done on the phone? | question
  I've a drawer full of old camcorder tapes from when the kids were small. Could you tell me whether Rewind Studio can take Hi8 and MiniDV? | question
  Hi, my friend cannot swim but she wants to come with us. Is there a rule for this in Blue Heron Kayaks? | question
  Howdy, we're in a 34 foot RV and I'd hate to get there and be stuck. Is there oversize parking at Canyon Rim Tours? | question
  I have a four-month-old who mostly sleeps, and I wondered if the Savoy lets babes in arms into ordinary screenings. | question
  Could I trouble you to find out if Hartley's Removals will handle an upright piano? It was my mother's and it weighs a ton. | question
  Hello, I picked up six points a couple of years back, stupidly, and I need to know whether Roadrunner will still hire to people like me. | question
  Myself Arvind, travelling with elderly parents. Kindly tell whether the houseboats of Kayal Cruises are having western toilets. | question
  Is it possible to bring your own cake to a party at Strike Lanes or do they make you buy theirs? My nephew's dairy free. | question
  Good day, we are a group of exchange students, some are 17. The Old Mill Distillery tour is only for adults? | question
  Hi, I'm a bit claustrophobic and my team has voted for Lockdown. Can you tell me whether the doors are actually locked? | question
  I was hoping to learn whether Sparkle Home Cleaning will work in a house with a large dog loose. He's friendly, just enormous. | question
  We're saving hard for the wedding, and I wanted to ask does Stem and Thorn let you pay it off in stages. | question
  Morning, I've got my dad's old Merc and it sits very low. Any idea if the ramp onto Skerry Ferries is a problem for cars like that? | question
  My daughter has a glucose monitor that runs off her phone, and I heard the Comedy Vault locks phones away. Do they make exceptions? | question
  Hello, I would like ask if in Safehold Storage one can enter also in the night, because I work until late in restaurant. | question
  Can you tell me, as someone who's never tipped a tour guide in her life, whether Canyon Rim includes gratuity in the price? | question
  Hi, I get a carer's allowance for my brother and we go everywhere together. Does the Lyric let companions in free? | question
  I wanted to understand how much advance Shubh Banquets normally takes, since the funds will be coming from my uncle. | question
  Is it possible to take one of Liberty's cars across into Canada, or is there some rule against it? We have family in Windsor. | question
  Hello! Bit of a long shot, but our terrier comes everywhere with us. Are dogs allowed in the boats at Blue Heron? | question
  I've bad knees and I've been caught out by castles before, so how many steps are there on the Old Town Ghost Walk, would you say? | question
  Evening, I've been sent a cinema gift card by work and I can't tell from the small print if the Savoy is one of the ones that takes it. | question
  When's the next sailing with space on Skerry Ferries? | -
  What vans has Roadrunner got free on Saturday? | -
  Could you tell me if there are any seats left at the Lyric tonight? | -
  earliest delivery slot from Stem and Thorn? | -
  Which dates are vacant at Shubh Banquets in December? | -
  Does Strike Lanes have a lane open around 7? | -
  I was wondering what Lockdown has available. | -
  How soon could Hartley's do a move? | -
  There is still place on the balloon flight of Sunday? | -
  first free session at apex karting | -
  Luton van, Sat 8am to Sun 6pm | -
  cab 5.15am 22 Larkhill Road to the airport | -
  Dozen red roses, Friday, to Ms Anita Desai, Baner | -
  2 adults 2 kids seal trip tomorrow | -
  midsize SUV, Denver, Oct 3-7 | -
  Savoy, the 8.20, three tickets | -
  Car plus two, Monday, morning boat | -
  4 bikes half day Okafor | -
  deep clean 2 bed flat 29th | -
  kayak double, 2 hours, saturday 14:00 | -
  I've lost the email with the reference in it. My number is 07700 900647 and I want to cancel the van. | withdraw
  Don't have a confirmation code, it's under dwayne.b@example.com. Cancel the shuttle, my flight got scrubbed. | withdraw
  The paper with the number I have thrown away. Please cancel the kayak, telephone 07700 900592. | withdraw
  I am not having the order number, only my email, neha.s@example.net. The bouquet should go on Tuesday instead. | amend
  No reference, I'm afraid, but you'll have me as 07700 900029. Could the taxi come twenty minutes sooner? | amend
  can you find my rental by phone number, 555-0188, i need to keep it an extra day | amend
  I never got a booking number. Can you check our ferry under f.gallagher@example.org? | review
  Which seats did I get? I haven't the reference, but I booked with lucy.tan@example.com. | review
  PNR is not handy, mobile is 99300 77120, just tell me the pickup time of my cab. | review
  All I have is my phone number, 555-0134. Is our bowling party on the books? | review
asked: |
  and would they take a provisional licence | question
  And would they let a cat on, in a carrier? | question
  Is that refunded straight away? | question
  what about PayPal | question
  And would a mobility scooter fit? | question
  Even for the matinee? | question
  And would they charge for a second driver? | question
  and for foreigners the rate is different? | question
  Would they take sterling at all? | question
  VHS too? | question
  And is the lot gated overnight? | question
  would they make an exception if he's 11 and a half | question
  And the helmet, it is obligatory? | question
  and would they need the balance before the day | question
  Thanks. I was also wondering whether they go out in the rain, as we've only the one day there. | question
  Is it possible to bring a picnic aboard, or do they have a rule about your own food? | question
  Could you tell me as well whether there's a lift to the circle? My friend's on a stick. | question
  Do they mind prams? | question
  And would they leave it with a neighbour if nobody's in? | question
  Okay, and alcohol is permitted in the hall or not? | question
  Good. My husband will ask, so are spectators charged? | question
  and would they bring their own hoover | question
  What have they got free on Sunday, so? | -
  When's the next tour with spaces? | -
  Alright, any cars available? | -
  Could you look up their earliest slot for me? | -
  Is the hall free on the 15th? | -
  what's left for tonight | -
  Please check the availability for coming weekend. | -
  When is the most early that they can come? | -
  Would there be room on any of tomorrow's crossings? | -
  Let's see their open times. | -
listed: |
  I was wondering if the sunset trip has an age limit, since we'd have the baby with us. | question
  and would they want a bigger deposit for the Luton | question
  Could you tell me whether row F can be reached without steps? | question
booked: |
  Lovely. Is it possible to pay the driver by card, or is there a rule that airport runs are cash? | question
  and would they have lockers | question
  I meant to ask, since my wife gets seasick, whether there's an open deck on that boat. | question
  Kindly let me know in how many days they return the security deposit. | question
  Do they allow a second driver on their vans, generally speaking? | question
  Another one for the way back, Sunday at four from the station. | -
  Can I also get a bouquet sent to my sister on the 9th? | -
  We'll need a second cab at quarter past for the rest of them. | -
  Same again for my son at two, he's going with his own mates. | -
  One more clean on the 12th, please, at my dad's bungalow. | -
  Now book the return sailing, the 21st, evening. | -
  Kindly arrange one more car on Friday for our Chennai guests. | -
  I'd like tickets for the Saturday matinee as well, two in the stalls. | -
  Can you do a separate order for my mom? Tulips, to her work, Monday. | -
  And another van the weekend after, for the stuff in the garage. | -
  I want to make second reservation, for the kayak on Sunday. | -
  A second lane for the grown-ups, on its own booking, at six. | -
  Keep the ten o'clock and book a two o'clock too. | -
  Would you get me a taxi home as well, about half eleven? | -
  We need the hall another time on 3 March for the AGM. | -
  one more ride tmrw 7am, home to the office | -
  My brother's family want to come on the seal trip, so a new booking for four under Whelan. | -
  Could I order a wreath too? That's for the funeral on Thursday. | -
  Let's try the other escape room afterwards, the heist one at 8. | -
  I also need a rental in Phoenix the week of the 14th. | -
  Same again on Friday at nine, from the hotel to the clinic. | -
  Besides this, the mehendi function also needs a hall, on 10th evening. | -
  Another two bikes for Tuesday, we've friends arriving then. | -
  Can I put in a further order for Mother's Day while I remember? | -
  And for my colleague please one other shuttle, he lands at 23:10. | -
  That's Nan's flowers done. Now some for Auntie Jean. | -
  I'd like an additional climbing session on the 6th for the older one. | -
  Book us the ghost walk too, Friday night, five people. | -
  Could I take a second storage unit from the first of next month? | -
  Give us another for the Monday, there's a match on. | -
  Can I get a morning safari as well, on the 18th? | -
  New trip, nothing to do with that one: coach to York on the 2nd. | -
  The kids want to see it twice, so three tickets for Sunday too. | -
  Do one for my daughter from her halls at six, she's meeting us there. | -
  May I book a further balloon flight as a present for my godson? | -
  second delivery pls, sunflowers, 8 Quay St, weds | -
  We're going to need movers again on the 30th for the office. | -
  And after the tour I would like reserve also the tasting at 17. | -
  One more race at half four for the dads. | -
  I'll have a car for the Galway weekend too, 7th to the 9th. | -
  Can you set up another cleaning for two weeks from Thursday? | -
  As well as that, a minibus on the 20th for eleven of us. | -
  Please book a separate cab for madam at 10, she will go to the airport directly. | -
  Same again for my niece at noon on Saturday, it's her birthday treat. | -
  There's a second box of tapes, so I'll want another drop-off on the 15th. | -
  could i also get 2 for the late show | -
  Don't touch the first order. I want one more going to a different address. | -
  My in-laws are crossing a day after us. Can you book their car on? | -
  Another marquee for the cricket club do, 12 July. | -
  I need to hire one trailer also, for the next Wednesday. | -
  And we'll do the canyon tour on day three, so that's the 11th, for two. | -
  Can I have the hall on the following Tuesday too? Rehearsals are going badly. | -
  Outbound's sorted, so now the homeward leg please. | -
  I'd better get one for Grandpa too, pickup at 9:30 from Elm Manor. | -
  A fresh booking for the houseboat, please, for my friend's family on 26th. | -
  While you're there, two for the comedy on the 5th. | -
  anothr taxi sat nite 1am from the Palace | -
  Could you send a smaller bunch to her mother as a separate order? | -
  Our other branch needs a cleaner as well, Mondays at seven, starting next week. | -
  One more and I'm done: bowling for eight on New Year's Eve. | -
  Can I also get a vase with the flowers I ordered? | amend
  Another passenger for that cab, so we're four. | amend
  One more day on the van, I'll bring it back Monday. | amend
  I need a second driver put on the rental. | amend
  Same trip, but it's my son travelling rather than me. | amend
  Could the taxi make another stop on the way, at Mill Lane? | amend
  Kindly increase by one more hour the hall timing. | amend
  Send that bouquet to another address, she's at her mum's this week. | amend
  Can we have a second game added to our lane booking? | amend
  I want another car for this reservation, more big. | amend
  Same sailing, only we're taking the camper now. | amend
  And a child seat in that shuttle, too, please. | amend
  Make that two dozen on the order you've just placed. | amend
  One more ticket on the same booking, Gran's coming. | amend
  Get me the six o'clock boat instead of the one I'm on. | amend
  Could the cleaners also do the oven when they come? | amend
  Ah here, we'll never make ten. Put us on the next tour instead. | amend
  Can I get another line on the card? Add love from the boys. | amend
  We've another suitcase, so better change it to an estate. | amend
  Let's have the escape room on Friday, not Thursday. | amend
  Also the drop location has to be Terminal 2, please update. | amend
  The second cab can come at half past rather than quarter past. | amend
  Swap one of those bikes for a kid's one. | amend
  Twenty more chairs with the marquee, please. | amend
  Same seats if you can but move us to the evening performance. | amend
  I'd like the full insurance on it as well, now I've thought about it. | amend
  Please one person more in our kayak tour, my sister decided to come. | amend
  Try again with the date, I meant the 13th for that. | amend
  No need for another order, just add chocolates to this one. | amend
  can the movers come another day, like the 2nd | amend
  Cancel the taxi home, my brother's offered us a lift. | withdraw
  We broke up, so don't send the roses. The ones for my mom still stand. | withdraw
  The house sale's fallen through and I won't need Saturday's van. | withdraw
  Guests are not coming from Chennai, hence cancel their car. | withdraw
  Call off the karting for my son, he's broken his wrist. | withdraw
  The tour of Tuesday we must cancel because my wife is with fever. | withdraw
  Knock the return sailing on the head, we're flying back. | withdraw
  I can't see the reference, it's the Phoenix rental under k.ito@example.com. Meeting's off, so cancel it. | withdraw
  The airport one has to be at four, as they've brought the flight forward. | amend
  Auntie Jean's flowers should go on Friday, she's away till then. | amend
  Change Sunday's tickets to the later showing because lunch will overrun. | amend
  Make the cleaning at Dad's an afternoon, he's slow getting up these days. | amend
  Pandit has changed the muhurat, so the engagement hall is needed from 11. | amend
  My daughter's cab needs to go from the library, she's studying late. | amend
  What did I put on the card for my sister's? I've a horrible feeling I misspelt her name. | review
  Bring up the ferry one, the B&B wants to know when we land. | review
  Can I see Friday's ride? I need it for my expense report. | review
  Tell me the hour of the booking for my colleague, he is asking me. | review
  Just check the matinee one for me, Mum wants to know if she's on the aisle. | review
  No code, sorry, just 07700 900711. What size was the van for the second weekend? I'm measuring the sofa. | review
  For the next cab use the pickup address I gave earlier. | again
  I'd like the very bouquet I sent her last year. | again
  Get us the seats we had last time for the new show. | again
field: |
  Can I have those gift-wrapped? | -
  Could we add a sat nav? | -
  Any chance of the bigger bunch? | -
  Would you put a booster seat in? | -
  Can we sit on the aisle? | -
  Could I have it with the tail lift? | -
  May we have a cabin for the crossing? | -
  can i get unlimited miles on that | -
  Is it possible to send a Hindi-speaking driver for us? | -
  Could you leave the lilies out? | -
  Can we have the bumpers up for the little ones? | -
  Any chance the driver could meet me inside arrivals? | -
  Would it be OK to make mine an e-bike? | -
  Can I have please the audio guide in Spanish? | -
  Could they do the inside of the windows while they're at it? | -
  Would you throw in a few helmets? | -
  Can we get the photo package? | -
  Might I have it sent anonymously? | -
  Could we have the stage decoration also? | -
  Can I drop it off at the airport location instead? | -
  How about a pink ribbon on it? | -
  Could your men do the packing for me as well? | -
  Can we have the scary version? | -
  Is gift wrapping free? | question
  How many stems are in the bigger bunch? | question
  What does the excess waiver cover? | question
  Do the cabins have windows? | question
  how far does an e-bike go on one charge | question
  In which languages they have the audio guide? | question
  Would a double mattress fit in their medium van? | question
  Do they charge by the hour or by the room? | question
  Same pickup as this morning's. | again
  The message I put on the last one will do. | again
  licence details are as on my previous hire | again
  To the same lady as before. | again
  Passengers are same as onward journey. | again
  The car we took over last time. | again
  I take the same size of bike like yesterday. | again
  Just reuse the phone number from my other order. | again
confirm: |
  Could you pop a box of truffles in with it? | -
  Can we add priority boarding? | -
  Any chance of making it the long wheelbase? | -
  Looks good, but can I get the damage waiver? | -
  Would you have them ring the bell rather than phone? | -
  Could I have the tickets posted to me? | -
  Can you make it an AC vehicle please? | -
  May we add the cream tea for two? | -
  can we do the recliners instead | -
  Could it go in a hatbox? | -
  Is possible to put also a lock and a basket? | -
  Before I say yes, could we have wetsuits too? | -
  Would you be able to put my wife down as a driver? | -
  Can I prepay the fuel on this one? | -
  Any hope of a morning delivery for it? | -
  Could we get pizza for the kids with that? | -
  Can you ask them to use the unscented products? | -
  Would you mind reserving the wheelchair space for us? | -
  Could I have the films on a USB stick rather than discs? | -
  Can we take the projector and mike also? | -
  That's fine, only could we have the dance floor with it? | -
  Can I get a balloon tied on? | -
  Are tolls included in that fare? | question
  What's priority boarding, exactly? | question
  Will the recipient see the price? | question
  How much do they hold on the card? | question
  Do they refund if the weather's bad? | question
  Driver's night allowance is how much? | question
  Could you tell me whether the wetsuits come in children's sizes? | question
  Change the drop-off back to what it was. | again
  Sign the card the way I did on the previous order. | again
  I want the same cover as I had on my last rental. | again
  hmm, the seats I picked first were better, go back to those | again
