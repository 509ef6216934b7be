- title: Stillwater Day Spa
  domain: day spa
  about: [A quiet spa in a converted watermill., We use only organic oils.]
  hours: Tu-Su 09:00-20:00
  facts:
    address: Mill Lane, Overbrook
    phone: 01632 960135
    prices: Treatments £45 to £110
    day pass: £35
  faq:
    - ["Are robes provided?", "Yes, with towels and slippers."]
    - ["Can I have a massage while pregnant?", "Yes, after the first twelve weeks."]
    - ["Can children come?", "No, guests must be 16 or over."]
  tags: [steam room, gift vouchers, free parking]
  operations:
    bookTreatment:
      summary: Book a treatment
      fields:
        treatment: "string! massage, facial, body_wrap | Treatment wanted"
        people: "integer! | People treated at the same time, at most 4"
        lunch: "boolean | A light lunch, £15"
  questions: |
    When is Stillwater Day Spa open? | hours
    Are you closed on Mondays? | hours
    How much does Stillwater Day Spa cost? | fact:prices; fact:day pass
    What do your treatments cost? | fact:prices
    How much is a day pass? | fact:day pass
    Where is Stillwater Day Spa? | fact:address
    What is the spa's phone number? | fact:phone
    What treatments does Stillwater offer? | field:treatment
    Do you do facials? | option:facial yes
    Can I get a manicure at Stillwater? | field:treatment
    Will I be given a robe? | faq:1
    Is there anything I need to bring? | faq:1
    Is a massage possible during pregnancy? | faq:2
    I'm five months along, can I still be treated? | faq:2
    Are children allowed at Stillwater? | faq:3
    My daughter is fourteen, can she join me? | faq:3
    Does Stillwater Day Spa have a steam room? | tag:steam room yes
    Can I buy a treatment as a gift? | tag:gift vouchers yes
    Can I park at the spa? | tag:free parking yes
    Do I need coins for the car park? | tag:free parking
    How many people can come together? | field:people
    Could you take a hen party of ten? | field:people
    Is lunch included at Stillwater? | field:lunch
    Can we get something to eat? | field:lunch
    What products do you use? | about:2
    What kind of place is Stillwater? | about:1
    How do I contact Stillwater Day Spa? | fact:phone
    What is your address? | fact:address
    Does Stillwater have a swimming pool? | -
    Can I ask for a female therapist? | -
    What is your cancellation policy? | -
    Do you have an email address? | -
    Can I buy the oils to take home? | -
    How hot is the steam room? | -
    Do you run a massage course? | -
    When do the vouchers expire? | -
- title: Locked Door Escapes
  domain: escape rooms
  about: [Three hand-built escape rooms beneath the old bank.]
  hours: We-Su 11:00-22:00
  facts:
    address: 5 Exchange Street, Brayford
    website: https://lockeddoor.example
    price: £24 per player
    game length: 60 minutes
    minimum age: 10, with an adult
  faq:
    - ["Are we really locked in?", "No, you can walk out at any time."]
    - ["Will we be put with strangers?", "No, every game is private."]
    - ["Do we get hints?", "Yes, as many as you ask for."]
  tags: [team building, wheelchair accessible]
  operations:
    bookGame:
      summary: Book a game
      fields:
        theme: "string! heist, submarine, haunted_library | Which room to play"
        players: "integer! | Players, from 2 to 7"
        photo: "boolean | A printed team photo, £5"
  questions: |
    What time does Locked Door Escapes shut? | hours
    Are you open on Tuesday? | hours
    How much is Locked Door Escapes? | fact:price
    What would it cost for four of us? | fact:price
    What is the address of Locked Door Escapes? | fact:address
    Where do we go? | fact:address; about:1
    Do you have a website? | fact:website
    How long does a game last? | fact:game length
    Is there an age limit at Locked Door Escapes? | fact:minimum age
    Can my eight-year-old play? | fact:minimum age
    Is the door actually locked? | faq:1
    I get claustrophobic, can I leave halfway? | faq:1
    Do we have to play with strangers? | faq:2
    Will it be only our group in there? | faq:2
    Can we ask for hints? | faq:3
    What happens if we get stuck? | faq:3
    Does Locked Door Escapes do corporate team events? | tag:team building yes
    Can a wheelchair user take part? | tag:wheelchair accessible yes
    What themes does Locked Door Escapes have? | field:theme
    Is there a heist room? | option:heist yes
    Do you have a pirate room? | field:theme
    How many players can go in one room? | field:players
    Can I play on my own? | field:players
    Do we get a team photo? | field:photo
    How many rooms are there at Locked Door Escapes? | about:1; field:theme
    What is Locked Door Escapes? | about:1
    What is the price per person? | fact:price
    How many people can play at Locked Door Escapes? | field:players
    Is there parking at Locked Door Escapes? | -
    Do you offer a student discount? | -
    What is your phone number? | -
    Is there a cafe? | -
    What is the record time for the submarine? | -
    Can I pay by bank transfer? | -
    Do you sell board games? | -
    Could you build an escape room at my house? | -
