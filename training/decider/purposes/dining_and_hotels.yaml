idle: |
  What time does the Copper Quince close on Sundays? | question
  does hotel marlowe quay have a pool | question
  Phone number for Osteria Bellandi please | question
  how much is a double at the Fenwick Arms | question
  Hi there, I was wondering whether Saffron Terrace has a dress code? | question
  is little hanoi kitchen open at 3pm | question
  Can I bring my dog to the Larchmont Hotel? | question
  whats on the menu at Ember & Rye | question
  Doesn't the Gilded Heron open on Mondays any more? | question
  casa pilar address | question
  When is check-in at Northgate Lodge? | question
  My dad uses a wheelchair. Are there steps up to the door at Osteria Bellandi? | question
  is saffron terrace expensive | question
  What sort of food does the Copper Quince do? | question
  do u know if the fenwick arms charges for parking | question
  I'd like to know the cancellation policy at Hotel Marlowe Quay. | question
  Is Casa Pilar still serving after 10 on a Friday? | question
  Which restaurants are open right now? | finding
  who does sushi | finding
  Is there anywhere with a terrace? | finding
  Which hotels have a gym? | finding
  any of the hotels take dogs | finding
  Where can you get a Sunday roast around here? | finding
  cheap places open now? | finding
  Do any of your restaurants serve halal meat? | finding
  what's open on monday evening | finding
  Which of the hotels are at the luxury end? | finding
  Could you tell me which places have a children's menu, please? | finding
  anywhere still doing food at 11pm | finding
  Who has both parking and a pool? | finding
  wich resturants do gluten free pasta | finding
  Are there any Lebanese restaurants? | finding
  What hotels include breakfast? | finding
  My sister's vegan and always ends up with chips, which places actually cater for her | finding
  Does anyone serve oysters? | finding
  hotels with ev chargers, which ones | finding
  Where's open for breakfast before 8 on Saturday? | finding
  Which Italian places are mid-priced? | finding
  is any restaurant open christmas day | finding
  Who's got a private dining room? | finding
  Which hotels have a 24-hour front desk? | finding
  just curious, does anywhere have live music with dinner | finding
  What are the budget hotels? | finding
  which ones dont shut between lunch and dinner | finding
  Is there a hotel that runs an airport shuttle? | finding
  Where do they make proper paella? | finding
  any thai open sunday lunchtime thats not too dear | finding
  Which restaurants are wheelchair accessible? | finding
  who lets you bring your own wine | finding
  Good evening. Do any of the hotels have a spa and a restaurant on site? | finding
  What places serve afternoon tea? | finding
  anyone got high chairs and outdoor seats | finding
  Which steakhouses stay open past ten on Thursdays? | finding
  Are any of the hotels adults only? | finding
  where has a tasting menu | finding
  Of all the restaurants you cover, which are the cheapest? | finding
  is anything open rn for noodles | finding
  Can I book a table at the Copper Quince for Friday? | -
  could you get us a room at the larchmont for two nights | -
  I want an Italian restaurant. | -
  I need a hotel with parking for next Tuesday | -
  I'm looking for somewhere cheap to eat tonight | -
  find me a hotel near the station | -
  What rooms are free at Northgate Lodge on the 14th? | -
  does casa pilar have a table for 4 at 8 tonight | -
  List the rooms at Hotel Marlowe Quay | -
  Any chance of squeezing six of us into Ember & Rye tomorrow? | -
  Would it be possible to reserve a twin at the Fenwick Arms? | -
  whats available at saffron terrace saturday | -
  We need a dog friendly place to stay this weekend. | -
  looking for sushi, 2 people, around 7 | -
  Find us a romantic restaurant with a view, it's our anniversary | -
  Has the Gilded Heron got any vacancies over Easter? | -
  What's the capital of Portugal? | -
  how long do you boil an egg | -
  Are you a real person? | -
  What can you help me with? | -
  hiya hows your day going | -
  Which country does pho come from? | -
  Who invented the Caesar salad? | -
  is it going to rain tomorrow | -
  Do you speak French? | -
  How about dinner for three at Osteria Bellandi on the 9th? | -
  i want a hotel that has a pool and does breakfast | -
  Show me the free tables at Little Hanoi Kitchen for Thursday lunch. | -
  May I make a dinner reservation? | -
  What does al dente mean? | -
  can u sort me a bed for tonight | -
  I'm after a quiet curry house for a work dinner. | -
  Which nights in June does the Larchmont still have a suite free? | -
  where is the tallest hotel in the world | -
  Who made you? | -
  What have I got booked? | bookings
  do i have any reservations | bookings
  Please cancel the table I booked last week at Casa Pilar. | withdraw
  Can you pull up reservation HM4821? | review
