content: |
  Where is my order?
  Please cancel my booking.
  Thanks, it arrived today
  No onions please
  Yes, 7pm is fine
  Sorry, we're running late
  is this still available
  I want a refund.
  Actually we'll be five
  you owe me 12 quid
  Lovely food, slow service.
  ring the top bell
  Rent for March
  Do you allow dogs?
  Happy birthday, love Mum
  wrong size sent
  Close my account, please.
  would you take 40
  Keep the change!
  The name is Whitlock.
  call me after four
  Never again.
  table by the window pls
  Don't substitute anything
  five stars, spotless room
  Hello, our flight lands at 23:10. Is a late check-in possible?
  I was charged twice for the same order and would like one payment returned.
  No, the replacement hasn't come either. That's three weeks now.
  Sorry but I need to cancel tomorrow's appointment, my car won't start
  Thanks for sorting out my card so quickly, Denise at the Hull branch was brilliant.
  Actually could you deliver on Saturday? Nobody is home on Friday.
  Please delete my details from your mailing list, I've asked twice already.
  I'm proposing at dessert, so please keep it secret and bring the ring out with the cake.
  The booking is in my wife's name, Odile Marchand, but I'll be arriving first.
  everyone send me 35 for the cabin by friday or I lose the deposit
  Yes I still want the bike, can pick it up tonight if that suits
  Your app logs me out every time I try to pay someone.
  good day, I have leaved my jacket in room 214, can you send to me
  Why has my monthly fee gone up without any notice?
  Tell the driver the entrance is round the back, next to the pharmacy.
  We're a group of fourteen. Do you have a set menu, and can we split the bill?
  The courier threw the box over the fence and two of the glasses broke.
  Hugo has dropped out, so it's now 60 each instead of 50. Sorry all.
  Could I move my meeting with the mortgage adviser to a video call?
  Leave the price off the gift receipt, it's for my mother in law
  Never mind, the payment has shown up now. You can close the case.
  Dear Sir or Madam, I wish to dispute a transaction of 89.99 dated 4 April, which I did not authorise.
  does it come with the charger or is that seperate
  Someone phoned claiming to be you and asked for my PIN. I didn't give it.
  Which do you lot prefer, the hotel with the pool or the cheap one near the station?
  Hold the table for fifteen minutes, we're just parking.
  Best haircut I've had in years. Ask for Femi.
  My surname is misspelt on the ticket and I'm worried they won't let me board.
  Stop sending me paper catalogues, they go straight in the recycling
  ok deal, I'll transfer it when I see the tracking number
  The shop will be shut on Monday for stocktaking. Online orders are unaffected.
  Book me in with the same therapist as last time if she's free.
  I waited forty minutes on hold and then got cut off. Not good enough.
  Here's my half of dinner, and thanks again for the lift
  Can you remove the minibar charge? We never opened it.
  Not what was pictured. The blue is more of a grey and it smells of glue.
  I'll delete this group once everyone has paid, so settle up please
  One of our party uses a wheelchair. Is there step-free access to the terrace?
  Send it to my work address instead, the one on the last invoice.
  Forget the extra bed, my son isn't coming with us now.
  What time do you stop serving breakfast on Sundays?
  Keisha paid for the taxi so take that off what she owes
  We had a wonderful stay. The keys are back in the lockbox and we've stripped the beds.
  Your order is ready to collect. Please bring ID matching the name on the card.
  I'd like the donation listed as anonymous in your newsletter, and thank you for all you do.
steers: |
  to the seller, not the courier
  cancel this please
  doesn't matter, forget it
  one moment please
  start again
  who reads these?
  show my bookings
  keep me anonymous
  wrong restaurant
  what do you need it for
  what are my other options
  check my balance instead
  send nothing
  include my name, that's fine
  hold on a tick
  I meant the hotel in Porto
  withdraw from this, no review
  back to the menu
  will it be public?
  no, the other Keisha
  how many characters do I get
  just book a table for two instead
  actually I won't bother
  post without my name
  let me have a think
  list my recent orders
  that isn't my branch
  I've nothing to say to them
  clear it and restart
  does a human see this
  end chat
  I'll ring them instead
  make the recipient customer services
  who's this addressed to
  I don't want to be anonymous
  take me to my inbox
  wait, finding my order number
  can I add a photo to it
  no feedback today thanks
  what details should I include
  send it to the whole trip group
  first show me tomorrow's appointments
  maybe another time
  sorry, what are you asking me
  show me as the sender
  is the message optional
  tapped this by accident
  I'd like to do something else
  does it cost anything to send
  parcel just came, scrap the message
  The refund has just landed in my account, so I needn't write to them after all.
  can this go to the manager of the shop rather than the general helpdesk
  I'd like to know if the waiter will be shown this before I write it
  hang on a minute while I go and get the receipt out of the car
  I go there every week so I really don't want them knowing who wrote it
  life's too short to complain about a sandwich, let's just leave it
  I think I chose the wrong booking, can you take me back to the start
  don't worry about the message, show me what reservations I've got this month
  they can't look into it without knowing who I am so put me down as the sender
  why must I write a message, I only wanted to check my delivery date
  my partner's already been in touch with the host so this is pointless now
  oops, Gareth's the one who should get this, not Bea, can you swap them
  is messaging them the only way or are there other things you can do
  On reflection I would prefer to take this up at the branch in person.
  I'm at the till right now, give me a couple of minutes and I'll dictate it
  change of plan, skip this and get me a taxi to the station
  will other customers be able to see it or only the company
  I don't want to get the driver in trouble so let's call the whole thing off
  how long do they usually take to answer if I send one through you
  never mind writing to them, can you just cancel the order yourself
  please make sure neither my name nor my account shows as the sender
  excuse me I not want this, I want see my card transactions
  it needs to reach both of the hosts, can you set that up first
  what happens after I give you the text, does it go immediately
  No, hold on, I want to read their last reply before I answer.
