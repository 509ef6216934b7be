idle: |
  My terrier's an escape artist. How high are the fences at Happy Hounds? | question
  We lost our old girl last year and never got the chance. Can you take a paw print home from Linden? | question
  I only own trainers, can i ride in those at Hollin Farm | question
  My lad's 13 and horse mad. Does Copley Stables let kids that age help on the yard? | question
  She's a flat-faced Persian. Is the dryer at Suds and Paws suitable for her? | question
  I have two rats in one big cage. May I bring the cage itself to Whisker Lodge? | question
  We're new to the area and have a pony. Can you rent a stable by the month at Hollin? | question
  Our boxer is blind. Would Bramble Kennels be a safe place for him, do you think? | question
  My terrier's coat is in knots, can I bring him in Wednesday at 11? | -
  I'm going into hospital on the 2nd. Could Bramble keep Bess till the 10th? | -
  Our rabbit's stopped eating. Is there any way Linden could see her this morning? | -
  its my goddaughters birthday, may i book her a pony ride saturday | -
  I'm back in the office now, so can Happy Hounds have Ziggy on Thursday? | -
  The rescue booked his neutering for us, ref 7734, and I need a different date. | amend
  Can't get the cat there for 8.30 as the boiler man's due at nine. Later the same day? | amend
  I'd like to take our hack from Saturday morning to Sunday morning. | amend
  We leave on the 6th, not the 7th like I told the girl on the phone, so the cattery has to start sooner. | amend
  puppy class, the one we r booked on, needs changing | amend
  The show is on Sunday, so her groom wants to be nearer to that than it is. | amend
  Reservation CW-118: checkout from Monday to Tuesday. | amend
  My daughter says she has riding coming up but she's not a reliable source. Could you look under 07700 900846? | bookings
  I never put the vet visits in my phone. They'd be with n.farrow@example.org. | bookings
  Do you have us pencilled in for anything, dog-wise? 555-0111 | bookings
  Please, which terms has my cat in future? Email olga.w@example.com | bookings
  Two dogs are booked in but only Alfie's going now, so Poppy's booking can be torn up. | withdraw
  My Saturday lesson should be taken off, not the Tuesday. Number's 07700 900477. | withdraw
  I hit submit twice on the daycare form and got nothing back. Did either count? | review
  Lost signal in the yard while booking the farrier, was it saved? | review
  Our spaniel is fourteen and mostly deaf. Can I bring his own bed to Bramble Kennels? | question
  I've got two cats who have never been apart, may they share a pen at Whisker Lodge? | question
  My daughter turned five in March. Is she old enough to ride at Copley Stables? | question
  we drive a long horsebox, can i park it at Ashdown Equine while shes being seen | question
  My dog is not castrated. He is allowed in the daycare of Happy Hounds? | question
  I don't own a carrier, the cat just moved in on us. Can you rent one from Linden Vets? | question
  Bruno panics when I leave the room. May I stay with him while Suds and Paws does his nails? | question
  I'm 67 and haven't sat on a horse since school. Are the Copley hacks suitable for someone like me? | question
  She's on a raw diet, so could I keep a week's food in the freezer at Bramble? | question
  My son is 16 and I work days. Is he allowed to take the rabbit to Linden Vets without me? | question
  I use a rollator. Can I get from the car park into Northgate Animal Clinic without steps? | question
  We just adopted a pit mix from the county shelter. Does Camp Wagmore board that breed? | question
  pup is only 11 weeks n had one jab, is that too young for Clever Paws classes | question
  Sir, I am having one African grey. Whether Whisker Lodge is keeping birds also? | question
  I have my own saddle which fits most cobs. Am I permitted to use it at Copley? | question
  Milo's diabetic and needs a shot twice a day. Will the staff at Camp Wagmore give injections? | question
  I'd have the baby with me, can I take a pram round the yard at Hollin Farm? | question
  Our flights always land late. How late can people collect from Bramble Kennels? | question
  When my gelding had his tooth out elsewhere they binned it. Can owners keep them at Ashdown? | question
  My niece has cerebral palsy and adores ponies. Has Hollin Farm got a mounting hoist? | question
  I have Newfoundland, 64 kilo. The bath in Suds and Paws is enough big for such dog? | question
  Tell me, does Happy Hounds let you drop off a dog that's in season? Mine's due around now. | question
  Our spaniel is fourteen and mostly deaf. Can I book him into Bramble Kennels from the 3rd to the 9th? | -
  We're off to Crete on Saturday, so could Whisker Lodge have our two cats for a week? | -
  My daughter has just turned seven and I'd like to get her a lesson at Copley on Sunday. | -
  cats been sneezing since monday, can i bring her in to Linden tomorrow at 9 | -
  Bruno has rolled in something dreadful. Could you get him a bath this afternoon? | -
  My mare is lame on the left fore. Can Ashdown send somebody out on Thursday? | -
  I start new job next week. Is possible to reserve daycare for my dog on Monday? | -
  We've got a new collie pup, would you put us down for the Wednesday class? | -
  There are three of us, all novices. May we have the ten o'clock hack on the 12th? | -
  His shots are overdue and I feel awful. Any chance of Friday at Northgate? | -
  I've an elderly ferret. Which vets round here treat them? | finding
  My dog hates other dogs, is there any kennel with private runs? | finding
  who does riding for under fives | finding
  I rang last week and booked Tilly's jabs, reference LV-4471. Could it be Wednesday instead? | amend
  Please move the groom from 10 to 2. | amend
  BK20918 needs to start on the 4th rather than the 5th | amend
  My wife arranged the farrier for Tuesday, but we're at a funeral Tuesday, so it'll have to be later in the week. | amend
  The cat's dental has to move. | amend
  I've a meeting at 11 now so the vet's appointment needs to be earlier | amend
  I made reservation on your website for dog hotel. I need change from 6 nights to 8. | amend
  can u push my riding lesson back a bit, train doesnt get in til 3.40 | amend
  We booked at the desk when we were last in and that day's no good any more. | amend
  Our ferry is now on Sunday night, so we'd be fetching Rufus later than we told you. Ref 55210. | amend
  Is anything down for my animals? The number is 07700 900314. | bookings
  I've lost track of which pet is going where and when. h.okafor@example.com | bookings
  the calendar fell behind the fridge, what lessons has 555-0142 got coming | bookings
  Would you see what comes up under greta.lind@example.org? | bookings
  I suspect my husband has signed us up for things. His mobile's 07700 900772. | bookings
  When are you next expecting us, and after that? Phone is 555-0187. | bookings
  The booster can be dropped, but we're still coming for the dental. Email is pj.moss@example.net | withdraw
  Of my two kennel stays, the August one is to be cancelled. October stands. | withdraw
  The page froze when I pressed book for the cattery. Did it take? | review
  My phone died halfway through booking the groom last night and I don't know if it got made. | review
