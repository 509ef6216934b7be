- title: The Wandering Goat
  domain: backpackers' hostel
  about: ["Ninety beds in the old town, five minutes from the coach station.", "We run a free pub crawl every Friday."]
  hours: Mo-Su 07:00-02:00
  facts:
    address: 6 Ropewalk, Carrick
    whatsapp: 07700 900552
    towel hire: £2
    age limit: Guests must be 18 to 45
    check-in: From 2pm, with a passport or driving licence
  faq:
    - ["Is there a curfew?", "No. Your key card opens the door at any hour."]
    - ["Are there lockers?", "One under each bed. Bring your own padlock."]
    - ["Do I need a sleeping bag?", "No, sheets and a duvet are included."]
    - ["Can I work in exchange for a bed?", "Yes, 20 hours a week for at least a month."]
  tags: [shared kitchen, free breakfast, no stag parties]
  operations:
    bookBed:
      summary: Book a bed
      fields:
        dorm: "string! mixed, female_only, private_room | Where you sleep: mixed £19, female only £22, private £58 a night"
        nights: "integer! | How long you stay, 14 nights at most"
        bottomBunk: "boolean | Whether a bottom bunk is guaranteed, for £2"
  questions: |
    what time does reception shut at the wandering goat | hours
    Are you open on New Year's Eve? | hours
    is the desk open atm | hours
    When do you open on Sundays? | hours
    wandering goat address pls | fact:address
    how can i message you guys | fact:whatsapp
    forgot my towel, can I get one there | fact:towel hire
    I'm 52, am I too old to stay | fact:age limit
    what ID do I need to show | fact:check-in
    will we get locked out if we're back at 4am | faq:1
    somewhere safe for my laptop? | faq:2
    Is bedding provided? | faq:3
    does the Wandering Goat take volunteers for free accommodation | faq:4
    can i cook my own pasta there | tag:shared kitchen yes
    will I have a kitchen all to myself | tag:shared kitchen
    Is breakfast included? | tag:free breakfast yes
    how much is brekkie | tag:free breakfast
    can I bring ten lads for my mate's bachelor weekend | tag:no stag parties
    Is it far from where the coach drops off? | about:1
    any nights out organised | about:2
    Does the Wandering Goat have a women's dorm? | option:female_only yes
    cheapest bed at the wandering goat? | field:dorm
    could I pay to stay three weeks | field:nights
    hate ladders, can I make sure I'm on the lower bed | field:bottomBunk
    What time is check-out at the Wandering Goat? | -
    is there a free walking tour | -
    can I hire a bike from the wandering goat | -
    do the beds have curtains | -
    what time is breakfast | -
    Is the wifi free? | -
    how many people in each dorm | -
    does the wandering goat have a laundry | -
    is there an oven in the kitchen | -
    how much is the coach to the airport | -
    Can I get a refund if I leave early? | -
    are the showers hot | -

