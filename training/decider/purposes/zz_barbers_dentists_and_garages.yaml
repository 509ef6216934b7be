idle: |
  I need to reschedule my dental appointment. | amend
  Can I move my haircut on Thursday to Friday? | amend
  Please change appointment DN-6042 to the afternoon. | amend
  I have an MOT booked at Kestrel Motors and I need a different day. | amend
  I'd like to rearrange my appointment with the hygienist. | amend
  Could you add a beard trim to my booking BB319? | amend
  My reference is GR-8807. Can I bring the car in an hour later? | amend
  Good morning, I want to change the time of my appointment. | amend
  Can you switch my booking at Clipper and Crow to a different barber? | amend
  I need to correct the registration number on my service booking. | amend
  Please bring my check-up forward to this week. | amend
  Is it possible to put booking 40917 in my son's name? | amend
  I am booked in on the 6th, but I would prefer the 13th. | amend
  Please update the contact number for DN-1175. | amend
  my shifts have changed and BB772 needs to be after 5 now | amend
  need to rebook my apointment for a later date | amend
  You've got my Fiesta down for Monday but it'll have to be Wednesday | amend
  GR-2250, same time, week after? | amend
  I need to cancel my dentist appointment. | withdraw
  Please cancel booking BB319. | withdraw
  I would like to cancel the service I booked at Kestrel Motors. | withdraw
  Can you cancel my haircut for tomorrow? | withdraw
  I can't attend appointment DN-6042 and would like to cancel it. | withdraw
  Hi, I want to cancel an appointment I made on Monday. | withdraw
  Please remove my booking, reference 40917. | withdraw
  sold the car so GR-8807 isnt needed | withdraw
  I've moved away, you can take my check-up off the books | withdraw
  canel my booking at the barbers | withdraw
  When is my dental appointment? | review
  Please look up booking GR-8807 for me. | review
  I want to check the time of my haircut. | review
  Can you tell me whether DN-1175 is confirmed? | review
  got BB772 scribbled on my hand and no idea what time it's for | review
  What appointments do I have coming up? | bookings
  Could you list everything booked in my name? | bookings
  Have I got any appointments this week? | bookings
  I'd like to see my bookings. | bookings
  am i booked in anywhere | bookings
  memory like a sieve, what have I got arranged | bookings
  Which dentists are taking new patients? | finding
  Which barbers are open on Sunday? | finding
  Are there any garages that work on electric cars? | finding
  Who does teeth whitening? | finding
  Do any garages offer a courtesy car? | finding
  Where can I get a hot towel shave? | finding
  Is there a dentist that opens in the evening? | finding
  What garages do MOTs? | finding
  Which barbers cut children's hair? | finding
  Does anyone do air conditioning regassing? | finding
  Can you tell me which practices have a hygienist? | finding
  Which dental clinics have step-free access? | finding
  Are any barbers open before nine? | finding
  What dentists are there in Northfold? | finding
  Who sells and fits winter tyres? | finding
  Do any of the dentists offer sedation? | finding
  Which garages are open on Saturday afternoons? | finding
  Is there a barber who specialises in afro hair? | finding
  I was wondering which garages collect the car from your home. | finding
  Which places offer a student discount? | finding
  Where do they do wheel alignment? | finding
  Are there any dentists that offer payment plans? | finding
  who does skin fades | finding
  any garages touch old land rovers? | finding
  I'm terrified of drills. Are any of them known for being good with nervous people? | finding
  wich dentists do implants | finding
  barbers that take walk ins? | finding
  Asking for my dad really, does anyone still repair clutches on automatics | finding
  anybody open on the bank hol | finding
  clear braces, who offers them | finding
  I need a dentist this week. | -
  Can you find me a barber for tomorrow morning? | -
  I would like a garage to look at my brakes on Monday. | -
  Can you get me an MOT before the 20th? | -
  What appointments are free at Alder Row Dental on Tuesday? | -
  Does Clipper and Crow have any slots this afternoon? | -
  I'm looking for a barber to do a beard trim on Saturday. | -
  I want to book a check-up for my daughter. | -
  When is the next available service at Kestrel Motors? | -
  Please find me a hygienist appointment after four. | -
  I'd like an oil change on Friday. | -
  Could you get me in with a dentist today? | -
  Show me the free times at Sharp Harry's for the 11th. | -
  I need someone to change two tyres tomorrow. | -
  Is Dr Amini available on Thursday morning? | -
  I would like a haircut somewhere in the town centre. | -
  tooth is killing me, need seeing asap | -
  want a barbers for half 5 | -
  any cancellations going at Alder Row today? | -
  gears won't shift properly, get me a mechanic for wednesday | -
  I look like a hedge and the interview's on Monday, help | -
  can u fnd me a garage for a service | -
