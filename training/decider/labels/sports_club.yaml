anywhere: |
  Tell the [under 12s](label) [training is on Pitch 3](text)
  who plays for the [2nd xi](label)
  Ask [Coach Ferreira](label) for a meeting on Saturday
  Take me out of [Masters Swimming](label), my shoulder's gone
  Poll the [Ladies 1sts](label): [coach or cars for the away game?](text)
  feedback on the [new away kit](label): [the shorts are see through](text)
  Add [Danny Oyelaran](label) to [U15 Boys](label)
  [Vets B](label)
  Cancel my catch-up with [Big Steve](label)
  What's the feedback on the [Easter camp](label)?
  text [jonno](label) [bring the pump](text)
  Delete [Summer League 2024](label)
  I take back my comments on [Membership Fees](label)
  Can we move [Sian](label) to 6.30 at the Clubhouse
  the [u9 girls](label)
  List the [Thursday Night Runners](label) for me
  [Match is off, pitch is frozen.](text) Get that to the [First XV](label).
  Accept [Mr Gallagher](label) for Monday
  drop [lewis](label) from the [a team](label)
  Ask [Squad 3](label) [who can do the gala on the 18th](text)
  I've got feedback about [Presentation Night](label)
  Fix up 20 minutes with [Dr Amin](label) about my knee
  Let the [Under 7 Tigers](label) parents know [Coach Mel is away](text)
  im leaving [walking football](label)
  It's the [Mixed Doubles](label) group
  Is [Rory McBride](label) still in the [Colts](label)?
  My feedback on [Saturday parking](label) is [we need a marshal](text).
  can [tash](label) meet b4 training
  Message [Ibrahim](label) that [he's in goal on Sunday](text)
  Bin the [Tour Planning](label) group
  Would you kindly inform the [Over 60s Bowls](label) section that [the green reopens in April](text)?
  poll [5 a side mondays](label) [7 or 8 kick off](text)
  Read out what members said about the [Clubhouse Refurb](label)
  [Gemma Hartley](label), our captain
  Move [Kofi](label) and [Arjun](label) up to [Development Squad](label)
  Unsubscribe me from [Couch to 5K](label)
  TELL [U18S](label) [BUS LEAVES AT 9 SHARP](text)
  say no to the meeting with [pete d](label)
  How many have we got in [Lane 4](label) squad?
  Remind the [Level 1 Coaches](label) to [renew their first aid](text)
  Remove my feedback about the [Portugal tour](label).
  i need a word with [coach kim](label), book it
  Question for the [Red Kites](label): [does anyone have the bibs?](text)
  Sorry, I meant [Men's 3s](label)
  Postpone [Mrs Adebayo](label) till after the final
  anything come in on [winter nets](label)
  Tell [Fitz](label) [Harriers have pulled out](text)
  Clear the trialists out of [Academy U16](label)
  I want send announce to [Judo Beginners](label)
  [sunday league](label) lot
  On the [Club Championships](label), my feedback is [the seeding was odd](text)
  Request a one to one with [Marek Novak](label) in Studio 2
  Stick [Ellie](label) in the [Novice Eight](label)
  warn [b squad](label) [its fitness tonight](text)
  Who have we got in [Girls U13 Blue](label)
  Scrap Wednesday's meeting with [Terry](label)
  Get a vote going in [Social Committee](label) on [curry or pizza](text)
  undo my feedback on [pre-season](label)
  [Div 2 North](label) team
  Let [Ms Okafor](label) know [Maya has sprained her ankle](text)
  Close down [Minis Helpers](label) please
  ask [gaz](label) [if hes fit](text)
  Team list for the [Wanderers](label)?
  Show feedback for [Round 5](label)
  Yes I'll meet [Helen Zhou](label) at 7
  [subs are due lads](text) send to [reserves](label)
  Take [Owen Price](label) off the squad
  Tell [Under 10s](label) and [Under 11s](label) [photos are at 10](text)
  its with [mr bianchi](label)
  Give feedback on [Strength and Conditioning](label)
  I don't want to be in [Early Birds 6am](label) anymore
  Could my meeting with [Jean-Luc](label) be on Court 1 instead?
  anouncement for [tri juniors](label)
  Did [Coach T](label) get my meeting request
  Pull my comment about the [100 Club](label) draw
  Congratulate the [Lionesses](label): [Champions! So proud of you](text)
  put my son in [rugby tots](label)
  Send something to [Noor Hassan](label)
  Tell the team [kick off is 2pm](text)
  who's in my squad
  Ask my coach for a meeting on Sunday
  Move it to Court 4
  Everyone calls me Smudge
  Make it 10 minutes after the final whistle
  Announce to the whole club that [the Under 12s won the cup](text)
  cancel that one mate
  Withdraw what I said on Saturday
  GREAT thanks
  Poll the players: [home or away kit?](text)
  the captain
  Can we meet at Victoria Park instead
  I'm leaving the team, take me off
  Let the physio know [my hamstring is better](text)
  yeah accept it
  Not before September
  Remove anyone who hasn't paid
  Morning! What teams am I on?
  What did the parents say?
  nickname: The Wall
  By the Pavilion at 5:45
  Send the lads [Well played today](text)
  WHO IS IN THIS GROUP
  I want to leave some feedback about last night
  both teams
  Rearrange with the manager for Bank Holiday Monday
  Cheers. Delete the old group too.
  Message my doubles partner [running late, warm up without me](text)
  changing room 2 is free then
  Friday 21 June, Leisure Centre cafe
  No not them
  Tell all the swimmers [Lane 4 is closed](text)
  Half an hour should do, I think
  put him back on
  Is that meeting still at the Rec?
  Please Please cancel, I'm injured
  Ask the ref [if Danny's red card stands](text)
  my daughters team
  Turn it down, we're away at Leeds
  Set up a vote for all members
  Change my name to Rocket Ron
  Any new feedback since March?
  make it 90 mins
  Bump it to next Tues
  Remind them to [bring shin pads](text)
  How do I take a player off a team?
  Whichever coach is free
  i forget the name, the one i joined last week
  ASAP if possible
  Let's do the Astro at 8
