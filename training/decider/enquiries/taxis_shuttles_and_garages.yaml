- title: Arrow Cars
  domain: taxi firm
  about: ["Forty cars covering Denholme and the villages within fifteen miles.", "Every driver is DBS checked and licensed by the council."]
  hours: 24/7
  facts:
    phone: 01632 962000
    office: 3 Station Approach, Denholme
    minimum fare: £5
    waiting time: 30p a minute after the first five
    lost property: lost@arrowcars.example
  faq:
    - ["Do you provide child seats?", "No, but you may fit your own."]
    - ["Can I track my car?", "We text you a link when it sets off."]
    - ["Is it dearer at night?", "Fares go up by half from midnight to 6am."]
    - ["Is there a soiling charge?", "Yes, £60."]
  tags: [card payments, fixed prices, female drivers on request]
  operations:
    bookTaxi:
      summary: Book a taxi
      fields:
        vehicle: "string saloon, estate, minibus, wheelchair_van | Kind of car; saloons and estates take 4 passengers, the minibus 8"
        stops: "integer | Extra stops on the way, £2 each, up to 3"
  questions: |
    Do Arrow Cars run all night? | hours
    you working christmas day | hours
    are you open now | hours
    what time do you finish on sundays | hours
    arrow cars number | fact:phone
    Where's your office? | fact:office
    only going round the corner, what's the least it'd cost | fact:minimum fare
    what do you charge if the driver has to hang about | fact:waiting time
    left my umbrella on the back seat, who do I tell | fact:lost property
    have you got a booster for a 3 year old | faq:1
    can I see where the driver's got to | faq:2
    Does Arrow charge more at 2am? | faq:3
    what happens if my mate throws up in the cab | faq:4
    Can I pay by card? | tag:card payments yes
    is it cash only | tag:card payments
    will I know the cost before we set off | tag:fixed prices yes
    does the fare go up if we hit traffic | tag:fixed prices
    could I have a woman driving me | tag:female drivers on request yes
    What area does Arrow Cars cover? | about:1
    are arrow cars drivers vetted | about:2
    Do you have a car that takes a wheelchair? | option:wheelchair_van yes
    how many fit in your biggest one | field:vehicle
    got any estates | option:estate yes
    can we pick up a friend en route and whats it cost | field:stops
    How much is the fare to the airport? | -
    Is there a cancellation charge? | -
    can I take my dog in an arrow car | -
    how long is the wait for a cab right now | -
    Do you provide phone chargers? | -
    are any of the cars electric | -
    How do I become a driver for Arrow Cars? | -
    can my firm open an account | -
    do arrow cars deliver parcels | -
    is there an arrow app | -
    can I eat my chips in the car | -
    when's the last train from the station | -

- title: Meridian Airport Transfers
  domain: airport transfers
  about: ["Chauffeured Mercedes cars to and from all the London airports.", "We follow your flight, so a delay costs you nothing."]
  facts:
    telephone: 01632 962141
    email: bookings@meridiantransfers.example
    booking office hours: Monday to Saturday, 6am to 10pm
    Heathrow fare: £95 each way
    Gatwick fare: £120 each way
  faq:
    - ["Where will I meet my driver?", "In arrivals, holding a board with your name."]
    - ["Should I tip?", "It is never expected."]
    - ["How late can I cancel?", "Up to 12 hours before, for a full refund."]
  tags: [free bottled water, onboard wifi, corporate accounts, no shared rides]
  operations:
    bookTransfer:
      summary: Book a transfer
      fields:
        suitcases: "integer! | Large cases, at most 6"
        childSeat: "string infant_carrier, toddler_seat, booster | Seat for a child, fitted free"
        oversize: "string[] skis, golf_clubs, bike_box | Bulky items, £10 each"
  questions: |
    When is Meridian's booking office open? | hours; fact:booking office hours
    anyone in the office on sunday | hours; fact:booking office hours
    what time do your lines close | hours; fact:booking office hours
    Is the office open on Boxing Day? | hours; fact:booking office hours
    What's the number for Meridian Airport Transfers? | fact:telephone
    where do I send an email | fact:email
    how much is meridian to heathrow | fact:Heathrow fare
    price from LGW? | fact:Gatwick fare
    which is cheaper to get to, gatwick or heathrow | fact:Heathrow fare; fact:Gatwick fare
    how will I find you when I land | faq:1
    is a gratuity the done thing | faq:2
    trip's been called off, can I get my money back | faq:3
    Is there water in the car? | tag:free bottled water yes
    can i get online during the journey | tag:onboard wifi yes
    Can my company set up an account with Meridian? | tag:corporate accounts yes
    will there be strangers in with us | tag:no shared rides
    do we get the car to ourselves | tag:no shared rides yes
    What make of car do you use? | about:1
    does meridian go to stansted | about:1
    what if my plane's late | about:2
    how much luggage can we bring | field:suitcases
    Do you have a seat for a newborn? | option:infant_carrier yes
    can you take skis | option:skis yes
    what's the extra for my golf bag | field:oversize
    How much is it to Luton? | -
    how long does it take to get to Heathrow | -
    Are there free snacks? | -
    does meridian do wedding cars | -
    can I get a driver who speaks Mandarin | -
    how early should I be at the airport for my flight | -
    Is there a discount on a return with Meridian? | -
    can my cat travel in her carrier | -
    does meridian take amex | -
    Where is Meridian's office? | -
    do the cars have a wheelchair ramp | -
    what's my airline's baggage allowance | -

