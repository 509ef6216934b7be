- title: Marlene's Diner
  domain: restaurant
  about: [Classic American comfort food in a 1950s railcar.]
  hours: Mo-Su 06:00-21:00
  facts:
    address: 2210 Route 9, Fallow Creek
    phone: 555-0117
    menu: Pancakes, burgers, meatloaf, milkshakes and cherry pie
    prices: Plates from $8 to $17
    parking: Free lot behind the diner
  faq:
    - ["Is breakfast served all day?", "Yes, until closing."]
    - ["Are coffee refills free?", "Yes, as many as you like."]
    - ["Do you serve beer?", "No, we have no liquor license."]
  tags: [kids menu, takeout]
  operations:
    holdTable:
      summary: Hold a table
      fields:
        cuisine: "string american = american | Type of food"
        people: "integer! | Number in the party, up to 8"
        seat: "string booth, counter | Kind of seat"
  questions: |
    How early does Marlene's Diner open? | hours
    Are you open 24 hours? | hours
    How much is a meal at Marlene's Diner? | fact:prices
    What's your price range? | fact:prices
    Where's Marlene's Diner? | fact:address
    What address should I put in my GPS? | fact:address
    How do I call the diner? | fact:phone
    What does Marlene's Diner have on its menu? | fact:menu
    Can I get a milkshake? | fact:menu
    What kind of food do you have? | field:cuisine; about:1; fact:menu
    Is there somewhere to park at Marlene's Diner? | fact:parking
    Do I have to pay to park? | fact:parking
    Does Marlene's Diner do all-day breakfast? | faq:1
    Can I still order eggs and bacon for supper? | faq:1
    Do you charge for coffee refills? | faq:2
    Is a second cup extra? | faq:2
    Can I get a beer at Marlene's Diner? | faq:3
    Do you have a wine list? | faq:3
    Does the restaurant have a menu for children? | tag:kids menu yes
    Do kids have to order from the adult menu? | tag:kids menu
    Does Marlene's Diner do takeout? | tag:takeout yes
    How many people can sit together? | field:people
    Is a party of twelve too many? | field:people
    Do you have booths? | option:booth yes
    Can I reserve a table on the porch? | field:seat
    Is the diner really in an old train car? | about:1
    What is the phone number for Marlene's Diner? | fact:phone
    Is the restaurant expensive? | fact:prices
    Does Marlene's Diner have wifi? | -
    Do you accept Apple Pay? | -
    Is there a senior discount? | -
    Can I bring my dog in? | -
    Where do your coffee beans come from? | -
    Can I leave my RV in the lot overnight? | -
    Is there a play area for kids? | -
    Are the pancakes gluten-free? | -
- title: The Drover's Rest
  domain: pub restaurant
  about: [A country pub serving traditional British food., There is a log fire all winter.]
  facts:
    address: Fell Road, Upper Skelby
    phone: 01632 960621
    Sunday roast: £19 with all the trimmings
    prices: Mains £13 to £21
  faq:
    - ["Do you show sport?", "No, there are no televisions."]
    - ["Do you have rooms?", "No, try the guesthouse in the village."]
    - ["Is there a quiz night?", "Yes, every Thursday, £2 to enter."]
    - ["Are muddy boots OK?", "Yes, the floors are stone."]
  tags: [dogs welcome, beer garden, real ale, free parking]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string british = british | Kind of cooking"
        partySize: "integer! | How many are dining, 14 at most"
  questions: |
    What time does The Drover's Rest open? | hours
    Are you open on bank holidays? | hours
    How much is the food at The Drover's Rest? | fact:prices; fact:Sunday roast
    What does a main course cost? | fact:prices
    Do you do a Sunday roast? | fact:Sunday roast
    How do I find The Drover's Rest? | fact:address
    Which village are you in? | fact:address
    What's the pub's phone number? | fact:phone
    What sort of food does The Drover's Rest do? | field:cuisine; about:1
    Do you do Spanish food? | field:cuisine
    Does The Drover's Rest show live sport? | faq:1
    Can we watch the match there? | faq:1
    Have you got any rooms? | faq:2
    Could we stay the night after our meal? | faq:2
    Does The Drover's Rest have a quiz? | faq:3
    Is there anything on on Thursdays? | faq:3
    Can we come in with muddy boots? | faq:4
    We'll be filthy from the walk, do you mind? | faq:4
    Can I bring my dog to The Drover's Rest? | tag:dogs welcome yes
    Are dogs banned? | tag:dogs welcome
    Is there anywhere to sit outside? | tag:beer garden yes
    Do you have cask ales? | tag:real ale yes
    Is there parking at The Drover's Rest? | tag:free parking yes
    Is there a charge for parking? | tag:free parking
    How many can you take on one booking? | field:partySize
    Is there an open fire? | about:2
    What is the address of the restaurant? | fact:address
    How can I contact The Drover's Rest? | fact:phone
    Does The Drover's Rest have a disabled toilet? | -
    What is your email? | -
    Do you have vegan dishes? | -
    Does a bus stop near the pub? | -
    How much is a pint of ale? | -
    Can I buy a bag of logs? | -
    Who won the quiz last week? | -
    Do you sell dog treats? | -
