- name: nonstop
  description: Show only flights without a stopover
  question: Nonstop flights only?
  answers: |
    yes | yes
    for sure | yes
    not necessarily | no
    nah | no
    yes, travelling with a toddler | yes
    yep, lost my bag on the last connection | yes
    no, price matters more | no
    no, show me everything | no
    no layovers | yes
    I don't want to change planes | yes
    direct please | yes
    one stop is fine | no
    happy to connect if it's cheaper | no
    I don't mind a stopover | no
    how much longer are the others | -
    out of Newark | -
- name: travel_insurance
  description: Add travel insurance to the booking
  question: Would you like travel insurance?
  answers: |
    better had | yes
    ok add it | yes
    no ta | no
    not this time | no
    yes, we're going skiing | yes
    yes for both passengers | yes
    no, my bank account includes it | no
    nope, waste of money | no
    I'd never travel without it | yes
    don't want to risk a hospital bill | yes
    better safe than sorry | yes
    I have an annual policy | no
    I'll take my chances | no
    we're fully covered already thanks | no
    does it cover strikes? | -
    need to check if mine's expired | -
- name: oneWay
  description: The ticket has no return leg
  question: Is this one way?
  answers: |
    it is | yes
    that's right | yes
    it isn't | no
    nope | no
    yes, I'm moving there | yes
    yeah, getting a lift home | yes
    no, back on sunday | no
    no I need both directions | no
    I'm not coming back | yes
    no return needed | yes
    just a single | yes
    round trip please | no
    I'd like to come home the same evening | no
    there and back | no
    is a return much more | -
    two adults | -
- name: checked_bag
  description: Add one bag in the hold
  answers: |
    yes pls | yes
    go ahead | yes
    no thanks | no
    I'm good without | no
    yes, about 20 kilos | yes
    yeah I'm away for a month | yes
    no, it's an overnight trip | no
    no, hate waiting at the carousel | no
    it'll never all fit in a carry-on | yes
    I can't travel light to save my life | yes
    I have one big suitcase | yes
    hand luggage will do | no
    everything fits in my backpack | no
    got nothing to check | no
    whats the weight allowance | -
    haven't packed yet so who knows | -
- name: quietCoach
  question: Would you like a seat in the quiet coach?
  answers: |
    oh yes | yes
    lovely | yes
    best not | no
    no thank you | no
    yes, I've got marking to do | yes
    yes, forward facing too | yes
    no, I'll be on calls | no
    no, we've three kids with us | no
    I don't want to hear other people's phones | yes
    can't concentrate with chatter around | yes
    some peace would be bliss | yes
    we're a hen party, we'll be singing | no
    regular carriage is great | no
    I'd like to be able to chat | no
    which end of the train is it | -
    I have a railcard | -
- name: avoid_tolls
  description: Plan the route without toll roads
  answers: |
    yeah | yes
    please do | yes
    no need | no
    don't bother | no
    yes, I have no cash on me | yes
    sure, we have all day | yes
    no, fastest way please | no
    no, the company pays them | no
    I'm not paying to use a road | yes
    no tolls | yes
    free roads only | yes
    tolls are fine | no
    I've got an E-ZPass so take the turnpike | no
    don't mind paying if it's quicker | no
    how much would they come to | -
    we need a fuel stop too | -
- name: wheelchairAssistance
  description: Arrange wheelchair help through the terminal
  question: Do you need wheelchair assistance?
  answers: |
    I do | yes
    yes kindly | yes
    I don't | no
    no, all good | no
    yes, just had a hip done | yes
    yes, at both airports | yes
    no, my stick is enough | no
    no but thanks for asking | no
    I can't walk as far as the gate | yes
    my father won't manage those corridors on foot | yes
    someone to push me would be a big help | yes
    I get about perfectly well | no
    happy to walk | no
    there's nothing wrong with my legs | no
    would my wife be able to stay with me | -
    depends how my knee is by then | -
