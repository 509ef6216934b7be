asks: |
  is the back door locked
  did I leave the oven on?
  what happens to the schedules if I turn on away mode
  will Jen get an alert when I disable the camera?
  who's allowed to disarm the alarm
  is it possible to get a deleted routine back
  should I turn the boiler down at night?
  what's the thermostat set to
  have I already revoked the cleaner's code
  was the garage open overnight?
  which lights are on upstairs
  what did I name the speaker in the den
  is my brother still a member of this home?
  would a factory reset on the hub unpair everything
  can you check whether the sprinklers ran
  I want to know who turned the hot water off
  does eco mode make the house much colder
  alarm armed?
  if I remove a bulb from the kitchen group does it keep its timer
  are guests able to change the temperature
  when did the vacuum last go out
  is it safe to switch the fridge plug off for a weekend
  how long are doorbell clips kept before they're erased
  the window of bedroom is open now?
  did sombody cancel the morning routine
  Could you tell me if the nursery monitor is muted?
  what does the movie scene change
  is the car charging
  do the smoke alarms still sound in silent mode?
  just curious whether the blinds close on their own
  has the engineer's visit been called off
  would it save money to leave the AC running all day
  who has a key code at the moment
  was it the motion sensor that put the porch light on
  what would stop working if I unlinked the voice assistant
  is the kids' wifi paused?
  can a child account unlock doors
  I can't recall setting frost protection, is it on
  tell me which devices are in the garden group
  does the lodger get told if I take away his access
  did the dishwasher finish
  is there any downside to deleting the energy history?
  am I the owner of this household or just a member
  how warm was the lounge at 6 this morning
  any idea if the electric blanket's still going
  what time is the heating due to come on
  are the cameras recording while we're home?
  do you recommend auto lock
  why did the hallway lamp switch itself off
  is vacation mode something that expires by itself
  have I ever shared the doorbell feed with next door
  leave it as it is, but what's the fan speed
  which rooms does night mode cover
  if the power cuts out, does the lock open?
  were the firmware updates set to automatic
  is location sharing on for my phone
  does renaming a plug break the automations
  show me who came in today
  whats the dehumidifier doing
  Is a landlord permitted to remove tenants from the app?
  did I turn off the leak alerts at some point
  would the cat set off the alarm if I armed downstairs
  I'd like to see the watering schedule
  is the towel rail on a timer or always on
  how is a home transferred to a new owner, roughly
  has Dad accepted the household invite?
  better to dim the landing or turn it off, what do you think
  can you tell if the gate's shut
  what's the wake word at present
  did the 7 o'clock coffee timer get deleted
  is boost still running on the water heater
  if I cancel cloud storage do old videos vanish
  are there any scenes I never use
  how much electricity did the pool pump use
  who changed the living room to purple
  is doorbell chime disable?
  in theory could two people run different schedules
  I was wondering whether the stove guard is enabled
  do I need to disarm before opening a window
  when does the dog walker's code run out
