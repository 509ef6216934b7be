- title: Bright Nest Cleaning
  domain: house cleaning
  about: [Home cleaning by a small local team., Every cleaner is background-checked.]
  hours: Mo-Fr 08:00-18:00
  facts:
    phone: 555-0108
    email: book@brightnest.example
    price: $35 an hour, two hours minimum
    service area: Maplewood and ten miles around
  faq:
    - ["Do you bring supplies?", "Yes, all products and equipment."]
    - ["Do I need to be home?", "No, you can leave us a key."]
    - ["Do you clean offices?", "No, homes only."]
  tags: [insured, eco-friendly products]
  operations:
    bookClean:
      summary: Book a clean
      fields:
        service: "string! regular, deep_clean, move_out | Type of clean"
        bedrooms: "integer! | Bedrooms in the home, up to 6"
        oven: "boolean | Clean inside the oven, $30"
  questions: |
    What are Bright Nest's business hours? | hours
    Do you work on Saturdays? | hours
    How much does Bright Nest Cleaning charge? | fact:price
    What is your hourly rate? | fact:price
    Can I book just one hour? | fact:price
    What is the phone number for Bright Nest? | fact:phone
    What's your email address? | fact:email
    How do I contact Bright Nest Cleaning? | fact:phone; fact:email
    Which areas do you cover? | fact:service area
    Does Bright Nest come to Maplewood? | fact:service area
    Are cleaning supplies included? | faq:1
    Will you need my vacuum and mop? | faq:1
    Do I have to be at home during the clean? | faq:2
    I'm at work all day, how would you get in? | faq:2
    Does Bright Nest do office cleaning? | faq:3
    Could you take on our dental practice? | faq:3
    Is Bright Nest insured? | tag:insured yes
    Are your products environmentally friendly? | tag:eco-friendly products yes
    Do you use harsh chemicals? | tag:eco-friendly products
    What services does Bright Nest offer? | field:service; about:1
    Can I get a deep clean? | option:deep_clean yes
    Do you do post-construction cleans? | field:service
    What's the biggest house you'll clean? | field:bedrooms
    Is the oven included? | field:oven
    Are your cleaners vetted? | about:2
    Are you a big chain? | about:1
    How much does a cleaning cost? | fact:price
    Does Bright Nest do move-out cleans? | option:move_out yes
    How do I pay Bright Nest? | -
    Am I expected to tip? | -
    Is there a fee for cancelling? | -
    Do you do ironing? | -
    Will I get the same cleaner each time? | -
    Can you repair my oven? | -
    Can you cut a spare key? | -
    Does the team speak Spanish? | -
- title: Hartley Removals
  domain: removals
  about: [A family removals firm founded in 1974.]
  facts:
    address: 7 Depot Road, Wexcombe
    phone: 01632 960592
    prices: From £350 for a one-bedroom flat
    insurance: Goods covered up to £40,000
    storage price: £22 a week
  faq:
    - ["Do you move pianos?", "Yes, uprights and grands."]
    - ["Do you move abroad?", "No, mainland Britain only."]
    - ["Will you take furniture apart?", "Yes, and rebuild it at no extra cost."]
  tags: [free quotes, boxes supplied]
  operations:
    bookMove:
      summary: Book a move
      fields:
        move: "string! house, office, single_item | What is being moved"
        movers: "integer! | Size of the crew, from 2 to 5"
        packing: "boolean | We pack everything for you, £180"
  questions: |
    When is the Hartley Removals office open? | hours
    Do you work Sundays? | hours
    How much do Hartley Removals cost? | fact:prices
    What would it be to move a small flat? | fact:prices
    Where are Hartley Removals based? | fact:address
    What number do I ring? | fact:phone
    Are my things insured with Hartley? | fact:insurance
    What if something gets broken on the way? | fact:insurance
    Do you offer storage? | fact:storage price
    How much is storage at Hartley Removals? | fact:storage price
    Can Hartley Removals move a piano? | faq:1
    We have a Steinway, can you handle it? | faq:1
    Do you do international moves? | faq:2
    Could you get us to Portugal? | faq:2
    Do you dismantle furniture? | faq:3
    The wardrobe won't fit through the door in one piece, can you deal with it? | faq:3
    Can I get a free quote from Hartley? | tag:free quotes yes
    Do you charge for an estimate? | tag:free quotes
    Do you provide boxes? | tag:boxes supplied yes
    What kinds of move do you do? | field:move
    Do you move offices? | option:office yes
    Will you move just a sofa? | option:single_item yes
    How many movers can you send? | field:movers
    Is packing included? | field:packing
    What does the packing service cost? | field:packing
    How long has Hartley Removals been in business? | about:1
    How can I contact Hartley Removals? | fact:phone
    What is your address? | fact:address
    Does Hartley Removals have a website? | -
    Can I ride along in the van? | -
    Do you take credit cards? | -
    How much notice do you need? | -
    Do you tune pianos? | -
    Do you buy second-hand furniture? | -
    Can you clean the flat afterwards? | -
    Can you recommend an agent to sell my house? | -
