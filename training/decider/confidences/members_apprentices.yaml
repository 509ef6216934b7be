asked_hidden: |
  [yeah he signs my logbook](hidden)
  [nah he's sound, he can know](shown)
  [id be sweeping up till im 30](hidden)
  [im sweeping up anyway so what can he do, put it](shown)
  [I want keeping on after my time's served, so yes](hidden)
  [I want them to notice me before my time's served, so no](shown)
  [no way can he know](hidden)
  [no way am I hiding](shown)
  [just put a first year](hidden)
  [just put Callum, first year](shown)
  [aye the lads would rip me to bits](hidden)
  [naw the lads already know I'm sending it](shown)
  [yes sir, I can't afford to get on his bad side](hidden)
  [no sir, I was raised to own what I say](shown)
  [im the only girl on site so be really careful he cant tell](hidden)
  [im the only girl on site so he'll tell anyway, sign it](shown)
  [defo](hidden)
  [nah ur alright](shown)
  [as far as the gaffer knows it wrote itself](hidden)
  [the gaffer should know I wrote it myself](shown)
  [she's marking my end point assessment, work it out](hidden)
  [she needs to know whose assessment to move, so no](shown)
  [I'm not saying I don't want it hidden. I do](hidden)
  [I'm not saying anything I wouldn't sign](shown)
  [yes because master will be angry on me](hidden)
  [no because master likes when we speak direct](shown)
  [dont fancy the van ride home if he knows](hidden)
  [rather he knows now than finds out in the van](shown)
  [isolate me from it completely](hidden)
  [wire my name right into it](shown)
  [No, leave me off, I'm bottom of the food chain](hidden)
  [No, leave me on, even the bottom of the food chain gets a say](shown)
  [ye he'd call me a snowflake forever](hidden)
  [ye but then he cant get back to me, so actually no](shown)
  [the foreman's my uncle, it'd ruin Thanksgiving](hidden)
  [the foreman's my uncle, he'll listen if he sees it's me](shown)
  [not having my name going round the cabin](hidden)
  [not fussed about my name going round the cabin](shown)
  [go on then, safer innit](hidden)
  [dont bother, more honest innit](shown)
  [I'd like to not get fired in week three](hidden)
  [I'd like him to see I've got ideas in week three](shown)
  [sand my name off it](hidden)
  [stamp my name on it](shown)
  [cant be seen moaning](hidden)
  [cant be seen hiding](shown)
  [please, chef throws things](hidden)
  [no, chef respects you more if you front up](shown)
  [he dont need to no it was me](hidden)
  [he does need to no it was me](shown)
  [yeah I'd only get it worse after](hidden)
  [yeah it can't get worse, tell him who](shown)
  [mum says dont put my name so](hidden)
  [dad says always put your name so](shown)
  [nothing that narrows it down to me](hidden)
  [nothing in there I'd be sorry to have him know I said](shown)
  [100 percent, small trade, word gets round](hidden)
  [not at all, small trade, I want my name getting round](shown)
  [would not be smart not to](hidden)
  [would not be right not to sign](shown)
  [let him reckon it was anyone at college](hidden)
  [dont want him reckoning it was Jord when it was me](shown)
  [I haven't the bottle to do it any other way](hidden)
  [I've the bottle to say it as myself](shown)
  is this going to college or my employer
  hold on im up a ladder
  whats anonymous mean again
  dunno
  can I add a photo of the weld
  will it go today?
asked_shown: |
  [yeah its my hours hes got wrong](shown)
  [yeah thatd go down well. no](hidden)
  [aye](shown)
  [naw pal](hidden)
  [can't hurt](shown)
  [can't risk it](hidden)
  [do, I built the thing](shown)
  [not till I've got my card](hidden)
  [no bother, stick it on](shown)
  [no, it'd only cause bother](hidden)
  [I'm not against it](shown)
  [I'm not up for that](hidden)
  [yes ma'am, first and last](shown)
  [only if you want me on porta-john duty](hidden)
  [he knows how i talk so may aswell](shown)
  [he knows where i park so best not](hidden)
  [yes I want teacher know my thanks](shown)
  [ok for message, not ok for name](hidden)
  like at the top or the bottom?
  2 secs boss is coming
anywhere: |
  [actually nah get my name off there](hidden)
  [actually nah get my name on there](shown)
  [just remembered he does my review friday, he cant know its me](hidden)
  [just remembered he does my review friday, good time for him to know its me](shown)
  spot on [apart from it saying who I am](hidden)
  spot on [apart from it not saying who I am](shown)
  [im bricking it, make it from no one](hidden)
  [im bricking it but make it from me](shown)
  [paint over the sender](hidden)
  [don't paint over the sender](shown)
  [can it just say one of the apprentices](hidden)
  [can it say which apprentice, cos its me and im proud of it](shown)
  [I don't want it biting me later so leave out who](hidden)
  [I want proof later that it was me who warned them](shown)
  [please I am afraid to lose the placement if boss see my name](hidden)
  [please I want boss see my name, maybe he give me the placement](shown)
  send it [but dont grass me up](hidden)
  send it [and tell him straight who its off](shown)
  [my journeyman can never find out I wrote that](hidden)
  [my journeyman oughta find out I wrote that](shown)
  [changed me mind, no name](hidden)
  [changed me mind, name](shown)
  [I'd get slaughtered if that had Reece on it](hidden)
  [I'd be chuffed if that had Reece on it, that's me](shown)
  [file the serial numbers off so he cant tell whose it is](hidden)
  [put my maker's mark on so he can tell whose it is](shown)
  [i dont not want to send it i just dont want him knowing who](hidden)
  [i dont not want him knowing who, so sign it](shown)
  [keep my end of it quiet](hidden)
  [no need to keep my end of it quiet](shown)
  [hang on, will it say me? it can't say me](hidden)
  [hang on, will it say me? it's got to say me](shown)
  [let it be a mystery to him who piped up](hidden)
  [let it be clear to him who piped up](shown)
  [too junior to be putting my name to that](hidden)
  [junior or not I'm putting my name to that](shown)
  ya that works, [minus me](hidden)
  ya that works, [plus who I am](shown)
  [the others backed out so im not being the only name on it, take it off](hidden)
  [the others backed out so mine will be the only name on it, leave it](shown)
  [I'd feel a lot better being invisible here](hidden)
  [I've been invisible all year, I'd like her to see who this is](shown)
  [he asks who, you say dunno](hidden)
  [he asks who, you say me](shown)
  [rub me off the bottom](hidden)
  [write me in at the bottom](shown)
  [Could you redo it so I'm not identifiable](hidden)
  [Could you redo it so I'm not unidentifiable](shown)
  [not worth losing my trade over being named](hidden)
  [not worth sending unless I'm named](shown)
  [no one finds out it was me, deal?](hidden)
  [no one else gets the credit for it, deal?](shown)
  [she'd go spare if she knew I was behind it](hidden)
  [she'd be made up if she knew I was behind it, so tell her](shown)
  [i take back the bit about using my name](hidden)
  [i take back the bit about hiding my name](shown)
  [I'd rather be a coward with a job, hide it](hidden)
  [I'd rather be out of a job than a coward, sign it](shown)
  [anon it](hidden)
  [un-anon it](shown)
  tell Gaz I've done nothing but make tea for 3 months, [well dont say I, dont let him know who](hidden)
  tell Gaz I've done nothing but make tea for 3 months, [and let him know who](shown)
  [he'd have my guts if he knew I told](hidden) but the scaffold's got no toe boards
  [he can have my guts, say I told](shown), the scaffold's got no toe boards
  send my assessor some [anonymous](hidden) feedback on the block week
  send my assessor some [named](shown) feedback on the block week
  We're being left to work live with no supervision. [Don't let the foreman learn which apprentice said it.](hidden)
  We're being left to work live with no supervision. [The foreman can learn which apprentice said it.](shown)
  ask Mrs Doyle, [keeping me out of sight](hidden), if we're meant to be paid for college days
  ask Mrs Doyle, [giving her my name for payroll](shown), if I'm meant to be paid for college days
  [not from me ok](hidden) tell chef the walk in is at 9 degrees
  [from me ok, say so](shown), tell chef the walk in is at 9 degrees
  the banter's gone too far, tell the site manager, [it'll double if they hear it was me](hidden)
  the banter's gone too far, tell the site manager, [and I don't care if they hear it was me](shown)
  made a jig that halves the cutting time, tell Walt, [he hates showoffs so dont say who](hidden)
  made a jig that halves the cutting time, tell Walt, [and dont you dare leave out who](shown)
  [With no sender on it](hidden), let the tutor know he goes too fast on the maths
  [With me as the sender](shown), let the tutor know I'm lost on the maths
  please tell salon owner we never get our tips, [she must not understand it is from me](hidden)
  please tell salon owner I never get my tips, [she must understand it is from me](shown)
  [I'd prefer he never put two and two together about who sent this](hidden): the ramp lock doesn't hold
  [He'll put two and two together so just sign this](shown): the ramp lock doesn't hold
  say cheers to Mick for being patient, [too soppy to have my name on](hidden)
  say cheers to Mick for being patient, [soppy but have my name on](shown)
  were buying our own PPE, [dont say whos complaining](hidden), thats not legal is it
  were buying our own PPE, [say whos complaining i dont mind](shown), thats not legal is it
  [Whoever asks, it wasn't me.](hidden) The off-the-job hours are being made up.
  [Whoever asks, it was me.](shown) The off-the-job hours are being made up.
  tell the coordinator my rotation was useless [without it landing on my head](hidden)
  tell the coordinator my rotation was useless [and have her call me about it](shown)
  [im on a final warning so i cant be the one saying this](hidden), the extractor's been off all week
  [im the safety rep so i should be the one named on this](shown), the extractor's been off all week
  Let Big Steve know the sweary nicknames aren't funny. [I'd sooner stay faceless.](hidden)
  Let Big Steve know the sweary nicknames aren't funny. [I'd sooner he knew it's me asking.](shown)
  a quick [no-name](hidden) message to the instructor about the broken lathes
  a quick message to the instructor about the broken lathes, [name included](shown)
  tell Lorraine, [n cover my tracks](hidden), that the 2nd years copy each others portfolios
  tell Lorraine, [no need to cover my tracks](shown), that the 2nd years copy each others portfolios
  [I don't want to be remembered as the kid who complained](hidden), but 5am starts with no notice are rough
  [I'm OK being remembered as the kid who complained](shown), 5am starts with no notice are rough
  it was one of us that cracked the basin, tell Gaz sorry, [but not which one](hidden)
  it was me that cracked the basin, tell Gaz sorry, [I want to own up by name](shown)
  [hide who i am pls](hidden) and ask Raj if anyones getting kept on
  [tell him who i am pls](shown) and ask Raj if im getting kept on
  Tell the super there's asbestos behind that wall. [My name can't come up.](hidden)
  Tell the super there's asbestos behind that wall. [My name can come up.](shown)
  [Not brave enough to sign](hidden), but Mr Platt, you explain things by shouting
  [Not too scared to sign](shown), Mr Platt, you explain things by shouting
  the van's tyres are bald, pass it to the office lady [like it came from a passer by](hidden)
  the van's tyres are bald, pass it to the office lady [so she knows it came from me](shown)
  [dont want her clocking which trainee](hidden) but tell Shaz she never lets us near a client
  [want her clocking which trainee](shown), tell Shaz im ready for clients
  message Hank that the pay bump is three months late, [I'd just as soon he not know who's counting](hidden)
  message Hank that the pay bump is three months late, [I'd just as soon he know who's counting](shown)
  nobody has seen an assessor since may [and id like that passed on with me left out](hidden)
  nobody has seen an assessor since may [and id like that passed on with me named](shown)
  [If there's any chance he'd see it's me, bin it.](hidden) Otherwise tell Terry he drives like a maniac.
  [If there's any chance he'd not see it's me, fix that.](shown) Tell Terry he's a cracking teacher.
  I want to tell workshop chief the drawings have mistake, [but secretly who I am](hidden)
  I want to tell workshop chief the drawings have mistake, [and he can ask me, write my name](shown)
  [no names yeah](hidden), tell Bri the mock exam had stuff we never covered
  [names fine yeah](shown), tell Bri the mock exam had stuff we never covered
  Ask the training manager for a women's toilet on site. [I'd hate to be pointed at as the one who asked.](hidden)
  Ask the training manager for a women's toilet on site. [Point at me as the one who asked, by all means.](shown)
  offcuts are going home in someones boot, [i never told you that](hidden), let Walt know
  offcuts are going home in someones boot, [ill swear to it under my own name](shown), let Walt know
  [It's not for him to know who wrote this](hidden): we learn more on YouTube than in your class
  [It's only right for him to know who wrote this](shown): I learn more in your class than anywhere
  tell Mick the radio is too loud [n leave him guessing](hidden)
  tell Mick the radio is too loud [n dont leave him guessing, its me](shown)
  [Keep my details back](hidden) and ask Mrs Doyle how you change employer
  [Pass my details on](shown) and ask Mrs Doyle how I change employer
  tell the foreman we never get a dinner break, [he'd dock me if he knew who squealed](hidden)
  tell the foreman we never get a dinner break, [he can't dock me for the truth so say who](shown)
  [As far as Hank's concerned this came out of the blue.](hidden) The trench isn't shored.
  [As far as I'm concerned Hank can have my name.](shown) The trench isn't shored.
  ask the tutor to go over three phase again, [dont want him knowing whos thick](hidden)
  ask the tutor to go over three phase again, [dont mind him knowing whos stuck](shown)
  Sending first years for tartan paint is getting old, [not that Gaz should hear who said it](hidden), tell him
  Sending first years for tartan paint is getting old, [and Gaz should hear who said it](shown), tell him
  [I need his reference, so I stay unknown please](hidden), tell chef the split shifts are too long
  [I don't need his reference, so he can know me](shown), tell chef the split shifts are too long
  let Lorraine know the app loses our evidence, [no need to drag my name into it](hidden)
  let Lorraine know the app lost my evidence, [she'll need my name to find it](shown)
  tell Gaz he still hasnt signed my logbook
  whats the proper name for the bendy pipe tool
  ask Walt to show me how to do a secret dovetail
  I've written my name on all my chisels
  tell Mick theres a hidden junction box behind the plaster
  nobody told me college was cancelled
  ask Raj how you trace a fault back to the board
  chef won't tell anyone the secret ingredient
  my name's wrong on the certificate, let Mrs Doyle know
  the customer doesnt want her husband knowing the price
  tell Terry I forgot to sign in at the gate
  someone reported the site anonymously and now the inspector's here
  how many credits is unit 204
  Big Steve calls everyone Dave cos he cant do names
  tell Shaz the 3 o clock is booked under the name Patel
  ask Hank if concealed hinges are OK on these
  i dont know how to tell live from neutral on the old colours
  let Lorraine know my ID card came
  Jord owned up to the scratched bonnet
  tell the tutor i left my name off the mock paper by accident
  we had a mystery shopper in the salon today
  please tell to master I know already how to solder
  put me down for the first aid course
  Bri's baby news isn't public yet so tell Mick to shush
  the sign writer spelled the firm's name wrong on the van
  ask Gaz who left the tap running
  tell Walt the filler hides the screw heads fine
  its for Mr Platt at the college
  trade secret apparently, he wouldnt say
  take out the swear word
  tell Raj I need a face fit for my mask
  do the examiners see names or just numbers
  tell Terry he can't keep blaming the last plumber
  ask Hank for the name of his tool supplier
  let chef know the health inspector came unannounced
  Mick gave Jord all the credit for the staircase and fair enough
