forbids: |
  don't turn off the freezer plug
  Do not delete the Good Morning routine.
  keep the heating as it is
  I never said to remove Nana from the household
  the porch camera stays on
  dont unlock the back door
  leave Movie Night alone
  those doorbell clips must not be erased
  please don't cancel the boiler service
  no switching on the sprinklers
  I'm not leaving Maple Street Neighbours, don't take me out
  whatever you do, do not reset the hub
  dont rename Big Lamp, the kids like it
  the cleaner's code has to keep working so don't revoke it
  never disarm the alarm while we're away
  hey I didn't ask you to clear the shopping list
  Kindly leave the nursery monitor running.
  can you not send the footage to the landlord
  my 6am alarm is not to be cancelled
  no dont unpair it
  please not to close the garage, I am still inside
  nobody said anything about deleting Holiday Mode
  keep Matteo's access, he still lives here
  the fish tank pump must never go off
  I don't want the schedule changed
  hands off the thermostat
  dont wipe the vacuums map it took ages
  let the hallway light stay how it is
  I'd rather the guest wifi wasn't removed
  Warning: do not disable the smoke sensor.
  stop, don't disband Flat 4B
  there's no reason to end the cloud plan, so don't
  dont tun on the oven
  the chore chart is fine, no touching
  I only asked what it does, don't get rid of Bedtime
  you shouldn't message the whole house at this hour
  do not forget the Attic Sensor, I want it to stay paired
  the grocery delivery should go ahead, don't call it off
  don't kick the tablet off the network
  energy history is to be kept
  no, away mode must not come on
  my note to the building manager stays, I'm not withdrawing it
  we're not scrapping the house meeting
  leave the blinds down
  Please make sure that Winter Schedule isn't deleted.
removes: |
  delete the Wake Up routine
  remove Jasper from the household
  I don't want the Party scene any more
  Could you erase yesterday's camera footage?
  the dog walker's finished with us, kill her door code
  cancel the boiler engineer
  we sold the speaker so forget it from the app
  take me out of Maple Street Neighbours
  wipe my voice recordings
  that old sprinkler schedule can go
  unpair and remove the bedroom bulb
  my ex still has access and I want that ended now
  clear the shopping list
  Please terminate the cloud storage plan.
  everyone's moved out, dissolve Flat 4B
  get shot of the 5am alarm for good
  can u delete the guest wifi
  no more weekly grocery box, stop it altogether
  revoke the babysitter's key
  bin the vacuum's upstairs map
  I take back my complaint to the building manager, withdraw it
  leave the Block C Residents group
  the house meeting is off, scratch it
  remvoe Garage Cam
  Christmas Lights has had its day, chuck it out
  i not need this automation, throw away please
  would you cancel the window cleaner for tuesday
  evict that unknown phone from my home
  purge the lock history
  I never use Reading Nook, make it go away
  delete all my timers
  Lucia doesn't live here now, she shouldn't be a member
  drop the meter reading appointment
  do away with the chore chart
  I'd like the holiday cottage removed from my account.
  zap the clip of me in my dressing gown
  disband Bin Day Rota
  I'm out of the solar sharing scheme, sign me off it
  erase the saved faces
  can the Away routine just be gone please
  cancel my order for the new sensor
  cross batteries off the list
  we dont have a cat anymore so lose the feeder schedule
  close my smart home account
  take down my post on the residents board
spares: |
  turn off the kitchen lights
  make a routine called School Run
  add Nana to the household
  move the boiler service to friday
  rename Plug 3 to Kettle
  mute the doorbell, baby's asleep
  switch on away mode
  I can't see a thing, lights up
  tell Matteo dinner's ready
  I deleted Bedtime by mistake, build it again
  give the babysitter a code for saturday
  Could you set the thermostat to 19?
  I'd rather not answer the landlord's survey
  put stain remover on the shopping list
  it's not warm enough in here, fix that
  pair the new bulb
  kill the music
  disable guest mode
  shift my alarm to 7:15
  the cleaner cancelled so run the vacuum at noon
  start a group for Block C
  send the building manager a complaint about the lift
  no alerts from the garden camera tonight, silence it
  put the Attic Sensor in the Loft room
  lock up, we're leaving
  Please schedule a house meeting for Sunday evening.
  save that doorbell clip
  swich the fan off
  don't let the plants dry out, water them at six
  make Lucia an admin
  ask the neighbours if anyone took in my parcel
  drop the blinds halfway
  turn privacy mode on for the living room
  I want that the heating start more early
  now Jasper's moved out, rename his room to Office
  pause the sprinklers until the rain's over
  book an engineer, the old meter needs looking at
  skip the feedback question
  cut the brightness to 30
  invite my sister to Flat 4B
  notifications off pls
  copy Winter Schedule to the cottage
  remind me to delete the old clips next month
  nobody's home, arm the alarm
  let the window cleaner know the gate's not locked
asks: |
  who can watch the porch camera
  if I delete Good Morning do the lights keep their settings
  is the freezer plug on
  are my voice recordings stored somewhere?
  did Jasper get removed
  what does a factory reset erase
  Can the landlord see when I come and go?
  how long before clips are deleted automatically
  is the boiler service still booked
  would Nana know if I took her off the household
  who turned off the heating
  does the cleaner's code still work
  do i lose old footage if the cloud plan is cancelled
  are you always listening
  which routines use Big Lamp
  can neighbours see my flat number in the group
  why has Movie Night vanished
  is it safe to unpair the smoke sensor
  whats on the shopping list
  can a wiped map be restored
  who is the admin of Flat 4B
  guests can see the lock history?
  I'm wondering what privacy mode really does
  did the grocery box get cancelled
  what would happen to the devices if I closed the account
  Is my complaint to the building manager confidential?
  when did away mode switch on
  should I get rid of the old hub
  does muting the doorbell stop it recording
  can the kids delete routines
  how many people have keys
  isnt the guest wifi off already
  where are the saved faces kept
  if i leave Maple Street Neighbours can i come back
  is there a charge for calling off the engineer
  who cleared the timers
  does Matteo see my location
  what time's the house meeting
  Is energy data shared with third parties?
  has anybody left Bin Day Rota
  wat devices are offline
  does removing a room remove what's in it
  tell me whether the alarm is armed
  was that clip sent to anyone
  how does revoking a key work exactly
