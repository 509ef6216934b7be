booked: |
  Switch me to the Thursday pottery class. | amend
  my niece wants to come on the tour so thats 3 | amend
  Can we take the later ferry instead? | amend
  ill need to borrow a mat | amend
  Change the kayak trip to Sunday. | amend
  we're taking the car across after all, add it | amend
  I think I was too ambitious, put me in beginners | amend
  one of the kids is 13 so he should be on an adult ticket | amend
  Please add hotel pickup to our tour. | amend
  move my lesson | amend
  The place is a present, so it should be in Noor Haddad's name. | amend
  Gran's not up to the walk, so four rather than five | amend
  can we have the spanish speaking guide for that | amend
  Bring the return crossing forward to the Friday. | amend
  veggie lunch for me on the cookery day | amend
  TR-4826 needs a different date | amend
  I'd like to make my tennis lesson two hours. | amend
  wetsuit size is wrong, im a 14 | amend
  Let the instructor know I've had a knee operation. | amend
  start the course in january instead | amend
  A cabin too, on the overnight one we just booked | amend
  make the one way a return | amend
  Could I transfer to the evening session? | amend
  couple of friends want to tag along on our whale trip | amend
  I have to change something on the tour booking. | amend
  emergency contact should be my dad, 07700 900929 | amend
  Put back the cave tour by a day, we land late. | amend
  swap spin for pilates on monday | amend
  We'd like it to be private rather than the group one, can you upgrade it? | amend
  2 bikes coming on the boat with us | amend
  Reduce it to one place. | amend
  oh the 9am, what was I thinking. 11 please | amend
  Hollin Ferries has my surname as Price and my passport says Pryce | amend
  leave out the wine tasting part of our day | amend
  Extend my block from six weeks to ten. | amend
  can the instructor pick me up from college for that lesson | amend
  The first one I booked should be for the 28th | amend
  forgot the baby! she's 8 months, does not need a seat but put her on | amend
  I want the photo package added. | amend
  resched surf lesson to whenever the next one is | amend
  Might we join the boat at the second pier instead? | amend
  doing it online rather than in the studio now | amend
  My husband will take my place on the bread course. | amend
  sunset cruise not the lunchtime one, my bad | amend
  Increase the school group to 32. | amend
  i get seasick so note that i need to sit outside | amend
  Edit the ghost walk tickets. | amend
  not cancelling, just want a different week for the climbing | amend
  We've got a roof box now, so the height on the ferry booking is 2.2m | amend
  audio guides x2 with that | amend
  Saturday's class an hour later, please. | amend
  Cancel my class. | withdraw
  we're not doing the tour any more | withdraw
  Take me off the list for Monday's yoga. | withdraw
  cancel the ferry, we're flying | withdraw
  I've broken my wrist, so pottery is out of the question. | withdraw
  give my spot to someone on the waitlist | withdraw
  Please cancel TR-4826 in full. | withdraw
  too windy for me, pull us out of the kayaking | withdraw
  I'd like to unenrol from the Italian course. | withdraw
  passed my test!! dont need fridays lesson | withdraw
  Drop the ghost walk, the little one's too scared. | withdraw
  cancel the last thing i booked | withdraw
  We're leaving the island early and will miss the seal trip, so please cancel it | withdraw
  un-sign me from spin | withdraw
  I shan't be attending the workshop. | withdraw
  both crossings cancelled pls | withdraw
  Remove the Tideline Tours booking. | withdraw
  cba with bootcamp tomorrow, cancel | withdraw
  My friend bailed and I don't want to go alone, so forget the salsa booking | withdraw
  need to back out of the cookery day | withdraw
  The 10am one I booked first isn't needed. | withdraw
  WK-7730 cancel n refund | withdraw
  Please withdraw my son from swimming. | withdraw
  we'll explore on our own, no guide needed now | withdraw
  Would you cancel Sunday's cruise? Thank you. | withdraw
  i quit the course before its begun lol. take me off | withdraw
  Our ship isn't stopping there now, so the excursion has to go | withdraw
  delete my climbing session | withdraw
  I'm giving up the two places on the vineyard trip. | withdraw
  dont hold those seats on the boat, plans fell apart | withdraw
  Cancel whatever I have on the 9th. | withdraw
  Which sailing am I on? | review
  show me the pottery booking | review
  Did I book two places or three on the tour? | review
  what date does my course start | review
  Let me see TR-4826. | review
  is the car on our ferry ticket | review
  I want to make sure my yoga place is confirmed. | review
  which pickup point did i select | review
  Can you go through the kayak booking with me? | review
  need my ticket number for the cruise | review
  Was it beginners or improvers I signed up for? | review
  time of my lesson again? | review
  Check the passenger names on the crossing. | review
  what did i pay for the ghost walk | review
  Display Sunday's excursion, please. | review
  am i on the class proper or just the waiting list | review
  What classes am I signed up for? | bookings
  list all our trips | bookings
  What have we got planned for the holiday so far? | bookings
  everything booked, pls | bookings
  Which days do I already have something booked? | bookings
  how many lessons have i got in | bookings
  Print out my schedule of bookings. | bookings
  so what am i down for | bookings
  I'd like to look over all of my reservations. | bookings
  any tours in my name for friday? | bookings
  Tell me what I've booked, start to finish | bookings
  bookings so far? | bookings
  Do they refund if the boat doesn't sail? | question
  what should people wear for pottery | question
  How early does ferry check-in close? | question
  can you swap classes for free at that studio | question
  Is there a toilet on the coach? | question
  how many miles is the walking tour | question
  What's the cut-off for cancelling a lesson? | question
  are there showers at the surf school | question
  Are their tickets transferable to another person? | question
  does the ferry have a cafe | question
  Sign me up for Wednesday's class as well. | -
  thanks a million | -
  We need a taxi to the harbour for that sailing. | -
  another tour for the day after, something with castles | -
  Six weeks of Italian, here I come! | -
  same again next tuesday | -
  I'd like to book a second lesson. | -
  see you on the 9th | -
  Now find us a hotel on the island. | -
  my sister wants to do the course too but she'll need her own booking | -
  That's perfect as it is. | -
  hope we see at least one whale | -
  Book the seal trip too. | -
  7am, ouch. worth it though | -
  Bye for now | -
  a separate crossing for my parents on the 20th | -
  I did this tour in 2015 and loved it | -
  whats got spaces at the studio on saturday | -
  No, keep both. | -
  could you do a table for 4 near the pier after | -
  The twins will be so excited about Sunday. | -
  fab | -
  I want to enrol in the follow-on course after that one | -
  cab to the meeting point pls, from the Anchor Hotel | -
  Right, that's Monday and Thursday filled. | -
  one more class, boxing this time | -
  Thank you, you've been most patient. | -
  lets hire bikes for the other side | -
  I'd better buy some walking boots | -
  go again with a new booking for my other son | -
  We're all set. | -
  3 hours on a boat with my mother in law, pray for me | -
  Can you reserve a court for Friday as well? | -
  wont be changing it, promise | -
  Put me down for that workshop a second time in November. | -
  k thx | -
  It'll make a nice change from the gym. | -
  also after a gift voucher for the cookery school | -
  Reference noted, WK-7730. | -
  the evening cruise too, we'll do both | -
  Nothing further. | -
  thats my 20th class this year | -
  I have another group to book for, 12 students in May. | -
  ill tell the others to be there for 10 | -
  Start another one. | -
  good job i cancelled the dentist | -
  Could they take us out fishing on the Saturday, in addition? | -
  night night | -
  Two tours in two days should tire them out. | -
  need parking at the port booked too | -
