restaurant | dining | restaurants:
  fields:
    seating | seating_area | table_location: [choice, "Where to sit | Seating preference", "indoor = inside, indoors, ~out of the cold | outdoor = outside, on the terrace, in the garden, al fresco, ~we'd like some fresh air | bar = at the bar, at the counter | private = in a private room, ~away from other diners", "{} | sitting {} | we'd like to be {} | a table {} | {} if possible"]
    high_chair | needs_highchair: [boolean, "Whether a high chair is needed | Baby seat at the table", "we need a high chair | with a highchair | the baby will need a seat", "no high chair | we won't need a baby seat | she can sit on a normal chair"]
  near: "how do I cook risotto | I need a new dining table | are you hiring waiters | how many calories in a steak | we ate out last night | how much should I tip in France | make a table in Excel"
  ops:
    book_table | createReservation | ReserveRestaurant: ["Book a table | Make a reservation at the restaurant | Reserve a table for a party", "date time party name phone seating high_chair occasion notes", "I'd like to book a table | table for {party} on {date} at {time} | can you fit {party} of us in on {date} | we want to eat out on {date} | do you have anything free at {time} for {party} people | I'm taking my parents out for dinner | reservation for {party} under {name} | got room for {party} at {time}? | I need somewhere for lunch on {date} | can we come in for a meal | dinner for {party:two}, {date}, {time} | reserve us a spot {seating} | {party:me and my wife} would like to dine with you | hi it's {name}, can I get a table at {time} | {party} people {date} {time} {name} {phone} | we were hoping to come for dinner on {date}, there'd be {party} of us | is there any chance of a table around {time} | my name is {name} and I'd like a table for {party}, number's {phone} | I know it's short notice but could you do {party} at {time} | need to make a res for {date} | it's my wife's {occasion=birthday:birthday} and I want to take her out | table for {party} pls | {date} at {time}, {party} people | could we get a table {seating} on {date}, we'll need {high_chair=true:a high chair} | we'd love to try your place, how's {date} | just {party:me}, for dinner on {date} | my friend recommended you, can I reserve for {party} | wanna grab a bite at yours at {time}", evening]
    change_reservation | updateBooking | modify_table_booking: ["Change an existing reservation | Move a table booking", "reference new_date new_time party", "I need to change my reservation | can we move our table to {new_time} | we're now {party}, can you update booking {reference} | push dinner back to {new_date} | we're going to be later than we booked | amend {reference} | more people are joining our table", evening]
    cancel_reservation | deleteReservation | cancelTable: ["Cancel a reservation | Cancel a table booking", "reference name reason", "cancel my table | we can't make dinner any more | please cancel reservation {reference} | I booked under {name} and need to cancel | give our table to someone else | we won't be coming after all | call off the meal I booked"]
    get_reservation | lookupBooking: ["Look up a reservation | Show the details of a booking", "reference", "what time is my table | can you check booking {reference} | did my reservation go through | remind me when we're booked for | is our table confirmed | which day did I reserve | do you have a booking for me"]
    get_menu | listDishes: ["Show the menu | List today's dishes", "diet", "can I see the menu | what's on today | what are the specials | what {diet} dishes are there | what's cooking | what do you have for dessert | let me look at the food"]
restaurant guide | restaurant finder | eating out:
  near: "I want to open a restaurant | what wine goes with fish | find me a recipe for curry | where's the nearest supermarket | is sushi healthy"
  ops:
    find_restaurant | searchRestaurants | FindPlacesToEat: ["Find a restaurant | Search for places to eat by food, area and price", "cuisine area price_range", "I'm looking for a {price_range} restaurant in the {area} | where can I get {cuisine} | I'm hungry | any good places to eat in the {area}? | find me a {price_range} {cuisine} place | recommend somewhere for dinner | I want a restaurant that serves {cuisine} food | is there anywhere {price_range} to eat | we're starving, what's around | need a {cuisine} restaurant, {area} of town | where should we eat | I need a place to dine in the {area} that is {price_range} | what {cuisine} places are there | could you suggest a restaurant, {price_range} if possible | we're visiting and would love some {cuisine} | somewhere to eat please | know anywhere {price_range} for {cuisine}? | help me find a restaurant | {price_range} {cuisine} {area}", evening]
    review_restaurant | postReview: ["Leave a review of a restaurant | Rate a meal", "rating feedback name", "I want to leave a review | give last night's place {rating} stars | can I rate the meal | I'd like to tell others how bad dinner was | post a review saying {feedback} | {rating} stars, {feedback}"]
