idle: |
  I've inherited a lot of wine. Is Lockwell cool enough to keep it in? | question
  My boy's 12. Can he go to Clipper Joe's without an adult? | question
  We have a tiny courtyard. Is Harker's smallest chipper suitable for that? | question
  im 8 months pregnant, am i allowed a pedicure at Tip Top | question
  We've a goldfish tank and some big plants. Will Swift Removals take those? | question
  My grandfather cannot walk stairs. The studio of Lumen is in ground floor? | question
  I'm doing the flowers for a friend. Can you rent arches from Posy? | question
  I hate waste, may I bring my own tin to Crumb and Co? | question
  I spilled red wine down my suit. Can Pearl collect it tomorrow? | -
  Our hedge has gone wild, could I rent a long-reach trimmer on Sunday? | -
  My colleague's retiring. May I order a lemon drizzle for Friday? | -
  going on hols weds, can i get my toes done tuesday | -
  I need photos for my new firm's site. Would Lumen have me on the 9th at two? | -
  The wedding planner placed our order, CC-3081. The ceremony's at 1 now, so delivery must be earlier. | amend
  I have to change when the movers come. | amend
  Scaffold tower on 55190, from the 7th to the 14th instead. | amend
  I'm at the doctor's at 9.30, so could the repair drop-off I booked be later? | amend
  walked in and booked a fade for friday, gotta make it another day | amend
  My lease ends on the 30th, so the unit I reserved should start before then. | amend
  The dry cleaning pickup, it is needed to be moved. | amend
  Something's arriving Thursday apparently, and who knows what else. Orders for 07700 900509? | bookings
  I'm doing the month's budget. What have I got in the pipeline? g.ruiz@example.com | bookings
  When are my next few with you? I'm 555-0181. | bookings
  Kindly share whatever is ordered from this mail, anil.v@example.org. | bookings
  The buttonholes order is to be scrapped. The bridal bouquet very much isn't. | withdraw
  Got a mixer and a breaker booked, and the breaker can be knocked off. | withdraw
  The till was down when I ordered by phone. Did my cake ever make it into the system? | review
  got a 502 after paying for the sander, is it mine or not | review
  I'm restoring an old Triumph. Can I keep a motorbike in a unit at Lockwell Storage? | question
  I've never used one and I'm not in the trade. Can a private person rent a mini digger from Harker Hire? | question
  My daughter's 14 and wants highlights. Is she allowed colour at Salon Verde? | question
  My son has an egg allergy. Are the cakes at Crumb and Co suitable for him? | question
  I've got my grandmother's vase, may I bring it to Posy Florists to be filled? | question
  i only have a hatchback, can you take a floor sander from Harker in a normal car | question
  I am in wheelchair. The basins in Salon Verde are accessible? | question
  I'm growing it for a wig charity. Can I keep the ponytail if I get it cut at Clipper Joe's? | question
  We'd come with a 7.5 tonne lorry. Can it park at the doors at Lockwell? | question
  Our beagle's part of the family. Can pets come into the studio at Lumen Portraits? | question
  My saree is pure silk with zari work. Does Pearl Cleaners take such items? | question
  I've two cats who chew everything. Are Posy's bouquets pet safe? | question
  I react to most polishes. Could I bring my own to Tip Top Nails, do they allow that? | question
  My apprentice is 17. Is he allowed to collect tools from Harker on our account? | question
  We live on the fourth floor with no lift. Does Swift Removals charge extra for that? | question
  It's for a wedding out in a barn. Can you hire a cake stand from Crumb and Co? | question
  my little one is 2 and wont sit still, can he sit on my lap at Clipper Joes | question
  I sell on eBay. Am I allowed to have parcels delivered to a Lockwell unit? | question
  I'm 70 and my hair is very fine. Is the keratin treatment at Verde suitable for hair like that? | question
  We're a small charity. May we keep the raw files from a shoot at Lumen? | question
  My laptop's got client data on it. Can I take the drive out before Fixit Lab works on it? | question
  I'm between flats for a while. Can I rent a small unit at Lockwell from the 1st? | -
  We're laying a patio, so could I hire a plate compactor for Saturday? | -
  My daughter has prom on Friday. Can she get an updo at Verde at three? | -
  My son's turning six and loves dinosaurs. May I order a cake for the 17th? | -
  forgot mums birthday, can you send her tulips tomorrow | -
  I have interview on Monday. Can Clipper Joe cut me today evening? | -
  I dropped my phone in the sink. Could I bring it to Fixit Lab at noon? | -
  We've a new baby and would love a sitting at Lumen, is Sunday at ten doable? | -
  We complete on the 28th, so would Swift move us that morning? | -
  I have afro hair. Which salons really know what they're doing with it? | finding
  I've a piano to store, who has heated units? | finding
  any bakers do vegan wedding cakes | finding
  I ordered a cake in the shop, ticket 0457. Collection needs to go from Friday to Saturday. | amend
  The concrete's not coming until Wednesday now, so the mixer I've reserved has to be later. | amend
  My haircut needs rearranging. | amend
  order PF-92016, change delivery from her office to her home | amend
  My husband arranged the movers for 8, but the lift is booked out till 10. Can they come after? | amend
  The funeral has been moved to 11, so the wreath must arrive earlier than we said. | amend
  I took appointment for nails last week by Instagram. This day is not possible for me now, I need different. | amend
  Could reservation LS-7738 go from the 50 square foot to the 75? | amend
  cant do my 5.30 w/ Dani, on shift til 6, anything later i can swap it to | amend
  Have I any orders on the go? 07700 900381 | bookings
  My site manager's left and I've no idea what he had on hire for us. yard@example.com | bookings
  I'd love to know what's on its way to me. It would be under clare.d@example.org. | bookings
  pull up whatever 555-0149 has with you | bookings
  The wedding's a blur and I can't recall what I've ordered from whom. Email priya.n@example.net | bookings
  Is my name anywhere in the appointment book? Phone's 07700 900620. | bookings
  The cupcakes are to be cancelled but the big cake is still wanted. Name's Hollis. | withdraw
  I've a brow thing and a cut coming up. Lose the brows. | withdraw
  My card was declined and then it said thank you. Was the flower order placed? | review
  browser closed on me mid order, no clue if the cake got ordered | review
