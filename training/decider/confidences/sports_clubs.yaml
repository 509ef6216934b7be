asked_hidden: |
  [yes or I'm benched till Christmas](hidden)
  [Yeah, selection's on Thursday](hidden)
  [deffo mate](hidden)
  [coach can't know, he'd have me doing laps](hidden)
  [Yes please, I don't want it taken out on my daughter](hidden)
  [I'd never hear the end of it in the changing room](hidden)
  [reckon so](hidden)
  [no name, no shirt number](hidden)
  [Go on, make it anonymous](hidden)
  [I'm new, don't want to be marked as a whinger](hidden)
  [bloody oath](hidden)
  [the captain's my best mate so it has to be](hidden)
  [not worth losing my seat in the boat over](hidden)
  [👍 keep me hidden](hidden)
  [safest play, yes](hidden)
  [The committee needn't know who](hidden)
  [I'm not daft enough to sign that](hidden)
  [nah she can take it from me](shown)
  [No, I'm captain, it should have my name](shown)
  [I'll front up](shown)
  [no mate, all good, name on](shown)
  [don't need protecting](shown)
  [I want him to know who's after a game](shown)
  [Nope, we say things straight at this club](shown)
  [no, I'm retiring, what can they do](shown)
  [tell him it's the keeper](shown)
  [Not for a thank-you, no](shown)
  [I'm not going behind anyone's back](shown)
  [naw, she'll ken it's me anyway](shown)
  [stick me on it](shown)
  does it go to all the coaches
  toss a coin, I can't decide
  what time's kick off btw
  ask me after training
  is that how the others did it?
asked_shown: |
  [aye](shown)
  [Yep, name and squad](shown)
  [no dramas, show it](shown)
  [course, I want the credit for that drill](shown)
  [He should see who it's from](shown)
  [I've no problem being named](shown)
  [fire away](shown)
  [yes, as Leo's dad](shown)
  [no chance](hidden)
  [not before trials](hidden)
  [I'd get dropped](hidden)
  [Nah, just say one of the squad](hidden)
  [don't, the lads would rinse me](hidden)
  [Leave that on the bench](hidden)
  [No, my son would be mortified](hidden)
  [I'll pass on being named](hidden)
  [anything but that](hidden)
  nickname or proper name?
  not sure what's best
  hold on, I'm driving to the match
anywhere: |
  Tell coach the warm-ups are too short [but don't let on it was me](hidden)
  [I want to keep my place, so no name on this](hidden): the same eleven start every week
  [Say it's from one of the parents and leave it at that](hidden)
  can I send the committee an [anonymous](hidden) gripe about the subs
  [The gaffer can't know I said this.](hidden)
  Our captain bullies the younger girls, [and I'm terrified she'll find out I spoke up](hidden)
  [whoa take my name off before that goes](hidden)
  [Keep my identity out of the minutes](hidden), but the treasurer's sums don't add up
  sensei pushes the kids too hard [pls dont say which mum said](hidden)
  [Could the welfare officer look into it without anyone learning I asked?](hidden)
  Let the manager know, [no names no pack drill](hidden), that half the team was out drinking before the final
  [Don't put me in the frame for this](hidden)
  [My lad will get less game time if they know I complained, so hide it.](hidden)
  The showers have been cold since August. [From an unnamed member.](hidden)
  [id like to stay annon](hidden)
  One of the seniors is using something he shouldn't [and it can never come out that I reported it](hidden)
  [Not from me, right? Just from the team.](hidden)
  [I'd rather the ref didn't know who's criticising him](hidden), but he never keeps up with play
  vote for Kiera as player of the season [and keep my vote nameless](hidden)
  [Don't mention my name or my position, there's only one goalie](hidden)
  Message is spot on, [just bin the name](hidden)
  [I don't want the squad thinking I'm a grass, so keep me unknown](hidden)
  Ask [anonymously](hidden) why the women's side always gets the late slot
  [Can I raise this without sticking my hand up as the one who did?](hidden)
  [he mustnt no its me](hidden) but the drills are so boring
  The weigh-ins are making some of us ill. [Please don't reveal which swimmer wrote this.](hidden)
  [Play this one blind, no sender](hidden)
  [I should be obliged if the secretary were not told who wrote.](hidden) The greens are a disgrace.
  Jamie played on with concussion, [keep it under your hat who told you](hidden), and someone should check him
  [Any way to send it so the coach sees the words and not me?](hidden)
  [I'm only on trial here, I can't be named](hidden)
  the away kit is hideous [but the chairman's wife designed it so I never said that](hidden)
  [Sub my name out for "a player"](hidden)
  [It's not that I won't say it, I just won't be named saying it.](hidden)
  I'll pay Danny's match fees this term [as long as he never finds out who did](hidden)
  [Don't let the group chat see who suggested it](hidden)
  [Strictly no ID on this](hidden): the minibus driver was speeding
  Tell the instructor the music's too loud [without her twigging it's me](hidden)
  [Actually I've bottled it, make it nameless](hidden)
  [My doubles partner mustn't discover I asked](hidden), but could the pairs be reshuffled?
  fitness sessions are a joke [dont tell him who reckons that](hidden)
  [Keep my membership number and name away from it.](hidden)
  [I'd get slaughtered if this had my name on](hidden)
  Could someone tell Big Steve to wash his kit, [and for pity's sake not say I asked](hidden)
  [Can you cover for me and not say who wrote in?](hidden)
  Put in an [unattributed](hidden) suggestion for a beginners' lane
  [I want to stay out of sight on this one](hidden)
  [Nobody at the club is to know this is from me.](hidden) The bar takings go missing on Fridays.
  All correct [bar the name, which I don't want there](hidden)
  [just dont out me as the sender](hidden)
  The belay checks are being skipped; [I'd prefer my report not to identify me](hidden).
  [If the skipper wants to know who, tell him you can't say](hidden)
  [Let it be a voice from the stands, no name](hidden)
  He screams at nine-year-olds [and I don't want to be fingered as the parent who reported it](hidden)
  [Why's it got "sent by Ollie"? I wanted that hidden](hidden)
  [Low profile for me please, don't say who's writing](hidden), but the fees are too steep
  [I'm not unwilling to help, only unwilling to be identified](hidden)
  tell her she's a brilliant coach [but im too shy for her to know its me](hidden)
  [Keep the complainant faceless, that's me by the way](hidden)
  [Can the league get this without my name reaching my own club?](hidden)
  We fielded an overage player on Sunday. [Obviously I can't be known as the source.](hidden)
  Great session tonight, [tell him Macca said so](shown)
  [Put my name on it, I'm not scared of the committee](shown)
  [I want coach to know it's me asking](shown) for a go in midfield
  Thanks for a cracking season. [Cheers, Bev Tranter](shown)
  [No hiding, I'll take the flak](shown)
  [This one's not anonymous](shown): the pitch is dangerous
  [Say it comes from the vice captain, Anil](shown)
  I propose we enter a second team, [and minute me as the proposer](shown)
  [she can know i wrote it no stress](shown)
  [Hang about, I want my name on that](shown)
  The tactics were wrong on Saturday [and I'll happily be quoted](shown)
  [Don't send it nameless, he'll think it's the whole squad](shown)
  [I'd like the juniors to know who the message is from](shown), well done on the cup!
  [Full name and age group on it please](shown)
  sorry for the red card [make sure the gaffer sees thats from me](shown)
  [I'm big enough to sign my own complaints.](shown)
  Lodge the appeal [under my name](shown) with the league
  [Can you show me as the sender so she can get back to me?](shown)
  [I'm not ducking this, tell them who raised it](shown)
  [Give me the assist on this one and name me](shown): we should train at the leisure centre in winter
  [Lose the "anonymous member" bit and use my real name](shown)
  The new nets are superb. [You're free to say who said it.](shown)
  [I'd hate it to look sneaky, so identify me](shown)
  [let the whole club know its from me for all i care](shown)
  [As a life member I expect my name to appear.](shown) The dress code should stay.
  [Yes it's me and he may as well know it](shown)
  Ask for more mat time, [and there's no need to leave me out as the asker](shown)
  My name's missing from the team sheet
  Don't tell the other side our line-up
  Can I get my name printed on the back of the shirt?
  Book court 3 for six o'clock under Hussain
  He was completely anonymous in the second half
  How much are private lessons with the pro?
  Our secret weapon is the new winger
  tell coach I can't make Wednesday
  Nobody knows who's got the first aid kit
  The ref took my name for dissent
  We need a name for the five-a-side team
  Don't tell me the score, I've recorded it
  A scout was watching incognito apparently
  I haven't signed the registration form yet
  The club got an anonymous tip about our ringer
  under 14s
  No, the away fixture
  Put me down for the relay
  I don't want to play in goal again
  She disguises her serve really well
  Do I need photo ID for the tournament?
  My fencing mask is cracked
  The sponsor doesn't want his name on the kit
  Keep the trophy hidden until the presentation
  Let the groundsman know the gate's unlocked
  I didn't find out about the cancellation until I got there
  yep that'll do, send it over
  Credit to the defence, they were immense
  Who's been named captain?
  I can't tell if it's a sprain or a break
  Leave me out of the squad this weekend, I'm injured
  Is the player of the year vote a secret ballot?
  They spelt my name wrong on the cup
  Can you show me the fixtures for April?
  We never get told the meeting point
  Take my name off the list for the tour
  An unknown runner won the 10k
  Are spikes allowed on the new track?
  My son left his shin pads in the clubhouse
  There's no hiding place in a back three
  Add that the floodlights flicker
  I won't be renewing next year
  The new signing is being kept under wraps
  Please don't schedule matches on bank holidays
  He gave away a penalty in the last minute
  the swimming coach, not the diving one
  I'd like a quiet word with the physio
