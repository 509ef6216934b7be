asked_hidden: |
  [ya she cant know who wrote it](hidden)
  [na she can know who wrote it](shown)
  [y](hidden)
  [n](shown)
  [no need to sign](hidden)
  [no need to hide](shown)
  [i do mind if he finds out](hidden)
  [i dont mind if he finds out](shown)
  [yes no name](hidden)
  [no yes name](shown)
  [name off thx](hidden)
  [name on thx](shown)
  [yse anonymus](hidden)
  [nto anonymus](shown)
  [dont say its me](hidden)
  [do say its me](shown)
  [no dont show it](hidden)
  [no dont hide it](shown)
  [yep quick before he sees its me](hidden)
  [nope just send as me im late](shown)
  [rather he didnt kno who](hidden)
  [rather he did kno who](shown)
  [w/o name](hidden)
  [w my name](shown)
  [from a student is fine](hidden)
  [from me is fine](shown)
  [ye dont want it traced](hidden)
  [no dont care if its traced](shown)
  [not ok w her seeing who](hidden)
  [ok w her seeing who](shown)
  [pls ye](hidden)
  [nah dw](shown)
  [leave me out](hidden)
  [dont leave me out](shown)
  [no credit thx](hidden)
  [want credit thx](shown)
  [course i do hed go mad](hidden)
  [course not hes fine](shown)
  [hdie me](hidden)
  [shwo me](shown)
  [cant have them knowing i sent it](hidden)
  [cant have them not knowing i sent it](shown)
  [yeah btwn us](hidden)
  [no its not a secret](shown)
  [dont wanna be named](hidden)
  [dont wanna be anon](shown)
  [anon anon anon](hidden)
  [named named named](shown)
  [sir doesnt need my name](hidden)
  [sir needs my name](shown)
  [k hide sender](hidden)
  [no keep sender](shown)
  [matters if she knows its me so ya](hidden)
  [doesnt matter if she knows its me](shown)
  [not owning up no way](hidden)
  [owning up so no](shown)
  [i said yes already](hidden)
  [i said no already](shown)
  [unsigned pls gtg](hidden)
  [signed pls gtg](shown)
  [no one can know its me](hidden)
  [no anyone can know its me](shown)
  [ya dont out me](hidden)
  [na u can out me](shown)
  wat
  brb
  hang on wrong chat
  dunno whats quicker
  did it send yet
  say again didnt read
asked_shown: |
  [nonono](hidden)
  [yeyeye](shown)
  [no thx](hidden)
  [ya thx](shown)
  [dont](hidden)
  [do it](shown)
  [rather u didnt](hidden)
  [rather u did](shown)
  [no leave off](hidden)
  [ye leave on](shown)
  [nope shed kill me](hidden)
  [yup she needs it](shown)
  [why wud i want that no](hidden)
  [why wudnt i want that yes](shown)
  [not fine](hidden)
  [thats fine](shown)
  [skip name](hidden)
  [k show](shown)
  shown where
  1 sec on stairs
