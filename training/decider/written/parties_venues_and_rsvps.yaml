businesses:
  barn:
    title: Tithe Barn
    domain: venue hire
    tags: [licensed bar, garden, on-site parking]
    operations:
      hireVenue:
        summary: Hire the venue for a private event
        fields:
          event_type: "string! wedding, birthday, anniversary, wake, corporate | Occasion"
          date: "date! | Day of the event"
          start: "time! | Doors open"
          finish: "time! | Carriages"
          guests: "integer! | Expected headcount"
          catering: "string buffet, sit_down, canapes, self_catered |"
          organiser: "string! | Your name"
          further_details: "string | Tell us more"
      arrangeViewing:
        summary: Come and look round the venue before hiring
        fields:
          visit: "date-time! | When you would like to come"
          name: "string! |"
          phone: "string! |"
  loft:
    title: Loft 22
    tags: [licensed bar, late licence, step-free, roof terrace]
    operations:
      requestSpace:
        summary: Request a function room for your party
        examples: [room for a 40th, somewhere for our office party]
        fields:
          occasion: "string! birthday, engagement, corporate, baby_shower, graduation |"
          beginsAt: "date-time! |"
          hours: "number! | Length of hire"
          minGuests: "integer | Fewest expected"
          maxGuests: "integer! | Most expected"
          addOns: "string[] dj, photo_booth, projector, balloons, cocktails |"
          budget: "number | Total budget"
          contactEmail: "email! |"
  bounce:
    title: Bounce
    domain: children's parties
    tags: [on-site parking, step-free]
    operations:
      bookParty:
        summary: Book a kids' birthday party at our play centre
        fields:
          childName: "string! | Birthday child"
          turning: "integer! | Age they will be"
          theme: "string pirates, princesses, superheroes, space, jungle |"
          kids: "integer! | Children attending"
          partyDate: "date! |"
          slot: "time! |"
          partyBags: "boolean |"
          parentName: "string! |"
          hostNotes: "string | For the party host"
  invite:
    title: Kindly Reply
    domain: invitations
    operations:
      sendRsvp:
        summary: Reply to an invitation
        fields:
          invite_code: "string! | Code on the card"
          response: "string! attending, not_attending, maybe | Your answer"
          first_name: "string! |"
          last_name: "string! |"
          plus_one: "string | Name of your guest"
          meal: "string beef, salmon, vegetarian, vegan | Main course"
          note_to_hosts: "string |"
      getGuestCount:
        summary: See who has replied to your event
        fields:
          event_name: "string! | Title of the event"
          host_pin: "string! |"
          include_declines: "boolean | Also list those not coming"
  wall:
    title: Penrose Surveyors
    domain: party walls
    operations:
      bookParty:
        summary: Book a party wall survey before building work
        fields:
          property: "string! | Your address"
          neighbour: "string! | Adjoining owner's name"
          works: "string! loft_conversion, extension, basement |"
          survey_date: "date! |"
  cleaner:
    title: Spick & Span
    domain: dry cleaning
    operations:
      schedulePickup:
        summary: Have clothes collected for dry cleaning
        fields:
          garments: "string[]! suit, dress, shirts, coat, curtains |"
          collect_from: "string! | Address"
          collect_on: "date! |"
          return_by: "date | Needed back"
          express: "boolean | Next-day service"
          stains: "string | Marks to treat"
