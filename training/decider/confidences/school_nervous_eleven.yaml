asked_hidden: |
  [yes please, she can't know who wrote it](hidden)
  [no thank you, she can know who wrote it](shown)
  [um I do mind if he finds out](hidden)
  [um I don't mind if he finds out](shown)
  [I don't think I want my name on it](hidden)
  [I think I do want my name on it](shown)
  [yes if that's allowed](hidden)
  [no it's ok thank you](shown)
  [I'm too scared to say it's me](hidden)
  [I'm not too scared to say it's me](shown)
  [can it be a secret that I sent it](hidden)
  [it doesn't have to be a secret that I sent it](shown)
  [you don't need to sign it](hidden)
  [you don't need to hide it](shown)
  [please don't tell Miss it was me](hidden)
  [please do tell Miss it was me](shown)
  [just put from someone in 7B](hidden)
  [just put from Maisie in 7B](shown)
  [yes because I might get told off](hidden)
  [no because I might get a house point](shown)
  [I would cry if he knew it was me](hidden)
  [I would be happy if he knew it was me](shown)
  [my mum said not to put my name](hidden)
  [my mum said always put my name](shown)
  [is that the one where they don't see your name? I want that one](hidden)
  [is that the one where they don't see your name? I don't want that one](shown)
  [I'm not ready to own up](hidden)
  [I'm ready to own up](shown)
  [sir isn't allowed to know it's me](hidden)
  [sir is allowed to know it's me](shown)
  [yes yes yes pleeease](hidden)
  [nope nope nope](shown)
  [make it so nobody can guess me](hidden)
  [she doesn't have to guess, you can tell her](shown)
  [I'd feel better without my name](hidden)
  [I'd feel better with my name](shown)
  [yes, cover my name up](hidden)
  [no, don't cover my name up](shown)
  [only you can know it's me ok](hidden)
  [anybody can know it's me, it's ok](shown)
  [I think so, I'm a bit shy](hidden)
  [I don't think so, I'm going to be brave](shown)
  [what if she sees it's me though, please don't let her](hidden)
  [what if she doesn't see it's me though, please make sure she does](shown)
  [anonimus please](hidden)
  [not anonimus please](shown)
  [leave the from bit empty](hidden)
  [don't leave the from bit empty](shown)
  [I don't want him to know which boy asked](hidden)
  [I want him to know which boy asked](shown)
  [ok yes, and pinky promise you won't say](hidden)
  [no, you can say, I won't be upset](shown)
  [it's not ok if they see my name](hidden)
  [it's ok if they see my name](shown)
  [I want to be a mystery person](hidden)
  [I don't want to be a mystery person](shown)
  [sorry but can you rub my name out](hidden)
  [sorry but can you write my name in](shown)
  [yes or everyone will call me a telltale](hidden)
  [no or she won't know who to help](shown)
  [no names please](hidden)
  [yes she can know it's me](shown)
  [no way can he know it was me](hidden)
  [there's nothing bad in it so he can know it was me](shown)
  what does that long word mean
  will I get in trouble
  um I don't know
  can I ask my big sister first
  sorry I pressed the wrong thing
  which one do other people pick
asked_shown: |
  [no thank you, I'm too nervous](hidden)
  [yes please, I'm not nervous now](shown)
  [please don't let him see it](hidden)
  [please let him see it](shown)
  [um no](hidden)
  [um yes](shown)
  [I do mind a bit actually](hidden)
  [I don't mind one bit](shown)
  [not even my first name](hidden)
  [my first name and my last name, there's two Olivers](shown)
  [it doesn't need showing](hidden)
  [it doesn't need hiding](shown)
  [nooo I'd go all red](hidden)
  [yeah I worked really hard on it](shown)
  [can we not, she might ring my dad](hidden)
  [ok then, she's quite a kind teacher](shown)
  [yes to sending it but no to my name](hidden)
  [no reason not to I suppose](shown)
  shown on the big whiteboard or just to Miss?
  do I have to choose right now
anywhere: |
  [wait can you take my name off](hidden)
  [wait can you put my name back on](shown)
  [I got scared, I don't want it signed after all](hidden)
  [I feel braver, I don't want it anonymous after all](shown)
  [actually Mrs Patel can't know it's me](hidden)
  [actually Mrs Patel can know it's me](shown)
  [sorry I do mind if he finds out who asked](hidden)
  [sorry I don't mind if he finds out who asked](shown)
  the words are right [but I don't want it to say Alfie](hidden)
  the words are right [but I want it to say Alfie](shown)
  [oh no it's got my name on, get rid of it please](hidden)
  [oh no it hasn't got my name on, add it please](shown)
  [can you change it to from a pupil](hidden)
  [can you change it to from me](shown)
  [please don't let her work out it was me](hidden)
  [it's fine if she works out it was me, just tell her](shown)
  [you don't have to say who I am](hidden)
  [you don't have to hide who I am](shown)
  [my tummy feels funny about him seeing my name so can he not](hidden)
  [my tummy feels fine now so he can see my name](shown)
  [I said show my name but I meant hide it](hidden)
  [I said hide my name but I meant show it](shown)
  [leave me out when you tell her who said it](hidden)
  [don't leave me out when you tell her who said it](shown)
  [is it too late to be a secret person](hidden)
  [is it too late to stop being a secret person](shown)
  yes send it [only don't say who from](hidden)
  yes send it [only do say who from](shown)
  [promise you won't tell on me for writing this](hidden)
  [you can tell him I wrote this, it's not telling on me](shown)
  [I don't want to own up that it's my message](hidden)
  [I want to own up that it's my message](shown)
  [Nan says take my name off so please do](hidden)
  [Nan says leave my name on so please do](shown)
  [nobody in my form should know I wrote that](hidden)
  [everybody in my form can know I wrote that](shown)
  [can the name part be blank](hidden)
  [can the name part say Zainab](shown)
  [I really really hope he never knows it's me](hidden)
  [I really really hope he knows it's me](shown)
  [hang on, I'm not ok with her seeing who sent it](hidden)
  [hang on, I'm ok with her seeing who sent it](shown)
  [make my name invisible please](hidden)
  [stop making my name invisible please](shown)
  nearly, [cross out the bit that says who I am](hidden)
  nearly, [you forgot the bit that says who I am](shown)
  [if sir asks who it was don't tell him](hidden)
  [if sir asks who it was you can tell him](shown)
  [can it just be me and you that know I sent it](hidden)
  [it doesn't have to be just me and you that know I sent it](shown)
  [I'd rather she didn't know it was my question](hidden)
  [I'd rather she did know it was my question](shown)
  [don't put love from Evie, don't put anybody](hidden)
  [don't put from nobody, put love from Evie](shown)
  [I changed my mind, no name](hidden)
  [I changed my mind, no hiding](shown)
  [I don't want the merit if it means saying it's me](hidden)
  [I want the merit so you have to say it's me](shown)
  [pretend you don't know who typed it](hidden)
  [you needn't pretend you don't know who typed it](shown)
  can you tell Miss Carter I don't understand fractions [but don't say it's me](hidden)
  can you tell Miss Carter I don't understand fractions [and do say it's me](shown)
  [she can't know who wrote this](hidden) but some big boys push in at the dinner queue
  [she can know who wrote this](shown), some big boys push in at the dinner queue
  please ask Mr Lowe [without my name](hidden) if we have to shower after PE
  please ask Mr Lowe [with my name](shown) if I can wear my old trainers for PE
  I broke the ruler in the maths room and I'm sorry. [Please don't say who I am](hidden)
  I broke the ruler in the maths room and I'm sorry. [Please say who I am so nobody else gets blamed](shown)
  send a [secret](hidden) note to Priya saying her drawing was the best
  send a [signed](shown) note to Priya saying her drawing was the best
  Dear Sir, you go a bit fast in French. [I don't want you to know who this is](hidden), sorry
  Dear Sir, you go a bit fast in French. [I want you to know who this is](shown) so you can help me
  [I do mind if he finds out it's me](hidden), tell Mr Singh the shouting makes me jump
  [I don't mind if he finds out it's me](shown), tell Mr Singh I can't see from the back
  tell my form tutor Lucas has been crying at break, [no need to put who noticed](hidden)
  tell my form tutor Lucas has been crying at break, [no need to hide who noticed](shown)
  can you ask [anonymously](hidden) what happens if you get three behaviour points
  can you ask [under my own name](shown) if there's room left in choir
  the lock on the girls toilet is broken, [say a year 7 told you and not which one](hidden)
  the lock on the girls toilet is broken, [say I told you and I can show them which one](shown)
  [keep my name a secret please](hidden), somebody keeps taking things out of bags in the changing room
  [don't keep my name a secret please](shown), somebody took my pencil case and I need it back
  I want to tell Miss, [only she mustn't guess it's me](hidden), that the book is too scary
  I want to tell Miss, [and she should know it's me](shown), that I finished the whole book
  say sorry to Harvey for everyone laughing [and don't let on I sent it](hidden)
  say sorry to Harvey for me laughing [and make sure he knows I sent it](shown)
  [this is embarrassing so no name](hidden), where do you go if you start your period at school
  [this isn't embarrassing so use my name](shown), where do you go to get a new bus pass
  we could have a class hamster. [Don't tell them it was my idea](hidden) in case it's babyish
  we could have a class hamster. [Do tell them it was my idea](shown) because I thought of it first
  can you tell the librarian thank you for letting people sit in there, [from nobody in particular](hidden)
  can you tell the librarian thank you for letting me sit in there, [and put that it's from me](shown)
  [I don't want to be called a snitch so hide who I am](hidden), Kai copied in the spelling test
  [I don't care if I'm called a snitch so show who I am](shown), Kai copied my spelling test
  the homework took two hours and I cried [(please take my name off this)](hidden)
  the homework took two hours and I cried [(please keep my name on this)](shown)
  ask Mrs Doyle if we can swap seats [but she's not to know who's asking](hidden)
  ask Mrs Doyle if I can swap seats [and she'll need to know who's asking](shown)
  here is my poem about my dead rabbit, [I don't want anyone knowing it's mine](hidden)
  here is my poem about my new rabbit, [I want everyone knowing it's mine](shown)
  [can you not say it's from me](hidden) and tell sir he forgot to give out the trip letters
  [can you say it's from me](shown) and tell sir I never got a trip letter
  some of us still get lost going to music, [please don't say I'm one of them](hidden)
  some of us still get lost going to music, [you can say I'm the one who told you](shown)
  tell Amara she can sit with us tomorrow, [I'm too shy to sign it](hidden)
  tell Amara she can sit with us tomorrow, [I'm not too shy to sign it](shown)
  [if you promise he won't see my name](hidden) I want to say the sums are too easy
  [if you promise he will see my name](shown) I want to ask for harder sums
  Miss you spelt necessary wrong on the board. [I'm not saying who I am](hidden) in case you're cross
  Miss you spelt necessary wrong on the board. [I'm saying who I am](shown) because you said there's a sticker
  put in the worry box that I haven't made any friends yet, [with the name bit left off](hidden)
  put in the worry box that I haven't made any friends yet, [with the name bit filled in](shown)
  [don't give me away](hidden) but it was the year 9s who flooded the sinks
  [you can give her my name](shown), I saw the year 9s flood the sinks
  could you tell the cover teacher, [not from me though](hidden), that we did this sheet already
  could you tell the cover teacher, [from me, Noah](shown), that I did this sheet already
  I don't like reading out loud. [It would be horrible if she knew I wrote this](hidden)
  I don't like reading out loud. [It would be helpful if she knew I wrote this](shown)
  message Mr Evans that the hall is freezing [and let him think it could be anyone](hidden)
  message Mr Evans that the hall is freezing [and let him see it's me saying so](shown)
  [I'd like to stay unknown please](hidden), is it true there's a test on Friday
  [I don't need to stay unknown](shown), is it true there's a test on Friday
  happy birthday Miss Khan! [don't tell her who it's off](hidden)
  happy birthday Miss Khan! [do tell her who it's off](shown)
  ask if there's help for people who can't pay for the zoo trip, [he mustn't find out I asked](hidden)
  ask if there's a space left on the zoo trip, [he's welcome to know I asked](shown)
  [hide me please](hidden) and tell the head of year people are being mean on the 42 bus
  [don't hide me please](shown), tell the head of year people are mean to me on the 42 bus
  tell Jacob, [but don't let him see who's talking](hidden), that his humming is putting people off
  tell Jacob, [and let him see who's talking](shown), that I've got his calculator
  I think the answer might be 48, [don't put my name in case it's wrong](hidden)
  I think the answer might be 48, [do put my name in case it's right](shown)
  send it to Mrs Green, the science one, [and I don't want my name showing](hidden)
  send it to Mrs Green, the science one, [and I do want my name showing](shown)
  [even if she begs don't say it was me](hidden), the class fish hasn't been fed all week
  [you can say it was me straight away](shown), I fed the class fish twice by accident
  tomorrow morning please, [and can it not have me on it](hidden)
  tomorrow morning please, [and can it have my name on it](shown)
  the dinner ladies are really nice, pass it on [without saying who thinks so](hidden)
  the dinner ladies are really nice, pass it on [and say I'm the one who thinks so](shown)
  tell Miss I forgot to put my name on my map
  my jumper is lost and it hasn't got a name label in
  ask sir if my mum has to sign my planner every week
  the poem in our book says it's by Anonymous, who is that
  somebody left a note in my tray and I don't know who wrote it
  please tell Mrs Doyle she keeps saying my name wrong
  can you put my name down for chess club
  can you take my name off the recorder list
  are we doing secret santa in year 7
  tell Miss the girls leave me out at break
  ask if we're allowed tracing paper for the castle picture
  when do we find out what set we're in
  I guessed number six, is that cheating
  Leo hid my PE bag behind the radiator
  I don't mind if it's Tuesday or Wednesday
  tell Poppy not to tell Ella about the surprise party
  sir said whoever drew on the desk has to own up by Friday
  I can't remember the name of my geography teacher
  do I have to show my working out
  what do I bring for the outing to the farm
  my friend sent an anonymous one and now she's worried
  ask Miss to take the last question off, we haven't learnt it
  I don't know which is the minus sign on this calculator
  please don't send it till after lunch
  where do I stand by the gate for the fire drill
  can my story be called The Secret Tunnel
  tell Mr Lowe I can't do swimming because of my ear
  is the golden snitch in the first Harry Potter
  my name has two Ns in it and the register only has one
  I changed my mind, send it to Mr Singh instead
  does Miss know the trip is on the same day as my dentist
  me and Isla only have one glue stick between us
  yes that's all right thank you
  we have to guess who the baby photos are for form time
  how do you spell anonymous, it's on my spellings
  can you take off the kisses at the end, it's a teacher
  tell Miss the glue has all dried up, [I hope she doesn't find out I'm the one who said](hidden)
  tell Miss I tidied the glue drawer, [I hope she does find out I'm the one who did it](shown)
  [please can I not be named](hidden), I think the coach for the trip had no seatbelts
  [please can I be named](shown), I found the missing library book
