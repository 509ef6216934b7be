businesses:
  footsteps:
    title: Footsteps
    domain: guided tours
    tags: [small groups, dog friendly]
    operations:
      bookWalk:
        summary: Book a guided walking tour
        examples: [show me round the old town]
        fields:
          transport: "string on_foot, bus, boat, bike = on_foot | How the tour gets about"
          theme: "string! history, ghosts, street_food, street_art |"
          date: "date! |"
          time: "time! | Departure"
          walkers: "integer! | People"
          language: "string english, spanish, german, japanese | Guide's language"
          lead_name: "string! |"
          guide_notes: "string | Anything your guide should know"
      rescheduleWalk:
        summary: Move a walking tour booking
        fields:
          voucher: "string! | Voucher code"
          new_date: "date! |"
          new_time: "time |"
  cityloop:
    title: CityLoop Sightseeing
    domain: sightseeing
    tags: [wheelchair access, audio guide, hotel pickup]
    operations:
      purchaseTour:
        summary: Buy seats on a sightseeing tour of the city
        fields:
          mode: "string on_foot, bus, boat, bike = bus, boat |"
          route: "string! highlights, history, night_lights, sunset |"
          departure: "date-time! |"
          adultCount: "integer! |"
          childCount: "integer | Aged 4 to 15"
          pickupPoint: "string | Hotel or stop"
          email: "email! |"
  marta:
    title: Marta Reis
    tags: [private guide, hotel pickup, small groups]
    operations:
      hire_guide:
        summary: Hire a local guide to show you the city
        fields:
          getting_around: "string on_foot, bus, boat, bike = on_foot, bike |"
          interests: "string[]! history, architecture, wine, markets, photography | What you want to see"
          day: "date! |"
          duration_hours: "number! |"
          group_size: "integer! |"
          given_name: "string! |"
          family_name: "string! |"
          wishes: "string |"
  zoo:
    title: Riverbank Zoo & Aquarium
    domain: attractions
    tags: [wheelchair access]
    operations:
      buyAdmission:
        summary: Buy entry tickets
        fields:
          visitDate: "date! |"
          adults: "integer! |"
          children: "integer |"
          seniors: "integer | Over 65"
          encounters: "string[] penguin_feeding, giraffe_platform, shark_tunnel, reptile_handling | Extras"
          donate: "boolean | Add a conservation donation"
          buyerName: "string! |"
      reportLostItem:
        summary: Report something lost during a visit
        fields:
          item: "string! | What was lost"
          lostOn: "date! |"
          lastSeen: "string | Where you last had it"
          phone: "string! |"
  keys:
    title: Keystone Lettings
    domain: tours
    operations:
      bookTour:
        summary: Book a tour of a flat to rent
        fields:
          listing: "string! | Address or listing number"
          when: "date-time! |"
          min_rent: "number | Lowest monthly rent"
          max_rent: "number | Highest monthly rent"
          applicant: "string! | Your name"
  fx:
    title: Change
    domain: currency exchange
    operations:
      reserveCash:
        summary: Reserve foreign currency to collect
        fields:
          currency: "string! euros, us_dollars, yen, swiss_francs |"
          amount: "number! |"
          branch: "string! airport, station, old_town |"
          collectDate: "date! |"
          smallNotes: "boolean | Small denominations"
  bags:
    title: Stow Luggage
    operations:
      storeBags:
        summary: Leave luggage for a few hours
        fields:
          pieces: "integer! | Bags"
          day: "date! |"
          drop: "time! | Drop-off"
          collect: "time! | Collection"
          handling: "string | Handling instructions"
