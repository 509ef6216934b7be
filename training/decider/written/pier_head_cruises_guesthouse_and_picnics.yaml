businesses:
  puffin:
    title: Puffin Cruises
    domain: boat trips
    operations:
      bookCruise:
        summary: Book seats on a sightseeing cruise
        fields:
          route: "string! seal_island, lighthouse, sunset | Which cruise"
          date: "date! | Day of sailing"
          time: "time! | Departure"
          adults: "integer! | Grown-ups"
          children: "integer | Under sixteens"
          name: "string! | Lead name"
          crew_notes: "string | Anything the crew should be aware of"
  skipper:
    title: Morwenna
    operations:
      reserveTrip:
        summary: Reserve places on a boat trip round the bay
        examples: [take us out on the water]
        fields:
          tripType: "string! seal_island, fishing, caves | Trip"
          departure: "date-time! |"
          headcount: "integer! | Persons aboard"
          contactName: "string! |"
          mobile: "string! | In case of bad weather"
  gull:
    title: Gull House
    domain: guesthouse
    tags: [sea view]
    operations:
      bookRoom:
        summary: Book a stay with breakfast
        fields:
          check_in: "date! | First night"
          check_out: "date! | Day you leave"
          guests: "integer! | People staying"
          room: "string single, double, twin, family | Type of room"
          guest_name: "string! |"
          email: "email! |"
          remarks: "string | Optional remarks for the hosts"
      bookCreamTea:
        summary: Book afternoon tea in the conservatory
        fields:
          date: "date! |"
          sitting: "time! | Time of the sitting"
          people: "integer! | How many for tea"
          name: "string! | Name"
  museum:
    title: Old Lifeboat Museum
    domain: boats
    operations:
      bookTour:
        summary: Book a guided tour of the museum's boat collection on land
        fields:
          visit_date: "date! | Day of the visit"
          slot: "time! | Start of the tour"
          visitors: "integer! | Size of the group"
          organiser: "string! | Who is in charge"
          email: "email | For the tickets"
  wicker:
    title: Wicker & Rye
    domain: picnic hampers
    operations:
      orderPicnic:
        summary: Have a picnic hamper delivered
        fields:
          hamper: "string! ploughmans, seafood, deluxe | Which hamper"
          feeds: "integer! | Number of people eating"
          day: "date! | Delivery day"
          deliverTo: "string! | Address"
          cutlery: "boolean | Whether cutlery is packed"
          customerName: "string! |"
          anythingElse: "string |"