asked: |
  and on Saturdays? | question
  Do they have parking? | question
  and the phone number | question
  Is it open at 9 on Tuesday? | question
  how much is breakfast there | question
  Does the second one have a lift? | question
  And what about the Fenwick Arms, when does that shut? | question
  so they dont do lunch at all? | question
  What desserts do they have? | question
  Can I bring a birthday cake? | question
  where exactly is it | question
  Is the hotel's pool heated? | question
  and for kids, is it the same price | question
  Thanks. Have they got an email address? | question
  Is the first one pricey? | question
  do you take amex | question
  What's the latest you can check out? | question
  Isn't there a service charge for groups of 8? | question
  Tell me more about the Gilded Heron. | question
  ok and is the wifi free | question
  Which of those are open on Sunday? | finding
  any of them have a garden | finding
  Who else does seafood? | finding
  is there anywhere cheaper | finding
  Do any other hotels allow cats? | finding
  and which are open now | finding
  Hmm, that's early. Where stays open later? | finding
  which of the three has a sauna | finding
  What about Korean, does anyone do that? | finding
  Are there others with step-free access and parking? | finding
  Book there. | -
  ok lets go with that place | -
  Can you get me a table there for 7? | -
  Great, reserve a room with them please | -
  what have they got free on friday | -
  Could they fit in five of us tomorrow? | -
  book the second one | -
  Do they have any rooms left for the 21st? | -
  That sounds perfect, thank you | -
  I want somewhere livelier than that | -
  Shall we say Saturday at eight then? | -
  show me their rooms | -
  How do you know all this? | -
  shame, i was hoping for a pool | -
  Find me a Greek place instead. | -
  The Copper Quince it is, two people | -
  What's a Michelin star, exactly? | -
  can i stay there 3 nights from monday | -
  I'll have a think and come back to you | -
  Is your information up to date? | -
  as long as they take dogs ill have a double | -
  I also need a hotel for that night. | -
  and is there a table going at 6? | -
  Why don't we try there for lunch? | -
  hm ok | -
  Did I already book anything this month? | bookings
listed: |
  Does the Garden Suite have a bath? | question
  is breakfast included in the 95 one | question
  How big is the third room? | question
  Is the 7:30 table indoors or out? | question
  and do those prices include tax | question
  Doesn't the standard double have air con? | question
  I'll take the Garden Suite. | pick
  second one | pick
  Could we have the 8:15? | pick
  the cheapest will do | pick
  that one with the balcony please | pick
  Are there any more? | more
  what else have they got | more
  Show me the rest of the rooms | more
  What about the Saturday instead? | refine
  same but for 3 adults | refine
  And if we stayed four nights? | refine
  None of those appeal, forget it. | -
  why are you showing me these | -
  I need a restaurant first, actually | -
  Give me a minute to ask my wife | -
  Put us in the corner booth at 7. | pick
  nothing after those? | more
  Look at lunchtime rather than dinner | refine
booked: |
  What time can we check in? | question
  do they have a cloakroom | question
  Is there a fee if I cancel on the day? | question
  Lovely. What's the restaurant's postcode? | question
  can we leave bags at the hotel after 11 | question
  and is there a corkage charge | question
  Which bars or restaurants are open late that night? | finding
  anywhere do brunch on sundays | finding
  Do any of the hotels have family rooms? | finding
  Who serves tapas, for another time? | finding
  which other places have a roof terrace | finding
  Can you also book us a hotel? | -
  thanks thats everything | -
  I'm looking for a lunch spot for the next day too | -
  What tables are free at Ember & Rye on Sunday? | -
  How much do people usually tip in Spain? | -
  do you ever get a day off lol | -
  Can we push the table back to 8:30? | amend
  add another night to the hotel | amend
  My mum's coming now so that makes five | amend
  The surname on the booking should be Okafor, please fix it. | amend
  Cancel the room. | withdraw
  we cant make dinner after all, take it off | withdraw
  Would you mind calling off Friday's reservation? | withdraw
  What time was my table again? | review
  show me the hotel booking | review
  Did the Casa Pilar one go through for four people? | review
  List all my reservations. | bookings
  so what have we got lined up altogether | bookings
  Is it too late to turn my booked double into a twin? | amend
  We've had a death in the family and have to cancel the stay. | withdraw
  whose name is the table under | review
  Am I holding any other tables or rooms? | bookings
