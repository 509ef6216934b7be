businesses:
  vault:
    title: Vault Self Storage
    domain: self storage
    tags: [24-hour access, climate controlled]
    operations:
      rentUnit:
        summary: Rent a storage unit
        fields:
          site: "string eastgate, harbour, airport_road = harbour | Site"
          unit_size: "string! locker, small, medium, large | Size of unit"
          move_in: "date! | First day"
          months: "integer! | Expected stay in months"
          insured_value: "number | Value of the goods"
          padlock: "boolean | Buy a padlock"
          full_name: "string! |"
          other_info: "string | Anything else"
      giveNotice:
        summary: End a storage rental
        fields:
          unit_no: "string! | Unit"
          move_out: "date! | Last day"
          reason: "string | Why you are leaving"
  attic:
    title: Attic
    tags: [student discount, free collection]
    operations:
      schedulePickup:
        summary: We collect your boxes and keep them until you want them
        examples: [store my things over the summer]
        fields:
          boxCount: "integer! | Boxes"
          bulkyItems: "string[] bike, mattress, sofa, skis, suitcase | Larger things"
          address: "string! |"
          pickupSlot: "date-time! |"
          returnDate: "date | When you want it back"
          firstName: "string! |"
          lastName: "string! |"
          mobile: "string! |"
  bagdrop:
    title: BagDrop
    domain: storage
    operations:
      storeLuggage:
        summary: Leave luggage for a few hours
        fields:
          bags: "integer! |"
          day: "date! |"
          drop_time: "time! |"
          collect_time: "time! |"
          email: "email! |"
  nimbus:
    title: Nimbus Storage
    domain: storage
    operations:
      rentUnit:
        summary: Rent cloud storage for files and photos
        fields:
          gigabytes: "integer! | Space in GB"
          billing: "string! monthly, yearly |"
          users: "integer | Accounts"
          email: "email! | Login"
  suds:
    title: Suds
    domain: laundry service
    tags: [eco detergent, next-day return]
    operations:
      schedulePickup:
        summary: Have laundry collected, washed and returned
        fields:
          service: "string! wash_and_fold, wash_and_iron, dry_clean, ironing_only |"
          weight_kg: "number | Rough weight"
          address: "string! |"
          collection: "date-time! | We pick up"
          delivery: "date-time | We bring back"
          softener: "boolean | Use fabric softener"
          name: "string! |"
          careInstructions: "string | How to treat your things"
      orderStatus:
        summary: Check on a laundry order
        fields:
          ticket: "string! | Ticket number"
          phone: "string |"
          notify: "boolean | Text when ready"
  kim:
    title: Mrs Kim
    domain: dry cleaner
    tags: [alterations, stain experts]
    operations:
      bookCleaning:
        summary: Book garments in for cleaning
        fields:
          garments: "string[]! suit, shirts, dress, coat, duvet, curtains | Items"
          pieces: "integer | Number of pieces"
          drop_off: "date! |"
          ready_by: "date! |"
          starch: "string none, light, heavy |"
          customer: "string! |"
          remarks: "string | Stains, loose buttons"
  taco:
    title: La Paloma
    domain: Mexican restaurant
    tags: [happy hour, outdoor seating]
    operations:
      addReservation:
        summary: Make a reservation
        fields:
          partySize: "integer! |"
          date: "date! |"
          time: "time! |"
          guestName: "string! |"
          note: "string |"
  quay:
    title: Quayside Aparthotel
    domain: serviced apartments
    tags: [kitchenette, pets allowed]
    operations:
      bookApartment:
        summary: Book a hotel apartment
        fields:
          start: "date! | Check-in"
          end: "date! | Check-out"
          layout: "string! studio, one_bed, two_bed |"
          adults: "integer! |"
          children: "integer |"
          booker: "string! | Your name"
