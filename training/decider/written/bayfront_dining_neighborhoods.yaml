businesses:
  faro:
    title: El Faro Cantina
    domain: restaurants
    tags: [patio, live music, happy hour]
    operations:
      reserve:
        summary: Make a dining reservation
        fields:
          cuisine: "string mexican, japanese, steakhouse, seafood, korean, ethiopian = mexican | Type of food"
          priceRange: "string budget, mid_range, upscale = budget | "
          neighborhood: "string downtown, waterfront, midtown, university = university | Neighborhood"
          partySize: "integer! | How many in the party"
          date: "date! | "
          time: "time! | "
          name: "string! | Name on the reservation"
          specialRequests: "string | "
  kaito:
    title: Kaito
    domain: sushi restaurant
    tags: [quiet, gluten-free options, chef's counter]
    operations:
      bookSeats:
        summary: Book seats for lunch or dinner
        fields:
          kitchen: "string japanese, korean, chinese, mexican, seafood, steakhouse = japanese | What we cook"
          tier: "string budget, mid_range, upscale = upscale | Price tier"
          zone: "string downtown, waterfront, midtown, university = downtown | Part of the city"
          seats: "integer! | Seats"
          when: "date-time! | Date and time"
          given_name: "string! | "
          family_name: "string! | "
          allergies: "string | Allergies and other things to tell the chef"
  pilings:
    title: The Pilings Oyster House
    tags: [water view, patio, valet parking, kids menu]
    operations:
      addReservation:
        summary: Get a table at the restaurant
        examples: [dinner for two on Friday]
        fields:
          foodStyle: "string seafood, steakhouse, mexican, japanese, italian = seafood | "
          priceLevel: "string budget, mid_range, upscale = mid_range | What a meal costs"
          area: "string downtown, waterfront, midtown, university, airport = waterfront | "
          diners: "integer! | Diners"
          day: "date! | Day"
          arrival: "time! | Arrival"
          phone: "string! | Cell number"
          occasion: "string birthday, anniversary, business | Occasion"
      lookupReservation:
        summary: Check the details of a reservation you already have
        fields:
          confirmationNumber: "string! | "
          lastName: "string! | "
          phone: "string | "
  brand:
    title: Brandt & Daughters Chophouse
    domain: dining
    tags: [valet parking, private dining, full bar, quiet]
    operations:
      createBooking:
        summary: Book dinner
        fields:
          cuisine: "string steakhouse, seafood, japanese, mexican, barbecue = steakhouse | Cuisine"
          spend: "string budget, mid_range, upscale = upscale | Price"
          district: "string downtown, waterfront, midtown, university = midtown | District"
          guests: "integer! | "
          date: "date! | "
          time: "time! | "
          host: "string! | Name of the host"
          email: "email | "
      cancelBooking:
        summary: Cancel a dinner booking
        fields:
          code: "string! | Booking code"
          host: "string! | Name of the host"
          why: "string | Reason"
  flea:
    title: Pier 9 Flea Market
    operations:
      reserveTable:
        summary: Reserve a vendor table
        fields:
          goods: "string! vintage, crafts, records, books, plants | What you sell"
          marketDay: "date! | Market day"
          tables: "integer! | Number of tables"
          power: "boolean | Needs an outlet"
          vendorName: "string! | Name on the sign"
          memo: "string | Note to the organizer"
  suds:
    title: Gleam
    domain: car wash
    operations:
      scheduleWash:
        summary: Schedule a car wash or detail
        fields:
          package: "string! exterior, interior, full_detail | "
          vehicle: "string! sedan, suv, truck, minivan | Vehicle type"
          slot: "date-time! | When"
          wax: "boolean | Add wax"
          plate: "string | License plate"
  notary:
    title: Dolores Whitfield
    domain: mobile notary
    operations:
      requestNotary:
        summary: Have a notary come to you
        fields:
          document: "string! | What is being signed"
          signers: "integer! | Number of signers"
          address: "string! | Where to meet"
          date: "date! | "
          time: "time! | "
          instructions: "string | "
  books:
    title: Second Chapter
    domain: used bookstore
    operations:
      searchStock:
        summary: Search the shelves
        fields:
          title: "string | Book title"
          author: "string | Author"
          genre: "string mystery, sci_fi, history, cooking, poetry | "
          maxPrice: "number | Most you would pay"
      holdBook:
        summary: Put a book on hold for pickup
        fields:
          title: "string! | Book title"
          pickupDate: "date! | "
          customerName: "string! | "
conversations: |
  - | [tacos](cuisine=mexican), [dirt cheap](priceRange=budget) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  neighborhood | [near campus](neighborhood=university) if poss
  partySize | [me and three roommates](partySize)
  name | [deshawn](name)

  - | Looking for a [high-end](tier=upscale) [sushi](kitchen=japanese) spot | kaito.bookSeats faro.reserve pilings.addReservation brand.createBooking
  #chef's counter | heck yes, I wanna [watch them slice](#chef's counter) | agree
  when | [Friday](when) at like [8:15](when)
  given_name | [Autumn](given_name), last name [Reyes-Park](family_name)
  confirm | looks good. [my date is allergic to sesame](+note) | agree

  - | dinner someplace [you can see the bay from](#water view) | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking
  priceLevel | whatever it costs it costs | indifferent
  foodStyle | [fish](foodStyle=seafood), I guess
  phone | [555-0142](phone)

  - | [steak](cuisine=steakhouse) [tonite](date) | brand.createBooking faro.reserve kaito.bookSeats pilings.addReservation
  spend | [under twenty bucks a head](spend=budget)
  change | ugh fine, it doesn't need to be [steak](!cuisine=steakhouse), keep it [cheap](spend=budget)
  business | sure, [El Faro](@faro)

  - | I need a restaurant for [Mother's Day](date) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | she won't touch [Japanese](!cuisine=japanese), anything else goes
  #live music | no, she can't hear a thing with a band going | refuse
  business | Her bridge partner raves about [the Pilings](@pilings).

  - | [Brandt's](@brand), party of [9](guests) | brand.createBooking
  date | [the 22nd](date), [7ish](time)
  host | put [Dr. Vikram Rao](host)
  confirm | did I say 9? it's [11](guests) | refuse
  confirm | book it | agree
  done | y'all do the best ribeye in the state, thanks | thank

  - | somewhere to eat [where we can actually hear each other](#quiet) | kaito.bookSeats faro.reserve pilings.addReservation brand.createBooking
  zone | anyplace but [downtown](!zone=downtown), parking's a nightmare
  business | does the chophouse have anything vegetarian | ask_business
  business | okay [the chophouse](@brand)

  - | [korean](cuisine=korean) food [midtown](neighborhood=midtown) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  change | then [any kind of food](cuisine=*), the location's the important part
  business | nah what else you got | others

  - | my boss flies in at 4 and I'm supposed to feed him | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  priceRange | company card so [sky's the limit, go fancy](priceRange=upscale)
  #valet parking | he'd expect it | agree
  date | welp his flight just got scrubbed, never mind | cancel

  - | table for [2](partySize), [outside](#patio), dinner | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | no preference there but I want to be [down by the harbor](neighborhood=waterfront) | indifferent
  time | sunset's 7:40 so [7](time)

  - | hey, [celiac safe](#gluten-free options) restaurant? | greet kaito.bookSeats faro.reserve pilings.addReservation brand.createBooking
  tier | [average prices](tier=mid_range)
  change | I'll [pay whatever](tier=*), the gluten thing isn't negotiable
  seats | [two](seats) pls

  - | [oysters](foodStyle=seafood) | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking
  diners | [4](diners), it's my husband's [50th](occasion=birthday)
  day | hmm lemme pull up the calendar | unsure
  day | [a week from Saturday](day)

  - | looking for a place to grab dinner with coworkers | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  #happy hour | [discount margaritas](#happy hour) are the whole point | agree
  neighborhood | doesn't matter | indifferent
  partySize | somewhere around [8](partySize)

  - | dinner reservation, not [Kaito](!@kaito) again | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  priceRange | [not the bargain end](!priceRange=budget)
  business | skip [Brandt](!@brand) too, my cousin got sick there

  - | rehearsal dinner, [22](guests) people, [closed off from the other diners](#private dining) | brand.createBooking faro.reserve kaito.bookSeats pilings.addReservation
  district | [on the water](district=waterfront) would be dreamy
  change | ok let go of the [waterfront](!district=waterfront)
  email | [mirabel.and.jo@example.com](email)

  - | family meal out, need [something for picky little eaters](#kids menu) | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking
  area | we're staying by the airport but we'll drive anywhere | indifferent
  arrival | [5:30](arrival), and [we'll have a double stroller with us](+note)

  - | do I still have a table at [Pilings](@pilings)? can't remember what time I said | pilings.lookupReservation
  confirmationNumber | [PH 20771](confirmationNumber) under [Nakagawa](lastName)

  - | we have to back out of our dinner at [the Chophouse](@brand) | brand.cancelBooking
  code | [B-4410](code)
  why | rather not say | skip

  - | booth to sell my [vinyl](goods=records) | flea.reserveTable
  marketDay | [first Sunday in June](marketDay)
  power | gotta plug in the turntable | agree
  vendorName | [Books and Crafts Be Damned](vendorName)
  confirm | yes but [two](tables) tables | agree

  - | kid threw up all over [the back seat](package=interior) | suds.scheduleWash
  vehicle | it's a [Honda Odyssey](vehicle=minivan)
  wax | don't worry about the wax | refuse
  slot | [today](slot) [3pm](slot)

  - | need a [power of attorney](document) notarized | notary.requestNotary
  address | [Room 214, St. Luke's Rehab, 5th and Alder](address)
  signers | what's that for? | ask_why
  signers | just my dad so [1](signers). [he tires quickly so please keep it short](+note)

  - | got anything by [Octavia Butler](author) | books.searchStock
  done | set aside [Kindred](title) for me til [Thursday](pickupDate) | books.holdBook
  customerName | [Sunday Adeyemi](customerName)

  - | [mid priced](priceRange=mid_range) eats | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | my barber said [Pilings Oyster House](@pilings) is the move
  confirm | wrong, all wrong | refuse

  - | get the [truck](vehicle=truck) washed [Saturday](slot) | suds.scheduleWash || then a [Mexican](cuisine=mexican) place for lunch | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  package | [just the outside](package=exterior)
  plate | [7KLM204](plate)

  - | restaurant w/ [a band](#live music) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  priceRange | [white tablecloth](priceRange=upscale)
  change | forget the [band](!#live music) then
  business | you pick | indifferent

  - | first date, need a dinner place, help | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | not [seafood](!cuisine=seafood), not [steak](!cuisine=steakhouse)
  neighborhood | [the business district](neighborhood=downtown), we both work there
  date | we matched on Tuesday and I'm already a wreck lol | chat
  date | [thurs](date)

  - | [Ethiopian](cuisine=ethiopian) for [five](partySize)? | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  change | bummer. [enchiladas](cuisine=mexican) work
  #patio | inside, outside, all the same to me | indifferent

  - | I'd like to eat out [tomorrow](date) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  neighborhood | [Kaito](@kaito), if they have room
  confirm | ugh, just saw my bank balance. ramen at home it is | cancel

  - | supper someplace that [pours a real martini](#full bar) | brand.createBooking faro.reserve kaito.bookSeats pilings.addReservation
  #private dining | No need, the main room is fine. | refuse
  cuisine | [Red meat](cuisine=steakhouse), young man. [I don't care which neighborhood](district=*).

  - | [fancy](priceRange=upscale), [downtown](neighborhood=downtown), [4](partySize) for dinner | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  business | wait go back | undo
  neighborhood | try [midtown](neighborhood=midtown) rather than [downtown](!neighborhood=downtown)

  - | where should we eat | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  priceRange | list them for me? | ask_options
  priceRange | [student wallet](priceRange=budget) lol
  #happy hour | we're 19 so no | refuse

  - | [cantina](@faro) [sat](date) [9pm](time) | faro.reserve
  partySize | [6](partySize) under [Yesenia](name)
  confirm | how about [8:30](time)?
  confirm | 👍 | agree

  - | in search of a restaurant [where they park the car for you](#valet parking) | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking
  business | Tom next door says steer clear of [Brandt & Daughters](!@brand)
  day | also my car's filthy, set up a wash once we're through | later suds.scheduleWash

  - | seller spot at the flea | flea.reserveTable
  goods | [succulents and a few ferns](goods=plants)
  marketDay | is it covered if it rains | ask_business
  marketDay | in that case I'll sit this season out | cancel

  - | lunch for [3](partySize) at [noon](time) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | [price is whatever](priceRange=*), we want [sashimi](cuisine=japanese)
  #quiet | it's an interview so yes please | agree

  - | [bbq](cuisine=barbecue) joint | brand.createBooking faro.reserve kaito.bookSeats pilings.addReservation
  change | drop the [bbq](!cuisine=barbecue) idea, what about [crab legs](cuisine=seafood)
  business | that'll work | agree

  - | notary [tomorrow](date) | notary.requestNotary
  document | [permission for my son to fly to Mexico on July 3](document)
  confirm | need to fix the [address](address=?)
  address | [880 Marina Blvd apt 6](address)

  - | anniversary dinner ideas, nothing [cheap](!priceRange=budget) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  #water view | she'd love that | agree
  business | everybody at church recommends [the oyster house](@pilings), so there

  - | brother's in town and wants to eat somewhere local | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  neighborhood | keep us away from [the college crowd](!neighborhood=university)
  priceRange | eh, any. but [tables in the open air](#patio) would be great | indifferent
  business | none of those, he's been to both | others

  - | [full detail](package=full_detail) | suds.scheduleWash
  vehicle | [suv](vehicle=suv), and [wax it too](wax=true)
  confirm | on second thought [no wax](wax=false)
  done | that's all, later | goodbye

  - | hungry for [surf not turf](foodStyle=seafood), need a table | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking
  #kids menu | kids are at grandma's, so [no kiddie menu needed](!#kids menu) | refuse
  area | [along the docks](area=waterfront)

  - | [mexican](cuisine=mexican) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | [upscale](priceRange=upscale) [seafood](cuisine=seafood) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | [affordable](priceRange=budget), [Japanese](cuisine=japanese), [near the university](neighborhood=university) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | a [waterfront](neighborhood=waterfront) restaurant | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | I'm trying to find a [steakhouse](cuisine=steakhouse) that [won't break the bank](priceRange=budget) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | Can you recommend a place to eat in [Midtown](neighborhood=midtown)? | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | res for [2](partySize) @ [7](time) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | burned the casserole and [six](partySize) people still need dinner, we're going out | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | [omakase](kitchen=japanese) | kaito.bookSeats faro.reserve pilings.addReservation brand.createBooking

  - | [kaito](@kaito) pls | kaito.bookSeats

  - | [The Pilings Oyster House](@pilings), [August 9](day), [6:45 pm](arrival), [5](diners) people, [work dinner](occasion=business), cell [555-0177](phone) | pilings.addReservation

  - | get me into [Brandt and Daughters](@brand) | brand.createBooking

  - | Saw [El Faro Cantina](@faro) on channel 7 Monday and now we have to go | faro.reserve

  - | in the mood for a [T-bone](cuisine=steakhouse) and [a good bourbon list](#full bar) | brand.createBooking faro.reserve kaito.bookSeats pilings.addReservation

  - | [al fresco](#patio) lunch | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | we are tourist, want eat [fresh fish](foodStyle=seafood), [normal price](priceLevel=mid_range) | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking

  - | just find me a damn restaurant | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | [splurge](priceRange=upscale) dinner, [any neighborhood](neighborhood=*) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | somewhere [low key and hushed](#quiet) for a meal with grandpa | kaito.bookSeats faro.reserve pilings.addReservation brand.createBooking

  - | [italian](foodStyle=italian) [by the airport](area=airport) | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking

  - | dinner, anything that isn't [Mexican](!cuisine=mexican) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | status of dinner reservation [PH 31902](confirmationNumber) | pilings.lookupReservation

  - | never got a text from [the oyster house](@pilings), did my booking go through | pilings.lookupReservation

  - | kill booking [B-7026](code) at [Brandt](@brand), [client postponed](why) | brand.cancelBooking

  - | vendor table | flea.reserveTable

  - | garage is full of [old clothes from the 70s](goods=vintage) I wanna sell on a weekend | flea.reserveTable

  - | [Pier 9](@flea), [one](tables) table, [Oct 5](marketDay) | flea.reserveTable

  - | looking for a market stall for my [handmade candles](goods=crafts) | flea.reserveTable

  - | I have 300 [paperbacks](goods=books) to unload, can I get a table at the market | flea.reserveTable

  - | car wash | suds.scheduleWash

  - | seagulls destroyed my [sedan](vehicle=sedan) | suds.scheduleWash

  - | [Gleam](@suds) [tmrw](slot) [10am](slot) | suds.scheduleWash

  - | looking for someplace to get the [pickup](vehicle=truck) cleaned [inside and out, the works](package=full_detail) | suds.scheduleWash

  - | [vacuum and seat shampoo](package=interior) | suds.scheduleWash

  - | bank says my signature has to be witnessed and stamped | notary.requestNotary

  - | [Dolores](@notary) on [Wednesday](date)? | notary.requestNotary

  - | Looking for a notary who makes house calls. | notary.requestNotary

  - | [quitclaim deed](document), [2](signers) signers, [41 Gull Street](address), [March 3](date) at [11](time), [gate code is 0912](+note) | notary.requestNotary

  - | notarization | notary.requestNotary

  - | [Ms. Whitfield](@notary) did our mortgage in 2019 and I need her again for an [affidavit](document) | notary.requestNotary

  - | used [sci fi](genre=sci_fi) under [$5](maxPrice) | books.searchStock

  - | is [Dinner at the Homesick Restaurant](title) on your shelves | books.searchStock

  - | [cookbooks](genre=cooking) | books.searchStock

  - | looking for a good [whodunit](genre=mystery) | books.searchStock

  - | keep [The Old Man and the Sea](title) behind the counter, I'll swing by [Friday](pickupDate) | books.holdBook

  - | book hold, [Beloved](title), [Ines Carvalho](customerName) | books.holdBook

  - | what [Neruda](author) does [Second Chapter](@books) carry | books.searchStock

  - | saw a copy of [Dune](title) in your window, don't let anybody else buy it | books.holdBook

  - | sushi making class | request

  - | two pounds of raw shrimp to cook at home | request

  - | taco truck for a block party | request

  - | flights to Mexico, cheap | request

  - | oil change | request

  - | looking for a divorce attorney | request

  - | waterfront condo, mid range | request

  - | my dog has fleas | request

  - | folding tables to rent for a yard sale | request

  - | renew my library books | request

  - | power wash my driveway | request

  - | gift card for Kaito | request

  - | I left my scarf at the restaurant, can someone mail it to me | request

  - | need a Japanese interpreter downtown | request

  - | steak knives sharpened | request

  - | drop a burrito off at my dorm | request

  - | campsite reservation for four | request

  - | oysters are basically ocean snot | chat

  - | it always rains right after I wash the car | chat

  - | finished three books this week, new record | chat

  - | my sister waited tables downtown for six years | chat

  - | we ate at Kaito Saturday, still thinking about it | chat

  - | can't believe what people pay for steak now | chat

  - | found a five dollar lamp at the flea market once that was worth 200 | chat

  - | who invented the burrito anyway | chat

  - | where exactly is Pier 9 | ask_business

  - | Morning! [Hollis Greer](+me) here | greet

  - | team dinner, [10](partySize) heads | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  priceRange | [not cheap not crazy](priceRange=mid_range)
  #gluten-free options | yeah Priyanka [can't do wheat](#gluten-free options) | agree
  change | she just said she's not coming, so scratch the [gluten free](!#gluten-free options)
  date | [next Tues](date), reservation name [Northstar Dental](name)

  - | [nigiri](kitchen=japanese) [on the cheap](tier=budget) | kaito.bookSeats faro.reserve pilings.addReservation brand.createBooking
  change | figures. [expensive](tier=upscale) it is
  when | [tonight](when), as late as [9:30](when)
  allergies | [no eel, no raw egg](allergies)

  - | need a dinner spot for prom night | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | mom says go to [Brandt's](@brand) so
  partySize | [three couples](partySize)
  confirm | can you also tell them [we need separate checks](+note)

  - | a restaurant [downtown](neighborhood=downtown), please | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  cuisine | Oh, I'll eat whatever's put before me. [Somewhere peaceful](#quiet), though. | indifferent
  time | Would you repeat that, dear? | repeat

  - | [fajitas](cuisine=mexican) w [a mariachi going](#live music) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  neighborhood | anywhere off the [waterfront](!neighborhood=waterfront), too many tourists
  name | [Cruz Montana](name), gracias | thank
  confirm | perfecto | agree
  done | oh and find me some [Lorca](author) at the bookstore | books.searchStock

  - | eating out [Sunday](date), suggestions? | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking
  business | anyone other than [El Faro](!@faro), we go there every week
  #valet parking | I can park my own car | refuse
  partySize | is this a robot I'm talking to | ask_bot

  - | [history](genre=history) section, anything good | books.searchStock
  maxPrice | [twelve dollars](maxPrice) tops

  - | [clam chowder](foodStyle=seafood) and a table | pilings.addReservation faro.reserve kaito.bookSeats brand.createBooking
  business | my Uber driver said [Pilings](@pilings) is the only one worth it
  occasion | nothing special, just hungry | skip

  - | pollen's turned my [SUV](vehicle=suv) yellow | suds.scheduleWash
  slot | my lease is up in May, weird how fast that went | chat
  slot | [Monday](slot) at [8 am](slot)

  - | [porterhouse](cuisine=steakhouse) for [two](guests), [midtown](district=midtown) | brand.createBooking faro.reserve kaito.bookSeats pilings.addReservation

  - | [moderate](priceRange=mid_range) restaurant, [kid friendly menu](#kids menu) | faro.reserve kaito.bookSeats pilings.addReservation brand.createBooking

  - | [Second Chapter](@books), save me [Moby Dick](title) | books.holdBook

  - | spot at [Pier 9](@flea) for my [pottery](goods=crafts), [with electricity](power=true) | flea.reserveTable

  - | [car title transfer](document), needs a notary's seal | notary.requestNotary

  - | what day is my [Pilings](@pilings) reservation, last name [Boudreaux](lastName) | pilings.lookupReservation

  - | looking for a restaurant to buy, I'm an investor | request
