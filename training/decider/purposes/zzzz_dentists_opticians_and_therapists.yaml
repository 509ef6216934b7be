idle: |
  I've a fear of enclosed spaces. Is the scanner at Kingsway an open one? | question
  My gran's 94. Is there an age limit for implants at Parkside Dental? | question
  I sprained my wrist last year and liked the brace. Can you keep the ones Meadow gives you? | question
  we share one car, can my husband park at Nova Labs for the whole morning | question
  My son wears a cochlear implant. May he keep it on during an eye test at Iris? | question
  I'm a shift worker with a toddler. Are children allowed in the waiting room at Harbour? | question
  I have eczema on the back. Can I bring my own oil to Calm Hands? | question
  I've only one good ear. Does Soundwise rent aids so you can try them? | question
  My daughter's chipped a tooth at hockey. Can we come to Parkside now-ish? | -
  I broke my only glasses, could Iris test me first thing tomorrow? | -
  My wife and I keep rowing. May we have a couples session on the 11th? | -
  shoulder's frozen again, can i get in with Raj on weds | -
  I need a medical for my HGV licence. Would Kingsway do me Friday? | -
  The hospital letter says 8.15 on the 4th, reference KC/2291. I need it later, my carer comes at eight. | amend
  I'm booked with the podiatrist and it has to be put off. | amend
  Take my counselling from Mondays at 6 to Wednesdays at 6, just this week's. | amend
  My operation's on the 20th, so the dental work needs doing earlier than booked. | amend
  My appointment was given by phone. Is possible to change it? | amend
  ive got a parents evening thurs, can the massage be shunted | amend
  SW-4410 needs to go from the Leeds branch to York. | amend
  I found an appointment card with the date smudged, and there may be others. 07700 900358 | bookings
  What's the damage this month, appointments-wise? e.marsh@example.com | bookings
  My daughter books these for me and I like to know what's what. My telephone is 555-0122. | bookings
  could u see if anythings lined up for dev.p@example.org | bookings
  The flu jab's been had elsewhere so strike that, but the blood test stands. | withdraw
  I'd like my Tuesday acupuncture to be cancelled while keeping the rest of the course. | withdraw
  I booked a hygienist last night, or tried to. It ended on a white page. Am I in? | review
  Not certain my cancellation reached the physio, could you check? | review
  My boy is two and has about twelve teeth. Is he old enough to be seen at Parkside Dental? | question
  I've had these frames for years and love them. Can I keep them and just get lenses at Iris Opticians? | question
  I get very anxious. May I bring a friend into the room at Harbour Counselling? | question
  I have a guide dog, is she allowed in at Meadow Physio? | question
  Mum's 91 and can't transfer from her chair. Is the testing room at Iris accessible? | question
  im 15, can i see someone at Harbour without my parents knowing | question
  I am pregnant in 5th month. The massage of Calm Hands is suitable for me? | question
  I'd be coming by motorbike. Can I park behind Kingsway Clinic? | question
  I like to shop around online. Can I take my prescription away with me from Iris Opticians? | question
  I'm having surgery on my ankle in the spring. Does Meadow Physio rent out knee scooters? | question
  We have no childcare. Could I bring a baby in a car seat to Parkside, or do they frown on that? | question
  My father is diabetic and aged 74. Can he take his tablets before a fasting test at Nova Labs? | question
  I've got a nose stud that won't come out. Can you keep jewellery in for an X-ray at Kingsway? | question
  I'm deaf and lip-read. Do the dentists at Parkside have clear masks? | question
  My kid plays travel soccer and he's 11. Does Summit Sports Rehab treat children that young? | question
  I'm on warfarin, is acupuncture at Two Rivers allowed for people on that? | question
  We're only here for the summer. Can visitors register with Kingsway Clinic? | question
  never worn contacts before, do Iris let you take a trial pair home | question
  I weigh 150 kg and it's been an issue before. Are the couches at Calm Hands rated for that? | question
  My husband speaks only Tamil. May I sit in and translate at Soundwise Hearing? | question
  I travel a lot for work, does Harbour let you move sessions at short notice? | question
  My boy is four and has never been. Can I book him a check-up at Parkside next week? | -
  I've been getting headaches at the screen, could I have an eye test on Saturday? | -
  Did my back in lifting a compost bag. Can Meadow see me today? | -
  A filling's come out. May I come in tomorrow at half eight? | -
  My mother hears bad since winter. Can you make for her a test on Monday? | -
  Things have been hard lately and I'd like a first session at Harbour, an evening if possible. | -
  ran a half on sunday n my calves are wrecked, can i get an hour at calm hands | -
  We're off to Kenya in June, so would you book two of us for travel jabs? | -
  Doctor has advised thyroid profile. Can I take the 7 am slot at Nova Labs? | -
  I'm terrified of needles. Which dentists do sedation? | finding
  Dad's housebound, do any opticians come to the home? | finding
  is there a physio open sundays anywhere | finding
  The receptionist gave me a card for the 9th at 3. I need it to be the 16th. | amend
  Ref PD-60218, from morning to afternoon please. | amend
  My eye test must be moved, something's come up. | amend
  I've an interview at 10 on Thursday, so could my physio be later that day? | amend
  i have termin on monday but monday i work until 18, need to put it other day | amend
  My GP's office set up the scan, number 773104. Can it be any earlier? I go away on the 12th. | amend
  I won't make my two o'clock, and I don't want to lose it altogether. What can we do? | amend
  Could my daughter's brace fitting go from Dr Shah to Dr Wills? | amend
  Sports day is on Friday, so Leo's appointment needs to be before then. | amend
  need to resched my cleaning, conf # 4418 | amend
  I know there's a hygienist and something else, but not when. 07700 900427 | bookings
  Could you tell me what your diary says about me? I'm l.fontaine@example.com. | bookings
  I look after my mother's affairs and need to see what she has coming. It's all on my number, 555-0156. | bookings
  work wants dates for all my sessions, email is kofi.a@example.org | bookings
  Am I due in at any point? Try 07700 900093. | bookings
  I want know which visits are written on me, telephone 555-0134. | bookings
  The whitening is to be cancelled, the check-up isn't. I'm on 07700 900815. | withdraw
  I've three physios booked and can do without the middle one. | withdraw
  I was cut off while booking an eye test yesterday. Did it ever get entered? | review
  The site said something went wrong, yet money is deducted. Is my blood test booked? | review