- title: Gritstone Climbing Centre
  domain: indoor climbing
  about: [An indoor climbing centre with walls up to 15 metres.]
  hours: Mo-Su 07:00-22:00
  facts:
    address: Unit 4, Quarry Park, Denholm
    email: climb@gritstone.example
    entry price: £13 for adults, £9 for under-18s
    membership: £48 a month
  faq:
    - ["Do I need experience?", "No, beginners get a free induction."]
    - ["What should I wear?", "Loose sports clothes and thin socks."]
    - ["Do spectators pay?", "No, watching is free."]
  tags: [cafe, showers, birthday parties]
  operations:
    bookSession:
      summary: Book a session
      fields:
        activity: "string! bouldering, top_rope, lead_climbing | Kind of climbing"
        climbers: "integer! | Number of climbers, up to 8"
        shoeHire: "boolean | Hire climbing shoes, £4 a pair"
  questions: |
    What are the opening times at Gritstone? | hours
    How early do you open on weekdays? | hours
    How much does it cost to climb at Gritstone? | fact:entry price; fact:membership
    Is it cheaper for children? | fact:entry price
    Does Gritstone have a monthly membership? | fact:membership
    Where is Gritstone Climbing Centre? | fact:address
    How can I contact the centre? | fact:email
    What is your email? | fact:email
    Is any experience needed? | faq:1
    I've never been up a wall in my life, can I come? | faq:1
    What do I wear to Gritstone? | faq:2
    Are jeans all right? | faq:2
    Is there a charge for spectators? | faq:3
    Can I just sit and watch my son? | faq:3
    Does Gritstone have a cafe? | tag:cafe yes
    Can I shower afterwards? | tag:showers yes
    Do I have to go home to wash? | tag:showers
    Does Gritstone host birthday parties? | tag:birthday parties yes
    What kinds of climbing do you offer? | field:activity
    Is there bouldering at Gritstone? | option:bouldering yes
    Do you do ice climbing? | field:activity
    How many climbers can I book for? | field:climbers
    Can I hire shoes? | field:shoeHire
    Are shoes included in the entry price? | field:shoeHire
    How high are the walls? | about:1
    Is it indoors? | about:1
    What is the entry fee at Gritstone? | fact:entry price
    What is the centre's address? | fact:address
    Are there lockers at Gritstone? | -
    Can I bring my dog? | -
    Which bus goes to the centre? | -
    Is there a weight limit? | -
    Do you resole climbing shoes? | -
    Does the cafe have oat milk? | -
    How do I cancel my membership? | -
    Do you sell rope? | -
