- name: skip_cutlery
  description: Leave disposable cutlery out of the order
  question: Shall we leave out the cutlery?
  answers: |
    yes please | yes
    go on then | yes
    nope | no
    I'd rather you didn't | no
    yeah, we're eating at home | yes
    sure, less plastic is good | yes
    no, we'll be in the park | no
    nah I need a fork | no
    don't need any forks | yes
    we have a drawer full of our own | yes
    no cutlery thanks | yes
    two spoons would be great | no
    I've got nothing to eat it with here | no
    please put chopsticks in | no
    is it wooden or plastic? | -
    extra rice as well | -
- name: highChair
  description: Set a high chair at the table
  question: Do you need a high chair?
  answers: |
    yep | yes
    that'd be lovely | yes
    no ta | no
    we're fine without | no
    yes, she's ten months | yes
    yes and somewhere to put the pram | yes
    no, all adults | no
    no he is seven now | no
    he can't sit on a normal chair yet | yes
    I don't want her on my lap all through dinner | yes
    one for the baby | yes
    we'll bring our own clip-on seat | no
    she loves sitting on a proper chair these days | no
    the kids are staying with grandma | no
    not sure if my sister's bringing the baby | -
    can we make it 7.30 | -
- name: decaf
  question: Would you like that decaf?
  answers: |
    please | yes
    yeah why not | yes
    god no | no
    not this time | no
    yes, it's nearly bedtime | yes
    yup, doctor's orders | yes
    no, I have a night shift ahead | no
    no regular is fine | no
    I can't have caffeine | yes
    won't sleep a wink otherwise | yes
    without the caffiene pls | yes
    give me the full strength stuff | no
    I need the kick this morning | no
    just normal coffee | no
    does it taste any different | -
    with oat milk | -
- name: outdoor_seating
  description: Seat the party on the terrace
  answers: |
    absolutely | yes
    I wouldn't say no | yes
    no thanks | no
    rather not | no
    yes, forecast looks gorgeous | yes
    ok, in the shade if you can | yes
    no, my hay fever is awful | no
    nah too many wasps | no
    we don't want to be stuck indoors on a day like this | yes
    a bit of cold doesn't bother us | yes
    out in the sun please | yes
    inside would be perfect | no
    we'd love to be by the fireplace | no
    mum gets chilly so keep us in the warm | no
    are there heaters? | -
    depends on the weather really | -
- name: gluten_free
  description: Prepare the pizza on a gluten-free base
  question: Should the base be gluten-free?
  answers: |
    yes it should | yes
    definitely | yes
    no need | no
    nah | no
    yes, I'm coeliac | yes
    yeah and use a clean cutter please | yes
    no, it's dairy I avoid | no
    no, tried it once and it was cardboard | no
    my son can't eat wheat | yes
    no gluten at all please | yes
    gluten make me very sick | yes
    the ordinary dough is great | no
    we all eat gluten happily | no
    nobody has any allergies, standard base | no
    what flour do you use for it | -
    hang on I'll ask her | -
- name: extraSpicy
  description: Cook the dish hotter than usual
  question: Do you want it extra spicy?
  answers: |
    hell yes | yes
    bring it on | yes
    oh no | no
    better not | no
    yes, last time was too tame | yes
    sure, with raita on the side | yes
    no, the children are sharing it | no
    no it gives me heartburn | no
    don't hold back on the chillies | yes
    it can never be too hot for me | yes
    make me sweat | yes
    nice and mild please | no
    your usual heat is plenty | no
    I'm a korma kind of guy | no
    how hot are we talking | -
    and a garlic naan | -
- name: no_onions
  answers: |
    correct | yes
    yes pls | yes
    no, that's wrong | no
    untick that | no
    yes, I can't stand them | yes
    yeah leave them off | yes
    no, onions are fine | no
    nope, keep them in | no
    no onions | yes
    I don't eat onion | yes
    hold the onions | yes
    pile them on | no
    I love onions | no
    a burger isn't a burger without them | no
    are they raw or fried? | -
    no pickles | -
