- title: The Copper Quince
  domain: restaurant
  about: ["A forty-seat bistro in a former bank, opposite the cathedral.", "Chef Maud Ellery cooks French country food with vegetables from her own allotment."]
  hours: Tu-Sa 12:00-14:30,18:00-22:00; Su 12:00-16:00
  facts:
    address: 9 Minster Gate, Aldbury
    phone: 01632 960114
    menu: https://copperquince.example/menu
    corkage: £12 a bottle
    set lunch: £24 for two courses
  faq:
    - ["Is there a dress code?", "No, come as you are."]
    - ["Do you add a service charge?", "An optional 10% is added, and all of it goes to the staff."]
    - ["Can I bring my own wine?", "Yes, on any day but Saturday."]
  tags: [private dining, vegetarian options, free wifi]
  operations:
    bookTable:
      summary: Book a table
      fields:
        guests: "integer! | How many people are dining, at most 10"
        seating: "string window, counter, terrace | Where to sit"
        highChair: "boolean | Whether a high chair is set out, at no charge"
  questions: |
    What time do you close tonight? | hours
    is the copper quince open on mondays | hours
    you serving right now? | hours
    Will you be open on Boxing Day? | hours
    Where is The Copper Quince? | fact:address; about:1
    what number do i ring for the copper quince | fact:phone
    Can I see the menu? | fact:menu
    what do you charge to open a bottle we've brought | fact:corkage
    How much is the set lunch at Copper Quince? | fact:set lunch
    would jeans and trainers be ok | faq:1
    is the tip put on the bill automatically | faq:2
    we've a nice burgundy at home we've been saving, ok to bring it along? | faq:3; fact:corkage
    Do you have a room we could eat in by ourselves? | tag:private dining yes
    my wife doesn't eat meat, anything for her? | tag:vegetarian options yes
    is it all meat and fish | tag:vegetarian options
    Does the Copper Quince have wifi? | tag:free wifi yes
    do I have to pay for the internet | tag:free wifi
    who's the chef at copper quince | about:2
    What kind of food does Copper Quince do? | about:2
    what did the building use to be | about:1
    What's the biggest party you can take at one table? | field:guests
    can we eat outside | option:terrace yes
    where can we choose to sit | field:seating
    got a seat for a baby? | field:highChair
    Is there free parking? | -
    Does the Copper Quince have a private garden? | -
    Do you have a children's menu? | -
    anything vegan | -
    Can I bring my own cake? | -
    how much is the tasting menu | -
    whats the wifi password | -
    is copper quince wheelchair accessible | -
    What time is evensong at the cathedral? | -
    how much is a bottle of house red | -
    Do you sell gift vouchers for The Copper Quince? | -
    i think i left my scarf there last night, has it turned up | -

- title: Saffron Howdah
  domain: Indian restaurant
  about: ["Keralan cooking from the Pillai family, here since 1994."]
  hours: Mo-Su 17:00-23:00
  facts:
    location: 212 Tanner Road, Eastwick
    telephone: 01632 960238
    website: https://saffronhowdah.example
    Sunday buffet: £17.50 a head, under-tens £8
  faq:
    - ["Can dishes be made milder?", "Yes, any curry can be cooked mild, medium or hot."]
    - ["Do you cook with nuts?", "Cashews and peanuts are used throughout the kitchen, so we cannot rule out traces."]
    - ["Where can I park?", "In the council car park behind us, which is free after 6pm."]
    - ["Do you deliver?", "No, but you can collect."]
  tags: [halal, bring your own bottle, air-conditioned, family friendly]
  operations:
    reserve:
      summary: Reserve a table
      fields:
        partySize: "integer! | Number of diners; groups of more than 8 pay a £5 deposit each"
        banquet: "string seafood, vegetarian, royal | Banquet ordered ahead: seafood £32, vegetarian £21, royal £38 a head"
  questions: |
    When does Saffron Howdah open? | hours
    open lunchtimes? | hours
    how late can we turn up on a friday before you shut | hours
    are you closed for easter sunday | hours
    What's your address? | fact:location
    saffron howdah phone no | fact:telephone
    have you got a site i can look at | fact:website
    How much is the Sunday buffet? | fact:Sunday buffet
    what would my 7 year old pay for the all you can eat | fact:Sunday buffet
    my nan can't handle spice, can you tone it down | faq:1
    I have a peanut allergy. Is it safe to eat at Saffron Howdah? | faq:2
    coming to saffron howdah later, where do i leave the car | faq:3
    can you bring food to my house | faq:4
    Is the meat halal? | tag:halal yes
    so the chicken's not halal? | tag:halal
    can we take our own beers in | tag:bring your own bottle yes
    is it stuffy in there in this heat | tag:air-conditioned
    Are kids welcome at Saffron Howdah? | tag:family friendly yes
    is it adults only | tag:family friendly
    How long have you been going? | about:1
    which part of india is the food from | about:1
    there's 12 of us, do we need to pay anything up front | field:partySize
    Do you do a seafood banquet? | option:seafood yes
    how much is the royal one | field:banquet
    Is Saffron Howdah's food kosher? | -
    how much is a lamb biryani | -
    Do you cook with ghee? | -
    what dishes are on the sunday buffet | -
    Is there a baby changing room at Saffron Howdah? | -
    whats your email | -
    Does Saffron Howdah take Amex? | -
    are the poppadoms free | -
    Can I bring my dog? | -
    does the family run cookery lessons at all | -
    saffron howdah hygiene rating | -
    Which bus goes down Tanner Road? | -

