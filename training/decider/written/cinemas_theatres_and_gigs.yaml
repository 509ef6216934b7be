businesses:
  regal:
    title: Regal Picturehouse
    domain: cinema
    tags: [recliner seats, licensed bar, audio description]
    operations:
      buyTickets:
        summary: Buy cinema tickets
        fields:
          film: "string! | Film title"
          date: "date! |"
          showtime: "time! | Start of the screening"
          adults: "integer! | Adult tickets"
          children: "integer | Child tickets"
          format: "string 2d, 3d, imax | Screen format"
          snacks: "string[] popcorn, nachos, ice_cream, cola, hot_dog | Pre-ordered snacks"
          email: "email! | For the e-tickets"
      refundTickets:
        summary: Return cinema tickets for a refund
        fields:
          bookingRef: "string! |"
          howMany: "integer | Tickets to return"
          reason: "string | Why"
  lumen:
    title: Lumen
    tags: [subtitled screenings, licensed bar, parent and baby]
    operations:
      reserve_screening:
        summary: Reserve seats for a movie
        examples: [two for the late film]
        fields:
          movie_title: "string! |"
          screening: "date-time! | Day and time of the screening"
          seats: "integer! | Number of seats"
          row: "string front, middle, back | Where in the room"
          member_id: "string | Film club number"
          name: "string! | Name at the box office"
          access_needs: "string | Anything we can do to help"
  playhouse:
    title: Corn Exchange Playhouse
    domain: theatre
    tags: [wheelchair spaces, audio description]
    operations:
      bookPerformance:
        summary: Book seats for a play, musical or pantomime
        fields:
          production: "string! | Name of the show"
          day: "date! | Performance date"
          performance: "string! matinee, evening |"
          section: "string stalls, dress_circle, upper_circle, box | Seating area"
          quantity: "integer! |"
          forename: "string! |"
          surname: "string! |"
          remarks: "string | For front of house"
      exchangeSeats:
        summary: Swap theatre tickets to another date
        fields:
          order_number: "string! |"
          old_date: "date! | Date on the tickets"
          new_date: "date! | Date wanted"
  volt:
    title: Volt Live
    domain: concerts
    operations:
      purchasePasses:
        summary: Get tickets for a gig or concert
        fields:
          artist: "string! | Band or performer"
          gigDate: "date |"
          ticketType: "string! standing, seated, vip |"
          qty: "integer! | Tickets"
          maxPrice: "number | Highest price per ticket"
          insurance: "boolean | Missed-event cover"
          mobile: "string! | Tickets are sent here"
  council:
    title: Borough Parking Services
    domain: tickets
    operations:
      payTicket:
        summary: Pay for a parking ticket
        fields:
          pcn: "string! | Penalty notice number"
          registration: "string! | Vehicle reg"
          amount: "number! | Sum to pay"
          receipt_email: "email |"
  barber:
    title: Omar
    domain: barbers
    operations:
      bookChair:
        summary: Book a haircut or shave
        fields:
          services: "string[]! haircut, skin_fade, beard_trim, hot_towel_shave |"
          slot: "date-time! |"
          client: "string! | Your name"
          fyi: "string |"
