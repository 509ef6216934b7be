hotel | lodging | accommodation:
  fields:
    room_type | roomType | room | category: [choice, "Type of room | Which kind of room", "single = ~a room just for one | double = queen, king, ~one big bed | twin = two-bed, ~separate beds please | family = ~a room that fits the kids in with us | suite = penthouse, ~your grandest room", "a {} | a {} room | the {} | {} please | we'd like a {}"]
    smoking | smoking_room: [boolean, "Whether a smoking room is wanted | Smoking allowed", "a smoking room | I smoke | somewhere I can light up", "non-smoking | no smoking | we don't smoke | smoke free please"]
  near: "how do hotels get their stars | I want to work in hospitality | I didn't sleep well | is there room for improvement | who sang Hotel California"
  ops:
    book_room | createBooking | ReserveHotel: ["Book a hotel room | Reserve a stay | Make a room reservation", "check_in check_out room_type adults children rooms breakfast smoking name email notes", "I need a room | book a {room_type} from {check_in} to {check_out} | we need somewhere to stay on {check_in} | {rooms} rooms for {adults} adults and {children} kids | any vacancies {check_in} until {check_out}? | I need a bed for the night | can you put us up from {check_in} | arriving {check_in}, leaving {check_out}, {room_type} room | I'd like to stay with you | leaving on {check_out} and getting in on {check_in}, got a room? | reserve a {room_type} {breakfast=true:with breakfast} for {name} | I'm in town and have nowhere to sleep | do you have a {room_type} free from {check_in}, we'd leave on {check_out} | I've a conference and need accommodation | {check_in} to {check_out}, {adults} adults | hotel for {name} please, my email's {email} | we are {adults} adults with {children} children and need {rooms} rooms | I'd be checking out {check_out} after arriving {check_in} | looking to stay between {check_in} and {check_out} | can I get a {smoking=false:non-smoking} {room_type}"]
    modify_stay | updateReservation: ["Change the dates of a stay | Amend a room booking", "reference check_in check_out room_type", "I need to change my hotel dates | can we stay on until {check_out} | we're now arriving {check_in} | upgrade {reference} to a {room_type} | extend my stay | we have to leave a day early"]
    cancel_stay | cancelBooking: ["Cancel a room booking | Cancel a stay", "reference last_name", "cancel my room | our trip is off so we don't need the hotel | cancel booking {reference}, surname {last_name} | we won't be staying after all | release the room I reserved | call off my hotel reservation"]
    get_booking | retrieveReservation: ["Show a room booking | Retrieve a reservation", "reference", "what dates did I book | pull up reservation {reference} | is my room confirmed | which room type do I have | show me my hotel booking | did the reservation go through"]
guest house | bed and breakfast | inn:
  near: "how do I start a B&B | what's in a full English | my guests are staying too long"
  ops:
    reserve_stay | bookNights: ["Reserve a stay | Book nights at the guest house", "check_in nights party parking with_pets name phone", "{nights} nights from {check_in} | can {party} of us stay on {check_in} for {nights} nights | I'd like to book a room | got anything for {nights} nights | weekend away for {party} people | we'd like to stop over, {with_pets=true:with our dog} | need a place to crash on {check_in} | {party} people, {nights} nights, starting {check_in} | we'd like {nights} nights for {party} from {check_in} | is there a room going for {nights} nights, name's {name}"]
    check_availability | getVacancies: ["Check which rooms are free | See availability and rates", "check_in nights", "are you full on {check_in} | what would {nights} nights cost | just checking if there's space, not booking yet | what are your rates | show availability | which nights are still free"]