- title: Valley Dial-a-Ride
  domain: community transport
  about: ["A charity that gives door-to-door lifts to people who are over 65 or disabled.", "All our drivers are volunteers."]
  hours: Mo-Fr 08:30-16:30; PH off
  facts:
    booking line: 01632 962277
    yearly membership: £12
    fares: 55p a mile
    charity number: "1099231"
  faq:
    - ["Can a carer come with me?", "Yes, one travels free."]
    - ["Can I use my bus pass?", "Sorry, it is not valid with us."]
    - ["Will the driver carry my shopping?", "Yes, as far as your kitchen."]
    - ["How can I donate?", "By cheque, or at https://valleyride.example/give."]
  tags: [wheelchair lift, assistance dogs welcome]
  operations:
    requestLift:
      summary: Ask for a lift
      fields:
        purpose: "string! hospital, shopping, day_centre, visiting_friends | What the journey is for"
        day: "date! | Day of travel, at least two working days ahead"
        waitAndReturn: "boolean | Whether the driver waits to bring you home, for up to two hours"
  questions: |
    Does Valley Dial-a-Ride run at weekends? | hours
    What time do you finish for the day? | hours
    are you there on the bank holiday dear | hours
    open now | hours
    What number do I telephone, please? | fact:booking line
    how much is it to join dial a ride | fact:yearly membership
    what do you charge for a journey | fact:fares
    Are you a registered charity, and what's the registration? | fact:charity number; about:1
    my daughter looks after me, would she have to pay to come too | faq:1
    do you accept the free travel card for pensioners | faq:2
    I can't manage heavy bags, would someone bring them indoors for me | faq:3
    I'd like to give some money to Valley Dial-a-Ride, how do I do that | faq:4
    Can you take me in my wheelchair? | tag:wheelchair lift yes
    would I have to climb out of my wheelchair and up the steps to get aboard | tag:wheelchair lift
    can my hearing dog ride with me | tag:assistance dogs welcome yes
    are guide dogs refused | tag:assistance dogs welcome
    Who can use Dial-a-Ride? | about:1
    do you fetch me from the house or must I get to a stop | about:1
    are Valley Dial-a-Ride's drivers paid | about:2
    Can you take me to my outpatients appointment? | option:hospital yes
    could I get a lift to the supermarket | option:shopping yes
    what sort of trips can I use it for | field:purpose
    How far ahead must I ask? | field:day
    will he stay while I see the doctor and run me back | field:waitAndReturn
    What time is the number 14 bus? | -
    how do I renew my bus pass | -
    Can the driver do my shopping for me while I stay home? | -
    does valley dial a ride do seaside outings in summer | -
    Can I have the same driver every time? | -
    what are visiting hours at the hospital | -
    does Valley Dial-a-Ride lend out wheelchairs | -
    Who founded Valley Dial-a-Ride? | -
    can I bring my oxygen cylinder | -
    is there a charge if I cancel | -
    Do the drivers know first aid? | -
    what is dial-a-ride's postal address | -

