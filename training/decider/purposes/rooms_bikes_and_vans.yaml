booked: |
  Add a night to the hotel. | amend
  we'd like to stay till the Monday now | amend
  can i keep the van an extra day | amend
  oh, breakfast too | amend
  Change check-in to 14 August. | amend
  only two nights, not three | amend
  My daughter has decided she's coming, so that's three in the room | amend
  swap the double for a twin | amend
  Could we collect the bikes at 11 rather than 9? | amend
  need to alter the van hire | amend
  Please put Marek Zielinski down as the driver, not me. | amend
  let the hotel know we wont arrive until about midnight | amend
  upgrade us to the sea view | amend
  helmets! forgot helmets. two please | amend
  Shift the whole stay a week later. | amend
  the sofa won't fit in that, i'll need the luton instead | amend
  HV-3092 should end on the 6th | amend
  We'll be needing a cot. | amend
  one less bike, Sam's done his knee | amend
  I gave you my old mobile. The right one is 07700 900276. | amend
  can u stick the damage waiver on it | amend
  Knock the first night off, we're driving up in the morning instead | amend
  late checkout on the Larkspur booking pls | amend
  I'd like to make a change to my stay. | amend
  the move's been delayed so van on the 22nd instead of the 15th | amend
  Make mine an e-bike, I've seen the hills | amend
  ground floor if poss, add that to the reservation | amend
  Extend it through Sunday | amend
  oops I booked March, it's meant to be May | amend
  I want to return the van to the Northgate depot now. | amend
  Remove the parking from my room booking, we're coming by train. | amend
  cancel just the breakfast, keep the room | amend
  can the saturday hire be a half day | amend
  Work wants the reservation in the company's name, Brindle & Co | amend
  we're arriving a day sooner | amend
  add a second driver | amend
  The frame size I gave was wrong, I need a large | amend
  Any chance of having some flowers waiting in the room? Pop it on our booking | amend
  dates need changing on the inn | amend
  its 2 adults 1 child actually not 3 adults | amend
  Push the drop-off to 6pm. | amend
  a trolley and some blankets with that van as well | amend
  I'm terribly sorry, but might we shorten our visit by a night? | amend
  rebook the bikes for sunday, saturday looks like a washout | amend
  The last booking I made, make it an automatic | amend
  spaniel's coming with us after all | amend
  mve my stay to the 9th | amend
  Downgrade to the standard room please, money's tight. | amend
  theres a mistake in the guest name | amend
  Turn the weekend into a full week. | amend
  toddler will need a seat on the back of my bike | amend
  Cancel my hotel. | withdraw
  trip's off, so no room needed | withdraw
  my mate's lending me his van so you can drop that hire | withdraw
  I wish to cancel reservation HV-3092. | withdraw
  bin the bikes | withdraw
  We're staying with friends now, please let the room go | withdraw
  cancel the one for the 15th | withdraw
  House sale fell through. Won't be moving, won't need the Luton. | withdraw
  pls cancel larkspur | withdraw
  I've found it cheaper elsewhere so I'm pulling out | withdraw
  take back the booking you just did | withdraw
  Can I cancel the whole stay and get my deposit back? | withdraw
  we wont be collecting the tandem | withdraw
  Of the two rooms I booked separately, cancel the later one. | withdraw
  leave got refused. no holiday. kill the reservation | withdraw
  Call off the van. | withdraw
  cancel all of it, hotel and bikes | withdraw
  Regrettably a bereavement means we can no longer travel. | withdraw
  i dont want that room anymore | withdraw
  The August one, strike it off | withdraw
  unbook the van | withdraw
  Tell Spoke & Sprocket we're giving it a miss | withdraw
  cancelation for VN-8841 please | withdraw
  conference went online so the overnight isnt happening | withdraw
  I'd like out of the first booking. | withdraw
  free up those bikes for someone else, we're not going | withdraw
  Yes I know there's a fee, cancel it anyway | withdraw
  the b&b is a duplicate, delete | withdraw
  Forget the hotel I just confirmed, I'll drive home that night | withdraw
  no need for wednesday's hire now | withdraw
  Would you mind cancelling our weekend at the inn? | withdraw
  What dates is my room booked for? | review
  show van booking | review
  did I include breakfast or not | review
  Can I see HV-3092? | review
  when am i meant to be picking my bikes up | review
  I'd like to verify the details of my stay. | review
  was it a twin or a double i went for | review
  What did the total come to on my van hire? | review
  need the hotel confirmation number | review
  Who have I got down as the driver? | review
  has the larkspur reservation gone through | review
  Go over the August booking for me once more. | review
  how many nights did i end up booking | review
  open the latest one | review
  Just making sure the cot is noted on ours | review
  which depot did i choose | review
  Show me everything I've reserved. | bookings
  whats on my itinerary so far | bookings
  Which hires do I have coming up? | bookings
  all bookings | bookings
  have I booked one hotel or two, list them | bookings
  Give me an overview of my reservations for the trip. | bookings
  what have we sorted so far then | bookings
  Is there anything booked for me in September? | bookings
  can i get all my refs in one message | bookings
  What's left after that cancellation? | bookings
  tell me wot ive got booked | bookings
  I'd appreciate a list of all the arrangements you've made for me. | bookings
  What time is check-in at the Larkspur? | question
  is there a mileage limit on their vans | question
  Up to when is cancellation free? | question
  do the bikes come with locks | question
  Does the hotel charge for changing dates? | question
  what ID does the depot want to see | question
  is there a pool | question
  What happens if a van comes back an hour late? | question
  how far is the inn from the beach | question
  Do they refund bike hire when it rains? | question
  I need another room there for my parents, as a separate booking | -
  Now a van for the 30th as well. | -
  great thanks | -
  taxi from the station to the hotel please | -
  Three nights by the sea, can't wait! | -
  book us bikes for while we're there | -
  Same again for the October half term. | -
  that's all for today | -
  Can you reserve a table in the hotel restaurant for the first evening? | -
  the 15th is moving day, wish me luck | -
  I'll want a second hire the week after to clear the garage | -
  Goodbye | -
  we also need somewhere to sleep on the way back, the 18th | -
  £240 is less than I expected | -
  new reservation for my boss, same hotel | -
  Nothing to change, thank you. | -
  brill, saturday sorted | -
  Are any rooms free there at New Year? | -
  do another bike booking for monday, just me | -
  It's our 10th anniversary that weekend, so I'm glad that's done | -
  ta very much | -
  Could a cab take me to the depot at 8 that morning? | -
  no dont cancel anything | -
  I'd like to book a second stay at the Larkspur in spring. | -
  havent ridden a bike in 15 years lol | -
  next: a campervan for July | -
  Got the email, all looks right. | -
  my friend wants to hire one too, can we start one for her | -
  We stayed in room 6 last time and loved it | -
  see ya | -
  On top of that I need a hotel in Durnholm on the 2nd. | -
  ok so now I just have 40 boxes to pack | -
  Book a massage at their spa. | -
  i'll stick with those dates | -
  That was easier than ringing round | -
  repeat that hire on the first friday of next month | -
  We'll set off about six to miss the traffic. | -
  one more thing, i need a storage unit | -
  Splendid. Much obliged. | -
  additional van, different job, tuesday 9-5 | -
  I'll forward HV-3092 to my husband | -
  can you do ferry tickets too | -
  The kids are counting down, 23 sleeps | -
  k | -
  Let's get next year's stay in the diary too while prices are low | -
  we need a lift to the bike shop from the inn | -
  Good thing I moved my meeting. | -
  done, thx | -
  I want to make a further reservation. | -
  see what vans Haulwell has on the 3rd, thats for my son's move | -
