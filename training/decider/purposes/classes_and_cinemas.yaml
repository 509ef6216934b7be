idle: |
  How much are tickets at the Orpheum Picturehouse? | question
  does willow bend yoga have showers | question
  What time does the Starling Cinema box office open? | question
  Where is Kiln Yard Pottery? | question
  can i bring my own snacks to the lumen | question
  Is Two Left Feet Dance open on Sundays? | question
  Hello! Does the Rolling Pin Cookery School provide aprons? | question
  contact email for crux climbing | question
  Doesn't the Orpheum have a bar? | question
  What's the minimum age at Otterpool Swim School? | question
  is the starling wheelchair friendly | question
  How much is a ten-class pass at Willow Bend? | question
  I haven't danced since school, do Two Left Feet teach complete beginners? | question
  Is Crux Climbing still open at 9pm on Fridays? | question
  what food do they sell at lumen screens | question
  Please tell me the refund policy of Parlo Language Rooms. | question
  kiln yard parking? | question
  Which cinemas have IMAX? | finding
  who teaches salsa | finding
  Does anywhere do pottery for kids? | finding
  Are any of the studios open now? | finding
  Where can adults learn to swim? | finding
  any cinemas with reclining seats | finding
  Which yoga places are inexpensive? | finding
  Who offers Italian lessons in the evening? | finding
  is there a gym with a creche | finding
  Do any cinemas do subtitled screenings? | finding
  What's open on Sunday morning for exercise? | finding
  which schools teach bread making | finding
  Might I ask which studios have reformer machines? | finding
  Anywhere with a bouldering wall and a cafe? | finding
  who does hot yoga thats open at 6am | finding
  Which picture houses serve wine? | finding
  Are there any places that run life drawing? | finding
  cheap cinemas with free parking, any? | finding
  Where offers a free trial lesson? | finding
  My nan wants to get out more, does anyone do tai chi for older people | finding
  Which cinemas stay open after midnight? | finding
  do any of them teach guitar | finding
  Is there a pool that has women-only hours? | finding
  What studios have step-free access? | finding
  whos open new years day | finding
  Which of the cinemas give a student discount? | finding
  Does any dance school have changing rooms and lockers? | finding
  were does boxing classes | finding
  Who runs sewing workshops at weekends? | finding
  Are there any luxury cinemas? | finding
  anywhere that does parent and baby films | finding
  Which cookery schools cover vegan food? | finding
  What places are open until ten on Tuesdays? | finding
  Is anyone teaching sign language? | finding
  which cinemas sell nachos | finding
  Where do they lend you a mat for free? | finding
  Do any of the art studios open on Mondays? | finding
  who shows foreign films | finding
  Which gyms don't make you take out a membership? | finding
  Is there somewhere mid-range that does pilates and has parking? | finding
  Can I get two tickets for tonight at the Orpheum? | -
  I want a yoga class. | -
  im looking for swimming lessons for my 6 year old | -
  Find me a cinema with sofas | -
  What classes have spaces at Willow Bend on Tuesday? | -
  list saturday's showings at the starling | -
  Could you sign me up for beginners' tango? | -
  Are there seats left for the 8pm at Lumen Screens? | -
  I need a Spanish course that starts soon | -
  Is there room on Kiln Yard's wheel workshop this weekend? | -
  any chance of a climbing induction tomorrow | -
  Which screenings are available at the Orpheum on the 19th? | -
  We're looking for a cookery class to do as a couple. | -
  Would you book four seats for The Glass Orchard? | -
  need a dance studio, wedding's in 6 weeks, help | -
  Who directed Jaws? | -
  whats your favourite film | -
  How do you say thank you in Japanese? | -
  Is yoga good for losing weight? | -
  Do you learn from our conversations? | -
  hey whats up | -
  Which film won the most Oscars? | -
  What does namaste mean? | -
  Can I talk to a human? | -
  Show me the free lesson times at Otterpool. | -
  may i join thursdays spin class | -
  Find somewhere I can try fencing. | -
  I'd like a cheap cinema for the kids on Sunday | -
  how long is an olympic pool | -
  What should I type to get started? | -
  Has the Rolling Pin got places free in March? | -
  i want to see something scary tonight | -
  Where did the tango originate? | -
  How about enrolling me in French at Parlo? | -
  Are you any good at this? | -
  Which classes am I signed up for? | bookings
  any tickets on my account? | bookings
  I need to switch my pottery class to another week. | amend
  pls cancel tomorrows pilates, ive got a cold | withdraw
