businesses:
  suds:
    title: Suds on Wheels
    domain: mobile car detailing
    tags: [waterless, open Sundays]
    operations:
      scheduleDetail:
        summary: Have your car detailed at home
        fields:
          package: "string! express, interior, showroom | Level of detail"
          vehicles: "integer! | Number of vehicles"
          date: "date! |"
          time: "time! | Arrival"
          street: "string! | Street address"
          city: "string! |"
          zip: "string! | ZIP code"
          waterAccess: "boolean! | Is there an outdoor spigot we can use"
          wax: "boolean | Add a hand wax"
          comments: "string |"
  mirror:
    title: Mirror Finish
    domain: car wash and detailing
    operations:
      reserveBay:
        summary: Leave your car with us for a wash and detail
        examples: [get my car cleaned]
        fields:
          body: "string! sedan, suv, pickup, minivan | Vehicle type"
          plate: "string! | License plate"
          day: "date! |"
          dropOffTime: "time! | When you leave the car"
          pickUpTime: "time! | When you come back for it"
          petHair: "boolean! | Is there pet hair to remove"
          shuttle: "boolean | Ride to work or home"
          customerName: "string! |"
  hook:
    title: Big Hook Towing
    domain: towing
    operations:
      requestTow:
        summary: Send a tow truck
        fields:
          trouble: "string! | What happened to the vehicle"
          tow_from: "string! | Address where the vehicle is"
          tow_to: "string! | Address it should go to"
          plate: "string! | Plate"
          riders: "integer! | People riding in the truck"
          rolls: "boolean! | Does the vehicle roll and steer"
          flatbed: "boolean | Flatbed wanted"
          member_id: "string | Auto club number"
  flame:
    title: Blue Flame Propane
    operations:
      orderCylinders:
        summary: Get propane cylinders delivered
        fields:
          size: "string! grill, forklift, camper | Cylinder type"
          count: "integer! | Full cylinders wanted"
          empties: "integer | Empty cylinders to take back"
          deliveryDate: "date! |"
          window: "string! morning, afternoon, evening | Delivery window"
          address1: "string! | Address line 1"
          town: "string! |"
          postalCode: "string! |"
          hookup: "boolean | Driver connects the cylinder"
          driverNotes: "string |"
      reportIssue:
        summary: Report a problem with a cylinder or a delivery
        fields:
          description: "string! | The problem"
          orderNumber: "string! |"
          callbackDay: "date | When we may call"
          replace: "boolean! | Do you want a replacement sent"
  power:
    title: Details Details
    domain: pressure washing
    operations:
      scheduleDetail:
        summary: Have a driveway, deck or siding pressure washed
        fields:
          surface: "string! driveway, deck, siding, fence |"
          service_address: "string! | Address of the property"
          start_date: "date! | Earliest day"
          end_date: "date! | Must be finished by"
          sealant: "boolean! | Seal afterwards"
          owner: "string! | Homeowner"
          site_contact: "string | Who meets the crew"
  donut:
    title: Hole Lotta Love
    domain: donuts
    operations:
      orderBoxes:
        summary: Order boxes of donuts for pickup
        fields:
          flavor: "string! glazed, maple, jelly, assorted |"
          boxes: "integer! | Boxes"
          pickup_at: "date-time! | Pickup"
          ordered_by: "string! | Who is ordering"
          collected_by: "string | Who picks up"
          coffee: "boolean | Add a coffee carafe"
          lid_message: "string! | Written on the lid"
          promo: "string | Promo code"
