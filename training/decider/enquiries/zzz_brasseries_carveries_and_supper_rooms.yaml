- title: The Pewter Heron
  domain: restaurant
  about: [A riverside brasserie in a former customs house.]
  hours: Tu-Su 12:00-22:30
  facts: {address: 3 Wharf Steps, phone: 01632 960711, prices: Mains £16 to £27}
  faq:
    - ["Can I bring my own wine?", "Yes, corkage is £12 a bottle."]
    - ["Is there a dress code?", "No, come as you are."]
    - ["Can we split the bill?", "Yes, across up to six cards."]
    - ["Do you charge for tap water?", "No, a jug comes to every table."]
    - ["Are dogs allowed on the terrace?", "Yes, of any size, on a lead."]
    - ["Can the kitchen handle a nut allergy?", "Yes, there are no nuts on the premises."]
  tags: [Sunday roast, live jazz, river view, step-free, vegan menu, private dining room]
  operations:
    bookTable:
      summary: Book a table
      fields:
        guests: "integer! | How many are dining, at most 10"
  questions: |
    Can I bring my own cake? | -
    We've been saving a 2009 Rioja at home, would you open it for us? | faq:1
    can i bring my own highchair | -
    Is there a discount code? | -
    Will my husband be turned away in shorts? | faq:2
    who has a band playing swing or bebop while you eat | tag:live jazz yes
    Could we bring our own guitarist for the evening? | -
    Can we split a main course? | -
    four of us, each paying for their own bit, ok? | faq:3
    Who's serving food at 3 on Sunday? | hours
    Do you charge for bread? | -
    do you charge for no-shows | -
    Do I have to buy bottled if I only want a glass of water? | faq:4
    Where is The Pewter Heron? | fact:address
    Is smoking allowed on the terrace? | -
    Could our labrador lie under an outside table? | faq:5
    Are children allowed on the terrace? | -
    anywhere I can eat looking out over the water | tag:river view yes
    Can the kitchen handle a shellfish allergy? | -
    My son reacts badly to cashews. Is he safe eating with you? | faq:6
    can the kitchen handle a halal order | -
    anywhere to get a meal | -
    is it byo | faq:1
    So I won't need a jacket and tie? | faq:2
    Which places cater for someone who eats no animal products? | tag:vegan menu yes
    Can we get the bill emailed? | -
    It doesn't all have to go on one Visa, does it? | faq:3
    whats a main cost | fact:prices
    Is there a door code for the toilets? | -
    is someone still doing dinner at 10 tonight | hours
    I suppose the spaniel isn't welcome even outdoors | faq:5
    Are there heaters on the terrace? | -
    number to ring pls | fact:phone
    any almonds or walnuts used in the cooking? | faq:6
    Who could seat my dad without him having to manage stairs? | tag:step-free yes
    Could you fit twelve at a table? | field:guests
    Can I sell you my own wine? I have a small vineyard | -
    Which places do food? | -
    Are you shut Mondays | hours
    What was the building before? | about:1
- title: Ottoline's Carvery
  domain: carvery restaurant
  about: [Three joints are carved to order every day.]
  hours: Mo-Su 11:30-20:30
  facts: {address: 90 Turnpike Road, phone: 01632 960712, adult plate: £14.50}
  faq:
    - ["Can I go back for more vegetables?", "Yes, as often as you like."]
    - ["Can I take leftovers home?", "Yes, ask for a box."]
    - ["Do you give a discount to pensioners?", "Yes, a fifth off for anyone over 66."]
    - ["Is the gravy gluten-free?", "No, it is thickened with wheat flour."]
    - ["Do I need to book for lunch?", "No, half the tables are kept for walk-ins."]
  tags: [breakfast buffet, soft play, free parking, baby changing, coach parties]
  operations:
    reserveTable:
      summary: Reserve a table
      fields:
        diners: "integer! | Number of diners, up to 50"
        highchair: "boolean | Whether a highchair is put out"
  questions: |
    Can I go back for more meat? | -
    are seconds of carrots and sprouts allowed | faq:1
    can i go back for more pudding | -
    I'm not limited to one helping of peas, am I? | faq:1
    Can I take the recipe home? | -
    do you do doggy bags | faq:2
    If Nan can't finish her beef does it have to go in the bin? | faq:2
    Can I take a menu home with me? | -
    Do you give a discount to students? | -
    do you give a discount to nurses | -
    Grandad is 81, does he pay less? | faq:3
    any OAP rate | faq:3
    Do you give a discount to large groups? | -
    Is the gravy vegetarian? | -
    Is the crumble gluten-free? | -
    is the gravy salty | -
    I'm coeliac, must I skip the gravy? | faq:4
    Is there flour in what you pour over the meat? | faq:4
    Do I need to show ID for a pint at lunch? | -
    Can we just turn up around one? | faq:5
    we havent reserved anything for midday, is that a problem | faq:5
    Do I need to dress up for lunch? | -
    Are the vegetables organic? | -
    Would you wrap up what we don't eat? | faq:2
    Do retired people pay full price? | faq:3
    Do you give leftovers to charity? | -
    Is the stuffing dairy-free? | -
    who's got a ball pit or similar for toddlers | tag:soft play yes
    Anywhere that would take a busload of us? | tag:coach parties yes
    which places have somewhere to do a nappy | tag:baby changing yes
    Who lets you leave the car for nothing? | tag:free parking yes
    Who is serving food at 7pm? | hours
    anywhere to eat | -
    Is anyone open for a bite on Monday? | hours
    I'm starving, who does meals | -
    How much for a grown-up? | fact:adult plate
    what road are you on | fact:address
    Have you a highchair? | field:highchair
    When do you close? | hours
    How many meats are there each day? | about:1
