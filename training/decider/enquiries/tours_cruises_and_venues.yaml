- title: Lantern Ghost Walks
  domain: walking tours
  about: ["A costumed actor leads you through the old town's alleys for ninety minutes.", "The route is a mile and a half, with cobbles and two flights of steps."]
  hours: Th-Su 18:00-22:30
  facts:
    meeting point: Under the clock on Market Cross
    phone: 07700 900120
    tickets: Adults £12, children £7
    finishing point: The Hanged Man pub
  faq:
    - ["How scary is it?", "Creepy rather than gory, and nobody jumps out. We suggest age eight and up."]
    - ["Do we go inside any buildings?", "Only the crypt of St Olave's."]
    - ["Do I need to print my ticket?", "No, just give your name."]
  tags: [runs in all weathers, dogs welcome, English only]
  operations:
    bookWalk:
      summary: Book a ghost walk
      fields:
        walk: "string! plague_and_pestilence, witches, murder_mile | Which walk"
        walkers: "integer! | Number of people, up to 25"
        privateGuide: "boolean | Whether your group has a guide to itself, for £150"
  questions: |
    Which nights are Lantern Ghost Walks open? | hours
    are you running on halloween | hours
    open mondays? | hours
    what time do you shut up shop on sunday | hours
    Where do we meet for the Lantern Ghost Walk? | fact:meeting point
    running late, how do I ring the guide | fact:phone
    how much for two grown ups and a kid | fact:tickets
    where do we end up | fact:finishing point
    will it give my 9 year old nightmares | faq:1
    is it all outdoors | faq:2
    no printer, is that a problem | faq:3
    Does the Lantern walk still go ahead in the rain? | tag:runs in all weathers yes
    do you call it off if it's chucking it down | tag:runs in all weathers
    can our whippet tag along | tag:dogs welcome yes
    Is there a tour in German? | tag:English only
    what language is it in | tag:English only
    How long does it last? | about:1
    does the guide dress up | about:1
    how far do we have to walk | about:2
    would it be ok with a pram | about:2
    Does Lantern do one about witches? | option:witches yes
    what different walks are there | field:walk
    can I bring a coach party of 40 | field:walkers
    could we have it just for our group | field:privateGuide
    Does the Hanged Man serve food? | -
    should we come in costume | -
    are lantern ghost walks tickets refundable | -
    do you lend umbrellas | -
    how old is the clock on Market Cross | -
    are there toilets on the route | -
    Is Lantern Ghost Walks auditioning actors? | -
    can I film it for my channel | -
    where's the nearest car park to lantern ghost walks | -
    has anyone actually seen a ghost | -
    do we tip the guide | -
    can I buy a lantern ghost walks gift voucher | -

- title: Blue Fluke Whale Watch
  domain: boat tours
  about: ["A marine biologist narrates every trip aboard our 80-foot catamaran.", "Humpbacks feed here from May to October, and dolphins all year."]
  facts:
    dock: Pier 4, Gannet Harbor
    reservations: (555) 010-9910
    ticket office hours: Daily, 7am to 5pm
    fares: $68 for adults, $42 for ages 3 to 12, free under 3
    boarding: 30 minutes before departure
    parking: $10 in the harbor lot
  faq:
    - ["What if we see no whales?", "You get a free ticket for another trip."]
    - ["Will I get seasick?", "The boat is stable, but take a tablet an hour before if you are prone to it."]
    - ["Can I bring food?", "Yes, in a small cooler, but no glass."]
    - ["What should I wear?", "Layers. It is 15 degrees colder offshore."]
  tags: [heated cabin, restrooms on board, no drones]
  operations:
    bookTrip:
      summary: Book a whale watch
      fields:
        sailing: "string! morning, afternoon, sunset | Leaves at 8am, 12.30pm or 5pm, and lasts three and a half hours"
        binoculars: "boolean | Whether binoculars are rented, for $5"
        upperDeck: "boolean | Whether seats on the upper deck are reserved, for $15 each"
  questions: |
    When does the Blue Fluke ticket office open? | hours; fact:ticket office hours
    open labor day? | hours; fact:ticket office hours
    is the booth still open | hours; fact:ticket office hours
    are you closed any day of the week | hours; fact:ticket office hours
    where does the boat leave from | fact:dock
    blue fluke phone | fact:reservations
    do I pay for my 2 year old | fact:fares
    How early should we get there? | fact:boarding
    where do I put the car and what's it cost | fact:parking
    are sightings guaranteed | faq:1
    I get queasy on the water, any advice | faq:2
    ok to pack sandwiches | faq:3
    will I need a jacket | faq:4
    is there somewhere warm to sit inside | tag:heated cabin yes
    Does the Blue Fluke boat have a toilet? | tag:restrooms on board yes
    so no bathroom for the whole trip? | tag:restrooms on board
    can I fly my DJI off the back | tag:no drones
    How big is Blue Fluke's boat? | about:1
    is there an expert explaining things | about:1
    best time of year for humpbacks | about:2
    Does Blue Fluke do a sunset cruise? | option:sunset yes
    how long are we out for | field:sailing
    can I rent binocs | field:binoculars
    what's it cost to sit up top | field:upperDeck
    Can I buy food on board? | -
    is the boat wheelchair accessible | -
    do you sell seasickness tablets | -
    Can we swim with the dolphins? | -
    can I bring my dog on blue fluke | -
    what if the trip is cancelled for weather | -
    is there wifi on the blue fluke | -
    How many whales did you see yesterday? | -
    can we charter the Blue Fluke to scatter ashes | -
    is it safe if I'm pregnant | -
    do you have infant life jackets | -
    Does Blue Fluke Whale Watch have a gift shop? | -

