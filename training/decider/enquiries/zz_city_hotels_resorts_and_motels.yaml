- title: The Aldermoor Hotel
  domain: hotel
  about: [A four-star hotel opposite the central station.]
  facts:
    address: 1 Station Square, Kingsmere
    phone: 01632 960901
    prices: Rooms from £120 a night
    check-in time: From 3 pm
    check-out time: By 11 am
    parking: Underground garage, £18 a night
  faq:
    - ["Are pets allowed?", "No, only assistance dogs."]
    - ["Can you store luggage?", "Yes, free of charge at reception."]
    - ["What is the cancellation policy?", "Free until 48 hours before arrival."]
  tags: [free wifi, gym, lift]
  operations:
    bookRoom:
      summary: Book a room
      fields:
        roomType: "string! single, double, twin, suite | Type of room"
        guests: "integer! | Guests in the room, at most 3"
        breakfast: "boolean | Add breakfast for £16 a person"
  questions: |
    What hours is reception open? | hours
    Is The Aldermoor Hotel open on Christmas Day? | hours
    How much does The Aldermoor Hotel cost? | fact:prices
    What is the price of a room per night? | fact:prices
    Where is the hotel? | fact:address; about:1
    Is The Aldermoor close to the station? | about:1; fact:address
    What is the hotel's phone number? | fact:phone
    What time is check-in at The Aldermoor Hotel? | fact:check-in time
    When do we have to leave the room? | fact:check-out time
    What are the check-in and check-out times? | fact:check-in time; fact:check-out time
    Does the hotel have parking? | fact:parking
    Does The Aldermoor allow pets? | faq:1
    Can my cat stay with me? | faq:1
    Can I leave my luggage at the hotel? | faq:2
    Our train isn't until six, what can we do with our suitcases? | faq:2
    What is The Aldermoor's cancellation policy? | faq:3
    Do I get my money back if I can't come? | faq:3
    Is wifi included? | tag:free wifi yes
    Does The Aldermoor Hotel have a gym? | tag:gym yes
    Will I have to climb stairs to my room? | tag:lift
    What types of room do you have? | field:roomType
    Do you have twin rooms? | option:twin yes
    Do you have a family room? | field:roomType
    How many people can stay in one room? | field:guests
    Is breakfast included at The Aldermoor? | field:breakfast
    How many stars does the hotel have? | about:1
    What is the address of The Aldermoor Hotel? | fact:address
    How much is parking at the hotel? | fact:parking
    Does The Aldermoor Hotel have a swimming pool? | -
    Is there an airport shuttle? | -
    Can I smoke in the hotel? | -
    What is your email address? | -
    What time is breakfast served? | -
    Do you do room service? | -
    When is the last train from the station? | -
    Can I book a personal trainer at the gym? | -
- title: Coral Bay Resort
  domain: hotel
  about: [A beachfront resort with its own private cove., Every room has a balcony.]
  facts:
    address: 50 Shoreline Drive, Isla Serena
    email: stay@coralbay.example
    website: https://coralbay.example
    rates: $240 to $520 per night
    resort fee: $30 per room per day
  faq:
    - ["Do you have a kids' club?", "Yes, for ages 4 to 12, at no charge."]
    - ["Can non-guests use the facilities?", "No, we do not sell day passes."]
  tags: [swimming pool, spa, air conditioning, non-smoking]
  operations:
    bookStay:
      summary: Book a stay
      fields:
        view: "string ocean, garden | View from the room"
        board: "string! room_only, half_board, all_inclusive | Meal plan"
        guests: "integer! | Number of guests, up to 5 per room"
        transfer: "boolean | Airport transfer, $45 each way"
  questions: |
    When is the front desk open? | hours
    Is Coral Bay Resort open on Sundays? | hours
    How much is a night at Coral Bay Resort? | fact:rates; fact:resort fee
    What are your rates? | fact:rates; fact:resort fee
    Are there any extra fees on top of the room rate? | fact:resort fee
    Where is Coral Bay Resort located? | fact:address
    How do I email the hotel? | fact:email
    Does the resort have a website? | fact:website
    How can I get in touch with Coral Bay Resort? | fact:email; fact:website
    Is the hotel on the beach? | about:1
    Do the rooms have balconies? | about:2
    Is there a kids' club at Coral Bay? | faq:1
    Can someone keep my seven-year-old busy during the day? | faq:1
    Can I use the facilities if I'm not a guest? | faq:2
    We're in port for one afternoon, can we pay to come in? | faq:2
    Does Coral Bay Resort have a pool? | tag:swimming pool yes
    Is there a spa at the hotel? | tag:spa yes
    Are the rooms air-conditioned? | tag:air conditioning yes
    Is smoking allowed at Coral Bay? | tag:non-smoking
    Can I get a room with an ocean view? | option:ocean yes
    Do you have rooms with a mountain view? | field:view
    Does Coral Bay do all-inclusive? | option:all_inclusive yes
    What meal plans do you offer? | field:board
    Can a family of five share a room? | field:guests
    Will you pick us up from the airport? | field:transfer
    How much is the airport transfer? | field:transfer
    How much does the hotel cost? | fact:rates; fact:resort fee
    What is the hotel's address? | fact:address
    What time is check-in at Coral Bay Resort? | -
    What is the hotel's phone number? | -
    Can I bring my dog? | -
    Is there a laundry service? | -
    How deep is the pool? | -
    Is there a golf club nearby? | -
    How much is a massage at the spa? | -
    Which airlines fly to your airport? | -
