businesses:
  boing:
    title: Boing!
    domain: bouncy castle hire
    tags: [adults allowed, indoor sizes]
    operations:
      hireCastle:
        summary: Hire a bouncy castle
        fields:
          theme: "string! pirate, princess, jungle, disco |"
          date: "date! | Day of the party"
          setup_time: "time! | When we put it up"
          takedown_time: "time! | When we take it away"
          children: "integer! | Children expected"
          house_and_street: "string! |"
          town: "string! |"
          postcode: "string! |"
          power: "boolean! | Is there a socket within 20 metres"
          rain_cover: "boolean | Add a rain cover"
  jump:
    title: Jump Around Inflatables
    operations:
      createRental:
        summary: Rent inflatables for a party or fete
        examples: [bounce house for a birthday]
        fields:
          unit: "string! castle, slide, obstacle_course, ball_pit |"
          qty: "integer! |"
          deliverOn: "date! |"
          collectOn: "date! |"
          venueAddress: "string! | Address"
          onGrass: "boolean! | Will it stand on grass"
          attendant: "boolean | Staff member to supervise"
          hirerName: "string! |"
          specialRequests: "string |"
  keep:
    title: Castle Parties
    domain: children's parties
    operations:
      hireCastle:
        summary: Hold a knights-and-dragons party inside the old castle keep
        fields:
          birthday_child: "string! | Child's name"
          parent: "string! | Your name"
          kids: "integer! | Children"
          grownups: "integer! | Adults staying"
          day: "date! |"
          session: "string! morning, afternoon |"
          banner: "string! | Wording on the banner"
          allergies: "boolean! | Does any guest have a food allergy"
          cake: "boolean | We supply the cake"
  hogg:
    title: Hogg and Daughter
    domain: butcher
    tags: [free range]
    operations:
      orderMeatBox:
        summary: Order a meat box for delivery
        fields:
          box: "string! barbecue, roast, breakfast, family |"
          boxes: "integer! |"
          delivery_day: "date! |"
          slot: "string! morning, afternoon, evening |"
          addr1: "string! | Street address"
          addr_town: "string! | Town"
          addr_postcode: "string! | Postcode"
          someone_home: "boolean! | Will someone be in"
          marinade: "boolean | Marinate the meat"
          butcher_notes: "string |"
      raiseComplaint:
        summary: Complain about an order
        fields:
          receipt_no: "string! |"
          bought_on: "date! | Day of purchase"
          opened_on: "date | Day you opened it"
          details: "string! | What was the matter"
          still_have_it: "boolean! | Have you kept the item"
  pins:
    title: Strike
    domain: tenpin bowling
    operations:
      bookLane:
        summary: Book a bowling lane
        fields:
          players: "integer! |"
          games: "integer! | Games each"
          date: "date! |"
          time: "time! |"
          own_shoes: "boolean! | Do you have your own shoes"
          bumpers: "boolean | Side bumpers up"
          booker: "string! | Name"
          gift_card: "string | Gift card code"
          note: "string |"
  sing:
    title: Say It With Song
    domain: singing telegrams
    operations:
      sendTelegram:
        summary: Send a singer to someone's door
        fields:
          costume: "string! gorilla, elvis, opera_diva |"
          from: "string! | Sender's name"
          to: "string! | Recipient's name"
          address: "string! |"
          at: "date-time! |"
          words: "string! | What the singer should say"
          video: "boolean | Film it"
