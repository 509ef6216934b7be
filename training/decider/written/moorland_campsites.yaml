businesses:
  tarn:
    title: Tarn Foot Farm
    domain: campsite
    tags: [campfires, dogs allowed]
    operations:
      bookPitch:
        summary: Book a camping pitch
        fields:
          landscape: "string lakeside, woodland, coast, moor = lakeside | Surroundings"
          unit: "string! tent, campervan, caravan | What you sleep in"
          arrive: "date! |"
          depart: "date! |"
          adults: "integer! |"
          kids: "integer |"
          hookUp: "boolean | Electric hook-up"
          name: "string! | Party name"
          wardenNote: "string | Message for the warden"
      cancelPitch:
        summary: Cancel a pitch booking
        fields:
          ref: "string! | Booking reference"
          reason: "string |"
          email: "email | Where the refund notice goes"
  hush:
    title: Hush
    domain: woodland camping and glamping
    tags: [adults only, campfires, hot showers]
    operations:
      reserveStay:
        summary: Sleep under the trees
        examples: [a yurt for the weekend]
        fields:
          setting: "string woodland, lakeside, coast = woodland |"
          shelter: "string! tent, yurt, pod, hammock |"
          firstNight: "date! |"
          nights: "integer! |"
          campers: "integer! | Size of the party"
          extras: "string[] firewood, bedding, breakfast_box, lantern |"
          email: "email! |"
  dunes:
    title: Sandy Reach Holiday Park
    tags: [playground, hot showers, dogs allowed]
    operations:
      createSiteBooking:
        summary: Reserve a touring or tent site
        fields:
          locale: "string coast, moor, lakeside = coast |"
          outfit: "string! tent, caravan, motorhome, trailer_tent |"
          lengthM: "number | Length of the unit in metres"
          checkIn: "date-time! | Arrival"
          checkOut: "date! | Departure"
          guests: "integer! |"
          plate: "string | Vehicle registration"
          forename: "string! |"
          surname: "string! |"
          requests: "string |"
  rec:
    title: Moorside Recreation Ground
    operations:
      bookPitch:
        summary: Book a pitch
        fields:
          sport: "string! football, cricket, rugby, hockey |"
          kickOff: "date-time! |"
          minutes: "integer | Length of the slot"
          floodlights: "boolean |"
          team: "string! | Team name"
  fell:
    title: Fell Runner
    domain: taxi and baggage transfer
    operations:
      bookTaxi:
        summary: Book a rural taxi
        fields:
          from: "string! |"
          to: "string! |"
          date: "date! |"
          time: "time! |"
          passengers: "integer! |"
          carrying: "string[] rucksacks, bikes, dog, kayak | What comes with you"
          note: "string |"
  herriot:
    title: Joan Metcalfe
    domain: country vet
    operations:
      requestAppointment:
        summary: Ask the vet to see an animal
        fields:
          kind: "string! dog, cat, horse, sheep |"
          complaint: "string! | What is the matter"
          day: "date! |"
          hour: "time |"
          homeVisit: "boolean | The vet comes out"
          client: "string! | Owner"
  barn:
    title: Barn Flicks
    domain: open-air cinema
    operations:
      buyPasses:
        summary: Buy passes for a film night
        fields:
          feature: "string! | Film"
          night: "date! |"
          passes: "integer! |"
          seat: "string deckchair, hay_bale, beanbag |"
          contact: "email! |"
          comment: "string | Anything we should know"