listed: |
  The double, please. | pick
  room 204 | pick
  I'll have the cheapest. | pick
  long wheelbase | pick
  Book the sea view for us, name Castellanos | pick
  third | pick
  the one with the tail lift | pick
  Trailhawk 500 | pick
  We'd love the attic suite, with breakfast if possible | pick
  the 89 a night one | pick
  smallest van will do | pick
  Two of the hybrids, collecting at 10. | pick
  no. 1 | pick
  Give me the refundable rate. | pick
  the tandem!! obviously | pick
  The Old Dairy | pick
  that last room, arriving around 9pm | pick
  I need the automatic so that one | pick
  Reserve the 3.5 tonne Luton. | pick
  one with a bath | pick
  family room and we'll need a cot in it | pick
  The second van looks right, my licence is a UK one | pick
  go for the priciest, it's our honeymoon | pick
  Cabin 7 | pick
  ebike pls medium frame | pick
  Let's take the one that allows dogs. | pick
  8am collection | pick
  the top one | pick
  May I have the garden twin? | pick
  cargo bike | pick
  Deluxe King for Mr and Mrs Oyelaran, 07700 900518 | pick
  ill take the £55 van and add the insurance | pick
  whichever room is largest | pick
  The penultimate one. | pick
  bok the single | pick
  It'll have to be the ground floor room because of Dad's hip | pick
  Mover 350, back by six | pick
  option 5 | pick
  The balcony one sounds like us | pick
  lightest road bike on there | pick
  I choose the economy room. | pick
  the half day slot from 1 | pick
  Number Ten Guesthouse | pick
  skip the suite, the standard's fine | pick
  Unlimited mileage one, I'm going all the way to Scotland | pick
  first room, same dates i searched | pick
  We're sold on the four-poster. | pick
  mid priced one | pick
  the folding one, just for me | pick
  Hold the bunk room for us please, there'll be four | pick
  crew cab | pick
  Yes, the one including breakfast. | pick
  the van at the Northgate depot | pick
  bottom one ta | pick
  I'd be happy with the courtyard double at £112 | pick
  B | pick
  put me in the quiet room at the back | pick
  The mountain bike, and a helmet with it. | pick
  can we get the loft, email is t.brandt@example.com | pick
  the one thats on offer | pick
  What other rooms are there? | more
  more vans | more
  is that the whole fleet | more
  Show the next five. | more
  anything else on the list | more
  Let me see the remaining ones | more
  others? | more
  There must be more than two bikes, carry on | more
  load more | more
  I haven't seen one I love yet, what else have they got? | more
  full list pls | more
  Do the results go on? | more
  next lot | more
  A couple more suggestions would help. | more
  Check three nights instead. | refine
  what about the weekend after | refine
  same dates but 3 adults | refine
  Any vans on the Friday? | refine
  just show electric bikes | refine
  How about arriving on the 10th and leaving on the 13th? | refine
  try the other depot | refine
  rooms below £100 please | refine
  And for a whole week? | refine
  look again with a child added | refine
  I got the month wrong, search July | refine
  afternoon pickup instead, whats there | refine
  Filter to automatics. | refine
  what if we only stay the saturday night | refine
  we need 5 bikes not 4, recheck | refine
  Is it any different midweek? Try Tuesday to Thursday. | refine
  dog friendly ones only | refine
  a day earlier | refine
  Run it for two rooms. | refine
  see whats free if i bring it back monday | refine
  Could you repeat the search over Easter? | refine
  ones with a bigger load space than these | refine
  Does the attic suite have a lift? | question
  how long is the load bay on the second van | question
  Is the cheapest rate non-refundable? | question
  whats the range on the e-bike | question
  Can the Luton be driven on an ordinary licence? | question
  is 89 per room or per person | question
  Which way does room 204 face? | question
  do they let you move dates on the saver rate | question
  How big is the deposit for the Trailhawk 500? | question
  does the family room have aircon | question
  I'll have to measure the wardrobe first. | -
  nope, dont like any | -
  Let me sleep on it | -
  can you book me a table for tonight | -
  blimey, prices have gone up | -
  We'll camp instead. | -
  wait | -
  I'm torn between the first two | -
  none thanks | -
  Different thing: I need a plumber. | -
  sending these to my girlfriend, 2 mins | -
  Stop searching. | -
  not today | -
  I'd better check my leave is approved before choosing | -
  err | -
  What can you help with apart from hotels? | -
  all too small, leave it | -
  get me a taxi to the station now | -
  Thanks, I was only curious. | -
  last time I hired a van I reversed into a wall | -