conversations: |
  - | my car is disgusting, who can detail it | suds.scheduleDetail mirror.reserveBay
  street | [4410 Pecan Grove Dr](street), [Round Rock](city) [78664](zip) |
  package | [one](vehicles) [showroom](package=showroom), it's a 2019 with 80k on it |
  waterAccess | there's a hose bib right by the garage | agree
  time | [Saturday](date) at [1](time) |
  confirm | [2](time), not [1](!time) o'clock | refuse

  - | Book me in at Mirror Finish [Tuesday](day) | mirror.reserveBay
  dropOffTime | I'll leave it at [8](dropOffTime) and grab it around [4:30](pickUpTime) |
  plate | [7 kxr 219](plate) |
  petHair | two huskies. you do the math | agree
  confirm | [4:30](!pickUpTime) is gonna be more like [5:15](pickUpTime) |
  confirm | [I'll need a lift to the office after](shuttle=true) |

  - | [my truck died at a red light and won't crank](trouble) | hook.requestTow
  tow_from | take it to [Ruiz Auto, 900 S Main St, Tulsa](tow_to) from [2121 E 15th St, Tulsa OK 74104](tow_from) |
  riders | [me and my daughter](riders) |
  rolls | we pushed it to the curb just fine | agree
  plate | [jbw 482](plate) 😩 |

  - | need propane | flame.orderCylinders
  size | [two](count) [grill](size=grill) tanks and I've got [three](empties) dead ones to give back |
  address1 | [17 Quarry Hill Rd](address1) [Barre](town) [05641](postalCode) |
  deliveryDate | [Friday](deliveryDate) [afternoon](window=afternoon) |
  confirm | [3](!empties) was wrong, [4](empties) | refuse
  confirm | [have him attach it for me](hookup=true), my wrists are shot |

  - | The [deck](surface=deck) has gone green and slippery, can somebody blast it clean? | power.scheduleDetail
  service_address | [4410 Pecan Grove Dr, Round Rock, TX 78664](service_address) |
  start_date | has to be done by [June 14](end_date), any time from [June 3](start_date) |
  sealant | I don't want to be doing this again next year, so go for it | agree
  owner | my tenant [Kip](site_contact) will meet them, I'm [Lorraine Tsosie](owner) |

  - | donuts for the office [tomorrow](pickup_at) [7:30](pickup_at) | donut.orderBoxes
  boxes | [three](boxes) [assorted](flavor=assorted), there's 28 of us |
  ordered_by | [tariq](collected_by) is grabbing them but the order's mine, [jo nakamura](ordered_by) |
  lid_message | wait you write on the box? | ask_business
  lid_message | [Happy last day Glenn, traitor](lid_message) |
  confirm | [3](!boxes) → [4](boxes) |

  - | [The tank you dropped off yesterday hisses at the valve](description) | flame.reportIssue
  orderNumber | [bf 20 8841](orderNumber) |
  replace | well I can't cook on this one, can I | agree
  confirm | call me [Thursday](callbackDay) 📞 |

  - | I need a tow | hook.requestTow
  trouble | does it matter? just send someone | ask_why
  trouble | [hit a pothole and the front wheel is folded under](trouble) |
  rolls | not with the wheel like that it doesn't. how long till you get here? | refuse ask_business
  tow_to | I'm sitting at [55 Lakeshore Blvd, Erie](tow_from) |
  tow_to | my place, [1308 W 9th St, Erie PA 16502](tow_to) |
  riders | [only me](riders), the other 2 got an uber |

  - | can y'all come out and clean [2](vehicles) cars at [3](time) on [Sunday](date) | suds.scheduleDetail
  zip | [30316](zip). [Atlanta](city). [872 Ormewood Ave SE](street) |
  package | [express](package=express) 🚗💨 |
  waterAccess | it's a condo lot, nothing like that out there | refuse
  confirm | [4](time) instead of [3](!time) |
  confirm | do [interior](package=interior), [express](!package=express) won't touch the juice stains |

  - | do you guys sell tires | request

  - | Looking to get my [minivan](body=minivan) washed inside and out | mirror.reserveBay suds.scheduleDetail
  pickUpTime | I can bring it by at [9](dropOffTime) |
  pickUpTime | back for it at [noon](pickUpTime) |
  petHair | just kids, and they don't shed | refuse
  plate | it's a vanity plate, [mom x 5](plate) |
  confirm | not [9](!dropOffTime), [9:45](dropOffTime) | refuse

  - | [a](count) [camper](size=camper) cylinder to [Lot 22, 600 Pine Flat Rd](address1), [Sanger](town), [93657](postalCode) | flame.orderCylinders
  window | [tonight](deliveryDate; window=evening) if humanly possible 🥶 |
  confirm | this site has full hookups and still no heat, go figure | chat
  confirm | yep send it | agree

  - | quote me for power washing | power.scheduleDetail
  surface | the [driveway](surface=driveway), at [9 Old Post Rd, Rye NY](service_address) |
  end_date | you can begin [Monday](start_date) |
  end_date | wrap up by [the 27th](end_date) |
  sealant | we're repaving in a year so why bother | refuse
  confirm | [27th](!end_date), no sorry, [25th](end_date) | refuse

  - | [a](boxes) box of [maple](flavor=maple) donuts for [Sunday](pickup_at) at [9](pickup_at) | donut.orderBoxes
  lid_message | uh, what? | repeat
  lid_message | make the [9](!pickup_at) a [10](pickup_at), church runs long |
  lid_message | [Don't touch, these are Dad's](lid_message) |
  promo | [sweet 10](promo) |
  confirm | [throw in a jug of joe](coffee=true) |

  - | I have a complaint about my propane order | flame.reportIssue
  description | what kind of stuff do you need to know | ask_options
  description | [paid for three, driver left two](description) |
  replace | I'd sooner have my money back. Who handles refunds? | refuse ask_business
  orderNumber | receipt shows [BF 31 0072 A](orderNumber) |

  - | [Car's stuck in a ditch after I slid on ice, nobody's hurt](trouble). Need it hauled to [40 Depot St, Ludlow VT](tow_to) | hook.requestTow
  tow_from | outside [1175 Route 103, Mount Holly](tow_from) |
  riders | [my wife and I plus her mother](riders) |
  confirm | it's all wheel drive so [it has to go up on the deck of the truck](flatbed=true) |
  member_id | [429 118 7730 04](member_id) |

  - | Hi there, selling my Civic on the 30th and want it looking sharp | greet suds.scheduleDetail mirror.reserveBay
  city | we're in [Dayton](city), [233 Wroe Ave](street) |
  vehicles | just the [one](vehicles) |
  waterAccess | sure is, though the pressure's lousy. [Please don't block the neighbor's drive](+note) | agree
  confirm | [give the paint a coat of carnauba](wax=true) too |

  - | how often should you wax a car anyway | chat

  - | drop my [pickup](body=pickup) at [7](dropOffTime) pick it up at [3](pickUpTime) [thursday](day) for a detail | mirror.reserveBay
  customerName | its my brother dwaynes truck but im [cole hatcher](customerName) |
  petHair | the lab rides shotgun every day so | agree
  confirm | [3](!pickUpTime) no. [2](pickUpTime) | refuse
  confirm | [my girlfriend's driving me so I won't need your van](shuttle=false) |

  - | Warehouse is out of gas for the lifts, we need cylinders | flame.orderCylinders
  count | [eight](count) [forklift](size=forklift), we run 3 shifts |
  empties | [six](empties) going back |
  town | [2500 Industrial Pkwy Dock 4](address1), [Elkhart](town), [46516](postalCode) |
  window | [tomorrow](deliveryDate) [before lunch](window=morning) |
  confirm | scratch [8](!count), [10](count) |

  - | get the mildew off my [siding](surface=siding) between [the 10th](start_date) and [the 17th](end_date) | power.scheduleDetail
  site_contact | house belongs to me, [Ingrid Solheim](owner) |
  site_contact | my son [Anders](site_contact) |
  sealant | if it keeps the mildew away I'm sold. Does it smell much? | agree ask_business
  confirm | [12th](start_date) rather than the [10th](!start_date) |

  - | can I preorder donuts | donut.orderBoxes
  flavor | [two](boxes) [jelly](flavor=jelly) 🍩 |
  collected_by | I'm [Rosalind Achebe](ordered_by) and my assistant [Will](collected_by) will come by |
  lid_message | oh gosh I'm no good at these | unsure
  lid_message | Never mind, somebody already brought bagels | cancel

  - | tow from [300 Alder St, Portland 97204](tow_from) to [8125 SE Foster Rd](tow_to) | hook.requestTow
  trouble | sorry it's going to [8215 SE Foster Rd](tow_to), not [8125](!tow_to) |
  trouble | [clutch pedal went to the floor and stayed there](trouble) |
  rolls | in neutral it'll coast all day | agree
  plate | oregon tag, [614 mhd](plate) |
  confirm | [a regular wheel lift is plenty](flatbed=false) |

  - | I'd like Suds on Wheels for [three](vehicles) [interior](package=interior) jobs | suds.scheduleDetail
  street | [1 Bayberry Ct](street) [Cherry Hill](city) [08003](zip) |
  date | [the 11th](date), [10 am](time) 😎 |
  confirm | [3](!vehicles)? make that [2](vehicles), my son took his to college |
  confirm | we're taking the kids to the wax museum while you work | chat
  confirm | and [11](time) for the [10](!time) |

  - | [Your driver backed over my mailbox and drove off](description), order [bf 9 1265](orderNumber) | flame.reportIssue
  replace | the gas itself is fine, I don't need more of it | refuse
  callbackDay | [Monday](callbackDay) |
  confirm | [Monday](!callbackDay)'s bad actually, [Wednesday](callbackDay) | refuse

  - | anybody do oil changes at home | request

  - | good afternoon, I wish to leave my [sedan](body=sedan) for cleaning | greet mirror.reserveBay
  dropOffTime | I shall return for it at [two](pickUpTime), having left it at [half past ten](dropOffTime) |
  petHair | My Persian passed away last spring and I've vacuumed since | refuse
  plate | [H D L 6 0 9 3](plate) |
  customerName | Dr. Whitcomb referred me. I am [Eudora Finch](customerName). |
  confirm | [Might someone run me home in between](shuttle=true)? |

  - | grill ran out mid burger, send [a](count) tank | flame.orderCylinders
  postalCode | [85281](postalCode) and the street's [1019 S Una Ave Apt 3](address1) |
  deliveryDate | [this evening](deliveryDate; window=evening) 🍔🔥 |
  empties | [one](empties), the 20 pounder |
  confirm | [I can screw it on myself](hookup=false) |

  - | HOA is on my case about the stains on my [fence](surface=fence) | power.scheduleDetail
  start_date | their deadline is [May 1](end_date) |
  start_date | [April 20](start_date) on |
  service_address | [7702 Heron Landing Way Unit B Tampa FL 33615](service_address) |
  sealant | bare minimum to shut them up, nothing more | refuse
  confirm | it's really the [driveway](surface=driveway), I reread the letter and the [fence](!surface=fence) is fine |

  - | this is [benny ortiz](ordered_by) i need [five](boxes) boxes of [glazed](flavor=glazed) my cousin [lupe](collected_by) is picking up | donut.orderBoxes
  pickup_at | [sat](pickup_at) [6 am](pickup_at) |
  confirm | [6](boxes) not [5](!boxes) | refuse
  confirm | ill be at the coffee shop across town all morning anyway | chat
  lid_message | [Go Wildcats!](lid_message) 🏈 |

  - | [smoke started pouring out from under the hood on the highway](trouble) help | hook.requestTow
  riders | [four of us](riders) and 2 suitcases |
  rolls | I'd guess so, the tires and steering are fine. It's freezing out here by the way | agree chat
  member_id | [aa 7710 552](member_id) |
  confirm | [4](!riders) is down to [2](riders), my sister's coming for the kids |

  - | mobile detailer near me? | suds.scheduleDetail
  street | [58 W 400 N](street), [Provo](city), [84601](zip) |
  vehicles | [my car and my wife's](vehicles) |
  waterAccess | we've had it shut off for the winter | refuse
  package | [showroom](package=showroom) |
  confirm | go with [express](package=express), I just saw what [showroom](!package=showroom) costs |
  confirm | and [no polish or coating on top](wax=false) |

  - | something's off with the cylinder I got | flame.reportIssue
  description | how do you mean | repeat
  description | oh hang on, the knob just wasn't open. false alarm | cancel

  - | car wash appointment for an [SUV](body=suv), plate [ctr 55 81](plate) | mirror.reserveBay
  day | [Friday](day), in at [11](dropOffTime) out by [1](pickUpTime) |
  petHair | nope not a strand, we're all allergic. [Unscented products only](+note) | refuse
  confirm | [11](!dropOffTime) oughta be [10](dropOffTime) |
  confirm | my uncle worked on the space shuttle and he'd still lose his keys in this car | chat

  - | I want to set up a propane delivery to my mother's house | flame.orderCylinders
  address1 | She's at [N4821 County Road K](address1) in [Shawano](town) |
  count | [a pair](count) of [grill](size=grill) ones, she's 84 and still barbecues |
  window | [Wednesday](deliveryDate) [morning](window=morning) |
  confirm | [Afternoon](window=afternoon) please, she has dialysis in the [morning](!window=morning) |

  - | Details Details please, for a [deck](surface=deck) | power.scheduleDetail
  owner | [hyun-woo baek](owner) and the crew should ask for [marisol](site_contact) |
  service_address | [212 1/2 Elm St, Northampton, MA 01060](service_address) 🏠 |
  sealant | it's cedar, it's going to need it | agree
  end_date | from [Tuesday](start_date) thru [Saturday](end_date) |
  confirm | [Sat](!end_date)—no—[Fri](end_date) | refuse

  - | I'm on snack duty for soccer, thinking donuts | donut.orderBoxes
  boxes | 14 kids, 2 coaches, so [two](boxes) |
  pickup_at | [Saturday](pickup_at) [8](pickup_at) ⚽ |
  lid_message | can it just be blank? | ask_business
  lid_message | oh and [3](boxes) instead of [2](!boxes), parents always steal some |
  confirm | [nothing to drink](coffee=false), they're nine years old |

  - | can Big Hook move a car for me | hook.requestTow
  tow_from | it needs to end up at [66 Salvage Ln, Macon GA 31206](tow_to) |
  tow_from | right now it's behind [1490 Forsyth St, Macon](tow_from) |
  trouble | why, is it extra for some things? | ask_why
  trouble | [been parked six years and the engine is seized](trouble) |
  rolls | all four tires are flat and the brakes rusted solid | refuse

  - | who does boat detailing at the marina | request

  - | [express](package=express) wash at my house [tmrw](date) [5pm](time), [1](vehicles) car | suds.scheduleDetail
  city | [3316 n kedzie ave](street) [chicago](city) [60618](zip) |
  waterAccess | landlord lets us use the one in the alley. do i need to be home? | agree ask_business
  confirm | [5](!time) nah [6](time) | refuse

  - | [I was billed twice for the same propane delivery](description) | flame.reportIssue
  orderNumber | there are two emails, both say [bf 44 6019](orderNumber) 🙄 |
  replace | what would I do with another tank | refuse

  - | Can I leave my car somewhere to get cleaned while I'm at work | mirror.reserveBay
  pickUpTime | shift ends at 6 so [6:20](pickUpTime), and I'd hand over the keys at [8:40](dropOffTime) |
  body | [sedan](body=sedan), [8zzt 104](plate) |
  petHair | I foster cats, it's basically upholstered in it | agree
  confirm | put [SUV](body=suv), my husband's taking the [sedan](!body=sedan) that day |

  - | hello I need gas bottle for food truck | greet flame.orderCylinders
  size | [four](count) of [grill](size=grill) type, and take away [four](empties) old |
  town | [Paterson](town), zip is [07501](postalCode), street [190 Market St](address1) |
  confirm | the full ones not [4](!count), [5](count) | refuse
  confirm | [please driver put it on the stove line](hookup=true) |

  - | [dead battery and the jump didn't take](trouble), plate is [nmx 7 33](plate) | hook.requestTow
  tow_to | to the dealer at [5000 Auto Mall Dr](tow_to), from my driveway, [18 Juniper Loop, Bend](tow_from) |
  riders | [myself and a coworker](riders) |
  confirm | I used to drive a flatbed in the army, funny enough | chat

  - | We have a wedding in the yard on the 21st and the [driveway](surface=driveway) is covered in oil spots | power.scheduleDetail
  start_date | no sooner than [the 15th](start_date), no later than [the 19th](end_date) |
  sealant | might as well while they're out here | agree
  site_contact | ask for [Autumn](site_contact), she's the bride. The owner's me, [Ray Delacroix](owner) |
  confirm | change [19](!end_date) to [18](end_date) |

  - | half a dozen people coming for brunch, I want [one](boxes) box of donuts | donut.orderBoxes
  ordered_by | my husband [Sven](collected_by) will fetch it |
  ordered_by | [Priscilla Moon](ordered_by) |
  promo | [hole 2 go](promo) 🤑 |
  lid_message | what have other folks gone with? | ask_options
  lid_message | [Calories don't count on Sunday](lid_message) |

  - | get my work vans washed on site | suds.scheduleDetail
  vehicles | [six](vehicles) vans, 2 of them are pretty tall |
  zip | [Suite 140, 9800 Metric Blvd](street), [Austin](city), [78758](zip) |
  time | [7](time) on [Monday](date) |
  waterAccess | got three of them along the back wall | agree
  confirm | it's [5](vehicles), I said [6](!vehicles) but one's in the shop |

  - | tow truck asap | hook.requestTow
  trouble | idk what to even call it | unsure
  trouble | lol it just started. we're good, bye | cancel goodbye

  - | what's the difference between propane and butane | chat

  - | report a bad tank | flame.reportIssue
  orderNumber | [bf 12 3390](orderNumber), and ring me [Friday](callbackDay) |
  description | actually not [Friday](!callbackDay), [today](callbackDay) |
  description | [collar is bent so the regulator won't seat](description) |
  replace | the sooner the better, we've got a cookout | agree

  - | Is there a pressure washing outfit around | power.scheduleDetail
  service_address | Yeah it's [1600 Cottonwood Trl, Billings, 59105](service_address), the blue ranch |
  sealant | my brother-in-law does that part for beer | refuse

  - | spilled a gallon of milk in the back seat, need it shampooed | mirror.reserveBay suds.scheduleDetail
  plate | [gvp 0472](plate) 🤢 |
  dropOffTime | [1](dropOffTime) till [5](pickUpTime) |
  confirm | [2](dropOffTime), [1](!dropOffTime) is too tight |
  confirm | [I'll just wait in your lobby, no ride](shuttle=false) |

  - | order propane for [Monday](deliveryDate) [evening](window=evening) | flame.orderCylinders
  address1 | [88 Harbor View Ter](address1), [Gig Harbor](town) [98335](postalCode) |
  count | [a single](count) [camper](size=camper) bottle for our 24 footer |

  - | [Somebody sideswiped me and the fender is jammed into the tire](trouble) | hook.requestTow
  tow_from | parking garage at [410 S 4th St, Louisville, KY 40202](tow_from) |
  rolls | it makes a horrible noise and won't turn | refuse
  riders | [the three of us](riders) 🙏 |

  - | [2](boxes) boxes [assorted](flavor=assorted) donuts [friday](pickup_at) at [3](pickup_at) | donut.orderBoxes
  confirm | [3](!pickup_at) is no good, [2](pickup_at) | refuse
  confirm | [something hot to wash them down with](coffee=true) would be great |
  lid_message | huh, why would I need that | ask_why

  - | can someone come wash my Tesla in my driveway | suds.scheduleDetail
  street | city's [Irvine](city), zip [92612](zip) |
  street | [27 Whitman Court](street) |
  waterAccess | drought rules, we aren't allowed to run it | refuse

  - | [the cylinder that came this morning is half empty](description) | flame.reportIssue
  replace | a full one is all I'm asking for. [Leave it by the shed](+note) | agree
  orderNumber | [b f 80 114](orderNumber) |
