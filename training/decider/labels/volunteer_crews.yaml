anywhere: |
  Tell [Crew 5](label) [the van leaves at 7](text)
  who's on [soup run friday](label)
  Ask [Margaret Oyelowo](label) for a meeting next Tuesday
  Please take me off [River Cleanup](label)
  Poll the [Van Drivers](label): [who can cover Easter Monday?](text)
  feedback on [induction day 2](label): [too much paperwork](text)
  Add [Yasmin Qureshi](label) to [Sorting Shift A](label)
  [Trail Repair North](label)
  Cancel my check-in with [Rev Collins](label)
  What did volunteers say about the [Winter Appeal](label)?
  text [col](label) [im at the depot](text)
  Delete the [Flood Response 2021](label) group
  Withdraw my feedback on [Mileage Claims](label)
  Move [Mr Baptiste](label) to 11:15 at the Warehouse
  [gate stewards](label)
  List everyone in [Meals on Wheels Route 3](label)
  [Gloves and boots tomorrow.](text) Send to the [Hedge Layers](label).
  Accept the meeting from [Sister Agnes](label)
  remove [tariq](label) from [night patrol 2](label)
  Ask the [Befrienders](label) [if anyone speaks Tigrinya](text)
  I'd like to give feedback on [Safeguarding Level 1](label)
  Get me 20 minutes with [Joanne Pike](label) in Unit 6
  Let [Team Bravo](label) know [Alan has the radios](text)
  leave [tea tent](label) group
  It's the [Food Bank Saturday](label) crew
  Is [Duncan](label) on [First Aid Post 4](label)?
  My feedback on the [new rota app](label) is [it logs me out constantly](text)
  can [mrs whitfield](label) do wensday
  Message [Emeka](label) that [Tesco has six crates for us](text)
  Wind up [Marathon Water Station 12](label)
  I should be grateful if you would tell [Major Hendry](label) that [the tents have arrived](text).
  poll [kitchen crew b](label) [chilli or stew](text)
  Show me feedback about the [Big Spring Clean](label)
  [Lorna McKay](label), the coordinator
  Put [Aziz](label) and [Carol-Ann](label) on [Phone Line Evenings](label)
  I can't carry on with [Dog Walkers AM](label), remove me
  TELL [SEARCH TEAM 1](label) [STAND DOWN](text)
  decline [dr foley](label)
  How many are signed up to [Tree Planting West](label)?
  Remind the [Shift Leads](label) to [count everyone out](text)
  Delete my comments on [Volunteer Awards](label).
  wanna meet [jas](label) this wk
  Question for [Repair Cafe](label): [who has a soldering iron?](text)
  Oops, I meant [Crew 15](label)
  Delay my review with [Ms Lindgren](label) until May
  any feedback on [lone working policy](label)
  Tell [Bill](label) [Crew 2 took the wrong trailer](text)
  Take the students out of [Summer Camp Helpers](label)
  I want to do announcement for [Welcome Desk](label)
  the [blue watch](label)
  On the [sponsored walk](label), my feedback is [we ran out of water](text)
  Could I see [Imam Rashid](label) on 22 October?
  Sign up [Peter Van Dyk](label) for [Toad Patrol](label)
  tell [zone 3 marshals](label) [road reopens at 2](text)
  Who makes up the [Fundraising Committee](label)?
  Scrap tomorrow with [Nell](label)
  Survey the [Charity Shop Sundays](label) team on [opening at 11](text)
  remove my feedback about [hi-vis vests](label)
  [Young Leaders 16-18](label)
  Let [Mr Szymanski](label) know [his shopping is on the way](text)
  We don't need [Vaccine Stewards](label) any more, delete it
  ask [ade](label) [if the urn works](text)
  Roll call for [Boat Crew Alpha](label), who's in it
  Read the responses on [Training Weekend](label)
  Yes, I'll meet [Consuelo](label) at noon
  [thanks all, 40 bags today](text) to [beach clean east](label)
  Drop [Stuart Bell](label) from my crew
  Tell [Packing](label) and [Deliveries](label) that [we close early](text)
  with [miss adjei](label)
  Leave feedback on [Harvest Collection 2024](label)
  How do I quit [Leaflet Round 7](label)
  Can my meeting with [Hamish](label) be at the Scout Hut?
  anounce to [shelter overnight](label)
  Has [Captain Reyes](label) answered my meeting request?
  Unsend my feedback on the [DBS process](label)
  Thank the [Green Gym](label) gang: [The pond looks wonderful](text)
  add my sister to [knit for nicu](label)
  I need to message [Thandiwe Dube](label)
  Tell the crew [lunch is at 1](text)
  who is on my rota
  Ask my coordinator for a meeting on Thursday
  Move it to Portakabin 2
  Just call me Sarge
  15 minutes is plenty
  Announce to all volunteers that [Crew 5 needs a driver](text)
  cancel that im poorly
  Withdraw the feedback I gave on Sunday
  THANKS A MILLION
  Poll the helpers: [morning or afternoon?](text)
  my team leader
  Could we meet at the Methodist Hall?
  I'm leaving the crew at the end of July
  Let the driver know [Mrs Bell isn't home](text)
  yep accept that
  Before the shift, say 8:40
  Remove anyone inactive since January
  Hiya, Which crews am I on?
  What did the others think?
  save my nickname as Van Man Dan
  Gate 3, Saturday, 9 sharp
  Send them [See you at the depot](text)
  SHOW ME THE MEMBERS
  I'd like to give feedback about today
  all the new people
  Rearrange with the organiser for after Diwali
  Lovely. Delete that group now.
  Message my buddy [I'm by the Co-op](text)
  loading bay 1 works for me
  Wednesday 5 March in Riverside Park
  Not this crew
  Tell everybody [Margaret is retiring on Friday](text)
  Stretch it to 60 minutes
  take him off it
  Is my meeting AM or PM?
  Sadly I have to turn it down
  Ask the supervisor [whether we need ID](text)
  the person who trained me
  I'm in Cardiff then, so no
  Put a poll to the group
  From now on I'm Granny Jo
  Any feedback since the Weekend?
  quarter past 4 by the skips
  Move that one to New Year's Eve
  Remind the others to [log their hours](text)
  How do I add a volunteer?
  Whoever runs the shift
  not sure which one tbh
  PLEASE tell me who is in my group
  Make it the Library car park
