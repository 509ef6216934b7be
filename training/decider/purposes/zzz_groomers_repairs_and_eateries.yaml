idle: |
  Good morning, could you tell me whether Muddy Paws takes rabbits, or is it strictly dogs and cats? | question
  Hello there. My mother is ninety and uses a walking frame, so I was wondering if there are any steps up into the Copper Ladle. | question
  Hi! We're driving in from Dayton for my niece's graduation and I wanted to ask if Delmonte's Chophouse has its own parking lot. | question
  Dear team, kindly let me know whether Fixwell Mobiles is accepting UPI or only cash payment. | question
  Is it possible to bring a fifteen-year-old into Hanlon's Bar for the food, or is there a rule about children after nine? | question
  Sorry to bother you, I've an ancient iPad that was my late husband's and I wondered whether Byte Menders still work on ones that old. | question
  Howya, would you know does Ballyvane Kennels look for a deposit up front or do you settle when you collect the dog? | question
  Excuse me, I am new in this country and I have not yet the bank card. At Saffron Court is possible to pay with cash? | question
  I hope you can help. Our spaniel is only fourteen weeks old, and I'd like to know whether the Soapy Hound has a minimum age for puppies. | question
  Hey, so my roommate spilled soda on my Switch and I'm curious whether Circuit Shack even deals with game consoles | question
  Afternoon. Before I get the family's hopes up, can you tell me if the Drover's Rest allows dogs in the dining room or just the bar? | question
  I have one doubt regarding Annapurna Bhavan. My in-laws are very strict, so is the kitchen pure vegetarian or they cook non-veg also? | question
  Would you be kind enough to find out whether Whisker Lodge insists on seeing a vaccination card? Ours went missing in the house move. | question
  Hi, I drive a rather tall camper and I was hoping you could say if there's a height barrier on the car park at the Ferryman. | question
  A friend has given us a lovely bottle for our ruby wedding. May guests bring their own wine to Maison Odile, and is there a charge for it? | question
  Hello, I bought my phone in China, it is Xiaomi. I would like to know if Screen Savers repairs this brand or only Apple and Samsung. | question
  Quick one before I do anything else, my company card is an Amex and I keep getting caught out, does Ember Grill take it? | question
  Good evening. I'd be grateful if you could let me know what Thornby Cattery's policy is on cats who need insulin. | question
  My young lad is sixteen and has his own money. Can he leave a laptop into Byte Menders himself or does a parent have to sign for it? | question
  hiya just wondering, we've got a double buggy, is there room to get it through the door at Pickle and Rye or do people leave them outside | question
  I've never used a groomer, so forgive the silly question, but are owners allowed to stay and watch at Muddy Paws? | question
  Could you please check for me if Tick Tock Watchworks handles smartwatches? My dad's Garmin died and he doesn't trust the mail-in places. | question
  Namaste, my father is on a wheelchair and I heard Saffron Court is on second floor. Is lift facility there? | question
  We're a fairly big family and I've been stung before, so I'd like to ask whether Trattoria Nino holds a card deposit for large tables. | question
  Is it all right to turn up at Maison Odile in jeans, or do they have a dress code? We'd be coming straight off the train. | question
  Hi there, I have a 130 pound Newfoundland and most places turn us away. Does Bark Avenue have a weight limit? | question
  Please, I want to understand one thing about Fixwell Mobiles. If they cannot repair, I must still pay for the checking? | question
  Morning! My sister has a blue badge and can't walk far, any idea whether there are disabled bays near the Copper Ladle? | question
  I wonder if you might tell me whether Ballyvane Kennels will board a dog that hasn't been neutered, as the vet wants us to wait another year. | question
  There'll be six of us from the office and nobody ever has cash. Are people able to split the check across cards at Delmonte's? | question
  Hello, it's about Spin Cycle Appliance Repair. We inherited a gas dryer with the house and I don't know if they're licensed for gas. | question
  Come here, is it true the Ferryman has gone card only? My father won't use anything but notes. | question
  Apologies if this is on the website, my eyesight isn't what it was. Does Pickle and Rye have an accessible toilet on the ground floor? | question
  I am keeping two guinea pigs and a parrot. Can you say me which animals Little Lodgers is accepting? | question
  Hi, my daughter turns 20 next month and likes jazz. Is the Blue Cellar 21 and over or can younger people come in for dinner? | question
  Sir, I require the bill for office reimbursement, so please confirm whether Laptop Clinic gives a proper GST invoice. | question
  Would it be possible for someone else to collect a repair from Screen Savers, or do they only hand it back to whoever brought it in? | question
  I was given a voucher for Ember Grill two Christmases ago and have only just found it. Could you tell me how long they honour them for? | question
  Hello, I travel with a guide dog and have had a few awkward evenings lately, so I'd like to know where Jade Pavilion stands on that. | question
  Hey y'all, thinking about Bark Avenue for the fall. Can you tell me if their deposit is refundable when plans fall through? | question
  Can I ask, as I'd be coming on my bike and it's not a cheap one, whether Crumb Bakery has anywhere to lock it up? | question
  Good day. In my country we take the babies everywhere, but here I am not sure. Is allowed an infant at the tasting menu in Larch? | question
  I'd love to know if Sole Revival will resole climbing shoes, because the last cobbler I tried looked at me like I had two heads. | question
  Is it possible to pay Spin Cycle in instalments or is it all due on the day? Money's a bit tight since I went part time. | question
  Evening, we'd be leaving the car overnight if we had a drink, so do you happen to know if the Drover's Rest permits that? | question
  What's the earliest Muddy Paws could see a cockapoo? | -
  Could you tell me what tables are free at the Copper Ladle on Saturday? | -
  next available slot at byte menders | -
  Does Whisker Lodge have any space over Easter? | -
  Kindly check availability at Saffron Court for tonight. | -
  When's the soonest Spin Cycle can get someone out here? | -
  Hello, I was wondering if Larch has anything left for Friday evening. | -
  Is there anything going at the Soapy Hound at all? | -
  Which hours are still free tomorrow in Screen Savers? | -
  any openings at Bark Avenue | -
  Trattoria Nino, 4 people, Thursday 7.30 | -
  labrador, bath and nails, sat morning | -
  iPhone 13 screen tomorrow 11am | -
  2 cats 9th to 16th August Thornby | -
  Table for six, Sunday lunch, name of Keane | -
  Dell laptop battery, Monday, Rohit Menon, 98450 11223 | -
  chocolate cake 10 inch pickup friday | -
  Delmonte's 8pm party of 3 | -
  washing machine not draining, 14 Orchard Way, weds pm | -
  Jade Pavilion two persons today 19:00 | -
  I need to cancel the dog's groom but I've no reference. My email is orla.feeney@example.com. | withdraw
  Never got a confirmation number, phone is 555-0142. Please cancel our dinner, the sitter bailed. | withdraw
  Booking ID is not with me. Kindly cancel the laptop repair under rohit.m@example.com as I have purchased a new one. | withdraw
  I deleted the text with the code, sorry. It's under 07700 900318, and I need the cattery stay to start a day later. | amend
  Can you find our table by email, hwalsh@example.org, and make it five people? I don't have the reference. | amend
  I lost the number of reservation, my phone is 07700 900774, I want to put the repair on Thursday | amend
  No idea what my reference is. Could you look under pat.doyle@example.com and tell me when the kennels are expecting us? | review
  don't have the code, cell is 555-0177, just need to see what time my reservation is | review
  My wife made the booking and she has the reference. Would her email do, to check it went through? anna.k@example.net | review
  The slip went through the wash so all I can give you is 07700 900451. What day is my boot repair down for? | review