conversations: |
  - | we'd love to go and see [the seals](route=seal_island) on [Tuesday](date) | puffin.bookCruise skipper.reserveTrip
  adults | [my father-in-law has Parkinson's and will want an arm on the gangway](+note)
  adults | [four](adults) adults, [two with bad knees](+note)
  children | my father-in-law did his national service in Cyprus | chat
  children | [2](children), and [the smaller one will need a toddler life jacket](+note)
  time | [one of us can't swim and is very nervous about it](+note)
  name | [could we sit inside the cabin](+note)
  confirm | [Tuesday](date) is the only day we can do, so leave that be
  confirm | one of us has a new camera to play with | chat
  confirm | Mobility: [1 folding rollator to stow](+note)

  - | Have you a [twin](room=twin) room from [the 9th](check_in)? [My sister and I both need a walk-in shower.](+note) | gull.bookRoom
  check_out | [Feather pillows make me wheeze.](+note)
  check_out | [Three nights](check_out).
  guests | My sister was widowed the same year I retired. | chat
  guest_name | [Nothing above the first floor, please.](+note)
  guest_name | [Might a young person carry our cases up?](+note)
  email | [I shall need a fridge for my insulin.](+note)
  confirm | It must be a [twin](room=twin), we will not share a bed.
  confirm | We are both great readers. | chat
  confirm | [Our train is not due until ten at night, so do leave a light on.](+note)
  confirm | [She takes oat milk with her porridge.](+note)

  - | picnic for [6](feeds) pls | wicker.orderPicnic
  hamper | [1 of the 6 is allergic to mustard](+note)
  hamper | [ploughmans](hamper=ploughmans) [with the pickle in a separate pot](+note)
  day | 2 of the 6 are on a digital detox lol | chat
  deliverTo | [its the blue beach hut, 14th along from the steps](+note)
  cutlery | yes pls, [and a couple of bendy straws for my brother who cant lift a cup](+note) | agree
  customerName | [no single use plastic wrap if u can help it](+note)
  confirm | make that [7](feeds)
  confirm | same hamper tho, [ploughmans](hamper=ploughmans)
  confirm | my brother just passed his theory test | chat

  - | I'm a teacher and would like a tour of the lifeboat museum for [28](visitors) | museum.bookTour
  visit_date | [The children are seven and eight, so please keep the talk simple](+note)
  visit_date | [12 May](visit_date). [We'd like the Victorian rescues covered, as that's our topic](+note)
  slot | The children have a spelling test every Friday | chat
  slot | [Two pupils wear radio aids and the guide would need to wear the microphone](+note)
  organiser | [We need somewhere dry to eat packed lunches](+note)
  organiser | [Mr Adeyemi](organiser). [Please warn us before any sirens or maroons go off](+note)
  confirm | With the parent helpers it comes to [32](visitors)
  confirm | I've taught Year 3 for nine years | chat
  confirm | Safeguarding: [one child must not be photographed](+note)
  confirm | And we're staying with [12 May](visit_date)

  - | [fishing](tripType=fishing) trip for a stag do, [none of us has ever held a rod so we'll need showing](+note) | skipper.reserveTrip
  departure | [sat](departure) [7am](departure)
  headcount | none of us has seen 7am since uni | chat
  headcount | [the best man has one arm and might need a rod holder](+note)
  headcount | [8](headcount) lads, [ones a 5XL so dig out a big lifejacket](+note)
  contactName | [two get badly seasick so stay near the shore if you can](+note)
  mobile | [the groom doesnt know so keep it quiet if he rings](+note)
  confirm | yes i really do mean [7am](departure) | agree
  confirm | the groom sells kitchens | chat
  confirm | allergy: [latex, for the gloves](+note)

  - | Afternoon tea for [three](people) on [Mothering Sunday](date), please | gull.bookCreamTea
  sitting | [Mum's coeliac and it has to be a separate plate](+note)
  sitting | [3.30](sitting) and [we'd like to be out of the direct sun](+note)
  name | Mum's just taken up watercolours | chat
  name | [I'm expecting in August, so decaf for me](+note)
  confirm | [Could she have a mug instead of a cup, her hands shake](+note)
  confirm | My gran's coming as well now, so [four](people)
  confirm | [Gran is 94 and needs a chair with arms](+note)
  confirm | Gran is a demon at cribbage | chat
  confirm | [3.30](sitting) still suits

  - | Hello, we are family from Spain and like to make a boat excursion | greet puffin.bookCruise skipper.reserveTrip
  business | [Puffin](@puffin) is ok
  route | [My parents understand only Spanish](+note)
  route | the one of the [lighthouse](route=lighthouse). [Is possible the safety talk in writing?](+note)
  date | My parents have a farm of olives | chat
  adults | [We carry a baby of 10 months in the backpack](+note)
  adults | [5](adults) adults and [1](children) child
  time | [my wife has fear of the deep water, better a seat in the middle](+note)
  confirm | I repeat, [5](adults) adults
  confirm | We are here since two weeks and every day rain | chat
  confirm | Important: [my father has pacemaker](+note)

  - | need a room [fri](check_in) to [sun](check_out), [bringing our greyhound](+note) | gull.bookRoom
  guests | [2](guests) humans
  room | [she cant do slippy stairs so downstairs would be best](+note)
  room | my other half snores like a tractor haha, anyway | chat
  guest_name | [we're both vegan](+note)
  email | [somewhere to lock up 2 bikes overnight would be great](+note)
  email | [we dont have a car so would need collecting from the station](+note)
  confirm | arriving [fri](check_in) like i said but leaving [monday](check_out)
  confirm | we've both just turned off our work phones | chat
  confirm | [we'd want breakfast by 6.30 on the saturday, we're running the half](+note)

  - | Can I get the [deluxe](hamper=deluxe) hamper sent to [Flat 12, Marine Court](deliverTo) | wicker.orderPicnic
  feeds | [It's our ruby wedding](+note)
  feeds | Only [the two of us](feeds), [and neither drinks, so swap the fizz for something soft](+note)
  day | We honeymooned in Tenby | chat
  day | [The intercom's broken, so phone from the street](+note)
  cutlery | no, we have our own | refuse
  customerName | [Please loosen the jar lids, we both have arthritis](+note)
  confirm | I did say [deluxe](hamper=deluxe) and I'm sticking to it
  confirm | My wife is a Pisces | chat
  confirm | [I'd be glad if it were carried up to the third floor](+note)

  - | hi do you do guided visits round the old lifeboats, [i'm partially sighted](+note) | greet museum.bookTour
  visitors | [being allowed to touch some of the exhibits would make a big difference](+note)
  visitors | [me plus one](visitors)
  visit_date | i'm a bit of a history nerd | chat
  slot | [11](slot) on [wednesday](visit_date), [with the braille guide if there is one](+note)
  organiser | [can someone meet us at the bus stop and walk us in](+note)
  email | [send the tickets as plain text, my screen reader can't do images](+note)
  confirm | my friend is doing a phd on moths | chat
  confirm | [wednesday](visit_date) yes, though could it be [2](slot) instead | agree
  confirm | [my friend has ME and will have to sit down every ten minutes](+note)

  - | [sunset](route=sunset) cruise [tomorrow](date) for [2](adults) | puffin.bookCruise
  time | [honeymoon](+note)
  time | [8.15](time), [seats at the very front if possible](+note)
  children | my husband takes about 400 photos a day | chat
  name | [he has a prosthetic leg so no ladders](+note)
  name | [Autumn Reyes](name). [I'm scared to death of gulls so under cover please](+note)
  confirm | [could you put a blanket aside for me, I have Raynaud's](+note)
  confirm | we want the [sunset](route=sunset) one, just making sure
  confirm | I'm from Ohio originally | chat
  confirm | Request: [please don't announce us over the loudspeaker](+note)

  - | I want Morwenna to take [five](headcount) of us round [the caves](tripType=caves) | skipper.reserveTrip
  departure | [My daughter is claustrophobic, so we'd rather not go right inside the narrow ones](+note)
  departure | My daughter is reading geology at Durham | chat
  departure | [Thursday](departure), about [ten](departure). [I'll need a cushion for my sciatica](+note)
  contactName | [We have an elderly terrier who comes everywhere](+note)
  mobile | [07700 900642](mobile), [texts only as I'm profoundly deaf](+note)
  confirm | [Please face me when you give instructions](+note)
  confirm | Sorry, my son's dropped out. [Four](headcount).
  confirm | My son is never out of bed before noon | chat
  confirm | Nothing else changes, it's [the caves](tripType=caves) on [Thursday](departure)
  confirm | [We'd like to scatter my late husband's ashes on the way back](+note)

  - | looking for a b&b for half term, [4](guests) of us | gull.bookRoom
  check_in | [we'll need a cot for the 1 year old](+note)
  check_in | [oct 27](check_in) until [oct 31](check_out)
  room | [family](room=family) room, [with a bath not just a shower](+note)
  guest_name | the 1 year old has just learned to wave | chat
  guest_name | [my 8 year old sleepwalks so we need windows that lock](+note)
  email | [can you put a waterproof sheet on the small bed](+note)
  confirm | its [4](guests), i already counted the baby
  confirm | my husband grew up ten miles from there | chat
  confirm | Breakfast: [no kiwi or strawberries for the older one](+note)
  confirm | perfect, oh and [we could do with a stair gate](+note) | agree

  - | cream tea for a group on [the 17th](date), [it's a baby shower](+note) | gull.bookCreamTea
  people | [Three of the girls eat halal](+note)
  people | Three of the girls are called Sarah | chat
  people | [eleven](people), [one coming with 6 week old twins](+note)
  sitting | [We'd like one long table rather than lots of little ones](+note)
  name | [May Okonkwo](name), and [we'd love to get in early to put up balloons](+note)
  confirm | [no smoked salmon for the mum-to-be](+note)
  confirm | Knock it down to [nine](people), same day, [the 17th](date)
  confirm | I've knitted four cardigans already | chat
  confirm | Two have come back in, oh dear. [Eleven](people) after all

  - | send a [seafood](hamper=seafood) picnic to [Dune Cottage](deliverTo) on [Sunday](day) | wicker.orderPicnic
  feeds | [Crab is fine but prawns put me in hospital](+note)
  feeds | [five](feeds), and [brown bread rather than white](+note)
  cutlery | My nephew is a chef in Leeds | chat
  customerName | [Shut the field gate behind you, there are sheep](+note)
  customerName | [Ranulf Strachan](customerName). [Extra ice packs please, we've a two hour walk first](+note)
  confirm | For the third time, [Dune Cottage](deliverTo)
  confirm | Directions: [second track on the left past the chapel](+note)
  confirm | I haven't had a holiday in three years | chat
  confirm | [If we're out, the porch is unlocked](+note)

  - | Our veterans' association wishes to be shown round the museum on [11 November](visit_date). | museum.bookTour
  visitors | [Eighteen](visitors), [of whom six are in wheelchairs](+note).
  slot | [One member has PTSD and should not be taken into the storm simulator.](+note)
  slot | One member has a grandson in the Red Arrows. | chat
  slot | [Our standard bearer will require somewhere safe to lay the colours.](+note)
  organiser | [We would ask the guide to pause for the two minutes' silence.](+note)
  email | [Most of us are rather deaf, so a strong voice is needed.](+note)
  confirm | The figure of [eighteen](visitors) stands.
  confirm | I myself served twenty-two years. | chat
  confirm | [Kindly reserve space for our coach to unload at the door.](+note)

  - | any boats going out [this afternoon](departure) | skipper.reserveTrip puffin.bookCruise
  tripType | [seal island](tripType=seal_island) i guess
  headcount | [im 5 months pregnant so nothing too bouncy](+note)
  headcount | [3](headcount), [one is my stepson who has adhd and needs a job to do](+note)
  contactName | my stepson knows every shark there is | chat
  contactName | [diesel fumes make me sick so not at the back](+note)
  mobile | [we'll have a pushchair to leave somewhere](+note)
  confirm | [seal island](tripType=seal_island) still but [4](headcount) of us, his mate's tagging along
  confirm | im starving already and its only 11 | chat
  confirm | [the mate has asthma, he's got his inhaler](+note)

  - | Require one [single](room=single) room for [2 nights](check_out) from [Monday](check_in). [I will be needing a desk for working.](+note) | gull.bookRoom
  guest_name | [I am observing Ramadan so breakfast should be left in the room before dawn](+note)
  guest_name | I am a civil engineer by profession | chat
  guest_name | [Faisal Qureshi](guest_name). [Housekeeping need not enter during my stay](+note)
  email | [Please remove any alcohol from the room](+note)
  guests | [Myself only](guests)
  confirm | [A plug point next to the bed is a must for my CPAP machine](+note)
  confirm | As mentioned, [single](room=single) is sufficient
  confirm | My elder brother is settled in Toronto | chat
  confirm | Billing: [invoice should show the company name](+note)

  - | Puffin Cruises please, [Saturday](date) at [11](time), taking the Brownies | puffin.bookCruise
  children | [14](children) girls
  adults | [One girl has epilepsy and her leader has to sit beside her](+note)
  adults | [3](adults) leaders. [We all need to be on the same deck](+note)
  route | Five of them got their baking badge last week | chat
  route | [Please don't hand out sweets, we have several allergies](+note)
  name | [A nine-year-old from Ukraine is with us and has very little English](+note)
  confirm | Children should be [16](children), I missed two off
  confirm | I've been Brown Owl since 2008 | chat
  confirm | The leaders remain at [3](adults)
  confirm | [They'd be thrilled to see the wheelhouse](+note)

  - | tea and scones for [me and my dad](people), [he has Alzheimer's and does best when it's calm](+note) | gull.bookCreamTea
  date | [next Monday](date). [his tea has to be thickened, I'll bring the powder](+note)
  sitting | he used to referee Sunday league | chat
  sitting | [plain crockery if you have it, patterns confuse him](+note)
  name | [we need a table within a few steps of the disabled loo](+note)
  name | I've got two brothers in Australia | chat
  confirm | [no sultanas, they get under his plate](+note)
  confirm | his carer will come too so [three](people)
  confirm | don't move it from [next Monday](date)
  confirm | [please talk to him and not just to me](+note)

  - | hey can y'all deliver a picnic [Friday](day) for our team offsite | greet wicker.orderPicnic
  feeds | [22](feeds) folks. [Five are vegetarian and one is keto](+note)
  hamper | [Label everything that has nuts in it](+note)
  hamper | Our CFO is training for an Ironman | chat
  deliverTo | [Our intern has alpha-gal, so no beef or pork in hers](+note)
  cutlery | [You'll need to take the freight elevator to 4](+note)
  customerName | Front desk: [ask for Marisol and she'll badge you in](+note)
  confirm | Yep, [22](feeds) like I said | agree
  confirm | Seven of us flew in from Denver | chat
  confirm | [cilantro on the side please](+note)

  - | museum tour [sunday](visit_date) [2pm](slot), [my little boy is autistic and will be wearing ear defenders](+note) | museum.bookTour
  visitors | [3](visitors) of us
  organiser | [is there any way he could have a quiet corner to go to if it gets too much](+note)
  organiser | my little boy has 60 toy boats in the bath | chat
  organiser | [hand dryers frighten him, could they be switched off](+note)
  email | [please dont ask him direct questions](+note)
  confirm | [we'd like to skip the queue outside, he cant cope with waiting](+note)
  confirm | it needs to stay at [2pm](slot), he's been told
  confirm | my mum thinks we spoil him | chat
  confirm | [his baby sister will be in a sling and might need changing](+note)

  - | Is there a chap who'd take me out [after mackerel](tripType=fishing)? | skipper.reserveTrip
  headcount | [Just myself and a pal](headcount)
  departure | [I had a new hip in February and can't step down far](+note)
  departure | I had a twelve pound bass off that pier in 1979 | chat
  contactName | [My pal is blind in his left eye, so put him on the port side](+note)
  contactName | [Dougal Frew](contactName), and [we'd be obliged if you'd gut whatever we catch](+note)
  mobile | [I take water tablets, so I'll need the use of a toilet on board](+note)
  confirm | [Fishing](tripType=fishing), mind, not sightseeing
  confirm | My pal's a Hibs man, poor soul | chat
  confirm | Put down [three](headcount), his wife fancies it

  - | A [double](room=double) at Gull House for [New Year's Eve](check_in) | gull.bookRoom
  check_out | [Fireworks terrify our collie, so the side away from the harbour please](+note)
  check_out | leaving on [the 2nd](check_out)
  guests | Our daughter is spending it with her boyfriend's lot | chat
  guests | [two](guests), [my partner is six foot seven so no footboard on the bed](+note)
  guest_name | [I wouldn't hear a fire alarm at night and need a vibrating pad](+note)
  email | [unscented bedding, I have eczema](+note)
  confirm | keep the [double](room=double) and push the leaving day to [the 3rd](check_out)
  confirm | I never make it to midnight anyway | chat
  confirm | Parking: [I have a blue badge and need the space by the door](+note)

  - | wanna book the [lighthouse](route=lighthouse) boat, [its my nans 80th](+note) | puffin.bookCruise
  date | [aug 4](date) at [1](time)
  adults | [4 of us r over 75 n will need to board first](+note)
  adults | [9](adults) n [1 needs a seat by the loo](+note)
  children | 4 of us have the same tattoo | chat
  name | [wud the captain say happy birthday to her, shes called Peg](+note)
  confirm | [she needs shade cos of her tablets](+note)
  confirm | no its [10](adults) now, uncle ray is coming | refuse
  confirm | uncle ray owes me 20 quid | chat
  confirm | n its def [aug 4](date)
  confirm | [we r bringing our own cake, needs keeping cool](+note)

  - | I would like a hamper taken to a friend who is poorly | wicker.orderPicnic
  hamper | [She's having chemo, so no soft cheese or pâté](+note)
  hamper | She's the funniest person I know | chat
  feeds | for [two](feeds), the [ploughman's](hamper=ploughmans)
  deliverTo | [Whoever brings it should wear a mask](+note)
  deliverTo | [6 Coastguard Cottages](deliverTo), [and don't let the cat out](+note)
  day | [Leave the price off the packing slip](+note)
  confirm | The address is as I gave it, [6 Coastguard Cottages](deliverTo)
  confirm | We shared a flat for five years in our twenties | chat
  confirm | One more thing: [she sleeps until eleven, so no knocking before then](+note)

  - | Can our walking club have tea at Gull House at [4](sitting) on [Saturday](date)? | gull.bookCreamTea
  people | [Twelve](people) or so, [outdoors if it's fine](+note)
  name | [Two members will have Labradors with them](+note)
  name | Two members have done all the Munros | chat
  name | [We'll need somewhere to hang wet coats](+note)
  confirm | Dietary: [1 dairy free, 2 no egg](+note)
  confirm | I've done a recount and it's [fourteen](people)
  confirm | [Separate bills would save a lot of arguing](+note)
  confirm | Our treasurer is away until Thursday week | chat
  confirm | [Four o'clock](sitting), as agreed
  confirm | Lovely, book it. [One lady has a wasp allergy, so keep the doors shut near the jam](+note) | agree

  - | Guten Tag, a guided tour in the lifeboat museum for [6](visitors) persons please. [A German leaflet would be helpful.](+note) | greet museum.bookTour
  visit_date | [My mother has vertigo and cannot go on the high walkway](+note)
  visit_date | [the day after tomorrow](visit_date)
  slot | My mother has seen every Rosamunde Pilcher film | chat
  slot | [half past nine](slot), [we must be finished in one hour for our ferry](+note)
  organiser | [We would like to leave 3 suitcases at the desk](+note)
  email | [My grandfather was rescued by your boat in 1953 and we wish to see the logbook](+note)
  confirm | We are only [5](visitors), pardon, my mistake
  confirm | My brother-in-law prefers the golf | chat
  confirm | But the time remains [half past nine](slot)