- title: Fixit Phone Lab
  domain: phone repair
  about: [Phone and tablet repairs while you wait.]
  hours: Mo-Sa 09:30-18:00
  facts:
    address: Kiosk 9, Riverside Mall
    website: https://fixitlab.example
    screen repair price: From $79
    battery price: $49
    warranty: 12 months on parts and labor
  faq:
    - ["Will I lose my data?", "No, but we advise a backup."]
    - ["Do you charge if you can't fix it?", "No, diagnosis is free."]
    - ["Do you buy old phones?", "No."]
  tags: [genuine parts, mail-in repairs]
  operations:
    bookRepair:
      summary: Book a repair
      fields:
        brand: "string! apple, samsung, google | Make of the device"
        fault: "string! screen, battery, charging_port, water_damage | What needs fixing"
        protector: "boolean | Fit a glass screen protector, $12"
  questions: |
    What time does Fixit Phone Lab close? | hours
    Is the shop open tomorrow morning? | hours
    What are your prices? | fact:screen repair price; fact:battery price
    How much does Fixit charge for a cracked screen? | fact:screen repair price
    What does a new battery cost? | fact:battery price
    Where is Fixit Phone Lab? | fact:address
    What is Fixit's website? | fact:website
    Do repairs come with a guarantee? | fact:warranty
    Will the repair wipe my data? | faq:1
    Are my photos going to be safe? | faq:1
    Do I pay if it can't be fixed? | faq:2
    What would it cost just to find out what's wrong? | faq:2
    Does Fixit Phone Lab buy used phones? | faq:3
    Can I sell you my last handset? | faq:3
    Does Fixit use original parts? | tag:genuine parts yes
    Are the parts cheap copies? | tag:genuine parts
    Can I send my phone in by mail? | tag:mail-in repairs yes
    Do I have to come in person? | tag:mail-in repairs
    Which brands does Fixit repair? | field:brand
    Do you fix Samsung phones? | option:samsung yes
    Do you work on Motorola? | field:brand
    What kinds of repair do you do? | field:fault; about:1
    Can you help with water damage? | option:water_damage yes
    Is a screen protector included? | field:protector
    Can I wait while it's done? | about:1
    Does Fixit repair tablets? | about:1
    How much does a repair cost at Fixit Phone Lab? | fact:screen repair price; fact:battery price
    Where can I find your shop? | fact:address
    What is Fixit's phone number? | -
    Do you have a student discount? | -
    Can I pay in installments? | -
    Are you hiring? | -
    Do you sell data plans? | -
    Is parking free at the mall? | -
    Do you sell charging cables? | -
    Can I borrow a phone in the meantime? | -
