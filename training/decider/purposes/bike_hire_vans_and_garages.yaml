idle: |
  What does Spoke & Sprocket charge for a day? | question
  is haulwell vans open on sunday | question
  Does Corrigan Motors do MOTs? | question
  How old do you have to be to rent from Boxer Van Hire? | question
  treadline tyres phone no | question
  Where is Towpath Cycles based? | question
  Hi, do you know whether Pennant Autos lends out courtesy cars? | question
  can i take a haulwell van abroad | question
  Is Corrigan Motors open at 7:30 on weekdays? | question
  Don't Spoke & Sprocket include helmets? | question
  how big is the deposit at wanderlark campers | question
  What makes of car does Pennant Autos work on? | question
  I'd like the opening times for Treadline Tyres, please. | question
  My lad's only nine, has Towpath Cycles got bikes small enough for him? | question
  boxer van hire mileage limit? | question
  What's the hourly labour rate at Gasket Brothers? | question
  Can I bring my own oil to Corrigan's? | question
  Which garages are open on Saturday? | finding
  who rents e-bikes | finding
  Does anywhere hire out vans with a tail lift? | finding
  Where does air con regassing? | finding
  any bike shops open now | finding
  Which van firms are the cheapest? | finding
  Do any of the garages work on electric cars? | finding
  Who has tandems? | finding
  is there a tyre place open past 6 | finding
  Which hire companies accept drivers under 25? | finding
  Are there any mechanics that collect the car from your house? | finding
  anyone do one way van hire | finding
  What places stock winter tyres? | finding
  Could you let me know which garages have a waiting room with wifi? | finding
  where can u rent a cargo bike | finding
  Who opens earliest on Monday? | finding
  Which camper hire places allow dogs? | finding
  budget garages that do clutches? | finding
  Is anywhere open on the bank holiday for van returns? | finding
  Do any cycle hires have child trailers? | finding
  Which ones offer unlimited mileage? | finding
  Heard a horrible grinding on the way home. Who round here does brakes? | finding
  whos got automatic vans | finding
  Are any of the bike places near the canal? | finding
  Which workshops do motorbike MOTs? | finding
  does anybody sell second hand bikes | finding
  Where has an out-of-hours key drop? | finding
  What garages are open at 8 tomorrow and do diagnostics? | finding
  any rental firms that dont need a credit card | finding
  Who does premium road bikes? | finding
  Is there a body shop among your businesses? | finding
  wich garage does wheel alignment | finding
  Do any companies deliver the van to you? | finding
  Which hire shops have adapted cycles for disabled riders? | finding
  anywhere cheap and open sundays for punctures | finding
  Who repairs windscreens? | finding
  What's open at this hour for a flat battery? | finding
  Are there firms with refrigerated vans? | finding
  which of the garages give a warranty on parts | finding
  Where are roof boxes rented out? | finding
  Can I hire a van for Saturday? | -
  I need a garage, my exhaust is hanging off | -
  looking for 2 bikes for the afternoon | -
  Find me a cheap van rental. | -
  Which vans are available at Haulwell on the 30th? | -
  could corrigans do my mot next week | -
  I want a bike shop that rents tandems | -
  Has Spoke & Sprocket got any e-bikes left for tomorrow? | -
  Show me the service slots at Pennant Autos. | -
  Would you be able to book my Fiesta in for a service? | -
  We're moving house on the 1st and need something big | -
  whats free at wanderlark first week of august | -
  Any chance Treadline can fit two tyres today? | -
  I'm looking for a mechanic who knows old Volvos. | -
  how do i reserve a mountain bike | -
  Who won the Tour de France in 2012? | -
  what does MOT stand for | -
  Can you drive? | -
  How does a hybrid engine work? | -
  alright mate hows things | -
  Which side of the road do they drive on in Malta? | -
  Are you ChatGPT or something? | -
  What's the speed limit on a motorway? | -
  i need somewhere that does tyres, today ideally | -
  Is a Luton free at Boxer this Friday? | -
  Please find a campervan for a family of four. | -
  Could I drop my car at Gasket Brothers on Wednesday for a cambelt? | -
  Does it cost anything to use this chat? | -
  list available bikes towpath cycles sunday | -
  Where was the bicycle invented? | -
  can someone look at my gears this week | -
  I'm in need of a hire firm that does automatics. | -
  What are you able to book? | -
  when can pennant next take my car | -
  How many litres in a gallon? | -
  What rentals do I have on my account? | bookings
  have i booked anything or did i dream it | bookings
  Cancel my MOT on the 6th. | withdraw
  Can I look at the van booking I made on Monday? | review