- title: Golden Crane Noodle House
  domain: restaurant
  about: [Sichuan noodles pulled by hand in an open kitchen.]
  hours: Mo-Sa 11:00-22:00
  facts:
    address: 8 Lantern Court, Eastgate
    website: https://goldencrane.example
    menu: Dan dan noodles, mapo tofu, pork dumplings, beef noodle soup
    average price: $18 per person
    delivery fee: $4 within three miles
  faq:
    - ["Do you use MSG?", "No, none is added."]
    - ["Is tea included?", "Yes, jasmine tea is free with every meal."]
  tags: [vegan options, BYOB]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string chinese = chinese | Cuisine"
        guests: "integer! | Guests, no more than 12"
        spice: "string mild, medium, hot | How spicy the food is made"
        karaoke: "boolean | Use of the karaoke room, $40 an hour"
  questions: |
    When is Golden Crane open? | hours
    Are you still open at ten at night? | hours
    How much does Golden Crane Noodle House cost? | fact:average price
    Roughly what would dinner for two come to? | fact:average price
    What's the address of Golden Crane? | fact:address
    Whereabouts is the restaurant? | fact:address
    Where can I find you online? | fact:website
    What's on the menu at Golden Crane? | fact:menu
    Do you have dumplings? | fact:menu
    Does Golden Crane deliver? | fact:delivery fee
    How much is delivery? | fact:delivery fee
    What kind of cuisine does the restaurant serve? | field:cuisine; about:1
    Is Golden Crane a Chinese restaurant? | option:chinese yes; about:1
    Is there MSG in the food? | faq:1
    Do you cook with flavor enhancers? | faq:1
    Does the meal come with tea? | faq:2
    Are there any complimentary drinks? | faq:2
    Can vegans eat at Golden Crane? | tag:vegan options yes
    Is there nothing for vegans? | tag:vegan options
    Can I bring my own wine? | tag:BYOB yes
    What's the most guests you can seat? | field:guests
    Can you make it mild? | option:mild yes
    What spice levels can I choose from? | field:spice
    Does Golden Crane have karaoke? | field:karaoke
    What does the karaoke room cost? | field:karaoke
    Are the noodles handmade? | about:1
    Does Golden Crane have a website? | fact:website
    What dishes does the restaurant offer? | fact:menu
    Is there parking near Golden Crane? | -
    Do you take cards? | -
    Is the restaurant wheelchair accessible? | -
    Do you have booster seats? | -
    Is the beef halal at Golden Crane? | -
    Are you hiring delivery drivers? | -
    Is the tip included? | -
    What is the kitchen's hygiene rating? | -
