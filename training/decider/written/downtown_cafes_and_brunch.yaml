businesses:
  juniper:
    title: Juniper
    domain: cafes
    tags: [wifi, patio, gluten-free menu]
    operations:
      book_brunch:
        summary: Book seats for breakfast, brunch or lunch
        fields:
          style: "string american, mexican, japanese, mediterranean = american | Type of food"
          cost: "string budget, mid_range, upscale = mid_range | Price level"
          neighborhood: "string riverside, arts_district, university, midtown = arts_district |"
          visit_date: "date! | Date of visit"
          visit_time: "time! | Time of visit"
          guests: "integer! | Size of the group"
          seating: "string counter, booth, window, communal_table | Where to sit"
          guest_name: "string! | Who to ask for"
          comments: "string |"
  abuela:
    title: Abuela Rosa's Cantina
    domain: restaurants
    tags: [patio, live music, kids menu, free parking]
    operations:
      makeReservation:
        summary: Make a restaurant reservation
        fields:
          cuisine: "string mexican, american, korean, japanese = mexican | Cuisine served"
          priceRange: "string budget, mid_range, upscale = budget |"
          zone: "string riverside, arts_district, university, midtown = university, riverside | Which location"
          dateTime: "date-time! | Reservation date and time"
          numAdults: "integer! |"
          numKids: "integer |"
          mobile: "string! | Cell number for texts"
          hostNote: "string | Note to the host"
      waitlistStatus:
        summary: Check your place on the walk-in waitlist
        fields:
          ticket: "string! | Waitlist ticket"
          mobile: "string! | Number given at the door"
          textMe: "boolean | Send a text when the table is ready"
  hoshi:
    title: Hoshi Kitchen & Tea Room
    tags: [gluten-free menu, private room, quiet]
    operations:
      requestSeating:
        summary: Request a table at our restaurant
        examples: [seat four of us on Friday]
        fields:
          food: "string japanese, korean, french, mexican = japanese |"
          tier: "string budget, mid_range, upscale = upscale | What you expect to spend"
          area: "string riverside, midtown, university = midtown | Area"
          on: "date! | Day"
          at: "time! | Hour"
          pax: "integer! | People"
          given_name: "string! | First name"
          family_name: "string! | Last name"
          allergens: "string[] shellfish, peanuts, soy, sesame, egg | Foods to keep off the table"
      buyGiftCard:
        summary: Send a dining gift card
        fields:
          amount: "number! | Value in dollars"
          sender: "string! | Who it is from"
          recipient: "string! | Who it is for"
          recipient_email: "email! |"
          message: "string | Printed on the card"
  deskcafe:
    title: The Desk Cafe
    domain: coworking
    tags: [wifi, quiet]
    operations:
      makeReservation:
        summary: Reserve a desk or meeting room to work in
        fields:
          space: "string! hot_desk, phone_booth, meeting_room |"
          day: "date! |"
          start: "time! | From"
          hours: "number! | How long"
          monitor: "boolean | External screen"
          email: "email! | For the door code"
  tires:
    title: Big Lou's Tire & Lube
    domain: car servicing
    operations:
      scheduleService:
        summary: Schedule a car service
        fields:
          jobs: "string[]! oil_change, tire_rotation, brake_check, alignment, battery | Work wanted"
          vehicle: "string! | Make and model"
          plate: "string | License plate"
          mileage: "integer | Odometer reading"
          dropOff: "date-time! | When you bring it in"
          loaner: "boolean | Courtesy car"
  library:
    title: Eastbank Public Library
    operations:
      placeHold:
        summary: Put a book on hold
        fields:
          title: "string! | Title of the book"
          author: "string |"
          format: "string hardcover, large_print, audiobook, ebook |"
          card: "string! | Library card number"
