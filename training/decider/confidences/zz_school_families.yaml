asked_hidden: |
  [Yes, I have to face her at the gate every morning](hidden)
  [Let them wonder which parent it was](hidden)
  [I'd prefer it couldn't be linked to us](hidden)
  [please, I don't want it taken out on my son](hidden)
  [No Joanne on it, thank you](hidden)
  [Just "a parent" will do](hidden)
  [the message matters, not who sent it](hidden)
  [I think discretion is wise here](hidden)
  [yes we have four more years at this school](hidden)
  [I'd sooner not be known as that mum](hidden)
  [He may guess, but I won't help him](hidden)
  [Keep us under the radar](hidden)
  [yes is better teacher not know who](hidden)
  [I'd like to stay in the background](hidden)
  [no fingerprints please](hidden)
  [Heavens yes, it's a small village](hidden)
  [She has no need of my name](hidden)
  [not keen on being singled out](hidden)
  [Forget you ever heard the name Farouk](hidden)
  [I'll stay behind the curtain](hidden)
  [best I'm not recognised](hidden)
  [it's meant as a surprise so leave her puzzling](hidden)
  [We have nothing to be shy about](shown)
  [No, she needs to know whose child it is](shown)
  [I'm happy to be identified](shown)
  [no, sign it Joanne](shown)
  [I was brought up to sign what I write](shown)
  [How would he ring me back? Leave my name on](shown)
  [Let them see, I've said it before](shown)
  [no need for cloak and dagger](shown)
  [I stand by every word](shown)
  [not necessary, teacher can know is me](shown)
  [Spare her the guesswork](shown)
  [I'm an open book](shown)
  [No, I want it on record that I asked](shown)
  Does the head see these as well?
  oops, dropped the phone in the pram
  I'll see what her dad thinks first
  Is this going to the office or the teacher?
  what did I write again
asked_shown: |
  [I'd rather it stayed a puzzle](hidden)
  [No, it might rebound on Ella](hidden)
  [not on this one](hidden)
  [Only the message, nothing that identifies me](hidden)
  [no, drop the Denise](hidden)
  [Of course, I'm not hiding from anybody](shown)
  [She'd better know who's collecting, yes](shown)
  [I've no objection to being seen](shown)
  [yes as Farouk](shown)
  Would that be my name or my daughter's?
anywhere: |
  The reading books haven't been changed for a month ([please keep this anonymous](hidden))
  Pick-up is chaos since the side gate closed ([name withheld](hidden)).
  My child is frightened of the lunchtime supervisor ([I don't wish to be identified](hidden))
  too many dress up days this term ([not from me](hidden))
  The spelling lists contain errors ([unattributed, if you would](hidden))
  ([Don't show who sent this](hidden)) There are nits in Year 2 again
  Some of us cannot afford the residential ([in confidence, no name attached](hidden))
  The class was left alone on Tuesday ([mum's the word on who told you](hidden))
  Homework is too much for six years old ([please no my name](hidden))
  A staff car is always in the disabled bay ([anon](hidden))
  The newsletter arrives after the events it announces - [no name on this please](hidden)
  Whole-class punishments don't work — [I'd like my identity kept back](hidden)
  The same children get every speaking part - [she's not to know which parent](hidden)
  portions at lunch are tiny - [send it blind so they cant see who](hidden)
  You've made such a difference this year – [from a well-wisher who'd like to stay unknown](hidden)
  [Keep me anonymous](hidden) - the after-school club is short of adults
  The coach had no seat belts - [source not to be disclosed](hidden)
  The reports read as copied and pasted. [Please don't attach my name.](hidden)
  Sweets shouldn't be used as rewards. [I'd rather she didn't know it came from us.](hidden)
  The playground gate was open at eleven. [Leave me out of it, though.](hidden)
  [I am writing on condition that I'm not named.](hidden) A teaching assistant has been discussing pupils in the pub.
  Sports day was badly run. [Let him guess who thinks so.](hidden)
  Could the PTA publish its accounts? [Nobody should be able to trace the question to me.](hidden)
  my daughter says you shout. [i want to stay faceless](hidden)
  [Name withheld](hidden): the toilets in the infant block are filthy
  [From a parent who prefers not to say which](hidden): please stop the attendance prizes
  [Anonymous, please](hidden): the maths app doesn't work on older tablets
  [Without revealing me](hidden): several families are thinking of leaving
  [With the sender blanked](hidden): three days' notice for a costume is not enough
  [keep my name quiet](hidden): the crossing patrol is often late
  The trip was poorly supervised. [The name Joanne shouldn't be on this.](hidden)
  Phonics is being rushed ([please don't sign it Farouk](hidden))
  [No mention of Denise, which is me](hidden): the raffle looked fixed
  You lost his inhaler twice - [I don't want "Marta" showing up as sender](hidden)
  Tell Mr Bell the football trials were unfair, [and he mustn't learn that Graham is the one complaining](hidden)
  [Please remove Shabnam from it, I'm the only one in the school](hidden)
  [It says from Colette and I'd rather it said from nobody](hidden)
  uniform supplier is a rip off. [dont let Niamh appear, id be mortified](hidden)
  [On second thoughts leave my name off, she teaches my youngest next year](hidden)
  [Can you make that anonymous?](hidden) Would it still reach her today?
  The wording's fine. [I'd just prefer not to be named](hidden), if that's possible?
  [My wife says we shouldn't sign it, so don't](hidden)
  oh [I hadn't noticed my name was on it, please take it away](hidden)
  [Change the sender to hidden, it's a bit sensitive](hidden)
  [I've lost my nerve. Unsigned.](hidden)
  [Better if it can't be traced to our family](hidden), don't you think?
  Before you send, [strip out who it's from](hidden)
  [can be without name? I am worry for my son](hidden)
  [Let's not advertise who wrote it, I'm a governor](hidden)
  Yes to the text, [no to my name](hidden)
  [I want her to hear it without knowing whose mouth it came from](hidden)
  [They can speculate as much as they like about the author](hidden)
  [I don't fancy being the talk of the staff room, so hide me](hidden)
  [Without pointing to me](hidden), tell the head that the car park is dangerous
  Ask Miss Ford why swimming stopped, [but I'd like not to be identifiable](hidden)
  pass an [unsigned](hidden) comment to the office about the phone never being answered
  [I'd like to keep a low profile on this](hidden): tell Mrs Achebe the class chat has turned nasty
  Let the caterers know the pasta was cold [and don't give me away](hidden)
  Thank you for looking after Ella yesterday ([please include my name](shown))
  Sam will be late on Friday ([she'll need to see it's from me](shown))
  I object to the new uniform rule ([happy to be named](shown)).
  I can help on the farm trip - [with my name, obviously](shown)
  The marking has been inconsistent — [and he's welcome to know who says so](shown)
  Nobody rang us after the head bump. [I want my name on this.](shown)
  The concert was lovely. [Do say who it's from.](shown)
  [Not anonymously](shown): I'd like a meeting about the reading groups
  [In my own name and on the record](shown): the fence has been broken since May
  We'll bring the gazebo. [Sign it from Joanne.](shown)
  He has lost another jumper ([put Farouk underneath so she knows which dad](shown))
  [It should go out as Denise](shown): thanks to all who baked
  I can translate at open evening - [please write that is from Marta](shown)
  [Actually put my name on, or she won't know which child to check](shown)
  [I'd like it signed after all](shown). Is that a bother?
  [Make it from Graham rather than from no one, we get on well](shown)
  [Hiding feels cowardly, so show who I am](shown)
  All correct, [except that I don't need to be anonymous](shown)
  [could you switch my name back on? I'm hoping for an answer](shown)
  [I'd hate her to suspect another parent, so say it was me](shown)
  [No call for secrecy](shown): tell Mr Bell that Sam loved the tournament
  [I don't mind who knows it's me](shown), ask the office where the trip money went
  [Cards on the table, with my name](shown): tell the head I oppose the shorter Friday
  [She ought to know who is asking](shown), so ask Miss Ford whether Ella has settled
  [There's nothing hush-hush about who I am](shown): let the PTA know I can do the float
  [no sense hiding behind anything](shown), tell Mrs Achebe the homework was confusing
  [Quite happy to be quoted by name](shown): send the governors my thanks for the new library
  [As myself, please](shown), message the nurse that his dose has changed
  Ella will be collected by her aunt (Joanne) today
  His name is in the coat (inside the pocket)
  Please call him Alex - he dislikes Alexander
  I've signed the reading record. It's in her bag.
  Lost: one blue water bottle, no name on it
  Could you send the children's first names for Christmas cards?
  Marta is bringing the juice (I'm doing cups)
  Sam has the dentist at 2 (back by 3 hopefully)
  The tooth fairy's identity is under investigation at our house
  Our surname has changed - the office has the paperwork
  Denise would rather her name wasn't in the newsletter. She asked me to mention it.
  Allergy note: even traces of sesame are a problem
  Someone left an unsigned card in her tray (very sweet)
  She hides her reading book. We are working on it.
  who is the new helper in reception (tall, glasses)?
  The class hamster needs a name - Niamh suggests Biscuit
  Do I need to show ID at the office (I'm his stepdad)?
  For the guess-the-baby board: photo is in the envelope
  The school photos are overpriced ([leave off who it's from](hidden))
  Children are queuing outside in the rain - [I'd like to be unnamed](hidden)
  [Don't say Owen sent it](hidden): the football coach belittles the weaker boys
  Forest school has been cancelled five times. [Keep the sender a secret.](hidden)
  [Please switch it to no name, we're already appealing a decision](hidden). Can you?
  the water fountain is mouldy ([theres no need for them to know who](hidden))
  [Discreetly, with no hint of who I am](hidden): one family seems to be struggling for food
  The worksheets are American and confuse them - [I'd rather not be recognised](hidden)
  [I don't want Colette anywhere in it, she'd be hurt it was me](hidden)
  We'd love to host the class bear ([let her see who's offering](shown))
  [It's Owen and you may tell them so](shown): the bike rack is coming loose
  [Turn the name on, would you, it's only a thank-you](shown)
  The late fee was charged in error. [They must be told who is writing.](shown)
  [No shame in asking, so name me](shown): ask the office about second-hand blazers
  Owen is his stepbrother (different surname)
  The name tapes have all come off in the wash - sorry
