- title: Towpath Cycles
  domain: bike hire
  about: ["We are at the start of a flat, traffic-free trail that runs 17 miles to the coast."]
  hours: Mo-Su 09:00-17:30
  facts:
    address: The Wharf, Lock Lane, Penbridge
    phone: 01632 963012
    deposit: £50 a bike, plus photo ID
    late return fee: £5 for each half hour
    route maps: https://towpathcycles.example/routes
  faq:
    - ["What if I get a puncture?", "Ring us and we will bring another bike out to you."]
    - ["Can I leave the bike at the other end?", "No, all bikes come back to the Wharf."]
    - ["How far does an e-bike go on a charge?", "About 45 miles."]
  tags: [helmets included, free parking, group discounts]
  operations:
    hireBike:
      summary: Hire a bike
      fields:
        bike: "string! hybrid, electric, tandem, childs_bike | Kind of bike: hybrid £20, electric £38, tandem £42, child's £12 a day"
        trailer: "string dog_trailer, toddler_trailer | Trailer to tow, £10, carrying up to 35 kg"
        days: "integer! | Length of the hire, up to 7 days"
  questions: |
    What time does Towpath Cycles open? | hours
    open on the august bank hol? | hours
    when do you shut on sunday | hours
    are you lot open today | hours
    where do we pick the bikes up | fact:address
    towpath cycles contact number | fact:phone
    do I need to leave anything as security | fact:deposit
    what if we're back an hour after we should be | fact:late return fee
    any suggested rides I can download | fact:route maps
    what happens if a tyre goes flat miles from anywhere | faq:1
    can we do it one way | faq:2
    how long does the battery last | faq:3
    Do we get helmets? | tag:helmets included yes
    is a helmet extra | tag:helmets included
    Can we park at Towpath for free? | tag:free parking yes
    there's 14 of us, do we get a better rate | tag:group discounts yes
    is it hilly | about:1
    will the kids have to ride on roads | about:1
    Does Towpath Cycles have e-bikes? | option:electric yes
    got a bicycle made for two? | option:tandem yes
    how much is a kids bike for the day | field:bike
    can I tow my terrier along | option:dog_trailer yes
    whats the weight limit on the trailers | field:trailer
    Could I keep one for a fortnight? | field:days
    Are locks included at Towpath? | -
    Can Towpath Cycles service my own bike? | -
    is there a student discount | -
    is there a café along the trail | -
    do you sell off your old bikes | -
    what's the minimum age for an e-bike | -
    Does Towpath do guided rides? | -
    is there a fee if we cancel for rain | -
    what frame size do I need at 6ft 4 | -
    are there toilets at the wharf | -
    am I insured if it gets nicked | -
    does towpath cycles have an email | -

- title: Haul-It Van Hire
  domain: van hire
  about: ["All our vans are under three years old and can be driven on an ordinary car licence.", "Breakdown cover comes with every hire."]
  hours: Mo-Fr 07:30-18:00; Sa 08:00-13:00
  facts:
    depot: 90 Gasworks Road, Tilford
    telephone: 01632 963155
    insurance excess: £750
    minimum driver age: "23"
    fuel policy: Collect it full and return it full
    website: https://haulit.example
  faq:
    - ["What documents do I need?", "Your licence, a DVLA check code and a recent utility bill."]
    - ["Can I take the van abroad?", "No, mainland Britain only."]
    - ["Can I hire with points on my licence?", "With up to six."]
    - ["Can I return it when you are closed?", "Yes, use the key drop at the gate."]
  tags: [unlimited mileage, ULEZ compliant, manual gearbox only]
  operations:
    hireVan:
      summary: Hire a van
      fields:
        van: "string! small_van, long_wheelbase, luton | Small £45, long wheelbase £70, Luton with tail lift £95 a day"
        extraDrivers: "integer | Additional drivers, £12 a day each, at most 2"
        kit: "string[] sack_trolley, blankets, straps | Moving kit, £5 an item"
  questions: |
    is haul-it open on sundays | hours
    What time do you open on Saturday? | hours
    are you shut for the may day holiday | hours
    closing time today pls | hours
    Where do I collect from? | fact:depot
    How do I ring Haul-It? | fact:telephone
    how much would I be liable for if I prang it | fact:insurance excess
    my son's 21, can he drive | fact:minimum driver age
    do I need to top up the diesel before bringing it back | fact:fuel policy
    haul it web address | fact:website
    what paperwork should I bring | faq:1
    moving to France, can I take it over | faq:2
    got done for speeding, 3 points, is that a problem | faq:3
    can I drop it back at 11 at night | faq:4
    Is there a mileage cap with Haul-It? | tag:unlimited mileage
    can I drive as far as I like without paying more | tag:unlimited mileage yes
    will I get stung for the london emissions charge | tag:ULEZ compliant
    Does Haul-It have automatics? | tag:manual gearbox only
    do I need a special licence | about:1
    what if it conks out on the motorway | about:2
    Do you have Lutons? | option:luton yes
    how much is the little one per day | field:van
    can my wife share the driving | field:extraDrivers
    can i get something to tie the load down | option:straps yes
    How much is the deposit? | -
    is there a maximum driver age | -
    Can Haul-It supply a man to help lift? | -
    what's the load length of the long wheelbase | -
    can I leave my car at the depot | -
    do haul it vans have sat nav | -
    can I take my dog in the cab | -
    is the dartford crossing charge included | -
    Does Haul-It Van Hire have storage units? | -
    what's your cancellation policy | -
    can I pay with a debit card | -
    how many seats in the front of a haul-it van | -