bistro | brasserie:
  near: "what does prix fixe mean | who is your chef | I left a bad review once"
  ops:
    reserve | make_booking | postBookings: ["Reserve a table | Create a booking", "food price_range area party when name phone", "book somewhere {price_range} that does {food} food | I want {food} food in the {area} | a table for {party}, {when} | could you get us in {when} | I'd like to make a reservation | we fancy a meal out, {party} of us | get me a {food} restaurant | date night, need a table | I'd like a {price_range} restaurant serving {food} food | is there a {food} place in the {area} I could book | we're after {food}, {price_range}, for {party} | find us a restaurant in the {area} | I'm hungry, get me a table somewhere | any {price_range} place that does {food}", evening]
    join_waitlist | addToQueue: ["Join the waiting list for a table | Queue for a walk-in table", "party name phone", "put us on the waiting list | text me if a table frees up | can {party} of us join the queue | we'll wait for a cancellation | add {name} to the waitlist | we don't mind waiting for a table | if anyone drops out, ring {phone}", evening]
pizzeria | pizza delivery | pizza:
  fields:
    pizza | pizza_type | item: [choice, "Which pizza | The kind of pizza", "margherita = plain cheese, cheese and tomato, marg | pepperoni | hawaiian = ham and pineapple | vegetarian = veggie, ~one without meat | meat_feast = meat feast, meat lovers | four_cheese = four cheese, quattro formaggi", "a {} | the {} | I'll have {} | {} pizza | make it a {}"]
    toppings | extras | extra_toppings: [choice list, "Extra toppings | What to put on top", "mushrooms = shrooms, mushroom | olives = black olives | onions = red onion | ham | jalapenos = chillies, jalapeños | extra_cheese = extra cheese, more mozzarella | anchovies | peppers = bell peppers | sweetcorn = corn | bacon", "with {} | topped with {} | put {} on it | {} on top | I want {} on that"]
    crust | base: [choice, "Type of crust | The pizza base", "thin = thin and crispy, Roman style | deep_pan = deep pan, thick, deep dish | stuffed = cheese filled | gluten_free = gluten free", "{} crust | on a {} base | {} please | with {} crust"]
  near: "how do I make pizza dough | who invented the calzone | I want a job as a delivery driver | is pineapple on pizza wrong | which pizza oven should I buy"
  ops:
    order_pizza | createOrder | placePizzaOrder: ["Order a pizza | Place an order for delivery or collection", "pizza size quantity toppings crust fulfilment street time name phone instructions", "I want to order a pizza | {quantity} {size} {pizza} pizzas please | can I get a {size} {pizza} with {toppings} | send a {pizza} to {street} | pizza night! | I'd love a {pizza} for {fulfilment} at {time} | we need feeding, bring pizza | {quantity:one} {size} with {toppings} | gimme a {crust} crust {pizza} | could I order {quantity} pizzas for {name} | do you think you could get a pizza to me by {time} | hi it's {name}, {quantity} {pizza} to {street} please | we'll have a {size} {pizza}, {crust} crust, and I'm on {phone} | the kids want pizza | I'd like {quantity} pizzas with {toppings} for {time} | can you do me a {pizza}, {fulfilment=collection:I'll come and get it}", evening]
    track_order | getOrderStatus: ["Check where an order is | Track a pizza order", "order_id", "where's my pizza | how long until my order arrives | status of order {order_id} | it's been an hour and no food | has the driver left yet | is {order_id} on its way"]
    cancel_order | deleteOrder: ["Cancel an order | Withdraw a placed order", "order_id reason", "cancel my pizza order | I don't want the pizza I ordered any more | stop order {order_id} | I ordered by mistake, please cancel | don't make that pizza I paid for | call off the pizzas"]
