businesses:
  lupe:
    title: Casa Lupe
    domain: restaurant
    tags: [vegan options, patio, free parking]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          cuisine: "string mexican, korean, italian = mexican | Kind of food"
          neighborhood: "string downtown, lakeside, college hill, eastside = downtown | Neighborhood"
          partySize: "integer! | Number of diners"
          date: "date! |"
          time: "time! |"
          seating: "string booth, bar, dining_room | Seating preference"
          birthdayDessert: "boolean | Bring out a birthday dessert"
          name: "string! | Name on the reservation"
          specialRequests: "string |"
      orderPickup:
        summary: Order food for pickup
        fields:
          dish: "string! tacos, burrito, enchiladas, quesadilla | Dish"
          filling: "string chicken, pork, shrimp, beans | Filling"
          quantity: "integer |"
          pickupTime: "time! | When you will come by"
          utensils: "boolean | Include utensils"
  hanok:
    title: Hanok
    domain: dining
    tags: [halal, quiet, free parking]
    operations:
      createBooking:
        summary: Book seats for lunch or dinner
        examples: [we want to eat out]
        fields:
          cuisine: "string mexican, korean, italian = korean | Cuisine"
          neighborhood: "string downtown, lakeside, college hill, eastside = college hill, eastside | Location"
          guests: "integer! | Guests"
          arrival: "date-time! | Arrival"
          boosterSeat: "boolean | Booster seat for a child"
          first_name: "string! |"
          last_name: "string! |"
      buyGiftCard:
        summary: Buy a restaurant gift card
        fields:
          value: "number! | Dollars"
          to: "string! | Recipient"
          giftWrap: "boolean | Wrap it"
  sal:
    title: Sal's
    tags: [live music, patio, kid-friendly]
    operations:
      holdTable:
        summary: Have a table held for your party
        fields:
          cuisine: "string mexican, korean, italian = italian | What we cook"
          neighborhood: "string downtown, lakeside, college hill, eastside = lakeside | Where we are"
          covers: "integer! | How many people"
          day: "date! | Day"
          hour: "time! | Time"
          seating: "string booth, bar, dining_room, private_room | Area"
          valet: "boolean | Valet parking"
          contact: "string! | Your name"
          comments: "string | Anything for the host"
      requestCatering:
        summary: Request catering for an event
        fields:
          style: "string! buffet, boxed, plated | Service style"
          headcount: "integer! | People to feed"
          eventDate: "date! |"
          servers: "boolean | Send serving staff"
  rack:
    title: Corner Pocket
    domain: pool hall
    operations:
      reserveTable:
        summary: Reserve a table for a game
        fields:
          game: "string! pool, snooker, foosball, ping_pong | Game"
          date: "date! |"
          start: "time! | Start time"
          equipment: "boolean | Rent cues or paddles"
          name: "string! |"
  crisp:
    title: Crisp Cleaners
    domain: dry cleaning
    tags: [non-toxic]
    operations:
      schedulePickup:
        summary: Schedule a dry cleaning pickup
        fields:
          items: "string[]! shirts, suit, dress, coat, comforter | What is to be cleaned"
          finish: "string hangers, folded | How it comes back"
          pickupDate: "date! | Pickup day"
          starch: "boolean | Use starch"
          address: "string! | Street address"
          careNotes: "string | Stains or special care"
      bookAlteration:
        summary: Book a clothing alteration
        fields:
          work: "string! hem, take_in, let_out, zipper | Work needed"
          fitting: "date! | Day of the fitting"
          rush: "boolean | Rush service"
      trackOrder:
        summary: Check the status of a cleaning order
        fields:
          ticket: "string! | Ticket number"
          lastName: "string |"
          textUpdates: "boolean | Get updates by text"
  june:
    title: June
    domain: nail salon
    operations:
      bookManicure:
        summary: Book a manicure
        fields:
          polish: "string! regular, gel, acrylic, dip | Type"
          salon: "string mall, midtown, airport | Which salon"
          date: "date! |"
          time: "time! |"
          removal: "boolean | Take off the old set"
          client: "string! | Client name"
      bookPedicure:
        summary: Book a pedicure
        fields:
          level: "string! express, classic, spa | Treatment"
          date: "date! | Day"
          paraffin: "boolean | Add a paraffin dip"
          notes: "string | Notes for the technician"

