plumber | plumbing | heating engineer:
  fields:
    fixture | job_type | appliance: [choice, "What needs work | The faulty fixture", "tap = faucet, mixer | toilet = loo, cistern, ~it won't flush | boiler = water heater, furnace, ~there's no hot water | drain = sink, plughole, ~the water won't go down | shower | pipe = pipework", "it's the {} | the {} is playing up | a problem with the {} | for my {} | our {} is leaking"]
  near: "how do I become a plumber | is tap water safe | my uncle fitted our bathroom | Mario is a plumber | tap the button twice"
  ops:
    book_plumber | createCallout | requestRepair: ["Book a plumber | Request a plumbing call-out", "fixture problem urgent date part_of_day street postcode name phone", "I need a plumber | my {fixture=tap:tap} won't stop dripping | {problem:there's water coming through the ceiling} | can someone fix my {fixture} on {date} | the {fixture=toilet:toilet} is blocked | send someone to {street}, the {fixture} is broken | we've got a leak | {problem:the radiators are stone cold} | could you come out {date} {part_of_day}"]
    book_boiler_service | scheduleAnnualService: ["Book an annual boiler service | Schedule a gas safety check", "date street name", "my boiler's due its yearly service | I need a gas safety certificate | annual check on {date} | routine furnace tune-up at {street} | nothing's wrong, it just needs servicing | landlord gas inspection please"]
    cancel_callout | cancelJob: ["Cancel a call-out | Cancel a booked job", "reference", "cancel the plumber | I fixed it myself so don't come | call off job {reference} | the leak stopped, no need for the visit | we don't need the engineer now | stand the plumber down"]
electrician | electrical services:
  fields:
    job | work_type: [choice, "Kind of electrical work | The job", "sockets = outlets, plug points | lighting = lights, downlights | fuse_box = fuse box, consumer unit, breaker panel | rewire = rewiring | inspection = safety check", "it's the {} | for {} | I need {} done | new {}"]
  near: "who discovered electricity | my electric bill is huge | turn on the lamp"
  ops:
    book_electrician | createJob: ["Book an electrician | Request electrical work", "job problem urgent when street phone", "I need a sparky | {problem:the power keeps tripping} | can you do {job} at {street} | half the house has no electricity | electrician for {when} | there's a burning smell from the wall switch | someone to fit {job}"]
    get_quote | requestEstimate: ["Get a quote for electrical work | Request an estimate", "job bedrooms postcode email", "how much for {job} | quote to {job=rewire:rewire} a {bedrooms} bed house | what would you charge | I'd like an estimate sent to {email} | ballpark price before I commit | can you price up a job in {postcode}"]
cleaning | house cleaning | maid service:
  fields:
    clean_type | service: [choice, "Type of clean | Cleaning service", "standard = regular, basic, general | deep = thorough, spring, ~top to bottom | end_of_tenancy = end of tenancy, move-out, ~I need my deposit back | carpet = rug | after_builders = after builders, post-renovation", "a {} clean | {} cleaning | the {} one"]
    supplies | bring_supplies: [boolean, "Whether the cleaner brings supplies | Cleaning products needed", "bring your own products | I don't have any supplies | they'll need to bring a vacuum", "I have all the products | use my stuff | no need to bring supplies"]
  near: "how do I get rid of limescale | clean up my inbox | which hoover is best | I tidied all morning"
  ops:
    book_cleaning | scheduleClean: ["Book a cleaner | Schedule a home cleaning", "clean_type bedrooms bathrooms hours frequency date time street supplies instructions", "I need a cleaner | my flat is a tip | {clean_type} clean on {date} at {time} | {bedrooms} bed {bathrooms} bath house needs cleaning | someone for {hours} hours {frequency} | can you clean {street} | the in-laws are coming and the place is filthy | housekeeper wanted"]
    skip_visit | skipClean: ["Skip one cleaning visit | Miss a scheduled clean", "date", "skip the clean on {date} | no cleaner {date:this week} | we're away so miss one visit | don't come {date}, back to normal after | skip my next cleaning | give {date:this week} a miss"]
    rate_cleaner | submitRating: ["Rate a cleaner | Give feedback on a clean", "stylist rating feedback", "I want to rate my cleaner | give {stylist} {rating} stars | feedback on the last clean | {stylist} did a great job, pass it on | the clean was poor and I want to say so | leave a review"]
