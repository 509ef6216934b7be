businesses:
  hartley:
    title: Hartley & Dunn
    domain: estate agent
    tags: [virtual tours, open Sundays]
    operations:
      searchProperties:
        summary: Search homes for sale or to rent
        fields:
          tenure: "string! buy, rent | Buying or renting"
          area: "string! | Town or neighbourhood"
          minPrice: "number | Lowest price or rent"
          maxPrice: "number! | Highest price or rent"
          bedrooms: "integer! | Minimum bedrooms"
          bathrooms: "integer | Minimum bathrooms"
          propertyType: "string flat, terraced, detached, bungalow |"
          features: "string[] garden, garage, balcony, fireplace | Must-haves"
      bookViewing:
        summary: Arrange to view a property
        fields:
          property: "string! | Address or listing reference"
          date: "date! | Day"
          time: "time! | Time"
          name: "string! | Your name"
          phone: "string! | Contact number"
          notes: "string | Anything the agent should know"
      cancelViewing:
        summary: Cancel a viewing
        fields:
          property: "string! | Which property"
          date: "date | Day it was booked for"
      requestValuation:
        summary: Have your home valued
        fields:
          address: "string! | Your address"
          purpose: "string! selling, letting, remortgage, probate |"
          visitOn: "date! | Day of the visit"
          ownerName: "string! | Owner"
      submitOffer:
        summary: Make an offer on a property
        fields:
          property: "string! | Which property"
          amount: "number! | Offer"
          deposit: "number | Deposit available"
          chainFree: "boolean! | Nothing to sell first"
          conditions: "string | Conditions of the offer"
      reportRepair:
        summary: Report a repair in a rented home
        fields:
          address: "string! | Where you live"
          trade: "string! plumbing, heating, electrical, locks, damp |"
          details: "string! | What is wrong"
          useOfficeKey: "boolean | We may enter when you are out"
  perch:
    title: Perch
    domain: lettings
    tags: [pets allowed, bills included, virtual tours]
    operations:
      list_rentals:
        summary: Find a place to rent
        fields:
          location: "string! |"
          max_rent_pcm: "number! | Monthly budget"
          kind: "string! room, studio, flat, house |"
          furnished: "boolean |"
          move_in: "date | Available from"
      schedule_tour:
        summary: Schedule a tour of a rental
        fields:
          listing: "string! | Listing id or street"
          starts: "date-time! |"
          first_name: "string! |"
          last_name: "string! |"
          remarks: "string | Remarks"
  bulwark:
    title: Bulwark Insurance
    domain: insurance
    tags: [monthly payments, 24-hour claims line]
    operations:
      quoteHome:
        summary: Get a home insurance quote
        fields:
          postcode: "string! |"
          cover: "string! buildings, contents, both | What is insured"
          contentsValue: "number | Value of belongings"
          excess: "number | Voluntary excess"
          addOns: "string[] accidental_damage, legal_expenses, bicycles, home_emergency | Extras"
          startDate: "date! | Cover begins"
      fileClaim:
        summary: Make an insurance claim
        fields:
          policyNumber: "string! |"
          incident: "string! theft, fire, water_leak, storm | What happened"
          incidentDate: "date! | When it happened"
          estimatedLoss: "number | Rough cost"
          furtherInfo: "string | Anything else the handler should know"
      claimStatus:
        summary: See how a claim is progressing
        fields:
          claimRef: "string! | Claim reference"
      renewPolicy:
        summary: Renew a policy
        fields:
          policyNumber: "string! |"
          payment: "string! annual, monthly | How you pay"
          autoRenew: "boolean | Renew automatically in future"
      cancelPolicy:
        summary: End a policy
        fields:
          policyNumber: "string! |"
          endDate: "date! | Last day of cover"
          reason: "string | Why you are leaving"
  brolly:
    title: Brolly
    tags: [monthly payments, no cancellation fee]
    operations:
      price_contents_cover:
        summary: Insure your belongings at home
        fields:
          zip: "string! | Postcode"
          sum_insured: "number! | What it is all worth"
          occupancy: "string! owner, tenant, lodger |"
          email: "email! | Where to send the price"
      price_pet_cover:
        summary: Insure a pet
        fields:
          species: "string! dog, cat, rabbit |"
          pet_name: "string! | Animal's name"
          pet_age: "integer! | Years"
          owner_name: "string! | Your name"
          other_info: "string | Other information"
      price_trip_cover:
        summary: Buy travel insurance
        fields:
          destination: "string! |"
          depart: "date! |"
          return: "date! |"
          adults: "integer! |"
          children: "integer |"
          winter_sports: "boolean | Skiing covered"
  gavel:
    title: Gavel House
    domain: estate sales and antiques
    operations:
      requestValuation:
        summary: Request a valuation
        fields:
          objectType: "string! jewellery, painting, furniture, clock, ceramics | Antique to be valued"
          history: "string | What you know about it"
          appointment: "date-time! | When you will bring it"
          clientName: "string! |"
  kerb:
    title: Kerbside
    domain: taxi
    tags: [electric cars, wheelchair accessible]
    operations:
      hail:
        summary: Book a ride
        fields:
          from: "string! |"
          to: "string! |"
          pickupAt: "date-time! | When"
          vehicle: "string saloon, estate, minibus | Car size"
  tulsi:
    title: Tulsi
    domain: Indian restaurant
    operations:
      makeReservation:
        summary: Make a dinner reservation
        fields:
          partySize: "integer! | Guests"
          day: "date! |"
          time: "time! |"
          guestName: "string! |"
          occasionNotes: "string | Occasion or special needs"