asked: |
  It's an old petrol mower. Can I store it with fuel in? | question
  I've a six-week-old, may I bring her along? | question
  and can i keep it over the bank holiday for the weekend price | question
  My side gate's 75 cm. Will it fit through? | question
  I'd only be a minute, can you park on their forecourt? | question
  My niece has 12 years, is she allowed gel nails? | question
  Half the office is Muslim. Are the pastries suitable? | question
  Can we take our own props? He's got a favourite teddy. | question
  That'll fit. Can I have it Thursday and Friday? | -
  There'll be twenty of us, so could I order two trays for Monday? | -
  My roots are shocking, can they do me tomorrow? | -
  I have an order in with them, 3318, and the date needs altering. | amend
  do they have anything outstanding for me, mo.h@example.com | bookings
listed: |
  I've a one-bed flat's worth. Would it all go in the 35? | question
  I'm only five foot and not strong. Is the petrol one suitable for me? | question
  She's got hay fever, is the second bouquet low pollen? | question
  I've not got much, so can I take the smallest? | pick
  She adores yellow. The sunflowers. | pick
  im on lunch at 1 so the 1.10 | pick
  The party's grown, show me ones that feed thirty. | refine
  Keep going, what other ones are there? | more
booked: |
  My brother's got a van. Can he take things out of the unit without me? | question
  I'm coming on my bike, can I bring it inside the salon? | question
  She's only four, is she allowed to wear her fairy wings for the photos? | question
  The plumber's here until 11, so the collection needs to be later. | amend
  Bad news, the shoot has to be another day. | amend
  Up the order from a dozen to two dozen. | amend
  I'm on stage at 7, get my hair done earlier. | amend
  My sister wants her nails done too, book her at four. | -
  Could I put in a new order for Christmas Eve? | -
  I'll be needing a generator as a separate hire. | -
  The headshots are being dropped. Family session goes ahead. | withdraw
  Can the Friday bouquet be stopped? Only Friday's. | withdraw
  Forget the beard trim appointment, the haircut one's enough. | withdraw
  The small unit's not wanted now, let it go, I'll keep the large. | withdraw
  So is a cake being made or not? | review
  Did the salon get my change before it cut out? | review
  that looked like it broke, order in? | review
  I've a long drive with it. Can I keep the cake in a warm car for two hours? | question
  My dad would be helping, he's 76. Is he allowed to operate it? | question
  may i bring a photo of what i want | question
  I've got a padlock already, can I use mine? | question
  Put the colour from Thursday to the following Tuesday. | amend
  Guests are arriving at 2, so I'll need the cake earlier than that. | amend
  The digger's got to be rescheduled. | amend
  She's out until five, can the flowers come later? | amend
  HH-20573 from one day to three | amend
  Rain's forecast for Saturday, so let's slide the shoot. | amend
  I have one more order from last month, no. 8842. Its delivery should be shifted after Diwali. | amend
  Nails are fine, but the blow-dry wants to be sooner as the car's coming at noon. | amend
  I need a second cake for the office on Monday. | -
  Can my other boy have a trim at half past? | -
  we'll want a skip too, from the 3rd to the 10th | -
  Now a bouquet for my mother-in-law, or there'll be trouble. | -
  On top of that one, a fresh appointment for December. | -
  One more for my other nan, same flowers and same message. | again
  Another cut for my younger son, the rest as for his brother. | again
  I want second unit, equal size and dates like the first. | again
  The sander can be taken off the list. Still need the steamer. | withdraw
  Sack off the pedicure, I'll keep the hair. | withdraw
  Monday's bread order is to be stopped, the rest of the week's left alone. | withdraw
  The roses are surplus to requirements now. The lilies should still go. | withdraw
  Eighty-six the cookie order, but not the pies. | withdraw
  We're shelving the outdoor shoot for good. Studio one's still on. | withdraw
  The packing service may be treated as cancelled. Shifting will go ahead. | withdraw
  wednesdays can be wiped, saturdays stays | withdraw
  Stand the second van crew down, we only need the first booking. | withdraw
  No need to cancel, I've found someone to collect it. | -
  Is the deposit lost when an order's cancelled? | question
  Tot up what I've got on order now, would you? | bookings
  and whats under my work number, 555-0149 | bookings
  Was that a yes from the bakery or just an error? | review
  I can't tell from that whether the order exists. | review
  So has the florist got it? | review
  did the unit get reserved before it crashed | review
  Please confirm whether the address change was effected, as it showed a timeout. | review
  Is there a way to tell if my cancellation went in? | review
  Resend it, I'll risk a double. | -
  thanks for trying anyway | -
