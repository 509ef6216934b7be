asks: |
  is my debit card frozen
  did the rent go out?
  what happens to my direct debits if I close the current account
  will my husband be notified if I take him off the joint account?
  who is authorised to approve payments on the business account
  can a wire be reversed once it's sent
  should I pay off the credit card or keep saving?
  what's my daily withdrawal limit
  have I cancelled the gym's direct debit
  was the transfer to Mum successful?
  which payees have I saved
  what nickname did I give the second checking account
  is round-up saving on?
  would I be charged for breaking the fixed term early
  can you check whether my salary's landed
  I'd like to know who raised the overdraft
  does freezing a card stop recurring payments too
  contactless enabled?
  if I delete a payee does the payment history go with them
  are teen accounts allowed to send money abroad
  when did I last change my PIN
  is it wise to lower my credit limit before applying for a mortgage
  how long does a stopped check stay stopped
  my card is working in Turkey or is blocked?
  did i alredy pay the electric
  Could you tell me whether statements are paperless?
  what does the gambling block cover
  is the appointment with the mortgage adviser still on
  does the other person see my reference when I send money?
  just making sure the standing order to Dev ended
  has the replacement card been posted
  would you recommend autopay for the full balance
  who's in the holiday bill split
  was it the bank that cancelled my virtual card
  what would it cost to send 500 euros to Portugal
  is travel mode active?
  can an additional cardholder see my spending
  I'm not sure if I ever opened a dispute for that charge
  tell me how much is in the emergency fund
  do they tell the merchant when a payment is disputed
  did my refund come through
  is there a penalty for overpaying the loan?
  am I opted in to marketing calls
  how many transfers did I make last month
  any idea why my card was declined
  what's involved in switching to the premium account
  are low balance alerts set up?
  do you think I should get rid of the overdraft
  why was the scheduled payment skipped
  is a closed account ever reopened
  have I sent money to this guy before
  don't move anything, just tell me what the savings rate is
  which apps have access to my account data
  if I report the card lost, does the number change?
  were online payments switched off on Sunday
  is Nina still a signatory
  does renaming a pot affect the interest
  show me what's due to leave this week
  whats the cutoff for cancelling a payment
  May a power of attorney close accounts on someone's behalf?
  did I lock the house deposit pot
  would my credit score drop if I cancelled the card
  I was wondering which address my statements go to
  is fingerprint login on for this phone
  how do chargebacks work
  has Luis paid me back?
  ISA or easy access, what's better for me
  can you see if the pocket money is still going weekly
  what's the limit on my daughter's card
  did the loan application get withdrawn
  is the old savings account closed yet
  if I leave the shared tab who owes what
  are ATM withdrawals blocked right now
  how much interest would I give up by taking it out today
  who sent me that forty dollars
  is possible for foreigner to add second holder in general?
  out of curiosity do payment requests expire
  I want to find out when the mortgage holiday ends
  do I need to warn you before a big purchase
  when was my old phone removed from the account