- title: Chalk Ridge Vineyard
  domain: vineyard tours
  about: ["Thirty acres of Chardonnay and Pinot Noir, made into sparkling wine on the estate.", "The Lacey family planted the first vines in 2004."]
  hours: We-Su 10:00-17:00
  facts:
    location: Downs Lane, Amberstone
    email: visit@chalkridge.example
    nearest station: Amberstone Halt, two miles away
    online shop: https://chalkridge.example/shop
    harvest: Usually the first half of October
  faq:
    - ["What about drivers?", "They pay half and are given our apple juice."]
    - ["Can we picnic?", "Yes, on the lawn, with wine bought here."]
    - ["What shoes should I wear?", "Flat and sturdy ones, as the rows get muddy."]
    - ["Can I help with the picking?", "Yes, volunteers get lunch and a bottle."]
  tags: [organic, coach parking, no children]
  operations:
    bookTour:
      summary: Book a tour and tasting
      fields:
        tour: "string! classic, winemakers, self_guided | Classic is £25 with four wines; the winemaker's is £55 with seven; self-guided is £8 with none"
        cheeseBoard: "boolean | Whether a board of local cheeses is served, at £16 for two"
        people: "integer! | Size of the group, at most 30"
  questions: |
    Is Chalk Ridge open on Tuesdays? | hours
    what time do the gates close | hours
    are you open on the late may bank holiday | hours
    we're passing, you open? | hours
    Where is Chalk Ridge Vineyard? | fact:location
    is there an address I can email | fact:email
    can we get there by train | fact:nearest station
    how do I order bottles from home | fact:online shop
    when are the grapes picked | fact:harvest
    I'm behind the wheel so not drinking, do I pay full whack | faq:1
    can we bring a blanket and our own lunch | faq:2
    are heels a bad idea | faq:3
    does chalk ridge want a hand at harvest time | faq:4
    Are your wines organic? | tag:organic yes
    do you spray with synthetic pesticides | tag:organic
    is there room for our 50 seater bus | tag:coach parking yes
    Can we bring the kids? | tag:no children
    which grapes does chalk ridge grow | about:1
    how long has Chalk Ridge been going | about:2
    how many wines do we get to try | field:tour
    can we just wander round by ourselves | option:self_guided yes
    How much is the classic tour? | field:tour
    any nibbles with the tasting | field:cheeseBoard
    largest group you take | field:people
    Are your wines vegan? | -
    how much is a bottle of the sparkling | -
    How long does the tour last? | -
    can we get married at chalk ridge | -
    is the cheese pasteurised | -
    can we stay overnight on the estate | -
    does chalk ridge ship to the US | -
    Are dogs allowed at Chalk Ridge? | -
    can I buy a vine to plant | -
    is there a charger for electric cars | -
    when's the last train back | -
    has chalk ridge won any awards | -

