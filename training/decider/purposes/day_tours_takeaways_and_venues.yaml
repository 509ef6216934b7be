idle: |
  Does Golden Lantern deliver? | question
  what time does pizzeria fiammetta shut tonight | question
  How many people does Tithe Barn Hall hold? | question
  Where do Cormorant Boat Trips leave from? | question
  whats on the menu at bombay tiffin | question
  How much is the ghost walk with Lamplight Tours? | question
  Can I bring my own caterer to the Glasshouse Rooms? | question
  is the salty skipper open monday lunch | question
  Good morning, may I have a telephone number for Highmoor Coach Tours? | question
  Doesn't Kebab Konak do falafel? | question
  minimum order at golden lantern? | question
  Is there a toilet on board with Cormorant? | question
  We're thinking about a wedding next year and wondered if Tithe Barn Hall is licensed for ceremonies | question
  Is Pizzeria Fiammetta open at 11:30 on Saturday night? | question
  What's the hourly rate for Foundry Loft? | question
  do lamplight tours run in the rain | question
  What oil does the Salty Skipper fry in? | question
  Which takeaways are open now? | finding
  who delivers curry | finding
  Does anywhere do gluten-free pizza? | finding
  Which venues have a stage? | finding
  any tour companies with german speaking guides | finding
  Who's still delivering at 1am? | finding
  Are there any cheap halls? | finding
  Where does bubble tea? | finding
  Do any of the boat operators allow dogs? | finding
  which places do halal fried chicken | finding
  What venues hold more than 200? | finding
  Is anyone running tours on Mondays? | finding
  anywhere with free delivery | finding
  Which function rooms have a kitchen and parking? | finding
  Who sells dumplings? | finding
  Could you tell me which tour firms are wheelchair friendly? | finding
  cheap chinese open sunday, is there one | finding
  Do any venues have a late licence? | finding
  Where has vegan burgers? | finding
  whos doing food this early | finding
  Which companies do wine tours? | finding
  Is there a chippy that opens at lunchtime? | finding
  Are any of the halls suitable for a bouncy castle? | finding
  Nothing in the fridge again. What takeaways open on a Tuesday? | finding
  does anyone do jerk chicken | finding
  Which venues are the upmarket ones? | finding
  Who has meeting rooms with a projector? | finding
  any of the tour people do hotel pickup | finding
  What takeaways accept cash? | finding
  Where can you go seal watching? | finding
  wat places deliver desserts | finding
  Is there a venue with a garden that's open in winter? | finding
  Which kebab shops close last on Friday? | finding
  Do any operators offer private guides? | finding
  who does burritos and isnt pricey | finding
  Are there any nut-free takeaways? | finding
  Which halls let you bring your own drink? | finding
  anywhere open christmas eve for pizza | finding
  What firms run open-top buses? | finding
  Does any place do both sushi and ramen? | finding
  Can I order a pizza? | -
  I want a Chinese takeaway | -
  I need a hall for 80 people in May. | -
  looking for a boat trip for tomorrow | -
  Find me a venue with a dance floor. | -
  What trips has Cormorant got free on Sunday? | -
  is tithe barn available on 12 july | -
  Could you get two lamb bhunas sent over from Bombay Tiffin? | -
  List Highmoor's departures for next week. | -
  Are there places left on tonight's Lamplight walk? | -
  I'm looking for somewhere that delivers Thai | -
  Would it be possible to hire Foundry Loft for a workshop? | -
  which rooms are free at the glasshouse on friday | -
  We want a guided tour, something with castles. | -
  can i get cod and chips twice for collection | -
  Where was pizza invented? | -
  how many calories in a banana | -
  Do you get hungry? | -
  What's the longest river in Europe? | -
  evening, you alright? | -
  Which is hotter, a jalapeno or a habanero? | -
  What company runs this assistant? | -
  When do the clocks go back? | -
  find me food thats open now | -
  Any chance of booking six onto the sunset cruise? | -
  I need a cheap meeting room for two hours | -
  What delivery slots are free at Golden Lantern tonight? | -
  What gift goes with a 40th wedding anniversary? | -
  Can you help me throw a party for my dad? | -
  im after a kebab | -
  Which Saturdays in October are still open for hire at Tithe Barn? | -
  Do you take orders or just answer questions? | -
  How do I put in an order with Fiammetta? | -
  Who built Hadrian's Wall? | -
  Please find us a walking tour suitable for children. | -
  What orders have I placed? | bookings
  am i booked on anything | bookings
  I'd like to check my hall booking, ref TB3052. | review
  can i change the numbers on the coach trip i booked last month | amend
