- title: The Codfather's Net
  domain: fish and chip shop
  about: ["Our fish is landed at Whitsea each morning and fried in beef dripping."]
  hours: Mo-Sa 11:30-14:00,16:30-21:00
  facts:
    address: 48 Quay Parade, Whitsea
    phone: 01632 960711
    cod and chips: £10.50
    pensioners' special: £6.50 at lunchtime, with a cup of tea
  faq:
    - ["Do you do gluten-free batter?", "On Mondays, in a separate fryer."]
    - ["Are scraps free?", "Yes, just ask."]
  tags: [cash only, collection only, compostable packaging]
  operations:
    placeOrder:
      summary: Order fish and chips
      fields:
        fish: "string! cod, haddock, plaice, scampi | Which fish"
        sides: "string[] mushy_peas, curry_sauce, gravy, pickled_egg | Sides, £1.40 each"
        portions: "integer! | Number of portions; more than 15 need a day's notice"
  questions: |
    Is the Codfather's open on Sunday? | hours
    what time do u start frying in the evening | hours
    still open? | hours
    Are you open on Good Friday? | hours
    Where's the Codfather's Net? | fact:address
    whats ur number | fact:phone
    How much is cod and chips? | fact:cod and chips
    any deal for OAPs at the codfather | fact:pensioners' special
    which day can a coeliac eat at yours | faq:1
    do you charge for the crispy batter bits | faq:2
    Does the Codfather take cards? | tag:cash only
    will I need to bring notes and coins | tag:cash only yes
    how can i pay | tag:cash only
    Do you deliver? | tag:collection only
    do i have to come and get it myself | tag:collection only yes
    are the trays polystyrene | tag:compostable packaging
    Can the boxes go in the compost? | tag:compostable packaging yes
    what do you cook the fish in | about:1
    is the fish at codfathers fresh or frozen | about:1
    Do you have haddock? | option:haddock yes
    what fish have you got | field:fish
    curry sauce? | option:curry_sauce yes
    how much for a tub of peas | field:sides
    need 25 lots for the cricket team, do you want warning | field:portions
    How much is a battered sausage? | -
    does the codfathers do a kids special | -
    Is there a cash machine near the Codfather's? | -
    is there milk in the batter | -
    is the ketchup free | -
    Where do your potatoes come from? | -
    how much is scampi and chips | -
    does the codfather have a van for weddings | -
    can i park on the quay | -
    how many calories in cod and chips | -
    What's the Codfather's Net's hygiene score? | -
    do you sell cans of pop | -

- title: Jade Lantern
  domain: Chinese takeaway
  about: ["Cantonese and Sichuan dishes, cooked without MSG.", "Mr Kwok has run the kitchen for thirty years."]
  hours: Mo,We-Su 17:00-23:30
  facts:
    location: 103 Station Road, Marlby
    order line: 01632 960822
    menu: https://jadelantern.example/menu
    delivery charge: £2.50, or free over £30
    minimum order: £15 for delivery
    delivery area: Within three miles of the shop
  faq:
    - ["How long does delivery take?", "About 45 minutes, or an hour on Fridays and Saturdays."]
    - ["What if something is missing?", "Tell us within the hour and we will send it out or refund it."]
    - ["Do I get free prawn crackers?", "With every order over £20."]
  tags: [vegan options, contactless payment]
  operations:
    orderSetMeal:
      summary: Order a set meal
      fields:
        meal: "string! peking_duck, sichuan_feast, dim_sum | Set meal for two: duck £34, Sichuan £30, dim sum £26"
        rice: "string boiled, egg_fried, coconut | Rice to go with it"
        chopsticks: "boolean | Whether chopsticks are put in the bag, free"
  questions: |
    jade lantern open tonight? | hours
    What time do you close on Saturdays? | hours
    do you have a day off in the week | hours
    Will you be open on Christmas Day? | hours
    where do I go to pick up | fact:location
    What number do I ring for Jade Lantern? | fact:order line
    send me the list of dishes | fact:menu
    How much is delivery? | fact:delivery charge
    whats the least i can spend to get it brought round | fact:minimum order
    we're about 5 miles out, do you come that far | fact:delivery area
    starving, how long till it gets here usually | faq:1
    you forgot my spring rolls, what now | faq:2
    Does Jade Lantern throw in prawn crackers? | faq:3
    Is there anything plant based? | tag:vegan options yes
    nothing for vegans then? | tag:vegan options
    can i tap my card at jade lantern | tag:contactless payment yes
    Do you use MSG? | about:1
    what style of chinese is it | about:1
    who does the cooking at jade lantern | about:2
    Do you do dim sum? | option:dim_sum yes
    how much is the duck for two | field:meal
    What kinds of rice are there? | field:rice
    egg fried rice? | option:egg_fried yes
    can you put some chopsticks in | field:chopsticks
    Is Jade Lantern halal? | -
    how much is a chicken chow mein | -
    Do you have a lunch menu with smaller portions? | -
    can I track the driver on a map | -
    do i get a free drink | -
    are the dishes cooked without peanut oil | -
    Does Jade Lantern need delivery drivers? | -
    is it safe to reheat the rice tomorrow | -
    does jade lantern give a discount for collecting | -
    Can I pay with PayPal? | -
    whats the minimum age to work there | -
    jade lantern email | -

