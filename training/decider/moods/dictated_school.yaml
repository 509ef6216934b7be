content: |
  Lena is off sick today.
  Thanks for a lovely term!
  is homework due friday?
  No PE kit, sorry
  Yes, he can go.
  please call me
  Running ten minutes late
  Cancel our Thursday slot please.
  who has the class bear
  Sorry, wrong worksheet!
  bring wellies tomorrow
  Your lessons are too fast.
  Actually Tuesday suits us better
  grandma is collecting
  well done everyone
  Don't forget the raffle money
  can i have an extension
  Keep it secret from Mila!
  The canteen food is cold.
  see you at the gate
  delete that photo please
  Never mind, found his coat
  What room are we in?
  count us in
  more practice papers pls
  Dear Mrs Okafor, Idris has a dental appointment on Wednesday and will arrive after break. Kind regards, Samira
  Could we move our meeting to next week? Something has come up at work.
  I think the amount of homework in year 5 is too much, my daughter is up until ten most nights
  No, we haven't had the letter about the trip. Could you send another one home?
  Sorry I missed parents evening, I had the wrong day in my diary
  Actually I'd like to withdraw Theo from the ski trip, we can't afford it this year.
  Thanks for talking to Oskar about the playground thing, he seems much happier
  does anyone know if the library is open during half term
  Please put your child's name on every piece of uniform. We have eleven unclaimed jumpers.
  I'm leaving this group as Amara has changed schools, all the best to you all
  Mr Boateng said the test covers chapters 3 to 6, not 7
  my son he is not understand the fractions, can you explain him again please
  We're collecting for Miss Clarke's leaving gift. It's a surprise so don't tell the children!
  hey can u send me ur notes from monday i was asleep lol
  The lecture slides are unreadable from the back row. A larger font would help.
  Stop parking on the zigzag lines, someone is going to get hurt.
  You spelled her name wrong on the certificate, it's Noor with two o's
  Should we delete the old class group now that everyone is in the new one?
  Yes that's fine, but she needs to be home by five because her dad is picking her up for the weekend.
  Revision session is cancelled tonight. Henrik has the key and he's stuck on a train.
  I've booked the hall for the 14th, can someone else sort out the tea urn
  Why was my essay marked down for referencing when I used the style in the handbook?
  A boy in 8C is being picked on at lunch and he has asked me not to give his name.
  wait for me outside the lab, I'll be there after stats
  Tell Jonah his lunchbox is at reception
  I would like to request a meeting regarding my daughter's reading level.
  which do you prefer for the end of year party, bowling or the park?
  Reminder that exam scripts are marked anonymously, so write only your candidate number on the front.
  ur the only teacher who actually explains things, thank you
  Please remove Brandon from our project group, he hasn't turned up once.
  Forget what I said yesterday about the costumes, we have enough now.
  Nits are going round again. Check heads tonight, folks.
  I dont think its fair that the whole class lost break because of two people
  Can you ask Priya's mum whether she's still ok to drive on Saturday?
  Hi Dr Sato, I've uploaded the wrong file. Could you delete it so I can resubmit?
  Kwame's inhaler is in the front pocket of his bag, he knows how to use it
  Who drew whose name for Secret Santa? I've lost my slip
  ok so I'll do the intro, Yusuf does methods, and you do the slides
  The school will close at noon because of the snow. Buses are running early.
  Show your working next time and you'll get full marks.
  Not sure who to ask, but is there any help with the cost of the uniform?
  Good morning, we recieved two invoices for the same trip, which one should we pay
  Start again from question four, the first three were fine.
  No need to reply, just letting you know we're away on the 20th.
  Book your parents evening slots by Friday or you'll get whatever is left
  honestly the new timetable is a mess and nobody asked the students
  Happy birthday Ms Ferreira from all of us in Owls!
  Would it be possible for Zara to sit nearer the board? She has new glasses and is still struggling.
  Let's skip this week and meet after the holidays.
  I'm the one who broke the beaker. It wasn't Felix, please don't blame him.
steers: |
  send it to Mr Adeyemi instead
  cancel
  never mind
  hang on
  start over
  who will see this?
  show my inbox
  make it anonymous
  wrong teacher
  why do you need that
  what are my options
  list my meetings
  dont send anything
  put my name on it
  one sec, kid's crying
  not her, the head of year
  forget the message
  go back
  can the teacher tell it's from me
  I meant the Year 4 group
  is there a word limit?
  book a parents evening slot instead
  actually no, scrap this
  keep my name out of it
  let me think
  what's on the lunch menu today
  oops wrong person
  I haven't decided what to write
  can we begin again pls
  does this go to both her teachers?
  stop
  no message, thanks
  change recipient to the school office
  wait who am i writing to
  I don't need to be anonymous
  which class groups have I joined
  hold on while I find the letter
  can I attach a doctor's note here
  ugh leave it
  what do people normally put
  switch it to Dr Lindqvist
  just report an absence for me instead
  not ready yet
  help
  sign it as me
  will other parents read it
  I pressed wrong, exit please
  open my timetable
  do I have to write something?
  shes just replied so no need
  On second thoughts I'll just catch her at the gate tomorrow, so don't bother.
  sorry, this should go to the maths teacher and not to the form tutor
  Before I write anything, can you tell me whether the head gets a copy?
  give me a minute, I need to ask my son what actually happened
  I really don't want the lecturer knowing this came from me, can you hide that
  you know what, I'm too cross to write this politely, let's drop it
  can we go right back to the beginning, I think I picked the wrong thing
  leave that for now and show me what meetings I have with teachers this week
  I'd like her to know who it's from, so please don't make it anonymous
  why are you asking me for a message, I only wanted to see the homework
  my husband has already phoned the school so there is nothing to send
  not the whole class, only the three people in my project group
  what's the difference between sending this as feedback and sending it as a message
  It would probably only make things worse for him, so I think I'll stay quiet.
  please wait, I am searching the correct word in english for this
  actually could you first check if Mrs Okafor has answered my last one
  is it going to be sent straight away or do I get to check it
  hmm I'd better sleep on it and come back to you in the morning
  there are two Mr Patels at the school, which one have you picked
  instead of all this can you book me a study room for two o'clock
  Whatever I end up writing, the other parents mustn't be shown my name.
  the coat has turned up in the car so we can forget the whole thing
  add her teaching assistant as a recipient too before I give you the wording
  will this be kept on my daughter's record or is it just between us
  I've changed my mind about the note, set up a new group for the bake sale