- title: Northlight Portraits
  domain: photography studio
  about: [Natural-light portraits by photographer Imogen Achebe.]
  facts:
    studio address: 21 Glass Street, Farrow
    phone: 555-0151
    website: https://northlight.example
    session price: $180 for an hour, with ten edited photos
    extra prints: $15 each
  faq:
    - ["When will I get my photos?", "Within ten days, in an online gallery."]
    - ["Do you shoot weddings?", "No, we only do portraits."]
    - ["Do you give out raw files?", "No."]
    - ["Can I change outfits?", "Yes, up to three times."]
  tags: [pets welcome]
  operations:
    bookShoot:
      summary: Book a photo shoot
      fields:
        shoot: "string! headshot, family, newborn | Type of shoot"
        subjects: "integer! | People in the pictures, at most 10"
        makeup: "boolean | Hair and makeup artist, $70"
  questions: |
    When is the studio open? | hours
    Is Northlight Portraits open on weekends? | hours
    How much does Northlight Portraits charge? | fact:session price
    How many photos are included? | fact:session price
    How long is a session? | fact:session price
    What do additional prints cost? | fact:extra prints
    Where is Northlight Portraits? | fact:studio address
    How do I reach Northlight by phone? | fact:phone
    What is your web address? | fact:website
    How soon will my photos be ready? | faq:1
    What's your turnaround? | faq:1
    Does Northlight photograph weddings? | faq:2
    We're getting married in June, could you cover the day? | faq:2
    Can I have the raw files? | faq:3
    Will you hand over the unedited originals? | faq:3
    Are outfit changes allowed? | faq:4
    Could I do some in a suit and some in a T-shirt? | faq:4
    Can our dog be in the pictures? | tag:pets welcome yes
    Are animals forbidden in the studio? | tag:pets welcome
    What kind of photography does Northlight do? | field:shoot; about:1
    Do you take headshots? | option:headshot yes
    Do you do product shoots? | field:shoot; faq:2
    How many people can be in the shoot? | field:subjects
    Is hair and makeup included? | field:makeup
    Who is the photographer at Northlight Portraits? | about:1
    Do you photograph newborn babies? | option:newborn yes
    What are your prices? | fact:session price; fact:extra prints
    How can I contact Northlight Portraits? | fact:phone; fact:website
    Is there parking at Northlight Portraits? | -
    Do you need a deposit? | -
    What camera do you use? | -
    Does the building have an elevator? | -
    Can you restore an old family photo? | -
    Can I rent the studio for my own work? | -
    Do you sell frames for the prints? | -
    Do you teach photography? | -
- title: Redline Karting
  domain: go-karting
  about: [An 800-metre outdoor circuit with electric karts.]
  hours: Th-Su 10:00-21:00
  facts:
    address: The Old Airfield, Tarnby
    phone: 01632 960248
    prices: £32 for 20 minutes, £55 for 40
    minimum height: 130 cm
    top speed: 45 mph
  faq:
    - ["Do I need a driving licence?", "No."]
    - ["Do you race in the rain?", "Yes, we lend waterproofs."]
    - ["Are helmets included?", "Yes, with a suit and gloves."]
  tags: [viewing gallery, snack bar]
  operations:
    bookRace:
      summary: Book a race
      fields:
        format: "string! practice, grand_prix, endurance | Race format"
        drivers: "integer! | Drivers on track, 14 at most"
        video: "boolean | Onboard video of your race, £8"
  questions: |
    Which days is Redline Karting open? | hours
    What time do you close on Sunday? | hours
    What are Redline Karting's prices? | fact:prices
    How much is it per person? | fact:prices
    Where is the track? | fact:address
    What is the number for Redline Karting? | fact:phone
    How tall do you have to be? | fact:minimum height
    How fast do the karts at Redline go? | fact:top speed
    Is a driving licence required at Redline Karting? | faq:1
    I haven't passed my test, can I still race? | faq:1
    Does racing go ahead if it rains? | faq:2
    The forecast looks awful, will it be called off? | faq:2
    Does Redline provide helmets? | faq:3
    Do I need to bring any safety gear? | faq:3
    Can my family watch? | tag:viewing gallery yes
    Can we buy food at Redline Karting? | tag:snack bar yes
    Is there nowhere to get a snack? | tag:snack bar
    What types of race do you run? | field:format
    Can we do a grand prix? | option:grand_prix yes
    Do you do drifting sessions? | field:format
    How many people can race at once? | field:drivers
    Can twenty of us be on track together? | field:drivers
    Can I get a video of my race? | field:video
    Is Redline Karting indoors or outdoors? | about:1
    Are the karts petrol? | about:1
    How long is the circuit? | about:1
    Where is Redline Karting located? | fact:address
    How do I get in touch with you? | fact:phone
    Does Redline Karting sell gift vouchers? | -
    Can I pay on the day? | -
    Is there a train station nearby? | -
    Can I move my booking to another date? | -
    Do you give driving lessons? | -
    Can I charge my electric car there? | -
    Do you sell used karts? | -
    Who holds the track record? | -