locksmith | locks and keys:
  fields:
    lock | lock_location: [choice, "Which lock | What is locked", "front_door = front door, main door | back_door = back door, patio door | car = vehicle | safe | garage", "the {} | it's my {} | for the {}"]
  near: "I'm locked out of my email | what key is this song in | lock the screen"
  ops:
    emergency_entry | requestLockout: ["Get let in after a lock-out | Emergency locksmith", "lock street name phone", "I'm locked out | the key snapped in the {lock} | I've shut my keys inside | can't get into {street} | need a locksmith now | the door slammed behind me"]
    change_locks | replaceLock: ["Have locks changed | Replace a lock", "lock quantity date street", "I want the locks changed | new lock on the {lock} on {date} | my ex still has a key | replace {quantity} locks at {street} | just moved in and want fresh locks | upgrade my deadbolt"]
gardening | landscaping | lawn care:
  fields:
    jobs | tasks: [choice list, "Garden jobs | Work to be done", "mowing = lawn cutting, grass cutting | hedges = hedge trimming | weeding | pruning = tree work | leaves = leaf clearing | planting", "{} | I need {} | some {} | mostly {}"]
    waste | remove_waste: [boolean, "Whether to take the waste away | Green waste removal", "take the cuttings away | please remove the waste | haul it off afterwards", "leave the clippings | I'll compost it | no waste removal"]
  near: "when do tulips flower | what's a hedge fund | I love sitting in the garden"
  ops:
    book_gardener | scheduleYardWork: ["Book a gardener | Schedule garden work", "jobs size waste date frequency street", "I need a gardener | the garden's a jungle | {jobs} on {date} | can someone do my yard {frequency} | the grass is up to my knees | {jobs} at {street} please"]
pest control | exterminator:
  fields:
    pest | pest_type: [choice, "The pest | What the infestation is", "mice = a mouse | rats | wasps = hornets, a wasp nest | bedbugs = bed bugs | ants | cockroaches = roaches | moths", "we've got {} | it's {} | {} everywhere | a problem with {} | I keep seeing {}"]
    room | location_in_home: [text, "Where in the property | Room affected", "kitchen | loft | basement | spare bedroom | garage | attic | under the floorboards", "in the {} | mostly the {} | up in the {}"]
  near: "there's a bug in my code | my mouse needs batteries | are bees endangered"
  ops:
    book_treatment | requestExtermination: ["Book pest treatment | Get rid of pests", "pest room property_type date street phone", "we have {pest} in the {room} | I need an exterminator | something's scratching in the walls | get rid of {pest} at {street} | pest control on {date} | I keep waking up with bites"]
removals | movers | moving company:
  fields:
    packing | packing_service: [boolean, "Whether packing is included | Packing service", "pack for us too | with packing | we need everything boxed up", "we'll pack ourselves | no packing | it's all boxed already"]
    floor | floor_number: [integer, "Which floor you are on | Floor", "@1-12", "on floor {} | we're {} floors up | level {}"]
  near: "that film was moving | move my meeting | where should I live | remove my account"
  ops:
    book_move | createMove: ["Book a house move | Hire movers", "old_address new_address date bedrooms floor packing name phone", "we're moving house | movers from {old_address} to {new_address} on {date} | I need a van and two strong people | shift a {bedrooms} bedroom flat | moving to {new_address}, currently at {old_address} | help me relocate on {date}"]
    order_boxes | buyPackingBoxes: ["Order packing boxes | Buy moving supplies", "quantity size street", "I need {quantity} boxes | send some {size} cartons to {street} | got any packing materials | order bubble wrap and boxes | we've run out of things to pack into | moving boxes please"]