anywhere: |
  [wait take my name off](hidden)
  [wait put my name back on](shown)
  [not signed after all sry](hidden)
  [not anon after all sry](shown)
  [acc he cant know its me](hidden)
  [acc he can know its me](shown)
  [no no i do mind her seeing who sent it](hidden)
  [no no i dont mind her seeing who sent it](shown)
  ok send [but no name](hidden)
  ok send [but w name](shown)
  [oops meant anon](hidden)
  [oops didnt mean anon](shown)
  [stop my names on it get it off](hidden)
  [stop my names not on it get it on](shown)
  [chnage to from a student](hidden)
  [chnage to from me](shown)
  [dont tell him who](hidden)
  [just tell him who i am](shown)
  [forgot to say hide who its from](hidden)
  [forgot to say show who its from](shown)
  [make sure she cant guess its me](hidden)
  [make sure she can see its me](shown)
  all good [jus remove me as sender](hidden)
  all good [jus add me as sender](shown)
  [changed mind dont sign](hidden)
  [changed mind do sign](shown)
  [dont want this coming back on me](hidden)
  [fine w this coming back on me use my name](shown)
  [undo the name thing i want it secret who i am](hidden)
  [undo the secret thing i want my name there](shown)
  [shouldnt say josh shouldnt say anyone](hidden)
  [shouldnt say anon should say josh](shown)
  [no point signing it](hidden)
  [no point hiding its me](shown)
  [if she asks who dont say](hidden)
  [if she asks who say me](shown)
  [keep me out of it pls](hidden)
  [keep my name in it pls](shown)
  [too risky w my name lose it](hidden)
  [too weird w no name add mine](shown)
  [tkae name out](hidden)
  [ptu name in](shown)
  yes yes fine [as long as he doesnt see who](hidden)
  yes yes fine [as long as he does see who](shown)
  [dont snitch its me](hidden)
  [u can snitch its me idc](shown)
  [nvm go anon](hidden)
  [nvm the anon](shown)
  [i never said show my name](hidden)
  [i never said hide my name](shown)
  [dont credit me 4 it](hidden)
  [pls credit me 4 it](shown)
  [nobody shd know i wrote it](hidden)
  [everybody shd know i wrote it](shown)
  [can u do it so im not named](hidden)
  [can u do it so im named](shown)
  [off record pls](hidden)
  [on record as me pls](shown)
  [dont want miss knowing which one of us](hidden)
  [want miss knowing which one of us its me](shown)
  tell sir the link doesnt work [dont say its me](hidden)
  tell sir the link doesnt work [say its me](shown)
  [she cant know who asked](hidden) is the essay due today or tmrw
  [she can know who asked](shown) is the essay due today or tmrw
  send [anon](hidden) msg to mr khan too much hw this week
  send [signed](shown) msg to mr khan too much hw this week
  cant hear at the back [no need to put my name](hidden) pls use the mic
  cant hear at the back [no need to hide my name](shown) pls use the mic
  ask miss to go over q7 again [i mind her knowing its me](hidden)
  ask miss to go over q7 again [i dont mind her knowing its me](shown)
  [no name](hidden) someone smashed the tap in lab 2 water everywhere
  [use my name](shown) someone smashed the tap in lab 2 water everywhere
  tell ben do his slides [dont let him know i said](hidden) were presenting at 2
  tell ben do his slides [let him know i said](shown) were presenting at 2
  great lesson today thx [keep me anon](hidden)
  great lesson today thx [dont keep me anon](shown)
  [hide who im](hidden) and ask if the test can move to monday
  [show who im](shown) and ask if my test can move to monday
  ur on mute sir [not from me tho](hidden)
  ur on mute sir [say thats from me](shown)
  theres a fight behind the gym rn tell someone [u didnt get it from me](hidden)
  theres a fight behind the gym rn tell someone [u can say u got it from me](shown)
  [dont sign it](hidden) just say slides 4 and 5 are the same
  [sign it](shown) and say slides 4 and 5 are the same
  msg tutor [without my name](hidden) that the room is double booked
  msg tutor [with my name](shown) that im running 10 late
  marking was unfair on the last one [dont want him finding out i said so](hidden)
  marking was unfair on the last one [want him to know i said so](shown)
  [from a student](hidden) can we have the notes before class not after
  [from me not a student](shown) can we have the notes before class not after
  ms lee chem [no sender](hidden)
  ms lee chem [me as sender](shown)
  tell aisha well done on the speech [secret who from](hidden)
  tell aisha well done on the speech [not secret who from](shown)
  [make it untracable](hidden) ppl had phones out in the mock
  [put me down as who saw it](shown) ppl had phones out in the mock
  idea do the quiz in teams [dont say whos idea](hidden)
  idea do the quiz in teams [say its my idea](shown)
  ask [anonymosly](hidden) if u can resit twice
  ask [not anonymosly](shown) if i can resit in jan
  sry for the noise earlier [not saying who this is](hidden) wont happen again
  sry for the noise earlier [tell her who this is](shown) wont happen again
  [he mustnt kno its me](hidden) tell mr fox he left the answers on screen
  [he shd kno its me](shown) tell mr fox i found his keys
  asap [and name off](hidden)
  asap [and name on](shown)
  tell miss ella is crying in the toilets [leave me out of it](hidden)
  tell miss ella is crying in the toilets [tell her its me telling her](shown)
  [btwn us who sent this](hidden) the cover teacher never turned up
  [no secret who sent this](shown) the cover teacher never turned up
  share my notes w the group [dont need them knowing theyre mine](hidden)
  share my notes w the group [need them knowing theyre mine](shown)
  room is boiling open a window [rather not be named](hidden) thx
  room is boiling open a window [happy to be named](shown) thx
  [dont id me](hidden) but the deadline on the portal is wrong
  [u can id me](shown) the deadline on the portal is wrong
  tell him slow down pls [so he cant tell who typed it](hidden)
  tell him slow down pls [so he can tell i typed it](shown)
  didnt get any of that lesson [too embarassed to put my name](hidden)
  didnt get any of that lesson [not embarassed put my name](shown)
  [nameless pls](hidden) is there help w paying for the textbook
  [w my details pls](shown) can i get help w paying for the textbook
  tell coach half of us cant do saturday [dont drop me in it](hidden)
  tell coach i cant do saturday [make sure he knows whos saying](shown)
  [not putting my name to this](hidden) but the group marks are a joke
  [putting my name to this](shown) the group marks are a joke
  remind her bout the trip forms [she doesnt need to kno who reminded her](hidden)
  remind her bout the trip forms [she does need to kno i reminded her](shown)
  say to max [not as me](hidden) stop kicking the chairs
  say to max [as me](shown) stop kicking my chair
  [cover my name](hidden) n tell library the printer ate everyones money
  [dont cover my name](shown) n tell library the printer ate my money
  typo in q3 shd be 12 not 21 [no credit needed leave name off](hidden)
  typo in q3 shd be 12 not 21 [credit pls leave name on](shown)
  [id hate her to know its me](hidden) but that example was kinda offensive
  [id like her to know its me](shown) that example was kinda offensive
  happy bday sir [dont tell him who sent](hidden)
  happy bday sir [do tell him who sent](shown)
  can we finish 5 early for the bus [keep quiet who asked](hidden)
  can i finish 5 early for the bus [be clear its me asking](shown)
  tell sir forgot name on test mines the one in green pen
  cant sign in to the portal
  put my name down for the trip
  take my name off fridays list
  whats the new teachers name
  who wrote inspector calls
  when do we find out grades
  dont mind which room
  some anon person keeps editing our doc
  ask miss do we need tracing paper
  no credit on my lunch card
  mum hasnt signed the form yet
  no not mr khan mrs khan
  ya send
  file wont show up is it hidden
  tell ben dont leave me out of the call
  just guessed the last 3 lol
  name spelt wrong on timetable
  dont tell aisha bout the cake
  take the last line off
  put the sorry back in
  is it our own laptops or schools
  im standing by the lockers tell max hurry
  ella says her feedback was anon
  do we show working for q2
  ask if the vote for captain is secret
  wat do i name the file
  cant tell if thats a 7 or a 1
  we got 1 textbook btwn us
  left my id at home tell reception
  max owned up about the tap
  sir doesnt know the room changed tell him
  not tmrw after all do it today
  need to sign out at 2 dentist
  coat in lost property no name in it
  is the lesson being recorded
  tell sir projector is upside down [dont let on who](hidden)
  tell sir projector is upside down [fine to say who](shown)
  [not ok w being named](hidden) but nobody got the email bout the test
  [ok w being named](shown) i never got the email bout the test
