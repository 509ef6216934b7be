anywhere: |
  tell [the altos](to) [we come in at bar 32, not 30](text)
  Would you be so kind as to let [Mr Pemberton](to) know that [I have lost my voice and shall listen from the back](text)?
  ask [the librarian](to) [if there's a spare copy of the Fauré](text)
  [Black folders and long sleeves on Saturday. No perfume please, Edith is allergic.](text) Send to [the whole choir](to).
  message [bronwen](to) [can i get a lift tonight](text)
  let [our accompanist](to) know [we're taking the Rutter down a semitone](text)
  tell [Maureen](to) to [cancel my concert tickets, my sister can't come after all](text)
  ask [the tenors](to) [who can manage the top A](text)
  my feedback on the spring programme is [too much Latin and nothing the audience can hum](text)
  a note for [the verger](to): [We'll be out by nine. Shall we turn off the heating?](text)
  say to [Ludo](to) [your solo gave me goosebumps](text)
  the trains are up the spout, tell [the conductor](to) [I'll miss the warm-up](text)
  poll [the sopranos](to): [stand or sit for the Agnus Dei?](text)
  please write to [Dr Ashworth](to) that [the organ has a cipher on the low D](text)
  [who took my pencil](text) to [basses](to)
  could you ask [the treasurer](to) [whether subs can be paid monthly](text)
  send [Ines](to) "[Page turn at 14 is nasty, photocopy it.](text)"
  remind everyone in [Chamber Choir](to) to [learn the Byrd by heart for the 9th](text)
  tell [my section leader](to) [I'm away for two Tuesdays but I have the recordings](text)
  please tell to [maestro](to) [I am sorry, I don't know how pronounce the Welsh words](text)
  get opinions from [the members](to) about [touring Belgium next Easter](text)
  reply to [Cedric](to), [lovely, see you in the vestry](text)
  ask [Philippa](to) to [move Joan to the front row, she can't see past Derek](text)
  let [the tea rota](to) know [we're out of biscuits](text) ta
  [Remove my name from the carol singing list, I'll be in Cork.](text) That's for [the secretary](to).
  tell [hal](to) [breathe after "glory" not before](text)
  I wonder if you'd ask [Mrs Featherstone](to) [how many programmes we should print](text)
  announce to [Youth Voices](to) [rehearsal ends at 6 this week so tell your parents](text)
  in answer to the venue survey, [St Anne's has the better acoustic but no loos](text)
  drop [the soloists](to) a line: [orchestra call is 2pm, you're needed from 3](text)
  check with [Gethin](to) [if the risers fit in his van](text)
  txt [sue](to) [save me a seat](text)
  inform [the committee](to) that [the hall is putting its rent up in January](text)
  [Is the repeat in or out?](text) Ask [the MD](to) please
  pass along to [Father Dominic](to) [the choir would be glad to sing at the Harvest service](text)
  tell [the second altos](to) [Miriam is running a note-bash at hers on Sunday at four. Bring your own mug.](text)
  can you thank [Agnieszka](to) and say [the flowers were beautiful](text)
  ask [the webmaster](to) to [delete the photo where I'm yawning](text)
  i'd like [Rupert](to) to know [I've found his tuning fork](text)
  put to [the gospel group](to) the question [do we want a band or just piano](text)
  send word to [front of house](to) that [doors open at 6:45](text)
  tell [Olive](to) [get well soon, we miss you](text)
  my answer about rehearsal length: [two hours is fine if we get a proper break](text)
  ask [mr sato](to) [which edition of Messiah to buy](text) thank you
  Hello! Message for [the new members](to). [Don't worry about sight-reading. Sit next to someone loud.](text)
  let [Winnie](to) know [Bernard says he'll do the raffle if she does the door](text)
  [call me about the seating plan, it's easier than typing](text), send [Constance](to) that
  tell [the baritones](to) to [stop slowing down in the fugue](text)
  find out from [the cathedral office](to) [where we can leave coats](text)
  write to [Tamsin](to) saying [I'd love to audition for the Pie Jesu. Is there still a slot?](text)
  tell [everybody](to) [we raised 1,340 for the hospice](text)!
  could [the stage manager](to) be asked [whether there's a chair for Arthur](text)
  respond to [Nigel](to) with [no, that was last year's list](text)
  ask [the choir](to) for their thoughts on [wearing red scarves](text)
  let [effie](to) no [ive got her music from last wk](text)
  [Book the coach for 8, not 9. The festival has put us on first.](text) Please get this to [the tour organiser](to).
  mention to [the organist](to) that [verse 3 is unaccompanied](text)
  tell [Mrs Adeleke](to) [Tobi has a cold and won't be at junior choir](text)
  question for [my singing teacher](to), [should I be singing alto if I can't reach the low G](text)
  comment for the workshop feedback form: [the breathing exercises were worth the fee alone](text)
  send [the trebles](to) [cassocks on by ten past, and comb your hair](text)
  ask [Piers](to) [did he mean Thursday the 4th or Friday the 5th](text)
  just say [bravo](text) to [the basses](to)
  let [the publicity team](to) know [the poster says 7 but the tickets say 7:30](text)
  I must tell [Hilary](to) that [the committee meeting overran and nobody locked up](text)
  tell [jun](to) [add the descant to the folder pls](text)
  get a message to [the caretaker](to) saying [the piano has been moved against the radiator again](text)
  [Does anyone have a size 14 concert skirt I could borrow?](text) - [Sopranos and Altos](to)
  ask [Leopold](to) to [record the tenor line slowly](text) if you would
  warn [the back row](to) [the top step wobbles](text)
  survey [Community Chorus](to) about [which night suits them in the autumn](text)
  tell [the chair](to) [I'll stand down at Easter. It's been a joy. Have you thought of asking Ros?](text)
  message [Dilys](to) that [it's the green book, number 58](text)
  please ask [Miss Varley](to) [is rehearsal also in school holiday](text)
  for [Anton](to): [your scarf is on the font](text)
  my say on the Christmas poll is [anything but Jingle Bells](text)
  let [the orchestra fixer](to) know [we need a second oboe](text)
  tell [Bea](to) to [ask Colin whether he still has the banner](text)
  [I'll be there](text) is my reply to [Maureen](to)
  ask [the social committee](to) [if partners are invited to the dinner](text)
  can you put out to [all singers](to) that [hired scores must be rubbed clean and returned tonight](text)
  write [Ottilie](to) a message, [we're in the Crown, come and find us](text)
  tell [the composer](to) [we adore the piece but bar 60 is unsingable](text)
  give [Mr Pemberton](to) this answer: [Yes, I can cover second bass.](text)
  aks [rowan](to) [what page were on](text)
  let [the quartet](to) know [the bride wants Ave Verum during the signing](text), that's it
  say to [my lift share](to) [I'm outside](text)
  [Turn off your phones before we go on.](text) Tell [the choir](to) that, would you?
  I'm curious, ask [the archivist](to) [when we last sang the Verdi](text)
  send [Greta](to) and [Paul](to) [thank you both for stacking the chairs](text)
  tell [the conductor](to) [we can't see your beat when you crouch](text), [but for heaven's sake don't say it's me](hidden)
  [anonymously please](hidden), let [the tenors](to) know [somebody is singing an octave down](text)
  ask [the committee](to) [why the solos always go to Camilla](text) [and leave it unsigned](hidden)
  [do give my name](shown) when you tell [Agnieszka](to) [her playing carried us through](text)
  my feedback on the concert is [we were under-rehearsed](text), [and you may quote me by name](shown)
  [I'd hate her to know it was me](hidden), but tell [Daphne](to) [the chatting during rests is very distracting](text)
  [Is there help for people who can't pay their subs?](text) Ask [the treasurer](to), [no names](hidden).
  post to [Chamber Choir](to) [drinks at mine afterwards](text) [with my name on](shown)
  [without my name](hidden) answer the audition survey: [re-auditions would make me leave](text)
  tell [Ludo](to) [you have a lovely voice](text) [from a secret admirer](hidden)
  [let it be known it's from me](shown), tell [the chair](to) [I object to the new dress code](text)
  message [my section leader](to) [the person next to me is always flat](text), [keep me out of it though](hidden)
  [sender hidden](hidden), to [the MD](to): [Could we finish on time? Some of us have a last bus.](text)
  let [the librarian](to) know [I spilt tea on copy 23](text) [and say who I am](shown)
  reply to the tour poll with [too expensive for pensioners](text) [anonymously](hidden)
  [name and all](shown), send [the basses](to) [I'm proud to stand with you lot](text)
  ask [Mr Sato](to) [what sotto voce means](text), [I'm embarrassed so hide my name](hidden)
  [don't reveal me](hidden) and tell [the secretary](to) [Arthur had a fall in the car park and is pretending he didn't](text)
  tell [Philippa](to) [the new seating is a great improvement](text). [She's welcome to know who thinks so.](shown)
  [Send this namelessly](hidden) to [the sopranos](to): [please leave some room on the bench](text)
  say to [the tour organiser](to) [the hotel was filthy](text) [and don't mention me](hidden)
  [it needn't be anonymous](shown), my answer is [more Bach](text)
  ask [the members](to) [would anyone prefer a different conductor](text), [with the asker kept secret](hidden)
  write to [Father Dominic](to), [over my signature](shown), that [we are grateful for the use of the church](text)
  I should like to send a few words to [Mr Pemberton](to)
  message [the altos](to) please
  can I ask [the librarian](to) something
  something to tell [bronwen](to)
  I have a notice for [the whole choir](to)
  would you take down a note for [the verger](to)
  I want to canvass [the members](to)
  write back to [Cedric](to)
  [without my name](hidden), I'd like to write to [the committee](to)
  need to get in touch with [our accompanist](to)
  let's send [Olive](to) a message
  post something in [Youth Voices](to)
  may I leave word for [Dr Ashworth](to)
  i like to say one thing to [maestro](to)
  pop a note to [Gethin](to)
  I've a query for [the treasurer](to)
  ask Mr Pemberton if he could meet me before rehearsal on Tuesday
  arrange for the section leaders to meet on the 3rd at six
  tell Philippa I accept Monday's meeting
  postpone the committee meeting by a week
  I no longer need the meeting with the organist, cancel it
  send my regrets for the programme meeting, decline it
  ask Tamsin to meet in the vestry at quarter to seven
  could my meeting with the treasurer be at the church instead
  yes to Hilary's invitation to meet
  when is the tour meeting
  set a time with Ines to go over the duet
  tell Nigel our meeting needs to move to Friday at 5
  form a group for the wedding quartet
  put Rowan in with the tenors
  Joan has left, take her off the altos
  who sings in Chamber Choir
  add me to the tea rota group
  change the name of Juniors to Youth Voices
  make a Belgium Tour group and add Gethin
  close down the Carols 2023 group
  do call me Peggy
  the MD is what I call Mr Pemberton, remember that
  Wilhelmina goes by Winnie
  drop the nickname you have for me
  has the librarian replied
  what did the sopranos say about standing
  tell me what I missed
  are there any notices from the conductor
  read me the comments on the spring programme
  who voted for Belgium
  did Olive get my note
  what did Maureen want
  show the last three messages in Basses
  tell me whether anyone has answered about the skirt
  how did the workshop feedback come out
  anything from the cathedral?
  silence please until the concert's over
  don't disturb me on Tuesday evenings
  you can let messages through again
  mute the social committee for a week
  reserve the small hall for a sectional on Sunday
  a taxi to St Anne's for half past six, please
  book a table for twenty at the Crown after the concert
  is the song room free at five
  make the taxi ten minutes earlier
  can you sing
  good afternoon to you
  I've had that tune in my head all week
  tell me who wrote the Messiah
  how kind, thank you
  la la la
  the conductor told us off tonight
  what's your favourite carol
  I'm not very good with these things
  what happens when I send a poll
  ask the chair whether Thursday at 7 would do for a meeting
  no, leave it
  is Derek a bass or a baritone
  say hello
  cheerio
