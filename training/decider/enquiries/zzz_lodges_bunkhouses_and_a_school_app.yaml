- title: Curlew Lodge
  domain: guesthouse
  about: [Eight bedrooms on the edge of the moor.]
  hours: Mo-Su 07:00-22:00
  facts: {address: Moor Gate Lane, phone: 01632 960721, rates: Doubles from £95}
  faq:
    - ["Can I leave my luggage after checking out?", "Yes, until six that evening."]
    - ["Do the rooms have a kettle?", "Yes, with tea and coffee."]
    - ["Can I bring my dog?", "Yes, any breed, for £10 a night."]
    - ["Is there a lift?", "No, all bedrooms are up one flight of stairs."]
    - ["Do you provide cots?", "Yes, free of charge."]
    - ["Can I cancel for free?", "Yes, up to two days before arrival."]
  tags: [drying room, EV charging, four-poster beds, sauna, evening meals, late check-out]
  operations:
    bookRoom:
      summary: Book a room
      fields:
        room: "string! single, double, twin | Kind of room"
        nights: "integer! | Nights, at most 14"
  questions: |
    Can I leave my car after checking out? | -
    Train's not till five, would you mind our suitcases for the day once we've handed the key in? | faq:1
    can i use the shower after checking out | -
    We won't have to lug rucksacks round on our last afternoon, will we? | faq:1
    Do the rooms have a safe? | -
    can I make a brew without coming downstairs | faq:2
    Do the rooms have a hairdryer? | -
    do the rooms have a fridge | -
    Can I bring my parrot? | -
    Is a Great Dane too much for you? | faq:3
    Can I bring my drone? | -
    Biscuit, our beagle, comes everywhere with us. All right? | faq:3
    Is there a pool? | -
    Will Mum have to climb to get to bed? | faq:4
    is there a library | -
    no elevator I assume | faq:4
    Do you provide slippers? | -
    Is there something for a six-month-old to sleep in? | faq:5
    Do you provide maps? | -
    Can I upgrade for free? | -
    If I call it off a week ahead do I lose money? | faq:6
    can i print for free | -
    Do you sell food for my dog? | -
    we needn't pack the travel crib then? | faq:5
    Can I have my luggage sent on to the next hotel? | -
    whats the penalty for pulling out | faq:6
    Is there a way to boil water in the bedroom? | faq:2
    Who has somewhere to hang wet walking gear? | tag:drying room yes
    anywhere I can plug in the Tesla overnight | tag:EV charging yes
    Which places will cook us dinner? | tag:evening meals yes
    who lets you keep the room into the afternoon on your last day | tag:late check-out yes
    Who's got a bed? | -
    is anyone's front desk still open late | hours
    anywhere to stay | -
    Which places are open in the evening? | hours
    what's a night cost | fact:rates
    Do you have twins? | option:twin yes
    How many bedrooms are there? | about:1
    Could we stay three weeks? | field:nights
    Address of Curlew Lodge please | fact:address
- title: The Signal Box Bunkhouse
  domain: hostel
  about: [A volunteer-run hostel beside a disused railway.]
  hours: Mo-Su 08:00-23:00
  facts: {address: Old Station Yard, website: signalbox.example, bunk price: £24 a night}
  faq:
    - ["Is bed linen included?", "Yes, sheets, duvet and pillow."]
    - ["Is there a curfew?", "No, your code opens the door all night."]
    - ["Do I need to be a member?", "No, anyone may stay."]
    - ["Can I cook my own meals?", "Yes, the kitchen has hobs and an oven."]
    - ["Is there an upper age limit?", "No, our oldest guest was 91."]
  tags: [women-only dorm, lockers, laundry, free breakfast, station pick-up, private rooms]
  operations:
    bookBunk:
      summary: Book a bunk
      fields:
        bunk: "string top, bottom | Which bunk"
  questions: |
    Are towels included? | -
    do i need to pack a sleeping bag | faq:1
    who has a dorm with no men in it | tag:women-only dorm yes
    Is parking included? | -
    Is there a TV? | -
    The gig ends at 2am, will I be locked out? | faq:2
    Anywhere with a bed for me? | -
    Do I need to be vaccinated? | -
    I haven't got a YHA card, does that matter | faq:3
    do I need to show a passport | -
    Which hostels have a washing machine? | tag:laundry yes
    Can I pitch my own tent? | -
    Is there a stove where I could boil some pasta? | faq:4
    Can I brew my own beer there lol | -
    who's open at 8 in the morning | hours
    Is there a lower age limit? | -
    I'm 68. Too old for you? | faq:5
    Is there a weight limit on the upper bunks? | -
    How much is a bunk? | fact:bunk price
    we don't have to be back by a set time do we | faq:2
    Is the bed linen hypoallergenic? | -
    Blankets and pillowcases aren't extra, right? | faq:1
    Who'll fetch me off the train? | tag:station pick-up yes
    Is there a shop? | -
    Must I join something first? | faq:3
    Is there a limit on shower time? | -
    is it self catering | faq:4
    Who does a place to sleep? | -
    is it only for young people | faq:5
    Can I have the lower one? | option:bottom yes
    Is wifi included | -
    anywhere I can shut my valuables away securely | tag:lockers yes
    Could Priya roast a chicken for the group? | faq:4
    Can I play my own music in the lounge? | -
    Is somebody still on reception at half past ten? | hours
    Do I need to be quiet after ten? | -
    who runs the place | about:1
    website? | fact:website
    Will there be a quilt on the mattress? | faq:1
    where exactly are you | fact:address