- title: Ember & Hoof
  domain: steakhouse
  about: ["We dry-age our beef for 35 days and grill it over oak.", "All of it comes from Kettleman Ranch, twenty miles north.", "The bar stocks 120 bourbons."]
  facts:
    address: 480 Stockyard Ave, Dalton Falls
    phone: (555) 010-4471
    opening hours: Wednesday to Sunday, 5pm to 11pm
    dress code: Collared shirts; no ball caps or flip-flops
    valet parking: $15
    email: host@emberandhoof.example
  faq:
    - ["How long will you hold my table?", "For 15 minutes past the reserved time."]
    - ["Can we split the check?", "Across up to four cards."]
  tags: [wheelchair accessible, live jazz, over-21s only]
  operations:
    makeReservation:
      summary: Make a dinner reservation
      fields:
        covers: "integer! | Size of the party, from 1 to 14"
        area: "string booth, patio, chefs_table | Where you sit; the chef's table is $40 extra per person"
        celebrationDessert: "boolean | Whether a dessert with a candle is brought out, for $9"
  questions: |
    What are Ember & Hoof's hours? | hours; fact:opening hours
    ember and hoof open tuesday? | hours; fact:opening hours
    when do you shut the doors saturday night | hours; fact:opening hours
    Are you open on Thanksgiving? | hours; fact:opening hours
    what do I put in the gps | fact:address
    How can I call Ember & Hoof? | fact:phone
    can my husband wear a hat | fact:dress code
    How much is valet? | fact:valet parking
    email for ember and hoof pls | fact:email
    what's the best way to get in touch | fact:phone; fact:email
    stuck in traffic, gonna be 10 min late, will we lose our spot | faq:1
    can we each pay separately | faq:2
    Can my dad get in with his wheelchair? | tag:wheelchair accessible yes
    Is there live music at Ember & Hoof? | tag:live jazz yes
    what sort of music do you have | tag:live jazz
    Can I bring my 12 year old? | tag:over-21s only
    is it grown-ups only | tag:over-21s only yes
    How long are the steaks aged? | about:1
    is the meat local | about:2
    got a decent whiskey selection? | about:3
    could you fit 16 | field:covers
    Do you have booths? | option:booth yes
    what's the upcharge for the chef's table | field:area
    it's her birthday, can you bring out something sweet with a candle | field:celebrationDessert
    How much is the ribeye? | -
    Is the beef halal? | -
    can i buy raw steaks from ember and hoof to grill at home | -
    when's happy hour at the bar | -
    Who's in the jazz band this week? | -
    does ember & hoof have a coat check | -
    Can I tour Kettleman Ranch? | -
    is the patio heated | -
    Does Ember & Hoof charge corkage? | -
    is the dessert gluten free | -
    is ember & hoof hiring servers | -
    do you have a menu in braille | -

