anywhere: |
  Tell [Miss Honeywell](to) that [Ava is going home with her gran](text)
  tell [miss honeywell](to) [that was a lovely assembly](text)
  Message [the office](to) saying [Noah has a temperature](text).
  send [year 3 parents](to) a note to say [swimming starts next week](text)
  Put up a notice for [all staff](to) which says [the hall is out of use until two](text)
  Write to [the head](to) along the lines of [we'd like more warning about dress-up days](text)
  message [the senco](to) about how [the reading pen has made a big difference](text)
  Tell [Jude's mum](to) [that is our scooter](text)
  Let [the cook](to) know that [Mina can't have egg](text)
  say to [mr frost](to) [that display looks amazing](text)
  Tell [the PTA](to) that [that date clashes with the disco](text)
  Would you write to [Mrs Anand](to) to say that [the form is in his book bag](text)?
  text [lou](to) saying [can u grab mine at 3](text)
  Reply to [the office](to) [that's the right number](text)
  Reply to [the office](to) that [the number is right](text)
  A message for [the governors](to) which goes [Papers attached, see you on the 6th](text)
  tell [the ta](to) [that made her day](text)
  Something to [the class reps](to) along the lines of [please chase the raffle stubs](text)
  Tell [the lollipop lady](to) about how [Sam talks about her every night](text)
  Message [Dina](to): [That would be a huge help.](text)
  Kindly advise [the bursar](to) that [payment was made on Friday](text).
  let [gran](to) know [that's tomorrow not today](text)
  Send word to [Reception parents](to) saying [nits are going round](text)
  Tell [the head](to) [that newsletter upset a lot of us](text), [but leave my name off](hidden)
  a line to [mr frost](to) just to say [thanks for the extra books](text)
  Email [breakfast club](to) explaining that [we won't need Mondays any more](text)
  Tell [Kemi](to) [that isn't Leo's jumper](text)
  Remind [Owl Class](to) that [it's wellies tomorrow](text)
  send [the caretaker](to) a msg that says [tap in the infants loo wont stop](text)
  Tell [the caretaker](to) [that tap is dripping again](text)
  Note to [the dinner ladies](to) sayng [the crumble was a hit](text)
  [Anonymously](hidden) tell [the governors](to) that [cars keep parking on the zigzags](text)
  tell [raj](to) [that reminds me, you owe me a fiver](text)
  Write to [the music teacher](to) mentioning that [the recorder has gone missing](text)
  I want to tell [Mrs Anand](to) about how [homework is taking two hours](text)
  Answer [Lou](to) with [that suits us](text)
  Let [the trip helpers](to) know that [we meet at 8.30](text), [say it's from me](shown)
  tell [my husband](to) [that cant be right, term ends on the 19th](text)
  Send [the nurse](to) something like [his inhaler is in the front pocket](text)
  A thank you to [the PTA](to) saying [the new benches are perfect](text)
  please tell to [teacher](to) that [my daughter she forget lunch](text)
  Tell [the staff](to) [that concludes the inspection, go home](text)
  Drop [Dina](to) a note to say [party is at four](text)
  a reminder for [year 6](to) that [hoodies must be ordered today](text)
  TELL [THE OFFICE](to) THAT [I AM OUTSIDE](text)
  Text [Kemi](to) [that poor child, hope he's OK](text)
  my feedback is that [sports day went on too long](text)
  Let [Mr Frost](to) know [that book was too hard for her](text)
  Let [Mr Frost](to) know that [her book was too hard](text)
  Warn [after school club](to) that [I might be ten minutes late](text)
  Drop [Miss Honeywell](to) a note
  i need to get a message to [the office](to)
  A thank you for [the dinner ladies](to), please
  Send [the head](to) an [anonymous](hidden) complaint
  can u send [lou](to) a quick text
  I'd like to put a question to [the governors](to)
  An absence note for [Mrs Anand](to)
  Send [Year 3 parents](to) a gentle reminder
  give [the caretaker](to) a heads-up
  I have some news for [the class reps](to)
  Write [the cook](to) a couple of lines
  send [dina](to) a birthday message
  We need an urgent announcement to [all families](to)
  Could you take a message for [the bursar](to)?
  Get a last call out to [the trip helpers](to)
  A [nameless](hidden) suggestion for [the PTA](to)
  pop [mr frost](to) a line would you
  I ought to send [Jude's mum](to) an apology
  Send [the nurse](to) a brief update
  A welcome message to [the new parents](to)
  i want write letter for [teacher](to)
  Send [the SENCO](to) a follow-up, [under my own name](shown)
  Another reminder to [Owl Class](to), I'm afraid
  bung [raj](to) a message
  Can I leave [the music teacher](to) a short note about something?
  Send [Kemi](to) an invite
  A bit of feedback for [breakfast club](to)
  do a quick survey for [year 6](to)
  I need to send [Gran](to) a long message, hang on
  Pass a request to [the librarian](to)
  send [the ta](to) an [anonymous](hidden) thank you
  Help me with a condolence message to [Mrs Pryce](to)
  Circulate a memo to [all staff](to)
  Get a note to [my son's teacher](to) before nine
  an answer for [the office](to)
  I'd like [the deputy](to) to get a message from me
  Reply to [the cook](to) [a packed lunch](text)
  tell [lou](to) [an inset day](text)
  Text [Gran](to) [a gold star!](text)
  Send [Dina](to) [many thanks](text)
  answer [the nurse](to) [a nut allergy](text)
  Tell [the office](to) [found it](text)
  Message [Raj](to) [an excellent idea](text)
  tell [kemi](to) [side gate](text)
  Send [Miss Honeywell](to) [sorry](text)
  Say [a wonderful show](text) to [Year 2](to)
  text [my husband](to) [a pound coin](text)
  Tell [the class reps](to) [all sorted](text)
  Send [Mr Frost](to) "[an honest mistake](text)"
  message [the childminder](to) [five mins](text)
  Tell [the PTA](to) [count me in](text)
  Reply [a pleasure](text) to [Mrs Anand](to)
  tell [jo](to) [yes please](text)
  Send [all families](to) [school closed](text)
  Let [Dina](to) know [a dozen](text)
  Tell [the bursar](to) [paid](text)
  [PE kits tomorrow](text), tell [Owl Class](to)
  [that was so kind of you](text) send to [lou](to)
  [A coat has been left on the fence.](text) Send it to [all families](to).
  [good luck](text) to [year 6](to)
  [Is the trip still on?](text) Ask [the office](to).
  [An ambulance needs the gate clear](text) - to [all staff](to) now
  [running late](text), for [after school club](to)
  Send [cakes by nine please](text) to [the PTA](to)
  [That's Ava's hat.](text) Tell [Kemi](to).
  [the portions are tiny](text) to [the cook](to) [and dont say its me](hidden)
  Pass [get well soon](text) along to [Mrs Pryce](to)
  [a big thank you from us all](text) to [mr frost](to)
  [He's had his medicine](text), let [the nurse](to) know that please
  Forward [coach is back at four](text) to [the trip parents](to)
  was there a note from the office
  Show me that reminder again
  Move that meeting with Miss Honeywell to Friday
  Has the head sent an apology?
  that is all for now
  What does the message from Dina say?