asked: |
  and for a whole week? | question
  Do they include insurance? | question
  What time do they shut on Saturday? | question
  is a lock included | question
  And Gasket Brothers, where are they? | question
  Does the second place want a deposit? | question
  They don't do diesels? | question
  how much for a half day | question
  Can I wait at the garage while they do it? | question
  What ID do you ask for? | question
  and their number please | question
  Is it open at 5:45? | question
  Which tyre brands do they carry? | question
  right, and is the retest free | question
  Can I leave my own car in their yard? | question
  What's the fuel policy? | question
  does the top one do kids seats | question
  Aren't they closed in winter? | question
  How far do their e-bikes go on one charge? | question
  Much obliged. Is VAT included in that? | question
  Which of them is open tomorrow? | finding
  anyone else do gearboxes | finding
  Do any of those have minibuses? | finding
  Who's cheaper than that? | finding
  and which ones deliver | finding
  Is there another that opens at 7? | finding
  Where else rents by the hour? | finding
  any of these got a loan car | finding
  Are there other garages that service hybrids on Saturdays? | finding
  which of the two is open right now | finding
  Book it in with them. | -
  ok ill hire from there | -
  Can they take it on Tuesday? | -
  What have they got available this weekend? | -
  go with haulwell | -
  Could I get two hybrids from that shop? | -
  I need something bigger than they do | -
  Fair enough, cheers. | -
  any slots there tomorrow am | -
  Would you set that up for me? | -
  The first garage, please, for a full service. | -
  find me one on the east side of town | -
  Daylight robbery! | -
  Do you get commission from them? | -
  What's a catalytic converter for? | -
  If insurance is included I'll have one for Friday | -
  let me see which vans are free | -
  Can I reserve there now? | -
  I'll ask my partner tonight | -
  and can i have one from 9 till 5? | -
  I want a place with better reviews. | -
  sounds decent, lets do it | -
  Can you say that more simply? | -
  How about you book me their earliest MOT? | -
  wish id known that last week | -
  Which bookings are in my name? | bookings
listed: |
  What's the payload of the long wheelbase? | question
  does the second bike have mudguards | question
  Is the £62 van a manual? | question
  Would the 8am slot be a while-you-wait one? | question
  and how tall is the luton inside | question
  Isn't a pump supplied with these? | question
  The long wheelbase one. | pick
  gimme the 8am | pick
  Number 3 looks right, I'll have it | pick
  Could I get the step-through in blue? | pick
  the 45 quid one | pick
  What other vans are there? | more
  more pls | more
  Is there a second page? | more
  Check Sunday for me instead. | refine
  and for three days rather than one | refine
  What about picking up at noon? | refine
  I've no idea what size I need, honestly | -
  nah ill borrow my mates | -
  Can you put that in a table? | -
  Actually I need a garage more urgently. | -
  Smallest of those is plenty. | pick
  ok and the remaining slots | more
  Narrow it to automatics, please. | refine
booked: |
  Do I need to bring my licence? | question
  what time does the garage open for drop off | question
  Is there a charge for returning it late? | question
  Where's their depot? | question
  and do they have toilets at the bike place | question
  Will they phone before doing extra work? | question
  Who sells packing boxes? | finding
  any garages do valeting | finding
  Which bike hires are open on Monday, out of interest? | finding
  Does anywhere fit tow bars? | finding
  wheres open sunday for tyres | finding
  Can I book my wife's car in as well? | -
  nice one ta | -
  I'm going to need a bike while the car's in. | -
  Are there any vans free the weekend after, for a second trip? | -
  What's the best way to lift a sofa? | -
  will you remember this if i close the tab | -
  Can I keep the van an extra day? | amend
  make it 3 bikes not 2 on that booking | amend
  Please shift the MOT to the following Monday. | amend
  Turns out the wardrobe's huge, I need the booking upped to a Luton | amend
  sold the car so cancel the service | withdraw
  It's going to pour, please call off the bikes. | withdraw
  How do I cancel the van I just booked? | withdraw
  What time did I say I'd collect it? | review
  bring up HV7714 | review
  Which reg did I put on the MOT booking? | review
  Run through everything I've reserved. | bookings
  what else have i got booked | bookings
  Could my brother go on the existing hire as a driver? | amend
  move fell through, bin the van booking | withdraw
  I want to double-check the camper reservation. | review
  list my hires | bookings
