businesses:
  gorse:
    title: Gorse Head Camping
    domain: campsite
    tags: [campfires allowed, dogs allowed]
    operations:
      bookPitch:
        summary: Book a pitch
        fields:
          setting: "string clifftop, woodland, beachside = clifftop | Surroundings"
          comfort: "string basic, standard, luxury = basic | Level of facilities"
          unit: "string! tent, campervan, caravan | What you bring"
          arrive: "date! | "
          depart: "date! | "
          adults: "integer! | "
          children: "integer | "
          name: "string! | "
          notes: "string | "
  dunes:
    title: Silver Dunes Holiday Park
    tags: [swimming pool, kids club, dogs allowed]
    operations:
      createStay:
        summary: Reserve a touring or tent pitch
        fields:
          surroundings: "string clifftop, woodland, beachside = beachside | "
          grade: "string basic, standard, luxury = luxury | "
          outfit: "string! tent, campervan, caravan, motorhome | "
          checkIn: "date! | First night"
          nights: "integer! | "
          hookUp: "boolean | Electric hook-up"
          leadGuest: "string! | "
      cancelStay:
        summary: Cancel a pitch reservation
        fields:
          reservationId: "string! | "
          leadGuest: "string! | "
          reason: "string | Why you are cancelling"
  hollow:
    title: Owl Hollow
    domain: camping and caravanning
    tags: [adults only, campfires allowed, open all year]
    operations:
      requestSpot:
        summary: Come and camp with us
        examples: [room for a tent this weekend]
        fields:
          landscape: "string clifftop, woodland, beachside, lakeside = woodland | "
          facilities: "string basic, standard, luxury = standard | "
          sleepingIn: "string! tent, campervan, caravan | "
          from: "date! | "
          to: "date! | "
          campers: "integer! | People"
          email: "email! | "
  astro:
    title: Seaview Sports Ground
    operations:
      bookPitch:
        summary: Book a pitch
        fields:
          sport: "string! football, hockey, rugby, cricket | "
          kickOff: "date-time! | Start"
          minutes: "integer | Length"
          floodlights: "boolean | "
          team: "string! | Team name"
  swell:
    title: Swell
    domain: surf school
    tags: [wetsuit included, women-only groups]
    operations:
      bookLesson:
        summary: Book a surf lesson
        fields:
          format: "string group, private = group | How we teach"
          level: "string! beginner, improver, advanced | "
          date: "date! | "
          surfers: "integer! | "
          name: "string! | "
          medical: "string | Anything the coach should know"
  kai:
    title: Kai Trevelyan Coaching
    tags: [video analysis, adaptive surfing]
    operations:
      reserveCoaching:
        summary: Learn to surf with Kai
        fields:
          classType: "string group, private = private | "
          ability: "string! beginner, improver, advanced | Your surfing so far"
          session: "date-time! | "
          age: "integer | Age of the surfer"
          mobile: "string! | "
  hoof:
    title: Penhallow Stables
    domain: horse riding
    operations:
      findRides:
        summary: See which rides are running
        fields:
          route: "string beach, moor, woods | "
          day: "date | "
          maxPrice: "number | Most per rider"
      bookRide:
        summary: Book a ride
        fields:
          route: "string! beach, moor, woods | "
          day: "date! | "
          riders: "integer! | "
          heaviestKg: "number! | Weight of the heaviest rider"
          hats: "boolean | Hats lent"
          contactName: "string! | "
  quay:
    title: Porthkennack Harbour Office
    domain: moorings
    operations:
      requestBerth:
        summary: Get a visitor berth
        fields:
          vessel: "string! | Boat's name"
          lengthM: "number! | Length overall"
          draftM: "number | Draught"
          eta: "date-time! | Arrival"
          services: "string[] water, shore_power, fuel, pump_out | "
          skipper: "string! | "
          remarks: "string | "
