booked: |
  The guest list has grown to 85. | amend
  we need the hall until midnight, not 11 | amend
  Move the meeting room to Wednesday. | amend
  oh we'll want a projector | amend
  Can supper be at nine? The speeches will overrun. | amend
  my in-laws cried off so the table's for six | amend
  Tack the Sunday night onto our stay at Harrowgate Mill. | amend
  change VE-5108 | amend
  Make Fenella the contact for the party, I'll be abroad | amend
  cabaret layout instead of theatre pls | amend
  Three of the meals need to be vegetarian now. | amend
  could we get in an hour before to decorate | amend
  I want to revise the dinner reservation. | amend
  king bed rather than two singles on that room | amend
  Put tea and coffee for 20 on the boardroom booking | amend
  boss just told me its the 17th not the 7th 🙈 | amend
  We've outgrown the Snug. Transfer us to the Long Gallery. | amend
  scrap the buffet but we still want the room | amend
  One night will be enough after all. | amend
  pls add champagne on arrival to the suite | amend
  Bring the brasserie booking forward to 6. | amend
  another two for dinner, the neighbours invited themselves | amend
  The invoice name should read Talbot Rowe Ltd. | amend
  half day is plenty, cut the afternoon | amend
  I'd be grateful if the restaurant could be told it's a surprise and not to ring the house | amend
  few details on the venue need updating | amend
  Our christening has been put back a fortnight, so the lunch must follow it | amend
  stick an extra bed in | amend
  Raise the headcount by ten. | amend
  can we have the saturday table on the friday | amend
  I'm travelling alone now, so single occupancy | amend
  go up to the three course menu | amend
  Early check-in for the hotel, please, around noon. | amend
  sorry sorry, 14 not 40!! | amend
  Replace my email with events@example.org on the barn hire. | amend
  the second reservation wants to be inside, its going to be freezing | amend
  We've hired a band so we'll need the stage too | amend
  delay the start to 2 | amend
  Is there any way to move our stay to the last weekend of June? | amend
  make the room dinner bed and breakfast | amend
  Aunt May can't manage stairs, that ought to go on the reservation | amend
  numbers have changed | amend
  Shorten the hire to three hours. | amend
  at Juniper & Rye we're gonna be 11 | amend
  I need to adjust what I booked a minute ago | amend
  check out thursday instead | amend
  Include a cloakroom attendant with the ballroom. | amend
  it says Mr, should be Dr | amend
  Slide everything on the conference booking back by one day | amend
  baby's coming along, so space for a buggy at the table | amend
  Take the DJ out of our package. | amend
  Cancel the venue. | withdraw
  the wedding's off. please dont ask | withdraw
  We no longer need the boardroom on Wednesday. | withdraw
  ditch the dinner, keep the hotel | withdraw
  Please treat this as notice of cancellation for VE-5108. | withdraw
  only 4 people replied so im not having the party | withdraw
  Release the suite. | withdraw
  cancel juniper & rye | withdraw
  The client has pulled out, so that lunch isn't going ahead | withdraw
  we're doing it in the garden at home now so the hall can go | withdraw
  I'd like to cancel the third booking. | withdraw
  nix friday night | withdraw
  Budget's been frozen, I have to back out of the away day room | withdraw
  rail strike, we cant get there, cancel the stay | withdraw
  Please tell the Mill not to expect us. | withdraw
  reverse that reservation, I hadn't asked her yet | withdraw
  I double booked. Get rid of the brasserie. | withdraw
  cancel evrything i made today | withdraw
  With regret, the committee has voted not to hold the dinner this year. | withdraw
  we're not gonna use the table for 10 | withdraw
  Terminate the barn hire. | withdraw
  can i hand the room back, dont need it | withdraw
  The December booking should be cancelled altogether | withdraw
  meeting's on zoom now so lose the room | withdraw
  Cross us off for supper. | withdraw
  id like a refund and the booking gone | withdraw
  Not the party, the overnight stay. That's the one to cancel. | withdraw
  RS-9927 not happening | withdraw
  We went with another venue, so please cancel this one | withdraw
  count us out for the tasting evening i reserved | withdraw
  Annul the most recent one, please. | withdraw
  How many guests did I book the hall for? | review
  bring up the boardroom one | review
  What's on VE-5108? | review
  is the projector on my booking | review
  Read me the hotel reservation. | review
  which menu did we go with | review
  I need the details of Friday's dinner to send round | review
  until what time have we got the barn | review
  Confirm for me that the suite is for two nights. | review
  whose name did i put the brasserie in | review
  May I see the party booking as it stands now? | review
  booking ref for the mill pls | review
  Did I say the 7th or the 17th for the venue? | review
  quick look at the second reservation | review
  What's the balance showing on my hall booking? | review
  so the table is def in the system yeah | review
  List everything booked for the wedding weekend. | bookings
  where are we up to, whats booked | bookings
  Which venues have I reserved? | bookings
  i need all my reservations for my expenses | bookings
  What do I have down for December? | bookings
  show bookings | bookings
  Can you tot up what I've booked with you? | bookings
  besides the hall what have i got | bookings
  A full list of my confirmed bookings, please. | bookings
  what did we book in the end | bookings
  Display my current reservations | bookings
  got any dinners in my name? which | bookings
  Can outside caterers be used at the barn? | question
  when do they need final numbers by | question
  Is the venue deposit returned if an event is cancelled? | question
  do they allow confetti | question
  What time does the hotel serve breakfast? | question
  is there a fee for moving the date | question
  Does Juniper & Rye do a children's menu? | question
  how many cars fit in their car park | question
  What's the postcode for Harrowgate Mill? | question
  has the hall got a noise curfew | question
  Now I need rooms for the guests. | -
  book the boardroom for the following tuesday as well | -
  Wonderful, thank you. | -
  80 people, what have I let myself in for | -
  We'll need a minibus to the barn at 5. | -
  another dinner there the night before, just family | -
  That's the big one ticked off | -
  cheerio | -
  I'd like to hire the Snug too, for a different event in March. | -
  same again for next quarter's meeting | -
  Saturday the 12th, I'll get the invitations printed | -
  Reserve a table at the hotel for when we arrive. | -
  dont touch the hall booking, its perfect | -
  a second reservation under my colleague's name please | -
  Dad will be 90, can you believe it | -
  can you find me a florist appointment | -
  That will be all. | -
  cab from the mill to juniper & rye at 7 | -
  I'll pay the deposit on Friday when I get paid | -
  Also a brunch the morning after for about 15. | -
  yay!! | -
  What's available at the Corn Loft on 2 February? It's for a different client. | -
  only took me 3 venues to find one | -
  Let's do the Christmas party next. | -
  we had our reception there 25 years ago | -
  I want one more hotel, for the night before the flight | -
  thx, passing it to finance | -
  Happy with that, no amendments. | -
  order a cake for the day | -
  Could you get my brother a room of his own at the same place? | -
  the team's going to love it | -
  Good, 9 till 5 gives us plenty of time. | -
  need to make an unrelated booking | -
  Speak soon | -
  duplicate that for the Leeds office on the 20th | -
  Fingers crossed nobody drops out. | -
  and then a quiet dinner for 2 on the monday to recover | -
  I've saved the reference | -
  two cars to collect us from the venue at midnight | -
  You've saved me a whole afternoon. | -
  we'd like to come back in autumn too, book 3-5 oct | -
  alright then | -
  Next up, hair and makeup for that morning. | -
  the old place cancelled on us with 2 weeks notice so this is a relief | -
  I'll need a rehearsal slot in the hall on a separate evening | -
  no thats the lot | -
  Friday can't come soon enough. | -
  gonna book lunch too while im on | -
  Many thanks, and merry Christmas | -
  get us in at the brasserie again on the 28th | -