- title: Slice Brigade
  domain: pizza delivery
  about: ["New York style pies on dough that proofs for 48 hours.", "Every order goes out by electric bike."]
  facts:
    store: 715 Mercer St, Lakemont
    phone number: (555) 010-3356
    hours: 11am to 2am every day
    Tuesday deal: Two large pies for $25
    app: Slice Brigade, on iPhone and Android
  faq:
    - ["Can I get half and half?", "Yes, on large and party sizes."]
    - ["Do you deliver to the campus dorms?", "Yes. Meet the rider in the lobby."]
    - ["Do you sell by the slice?", "At the counter only, for $4."]
    - ["How should I reheat it?", "Five minutes in a dry skillet."]
  tags: [free delivery, dairy-free cheese]
  operations:
    orderPizza:
      summary: Order a pizza
      fields:
        size: "string! medium, large, party | Medium is 12 inches at $14, large 16 inches at $19, party 24 inches at $32"
        crust: "string thin, stuffed, cauliflower | Crust; stuffed adds $3"
        toppings: "string[] pepperoni, mushroom, pineapple, anchovy, jalapeno | Up to five toppings, $1.50 each"
  questions: |
    How late is Slice Brigade open? | hours; fact:hours
    its 1am u still going | hours; fact:hours
    when do you open on Mondays | hours; fact:hours
    open labor day? | hours; fact:hours
    What's the address? | fact:store
    need to call slice brigade, number? | fact:phone number
    any slice brigade specials during the week | fact:Tuesday deal
    is there something I can download to order from my samsung | fact:app
    me and my gf can't agree, can you do different stuff on each side | faq:1
    will you come to student housing at the university | faq:2
    Can I buy just one slice? | faq:3
    best way to warm up leftovers | faq:4
    Does Slice Brigade charge for delivery? | tag:free delivery
    Is delivery free? | tag:free delivery yes
    lactose intolerant here, got a cheese I can eat? | tag:dairy-free cheese yes
    is it chicago deep dish or what | about:1
    how long do you let the dough rise | about:1
    do your drivers use cars | about:2
    How big is the large? | field:size
    cheapest pie price | field:size
    Does Slice Brigade have stuffed crust? | option:stuffed yes
    can i get pineapple on it | option:pineapple yes
    how much per extra topping | field:toppings
    What crusts do you have? | field:crust
    How long does delivery take? | -
    is the dipping sauce free | -
    how much are wings at slice brigade | -
    Is the pepperoni pork or beef? | -
    can I buy raw dough from slice brigade | -
    Is there a minimum for delivery? | -
    I forgot my password for the Slice Brigade app, how do I reset it | -
    do you take campus dining dollars | -
    where does the cheese come from | -
    do you deliver beer | -
    Can I open a Slice Brigade franchise? | -
    are there tables to eat at | -

