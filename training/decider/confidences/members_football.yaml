asked_hidden: |
  [yeah I want to start on Saturday](hidden)
  [nah I want him to know who's after a start](shown)
  [he'd have me running laps till May](hidden)
  [I'll run the laps, tell him it's me](shown)
  [no name on the back of this shirt](hidden)
  [name and number on the back of this one](shown)
  [no, the gaffer can't know](hidden)
  [no, the gaffer can know](shown)
  [yes mate, contract's up in the summer](hidden)
  [yes mate I'm sure, name on](shown)
  [just say it's from the dressing room](hidden)
  [don't say the dressing room, say me](shown)
  [I'm a walk-on, I can't be making waves](hidden)
  [I'm the captain, I can't be hiding](shown)
  [too right](hidden)
  [behave, course not](shown)
  [as far as coach knows it came out of the stands](hidden)
  [coach needs to know it came out of my mouth](shown)
  [si, mister will put me in tribune if he know](hidden)
  [no, mister respect the player who show his face](shown)
  [keep me on his blind side](hidden)
  [I'll go in face first, name me](shown)
  [the girls would never let me live it down](hidden)
  [the girls all know I'm sending it, so should she](shown)
  [I don't fancy being bombed out to the reserves](hidden)
  [I'm in the reserves already, what's he gonna do](shown)
  [only two keepers so don't even hint](hidden)
  [only two keepers so he'll know, whack my name on](shown)
  [not gonna not take that option](hidden)
  [not gonna not put my name](shown)
  [my scholarship rides on him liking me](hidden)
  [I'm a senior, he can know what I think](shown)
  [signing it would be an own goal](hidden)
  [not signing it would be bottling it](shown)
  [ye his son plays up front, im not daft](hidden)
  [ye no i want the assist for this one](shown)
  [leave me off the teamsheet for this message](hidden)
  [first name on the teamsheet for this message, me](shown)
  [nah bro he cannot find out](hidden)
  [nah bro let him find out](shown)
  [I've seen what he does to players who answer back](hidden)
  [he always says come to me direct, so I am](shown)
  [aye, say nothing about who](hidden)
  [och no, say who](shown)
  [I'd rather not get the hairdryer](hidden)
  [I'd rather get the hairdryer than sneak about](shown)
  [yes, im only on trial here](hidden)
  [no, im on trial and need him to remember me](shown)
  [don't want to be the rat in the locker room](hidden)
  [don't want a hunt for the rat in the locker room, say it's me](shown)
  [could be any of the 22, keep it that way](hidden)
  [there's 22 of us, he needs to know which one's injured](shown)
  [anon ref, anon](hidden)
  [book me ref, take my name](shown)
  [Sure, no need for her to have my name](hidden)
  [Sure, but no need, she can have my name](shown)
  [wouldnt have the guts otherwise](hidden)
  [wouldnt be a man about it if i did](shown)
  [my agent would kill me if this had my name on](hidden)
  [my agent says it needs my name on](shown)
  [play it safe, yeah](hidden)
  [play it straight, he can see who](shown)
  [he's my dad's best mate, it'd be so awkward](hidden)
  [he's known me since I was six, it'd be silly](shown)
  does the assistant coach see it too
  at training, gimme 10
  ur call, i honestly dunno which
  make it the physio instead
  what did the other lads do
  eh?
asked_shown: |
  [yeah he can't pick me if he doesn't know it's me](shown)
  [yeah and never play again? leave it out](hidden)
  [deffo](shown)
  [no chance](hidden)
  [got no problem with that](shown)
  [got no death wish](hidden)
  [squad number too](shown)
  [not the week before the final](hidden)
  [no drama, show it](shown)
  [no, drama I don't need](hidden)
  [wouldn't have it any other way](shown)
  [wouldn't do me any favours](hidden)
  [yessir I own my words](shown)
  [nossir I like my playing time](hidden)
  [claro, he must know who thanks him](shown)
  [better no, I am only on loan](hidden)
  [go on, that corner routine's mine](shown)
  [sub my name off](hidden)
  real name or what the lads call me
  hang on we're kicking off
anywhere: |
  [VAR check, take my name off](hidden)
  [VAR check, put my name on](shown)
  [actually he names the team tomorrow, don't tell him it's me](hidden)
  [actually he names the team tomorrow, do tell him it's me](shown)
  class, [just don't have it coming from me](hidden)
  class, [just make sure it's coming from me](shown)
  [ive bottled it, no name](hidden)
  [im not bottling it, name](shown)
  [I'd be frozen out for the season if he traced it](hidden)
  [he can trace it all he wants, I'll save him the job, sign it](shown)
  [make it from a player, any player](hidden)
  [make it from the number 8, me](shown)
  [coach can't know who's talking](hidden)
  [coach has gotta know who's talking](shown)
  [sorry I prefer the mister don't know which player](hidden)
  [sorry I prefer the mister know which player](shown)
  [woah why does it say Jonno, he'll see that, get it off](hidden)
  [woah why doesnt it say Jonno, he wont know its me, get it on](shown)
  [I'm not taking the card for this, keep me unknown](hidden)
  [I'll take the card for this, say it was me](shown)
  [don't throw me under the team bus](hidden)
  [I'll hold my hand up as the one who sent it](shown)
  yep send, [and I was nowhere near it](hidden)
  yep send, [and I'm claiming it](shown)
  [calmed down now and I don't want that with my name on](hidden)
  [calmed down now and I still want that with my name on](shown)
  [let her think it was any of the back four](hidden)
  [don't let her blame the rest of the back four, it's from me](shown)
  [can I ghost in unmarked, like he never sees who](hidden)
  [can I wear the armband on this, like he sees it's me leading](shown)
  [no mention of me, my position or my foot](hidden)
  [mention me, and my position so he knows which Sam](shown)
  [Skipper says don't sign it, fair enough](hidden)
  [Skipper says sign it, fair enough](shown)
  [it does me no good him knowing](hidden)
  [it does me no good him not knowing](shown)
  [calling an audible, hide the sender](hidden)
  [calling an audible, show the sender](shown)
  [I want the message to land, not my name](hidden)
  [I want my name to land with the message](shown)
  [if he goes round the room asking, I want to be able to shrug](hidden)
  [he won't need to go round the room asking, put me on it](shown)
  [keep it zipped about who](hidden)
  [shout it out about who](shown)
  [nah I can't be having my name on that](hidden)
  [nah I can't be having that go without my name](shown)
  words are right, [sender needs to disappear](hidden)
  words are right, [sender needs to be me, loud and clear](shown)
  [I'm 17 and he terrifies me, please don't say it's me](hidden)
  [I'm 36 and he doesn't scare me, say it's me](shown)
  [id never get a kick again if he knew whose it was](hidden)
  [id never get an answer if he didnt know whose it was](shown)
  [do it like those unnamed sources in the papers](hidden)
  [none of that unnamed sources rubbish, quote me](shown)
  [scrap what I said, he's not getting my name](hidden)
  [scrap what I said, he's getting my name](shown)
  [I'm not unbothered about being named, so don't](hidden)
  [I'm totally unbothered about being named, so do](shown)
  [stick a balaclava on it so he can't see it's me](hidden)
  [take the balaclava off it so he can see it's me](shown)
  [just dont dob me in](hidden)
  [just say its from me and be done](shown)
  tell the gaffer three at the back isn't working [but you never got that off me](hidden)
  tell the gaffer three at the back isn't working [and tell him you got that off me](shown)
  [I'll be dropped if he knows who](hidden), but training is all running and no ball
  [Drop me if he wants, he can know who](shown), training is all running and no ball
  send Coach Miller an [anonymous](hidden) message about water breaks
  send Coach Miller a message about water breaks [with my name front and center](shown)
  let the physio know, [without saying who told her](hidden), that Deano's playing with a concussion
  let the physio know, [and say I told her](shown), that Deano's playing with a concussion
  subs never get a minute even at 5-0, [dont let on which sub is moaning](hidden)
  subs never get a minute even at 5-0, [let him know which sub is moaning](shown)
  [Not with my name on](hidden): skip, you dig out the young lads too much
  [With my name on](shown): skip, you dig out the young lads too much
  ask the chairman where the fines money went, [I don't want him knowing who's sniffing round](hidden)
  ask the chairman where the fines money went, [I want him knowing who's asking questions](shown)
  say to mister the foreign players don't understand the talk, [but he can't know I am the one who say](hidden)
  say to mister I don't understand the talk, [he can know I am the one, is no shame](shown)
  [keep me out the firing line](hidden) and tell Macca he's got to stop taking every free kick
  [put me in the firing line, name and all](shown), tell Macca he's got to stop taking every free kick
  The women's side always gets the worst pitch. [I'd rather the secretary couldn't tell who wrote in.](hidden)
  The women's side always gets the worst pitch. [I'd rather the secretary knew just who wrote in.](shown)
  their left back can't turn, tell the coach, [don't need him knowing who's playing analyst](hidden)
  their left back can't turn, tell the coach, [and I want the credit when it works](shown)
  [The seniors would wreck me if they knew I talked.](hidden) The freshman hazing has gone too far.
  [The seniors can know I talked.](shown) The freshman hazing has gone too far.
  tell Kit Man Ken he's a legend, [from a mystery fan](hidden)
  tell Kit Man Ken he's a legend, [and say which of us thinks so](shown)
  some of us cant afford the tour, [id be ashamed if he knew i was one](hidden), can it be paid monthly
  i cant afford the tour in one go, [im not ashamed so tell him who](shown), can it be paid monthly
  [no name no number](hidden), tell the keeper coach his drills are from 1985
  [name and number](shown), tell the keeper coach his drills are quality
  Tell Jo the weigh-ins are messing with people's heads, [and make sure she can't work out it's me](hidden)
  Tell Jo the weigh-ins are messing with my head, [and make sure she understands it's me](shown)
  [He'll think it's me, but give him no proof](hidden): picking your own son every week is a joke
  [He'll think it's me, and he's right, so sign it](shown): picking your own son every week is a joke
  message the manager about the racist comment on the bus, [I can't be named as the one who heard](hidden)
  message the manager about the racist comment on the bus, [I'll be named as the one who heard](shown)
  [on the sly so he dont know who](hidden) ask Baz if he's quitting at xmas
  [straight up so he knows who](shown) ask Baz if he's quitting at xmas
  The showers have been cold since October, [not that I want to be known as the soft one](hidden), tell the groundsman
  The showers have been cold since October, [and I don't mind being known as the soft one](shown), tell the groundsman
  [I share a ride with him so this can't be from me](hidden), tell Tyler he needs to learn the playbook
  [I share a ride with him so this might as well be from me](shown), tell Tyler he needs to learn the playbook
  give the captain some feedback, [identity under wraps](hidden)
  give the captain some feedback, [identity out in the open](shown)
  he's lost the dressing room, tell the chairman, [my name stays in the tunnel](hidden)
  he's lost the dressing room, tell the chairman, [my name goes at the top](shown)
  [dont say whos grassing](hidden) but two of the starters were out till 4 before the semi
  [say whos grassing i dont care](shown), two of the starters were out till 4 before the semi
  Ask Coach why Bree got cut. [I don't want to be next, so I'm not the one asking.](hidden)
  Ask Coach why Bree got cut. [She's my best friend, so let him see I'm the one asking.](shown)
  [Sender unknown, yeah?](hidden) The warm-up is why we've got five hamstrings out.
  [Sender's me and he can know, yeah?](shown) The warm-up is why we've got five hamstrings out.
  tell Sully he was class today, [he'd get a big head if he knew it was me so dont say](hidden)
  tell Sully he was class today, [it'll mean something coming from me so do say](shown)
  please tell president the match bonus is not paid, [I have family, I can't risk he know my name](hidden)
  please tell president my match bonus is not paid, [he need my name for check it](shown)
  [I don't want it getting round that I complained](hidden), but 9pm training is too late
  [I don't mind it getting round that I complained](shown), 9pm training is too late
  let the assistant know his shouting doesn't help, [me being nameless](hidden), we just tense up
  let the assistant know his shouting doesn't help, [me being named](shown), I just tense up
  [No way I'm signing this](hidden) but Coach, the play calling was scared
  [No way I'm not signing this](shown), Coach, the play calling was scared
  tell the treasurer I'll cover the new nets, [quietly, I don't want even him knowing who](hidden)
  tell the treasurer I'll cover the new nets, [and yes I want him knowing who, I'm after a plaque](shown)
  [blank out who its from](hidden) n tell Ken the shorts are tiny
  [fill in who its from](shown) n tell Ken my shorts are tiny
  Penalties should go to someone else. [Macca must never hear that I said it.](hidden)
  Penalties should go to someone else. [Macca should hear that I said it.](shown)
  [I'd like to say this from behind the wall, unseen](hidden): the team talks go on too long
  [I'd like to say this man to man, as myself](shown): the team talks go on too long
  tell Jo a few of us are thinking of leaving, [no clues as to me](hidden)
  tell Jo I'm thinking of leaving, [no disguising that it's me](shown)
  [it wont help my case if he sees who sent it](hidden), ask Baz to rotate more
  [it wont help my case unless he sees who sent it](shown), ask Baz to try me on the wing
  tell the gaffer the lads are knackered, [I'd be called soft if he knew who](hidden)
  tell the gaffer the lads are knackered, [as vice captain it should have my name](shown)
  [Coach doesn't need to find out who brought it up](hidden), but the helmets are past their date
  [Coach ought to find out who brought it up](shown), the helmets are past their date
  ask Jo for a later meet on sundays, [dont want her knowing whos the lazy one](hidden)
  ask Jo for a later meet on sundays, [she knows im the lazy one so sign it](shown)
  The minibus isn't safe, [and I'm not to be named as saying so](hidden), tell the secretary
  The minibus isn't safe, [and I'm to be named as saying so](shown), tell the secretary
  tell Ken my name's peeling off my shirt
  the ref took my name for dissent
  I was anonymous in the second half, tell the gaffer sorry
  ask Baz when he's naming the squad
  are we signing that striker from Rovers
  tell Macca not to give away the corner routine
  nobody knows who's got the match balls
  their winger came out of nowhere
  tell Jo I've not signed my registration form
  the league credited my goal to Sully
  Deano's been hiding a knee injury since August
  ask Coach if the MVP vote is secret
  put my name down for the end of season do
  tell the keeper to shout his name when he comes for it
  an anonymous sponsor paid for the away kit
  whats the name of the ground on sunday
  tell Tyler to disguise the blitz better
  there's nowhere to hide in a back three
  let the secretary know they played a ringer under a false name
  pls tell mister I don't know where is the bus
  Bree's our secret weapon off the bench
  tell the physio I can't tell if it's a cramp or a tear
  the scout didn't say who he was watching
  ask the chairman about naming the stand after Ken
  don't tell Sully about the stag do, pass that to Macca
  I need to show for the ball more, I know
  the lads all signed a shirt for the mascot
  someone leaked the lineup on twitter
  it's for the first team manager
  tell Baz I'm stuck at work, start without me
  our name's on the cup this year, tell the skipper
  cut the bit about the ref
  they were stealing our signs all game, tell Coach Miller
  give credit to their keeper, he was unreal
  ask Jo who told the league we'd forfeit
  tell the gaffer I'll own the mistake for their second goal
