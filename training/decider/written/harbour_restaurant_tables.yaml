businesses:
  lucia:
    title: Trattoria Lucia
    domain: restaurants
    tags: [outdoor seating, dog friendly, vegan options]
    operations:
      reserveTable:
        summary: Reserve a table
        examples: [dinner for two tonight, I need a table]
        fields:
          cuisine: "string italian, indian, seafood, thai, french = italian | Kind of food"
          price: "string cheap, moderate, expensive = moderate | Price range"
          area: "string harbour, centre, west_end = centre | Part of town"
          date: "date! | Day of the meal"
          time: "time! | Arrival time"
          party_size: "integer! | Number of diners"
          name: "string! | Name for the reservation"
          phone: "string! | Contact number"
          special_requests: "string | Anything we should know"
      cancelReservation:
        summary: Cancel a table reservation
        fields:
          reference: "string! | Reservation code"
          name: "string! | Name it was made under"
          reason: "string | Why you are cancelling"
  saffron:
    title: Saffron House
    domain: dining
    tags: [halal, vegan options, bring your own bottle]
    operations:
      createBooking:
        summary: Create a dine-in booking
        fields:
          foodType: "string indian, italian, chinese, seafood = indian | Cuisine"
          budget: "string cheap, moderate, expensive = cheap |"
          district: "string harbour, centre, west_end = west_end | Neighbourhood"
          startsAt: "date-time! | When the party arrives"
          covers: "integer! | Covers"
          firstName: "string! |"
          lastName: "string! |"
          highChair: "boolean | High chair needed"
  catch:
    title: The Catch
    tags: [sea view, outdoor seating, wheelchair access]
    operations:
      holdTable:
        summary: Hold a table for lunch or dinner
        fields:
          kitchen: "string seafood, french, steakhouse, italian = seafood, french | Style of cooking"
          price_band: "string cheap, moderate, expensive = expensive | How costly"
          location: "string harbour, centre, west_end = harbour | Where in town"
          day: "date! |"
          sitting: "time! | Time of the sitting"
          adults: "integer! | Adult guests"
          children: "integer | Guests under 12"
          occasion: "string birthday, anniversary, business, none | What you are celebrating"
          email: "email! | Where the confirmation goes"
      moveTable:
        summary: Move an existing table booking to another day or time
        fields:
          booking_no: "string! | Number on the confirmation"
          new_day: "date! | Day to move to"
          new_time: "time | Time to move to"
  cue:
    title: Pocket
    domain: cue sports
    operations:
      reserveTable:
        summary: Reserve a table by the hour for snooker or pool
        fields:
          game: "string! snooker, english_pool, american_pool | Table type"
          date: "date! |"
          from: "time! | Start"
          until: "time! | End"
          member_no: "string | Membership number"
  cabs:
    title: Quayside Cars
    domain: taxis
    operations:
      orderCab:
        summary: Order a taxi
        fields:
          pickup: "string! | Where to collect you"
          dropoff: "string! | Where you are going"
          when: "date-time! | Pickup time"
          passengers: "integer |"
          vehicle: "string saloon, estate, minibus | Size of car"
          driver_note: "string | Note for the driver"
  groom:
    title: Maggie Dunn
    domain: dog grooming
    operations:
      bookGroom:
        summary: Book a grooming appointment for a dog
        fields:
          pet_name: "string! | The dog's name"
          owner_name: "string! | Your name"
          treatments: "string[]! bath, full_clip, nail_trim, teeth_clean, de_shed | What is to be done"
          weight: "number | Dog's weight in kg"
          date: "date! | Appointment day"