asked: |
  and on Fridays? | question
  How much is delivery? | question
  Do they do a kids' portion? | question
  is it open at 4 | question
  And Foundry Loft, how many does that seat? | question
  What starters have they got? | question
  does the second one have a bar | question
  They don't deliver to Ashby Green? | question
  Can I bring a pram on the boat? | question
  and the price for seniors | question
  How long does their tour last? | question
  Does the hall come with tables and chairs? | question
  whats their hygiene rating | question
  Do you allow confetti? | question
  Thanks, and where's the meeting point? | question
  Is the number 42 spicy? | question
  isnt lunch included | question
  What time must the music stop there? | question
  Who should I email at the venue? | question
  and do they do garlic bread | question
  Which of them deliver? | finding
  who else is open | finding
  Do any of those have disabled toilets? | finding
  Is there a cheaper operator? | finding
  and which ones do vegan cheese | finding
  Are any other venues by the river? | finding
  Where else does biryani after 10? | finding
  any of that lot run in december | finding
  Which of the five has a sound system? | finding
  Does someone else do night tours? | finding
  Order from there. | -
  can i get a large pepperoni from them | -
  Is it free on the 27th? | -
  Book us on with that company. | -
  what trips are available saturday | -
  Could we hire it from 6 till midnight? | -
  golden lantern then | -
  I need a bigger place than that. | -
  Mmm, now I'm starving | -
  Can you reserve the first hall for me? | -
  show me their free dates | -
  Find me an Indian instead | -
  That's helpful, many thanks. | -
  What's a ceilidh? | -
  We'll take it if we can have the garden too. | -
  do you actually know or are you guessing | -
  Have they got four seats tomorrow morning? | -
  lets order | -
  I'm looking for something less touristy. | -
  and can they bring it round for 7? | -
  I'll have to run it past the committee. | -
  Why don't you book that one for us? | -
  pity, i fancied chips | -
  Can you send me this conversation? | -
  Go for it, that venue | -
  Have I any orders open already? | bookings
listed: |
  Does the 10am sailing stop at the island? | question
  how many fit in the orangery | question
  Is there much walking on the second trip? | question
  What's included in the £55 tour? | question
  the cellar room hasnt got windows has it | question
  And is the coach air-conditioned? | question
  We'll have the Orangery. | pick
  10am sailing | pick
  The fourth, please | pick
  Could we go on the one with the cream tea? | pick
  whichever of those is biggest | pick
  Do they have more than that? | more
  and the rest? | more
  Let's see a few more trips. | more
  Try the 19th. | refine
  what about for 60 guests | refine
  Same thing but in the afternoon? | refine
  Hmm, tough choice. | -
  can i order some food first | -
  Why did you sort them like that? | -
  no thanks ill leave it | -
  Castle and coast for us! | pick
  any rooms you havent shown me | more
  Run that again for two adults and a child. | refine
booked: |
  Do their drivers carry change? | question
  what number do i ring for the takeaway | question
  Can we bring a picnic on the coach? | question
  Is there parking at the hall? | question
  and do they provide life jackets | question
  Doesn't the venue need a damage deposit? | question
  Who does party platters? | finding
  anywhere open now that sells ice cream | finding
  Which other companies run tours on Sunday? | finding
  Do any takeaways near the hall open late? | finding
  which venues do kids parties, just for future | finding
  Can I place a second order from the Salty Skipper? | -
  cheers bot | -
  Now I need a tour for the day after. | -
  Does Lamplight have spaces on Thursday as well? | -
  What helps with seasickness? | -
  how do i close this chat | -
  Can you add a naan to my order? | amend
  guest list has grown, its 95 now | amend
  Please move our boat trip to the afternoon sailing. | amend
  oh no i sent it to my old flat, change it to 8 Weir Lane | amend
  Cancel the pizza. | withdraw
  The party's off, so we no longer need the hall. | withdraw
  can u get us off that coach tour, we're not going | withdraw
  What did I put in that order? | review
  show the boat trip details | review
  Could you confirm the date we have the barn? | review
  Give me a rundown of my orders and bookings. | bookings
  is that all ive got booked or are there more | bookings
  We'd like to extend our hall booking by an hour. | amend
  ordered twice by accident, cancel the second one | withdraw
  How many did I book on the ghost walk? | review
  my orders | bookings