listed: |
  The Long Gallery. | pick
  boardroom 2 | pick
  We'll take the barn, for 70 guests. | pick
  the one that holds 120 | pick
  Book the first. | pick
  cheapest hall pls | pick
  The junior suite, arriving late | pick
  evening hire | pick
  Orangery, and we'd want it set out in rounds | pick
  the £450 package | pick
  4th | pick
  I like the one with its own bar. Let's have it. | pick
  The 1887 Room | pick
  supper at 8:45 | pick
  Please reserve the rooftop in the name of Talbot Rowe. | pick
  smallest meeting room, its only 3 of us | pick
  the lake view double | pick
  Go ahead with number two. | pick
  gold package | pick
  The cellar table would be marvellous | pick
  9 to 1 slot with coffee | pick
  that one with the dance floor | pick
  Loft 21 for me | pick
  I'll go with the all-inclusive option, my number is 07700 900781 | pick
  the final one you listed | pick
  banquette | pick
  We want the grandest one. | pick
  the room with daylight, cant do another basement | pick
  Saturday the 12th in the ballroom | pick
  lock in the marquee | pick
  Item 3, with a flipchart. | pick
  the hourly one at 35 | pick
  Could you put us in the Snug? | pick
  half board room please 2 adults | pick
  The second sitting, and one guest is dairy free | pick
  def the library | pick
  It has to be the step-free one. | pick
  the one nearest the station | pick
  Suite 5 | pick
  ok the pricier of the two | pick
  My fiancée has chosen the walled garden. | pick
  dry hire | pick
  Let me have the kitchen table at 7, it's a birthday | pick
  a | pick
  The one with no minimum spend. | pick
  gatehouse cottage, 2 nights, Lindqvist | pick
  we'll try the sharing feast one | pick
  Secure the June date for us please | pick
  very first option | pick
  The Assembly Room seems the best fit, so we'll proceed with that. | pick
  the conservatry | pick
  Take the full day rate | pick
  one with the video screen, 8 attendees | pick
  Seven Stars function room | pick
  Third hotel room on the list. | pick
  the lunchtime one at half 12 | pick
  bridal suite obvs | pick
  I'm going to say the Corn Loft | pick
  best value per head, that one | pick
  Not the big hall. The small hall. | pick
  Do they have other spaces? | more
  show me more venues from that search | more
  any further packages | more
  What comes after the Orangery on the list? | more
  rest of them pls | more
  I need a longer shortlist, add some more | more
  only 3? | more
  Let's see the next batch. | more
  what havent you shown me | more
  More rooms, please. | more
  go on | more
  Have you any alternatives to these? | more
  few more tables to pick from? | more
  Expand the list | more
  What's there for 150 guests? | refine
  try a friday, might be cheaper | refine
  Same search in September. | refine
  mornings instead | refine
  Only the ones with a kitchen. | refine
  say we cut it to 40 people, what then | refine
  Could you check the 19th as the date? | refine
  for two days running | refine
  Keep it under £600. | refine
  and next spring? | refine
  Look for a table at 7 rather than 9. | refine
  hotel again but with one more night | refine
  We need it till 1am. Which are free that late? | refine
  seated not standing, redo | refine
  How about any Sunday in May? | refine
  make the search 12 covers | refine
  Those dates clash with half term, go a week earlier | refine
  suites only | refine
  I'd like to see the same rooms for four hours. | refine
  oops wrong year, 2027 | refine
  Now show availability for the Thursday. | refine
  something smaller, theres only 8 of us now | refine
  How many does the Orangery seat? | question
  does the gold package come with drinks | question
  Is VAT included in the £450? | question
  has boardroom 2 got a screen | question
  What are the cancellation terms on the barn? | question
  is the rooftop covered | question
  Do they let you alter guest numbers after booking? | question
  whats the minimum spend for the cellar | question
  Are candles permitted in the first one? | question
  how noisy is suite 5 when theres a wedding on | question
  I'll have to run these past the committee. | -
  none are right for us | -
  oof | -
  Park that, I need a taxi for 3pm. | -
  we cant agree lol | -
  Way over budget. We'll do it at home. | -
  brb | -
  I'm only gathering ideas at this stage. | -
  no to all 4 | -
  Can you book a yoga class? | -
  the second I hear from my boss ill tell you | -
  Decisions, decisions | -
  maybe | -
  I don't think we'll go ahead with any. | -
  screenshotting for mum | -
  Let's drop the venue hunt for now | -
  do you speak spanish | -
  Please don't reserve anything until I say. | -
  they all look the same to me | -
  Bear with me while I count the RSVPs | -
