asked_hidden: |
  [aye, let him scratch his head over it](hidden)
  [Yes, she signs off my portfolio](hidden)
  [dont want it coming back on me](hidden)
  [keep Darren off it](hidden)
  [I prefer he cannot recognise me](hidden)
  [just a learner, thats all she needs](hidden)
  [best not say who](hidden)
  [I'm too old to be getting in trouble, so yes](hidden)
  [keep schtum about me](hidden)
  [yes theres only eight of us](hidden)
  [I'd as soon go unnoticed](hidden)
  [plain envelope job](hidden)
  [he can have three guesses](hidden)
  [Yes please I am shy for my English](hidden)
  [dont stick my neck out for me](hidden)
  [no labels on this one](hidden)
  [It's safer if I'm nobody](hidden)
  [too right, assessment's next week](hidden)
  [I don't want fingers pointing my way](hidden)
  [file the serial number off it](hidden)
  [she neednt hear the name Precious](hidden)
  [invisible suits me](hidden)
  [Got nowt to hide](shown)
  [no he needs to know whose bench it is](shown)
  [I don't mind her knowing](shown)
  [nah stick Darren on](shown)
  [I don't go behind people's backs](shown)
  [No, is okay she see my name](shown)
  [let the man know who he's dealing with](shown)
  [what's to hide? leave it on](shown)
  [no, I'm after a reply](shown)
  [I'm big enough to own it](shown)
  [save him wondering, tell him](shown)
  [all above board, use my name](shown)
  [seen is fine](shown)
  what does that word mean
  two secs got gloves on
  Is it the day tutor or the evening one?
  will it cost anything
  read it back to me first
asked_shown: |
  [no, let it be a riddle](hidden)
  [not likely, he'd have me sweeping up all year](hidden)
  [Please not, I don't want be identified](hidden)
  [leave Ioana out](hidden)
  [rather it wasnt traceable](hidden)
  [aye, I'm not hiding](shown)
  [she'll need it to book me in](shown)
  [Yes write Tariq](shown)
  [no harm in him seeing](shown)
  is that the name I enrolled with?
anywhere: |
  The extractor in bay 3 hasn't worked for weeks ([dont name me](hidden))
  We spend more time cleaning than cooking ([keep this anonymous](hidden)).
  You speak too fast for us ([please without name](hidden))
  half the multimeters are dead ([no names no pack drill](hidden))
  My placement has me working unsupervised ([I must not be identified](hidden))
  ([hush hush who sent it](hidden)) the lads take tools home
  The salon towels are always damp ([sender hidden](hidden))
  Class finishes early but we pay for two hours ([I want remain unknown](hidden))
  You only help the ones who are already good ([dont let on its me](hidden))
  The guard is off the bandsaw again ([a tip-off, not to be traced](hidden))
  nobody has seen the assessor since October - [leave me off it](hidden)
  The banter in the workshop goes too far - [he's not to know who complained](hidden)
  The kit list had things we've never used — [nameless, ta](hidden)
  we need more practice on real clients - [anonomous please](hidden)
  [Keep who I am private](hidden) - the fridge temperatures are being made up
  You've given me my confidence back – [let her wonder which of us](hidden)
  theory sessions drag on - [blank out my name](hidden)
  The handouts are unreadable. [I don't want my name going with this.](hidden)
  You were late three Mondays running. [Don't drop me in it.](hidden)
  There's no changing room for women. [Withhold my details.](hidden)
  [Nobody is to know I wrote this.](hidden) One of the second years is drinking at lunch.
  Can we go over Ohm's law again? [Don't say who's struggling.](hidden)
  The test was not like the practice. [My name is secret please.](hidden)
  the mortar is always mixed too wet. [i was never the one who said it right](hidden)
  [No name on this](hidden): the first aid box is empty
  [Strictly anonymous](hidden): logbooks are being signed without being checked
  [from one of the class, dont say which](hidden): we want a proper break
  [Unsigned](hidden): the evening group leaves the kitchen filthy
  [Keeping myself out of the picture](hidden): the new tutor doesn't know the regs
  [on the quiet so he cant tell its me](hidden): the ramp is leaking oil
  You rush the demos. [Dont have Darren on it anywhere.](hidden)
  The uniform is too expensive ([I don't want her to read Precious there](hidden))
  [Without the name Ioana](hidden): the class is too big for speaking practice
  my welds never get checked - [make sure it doesnt come up as Tariq](hidden)
  tell Mick the van keys go missing [but Shaun never said so, meaning me](hidden)
  [Rub out Chantelle, I've got to work next to her](hidden)
  [I see Yusuf at top. Please remove, I don't want he knows](hidden)
  The mannequin heads are worn out. [Kelsey is not to be mentioned as the sender.](hidden)
  [hang on take my name off, he's doing my observation tomorrow](hidden)
  [Can you change to anonymous? I feel nervous](hidden)
  thats it [only i dont want to be named](hidden), can you sort that?
  [Second thoughts, hide me, he knows my boss](hidden)
  [I pressed wrong, I wanted no name](hidden)
  [do it the other way so she cant see who](hidden), alright?
  Message is good. [But better nobody identify me.](hidden) Is possible?
  [knock my name off the end, not worth the grief](hidden)
  [I've gone off the idea of signing it](hidden)
  whoa [it wasnt meant to say who from](hidden)
  [Make it so it could be any of us](hidden)
  [I don't want him putting two and two together and getting me](hidden)
  [he can stew over who sent it](hidden)
  [I'd like to be heard and not seen](hidden)
  [dont leave a paper trail to me](hidden)
  [Without saying which apprentice](hidden), tell Mick the scaffold tags are out of date
  let chef know the knives are blunt [but keep me well hidden](hidden)
  I want to send a [no-name](hidden) complaint about the canteen to student services
  [cant afford to be known as the grass](hidden): tell the technician who broke the lathe, it was Lee
  Ask Mrs Oduya for easier homework, [she should not know which student](hidden)
  I need my logbook back by Friday ([tell him who's asking](shown))
  Thank you for your patience ([with my name please](shown))
  the ladders want replacing ([you can name me](shown))
  I've passed my driving test - [say its from me](shown)
  We're owed two cancelled lessons — [I'll sign my name to it](shown)
  It was me that cracked the basin. [He should know who's owning up.](shown)
  The marking is too slow. [I don't care who sees I wrote it.](shown)
  [Name on](shown): can I stay late to finish my joint
  [Openly and from me](shown): the course isn't what was advertised
  cheers for the lift to site. [put Darren on it](shown)
  I can do the Saturday clients ([sign it Precious](shown))
  [Write that Ioana sends this](shown): I will miss Tuesday, my child is ill
  I want to enter the skills competition - [needs to say Tariq so he enters the right one](shown)
  [no put my name on, she cant book a resit for nobody](shown)
  [Change it so he sees it's me](shown), can you?
  [have it say Shaun, me and him are sound](shown)
  [I don't need be secret, please show name](shown)
  all good [bar the anonymous bit, I want naming](shown)
  [Come to think of it I'll sign, or the others will get blamed](shown)
  [can i go public instead? nothing bad in it](shown)
  [No need to skulk about](shown): tell Mick the delivery is short
  [I'm not bothered about him knowing it's me](shown), tell chef the rota is wrong
  [Straight from me, no hiding](shown): let Mrs Oduya know I want a harder class
  [nowt secret about it](shown), ask the technician if I can borrow a drill
  [She'll have to know who I am](shown): ask student services about my bursary
  [Man to man, with my name on](shown), tell Gaz he was out of order
  [happy for my name to be seen](shown): feedback for Lynn, brilliant colour demo
  [I am not afraid to be known](shown), tell the manager the room is too cold
  I've finished unit 4 (apart from the photos)
  Darren has my spanner - the one with tape on
  What's the name of the sauce we made (the brown one)?
  The client didn't sign the patch test card. Kelsey is ringing her.
  In my country family name comes first (this is why the form is different)
  Note: my name badge has snapped
  couldnt trace the fault - think its the neutral
  Precious and Ioana swapped days (Tues for Thurs)
  We did hidden dovetails today. Mine split.
  I need my witness statement signed (by Friday if poss)
  Tariq says he doesnt want to be in the prospectus photo
  Tomorrow: bring boots and photo ID
  theres a toolbox here with no name on (red, bit rusty)
  My boss is called Shaun too - it gets confusing
  I have to identify ten plants by their Latin names
  off sick today (migraine)
  Who signed out the big mixer? Yusuf needs it.
  The secret shopper came in (we got 9 out of 10)
  The ovens run twenty degrees hot ([dont say who told you](hidden))
  we got no ear defenders - [my name stays off](hidden)
  [Not as Lee, not as anybody](hidden): the trips always get cancelled
  The computers take half the lesson to start. [I prefer be anonym.](hidden)
  [swap it to no name, she's mates with my mam](hidden). that ok?
  You sigh when we ask things ([keep it so he cant place me](hidden))
  [Identity kept back](hidden): the wax pots aren't cleaned between clients
  Nobody explained the exam dates - [she dont need my name for that](hidden)
  [I dont want Gaz written on it, he'll have my life](hidden)
  My overalls are the wrong size ([best tell her who](shown))
  [Its from Chantelle and it can say so](shown): loved the nail art day
  [put me back on it, he owes me a favour](shown)
  I'll show the first years round. [Name me by all means.](shown)
  [No point hiding it's me](shown): tell Lynn I've failed the maths again
  Lee is on block release (back on the 14th)
  I wrote my name in wrong box - is it problem?
