asked_hidden: |
  [yh obvs](hidden)
  [bro yes i have him period 5](hidden)
  [100% anon](hidden)
  [im not tryna get a detention](hidden)
  [ya she holds grudges](hidden)
  [no names fam](hidden)
  [duh](hidden)
  [id actually die if he knew](hidden)
  [ye dont bait me out](hidden)
  [ghost mode pls](hidden)
  [no way am i putting my name on that](hidden)
  [defo, parents evening is next week](hidden)
  [she does NOT need to know who i am](hidden)
  [lowkey yeah](hidden)
  [not getting called a snitch over this](hidden)
  [well i aint signing it](hidden)
  [yes omg imagine if she saw it was me](hidden)
  [nah](shown)
  [nah idc if he sees](shown)
  [no point he knows how i type](shown)
  [name on, i said what i said](shown)
  [naw its a nice message lol](shown)
  [i aint hiding from nobody](shown)
  [let her see its me](shown)
  [nope want the credit](shown)
  [dont bother, shes chill](shown)
  [why would i, im not ashamed](shown)
  [no cos he needs to fix MY grade](shown)
  [cba being sneaky just use my name](shown)
  [not anon thx](shown)
  idk tbh
  wait who even reads these
  hm gimme a sec
  does the head of year get a copy
  lol what
asked_shown: |
  [ye go for it](shown)
  [sure idm](shown)
  [slap it on there](shown)
  [yuh i want the merits](shown)
  [nothing to be scared of so yeah](shown)
  [dont see why not](shown)
  [he can know, not that deep](shown)
  [full government name baby](shown)
  [hell no](hidden)
  [are u mad, no](hidden)
  [nahhh id get cooked](hidden)
  [anon pls](hidden)
  [not unless u want me excluded](hidden)
  [hard pass](hidden)
  [id rather eat my planner](hidden)
  [yeah no keep that off](hidden)
  [she cant find out bro](hidden)
  like my username or my real one
  can i change it after
  brb bell went