asked: |
  and would they take a ferret? | question
  And is that per night or per animal? | question
  would they mind a toddler | question
  What about Apple Pay? | question
  and do you get that back afterwards | question
  Would the same go for a Kindle? | question
  And on Sundays the parking is free also? | question
  ok and could a wheelchair get to the terrace | question
  Even if he's with an adult? | question
  and would they want the charger left with it | question
  Grand, and would they take a cheque off me? | question
  How about drones, do they touch those? | question
  And for senior citizens any concession is there? | question
  would they let two dogs share a run | question
  Thanks, that's useful. I was also wondering whether they put a guarantee on the work, since my last repair lasted all of a week. | question
  Sorry, one more thing, my grandson has a bad nut allergy and I'd like to know if they cook with peanut oil. | question
  Is it possible to bring the dog's own food, or is there a rule that they all eat the same? | question
  and valet? | question
  Could you also tell me whether they wipe the phone first? All my photos of the kids are on it. | question
  And they would ask passport or some document? | question
  So would a party of eight have to pay up front? | question
  Lovely. And might they have high chairs, do you know? | question
  OK, when's their next free appointment? | -
  and have they a table Friday? | -
  Sounds good, what have they got open? | -
  What is the earliest slot I can get there? | -
  could you see if they've room the week of the 12th | -
  Anything available this afternoon? | -
  right, first one they've got then, whenever that is | -
  When they have free place for my cat? | -
  Would they have any times left after six tomorrow? | -
  Show me what's free. | -