conversations: |
  - | [tent](unit=tent) pitch [by the lake](landscape=lakeside), [2](adults) adults [2](kids) kids, [Aug 8](arrive) to [Aug 12](depart), [with electric](hookUp=true), name [Brannigan](name) | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  confirm | it rained for 9 days solid last time, we must be mad | chat
  confirm | [not too far from the loos, the youngest gets up in the night](+note)
  confirm | home on [the 11th](depart) actually, I'm working on the 12th
  confirm | champion | agree

  - | a [yurt](shelter=yurt) [in the woods](setting=woodland) for [two](campers), [no children around](#adults only) | hush.reserveStay tarn.bookPitch dunes.createSiteBooking
  firstNight | [the 19th](firstNight), [2 nights](nights)
  extras | [logs](extras=firewood), [bedding](extras=bedding) and the [breakfast thing](extras=breakfast_box)
  email | he's just told me he'd sooner die than use a compost toilet. hotel it is | cancel

  - | Bringing our [7.4 metre](lengthM) [motorhome](outfit=motorhome) to [the seaside](locale=coast) on [Friday](checkIn) about [3](checkIn), off again [Tuesday](checkOut) | dunes.createSiteBooking tarn.bookPitch hush.reserveStay
  guests | [The wife and me](guests)
  plate | We've done 61,000 miles in her, Portugal and back twice | chat
  plate | [YK19 RVX](plate)
  forename | [Clive](forename) [Sands](surname). [Hardstanding please, we got bogged down at Easter](+note)
  confirm | All present and correct | agree

  - | pitch for [tomorrow](arrive) night | tarn.bookPitch hush.reserveStay dunes.createSiteBooking || and a taxi from [Garsdale station](from) at [4.10](time) | fell.bookTaxi
  unit | [little two man tent](unit=tent)
  adults | [1](adults)
  hookUp | no power, I'm going feral | refuse
  name | [Ola Nordby](name)

  - | [5 a side](sport=football) [thursday](kickOff) [7](kickOff) [under lights](floodlights=true) for [Real Moordrid](team) | rec.bookPitch
  minutes | [60](minutes)
  confirm | [can someone leave the bibs out](+note)
  confirm | only 3 have replied. can't play with 3 | cancel

  - | where can I buy a gas canister and some tent pegs | request

  - | We won't be coming to [Tarn Foot](@tarn) after all, booking [TF-2281](ref) | tarn.cancelPitch
  reason | [car failed its MOT](reason)
  email | Wait, my brother says we can borrow his Skoda! We're coming! | cancel

  - | taxi for [3](passengers) with [rucksacks](carrying=rucksacks) and a [collie](carrying=dog), [Keld](from) to [Tan Hill](to), [Sunday](date) [9](time) | fell.bookTaxi
  note | [we will all be extremely muddy](note)
  confirm | day 6 of 14 and I've lost two toenails | chat
  confirm | the [dog](!carrying=dog) is going home with Sue, so just bags
  confirm | aye | agree

  - | my [spaniel](kind=dog) has [a tick by his eye](complaint) | herriot.requestAppointment
  day | [today](day), [we're camping so phone signal is patchy, text is best](+note)
  homeVisit | No need to come out, we can drive | refuse
  client | The farmer's just whipped it out with a little hook. Sorted | cancel

  - | [4](passes) for [Jaws](feature) on [Saturday](night), [deckchairs](seat=deckchair) | barn.buyPasses
  contact | [mo.and.co@example.com](contact)
  confirm | I was 8 when I first saw it and didn't have a bath for a month | chat
  confirm | are [beanbags](seat=beanbag) comfier? give us those
  confirm | yes ta | agree thank

  - | kids have been begging to sleep outdoors and [toast marshmallows on a real fire](#campfires) | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  business | does Hush take under 10s | ask_business
  business | the [farm](@tarn) then
  arrive | school breaks up on the 18th, not that I'm counting | chat
  arrive | [the 20th](arrive) for [three nights](depart)
  kids | [three](kids), [one sleepwalks so well away from the water](+note)

  - | [pod](shelter=pod) at [Hush](@hush), [Oct 4](firstNight), [1 night](nights), [2](campers) people, [lantern](extras=lantern), [rin.t@example.com](email) | hush.reserveStay
  confirm | and [firewood](extras=firewood) | add
  confirm | we'll manage without the [lantern](!extras=lantern), got head torches
  confirm | there's a meteor shower peaking at 2am that night | chat
  confirm | yes book | agree
  done | thank you, it looks like a magical little forest | thank

  - | somewhere to park the [caravan](outfit=caravan) for a week's holiday | dunes.createSiteBooking tarn.bookPitch hush.reserveStay
  checkIn | [July 26](checkIn), [2pm](checkIn)
  lengthM | Don't go away, I'll have to measure it | unsure
  lengthM | Went out to measure and the floor's rotted through. That's our summer gone | cancel

  - | I want to buy a static caravan | request

  - | need a pitch for [saturday](arrive) | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  unit | lol no, for [cricket](sport=cricket), not camping | cancel rec.bookPitch
  kickOff | [saturday](kickOff) [1pm](kickOff)
  floodlights | won't need them in June | refuse
  team | [Sunday Second XI](team)
  confirm | howzat, yes | agree

  - | one of my [ewes](kind=sheep) is [down and won't get up](complaint), can Joan [come out](homeVisit=true) [this morning](day) | herriot.requestAppointment
  hour | we've had 140 lambs since the 1st and I've not seen my bed | chat
  client | [Alderson, High Intake](client). [Bring wellies and shut the top gate](+note)
  confirm | She's up and grazing, the awkward beggar. Save your diesel | cancel

  - | Hallo, we are [four](guests) persons from Holland with [folding trailer tent](outfit=trailer_tent), arriving [3 June](checkIn) at [17:00](checkIn), until [10 June](checkOut) | greet dunes.createSiteBooking tarn.bookPitch hush.reserveStay
  #playground | Yes that is nice for the boys | agree
  surname | [van der Meer](surname), [Joost](forename)
  plate | Our highest mountain is 322 metres haha | chat
  requests | [a place with afternoon shadow](requests)
  confirm | The boat comes later, so [19:30](checkIn)
  confirm | Prima | agree

  - | passes for [The Wicker Man](feature) [friday](night) | barn.buyPasses || and a lift back to [Hush](to) at [11.30](time) | fell.bookTaxi
  passes | [2](passes)
  seat | not [hay](!seat=hay_bale), I'm allergic
  contact | [ffion@example.com](contact), [we'd like to be near the back](+note)
  confirm | good | agree

  - | nothing beats bacon cooked outside at 7 in the morning | chat

  - | [campervan](unit=campervan) spot [tonight](arrive), [we can bring the dog](#dogs allowed) hopefully | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  depart | hold on he's [eaten something dead](complaint), is there a vet | herriot.requestAppointment
  kind | [dog](kind=dog), a lurcher
  day | he's brought it back up and looks thrilled. forget the vet, back to the pitch | cancel resume tarn.bookPitch
  depart | [Thursday](depart)
  adults | [2](adults) and [we'll be arriving after dark](+note)

  - | cab to [the Buck Inn](to) | fell.bookTaxi
  from | [Tarn Foot, bottom field](from)
  time | is it more than 20 quid? it's only 4 miles | ask_business
  time | It's a lovely evening, we'll stroll over the tops | cancel

  - | cancel [TF-0937](ref) | tarn.cancelPitch || and get us a [pod](shelter=pod) instead for [the same Friday](firstNight) | hush.reserveStay tarn.bookPitch dunes.createSiteBooking
  reason | [our tent blew away on Tuesday](reason)
  email | don't worry about a notice, I'll see it in the bank | skip
  confirm | please do | agree

  - | We are [six](campers) friends planning to do camping first time, [long weekend Saturday](firstNight), for [2 nights](nights), [proper hot water bath](#hot showers) is compulsory | hush.reserveStay tarn.bookPitch dunes.createSiteBooking
  shelter | What all options are there? | ask_options
  shelter | No [hammock](!shelter=hammock) yaar. [Yurt](shelter=yurt)
  extras | [Breakfast](extras=breakfast_box), [pure veg for all of us](+note)
  email | They are saying 4 degrees at night. Whole group has backed out | cancel

  - | [rugby](sport=rugby) pitch for the [Under 12s](team), [Sunday](kickOff) [10](kickOff), [90 minutes](minutes) | rec.bookPitch
  confirm | Are the changing rooms unlocked by 9.30? | ask_business
  confirm | Opposition can't get here for [10](!kickOff). [11.15](kickOff)
  confirm | [Post protectors need to be on](+note)
  confirm | That's us | agree

  - | is wild camping legal up on the moor | chat

  - | Hi, I'm [Tamsin](+me) and I've never done this before | greet
  - | I'd like to bring a [tent](unit=tent) and stay from [Monday](arrive) and leave on [Wednesday](depart) and not be bothered by anybody | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  adults | [Me on my own](adults)
  wardenNote | [I might need a hand getting the poles in](wardenNote)
  name | Just watched a video of a spider in a sleeping bag. I can't. I'm out | cancel

  - | [horse](kind=horse) [lame on the near fore](complaint), [Wednesday](day) at [2](hour), [at the yard](homeVisit=true), [Cordelia Blythe](client) | herriot.requestAppointment
  confirm | We were meant to be competing on the 15th, naturally | chat
  confirm | Farrier's there at [2](!hour), make it [4](hour)
  confirm | [He kicks, so approach from the front](+note)
  confirm | Quite | agree

  - | film night tickets | barn.buyPasses
  feature | [Gone by Friday](feature)
  night | [the 23rd](night)
  passes | after these can you find a campsite for that night so we don't have to drive | later tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  passes | [five](passes)
  comment | [We're leaving at the interval, don't be offended](comment)

  - | any campsite except [Sandy Reach](!@dunes), for [the 2nd](arrive) | tarn.bookPitch hush.reserveStay
  unit | they had karaoke till 1am when we went in 2021 | chat
  unit | [VW camper](unit=campervan)
  hookUp | forget the hook up, we've got solar | refuse
  depart | My leave request has been turned down. Marvellous | cancel

  - | taxi with room for [two bikes](carrying=bikes), [Hawes](from) to [Dent](to), [2](passengers) people, [tomorrow](date) [8.30](time) | fell.bookTaxi
  confirm | flip it, we're starting at [Dent](from) and finishing at [Hawes](to) | refuse
  confirm | and our [backpacks](carrying=rucksacks) | add
  confirm | that hill is 1 in 4, no shame in it | chat
  confirm | spot on | agree
  done | cheers, see ya | thank goodbye

  - | can I get a fishing permit for the tarn | request

  - | [Sandy Reach](@dunes), [caravan](outfit=caravan), [6m](lengthM), [May 24](checkIn) [noon](checkIn) to [May 31](checkOut), [5](guests) of us, [Donna](forename) [Field](surname), reg [MA68 TOW](plate) | dunes.createSiteBooking
  requests | [next to the Hendersons if they've booked](requests)
  confirm | is the pool heated in May | ask_business
  confirm | our eldest thinks he's too cool now, so [4](guests)
  confirm | Found a week in Majorca for less. Sorry Sandy Reach! | cancel

  - | [hammock](shelter=hammock) for [tonight](firstNight) | hush.reserveStay tarn.bookPitch dunes.createSiteBooking
  nights | [1](nights)
  campers | [just me](campers), [somewhere I'll hear the owls](+note)
  extras | I'm fine without, travelling light | refuse
  email | what's the email for | ask_why
  email | [wanderer77@example.com](email)

  - | [hockey](sport=hockey) slot [Tuesday](kickOff) | rec.bookPitch || and a taxi there for [seven](passengers) from [the school](from) | fell.bookTaxi
  kickOff | [4.15](kickOff)
  team | we haven't won since February 2023 | chat
  team | [Moorside Ladies](team), [we need the goals wheeled out](+note)
  confirm | League's postponed all fixtures for frost | cancel

  - | I have to call off our camping, ref [tf5510](ref), [my father's been taken ill](reason) | tarn.cancelPitch
  email | He's 86 and was up a ladder on Monday, would you believe | chat
  email | [g.amato@example.com](email), [please pass on our apologies to Margaret](+note)
  confirm | reference should be [tf5501](ref) | refuse
  confirm | Yes, cancel it please | agree

  - | Howdy, lookin for a spot for our [RV](outfit=motorhome) with [a swing set for the grandkids](#playground) | greet dunes.createSiteBooking tarn.bookPitch hush.reserveStay
  checkIn | [Sept 2](checkIn) around [4](checkIn), [we'll need a pull-through](+note)
  checkOut | Ours back in Arizona is 38 feet, this rental's a toy | chat
  checkOut | [Sept 6](checkOut)
  guests | These lanes are too dang narrow, we're turning the thing in and taking the train | cancel

  - | vet for the [cat](kind=cat) | herriot.requestAppointment
  complaint | [fighting again, torn ear](complaint)
  day | not [tomorrow](!day), it's market. [Friday](day)
  hour | whenever she's free | indifferent
  client | Can't catch him. He's gone up the barn roof. No sense booking till he's down | cancel

  - | what nights is the barn cinema on in August | ask_business

  - | Duke of Edinburgh group, [2](adults) leaders and [14](kids) teenagers in [tents](unit=tent), [17 April](arrive) to [18 April](depart), [boys and girls need separate corners](+note) | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  name | [Ashgrove Academy](name)
  confirm | One lot walked 7 km the wrong way last year | chat
  confirm | Two have given up but the rest are going, so [12](kids)
  confirm | Confirmed, and next a taxi for the staff [rucksacks](carrying=rucksacks) | agree later fell.bookTaxi

  - | need picking up from [Ribblehead](from) | fell.bookTaxi
  to | actually I'm shattered, I'll camp up here and not go home | cancel tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  arrive | [tonight](arrive), leaving [tomorrow](depart)
  unit | did all 3 peaks in 11 hours 40 | chat
  unit | [tent](unit=tent), [flattest bit of grass you have](+note)

  - | [Mamma Mia](feature), [sunday](night), [8](passes) passes, [hay bales](seat=hay_bale), [hen.do@example.com](contact) | barn.buyPasses
  confirm | [the bride's called Becky, a shout-out would make her night](+note)
  confirm | nope | refuse
  change | [number of tickets](passes=?)
  passes | [10](passes)
  confirm | thunderstorms forecast from 6. we're doing karaoke indoors instead | cancel

  - | who am I speaking with, is it the warden | ask_bot

  - | glamping for our 10th anniversary, which is the 3rd, but we'd come on [the 5th](firstNight) | hush.reserveStay tarn.bookPitch dunes.createSiteBooking
  #campfires | Ooh yes | agree
  shelter | [pod](!shelter=pod). no, [yurt](shelter=yurt)! wait. yes, that
  nights | [3](nights), [a bottle of something chilled on arrival would be lovely](+note)
  campers | remind me what I've picked | ask_progress
  campers | Nobody can have the children that weekend, so it'll have to be next year | cancel

  - | [football](sport=football) [monday](kickOff) [6](kickOff) | rec.bookPitch
  team | first get Joan to look at my [dog](kind=dog), he's [off his food](complaint) | herriot.requestAppointment
  day | [Saturday](day) [9.20](hour), [Lee Stott](client)
  confirm | ok | agree
  done | footy now | resume rec.bookPitch
  team | [Dog and Gun FC](team)
  confirm | put the [lights on](floodlights=true), clocks have gone back

  - | do you rent out campervans | request

  - | [me and my boyfriend](guests) want [tent](outfit=tent) place [near sea](locale=coast), [saturday](checkIn) | dunes.createSiteBooking tarn.bookPitch hush.reserveStay
  checkOut | [monday](checkOut). [we come by foot so near to entrance please](+note)
  plate | we have no car, leave this one | skip
  forename | in Chile the beach is 5 minutes from my house, i miss | chat
  forename | [Ximena](forename) [Rojas](surname)
  confirm | is not [monday](!checkOut), sorry, is [sunday](checkOut)

  - | take me and my [kayak](carrying=kayak) to [Semer Water](to) on [Saturday](date) | fell.bookTaxi || plus [one](passes) pass for that night's film | barn.buyPasses
  time | [7](time), [it's 4 metres long so roof bars are a must](+note)
  from | water's only 9 degrees at the moment, brr | chat
  from | blue-green algae warning's just gone up. no paddling for me | cancel

  - | get rid of my pitch booking | tarn.cancelPitch
  ref | do I get the 20 deposit back if it's under a week | ask_business
  ref | Oh stuff it, we'll come and get wet | cancel

  - | camping, [up on the moor](landscape=moor), [whit weekend](arrive) | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  landscape | I'll take anything that isn't [forest](!landscape=woodland), the midges eat me alive
  business | got any more besides | others
  unit | [tourer](unit=caravan), [with an awning so we need the extra width](+note)
  adults | counted 52 bites last July | chat
  adults | [four](adults)
  name | take that back, I've miscounted | undo

  - | [Joan](@herriot) to see our [pony](kind=horse) about [a cough](complaint) | herriot.requestAppointment || and cancel pitch [TF-8840](ref), we can't leave him | tarn.cancelPitch
  day | [tomorrow](day)
  client | [Bridie Quinn](client), [my daughter wants to be there so after school is best](+note)
  confirm | He's 31, older than the tractor | chat
  confirm | yes that's grand | agree

  - | [2](passes) tickets [Local Hero](feature) | barn.buyPasses
  night | [Thursday](night)
  seat | Never mind seats, we've our own stools | skip
  contact | Does it start at 9 or when it gets dark? | ask_business
  contact | That's long past our bedtime. We'll get the DVD | cancel

  - | book [Hush](@hush), own [tent](shelter=tent), [3](campers) of us, [midsummer's eve](firstNight), [four nights](nights), [wood](extras=firewood) and [duvets](extras=bedding) | hush.reserveStay
  email | [s.ferreira@example.com](email)
  confirm | cancel the [duvets](!extras=bedding), we own sleeping bags for heaven's sake
  confirm | Rui's bringing his guitar and knows 2 songs | chat
  confirm | we're not bailing, just coming a day later, [the 24th](firstNight)
  confirm | beautiful | agree

  - | [caravan](unit=caravan) at [Tarn Foot](@tarn) from [Sept 12](arrive) to [Sept 19](depart), [2](adults) adults, [no electric](hookUp=false), [Pickersgill](name) | tarn.bookPitch
  confirm | We've been coming since 1983 when old Tom had it | chat
  confirm | Doreen says we must [have the electric](hookUp=true) for her blanket
  confirm | [Our usual spot by the wall if it's going](+note)
  confirm | Her operation date has come through for the 15th so the holiday must wait | cancel

  - | [cricket](sport=cricket) on [bank holiday Monday](kickOff) from [11](kickOff), [240 minutes](minutes), [Vicar's XI](team) | rec.bookPitch || and [twelve](passes) passes for the film after | barn.buyPasses
  floodlights | no call for those, we'll be in the pub by four | refuse
  confirm | I was out for 0 last year, bowled by a child of 9 | chat
  confirm | Start at [12](kickOff) instead, there's a service first
  confirm | Amen to that | agree

  - | family camping, [beach nearby](locale=coast), [big tent](outfit=tent), [six](guests) of us, [Aug 1](checkIn) [1pm](checkIn) till [Aug 5](checkOut) | dunes.createSiteBooking tarn.bookPitch hush.reserveStay
  #hot showers | with teenagers? essential | agree
  forename | [Farah](forename) [Lake](surname), [we need freezer space for my son's medicine packs](+note)
  plate | change the [leaving day](checkOut=?), I've misread the calendar
  checkOut | [the 6th](checkOut)
  confirm | My husband's put his foot down, he says never again after Wales | cancel

  - | early taxi [Monday](date) [6.10](time) from [Hush](from) to [the bus stop at Reeth](to) | fell.bookTaxi
  passengers | there are only 2 buses a week out here, it's wild | chat
  passengers | [two](passengers), [we'll be waiting at the cattle grid](+note)
  carrying | no [bikes](!carrying=bikes), only [packs](carrying=rucksacks)
  confirm | couple in the next yurt are driving that way and have offered | cancel

  - | could the vet see my [terrier](kind=dog) on [Thursday](day), he's [been stung on the nose](complaint) | herriot.requestAppointment
  hour | and I'll be needing a cab to get him there, once you've done this bit | later fell.bookTaxi
  hour | [half ten](hour)
  homeVisit | Is it true a call-out is 70 pounds? | ask_business
  homeVisit | Then never mind coming to us, we'll attend the surgery | refuse
  client | [Mungo Baird](client)

  - | want a [yurt](shelter=yurt) for [new year](firstNight) | hush.reserveStay tarn.bookPitch dunes.createSiteBooking
  nights | [two](nights), [with the stove lit before we get there](+note)
  campers | it was minus 8 up there last January according to my mate Fitz | chat
  campers | having typed that out loud, I think I'll stay by my radiator | cancel

  - | a [pod](shelter=pod) for [Friday](firstNight) | hush.reserveStay tarn.bookPitch dunes.createSiteBooking || and [two](passes) for whatever's on at [the barn](@barn) | barn.buyPasses
  nights | hang fire, how we get there matters more. taxi from [Kirkby Stephen](from) | fell.bookTaxi
  date | Nina's bringing her car so strike the taxi. where had we got to with the pod | cancel resume hush.reserveStay

  - | [football](sport=football) pitch [Sunday](kickOff) for the [Dads](team) | rec.bookPitch || camping for [ten](adults) of us that night | tarn.bookPitch hush.reserveStay dunes.createSiteBooking
  minutes | afterwards I'll want the vet for a [lame tup](complaint; kind=sheep) | later herriot.requestAppointment
  floodlights | None of us is fit enough. Just the camping, no match | cancel tarn.bookPitch hush.reserveStay dunes.createSiteBooking

  - | Cancel my farm pitch [TF-3007](ref) | tarn.cancelPitch || and put the [caravan](outfit=caravan) in at [Sandy Reach](@dunes) | dunes.createSiteBooking
  reason | Better secure the new one before letting go of the old, hadn't I | dunes.createSiteBooking
  checkIn | I haven't the dates to hand, so go on with the cancellation for now | resume tarn.cancelPitch