conversations: |
  - | Evening, could I get a table for [4](party_size) on [Friday](date)? | greet lucia.reserveTable saffron.createBooking catch.holdTable
  time | we're out of the cinema at 7 so say [half seven](time)
  name | [Oluwaseun Bright](name)
  phone | best one is [07700 900114](phone)
  confirm | spot on | agree
  done | lovely, can already smell the garlic bread. ta | thank

  - | fancy a [curry](foodType=indian) [tonight](startsAt), somewhere we can sit down | saffron.createBooking lucia.reserveTable catch.holdTable
  covers | just [me and the missus](covers)
  firstName | [dev](firstName) [malhotra](lastName)
  highChair | ha, our youngest is 26 | refuse
  confirm | go on then | agree

  - | My parents have been married 40 years this June and I would like to take them out for [really good fish](kitchen=seafood) [down by the water](location=harbour). | catch.holdTable lucia.reserveTable saffron.createBooking
  day | The [14th of June](day), if that can be managed.
  adults | There will be [five](adults) grown-ups and [two](children) little ones.
  occasion | Well, their [ruby wedding](occasion=anniversary), as I said.
  email | It is [h.pargeter@example.com](email). My grandson set it up for me.
  confirm | That all appears to be in order, thank you. | agree thank

  - | table pls | lucia.reserveTable saffron.createBooking catch.holdTable
  cuisine | whatever, im starving | indifferent
  price | [nothing that'll break the bank](price=cheap)
  #outdoor seating | in this weather?? | refuse

  - | is there a [snooker](game=snooker) table free [thurs](date) [7](from) till [9](until) | cue.reserveTable
  member_no | havent got my card on me, can we leave that one | skip
  confirm | make it [10](until) for the finish, we always overrun
  confirm | yep | agree

  - | I need to get from [the Dog and Duck](pickup) to [14 Marine Parade](dropoff) | cabs.orderCab
  when | [tonight](when) around [11.15](when)
  passengers | [6](passengers) of us so prob the [minibus](vehicle=minibus)
  confirm | oh hang on, Priya says she isn't drinking and she'll run us all home | cancel

  - | my spaniel has rolled in something dead and stinks to high heaven | groom.bookGroom
  treatments | a [good wash](treatments=bath) and do his [claws](treatments=nail_trim) while you're there
  pet_name | [Sunday](pet_name)
  owner_name | I'm [Colm Farrelly](owner_name)
  date | can you add [brushing his teeth](treatments=teeth_clean) too | add
  date | [tomorrow](date), for the love of god

  - | can you get me a reservation at a hotel near the pier for two nights | request

  - | book [Lucia](@lucia) [sat](date) [8pm](time) [3](party_size) ppl name [Wojcik](name) [07700 900872](phone) | lucia.reserveTable
  confirm | yes but [one of us can't have any nuts, it's a serious allergy](+note) | agree
  confirm | good to go | agree
  done | ugh, just heard Saturday's off. Please cancel that table | lucia.cancelReservation
  reference | [TL-5582](reference)
  reason | [my brother's flight got moved to Monday](reason)

  - | hello my name is [Thi Huong](+me) | greet
  - | i am look for restaurant with [halal](#halal) meat for eat with family | saffron.createBooking lucia.reserveTable catch.holdTable
  startsAt | [next sunday](startsAt) at [1 o'clock afternoon](startsAt)
  covers | we are [7](covers) person, and please [one chair for baby](highChair=true)
  lastName | family name is [Pham](lastName)

  - | We're down at [the Catch](@catch) for Wednesday but need to shift it to [Thursday](new_day) | catch.moveTable
  booking_no | one sec it's in my emails somewhere | unsure
  booking_no | found it, [88213](booking_no)
  new_time | any slot you have will do | indifferent
  confirm | that's the one | agree

  - | somewhere for lunch where [the dog can come in](#dog friendly)? | lucia.reserveTable saffron.createBooking catch.holdTable
  area | what areas are there | ask_options
  area | [middle of town](area=centre) is easiest
  date | he had his jabs on Tuesday, poor thing, he's still sulking | chat
  date | [today](date) at [quarter to one](time)

  - | dinner for [2](party_size) on [the 9th](date) | lucia.reserveTable saffron.createBooking catch.holdTable || and a taxi back to [Gull Lane](dropoff) afterwards | cabs.orderCab
  time | [19:00](time)
  business | [the trattoria](@lucia)
  name | [April Summers](name), [555-0142](phone)
  confirm | Correct | agree

  - | I had the best risotto of my life in Verona in 2019 | chat

  - | Want to impress a client. [Upmarket](price_band=expensive), [French](kitchen=french) ideally, [Tuesday](day) [12:30](sitting). | catch.holdTable lucia.reserveTable saffron.createBooking
  adults | [Three](adults). Is there a dress code? | ask_business
  children | No. | refuse
  email | [r.achterberg@example.com](email), and [we need a quiet corner where we can go over papers](+note)
  confirm | Could we do [1pm](sitting) rather than [12:30](!sitting)?
  confirm | Book it. | agree

  - | [nail trim](treatments=nail_trim) | groom.bookGroom
  pet_name | she's called [Mrs Pickles](pet_name) and I'm [Jo Tan](owner_name)
  weight | why does her weight matter for nails | ask_why
  weight | about [8 kilos](weight) i think

  - | hi so um we are seven I mean [eight](covers) people and we'd like to eat at [saffron house](@saffron) [this friday](startsAt) at [seven thirty](startsAt) | greet saffron.createBooking
  firstName | it's [siobhan](firstName) that's with a b h
  lastName | [o'keeffe](lastName)
  highChair | don't worry about the high chair she'll sleep in the pram | refuse
  confirm | no it's [nine](covers) now my sister's tagging along | refuse
  confirm | yes that's it full stop | agree

  - | do any of the restaurants need waiting staff? I can do weekends | request

  - | cab to [the station](dropoff) asap | cabs.orderCab
  pickup | [Flat 3, Rope and Anchor Yard](pickup)
  when | [now](when)
  driver_note | [cancel the meter wait, I'll be stood outside in a red coat](driver_note)
  confirm | yes hurry | agree

  - | Where can we eat out [this evening](date)? Not [Indian](!cuisine=indian), we had that yesterday | lucia.reserveTable saffron.createBooking catch.holdTable
  business | Is that all there is? Anywhere else? | others
  business | Which of those has parking? | ask_business
  business | Never mind, there's a lasagne in the freezer that needs using | cancel

  - | me and a mate want a few frames | cue.reserveTable
  game | the [big american ones](game=american_pool)
  date | [2moro](date)
  from | [6ish](from), for [two hours](until)
  confirm | scrap the [american](!game=american_pool), he wants [snooker](game=snooker)

  - | Kindly book one table for [12](covers) members on [3rd November](startsAt), [pure vegan dishes should be available](#vegan options). | saffron.createBooking lucia.reserveTable catch.holdTable
  startsAt | [8:30 PM](startsAt) will be suitable.
  business | Please go with [Saffron](@saffron) itself.
  firstName | Myself [Venkatesh](firstName) [Iyer](lastName).
  confirm | Yes, please do the needful. | agree
  done | Nothing further. Good day. | refuse goodbye

  - | we can't make our booking at [Trattoria Lucia](@lucia), whole house has the flu | lucia.cancelReservation
  name | it'd be under [Mensah](name)
  reference | i think [TL-0937](reference)?
  confirm | please, and sorry for the short notice | agree

  - | looking for a place with [a view of the sea](#sea view) for my girlfriend's [birthday](occasion=birthday) dinner | catch.holdTable lucia.reserveTable saffron.createBooking
  day | she turns 30 on the 6th but we'll go on the [8th](day)
  sitting | what time is sunset in August anyway | chat
  sitting | lets say [8](sitting)
  adults | [the two of us](adults)
  confirm | [could they put a candle in her dessert](+note)

  - | what sort of things can you sort out for me | ask_abilities
  - | ok feed me. table for [one](party_size), [any cuisine](cuisine=*) | lucia.reserveTable saffron.createBooking catch.holdTable
  price | moneys no object, cheap or dear | indifferent
  date | are you an actual person | ask_bot

  - | Can someone deliver a pizza to my flat | request

  - | Could [Maggie](@groom) fit [Bruno](pet_name) in on [Monday](date) for a [full clip](treatments=full_clip), a [bath](treatments=bath) and a [de-shed](treatments=de_shed)? | groom.bookGroom
  owner_name | [Ingrid Solheim](owner_name). [He's frightened of the dryer](+note).
  confirm | Take the [de-shed](!treatments=de_shed) off, I'll do that at home
  confirm | How much does that come to, roughly? | ask_business
  confirm | Fine by me | agree

  - | [pasta](cuisine=italian) place, [6](party_size) of us, wanna [sit outside](#outdoor seating) | lucia.reserveTable saffron.createBooking catch.holdTable
  date | [Kwame](name) is the name btw
  date | [sun](date)
  time | wait before i forget i need a taxi to [the airport](dropoff) [monday](when) [5am](when) | cabs.orderCab
  pickup | [22 Chandlers Row](pickup)
  confirm | ya | agree
  done | right back to the meal | resume lucia.reserveTable

  - | I'd like to make a dinner reservation | lucia.reserveTable saffron.createBooking catch.holdTable
  #dog friendly | We only have a goldfish | refuse
  #vegan options | My daughter would never forgive me otherwise | agree
  party_size | Could you say that again? | repeat
  party_size | Oh, [four](party_size), I guess

  - | does the Catch open on Mondays | ask_business
  - | great, put [2](adults) adults and [3](children) kids in at [the Catch](@catch) for [Monday](day) lunch | catch.holdTable
  sitting | [noon](sitting)
  occasion | [nothing special](occasion=none), just hungry
  email | [the_baptistes@example.com](email)
  confirm | you've got the [number of kids](children=?) wrong | refuse
  children | only [2](children), eldest has football

  - | need a car with [a big boot](vehicle=estate), I've got two cellos and a suitcase to get to [St Mary's Hall](dropoff) | cabs.orderCab
  pickup | from mine, [9 Upper Fore Street](pickup)
  when | concert starts at 7 so pick up [5:45](when) [Saturday](when)
  confirm | no need for a text or anything, just send the car | agree

  - | [pool](game=english_pool) table at [Pocket](@cue) | cue.reserveTable
  date | forget pool actually, we'd rather go for a sit down meal | cancel lucia.reserveTable saffron.createBooking catch.holdTable
  area | not the [west end](!area=west_end), the parking is murder
  cuisine | [thai](cuisine=thai) if there is one

  - | I want to buy a dining table, oak, seats six | request

  - | anywhere [cheap](budget=cheap) to eat in the [west end](district=west_end) where you can [take your own wine](#bring your own bottle) | saffron.createBooking lucia.reserveTable catch.holdTable
  startsAt | [weds](startsAt) [8](startsAt)
  covers | [half a dozen](covers)
  firstName | [Will](firstName)
  lastName | [North](lastName)
  confirm | sorry my bad its [thursday](startsAt)

  - | Our train is delayed, can we push our table back to [9.15](new_time)? Booking [70466](booking_no) | catch.moveTable
  new_day | still [today](new_day)
  confirm | Oh, we're moving again. We'll make the original time after all so leave it be | cancel

  - | My mother uses a wheelchair so it [has to be step free](#wheelchair access). Lunch for [her and me](adults), [next Wednesday](day). | catch.holdTable lucia.reserveTable saffron.createBooking
  sitting | She likes to eat early. [11:45](sitting)?
  email | She was a cook in the navy for 22 years, you know | chat
  email | [delphine.okoro@example.com](email)
  confirm | Yes. Also [she'll want her fish taken off the bone](+note) | agree

  - | dog haircut | groom.bookGroom
  treatments | what do they do | ask_options
  treatments | [clip all over](treatments=full_clip)
  date | any day but [friday](!date)
  date | my wife's just told me she already took him on the 2nd. didnt even notice | cancel

  - | resrvation for [tomorow](date) [7pm](time) | lucia.reserveTable saffron.createBooking catch.holdTable
  party_size | [5](party_size)
  name | oops take that last one back | undo
  party_size | [15](party_size)
  business | anyone but [the Catch](!@catch), they were rude last time
  name | [bartholomew quist](name)

  - | Taxi from [Harbour View Surgery](pickup) at [3.20](when) [today](when) | cabs.orderCab || then the dog needs booking in for a [bath](treatments=bath) | groom.bookGroom
  dropoff | home to [Seven Sisters Close](dropoff)
  vehicle | anything with wheels | indifferent
  confirm | swap the pickup to [Boots on the High Street](pickup), I've a prescription to collect

  - | honestly restaurants are so loud these days you can't hear yourself think | chat

  - | We've just moved here, the kitchen's all in boxes and nobody has eaten since 11. Anywhere that can seat [four](party_size) at [6](time)? | lucia.reserveTable saffron.createBooking catch.holdTable
  date | [This evening](date)!
  business | Whichever is fine | indifferent
  phone | What do you want my number for? | ask_why
  phone | Alright. [07700 900356](phone)
  special_requests | [Please bring the kids' food first, they are about to mutiny](special_requests)

  - | book a table for the bloody work do | lucia.reserveTable saffron.createBooking catch.holdTable
  party_size | [18](party_size) if everyone shows
  date | [dec 12](date)
  time | and after this sort me a [minibus](vehicle=minibus) | later cabs.orderCab
  time | what have you got down so far | ask_progress
  time | boss just said theres no budget this year. typical | cancel

  - | I'd like to eat at [Saffron House](@saffron) and bring my brother and his wife and sit for a good long while, [Saturday](startsAt) at [six](startsAt) | saffron.createBooking
  covers | That makes [three](covers)
  firstName | First name [Mercy](firstName), surname [Adeyemi-Cole](lastName)
  confirm | The [surname](lastName=?) is spelt wrong | refuse
  lastName | [Adeyemi-Kole](lastName), with a K
  confirm | Now it's right | agree

  - | [league night practice, so we'd like the table away from the bar](+note). [snooker](game=snooker), [next tues](date), member [P-2210](member_no) | cue.reserveTable
  from | [20:00](from)
  until | till they shut at [midnight](until)
  confirm | my highest break is 47 I'll have you know | chat
  confirm | aye | agree

  - | is there a cat groomer, my persian is all matted | request

  - | [oysters](kitchen=seafood)! where can I go and eat some | catch.holdTable lucia.reserveTable saffron.createBooking
  #outdoor seating | if the sun's out that would be heaven | agree
  day | hmm let me look at my diary | unsure
  day | [a week on Friday](day), [whenever they can fit us in](sitting=*)

  - | pls cancel reservation [TL-7140](reference) for [Yilmaz](name) | lucia.cancelReservation
  reason | rather not say | skip
  confirm | y | agree
  done | can i make a fresh one for [the 21st](date) instead | lucia.reserveTable saffron.createBooking catch.holdTable

  - | I'm stranded at [the ferry terminal](pickup) and the buses have stopped | cabs.orderCab
  dropoff | [Premier Lodge, Junction 4](dropoff)
  passengers | [only me](passengers)
  when | oh wait there's a cab just pulled up at the rank, I'll grab that | cancel

  - | Hey there! Party of [six](party_size) for [Saturday](date), [mid-priced](price=moderate), [downtown](area=centre), and [we'd love a booth](+note) | greet lucia.reserveTable saffron.createBooking catch.holdTable
  time | Does [6:15](time) work?
  name | [Hunter Rasmussen](name)
  confirm | Forget about [downtown](!area=centre), [anywhere in town](area=*) works
  confirm | You bet | agree
  done | Awesome, thanks a bunch, bye! | thank goodbye

  - | can i get a seat for supper somewhere | lucia.reserveTable saffron.createBooking catch.holdTable
  cuisine | is there [Lebanese](cuisine=Lebanese)
  cuisine | ok [italian](cuisine=italian) will do
  date | I've muddled this, can we go from the top | restart

  - | [Ziggy](pet_name) is [moulting everywhere](treatments=de_shed), he's a [31kg](weight) husky | groom.bookGroom
  date | [the 17th](date)
  owner_name | [rosa lindqvist](owner_name)
  confirm | not quite | refuse
  change | he's [34kg](weight), vet weighed him last week
  confirm | all good now | agree

  - | change the date of my dinner booking | catch.moveTable
  booking_no | [C 19 044](booking_no)
  new_day | from the [3rd](!new_day) to the [10th](new_day)
  confirm | and can the time be [7.45](new_time)

  - | thanks for last night's recommendation, the mussels were superb | thank

  - | we want to [eat on a terrace](#outdoor seating), [don't care about vegan stuff](!#vegan options), [friday](date) | lucia.reserveTable saffron.createBooking catch.holdTable
  business | do they both have heaters out there | ask_business
  business | [lucia's](@lucia) then
  time | [twenty past eight](time), [4](party_size) people, [Nakamura](name)
  confirm | hold off a moment, I'm checking with the babysitter | unsure
  confirm | she can do it, go ahead | agree

  - | Can I hire a chef to cook at my house for ten guests? | request

  - | airport run [Sunday](when) [04:30](when), [2](passengers) passengers, [we have a folding pushchair](+note) | cabs.orderCab
  pickup | [The Old Bakery, Mill Lane](pickup)
  dropoff | [Terminal 2](dropoff)
  confirm | we're off to Lisbon for five nights, can't wait | chat
  confirm | Looks right to me | agree

  - | got any tables left for [valentines](date) | lucia.reserveTable saffron.createBooking catch.holdTable
  price | i want to [splash out](price=expensive)
  time | well. she's just dumped me by text so that's that | cancel

  - | I want to play billiards after work | cue.reserveTable
  game | not [snooker](!game=snooker), I'm useless. [Pub pool](game=english_pool)
  from | I clock off at 5 so [5.30](from)
  until | can you also find us a restaurant for when we've finished, no rush | later lucia.reserveTable saffron.createBooking catch.holdTable
  until | [7](until)

  - | [biryani](foodType=indian) night out, [10](covers) lads, [sat](startsAt) [9pm](startsAt) | saffron.createBooking lucia.reserveTable catch.holdTable
  #bring your own bottle | not fussed either way | indifferent
  highChair | lol only for Gaz. no | refuse
  confirm | [tell them to go easy on the chilli for one of us](+note)
  done | sound. do they take cards | ask_business

  - | Good morning. This is [Mr Abernethy](+me) speaking. | greet
  - | I wish to withdraw a reservation I made for luncheon. | lucia.cancelReservation
  reference | I have it written here as [T L four four one nine](reference).
  confirm | On reflection I shall go after all; it would be a pity to miss it. | cancel

  - | can we come in for a meal with a toddler, [we'd need a high chair](highChair=true) | saffron.createBooking lucia.reserveTable catch.holdTable
  startsAt | early, [5pm](startsAt) [tomorrow](startsAt)
  covers | [3](covers) counting her
  confirm | actually [skip the high chair](highChair=false), we've got a clip-on seat
  confirm | perfect x | agree

  - | do i tip 10 or 15 percent over here | chat