listed: |
  Beginners' wheel throwing. | pick
  the 9:15 sailing | pick
  Book the sunset cruise for two. | pick
  Italian 101 | pick
  first tour | pick
  I'll do the Tuesday evening class, name Bronagh Teague | pick
  the fast ferry | pick
  cheapest crossing, foot passenger | pick
  Three Peaks in a Day | pick
  The one with lunch included. | pick
  vinyasa w/ Marta | pick
  5 | pick
  We'd like the half-day trip, two adults and a child. | pick
  the shortest walk | pick
  Level 2 | pick
  Enrol me on the ten week course. | pick
  the overnight one with a cabin | pick
  ghost walk!! | pick
  The £35 taster, please. | pick
  last boat back | pick
  I fancy the sourdough one | pick
  the small group tour, we're staying at the Anchor for pickup | pick
  Second class listed. | pick
  Spin 45 | pick
  Count me in for the 6:30am. | pick
  the glass bottom boat | pick
  the one in english | pick
  Two places on the vineyard trip, one non-drinker. | pick
  flexi fare | pick
  My daughter would like the under 8s swim, she's called Wren | pick
  whichever leaves first | pick
  Route 66 Coastal | pick
  ill try the easy one | pick
  Can I join the Saturday workshop? | pick
  double kayak at 2 | pick
  The private lesson, even though it's dearer. | pick
  number one please, 07700 900208 | pick
  that castle and lakes thing | pick
  Save me a spot in the class with 2 places left | pick
  midday departure, car + 4 | pick
  The longest cruise. | pick
  online one | pick
  We've settled on the fourth. | pick
  life drawing pls, never done it before | pick
  Get me on the 17:50 to Skerry Point. | pick
  the most popular tour there | pick
  Top deck seats | pick
  the weekend intensive, paying in full | pick
  It's the puffin trip for us. | pick
  tht last class | pick
  Book option C and hire me a wetsuit. | pick
  the free one | pick
  Declan's session | pick
  I should like the morning garden tour, if I may. | pick
  next to last | pick
  the one that takes dogs, we have a lab | pick
  Salsa at seven | pick
  yes the direct sailing | pick
  Choose the lower priced of those two for me. | pick
  5k guided run | pick
  Any more classes? | more
  other sailings | more
  What other tours came up? | more
  show the whole timetable | more
  Is there anything further down? | more
  more pls | more
  I'd like another handful to compare. | more
  and the rest | more
  Give me results 6 to 10. | more
  do they run others apart from these | more
  What else? | more
  next ones | more
  Don't stop there, list the remainder. | more
  got any more trips than that | more
  Try Sunday. | refine
  evening classes only | refine
  What sailings are there on the 21st? | refine
  for 6 of us instead | refine
  Show intermediate rather than beginner. | refine
  same route with a car | refine
  How about tours starting after lunch? | refine
  next term? | refine
  We have a four-year-old, so just the ones she can go on | refine
  check the opposite direction | refine
  Anything shorter, two hours at most? | refine
  wat about weds | refine
  Search the town centre studio. | refine
  coming back monday rather than sunday, whats there | refine
  Could you look at August for the same trip? | refine
  max £40 each | refine
  I need an earlier boat than any of these. | refine
  ones in french | refine
  Add a third person and search again. | refine
  this weekend not next | refine
  Are there spaces if it's only me? | refine
  leaving from the north pier instead | refine
  Is clay included in the pottery price? | question
  how long does the 9:15 take | question
  Is the Three Peaks one very steep? | question
  whats the minimum age for kayaking | question
  Can the flexi fare be changed on the day? | question
  who teaches level 2 | question
  Where does the second tour start from? | question
  do you get money back if you drop out of the ten week course | question
  Does the sunset cruise serve food? | question
  how hard is spin 45 | question
  I want to see the forecast before I commit. | -
  nothing there for me | -
  Just browsing, thanks. | -
  ooh tough one | -
  Can you order me a pizza? | -
  none of the above | -
  I'll ask the others at dinner. | -
  hold fire | -
  Perhaps I'm too old for surfing | -
  lets leave the tour, i need to hire a car | -
  Not for us, thank you. | -
  idk | -
  My first choice would have been to stay in bed | -
  give me till tomorrow | -
  We'll take the bridge and skip the ferry. | -
  phone's on 2%, back soon | -
  That's more than I thought there'd be. | -
  exit | -
  I need a doctor's appointment, never mind this. | -
  still reading | -