does: |
  freeze my debit card
  can you send the rent now?
  I want to close the current account
  could you take my husband off the joint account?
  authorise Mei to approve business payments
  wrong account! can you recall that wire?
  pay off the credit card in full
  can I raise my daily withdrawal limit to 400?
  the gym is still taking money and I want that direct debit gone
  would you transfer fifty to Mum?
  save this plumber as a payee
  can you nickname the second checking account Bills?
  round-ups on
  could I break the fixed term and have the money today?
  move 300 of my salary into savings
  will you reduce the overdraft to 250
  found my card, unfreeze it
  can you disable contactless?
  delete Craig from my payees
  could you block foreign transfers on my son's account?
  I need a new PIN sent out
  would you lower my credit limit to two thousand
  stop check number 1042
  can you unblock my card for use in Turkey please?
  pay teh electric bill
  Might I go paperless, please?
  I need the gambling block on, right now
  can I cancel the appointment with the mortgage adviser?
  change the reference on the rent to Flat 2B
  mind ending the standing order to Dev?
  my card's snapped in half, I need another
  can you set up autopay for the full balance
  add Zoe to the holiday bill split
  could you destroy that virtual card?
  500 euros to my landlord in Portugal please
  flying tonight, can you activate travel mode?
  remove the additional cardholder
  can I dispute the 89.99 from yesterday?
  empty the emergency fund into checking
  would you block that merchant from charging me again?
  put the refund straight on the credit card
  can I overpay the loan by 200 today?
  I've had it with your marketing calls
  could you send me last month's statement by post?
  approve the payment that just got held
  can you upgrade me to the premium account
  alert me whenever I drop below 100
  can we get rid of the overdraft?
  skip this month's scheduled payment to savings
  would you reopen my old saver?
  send the same guy another twenty
  how about shifting the lot into the higher rate account for me?
  cut off the budgeting app's access
  I've lost my wallet, can you cancel all the cards?
  online payments need switching back on
  could you strike Nina off as a signatory
  call the car pot Van Fund
  will you hold Friday's payment until the 30th?
  cancel that payment quick
  Would you kindly register my daughter's power of attorney?
  I keep dipping into the house deposit, lock it
  can I cancel the rewards card?
  statements are going to my old flat, they should come to 8 Mill Lane
  can u turn off fingerprint login
  start a chargeback on the airline
  could you request thirty from Luis?
  open an ISA for me
  can the pocket money go monthly instead?
  cap my daughter's card at 15 a day
  would you withdraw my loan application
  time to shut the old savings account
  can I settle up and leave the shared tab?
  no more ATM withdrawals on this card
  any chance you could pull a hundred out of the bond for me now?
  return that forty dollars to the sender
  please can you add my wife like second holder?
  void the payment request I sent Abby
  can you end the mortgage holiday early?
  note on my account that I'm buying a car today
  could you sign my old phone out of the account?
accepts: |
  yes, I'll see the adviser then
  I can get to the branch for that, confirm
  a call at noon is fine
  no problem at all, I'll bring my passport
  book me in for the account review
  That appointment is acceptable, thank you.
  sure, have them ring me then
  I'll take the earlier mortgage slot
  yes I will present myself at the bank
  it's on my lunch break so perfect
  can't hurt to hear about pensions, I'll go
  okay we'll both come and sign
  video appointment's great, lock it in
  I've nothing against the change, go with it
  tell Ms Grant to expect me
  yes pls, sooner the better
  I'll pop in as suggested
  reserve my place at the first-time buyers evening
  a different banker's no issue, I'll still come
  righto, Tuesday at the high street branch
  I do want that loan meeting, so yes
  thats ok ill be by the phone
  sign me up for the fraud seminar
  very well, I'll attend
  I'd been meaning to ask for one, so gladly
declines: |
  no, I don't need a review
  I can't get to the branch in working hours
  not interested in investment advice
  thanks, but we've gone with another lender
  please don't call me then or at all
  I must decline the appointment offered.
  I'm abroad until the spring, so no
  good of them to offer, but my accountant handles it
  no is not possible, I am in the work
  that branch is too far, I won't come
  refuse the new slot
  I'll do without the seminar
  sounds like a sales pitch, pass
  tell the adviser it's a no
  my wife can't make it so neither will I
  im driving then cant take a call
  I'm happy with my accounts as they are, no meeting
  let another customer have that time
  I would, only I'm having surgery that day
  we won't be attending the buyers evening
  nope, sorted it online already
  that time is useless for me
  I'd prefer not to meet
  ok so that's a no from me
  don't book the pension chat
ignores: |
  what documents would I need?
  which branch is this at
  what's my balance
  is the advice free?
  do they have a Saturday appointment
  I'd have to talk to my partner
  is this message really from the bank?
  send ten pounds to Abby
  can it be done over video instead
  erm, not sure I'm ready to decide
  why do they want to review my account
  who would I be seeing?
  does it involve a credit check
  ask them about 5:15
  has my paycheck cleared
  I'll get back to them on that
  is there parking near the branch
  both holders must come or only one?
  wait, what time did you say
  perhaps, it depends on the survey result