- title: Hollin Beck Camping
  domain: campsite
  about: ["Forty level grass pitches beside a stream on a working sheep farm.", "There is no light pollution, so the stargazing is superb."]
  hours: Apr-Oct 08:00-21:00
  facts:
    directions: Leave the A684 at Hollin Bridge and follow the brown signs
    warden's mobile: 07700 900663
    quiet time: 10.30pm to 7am
    firewood: £7 a net
    farm shop: Sells milk, bread, bacon and gas canisters
  faq:
    - ["Are campfires allowed?", "Only in raised fire pits, which we lend."]
    - ["Can I freeze ice packs?", "Yes, in the freezer in the barn."]
    - ["Can friends visit for the day?", "Yes, for £3 each, if they leave by 9pm."]
  tags: [dogs on leads, free hot showers, no caravans]
  operations:
    bookPitch:
      summary: Book a pitch
      fields:
        pitch: "string! tent, campervan, bell_tent | Your own tent £18, a campervan £24, or our furnished bell tent £70 a night"
        electric: "boolean | Whether the pitch has an electric hook-up, for £5 a night"
        campers: "integer! | People on the pitch, no more than 6"
  questions: |
    Is Hollin Beck open in February? | hours
    what time do you close for the night | hours
    hollin beck open may bank holiday? | hours
    are you open at the moment | hours
    How do I get to Hollin Beck Camping? | fact:directions
    who do I ring if there's a problem | fact:warden's mobile
    when do we have to turn the music off | fact:quiet time
    how much for logs at hollin beck | fact:firewood
    can we buy basics on site | fact:farm shop
    kids want to toast marshmallows over a fire, is that allowed | faq:1
    any way to keep the cool box blocks cold | faq:2
    my parents live nearby, can they pop in for the afternoon | faq:3
    Can we bring our labrador to Hollin Beck? | tag:dogs on leads yes
    can the dog run loose | tag:dogs on leads
    do the showers need coins | tag:free hot showers
    Are there hot showers? | tag:free hot showers yes
    Can I bring my caravan? | tag:no caravans
    is the field on a slope | about:1
    good spot for seeing the milky way? | about:2
    Does Hollin Beck take campervans? | option:campervan yes
    we've no gear, have you got a tent ready set up | option:bell_tent yes; field:pitch
    how much a night with our own tent | field:pitch
    can we get mains power | field:electric
    How many can share one pitch? | field:campers
    Are fireworks allowed? | -
    is the stream safe to swim in | -
    how much is the bacon | -
    Is there a chemical toilet disposal point at Hollin Beck? | -
    can the children feed the lambs | -
    is there free wifi | -
    what time do we need to be off the pitch | -
    do you lend telescopes | -
    nearest pub to hollin beck? | -
    can we park next to the tent | -
    are the midges bad in july | -
    Does Hollin Beck have a disabled shower? | -

- title: Samphire Cottage
  domain: holiday cottage
  about: ["A fisherman's cottage with three bedrooms and one bathroom.", "The harbour is 100 yards away, down a steep cobbled lane."]
  facts:
    owner: Judith Amory
    contact email: judith@samphirecottage.example
    weekly rent: £650 in winter, £1,250 in summer
    damage deposit: £150, returned within a week
    changeover day: Saturday
    bin day: Tuesday
  faq:
    - ["How do I get the keys?", "From the key safe by the porch. We send the code the day before."]
    - ["What is in the kitchen?", "An oven, microwave, dishwasher and fridge-freezer."]
    - ["Are towels supplied?", "Bath towels, yes. Please bring your own for the beach."]
    - ["Is heating included?", "Yes, and so is electricity."]
  tags: [enclosed garden, wood burner, sea view, no parking]
  operations:
    bookCottage:
      summary: Book the cottage
      fields:
        guests: "integer! | People staying; it sleeps 5"
        babyKit: "string[] travel_cot, high_chair, stair_gate | Baby things to put out, all free"
        hamper: "boolean | Whether a welcome hamper of local food is left, for £30"
  questions: |
    What are your office hours? | hours
    is samphire cottage open over christmas | hours
    are you open on sundays | hours
    what time do you close today | hours
    Who owns Samphire Cottage? | fact:owner
    how do I get hold of you | fact:contact email
    how much for seven nights in august | fact:weekly rent
    when do we get our bond back | fact:damage deposit
    Which day do the weeks run from? | fact:changeover day
    when does the rubbish go out | fact:bin day
    how do we let ourselves in | faq:1
    will we have to wash up by hand | faq:2
    Do we need to pack towels? | faq:3
    are bills on top | faq:4
    is the garden fenced in? we've a toddler who bolts | tag:enclosed garden yes
    Does Samphire have a log stove? | tag:wood burner yes
    can you see the water from the house | tag:sea view yes
    Is there a parking space at Samphire Cottage? | tag:no parking
    what does it look out on | tag:sea view
    how many bedrooms has samphire cottage got | about:1
    is it an easy stroll to the harbour for someone with bad knees | about:2
    would 7 of us fit | field:guests
    Can you provide a stair gate? | option:stair_gate yes
    could there be some groceries waiting for us | field:hamper
    Is there a barbecue in the garden? | -
    is there a washing machine at samphire cottage | -
    are logs included | -
    What time can we arrive? | -
    does the bathroom have a walk-in shower | -
    Can we rent a boat in the harbour? | -
    are pets allowed at samphire | -
    what's Judith's phone number | -
    when is market day | -
    is there netflix at samphire | -
    Is Samphire Cottage for sale? | -
    how big are the beds | -

