anywhere: |
  tell [Marcus](to) that [the nets are in my garage](text)
  tell [Marcus](to) [that was a great goal](text)
  Message [the juniors](to) saying [training moves to the astro this week](text)
  Send [Coach Bell](to) a note to say [Alfie has chickenpox](text).
  I want a message to [the parents](to) which says [no dogs on the touchline](text)
  write [the ref](to) something along the lines of [sorry about our bench on Sunday](text)
  Drop [the chairman](to) a line about how [the floodlights keep cutting out](text)
  text [kez](to) [that is my coat](text)
  Let [the groundsman](to) know that [the goalmouth is under water](text).
  Say to [Priya](to) [that save kept us in it](text)
  tell [the back four](to) that [that was much better](text)
  Could you message [Mr Oakes](to) to say that [we're one short for Saturday](text)?
  send [dom](to) a text saying [ur boots r in lost property](text)
  Tell [the physio](to) [that really helped, thank you](text)
  An announcement for [the first team](to) which reads [Coach leaves at 11. Club ties.](text)
  reply to [jamie](to) [that works for me](text)
  Reply to [Jamie](to) that [Thursday works for me](text)
  Put something out to [the vets](to) along the lines of [we need two more or we forfeit](text)
  tell [the kit man](to) about how [the socks have all shrunk](text)
  Message [Sol](to): [That's not what we agreed.](text)
  Please inform [the league secretary](to) that [our pitch failed its inspection](text).
  let [tash](to) know [that's fine](text)
  Get word to [the subs](to) saying [warm up at half time](text), thanks
  tell [ollie](to) [that tackle was a disgrace](text) [anonymously](hidden)
  A quick note to [the treasurer](to) to say [I've paid for both boys](text)
  Write to [the sponsor](to) to the effect that [the shirts look superb](text)
  tell [my captain](to) [that wasnt offside and he knows it](text)
  Remind [the under 9s](to) that [shin pads are compulsory](text)
  Send [Gio](to) a message that says [you left the gate unlocked](text)
  Tell [Gio](to) [that gate needs a new lock](text)
  ping [the keepers](to) sayin [extra session friday](text)
  [Without my name](hidden), tell [the committee](to) that [the bar takings don't add up](text)
  Tell [Bex](to) [that one's on me, I should have passed](text)
  message [the away lot](to) just to say [safe trip home](text)
  I'd like to write to [the welfare officer](to) about how [my son never gets a game](text)
  Answer [Coach Bell](to) with [that sounds good](text)
  Tell [the squad](to) that [this is the last week for subs](text), [and sign it from me](shown)
  tell [nico](to) [that'll teach you to showboat](text)
  Send [the linesman](to) something like [thanks for stepping in](text)
  An apology to [the caretaker](to) saying [we didn't mean to leave the lights on](text)
  Please say to [Mister Duarte](to) that [my child cannot to come today](text)
  Tell [everyone](to) [that's it for the season, see you in August](text)
  drop [femi](to) a line saying [well played](text)
  A reminder to [the juniors](to) that [photos are at ten](text)
  TELL [RYAN](to) THAT [HE HAS THE MATCH BALL](text)
  text [dad](to) [that took ages, coming out now](text)
  Feedback saying [the tournament was really well run](text)
  Let [Hattie](to) know [that bag by the dugout is hers](text)
  Let [Hattie](to) know that [the bag by the dugout is hers](text)
  Give [the bar staff](to) a heads up that [forty are coming back after](text)
  drop [Femi](to) a line
  I need to get a quick reminder out to [the juniors](to)
  an apology for [the caretaker](to) please
  send [Ola](to) an [anonymous](hidden) tip
  Can you send [the ref](to) a thank you note?
  ping [marcus](to) a quick message
  I've got an announcement for [the whole club](to)
  Give [the parents](to) a heads up
  a word with [the kit man](to), by message
  Send [Coach Bell](to) a question for me
  shoot [kez](to) a text
  I'd like to send [the chairman](to) a formal complaint
  Put out a notice to [the vets](to)
  Write [Priya](to) a few words of congratulation
  get an update out to [the first team](to)
  An [unsigned](hidden) note to [the committee](to), please
  Fire off a warning to [the under 14s](to)
  i owe [dom](to) an apology, can you send one
  Send [the physio](to) a short private message
  A get well message for [Alfie](to)
  leave [the groundsman](to) a note
  Could I send [the sponsor](to) an invitation, [with my name on](shown)?
  Time for another nudge to [the late payers](to)
  send [tash](to) a reply
  I want pass small message to [trainer](to)
  Give [Sol](to) a shout
  need to send [the squad](to) something important
  Let's do a poll for [the parents](to)
  Send [the league](to) an urgent query
  Pop a good luck message over to [the girls](to)
  send [nico](to) an [anonymous](hidden) compliment pls
  I have a suggestion for [the coaches](to)
  Do a farewell note to [Gio](to)
  Send [Bex](to) a little something to cheer her up, I'll give you the words
  a quick one for [the keepers](to)
  Message for [the treasurer](to), are you ready?
  text [Femi](to) [a hat trick!](text)
  tell [ola](to) [an absolute screamer](text)
  Reply to [Coach Bell](to) [a bit late](text)
  Send [Marcus](to) [well done](text)
  tell [dad](to) [a draw](text)
  Message [the ref](to) [on our way](text)
  answer [kez](to) with [an hour](text)
  Tell [the juniors](to) [boots off](text)
  send [dom](to) [thanks](text)
  Say [a fair result](text) to [their manager](to)
  Text [Priya](to) [an own goal](text)
  tell [the physio](to) [a lot better](text)
  Send [Sol](to) "[a tenner](text)"
  message [ryan](to) [pitch 2](text)
  Tell [the squad](to) [match off](text)
  Reply [a deal](text) to [Hattie](to)
  tell [jamie](to) [no](text)
  Send [the parents](to) [running late](text)
  Let [Bex](to) know [a size five](text)
  text [mum](to) [we won](text)
  [Bring both kits](text), tell [the first team](to)
  [that was never a penalty](text) send to [ollie](to)
  [A great effort today, all of you.](text) That goes to [the under 9s](to).
  [happy birthday](text) to [femi](to)
  [Who has the corner flags?](text) Ask [the vets](to).
  [An early start tomorrow, sorry](text) - for [the parents](to)
  [nice one](text), to [nico](to)
  Send [car park is full](text) to [everyone](to)
  [That's my water bottle.](text) Tell [Gio](to).
  [the showers are filthy](text) to [the committee](to), [no name](hidden)
  Pass [see you at two](text) on to [the ref](to)
  [a million thanks](text) to [the tea ladies](to)
  [I can drive on Sunday](text), let [Coach Bell](to) know that
  Get [kick off delayed](text) out to [the juniors](to)
  is that message from Femi still there
  Did Ola send me a note?
  cancel that meeting with the chairman
  Read me the reminder about subs
  that was quick, cheers
  What was Marcus saying yesterday?
