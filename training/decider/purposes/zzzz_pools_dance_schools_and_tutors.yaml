idle: |
  My son's got a verruca. Is he allowed to swim at Lakeside? | question
  I've an old flute of my mother's, can I bring that to Fermata or does it need to be a certain kind? | question
  She's eight and dyslexic. Are Apex's tutors suitable for that? | question
  we live miles out, can parents park and wait at Tumble Gym | question
  I'm 72 and have never lifted a weight. Is Ironworks OK for someone my age? | question
  I do pottery at home without kiln. Can I rent a shelf in the kiln of Claybarn? | question
  My boy needs his phone for his glucose monitor. May he keep it on him at Brightsparks? | question
  I have very wide feet, can you take your own shoes to Crux? | question
  I never learned to swim and I'm 40. Could I have an adult lesson on Monday? | -
  My daughter has grade 3 in June, can she get an extra piano slot Thursday? | -
  my backs stiff from the desk, can i join tonights yin class | -
  We've cousins staying. May I book five for the climbing taster on Saturday? | -
  I need IELTS 7 for my visa. Can Apex give me lesson on Wednesday evening? | -
  School signed him up for the 3.30 session, ref BS-640, but he has speech therapy at 3. Later one please. | amend
  I've a singing lesson in the diary that has to go somewhere else. | amend
  From the Tuesday beginners to the Thursday beginners, booking 19953. | amend
  My shifts changed and I start at 7 now, so my PT needs to be earlier. | amend
  we paid for camp week 2 ages ago, need week 3 instead | amend
  Her swimming assessment must be rescheduled. | amend
  I am in a wedding on Saturday, so my salsa private should come to a weekday. | amend
  My son swears he has no tutoring this week. What does 07700 900184 say? | bookings
  I keep missing things I've paid for. What's ahead for li.wen@example.com? | bookings
  Which registers am I on? 555-0138 | bookings
  Grandma's doing the driving next week and wants a list. It's all under foster.fam@example.org. | bookings
  Drums have had their day, so take that lesson off. Guitar carries on. | withdraw
  The Friday lane booking is to be released, but none of my others. | withdraw
  It said "processing" and never stopped. Is my pottery place booked? | review
  tried to book squash at lunch n the wifi died, did it stick | review
  My baby is four months old. Is she allowed in the water at Dolphin Swim School? | question
  I haven't got a cello yet. Can you rent one through Fermata Music? | question
  I'm 61 with a dodgy knee, is the beginners' salsa at Studio Ritmo suitable? | question
  My son has a nut allergy. May he bring his own lunch to Brightsparks holiday club? | question
  I'd be cycling from work, can I keep my bike inside at Crux Climbing? | question
  we've a minibus full of scouts, can we park at Lakeside Leisure | question
  My daughter has 7 years but she is very tall. She can go in the group of 8 to 10 at Tumble Gym? | question
  I've never thrown a pot before. Do you get to take home what you make at Claybarn? | question
  I'm a wheelchair user. Is the pool at Lakeside accessible, with a hoist or a ramp? | question
  I have my own harness from uni days. Am I allowed to use it at Crux? | question
  My ward is in Class 9, CBSE. Does Apex Tutors teach that syllabus? | question
  I'm a single dad with a six-year-old girl. Can I take her in the men's changing room at Lakeside? | question
  Our dog can't be left alone. Could he lie in the corner at Claybarn or are pets banned? | question
  I wear a burkini, is that permitted at Dolphin? | question
  My teenager wants to lift. Can a 14 year old join Ironworks? | question
  i sweat loads and hate shared mats, can i bring mine to Still Point Yoga | question
  We've a toddler as well. May siblings sit in during lessons at Fermata? | question
  I had a C-section ten weeks ago. Is Still Point's postnatal class OK that soon? | question
  I don't have a partner. Can you go to Studio Ritmo on your own? | question
  He's got grommets. Can children keep earplugs in for lessons at Dolphin Swim School? | question
  I'm away a lot. Does Ironworks let you keep unused class credits? | question
  My baby is six months now. Can I sign her up for the Tuesday splash class at Dolphin? | -
  I played as a child and want to start again. Could I have a piano lesson on Thursday? | -
  We're getting married in May and can't dance. Would you book us a private hour at Ritmo? | -
  hes failing maths, can we get a tutor mondays at 5 | -
  It's my sister's birthday, may I reserve two wheels at Claybarn for Saturday? | -
  I am new in the city and want to do sport. Can I take the spin class tomorrow 7h? | -
  There are four of us from the office. Can we rent a badminton court at six tonight? | -
  I work all half term, so can Brightsparks take Ella from Monday to Wednesday? | -
  My son's nine and climbs everything. Put him in the kids' session on Sunday, please. | -
  My daughter's three. Where does ballet for that age? | finding
  I'm shy about swimming, which pools have women-only hours? | finding
  any gyms with a creche | finding
  I enrolled Tom at the front desk, ref DS-1170, and need to swap from Saturdays to Sundays. | amend
  My guitar lesson needs a new time. | amend
  She has a school trip until 5 on Tuesday, so her tutoring must start later. | amend
  court booking 28841 from 7 to 8 pls | amend
  I booked pottery through your app, but my in-laws arrive on the 14th. Can it be the week before? | amend
  We have exam on Friday, so the lesson which we reserved should be earlier than this. | amend
  My PT session can't happen when it's meant to. Could we find another spot for it? | amend
  My ex booked the gymnastics, code TG904. It needs to go from the 4 o'clock to the 5. | amend
  Would you kindly postpone my violin lesson? I have a hospital appointment at noon. | amend
  Which classes has my name ended up on? sam.whit@example.com | bookings
  three kids, no idea whos got what this week. 07700 900259 | bookings
  I went on a signing-up spree in January and I'm scared to look. The email's bea.m@example.org. | bookings
  What does my timetable look like? Mobile 555-0193. | bookings
  Please intimate the sessions standing against 98450 22716. | bookings
  Am I supposed to be somewhere tonight or tomorrow? You'd have me as yuki.t@example.net | bookings
  Pilates is being dropped, yoga's carrying on. My number's 07700 900702. | withdraw
  Please have the Thursday tutoring cancelled. He'll keep going on Mondays. | withdraw
  The app crashed as I was joining the 6.30 class. Am I on the list? | review
  I tried to enrol my daughter earlier and got a blank screen, did she get the place? | review
