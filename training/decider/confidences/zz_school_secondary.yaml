asked_hidden: |
  [let her guess](hidden)
  [yeah he can wonder about it all term](hidden)
  [I don't want it traced to me](hidden)
  [yes, no Maisie anywhere on it](hidden)
  [he doesnt need to know who](hidden)
  [id rather not be picked out](hidden)
  [obviously, she marks my coursework](hidden)
  [keep him in the dark](hidden)
  [could be anyone in 9B and thats how i like it](hidden)
  [ya i like being alive](hidden)
  [Who wrote it is none of his business.](hidden)
  [leave the Kofi bit out](hidden)
  [as long as nobody can identify me](hidden)
  [make me a ghost](hidden)
  [I'm not brave enough for the other option](hidden)
  [pls, i sit right under her nose](hidden)
  [a little mystery won't hurt him](hidden)
  [the less she knows about me the better](hidden)
  [dont wanna be seen](hidden)
  [Yes. Parents' evening is on Thursday.](hidden)
  [let's keep my head below the parapet](hidden)
  [nothing to hide](shown)
  [nah i dont care if he sees its me](shown)
  [she has to know who to give the sheet to](shown)
  [no, put Maisie](shown)
  [don't make him guess](shown)
  [I'm fine being seen](shown)
  [why would i hide, its a thank you](shown)
  [no point, he knows how i spell](shown)
  [I'd say it to her face so no](shown)
  [he can know](shown)
  [it only makes sense if she knows it's me](shown)
  [nope im owning this one](shown)
  [let him see who's asking](shown)
  [not ashamed of it](shown)
  does she get it straight away
  hang on bell's going
  what do most people pick
  wait which Mr Patel is this
  can i fix a spelling first
asked_shown: |
  [nah let him work it out](hidden)
  [not if it leads back to me](hidden)
  [no, Kofi stays out of it](hidden)
  [id get detention till christmas, no](hidden)
  [she can do without it](hidden)
  [go on, ive got no secrets](shown)
  [yeah or he wont know whose book to look for](shown)
  [doesn't bother me who sees](shown)
  [yes, Priya with a y](shown)
  first name or the whole thing?
anywhere: |
  You go through the slides too fast ([anonymous please](hidden))
  The homework took me three hours ([don't say it's me](hidden))
  we never get our tests back ([no name](hidden))
  Nobody at the back can read the green pen ([keep me out of it](hidden)).
  You always pick the same people to answer ([incognito](hidden))
  ([leave my name off](hidden)) the seating plan is making everyone miserable
  i didnt get fractions at all today ([she cant know who wrote this](hidden))
  Some boys copy in every vocab test ([from an unnamed source](hidden))
  It hurt when you read the marks out loud ([sender to stay secret](hidden))
  miss the room stinks after year 7 ([on the down low, not from me](hidden))
  The mock had topics we never covered - [keep it anonymous](hidden)
  please stop keeping us in at break - [without my name](hidden)
  Your jokes about Ollie aren't funny — [I'd like to stay unidentified](hidden)
  can we have less copying off the board - [he mustnt find out who asked](hidden)
  People vape behind the sports hall at lunch – [untraceable pls](hidden)
  [unsigned](hidden) - you forgot to set the reading again
  your the best teacher in this school - [let her guess who](hidden)
  The cover teacher just sat on his phone. [Don't tell her who said so.](hidden)
  Half of us are lost in trig. [I want to be nameless on this.](hidden)
  You shout too much. [Hide who I am.](hidden)
  Friday deadlines are unfair. [This didn't come from me.](hidden)
  [Please keep my identity to yourself.](hidden) Someone has the answers to Monday's paper.
  the groups for the project are rubbish. [scrub me off it before it goes](hidden)
  Could you explain osmosis again? [I'd hate for him to know I'm the one asking.](hidden)
  [Anonymously](hidden): the lessons have got really boring
  [no names](hidden): two girls are being horrible to the new kid
  [Without saying who I am](hidden): you marked question 6 wrong for everyone
  [from a mystery pupil](hidden): happy birthday sir
  [Under cover of anonymity](hidden): we would like a different novel
  [dont put me on this](hidden): the goggles are all scratched
  The quiz was way too hard. [Don't put Maisie on it.](hidden)
  you never let us finish the practical ([the name Kofi must not appear](hidden))
  [Leave "Priya" off](hidden): the revision guide is full of mistakes
  We need more time for the essay - [he shouldn't see the word Callum anywhere](hidden)
  tell Mrs Dunne the room is freezing [but not that Zara said it, Zara is me](hidden)
  [i dont want it to say from Theo](hidden), just send that the test was unfair
  [take Imogen off the bottom, I don't want her knowing](hidden)
  [why does it say Reece? get rid of my name](hidden)
  PE kit checks are embarrassing. [No "from Aaliyah" please.](hidden)
  [actually make it anonymous, he holds grudges](hidden)
  [Hide my name after all](hidden), is that ok?
  wait [i dont want her seeing who sent it](hidden), can u change that
  The words are right [but take me off it, I've got her next period](hidden)
  [Could it go without my name instead?](hidden) Or is it too late?
  [ive chickened out, no name](hidden)
  hmm [swap it to the one where he cant tell who i am](hidden)
  [Switch to unsigned, my mum works in the office](hidden). Can you do that?
  nearly, [i just dont want to be identifiable](hidden)
  [reading it back it sounds rude so better he doesnt know its me](hidden)
  [lose the sender line](hidden) and then its good
  no no [not with my name showing!!](hidden)
  [I'd rather leave him guessing, thinking about it](hidden)
  [make sure theres no trail back to me](hidden), alright?
  [He'll never work out who and I want it kept that way](hidden)
  [I'd like to be just another face in the class on this one](hidden)
  [can she be left wondering who its from](hidden)
  [I don't want to get a name as a snitch so keep me hidden](hidden): tell Mr Howe the fire door was wedged open
  [without dropping me in it](hidden), let Ms Kaur know the top table cheats
  ask sir if the test can move [and dont let on who wants it moved](hidden)
  send Mr Lomax a [nameless](hidden) note that he mumbles
  message my form tutor that Jay is being bullied, [nobody can know i told](hidden)
  [So it can't be pinned on me](hidden), tell the head of year the toilets are always locked
  Thanks for the extra session ([with my name](shown))
  I left my calculator in your room ([say it's me](shown))
  the new topic is actually fun ([not anonymous](shown))
  Can I resit on Tuesday? ([she needs to know who's asking](shown))
  I think my paper was added up wrong - [sign it](shown)
  sorry for talking today - [he should know who its from](shown)
  The detention was unfair on the whole class. [I'll put my name to that.](shown)
  You set too much over half term. [I don't mind her seeing who wrote it.](shown)
  [Signed, please](shown): I'd like to move nearer the front
  [under my own name](shown): the trip costs too much
  I loved the poetry lesson. [Sign it Maisie.](shown)
  can i have the worksheet again ([put from Kofi so he knows](shown))
  [Let it say Priya at the end](shown): thank you for the reference
  I'll do the assembly reading - [and make sure Callum is on it, that's me](shown)
  [actually show my name, otherwise she cant reply to me](shown)
  [Undo the anonymous thing, I've nothing to hide](shown). Can you?
  [it should say Zara, i want the house points](shown)
  [no need to hide me after all, it's only a compliment](shown)
  looks good [but let him see its me](shown), ok?
  [Anonymous looks creepy, put me back on](shown)
  [can we do it named instead? he wont know whose essay i mean](shown)
  [No reason to be secretive](shown): tell Mr Howe I enjoyed the debate
  [I've got nothing to hide](shown), so tell Ms Kaur the homework link is dead
  [she can know its me](shown): ask Mrs Dunne for the mark scheme
  [No guessing games, name and all](shown): let sir know the test clashes with the match
  [I'm not fussed about being seen](shown), message the librarian that the printer ate my money
  [Openly](shown), tell Mr Lomax I disagree with my target grade
  [dont bother hiding me](shown) just tell miss the slides wont open
  [Let him trace it to me if he likes](shown), tell the deputy the new lunch queue is a joke
  [out in the open this time](shown): feedback for Ms Reid, more practicals please
  I can't do question 4 (the one with the triangle)
  Maisie and I will present on Thursday (period 3)
  You keep calling me Kieran and my name is Kofi
  I forgot to put my name on the test - it's the one in purple ink
  Priya is off sick (she asked me to let you know)
  Reminder: names go in the top right corner
  Who wrote the poem on page 12? It just says anonymous.
  the homework (both sheets) is in your tray
  Can Callum be in our group - he hasn't got one
  My name is spelt wrong on the register (two Ls)
  Question: do we need to learn the names of all the bones?
  Zara didn't sign the trip form. Her dad is away.
  I couldn't identify the gas in the second tube
  We had to trace the map (I ran out of paper)
  Someone hid my bag in the changing room. I found it later.
  thanks for today sir (especially the volcano)
  I just guessed the last three - sorry
  Theo wants his name taken off the talent show list
  the narrator never gives her name (is that on purpose?)
  The lockers keep getting broken into ([secretly, so no one knows i said](hidden))
  you said wed get a film and we didnt - [name hidden](hidden)
  [Don't tell him Esme wrote it](hidden): the worksheets are too easy
  [can you make me unknown, her son is in my class](hidden)
  Music room 2 is never unlocked. [I'm not saying who I am.](hidden)
  I found your keys by the bike shed ([he can know who](shown))
  [on second thoughts let it say Reece, I want him to know I tried](shown)
  [No need for a disguise](shown): ask Ms Reid if I can join the choir
  Esme has my textbook (the one with no cover)
