- title: Little Tern Coffee
  domain: coffee shop
  about: ["We roast our own beans, bought direct from two farms in Colombia.", "Look for the yellow door beside the lifeboat station."]
  hours: Mo-Fr 07:00-16:00; Sa-Su 08:30-15:00
  facts:
    address: 2 Slipway Terrace, Saltmouth
    email: hello@littletern.example
    wifi password: flatwhite22
    loyalty card: Every ninth drink is free
  faq:
    - ["Can I work on my laptop?", "On weekdays, yes. At weekends tables are laptop-free."]
    - ["Is there a discount for reusable cups?", "Yes, 30p off."]
  tags: [card only, outdoor seating, vegan cakes]
  operations:
    orderAhead:
      summary: Order coffee to collect
      fields:
        drink: "string! espresso, flat_white, latte, mocha, chai | What to make; espresso is £2.60 and the rest £3.50"
        milk: "string whole, oat, soya, almond | Kind of milk; plant milks cost nothing extra"
        decaf: "boolean | Whether it is made with decaffeinated beans"
        cups: "integer | How many, up to 8 in an order"
  questions: |
    how early do you open on weekdays | hours
    Is Little Tern open now? | hours
    sat closing time | hours
    are you guys in on the bank holiday | hours
    Where's Little Tern Coffee? | fact:address; about:2
    where can i write to you online | fact:email
    how do I get on the internet in here | fact:wifi password
    do you do a stamp card for regulars | fact:loyalty card
    mind if I sit with my macbook for a few hours on thursday | faq:1
    do i save anything if i bring my own mug | faq:2
    Does Little Tern take cash? | tag:card only
    Can I pay by card? | tag:card only yes
    any tables outside at little tern | tag:outdoor seating yes
    is the seating all indoors | tag:outdoor seating
    Have you got a cake with no egg or dairy in it? | tag:vegan cakes yes
    where's your coffee grown | about:1
    does little tern roast its own | about:1
    what colour's the door, can't spot you | about:2
    How much is a latte? | field:drink
    do you do chai | option:chai yes
    oat milk? | option:oat yes
    is there a surcharge for soya | field:milk
    can I get one without the caffeine | field:decaf
    doing the office run, how many can I order at once | field:cups
    Is there a student discount at Little Tern? | -
    any gluten free cakes | -
    how much is a croissant | -
    Are there plug sockets for my laptop? | -
    do you sell reusable cups | -
    can you visit the lifeboat station | -
    little tern phone number | -
    Has Little Tern got a toilet? | -
    can i get a gift card | -
    how many calories in the mocha | -
    Does Little Tern allow dogs inside? | -
    can I take your used grounds for my compost | -

- title: Miss Pargeter's Tearoom
  domain: tearoom
  about: ["Tea is served on antique china in a Georgian townhouse.", "Our scones are baked every hour to a 1920s recipe.", "We stock forty loose-leaf teas."]
  hours: We-Su 10:00-17:00
  facts:
    location: 14 Abbey Crescent, Wexcombe
    telephone: 01632 960519
    cream tea: £8.50
  faq:
    - ["Can I take leftovers home?", "Of course. We will box them up."]
    - ["Is there room for pushchairs?", "They must be folded and left in the hall."]
    - ["Do you host baby showers and hen parties?", "Yes, in the upstairs parlour, for up to 18."]
    - ["How long do we have the table for?", "Ninety minutes."]
  tags: [gluten-free options, assistance dogs only]
  operations:
    bookAfternoonTea:
      summary: Book afternoon tea
      fields:
        tea: "string! classic, savoury, champagne | Which afternoon tea: classic £26, savoury £28, champagne £39"
        children: "integer | Number of under-12s, who pay half price"
  questions: |
    Is Miss Pargeter's open on a Tuesday? | hours
    when do you close | hours
    We're in town for Good Friday, will you be open at all? | hours
    what time from in the morning | hours
    how do I find you | fact:location
    Could I have the number for Miss Pargeter's Tearoom? | fact:telephone
    What does a cream tea cost? | fact:cream tea
    if we can't finish it all can we get a doggy bag | faq:1
    can i bring the buggy into miss pargeters | faq:2
    my sister's getting married and we'd love to do her hen do at miss pargeters, do you do those | faq:3
    how many fit in the parlour | faq:3
    is there a time limit on sittings | faq:4
    Can you cater for a coeliac? | tag:gluten-free options yes
    does everything have gluten in | tag:gluten-free options
    Can I bring my spaniel? He's just a pet | tag:assistance dogs only
    Is my guide dog allowed in? | tag:assistance dogs only yes
    what period is the building | about:1
    are the scones fresh | about:2
    How many kinds of tea does Miss Pargeter's have? | about:3
    do you use teabags | about:3
    how much is afternoon tea | field:tea
    Is there one that comes with fizz? | option:champagne yes
    not got a sweet tooth, is there a savoury version | option:savoury yes
    do kids pay less | field:children
    Are there sugar-free options? | -
    how much is a slice of victoria sponge | -
    Could I have the scone recipe? | -
    is the china for sale | -
    Is there a lift to the upstairs parlour? | -
    does miss pargeter's have baby changing | -
    what does it cost to hire the parlour | -
    Does Miss Pargeter's do coffee? | -
    what's in the sandwiches | -
    Does Miss Pargeter's have a website? | -
    can we put up balloons for the party | -
    nearest car park to pargeters? | -