- title: Slow Tide Yoga
  domain: yoga studio
  about: [A neighborhood yoga studio for all levels.]
  hours: Mo-Sa 06:30-20:30
  facts:
    address: 309 Linden Avenue, second floor
    email: hello@slowtide.example
    drop-in price: $20 a class
    ten-class pack: $160
    class length: 75 minutes
  faq:
    - ["Is the first class free?", "Yes, for local residents."]
    - ["Can I come in late?", "No, the door is locked when class starts."]
  tags: [changing rooms, online classes, bike rack]
  operations:
    bookClass:
      summary: Book a class
      fields:
        style: "string! vinyasa, yin, prenatal | Style of yoga"
        spots: "integer! | Spots to reserve, up to 3"
        mat: "boolean | Rent a mat for $2"
  questions: |
    What hours does Slow Tide Yoga keep? | hours
    Is the studio open on Sundays? | hours
    How much are classes at Slow Tide Yoga? | fact:drop-in price; fact:ten-class pack
    What does a single class cost? | fact:drop-in price
    Is there a discount if I buy several classes? | fact:ten-class pack
    Where is Slow Tide Yoga located? | fact:address
    What floor is the studio on? | fact:address
    How do I email Slow Tide? | fact:email
    How long is each class? | fact:class length
    Do I get my first class free at Slow Tide? | faq:1
    Can I try it out before paying anything? | faq:1
    Will you let me in if I'm late? | faq:2
    My bus arrives five minutes after the start, is that a problem? | faq:2
    Is there somewhere to get changed? | tag:changing rooms yes
    Does Slow Tide Yoga teach online? | tag:online classes yes
    Are classes in person only? | tag:online classes
    Can I lock my bicycle up there? | tag:bike rack yes
    What styles of yoga does Slow Tide teach? | field:style
    Do you have a class for pregnant women? | option:prenatal yes
    Do you offer Bikram? | field:style
    Is there a yin class? | option:yin yes
    How many spots can I reserve at once? | field:spots
    Do I need to bring my own mat? | field:mat
    How much is mat rental? | field:mat
    Is Slow Tide suitable for beginners? | about:1
    What sort of business is Slow Tide? | about:1
    How can I contact Slow Tide Yoga? | fact:email
    Is it expensive? | fact:drop-in price; fact:ten-class pack
    Does Slow Tide Yoga have a phone number? | -
    Do you offer childcare? | -
    Who are the teachers? | -
    Do you accept health insurance? | -
    Do you run yoga retreats abroad? | -
    Can I rent a bike? | -
    Is there a locker for my laptop? | -
    What is the best brand of mat? | -