listed: |
  Before I choose, could you tell me whether the terrace tables are under cover? My aunt feels the cold. | question
  and would they want a deposit for the evening ones | question
  I was wondering if the deluxe pen has heating, as he's an elderly greyhound. | question
booked: |
  That's lovely, thank you. I meant to ask whether it's possible to park right outside, or is it residents only? | question
  and would they ring me when she's ready | question
  Could you tell me if they'll expect payment at drop-off? I won't have my wallet until Friday. | question
  My brother is asking whether the restaurant is having any age limit, as his twins are only three. | question
  Just so I know for another time, do they fix printers as well? | question
  Another one for Saturday at ten, please, for our other dog. | -
  Can I also get a table on the 19th for two? | -
  We'll need a second table that night, for the four teenagers. | -
  same again for my son at half three, his screen's cracked too | -
  One more appointment on Tuesday, this time for the cat. | -
  Kindly do one more booking for Sunday lunch, eight members. | -
  Could you put us down for the following Friday as well? | -
  And the beagle needs doing, so a separate slot at noon for him. | -
  I'd like to make an additional reservation for my boss, Wednesday at 7. | -
  While I have you, would you book the kennels for the October bank holiday too? | -
  Now I want also a repair for the tablet of my wife, Monday 16:00. | -
  Keep that one, and get me another at nine. | -
  Can we do a second cake for the 22nd? Lemon this time. | -
  my neighbor wants her poodle in too, thursday at 2, under Gail Foster | -
  Brilliant. Next up is Mum's birthday, six of us at Larch on 4 May. | -
  Let's get his next groom in the diary now, 18 June at eleven. | -
  I need a technician at my rental property as well, Friday morning, it's the dishwasher. | -
  Throw in another booking for the Sunday there, just the two of us. | -
  One more please, at 8.30, in the name of Iyer. | -
  Could I have a further stay for Biscuit from the 3rd to the 7th of January? | -
  also breakfast next day, Pickle and Rye, 9am, 3 ppl | -
  That's the phone sorted. Now the laptop, Wednesday after work. | -
  My parents fancy it too but they'd want their own table, about six o'clock. | -
  Is it possible to make a new reservation for 14th in addition to this one? | -
  second appt for nail clipping on the 30th pls | -
  And can I get one for my daughter's Chromebook at 4:15? | -
  We're in town two nights, so dinner on Thursday too, please, at eight. | -
  Do another for Aoife, Friday at one. | -
  I would like to order once more, two dozen cupcakes for Monday. | -
  On top of that I need the rabbit boarded at Little Lodgers from the 5th. | -
  Same again next Wednesday at 7 for four, it's turning into a habit. | -
  Apart from this, one separate table is required for the drivers at 9 pm. | -
  Don't change anything, I just want an extra appointment on the 11th. | -
  Could you fit my sister's schnauzer in at three, on her own booking? | -
  how about a lunch as well, the 2nd, half twelve | -
  I've a second pair of boots for them, can I get a new slot on Saturday? | -
  Oh, and I promised to book for the book club. Nine of us, last Monday of the month. | -
  Can you set up another drop-off for my coworker? Pixel 7, tomorrow at noon. | -
  I need two visits really, so that one plus one on the 27th. | -
  Please one other table for my colleagues, they come at 21h. | -
  and a day of daycare on the 8th while we're at it | -
  May I reserve for Valentine's too, before it fills up? | -
  Right, dog number two. Pepper, collie, Friday at nine. | -
  Sure we may as well book Stephen's Day now too, five of us at two. | -
  Can I place a fresh order for the office, to be collected on the 16th? | -
  One for me now, haha, that was my husband's. Watch battery, Thursday 10. | -
  I'd also like the Ferryman on the Sunday for a roast. | -
  anuther table for 2 on the 9th | -
  Since that went so smoothly, book the cattery for half term as well. | -
  Could we have a later sitting too, for the ones who can't get there by six? | -
  Please schedule an additional visit for the fridge at my mother's flat, day after tomorrow. | -
  same again for my brother at 5, he's Tom Reilly | -
  We're going to want a rehearsal dinner as well, twelve people on June 6. | -
  I have a third dog, believe it or not. Can she have the 1.30? | -
  Add a new booking, Saffron Court, Saturday, four adults. | -
  And for the week after I take another appointment, Tuesday 10 o'clock. | -
  Can I get a follow-up groom on the calendar for August 2nd? | -
  Leave Friday alone, this is a different do. Ten people, Saturday, eight o'clock. | -
  My flatmate's just seen me do that and wants a slot for her MacBook at 2. | -
  One last one, I promise. Tea for three on the 25th. | -
  Another one's coming on Saturday, so make the table five. | amend
  Can I also get her nails done at that appointment? | amend
  One more night on the kennel stay, please, we're back on the Monday now. | amend
  Same booking but for my son, he'll bring the phone in instead of me. | amend
  Could we have a second high chair at our table? | amend
  I need another day for that, Tuesday's no good after all. | amend
  Kindly add one more person in the same reservation. | amend
  Can I get a different time for the groom, say three? | amend
  On second thoughts, put us at eight rather than seven. | amend
  Have them do the battery too while they've got it open. | amend
  Another tier on the cake I ordered, please, the guest list has grown. | amend
  Same table, only on the Sunday instead. | amend
  We are two more now, please correct the reservation to six. | amend
  It's the other dog that's coming on Friday, Pepper, not Milo. | amend
  Can you put a second phone number on it in case I'm driving? | amend
  One more thing, the repair needs to be an hour earlier. | amend
  Could I also have it noted on that booking that Dad's coeliac? | amend
  I'd like another table than the one by the door, if you can switch us. | amend
  Please prepone the technician's visit to morning. | amend
  Give us an extra half hour, we'll not be there till half eight. | amend
  can u stick a flea treatment on that as well | amend
  My son is joining, so bump it up by one. | amend
  Book it for the 19th in place of the 12th. | amend
  I want one week more for the cat, until the 23rd, in this same stay. | amend
  And can we get candles with the cake we just ordered? | amend
  Let's do Thursday at 2 for that one instead. | amend
  The second table only needs to seat three now. | amend
  Again I've got the date wrong! It should be the 6th. | amend
  Also I need the pickup address on it changed to 40 Maple Court. | amend
  Instead of a second booking, just make the first one for eight people. | amend
  Cancel the one for the poodle, she's cut her paw and can't be bathed. | withdraw
  We won't need Sunday's table as my in-laws have gone down with flu. | withdraw
  The tablet started working by itself, so drop that repair and keep the phone. | withdraw
  Take out the one I made for Aoife, she's after getting a shift that day. | withdraw
  Due to a bereavement, kindly cancel the lunch booking only. | withdraw
  Our trip's off, so the cattery can go. | withdraw
  My son says he doesn't want his fixed, he's saving for a new one. Cancel his. | withdraw
  Haven't got the reference to hand, but it's the cake, under jo.platt@example.com. Party's cancelled so cancel that too. | withdraw
  Move the birthday dinner to eight, since her flight gets in late. | amend
  Could Milo's appointment be on Wednesday? The car's in the garage on Tuesday. | amend
  The Friday one needs to be for seven, because my cousins have invited themselves. | amend
  For the laptop one please put afternoon, in the morning I have language course. | amend
  Push my mother's repair visit back a day, she has the nurse coming. | amend
  The kennels booking has to end on the 14th now as we got an earlier ferry. | amend
  What time is the one for my daughter? I need to tell her school. | review
  Show me Thursday's, I think I may have put the wrong number of people. | review
  Can you read back the groomer one? My husband's doing the drop-off. | review
  Please share the details of the anniversary dinner, I have to forward to my wife. | review
  which name is the brunch under, my friend's getting there first | review
  Pull up the dishwasher visit, the tenant's asking what window they gave. | review
  Use the contact details from my first booking for the next one. | again
  For the other dog I'd like whichever groomer we had last time. | again
  I want the cake exactly as I had it on my previous order. | again