- title: Crumb & Crust
  domain: bakery
  about: ["Everything is baked overnight on the premises with stoneground organic flour.", "Unsold bread goes to the Fenby food bank."]
  facts:
    shop address: 77 Market Row, Fenby
    phone: 01632 960603
    open: Tuesday to Saturday, 7am until 2pm
    sourdough loaf: £4.80
    wholesale enquiries: trade@crumbandcrust.example
  faq:
    - ["Will you slice my loaf?", "Yes, thick or thin, at no charge."]
    - ["How long does the bread keep?", "Five days in a paper bag, or three months frozen."]
    - ["Can I have some starter?", "Bring a jar and we will fill it."]
  tags: [takeaway only, nut-free kitchen]
  operations:
    orderCake:
      summary: Order a celebration cake
      fields:
        flavour: "string! chocolate, lemon, carrot, red_velvet | Flavour of the sponge"
        size: "string! small, large | Small serves 8 and costs £28; large serves 20 and costs £55"
        message: "string | Words piped on top, at most 30 letters"
        collection: "date! | Day of collection, at least three days ahead"
  questions: |
    What time does Crumb & Crust open? | hours; fact:open
    open sundays | hours; fact:open
    if i come at half 3 will you be shut | hours; fact:open
    Are you open on Christmas Eve? | hours; fact:open
    whereabouts is the bakery | fact:shop address
    number to ring crumb and crust | fact:phone
    how much is crumb and crust's sourdough | fact:sourdough loaf
    I run a deli and want to stock your bread, who do I talk to? | fact:wholesale enquiries
    can you cut it up for me for toast | faq:1
    Can I freeze it? | faq:2
    trying to bake my own, could you spare a bit of your culture | faq:3
    Can we sit in and eat at Crumb & Crust? | tag:takeaway only
    is it just to go | tag:takeaway only yes
    Is your kitchen free of nuts? | tag:nut-free kitchen yes
    do you use almonds or walnuts in anything | tag:nut-free kitchen
    Is the flour organic? | about:1
    do you make it all there or is it bought in | about:1
    what does crumb and crust do with leftovers | about:2
    What cake flavours are there? | field:flavour
    can you do a red velvet | option:red_velvet yes
    how much for a cake to feed 20 | field:size
    can you write happy birthday Tom on it | field:message
    How much notice do you need for a cake? | field:collection
    do you make chocolate cakes | option:chocolate yes
    How much is a baguette? | -
    is the kitchen sesame free | -
    Does Crumb & Crust deliver cakes? | -
    how long does the cake keep | -
    Can I buy a bag of your flour? | -
    can you print a photo on top | -
    when's the food bank open | -
    what are your wholesale prices per loaf | -
    any bread making courses at crumb and crust | -
    do crumb & crust take cards | -
    Is the lemon cake vegan? | -
    Does Crumb & Crust need a Saturday assistant? | -

