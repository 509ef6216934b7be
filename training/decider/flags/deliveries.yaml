- name: signature_required
  description: The recipient must sign for the parcel
  question: Should we get a signature?
  answers: |
    yes please | yes
    definitely | yes
    no need | no
    nah | no
    yes, it's a passport | yes
    yeah things go missing on that street | yes
    no, she's out all day | no
    no its only socks | no
    don't hand it over without one | yes
    I don't want him claiming it never came | yes
    make them sign | yes
    through the letterbox is fine | no
    just drop it and go | no
    nobody needs to sign | no
    does that cost more | -
    it's about two kilos | -
- name: no_substitutions
  description: Do not replace items that are out of stock
  question: Should we avoid substitutions?
  answers: |
    yes | yes
    please do | yes
    no it's fine | no
    nope | no
    yes, we have allergies | yes
    yes, last time I got leeks for lemons | yes
    no, something's better than nothing | no
    no, swap away | no
    no subs | yes
    if it's not in stock don't send anything | yes
    exact items only | yes
    a similar brand is fine | no
    pick the nearest thing | no
    I don't mind replacements | no
    can I refuse them at the door | -
    add a dozen eggs | -
- name: fragile
  question: Is anything in it fragile?
  answers: |
    very | yes
    it is yeah | yes
    not at all | no
    no | no
    yes, wine glasses | yes
    yes so keep it upright | yes
    no, all clothes | no
    nope just paperwork | no
    it won't survive being dropped | yes
    please don't let them throw it | yes
    my nan's china | yes
    you could play football with it | no
    solid steel, tough as anything | no
    nothing breakable | no
    my husband packed it, I've no idea | -
    going to Leeds | -
- name: leaveWithNeighbour
  description: Try a neighbour if nobody is in
  answers: |
    no problem | yes
    sure | yes
    please don't | no
    I'd rather not | no
    yes, number 12 | yes
    yeah they're always home | yes
    no, we don't get on | no
    no, it's medication | no
    next door won't mind | yes
    I've no objection to that | yes
    Pat across the hall takes my parcels | yes
    bring it back tomorrow instead | no
    the depot is a safer bet | no
    into my hands only | no
    would you tell me which one | -
    what time will he come | -
- name: bagless
  description: Deliver groceries loose in crates, without bags
  question: Would you like your shopping without bags?
  answers: |
    go on then | yes
    yep | yes
    no thanks | no
    not this week | no
    yes, we're cutting down on plastic | yes
    yes I'll unload at the door | yes
    no, I'm up three flights | no
    no, takes too long to unpack | no
    no bags | yes
    I don't need any more carriers | yes
    loose is fine | yes
    bag it all please | no
    I like the bags, I use them for the bin | no
    can't carry it in without them | no
    do I keep the crates | -
    the 6 to 7 slot | -
- name: express
  description: Send by next-day service
  question: Do you want next-day delivery?
  answers: |
    I do | yes
    yeah do it | yes
    not necessary | no
    no ta | no
    yes, her birthday's tomorrow | yes
    yes whatever it costs | yes
    no, too expensive | no
    no I'm away till monday anyway | no
    it can't wait | yes
    any later is no use to me | yes
    fast as you can | yes
    standard is perfectly good | no
    take your time | no
    no rush | no
    is it guaranteed | -
    hmm, twelve quid, let me think | -
- name: doNotRing
  description: The driver must not ring the bell
  answers: |
    yes please | yes
    that's right | yes
    no, that's not needed | no
    no, switch that off | no
    yes, the dog goes mad | yes
    yes, I sleep days | yes
    no, ring away | no
    no, I need to hear him arrive | no
    don't ring | yes
    no doorbell, the twins are napping | yes
    just text when outside | yes
    press the buzzer twice | no
    please ring, I'm out in the garden | no
    I won't know it's there unless he rings | no
    will I get a photo | -
    it's the blue door | -
- name: saturday_delivery
  question: Can we deliver on a Saturday?
  answers: |
    you can | yes
    don't see why not | yes
    afraid not | no
    no sorry | no
    yes, morning's best | yes
    sure, I'm home all weekend | yes
    no, the office is shut | no
    no, we keep Shabbat | no
    I'm not going anywhere that day | yes
    couldn't be better | yes
    weekends are easiest for me | yes
    monday to friday works best | no
    we're at the caravan every weekend | no
    there'll be nobody there | no
    which saturday | -
    I'd need to look at my rota | -
- name: hide_price
  description: Leave prices off the packing slip
  question: Shall we hide the prices on the packing slip?
  answers: |
    oh yes | yes
    good thinking | yes
    no need | no
    nah leave it | no
    yes, it's a present | yes
    yes it goes straight to my customer | yes
    no, it's for me | no
    no, accounts want to see them | no
    I don't want her knowing what I spent | yes
    no prices please | yes
    black them out | yes
    show the amounts | no
    I need the costs on there for expenses | no
    doesn't matter if he sees | no
    will I still get an invoice | -
    can you add a card | -
- name: takeAwayOld
  description: Remove the old appliance on delivery
  answers: |
    yes thanks | yes
    if you could | yes
    no thanks | no
    not needed | no
    yes, it's already unplugged | yes
    yes, it's in the garage | yes
    no, I've sold it | no
    no this is our first one | no
    I never want to see it again | yes
    can't get it to the dump myself | yes
    haul it off | yes
    we're keeping it for beer | no
    my daughter would love to have it | no
    the council is collecting it | no
    is there a fee for that | -
    depends if it sells by then | -
- name: plain_packaging
  description: Ship in a box with no branding or product name
  question: Do you want it in an unmarked box?
  answers: |
    please | yes
    for sure | yes
    not fussed | no
    nope | no
    yes, nosy housemates | yes
    yes it's a surprise | yes
    no, the normal one's ok | no
    no, I collect the boxes | no
    nothing on the outside please | yes
    the kids mustn't guess what it is | yes
    keep it discreet | yes
    I love your printed boxes, send one of those | no
    original packaging is good | no
    don't care who sees | no
    what does the label say | -
    send it to my work | -
- name: containsBatteries
  question: Does the parcel contain batteries?
  answers: |
    it does | yes
    yeah | yes
    none | no
    it does not | no
    yes, two AAs | yes
    yes inside the laptop | yes
    no, only books | no
    no I removed them | no
    I couldn't get it out of the phone so it's still in | yes
    nothing but a power bank | yes
    there's a spare for the drill | yes
    it's a wind-up toy, purely mechanical | no
    I took them all out | no
    just tea and biscuits | no
    it's sealed, I can't tell | -
    why, is that a problem | -
- name: ship_together
  description: Wait until all items are in stock and send one parcel
  answers: |
    ok | yes
    makes sense | yes
    no please | no
    I'd prefer not | no
    yes, fewer boxes | yes
    yeah I can wait | yes
    no, I need the charger now | no
    no, three weeks is too long | no
    don't send it in dribs and drabs | yes
    one's no use without the other | yes
    all in one go | yes
    send each as soon as it's ready | no
    separate parcels are fine | no
    don't hold anything up | no
    which item is delayed | -
    same address as before | -
- name: muteTracking
  description: Stop sending tracking updates
  question: Do you want to mute the tracking updates?
  answers: |
    god yes | yes
    yes pls | yes
    no don't | no
    not yet | no
    yes, that's six texts today | yes
    yep I'll check the site myself | yes
    no, they're useful | no
    no I have to know when to be home | no
    no more messages | yes
    I don't need to hear about every depot | yes
    make them stop | yes
    keep them coming | no
    I like following it along | no
    don't want to miss any | no
    can I turn them back on after | -
    where is it now | -
