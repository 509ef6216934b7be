- name: include_cutlery
  question: Should we include cutlery?
  answers: |
    Skip the cutlery | no
    I'd like cutlery, please | yes
    We're eating in the park, so we'll need cutlery | yes
    We have our own cutlery | no
    Throw in some cutlery | yes
    You don't need to include cutlery | no
    Please to put the cutleries in the bag | yes
    I haven't got any cutlery here, so do include it | yes
    Leave out the cutlery, and ring when you're outside | no
    Cutlery for three would be good | yes
    I don't want plastic cutlery | no
    if you could | yes
    save yourself the trouble | no
    Is the cutlery wooden or plastic? | -
- name: no_onions
  description: Prepare the dish without onions
  question: Shall we leave out the onions?
  answers: |
    Leave out the onions | yes
    I'd like the onions left in | no
    I don't want onions on it | yes
    Onions are fine | no
    One cheeseburger, and hold the onions | yes
    I don't mind onions | no
    Please make it without the onion, I cannot eat | yes
    Don't leave the onions out, they're the best bit | no
    I can't stand onions | yes
    I'll have it with onions, and a cola | no
    You may put onion as usual | no
    please do | yes
    oh, don't do that | no
    Are the onions raw or fried? | -
- name: spicy
  description: Make the dish spicy
  question: Do you want it spicy?
  answers: |
    Make it spicy | yes
    I don't want it spicy | no
    I like it good and spicy | yes
    It's for the kids, so it shouldn't be spicy | no
    The spicier the better | yes
    I can't handle spicy food | no
    I'll have the lamb, and I'd like it spicy | yes
    Spicy is not good for my stomach | no
    I am liking very much the spicy | yes
    Don't hold back on the spice | yes
    I'd prefer it without the spice | no
    you bet | yes
    heavens, never | no
    How spicy is spicy? | -
- name: outdoorSeating
  description: Reserve a table outdoors
  answers: |
    We'd like to sit outdoors | yes
    We'd rather not sit outdoors | no
    There are six of us, and we want an outdoor table | yes
    It's too cold for outdoor seating | no
    Outdoor seating would be perfect | yes
    The table doesn't need to be outdoors | no
    We prefer to be seated in the outdoor | yes
    Please don't seat us outdoors | no
    Seat us outdoors, around half seven | yes
    Outdoor seating isn't important to us | no
    We are not desiring the outdoor place | no
    sounds lovely | yes
    we'd prefer not to | no
    Is the outdoor seating covered? | -
- name: vegetarian
  question: Should the meal be vegetarian?
  answers: |
    I'd like the vegetarian meal | yes
    It doesn't need to be vegetarian | no
    I'm a vegetarian | yes
    None of us are vegetarian | no
    It's lunch for eight, and it all has to be vegetarian | yes
    I'll have the non-vegetarian one | no
    I am taking only pure vegetarian food | yes
    Don't make it vegetarian, I want the chicken | no
    Keep it vegetarian, please | yes
    I can't eat it if it isn't vegetarian | yes
    I stopped being vegetarian years ago | no
    it should | yes
    not for me | no
    What's the vegetarian option today? | -
- name: extra_cheese
  description: Add extra cheese
  question: Extra cheese on that?
  answers: |
    I'll have extra cheese | yes
    I don't need extra cheese | no
    A large one, with extra cheese on top | yes
    The normal amount of cheese is plenty | no
    Pile on the extra cheese | yes
    I'll pass on the extra cheese, but add olives | no
    Put please more cheese extra | yes
    Extra cheese would be too much | no
    I wouldn't mind some extra cheese | yes
    Don't add any extra cheese | no
    For me is not necessary the extra cheese | no
    why not | yes
    I'm good, thanks | no
    And a garlic bread as well | -
- name: glutenFree
  description: The order must contain no gluten
  question: Does it need to be gluten-free?
  answers: |
    It needs to be gluten-free | yes
    Gluten is fine for me | no
    I can't have gluten | yes
    It doesn't have to be gluten-free | no
    Two pizzas, and make them both gluten-free | yes
    I have no trouble with gluten | no
    The food must be without gluten, it is medical | yes
    We all eat gluten, so the regular base is okay | no
    I'd like the gluten-free version | yes
    Don't give me the gluten-free one | no
    Please make sure there's no gluten in it | yes
    it certainly does | yes
    it doesn't | no
    I'll check whether my guest eats gluten | -