hotel services | concierge | front desk:
  fields:
    room_number | room: [integer, "Your room number | Room", "@101-620", "room {} | I'm in {} | to room {} | we're staying in room {}"]
    supplies | items | amenities: [choice list, "What to bring | Items needed", "towels = bath towels | pillows = another pillow | toiletries = shampoo, soap | iron = ironing board | blanket = duvet | cot = crib", "some {} | we need {} | bring {} | more {}"]
  near: "can I buy these sheets | I love this view | how old is the building"
  ops:
    request_housekeeping | createServiceRequest: ["Ask housekeeping for something | Request items for the room", "room_number supplies", "can we get {supplies} in room {room_number} | we've run out of {supplies} | send housekeeping up | the room needs cleaning | could you bring up {supplies} | can someone make up room {room_number}"]
    wake_up_call | scheduleWakeUp: ["Schedule a wake-up call | Set a morning call", "room_number time date", "wake me at {time} | I need a wake-up call | ring room {room_number} at {time} on {date} | don't let me oversleep | alarm call for {time} | I've an early flight, can reception ring me"]
    late_checkout | requestLateCheckout: ["Request a late check-out | Keep the room longer on the last day", "room_number time", "can we check out at {time} | late checkout please | we'd like a lie-in on our last day | could we keep room {room_number} until {time} | we don't want to leave so early | any chance of staying in the room till {time}"]
hostel | backpackers:
  fields:
    dorm | dorm_type: [choice, "Kind of dormitory | Room arrangement", "mixed = co-ed | female = women only, girls' | male = men only | private = ~I don't want to share", "a {} dorm | {} room | {} please"]
    beds | bunks: [integer, "Number of beds | Bunks needed", "@1-8", "{} beds | {} bunks | for {} of us"]
  near: "what should I pack for backpacking | are hostels safe | I need a new rucksack"
  ops:
    book_bed | reserveBunk: ["Book a bed in a dorm | Reserve hostel beds", "city dorm beds check_in nights email", "I need a bunk in {city} | {beds} beds in a {dorm} dorm for {nights} nights | cheap bed for {check_in}? | backpacking through {city} and need somewhere to sleep | book the hostel | got a dorm bed for {nights} nights"]
campsite | camping | holiday park:
  fields:
    pitch | pitch_type | unit: [choice, "Type of pitch | What you are staying in", "tent = ~we're under canvas | caravan = trailer | motorhome = campervan, RV | pod = cabin, glamping hut", "a {} | we've got a {} | for our {} | {} pitch"]
    electric | hookup | electric_hookup: [boolean, "Whether an electric hook-up is needed | Mains power at the pitch", "with electric | we need a hook-up | we'll want power", "no electric | we're off grid | don't need a hookup"]
  near: "how do I put up a tent | which sleeping bag is warmest | will it rain in the hills"
  ops:
    book_pitch | reserveSite: ["Book a camping pitch | Reserve a campsite", "pitch electric check_in check_out adults children with_pets", "we want to go camping | a {pitch} pitch from {check_in} till {check_out} | space for a {pitch} on {check_in}? | {adults} adults {children} children, camping | reserve a site {electric=true:with power} | somewhere to put our {pitch} until {check_out}"]
    cancel_pitch | cancelSite: ["Cancel a pitch | Cancel a camping booking", "reference", "cancel our pitch | the forecast is awful so we're not coming | scrap camping booking {reference} | we don't need the campsite now | give up pitch {reference} | call off our camping trip"]
holiday rentals | vacation homes | cottages:
  fields:
    features | amenities | must_have: [choice list, "Features wanted | Amenities the home must have", "pool = swimming pool | hot_tub = hot tub, jacuzzi | sea_view = sea view, ocean view | fireplace = log burner | garden = yard | wifi = internet", "with {} | it must have {} | we'd love {} | that has {}"]
  near: "should I buy a second home | what's cottage cheese made of | how many holidays do I get"
  ops:
    search_rentals | findProperties: ["Search holiday homes | Find a place to rent for a holiday", "city bedrooms features start_date end_date budget sort", "find a cottage near {city} | {bedrooms} bedroom villa with {features} | holiday lets from {start_date} to {end_date} | we want a house for our vacation under {budget} | what self-catering places are there | somewhere to rent by the sea for a week"]
    message_host | contactOwner: ["Send a message to the host | Contact the owner of a rental", "reference message", "message my host | tell the owner {message} | I need to get in touch with whoever owns the cottage | write to the host of {reference} | ask the host {message} | can you contact the owner for me"]
    list_property | createListing: ["List your own property | Become a host", "property_type city bedrooms amount", "I want to rent out my {property_type} | list my place in {city} for {amount} a night | how about hosting my spare {property_type=house:house}, set it up | advertise my {bedrooms} bed cottage | I'd like to become a host | put my place up for holidaymakers"]