- title: Penrose Plumbing and Heating
  domain: plumber
  about: [Plumbers and heating engineers covering Truden and the villages.]
  facts:
    phone: 01632 960617
    call-out fee: £65, which covers the first half hour
    hourly rate: £55
    boiler service price: £90
  faq:
    - ["Do you come out in emergencies?", "Yes, usually within two hours."]
    - ["Is your work guaranteed?", "Yes, for two years."]
    - ["Do you do electrical work?", "No."]
    - ["How can I pay?", "By card or bank transfer when the job is done."]
  tags: [Gas Safe registered, pensioner discount]
  operations:
    bookVisit:
      summary: Book a visit
      fields:
        job: "string! leak, blocked_drain, boiler, radiator | Kind of job"
        certificate: "boolean | Issue a landlord's gas certificate, £40"
  questions: |
    What are your working hours? | hours
    Is Penrose Plumbing open on Saturday? | hours
    How much does Penrose Plumbing charge? | fact:call-out fee; fact:hourly rate; fact:boiler service price
    Is there a call-out charge? | fact:call-out fee
    What do you cost per hour? | fact:hourly rate
    How much is it to have my boiler serviced? | fact:boiler service price
    How do I call Penrose Plumbing? | fact:phone
    I need to speak to someone, how do I reach you? | fact:phone
    What area does Penrose cover? | about:1
    Does Penrose do emergency call-outs? | faq:1
    Water is pouring through my ceiling, how fast can you get here? | faq:1
    Do you guarantee your work? | faq:2
    What if the same joint starts dripping again next month? | faq:2
    Does Penrose take on electrical jobs? | faq:3
    Could you rewire a socket while you're here? | faq:3
    What ways of paying do you accept? | faq:4
    Do you want the money before you start? | faq:4
    Is Penrose Gas Safe registered? | tag:Gas Safe registered yes
    Is there a discount for pensioners? | tag:pensioner discount yes
    Do retired people pay full price? | tag:pensioner discount
    What services does Penrose Plumbing and Heating provide? | field:job; about:1
    Can you unblock a drain? | option:blocked_drain yes
    Do you fix radiators? | option:radiator yes
    Do you install whole bathrooms? | field:job
    Can you do a landlord's certificate? | field:certificate
    How much is the gas certificate? | field:certificate
    What are your prices? | fact:call-out fee; fact:hourly rate; fact:boiler service price
    Can Penrose fix a leak? | option:leak yes
    What is the email address for Penrose? | -
    How long have you been trading? | -
    Can I read reviews of Penrose anywhere? | -
    Do you need a parking permit for my street? | -
    Who is the cheapest gas supplier? | -
    Which boiler brand is the most reliable? | -
    Can my son do work experience with you? | -
    Can I get a grant for heating bills? | -
- title: Crisp and Collar
  domain: dry cleaner
  about: ["Dry cleaning and laundry, all done on the premises."]
  hours: Mo-Sa 07:30-18:30
  facts:
    address: 92 High Street, Lydgate
    phone: 01632 960729
    price list: Shirts £3, suits £16, coats £19
    wedding dress price: From £140, boxed
    turnaround: Three working days
  faq:
    - ["Do you clean leather?", "No, neither leather nor suede."]
    - ["What if I lose my ticket?", "Bring ID and we will find your order."]
  tags: [alterations, free collection and delivery]
  operations:
    placeOrder:
      summary: Order cleaning
      fields:
        service: "string! dry_cleaning, wash_and_fold, ironing | Service wanted"
        items: "integer! | Number of items, at most 30 an order"
        express: "boolean | Ready the same day, £8 extra"
  questions: |
    When does Crisp and Collar open in the morning? | hours
    Are you open on Sunday? | hours
    How much does Crisp and Collar cost? | fact:price list
    What do you charge for a suit? | fact:price list
    How much is it to clean a wedding dress? | fact:wedding dress price
    Where is your shop? | fact:address
    What is the address of Crisp and Collar? | fact:address
    Have you got a phone number? | fact:phone
    How long does cleaning take at Crisp and Collar? | fact:turnaround; field:express
    When will my clothes be ready? | fact:turnaround
    Can Crisp and Collar clean a leather jacket? | faq:1
    Would you take my suede skirt? | faq:1
    I've lost my ticket, what do I do? | faq:2
    Can I pick up my things without the slip? | faq:2
    Does Crisp and Collar do alterations? | tag:alterations yes
    Can you shorten my trousers? | tag:alterations yes
    Will you collect from my house? | tag:free collection and delivery yes
    Is there a delivery charge? | tag:free collection and delivery
    What services do you offer? | field:service; about:1; tag:alterations
    Can I have things just ironed? | option:ironing yes
    Do you offer a dyeing service? | field:service
    How many items can I send at once? | field:items
    Does Crisp and Collar have a same-day service? | field:express
    How much more is express? | field:express
    Do you send the clothes away to be cleaned? | about:1
    Do you do ordinary laundry too? | option:wash_and_fold yes; about:1
    How do I phone Crisp and Collar? | fact:phone
    How much is a shirt? | fact:price list
    Can I park outside Crisp and Collar? | -
    Do you take contactless? | -
    Is there an app? | -
    What detergent do you use? | -
    Do you hire out suits? | -
    Do you sell wedding dresses? | -
    Do you have other branches on the coast? | -
    Can I get a parcel delivered to your shop? | -