- title: Tithe Barn at Elmstead
  domain: wedding venue
  about: ["A fifteenth-century oak barn with a walled garden.", "We host one wedding at a time, so the whole place is yours."]
  hours: Tu-Su 10:00-16:00
  facts:
    address: Manor Farm, Elmstead
    events team: 01632 967404
    hire fee: £6,500 on Saturdays, £4,200 on other days
    deposit: 25% to hold the date
    music ends: 11.30pm
    brochure: https://tithebarn.example/brochure
  faq:
    - ["Can we use our own caterer?", "Yes, any who is insured."]
    - ["Is confetti allowed?", "Dried petals only."]
    - ["Can we have candles?", "Yes, inside glass holders."]
    - ["Can cars be left overnight?", "Until 11 the next morning."]
    - ["When can we decorate?", "From 2pm on the day before."]
  tags: [licensed for ceremonies, no corkage, no fireworks, underfloor heating]
  operations:
    enquireDate:
      summary: Ask to hold a date
      fields:
        guests: "integer! | Number of guests: up to 120 seated, or 180 in the evening"
        extras: "string[] bridal_cottage, fairy_lights, dance_floor | The cottage sleeps two for £250; lights are £180 and the dance floor £300"
  questions: |
    When is the Tithe Barn office open? | hours
    are you there on mondays | hours
    Are you open on New Year's Day? | hours
    what time do you close today | hours
    what address do we put on the invites | fact:address
    who do I ring at tithe barn | fact:events team
    how much for a friday | fact:hire fee
    what do we pay to secure it | fact:deposit
    how late can the band play | fact:music ends
    have you got an info pack | fact:brochure
    my uncle's a chef, could he do the food | faq:1
    can people throw rice | faq:2
    are real flames allowed on the tables | faq:3
    guests will be drinking, can they fetch their motors next day | faq:4
    can we get in early to set up | faq:5
    Can we legally get married at the Tithe Barn itself? | tag:licensed for ceremonies yes
    would we need to go to the registry office first | tag:licensed for ceremonies
    do you charge if we supply our own wine | tag:no corkage
    can we set off rockets at the end | tag:no fireworks
    is the barn heated in december | tag:underfloor heating yes
    how old is the building | about:1
    will there be another couple there the same day | about:2
    What's the capacity of the Tithe Barn? | field:guests
    is there somewhere for the two of us to sleep on the night | option:bridal_cottage yes; field:extras
    Can our dog be ring bearer? | -
    how much is catering per head | -
    Is the deposit refundable? | -
    can you recommend a photographer | -
    is there a noise limiter for the music | -
    does tithe barn have a disabled toilet | -
    are tables and chairs included at tithe barn | -
    Is June 14th free at the Tithe Barn? | -
    what flowers are out in the garden in May | -
    do we need wedding insurance | -
    what hotels are near Tithe Barn at Elmstead | -
    can we have a bouncy castle | -