does: |
  lock the back door
  can you turn the oven off?
  we're leaving now, away mode please
  could you disable the living room camera?
  disarm the alarm
  would you bring back the bedtime routine I deleted?
  it's freezing in here, do something
  can I get the thermostat at 21
  the cleaner's code needs revoking
  will you shut the garage?
  everything off upstairs
  can we call the den speaker Boomer?
  my brother's moved out so take him off the home
  could you factory reset the hub
  run the sprinklers for ten minutes
  any chance of some hot water? stick it on for an hour
  I want eco mode
  would you arm the alarm for me?
  drop the corner bulb from the kitchen group
  can you stop guests changing the temperature?
  send the vacuum round the hall
  mind cutting the power to the garage fridge?
  erase yesterday's doorbell clips
  you can close the window of bedroom please?
  cancle the morning routine
  Could you unmute the nursery monitor?
  movie scene, go
  can you start charging the car
  put the house in silent mode, baby's asleep
  the sun's right in my eyes, can the blinds come down?
  I no longer need the engineer, cancel his visit
  could we have the AC on?
  give my niece a key code for the weekend
  can you make the porch light ignore the motion sensor
  unlink the voice assistant
  would you pause the kids' wifi till dinner's over?
  Ollie mustn't be able to unlock doors, fix that
  can you enable frost protection?
  add the shed light to the garden group
  could you take away the lodger's access today
  get the dishwasher going
  can I clear the energy history?
  make Jen the owner of this household
  how about warming the lounge up a couple of degrees?
  I left the electric blanket on, kill it
  can the heating come on at six tomorrow instead?
  I don't like being filmed at home, cameras off
  will you set the front door to auto lock
  it's pitch black in this hallway, I need the lamp
  we're back, can you end vacation mode?
  quit sharing the doorbell feed with next door
  fan down a notch?
  include the study in night mode
  could you let the plumber in? he's at the door
  install the firmware updates tonight
  can you turn off location sharing for my phone?
  rename plug 3 to Fish Tank
  would you text me a copy of today's door log?
  that dehumidifier is way too loud, enough
  Please remove the former tenants from the app.
  can i have the leak alerts back on
  arm downstairs only
  it's pouring, could you skip today's watering?
  I'd like the towel rail on from 7 to 8
  can you transfer the home to the buyers now?
  resend Dad's household invite
  would you dim the landing to 20%
  gate's wide open, close it
  can I change the wake word to Jeeves?
  get rid of the 7 o'clock coffee timer
  could you boost the water heater
  I'm through paying for cloud storage, end it
  can you delete the party scene?
  the pool pump can go off now
  can we lose the purple and go back to warm white?
  pls disable doorbell chime
  think you could set up a separate weekend schedule, 9 till 11?
  I'd feel better with the stove guard enabled, so do that
  would you unlock the patio door
  extend the dog walker's code through June
accepts: |
  yes, the engineer can come then
  someone will be home, so go ahead
  that window's fine for the boiler service
  no trouble, I'm working from home that day
  I'll be in, confirm it
  sure, I'll take bins this week and she does next
  house meeting at eight, I'm there
  tell the installer to come on over
  is good, technician can arrive this time
  earlier? even better, take it
  I've no plans, so the meter fitting can go ahead
  alright I'll do the dishes shift
  movie night yesss
  Certainly, the inspection may proceed as proposed.
  I'll put the kettle on for him, book it
  fine by me, I'll shut the dog in
  won't be an issue, I'm back by three
  ok let em come
  I'll come to the residents' meeting
  never say no to a barbecue next door
  we'll take the Saturday visit
  agreed, I'll wait in
  yup, family dinner it is
  not ideal but I want it fixed, so accept
  the electrician's new slot is good with us
declines: |
  nobody will be home
  no, we don't want the service visit
  I'm at the office all day so he can't come
  turn the installer down
  not swapping bin week again
  a barbecue sounds lovely but we've got guests
  we're on vacation then, so no
  that's nap time, absolutely not
  in this day house is empty, sorry
  we fixed it ourselves, tell them not to bother
  I'll give the house meeting a miss
  can't wait in for a five hour window, refuse it
  Regrettably the inspection cannot take place then.
  he can do his own dishes
  no thx, dont need a smart meter
  movie night without me, I'm wiped
  kind of them, but we'll stay home
  the builders are in that week so it won't work
  I don't accept the changed slot
  say no to the electrician
  sure, if I weren't three hundred miles away
  I'm not up for the residents' thing
  won't be back in time for dinner
  leave us off the round this year
  that visit's no good to me
ignores: |
  does someone have to be in for it?
  which company is the engineer from
  turn the kitchen lights on
  could he come in the morning rather
  I need to see if Jen's home that day
  will they have to cut the power?
  how cold is it outside
  is there a call-out charge
  hmm, possibly
  what's the house meeting about
  play something in the bathroom
  can they narrow down the window?
  hold on, someone's at the door
  whose turn was it originally
  any slots the following week
  not sure we'll be back from the lake by then
  is the washing done
  who booked this?
  I'll think it over tonight
  they bring the ladder or I need one?