asked: |
  She's still in nappies. Is that allowed in the pool? | question
  I'm left-handed, do they have guitars for that to borrow? | question
  and can i keep my stuff in a locker overnight | question
  My gran would bring him, and she can't climb stairs. Is the viewing area downstairs? | question
  May I film her during the class? Her dad's overseas. | question
  I am complete beginner with 45 years. Is not too difficult? | question
  Can we hire shoes there? His feet grow every month. | question
  My other one's twelve, is she too old for it? | question
  He's just the right age then. Can he start this Saturday? | -
  I'm free most evenings, could you put me in Wednesday's? | -
  My friend wants to come too, so two places for the 9th? | -
  We already go there, and this week's lesson has to be shifted. | amend
  what am i signed up to with them, 555-0107 | bookings
listed: |
  I'm five months pregnant. Is the hot one safe for me? | question
  He can do a width with armbands. Is Stage 2 suitable for that? | question
  is a 13 year old allowed in the 7pm | question
  He can only do a width, so let's have Stage 1. | pick
  I'm up early anyway. Can I take the 6.15? | pick
  She loved Marta last year, the one with Marta. | pick
  We've got football Saturdays, what's there on Sunday? | refine
  any more after those | more
booked: |
  I'll have his baby sister in a sling. Can I take her poolside? | question
  She's just had her ears pierced, may she keep the studs in? | question
  My dad wants to watch and he's on a scooter. Can he get in? | question
  There's a match at 10, so his lesson needs to be later on. | amend
  I need to move the yoga. | amend
  put the tutor from online to at our house | amend
  We eat at seven, could the court be earlier? | amend
  I'd like a lesson for myself too while she's in hers. | -
  Add another session in the holidays, on the 28th. | -
  My middle one wants drama. Can you book that next? | -
  French is getting the chop. Keep the science. | withdraw
  Wednesday's session won't be attended, please cancel it, the remaining ones will. | withdraw
  I'm throwing in the towel on boxing, but leave my swim. | withdraw
  Rub out the taster, we'll just do the course. | withdraw
  Can I tell her she's in, or did it fail? | review
  Did the studio take that booking or reject it? | review
  after the error is tuesday still there or gone | review
  She's got long hair. Does she have to wear a cap? | question
  I'll come straight from the station, can I bring a suitcase in? | question
  Can he take the school's trumpet home to practise? | question
  Ours is a tall camper, can we park in their lot? | question
  Change Ella from the Monday group to the Wednesday. | amend
  I don't finish till 6 that day, so I need a later class than the one you booked. | amend
  That one's got to move, sorry. | amend
  His exam's been put on the 10th. Bring the revision session forward. | amend
  FM-5561, 30 mins to 45 | amend
  The babysitter leaves at eight so our dance lesson should be earlier. | amend
  I have also a course from before, number 70925, please pass it to the next week. | amend
  Swimming's fine where it is. Gym wants putting back an hour. | amend
  Now her brother. He's ten and needs Stage 5. | -
  Can I add a second class this week, Friday's? | -
  I'd like another court from 8 to 9 for the rest of our lot. | -
  my flatmate wants in, make her a booking of her own | -
  We'll do the glazing workshop on top of that. | -
  And one for my other daughter, Isla. Same class, same everything. | again
  Copy that booking for his twin, just change the name to Ben. | again
  A new one for next term, with the teacher we've had so far. | again
  Tap is to be cancelled. Ballet and modern stay. | withdraw
  Take my name off Tuesday's spin, I'll be at the others. | withdraw
  We're jacking in the violin but not the piano. | withdraw
  Saturday's can be axed, leave Sunday be. | withdraw
  I'll sit out the early class, so free up my place. The evening one I'm keeping. | withdraw
  The chemistry lesson is not more necessary. Maths yes. | withdraw
  could the court be released, we still want the swim | withdraw
  Everything's going ahead bar the pottery. | withdraw
  I'd like my son withdrawn from the Friday camp, his sister's still going. | withdraw
  I nearly cancelled Tuesday but I'll tough it out. | -
  Is a class refunded when the teacher cancels? | question
  So what does our week look like now? | bookings
  gimme every class tied to bea.m@example.org | bookings
  Well, did he get the place or not? | review
  It hung for ages and then said sorry. Was I enrolled? | review
  Can you check if that actually landed on their end? | review
  not sure that worked, is the court ours | review
  Was the swap to Wednesday made, or did the error stop it? | review
  I did not understand, the inscription has happened? | review
  Please retry. | -
  What a rubbish system they have. | -
