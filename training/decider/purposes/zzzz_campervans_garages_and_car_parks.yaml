idle: |
  I've got a trailer tent. Can I tow with an Atlas hire car? | question
  My licence is automatic only, am I allowed any of Boxer's vans? | question
  I'm swapping to winters. Can I keep the summer set at Kwikgrip? | question
  We're five adults with luggage. Is a Roamer four-berth legal for five? | question
  my dog comes to work with me, can she wait in reception at Marlow | question
  I'm a nurse on nights. May you leave a car in Castle Street after it's locked? | question
  Our girl is three. Does Towpath Cycles rent trailers for that age? | question
  I have lost the use of my left leg. Has Atlas Hire any adapted cars? | question
  My clutch is slipping badly. Could Dunlop Road take it on Monday? | -
  I've bought a sofa on Gumtree, can i get a small van for 3 hours tonight | -
  We have tickets for the match, may I reserve a space at Castle Street from noon? | -
  My car's been written off, so can Atlas give me something for the week? | -
  I am going to Scotland with girlfriend. Can we rent camper 10 to 17 August? | -
  The dealer booked my recall for the 3rd, ref RC5502. I'm abroad till the 8th, so after that please. | amend
  My parking dates are wrong and have to be altered. | amend
  Can the pickup on 44719 go from downtown to the airport? | amend
  I've the school run at 8.45 so I can't drop the car when we agreed. Half an hour later? | amend
  we reserved bikes for sat but its going to pour, sunday instead | amend
  The conference ends Thursday noon, so I'd like to return the car I've booked sooner. | amend
  That brake job you have me down for, I need it on another day. | amend
  I get reminders from you and can't tell what for. What's on 07700 900290? | bookings
  Before I sell the car, is it booked in for anything? k.doyle@example.com | bookings
  Show me what the name Petrov has, phone 555-0166. | bookings
  My PA's off sick and she keeps the list. Could you read me my hires? ceo@example.org | bookings
  The wheel alignment should be dropped from my visits, the MOT not. | withdraw
  Got two lots of parking with you and the March one's dead in the water, get rid of it. | withdraw
  The bank's app timed out on me. Was the camper reserved regardless? | review
  Your chat closed itself earlier. Did my MOT get booked first? | review
  I'm 22 and passed my test two years ago. Can I rent from Roamer Campers at that age? | question
  We have a labrador who goes everywhere with us. May we take him in a Roamer van? | question
  My Transit is 2.4 metres with the roof bars on. Can I park it at Skyway Long Stay? | question
  I don't like strangers driving my car. Do I get to keep my keys at Skyway? | question
  ive already bought the pads and discs online, can i bring my own parts to Dunlop Road Motors | question
  My family lives in Portugal. It is allowed to take the car of Atlas Hire over the border? | question
  I work from my laptop. Could I wait on site while Kwikgrip does tyres, is there somewhere to sit? | question
  My father is 79 and still drives daily. Is he too old for Atlas? | question
  It's a 1972 Beetle, so no electronics. Does Marlow Autos service cars that old? | question
  We'd be driving down in our own car. Can we leave it at the Roamer depot while we have the camper? | question
  My wife has a folding wheelchair. Is the Skyway shuttle accessible? | question
  We've a ten-month-old. Are the vans at Roamer Campers suitable for a rear-facing seat? | question
  I like to see what I paid for. May I keep the old parts after a repair at Marlow? | question
  got 6 points from a few years back, will Boxer Van Hire still rent to me | question
  I am having a CNG kit fitted in my Swift. Is Sharma Motors servicing such vehicles? | question
  My shift starts before they open, so can you drop a car at Dunlop Road and post the keys through? | question
  Moving to Denver for grad school. Does Boxer let you return a truck in another city? | question
  My son's 14 and tall for his age. Is he allowed on the e-bikes at Towpath Cycles? | question
  I ride a Vespa. Can scooters park in Castle Street Multi-storey overnight? | question
  We're going to a festival. Is that something you can hire a Roamer for, or is it banned in the terms? | question
  Mine's a plug-in hybrid, can I charge it while it's parked at Skyway? | question
  I only have a debit card, can I hire with that at Atlas | question
  I'm moving flat on Saturday. Can I rent a Luton from Boxer for the day? | -
  We fly to Malaga on the 8th, could I park at Skyway from then until the 15th? | -
  It's making a grinding noise when I brake. Can I bring it to Marlow Autos tomorrow at eight? | -
  We have a labrador and two kids and we'd like a four-berth for the first week of July. | -
  my mot runs out on the 20th can you get me in before | -
  I arrive in airport Friday 14h with my family. Can I have an automatic for five days? | -
  There's a nail in my rear tyre. Would Kwikgrip fit me in at lunchtime? | -
  My parents are visiting, so may I reserve three bikes for Sunday? | -
  It's a 2018 Civic with 60k on it, and I need an oil change Tuesday. | -
  I drive a Tesla. Which garages near here will touch one? | finding
  im 20, who rents to under 21s | finding
  Are any of the car parks tall enough for a motorhome? | finding
  Booking SKY-77120, my return has changed from the 15th to the 17th. | amend
  The office booked a car for me, AT5529. I land at 9 now, so the pickup has to be later. | amend
  I need to rearrange my MOT. | amend
  service is down for weds but im in Leeds weds, can it be sooner | amend
  We reserved a camper back in January and want to go from the two-berth to the four. | amend
  I don't get the keys to the new house until 1, so my van needs pushing back. | amend
  Kindly prepone my car service from Saturday to Thursday, job number 40877. | amend
  The tyre fitting I arranged over the phone can't stay where it is. | amend
  Is there any way to slide reservation R-2290 by a day? The wedding's on the Friday, it turns out. | amend
  I have other car now, so the plate on parking 66031 must be changed. | amend
  What's in your system for 555-0128? | bookings
  I run three vans and can't remember which are due in when. fleet@example.com | bookings
  Doing my expenses and need to know what hires are under d.varga@example.org | bookings
  does 07700 900648 ring any bells, i think i had a couple of things lined up | bookings
  I'd like to know where I stand with you for next month. My email is noor.s@example.net. | bookings
  The outbound parking is still wanted but the valet is to be struck off, ref SKY-30415. | withdraw
  I have two vans reserved. Sunday's isn't needed now, Saturday's is. | withdraw
  Got a gateway error paying for parking this morning. Do I have a space or not? | review
  I clicked confirm on the van and it only spun. Could you find out if it went in? | review
