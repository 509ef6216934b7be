ignores: |
  catch me up
  what did I miss
  anything new?
  fill me in on the rest of today
  bring me up to speed
  what's been happening while I was away
  gimme the latest
  any news
  whats new since friday
  ok what else have I missed
  I've been offline all week, recap please
  give me the rundown
  did anything come in overnight
  what's the goss
  Have there been any other developments?
  get me caught up pls
  anything else waiting for me
  go on then, what else is new
  wat did i mis yesterday
  quick digest of this morning
  am I behind on anything
  put me in the picture, I've been on holiday
  lay the updates on me
  what is new for me today please
  sure is busy today, sum it all up for me
  read my inbox
  open my messages
  any mail?
  let's see the unread ones
  check my inbox for me would you
  go ahead and read out my messages
  whats in the postbag
  inbox
  show me what's piled up
  Kindly read me my correspondence.
  anything I haven't opened
  read the last one from Priya again
  how many unread have i got
  take me through my notifications
  pull up yesterdays messages
  I'll take my messages now
  skip to my inbox
  mesages pls
  let me hear the newest message
  is my inbox empty
  who wrote?
  who's been in touch
  anyone message me
  has anybody been after me
  did Tom get back to me
  any word from the coach
  who wrote to me this morning
  heard anything from Ms Patel?
  has no one replied to my question
  who's been trying to reach me
  did my tutor write
  anybody drop me a line
  who was that message on monday from
  Has the office answered yet?
  any peep out of Dana
  somebody wrote me yesterday, who
  whos been pinging me
  not a word from Luis?
  line up my meetings for me, earliest first
  what's on my plate this week
  how's my diary looking
  run me through tomorrow
  what have I got on
  show everything I've got booked
  whens my next meeting
  my schedule please
  what's coming up
  remind me what I've already got lined up
  anything in the calendar for today
  what meetings did I have last week
  I'd love a list of my appointments
  give me my day
  which meetings am i organising
  upcoming stuff?
  what groups am I in
  list my groups
  show me my clubs
  which teams do I belong to again
  who's in the chess group
  what groups are there
  am i still in the study group
  rattle off my channels
  Which groups do I run?
  lets have a look at my groups
  how many people are in Year 9 Parents
  my grups
  call me Jo
  I go by Sam these days
  change my nickname to Captain
  just Liz is fine from now on
  what's my nickname set to
  drop the nickname
  can you call me Mr B instead
  make my display name Kez
  nobody calls me Robert, it's Bob
  I'd like a new nickname
  stop calling me Chief
  put me as Ash in your contacts, not Ashleigh
  nickname: Dodger
  please to call me Minh
  go quiet for a bit
  do not disturb on
  mute everything till morning
  hush for an hour
  I need some peace, silence notifications
  hold my messages until five
  quiet mode please
  no pings while I'm driving
  turn quiet mode off
  you can start notifying me again
  is do not disturb still on
  snooze all alerts
  pipe down till lunch
  heads down time, switch on focus mode
  keep it down after 9pm from now on
  unmute me
  hiya
  morning!
  hey there, how's it going
  Good afternoon
  yo
  hello again
  evening all
  howdy
  hi im back
  long time no see
  you there?
  alright mate, how's things
  thanks for the reminder earlier
  cheers for sending that note to Dana
  ta for fixing my nickname
  thank you for yesterday's summary
  nice one for muting that group
  much obliged for the help this morning
  thx for passing on my feedback
  you were a lifesaver with that homework question
  great, my message to Tom got through, thanks
  appreciate you finding that old message
  Many thanks for setting up the group last week.
  perfect, the quiet mode worked a treat last night
  so what's the story, been away since tuesday
  yes hello, any post for me
  no new messages?
  clue me in on what I slept through
  count up my unread for me