self storage | storage units:
  near: "my phone storage is full | how do I store apples | what's cloud storage"
  ops:
    rent_unit | reserveUnit: ["Rent a storage unit | Reserve storage space", "size start_date city insurance name email", "I need somewhere to keep my furniture | a {size} unit from {start_date} | storage in {city} | I've too much stuff and no room | rent a lock-up | reserve a unit for {name}"]
    give_notice | vacateUnit: ["Give notice on a unit | End a storage rental", "reference end_date", "I'm emptying my unit | give notice for {end_date} | end my storage contract | I'll be out of {reference} by {end_date} | don't need the lock-up any more | stop my rental"]
appliance repair | white goods:
  fields:
    appliance | device: [choice, "The appliance | What is broken", "washing_machine = washing machine, washer | dishwasher | fridge = refrigerator, freezer | oven = cooker, stove | dryer = tumble dryer | microwave", "my {} | it's the {} | for a {} | our {}"]
    brand | make | manufacturer: [text, "Brand | The manufacturer", "Bosch | Samsung | Whirlpool | Miele | LG | Hotpoint | Beko | GE", "it's a {} | made by {} | the brand is {} | a {} one"]
    warranty | under_warranty: [boolean, "Whether it is under warranty | Still guaranteed", "it's under warranty | still in guarantee | the warranty hasn't run out", "the warranty has expired | out of guarantee | no warranty"]
  near: "what temperature should a fridge be | I want to buy a new oven | how do I wash wool"
  ops:
    book_repair | createRepairVisit: ["Book an appliance repair | Send an engineer", "appliance brand problem warranty date street", "my {appliance} has packed up | {brand} {appliance} needs fixing | the {appliance=washing_machine:washer} won't spin | engineer on {date} please | my {appliance} is faulty, {problem} | can you mend a {brand}"]
    repair_status | getRepair: ["Check on a repair | Repair progress", "reference", "has the part come in | when's the engineer due | any update on {reference} | is my machine fixed yet | what's happening with my repair | chase job {reference}"]
painter and decorator | handyman | home improvement:
  fields:
    rooms_to_paint | spaces: [text list, "Which rooms | Rooms to decorate", "the hallway | the kitchen | the lounge | the master bedroom | the stairs | the nursery | the bathroom", "{} | for {} | in {} | just {}"]
    job | job_description: [free_text, "What needs doing | Describe the job", "put up 3 shelves | assemble a wardrobe | stop a door from sticking | mount the TV | fix the back gate | reseal the bath | hang a mirror and change 2 bulbs", "to {} | I need someone to {} | the job is to {} | can he {}"]
  near: "who painted the Mona Lisa | what colour goes with grey | that's handy"
  ops:
    quote_painting | requestPaintQuote: ["Get a quote for painting | Request a decorating estimate", "rooms_to_paint colour budget postcode email", "I want {rooms_to_paint} painted | quote for decorating | how much to do {rooms_to_paint} in {colour} | the walls need freshening up | looking for a decorator in {postcode} | price for repainting, max {budget}"]
    book_handyman | createOddJob: ["Book a handyman | Get odd jobs done", "job hours date time street", "I need a handyman | can someone {job} | odd jobs on {date} at {time} | I'm hopeless at DIY and need a hand | {hours} hours of small repairs | send somebody to {street} to {job}"]
roofing | window cleaning | gutters:
  fields:
    storeys | floors: [integer, "Number of storeys | Height of the building in floors", "@1-4", "{} storeys | it's {} floors | a {} story house"]
    inside | include_interior: [boolean, "Whether to clean the inside too | Interior windows", "inside as well | both sides | do the insides too", "outside only | just the exterior | not the insides"]
  near: "my Windows laptop crashed | prices are through the roof | I'd like a window seat"
  ops:
    inspect_roof | bookRoofSurvey: ["Book a roof inspection | Have a roof looked at", "property_type storeys urgent date street", "some tiles blew off | my roof leaks when it rains | roofer on {date} | can you check the roof at {street} | there's daylight in the attic | shingles need looking at"]
    clean_windows | bookWindowClean: ["Book window cleaning | Have the windows washed", "storeys inside frequency street", "my windows are filthy | window cleaner {frequency} | wash the glass at {street} | I can hardly see out | add me to your window round | windows on a {storeys} storey house"]