conversations: |
  - | after a bouncy castle for my lad's 6th | boing.hireCastle jump.createRental
  house_and_street | [19 Foxglove Way](house_and_street), [Didcot](town), [OX11 6AF](postcode) |
  setup_time | put it up at [11](setup_time) and take it down at [5](takedown_time) |
  children | about [twelve](children), all 5 or 6 years old |
  power | I can run an extension out the kitchen window | agree
  confirm | [12](!children) has crept up to [15](children) |
  confirm | forecast's grim so [we'd better have a roof on it](rain_cover=true) |

  - | Village fete needs [two](qty) inflatable [slides](unit=slide) | jump.createRental
  venueAddress | [The Recreation Ground, Pound Lane, Sonning RG4 6XE](venueAddress) |
  deliverOn | fetch them [Monday](collectOn), bring them [Friday](deliverOn) |
  onGrass | it's the cricket outfield | agree
  confirm | [Saturday](deliverOn), not [Friday](!deliverOn), they'd be vandalised overnight | refuse
  confirm | [send somebody to keep an eye on the children](attendant=true) |

  - | my daughter wants a knight party at the real castle | keep.hireCastle
  parent | she's [Wren](birthday_child) |
  parent | [Adaeze Pritchard](parent) |
  kids | [ten](kids) kids and [four](grownups) parents |
  banner | there's a banner? how big is it? | ask_business
  banner | [Arise Sir Wren, Seven Today](banner) |
  allergies | one boy carries an EpiPen for nuts | agree

  - | [a](boxes) [barbecue](box=barbecue) box for [Saturday](delivery_day) [morning](slot=morning) | hogg.orderMeatBox
  addr1 | [8 sycamore drive](addr1) [penrith](addr_town) [ca11 8ug](addr_postcode) |
  someone_home | I'll be out front scrubbing the grill | agree
  confirm | [soak the chicken in something spicy first](marinade=true) 🔥 |

  - | [The lamb I bought smelled off as soon as I unwrapped it](details) | hogg.raiseComplaint
  bought_on | opened it [Sunday](opened_on), got it [Friday](bought_on) |
  receipt_no | [hd 0071 552](receipt_no) |
  still_have_it | it went straight in the outside bin and they've been emptied | refuse
  confirm | [Thursday](bought_on), sorry, not [Friday](!bought_on) | refuse

  - | bowling for [6](players) at [7](time) on [Friday](date) | pins.bookLane
  games | [two](games) each |
  own_shoes | who owns bowling shoes lol | refuse
  confirm | [8](time) not [7](!time) | refuse
  confirm | and [6](!players) is [5](players) now |
  gift_card | [strk 44 ab 19](gift_card) |

  - | I want to embarrass my brother with a singing [gorilla](costume=gorilla) | sing.sendTelegram
  from | to [Declan](to) from [Orla](from) |
  address | his work, [Reception, Maple House, 149 Corporation St, Birmingham B4 6PH](address) |
  words | does it have to rhyme | ask_business
  words | [Forty years old and still can't parallel park](words) |
  confirm | [I need footage of his face](video=true) 😈 |

  - | do you hire out marquees | request

  - | Boing please, [princess](theme=princess) castle, [the 14th](date) | boing.hireCastle
  takedown_time | guests arrive at 2 so have it ready by [1](setup_time) |
  takedown_time | gone by [6](takedown_time) |
  postcode | [TN23 5GH](postcode), [Ashford](town), [Oast View, 2 Bucksford Lane](house_and_street) |
  power | it's right at the bottom of a long field, nothing down there. Have you got a generator? | refuse ask_business
  confirm | [jungle](theme=jungle) now apparently, [princesses](!theme=princess) are for babies |

  - | bounce house rental | jump.createRental boing.hireCastle
  unit | [one](qty) [obstacle course](unit=obstacle_course) for like 40 teenagers |
  collectOn | drop it off [June 6](deliverOn) |
  collectOn | [June 7](collectOn) |
  onGrass | it's the church parking lot, all blacktop | refuse
  hirerName | Pastor Dave asked me to book, I'm [Shanice Holloway](hirerName) |

  - | Castle Parties for [Hugo](birthday_child), I'm his mum [Bex](parent) | keep.hireCastle
  day | [Sunday](day) [afternoon](session=afternoon) |
  grownups | [me, my husband and both grannies](grownups) |
  kids | [8](kids), he's turning 5 |
  banner | oh it's [9](kids), not [8](!kids), I forgot to count Hugo |
  allergies | I've asked all the parents and they eat everything | refuse
  confirm | [his nan's baking one](cake=false) so we don't need yours |

  - | do you deliver meat | hogg.orderMeatBox
  box | [two](boxes) [family](box=family), there's 7 of us |
  addr_town | [Hawick](addr_town), at [33 Weensland Road](addr1) |
  slot | [tomorrow](delivery_day) [teatime](slot=evening) |
  someone_home | we're all at work, unfortunately. [Put it in the cool box in the porch](+note) | refuse
  confirm | [3](boxes) in place of [2](!boxes) |

  - | I've a bone to pick with the butcher | hogg.raiseComplaint
  details | Am I to type it all out here? | ask_why
  details | [Charged for two kilos of mince and it weighed one and a half](details) |
  still_have_it | it's sat on my scales as we speak | agree
  receipt_no | [H D 3348 01](receipt_no) |

  - | can we get a lane [tonight](date) | pins.bookLane
  players | [me, the wife and our three](players) |
  time | [6](time), and [one](games) game, it's a school night |
  own_shoes | we'll need to borrow. Do you go down to a child's 9? | refuse ask_business
  confirm | [put the rails up for the little ones](bumpers=true) |
  confirm | [half 5](time) would beat [6](!time) |

  - | singing telegram for [Friday](at) at [noon](at) | sing.sendTelegram
  to | it's from [all the girls at the surgery](from) |
  to | [Dr Marchetti](to) |
  costume | [Elvis](costume=elvis) 🕺 |
  words | ooh I'd have to ask the others | unsure
  words | do the [opera singer](costume=opera_diva), Jan says he can't abide [Elvis](!costume=elvis) |
  words | [Happy retirement, the waiting room is finally empty](words) |

  - | how long do you cook a leg of lamb | chat

  - | [pirate](theme=pirate) bouncy castle for [20](children) kids from [10](setup_time) to [4](takedown_time) | boing.hireCastle jump.createRental
  town | [st marys hall church road](house_and_street) [yate](town) [bs37 5bg](postcode) |
  power | plugs all round the walls | agree
  confirm | [3](takedown_time), not [4](!takedown_time), Zumba's in after us | refuse
  confirm | it's indoors so [nothing over the top for weather](rain_cover=false) |

  - | Jump Around, have you got [a](qty) [ball pit](unit=ball_pit) free | jump.createRental
  venueAddress | [19 Foxglove Way, Didcot, OX11 6AF](venueAddress) 🎈 |
  deliverOn | [the 2nd](deliverOn) until [the 3rd](collectOn) |
  onGrass | living room carpet | refuse
  confirm | my wife's a flight attendant so she'll miss it, typical | chat
  confirm | [3rd](!collectOn) ➡️ [4th](collectOn) |

  - | birthday in the keep for [twelve](kids) children with [3](grownups) adults | keep.hireCastle
  birthday_child | im [yasmin](parent) hes [musa](birthday_child) |
  session | [saturday](day) [before lunch](session=morning) |
  confirm | [3](!grownups) no [5](grownups), uncles want to come | refuse
  confirm | [can you do the sponge with candles](cake=true) |
  banner | what do people usually have on it | ask_options

  - | Sunday joint delivered please, the [roast](box=roast) one | hogg.orderMeatBox
  boxes | only the [one](boxes), we're 2 pensioners |
  addr_postcode | It's [Honeysuckle Cottage, The Green](addr1), [Masham](addr_town), [HG4 4DZ](addr_postcode) |
  someone_home | We never go anywhere | agree
  confirm | [Leave it plain, no fancy sauces](marinade=false) |

  - | bought sausages on [Tuesday](bought_on) and [there was a bit of blue plastic in one](details) | hogg.raiseComplaint
  still_have_it | bagged it and froze it as evidence. Who do I give it to? | agree ask_business
  receipt_no | [hd 19 8800](receipt_no) 🤮 |
  opened_on | [last night](opened_on) |

  - | league practice, need a lane | pins.bookLane
  games | [three](games) games for [four](players) of us |
  own_shoes | shoes, balls, matching shirts, the lot | agree
  time | [Tuesday](date) [8](time) 🎳 |
  confirm | [4](games) instead of [3](!games) |
  confirm | and obviously [gutters open, we're not six](bumpers=false) |

  - | Could someone sing to my grandmother [Esperanza](to) on her birthday? It's from [Nico](from) | sing.sendTelegram
  address | [Apt 2F, 515 W 160th St, New York NY 10032](address) |
  words | sorry, what's this bit for | ask_why
  words | Mom says a stranger at the door would terrify her. Better not | cancel

  - | is there a magician for kids parties | request

  - | need an inflatable for a street party | jump.createRental boing.hireCastle
  qty | [a](qty) [castle](unit=castle), there's 30 houses on the road |
  venueAddress | outside [44 Alma Road, Winton, Bournemouth BH9 1AN](venueAddress) |
  onGrass | middle of the road I'm afraid. [We'll need mats round the front](+note) | refuse
  confirm | have the [slide](unit=slide), next street's already got a [castle](!unit=castle) |
  confirm | [the dads will take turns watching it](attendant=false) so no staff |

  - | how much for the [disco](theme=disco) bouncy castle on [New Year's Eve](date)? want to book it | boing.hireCastle
  setup_time | collect at [10](takedown_time), deliver at [4](setup_time) |
  house_and_street | [Rugby Club, Sandy Lane](house_and_street) |
  town | [Exeter](town), [EX2 7NN](postcode) |
  power | the floodlight box has an outlet right there | agree
  confirm | [10](!takedown_time)? what was I thinking. [9](takedown_time) |

  - | dragon party enquiry | keep.hireCastle
  kids | [my twins and six friends](kids) |
  birthday_child | [Ada and Iris](birthday_child), and I'm their dad [Tomasz](parent) |
  banner | I don't follow | repeat
  banner | [Here be dragons (two of them)](banner) |
  allergies | Iris is coeliac. Can your kitchen cope with that? | agree ask_business
  confirm | well that was a piece of cake | chat

  - | Hogg and Daughter, [three](boxes) [breakfast](box=breakfast) boxes for our B&B | hogg.orderMeatBox
  delivery_day | [Thursday](delivery_day) [first thing](slot=morning) |
  addr1 | [Fellside Guest House, 6 Eskin Street](addr1), [Keswick](addr_town) |
  addr_postcode | [CA12 4DQ](addr_postcode) 🥓 |
  confirm | [Wednesday](delivery_day)! We'd have run out by [Thursday](!delivery_day) |

  - | want to complain about a meat order | hogg.raiseComplaint
  opened_on | it was delivered and paid for on [the 8th](bought_on) |
  details | [7th](bought_on), that should be, not [8th](!bought_on) |
  details | do I get a refund if I do? | ask_business
  details | [steaks were missing from the box](details) |
  still_have_it | how can I have kept something that never came | refuse

  - | works do, bowling, [the 19th](date) | pins.bookLane
  players | [18](players), from 3 departments |
  booker | my manager Sue is paying but book it as [Lanre Coker](booker) |
  gift_card | [GC 7 7 1 Q X](gift_card) 🎁 |
  time | [5](time), [2](games) games |
  confirm | [18](!players) down to [16](players), [5](!time) back to [6](time) |
  confirm | it'll be bumper to bumper getting there at that hour | chat

  - | [elvis](costume=elvis) to sing at [12 mill race lane, lancaster la1 3pe](address) [sunday](at) [3](at) | sing.sendTelegram
  from | [jonno](from) and its for [big kev](to) |
  confirm | [3](!at) hes at the pub, [7](at) |
  confirm | [no cameras](video=false) he'd kill me |
  words | [cancel the wedding kev its not too late](words) |

  - | who sells fresh fish | request

  - | Hi, my niece is visiting on the 10th and I'd love to surprise her with something to bounce on | greet boing.hireCastle jump.createRental
  children | just [her and the girl next door](children) |
  house_and_street | I'm at [7 Lime Grove](house_and_street), that's [Bingley](town) [BD16 4NL](postcode) |
  power | there's one in the shed, about three steps away. [Please mind my roses](+note) | agree
  theme | [jungle](theme=jungle) 🐒 |

  - | [3](qty) [castles](unit=castle) for a school fair, arriving [July 11](deliverOn) leaving [July 13](collectOn) | jump.createRental
  onGrass | playing field, freshly mown. Do you use stakes or sandbags? | agree ask_business
  confirm | [2](qty). The PTA balked at [3](!qty). |
  confirm | [12](collectOn) for [13](!collectOn) as well |
  venueAddress | [Oakfield Juniors, Sylvan Avenue, Timperley, WA15 6AD](venueAddress) |

  - | can we have a party at the keep | keep.hireCastle
  banner | hmm, haven't thought that far | unsure
  banner | he's just announced he wants laser tag instead, sorry | cancel

  - | meat for a cookout [this evening](delivery_day; slot=evening), can you deliver? | hogg.orderMeatBox
  box | [a couple](boxes) of [bbq](box=barbecue) boxes for 15 people |
  addr1 | [Mooring 6, Diglis Basin](addr1), [Worcester](addr_town), [WR5 3BW](addr_postcode) |
  someone_home | one of us will be aboard all day | agree
  confirm | I'll let the idea of a third box marinate for a bit | unsure

  - | [Your pork pie had mould under the crust two days inside its date](details). Receipt [HD 52 0916](receipt_no). | hogg.raiseComplaint
  bought_on | I cut into it [today](opened_on) having bought it [Saturday](bought_on) |
  still_have_it | The dog got to it before I could stop him | refuse

  - | date night bowling pls | pins.bookLane
  players | just [the two of us](players) |
  games | best of [three](games) |
  own_shoes | we'll wear your clown ones. [Somewhere away from kids' parties if poss](+note) | refuse
  booker | her name's Mina, mine's [Arlo Quist](booker), use mine |

  - | I'd like to book a singer for a proposal | sing.sendTelegram
  to | I'm [Callum](from) and she's [Précieuse](to) |
  at | [Saturday](at) at [8](at) 💍 |
  words | wait, [Sunday](at). She's on shift [Saturday](!at) |
  words | can I hear some examples | ask_options
  words | [Look behind you, he's got a question](words) |
  confirm | we met in a video game, would you believe | chat

  - | what's the highest score you can get in bowling | chat

  - | bouncy castle to [28 Maes y Coed](house_and_street), [Aberdare](town), [CF44 8TL](postcode) on [Saturday](date) | boing.hireCastle jump.createRental
  setup_time | [9](setup_time) til [3](takedown_time) |
  children | [nine](children) 🎉 |
  confirm | [9](!children) kids is wrong, [11](children) | refuse
  confirm | I'm covering for my sister, it's her kid's do really | chat

  - | I need something inflatable for a company picnic | jump.createRental boing.hireCastle
  hirerName | [Bartholomew Ng](hirerName), though Stacy from HR will be on site |
  collectOn | it can go back [the 22nd](collectOn) if it comes [the 21st](deliverOn) |
  onGrass | nothing but lawn as far as you can see | agree
  venueAddress | [Pavilion 3, Lakeside Park, 2200 Shore Dr, Madison WI 53704](venueAddress) |

  - | keep party [next Saturday](day) [morning](session=morning) | keep.hireCastle
  grownups | [fourteen](kids) little ones |
  grownups | oh adults, [only me](grownups), god help me |
  allergies | none that anybody's owned up to | refuse
  confirm | [afternoon](session=afternoon) please, half of them have swimming in the [morning](!session=morning) |

  - | freezer's empty, send meat | hogg.orderMeatBox
  box | [one](boxes) [roast](box=roast) |
  addr_postcode | [dg1 2rl](addr_postcode) [dumfries](addr_town) [flat 3 10 irish street](addr1) |
  someone_home | i work nights so ill be in but asleep. [ring the bell twice](+note) | agree
  confirm | [family](box=family) box instead, a [roast](!box=roast) wont last the week |

  - | the butcher got my order wrong | hogg.raiseComplaint
  details | meaning what exactly | repeat
  details | oh, the wife says she changed it by phone. my mistake, drop it | cancel

  - | Is there a lane for [my grandson and me](players) on [Wednesday](date) at [2](time)? | pins.bookLane
  games | [A single](games) game will be plenty at 76 |
  own_shoes | I gave mine away in 1985 | refuse
  confirm | [He'll want those things that stop the ball going down the side](bumpers=true) |
  confirm | Would [3](time) be possible rather than [2](!time)? |

  - | send a singing apology to my neighbour | sing.sendTelegram
  address | [23 Tennyson Avenue, Hull HU5 3TW](address), I'm at 21 |
  from | she is [Mrs Abara](to) |
  from | [Lionel](from) 😬 |
  words | [Sorry about the hedge](words) |

  - | can I book a snooker table | request

  - | [the chicken turned up warm because the ice pack had burst](details) | hogg.raiseComplaint
  receipt_no | on the label it has [hd 6 44 27](receipt_no) |
  bought_on | [yesterday](bought_on) |
  still_have_it | still in the box on the step, I'm not touching it | agree

  - | castle hire from Boing for a christening | boing.hireCastle
  postcode | [Parish Centre, 1 Glebe Street](house_and_street), [Beeston](town), [NG9 1BZ](postcode) |
  takedown_time | finish [5.30](takedown_time) start [1.30](setup_time) |
  power | the vicar says we mustn't use their electric | refuse
  confirm | [1.30](!setup_time) is during the service, [12](setup_time) |

  - | [two](games) games for [three](players) people [sunday](date) [4](time) | pins.bookLane
  confirm | other way round, [three](games) games [two](players) people | refuse
  gift_card | i have a voucher its [bday 50 zk](gift_card) |
  own_shoes | brought them from poland specially | agree

  - | time to get the festive meat order in | hogg.orderMeatBox
  slot | [the 23rd](delivery_day) in the [afternoon](slot=afternoon) 🎄 |
  addr_town | [Tring](addr_town), [HP23 5AE](addr_postcode) |
  addr1 | [The Coach House, 90 Akeman Street](addr1) |
  confirm | [22](delivery_day), I'm travelling on the [23](!delivery_day) |

  - | book the castle keep for my godson's birthday | keep.hireCastle
  parent | godson [Felix](birthday_child), godmother [Marianne Oakes](parent) |
  banner | Is it compulsory? | ask_why
  banner | [Felix the Fearless](banner) 🛡️ |

  - | [The burgers fell to bits on the grill and tasted of nothing but salt](details) | hogg.raiseComplaint
  still_have_it | there's two left in the packet | agree
  bought_on | bought [the 1st](bought_on), cooked [the 3rd](opened_on) |
  confirm | [2nd](opened_on) not [3rd](!opened_on) | refuse

  - | is the [opera diva](costume=opera_diva) available [tomorrow](at) at [9](at) | sing.sendTelegram
  address | [staff room, kingsmead academy, hurst lane, glossop sk13 7qq](address) |
  words | what are you asking, the song or the message? | ask_options
  words | [Year 11 says thank you and sorry](words) |
  confirm | [record it for the ones who can't be there](video=true) |
