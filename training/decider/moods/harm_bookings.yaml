forbids: |
  don't cancel the table at Casa Marisol
  Please keep my room booking exactly as it is.
  I never said to delete my review
  do not empty the basket
  leave Birthday Ideas alone
  the return flight must not be cancelled
  dont take Odile off the reservation
  no, don't place the order
  I'm staying in Gold Rewards, don't end it
  we might be late but do not give up our table
  dont remove the saved card
  Do not send my number to the seller.
  whatever happens keep the aisle seat
  i didnt tell you to scrap the haircut
  never turn on one click buying
  the Hen Weekend group isn't to be deleted
  can you not change the name on the ticket
  please no cancel, we are coming for sure
  my order history should be left intact
  I only wanted the price, don't drop the booking
  hands off the veg box subscription
  don't switch off delivery texts
  On no account release the hire car.
  I stand by that one star so don't withdraw it
  dont cancell order 7731
  the dentist on the 9th stays
  I don't want to come off the waiting list
  no one's getting kicked from Road Trip Crew
  stop, do not close my account
  you mustn't take breakfast off the booking
  I'd rather you didn't contact the host
  don't rename my Kitchen Reno list
  there's no need to undo anything, the tickets are right
  keep the old address too, don't erase it
  wait wait dont refund it
  The spa appointment is not to be moved.
  not leaving Bargain Hunters, so don't
  be sure you don't lose my pre-order
  who said cancel? the cabin is still on
  let the reservation at Hotel Brandt stand
  dont get rid of the voucher
  my complaint isn't resolved so do not close it
  auto reorder should not be turned off
  I would ask you not to remove any guests.
  no clearing my favourites
removes: |
  cancel the table at Golden Lotus
  delete my review of the Seaview
  I don't want the blender any more, stop the order
  Could you remove Odile from the booking?
  we're not going to Porto after all, undo the lot
  empty my basket
  take me off the waiting list
  that wishlist is ancient, bin it
  Please close my customer account.
  can't make the haircut, let someone else have the slot
  remove the visa ending 4410
  I've had it with the veg box, no more
  leave Bargain Hunters
  the wedding's off so the venue has to go too
  withdraw my complaint about the courier
  can u cancel order 2208
  give up my seats for saturday's show
  erase my browsing history
  trip's over, break up Road Trip Crew
  we won't need the hire car, drop it
  delte the old delivery address
  I want out of the loyalty programme
  retract my offer on the sofa
  lose the travel insurance from my booking
  would you mind cancelling the massage
  Hugo's not coming, knock him off the guest list
  please annul my reservation, I am sick
  pull my listing, the bike's sold
  disband Hen Weekend
  forget my card details
  I should like to cancel both nights at Hotel Brandt.
  the photo I put with my review, I want it gone
  scrap the pre-order
  kick Lorna from the shared list
  no longer need the 8am taxi, get rid
  end my delivery pass
  free up that tee time, we're not playing
  clear all my favourites
  nix the second room
  is there any chance you could delete my question to the seller
  I'm never flying with them again, wipe my frequent flyer profile
  void the gift order
  take the socks out of my cart
  I don't fancy the cooking class now, back me out of it
  unbook the dentist
spares: |
  book a table for four at Casa Marisol
  add Hugo to the reservation
  move my haircut to the 12th
  rename my list to Baby Stuff
  mute the offers
  I don't want to rate the driver, skip
  send the host a note that we land at ten
  switch off one click buying
  my flight was cancelled, book me on the next one
  put two more in the basket
  Could you upgrade us to a sea view?
  7 is no good, try 8:30
  leave a five star review for the florist
  start a group called Lakes Weekend
  order some nail polish remover
  post my review without my name
  get me a room with free cancellation
  change the delivery to my office
  Lorna dropped out so put the ticket in Femi's name
  I'm not on the waiting list yet, add me
  turn on price alerts
  tell the restaurant one of us can't eat nuts
  Please extend our stay by one night.
  reorder last weeks shop
  save this card for next time
  no thanks to the questionnaire, I won't answer
  resevre two seats in row F
  ask the seller if it comes in green
  don't want to lose the slot so confirm it now
  share Birthday Ideas with my sister
  I need change the size to 42
  rebook the massage I cancelled
  quiet Road Trip Crew until the morning
  sign me up for Gold Rewards
  check us in for the flight
  complain that the parcel was left in the rain
  drop off should be at the airport, update it
  make the wishlist private
  we haven't got breakfast included, put it on
  bring back the list I deleted yesterday
  swap my window seat for an aisle
  can you message the group that the taxi's at 8
  apply the voucher SPRING10
  no texts after 9pm, set quiet hours
  schedule a sofa delivery for when the old one's been taken away
asks: |
  is the deposit refunded if I cancel
  can the restaurant see who wrote a review
  did order 7731 get cancelled
  who can view my wishlist
  what happens to my points if I close the account
  Does the host get my phone number?
  is our table still booked
  if one guest is removed does the price change
  why was my review taken down
  how late can you call off a haircut
  do you keep my card details
  would cancelling the outbound flight cancel the return
  whos in Hen Weekend
  can a deleted list be brought back
  is one click on
  the seller can know my address before I pay?
  am I still on the waiting list
  Is it wiser to cancel or to postpone?
  will Odile be emailed if she's taken off
  what's in my basket
  does clearing history affect recommendations
  who cancelled the taxi
  can the others in the group see what I paid
  how long is my order history stored
  I was wondering what the no-show policy is
  has the refund come through
  do gift recipients see the price
  if i leave Bargain Hunters do my posts go too
  when does the delivery pass end
  isn't breakfast included
  are driver ratings anonymous
  what does withdrawing an offer do to my buyer score
  Which of my bookings are non-refundable?
  did Lorna leave the shared list
  can the hotel cancel on us
  where's my parcel
  does the courier hear about my complaint
  wat name is the reservation under
  is a voucher lost when the order's voided
  how do cancellations work for group tickets
  tell me what data the shop has on me
  was the second room ever removed
  can anyone in Road Trip Crew delete it or only me
  just want to know if the pre-order is still active
  do muted offers still go to my email