asked: |
  and for children? | question
  Do they have a lift to the screens? | question
  Is it open on Easter Monday? | question
  how big are the classes | question
  And the Lumen, how much is it there? | question
  Can I bring my own clay? | question
  does the third one hire out shoes | question
  So you can't pay at the door? | question
  What flavours of ice cream do they have? | question
  and when do they close | question
  Is the pool at 30 degrees or colder? | question
  Do I need a partner for their lessons? | question
  whats the nearest car park to it | question
  Do you sell gift cards? | question
  Lovely. How do I phone the studio? | question
  Isn't it cheaper on Tuesdays? | question
  are the teachers native speakers | question
  How many screens does it have? | question
  and is there a joining fee | question
  Does the first cinema allow under 12s in the evening? | question
  Which of those have parking? | finding
  who else does ballet | finding
  Are any of them open at 7 in the morning? | finding
  Does anywhere charge less? | finding
  and which have 3D | finding
  Is there another pool with a hoist? | finding
  any others open today | finding
  What other studios teach ceramics on Sundays? | finding
  Do any of the four have audio description? | finding
  ok where does have a bar then | finding
  Get me tickets there. | -
  sign me up with them | -
  What showings have seats tonight? | -
  Can I join their Wednesday class? | -
  The Starling, then. Two adults. | -
  have they got spaces this week | -
  Could you book the last one you mentioned? | -
  I want something more advanced | -
  ah ok thanks anyway | -
  List their sessions for Saturday. | -
  Can we go there on Friday, three of us? | -
  That's cheaper than I thought! | -
  find me a pilates place instead | -
  Have you seen any good films lately? | -
  What's the difference between hatha and vinyasa yoga generally? | -
  im in, provided its for beginners | -
  Let's book that studio. | -
  and could you save me a spot for 6:30 | -
  Why did you only give me three? | -
  I'm looking for one my teenager could go to alone. | -
  yes that one, book | -
  Maybe after payday. | -
  Is a place free there on the 2nd? | -
  Would you enrol both my kids there? | -
  I wish they were closer | -
  whats in my bookings at the mo | bookings
listed: |
  Is the 6:45 showing subtitled? | question
  who teaches the second class | question
  How long is The Glass Orchard? | question
  Does the £40 workshop include firing? | question
  is power flow not suitable for beginners | question
  What age rating is the first one? | question
  The 6:45, please. | pick
  power flow | pick
  We'll do the matinee | pick
  Can you put me on the one Ines teaches? | pick
  top one | pick
  Anything besides those? | more
  show the others | more
  Go on, what comes after these? | more
  Do the same search for Thursday. | refine
  only evening ones | refine
  And with five seats instead of two? | refine
  ugh seen them all | -
  Which would you pick? | -
  I want a swimming lesson, not these. | -
  Let me text the others and see | -
  I fancy the glazing workshop | pick
  Load some more showings. | more
  hm, what would come up for the week after | refine
booked: |
  What should I wear to their class? | question
  how long do the trailers run there | question
  Does the cinema have a cloakroom? | question
  Can I bring a water bottle into the studio? | question
  and when do doors open | question
  Do they give refunds if you miss a week? | question
  Which other places do kids' drama? | finding
  does any cinema do a seniors morning | finding
  Who sells yoga mats? | finding
  Is anywhere open for a swim on Sunday evening? | finding
  any cheap places teach photography | finding
  Could you book me a different class for Friday too? | -
  yay cant wait | -
  I also want a cinema for next weekend. | -
  What's free at Crux on Saturday? | -
  Who wrote the book that film's based on? | -
  are you always this quick | -
  Can I add a ticket to that? | amend
  swap my class to the 7pm | amend
  We'd like our seats moved further back, please. | amend
  I booked level 1 by mistake and it should be level 2 | amend
  Cancel my cinema tickets. | withdraw
  twisted my ankle, take me off salsa | withdraw
  I'd like to drop out of the workshop I booked. | withdraw
  Which seats did I get? | review
  check my swim lesson booking | review
  Is my pottery on the 10th or the 17th? | review
  Show me all I've signed up for. | bookings
  what have i got on next week | bookings
  can the tickets i bought be for sunday instead | amend
  We won't make the film, so release our seats. | withdraw
  Open my climbing booking, please. | review
  Do I have other lessons reserved? | bookings
