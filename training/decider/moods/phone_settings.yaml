asks: |
  is bluetooth on
  did I set an alarm for tomorrow?
  what happens to my photos if I do a factory reset
  will he know if I block his number?
  who can change the screen time limits
  is it possible to recover a deleted voicemail
  should I leave battery saver on all the time?
  what's my ringtone
  have I backed up this week
  was the phone on silent when Mum rang?
  which apps can use my location
  what name does my hotspot show up as
  is data roaming off?
  would alarms still ring in airplane mode
  can you check if call forwarding's active
  I'd like to know what's eating my storage
  does uninstalling an app cancel its subscription
  dark mode on?
  if I forget this network will I need the password again
  are apps allowed to turn on the mic by themselves
  when did the last update install
  is it risky to switch off the passcode
  how long do photos stay in recently deleted
  my phone is sharing the location with someone?
  did i blok that spam number
  Could you tell me whether my caller ID is hidden?
  what does driving mode silence
  is the flashlight still on
  do people see it when I turn read receipts off?
  just wondering if wifi calling is enabled
  has my text to Dani been sent
  would you recommend automatic updates
  who's in my favourites
  was it the update that changed my font size
  what would I lose by clearing the browser data
  is find my phone working?
  can a child remove themselves from the family group
  I can't remember if I unpaired the car
  tell me what the screen timeout is
  does deleting a contact remove our messages
  did the eSIM get activated
  is there any point in closing background apps?
  am I on 5G or wifi
  how much data have I used
  any idea why the screen keeps dimming
  what's the difference between mute and do not disturb
  are message previews showing on the lock screen?
  do you think I should delete some videos
  why did bedtime mode come on at nine
  is a network reset reversible
  have I ever given the camera permission to this game
  don't change it, what's the volume at
  which numbers have I blocked
  if I sign out of the cloud, do my contacts stay?
  were notifications paused this morning
  is Dad still my emergency contact
  does renaming the phone affect paired devices
  show me my alarms
  whats my nickname for Christopher in contacts
  Is my employer able to wipe this handset remotely?
  did I switch off autocorrect
  would a restart lose my open tabs
  I'm curious which keyboard languages are installed
  is face unlock set up
  how does the spam filter decide what to hide
  has the work profile been removed?
  light or dark theme, which is easier on the battery
  can you see whether anyone's connected to my hotspot
  what's the daily limit on the video app
  did last night's backup get cancelled
  is auto rotate locked
  if I leave the shared album do my pictures go too
  are emergency alerts something people can opt out of
  how much space would offloading games free up
  who's allowed through when focus is on
  is bad for battery to charge until 100?
  in general, can a sent text be unsent
  I want to know if NFC is on
  do I need wifi for the update
  when does quiet time end
does: |
  bluetooth off
  can you set an alarm for 6:15?
  factory reset this phone
  could you block his number?
  lift the screen time limit for today
  would you delete all my voicemails?
  battery's nearly dead, saver on
  can I have the piano one as my ringtone?
  back up now
  could you take the phone off silent?
  the weather app has no business knowing my location, revoke it
  can you rename my hotspot to Pigeon
  I've landed, I need data roaming
  will you put it in airplane mode?
  forward my calls to the office
  can you clear the cache to free some storage?
  uninstall that solitaire game
  dark mode, would you?
  forget the cafe's network
  could you deny the mic to every app but the dialler?
  install the update
  can I change my passcode?
  empty recently deleted
  can you stop to share my location with Andrei?
  unblok the dentist's number
  Would you hide my caller ID, please?
  I'm getting in the car, driving mode
  can you kill the flashlight
  I don't want people seeing when I've read things
  mind enabling wifi calling?
  text Dani that I'm outside
  can you make updates automatic?
  add Gran to my favourites
  I can't read this tiny writing, can you make it bigger?
  clear the browser data
  could you switch on find my phone
  take Milo out of the family group
  sold the car, can you unpair it?
  the screen goes off too fast, give it two minutes
  would you delete the contact for my old boss?
  activate the eSIM
  can you close everything running in the background?
  get off this wifi and use mobile data
  could you cap my data at 5 gigs?
  this constant dimming is driving me mad, stop it
  can I get do not disturb for an hour?
  no previews on the lock screen
  will you delete the videos from last year
  bedtime mode should start at eleven, not nine
  can you reset the network settings?
  let the scanner app use the camera
  bit louder, can you?
  wipe my blocked list
  could you sign me out of the cloud?
  resume notifications
  can you make Priti my emergency contact instead of Dad?
  call this phone Brick
  it's a holiday, could you cancel tomorrow's alarms?
  save Christopher as Topher
  Could you disconnect this handset from my employer's account?
  autocorrect keeps mangling my words and I want it gone
  can you restart the phone
  I'd like a Polish keyboard as well
  can we set up face unlock?
  send unknown callers straight to voicemail
  would you remove the work profile?
  back to the light theme
  can you kick that laptop off my hotspot?
  limit the video app to 45 minutes a day
  could you stop the backup? it's using all my data
  the screen won't stop flipping, lock it upright
  can I leave the shared album?
  turn off the test alerts
  how about offloading the games I don't play?
  let my wife's calls through during focus
  you can limit the charging to 80 please?
  unsend that last text
  can u put NFC on
  postpone the update till tonight
  any chance you could end quiet time now?
accepts: |
  yes, I'll take the repair appointment
  reply that I'll be there
  sure, join me to the call at six
  no probs, I'll drop the phone in then
  tap accept for me
  video chat with Gran, of course
  The store appointment is convenient; please confirm.
  ok support can phone me in this time
  text back yes
  I'm not doing anything then, so sure
  thumbs up to that invite
  the battery swap at noon is good
  tell Dani it's on
  can't think of a better time, take it
  yep add it and say I'm going
  I'll hop on the family call
  fine, I'll wait in for the courier then
  k im coming
  I'd like that setup lesson, yes
  answer Topher with a big yes
  the changed time doesn't bother me, confirm
  anything to get this screen fixed, I'll go
  alrighty, see her then
  go for it, I'll have my phone on
  hit going on that one
declines: |
  no, I can't get to the repair shop then
  reply that I can't come
  tap decline on it
  I'd love a catch-up but I'll have no signal
  phone's working again, don't need the appointment
  Kindly inform the store that I shall not attend.
  tell support not to ring
  no, in this time I am sleeping
  text back sorry, busy
  not in the mood for a video call
  thumbs down, not going
  I can't be without my phone that day so no
  let Dani know I'm a no
  I'm at the gym when they want to talk, so no good
  I'll miss the family call this week
  won't be home for the courier
  nah cba
  sweet of them but I don't need a lesson
  answer Topher that I'm tied up
  the changed time is out of the question
  I'm getting a new phone so turn it down
  I'd sooner not
  sure would be nice, but I'm on nights
  send her a no with a sad face
  that's a negative
ignores: |
  who sent that?
  read it to me again
  how much battery have I got
  will the repair wipe my data?
  ask if seven's any good
  snooze that, I'll decide later
  turn the brightness down
  is it video or just voice
  uhh let me think
  which store do they mean?
  set a timer for twelve minutes
  can the courier come tomorrow instead
  is this number in my contacts?
  how long I will be without phone?
  dunno if I'll be free
  call Mum
  what app did that come from
  text her asking who else is on the call
  is it covered by the warranty
  I haven't made my mind up
