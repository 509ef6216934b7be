booked: |
  Move my haircut to Thursday. | amend
  could she do my brows while I'm in the chair, add that on | amend
  I need to reschedule the dentist | amend
  can't get out of work till 4, so after that please | amend
  Change the physio to a morning slot. | amend
  its actually for my son, not me. Theo Marsh | amend
  I'd rather see Dr Anand for that appointment | amend
  make the massage 90 mins | amend
  Please note on the booking that I'm allergic to latex. | amend
  bringing both cats now | amend
  push it back a week | amend
  The reminder should go to 07700 900633, I've a new phone | amend
  swap the gel for acrylics | amend
  Can my GP appointment be by phone instead? | amend
  oh no that's sports day. wednesday? | amend
  alter SL-7714 | amend
  Half an hour earlier if they can manage it. | amend
  just the cut, take the colour off | amend
  I put the wrong date of birth, it's 4 June 1987 | amend
  tell the vet he's nervous around other dogs | amend
  I'd like to change my appointment. | amend
  beard trim too | amend
  Could the one at Fernleigh Dental be brought forward? The tooth is getting worse. | amend
  move tuesdays to the high street branch | amend
  I should have mentioned I'm 20 weeks pregnant, the therapist will need to know | amend
  not 10, 11. sorry only just saw | amend
  Give my slot to my mum, put her name on it: Rosa Delgado | amend
  reshedule eye test | amend
  I want a female practitioner for the appointment I've just made. | amend
  full head of highlights rather than half | amend
  The second appointment clashes with the school run, make it 1:30 | amend
  can we do his booster in the same visit | amend
  I'll need an interpreter at that one, Polish | amend
  Postpone the hygienist until after the 20th. | amend
  different day for the nails pls | amend
  my partner wants in, so turn it into a couples massage | amend
  Switch me from Kayleigh to Jonas. | amend
  i dont want to lose the appointment, just need it later in the day | amend
  Would it be a dreadful nuisance to make it Friday instead? | amend
  there's loads to go through, better make it a double slot | amend
  Correct my surname to Nguyen-Hart. | amend
  the groomer one, dog's name is Biscuit not Brisket | amend
  that time's no good any more, need a new one | amend
  Add a blow-dry to Saturday. | amend
  only 3 bridesmaids for makeup now, one's doing her own | amend
  CL-2260 to next monday same time | amend
  Hang on, I want to redo part of that booking | amend
  can the vet come to the house for it instead | amend
  Put my insurance number on the physio booking: 55821 | amend
  running behind, bump me to the 3.20 | amend
  A wash beforehand as well, if that can be included. | amend
  Cancel my appointment. | withdraw
  back's fine now so i dont need the physio | withdraw
  I won't be able to attend on Tuesday, please take me off | withdraw
  cancel the nails | withdraw
  Please cancel CL-2260, I've been seen at the hospital. | withdraw
  decided to grow it out, no haircut | withdraw
  The cat's eating again, so we can skip the vet | withdraw
  drop the earlier of the two | withdraw
  Let Fernleigh Dental know I'm not coming. | withdraw
  someone else can have my 9.40 | withdraw
  I'd like to cancel and not rebook. | withdraw
  chickening out of the wax, sorry | withdraw
  remove the massage booking | withdraw
  Tested positive this morning so I'd better not go in at all | withdraw
  canx thursday | withdraw
  Both of the children's check-ups need cancelling. | withdraw
  nvm that appointment, my sister's going to do my roots | withdraw
  I am moving away and no longer require the eye test. | withdraw
  scratch the one with Jonas | withdraw
  can you cancel what you just booked | withdraw
  Take me out of the diary at Velvet Comb. | withdraw
  cant afford the facial this month so ill have to pull it | withdraw
  Wipe all my appointments. | withdraw
  the follow up isnt necessary, doctor rang | withdraw
  I've changed my mind about going to the chiropractor, call it off | withdraw
  SL-7714 delete | withdraw
  We've rehomed the rabbit, so that visit won't be needed. | withdraw
  giving up my saturday slot | withdraw
  Kindly cancel the first appointment and leave the other. | withdraw
  got a walk in somewhere else, dont need the barber now | withdraw
  The jab on the 6th, I want it cancelled | withdraw
  When is my dentist appointment? | review
  who am i seeing on tuesday | review
  Show the salon booking. | review
  did that save as 2pm or 2.30 | review
  Can you confirm the details of CL-2260? | review
  which branch did i book the physio at | review
  Was the colour included in what I booked? | review
  repeat the vet appointment details, im putting it in my calendar | review
  Is my massage still on? | review
  ref for the eye test? | review
  I'd like to check you have the right number on my appointment. | review
  view last appointment booked | review
  Did my latex note get attached? | review
  what day was the nails again | review
  Let me see Theo's check-up. | review
  did the move to thursday go through ok | review
  What appointments do I have? | bookings
  list them all for me, everything i booked | bookings
  Which of the family have I booked in so far? | bookings
  whats in my diary with you next week | bookings
  See my appointments | bookings
  am i booked in for anything else | bookings
  Could you summarise all the bookings we've made today? | bookings
  upcoming appts | bookings
  I've made so many now, what are they all | bookings
  Where am I booked this month? | bookings
  give me the rundown of my bookings | bookings
  How many appointments am I down for? | bookings
  Does the clinic charge for missed appointments? | question
  do they require a patch test for colour | question
  How late can you reschedule without losing the deposit? | question
  is there parking at the vets | question
  How long does a scale and polish take? | question
  does velvet comb take cash | question
  Are patients meant to fast before their blood tests? | question
  whats their cancellation policy | question
  Which floor is the physio on? | question
  how much is a fringe trim there | question
  Book my daughter in as well, her own appointment. | -
  thank you so much | -
  I need another session two weeks after that one | -
  can i get a taxi to the clinic for it | -
  Tuesday at 10, got it. | -
  same again in six weeks | -
  Now the dentist. | -
  first haircut in 8 months, about time | -
  I'd like a second appointment with Jonas in December. | -
  all done bye | -
  The other dog needs a visit of his own on Friday | -
  phew, thought I'd be waiting 3 weeks | -
  Keep it as booked. | -
  also want my nails done somewhere on saturday | -
  That suits me, I finish at 2 on Wednesdays | -
  Could they fit my husband in on Monday? | -
  cool | -
  Set up a hygienist visit too, on a different day. | -
  dreading it tbh | -
  Have a nice weekend! | -
  whats free with the osteopath next week, thats for my dad | -
  I've set an alarm for 8:15 | -
  another appointment please | -
  No, I don't need to move it. | -
  The wedding's on the 14th so that's perfect timing | -
  sort me a ride home after, I won't be able to drive with the drops in | -
  Much appreciated, that's a weight off. | -
  and a flu jab for me at the pharmacy | -
  he's 13 now, poor old boy | -
  I want to book three further physio sessions. | -
  my last salon cancelled on me twice | -
  Nothing more, thanks | -
  get me a table for lunch near there afterwards | -
  Fine. I'll be there ten minutes early. | -
  one for my flatmate too, she's called Bea, any time thurs | -
  youre a star x | -
  Can I buy a gift voucher as well? | -
  2 down 1 to go, next is the optician | -
  Time for a change, I've had this hairstyle since I was 19 | -
  While I'm here I should get my smear test booked. | -
  noted | -
  Make a new booking at the same salon for New Year's Eve. | -
  Kayleigh's great, been going to her 5 years | -
  talk later | -
  I'd like a repeat of that massage next month too. | -
  need to order his flea tablets | -
  Monday's my day off so no problem there | -
  separate one for a pedicure pls | -
  That all looks right to me. | -
  minicab to Fernleigh Dental, 9am on the day | -