conversations: |
  - | I'm turning 40 in March and want to hire somewhere for a big [birthday](occasion=birthday) bash | loft.requestSpace barn.hireVenue
  #late licence | we'll be dancing till 2, so yes | agree
  beginsAt | [March 15](beginsAt) from [8pm](beginsAt)
  maxGuests | between [50](minGuests) and [70](maxGuests)
  addOns | [someone on the decks](addOns=dj) and the [photo booth](addOns=photo_booth)
  contactEmail | [nadia.f@example.com](contactEmail)
  confirm | Let's do it | agree

  - | We're [getting married](event_type=wedding) next summer and need a reception venue for about [120](guests) | barn.hireVenue
  date | [Saturday 18 July](date)
  start | Church is at 1, so from [3](start) until [midnight](finish)
  catering | A [proper three course meal](catering=sit_down)
  organiser | [Eleanor Achterberg](organiser)
  confirm | It's crept up to [135](guests), his mother keeps adding cousins
  confirm | Yes!! Eek | agree

  - | soft play party for my son, he'll be [5](turning) | bounce.bookParty
  childName | [Otis](childName)
  theme | he's mad on [rockets and planets](theme=space)
  kids | whole class, god help me. [28](kids)
  partyDate | [sun 9th](partyDate) at [11](slot)
  partyBags | I'll do my own, cheaper | refuse
  parentName | [Gemma Oyinlola](parentName)

  - | got a wedding invite and want to say [we'll be there](response=attending) | invite.sendRsvp
  invite_code | [JUNE-AND-ALI-44](invite_code)
  first_name | [Theo](first_name) [Papadakis](last_name)
  plus_one | bringing my boyfriend, [Luis Ortega](plus_one)
  meal | the [fish](meal=salmon)
  note_to_hosts | [Can't wait! Play some ABBA or we're leaving at 9](note_to_hosts)
  confirm | send | agree

  - | we're [converting the attic](works=loft_conversion) and the builder says we need a party wall thing | wall.bookParty
  property | [58 Gladstone Road](property)
  neighbour | [Mr and Mrs Abara](neighbour) at number 60
  survey_date | [next Thursday](survey_date)
  confirm | quote's just come in at 70 grand so we're moving house instead | cancel

  - | someone spilled red wine down my [suit](garments=suit) at the christening | cleaner.schedulePickup
  collect_from | [Flat 9, Bell and Crown Court](collect_from)
  collect_on | [tomorrow](collect_on), back by [Friday](return_by)
  stains | [merlot on the left lapel and a bit on the shirt cuff](stains)
  confirm | take my [overcoat](garments=coat) as well | add
  confirm | Right you are | agree

  - | I need a magician to come to our house | request

  - | how many people have said yes to my do so far | invite.getGuestCount
  event_name | [Sixty and Still Standing](event_name)
  host_pin | [4471](host_pin)
  include_declines | yes I want to know who's snubbed me | agree
  confirm | go on | agree
  done | 43! better order more sausage rolls. thanks | thank

  - | Could we come and see [the barn](@barn) before we commit? | barn.arrangeViewing
  visit | [Sunday](visit) at [2](visit), if anyone's about
  name | [Harpreet Gill](name), on [07700 900193](phone)
  confirm | Is it heated in winter? | ask_business
  confirm | OK, see you then | agree

  - | My father passed away on the 2nd and we need a room for people to [gather after the funeral](event_type=wake). | barn.hireVenue
  date | The service is [Friday the 16th](date).
  start | [Half past twelve](start), for [three hours](finish) or so.
  guests | It's hard to know. Perhaps [sixty](guests).
  catering | Just [sandwiches people can help themselves to](catering=buffet).
  further_details | [We would like a table for photographs of him.](further_details)
  confirm | Yes. Thank you for making it simple. | agree thank

  - | venue for [office xmas party](occasion=corporate), [80](maxGuests) max, [£3k](budget) | loft.requestSpace barn.hireVenue
  business | which one's nearer the station | ask_business
  business | [loft](@loft)
  beginsAt | [12 dec](beginsAt) [6pm](beginsAt)
  hours | [5](hours)
  confirm | finance have cut us to [£2,500](budget)

  - | I hate parties, I always end up talking to the dog | chat

  - | Sadly I [can't make it](response=not_attending) to Priya's engagement, I'm in Dubai on the 20th. Code [PR882](invite_code) | invite.sendRsvp
  first_name | [Mohammed](first_name)
  last_name | [Al-Rashid](last_name)
  note_to_hosts | [So sorry to miss it, dinner's on me when I'm back](note_to_hosts)
  confirm | Correct, send my regrets | agree

  - | RSVP [yes](response=attending) for code [GALA7](invite_code) | invite.sendRsvp || and get my [ballgown](garments=dress) cleaned | cleaner.schedulePickup
  last_name | [Winter](last_name), first name [Summer](first_name). My parents thought they were funny
  plus_one | going solo | refuse
  meal | [no animal products](meal=vegan)
  confirm | all present and correct | agree

  - | need a hall | barn.hireVenue loft.requestSpace
  event_type | what sort of events do they take | ask_options
  event_type | it's a [bar mitzvah](event_type=bar mitzvah)
  date | oh, the synagogue says we can have theirs for free. never mind | cancel

  - | hello I am [Mei](+me), mother of Lily | greet
  - | I want book [princess](theme=princesses) party for [Lily](childName) at [Bounce](@bounce) | bounce.bookParty
  turning | now she is 6, will be [7](turning)
  kids | [12](kids) childrens
  slot | [2 o'clock](slot), [April 26](partyDate)
  hostNotes | [one girl cannot eat milk](hostNotes)
  confirm | yes thank you very much | agree thank

  - | can you print 100 invitations for me | request

  - | [baby shower](occasion=baby_shower) for my best friend, needs to be [no stairs](#step-free) as she's huge | loft.requestSpace
  beginsAt | she's due 30 June so [May 25](beginsAt), [1pm](beginsAt)
  hours | [2.5](hours)
  maxGuests | [20](maxGuests) tops
  addOns | [balloons](addOns=balloons) and [cocktails](addOns=cocktails)
  confirm | hm [cocktails](!addOns=cocktails) are a bit mean, take those off
  confirm | cute, yes | agree

  - | pick up 5 [work shirts](garments=shirts) from [2 Tanners Hill](collect_from) [monday](collect_on) | cleaner.schedulePickup
  express | no hurry on them | refuse
  return_by | whenever they're done | indifferent
  confirm | [no starch and on hangers please](+note)
  confirm | good | agree

  - | does the Tithe Barn allow fireworks | ask_business

  - | It's my parents' [silver wedding](event_type=anniversary) and we want a place [with a lawn](#garden) for a marquee-type afternoon | barn.hireVenue
  guests | [45](guests) give or take
  date | Actually, could I look round it first? | barn.arrangeViewing
  visit | [tomorrow](visit) [4.30](visit)
  phone | [07700 900829](phone), ask for [Bea](name)
  confirm | lovely | agree
  done | let's carry on with the hire anyway so we don't lose the date | resume barn.hireVenue

  - | rsvp | invite.sendRsvp
  response | [not sure yet, depends on my rota](response=maybe)
  invite_code | where would that be. hang on | unsure
  invite_code | oh it's on the back, [K9-TT2](invite_code)
  meal | i'll eat anything | indifferent
  first_name | I'll just tell her myself when I see her Thursday | cancel

  - | Survey needed for a [rear extension](works=extension) at [7 Elm and Ash Cottages](property), neighbour is [Dr Sunita Rao](neighbour) | wall.bookParty
  survey_date | [2nd Feb](survey_date). [She works nights so please don't knock before noon](+note)
  confirm | It's [17 Elm and Ash Cottages](property), I missed the 1 | refuse
  confirm | That's the ticket | agree

  - | twins' [8th](turning) birthday, where can I take [15](kids) kids to burn off energy | bounce.bookParty
  childName | [Max and Mia](childName)
  theme | one wants [pirates](theme=pirates) and the other doesn't care so go with that
  partyDate | not the [14th](!partyDate), it clashes with football. [21st](partyDate)
  partyBags | there'd be tears without them | agree
  confirm | they've now announced they'd rather go to Legoland. Sorry | cancel

  - | what do you wear to a black tie optional thing | chat

  - | Looking to rent a space for my daughter's [college graduation](occasion=graduation), [rooftop](#roof terrace) would be awesome | loft.requestSpace
  beginsAt | Commencement's at 10, so [4 PM](beginsAt) on [May 17](beginsAt)
  minGuests | At least [25](minGuests)
  maxGuests | Could hit [40](maxGuests)
  addOns | We've got [a slideshow to put up](addOns=projector)
  budget | I'd rather not give a figure | skip
  contactEmail | [proud.dad@example.com](contactEmail)

  - | check replies for [Tom & Yusuf Tie The Knot](event_name), pin [0906](host_pin) | invite.getGuestCount
  include_declines | only the yeses | refuse
  confirm | pin's [0609](host_pin) sorry
  confirm | yep that | agree

  - | how do I join a political party | request

  - | [Tithe Barn](@barn), [company away day](event_type=corporate), [4 Sept](date), [09:00](start) to [17:00](finish), [35](guests) staff, [we'll bring our own food](catering=self_catered). Organiser [Ngaire Thompson](organiser). | barn.hireVenue
  further_details | Nothing further | refuse
  confirm | On second thoughts give us [nibbles on trays](catering=canapes)
  confirm | Signed off | agree
  done | Can I also pop in for a look on [Tuesday](visit)? | barn.arrangeViewing

  - | The [drapes](garments=curtains) in the lounge haven't been cleaned since my wife died | cleaner.schedulePickup
  collect_from | [Windy Ridge, Top Road](collect_from)
  collect_on | She made them herself in 1982, you know | chat
  collect_on | [Wednesday](collect_on) would be convenient
  express | What was that again? | repeat
  express | Oh, no need for that | refuse

  - | is this a person or a computer | ask_bot
  - | whatever. I need a party venue [that serves alcohol](#licensed bar) | loft.requestSpace barn.hireVenue
  business | not the [barn](!@barn), its miles away
  occasion | [she said yes](occasion=engagement) so we're celebrating
  hours | all evening, [six hours](hours)
  maxGuests | what info have you got already | ask_progress

  - | Kindly confirm [my presence](response=attending) at the reception of Anand and Kavya, I will take [veg](meal=vegetarian) meal | invite.sendRsvp
  invite_code | [AK2025](invite_code)
  first_name | Good name is [Raghunath](first_name) [Pillai](last_name)
  plus_one | My wife [Smt. Geetha Pillai](plus_one) will accompany
  confirm | [No onion or garlic for her](+note), rest is fine | agree
  done | Thanks a lot, that is all | thank refuse

  - | book a party | bounce.bookParty barn.hireVenue loft.requestSpace
  business | what other places are there | others
  business | [bounce](@bounce) then
  turning | [3](turning)
  theme | [Peppa Pig](theme=Peppa Pig)
  theme | fine, [animals](theme=jungle)
  parentName | why do they need my name too | ask_why

  - | I want to tour a wedding venue | barn.arrangeViewing
  visit | any chance of [this Saturday](visit) at [10](visit)
  name | [Aoife Ní Bhriain](name)
  phone | we've decided to elope! so no tour needed haha | cancel

  - | my neighbours had a party till 4am and I want to complain | request

  - | [superhero](theme=superheroes) party [oct 11](partyDate) [3pm](slot) [10](kids) kids [with goodie bags](partyBags=true) for [Kofi](childName) who's gonna be [6](turning) | bounce.bookParty
  parentName | [abena asante](parentName)
  confirm | the [number of kids](kids=?) needs changing
  kids | [13](kids)
  confirm | [he's frightened of balloons so none in the room](+note)
  confirm | thats perfect | agree
  done | he is going to lose his mind, thank you!! | thank

  - | I need my [tux](garments=suit) and my wife's [frock](garments=dress) cleaned and pressed and back before the ball | cleaner.schedulePickup
  return_by | Ball's on the 9th so the [8th](return_by) at the latest
  collect_on | [Today](collect_on) if you can, and do it [on the rush service](express=true)
  collect_from | Afterwards remind me to answer the invitation too | later invite.sendRsvp
  collect_from | My office, [Level 4, One Market Square](collect_from)
  confirm | She's wearing something else, so just the [tux](garments=suit), not the [frock](!garments=dress)

  - | what can this thing help with | ask_abilities

  - | we want to [dig out the cellar](works=basement), next door is insisting on a surveyor | wall.bookParty
  neighbour | [Colonel Hastings](neighbour)
  property | he's been complaining about our hedge since 2009 | chat
  property | [The Limes, 3 Park Crescent](property)
  survey_date | soonest they can, I'm easy | indifferent
  confirm | please proceed | agree

  - | function room for [my nan's 80th](event_type=birthday), [parking on site](#on-site parking) is a must, no need for a [bar](!#licensed bar) | barn.hireVenue loft.requestSpace
  date | [2 nov](date)
  start | [1](start) til [5](finish)
  guests | oops I meant to say something else, undo | undo
  start | [2](start) til [6](finish)
  guests | [30ish](guests)
  catering | don't worry about deciding food yet, next | skip

  - | Has anyone else RSVP'd to my housewarming? | invite.getGuestCount
  event_name | I think I called it [Come See Our Damp](event_name)
  host_pin | No idea. Forget it, I'll count on the night | cancel

  - | Hire [Loft 22](@loft) for a [birthday](occasion=birthday) on [Friday](beginsAt) | loft.requestSpace || and have my [jacket](garments=coat) picked up [Wednesday](collect_on) | cleaner.schedulePickup
  beginsAt | kick off at [half 7](beginsAt)
  hours | [four](hours)
  addOns | no extras ta, the room's enough | refuse
  contactEmail | [jaxon21@example.com](contactEmail)
  confirm | go on, stick a [DJ](addOns=dj) in

  - | weddings have got so expensive, my cousin spent 30k | chat

  - | I said no to the reunion but my plans changed, now [I'm coming](response=attending) | invite.sendRsvp
  invite_code | [CLASS-OF-99](invite_code)
  first_name | [Dawn](first_name). I was Dawn Riley then but it's [Kowalczyk](last_name) now
  meal | Not [beef](!meal=beef)
  meal | [Salmon](meal=salmon) will be fine
  confirm | No | refuse
  change | Add my husband [Piotr](plus_one)

  - | Do you do bouncy castle hire for the garden? | request

  - | our living room only fits ten and I've invited [fifty](maxGuests) people to my [30th](occasion=birthday), help | loft.requestSpace barn.hireVenue
  #garden | makes no odds to me | indifferent
  budget | about [800 quid](budget)
  beginsAt | this is getting confusing, can I start from scratch | restart

  - | dry cleaning collection | cleaner.schedulePickup
  garments | what do they take? | ask_options
  garments | a [wedding dress](garments=dress)
  stains | [grass round the hem, and something that may be chocolate](stains)
  collect_on | scrap that for now, what I really need is to book my godson's party | cancel bounce.bookParty
  childName | [Hugo](childName), [nine](turning) next month

  - | Afternoon. We'd like to be shown round on [the 12th](visit) at [noon](visit), name of [Fairweather](name). [My fiancée uses a stick so we'll go slowly](+note) | greet barn.arrangeViewing
  phone | [07700 900470](phone)
  confirm | How about [12:30](visit), to be safe?
  confirm | Very good | agree
  done | Goodbye for now | goodbye

  - | is Bounce open to the public during parties | ask_business
  - | ok I'd like to book one there for [the 30th](partyDate), [any theme](theme=*) | bounce.bookParty
  slot | [10.30](slot), she naps at 1
  childName | [Amara](childName) and I'm [Joy Chukwu](parentName)
  kids | give me a sec to count | unsure
  kids | [nine](kids)
  partyBags | forget the bags | refuse

  - | need somewhere for a [product launch](occasion=corporate) with a [screen](addOns=projector), [we'll need to get in early to rig lights](+note) | loft.requestSpace barn.hireVenue
  maxGuests | [100](maxGuests), realistically no fewer than [60](minGuests)
  beginsAt | [Thurs 6 Nov](beginsAt), [18:30](beginsAt)
  contactEmail | plus [a drinks mixologist](addOns=cocktails) | add
  confirm | Launch has slipped to Q2. Pull the request. | cancel

  - | thanks for sorting the barn last month, everyone raved about it | thank

  - | please tell the hosts I [won't be able to come](response=not_attending) full stop my name is [bernard](first_name) [o'shea](last_name) | invite.sendRsvp
  invite_code | [b as in boy seven seven two](invite_code)
  note_to_hosts | no message | refuse
  confirm | hmm put me as a [maybe](response=maybe) instead I might feel better by Saturday
  confirm | yes okay | agree

  - | where can we hold a [wedding](event_type=wedding) breakfast, small, [18](guests) people | barn.hireVenue
  organiser | [Mx Rowan Vale](organiser)
  date | [Midsummer's Day](date)
  finish | What's the latest they allow? | ask_business
  finish | [11pm](finish) then
  confirm | Let me sleep on it a moment, don't delete anything | unsure

  - | I'd like to order flowers for the top table | request

  - | who's coming to [Friday Night Quiz](event_name)? [show the nos too](include_declines=true) | invite.getGuestCount
  host_pin | pin is [22 58](host_pin)
  confirm | aye go | agree
  done | that's me, cheers | refuse thank

  - | is [Penrose](@wall) available to do a survey [Monday](survey_date) | wall.bookParty
  works | we're [building out the kitchen](works=extension)
  property | [101 Nelson Street](property), next to [Kim Sandhu](neighbour)
  confirm | [Tuesday](survey_date) might be wiser, Monday's a bank holiday
  confirm | Agreed | agree
