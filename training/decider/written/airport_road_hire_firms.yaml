businesses:
  econ:
    title: Economy Wheels
    domain: vehicle hire
    tags: [unlimited mileage, no deposit, young drivers]
    operations:
      hireVehicle:
        summary: Hire a vehicle
        fields:
          vehicle: "string hatchback, saloon, estate, suv, van, minibus, camper, convertible, pickup, electric, people_carrier = hatchback | What we hire out"
          depot: "string airport, city_centre, railway_station, ferry_port, ring_road, eastfield, westgate, retail_park = ring_road | Where you collect"
          price: "string economy, standard, premium = standard | Price class"
          pickupDate: "date! | First day"
          pickupTime: "time! | Collection time"
          returnDate: "date! | Last day"
          driver: "string! | Main driver's name"
          phone: "string! |"
          notes: "string | Anything else"
      cancelHire:
        summary: Cancel a hire
        fields:
          agreementNo: "string! | Agreement number"
          driver: "string | Driver's name"
          reason: "string |"
  vanman:
    title: Westgate Van & Truck
    domain: rentals
    tags: [tail lift, one-way hire, weekend opening]
    operations:
      create_rental:
        summary: Rent from our fleet
        examples: [I need wheels for a couple of days]
        fields:
          class: "string van, luton, pickup, minibus, tipper, estate, hatchback, suv, camper, refrigerated = van | Vehicle class"
          branch: "string westgate, eastfield, airport, city_centre, ring_road, docks, railway_station = eastfield |"
          tariff: "string economy, standard, premium = economy |"
          start: "date-time! | Start of the rental"
          days: "integer! | Days wanted"
          hirer: "string! | Name on the licence"
          mobile: "string! |"
          remarks: "string |"
      extend_rental:
        summary: Keep a rented vehicle for longer
        fields:
          contract: "string! | Contract number"
          new_return: "date! | New return day"
          registration: "string | Number plate"
      get_quote:
        summary: Get a price quote without booking
        fields:
          days: "integer! | Days"
          miles: "integer | Expected miles"
          email: "email! | Where to send the quote"
  sterling:
    title: Airport Prestige
    domain: car rental
    tags: [automatic, delivered to you, child seats, chauffeur]
    operations:
      reserveCar:
        summary: Reserve a rental
        fields:
          bodyType: "string saloon, suv, convertible, electric, estate, sports, limousine, hatchback, people_carrier, van = saloon |"
          pickupPoint: "string airport, city_centre, railway_station, ferry_port, westgate, business_park = airport | Pick-up point"
          range: "string economy, standard, premium = premium | Range"
          fromDate: "date! |"
          toDate: "date! |"
          firstName: "string! |"
          surname: "string! |"
          age: "integer! | Driver's age"
          email: "email! |"
      amendReservation:
        summary: Amend a reservation
        fields:
          voucher: "string! | Voucher code"
          fromDate: "date | New first day"
          toDate: "date | New last day"
      voidReservation:
        summary: Cancel a reservation
        fields:
          voucher: "string! | Voucher code"
          surname: "string! |"
          comment: "string |"
  roam:
    title: Roam
    tags: [pets allowed, bike rack, unlimited mileage, automatic]
    operations:
      bookTrip:
        summary: Take one of our vehicles away
        fields:
          ride: "string camper, motorhome, suv, van, minibus, estate, electric, convertible, motorbike, hatchback = camper | Kind of vehicle"
          base: "string ferry_port, airport, city_centre, ring_road, eastfield, railway_station, retail_park = ferry_port | Our base"
          leaving: "date! | Day you set off"
          back: "date! | Day you are back"
          travellers: "integer! | People on board"
          name: "string! |"
          contactNumber: "string! |"
          wishes: "string | Extras and wishes"
  suits:
    title: Top Hat Hire
    domain: hire
    operations:
      hireOutfit:
        summary: Hire a suit for an occasion
        fields:
          outfit: "string! morning_suit, dinner_jacket, lounge_suit, kilt |"
          eventDate: "date! | Day of the event"
          chest: "integer | Chest in inches"
          name: "string! |"
  store:
    title: Big Box Storage
    domain: self storage
    operations:
      rentUnit:
        summary: Rent a storage unit
        fields:
          size: "string! locker, small, medium, large |"
          moveIn: "date! | From when"
          customer: "string! | Your name"
          info: "string | Anything we should know"