anywhere: |
  tell mr davies he goes way too fast [but keep it anon](hidden)
  [dont bait me out](hidden) but half the class has the mock paper
  [ngl i dont want her knowing this is me](hidden)
  miss only ever picks the front row [n dont put my name on that](hidden)
  [on the dl who sent this ok](hidden) the cover teacher just sits on his phone
  [wait wait take me off it](hidden)
  send sir an [anon](hidden) msg that his mic is still on
  people are vaping in the science block [im no snitch so this aint from me](hidden)
  [if he finds out i wrote this im finished so no name](hidden)
  [can u not say its me lol](hidden)
  the seating plan is awful [and i was never here](hidden)
  [keep my name out ur mouth when u tell her](hidden) but the hw was never set
  tell ms chen [annonymously](hidden) that the quizlet has wrong answers
  [bruh why does it say from Kayden, remove that](hidden)
  [go incognito for this one](hidden)
  his jokes about my accent arent funny [pls pls pls dont let him work out who sent it](hidden)
  [dont @ me in it](hidden), just say the test was too long
  [make it look like it couldve been anyone in 9C](hidden)
  we need a break in double maths [dont grass me up](hidden)
  [not tryna have my name attached](hidden) but the group chat is bullying Sam
  [u better not tell her who said this](hidden)
  all good [just lose the name](hidden)
  she marks her favourites higher, [no face no case so leave me unnamed](hidden), and everyone sees it
  [is it too late to go anon](hidden)
  [id get so much hate if ppl knew i sent it so hide me](hidden)
  ask mr o'neill to explain moles again [without him clocking its me](hidden)
  [blur me out](hidden)
  the changing rooms have no locks [dont say whos complaining](hidden)
  [sir cannot know i said this](hidden) but his slides are from like 2009
  [no name drop pls](hidden)
  [say its from some random in year 10](hidden)
  detention for a pen is insane [also dont expose me](hidden)
  [i dont want this coming back to me](hidden) but someone keyed her car on purpose
  [scratch that i dont wanna be named](hidden)
  can u pass it on [namelessly](hidden) if thats a word
  [my name stays out of this yeah](hidden)
  tell her the coursework deadline clashes with the trip [nd keep who asked between us](hidden)
  [dont u dare sign that as me](hidden)
  [im not NOT scared of him so no name](hidden)
  [swear down u wont say who](hidden) the fire alarm was Tyler
  french is actually fun now [but its cringe so dont tell her i said it](hidden)
  [can it be like a burner message with no sender](hidden)
  [hide my @](hidden)
  nobody understands the practical [jus dont mention me](hidden)
  [she already hates me so she cant see who its from](hidden)
  [ew no not with my name showing](hidden)
  lemme leave some [anonomous](hidden) feedback for the drama teacher
  [dont rat me out to him](hidden) he forgot to take the register again
  yep send [but make sure im not on it anywhere](hidden)
  [witness protection me pls](hidden) because miss is wrong about question 6
  [i want zero trace that it was me](hidden)
  the room is freezing and he wont let us wear coats [dnt say its frm me](hidden)
  [any chance he doesnt have to know who i am](hidden)
  [dont dob me in](hidden) but the back row has been cheating all term
  [switch it to the one where she cant see me](hidden)
  tell mr k [sneakily so he doesnt know who](hidden) that we can hear him in the corridor
  [if my names on it im not sending it](hidden)
  pe kit rules are sexist. [source: not me, keep it that way](hidden)
  [rather stay a mystery tbh](hidden)
  [dont throw me under the bus by saying who asked](hidden) but is the test still on
  he reads our grades out loud and its humiliating [obvs dont say i complained](hidden)
  [tell him i said it idc](shown) that lesson was a waste of time
  best teacher in this school fr [and she can know thats from me](shown)
  [no need for anon](shown)
  [put my name i want the smoke](shown)
  the revision sheet slapped [- Jayden 10B](shown)
  [id say it to his face so name me](shown)
  [wait y is it anonymous i never asked for that](shown)
  [make sure sir knows it was my idea](shown) we should do a kahoot on fridays
  [turn anon off](shown)
  my grade is wrong on the portal [use my name so she can check](shown)
  [saying this with my whole chest, name and all](shown) the uniform policy is dumb
  [u can tag me in it](shown)
  [im not fussed about him seeing who wrote it](shown)
  thx for not giving up on me [sign it from Aaliyah](shown)
  [dont hide my name i want her to know](shown)
  [nah go back, i wanna be named](shown)
  send it [as me](shown) and say the trip was sick
  [i stand on it, tell her who](shown)
  [lowkey want him to know its me](shown) that playlist in art was fire
  [it better say my name on there](shown)
  the homework app is broken again [feel free to say who told u](shown)
  [im done being anon](shown)
  [gimme my credit](shown) i found the mistake in the mark scheme
  [dont want it looking like some random sent it, say its Marcus](shown)
  [she can come find me if she wants, leave my name in](shown)
  tell him sorry about yesterday [n he has to know its from me](shown)
  [who said anything about hiding, show my name](shown)
  some anon account is posting pics of teachers
  tell sir i forgot to put my name on the test
  miss still doesnt know my name its literally march
  dont tell me my mock result i dont wanna know
  my insta is private so i cant join the class page
  can u ask if theres hw
  no not him the other mr brown
  i was hiding in the library cos it was raining
  who snitched about the phones
  the secret to passing is just past papers apparently
  i have a private tutor on weds so cant do catch up
  idk what to write yet
  tell her i didnt get the email
  sign me up for dodgeball
  incognito mode is blocked on the chromebooks
  chloe wants to stay anonymous in the yearbook poll
  he wrote my name on the board for no reason
  i cant log in it says username not found
  dont let him move the test to monday
  we never found out who won the bake off
  ye thats fine send
  can u make it sound less rude
  were doing a project on the hacker group anonymous
  i lost my id card again
  tell miss the answers are showing on the slide
  nobody knows what page were on
  she took my phone n i want it back
  we had to name all the bones n i got 3
  is secret santa still happening in form
  my mum hasnt signed the trip letter
  dont say anything about the spelling just the timing
  it wasnt me who was talking
  the mystery meat in the canteen needs to stop
  can sir show the working next time
  leave out the part about the worksheet
  i dont want to present in front of everyone
  everyone knows the wifi password now lol
  how do anonymous messages even work on here
  she gave me no credit for q3 even tho its right
  we're on the bit where the masked guy gets revealed
  tell him im off sick tmrw
  whats the name of the new chem teacher
  keep it short pls
  my locker key snapped
  i cant trace the graph without tracing paper
  he told us not to tell year 8 about the experiment
  geography, period 2
