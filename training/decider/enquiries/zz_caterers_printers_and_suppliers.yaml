- title: Fennel and Fig Catering
  domain: caterer
  about: [Seasonal Mediterranean food for weddings and work events.]
  hours: Mo-Fr 09:00-17:00
  facts:
    phone: 01632 960751
    email: events@fennelfig.example
    prices: £22 to £60 a head
    sample menu: Slow-roast lamb, stuffed peppers, herb salads, lemon tart
    notice: Order at least two weeks ahead
  faq:
    - ["Can we taste the food first?", "Yes, tastings are £30 for two."]
    - ["Do you supply alcohol?", "No, but we will serve yours."]
  tags: [crockery included, vegan menus, nut-free kitchen]
  operations:
    orderCatering:
      summary: Order catering
      fields:
        cuisine: "string mediterranean = mediterranean | Kind of food"
        style: "string! buffet, plated, canapes | How the food is served"
        guests: "integer! | Guests, from 20 to 180"
        waiters: "boolean | Waiting staff, £120 each"
  questions: |
    When is the Fennel and Fig office open? | hours
    Are you open at the weekend? | hours
    How much does Fennel and Fig Catering cost? | fact:prices
    What is the price per head? | fact:prices
    What's the phone number for Fennel and Fig? | fact:phone
    Where should I email my enquiry? | fact:email
    What kind of food does Fennel and Fig cook? | field:cuisine; about:1; fact:sample menu
    Do you do Japanese food? | field:cuisine
    What would be on the menu? | fact:sample menu
    How far in advance do I need to order? | fact:notice
    Does Fennel and Fig offer tastings? | faq:1
    Could we try a few dishes before we commit? | faq:1
    Can you provide the alcohol? | faq:2
    Do we have to buy the wine ourselves? | faq:2
    Are plates included? | tag:crockery included yes
    Do I need to hire crockery separately? | tag:crockery included
    Can Fennel and Fig feed vegans? | tag:vegan menus yes
    Do you cook with nuts? | tag:nut-free kitchen
    Is the food safe for a nut allergy? | tag:nut-free kitchen yes
    Can you do a buffet? | option:buffet yes
    Can you do a barbecue? | field:style
    How many guests can Fennel and Fig cater for? | field:guests
    Is there a minimum number of people? | field:guests
    Do you provide waiters? | field:waiters
    Are serving staff included in the price? | field:waiters
    Do you cater weddings? | about:1
    How do I contact Fennel and Fig Catering? | fact:phone; fact:email
    Could you cater for 250 people? | field:guests
    Where is Fennel and Fig based? | -
    How much is the deposit? | -
    Can you put up a marquee? | -
    What is your refund policy? | -
    Can you suggest a wedding venue? | -
    Is the lamb halal? | -
    Can I rent your kitchen? | -
    What do the waiters wear? | -
- title: Inkwell Print Shop
  domain: printer
  about: [An independent print shop for small businesses and students.]
  hours: Mo-Fr 08:30-17:30
  facts:
    address: 44 College Road, Arden
    email: files@inkwell.example
    business card price: £25 for 250
    poster price: £12 for A1
    turnaround: Two working days
  faq:
    - ["What file formats do you accept?", "PDF, PNG or JPEG."]
    - ["Do you design artwork?", "No, we only print what you send."]
    - ["Will I see a proof?", "Yes, we email one before printing."]
  tags: [recycled paper, student discount, local delivery]
  operations:
    orderPrint:
      summary: Order printing
      fields:
        product: "string! business_cards, flyers, posters, booklets | What to print"
        copies: "integer! | Number of copies, up to 5000"
        laminate: "boolean | Laminated finish, £6 an order"
  questions: |
    What time does Inkwell Print Shop close? | hours
    Is the shop open on Saturdays? | hours
    What are Inkwell's prices? | fact:business card price; fact:poster price
    How much are business cards? | fact:business card price
    What does a poster cost at Inkwell? | fact:poster price
    Where is Inkwell Print Shop? | fact:address
    What address do I email my file to? | fact:email
    How long does an order take? | fact:turnaround
    Which file types does Inkwell take? | faq:1
    Is a Word document all right? | faq:1
    Can you design the artwork for me? | faq:2
    I haven't got a logo yet, could you draw one? | faq:2
    Do you send a proof? | faq:3
    Can I check how it looks before you run the lot? | faq:3
    Does Inkwell print on recycled paper? | tag:recycled paper yes
    Do students get money off at Inkwell? | tag:student discount yes
    Can you deliver my order locally? | tag:local delivery yes
    Is it collection only? | tag:local delivery
    What does Inkwell print? | field:product
    Do you print flyers? | option:flyers yes
    Can you print T-shirts? | field:product
    What is the most copies I can order? | field:copies
    Could you do ten thousand? | field:copies
    Can I have it laminated? | field:laminate
    How much does laminating add? | field:laminate
    Is Inkwell part of a chain? | about:1
    How can I contact Inkwell? | fact:email
    How much does printing cost? | fact:business card price; fact:poster price
    What is the phone number of Inkwell Print Shop? | -
    Is there parking near the shop? | -
    Do you take passport photos? | -
    Is there a step at the door? | -
    Can I pay by card? | -
    Do you sell ink cartridges? | -
    Can you mend my printer? | -
    Do you shred old paper? | -