field: |
  How much is the medium van per day? | question
  are they open at 6 for returns | question
  Does the full service include brake fluid? | question
  Can I bring the bike back to their other shop? | question
  Is there a charge for a second driver? | question
  whats the excess on the basic cover | question
  Do you close early on the 24th? | question
  Doesn't the hybrid come with a basket? | question
  and the ebike, how heavy is that | question
  Where do customers park at Corrigan's? | question
  Hold on, do they accept a foreign licence? | question
  How long does an MOT take them? | question
  is the garage open saturday afternoon | question
  Do their vans have sat nav? | question
  What's the weekly rate? | question
  Do they mind 3 points on a licence? | question
  do they use genuine parts | question
  Are dogs not allowed in the campers? | question
  Is the large frame meant for someone 6 foot 2? | question
  Have you got a number for the workshop? | question
  and straps, do they supply them | question
  Just wondering if Towpath gives out route maps. | question
  What happens with them if I get a puncture? | question
  min hire period? | question
  Does the small van have three seats in front? | question
  Can I collect at 8? | -
  medium i guess? | -
  Would Thursday suit? | -
  Could I bring it back Monday morning? | -
  How about the interim service? | -
  What sizes can I pick? | -
  why do you need the reg | -
  Where do I find my licence number? | -
  What are the possible answers? | -
  Sorry, can you change that to two days? | -
  KX19 TRV | -
  An automatic if at all possible. | -
  has to fit a double mattress | -
  Is it alright if I give you the mileage later? | -
  Can you put Dermot Flynn as the driver? | -
  which days are still free | -
  Can I go for the full cover? | -
  Do you want that in feet or centimetres? | -
  its a 2016 golf, petrol | -
  What's 5 foot 9 in cm? | -
  Wait, could we make it the Station Road branch? | -
  I'll take helmets if they're free | -
  can i quit this | -
  Is 10ish too vague? | -
  Why so many questions? | -
  Have they got a gap at 2? | -
  different car this time, the Yaris | -
  I'd want it done by five. | -
  Can we say four bikes for now? | -
  r u still there | -
  Same car as last time. | again
  same reg | again
  The size I had before. | again
  usual branch | again
  Driver's the same as on the previous hire | again
  Use my details from the bike booking. | again
  keep the return time as is | again
  Just do what we did last time | again
  Same cover as I took before, thanks. | again
  name n number same as earlier | again
  Can you take the date from my MOT booking? | again
  It's still the address I used for the last van. | again
  the one i always get | again
  Leave the pickup where it was. | again
  As on my first booking | again
confirm: |
  Is the deposit refundable? | question
  does it need to come back with a full tank | question
  What documents do they want to see? | question
  Are they open at 8 on the 13th? | question
  Does the garage wash the car afterwards? | question
  Can I bring a passenger? | question
  and breakdown cover, is that in the price | question
  There isn't a cleaning fee, is there? | question
  How much is each extra mile? | question
  whats the address for pickup | question
  Do you refund if it rains? | question
  Has the Luton got a ramp? | question
  First, what do they charge if it fails the test? | question
  do the bikes come with lights | question
  Can I pay Pennant Autos in instalments? | question
  Who do I ring there if something goes wrong? | question
  Is smoking banned in the vans? | question
  Don't they shut at 12 on Saturdays? | question
  and is there somewhere to leave a rucksack | question
  How long's their guarantee on repairs? | question
  is the van ok for the low emission zone | question
  Does the premium cover include tyres and glass? | question
  yes thats it | -
  Can we make the return 6pm? | -
  Shouldn't it be the large van? | -
  could you add a child seat | -
  Go ahead, but only if it's under £100. | -
  The reg is wrong, it ends TRV | -
  Could you get them to look at the wipers too? | -
  Is this the last step? | -
  abandon it, too expensive | -
  Can I swap to Wednesday? | -
  Why have you put one bike? I need two. | -
  I'd like a newish one if they can manage it | -
  can you lock that in | -
  Is an earlier drop-off available? | -
  How did you get my name? | -
  Would it be a pain to drop the extra insurance? | -
  Spot on. | -
  what if we did 9 till 1 instead | -
  Can I have a moment to read it? | -
  Fingers crossed it passes | -
  no | -
  Revert to the van I picked before. | again
  same phone as my last hire please | again
  No, the return date should stay as it was. | again
  Could you use the same driver details as last time? | again
  my usual drop off time, not that | again
  Switch the insurance back to what I had. | again
  it's for the same car as the previous booking | again
  Make the frame size what it was last time. | again
  actually the original day was better, go back to it | again
  Contact details as before, otherwise fine. | again