listed: |
  10:20 please | pick
  The one with Dr Anand. | pick
  soonest | pick
  Book the Thursday slot. | pick
  Kayleigh | pick
  the 60 minute massage, and I prefer firm pressure | pick
  I'll take the last appointment of the day. | pick
  second one | pick
  junior stylist is fine, the £28 | pick
  Studio 54 Nails | pick
  9.40 for Biscuit, he's a beagle | pick
  The video consultation, please. | pick
  the one after lunch | pick
  3 | pick
  Could I have the 4:15 with the hygienist? | pick
  cut and finish | pick
  Put me in with the senior colourist, name's Odile Ferrand | pick
  least expensive facial | pick
  the saturday one as i work weekdays | pick
  First on the list. | pick
  ten past two | pick
  I'd feel more comfortable with the woman doctor, so hers | pick
  hot stone | pick
  Friday 8am, it's about my left shoulder | pick
  ill have jonas at 5 | pick
  The Riverside branch one. | pick
  Glow 360 | pick
  that evening appt, text me on 07700 900154 | pick
  The longest treatment you've listed, I deserve it | pick
  noon | pick
  Fifth one down please | pick
  skin fade w/ Mo | pick
  Yes to the 11:30. | pick
  the nurse one will do, its only stitches out | pick
  Let's go for the package with the pedicure. | pick
  tomorrows | pick
  Sign me up for the free consultation | pick
  the later of the monday ones | pick
  I can do the 3 o'clock. New patient, by the way. | pick
  full groom, 45 quid one | pick
  Mr Achebe's clinic on the 18th | pick
  grab the 8.50 before it goes | pick
  The home visit. | pick
  opt 2 for my daughter Isla age 7 | pick
  I suppose the early one, though I'm no morning person | pick
  express manicure pls | pick
  Whoever's the most experienced of those | pick
  the 1430 | pick
  Reserve the final slot shown. | pick
  No. 8 Barbers, the half five | pick
  balayage one, my hair's quite long | pick
  It would be the Wednesday for me, thank you kindly. | pick
  the one in the downstairs room | pick
  frist slot | pick
  Eye test with the retinal scan | pick
  that cancellation slot today, yes please | pick
  I want the 30-minute one. | pick
  nearest clinic of the three | pick
  Anneke at quarter past, and I'll pay there | pick
  middle appointment | pick
  Any other slots? | more
  who else is there | more
  Show more times. | more
  is that it | more
  I'd like to hear the rest of the treatments on that list | more
  next | more
  more appointments than these? | more
  Continue the list please. | more
  what else they got | more
  Are there additional openings you haven't shown? | more
  gimme a few more | more
  See all | more
  those are the first four, and the others? | more
  Page 2 | more
  Anything on Friday? | refine
  afternoons only | refine
  Try next week. | refine
  what has Jonas got instead | refine
  I can only do after 5:30, look again | refine
  same thing at the other branch | refine
  What about a 90 minute session? | refine
  before 9am? | refine
  Search for two people back to back. | refine
  nothing sooner? try today | refine
  How about the week of the 24th | refine
  with a female physio | refine
  I'm away then. Check from the 3rd onwards. | refine
  weekend slots | refine
  Could you look for cut and colour rather than just a cut? | refine
  and mondays? | refine
  Show phone appointments only. | refine
  oh i meant this tuesday | refine
  does it change if its for two dogs, search that | refine
  Let's see the day after. | refine
  round lunchtime would be better, any then | refine
  Widen it to any dentist at the practice. | refine
  Is Dr Anand a specialist? | question
  whats in the Glow 360 | question
  Does the £28 cut include a wash? | question
  how long is the 10:20 appointment | question
  Can the Saturday slots be cancelled for free? | question
  does kayleigh do curly hair | question
  Is the Riverside branch wheelchair accessible? | question
  why is the third one dearer | question
  What's their rule on moving an appointment once it's made? | question
  do evening ones cost extra | question
  Let me check my rota. | -
  cant do any of them | -
  hmmm | -
  I'll ring the surgery myself. | -
  oh also i need my car serviced | -
  Maybe I'll leave it and see if it clears up | -
  give me 5 mins | -
  No good, sorry. | -
  i dont know what my shifts are yet | -
  Can I speak to a human? | -
  pass | -
  Book me a cinema ticket for tonight instead. | -
  they get booked up fast dont they | -
  I need to think about whether I really want a fringe | -
  never mind | -
  Hold on, the baby's woken up | -
  not keen on any of those stylists, ill go without | -
  I'll decide tomorrow. | -
  one of my friends had that done and hated it | -
  Thanks anyway | -