field: |
  Can I have a table by the window? | -
  Could we add a teeth clean for him? | -
  Any chance of making it the large? | -
  Would you be able to put a screen protector on as well? | -
  May we sit outside? | -
  Could they pipe Happy 60th Maureen on it? | -
  can i get the oatmeal shampoo | -
  Is it possible to give us the AC section? | -
  Would you mind putting down a high chair for us? | -
  Can we go with the genuine Apple part? | -
  Could I have those boxed separately? | -
  Any hope of the snug? | -
  Do you think she could have the bigger pen? | -
  Can you make it eggless please? | -
  Could we do the set menu for everyone? | -
  Is possible to have the express repair for mine? | -
  Might I have him collected from the house? | -
  How about we throw in an extra walk each day? | -
  can we get a booth | -
  Would it be OK if I took the leather soles rather than rubber? | -
  Could you have them back up my data first? | -
  Can I pay the deposit by card, please, and the rest on the night? | -
  Any way you could put the two cats in together? | -
  How many does the large serve? | question
  Is the oatmeal shampoo extra? | question
  What's the difference between the genuine part and the other one? | question
  do they heat the patio | question
  Does a baby count towards the numbers? | question
  Can you tell me how big the standard pen is? | question
  For express repair what are the charges? | question
  Would the set menu have a fish course on it? | question
  Same number I gave for the table. | again
  The cut he had last time, please. | again
  It's the address from my earlier repair. | again
  as many people as on Friday's booking | again
  Email is same as previous only. | again
  Whatever flavour I ordered before. | again
  Put the same vet like in the other reservation. | again
  Can we keep the time the same as the first one? | again
