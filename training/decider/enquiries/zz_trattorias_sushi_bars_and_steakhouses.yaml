- title: Casa Bellandi
  domain: restaurant
  about: [A family-run trattoria serving Tuscan cooking., Our pasta is made by hand every morning.]
  hours: Tu-Su 12:00-22:00
  facts:
    address: 18 Cooper Street, Ashwell
    phone: 01632 960114
    prices: Main courses £14 to £24
    menu: Wild boar pappardelle, ribollita, grilled sea bream, tiramisu
  faq:
    - ["Can I bring my own wine?", "Yes, corkage is £10 a bottle."]
    - ["Do you deliver?", "No, we only serve food in the restaurant."]
    - ["Do you have gluten-free pasta?", "Yes, at no extra charge."]
  tags: [dog friendly, vegetarian options]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string italian = italian | Kind of food served"
        partySize: "integer! | Number of diners, at most 10"
        seating: "string dining_room, courtyard | Where to sit"
        cake: "boolean | Whether to add a birthday cake, for £18"
  questions: |
    What time does Casa Bellandi open? | hours
    Are you open on Mondays? | hours
    How much does it cost to eat at Casa Bellandi? | fact:prices
    Is the restaurant expensive? | fact:prices
    Where is Casa Bellandi? | fact:address
    What is your address? | fact:address
    What is the phone number for Casa Bellandi? | fact:phone
    How can I contact the restaurant? | fact:phone
    What kind of food does Casa Bellandi serve? | field:cuisine; about:1; fact:menu
    Is it an Italian restaurant? | option:italian yes; about:1
    Do you serve Chinese food? | field:cuisine
    What is on the menu at Casa Bellandi? | fact:menu
    Do you have tiramisu? | fact:menu
    Are we allowed to bring our own wine to Casa Bellandi? | faq:1
    What do you charge for corkage? | faq:1
    Does Casa Bellandi do delivery? | faq:2
    Could you send dinner round to my flat? | faq:2
    Is there any pasta without gluten? | faq:3
    My sister is coeliac, is there something she can eat? | faq:3
    Are dogs allowed at Casa Bellandi? | tag:dog friendly yes
    Do I have to leave my dog at home? | tag:dog friendly
    Do you have anything for vegetarians? | tag:vegetarian options yes
    How many people can I book a table for? | field:partySize
    Can you take a group of fourteen? | field:partySize
    Can we sit in the courtyard? | option:courtyard yes
    How much is a birthday cake? | field:cake
    Is the pasta homemade? | about:2
    Is Casa Bellandi a family business? | about:1
    Is there parking at Casa Bellandi? | -
    What is your email address? | -
    Does the restaurant have wifi? | -
    Do you take American Express? | -
    Do you run pasta making classes? | -
    Can I bring my own high chair? | -
    How much is a glass of house wine? | -
    Is smoking allowed in the courtyard? | -
- title: Umibe Sushi
  domain: restaurant
  about: [A small Japanese restaurant on the harbour front.]
  hours: We-Su 17:00-22:30
  facts:
    address: 3 Quay Parade, Port Ellery
    email: hello@umibe.example
    menu: Nigiri, sashimi, maki rolls, tempura and miso soup
    omakase price: $85 per person
    parking: Public lot across the street, $2 an hour
  faq:
    - ["Do you take walk-ins?", "No, we seat by reservation only."]
    - ["Is the tip included?", "Yes, service is included in every bill."]
  tags: [wheelchair accessible, sake bar, takeout]
  operations:
    reserve:
      summary: Reserve seats
      fields:
        cuisine: "string japanese = japanese | Type of cuisine"
        guests: "integer! | How many guests, up to 6"
        seating: "string counter, table, tatami_room | Seating preference"
        pairing: "boolean | Add a sake pairing for $30 each"
  questions: |
    When does Umibe Sushi close? | hours
    Is the restaurant open at lunchtime? | hours
    How much is the omakase at Umibe Sushi? | fact:omakase price
    What does dinner cost per person? | fact:omakase price
    Where is the restaurant located? | fact:address; about:1
    What street is Umibe Sushi on? | fact:address
    What is the email address for Umibe Sushi? | fact:email
    How do I get in touch with you? | fact:email
    What type of cuisine do you serve? | field:cuisine; about:1; fact:menu
    Does Umibe Sushi serve Korean food? | field:cuisine
    Can I see the menu? | fact:menu
    Does Umibe Sushi have tempura? | fact:menu
    Where can I park? | fact:parking
    Is parking free at Umibe Sushi? | fact:parking
    Does Umibe Sushi accept walk-ins? | faq:1
    Do I need to book ahead? | faq:1
    Does the bill include the tip? | faq:2
    Should I leave something extra for the server? | faq:2
    Is Umibe Sushi wheelchair accessible? | tag:wheelchair accessible yes
    Do you serve sake? | tag:sake bar yes; field:pairing
    Can I get food to go? | tag:takeout yes
    Is it dine-in only? | tag:takeout
    What is the largest party you can seat? | field:guests
    Can we sit at the counter? | option:counter yes
    Do you have patio seating? | field:seating
    What seating choices are there? | field:seating
    How much does the sake pairing cost? | field:pairing
    Is the restaurant near the water? | about:1
    What is the phone number of Umibe Sushi? | -
    Is there a dress code? | -
    Are children allowed at Umibe Sushi? | -
    Do you sell gift cards? | -
    How long does the omakase take? | -
    Is there a park nearby for a walk after dinner? | -
    Do we take our shoes off in the tatami room? | -
    Can we split the bill? | -