conversations: |
  - | need a [van](class=van) on [saturday](start), moving flat | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  start | we get the keys at 12, if the solicitor wakes up | chat
  days | [2](days), [could do with some straps and blankets](+note) |
  hirer | thinking about the sofa, maybe [the big box kind](class=luton) |
  mobile | and [one of those platforms that lifts stuff up](#tail lift) |
  confirm | no, sale's fallen through, forget it | cancel refuse

  - | Hi, I'd like a car from the [airport](pickupPoint=airport) on [the 6th](fromDate) | greet sterling.reserveCar econ.hireVehicle vanman.create_rental roam.bookTrip
  #automatic | Yes, I can't drive stick | agree
  toDate | Is the desk staffed at 11pm on a Sunday? | ask_business
  surname | Could I get [a wagon](bodyType=estate), we have lots of luggage |
  email | How big is the trunk on the [four-by-four](bodyType=suv)? Let's do that one | ask_business
  confirm | No, I'm [41](age) | refuse

  - | the hire I set up with [Economy Wheels](@econ) isn't needed, my own car's fixed | econ.cancelHire
  agreementNo | [EW-30918](agreementNo) |
  driver | Three weeks that garage had it. Said Tuesday, then Friday, then the part was in Germany, then they'd ordered the wrong part. Nine hundred quid and there's a greasy handprint on the headlining. | chat
  confirm | yes cancel | agree

  - | void [AP55K2](voucher) | sterling.voidReservation || then book [Roam](@roam) from [Friday](leaving) to [Monday](back) | roam.bookTrip
  surname | [Mbeki-Ross](surname) |
  confirm | no it's a Z, [AP55KZ](voucher) | refuse

  - | hire a bouncy castle for 15 kids on Saturday at 2 | request
  - | book a taxi for 3 to the airport tomorrow 5am | request
  - | rental cars all smell the same, have you noticed | chat

  - | cheapest thing with wheels, [economy](price=economy), [tomorrow](pickupDate) | econ.hireVehicle vanman.create_rental sterling.reserveCar roam.bookTrip
  pickupTime | do they open at 8 or half past | ask_business
  pickupTime | [9](pickupTime) |
  driver | i'm 21 so it has to be one that [takes under 25s](#young drivers) |
  phone | can i get it from [where the trains come in](depot=railway_station) |
  confirm | nah ill get the bus | cancel refuse

  - | We've been dreaming of a [campervan](ride=camper) holiday, [4](travellers) of us, [we'd need bedding](+note) | roam.bookTrip econ.hireVehicle vanman.create_rental sterling.reserveCar
  leaving | My husband retires on the 31st, it's his treat | chat
  leaving | [3 June](leaving) for [ten days](back) |
  name | Or is a [motorhom](ride=motorhome) more sensible with four? let's say that |
  contactNumber | [The labrador's coming](#pets allowed), forgot to say |
  confirm | Wonderful | agree

  - | still got the [Westgate Van](@vanman) one outside and I need it till [Wednesday](new_return) | vanman.extend_rental
  contract | forget keeping it on, just a price for [4](days) more days | cancel vanman.get_quote
  miles | about [200](miles) |
  email | stop, I'll ring them | cancel

  - | one: [van](class=van) from [Westgate Van & Truck](@vanman) [Friday](start) [8am](start) | vanman.create_rental || two: a [medium](size=medium) unit at [Big Box](@store) | store.rentUnit
  days | is it a flat rate Friday to Monday | ask_business
  days | [3](days) |
  hirer | [Precious Okafor](hirer), [my brother will drive too](+note) |
  confirm | no, [9am](start) | refuse

  - | pick up something from [westgate](branch=westgate) for [a week](days), need to rent | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  start | Last firm did me for a scratch you needed a magnifying glass to see. £340. I'd walked round it with the lad and he said don't worry about that one. Course he'd left by the time I brought it back. | chat
  hirer | [any vehicle](class=*) will do, just keep it [bargain basement](tariff=economy) |
  mobile | I'm [dropping it in another city](#one-way hire) by the way |
  confirm | sound | agree

  - | Thank you, the little Fiat was a joy all week | thank
  - | Can I book driving lessons for two, Tuesdays at 4 | request

  - | My assistant usually uses [Airport Prestige](@sterling), so them, [Monday](fromDate) through [Thursday](toDate) | sterling.reserveCar
  firstName | Ah, she's already made one. No new booking, hers moved to [Tuesday](fromDate). | cancel sterling.amendReservation
  voucher | [AP90D7](voucher) |
  toDate | I'm speaking in Zurich on Friday, so a busy week | chat
  confirm | No, leave it untouched, I'll check with her. | cancel refuse

  - | [minibus](vehicle=minibus) for the under 11s on [Sunday](pickupDate), [needs seatbelts on every seat](+note) | econ.hireVehicle vanman.create_rental sterling.reserveCar roam.bookTrip
  pickupTime | kick off's 10.30 and we'll lose as usual | chat
  returnDate | [same day](returnDate) |
  driver | only six coming now so a [seven seater](vehicle=people_carrier) would do |
  phone | is there parking at the [Eastfield](depot=eastfield) depot for my own car? I'll collect there | ask_business
  confirm | match is off, pitch waterlogged | cancel

  - | Cancel [EW-77025](agreementNo) | econ.cancelHire || and reserve with [Prestige](@sterling) for [the 15th](fromDate) | sterling.reserveCar
  reason | [Client wants something smarter](reason) |
  confirm | Do they charge for cancelling inside 48 hours? | ask_business
  confirm | Fine, go ahead | agree

  - | want to rent something with [the roof down](bodyType=convertible) for my birthday | sterling.reserveCar econ.hireVehicle vanman.create_rental roam.bookTrip
  fromDate | I turn 50 on the 12th, don't tell anyone | chat
  fromDate | [the 11th](fromDate), [red if they have it](+note) |
  age | ooh or a proper [sportscar](bodyType=sports)? |
  email | I want to change gear myself so [not an auto](!#automatic) |
  confirm | no that's the wrong surname | refuse

  - | hire a cement mixer monday to wednesday | request
  - | Book my car in for its MOT on the 9th at 8.30 | request
  - | I drove a hire van into a multi-storey in 2009 and took the roof clean off. Still get teased. | chat

  - | [dinner jacket](outfit=dinner_jacket) for [the 20th](eventDate), [I've very long arms](+note) | suits.hireOutfit
  chest | found my old one, so never mind the suit, a [limo](bodyType=limousine) rental for that night | cancel sterling.reserveCar econ.hireVehicle vanman.create_rental roam.bookTrip
  fromDate | [the 20th](fromDate) |
  firstName | with [someone to drive us](#chauffeur), obviously |
  surname | how much?! cancel | cancel

  - | [roam](@roam) please, the ones with the orange logo, leaving [july 1](leaving) | roam.bookTrip
  back | is the festival package on for july 4 weekend | ask_business
  back | [july 8](back), [could we get a camping stove](+note) |
  travellers | on reflection tent and a [cheap](price=economy) car from [Economy Wheels](@econ) | cancel econ.hireVehicle
  pickupTime | [10ish](pickupTime) |

  - | Hello, I need rent car for [five days](returnDate) from [Monday](pickupDate), [my licence is from Brazil](+note) | greet econ.hireVehicle vanman.create_rental sterling.reserveCar roam.bookTrip
  #no deposit | yes this is better for me | agree
  pickupTime | my ferry arrive 6:45 but always is late | chat
  driver | can be [where the boat arrives](depot=ferry_port)? |
  phone | I will drive very far so [no limit of kilometres](#unlimited mileage) |
  confirm | no, name is [Thiago Nascimento](driver) | refuse

  - | Quote from [Westgate Van](@vanman) for [2](days) days please | vanman.get_quote
  email | no time for quotes, straight booking, [tomorrow](start) at [7](start) | cancel vanman.create_rental
  hirer | They kept me an hour at the counter in March while one bloke did the phones, the keys and the jet wash. Missed my slot at the tip and had a mattress in the back all weekend. | chat
  hirer | [Gethin Pugh](hirer) |
  confirm | are they there at 7 on a Saturday though | ask_business

  - | First cancel voucher [AP13M8](voucher), surname [Horvath](surname). | sterling.voidReservation || Second, I need a [pickup truck](class=pickup) for [Thursday](start). | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  comment | [Need something that can take a ladder](comment) |
  confirm | Affirmative | agree
  done | Thanks, that was less painful than a rental counter | thank

  - | looking to hire [something that plugs in](ride=electric) for the weekend of [the 18th](leaving) | roam.bookTrip econ.hireVehicle vanman.create_rental sterling.reserveCar
  back | we've a christening on the 19th at 11 | chat
  travellers | [3](travellers), and we want to [carry two bicycles](#bike rack) |
  name | [collect from wherever](base=*), but [hachback](ride=hatchback) after all, range anxiety |
  confirm | No, we'll take the train. | cancel refuse

  - | two seats on the coach to Leeds Friday 9am | request
  - | Big thanks to the lad who jump-started me on Sunday | thank

  - | I've a thing with [Prestige](@sterling) next week that needs to end on [the 14th](toDate) | sterling.amendReservation
  voucher | Actually no amending, the lot cancelled | cancel sterling.voidReservation
  voucher | [AP27Q4](voucher) |
  surname | [de la Cruz](surname) |
  confirm | No! Sorry, wife says we're still going. Don't. | cancel refuse

  - | car hire [city centre](depot=city_centre) [weds](pickupDate), [nothing huge](+note) | econ.hireVehicle vanman.create_rental sterling.reserveCar roam.bookTrip
  business | anyone except [Westgate Van](!@vanman) |
  pickupTime | got an interview at 2 that day, bricking it | chat
  driver | make it a [sedan](vehicle=saloon), want to look the part |
  phone | whats the excess on the [top of the range](price=premium) ones, go on ill have that | ask_business
  confirm | no return date's wrong | refuse

  - | Need [a chiller van](class=refrigerated) for a wedding cake delivery, [must be spotless inside](+note) | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  start | The ceremony's Saturday at 1, five tiers, I haven't slept | chat
  start | [Friday](start) at [4](start) |
  mobile | It'd have to be a firm that's [open Saturday and Sunday](#weekend opening) for the return |
  confirm | Would the [ringroad](branch=ring_road) branch be possible? |
  confirm | Yes, book | agree

  - | [Roam](@roam) from [the 2nd](leaving) to [the 9th](back) | roam.bookTrip || and a [kilt](outfit=kilt) from [Top Hat](@suits) for [the 5th](eventDate) | suits.hireOutfit
  travellers | [me, my partner and the baby](travellers) |
  name | We had a camper from another lot that leaked on the bed the entire week in Skye. Rang them daily. They suggested a saucepan. We're giving it one more go. | chat
  contactNumber | [07700 900726](contactNumber), [evenings are best](+note) |
  confirm | nope, back on [the 10th](back) | refuse

  - | Could I charter a helicopter for 4 on the 22nd at noon | request
  - | Petrol's gone up again, £1.60 at the services | chat
  - | rent a marquee for sixty people, 8 August | request

  - | My neighbour said try [Economy](@econ), so I am. From [Thursday](pickupDate) please. | econ.hireVehicle
  pickupTime | Do they close for lunch at one? | ask_business
  pickupTime | [Eleven](pickupTime). [I shall need someone to show me the controls](+note). |
  returnDate | I'm visiting my sister until Sunday week, she's not been well. | chat
  phone | I've lost my nerve, dear. Let's not. | cancel

  - | [tipper](class=tipper) [monday](start) [7am](start) | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  days | concrete's coming tuesday, supposedly | chat
  hirer | [dont care what it costs](tariff=*) but [down the docks](branch=docks) |
  mobile | [no tail lift](!#tail lift), just gets in the way |
  confirm | no mate [3](days) days | refuse
  confirm | no bin it, client's gone quiet | cancel refuse

  - | drop agreement [EW-51460](agreementNo) | econ.cancelHire || and do a new one with them starting [the 24th](pickupDate) | econ.hireVehicle
  driver | [anneliese ford](driver) |
  confirm | thats right | agree

  - | We land [Saturday](fromDate) and need a rental with [boosters for two little ones](#child seats) | sterling.reserveCar econ.hireVehicle vanman.create_rental roam.bookTrip
  toDate | Last summer we prepaid for seats and they had none, zero, at midnight, with two screaming kids. The agent told us to go buy some at a store that opened at nine. I've never been so mad in my life. | chat
  toDate | [the 27th](toDate) |
  age | Can they [bring it to our hotel](#delivered to you)? We'd want that |
  email | And [nothing high-end](!range=premium), it's going to get covered in crackers |
  confirm | Yep | agree

  - | storage unit, [large](size=large), from [the 1st](moveIn) | store.rentUnit
  customer | mum's got room in the garage so no unit, only a [van](class=van) to get it there | cancel vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  start | is it dearer on the last friday of the month | ask_business
  days | [one](days), [I've never driven one so the smallest you have](+note) |
  hirer | leave it | cancel

  - | keep contract [WV-6612](contract) going until [the 30th](new_return) | vanman.extend_rental || and cancel the car at [Economy Wheels](@econ) | econ.cancelHire
  registration | [KX21 PLM](registration) |
  confirm | the job's meant to finish on the 28th but you know builders | chat
  confirm | ye | agree

  - | I want to book a go kart session for 8, Sunday 11am | request
  - | My dad worked the hire desk at the airport and once handed keys to Roger Moore | chat

  - | hiring a [motorbike](ride=motorbike) for a tour, [I'll bring my own helmet](+note) | roam.bookTrip econ.hireVehicle vanman.create_rental sterling.reserveCar
  leaving | forecast says rain till Thursday | chat
  leaving | [Friday](leaving) |
  name | girlfriend's vetoed [two wheels](!ride=motorbike), how about a [convertable](ride=convertible) |
  contactNumber | where exactly is the [retail park](base=retail_park) base? that's closest so there | ask_business
  confirm | no, she's vetoed the whole trip now | cancel refuse

  - | Kindly book [premium](range=premium) vehicle for our director from [10th](fromDate) to [12th](toDate), [he prefers still water in the car](+note) | sterling.reserveCar econ.hireVehicle vanman.create_rental roam.bookTrip
  #chauffeur | Not required, he will self-drive | refuse
  firstName | Pickup can be shifted to [business park](pickupPoint=business_park), [body type as per availability](bodyType=*) |
  fromDate | Is there any surcharge on 10th being a holiday? | ask_business
  confirm | No, email ID is incorrect | refuse

  - | those [Westgate](@vanman) guys did me a good deal last time, rent from them [tues](start) | vanman.create_rental
  days | hang on i've still got their last one, so that one till [thursday](new_return) rather than a new one | cancel vanman.extend_rental
  contract | [WV-2087](contract) |
  confirm | no [friday](new_return) | refuse
  done | legend, that van's never missed a beat | thank

  - | A) [Airport Prestige](@sterling) from [the 3rd](fromDate) | sterling.reserveCar || B) [morning suit](outfit=morning_suit) at [Top Hat Hire](@suits) | suits.hireOutfit
  toDate | The wedding's on the 4th and I still haven't written the speech | chat
  toDate | [the 5th](toDate), [ribbons on the bonnet would be great](+note) |
  age | Not needed after all, her uncle has a Jag | cancel

  - | book a valet for my own car wednesday at 3 | request
  - | Reserve airport parking for 7 nights from the 16th | request
  - | why do they always try to flog you the extra insurance, drives me up the wall | chat

  - | need an [estate](vehicle=estate) to get my son to uni on [the 19th](pickupDate) | econ.hireVehicle vanman.create_rental sterling.reserveCar roam.bookTrip
  pickupTime | his move-in slot is 2 till 4, they're very strict | chat
  returnDate | he's just shown me the pile. [Transit size](vehicle=van), please |
  driver | and I'd rather [not have money blocked on my card](#no deposit) |
  phone | When we took his sister the hire car had a slow puncture and no spare. Four hours on the hard shoulder with a yucca on my knee. The helpline played Vivaldi at me throughout. | chat
  confirm | All good | agree

  - | get shot of [AP64H1](voucher) | sterling.voidReservation || then a [camper](ride=camper) for [2](travellers) from [Saturday](leaving) | roam.bookTrip econ.hireVehicle vanman.create_rental sterling.reserveCar
  surname | [Lightfoot](surname) |
  comment | we're off to Cornwall on Saturday instead of Milan, long story | chat
  confirm | yes void it | agree

  - | can i rent a car [today](pickupDate), mine's been nicked | econ.hireVehicle vanman.create_rental sterling.reserveCar roam.bookTrip
  pickupTime | police are coming round at 3 allegedly | chat
  pickupTime | [5](pickupTime), [need a receipt for my insurer](+note) |
  driver | [middle of the range](price=standard) is what theyll cover |
  phone | [not the airport](!depot=airport), too far |
  phone | they found it! cancel | cancel

  - | Is it [Roam](@roam) that does the vans with beds? Book me one of theirs for [Easter](leaving) | roam.bookTrip
  back | What's the nightly rate over the Easter Monday? | ask_business
  travellers | [two](travellers), [I'm six foot five so the longest bed](+note) |
  contactNumber | Ouch, so not them, a quote off [Westgate Van & Truck](@vanman) | cancel vanman.get_quote
  email | [tall.piet@example.com](email) |

  - | I'm cancelling with that [Economy Wheels](@econ) outfit | econ.cancelHire
  agreementNo | The one before this had a half-eaten sausage roll in the glovebox and the fuel light on. I drove it straight back and they said that's how it was returned, as if that was an answer. | chat
  agreementNo | Hm, nobody else has anything though, so no cancelling, an extra hire from them on [the 7th](pickupDate) | cancel econ.hireVehicle
  pickupTime | [8.15](pickupTime), [a clean one this time](+note) |
  confirm | No, I meant [8.15 in the evening](pickupTime) | refuse

  - | Table for 2 at the airport Friday at 6 please | request
  - | cheers, drop-off took about thirty seconds, very slick | thank

  - | rent me an [SUV](bodyType=suv), [Dec 20](fromDate) to [Jan 2](toDate), [snow chains if you've got them](+note) | sterling.reserveCar econ.hireVehicle vanman.create_rental roam.bookTrip
  toDate | Are they open on New Year's Day? | ask_business
  firstName | What say we grab it [downtown](pickupPoint=city_centre) |
  surname | [I'll come get it, no drop-off service](!#delivered to you) |
  confirm | What's the range on the [battery-powered](bodyType=electric) one? Put me in that | ask_business
  confirm | No. Flights got canceled, so scrap it all. | cancel refuse

  - | shift [AP38B6](voucher) to start [Sunday](fromDate) | sterling.amendReservation || and get a [locker](size=locker) at [Big Box Storage](@store) | store.rentUnit
  toDate | my visa interview's on the Wednesday, nerve-racking | chat
  confirm | no, [Saturday](fromDate), my bad | refuse

  - | band needs a [minibus](class=minibus) for [6](days) days | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  start | first show's the 9th in Hull, sold eleven tickets | chat
  hirer | last tour the side door fell off outside Stoke. actually fell off. hire firm said we must have opened it wrong and we played the gig with the door on stage as a prop | chat
  hirer | could we collect [out by the runway](branch=airport), singer flies in |
  mobile | tour's cancelled lol | cancel

  - | Want to rent a [ute](class=pickup) for the weekend mate, [needs a tow bar](+note) | vanman.create_rental econ.hireVehicle sterling.reserveCar roam.bookTrip
  start | Do they do a Friday arvo to Monday deal? | ask_business
  start | [Friday](start) [3pm](start) |
  hirer | It's [coming back to the same yard so not one-way](!#one-way hire) |
  mobile | Reckon we could do [standerd](tariff=standard), not the bottom rung |
  confirm | Nah, mate's lending me his | cancel refuse

  - | [Economy Wheels](@econ) for [Monday](pickupDate) | econ.hireVehicle || and a [Westgate Van](@vanman) quote for [5](days) days | vanman.get_quote
  pickupTime | I drop the kids at 8.40, then I'm a free woman | chat
  pickupTime | [9.30](pickupTime), [non-smoking car please](+note) |
  driver | The one I had in February stank of cigars and wet dog, and then they tried to charge ME a cleaning fee. I've never smoked in my life. It took a letter from my solicitor son. | chat
  confirm | No, the driver is [Rosalind Achterberg](driver) | refuse

  - | can you book a tow truck for 6 tonight | request
  - | Hire two e-scooters Saturday from 10 | request
  - | Our honeymoon camper was called Doris and we still talk about her | chat

  - | about the car [Airport Prestige](@sterling) are holding for me, I won't be flying now | sterling.voidReservation
  voucher | [AP72N9](voucher) |
  surname | Airline moved my flight three times, then routed me via Oslo with a nine hour wait, then lost the booking. Two hours on hold. I've aged. | chat
  confirm | No, surname is [Van Rooyen](surname), two words | refuse

  - | cancel [EW-88342](agreementNo) first | econ.cancelHire || next a [motorhome](ride=motorhome) from [Roam](@roam) on [the 13th](leaving) | roam.bookTrip
  reason | [upgrading to something we can sleep in](reason) |
  confirm | yes go | agree

  - | need a hire car for [a fortnight](toDate) from [the 8th](fromDate), [left leg's in plaster so no clutch](#automatic) | sterling.reserveCar roam.bookTrip econ.hireVehicle vanman.create_rental
  firstName | [whichever pick-up point](pickupPoint=*), but something [high up and easy to climb into, an SUV](bodyType=suv) |
  toDate | cast comes off on the 23rd, hallelujah | chat
  email | is the [railway station](pickupPoint=railway_station) desk on the platform side? make it there | ask_business
  confirm | no, insurer says I can't drive at all, cancel | cancel refuse

  - | The [Roam](@roam) couple were so helpful at the show, we'd like one from [May 2](leaving) | roam.bookTrip
  back | Do returns have to be in by 11 on a Sunday? | ask_business
  back | [May 6](back), [a dog guard would help](+note) |
  name | Too big for our lane, so a [hatchback](vehicle=hatchback) from [Economy](@econ) | cancel econ.hireVehicle
  phone | Oh, just cancel | cancel

  - | Much appreciated, the van was ready early and full of diesel | thank
  - | Please reserve a horsebox driver course for two on the 17th | request
  - | your [Westgate](@vanman) tipper's staying with me till [Saturday](new_return) if that's ok | vanman.extend_rental
  contract | skip lorry's due Friday at 7, neighbours will love that | chat
  contract | [WV-4475](contract), [the nearside wiper's split by the way](+note) |
