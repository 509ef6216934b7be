idle: |
  I need to move my cat's appointment to another day. | amend
  Can I extend my car hire by two days? The reference is CH-66108. | amend
  Please change the delivery date on flower order FL2937. | amend
  I would like to change the pickup location for my rental. | amend
  Could you reschedule VT-815 to Friday morning? | amend
  I ordered a bouquet yesterday and want to change the message on the card. | amend
  I have a van booked with Roadwren and I need a larger one. | amend
  Please add a second driver to my booking. | amend
  Can I bring my dog in later than the time I booked? | amend
  My order number is 38460 and the address needs to be changed. | amend
  I want to change my grooming appointment at Suds and Tails. | amend
  Hello, could you switch my hire car to an automatic? | amend
  I need to return the car a day early on CH-20457. | amend
  Please move my walking tour booking to the afternoon. | amend
  VT-302, can the other rabbit come along to that as well | amend
  Mum's been discharged so my flower order should go to her house, not the ward | amend
  wrong dates on my car bookin, shoud be 8th to 11th | amend
  completion's slipped a week and so must my van booking | amend
  I'd like to cancel my vet appointment. | withdraw
  Please cancel my car hire, reference CH-66108. | withdraw
  Can you cancel flower order FL2937? | withdraw
  I need to cancel the van I reserved for Saturday. | withdraw
  I want to cancel my booking with Old Town Rambles. | withdraw
  Good afternoon, I no longer need appointment VT-815. | withdraw
  Could you cancel an order that I placed this morning? | withdraw
  dog's right as rain so we'll not need VT-302 | withdraw
  Borrowing my brother's estate, so my van booking can be scrapped | withdraw
  cancelation please, 38460 | withdraw
  Could you check my car hire booking, CH-66108? | review
  When is my dog's appointment? | review
  I'd like to see the details of order FL2937. | review
  Can you confirm my tour booking for Sunday? | review
  what did i put on the card for 38460 | review
  Which bookings do I currently have? | bookings
  Please tell me what orders and appointments I have. | bookings
  Have I booked anything for next week? | bookings
  Can you bring up all my bookings? | bookings
  list my stuff | bookings
  I know I booked a few things but couldn't tell you what | bookings
  Which vets treat rabbits? | finding
  Which car hire companies have automatics? | finding
  Are there any florists that deliver on Sundays? | finding
  Who does dog grooming? | finding
  Do any vets make home visits? | finding
  Where can I hire a van with a tail lift? | finding
  Which florists sell peonies? | finding
  Is there a vet that is open all night? | finding
  What companies rent to drivers under 25? | finding
  Does anyone offer guided walks in Spanish? | finding
  Which florists do wedding flowers? | finding
  Are there any car hire firms at the airport? | finding
  What vets are there in Eastmoor? | finding
  Who offers same-day flower delivery? | finding
  Which tours are suitable for wheelchair users? | finding
  Do any rental companies have electric cars? | finding
  Can you tell me which vets issue pet travel certificates? | finding
  Which groomers take large dogs? | finding
  Is there a shop that sells house plants? | finding
  Which hire firms allow one-way rentals? | finding
  Are any vets open on Saturday afternoons? | finding
  I would like to know who makes funeral wreaths. | finding
  anyone see tortoises? | finding
  who hires out minibusses | finding
  She only likes sunflowers, awkward woman. Who stocks them this time of year? | finding
  any ghost walk outfits round here | finding
  wich places dont want a credit card for the deposit | finding
  New to the area with three cats, what practices have you got | finding
  florists open early, any? | finding
  does anybody clip guinea pig nails | finding
  I need a vet for my dog today. | -
  Can you find me a hire car for the weekend? | -
  I would like some flowers delivered tomorrow. | -
  Can you get me a van for Saturday morning? | -
  What appointments are available at Foxglove Vets on Monday? | -
  Which cars does Roadwren have free from the 5th to the 9th? | -
  I'm looking for a groomer for my spaniel next week. | -
  We'd like a guided tour on Sunday for four. | -
  I want a florist to send roses to my wife on Friday. | -
  Please find me a small automatic for three days. | -
  Are there any places left on tonight's ghost walk? | -
  Could you get my kitten an appointment for her vaccinations? | -
  Does Suds and Tails have anything free on Thursday? | -
  I'd like to rent a seven-seater in August. | -
  Check van availability at Haulaway for tomorrow. | -
  I need a bouquet for a birthday. | -
  cat's been sick twice, want someone to look at her | -
  got a sofa to shift on sunday, need a van | -
  forgot our anniversary HELP, flowers, today | -
  My own car's off the road so something cheap till Friday would be good | -
  cn you find us a tour for tomorow | -
  I want to change vets, so book us a first check-up somewhere on Tuesday | -
