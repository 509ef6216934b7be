asked_hidden: |
  [ye he'd gkick me on the spot](hidden)
  [nah he can gkick me if he wants](shown)
  [stealth mode](hidden)
  [no stealth, im walking in the front door](shown)
  [id be benched for the whole tier if she knew](hidden)
  [she cant unbench me if she doesnt know who's asking](shown)
  [nameplates off](hidden)
  [nameplates on](shown)
  [no i dont want aggro](hidden)
  [no i can tank the aggro](shown)
  [yes, hide my tag](hidden)
  [yes hi, dont hide my tag](shown)
  [im a trial bro what do u think](hidden)
  [im an officer bro i dont need to hide](shown)
  [as far as he knows an npc wrote it](hidden)
  [i want him to know a real person wrote it and that its me](shown)
  [y](hidden)
  [n](shown)
  [he controls loot and i like loot](hidden)
  [its my strat and i like credit](shown)
  [not tryna get screenshotted with my name on it](hidden)
  [he can screenshot it with my name on it idc](shown)
  [ngl im scared of him finding out](hidden)
  [ngl i kinda want him to find out](shown)
  [Yes. I would rather not become this week's Discord drama.](hidden)
  [No. Unsigned complaints are how Discord drama starts.](shown)
  [da, he must not see my nick](hidden)
  [no need, he can see my nick](shown)
  [theres no world where i dont hide for this](hidden)
  [theres no world where i dont sign this](shown)
  [one of the healers, dont say which](hidden)
  [im the only healer lmao just put me](shown)
  [100%, his gf is my duo](hidden)
  [0%, say it with my chest](shown)
  [nah keep me a rando](hidden)
  [nah im not some rando, tell him](shown)
  [pop invis pls](hidden)
  [cancel invis pls](shown)
  [i dont want him in my dms after](hidden)
  [i want him in my dms after](shown)
  [obvs, i value my raid spot](hidden)
  [why would i, its a compliment](shown)
  [he'll sus me but let him have no proof](hidden)
  [he'll sus me instantly so sign it whatever](shown)
  [neither main nor alt should be on it](hidden)
  [main and alt can both be on it](shown)
  [yeh im not dying on this hill publicly](hidden)
  [yeh no ill die on this hill under my own name](shown)
  [ghost it in](hidden)
  [tag me in it](shown)
  [wouldnt hate it if he never knew](hidden)
  [wouldnt hate it if he knew](shown)
  [bet, witness protection me](hidden)
  [pass, hiding is for rogues](shown)
  [the last guy who complained got blacklisted serverwide soooo](hidden)
  [im transferring servers tomorrow soooo let him see](shown)
  [NO DONT TELL HER WHO](hidden)
  [NO TELL HER WHO](shown)
  [sim, i dont want problem with leader](hidden)
  [nao, i want leader answer to me](shown)
  [keep me off the kill feed](hidden)
  [i want this one on my scoreboard, name me](shown)
  [mate I've got to sit in voice with him for four hours](hidden)
  [mate I've already said it to him in voice](shown)
  brb pulling
  can mods see it either way
  wdym
  wait send it to Vex not Thorn
  idk lemme ask my duo
  does it ping him?
asked_shown: |
  [ya he needs to know who to invite](shown)
  [ya right, and get demoted. hide it](hidden)
  [ofc](shown)
  [hell naw](hidden)
  [dont see why not](shown)
  [dont see that ending well for me](hidden)
  [slap it on, i earned that parse](shown)
  [thats a one way ticket to the bench](hidden)
  [no worries go for it](shown)
  [no, worried he'll flame me](hidden)
  [name, class, ilvl, all of it](shown)
  [class maybe, name never](hidden)
  [cant not, its an apology](shown)
  [cant, he knows me irl](hidden)
  [yes is fine, i am not afraid of him](shown)
  [yes is problem, better remove](hidden)
  [k, got nothing to lose](shown)
  [id rather uninstall](hidden)
  discord name or character name?
  sec, queue popped
anywhere: |
  [wait wait take my ign off](hidden)
  [wait wait put my ign on](shown)
  [actually im chickening out, he cant know its me](hidden)
  [actually im done chickening out, he can know its me](shown)
  lgtm [but scrub the sender](hidden)
  lgtm [but show the sender](shown)
  [reroll that as anon](hidden)
  [reroll that with my handle](shown)
  [bro my name is RIGHT THERE, delete it](hidden)
  [bro my name is NOWHERE, add it](shown)
  [dont out me](hidden)
  [u can out me](shown)
  [if this gets back to me im cooked](hidden)
  [if this works i want everyone knowing i called it](shown)
  [Thinking about it more, I'd like to stay in the fog of war as the sender.](hidden)
  [Thinking about it more, I'd like him to see precisely who sent it.](shown)
  [make me unknown player](hidden)
  [dont make me unknown player](shown)
  [loot council is tonight so maybe he doesnt learn who wrote this](hidden)
  [loot council is tonight so he better learn who wrote this](shown)
  ship it, [u never met me tho](hidden)
  ship it, [tell him who sent u tho](shown)
  [sorry my english, i want he not see who send](hidden)
  [sorry my english, i want he see who send](shown)
  [nvm on the signature](hidden)
  [nvm on the secrecy, say its me](shown)
  [i dont wanna be the main character of this, no name](hidden)
  [fine ill be the main character of this, name me](shown)
  [id like to send this from the bushes where he cant see me](hidden)
  [im not sending this from the bushes, let him see me](shown)
  [theres no upside to her knowing its me](hidden)
  [theres no downside to her knowing its me](shown)
  [can u blur me out](hidden)
  [can u unblur me](shown)
  [not my name, not my rank, not my class](hidden)
  [my name and my rank, so he takes it seriously](shown)
  [leave no trail to my account](hidden)
  [link it to my account so he can answer](shown)
  [oof thats spicy, def not claiming it](hidden)
  [oof thats spicy, def claiming it](shown)
  [i never wanted it signed](hidden)
  [i never wanted it unsigned](shown)
  [toggle my name off](hidden)
  [toggle my name back on](shown)
  [he'd hold it against me till the servers shut down, so dont say who](hidden)
  [he's never held anything against me, so say who](shown)
  text is good, [author should be a question mark](hidden)
  text is good, [author should be me in bold](shown)
  [plausible deniability pls](hidden)
  [full ownership pls, its my take](shown)
  [let him think it spawned on its own](hidden)
  [dont let him think it spawned on its own, its mine](shown)
  [i cba with the fallout if he clocks its me](hidden)
  [i cba with the guessing game, tell him its me](shown)
  [Keep my cover intact](hidden)
  [Go ahead and blow my cover](shown)
  [hmm no. nobody needs to know i typed that](hidden)
  [hmm no. i need him to know i typed that](shown)
  [from: a guildie who'd rather not say](hidden)
  [from: me, Pixelwitch, and proud of it](shown)
  [dont make it not anonymous](hidden)
  [dont make it anonymous](shown)
  tell Thorn loot council is rigged for his friends [but i didnt say it](hidden)
  tell Thorn loot council is rigged for his friends [and i said it, he can know](shown)
  [dont attach my tag](hidden), let Vex know her callouts are way too late
  [attach my tag](shown), let Vex know her callouts carried us
  dm the gm [anonymously](hidden) about the bank going missing
  dm the gm [non-anonymously](shown) about the bank going missing
  raid ends too late for EU ppl, [id lose my spot if he knew who's whining](hidden)
  raid ends too late for EU ppl, [he can know who's whining, my spot is safe](shown)
  ask Kael, [w/o him seeing who asked](hidden), if trials ever get promoted
  ask Kael, [w/ my name so he can check](shown), if my trial is over
  [he cant ever know this was me](hidden) but tell Brick he's the reason we wipe
  [he should def know this was me](shown), tell Brick he's the reason we cleared
  Please tell the raid lead the jokes in voice have gotten creepy. [I'm afraid of being targeted if I'm identified.](hidden)
  Please tell the raid lead the jokes in voice have gotten creepy. [I'm fine being identified, I want a conversation.](shown)
  we should swap tanks at 3 stacks, [dont credit me, i dont want him knowing i backseat](hidden)
  we should swap tanks at 3 stacks, [credit me or he'll say it was his idea](shown)
  [from the shadows, no name](hidden): Mira ur mic is unbearable
  [from ur fav bard, and yes name me](shown): Mira ur mic is unbearable
  say to leader that officer sell guild mats for real money, [if they know i tell they will ban me](hidden)
  say to leader that officer sell guild mats for real money, [i have screenshots so tell him who i am](shown)
  [keep me unlisted as sender](hidden) n tell Oz the dkp sheet is wrong
  [list me as sender](shown) n tell Oz my dkp is wrong
  tell Juno ty for the carry, [itd be weird if she knew which noob this is](hidden)
  tell Juno ty for the carry, [itd be weird if she didnt know which noob this is](shown)
  the attendance rule is dumb, [not putting my name to that tho](hidden), ppl have jobs
  the attendance rule is dumb, [ill put my name to that too](shown), ppl have jobs
  [I don't want this tied to my character](hidden): half the core team is applying elsewhere
  [I don't mind this tied to my character](shown): half the core team is applying elsewhere
  msg Sable that she rages too much [and play dumb if she asks who](hidden)
  msg Sable that she rages too much [and be upfront about who](shown)
  [hes my irl roommate so for the love of god hide me](hidden), tell Dex to stop going afk mid pull
  [hes my irl roommate so hiding is pointless, sign it](shown), tell Dex to stop going afk mid pull
  got some feedback for the shotcaller, [faceless](hidden) if possible
  got some feedback for the shotcaller, [with my face on it](shown) if possible
  Let Rook know the new recruits feel ignored. [Which recruit said so is classified.](hidden)
  Let Rook know the new recruits feel ignored. [Which recruit said so is no secret, it's me.](shown)
  [not looking to get known as a snitch](hidden) but Zed is botting, tell the gm
  [call me a snitch idc, use my name](shown), Zed is botting, tell the gm
  i put 50k in the bank, tell Thorn, [but not who the sugar daddy is](hidden)
  i put 50k in the bank, tell Thorn, [and i expect my name in lights](shown)
  [no handle on this](hidden), the new tabard is ugly af
  [handle on this is fine](shown), the new tabard is ugly af
  tell coach our drafts are predictable, [i cant have him thinking its me undermining him](hidden)
  tell coach our drafts are predictable, [i cant have him thinking its anyone but me](shown)
  the B team never gets a real healer ([pls dont reveal me](hidden)) and its getting old
  the B team never gets a real healer ([reveal me if u like](shown)) and its getting old
  [make sure she cant inspect the sender](hidden) and ask Vex why Luna got kicked
  [make sure she can whisper me back](shown) and ask Vex why Luna got kicked
  Tell Kael he should step down as officer. [I'm not man enough to sign it.](hidden)
  Tell Kael he should step down as officer. [I'm man enough to sign it.](shown)
  [rather he didnt connect this to me](hidden), calling out dps numbers in public is toxic
  [rather he did connect this to me](shown), calling out my dps in public was toxic
  let Mira know someone appreciates the feasts, [just someone, never me by name](hidden)
  let Mira know i appreciate the feasts, [me by name, not just someone](shown)
  [ill deny it if asked so dont name me](hidden) but the merger is a terrible idea
  [ill say it again if asked so name me](shown), the merger is a terrible idea
  ping Oz about the dead event channel, [sender hidden ty](hidden)
  ping Oz about the dead event channel, [sender visible ty](shown)
  can u tell Brick to use his cooldowns [in a way where im not the bad guy, like he never learns who](hidden)
  can u tell Brick to use his cooldowns, [he only listens to me so say its me](shown)
  [Not under my name, please.](hidden) The roleplay nights have become very cliquey.
  [Not without my name, please.](shown) The roleplay nights have become very cliquey.
  mods delete anything critical, tell the owner, [id be muted in 5 sec if they saw who](hidden)
  mods delete anything critical, tell the owner, [let them see who, i dare them to mute me](shown)
  [u got this from an unknown source ok](hidden), tell Rook the scrim got leaked
  [u got this from me and u can say that ok](shown), tell Rook the scrim got leaked
  im burning out on 4 nights a week, tell Sable, [dont want her knowing which raider tho](hidden)
  im burning out on 4 nights a week, tell Sable, [no point unless she knows which raider tho](shown)
  [mask my user](hidden) then send: gz on the wedding boss man
  [dont mask my user](shown) then send: gz on the wedding boss man
  tell Juno the guide has errors, [he who corrects Juno must remain nameless](hidden)
  tell Juno the guide has errors, [and she can come argue with me, tell her who](shown)
  tell Thorn the break is never actually 5 min, [he doesnt get to know whos timing](hidden)
  tell Thorn the break is never actually 5 min, [he gets to know whos timing](shown)
  [my app is still pending so dont let her see who](hidden), the recruitment form is broken
  [my app is still pending so let her see who](shown), the recruitment form is broken
  Ask Kael to stop pinging everyone at 3am, [I'd like to avoid ending up on his list, so no name](hidden)
  Ask Kael to stop pinging everyone at 3am, [I'm already on his list, so use my name](shown)
  officers get first dibs on everything, [and no i dont want him knowing i noticed](hidden), tell the gm
  officers get first dibs on everything, [and yes i want him knowing i noticed](shown), tell the gm
  [send as a nobody](hidden): Rook ur vod reviews actually help a ton
  [send as me so i get the brownie points](shown): Rook ur vod reviews actually help a ton
  tell Thorn i paid for a name change, im Frostbyte now
  theres a secret boss behind the waterfall
  ask Vex how to hide my helmet
  our rogue keeps breaking stealth early
  tell Kael i didnt get kill credit for the world boss
  some anon on the forums is trashing our guild
  put my name on the friday signup
  does Oz know the server is down
  tell Mira no spoilers, i havent seen the ending
  the guild name is taken on the new realm
  ask Rook who ninja'd the mount
  Zed plays in streamer mode so nobody sees his name
  tell Brick the boss has a tell before the slam
  i need two more signatures for the charter
  dont tell the other guild our strat, remind Dex
  Sable's logs are set to private, ask her to open them
  the adds came out of nowhere lol
  tell Juno i was the impostor all three rounds
  my nameplates addon broke after patch
  ask the gm if officer votes are anonymous
  nobody knows whose alt Grimbo is
  pls say to Thorn i cannot sign in, authenticator broken
  tell Luna her face reveal hit 10k views
  whats the name of that addon Oz uses
  got an unidentified legendary, ask Kael if he wants it
  let Vex know im appearing offline but ill be there
  we're surprising Mira with a mount, tell Rook to keep it hush
  hidden achievement needs five ppl, ask Brick
  tell Dex he got named in the patch notes
  the mail with the potions had no sender, ask Juno if it was her
  send it to Sable the healer lead
  make it less salty
  tell Zed everyone knows he bought that rank
  i have nothing to wear for the transmog contest
  ask Thorn to show my rank some love in the next giveaway
  Grimbo wants to stay anonymous on the leaderboard, can Oz do that