- title: Saffron Veranda
  domain: restaurant
  about: [South Indian cooking from Kerala., We are a fully vegetarian restaurant.]
  hours: Tu-Su 12:00-22:30
  facts:
    phone: 01632 960733
    email: bookings@saffronveranda.example
    address: 140 Belgrave Row, Northam
    menu: Masala dosa, idli, vegetable thali, appam with stew
    buffet price: £16 for adults and £8 for children
  faq:
    - ["Can you cook without onion and garlic?", "Yes, ask for the Jain dishes."]
    - ["Can I take buffet leftovers home?", "No, buffet food must be eaten here."]
    - ["Do you have parking?", "No, the nearest car park is on Mill Street."]
  tags: [wheelchair accessible]
  operations:
    reserve:
      summary: Reserve a table
      fields:
        cuisine: "string indian = indian | Kind of food"
        people: "integer! | Number of people, up to 25"
        decorations: "boolean | Balloons and a banner at the table, £12"
  questions: |
    What are Saffron Veranda's opening times? | hours
    Is the restaurant closed on any day? | hours
    What are the prices at Saffron Veranda? | fact:buffet price
    How much is the buffet? | fact:buffet price
    Do children pay less? | fact:buffet price
    What is the telephone number of the restaurant? | fact:phone
    How do I email Saffron Veranda? | fact:email
    What's the best way to contact you? | fact:phone; fact:email
    Where is Saffron Veranda situated? | fact:address
    What dishes do you serve? | fact:menu
    Does Saffron Veranda make dosas? | fact:menu
    What type of food does Saffron Veranda have? | field:cuisine; about:1; about:2; fact:menu
    Do you serve Indian food? | option:indian yes; about:1
    Is Saffron Veranda vegetarian? | about:2
    Can I get a chicken curry? | about:2; fact:menu
    Can you leave out the onion and garlic? | faq:1
    Do you cater for Jains? | faq:1
    May I take home what's left from the buffet? | faq:2
    Will you give me a doggy bag? | faq:2
    Does Saffron Veranda have its own parking? | faq:3
    Where should I put the car? | faq:3
    Does the restaurant have wheelchair access? | tag:wheelchair accessible yes
    Would a wheelchair user have trouble getting in? | tag:wheelchair accessible
    How large a group can Saffron Veranda take? | field:people
    Could we book for thirty? | field:people
    Can you decorate the table for a birthday? | field:decorations
    What is on the menu at Saffron Veranda? | fact:menu
    What is the restaurant's address? | fact:address
    Does Saffron Veranda deliver? | -
    Do you serve wine? | -
    Is there a dress code at the restaurant? | -
    Do I need to pay a deposit? | -
    Can we sit out on a veranda? | -
    Do you have colouring books for children? | -
    Do you have a branch in Kerala? | -
    Can I buy your masala spice mix? | -
- title: Forno Nove
  domain: pizzeria
  about: [Neapolitan pizza from a wood-fired oven.]
  facts:
    address: 9 Foundry Square, Calder
    phone: 555-0169
    margherita price: $13
    prices: Pizzas $13 to $21
    menu: Margherita, marinara, diavola, calzone, gelato
    wifi: Free, the password is on the receipt
  faq:
    - ["Do you sell pizza by the slice?", "No, whole pizzas only."]
    - ["Do you have vegan cheese?", "Yes, for $2 more."]
  tags: [family friendly, patio, delivery]
  operations:
    bookTable:
      summary: Book a table
      fields:
        food: "string pizza = pizza | Kind of food"
        partySize: "integer! | Party size, at most 10"
        crust: "string classic, wholewheat, gluten_free | Dough to prepare"
  questions: |
    What time does Forno Nove close on Friday? | hours
    Are you open right now? | hours
    How much does Forno Nove charge? | fact:prices; fact:margherita price
    Is it pricey? | fact:prices
    How much is a margherita? | fact:margherita price
    Where can I find the restaurant? | fact:address
    What is Forno Nove's address? | fact:address
    What's your number? | fact:phone
    Which pizzas do you have? | fact:menu
    Does Forno Nove have any desserts? | fact:menu
    Does the restaurant have wifi? | fact:wifi
    How do I get on the internet there? | fact:wifi
    What kind of food does Forno Nove make? | field:food; about:1; fact:menu
    Can I buy pizza by the slice at Forno Nove? | faq:1
    Do I have to order a whole one? | faq:1
    Is vegan cheese available? | faq:2
    Can you make one without dairy? | faq:2
    Are children welcome at Forno Nove? | tag:family friendly yes
    Can we eat outdoors? | tag:patio yes
    Can I have a pizza delivered? | tag:delivery yes
    Is Forno Nove pickup only? | tag:delivery
    How many people fit at a table? | field:partySize
    Do you have a gluten-free crust? | option:gluten_free yes
    Do you do stuffed crust? | field:crust
    What kinds of dough can I pick from? | field:crust
    What sort of oven do you use? | about:1
    How do I contact Forno Nove? | fact:phone
    Can you show me the restaurant's menu? | fact:menu
    Does Forno Nove have a parking lot? | -
    Do you serve beer? | -
    Can I email Forno Nove? | -
    Are pets allowed? | -
    How many inches is a pizza? | -
    Where can I buy an oven like yours? | -
    How long does delivery take? | -
    Can you reprint my receipt from last week? | -