takeaway | takeout | food delivery:
  fields:
    dishes | items | order_items: [text list, "The dishes to order | What you would like to eat", "chicken korma | egg fried rice | spring rolls | lamb rogan josh | garlic naan | pad see ew | sweet and sour pork | onion bhajis | falafel wrap | chips | miso soup | beef in black bean sauce | prawn crackers | tarka dal", "I'll have {} | {} please | we want {} | get me {} | can I get {} | an order of {}"]
    spice | heat | spice_level: [choice, "How spicy | Level of heat", "mild = gentle, ~I can't handle chilli, ~go easy on the spice | medium = ~a bit of a kick | hot = spicy, fiery, ~blow my head off", "{} | make it {} | {} spice | I like it {}"]
    cutlery | include_utensils: [boolean, "Whether to include cutlery | Add disposable utensils", "with cutlery | we need forks | throw in chopsticks", "no cutlery | we have our own forks | skip the plastic utensils"]
  near: "how long does leftover rice keep | what's in a korma | I'm cooking tonight | list my restaurant on your app"
  ops:
    order_food | placeOrder: ["Order food for delivery | Place a takeaway order", "dishes spice cutlery street postcode time payment tip phone", "I'd like a takeaway | can I order {dishes} | {dishes} to {street} | can't be bothered to cook, send food | deliver {dishes} at {time} | let's get takeout | I want some dinner delivered to {postcode} | order me {dishes}, {spice} | we'd like {dishes} brought to {street}, {postcode} | I'm starving, get me {dishes} | can I put an order in for {time}", evening]
    report_missing_item | createComplaint: ["Report a missing or wrong item | Complain about an order", "order_id dishes", "you forgot the {dishes} | my order came with things missing | this isn't what I ordered | order {order_id} had no {dishes} in it | the bag was half empty | we got someone else's food"]
    reorder | repeatOrder: ["Repeat a previous order | Order the same again", "order_id time", "same as last time please | repeat my last order | my usual | order {order_id} again for {time} | I'll have what I had on my previous order | do that order once more", evening]
coffee shop | cafe | coffee:
  fields:
    drink | beverage | item: [choice, "The drink | Which coffee or tea", "latte = caffe latte | cappuccino = capp | espresso = short black | americano = black coffee, long black | flat_white = flat white | mocha | tea = cuppa, English breakfast | hot_chocolate = hot chocolate, cocoa", "a {} | I'll have a {} | one {} | make it a {} | {} for me"]
    milk | milk_type: [choice, "Kind of milk | Milk choice", "whole = full fat, regular | skimmed = skinny, nonfat | oat | soy = soya | almond", "with {} milk | {} milk | use {} | made with {}"]
    decaf | decaffeinated: [boolean, "Whether it is decaf | Without caffeine", "decaf | no caffeine | make it decaffeinated | caffeine keeps me up", "not decaf | full strength | I need the caffeine | regular, with caffeine"]
    shots | extra_shots: [integer, "Number of espresso shots | Shots of coffee", "@1-4", "{} shots | with {} shots | {} shot"]
  near: "is coffee bad for me | how do I descale my machine | where do your beans grow | I spilled tea on my laptop"
  ops:
    order_drink | orderCoffee: ["Order a drink to collect | Order ahead at the coffee shop", "drink size milk decaf shots quantity time name", "can I get a {size} {drink} | I need caffeine | {quantity} {drink} with {milk} milk | have a {drink} ready at {time} | coffee order for {name} | a {decaf=true:decaf} {drink} to go | I'd like to order a coffee | {milk} {drink} please"]
    check_points | getLoyaltyBalance: ["Check loyalty points | Show stamps collected", "member_id", "how many stamps have I got | am I due a free coffee | points balance for {member_id} | check my rewards | what's on my loyalty card | how close am I to a reward"]
