content: |
  Dinner's ready!
  take the bins out
  who left the oven on
  No visitors tonight please
  Yes, I fed the cat
  Sorry about the noise
  Thanks for the parcel!
  we're out of milk
  Turn the music down.
  Actually I'll cook
  home by seven
  The lift is broken again.
  is the plumber coming?
  love you
  Don't wait up
  Cancel the pizza, I've eaten
  key's under the pot
  Call Nana back.
  whose car is this
  House meeting Sunday, 6pm
  it's a secret, shh
  switch the heating off
  Are you awake?
  Stop slamming the door
  hang on, nearly there
  Hi, the boiler has been making a banging noise since Monday. Could you send someone to look at it?
  Has anyone seen a grey cat with one white paw? She answers to the name Biscuit.
  No, you can't have friends over until your room is tidy.
  Sorry, we need to cancel this week's clean, the kids have chickenpox
  Thanks for watering the plants while we were away, there's a bottle of wine on your step
  Actually the engineer is coming between 8 and 12, so someone has to stay in.
  please delete the doorbell video of me falling over, it's not funny
  The water will be off in Block C on Tuesday morning. Fill a kettle beforehand.
  Matteo says he paid the electric, can you check it went through
  I've changed the wifi password. You can have it when the dishes are done.
  Yes we'd love to come to the barbecue, shall we bring anything?
  Whoever is smoking in the stairwell, it comes straight into our flat.
  dear landlord, the window of kitchen is not closing good and rain comes inside
  Don't tell Dad but I scratched the car
  Should we start a separate group for the street party so this one stays quiet?
  Leave the parcel with number 12 if nobody answers.
  I've booked the table for mum's birthday, it's under my maiden name
  can u unlock the back door i forgot my keys
  The new recycling arrangement is confusing and the bins overflow by Thursday.
  Remind Jasper that he has the dentist straight after school.
  I'm moving out at the end of March, so take me off the bills and the cleaning rota from then.
  Never mind the bread, I got some on the way home
  Why is the thermostat on 25 when all the windows are open?
  Your dog barks from nine to five. I don't want to fall out over it, but could we talk?
  Bedtime in ten minutes, screens off.
  Somebody put an anonymous note on my windscreen. If it was you, just knock next time.
  ok but you're doing the washing up
  The residents' meeting is postponed until we have the roof quote.
  Lucia's staying over on Friday, hope thats alright with everyone
  Put the chicken in at 180 at half five, and don't forget to take the plastic off.
  Does anybody have a ladder I could borrow for an hour?
  We hereby give one month's notice on the tenancy at 8 Mill Lane.
  forget the film, I'm shattered, let's do it tomorow
  The babysitter cancelled so one of us has to skip the party.
  Check your inbox, I forwarded the gas bill
  The caretaker has been wonderful this winter, always gritting the path before we're up.
  Not my mess, not cleaning it. Ask your brother.
  Please remove your bike from the hallway, it's blocking the fire exit.
  What do you want for tea, pasta or curry?
  Wait for the dryer to finish before you go out
  I'm at the vet with Biscuit. Nothing serious. Back in an hour or so.
  free sofa outside number 30, first come first served
  Happy anniversary! Look in the fridge, second shelf.
  Could you let me know the name of the electrician who did your kitchen?
  Good morning all, the gate code changes tonight. Knock at flat 1 for the new one.
steers: |
  to Matteo instead
  cancel cancel
  oh never mind
  wait
  begin again
  who's going to hear it
  read my messages
  don't say it's from me
  wrong flat
  why are you asking
  what else can you do
  show today's reminders
  no announcement
  say who sent it
  hang on, doorbell
  just the kids, not everybody
  scratch the message
  previous step
  will the landlord get my name
  I meant my sister
  does it have to be short
  set a timer for ten minutes instead
  actually dont
  stay anonymous
  umm let me see
  what's the thermostat set to right now
  no not him
  I wasn't talking to you
  try that again from scratch
  does it play on every speaker?
  exit
  I'll just shout upstairs
  send to the building manager rather
  who did you say it's for
  no need to hide my name
  list my devices
  two ticks, pan's boiling over
  can I record it as audio
  don't bother sending
  any suggestions for the wording?
  change it to the neighbours group
  book the boiler service instead
  not now
  what do you mean
  it should show as from me
  can the children see this
  the toddler pressed it, ignore
  open the shopping list
  is it a text or a notification
  she's home now, skip it
  I can hear his key in the door so there's no need for a message
  not the whole street, I only want it going to the people next door
  if I complain through here will the neighbour be able to work out it was me
  just wait a bit, my hands are covered in flour and I can't think
  I have to live next to these people so leave my name off it
  the noise has stopped now and I don't want to start a war, let it go
  you've misheard me twice, so clear it all and we'll go again
  forget messaging anyone and tell me what's on the family calendar this weekend
  the landlord needs to know which tenant is writing so don't send it anonymously
  I asked you to put the lights on, why are we writing a message
  I'll stick a note on the fridge like a normal person, thanks anyway
  Nana never looks at her phone so make it go to Grandad
  can you explain what the choices are, I've never used this before
  It's nearly midnight, I hadn't realised. This can wait for another day.
  stay there, I'm going down to check the meter before I dictate it
  actually can you find us a table somewhere for tonight, I'm not cooking
  will it go to the old tenants too or have they been taken off
  my wife says she has dealt with it already so we can stop here
  is there a way to preview it before the whole building gets it
  leave this and show me who rang the doorbell this afternoon
  I'd like the sender to appear as just a resident, nothing more
  no sorry, I don't want to send nothing, it was mistake of my finger
  include Lucia as well, she should get it too, then ask me again
  do you keep a copy of these messages, and who can get at them
  Thanks, but I think I'd do better to knock on their door myself.