- title: Kinjo Ramen Bar
  domain: ramen restaurant
  about: [The broth simmers for eighteen hours.]
  hours: Mo-Sa 17:00-01:00
  facts: {address: 41 Canal Street, phone: 555-0141, bowls: $14 to $19}
  faq:
    - ["Is there pork in the broth?", "Yes, in all but the mushroom one."]
    - ["Can I get extra noodles?", "Yes, a refill is $2."]
    - ["Do you take cash?", "No, cards and phones only."]
    - ["Can you make it less spicy?", "Yes, the chili can be left out altogether."]
    - ["Do you have forks?", "Yes, just ask."]
    - ["Is the tip included?", "Yes, service is in the price."]
  tags: [late-night menu, sake list, counter seating, delivery, happy hour, air conditioning]
  operations:
    joinList:
      summary: Join the waiting list
      fields:
        party: "integer! | Size of the party, 6 at most"
  questions: |
    Is there MSG in the broth? | -
    is there sesame in the broth | -
    I don't eat anything from a pig. Which soups are out for me? | faq:1
    who pours japanese rice wine | tag:sake list yes
    Can I get extra egg? | -
    if I finish the ramen and still have soup left can u top it up with more | faq:2
    Can I get extra napkins? | -
    Who's open on Tuesday at six? | hours
    Do you take job applications? | -
    I've only got a twenty dollar bill on me, will that work? | faq:3
    Do you take meal vouchers? | -
    So no coins or notes? | faq:3
    Can you make it less salty? | -
    my kid can't handle any heat, can you tone it down | faq:4
    Can you make it a smaller portion? | -
    Which places will bring it to my apartment? | tag:delivery yes
    Do you have bibs? | -
    I'm hopeless with chopsticks, is there an alternative | faq:5
    do you have straws | -
    anywhere for food | -
    Is tax included? | -
    Am I expected to leave something for the waiter? | faq:6
    Is a drink included? | -
    you don't add gratuity on top do you | faq:6
    How much is a bowl at Kinjo? | fact:bowls
    Anywhere with cheap drinks for a while after work? | tag:happy hour yes
    Is the soup made from pig bones? | faq:1
    Can I get the noodles without wheat? | -
    is someone still serving at 9 | hours
    It doesn't have to be mouth-burning, right? | faq:4
    adress? | fact:address
    Can I tap with my iPhone to pay? | faq:3
    Is the pork free-range? | -
    who keeps it cool inside in this heatwave | tag:air conditioning yes
    Is there western cutlery for my grandmother? | faq:5
    Who could feed me? | -
    How long do you cook the broth? | about:1
    are 8 people too many | field:party
    What time does Kinjo open? | hours
    Can I phone you? | fact:phone