- title: Bodega Almendro
  domain: tapas restaurant
  about: [Spanish tapas and sherry in a vaulted cellar., The only way in is down a flight of stairs.]
  hours: We-Su 17:00-23:30
  facts:
    address: 2 Vintners Passage, Oldcastle
    email: hola@almendro.example
    tapas prices: £5 to £11 a plate
    paella: £34 for two, order a day ahead
  faq:
    - ["Is there live music?", "Yes, flamenco guitar on Fridays."]
    - ["What if we are late?", "We hold tables for 15 minutes."]
    - ["Do you take cash?", "No, cards only."]
  tags: [adults only, wine bar]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string spanish = spanish | Type of cuisine"
        guests: "integer! | Number of guests, 8 or fewer"
        area: "string cellar, bar, alcove | Where to be seated"
        sherryFlight: "boolean | A tasting of three sherries, £14 each"
  questions: |
    Which evenings is Bodega Almendro open? | hours
    What time do you open on Wednesday? | hours
    How much does it cost at Bodega Almendro? | fact:tapas prices; fact:paella
    How much is each plate? | fact:tapas prices
    Does Bodega Almendro serve paella? | fact:paella
    What's the location of the restaurant? | fact:address
    Do you have an email address? | fact:email
    How can I contact Bodega Almendro? | fact:email
    What kind of food do they serve at Bodega Almendro? | field:cuisine; about:1
    Is it Spanish food? | option:spanish yes; about:1
    Is it a Mexican restaurant? | field:cuisine; about:1
    Is Bodega Almendro wheelchair accessible? | about:2
    Are there stairs? | about:2
    Does the restaurant have live music? | faq:1
    Is there any entertainment while we eat? | faq:1
    What happens if we arrive late? | faq:2
    We're stuck in traffic, will we lose our table? | faq:2
    Can I pay in cash at Bodega Almendro? | faq:3
    What payment methods do you accept? | faq:3
    Can I bring my children to Bodega Almendro? | tag:adults only
    Is it just for adults? | tag:adults only yes
    Do you serve wine? | tag:wine bar yes
    What is the limit on guests? | field:guests
    Can we have a table in an alcove? | option:alcove yes
    Can we sit on the terrace? | field:area
    How much is the sherry tasting? | field:sherryFlight
    Where is Bodega Almendro? | fact:address
    What are the restaurant's prices like? | fact:tapas prices; fact:paella
    What number can I call Bodega Almendro on? | -
    Is there a car park nearby? | -
    Do you do gift vouchers? | -
    Can I order a takeaway? | -
    Do you give guitar lessons? | -
    Can I bring my own wine? | -
    How old is the cellar? | -
    Are there nuts in the paella? | -