bakery | cake shop | patisserie:
  fields:
    flavour | flavor | cake_type: [choice, "Flavour of the cake | Kind of sponge", "chocolate = choc, fudge | vanilla = plain sponge, Victoria sponge | lemon = lemon drizzle, citrus | carrot | red_velvet = red velvet | fruit = fruitcake", "{} | a {} one | {} flavour | she loves {} | make it {}"]
    servings | portions | serves: [integer, "How many it should serve | Number of portions", "@6-60", "to serve {} | for {} people | {} slices | enough for {} | {} portions"]
    breads | loaves | products: [choice list, "Which baked goods | Bread and pastries wanted", "sourdough | baguette = French stick | croissants | rye = pumpernickel | bagels | cinnamon_buns = cinnamon buns", "some {} | {} please | I'd like {} | put by {}"]
  near: "why did my cake sink | how long do I bake scones | that exam was a piece of cake | do you run baking classes"
  ops:
    order_cake | createCakeOrder: ["Order a celebration cake | Order a custom cake", "flavour servings card_message date diet name phone", "I need a birthday cake | can you make a {flavour} cake for {date} | cake for {servings} people saying {card_message} | my daughter turns six and we've nothing to put candles on | order a {diet} cake | do you do wedding cakes, I'd like one | {flavour} cake, {servings} portions, pick up {date} | could you bake something in {flavour} for {servings}, we need it on {date} | cake please, and write {card_message} on top"]
    reserve_bread | holdItems: ["Reserve bread or pastries for collection | Put baked goods aside", "breads date time name", "can you put {breads} aside for me | save me a loaf | I'll collect {breads} at {time} | reserve some pastries for {date} | keep back some bread before you sell out | hold {breads} for {name}"]
grocery | supermarket | groceries:
  fields:
    items | products | shopping_list: [text list, "Items to buy | The groceries wanted", "milk | eggs | brown bread | bananas | washing up liquid | cheddar | chicken thighs | toilet roll | olive oil | frozen peas | orange juice | nappies | basmati rice | cat litter | tinned tomatoes", "{} | I need {} | get {} | we're out of {} | buy {} | some {}"]
    substitutions | allow_substitutes: [boolean, "Whether substitutes are allowed | Replace items that are out of stock", "substitutes are fine | swap anything that's out | a similar brand is ok", "no substitutions | don't replace anything | exact items only"]
  near: "are eggs good for you | what can I make with leftovers | food prices are mad | I work in a supermarket"
  ops:
    order_groceries | createBasketOrder: ["Order groceries for delivery | Place a shopping order", "items date part_of_day substitutions street postcode", "I need some shopping delivered | order {items} | the fridge is empty | can you bring {items} on {date} | do my weekly shop | get {items} sent to {street} | grocery delivery for {date} {part_of_day}"]
    check_stock | getAvailability: ["Check whether a product is in stock | Look up availability", "items postcode", "do you have {items} in | is {items} in stock | are you sold out of {items} | check availability near {postcode} | have you got any {items} left | is it back on the shelves"]
    change_slot | rescheduleDelivery: ["Change the delivery slot | Reschedule a grocery delivery", "order_id new_date part_of_day", "I won't be in for my shopping | move my delivery to {new_date} | can order {order_id} come in the {part_of_day} instead | change my slot | rearrange my groceries | can the van come another day"]
