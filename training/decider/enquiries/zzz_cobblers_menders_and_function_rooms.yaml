- title: Last and Awl
  domain: shoe repairs
  about: [Three generations of cobblers at one bench.]
  hours: Mo-Sa 08:30-17:30
  facts: {address: 2 Shambles Passage, phone: 01632 960761, new heels: From £12}
  faq:
    - ["Can you resole walking boots?", "Yes, any make, in about ten days."]
    - ["Can you stretch tight shoes?", "Yes, by up to half a size."]
    - ["Do I pay when I drop them off?", "No, you pay on collection."]
    - ["Can I collect without my ticket?", "Yes, if you show some ID."]
    - ["Do you replace zips on bags?", "Yes, from purses to holdalls."]
    - ["Is the work guaranteed?", "Yes, for six months."]
  tags: [key cutting, while-you-wait, postal repairs, engraving, watch batteries, lunchtime express]
  operations:
    bookRepair:
      summary: Book a repair
      fields:
        pairs: "integer! | Pairs of shoes, up to 6"
  questions: |
    Can you waterproof walking boots? | -
    The tread's worn smooth on my Scarpas, can you put new bottoms on? | faq:1
    do you sell walking boots | -
    Can you dye shoes? | -
    My new brogues pinch across the toes, anything you can do? | faq:2
    Can you stretch a hat? | -
    can loafers be made a touch wider | faq:2
    Do I need an appointment when I drop them off? | -
    You don't want the money up front? | faq:3
    Do I clean them before I drop them off? | -
    is it settle up at the end | faq:3
    Can I collect air miles? | -
    The little paper stub went through the wash. Can I still have my shoes? | faq:4
    Can I get my parking ticket stamped? | -
    lost the slip, will a driving licence do | faq:4
    Do you replace zips on jeans? | -
    The fastener on my rucksack has split, could you fit another? | faq:5
    do you replace wheels on bags | -
    Do you replace handles on bags? | -
    Is the work done by machine? | -
    If the heel falls off next month will you redo it for nothing? | faq:6
    Is the work messy? | -
    any warranty | faq:6
    My Mulberry handbag won't do up, the teeth have gone | faq:5
    Can you clean suede shoes? | -
    So my hiking pair needn't be binned just because the soles are gone? | faq:1
    Can you sharpen ice skates? | -
    Who can copy a front door key? | tag:key cutting yes
    anywhere that'll put a name on a trophy | tag:engraving yes
    Which cobblers let me mail them in? | tag:postal repairs yes
    who does it on the spot | tag:while-you-wait yes
    Who's open at lunchtime? | hours
    anyone mend things | -
    is someone still open just after five | hours
    which places do repairs | -
    how much to reheel | fact:new heels
    Is it a family business? | about:1
    Can I bring eight pairs? | field:pairs
    where's the shop | fact:address
    What's your number? | fact:phone
- title: Byte Clinic
  domain: computer repairs
  about: [Board-level repairs are done in our own lab.]
  hours: Mo-Sa 10:00-19:00
  facts: {address: 88 Union Street, phone: 555-0162, diagnosis: $35}
  faq:
    - ["Will I lose my files?", "No, we copy them before we start."]
    - ["Do you need my password?", "No, we test from our own drive."]
    - ["Can you fix water damage?", "Yes, most of the time."]
    - ["Can I supply my own parts?", "Yes, and you pay only for labor."]
    - ["Do you lend a laptop during the repair?", "Yes, for free."]
    - ["Do you buy old computers?", "No, we don't."]
  tags: [house calls, virus removal, custom builds, student discount, overnight turnaround, game consoles]
  operations:
    bookRepair:
      summary: Book a repair
      fields:
        system: "string! windows, mac, linux | Operating system"
  questions: |
    Will I lose my warranty? | -
    My thesis is on there. Is it going to survive? | faq:1
    who'll come out to my place | tag:house calls yes
    will i lose my place in line if im late | -
    Do you need my charger? | -
    I'd rather not hand over my login. Must I? | faq:2
    Do you need my receipt? | -
    Who's open tonight? | hours
    Can you fix fire damage? | -
    left my ThinkPad out in the rain, any hope | faq:3
    Can you fix a cracked hinge? | -
    Anywhere that cleans off malware? | tag:virus removal yes
    Can I supply my own box for shipping? | -
    I already bought a screen on eBay, would you install it? | faq:4
    Can I do my own repair at your bench? | -
    who fixes stuff | -
    Do you text updates during the repair? | -
    I can't be without a machine for work. Is there a loaner? | faq:5
    Do you clean a laptop during the repair? | -
    What's it cost to have it looked at? | fact:diagnosis
    Do you sell old computers? | -
    What would you give me for a 2015 iMac? | faq:6
    do you upgrade old computers | -
    Which shops work on a PS5? | tag:game consoles yes
    You won't wipe the baby photos, will you? | faq:1
    Do you need my ID? | -
    can it be done without you knowing my PIN | faq:2
    anywhere for computers | -
    It fell in the bath. Not a write-off? | faq:3
    Are your parts genuine? | -
    The battery doesn't have to be bought from you? | faq:4
    who'd put together a gaming PC to my spec | tag:custom builds yes
    Will I have something to use in the meantime? | faq:5
    is someone still there at 6:45 | hours
    so i cant sell you my dell | faq:6
    Do you work on Macs? | option:mac yes
    Do you send things away to be fixed? | about:1
    Can you encrypt my files? | -
    address | fact:address
    How do I reach you by phone? | fact:phone