- title: Ironwood Steakhouse
  domain: restaurant
  about: [Dry-aged steaks grilled over oak., All our beef comes from two local ranches.]
  facts:
    address: 900 Stockyard Avenue, Denning
    phone: 555-0142
    website: https://ironwood.example
    prices: Steaks $38 to $72, sides $9
    dress code: Smart casual, no shorts
    parking: Valet parking for $12
  faq:
    - ["Do you have a kids' menu?", "No, but we will serve half portions."]
    - ["Can I cancel my reservation?", "Yes, free of charge until 24 hours before."]
    - ["Do you sell gift cards?", "Yes, in any amount from $25."]
    - ["Are pets allowed?", "No, service animals only."]
  tags: [full bar, live piano]
  operations:
    reserveTable:
      summary: Reserve a table
      fields:
        cuisine: "string steak = steak | The kind of food"
        party: "integer! | Size of the party, 12 at most"
        privateRoom: "boolean | Use of the private dining room, $150"
  questions: |
    What are the opening hours of Ironwood Steakhouse? | hours
    Are you open on Sunday evening? | hours
    What are the prices like at Ironwood Steakhouse? | fact:prices
    How much is a steak? | fact:prices
    Where can I find Ironwood Steakhouse? | fact:address
    What number do I call to reach the restaurant? | fact:phone
    Does Ironwood Steakhouse have a website? | fact:website
    What are your contact details? | fact:phone; fact:website; fact:address
    Is there a dress code at Ironwood Steakhouse? | fact:dress code
    Can I wear shorts? | fact:dress code
    Does the restaurant have parking? | fact:parking
    What sort of food do you do? | field:cuisine; about:1
    Is there a children's menu at Ironwood Steakhouse? | faq:1
    Can my six-year-old get a smaller plate? | faq:1
    Is it possible to cancel a reservation? | faq:2
    Will I be charged if our plans fall through? | faq:2
    Can I buy a gift card for Ironwood Steakhouse? | faq:3
    I'd like to give my parents a dinner as a present, do you do vouchers? | faq:3
    Does Ironwood Steakhouse allow pets? | faq:4
    Can my beagle lie under the table? | faq:4
    Do you serve alcohol? | tag:full bar yes
    Is there live music at Ironwood Steakhouse? | tag:live piano yes
    How big a group can the restaurant take? | field:party
    Do you have a private dining room? | field:privateRoom
    Where does your beef come from? | about:2
    How are the steaks cooked? | about:1
    How much is valet parking? | fact:parking
    What does the private room cost at Ironwood? | field:privateRoom
    Does Ironwood Steakhouse have vegan dishes? | -
    Is there a wheelchair ramp? | -
    Do you deliver? | -
    Who owns Ironwood Steakhouse? | -
    What is the wifi code? | -
    Which credit cards do you accept? | -
    Is the beef halal? | -
    Is there a happy hour deal at the bar? | -