- name: allow_substitutions
  description: The shopper may substitute items that are out of stock
  question: Are substitutions okay?
  answers: |
    I'm fine with substitutions | yes
    Please don't substitute anything | no
    Substitute whatever you need to | yes
    I'd rather have a refund than a substitute | no
    I don't mind substitutes, and the morning slot is best | yes
    We have allergies, so substitutions aren't okay | no
    You are permitted to make the substitution | yes
    I don't want any substitutions | no
    A substitute is better than nothing | yes
    I do not accept substituted products | no
    Turn substitutions off | no
    fair enough | yes
    I'd rather you didn't | no
    What sort of thing would you substitute? | -
- name: highChair
  question: Do you need a high chair?
  answers: |
    We'll need a high chair | yes
    We don't need a high chair | no
    It's a table for three, plus a high chair | yes
    She's outgrown the high chair | no
    Could you set out a high chair for us | yes
    A high chair won't be necessary, he'll be asleep in the pram | no
    For the baby we are needing high chair | yes
    A high chair would be very useful | yes
    We can manage without the high chair | no
    I'd like a high chair at the end of the table | yes
    We're all adults, so forget the high chair | no
    that would be kind | yes
    not any more | no
    Do your high chairs have straps? | -
- name: without_ice
  description: Serve the drink with no ice
  answers: |
    I'd like it without ice | yes
    I want ice in it | no
    Don't put any ice in | yes
    Give me plenty of ice | no
    A large lemonade, and skip the ice | yes
    Ice is fine, thanks | no
    I don't take ice, my teeth are sensitive | yes
    I don't want it without ice | no
    Kindly serve it with the ice | no
    The ice I do not want | yes
    You can leave the ice in | no
    exactly | yes
    quite the opposite | no
    Is the ice crushed? | -
- name: delivery
  description: Deliver the order instead of holding it for collection
  question: Would you like it delivered?
  answers: |
    I'd like it delivered | yes
    I don't need delivery | no
    Deliver it to 14 Mill Lane | yes
    You needn't deliver, I'm just round the corner | no
    We'll have delivery, for about seven | yes
    I'll collect it and save the delivery charge | no
    I want that you deliver to my house | yes
    Don't deliver it | no
    I can't get out, so it'll have to be delivered | yes
    It's for delivery | yes
    Delivery is not required, I will come myself | no
    that'd be great | yes
    don't trouble yourself | no
    How long does delivery take? | -
- name: add_tip
  question: Would you like to add a tip?
  answers: |
    Add a tip for the driver | yes
    I won't be adding a tip | no
    I'd like to tip ten percent | yes
    Leave the tip off, I'll give cash at the door | no
    I'm happy to tip | yes
    I don't want to tip on this order | no
    I wish to give small tip | yes
    Put it through without a tip | no
    Use my Mastercard, and put a tip on | yes
    I'm not tipping after last time | no
    Tip is not to be added | no
    gladly | yes
    maybe another time | no
    Does the whole tip go to the driver? | -
- name: sugarFree
  description: Use the syrup with no sugar
  question: Do you want the sugar-free syrup?
  answers: |
    I'll have the sugar-free one | yes
    I want the one with sugar | no
    Make it sugar-free, and with oat milk | yes
    I don't like the taste of sugar-free | no
    I'm not supposed to have sugar | yes
    It needn't be sugar-free | no
    I am diabetic, so give without sugar | yes
    I don't mind the sugar | no
    Sugar-free would be better for me | yes
    A medium latte, and real sugar is fine | no
    I don't want any sugar in the syrup | yes
    I do | yes
    certainly not | no
    Which flavours come sugar-free? | -
- name: toasted
  description: Toast the sandwich
  answers: |
    I'd like it toasted | yes
    Don't toast it | no
    Toast it lightly, please | yes
    I'll have it untoasted | no
    The ham and cheese, and can you toast it for me | yes
    It doesn't need toasting | no
    Please make the bread toasted | yes
    I'm eating it later, so don't bother toasting it | no
    It's much nicer toasted, so I'll have that | yes
    I prefer it not to be toasted | no
    Skip the toasting, I'm in a hurry | no
    go for it | yes
    leave it as it is | no
    On brown bread, please | -
