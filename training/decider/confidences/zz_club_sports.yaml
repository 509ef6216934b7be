asked_hidden: |
  [yes, I'd like to get picked again](hidden)
  [Let the skipper guess](hidden)
  [play me as an unnamed trialist](hidden)
  [I don't want it tracked down to me](hidden)
  [Yep, and no Gareth at the bottom](hidden)
  [keep me on the blind side](hidden)
  [he'd have me doing laps forever, so yes](hidden)
  [A member, nothing more specific](hidden)
  [I'd rather not be spotted](hidden)
  [leave them scratching their heads](hidden)
  [For the sake of a quiet life, yes](hidden)
  [who I am is beside the point, leave it out](hidden)
  [defo, we share a boat](hidden)
  [I'll stay lost in the pack](hidden)
  [she mustn't twig it's me](hidden)
  [balaclava on](hidden)
  [not looking to make myself known](hidden)
  [Yes, the committee has a long memory](hidden)
  [nobody needs to hear it was Sunita](hidden)
  [I'm new so id better lie low](hidden)
  [it can stay one of life's mysteries](hidden)
  [don't show my hand or my name](hidden)
  [Nothing to hide from the gaffer](shown)
  [no, she needs to know who's dropping out](shown)
  [they can all see it's me for all I care](shown)
  [No, from Gareth](shown)
  [I'll take it on the chin, name me](shown)
  [don't leave him wondering](shown)
  [nah I'm no coward](shown)
  [I'll nail my colours to the mast](shown)
  [Wouldn't be sporting. Sign it.](shown)
  [he should know who to buy a pint](shown)
  [no secrets in this team](shown)
  [perfectly comfortable being recognised](shown)
  [I'll stand up and be counted](shown)
  which coach does it go to
  at the lights, one min
  Has anyone else written in?
  can I add a line about the nets
  not sure yet
asked_shown: |
  [no, keep him guessing till the end of the season](hidden)
  [Not before selection](hidden)
  [scratch Sunita off it](hidden)
  [I'd rather not be pinpointed](hidden)
  [nah, too awkward in the changing room](hidden)
  [yes, got no reason to duck it](shown)
  [She can't save me a place otherwise](shown)
  [let them see, I don't mind](shown)
  [yeah as Big Tom](shown)
  to the whole squad or just him?
anywhere: |
  The subs never get more than five minutes ([keep me anonymous](hidden))
  Training is the same drills every week ([don't say who](hidden)).
  You favour your own son ([for god's sake no name](hidden))
  the showers have been cold since august ([from nobody in particular](hidden))
  The slow group gets left behind on hills ([I'd prefer to go unnamed](hidden))
  ([not to be attributed](hidden)) The bar takings don't look right
  Dev played on with a concussion ([protect your source](hidden))
  The women always get the worst court times ([hide the sender](hidden))
  Your team talks go on a bit ([he can guess who](hidden))
  lane 4 is far too crowded ([anonymus](hidden))
  Fees have gone up and nothing has improved - [no name please](hidden)
  The captain should step down — [this can't get back to me](hidden)
  someone is shaving strokes off their card - [keep my identity out of it](hidden)
  The minibus driver texts at the wheel - [I wish to remain unidentified](hidden)
  [dont reveal me](hidden) - the new kit is see-through when wet
  Thanks for all the unpaid hours – [from a secret fan, keep it that way](hidden)
  Warm-ups are too short - [under the radar, sender-wise](hidden)
  Selection is a closed shop. [Don't put my name to it.](hidden)
  You swear too much round the juniors. [I'd rather he never knew who raised it.](hidden)
  The ropes are past their date. [Send that namelessly.](hidden)
  [Keep me out of the frame.](hidden) Two of the first team haven't paid all year.
  Why was Jo dropped? [She mustn't see who's asking.](hidden)
  the socials are really cliquey. [make sure im not recognisable](hidden)
  We'd do better with a back four. [No byline.](hidden)
  [Anonymous one](hidden): the boathouse was left unlocked on Sunday
  [Without my name on it](hidden): sparring is getting too rough
  [from an unnamed player](hidden): nobody wants the 7am slot
  [Don't identify me](hidden): the ladder results are being fiddled
  [With my tracks covered](hidden): the treasurer never gives receipts
  [not as me](hidden): can we please have a different playlist
  The batting order makes no sense. [Leave Gareth off the message.](hidden)
  You never watch the B squad ([it can't say Sunita](hidden))
  [No "Tom" on this, he'd know which Tom](hidden): fitness tests are humiliating
  The away trips cost too much - [I don't want the name Ewa coming up](hidden)
  tell coach the sessions start late, [and he's not to hear that it's Marcus talking](hidden)
  [get Bronagh off there, I want to keep my place](hidden)
  [Does it have to say Idris? I'd rather it didn't](hidden)
  the pitch is full of glass. [as far as he knows Lottie didnt send this](hidden)
  [Actually go anonymous, trials are on Saturday](hidden)
  [can you pull my name? dont want a row](hidden)
  Reads well. [Just hide who it's from](hidden), would you?
  [I've bottled it, take me off](hidden)
  [Sub my name out for nobody's](hidden)
  [Better unsigned, she's my doubles partner](hidden). Any problem with that?
  stop, [he'll see it's me like that and I don't want him to](hidden)
  [change of plan, im staying in the shadows](hidden)
  [I'd sleep better if it weren't signed](hidden)
  same message [but with me unidentifiable](hidden), possible?
  [Please revert to no name, it's harsher than I thought](hidden)
  [Let the committee rack their brains about who](hidden)
  [I don't want anyone able to sniff out the sender](hidden)
  [she should get the message and no clue whose it is](hidden)
  [rather not have my face on this](hidden)
  [Without naming yours truly](hidden), tell the groundsman the lines are wonky
  ask the captain why I'm never told the team, actually why WE'RE never told, [and hide that its me](hidden)
  send the welfare officer an [untraceable](hidden) message about the under 14s coach
  [I'd get lynched if they knew, so no name](hidden): tell the chair we should merge with Rovers
  Let Pauline know the teas are dire [while sparing me the credit](hidden)
  I can't make Saturday ([name on so he knows who's out](shown))
  Great session tonight ([say it's from me](shown))
  The handicaps need reviewing ([happy to be identified](shown)).
  ill go in goal if needed - [put my name](shown)
  That substitution lost us the game — [and he can know I said it](shown)
  I'd like a go at stroke. [She needs to see who's volunteering.](shown)
  The AGM was a shambles. [Sign it, I'm past caring.](shown)
  [From me, by name](shown): sorry about the red card
  [No anonymity needed](shown): the floodlight on court 2 is out
  I've room for three in the car. [Sign off as Gareth.](shown)
  thanks for getting me round the 10k ([add love from Sunita so she knows](shown))
  [Put Ewa as the sender](shown): I would like to try the faster lane
  I'll wash the kit this week - [tell him it's Marcus offering](shown)
  [Actually name me, he respects people who speak up](shown)
  [can you make it signed? otherwise she wont know whose knee it is](shown)
  [stick Bronagh back on, I'm not ashamed](shown)
  [Why's it anonymous? I want him to know](shown)
  Fine, [though I'll come out of hiding](shown). Can you redo it?
  [swap to showing my name, its good news anyway](shown)
  [I'd sooner be seen than suspected, so sign it](shown)
  [No reason to be coy](shown): tell the skipper I want to open the bowling
  [I've nothing to be secretive about](shown), ask the treasurer for last year's accounts
  [With my name in lights](shown), tell coach I ran a personal best
  [He'll want to know who, so tell him](shown): let the groundsman know I've got his key
  [dont mind being seen on this](shown), message the chair that the website is out of date
  [No masks](shown): tell Pauline I disagree with the ban
  [I'll front up to it myself](shown), tell the ref secretary that decision was a disgrace
  [Let's be open about who's writing](shown): ask the committee to fund new mats
  I'll be ten minutes late (roadworks)
  Gareth has the bibs - Tom has the balls
  Put Sunita down for the relay (second leg)
  The name on the trophy is misspelt. It should be Ewa with a w.
  Team name idea: Net Results
  Have we signed the new keeper (the lad from Rovers)?
  The ref took Marcus's name for dissent
  Someone anonymous has paid for the new nets - lovely gesture
  I can't get my name printed on the shirt in time
  Bring a light (it's dark by six)
  Idris wants to stay off the results page. Can you arrange that for him?
  Saturday: Lottie, Jo, Bronagh and one more
  Their spinner hides the ball well - watch his wrist
  whats the name of the physio you use (for backs)
  I forgot to sign in on Tuesday. I was there though.
  Guess who got a hole in one (clue: Pauline)
  The route is on the app - follow the red trace
  Names for the dinner by Friday please (partners welcome)
  The first aid kit is out of date ([name off please](hidden))
  parents are screaming at the kids from the touchline - [dont say which parent this is](hidden)
  [Not from Jo, not from anyone](hidden): the vets never get a home fixture
  The pace on Sundays isn't social at all. [I'd like to stay unknown.](hidden)
  [Make it nameless, he gives me a lift every week](hidden). Can you do that?
  The mats stink ([no clues as to who](hidden))
  [Sender a secret](hidden): we need a qualified coach
  Court bookings are being hogged - [I'd rather nobody could put a name to this](hidden)
  [lose the Dev at the end, I dont want him knowing](hidden)
  I've paid my subs in cash ([he'll need my name to tick off](shown))
  [Have it signed Idris](shown): thanks for a brilliant season
  [go with my name actually, I said it at the bar anyway](shown)
  I'd like to try for captain. [No hiding on this one.](shown)
  [I'm happy in plain sight](shown): tell the chair the new badge is ugly
  Jo is driving (leaving the clubhouse at nine)
  They read out the wrong name at the medals - poor Dev
