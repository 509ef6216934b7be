businesses:
  spin:
    title: Spin Doctors
    domain: appliance repair
    tags: [no call-out fee, same day]
    operations:
      bookEngineer:
        summary: Book an engineer for a broken appliance
        fields:
          appliance: "string! washing_machine, dishwasher, fridge, oven, dryer |"
          fault_description: "string! | What is it doing"
          model_code: "string | Model number"
          visit_on: "date! |"
          period: "string! morning, afternoon, evening |"
          address_line_1: "string! |"
          city: "string! |"
          postcode: "string! |"
          under_warranty: "boolean! | Is it still under warranty"
      moveVisit:
        summary: Reschedule an engineer's visit
        fields:
          job_number: "string! |"
          current_date: "date! | Day it is booked for"
          new_date: "date! | Day you want instead"
          call_ahead: "boolean! | Should the engineer ring before coming"
  anil:
    title: Anil Fixes It
    operations:
      logJob:
        summary: Get a household machine mended at home
        examples: [washer broke]
        fields:
          problem: "string! |"
          location: "string! | Full address"
          when: "date-time! | Visit"
          contactName: "string! | Who is booking"
          occupantName: "string | Who will be home"
          pets: "boolean! | Any animals in the house"
          haulAway: "boolean | Take the machine away if it cannot be fixed"
          extraInfo: "string |"
  white:
    title: White Goods Hire
    domain: appliances
    operations:
      rentAppliance:
        summary: Rent a fridge, freezer or washing machine
        fields:
          item: "string! fridge, freezer, washing_machine |"
          units: "integer! | How many"
          hire_start: "date! |"
          hire_end: "date! |"
          delivery_address: "string! |"
          ground_floor: "boolean! | Is it going on the ground floor"
          installation: "boolean | Plumb it in"
  amma:
    title: Amma's Dabba
    domain: tiffin service
    tags: [home cooked, steel tins]
    operations:
      orderTiffin:
        summary: Order home-cooked tiffin meals
        fields:
          menu: "string! veg, non_veg, jain, vegan |"
          tiffins: "integer! | Number of tiffins"
          rotis: "integer | Rotis in each"
          date: "date! |"
          meal: "string! breakfast, lunch, dinner |"
          flat_and_street: "string! | Flat, building and street"
          town: "string! |"
          pin: "string! | PIN or postcode"
          spicy: "boolean! | Make it hot"
          sweet: "boolean | Add a dessert"
          kitchen_note: "string |"
      giveFeedback:
        summary: Tell the kitchen about a problem with a meal
        fields:
          order_id: "string! |"
          feedback: "string! | What happened"
          refund: "boolean | Ask for money back"
  edge:
    title: Keen
    domain: knife sharpening
    operations:
      sharpen:
        summary: Leave knives or scissors for sharpening
        fields:
          knives: "integer! | Knives"
          scissors: "integer | Pairs of scissors"
          finish: "string! standard, whetstone, mirror |"
          day: "date! |"
          leave_at: "time! | When you hand them in"
          fetch_at: "time! | When you collect"
          guards: "boolean | Supply blade guards"
          name: "string! |"
          loyalty_card: "string | Card number"
  money:
    title: Homeward
    domain: parcels to family abroad
    operations:
      sendBarrel:
        summary: Ship a box or barrel to relatives overseas
        fields:
          container: "string! box, barrel, trunk |"
          pieces: "integer! |"
          senderName: "string! |"
          receiverName: "string! |"
          contents: "string! | What is inside"
          collectFrom: "string! | Pickup address"
          batteries: "boolean! | Does it hold batteries"
          tracking: "boolean | Tracking updates"
