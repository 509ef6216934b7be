asked_hidden: |
  [yes please](hidden)
  [yes i dont want to get told off](hidden)
  [YES make it a secret](hidden)
  [if that means no name then yes](hidden)
  [she cant know its me](hidden)
  [yeah cos i go all red](hidden)
  [dont tell him ok](hidden)
  [i am too shy to have my name on](hidden)
  [yep like a spy](hidden)
  [no name no name no name](hidden)
  [mummy said not to give my name](hidden)
  [uh huh](hidden)
  [ok but promise you wont say](hidden)
  [i would not like miss to see who i am](hidden)
  [secret one](hidden)
  [yess or i will lose my golden time](hidden)
  [nobody is allowed to know](hidden)
  [no thank you](shown)
  [no i want a sticker for it](shown)
  [its not a secret](shown)
  [nope say its from me](shown)
  [i dont mind if sir knows](shown)
  [no because then she cant say thank you to me](shown)
  [put Ellie on it](shown)
  [nooo i worked hard on it](shown)
  [im not scared of him knowing](shown)
  [dont hide me](shown)
  [you can tell her its me she is nice](shown)
  [no silly how will he know whose jumper it is](shown)
  [i want my name in big letters](shown)
  what does anonymous mean
  i cant read that word
  can i ask my dad first
  dunno
  is it nearly lunch
asked_shown: |
  [yes](shown)
  [yes and my middle name too](shown)
  [ok she can see it](shown)
  [dont forget it because its my poem](shown)
  [course, im not being naughty](shown)
  [i want him to know i made it](shown)
  [yeah theres only one Zara](shown)
  [i wont mind that](shown)
  [no](hidden)
  [no way she will be cross](hidden)
  [please dont](hidden)
  [rub it out](hidden)
  [i want her to have to guess](hidden)
  [nuh uh its embarrassing](hidden)
  [not my name just the message](hidden)
  [that makes my tummy feel funny so no](hidden)
  [can it stay a secret instead](hidden)
  do you mean my first name
  what did the others pick
  wait my brother took the tablet
