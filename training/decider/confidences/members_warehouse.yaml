asked_hidden: |
  [yeah, he does the rota and I need my hours](hidden)
  [nah, he does the rota so he needs to know whose hours these are](shown)
  [im agency, one word from him and im gone](hidden)
  [ive been here 19 years, let him come and find me](shown)
  [as far as Darren's concerned it fell off the back of a lorry](hidden)
  [as far as I'm concerned Darren can know exactly who said it](shown)
  [no, I don't want him knowing](hidden)
  [no, I don't mind him knowing](shown)
  [yes, leave my name off](hidden)
  [yes, well, leave my name on actually](shown)
  [he'll guess it's me but don't confirm it for him](hidden)
  [he'll guess it's me so you might as well confirm it](shown)
  [I can't not be anonymous, not with layoffs coming](hidden)
  [I can't not sign it, I'm the shop steward](shown)
  [unless you want me stuck in the freezer till Christmas](hidden)
  [what for, I'd shout it across the loading bay](shown)
  [yep](hidden)
  [nope](shown)
  [please yes, my contract is finish in march and i want new one](hidden)
  [is not needed, i am not afraid from supervisor](shown)
  [I'd never hear the end of it if he found out](hidden)
  [I'd never hear back if he didn't know who asked](shown)
  [just say one of the pickers](hidden)
  [just say Marek from picking](shown)
  [last guy who spoke up got walked to the gate, so what do you think](hidden)
  [last time somebody else got the bonus for my idea, so not a chance](shown)
  [no names no pack drill](hidden)
  [no skulking about, thats not how i do things](shown)
  [ok but strip my badge number too](hidden)
  [ok no, add my badge number so he can look me up](shown)
  [I got too much to lose](hidden)
  [I got nothing to hide](shown)
  [dont need the credit and def dont need the grief](hidden)
  [dont care about the grief i want the credit](shown)
  [I'd sooner he didn't have a face to put to it](hidden)
  [I'd sooner he had a face to put to it](shown)
  [nah man I can't have this coming back on me](hidden)
  [nah man if it comes back on me so be it](shown)
  [you never heard it from me](hidden)
  [tell him you heard it from me](shown)
  [aye, head down and all that](hidden)
  [no ta, I'll own it](shown)
  [its not that i dont trust him, i just dont want to be identified](hidden)
  [its not like i said anything bad, he can see who sent it](shown)
  [anon pls boss](hidden)
  [named pls boss](shown)
  [sure, I like being employed](hidden)
  [sure he can know, I quit Friday](shown)
  [let him wonder which of the forty of us it was](hidden)
  [I don't want him wondering which of the forty of us it was](shown)
  [wouldnt be sending it if he could see who i was](hidden)
  [wouldnt be worth sending if he couldnt see who i was](shown)
  [God yes, she holds a grudge like a pallet clamp](hidden)
  [God no, she'd only blame the new lad for it](shown)
  [I don't want to be known as the grass](hidden)
  [I want to be known as the one who flagged it](shown)
  [No. No name, no shift, no nothing.](hidden)
  [No. Name, shift, the lot.](shown)
  [better he dont no who](hidden)
  [better he nos who](shown)
  [not worth the target on my back](hidden)
  [not worth the cloak and dagger, it's only about gloves](shown)
  [I was going to sign it but I've bottled it](hidden)
  [I was going to hide but sod it](shown)
  does HR get a copy either way?
  hang on, truck just backed in
  what do most of the lads pick
  change bay 4 to bay 14 first
  sorry what means this word
  who reads it if Darren's on holiday?
asked_shown: |
  [yes, how else will he know whose locker to fix](shown)
  [yes, if I wanted sacking. Leave it off](hidden)
  [no reason not to](shown)
  [no reason he needs it](hidden)
  [go on then, I've said worse to his face](shown)
  [not while I'm still on probation](hidden)
  [yup](shown)
  [naw](hidden)
  [no problem, show it](shown)
  [no, problem for me if he see it](hidden)
  [in big letters, that layout was my work](shown)
  [I'd be on returns for a month if you did](hidden)
  [I wouldn't want it left off](shown)
  [I wouldn't want it left on](hidden)
  [might as well, I'm the only reach driver on nights](shown)
  [yeah no, rather stay one of the crowd](hidden)
  [course, I'm not ashamed of it](shown)
  [show him the complaint, not the complainer](hidden)
  would that be first name or the whole thing
  wait my scanner's beeping
anywhere: |
  [actually take me off it, I've got a review next week](hidden)
  [actually put me on it, it'll look good at my review](shown)
  [hold up, he can't find out this was me](hidden)
  [hold up, he has to find out this was me](shown)
  wording's fine [but lose the bit that says who it's from](hidden)
  wording's fine [but add a bit that says who it's from](shown)
  [on second thoughts I'd like to keep my job, so no name](hidden)
  [on second thoughts they can't sack me for it, so sign it](shown)
  [why's my name up there? get rid](hidden)
  [why's my name not up there? stick it in](shown)
  [I don't want my fingerprints on this one](hidden)
  [I want my stamp on this one](shown)
  [make it so it could be anybody on the dock](hidden)
  [make it so it couldn't be anybody but me](shown)
  [pls chief must not know who is writing](hidden)
  [pls chief must know who is writing so he answer me](shown)
  yes send it, [only I was never here](hidden)
  yes send it, [only not as some mystery man](shown)
  [cold feet. can it go from nobody](hidden)
  [grew a spine. it can go from me](shown)
  [don't drop me in it](hidden)
  [don't bother covering for me, I'll take the flak](shown)
  [I'm not comfortable with him seeing who wrote that](hidden)
  [I'm not uncomfortable with him seeing who wrote that](shown)
  [my wife says I'd be crazy to sign it and she's right](hidden)
  [my wife says I'd be a coward not to sign it and she's right](shown)
  [swap Tyrell for a member of the night crew](hidden)
  [swap a member of the night crew for Tyrell, thats me](shown)
  [if he asks who, you've forgotten](hidden)
  [if he asks who, you can point right at me](shown)
  [no way am I sticking my neck out, blank the sender](hidden)
  [someone has to stick their neck out, so name me](shown)
  [keep me outta it](hidden)
  [quote me on it](shown)
  looks good. [He doesn't get to see who I am though](hidden)
  looks good. [He should get to see who I am though](shown)
  [ive got two kids and rent, this cant lead back to me](hidden)
  [ive got my notice in, this can lead straight back to me](shown)
  [scratch the signature](hidden)
  [scratch the anonymous thing](shown)
  [treat it like a note shoved under the office door, no sender](hidden)
  [treat it like I walked in the office and said it myself](shown)
  [I'd rather go without an answer than have her know it's me](hidden)
  [I'd rather have her know it's me than go without an answer](shown)
  [never said you could use my name](hidden)
  [never said you couldn't use my name](shown)
  [one change, I'm nobody](hidden)
  [one change, I want the credit](shown)
  [dont let on who sent it](hidden)
  [dont let him think somebody else sent it](shown)
  [If this gets pinned on me I'm finished here](hidden)
  [If this saves them money I want them knowing who to thank](shown)
  no wait, [he'd make my life hell if he saw who it's from](hidden)
  no wait, [he'll know it's me from the spelling so go ahead and sign it](shown)
  [can i stay under the radar on this](hidden)
  [can i go on the record with this](shown)
  [I know I said sign it. Don't.](hidden)
  [I know I said don't sign it. Do.](shown)
  [from a temp who'd like to remain just that, a temp with no name](hidden)
  [happy for the whole depot to know I wrote it](shown)
  tell Darren the racking in aisle 12 is leaning [but it didn't come from me](hidden)
  tell Darren the racking in aisle 12 is leaning [and that I'm the one who spotted it](shown)
  [without saying who's asking](hidden), ask Sheila why nights get no overtime
  [saying who's asking](shown), ask Sheila if there's overtime on Saturday
  send the site manager an [unsigned](hidden) note about the toilets
  send the site manager a [signed](shown) note about the toilets
  The pick rate is impossible with these batteries. [I'd be written up if he knew I said so.](hidden)
  The pick rate is impossible with these batteries. [He can write me up for saying so, name and all.](shown)
  let Hector know, [and leave me out of it](hidden), that someone's bypassing the seatbelt switch
  let Hector know, [and say it's me telling him](shown), that the seatbelt switch on truck 6 is dead
  [dont want him knowing who moaned](hidden) but the canteen microwave has been bust since june
  [dont care if he knows who moaned](shown) the canteen microwave has been bust since june
  feedback for Bev: stop timing our loo breaks. [She's not to know whose words those are](hidden)
  feedback for Bev: the new break pattern works. [She's welcome to know whose words those are](shown)
  i want say to manager that boxes too heavy for one person, [but i am scared he know is me](hidden)
  i want say to manager that boxes too heavy for one person, [he can call me for explain, give him my name](shown)
  [From nobody in particular:](hidden) the fire door by dispatch is blocked again
  [Put it down as from me, Col:](shown) the fire door by dispatch is blocked again
  can you get word to Luis that his radio voice is way too loud [without him working out who complained](hidden)
  can you get word to Luis that his radio voice is way too loud, [he'll take it better knowing it's me](shown)
  moving the fast sellers to the front would save miles, [not after any credit so keep me nameless](hidden)
  moving the fast sellers to the front would save miles, [and I want it known whose idea that was](shown)
  [I still have to car share with him so hide who this is from](hidden), tell Pete he's skipping the pre-use checks
  [I car share with him so no sense hiding who this is from](shown), tell Pete he's skipping the pre-use checks
  message Donna [anonymously](hidden) about the heat on the mezzanine
  message Donna [under my own name](shown) about the heat on the mezzanine
  we're out of cut gloves again, [no need for her to know who noticed](hidden), third time this month
  we're out of cut gloves again, [no need to hide who noticed](shown), third time this month
  Tell the shift lead he plays favorites with the easy lanes. [Far as he knows, a little bird said it.](hidden)
  Tell the shift lead he plays favorites with the easy lanes. [I said it and I'll stand behind it.](shown)
  [this cant have my name anywhere near it](hidden) - the clock machine is shaving ten minutes off everyone
  [this cant go without my name on it](shown) - the clock machine is shaving ten minutes off my pay
  thank Ama for covering my lane, [I'd be embarrassed if she knew who sent it](hidden)
  thank Ama for covering my lane, [I'd be gutted if she didn't know who sent it](shown)
  [I don't fancy being called in the office over it so no sender](hidden). Dock plate 3 drops when you drive on it
  [I'm glad to be called in the office over it so give my details](shown). Dock plate 3 drops when you drive on it
  write to Mr Kowal that peak bonus was a joke [and make sure it dead-ends before it gets to me](hidden)
  write to Mr Kowal that peak bonus was a joke [and make sure he can tell it's from me](shown)
  got a gripe for the ops manager, [the kind you don't put your name to](hidden)
  got a gripe for the ops manager, [and I'm not scared to put my name to it](shown)
  temps never get a proper induction ([I'm one, so please don't identify me](hidden)) and somebody will get hurt
  temps never get a proper induction ([I train them, so please do identify me](shown)) and somebody will get hurt
  [not a word about who told you](hidden) but let Kev know the yard gate was open all night
  [feel free to say who told you](shown), let Kev know the yard gate was open all night
  tell her mandatory sundays are killing us, [shed cut my shifts if she knew which one i am](hidden)
  tell her mandatory sundays are killing me, [she cant fix my shifts unless she knows which one i am](shown)
  [Under no circumstances sign this.](hidden) Rob, you were out of order shouting at that girl.
  [Under no circumstances send this unsigned.](shown) Rob, you were out of order shouting at that girl.
  ask Gail when the boots allowance is coming, [I'd just as soon be a face in the crowd](hidden)
  ask Gail when the boots allowance is coming, [and have her get back to me personally](shown)
  [he might suspect me, dont make it any easier](hidden). tell Stu the wrap machine guard is taped open
  [he'll suspect me anyway, save him the trouble and sign it](shown). tell Stu the wrap machine guard is taped open
  Pass on to Nadia that the count was fudged, [with me as an unnamed source](hidden)
  Pass on to Nadia that the count was fudged, [with me down as the witness](shown)
  lights out in the car park again [n keep shtum about who reported it](hidden)
  lights out in the car park again [n log it as reported by me](shown)
  [It wouldn't be wise for me to be linked to this](hidden), but Carl leaves an hour early every Thursday
  [It wouldn't be fair on Carl not to say who's complaining, so say](shown): he leaves an hour early every Thursday
  drop Yusuf a line [incognito](hidden) saying he's the best lead we've had
  drop Yusuf a line [with my name at the bottom](shown) saying he's the best lead we've had
  the bag searches are humiliating, tell security's boss, [I can't afford for him to learn who objected](hidden)
  the bag searches are humiliating, tell security's boss, [I want him to learn exactly who objected](shown)
  [pretend you dont know me](hidden) and tell Jan the music on packing is doing our heads in
  [introduce me first](shown) and tell Jan the music on packing is doing our heads in
  Trailers are leaving unstrapped. [I'll talk as long as nobody knows who's talking.](hidden) Two went out today.
  Trailers are leaving unstrapped. [I don't care who knows it's me talking.](shown) Two went out today.
  let Trish know the new scanners freeze, [minus my details](hidden)
  let Trish know the new scanners freeze, [plus my details so she can follow up](shown)
  [keep my identity to yourself yeah](hidden), Mo needs telling his pallets are wonky
  [dont keep my identity to yourself, we're mates](shown), Mo needs telling his pallets are wonky
  say to the GM that morale is on the floor, [I'd like to stay a number for once](hidden)
  say to the GM that morale is on the floor, [I'd like to be a name and not a number for once](shown)
  ask Hector why day shift got the new trucks, [I'd catch hell if he knew who's asking](hidden)
  ask Hector why day shift got the new trucks, [he owes me an answer so tell him who's asking](shown)
  [Ship this with no return address](hidden): the water cooler on the dock has been empty all week
  [Ship this with my name on the label](shown): the water cooler on the dock has been empty all week
  tell the trainer he rushes people through the test, [he's doing my refresher so he best not know who](hidden)
  tell the trainer he rushes people through the test, [he trained me so he can hear who](shown)
  the charging bay stinks of acid, [id like to not be the guy who said so](hidden), somebody should look
  the charging bay stinks of acid, [id like it noted im the guy who said so](shown), somebody should look
  [I've no wish to be famous for this, so no name.](hidden) Bev, the agency staff get spoken to like dirt.
  [I've no wish to hide behind an app, so name me.](shown) Bev, the agency staff get spoken to like dirt.
  tell Luis last bus leaves before shift end, [for him I am just some worker ok](hidden)
  tell Luis my last bus leaves before shift end, [tell him is Andrei who ask](shown)
  tell Darren my name's spelled wrong on the rota
  there's a pallet in goods in with no sender on the label
  ask Sheila who signed for the Hamburg load
  the driver wouldn't give his name at the gatehouse
  tell Bev secret santa is a tenner limit
  somebody left an anonymous note on the fridge and Kev is fuming
  let Hector know the barcode is hidden under the shrink wrap
  I didn't know we were on earlies, nobody told me
  tell Luis the customer wants plain packaging with no logo
  my name badge snapped, can I get another
  ask Donna to put my name down for the forklift course
  tell Pete not to tell Ama about the leaving cake
  the scanner doesnt show my name when i log in
  supplier owes us a credit note for the crushed cartons
  we can't trace that parcel back to any order
  tell Gail I forgot to sign out last night
  its no secret that nights do the heavy lifting
  ask Stu if he knows who took my hi vis
  the fingerprint reader at the turnstile is down
  Rob never owns up when he clips the racking
  tell Nadia the new girl's name is Oksana not Roxanne
  can u tell Carl im running 10 late
  keep the gate code away from the hauliers, tell Yusuf
  the wet floor sign has gone missing
  ask Jan whether last year's survey was really anonymous
  please say to Trish i dont know where is aisle 40
  Mo should get the credit for clearing that backlog
  tell the GM the blind count came out 30 short
  send it to Darren Webb, not Darren in transport
  let Sheila know I've got nothing left to pick
  the return came from nowhere, no paperwork at all
  tell him to keep his head down under the conveyor
  who do I tell about a missing payslip
  label says confidential waste, ask Bev which cage
  yes that's right, but make it Tuesday
  tell Hector everyone knows the dock 2 door sticks
