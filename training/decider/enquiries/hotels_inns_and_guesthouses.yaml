- title: The Marlin Grand
  domain: hotel
  about: ["A Victorian hotel of 84 rooms, directly across the road from the beach.", "The railway station is a ten-minute walk away."]
  facts:
    address: 1 Royal Esplanade, Sandhaven
    phone: 01632 961004
    check-in time: From 3pm
    reception hours: Staffed 24 hours a day, all year
    parking: £14 a night in our underground garage
    email: stay@marlingrand.example
  faq:
    - ["Can I leave luggage with you?", "Yes, before you arrive or after you leave, free of charge."]
    - ["Do you allow pets?", "Dogs may stay in ground-floor rooms for £20 a night."]
    - ["When is breakfast served?", "From 7 to 10 in the Palm Court."]
  tags: [indoor pool, free wifi, lift, non-smoking]
  operations:
    bookRoom:
      summary: Book a room
      fields:
        room: "string! single, double, family, suite | Kind of room: single £85, double £130, family £170, suite £260 a night"
        seaView: "boolean | Whether the room faces the sea, for £25 more"
        cot: "boolean | Whether a cot is put in the room, free"
  questions: |
    Is the front desk open all night? | hours; fact:reception hours
    is the marlin grand open over christmas | hours; fact:reception hours
    when does reception close on sundays | hours; fact:reception hours
    anyone on the desk right now? | hours; fact:reception hours
    What's the address of the Marlin Grand? | fact:address
    how do i contact you | fact:phone; fact:email
    how early can we get into our room | fact:check-in time
    what'll it cost me to keep the car there | fact:parking
    our train's not till 6, can you hang on to our bags | faq:1
    can the pooch stay too | faq:2
    What time is breakfast at the Marlin? | faq:3
    can we go for a swim at the hotel | tag:indoor pool yes
    Is the pool outdoors? | tag:indoor pool
    is wifi extra at the marlin grand | tag:free wifi
    Does the Marlin Grand have an elevator? | tag:lift yes
    will I have to use the stairs | tag:lift
    can I smoke in my room | tag:non-smoking
    how far to the sand | about:1
    Can we walk it from the train? | about:2
    How much is a double? | field:room
    do you have suites | option:suite yes
    what's the supplement for looking out on the water | field:seaView
    somewhere for the baby to sleep? | field:cot
    how many rooms does the marlin have | about:1
    What time is check-out? | -
    How much is breakfast? | -
    when is dinner served at the marlin | -
    Does the Marlin Grand have a gym? | -
    what's the height limit in the garage | -
    what time does the pool shut | -
    is there a lifeguard on the beach | -
    can I leave a review somewhere | -
    do rooms at the marlin grand have air con | -
    Is there free cancellation? | -
    do you have a pool table | -
    is there a hairdryer in the room | -