garage | car repair | auto service | mechanic:
  fields:
    make | vehicle | car_model: [text, "Make and model | The vehicle", "Ford Focus | Toyota Corolla | VW Golf | Honda Civic | BMW 320d | Nissan Leaf | Kia Sportage | Subaru Outback | Fiat 500", "it's a {} | for my {} | I drive a {} | on a {}"]
    work | service_type: [choice, "Work needed | Type of service", "mot = MOT, annual inspection, roadworthiness test | full_service = full service, major service | oil_change = oil change, oil and filter | brakes = brake job, ~it squeals when I stop | tyres = tire change, new tyres | diagnostic = ~the engine light is on", "a {} | for an {} | it needs {} | it's due its {}"]
    mileage | odometer: [integer, "Current mileage | Miles on the clock", "@8000-160000", "{} miles | it's done {} | mileage {} | {} on the clock"]
    courtesy_car | loaner: [boolean, "Whether a courtesy car is needed | Loan car", "I'll need a courtesy car | can I borrow a car meanwhile | with a loaner", "no courtesy car | I'll wait there | I can get a lift home"]
  near: "what's the fastest car | I'm clearing out my garage | I'm tired | how does a clutch work"
  ops:
    book_service | createWorkOrder: ["Book a car in | Schedule a vehicle service or repair", "make year plate work mileage courtesy_car date time name", "my car needs a {work} | book my {make} in on {date} | there's a knocking from the engine | {work} for {plate} | can you look at a {year} {make} at {time} | I need a mechanic | the car's pulling to one side"]
    request_recovery | roadsideAssistance: ["Request breakdown recovery | Get roadside help", "pickup plate passengers phone", "I've broken down | I need a tow from {pickup} | flat tyre and no spare | stranded with a dead battery | send a recovery truck for {plate} | the car died on the motorway"]
    is_car_ready | getJobStatus: ["Check whether the car is ready | Job status", "plate", "is my car ready | did {plate} pass | can I collect the car yet | how's the repair going | have you finished with my motor | when will it be done"]
car wash | valeting | detailing:
  fields:
    wash | package: [choice, "Wash package | Level of valet", "exterior = outside only, quick wash | interior = inside only, vacuum | full = inside and out, the works | ceramic = ceramic coating", "{} | the {} package | just {} | give it {}"]
  near: "do I need to wash rice | give me more detail | will it rain on my clean car"
  ops:
    book_wash | scheduleValet: ["Book a car wash | Schedule a valet", "wash plate when place", "my car's filthy | car wash {when} | {wash} valet for {plate} | can you clean the car at {place} | the kids have trashed the back seats | I want it detailed"]
laundry | dry cleaning | tailor:
  fields:
    garments | items: [text list, "The garments | Items to be cleaned", "a suit | shirts | a wedding dress | a wool coat | curtains | a silk blouse | trousers | a duvet", "{} | I've got {} | it's {} | for {}"]
    collect_date | pickup_date: [date, "When we collect | Collection day", "@date", "collect on {} | pick up {} | fetch it {} | come for it on {}"]
    back_date | delivery_date: [date, "When we bring it back | Return day", "@date", "back by {} | return it on {} | deliver {} | I need it back {}"]
    alteration | work: [choice, "The alteration | Sewing needed", "hem = shortening, taking up | take_in = taking in, ~it's too baggy | let_out = letting out, ~it's too tight | zip = a new zipper", "it needs {} | {} please | for {}"]
  near: "what is money laundering | what does this care label mean | does this suit me"
  ops:
    schedule_pickup | createLaundryOrder: ["Schedule a laundry collection | Order dry cleaning", "garments collect_date back_date street notes", "I need {garments} dry cleaned | pick up my washing on {collect_date} | collect {collect_date} and return {back_date} | I've no clean clothes left | laundry from {street} | I spilled wine on {garments}"]
    book_alteration | requestTailoring: ["Have clothes altered | Book a fitting", "garments alteration due_date name", "my {garments:trousers} are too long | can you alter {garments} by {due_date} | I need a tailor | {garments}, needs {alteration} | book a fitting for {name} | this jacket doesn't fit, can you adjust it"]
