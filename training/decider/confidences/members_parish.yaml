asked_hidden: |
  [Yes, I have to face him at the altar rail](hidden)
  [No, I'd say the same to him at the church door](shown)
  [let it be known to God alone](hidden)
  [God knows who I am and the vicar may as well](shown)
  [seal of the confessional, please](hidden)
  [it's hardly a confession, put my name](shown)
  [No, Father mustn't know it was me](hidden)
  [No, Father must know it was me](shown)
  [ah yes, you know how people talk in a village](hidden)
  [ah let them talk, I'll sign it](shown)
  [let not the left hand know, as they say](hidden)
  [I shan't hide my light under a bushel](shown)
  [a parishioner is all he need be told](hidden)
  [he should be told it's Edith Crane](shown)
  [yes, my daughter's school place needs his signature](hidden)
  [yes he can know, he baptised all my children](shown)
  [if you would be so kind](hidden)
  [there's no call for that](shown)
  [Lord yes, I'd be the sermon next Sunday](hidden)
  [Lord no, I've never been shy a day in my life](shown)
  [I'd be off the flower rota before you could say Amen](hidden)
  [I've done the flowers forty years and I'll be heard as myself](shown)
  [please, I have shame that Padre knows my situation](hidden)
  [no, Padre needs to know which house to visit](shown)
  [as far as she's concerned it dropped from heaven](hidden)
  [she ought to know which earthly creature sent it](shown)
  [I want no thanks and no finger pointed](hidden)
  [I'd like a word of reply, so he'll need to know me](shown)
  [I wouldn't say no to that](hidden)
  [I wouldn't say no to being named](shown)
  [Ah sure it's best he doesn't know](hidden)
  [Ah sure he'll know rightly, put me down](shown)
  [quiet as a church mouse about who, please](hidden)
  [you can ring it from the tower who sent it](shown)
  [Yes o, I don't want wahala with Pastor](hidden)
  [No o, Pastor knows me, let him see it](shown)
  [it would cause such bad feeling if she knew](hidden)
  [it would cause such bad feeling if she had to guess](shown)
  [YES PLEASE NO NAME](hidden)
  [NO THANK YOU I ALWAYS SIGN](shown)
  [I'm a coward, God forgive me](hidden)
  [my conscience is clear, I needn't be](shown)
  [just a voice from the pews](hidden)
  [not just a voice from the pews, say whose](shown)
  [My wife would never forgive me if our name were on it](hidden)
  [My wife and I both want our name on it](shown)
  [no I'd not like it known](hidden)
  [no I'd not mind it known](shown)
  [being the organist I can't be seen to take sides](hidden)
  [being churchwarden I must be seen to speak](shown)
  [yeah my mum would go mental if she heard i wrote it](hidden)
  [nah my mum knows i wrote it, he can too](shown)
  [I don't think I could not be, in the circumstances](hidden)
  [I don't think I could decently not sign](shown)
  [Let me be the stranger on the road](hidden)
  [Here I am, and you may tell him so](shown)
  [We're new here and don't want a reputation](hidden)
  [We're new here and would like him to learn who we are](shown)
  [Best had. She's my sister-in-law.](hidden)
  [Best not. She'd think it underhand.](shown)
  [bless you, yes, leave me out](hidden)
  [bless you, no, leave me in](shown)
  [I'll take it to my grave that I sent it](hidden)
  [they can carve it on my grave that I sent it](shown)
  Does the parish secretary open these first?
  I shall have to pray about that
  my grandson set this up, what do I press
  It is for the curate, not the rector
  pardon?
  is that usual for this sort of thing
asked_shown: |
  [By all means](shown)
  [By no means](hidden)
  [Yes, Mrs, not Ms](shown)
  [Yes, well, perhaps not, he's so easily hurt and I'd hate him to know](hidden)
  [I've never been ashamed of it yet](shown)
  [I'd have to start going to St Luke's](hidden)
  [no harm in it](shown)
  [no, there'd be murder](hidden)
  [he can hardly visit me otherwise](shown)
  [a gift should be given in secret](hidden)
  [amen, put it](shown)
  [heaven forbid](hidden)
  [I shouldn't like it omitted](shown)
  [I shouldn't like it bandied about](hidden)
  [yes ma'am, I'm proud to](shown)
  [no ma'am, not in a church this small](hidden)
  [is good, Father will be happy is me](shown)
  [is not good, Father will be sad is me](hidden)
  Would it go in the newsletter too?
  just a minute, the kettle
anywhere: |
  [I have thought better of it and would not be named](hidden)
  [I have thought better of it and will be named](shown)
  That is very nicely put, [but he needn't know by whom](hidden)
  That is very nicely put, [and he should know by whom](shown)
  [oh goodness, take Doreen off the end](hidden)
  [oh goodness, put Doreen on the end or he won't know it's me](shown)
  [sign it a friend of the parish and no more](hidden)
  [don't sign it a friend of the parish, sign it properly](shown)
  [I prayed on it and I don't have peace about him knowing it's me](hidden)
  [I prayed on it and I don't have peace about hiding](shown)
  [let the sender remain one of the mysteries](hidden)
  [we've mysteries enough, say I sent it](shown)
  [It would be all round the Mothers' Union if my name got out](hidden)
  [It can go all round the Mothers' Union with my name on for all I care](shown)
  [please erase who I am, I have fear of gossip](hidden)
  [please write who I am, I have no fear of gossip](shown)
  Send it, [and not a whisper of where it came from](hidden)
  Send it, [and be quite open about where it came from](shown)
  [I'd sooner do good by stealth](hidden)
  [I'd sooner stand up and be counted](shown)
  [he's burying my mother next week, I can't have him know this is me](hidden)
  [he buried my mother, I'd like him to know this is me](shown)
  [draw a veil over the writer](hidden)
  [lift the veil on the writer](shown)
  [I DID NOT MEAN FOR MY NAME TO BE ON IT](hidden)
  [I DID NOT MEAN FOR MY NAME TO BE LEFT OFF](shown)
  [y'all keep me out of this now](hidden)
  [y'all go right ahead and say it's me](shown)
  [Deny me three times if he asks](hidden)
  [Tell the truth and shame the devil, it's from me and he can know](shown)
  [It isn't that I don't mean it, I just can't have it known as mine](hidden)
  [It isn't as though I don't mean it, so let it be known as mine](shown)
  [would it be very wicked to leave myself off? do that](hidden)
  [would it be very forward to put myself on? do that](shown)
  [I don't want her treating me differently, so she's not to know who](hidden)
  [I don't want her eyeing everyone at coffee, so she's to know who](shown)
  yes thats it [only dont say our family](hidden)
  yes thats it [only say its from our family, the Okekes](shown)
  [I'll stay at the back behind a pillar on this one, unnamed](hidden)
  [I'll come up to the front on this one, named](shown)
  [Name and address withheld, as the newspapers say](hidden)
  [Name and address supplied, and he may have both](shown)
  [The credit can go to the Almighty, leave me off](hidden)
  [A little of the credit might come to me, if that's not pride](shown)
  [ah no, I'd be mortified if he knew twas me](hidden)
  [ah no, I'd be raging if he didn't know twas me](shown)
  [one amendment, strike out the proposer](hidden)
  [one amendment, minute me as the proposer](shown)
  [I can't see any good in his knowing who I am](hidden)
  [I can't see any good in his not knowing who I am](shown)
  [My son says I oughtn't to give my name, so I won't](hidden)
  [My son says I oughtn't to give my name, but I will](shown)
  [let it arrive like a foundling, no parent known](hidden)
  [it's my child and I'll own it, put my name](shown)
  [spare my blushes and don't say who](hidden)
  [never mind my blushes, say who](shown)
  [actually can pastor not see its me](hidden)
  [actually can u make sure pastor sees its me](shown)
  [I should like to slip in and out unrecognised](hidden)
  [I should like to be announced](shown)
  Tell the vicar the sermons have grown rather long, [but he's not to know who's been timing them](hidden)
  Tell the vicar the sermons have grown rather long, [and he may know who's been timing them](shown)
  [I want no one knowing who gave it, himself included](hidden), tell Father there's five hundred in the box for the roof
  [I'd like him knowing who gave it](shown), tell Father there's five hundred in the box for the roof
  an [anonymous](hidden) note to the organist about the volume, please
  a note to the organist about the volume, please, [in my own name](shown)
  The collection is being counted by one person alone. [I dread being known as the one who mentioned it.](hidden)
  The collection is being counted by one person alone. [I'm willing to be known as the one who mentioned it.](shown)
  ask Deacon Ray, [without telling him who needs it](hidden), whether the food pantry asks for proof of income
  ask Deacon Ray, [telling him who needs it](shown), whether the food pantry can deliver
  [From one who would rather not be known:](hidden) please bring back the old hymn books
  [From one who doesn't care who knows, so sign it:](shown) please bring back the old hymn books
  tell Marjorie she frightens off new helpers, [she'd never speak to me again if she knew](hidden)
  tell Marjorie she frightens off new helpers, [she'll only take it if she knows it's me](shown)
  please say to Padre the Spanish mass is too early, [but not say is from me](hidden)
  please say to Padre the Spanish mass is too early, [and say is from me](shown)
  [Keep my name under your hat](hidden) and let the warden know the side door was left unlocked
  [No need to keep my name under your hat](shown), let the warden know the side door was left unlocked
  Your words on grief helped me more than I can say. [I'd like to stay just a face in the congregation.](hidden)
  Your words on grief helped me more than I can say. [I'd like you to know which face in the congregation I am.](shown)
  youth group is kinda boring now, [dont tell Josh who said](hidden), can we do trips again
  youth group is kinda boring now, [u can tell Josh who said](shown), can we do trips again
  [I'd be shunned if it came out I wrote this](hidden), but I think we should welcome the gay couple properly
  [Shun me who will, I'm signing this](shown): I think we should welcome the gay couple properly
  Let the treasurer know the envelopes are confusing, [with no mention of me](hidden)
  Let the treasurer know the envelopes are confusing, [with a mention of me so he can explain](shown)
  [As though it came on the wind](hidden), tell the curate he mumbles
  [As coming from me, his old teacher, by name](shown), tell the curate he mumbles
  suggest a harvest lunch to Revd Anne, [only if she knows who suggested it I'll be made to run it, so don't say](hidden)
  suggest a harvest lunch to Revd Anne, [and say who suggested it as I'd love to run it](shown)
  [Abeg hide my name](hidden), tell Pastor the second offering is too much for people
  [Abeg put my name](shown), tell Pastor the second offering is too much for people
  The incense makes several of us cough, [I'd not wish to be picked out as the complainer](hidden), might there be less
  The incense makes several of us cough, [I've no objection to being picked out as the complainer](shown), might there be less
  write to the bishop about the closure, [leaving me unnamed for fear of the rector](hidden)
  write to the bishop about the closure, [naming me, rector or no rector](shown)
  [It mustn't be traceable to our pew.](hidden) The Sunday school has only one adult some weeks.
  [It may be traced to our pew and welcome.](shown) The Sunday school has only one adult some weeks.
  Ask Sister Bernadette to pray for a marriage in trouble. [She's not to know who is asking.](hidden)
  Ask Sister Bernadette to pray for my operation. [Do let her know who is asking.](shown)
  [I'd just as soon Brother Earl didn't know who](hidden), but the parking lot lights are out again
  [I'd just as soon Brother Earl knew who](shown), the parking lot lights are out again
  tell the tower captain that Tuesday practice wakes the baby, [we'd hate to be known as those neighbours](hidden)
  tell the tower captain that Tuesday practice wakes the baby, [say it's us so he can pop round](shown)
  [Unsigned, if you please](hidden): the coffee after service is undrinkable
  [Signed, if you please](shown): the coffee after service is much improved
  thank the verger for tending Harold's grave, [though I'm too bashful to have him know who's thanking](hidden)
  thank the verger for tending Harold's grave, [and do be sure he knows who's thanking](shown)
  [I'm on the PCC so it can't be seen to be me](hidden), but the vote on the pews was rushed
  [I'm on the PCC so it had better be seen to be me](shown): the vote on the pews was rushed
  Tell Father nobody called when I was ill, [no, say when someone was ill, I don't want him knowing who](hidden)
  Tell Father nobody called when I was ill, [and I do want him knowing who was forgotten](shown)
  [He may guess, but don't you tell him.](hidden) The politics should stay out of the pulpit.
  [He's bound to guess, so you may tell him.](shown) The politics should stay out of the pulpit.
  message the secretary [namelessly](hidden) that the bulletin is full of typos
  message the secretary that the bulletin is full of typos, [and give my name as a willing proofreader](shown)
  I've been having doubts about my faith, [and I can only ask if he doesn't know who I am](hidden), is that common
  I've been having doubts about my faith, [and I'd like him to know who I am so we can talk](shown), is that common
  [Don't breathe my name](hidden), but tell Mrs Pike the lilies are dead
  [Don't suppress my name](shown), tell Mrs Pike the lilies are glorious
  the ramp is too steep for wheelchairs, tell the warden, [I want no fuss made of me so don't say who](hidden)
  the ramp is too steep for my wheelchair, tell the warden, [he should know who it is that's struggling](shown)
  [Not as from me](hidden), could the worship leader be asked to turn the drums down
  [As from me, quite openly](shown), could the worship leader be asked to turn the drums down
  Tell Revd Anne I'll pay for the Christmas tree, [on condition she never learns her benefactor](hidden)
  Tell Revd Anne I'll pay for the Christmas tree, [and I shouldn't object to her learning her benefactor](shown)
  [i cant have the elders knowing i asked](hidden) but where does the building fund actually go
  [i want the elders knowing i asked](shown), where does the building fund actually go
  The same families do all the readings. [I won't put my name, we have to live here.](hidden)
  The same families do all the readings. [I will put my name, somebody has to.](shown)
  Tell the rector the church is too cold for the elderly, [and let him not discover which of the elderly](hidden)
  Tell the rector the church is too cold for the elderly, [and do tell him which of the elderly](shown)
  [I'd never hold my head up if he knew who asked](hidden), but is there a hardship fund
  [I'm not too proud for him to know who asked](shown): is there a hardship fund
  let Miss Loretta know her pound cake blessed us, [she don't need to know who's bragging on her](hidden)
  let Miss Loretta know her pound cake blessed us, [be sure she knows who's bragging on her](shown)
  The children run wild during the prayers, [I'd be the village witch if it were known I said so](hidden), tell Revd Anne
  The children run wild during the prayers, [I don't mind it being known I said so](shown), tell Revd Anne
  [Not a word to him of who's writing](hidden), but Father looks exhausted and should take a holiday
  [Tell him who's writing, he'll heed me](shown), Father looks exhausted and should take a holiday
  ask the warden why the yew was cut down, [keeping me well in the background and unnamed](hidden)
  ask the warden why the yew was cut down, [and I expect an answer addressed to me](shown)
  [i rather catechist dont know is me](hidden), the class is too difficult for the small ones
  [i rather catechist know is me](shown), the class is too difficult for my son
  please add my mother's name to the prayer list
  tell Father the baby's name is to be Aoife
  Alcoholics Anonymous need the hall on Wednesday, let the secretary know
  ask the vicar what time confessions are
  the name on the headstone has worn away
  somebody left a large gift and nobody knows who
  tell the organist we'd like At the Name of Jesus
  the rector's leaving present is a secret, warn Marjorie
  ask Revd Anne who signs the register at a wedding
  I never know what to do at the sign of peace
  tell the verger the key is hidden under the boot scraper
  which confirmation name did Liam choose
  the author of Hebrews is unknown, isn't he? ask the curate
  let Deacon Ray know the family don't want the cause of death mentioned
  put our name down for the pilgrimage
  tell Mrs Pike I can't tell the Lent frontal from the Advent one
  Pastor got an ugly unsigned letter and he's real upset
  please tell Padre I don't know the words in English
  the banns were read with the wrong surname
  Doreen deserves all the credit for the fete
  ask Sister which mysteries we say on Thursday
  tell Josh the kids loved hide and seek
  it's an open secret that the boiler is dying
  the gift aid form wants my full name and postcode
  tell the warden I've told the insurers
  Harold always gave anonymously, God rest him
  ask Brother Earl for the name of his roofer
  it is to go to the Archdeacon
  could you make it sound more charitable
  tell the treasurer the cheque was returned unsigned
  does Father know that Edith is in hospital
  the visitors' book has no room left for names
  let Marjorie know her secret recipe won first prize
  a stranger sat in our pew and I never caught his name
  tell the curate the reading is Revelation, not Revelations
  ask whether the Mass can be offered in my late husband's name