- title: Locked Tight
  domain: escape rooms
  about: ["You have sixty minutes to solve the puzzles, and a host gives hints over a screen.", "About four teams in ten get out in time."]
  hours: Mo-Fr 14:00-22:00; Sa-Su 10:00-22:00
  facts:
    location: Basement, 33 Exchange Street, Milbury
    website: https://lockedtight.example
    price: £24 each, or £19 each for five or more
  faq:
    - ["Are we really locked in?", "No, you can walk out at any time."]
    - ["Can children play?", "From ten, with an adult in the room until they are 16."]
    - ["Can we play after drinking?", "Anyone who is drunk is turned away without a refund."]
    - ["Do we get a team photo?", "Yes, free, by email."]
    - ["Are there flashing lights?", "Only in the Submarine, and we can turn them off."]
  tags: [private games, lockers, no live actors]
  operations:
    bookGame:
      summary: Book an escape room
      fields:
        room: "string! bank_heist, submarine, pharaohs_tomb | The heist is the easiest and the submarine the hardest; the tomb involves crawling"
        players: "integer! | Team size, from 2 to 7"
        headToHead: "boolean | Whether two teams race in identical copies of the heist"
  questions: |
    How late is Locked Tight open? | hours
    open weekday mornings? | hours
    you doing boxing day | hours
    what time do you open sat | hours
    where is locked tight | fact:location
    got a web page? | fact:website
    how much is locked tight for 6 of us | fact:price
    I'm claustrophobic, can I leave if I panic | faq:1
    can a group of 13 year olds go in alone | faq:2
    we'll have had a few pints first, is that alright | faq:3
    do you take a pic of us at the end | faq:4
    my friend has epilepsy, any strobes | faq:5
    Will we be put with strangers? | tag:private games
    is it just our group in the room | tag:private games yes
    somewhere to stash coats and bags? | tag:lockers yes
    is there someone in there in character who jumps out | tag:no live actors
    what if we get stuck on a clue | about:1
    How long is a game at Locked Tight? | about:1
    what's the success rate | about:2
    which one's best for first timers | field:room
    do you have an egyptian one | option:pharaohs_tomb yes
    Can I play solo? | field:players
    max per room | field:players
    can we split up and compete against each other | field:headToHead
    Is there a private room for birthday cake afterwards? | -
    is there a lift to the basement | -
    what's the record time for the submarine | -
    Does Locked Tight have a bar? | -
    do we win a prize if we escape | -
    can we move our booking | -
    are the puzzles ok for colour blind people | -
    can we play locked tight in French | -
    locked tight phone number | -
    is there parking on exchange street | -
    Does Locked Tight sell vouchers? | -
    when's your next new room coming | -

- title: Wickham Village Hall
  domain: hall hire
  about: ["Rebuilt in 2019 and run by a volunteer committee.", "The hall backs on to the playing field and playground."]
  hours: Mo-Sa 08:00-23:00; Su 09:00-18:00
  facts:
    address: The Green, Wickham
    bookings secretary: Maureen Platt, 01632 967688
    furniture: 20 folding tables and 120 chairs
    ceiling height: 4.5 metres
    damage deposit: £100
    residents' discount: A quarter off for people who live in the parish
  faq:
    - ["Can we have a bouncy castle?", "Indoors, if the supplier is insured."]
    - ["Can we sell alcohol?", "Only with a temporary event notice from the council."]
    - ["Who cleans up?", "You do. Sweep the floor and take your rubbish home."]
    - ["Where do I get the key?", "From the village shop."]
  tags: [stage, disabled toilet, no teenage parties]
  operations:
    hireHall:
      summary: Hire the hall
      fields:
        space: "string! main_hall, committee_room | The main hall holds 150 at £16 an hour; the committee room holds 20 at £8"
        kitchen: "boolean | Whether you use the kitchen, with its oven, urn and crockery, for £15"
        equipment: "string[] projector, pa_system, piano | Equipment to borrow, free"
  questions: |
    What time does Wickham Village Hall close on a Saturday? | hours
    is it open sunday evening | hours
    how early does the hall open | hours
    open on christmas eve? | hours
    wickham hall address | fact:address
    Who do I speak to about hiring? | fact:bookings secretary
    how many seats have you got | fact:furniture
    how tall is the room inside | fact:ceiling height
    is there a bond in case of breakages | fact:damage deposit
    we live in the village, do we get it cheaper | fact:residents' discount
    are inflatables allowed in wickham village hall | faq:1
    could we run a paying bar | faq:2
    do we have to tidy after | faq:3
    how do we get in on the day | faq:4
    Is there a stage at Wickham Village Hall? | tag:stage yes
    is there a loo for wheelchair users | tag:disabled toilet yes
    can I have my son's 16th there | tag:no teenage parties
    is it an old draughty building | about:1
    anywhere outside for the children to run around | about:2
    How much per hour? | field:space
    have you a smaller room for a meeting | option:committee_room yes; field:space
    can we heat food and make teas | field:kitchen
    can I show slides | option:projector yes
    do you charge for the sound system | field:equipment
    Is there wifi in Wickham Village Hall? | -
    do you supply tablecloths | -
    does wickham hall give a charity discount | -
    when is the village shop open | -
    does the stage have lighting | -
    when was the piano last tuned | -
    can we have a barbecue on the playing field | -
    how many cars can park at wickham hall | -
    What night is the zumba class? | -
    is heating included | -
    is there a baby changing table in the toilet | -
    does wickham village hall have a defibrillator | -
