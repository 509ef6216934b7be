asks: |
  is my music plan still active
  did I cancel the meal kit?
  what happens to my playlists if I downgrade to free
  will my sister get an email if I remove her from the family plan?
  who's able to change the payment card on a shared plan
  is a cancellation something that can be taken back
  should I go annual on the news app?
  when does the free trial run out
  have I been charged for March
  was the coffee delivery skipped last week?
  which add-ons am I paying for
  what's my profile called on the movie service
  is auto-renewal off for the antivirus?
  would I keep the old price if I paused
  can you look whether the magazine renewed
  I'd like to know who's using the fourth seat
  does deleting a profile erase its watch history
  kids mode on?
  if I cancel today do I get the rest of the month
  are members allowed to invite others or just the plan owner
  when did I upgrade to premium
  is the ad-free tier worth it
  how many months can a box be paused for
  I am still paying for the language app?
  did the student discout get applied
  Could you tell me what I spend on subscriptions altogether?
  what does the basic tier leave out
  is the wine club on hold
  do gift recipients find out if the giver cancels?
  just wondering if I ever used the audiobook credits
  has the refund for the double charge been issued
  would you keep both streaming services in my position
  who's on my duo plan
  was it my son who added the sports pack
  what would become of my photos if I dropped the storage plan
  are renewal reminders turned on?
  can a profile be moved to another account, in principle
  I can't tell whether the razor refills stopped
  tell me which card the gaming pass bills to
  does pausing push back the renewal date
  did my cancellation email get sent
  is there an exit fee on the twelve month contract?
  am I on monthly or yearly billing
  how many devices are signed in
  any idea when the next box ships
  what's the notice period for the newspaper
  are downloads limited to wifi?
  do you think I use the yoga app enough to keep it
  why did my plan change in January
  is unused credit lost on cancelling
  have I had a trial of this before
  I'm not cancelling, I just want the end date
  which subscriptions did I stop last year
  if I leave the family group, does my library come with me?
  were the promo emails ever switched off
  is my ex still on the account
  does changing my username log everyone out
  list everything that renews this month
  whats the pet food frequency set to
  Is sharing a password against the terms?
  did I redeem that voucher
  would the others lose access straight away if I quit
  I'm curious what the price goes up to after the offer
  is the parental PIN set
  how does prorating work on an upgrade
  has Theo joined the plan yet?
  pause or cancel, which would you suggest for a long trip
  can you check which address the flowers go to
  what tier is the VPN on
  did the podcast membership lapse by itself
  is autoplay enabled on my profile
  if I delete the account is my card info wiped too
  are refunds ever given on annual plans
  how much would I save without the 4K option
  who cancelled the comics subscription
  it is permitted to change the plan two times in one month?
  for future reference, how late can a delivery be skipped
  I want to check that the print edition isn't included
  do I have to return the router if I leave
  when was the last time anyone watched the anime channel