idle: |
  I'm booked on Saturday's tour and need to switch to Sunday. | amend
  FY-3164 add a passenger | amend
  can i move my class booking to next week | amend
  Hello, we have a crossing reserved and have changed cars since. | amend
  WK-9052 should be in my wife's name | amend
  I'd like to upgrade my booking to include lunch. | amend
  got a driving lesson at 4, any chance of making it 5 | amend
  Changes needed to TR-6287. | amend
  theres 2 fewer on our kayak booking now | amend
  Please put a note on my cookery booking that I don't eat pork | amend
  Cancel my ferry booking, FY-3164. | withdraw
  i signed up for yoga tonight but cant come | withdraw
  We need to pull out of tour TR-6287 owing to illness. | withdraw
  want to cancel a class | withdraw
  My booking for the whale trip, please scrap it | withdraw
  not going to use WK-2418, you can release it | withdraw
  Find my booking FY-8873. | review
  what time is the tour i booked for tomorrow | review
  Could you confirm my place on the bread course went through? | review
  WK-9052 how many people is that for | review
  Am I booked on any classes? | bookings
  show my trips | bookings
  Hi there, which activities have I reserved? | bookings
  need a list of what ive booked with you | bookings
field: |
  Before this one, the ferry I already booked needs a third passenger. | amend
  oh and move last week's booking for pottery to thursday | amend
  TR-4826, the tour that's confirmed, should be the afternoon one | amend
  can u change the name on my earlier class booking too, not just this | amend
  This clashes with the cruise I booked before, so cancel the cruise. | withdraw
  and take me off the monday class i'm already in | withdraw
  Side note: FY-3164 is to be cancelled. | withdraw
  when does the ferry i booked get in? then i can tell you | review
  Can I check my earlier tour booking before choosing a date? | review
  which classes have i booked already | bookings
  Show me what's booked so far, then I'll answer. | bookings
  Two more, so six altogether. | -
  move it to the later sailing | -
  cancel | -
  complete beginner | -
  Change the day to Sunday, please. | -
  forget this class, im too unfit | -
  They're 9 and 12. | -
  actually were bringing the car | -
  I don't want to continue with the booking. | -
  make it a return | -
  Noor Haddad | -
  can i switch this to the private tour | -
  drop one adult | -
  Oh, cancel it, I've just seen the forecast. | -
  the north pier | -
  No, I said the 30th | -
confirm: |
  Put it back to the 11 o'clock. | -
  add my sister too | -
  Cancel, please. | -
  thats it, book | -
  The children's ages are the wrong way round. | -
  change to thursdays class | -
  Never mind the tour, we'll give it a miss. | -
  wait we need a cabin | -
  I'd like to amend the date first. | -
  not paying that, bin the booking | -
  Yes please. | -
  only one of us now | -
  Could you include a mat? | -
  ive bottled it, dont sign me up | -