idle: |
  Hello, I'd like to extend booking HV-6610 by two nights. | amend
  my van booking needs to be saturday not friday | amend
  BK-2047 add a kids bike | amend
  I have a room reserved for next week and need to change the dates | amend
  hiya can you put parking on my booking | amend
  Reference VN-1535. The driver will now be my son. | amend
  we booked a double at the Old Dairy ages ago, could it be a twin | amend
  amend reservation | amend
  About my stay on the 4th: there'll be just one guest now | amend
  ive got a hire van out and want it till tomorrow noon | amend
  I need to cancel a hotel reservation. | withdraw
  VN-7202 cancel | withdraw
  Morning. We have bikes reserved today but it's hailing so we shan't come. | withdraw
  please remove my booking at number ten guesthouse | withdraw
  can't use HV-5128 any more, visa didn't come through | withdraw
  Booked a van on Monday, no longer need it | withdraw
  Please bring up my reservation, HV-6610. | review
  never got an email, is my van booking confirmed? | review
  what does BK-2047 say | review
  I want to check the checkout date on my booking | review
  What reservations are on my account? | bookings
  show my hires | bookings
  hey, remind me what i have coming up | bookings
  Have I got any stays booked with you at all? | bookings
field: |
  Quick thing, the hotel we finished booking needs one more night | amend
  before the bikes, change my confirmed room to a twin | amend
  my other van, VN-8841, has to move to the 23rd | amend
  Can you add breakfast to the stay I booked this morning? Then we'll carry on. | amend
  first cancel the inn i booked before, dont want to pay for both | withdraw
  HV-3092 isn't needed now that I'm booking this | withdraw
  Also drop last week's van reservation, the one already paid for. | withdraw
  which day does my hotel booking start again | review
  Let me look at the van I've already reserved before I answer. | review
  what else have i reserved so far | bookings
  Not sure, can you show the bookings I already have? | bookings
  make that four nights | -
  Change the van to the bigger one. | -
  cancel this | -
  we'll arrive on the 12th instead | -
  add another bike | -
  Oh forget it, too many questions | -
  Ingrid Solheim | -
  can we move it a week on | -
  one night fewer actually | -
  Abandon the booking please. | -
  with breakfast | -
  i dont have my licence on me so lets drop it | -
  Sorry, two adults, not one. | -
  switch the return to 5pm | -
  the first of September | -
  I've gone off this hotel, don't book it | -
confirm: |
  Extend it to the Sunday and then confirm. | -
  cancel the booking | -
  hmm put the waiver on too | -
  That's correct. | -
  checkout date is a day out | -
  Actually I'd rather have the twin | -
  too dear with the fees, forget it | -
  two more helmets | -
  Please amend the surname to Whitlock. | -
  push collection to 10 | -
  I don't want it after all. | -
  can i still edit this | -
  go ahead | -
  My son's joining us so it should say 3 guests | -