field: |
  It's going to a hospital ward. Do they deliver to those? | question
  I dyed it with henna last year, can they colour over that? | question
  I've some tins of paint. May I keep those in there? | question
  can i rent goggles and that from them or do i need my own | question
  She's lactose intolerant, so could you make it the dairy-free sponge? | -
  I'm on site from seven. Can it come at 7.30? | -
  It's for my aunt, she's just out of hospital, Mrs Joan Petty. | -
  change it from chocolate to lemon | -
  Drop it, I'll bake one myself. | -
  The address I gave at the beginning. | again
  whichever stylist did it last time | again
  Quick thing, my earlier order 0457 has to be ready sooner, the party's at 1. | amend
  Haven't I got some orders in already? Look under clare.d@example.org. | bookings
  The balloons I ordered yesterday can be scrapped, by the way. This I still want. | withdraw
confirm: |
  I'd like the colours I chose originally. | again
  Set the pickup to what it was a minute ago. | again
  No, no, the previous shop, as I first said. | again
  Write "Happy First Birthday" on it. | -
  Sooner than that, she leaves for work at 8. | -
  Back to the flavour I had first, please. | again
  The original delivery day, on second thoughts. | again
  put the message back to how i wrote it before | again
  That's more than I expected. Return to the size I started with. | again
  Can I un-change the stylist? | again
  I prefer what I told at first for the hour. | again
  Turns out she is at the address I gave earlier, so use that one. | again
  Roll the hire period back to what it used to be. | again
  First answer was right, the quantity. | again
  Leave it at the back door. | -
  Take it from twelve cupcakes to eighteen. | -
  Later would be better, I'm not home till 4. | -
  I'd like the Original Glazed rather than the maple. | -
  The candles can be left off, everything else stays. | -
  Spot on, place it. | -
  dont bother actually | -
  It's for a one-year-old. Is the icing suitable at that age? | question
  Do I get to keep the vase, or do they collect it? | question
  Fine. And order PF-92016 needs moving from Monday to Wednesday. | amend
  Before I agree again, was the last one placed despite the error? | review