- title: Waggle Lodge
  domain: boarding kennels
  about: [Boarding for dogs and cats on a six-acre farm., Someone lives on site day and night.]
  hours: Mo-Su 08:00-18:00
  facts:
    address: 4400 Orchard Road, Pine Hollow
    phone: 555-0194
    rates: Dogs $45 a night, cats $25
    pick-up time: By 11 am on the last day
  faq:
    - ["Are vaccinations required?", "Yes, bring an up-to-date record."]
    - ["Is food included?", "No, please bring your pet's own."]
    - ["Can you give medication?", "Yes, pills and injections at no charge."]
  tags: [daily walks, webcam, heated kennels]
  operations:
    bookStay:
      summary: Book a stay for a pet
      fields:
        animal: "string! dog, cat | Kind of pet"
        pets: "integer! | Pets from one household sharing, up to 3"
        bath: "boolean | A bath before going home, $20"
  questions: |
    What are Waggle Lodge's hours? | hours
    Are you open on Thanksgiving? | hours
    How much does Waggle Lodge cost? | fact:rates
    What's the nightly price for a cat? | fact:rates
    Where is Waggle Lodge located? | fact:address
    How can I call the kennels? | fact:phone
    When do I have to pick my dog up? | fact:pick-up time
    Does Waggle Lodge require vaccinations? | faq:1
    Does he need his shots before he comes? | faq:1
    Does the rate include food? | faq:2
    Should I pack her kibble? | faq:2
    Will you give my pet his medication? | faq:3
    My cat is diabetic and needs insulin, can you manage that? | faq:3
    Do the dogs get walked at Waggle Lodge? | tag:daily walks yes
    Will he be shut in all day? | tag:daily walks
    Can I watch my dog online while I'm away? | tag:webcam yes
    Are the kennels heated? | tag:heated kennels yes
    Does it get cold in there in winter? | tag:heated kennels
    Which animals does Waggle Lodge take? | field:animal; about:1
    Do you board cats? | option:cat yes; about:1
    Can you look after my rabbit? | field:animal
    How many pets can share? | field:pets
    Can my dog have a bath before I collect him? | field:bath
    Is the bath free? | field:bath
    Is anyone at Waggle Lodge overnight? | about:2
    What does Waggle Lodge do? | about:1
    What is Waggle Lodge's phone number? | fact:phone
    What are your prices? | fact:rates
    Does Waggle Lodge need a deposit? | -
    What's your email? | -
    Do you offer obedience training? | -
    Can I tour the place first? | -
    Do you have dogs for adoption? | -
    Which food is best for puppies? | -
    Do you sell eggs from the farm? | -
    How much does a rabies vaccination cost? | -
