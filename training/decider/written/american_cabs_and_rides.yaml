businesses:
  checker:
    title: Fairmont Checker Cab
    domain: taxi service
    tags: [wheelchair accessible, takes cash]
    operations:
      bookTaxi:
        summary: Book a taxi
        fields:
          pickup: "string! | Where the driver collects you"
          dropoff: "string! | Where you are going"
          date: "date! | Day of the trip"
          time: "time! | Pickup time"
          passengers: "integer | Number of passengers"
          vehicle: "string sedan, minivan, suv | Type of cab"
          name: "string! | Passenger name"
          phone: "string! | Callback number"
          driver_notes: "string | Anything the driver should know"
      cancelTaxi:
        summary: Cancel a booked cab
        fields:
          confirmation: "string! | Confirmation number"
          phone: "string | Number the cab was booked with"
          reason: "string | Why you are cancelling"
  hop:
    title: Hop
    domain: ride hailing
    tags: [electric cars, pet friendly]
    operations:
      requestRide:
        summary: Request a ride from A to B
        examples: [get me a ride, I need a lift home]
        fields:
          origin: "string! | Start"
          destination: "string! | End"
          pickupAt: "date-time! | When the car should come"
          tier: "string economy, comfort, xl, shared | Ride class"
          riders: "integer |"
          childSeat: "boolean | Car seat needed"
          mobile: "string! | Rider's cell"
      getRideStatus:
        summary: See where your driver is
        fields:
          rideId: "string! | Ride ID"
          mobile: "string |"
          textUpdates: "boolean | Send updates by text"
      reportLostItem:
        summary: Report something left in a car
        fields:
          item: "string! | What was lost"
          rideDate: "date! | Day of the ride"
          driverName: "string | Driver, if known"
          email: "email! | Contact"
  marlowe:
    title: Dean Marlowe
    tags: [uniformed chauffeur, corporate billing]
    operations:
      createReservation:
        summary: Reserve a car and driver
        fields:
          pickup_address: "string! | Pickup location"
          destination_address: "string! | Final stop"
          start: "date-time! | Start of service"
          car: "string! sedan, suv, stretch_limo, sprinter | Vehicle"
          first_name: "string! |"
          last_name: "string! |"
          email: "email! | For the receipt"
          special_requests: "string |"
  canyon:
    title: Red Canyon Rides
    domain: rides
    operations:
      bookRide:
        summary: Book a guided ride on horseback
        fields:
          trail: "string! creek, ridge, sunset | Which trail"
          day: "date! | Day of the ride"
          adults: "integer! | Adult riders"
          children: "integer | Riders under 14"
          experience: "string beginner, intermediate, advanced | Time in the saddle"
          contact_name: "string! | Lead rider"
  rosalie:
    title: Rosalie's
    domain: restaurant
    tags: [live jazz, vegan menu]
    operations:
      reserveTable:
        summary: Reserve a table
        fields:
          party_size: "integer! | Guests"
          date: "date! |"
          time: "time! |"
          seating: "string booth, patio, bar, window | Where to sit"
          name: "string! | Name on the reservation"
          comments: "string | Allergies, occasions"
  alder:
    title: The Alder Hotel
    domain: hotel
    tags: [pool, free parking]
    operations:
      bookRoom:
        summary: Book a room
        fields:
          checkIn: "date! | Arrival"
          checkOut: "date! | Departure"
          roomType: "string! king, two_queens, suite | Room"
          guests: "integer! | People staying"
          addOns: "string[] breakfast, late_checkout, crib, valet | Extras"
          guestName: "string! | Main guest"
  brightside:
    title: Brightside Dental
    domain: dentist
    operations:
      scheduleVisit:
        summary: Schedule a dental appointment
        fields:
          visit_type: "string! cleaning, filling, whitening, emergency | Kind of visit"
          slot: "date-time! | Appointment"
          patient: "string! | Patient's full name"
          new_patient: "boolean! | First time with us"
          member_id: "string | Insurance member ID"