asked: |
  Which other garages do that? | finding
  Are there any other dentists open on Saturday? | finding
  Do any of those barbers take card payments? | finding
  Who else offers emergency appointments? | finding
  Which of them has parking? | finding
  Is there another garage that services vans? | finding
  What other practices treat children? | finding
  Which ones open at eight? | finding
  Does anywhere else do hair colouring? | finding
  Do any of these have a waiting room? | finding
  Which barbers are open on Monday, if they are closed? | finding
  Are there others that do root canals? | finding
  Which of the three does bodywork? | finding
  Is any of them open late on Thursdays? | finding
  right, so who does do diesels | finding
  any others with a female dentist | finding
  and for exhausts? who's there | finding
  That's no good to me, I work till six. Anyone open past then? | finding
  whch of em do pensioner rates | finding
  is it only them that do veneers or are there more places | finding
listed: |
  How long does a full service take? | question
  How much is a skin fade? | question
  Does the check-up include X-rays? | question
  Is Dr Amini an orthodontist? | question
  Can I wait at the garage while they do it? | question
  Do they charge more for the evening slots? | question
  Where is the practice? | question
  What does the interim service cover? | question
  does marco do cut throat shaves | question
  if i went for the 9.00 how early do they open the doors | question
  I'll take the 10:20 appointment. | pick
  The first slot, please. | pick
  I would like the one with Dr Amini. | pick
  Please book the earliest one. | pick
  Two o'clock is fine. | pick
  Can I have the last appointment of the day? | pick
  I'd like the full service. | pick
  The Thursday slot works for me. | pick
  Put me down for the second one. | pick
  I will have the one with Marco. | pick
  Option four, please. | pick
  The morning appointment would be best. | pick
  Let's do the 4:45. | pick
  Please give me the cheaper of the two. | pick
  I'll have the cut and beard trim. | pick
  Could you book me into the third slot? | pick
  The one just after lunch, please. | pick
  I want the £49 option. | pick
  Nine fifteen suits me. | pick
  I'd be happy with the final one on the list. | pick
  soonest, im in agony | pick
  half 3 one | pick
  Marco did me last time and did a good job so his | pick
  frist | pick
  grab me the 8am before it goes | pick
  no. 2 | pick
  I can just about make the 12.10 if I run | pick
  the basic one'll do, it's an old banger | pick
  bottom one ta | pick
  suppose it had better be the long appointment | pick
  Are there any other slots? | more
  Please show me more appointments. | more
  Can I see the next few? | more
  Is there anything else available? | more
  I'd like to see further options. | more
  any more | more
  cant do any of them, what else | more
  next page | more
  What about Wednesday? | refine
  Can you look at next week instead? | refine
  Do they have anything in the afternoon? | refine
  Please show me the times with a different barber. | refine
  Could you check the 23rd? | refine
  What is free after five? | refine
  Can you search for Saturday morning instead? | refine
  How about two appointments back to back? | refine
  tomorow? | refine
  I'm on earlies that week, try the one after | refine
  only dr lowe's please | refine
  and if it's just the MOT without the service | refine
  Book an MOT at Brindle Autos on Friday at nine. | -
  What slots does Sharp Harry's have on Saturday? | -
  I'd like a check-up at Whitlock Dental on 3 March at ten. | -
  Please book a haircut at Clipper and Crow tomorrow at four. | -
  Can you see what is free at Kestrel Motors next Monday? | -
  I also need a tyre fitting at Treadwell's on the 8th at noon. | -
  Can you find me a physiotherapist for Thursday? | -
  Show me hygienist appointments at Alder Row Dental for next week. | -
  never mind my hair, the car needs a service, Brindle Autos, tues | -
  try whitlock dental, whats free there friday for a filling | -
  Wife's just reminded me, book the boy a trim at Sharp Harry's Sat 10am | -
  get me a taxi to the surgery for 2 | -