- title: Greenacre Gardeners
  domain: gardening
  about: [Garden maintenance for homes in and around Stoke Amber.]
  facts:
    email: jobs@greenacre.example
    mobile: 07700 900412
    prices: £30 an hour per gardener
  faq:
    - ["Do you bring your own tools?", "Yes, everything we need."]
    - ["Do you fell trees?", "No, you need a tree surgeon for that."]
    - ["Do I have to sign a contract?", "No, book one visit at a time."]
    - ["What happens if it rains?", "In heavy rain we move you to the next dry day."]
  tags: [pesticide-free, fully insured]
  operations:
    bookGardener:
      summary: Book a gardener
      fields:
        work: "string! mowing, hedge_trimming, weeding, planting | Work to be done"
        gardeners: "integer! | How many gardeners to send, 3 at most"
        wasteRemoval: "boolean | Take the green waste away, £15"
  questions: |
    Which days do Greenacre Gardeners work? | hours
    What time do you start in the morning? | hours
    What do Greenacre Gardeners charge? | fact:prices
    How much would three hours be? | fact:prices
    What is Greenacre's email address? | fact:email
    Is there a number I can phone you on? | fact:mobile
    How do I get in touch with Greenacre Gardeners? | fact:email; fact:mobile
    Where do you operate? | about:1
    Do Greenacre bring their own tools? | faq:1
    I don't own a mower, does that matter? | faq:1
    Can you cut down a tree? | faq:2
    There's a dead ash that has to go, is that a job for you? | faq:2
    Is there a contract with Greenacre? | faq:3
    Can I have you just the once? | faq:3
    Do you still come when it's raining? | faq:4
    What if there's a storm on the day? | faq:4
    Do you spray pesticides? | tag:pesticide-free
    Do you garden without chemicals? | tag:pesticide-free yes
    Are Greenacre Gardeners insured? | tag:fully insured yes
    What sort of work do Greenacre Gardeners do? | field:work; about:1
    Do you cut hedges? | option:hedge_trimming yes
    Will you mow my lawn? | option:mowing yes
    Do you lay patios? | field:work
    How many gardeners can you send? | field:gardeners
    Do you take the cuttings away? | field:wasteRemoval
    Is waste removal included in the price? | field:wasteRemoval
    How much does your service cost? | fact:prices
    Will Greenacre do the weeding? | option:weeding yes
    Can I pay Greenacre in cash? | -
    Do you do gift vouchers? | -
    Who owns the company? | -
    Do I need to keep my dog indoors? | -
    Can you sharpen my tools? | -
    When does the council collect green waste? | -
    What is the best month for planting tulips? | -
    Have you any jobs going for the summer? | -
- title: Gleam Auto Spa
  domain: car wash
  about: [Hand car washing and detailing., We recycle all our water.]
  hours: Mo-Su 08:00-19:00
  facts:
    address: 1500 Commerce Way, Redfield
    phone: 555-0133
    prices: Exterior wash $25, full detail $160
    ceramic coating price: $600
    duration: 30 minutes for a wash, four hours for a detail
  faq:
    - ["Can you come to my home?", "No, all work is done at our shop."]
    - ["Do you remove pet hair?", "Yes, for $20 more."]
  tags: [waiting room, loyalty card]
  operations:
    bookWash:
      summary: Book a wash
      fields:
        package: "string! exterior, interior, full_detail | Cleaning package"
        vehicle: "string! sedan, suv, pickup | Type of vehicle"
        wax: "boolean | Hand wax, $18"
  questions: |
    How late is Gleam Auto Spa open? | hours
    Do you open on weekends? | hours
    How much is a car wash at Gleam Auto Spa? | fact:prices
    What do you charge? | fact:prices
    What does ceramic coating cost? | fact:ceramic coating price
    Where is Gleam Auto Spa? | fact:address
    What's the number to call Gleam? | fact:phone
    How long does a wash take? | fact:duration
    How long will you need my car for a full detail? | fact:duration
    Will Gleam come to my house? | faq:1
    Do you have a mobile service? | faq:1
    Can you get rid of pet hair? | faq:2
    My husky has shed all over the back seat, can you deal with it? | faq:2
    Is there somewhere to wait at Gleam? | tag:waiting room yes
    Will I have to stand outside meanwhile? | tag:waiting room
    Do regulars get any rewards? | tag:loyalty card yes
    What packages does Gleam Auto Spa offer? | field:package
    Do you clean the inside of the car? | option:interior yes
    Do you wash pickups? | option:pickup yes
    Can you wash a motorcycle? | field:vehicle
    Which vehicles do you take? | field:vehicle
    Is wax included? | field:wax
    How much extra is waxing at Gleam? | field:wax
    Do you wash by hand? | about:1
    Is it an automatic car wash? | about:1
    What happens to the water you use? | about:2
    What is your address? | fact:address
    How can I contact Gleam Auto Spa? | fact:phone
    Does Gleam Auto Spa do oil changes? | -
    Is there a restroom? | -
    Should I tip the staff? | -
    Do you have a website? | -
    Can I pay by credit card? | -
    Can I get a massage at the spa? | -
    Can I recycle old tires there? | -
    Do you rent cars? | -