conversations: |
  - | We've only got one day here and want someone to show us the sights | footsteps.bookWalk cityloop.purchaseTour marta.hire_guide
  transport | We like to [use our legs](transport=on_foot)
  business | [Footsteps](@footsteps) sounds right
  theme | The [historical](theme=history) one
  date | [Tomorrow](date) at [10](time), [two](walkers) of us
  lead_name | [Judith Oppenheimer](lead_name)
  confirm | That's great | agree

  - | [ghost](theme=ghosts) tour [halloween](date) | footsteps.bookWalk
  time | the darkest one, [9pm](time)
  walkers | [7](walkers)
  lead_name | [raven](lead_name)
  guide_notes | [please jump out at my friend Dan, he's the tall one](guide_notes)
  confirm | mwahaha yes | agree

  - | is there a [river cruise](mode=boat) at [sundown](route=sunset) we can get on | cityloop.purchaseTour
  departure | [Friday](departure), [7.45](departure)
  adultCount | [me and my fiancé](adultCount)
  pickupPoint | we're staying at the [Lamb and Flag Inn](pickupPoint)
  email | [elif.d@example.com](email)
  confirm | he's just reminded me he gets seasick in the bath. we'll give it a miss | cancel

  - | zoo tickets for [Saturday](visitDate), [2](adults) adults [2](children) kids and [one](seniors) pensioner | zoo.buyAdmission
  encounters | they'd love to [feed the penguins](encounters=penguin_feeding)
  donate | go on, it's a good cause | agree
  buyerName | [Stuart Mbatha](buyerName)
  confirm | and the [giraffes](encounters=giraffe_platform) too | add
  confirm | yes book | agree
  done | ta very much, the kids are bouncing already | thank

  - | I saw the two-bed on [Cathedral Close](listing) advertised and would like to see inside | keys.bookTour
  when | [Thursday](when) after work, [6.15](when)
  max_rent | anywhere from [900](min_rent) to [1,200](max_rent)
  applicant | [Noémie Girard](applicant)
  confirm | Yes, that's fine | agree

  - | need [300](amount) [euros](currency=euros) for my trip | fx.reserveCash
  branch | I'll grab it [before I board my flight](branch=airport)
  collectDate | [the 14th](collectDate)
  smallNotes | yeah nobody takes fifties | agree
  confirm | up it to [450](amount)

  - | we check out at 10 but our train isn't till evening and we've got [3](pieces) suitcases | bags.storeBags
  day | [today](day)
  drop | [10.30](drop) and back for them at [6](collect)
  handling | [keep the blue one upright, there's olive oil in it](handling)
  confirm | ok great | agree

  - | can I book a hot air balloon ride | request

  - | I would like [a guide just for us](#private guide), we are keen on [old buildings](interests=architecture) and [wine](interests=wine) | marta.hire_guide
  day | The [21st of September](day)
  duration_hours | [Four hours](duration_hours), with a sit-down in the middle
  group_size | We are [three](group_size)
  given_name | [Hans-Peter](given_name) [Vogel](family_name)
  confirm | Please also the [markets](interests=markets) | add
  confirm | So it is correct | agree

  - | my daughter left her [toy rabbit](item) at the zoo [yesterday](lostOn) and won't sleep | zoo.reportLostItem
  lastSeen | [a bench by the shark tunnel](lastSeen)
  phone | [07700 900634](phone)
  confirm | FOUND IT. it was in the car all along. sorry! | cancel

  - | how old is the cathedral | chat

  - | We overslept and missed our walk, can we go on [Sunday](new_date)'s instead | footsteps.rescheduleWalk
  voucher | [FS-OWL-31](voucher)
  new_time | Nothing early! [2pm](new_time)
  confirm | please | agree
  done | you're a lifesaver | thank

  - | [open top bus](mode=bus), [main sights](route=highlights), [4](adultCount) adults | cityloop.purchaseTour || and somewhere to leave [4](pieces) backpacks | bags.storeBags
  departure | [today](departure) [11:30](departure)
  childCount | no children | refuse
  email | [gapyear4@example.com](email)
  confirm | sweet as | agree

  - | hola, we want a tour [in spanish](language=spanish), [eating the typical things in the street](theme=street_food) | greet footsteps.bookWalk
  walkers | [5](walkers) persons
  date | the [thursday](date)
  time | can you repeat please | repeat
  time | at [13](time)
  lead_name | [Maria del Mar Quintero](lead_name). [My sister is allergic to the seafood](+note)

  - | What time does the zoo close in winter? | ask_business

  - | sightseeing | cityloop.purchaseTour footsteps.bookWalk marta.hire_guide
  mode | what ways are there to go round | ask_options
  mode | not [walking](!mode=on_foot), I've got blisters
  #audio guide | might as well | agree
  route | [after dark when it's all lit up](route=night_lights)
  departure | have you seen the forecast? storms all week. I'm staying in the hotel | cancel

  - | Hey, name's [Cody](+me), just landed from Denver | greet
  - | I'd love to [ride a bike](getting_around=bike) around with a local and [take pictures](interests=photography) | marta.hire_guide
  day | [Day after tomorrow](day), once the jet lag's gone
  duration_hours | [3](duration_hours)
  family_name | [Lake](family_name)
  wishes | [Get me to the best viewpoint by golden hour](wishes)
  confirm | Heck yeah | agree

  - | I want tickets for the castle dungeons | request

  - | [yen](currency=yen) please, [50,000](amount), from the [station](branch=station) kiosk on [Monday](collectDate) | fx.reserveCash
  smallNotes | doesn't matter | indifferent
  confirm | what's the rate today? | ask_business
  confirm | hm that's poor. I'll use the cash machine when I get to Tokyo | cancel

  - | My husband [is in a wheelchair](#wheelchair access) and we'd like a tour of the city that [fetches us from where we're staying](#hotel pickup) | cityloop.purchaseTour marta.hire_guide footsteps.bookWalk
  route | He taught [history](route=history) for 35 years so it had better be that
  departure | [Wednesday](departure) at [half past ten](departure)
  pickupPoint | The [Four Seasons Guest House](pickupPoint)
  adultCount | [Both of us](adultCount)
  email | Why must I give an email? | ask_why
  email | Very well, [e.and.g.moss@example.com](email)

  - | i wanna see the [sharks](encounters=shark_tunnel) | zoo.buyAdmission
  visitDate | [sunday](visitDate)
  adults | [1](adults)
  donate | not this time, im skint, just the ticket | refuse
  buyerName | [finn](buyerName)
  confirm | did you know sharks are older than trees | chat
  confirm | anyway yes | agree

  - | flat viewing for listing [KL-2047](listing) | keys.bookTour
  when | [sat](when) [noon](when)
  min_rent | no minimum obviously | skip
  max_rent | [£950 pcm](max_rent)
  applicant | my current landlord's just dropped the rent so I'm staying put | cancel

  - | we did the ghost walk in York once and it poured the whole 2 hours | chat

  - | Is [Marta](@marta) free on [the 3rd](day)? She took our friends round last April | marta.hire_guide
  interests | What does she cover? | ask_options
  interests | [History](interests=history), [markets](interests=markets) and [a tasting or two](interests=wine)
  group_size | [Six](group_size), for [half a day](duration_hours)
  given_name | [Olamide](given_name)
  confirm | Leave out the [wine](!interests=wine), two of them don't drink
  confirm | Spot on, thanks | agree thank

  - | left luggage [fri](day) [8am](drop)-[3pm](collect) [1](pieces) bag | bags.storeBags
  handling | none | refuse
  confirm | pick up at [4](collect) not [3](!collect)
  confirm | ye ok | agree
  done | also wanna do the [graffiti](theme=street_art) walk while im waiting | footsteps.bookWalk

  - | I'd like a job as a tour guide, I speak three languages | request

  - | Lost my [prescription sunglasses in a brown case](item) at the aquarium | zoo.reportLostItem
  lostOn | It was [last Tuesday](lostOn), or I'm fairly sure it was
  lastSeen | Couldn't tell you | skip
  phone | [555-0126](phone). [Leave a voicemail, I don't pick up at work](+note)
  confirm | That's it exactly | agree

  - | walking tour where [our beagle can tag along](#dog friendly), [any topic](theme=*) | footsteps.bookWalk marta.hire_guide
  date | hang on I've no local money yet, sort me some [euros](currency=euros) first | fx.reserveCash
  amount | [two hundred](amount), [in tens and fives](smallNotes=true)
  branch | the [old town](branch=old_town) one, [today](collectDate)
  confirm | yes that | agree
  done | so, that walk | resume footsteps.bookWalk
  walkers | [2](walkers) plus dog

  - | can you tell me what you're for | ask_abilities

  - | We are a family from Pune wishing to do [city darshan by bus](mode=bus), [4](adultCount) adults and [3](childCount) children | cityloop.purchaseTour
  route | Whichever covers [all the famous places](route=highlights)
  departure | [26th December](departure), morning [9:30](departure)
  email | [kulkarni.family@example.com](email)
  confirm | One correction, children are [2](childCount) only, the third is an infant | refuse
  confirm | Yes it is proper now | agree
  done | Is there a washroom on the bus? | ask_business

  - | change my tour date | footsteps.rescheduleWalk
  voucher | just looking for it | unsure
  voucher | [fs-bat-07](voucher)
  new_date | [the 19th](new_date), [any time](new_time=*)
  confirm | nope | refuse
  change | I meant the [29th](new_date)

  - | something to do with a 4 year old who's obsessed with animals, for [tomorrow](visitDate) | zoo.buyAdmission
  adults | [me](adults) and [him](children)
  encounters | no [snakes](!encounters=reptile_handling), I'd faint
  encounters | actually don't worry about extras, plain entry is enough | refuse
  buyerName | [Roisin Kaur](buyerName)
  confirm | [he's got a peanut allergy in case there's animal feed about](+note)

  - | Which tour company would you say has the best reviews? | ask_business

  - | a [history](theme=history) tour for [12](walkers) students | footsteps.bookWalk cityloop.purchaseTour marta.hire_guide
  business | anyone other than [CityLoop](!@cityloop), we had a bad experience
  business | and there's nobody else besides those? | others
  language | [Deutsch](language=german), bitte
  date | [8 April](date) [14:00](time)
  lead_name | The head teacher has refused permission for the trip, unfortunately | cancel

  - | Get us into the zoo on [Monday](visitDate) | zoo.buyAdmission || and book the [night](route=night_lights) bus tour for [Tuesday](departure) | cityloop.purchaseTour
  seniors | We're both over 70, so [two](seniors)
  adults | Plus our son, so [one](adults)
  buyerName | [Clement Beauchamp](buyerName)
  confirm | Indeed | agree

  - | do you exchange old pesetas | request

  - | hi can I view [Flat 2, 30 Bridge and Wharf Street](listing) [tomorrow](when) at [one](when) it's [Tiago Nunes](applicant) | greet keys.bookTour
  max_rent | I could manage [fourteen hundred](max_rent) at a push
  confirm | [I'd like to bring my dad to check for damp](+note)
  confirm | can we shift the [time](when=?)
  when | [quarter past five](when)
  confirm | yes perfect bye | agree goodbye

  - | I don't want to be herded about with 50 people. Find me [an intimate little tour](#small groups) | footsteps.bookWalk marta.hire_guide cityloop.purchaseTour
  #private guide | No, I don't mind a few others | refuse
  theme | Not [ghosts](!theme=ghosts), it's all made up
  theme | [Murals](theme=street_art), then
  time | When this is finished I'll need to store a bag | later bags.storeBags
  time | [11](time)

  - | r u chatgpt | ask_bot

  - | off to Zurich on the 5th, need some [francs](currency=swiss_francs) | fx.reserveCash
  amount | [600](amount)
  collectDate | [the 4th](collectDate)
  branch | wait no take that back | undo
  collectDate | [the 3rd](collectDate), I'm working on the 4th
  branch | whichever, I pass them all | indifferent

  - | We want to see the city and hear the stories and get off our feet for a bit, [on the water](mode=boat) ideally | cityloop.purchaseTour
  route | Is there a [pirate](route=pirate) one?
  route | [Highlights](route=highlights) is fine
  adultCount | We walked 22,000 steps yesterday | chat
  adultCount | [3](adultCount)
  pickupPoint | no need to collect us, we'll make our own way | skip
  confirm | Remind me what I've picked? | ask_progress

  - | can i dump my guitar and a rucksack somewhere till [7](collect) | bags.storeBags
  pieces | so [2](pieces)
  drop | in about [ten minutes](drop)
  day | oh the hostel says they'll hold them for nothing | cancel

  - | what a beautiful city this is, we're loving it | chat

  - | [Riverbank](@zoo) entry, [Aug 12](visitDate), [3](adults) adults, [holding the lizards](encounters=reptile_handling) and [penguins](encounters=penguin_feeding), [no donation](donate=false), [Yasmin Haddad](buyerName) | zoo.buyAdmission
  children | zero | refuse
  confirm | swap [penguins](!encounters=penguin_feeding) for the [underwater walkway](encounters=shark_tunnel)
  confirm | fab | agree
  done | oh and I think I dropped a [silver bracelet](item) there last time | zoo.reportLostItem

  - | I'm an architecture student, can someone take me round the [art deco buildings](interests=architecture) | marta.hire_guide
  group_size | [just me](group_size)
  duration_hours | how much does she charge an hour | ask_business
  duration_hours | [an hour and a half](duration_hours) is all I can afford
  family_name | [nguyen](family_name), [bao](given_name)
  day | actually a bus tour would be cheaper, do that instead | cancel cityloop.purchaseTour

  - | book me a package holiday to Crete | request

  - | [food](theme=street_food) walk w/ [Footsteps](@footsteps) for a hen party of [10](walkers), [the bride doesn't know so keep it quiet](+note) | footsteps.bookWalk
  date | wedding's the 28th, hen is the [7th](date)
  time | [12ish](time)
  language | [english](language=english) is fine
  lead_name | [Chantelle Brooks-Ade](lead_name)
  confirm | ooh yes go | agree
  done | argh half of them can't do the 7th, can it move to the [14th](new_date) | footsteps.rescheduleWalk

  - | relocating for work in June and need to look at some apartments | keys.bookTour
  listing | The one called [Sunset Studios 4B](listing)
  when | I'm only in town on [the 9th](when), around [3](when)
  applicant | Sorry, I've given you the wrong everything. Begin again? | restart

  - | Good morning, I'd like to order [American money](currency=us_dollars) for my grandson's birthday card | greet fx.reserveCash
  amount | He's 21, so [one hundred](amount) dollars
  branch | The one [by the trains](branch=station)
  smallNotes | No, one nice big note | refuse
  collectDate | [Friday](collectDate), after my hair appointment
  confirm | Yes dear | agree
  done | No, that's all I came for. Ta-ta | refuse goodbye

  - | the guide yesterday was brilliant, please pass on our thanks | thank

  - | tour for my in-laws [Saturday](departure), anything that keeps them out of the house, no [audio guide](!#audio guide) they hate headphones | cityloop.purchaseTour footsteps.bookWalk marta.hire_guide
  business | you choose | indifferent
  departure | [9am](departure), the earlier the better
  adultCount | [2](adultCount), and [he's a bit deaf so seat them near the guide](+note)
  confirm | they're going home Friday after all, hallelujah | cancel

  - | I think my [wallet](item) fell out somewhere near [the monkey house](lastSeen) [this morning](lostOn) | zoo.reportLostItem
  phone | it had 40 quid and my bus pass in | chat
  phone | [07700 900907](phone)
  confirm | it's a [black leather wallet](item), put that
  confirm | fingers crossed, yes | agree

  - | where's the nearest public toilet | request

  - | [Stow](@bags), [five](pieces) cases, [Sunday](day) | bags.storeBags
  drop | ship docks at 8, so [9](drop)
  collect | hmm, not sure how long lunch will go on | unsure
  collect | call it [4:30](collect)
  confirm | it's [six](pieces), I forgot the golf clubs. Still want it though
  confirm | Aye aye | agree

  - | konnichiwa, is there a city walk with [Japanese speaking](language=japanese) guide | greet footsteps.bookWalk
  theme | I like [spooky story](theme=ghosts)
  walkers | [my wife, my son and me](walkers)
  lead_name | [Takeshi Endo](lead_name)
  date | [May 2](date), [8 pm](time). Is it too scary for age 9? | ask_business
  confirm | OK please | agree

  - | can we do our walk later in the day, voucher [FS-FOX-58](voucher), say [5pm](new_time) | footsteps.rescheduleWalk
  new_date | keep it on [Saturday](new_date)
  confirm | my sister got engaged at 3 this morning, can you believe it | chat
  confirm | but yes, move it | agree

  - | want a local who knows the [flea markets](interests=markets) to take [me and my mum](group_size) round | marta.hire_guide
  #hotel pickup | that'd save her legs, definitely | agree
  duration_hours | [couple of hours](duration_hours)
  wishes | [Stop us buying any more rugs](wishes)
  given_name | I'm [Zainab](given_name), last name [Hill](family_name)
  confirm | could it stretch to [three hours](duration_hours)? she dawdles

  - | is there a locker I can rent for my rucksack while I climb the bell tower | bags.storeBags
  drop | from [2](drop) to about [half 3](collect)
  day | [this afternoon](day)
  handling | [laptop inside, nothing on top of it](handling)
  confirm | tower's shut for repairs apparently, so I'll just keep it with me | cancel
