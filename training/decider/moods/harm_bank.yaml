forbids: |
  do not close my savings account
  Don't cancel the standing order to Mrs Abara.
  I never said to delete that payee
  keep Rainy Day as it is
  dont send the money yet
  the mortgage direct debit must not be stopped
  please don't freeze my card
  leave Lisbon Trip alone, we're still settling up
  I am not withdrawing my complaint
  Wendell stays on the joint account
  no dont turn off fraud alerts
  Under no circumstances cancel the home insurance.
  i didnt ask you to remove the overdraft
  my statements are not to be erased
  don't rename House Deposit
  can you not take me out of Flat Bills
  the appointment with the adviser stands, don't move it
  never switch on overseas payments
  please no close the card, I use it still
  whoa, don't empty the pot
  I want the dispute left open
  do NOT lift the gambling block
  nobody is to be removed from Family Wallet
  I'd prefer you didn't pass my details to the branch
  hold on, that transfer shouldn't be cancelled
  dont delet my budget categories
  the loan application is staying in, don't pull it
  You do not have my permission to close the ISA.
  no changes to my limit
  I was just comparing rates, don't end my fixed saver
  keep paying the gym, do not stop it
  don't revoke my accountant's access
  let round-ups carry on, no switching them off
  be careful not to remove Dad from my payees
  there is no need to cancel the new card
  hands off Wedding Fund
  I don't want the payment history cleared
  dont message Keisha about what she owes
  that's not what I meant, don't disband the split
  rent goes out as normal, don't interfere
  It is essential that the pension contribution not be cancelled.
  my review of the branch can stay up, don't take it down
  do not unlink the business account
  I'm not quitting Investors Circle so don't do that
  paper statements shouldnt be turned off
removes: |
  close my second current account
  cancel the direct debit to FitZone
  Could you delete Gareth from my payees?
  I don't want the overdraft any more
  Holiday Pot is empty, get rid of it
  take my ex-husband off the account
  withdraw my complaint about the cashier
  I'm all paid up so get me out of Flat Bills
  that charity payment has run long enough, end it
  Please cancel my appointment with the mortgage adviser.
  delete the virtual card
  we're not buying the house, pull the application
  remove Keisha from Lisbon Trip
  im finished with this bank, shut everything
  can you erase my saved searches
  scrap the transfer I scheduled for the 28th
  leave Investors Circle
  the shop refunded me so drop the dispute
  revoke the budgeting app's access
  no more travel insurance, I want rid
  cancle my credit card
  everyone's settled, wrap up Ski Chalet and make it disappear
  I wish to terminate the premium plan with immediate effect.
  my old landlord needn't be in the list now, strike him off
  disband Office Lottery
  would you remove my old phone from trusted devices
  kill the standing order to Nico
  please I want finish the contract of the safe box
  wipe my spending notes
  that request for 40 quid I sent Bea, take it back
  delete my feedback on the app
  the extra cardholder has to go
  I won't be needing the callback, bin it
  unlink and delete the business profile
  ditch the Eating Out budget
  can I get you to cancel that cheque
  my son's 18 now, take me off his account
  axe every subscription on this card
  Remove the power of attorney, please.
  I don't bank with Northgate now so lose those details
  opt me out of the rewards scheme for good
  clear my message history with support
  call off the branch visit
  throw Milo out of Family Wallet
  I've no further use for the fixed saver
spares: |
  open a pot called New Boiler
  add Gareth as a payee
  move the adviser appointment to Monday
  rename Rainy Day to Emergencies
  mute the balance alerts
  I'd rather not say what my income is, skip that
  send Bea 25 for the tickets
  turn contactless off
  switch on travel mode
  my old card was cancelled so order me another
  put Keisha in Lisbon Trip
  Could you raise my daily limit to 800?
  rent can't go on the 1st, make it the 3rd
  file a complaint about the wait at the branch
  I closed the ISA last year, open a new one
  start a split for the ski chalet
  tell Nico I haven't forgotten the money
  hide my balance on the home screen
  set up a standing order to Mum
  not got a statement for March, email me one
  clear my credit card balance from checking
  pay the removal company 350
  Please update my surname to Whitlock.
  book a callback for after 4
  make my feedback anonymous
  no answer from me on the satisfaction survey
  trasnfer 100 to savings
  enable round ups
  ask Flat Bills who paid the water
  don't let me overspend, set a 200 budget for eating out
  give my accountant view access
  I want put my wife in the account
  Milo left the group so resend him the invite
  label that payment as groceries
  drop 50 into Wedding Fund
  silence Office Lottery
  reinstate the direct debit that got removed
  can you unfreeze the card
  remind me before the free trial needs cancelling
  join Investors Circle
  bring the transfer forward to today
  turn off the marketing pop ups
  message support that I never got the refund
  nudge Wendell about his half
  change the pot's goal to 5000, 3000 isn't enough
asks: |
  can the other account holder see my pots
  what happens to the interest if I close the saver early
  was the FitZone debit cancelled?
  who can see what I spent in Lisbon Trip
  does deleting a payee stop the standing order
  Is my data sold to anyone?
  would cancelling a card hurt my credit score
  is Wendell still on the account
  how long do you keep records after an account's closed
  will the cashier find out who complained
  can a withdrawn dispute be reopened
  is travel mode off
  why was my overdraft removed
  does Keisha get told if shes taken out of the split
  which apps have access to my account
  should i cancel the insurance or keep it
  when's my appointment
  my employer can see this transactions?
  who closed Ski Chalet
  is there a fee for stopping a cheque
  what does the recipient see when I send money
  did I delete Gareth or is he just hidden
  I'd like to understand what leaving Family Wallet would mean
  how many direct debits have i got
  Are calls with advisers recorded?
  can one person close a joint account alone
  where does the money go when a pot is deleted
  hasn't that transfer gone yet
  do my notes on payments show to the other side
  whats the cutoff for cancelling a scheduled payment
  is my feedback linked to my account number
  if I pulled the loan application would it leave a mark
  who's in Office Lottery
  can my parents see what i buy
  are fraud alerts switched on
  does freezing do the same as cancelling
  what did I rename the car pot to
  Could a closed account ever be reopened?
  has anyone left Flat Bills
  what can my accountant actually view
  do rewards points vanish if you quit the scheme
  is the complaint still open
  just checking the rent order wasn't touched
  how does removing a cardholder work
  wich devices are trusted
