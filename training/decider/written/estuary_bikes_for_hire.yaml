businesses:
  spokes:
    title: Spokes
    domain: bicycle hire
    tags: [delivers to you, child seats]
    operations:
      hireBikes:
        summary: Hire bicycles by the day
        fields:
          depot: "string quay, station, forest = quay | Where the bikes are picked up"
          bikeType: "string! hybrid, electric, mountain, tandem | Kind of bike"
          quantity: "integer! | Number of bikes"
          startDate: "date! | First day"
          endDate: "date! | Day of return"
          accessories: "string[] helmet, lock, basket, panniers, lights |"
          customer: "string! | Name of the hirer"
          comments: "string | Comments for the workshop"
      extendHire:
        summary: Keep hired bikes for longer
        fields:
          hireNo: "string! | Number on the hire slip"
          until: "date! | New day of return"
          reason: "string |"
  freewheel:
    title: Freewheel Trail Centre
    domain: cycle rental
    tags: [cafe, showers, child seats]
    operations:
      createRental:
        summary: Rent a cycle for a few hours
        examples: [I fancy a ride this afternoon]
        fields:
          base: "string forest, quay, station = forest |"
          model: "string! mountain, electric, gravel, kids |"
          pickupAt: "date-time! | Start of the rental"
          duration: "number! | Hours"
          riders: "integer! |"
          heightCm: "number | Rider's height"
          damageCover: "boolean | Add damage waiver"
          email: "email! |"
  otto:
    title: Otto Brandt
    tags: [open early, delivers to you]
    operations:
      reserveBicycle:
        summary: Reserve a town or road bike
        fields:
          branch: "string station, quay = station | Shop"
          style: "string! road, hybrid, folding, cargo |"
          day: "date! |"
          from: "time! | Collect"
          to: "time! | Bring back"
          given: "string! | First name"
          family: "string! | Surname"
          phone: "string! |"
  spin:
    title: Cadence
    domain: cycling studio
    operations:
      reserveBicycle:
        summary: Reserve a bike in an indoor spin class
        fields:
          classAt: "date-time! | When the class starts"
          level: "string beginner, endurance, sprint |"
          shoes: "boolean | Borrow cleated shoes"
          member: "string! | Member's name"
  picture:
    title: Tide Picturehouse
    domain: cinema
    operations:
      bookSeats:
        summary: Book seats for a film
        fields:
          title: "string! | Film"
          screening: "date-time! |"
          adults: "integer! | Adult tickets"
          concessions: "integer | Reduced tickets"
          row: "string front, middle, back, sofa | Where to sit"
          accessNeeds: "string | Anything our ushers should know"
  marsh:
    title: Marsh Taxis
    operations:
      requestRide:
        summary: Get a taxi
        fields:
          origin: "string! | From"
          destination: "string! | To"
          date: "date! |"
          time: "time! |"
          bags: "integer | Pieces of luggage"
          payment: "string cash, card, account |"
  hamper:
    title: Samphire Deli
    domain: picnic hampers
    operations:
      orderPicnic:
        summary: Order a picnic to collect
        fields:
          items: "string[]! sandwiches, pork_pie, salad, scones, lemonade | What goes in"
          serves: "integer! | People to feed"
          collectOn: "date! |"
          collectAt: "time |"
          name: "string! |"
          remarks: "string |"