- title: Larch Hollow Campground
  domain: campground
  about: [Sixty wooded sites around a spring-fed lake.]
  hours: Mo-Su 09:00-19:00
  facts: {address: 700 Hollow Road, phone: 555-0172, nightly rate: $32 a site}
  faq:
    - ["Are campfires allowed?", "Yes, in the steel rings."]
    - ["Can I bring my own firewood?", "No, it spreads beetles. Buy ours at the gate."]
    - ["Can I swim in the lake?", "Yes, inside the buoys."]
    - ["Are the showers free?", "No, they take a dollar in quarters."]
    - ["Can I run a generator?", "No, not at any hour."]
    - ["Can friends visit for the day?", "Yes, for $5 each."]
  tags: [electric hookups, cabins, camp store, playground, dump station]
  operations:
    reserveSite:
      summary: Reserve a site
      fields:
        unit: "string! tent, trailer, motorhome | What you camp in"
  questions: |
    Are fireworks allowed? | -
    Can we toast marshmallows over real flames? | faq:1
    are hammocks allowed | -
    There's no ban on burning logs at our site? | faq:1
    Can I bring my own kayak? | -
    I have a trunk full of split oak from home, ok to burn that? | faq:2
    Can I bring my own picnic table? | -
    so we have to get our logs from you | faq:2
    Can I fish in the lake? | -
    Could the kids take a dip? | faq:3
    can i jet ski on the lake | -
    Bathing isn't prohibited, is it? | faq:3
    Are the showers cleaned daily? | -
    Do I need coins to get a wash? | faq:4
    Are the trail maps free? | -
    are the showers unisex | -
    Can I run a yoga class there? | -
    Is my little Honda gas inverter ok for making power? | faq:5
    Can I run a clothesline between the trees? | -
    Can I rent a canoe for the day? | -
    My sister wants to drop by for lunch but not sleep over | faq:6
    whats the charge for guests who arent staying the night | faq:6
    Can I skate on the lake in winter? | -
    Are dirt bikes allowed? | -
    is it ok to do laps in the water | faq:3
    Rinsing off doesn't cost anything, right? | faq:4
    We can't fire up the genny even at noon? | faq:5
    Who has sites with power for an RV? | tag:electric hookups yes
    anywhere to empty a black water tank | tag:dump station yes
    which places have swings and a slide | tag:playground yes
    Who has a shop on the grounds? | tag:camp store yes
    Anywhere to spend the night? | -
    who does camping | -
    Is someone still open at 6:30? | hours
    which campgrounds have the office open sunday | hours
    Cost per night? | fact:nightly rate
    Do you take motorhomes? | option:motorhome yes
    how many sites are there | about:1
    What number do I call? | fact:phone
    What do I put in the GPS? | fact:address
