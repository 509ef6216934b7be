businesses:
  gull:
    title: The Gull
    domain: hotel
    tags: [pet-friendly, sea view]
    operations:
      bookRoom:
        summary: Book a room
        fields:
          kind: "string hotel, hostel, guesthouse = hotel | Kind of lodging"
          room: "string! single, double, twin, suite | Room"
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          breakfast: "boolean | Include breakfast"
          requests: "string | Special requests"
      cancelRoom:
        summary: Cancel a room booking
        fields:
          code: "string! | Confirmation code"
  bunk:
    title: Drift
    domain: places to stay
    tags: [cheap, central]
    operations:
      reserveBed:
        summary: Reserve a bed for the night
        fields:
          kind: "string hotel, hostel, guesthouse = hostel |"
          bed: "string! dorm, single, twin |"
          arrival: "date! |"
          nights: "integer! | Nights"
          towel: "boolean | Hire a towel"
  ada:
    title: Ada Penhale
    tags: [quiet, pet-friendly, parking]
    operations:
      createStay:
        summary: Arrange an overnight stay
        fields:
          kind: "string hotel, hostel, guesthouse = guesthouse | Type of place"
          roomType: "string! double, twin, family |"
          from: "date! | First night"
          guests: "integer! | People"
          cot: "boolean | Put up a cot"
  desk:
    title: Harbour Works
    domain: meeting rooms
    operations:
      bookRoom:
        summary: Book a meeting room
        fields:
          layout: "string! boardroom, theatre, classroom |"
          date: "date! |"
          people: "integer! | Attendees"
          projector: "boolean | Provide a projector"
  spoke:
    title: Spoke
    domain: bicycles
    operations:
      hireBike:
        summary: Hire a bike
        fields:
          type: "string! road, mountain, electric, tandem | Bike"
          date: "date! |"
          helmet: "boolean | Lend a helmet"
      bookRepair:
        summary: Book a bike repair
        fields:
          part: "string! brakes, gears, tyre | What is faulty"
          date: "date! | Drop-off day"
          express: "boolean | Same-day work"
  suds:
    title: Suds
    domain: laundry
    operations:
      collectLaundry:
        summary: Have laundry collected and washed
        fields:
          wash: "string! cold, warm, boil | Wash"
          bags: "integer! |"
          day: "date! | Collection"
          ironing: "boolean | Iron it"
      bookAlteration:
        summary: Have a garment altered
        fields:
          garment: "string! trousers, dress, jacket |"
          day: "date! | Fitting day"
          pressing: "boolean | Press afterwards"
