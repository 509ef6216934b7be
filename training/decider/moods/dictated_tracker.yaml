content: |
  LGTM
  build is red again
  Who owns this ticket?
  No blockers today
  Yes, ship it.
  Sorry, my bad, reverting
  Thanks for the quick fix
  please rebase
  Actually it's a caching bug
  Delete the old branch.
  can't reproduce
  Standup cancelled today
  any update on this?
  Needs more tests.
  don't merge yet
  Never commit secrets!
  rename it to user_id
  demo moved to 4
  Nice work, team
  Roll back now
  is staging down
  Estimates are always too low.
  wait for QA
  Assign it to Farah
  duplicate of 311
  The release is frozen until Monday. Only hotfixes approved by Ines go in.
  Could you take a look at my pull request before lunch? It's only forty lines.
  No, that endpoint was removed in version 2, use the search one
  Sorry for the late review, I was on call all week and it got buried.
  Thanks Bao, that explains why the totals were off by one
  Actually let's keep the ticket open until the customer confirms.
  I'm going to delete the test database at five, shout if you need anything from it
  Should we cancel the retro this sprint, given half the team is away?
  Our planning meetings take three hours and we still leave without priorities.
  The API key is in the vault under the name billing-prod. Don't paste it in chat.
  Yes, the designs are final. Gustav signed them off yesterday.
  move your cards to done before the review pls
  Anonymous users get a 500 on the checkout page, logged in ones are fine.
  i have finish the migration but need somebody for verify the data
  Why did we drop Safari support? Two clients have asked this week.
  Tell Ola the mockups are in the shared folder.
  Heads up, I've created a new group for the mobile rewrite and added the leads.
  Your code reviews are thorough but the tone can come across as harsh to juniors.
  Start over from main, that branch is beyond saving
  The concrete delivery slipped to Thursday, so the scaffolders aren't needed until next week.
  what should we name the new service? wrong answers only
  Please take me off this project, I haven't worked on it since January.
  Never mind, it was my VPN. Closing this.
  We hit the milestone two days early. Take Friday afternoon off, everyone.
  List the steps to reproduce and attach the logs, otherwise I can't help.
  Can someone book a room for the sprint review? We'll be about twelve.
  Farah found the leak, it was the image resizer holding file handles
  I disagree with cutting the accessibility work. It was promised to the client and it's in the contract.
  ok merging now, fingers crossed
  Do you want this fixed properly or fixed by tomorrow?
  Hold the deploy, payments are timing out in Frankfurt.
  The codename stays internal until launch, so don't use it in public tickets.
  Dear Mr Eriksen, phase one is complete and the revised schedule is attached. We await your comments.
  theres no acceptance critera on half of these stories
  Cancel the nightly job before you run the script or they'll collide.
  How confident are you about the June date, from one to five?
  I'm off tomorrow. Bao has the handover notes and knows where everything is buried.
  Forget the animation for now, just get the form working
  Stop adding things to the sprint after it has started.
  Not a bug, that's how the customer asked for it to work
  Pairing with you this week taught me more than the whole onboarding course.
  Who deleted the Q2 board? All my notes were on it.
  Show the error under the field instead of in a popup.
  The translations are late because the agency never got the final copy. I've resent it.
  Reminder to log your hours against the right project, not General.
steers: |
  route it to Ines
  cancel message
  meh, skip it
  sec
  redo from the start
  who can read this
  show my open tickets
  post it anonymously
  wrong channel
  why is text required
  what are the choices
  list my upcoming meetings
  don't post
  under my own name please
  hold up
  backend team, not frontend
  kill this draft
  take me back
  is the client on this thread?
  meant Bao, sorry
  does markdown work here
  create a ticket for me instead
  actually nope, abandon
  strip my name from it
  thinking...
  what's in my inbox
  that's the wrong project group
  no comment to add after all
  reset this conversation
  will this ping everyone?
  esc
  I'll raise it at standup myself
  add Gustav as a recipient
  where does this get posted
  anon off
  which sprint are we in
  wait, checking the logs first
  can I save it as a draft
  changed my mind
  is there a template I can use
  swap the recipient for the product owner
  set up a call with Farah instead
  come back to this in a bit
  what was I doing again
  I'm fine being identified
  do guests see announcements
  misclick
  show me the groups I belong to
  is this feedback or a question to the group
  already fixed, no message needed
  the build just went green so there's nothing to tell anyone any more
  this ought to go to the QA group rather than to Ola personally
  before I say anything, do the stakeholders have access to this channel
  give me a moment, I want to find the ticket number before I write it
  it's about my tech lead so I need you to keep me anonymous
  I'd only be piling on at this point, let's not send him anything
  I picked the wrong project and the wrong person, can we just start afresh
  put this aside and show me everything that's overdue on my board
  don't anonymise it, they'll need to know who to come back to
  I don't get why you want a message, I was trying to close a task
  someone has beaten me to it in the other channel, so you can stop
  Ines isn't on this project any more, use whoever took over from her
  can you run through what kinds of message I'm able to send from here
  Perhaps it is premature to announce anything. I shall wait until the date is confirmed.
  prod alert just fired, hold that thought and I'll be right back
  scrap that, what I need right now is a room booked for the review
  does it show up in the ticket history where everybody can see it forever
  the more I think about it the less I want this in writing
  which of the two design groups did you select as the recipient
  no wait, first tell me whether Bao replied to the one I sent yesterday
  is it too late to make this one come from nobody in particular
  I was just testing the bot, please don't actually send anything to the team
  limit it to the leads only, the contractors shouldn't be getting this
  if I ask the group a question do they see each other's answers
  Sorry, one moment please, my colleague is telling me something about this.