- title: Sugarplum Cake Studio
  domain: cake maker
  about: [Celebration cakes baked and decorated to order.]
  facts:
    address: 16 Primrose Court, Bellview
    phone: 555-0175
    prices: Birthday cakes from $60, wedding cakes from $350
    cupcake price: $36 a dozen
  faq:
    - ["How much notice do you need?", "At least seven days."]
    - ["Are your cakes nut-free?", "No, nuts are used throughout our kitchen."]
    - ["How long does a cake keep?", "Four days in a cool place."]
    - ["Can you print a photo on a cake?", "Yes, on edible paper."]
  tags: [eggless options, gluten-free options]
  operations:
    orderCake:
      summary: Order a cake
      fields:
        flavor: "string! vanilla, chocolate, lemon, red_velvet | Flavor of the sponge"
        servings: "integer! | People it should serve, up to 150"
        delivery: "boolean | Deliver the cake, for $20"
  questions: |
    When is Sugarplum Cake Studio open? | hours
    What are your Sunday hours? | hours
    How much does a cake from Sugarplum cost? | fact:prices
    What do wedding cakes start at? | fact:prices
    How much are cupcakes? | fact:cupcake price
    What is Sugarplum's address? | fact:address
    Where do I pick up my cake? | fact:address
    How can I phone Sugarplum Cake Studio? | fact:phone
    How much notice does Sugarplum need? | faq:1
    The party is tomorrow, am I too late? | faq:1
    Are the cakes free of nuts? | faq:2
    My son is allergic to almonds, can he have some? | faq:2
    How long will the cake stay fresh? | faq:3
    If I get it Thursday, will it still be good on Saturday? | faq:3
    Can I have a photo printed on the cake? | faq:4
    Could you put my dad's face on top? | faq:4
    Does Sugarplum make cakes without eggs? | tag:eggless options yes
    Do you bake gluten-free cakes? | tag:gluten-free options yes
    Is there gluten in all of them? | tag:gluten-free options
    What flavors does Sugarplum have? | field:flavor
    Do you make red velvet? | option:red_velvet yes
    Can I get a carrot cake? | field:flavor
    How many people does your biggest cake serve? | field:servings
    Does Sugarplum deliver? | field:delivery
    Is delivery free? | field:delivery
    What do you make? | about:1
    Where is Sugarplum Cake Studio? | fact:address
    What are your prices? | fact:prices; fact:cupcake price
    Can I sit in and have a coffee at Sugarplum? | -
    Do you take a deposit? | -
    Are you on Facebook? | -
    Are you certified kosher? | -
    Do you teach cake decorating? | -
    Do you sell birthday balloons? | -
    Which chocolate brand do you use? | -
    Can I rent a cake stand? | -
