- name: plus_one
  description: The guest brings a companion
  question: Are you bringing a guest?
  answers: |
    I am | yes
    yep | yes
    not this time | no
    nope | no
    yes, my partner Sam | yes
    yes and she's vegetarian | yes
    no, he's working | no
    no, newly single | no
    I won't be coming alone | yes
    my wife wouldn't miss it | yes
    put me down for two | yes
    flying solo | no
    one seat is all I need | no
    he sends his love but is staying home | no
    can it be a friend | -
    I've asked, waiting to hear | -
- name: unlisted
  description: Keep the event out of public listings
  question: Should the event be unlisted?
  answers: |
    yes | yes
    please | yes
    no | no
    definitely not | no
    yes, it's family only | yes
    yeah I'll send the link myself | yes
    no, we need to sell tickets | no
    no, it's open to all | no
    I don't want strangers finding it | yes
    shouldn't show up in search | yes
    invite only | yes
    put it on the front page if you can | no
    the more people see it the better | no
    don't hide it | no
    can I change that later | -
    doors at 8 | -
- name: vipUpgrade
  description: Upgrade the ticket to VIP
  answers: |
    oh go on | yes
    heck yeah | yes
    I'll pass | no
    no thanks | no
    yes, it's my fiftieth | yes
    yes both tickets | yes
    no, way too much | no
    no my friends are all in general | no
    you only live once | yes
    I'm not queuing with everyone else | yes
    can't resist the backstage bit | yes
    general admission is great | no
    I'm happy down in the crowd | no
    I'd sooner keep the cash for merch | no
    what do you get | -
    ooh, torn | -
- name: no_photography
  description: The attendee must not be photographed
  question: Should our photographer avoid taking pictures of you?
  answers: |
    yes please | yes
    I'd appreciate that | yes
    no need | no
    no, it's fine | no
    yes, for work reasons | yes
    yes and of my daughter too | yes
    no, I'd like some shots | no
    nah I love a camera | no
    no photos | yes
    I don't want to be in any pictures | yes
    point the lens elsewhere | yes
    snap away | no
    get my good side | no
    I don't mind being photographed | no
    where do they get published | -
    which hall is the keynote in | -
- name: openBar
  question: Will it be an open bar?
  answers: |
    it will | yes
    you bet | yes
    no chance | no
    afraid not | no
    yes, until midnight | yes
    yes, my father's covering it | yes
    no, we can't afford that | no
    no, not with my cousins | no
    guests shouldn't pay for a thing | yes
    I don't want anyone reaching for a wallet | yes
    drinks are on us | yes
    people can buy their own | no
    cash bar is fine | no
    everyone's happy to pay as they go | no
    what does that usually come to | -
    we're still arguing about it | -
- name: step_free
  description: Seats must be reachable without stairs
  answers: |
    yes | yes
    that's essential | yes
    not needed | no
    no thanks | no
    yes, I use a wheelchair | yes
    yes, dad's on a walker | yes
    no, we're all mobile | no
    no, the cast is off now | no
    I can't do stairs | yes
    no steps please | yes
    level access only | yes
    stairs are fine | no
    happy to climb up to the balcony | no
    a few flights won't bother us | no
    is there a lift | -
    the matinee please | -
- name: recordSession
  description: Record the talk for later viewing
  question: May we record your talk?
  answers: |
    by all means | yes
    no problem | yes
    I'd prefer not | no
    sorry, no | no
    yes, and send me a copy | yes
    sure, slides too | yes
    no, the results are unpublished | no
    no, legal won't allow it | no
    I don't mind at all | yes
    nothing secret in it, film away | yes
    I'd love to have it on youtube | yes
    let's keep it for the people in the room | no
    cameras off please | no
    I speak more freely off the record, so live only | no
    who'd be able to watch | -
    I'll need an HDMI adapter | -
- name: childFree
  description: No children are invited
  question: Is the reception child-free?
  answers: |
    it is | yes
    yep | yes
    no | no
    not at all | no
    yes, over 18s | yes
    yes, we've told the parents | yes
    no, about ten little ones coming | no
    no we'll need kids meals | no
    no kids | yes
    we aren't inviting anyone's children | yes
    grown-ups only | yes
    all ages welcome | no
    we'd love the nieces and nephews there | no
    wouldn't be a party without the kids | no
    do babies count | -
    ninety guests | -
- name: camping
  description: Add a camping pitch to the festival ticket
  answers: |
    yeah man | yes
    ok add that | yes
    never again | no
    nah | no
    yes, four man tent | yes
    yes from the thursday | yes
    no, got an airbnb | no
    no, we live nearby | no
    we've nowhere else to sleep | yes
    it's not a festival if you don't camp | yes
    we'll be bringing the tent | yes
    I like a real bed and a hot shower | no
    we'll drive home each night | no
    hotel for us | no
    are there showers | -
    waiting to see what the others do | -
- name: restricted_view_ok
  question: Would you accept a restricted view?
  answers: |
    that's fine | yes
    no problem | yes
    no thanks | no
    I'd rather not | no
    yes, if that's what's left | yes
    sure, it's half the price | yes
    no, it's her first ballet | no
    no, had a pillar last time | no
    I don't need to see, I'm there for the music | yes
    a railing won't bother me | yes
    anything that gets me in | yes
    I want to see the whole stage | no
    clear sightline please | no
    I'd gladly wait for better seats | no
    how restricted | -
    three tickets | -
- name: hideGuestList
  description: Guests cannot see who else is invited
  question: Do you want to hide the guest list?
  answers: |
    yes do | yes
    I think so | yes
    nope | no
    no need | no
    yes, there's some family drama | yes
    yes they're competing clients | yes
    no, it helps with car sharing | no
    no, they all know each other | no
    nobody should see who's coming | yes
    don't show it | yes
    for my eyes only | yes
    let everyone see it | no
    visible is good, gets people to come | no
    there's nothing to hide | no
    would my co-host still see it | -
    add Jo to it | -
- name: needs_microphone
  answers: |
    yes pls | yes
    we do | yes
    no ta | no
    we're fine without | no
    yes, a lapel one | yes
    yes for the speeches | yes
    no, it's eight people round a table | no
    no the band has their own | no
    they won't hear me at the back otherwise | yes
    my voice doesn't carry | yes
    one handheld | yes
    I'm a drill sergeant, I'll be heard | no
    I can project just fine | no
    nobody's making speeches | no
    how big is the room | -
    and a flipchart | -
- name: nonTransferable
  description: Tickets cannot be passed to someone else
  question: Should the tickets be non-transferable?
  answers: |
    they should | yes
    absolutely | yes
    no | no
    not for this one | no
    yes, to stop the touts | yes
    yes, we check ID at the door | yes
    no, plans change | no
    no that's too strict | no
    no reselling | yes
    people mustn't pass them on | yes
    original buyer only | yes
    they can give them to a friend | no
    swapping is fine by us | no
    I don't care who turns up with it | no
    what do most organisers do | -
    cap it at 300 | -
- name: afterparty
  description: Register for the evening party
  question: Will you join the afterparty?
  answers: |
    count me in | yes
    obviously | yes
    count me out | no
    not this year | no
    yes, for an hour or so | yes
    yeah my train's not till morning | yes
    no, babysitter leaves at nine | no
    no I present early next day | no
    wouldn't miss it | yes
    never said no to a free drink | yes
    see you on the dance floor | yes
    I'll be tucked up in bed | no
    have a great time, I'm heading home | no
    an early night sounds better | no
    where's it being held | -
    I'll see how tired I am | -
