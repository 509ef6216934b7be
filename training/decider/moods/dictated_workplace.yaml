content: |
  Approved.
  can we talk at 3?
  Thanks for covering yesterday
  No objections from me.
  Yes, go ahead and sign
  wfh today
  Sorry, double booked
  Please review by Friday.
  You interrupt people a lot.
  Actually, use the March figures
  cake in the kitchen
  Cancel the offsite.
  who's taking minutes?
  Great presentation, Sunita!
  Keep this confidential.
  running 5 late
  Are you free for lunch
  stop booking over my lunch
  Fire drill at eleven.
  ignore my last email
  Welcome back!
  need the deck asap
  Any questions for the CEO?
  let's reschedule
  Your door code expired
  Hi Marguerite, could we push our 1:1 to Thursday? I'm at the client site all Wednesday.
  The weekly sync has no agenda and could easily be an email.
  No, I haven't heard back from Legal. I'll chase them this afternoon.
  Sorry for snapping in the meeting, that wasn't fair on you
  Thanks for the honest feedback. I'll try to give more notice next time.
  Actually we don't need the big room, there are only four of us
  Please delete the spreadsheet I sent earlier, it had salaries in it.
  what does everyone think about moving standup to 9:30
  Dmitri is leaving at the end of the month. It's not public yet so keep it to yourself.
  I don't feel comfortable raising problems in front of the whole team, and I doubt I'm the only one.
  Submit your timesheets by noon or payroll can't process them.
  Yes I can take the Saturday shift if Tobias does my Monday
  could you add me to the finance group, I keep missing the updates
  Dear all, the office will be closed on 2 May for electrical work. Please take your laptops home.
  I am sorry for delay, the report will be ready until tomorrow evening
  Who booked the boardroom all day and then didn't use it?
  The staff survey is anonymous and managers only see team totals, so please be frank.
  Tell Helga the contract is on her desk when she gets in.
  you explain things really patiently and the new starters have noticed
  Let's cancel Friday's meeting and pick it up when Ravi is back from leave.
  What's the name of the recruiter you used last year?
  I'd like to withdraw my request for leave in June as my plans have changed.
  someone has taken my charger AGAIN. no questions asked if it comes back
  We are merging the two support groups next week. Nobody's role is affected.
  Hold off on the invoice until Anneke confirms the PO number.
  Can you book a table for six for the client dinner? Somewhere quiet.
  My manager takes credit for our work in front of the directors and it's killing morale.
  Never mind the printout, I'll read it on my phone
  Show me the numbers before you promise them anything.
  just checking you saw my note about the buget
  Congratulations on the promotion, Xiu. Thoroughly deserved.
  Which would you rather have, a summer party or an extra day off?
  Do not share your password with anyone, including people claiming to be from IT.
  I'm out until the 12th. For anything urgent contact Joaquin.
  ok fine, but next time ask me before you move my meetings
  Remove the client's name from slide 4 before this goes outside the company.
  The air conditioning on the third floor has been broken for two weeks and people are getting headaches.
  Why wasn't I invited to the planning meeting?
  Send it to Callum instead of me next time, he handles renewals now.
  Good news, they signed! Drinks on me at five.
  I've left the social committee, too much on, but happy to help on the day
  Forklift training is mandatory for all warehouse staff. See Pavel to get a slot.
  Not urgent, but when you have a sec could you look at my expense claim
  Honestly I think we should scrap the proposal and start over with a smaller scope.
  Wait until I'm there before you start the interview, please.
steers: |
  redirect it to Helga
  cancel that
  nvm
  hold on, phone's ringing
  restart
  will HR see it?
  show my unread
  send as anonymous
  not that Ravi
  what's this for
  options?
  what meetings do I have today
  Please discard this message.
  attach my name
  wait a sec
  my manager, not the whole team
  drop the feedback
  back up a step
  is my identity protected
  sorry I meant Marguerite
  can I use bullet points
  book a meeting room instead
  actually let's not
  don't reveal the sender
  need a minute to word this
  pull up my calendar
  you've got the wrong colleague
  I have nothing to send
  can we redo this
  who's on the recipient list
  quit
  I'll email her myself
  cc Dmitri on it as well
  does it get logged anywhere
  not anonymous
  how much leave have I got left
  pause, someone's at my desk
  can this be scheduled for tomorrow?
  on reflection, no feedback
  what kind of thing should I say
  make it go to Finance
  schedule a 1:1 with him instead
  ask me again later
  huh? what message
  I want credit for this one, name me
  can he reply to it
  didnt mean to click that
  read me the feedback I've received
  is this a DM or an announcement
  he just walked in, no need
  Thinking about it, this is a conversation I should have in person, so let's stop.
  can you change it so it goes to the Berlin office and not to London
  I need to know whether my boss can find out who wrote this before I type it
  give me a second to dig out the figures and I'll tell you what to put
  Please ensure that I am not identified as the author of this feedback.
  with reviews coming up it's probably not smart to stick my neck out, forget I asked
  wipe what we've done so far and take me through it again
  never mind the message, just list everything in my diary for Thursday
  there's no reason to hide, she should see that it comes from me
  why do I have to give you wording when all I want is to move the meeting
  turns out the announcement went out this morning so mine would be a duplicate
  Callum's on holiday, I forgot, so pick his deputy as the recipient
  what are the different ways I can send this, and which is the most private
  I doubt it would change anything anyway so I won't waste your time
  sorry, I'm being pulled into a call, keep this open till I'm back
  different thing first, reserve a table for the team lunch on friday
  once it has been sent am I able to edit it or take it back
  Let us abandon this for today; I should consult Legal first.
  how many people are in that group, is it the entire department
  hmm no what I really need is to see if anyone answered my question
  can you set it so that only my team shows and not my name
  i was venting, i dont actually want any of this going to him
  please I choosed wrong person, it must be for Anneke from accounts
  are you going to rephrase what I write or pass it on word for word
  Yes, before we go on, switch me to anonymous for this one please.