conversations: |
  - | We're hoping to [buy](tenure=buy) a [three](bedrooms) bed in [Chorlton](area), somewhere from [£350k](minPrice) to [£425k](maxPrice) | hartley.searchProperties
  features | a [garden](features=garden) is non negotiable, we have 2 spaniels
  propertyType | anything but a [flat](!propertyType=flat)
  bathrooms | [2](bathrooms) would stop a lot of arguments
  confirm | and a [garage](features=garage) if we're dreaming | add
  confirm | Yes let's see them | agree
  done | ooh can we go and look at [41 Beech Road](property) | hartley.bookViewing

  - | landlord's selling up and i need somewhere to rent by [1 sept](move_in) | perch.list_rentals hartley.searchProperties
  location | [elephant and castle](location) or near
  max_rent_pcm | paying 1100 now, could go [1300](max_rent_pcm)
  kind | [studio](kind=studio)s fine its just me
  furnished | i own a kettle and nothing else so yes | agree
  confirm | yeah | agree

  - | Could I see [Flat 6, Albion Court](property) on [Saturday](date)? | hartley.bookViewing perch.schedule_tour
  business | It was on a [Hartley](@hartley) board.
  time | Any time after my yoga ends at 10. Say [11](time).
  name | [Clementine Abubakar](name), [07700 900361](phone)
  confirm | Correct. [I'll be bringing my father, who can't manage many stairs](+note). | agree

  - | how much is my house worth | hartley.requestValuation
  purpose | we're thinking of [putting it on the market](purpose=selling) in the spring
  address | [9 Seven Sisters Drive](address)
  visitOn | is it free? and could they do [Wednesday](visitOn) | ask_business
  ownerName | [Gary and Lynne Tuck](ownerName)
  confirm | champion, ta | agree thank

  - | I inherited a [long-case clock](objectType=clock) and would like to know its worth | gavel.requestValuation
  history | [Made in Bristol about 1790, it stood in my aunt's hall next to a painting of a horse](history)
  appointment | I could bring it on [Friday](appointment) at [two o'clock](appointment).
  clientName | [Major Ambrose Finch](clientName)
  confirm | On reflection I could never part with it, so there is little point. Good day. | cancel goodbye

  - | offer [287,500](amount) on [the Mill Lane cottage](property), they want 300 | hartley.submitOffer
  chainFree | first time buyers | agree
  deposit | we've saved [45 grand](deposit)
  conditions | [subject to survey and they take it off the market](conditions)
  confirm | partner says go [290](amount)
  confirm | eek. yes | agree

  - | [no hot water since sunday and the radiators are cold](details), i rent through you | hartley.reportRepair
  trade | [boiler](trade=heating) i assume
  address | [22a Cross Street](address)
  useOfficeKey | id rather be there | refuse
  confirm | yes. [theres a newborn in the flat](+note) | agree

  - | quote for [contents](cover=contents) insurance please | bulwark.quoteHome brolly.price_contents_cover
  business | who else is there | others
  business | [bulwark](@bulwark) will do
  postcode | [BS3 4QP](postcode), starting [Monday](startDate)
  contentsValue | about [twenty five thousand](contentsValue) with a [£200](excess) excess
  addOns | [bikes](addOns=bicycles) and [spills and breakages](addOns=accidental_damage)
  confirm | take the [bikes](!addOns=bicycles) off, they're covered through the club

  - | we were [burgled](incident=theft) [last night](incidentDate) and I need to claim | bulwark.fileClaim
  policyNumber | sorry I'm all over the place, give me a minute | unsure
  policyNumber | [BW/H/448120](policyNumber)
  estimatedLoss | two laptops and a ring, [£3000](estimatedLoss) maybe
  furtherInfo | [police reference is 5521/24, back door is boarded up](furtherInfo)
  confirm | yes | agree
  done | thank you for being kind about it | thank

  - | 6 weeks and not a peep about my claim | bulwark.claimStatus
  claimRef | [CL-90233](claimRef)
  done | useless. I want to end my policy with you | bulwark.cancelPolicy
  endDate | [the 31st](endDate), policy [H7719004](policyNumber)
  reason | [you never answer](reason)
  confirm | Yes I'm sure | agree

  - | just got a [puppy](species=dog) called [Monday](pet_name) and the vet says get her insured | brolly.price_pet_cover
  pet_age | she's just turned [1](pet_age)
  owner_name | I'm [Bella Hart](owner_name), I know, sounds like the dog
  confirm | [she has a slight heart murmur](+note), they should know that
  confirm | all right | agree

  - | travel cover for [Austria](destination) [Feb 8](depart)-[Feb 15](return), [2](adults) adults [2](children) teens, [we're skiing](winter_sports=true) | brolly.price_trip_cover
  confirm | eldest is 18 now so that's [3](adults) adults and [1](children) child
  confirm | go ahead | agree

  - | need car insurance for a 19 year old | request

  - | my parents bought their place for 12 thousand in 1978, makes you weep | chat

  - | got the letter saying my cover runs out on the 3rd, happy to stay on another year | bulwark.renewPolicy
  policyNumber | it's [H-2200917](policyNumber)
  payment | [all in one go](payment=annual)
  autoRenew | no I like to shop around | refuse
  confirm | actually could I [spread it](payment=monthly)?
  confirm | that's the ticket | agree

  - | not going to make it to [Orchard Way](property) [tomorrow](date), we've had an offer accepted elsewhere | hartley.cancelViewing
  confirm | yes take us off | agree
  done | we'll need [buildings](cover=buildings) insurance for the new place now | bulwark.quoteHome

  - | tour [PR-5512](listing) on [perch](@perch) [thursday](starts) [6pm](starts) | perch.schedule_tour || and a cab there from [Central Station](from) | kerb.hail
  first_name | [ifeoma](first_name) [north](last_name)
  remarks | [might be 5 mins late coming from work](remarks)
  confirm | yup | agree
  done | cab next, it's going to [Quay Street](to) | resume kerb.hail
  pickupAt | [thursday](pickupAt) [5.40](pickupAt)

  - | we got the keys!! dinner for [4](partySize) [tonight](day) to celebrate | tulsi.makeReservation
  time | [8:30](time) if poss
  guestName | [Paris Whitfield](guestName)
  occasionNotes | [first home, so a candle in something would be sweet](occasionNotes)
  confirm | yesyesyes | agree

  - | Hello, I am student from Vietnam, I look for [one room](kind=room) in [Selly Oak](location), maximum [500](max_rent_pcm), [with bills inside the price](#bills included) | greet perch.list_rentals
  move_in | My course begin 25 September so I move [18 September](move_in)
  furnished | Sorry I don't understand, again please | repeat
  furnished | Ah yes, I need bed and desk | agree
  confirm | It is right | agree

  - | valuation please | hartley.requestValuation gavel.requestValuation
  business | the estate agent, [Dunn](@hartley) something
  purpose | Mum passed in June and [the solicitor needs a figure](purpose=probate)
  ownerName | it's still in her name, [Dorothy Vale](ownerName)
  address | [Rose Cottage, Church End](address)
  visitOn | I'm sorry, I don't think I can face this yet | cancel

  - | [tiles blew off the roof](incident=storm) on [Jan 21](incidentDate), policy [5509-AA](policyNumber), roofer quoted [1,850](estimatedLoss) | bulwark.fileClaim
  confirm | it was [the 22nd](incidentDate), past midnight technically
  confirm | [rain is still getting into the back bedroom](+note)
  confirm | submit | agree

  - | what are Hartley and Dunn's fees for selling | ask_business

  - | can you recommend a conveyancing solicitor and book me in | request

  - | [bungalows](propertyType=bungalow) [for sale](tenure=buy) | hartley.searchProperties
  area | Near our daughter in [Wells-next-the-Sea](area).
  maxPrice | We sold ours for 410, so not above [£380,000](maxPrice).
  bedrooms | [Two](bedrooms) is plenty at our age.
  features | Never mind about extras. | skip
  confirm | Would you try [Cromer](area) instead? It has a hospital.
  confirm | Very good. | agree

  - | insure my stuff, I'm a [renter](occupancy=tenant) | brolly.price_contents_cover bulwark.quoteHome
  #no cancellation fee | yeah I might move in 6 months | agree
  zip | [m14 6hr](zip)
  sum_insured | dunno like [8k](sum_insured)
  email | [jaylen.r@example.com](email)
  confirm | oh apparently I'm on my mum's policy till I'm 25. cool, don't need it | cancel

  - | the [kitchen tap](trade=plumbing) in my flat needs fixing, tenant at [5 Wren House](address), [let yourselves in](useOfficeKey=true) | hartley.reportRepair
  details | [drips all night and won't turn off, about a bucket a day](details)
  confirm | it's number [15 Wren House](address) sorry
  confirm | that's it | agree

  - | taxi from [Hartley and Dunn's office](from) to [2 Kiln Row](to) | kerb.hail
  pickupAt | [today](pickupAt) [quarter to 4](pickupAt)
  vehicle | we've a few boxes so an [estate](vehicle=estate)
  #electric cars | couldn't care less | indifferent
  confirm | the agent's offered to run us over herself | cancel

  - | Good evening, [Dr Farouk Mansour](+me) speaking | greet
  - | I wish to put a bid in for a house I viewed on Tuesday | hartley.submitOffer
  property | Reference [HD-3340](property)
  amount | [Half a million](amount)
  chainFree | Unfortunately I must sell my own first | refuse
  deposit | Why should the seller need to know that? | ask_why
  deposit | I shall leave that out | skip

  - | is my [cat](species=cat) too old to insure, she's [14](pet_age). get me a price anyway | brolly.price_pet_cover
  pet_name | [Mrs Biscuit](pet_name)
  owner_name | she's asleep on the keyboard as we speak | chat
  owner_name | [anders holm](owner_name)
  confirm | I lied she's [15](pet_age)
  confirm | ja | agree

  - | off to [Bosnia and Herzegovina](destination) on [the 4th](depart) for [ten days](return), what's insurance cost | brolly.price_trip_cover
  adults | [just myself](adults)
  winter_sports | in July? | refuse
  confirm | the [return date](return=?) isn't right | refuse
  return | back on [the 16th](return)
  confirm | now yes | agree

  - | [2](bedrooms) bed [flat](propertyType=flat) [to let](tenure=rent) with a [balcony](features=balcony) and a [fireplace](features=fireplace), [Leith](area), [900](minPrice) to [1250](maxPrice) a month | hartley.searchProperties perch.list_rentals
  #virtual tours | handy, I'm in Dubai until March | agree
  confirm | the [fireplace](!features=fireplace) is probably asking too much, remove it
  confirm | run it | agree
  done | lovely flats, you've made my evening | thank

  - | I need a removals van for the 12th | request

  - | id like to look round one of your places | hartley.bookViewing perch.schedule_tour
  property | [the one above the chip shop on Sunday Street](property)
  date | before we go on, what else is [for rent](tenure=rent) in [Totterdown](area)? | hartley.searchProperties
  maxPrice | up to [950](maxPrice), [1](bedrooms) bedroom
  done | meh. let's carry on with that viewing | resume hartley.bookViewing
  date | [mon](date) at [5.30](time)

  - | sold the house so I don't need policy [H5561230](policyNumber) after completion on [9 May](endDate) | bulwark.cancelPolicy
  reason | [moving abroad](reason)
  confirm | the buyer's just pulled out!! keep the cover as it is | cancel

  - | are you a chatbot | ask_bot

  - | found a [vase](objectType=ceramics) at a car boot for £2 and I reckon it's Ming, can an expert have a look | gavel.requestValuation
  appointment | [next weds](appointment)
  appointment | [10.30](appointment) and its [Kerry-Ann Doyle](clientName)
  history | not a clue | skip
  confirm | defo | agree

  - | [upstairs' bath overflowed through my ceiling](incident=water_leak), am I covered? I want to claim | bulwark.fileClaim
  incidentDate | [the day before yesterday](incidentDate)
  policyNumber | [bw 771 3002](policyNumber)
  estimatedLoss | decorator says [£180](estimatedLoss)
  confirm | what's the standard excess at Bulwark | ask_business
  confirm | 250, so I'd get nothing. pointless then | cancel

  - | status of [CL-11876](claimRef) pls | bulwark.claimStatus || and renew [H-30988](policyNumber) while you're at it | bulwark.renewPolicy

  - | [house](kind=house) to rent that'll [take our greyhound](#pets allowed), [unfurnished](furnished=false) | perch.list_rentals
  max_rent_pcm | [£1,600 pcm](max_rent_pcm)
  location | [Zone 3](location)
  move_in | we're flexible | indifferent
  confirm | no | refuse
  change | the [budget](max_rent_pcm=?)
  max_rent_pcm | [1750](max_rent_pcm)

  - | Kindly book a table at [Tulsi](@tulsi) for [8](partySize) persons, [we require Jain food, no onion or garlic](+note) | tulsi.makeReservation
  day | [Coming Sunday](day), [7 pm](time)
  guestName | [Hemant Shah](guestName)
  confirm | Okay but timing should be [7:30](time)
  confirm | Done | agree

  - | I'm moving in with my girlfriend and want to know what my flat would fetch [as a rental](purpose=letting) | hartley.requestValuation
  visitOn | not [this week](!visitOn). [the 18th](visitOn)?
  address | [Apt 12, The Maltings](address), owner's me, [Cai Morgan](ownerName)
  confirm | sweet | agree
  done | nah that's the lot, seeya | refuse goodbye

  - | home insurance for [the structure and everything in it](cover=both), [I'd want to pay by instalments](#monthly payments) | bulwark.quoteHome
  startDate | old one lapses on the 30th so [1st October](startDate)
  addOns | which extras do you do? | ask_options
  addOns | [legal](addOns=legal_expenses)
  excess | whatever's usual | indifferent
  postcode | [NR2 3TT](postcode). Oh and the [emergency call-out](addOns=home_emergency) too | add

  - | insurance is such a racket | chat
  - | go on then what can you sort for me | ask_abilities

  - | my [key snapped in the front door](trade=locks) and you manage the building | hartley.reportRepair
  address | [Basement, 70 Park Terrace](address)
  details | [half the key is stuck in there, can't lock up](details)
  useOfficeKey | wait, got it out with tweezers. no need to send anyone | cancel

  - | [minibus](vehicle=minibus) [sat](pickupAt) [9am](pickupAt), [one of us is in a wheelchair](#wheelchair accessible) | kerb.hail
  to | from [Elm Lodge care home](from) to [the registry office](to)
  confirm | 9 was wrong, [9.45](pickupAt)
  confirm | ok. next I want a table at the curry house for afterwards | agree later tulsi.makeReservation

  - | scrub my viewing | hartley.cancelViewing
  property | [No. 3 The Crescent](property)
  date | think it was [Friday](date)
  confirm | Actually rather than cancelling can I bid on it unseen | cancel hartley.submitOffer
  amount | [199950](amount), [cash, nothing to sell](chainFree=true)

  - | can i come see the studio on [Gas Street](listing) thats on [Perch](@perch), [i'm deaf so please text rather than call](+note) | perch.schedule_tour
  starts | [tomorrow](starts) [noon](starts)
  last_name | [Al-Rashid](last_name)
  first_name | [Summer](first_name)
  confirm | what did i put for the day | ask_progress
  confirm | cool yes | agree

  - | life insurance quote, non smoker, 52 | request

  - | [bunny](species=rabbit) insurance | brolly.price_pet_cover
  pet_name | [Gordon](pet_name), he's [3](pet_age), and I'm [Thu Trang Le](owner_name)
  other_info | [lives indoors, neutered last May](other_info)
  confirm | oops undo that | undo

  - | renew my home policy and [have it roll over by itself from now on](autoRenew=true) | bulwark.renewPolicy
  payment | [direct debit each month](payment=monthly)
  policyNumber | not giving up on you, just fetching the folder from upstairs | unsure
  policyNumber | Here we are. [H 884 2210](policyNumber)
  confirm | Quite correct | agree

  - | house hunting | hartley.searchProperties perch.list_rentals
  tenure | [purchase](tenure=buy)
  bedrooms | [4](bedrooms), [anywhere really](area=*)
  propertyType | [no shared walls](propertyType=detached)
  maxPrice | I keep changing my mind, can we begin afresh | restart

  - | does the Gavel House have parking nearby | ask_business

  - | taking [my three kids](children) to [Florida](destination) and the tour operator insists we're insured | brolly.price_trip_cover
  depart | out [August 2](depart), home [August 16](return)
  adults | [me and my mother](adults)
  confirm | she's never flown before and she's 74! | chat
  confirm | looks right to me | agree
  done | thanks, roll on the holiday | thank

  - | I [lodge with a family](occupancy=lodger) and have [£4,000](sum_insured) of camera gear in my room, can [Brolly](@brolly) cover it | brolly.price_contents_cover
  email | [wiremu@example.com](email)
  zip | [OX4 1JE](zip)
  confirm | value's nearer [5500](sum_insured) with the lenses
  confirm | sweet as | agree

  - | curry for [two](partySize) on [Valentine's Day](day) | tulsi.makeReservation
  time | [9](time)
  guestName | well. we've just split up, so | cancel

  - | a pan [caught light](incident=fire) on [Sunday](incidentDate) and took half the kitchen with it, how do I get the insurance to pay | bulwark.fileClaim
  policyNumber | the fire brigade were here in 4 minutes, incredible really | chat
  policyNumber | anyway it's [HB-662019](policyNumber)
  estimatedLoss | forget the estimate for now, nobody's priced it | skip
  confirm | [we have no way to cook and three children to feed](+note)
  confirm | yes get it started | agree

  - | saw [14 Ropewalk](property) in your window, any chance of a nose round [Thursday](date) about [half four](time) | hartley.bookViewing perch.schedule_tour
  name | my mate bought at number 20 last April and loves it | chat
  name | [Lerato Page](name)
  phone | best one's [07700 900088](phone)
  confirm | would [5](time) be pushing it? I'd prefer that
  confirm | ideal | agree
  done | something's come up at work, please call that viewing off | hartley.cancelViewing

  - | could someone price my gran's [emerald ring](objectType=jewellery) | gavel.requestValuation
  clientName | hers was Pearl but mine's [Ruby Osei](clientName)
  appointment | [12 Nov](appointment), [3ish](appointment). [I'd like the figure in writing for my insurer](+note)
  confirm | all present and correct | agree
