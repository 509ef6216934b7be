businesses:
  amber:
    title: Amber Cars
    domain: taxi
    tags: [electric fleet]
    operations:
      bookRide:
        summary: Book a taxi
        fields:
          from: "string! | Pick-up address"
          to: "string! | Drop-off address"
          date: "date! |"
          time: "time! | When the car should come"
          passengers: "integer! | How many are travelling"
          name: "string! | Passenger name"
          note_to_driver: "string | Optional"
  zip:
    title: Hop
    operations:
      requestCar:
        summary: Request a private hire car
        examples: [get me a cab]
        fields:
          origin: "string! | Start"
          destination: "string! | End"
          pickupAt: "date-time! | Pick-up"
          riders: "integer! | Seats needed"
          carClass: "string saloon, estate, executive | Class of car"
          phone: "string! |"
  stables:
    title: Hollybank Stables
    domain: horse riding
    operations:
      bookRide:
        summary: Book a ride on horseback
        fields:
          ride: "string! woodland, beach, arena | Where the ride goes"
          date: "date! | Day"
          start: "time! | Start"
          group_size: "integer! | Number of riders"
          contact: "string! | Name of the person booking"
          additional_info: "string | Whatever else the yard ought to know"
  ladle:
    title: Ladle & Spoon
    domain: catering
    operations:
      bookCatering:
        summary: Book food for an event at your venue
        fields:
          style: "string! buffet, barbecue, canapes, sit_down | Kind of service"
          eventDate: "date! |"
          guestCount: "integer! | Guests to feed"
          venue: "string! | Where the event is"
          budgetPerHead: "number | Pounds a head"
          hostName: "string! | Your name"
          requirements: "string | Other requirements"
      bookTasting:
        summary: Book a menu tasting at our kitchen
        fields:
          date: "date! |"
          time: "time! |"
          tasters: "integer! | How many come to taste"
          name: "string! |"
  strike:
    title: Parkway Lanes
    domain: bowling
    operations:
      reserveLane:
        summary: Reserve a tenpin bowling lane
        fields:
          day: "date! | Day of play"
          time: "time! |"
          bowlers: "integer! | People bowling"
          games: "integer | Games each"
          shoeHire: "boolean | Whether shoes are hired"
          name: "string! | Name on the lane"