conversations: |
  - | need a roof over my head [saturday](checkIn), any sort of place | gull.bookRoom bunk.reserveBed ada.createStay
  room | [two separate beds](room=twin), he kicks
  breakfast | can't start the day without it | agree
  confirm | [leaving date is flexible](checkOut=*), the [twin](room=twin) is not
  confirm | don't put that through, my cousin has a sofa | cancel

  - | Our room last month was spotless, do thank the housekeeper | thank

  - | loved the tandem we hired, best day of the trip | thank

  - | you lot did a cracking job on my trousers | thank

  - | Looking for accommodation of some description | ada.createStay gull.bookRoom bunk.reserveBed
  business | a [hostel](!kind=hostel), at my age, is out of the question
  roomType | Might a [double](roomType=double) be had?
  cot | Heavens, those days are behind us | refuse
  confirm | Couldn't have put it better myself | agree

  - | what is there for sleeping overnight in this town | bunk.reserveBed gull.bookRoom ada.createStay
  bed | sharing a [dorm](!bed=dorm) with snorers is my idea of hell
  nights | [3](nights), and somewhere that [won't empty my wallet](#cheap)
  confirm | [chuck in a towel](towel=true) and make it [4](nights) nights
  confirm | ditch the bed, i only want a bike | cancel spoke.hireBike

  - | book a [double](room=double) from [june 2](checkIn) | gull.bookRoom ada.createStay || and a bike for [the 3rd](date) | spoke.hireBike
  checkOut | how does [the 6th](checkOut) sound?
  confirm | [take breakfast off](breakfast=false), and we arrive [june 1](checkIn) now
  confirm | looks grand to me | agree

  - | pick up my washing [tomorrow](day) | suds.collectLaundry || then a [jacket](garment=jacket) alteration too | suds.bookAlteration
  wash | [no heat at all in the water](wash=cold)
  ironing | life's too short | refuse
  confirm | come [any day](day=*), just make sure it's still [cold](wash=cold)
  confirm | second thoughts, the machine's working again | cancel

  - | can you fix my bike's [brakes](part=brakes) | spoke.bookRepair || also a hire bike meanwhile | spoke.hireBike
  express | the sooner the better | agree
  date | is [thurs](date) an option?
  confirm | repair no longer needed, rental please | cancel spoke.hireBike

  - | a room where [the labrador can come too](#pet-friendly) and [we wake up looking at the waves](#sea view) | gull.bookRoom ada.createStay bunk.reserveBed
  room | I can't see us ever affording the [suite](!room=suite)
  confirm | fine, [view or not i don't want to pay for one](!#sea view), but [the dog has to be allowed](#pet-friendly)
  business | what about trying [Ada Penhale](@ada)?
  business | if those are the only two then I'd rather stay home | cancel

  - | I need a bed for [friday](arrival) and anything [central](!#central) is just what I'm trying to avoid | bunk.reserveBed gull.bookRoom ada.createStay
  bed | [one just for me, own door](bed=single)
  nights | i'll want my laundry done afterwards as well | later suds.collectLaundry
  towel | brought my own mate | refuse
  confirm | [friday](arrival) is fixed, [bed type whatever you've got](bed=*)

  - | meeting room for [14](people), [everyone round one big table](layout=boardroom) | desk.bookRoom
  projector | we'd be lost without one | agree
  confirm | Would [classroom](layout=classroom) style fit us better?
  confirm | [Lose the projector](projector=false); headcount is now [11](people).
  confirm | Meeting room cancelled. Hotel room for [Tuesday](checkIn), please. | cancel gull.bookRoom

  - | hire me a bike [with a motor to help on hills](type=electric) | spoke.hireBike
  date | got a flat on my own one too, book that in | spoke.bookRepair

  - | renting a bike [sunday](date), but i wouldn't be caught dead on a [tandem](!type=tandem) | spoke.hireBike
  type | [fat knobbly tyres for the trails](type=mountain)
  helmet | better safe than sorry | agree
  confirm | [not fussed which bike](type=*) any more, [sunday](date) though, definitely
  confirm | hold off, don't reserve anything, forecast is awful | cancel

  - | Kindly collect [two](bags) bags laundry, [boil](!wash=boil) wash I am not wanting as it shrinks | suds.collectLaundry
  wash | can it be [warm](wash=warm) perhaps?
  confirm | [do the ironing also](ironing=true) and bags are [three](bags)
  confirm | leave the laundry, only [dress](garment=dress) alteration is required | cancel suds.bookAlteration

  - | my [suit pants](garment=trousers) are too long | suds.bookAlteration
  day | could we do [Wednesday](day), say?
  pressing | may as well while you're at it | agree
  confirm | [No pressing after all](pressing=false), and [Friday](day) for the fitting
  confirm | we're in business | agree

  - | space to give a presentation on [the 20th](date) | desk.bookRoom
  layout | [theatre](!layout=theatre) seating is the one thing my boss hates
  layout | We needed cabaret tables. None of these will work, so we'll pass. | cancel

  - | want a stay [well away from any noise](#quiet) | ada.createStay gull.bookRoom bunk.reserveBed
  roomType | [one that sleeps us and both kids](roomType=family)
  guests | [4](guests) of us all told
  confirm | [we do need the cot](cot=true) and it's [5](guests) with the baby
  confirm | you know what, we can't really afford a holiday | cancel

  - | bike repair, [it won't shift up or down](part=gears) | spoke.bookRepair
  date | nothing before next month? too late for me, forget it | cancel

  - | somewhere to crash on [the 8th](from), open to ideas | ada.createStay bunk.reserveBed gull.bookRoom
  business | would a [guesthouse](kind=guesthouse) be nicer maybe?
  business | gotta have [a spot for the campervan](#parking)
  guests | bikes next, when this is sorted | later spoke.hireBike

  - | bed for [two](nights) nights [right in the thick of town](#central) | bunk.reserveBed gull.bookRoom ada.createStay
  bed | [a bunk in with other backpackers](bed=dorm)
  confirm | [length of stay i'm easy on](nights=*) but it has to remain a [dorm](bed=dorm)
  confirm | abort, missed my flight | cancel

  - | The shirts came back beautifully pressed, I'm most grateful | thank

  - | cheers for the brake repair, stops on a sixpence now | thank

  - | reserve a meeting room [thursday](date) | desk.bookRoom || and a hotel [single](room=single) for our speaker | gull.bookRoom
  layout | [rows of desks like at school](layout=classroom)
  projector | no call for one | refuse
  confirm | [layout is negotiable](layout=*), [thursday](date) absolutely isn't

  - | take in my [wedding gown](garment=dress) please | suds.bookAlteration
  day | plus a laundry pickup | suds.collectLaundry
  wash | I worry that a [boil](!wash=boil) would wreck the woollens
  wash | no dry cleaning? well that's no earthly good, call it off | cancel