conversations: |
  - | I need a cab | checker.bookTaxi hop.requestRide marlowe.createReservation
  pickup | [5th and Main](pickup) |
  dropoff | headed over to [the Museum of Science and Industry](dropoff) |
  time | lets say [quarter of six](time) |
  name | [Darnell Whitaker](name) |
  confirm | yep send it | agree
  done | you guys are the only cab company that ever picks up, thanks | thank

  - | can somebody grab me at [42nd & Lex](origin) [tonight](pickupAt) at [11:15](pickupAt) and run me out to [Astoria](destination) | hop.requestRide checker.bookTaxi marlowe.createReservation
  business | [hop](@hop) is fine |
  childSeat | lol my youngest is 26 | refuse
  mobile | [555-0142](mobile) |
  confirm | actually I'll be at [45th & 3rd](origin) by then |
  confirm | perfect | agree

  - | My car's been in the shop since Monday and I have no way of getting to [St. Vincent's Hospital](dropoff) on [Thursday](date). | checker.bookTaxi hop.requestRide marlowe.createReservation
  #wheelchair accessible | Yes dear, I can't manage without my chair these days. | agree
  pickup | I live at [118 Orchard Lane, Apartment 2B](pickup). [The buzzer is broken so he will have to knock](+note). |
  time | My appointment is at 10, so have him come at [9:15](time). |
  name | This is Mrs. [Eudora Pruitt](name) speaking. |
  confirm | That is all correct, thank you kindly. | agree thank

  - | [stretch limo](car=stretch_limo) for prom on [May 16](start) | marlowe.createReservation
  first_name | [Marisol](first_name) [Quintanilla](last_name) |
  pickup_address | how much is it by the hour? | ask_business
  pickup_address | ok so from [2200 Cedar Bluff Dr](pickup_address) to [Roosevelt High](destination_address) |
  email | her dad just went and rented one for all 8 kids without telling me, so we're covered | cancel

  - | where tf is my driver | hop.getRideStatus
  rideId | [HP-88213](rideId) been standing here 20 min |
  textUpdates | obviously | agree

  - | think i left my [airpods case](item) in the back seat [last night](rideDate) | hop.reportLostItem
  driverName | pretty sure he was called [yusuf](driverName) |
  email | [kenzie.b@example.com](email) |
  confirm | oh wait they were in my jacket the whole time | cancel

  - | We'd love to go horseback riding [Saturday](day), [two](adults) grownups and [three](children) kids | canyon.bookRide
  trail | what are the trails? | ask_options
  trail | the one [along the water](trail=creek) sounds nice |
  experience | [none of us has ever been on a horse](experience=beginner) |
  contact_name | [April Nakagawa](contact_name) |
  confirm | only [two](children) kids, our oldest has a game at 4 | refuse

  - | table for [4](party_size) at [7:30](time) [friday](date) | rosalie.reserveTable || and a taxi from [Union Square](pickup) at [7](time) to get us there | checker.bookTaxi hop.requestRide marlowe.createReservation
  seating | [outside](seating=patio) if its not too cold |
  name | [okonkwo](name) |
  confirm | looks good | agree

  - | do you rent out those electric scooters | request

  - | Hello, I am needing one room from [3rd June](checkIn) till [7th June](checkOut), kindly do the needful | greet alder.bookRoom
  guests | [myself and my wife](guests) only |
  roomType | [king](roomType=king) is okay. Is there swimming pool also? | ask_business
  addOns | [breakfast](addOns=breakfast) and [late checkout](addOns=late_checkout) |
  guestName | Myself [Venkatesh Raghunathan](guestName) |
  confirm | please remove the [breakfast](!addOns=breakfast), we will eat at my son's place |
  confirm | Yes proceed | agree

  - | chipped a molar on a popcorn kernel and [it's killing me](visit_type=emergency) | brightside.scheduleVisit
  slot | [today](slot), like [2pm](slot)? |
  new_patient | never set foot in the place | agree
  member_id | hang on gotta dig out my card | unsure
  member_id | ok its [XJB449120](member_id) |

  - | Please cancel the cab I booked, confirmation [C-40917](confirmation) | checker.cancelTaxi
  reason | [meeting got moved to next Tuesday](reason) |
  confirm | yes cancel it | agree
  done | that's it, bye | goodbye

  - | hey there, name's [Tucker](+me) | greet
  - | what all can you help with | ask_abilities
  - | alright get me a [Checker](@checker) to [Wrigley Field](dropoff) | checker.bookTaxi
  pickup | [corner of Halsted and Armitage](pickup) |
  passengers | Cubs have dropped 6 in a row, don't know why I bother | chat
  passengers | [me and three buddies](passengers) |

  - | ride to [LAX](destination) [tmrw](pickupAt) [4:45am](pickupAt), [big car](tier=xl) pls | hop.requestRide checker.bookTaxi marlowe.createReservation
  origin | [sunset and vine](origin) |
  riders | [5](riders) and we need a [car seat](childSeat=true) |
  confirm | could we do [4:30](pickupAt) instead? |

  - | I'd like [Dean Marlowe](@marlowe) to collect our CFO from [the Four Seasons](pickup_address) on [Wednesday](start) at [8 a.m.](start) | marlowe.createReservation
  destination_address | [One Liberty Plaza](destination_address) |
  car | A [sedan](car=sedan) will do. [She prefers no conversation and no radio](+note). |
  last_name | Her surname is [Lindqvist](last_name), first name [Annika](first_name). |
  email | Receipts go to [ap@example.com](email) |
  confirm | Confirmed. | agree

  - | taxis in this city have gotten so expensive since 2020 | chat

  - | need to get from [Penn Station](pickup) to [Bed Bath and Beyond on 6th](dropoff) | checker.bookTaxi hop.requestRide marlowe.createReservation
  business | whichever one [lets me pay with actual bills](#takes cash) |
  date | [today](date) |
  phone | why do you need my number | ask_why
  phone | fine [212 555 0178](phone) |
  confirm | eh it stopped raining, I'll walk the 12 blocks | cancel

  - | is [Rosalie's](@rosalie) open on Mondays? | ask_business
  - | ok then put us down for [Tuesday](date), [it's our 30th anniversary](+note) | rosalie.reserveTable
  party_size | [just the two of us](party_size) |
  time | [sixish](time) |
  seating | anywhere's good | indifferent

  - | um yeah so I need a car to come get me at [the Trader Joe's on Ninth Street](origin) because I bought way too much and it's a long way home and my arms are about to fall off | hop.requestRide checker.bookTaxi marlowe.createReservation
  destination | take me to [77 Comfort Road](destination) |
  tier | [cheapest you got](tier=economy) |
  pickupAt | [right now](pickupAt) |

  - | book a ride | hop.requestRide checker.bookTaxi marlowe.createReservation canyon.bookRide
  business | who else is there | others
  business | eh just go with [Hop](@hop) then |
  origin | sorry what was the question | repeat

  - | I want to apply to be a driver | request

  - | Need a [minivan](vehicle=minivan) cab for [6](passengers) on [Dec 23](date) at [noon](time), [14 Birch Ct](pickup) to [the Amtrak station](dropoff), name is [Gallagher](name), [555-0119](phone) | checker.bookTaxi
  driver_notes | [call when outside, don't honk, baby will be asleep](driver_notes) |
  confirm | no | refuse
  change | the [day](date=?) |
  date | the [22nd](date) |
  confirm | there ya go | agree
  done | hm, on second thought cancel that cab, my brother in law says he'll drive | checker.cancelTaxi

  - | looking for a place to stay [this friday](checkIn) for [two nights](checkOut) | alder.bookRoom
  roomType | we need [separate beds](roomType=two_queens) |
  guests | hold on, before that can you get me a cab to [Pier 39](dropoff) | checker.bookTaxi hop.requestRide marlowe.createReservation
  pickup | im by [Coit Tower](pickup) |
  time | ok back to the hotel room | resume alder.bookRoom
  guests | [3](guests) |

  - | time for my six month [cleaning](visit_type=cleaning) | brightside.scheduleVisit
  patient | [jun park](patient) |
  new_patient | been coming to you for years | refuse
  slot | [the 14th](slot) at [8:20](slot). [I get really anxious so please go slow](+note) |
  member_id | leave that one for now | skip

  - | hello i want taxi for go to [Empire State Building](dropoff), we are [3](passengers) person | greet checker.bookTaxi hop.requestRide marlowe.createReservation
  pickup | is first time for us in America, we come from Porto on Sunday | chat
  pickup | we are in front [Madison Square Garden](pickup) |
  vehicle | is not important | indifferent
  name | [João Figueiredo](name) |

  - | can i get a ride that'll [take my beagle](#pet friendly) | hop.requestRide checker.bookTaxi marlowe.createReservation
  origin | [Prospect Park, Grand Army Plaza entrance](origin) |
  tier | anything but [shared](!tier=shared) |
  childSeat | don't worry about a [kid seat](childSeat=false), it's just me and the dog |
  confirm | 👍 | agree

  - | [sunset](trail=sunset) trail ride for [me and my fiancee](adults) | canyon.bookRide
  day | [oct 9](day) |
  contact_name | did you know horses can sleep standing up like 3 hours a day | chat
  contact_name | she just told me she's terrified of them. so that's that | cancel

  - | are you a real dispatcher or a computer | ask_bot

  - | Could I get a [Sprinter](car=sprinter) for a wedding party, [St. Anne's Church](pickup_address) over to [Willow Creek Country Club](destination_address)? | marlowe.createReservation
  start | Ceremony starts at 2 so I'd say [3:30](start) on [September 20th](start) |
  special_requests | [Two bottles of water per person and white ribbon on the hood](special_requests) |
  first_name | [Hope](first_name) |
  last_name | [Abernathy-Cole](last_name) |
  confirm | Yes, but the email should be [hope.ac@example.com](email) |

  - | what time does the number 36 bus come | request

  - | had 4 margaritas, should not be driving. im at [Dave and Busters](origin) | hop.requestRide checker.bookTaxi marlowe.createReservation
  destination | [310 w elm](destination) |
  mobile | oops scratch that last msg | undo
  destination | [301 w elm](destination) |
  mobile | nvm priya's sober shes taking us all | cancel

  - | dinner reservation please | rosalie.reserveTable
  date | there will be [nine](party_size) of us |
  date | [next Sunday](date), and [one guest has a severe shellfish allergy](+note) |
  name | Put it under [Dr. Feinberg](name) |
  confirm | make that [ten](party_size), not [nine](!party_size) | refuse
  confirm | Great, book it | agree
  done | Can't wait for that gumbo. Thanks! | thank

  - | app said 3 minutes ages ago, can you check on ride [7Q2K9](rideId) | hop.getRideStatus
  textUpdates | I get enough of those as it is | refuse

  - | cab from [Dupont Circle](pickup) at [5](time) [tomorrow](date) | checker.bookTaxi hop.requestRide marlowe.createReservation
  dropoff | [Lincoln Memorial](dropoff) |
  name | when we finish this I also need to book a dentist | later brightside.scheduleVisit
  name | [will summers](name) |
  phone | what do you have so far | ask_progress
  confirm | you've got it backwards, pick up at [the Lincoln Memorial](pickup) and drop at [Dupont Circle](dropoff) | refuse

  - | Do any of the cab companies take Amex? | ask_business

  - | I want the [suite](roomType=suite) at [the Alder](@alder) for [New Year's Eve](checkIn) | alder.bookRoom
  checkOut | leaving [Jan 2](checkOut) |
  addOns | [valet](addOns=valet) |
  guestName | oh and throw in a [crib](addOns=crib) too | add
  guestName | [Beatriz Salcedo](guestName), and [we'd like to be far from the elevator](+note) |
  confirm | yikes I just saw my credit card statement. maybe next year | cancel

  - | schedule a pickup at [O'Hare Terminal 3](origin) for [sunday](pickupAt) at [9:40 pm](pickupAt), [I'll have skis with me](+note) | hop.requestRide checker.bookTaxi marlowe.createReservation
  #electric cars | gas, electric, I couldn't care less | indifferent
  destination | [Evanston, Church and Ridge](destination) |
  confirm | bump me up to [comfort](tier=comfort) |
  confirm | all set | agree

  - | I forgot something in one of your cars | hop.reportLostItem
  item | [a blue folder that says Cancel by Friday on the front](item) |
  rideDate | it was [the day before yesterday](rideDate) |
  driverName | no clue, sorry | skip
  email | reach me at [t.oyelaran@example.com](email) thanks | thank

  - | can you tow my truck off I-80 | request

  - | Taxi to [Faneuil Hall](dropoff) please, just not [Hop](!@hop), they stranded me twice in March | checker.bookTaxi marlowe.createReservation
  pickup | I'll be standing at [Mass Ave and Boylston](pickup), [look for a tall guy in a red parka](+note) |
  time | [ten past one](time) |
  vehicle | know what, forget the cab, I'll eat around here. get me a table at [Rosalie's](@rosalie) for [one](party_size) | cancel rosalie.reserveTable
  seating | [at the counter with the bartender](seating=bar) |

  - | my son [Mateo Ibarra](patient) needs a [cavity filled](visit_type=filling) | brightside.scheduleVisit
  slot | he turns 9 on Saturday and it's all he talks about | chat
  slot | after school, [3:45](slot) on [Monday](slot) |
  confirm | not [Monday](!slot), he has karate | refuse
  slot | [Wednesday](slot) works |

  - | Black car service for a client, and it has to [go on our company account](#corporate billing) | marlowe.createReservation
  car | do you have a [Tesla](car=tesla) |
  car | okay, the [SUV](car=suv) |
  pickup_address | let me double check with his assistant, one sec | unsure
  pickup_address | [Signature Aviation, Hangar 4](pickup_address) |

  - | wont be needing that taxi i ordered for friday | checker.cancelTaxi
  confirmation | i think its [55102](confirmation) and my cell is [555-0166](phone) |
  confirm | wait no, leave it booked, the trip's back on | cancel

  - | good morning! | greet
  - | I'd like to send a cab for my mother, she's 84, from [Maple Grove Senior Living](pickup) to [First Baptist](dropoff) | checker.bookTaxi hop.requestRide marlowe.createReservation
  date | [This coming Sunday](date) at [9:30](time) |
  name | her name is [Odessa Freeman](name) |
  confirm | That's right. Also [she needs an arm going down the porch steps](+note) | agree
  done | Bless you, have a good one | thank goodbye

  - | teeth [whitening](visit_type=whitening) [thurs](slot) [11am](slot) | brightside.scheduleVisit || plus a table for [2](party_size) [saturday](date) | rosalie.reserveTable
  new_patient | that's correct, just moved here | agree
  patient | [Sloane Vandermeer](patient) |

  - | i want to ride the ferris wheel, how do i get tickets | request

  - | pick me up at [7-Eleven on Route 9](origin), [dont care what kind of car](tier=*) | hop.requestRide checker.bookTaxi marlowe.createReservation
  destination | [Six Flags](destination) |
  pickupAt | ugh this is all wrong can we start from the top | restart

  - | Got any horses free [tomorrow](day)? I've been [barrel racing for twenty years](experience=advanced) | canyon.bookRide
  adults | [only me](adults) |
  trail | surprise me | indifferent
  confirm | is there a weight limit? | ask_business
  confirm | sounds like a plan | agree

  - | need a taxy frm [pike place market](pickup) 2 [the space needle](dropoff) | checker.bookTaxi hop.requestRide marlowe.createReservation
  #takes cash | nah i only carry a card | refuse
  passengers | [4](passengers) of us |
  name | sry [5](passengers), my cousin is tagging along |
  driver_notes | nothing really, don't bother with that | refuse
  confirm | k | agree

  - | flight got canceled and I've got nowhere to sleep [tonight](checkIn) | alder.bookRoom
  checkOut | out [tomorrow](checkOut), they rebooked me on the 6:05 |
  addOns | no extras, just the room thanks | refuse thank
  guestName | [Kwabena Asante](guestName) |
  confirm | airline just handed me a voucher for the Hilton so you can drop this | cancel

  - | my uncle drove a cab in Queens for 31 years | chat

  - | I need a [chauffeur in a suit and cap](#uniformed chauffeur) for [Friday](start) evening, going to [Carnegie Hall](destination_address) | marlowe.createReservation
  start | [6:45](start) |
  pickup_address | We're at [Park Avenue and East 81st](pickup_address) |
  first_name | it's [august](first_name) [bell](last_name) |
  confirm | The [pickup spot](pickup_address=?) needs changing | refuse
  pickup_address | Make it [the Carlyle](pickup_address), we're having drinks there at 5 |

  - | brunch for [6](party_size) in a [booth](seating=booth), [we'll need a high chair](+note) | rosalie.reserveTable
  time | would [10:30](time) be possible |
  date | who won the Knicks game Tuesday | chat
  date | [Mother's Day](date) |
  comments | [Please bring the check to me and not my dad](comments) |

  - | [Hop](@hop) from [Bourbon and Canal](origin) to [the Superdome](destination) | hop.requestRide
  tier | I [don't mind splitting it with strangers](tier=shared) |
  riders | [two](riders) |
  childSeat | we've got a toddler so we'd better | agree
  confirm | hmm with the toddler maybe [economy](tier=economy) rather than [shared](!tier=shared) |
  confirm | do it | agree
  done | how far away is the car now? | hop.getRideStatus

  - | Can someone pick up a package from my office and bring it to the courthouse | request

  - | get me outta here, [Fremont Street by the Golden Nugget](pickup) | checker.bookTaxi hop.requestRide marlowe.createReservation
  business | not the [Marlowe](!@marlowe) guy, I just lost 400 bucks |
  dropoff | [Circus Circus](dropoff) |
  phone | theres an empty one pulling up right in front of me, later | cancel goodbye

  - | [Two queens](roomType=two_queens), [Aug 8](checkIn) to [Aug 11](checkOut), [4](guests) guests, under [Thibodeaux](guestName) | alder.bookRoom
  confirm | we stayed 5 nights last July and the kids loved it | chat
  confirm | can we stretch it to the [12th](checkOut)? |
  confirm | Yes ma'am | agree
  done | Now I'll need a ride there from [the Greyhound depot](origin) | hop.requestRide checker.bookTaxi marlowe.createReservation

  - | hi this is [Nguyen Thi Lan](+me) | greet
  - | I have to see a dentist | brightside.scheduleVisit
  visit_type | not sure, let me think | unsure
  visit_type | just regular [scrape and polish](visit_type=cleaning) |
  member_id | never mind the insurance, I pay myself | skip

  - | yeah hi I need a car at [six fifteen](time) [tomorrow](date) morning period going to [Hartsfield Jackson north terminal](dropoff) period | greet checker.bookTaxi hop.requestRide marlowe.createReservation
  pickup | [Peachtree and Tenth](pickup) |
  phone | [five five five oh one three seven](phone) |
  confirm | I said [six fifteen](time) not [six fifty](!time) | refuse
  confirm | now it's right | agree

  - | I got charged twice for my trip on the 3rd and want a refund | request

  - | is my [Hop](@hop) still coming? | hop.getRideStatus
  rideId | what do you want an ID for, I only have the one ride | ask_why
  rideId | oh there he is, I see the Camry | cancel

  - | Girl Scout troop wants to do the [ridge](trail=ridge) trail, [11](children) girls plus [3](adults) leaders | canyon.bookRide
  day | we meet Wednesdays but for this let's do [April 26](day) |
  contact_name | [Carol Ann Dziedzic](contact_name). [One of the girls carries an EpiPen for bee stings](+note) |
  confirm | hold that thought, I should get the lunch table for [14](party_size) sorted first | rosalie.reserveTable
  time | [12:30](time) |
  name | let's finish up the horses now | resume canyon.bookRide

  - | Need a lift to [Exit 12 Park and Ride](destination) on [Monday](pickupAt) | hop.requestRide checker.bookTaxi marlowe.createReservation
  origin | is there surge pricing at 8? | ask_business
  origin | from [Ben & Jerry's downtown](origin) |
  mobile | thanks for being patient, it's [(802) 555-0104](mobile) | thank
  confirm | nope that's not right | refuse
  change | [tuesday](pickupAt) |

  - | which of you has [a ramp](#wheelchair accessible)? I need to get to [the DMV](dropoff) [Friday](date) | checker.bookTaxi hop.requestRide marlowe.createReservation
  time | [whatever vehicle](vehicle=*) is fine, [1 pm](time) |
  name | [Ray](name) |
  confirm | turns out I can renew online, no need to go anywhere | cancel

  - | somewhere to eat with [live music](#live jazz) [tonight](date)? | rosalie.reserveTable
  party_size | was gonna be 5 but two bailed so [3](party_size) |
  confirm | skip the [patio](!seating=patio), give us the [window](seating=window) |

  - | left [my cane](item) in the car that took me home [Saturday](rideDate) | hop.reportLostItem || and I want another ride [tomorrow](pickupAt) to [the VA clinic](destination) | hop.requestRide checker.bookTaxi marlowe.createReservation
  email | My granddaughter set this up, it's [walt1941@example.com](email) |
  confirm | Affirmative | agree

  - | ok gotta run, see ya | goodbye
