idle: |
  Hello, I've just had a knee replacement and I'm on crutches, so could you tell me whether Riverside Physio is on the ground floor? | question
  Good afternoon, I was wondering if Otter Swim School takes children under three, as my youngest is desperate to copy her brother. | question
  Is it possible to bring a cat to Harbour View Hotel, or is there a rule that it's dogs only? We're between houses at the moment. | question
  Respected sir, I wish to know whether Lotus Diagnostics is accepting cashless insurance or we have to pay first and claim later. | question
  Hi, my husband and I are towing a boat up from Tulsa and I'd like to find out if Pinecrest Lodge has parking for a trailer. | question
  Sorry, my English is not perfect. I want ask if the Hostel Meridian has a maximum age, because I have 58 years. | question
  Hello, would you be able to tell me does Glenbeg Dental take the medical card? I've only just moved down from Sligo. | question
  My daughter is thirteen and has been begging for months. Can you tell me how old they have to be for piercings at Studio Nine? | question
  Morning. I had a hotel freeze two hundred pounds on my card once, so I like to ask: does the Aldwick take a deposit at check-in? | question
  Hey there, I just switched jobs and my new plan is Delta Dental, any idea if Brightside Smiles is in network? | question
  I do hope this is the right place to ask. Would Elm Tree Vets be willing to see a tortoise, or don't they do reptiles? | question
  We have an electric car and it's a long run from Norwich, so I wondered whether guests can charge up at Fellside Cottages. | question
  Hi, I'm twenty weeks pregnant and a friend has given me a voucher. Are there rules at Willow Spa about who can use the hot pools? | question
  Kindly clarify whether Hotel Rajmahal allows couples with local ID, as we have faced this issue elsewhere. | question
  Is it possible to learn in your own car with Green Light Driving School or do they insist on theirs? Mine has hand controls. | question
  Good evening, I am student from Brazil and my card is foreign. Could you say if Clearview Opticians accepts international cards? | question
  My son is autistic and finds waiting rooms very hard, so I'd be grateful to know if Glenbeg Dental has somewhere quiet to sit. | question
  Hi! Me and three friends are all 19 and planning spring break. Does the Sandpiper Inn have a minimum age to check in? | question
  Just a query about Hillcrest Riding School. I'm a big lad, about seventeen stone, and I wondered if they've a weight limit. | question
  Hello, I got my hearing aids abroad, they're Phonak, and I'd like to ask whether Soundwell services makes they didn't sell. | question
  Would you happen to know if you can pay term by term at Allegro Music School? A whole year at once would be a stretch with three of them. | question
  Well, how are things? I'm only wondering is there parking at Seapoint B&B or would you have to go out on the street. | question
  I use a powered wheelchair that's 70cm across. Could you let me know whether the lift at the Aldwick is wide enough? | question
  Hi, we keep a few backyard chickens and one's looking poorly, and I honestly don't know if Maple Animal Hospital treats poultry. | question
  Actually my mother is 78 and she is very keen on yoga. Is there any upper age restriction at Prana Shala? | question
  Can a sixteen-year-old go to Clearview Opticians on her own, or must a parent be there? I work shifts, you see. | question
  Hello, we arrive with the night bus, very late. I would like to be informed if the reception of Hostel Meridian is open all the night. | question
  I've been meaning to ask for ages whether Forge Fitness makes you set up a direct debit, as I'd much rather pay as I go. | question
  Hiya, we've two big lurchers and a gazebo, and I'm trying to work out if Oakmere Campsite has a limit on dogs per pitch. | question
  Good morning. I have money left in my HSA this year, and I was hoping you could tell me if Align Chiropractic takes those cards. | question
  Forgive the long message. My father has dementia and can't be left, so is a carer allowed into the treatment room at Stride Podiatry? | question
  Is one permitted to use a CPAP machine in the dormitories at Hostel Meridian? I gather some places object to the noise. | question
  hi there, ive got a patch test from another salon last month, would Halo Hair accept that or is it their policy to do their own | question
  My wife prefers a lady doctor only. May I know whether Lotus Diagnostics has female staff for the ultrasound? | question
  Would Allegro Music School teach on a keyboard, do you know, or do pupils need a proper piano at home? We're in a small flat. | question
  We're thinking of Fellside Cottages for a family get-together, and I wanted to check how much the damage deposit is and when you get it back. | question
  Hello, I have a pacemaker since two years. It is a problem for the treatments in Willow Spa, they have some rule? | question
  Hi, I'd be coming on my lunch hour and downtown is a nightmare. Does Brightside Smiles validate parking? | question
  Could you tell me whether parents can watch from poolside at Otter Swim School? He's a clingy wee thing. | question
  My employer is paying, and they're fussy. Is Harbour View able to invoice a company or must it be settled on departure? | question
  I'm after getting a pup from the rescue and I've no insurance yet. Do Elm Tree Vets do any kind of payment plan? | question
  Hope you're well. I was curious whether Pinecrest Lodge counts an emotional support animal as a pet for the fee. | question
  I am holding an Indian licence and recently shifted to Leeds. Does Green Light teach people on a foreign licence? | question
  Dear Sir or Madam, might I enquire whether Seapoint B&B has a bathroom with a walk-in shower? My wife can no longer manage a bath. | question
  Is it OK to show up at Oakmere in a van you've converted yourself, or do they only let in proper motorhomes? | question
  When is the next free appointment at Riverside Physio? | -
  What rooms has Harbour View got for the weekend of the 9th? | -
  earliest eye test at clearview pls | -
  Could you tell me whether Glenbeg Dental has anything free this week? | -
  Is any slot available at Lotus Diagnostics tomorrow morning? | -
  How soon can Maple Animal Hospital get us in? | -
  I'd like to see what lessons Green Light has open. | -
  Are there free beds in Hostel Meridian for tonight? | -
  Has Halo Hair had any cancellations? | -
  What's the first massage going at Willow Spa on Sunday? | -
  double room, 2 nights from 14 March, Aldwick | -
  Physio, shoulder, Thursday after 4 | -
  cat booster jab fri am | -
  Sandpiper Inn 6/12-6/15 two queens | -
  Blood test, home collection, 7 am tomorrow, Mrs Lakshmi Rao | -
  cut and blow dry w/ Niamh, Saturday | -
  One tent, two adults, one dog, August bank holiday. | -
  beginner piano, age 8, tuesdays | -
  2 hr driving lesson monday 10 | -
  1 bed female dorm 3 nights Kowalska | -
  I can't find the booking number anywhere. It'll be under m.brennan@example.com, and I have to cancel the room. | withdraw
  no ref sorry, mobile's 07700 900236, cancel my physio as the back's cleared up | withdraw
  I have not received any code. Please annul my lesson, the email is jiwoo.p@example.net. | withdraw
  SMS got deleted so I don't have the ID. Registered mobile is 98200 44551, please shift my scan to Saturday. | amend
  I booked over the phone and wasn't given a reference. Try 555-0119. We need to check in a day earlier. | amend
  Would my email do instead of the reference? It's cdunne@example.org, and I want a later time for the eye test. | amend
  I don't have a confirmation number but my email is t.alvarez@example.com. Can you check the dates on our cabin? | review
  Reference is on my old phone. The number's still 07700 900883, what time's the dog's appointment? | review
  Could you look my spa day up by email, as I haven't the code? bev.h@example.com | review
  haven't a clue of the ref, 07700 900105, is my lesson still on | review
