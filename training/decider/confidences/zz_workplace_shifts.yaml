asked_hidden: |
  [yes or ill be on nights till easter](hidden)
  [let the boss have a guess](hidden)
  [Can't have it traced, I'm agency](hidden)
  [dont put Stacey](hidden)
  [one of the floor staff, leave it at that](hidden)
  [yes she does the rota](hidden)
  [I want no comeback](hidden)
  [name badge off for this](hidden)
  [Please, my visa depend on this job](hidden)
  [he dont need to know which of us](hidden)
  [keeping my head down thanks](hidden)
  [I'd rather not get clocked](hidden)
  [blur my face](hidden)
  [Too right, walls have ears](hidden)
  [let her think it could be anybody](hidden)
  [no Piotr, only message](hidden)
  [I don't want marking out as a troublemaker](hidden)
  [on the QT yeah](hidden)
  [They'd only come looking for me, so yes](hidden)
  [you never saw me](hidden)
  [prefer to stay a nobody](hidden)
  [make sure I can't be picked out of a line-up](hidden)
  [ive done nothing wrong so why hide](shown)
  [No, she's got to know whose shift it is](shown)
  [he can see my name, no skin off my nose](shown)
  [no put Stacey](shown)
  [twenty years here, I'm not hiding now](shown)
  [I want them to know who reported it](shown)
  [nah tell him straight who](shown)
  [No problem for me if manager knows](shown)
  [no sense her guessing](shown)
  [I'm the rep, it should have my name](shown)
  [dont mind being known](shown)
  [let them come and ask me, no](shown)
  [I've no secrets from Sister](shown)
  customer, hang on
  does head office get it
  which supervisor is on tonight
  sorry what
  can i finish this on my break
asked_shown: |
  [no let him sweat over who](hidden)
  [not a chance, i need the hours](hidden)
  [No Piotr please](hidden)
  [dont want identifying](hidden)
  [better she never finds out](hidden)
  [yeah ive nowt to be scared of](shown)
  [he cant pay me if he dont know who, so yes](shown)
  [show it, doesnt worry me](shown)
  [Yes, Blessing](shown)
  with my clock number or without
anywhere: |
  We never get our full break ([dont put my name](hidden))
  The fire exit is blocked with pallets again ([anonymous report](hidden))
  Tips aren't being shared out ([I don't want him knowing it's me](hidden)).
  nights are two carers short every weekend ([name kept back please](hidden))
  Dates are being changed on the chicken ([cant be traced to me ok](hidden))
  ([no sender](hidden)) the rota comes out far too late
  You give your friends all the overtime ([keep me secret](hidden))
  Forklift is driven by man with no licence ([not say who tell](hidden))
  The staff toilet has no lock ([from anon](hidden))
  Residents are being got up at five ([shield my identity](hidden))
  the pick rate is impossible - [no name on it](hidden)
  You talk to us like children - [she's not to find out who](hidden)
  Van 6 has bald tyres — [keep me out of the report](hidden)
  we're made to clock out before cleaning - [unnamed please i need this job](hidden)
  [hide who i am](hidden) - the till is short whenever Craig closes
  You're the only decent supervisor here – [leave him guessing who thinks so](hidden)
  Gloves ran out on Tuesday - [wipe my name off](hidden)
  Holiday requests just vanish. [Don't say who's moaning.](hidden)
  The chef threw a pan last night. [I'm scared to be identified.](hidden)
  Handover is always rushed. [Send it without me on it.](hidden)
  [You never got this from me.](hidden) The safety checks are ticked in advance.
  When is the pay rise coming? [Keep the asker anonymous.](hidden)
  the radio is on the same station all day. [dont grass me up as the sender](hidden)
  New starters get no training. [I want to be invisible in this.](hidden)
  [Anonymous pls](hidden): there are mice in the stockroom
  [Not with my name](hidden): twelve hours with one break is too much
  [from one of the cleaners, never mind which](hidden): people leave needles in the bins
  [Keep my name hidden](hidden): the hoist is overdue a service
  [Nameless](hidden): stop ringing us on our days off
  [so nobody knows its me](hidden): the cameras in the break room arent right
  The closes aren't shared fairly. [I dont want Stacey on this.](hidden)
  Line is too fast ([please no write Piotr](hidden))
  [The name Blessing should not be there](hidden): medicines are left unlocked
  you changed my hours without asking and others too - [cant have it saying Kyle](hidden)
  tell Maureen the mop heads are filthy [but she mustnt know its Noor telling her](hidden)
  [take Dean off, theres only one Dean here](hidden)
  [It shows Luz. I don't want that she sees my name](hidden)
  The canteen shuts before our break. [Far as they know, Trish said nothing.](hidden)
  [no make it anonymous, he'll cut my shifts](hidden)
  [Can you hide my name? I'm on with her tonight](hidden)
  words are ok [but i dont want to be on it](hidden), can u fix
  [changed my mind, no name, last one who complained got moved](hidden)
  [Please change for secret sender](hidden). Is still possible?
  [get my name off that quick](hidden)
  [I'd best not sign, my contract's up in March](hidden)
  send it [but not so he can tell who](hidden), yeah?
  [thinking about it id rather be a mystery](hidden)
  [That's got me named. Undo that bit](hidden) will you
  [dont want them able to narrow it down to me](hidden)
  [He can go round the whole shift asking, just don't tell him it's me](hidden)
  [I'd like it to land on her desk from nowhere](hidden)
  [nothing with my stamp on it](hidden)
  [without landing me in it](hidden) tell the area manager we open with one person
  ask payroll why everyones overtime is late [and leave out who asked](hidden)
  put in an [unnamed](hidden) complaint to Sister about the night noise
  [I don't want my card marked, so keep me anonymous](hidden): tell the foreman the harnesses are frayed
  let Craig know he's too hard on the young ones, [only dont say which of us said](hidden)
  I can cover Sunday ([put my name so she knows](shown))
  I'm four hours short on my wages ([say who it is](shown))
  The dock plate is loose ([ok to name me](shown)).
  thanks for letting me go early - [from me, not anonymous](shown)
  The new rota is unworkable — [and you can tell him who said it](shown)
  I saw the accident. [They'll need my name as a witness.](shown)
  We deserve a proper staff room. [I'm not frightened to sign that.](shown)
  [With name](shown): I would like more hours
  [Signed by me](shown): I won't do another double
  Ta for swapping. [Put Stacey on the end.](shown)
  I want do forklift course ([write from Piotr](shown))
  [Let her see it's Blessing](shown): Mr Hall ate well today
  ive got your locker key - [sign it Kyle so he finds me](shown)
  [no show my name or she wont know who wants the day off](shown)
  [Can you change it to have me on? I want it logged that I warned them](shown)
  [it can say Noor, I don't mind really](shown)
  [scrap the anonymous, im leaving friday anyway](shown)
  Yes [but with my name, is more honest](shown). Can do?
  [I'll put my hand up to it after all](shown)
  [dont hide me, he'll blame Dean otherwise](shown)
  [No need for secrets](shown): tell Maureen I've done the top floor
  [ive nothing to hide](shown) tell the foreman i left at three with permission
  [He's got to know who it is](shown), ask Craig if I can start at ten
  [Not bothered who sees it's me](shown): tell head office the uniforms fall apart
  [Name and all](shown), let chef know the walk-in is warm
  [no creeping about, say its me](shown): ask payroll for my P60
  [I'll say it with my badge on](shown): tell the area manager we need security
  [She is welcome to know who I am](shown), thank Sister for backing me up
  Running late (bus didn't turn up)
  Stacey is on tills - Kyle is on the floor
  I lost my name badge (again, sorry)
  The driver wouldn't give his name. He left two pallets.
  Table 6: booking under Noor, one high chair
  Mrs Ames hides her tablets (check the tissue box)
  Piotr forgot to sign the cleaning sheet - he did do it
  A customer left an anonymous review about the queue
  Can't trace the parcel (label is torn)
  My name isn't on next week's rota. Am I off?
  Blessing asked me not to tell anyone it's her birthday
  Reminder: write your name on your milk
  mystery shopper due this week (Dean reckons thursday)
  I had to ID three people for wine - all fine
  The new girl is called Luz (say it like loose)
  who signed for the delivery? its four boxes short
  Trish has the keys (back door and safe)
  The lady in bed 4 likes to be called by her first name
  The freezer door sticks from inside ([leave my name out of it](hidden))
  we get sent home early with no pay - [dont tell her who wrote](hidden)
  [No Craig on this, he'd know straight off](hidden): the scanners are all broken
  The car park has no lights. [Keep me unknown.](hidden)
  [make it so im not named, im after a transfer](hidden), can you
  Agency get paid more than us ([nameless ta](hidden))
  [Without say who I am](hidden): supervisor keeps our passports in office
  call bells go unanswered at teatime - [I cant be linked to this](hidden)
  [cross out Maureen, I've two years to my pension](hidden)
  The bins haven't been collected. [Who said so is my business.](hidden)
  I need new safety boots size 9 ([tell stores who for](shown))
  [Put Trish on it](shown): thanks for the flowers, all of you
  [name me instead, i want him to know i stayed late](shown)
  The alarm didn't sound in the drill. [Fine for them to know it's me.](shown)
  [I'm not one for hiding](shown): tell the manager we're all fed up
  Craig's gone to the bank (back in 20)
  the name on the order is smudged - could be Ann or Amy