- title: Lotus Leaf
  domain: restaurant
  about: [Northern Thai home cooking., The whole kitchen is free of peanuts.]
  hours: Mo-Sa 11:30-22:00
  facts:
    phone: 01632 960277
    menu: Khao soi, green curry, papaya salad, mango sticky rice
    set lunch: £11.50 for two courses
    prices: Most dishes are £9 to £15
  faq:
    - ["Can you make dishes less spicy?", "Yes, any dish can be made mild."]
    - ["Do you accept cards?", "No, we are cash only."]
  tags: [vegan options, halal, high chairs, free wifi]
  operations:
    bookTable:
      summary: Book a table
      fields:
        food: "string thai = thai | Cuisine"
        people: "integer! | Number of people, maximum 8"
        area: "string window, booth, garden | Preferred area"
  questions: |
    What time do you shut on Saturday? | hours
    Is Lotus Leaf open today? | hours
    How much does a meal cost at Lotus Leaf? | fact:prices; fact:set lunch
    Is it cheap to eat there? | fact:prices; fact:set lunch
    How much is the set lunch? | fact:set lunch
    How do I phone Lotus Leaf? | fact:phone
    What dishes does Lotus Leaf serve? | fact:menu
    Do you do a green curry? | fact:menu
    What is there for dessert? | fact:menu
    What kind of restaurant is Lotus Leaf? | field:food; about:1
    Do you serve Thai food? | option:thai yes; about:1
    Is this an Indian restaurant? | field:food; about:1
    Can I ask for my food to be less spicy? | faq:1
    I can't cope with chilli, will I be all right? | faq:1
    Can I pay by card at Lotus Leaf? | faq:2
    Should I stop at a cash machine on the way? | faq:2
    Does Lotus Leaf have vegan food? | tag:vegan options yes
    Is there meat in everything? | tag:vegan options
    Is the meat halal? | tag:halal yes
    Does the restaurant have high chairs? | tag:high chairs yes
    Is there wifi at Lotus Leaf? | tag:free wifi yes
    Do I have to pay for the wifi? | tag:free wifi
    What is the maximum number of people for a booking? | field:people
    Can we have a booth? | option:booth yes
    Is there rooftop seating? | field:area
    Is Lotus Leaf safe for someone with a peanut allergy? | about:2
    Does Lotus Leaf have a garden to eat in? | option:garden yes
    Is there a lunch deal at the restaurant? | fact:set lunch
    Where is Lotus Leaf? | -
    Can I bring my dog to the restaurant? | -
    Does Lotus Leaf have a car park? | -
    Do you serve beer? | -
    Do you teach Thai cooking? | -
    Do you have a loyalty card? | -
    Are you hiring kitchen staff? | -
    Can I charge my phone at the table? | -
- title: Le Petit Marronnier
  domain: restaurant
  about: [A classic French dining room run by chef Odile Ferrand since 1998.]
  hours: Tu-Sa 18:00-23:00
  facts:
    address: 27 Minster Close, Harbury
    phone: 01632 960388
    email: table@marronnier.example
    tasting menu: Seven courses for £78
    corkage: £20 a bottle
  faq:
    - ["Are children welcome?", "No, we only seat guests aged 12 and over."]
    - ["Do you take a deposit?", "Yes, £25 a head, taken off the bill."]
    - ["Is there a car park?", "No, but street parking is free after six."]
  tags: [fine dining, air conditioned]
  operations:
    reserve:
      summary: Reserve a table
      fields:
        cuisine: "string french = french | Style of cooking"
        covers: "integer! | Guests at the table, no more than 6"
        diet: "string vegetarian, pescatarian, dairy_free | Diet the kitchen should cook for"
        flowers: "boolean | Flowers on the table, £25"
  questions: |
    Which days is Le Petit Marronnier open? | hours
    How late does the restaurant stay open? | hours
    How much is dinner at Le Petit Marronnier? | fact:tasting menu
    How many courses are in the tasting menu? | fact:tasting menu
    What is the address of Le Petit Marronnier? | fact:address
    Could you give me your telephone number? | fact:phone
    Can I email the restaurant? | fact:email
    How do I contact Le Petit Marronnier? | fact:phone; fact:email
    Can I bring my own bottle? | fact:corkage
    What cuisine does Le Petit Marronnier serve? | field:cuisine; about:1
    Is the food French? | option:french yes; about:1
    Are kids allowed at Le Petit Marronnier? | faq:1
    Could we come with our baby? | faq:1
    Is a deposit required? | faq:2
    Do I have to pay anything up front? | faq:2
    Does Le Petit Marronnier have a car park? | faq:3
    We are driving, where do we leave the car? | faq:3
    Is it a fine dining restaurant? | tag:fine dining yes
    Does the restaurant have air conditioning? | tag:air conditioned yes
    Can I book for eight people? | field:covers
    Can you cook for a vegetarian? | option:vegetarian yes
    Which diets do you cater for? | field:diet
    Do you do kosher meals? | field:diet
    Can I have flowers waiting on the table? | field:flowers
    Who is the chef at Le Petit Marronnier? | about:1
    How long has the restaurant been going? | about:1
    Where is the restaurant? | fact:address
    How many people can Le Petit Marronnier seat at one table? | field:covers
    Does Le Petit Marronnier have a website? | -
    Can we eat outside? | -
    Is there step-free access? | -
    Does Le Petit Marronnier do takeaway? | -
    Do the waiters speak French? | -
    Do you hold wine tasting evenings? | -
    Has the chef written a cookbook? | -
    Can I book a room for the night? | -