idle: |
  I have an appointment on Monday that I need to move. | amend
  SL-3391 can it be 4pm | amend
  hi could you add a toner to my booking for saturday | amend
  Rearrange my dental check-up, reference DN-8126 | amend
  my booking is with Mo but id like Anneke | amend
  Good morning, the contact number on CL-4075 is out of date. | amend
  need a later time for my vet appt tomorrow | amend
  I'm booked for a 30 minute massage and would like the hour | amend
  change appointment | amend
  VT-6619 is for one kitten, there are now two | amend
  Please cancel my appointment with the physio. | withdraw
  cant come to DN-8126 | withdraw
  Hi, I'm down for highlights at 2 today but I'm poorly and won't be in | withdraw
  cancel VT-5003 thanks | withdraw
  My booking at Velvet Comb is no longer needed. | withdraw
  i want to give back the gp slot i booked | withdraw
  What time is my appointment today? | review
  look up SL-3391 | review
  I've lost the card, could you tell me when my booking with the hygienist is | review
  is CL-4075 confirmed | review
  Have I any appointments coming up? | bookings
  my appointments pls | bookings
  Hello, what am I booked in for? | bookings
  cant remember if i ever booked anything, can u check | bookings
field: |
  Also my own haircut, the one already booked, needs to go to 3pm | amend
  pause this. the dentist appointment from earlier should be friday | amend
  On CL-2260 that you confirmed before, change the phone number. | amend
  can you add brows to the appointment i made yesterday, then back to this one | amend
  Cancel my old appointment on the 6th while we're doing this new one. | withdraw
  oh and the massage i booked earlier, not going, remove it | withdraw
  SL-7714 needs cancelling before I forget | withdraw
  when's my existing appointment? i want hers right after | review
  Check what time the vet booking I made earlier is. | review
  wait which appointments do i have already | bookings
  I don't want a clash, so tell me everything I'm booked for | bookings
  Actually move it to the afternoon. | -
  change that to Jonas | -
  cancel, ill do it later | -
  add a blow dry | -
  It's for a sore knee | -
  no wait thursday | -
  I'd rather not give my date of birth. Forget the appointment. | -
  make it for both kids | -
  12/03/1991 | -
  Can this be a longer session? | -
  stop booking | -
  i typed my name wrong, its Carys | -
  Leave it, I've changed my mind. | -
  bit earlier than i said, 9ish | -
  whoever is first available | -
  Switch this to the Riverside branch | -
confirm: |
  Reschedule it for the 19th. | -
  dont book it | -
  Yes, that's fine | -
  wrong dog, this is for Pepper | -
  Could you put on there that I'm hard of hearing? | -
  cancel that appointment | -
  shift it 30 mins | -
  I didn't realise there was a deposit. No thank you. | -
  and a fringe trim | -
  Use my work number for this one | -
  ah i cant do tuesday after all, wednesday | -
  Throw it away and I'll start again another time | -
  needs changing | -
  Take the scalp treatment off. | -