- title: Otter Creek Paddle Co.
  domain: kayak and canoe rental
  about: ["Calm, shallow water that suits first-timers.", "Herons, turtles and otters are seen most days."]
  facts:
    launch site: 12 Mill Landing, Otter Creek State Park
    phone: (555) 010-5102
    season and hours: May to September, daily from 8am to 6pm
    park entry fee: $7 per car, paid at the gate
  faq:
    - ["Do I have to know how to swim?", "Yes, at least 25 yards."]
    - ["What happens in bad weather?", "We refund you in full if there is lightning or high wind."]
    - ["What should I wear?", "Quick-drying clothes and shoes that strap on."]
    - ["Can I fish from the boat?", "Yes, with a state license."]
    - ["Is there a waiver?", "Everyone signs one, and a parent signs for anyone under 18."]
  tags: [life jackets provided, dog friendly, no alcohol, changing rooms]
  operations:
    rentBoat:
      summary: Rent a boat
      fields:
        craft: "string! kayak, canoe, paddleboard | Kayaks and boards are $18 an hour; a canoe holds three and is $25"
        paddlerWeight: "integer | Weight of the heaviest paddler in pounds, up to 300"
        dryBag: "boolean | Whether a dry bag is lent, for $3"
  questions: |
    Is Otter Creek Paddle open in October? | hours; fact:season and hours
    how early do you open | hours; fact:season and hours
    open on the fourth of july? | hours; fact:season and hours
    when do u close saturday | hours; fact:season and hours
    where do we put in | fact:launch site
    What's the number for Otter Creek Paddle Co? | fact:phone
    does it cost anything to drive into the park | fact:park entry fee
    my boyfriend can't swim, can he still go | faq:1
    thunderstorms forecast, do we lose our money | faq:2
    are flip flops ok | faq:3
    can I bring my rod and cast a line | faq:4
    anything I need to sign for my teenager | faq:5
    Do you supply PFDs? | tag:life jackets provided yes
    do we have to bring our own life vests | tag:life jackets provided
    can my golden retriever ride along | tag:dog friendly yes
    ok to take a six pack out with us | tag:no alcohol
    is there a place to get into dry clothes after | tag:changing rooms yes
    never paddled before, are there rapids | about:1
    What wildlife will we see? | about:2
    does otter creek paddle have SUPs | option:paddleboard yes
    How many people fit in a canoe? | field:craft
    otter creek paddle kayak price | field:craft
    I'm 280 lbs, is that ok | field:paddlerWeight
    got anything to keep my phone from getting wet | field:dryBag
    Are wetsuits provided? | -
    how much is a fishing license | -
    Can I launch my own kayak at Otter Creek Paddle? | -
    can we camp in the state park | -
    what's the water temperature | -
    what's the weather doing tomorrow | -
    Does Otter Creek Paddle give lessons? | -
    are there lockers for valuables | -
    do you sell sunscreen | -
    does otter creek paddle have a season pass | -
    are there showers | -
    does otter creek paddle co take cash | -