- title: Hearthside Logs
  domain: firewood supplier
  about: [Kiln-dried firewood from our own managed woodland.]
  hours: Mo-Sa 08:00-16:00
  facts:
    yard address: Sawmill Lane, Netherby
    phone: 01632 960863
    price: £115 a bulk bag
    log length: 25 cm
    delivery: Free within 15 miles
  faq:
    - ["Can I burn the logs straight away?", "Yes, moisture is under 20%."]
    - ["Do you sell coal?", "No, only wood."]
    - ["Can I collect?", "Yes, from the yard, with £10 off."]
  tags: [plastic-free packaging, pay on delivery]
  operations:
    orderLogs:
      summary: Order firewood
      fields:
        wood: "string! ash, oak, birch | Kind of wood"
        bags: "integer! | Bulk bags, at most 4 a load"
        stacking: "boolean | We stack the logs for you, £20 a bag"
  questions: |
    What are the yard's opening hours? | hours
    Is Hearthside Logs open on Sunday? | hours
    How much does Hearthside Logs charge? | fact:price
    What does a bag of logs cost? | fact:price
    Where is Hearthside Logs? | fact:yard address
    What number do I call to order? | fact:phone
    How long are the logs? | fact:log length
    Does Hearthside Logs deliver? | fact:delivery
    Is delivery included in the price? | fact:delivery
    Are the logs ready to burn? | faq:1; about:1
    Will I have to season them first? | faq:1; about:1
    Does Hearthside sell coal? | faq:2
    Have you got any anthracite? | faq:2
    Can I collect my order from Hearthside? | faq:3
    Is it cheaper if I come with my trailer? | faq:3
    Does it come wrapped in plastic? | tag:plastic-free packaging
    Can I pay when it arrives? | tag:pay on delivery yes
    Do I have to pay up front? | tag:pay on delivery
    What kinds of wood does Hearthside sell? | field:wood
    Do you have oak? | option:oak yes
    Do you have any cherry wood? | field:wood
    How many bags can I order at a time? | field:bags
    Will you stack the logs for me? | field:stacking
    What does stacking cost? | field:stacking
    Where does your wood come from? | about:1
    Is the wood kiln-dried? | about:1; faq:1
    What is the phone number for Hearthside Logs? | fact:phone
    What is the address of your yard? | fact:yard address
    Does Hearthside Logs sweep chimneys? | -
    Do you have an email address? | -
    Do you install stoves? | -
    Can I open a trade account? | -
    Can I walk my dog in your woodland? | -
    How much does a bag weigh? | -
    Do you build log stores? | -
    Will you take my fireplace ash away? | -
- title: The Loft Coworking
  domain: coworking space
  about: [Desks and meeting rooms on the top floor of a former warehouse.]
  hours: Mo-Fr 07:00-21:00
  facts:
    address: 230 Foundry Street, Eastbank
    email: team@theloft.example
    website: https://theloft.example
    day pass price: $28
    monthly price: $290
    internet: 1 Gbps fiber, included
  faq:
    - ["Can I use you as my business address?", "Yes, with a monthly plan."]
    - ["Is there parking?", "No, but there is bike storage."]
  tags: [free coffee, phone booths, dog friendly]
  operations:
    bookSpace:
      summary: Book a workspace
      fields:
        space: "string! hot_desk, private_office, meeting_room | Kind of space"
        people: "integer! | People using it, up to 12"
        monitor: "boolean | An external monitor, $5 a day"
  questions: |
    What time does The Loft open? | hours
    Can I get in on weekends? | hours
    How much does The Loft Coworking cost? | fact:day pass price; fact:monthly price
    What is the price for one day? | fact:day pass price
    How much is it per month? | fact:monthly price
    Where is The Loft? | fact:address
    What is the email for The Loft? | fact:email
    Is there a website I can look at? | fact:website
    How fast is the internet? | fact:internet
    Is wifi included at The Loft? | fact:internet
    Can I register my business at your address? | faq:1
    Could my company's mail be sent there? | faq:1
    Does The Loft have parking? | faq:2
    Where would I leave my bicycle? | faq:2
    Is the coffee free? | tag:free coffee yes
    Do I have to pay for coffee? | tag:free coffee
    Is there somewhere private to take a call? | tag:phone booths yes
    Are dogs allowed at The Loft? | tag:dog friendly yes
    What kinds of workspace does The Loft have? | field:space; about:1
    Do you have private offices? | option:private_office yes
    Can I book a meeting room? | option:meeting_room yes; about:1
    Do you have a podcast studio? | field:space
    How many people does a meeting room hold? | field:people
    Can I borrow a monitor? | field:monitor
    Is a second screen extra? | field:monitor
    What floor are you on? | about:1
    How do I contact The Loft? | fact:email; fact:website
    What is your street address? | fact:address
    Is there a printer at The Loft? | -
    Do you have showers? | -
    Is there a nonprofit discount? | -
    Can I bring my kids? | -
    What is your phone number? | -
    Are the desks height-adjustable? | -
    Can you help with my business taxes? | -
    Do you have warehouse jobs? | -
