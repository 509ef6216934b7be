businesses:
  maison:
    title: The French Table
    domain: restaurants
    tags: [wine cellar, romantic, pre-theatre menu]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          cuisine: "string french, scottish, italian, spanish, moroccan, persian, malaysian, punjabi, cantonese, vegan, seafood, gastropub, modern_european = french | Food served"
          quarter: "string old_town, new_town, harbour, west_end, castle_hill, meadows, southbank = new_town | Quarter"
          price: "string budget, mid_range, upmarket = upmarket | Price bracket"
          date: "date! |"
          time: "time! |"
          diners: "integer! | How many will dine"
          name: "string! | Booking name"
          telephone: "string! |"
          dietary: "string | Dietary needs and other wishes"
      moveReservation:
        summary: Move a reservation to another day or time
        fields:
          ref: "string! | Reservation reference"
          toDate: "date | New day"
          toTime: "time | New time"
      cancelReservation:
        summary: Cancel a reservation
        fields:
          ref: "string! | Reservation reference"
          name: "string |"
          date: "date | Day it was for"
  creel:
    title: Harbour Lights
    domain: eating out
    tags: [sea view, dog friendly, free parking]
    operations:
      newBooking:
        summary: Book lunch or supper
        fields:
          foodStyle: "string seafood, scottish, french, italian, spanish, gastropub, cantonese, japanese, vegan, greek = seafood |"
          zone: "string old_town, new_town, harbour, west_end, castle_hill, beach = harbour | Where in town"
          arrival: "date-time! | When you will come"
          pax: "integer! | Persons"
          forename: "string! |"
          surname: "string! |"
          email: "email! |"
          extraInfo: "string |"
      fishSupperToGo:
        summary: Order from the takeaway hatch
        fields:
          order: "string[]! haddock, scampi, chips, mushy_peas, chowder, crab_roll | What you would like"
          pickupTime: "time! |"
          forename: "string! | Name to call out"
  anar:
    title: Anar
    tags: [halal, alcohol-free, wheelchair access, children welcome]
    operations:
      table_request:
        summary: Ask for a table at the restaurant
        examples: [we would like to come and eat]
        fields:
          kitchen: "string persian, moroccan, punjabi, turkish, afghan, malaysian, french, italian, vegan, greek, cantonese = persian | Cooking"
          locality: "string old_town, new_town, harbour, west_end, meadows, southbank = old_town |"
          cost: "string budget, mid_range, upmarket = mid_range |"
          day: "date! | Which day"
          hour: "time! | What time"
          persons: "integer! |"
          full_name: "string! |"
          mobile: "string! |"
      cancel_table:
        summary: Give back a table you no longer need
        fields:
          booking_no: "string! | Booking number"
          mobile: "string | Number you booked with"
          message: "string | Message for us"
  bothy:
    title: Budget Bites Bothy
    domain: restaurants
    tags: [student discount, open late, folk music, dog friendly]
    operations:
      grabTable:
        summary: Grab a table
        fields:
          grub: "string scottish, gastropub, vegan, italian, mexican, punjabi, cantonese, seafood, spanish, burgers = scottish | Sort of food"
          patch: "string old_town, new_town, west_end, castle_hill, meadows, southbank, harbour = meadows | Part of town"
          prices: "string budget, mid_range, upmarket = budget |"
          date: "date! |"
          time: "time! |"
          heads: "integer! | Number in the group"
          who: "string! | Name"
          anythingElse: "string |"
      searchMenu:
        summary: Search the menu for a dish
        fields:
          keyword: "string! | Dish or ingredient"
          maxPrice: "number | Most you would pay, in pounds"
          course: "string starter, main, pudding |"
  joiner:
    title: Tables by Munro
    domain: furniture
    operations:
      orderTable:
        summary: Order a handmade dining table
        fields:
          wood: "string! oak, ash, elm, walnut |"
          seats: "integer! | How many it seats"
          neededBy: "date |"
          customer: "string! | Your name"
  bags:
    title: Stow It
    domain: left luggage
    operations:
      storeBags:
        summary: Leave luggage for the day
        fields:
          bags: "integer! | Number of bags"
          date: "date! |"
          dropTime: "time! | Drop-off"
          collectTime: "time | Collection"