- title: Starlite Motor Lodge
  domain: motel
  about: [A budget motel just off Exit 14 of the interstate.]
  hours: Mo-Su 06:00-23:00
  facts:
    phone: 555-0126
    price: $69 a night plus tax
    check-in: 2 pm
    check-out: 10 am
  faq:
    - ["Is breakfast included?", "No, but there is free coffee in the lobby."]
    - ["How old must I be to rent a room?", "At least 21, with photo ID."]
    - ["Do you have weekly rates?", "Yes, $380 for seven nights."]
    - ["Is there a fridge in the room?", "Yes, and a microwave."]
  tags: [free parking, guest laundry]
  operations:
    reserveRoom:
      summary: Reserve a room
      fields:
        beds: "string! one_king, two_queens | Beds in the room"
        occupants: "integer! | People in the room, maximum 4"
        pet: "boolean | Bringing a pet, $15 a night"
  questions: |
    What time does the office close? | hours
    Is the desk at Starlite Motor Lodge open all night? | hours
    How much is a room at Starlite Motor Lodge? | fact:price
    Is tax included in the price? | fact:price
    Where is Starlite Motor Lodge? | about:1
    Are you near the highway? | about:1
    How do I call the motel? | fact:phone
    How early can I check in? | fact:check-in
    What time is checkout at the Starlite? | fact:check-out
    Does the room come with breakfast? | faq:1
    Can I get a cup of coffee in the morning? | faq:1
    What is the minimum age to rent a room at the Starlite? | faq:2
    I'm nineteen, can I stay on my own? | faq:2
    Does Starlite Motor Lodge offer a weekly rate? | faq:3
    Is it cheaper if I stay longer? | faq:3
    Do the rooms have a refrigerator? | faq:4
    Can I heat up my own dinner? | faq:4
    Is parking free at the Starlite? | tag:free parking yes
    Do you charge for parking? | tag:free parking
    Can I wash my clothes at the motel? | tag:guest laundry yes
    Do you have a room with a king bed? | option:one_king yes
    Do you have bunk beds? | field:beds
    How many people does a room sleep? | field:occupants
    Is Starlite Motor Lodge pet friendly? | field:pet
    What's the fee for a dog? | field:pet
    What beds can I choose from? | field:beds
    What is the phone number for Starlite Motor Lodge? | fact:phone
    What does the hotel charge per night? | fact:price
    Does the Starlite have wifi? | -
    Is there a pool at the hotel? | -
    Do you have wheelchair accessible rooms? | -
    Can I cancel for free? | -
    Is there an ATM in the lobby? | -
    Can I rent a car from you? | -
    Where is the fire exit? | -
    Can I pay by check? | -
