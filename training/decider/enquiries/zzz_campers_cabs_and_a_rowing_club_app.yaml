- title: Wanderwell Campers
  domain: campervan hire
  about: [Every van was converted in our own workshop.]
  hours: Mo-Sa 09:00-17:30
  facts: {address: Unit 5 Ferry Lane, phone: 01632 960731, deposit: £600}
  faq:
    - ["Can I take the van abroad?", "Yes, anywhere in the EU."]
    - ["Is there a mileage limit?", "No, drive as far as you like."]
    - ["Can I add a second driver?", "Yes, for £8 a day."]
    - ["Do I have to return it with a full tank?", "Yes, or we charge for the diesel."]
    - ["Does the insurance cover the windscreen?", "Yes, chips and cracks alike."]
    - ["Can I hire with points on my licence?", "Yes, up to six."]
  tags: [automatic gearbox, pet-friendly vans, solar panels, one-way hire, weekend rates, on-board toilet]
  operations:
    hireVan:
      summary: Hire a campervan
      fields:
        berths: "integer! | How many it sleeps, up to 5"
  questions: |
    Can I take the van to a festival? | -
    We fancy Brittany and then Spain, is that permitted? | faq:1
    can i take the van off-road | -
    It doesn't have to stay in Britain? | faq:1
    Is there an age limit? | -
    We'd clock up about 3000 km, any extra for that? | faq:2
    is there a speed limiter | -
    distance isnt capped is it | faq:2
    Can I add a second awning? | -
    Could my wife share the time at the wheel? | faq:3
    Can I add a child seat? | -
    Do I have to return it clean? | -
    must I stop at a petrol station before handing it back | faq:4
    Do I have to return it with a full gas bottle? | -
    What if the fuel needle's on a quarter at drop-off? | faq:4
    Does the insurance cover my belongings? | -
    A stone flies up and cracks the front glass. Do I pay? | faq:5
    does the insurance cover the tyres | -
    Can I hire with an Australian licence? | -
    Got three for speeding last year, am I ruled out? | faq:6
    Can I pay with Nectar points? | -
    You don't insist on a clean driving record? | faq:6
    Can I hire with a debit card? | -
    can Tom and I take turns driving | faq:3
    How big is the tank? | -
    Is there a limit on luggage weight? | -
    ok to go over to Dublin? | faq:1
    Who has campers with no clutch? | tag:automatic gearbox yes
    anywhere I can pick up in one town and leave it in another | tag:one-way hire yes
    Which firms let the dog come? | tag:pet-friendly vans yes
    who's got one with a loo in | tag:on-board toilet yes
    Who's open at the weekend? | hours
    anyone hire out vehicles | -
    Is someone still there at five? | hours
    who can get me some wheels | -
    How big is the deposit? | fact:deposit
    would one sleep six | field:berths
    Who fits out the vans? | about:1
    where's your yard | fact:address
    Can I have your number? | fact:phone
    When do Wanderwell open? | hours
