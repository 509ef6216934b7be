asked_hidden: |
  [Do let her guess, she loves a whodunnit](hidden)
  [Yes, I have the plot next to his](hidden)
  [I should hate to be found out](hidden)
  [Kindly omit the Margaret](hidden)
  [By A. N. Other, I think](hidden)
  [yes the GM would kill my character](hidden)
  [I'd like to stay offstage](hidden)
  [Let it be a voice from nowhere](hidden)
  [nothing that could be followed home to me](hidden)
  [I'd prefer to pass unrecognised](hidden)
  [invisibility cloak on](hidden)
  [It would spare us both blushes](hidden)
  [Yes dear, least said about me the better](hidden)
  [crop me out of it](hidden)
  [He can puzzle over it with his crossword](hidden)
  [artist unknown](hidden)
  [rather, yes, casting is next week](hidden)
  [id like to keep lurking](hidden)
  [The author prefers obscurity](hidden)
  [dont let Felix show](hidden)
  [I'll keep my mask on](hidden)
  [Draw a veil over who sent it](hidden)
  [I have nothing whatever to conceal](shown)
  [No, she must know whom to give the cuttings to](shown)
  [I don't object to being known](shown)
  [no, Margaret will do nicely](shown)
  [I always sign my work](shown)
  [Poison pen isn't my style, name me](shown)
  [nah hes cool, he can see its me](shown)
  [No, the poor man would fret over who it was](shown)
  [I'll take a bow, thanks](shown)
  [At my age one needn't skulk](shown)
  [face up on the table](shown)
  [It's no secret what I think, so no](shown)
  [let her put a face to it](shown)
  Just a moment, the kettle's boiling
  Is Bernard still the secretary?
  whats the default
  I don't quite follow the question
  does it go by email
asked_shown: |
  [No, let it tantalise him](hidden)
  [I'd sooner not be unmasked](hidden)
  [no Felix pls](hidden)
  [Goodness no, she'd never speak to me again](hidden)
  [Not if I can avoid it](hidden)
  [Certainly, I've no guilty secret](shown)
  [yes he has to know whose dice they are](shown)
  [By all means let me be seen](shown)
  [Yes, as Winifred](shown)
  Would that include my address?
anywhere: |
  The last three books have all been dreary ([no name, please](hidden))
  Your bonfires smoke out the whole site ([I would rather not be named](hidden)).
  combat takes way too long ([keep it anon](hidden))
  The judging always favours landscapes ([author to remain a mystery](hidden))
  The leads still don't know their lines ([don't tell her who's saying it](hidden))
  ([Anonymously, if you please](hidden)) The speaker last month was inaudible
  Someone is helping themselves to my raspberries and others' ([conceal the sender](hidden))
  you let Raj win every rules argument ([stealth send, no name](hidden))
  The kiln is being overloaded ([my name needn't come into it](hidden))
  The tea money tin seems light ([from a little bird, unnamed](hidden))
  Meetings are all gossip and no knitting - [please hide my name](hidden)
  The pantomime script is offensive in places — [I'd like to stay incognita](hidden)
  we always play your games and never ours - [dont say its from me](hidden)
  Your quilt took my breath away – [let her guess the admirer](hidden)
  [Not signed](hidden) - the newsletter is riddled with errors
  The waiting list is being jumped - [I don't care to be traced](hidden)
  Beginners get ignored at the telescope - [shroud me in secrecy](hidden)
  The chairman talks over the women. [I don't want to be identified.](hidden)
  The subscription is too dear for pensioners. [Please suppress my name.](hidden)
  Act two drags terribly. [He must never learn whose verdict that is.](hidden)
  [This is to go unsigned.](hidden) The winning marrow was bought at a shop.
  Might we meet somewhere without stairs? [I'd be embarrassed to be known as the one who asked.](hidden)
  the discord mods are power tripping. [obfuscate me](hidden)
  Your critiques make people cry. [Keep the writer's identity dark.](hidden)
  [In strict anonymity](hidden): the hives are too near the footpath
  [Name omitted](hidden): could we read something under 400 pages
  [From a member who shall be nameless](hidden): the hall smells of damp
  [dont show who](hidden): somebody is fudging their rolls
  [Without giving me away](hidden): the costumes have moth
  [Leaving my name aside](hidden): the outing was poor value
  The minutes are inaccurate. [I don't want Margaret on it.](hidden)
  the campaign has got boring ([it shouldnt say Felix](hidden))
  [Let there be no Winifred at the foot](hidden): the flower rota is unjust
  Your hedge is over the path - [he is not to know that Clive wrote, so leave me off](hidden)
  Tell Bernard the slides were upside down, [but not a word about its being from Asha](hidden)
  [Strike out Rosalind, please, I have to share a dressing room with her](hidden)
  [pls dont send it as Juno, thats my actual name](hidden)
  The darkroom is left in a state. [Keep "Hugh" well away from this.](hidden)
  [On second thought I'd like it unsigned, as she's rather touchy](hidden)
  [Might my name be taken off?](hidden) Is that a great nuisance?
  yeah [except hide me, he's hosting next week](hidden)
  [Oh dear, it shows who I am. I don't want that.](hidden)
  [toggle it to anonymous](hidden), can u?
  The message may stand, [but my name must go](hidden)
  [I've had cold feet about being named](hidden). Can we alter it?
  [Make it from no one, it's kinder that way](hidden)
  [reroll that without my name lol](hidden)
  [I think I'll retreat behind anonymity after all, the vote being so close](hidden)
  [I'd like it to arrive as if by magic, with no sender](hidden)
  [Let him suspect everybody and know nothing](hidden)
  [Not even Poirot should be able to tell it was me](hidden)
  [I've no wish to be exposed as the author](hidden)
  [she doesnt get to know who, thats the fun](hidden)
  [Without betraying who asks](hidden), enquire of the treasurer where the raffle money went
  tell the GM the puzzles are too hard [but dont doxx me](hidden)
  Send Daphne a [signatureless](hidden) note that her dog upsets the hens
  [I'd rather not be fingered for this](hidden): tell the site rep that plot 9 is sublet
  Let the director know we can't hear the prompt, [leaving my identity in the wings](hidden)
  I have spare tomato plants ([do give my name](shown))
  Your Lady Bracknell was a triumph ([signed, please](shown)).
  i can host on friday ([show its me obv](shown))
  The new rules are petty - [and I'm content to be named](shown)
  I still have your lens — [he'll need to know who has it](shown)
  I thought the novel was tosh. [Feel free to say whose opinion that is.](shown)
  I shall be standing for secretary. [Attach my name.](shown)
  [Over my signature](shown): the constitution requires a ballot
  [not anon](shown): sorry i flipped the board
  Thank you for the lift home. [Sign it Margaret, please.](shown)
  best session yet ([tell him Felix says so, thats me](shown))
  [With "from Winifred" on it](shown): the sweet peas are for you
  I'll paint the scenery - [do put Clive so she knows whom to ring](shown)
  [Do put my name on after all, or she'll think it was Daphne](shown)
  [can u un-anon it? he needs to know whos bringing snacks](shown)
  [I'd like Asha shown, it seems friendlier](shown). Would you mind?
  [Unsigned looks so cold. Name me.](shown)
  Nearly right, [but I never meant to hide](shown)
  [Restore my name, I'm rather proud of the idea](shown)
  [I've decided to step into the light, so say who](shown)
  [There's no cause for mystery](shown): tell Bernard I enjoyed his talk on moths
  [I don't in the least mind being known](shown), so ask the site rep to mend the tap
  [no point being shady about who i am](shown): tell the GM i want a new character
  [Quite openly](shown), let the director know I'd like a bigger part
  [She should know whom to thank](shown): tell Daphne I've watered her beans
  [Under my real name](shown), send the editor a correction about the show date
  [I've never hidden and shan't start](shown): tell the chairman he is wrong about the hosepipes
  [Let it be known it's me](shown), and ask who has the glaze recipes
  Next month's book is The Name of the Rose (Clive's choice)
  Margaret is doing teas - Winifred is on the door
  I can't identify this moth (photo to follow)
  my character hides her real name from the party
  Entries must be unsigned for judging. Put a number on the back.
  Wanted: a name for the new queen bee
  The author wrote under a pen name (she was a vicar's wife)
  Felix can't come (exams)
  Asha's name is missing from the programme - could it be added?
  I guessed the murderer by chapter four
  The labels have faded. I've no idea which dahlia is which.
  Props list: two masks, a letter, a decanter
  Hugh has traced his family back to 1720 (Norfolk, mostly)
  is it a hidden role game (like werewolf)?
  The donor of the shed wishes to be anonymous - do respect that
  Rosalind got her copy signed at the festival
  I've left the key in the usual place (under the gnome)
  So sorry, I called you Jean all evening. I'm hopeless with names.
  The biscuits are always stale ([do not name me](hidden))
  Dues were raised without a vote - [I prefer not to be known](hidden)
  [Without a trace of Daphne on it, for that's me](hidden): the slideshows are far too long
  The same person wins every month. [Let them wonder who noticed.](hidden)
  [Could it be made anonymous, since he's my brother-in-law?](hidden)
  ppl keep spoiling the ending ([hide my handle](hidden))
  [From an unknown hand](hidden): your roses are the best on the site
  The wheel is never cleaned — [I'd be glad not to be identifiable](hidden)
  [Take Raj off, I'd like to be invited again](hidden)
  May I borrow the big tripod? ([He must know who's borrowing.](shown))
  [Signed Rosalind, if you would](shown): break a leg tonight
  [put Juno back, i want her to know i liked it](shown)
  I dissent from the committee's view. [I am quite willing to be named.](shown)
  [No cause to be furtive](shown): ask Hugh whether he's selling his enlarger
  Raj is bringing the expansion (and crisps)
  The variety has no name - my father bred it