- title: Dunnock Bakehouse
  domain: bakery cafe
  about: [The flour is milled two miles away.]
  hours: We-Su 07:30-15:00
  facts: {address: 6 Sheep Street, email: hello@dunnock.example, sourdough loaf: £4.80}
  faq:
    - ["Can I use my laptop?", "Yes, on the long table at the back."]
    - ["Do you charge extra for oat milk?", "No, every plant milk costs the same as dairy."]
    - ["Can I bring my own cup?", "Yes, and you get 30p off."]
    - ["Will you slice a loaf for me?", "Yes, thick or thin."]
    - ["Do you make wedding cakes?", "No, we don't."]
    - ["What happens to unsold bread?", "It goes to the food bank each afternoon."]
  tags: [brunch, packed lunches, garden seating, bike racks, loyalty card]
  operations:
    orderLoaves:
      summary: Order loaves to collect
      fields:
        loaf: "string! white, rye, spelt | Kind of loaf"
  questions: |
    Can I use your toilet? | -
    Would anyone mind me working on my MacBook for an hour? | faq:1
    can I use my gift voucher | -
    computers aren't banned are they | faq:1
    Do you charge extra for decaf? | -
    Is a soya latte dearer than a normal one? | faq:2
    do you charge extra for eating in | -
    no surcharge for almond then? | faq:2
    Can I bring my own sandwich? | -
    Will you fill my KeepCup? | faq:3
    Can I bring my own teabag? | -
    any money off for a reusable mug | faq:3
    Will you freeze a loaf for me? | -
    I've no bread knife at the cottage, can it come ready cut? | faq:4
    will you post a loaf to me | -
    Do you make birthday cakes? | -
    We're getting married in June and would love three tiers from you | faq:5
    Do you make doughnuts? | -
    What happens to the coffee grounds? | -
    Do you throw away whatever loaves are left at closing? | faq:6
    What happens to lost property? | -
    Can I buy a carton of oat milk? | -
    Can I buy one of your cups? | -
    Do I have to have it in a disposable if I've got my flask? | faq:3
    Can I borrow a laptop charger? | -
    could you cut the rye up for toast | faq:4
    Is anything baked given to people in need? | faq:6
    Who does a picnic to take on a walk? | tag:packed lunches yes
    anywhere I can sit outside among some plants | tag:garden seating yes
    Which cafes have somewhere to lock up a bicycle? | tag:bike racks yes
    who does stamps towards a free coffee | tag:loyalty card yes
    Who's open at lunchtime? | hours
    is anybody serving food at 2pm thursday | hours
    Somewhere to get something to eat? | -
    any cafes about | -
    Do you bake spelt? | option:spelt yes
    price of a sourdough | fact:sourdough loaf
    Is your flour local? | about:1
    What's your email address? | fact:email
    open tuesdays? | hours
- title: Brasa do Porto
  domain: Portuguese grill
  about: [Chicken and sardines are grilled over charcoal.]
  hours: Mo-Su 12:00-23:00
  facts: {address: 17 Cable Row, phone: 01632 960715, whole chicken: £18}
  faq:
    - ["Is the chicken halal?", "Yes, and the certificate is by the till."]
    - ["Can we put up balloons?", "Yes, come half an hour early to decorate."]
    - ["Is there a time limit on tables?", "Yes, two hours."]
    - ["Do you sell your sauce in bottles?", "Yes, the piri-piri is £5."]
    - ["Can adults order from the children's menu?", "No, it is for under-twelves."]
  tags: [lunch deal, shows football, cocktails, takeaway, roof terrace, fado nights]
  operations:
    bookTable:
      summary: Book a table
      fields:
        people: "integer! | People in the party, up to 16"
  questions: |
    Is the chicken free-range? | -
    My Muslim colleague wants the wings, can he eat them? | faq:1
    Is the chicken boneless? | -
    who's got the Benfica match on | tag:shows football yes
    Can we put up a poster for our play? | -
    Could I get in beforehand to make the table look festive for Ana's 30th? | faq:2
    can we put on our own playlist | -
    Who is doing meals at nine in the evening? | hours
    Is there a time limit on parking? | -
    Will we be moved on if we linger all night? | faq:3
    Is there an age limit on the bar? | -
    how long do we get before you need the seats back | faq:3
    Do you sell your olive oil in bottles? | -
    Loved the piri piri, can I buy some for my kitchen | faq:4
    do you sell beer in bottles | -
    Anywhere that mixes a decent mojito? | tag:cocktails yes
    Can adults order from the bar directly? | -
    I'm 45 with a tiny appetite, may I have a kids meal? | faq:5
    Is there ice cream on the children's menu? | -
    which places serve food | -
    is the poultry slaughtered the islamic way | faq:1
    Is there a minimum spend on tables? | -
    You don't object to party decorations? | faq:2
    who does food I can collect and eat at home | tag:takeaway yes
    So it isn't ours for the whole evening? | faq:3
    Is there garlic in your sauce? | -
    Can the hot stuff be bought as a present? | faq:4
    anyone still open at half ten | hours
    is my 15 year old too old for the junior dishes | faq:5
    Do you sell T-shirts? | -
    Grandma can't have a child's plate, I take it | faq:5
    Which places have traditional Portuguese singing? | tag:fado nights yes
    Is the chicken marinated in yoghurt? | -
    a place for a meal out | -
    How much for a whole bird? | fact:whole chicken
    is it cooked on gas | about:1
    where do i find Brasa do Porto | fact:address
    Largest party you seat? | field:people
    Telephone number, please. | fact:phone
    Can we light sparklers? | -