- title: Trattoria Nonna Ilde
  domain: Italian restaurant
  about: ["Pasta is rolled by hand every morning.", "We are two minutes' walk from the Lyric Theatre."]
  hours: Mo-Sa 12:00-22:30
  facts:
    find us: 31 Pump Street, Harlow Cross
    bookings line: 01632 960377
    prices: Pizzas £10 to £15, pasta £12 to £18
    children's menu: £7 with a drink and a scoop of gelato
  faq:
    - ["Do you have gluten-free dishes?", "Any pasta or pizza can be made gluten-free for £2 more."]
    - ["Can I bring a birthday cake?", "Yes, and we will slice and serve it for nothing."]
    - ["Do you take walk-ins?", "We keep six tables unbooked every evening."]
    - ["Do you sell gift vouchers?", "Yes, from £20, at the till."]
    - ["How do I cancel?", "Use the link in your confirmation. There is no fee."]
  tags: [dog friendly, wood-fired oven]
  operations:
    bookTable:
      summary: Book a table
      fields:
        people: "integer! | How many are coming, up to 20"
        room: "string courtyard, cellar, main_room | Part of the restaurant; the cellar is reached by stairs only"
        preTheatre: "boolean | Whether you want the pre-theatre deal, two courses for £19 before 6.30pm"
  questions: |
    Is Nonna Ilde open on Sundays? | hours
    closing time? | hours
    hiya are you open atm, we're just round the corner | hours
    what are your times on new years eve | hours
    What street is Trattoria Nonna Ilde on? | fact:find us
    I'd rather speak to someone, what's the number | fact:bookings line
    roughly how much for a margherita | fact:prices
    is nonna ilde expensive | fact:prices
    Do you do meals for little ones? | fact:children's menu
    I'm coeliac, what can I have | faq:1
    we've made a sponge for mum's 70th, can we bring it in | faq:2
    can we just show up without booking | faq:3
    I'd like to give my sister a meal at yours as a present, is that possible | faq:4
    will i be charged if we can't make it | faq:5
    can the pooch come to nonna ilde | tag:dog friendly yes
    Are dogs banned? | tag:dog friendly
    Are the pizzas cooked in a wood oven? | tag:wood-fired oven yes
    is the oven electric | tag:wood-fired oven
    is your tagliatelle homemade | about:1
    How far is Nonna Ilde from the Lyric? | about:2
    max group size | field:people
    Is there a courtyard we can sit in? | option:courtyard yes
    is there a lift down to the cellar | field:room
    any offer if we eat before the show | field:preTheatre
    Can I bring my own wine to Nonna Ilde? | -
    Do you have dairy-free dishes? | -
    how much is the tiramisu | -
    what's on at the Lyric tonight | -
    Does Trattoria Nonna Ilde run pasta making classes? | -
    do you have high chairs | -
    can I smoke in the courtyard | -
    do you take tastecard | -
    Could you bake us a birthday cake? | -
    does nonna ilde deliver | -
    can i see the wine list | -
    Is service included at Nonna Ilde? | -