- title: Hanok Grill
  domain: restaurant
  about: [Korean barbecue that you cook at your own table.]
  hours: Mo-Su 16:00-23:00
  facts:
    address: 771 Juniper Boulevard, Westlake
    phone: 555-0183
    website: https://hanokgrill.example
    all you can eat: $39 per person
    menu: Bulgogi, galbi, pork belly, bibimbap, kimchi stew
  faq:
    - ["Are side dishes included?", "Yes, rice and side dishes are free and refilled."]
    - ["Is there a time limit?", "Yes, 100 minutes per table."]
    - ["Can I dine alone?", "No, grill tables need at least two people."]
    - ["Will staff cook for us?", "Yes, just ask your server."]
    - ["Are drinks included?", "No, drinks are charged separately."]
    - ["Do you have a birthday deal?", "Yes, you eat free on your birthday with ID."]
  tags: [free parking, full bar]
  operations:
    reserveGrill:
      summary: Reserve a grill table
      fields:
        cuisine: "string korean = korean | Kind of food"
        diners: "integer! | Number of diners, from 2 to 12"
  questions: |
    What hours is Hanok Grill open? | hours
    Do you open before noon? | hours
    How much is it to eat at Hanok Grill? | fact:all you can eat
    Do you have an all-you-can-eat option? | fact:all you can eat
    Where is Hanok Grill? | fact:address
    How can I phone the restaurant? | fact:phone
    What's the web address for Hanok Grill? | fact:website
    What meats are on the menu? | fact:menu
    Do you serve bibimbap? | fact:menu
    What style of food is Hanok Grill? | field:cuisine; about:1
    Do the side dishes come with the meal? | faq:1
    Is rice extra? | faq:1
    Does Hanok Grill have a time limit? | faq:2
    How long are we allowed to stay? | faq:2
    Can I eat alone at Hanok Grill? | faq:3; field:diners
    Could I get a table for one? | faq:3; field:diners
    Can the staff do the cooking for us? | faq:4
    I've never used a grill, will somebody help? | faq:4
    Does the price include drinks? | faq:5
    Do I pay extra for soda? | faq:5
    Is there a birthday offer at Hanok Grill? | faq:6
    I turn thirty on the day we come, do I get anything? | faq:6
    Does the restaurant have free parking? | tag:free parking yes
    Will parking cost me anything? | tag:free parking
    Can I order a cocktail? | tag:full bar yes
    What's the maximum group size? | field:diners
    What kind of food does the restaurant serve? | field:cuisine; about:1; fact:menu
    How many people can I bring to Hanok Grill? | field:diners
    Does Hanok Grill have high chairs? | -
    Is there a private room? | -
    Can I pay by check? | -
    Is Hanok Grill near the subway? | -
    Do you sell jars of kimchi? | -
    Can I rent a grill for my backyard? | -
    Can I bring in a birthday cake? | -
    Do the staff speak Korean? | -
- title: Abeba's Table
  domain: restaurant
  about: [Ethiopian stews served on injera and eaten by hand., Run by two sisters from Addis Ababa.]
  facts:
    address: 35 Canal Walk, Southmere
    phone: 01632 960846
    cost: Around £20 per person
    menu: Doro wat, tibs, lentil misir, shiro
  faq:
    - ["Is the injera gluten-free?", "Yes, it is made only from teff."]
    - ["Can I have cutlery?", "Yes, just ask."]
    - ["Do I need to book?", "No, but it is wise at weekends."]
  tags: [vegan friendly, child friendly, takeaway]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string ethiopian = ethiopian | Food served"
        headCount: "integer! | People coming, at most 15"
        seating: "string table, floor_cushions | How to sit"
        coffeeCeremony: "boolean | Traditional coffee ceremony, £12 a table"
  questions: |
    When does Abeba's Table open? | hours
    Until what time are you open on Saturdays? | hours
    How much does Abeba's Table cost? | fact:cost
    Is the restaurant affordable? | fact:cost
    Can you tell me where Abeba's Table is? | fact:address
    I'd like to ring you, what's the number? | fact:phone
    What food is served at Abeba's Table? | field:cuisine; about:1; fact:menu
    Do you do Caribbean food? | field:cuisine
    Could you tell me what's on the menu? | fact:menu
    Do you have a lentil dish? | fact:menu
    Does the injera contain gluten? | faq:1
    I can't eat wheat, is the flatbread all right for me? | faq:1
    Do you provide cutlery? | faq:2
    Do I have to eat with my fingers? | faq:2; about:1
    Is booking necessary at Abeba's Table? | faq:3
    Can we just turn up? | faq:3
    Does Abeba's Table cater for vegans? | tag:vegan friendly yes
    Can I bring my toddler to the restaurant? | tag:child friendly yes
    Is it unsuitable for children? | tag:child friendly
    Does Abeba's Table do takeaway? | tag:takeaway yes
    How many of us can come? | field:headCount
    Can we sit on floor cushions? | option:floor_cushions yes
    Can we have bar stools? | field:seating
    Do you do a coffee ceremony? | field:coffeeCeremony
    Is the coffee ceremony included in the price? | field:coffeeCeremony
    Who runs Abeba's Table? | about:2
    What is the phone number at Abeba's Table? | fact:phone
    Where is the restaurant located? | fact:address
    Is there parking at the restaurant? | -
    Is Abeba's Table on Instagram? | -
    Do you have a licence to serve alcohol? | -
    Is there air conditioning? | -
    Can I buy coffee beans from you? | -
    How much is a flight to Addis Ababa? | -
    Is there a toilet on the ground floor? | -
    Do you sell a recipe book? | -