conversations: |
  - | my [washing machine](appliance=washing_machine) [fills up and then just sits there humming](fault_description) | spin.bookEngineer anil.logJob
  address_line_1 | [36 Belgrave Road](address_line_1), [Leicester](city), [LE4 5AS](postcode) |
  under_warranty | it's older than my eldest and he's at uni | refuse
  visit_on | [tmrw](visit_on) [morning](period=morning) |
  model_code | [wan 28 281 gb](model_code) |

  - | Anil ji please come and see our mixer | anil.logJob
  problem | what all details you need? | ask_options
  problem | [burning smell is coming and jar does not turn](problem) |
  location | [36 Belgrave Road, Leicester LE4 5AS](location) |
  contactName | my mother [Savitri](occupantName) will be at home, I am [Nikhil Rao](contactName) |
  pets | only one parrot | agree

  - | I want to rent a [freezer](item=freezer) over Christmas | white.rentAppliance
  hire_start | take it away [Jan 3](hire_end), bring it [Dec 19](hire_start) |
  units | [one](units), we've 14 coming for dinner |
  ground_floor | it's going straight in the garage | agree
  confirm | [18](hire_start), not [19](!hire_start) | refuse

  - | [two](tiffins) [veg](menu=veg) tiffins for [tonight](date; meal=dinner) | amma.orderTiffin
  flat_and_street | [B-402 Shanti Heights, Baner Road](flat_and_street), [Pune](town) [411045](pin) |
  spicy | we are from Kolhapur, do your worst | agree
  rotis | [4](rotis) each |
  confirm | [2](!tiffins) no no [3](tiffins) | refuse
  confirm | and [some kheer or halwa to finish](sweet=true) 😋 |

  - | my knives wouldn't cut butter | edge.sharpen
  knives | [five](knives) knives and [a](scissors) pair of scissors |
  leave_at | I'd be back for them at [4](fetch_at) |
  leave_at | in at [10](leave_at) |
  confirm | [5](!knives) is [6](knives), found the bread knife |
  confirm | [3](fetch_at) instead of [4](!fetch_at) |

  - | I want to send a [barrel](container=barrel) home to Jamaica | money.sendBarrel
  senderName | it's for my auntie [Icilda Campbell](receiverName) |
  senderName | [Marcia Campbell-Reid](senderName) |
  contents | you want every single thing listed? | ask_why
  contents | [rice, tinned fish, school shoes and bedsheets](contents) |
  batteries | nothing electrical at all. How long does it take by sea? | refuse ask_business

  - | can I move my Spin Doctors appointment | spin.moveVisit
  current_date | I want [Friday](new_date), it's down for [Wednesday](current_date) at the moment |
  job_number | [sd 40 1177](job_number) |
  call_ahead | I'll be down the garden and won't hear the door otherwise | agree
  confirm | [Friday](!new_date)'s out now too. [Saturday](new_date) | refuse

  - | [the dal had leaked all over the bag and the rotis were soaked](feedback) | amma.giveFeedback
  order_id | [ad 7731 k](order_id) |
  confirm | [I don't think I should be paying for that one](refund=true) |

  - | where can I buy a new cooker | request

  - | need an appliance engineer | spin.bookEngineer anil.logJob
  appliance | [dryer](appliance=dryer) |
  fault_description | sorry I meant [dishwasher](appliance=dishwasher), the [dryer](!appliance=dryer)'s the only thing that works |
  fault_description | [shows E24 and won't drain](fault_description) |
  city | [flat 12 mercer house 8 tib street](address_line_1) [manchester](city) [m4 1sh](postcode) |
  under_warranty | bought it in June with the two year guarantee | agree

  - | [Our fridge is warm inside and the motor clicks every minute](problem). Can Anil come [Thursday](when) at [6](when)? | anil.logJob
  location | [Ground floor, 212 Ealing Road, Wembley HA0 4QG](location) |
  pets | my landlord would have a fit | refuse
  confirm | [7](when) — I won't be home by [6](!when) |
  confirm | [if it's dead he can take it with him](haulAway=true) |

  - | hire [3](units) [fridges](item=fridge) from [the 5th](hire_start) to [the 8th](hire_end) for a wedding | white.rentAppliance
  delivery_address | [Shree Community Hall, 90 Soho Hill, Birmingham, B19 1AF](delivery_address) 🎊 |
  ground_floor | the kitchen's up one flight unfortunately | refuse
  confirm | [4](units) where you have [3](!units) |
  confirm | and [8th](!hire_end) becomes [9th](hire_end) |

  - | missing ghar ka khana, anyone delivering tiffin? | amma.orderTiffin
  menu | [one](tiffins) [non veg](menu=non_veg) with [three](rotis) rotis |
  date | [tomorrow](date) [lunch](meal=lunch) |
  pin | [560034](pin), [Bengaluru](town), [No 18, 5th Cross, Koramangala](flat_and_street) |
  spicy | I have acidity so go easy. [Less oil also please](+note) | refuse
  confirm | so sweet of you, all correct | agree thank

  - | sharpening for [8](knives) knives [Saturday](day), dropping at [9](leave_at) collecting at [1](fetch_at) | edge.sharpen
  finish | [whetstone](finish=whetstone) 🔪 |
  confirm | not [8](!knives) - [7](knives) | refuse
  confirm | [can I have sleeves for them so I don't slice my bag](guards=true) |
  loyalty_card | [kn 0042 918](loyalty_card) |

  - | shipping [two](pieces) [boxes](container=box) to my family in Cebu | money.sendBarrel
  receiverName | from [jhoanna dizon](senderName) to [ramil dizon](receiverName) |
  collectFrom | [nurses residence block c 14 infirmary road aberdeen ab25 2zn](collectFrom) |
  contents | oh it's [3](pieces) now not [2](!pieces), I went shopping again |
  contents | [chocolate, towels and an old laptop](contents) |
  batteries | well the laptop has one in it | agree

  - | I want to give feedback on yesterday's dabba | amma.giveFeedback
  feedback | will the cook get in trouble? | ask_business
  feedback | leave it then, it was a small thing | cancel

  - | [oven](appliance=oven) [trips the electrics as soon as it gets hot](fault_description) | spin.bookEngineer anil.logJob
  period | [this evening](visit_on; period=evening) |
  postcode | [9 Lark Rise](address_line_1), [Hatfield](city) [AL10 8QU](postcode) |
  under_warranty | came with the house, no paperwork whatsoever. Does that make it dearer? | refuse ask_business
  model_code | sticker reads [B57 CR22 N0B](model_code) |

  - | engineer's due [Monday](current_date) but I need [Thursday](new_date) | spin.moveVisit
  call_ahead | I'm in meetings and can't pick up, he should just knock | refuse
  job_number | [s d 9 9 2 0 5](job_number) 🙏 |
  confirm | hang on it's booked [Tuesday](current_date), not [Monday](!current_date) | refuse

  - | do you fix laptops | request

  - | get Anil out to my dad's place | anil.logJob
  occupantName | I'm [Bridget Afolabi](contactName) |
  occupantName | Dad's [Samuel](occupantName) |
  location | [Bungalow 3, Almshouse Lane, Newark, NG24 1TS](location) |
  problem | I honestly couldn't tell you, let me ring him | unsure
  problem | [tumble dryer turns but blows cold](problem) |
  pets | an elderly spaniel who'll sleep through it. [Knock loudly, Dad's deaf](+note) | agree

  - | can I rent a [washing machine](item=washing_machine) for a student house | white.rentAppliance
  units | [a single](units) machine between 6 of us |
  hire_end | term starts [Sept 20](hire_start) so from then |
  hire_end | until [June 30](hire_end) |
  confirm | [none of us can connect a pipe so please fit it](installation=true) |

  - | Please send [Jain](menu=jain) tiffin for [me and my in-laws](tiffins) on [Sunday](date) | amma.orderTiffin
  town | [Ahmedabad](town), [380009](pin) |
  flat_and_street | [7 Mangal Society, near Navrangpura bus stop](flat_and_street) |
  spicy | They are both above eighty, it will not suit them | refuse
  meal | [lunch](meal=lunch) |
  confirm | Kindly make it [dinner](meal=dinner), at [lunch](!meal=lunch) time they are fasting |
  confirm | [No mithai](sweet=false), sugar problem |

  - | I'm a hairdresser with some blunt scissors | edge.sharpen
  scissors | [four](scissors) pairs, and [one](knives) kitchen knife while I'm at it |
  fetch_at | hand them over [8.30](leave_at), get them back [11](fetch_at), first client's at 12 |
  name | salon's called Jade's but my name is [Corinne Achterberg](name) |
  confirm | [three](scissors) rather than [four](!scissors) |

  - | Homeward, I have [a](pieces) [trunk](container=trunk) for Accra | money.sendBarrel
  senderName | [Efua Mensah](receiverName) will receive it and [Kojo Mensah](senderName) is sending |
  batteries | I took them all out of the toys already | refuse
  collectFrom | [82 Lordship Lane, London N17 7QA](collectFrom) 📦 |
  confirm | [keep me posted on where it's got to](tracking=true) |

  - | order [ad 20 554](order_id) [came an hour late and stone cold](feedback) | amma.giveFeedback
  confirm | [I'm not after my money](refund=false), just want it known |
  confirm | send it | agree

  - | Is there anybody who repairs [fridges](appliance=fridge)? | spin.bookEngineer anil.logJob
  fault_description | Pardon? | repeat
  fault_description | [Water collects under the salad drawer and runs onto the floor](fault_description) |
  address_line_1 | I am in [Oswestry](city), at [Pear Tree House, 2 Willow Street](address_line_1). |
  visit_on | [Tuesday](visit_on), in the [afternoon](period=afternoon) |
  confirm | [Morning](period=morning) might be wiser as I nap in the [afternoon](!period=afternoon). |

  - | [microwave sparks when you switch it on](problem), is anil around | anil.logJob
  when | [sat](when) [11](when) ⚡ |
  contactName | [femi](contactName) here but my flatmate [april](occupantName) lets him in |
  pets | she's got a corn snake, does that count | agree
  confirm | [11](!when)→[12](when) |
  confirm | people who leave forks in it are my pet hate | chat

  - | our cafe needs a temporary chiller | white.rentAppliance
  item | [two](units) [freezers](item=freezer) |
  delivery_address | [The Bean Shed, 5 Dock Road, Penarth CF64 1LA](delivery_address) |
  ground_floor | wheel them right in off the pavement | agree
  confirm | one sec, we want [fridges](item=fridge), the milk would split in a [freezer](!item=freezer) |
  hire_start | [today](hire_start) through [Friday](hire_end) |

  - | what's a good recipe for rajma | chat

  - | tiffin order for office, [12](tiffins) boxes, [2](rotis) rotis each | amma.orderTiffin
  flat_and_street | [3rd Floor, Cyber Towers, Hitech City Road](flat_and_street), [Hyderabad](town) - [500081](pin) |
  meal | [Friday](date) [midday meal](meal=lunch) |
  spicy | whole team loves mirchi. Can we get GST bill? | agree ask_business
  confirm | [15](tiffins), earlier I told [12](!tiffins) |
  confirm | also [2](!rotis) is less, put [3](rotis) |

  - | can I get a cleaver reground | edge.sharpen
  knives | just [one](knives), it's 8 inches |
  finish | [mirror](finish=mirror) |
  leave_at | between dropping it at [12](leave_at) and picking it up at [2](fetch_at) I'll get lunch |
  confirm | [standard](finish=standard) will do, [mirror](!finish=mirror) is vanity on a cleaver |
  confirm | the security guards at work are going to love this | chat

  - | how do I send stuff to my mum in Lagos | money.sendBarrel
  contents | is there anything I'm not allowed to put? | ask_business
  contents | hmm | unsure
  contents | my cousin's flying next week, she can carry it. don't worry | cancel

  - | reschedule repair job [SD 61 340](job_number) | spin.moveVisit
  new_date | currently it's [the 12th](current_date) |
  new_date | push it to [the 19th](new_date) |
  call_ahead | ten minutes' warning would let me get back from the shop | agree
  confirm | [19](!new_date) no, [20](new_date) | refuse

  - | [the door on my dishwasher won't latch so it never starts](problem) | anil.logJob spin.bookEngineer
  location | [15 rue cottages, sandy hill, st austell pl25 3at](location) |
  pets | not since the hamster died | refuse
  confirm | [whatever happens leave the machine here](haulAway=false), it's the landlord's |

  - | Need a loan [fridge](item=fridge) till mine's replaced | white.rentAppliance
  hire_start | new one arrives on the 15th so collect yours [the 16th](hire_end) and deliver [tomorrow](hire_start) |
  ground_floor | ninth storey, but the lift's usually working | refuse
  delivery_address | [94 Argyll Point, Harbour Way, Leith, EH6 6QP](delivery_address) |
  confirm | I'm an artist, I've an installation opening that week, so it's all go | chat

  - | [a](tiffins) [vegan](menu=vegan) dabba pls | amma.orderTiffin
  date | [tomorrow](date) [morning](meal=breakfast) 🌞 |
  town | [22 ladypool road](flat_and_street) [birmingham](town) [b12 8js](pin) |
  spicy | korma is my limit lol | refuse

  - | complaint about tiffin | amma.giveFeedback
  order_id | [A D 88 102](order_id) 😤 |
  feedback | you don't already know? I phoned also | ask_why
  feedback | one minute, the number is [AD 88 120](order_id), not [88 102](!order_id) |
  feedback | [ordered veg and got chicken](feedback) |

  - | restaurant knives need doing, [twenty](knives) of them, [Monday](day) | edge.sharpen
  fetch_at | porter brings them at [7](leave_at) |
  fetch_at | must have them by [10](fetch_at) |
  loyalty_card | we've a trade card, [KN 77 00 15](loyalty_card) |
  confirm | [20](!knives)? I miscounted, [18](knives) | refuse
  confirm | [they go in our own rolls so no covers](guards=false) |

  - | anyone collect old sofas | request

  - | Spin Doctors for a [dryer](appliance=dryer) that [squeals like a pig on every turn](fault_description) | spin.bookEngineer
  postcode | [np20 4ed](postcode) |
  address_line_1 | [67 stow hill](address_line_1), [newport](city) |
  under_warranty | still got three months left on it | agree
  period | [wednesday](visit_on) [after work](period=evening) |

  - | I am [Mehwish Butt](senderName) and want to ship a [box](container=box) to [Zahid Butt](receiverName) in Lahore | money.sendBarrel
  pieces | [one](pieces) only, around 25 kg |
  contents | it should be [trunk](container=trunk) actually, things will not fit in a [box](!container=box) |
  contents | [winter clothes and books](contents) |
  batteries | there is a torch with cells inside. [Please keep it upright](+note) | agree
  confirm | I've been tracking the cricket all day, what a match | chat

  - | something is up with the [washer](appliance=washing_machine) | spin.bookEngineer anil.logJob
  fault_description | how technical do I need to be | ask_options
  fault_description | ha, it was a sock in the filter. sorted it myself | cancel

  - | can the repair man come [the 3rd](new_date) instead, he's booked for [the 1st](current_date) | spin.moveVisit
  job_number | text says [sd 5 5 81](job_number) |
  call_ahead | don't bother, I'm housebound anyway | refuse

  - | [dinner](meal=dinner) tiffins for my parents, they can't cook any more | amma.orderTiffin
  tiffins | [Mummy and Papa](tiffins), he's 79 she's 74 |
  flat_and_street | They stay at [C-11 Green Park Extension](flat_and_street), [New Delhi](town), pin [110016](pin) |
  spicy | Papa will send it back if it's bland | agree
  confirm | [put a gulab jamun in](sweet=true), it's their anniversary |

  - | Hi Anil, the [freezer has iced itself shut](problem) | greet anil.logJob
  location | [1A Cromwell Crescent Carlisle CA2 7JX](location) 🥶 |
  occupantName | it'll be the au pair, [Solène](occupantName). Booking's in my name, [Hugh Tremaine](contactName) |
  pets | three cats and they'll all want to help | agree
  when | [Monday](when) at [9](when) |
  confirm | [Tuesday](when) not [Monday](!when), same time | refuse

  - | rent [a](units) [washing machine](item=washing_machine) [March 1](hire_start) - [May 31](hire_end) | white.rentAppliance
  ground_floor | basement, down a spiral stair. Will that be a problem? | refuse ask_business
  confirm | [my brother's a plumber, he'll hook it up](installation=false) |
  confirm | [April 30](hire_end) / not [May 31](!hire_end) | refuse

  - | Do you sharpen dressmaking shears? I'd like to bring mine in | edge.sharpen
  scissors | [a pair](scissors), and [two](knives) little paring knives |
  day | [Thursday](day) ✂️ |
  leave_at | collect at [3](fetch_at), having left them at [half nine](leave_at) |
  name | My friend Maud recommended you. [Iris Vandeleur](name). |

  - | [Delivery boy was rude to my mother and didn't take the empty tins](feedback) | amma.giveFeedback
  order_id | [ad 6 0 4 4 9](order_id) |
  confirm | unrelated, but my tax refund finally came today | chat

  - | [barrel](container=barrel) collection please | money.sendBarrel
  pieces | [three](pieces) [barrels](container=barrel), 55 gallon each |
  collectFrom | my church hall, [St Jude's, 41 Railton Road, SE24 0LN](collectFrom) |
  receiverName | sender is [pastor grace](senderName) |
  receiverName | [delroy small](receiverName) |
  confirm | [three](!pieces) turned into [four](pieces) 😂 |
  confirm | [no need to text me every step](tracking=false) |

  - | how long should a washing machine last | chat

  - | book a repair, my fan [oven](appliance=oven) [heats on one side only and burns everything](fault_description) | spin.bookEngineer anil.logJob
  city | [Dundee](city) [DD2 1AJ](postcode) |
  address_line_1 | [2/L, 130 Perth Road](address_line_1) |
  model_code | [hbs 534 bs0b](model_code) 👍 |
  under_warranty | ran out last month, naturally | refuse

  - | Amma's Dabba [today](date) [evening](meal=dinner) | amma.orderTiffin
  tiffins | [myself and two roommates](tiffins), room 304 |
  pin | [Sunrise PG, 9 Velachery Main Road](flat_and_street), [Chennai](town), [600 042](pin) |
  menu | [veg](menu=veg) |
  confirm | change to [non-veg](menu=non_veg), they are saying [veg](!menu=veg) again is boring |

  - | I won't be in when the engineer comes | spin.moveVisit
  current_date | from [tomorrow](current_date) to [next Monday](new_date) |
  call_ahead | a quick buzz would be smashing | agree

  - | machine's broken, want Anil | anil.logJob
  when | [Friday](when) [4](when) |
  problem | [5](when) sorry, not [4](!when) |
  problem | can't I just show him | ask_why
  problem | [drum's come loose and it walks across the kitchen](problem) |

  - | cold storage hire for a flower show | white.rentAppliance
  units | [half a dozen](units) [fridges](item=fridge) across 2 marquees |
  hire_end | ends [Sunday](hire_end), begins [Thursday](hire_start) |
  ground_floor | it's a field | agree
  delivery_address | [The Showground, Berwick Road, Shrewsbury SY1 2PF](delivery_address) |

  - | do you do catering for 200 guests with waiters | request

  - | [there was a staple in my rice](feedback) and [I want every rupee back](refund=true) | amma.giveFeedback
  order_id | it's on the lid: [AD 3 7719](order_id) |

  - | knife sharpening [tomorrow](day) | edge.sharpen
  knives | set of [three](knives), had them 10 years |
  leave_at | [2](leave_at) to [5](fetch_at) |
  confirm | [2](!leave_at) is tight, say [2:30](leave_at) |
  loyalty_card | [kn 5 318](loyalty_card) 😁 |

  - | sending a parcel overseas to my brother | money.sendBarrel
  senderName | he is [Tendai Moyo](receiverName), me I am [Rudo Moyo](senderName) |
  contents | I don't understand this question | repeat
  contents | [solar lamp, seeds, two blankets](contents) |
  batteries | the lamp it charges, so I think it must have | agree

  - | [Fridge](appliance=fridge) [light is on but nothing is getting cold](fault_description), I'm at [4 Millers Walk](address_line_1), [Fakenham](city), [NR21 9AP](postcode) | spin.bookEngineer anil.logJob
  visit_on | [this afternoon](visit_on; period=afternoon), there's insulin in it |
  under_warranty | I paid for the extended cover so it had better be | agree
