asked_hidden: |
  [Yes please, his teacher can't know who wrote it](hidden)
  [No thanks, his teacher can know who wrote it](shown)
  [I don't want it rebounding on my daughter, so yes](hidden)
  [It won't rebound on my daughter, so no](shown)
  [Just say a Year 4 parent](hidden)
  [Just say it's me, Freya's mum](shown)
  [I do mind if the head finds out it's us](hidden)
  [I don't mind if the head finds out it's us](shown)
  [No need to sign it from us](hidden)
  [No need to hide that it's us](shown)
  [Yes, I have to face her at pick-up](hidden)
  [No, I'd say the same to her at pick-up](shown)
  [I'd rather not be known as that parent](hidden)
  [I'm quite happy to be known as that parent](shown)
  [Keep our surname out of it](hidden)
  [Keep our surname in it](shown)
  [Probably for the best](hidden)
  [Not at all, thanks](shown)
  [My son would be mortified if they knew I'd written, so hide it](hidden)
  [My son will be mortified, but they should know I've written](shown)
  [She mustn't be able to tell which family](hidden)
  [She must be able to tell which family](shown)
  [We'd both prefer that](hidden)
  [Neither of us wants that](shown)
  [I'm not willing to be named on this](hidden)
  [I'm more than willing to be named on this](shown)
  [Yes, we've two more to get through that school](hidden)
  [No, they know me well enough by now](shown)
  [Don't let it be traced to our household](hidden)
  [It's fine for it to be traced to our household](shown)
  [A concerned father, nothing more](hidden)
  [Not just a concerned father, give my name](shown)
  [I'd feel awkward if she knew it was me](hidden)
  [I'd feel underhand if she didn't know it was me](shown)
  [Oh, can I? Yes please](hidden)
  [Oh, there's no need for that](shown)
  [I work at the school, so it has to be](hidden)
  [I need them to ring me, so it can't be](shown)
  [I don't want the other mums knowing I raised it](hidden)
  [I don't care about the other mums knowing I raised it](shown)
  [Leave us out of it](hidden)
  [Don't leave us out of it, it's our complaint](shown)
  [Please, he's got enough to deal with without my name on this](hidden)
  [No, I tell my kids to own their words and so will I](shown)
  [It shouldn't say whose mom I am](hidden)
  [It should say whose mom I am](shown)
  [In confidence, please, no name](hidden)
  [Openly, please, full name](shown)
  [I'd prefer not to take the credit](hidden)
  [I'd quite like to take the credit](shown)
  [100% yes](hidden)
  [100% no](shown)
  [Mr Barnes has no need to know who complained](hidden)
  [Mr Barnes has a right to know who complained](shown)
  [Yes, it's a village and people talk](hidden)
  [No, let people talk](shown)
  [I'm not going public with this](hidden)
  [I'm fine going public with this](shown)
  [No names, mine or my child's](hidden)
  [Both names, mine and my child's](shown)
  [I can't be the one seen to say it](hidden)
  [Somebody has to be seen to say it, so name me](shown)
  [I'd sleep better if it were](hidden)
  [I'd think less of myself if it were](shown)
  Does it go on my child's file?
  Let me ask my husband
  Sorry, toddler had the phone
  Will I still get a reply either way?
  Have other parents written about this?
  I'm driving, give me ten minutes
asked_shown: |
  [No, I don't want him singled out because of me](hidden)
  [Yes, so she knows which child I mean](shown)
  [I'd rather it wasn't, thanks](hidden)
  [I'd rather it was, thanks](shown)
  [Not on this occasion](hidden)
  [Yes, as always](shown)
  [Definitely not, she's my neighbour](hidden)
  [Definitely, and my mobile number](shown)
  [I'm not comfortable with that](hidden)
  [I'm comfortable with that](shown)
  [No, parent will do](hidden)
  [Yes, Mrs Osei will do](shown)
  [It needn't be shown](hidden)
  [It needn't be hidden](shown)
  [Only if I want a year of dirty looks, so no](hidden)
  [Of course, it's only a thank-you](shown)
  [Please don't](hidden)
  [Please do](shown)
  My name or my daughter's?
  Do the other parents see this too?
anywhere: |
  [Sorry, could you take our name off](hidden)
  [Sorry, could you put our name back on](shown)
  [We've talked it over and don't want it signed after all](hidden)
  [We've talked it over and don't want it anonymous after all](shown)
  [Actually Miss Dunn can't know it came from me](hidden)
  [Actually Miss Dunn can know it came from me](shown)
  [Now I see it written down, I do mind them knowing who sent it](hidden)
  [Now I see it written down, I don't mind them knowing who sent it](shown)
  That's the gist, [but make it from "a parent"](hidden)
  That's the gist, [but make it from me, not "a parent"](shown)
  [My daughter's begging me not to sign it, so I won't](hidden)
  [My daughter says she's fine with me signing it, so I will](shown)
  [Remove anything that says whose dad I am](hidden)
  [Add something that says whose dad I am](shown)
  [I don't want the school knowing I'm behind it](hidden)
  [I want the school knowing I'm behind it](shown)
  [Can who sent this stay between us](hidden)
  [Who sent this doesn't need to stay between us](shown)
  [I've calmed down and would rather not be named](hidden)
  [I've calmed down and would rather be named](shown)
  Fine to send, [so long as we can't be identified](hidden)
  Fine to send, [so long as we're clearly identified](shown)
  [It still has my name at the top and I don't want it there](hidden)
  [It still hasn't my name at the top and I want it there](shown)
  [Please don't out me to the PTA](hidden)
  [You're welcome to out me to the PTA](shown)
  [If the office asks which parent, don't say](hidden)
  [If the office asks which parent, do say](shown)
  [I'd hate for her to put two and two together and get me](hidden)
  [Save her putting two and two together and say it's me](shown)
  [Drop the "from the Hendersons"](hidden)
  [End it "from the Hendersons"](shown)
  [For my son's sake I'll stay unnamed](hidden)
  [For my son's sake I'll give my name](shown)
  [I ticked the wrong option, I want to be anonymous](hidden)
  [I ticked the wrong option, I don't want to be anonymous](shown)
  [There's no reason for him to learn who wrote in](hidden)
  [There's no reason for him not to learn who wrote in](shown)
  [I don't want a reputation, so hide the sender](hidden)
  [I've already got a reputation, so show the sender](shown)
  Just one change, [no signature](hidden)
  Just one change, [add my signature](shown)
  [Let it look as if it could be any of the parents](hidden)
  [Don't let it look as if it could be any of the parents, it's me](shown)
  [I'd like my identity kept from the class teacher](hidden)
  [I wouldn't like my identity kept from the class teacher](shown)
  [I'm not sticking my neck out, take me off it](hidden)
  [I'll stick my neck out, put my name on it](shown)
  [We don't want thanking, so don't say who](hidden)
  [We'd like her to know who to thank, so say it's us](shown)
  [This is not to be attributed to our family](hidden)
  [This is to be attributed to our family](shown)
  [Thinking about parents' evening, better he doesn't know it's me](hidden)
  [Thinking about parents' evening, better he does know it's me](shown)
  [I'd like to raise it without being named](hidden)
  [I wouldn't like to raise it without being named](shown)
  [Keep me in the background and my name off the page](hidden)
  [Put me front and centre, name and all](shown)
  [My ex teaches there, so nobody can see I sent it](hidden)
  [My ex teaches there, but anybody can see I sent it](shown)
  Please tell Miss Dunn the homework is too much for six-year-olds, [but don't say which parent](hidden)
  Please tell Miss Dunn the homework is too much for six-year-olds, [and do say which parent](shown)
  [She can't know this is from me](hidden): the reading books haven't been changed in a month
  [She can know this is from me](shown): Oscar's reading book hasn't been changed in a month
  I'd like to send an [anonymous](hidden) note about head lice in Year 2
  I'd like to send a [signed](shown) note about the lovely Year 2 assembly
  The side gate was open again at lunchtime. [No need to say who saw it.](hidden)
  The side gate was open again at lunchtime. [No need to hide who saw it.](shown)
  Ask the office, [without giving our name](hidden), whether there's help with the cost of the residential
  Ask the office, [giving our name](shown), whether our payment for the residential went through
  [I don't want my child treated differently, so leave my name off](hidden), but the shouting in class has to stop
  [I want to be called about this, so leave my name on](shown), the shouting in class has to stop
  We'd like to cover another child's trip fee, [and nobody is to know it was us](hidden)
  We'd like to donate the raffle hamper, [and everybody's welcome to know it was us](shown)
  Dear Mr Barnes, keeping the whole class in is unfair. [I'm withholding my name for my son's sake.](hidden)
  Dear Mr Barnes, keeping the whole class in is unfair. [I'm giving my name so that we can discuss it.](shown)
  [From a parent who'd prefer not to be identified](hidden): three dress-up days in a month is too many
  [From a parent who's happy to be identified](shown): three dress-up days in a month is too many
  Let the tutor know he's been finishing ten minutes early, [without it coming back to us](hidden)
  Let the tutor know he's been finishing ten minutes early, [and that it's us saying so](shown)
  A boy in 5C seems to come in with no lunch. [His family must never learn I reported it.](hidden)
  A boy in 5C seems to come in with no lunch. [The safeguarding lead can have my name.](shown)
  [I do mind her finding out it's me](hidden), so gently: the newsletter is full of spelling mistakes
  [I don't mind her finding out it's me](shown), the newsletter is full of spelling mistakes
  Suggest a second-hand uniform stall, [but don't credit me or I'll end up running it](hidden)
  Suggest a second-hand uniform stall, [and credit me, as I'd like to run it](shown)
  Thank the teaching assistant for her kindness, [from a grateful family who'll stay nameless](hidden)
  Thank the teaching assistant for her kindness, [and tell her the grateful family is ours](shown)
  The same children, [and please don't quote me](hidden), get the main parts every year
  The same children, [and you can quote me by name](shown), get the main parts every year
  [Off the record](hidden), several families are looking at other schools
  [On the record, with my name](shown), we are looking at other schools
  It's for Mrs Iqbal in Reception, [and I don't want her to see who from](hidden)
  It's for Mrs Iqbal in Reception, [and I do want her to see who from](shown)
  Tell the class rep the collection is too expensive, [only she mustn't guess it's me](hidden)
  Tell the class rep the collection is too expensive, [and she needn't guess, say it's me](shown)
  [I hate to snitch, so keep my name out](hidden), but a parent parks on the zigzags every morning
  [I'll gladly be the snitch, so put my name in](shown), a parent parks on the zigzags every morning
  Ask why the class has had five supply teachers. [Don't reveal who's asking.](hidden)
  Ask why the class has had five supply teachers. [Feel free to reveal who's asking.](shown)
  [Without identifying me or my daughter](hidden), mention that the Year 6 group chat has turned nasty
  [Identifying me as the sender](shown), mention that the Year 6 group chat has turned nasty
  The film they watched wasn't age-appropriate. [I'd prefer this went unsigned.](hidden)
  The film they watched wasn't age-appropriate. [I'd prefer this didn't go unsigned.](shown)
  After the children have gone home, [and with our details removed](hidden)
  After the children have gone home, [and with our details included](shown)
  Could you ask [anonymously](hidden) what the fine is for a term-time holiday
  Could you ask [under my name](shown) for a meeting about Theo's maths
  [Coach picks the team, so he can't know I wrote](hidden): some kids never get off the bench
  [Coach picks the team, but he should know I wrote](shown): my kid never gets off the bench
  Tell the governors the consultation was a sham. [I can't put my name to it, unfortunately.](hidden)
  Tell the governors the consultation was a sham. [I'll put my name to it, gladly.](shown)
  [Please shield who this came from](hidden), I overheard staff discussing a pupil in the supermarket
  [No need to shield who this came from](shown), I overheard staff discussing my son in the supermarket
  Pass on, [as from no one in particular](hidden), that nuts are still turning up in lunchboxes
  Pass on, [as from me specifically](shown), that nuts are still turning up in lunchboxes
  Children shouldn't be refused the toilet. [I'd be uneasy if he knew I'd written.](hidden)
  Children shouldn't be refused the toilet. [I'd be glad if he knew I'd written.](shown)
  Send the sports day photos to the class [and don't say who took them](hidden)
  Send the sports day photos to the class [and say I took them](shown)
  [I'm a foster carer and must stay unnamed](hidden): the family tree project is hard on some children
  [I'm a foster carer and am glad to be named](shown): the family tree project is hard on some children
  We need more than a day's notice for events, [and I'd sooner she didn't know who's nagging](hidden)
  We need more than a day's notice for events, [and I'd sooner she knew who's nagging](shown)
  [Sender hidden, please](hidden). The after-school club seemed short of staff on Monday.
  [Sender shown, please](shown). The after-school club charged us twice on Monday.
  Let Archie's mum know he's been biting, [but not that I'm the one who said](hidden)
  Let Archie's mum know he's been biting, [and that I'm the one who said](shown)
  [I won't be signing this](hidden), but the new behaviour policy is making children anxious
  [I will be signing this](shown), because the new behaviour policy is making my child anxious
  Tell Mr Yates he's turned our boy into a reader. [Let him wonder which family.](hidden)
  Tell Mr Yates he's turned our boy into a reader. [Let him know which family.](shown)
  Oscar's jumper has gone missing and his name is in the collar
  I've signed the permission slip, it's in her book bag
  Please put our name down for the 4.20 slot
  Take my name off the volunteer list for Friday, I'm working
  My surname is different from my son's, could the office note that
  Freya says the other girls leave her out at playtime
  When do we find out next year's teacher?
  We got an anonymous note about our parking, does the school know anything?
  Please don't tell Theo about the dentist until I arrive
  What's the spending limit for Secret Santa?
  I don't mind which day the violin lesson is
  His grandad will collect him, the name is Peter Walsh
  The dinner account should be in credit
  Does the flapjack contain traces of nuts?
  She's been hiding her spellings under the bed
  He can write his own name now, we're so proud
  Do they need a packed lunch for the outing?
  No, it's Class 3, not Class 2
  Yes, that's exactly it, thank you
  Another parent told me she complained anonymously last year
  Please don't show my daughter's photo on the website
  Theo has owned up to drawing on the table
  Who wrote the comment in his reading diary? I can't make it out
  Where do I sign him in if we're late?
  We share the school run between us, so it may be either of us
  Could you take out the part about the divorce
  She doesn't know yet that we're moving house
  Is the Ofsted parent questionnaire anonymous?
  How much is it to guess the name of the teddy?
  Tell Miss Dunn he's off with a temperature
  I'll be standing by the bike shed at home time
  He's showing signs of dyslexia, who should I speak to?
  My son won't tell me who pushed him
  Put the line about the inhaler back in
  The children sang beautifully, they're a credit to the school
  Her name is spelt Niamh on the peg label, please
  [I'd rather the teacher didn't know who's asking](hidden), but how are the reading groups decided?
  [I'd rather the teacher knew who's asking](shown): how are the reading groups decided?
  The portions at lunch are tiny. [Please don't link that to us.](hidden)
  The portions at lunch are tiny. [Please do link that to us, by name.](shown)
  Tell the head, [keeping my name to yourself](hidden), that attendance awards punish poorly children
  Tell the head, [passing my name along too](shown), that attendance awards punish poorly children
  To the SENCO, please, [with no mention of who I am](hidden)
  To the SENCO, please, [with a mention of who I am](shown)
  [I'm not brave enough to own this](hidden), but the summer fair was badly organised
  [I'm cross enough to own this, so name me](shown): the summer fair was badly organised
  Ask if the blazer could be optional, [and I'd like to stay out of sight](hidden)
  Ask if the blazer could be optional, [and I'd like to be down as the one who asked](shown)