taxi | cab | ride hailing | minicab:
  fields:
    vehicle | car_type | ride_type: [choice, "Type of vehicle | Kind of ride", "standard = saloon, sedan, regular car | estate = station wagon, ~something with a big boot | minivan = people carrier, MPV, seven seater | executive = luxury car, limo, ~something smart for a client | shared = pool ride, ~I don't mind sharing", "a {} | send a {} | {} please | in a {} | we'll need a {}"]
    child_seat | needs_car_seat: [boolean, "Whether a child seat is needed | Baby seat in the car", "with a child seat | we need a booster | I've a toddler who needs a car seat", "no child seat | we have our own booster | no car seat needed"]
  near: "how do I become a taxi driver | why are cabs yellow | I'd rather walk | how far is the moon | my car needs a service"
  ops:
    book_taxi | requestRide | createTrip: ["Book a taxi | Request a ride | Order a cab", "pickup dropoff date leave_at passengers vehicle bags child_seat name phone", "I need a taxi | cab from {pickup} to {dropoff} | get me to {dropoff} | can someone pick me up from {pickup} at {leave_at} | I need a lift to {dropoff} from {pickup} | send a car for {passengers} people | I've missed the last bus and need to get home | taxi on {date} at {leave_at} going to {dropoff} | call me a cab | {pickup} to {dropoff}, {leave_at} | I'm at {pickup} and want to go to {dropoff} | book a {vehicle} for {name} | could you collect {passengers} of us at {pickup} and run us to {dropoff} | I've a flight to catch, need a car at {leave_at} | to {dropoff} please, I'm outside {pickup} | can I get a ride | we're stuck at {pickup} with {bags} bags | take me to {dropoff} | need picking up at {leave_at} on {date}, {name}, {phone} | I need to be driven from {pickup} over to {dropoff}"]
    estimate_fare | getQuote: ["Estimate a fare | Get the price of a ride", "pickup dropoff vehicle", "how much is a cab to {dropoff} | what's the fare from {pickup} to {dropoff} | roughly what would a ride cost | price check for a {vehicle} | is it dear to get a taxi to {dropoff} | give me a quote, don't book yet"]
    cancel_taxi | cancelRide: ["Cancel a booked ride | Cancel a taxi", "reference", "cancel my taxi | I got a lift so don't send the cab | call off ride {reference} | tell the driver not to come | I don't need the car I ordered | scrap my cab booking"]
    locate_driver | trackRide: ["See where the driver is | Track a booked taxi", "reference", "where's my cab | how far away is the driver | my taxi hasn't turned up | eta for {reference} | is the car nearly here | track my ride"]
airline | flights | air travel:
  fields:
    flight_number | flight | flightNo: [reference, "Flight number | The flight's code", "BA117 | UA 902 | LH441 | ez8821 | QF1 | AF 1680 | DL44", "flight {} | I'm on {} | flight number {} | it's {}"]
    nonstop | direct_only: [boolean, "Direct flights only | Whether to exclude connections", "direct only | nonstop | no layovers | I don't want to change planes", "a stopover is fine | connections are ok | it needn't be direct"]
  near: "how do planes stay up | I'm scared of flying | how do I beat jet lag | I want to be a pilot | time flies"
  ops:
    book_flight | purchaseTicket | ReserveFlight: ["Book a flight | Buy plane tickets", "origin destination depart_date return_date passengers travel_class nonstop bags name", "I need to fly to {destination} | book a flight from {origin} to {destination} on {depart_date} | {passengers} tickets to {destination}, out {depart_date} back {return_date} | get me on a plane | {origin} to {destination} in {travel_class} | fly me to {destination} from {origin} | I want a {nonstop=true:direct} flight out of {origin} | I'm in {origin} and have to be in {destination} on {depart_date}, find me a flight and book it | flying {origin} to {destination}, returning {return_date} | plane tickets for {passengers} please"]
    check_in | onlineCheckIn: ["Check in for a flight | Get a boarding pass", "reference last_name seat", "check me in | I need my boarding pass | check in {reference}, surname {last_name} | can I check in and get a {seat} seat | online check-in for {last_name} | I fly in the morning and haven't checked in"]
    flight_status | getFlightStatus: ["Check a flight's status | See whether a flight is on time", "flight_number date", "is {flight_number} on time | has my flight been cancelled | when does {flight_number} land | any delays on {date} | which gate do I go to | is the plane late"]
    add_baggage | buyBags: ["Add checked bags to a booking | Buy extra luggage", "reference bags", "I need to add a suitcase | {bags} more bags on {reference} | I've packed too much for hand luggage | buy hold baggage | can I pay for {bags} extra cases | put a bag on my booking"]
    report_lost_bag | createBaggageClaim: ["Report lost luggage | File a missing bag report", "flight_number colour street phone", "my suitcase never arrived | you've lost my {colour} bag | nothing came out on the carousel after {flight_number} | report missing luggage | my case went missing on {flight_number} | I've landed but my bags haven't"]