- title: Grafters Tool Hire
  domain: tool hire
  about: ["We hire to the public as well as the trade.", "Every machine is safety tested between hires, and we show you how to use it."]
  hours: Mo-Fr 07:00-17:00; Sa 08:00-12:00
  facts:
    yard: 5 Brickfield Lane, Oxley
    hire desk: 01632 963390
    catalogue: https://grafters.example/catalogue
    cleaning charge: £20 if returned dirty
    weekend rate: Friday to Monday for the price of one day
  faq:
    - ["Can I extend a hire?", "Yes, phone before it is due back."]
    - ["Are sanding sheets and blades included?", "No, they are sold separately, and we refund any that are unused."]
  tags: [trade accounts, no deposit]
  operations:
    hireTool:
      summary: Hire a tool
      fields:
        tool: "string! mini_digger, floor_sander, cement_mixer, pressure_washer, dehumidifier | What to hire; the digger is £110 a day and the others £30"
        delivery: "boolean | Whether it is delivered, for £25 within ten miles"
        damageWaiver: "boolean | Whether accidental damage is covered, for 15% of the hire"
  questions: |
    what time do grafters open | hours
    Open Saturday afternoon? | hours
    you closed easter monday mate | hours
    is the yard open right now | hours
    Where is Grafters Tool Hire? | fact:yard
    whats the best number for you | fact:hire desk
    where can I browse your whole range | fact:catalogue
    what if it comes back caked in mud | fact:cleaning charge
    any deal if I have it sat and sun | fact:weekend rate
    job's overrunning, can I hang on to it a bit longer | faq:1
    does the sandpaper come with it | faq:2
    I'm a builder, can I open an account with Grafters? | tag:trade accounts yes
    Do I have to leave a deposit? | tag:no deposit
    so I can hire without putting down a deposit? | tag:no deposit yes
    how big is the deposit | tag:no deposit
    I'm just a DIYer, will you rent to me | about:1
    never used one, will somebody talk me through it | about:2
    is the kit checked over | about:2
    Do you have a small excavator? | option:mini_digger yes
    got a jet wash for the patio | option:pressure_washer yes
    had a flood, have grafters got something to dry the room out | option:dehumidifier yes
    how much is a mixer for a day | field:tool
    can grafters bring it to site | field:delivery
    can I insure against breaking it | field:damageWaiver
    Can you send a driver to operate the digger? | -
    how wide is the mini digger | -
    Does Grafters sell cement? | -
    are goggles and gloves included | -
    can you repair my own drill | -
    whats the credit limit on a trade account | -
    what ID do I need | -
    how much are the sanding sheets | -
    is the sander 110v or 240 | -
    Do Grafters have another branch? | -
    can you sharpen my mower blades | -
    do grafters prices include vat | -