asked: |
  and would they see a hamster | question
  And would they allow it in the room with us? | question
  Is that the same for under-fives? | question
  and do they take Medicare | question
  Would they need it all up front? | question
  What about a mobility scooter? | question
  And for two-wheeler also parking is there? | question
  would they want a referral letter | question
  And if she's nearly four? | question
  Right so, and would they take Revolut? | question
  and the pool, it has a ramp? | question
  Does that go for motorbikes too? | question
  And can you leave bags there after checkout? | question
  Would they do Oticon ones as well? | question
  That's reassuring. Could you also tell me whether they lend out hats and boots? I don't want to buy any until I know she likes it. | question
  I was wondering too if it's possible to pay half in cash, or whether it has to be all on one card. | question
  My partner smokes, unfortunately, so is there anywhere on the grounds that's permitted? | question
  debit cards too? | question
  And would they keep the deposit if you were ill? | question
  One more doubt, is fasting compulsory for that test? | question
  Good to know. Is a kid allowed in the gym if he just sits there with his iPad? | question
  and would there be someone to help with the cases | question
  Great, what's the soonest they can do? | -
  Have they any rooms on the 21st? | -
  so when's the next opening | -
  Could you check what's available with them on Wednesday? | -
  Please tell the vacant slots. | -
  Would they have a pitch free this weekend? | -
  What times are left today? | -
  I want to know the first free term for a lesson. | -
  any space in the beginners class | -
  Fine. When could they next see him? | -