conversations: |
  - | [2](quantity) [ebikes](bikeType=electric) [sat](startDate) to [mon](endDate) from [the quay](depot=quay) with [helmets](accessories=helmet) and a [lock](accessories=lock), name [Fen Calloway](customer) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  confirm | haven't been on a bike since I was 15, this could be comedy | chat
  confirm | don't worry about [helmets](!accessories=helmet), we've dug ours out
  confirm | [a wide soft saddle on mine please](+note)
  confirm | yeah that's it | agree

  - | want to hit the trails [in the woods](base=forest) [tomorrow](pickupAt) at [10](pickupAt), [3](riders) of us on [MTBs](model=mountain) | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  duration | [4 hours](duration)
  damageCover | we'll risk it | refuse
  email | Jonno's just done his collarbone on the stairs. The STAIRS. So no riding | cancel

  - | My own bike was nicked on Tuesday and I've no way to get to work on [Thursday](day) | otto.reserveBicycle spokes.hireBikes freewheel.createRental
  style | something that [folds up](style=folding) for the train
  from | cost me 700 quid and I'd had it 5 weeks | chat
  from | [7.15](from), back by [6pm](to)
  given | police just rang, they've found it! | cancel

  - | hire a [tandem](bikeType=tandem) for [Sunday](startDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle || and a picnic for [two](serves) to take along | hamper.orderPicnic
  endDate | [same day](endDate)
  accessories | a [basket](accessories=basket) for the food
  customer | [Rosalind Achebe](customer). [Could the back seat be set low, he's only five foot two](+note)
  confirm | Yes please | agree

  - | put me on a bike for the [6.30](classAt) [sprint](level=sprint) class [wednesday](classAt) | spin.reserveBicycle
  shoes | got my own now ta | refuse thank
  member | [dani petrov](member), [one near the fan if poss](+note)
  confirm | [sprint](!level=sprint) will kill me actually. [beginner](level=beginner)
  confirm | who am I kidding, I'm never getting up for that | cancel

  - | can someone mend a buckled wheel | request

  - | [The Long Way Home](title), [Friday](screening) [7:40](screening), [2](adults) adults [1](concessions) student, [back row](row=back) | picture.bookSeats
  confirm | Guardian gave it 2 stars but Mo says it's great | chat
  confirm | any chance of a [sofa](row=sofa) in place of the [back](!row=back)
  confirm | book em | agree
  done | and a cab from [the cinema](origin) at [10](time) | marsh.requestRide

  - | taxi [Heron Way](origin) to [the ferry slip](destination), [tomorrow](date) [8:05](time), [3](bags) cases, paying by [card](payment=card) | marsh.requestRide
  confirm | [one of the cases is very heavy, the driver will have to lift it](+note)
  confirm | all sailings are off until Sunday because of the wind, so I'm going nowhere | cancel

  - | We're having such a nice time, can we hang on to the bikes till [Wednesday](until)? | spokes.extendHire
  hireNo | Did 32 miles yesterday and saw a seal | chat
  hireNo | slip says [H-2290](hireNo)
  confirm | Sorry, [Thursday](until). I've lost track of the days | refuse
  confirm | That's right | agree

  - | hello, is possible rent bicycle [near train station](branch=station) [today](day) from [11](from) until [15](to)? | greet otto.reserveBicycle spokes.hireBikes freewheel.createRental
  style | which types you have? | ask_options
  style | not [racing bike](!style=road). [hybrid](style=hybrid) is ok
  given | [Agnieszka](given) [Wrona](family)
  phone | [07700 900451](phone). [I am not used to ride on left, maybe you have a map of quiet roads](+note)
  confirm | yes is good | agree

  - | picnic for [6](serves), [sarnies](items=sandwiches), [scones](items=scones) and [lemonade](items=lemonade), [Saturday](collectOn) at [11](collectAt) | hamper.orderPicnic
  name | [Hugh](name). [No egg in anything](+note)
  confirm | pull the [scones](!items=scones) and put a [pork pie](items=pork_pie) in
  confirm | high tide's at 3.12 so we'll have about four hours of beach | chat
  confirm | my mother-in-law has announced she's making it all herself. I daren't argue | cancel

  - | bikes for the family, we need somewhere that does [a seat for a toddler](#child seats) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  business | what does Freewheel charge for half a day | ask_business
  business | [spokes](@spokes) then
  quantity | [3](quantity)
  startDate | one sec, someone's crying | unsure
  startDate | [the 8th](startDate) for [three days](endDate)

  - | rent a [gravel bike](model=gravel) | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  pickupAt | it's hailing. I'll do an indoor class instead | cancel spin.reserveBicycle
  classAt | [tonight](classAt) at [7](classAt)
  level | Bex says the Monday instructor plays nothing but 90s trance | chat
  level | [endurance](level=endurance)

  - | I need a cab to [the surgery](destination) | marsh.requestRide
  origin | [3 Curlew Cottages](origin), [it's the unmade track after the postbox](+note)
  time | My appointment's at 10.50 so say [10.20](time)
  payment | They've just phoned to say the doctor will do it over the telephone. I shan't need to go. | cancel

  - | [Otto](@otto) got a [cargo bike](style=cargo) for [Friday](day) [9](from)-[1](to)? [Sol](given) [Rivers](family), [07700 900318](phone) | otto.reserveBicycle
  confirm | moving 14 boxes of books by pedal power, pray for me | chat
  confirm | [1](!to) is optimistic, give me until [4](to)
  confirm | [some bungee cords would help](+note)
  confirm | grand | agree
  done | you're a star, best bike shop on the coast | thank

  - | I'd like to buy a second hand bike for about £150 | request

  - | seats for [Spin](title) on [tuesday](screening) | picture.bookSeats || plus bikes for [wednesday](startDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  adults | [me plus one](adults)
  row | just not the [front](!row=front)
  accessNeeds | [none of us can do steps](accessNeeds)

  - | can you [bring the bikes to our cottage](#delivers to you)? [four](quantity) [hybrids](bikeType=hybrid), [July 2](startDate) to [July 9](endDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  accessories | [lights](accessories=lights), [locks](accessories=lock)
  customer | oh and [panniers](accessories=panniers) | add
  customer | The cottage owner's just emailed, there are six bikes in the shed we can use for free | cancel

  - | [electric](model=electric), [sunday](pickupAt) [9:30](pickupAt), [2.5 hrs](duration), [1](riders) rider, [188cm](heightCm), [with the waiver](damageCover=true), [bigal@example.com](email) | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  confirm | does the cafe do bacon rolls before 9 | ask_business
  confirm | knock the [waiver](damageCover=false) off, my home insurance covers it
  confirm | sorted | agree

  - | cycling is so good for you isn't it, my grandad did it till 88 | chat

  - | something for lunch on the beach, enough for [me and the three kids](serves) | hamper.orderPicnic
  items | [sandwiches](items=sandwiches) and [salad](items=salad), [crusts off for the youngest](+note)
  collectOn | wait I should get the taxi booked before anything, to [Sandy Gap](destination) | marsh.requestRide
  origin | [Premier Lodge](origin), [tomorrow](date) at [half ten](time)
  confirm | ok | agree
  done | back to the food | resume hamper.orderPicnic

  - | bike pls | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  #showers | not fussed | indifferent
  bikeType | [mountain](bikeType=mountain)
  startDate | how much is the deposit | ask_business
  startDate | 200?? i'll walk | cancel

  - | Could I extend hire [H-1187](hireNo) to [the 30th](until), [our train's been cancelled](reason) | spokes.extendHire
  confirm | third strike since January, unbelievable | chat
  confirm | They've found us seats on the 4.40 so we'll bring them back today as planned | cancel

  - | I'd like to get a bike and ride out to the lighthouse and back on [Monday](day) and return it by [five](to) | otto.reserveBicycle spokes.hireBikes freewheel.createRental
  #open early | Yes, I want to catch the sunrise | agree
  from | [6am](from)
  style | [Road](style=road). [I'll bring my own pedals, so I'd need them fitted](+note)
  family | [Castellanos](family)
  confirm | I put the wrong [return time](to=?) | refuse
  to | [2.30](to)

  - | book [cadence](@spin) for [friday](classAt) [12:15](classAt) | spin.reserveBicycle || and order me a [salad](items=salad) to pick up after | hamper.orderPicnic
  shoes | yes, and [I'm 20 weeks pregnant so the instructor should know](+note) | agree
  member | [Joy Easter](member)
  confirm | mhm | agree

  - | [Gulls](title) at [3](screening) [today](screening), [two](concessions) pensioners | picture.bookSeats
  row | We saw the original in 1961 at the old Odeon, Stanley and I | chat
  row | The [middle](row=middle), and [he needs the subtitles on](+note)
  confirm | He has dropped off in his chair and I haven't the heart to wake him. Another time. | cancel

  - | do you rent out motorbikes or mopeds | request

  - | need [5](riders) [kids bikes](model=kids) for a birthday on [the 14th](pickupAt) | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  pickupAt | [2pm](pickupAt), [one of them still needs stabilisers](+note)
  duration | she's turning 7 and has invited half of Year 2 | chat
  duration | [an hour and a half](duration)
  email | two more have said yes so [7](riders)
  email | and I'll be wanting party food from the deli when we've finished here | later hamper.orderPicnic
  email | [nadia.k@example.com](email)

  - | cab from [Rope and Anchor](origin) [tonight](date) [11](time) | marsh.requestRide
  destination | [Saltings caravan park](destination)
  bags | no luggage, move on | skip
  confirm | not [cash](!payment=cash) btw, I've only got a [card](payment=card)
  confirm | Trish isn't drinking so she'll drive | cancel

  - | Hi there! Name's [Walt Jorgensen](+me), just got into town | greet
  - | My wife and I would love to rent [a pair](quantity) of [e-bikes](bikeType=electric) starting [tomorrow](startDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  endDate | We fly home to Duluth on the 19th, worse luck | chat
  endDate | Through [Saturday](endDate). [She needs a step-through frame on account of her hip](+note)
  accessories | We'll skip all that, thanks | refuse thank
  confirm | Looks swell | agree

  - | hamper with [pork pie](items=pork_pie) for [4](serves) on [bank holiday monday](collectOn) under [Birtwistle](name) | hamper.orderPicnic
  collectAt | are you open by 8 on holidays? | ask_business
  collectAt | [9.15](collectAt)
  remarks | [Cancel the napkins and cutlery, we have our own](remarks)
  confirm | make it [sunday](collectOn), [monday](!collectOn) looks wet

  - | I want a bike for [today](startDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  bikeType | just seen the hill. get me a taxi to [Beacon Top](destination) and forget the pedalling | cancel marsh.requestRide
  origin | [the quay](origin)
  time | [in 20 minutes](time)

  - | spin class | spin.reserveBicycle
  classAt | [thurs](classAt) [6pm](classAt)
  member | burned 612 calories last time apparently | chat
  member | membership lapsed on the 1st and I can't afford to renew, so no | cancel

  - | [three](quantity) [mountain bikes](bikeType=mountain) at [Spokes](@spokes) from [Friday](startDate) | spokes.hireBikes || [three](adults) tickets for [Downhill](title) as well | picture.bookSeats
  endDate | [Sunday](endDate)
  customer | [Tariq](customer), and [can they swap the brakes round to the European way](+note)
  confirm | one of those should go, only [two](quantity) of us are riding
  confirm | yep | agree

  - | is there anywhere I can lock my own bike overnight | request

  - | cycle on rent required for [day after tomorrow](pickupAt), [morning 8](pickupAt), for [3 hours](duration) only | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  model | [Battery one](model=electric)
  heightCm | In college I was cycling 25 km daily, now see my condition | chat
  heightCm | [170](heightCm)
  damageCover | Not required, rest is fine | refuse
  email | Office has scheduled one call at the same timing. We will see some other week | cancel

  - | get me to [the hospital](destination) from [12 Dyke Road](origin) on [the 3rd](date) | marsh.requestRide
  time | [6.45](time), [I'll have a folding wheelchair with me](+note)
  confirm | It's [21 Dyke Road](origin), I typed it backwards | refuse
  confirm | new knee, only waited 18 months for it | chat
  confirm | Yes, that one | agree
  done | That will be all. Good day. | goodbye

  - | what's the film about the beekeeper, [Honey Month](title)? I'd like to go [Saturday](screening) | picture.bookSeats
  adults | [4](adults)
  concessions | never mind discounts, none of us qualify | skip
  screening | Both my friends saw it on Wednesday without me. Charming. Not going on my own | cancel

  - | a [folder](style=folding) for [the 20th](day), not from [Freewheel](!@freewheel) | otto.reserveBicycle spokes.hireBikes
  from | [noon](from) til [half five](to)
  given | [mark](given) [lane](family)
  phone | what have I told you so far | ask_progress
  phone | [555-0142](phone), [text rather than call, I'm deaf](+note)

  - | keep the tandem one more night, so until [tomorrow](until) | spokes.extendHire || and book a cab for [4](time) to [the station](destination) | marsh.requestRide
  hireNo | [h3056](hireNo)
  reason | [we gave up halfway and left it at the pub](reason)
  confirm | yes lol | agree

  - | I want to order a picnic | hamper.orderPicnic
  items | everything but the [salad](!items=salad): [sandwiches](items=sandwiches), [pie](items=pork_pie), [scones](items=scones)
  serves | a gull took an entire pasty out of my hand on Sunday | chat
  serves | [8](serves)
  collectOn | you know, thinking about those gulls, we'll eat indoors at home | cancel

  - | ride from [the forest centre](base=forest), [saturday](pickupAt) [1pm](pickupAt), [me and my lad](riders), somewhere we can [wash after](#showers) | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  model | [mountain](model=mountain), [full suspension if there's any left](+note)
  duration | [3](duration)
  confirm | he's got football at 1, I'm an idiot. [3.30](pickupAt)
  confirm | they lost 6-0 to Whitby last week | chat
  confirm | all correct | agree

  - | what can I do on here | ask_abilities

  - | airport run [monday](date), from [Tern House](origin) | marsh.requestRide
  time | hmm let me look at the boarding pass, don't go anywhere | unsure
  time | [05:20](time)
  bags | [two](bags) and [a surfboard that'll need a roof rack](+note)
  payment | while I think of it I must extend my bike hire first, it's due back today | spokes.extendHire
  until | [sunday](until)

  - | [beginners](level=beginner) spin on [the 5th](classAt) at [9.45](classAt) for [Gloria Mensah](member), [need shoes](shoes=true) | spin.reserveBicycle
  confirm | Is it 45 minutes or the full hour? | ask_business
  confirm | [Please ask them not to single me out as the new one](+note)
  confirm | I've lost my nerve, sorry | cancel

  - | bike hire [15](startDate) to [17 may](endDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  depot | the [station](depot=station) one, we're coming by train
  bikeType | no [electrics](!bikeType=electric), that's cheating
  bikeType | [hybrid](bikeType=hybrid) x [6](quantity)
  customer | it's a stag do for a bloke called Sunday, genuinely | chat
  customer | best man has gone and booked paintball for those days so I'm overruled | cancel

  - | [one](adults) for [No Thanks](title) [tonight](screening) [9](screening), [I'd like a seat with nobody behind me](+note) | picture.bookSeats
  confirm | no | refuse
  change | [where I'm sitting](row=?)
  row | [back](row=back)
  confirm | that'll do | agree

  - | guided cycle tour of the marshes with a bird expert? | request

  - | I want a [road bike](style=road) [tomorrow](day) | otto.reserveBicycle spokes.hireBikes freewheel.createRental || and sign me up for spin on [Tuesday](classAt) | spin.reserveBicycle
  from | [8](from)
  to | the Tour went through here in 2014, I stood for five hours to see 30 seconds | chat
  to | only do the spin class, the road one can go | cancel spin.reserveBicycle

  - | picnic, [two](serves) people, [friday](collectOn) | hamper.orderPicnic
  items | [scones](items=scones), [with the jam and cream packed separately](+note)
  name | [lemonade](items=lemonade) too please | add
  name | [Pilar](name)
  confirm | we're not calling it off, just moving it to [saturday](collectOn)
  confirm | yes lovely | agree

  - | taxi for my daughter from [Estuary High](origin) to [Gran's, 6 Mill Bank](destination), [wed](date) [3.20](time), on our [account](payment=account) | marsh.requestRide
  confirm | [The driver should say the password pineapple](+note)
  confirm | She's got grade 5 clarinet the week after, we hear nothing else | chat
  confirm | ah, Wednesday's an inset day, no school. Silly me | cancel

  - | need wheels for the afternoon, pedal kind | freewheel.createRental spokes.hireBikes otto.reserveBicycle
  #cafe | that'd be nice yeah | agree
  pickupAt | [today](pickupAt), [half one](pickupAt)
  duration | [two hours](duration), hmm or rather, no, keep it at that
  riders | wipe all this and let me begin from scratch | restart

  - | can I keep my bike longer | spokes.extendHire
  until | [a week on Friday](until)
  hireNo | is it still 12 a day after the first week | ask_business
  hireNo | at that rate I may as well buy one. I'll drop it back at 5 | cancel

  - | two things: seats for [Amber Coast](title) [sunday](screening) [5pm](screening) | picture.bookSeats || and a taxi there from [Wick Farm](origin) | marsh.requestRide
  adults | [2](adults) full price and [2](concessions) reduced
  confirm | Theo's 16 now so he's full price, [3](adults) and [1](concessions)
  confirm | go for it | agree

  - | [Freewheel](@freewheel) [e-bike](model=electric) [Thursday](pickupAt) [11](pickupAt), [I'm 19 stone so it has to be a sturdy one](+note) | freewheel.createRental
  duration | Doctor Patel wants me doing 150 minutes a week | chat
  duration | [1 hour](duration) is plenty
  email | why's an email needed to ride a bike | ask_why
  email | haven't got one and don't want one. I'll not bother | cancel

  - | is Otto's open on Sundays after 4 | ask_business

  - | we need [helmets](accessories=helmet) and bikes for [nine](quantity) scouts, [Oct 12](startDate), back [Oct 13](endDate) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  bikeType | [mountain](bikeType=mountain)
  comments | [Please label each one with a number so they stop arguing](comments)
  customer | after this could you sort packed picnics for [11](serves) | later hamper.orderPicnic
  customer | [3rd Saltmarsh Scouts](customer)
  confirm | The [dates](startDate=?) have changed, let me see | refuse

  - | get a cab | marsh.requestRide
  origin | I'm at [Mud and Moon cafe](origin) going to [the yacht club](destination)
  date | ooh the sun's come out, I'd rather hire a bike | cancel spokes.hireBikes freewheel.createRental otto.reserveBicycle
  startDate | [today](startDate)
  quantity | [just the one](quantity), [with a bell that works](+note)

  - | film night! [Paper Boats](title), [6](adults) of us | picture.bookSeats
  screening | [thursday](screening), not the [6pm](!screening), the [8.45](screening)
  row | put that on hold and order a hamper for [saturday](collectOn) before the deli shuts | hamper.orderPicnic
  items | deli's already shut, I can see it from here. just go back to the tickets | cancel resume picture.bookSeats
  row | [sofas](row=sofa)

  - | I'd like a [hybrid](style=hybrid) on [Boxing Day](day) from [ten](from) until [three](to) for [Bea](given) [Winter](family) | otto.reserveBicycle spokes.hireBikes freewheel.createRental
  phone | I'll have eaten about 6000 calories on the 25th | chat
  phone | [07700 900877](phone)
  confirm | Forget [ten](!from), who's up by then. [Eleven thirty](from)
  confirm | It's a yes from me | agree
  done | can I cancel that later if it snows? | ask_business

  - | any [endurance](level=endurance) spots at the studio [saturday](classAt) | spin.reserveBicycle
  classAt | [8am](classAt), [I'd like bike 12 as usual](+note)
  shoes | don't trouble yourself with those | refuse
  member | my sister's gone into labour!!! got to run | cancel

  - | lunch hamper [today](collectOn) [12:30](collectAt) [sandwiches](items=sandwiches) for [3](serves), [one has to be on gluten free bread](+note) | hamper.orderPicnic || then bikes for [3](quantity) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  name | [Okonkwo-Reid](name)
  confirm | my watch says it's 24 degrees already | chat
  confirm | shouldn't that be [1:30](collectAt)? we won't be there by [12:30](!collectAt)
  confirm | fab | agree

  - | taxi to [Gull Rock](destination) [friday](date) [2pm](time) | marsh.requestRide
  origin | [Number One, The Strand](origin)
  bags | Last driver, Keith I think, talked for the whole 40 minutes | chat
  bags | [1](bags). [A quiet driver this time if you would](+note)
  confirm | Didn't realise the 58 goes right past. I've a bus pass | cancel

  - | reserve me a bicycle [by the harbour](branch=quay) for [Tuesday](day) | otto.reserveBicycle spokes.hireBikes freewheel.createRental
  style | anything that isn't a [cargo](!style=cargo) thing
  from | my ferry gets in at 9.05, it's always late though | chat
  from | Oh, the hotel lends them to guests. That saves me a job | cancel

  - | [scones](items=scones) for [four](serves) on [Sunday](collectOn) please | hamper.orderPicnic || also [2](quantity) [tandems](bikeType=tandem) | spokes.hireBikes freewheel.createRental otto.reserveBicycle
  name | ooh before it fills up, grab me the [7am](classAt) spin | spin.reserveBicycle
  member | I'll do that at the desk. the picnic again please | cancel resume hamper.orderPicnic

  - | cab to [the bird hide](destination) at [5.30](time) [tomorrow](date) | marsh.requestRide || and seats for [Waders](title) in the evening | picture.bookSeats
  origin | when those are done I want to keep hire [H-660](hireNo) a bit longer | later spokes.extendHire
  origin | daft to pay for a cab when I've a bike. just do the extension | cancel spokes.extendHire

  - | [Otto](@otto), [folding bike](style=folding), [Wednesday](day) | otto.reserveBicycle || taxi back from [Creek End](origin) in case my legs go | marsh.requestRide
  from | let me see to lunch before this, [a pork pie](items=pork_pie) for [one](serves) | hamper.orderPicnic
  collectOn | shelve the pie for now, I want to get the bike nailed down | resume otto.reserveBicycle