asked: |
  We'd have two kayaks. Can we put them on the roof? | question
  My girlfriend is 23, may she drive it too? | question
  its lowered quite a bit, will it get on their ramp | question
  And can I keep it overnight if I'm paying the day rate? | question
  I have the licence from Ukraine, they accept? | question
  I've a blue badge. Are there bays near the lift? | question
  Could I take it on a ferry? We've relatives on Skye. | question
  I'm six foot five, is the bed long enough? | question
  Good, I'm 26 so no problem. Can I take one from Friday to Monday? | -
  The light's been on for a week, could they look at it Thursday? | -
  ok mine fits then, can i get a space for the 3rd | -
  I'm booked with them already for ten, and it needs to be after lunch. | amend
  Have they got me down for anything? 555-0171 | bookings
listed: |
  I've a double mattress to shift. Would it go in the medium one? | question
  We have a baby. Is the second one suitable for an Isofix seat? | question
  i'm 24, am i allowed the premium ones | question
  I've a lot of stuff, so can I have the biggest? | pick
  We're on a budget. The little Fiat will do. | pick
  My flight's at noon so the 9.15 drop-off. | pick
  I can't drive a manual, same dates but automatics only | refine
  Is that all they've got or are there more? | more
booked: |
  I've tools in the back. Can I leave them in while it's serviced? | question
  My son is 19. Is he allowed to pick it up for me? | question
  we've got a bbq, can we take it in the camper | question
  I'm at a wedding Saturday night, so make Sunday's pickup later. | amend
  The tyres will have to be done some other day. | amend
  Change my space from Terminal 1 to Terminal 2. | amend
  Need it sooner than that, the tax is due on the 1st. | amend
  Could the motorbike have a slot of its own on Thursday? | -
  I'd like one more hire, for the weekend after. | -
  Our friends need bikes too, two, under the name Abbott. | -
  The valet's been thought better of. Just the parking now. | withdraw
  Take Thursday's van off the books, Friday's is still needed. | withdraw
  The diagnostic may be cancelled as the light went out. Service continues. | withdraw
  Deep-six the Denver rental and leave Phoenix. | withdraw
  Is it on their system, or did it get lost on the way? | review
  That took forever and ended in an error. What happened to my space? | review
  the extension, it was accepted or no? | review
  My mate's helping me move. Can he ride in the cab? | question
  There's a dashcam in it, may I leave that running? | question
  We've a cat, is she allowed in the camper? | question
  Can I bring it back with the tank half full and just pay the difference? | question
  Switch the MOT from the 12th to the 19th. | amend
  I've got to be at work by 8.30, so make the drop-off earlier. | amend
  ugh the van has to be a different day | amend
  The airline's put us on the 6 am, can the parking start sooner? | amend
  For MA-1184 I would like afternoon in place of morning. | amend
  My brother can't help until Sunday so we'll need to bump the hire. | amend
  And the one my assistant made last month, 90342, should run to Friday now. | amend
  Could the service be brought forward? We drive to France on the 21st. | amend
  My wife's Corsa needs an MOT as well, on the 14th. | -
  I'll want a second van from 9 to 5 on the Sunday. | -
  can i also book parking for our october trip | -
  That's one done. Next is the pickup truck, brakes, Friday. | -
  A separate car for my colleague, please, from Tuesday to Thursday. | -
  Another space for my son's car, everything else identical. | again
  Do one for the other van too, same garage and time as that. | again
  I want repeat this rental in May, with the same car. | again
  The aircon regas can be forgotten about. MOT as arranged. | withdraw
  Bin the Tuesday hire, hang on to the other two. | withdraw
  The bikes are off, the camper's still on. | withdraw
  I'd like the tyre appointment to be removed, leaving the service. | withdraw
  Nix the airport car. I still need the one downtown. | withdraw
  sold the fiesta so its slot can be given to someone else, golf is still coming | withdraw
  Only the second parking must be deleted, first one no touch. | withdraw
  Count me out for Friday's, though Monday's holds. | withdraw
  They both stay, thanks. | -
  How much notice do they need to call off a hire? | question
  What does that bring me to, all told, in the way of bookings? | bookings
  anything else hiding under my email? t.reyes@example.com | bookings
  So did that work or didn't it? | review
  You said you couldn't be sure it reached the garage. Did it? | review
  no confirmation text has come, is the van really reserved | review
  I don't want to be charged twice. Was the first one accepted? | review
  The connection dropped just as you were moving it. Which day is it on now? | review
  Any word on whether the cancellation registered? | review
  Have another go, please. | -
  Do they normally send a text to confirm? | question
