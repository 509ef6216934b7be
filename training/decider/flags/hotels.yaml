- name: non_smoking
  description: The room must be non-smoking
  question: Would you like a non-smoking room?
  answers: |
    yes please | yes
    of course | yes
    nope | no
    not really | no
    yes, I have asthma | yes
    yeah we've got a baby with us | yes
    no, I smoke | no
    no, my husband likes his cigar | no
    neither of us smokes | yes
    can't bear the smell of cigarettes | yes
    no smoking please | yes
    I'd like to be able to light up | no
    one with an ashtray please | no
    I don't want to go outside for every cigarette | no
    does vaping count? | -
    high floor if possible | -
- name: breakfastIncluded
  description: Add breakfast to the rate
  question: Shall I add breakfast?
  answers: |
    go on then | yes
    please do | yes
    no ta | no
    we're fine without | no
    yes, for both mornings | yes
    sure, work is paying | yes
    no, we leave at five | no
    nah there's a bakery opposite | no
    I can't function without it | yes
    we don't want to go hunting for food first thing | yes
    a full english sounds perfect | yes
    room only is great | no
    we'd love to try the local cafes instead | no
    I never eat before noon | no
    what time is it served | -
    umm maybe | -
- name: late_checkout
  description: Keep the room until 2 pm on the last day
  answers: |
    that would be great | yes
    I wouldn't say no | yes
    no need | no
    not this time | no
    yes, our flight's in the evening | yes
    yes we'll be at a wedding the night before | yes
    no, train is at nine | no
    no, not worth the extra | no
    there's no way we'll be up by ten | yes
    don't want to be rushed out | yes
    I could use the lie-in | yes
    the normal time suits us | no
    we'll be on the road by dawn | no
    happy to be out by 11 | no
    is there a charge | -
    we arrive around four | -
- name: skipHousekeeping
  description: Do not service the room during the stay
  question: Would you like to skip housekeeping?
  answers: |
    sure | yes
    fine by me | yes
    no thanks | no
    I'd rather not | no
    yes, it's only two nights | yes
    yep, I'll be working in the room | yes
    no, we're a messy bunch | no
    no I want the bed made | no
    no cleaning needed | yes
    I don't want anyone coming in | yes
    we can tidy up after ourselves | yes
    fresh towels every day please | no
    daily cleaning would be lovely | no
    please send the maid each morning | no
    do I get points for that? | -
    I'll have to ask my wife | -
- name: bringing_pet
  question: Will a pet be staying with you?
  answers: |
    indeed | yes
    uh huh | yes
    no | no
    afraid not | no
    yes, a small terrier | yes
    yeah, two cats in carriers | yes
    no, she's going to kennels | no
    no just us humans | no
    we never go anywhere without the dog | yes
    couldn't find a sitter so he's coming | yes
    one very old labrador | yes
    our neighbour is kindly having him | no
    the dog gets his own holiday at my mum's | no
    haven't got any | no
    is there a weight limit | -
    depends if the kennel has room | -
- name: nonRefundable
  description: Book the cheaper rate that cannot be refunded
  question: Do you want the non-refundable rate?
  answers: |
    yeah ok | yes
    let's do it | yes
    no chance | no
    better not | no
    yes, the dates are fixed | yes
    yes, I'll take the saving | yes
    no, the meeting could move | no
    no, got burned by that before | no
    we won't be cancelling | yes
    I don't need the flexibility | yes
    whichever is cheapest, we're definitely coming | yes
    I'd like to be able to get my money back | no
    flexible please | no
    happy to pay more for free cancellation | no
    how big is the difference | -
    could I still change the dates? | -
- name: parking
  description: Reserve a space in the hotel garage
  answers: |
    yes thank you | yes
    pls | yes
    nah | no
    not needed | no
    yes, it's an SUV | yes
    yes near a charger if you have one | yes
    no, coming by train | no
    no, forty a night is robbery | no
    I'm not leaving the car on the street | yes
    we've nowhere else to put it | yes
    we come with car so need one place | yes
    we'll get a cab from the airport | no
    my friend's letting me use her driveway | no
    I don't drive | no
    what's the height limit | -
    still deciding whether to drive | -