confirm: |
  Could we add a bottle of prosecco on the table? | -
  Can I have it gift-boxed before you put it through? | -
  Any chance you could make that the full groom? | -
  Looks right. Could you put us somewhere quiet? | -
  Would you add the twelve-month warranty to that? | -
  can we have the wine pairing too | -
  Could she have a bath before she comes home? | -
  Before confirming, can you mark two meals as Jain? | -
  Is there any way to get it delivered instead? | -
  May I switch to buttercream? | -
  Could you text me rather than ring? | -
  Can I get a loaner phone with that? | -
  Would you ever stick us near the fire? | -
  All is good, only can we have the place without stairs? | -
  Could we make it the suite for him, seeing as it's a fortnight? | -
  Can you note that it's our anniversary? | -
  any chance of new laces with them | -
  Would it be too much trouble to leave her ears long? | -
  Can we upgrade to the private room? | -
  Could I possibly have the sponge gluten free? | -
  Mind adding a de-shed? | -
  Can they take the old machine away for me too, please? | -
  Does that total include service? | question
  Is the deposit refundable? | question
  What would the wine pairing cost, out of interest? | question
  Do they charge for delivery? | question
  Could you tell me what the warranty actually covers? | question
  how long do they hold a table if you're late | question
  Are the dogs supervised overnight there? | question
  Actually put the time back to what I first said. | again
  Can you use the card name from my last reservation? | again
  Feeding instructions should be the same as on his last stay. | again
  no, go back to the size I had before | again