listed: |
  Could you tell me whether the garden room is reached by stairs? It's for my gran. | question
  and would they let a nine-year-old into the 5 o'clock class | question
  Is it possible to pay on arrival for these, or is there a rule about the cheaper rate? | question
booked: |
  Thank you. I was wondering if there's somewhere to leave the car, since I shan't be able to walk far afterwards. | question
  and would they have towels there | question
  Could you let me know whether they ask for photo ID? My license is being renewed. | question
  It is allowed that a friend visits me in the hotel, or there is a rule against? | question
  Do they give a discount on a second child, as a matter of interest? | question
  Same again for my son at 4.30, please, he's due a check-up too. | -
  One more appointment on the 17th for the other knee. | -
  Can I also get a single room for my aunt, on a separate reservation? | -
  Another one for Thursday at six. | -
  I'd like a second lesson that week, Friday if he can. | -
  Kindly book one more test for my father, Monday 8 am. | -
  We'll want a night on the way home as well, the 28th. | -
  Now my wife. Eye test, Saturday, eleven. | -
  Could you do another for the kitten on the 3rd? She needs her first jabs. | -
  The physio said fortnightly, so put in a further one for the 24th. | -
  and a massage for my friend Carla at 2 | -
  I need also a bed for my cousin, new booking, he comes on 5 July. | -
  That one stays. I want an extra session on Wednesday. | -
  Can you sign my other daughter up for the 10:00 class? | -
  Would you book himself in for a cleaning on the Tuesday while you're at it? | -
  A second pitch for our friends the Harrisons, 12th to the 15th. | -
  Let's go ahead and schedule my six-month visit too, November 8. | -
  one more for my mam, chiropody, friday morning | -
  May I make another reservation for the conference in September? | -
  I also need my roots done on the 20th, as its own appointment. | -
  Twins, so we need two! The other's Ollie, at quarter past. | -
  Additionally I require a room in their Jaipur branch from 9th to 11th. | -
  Can I get a riding lesson for myself as well? Sunday at ten. | -
  New booking now please, hearing test for Mr Alan Birch. | -
  We loved it last year, so let's have a week in October too. | -
  and then another the day before my test, 2 hours | -
  Please reserve a second appointment for the results, on Friday 15h. | -
  My colleague's travelling with me and needs his own booking, Monday to Wednesday. | -
  Could I have the Saturday yoga in addition? | -
  same again for Priya at 5 | -
  I'll take one more slot on the 2nd, for a contact lens fitting. | -
  Can you squeeze in a separate visit for our old Lab on Thursday? | -
  While I'm here, a trial violin lesson for my stepson, next Monday. | -
  Put me in for the following week as well, Tuesday at seven. | -
  Now the return trip, we need a motel in Amarillo on the 19th. | -
  Another cottage for my sister's lot, please, arriving on the 6th. | -
  I'm not replacing that one, I want both. Wednesday at nine. | -
  For my husband I want make also an appointment, he has pain in the tooth. | -
  Can we line up a third lesson for the 30th? | -
  And a blow-dry on the morning of the wedding, that's the 14th, eight o'clock. | -
  one more apointment on weds for my foot | -
  Could my mother have one of her own straight after mine? | -
  Book a second stay for New Year's, two nights, king room. | -
  I've the young one to do as well. Saoirse, Thursday, after school. | -
  Same again for my neighbour at noon, I'm driving her in. | -
  Please arrange another home collection on Sunday for my mother-in-law. | -
  Can I also get an adjustment on the 11th? I'll be sore after the marathon. | -
  That was for work. This one's personal: a double on the 23rd. | -
  We'd like a facial each on the Sunday too, booked separately from the room. | -
  Next child! Maya, stage 2, Saturday 9.30. | -
  It is possible one more lesson, on Thursday, additional to this? | -
  I should get a hygienist visit in too, any time on the 8th. | -
  My buddy wants a cabin that weekend too, put his under Ray Kessler. | -
  Do you know what, give me another on the Friday and I'll go to both. | -
  And one in Dad's name for the 16th at ten. | -
  Could you open a second booking for the rabbit's dental? | -
  also need a personal training session mon 6am | -
  After that I'll need the stitches out, so one on the 26th as well. | -
  I would like to reserve again, now for my parents, 2 to 6 May. | -
  Two down, one to go. A trim for Grandad on Wednesday at three. | -
  Can I also get breakfast added to the room I booked? | amend
  One more night, please, so we leave on the Sunday. | amend
  Give that appointment to my son instead, he needs it more than I do. | amend
  Could I have another time on the same day? Ten's too early. | amend
  We need a second bed put in that room. | amend
  Another adult is staying with us, so three on the booking. | amend
  Same lesson, but at five. | amend
  Kindly include thyroid also in the test already booked. | amend
  Can the vet clip his claws as well during that visit? | amend
  Make it another half hour on the massage. | amend
  I'd like another instructor for that lesson, a woman if possible. | amend
  We come with one more child, please put him in our reservation. | amend
  and a toner too, on the appointment I've just made | amend
  There'll be a second car on our pitch now. | amend
  Could you do it for the Thursday instead of the Tuesday? | amend
  One more change, sorry: it's a twin we want, not a double. | amend
  Same room, a week later, we mixed up the school holidays. | amend
  Can I also have a late checkout on that? | amend
  Put my daughter down for that class in my place. | amend
  Tack another day onto the front of the cabin stay. | amend
  Ah, I'll need a later one than that, would you move me to four? | amend
  The second appointment should be with Dr Shah too, can you swap it? | amend
  I'd like to add a second guest name to the reservation, Elena Marsh. | amend
  Do one thing, change that slot to evening. | amend
  We're bringing the dog after all, so add him to the cottage. | amend
  Book me the 9:15 in place of the one I have. | amend
  Can I get that lesson stretched to two hours? | amend
  also its Katharine with an a, pls fix on the booking | amend
  One less for the spa day, we're down to three. | amend
  I want other date for this appointment, the 18th. | amend
  Cancel my son's, he's come out in chickenpox. | withdraw
  I passed! So Friday's driving lesson isn't needed. | withdraw
  The conference has gone online, so please drop the September hotel. | withdraw
  Father is admitted in hospital, so his home collection may be cancelled. | withdraw
  Scrap the massage but keep the room, we won't get there in time for it. | withdraw
  Take my mam's one off, she's got in with her own fella sooner. | withdraw
  They forecast storm, so we renounce the camping booking. | withdraw
  I don't have the number for it, but cancel the eye exam under 555-0163, my insurance lapsed. | withdraw
  Maya's swimming needs to go to Sunday because she has a party. | amend
  Can you make the Wednesday one later? I've been called for jury duty in the morning. | amend
  My aunt's room should be on the ground floor, as she's hurt her hip. | amend
  Shift the kitten's to next week, she's not old enough yet apparently. | amend
  The dentist one I must move to 16:00, my chief doesn't let me go before. | amend
  Since our flight's been changed, start the Jaipur stay on the 10th. | amend
  When's my wife's one again? She's trying to arrange a lift. | review
  Let me see the cottage booking, I need the dates for my leave form. | review
  Can you check Monday's for me? I've a feeling it clashes with the school play. | review
  Show the physio one, I have to submit it for reimbursement. | review
  Who's Ollie's appointment with? He keeps asking. | review
  I never wrote the reference down, email's sian.r@example.org, I just want to see the hair one so I can plan the morning. | review
  Next time I stay I want the room we had before, so book that one. | again
  Put my son with the same instructor I had. | again
  For her appointment just copy the insurance details from mine. | again