conversations: |
  - | brunch for [5](guests) this [Sunday](visit_date)? | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  visit_time | like [10:30](visit_time), none of us are morning people
  seating | a [booth](seating=booth) if they've got one
  guest_name | [Tamsin Oyelaran](guest_name)
  confirm | yesss | agree
  done | ty, pancakes here I come | thank

  - | We're craving [tacos](cuisine=mexican) and want to sit down someplace [near campus](zone=university) | abuela.makeReservation juniper.book_brunch hoshi.requestSeating
  dateTime | [Thursday](dateTime), [6:45](dateTime)
  numAdults | [2](numAdults) plus our [3](numKids) boys
  mobile | [555-0177](mobile) is my cell
  hostNote | nope nothing | refuse
  confirm | Sounds good | agree

  - | I got promoted on Monday and I'm treating myself to [fancy](tier=upscale) [sushi](food=japanese). Can you get me in somewhere? | hoshi.requestSeating juniper.book_brunch abuela.makeReservation
  on | [Friday](on) at [8](at)
  pax | [Just myself](pax)
  given_name | [Autumn](given_name) [Reyes](family_name)
  allergens | [Shrimp and crab](allergens=shellfish) make me swell up
  confirm | Oh, [sesame](allergens=sesame) as well | add
  confirm | Now we're good | agree

  - | my roommate is drumming all day and i need somewhere to get work done | deskcafe.makeReservation
  space | just a [regular desk](space=hot_desk)
  day | [today](day) from [1](start)
  hours | [three and a half hours](hours)
  monitor | that'd actually help a lot | agree
  email | [kenji.w@example.com](email)

  - | [oil change](jobs=oil_change) and [rotate the tires](jobs=tire_rotation) on a [2016 Subaru Outback](vehicle) | tires.scheduleService
  dropOff | I could swing by [Wednesday](dropOff) at [7:30am](dropOff)
  mileage | somewhere around [88,000](mileage)
  loaner | I work two blocks away, I'll walk | refuse
  confirm | Drop the [rotation](!jobs=tire_rotation), I had that done in March
  confirm | Yes sir | agree

  - | Do you have [Breakfast at Tiffany's](title)? I'd like to borrow it | library.placeHold
  format | The [big type](format=large_print), dear, my eyes aren't what they were
  card | Just a minute while I find my purse | unsure
  card | [2 1904 00387 552](card)
  confirm | That's right, bless you | agree thank

  - | can i get a latte and a bagel delivered to my office | request

  - | how much longer till our table's ready, we've been on the list 40 minutes | abuela.waitlistStatus
  ticket | slip says [B27](ticket)
  mobile | [555 0108](mobile)
  textMe | forget it they just called our name | cancel

  - | I'd like to send my sister [Noor](recipient) a [$75](amount) gift card for [Hoshi](@hoshi) | hoshi.buyGiftCard
  sender | From [Faisal and the kids](sender)
  recipient_email | [noor.h@example.com](recipient_email)
  message | [Book a table for two on Saturday and don't you dare cook!](message)
  confirm | Let's bump it to [$100](amount)
  confirm | Send it | agree

  - | cafe with [a patio](#patio) for coffee and eggs [tmrw](visit_date), need a table | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  business | whats the difference in price between them | ask_business
  business | [juniper](@juniper)
  visit_time | [9](visit_time)
  guests | [me + 1](guests)
  guest_name | [dee](guest_name)

  - | Hello, I'm [Gustavo Pinheiro](+me), first time using this | greet
  - | What is it you do exactly? | ask_abilities
  - | Then I want reserve a table in restaurant, [not expensive](priceRange=budget), [close to river](zone=riverside) | abuela.makeReservation juniper.book_brunch hoshi.requestSeating
  #live music | Yes I like very much | agree
  dateTime | In [saturday](dateTime), [20h30](dateTime)
  numAdults | We will be in [four](numAdults)

  - | lunch reservation | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  style | what kinds of food can I pick from | ask_options
  style | anything except [Japanese](!style=japanese)
  neighborhood | I have a car so it makes no difference | indifferent
  visit_date | You know what, my 2 o'clock just got moved to noon. No lunch for me. | cancel

  - | Need a [meeting room](space=meeting_room) [Oct 8](day) at [2pm](start) for [90 minutes](hours) | deskcafe.makeReservation || plus a dinner table for [6](pax) that night at [7](at) | hoshi.requestSeating abuela.makeReservation
  email | [ops@example.com](email)
  monitor | Yes, we're showing slides | agree
  confirm | Approved | agree

  - | is cold brew stronger than espresso or is that a myth | chat

  - | my car squeals every time I stop | tires.scheduleService
  jobs | guess they should [look at the brakes](jobs=brake_check)
  vehicle | [honda fit](vehicle), plate [7KDR221](plate)
  dropOff | [monday](dropOff) [8am](dropOff). [the driver door only opens from inside](+note)
  confirm | can you throw in an [alignment](jobs=alignment) | add
  confirm | ok | agree

  - | Table at [Abuela Rosa's](@abuela), [May 5](dateTime), [7pm](dateTime), [8](numAdults) adults, [555-0131](mobile). [It's a surprise so please don't call the house](+note). | abuela.makeReservation
  numKids | Grown-ups only | refuse
  zone | The one [on the river](zone=riverside)
  confirm | Would [7:30](dateTime) be possible instead?
  confirm | Wonderful | agree
  done | Do they have a corkage fee? | ask_business

  - | i have celiac, where can i go for a meal with [proper gf options](#gluten-free menu) | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  business | not [hoshi](!@hoshi), too pricey for me
  visit_date | [the 23rd](visit_date) around [1ish](visit_time)
  guests | got diagnosed 3 years ago and still miss donuts | chat
  guests | [2](guests)
  comments | [please use a separate toaster](comments)

  - | hold [Dinner at the Homesick Restaurant](title) by [Anne Tyler](author) for me | library.placeHold
  format | whichever comes in first | indifferent
  card | its [40077126](card)
  confirm | hm could it be the [audiobook](format=audiobook), i have a long drive friday
  confirm | great | agree

  - | I'd like to rent out a whole cafe for a baby shower and bring my own caterer | request

  - | We require [a separate room](#private room) for a dinner of [fourteen](pax) colleagues visiting from Osaka | hoshi.requestSeating abuela.makeReservation
  on | They land on the 11th, so the [12th](on)
  at | [18:30](at)
  family_name | [Krishnamurthy](family_name)
  given_name | [Lakshmi](given_name)
  allergens | I shall have to ask them, kindly move on for now | skip
  confirm | The [headcount](pax=?) has changed, I'm afraid | refuse

  - | yo get me a table | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  cost | im [broke](cost=budget) lol
  #wifi | dont need it | refuse
  visit_date | nvm moms making enchiladas | cancel

  - | gift certificate for a restaurant | hoshi.buyGiftCard
  amount | [fifty bucks](amount)
  recipient | it's for [Mrs. Winter](recipient), my son's teacher, from [the Dlaminis](sender)
  message | don't bother with a message | skip
  recipient_email | [jwinter@example.com](recipient_email)
  confirm | 👍 | agree

  - | I have a video interview [Tuesday](day) at [11](start) and need [one of those little soundproof booths](space=phone_booth) | deskcafe.makeReservation
  hours | [1](hours) should do it
  email | why do you need an email for that | ask_why
  email | [marisol_q@example.com](email)
  confirm | start it at [10:45](start) so I can set up
  done | wish me luck! bye | goodbye

  - | Looking for a family restaurant with [something the little ones will eat](#kids menu) and [no charge to park](#free parking) | abuela.makeReservation juniper.book_brunch hoshi.requestSeating
  numAdults | [Three](numAdults), that's with Grandma
  numKids | [twins](numKids)
  dateTime | Actually, hold that thought. I have to get the van's [battery](jobs=battery) looked at first | tires.scheduleService
  vehicle | [Toyota Sienna](vehicle)
  dropOff | OK I'll check my calendar for that later, let's finish the restaurant | resume abuela.makeReservation
  dateTime | [Sunday](dateTime) at [five](dateTime)

  - | what time does Juniper stop serving breakfast | ask_business

  - | [window seat](seating=window) at [Juniper](@juniper) [saturday](visit_date) [8:15](visit_time) for [hyun-woo](guest_name) | juniper.book_brunch
  guests | [three](guests)
  confirm | never mind the [window](!seating=window), the [counter](seating=counter) is more fun
  confirm | that works | agree
  done | can you also reserve me a [desk](space=hot_desk) for [that afternoon](day) | deskcafe.makeReservation

  - | where are we in the queue? ticket [A9](ticket) | abuela.waitlistStatus
  mobile | my husband gave his, [555-0163](mobile)
  textMe | please do, we're going to wander around the bookstore | agree
  confirm | uh huh | agree

  - | I need somebody to tow my truck off the interstate | request

  - | me and my wife and her folks want to go out and eat and catch up, someplace [we can hear each other talk](#quiet) | hoshi.requestSeating juniper.book_brunch abuela.makeReservation
  pax | well that'd be [4](pax) wouldn't it
  on | [Next Saturday](on). Her dad turned 81 last week and still mows his own lawn
  at | [5:30](at)
  given_name | [Earl](given_name)
  family_name | [Church](family_name), like the building
  confirm | I reckon so | agree

  - | reserve the new Percival Everett at the library | library.placeHold
  title | its called [James](title)
  card | ugh never mind my coworker says she'll lend me hers on thursday | cancel

  - | can we do [korean bbq](cuisine=korean) [friday](dateTime) night, table for [6](numAdults) | abuela.makeReservation juniper.book_brunch hoshi.requestSeating
  business | none of those, got others? | others
  cuisine | fine [mexican](cuisine=mexican)
  dateTime | [9](dateTime)
  mobile | [5550119](mobile) and [we'll be bringing a cake, can they keep it in the fridge](+note)

  - | [Big Lou's](@tires) appointment please | tires.scheduleService
  jobs | Not sure what it needs, honestly | unsure
  jobs | It [pulls to the left](jobs=alignment) and it's overdue for [oil](jobs=oil_change)
  plate | I never remember it, next question | skip
  loaner | Can't get to work without one | agree
  confirm | My brother-in-law offered to do it all Sunday for a six pack, so I'm going with him | cancel

  - | book me breakfast in the [arts district](neighborhood=arts_district) [monday](visit_date) [7:30](visit_time) | juniper.book_brunch abuela.makeReservation hoshi.requestSeating || and put [The Overstory](title) on hold | library.placeHold
  guests | [2](guests), under [Blessing Nwosu](guest_name)
  seating | no preference | indifferent
  confirm | yup all correct | agree

  - | I left my umbrella at a cafe yesterday, has anyone handed it in | request

  - | [Hoshi](@hoshi), [two](pax) people, no [peanuts](allergens=peanuts) or [soy](allergens=soy) on account of allergies | hoshi.requestSeating
  on | [valentine's day](on)
  at | [seven fifteen](at)
  given_name | [mei ling](given_name) last name [chua](family_name)
  confirm | [soy](!allergens=soy) is ok actually he outgrew that one
  confirm | and [I'm planning to propose so somewhere tucked away please](+note)
  confirm | yes!! | agree

  - | Are you a robot? | ask_bot
  - | Fine. I want to take my book club out for lunch. | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  guests | There are [nine](guests) of us; we'd like [the big shared table](seating=communal_table).
  visit_date | We're reading One Hundred Years of Solitude, and it feels like it. | chat
  visit_date | [The first Wednesday in April](visit_date).
  guest_name | Read me back what you have. | ask_progress

  - | coworking day pass | deskcafe.makeReservation
  day | [thu](day)
  start | [9](start) for [8 hrs](hours)
  monitor | no worries about the screen, laptop's enough | refuse
  confirm | wrong [day](day=?) | refuse
  day | meant [fri](day)

  - | dinner somewhere [with a band playing](#live music) | abuela.makeReservation hoshi.requestSeating
  #patio | too many mosquitoes | refuse
  dateTime | [tonite](dateTime) [8pm](dateTime)
  numAdults | sorry what was the question | repeat
  numAdults | [5](numAdults)

  - | My boss retires on the 30th after 25 years and we want to give him a voucher for a nice meal | hoshi.buyGiftCard
  amount | We collected [$240](amount)
  recipient | [Anselm Duarte](recipient)
  sender | [Everyone in Shipping and Receiving](sender)
  message | [No more Mondays. Enjoy!](message)
  confirm | Wait, apparently HR already got him the same thing. Sorry! | cancel

  - | my neighbor opened a coffee shop last fall and I don't know how she does it | chat

  - | need table [4](guests) ppl [noon](visit_time) [today](visit_date) [midtown](neighborhood=midtown) [any price](cost=*) | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  business | do [hoshi](@hoshi)
  guest_name | [Tariq](guest_name)
  confirm | [12:15](visit_time) not [noon](!visit_time)
  confirm | k | agree

  - | could you set aside an [ebook](format=ebook) of [Salt, Fat, Acid, Heat](title) card number [31885002](card) | library.placeHold
  author | [samin nosrat](author) i believe
  confirm | How long can I keep it for? | ask_business
  confirm | go for it | agree
  done | that's everything, have a good one | refuse goodbye

  - | I'm taking my nephew out for [burgers and shakes](style=american), where can we get seats | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  visit_date | [Saturday](visit_date)
  visit_time | no wait, undo that | undo
  visit_date | [Sunday](visit_date), he has Little League Saturdays
  comments | [He's autistic and does better away from the espresso machine](comments)

  - | Cancel my dinner reservation for tonight | request

  - | 60k service is due on my [F-150](vehicle), can I bring it [the 19th](dropOff) at [10](dropOff), [I'll need a car for the day](loaner=true) | tires.scheduleService
  jobs | [oil](jobs=oil_change), [brakes](jobs=brake_check), [battery](jobs=battery)
  mileage | [61204](mileage)
  confirm | on second thought [no loaner](loaner=false), wife can pick me up
  confirm | 10-4 | agree

  - | where can a group of students eat for [under ten bucks a head](priceRange=budget), want to book | abuela.makeReservation juniper.book_brunch hoshi.requestSeating
  numAdults | [eleven](numAdults)
  dateTime | finals end on the 14th so [the 15th](dateTime), [6pm](dateTime)
  mobile | when this is done i also need a library book | later library.placeHold
  mobile | [555-0190](mobile)
  confirm | bet | agree

  - | reservation at [the Desk Cafe](@deskcafe) | deskcafe.makeReservation
  space | Oh, it's an office? I wanted somewhere to eat. Get me an actual restaurant instead | cancel juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  style | Something [Greek-ish](style=mediterranean)
  cost | [Middle of the road](cost=mid_range)

  - | check waitlist [C14](ticket) [555-0155](mobile) and [text me when it's up](textMe=true) | abuela.waitlistStatus
  confirm | ticket's [C41](ticket), fat fingers | refuse
  confirm | right | agree
  done | those margaritas better be worth it. thanks | thank

  - | I would like to have tea and a light lunch at [the tea room](@hoshi) with my granddaughter | hoshi.requestSeating
  on | She visits on [Tuesday the 6th](on)
  at | Is there an elevator? I can't manage stairs. | ask_business
  at | [Half past twelve](at), and [I will have my walker with me](+note)
  given_name | [Eudora](given_name)
  confirm | No, that isn't what I wanted | refuse
  change | Put it under her name, [Pilar](given_name) [Montoya](family_name)

  - | anniversary coming up and i havent booked anywhere to eat, help | abuela.makeReservation hoshi.requestSeating juniper.book_brunch
  zone | [Old Town](zone=Old Town)?
  priceRange | ugh scrap all this and start fresh | restart

  - | Can I get a library card? Just moved here | request

  - | somewhere [with wifi](#wifi) where I can sit and have lunch, [don't want a patio](!#patio) | juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  visit_time | [1:15](visit_time) [wednesday](visit_date)
  guests | [1](guests), and [I need to be near an outlet](+note)
  guest_name | [Sage](guest_name)
  confirm | dont cancel anything im just grabbing the door | unsure
  confirm | back. confirmed | agree

  - | the tire place did a nice job last month btw | chat
  - | anyway I need [new wiper blades](jobs=wiper blades) put on at [Lou's](@tires) | tires.scheduleService
  vehicle | a [Kia Soul](vehicle), the green one
  dropOff | Are they open Saturdays? | ask_business
  dropOff | If it's weekdays only then there's no point, I work 8 to 6 | cancel

  - | email a [$30](amount) meal voucher to [ola@example.com](recipient_email) saying [sorry about the fence](message) | hoshi.buyGiftCard
  recipient | [Ola Berg](recipient)
  sender | [mark](sender)
  confirm | change the wording to [Sorry about the fence, and the roses](message)
  confirm | ship it | agree

  - | we wanna eat out [sunday](dateTime), [2](numAdults) adults [1](numKids) child, [don't mind what food](cuisine=*) | abuela.makeReservation juniper.book_brunch hoshi.requestSeating
  #kids menu | she only eats nuggets so yeah | agree
  dateTime | [4:30](dateTime)
  hostNote | [move us inside if it rains](hostNote)
  confirm | the Bears play at noon so that's perfect timing | agree

  - | I want to read [The Midnight Library](title), the [actual hardback](format=hardcover) | library.placeHold
  card | [EB-662091](card)
  confirm | Actually get me [Tuesdays with Morrie](title) in place of that
  confirm | Mm-hm | agree

  - | good night, talk tomorrow | goodbye

  - | [omakase](food=japanese) for [3](pax) on [new year's eve](on) | hoshi.requestSeating abuela.makeReservation juniper.book_brunch
  #private room | wouldn't say no | agree
  at | as late as poss, [10pm](at)
  allergens | none of us has any | refuse
  confirm | just saw it's $200 each. way too rich for us | cancel

  - | Team of five needs a [room with a door](space=meeting_room) and [a screen](monitor=true) for a planning session | deskcafe.makeReservation
  day | [March 3](day), starting [half nine](start)
  hours | [4](hours). [We'll want a whiteboard with markers that work](+note)
  confirm | Make that [5 hours](hours), Denise talks a lot
  done | Cheers, that was painless | thank

  - | who makes the best chilaquiles, in your opinion | chat

  - | Hi, a table for breakfast before my 11 o'clock flight [tomorrow](visit_date), please | greet juniper.book_brunch abuela.makeReservation hoshi.requestSeating
  visit_time | [7 sharp](visit_time)
  seating | not the [counter](!seating=counter), bad back
  guest_name | [Dr. Ifeoma Castellanos](guest_name)
  confirm | All fine, thanks very much | agree thank
