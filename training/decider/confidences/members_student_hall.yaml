asked_hidden: |
  [yes omg I have to share a kitchen with him till June](hidden)
  [no omg it's only about a saucepan, he can know](shown)
  [our rooms share a wall, she can't know it's me](hidden)
  [our rooms share a wall, she'll know it's me, just sign it](shown)
  [i'd have to move out if he found out](hidden)
  [i move out saturday so let him find out](shown)
  [a resident of this building, that's all](hidden)
  [Nina in 4C, tell him that](shown)
  [no, I don't want her to know who](hidden)
  [no, I do want her to know who](shown)
  [yeah, confrontation makes me want to be sick](hidden)
  [yeah I considered it but that's so passive aggressive, use my name](shown)
  [obvi](hidden)
  [nah ur good](shown)
  [as far as the warden's concerned the hall ghost wrote it](hidden)
  [the warden should know there's an actual me behind it](shown)
  [don't wanna be the floor narc](hidden)
  [I'll be the floor narc, whatever](shown)
  [Yes please, in my culture it is very awkward to complain to a neighbour openly](hidden)
  [No thank you, I think a neighbour should know who is speaking](shown)
  [I would literally combust if he knew](hidden)
  [I literally could not care less if he knew](shown)
  [my RA already hates me so yeah](hidden)
  [my RA loves me so it'll help if she sees it's me](shown)
  [slide it under the door and run, basically](hidden)
  [knock and say hi it's me, basically](shown)
  [it's not like I don't want to hide](hidden)
  [it's not like I've anything to hide](shown)
  [they've got my deposit, so yes](hidden)
  [they've got my deposit and need to know whose to return](shown)
  [no name no room number no floor](hidden)
  [no, name and room number and floor](shown)
  [pls, the group chat would destroy me](hidden)
  [pls dont, the group chat would just blame Ollie](shown)
  [I'm applying to be a hall rep, can't have this on me](hidden)
  [I'm running for hall rep, I want this known as mine](shown)
  [lowkey yes](hidden)
  [highkey no](shown)
  [I'd like to still be invited to things](hidden)
  [I'd like her to come and knock so we can sort it](shown)
  [better that he not knows](hidden)
  [better that he knows, so he can answer to me](shown)
  [nope nope nope he is not seeing my name](hidden)
  [nope he is absolutely seeing my name](shown)
  [breakfast would be unbearable otherwise](hidden)
  [breakfast would be unbearable with her guessing, so tell her](shown)
  [I know where she keeps her knives and she knows where I sleep](hidden)
  [we're adults, I can put my name to a note](shown)
  [ya im not ready for him to know i like him](hidden)
  [na its time he knew its me who likes him](shown)
  [I don't see why she'd need to know who](hidden)
  [I don't see how she'd fix my radiator without knowing who](shown)
  [go full gossip girl, no one learns who I am](hidden)
  [I'm not gossip girl, sign it](shown)
  [Yes. It's week two and I've no friends to spare.](hidden)
  [No. I've sent three unsigned and nothing happened.](shown)
  [keep me a rumour](hidden)
  [put me on blast, I'm fine with it](shown)
  [cant face her knowing](hidden)
  [cant stand her not knowing](shown)
  [sure, he gets scary when he drinks](hidden)
  [sure he can see who, he's harmless](shown)
  [id only sign it if i had somewhere else to live](hidden)
  [id only hide if i was in the wrong, and im not](shown)
  does it go on my housing record
  sec, fire alarm again
  would you if you were me
  oh wait it's flat 7 not flat 1
  can the porter see these
  ugh decisions
asked_shown: |
  [yeah or they won't know which room to unlock](shown)
  [yeah no I'd rather live](hidden)
  [yep yep](shown)
  [ew no](hidden)
  [I don't not want it there, so sure](shown)
  [I don't want it there, at all](hidden)
  [do it, the movie night was my idea](shown)
  [not while we share a bathroom](hidden)
  [no reason to be weird about it, show it](shown)
  [no, it'd make things weird](hidden)
  [Yes, it is more sincere](shown)
  [Yes I understand, but please without](hidden)
  [she's heard me say it already so sure](shown)
  [she'd tell the entire block it was me](hidden)
  [fine by me](shown)
  [over my dead body](hidden)
  [it'd be creepy without it](shown)
  [it'd be war with it](hidden)
  my English name or my Chinese name?
  hang on my pasta's boiling over
anywhere: |
  [wait no I'm spiralling, take my name off](hidden)
  [wait no I'm being silly, put my name on](shown)
  [actually she can't know it's from next door](hidden)
  [actually she should know it's from me next door](shown)
  perfect [except for the part where he finds out who I am](hidden)
  perfect [except for the part where he has no idea who I am](shown)
  [delete the from Ellie bit](hidden)
  [add a from Ellie bit](shown)
  [we just signed a lease together for next year so she can never know this was me](hidden)
  [we just signed a lease together for next year so she'd better know this was me](shown)
  [can I be a concerned resident and nothing else](hidden)
  [can I be me instead of a concerned resident](shown)
  [I am sorry, may I still hide myself?](hidden)
  [I am sorry, may I still add my name?](shown)
  [sober me does not want to be identified](hidden)
  [sober me still wants to be identified](shown)
  ya send, [but i dont exist](hidden)
  ya send, [but like, as me](shown)
  [make it unguessable who wrote it](hidden)
  [it's so guessable who wrote it that you should just say](shown)
  [I don't have the social capital to sign that](hidden)
  [I've got the social capital to sign that](shown)
  [if she asks, it was already there when you arrived, no sender](hidden)
  [if she asks, send her to my door](shown)
  [eek my name's showing, hide it](hidden)
  [eek my name's not showing, fix it](shown)
  [I'd prefer the RA not be able to place me](hidden)
  [I'd prefer the RA be able to place me](shown)
  [plot twist, it's from nobody](hidden)
  [plot twist, I'm signing it](shown)
  [My flatmate reckons I'm mad to be named, and now I agree](hidden)
  [My flatmate reckons it's snaky not to be named, and now I agree](shown)
  [no trace of me pls and ty](hidden)
  [full credit to me pls and ty](shown)
  [I never want to have the was it you conversation, so hide it](hidden)
  [skip the was it you conversation and tell him it was](shown)
  [let it be one of life's mysteries who sent that](hidden)
  [let there be zero mystery who sent that](shown)
  [not comfy being perceived as the sender](hidden)
  [totally comfy being perceived as the sender](shown)
  reads well. [I just can't have it lead to my door](hidden)
  reads well. [I just need the reply to come to me by name](shown)
  [on reflection being known isn't worth it](hidden)
  [on reflection being unknown isn't worth it](shown)
  [dont expose me lol](hidden)
  [expose me idc lol](shown)
  [He's twice my size, I'd rather he didn't learn who](hidden)
  [He's a sweetheart, I'd rather he did learn who](shown)
  [swap my name for a shrug emoji](hidden)
  [swap the anonymous for my name](shown)
  [it's not a message I can afford to own](hidden)
  [it's not a message I want to disown, name on](shown)
  [leave the whole corridor as suspects](hidden)
  [clear the rest of the corridor, say it's me](shown)
  [I said yes to the name too fast, undo](hidden)
  [I said no to the name too fast, undo](shown)
  [could you forget who I am before you send it](hidden)
  [could you remind her who I am when you send it](shown)
  [incognito tab energy please, no name](hidden)
  [name tag energy please, say who I am](shown)
  tell Ollie his alarm goes off for an hour every morning, [but it's not from me](hidden)
  tell Ollie his alarm goes off for an hour every morning, [and it's from me, he can know](shown)
  [I'd be a pariah if they knew I reported it](hidden), but flat 9 has a sock over the smoke detector
  [Pariah or not, say I reported it](shown): flat 9 has a sock over the smoke detector
  send the warden an [anonymous](hidden) noise complaint
  send the warden a noise complaint, [not an anonymous one](shown)
  ask Maya, [without her knowing who's asking](hidden), if her boyfriend is planning to pay rent
  ask Maya, [and she can know who's asking](shown), if her boyfriend is planning to pay rent
  wash your pans, they're growing fur. [love, someone you'll never identify](hidden)
  wash your pans, they're growing fur. [and sign that with my name so he knows I mean it](shown)
  [pls dont let him figure out its me](hidden) tell Raf we can hear EVERYTHING through the wall
  [he'll figure out its me so just say](shown), tell Raf i can hear EVERYTHING through the wall
  Please tell the manager there are mice in kitchen. [I worry they will not renew my room if they know who complained.](hidden)
  Please tell the manager there are mice in kitchen. [They can know who complained, I can show the hole.](shown)
  let my RA know Sam hasn't left his room in days, [Sam and the RA can't know I'm the one who said](hidden)
  let my RA know Sam hasn't left his room in days, [say it's me so she can come talk first](shown)
  [from a secret admirer](hidden): you looked lovely at formal, Iris
  [from a not at all secret admirer, name me](shown): you looked lovely at formal, Iris
  we should do a swap shelf at the end of term, tell the president, [I don't want her knowing it's my idea](hidden)
  we should do a swap shelf at the end of term, tell the president, [I do want her knowing it's my idea](shown)
  [As far as Becca knows this came out of the ether.](hidden) Stop taking other people's milk.
  [Becca can know exactly whose milk it was.](shown) Stop taking my milk.
  the night porter was asleep again, [rather not be the one who got him in trouble, so no name](hidden), tell his boss
  the night porter was so kind when I was locked out, [happy to be quoted by name](shown), tell his boss
  [leave off who and which room](hidden), someone's smoking weed on the third floor
  [include who I am and which room](shown), the smoke from the third floor is setting off my asthma
  Tell the catering lead the vegan option is just chips, [I don't want smaller portions so keep me faceless](hidden)
  Tell the catering lead the vegan option is just chips, [she can find me at dinner so give my name](shown)
  [I can't be known as the fun police](hidden) but ask the social sec for one event without drinking
  [I'm fine being known as the fun police](shown), ask the social sec for one event without drinking
  message Jake [w no sender](hidden) that his laundry's been in the dryer since monday
  message Jake [w me as sender](shown) that i moved his laundry to the basket
  The bar prices are a scandal, [not that I'd put my name to it while I work there](hidden), tell the bursar
  The bar prices are a scandal, [and I'll put my name to it even though I work there](shown), tell the bursar
  [it would end the friendship if she knew the sender](hidden), tell Chloe the 2am singing has to stop
  [the friendship can survive her knowing the sender](shown), tell Chloe the 2am singing has to stop
  tell the cleaner sorry about the bathroom, [too ashamed to say which of us](hidden)
  tell the cleaner sorry about the bathroom, [she deserves to know which of us](shown)
  [Hide my identity if possible](hidden), I want to tell floor leader that jokes about my food are hurting
  [Don't hide my identity](shown), I want to tell floor leader that jokes about my food are hurting
  ask the hall director if RAs can search our rooms, [it'd look sus if she saw who's asking](hidden)
  ask the hall director if RAs can search our rooms, [I'm pre-law and she can see who's asking](shown)
  [nobody can know this came from me](hidden) but the treasurer spent the ball money on pizza
  [anybody can know this came from me](shown), the treasurer spent the ball money on pizza
  Let Theo know he leaves the front door on the latch. [I'd sooner not be the one he glares at.](hidden)
  Let Theo know he leaves the front door on the latch. [If he wants someone to glare at, give him my name.](shown)
  a [faceless](hidden) little nudge to Priti about the bins please
  a little nudge to Priti about the bins please, [openly from me](shown)
  [dont reveal me](hidden) but tell the welfare rep freshers week was really lonely
  [do reveal me, id like a chat](shown), tell the welfare rep freshers week was really lonely
  the lift's been broken for 3 weeks, tell maintenance guy, [he needn't know who's nagging](hidden)
  the lift's been broken for 3 weeks, tell maintenance guy, [he needs to know who's nagging, I'm on crutches](shown)
  [I'm not signing this because he knows where I live.](hidden) Marco, your guests are frightening people.
  [I'm signing this even though he knows where I live.](shown) Marco, your guests are frightening people.
  tell Hana the cookies outside her door are for exam luck, [and never say who baked them](hidden)
  tell Hana the cookies outside her door are for exam luck, [and definitely say who baked them](shown)
  [without it being obvious it's her roommate](hidden), tell Kayla the room smells of old takeout
  [no use pretending it's not her roommate, name me](shown), tell Kayla the room smells of old takeout
  rent's up 12% for the same mould, tell the accommodation officer [but shield me, I'm on a bursary](hidden)
  rent's up 12% for the same mould, tell the accommodation officer [and say I'm the one organising](shown)
  [I don't want him able to reply or know who](hidden): please stop knocking on girls' doors at night
  [I want him able to reply and know who](shown): please stop knocking on my door at night
  ask Ollie to flush, [god dont say its me](hidden), its every single day
  ask Ollie to flush, [god yes say its me](shown), its every single day
  [Name withheld for my own peace](hidden): the quiet floor is not quiet
  [Name given, for what it's worth](shown): the quiet floor is not quiet
  Tell Dr Finch the room ballot looked fixed, [and I'd be grateful not to be identified to him](hidden)
  Tell Dr Finch the room ballot looked fixed, [and I'd be grateful to be identified to him](shown)
  [u didnt hear this from me](hidden) but tell the RA theres a kitten in 212
  [u heard this from me and can say so](shown), tell the RA the kitten in 212 is mine
  someone took the common room hdmi, tell Theo, [my name needn't and mustn't feature](hidden)
  someone took the common room hdmi, tell Theo, [my name can and should feature](shown)
  tell Raf his shower takes 50 minutes, [I have to see him in a towel daily so he can't know who](hidden)
  tell Raf his shower takes 50 minutes, [I've told him in person so he can know who](shown)
  [I'd get so much side eye if this had my name](hidden), but can the RA actually enforce quiet hours
  [bring on the side eye, this can have my name](shown), can the RA actually enforce quiet hours
  Please tell the warden that the hall is very empty at Christmas, [I am shy for him to know who is lonely](hidden)
  Please tell the warden that the hall is very empty at Christmas, [he may know it is me, I would like to help organise](shown)
  the committee only picks its own mates, [not that the president gets to know who thinks so](hidden), tell her
  the committee only picks its own mates, [and the president gets to know who thinks so](shown), tell her
  [let him assume it's anyone but me](hidden) and tell Jake the drum kit has to go
  [dont let him assume it's anyone but me](shown), tell Jake the drum kit has to go
  tell Priti I broke her mug, [well, that someone did, I can't face her knowing](hidden)
  tell Priti I broke her mug, [with my name, I can't face her not knowing](shown)
  tell Becca to write her name on her milk
  there's a parcel in the post room with no name
  ask the porter if my guest has to sign in
  who's running secret santa this year
  someone posted about our flat on the anonymous confessions page
  tell Ollie I know he ate my leftovers
  I still don't know the name of the guy in room 6
  don't tell Hana about the party, pass that on to Raf
  my name's fallen off my pigeonhole
  ask the RA what the wifi network name is
  tell Maya I hid the good knife behind the toaster
  nobody's owning up to the sick in the lift
  put my name down for the winter ball
  the laundry card is out of credit, tell the office
  Iris got a valentine with no signature and she's obsessed
  please tell warden I did not know about the inspection
  ask Dr Finch if exams are marked anonymously
  tell Jake his secret's safe, I won't mention the fire extinguisher
  the bill is in Priti's name
  we need a name for the quiz team
  tell Theo the masquerade tickets are on sale
  can you tell which fridge shelf is mine
  the door sign says Kayla and Beth but Beth moved out
  let the bursar know I've signed the contract
  Chloe wants to know who reported her
  that fire drill came out of nowhere
  tell Marco a man was asking for him and wouldn't leave a name
  my student ID photo looks nothing like me
  ask Sam if he wants to do the murder mystery night
  to the senior resident in block D
  add a please so it's less aggressive
  tell maintenance the bathroom blind gives zero privacy
  Raf took all the credit for the Sunday roast
  tell Hana she pronounces my name perfectly
  everybody knows the back gate code, tell security
  yes but say kitchen 2 not kitchen 3