conversations: |
  - | I need somewhere to keep my furniture while I'm abroad for [8](months) months | vault.rentUnit attic.schedulePickup
  unit_size | what sizes do they come in | ask_options
  unit_size | [medium](unit_size=medium) ought to hold it |
  move_in | I fly on the 30th, so [the 27th](move_in) |
  padlock | got one off my old shed | refuse
  full_name | [Tobias Achterberg-Rao](full_name) |
  confirm | That all checks out | agree

  - | term ends friday and ive got [6](boxCount) boxes and a [bike](bulkyItems=bike) i cant take home on the train | attic.schedulePickup vault.rentUnit
  #student discount | obvs | agree
  address | [room 3.14, Darwin Halls](address) |
  pickupSlot | [thurs](pickupSlot) [4pm](pickupSlot), back on [sept 20](returnDate) |
  firstName | [wen](firstName) [zhao](lastName) |
  mobile | oh and my [suitcase](bulkyItems=suitcase) | add
  mobile | [07700 900287](mobile) |

  - | we check out at 10 but our flight isn't till 9pm, where can we leave [3](bags) cases | bagdrop.storeLuggage
  day | [today](day) |
  drop_time | [10:30](drop_time) and we'll fetch them at [6](collect_time) |
  email | [the.lindgrens@example.com](email) |
  confirm | hotel says they'll hold them for nothing, sorry! | cancel

  - | washing machine's broken and I have a mountain of kids' clothes | suds.schedulePickup
  service | just [washed and folded](service=wash_and_fold), life's too short |
  weight_kg | three bin bags, call it [15 kg](weight_kg) |
  collection | [tomorrow](collection) after school run, [9.15](collection) |
  softener | it brings my son out in a rash | refuse
  address | [23 Iron Bridge Road](address), name's [Kelly Drummond](name) |
  confirm | yes please | agree
  done | you've saved my sanity, thanks | thank

  - | got red wine down my [suit](garments=suit) and I need it for [Friday](ready_by) | kim.bookCleaning suds.schedulePickup
  business | whoever's [best with stains](#stain experts) |
  drop_off | I can bring it in [today](drop_off) |
  remarks | [Merlot, left lapel, I already tried salt](remarks) |
  customer | [Andre Baptiste](customer) |
  confirm | stick [two](pieces) [shirts](garments=shirts) in too | add

  - | phone keeps saying it's full, I need somewhere online for my photos | nimbus.rentUnit
  gigabytes | [200 GB](gigabytes)? is that a lot |
  billing | [once a year](billing=yearly) so I can forget about it |
  email | [nana.joyce@example.com](email) |
  confirm | My grandson says get [500](gigabytes) |
  confirm | Yes dear | agree

  - | I'm clearing out unit [B17](unit_no) and want to stop paying | vault.giveNotice
  move_out | [end of this month](move_out) |
  reason | [finally bought a house with a garage](reason) |
  confirm | correct | agree

  - | are my shirts back yet, ticket [4410](ticket) | suds.orderStatus
  notify | save me asking again, yeah | agree
  phone | [555-0126](phone) |

  - | can someone come and repair my tumble dryer | request

  - | tacos for [5](partySize) [friday](date) | taco.addReservation
  time | when's happy hour? | ask_business
  time | [5:30](time) then |
  guestName | [Xiomara](guestName) |
  note | [it's Ben's last day, bring the sombrero](note) |
  confirm | si | agree

  - | Builders are in for a month so we need a [two bedroom](layout=two_bed) place from [4 May](start) to [1 June](end) | quay.bookApartment
  adults | [2](adults), with [2](children) little ones |
  #pets allowed | Can't leave the cat behind | agree
  booker | [Hannah Oyelowo-Price](booker). [We'd need a stair gate](+note) |
  confirm | Knowing builders, make it [8 June](end) |
  confirm | Yes, go for it | agree

  - | storage | vault.rentUnit attic.schedulePickup bagdrop.storeLuggage nimbus.rentUnit
  business | for actual stuff, not [Nimbus](!@nimbus) |
  business | [vault](@vault) |
  unit_size | [tiniest one, like a gym locker](unit_size=locker) |
  months | no idea how long yet, let me think | unsure
  months | say [3](months) |

  - | Kindly arrange pickup for [press only](service=ironing_only), clothes are already washed | suds.schedulePickup
  address | [B-204, Lakeview Residency](address) |
  collection | [Today](collection) evening [7](collection), and return by [Sunday](delivery) [11 am](delivery) |
  careInstructions | [Two silk sarees are there, low heat only](careInstructions) |
  name | [Sudha Iyengar](name) |
  confirm | Return should be [Saturday](delivery), not [Sunday](!delivery) | refuse

  - | why do socks always vanish, I've got 11 odd ones | chat

  - | [duvet](garments=duvet) and the lounge [curtains](garments=curtains) need cleaning | kim.bookCleaning suds.schedulePickup || and book [La Paloma](@taco) for [2](partySize) [tonight](date) | taco.addReservation
  drop_off | [Mon](drop_off) |
  ready_by | no hurry, whenever they're done | indifferent
  customer | [Olly Fairbairn](customer) |
  confirm | leave the [curtains](!garments=curtains), can't get them off the rail |

  - | I have my late father's oil paintings to store and they [mustn't get damp or cold](#climate controlled). | vault.rentUnit attic.schedulePickup
  insured_value | They were valued at [£18,000](insured_value). |
  unit_size | He painted until he was 91, every morning from 6. | chat
  unit_size | A [small](unit_size=small) one will suffice. |
  other_info | [I shall need help lifting them from the car](other_info) |
  full_name | My sister has telephoned to say she'll hang them all at hers. I'm sorry to have troubled you. | cancel

  - | hello, i am [Aurélien](+me) | greet
  - | i search a place for let [my backpack](bags) during i visit the city | bagdrop.storeLuggage
  drop_time | at [9h30](drop_time) |
  collect_time | until [17h](collect_time), [tomorrow](day) |
  email | for what you need the mail? | ask_why
  email | ok [aurelien.p@example.com](email) |

  - | do you buy second hand furniture, I've a unit full | request

  - | [Suds](@suds) pickup [tues](collection) [8pm](collection), [wash + iron](service=wash_and_iron), [no softener](softener=false) | suds.schedulePickup
  address | [1500 Fulton St apt 4R](address) |
  delivery | [thurs](delivery) [7am](delivery). [hang the shirts, dont fold em](+note) |
  name | [deshawn](name) |
  confirm | bet | agree

  - | Can you come and take away a [mattress](bulkyItems=mattress), a [sofa](bulkyItems=sofa) and about [20](boxCount) boxes and hold on to them for me | attic.schedulePickup
  pickupSlot | [the 3rd](pickupSlot) at [ten](pickupSlot) |
  returnDate | haven't a clue, leave that blank | skip
  lastName | [Winters](lastName) |
  firstName | [Gail](firstName) |
  confirm | sold the [sofa](!bulkyItems=sofa) this morning so that's off, and it's more like [25](boxCount) boxes |
  confirm | right | agree

  - | What are the gate hours at [Vault](@vault)? | ask_business

  - | [wedding dress](garments=dress) cleaning, and can you [take the hem up](#alterations) too | kim.bookCleaning
  ready_by | my daughter's wearing it on the 21st so by [the 14th](ready_by) |
  drop_off | I wore it in 1992, I was a size 10 then | chat
  drop_off | [this Saturday](drop_off) |
  starch | [none](starch=none), it's silk |
  customer | [Bernadette Quill](customer). [Some of the pearl buttons are loose](+note) |

  - | need [2TB](gigabytes) cloud backup for a team of [7](users) | nimbus.rentUnit
  billing | [month to month](billing=monthly) |
  email | IT just told me we already get 5TB with our office licence. disregard | cancel

  - | giving my 14 days notice on the lock-up | vault.giveNotice
  unit_no | [112](unit_no), out by [Nov 30](move_out) |
  reason | [you put the price up twice in one year](reason) |
  confirm | hang on it's [121](unit_no) | refuse
  confirm | yes | agree
  done | can [Attic](@attic) take my stuff instead | attic.schedulePickup

  - | is there a coin launderette where I can do it myself | request

  - | [studio](layout=studio) for a work trip, [Monday](start) for [4 nights](end), [somewhere I can cook](#kitchenette) | quay.bookApartment
  adults | [1](adults) |
  children | ha, no, that's the whole point of the trip | refuse
  booker | [Emeka Obi](booker) |
  confirm | The [check-in](start=?) might be wrong | refuse
  start | Yes it's [Sunday](start) I travel |

  - | you picked up my washing on Monday and it's now Thursday, where is it | suds.orderStatus
  ticket | hang on, it's on the fridge | unsure
  ticket | [S-77-204](ticket) |
  notify | no more texts, just bring it back | refuse

  - | um hi yes I've got a load of stock for my online shop and it's taken over the spare room and the hall and I need a [big](unit_size=large) unit [I can get into at any hour](#24-hour access) | greet vault.rentUnit
  site | the one down by the [harbour](site=harbour) |
  move_in | [first of next month](move_in) for [twelve](months) months |
  padlock | yeah chuck one in | agree
  full_name | [Roisin Mc Ateer](full_name) and [I'll be getting pallet deliveries there](+note) |
  confirm | could I start on [the twenty eighth](move_in) instead |

  - | what is it you can do | ask_abilities

  - | [dry cleaning](service=dry_clean) collected from my office please | suds.schedulePickup
  address | [Floor 9, Coat and Badge House](address) |
  collection | one moment, I want to get the dinner booking in before I forget, [8](partySize) people | taco.addReservation
  date | [Wednesday](date), [7pm](time) |
  guestName | OK, laundry again | resume suds.schedulePickup
  collection | [noon](collection) [tomorrow](collection) |

  - | left luggage [sat](day) [11](drop_time)-[4](collect_time) [2](bags) bags | bagdrop.storeLuggage
  email | [gigtrip@example.com](email), [one of them is a guitar so please don't stack it](+note) |
  confirm | make pickup [5](collect_time) |
  confirm | ace | agree
  done | nah thats it cya | refuse goodbye

  - | I need my carpets shampooed | request

  - | [ten](pieces) [dress shirts](garments=shirts), [heavy starch](starch=heavy) | kim.bookCleaning suds.schedulePickup
  drop_off | I'll swing by [tomorrow](drop_off), need them [Monday](ready_by) |
  customer | [Judge Harlan Boone](customer) |
  remarks | Nothing special, don't worry about that | refuse
  confirm | Go [light](starch=light) on second thought, last batch could stand up by itself |
  confirm | That'll work | agree
  done | Give Mrs. Kim my best, nobody presses a collar like her | thank

  - | table [on the patio](#outdoor seating) [sunday](date) [1ish](time) | taco.addReservation
  partySize | [both of us and the grandparents](partySize) |
  guestName | [Villanueva](guestName), [abuela needs a chair with arms](+note) |
  confirm | grandpa has come down with flu, we'll do it another time | cancel

  - | are you a robot or what | ask_bot

  - | want my [skis](bulkyItems=skis) out the flat till [december](returnDate), [as long as you come get them for free](#free collection) | attic.schedulePickup vault.rentUnit
  boxCount | [0](boxCount), its only the skis |
  address | did 9 days in val thorens in feb, unreal snow | chat
  address | [7 Box Tree Mews](address) |
  mobile | i want a laundry pickup after this btw | later suds.schedulePickup
  mobile | [07700 900733](mobile) |

  - | laundry | suds.schedulePickup kim.bookCleaning
  business | got anything other than those two | others
  #eco detergent | don't mind what you use | indifferent
  service | sorry, missed that | repeat
  service | [a regular wash, no ironing](service=wash_and_fold) |

  - | How much per week is a large unit at the Eastgate site? | ask_business
  - | Hm. I'll take a [medium](unit_size=medium) at [Eastgate](site=eastgate) from [Saturday](move_in) | vault.rentUnit
  months | [Half a year](months) |
  insured_value | Don't bother with insurance, it's all junk | skip
  full_name | Come to think of it I've no car to get it there. Scrap the unit, have the collection people fetch my [15](boxCount) boxes | cancel attic.schedulePickup
  address | [90 Harbour Street](address) |

  - | my mum ran a launderette for 30 years, I can still smell the powder | chat

  - | sign me up for [Nimbus](@nimbus), [100 gigs](gigabytes), [monthly](billing=monthly) | nimbus.rentUnit
  users | [me and my flatmate](users) |
  email | [kai@example.com](email) |
  confirm | undo that email | undo
  email | [kai.work@example.com](email) |
  confirm | lgtm | agree

  - | need a flat for a few nights, landlord's fumigating | quay.bookApartment
  start | [the 10th](start) thru [the 13th](end), [any layout](layout=*) |
  adults | [three](adults) of us |
  booker | what did I put for the dates | ask_progress
  booker | [Sunny Dhillon](booker) |
  confirm | nah | refuse
  change | only [two](adults), Jas is staying at his girlfriend's |

  - | my winter [coat](garments=coat) smells of bonfire | kim.bookCleaning suds.schedulePickup
  business | I'll go to [Mrs Kim](@kim) |
  drop_off | [Thursday](drop_off), not [Wednesday](!drop_off) as she's shut |
  ready_by | label says machine washable! I'll do it at home | cancel

  - | I lost the key to my storage unit, can someone cut the lock | request

  - | close my unit [A3](unit_no) on [the 15th](move_out) | vault.giveNotice || and get me a [locker](unit_size=locker) from [the 15th](move_in) instead | vault.rentUnit
  reason | [downsizing to something smaller](reason) |
  confirm | Exactly | agree

  - | I run an Airbnb and need [8kg](weight_kg) of sheets done and [back within 24 hours](#next-day return) | suds.schedulePickup
  service | [washed and pressed](service=wash_and_iron) |
  collection | Guests leave at 10 so [10.30](collection) on [Sunday](collection). [The key safe is left of the door](+note) |
  softener | Does it cost extra? | ask_business
  softener | Why not, guests like the smell | agree
  name | I've given you the wrong property's details, begin again please | restart

  - | can we dump our [4](bags) rucksacks for the afternoon | bagdrop.storeLuggage
  collect_time | we've walked 96 miles since last Saturday, my feet are ruined | chat
  collect_time | back for them by [quarter to 7](collect_time) |
  drop_time | [1](drop_time) |
  confirm | its [5](bags), Hamish has caught up |

  - | Any update on order [30918](ticket)? My number is [07700 900562](phone) | suds.orderStatus
  notify | Oh, that's the doorbell, it's your driver with it now | cancel

  - | Reservation at the Mexican place, under [Dr Salah](guestName) | taco.addReservation
  date | [the 22nd](date) at sunset, so about [8:10](time) |
  partySize | [Twelve](partySize). [We'll be breaking our fast so please have water and dates on the table](+note) |
  confirm | Yes, with many thanks | agree thank

  - | do you store caravans over winter | request

  - | i want to end my contract with [vault](@vault) | vault.giveNotice
  move_out | [friday](move_out) |
  unit_no | wait if i leave friday ive got nowhere for the drum kit. ill keep it another month | cancel

  - | much appreciated, have a nice evening | thank goodbye

  - | Getting deployed for [nine](months) months and need to stash everything from a one bedroom apartment | vault.rentUnit attic.schedulePickup
  #climate controlled | It's Texas, so you'd better believe it | agree
  unit_size | nothing [small](!unit_size=small), I've got a sectional |
  unit_size | [large](unit_size=large) |
  insured_value | ballpark [$7,500](insured_value) |
  other_info | [My brother Luis will have the second key](other_info) |
  confirm | Affirmative, except it's [ten](months) months now |
  confirm | Roger that | agree

  - | got 14 muddy football shirts that want [washing](service=wash_and_fold) before the weekend | suds.schedulePickup
  address | [The Clubhouse, Rec and Social, Park Lane](address) |
  collection | we lost 5-1 on Sunday, don't ask | chat
  collection | [tonight](collection), [half six](collection) |
  careInstructions | [cold wash or the numbers peel off](careInstructions) |
  name | [Coach Mackie](name) |
  confirm | the [pickup time](collection=?) is too early now I think of it | refuse
  collection | [8](collection) |

  - | I am go back to my country for summer, you can keep my things? is [four](boxCount) box | attic.schedulePickup vault.rentUnit
  pickupSlot | [June 12](pickupSlot) in [2 pm](pickupSlot) |
  firstName | [Thandeka](firstName) is first name, [Dlamini](lastName) is family |
  bulkyItems | no big things, only box | refuse
  returnDate | [1 October](returnDate). [One box have glass inside, please careful](+note) |
  confirm | sorry, [five](boxCount) box, I buy too many book | refuse
  confirm | now is good, thank you | agree thank

  - | [tux](garments=suit) and an [evening gown](garments=dress) to be cleaned, [2](pieces) items | kim.bookCleaning suds.schedulePickup
  ready_by | We sail on the 9th, so [the 7th](ready_by) at the latest |
  customer | Might as well do my [overcoat](garments=coat), making [3](pieces) | add
  customer | [Lionel Summers](customer) |
  confirm | It's our 4th cruise, we're getting quite addicted | chat
  confirm | Yes, that's as it should be | agree

  - | my parents are visiting from Seoul and won't fit in my place, any aparthotel free [Sept 3](start) to [Sept 17](end) | quay.bookApartment
  layout | [separate bedroom, just the one](layout=one_bed) |
  booker | is there a washing machine in the room | ask_business
  booker | [Grace Yoon](booker), and [a firm mattress for my dad's back please](+note) |
  confirm | mum says a hotel is an insult and they'll take my bed. so that's decided | cancel

  - | got a job interview and I don't want to walk in dragging [a suitcase](bags), anywhere I can put it on [Tuesday](day) | bagdrop.storeLuggage
  drop_time | it's at 2, so [1.15](drop_time) |
  collect_time | no clue how long they'll keep me, hmm | unsure
  collect_time | put [four thirty](collect_time) |
  confirm | what if I came at [12.45](drop_time) to be safe |
  confirm | great, wish me luck | agree

  - | do you hire out table linen for parties | request

  - | running out of room for my video files, what cloud plans can I sign up to | nimbus.rentUnit
  gigabytes | [750](gigabytes), paid [annually](billing=yearly) |
  users | never mind extra accounts, it's [only me](users) |
  confirm | ship it | agree

  - | margaritas and dinner for [seven](partySize), [Cinco de Mayo](date) | taco.addReservation
  time | last year we waited 2 hours, never again | chat
  time | [6](time) sharp, for [Brooke](guestName) |