booked: |
  Can I move my appointment to Wednesday? | amend
  Please change the haircut to four o'clock. | amend
  I need to reschedule the MOT. | amend
  Could you make it an hour later? | amend
  I would like to see Dr Lowe instead. | amend
  Can you add a beard trim to that appointment? | amend
  Please change the service to a full service. | amend
  I want to move Tuesday's appointment to the following Tuesday. | amend
  Could I drop the car off earlier, at eight? | amend
  Please change the name on the appointment to Daniel Reyes. | amend
  Can we rearrange the dentist for another day? | amend
  I need to change the registration to KP19 XTD. | amend
  Please move the second appointment to the morning. | amend
  Is it possible to swap my slot for the 11:40? | amend
  I'd like to put the check-up back by two weeks. | amend
  Can you add a courtesy car to the garage booking? | amend
  Please update my appointment with my new number, 07700 900562. | amend
  Could you change DN-6042 to Friday at ten? | amend
  I need an earlier time for the barber. | amend
  Can I change the Kestrel Motors booking to the 27th? | amend
  Please make that a double appointment. | amend
  I would like to edit the booking I just made. | amend
  Can you take the wash off and leave just the cut? | amend
  Please bring the service forward by a day. | amend
  I can't make ten o'clock. Can we do two instead? | amend
  Could you ask them to check the brakes as well while it's in? | amend
  I want to switch my haircut to Marco. | amend
  Please note on the appointment that I am allergic to latex. | amend
  Can the first one be thirty minutes earlier? | amend
  I have to delay the filling until after the 15th. | amend
  Would you change my appointment to the same time on Monday? | amend
  I chose the wrong day. Please make it Thursday. | amend
  Can I change it from a check-up to a scale and polish? | amend
  Please transfer tomorrow's appointment to next week. | amend
  I need to bring a different car to that booking. | amend
  Could my son's haircut be moved to after school? | amend
  I'd prefer an afternoon slot for the one I've just booked. | amend
  Please fix the spelling of my surname. It is Szabo. | amend
  Can you shift the garage to Saturday and leave the dentist alone? | amend
  Rather than cancelling, could I move it to June? | amend
  I would like to change the reason for the visit to toothache. | amend
  Please set the last booking to 9:30. | amend
  Can I have the car collected instead of bringing it in? | amend
  I need to adjust the time of my appointment slightly. | amend
  Could you rebook that for the day before? | amend
  Please include my younger son in the barber booking too. | amend
  argh school run. 9.30 instead? | amend
  oh and a shave while I'm in the chair | amend
  wait no, the 16th | amend
  Boss has just put a meeting right on top of it, so it'll need to be after three | amend
  its the golf not the polo sorry | amend
  20 mins later? | amend
  resheduel the dentist pls | amend
  it's for my daughter actually, not me | amend
  I don't get paid till the 28th so can the service wait until then | amend
  hm, mornings are better come to think of it | amend
  stick an oil change on that too | amend
  nudge the trim to half past | amend
  just seen I typed gmial in the email | amend
  tuesday's gone pear shaped, weds same time | amend
  I'd sooner have the lady dentist if it's all the same | amend
  day earlier for the mot, it runs out on the 9th | amend
  cna we do 5 instead | amend
  that clashes with the other one doesn't it, put the haircut after lunch | amend
  skip the polish bit, only the exam | amend
  oops wrong week | amend
  Silly me, I'm in Leeds that day. The Friday would be all right though. | amend
  next month rather | amend
  I'll be needing the loan car after all | amend
  make the barbers one later, ill never get across town in time | amend
  not 2, quarter to | amend
  swap me onto Marco's list would you | amend
  Please cancel my appointment. | withdraw
  I need to cancel the MOT. | withdraw
  Can you cancel the haircut on Saturday? | withdraw
  I would like to cancel with Alder Row Dental. | withdraw
  Please cancel the second appointment. | withdraw
  I won't be able to attend, so please cancel. | withdraw
  Cancel the garage booking, please. | withdraw
  I no longer require the check-up. | withdraw
  Could you cancel DN-6042 for me? | withdraw
  I want to cancel the one I just booked. | withdraw
  Please take my appointment out of the diary. | withdraw
  I have decided not to go ahead with the service. | withdraw
  Can you cancel all my appointments? | withdraw
  Please cancel Tuesday and keep Thursday. | withdraw
  I'm afraid I need to cancel my son's haircut. | withdraw
  Please tell the garage I won't be bringing the car in. | withdraw
  I'd like to give up my slot tomorrow. | withdraw
  Could you delete the earlier booking? | withdraw
  I don't want to reschedule. I just want to cancel. | withdraw
  May I cancel the hygienist, please? | withdraw
  That appointment is no longer necessary. | withdraw
  Please cancel it, as I have found another dentist. | withdraw
  I need that booking cancelled. | withdraw
  Kindly cancel my ten o'clock. | withdraw
  I would like to drop the barber appointment. | withdraw
  Can you undo that booking? | withdraw
  tooth's stopped hurting so I'll not bother | withdraw
  mate's fixed it for me, dont need the garage | withdraw
  nah forget the haircut | withdraw
  cancl it | withdraw
  The car's been written off, so there's nothing left to service | withdraw
  someone else can have my slot | withdraw
  ive chickened out, take me off | withdraw
  girlfriend's got the clippers out, so scratch Saturday | withdraw
  ditch the last one | withdraw
  oh I've booked it twice, lose one of them | withdraw
  wont be there, no need to rebook | withdraw
  can't afford it right now, call it off | withdraw
  actually no, dont want it | withdraw
  strike the dentist off my list, I'm not going | withdraw
  What time is my appointment? | review
  Can you confirm the date of the MOT? | review
  Which dentist am I seeing? | review
  Please show me the barber booking. | review
  What was my reference number? | review
  I'd like to check the details of Tuesday's appointment. | review
  Which registration did I give for the service? | review
  Is the second appointment confirmed? | review
  Could you repeat the booking details? | review
  Did I book a full or an interim service? | review
  Can I view GR-8807? | review
  What phone number is on my appointment? | review
  when am i at the dentist agian | review
  so I'm definitely in for Saturday? | review
  Got my calendar open now, give me that last one once more | review
  who've i got cutting it | review
  pull up the garage one | review
  Which appointments have I made? | bookings
  Please show all my appointments. | bookings
  What have I got booked next week? | bookings
  Can you give me a list of my bookings? | bookings
  Is there anything else booked for me? | bookings
  Tell me everything I have scheduled. | bookings
  How many appointments have I booked today? | bookings
  what am i down for | bookings
  recap the lot pls | bookings
  I've been booking like mad, what have I ended up with | bookings
  Where is the garage? | question
  Do they charge for missed appointments? | question
  Does the barber take cash? | question
  How much notice do they need for a cancellation? | question
  What documents do I need for an MOT? | question
  What is the surgery's phone number? | question
  What time do they close on Saturday? | question
  anywhere to leave a bike outside? | question
  do they text a remidner | question
  out of interest what do they charge for whitening | question
  Book my wife in too, with the same dentist as mine. | again
  I'd like the same haircut again in four weeks. | again
  mot for the van as well, same details as before | again
  I'd also like a check-up for my son on Friday at four. | -
  Please book a haircut at Sharp Harry's on the 12th at eleven. | -
  Can I book an MOT for my other car next Wednesday at nine? | -
  I need another appointment on 5 October at 2pm for a filling. | -
  Could you book the hygienist for me on the 22nd as a separate visit? | -
  Next, I need two new tyres fitted at Treadwell's tomorrow. | -
  I want to make a second appointment for a beard trim on Monday at six. | -
  Please book an oil change at Brindle Autos for Thursday morning. | -
  What does Whitlock Dental have free on the 30th? | -
  Can you get me a taxi to the garage at half past eight? | -
  I would like to book a follow-up for 14 May at ten. | -
  Leave that as it is and make a new booking for Saturday at noon. | -
  Nothing needs changing, thanks. | -
  No, I am not cancelling anything. | -
  I'm happy with that time, so there is no need to move it. | -
  Thanks, I've saved DN-6042 in my phone. | -
  I will quote GR-8807 when I drop off the keys. | -
  Great, see you on Tuesday. | -
  The confirmation for BB319 has just arrived. | -
  That is all I needed today. | -
  now the wife's car, full service, kestrel, 19th, 8am | -
  dont touch the booking its perfect | -
  BB319, easy enough to remember | -
  I nearly cancelled last time but I'll be brave | -
  my lad wants his own slot, clipper and crow, fri 4.30 | -
  cheers, I'll shift my lunch break to fit | -
  might as well order a pizza, large pepperoni to 6 Forge Lane | -
  one more apointment, whitening, 2nd of june at 3 | -
  I'll change at work and go straight there | -
  phew, that's the MOT off my mind | -