asked: |
  My daughter's nine, do they see them that young? | question
  I've a bad hip. Is it far from the door to the rooms? | question
  can i keep my hijab on for it | question
  And may I drive home afterwards? I live out in the sticks. | question
  I've X-rays from my old dentist, can I bring those rather than pay for new? | question
  I cycle everywhere, somewhere to lock it? | question
  Is it suitable for somebody with a metal plate in the leg? | question
  He's autistic. Can he wear his headphones in the chair? | question
  She's nine, so that works. Could you book her for Tuesday after school? | -
  It's really throbbing now, can I come at four? | -
  I'm off on Fridays, so would you get me in this Friday? | -
  I've got one with them on the 2nd, as it happens, and it wants moving. | amend
  And what do they hold under my email, ines.b@example.net? | bookings
listed: |
  I can't do stairs. Is Dr Wills's room on the ground floor? | question
  My son's 12, is the 30 minute one meant for kids as well? | question
  can i bring my partner to the 6pm or is it locked up by then | question
  I drop the kids at nine, so could I take the 9.40? | pick
  I'd prefer a woman. Dr Shah's one. | pick
  the last one, im not a morning person | pick
  I'm on a course that week. Try the one after. | refine
  Show me the rest of them. | more
booked: |
  I've a long wait for the bus after. Can I stay in their waiting room? | question
  My boy has a comfort blanket, may he bring it in? | question
  I take metformin, can I have it that morning? | question
  I'm invigilating until 12.30, so the eye test has to be after that. | amend
  Sorry, that appointment can't stand, it needs a new day. | amend
  make the physio go from 30 min to an hour | amend
  We set off at noon on Friday. Earlier, if they can. | amend
  My dad needs his ears done too. New appointment, any Tuesday. | -
  Can I have a further massage on the 30th? | -
  The baby should be seen as well, give her the next slot. | -
  The X-ray's been deemed unnecessary, please remove it. Consultation stays. | withdraw
  I'll skip Monday's altogether, take it out, and see her Thursday as planned. | withdraw
  My husband's is to come off. Mine isn't. | withdraw
  Scratch the sports massage, everything else is good. | withdraw
  So should I turn up on Thursday or did it not save? | review
  Did that reach the surgery in the end? | review
  there was a timeout msg, is my test confirmed | review
  I wear hard lenses. Can I keep them in until I get there? | question
  I'll have my twins with me, are they allowed in the room? | question
  My neighbour's driving me. Can he park and wait? | question
  may i take a painkiller beforehand | question
  Take the hygienist from 9.20 to 11, please. | amend
  My bus only gets there at quarter past ten, so it has to be later. | amend
  Oh no, that clashes. It'll need moving. | amend
  I've a flight on Wednesday, can the filling be done sooner? | amend
  HC-2207 from in person to video | amend
  Boss has put a call in at 4. Pull my massage forward an hour. | amend
  There is older appointment also, made in the clinic, code 31590. That one please one week after. | amend
  Leave Amy's alone, but Jack's should be Thursday, not Tuesday. | amend
  And now a check-up for my other son, Jack. | -
  I'm to come back in six weeks, so can I book that too? | -
  My husband could do with an eye test. Has the 5th got room for him? | -
  one more session, on top of that one, for the 22nd | -
  I'd like a new appointment with the hygienist as well, from 2 to 3 if possible. | -
  Another for my other child, Nina, but otherwise just the same. | again
  Kindly book for my wife also, same test and same address. | again
  Next month as well, with the therapist and time I have now. | again
  The hygienist can be crossed out. I'll still see the dentist. | withdraw
  I want Wednesday's session taken out of the diary and the others left in. | withdraw
  Ditch the massage, keep the physio. | withdraw
  The children's are going ahead but mine's to be scrapped. | withdraw
  I'm going to have to bail on the Friday one. Just that one. | withdraw
  The lens fitting won't be required after all, only the sight test. | withdraw
  the hearing one can be let go, rest as is | withdraw
  Let the evening visit be cancelled, the morning visit I will attend. | withdraw
  I'll cry off the follow-up, but the scan stands. | withdraw
  No, all three are staying. | -
  Do they charge if an appointment is missed? | question
  I need to fill in the family planner. What have we all got? | bookings
  is that everything on 07700 900427 or are there older ones | bookings
  That message was a bit vague. Am I in or not? | review
  Did the clinic ever respond to that booking? | review
  It said the outcome was unknown. Can you find out? | review
  so was it moved or is it still tuesday | review
  I pressed yes and nothing came. It is done? | review
  Has Friday's really been cancelled? It looked like it failed. | review
  Try it one more time then. | -
  OK, I'll wait for their email. | -