- title: Kaito Counter
  domain: sushi restaurant
  about: ["Twelve seats around one counter, where you eat whatever the chef chooses that day.", "A meal lasts about two hours."]
  hours: We-Su 17:30-22:30
  facts:
    address: Level 2, 66 Wharf Lane, Port Merrin
    omakase price: $145 per person
    instagram: "@kaitocounter"
  faq:
    - ["What is your cancellation policy?", "Cancel 48 hours ahead for a full refund. After that we keep the whole amount."]
    - ["Can I take photos?", "Of the food, yes, without flash."]
    - ["Can you leave out raw fish?", "With three days' notice we can serve a fully cooked meal."]
  tags: [cashless, fragrance-free, solo diners welcome, sustainable seafood]
  operations:
    bookSeats:
      summary: Book seats at the counter
      fields:
        seats: "integer! | Number of seats, no more than 4 in one booking"
        pairing: "string sake, wine, tea | Drinks pairing: sake $70, wine $80, tea $35"
        wagyu: "boolean | Whether a wagyu course is added, for $30"
  questions: |
    Which days is Kaito Counter open? | hours
    r u open tmrw | hours
    What time do you open on Sunday? | hours
    open on the king's birthday long weekend? | hours
    Where are you located? | fact:address
    which floor is kaito on | fact:address
    kaito counter how much per head | fact:omakase price
    are you on insta | fact:instagram
    if something comes up the day before do I get my money back | faq:1
    ok to snap a few pics of the dishes? | faq:2
    I'm pregnant and can only eat cooked things, can Kaito work with that? | faq:3
    Can I pay cash? | tag:cashless
    is it card only | tag:cashless yes
    can i wear perfume | tag:fragrance-free
    Is it alright to come to Kaito Counter on my own? | tag:solo diners welcome yes
    do I need to bring a second person | tag:solo diners welcome
    is the fish responsibly caught | tag:sustainable seafood yes
    can I order a la carte or is it all decided for me | about:1
    How many does the place seat? | about:1
    how long should I tell the babysitter dinner will take | about:2
    can i book for six of us | field:seats
    Does Kaito do a sake pairing? | option:sake yes
    How much is the tea pairing? | field:pairing
    what does the beef add to the bill | field:wagyu
    Is there a lift to level 2? | -
    What's Kaito Counter's phone number? | -
    can you leave out soy | -
    Where did the chef train? | -
    how much is a beer | -
    What is your policy on children? | -
    is the sake served warm | -
    does kaito do takeaway platters | -
    do the seats have backs? bad spine | -
    Is there parking near Kaito Counter? | -
    does kaito validate for the wharf car park | -
    is tipping expected | -

- title: The Drover's Rest
  domain: pub and carvery
  about: ["A thatched coaching inn on the Ridgeway footpath.", "We brew three ales of our own in the barn."]
  hours: Mo-Th 11:00-23:00; Fr-Sa 11:00-00:30; Su 12:00-22:00
  facts:
    address: Sheep Lane, Upper Wendle
    tel: 01632 960452
    carvery: £15.95 for adults, £11 for over-65s
    quiz night: Tuesdays at 8pm, £2 to enter
    parking: 30 free spaces behind the pub
    facebook: https://facebook.example/droversrest
    landlady: Bev Tunnicliffe
  tags: [beer garden, log fire, muddy boots welcome, no TV screens, play area]
  operations:
    bookMeal:
      summary: Book a table for a meal
      fields:
        diners: "integer! | How many are eating; more than 12 must order in advance"
        roast: "string[] beef, pork, turkey, nut_roast | Roasts to put by"
  questions: |
    What time does the Drover's Rest shut on a Friday? | hours
    open yet? | hours
    Are you open Christmas Day? | hours
    sunday opening times pls | hours
    whats the address for the drovers | fact:address
    Can I have your phone number? | fact:tel
    How much is the carvery? | fact:carvery
    do pensioners get it cheaper | fact:carvery
    when's the trivia at the drovers | fact:quiz night
    is there somewhere to leave the motor | fact:parking
    Who runs the Drover's Rest these days? | fact:landlady
    got a fb page? | fact:facebook
    can we have our pints outside | tag:beer garden yes
    Is there a real fire? | tag:log fire yes
    we'll be filthy after our hike, do we need to take our shoes off | tag:muddy boots welcome
    will you have the football on the telly | tag:no TV screens
    Is there somewhere for the kids to run about and play? | tag:play area yes
    what is there to keep children amused | tag:play area
    Is the Drovers near the Ridgeway? | about:1
    do you make your own beer | about:2
    we're a party of 15, must we choose our food beforehand | field:diners
    Do you do a nut roast? | option:nut_roast yes
    which meats are there | field:roast
    is there turkey | option:turkey yes
    How much is a pint at the Drover's Rest? | -
    Is there a karaoke night? | -
    can I charge my electric car in the car park | -
    whats the prize for the quiz | -
    Can we hire the barn for a wedding? | -
    are dogs welcome at the drovers | -
    can we play darts at the drover's rest | -
    Is the gravy gluten free? | -
    how long is the Ridgeway walk | -
    can we pitch a tent in the garden | -
    do you do cider | -
    Does the Drover's Rest have wifi? | -