- title: Larkrise House
  domain: bed and breakfast
  about: ["Four bedrooms in a stone farmhouse, kept by Ann and Geoff Pybus.", "Breakfast is included, with eggs from our own hens.", "Two cats live in the house."]
  hours: Mo-Su 08:00-20:00
  facts:
    location: Fell Road, a mile above Garsby
    telephone: 01632 961127
    check-out: By 10.30am
    rates: £95 a night for two, £70 for one
  faq:
    - ["Do you do evening meals?", "No, but the Black Bull in Garsby serves food until 9."]
    - ["Is there somewhere to dry wet gear?", "Yes, a heated boot room."]
    - ["Is there a mobile signal?", "Only on EE, and only upstairs."]
    - ["Do you need a deposit?", "The first night's price, when you book."]
  tags: [adults only, en-suite rooms, secure bike storage]
  operations:
    reserveStay:
      summary: Reserve a stay
      fields:
        beds: "string! king, twin, four_poster | Kind of bed"
        nights: "integer! | Length of the stay; at least 2 at weekends"
        packedLunch: "boolean | Whether a packed lunch is made each day, for £7"
  questions: |
    What hours is Larkrise House open? | hours
    are you open at new year | hours
    will someone be about on sunday or are you shut | hours
    how late are you open this evening | hours
    where exactly is larkrise | fact:location
    I'd like to give you a ring, what's the number? | fact:telephone
    when do we have to be out by | fact:check-out
    how much if it's just me | fact:rates
    where can we get dinner | faq:1
    we'll be soaked after the walk, anywhere to hang our things | faq:2
    will my vodafone work up there | faq:3
    Do I pay anything up front at Larkrise House? | faq:4
    Can we bring our two children? | tag:adults only
    Is Larkrise child-free? | tag:adults only yes
    do we get our own bathroom | tag:en-suite rooms yes
    is the shower shared with other guests | tag:en-suite rooms
    can I lock my bicycle up somewhere safe | tag:secure bike storage yes
    who are the hosts at larkrise | about:1
    Is breakfast extra? | about:2
    I'm allergic to animals, are there any indoors | about:3
    can we have two separate beds | option:twin yes
    Has Larkrise got a four poster? | option:four_poster yes
    can we stay just the saturday night | field:nights
    could you do us sandwiches to take up the hill | field:packedLunch
    What time can we check in? | -
    what time's breakfast at larkrise house | -
    Can I hire a bike from Larkrise House? | -
    what are the cats called | -
    is there wifi at larkrise | -
    Can you do a vegan breakfast? | -
    is the deposit refundable | -
    whats the number for the Black Bull | -
    Is there a washing machine we can use? | -
    do the rooms have tellies | -
    is there a bedroom on the ground floor | -
    can you fetch us from the station | -

- title: Skyway Inn
  domain: airport hotel
  about: ["Soundproofed rooms two miles from Terminal B."]
  hours: 24/7
  facts:
    address: 8800 Perimeter Rd, Granger
    front desk: (555) 010-2210
    check-in: 2pm
    check-out: 11am, or 2pm for $30
    airport shuttle: Free, every 20 minutes from 4am to midnight
    park and fly: $9 a day for up to 21 days
    website: https://skywayinn.example
  faq:
    - ["How old must I be to rent a room?", "21, with photo ID."]
    - ["Do you put a hold on my card?", "$50 for incidentals, released within five days."]
  tags: [fitness center, guest laundry, no pets]
  operations:
    reserveRoom:
      summary: Reserve a room
      fields:
        roomType: "string! king, two_queens, accessible | Kind of room; accessible rooms have a roll-in shower"
        dayUse: "boolean | Whether the room is for the daytime only, 9am to 5pm, at $69"
        occupants: "integer! | People in the room, at most 4"
  questions: |
    Is Skyway Inn open 24 hours? | hours
    do you ever close | hours
    landing at 3am sunday, will you be open | hours
    open on thanksgiving? | hours
    address to give my uber driver | fact:address
    What's the phone number for Skyway Inn? | fact:front desk
    When can I check in at Skyway Inn? | fact:check-in
    can i keep the room a few hours longer on my last day | fact:check-out
    how do I get from you to my flight | fact:airport shuttle
    when's the first bus in the morning | fact:airport shuttle
    can I leave my truck there while I'm in Cancun for a week | fact:park and fly
    skyway inn website | fact:website
    im 19, can i stay on my own | faq:1
    why is there an extra fifty bucks pending on my visa | faq:2
    Is there somewhere to work out? | tag:fitness center yes
    can I wash my clothes at the Skyway | tag:guest laundry yes
    Can my cat stay with me? | tag:no pets
    are animals banned | tag:no pets yes
    will the planes keep me awake | about:1
    How far is Skyway Inn from the airport? | about:1
    Do you have a room for a wheelchair user? | option:accessible yes
    what bed setups are there | field:roomType
    long layover, can I get a room just for the afternoon | field:dayUse
    can five of us share | field:occupants
    Is there a shuttle to downtown? | -
    Is breakfast free at Skyway Inn? | -
    how much is a king for one night | -
    What terminal does Delta use? | -
    does the skyway have a pool | -
    does skyway inn do dry cleaning | -
    does the shuttle have car seats | -
    Can I rent a car at the hotel? | -
    can you print my boarding pass | -
    is there a microwave in the room | -
    do I earn miles at skyway inn | -
    can i pay with a check | -