field: |
  How much is a child ticket? | question
  do premium seats recline | question
  Is the studio open on the 31st? | question
  Does a 14 year old pay the adult price? | question
  Can I bring my own mat? | question
  What's covered in level 2? | question
  dont they do a family ticket | question
  Is screen 3 accessible? | question
  and how much are the 3D glasses | question
  Are you open at 7am on weekdays? | question
  One sec, where is this cinema? | question
  Do parents have to stay poolside? | question
  is there hot food | question
  Does the intermediate class use weights? | question
  What do they cook in the Thai workshop? | question
  Do carers go free? | question
  is it not cheaper before 5 | question
  How much legroom is there in the front row? | question
  Does Kiln Yard post your pots to you afterwards? | question
  Sorry, do they have lockers? | question
  and a phone number for the school? | question
  What's their rule on latecomers? | question
  Are swimming caps compulsory? | question
  popcorn price? | question
  I meant to ask whether the teacher is trained for pregnancy yoga. | question
  Can we sit at the back? | -
  2 adults 1 child ok? | -
  Could I start on the 7th? | -
  How about the later showing? | -
  beginner, probably? | -
  What levels are there to choose from? | -
  Why does it matter how old I am? | -
  what do i put here | -
  Which seat types can I select? | -
  Oh, can you make it three tickets, not two? | -
  An aisle seat would be nice | -
  only if we can all sit together | -
  Wen Jiahui | -
  Is Monday's class still available? | -
  Can I use my nickname? | -
  Would row F be possible? | -
  she's 7 | -
  Will you spam me if I give my email? | -
  Could we go back a step? | -
  What's half of 27? | -
  can you do the saturday one instead | -
  I don't have a membership number. | -
  Is it fine to say four and maybe a fifth? | -
  I'd like a teacher who goes slowly. | -
  forget the tickets | -
  What seats are left? | -
  Do you need everyone's names? | -
  Can I hire shoes, size 6? | -
  last time was awful so not the front please | -
  Are you reading these or is it automatic? | -
  Same seats as last time. | again
  my regular class | again
  Same level as before | again
  use the name and email off my other tickets | again
  As many as I booked last time. | again
  same kid as the swimming one | again
  Keep what I had. | again
  The usual time, please | again
  Could I have the teacher I had last term? | again
  same again | again
  My number's the one from the yoga booking. | again
  leave the date unchanged | again
  Identical to the previous booking. | again
  where we normally sit | again
  Carry it over from earlier | again
confirm: |
  Are the tickets refundable? | question
  do i need to print anything for the cinema | question
  Are materials included? | question
  How early does the studio open before a 9:00 class? | question
  Can I bring a booster cushion for my son? | question
  There's no interval, is there? | question
  and is there a booking fee | question
  Do they check ID for a 15? | question
  What's the address of Two Left Feet? | question
  is row H near the exit | question
  Just checking, do the showers cost extra? | question
  Does the Orpheum validate parking? | question
  Is the second lesson the same price? | question
  will the cafe be open at 10pm | question
  Do you allow spectators? | question
  Haven't they got air conditioning? | question
  What happens if the school cancels a class? | question
  and do we get to eat what we cook | question
  How deep is the teaching pool? | question
  Does the VIP ticket come with a drink? | question
  bike racks outside? | question
  Is there an email for the tutor? | question
  Book them! | -
  Can I change to the 9:15? | -
  wasnt it 4 tickets | -
  Could you put my daughter's name instead, Elsie? | -
  OK as long as it isn't the dubbed version. | -
  Would you let them know I have a bad shoulder? | -
  nah scrap it | -
  Can we upgrade to premium? | -
  So do I say confirm or what? | -
  Are two seats free nearer the middle? | -
  That should be Thursday. | -
  why do you need me to approve it | -
  I'm hoping to be near the front of the room | -
  Is it OK to make one of those a student ticket? | -
  yep yep | -
  Could you repeat that? | -
  What about the improvers group instead? | -
  Can you finish it off for me, please? | -
  bit nervous tbh never done this | -
  Is this chat secure? | -
  Everything's right except the email, it's jo.pell@example.org | -
  Go back to the seats I had before. | again
  same email as last time please | again
  Actually, leave the ticket count as it was. | again
  Can you make it my usual class? | again
  name should match my earlier booking | again
  Return it to the showing I chose first. | again
  no no, same level as last term | again
  I'd like the same instructor as on my previous lesson. | again
  keep the old start date | again
  Use the emergency contact I gave before. | again