- title: Hotel Edelgrat
  domain: ski hotel
  about: [An alpine hotel fifty metres from the gondola., The Brunner family has run it for three generations.]
  facts:
    address: Bergweg 12, Obertann
    phone: +43 5550 0142
    email: info@edelgrat.example
    room prices: Doubles from €180, suites from €310
    tourist tax: €3.50 per adult per night
  faq:
    - ["Can I store my skis?", "Yes, in our heated boot room."]
    - ["Is there a minimum stay?", "Yes, three nights in winter."]
    - ["Do you sell lift passes?", "No, buy them at the gondola station."]
  tags: [sauna, breakfast included, EV charging]
  operations:
    bookRoom:
      summary: Book a room
      fields:
        room: "string! double, family, suite | Room category"
        guests: "integer! | Guests per room, no more than 4"
        dinner: "boolean | Four-course dinner each night, €38 a person"
  questions: |
    When does reception at Hotel Edelgrat close? | hours
    What are the hotel's opening hours? | hours
    What does it cost to stay at Hotel Edelgrat? | fact:room prices; fact:tourist tax
    How much is a suite? | fact:room prices
    Is there a tourist tax? | fact:tourist tax
    What is the address of the hotel? | fact:address
    What is Hotel Edelgrat's telephone number? | fact:phone
    Where can I send you an email? | fact:email
    How do I contact the hotel? | fact:phone; fact:email
    How far is Hotel Edelgrat from the ski lift? | about:1
    Is it a family-run hotel? | about:2
    Does Hotel Edelgrat have ski storage? | faq:1
    Where do I dry my boots overnight? | faq:1
    What is the minimum stay? | faq:2
    Could we come for just one night in January? | faq:2
    Can I buy a lift pass at the hotel? | faq:3
    Where do we get tickets for the slopes? | faq:3
    Does Hotel Edelgrat have a sauna? | tag:sauna yes
    Is breakfast included in the price? | tag:breakfast included yes
    Do I pay extra for breakfast? | tag:breakfast included
    Can I charge my electric car? | tag:EV charging yes
    Does Hotel Edelgrat have family rooms? | option:family yes
    Do you have single rooms? | field:room
    How many guests fit in a room? | field:guests
    Can we have dinner at the hotel? | field:dinner
    Is the evening meal included? | field:dinner
    Where is Hotel Edelgrat? | fact:address; about:1
    What kinds of room does the hotel have? | field:room
    Are dogs allowed at Hotel Edelgrat? | -
    What time can we check in? | -
    Is there a safe in the room? | -
    How much snow is there at the moment? | -
    Does the hotel have a lift to the upper floors? | -
    Do you give ski lessons? | -
    Is the sauna mixed? | -
    Is there a grocery store nearby? | -
- title: Skyway Airport Hotel
  domain: hotel
  about: [Soundproofed rooms five minutes from Terminal 2.]
  hours: Mo-Su 00:00-23:59
  facts:
    address: Perimeter Road, Halden Airport
    website: https://skywayhotel.example
    nightly rate: From £79
    shuttle: Free to both terminals every 20 minutes
    check-in time: 14:00
    park and fly: £55 for up to eight days of parking
  faq:
    - ["Can I book a room for the day?", "Yes, day rooms are £45."]
    - ["Do you do wake-up calls?", "Yes, at any hour."]
    - ["Is there a pool?", "No."]
  tags: [restaurant on site, meeting rooms]
  operations:
    bookRoom:
      summary: Book a room
      fields:
        roomType: "string! standard, executive, accessible | Kind of room"
        adults: "integer! | Adults in the room, 2 at most"
        lateCheckout: "boolean | Keep the room until 4 pm, for £25"
  questions: |
    Is reception open 24 hours? | hours
    Is Skyway Airport Hotel open every day? | hours
    What are the prices at Skyway Airport Hotel? | fact:nightly rate
    How much would one night be? | fact:nightly rate
    Where is Skyway Airport Hotel? | fact:address; about:1
    How far is the hotel from the airport? | about:1
    What is the hotel's website? | fact:website
    Does Skyway have an airport shuttle? | fact:shuttle
    How do I get to the terminal in the morning? | fact:shuttle
    From what time can I check in? | fact:check-in time
    Can I leave my car at Skyway while I'm abroad? | fact:park and fly
    How much is parking? | fact:park and fly
    Does Skyway have day rooms? | faq:1
    I have a long layover, can I just nap for a few hours? | faq:1
    Can I get a wake-up call? | faq:2
    Could someone make sure I'm up at four? | faq:2
    Does the hotel have a swimming pool? | faq:3
    Should I pack my trunks? | faq:3
    Is there a restaurant at Skyway Airport Hotel? | tag:restaurant on site yes
    Do we have to go out to eat? | tag:restaurant on site
    Can we hold a business meeting there? | tag:meeting rooms yes
    Do you have rooms for wheelchair users? | option:accessible yes
    What kinds of room does Skyway offer? | field:roomType
    Can three adults share a room? | field:adults
    Is late check-out possible? | field:lateCheckout
    Will I hear the planes at night? | about:1
    Is the hotel expensive? | fact:nightly rate
    Is the shuttle free at Skyway? | fact:shuttle
    Does Skyway Airport Hotel have a gym? | -
    Is breakfast included? | -
    Can you provide a cot? | -
    Do you take pets at the hotel? | -
    Which terminal does my flight leave from? | -
    Is there a hairdryer in the room? | -
    What is on the restaurant's menu? | -
    What is the exchange rate for euros? | -