- title: Treetop Hideaways
  domain: glamping
  about: ["Six cabins in an oak wood, each out of sight of the others.", "Power comes from solar panels, enough for lights and phones but not hairdryers."]
  hours: Mo-Sa 09:00-18:00
  facts:
    location: Coed Mawr, near Llanfair
    website: https://treetophideaways.example
    prices: From £160 a night
  faq:
    - ["What are the toilets like?", "Each cabin has its own composting toilet."]
    - ["How far is it from the car park?", "400 metres on a woodland path. We lend wheelbarrows for luggage."]
    - ["Is it warm in winter?", "Yes, the cabins are insulated and have stoves."]
    - ["Can I move my dates?", "Once, for nothing, with 30 days' notice."]
    - ["Is the water safe to drink?", "Yes, it is filtered spring water."]
    - ["Can we have a supermarket delivery?", "Tesco will deliver to the gatehouse."]
  tags: [private hot tub, no wifi, couples only]
  operations:
    bookCabin:
      summary: Book a cabin
      fields:
        cabin: "string! treehouse, yurt, shepherds_hut | Kind of cabin; the treehouse is six metres up a spiral stair"
        pizzaKit: "boolean | Whether a kit for the outdoor pizza oven is left, for £22"
  questions: |
    When is the Treetop Hideaways office open? | hours
    is treetop shut on sundays? | hours
    Are you open on St David's Day? | hours
    till what time are you there today | hours
    where in wales are you | fact:location
    Does Treetop Hideaways have a website? | fact:website
    whats the damage for a night | fact:prices
    is there a proper flushing loo | faq:1
    how do we get our bags to the cabin | faq:2
    will we freeze in january | faq:3
    something's come up at work, could we reschedule | faq:4
    should we bring bottled or is the tap ok | faq:5
    can i get an online food shop sent there | faq:6
    Do we get a jacuzzi to ourselves? | tag:private hot tub yes
    is the hot tub shared | tag:private hot tub
    Is there wifi at Treetop? | tag:no wifi
    can we bring our 8 year old | tag:couples only
    Is it just for couples? | tag:couples only yes
    will we be overlooked by neighbours | about:1
    can I charge my mobile | about:2
    do treetop hideaways have a yurt | option:yurt yes
    How high up is the treehouse? | field:cabin
    what kinds of places can you stay in | field:cabin
    how much is the pizza kit | field:pizzaKit
    Is there a private sauna? | -
    how long does the hot tub take to heat up | -
    How far is Treetop Hideaways from the beach? | -
    is the car park locked at night | -
    can we bring a dog to treetop | -
    is the pizza kit gluten free | -
    do the cabins at treetop hideaways have a fridge | -
    Can I fly my drone in the wood? | -
    what time is check in | -
    Does Treetop Hideaways sell gift vouchers? | -
    are towels provided | -
    do we pay a deposit | -