railway | trains | rail:
  fields:
    railcard | discount_card: [choice, "Discount card held | Railcard", "none = ~I haven't got a railcard | student = young person's, 16-25 | senior = pensioner, over 60s | family = friends and family | disabled", "with a {} railcard | I have a {} card | {} discount"]
    delay | minutes_late: [integer, "Minutes of delay | How late the train was", "@15-120", "{} minutes late | delayed by {} mins | we lost {} minutes"]
  near: "how do I train my puppy | who built the first railway | I lost my train of thought | model trains for sale"
  ops:
    buy_ticket | bookTrain: ["Buy a train ticket | Book a rail journey", "origin destination depart_date leave_at arrive_by passengers round_trip railcard travel_class", "a ticket to {destination} please | train from {origin} to {destination} on {depart_date} | I need to be in {destination} by {arrive_by}, book me a train | {round_trip=true:return} to {destination} for {passengers} | book the {leave_at} from {origin} | a {round_trip=false:single} from {origin} | I want to go by rail | I'm going to {destination} from {origin} and want to arrive by {arrive_by} | {origin} to {destination}, leaving {leave_at}, {passengers} people | get me on a train on {depart_date}"]
    get_timetable | findTrains: ["Look up train times | Search the timetable", "origin destination date leave_at", "when's the next train to {destination} | what trains leave {origin} after {leave_at} | timetable for {date} | what time is the last one from {origin} to {destination} | how often do they run | is there a service around {leave_at}"]
    claim_delay | requestCompensation: ["Claim compensation for a delay | Apply for delay repay", "reference past_date delay", "my train was {delay} minutes late | I want money back for the delay on {past_date} | claim compensation on ticket {reference} | we were stuck for ages and I want a refund | delay repay for {past_date} | I want compensating for a late train"]
coach | intercity bus | buses:
  near: "I need a life coach | how many seats on a double decker | the wheels on the bus"
  ops:
    book_coach | buyBusTicket: ["Book a coach seat | Buy a bus ticket", "origin destination depart_date leave_at adults children bags wheelchair", "bus to {destination} on {depart_date} | coach from {origin} for {adults} adults | I need a seat on the {leave_at} bus | cheapest way by road to {destination}, book it | get me a coach ticket | {origin} to {destination} by bus"]
    change_ticket | exchangeTicket: ["Change a ticket to another day | Exchange a bus ticket", "reference old_date new_date", "move my bus from {old_date} to {new_date} | I need to travel on {new_date} instead | swap ticket {reference} | I'm booked on {old_date} but can't go then | can I use my ticket on another day | rebook my coach for {new_date}"]
    lost_property | reportLostItem: ["Report something left on board | Lost property", "past_date destination phone", "I left my coat on the bus | has anyone handed in a wallet | lost my phone on the coach to {destination} on {past_date} | lost property please | my bag's still on board | I forgot something on my seat"]