- title: Blackthorn Tattoo
  domain: tattoo studio
  about: [Custom tattoos by three resident artists., All our inks are vegan.]
  facts:
    address: 12 Ropewalk, Dunmouth
    phone: 01632 960364
    hourly rate: £90
    minimum charge: £60
    deposit: £40, not refundable
  faq:
    - ["How old do I have to be?", "18, with photo ID, even with a parent's consent."]
    - ["Do you do piercings?", "No."]
    - ["Are touch-ups free?", "Yes, within six months."]
    - ["Can you cover an old tattoo?", "Usually, yes. Send us a photo first."]
  tags: [walk-ins welcome, card payments]
  operations:
    bookSitting:
      summary: Book a sitting
      fields:
        style: "string! fine_line, traditional, blackwork | Tattoo style"
        numbing: "boolean | Numbing cream, £10"
  questions: |
    What time does Blackthorn Tattoo open? | hours
    Are you open late on any evening? | hours
    How much does a tattoo cost at Blackthorn? | fact:hourly rate; fact:minimum charge
    What do you charge per hour? | fact:hourly rate
    What's the least I would pay for something tiny? | fact:minimum charge
    Do I get my deposit back if I cancel? | fact:deposit
    Where can I find Blackthorn Tattoo? | fact:address
    How do I phone the studio? | fact:phone
    What is the minimum age at Blackthorn Tattoo? | faq:1
    Can I get one at seventeen if my mum agrees? | faq:1
    Does Blackthorn offer piercing? | faq:2
    Could you put a stud in my nose? | faq:2
    Do you charge for touch-ups? | faq:3
    What if some of it fades as it heals? | faq:3
    Do you do cover-ups of old tattoos? | faq:4
    Can you hide my ex's name on my arm? | faq:4
    Does Blackthorn Tattoo take walk-ins? | tag:walk-ins welcome yes
    Is it by appointment only? | tag:walk-ins welcome
    Can I pay by card? | tag:card payments yes
    Are you cash only? | tag:card payments
    What styles does Blackthorn do? | field:style
    Do you do fine line work? | option:fine_line yes
    Can you do watercolour tattoos? | field:style
    Do you have anything for the pain? | field:numbing
    Is your ink vegan? | about:2
    How many artists work there? | about:1
    What is Blackthorn Tattoo's phone number? | fact:phone
    How much is the deposit? | fact:deposit
    Can I bring a friend to Blackthorn? | -
    Is there parking outside? | -
    What is your Instagram? | -
    Do you take on apprentices? | -
    How soon can I swim after a tattoo? | -
    Do you do laser tattoo removal? | -
    Do you sell gift cards? | -
    How old is the studio? | -
- title: Hollybank Riding Stables
  domain: horse riding
  about: [Horse riding on open moorland with qualified instructors.]
  hours: Tu-Su 09:00-17:00
  facts:
    address: Hollybank Farm, Cragside
    phone: 01632 960487
    email: ride@hollybank.example
    prices: Lessons £38, two-hour treks £65
    weight limit: 95 kg
  faq:
    - ["Are hats provided?", "Yes, riding hats and boots are lent free."]
    - ["Can I keep my own horse with you?", "No, we do not offer livery."]
    - ["What age can children start?", "From four years old."]
  tags: [beginners welcome, indoor arena]
  operations:
    bookRide:
      summary: Book a ride
      fields:
        ride: "string! lesson, trek, pony_ride | Kind of ride"
        riders: "integer! | Number of riders, no more than 6"
        picnic: "boolean | A picnic on the moor, £9 a rider"
  questions: |
    When are the stables open? | hours
    Is Hollybank open on a Monday? | hours
    How much does riding at Hollybank cost? | fact:prices
    What is the price of a lesson? | fact:prices
    How long is a trek? | fact:prices
    Where are Hollybank Riding Stables? | fact:address
    What's the phone number for the stables? | fact:phone
    Can I write to Hollybank by email? | fact:email
    How do I get in contact with Hollybank? | fact:phone; fact:email
    Is there a weight limit? | fact:weight limit
    I'm sixteen stone, am I too heavy? | fact:weight limit
    Does Hollybank provide riding hats? | faq:1
    Do I have to buy any kit first? | faq:1
    Can I stable my own horse at Hollybank? | faq:2
    I need somewhere for my mare to live, can you have her? | faq:2
    How old do children need to be? | faq:3
    Is my three-year-old too young? | faq:3
    Can I come if I've never ridden? | tag:beginners welcome yes
    Is it only for experienced riders? | tag:beginners welcome
    Does Hollybank have an indoor arena? | tag:indoor arena yes
    What kinds of ride do you offer? | field:ride
    Do you do pony rides? | option:pony_ride yes
    Do you do carriage rides? | field:ride
    How many riders can you take? | field:riders
    Can we add a picnic? | field:picnic
    Are your instructors qualified? | about:1
    What is your address? | fact:address
    Can Hollybank take a group of nine? | field:riders
    Are there toilets at Hollybank? | -
    Can I pay by card? | -
    Can I volunteer with you? | -
    Do I need my own insurance? | -
    Do you have any horses for sale? | -
    Can we camp on the farm? | -
    What breed are the ponies? | -
    Is there a playground for children? | -
