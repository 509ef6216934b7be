anywhere: |
  tell [housekeeping](to) that [214 wants extra pillows](text)
  Tell [Chef](to) [that was the best staff meal in months](text)
  Message [the night porter](to) saying [a coach party arrives at one](text)
  Send [Ilona](to) a text to say [I've swapped with Ben](text).
  a notice to [all departments](to) which says [fire test at eleven](text)
  Write to [the GM](to) along the lines of [we can't run breakfast with two people](text)
  Message [maintenance](to) about how [the sauna keeps tripping the fuse](text)
  tell [ben](to) [that is my apron](text)
  Let [reception](to) know that [the Harpers have checked out](text)
  Say to [Mateus](to) [that guest left you a twenty](text)
  tell [the bar](to) that [that keg is flat](text)
  Could you contact [Ms Laurent](to) to say that [her taxi is booked](text)?
  msg [suki](to) saying [wheres the master key](text)
  Reply to [the duty manager](to) [that's already done](text)
  Reply to [the duty manager](to) that [it's already done](text)
  A note for [the early shift](to) which reads [Juice machine broken. Use cartons.](text)
  tell [the kp](to) [that pan is still hot](text)
  Send [the florist](to) something along the lines of [no lilies this time please](text)
  Tell [HR](to) about how [my payslip is short again](text)
  Message [Ilona](to): [That explains a lot.](text)
  Please notify [the owners](to) that [the inspector has arrived](text).
  let [pat](to) know [that's not my section](text)
  Radio [the valets](to) saying [the lower car park is full](text)
  Tell [the head waiter](to) [that rota is unfair](text), [keep me anonymous](hidden)
  quick word to [laundry](to) to say [we're out of bath mats](text)
  Write to [accounts](to) stating that [the float was ten pounds over](text)
  Tell [Dario](to) [that table has been waiting forty minutes](text)
  Remind [the wedding team](to) that [speeches are before the meal](text)
  send [the spa](to) a message that says [2pm has cancelled](text)
  Tell [the spa](to) [that smell is back](text)
  Text [Mateus](to) syaing [bring up more ice](text)
  [Don't name me](hidden) but tell [the GM](to) that [tips aren't being shared](text)
  tell [suki](to) [that does it, im going on break](text)
  Message [the concierge](to) pointing out that [the museum shuts on Mondays](text)
  I'd like to write to [Chef](to) about how [plates are coming out cold](text)
  Answer [Ben](to) with [that depends on the rota](text)
  Tell [the room attendants](to) that [we scored 98](text), [and put my name to it](shown)
  tell [nights](to) [that noise was just the boiler](text)
  Send [the trainee](to) something like [don't worry, we all drop a tray](text)
  A warning to [the porters](to) saying [the service lift is sticking](text)
  please say [supervisor](to) that [i finish floor three already](text)
  Tell [everyone](to) [that went brilliantly, drinks on me](text)
  Drop [Pat](to) a line to say [your shoes came](text)
  an update for [front desk](to) that [305 is ready](text)
  TELL [KITCHEN](to) THAT [TABLE 9 IS COELIAC](text)
  Text [Dario](to) [that won't be necessary](text)
  Leave feedback saying [the new uniforms are too hot](text)
  Let [Ilona](to) know [that trolley has a bad wheel](text)
  Let [Ilona](to) know that [her trolley has a bad wheel](text)
  Get back to [the supplier](to) and say [Tuesday is fine](text)
  drop [Mateus](to) a quick line
  I need to get an alert out to [all departments](to)
  An apology to [Ms Laurent](to), please
  send [hr](to) an [anonymous](hidden) report
  Can you give [the night porter](to) a message?
  A handover note for [the early shift](to)
  shoot [ben](to) a dm
  I've a question for [Chef](to)
  Send [housekeeping](to) a big thank-you message
  Put a request in to [maintenance](to)
  give [reception](to) a quick heads up
  I would like to address a grievance to [the GM](to)
  Send [the wedding team](to) a briefing
  a polite reminder for [the bar](to) pls
  Write [Suki](to) a leaving message
  A [confidential, unsigned](hidden) note for [the owners](to)
  Get a bulletin out to [the porters](to)
  i need send one message for [supervisor](to)
  Send [the florist](to) a correction
  Could you ping [Dario](to) a note for me
  send [laundry](to) a chaser
  An enquiry to [accounts](to), [with my name showing](shown)
  I want to send [the trainee](to) some encouragement
  Leave word for [the duty manager](to)
  Knock out a quick announcement to [the waiters](to)
  send [pat](to) a wee message
  There's a tip-off I want to give [security](to) [anonymously](hidden)
  Start a poll for [the room attendants](to)
  A few lines to [the concierge](to), if you would
  send [ilona](to) an explanation, ill type it next
  I need to send [the spa](to) a cancellation notice
  Got a favour to ask [Ben](to)
  Send a memo round to [the heads of department](to)
  one more message to [nights](to)
  Compose a note of thanks to [the pastry chef](to)
  Send [the supplier](to) a response
  Tell [housekeeping](to) [a cot](text)
  reply to [chef](to) [an omelette](text)
  Text [Ben](to) [a double shift](text)
  Send [reception](to) [room ready](text)
  answer [the porter](to) [a blue suitcase](text)
  Tell [Dario](to) [table six](text)
  Message [Suki](to) [an hour tops](text)
  tell [the bar](to) [last orders](text)
  Send [Ilona](to) [congratulations](text)
  Say [a false alarm](text) to [everyone](to)
  text [pat](to) [a no show](text)
  Tell [maintenance](to) [still leaking](text)
  Send [the GM](to) "[a full house](text)"
  message [mateus](to) [help](text)
  Tell [the kitchen](to) [mains away](text)
  Reply [an upgrade](text) to [front desk](to)
  tell [nights](to) [all quiet](text)
  Send [the valets](to) [a silver Audi](text)
  Let [laundry](to) know [a few more](text)
  Tell [HR](to) [received, thanks](text)
  [VIP arriving at six](text), tell [reception](to)
  [that was my last clean shirt](text) send to [dario](to)
  [A guest has lost a ring in the pool.](text) Get that to [the spa](to).
  [welcome back](text) to [suki](to)
  [Is 410 out yet?](text) Ask [housekeeping](to).
  [An extra twelve for dinner](text) - for [Chef](to)
  [on break](text), to [the duty manager](to)
  Send [lift two is working again](text) to [the porters](to)
  [That's the wrong linen.](text) Tell [laundry](to).
  [the staff room is a tip](text) to [the gm](to), [sender hidden](hidden)
  Relay [doors open at seven](text) to [the wedding team](to)
  [a job well done](text) to [the waiters](to)
  [I'll cover Sunday](text), let [Ilona](to) know that
  Post [payday is early this month](text) to [all staff](to)
  did chef leave a note for me
  Open that message from HR
  Accept that meeting with the GM
  Was there an announcement about Christmas?
  that makes sense
  I need a taxi at eleven