- title: Taco Paloma
  domain: food truck
  about: ["Oaxacan street food on corn tortillas that we press to order.", "Rosa Quintero started the truck in 2016 with her grandmother's recipes."]
  hours: Tu-Sa 11:00-20:00
  facts:
    weekday spot: Outside the courthouse on 5th Street
    Saturday spot: Riverside Farmers Market
    text us: (555) 010-9034
    prices: Tacos $4 each, or three for $11
  faq:
    - ["Do you cater events?", "Yes, for 40 guests or more, from $16 a head."]
    - ["Do you come out in the rain?", "Always, unless there is a storm warning."]
  tags: [no seating, gluten-free, Spanish spoken]
  operations:
    preorder:
      summary: Order tacos for pickup
      fields:
        filling: "string! carnitas, chicken_mole, shrimp, cactus | What goes in the tacos"
        salsa: "string verde, chipotle, habanero | Verde is mild, chipotle medium and habanero very hot"
        guacamole: "boolean | Whether guacamole is added, for $2"
  questions: |
    What time does Taco Paloma start serving? | hours
    are u open rn | hours
    taco paloma working sundays? | hours
    Will you be open on Memorial Day? | hours
    Where is the truck on Wednesdays? | fact:weekday spot
    where do i find taco paloma on saturday | fact:Saturday spot
    where do you park up | fact:weekday spot; fact:Saturday spot
    is there a number I can message | fact:text us
    how much for 3 | fact:prices
    could you come feed 80 people at our wedding | faq:1
    What does catering cost per person? | faq:1
    it's pouring, does wet weather stop you | faq:2
    Are there tables at Taco Paloma? | tag:no seating
    so we'd have to eat standing or take it away? | tag:no seating yes
    Is the food safe for someone who can't have gluten? | tag:gluten-free yes
    is there wheat in anything | tag:gluten-free
    my mom only speaks spanish, can she order ok | tag:Spanish spoken yes
    corn or flour? | about:1
    Who's behind Taco Paloma? | about:2
    do you have pork | option:carnitas yes
    Do you have shrimp tacos? | option:shrimp yes
    what fillings are there | field:filling
    which sauce is least spicy | field:salsa
    is guac extra at taco paloma | field:guacamole
    How much is a horchata? | -
    is the mole nut-free | -
    Does Taco Paloma take Venmo? | -
    can i buy a jar of the salsa | -
    what other stalls are at the farmers market | -
    does anyone there speak french | -
    Is the chicken free range? | -
    how far ahead do I need to book catering | -
    does taco paloma have a rewards card | -
    is there a restroom nearby | -
    Is Taco Paloma on TikTok? | -
    how long's the line usually | -