- title: Hotel Verlaine
  domain: boutique hotel
  about: ["Nineteen rooms in a converted print works in the gallery quarter.", "Each is decorated by a different local artist.", "Our restaurant, Inkwell, holds one Michelin star."]
  hours: Mo-Su 06:30-23:30
  facts:
    postal address: 27 Compositor Street, Leighford
    reservations email: rooms@verlaine.example
    breakfast: £19 a person
    nearest tube: Foundry Lane, 200 metres
  faq:
    - ["Can I cancel?", "Free until noon on the day before you arrive."]
    - ["Do you have a car park?", "No. The Mint Street multi-storey gives our guests 20% off."]
    - ["Can I have a parcel sent to the hotel?", "Yes, marked with your name and arrival date."]
  tags: [rooftop bar, air conditioning, room service, quiet rooms]
  operations:
    bookStay:
      summary: Book a stay
      fields:
        category: "string! snug, studio, loft | Snug is 14 square metres with a shower; studio 24 with a shower; loft 40 with a bathtub"
        extras: "string[] champagne, roses, chocolates | Waiting in the room: champagne £55, roses £35, chocolates £12"
  questions: |
    What time does Hotel Verlaine close its doors at night? | hours
    reception open now? | hours
    what are your saturday hours | hours
    Are you open between Christmas and New Year? | hours
    What's your postal address? | fact:postal address
    verlaine email? | fact:reservations email
    how much for the morning meal | fact:breakfast
    which underground stop do I get off at | fact:nearest tube
    plans might change, how late can I pull out without paying | faq:1
    We're driving to the Verlaine, where should we park? | faq:2
    ok to get an amazon order delivered there before I arrive | faq:3
    can we get a drink up on the roof | tag:rooftop bar yes
    Do the rooms have AC? | tag:air conditioning yes
    will we be sweltering at night in august | tag:air conditioning
    can I get food brought up | tag:room service yes
    are the rooms at the verlaine noisy | tag:quiet rooms
    is hotel verlaine big or small | about:1
    are all the rooms done out the same | about:2
    Does the hotel have a restaurant? | about:3
    Which room has a bath? | field:category
    how tiny is the snug | field:category
    Do you have a loft room? | option:loft yes
    it's our anniversary, can there be flowers when we arrive | option:roses yes
    how much for the bubbly | field:extras
    How much is the loft per night? | -
    Is there a rooftop pool at Hotel Verlaine? | -
    do verlaine rooms have a minibar | -
    What time does breakfast finish? | -
    can I buy the art in my room | -
    Does Inkwell have a dress code? | -
    when is the last tube | -
    what's the verlaine's phone number | -
    Is there a turndown service? | -
    can you store our suitcases after we leave | -
    does hotel verlaine take dogs | -
    how much are cocktails at the bar | -