- title: Hebden Motor Works
  domain: garage
  about: ["An independent garage that specialises in Volkswagen, Audi and Skoda but works on any make.", "We never start a job until you have agreed the price."]
  hours: Mo-Fr 08:00-17:30; Sa 08:30-12:30
  facts:
    address: Unit 7, Canal Trading Estate, Hebden
    phone: 01632 962318
    MOT price: £45
    labour rate: £68 an hour
    warranty: 12 months on parts and labour
  faq:
    - ["Can I drop the car off before you open?", "Yes, post the keys through the letterbox."]
    - ["Can I supply my own parts?", "No, we only fit parts that we have ordered."]
    - ["Is the retest free?", "Yes, within ten working days."]
  tags: [waiting room, hybrid and EV trained, pay monthly]
  operations:
    bookWork:
      summary: Book the car in
      fields:
        job: "string! mot, full_service, brakes, clutch, air_con_regas | Work to be done"
        courtesyCar: "boolean | Whether you borrow a car, for £10 a day; drivers must be 25 or over"
        collection: "boolean | Whether we fetch and return your car, free within five miles"
  questions: |
    Is Hebden Motor Works open Saturday afternoon? | hours
    what time do you lock up | hours
    you in on good friday | hours
    earliest you open monday | hours
    where's the garage | fact:address
    hebden motor works tel | fact:phone
    How much is an MOT? | fact:MOT price
    what do your mechanics cost per hour | fact:labour rate
    is hebden motor works' work guaranteed | fact:warranty
    I start my shift at 6, can I leave it with you before anyone's in | faq:1
    bought some pads off ebay, will you put them on | faq:2
    if it fails do I pay again | faq:3
    Is there somewhere to sit while it's done? | tag:waiting room yes
    Can Hebden work on a Nissan Leaf? | tag:hybrid and EV trained yes; about:1
    is it petrol and diesel only | tag:hybrid and EV trained
    can I spread the bill | tag:pay monthly yes
    do I have to pay it all in one go | tag:pay monthly
    do you touch Fords | about:1
    will I get any nasty surprises on the invoice | about:2
    Do you replace clutches? | option:clutch yes
    ac's blowing warm, can you top it up | option:air_con_regas yes
    what jobs do you do | field:job
    can I have a loaner while mine's in | field:courtesyCar
    could you come and get it from my house | field:collection
    How much is a full service at Hebden Motor Works? | -
    when is my MOT due | -
    is there wifi in the waiting room | -
    how long does a clutch take | -
    Do you sell used cars? | -
    is the courtesy car an automatic | -
    do you wash it for free after | -
    does hebden motor works take apprentices | -
    can I rent a ramp to work on it myself | -
    Does Hebden Motor Works buy scrap cars? | -
    is my car ready yet | -
    What's Hebden's email? | -