- title: El Comal Rojo
  domain: restaurant
  about: [Mexican street food and mezcal., Tortillas are pressed to order from heirloom corn.]
  hours: Mo-Su 11:00-23:00
  facts:
    location: 412 Alameda Street, next to the Rialto cinema
    website: https://comalrojo.example
    menu: Tacos, quesadillas, pozole, churros
    taco price: $4 each
    margarita price: $11
  faq:
    - ["Do you cater events?", "Yes, for 20 to 200 people at your venue."]
    - ["Are chips and salsa free?", "No, they are $3 a basket."]
    - ["Can we split the check?", "Yes, up to four ways."]
  tags: [family friendly, delivery, gluten-free options]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string mexican = mexican | Kind of food"
        diners: "integer! | How many are eating, up to 16"
        seating: "string inside, patio, bar | Where you would like to sit"
  questions: |
    What are your hours? | hours
    Is El Comal Rojo open on Sundays? | hours
    How much does El Comal Rojo cost? | fact:taco price; fact:margarita price
    How much are the tacos? | fact:taco price
    What does a margarita cost at El Comal Rojo? | fact:margarita price
    Where is El Comal Rojo located? | fact:location
    Are you close to the cinema? | fact:location
    What is your website? | fact:website
    What do you have on the menu? | fact:menu
    Does El Comal Rojo serve churros? | fact:menu
    What kind of food is it? | field:cuisine; about:1; fact:menu
    Does El Comal Rojo do catering for events? | faq:1
    Could you come and feed sixty people at our office? | faq:1
    Do the chips and salsa cost anything? | faq:2
    Is the basket of chips on the house? | faq:2
    Will you split the check for us? | faq:3
    Can each of us pay separately? | faq:3
    Is El Comal Rojo good for kids? | tag:family friendly yes
    Is the restaurant adults only? | tag:family friendly
    Does El Comal Rojo deliver? | tag:delivery yes
    Do you have gluten-free food? | tag:gluten-free options yes
    How many people can you seat together? | field:diners
    Does the restaurant have outdoor seating? | option:patio yes
    Can I eat at the bar? | option:bar yes
    Do you make your own tortillas? | about:2
    Do you have mezcal? | about:1
    What is the address of the restaurant? | fact:location
    What food does El Comal Rojo serve? | field:cuisine; about:1; fact:menu
    What is El Comal Rojo's phone number? | -
    Is there live music? | -
    Are the restrooms accessible? | -
    Can I bring a dog to El Comal Rojo? | -
    Is the parking free? | -
    What is showing at the cinema tonight? | -
    How many calories are in a taco? | -
    Is the patio heated? | -