conversations: |
  - | We'd like a [French](cuisine=french) meal on [Thursday](date), [my husband is diabetic](+note) | maison.reserveTable creel.newBooking anar.table_request bothy.grabTable
  time | Our play starts at 7.30, it's had dreadful reviews | chat
  time | Is there somewhere doing [a quick set meal before the show](#pre-theatre menu)? |
  name | Or shall we say [Moroccan](cuisine=moroccan)? |
  confirm | No, we'll just have a sandwich in the interval. | cancel refuse

  - | pal of mine works at [the Bothy](@bothy), can ye get us a table there | bothy.grabTable
  heads | [five](heads), [wan ay us is on crutches](+note) |
  date | is the session on Tuesdays or Thursdays | ask_business
  date | ach no table, just a look whether they do [stovies](keyword) | cancel bothy.searchMenu
  maxPrice | [a tenner](maxPrice) |

  - | Cancel [FT-2093](ref) with [The French Table](@maison) | maison.cancelReservation || and book [Anar](@anar) for [Saturday](day) | anar.table_request
  date | We're driving up to Skye on the Monday, can't wait | chat
  confirm | No, I misread it, [FT-2098](ref) | refuse
  confirm | Yes | agree

  - | four seats for the comedy at 9 tonight | request
  - | Book us on the whisky tour, 3 people, Friday at 2 | request
  - | every August the restaurants here double their prices, it's daylight robbery | chat

  - | lunch down by the [harbour](zone=harbour) for [3](pax) | creel.newBooking maison.reserveTable anar.table_request bothy.grabTable
  arrival | high tide's at 1.15 on Sunday, my son's obsessed | chat
  arrival | [Sunday](arrival) [12.30](arrival) |
  surname | has the [spanish](foodStyle=spanish) place got a loo on the ground floor? we'd sooner have that | ask_business
  email | and ideally [looking out over the waves](#sea view) |
  confirm | no, email's got a typo | refuse

  - | Salaam, table for [seven](persons) please, somewhere that [doesn't serve drink](#alcohol-free) | greet anar.table_request maison.reserveTable creel.newBooking bothy.grabTable
  day | Last Eid we booked a month ahead and they squeezed fourteen of us round a table for eight, forgot the children's food and then rushed us out for the next sitting. My father hasn't stopped talking about it. | chat
  day | [Friday](day), [we'd need a corner to pray in](+note) |
  mobile | Could we make it [Afghan](kitchen=afghan), [any area](locality=*) |
  confirm | That's right | agree

  - | [budget](prices=budget) dinner for [2](heads) [tonight](date), what have you got | bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  #student discount | graduated sadly so no | refuse
  time | [9](time) |
  who | [vegna](grub=vegan) actually |
  who | nope cancel, found leftovers | cancel

  - | i) [haddock](order=haddock) and [chips](order=chips) from [Harbour Lights](@creel) | creel.fishSupperToGo || ii) two bags left at [Stow It](@bags) | bags.storeBags
  pickupTime | is the hatch open before 12 | ask_business
  pickupTime | [1](pickupTime), [no salt on the chips](+note) |
  forename | raining now, so a table inside rather than the hatch | cancel creel.newBooking

  - | It's about our evening at [the French Table](@maison), we'd prefer [the 21st](toDate) | maison.moveReservation
  ref | I must say the last time we altered a booking it vanished entirely, and we stood in the lobby like a pair of lemons while a young man tapped at a screen. One doesn't forget that sort of thing. | chat
  ref | [FT-5517](ref) |
  toTime | On reflection, no move, a straight cancellation. | cancel maison.cancelReservation
  confirm | Quite so. | agree

  - | somewhere [candlelit and intimate](#romantic) for dinner, [two](diners) of us | maison.reserveTable creel.newBooking anar.table_request bothy.grabTable
  date | he's back offshore on the 16th, three weeks this time | chat
  date | [the 15th](date) |
  telephone | can we keep it [reasonable, not cheap not dear](price=mid_range) |
  confirm | what time's last orders at the [Italian](cuisine=italian)? I think he'd like that more | ask_business
  confirm | no forget it, he's been called out early | cancel refuse

  - | Thank you for the recommendation yesterday, the mussels were enormous | thank
  - | need a babysitter for 2 kids saturday 6pm | request

  - | we won't make it to [Anar](@anar) after all, no. [A7741](booking_no) | anar.cancel_table
  message | [So sorry, our flight is delayed](message) |
  confirm | are they open Sunday lunchtime in general? | ask_business
  confirm | no wait they're boarding us! don't cancel | cancel refuse

  - | table for [8](heads) after our gig so needs to be [serving past eleven](#open late) | bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  time | we go on at 9.40, come along if you like | chat
  time | [11.15](time), [we'll have guitars and an amp with us](+note) |
  who | [food's whatever](grub=*), [old town](patch=old_town) is the main thing |
  confirm | no, [9](heads), forgot the drummer | refuse

  - | [Harbour Lights](@creel) on [Friday](arrival) for [four](pax) | creel.newBooking || and [Budget Bites](@bothy) on [Saturday](date) for [six](heads) | bothy.grabTable
  arrival | how much is the seafood platter on a Friday | ask_business
  forename | [Ishbel](forename) [Nakamura](surname) |
  email | Mind, a gull had my whole scone off their terrace in May and the waitress just laughed and charged me for another. Four pounds twenty. I'm still not over it. | chat
  confirm | aye that's fine | agree

  - | Could you find us dinner, [no fish please](!cuisine=seafood), [the kids are with us](#children welcome) | maison.reserveTable anar.table_request creel.newBooking bothy.grabTable
  diners | [2 big 2 small](diners) |
  date | Is kids-eat-free only on Mondays? | ask_business
  name | What about [up by the castle](quarter=castle_hill) |
  telephone | Please cancel, one of them has spots | cancel

  - | I want a dining table made in [elm](wood=elm) for [eight](seats), [it has to fit up a spiral stair](+note) | joiner.orderTable
  neededBy | We get the keys on the 4th, first house! | chat
  customer | That can wait a year, honestly, so just dinner out for [two](persons) [tonight](day) | cancel anar.table_request maison.reserveTable creel.newBooking bothy.grabTable
  hour | fancy [malasian](kitchen=malaysian) |

  - | bin booking [A3310](booking_no) | anar.cancel_table || then a table at [harbour lights](@creel) [tomorrow](arrival) at [6](arrival) | creel.newBooking
  mobile | [07700 900561](mobile) |
  confirm | no thats my old number, [07700 900651](mobile) | refuse

  - | Can you reserve deckchairs for 5 at the fireworks on Monday at 9 | request
  - | My daughter's just started as a commis chef and she's covered in burns, poor lamb | chat

  - | Guten Tag, we search a restaurant with [haggis and such typical things](grub=scottish) | greet bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  #folk music | Oh yes, gladly | agree
  date | On Wednesday we make the trip to Loch Ness, it is twelve hours | chat
  who | How far is the one in the [West End](patch=west_end) from the tram? We take this one | ask_business
  confirm | No, the hour is false. | refuse
  change | [19:00](time) |

  - | put me in at [Anar](@anar), the pomegranate place, [Tuesday](day) | anar.table_request
  persons | not a booking sorry, the opposite, Tuesday's table handed back | cancel anar.cancel_table
  booking_no | [A9054](booking_no) |
  done | cheers, their rice is the best in the city btw | thank

  - | want to treat my parents to [proper fine dining](price=upmarket) | maison.reserveTable creel.newBooking anar.table_request bothy.grabTable
  date | graduation ceremony is on the 2nd at 11, gown costs 60 quid to hire | chat
  diners | [3](diners), dad's into [really good wine](#wine cellar) |
  name | but [nothing lovey-dovey](!#romantic), it's my parents |
  confirm | would [modern europian](cuisine=modern_european) be an option |
  confirm | no sorry, they've gone and booked somewhere themselves | cancel refuse

  - | does [Budget Bites Bothy](@bothy) have anything with [aubergine](keyword) on the menu, search it | bothy.searchMenu
  course | enough browsing, table for [2](heads) at [7](time) | cancel bothy.grabTable
  date | is it two for one on Wednesdays | ask_business
  date | [wednesday](date), [away from the speakers pls](+note) |
  who | stop | cancel

  - | First, shift [FT-6630](ref) to [8.45](toTime). | maison.moveReservation || Second, a [crab roll](order=crab_roll) from the [Harbour Lights](@creel) hatch. | creel.fishSupperToGo
  toDate | I've a reading at the book festival on Thursday and I haven't written it | chat
  confirm | No, [8.15](toTime), I can't type | refuse

  - | supper for [4](pax), [we've two spaniels in tow](#dog friendly) | creel.newBooking maison.reserveTable anar.table_request bothy.grabTable
  arrival | One pub last summer said dogs were welcome and then put us in a sort of shed by the bins. No heating, no service, had to fetch our own cutlery. The dogs had a lovely time, we didn't. | chat
  arrival | [tomorrow](arrival) at [7](arrival) |
  forename | Perhaps [right on the sands](zone=beach)? |
  email | [Not Japanese](!foodStyle=japanese) though, Hugh won't touch it |
  confirm | Lovely | agree

  - | pls book 2 for hot yoga 7am monday | request
  - | Two singles on the sleeper to London on the 30th | request
  - | ta for the other night, portion sizes were mental | thank

  - | Need one table for [five](persons) members, [Punjabi](kitchen=punjabi) food, [less spicy for my mother](+note) | anar.table_request maison.reserveTable creel.newBooking bothy.grabTable
  hour | What are the timings, is it open by 6? | ask_business
  full_name | She is [in a wheelchair so ramp is required](#wheelchair access) |
  mobile | [Budget is no issue](cost=*), kindly see in [New Town](locality=new_town) side |
  confirm | No need now, relatives are cooking. Please drop it. | cancel refuse

  - | I gather [The French Table](@maison) has a new chef so let's try it, [Friday](date) | maison.reserveTable
  time | Is the tasting menu served after 9? | ask_business
  diners | Heavens, at that price, [the Bothy](@bothy) for [two](heads) | cancel bothy.grabTable
  who | [Dr Aurelio Finch](who), [I'm rather deaf so a quiet spot](+note) |

  - | [scampi](order=scampi) and [mushy peas](order=mushy_peas) to take away | creel.fishSupperToGo
  pickupTime | my bus is at 5.52 and it's never on time | chat
  pickupTime | queued 35 mins there on gala day and when i got to the front they shut the hatch in my face. literally in my face. i could see the chips | chat
  forename | leave it, bus is here | cancel

  - | remove reservation [FT-8801](ref) | maison.cancelReservation || and make another at [the French Table](@maison) for [Sunday](date), [six](diners) this time | maison.reserveTable
  name | [Winter](name) |
  confirm | correct, remove it | agree

  - | [dim sum](grub=cantonese) for [4](heads) somewhere? | bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  date | got a flat viewing saturday at 10, wish me luck | chat
  time | or hmm [burgres](grub=burgers) |
  who | do you know if the [southbank](patch=southbank) one takes walk ins too? go with that area | ask_business
  confirm | no wrong number of people | refuse

  - | Is there a ceilidh we can book for 20 on Hogmanay at 8 | request
  - | The soup in this town has been lukewarm since about 1994. | chat

  - | A table in the [Old Town](locality=old_town) at [1](hour), [I'll be interviewing someone so not too noisy](+note) | anar.table_request maison.reserveTable creel.newBooking bothy.grabTable
  business | [Anar](@anar) sounds fine |
  day | My deadline's Friday, editor is breathing down my neck | chat
  mobile | She's pulled out. Abandon. | cancel

  - | can u do [anar](@anar) at [6](hour) for [2](persons) | anar.table_request || n cancel the [french table](@maison) one | maison.cancelReservation
  day | r they shut mondays | ask_business
  day | [tues](day), [no nuts for me](+note) |
  confirm | no the names wrong its [Zsofia](full_name) | refuse

  - | dinner for [six](pax), [don't want to pay to park](#free parking) | creel.newBooking maison.reserveTable anar.table_request bothy.grabTable
  arrival | Got a sixty pound ticket last time because the starters took an hour and the meter ran out. Asked the restaurant to go halves and you'd think I'd asked for a kidney. | chat
  forename | [I'm easy on location](zone=*), but let's have [pub classics done well](foodStyle=gastropub) |
  surname | we [aren't bringing the dog so no need for that](!#dog friendly) |
  confirm | No, scrub it, half of them have covid | cancel refuse

  - | [Stow It](@bags) please, [3](bags) cases [today](date) | bags.storeBags
  dropTime | do they open at 8 or 9 | ask_business
  dropTime | hotel's keeping the bags, so lunch at [Harbour Lights](@creel) instead | cancel creel.newBooking
  pax | [three](pax), [we've a train at 3 so quick service](+note) |

  - | Something came up and our thing at [French Table](@maison) needs to be later, at [9](toTime) | maison.moveReservation
  ref | Actually leave that as is and a second table there on [the 9th](date) | cancel maison.reserveTable
  time | Is there a cheese evening on the 9th, I saw a poster | ask_business
  diners | Don't go on with this, thanks | cancel thank

  - | id like to book a tattoo for two of us on the 11th at noon | request
  - | reserve 15 places at the lecture Thursday 5.30 | request
  - | Honestly the waiter on Sunday deserves a medal for putting up with our lot, thanks to him | thank

  - | [french](cuisine=french) but [on a shoestring](price=budget), is that a thing? table for [2](diners) | maison.reserveTable creel.newBooking anar.table_request bothy.grabTable
  date | [Monday](date) |
  time | i've a lecture at 9 monday so no wine for me | chat
  name | ok [persain](cuisine=persian) then, never had it |
  telephone | what's a main cost at the one [near the boats](quarter=harbour)? could do there | ask_business
  confirm | yeah ok | agree

  - | Job one, cancel [A1187](booking_no) at [Anar](@anar). | anar.cancel_table || Job two, [Munro](@joiner) to make me an [oak](wood=oak) table. | joiner.orderTable
  message | They were awfully rude when I was ten minutes late in the spring. Kept me standing by the coats, gave the table to a couple behind me, and then asked if I'd enjoyed my evening. | chat
  confirm | Go on then | agree

  - | somewhere for tea with [fiddles and a singsong](#folk music) | bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  heads | [eleven](heads), [it's a retirement do](+note) |
  date | Morag's last day is the 28th after thirty-one years | chat
  who | could we stretch to [middle of the road prices](prices=mid_range) |
  confirm | no, [the 27th](date) | refuse
  confirm | no, stop, she says she wants no fuss | cancel refuse

  - | [chowder](order=chowder) from [the Lights](@creel) at [12.30](pickupTime), [lid on tight I'm cycling](+note) | creel.fishSupperToGo
  forename | nah, sit-in at [Anar](@anar), just [me](persons) | cancel anar.table_request
  day | is the lunch deal every day or only till Thursday | ask_business
  full_name | [ewan st clair](full_name) |

  - | Hello we need a table [this evening](day), [meat must be zabiha](#halal) | greet anar.table_request maison.reserveTable creel.newBooking bothy.grabTable
  hour | Sunset is 8:47 today I think | chat
  persons | Shall we do [Turkish](kitchen=turkish) rather than [Persian](!kitchen=persian)? |
  mobile | I gave my number to a restaurant once and got texts about cocktail nights for two years. Replied STOP, rang them, even went in. They're still coming. | chat
  mobile | [07700 900832](mobile) |
  confirm | Is there anything [less costly](cost=budget)? |

  - | [FT-3345](ref) can be cancelled | maison.cancelReservation || after which I need [seafood](foodStyle=seafood) for [three](pax) on [Wednesday](arrival) | creel.newBooking maison.reserveTable anar.table_request bothy.grabTable
  name | [Mrs Ngozi Kerr](name) |
  confirm | No, it was in my husband's name | refuse

  - | Could we have a rowing boat for four at 3 on Sunday | request
  - | Used to be you could get three courses for a fiver on this street | chat
  - | I'd like to book a walking tour for 2, tomorrow 10am | request

  - | that wee [Bites](@bothy) place, [tonight](date), [3](heads) | bothy.grabTable
  time | kitchen shuts at 10 does it | ask_business
  time | last time the table wobbled so bad my pint went in my lap and the boy gave me a beer mat to fix it myself. no sorry, no fresh pint, nothing. sat there soaking through the whole set | chat
  who | chippy instead, [haddock](order=haddock) at the hatch | cancel creel.fishSupperToGo
  pickupTime | och never mind | cancel

  - | Book [The French Table](@maison) for [the 3rd](date) | maison.reserveTable || and [Harbour Lights](@creel) for [the 4th](arrival), please | creel.newBooking
  diners | [Two](diners). [No butter in anything for my wife](+note). |
  time | We land at 2:20 on the 3rd, coming in from Toronto | chat
  telephone | [555-0163](telephone) |
  confirm | No, we won't go ahead with that one. | cancel refuse

  - | table anywhere in the [meadows](patch=meadows), [they need to do money off with a uni card](#student discount) | bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  date | exams finish on the 19th!! | chat
  heads | how spicy is the [mexican](grub=mexican) place, put us there | ask_business
  who | [no live music](!#folk music) tho we wanna talk |
  confirm | nope not right | refuse

  - | My table at [Harbour Lights](@creel) was super, so the same again [next Saturday](arrival) | creel.newBooking
  pax | [Four](pax), [by the window like before](+note) |
  arrival | What time is the lifeboat display there on Saturday? | ask_business
  surname | The only blot was the pudding, which took forty minutes and arrived still frozen in the middle. I did mention it and was told that's how it's meant to be. A crumble! | chat
  surname | [Lindqvist](surname) |

  - | look up [cranachan](keyword) on the menu | bothy.searchMenu
  maxPrice | skip the menu thing, my [Anar](@anar) booking, cancelled please | cancel anar.cancel_table
  booking_no | no idea what it is. quit | cancel

  - | Can I book a kilt fitting for three on Saturday at 11? | request
  - | Dinner for [three](diners) then, [Saturday](date), [anywhere but the harbour](!quarter=harbour) | maison.reserveTable creel.newBooking anar.table_request bothy.grabTable
  time | The wedding's not till the Sunday at 2, thankfully | chat
  name | My brother's stag meal was a catastrophe, they lost the deposit, ran out of steak and shut the bar at ten. I've been told that as best man I have to do better. No pressure. | chat
  name | [Callum Adeyemi](name), [one of us is teetotal](+note) |
  confirm | How about [tapas](cuisine=spanish), [whatever the price](price=*) |

  - | scrap [A5526](booking_no) | anar.cancel_table || and [Anar](@anar) again but [Sunday](day) at [5](hour) | anar.table_request
  confirm | yes scrap it | agree
  done | brill thanks, you've saved me a phone call to a very busy kitchen | thank

  - | need to rearrange with [French Table](@maison), ref [FT-1472](ref) | maison.moveReservation
  toDate | do they open on Easter Sunday | ask_business
  toDate | [the Saturday](toDate), [we're bringing a baby now](+note) |
  confirm | no, don't move it, sorry, wires crossed at home | cancel refuse

  - | table for [2](pax) at a [vegan](foodStyle=vegan) place, [my friend has a guide dog](+note) | creel.newBooking maison.reserveTable anar.table_request bothy.grabTable
  arrival | We were turned away from a café over that dog once, which is illegal, and the owner argued with us on the pavement for ten minutes while people filmed. Horrible day. | chat
  arrival | we're at the gallery till 4 on Friday, there's a touch tour | chat
  email | is the [Greek](foodStyle=greek) one near a bus stop? she'd like that better | ask_business
  email | rather than eating in, [chips](order=chips) to carry out | cancel creel.fishSupperToGo

  - | anywhere in the [new town](quarter=new_town) got space for [4](diners) to eat at [6](time) | maison.reserveTable creel.newBooking anar.table_request bothy.grabTable
  date | is the festival menu on until the 25th? | ask_business
  date | [the 22nd](date), [one of us is pregnant so nothing raw](+note) |
  name | [never mind which kitchen](cuisine=*), just [not the dear ones](!price=upmarket) |
  telephone | how about [scotish](cuisine=scottish), my cousins are visiting |
  confirm | nah, pull the plug | cancel refuse

  - | [Budget Bites](@bothy) for [tomorrow](date), [ten](heads) folk | bothy.grabTable || then [Stow It](@bags) for [ten](bags) rucksacks | bags.storeBags
  time | we're climbing the hill at 5am for the sunrise, madness | chat
  time | [midday](time), [we'll be a bit muddy](+note) |
  confirm | no, [twelve](heads) folk | refuse

  - | Gran always said you can judge a restaurant by its toilets and she was never wrong | chat
  - | hold two bikes for us Sunday from 9 | request

  - | A table with the [Anar](@anar) family again please, they know us | anar.table_request
  day | Are they doing the Nowruz feast on the 20th this year? | ask_business
  day | [the 19th](day) |
  hour | Only once did they let us down, a Saturday two winters ago, when the heating failed and we ate in our coats and the bread never came. My wife sulked the whole way home. | chat
  mobile | Not there this time after all, [Harbour Lights](@creel) | cancel creel.newBooking
  email | No, let it go, I'll ask her first | cancel

  - | My old reservation [FT-7006](ref), strike it out | maison.cancelReservation || and a new table somewhere [Italian](grub=italian) on [Friday](date) | bothy.grabTable maison.reserveTable creel.newBooking anar.table_request
  date | I'm on nights from Saturday, grim | chat
  confirm | strike away | agree

  - | hi table for [3](pax) somewhere, [i get anxious in crowds so near an exit please](+note) | greet creel.newBooking maison.reserveTable anar.table_request bothy.grabTable
  #sea view | don't mind really | indifferent
  arrival | when's it quietest, is 3 on a tuesday usually dead? | ask_business
  forename | could it be [west end](zone=west_end) so i can walk home |
  surname | does the [japanese](foodStyle=japanese) one have booths, id pick that | ask_business
  confirm | no the first name is [Wren](forename) | refuse

  - | The lot at [Harbour Lights](@creel) do a good [chowder](order=chowder), I'll collect one | creel.fishSupperToGo
  pickupTime | I get my hair done at 2, she takes forever | chat
  pickupTime | [Half four](pickupTime), [with a spoon please](+note) |
  forename | They spelt it Ethel on the bag last time and shouted it across the quay three times before I realised. Everyone stared. And it had gone cold by then. | chat
  forename | [Eithne](forename) |
  confirm | No, I've lost my appetite, forget it | cancel refuse

  - | Put my name down for an allotment from March | request
  - | What a meal that was last night, I'm still full. Many thanks! | thank