- title: Big Lou's Tire & Lube
  domain: tire shop
  about: ["Family owned since 1978, with six service bays.", "We carry Michelin, Goodyear and Cooper, new only."]
  hours: Mo-Sa 07:30-18:00
  facts:
    location: 2150 Route 9, across from the Walmart
    shop phone: (555) 010-6648
    flat repair: $25
    tire disposal fee: $4 each
    coupons: https://biglous.example/deals
  faq:
    - ["How long does an oil change take?", "About 20 minutes."]
    - ["Do you match prices?", "Yes, any written local quote."]
    - ["Can you store my winter tires?", "Yes, for $80 a season."]
    - ["Do you tow?", "No. We recommend Ace Towing, (555) 010-1199."]
  tags: [walk-ins welcome, free air, veteran discount]
  operations:
    scheduleService:
      summary: Schedule a service
      fields:
        service: "string! oil_change, rotation, alignment, new_tires | What you need; a rotation is $30 and an alignment $99"
        oil: "string conventional, synthetic | Conventional is $39 and synthetic $69, for up to five quarts"
  questions: |
    big lous open sunday? | hours
    What time do you close? | hours
    Are you open on Veterans Day? | hours
    can I swing by now or are you closed | hours
    Where's Big Lou's at? | fact:location
    number for the shop | fact:shop phone
    got a nail in my tread, how much to patch it | fact:flat repair
    what do you charge to get rid of my old ones | fact:tire disposal fee
    any promo codes for big lous | fact:coupons
    can I get the oil done on a half hour lunch break | faq:1
    Costco quoted me less, will you do the same number | faq:2
    no room in my garage for my snows, can you keep em over summer | faq:3
    broke down on the highway can big lou come haul me in | faq:4
    Do I need an appointment? | tag:walk-ins welcome
    can I just show up | tag:walk-ins welcome yes
    will you pump up my tires for nothing | tag:free air yes
    I served in the Navy, do I get a deal | tag:veteran discount yes
    Is Big Lou's a chain? | about:1
    what brands do you stock | about:2
    do you sell used tires | about:2
    Do you do alignments? | option:alignment yes
    how much to rotate | field:service
    you got synthetic? | option:synthetic yes
    How much is an oil change? | field:oil
    How long does an alignment take? | -
    how much for four michelins on a camry | -
    Does Big Lou's give a senior discount? | -
    is the coffee free at big lou's | -
    can I drop off used motor oil | -
    do the tires come with a road hazard warranty | -
    does big lou's offer financing | -
    what pressure should my tires be | -
    When does the Walmart close? | -
    can I bring my own oil | -
    is there a shuttle to take me to work | -
    does Big Lou's Tire & Lube sell rims | -

- title: Panelcraft Bodyshop
  domain: car body repairs
  about: ["We match paint by computer and bake it in our own booth.", "Most small repairs are finished in two days."]
  facts:
    workshop: 12 Forge Way, Stainby
    send photos to: quotes@panelcraft.example
    opening times: Monday to Friday, 8 till 5
    paint guarantee: Five years
  faq:
    - ["Do you deal with insurers?", "Yes, we handle the claim with any of them."]
    - ["When can I wash the car afterwards?", "By hand after a week. Avoid machines for a month."]
    - ["Do you repair motorbikes?", "Tanks and fairings only."]
  tags: [free estimates, classic car specialists, no mechanical work]
  operations:
    bookRepair:
      summary: Book a body repair
      fields:
        damage: "string! dent, scratch, bumper, alloy_wheel, rust | What needs repair; dents start at £70 and alloys are £60 a wheel"
        vehicleLength: "number | Length of the vehicle in metres; the booth takes up to 6"
        valet: "boolean | Whether the car is valeted before you collect it, for £40"
  questions: |
    What are Panelcraft's opening times? | hours; fact:opening times
    do panelcraft work saturdays | hours; fact:opening times
    will you still be there at half five | hours; fact:opening times
    open between xmas and new year? | hours; fact:opening times
    Where do I bring the car? | fact:workshop
    where can I email pics of the damage | fact:send photos to
    what if it starts peeling in a couple of years | fact:paint guarantee
    can this go through Aviva | faq:1
    how soon can it go through the jet wash | faq:2
    would Panelcraft respray my Ducati's tank | faq:3
    Are quotes free? | tag:free estimates yes
    do you charge to have a look and price it up | tag:free estimates
    I've a 1967 MGB, is that your sort of thing | tag:classic car specialists yes
    do you only do modern cars | tag:classic car specialists
    can you fix my gearbox while it's in | tag:no mechanical work
    how do you get the colour the same | about:1
    How long will I be without the car? | about:2
    kerbed my rim, can you sort it | option:alloy_wheel yes
    someone keyed my door, do panelcraft fix that | option:scratch yes
    Do you treat rust? | option:rust yes
    how much to get a ding out | field:damage
    would a 7 metre motorhome fit | field:vehicleLength
    can you give it a full clean before I pick it up | field:valet
    what sorts of damage do you repair | field:damage
    Is there a free courtesy car? | -
    how much is a full respray | -
    will my insurance premium go up | -
    Does Panelcraft sell touch-up paint? | -
    what's panelcraft's phone number | -
    can I pay in instalments | -
    is the paint water based | -
    How much is my classic car worth? | -
    can you store the car over winter | -
    what does a bumper repair cost | -
    How long has Panelcraft Bodyshop been trading? | -
    does panelcraft take a deposit | -