asked: |
  Which other vets see exotic pets? | finding
  Do any of them offer unlimited mileage? | finding
  Is there another florist that delivers to Eastmoor? | finding
  Who else hires out vans? | finding
  Which of these are open on Sunday? | finding
  Are there other groomers that take cats? | finding
  What other companies run evening tours? | finding
  Does any of those have its own car park? | finding
  Which ones supply child seats? | finding
  Where else can I buy orchids? | finding
  Do any other practices do dental work? | finding
  Which of them will deliver the car to me? | finding
  Are any of the others open after six? | finding
  Which florists do have tulips? | finding
  so who will take a 22 year old | finding
  any with an out of hours line | finding
  Oh that's a nuisance. Does somebody else let dogs in the car? | finding
  and dried flowers, who does those | finding
  wich of them microchip | finding
  nobody else do food tours? | finding
listed: |
  Is insurance included in that price? | question
  Is the hatchback a manual or an automatic? | question
  How much is a consultation? | question
  What flowers are in the Meadow bouquet? | question
  How far do you walk on the second tour? | question
  What is the deposit on the large van? | question
  Does the vase come with it? | question
  How long does a full groom take? | question
  would a double matress fit in the medium one | question
  is dr patel the one who does birds | question
  I'll take the hatchback. | pick
  The 3:20 appointment, please. | pick
  I would like the Meadow bouquet. | pick
  Please book the medium van. | pick
  We'll join the morning tour. | pick
  Can I have the cheapest car? | pick
  I'd like the slot with Dr Patel. | pick
  The dozen red roses, please. | pick
  I want the second car on the list. | pick
  Let's have the £35 arrangement. | pick
  Please give us the first available one. | pick
  The automatic would suit me best. | pick
  I will take the last appointment. | pick
  Could you reserve the electric one? | pick
  We'd like the two-hour walk. | pick
  Option three is fine. | pick
  I'll order the one with the lilies. | pick
  Please book the bath and trim. | pick
  The biggest van, please. | pick
  Ten forty would be ideal. | pick
  little one, easier to park | pick
  the pink ones, she'll love them | pick
  earliest, poor thing's limping | pick
  teh estate | pick
  Go on, the convertible, it might not rain | pick
  4 | pick
  mid priced one so i dont look stingy | pick
  ghosts, obviously | pick
  top of the list will do nicely | pick
  that 5 past 2 | pick
  Do they have any other cars? | more
  Please show me more bouquets. | more
  Are there further appointments? | more
  What else is on the list? | more
  Let me see some more, please. | more
  any besides those | more
  bit dull, what else have they | more
  nxt lot | more
  What about from Friday to Monday? | refine
  Can you check tomorrow instead? | refine
  Please show only the automatics. | refine
  Is there anything under £30? | refine
  What if I pick it up at the airport? | refine
  Could you look for the afternoon? | refine
  Try it for a whole week, please. | refine
  What is available for six people? | refine
  and saterday? | refine
  I'm working that day it turns out, look at the 12th | refine
  same again but just the one day | refine
  for two dogs? | refine
  Book my cat in at Foxglove Vets on Tuesday at four. | -
  What vans does Haulaway have on the 15th? | -
  Please order a bouquet of tulips from Stem and Twine for Friday. | -
  I'd like three tickets for the Old Town Rambles walk on Sunday at two. | -
  Can you check what Suds and Tails has free on Wednesday? | -
  I need a small car from Milepost Hire from 1 to 4 June. | -
  Find me a kennel for next weekend. | -
  Book a taxi from Eastmoor to the vet's at half past nine. | -
  car later, flowers now: roses from Petal Post to 4 Abbey Close tomorrow | -
  see whats free at brookside animal clinic on thurs for a booster | -
  Before I forget, the dog needs a wash, Suds and Tails, Monday at ten | -
  new serch, milepost hire, 7 seater, easter weekend | -