- name: corkage
  description: The guests bring their own wine and pay corkage
  question: Will you be bringing your own wine?
  answers: |
    we will | yes
    aye | yes
    we won't | no
    not tonight | no
    yes, two bottles of red | yes
    yep, something from our wedding year | yes
    no, we're both driving | no
    no we'll see what you have | no
    don't mind paying the corkage at all | yes
    I'm not leaving that Barolo at home | yes
    dad's got a magnum he has been saving | yes
    happy to order from your list | no
    we'll stick to lemonade | no
    none of us drink | no
    how much per bottle | -
    we might, haven't decided | -
- name: split_bill
  description: Give each diner a separate check
  answers: |
    yes thanks | yes
    if you would | yes
    no thank you | no
    don't bother | no
    yes, four ways | yes
    yeah we each expense our own | yes
    no, my treat | no
    no, we'll venmo each other after | no
    I'm not paying for this lot | yes
    don't lump it all together | yes
    we're going dutch | yes
    put everything on my card | no
    one check is great | no
    the boss is picking up the whole tab | no
    do you take amex | -
    let me see what the others think | -
- name: alcoholFree
  description: Serve the drinks pairing without alcohol
  question: Would you like the alcohol-free pairing?
  answers: |
    I would | yes
    sounds good | yes
    no way | no
    I'll pass on that | no
    yes, I'm pregnant | yes
    yes, doing dry january | yes
    no, we've booked a taxi so we can drink | no
    nah, it's a celebration | no
    I don't drink | yes
    nothing boozy for me | yes
    I'm the designated driver | yes
    real wine please | no
    looking forward to the champagne actually | no
    I didn't come all this way for grape juice | no
    is it the same price? | -
    hmm tough one | -
- name: birthday_cake
  question: Shall we bring out a cake?
  answers: |
    ooh yes | yes
    oh go on | yes
    please don't | no
    no, you're alright | no
    yes, with a 40 on top | yes
    sure, after the mains | yes
    no, he'd die of embarrassment | no
    no we have one waiting at home | no
    wouldn't be a birthday without one | yes
    she'd never forgive me if there wasn't | yes
    chocolate, with candles | yes
    the dessert menu will do us nicely | no
    he'd much prefer a cheese board instead | no
    let's keep it a normal quiet dinner | no
    what flavours have you got | -
    her birthday is actually the day after | -
- name: dressingOnSide
  description: Pack the salad dressing separately
  answers: |
    yup | yes
    that works | yes
    naw | no
    not necessary | no
    yes, I'm eating it later | yes
    yes I only use a little | yes
    no, just toss it | no
    no the little pots always leak | no
    don't pour it on | yes
    I don't want soggy leaves | yes
    in own container please | yes
    mix it all in | no
    I like it ready dressed | no
    drizzle it over the top | no
    is there anchovy in it | -
    make that a large | -
- name: meat_free
  description: Serve the set menu without meat
  question: Do you want the meat-free menu?
  answers: |
    we do | yes
    why not | yes
    not for me | no
    certainly not | no
    yes, veggie since I was twelve | yes
    yes but eggs are ok | yes
    no, I came for the lamb | no
    no, the standard one | no
    I don't touch meat | yes
    nothing that had a face | yes
    we are both vegetarian | yes
    steak for me | no
    I eat everything so the regular is good | no
    couldn't go without the pork belly | no
    can I see both first | -
    there'll be six of us | -
- name: joinWaitlist
  description: Add the party to the waiting list for a table
  question: We're full then. Shall I put you on the waiting list?
  answers: |
    may as well | yes
    ok | yes
    no, leave it | no
    nah you're good | no
    yes, we only live round the corner | yes
    sure, text me if one opens up | yes
    no, we need something definite | no
    no thanks, the kids are starving | no
    can't hurt | yes
    we're in no hurry | yes
    nothing to lose I suppose | yes
    we'll try the place next door | no
    I'll book another week instead | no
    life's too short to queue | no
    how many are ahead of us? | -
    oh that's a shame | -