field: |
  My licence is still the paper kind. Can I hire with that? | question
  There's a towbar on it, does that count towards the length? | question
  Can I park a day early if I happen to come down the night before, what's their rule? | question
  my daughters 17, can she be a named driver | question
  We've a toddler, so could you add a child seat? | -
  I'm on nights, can I collect at 4 pm? | -
  From the 2nd to the 9th. | -
  It's a grey Skoda estate, KP19 XRD. | -
  Sorry, move that from Monday to Tuesday. | -
  The reg I gave the first time. | again
  return it where I did on my last hire | again
  Oh, and the service I already have on the 6th needs shifting. | amend
  While I remember, last week's valet booking is to be cancelled. Carry on with this one. | withdraw
  what other hires are on 07700 900648 before i pick a date | bookings
confirm: |
  The depot I mentioned first is handier, go back to that. | again
  Forget the extra day, have it as I had it. | again
  can we do the mileage option from before | again
  It's a return to the same depot. | -
  Swap the driver from me to my wife. | -
  Hmm, that's dearer. Back to the van I had at first. | again
  Let's have the original dates after all. | again
  I was right the first time about the pickup. | again
  change the return back to what it was | again
  Please restore the previous timing only. | again
  Ignore my last change and use the branch from before. | again
  Could we go with the cover I originally asked for? | again
  my wife says the first day i said was the right one | again
  As it was two messages ago, please. | again
  I'll bring it back at six, not five. | -
  Go from the small van to the medium. | -
  Earlier, please, I've a train at 10. | -
  The first of June, not the second. | -
  Lose the sat nav, the rest stays. | -
  All correct. | -
  Call it off, I'll borrow my brother's. | -
  We both smoke. Is that allowed in it with the windows down? | question
  If we're held up, may we keep it an extra hour without a charge? | question
  This is fine, but my other reservation AT5529 has to go from 9 to 11. | amend
  Hold on, did the one that errored get booked? I don't want two. | review