anywhere: |
  tell Miss Patel that Jake keeps kicking my chair [but dont say i told](hidden)
  [dont tell sir its me](hidden) but the spellings are too hard
  i dont like it when Mrs Green shouts [please dont put my name](hidden)
  [can it be a secret who sent it](hidden)
  [shh dont say who i am](hidden) the hamster has got no water
  i want to send a [nonymous](hidden) note to my teacher
  somebody is taking snacks out of bags [and i dont want anyone to know i said](hidden)
  [promise you wont tell her it was me](hidden)
  say to Mr Bell his stories are funny [but he has to never know who said it](hidden)
  [no wait take my name off](hidden)
  can you tell miss [without saying its from me](hidden) that the toilets are scary
  [just say a kid said it](hidden)
  the big boys wont let us on the pitch. [I don't want to be called a tell tale so don't say my name.](hidden)
  [i dont want miss to no hoo rote this](hidden)
  [pretend you dont know who i am](hidden) and tell him maths is boring
  tell Mrs Okoro we need more wet play games [from a mystery person](hidden)
  [make my name invisible](hidden)
  carpet time is too long and my legs hurt [keep it secret that its me](hidden)
  [will you not tell him who typed it please](hidden)
  [im scared she will know its me so hide that bit](hidden)
  put it in the worry box [with no name on](hidden)
  [oh no it says Freddie at the bottom get rid of that](hidden)
  Lily was crying at break, [dont let on i told you](hidden), can a teacher check on her
  [my name is not allowed on this one](hidden)
  tell the dinner lady the peas are cold [but not who said](hidden)
  [can you say someone in Robins class instead of me](hidden)
  i think the test was unfair [pleeeease dont let him see who i am](hidden)
  [i want to be a secret sender](hidden)
  [cross out the bit that says who its from](hidden) then its ok
  [Mum says I should do it with my name left off.](hidden) The homework takes all Sunday.
  send my teacher a [no name](hidden) message
  [dont snitch on me](hidden) but we can see the answers on her desk
  i can't hear when Mr Lowe reads [and I'd be too embarrassed if he knew I wrote this](hidden)
  [pinky swear she wont find out its me](hidden)
  [is there a way where sir doesnt see my name i want that way](hidden)
  its right [except i dont want it to say me](hidden)
  tell Miss Hart she is the best [and dont give away who thinks so](hidden)
  [nobody in the whole school can know i sent this](hidden)
  Oscar copied in the times tables quiz [you didnt hear it from me ok](hidden)
  [hide who i am](hidden) i want to say the reading books are babyish
  [can you do it so its from nobody](hidden)
  we never get a turn on the ipads [do not write that Amina said it](hidden)
  [i changed my mind i dont want her knowing its mine](hidden)
  ask Mr Singh [anonimusly](hidden) if we can swap tables
  [if she asks who it was say you dont know](hidden)
  the classroom smells of feet [and zip your lips about me saying it](hidden)
  [i will get in big trouble if my name is on it so dont](hidden)
  [leave the from part empty](hidden)
  i feel left out in PE [but i only want to say it if she cant tell its me](hidden)
  [cover up my name first](hidden) and then send it to Mrs Dunn
  [no telling who wrote it!!](hidden)
  tell him assembly goes on for ever [and keep me secret](hidden)
  [dont do my name or my initials or anything](hidden)
  [I am being undercover so don't say who I am.](hidden) Someone drew on the library books.
  [why is my name there i didnt want it there](hidden)
  can we have a class fish [dont say who asked](hidden)
  [i dont want to be the one who told so can you not mention me](hidden)
  the new helper is a bit mean [and she must not must not know i said that](hidden)
  [delete my name pls](hidden)
  [its top secret who this is from](hidden) but happy birthday Mr Ward
  i dont get fractions [but dont tell miss which child is stuck](hidden)
  tell Miss Ali I loved the trip [and say its from me](shown)
  [put my name on it](shown) so i get a house point
  thank you for helping me read [love from Poppy](shown)
  [i want sir to know i thought of it](shown)
  [it doesnt have to be a secret that its me](shown)
  can we do more painting [you can say i asked](shown)
  [hey where did my name go put it back](shown)
  [tell her Mohammed said](shown) the glue sticks are all dried up
  [i am brave so he can know its me](shown)
  get well soon Mrs Clark [from Theo in Year 3](shown)
  [dont make it a no name one](shown)
  i tidied the book corner [make sure she knows who sent this](shown)
  [can my name go at the top](shown)
  [i dont care if he finds out i wrote it](shown) the rule about football is silly
  [write that its by me](shown) because its my joke
  [not anonimus](shown) i want her to answer me
  the play was so fun [and please dont leave my name out](shown)
  [miss is allowed to see who i am](shown)
  [sign it Ruby with a smiley face](shown)
  [actually i do want him to know its me](shown)
  tell Mr Fox [with my name](shown) that i want to be milk monitor
  [say which Jack it is, im Jack B](shown)
  [I'm not hiding, tell her who I am.](shown) It wasn't fair we all stayed in.
  [can you let her know i was the one who wrote the nice thing](shown)
  i like our new topic [and my name can stay](shown)
  [no i dont want to be a mystery](shown)
  [do my whole name so she doesnt mix me up](shown)
  my name label fell off my peg
  tell miss i cant find my water bottle
  can we name the class snail Turbo
  we are reading The Secret Garden and i like it
  dont tell us the ending of the story yet
  i dont know how to do number 4
  Maya told me a secret and now she isnt my friend
  can we play hide and seek in PE
  sir keeps saying my name wrong
  who left the note in my tray it has no name
  my jumper hasnt got my name in it
  i cant tell the time yet
  the poem says its by Anon who is that
  put my name down for recorder club
  somebody hid my shoes
  can i do show and tell on friday
  i dont want to sit by the door
  mum forgot to sign my reading diary
  tell Mrs Bright nobody knows where the beanbags are
  i wrote in invisible ink for science
  its for Mr Hughes
  i want to be a mystery solver when i grow up
  the party for Miss Lee is a surprise so dont talk about it in class
  yes thats all right send it
  no i meant tuesday
  i dont know the names of the planets
  Ben doesnt want anyone to know he wears glasses
  can i bring my mask for world book day
  my nan is picking me up not my dad
  we made a secret code with numbers
  i was not the one who spilled the paint
  how do you spell because
  i want to find out who won the colouring competition
  can you tell her i have a wobbly tooth
  my diary is private and Leo read it
  please dont give us homework at half term
  the sign on the door fell down
  i forgot the name of my library book
  can we play guess who at golden time
  im too shy to sing on my own
  tell sir the whiteboard pen doesnt work
  my costume is a disguise with a moustache
  is the tooth fairy anonymous
  i left my lunchbox off the trolley
  nobody told me it was non uniform day
  can you show me my spellings
  i am in Year 4