booked: |
  Can I keep the car for one more day? | amend
  Please move the vet appointment to Thursday. | amend
  I'd like to change the card message to "Get well soon". | amend
  Could you deliver the flowers on Saturday instead? | amend
  I need to change the pickup time to ten. | amend
  Can you add a child seat to the rental? | amend
  Please change the van to a larger size. | amend
  I want to bring both dogs to that appointment. | amend
  Can we move the tour to the next day? | amend
  Please change the recipient's address to 18 Abbey Close. | amend
  I would like to return the car at the airport instead. | amend
  Could you make the grooming an hour earlier? | amend
  Please add a box of chocolates to the flower order. | amend
  I need to add my wife as a driver. | amend
  Can you change the Foxglove appointment to after five? | amend
  Please swap the lilies for roses. | amend
  I'd like to shorten the hire to two days. | amend
  Can you add two more people to the walk? | amend
  Please reschedule Monday's appointment for later in the week. | amend
  I want to upgrade the bouquet to the large one. | amend
  Could you add full insurance to CH-66108? | amend
  I need to change the first order. | amend
  Can we see Dr Patel instead at that appointment? | amend
  Please start the rental a day sooner. | amend
  I would like the delivery to come in the morning rather than the afternoon. | amend
  Can you remove the sat nav from my booking? | amend
  Please add a nail trim to Biscuit's appointment. | amend
  I gave the wrong postcode. Please change it to EM4 7QB. | amend
  Could the van booking be moved back a week? | amend
  I'd like to change the main driver to Paul Ikeda. | amend
  Can I change the drop-off to six in the evening? | amend
  Please change the tour from four adults to three. | amend
  I need a different time for the vet. | amend
  Can you leave my name off the card? | amend
  Please amend the last booking to the 25th. | amend
  Would it be possible to collect the flowers myself instead? | amend
  I want to change the appointment to a vaccination. | amend
  Could you put the groomer off until next Friday? | amend
  Please update my licence number on the hire. | amend
  Can I have a different car on that booking? | amend
  I need the flowers to arrive two days earlier. | amend
  Please switch us to the evening tour. | amend
  Can you move the cat's appointment so that it follows the dog's? | amend
  I still want the van, but on Sunday. | amend
  Please make it two bouquets on that order. | amend
  I would like to rearrange the collection time. | amend
  oh, it has to be an automatic | amend
  her birthday's the 14th not the 15th, I'm a terrible son | amend
  and could they look at his ear while we're there | amend
  till tuesday actually | amend
  Just measured the wardrobe. We're going to need the bigger van. | amend
  no lilies! she has a cat | amend
  half hour later, cant catch him that quick | amend
  extnd the car to the 20th | amend
  put a kiss at the end of the message | amend
  plane lands at 3 now so pickup more like 4 | amend
  my nephew's tagging along on the walk | amend
  she'll be at work then, send them to the office | amend
  its Mabel who's coming, not Monty | amend
  one day's plenty come to think of it | amend
  can the vet one be a bit sooner, he's getting worse | amend
  yellow rather than pink | amend
  oh go on, add the excess cover | amend
  resched groomer to weds | amend
  The keys aren't ours until noon so there's no point having the van at eight. One o'clock. | amend
  ah thats number 41, not 14 | amend
  following weekend for the car | amend
  lose the balloon, bit much | amend
  we're two down for the tour | amend
  sorry sorry, friday | amend
  I'll want to drop it in Eastmoor rather than bring it all the way back | amend
  spelt her name wrong, it's Siobhan | amend
  Please cancel the hire car. | withdraw
  I need to cancel the vet appointment. | withdraw
  Can you cancel the flowers? | withdraw
  I'd like to cancel Sunday's tour. | withdraw
  Please cancel my order with Stem and Twine. | withdraw
  I don't need the van any longer. | withdraw
  Could you cancel Biscuit's grooming? | withdraw
  Please cancel VT-815. | withdraw
  I want to cancel the second order only. | withdraw
  We won't be able to come to the appointment. Please cancel it. | withdraw
  Please don't send the bouquet after all. | withdraw
  Can I cancel the rental and have a refund? | withdraw
  I would like to cancel what I booked a moment ago. | withdraw
  Please cancel the car, but leave the tour as it is. | withdraw
  I have to cancel tomorrow, I'm afraid. | withdraw
  Would you remove the Roadwren reservation? | withdraw
  Please tell the vet that we no longer need to be seen. | withdraw
  Cancel both orders, please. | withdraw
  I've made other arrangements, so please cancel the van. | withdraw
  I wish to cancel this order. | withdraw
  Can you call off the delivery? | withdraw
  Please cancel the booking for the 25th. | withdraw
  We would like to give up our places on the walk. | withdraw
  I need you to cancel the first appointment. | withdraw
  The rental is not required now. | withdraw
  Please delete that order entirely. | withdraw
  he's just coughed up the sock, so no vet needed | withdraw
  she doesn't deserve flowers, stop them | withdraw
  we'll take the train, forget the car | withdraw
  cancell van | withdraw
  House sale's collapsed. Won't be moving, won't need the van. | withdraw
  bathed him myself so scrap the groomer | withdraw
  its going to chuck it down, we'll not do the walk | withdraw
  My sister's already sent some from both of us, so pull mine | withdraw
  get shot of the last one | withdraw
  found it cheaper elsewhere sorry, drop it | withdraw
  let another poorly pet have our slot | withdraw
  oh wait no I don't want that, reverse it | withdraw
  licence has expired, so thats the hire off | withdraw
  no longer needed thx, the tuesday one | withdraw
  What time do I collect the car? | review
  Can you show me the flower order? | review
  Please confirm the vet appointment details. | review
  What message did I put on the card? | review
  Which car did I book? | review
  When are my flowers due to be delivered? | review
  I'd like to check that the child seat is on my booking. | review
  What is the booking reference for the tour? | review
  Could you go over the van booking once more? | review
  Which pet is Monday's appointment for? | review
  Please open the first booking. | review
  How many days did I hire it for? | review
  did i say 18 or 80 abbey close | review
  whens biscuit in again | review
  Read me the car one, I've found a pen | review
  is FL2937 all confrimed | review
  quick look at the tour booking pls | review
  Can you tell me everything that I've booked? | bookings
  Please list my appointments and orders. | bookings
  What bookings have I made today? | bookings
  What have I got booked on Friday? | bookings
  I'd like to go through all my bookings. | bookings
  Are there any other orders in my name? | bookings
  Show me my full list of reservations. | bookings
  how many things is that now, list them | bookings
  whats on my plate then, bookings wise | bookings
  all of mine agian please | bookings
  What do I need to bring to collect a car? | question
  Where is the surgery? | question
  What does the florist do if nobody is at home? | question
  What is their fuel policy? | question
  Does the vet accept pet insurance? | question
  Where does the tour start? | question
  How much do they charge for a late return? | question
  do cats have to be in a carier | question
  does the walk still go if its raining | question
  ta. what would an extra driver cost, out of curiosity | question
  Send the same bouquet again next month. | again
  Book the cat in as well, with the same vet as before. | again
  need a car in may too, same pickup place as last time | again
  I'd also like to send tulips to my aunt at 7 Vine Street on Monday. | -
  Please book a grooming appointment for Saturday at eleven. | -
  Can I hire a van as well, on the 28th from nine to five? | -
  I need another vet appointment on 6 June at ten for the booster. | -
  Could you book two places on the ghost walk on Friday at eight? | -
  I want to make a new reservation for a small car from 2 to 5 October. | -
  Please place a second order, white roses to St Anne's Church on the 11th. | -
  What does Brookside Animal Clinic have free next Wednesday? | -
  Now I need a taxi to the hire depot at half past eight. | -
  Can you find me a cattery for the same week? | -
  I'd like to order a birthday cake for collection on Thursday. | -
  Don't change that one. I want a separate appointment for the rabbit on Tuesday. | -
  There's nothing I want to change or cancel. | -
  The appointment can stay where it is. | -
  No, I still want the car. | -
  Thank you, I'll keep CH-66108 handy. | -
  I've passed reference VT-815 on to my partner. | -
  Lovely, she will be delighted. | -
  Thanks, I can see FL2937 in my inbox. | -
  That's all sorted, then. Goodbye. | -
  best do the mother in law too, carnations, 3 Park Row, sunday | -
  leave it be, its right | -
  VT-815, on the calendar it goes | -
  now I just have to move forty boxes | -
  another van for my mate, haulaway, 3rd, all day | -
  thought about cancelling but no, we're going | -
  got the ref thx | -
  he'll be a changed dog after that haircut | -
  also a food tour pls, sat noon, 2 adluts | -
  I'll swap shifts with someone so that time's fine | -