conversations: |
  - | I need a taxi to [the eye hospital](to) on [Thursday](date) | amber.bookRide zip.requestCar
  from | [I won't be able to see much, so the driver will have to come and find me](+note)
  from | [27 Linden Walk](from), [it's the door down the side passage](+note)
  time | I won't be sorry to see the back of this winter | chat
  time | [ten to nine](time), and [a low car please as I can't climb into those vans](+note)
  passengers | [my niece is coming and she's allergic to cats, so not a car that's had one in](+note)
  passengers | [two](passengers) then
  name | [Knock loudly](+note)
  confirm | my niece is something in computers | chat
  confirm | It's [the eye hospital](to), as I said, not [the General](!to)
  confirm | [I can only pay by cash](+note)

  - | after a [buffet](style=buffet) for about [60](guestCount), [ten of them are vegan](+note) | ladle.bookCatering
  eventDate | ten of them are from my old rugby team | chat
  eventDate | [5 July](eventDate)
  venue | [there's no oven at the hall, only two sockets](+note)
  venue | [Meadway Scout Hut](venue), [bring your own drinking water as the tap's condemned](+note)
  budgetPerHead | [my godson is anaphylactic to cashews](+note)
  hostName | [could the tables be low enough for someone seated to serve themselves](+note)
  confirm | numbers have crept up to [68](guestCount)
  confirm | my godson is doing grade 5 trumpet | chat
  confirm | it's a [buffet](style=buffet) we're after, same as before
  confirm | Occasion: [my parents' golden wedding](+note)

  - | bowling [saturday](day) for [6](bowlers) | strike.reserveLane
  time | [2 of them are only 4 so we need the bumpers up](+note)
  time | [11am](time) [on an end lane if theres one going](+note)
  games | 2 of them start school in september | chat
  shoeHire | yeah, [one wears a leg brace and has to keep his own on](+note) | agree
  name | [can you leave the disco lights off](+note)
  name | [my eldest has a feeding tube and we'll need a plug for the pump](+note)
  confirm | [6](bowlers) bowling, thats not changed
  confirm | my fella reckons he's a pro | chat
  confirm | [we'll want one of those ramp things for the ball](+note)

  - | My granddaughter would like to go horse riding on [the beach](ride=beach) | stables.bookRide
  group_size | [She is ten and has never sat on a pony](+note)
  group_size | She is ten times cleverer than I ever was | chat
  group_size | [Two](group_size), I shall ride as well
  date | [I am seventeen stone, so you will need something sturdy](+note)
  start | [Good Friday](date) at [ten](start). [She had better be on a leading rein](+note)
  contact | [Please have a mounting block ready, my knees are not what they were](+note)
  confirm | [She wears a cochlear implant and the hat must fit over it](+note)
  confirm | She has her heart set on [the beach](ride=beach), so do keep that
  confirm | Her mother is a barrister | chat
  confirm | [A grey pony would make her year](+note)

  - | hop car from [the station](origin) to [9 Birch Grove](destination), [got a cat in a carrier](+note) | zip.requestCar
  pickupAt | [tonight](pickupAt) [10.40](pickupAt)
  riders | [i'd rather not chat, social anxiety](+note)
  riders | [just me](riders), [plus a folding bike for the boot](+note)
  carClass | i've been on trains since 6 this morning | chat
  phone | [pls wait at the side exit where it's lit](+note)
  phone | [07700 900771](phone) [message me the number plate first](+note)
  confirm | [10.40](pickupAt) like i told you
  confirm | my flatmate is a nightmare | chat
  confirm | [windows shut or she howls](+note)

  - | We'd like to come and taste your wedding menus | ladle.bookTasting
  tasters | [Four](tasters), and [both mothers are pescatarian](+note)
  date | [My fiancé can't eat anything from the nightshade family](+note)
  date | My fiancé can't dance to save his life | chat
  time | [February 20th](date) at [2](time). [His mother speaks Cantonese, so we'll be translating and need longer](+note)
  name | [Mine uses a powered chair that's 70cm wide](+note)
  name | [Please don't serve anything with alcohol in, I'm in my first trimester](+note)
  confirm | Dad wants in, so that's [five](tasters)
  confirm | We got engaged on a ferry | chat
  confirm | The date's still [February 20th](date)
  confirm | Also: [Dad has gout and is off red meat](+note)

  - | cab for my mum please, from [Rowan Court](from) to [the day centre](to) | amber.bookRide zip.requestCar
  business | use [Amber](@amber), [she likes to have the same driver as last time, Yusuf](+note)
  date | [she gets confused and mustn't be left until staff come out](+note)
  date | [tomorrow](date), [9.30](time), [remind her to lock her door](+note)
  passengers | she was a dinner lady for 30 years | chat
  name | [her frame needs to go in the boot](+note)
  name | Entry: [press 16 then the bell symbol](+note)
  confirm | [she'll need help with the seat belt](+note)
  confirm | pickup is [Rowan Court](from), same as I put, but make it [9.45](time)
  confirm | I'm in meetings until 4, what a day | chat

  - | Do you cater a [cookout](style=barbecue)? It's for [August 12](eventDate). | ladle.bookCatering
  guestCount | [Around a dozen guests keep halal, so we need a separate grill.](+note)
  guestCount | [45](guestCount) total, [with 3 who can't do corn](+note).
  venue | My brother-in-law thinks he's the king of brisket. | chat
  venue | [1180 Sycamore Drive](venue). [Come through the alley, the driveway's being repaved.](+note)
  budgetPerHead | [We have three toddlers running around, so the grill should be fenced off.](+note)
  hostName | [My wife has asthma, keep the smoke away from the porch.](+note)
  confirm | I told you [45](guestCount) and it's still [45](guestCount).
  confirm | We have three kids in college, pray for us. | chat
  confirm | [It's a homecoming for our son after nine months deployed.](+note)

  - | lane for the deaf club social, [Wed](day) [7pm](time). [We all sign, so staff should write things down](+note) | strike.reserveLane
  bowlers | [10](bowlers). [Our interpreter needs a seat facing us](+note)
  games | [Don't call us over the tannoy, come and wave](+note)
  games | [2](games) each
  shoeHire | We all went curling last month | chat
  name | [One hearing dog will be with us](+note)
  name | [Keep the lights up so we can see each other's hands](+note)
  confirm | Now [12](bowlers) people. Games still [2](games)
  confirm | Our chairman is moving to Derby | chat
  confirm | Emergency: [somebody must tell us in person if the alarm sounds](+note)

  - | hi can me n my friends do a [woodland](ride=woodland) pony trek | greet stables.bookRide
  date | [one of them had a bad fall last yr and wants to stay at a walk](+note)
  date | [this sunday](date) [n its ellies 18th](+note)
  group_size | one of them just got dumped so we're cheering her up lol | chat
  group_size | [4](group_size) of us, [2 wear hijab so need bigger helmets](+note)
  start | [id prefer a woman instructor](+note)
  contact | [i get really bad hayfever so not thru long grass](+note)
  confirm | actually [5](group_size)
  confirm | i used to have all the pony annuals | chat
  confirm | [woodland](ride=woodland) is deffo the one
  confirm | [we havent got boots, can we borrow some](+note)

  - | [Executive](carClass=executive) car to [City Airport](destination) for a visiting professor | zip.requestCar
  origin | [She speaks Japanese and very little else](+note)
  origin | [The Warden's Lodge](origin). [He should hold up a card reading Prof. Hirano](+note)
  pickupAt | She wrote the standard textbook on lichens | chat
  pickupAt | [Friday](pickupAt) at [05:15](pickupAt), [engine off while waiting, as students are asleep](+note)
  riders | [There is a fragile instrument case which has to travel upright](+note)
  phone | [The porter will raise the barrier if the driver gives my name](+note)
  confirm | Her assistant is travelling too, so [2](riders) seats
  confirm | I must insist on the [executive](carClass=executive) class
  confirm | I am merely the departmental dogsbody | chat
  confirm | Payment: [she must not be asked for money](+note)

  - | Namaste, we need caterers for a housewarming, [80](guestCount) pax. [Food must be pure veg, no egg also.](+note) | greet ladle.bookCatering
  style | [Sit down](style=sit_down) meal, [on banana leaves if you can arrange](+note)
  eventDate | [Five or six elders are fasting that day and will take only fruit and milk](+note)
  eventDate | Five or six cousins are doctors in our family | chat
  venue | [Staff should kindly remove shoes at the entrance](+note)
  budgetPerHead | [£22](budgetPerHead) or so, [and keep it less spicy for the kids](+note)
  hostName | [Serving to begin only after the pooja finishes](+note)
  confirm | Please increase to [95](guestCount)
  confirm | My son got the keys only last Tuesday | chat
  confirm | Budget will remain [£22](budgetPerHead) only

  - | I'd like to take my husband bowling on [Monday](day) | strike.reserveLane
  time | [He's recovering from a heart operation and will need your lightest ball](+note)
  time | He's building a model railway in the loft | chat
  bowlers | [the pair of us](bowlers), at [noon](time)
  games | [Could we be a few lanes away from any children's parties](+note)
  shoeHire | yes please, [with velcro, as he can't bend to do laces](+note) | agree
  name | [I have macular degeneration and can't read the score screen](+note)
  confirm | I have a sister in Whitby I ought to ring | chat
  confirm | [Monday](day), that's it, just as I asked | agree
  confirm | [It's fifty years to the day since our first date there](+note)

  - | taxi NOW from [Aldi on Broad St](from), [ive got 8 bags and a bad wrist so he'll have to load them](+note) | amber.bookRide zip.requestCar
  to | [52 Quarry Rd](to) [and he'll need change for a fifty](+note)
  passengers | [baby needs a rear facing seat](+note)
  passengers | [3](passengers) with the kids
  name | my kids are doing my head in | chat
  name | [dont send one that stinks of fags](+note)
  confirm | are you thick, i said [52 Quarry Rd](to)
  confirm | [im by the trolleys in a red coat](+note)
  confirm | my ex was meant to have them today | chat
  confirm | [go right up to the door its a steep hill](+note)

  - | Enquiring about an [arena](ride=arena) riding session for [three](group_size) young people from our special school | stables.bookRide
  date | [Each of them needs someone walking alongside](+note)
  date | [Tuesday the 14th](date), [1.30](start)
  contact | Each of them has a part in the Christmas play | chat
  contact | [One has cerebral palsy and needs a hoist to mount](+note)
  contact | [Gwen Sandoval](contact). [Please keep the yard dogs shut away](+note)
  confirm | Communication: [two use Makaton](+note)
  confirm | A fourth has got his consent form in, so [four](group_size)
  confirm | My colleague used to event when she was younger | chat
  confirm | We do need it to be in the [arena](ride=arena)
  confirm | [No tractors running while we're there if that can be managed](+note)

  - | tasting session [next fri](date) at [5](time)? | ladle.bookTasting
  tasters | [low FODMAP for me](+note)
  tasters | [2](tasters), [plus a sleeping newborn in a car seat who won't be eating](+note)
  name | my wife did a cookery course in Bologna once | chat
  name | [she can't stand for long after the caesarean](+note)
  name | [is there somewhere private she could express milk, she'll need it](+note)
  confirm | [we'd like to take home whatever we don't finish](+note)
  confirm | leave it on [next fri](date), just go a bit later, [5.30](time)
  confirm | I haven't slept since the 3rd | chat
  confirm | intolerance: [sulphites](+note)

  - | please a car for go to [the registry office](destination), [we are getting married](+note) | zip.requestCar amber.bookRide
  origin | from [8 Poplar Mews](origin), [please bring umbrella to the door if rain](+note)
  riders | [the dress is very big, I need all the back seat](+note)
  riders | we are [3](riders) persons
  pickupAt | my future husband is from Romania | chat
  carClass | [estate](carClass=estate). [If driver speak Portuguese is better](+note)
  phone | [my witness have a broken foot and must put the leg straight](+note)
  confirm | yes [3](riders) persons, same I say before | agree
  confirm | my mother is crying already since Monday | chat
  confirm | [please drive slow, I will hold the cake](+note)

  - | [Canapés](style=canapes) for a gallery opening at [Studio Nine](venue) | ladle.bookCatering
  guestCount | [Nothing red or drippy, there are unframed works on the walls](+note)
  guestCount | Call it [120](guestCount). [Our main patron won't touch anything with palm oil](+note)
  eventDate | The artist is my former lodger | chat
  eventDate | [The artist is severely allergic to fish, even airborne](+note)
  budgetPerHead | [We're up two flights with no lift](+note)
  hostName | [Cosima Hart](hostName), and [I'd like the waiters in plain black](+note)
  confirm | RSVPs are thin. [90](guestCount), not [120](!guestCount) | refuse
  confirm | I haven't sold a painting since March | chat
  confirm | [Canapés](style=canapes) regardless
  confirm | Loading: [the street is closed to vans after 4](+note)

  - | sons 16th, wants to go bowling with [7](bowlers) in total, [can you put his name up on the screens](+note) | strike.reserveLane
  day | [the 30th](day), [we'll need a fridge for the cake](+note)
  time | [one of his mates has tourettes, just so staff dont tell him off](+note)
  time | one of his mates has a trial with Villa | chat
  games | [3](games) games
  shoeHire | [he's a size 14 so have a big pair put by](+note)
  name | [no energy drinks to be sold to them please](+note)
  confirm | still [3](games) games but [8](bowlers) lads
  confirm | he's taller than me now | chat
  confirm | [me and his mum want a table well away so we dont embarrass him](+note)

  - | Amber Cars to collect my daughter from [Highfield School](from) at [3.20](time) | amber.bookRide
  to | [She's 12 and travelling alone, so the driver should show his badge](+note)
  to | her gran's, [4 Elm Rise](to)
  date | She's 12 going on 25 | chat
  date | [this Wednesday](date). [She'll have a cello with her](+note)
  name | Password: [the driver has to say pineapple or she won't get in](+note)
  passengers | [Ring me once she's been dropped off](+note)
  confirm | Her friend's going as well, which makes [2](passengers)
  confirm | Her gran makes a wonderful trifle | chat
  confirm | [3.20](time) sharp, as I say

  - | thinking of a horse ride for me and the wife on [the 8th](date) | stables.bookRide
  ride | [she's ridden for 20 years and will want something lively](+note)
  ride | [through the woods](ride=woodland), [avoiding any road work if you can](+note)
  start | she's worked at the same bank for 20 years | chat
  start | [I'm terrified of heights so the smallest horse that'll carry me](+note)
  group_size | [2](group_size), [and could someone take a photo of us, it's our anniversary](+note)
  contact | [I'm deaf in my right ear](+note)
  confirm | no change to the day, [the 8th](date)
  confirm | I'm more of a motorbike man myself | chat
  confirm | medical: [I'm on blood thinners](+note)

  - | I have to arrange food for a wake on [Monday](eventDate) | ladle.bookCatering
  style | a simple [buffet](style=buffet), [things that can be eaten without a knife](+note)
  guestCount | [About half will be over eighty, so nothing too chewy](+note)
  guestCount | perhaps [thirty-five](guestCount)
  venue | Dad was one of nine | chat
  venue | [Please set up while we're at the crematorium, the key is with number 11](+note)
  hostName | [I'd find email easier than phone calls just now](+note)
  confirm | [He loved pork pies and we'd like some on the table](+note)
  confirm | My aunt has an opinion on everything | chat
  confirm | better say [forty](guestCount), and it is [Monday](eventDate), yes

  - | get me a ride to [the dialysis unit](destination) [tomorrow](pickupAt) at [6:45 am](pickupAt) | zip.requestCar amber.bookRide
  origin | [310 Maple Street](origin), [I'm in the rear unit, past the dumpsters](+note)
  riders | [I travel with a portable oxygen tank](+note)
  riders | [I get dizzy, so take the corners gently](+note)
  carClass | I was a mailman for 28 years | chat
  carClass | [don't grab my left arm when helping me, it has a fistula](+note)
  phone | [takes me a good five minutes to get down the steps](+note)
  confirm | has to be [6:45 am](pickupAt), no later
  confirm | my grandson plays shortstop | chat
  confirm | [I'd appreciate the front seat pushed all the way back](+note)

  - | Could [three](tasters) of us from the parish committee sample your food before we commit? | ladle.bookTasting
  date | [The vicar is a type 2 diabetic](+note)
  date | The vicar is a keen cyclist | chat
  date | [The 5th of March](date) would do nicely
  time | [11.30](time), and [we'd need a loop system if you have one](+note)
  name | [Mrs Pell brings her Pekingese everywhere and won't leave him in the car](+note)
  name | [Might we have the recipes printed in large type?](+note)
  confirm | The organist has invited himself. [Four](tasters).
  confirm | The organist has six grandchildren | chat
  confirm | We're holding to [11.30](time)
  confirm | N.B.: [celery disagrees with me violently](+note)

  - | team night at parkway lanes [thursday](day), [15](bowlers) heads | strike.reserveLane
  time | [one colleague is 8 months pregnant and would like a comfy seat to watch from](+note)
  time | [6.30](time)
  games | one colleague is 8 months into learning the banjo | chat
  games | [lanes next to each other please](+note)
  shoeHire | nope | refuse
  name | [three of us will need a quiet spot to pray around sunset](+note)
  name | [Oluwaseun Bright](name). [step free route from the car park needed](+note)
  confirm | [15](bowlers) is correct, stop asking | agree
  confirm | our manager is weirdly competitive | chat
  confirm | [we want to hand out a trophy at the end, could we borrow a mic](+note)

  - | need a cab to [Parkside Vets](to), [the dog's hurt and he's a 40 kilo mastiff](+note) | amber.bookRide zip.requestCar
  from | [we'll need a hand lifting him in](+note)
  from | [2 Orchard End](from)
  passengers | my neighbour's useless, he's just stood there watching | chat
  passengers | [me and my daughter](passengers)
  time | [put a sheet on the seat, his paw is bleeding](+note)
  name | [he growls at men in hats](+note)
  confirm | [Parkside Vets](to) yes, that one | agree
  confirm | my daughter's meant to be revising | chat
  confirm | [ask the driver to wait outside after, might be 20 mins](+note)

  - | Hollybank, [6](group_size) riders, [Saturday](date) [9am](start) | stables.bookRide
  ride | Experience: [4 beginners, 2 who can canter](+note)
  ride | [beach](ride=beach), [but no going into the water](+note)
  contact | [French-speaking guide if available](+note)
  contact | Two of the party are pilots | chat
  contact | [Thibault Marsh](contact). [One rider has a bee sting allergy and carries adrenaline](+note)
  confirm | [Grandmother isn't riding but would like a chair to watch us set off](+note)
  confirm | Down to [5](group_size)
  confirm | Grandmother isn't fond of English coffee | chat
  confirm | Start time unchanged, [9am](start)
  confirm | Correct. [Keep the two brothers apart in the line, they race](+note) | agree

  - | so um we're doing a christening lunch and I need someone to do the food it's at [the cricket pavilion](venue) | ladle.bookCatering
  guestCount | [there'll be seven or eight babies so some plain mashed veg would be good](+note)
  guestCount | [fifty](guestCount) I think and [two of the aunties can't have wheat](+note)
  style | there'll be tears from my mother I guarantee it | chat
  style | [barbecue](style=barbecue) and [no honey in anything because of the little ones](+note)
  eventDate | [you can't drive on the grass so bring a trolley](+note)
  hostName | [the godfather's blind so could somebody plate his up and tell him what's where](+note)
  confirm | yeah no it's still [the cricket pavilion](venue) but more like [fifty five](guestCount) people
  confirm | the godfather's my oldest friend from primary school | chat
  confirm | [we've got to be cleared out by five for the match](+note)