field: |
  The same car as last time. | again
  I'd like the same barber as before. | again
  Please use the details from my previous appointment. | again
  same time as the other one | again
  number's as before | again
  Would ten past nine work? | -
  Do they have a gap at lunchtime? | -
  Any chance of tomorrow at three? | -
  Could Dr Lowe see me at eleven? | -
  Is 4:30 free? | -
  Actually, move it to Monday. | -
  Can you change the service to an MOT? | -
  Shift it to the afternoon, please. | -
  Please cancel this booking, I need to check my diary first. | -
  Would they be able to take it at eight? | -
  could he squeeze me in bout 5 | -
  push the day to the 19th first | -
  is friday any good to them | -
  cancel cancel, wrong garage | -
confirm: |
  Go back to the dentist I chose originally. | again
  put the same mobile as my last booking | again
  Please change the day to Wednesday. | -
  Can you move it half an hour earlier? | -
  Could we shift this to next week? | -
  Does 2:40 work instead? | -
  Cancel it, please. I won't book today. | -
  Have they got a gap at ten instead? | -
  Change the registration to LD68 WRA before you book it. | -
  Please push the appointment to four. | -
  any chance of marco rather than joe | -
  all good cept the time, move to 11 | -
  hmm no cancel, ill ring them | -
  woud saturday be doable | -