field: |
  He'll be 18 next month. Does he count as a child there? | question
  I'm breastfeeding, am I allowed the anaesthetic? | question
  My glasses are from another shop. Should I bring them? | question
  can i take the scan pictures home after | question
  I'm a nervous patient, so can I have whoever's gentlest? | -
  I teach until three. Could it be 3.45? | -
  It's for my mother, she's 84, Edith Crane. | -
  It's my first time there. | -
  no make it later, ive got lunch at 1 | -
  The dentist I said at the start. | again
  Use the date of birth from her last appointment. | again
  One sec, my other appointment, PD-60218, has to go to the 20th. | amend
  Remind me what else I'm down for so I don't double up. | bookings
  Did my first try at this get through, by the way? | review
confirm: |
  Have the branch as it originally was. | again
  I'd better keep to the first date I gave you. | again
  Switch back to in person like I had it. | again
  It's her first eye test, mention that. | -
  Later in the week, I'm away until Wednesday. | -
  Sorry to mess you about, the original time please. | again
  Put it back to the day I first asked for. | again
  On reflection I'd rather have who I had before the change. | again
  what i had first was better | again
  Can you undo the switch of clinic? | again
  I want again the hour from the beginning. | again
  The meeting's off, so my earlier choice of day works after all. | again
  Go back to the phone number I typed before this one. | again
  Let's return to the initial session length. | again
  It's for my back, not my neck. | -
  From Tuesday to Wednesday, and then it's right. | -
  Can it be earlier? I collect my son at 3. | -
  I'd like the first appointment of the day instead. | -
  Drop the polish, just the exam. | -
  Yep book it | -
  Actually leave it, I'll check with my insurer. | -
  I come on a mobility scooter. May I take it inside? | question
  She's 16. Can she sign the form herself? | question
  Yes to this, and the old one on the 4th can be cancelled. | withdraw
  You're asking me again. Does that mean it didn't go through the first time? | review