- title: Wrenfield Manor
  domain: country house hotel
  about: [A Georgian manor in forty acres of parkland., All twelve bedrooms are en suite.]
  facts:
    location: Two miles north of Little Wren, off the B4092
    phone: 01632 960958
    tariff: £210 to £390 a night with breakfast
    afternoon tea: £36 per person
  faq:
    - ["Do you host weddings?", "Yes, for up to 90 guests."]
    - ["Is there a lift?", "No, but two bedrooms are on the ground floor."]
    - ["Do I pay in advance?", "We take the first night as a deposit."]
  tags: [adults only, dog friendly, tennis court]
  operations:
    bookStay:
      summary: Book a stay
      fields:
        room: "string! classic, four_poster, garden_suite | Bedroom"
        guests: "integer! | Guests per bedroom, at most 2"
        champagne: "boolean | Champagne in the room on arrival, £60"
  questions: |
    What days is Wrenfield Manor open? | hours
    How late is the front desk staffed? | hours
    How expensive is Wrenfield Manor? | fact:tariff
    What do you charge for a night? | fact:tariff
    Does the rate include breakfast? | fact:tariff
    How do I get to Wrenfield Manor? | fact:location
    Where is the hotel situated? | fact:location
    What number should I ring for Wrenfield Manor? | fact:phone
    How much is afternoon tea? | fact:afternoon tea
    Does Wrenfield Manor do weddings? | faq:1
    Could we get married there? | faq:1
    Does the hotel have a lift? | faq:2
    My father can't manage stairs, could he still stay? | faq:2
    Do I need to pay in advance? | faq:3
    How much is taken from my card when I book? | faq:3
    Are children allowed at Wrenfield Manor? | tag:adults only
    Is the hotel child-free? | tag:adults only yes
    Can we bring our spaniel? | tag:dog friendly yes
    Can I play tennis at Wrenfield Manor? | tag:tennis court yes
    Is there a room with a four-poster bed? | option:four_poster yes
    Do you have a self-catering cottage? | field:room
    How many people can sleep in a bedroom? | field:guests
    Can you put champagne in our room? | field:champagne
    Will we have our own bathroom? | about:2
    How many rooms does the hotel have? | about:2
    Are there grounds to walk in? | about:1
    Does the hotel allow dogs? | tag:dog friendly yes
    What rooms does Wrenfield Manor offer? | field:room
    Does Wrenfield Manor have a spa? | -
    When is check-out? | -
    Is there wifi in the hotel? | -
    Can I charge an electric car? | -
    Can you recommend a wedding photographer? | -
    Is there a television in the bedrooms? | -
    Is the manor haunted? | -
    Is there a tennis coach? | -