- title: Quayside Suites
  domain: serviced apartments
  about: ["Furnished flats for work trips and relocations, next door to the conference centre.", "Every flat has a desk, a full kitchen and a washer-dryer."]
  facts:
    address: 40 Merchants Dock, Avonport
    tel: 01632 961588
    concierge hours: Weekdays 8am to 8pm, weekends 10am to 4pm
    broadband speed: 500 Mbps
    housekeeping: Once a week, with fresh linen
    out-of-hours emergencies: 07700 900771
  faq:
    - ["Can you invoice my company?", "Yes, with VAT shown, on 30-day terms."]
    - ["Can I have overnight visitors?", "Yes, if you sign them in."]
    - ["What if I lose my fob?", "A new one costs £25."]
  tags: [on-site gym, no parties, wheelchair accessible]
  operations:
    bookFlat:
      summary: Book a flat
      fields:
        flat: "string! studio, one_bedroom, penthouse | Size of flat: studio £95, one bedroom £125, penthouse £290 a night"
        nights: "integer! | Length of stay, at least 3 nights; 20% off from 28 nights"
        parkingBay: "boolean | Whether a parking bay is kept, for £12 a day"
  questions: |
    What hours is the desk at Quayside Suites staffed? | hours; fact:concierge hours
    is the concierge in on saturday | hours; fact:concierge hours
    open bank holiday monday? | hours; fact:concierge hours
    what time do you knock off tonight | hours; fact:concierge hours
    Where are Quayside Suites? | fact:address; about:1
    quayside suites main phone number | fact:tel
    is the internet quick enough for video calls | fact:broadband speed
    how often does the cleaner come | fact:housekeeping
    it's 2am and water's coming through the ceiling who do I call | fact:out-of-hours emergencies
    can the bill go straight to my employer | faq:1
    is my girlfriend allowed to stop over | faq:2
    can't find my door key thing, what's a replacement cost | faq:3
    Is there a fitness room at Quayside? | tag:on-site gym yes
    do I need to leave the building to work out | tag:on-site gym
    Can I throw my 30th in the penthouse? | tag:no parties
    I use a wheelchair, will I manage there? | tag:wheelchair accessible yes
    how close is the conference centre | about:1
    can I do my laundry in the flat | about:2
    is there somewhere to sit and work | about:2
    Does Quayside Suites have studios? | option:studio yes
    one bed price? | field:flat
    can i book a single night | field:nights
    Is it cheaper for a long stay? | field:nights
    how much to bring a car | field:parkingBay
    what does an extra clean cost | -
    Does Quayside have meeting rooms? | -
    is there a monitor I can borrow for the desk | -
    whats the broadband password | -
    What's on at the conference centre next week? | -
    are there personal trainers in the gym | -
    Do the flats have balconies? | -
    can I charge an EV in the parking bay | -
    is there a security deposit at quayside suites | -
    What time is check-in? | -
    can I bring my cat to quayside | -
    What's the email for Quayside Suites? | -

- title: Gull Sands Holiday Park
  domain: caravan park
  about: ["Static caravans and lodges behind the dunes, with our own path to the beach.", "There is a show in the clubhouse every night of the school holidays."]
  hours: Mar-Nov 09:00-19:00
  facts:
    park address: Coast Road, Skelby
    bookings phone: 01632 961699
    entertainment pass: £30 a person for the week
    departure time: 10am
    site map: https://gullsands.example/map
  faq:
    - ["Can I pay in instalments?", "Yes, £40 down and the rest monthly."]
    - ["Can I buy a caravan on the park?", "Yes, used ones start at £19,000."]
  tags: [heated pool, kids' club, launderette, pet-free, amusement arcade]
  operations:
    bookHoliday:
      summary: Book a holiday
      fields:
        home: "string! saver_caravan, deluxe_caravan, lodge | Where you stay; caravans sleep 6 and lodges 8"
        length: "string! weekend, midweek, full_week | Weekends run Friday to Monday, and midweek Monday to Friday"
        bedLinen: "boolean | Whether the beds are made up, for £8 a bed"
        decking: "boolean | Whether it has a deck with outdoor furniture, for £35"
  questions: |
    Is Gull Sands open in December? | hours
    what time does reception open | hours
    are yous open easter weekend | hours
    closing time on a friday | hours
    gull sands address | fact:park address
    What's the number to ring? | fact:bookings phone
    how much are the passes | fact:entertainment pass
    when do we need to hand the keys back on the last day | fact:departure time
    is there a plan showing where everything is | fact:site map
    can I spread the cost of a gull sands holiday | faq:1
    we love it at Gull Sands, how much to own one | faq:2
    Is the pool heated? | tag:heated pool yes
    is the pool freezing | tag:heated pool
    are there organised activities for children | tag:kids' club yes
    anywhere to wash clothes | tag:launderette yes
    Can we bring the dog to Gull Sands? | tag:pet-free
    have you got slot machines and that | tag:amusement arcade yes
    can you walk to the sea from there | about:1
    anything on in the evenings in the summer hols | about:2
    Do you have lodges? | option:lodge yes
    how many does a caravan sleep | field:home
    can we come for just a weekend | option:weekend yes
    do you charge for sheets | field:bedLinen
    can we get one with a veranda to sit out on | field:decking
    What's the arrival time at Gull Sands? | -
    are the caravans heated | -
    does the pool at gull sands have slides | -
    how much is a lodge for the week | -
    what ages is the kids club for | -
    Is there a chip shop on the park? | -
    what are the yearly site fees for owners | -
    does gull sands hire mobility scooters | -
    can I pay with clubcard vouchers | -
    when's high tide | -
    Is there wifi at Gull Sands Holiday Park? | -
    who's performing on saturday | -
