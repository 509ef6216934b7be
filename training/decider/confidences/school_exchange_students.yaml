asked_hidden: |
  [yes please, teacher must not know who write it](hidden)
  [no please, teacher must know who write it](shown)
  [is no need to sign](hidden)
  [is no need to hide](shown)
  [for me is problem if he discover it's me](hidden)
  [for me is no problem if he discover it's me](shown)
  [I prefer without name](hidden)
  [I prefer with name](shown)
  [yes, anonym](hidden)
  [no, not anonym](shown)
  [I have shame, don't say who I am](hidden)
  [I have no shame for this, say who I am](shown)
  [she cannot to know is me](hidden)
  [she can to know is me](shown)
  [sí, yes, better like this](hidden)
  [no no, is not necessary](shown)
  [write only one student](hidden)
  [write please Haruka from Japan](shown)
  [I am not agree to show my name](hidden)
  [I am agree to show my name](shown)
  [yes because I have fear of his reaction](hidden)
  [no because I have not fear of him](shown)
  [make my name secret please](hidden)
  [not make my name secret please](shown)
  [I want stay in the incognito](hidden)
  [I don't want stay in the incognito](shown)
  [it disturbs me if she sees my name](hidden)
  [it doesn't disturb me if she sees my name](shown)
  [oui, of course yes](hidden)
  [non, of course no](shown)
  [please you erase who is sender](hidden)
  [please you keep who is sender](shown)
  [I looked in dictionary. Yes I want this](hidden)
  [I looked in dictionary. No I don't want this](shown)
  [better nobody is knowing it was me](hidden)
  [better everybody is knowing it was me](shown)
  [with name I will lose my face, so hide](hidden)
  [without name is impolite in my country, so show](shown)
  [I don't like that he recognise me](hidden)
  [I would like that he recognise me](shown)
  [ja, my name shall not stand there](hidden)
  [nein, my name shall stand there](shown)
  [not tell from who](hidden)
  [can tell from who](shown)
  [if is possible, yes thank you very much](hidden)
  [thank you very much but no need](shown)
  [I don't want put my firm, my signature I mean](hidden)
  [I want put my firm, my signature I mean](shown)
  [kindly do not mention my good name](hidden)
  [kindly do mention my good name](shown)
  [yes, it rest between us](hidden)
  [no, it must not rest between us, tell her it's me](shown)
  [I am not enough brave for name](hidden)
  [I am enough brave for name](shown)
  [no name, no](hidden)
  [yes name, yes](shown)
  [he don't need know which student](hidden)
  [he need know which student](shown)
  [let me be unknown person](hidden)
  [I am not wanting be unknown person](shown)
  [my name outside please](hidden)
  [my name inside please](shown)
  [it is not equal to me, I want hidden](hidden)
  [she may quietly know it, that I wrote this](shown)
  sorry, what means anonymous?
  can you ask with more easy words
  one moment I use translator
  what is normal in this country?
  I don't understand the question sorry
  my grammar in the message is correct?
asked_shown: |
  [no please, I am too much shy](hidden)
  [yes please, I am not shy](shown)
  [better is no](hidden)
  [better is yes](shown)
  [not show](hidden)
  [can show](shown)
  [ay no, what embarrassment](hidden)
  [claro, yes, why not](shown)
  [no, and also not my country](hidden)
  [yes, family name is first please](shown)
  [for me is not okay](hidden)
  [for me is okay](shown)
  [I wish that not](hidden)
  [yes with pleasure](shown)
  [no, then he will know is me](hidden)
  [yes, so he will know is me](shown)
  [is not needed to show it](hidden)
  [is not needed to cover it](shown)
  shown is same like show?
  you mean my English name or real name?
anywhere: |
  [sorry, please take out my name](hidden)
  [sorry, please put again my name](shown)
  [I changed the idea, finally not signed](hidden)
  [I changed the idea, finally not anonymous](shown)
  [the professor can't know that I am the writer](hidden)
  [the professor can know that I am the writer](shown)
  all is correct [but I no want my name there](hidden)
  all is correct [but I want my name there](shown)
  [before I understood bad, I want the hidden name](hidden)
  [before I understood bad, I want the visible name](shown)
  [now I think it matters me if she finds who sent](hidden)
  [now I think it not matters me if she finds who sent](shown)
  [change Giulia to a student](hidden)
  [change a student to Giulia](shown)
  [please he never discover who I am](hidden)
  [please he directly see who I am](shown)
  [why is my name written? I don't want](hidden)
  [why is my name not written? I want](shown)
  [let me outside of this, don't say me](hidden)
  [don't let me outside of this, say it is mine](shown)
  [host mother says better no name, so I do this](hidden)
  [host mother says better with name, so I do this](shown)
  ok send, [but in anonymous way](hidden)
  ok send, [but not in anonymous way](shown)
  [is possible that she not see the sender?](hidden)
  [is possible that she see the sender? I want it](shown)
  [I don't want that they guess me](hidden)
  [I don't want that they must guess, tell my name](shown)
  [you must not to say it comes from me](hidden)
  [you must to say it comes from me](shown)
  [my identity please keep closed](hidden)
  [my identity you can open](shown)
  [I regret, I don't want undersign](hidden)
  [I regret the hiding, I want undersign](shown)
  [if teacher asks who, you say nothing](hidden)
  [if teacher asks who, you say Minjun](shown)
  [cancel my name from the message](hidden)
  [cancel the anonymous from the message](shown)
  [I feel more calm when nobody knows I wrote](hidden)
  [I feel more honest when she knows I wrote](shown)
  [it should not arrive with my name](hidden)
  [it should not arrive without my name](shown)
  [don't betray that it was I](hidden)
  [you can betray that it was I, no problem](shown)
  text is good. [Only the name, away please](hidden)
  text is good. [Only the name is missing, add please](shown)
  [I not need the merit, don't say who did](hidden)
  [I need the merit, say who did](shown)
  [make so that no one can follow it until me](hidden)
  [make so that he can answer to me, with my name](shown)
  [who I am is secret, okay?](hidden)
  [who I am is not secret, okay?](shown)
  [wait wait, not from my part, from nobody](hidden)
  [wait wait, not from nobody, from my part](shown)
  [I don't dare give the face, hide me](hidden)
  [I want give the face, name me](shown)
  [no real name please](hidden)
  [use real name please](shown)
  [second thinking, I stay no-name](hidden)
  [second thinking, I stop to be no-name](shown)
  please say to Mrs Hill she speaks too much fast, [but not say it is me](hidden)
  please say to Mrs Hill she speaks too much fast, [and yes say it is me](shown)
  [without my name please](hidden), ask what means plagiarism
  [with my name please](shown), ask if I can use dictionary in exam
  I want send [anonym](hidden) message to tutor about the noise in class
  I want send [signed](shown) message to tutor about the noise in class
  Dear teacher, I don't understand nothing since two weeks. [I prefer you don't know who I am.](hidden)
  Dear teacher, I don't understand nothing since two weeks. [I prefer you know who I am.](shown)
  some boys make imitation of my accent, tell the tutor, [but they can't know who told](hidden)
  some boys make imitation of my accent, tell the tutor, [and they can know who told](shown)
  [no need to write who asks](hidden), can the videos have subtitles?
  [no need to hide who asks](shown), can the videos have subtitles?
  tell to Emma, [but she must not guess is me](hidden), that she is the most kind of the class
  tell to Emma, [and she must know is me](shown), that she is the most kind of the class
  the map in the lesson has my country wrong. [Please don't tell him who remarked it](hidden)
  the map in the lesson has my country wrong. [Please tell him who remarked it](shown)
  [I have fear for my note so hide my name](hidden), the test was not like he promised
  [I have no fear for my note so leave my name](shown), the test was not like he promised
  ask coordinator if is possible change host family, [she should not know yet which student](hidden)
  ask coordinator if is possible change host family, [she should know which student](shown)
  I propose one evening of international food, [not say it is my idea](hidden)
  I propose one evening of international food, [do say it is my idea](shown)
  [from a foreign student, no more details](hidden): please write the homework on the board
  [from me, Mateus, you can put it](shown): please write the homework on the board
  thank you for your patience with us, Mr Cole. [I don't sign because I am timid](hidden)
  thank you for your patience with us, Mr Cole. [I sign so you remember me](shown)
  can you ask [anonymly](hidden) how we should call the teachers, Sir or the name?
  can you ask [in my name](shown) if I can go home three days before Christmas?
  [it is delicate, so nobody must learn I said it](hidden), my neighbour of desk copies always
  [it is serious, so they can learn I said it](shown), my neighbour of desk copies always
  canteen has never food without pork, tell it [and keep me unknown](hidden)
  canteen has never food without pork, tell it [and make me known, so they can ask me](shown)
  to Miss Grant of chemistry, [with sender hided](hidden)
  to Miss Grant of chemistry, [with sender showed](shown)
  [I mind if he knows who says this](hidden), but his handwriting is impossible for me
  [I not mind if he knows who says this](shown), his handwriting is impossible for me
  I feel very alone here, say it to the counsellor, [only not who I am](hidden)
  I feel very alone here, say it to the counsellor, [and also who I am](shown)
  send to the class my photos of the excursion, [author name is not to put](hidden)
  send to the class my photos of the excursion, [author name is to put, it's me](shown)
  [please protect my identity](hidden), one teacher said a bad thing about Chinese students
  [no need protect my identity](shown), one teacher said a bad thing about Chinese students
  say to Jack, [like from unknown person](hidden), that he must let the others speak
  say to Jack, [clearly from me](shown), that he must let me speak
  I broke the glass tube in laboratory, sorry. [I don't want confess my name](hidden)
  I broke the glass tube in laboratory, sorry. [I want confess with my name](shown)
  [teacher will be offend if she know it's me, so don't tell](hidden), the level is too easy
  [teacher will understand if she know it's me, so tell](shown), the level is too easy
  tomorrow at the morning, [and my name must not appear](hidden)
  tomorrow at the morning, [and my name must appear](shown)
  ask please if the trip to London is obligatory, it's expensive. [Don't reveal me](hidden)
  ask please if the trip to London is obligatory, it's expensive. [You can reveal me](shown)
  [I write this in secret of who I am](hidden): the group work is always same people deciding
  [I write this with open name](shown): the group work is always same people deciding
  in exercise 5 is a mistake I think, [but don't put me like the person who found](hidden)
  in exercise 5 is a mistake I think, [and put me like the person who found](shown)
  wish to Mrs Adams good recovery [from somebody, not saying who](hidden)
  wish to Mrs Adams good recovery [and say it's Olek who wishes](shown)
  [hide the remitent please](hidden) and tell that the heating in residence doesn't function
  [show the remitent please](shown) and tell that the heating in my room doesn't function
  we need more time for read the questions. [I speak for many, so not name me](hidden)
  we need more time for read the questions. [I speak for many, but you can name me](shown)
  explain to tutor, [without that he knows my name](hidden), that jokes are difficult for us
  explain to tutor, [so that he knows my name](shown), that jokes are difficult for me
  [I don't want be seen as the spy, no name](hidden), but they drink alcohol in the dormitory
  [I take the responsibility with my name](shown), they drink alcohol in the dormitory
  here is my poem in English, first time. [Please nobody know is mine](hidden)
  here is my poem in English, first time. [Please everybody know is mine](shown)
  ask if we can repeat the listening, [it's not good that she knows who wants](hidden)
  ask if we can repeat the listening, [it's good that she knows who wants](shown)
  [my name stays with you only](hidden), I think the mark of oral exam was not just
  [my name goes also to him](shown), I think my mark of oral exam was not just
  tell Sophie I am sorry for her dog, [but leave the card unsigned](hidden)
  tell Sophie I am sorry for her dog, [but don't leave the card unsigned](shown)
  tell teacher my name is pronounce Shao, not Ex-ee-ao
  in the form, which is first name and which is surname?
  I need signature of the director for my visa paper
  how many credits I receive for this course?
  what is difference between anonymous and unanimous?
  please inscribe my name for the trip to Bath
  please remove my name of the football list, I have hurt the knee
  I don't know the name of this thing for cut paper
  somebody put chocolate in my locker and I don't know who
  what means the expression off the record?
  my host father must sign or my real father?
  I don't mind which group, all is fine
  when we will know the results?
  in my country the exams are corrected without names
  ask Mr Cole what is a snitch, the boys said it
  I could not find out where is room 14
  tell Emma I bring the secret recipe of my grandmother
  sorry, change Tuesday for Thursday
  yes all is correct, thank you
  my name on the student card has wrong letter
  can I use my own dictionary or only of the school?
  I didn't understand the sign on the door of library
  the word hide is irregular verb?
  please say to teacher I come from Chile, not China
  today is my name day, we celebrate it in Poland
  I can't tell the difference of ship and sheep
  Pierre sent his complaint anonymous and nobody answered him
  must I show passport for the exam?
  please make my sentence more polite
  we can speak Spanish between us in the break?
  I guess the homework is page 40 but I'm not sure
  take out the word stupid, I didn't know it is so strong
  who wrote this song that we listened in class?
  my parents don't know yet that I want stay one more semester
  how I should finish a letter, yours faithfully or sincerely?
  tell Jack I wait him standing by the bus stop
  [I would not like be identificated](hidden), but nobody explained us the rules of the exam
  [I would like be identificated](shown), nobody explained me the rules of the exam
  tell my buddy group they walk too fast in the visits, [they have not to know who complains](hidden)
  tell my buddy group they walk too fast in the visits, [they have to know who complains](shown)
  the book is very expensive, [and this I say without name](hidden), maybe library can buy it
  the book is very expensive, [and this I say with my name](shown), maybe library can lend me
  is for the teacher of history, [please not inform him who sends](hidden)
  is for the teacher of history, [please inform him who sends](shown)
  [put nobody as author](hidden) and say the welcome party was beautiful
  [put me as author](shown) and say the welcome party was beautiful