- title: Nook Capsule Hotel
  domain: hotel
  about: [Compact sleeping pods in the heart of downtown., Bathrooms are shared.]
  facts:
    address: 88 Neon Row, Downtown
    email: sleep@nookpods.example
    pod price: $42 a night
  faq:
    - ["Are towels provided?", "Yes, with slippers and toiletries."]
    - ["Is there a curfew?", "No, your key card works at any hour."]
    - ["Can I eat in my pod?", "No, please use the lounge."]
    - ["Can I have visitors?", "No, only registered guests go past the lobby."]
  tags: [lockers, free wifi, shared kitchen]
  operations:
    bookPod:
      summary: Book a pod
      fields:
        floor: "string! mixed, women_only | Which floor to sleep on"
        people: "integer! | People on the booking, one per pod, up to 6"
        earlyCheckIn: "boolean | Check in from 9 am, for $10"
  questions: |
    When is the reception at Nook open? | hours
    Are you open on public holidays? | hours
    How much does it cost to stay at Nook Capsule Hotel? | fact:pod price
    Is the hotel cheap? | fact:pod price
    What is the address for Nook Capsule Hotel? | fact:address
    Is the hotel central? | about:1; fact:address
    What's Nook's email? | fact:email
    What kind of accommodation is Nook? | about:1
    Do I get a private bathroom? | about:2
    Does Nook provide towels? | faq:1
    Do I need to pack shampoo? | faq:1
    Does the hotel have a curfew? | faq:2
    Can I get back in at three in the morning? | faq:2
    Is eating allowed in the pods? | faq:3
    Can I take a pizza to bed with me? | faq:3
    Are visitors allowed at Nook? | faq:4
    Can a friend who isn't staying come up? | faq:4
    Is there somewhere to lock up my valuables? | tag:lockers yes
    Does Nook Capsule Hotel have internet? | tag:free wifi yes
    Is the wifi extra? | tag:free wifi
    Can I cook my own meals? | tag:shared kitchen yes
    Is there a women-only floor? | option:women_only yes
    Is there a men-only floor? | field:floor
    How many people can I book for at Nook? | field:people
    Can two of us share a pod? | field:people
    Can I check in early? | field:earlyCheckIn
    How can I contact the hotel? | fact:email
    Where is Nook Capsule Hotel? | fact:address; about:1
    Is there parking at Nook Capsule Hotel? | -
    Is there an age limit? | -
    Can I get a refund if I cancel? | -
    Does the hotel have a bar? | -
    How long is a pod, will I fit at six foot five? | -
    What is the charge for a lost key card? | -
    What's the wifi password? | -
    What is there to see downtown? | -
- title: Harbourlight Apartments Hotel
  domain: aparthotel
  about: [Serviced apartments overlooking the marina., Each has a full kitchen and a washing machine.]
  hours: Mo-Su 08:00-20:00
  facts:
    address: 14 Marina Crescent, Selwick
    phone: 01632 960072
    email: desk@harbourlight.example
    prices: Studios £95 a night, two-bedroom apartments £170
    cleaning fee: £30 per stay
    check-out: 10:30 am
  faq:
    - ["Can I arrive after reception closes?", "Yes, we text you a door code."]
    - ["Are parties allowed?", "No, and we ask for quiet after 10 pm."]
  tags: [cots available, step-free access]
  operations:
    bookApartment:
      summary: Book an apartment
      fields:
        size: "string! studio, one_bedroom, two_bedroom | Size of apartment"
        guests: "integer! | Number staying, up to 6"
        parking: "boolean | A space in the garage, £12 a night"
  questions: |
    What time does reception open at Harbourlight? | hours
    Is the desk open on Saturday afternoons? | hours
    How much does Harbourlight cost per night? | fact:prices
    What is the price of a studio? | fact:prices
    Do you charge for cleaning? | fact:cleaning fee
    Where is Harbourlight Apartments Hotel? | fact:address; about:1
    Can I have the hotel's phone number? | fact:phone
    Which email address do I use for Harbourlight? | fact:email
    How can I get hold of you? | fact:phone; fact:email
    What time do we need to check out? | fact:check-out
    Can I check in after reception has closed? | faq:1
    Our ferry docks at midnight, how do we get in? | faq:1
    Does Harbourlight allow parties? | faq:2
    Could we have twenty friends round for drinks and dancing? | faq:2
    Can the hotel provide a cot for our baby? | tag:cots available yes
    Do we need to bring our own travel cot? | tag:cots available
    Is Harbourlight suitable for wheelchairs? | tag:step-free access yes
    What size apartments do you have? | field:size
    Do you have a one-bedroom apartment? | option:one_bedroom yes
    Is there a three-bedroom apartment? | field:size
    What is the maximum number of guests? | field:guests
    Is there parking at Harbourlight? | field:parking
    Is parking included? | field:parking
    Do the apartments have a kitchen? | about:2
    Can I do my laundry there? | about:2
    What is the view like? | about:1
    How much does it cost to stay at the hotel? | fact:prices; fact:cleaning fee
    What time is check-out at Harbourlight? | fact:check-out
    Does Harbourlight serve breakfast? | -
    Are pets welcome at the hotel? | -
    Is there air conditioning? | -
    Do you have a loyalty scheme? | -
    Can I moor my boat at the marina? | -
    Are any of the apartments for sale? | -
    Are there any cleaning jobs going? | -
    What is the height limit in the garage? | -