- title: Anatolia Charcoal Grill
  domain: kebab shop
  about: ["We stack our own doner from lamb shoulder and bake the flatbread in a clay oven."]
  hours: Su-Th 16:00-01:00; Fr-Sa 16:00-04:00
  facts:
    address: 19 Corporation Street, Dunmoor
    telephone: 01632 960935
    food hygiene rating: 5, inspected in March
    allergen sheet: https://anatoliagrill.example/allergens
    meal deal: Any wrap with chips and a can for £9.50
  tags: [halal, alcohol-free, eat in, blue light discount]
  operations:
    orderKebab:
      summary: Order a kebab
      fields:
        kebab: "string! doner, chicken_shish, adana, falafel | Which kebab"
        sauce: "string[] garlic, chilli, mint_yoghurt | Sauces; the first two are free, then 50p each"
        extraMeat: "boolean | Whether the meat is doubled, for £3"
        delivery: "boolean | Whether it is delivered, for £2, to DM1 and DM2 postcodes only"
  questions: |
    wot time u shut sat nite | hours
    Is Anatolia open at lunchtime? | hours
    Are you open during Eid? | hours
    anyone there now or you closed | hours
    Where is Anatolia Charcoal Grill? | fact:address
    gimme a number to bell you on | fact:telephone
    how did you do with the health inspector | fact:food hygiene rating
    where can I check what has sesame in it | fact:allergen sheet
    how much is a wrap with fries and a drink | fact:meal deal
    Is Anatolia halal? | tag:halal yes
    do you serve pork | tag:halal
    can i get a beer at anatolia | tag:alcohol-free
    Can we sit down and eat there? | tag:eat in yes
    is it takeaway only | tag:eat in
    I'm a paramedic, do I get anything off | tag:blue light discount yes
    What meat is in the doner? | about:1
    does anatolia make its own bread | about:1
    Do you do falafel? | option:falafel yes
    what kebabs are there | field:kebab
    got garlic sauce? | option:garlic yes
    do you charge for sauces | field:sauce
    how much for double meat | field:extraMeat
    Do you deliver to DM4? | field:delivery
    what's the fee to have it dropped off | field:delivery
    How much is a mixed grill? | -
    Does Anatolia do a student discount? | -
    is there a family deal | -
    whats your rating on google | -
    are the chips cooked in the same oil as the meat | -
    is the lamb british | -
    how long is delivery taking tonight | -
    Does Anatolia Grill have shisha? | -
    does anatolia have baklava | -
    is there a prayer room | -
    can i pay by card at anatolia | -
    Is there a toilet for customers? | -

- title: Green Basil Thai Kitchen
  domain: Thai takeaway
  about: ["Curry pastes are pounded fresh each day.", "We are the hatch at the back of the Railway Arms.", "A pound from every order goes to a school in Chiang Rai."]
  hours: Tu-Su 17:00-22:00; PH off
  facts:
    mobile: 07700 900418
    web: https://greenbasil.example
  faq:
    - ["Is there fish sauce in everything?", "In most dishes, but we can swap it for soy."]
    - ["Can I bring my own containers?", "Please do. We take 50p off."]
    - ["Can I eat my order in the pub?", "Yes, if you buy a drink there."]
    - ["Can I change an order?", "Up to 20 minutes before your collection time."]
    - ["Are you on the delivery apps?", "Deliveroo only."]
  tags: [vegetarian options, women-owned]
  operations:
    orderFood:
      summary: Order Thai food to collect
      fields:
        dish: "string! pad_thai, green_curry, massaman, tom_yum | Main dish, £11 each"
        protein: "string chicken, tofu, king_prawn | What it is made with; prawns are £2 more"
        heat: "integer | How spicy, from 0 for no chilli to 5 for Thai hot"
  questions: |
    Is Green Basil open on bank holidays? | hours
    mondays? open? | hours
    What time does the kitchen close? | hours
    too early to get food now or are you open | hours
    How do I phone Green Basil? | fact:mobile
    whats the url for green basil | fact:web
    can you make it without fish sauce | faq:1
    could you put it in my tupperware | faq:2
    are we allowed to have it at a table in the Railway Arms | faq:3
    just ordered and want to swap a dish, too late? | faq:4
    is green basil on uber eats | faq:5
    Do you have veggie dishes? | tag:vegetarian options yes
    does every dish have meat in | tag:vegetarian options
    Is the business owned by a woman? | tag:women-owned yes
    is the paste out of a jar | about:1
    Where do I find Green Basil? | about:2
    do you support any charities | about:3
    Do you do pad thai? | option:pad_thai yes
    how much is a main | field:dish
    what dishes do you do | field:dish
    can I have it with bean curd | option:tofu yes
    are prawns dearer | field:protein
    can you do it with no chilli at all | field:heat
    How hot can you go? | field:heat
    Is there egg in the pad thai? | -
    how much is sticky rice | -
    What time does the Railway Arms close? | -
    does the pub allow dogs | -
    Can I buy Green Basil's curry paste to cook at home? | -
    are your containers microwave safe | -
    Is the chicken halal? | -
    does green basil do kids portions | -
    is there a minimum order | -
    Does Green Basil Thai Kitchen cater for parties? | -
    does green basil take cash | -
    where can I stop the car while I collect | -