- title: The Purring Pot
  domain: cat café
  about: ["Fourteen rescue cats live here, and most are looking for a home."]
  hours: Mo,We-Su 10:30-18:00
  facts:
    address: 5 Lantern Court, Brigham
    website: https://purringpot.example
    entry fee: £8 an hour
    minimum age: 6 years
    food and drink menu: https://purringpot.example/menu
  faq:
    - ["Can I pick up the cats?", "No, but they may well climb on you."]
    - ["Can I bring my own cat?", "Sorry, no. It would upset ours."]
    - ["May I feed the cats?", "Only with the treats we sell, at £1 a pot."]
    - ["How do I adopt?", "Fill in a form at the desk, and we will arrange a home visit."]
    - ["Do I take my shoes off?", "Yes. We lend slippers."]
    - ["What if I am allergic to cats?", "We run air filters, but advise against coming if your allergy is severe."]
  tags: [step-free]
  operations:
    bookVisit:
      summary: Book a visit
      fields:
        visitors: "integer! | People in the group, 6 at most"
        session: "string standard, quiet_hour, cat_yoga | Kind of session; the quiet hour has low lights and no music, for autistic visitors"
  questions: |
    which day is the purring pot closed | hours
    Are you open today? | hours
    til when on saturdays | hours
    Will you be open over Easter? | hours
    What's the address of The Purring Pot? | fact:address
    link to your homepage? | fact:website
    how much to get in to the purring pot | fact:entry fee
    my daughter's 4, is she old enough | fact:minimum age
    What is there to eat? | fact:food and drink menu
    are we allowed to hold them | faq:1
    could my tabby come along to make friends | faq:2
    can i give the kitties snacks | faq:3
    How much are the treats? | faq:3
    I've fallen in love with the ginger one, how do I go about taking him home for good | faq:4
    do i have to go round in my socks | faq:5
    fur makes me sneeze, will I be ok | faq:6
    Can I get into the Purring Pot without climbing any steps? | tag:step-free yes
    are there stairs at the entrance | tag:step-free
    How many cats does the Purring Pot have? | about:1
    are they rescues | about:1
    can 9 of us come together | field:visitors
    Do you do yoga with the cats? | option:cat_yoga yes
    is there a calmer session for my autistic son | option:quiet_hour yes; field:session
    what sessions are there | field:session
    How much is the adoption fee? | -
    Can the Purring Pot look after my cat while I'm on holiday? | -
    can I bring my own lunch | -
    what if I'm allergic to nuts | -
    how old is the oldest cat | -
    Are the cats vaccinated? | -
    can i take photos | -
    do I need my own mat for the yoga | -
    purring pot phone number please | -
    Can I volunteer at The Purring Pot? | -
    is there a hearing loop at the purring pot | -
    are there lockers for bags | -