phone repair | computer repair | tech support:
  fields:
    device | model: [text, "The device | Make and model of the device", "iPhone 13 | Galaxy S22 | MacBook Air | Pixel 7 | iPad | Dell XPS | ThinkPad | Nintendo Switch", "my {} | it's an {} | for a {} | on my {}"]
    fault | repair_type: [choice, "What is faulty | Type of repair", "screen = display, glass, ~it's all cracked | battery = ~it dies by lunchtime | charging_port = charging port, ~the cable won't stay in | water_damage = water damage, ~it fell in the bath | keyboard = keys", "the {} | it's the {} | needs a new {} | {} repair"]
    backed_up | has_backup: [boolean, "Whether the data is backed up | Has a backup", "it's all backed up | everything's in the cloud | I have a backup", "nothing's backed up | no backup | my photos are only on there"]
  near: "which phone should I get | what's your phone number for | screen the applicants"
  ops:
    book_device_repair | createTicket: ["Book a device repair | Get a phone or laptop fixed", "device fault backed_up date time email", "I {fault=screen:smashed} my phone | {device} needs a new {fault} | can you fix a {device} on {date} | my laptop won't turn on | repair slot at {time} | I dropped my {device}"]
    trade_in | valueDevice: ["Get a trade-in price | Sell an old device", "device year email", "what's my {device} worth | I want to sell my old phone | trade in a {year} {device} | do you buy used laptops | cash for my tablet | value my handset"]
waste | skip hire | junk removal:
  fields:
    junk | items: [text list, "What to take away | Items for collection", "a sofa | an old mattress | a fridge | rubble | a broken wardrobe | garden waste | a treadmill", "{} | it's {} | take {} | getting rid of {}"]
    on_road | needs_permit: [boolean, "Whether it goes on a public road | Road permit needed", "it'll be on the street | it has to go on the road | I'll need a permit", "it's going on my drive | on private land | no permit needed"]
  near: "that's rubbish | what a waste of time | can pizza boxes be recycled"
  ops:
    hire_skip | orderDumpster: ["Hire a skip | Rent a dumpster", "size start_date days on_road street", "I need a skip | {size} skip for {days} days | dumpster at {street} from {start_date} | skip hire please | we're gutting the kitchen and need a container | can you drop off a skip"]
    collect_junk | bookBulkyCollection: ["Have bulky items taken away | Book a junk collection", "junk date street", "can you take away {junk} | I need rid of some old furniture | bulky pickup on {date} | collect {junk} from {street} | clear out my shed | haul my junk"]
smart home | home automation:
  fields:
    room | zone: [choice, "The room | Which zone", "kitchen | bedroom | living_room = living room, lounge | bathroom | hallway = hall | office = study", "in the {} | the {} | for the {}"]
    power | on | state: [boolean, "Whether it is switched on | On or off", "on | switch it on | turn them on", "off | switch it off | kill them"]
    temperature | degrees | target_temp: [number, "Target temperature | Degrees", "@16-25 | 19.5 | 68 | 72", "to {} degrees | at {} | {} degrees | make it {}"]
    brightness | level: [integer, "Brightness in percent | Light level", "@5-100", "to {} percent | at {}% | brightness {}"]
  near: "what's the temperature outside | light reading suggestions | who invented the bulb"
  ops:
    set_lights | controlLight: ["Turn lights on or off | Control the lighting", "room power brightness colour", "turn {power=true:on} the {room} lights | lights {power=false:off} | dim the {room} to {brightness} percent | it's too dark in here | make the lamps {colour} | switch {power=false:off} the light in the {room}"]
    set_temperature | updateThermostat: ["Set the thermostat | Change the heating", "room temperature", "set the heating to {temperature} | I'm freezing, warm the house | {temperature} degrees in the {room} | turn the thermostat down | crank up the heat | cool the {room}"]
    get_temperature | readThermostat: ["Read the indoor temperature | Get the thermostat reading", "room", "how warm is it in the {room} | what's the thermostat on | is the heating running | current indoor temperature | what does the {room} sensor say | how cold is the house"]
