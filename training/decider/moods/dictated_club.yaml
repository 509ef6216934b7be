content: |
  Training is off tonight.
  who's got the bibs?
  Thanks coach!
  Yes I'll play in goal
  No lift needed, cheers
  pay your subs
  Sorry, injured again
  Great session yesterday
  meet at the boathouse
  Anyone for doubles Sunday?
  The showers are freezing.
  Actually make it half six
  I quit.
  welcome aboard Rosalind
  bring your own music stand
  Don't tell Maureen!
  pub after?
  Please cancel my guest.
  we won 3-1!!
  Lock the shed behind you
  what's your surname again
  too many emails
  Wait at the second stile.
  new shirts, yes or no?
  Leave it with me
  The AGM has moved to the 18th because the hall is double booked. Same time, same agenda.
  Does anyone have a spare pump I could borrow for Saturday's ride?
  I feel the beginners get ignored while the coach spends all evening with the first team.
  No, I didn't take the key home. Try Fergus, he was last out.
  Sorry everyone, I have to cancel book club this month, the builders are still here
  Thanks to all who marshalled on Sunday. We raised 840 pounds and nobody got lost!
  Actually I can do the teas after all, my shift got swapped
  We're closing this group on Friday, so save any photos you want to keep.
  can you take me off the rota for august, im away the whole month
  Clive says the pitch is waterlogged but he'll look again at eight
  Please vote for the new team name by Monday. The options are Otters, Herons and Pike.
  The ballot is secret, so please don't write your name on the paper.
  I am new in the club and I like to know which group is for slow runners
  Whoever keeps leaving weights on the floor, put them back.
  Yes please, two tickets for the dinner, one vegetarian
  Dear Chair, I wish to step down as treasurer at the end of the season. I will gladly help my successor.
  altos you were flat in bar 32, have a listen to the recording before thursday
  Should we book the minibus or go in cars?
  It's Ingrid's 70th next week and we're planning a cake. Not a word to her.
  Delete my last message, I had the wrong kickoff time
  why do the fees go up every year when nothing gets fixed
  I've reserved court 4 from seven till eight, don't be late
  Ask Sanjay to bring the first aid kit, mine's out of plasters.
  Never mind about the lift, Anouk is taking me.
  An anonymous donor has paid for the new nets. Whoever you are, thank you.
  lovely walk today, shame about the cows
  Could you add my partner to the socials group? Her name is Tamsin Reid.
  Members are reminded that dogs must be kept on a lead on the allotments.
  not gonna make it tonite, knee's playing up, have a good one
  The committee meetings run far too long. Could we try a one hour limit?
  Hold on to your receipts and I'll pay everyone back at the end of the tour.
  How would you all feel about starting half an hour earlier in winter?
  I think Darren should be removed from the squad after what he said to the ref.
  If fewer than six sign up by Wednesday we'll call it off
  Congratulations on the PB!! knew you had it in you
  List your three favourite books of the year and I'll tally them up.
  ok I'll captain this week but someone else has to wash the kit
  Has the gate code changed? I tried the old one and stood in the rain for twenty minutes.
  Forget the hill route, it's closed. We'll go along the canal.
  I'd prefer my name left off the results page on the website, if that's no trouble, Colin.
  Good luck to the juniors at regionals tomorow
  Stop replying to all, my phone is melting
  Just to say the new website is a big improvement and booking a lane takes seconds now.
  Send me your shirt size and the name you want on the back.
  We need two more for the quiz or we forfeit. Any takers? No knowledge required.
steers: |
  make it to the captain
  abort
  nah forget it
  just a moment
  from the top please
  who gets this
  check my messages
  anonymously please
  wrong group!
  why?
  what can I do here
  book court 2 instead
  I'd rather not send one
  they can know it's me
  back in a jiffy
  to Alto Section, not everyone
  call the announcement off
  undo that
  does the coach see my name
  I said Fergus not Fiona
  how long can it be
  when's the next training
  no wait
  hide who I am
  still thinking
  show me the member list
  thats not who i meant
  nothing, I've gone off the idea
  reset
  is this going to the juniors too?
  get me out of this
  skip the whole thing
  only the committee should get it
  which Clive is that
  turn anonymity off for this one
  renew my membership first
  gimme two mins
  can it be a poll instead
  bin this draft
  give me an example
  address it to the treasurer please
  any invitations waiting for me?
  lets do this later
  I don't understand the question
  use my real name
  can people reply to it?
  no no I dont want write message
  create a new group instead
  is it private
  Maureen's already told them, don't bother
  Come to think of it I'll see them all on Saturday, so there's no point.
  could you send it to the whole club rather than just the Tuesday lot
  who exactly is in that group, I don't want Darren reading this
  hold on, I have to look up what time the kickoff really is
  it's a small club so please make sure this can't be traced to me
  I've calmed down a bit now and I don't think I'll complain after all
  I've made a muddle of this, may we start again from the beginning?
  park the message, I need to know which fixtures I'm down for
  I'm happy to stand behind it, so show my name to the committee
  how come you need text from me, can't you just use the usual one
  looks like the rain has stopped so the announcement isn't needed any more
  oh hang on she isn't secretary now, it needs to go to Anouk
  what choices do I have for who it goes out to
  It isn't really my place to say anything. Let's leave it there.
  bear with me, I'm on the bike and need to pull over
  before that, can you book us a table at the Red Lion for eight
  if I send it now will it wake everybody up with a notification
  someone else can break the news, I don't want to be the one
  did I already send one of these to the group last week
  actually what I wanted was to cancel my court, not to message anybody
  no name on this one please, same as the last feedback I gave
  I was only seeing how this works, I've nothing to send really
  take the coaches off the recipients and then I'll tell you the text
  will the answers come back just to me or can the whole group see them
  wrong club altogether sorry, I wanted the choir one, go back a step