field: |
  It's the same pet as last time. | again
  Please use the same driver details as before. | again
  Send them to the address I used previously. | again
  same msg as on the other card | again
  dates as per my first booking | again
  Does ten thirty work for the vet? | -
  Have they got a gap on Wednesday afternoon? | -
  Any chance of delivery before noon? | -
  Could I collect it at seven in the morning? | -
  Would the 19th be all right? | -
  Please move the return to Monday. | -
  Can you change the car to an estate? | -
  Shift the delivery to Friday, please. | -
  Cancel this, please. I'll order another time. | -
  Could they see him at five? | -
  is 9ish any use | -
  oh push the start a day, sorry | -
  can thye do sunday | -
  cancel it, haven't got my licence on me | -
confirm: |
  Please change the date back to the one I gave before. | again
  no the same drop off as my last hire | again
  Can you move the appointment to 4:10? | -
  Please change the card to say "With love from Ben". | -
  Could you push the pickup to eleven? | -
  Would Tuesday work instead of Monday? | -
  Cancel that. It costs more than I expected. | -
  Have they got a gap any earlier, perhaps at nine? | -
  Please shift the whole hire forward by two days. | -
  Cancel the extra insurance, and the rest is fine. | -
  any chance of a saturday delivery insted | -
  hold up, change it to the big van | -
  no cancel, he's perked up | -
  move it an hour on and book it | -