field: |
  How big is the 12 inch, how many slices? | question
  does the korma have nuts in | question
  Do they deliver after 10? | question
  What's in Set Meal B? | question
  Can I bring a drone on the tour? | question
  Is the hall dearer on a Saturday? | question
  dont you do stuffed crust | question
  Do under 3s need a ticket? | question
  and how much is egg fried rice | question
  Where's the shop, if I were to collect? | question
  Does the Orangery have its own entrance? | question
  Before I pick, is the full-day tour very hilly? | question
  are they open on the 5th | question
  Is there a group rate for 12? | question
  What puddings do they do? | question
  Is the chicken halal at Kebab Konak? | question
  does the venue charge for setup time | question
  Aren't candles allowed? | question
  How long does delivery normally take them? | question
  And the top deck, is it covered? | question
  What does the buffet package cost per head? | question
  is there a discount for collection | question
  Could you give me the events manager's number? | question
  Does the 2pm tour have a live guide or a recording? | question
  wifi in the loft? | question
  Can I get it delivered? | -
  large? | -
  Could you bring it for 7:15? | -
  Would the 22nd be all right? | -
  Can I have two spring rolls and a chow mein? | -
  What are the size options? | -
  why do you need my postcode | -
  Which layouts am I choosing between? | -
  Does it have to be an exact number? | -
  Sorry, could that be collection rather than delivery? | -
  no onions if they can | -
  Roughly 70, depending on who replies. | -
  Flat 3, 19 Cobden Street | -
  How about theatre style? | -
  is there space on the morning one | -
  Can you make it extra hot? | -
  We'd like to be on the top deck if it's dry. | -
  What do you mean by lead passenger? | -
  Could I pay by card? I'll go with that. | -
  can we start again | -
  How do you spell Wednesday? | -
  Is it OK if we're five adults? | -
  It needs to arrive before kick-off | -
  Which evenings are available? | -
  a retirement do | -
  Can't you work it out from my location? | -
  Did I put madras? Can I have jalfrezi? | -
  new address actually, 40 Pound Hill | -
  Don't bother, I'll cook. | -
  How much longer will this take? | -
  The usual, please. | again
  same address as last time | again
  What I ordered before. | again
  Same headcount as our last event | again
  name and phone as on the tour booking | again
  Just repeat my last order | again
  Leave the time the way it was. | again
  pay the same way as before | again
  The pickup point we used previously. | again
  same toppings as the last one | again
  Can you reuse the details from earlier? | again
  Lay the room out as you did for us last year. | again
  as it was | again
  Same lot of us as on the boat | again
  u have my number from the first order, that one | again
confirm: |
  Does it come with rice? | question
  is there a delivery charge on top | question
  Do they refund if the sea's too rough? | question
  When is the balance due for the hall? | question
  Can I bring a guide dog? | question
  The batter doesn't have egg in it, does it? | question
  and do they give you cutlery | question
  Is the shop still open at 10:45? | question
  What time does the coach get back? | question
  Does the venue have a cloakroom for 100 coats? | question
  wait is the margherita vegetarian | question
  Where exactly does Lamplight start from? | question
  Do you include cleaning in the hire fee? | question
  How do I get hold of them if it's late? | question
  Aren't entry tickets to the castle extra? | question
  are their boxes recyclable | question
  Last thing, is there a lift at Foundry Loft? | question
  How much is a second hour? | question
  and can you buy drinks on the boat | question
  What dips do they have? | question
  Does the gold package include a DJ? | question
  do the guides expect tips | question
  Place the order. | -
  Can you add a can of lemonade? | -
  shouldnt there be 2 naans | -
  Could we finish at 11 instead of 10? | -
  Yes, so long as it's here by eight. | -
  Would you tell the driver the buzzer's broken? | -
  actually cancel, not hungry | -
  Didn't I say three children? | -
  Is the Sunday free instead? | -
  Can I take the chips off? | -
  Has this been sent yet or do I need to OK it? | -
  We'd love the fairy lights up if possible. | -
  its number 91 not 19 | -
  Can you send that through? | -
  how come you need a summary | -
  What about the afternoon trip rather than the morning? | -
  Perfect, thank you kindly. | -
  any way to make the pizza a medium | -
  Can you split 46 pounds three ways for me? | -
  dont judge me for the amount of food | -
  Hold off until I've heard from my boss. | -
  Send it to the same address as before. | again
  no, my usual order | again
  Put the guest number back to what it was. | again
  Could you keep the delivery time we had earlier? | again
  same contact as for the hall | again
  Spice level as last time, please. | again
  i want the date back how i had it | again
  The pickup should be where it was on our last tour. | again
  Use the name from my previous order instead | again
  forget that change, leave the size as before | again
