anywhere: |
  Tell [Block C](label) [the water is off from 9 to 12](text)
  who is in [stairwell 4](label)
  I'd like a meeting with [Mrs Kaminski](label) on Monday
  Take me off [Dog Owners](label), we lost Benji
  Poll [Floor 6 Residents](label): [repaint the landing?](text)
  feedback on the [lift replacement](label): [six weeks is far too long](text)
  Add [Samuel Tesfaye](label) to [Leaseholders](label)
  [Maple Court](label)
  Cancel my appointment with [Mr Doyle](label)
  What have people said about the [2025 service charge](label)?
  tell [shaz](label) [ur parcel is at mine](text)
  Delete the [Street Party 2022](label) group
  Withdraw my feedback on [Visitor Parking](label)
  Move [Ms Farouk](label) to 5pm in the Lobby
  [tower b tenants](label)
  List the [Residents' Association](label) members
  [Bins go out Tuesday this week.](text) Send to [East Wing](label).
  Accept the request from [Councillor Booth](label)
  remove [dave](label) from [bike store users](label)
  Ask the [Roof Garden](label) group [who has the hose](text)
  I want to give feedback on the [new door entry system](label)
  Book 15 minutes with [Irina Popova](label) at Flat 22
  Let [Neighbourhood Watch](label) know [Mr Ali's van was broken into](text)
  leave [buy swap sell](label)
  It's the [Flats 1-12](label) group
  Is [Old Mr Finch](label) in [Over 70s Coffee](label)?
  My feedback on [Communal Heating](label) is [it's on in July and off in January](text)
  can [mrs osei](label) come thursday insted
  Message [Paulo](label) that [his alarm is going off](text)
  Get rid of [Cladding Action](label), it's all sorted
  Dear Sir, please inform [Dr Mukherjee](label) that [her car is blocking mine](text).
  poll [building 2](label) [do we want a key safe](text)
  Show the comments about [Recycling Changes](label)
  [Jackie](label) from downstairs
  Put [Amal](label) and [Joe Whelan](label) in [Garden Volunteers](label)
  We've moved out so remove us from [Birch House](label)
  TELL [LEVEL 9](label) [THE LIFT IS STUCK AGAIN](text)
  decline [mr hobbs](label)
  How many households in [Phase 3 Owners](label)?
  Remind the [Key Holders](label) to [lock the bin store](text)
  Delete my comment about the [pet policy](label).
  need to see [tina marsh](label) about the damp
  Question for [Parents and Toddlers](label): [anyone want a cot?](text)
  Sorry, [Block D](label) not [Block B](label)
  Put off [Mr and Mrs Lam](label) till next month
  any feedback on [window cleaning](label)
  Tell [Winnie](label) [Gordon has your spare key](text)
  Remove the old tenants from [Entrance 2A](label)
  I want make notice for [Ground Floor North](label)
  the [laundry rota](label) one
  Regarding the [Fire Safety Review](label), my feedback is [nobody knocked on our door](text)
  May I meet [Ms. Delacroix](label) in the Estate Office on 8 August?
  Include [Hassan](label) in [EV Charging](label)
  tell [courtyard flats](label) [scaffold goes up monday](text)
  Who's on the [Management Board](label)?
  Call off Saturday with [Ken](label)
  Survey [Shared Owners](label) about [changing the managing agent](text)
  take back feedback on [quiet hours](label)
  [27 Albion Road](label) group
  Let [Miss Appiah](label) know [I'll feed the cat](text)
  Close [Leak Updates](label) please
  ask [marek](label) [if i can borow his ladder](text)
  Members of [Car Park Level 2](label)?
  Read me the feedback on the [summer barbecue](label)
  Confirm 10 o'clock with [Bridget Shaw](label)
  [someone left keys in the front door](text) to [house 5](label)
  Drop [Lenny](label) from the group, he's moved
  Warn [Core A](label) and [Core B](label) that [alarms are tested at noon](text)
  with [mr petrosyan](label)
  Leave feedback on [Section 20 Works](label)
  Too many messages in [Block Chat](label), I want out
  Could my meeting with [Nadia](label) be in the Community Room?
  anouncement to [top floor lot](label)
  Has [Mr McIntyre](label) confirmed our meeting?
  Remove what I wrote on [CCTV Proposal](label)
  Thank the [Saturday Litter Pickers](label): [The yard looks lovely](text)
  add my husband to [willow house 3rd floor](label)
  Send a message to [Guadalupe Ortiz](label)
  Tell the neighbours [we're having a party on Saturday](text)
  who's in my building's group
  Ask the caretaker for a meeting on Wednesday
  Move it to Flat 14
  Call me Auntie Pat
  It will only take 5 minutes
  Announce to all residents that [Block C has no hot water](text)
  cancel it the plumber is coming
  Withdraw my feedback from June
  HELLO IS THIS WORKING
  Poll everyone: [should the gate be locked at night?](text)
  my landlord
  Can we meet by the Main Entrance?
  Take me out of all of them
  Let the concierge know [Amazon is coming at 3](text)
  ok accept
  Any evening after 6 except Friday
  Remove whoever has moved out
  Good Afternoon, what groups are there?
  What did the other tenants say?
  nickname should be Top Floor Tony
  Number 31, second floor, 7pm
  Send them [Sorry about the noise](text)
  DELETE MY COMMENT
  I have a complaint to put in as feedback
  the people upstairs
  Rebook with the housing officer after Ramadan
  Right. List them for me.
  Message my neighbour [your tap is running](text)
  outside garage 8 is fine
  Tuesday 17 September, Civic Centre
  No, the other block
  Tell the whole building [Mrs Kaminski turns 90 today](text)
  Give us 30 minutes, I talk a lot
  add the new couple
  When is my meeting with the agent?
  Thank You but I decline
  Ask the cleaner [whether she found a ring](text)
  the lady next door
  I'm in Poland until March so cancel
  Make a poll for my floor
  I'd rather be known as Mr B
  Is there any feedback I haven't read?
  half ten at the post boxes
  Bring that meeting forward to Monday AM
  Remind people to [flatten their boxes](text)
  How can I leave a group?
  Somebody from the office
  cant remember his name
  VERY URGENT I need to tell everyone something
  Make it the cafe on Station Road