does: |
  reactivate my music plan
  can you cancel the meal kit?
  downgrade me to free
  could you remove my sister from the family plan?
  bill the shared plan to my new Visa
  changed my mind, can you undo the cancellation?
  I'll go annual on the news app, make the switch
  would you end the free trial before it charges me?
  I want March refunded
  can I skip next week's coffee delivery?
  strip out all the add-ons
  could my movie profile be called Captain Sofa?
  the antivirus must not renew again
  can you pause me for two months
  renew the magazine
  will you give the fourth seat to Grandpa?
  delete the Guest profile
  can you put the tablet profile in kids mode?
  cancel it today, I've had enough
  could you send my roommate an invite to the plan?
  premium please
  these ads are unbearable, can you move me to ad-free?
  hold my snack box until September
  you could stop the language app for me?
  aply my student discount
  Would you cancel everything I haven't used since summer?
  basic is all I need, drop me to that
  can I take the wine club off hold?
  gift three months to my nephew
  mind spending my audiobook credit on the new thriller?
  you charged me twice and I expect one of them back
  can you axe the cheaper streaming service
  swap Jay for Robin on my duo plan
  could you take the sports pack off?
  I'd like to drop the storage plan
  can I get a reminder before every renewal?
  move my profile over to my own account
  I'm drowning in razors, can you stop the refills?
  charge the gaming pass to PayPal from now on
  would you move my renewal date to the 1st?
  email them my cancellation
  can I get out of the contract now? I'll pay the fee
  change me to monthly billing
  could you sign out all the devices
  ship the next box early
  Would you give notice on my newspaper, please?
  restrict downloads to wifi
  I never open the yoga app, can we bin it?
  put me back on the plan I had in December
  can you use my leftover credit on this bill?
  start the trial
  how about cancelling at the end of this cycle for me?
  resubscribe me to the crossword
  can I leave the family group?
  three promo emails a day is ridiculous, unsubscribe me
  could you boot my ex off the account
  my username should be mossy_k
  will you turn off renewal on everything due this month?
  pet food every six weeks instead of four
  Could you reset the account password for me?
  redeem voucher SPRING20
  can you pass the plan to Ravi so I can quit?
  I don't want to continue once the offer ends, see to it
  can u set a parental PIN
  upgrade us to the five screen one
  would you re-invite Theo?
  I'm away till May so suspend the lot
  can the flowers go to my office from now on?
  VPN down to the cheapest tier
  could I restart the podcast membership?
  autoplay is so annoying, get it off my profile
  can you delete my account and my card details?
  claim a refund on the annual plan
  any chance of dropping the 4K option from my bill?
  bring back the comics subscription
  can I to change my plan for the small one please?
  no veg box this Thursday thanks
  could you add the print edition?
  terminate the broadband and send me a returns label
  will you ditch the anime channel for us
accepts: |
  yes, I'll take the onboarding call
  Wednesday delivery is fine instead
  ooh a members' tasting, yes please
  no complaints, the new slot suits
  reserve me a spot at the preview screening
  I'll tune in for the live class
  sure, I'll join Ravi's watch party
  I am pleased to accept the invitation to the subscriber evening.
  ok the box can come in that day
  can't say no to free tickets
  go ahead with the later drop-off
  I'll be online for the demo
  awesome, register me
  not fussy about the day so that's a yes
  I'd really like to meet the author, put my name in
  yeh ill do the setup session
  the account manager can call then, sure
  wouldn't dream of missing the premiere
  I'll have that installation slot
  okay, moving my lesson is alright with me
  been hoping for an invite, I'm going
  fine, I'll talk to them at three
  take the offered time
  totally up for the cook-along
  it's a date
declines: |
  no thanks, I don't need onboarding
  I won't be in for a Wednesday delivery
  a tasting would be lovely but I've stopped drinking
  skip the webinar for me
  I don't want a call about my plan
  I shall not be able to join the subscriber evening.
  seen the film already, so no
  tell Ravi I'm busy for the watch party
  this hour is bad for me, I refuse
  cool offer, wrong city, can't come
  not bothered about the demo
  say no to the later drop-off
  I'm cancelling soon anyway so there's no point
  that's 3am my time, not a chance
  someone else can have the tickets
  nah im good
  I'm teaching when that class is on
  love the author, can't do the date
  I'll set it up myself, no session needed
  the moved lesson doesn't work for me
  not attending the premiere
  tempting, but I'll leave it
  turn that installation slot down
  thanks all the same, no
  I have zero interest in a cook-along
ignores: |
  is it included in my plan?
  how long is the call
  could they deliver Friday instead?
  when's my next payment
  can I bring a friend to the tasting
  mm, I'll mull it over
  what film is it
  pause the coffee for a week
  is there a replay afterwards?
  have they got a later class
  why has the delivery day changed
  need to see if I'm around
  what's new this month
  do I need camera for this?
  are they going to try and sell me something
  update my card to the one ending 4410
  how many places are left
  could be, could be not
  who's hosting the watch party?
  suggest the weekend to them