conversations: |
  - | We wanna go out to eat [Friday](date), no clue what kind of food | lupe.reserveTable hanok.createBooking sal.holdTable
  cuisine | I had [Mexican](!cuisine=mexican) three nights running and can't look at it again
  business | how's about [Sal's](@sal)?
  partySize | kill the reservation, [pool](game=pool) table instead | cancel rack.reserveTable

  - | That bulgogi on Saturday was unreal. Thanks for getting us in! | thank

  - | [Italian](cuisine=italian) for [four](covers), [lakeside](neighborhood=lakeside) | sal.holdTable lupe.reserveTable hanok.createBooking
  business | honestly [any neighborhood](neighborhood=*) works, we just have our hearts set on [Italian](cuisine=italian)
  valet | beats circling the block | agree
  confirm | Wait, don't reserve it. | cancel

  - | pick up my [suit](items=suit) for cleaning [monday](pickupDate) | crisp.schedulePickup || and a manicure [tuesday](date) | june.bookManicure
  finish | my closet's so full I'd really prefer you didn't use [hangers](!finish=hangers)
  confirm | [starch](starch=true) yes, and switch pickup to [wednesday](pickupDate)

  - | need my nails done, [the kind they cure under the little lamp](polish=gel) | june.bookManicure
  salon | could I do the [mall](salon=mall) one?
  time | eh, toes not hands. pedicure | cancel june.bookPedicure

  - | dinner for [two](partySize) someplace [we can hear ourselves think](#quiet) | lupe.reserveTable hanok.createBooking sal.holdTable
  neighborhood | on a game night you couldn't pay me to go [downtown](!neighborhood=downtown)
  confirm | the sitter just bailed so we're staying in | cancel

  - | [3](quantity) [shrimp](filling=shrimp) [tacos](dish=tacos) to go | lupe.orderPickup
  confirm | [whatever filling](filling=*) is fine if you're low, but they gotta be [tacos](dish=tacos)
  utensils | nope, got a drawer full | refuse
  confirm | you nailed it | agree

  - | get me a restaurant table, and I should say my father won't touch [Korean](!cuisine=korean) | lupe.reserveTable hanok.createBooking sal.holdTable
  business | we'd love [to eat out under the sky](#patio)
  date | plus dry cleaning when we're through here | later crisp.schedulePickup

  - | me and the guys want to shoot some [pool](game=pool) [thursday](date) | rack.reserveTable
  start | would [9:30](start) fly?
  confirm | 21 and over? my brother's 19 so that's a dealbreaker | cancel

  - | thank you for getting the wine stain out of my dress, you're miracle workers | thank

  - | hungry, want to sit down somewhere, any ideas on the type of place | hanok.createBooking lupe.reserveTable sal.holdTable
  cuisine | [kimchi and grill-your-own beef](cuisine=korean)
  neighborhood | maybe [eastside](neighborhood=eastside)?
  boosterSeat | she'd be under the table without one | agree

  - | these pants [drag on the floor](work=hem) and need fixing | crisp.bookAlteration
  fitting | I seriously doubt I can get away on [Thursday](!fitting)
  rush | nix the alteration. where's my order, ticket [C-2093](ticket) | cancel crisp.trackOrder

  - | [gel](polish=gel) mani [saturday](date) at [midtown](salon=midtown) | june.bookManicure
  confirm | idc [which location](salon=*) i just need it to be [saturday](date)
  confirm | is [11:15](time) a possibility
  confirm | ugh nvm im broke lol | cancel

  - | table for [6](partySize) [tonight](date) | lupe.reserveTable hanok.createBooking sal.holdTable || after that some [ping pong](game=ping_pong) | rack.reserveTable
  business | half of us [don't eat anything that came from an animal](#vegan options)
  confirm | add the [birthday dessert](birthdayDessert=true) and make us [7](partySize)
  confirm | good to go | agree

  - | I need lunch catered for [40](headcount), but I'm no fan of [buffets](!style=buffet) | sal.requestCatering
  style | [everybody gets their own little carton to grab](style=boxed)
  eventDate | Catering's out, budget got cut. Table for [eight](covers) here at [Sal's](@sal)? | cancel sal.holdTable

  - | gift card for [Hanok](@hanok), [$75](value) | hanok.buyGiftCard
  to | can it go to [the Nakamura family](to)?
  confirm | Don't charge me, I've thought better of it. | cancel

  - | [Mexican](cuisine=mexican) [downtown](neighborhood=downtown) with a [patio](#patio) please | lupe.reserveTable hanok.createBooking sal.holdTable
  business | we'll eat [any kind of food](cuisine=*) really, the [patio](#patio) is the non-negotiable
  seating | with my hip I don't see myself climbing up at the [bar](!seating=bar)
  confirm | works for me | agree

  - | The catering was a huge hit at our retirement party, so thanks a million | thank

  - | pedicure [sunday](date), [the long pampering one with all the extras](level=spa) | june.bookPedicure
  paraffin | twist my arm | agree
  confirm | manicure too | june.bookManicure

  - | Looking for somewhere to take my in-laws to dinner, could be any sort of restaurant | sal.holdTable lupe.reserveTable hanok.createBooking
  business | They complain nonstop wherever there's [live music](!#live music)
  neighborhood | What would you say to [College Hill](neighborhood=college hill)?
  confirm | If 5:00 is all they have, it's not going to work. We'll skip it. | cancel

  - | [shirts](items=shirts) and a [coat](items=coat) for cleaning, [folded](finish=folded), [tomorrow](pickupDate) | crisp.schedulePickup
  confirm | send them back [however](finish=*), what I need is the pickup [tomorrow](pickupDate)
  starch | heck no, makes me itch | refuse
  address | forget the cleaning, the coat needs a [zipper](work=zipper) | cancel crisp.bookAlteration

  - | a [burrito](dish=burrito) for pickup | lupe.orderPickup || also a [$50](value) gift card | hanok.buyGiftCard
  filling | for religious reasons it can't be anything with [pork](!filling=pork)
  confirm | toss in [a fork and napkins](utensils=true) and push it to [12:45](pickupTime)

  - | date night, want [pasta and a nice chianti](cuisine=italian), [saturday](day) | sal.holdTable lupe.reserveTable hanok.createBooking
  seating | any shot at a [booth](seating=booth)?
  confirm | actually she wants to see a movie, so no dinner | cancel

  - | book a game table, anything but that awful [foosball](!game=foosball) | rack.reserveTable
  game | [the british one with all the red balls](game=snooker)
  date | games later maybe, scratch that. dinner reservation | cancel lupe.reserveTable hanok.createBooking sal.holdTable

  - | [korean](cuisine=korean) for [5](guests), must be [halal](#halal), [eastside](neighborhood=eastside) | hanok.createBooking lupe.reserveTable sal.holdTable
  business | [the cuisine can be whatever](cuisine=*) but [halal](#halal) stays
  arrival | can we say [sunday](arrival) at [1](arrival)?
  confirm | 100 percent | agree

  - | obsessed with the gel set you did for me!! tysm | thank

  - | is my dry cleaning ready, ticket [88417](ticket) | crisp.trackOrder
  textUpdates | sure, knock yourself out | agree
  confirm | and a new pickup afterward for a [comforter](items=comforter) | later crisp.schedulePickup

  - | manicure please but I've sworn off [acrylics](!polish=acrylic) | june.bookManicure
  salon | [the one by the departure gates](salon=airport)
  confirm | oh it's past security? I'm not flying so that's useless. never mind | cancel

  - | we feel like eating out but nobody can agree on what | lupe.reserveTable hanok.createBooking sal.holdTable
  business | needs to be somewhere [a screaming toddler won't get dirty looks](#kid-friendly)
  cuisine | there's not a chance the kids will eat [Korean](!cuisine=korean)
  #free parking | that'd be clutch | agree

  - | [plated](style=plated) dinner catered for [60](headcount) on [May 18](eventDate) | sal.requestCatering
  confirm | I'm flexible about [how it's served](style=*); [May 18](eventDate) is set in stone.
  confirm | We'll take the [waitstaff](servers=true) after all, and the count is up to [65](headcount).
  confirm | Hold off, don't submit that. The board changed its mind. | cancel

  - | [hem](work=hem) my skirt | crisp.bookAlteration || and a pedi [friday](date) | june.bookPedicure
  fitting | how does [this wednesday](fitting) look?
  rush | I'm in no hurry whatsoever | refuse

  - | table at [Casa Lupe](@lupe) for [3](partySize) | lupe.reserveTable
  seating | [up on the stools where they make the drinks](seating=bar)
  time | no table, takeout. [enchiladas](dish=enchiladas) | cancel lupe.orderPickup

  - | Reserve us dinner, and if it can be helped I'd just as soon it weren't [lakeside](!neighborhood=lakeside), the mosquitoes are fierce | lupe.reserveTable hanok.createBooking sal.holdTable
  business | Suppose we tried [Hanok](@hanok)?
  confirm | Oh, I don't think I'm up to going out after all, dear. | cancel

  - | [classic](level=classic) pedicure on [the 12th](date) | june.bookPedicure
  confirm | [any treatment](level=*) is ok, i only care that its [the 12th](date)
  confirm | take off the [paraffin](paraffin=false) and do [express](level=express)
  confirm | yep thats the one | agree

  - | Appreciate the pool table last night, we had a blast | thank

  - | something good for dinner [tomorrow](day), sit-down, surprise me on the cuisine | sal.holdTable lupe.reserveTable hanok.createBooking
  business | ideally with [a band playing](#live music)
  seating | it'd feel weird being shut away in a [private room](!seating=private_room)
  covers | dump the dinner, need catering | cancel sal.requestCatering

  - | can you collect [the big puffy thing off my bed](items=comforter) and clean it | crisp.schedulePickup
  pickupDate | is [Saturday](pickupDate) on the table?
  confirm | ten days is way too long to sleep without it, I'll hit the laundromat | cancel

  - | [snooker](game=snooker) [friday](date) at [8](start) | rack.reserveTable || [burritos](dish=burrito) to go beforehand too | lupe.orderPickup
  confirm | we'll play [whatever's open](game=*) as long as we start at [8](start)
  equipment | we bring our own, man | refuse

  - | takeout order, [the flat grilled one full of melted cheese](dish=quesadilla) | lupe.orderPickup
  filling | my throat closes up if I go near [shrimp](!filling=shrimp)
  pickupTime | lose the takeout, we'll dine in | cancel lupe.reserveTable

  - | [quiet](#quiet) restaurant on [college hill](neighborhood=college hill) for [2](guests) | hanok.createBooking lupe.reserveTable sal.holdTable
  business | open it up to [all over town](neighborhood=*), only keep it [quiet](#quiet)
  cuisine | [italian](cuisine=italian) perhaps?
  confirm | do not book. he just cancelled on me | cancel

  - | lost twenty pounds and my jacket [hangs off me, needs to be smaller](work=take_in) | crisp.bookAlteration
  fitting | could I swing by [Monday](fitting)?
  confirm | put a [rush](rush=true) on it and I'll come in [today](fitting) instead

  - | my mom loved her gift card, thank u | thank

  - | I want to reserve somewhere for supper although I really dislike places that call themselves [kid-friendly](!#kid-friendly) | lupe.reserveTable hanok.createBooking sal.holdTable
  neighborhood | [over by the university](neighborhood=college hill)
  partySize | Before the table, check on my dry cleaning. | crisp.trackOrder

  - | [dip](polish=dip) nails [thurs](date) [4pm](time) | june.bookManicure
  confirm | [whenever](time=*) is fine that day but i def want [dip](polish=dip)
  removal | yes pls they're hanging on by a thread | agree
  confirm | $85?? yeah that's not happening | cancel

  - | not picky about the kind of restaurant, just need a table for [nine](covers) | sal.holdTable lupe.reserveTable hanok.createBooking
  seating | [a space to ourselves with a door that shuts](seating=private_room)
  confirm | no [valet](valet=false), and put it under [Dominic Eze](contact)
  confirm | lock it in | agree

  - | [$100](value) gift card to the Korean place | hanok.buyGiftCard || and a table for us [Saturday](arrival) | hanok.createBooking
  giftWrap | might as well go all out | agree
  confirm | I'm having second thoughts, I'll just give her cash | cancel

  - | dry cleaning pickup for a [dress](items=dress) and [shirts](items=shirts) | crisp.schedulePickup
  confirm | come to think of it I don't believe the [shirts](!items=shirts) need to go
  finish | [stacked flat so they go right in a suitcase](finish=folded)
  address | alterations, not cleaning, my bad | cancel crisp.bookAlteration

  - | [booth](seating=booth) for [four](partySize) at [7](time), [mexican](cuisine=mexican) | lupe.reserveTable hanok.createBooking sal.holdTable
  confirm | put us [wherever there's room](seating=*), we need [7](time) sharp though, got a show
  confirm | or would [eastside](neighborhood=eastside) be closer to the theater, can we do that?
  confirm | nothing there suits us so let's drop it | cancel

  - | Hello, I am wanting foot treatment, but the [express](!level=express) I did not like last time | greet june.bookPedicure
  level | is it possible the [spa](level=spa)?
  confirm | all is in order | agree

  - | Whoever hemmed my slacks did a beautiful job. Much obliged. | thank

  - | want to play [the one with little guys on spinning rods](game=foosball) [tonight](date) | rack.reserveTable
  start | we'd never make it there by [6](!start)
  name | then food after, a table for [4](partySize) | later lupe.reserveTable hanok.createBooking sal.holdTable

  - | where should we eat? could go for pretty much any style, book us something | lupe.reserveTable hanok.createBooking sal.holdTable
  business | someplace [I won't have to feed a meter](#free parking)
  neighborhood | ever since my car got towed on the [eastside](!neighborhood=eastside) I stay away
  confirm | you know what, leftovers sound better | cancel

  - | [chicken](filling=chicken) [enchiladas](dish=enchiladas) at [6:15](pickupTime) for pickup | lupe.orderPickup
  confirm | [pickup time's whatever](pickupTime=*), just be sure it's [chicken](filling=chicken)
  confirm | can I get away with [two](quantity) of those?
  confirm | ship it | agree

  - | catering for a baby shower | sal.requestCatering || nails for me | june.bookManicure
  style | [big trays and folks help themselves](style=buffet)
  confirm | a 30 person minimum won't work for us, there's only twelve. I'll look elsewhere | cancel

  - | mani at [June](@june) [tomorrow](date) | june.bookManicure
  salon | the [mall](!salon=mall) gives me anxiety so pls don't send me there
  polish | what about just [regular](polish=regular)?
  client | mani can go. [tacos](dish=tacos) for pickup! | cancel lupe.orderPickup

  - | my wife [only eats meat prepared the Islamic way](#halal), we'd like a table [Friday](arrival) [lakeside](neighborhood=lakeside) | hanok.createBooking lupe.reserveTable sal.holdTable
  business | Then [the location is up to you](neighborhood=*). [Halal](#halal) is what we can't do without.
  confirm | We do need a [booster](boosterSeat=true), and we'll be [three](guests).

  - | those carnitas tacos made my whole week, gracias | thank

  - | tuxedo pants need to be [let out](work=let_out), fitting [the 6th](fitting) | crisp.bookAlteration
  confirm | [Any day](fitting=*) is okay for the fitting, just make sure it says [let out](work=let_out).
  confirm | Strike that whole thing, I'm going to rent one. | cancel

  - | dinner reservation, and it's not like I hate [Italian](!cuisine=italian) but not this time | lupe.reserveTable hanok.createBooking sal.holdTable
  cuisine | [tortillas, salsa, margaritas](cuisine=mexican)
  birthdayDessert | he would die of embarrassment | refuse
  date | gift card first actually | hanok.buyGiftCard

  - | [ping pong](game=ping_pong) table [sunday](date) [2pm](start) | rack.reserveTable
  confirm | think we could do [pool](game=pool) instead?
  confirm | we'll need [cues](equipment=true) and bump it to [3](start)
  confirm | on second thought my knee's acting up, don't | cancel

  - | I'd like to book a meal out, I don't know which sort though | hanok.createBooking lupe.reserveTable sal.holdTable
  #live music | not my cup of tea | refuse
  business | I heard bad things about [Sal's](!@sal) and wouldn't feel good going
  neighborhood | [right in the center of the city](neighborhood=downtown)

  - | [suit](items=suit) cleaned, on [hangers](finish=hangers), pickup [Tuesday](pickupDate) from [41 Alder Ct](address) | crisp.schedulePickup
  confirm | come by [any day](pickupDate=*), but I insist on [hangers](finish=hangers)
  confirm | no [starch](starch=false) and add my [coat](items=coat) | add
  confirm | [hem](work=hem) job as well, after the pickup's set | later crisp.bookAlteration

  - | a pedicure [Wednesday](date) | june.bookPedicure || plus fingernails | june.bookManicure
  level | [quickest one you have, I'm on my lunch hour](level=express)
  confirm | you can't take diabetics? then I can't come. too bad | cancel

  - | table for [2](covers) with [live music](#live music), [italian](cuisine=italian), [saturday](day) | sal.holdTable lupe.reserveTable hanok.createBooking
  business | [the night doesn't matter](day=*), we're going for the [live music](#live music)
  seating | could they put us in the [dining room](seating=dining_room)?
  confirm | music to my ears | agree

  - | to-go order please, and [beans](!filling=beans) don't agree with me | lupe.orderPickup
  dish | [the big wrapped one in foil](dish=burrito)
  pickupTime | 86 the food, I want a [snooker](game=snooker) table | cancel rack.reserveTable

  - | Got my shirts back today and they look brand new, nice work | thank

  - | need a restaurant for a work thing, type tbd, [12](covers) people | sal.holdTable lupe.reserveTable hanok.createBooking
  business | in this heat nobody's going to want a [patio](!#patio)
  neighborhood | might [lakeside](neighborhood=lakeside) have something?
  confirm | Please don't go ahead, my boss made other arrangements. | cancel

  - | [acrylic](polish=acrylic) full set at the [airport](salon=airport) salon [friday](date) | june.bookManicure
  confirm | tbh [any type of polish](polish=*), it just has to be the [airport](salon=airport) bc i work there
  confirm | i dont need the [removal](removal=false), and names [Shaniqua Bell](client)
  confirm | pedi in place of the mani | cancel june.bookPedicure

  - | could Sal cater our reunion on [August 2](eventDate) | sal.requestCatering
  style | it's a picnic so I can't imagine [plated](!style=plated) making any sense
  servers | we can handle that part ourselves | refuse
  confirm | way over what we collected, so we'll do a potluck | cancel

  - | where's order [T5560](ticket) at | crisp.trackOrder || and a dinner table for [two](partySize) | lupe.reserveTable hanok.createBooking sal.holdTable
  confirm | turn on the [texts](textUpdates=true), last name is [Przybylski](lastName)
  confirm | right on the money | agree

  - | reserve a spot for dinner with [a view of the water](neighborhood=lakeside) | sal.holdTable lupe.reserveTable hanok.createBooking
  cuisine | is [Korean](cuisine=korean) out of the question?
  hour | pull the plug on dinner, just a gift card for [Marisol](to) | cancel hanok.buyGiftCard

  - | [pool](game=pool) table [Saturday](date) at [10pm](start) under [Tev](name) | rack.reserveTable
  confirm | [start time can float](start=*), game's gotta be [pool](game=pool)
  confirm | coin-op bar boxes only? nah we're good, not coming | cancel

  - | find us a dinner table, last thing I need is another place pushing [vegan options](!#vegan options) | lupe.reserveTable hanok.createBooking sal.holdTable
  seating | [one of those padded bench nooks](seating=booth)
  business | would [Lupe](@lupe) have room?
  confirm | sold | agree

  - | [the thing that closes my jacket is stuck and missing teeth](work=zipper), can you repair it | crisp.bookAlteration
  fitting | mornings are fine but don't count on me for [Friday](!fitting)
  confirm | while I have you, a cleaning pickup | crisp.schedulePickup

  - | [spa](level=spa) pedi for [Mother's Day](date) | june.bookPedicure
  confirm | she can go [some other day, any day](date=*), but don't downgrade her from the [spa](level=spa)
  confirm | hmm, she hates people touching her feet, what was I thinking. call it off | cancel

  - | [pork](filling=pork) [tacos](dish=tacos) for [noon](pickupTime) | lupe.orderPickup || a pickup for my [shirts](items=shirts) as well | crisp.schedulePickup
  confirm | what if we made that a [quesadilla](dish=quesadilla)?
  confirm | leave out the [plasticware](utensils=false), [4](quantity) orders

  - | some restaurant or other [Thursday](arrival), haven't thought about what food | hanok.createBooking lupe.reserveTable sal.holdTable
  business | [low-key, no blaring speakers](#quiet) is the main thing
  neighborhood | I can't stand the student crowd so keep me off [College Hill](!neighborhood=college hill)
  guests | reservation's off, manicure please | cancel june.bookManicure

  - | [$60](value) restaurant gift card for [Coach Dunleavy](to) | hanok.buyGiftCard
  confirm | could we round up to [$80](value)?
  confirm | it expires in 90 days? that's no kind of gift, I don't want it | cancel

  - | [kid-friendly](#kid-friendly) dinner spot at [5:30](time), [downtown](neighborhood=downtown) | lupe.reserveTable hanok.createBooking sal.holdTable
  business | we can be loose on [the time](time=*), not on it being [kid-friendly](#kid-friendly)
  #patio | the more fresh air the better | agree
  name | and line up a [foosball](game=foosball) table next | later rack.reserveTable

  - | I'd like my [wedding gown](items=dress) cleaned by someone who [doesn't use harsh solvents](#non-toxic) | crisp.schedulePickup
  finish | it would crease terribly, so under no circumstances should it be [folded](!finish=folded)
  confirm | I can't bring myself to let it out of the house. Don't send anyone. | cancel

  - | [buffet](style=buffet) catering, [25](headcount) ppl, [next friday](eventDate) | sal.requestCatering
  confirm | [format is your call](style=*), headcount stays at [25](headcount)
  confirm | drop the [servers](servers=false) and move it to [the 30th](eventDate)
  confirm | looks like we're in business | agree

  - | nail appointment for my hands, [plain old paint that comes off with remover](polish=regular) | june.bookManicure
  salon | [midtown](salon=midtown), if that's doable?
  date | ya know what, skip the nails, alterations | cancel crisp.bookAlteration

  - | we'd like a game at the pool hall but none of us has the patience for [snooker](!game=snooker) | rack.reserveTable
  game | [paddles and the little white ball](game=ping_pong)
  confirm | one hour max isn't worth the drive, we're out | cancel

  - | [Hanok](@hanok) [eastside](neighborhood=eastside) [tonight](arrival) for [4](guests) | hanok.createBooking
  confirm | [either location](neighborhood=*) is cool, has to be [tonight](arrival) tho
  confirm | would they have [8:45](arrival)?
  last_name | change of plans, no table. catering for [15](headcount) | cancel sal.requestCatering

  - | book us a dinner out, whatever genre of food, we're indecisive | lupe.reserveTable hanok.createBooking sal.holdTable
  business | gotta be [good with little ones, crayons and all that](#kid-friendly)
  birthdayDessert | does a bear live in the woods | agree
  confirm | [no dessert](birthdayDessert=false) after all, and slide it to [6:45](time)