catering | caterer:
  fields:
    style | service_style | menu_type: [choice, "Style of service | Kind of catering", "buffet = help-yourself spread, ~people can serve themselves | plated = sit-down meal, three courses | canapes = finger food, nibbles | barbecue = BBQ, cookout | boxed_lunch = boxed lunches, packed lunches", "a {} | {} style | we were thinking {} | just {}"]
  near: "how much rice per person | I'd like to work in catering | what's a good party game"
  ops:
    request_catering | createCateringQuote: ["Request catering for an event | Get a catering quote", "occasion crowd style date place diet budget email", "I need food for {crowd} people | can you cater a {occasion} on {date} | quote for a {style} at {place} | we're throwing a party and don't want to cook | how much to feed {crowd} guests | looking for a caterer, budget {budget}", evening]
    book_tasting | scheduleTasting: ["Book a menu tasting | Arrange to sample the food", "date time party name", "can we try the food first | book a tasting on {date} | {party} of us would like to sample the menu | arrange a taster session | tasting for {name} at {time} | we want to taste before we decide"]
sandwich bar | deli:
  fields:
    bread | bread_type: [choice, "Bread | What it is served on", "white | wholemeal = brown, whole wheat | wrap = tortilla | ciabatta | bagel", "on {} | {} bread | in a {} | use {}"]
    fillings | ingredients: [choice list, "Fillings | What goes in it", "turkey | ham | tuna | cheese = cheddar, swiss | avocado = avo | lettuce | tomato | pickles = gherkins | mayo = mayonnaise | hummus", "with {} | {} in it | filled with {} | I'd like {}"]
    toasted | heated: [boolean, "Whether it is toasted | Served hot", "toasted | warm it up | grilled please | hot", "not toasted | cold is fine | don't heat it | untoasted"]
  near: "who invented the sandwich | I brought my own lunch | is a hot dog a sandwich"
  ops:
    order_sandwich | buildSandwich: ["Order a sandwich | Build a sandwich for pickup", "bread fillings toasted quantity time name", "can I get a sandwich | {fillings} on {bread} | I need lunch at {time} | make me a sub with {fillings} | {quantity} {toasted=true:toasted} sarnies with {fillings} | I'd like a butty to collect"]
meal kits | recipe boxes:
  fields:
    meals | meals_per_week: [integer, "Meals each week | Number of recipes per box", "@2-7", "{} meals a week | {} recipes | {} dinners each week"]
  near: "what should I cook tonight | can I recycle the ice packs | give me a recipe for soup"
  ops:
    subscribe | startSubscription: ["Start a meal kit subscription | Sign up for weekly boxes", "meals party diet start_date street promo", "sign me up for the boxes | I want {meals} meals a week for {party} people | start sending recipe kits from {start_date} | I'd like to try your meal kits | subscribe with code {promo} | get me started with a weekly dinner box"]
    skip_week | skipDelivery: ["Skip one delivery | Miss a week's box", "date account", "skip the next box | don't send one on {date} | we're away so miss one delivery | skip a week | no box this time please | leave out the delivery on {date}"]
    cancel_subscription | endSubscription: ["Cancel the subscription | Stop all future boxes", "account reason", "cancel my subscription | stop the boxes for good | I want to quit because {reason} | close account {account} | I don't want any more kits, ever | unsubscribe me from the meal plan"]
wine merchant | off licence | liquor store:
  fields:
    wine | wine_type | style: [choice, "Type of wine | Style", "red = merlot, rioja, claret | white = chardonnay, sauvignon | rose = rosé, blush | sparkling = fizz, champagne, prosecco, bubbly", "{} | some {} | a nice {} | we drink {}"]
    bottles | quantity: [integer, "Number of bottles | Bottles to order", "@1-24", "{} bottles | a case of {} | {} btls"]
  near: "how do I get wine out of a carpet | I've a hangover | how is champagne made"
  ops:
    order_wine | buyBottles: ["Order wine | Buy bottles for delivery", "wine bottles budget street birth_date gift_wrap", "{bottles} bottles of {wine} please | I need wine for a party | send some {wine} to {street} | order a case under {budget} | the cellar's bare, restock me | I'd like to buy a few bottles"]
    book_wine_tasting | reserveTasting: ["Book a wine tasting | Reserve places at a tasting evening", "date time party name", "I'd like to come to a tasting | {party} places for the tasting on {date} | can we sample some wines at {time} | book the wine evening | sign {name} up to taste | we'd love to try a flight of wines", evening]