conversations: |
  - | [2](adults) for [Dune](film) [tonight](date) | regal.buyTickets lumen.reserve_screening
  showtime | the [8.15](showtime)
  format | got to be [the giant screen](format=imax)
  snacks | [popcorn](snacks=popcorn) and a [coke](snacks=cola)
  email | [arjun.b@example.com](email)
  confirm | yes mate | agree
  done | nice one | thank

  - | I should like to see [An Inspector Calls](production) at the theatre | playhouse.bookPerformance
  day | On [Wednesday the 12th](day), [in the afternoon](performance=matinee), as I don't care to be out after dark
  section | Which parts of the house are available? | ask_options
  section | The [dress circle](section=dress_circle), then
  quantity | [Myself and a friend](quantity)
  forename | [Winifred](forename) [Oakeshott](surname)
  confirm | Yes, that will do nicely | agree

  - | omg [Florence and the Machine](artist) just announced, get me tickets | volt.purchasePasses
  ticketType | [down in the pit](ticketType=standing)
  qty | [4](qty)!!
  maxPrice | cant do more than [£70](maxPrice) each
  insurance | nothing on earth would make me miss it so no | refuse
  mobile | [07700 900983](mobile)
  confirm | YES | agree

  - | came out of the cinema to a yellow ticket on my windscreen, how do I pay it | council.payTicket
  pcn | [BP30918274](pcn)
  registration | [YK19 TXO](registration)
  amount | its [£35](amount) if I pay within 14 days
  confirm | you know what, I was only 3 minutes over. I'm not paying, I'll fight it | cancel

  - | [fade](services=skin_fade) n [beard](services=beard_trim) [sat](slot) [11](slot) | barber.bookChair
  client | [Zayn](client)
  fyi | [number 2 on the sides, leave the top](fyi)
  confirm | safe | agree

  - | any tickets for the football on Saturday | request

  - | it's raining and the kids are climbing the walls, let's see a film | regal.buyTickets lumen.reserve_screening
  film | [Inside Out 2](film)
  adults | [one](adults) frazzled adult, [three](children) children
  date | [today](date), [2pm](showtime)
  format | not [3D](!format=3d), the glasses never stay on
  confirm | add [ice creams](snacks=ice_cream) or I'll never hear the end of it

  - | seats at [Lumen](@lumen) for [Back to the Future](movie_title) | lumen.reserve_screening
  screening | [sunday](screening) at [6](screening)
  seats | [3](seats)
  row | [right at the front](row=front)
  name | [Kasia Nowak](name), member [FC-0882](member_id)
  confirm | hmm [middle](row=middle) actually, my neck
  confirm | great scott, yes | agree

  - | We have theatre tickets for the [4th](old_date) but my husband's operation is that day. Could we come on the [18th](new_date)? | playhouse.exchangeSeats
  order_number | [CE/77120](order_number)
  confirm | It's only a cataract, he'll be right as rain in 2 days | chat
  confirm | Yes, please swap them | agree

  - | who played the joker before heath ledger | chat

  - | want my money back on cinema tickets, can't go | regal.refundTickets
  bookingRef | [RGL88QX](bookingRef)
  howMany | all [5](howMany)
  reason | [babysitter cancelled on us](reason)
  confirm | oh wait grandma can do it! keep the tickets | cancel

  - | [Four](quantity) for [the Nutcracker](production) at the [Playhouse](@playhouse) on [Dec 20](day) | playhouse.bookPerformance || and I'd better get a [haircut](services=haircut) the [19th](slot) | barber.bookChair
  performance | [The later one](performance=evening)
  section | Is a [box](section=box) silly? Let's do it
  surname | [Ramaswamy](surname)
  forename | [Kiran](forename)
  confirm | Wonderful, confirm | agree

  - | I'm deaf, I want to see a movie [with captions](#subtitled screenings) | lumen.reserve_screening regal.buyTickets
  movie_title | [Anatomy of a Fall](movie_title)
  screening | [Thursday](screening) [7:30pm](screening), [one](seats) seat
  access_needs | [Please text rather than phone if anything changes](access_needs)
  name | [Imogen Shaw](name)

  - | concert tickets | volt.purchasePasses
  artist | [The 1975](artist)
  gigDate | either night, not bothered | indifferent
  ticketType | my mum's coming so [somewhere she can sit](ticketType=seated)
  qty | [a pair](qty)
  confirm | is there an age limit at that venue | ask_business

  - | how do I audition for the panto | request

  - | hi there, I'm [Lorcan](+me) | greet
  - | can I book [Friday the 13th](film) for [Saturday](date) | regal.buyTickets lumen.reserve_screening
  #licensed bar | a pint would help with the scary bits | agree
  business | the [Regal](@regal)
  showtime | [ten to midnight](showtime)
  adults | [five](adults)
  snacks | don't worry about food, we'll have eaten | refuse

  - | Pay PCN [BP11460032](pcn) reg [LD68 WNA](registration) [£70](amount) | council.payTicket
  receipt_email | [fleet@example.com](receipt_email)
  confirm | Reg ends WNB. [LD68 WNB](registration) | refuse
  confirm | Pay it | agree
  done | daylight robbery. bye | goodbye

  - | My daughter is doing [Macbeth](production) for GCSE and I want her to see it on stage | playhouse.bookPerformance
  day | her exam's on 12 May so before that, [3 May](day)
  quantity | [2](quantity), [up in the gods](section=upper_circle) is fine
  performance | whichever has seats | indifferent
  forename | [adaeze](forename)
  surname | [king](surname)
  remarks | [aisle seat if possible, I have long legs](remarks)

  - | I look like a scarecrow and I've an interview Tuesday | barber.bookChair
  services | just a [tidy up on top](services=haircut)
  slot | [Monday](slot) [5.30](slot)
  client | oh and a [proper wet shave](services=hot_towel_shave) | add
  client | [Gareth Pugh](client)
  confirm | tidy | agree

  - | does the Regal do cheap Tuesdays still | ask_business

  - | movies | regal.buyTickets lumen.reserve_screening
  #recliner seats | ooh yes | agree
  film | dunno yet, asking the group chat | unsure
  film | theyve all decided on bowling. great | cancel

  - | [VIP](ticketType=vip) for [Burna Boy](artist), [2](qty) tickets, [March 9](gigDate), [with the cancellation cover](insurance=true) | volt.purchasePasses
  mobile | send to [07700 900617](mobile)
  confirm | [take the cover off](insurance=false), didn't realise it was £12
  confirm | run it | agree
  done | I can't wait, thank youuu | thank

  - | Is there a film showing I can [bring my newborn to](#parent and baby)? Want to book | lumen.reserve_screening regal.buyTickets
  movie_title | [Little Women](movie_title)
  screening | [tues](screening) [11am](screening)
  seats | [1](seats). [I'll have the pram with me](+note)
  row | [near the back](row=back) for a quick escape
  member_id | not a member | skip

  - | i want to stream a film at home, what's on netflix | request

  - | need to change the night we see the musical | playhouse.exchangeSeats
  old_date | we're booked for [Friday 7th](old_date)
  new_date | anything after payday... [the 28th](new_date)
  order_number | why do you need that, you've got my name | ask_why
  order_number | fine, [60219](order_number)
  confirm | yes | agree

  - | please i want buy ticket for cinema, film is [Three Billboards](film), we are [2](adults) | regal.buyTickets lumen.reserve_screening
  date | [after tomorrow](date)
  showtime | [21.00](showtime)
  email | [mehmet.oz@example.com](email)
  confirm | no no, hour is mistake. [19.00](showtime) | refuse
  confirm | now is good | agree

  - | panto tickets for the Brownies, [24](quantity) of us, and we [need room for a wheelchair](#wheelchair spaces) | playhouse.bookPerformance
  production | [Jack and the Beanstalk](production)
  day | [Jan 4](day) [matinee](performance=matinee)
  section | [downstairs](section=stalls)
  confirm | [please seat us all together near the toilets](+note)
  confirm | Oh no it isn't! Sorry, yes it is, all correct | agree

  - | I saw Oasis in 96 and my ears are still ringing | chat

  - | get me in to see [Hozier](artist) | volt.purchasePasses
  qty | [3](qty)
  ticketType | before that, I've a parking fine that doubles at midnight, do that now | council.payTicket
  pcn | [BP 5520 1187](pcn), car's [MA21 KLE](registration)
  amount | [thirty pounds](amount)
  confirm | grudgingly yes | agree
  done | ok Hozier again please | resume volt.purchasePasses

  - | one of our group's dropped out, can I return [1](howMany) ticket from [RGL20BB](bookingRef) | regal.refundTickets
  reason | do I have to give one? pass | skip
  confirm | make it [2](howMany), her boyfriend's out as well
  confirm | yes refund those | agree

  - | [The Matinee Idol](production) at the theatre, [evening](performance=evening) show [next Friday](day) | playhouse.bookPerformance
  quantity | [six](quantity)
  section | anywhere but the [upper circle](!section=upper_circle), I get vertigo
  forename | It's [Jean-Baptiste](forename) [Moreau](surname)
  confirm | I've just read the reviews. One star. I'll save my money | cancel

  - | what are you, some kind of AI | ask_bot
  - | alright, is [Omar](@barber) free [tomorrow](slot) | barber.bookChair
  services | [beard](services=beard_trim) and [hair](services=haircut)
  slot | [quarter past 4](slot)
  confirm | leave the [beard](!services=beard_trim), the wife likes it
  client | [Tony Marchetti](client)

  - | date night, wanna catch [La La Land](movie_title) someplace that [serves wine](#licensed bar) | lumen.reserve_screening regal.buyTickets
  business | any other theaters? | others
  business | guess [Lumen](@lumen)
  screening | dinner's at 6 so the [8:45](screening) [Friday](screening)
  seats | [us two](seats)
  name | [Brooklyn Hayes](name)
  confirm | Totally | agree

  - | I want to sell my spare gig ticket | request

  - | [Wicked](film) the film, [3d](format=3d), [sat](date) [1:10](showtime), [2](adults) adults [2](children) kids, [nachos](snacks=nachos) and [hot dogs](snacks=hot_dog) | regal.buyTickets
  email | [the4patels@example.com](email)
  confirm | no [hot dogs](!snacks=hot_dog), get [popcorn](snacks=popcorn) instead
  confirm | and [we need a booster seat for the youngest](+note)
  confirm | done deal | agree
  done | oops, we're at a christening Saturday. I need those refunded | regal.refundTickets

  - | tickets for the [Halle Orchestra](artist) please | volt.purchasePasses
  gigDate | The [second Sunday in March](gigDate)
  ticketType | I am 84, so certainly not [standing](!ticketType=standing)
  qty | Would you repeat that, please? | repeat
  qty | Only [one](qty) these days
  insurance | At my age that seems prudent | agree

  - | got a fine for parking in a loading bay | council.payTicket
  registration | [sn15 ubd](registration)
  pcn | its in the car, 2 secs | unsure
  pcn | [bp77003419](pcn)
  receipt_email | no receipt needed, just take the payment | skip
  amount | [50](amount)

  - | What can you book? | ask_abilities
  - | A play, then. Something for our anniversary | playhouse.bookPerformance
  production | [Twelfth Night](production)
  day | [the fifth](day)
  quantity | no hang on, scrub that last answer | undo
  day | [the sixth](day)
  #audio description | No, we both see perfectly well | refuse

  - | my dad's partially sighted, want to take him to the pictures somewhere with [the headset that describes it](#audio description) | regal.buyTickets lumen.reserve_screening
  film | [1917](film)
  date | [sunday](date) and [any showing](showtime=*)
  adults | [me and him](adults). [he'll have his guide dog](+note)
  email | [c.mbeki@example.com](email)
  confirm | that's right, thanks for your help | agree thank

  - | can I hire the cinema screen to play video games | request

  - | book [Paddington](movie_title) for [4](seats) on [Saturday](screening) | lumen.reserve_screening regal.buyTickets || then pay my parking fine | council.payTicket
  screening | the morning one, [10:30](screening)
  name | [Olufemi](name)
  row | we'll sit wherever | indifferent
  confirm | what did I say for the seats again? | ask_progress
  confirm | ok good | agree

  - | [Sam Fender](artist) x[2](qty) | volt.purchasePasses
  maxPrice | [55 quid](maxPrice)
  ticketType | after this can you do me a trim at the barbers | later barber.bookChair
  ticketType | [GA floor](ticketType=standing)
  mobile | ah our kid's already got us some for my birthday, spoiled the surprise there | cancel

  - | I'd like to go and see [Romeo and Juliet](production) and sit in the [stalls](section=stalls) and take my two nieces and their mother | playhouse.bookPerformance
  quantity | So that's [four](quantity)
  day | How long does it run, with the interval? | ask_business
  day | [Saturday week](day)
  confirm | I need to alter the [date](day=?)
  day | [The 22nd](day), if there's availability

  - | cinema [tomoz](date) | regal.buyTickets lumen.reserve_screening
  business | not [lumen](!@lumen) seats r awful
  film | [28 days later](film)
  showtime | acc forget the film lets see [Fontaines DC](artist) live instead | cancel volt.purchasePasses
  qty | [2](qty) [standing](ticketType=standing)

  - | Is there parking near the Corn Exchange? | ask_business

  - | my boy needs his [hair cut](services=haircut) before school photos, [he's scared of clippers so scissors only](+note) | barber.bookChair
  client | his name's [Idris](client)
  slot | photos are Thursday so [Wednesday](slot) at [4](slot)
  confirm | could you do [4:30](slot), he has swimming
  confirm | smashing | agree
  done | nope that's me done, thanks | refuse thank

  - | [one](seats) for the late showing of [Midnight in Paris](movie_title) comma [back row](row=back) please | lumen.reserve_screening regal.buyTickets
  screening | [ten forty five](screening) [tonight](screening)
  name | [paris okafor](name) no relation
  member_id | [three three one nine](member_id)
  confirm | not right | refuse
  change | my number is [three three nine one](member_id)

  - | popcorn costs more than the ticket these days, it's a joke | chat

  - | swap order [CE/40556](order_number) from [tonight](old_date) to [next Tuesday](new_date), we're snowed in | playhouse.exchangeSeats
  confirm | the gritter's just been past so we'll chance it tonight. Ignore me | cancel

  - | I want to appeal a speeding ticket | request

  - | anything on in [IMAX](format=imax) this weekend I can book | regal.buyTickets
  film | [Oppenheimer](film), and it's [Sunday](date) I want
  showtime | it's 3 hours long, I'll need a cushion | chat
  showtime | [3](showtime)
  children | no kids, thank goodness | refuse
  snacks | ugh I've picked all the wrong things, reset | restart

  - | [Volt](@volt) tickets for the [Tuesday Night Club](artist), they're playing [Thursday](gigDate) | volt.purchasePasses
  ticketType | what types are there | ask_options
  ticketType | the one with [the meet and greet](ticketType=vip)
  insurance | skip the insurance but carry on | refuse
  mobile | [07700 900240](mobile), and [I have epilepsy so need to know about strobes](+note)
  confirm | up the tickets to [3](qty) pls

  - | the projector broke halfway through last night and we were told we'd get our money back | regal.refundTickets
  bookingRef | I believe it's [RGL 61 TD](bookingRef)
  reason | [Screen 4 went black at 9pm and never came back on](reason)
  confirm | That covers it | agree
  done | Appreciated. The first half was very good, at least | thank

  - | Good evening. [Two](quantity) seats for [The Mousetrap](production), [Friday](day) [night](performance=evening), surname [Christie](surname), believe it or not | greet playhouse.bookPerformance
  forename | [Alasdair](forename)
  remarks | [Order two gin and tonics for the interval](remarks)
  confirm | Let's have the [front stalls](section=stalls)
  confirm | Capital | agree

  - | need to settle a penalty charge for my mum's car | council.payTicket
  pcn | she's 79 and parks like she owns the street | chat
  pcn | [BP09982210](pcn)
  amount | letter says [£105](amount) now
  registration | turns out my brother paid it Friday | cancel

  - | see ya | goodbye

  - | could do with a [shave](services=hot_towel_shave) on the morning of my wedding | barber.bookChair
  slot | [June 21st](slot), [8am](slot). ceremony's at 1
  client | [Ravi Chaudhry](client)
  fyi | nothing to add | refuse
  confirm | I do | agree

  - | I'd like to watch [Seven Samurai](movie_title) on the big screen, no need for [subtitles](!#subtitled screenings), I'm from Nagoya | lumen.reserve_screening regal.buyTickets
  seats | [Two](seats)
  screening | Not [Monday](!screening). [Wednesday](screening) at [18:00](screening)
  name | [Haruto Mori](name)
  confirm | Everything is correct | agree

  - | comedy club open mic, how do I get a five minute spot | request

  - | [Les Mis](production) on stage, [cheapest seats right at the top](section=upper_circle), [any date](day=*) | playhouse.bookPerformance
  performance | [daytime](performance=matinee) pls
  quantity | [3](quantity), thank u | thank
  surname | [de la Cruz](surname)
  confirm | I don't think I can justify it this month with the rent going up | cancel