- title: Bounce Brigade
  domain: bouncy castle hire
  about: [Bouncy castles and party inflatables delivered across Marsham.]
  facts:
    phone: 07700 900538
    hire price: From £85 a day
    space needed: 5 by 6 metres of flat ground
    deposit: £25
  faq:
    - ["Do you set it up?", "Yes, setting up and taking down are included."]
    - ["Can adults use them?", "No, they are for children up to 12."]
    - ["What if the weather is bad?", "We cancel in high wind and refund you in full."]
    - ["Can it go indoors?", "Yes, if the ceiling is 4 metres high."]
  tags: [safety tested, overnight hire]
  operations:
    hireInflatable:
      summary: Hire an inflatable
      fields:
        inflatable: "string! castle, slide, obstacle_course | What to hire"
        children: "integer! | Children on it at once, 8 at most"
        generator: "boolean | A generator where there is no socket, £35"
  questions: |
    What hours can I ring Bounce Brigade? | hours
    Are you open on bank holiday Monday? | hours
    How much is it to hire from Bounce Brigade? | fact:hire price
    What does a bouncy castle cost for the day? | fact:hire price
    What is Bounce Brigade's number? | fact:phone
    How much room do I need? | fact:space needed
    Will it work on a sloping lawn? | fact:space needed
    Does Bounce Brigade take a deposit? | fact:deposit
    Is setting up included? | faq:1
    Do I have to blow it up and peg it down myself? | faq:1
    Are adults allowed on the castles? | faq:2
    It's my fortieth, can we all have a go? | faq:2
    What does Bounce Brigade do in bad weather? | faq:3
    Do I lose my money if there's a gale? | faq:3
    Can it be used indoors? | faq:4
    Would it go in a village hall? | faq:4
    Are Bounce Brigade's castles safety tested? | tag:safety tested yes
    Can we keep it overnight? | tag:overnight hire yes
    Does it have to go back the same day? | tag:overnight hire
    What does Bounce Brigade hire out? | field:inflatable; about:1
    Do you have a slide? | option:slide yes
    Do you have a rodeo bull? | field:inflatable
    How many children can go on at once? | field:children
    What if there's no power in the field? | field:generator
    How much is the generator? | field:generator
    Do you deliver in Marsham? | about:1
    What are your prices? | fact:hire price
    How do I get in touch with Bounce Brigade? | fact:phone
    Can I email Bounce Brigade? | -
    Do you do face painting? | -
    Can I pay with PayPal? | -
    Who started the business? | -
    Do you supply party bags? | -
    Can I buy a used castle from you? | -
    How noisy is the generator? | -
    Can you suggest a children's magician? | -