field: |
  Could we add breakfast? | -
  Can I have a sea view? | -
  Any chance of making it the ninety minutes? | -
  Would you put a cot in for us? | -
  May I have a female therapist? | -
  Can I do it in an automatic? | -
  Could you send the reports on WhatsApp? | -
  can we get two queens instead of a king | -
  Is it possible I take the bottom bunk? | -
  Could we have electric hook-up with that? | -
  Would there be any chance of a room at the back, away from the road? | -
  Can you add the retinal scan for me? | -
  Could he be microchipped while he's there? | -
  Might we have half board? | -
  Can I get the fluoride too? | -
  Would it be alright to have the first one by video? | -
  Could the instructor pick me up from college? | -
  Can you please arrange airport pickup also? | -
  Any chance she could have the quiet pony? | -
  Could I go for the hot stones with it? | -
  Can we have the rooms next to each other? | -
  would you put me down for a parking space | -
  Can I rent a violin for her along with the lesson, please? | -
  What time is breakfast served? | question
  How much more is the sea view? | question
  Do the automatics cost the same? | question
  Does the retinal scan hurt? | question
  What is included in half board? | question
  Up to what age do they count as a child? | question
  are the dorms mixed | question
  Can you tell me if the cots come with bedding? | question
  The same dates as my other room. | again
  Whoever I saw last time. | again
  Pick-up point same as my previous lesson. | again
  use the email from before | again
  Same patient as in earlier booking. | again
  I'd like the colour I had last visit. | again
  Like the last time, the same type of room. | again
  Her emergency contact is the one I gave for her brother. | again