- title: Kestrel Cabs
  domain: taxi firm
  about: [A drivers' co-operative founded in 1988.]
  hours: Mo-Su 05:00-02:00
  facts: {phone: 01632 960732, minimum fare: £5, office: 1 Station Approach}
  faq:
    - ["Can I pay the driver by card?", "Yes, every car has a reader."]
    - ["Do you charge for waiting?", "Yes, 30p a minute after the first five."]
    - ["Can I eat in the car?", "No, please keep food wrapped."]
    - ["Can I ask for a woman driver?", "Yes, say so when you book."]
    - ["Can a child travel alone?", "No, under-fourteens need an adult with them."]
  tags: [airport runs, wheelchair ramps, minibuses, electric cars, business accounts, night-out packages]
  operations:
    bookCab:
      summary: Book a cab
      fields:
        passengers: "integer! | Passengers, up to 8"
  questions: |
    Can I pay the driver in dollars? | -
    no cash on me, is Mastercard alright | faq:1
    Who can get me to Gatwick for my flight? | tag:airport runs yes
    Can I rate the driver? | -
    Do you charge for luggage? | -
    If he sits outside while I nip into the chemist, does it cost more? | faq:2
    who can give me a ride | -
    do you charge for cancelling | -
    Can I charge my phone in the car? | -
    Would the driver mind me having my kebab on the way home? | faq:3
    Can I vape in the car? | -
    anywhere with a cab my powerchair can roll into | tag:wheelchair ramps yes
    Can I ask for a Polish-speaking driver? | -
    I'd feel safer if it wasn't a man picking me up | faq:4
    can i ask for a quiet driver | -
    Is someone still running at midnight? | hours
    Can a cat travel alone? | -
    Would you take Oliver, who's nine, to his gran's without me? | faq:5
    Can a child sit in the front? | -
    What's the least a trip costs? | fact:minimum fare
    We won't have to stop at a cashpoint, will we? | faq:1
    Do you charge for tolls? | -
    the meter doesnt run while im getting my coat on does it | faq:2
    Which firms can invoice my company monthly? | tag:business accounts yes
    No chips on the back seat then? | faq:3
    Can I ask for a receipt? | -
    any lady cabbies I could request | faq:4
    anyone do taxis | -
    Does my 11 year old need a grown-up along? | faq:5
    Can I sleep in the car? | -
    How many can you carry? | field:passengers
    who has zero emission taxis | tag:electric cars yes
    contactless ok? | faq:1
    Do you charge for cleaning if someone's sick? | -
    Who's doing rides at 11 on Friday night? | hours
    how long have Kestrel been going | about:1
    May I finish my sandwich during the journey? | faq:3
    number for a cab | fact:phone
    Where's the office? | fact:office
    Can a parcel travel on its own? | -
- title: Zippa Scooters
  domain: moped rental
  about: [Italian scooters rented by the day on the seafront.]
  hours: Mo-Su 08:30-20:00
  facts: {address: 12 Marine Parade, day rate: €35, email: ciao@zippa.example}
  faq:
    - ["Is a helmet provided?", "Yes, one for each rider."]
    - ["Can I carry a passenger?", "Yes, one, on any of our scooters."]
    - ["Do I need a motorcycle licence?", "No, a car licence is enough."]
    - ["Do you keep my passport?", "No, we only look at it."]
    - ["Will you come out if I break down?", "Yes, within the hour, anywhere on the island."]
    - ["Do I get a refund if it rains?", "No, but you may move to another day."]
  tags: [hotel delivery, guided tours, sunset rides, phone mounts, beginner lessons]
  operations:
    rentScooter:
      summary: Rent a scooter
      fields:
        colour: "string red, mint, cream | Colour of the scooter"
  questions: |
    Is a lock provided? | -
    Do I have to bring something to protect my head? | faq:1
    are gloves provided | -
    Is a map provided? | -
    Can I carry a surfboard? | -
    can my girlfriend sit on the back | faq:2
    Can I carry a big suitcase? | -
    Riding two-up isn't forbidden? | faq:2
    Do I need a parking permit? | -
    I've only ever passed my ordinary driving test. Enough? | faq:3
    Do I need motorcycle boots? | -
    never sat a bike test, can i still rent | faq:3
    Do you keep my card details? | -
    I don't like leaving my travel documents behind as security. Must I? | faq:4
    Do you keep my bags while I ride? | -
    Will you come out if I get lost? | -
    What if the engine dies up in the hills? | faq:5
    will you come out to take photos of us | -
    We wouldn't be stranded if it won't start? | faq:5
    Do I get a refund if I bring it back early? | -
    Forecast says downpours on Thursday, would I get my money back? | faq:6
    Do I get a refund if I'm ill? | -
    can we swap dates for wet weather | faq:6
    Does the helmet have Bluetooth? | -
    No need to buy a crash hat, then? | faq:1
    Could Marco and I share one Vespa? | faq:2
    is my ID held until i return | faq:4
    Who will drop a moped off where we're staying? | tag:hotel delivery yes
    anywhere that teaches you if you've never ridden | tag:beginner lessons yes
    which places have someone lead you round the sights | tag:guided tours yes
    Who has a holder so I can follow Google Maps? | tag:phone mounts yes
    who is still open around sunset | hours
    Anywhere to get a ride? | -
    Which places rent things to get about on? | -
    anyone open before nine | hours
    How much for a day? | fact:day rate
    have you a red one | option:red yes
    Where is Zippa? | fact:address
    Can I email you? | fact:email
    are they italian made | about:1
- title: Lockside Day Boats
  domain: boat hire
  about: [Six small narrowboats on a quiet stretch of canal.]
  hours: Tu-Su 09:00-18:00
  facts: {address: Top Lock Basin, phone: 01632 960734, full day: £140}
  faq:
    - ["Do I need any experience?", "No, we show you how to steer before you leave."]
    - ["Can we drink alcohol on board?", "Yes, except whoever is steering."]
    - ["Are life jackets supplied?", "Yes, in every size from baby up."]
    - ["Can we keep the boat overnight?", "No, it must be back by closing."]
    - ["Do you accept stag parties?", "No, nor hen parties."]
    - ["Is fuel included in the price?", "Yes, all of it."]
  tags: [skippered trips, picnic hampers, heated cabins, gift vouchers, supper cruises]
  operations:
    hireBoat:
      summary: Hire a day boat
      fields:
        crew: "integer! | People aboard, 10 at most"
  questions: |
    Do I need any insurance? | -
    None of us has ever touched a tiller. Problem? | faq:1
    who'll provide a captain so we can just sit | tag:skippered trips yes
    do i need any special shoes | -
    Can we barbecue on board? | -
    ok to bring a few bottles of prosecco | faq:2
    Can we play music on board? | -
    Who's open at teatime? | hours
    Are umbrellas supplied? | -
    Have you a buoyancy aid that fits a three-year-old? | faq:3
    Are plates and cups supplied? | -
    Anywhere that packs a basket of food for the trip? | tag:picnic hampers yes
    Can we paint a name on the boat? | -
    Could we moor up, sleep, and return it next morning? | faq:4
    Can we leave the car overnight? | -
    anyone do boats | -
    Do you accept school parties? | -
    It's my brother's last bash before his wedding, eight lads. Will you have us? | faq:5
    Do you accept cheques? | -
    How much is a whole day? | fact:full day
    Is parking included in the price? | -
    We won't be billed for diesel afterwards? | faq:6
    is VAT included in the price | -
    which boats are warm inside in february | tag:heated cabins yes
    You don't have to be a sailor, do you? | faq:1
    Can we fish from the boat? | -
    Beer isn't banned is it | faq:2
    who could take us out on the water | -
    no bachelorettes either? | faq:5
    Can we drink the tap water on board? | -
    Is there something to keep us afloat if we fall in? | faq:3
    Who sells a day out I can give as a present? | tag:gift vouchers yes
    So having it Saturday through Sunday is out? | faq:4
    is somebody still operating at 5.30 | hours
    Would eleven of us fit? | field:crew
    total beginners welcome? | faq:1
    where do we set off from | fact:address
    How many boats have you got? | about:1
    Do you open Mondays? | hours
    Are lock keys supplied? | -
- title: Crewroom
  domain: rowing club members' app
  about: [The members' app of Aldwater Rowing Club.]
  hours: Mo-Sa 07:00-19:00
  facts: {support: help@crewroom.example, subscription: £2 a month, clubhouse: 1 Boathouse Walk}
  faq:
    - ["Can other members see my weight?", "No, only you can."]
    - ["Is the coach told if I drop out of an outing?", "Yes, at once, but not your reason."]
    - ["Is feedback on coaches anonymous?", "Yes, it arrives without a name or a date."]
    - ["What does injured mode do?", "It takes you off crew lists and pauses your training targets."]
    - ["Will someone know if I block them?", "No, they get no notice."]
    - ["Can I get my training log back after deleting it?", "No, deletion is permanent."]
    - ["Do you share my data with sponsors?", "No, none of it."]
  tags: [river level alerts, lift sharing, kit shop, watch sync, early-morning squads]
  operations:
    joinOuting:
      summary: Sign up for an outing
      fields:
        boat: "string! single, four, eight | Kind of boat"
  questions: |
    Can other members see my phone number? | -
    Will the rest of the squad know how many kilos I am? | faq:1
    can other members see my erg scores | -
    Hannah can't look up how heavy I am, can she? | faq:1
    Is the coach told if I miss a subs payment? | -
    if i pull out of saturdays row does Coach Dunne get a ping | faq:2
    Is the coach told if I join another club? | -
    Can I withdraw from a session without the trainer noticing? | faq:2
    Are donations anonymous? | -
    I want to say Martin shouts too much when he trains us. Will he know it's me? | faq:3
    Is the captaincy ballot anonymous? | -
    What does cox mode do? | -
    I've done my back in, is there a setting so I stop being picked? | faq:4
    what does race mode do | -
    Will someone know if I view their profile? | -
    Does Greg get an alert when I bar him from contacting me? | faq:5
    will someone know if i screenshot the chat | -
    Can I get my subscription back after leaving? | -
    wiped all my workouts by accident, any undo? | faq:6
    Can I print my training log? | -
    Do you share my data with my doctor? | -
    The brewery that funds our kit doesn't get my details, does it? | faq:7
    Do you share race photos with the newspaper? | -
    Can other members see my address? | -
    Criticism of an instructor can't be traced to me? | faq:3
    Once my session history is erased it's gone for ever? | faq:6
    do my goals freeze while im marked as hurt | faq:4
    who warns you when the water's too high | tag:river level alerts yes
    Which apps pull in sessions from my Garmin? | tag:watch sync yes
    anywhere to arrange carpooling to a regatta | tag:lift sharing yes
    Who sells club clothing? | tag:kit shop yes
    Who's open early in the morning? | hours
    anything for sport | -
    is someone still answering at 6pm | hours
    which clubs are there | -
    What's it cost? | fact:subscription
    how do i contact support | fact:support
    Can I sign up for an eight? | option:eight yes
    Which club is Crewroom for? | about:1
    wheres the clubhouse | fact:clubhouse
