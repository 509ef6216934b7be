asked_hidden: |
  [yh fam he cannot know who wrote it](hidden)
  [nah fam he can know who wrote it](shown)
  [obvs, i ain't tryna get caught](hidden)
  [nah i ain't tryna hide](shown)
  [lowkey do care if she clocks it's me](hidden)
  [lowkey don't care if she clocks it's me](shown)
  [anon ting](hidden)
  [allow the anon ting](shown)
  [don't bait me out](hidden)
  [bait me out idc](shown)
  [100%, i'd be cooked](hidden)
  [nah what's he gonna do lol](shown)
  [no need to slap my name on it](hidden)
  [no need to scrub my name off it](shown)
  [ghost mode pls](hidden)
  [no ghost mode ta](shown)
  [i am NOT claiming that one](hidden)
  [i am SO claiming that one](shown)
  [ye keep it on the dl](hidden)
  [don't need it on the dl](shown)
  [bro if she finds out it's me i'm finished](hidden)
  [bro if she finds out it's me then good](shown)
  [i was never here](hidden)
  [i said what i said, name and all](shown)
  [yeah don't snitch](hidden)
  [nah snitch away mate](shown)
  [defo](hidden)
  [naaah](shown)
  [i don't want the smoke so no name](hidden)
  [i want all the smoke, name on](shown)
  [no face no case](hidden)
  [nah i'm saying it with my chest](shown)
  [zero chance i'm signing that](hidden)
  [zero chance i'm hiding that](shown)
  [say it's from some random](hidden)
  [say it's from yours truly](shown)
  [ya think?? course i want it hidden](hidden)
  [why would i?? course i want it named](shown)
  [pls don't expose me 😭](hidden)
  [expose me, i'm not bothered 😂](shown)
  [keep my government name out of it](hidden)
  [use my full government name](shown)
  [not tryna get credit for this one](hidden)
  [tryna get credit for this one actually](shown)
  [it's deep if he knows it's me so yeah](hidden)
  [it's not deep if he knows it's me](shown)
  [yeah incognito me](hidden)
  [nah incognito is for wimps](shown)
  [let him wonder who lol](hidden)
  [don't leave him wondering who lol](shown)
  [i'm not calm with her seeing my name](hidden)
  [i'm calm with her seeing my name](shown)
  [don't tag me in it](hidden)
  [tag me in it](shown)
  [yh man snitches get stitches](hidden)
  [no man i got nothing to hide](shown)
  [would rather eat my shoe than have him know it's me](hidden)
  [would rather he knew it's me tbf](shown)
  [nah don't name me](hidden)
  [yeah nah name me](shown)
  [make it untraceable g](hidden)
  [he can trace it to me all he likes g](shown)
  [bet, hide it](hidden)
  [cba hiding it](shown)
  wdym
  hold up my bus is here
  does sir even read these lol
  idk man what would u do
  is Kyle's one anon
  bruh so many questions
asked_shown: |
  [hell nah](hidden)
  [hell yeah](shown)
  [are u mad, she'd end me](hidden)
  [go on then, she rates me](shown)
  [allow that](hidden)
  [yh calm](shown)
  [hard pass on the name](hidden)
  [big yes on the name](shown)
  [not in a million years bro](hidden)
  [in massive letters bro](shown)
  [nah that's bare bait](hidden)
  [ye i want the clout](shown)
  [kinda bothered if it is so no](hidden)
  [not bothered if it is so sure](shown)
  [yeah no bin the name](hidden)
  [no yeah keep the name](shown)
  [i ain't owning that](hidden)
  [i'll own that all day](shown)
  shown to who tho
  sec my phone's on 2%
anywhere: |
  [yo wait get my name off that](hidden)
  [yo wait get my name back on that](shown)
  [scrap that, not signing it after all](hidden)
  [scrap that, not going anon after all](shown)
  [ngl i've bottled it, make it anon](hidden)
  [ngl anon is bottling it, make it named](shown)
  [miss can NOT know that's me](hidden)
  [miss can totally know that's me](shown)
  [why's my name there 💀 delete](hidden)
  [why's my name not there 💀 add it](shown)
  [acc i do care if he susses who sent it](hidden)
  [acc i don't care if he susses who sent it](shown)
  looks calm [just don't out me](hidden)
  looks calm [and u can out me](shown)
  [u didn't hear it from me yeah](hidden)
  [tell em u heard it from me yeah](shown)
  [leave me out of it bruv](hidden)
  [don't leave me out of it bruv, i wrote it](shown)
  [this better not come back to me](hidden)
  [this can come back to me, i'm chill](shown)
  [switch it to from a student](hidden)
  [switch it to from Tyrese](shown)
  [don't be dropping my name](hidden)
  [feel free to name drop me](shown)
  [who sent it stays between us yeah](hidden)
  [who sent it don't have to stay between us yeah](shown)
  [don't u dare grass me up](hidden)
  [it ain't grassing if i ask u to, tell him it's me](shown)
  [on second thoughts i'm going undercover](hidden)
  [on second thoughts i'm done being undercover](shown)
  [no point him knowing it's me](hidden)
  [no point him not knowing it's me](shown)
  send it [but i'm a nobody, got it](hidden)
  send it [but i'm not some nobody, put Shanice](shown)
  [blur me out](hidden)
  [unblur me, she can see who i am](shown)
  [i don't want my @ on there](hidden)
  [i want my @ on there](shown)
  [i'm not brave enough to put my name to that lmao](hidden)
  [i'm petty enough to put my name to that lmao](shown)
  [keep her guessing who it is](hidden)
  [don't keep her guessing who it is](shown)
  [oi i never said u could name me](hidden)
  [oi i never said u should hide me](shown)
  [wipe my fingerprints off that msg](hidden)
  [i want my name plastered all over that msg](shown)
  [anon on](hidden)
  [anon off](shown)
  [if he asks who, act dumb](hidden)
  [if he asks who, say me innit](shown)
  [no name reveal thanks](hidden)
  [time for the name reveal, tell her](shown)
  [don't let me catch the blame, hide the sender](hidden)
  [i'll catch the blame, show the sender](shown)
  ye that's it [minus my name](hidden)
  ye that's it [plus my name](shown)
  [it'd be peak if they knew i sent that so don't let em](hidden)
  [it'd be peak if they didn't know i sent that so tell em](shown)
  [plot twist i don't wanna be named](hidden)
  [plot twist i don't wanna be nameless](shown)
  tell sir that test was bare hard [but don't bait out it's me](hidden)
  tell sir that test was bare hard [and idc if he knows it's me](shown)
  [on the sly so she don't know who](hidden), ask miss if the coursework can be late
  [straight up with my name on](shown), ask miss if my coursework can be late
  drop Mr Obi an [anon](hidden) msg saying his slides are dead
  drop Mr Obi a [non anon](shown) msg saying his lesson slapped
  ppl are vaping in the science block bogs, [i ain't a snitch so u never got this from me](hidden)
  ppl are vaping in the science block bogs, [call me a snitch idc u got this from me](shown)
  tell Keisha her presentation ate, [she can't know who said tho](hidden)
  tell Keisha her presentation ate, [she can know who said tho](shown)
  [no need to sign it](hidden) just tell him the link's busted
  [no need to hide it's me](shown) just tell him the link's busted
  miss ur seating plan is a violation [(name off pls)](hidden)
  miss ur seating plan is a violation [(name on pls)](shown)
  let Jayden know, [without him clocking it's me](hidden), that he's done zero on the project
  let Jayden know, [and i want him clocking it's me](shown), that he's done zero on the project
  [off the record yeah](hidden) half the class had the answers before the quiz
  [on the record, name and everything](shown), i did not have the answers before the quiz
  ask sir what a gradient even is, [hide me cos that's embarrassing](hidden)
  ask sir what a gradient even is, [don't hide me i've got no shame](shown)
  Ms Bell is the goat fr, tell her [but no name, i got a rep](hidden)
  Ms Bell is the goat fr, tell her [and name me, i need the brownie points](shown)
  [make sure it don't trace back to me](hidden), Connor's the one who set the alarm off
  [it can trace back to me for all i care](shown), Connor's the one who nicked my charger
  three essays in a week is mad, send that to Mr Reid [from a mystery year 10](hidden)
  three essays in a week is mad, send that to Mr Reid [from me personally](shown)
  [i'm not tryna be known for this](hidden) but can someone check on Mia she's proper down
  [i'm fine being known for this](shown), can someone check on Mia she's proper down
  tell coach the new kit is clapped [n keep my name out ur mouth](hidden)
  tell coach the new kit is clapped [n tell him exactly who said so](shown)
  send the revision playlist to the class, [don't credit me it's cringe](hidden)
  send the revision playlist to the class, [credit me it took ages](shown)
  sir u were bang out of order to Dev today. [not saying who this is](hidden)
  sir u were bang out of order to Dev today. [i'll put my name to that](shown)
  [do it so she can't tell who](hidden), remind miss we never got our mocks back
  [do it so she can tell who](shown), remind miss i never got my mock back
  canteen prices are a scam, pass it on, [i'm staying faceless](hidden)
  canteen prices are a scam, pass it on, [i'll be the face of it, name me](shown)
  ask Reece if he's got a prom date [but do NOT say who's asking](hidden)
  ask Reece if he's got a prom date [and DO say who's asking](shown)
  [he'll go mental if he knows it's me so shh](hidden), tell Mr Ward he marked q4 wrong
  [he'll be sound if he knows it's me so say](shown), tell Mr Ward he marked q4 wrong
  the supply just sat on his phone all lesson, report it [sneaky like, no sender](hidden)
  the supply just sat on his phone all lesson, report it [proper like, me as sender](shown)
  say my bad about the window, [i'm not fessing up to who i am tho](hidden)
  say my bad about the window, [i'm fessing up so tell him who i am](shown)
  msg Ms Cole, [nameless obvs](hidden), that her mic's been on the whole time
  msg Ms Cole, [named obvs](shown), that i'm stuck in the waiting room
  [cover for me on who sent this](hidden), the group chat's getting nasty about Sam
  [u don't gotta cover for me on who sent this](shown), the group chat's getting nasty about Sam
  can we pls do something that's not worksheets. [rather he didn't know that's me](hidden)
  can we pls do something that's not worksheets. [rather he knew that's me](shown)
  tell the head the phone ban is long, [just put a fed up student](hidden)
  tell the head the phone ban is long, [don't put a student, put me](shown)
  [don't throw me under the bus by naming me](hidden) but nobody read the chapter miss
  [i'll take one for the team, name me](shown), nobody read the chapter miss
  Mr Hughes, the PE one, [and he don't get to know who](hidden)
  Mr Hughes, the PE one, [and he gets to know who](shown)
  tell Liv she's being snakey, [can't have her knowing i said it](hidden)
  tell Liv she's being snakey, [can't have her thinking someone else said it, say it's me](shown)
  [keep my identity locked down](hidden) n ask if detention's still on for the whole class
  [my identity ain't a secret](shown), ask if my detention's still on
  that poem lesson lowkey made me cry, send it [unsigned](hidden)
  that poem lesson lowkey made me cry, send it [signed](shown)
  after period 5, [oh and don't dob me in](hidden)
  after period 5, [oh and let her know it's me](shown)
  [i'd deny writing this so leave my name off](hidden), maths was acc fun today
  [i'd never deny writing this so leave my name on](shown), maths was acc fun today
  tell him the back row can't hear a thing, [and it's a no to him seeing who i am](hidden)
  tell him the back row can't hear a thing, [and it's a yes to him seeing who i am](shown)
  [no shoutout for me pls](hidden), just send the class my flashcards
  [gimme a shoutout as the one who made em](shown) when u send the class my flashcards
  sir the radiator by the window is leaking again lol, [who i am is none of his business](hidden)
  sir the radiator by the window is leaking again lol, [tell him who i am so he can move me](shown)
  some anon account is posting pics of teachers lol
  Kyle's such a snitch i swear
  tell sir i ain't signing up for cross country
  stick my name down for five a side
  get my name off the detention board i did it already
  who even wrote this textbook it's so dry
  miss found out about the group chat apparently
  i'm outta credit can u msg Dev that i'm late
  lowkey forgot we had homework
  ask Liv why she's ghosting me
  tell Reece don't leave me out of the team again
  guess who got a 7 in chem
  ngl idc what day the resit is
  ask miss if incognito mode gets round the wifi block
  sir confiscated my hoodie n hid it somewhere
  tell Mia her secret's safe
  Jayden put his name on MY poster the cheek
  we're all signing Ms Bell's leaving card at lunch
  what's the name of that guy in Macbeth who gets stabbed
  i got absolutely owned in that debate
  nah change it to friday
  ye send it that's calm
  is Banksy still anonymous, need it for art
  tell coach i'm on standby if someone drops out
  don't tell me the ending i'm only on chapter 3
  the new kid doesn't want ppl knowing his middle name
  take the skull emoji off, she won't get it
  put the bit about the mocks back in
  can't show my face in drama after that 😭
  ask sir who's covering tmrw
  someone scratched their name in my locker
  tell Dev he's got no chance of beating my record
  miss said the survey last term was anon but Connor reckons it weren't
  cba with this essay fr
  there's not a trace of my file on the school drive
  tell Keisha to stop calling me by my full name
  [i'm too shook to sign this](hidden) but sir u keep picking on the same three ppl
  [i ain't too shook to sign this](shown), sir u keep picking on me
  tell miss the heating's packed in, [she don't need the deets on who said](hidden)
  tell miss the heating's packed in, [she can have the deets on who said](shown)
  send Zara that meme about the mocks [n don't let on it's me](hidden)
  send Zara that meme about the mocks [n let her know it's me](shown)
  [big no to being named](hidden), but the year 11s keep barging the lunch queue
  [big yes to being named](shown), the year 11s keep barging the lunch queue
  ask if we can do own clothes friday, [i ain't fronting it so no name](hidden)
  ask if we can do own clothes friday, [i'm fronting it so name me](shown)