- name: decline_meal
  description: The passenger does not want the in-flight meal
  question: Do you want to skip the meal on board?
  answers: |
    yup | yes
    might as well | yes
    no way | no
    I'd rather not | no
    yes, I'll eat in the lounge | yes
    yes, I plan to sleep | yes
    no, it's eleven hours | no
    no I'll be starving | no
    no food for me | yes
    I never eat on planes | yes
    I'm bringing my own sandwiches | yes
    I'd like my dinner please | no
    chicken for me | no
    don't you dare take my meal away | no
    what's being served? | -
    aisle seat | -
- name: flexibleDates
  question: Are your dates flexible?
  answers: |
    very | yes
    sure are | yes
    sadly not | no
    not at all | no
    yes, give or take three days | yes
    yeah we're retired | yes
    no, it's for a funeral | no
    no, tied to school holidays | no
    doesn't matter which day | yes
    nothing's set in stone | yes
    whenever is cheapest | yes
    it has to be the 14th | no
    exactly those days please | no
    my leave is already locked in | no
    would it save much | -
    I'd have to check with work | -
- name: bike_space
  description: Reserve a space for a bicycle on the train
  answers: |
    aye | yes
    yes one please | yes
    nae thanks | no
    not today | no
    yes, it's a road bike | yes
    yes, I'm cycling on from the station | yes
    no, I'm on foot | no
    no, hiring one when I get there | no
    I can't leave the bike behind | yes
    it doesn't fold so it needs the rack | yes
    my bicycle comes with me | yes
    the bike's staying home | no
    mine folds and goes under the seat | no
    don't own one | no
    are e-bikes allowed | -
    the 9.40 if possible | -
- name: excludeRedEye
  description: Leave overnight flights out of the results
  question: Should I leave out overnight flights?
  answers: |
    please | yes
    yes do that | yes
    no don't | no
    nah it's fine | no
    yes, I'm too old for those | yes
    yes, got to work the next morning | yes
    no, they save a hotel night | no
    no, keep all options | no
    I can't sleep on planes | yes
    no red-eyes | yes
    daytime only | yes
    I actually prefer flying at night | no
    include them | no
    overnight's no problem for me | no
    what counts as overnight | -
    economy is fine | -
- name: carbon_offset
  description: Add a carbon offset to the fare
  question: Would you like to offset the flight's emissions?
  answers: |
    why not | yes
    alright | yes
    pass | no
    not today thanks | no
    yes, least I can do | yes
    ok if it's just the six euros | yes
    no, it's greenwashing | no
    no my employer does that centrally | no
    I wouldn't feel right if I didn't | yes
    can't argue with planting trees | yes
    stick it on the total | yes
    the ticket's dear enough already | no
    I give to a forest charity directly instead | no
    just the fare | no
    where does the money go | -
    in two minds about those | -
- name: unaccompanied_minor
  question: Will the child be travelling without an adult?
  answers: |
    she will | yes
    correct | yes
    goodness no | no
    he won't | no
    yes, his dad meets him at the other end | yes
    yes, first time on her own | yes
    no, I'm on the same flight | no
    no, with grandparents | no
    nobody can go with him | yes
    I can't get the time off so it's just her | yes
    he flies alone | yes
    I'll be right next to her | no
    his aunt is taking him | no
    I'd never send her by herself | no
    does a 17 year old brother count | -
    she's nine | -
- name: privateCabin
  description: Book the whole sleeper cabin, with no other passengers in it
  answers: |
    definitely | yes
    go on then | yes
    no, that's alright | no
    not needed | no
    yes, I'm a light sleeper | yes
    yes just the two of us | yes
    no, too pricey | no
    no, a bunk is all I need | no
    I don't want to sleep next to strangers | yes
    no sharing please | yes
    I'd like it all to myself | yes
    happy to share | no
    I enjoy meeting people, put me in with others | no
    don't mind roommates | no
    does it have a shower | -
    lower berth please | -