idle: |
  We have the barn booked for 6 July and need to increase the numbers. | amend
  VE-2743 add catering | amend
  can my booking for the meeting room start at 10 | amend
  Dear team, I should like to alter the date of reservation RS-1860. | amend
  hi its about my hotel booking, one night less please | amend
  Our Christmas dinner reservation is for 18 but we're 22 now | amend
  need to edit my venue booking | amend
  Please transfer HM-4492 into my colleague's name. | amend
  already booked the snug, want to swap to something bigger | amend
  I made a reservation on Tuesday and forgot to mention a shellfish allergy | amend
  Our event is cancelled, so we need to cancel the hall too. Ref VE-2743. | withdraw
  drop my booking at harrowgate mill | withdraw
  I've a table for eight tomorrow which we won't be taking up | withdraw
  HM-4492 - please cancel | withdraw
  hey need to call off a room i hired | withdraw
  Who do I tell that we're not coming? It's booking RS-1860. | withdraw
  I'd like to go over my booking for the ballroom. | review
  VE-6385 details | review
  my assistant made reservation HM-7750, what dates is it | review
  Is our table for tonight in the book? Name of Lindqvist. | review
  Which bookings do you hold for me? | bookings
  pull up all our room hires | bookings
  Good evening, what have I got reserved at present? | bookings
  booking history | bookings