- title: The Salted Oar
  domain: restaurant
  about: [A seafood restaurant in the old lifeboat station., The fish is landed each morning by local day boats.]
  facts:
    address: Slipway Road, Tremarne
    phone: 01632 960455
    price range: About £35 a head without drinks
  faq:
    - ["Is there anything for people who don't eat fish?", "Yes, there is always a steak and a vegetable tart."]
    - ["How long do we have the table?", "Two hours."]
    - ["Do you do takeaway?", "No."]
    - ["Is there a service charge?", "An optional 10% is added to the bill."]
    - ["Can I hire the whole restaurant?", "No, we do not close for private parties."]
  tags: [sea view, step-free]
  operations:
    bookTable:
      summary: Book a table
      fields:
        cuisine: "string seafood = seafood | What the kitchen cooks"
        guests: "integer! | Number of guests, limit 9"
        oysters: "boolean | Half a dozen oysters on arrival, £16"
  questions: |
    When is The Salted Oar open? | hours
    What time does the kitchen close? | hours
    How expensive is The Salted Oar? | fact:price range
    What should I expect to spend per person? | fact:price range
    Are drinks included in the price? | fact:price range
    Where exactly is The Salted Oar? | fact:address; about:1
    Is there a number I can ring? | fact:phone
    What food does The Salted Oar serve? | field:cuisine; about:1
    Is it a seafood place? | option:seafood yes; about:1
    Do you have dishes for someone who doesn't eat fish? | faq:1
    Can my husband get a steak? | faq:1
    How long can we keep our table? | faq:2
    Is there a time limit on a sitting? | faq:2
    Does The Salted Oar offer takeaway? | faq:3
    Can I collect some food to eat at home? | faq:3
    Does the restaurant add a service charge? | faq:4
    Is a tip put on the bill? | faq:4
    Is it possible to hire all of The Salted Oar? | faq:5
    Could we have the place to ourselves for a wedding? | faq:5
    Can you see the sea from The Salted Oar? | tag:sea view yes
    Can I get in with a wheelchair? | tag:step-free yes
    Are there any steps at the entrance? | tag:step-free
    What is the biggest table you can book? | field:guests
    How much are the oysters? | field:oysters
    Is the fish fresh? | about:2
    What did the building use to be? | about:1
    What is the phone number of The Salted Oar? | fact:phone
    How much does the restaurant cost? | fact:price range
    Where do I park for The Salted Oar? | -
    Do you have high chairs? | -
    Can I pay with cash? | -
    What is the email for The Salted Oar? | -
    Do you run boat trips? | -
    Can I hire a fishing rod? | -
    Is it safe to swim in the sea there? | -
    Is there a charge for cancelling? | -
- title: Cedar and Sumac
  domain: restaurant
  about: [Lebanese mezze and charcoal grills made for sharing.]
  hours: Tu-Su 12:00-23:00
  facts:
    address: 66 Wharf Lane, Millbrook
    email: eat@cedarsumac.example
    phone: 01632 960519
    prices: Mezze £6 to £9, grills £16 to £22
    menu: Hummus, falafel, fattoush, lamb kofta, baklava
    nearest station: Millbrook Central, five minutes on foot
  faq:
    - ["Do you serve alcohol?", "No, but you may bring your own for free."]
  tags: [halal, outdoor seating, vegetarian friendly]
  operations:
    reserveTable:
      summary: Reserve a table
      fields:
        cuisine: "string lebanese = lebanese | Cuisine served"
        partySize: "integer! | People in the party, at most 20"
        meal: "string lunch, dinner | Which meal"
        shisha: "boolean | A shisha pipe after the meal, for £15"
  questions: |
    What time does Cedar and Sumac close tonight? | hours
    Do you open at weekends? | hours
    What does it cost to eat at Cedar and Sumac? | fact:prices
    How much are the mezze? | fact:prices
    Where is the restaurant? | fact:address
    Which town is Cedar and Sumac in? | fact:address
    What email should I write to? | fact:email
    Can I have the phone number for Cedar and Sumac? | fact:phone
    How can I reach someone at the restaurant? | fact:phone; fact:email
    What can I eat at Cedar and Sumac? | fact:menu; about:1; field:cuisine
    Is falafel on the menu? | fact:menu
    What is the closest train station? | fact:nearest station
    Can I get to Cedar and Sumac by train? | fact:nearest station
    Does the restaurant serve alcohol? | faq:1
    Can we turn up with a few beers of our own? | faq:1
    Is Cedar and Sumac halal? | tag:halal yes
    Can we sit outside? | tag:outdoor seating yes
    Are all the tables indoors? | tag:outdoor seating
    Is it suitable for vegetarians? | tag:vegetarian friendly yes
    What type of cuisine is Cedar and Sumac? | field:cuisine; about:1
    Do you serve Greek food? | field:cuisine
    Could you fit a party of 18? | field:partySize
    Do you serve lunch? | option:lunch yes
    Can I book for breakfast? | field:meal
    Do you have shisha? | field:shisha
    Are the dishes meant to be shared? | about:1
    What is on the restaurant's menu? | fact:menu
    How many people can Cedar and Sumac take? | field:partySize
    Does Cedar and Sumac take credit cards? | -
    Is there a baby changing room? | -
    Do you give a student discount? | -
    What is the cancellation policy at Cedar and Sumac? | -
    Where is the nearest petrol station? | -
    Can I have the recipe for your hummus? | -
    Can I bring my own birthday cake? | -
    Do you sell bags of charcoal? | -