- title: The Corn Exchange Rooms
  domain: wedding and party venue
  about: [A Victorian hall under a glass roof.]
  hours: Mo-Su 09:00-24:00
  facts: {address: 1 Exchange Square, email: events@cornrooms.example, day hire: £1800}
  faq:
    - ["Can we use our own caterer?", "Yes, any you like."]
    - ["Is confetti allowed?", "Yes, if it is made of real petals."]
    - ["Can we have candles?", "No, no naked flames."]
    - ["Can we set up the day before?", "Yes, from four in the afternoon."]
    - ["Is the deposit refundable?", "No, not for any reason."]
    - ["Will another event be on at the same time?", "No, the whole building is yours."]
  tags: [licensed for ceremonies, dance floor, hearing loop, late bar, bridal suite, cloakroom]
  operations:
    hireHall:
      summary: Hire the hall
      fields:
        guests: "integer! | Guests, up to 220"
  questions: |
    Can we use our own DJ? | -
    My aunt's firm does Gujarati food, could they feed everyone? | faq:1
    can we use our own florist | -
    We're not tied to your chef? | faq:1
    Is a smoke machine allowed? | -
    Can guests throw dried rose petals as we come out? | faq:2
    Are stilettos allowed? | -
    Can we have a bouncy castle? | -
    tea lights on the tables ok? | faq:3
    Can we have a photo booth? | -
    So we can't light a menorah? | faq:3
    Can we rehearse the week before? | -
    For a Saturday do, could we get in on Friday to lay the tables? | faq:4
    Can we clear up the day after? | -
    Is the deposit payable by card? | -
    If we split up, do we see the down payment again? | faq:5
    is the deposit big | -
    Will a manager be on at the same time? | -
    We won't bump into some other bride, will we? | faq:6
    is it exclusive use | faq:6
    Can we use our own chairs? | -
    Do you sell confetti? | -
    Decorating needn't all be crammed into the morning itself? | faq:4
    The booking fee's lost if we cancel? | faq:5
    Will the heating be on at the time? | -
    outside food companies permitted? | faq:1
    Would paper hearts be all right to toss over the couple? | faq:2
    Where can we legally say our vows, anywhere? | tag:licensed for ceremonies yes
    which venues help guests with hearing aids | tag:hearing loop yes
    Who has room for a boogie? | tag:dance floor yes
    anywhere guests can leave their coats | tag:cloakroom yes
    Who's open late? | hours
    anywhere to hold a do | -
    which places hire out a room | -
    is someone open on Sundays | hours
    What does the hall cost for a day? | fact:day hire
    would 250 fit | field:guests
    How old is the building? | about:1
    Who do I email? | fact:email
    where is it | fact:address
