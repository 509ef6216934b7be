asked_hidden: |
  [Yes love, I don't want her knowing who wrote it](hidden)
  [No love, I don't mind her knowing who wrote it](shown)
  [At my age I'd be embarrassed to be named](hidden)
  [At my age I'm past being embarrassed, name me](shown)
  [Don't bother signing it](hidden)
  [Don't bother hiding it](shown)
  [Aye, best had](hidden)
  [Och no, no call for that](shown)
  [I'll keep my head below the parapet](hidden)
  [I'll put my head above the parapet](shown)
  [No names, no pack drill](hidden)
  [No cloak and dagger for me, thanks](shown)
  [It would bother me if he twigged it was me](hidden)
  [It wouldn't bother me if he twigged it was me](shown)
  [Just put one of the Tuesday lot](hidden)
  [Just put Maureen from the Tuesday lot](shown)
  [Yes, I've to sit in his class till June](hidden)
  [No, we're all grown-ups here](shown)
  [Mum's the word on who sent it](hidden)
  [It's no secret who sent it](shown)
  [I'd as soon she didn't know it was me](hidden)
  [I'd as soon she knew it was me](shown)
  [YES PLEASE IF IT IS NO TROUBLE](hidden)
  [NO THANK YOU I AM HAPPY TO BE NAMED](shown)
  [I never put my name to a complaint](hidden)
  [I always put my name to a complaint](shown)
  [Keep it under your hat who I am](hidden)
  [You needn't keep it under your hat who I am](shown)
  [I'd not want it laid at my door](hidden)
  [He can lay it at my door and welcome](shown)
  [Go on then, it might be safer](hidden)
  [Goodness no, I'm not writing a poison pen letter](shown)
  [Say a little bird told you](hidden)
  [Never mind little birds, say I told you](shown)
  [I think so, my employer is paying for this course](hidden)
  [I don't think so, I pay for this course and I'll be heard](shown)
  [I don't care to be identified](hidden)
  [I don't care if I'm identified](shown)
  [Let him be none the wiser who](hidden)
  [Let him be in no doubt who](shown)
  [I won't stand up and be counted on this one](hidden)
  [I'll stand up and be counted on this one](shown)
  [That would be a weight off my mind](hidden)
  [That would feel like going behind her back, so no](shown)
  [Please, I don't want dropping in it](hidden)
  [No, you won't be dropping me in it](shown)
  [I'm not after any recognition](hidden)
  [I wouldn't say no to a bit of recognition](shown)
  [Sign it A. N. Other](hidden)
  [Sign it D. Pritchard, that's me](shown)
  [She's better off not knowing whose it is](hidden)
  [She's better off knowing whose it is](shown)
  [I should say so](hidden)
  [I should think not](shown)
  [Strictly between ourselves, yes](hidden)
  [All open and above board, please](shown)
  [I can't have my name going on it](hidden)
  [I can't have my name coming off it](shown)
  [No, don't tell him who](hidden)
  [Yes, tell him who by all means](shown)
  [I'd feel a fool if she knew I'd asked](hidden)
  [I'd feel a sneak if she didn't know I'd asked](shown)
  [Tick the box for no name](hidden)
  [Untick that, I want my name given](shown)
  Sorry, I'm new to all this, what does that involve?
  Let me find my glasses
  Am I talking to a real person?
  Does it cost anything extra?
  I'll have a think over my tea
  Would it go to the college office as well?
asked_shown: |
  [Ooh no, I don't think so](hidden)
  [Ooh yes, I should think so](shown)
  [Not on your nelly](hidden)
  [Course it should](shown)
  [Best not, eh](hidden)
  [May as well, eh](shown)
  [I would mind, to be truthful](hidden)
  [I wouldn't mind in the slightest](shown)
  [No ta, it's a small class](hidden)
  [Yes ta, it's a big class](shown)
  [I can't see any good in it being shown](hidden)
  [I can't see any harm in it being shown](shown)
  [Not this time round](hidden)
  [Fire away, I'm not ashamed of it](shown)
  [Spare my blushes and leave it off](hidden)
  [Never mind my blushes, leave it on](shown)
  [Heavens, no](hidden)
  [Right you are, pop it on](shown)
  Whereabouts would it be shown?
  Hold on, someone's at the door
anywhere: |
  [I've slept on it and I'd like my name taken off](hidden)
  [I've slept on it and I'd like my name put back on](shown)
  [I won't have it signed after all](hidden)
  [I won't have it anonymous after all](shown)
  [Come to think of it, I do mind the tutor knowing it's me](hidden)
  [Come to think of it, I don't mind the tutor knowing it's me](shown)
  That reads nicely, [only I'd not have my name at the bottom](hidden)
  That reads nicely, [only I'd have my name at the bottom](shown)
  [I've got cold feet about being named](hidden)
  [I've got over my cold feet, you can name me](shown)
  [Could it come from "a learner" rather than me](hidden)
  [Could it come from me rather than "a learner"](shown)
  [I pressed the wrong thing, I never meant my name to show](hidden)
  [I pressed the wrong thing, I never meant my name to be hidden](shown)
  [Don't let on it was me, will you](hidden)
  [Do let on it was me, won't you](shown)
  [I'd be obliged if you kept me out of it](hidden)
  [I'd be obliged if you didn't keep me out of it, they're my words](shown)
  [She's not to know who sent it](hidden)
  [She's to know who sent it](shown)
  [My wife reckons I'm daft to sign it, so I won't](hidden)
  [My wife reckons I'm daft to sign it, but I will](shown)
  [I don't want fingers pointing at me, so no name](hidden)
  [I don't want fingers pointing at the others, so give my name](shown)
  Send it off, [but I'm Mr Nobody](hidden)
  Send it off, [but as Mr Adeyemi, not Mr Nobody](shown)
  [I hope it won't say who it's from](hidden)
  [I hope it will say who it's from](shown)
  [Knock my name off the end, there's a dear](hidden)
  [Pop my name on the end, there's a dear](shown)
  [I'll not hold my hand up to this one](hidden)
  [I'll hold my hand up to this one, tell him it's mine](shown)
  [There's no call for him to know who I am](hidden)
  [There's no call for hiding who I am](shown)
  [PLEASE DO NOT GIVE OUT MY NAME](hidden)
  [PLEASE DO GIVE HER MY NAME](shown)
  [I'd hate it to get back to her that I wrote it](hidden)
  [I'd love it to get back to her that I wrote it](shown)
  [On second thoughts I'll go incognito](hidden)
  [On second thoughts I'll go as myself](shown)
  [See that he can't put a face to it](hidden)
  [See that he can put a name and face to it](shown)
  All correct [bar my name, which I want gone](hidden)
  All correct [bar my name, which I want added](shown)
  [Least said about who wrote it the better](hidden)
  [The sooner she's told who wrote it the better](shown)
  [I'd like to hide my light under a bushel and go unnamed](hidden)
  [I'm done hiding my light under a bushel, name me](shown)
  [Don't go shopping me to the tutor](hidden)
  [Go ahead and tell the tutor I'm the culprit](shown)
  [Who I am is to go no further](hidden)
  [Who I am can be passed along with it](shown)
  [I was brought up to sign things, but not this](hidden)
  [I was brought up to sign things, this included](shown)
  [Is there a way of it not saying Brenda? I'd like that](hidden)
  [Is there a way of it saying Brenda? I'd like that](shown)
  [Make me a silent partner, no name given](hidden)
  [I'm not one to skulk about, give my name](shown)
  [I can do without him knowing it's mine](hidden)
  [I can do without the anonymity](shown)
  Would you tell Janet she goes through the spreadsheets too quickly, [only don't say it came from me](hidden)
  Would you tell Janet she goes through the spreadsheets too quickly, [and do say it came from me](shown)
  [I'd not like him to know who's asking](hidden), but what exactly is a browser?
  [I'm happy for him to know who's asking](shown), what exactly is a browser?
  I want to leave some [anonymous](hidden) feedback on the bookkeeping course
  I want to leave some [named](shown) feedback on the bookkeeping course
  The print on the handouts is far too small. [No need to say who's grumbling.](hidden)
  The print on the handouts is far too small. [No need to hide who's grumbling.](shown)
  Ask the tutor, [keeping my name back](hidden), if there's help for people who struggle with reading
  Ask the tutor, [giving my name](shown), if I can have extra help with my reading
  [This didn't come from me](hidden), but somebody is taking the good clay home
  [This comes from me and you can say so](shown): somebody is taking the good clay home
  I left school at fifteen and you're the first teacher who had any patience. [I'll not say who I am.](hidden)
  I left school at fifteen and you're the first teacher who had any patience. [I want you to know who I am.](shown)
  Could we start at half six for those coming off shift? [Leave my name off that.](hidden)
  Could we start at half six for those coming off shift? [Leave my name on that.](shown)
  [Without him finding out it's me](hidden), let Derek know his stories take up half the lesson
  [Never mind if he finds out it's me](shown), let Derek know his stories take up half the lesson
  Tell the office the car park lights are out, [from a student who'd rather not be named](hidden)
  Tell the office the car park lights are out, [from me, and they can have my name](shown)
  [Keep it quiet who's asking](hidden), can the fees be paid in instalments?
  [No need to keep it quiet who's asking](shown), can my fees be paid in instalments?
  I suggest a meal out at the end of term, [but I don't want it known as my suggestion](hidden)
  I suggest a meal out at the end of term, [and I'd like it known as my suggestion](shown)
  The assessor, [and please don't quote me by name](hidden), has missed three of our visits
  The assessor, [and you may quote me by name](shown), has missed three of my visits
  [I don't like telling tales so keep me nameless](hidden), but the welding masks are cracked
  [It's not telling tales so give them my name](shown), the welding masks are cracked
  Pass my short story round the group [without saying whose it is](hidden)
  Pass my short story round the group [and say whose it is](shown)
  It's for Paolo who takes Italian, [and he's not to be told who from](hidden)
  It's for Paolo who takes Italian, [and he's to be told who from](shown)
  [I'd die of shame if she knew this was me](hidden), but I still can't do long division
  [There's no shame in her knowing this is me](shown), I still can't do long division
  We are adults and don't need telling off for lateness. [Unsigned, please.](hidden)
  We are adults and don't need telling off for lateness. [Signed, please.](shown)
  Let Sandra know her watercolour was lovely, [from a well-wisher, no more than that](hidden)
  Let Sandra know her watercolour was lovely, [and tell her the well-wisher is me](shown)
  [So long as it can't be traced to me](hidden), tell the college our tutor leaves early most weeks
  [I don't care if it's traced to me](shown), tell the college our tutor leaves early most weeks
  I'd like to pay for the class biscuits this term [without anyone knowing it's me](hidden)
  I'd like to pay for the class biscuits this term [and they're welcome to know it's me](shown)
  Say that the stairs are hard going for some of us, [but don't identify me](hidden)
  Say that the stairs are hard going with my hip, [and identify me so they can ring](shown)
  [Off the record, if you would](hidden), the mock exam was a shambles
  [For the record, and with my name against it](shown), the mock exam was a shambles
  Before Thursday's class please, [and hold my name back](hidden)
  Before Thursday's class please, [and don't hold my name back](shown)
  It was me that jammed the sewing machine. [Apologise for me but don't say who.](hidden)
  It was me that jammed the sewing machine. [Apologise for me and do say who.](shown)
  [She signs off my placement so she mustn't know I said this](hidden), but the feedback is very thin
  [She signs off my placement so she ought to know I said this](shown), I need fuller feedback
  Ask whether we might bring children in half term, [not mentioning me](hidden)
  Ask whether I might bring my son in half term, [mentioning it's me asking](shown)
  The young ones talk all through the lesson. [I'd rather not be known as the one who moaned.](hidden)
  The young ones talk all through the lesson. [I'm content to be known as the one who moaned.](shown)
  Drop the tutor a line, [no name attached](hidden), to say the Zoom link has expired
  Drop the tutor a line, [my name attached](shown), to say the Zoom link has expired
  [I want no thanks, so don't say who](hidden), but there's a box of spare textbooks by the door
  [I'd like them to know who left it](shown), there's a box of spare textbooks by the door
  Could somebody check on Arthur, he's missed three weeks. [Don't tell him I was the one asking.](hidden)
  Could somebody check on Arthur, he's missed three weeks. [Do tell him I was the one asking.](shown)
  [Blank out my details](hidden) and tell the principal that cutting this course is a disgrace
  [Give my full details](shown) and tell the principal that cutting this course is a disgrace
  I think the answer sheet is wrong on page nine, [though I'd not want him to know who's correcting him](hidden)
  I think the answer sheet is wrong on page nine, [and I'll gladly own the correction](shown)
  [From a nameless old soldier](hidden), thank you for a smashing term
  [With my name in full, please](shown), thank you for a smashing term
  Tell her a tea break would be welcome, [and I'll stay in the shadows](hidden)
  Tell her a tea break would be welcome, [and I'll stand by that under my own name](shown)
  I'd like the certificate in my maiden name
  Tell Janet I forgot to sign the register
  Is the sign language class running next term?
  I'm taking the course to trace my family tree
  Can I pay by credit card at reception?
  Put my name down for the pottery taster
  Take my name off the waiting list, I've found another class
  I shall miss Mondays as that's my Alcoholics Anonymous meeting
  I'm hopeless with names, who is the lady by the window?
  My toolbar has hidden itself again
  My work don't know I'm retraining yet
  I don't mind sharing a computer
  Ask Paolo what the secret is to rolling your Rs
  How do I find out if I've passed?
  It says username not recognised
  Derek got an unsigned Valentine and thinks it's from someone in the class
  Do I need to bring my own apron?
  No, it's the Wednesday group, not the Tuesday
  That's champion, send it
  Tell the tutor I've been off with my chest
  Is the garden outing still on if it rains?
  I scratched my initials under the blue bowl so it doesn't get mixed up
  We managed the crossword between us
  I always muddle debits and credits
  The poem we read was by Anon, I'd like to find more like it
  Could you leave out the bit about my knee
  Sandra prefers not to have her name on the exhibition labels, she told me
  I'm on standby at work so may have to dash
  Ask him to show us the dovetail joint once more
  I need someone to sign off my logbook
  How do I add a signature to my emails, we did it last week
  Your guess is as good as mine about the room
  Don't tell Janet about the flowers, they're for the last night
  I must own I haven't done the homework
  What name should I save the file under?
  Please put the first sentence back in
  [I'd thank you not to name me](hidden), but the room wants a good clean before we cook in it
  [I'd thank you to name me](shown), the room wants a good clean before we cook in it
  Ask if the exam can be done on paper, [and don't breathe a word of who asked](hidden)
  Ask if I can do the exam on paper, [and be sure to say who asked](shown)
  Some of us, [and I'm not saying who](hidden), haven't a computer at home
  Some of us, [and you can tell her I'm the one writing](shown), haven't a computer at home
  Tell Colin his aftershave sets off people's asthma. [He'd be hurt to know it was me, so don't say.](hidden)
  Tell Colin his aftershave sets off my asthma. [He'd sooner know it was me, so do say.](shown)
  [I'm not for having my name bandied about](hidden), but the course isn't what the brochure promised
  [Bandy my name about all you like](shown), the course isn't what the brochure promised
  To the centre manager, please, [from persons unknown](hidden)
  To the centre manager, please, [from my good self](shown)
  Wish Janet a happy retirement [and leave her guessing who sent it](hidden)
  Wish Janet a happy retirement [and don't leave her guessing who sent it](shown)