pub | bar | taproom:
  fields:
    team_name | team: [text, "Name of the quiz team | What your team is called", "Quizzly Bears | The Know Nothings | Les Quizerables | No Idea | Table Nine | Cancel Culture Club | Agatha Quiztie", "we're called {} | team name {} | our team is {} | put us down as {}"]
  near: "how do I make a mojito | what's the drinking age | give me a trivia question"
  ops:
    reserve_booth | bookArea: ["Reserve a booth for drinks | Book an area of the bar", "date time party occasion name phone", "can I reserve a booth | drinks for {party} on {date} | save us a corner from {time} | we want somewhere to sit for after-work beers | book an area for a {occasion} | somewhere for {party} of us to have pints", evening]
    enter_quiz | registerTeam: ["Enter a team in the pub quiz | Sign up for quiz night", "team_name party date", "sign us up for the quiz | enter {team_name} for {date} | {party} of us want to do trivia night | can we get a team in | register {team_name} | table at the quiz for {party}", evening]
burger bar | fast food:
  fields:
    burger | main: [choice, "Which burger | Main item", "classic = plain hamburger | cheeseburger = cheese burger | chicken = chicken burger | veggie = bean burger, plant burger | double = double stack", "a {} | the {} | I'll take a {}"]
    sides | side_dishes: [choice list, "Side dishes | Sides to go with it", "fries = chips | onion_rings = onion rings | coleslaw = slaw | salad | nuggets | milkshake = shake", "with {} | and {} on the side | a side of {} | {} to go with it"]
    table_number | table: [integer, "The table you are sitting at | Table number", "@1-40", "table {} | we're at table {} | bring it to number {} | sat at {}"]
  near: "how do I grill a burger | is fast food unhealthy | what's the wifi password"
  ops:
    order_to_table | createTableOrder: ["Order food to your table | Place an in-house order", "burger sides quantity table_number notes", "{quantity} {burger} with {sides} to table {table_number} | we're ready to order | can I get a {burger} | I'd like a burger and {sides} | food for table {table_number} please | bring us {quantity} {burger}"]
    request_bill | getCheck: ["Ask for the bill | Settle up", "table_number payment tip", "can we get the bill | check please | we'd like to pay by {payment} | table {table_number} wants to settle up | what do we owe | we're done, can I settle the tab"]
    call_staff | summonWaiter: ["Call a member of staff | Ask a server to come over", "table_number", "can someone come over | we need a waiter at table {table_number} | send a server please | nobody has been to our table | excuse me, could we get some service | we need a hand over here"]
farm shop | veg box | butcher:
  fields:
    cut | product | meat: [text, "The cut of meat | What to order", "leg of lamb | turkey crown | rib of beef | pork belly | sirloin | whole chicken | brisket | venison haunch", "a {} | some {} | I'm after {} | the {}"]
  near: "how long do I roast a chicken | when do I plant carrots | I'm thinking of going vegan"
  ops:
    order_meat | preorderJoint: ["Pre-order meat | Order a joint for collection", "cut weight date name", "I'd like a {weight} kg {cut} | order a {cut} for {date} | I need something for the Sunday roast | can the butcher put by a {cut} | reserve a {cut} for {name} | can I pre-order a joint"]
    order_veg_box | createBoxOrder: ["Order a vegetable box | Set up a produce delivery", "size frequency street start_date", "I want a veg box | a {size} box {frequency} | can you deliver fresh produce to {street} | start bringing vegetables from {start_date} | sign me up for fruit and veg | {frequency=weekly:weekly} greens please, a {size} box"]