asked: |
  He's a terrible chewer. Can I leave his own toys with him? | question
  and may i take photos while she rides | question
  My youngest is three, is she allowed in the barn? | question
  I'd be towing a trailer. Room to turn round there? | question
  We have no hats. Can we hire them on the day? | question
  She is very shy cat. It is suitable for her, or much barking? | question
  My mum would be the one collecting, is that allowed? | question
  Can I keep him on his own food while he boards? | question
  He's a nervous boy, but let's try it. Can he come Monday? | -
  She's six, so that's fine. Could she have a half hour on Saturday? | -
  I'm away from the 14th, can you reserve a pen for five nights? | -
  I already have a slot with them on the 8th and need it to be the 10th. | amend
  Actually I'm a client there, what do they have for me under 07700 900561? | bookings
listed: |
  My lad's eight and has only been on a donkey. Is the 11 o'clock group suitable? | question
  I have a Great Dane, would he be able to lie flat in the standard run? | question
  can i bring a second dog along to watch at any of these | question
  My lad's only been on a donkey, so we'll take the beginners one. | pick
  I finish work at four, could I have the 4.45? | pick
  He's a big dog. The large run please. | pick
  She has ballet that day, what about Sunday? | refine
  none of those work with the school run, any others | more
booked: |
  She's a bolter. Can I carry her in through a back door, do they have one? | question
  My partner's never been near a horse, may he walk alongside? | question
  He only drinks from a fountain, can i bring it | question
  I'm on a late on Tuesday, so put the jabs to the morning. | amend
  Can't do it then after all. Needs to be some other time. | amend
  Have the stay run to the 11th instead of the 9th. | amend
  Lunch is at one so we'd want to be riding earlier. | amend
  The tortoise needs looking at too, a separate slot. | -
  And then a recheck ten days later, please. | -
  Could my neighbour's dog be booked in as well? He's called Otis. | -
  The worming visit has been overtaken by events, take it out. Keep the X-ray. | withdraw
  Easter boarding is a no-go. Summer's unchanged. | withdraw
  Chuck the bath, we'll just have the clip appointment. | withdraw
  Let Sunday's ride be given to someone else, we'll only come Saturday. | withdraw
  Was that a success? The message could be read either way. | review
  Has the cattery got him down, after all that? | review
  i dont get it, booked or failed | review
  He gets cold at night. May I bring a heated pad? | question
  I'll be in the work van, is it ok to park right outside? | question
  Her brother is four. Is he allowed to come and watch? | question
  Can I take her straight home after the anaesthetic or do they keep them in? | question
  Move Tilly from Monday to Thursday, would you. | amend
  I've just seen I'm at the dentist at 2, so the groom needs to be later. | amend
  That lesson's going to have to shift I'm afraid. | amend
  We fly at 7 on Friday morning, so better bring the drop-off forward a day. | amend
  change CS-3302 from the group ride to a private | amend
  Sorry, I cannot at this hour, my son finishes school at 15:30. Make it more early. | amend
  There's also one I made by phone in June, code 81746, and that needs putting back a week. | amend
  The nail trim can stay put but the checkup should go to the afternoon. | amend
  Now one for the other cat, Pickle, on Friday. | -
  I need a further stay at Christmas, from the 23rd to the 27th. | -
  Her sister's jealous. Can she have a lesson of her own at 11? | -
  Leave that as it is and book a second groom for April. | -
  and another vist for the guinea pig pls | -
  Another one for my other dog, Skye, otherwise the same. | again
  Book my younger girl too, same day and same instructor as her sister. | again
  One more for the kitten, all other details like in the first. | again
  The grooming is no longer needed. The boarding we still want. | withdraw
  Scrub Thursday's ride, the weekend ones are fine. | withdraw
  Knock the puppy class on the head but leave his jabs in. | withdraw
  I'd like the farrier called off, and only the farrier. | withdraw
  Daycare Monday and Wednesday as planned, Friday can go. | withdraw
  keep the cats one. the dogs one is to be taken off | withdraw
  We'll have to give the beach hack a miss, though not the lesson. | withdraw
  The scan should be annulled please, the blood test remains. | withdraw
  Pull the plug on the second stay. First one's still good. | withdraw
  Don't cancel anything, I was only thinking aloud. | -
  If one of the two were cancelled, would there be a fee? | question
  So between the dog and the pony, what am I committed to? | bookings
  run me through all thats under 07700 900314 now | bookings
  You said there was no answer from the kennels. So is he booked or isn't he? | review
  It timed out. Has the lesson been made or not? | review
  did the vet actually get that | review
  I saw an error after I said cancel. Was the groom cancelled in the end? | review
  Before I try again, can you see whether the first go worked? | review
  I am not sure the change of date was saved. You can check? | review
  Just send it again. | -
  Never mind, I'll ring the surgery myself. | -