field: |
  That reminds me, the hall I've already booked should be for 90 too | amend
  separately, push the confirmed dinner at juniper & rye to 8 | amend
  One moment. VE-5108 needs a microphone added. | amend
  the hotel from earlier, not this booking, make it 3 nights | amend
  Since we're taking this room, cancel the one I reserved on Monday. | withdraw
  btw the brasserie table you confirmed earlier is off | withdraw
  Before I give you that, please cancel RS-9927. | withdraw
  how many did i say on the venue booking we finished? | review
  Open my existing hotel reservation, I need to see the dates | review
  sorry, what's been booked up to now | bookings
  Can I see all my other reservations first? | bookings
  Bump it up to 60 guests. | -
  change the date to the 9th | -
  Cancel this enquiry. | -
  its a retirement do | -
  add lunch for everyone | -
  Let's move it to the Orangery | -
  forget the booking, i need sign off first | -
  About 45, maybe 50 | -
  finish at 4 not 5 | -
  I'm going to have to abandon this, sorry | -
  two extra at the table | -
  Talbot Rowe Ltd | -
  scratch that, one night | -
  Can I change what I said for the start time? | -
  quit | -
  We don't need this room after all. | -
confirm: |
  Add ten more guests. | -
  no scrap it | -
  Move the start to 6:30, otherwise fine | -
  confirmed | -
  The company name is misspelt. | -
  whoa that total. cancel | -
  we also need a lectern | -
  Swap the buffet for canapés, please. | -
  knock a night off | -
  I'm withdrawing, it doesn't feel right. Don't submit it. | -
  put Fenella as the contact on this | -
  All good, send it through | -
  can it be the week after | -
  On second thoughts, forget this reservation | -