- name: feather_free
  description: Make up the bed with no feather or down
  answers: |
    yes, please do | yes
    definitely | yes
    no, that's ok | no
    don't worry about it | no
    yes, they make me sneeze | yes
    yes, we're vegan | yes
    no, I like down | no
    nope, regular bedding is good | no
    no feathers please | yes
    I can't sleep near down, it sets off my chest | yes
    synthetic only | yes
    the more goose down the better | no
    I love a feather pillow | no
    feathers don't bother me | no
    what do you use in their place | -
    king bed please | -
- name: seaView
  description: Upgrade to a room facing the sea
  question: Would you like to upgrade to a sea view?
  answers: |
    oh why not | yes
    twist my arm | yes
    I'll pass | no
    no thank you | no
    yes, it's our honeymoon | yes
    yes with balcony if possible | yes
    no, we'll hardly be in the room | no
    no, budget's tight | no
    didn't come to the coast to look at a car park | yes
    who could say no to that | yes
    I want to wake up to the waves | yes
    the garden side is just fine | no
    I'd sooner spend it on dinner | no
    we're happy with what we booked | no
    full view or partial? | -
    tempting, let me think | -
- name: do_not_disturb
  question: Shall I set your room to do not disturb?
  answers: |
    yep | yes
    if you wouldn't mind | yes
    no, leave it | no
    not just now | no
    yes, I'm jet lagged | yes
    yes until noon | yes
    no, I'm expecting a call | no
    no, room service is on its way | no
    no calls, no knocking | yes
    don't let anybody wake me | yes
    I need total peace | yes
    feel free to put calls through | no
    staff are welcome to knock | no
    I want to be reachable | no
    does that block the wake-up call too | -
    the aircon is rattling | -
- name: cot
  description: Put a baby cot in the room
  question: Do you need a cot?
  answers: |
    we do | yes
    ya | yes
    we don't | no
    no we're good | no
    yes, he's eight months | yes
    yes, with sheets please | yes
    no, she's in a proper bed now | no
    no we bring a pack n play | no
    ours won't fit in the car | yes
    she's got nowhere to sleep otherwise | yes
    a crib would really help | yes
    he sleeps happily in with us | no
    we've got our travel one | no
    our youngest is fifteen lol | no
    up to what age is it for | -
    is there a microwave for bottles | -
- name: emptyMinibar
  description: Remove everything from the minibar before arrival
  answers: |
    yes do | yes
    good idea | yes
    no don't | no
    heavens no | no
    yes, I need the space for insulin | yes
    yeah the kids would raid it | yes
    no, I like a nightcap | no
    no it can stay as is | no
    I don't want the temptation | yes
    nothing in the fridge please | yes
    clear it out | yes
    keep it well stocked | no
    I'll be wanting those little gins | no
    don't take anything away | no
    is the stuff in it free? | -
    we check in friday | -
- name: adjoining_rooms
  question: Should the two rooms be next to each other?
  answers: |
    ideally | yes
    yes they should | yes
    not necessary | no
    preferably not | no
    yes, the other is for our children | yes
    yes, with a connecting door | yes
    no, he's my boss | no
    no, the in-laws snore | no
    please don't split us up | yes
    I can't be far from my mother, she needs help at night | yes
    side by side | yes
    opposite ends of the building would be perfect | no
    put us wherever there's space | no
    a bit of distance would be welcome | no
    are they the same size | -
    one twin and one double | -
- name: airportShuttle
  description: Collect the guest from the airport
  question: Would you like us to pick you up from the airport?
  answers: |
    that'd be grand | yes
    sure thing | yes
    no, we're sorted | no
    thanks but no | no
    yes, we land at 6.15 | yes
    yes, three of us and lots of bags | yes
    no, renting a car | no
    no, the metro is quicker | no
    I don't know the city and would only get lost | yes
    don't fancy haggling with taxis at midnight | yes
    meet us at arrivals | yes
    my cousin will collect me | no
    we'll make our own way | no
    we aren't flying | no
    how long is the drive | -
    flights aren't booked yet, I'll let you know | -