- title: Clearview Opticians
  domain: optician
  about: [An independent optician with over 600 frames in stock.]
  hours: Mo-Sa 09:00-17:30
  facts:
    address: 3 Market Place, Elderton
    phone: 01632 960974
    eye test price: £30
    glasses prices: From £69 with lenses
    appointment length: About 30 minutes
  faq:
    - ["Do you see children?", "Yes, from age three, free of charge."]
    - ["Can I bring a prescription from elsewhere?", "Yes, if it is under two years old."]
    - ["Do you do laser surgery?", "No."]
  tags: [home visits, step-free]
  operations:
    bookAppointment:
      summary: Book an appointment
      fields:
        appointment: "string! eye_test, contact_lens_fitting, frame_repair | Reason for the visit"
        patients: "integer! | Family members seen back to back, up to 4"
        retinalScan: "boolean | Add a retinal scan, £15"
  questions: |
    When does Clearview Opticians open? | hours
    Do you close for lunch? | hours
    What are the prices at Clearview Opticians? | fact:eye test price; fact:glasses prices
    How much is an eye test? | fact:eye test price
    What does a pair of glasses cost? | fact:glasses prices
    Are lenses included in the price? | fact:glasses prices
    Where is Clearview Opticians? | fact:address
    How do I ring Clearview? | fact:phone
    How long will my appointment take? | fact:appointment length
    Does Clearview test children's eyes? | faq:1
    My five-year-old keeps squinting, could you have a look at her? | faq:1
    Will you accept a prescription from another optician? | faq:2
    I was tested somewhere else last month, can I just get glasses made? | faq:2
    Does Clearview offer laser eye surgery? | faq:3
    Can I get LASIK with you? | faq:3
    Can you visit my mother at home? | tag:home visits yes
    Do patients always have to come to the shop? | tag:home visits
    Is Clearview accessible by wheelchair? | tag:step-free yes
    What services does Clearview provide? | field:appointment
    Do you fit contact lenses? | option:contact_lens_fitting yes
    Can you mend my broken frames? | option:frame_repair yes
    Can I book a hearing test? | field:appointment
    How many of us can be seen in one booking? | field:patients
    Is the retinal scan included? | field:retinalScan
    How many frames do you have to choose from? | about:1
    Are you an independent practice? | about:1
    What is the address of Clearview Opticians? | fact:address
    How can I contact you? | fact:phone
    Is there parking at Clearview Opticians? | -
    Do you accept my insurance? | -
    Can I pay monthly? | -
    Do you charge for missed appointments? | -
    Which day is the market on? | -
    Can I drive after the scan? | -
    Do you recycle old glasses? | -
    Do you sell eye drops? | -
- title: Valdora Vineyard
  domain: winery tours
  about: [Tours and tastings on a hillside wine estate., We make Pinot Noir and sparkling wine.]
  hours: We-Su 10:00-17:00
  facts:
    address: 7800 Ridge Road, Alder Valley
    email: visit@valdora.example
    tasting price: $35 for five wines
    tour price: $55, tasting included
    tour length: 90 minutes
  faq:
    - ["Can I bring children?", "No, all visitors must be 21 or older."]
    - ["Do you ship wine?", "Yes, to most states."]
    - ["Can we bring our own food?", "No, outside food is not allowed."]
  tags: [organic, free parking]
  operations:
    bookVisit:
      summary: Book a visit
      fields:
        language: "string english, spanish, french | Language of the tour"
        visitors: "integer! | Visitors in the group, no more than 16"
        cheeseBoard: "boolean | A local cheese board, $24"
  questions: |
    What days is Valdora Vineyard open? | hours
    When do you close in the afternoon? | hours
    How much does it cost to visit Valdora Vineyard? | fact:tasting price; fact:tour price
    How much is a tasting? | fact:tasting price
    Does the tour include a tasting? | fact:tour price
    How many wines do we get to try? | fact:tasting price
    Where is Valdora Vineyard? | fact:address
    How do I contact Valdora? | fact:email
    How long does the tour last? | fact:tour length
    Are kids allowed at Valdora? | faq:1
    Can my nineteen-year-old come along if he doesn't drink? | faq:1
    Does Valdora ship its wine? | faq:2
    Could I have a case sent home? | faq:2
    Is outside food allowed? | faq:3
    May we pack a picnic? | faq:3
    Is Valdora's wine organic? | tag:organic yes
    Is there parking at the winery? | tag:free parking yes
    Do you charge to park? | tag:free parking
    What languages are the tours in? | field:language
    Is there a tour in Spanish? | option:spanish yes
    Do you have a German-speaking guide? | field:language
    How large a group can Valdora take? | field:visitors
    Is there anything to eat? | field:cheeseBoard
    How much is the cheese board? | field:cheeseBoard
    What kinds of wine do you make? | about:2
    What is there to do at Valdora Vineyard? | about:1
    What is your email address? | fact:email
    How much is the tour at Valdora Vineyard? | fact:tour price
    Can I bring my dog to Valdora? | -
    Can we stay overnight? | -
    Is there a shuttle from town? | -
    Do you host weddings? | -
    Is there a wine club? | -
    Is the tour wheelchair accessible? | -
    Is the cheese pasteurized? | -
    Is the estate for sale? | -
