anywhere: |
  tell [the site secretary](to) [the padlock on the top gate has seized](text)
  ask [plot 14](to) [if they want their wheelbarrow back](text)
  [Manure is being delivered on Saturday at 8. Two barrows each until everyone's had some.](text) Send to [all plot holders](to).
  let [Ernie](to) know [I've watered his beans and shut the greenhouse](text)
  message [the committee](to) that [the trough by the car park is leaking](text)
  tell [Mrs Popescu](to) to [cancel my seed potato order, I've been given some](text)
  could you ask [the beekeepers](to) [whether it's safe to strim near the hives](text)
  my answer to the bonfire survey is [only in November and never on washing days](text)
  [anyone want courgettes, I'm begging](text) post in [Surplus](to)
  I'm in hospital next week so please ask [my plot neighbour](to) to [pick whatever is ripe](text)
  warn [everyone](to) [there's blight on the east side, check your tomatoes](text)
  write to [the council](to): [The hedge on Mill Road is over the pavement. Is that yours to cut or ours?](text)
  tell [baz](to) [ur hens are out](text)
  ask [the treasurer](to) [when the rent is due](text) thank you kindly
  please tell for [Mr Wilf](to) [I borrow his fork, I bring back Sunday](text)
  poll [the members](to): [should we get a composting toilet?](text)
  let [the shop volunteers](to) know [we're out of canes and nearly out of lime](text)
  [Turn off the mains before Friday, a hard frost is forecast.](text) Get that to [the water steward](to).
  say to [Hyacinth](to) [your dahlias deserved first prize](text)
  reply to [Mr Tull](to) that [the shed was there when I took the plot on](text)
  ask everyone in [North Field](to) [who left the hose running](text)
  feedback on the open day: [lovely, but we needed signs from the main road](text)
  tell [the waiting list officer](to) to [remove my brother, he's moved to Derby](text)
  drop [Sunil](to) a message saying [Marge has leek seedlings for you, they're under her bench](text)
  find out from [the show secretary](to) [how many onions make an entry](text)
  notice for [new tenants](to), [no carpet as weed cover please](text)
  text [our kath](to) [back by one, put the oven on](text)
  I'd like [the chairman](to) to know [three sheds were broken into last night](text)
  ask [Old Tom](to) [what he puts on his carrots](text)
  [call me if the skip turns up](text) to [Denise](to)
  remind [the work party](to) to [bring loppers and a flask](text)
  get the views of [the hen keepers](to) on [sharing a feed order](text)
  tell [Ms Achieng](to) [the school can visit on the 9th. How many children will there be?](text)
  put in the rent consultation that [a ten pound rise is fine if the taps get fixed](text)
  let [pawel](to) know [his polytunnel cover is in the brook](text)
  can you ask [the inspector](to) to [give me until May, I've had a bad back](text)
  send [Glenys](to) "[The jam was delicious. Jar is on your gatepost.](text)"
  tell [the mowing rota](to) [the mower needs petrol and Alf has the can](text)
  [Is there a half plot coming free?](text) Ask [the lettings secretary](to) for me.
  pass word to [plot 3](to) that [their brambles are coming through my fence](text)
  check with [Iqbal](to) [if the rotavator is mended](text)
  announce to [the society](to) [we've won silver in the county awards](text)
  tell [mo](to) [ta for the rhubarb](text)
  Good morning. Please inform [Councillor Reid](to) that [we oppose the access road](text).
  ask [the seed club](to) [has anybody tried oca](text)
  let [Winston](to) know [I told Pam he'd judge the marrows, hope that's all right](text)
  my comment on the new rules is [six foot is too low for a fruit cage](text)
  tell [Nora](to) to [book the scout hut for the harvest supper](text)
  message for [the pond group](to): [frogspawn! don't clear the weed yet](text)
  [I've left the gate key under the blue pot](text), let [my daughter](to) know
  ask [the woodchip man](to) to [tip it by the noticeboard and not across the track](text)
  tell [Mr. Szabo](to) [there's a wasps' nest in his compost bin](text)
  would you ask [the members](to) [what they'd like the shop to stock](text)
  respond to [Edna](to) with [no trouble at all](text)
  write [the newsletter editor](to) that [my piece on slugs will be late](text)
  let [South Field](to) know [The track is a bog. Leave cars at the gate. Ken got stuck this morning.](text)
  ask [fatima](to) [wen to plant garlic](text)
  give [the pest man](to) a message, [rats under the shop again](text)
  [delete my plot from the open day map, it's a disgrace](text) tell [Lionel](to)
  tell [the secretary](to) [I missed the meeting because of lambing, what was decided about hosepipes?](text)
  survey [the new tenants](to) about [whether a mentor would help](text)
  say [get well soon, the weeds can wait](text) to [Bert](to)
  I want ask [the office](to) [is allowed to plant small cherry tree](text)
  let [the food bank](to) know [we have four crates of apples for Tuesday](text)
  tell [Ros](to) to [add two bags of grit to my order](text) cheers
  reply to the watering poll: [evenings, odd numbers one day and evens the next](text)
  send a line to [the farmer](to) saying [your sheep are in our brassicas](text)
  ask [Clem](to) [whether he or Joyce has the trophy](text)
  mention to [the safety officer](to) [there's broken glass behind 27](text)
  [Who owns the tabby that sleeps in my cold frame?](text) That's for [Plot Chat](to).
  tell [my co-worker](to) [I've dug the top bed so don't walk on it](text)
  can [the judges](to) be told [staging closes at 10 sharp](text)
  let [viv](to) kno [kettle is on in my shed](text)
  ask [the water company](to) [why our bill has doubled](text)
  tell [the Tuesday gang](to) [rained off](text)
  what I want to say about the plant sale is [start later and take cards](text)
  get a note to [Mrs Dlamini](to): [Your grandson was a great help today.](text)
  ask [Harold](to) to [stop lighting fires when the wind's from the west](text)
  to [the orchard team](to), [pruning is put back to the 19th as Sid is away](text)
  tell [the landowner](to) [the ditch has been cleared as he asked](text) and nothing more
  [I'm giving up the plot at Michaelmas. It's got too much for me.](text) Would you send that to [the chairman](to)?
  ask [anyone on site](to) [did I leave my phone on the bench](text)
  let [Gwil](to) know [the netting he lent Sara is in my shed](text)
  put a vote to [the committee](to) on [changing the gate code monthly](text)
  tell [Jean](to) [yes, six plants please](text)
  inform [the insurers](to) [the shop roof lost two sheets in the gale](text)
  ask [Mr Lam](to) [what the long green things on his trellis are](text)
  say to [the scouts](to) [thank you for painting the fence](text)
  message [Alf](to) and [Ken](to) [pallets at the gate, first come first served](text)
  its about the bees, tell [Ulrike](to) [there's a swarm in the plum tree on 31](text)
  tell [the committee](to) [someone is sleeping in the shed on 22](text), [and don't say who told you](hidden)
  [keeping my name back](hidden), ask [the treasurer](to) [why there were no accounts this year](text)
  let [plot 9](to) know [your weedkiller drifted onto my lettuces](text), [and tell them it's me](shown)
  [anonymous please](hidden). To [the site secretary](to): [Harold is selling his produce at the market.](text)
  my answer to the inspection survey is [committee plots never get letters](text) [but no name on that](hidden)
  [I'll sign it](shown), tell [the council](to) [we've waited two years for a tap](text)
  [Whoever is taking raspberries, we've noticed.](text) Post to [all plot holders](to) [without a name](hidden).
  message [Bert](to) [your plot has been dug over, no need to thank anyone](text), [and keep it a secret who sent this](hidden)
  [name me by all means](shown) and ask [the members](to) [who would second me for chair](text)
  tell [baz](to) [the radio is too loud](text) [dont let on its me](hidden)
  [I don't want a feud, so anonymously](hidden), tell [Mr Tull](to) [your path has crept a foot onto next door](text)
  feedback on the show: [the judging was very fair](text), [you can give my name](shown)
  ask [the chairman](to) [whether the waiting list is being jumped](text), [sender undisclosed](hidden)
  [from me, openly](shown), let [the hen keepers](to) know [the cockerel has to go](text)
  tell [the safety officer](to) [there's asbestos behind the shop](text) [and leave who I am out of it](hidden)
  [blank out my name](hidden) and answer the dog poll with [ban them](text)
  send [Hyacinth](to) [the seeds in your shed are a present](text) [with my name so she knows](shown)
  [without them knowing it's me](hidden) ask [Plot Chat](to) [how do you tell a weed from a parsnip](text)
  let [the water steward](to) know [number 6 runs a sprinkler all night](text). [I'd as soon not be named.](hidden)
  [Say who's asking](shown) and ask [the landowner](to) [if I could rent the corner strip](text)
  write to [the newsletter editor](to) [the last issue was all about one person](text), [unattributed](hidden)
  [no hiding, put my name](shown): [I voted against and I'd do it again](text), to [the committee](to)
  tell [Denise](to) [the gate was left open on your shift](text) [namelessly](hidden)
  my view on the rent is [some of us are struggling](text), [and I'd like that kept anonymous](hidden)
  I want to get a message to [the site secretary](to)
  write to [plot 14](to)
  could you put out a notice to [all plot holders](to)
  I've something to ask [Old Tom](to)
  send [Ernie](to) a note from my phone
  need a word sent to [the council](to)
  I'd like to take a poll of [North Field](to)
  answer [Edna](to) please
  can I tell [the committee](to) something [in my own name](shown)
  post on [Surplus](to)
  i have message for [Mr Wilf](to)
  let's write to [Councillor Reid](to)
  must let [the beekeepers](to) know a couple of things
  message [viv](to) for us
  a question to [the treasurer](to), if I may
  help me reply to [Mrs Popescu](to)
  ask the site secretary if we can meet at my plot on Saturday at 10
  put a committee meeting in for the 6th
  tell Mr Tull I accept the meeting
  move the show meeting to the following Sunday
  cancel my meeting with the inspector
  turn down Lionel's meeting, I'm away
  ask Councillor Reid to meet us at the gate on Friday
  could the meeting with the landowner be earlier
  accept the AGM invitation
  what day did I agree to meet Nora
  fix a time to see the treasurer
  tell Winston I have to decline Thursday's meeting
  start a group for the polytunnel owners
  add Fatima to the seed club
  strike Harold off the mowing rota group
  who's in the pond group
  put me in Surplus
  make a group of everyone on plots 1 to 10
  I want out of Plot Chat
  call the Tuesday group Tuesday Gang instead
  just call me Spud
  Old Tom is Thomas Garrity
  our kath means my wife Kathleen
  go back to calling me Mr Penn
  has the council written back
  what did the members say about the toilet
  tell me who wanted courgettes
  any messages while I was digging
  read out the notice about manure
  did Ernie reply
  how's the bonfire vote going
  show me the open day comments
  what did plot 3 have to say for themselves
  tell me the latest from the committee
  was anything sent about the gate code
  have I heard from Glenys
  leave me in peace till teatime
  no alerts on Sunday mornings
  quieten Plot Chat for a fortnight
  you may disturb me again
  book the pavilion for the seed swap on the 2nd
  get me a taxi from the allotments to Elm Street at 5
  reserve a table for the committee at the Plough, seven of us
  is the meeting hut free tonight
  scrap the taxi, I'll walk
  looks like rain
  how do
  tell me a gardening joke
  the slugs have had the lot
  grand, thanks
  do you know anything about clubroot
  Ernie told me to try you
  what is it you do exactly
  can people tell who voted for what
  I've mud all over the screen
  ask Ulrike when she could meet next week
  never mind that
  whose is plot 31
  let me have a think
  ta-ra