- title: Hotel Meridiana
  domain: hotel
  about: [A business hotel facing the exhibition centre.]
  facts: {address: 2 Fairground Avenue, phone: 01632 960724, check-in: From 15:00}
  faq:
    - ["Can I have a parcel delivered to the hotel?", "Yes, put your name and arrival date on it."]
    - ["Do the windows open?", "No, they are sealed."]
    - ["Can someone else pay for my room?", "Yes, we send them a payment link."]
    - ["Are the rooms cleaned every day?", "Yes, unless you hang out the sign."]
    - ["Can I smoke in my room?", "No, and that includes vaping."]
    - ["Will you tell callers my room number?", "No, never."]
  tags: [airport shuttle, gym, room service, meeting rooms, 24-hour bar, sofa beds]
  operations:
    bookRoom:
      summary: Book a room
      fields:
        grade: "string! standard, executive, suite | Grade of room"
  questions: |
    Can I have a hire car delivered to the hotel? | -
    Would you hold an Amazon box that gets there before I do? | faq:1
    who runs a bus to the terminal | tag:airport shuttle yes
    Do the windows have blackout blinds? | -
    I can't sleep without fresh air from outside. Can I let some in? | faq:2
    do the windows face south | -
    Who has a room? | -
    Can someone else sleep in my room? | -
    My boss wants to put the stay on her card, she isn't travelling | faq:3
    Can I pay for my room in euros? | -
    Anywhere with treadmills and weights? | tag:gym yes
    Are the rooms soundproofed? | -
    does housekeeping come each morning | faq:4
    Is the pool cleaned every day? | -
    Which hotels are open on Christmas Day? | hours
    Can I iron in my room? | -
    e-cigs aren't a problem upstairs are they | faq:5
    Can I have a massage in my room? | -
    When can I check in? | fact:check-in
    Will you tell me my room number in advance? | -
    If my ex rings up, could he find out which door I'm behind? | faq:6
    Will you tell me if the price drops? | -
    who will bring dinner up to me | tag:room service yes
    DHL is sending our brochures ahead, can you sign for them | faq:1
    Can I choose my room number? | -
    It needn't be me who settles the bill? | faq:3
    need a bed, who's got one | -
    So I won't go all week without anyone making the bed? | faq:4
    Are the rooms all the same size? | -
    May I light a cigar in the suite? | faq:5
    Which places have a boardroom for eight? | tag:meeting rooms yes
    can i crack the window a bit | faq:2
    Can someone else collect my loyalty points? | -
    is anyone open at 7pm | hours
    Reception won't give away where I'm sleeping to someone on the phone? | faq:6
    Do you have suites? | option:suite yes
    Are you near the exhibition centre? | about:1
    Could Dad cover the cost from abroad? | faq:3
    hotel phone no | fact:phone
    What street is the Meridiana on? | fact:address
- title: Hallpass
  domain: school pupils' app
  about: [The app for pupils of Thornbury Vale Academy., It was built by the sixth-form computing club.]
  hours: Mo-Fr 08:00-16:30
  facts: {help desk: Room 14, email: hallpass@thornburyvale.example, price: Free to pupils}
  faq:
    - ["Is a bullying report anonymous?", "Yes, no name is stored with it, so nobody can tell who sent it."]
    - ["Can teachers read my messages?", "No, only you and the person you write to can."]
    - ["Are my parents told when I book the counsellor?", "No, nobody at home is told."]
    - ["What does exam mode do?", "It silences every notification until your last paper is over."]
    - ["Does deleting my account remove my posts?", "Yes, all of them, within a day."]
    - ["Does the app track my location?", "No, it never asks where you are."]
  tags: [homework reminders, lunch pre-order, dark theme, works offline, lost property board, read-aloud]
  operations:
    bookCounsellor:
      summary: Book a talk with the counsellor
      fields:
        slot: "string! break, lunch, after_school | When in the day"
  questions: |
    Is the canteen survey anonymous? | -
    If I say Kyle keeps shoving me, will he know it came from me? | faq:1
    is my vote for school council anonymous | -
    they cant work out who flagged someone being picked on right | faq:1
    Can teachers read my essay drafts? | -
    can Mr Adeyemi see what i sent to Chloe | faq:2
    Can I unsend my messages? | -
    My DMs aren't visible to staff, are they? | faq:2
    Are my parents told when I get a detention? | -
    will mum find out im seeing the therapist at school | faq:3
    Are my parents told when I'm late? | -
    Is my form tutor told when I book a music room? | -
    What does guest mode do? | -
    how do I stop it pinging me all through my GCSEs | faq:4
    what does holiday mode do | -
    Does deleting my account remove my library fines? | -
    If I quit for good, is the stuff I put on the feed gone too? | faq:5
    Does changing my name update my posts? | -
    Does the app track my screen time? | -
    Could the head see that I was in town on Tuesday from my phone? | faq:6
    does the app track my grades | -
    it doesnt use gps does it | faq:6
    Can a bullying report include a photo? | -
    Dad won't get a letter about my counselling, will he? | faq:3
    Will I still get alerts with the exam setting on? | faq:4
    So nothing I shared stays up after I close my profile? | faq:5
    Can teachers change my password? | -
    which app nudges you when an assignment is due | tag:homework reminders yes
    anything that still runs with no signal | tag:works offline yes
    Who lets me choose my dinner ahead of the queue? | tag:lunch pre-order yes
    anywhere to list a missing PE kit | tag:lost property board yes
    Is anyone around at lunchtime? | hours
    who has an app | -
    is someone still there at 4 | hours
    anywhere for school stuff | -
    does it cost anything | fact:price
    Who made Hallpass? | about:2
    Can I see the counsellor at break? | option:break yes
    where's the help desk | fact:help desk
    What address do I email? | fact:email