- title: Thornwater Hall
  domain: country house spa hotel
  about: ["Set in 200 acres of deer park, with a private lake and a nine-hole golf course.", "The hall was built in 1740 for the Earl of Askern."]
  hours: Mo-Su 07:00-23:00
  facts:
    sat nav: TW9 4LD, then the second gate on the left
    switchboard: 01632 961340
    arrival and departure: Rooms are ready at 4pm and must be left by 11am
    spa day pass: £65 for non-residents
    dinner dress code: Jackets for men; no denim
  faq:
    - ["Are robes provided?", "Robes, slippers and towels are in your room."]
    - ["Can children use the spa?", "Only from the age of 16."]
    - ["Do you hold weddings?", "Yes, for up to 140 guests in the Orangery."]
    - ["Can I have treatments while pregnant?", "After the first twelve weeks."]
    - ["Do you sell gift cards?", "Yes, and they last a year."]
  tags: [EV charging, sauna, helipad]
  operations:
    bookBreak:
      summary: Book a spa break
      fields:
        board: "string! room_only, half_board, full_board | Meals included; half board is breakfast and dinner"
        treatment: "string hot_stone_massage, facial, mud_wrap | One 50-minute treatment, £80"
  questions: |
    Is Thornwater Hall open on Easter Monday? | hours
    what time do you open up in the morning | hours
    u closed now? | hours
    Are you open every day of the week? | hours
    postcode for thornwater | fact:sat nav
    What number should I call? | fact:switchboard
    What time is check-in at Thornwater Hall? | fact:arrival and departure
    checkout? | fact:arrival and departure
    can I use the spa without staying over, and what's it cost | fact:spa day pass
    can he wear jeans to the restaurant in the evening | fact:dinner dress code
    should I pack a dressing gown | faq:1
    is my 14 year old allowed in the spa with me | faq:2
    could we get married at thornwater hall | faq:3
    I'm five months gone, can I still have a massage | faq:4
    how long are your vouchers valid | faq:5
    can I plug in the tesla | tag:EV charging yes
    Does Thornwater have a sauna? | tag:sauna yes
    could we arrive by helicopter | tag:helipad yes
    so there's nowhere to charge an electric car? | tag:EV charging
    Can I play golf there? | about:1
    how old is the house | about:2
    what comes with half board | field:board
    Do you do facials? | option:facial yes
    how long does a treatment last | field:treatment
    How much is a round of golf? | -
    has thornwater got a steam room | -
    Can we fish in the lake at Thornwater Hall? | -
    are swimming costumes provided | -
    how much does a wedding cost | -
    Do you charge for parking? | -
    is there a children's club | -
    what's on the dinner menu | -
    can we feed the deer | -
    is thornwater hall haunted lol | -
    Does Thornwater have wheelchair accessible bedrooms? | -
    can I ask for a female therapist | -

- title: Blue Mesa Motor Lodge
  domain: motel
  about: ["A restored 1950s motel on Highway 12, fifteen minutes from the canyon's south entrance.", "You park right outside your door."]
  facts:
    address: 3300 Highway 12, Piedra Flats
    phone: (555) 010-7765
    office hours: 7am to 10pm daily
    nightly rate: From $79 plus tax
    pet fee: $15 per stay
  faq:
    - ["What if I arrive after the office closes?", "We text you a code for the key box."]
    - ["Is there space for trailers and RVs?", "Yes, in the gravel lot, without hookups."]
  tags: [outdoor pool, free coffee, military discount]
  operations:
    bookRoom:
      summary: Book a motel room
      fields:
        unit: "string! queen, double_queen, kitchenette | Kind of room; kitchenettes have a stove, fridge and dishes"
        nights: "integer! | Number of nights; the seventh is free"
        rollaway: "boolean | Whether a rollaway bed is added, for $10 a night"
  questions: |
    When does the Blue Mesa office close? | hours; fact:office hours
    office open sunday morning? | hours; fact:office hours
    are you folks open right now | hours; fact:office hours
    Are you open Christmas week? | hours; fact:office hours
    Where is Blue Mesa Motor Lodge? | fact:address; about:1
    got a number I can call | fact:phone
    how much is a room at blue mesa | fact:nightly rate
    does the price include tax | fact:nightly rate
    what do you charge for a dog | fact:pet fee
    we won't roll in till 1am, how do we get in | faq:1
    I'm towing a boat, is there room for it | faq:2
    Can I plug my motorhome in at Blue Mesa? | faq:2
    can the kids swim there | tag:outdoor pool yes
    is the pool inside | tag:outdoor pool
    Is the coffee complimentary? | tag:free coffee yes
    do i gotta pay for a cup of joe | tag:free coffee
    active duty army, any break on the price | tag:military discount yes
    How far is the canyon from Blue Mesa? | about:1
    will my car be close to my room | about:2
    Is there a room where we can cook? | option:kitchenette yes; field:unit
    what room types do you have | field:unit
    any deal if I stay a full week | field:nights
    can you put in an extra bed | field:rollaway
    what's in the kitchenette | field:unit
    Is there free breakfast? | -
    is the pool heated | -
    Does Blue Mesa give a AAA discount? | -
    what's the entrance fee for the canyon | -
    is there a cancellation fee | -
    What time is checkout at Blue Mesa? | -
    do you have an ice machine | -
    is highway 12 closed for snow | -
    Do you have smoking rooms? | -
    hows the wifi at blue mesa | -
    is there a vet in town | -
    closest gas station to blue mesa? | -