confirm: |
  Could we add dinner on the first night? | -
  Can I have a late checkout with that? | -
  Any chance of bumping it up to the deluxe? | -
  Before you book it, could you ask for feather-free pillows? | -
  Would you make it a double session? | -
  Can you put the dog on there too? | -
  Could I get a reminder the day before, please? | -
  Can we have one extra mattress in the room? | -
  That's grand, but could I have the conditioning treatment as well? | -
  May I take the flexible rate instead? | -
  can i get a locker w that | -
  Is it possible to add for me an interpreter, Polish? | -
  Could we have flowers waiting in the room? | -
  Would you mind making it a private lesson? | -
  Can I have the numbing gel, please? I'm a coward. | -
  Any way we could get a higher floor? | -
  Could you bill it to my company? | -
  Can we get a bundle of firewood thrown on? | -
  Nearly there. Could I have the downstairs treatment room? | -
  Would it be possible to include the lunch for both of us? | -
  Can you add vitamin D also in this? | -
  Could I have linen and towels provided? | -
  Is breakfast in that price? | question
  When do they take the money? | question
  How late is their late checkout? | question
  Does the deluxe have a tub? | question
  GST is included or extra? | question
  Could you tell me how much notice they need if I can't come? | question
  do they charge for the dog | question
  Sorry, can we go back to the dates I had at first? | again
  Make the address the same as on my last visit. | again
  I preferred the therapist I chose before, put her back. | again
  dietary notes as per our previous stay | again