field: |
  She turns five a week after term starts. Is she allowed in that group? | question
  I've got asthma, may I keep my inhaler poolside? | question
  We only have a keyboard at home, is that good enough for them? | question
  can i bring a mate to watch | question
  She's shy, so could she go in the smaller group? | -
  I've done a bit before. Can you put intermediate? | -
  He's seven, eight in June. | -
  from 4 to 5 | -
  Not this one after all, stop. | -
  The level I told you earlier. | again
  same parent contact as on her brothers | again
  Also his existing Thursday lesson must be moved, he's at the dentist at 4. | amend
  Which days are we already doing? It's under 07700 900259. | bookings
  Before I forget, Monday's yoga should be scrubbed. Not this one. | withdraw
confirm: |
  The lesson length I asked for at the outset, please. | again
  Oh dear, no, the other day, the one I had before. | again
  flip it back to the first venue | again
  Put her in the first-years' group. | -
  Go from one child to two. | -
  No, she wants the class we picked originally. | again
  Back to the first day, please. | again
  can u reset the time to what i said before | again
  I shouldn't have changed the teacher. Put that back. | again
  Let it be the earlier mentioned batch only. | again
  We'll go with our original number after all, my friend's back in. | again
  Scratch that edit, I liked it as it stood. | again
  The start date I gave initially, if it's still there. | again
  Make like it was before, the level. | again
  It's backstroke he needs help with. | -
  Move it from the 4.00 to the 4.30. | -
  Needs to be later, school's not out until 3.20. | -
  Her first name is spelt Aoife. | -
  Cancel the shoe hire, keep the session. | -
  Perfect, sign her up. | -
  nah forget it, too pricey | -
  He's a bit small for six. Can he wear a float vest? | question
  Can I keep the clay apron or is it just lent? | question
  That's good. My earlier booking TG904 needs to go to Friday, though. | amend
  Wait, has the previous attempt been booked already? | review