car hire | car rental | rental cars:
  fields:
    car_class | vehicle_category | carType: [choice, "Class of car | Vehicle category", "compact = small car, hatchback, little runabout | saloon = sedan, full-size | suv = 4x4, jeep, ~something for rough roads | van = transit | convertible = soft top | electric = EV", "a {} | {} please | I'd like a {} | something like a {}"]
    gearbox | transmission: [choice, "Transmission | Manual or automatic", "manual = stick shift, stick | automatic = auto, ~I can't use a clutch", "{} | an {} | it has to be {} | {} gearbox"]
    return_city | dropoff_location: [text, "Where the car is returned | Drop-off branch", "@city", "returning it in {} | drop off in {} | leaving it at {} | I'll hand it back in {}"]
    pickup_city | pickup_location: [text, "Where the car is collected | Pick-up branch", "@city", "picking up in {} | from {} | collect at {} | I'll get it in {}"]
  near: "which car should I buy | how do I parallel park | sell my car | what side do they drive on in Japan"
  ops:
    rent_car | createRental | ReserveCar: ["Rent a car | Reserve a hire car", "pickup_city return_city start_date end_date car_class gearbox insurance age", "I need to hire a car | rent a {car_class} in {pickup_city} from {start_date} to {end_date} | I need wheels for a few days | pick up in {pickup_city}, drop in {return_city} | got an {gearbox} for {start_date}? | we want to drive ourselves around | I land in {pickup_city} on {start_date} and need a car until {end_date} | car hire please, I'm {age}"]
    extend_rental | extendHire: ["Keep a hire car longer | Extend a rental", "reference end_date", "can I keep the car until {end_date} | extend rental {reference} | I need it a few more days | I won't get the car back in time | add some days to my hire | I'd like to return it on {end_date} instead"]
ferry | ferries | sea crossings:
  fields:
    vehicle | vehicle_type: [choice, "Vehicle taken on board | What you are travelling with", "foot = foot passenger, ~we're walking on, ~no vehicle | car | motorbike = motorcycle | bicycle = bike | campervan = motorhome", "with a {} | taking the {} | as a {} | we have a {}"]
    cabin | wants_cabin: [boolean, "Whether to book a cabin | Private cabin", "with a cabin | we want beds for the crossing | add a berth", "no cabin | seats are fine | we'll sleep in the lounge"]
  near: "how do I stop seasickness | how deep is the channel | I want to buy a boat"
  ops:
    book_crossing | reserveSailing: ["Book a ferry crossing | Reserve a sailing", "origin destination depart_date return_date passengers vehicle cabin", "ferry to {destination} on {depart_date} | we need to get the {vehicle} across | boat from {origin} for {passengers} | book a crossing, back on {return_date} | can I sail over to {destination} | tickets for the boat please"]
    sailing_status | getDisruptions: ["Check whether sailings are running | Service disruptions", "origin date", "are the ferries running | is the boat from {origin} cancelled on {date} | has the storm stopped the crossings | any disruption at the port | is it too rough to sail | are departures on time from {origin}"]
airport parking | car park | parking:
  fields:
    terminal | terminal_name: [choice, "Which terminal | Airport terminal", "north = North Terminal | south = South Terminal | international | domestic", "at {} | flying from {} | near {}"]
    valet | meet_and_greet: [boolean, "Whether to use valet parking | Meet and greet service", "with valet | meet and greet | someone can park it for me", "self park | I'll park it myself | no valet"]
  near: "which park is best for a picnic | I can't find my keys | how do I reverse into a bay"
  ops:
    book_parking | reserveSpace: ["Reserve a parking space | Book airport parking", "start_date end_date from_time terminal valet plate", "I need parking from {start_date} to {end_date} | somewhere to leave the car while I'm away | book a space for {plate} | long stay at {terminal} | reserve a bay from {from_time} | pre-book the car park until {end_date}"]
    pay_parking | startSession: ["Pay for parking now | Start a parking session", "plate hours payment", "pay for {hours} hours | I've just parked, reg {plate} | feed the meter | I need to pay for my parking | start parking for {plate} | I'll be in this bay for {hours} hours, charge me"]
    appeal_fine | disputeTicket: ["Appeal a parking fine | Dispute a penalty", "reference plate reason", "I got a ticket I don't deserve | appeal fine {reference} | contest the penalty on {plate} | I shouldn't have been fined because {reason} | that parking ticket is unfair | I want to challenge a fine"]