- title: Top Hat & Tails
  domain: suit hire
  about: ["Formal wear for weddings, proms and the races, in chest sizes 22 to 60.", "Our own tailor alters hems and sleeves at no charge."]
  hours: Tu-Sa 09:30-17:30; Th 09:30-20:00
  facts:
    showroom: First floor, 18 Silver Street, Kelby
    email: fittings@tophattails.example
    hire period: Four days
    groom offer: The groom's suit is free when five others are hired
  faq:
    - ["Do I clean it before returning it?", "No, dry cleaning is included."]
    - ["What if someone cannot come to be measured?", "They can send their measurements on our online form."]
    - ["How early should we order?", "Eight weeks before the day."]
    - ["Can somebody else bring it back?", "Yes, anyone can."]
  tags: [by appointment only, menswear only]
  operations:
    bookFitting:
      summary: Book a fitting
      fields:
        outfit: "string! morning_suit, dinner_suit, tweed, kilt | Morning suit £95, dinner suit £70, tweed £85, kilt outfit £110"
        accessories: "string[] shoes, cravat, cufflinks, top_hat | Accessories, £10 each"
        party: "integer | People to be fitted together, up to 8"
  questions: |
    Does Top Hat & Tails have a late night opening? | hours
    open mondays | hours
    What time do you close on Saturday? | hours
    are you open christmas eve | hours
    where's the shop | fact:showroom
    email for top hat and tails | fact:email
    how long do I get to keep it | fact:hire period
    any deal for the fella getting married | fact:groom offer
    does it need washing before it comes back | faq:1
    my best man lives in Dubai, how do we get his size sorted | faq:2
    wedding's in september, when should we get it booked | faq:3
    we'll be on honeymoon, can my dad drop them off | faq:4
    Can I just walk in? | tag:by appointment only
    do I need to book to come in | tag:by appointment only yes
    Does Top Hat & Tails hire bridesmaid dresses? | tag:menswear only
    I'm a big lad, 56 chest, will you have anything | about:1
    does top hat and tails do suits for prom | about:1
    can you take the trousers up | about:2
    Do you have tuxedos? | option:dinner_suit yes
    do you do highland dress | option:kilt yes
    how much is a morning suit | field:outfit
    can I get footwear too | option:shoes yes
    What accessories are there? | field:accessories
    can all ten of us come at once | field:party
    Can I buy the suit afterwards? | -
    what's the charge if I return it late | -
    Is there a lift to the first floor at Top Hat & Tails? | -
    which tartans have you got | -
    is there a student offer at top hat & tails | -
    what if I rip it | -
    can you deliver to the wedding venue | -
    how long does a fitting take | -
    top hat and tails phone number? | -
    is the tweed pure wool | -
    where can I park | -
    Does Top Hat take a deposit? | -

- title: Powderline Ski Rental
  domain: ski and snowboard rental
  about: ["Fifty steps from the gondola at Mount Arlen.", "Skis and boards are waxed and edged after every rental."]
  hours: Nov-Apr 07:30-19:00
  facts:
    address: 4 Base Village Plaza, Mount Arlen
    call or text: (555) 010-7340
    online discount: 20% off when you reserve two days ahead
  faq:
    - ["Can I pick up the night before?", "Yes, after 3pm, at no charge."]
    - ["Can I switch from skis to a board?", "Yes, as often as you like."]
    - ["Do you sell lift tickets?", "No. Buy them at the resort window."]
    - ["Do you rent jackets and pants?", "Yes, $25 a day for both."]
    - ["What if I get hurt?", "Unused days are refunded with a doctor's note."]
  tags: [free overnight storage, custom boot fitting, kids rent free]
  operations:
    reserveGear:
      summary: Reserve gear
      fields:
        package: "string! beginner, performance, snowboard, cross_country | Includes boots; performance is $62 a day and the others $42"
        bootSize: "number! | US shoe size, up to 16"
        helmet: "boolean | Whether a helmet is added, for $10 a day"
  questions: |
    When does Powderline open in the morning? | hours
    are you open in summer | hours
    powderline open xmas day? | hours
    just got off the hill, you still open | hours
    Where's Powderline Ski Rental? | fact:address; about:1
    whats your cell | fact:call or text
    is it cheaper if I book in advance | fact:online discount
    can we grab our stuff the evening before so we get first chair | faq:1
    if I hate skiing can I swap to snowboarding | faq:2
    can i get my ski pass from powderline | faq:3
    I don't own any snow clothes, can you help | faq:4
    if I blow my knee on day one do I get the rest back | faq:5
    Can I leave the skis with you overnight? | tag:free overnight storage yes
    do we have to lug everything back to the hotel each night | tag:free overnight storage
    will someone fit the boots to my feet properly | tag:custom boot fitting yes
    Do children pay? | tag:kids rent free
    Is my kid's gear free at Powderline? | tag:kids rent free yes
    how far is the walk to the lift | about:1
    is the equipment kept tuned | about:2
    do you have nordic skis | option:cross_country yes
    How much is the beginner package? | field:package
    are boots included | field:package
    I wear a 15, got anything that big | field:bootSize
    how much for a brain bucket | field:helmet
    How much are lift tickets? | -
    is there free overnight parking | -
    what time does the gondola start | -
    Does Powderline rent goggles? | -
    how much to wax my own skis | -
    do kids get free lessons | -
    hows the snow this week | -
    what if I break a ski | -
    Can Powderline deliver to our condo? | -
    which brands does powderline carry | -
    do I need chains to drive up | -
    is there an employee discount at powderline | -