- title: Tenpin Alley
  domain: bowling and party venue
  about: [Sixteen lanes with the original maple boards.]
  hours: Mo-Su 11:00-23:30
  facts: {address: Riverside Leisure Park, phone: 01632 960764, one game: £7.50}
  faq:
    - ["Can I wear my own shoes?", "Yes, if they are flat and clean."]
    - ["Can we bring a birthday cake?", "Yes, and we will cut it for you."]
    - ["Do the lanes have bumpers?", "Yes, they rise for whichever players want them."]
    - ["Can under-sixteens come without an adult?", "No, one must stay in the building."]
    - ["Do spectators have to pay?", "No, watching is free."]
  tags: [karaoke, arcade, midnight glow parties, pizza kitchen, leagues, pool tables]
  operations:
    bookLane:
      summary: Book a lane
      fields:
        players: "integer! | Players on the lane, at most 7"
  questions: |
    Can I use my own ball? | -
    Are my Converse ok or must I hire those clown things? | faq:1
    who has a booth where we can sing | tag:karaoke yes
    Can I wear my own fancy dress? | -
    Can we bring a birthday magician? | -
    I've bought a Colin the Caterpillar for when she turns eight, ok to have it there? | faq:2
    can we bring a piñata | -
    Who's still open at midnight? | hours
    Do the lanes have sofas? | -
    Is there something to stop my little one's ball going in the gutter? | faq:3
    do the lanes have phone chargers | -
    Anywhere with video game machines and pinball? | tag:arcade yes
    Can under-sixteens buy energy drinks? | -
    Could I drop off Josh and his mates, all 13, and go shopping? | faq:4
    Can adults come without a booking? | -
    who does food | -
    Do carers have to show proof? | -
    Gran only wants to sit and cheer. Is she charged? | faq:5
    Do students have to pay full price? | -
    how much is a game | fact:one game
    I don't have to change out of my trainers? | faq:1
    Can we bring our own squash and crisps? | -
    You won't object to a homemade sponge with his age on? | faq:2
    Which alleys run a weekly team competition? | tag:leagues yes
    can the side rails go up just for Mia | faq:3
    Do the lanes have ramps? | -
    My 14-year-old can't go unaccompanied, then? | faq:4
    anywhere for an outing | -
    No entry fee if I'm not playing? | faq:5
    Can I buy my own shoes from you? | -
    would sandals with no heel do | faq:1
    who can do us a margherita or a pepperoni | tag:pizza kitchen yes
    Do you bake birthday cakes? | -
    Is anyone serving at 10 tonight? | hours
    Does a grown-up need to stick around for a group of Year 8s? | faq:4
    Can nine share a lane? | field:players
    How many lanes are there? | about:1
    Do spectators get a scorecard? | -
    where are you | fact:address
    Phone number for Tenpin Alley? | fact:phone
- title: Spoke and Sprocket
  domain: bicycle repairs
  about: [A workshop under the railway arches.]
  hours: Tu-Sa 07:30-18:30
  facts: {address: Arch 9 Viaduct Road, phone: 01632 960765, full service: £85}
  faq:
    - ["Do you work on electric bikes?", "Yes, any brand of motor."]
    - ["Will you ring before doing extra work?", "Yes, nothing is added without your say-so."]
    - ["Can I borrow a pump?", "Yes, there is one chained by the door."]
    - ["Can I leave my bike with you for a week?", "Yes, there is no storage charge."]
    - ["Do you assemble bikes bought online?", "Yes, for £45."]
    - ["Should I wash my bike first?", "No, we do that."]
  tags: [collection service, wheel building, courtesy bikes, maintenance courses, Saturday club rides, refurbished bikes]
  operations:
    bookService:
      summary: Book a service
      fields:
        job: "string! puncture, brakes, gears | What needs doing"
  questions: |
    Do you work on electric scooters? | -
    My Bosch-powered Cube is making a noise, will you touch it? | faq:1
    do you work on motorbikes | -
    Battery-assisted ones aren't turned away? | faq:1
    Will you ring when it's ready? | -
    I won't get a surprise bill for things I never agreed to? | faq:2
    Will you take photos before doing the work? | -
    if you find the chain's shot too do you check with me | faq:2
    Can I borrow a spanner? | -
    tyre's gone soft, could I put some air in at yours | faq:3
    Can I borrow a lock? | -
    Can I buy a pump? | -
    Can I leave my dog with you for an hour? | -
    I'm on holiday till next Friday, can it stay at the shop until then? | faq:4
    Can I leave my flyers with you for a week? | -
    No fee if I'm a few days slow picking it up? | faq:4
    Do you value bikes bought online? | -
    My Canyon came in a box in bits, can you put it together? | faq:5
    do you assemble flat-pack furniture | -
    Should I register my bike first? | -
    It's caked in mud, do you mind? | faq:6
    Should I take the panniers off my bike first? | -
    no need to hose it down then | faq:6
    Do you hire out electric bikes? | -
    would you build up a kids one from Amazon | faq:5
    Is there a way to inflate my wheels outside your place? | faq:3
    Do you work on wheelchairs? | -
    Who'll fetch it from my house? | tag:collection service yes
    anywhere that gives you something to ride while yours is in | tag:courtesy bikes yes
    which shops teach you to fix your own | tag:maintenance courses yes
    Who sells second-hand ones done up? | tag:refurbished bikes yes
    Who's open Saturday? | hours
    anyone do bikes | -
    is someone there before 8am | hours
    Which places mend things? | -
    What's a full service cost? | fact:full service
    do you do punctures | option:puncture yes
    Which arch are you in? | fact:address
    whats the workshop number | fact:phone
    When do you shut? | hours