bike hire | cycle rental | scooter share:
  fields:
    bike | bike_type: [choice, "Type of bike | What to ride", "city = hybrid, town bike | mountain = MTB, ~something for trails | electric = e-bike, ~one that helps on the hills | tandem | road = racer", "a {} | {} bike | the {} one"]
    helmet | include_helmet: [boolean, "Whether a helmet is wanted | Add a helmet", "with a helmet | I need a helmet | helmets too", "no helmet | I've got my own lid | without helmets"]
  near: "who won the Tour de France | how do I fix a puncture | is cycling good exercise"
  ops:
    hire_bike | rentBicycle: ["Hire a bike | Rent bicycles", "bike quantity date time hours helmet name", "I'd like to rent a bike | {quantity} {bike} bikes for {hours} hours | we fancy cycling round town on {date} | can I get a {bike} at {time} | bike hire please | got any bicycles for {date}"]
    end_ride | returnBike: ["End a ride | Return a hired bike", "reference place", "I've finished with the bike | end my ride | I left it at {place} | stop the clock on hire {reference} | I'm returning the bicycle | I've docked it, finish my hire"]
tours | sightseeing | excursions:
  fields:
    tour | tour_type | excursion: [choice, "Which tour | The excursion", "walking = on foot | boat = river cruise | food = tasting, street food | ghost = haunted, spooky | bus = open top, hop-on hop-off", "the {} tour | a {} one | {} sounds fun"]
  near: "when is the band on tour | how old is the castle | I want to be a guide"
  ops:
    book_tour | reserveExcursion: ["Book a guided tour | Reserve places on an excursion", "tour city date time adults children language", "book the {tour} tour | we'd like someone to show us round {city} | {adults} adults for {date} at {time} | any guided trips in {language}? I'd like to join | sign us up for sightseeing | places on the {tour} tour at {time}"]
    find_attractions | listSights: ["Find things to see | List attractions", "city area price_range", "what's there to do in {city} | things to see in the {area} | any {price_range} attractions | we've a free afternoon, ideas? | show me the sights | what's worth visiting near {city}"]
travel agency | package holidays | cruises:
  fields:
    board | meal_plan: [choice, "Board basis | Meals included", "self_catering = self catering, ~we'll cook for ourselves | half_board = half board, breakfast and dinner | full_board = full board | all_inclusive = all inclusive, ~food and drinks all paid for", "{} | on {} | we'd like {} | {} basis"]
  near: "what plug do they use in Italy | I need a break from work emails | what's the biggest ship"
  ops:
    enquire_holiday | requestPackageQuote: ["Enquire about a package holiday | Get a holiday quote", "to_country depart_date nights adults children board budget email", "we want a holiday in {to_country} | {nights} nights {board} for {adults} adults | get me some sun for under {budget} | plan our honeymoon | price up a vacation leaving {depart_date} | we'd like to get away somewhere warm"]
    pay_balance | makeHolidayPayment: ["Pay the balance of a holiday | Make a payment on a booking", "reference amount payment", "I want to pay off my holiday | put {amount} towards {reference} | the final instalment is due | pay the rest by {payment} | settle booking {reference} | take the remaining money for our trip"]
visas | passport office | immigration:
  fields:
    nationality | citizenship: [text, "Country of citizenship | Which country issued your passport", "@country", "I'm a citizen of {} | my passport is from {} | I'm from {} | I hold a {} passport"]
    purpose | visa_type: [choice, "Purpose of the trip | Type of visa", "tourism = holiday, vacation, sightseeing | business = a conference, client meetings | study = university, a course | work = a job, employment | transit = a layover", "for {} | it's for {} | the purpose is {} | going for {}"]
  near: "my Visa card was declined | which passport is the strongest | where should I go on holiday"
  ops:
    apply_visa | createVisaApplication: ["Apply for a visa | Start a visa application", "to_country nationality purpose depart_date first_name last_name birth_date", "I need a visa for {to_country} | apply for a visa, I'm from {nationality} | I'm going to {to_country} for {purpose} and need the paperwork | start my entry permit application | get me permission to enter {to_country} | visa application for {first_name} {last_name}"]
    renew_passport | passportRenewal: ["Renew a passport | Replace an expiring passport", "first_name last_name birth_date street urgent", "my passport's about to expire | renew my passport | I need a new passport {urgent=true:urgently} | passport renewal for {first_name} {last_name} | mine ran out last month, I need another passport | replace my old passport"]
    application_status | trackApplication: ["Check an application's progress | Track a visa or passport application", "reference", "has my visa come through | any news on application {reference} | how much longer for my passport | I applied weeks ago and heard nothing | track {reference} | is my application approved"]