conversations: |
  - | [tent](unit=tent) pitch, [bank holiday Friday](arrive) | gorse.bookPitch dunes.createStay hollow.requestSpot
  setting | [in among trees](setting=woodland) if there's a choice
  depart | [three nights](depart)
  adults | [2](adults) plus [one](children) toddler
  confirm | lovely job | agree

  - | looking for a campsite [where we can toast marshmallows over a fire](#campfires allowed) | gorse.bookPitch dunes.createStay hollow.requestSpot
  comfort | [a tap and a field is plenty](comfort=basic)
  business | mate from climbing says [Gorse Head](@gorse) is the one
  name | [Sky Halloran](name)

  - | somewhere to put the [caravan](outfit=caravan) [right by the sand](surroundings=beachside) | dunes.createStay gorse.bookPitch hollow.requestSpot
  #kids club | anything that [takes them off our hands for an hour](#kids club), yes | agree
  checkIn | [26 July](checkIn), [7](nights) nights
  hookUp | can't live without the kettle | agree

  - | [child free](#adults only) camping | hollow.requestSpot gorse.bookPitch dunes.createStay
  landscape | [up on the cliffs](landscape=clifftop)
  change | peace matters more, so [wherever it is](landscape=*)
  sleepingIn | our [VW](sleepingIn=campervan)
  email | [two.teachers@example.com](email)

  - | we've got a [van with a bed in it](unit=campervan) and nowhere to stop [tonight](arrive) | gorse.bookPitch dunes.createStay hollow.requestSpot
  setting | honestly anywhere, just [has to take a labrador](#dogs allowed) | indifferent
  business | not [Silver Dunes](!@dunes), it's all karaoke
  depart | oh a pub's letting us use their car park, we're sorted | cancel

  - | [top of the range](grade=luxury) campsite, [forest](surroundings=woodland) | dunes.createStay gorse.bookPitch hollow.requestSpot
  change | give up on the [forest](!surroundings=woodland), I need a decent shower
  #swimming pool | not bothered, the sea's there | indifferent
  leadGuest | [Fatoumata Diallo](leadGuest)

  - | camping in [February](from), [is anywhere even open in winter](#open all year) | hollow.requestSpot gorse.bookPitch dunes.createStay
  campers | [only me](campers)
  confirm | yes I know I'm mad, go ahead | agree

  - | family camping trip | gorse.bookPitch dunes.createStay hollow.requestSpot
  setting | no [cliff edges](!setting=clifftop), the youngest sleepwalks
  #adults only | well no, we've got four kids | refuse
  comfort | [middling](comfort=standard)
  business | what else is there along the coast | others

  - | [Owl Hollow](@hollow) [12th](from) to [15th](to) | hollow.requestSpot
  sleepingIn | [bell tent](sleepingIn=tent)
  campers | [4](campers)
  confirm | stay till [the 16th](to) instead? we've got the Monday off
  confirm | yes | agree
  done | can't wait to hear the owls, thank you! | thank

  - | pitch for a [motorhome](outfit=motorhome) | dunes.createStay gorse.bookPitch hollow.requestSpot
  grade | My daughter stayed at [the Dunes](@dunes) and says we must go there.
  nights | [Five](nights). [We should like to be near the lavatory block](+note).

  - | have to pull out of our week at [Silver Dunes](@dunes) | dunes.cancelStay
  reservationId | [SD-88213](reservationId)
  reason | [car failed its MOT on Tuesday](reason)

  - | [5 a side](sport=football) [thurs](kickOff) [7](kickOff) | astro.bookPitch
  floodlights | it'll be pitch black by then so yeah | agree
  team | [Real Ale Madrid](team)
  confirm | [90](minutes) mins not [60](!minutes) | refuse

  - | need a pitch for [Saturday](arrive) | gorse.bookPitch dunes.createStay hollow.requestSpot astro.bookPitch
  business | camping I meant. [Gorse](@gorse)
  unit | what can I bring | ask_options

  - | surf lesson, [never stood on a board](level=beginner) | swell.bookLesson kai.reserveCoaching
  format | [with other people](format=group), less embarrassing
  #wetsuit included | I own nothing so yes | agree
  date | [sunday](date)
  name | [bex](name), and [I'm not a strong swimmer](+note)

  - | [one to one](classType=private) surf coaching | kai.reserveCoaching swell.bookLesson
  ability | [can catch green waves but can't turn](ability=improver)
  #video analysis | [seeing myself on film](#video analysis) would help loads | agree
  session | low tide's at 11 so [Friday](session) [9am](session)

  - | my son [uses a wheelchair](#adaptive surfing) and is desperate to try surfing | kai.reserveCoaching swell.bookLesson
  age | he's [12](age), 13 in August
  mobile | [07700 900688](mobile)
  confirm | that's brilliant thank you | agree thank

  - | hen party surfing, [8](surfers) of us, [no blokes](#women-only groups) | swell.bookLesson kai.reserveCoaching
  format | [just us with our own coach](format=private)
  change | fine we'll [muck in with a class](format=group)
  level | [total novices](level=beginner)

  - | want to learn to surf | swell.bookLesson kai.reserveCoaching
  business | lifeguard told me [Kai](@kai) is the best teacher on the beach
  date | need to look at the forecast first | unsure
  date | flat all week. forget it | cancel

  - | surf instructor, anyone but [Swell](!@swell) | kai.reserveCoaching swell.bookLesson
  ability | [been competing for years](ability=advanced)
  #wetsuit included | [got my own suit](!#wetsuit included) | refuse

  - | what rides are on [tomorrow](day) | hoof.findRides
  route | [along the shore](route=beach) if there is one
  done | book that for [two](riders) | hoof.bookRide
  heaviestKg | bit personal, why | ask_why
  heaviestKg | about [88 kilos](heaviestKg)

  - | put us down for the [moor](route=moor) hack | hoof.bookRide
  riders | [my two girls and me](riders)
  hats | don't worry about hats, we have our own | refuse
  contactName | [Brook Anand](contactName)

  - | visitor berth [tonight](eta) | quay.requestBerth
  vessel | [Tuesday's Child](vessel)
  lengthM | [10.4m](lengthM), draws [1.8](draftM)
  services | [water](services=water) and [electric](services=shore_power)
  skipper | [diesel](services=fuel) as well actually | add

  - | gale coming, we need to get the boat in somewhere | quay.requestBerth
  eta | [today](eta) by [1600](eta) all being well
  skipper | [Joost van der Meer](skipper). [Engine is unreliable, we may need a hand with lines](+note)
  confirm | affirmative | agree

  - | a [tent](unit=tent) spot from [Friday](arrive) | gorse.bookPitch dunes.createStay hollow.requestSpot || and surfing for [two](surfers) on [Saturday](date) | swell.bookLesson kai.reserveCoaching
  comfort | facilities I couldn't care less about, give me [a view from the headland](setting=clifftop) | indifferent
  #campfires allowed | nah we've a gas stove | refuse

  - | campsite [with a pool](#swimming pool) | dunes.createStay gorse.bookPitch hollow.requestSpot
  grade | [cheapest, no frills](grade=basic)
  change | kids can swim in the sea, scrap the [pool](!#swimming pool)
  checkIn | schools break up on the 19th this year, so late | chat

  - | [lakeside](landscape=lakeside) camping | hollow.requestSpot gorse.bookPitch dunes.createStay
  change | oh well, [woods](landscape=woodland) will do
  business | a woman on the train was raving about [the Hollow](@hollow)
  from | and book me a horse ride when we've done this | later hoof.bookRide

  - | we search camping place for [two](adults) persons with [tent](unit=tent) | gorse.bookPitch dunes.createStay hollow.requestSpot
  business | please not [Owl Hollow](!@hollow), too far from bus
  #dogs allowed | is not important | indifferent
  arrive | sorry I don't understand, one more time | repeat

  - | surfing for [three](surfers) teens | swell.bookLesson kai.reserveCoaching
  format | whichever, as long as [the gear's thrown in](#wetsuit included) | indifferent
  business | do they run if it rains | ask_business
  business | ok [swell](@swell)
  confirm | change the [day](date=?) pls

  - | [hockey](sport=hockey) astro hire | astro.bookPitch
  kickOff | [Sunday](kickOff) at [ten](kickOff) for [120](minutes) minutes
  team | hold on, need to grab a campsite for the away team first | gorse.bookPitch dunes.createStay hollow.requestSpot
  comfort | nothing [posh](!comfort=luxury)
  arrive | actually finish the hockey one | resume astro.bookPitch

  - | few nights under [canvas](unit=tent) | gorse.bookPitch dunes.createStay hollow.requestSpot
  setting | not [on the beach](!setting=beachside), sand gets in everything, and [any standard](comfort=*) is fine
  business | we always go to [Gorse Head Camping](@gorse)
  notes | [arriving after dark, book us near the gate](notes)

  - | [intermediate](level=improver) surf class | swell.bookLesson kai.reserveCoaching
  #women-only groups | I'm a 50 year old man called Keith | refuse
  business | not [Trevelyan](!@kai), he's my brother in law
  surfers | [1](surfers)
  confirm | on reflection my knees say no. a gentle horse ride [through the woods](route=woods) instead | cancel hoof.bookRide

  - | mooring for [Salty Lass](vessel), with [holding tank emptying](services=pump_out) and [fuel](services=fuel) | quay.requestBerth
  confirm | we filled up in Falmouth so no [fuel](!services=fuel)
  confirm | all correct | agree
  done | fair winds, out | goodbye

  - | [caravan](unit=caravan) site for Easter | gorse.bookPitch dunes.createStay hollow.requestSpot
  #kids club | ours are 19 and 22, so [definitely no kids club](!#kids club) | refuse
  business | you choose, I've no idea | indifferent
  adults | where are we up to | ask_progress

  - | camping | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | [clifftop](setting=clifftop), [basic](comfort=basic), [tent](unit=tent) | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | [dog friendly](#dogs allowed) campsite [near the waves](setting=beachside) | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | every hotel's full but we do have a [tent](unit=tent) in the boot | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | I'm looking for a campground with [all the mod cons](comfort=luxury) | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | [Gorse Head](@gorse), [campervan](unit=campervan), [2 Aug](arrive) to [6 Aug](depart), [2](adults) adults [3](children) kids, [Mahoney](name), [flat pitch if you have one](+note) | gorse.bookPitch

  - | [Silver Dunes Holiday Park](@dunes) for [4](nights) nights [with electric](hookUp=true) | dunes.createStay

  - | space at [Owl](@hollow) [this weekend](from)? | hollow.requestSpot

  - | [RV](outfit=motorhome) spot | dunes.createStay gorse.bookPitch hollow.requestSpot

  - | [grown ups only](#adults only) site, [fire pit](#campfires allowed) | hollow.requestSpot gorse.bookPitch dunes.createStay

  - | bought a [tourer](unit=caravan) off a man called Phil in March and it's time it had an outing | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | where can [six](adults) of us camp | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | walking the coast path, need a patch of grass to sleep on [Wednesday](arrive) | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | cancel pitch [SD-10457](reservationId) | dunes.cancelStay

  - | we won't be coming to the holiday park after all, [grandad's in hospital](reason) | dunes.cancelStay

  - | [Dunes](@dunes) cancellation, name [Obuya](leadGuest) | dunes.cancelStay

  - | [footy](sport=football) pitch | astro.bookPitch

  - | our [rugby](sport=rugby) ground's waterlogged and we've a fixture [Saturday](kickOff) | astro.bookPitch

  - | [Seaview](@astro) [8pm](kickOff) [under lights](floodlights=true) | astro.bookPitch

  - | looking for a [cricket](sport=cricket) square to hire | astro.bookPitch

  - | somewhere for [a kickabout](sport=football) with the lads from work | astro.bookPitch

  - | [Harbour Ladies](team), [hockey](sport=hockey), [9 Sept](kickOff) [18:30](kickOff), [70](minutes) min | astro.bookPitch

  - | surf lessons | swell.bookLesson kai.reserveCoaching

  - | [beginners](level=beginner) surf [group](format=group) [tmrw](date) | swell.bookLesson kai.reserveCoaching

  - | I keep nosediving every time I pop up and need someone to tell me why | swell.bookLesson kai.reserveCoaching

  - | looking for a surf school | swell.bookLesson kai.reserveCoaching

  - | session with [Kai Trevelyan](@kai) | kai.reserveCoaching

  - | [Swell](@swell), [4](surfers) [first timers](level=beginner), [Monday](date), under [Castellanos](name) | swell.bookLesson

  - | [ladies](#women-only groups) surf morning | swell.bookLesson kai.reserveCoaching

  - | dude teach me to catch waves | swell.bookLesson kai.reserveCoaching

  - | [private](classType=private) surf tuition for a [9](age) year old | kai.reserveCoaching swell.bookLesson

  - | pony trekking options | hoof.findRides

  - | any hacks under [£45](maxPrice)? | hoof.findRides

  - | what's [Penhallow](@hoof) got running on [Sunday](day), not booking yet | hoof.findRides

  - | horse ride timetable | hoof.findRides

  - | are there [moorland](route=moor) rides on [the 5th](day) | hoof.findRides

  - | reserve [2](riders) horses for the [beach](route=beach) gallop | hoof.bookRide

  - | [Penhallow Stables](@hoof) [woods](route=woods) [Thursday](day) [3](riders) riders, heaviest [76kg](heaviestKg), [need hats](hats=true), [Zuleika Moss](contactName) | hoof.bookRide

  - | promised my niece I'd get her on a pony [Saturday](day), sign us up | hoof.bookRide

  - | saddle up [one](riders) for me | hoof.bookRide

  - | pontoon space, [9 metre](lengthM) sloop | quay.requestBerth

  - | looking for somewhere to tie up overnight | quay.requestBerth

  - | [Harbour Office](@quay), this is yacht [Morning Star](vessel), requesting a berth | quay.requestBerth

  - | mooring | quay.requestBerth

  - | [Kittiwake II](vessel), [12m](lengthM), [2m](draftM) draught, arriving [Sat](eta) [14:00](eta), [shore power](services=shore_power), skipper [Ana Sousa](skipper) | quay.requestBerth

  - | sailing over from Ireland and the anchor's dragging everywhere we try, want to be alongside | quay.requestBerth

  - | tent for sale, 4 man | request

  - | campervan hire for a week | request

  - | seaside cottage with a hot tub | request

  - | ding in my surfboard needs fixing | request

  - | scuba course | request

  - | farrier for my mare | request

  - | ferry to the islands | request

  - | tickets for the rugby | request

  - | help with my sales pitch | request

  - | ride to the station | request

  - | mackerel fishing trip | request

  - | looking for a tennis court | request

  - | summer camp for a 10 year old | request

  - | tenner on the 3.15 at Kempton | request

  - | outboard motor service | request

  - | sailing lessons | request

  - | tide times for tomorrow | request

  - | last time we camped the tent blew into a hedge | chat

  - | waves were massive on Sunday | chat

  - | horses terrify me, all those teeth | chat

  - | we lost 6-0 again | chat

  - | my uncle lived on a boat for 12 years | chat

  - | stuck behind a caravan the whole way down the A30 | chat

  - | just back from Owl Hollow, slept like a log | chat

  - | has Gorse Head got showers | ask_business

  - | what do you do exactly | ask_abilities

  - | [off grid](comfort=basic) camping for a writing retreat | gorse.bookPitch dunes.createStay hollow.requestSpot
  #adults only | [no screaming children](#adults only) would be heaven | agree
  change | alright, I can cope with [proper facilities](comfort=standard)
  arrive | [1st October](arrive) until [the 8th](depart)
  confirm | oops take back that last bit | undo

  - | surf coach who [records you and plays it back](#video analysis) | kai.reserveCoaching swell.bookLesson
  classType | [in a class](classType=group) to keep the cost down
  change | never mind the [filming](!#video analysis) then
  age | I'd rather not give that | skip
  session | [Tuesday](session), [2.15](session)

  - | holiday pitch for us and the grandchildren | dunes.createStay gorse.bookPitch hollow.requestSpot
  business | [Gorse Head](!@gorse) is too windy and [Owl Hollow](!@hollow) won't have little ones
  outfit | we tow a [Swift Challenger](outfit=caravan)
  hookUp | Oh I should think so. | agree
  confirm | It's [Beaumont](leadGuest) with an A-U.

  - | [beach](route=beach) ride booking, it's for a proposal | hoof.bookRide
  day | we met on 9 June so it'd be nice but she's working, do [10 June](day)
  riders | [us two](riders). [please hang back when we reach the rocks](+note)
  confirm | yesss | agree

  - | training slot for our under 9s [soccer](sport=football) squad | astro.bookPitch
  floodlights | not in July | refuse
  team | [Porthkennack Rugby Rejects](team)
  kickOff | is there a cafe for the parents? oh and [Wednesday](kickOff) [5](kickOff) | ask_business

  - | [shady wooded](setting=woodland) pitch for a [camper](unit=campervan) | gorse.bookPitch dunes.createStay hollow.requestSpot
  business | saw [Owl Hollow](@hollow) recommended in a van life group

  - | [seated](#adaptive surfing) surfing | kai.reserveCoaching swell.bookLesson

  - | [Kai](@kai) [tomorrow](session) [6am](session) | kai.reserveCoaching

  - | riding prices | hoof.findRides

  - | touring park, [entertainment for the children](#kids club) | dunes.createStay gorse.bookPitch hollow.requestSpot

  - | berth for a cat, [11.5](lengthM) long | quay.requestBerth

  - | [Seaview Sports Ground](@astro) hire | astro.bookPitch

  - | campsite for a [New Year](from) getaway | hollow.requestSpot gorse.bookPitch dunes.createStay
  #open all year | it'd [have to be open out of season](#open all year), wouldn't it | agree
  facilities | [heated bathrooms, the full five stars](facilities=luxury)
  change | we'll rough it a bit, [whatever facilities they have](facilities=*)

  - | kids want to try surfing | swell.bookLesson kai.reserveCoaching
  format | not [solo lessons](!format=private), they'd want to be together
  business | the campsite owner sends everyone to [Swell](@swell)

  - | [trailer tent](unit=tent), [two nights](depart), [pets welcome](#dogs allowed) | gorse.bookPitch dunes.createStay hollow.requestSpot
  business | either of those, just not [the holiday park](!@dunes)
  #swimming pool | the dog would love it but no | refuse

  - | [sea view from up high](setting=clifftop) camping | gorse.bookPitch dunes.createStay hollow.requestSpot
  comfort | no view on that. [barbecues and open fires](#campfires allowed) must be ok though | indifferent

  - | [advanced](ability=advanced) surf clinic | kai.reserveCoaching swell.bookLesson

  - | [Gorse Head Camping](@gorse) again, same as last summer | gorse.bookPitch

  - | [luxury](comfort=luxury) [caravan](unit=caravan) pitch | gorse.bookPitch dunes.createStay hollow.requestSpot

  - | does the stables have anything going out [through the trees](route=woods) this week | hoof.findRides

  - | [four](riders) for the [sands](route=beach) ride [Friday](day), confirm it please | hoof.bookRide

  - | [nets and a wicket](sport=cricket) [Tuesday](kickOff) | astro.bookPitch

  - | overnight for a narrow old ketch called [Patience](vessel), [tanks need filling with water](services=water) | quay.requestBerth

  - | undo my booking at the caravan park | dunes.cancelStay

  - | kayak rental | request

  - | stabling and livery for two horses | request

  - | I can smell the sea from here | chat