field: |
  What time do you close? | question
  does the hotel have parking | question
  Are they open on the 26th? | question
  Before I answer, how much is the deluxe king? | question
  is the kitchen still open at 9:45 | question
  Do children under 5 stay free? | question
  Can I bring a pushchair in? | question
  whats the vegetarian main | question
  Is the terrace covered? | question
  Don't they do a set lunch on Wednesdays? | question
  and on a sunday what are the hours | question
  What's their number, in case I'm running late? | question
  does the twin have a sea view | question
  Is there a deposit for tables of 10 or more? | question
  How far is the Larchmont from the station? | question
  sorry quick q, is there a lift | question
  Does half board include drinks? | question
  When does breakfast finish? | question
  is it cash only | question
  Are the rooms on the first floor non-smoking? | question
  Hang on, does Saffron Terrace cook with peanuts? | question
  so no dogs in the dining room? | question
  What does an extra bed cost? | question
  and a gym? | question
  Could you tell me what's in the seven-course menu? | question
  Could you do 8? | -
  how about friday | -
  Is 7:30 ok? | -
  Can we have the terrace? | -
  would 4 adults and a baby work | -
  Can you put it under Priya Raman? | -
  What are the choices? | -
  which room types can i pick from | -
  Why do you need my phone number? | -
  Do I have to give an email? | -
  Sorry, can I make that Thursday rather than Wednesday? | -
  did i say 6? meant 7 | -
  A window table if they have one | -
  only if its got a bath | -
  I'd love something away from the lift. | -
  Maybe the 12th? | -
  What times are free that evening? | -
  what format do you want the date in | -
  07700 900412 | -
  two nights | -
  Can we just forget it? | -
  Does the baby count as a guest for this question? | -
  What's today's date? | -
  Any chance of a king instead? | -
  we'll need a high chair | -
  Are you a bot? | -
  is tomorrow still available | -
  It doesn't matter, any seating is fine | -
  We're coming on Sunday, provided the kitchen's open. | -
  What do you mean by occasion? | -
  Same as before. | again
  same name and number | again
  Use the phone number from my hotel booking | again
  the usual | again
  As last time, please. | again
  leave it as it was | again
  Same date as the dinner | again
  You've already got my email from the other one, use that | again
  same number of people as earlier | again
  Can you keep the time I had? | again
  whatever name i gave for the table | again
  The room type we had on our previous stay. | again
  ditto the last booking | again
  No change there, keep the old one | again
  same deets | again
confirm: |
  Is breakfast included? | question
  whats the cancellation policy | question
  Before I say yes, do they have wheelchair access? | question
  Does the hotel take payment now or on arrival? | question
  How long do they hold a table if we're late? | question
  is there parking at the restaurant | question
  What time's checkout on the 16th? | question
  Can I bring our own champagne? | question
  They don't charge extra for the cot, do they? | question
  and the address is? | question
  Is Osteria Bellandi noisy at 8 on a Saturday? | question
  does the superior double have a fridge | question
  One thing first: is there a kids' menu? | question
  Will reception be open if we turn up at midnight? | question
  r jeans allowed | question
  How much is the city tax per night? | question
  Do you do a fish dish on Fridays? | question
  Isn't the spa closed on Tuesdays? | question
  and do they supply towels for the pool | question
  How would I contact the Fenwick Arms directly? | question
  what do mains cost roughly | question
  Is there a two-hour limit on tables? | question
  Yes, go ahead. | -
  Can you make it 8 instead? | -
  shouldnt that be 3 nights | -
  Could we change the name to Halvorsen? | -
  Wait, wasn't it the 15th I asked for? | -
  fine so long as its a quiet room | -
  Can you add that it's a birthday? | -
  no cancel that | -
  Why does it say two people? We're four. | -
  Is it too late to switch to the terrace? | -
  Do I just type yes? | -
  what happens to my data | -
  I hope the weather holds for it | -
  Would you book that for me, please? | -
  how about a twin rather than a double | -
  Can you show the summary again? | -
  Is 9 free instead? | -
  It'd be nice to be on a high floor. | -
  are you sure you got all that | -
  looks right ta | -
  Nope, number ends 77 not 11 | -
  Put the time back to what it was. | again
  use the same name as my other booking | again
  Actually keep the date I had before | again
  Phone should be the same as last time. | again
  no, same number of guests as the hotel one | again
  Can we go back to the room I originally chose? | again
  make it our usual table | again
  Sorry, leave the nights as they were after all. | again
  email as on the previous reservation pls | again
  Nearly. I'd like the same seating we had last visit. | again