public transport | metro | transit:
  fields:
    line | route: [text, "The line or route | Which service", "the Central line | route 42 | the red line | number 7 bus | the airport tram | the X5 | Line 2", "on {} | for {} | I take {}"]
  near: "who designed the tube map | I hate commuting | what's a subway sandwich cost"
  ops:
    plan_journey | getDirections: ["Plan a journey | Get directions by public transport", "pickup dropoff leave_at arrive_by wheelchair", "how do I get to {dropoff} | best way from {pickup} to {dropoff} | which bus goes to {dropoff} | route that gets me there by {arrive_by} | directions please | I need to reach {dropoff} by tube"]
    top_up_card | addCredit: ["Top up a travel card | Add credit", "member_id amount", "put {amount} on my travel card | my pass is out of credit | top up card {member_id} | reload my metro card | add {amount} to my bus pass | the barrier says insufficient funds"]
    line_status | getServiceAlerts: ["Check a line for delays | Service status", "line", "is {line} running | any delays this morning | problems on {line}? | are there engineering works | is the metro ok today | why is {line} so slow"]
ev charging | charging network:
  fields:
    connector | plug_type: [choice, "Connector type | Which plug", "ccs = CCS combo | type_2 = type 2, Mennekes | chademo = CHAdeMO | tesla = NACS", "{} connector | with a {} plug | my car takes {}"]
    target | charge_limit | percent: [integer, "Percentage to charge to | Target battery level", "@50-100", "to {} percent | up to {}% | stop at {} percent"]
  near: "why was I charged twice | my phone is flat | are electric cars greener"
  ops:
    find_charger | searchStations: ["Find a charging point | Search for chargers nearby", "city connector", "where can I charge my car | chargers in {city} with {connector} | my battery's nearly flat, where's the nearest point | any rapid chargers around | I need a {connector} plug nearby | nearest charging station"]
    start_charging | startSession: ["Start charging | Begin a charging session", "reference target", "start charging | I'm plugged in at {reference} | charge it to {target} percent | turn the charger on | begin a session on {reference} | fill the battery"]
    stop_charging | stopSession: ["Stop charging | End a charging session", "reference", "stop charging my car | end the session on {reference} | that's enough juice, release the cable | finish the charge | switch the charger off | I need to unplug and go"]
airport shuttle | transfers | chauffeur:
  near: "when was the last space shuttle | transfer money to my mum | what's duty free"
  ops:
    book_transfer | scheduleShuttle: ["Book an airport transfer | Schedule a shuttle", "pickup dropoff when passengers bags round_trip name email", "I need a transfer to {dropoff} | shuttle from {pickup}, {when} | can you meet us off the plane | {passengers} people and {bags} cases to {dropoff} | arrange a driver for {when} | how about a ride to catch my flight"]
    list_transfers | getMyBookings: ["List your transfers | Show upcoming bookings", "email", "what transfers have I got booked | show my upcoming shuttles | list bookings for {email} | do I have a pickup arranged | which pickups are coming up | remind me of my booked rides"]
luggage storage | left luggage:
  near: "which suitcase is best | I've got emotional baggage | what's the cabin bag limit"
  ops:
    store_bags | reserveLocker: ["Store luggage for a few hours | Reserve a locker", "bags date from_time end_time place", "where can I leave my cases, I'd like a locker | store {bags} bags from {from_time} to {end_time} | I don't want to drag my suitcase round all day | locker near {place} on {date} | can you mind our luggage until {end_time} | I need to drop {bags} cases for a while"]