field: |
  She's a house cat and never goes out. Does she still need the flu jab to board? | question
  I'm about 15 stone, am I allowed on the trek? | question
  He's on tablets, can I hand those over at reception? | question
  may i keep the lead on him in the waiting room or do they want a muzzle | question
  He's getting on a bit, so could we have a heated run? | -
  I work mornings, can we say three o'clock? | -
  Her name's Juno, she's a whippet, nearly two. | -
  not from the 5th, from the 6th | -
  Forget this one, I'll do it another time. | -
  The vet we had for the other dog. | again
  same number I gave you for the cattery | again
  Before that, my existing booking LV-9083 has to go from Tuesday to Friday. | amend
  Hang on, what have I already got under this email? | bookings
  wait, did the earlier one for Max go through after that error | review
confirm: |
  I liked the first collection day more. | again
  Go with the run size I said before I upgraded. | again
  old time pls, my mistake | again
  It's his first stay, put that in the notes. | -
  She's had her back leg done, so note that she can't jump. | -
  Actually, the original day was better. | again
  Can we go back to what I had first? | again
  put the pick up time back how it was | again
  I've dithered enough. The pony I chose to begin with. | again
  Sorry, return please the date which I said in the start. | again
  No, undo that, the earlier number of nights was right. | again
  My shift swap fell through, so it's my first time after all. | again
  Let's stick with the groomer I named before I changed it. | again
  Revert to the old drop-off date. | again
  Make it Thursday rather than Wednesday. | -
  Change that from 10 to 11.30. | -
  Could it be a bit later? I have the school run at nine. | -
  First thing in the morning would be better. | -
  Take the nail trim off but keep the bath. | -
  Yes, that's the lot, go ahead. | -
  Oh, scrap it, she seems better now. | -
  He howls a bit. Can I ring during the week to see how he is? | question
  My dad's dropping her off and he's in a wheelchair, is the entrance level? | question
  This one is right. It's last week's booking, BK20918, that should be cancelled. | withdraw
  Is this a duplicate? I can't tell if my first attempt was booked. | review