- title: Sunny Side Brunch House
  domain: brunch café
  about: ["Breakfast is served all day, with eggs from pasture-raised hens.", "Owned and run by sisters Dee and Marisol Vega."]
  hours: Mo-Su 07:00-15:00
  facts:
    street address: 1900 Alder Blvd, Cedar Point
    call us: (555) 010-8820
    bottomless mimosas: $22 for 90 minutes, weekends only
    typical wait: About 30 minutes on weekends, none on weekdays
  faq:
    - ["Do kids eat free?", "On Mondays, one child under 10 for each paying adult."]
    - ["Is gratuity included?", "We add 18% for parties of six or more."]
  tags: [free parking, pet-friendly patio, vegetarian friendly, baby changing]
  operations:
    joinWaitlist:
      summary: Join the waitlist for a table
      fields:
        party: "integer! | People in the party, up to 12"
        table: "string indoor, patio, bar_stools | Where you would like to sit"
        booster: "boolean | Whether a booster seat is needed for a child"
  questions: |
    When does Sunny Side close? | hours
    open july 4th? | hours
    do you guys do evenings or are you closed by then | hours
    What time do you open on Sunday? | hours
    sunny side address | fact:street address
    What's your phone number? | fact:call us
    how much for the unlimited drinks thing | fact:bottomless mimosas
    Can I get bottomless mimosas on a Wednesday? | fact:bottomless mimosas
    how bad is the line at sunny side saturday | fact:typical wait
    any deals for children | faq:1
    does Sunny Side auto add the tip | faq:2
    Is parking free? | tag:free parking yes
    do I need quarters for the car | tag:free parking
    how much is parking | tag:free parking
    can my pup sit with us outside | tag:pet-friendly patio yes
    Does Sunny Side have meatless dishes? | tag:vegetarian friendly yes
    is there somewhere to do a diaper | tag:baby changing yes
    Can I still get breakfast at 2pm? | about:1
    are your eggs from caged birds | about:1
    Who owns Sunny Side Brunch House? | about:2
    how big a group can you seat | field:party
    Can we sit at the bar? | option:bar_stools yes
    what are the seating choices | field:table
    my toddler can't reach the table, got anything for her to sit on | field:booster
    Is there free wifi at Sunny Side? | -
    are coffee refills free | -
    How much are the pancakes? | -
    do you have vegan dishes | -
    do seniors get a discount | -
    Can I buy a dozen eggs to take home? | -
    is the patio covered if it rains | -
    Is Sunny Side on DoorDash? | -
    whats in the kids meal | -
    do you have a bike rack | -
    can i rent out sunny side for a bridal shower | -
    Does Sunny Side take Apple Pay? | -

- title: Meeple & Mug
  domain: board game café
  about: ["Our library holds over 700 games, and staff will teach you any of them.", "The kitchen makes toasties, nachos and milkshakes."]
  hours: Tu-Fr 15:00-23:00; Sa-Su 11:00-23:00
  facts:
    where: Unit 3, The Old Tram Shed, Norbeck
    e-mail: play@meepleandmug.example
    cover charge: £6 each for three hours
    membership: £15 a month for unlimited play
  faq:
    - ["Can I bring my own games?", "Yes, though the cover charge still applies."]
    - ["Can I bring my own food?", "No outside food or drink, please."]
    - ["What if I come alone?", "Thursday is social night, when we match you with a table."]
  tags: [licensed bar, student discount, gender-neutral toilets]
  operations:
    reserveTable:
      summary: Reserve a games table
      fields:
        players: "integer! | Number of players, 2 to 10"
        event: "string open_play, dungeons_and_dragons, chess_club | What you are coming for"
        gamesMaster: "boolean | Whether a games master runs your session, for £25"
  questions: |
    meeple and mug open monday? | hours
    How late are you open? | hours
    is it worth heading over now or are you closed | hours
    What are your hours on New Year's Day? | hours
    Where is Meeple & Mug? | fact:where
    What's your email address? | fact:e-mail
    what's it cost to sit and play | fact:cover charge
    does meeple and mug do a monthly pass | fact:membership
    ok if we bring our copy of Wingspan | faq:1
    can we get a pizza sent in from next door | faq:2
    new in town and don't know anyone, could I join a group | faq:3
    Does Meeple & Mug serve alcohol? | tag:licensed bar yes
    is it soft drinks only | tag:licensed bar
    cheaper with a uni card? | tag:student discount yes
    do students pay full price | tag:student discount
    Are the loos unisex? | tag:gender-neutral toilets yes
    How many games have you got? | about:1
    we're hopeless with rules, will someone explain | about:1
    what can you eat at meeple and mug | about:2
    What's the most people at one table? | field:players
    do you run D&D | option:dungeons_and_dragons yes
    Is there a chess club at Meeple? | option:chess_club yes
    how much to have a DM for us | field:gamesMaster
    which events do you put on | field:event
    Is there an NHS discount? | -
    how much are the nachos | -
    Can I borrow a game to take home? | -
    does meeple and mug buy second hand games | -
    have you got Twilight Imperium | -
    Is there a disabled toilet? | -
    how do I cancel my membership | -
    do you have playstations | -
    Is Meeple & Mug allowed to have under 18s in after 9? | -
    are the toasties vegan | -
    which tram do I get for meeple & mug | -
    what happens if we lose a piece | -
