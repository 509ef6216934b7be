businesses:
  hare:
    title: March Hare Dispatch
    domain: same-day couriers
    operations:
      bookCourier:
        summary: Have a rider collect and deliver something
        fields:
          sender_address: "string! | Collect from"
          recipient_address: "string! | Deliver to"
          collection_time: "date-time! | Date and time of collection"
          size: "string envelope, parcel, pallet | "
          phone: "string | Sender's number"
  strop:
    title: Strop & Comb
    domain: barber
    operations:
      takeChair:
        summary: Get an appointment with a barber
        fields:
          service: "string! haircut, skin_fade, beard_trim, wet_shave | What you're having done"
          date: "date! | Appointment date"
          time: "time! | Appointment time"
          client: "string! | Client name"
  trunk:
    title: Trunk Room
    domain: luggage storage
    operations:
      storeBags:
        summary: Leave luggage with us and fetch it later
        fields:
          bags: "integer! | Pieces of luggage"
          drop_off: "date-time! | Bags handed in"
          pick_up: "date-time! | Bags reclaimed"
          surname: "string! | For the ticket"
  apron:
    title: Apronside Long Stay
    domain: airport parking
    operations:
      reserveSpace:
        summary: Park your car while you fly
        fields:
          pickupDay: "date! | The day you collect your car"
          dropoffDay: "date! | The day you leave your car"
          plate: "string! | Registration"
          driver: "string! | "
  zippy:
    title: Hornet Scooters
    domain: moped hire
    operations:
      rentScooter:
        summary: Rent a moped for some hours or days
        fields:
          pickupDate: "date! | First day of the rental"
          pickupTime: "time! | Time you ride off"
          dropoffDate: "date | Last day of the rental, if not the same"
          dropoffTime: "time! | Time the moped is due back"
          scooters: "integer | How many mopeds"
          renter: "string! | Lead rider"
conversations: |
  - | I need a courier [right now](collection_time) from [5 Bell Yard](sender_address) to [the Crown Court](recipient_address) | hare.bookCourier
  confirm | Yes, book it now | agree

  - | can a rider pick up a [parcel](size=parcel) [asap](collection_time) | hare.bookCourier
  sender_address | we're at [30 Hatton Wall](sender_address) now, we moved in May

  - | Got some [documents](size=envelope) to go to [Pemberton Solicitors](recipient_address) | hare.bookCourier
  collection_time | [Straight away](collection_time) please

  - | courier for [3pm](collection_time) [today](collection_time), [the print shop](sender_address) to [City Hall](recipient_address) | hare.bookCourier
  confirm | it's come off the press early, can you collect [now](collection_time)

  - | Please dispatch a bike [immediately](collection_time) to [Lab 2, Royal Infirmary](sender_address). | hare.bookCourier

  - | Could you collect a [pallet](size=pallet) [as soon as possible](collection_time)? It's blocking our fire exit | hare.bookCourier
  confirm | forklift driver's on lunch, so not [right now](!collection_time), make it [2](collection_time)

  - | need to send my husband his passport by courier | hare.bookCourier
  collection_time | [NOW](collection_time), his flight's at 6

  - | I want to book a courier now for [Tuesday](collection_time) at [9.30](collection_time) | hare.bookCourier
  phone | use [020 7946 0355](phone) for now

  - | [box](size=parcel) ready to go [now](collection_time), [Arch 17](sender_address) to [44 Lyme Road](recipient_address) | hare.bookCourier

  - | hi is there a courier who can come [right away](collection_time) | greet hare.bookCourier
  recipient_address | [Studio 9, Gasworks Lane](recipient_address), they need to sign it immediately when it arrives

  - | Send an [envelope](size=envelope) from [our Bridge Street office](sender_address) [tomorrow](collection_time) at [8](collection_time) | hare.bookCourier
  confirm | No, sorry | refuse
  change | Client's chasing. It has to go [immediately](collection_time).

  - | same day delivery pls, pickup [asap](collection_time) from [Rosa's Bakery](sender_address) | hare.bookCourier

  - | Can [March Hare](@hare) take a [package](size=parcel) over to [Kingsmead School](recipient_address)? | hare.bookCourier
  collection_time | [as soon as possible](collection_time)

  - | left my laptop at [the Ibis](sender_address), can someone fetch it [straight away](collection_time) and bring it to [1 Tower Place](recipient_address) | hare.bookCourier

  - | I need a courier for a [small parcel](size=parcel) | hare.bookCourier
  collection_time | It isn't wrapped right now. [5pm](collection_time)?
  confirm | ok wrapped it, they can come [now](collection_time) after all

  - | [Right away](collection_time) if poss: rider to [Dean Street Dental](sender_address) | hare.bookCourier

  - | Would a courier collection be possible [now](collection_time)? The address is [The Old Forge, Wick](sender_address). | hare.bookCourier
  done | That's everything for now, thank you. | refuse thank

  - | courier some keys to [12 Marine Parade](recipient_address) | hare.bookCourier
  sender_address | from [Hunters Lettings](sender_address), [right now](collection_time) please

  - | Let me know asap whether a courier can do [Friday](collection_time) [7am](collection_time) | hare.bookCourier

  - | urgent courier job, [contract](size=envelope), collect [ASAP](collection_time), call [07700 900609](phone) | hare.bookCourier

  - | book a rider for [noon](collection_time) to [the embassy](recipient_address) | hare.bookCourier
  confirm | [noon](!collection_time) is too late, [asap](collection_time)

  - | We have a [pallet](size=pallet) of brochures that needs couriering to [the NEC](recipient_address). | hare.bookCourier
  collection_time | You can come [right away](collection_time), it's on the dock.

  - | how fast can you get a courier here? need one [immediately](collection_time) | hare.bookCourier

  - | [letter](size=envelope) to be biked across town | hare.bookCourier
  collection_time | [now](collection_time)

  - | Can you fit me in for a [haircut](service=haircut) [now](time)? | strop.takeChair
  client | [Marcus](client), setting off now

  - | [skin fade](service=skin_fade) [asap](time) | strop.takeChair
  confirm | safe, that's all for now | agree

  - | I'd like a [beard trim](service=beard_trim) | strop.takeChair
  date | [right now](time) if there's a chair free

  - | any barber free [right now](time) | strop.takeChair
  service | just a [cut](service=haircut) for now

  - | [Wet shave](service=wet_shave) at [4](time) please, name's [Aldous](client) | strop.takeChair
  confirm | I'm actually just across the road, could you do me [straight away](time)?

  - | Interview in two hours and I look like a hedge. [Haircut](service=haircut) [as soon as possible](time) please | strop.takeChair

  - | book my son in for a [fade](service=skin_fade) | strop.takeChair
  time | can we come [now](time)

  - | my hair's really long now, can I get it [cut](service=haircut) [saturday](date) at [10](time) | strop.takeChair
  confirm | yeah do it right away before I change my mind | agree

  - | Is it possible to have a [hot towel shave](service=wet_shave) [right away](time)? | strop.takeChair
  confirm | Ah, something's come up. [Tomorrow](date) at [9](time) rather than [now](!time).

  - | [trim](service=haircut) for [Jonno](client), [now](time) if you can | strop.takeChair

  - | Need the barber | strop.takeChair
  date | [asap](time)
  service | [beard](service=beard_trim)

  - | [haircut](service=haircut) [thursday](date) [5.15](time) | strop.takeChair
  confirm | nah | refuse
  change | forget [thursday](!date), i wanna come in [right now](time)

  - | Hello, could [Strop & Comb](@strop) see me [immediately](time)? I've had an accident with the clippers. | greet strop.takeChair

  - | can i walk in [now](time) for a [fade](service=skin_fade) and not wait | strop.takeChair

  - | I'd like to get my [beard tidied](service=beard_trim), I'm [Sunil Rao](client) | strop.takeChair
  time | [Straight away](time), if anyone's free.

  - | Right, now a [haircut](service=haircut). [Monday](date) please | strop.takeChair
  time | can't check my diary right now, give me a minute | unsure

  - | have you got a slot [straight away](time) for a [short back and sides](service=haircut) | strop.takeChair

  - | [shave](service=wet_shave) please | strop.takeChair
  time | [immediately](time) if not sooner

  - | barber at [2.30](time) for [Eli](client) | strop.takeChair
  service | [skin fade](service=skin_fade). could it be [now](time) instead btw

  - | on my lunch break, could do with a [haircut](service=haircut) [right away](time) | strop.takeChair

  - | Appointment for a [gents cut](service=haircut), please. | strop.takeChair
  date | [As soon as possible](time). I can be there in a moment.

  - | can you confirm straight away if [Friday](date) [1pm](time) is free for a [beard trim](service=beard_trim) | strop.takeChair
  confirm | you know what, I'm free, let's do it [now](time) instead of [Friday](!date)

  - | Can I leave [2](bags) suitcases with you from [Monday](drop_off) to [Thursday](pick_up)? | trunk.storeBags
  confirm | Can we do [Tuesday](drop_off) instead
  confirm | and hold them until [Friday](pick_up)

  - | need to dump [a couple](bags) of rucksacks [right now](drop_off) till [6pm](pick_up) | trunk.storeBags
  confirm | we'll be back for them by [7.30](pick_up) actually

  - | luggage storage [tomorrow](drop_off) [10am](drop_off) to [4pm](pick_up), [3](bags) bags | trunk.storeBags
  confirm | move it to [11](drop_off)

  - | Could you store a trunk between [20 June](drop_off) and [15 September](pick_up)? I'm going home for the summer. | trunk.storeBags
  confirm | Please change it to [22 June](drop_off).

  - | just checked out, can we drop our cases off [now](drop_off) | trunk.storeBags
  pick_up | around [5](pick_up)

  - | bag storage [fri](drop_off)-[sun](pick_up), [one](bags) holdall, [Ferreira](surname) | trunk.storeBags
  confirm | make it [saturday](drop_off)

  - | I want to store some luggage | trunk.storeBags
  drop_off | [straight away](drop_off), and I'll collect at [8](pick_up)

  - | [Four](bags) cases to leave from [the 6th](drop_off) until [the 9th](pick_up) | trunk.storeBags
  confirm | keep them till [the 10th](pick_up) please

  - | Is there space for [one](bags) big suitcase [immediately](drop_off)? | trunk.storeBags

  - | left luggage [today](drop_off) from [1](drop_off) until [9](pick_up) | trunk.storeBags
  confirm | train got in early, change it to [now](drop_off)

  - | We're hiking [Wednesday](drop_off) through [Saturday](pick_up) and don't want to carry our suitcases, can you keep them? | trunk.storeBags
  confirm | Weather looks bad so push it to [Thursday](drop_off)

  - | store my bags | trunk.storeBags
  drop_off | [3 march](drop_off) to [7 march](pick_up)

  - | I'd pick my luggage up on [the 12th](pick_up) and drop it with you on [the 8th](drop_off) | trunk.storeBags

  - | can i check [2](bags) bags in [asap](drop_off), my arms are falling off | trunk.storeBags
  surname | [Nguyen](surname). I'll pay now if that's easier

  - | Luggage for a school group, [18](bags) bags, [Friday](drop_off) [9am](drop_off) to [3.30pm](pick_up) | trunk.storeBags
  confirm | The coach is later than I thought. Could we shift it to [10.15](drop_off)?
  confirm | And finish at [4](pick_up).

  - | hold a ski bag for me [Jan 11](drop_off) - [Jan 14](pick_up)? | trunk.storeBags

  - | somewhere to leave a suitcase from [now](drop_off) until [tomorrow](pick_up) [noon](pick_up) | trunk.storeBags

  - | Hi, [Trunk Room](@trunk)? [Three](bags) bags, [Sunday](drop_off) till [Tuesday](pick_up). | greet trunk.storeBags
  confirm | Hmm, how about [Monday](drop_off) instead?

  - | We have [five](bags) pieces of luggage to put in storage. | trunk.storeBags
  drop_off | [Right away](drop_off), we're at your door.

  - | im between flats right now so need [6](bags) bags stored [1st](drop_off) to [16th](pick_up) | trunk.storeBags
  confirm | new place isnt ready, extend to [the 23rd](pick_up)

  - | bags in at [8](drop_off) out at [2](pick_up), name [Castellano](surname) | trunk.storeBags
  confirm | push it to [9.30](drop_off)

  - | Airport parking from [4 July](dropoffDay) to [18 July](pickupDay) please | apron.reserveSpace
  confirm | Airline's changed the flight, move it to [5 July](dropoffDay)

  - | need to park at the airport [mon](dropoffDay) to [thurs](pickupDay) | apron.reserveSpace
  confirm | can we do [sunday](dropoffDay) instead

  - | Long stay space, [22](dropoffDay)-[29 October](pickupDay), reg [KP19 XRT](plate) | apron.reserveSpace
  confirm | we're not back until [the 30th](pickupDay)

  - | We fly out on [the 9th](dropoffDay) and land back on [the 23rd](pickupDay). Can we leave the car with you? | apron.reserveSpace
  confirm | Good, reserve it immediately please | agree

  - | I'd like to book airport parking | apron.reserveSpace
  dropoffDay | [Saturday](dropoffDay) to [the following Saturday](pickupDay)
  confirm | change it to [Friday](dropoffDay), we're staying in the airport hotel first

  - | parking for my car between [March 2](dropoffDay) and [March 6](pickupDay), [Lena Fischbach](driver) | apron.reserveSpace

  - | Now I need parking at the airport, [Dec 20](dropoffDay) through [Jan 3](pickupDay) | apron.reserveSpace
  confirm | Leave it there till [Jan 4](pickupDay)

  - | car park [tomorrow](dropoffDay) until [sunday](pickupDay) [YD68 LMO](plate) | apron.reserveSpace

  - | Have you a space at [Apronside](@apron) for [the 13th](dropoffDay) to [the 17th](pickupDay)? | apron.reserveSpace
  confirm | I beg your pardon, could you make it [the 14th](dropoffDay)?

  - | want to leave the van at the airport while im offshore | apron.reserveSpace
  pickupDay | its [7 aug](dropoffDay) til [28 aug](pickupDay)

  - | Collecting the car on [Friday](pickupDay), dropping it on [Tuesday](dropoffDay). Long stay please. | apron.reserveSpace

  - | off to Tenerife [15th](dropoffDay) - [25th Feb](pickupDay) woohoo, need parking | apron.reserveSpace
  confirm | oops bring it forward to [the 14th](dropoffDay)

  - | Please get back to me as soon as possible about airport parking for [1 May](dropoffDay) to [8 May](pickupDay). | apron.reserveSpace
  plate | It's [BN21 WQA](plate) now, I changed cars

  - | park the car for [ten days](pickupDay) from [June 12](dropoffDay) | apron.reserveSpace
  confirm | shift the booking to [June 19](dropoffDay)

  - | Work trip, [Wed](dropoffDay)–[Fri](pickupDay), one parking space, name [Achterberg](driver) | apron.reserveSpace
  confirm | wrong | refuse
  change | should be [Thursday](dropoffDay) to [Saturday](pickupDay)

  - | can you keep my car from [11/9](dropoffDay) to [25/9](pickupDay) while we're abroad | apron.reserveSpace

  - | holiday parking pls | apron.reserveSpace
  dropoffDay | from [the 26th](dropoffDay) till [the 2nd](pickupDay)
  confirm | have it end on [the 3rd](pickupDay)

  - | I shall be in Canada from [10 April](dropoffDay) until [1 May](pickupDay) and require somewhere to park. | apron.reserveSpace

  - | long stay [this friday](dropoffDay) thru [monday](pickupDay), [its a tall van with a roof rack](+note) | apron.reserveSpace
  confirm | switch to [saturday](dropoffDay)

  - | Airport car park, in [Nov 3rd](dropoffDay), out [Nov 10th](pickupDay) | apron.reserveSpace

  - | Can I rent a moped [now](pickupTime) until [6](dropoffTime)? | zippy.rentScooter
  confirm | keep it till [8](dropoffTime)

  - | scooter hire [saturday](pickupDate) [10](pickupTime) to [4](dropoffTime), [2](scooters) scooters | zippy.rentScooter
  confirm | push it to [11](pickupTime)
  confirm | and can we do [sunday](pickupDate) instead

  - | I'd like a moped from [3 June](pickupDate) to [7 June](dropoffDate) | zippy.rentScooter
  confirm | Move it to [4 June](pickupDate), please

  - | got any mopeds we can take [right away](pickupTime)? theres [three](scooters) needed | zippy.rentScooter

  - | Scooter rental for the afternoon | zippy.rentScooter
  pickupTime | [now](pickupTime), back by [5.30](dropoffTime)

  - | moped [mon](pickupDate)-[fri](dropoffDate) for getting to work, [Kofi Mensah](renter) | zippy.rentScooter
  confirm | I'll bring it back [saturday](dropoffDate) instead

  - | Could we hire [two](scooters) Vespas [tomorrow](pickupDate) from [9am](pickupTime) till [1pm](dropoffTime)? | zippy.rentScooter
  confirm | Nobody will be awake. Change it to [10.30](pickupTime).
  confirm | Back by [3](dropoffTime).

  - | my bike's been nicked and i've got deliveries, need a scooter [asap](pickupTime) | zippy.rentScooter
  dropoffTime | put [10pm](dropoffTime) for now

  - | We're on the island between [the 16th](pickupDate) and [the 20th](dropoffDate) and want a moped for all of it | zippy.rentScooter
  confirm | ferry's cancelled, make that [the 17th](pickupDate)

  - | rent a scooter | zippy.rentScooter
  pickupDate | [right now](pickupTime)

  - | moped [today](pickupDate) [2pm](pickupTime) til [7pm](dropoffTime) | zippy.rentScooter
  confirm | can we move it to [3pm](pickupTime)
  confirm | ugh sorry, plans changed again, can I have it [straight away](pickupTime)

  - | I want to pick up a moped [immediately](pickupTime) and drop it off on [Thursday](dropoffDate). | zippy.rentScooter

  - | Dropping it back [Monday](dropoffDate), can I have a scooter from [Friday](pickupDate)? | zippy.rentScooter

  - | I've got my licence now! moped for [Sunday](pickupDate), [noon](pickupTime) to [5](dropoffTime) | zippy.rentScooter
  confirm | could we say [1](pickupTime) instead

  - | Is [Hornet](@zippy) able to rent me one [as soon as possible](pickupTime), for [three hours](dropoffTime)? | zippy.rentScooter

  - | need a moped for a few days | zippy.rentScooter
  pickupDate | [aug 8](pickupDate) through [aug 11](dropoffDate)
  confirm | until [the 12th](dropoffDate), sorry

  - | Scooter from [4](pickupTime) to [6](dropoffTime), under [Bianchi](renter) | zippy.rentScooter
  confirm | Reschedule it for [4.45](pickupTime)
  done | now I need somewhere to leave [2](bags) bags [tomorrow](drop_off) | trunk.storeBags

  - | [one](scooters) moped, starting [now](pickupTime), name [Thea](renter) | zippy.rentScooter

  - | Could I hire a scooter, please? | zippy.rentScooter
  pickupTime | [As soon as possible](pickupTime)

  - | blood samples need to go to [the county lab](recipient_address) [straight away](collection_time), can you send a courier | hare.bookCourier

  - | Courier from [Gate 3, Fulton Works](sender_address), please | hare.bookCourier
  collection_time | [Immediately](collection_time), the line's stopped until that part gets there

  - | any riders about [now](collection_time)? [jiffy bag](size=envelope) going to [Soho Square](recipient_address) | hare.bookCourier

  - | get a wedding dress couriered to [Hartwell Manor](recipient_address) on [Saturday](collection_time) | hare.bookCourier
  confirm | The bride is panicking, so change that to [right away](collection_time)

  - | Good morning. I should like a [parcel](size=parcel) collected [as soon as possible](collection_time) from [7 Abbey Mews](sender_address). | greet hare.bookCourier

  - | yo can i get a [cut](service=haircut) [rn](time) | greet strop.takeChair

  - | [Beard trim](service=beard_trim) for [Mr Halloran](client), [immediately](time) if you have a gap | strop.takeChair

  - | wanna get a [fade](service=skin_fade) done | strop.takeChair
  time | [right now](time) bro

  - | Could my dad have a [shave](service=wet_shave) at [11](time)? | strop.takeChair
  confirm | He's got his coat on already. Could you take him [right away](time)?

  - | is [now](time) any good for a [haircut](service=haircut) | strop.takeChair

  - | Can we hand in [three](bags) backpacks [straight away](drop_off) and get them at [9pm](pick_up)? | trunk.storeBags

  - | need my suitcase looked after till my train | trunk.storeBags
  drop_off | from [now](drop_off)

  - | courier pickup [now](collection_time) pls, [Flat 2, 18 Nile Street](sender_address) | hare.bookCourier
  confirm | never mind for now, she's coming to get it herself | cancel

  - | I need a [haircut](service=haircut) [ASAP](time), it's [Wojtek](client) | strop.takeChair

  - | Storage for [2](bags) cases from [3pm](drop_off), please | trunk.storeBags
  pick_up | [10](pick_up) [tonight](pick_up). And could we bring them [right now](drop_off) rather than at [3](!drop_off)?

  - | Have a van collect a [pallet](size=pallet) from [Dock 6](sender_address) | hare.bookCourier
  collection_time | [asap](collection_time) mate

  - | Tender closes at four. Courier [now](collection_time) to [County Offices](recipient_address) please | hare.bookCourier
  confirm | the collection should say [right now](collection_time), not [four](!collection_time)

  - | can you have someone grab a [package](size=parcel) from [my mum's in Acton](sender_address) [right away](collection_time) | hare.bookCourier

  - | [asap](collection_time) bike job, [Wardour St](sender_address) to [Pinewood](recipient_address) | hare.bookCourier
  confirm | hold on, edit's not finished. [6pm](collection_time)
  confirm | ok it's exported, send him [now](collection_time)

  - | Is an [envelope](size=envelope) pickup [straight away](collection_time) out of the question? | hare.bookCourier

  - | My daughter forgot her inhaler, I need it couriered to [St Anne's School](recipient_address) [immediately](collection_time) | hare.bookCourier

  - | We'd like a rider at [Clove Catering](sender_address) [right now](collection_time), number's [07700 900247](phone) | hare.bookCourier

  - | got a date tonight, any way I can get a [fade](service=skin_fade) [now](time) | strop.takeChair
  date | I mean [right now](time)

  - | Would one of the barbers be free to do my [beard](service=beard_trim) [as soon as possible](time)? | strop.takeChair

  - | [Fergus](client) here, after a [wet shave](service=wet_shave) [straight away](time) | strop.takeChair
  confirm | make it [3.40](time), I need to move the car
  confirm | found a space outside so [now](time) works again

  - | stood outside the barbers, can I have a [buzz cut](service=haircut) [right now](time) | strop.takeChair

  - | [now](time)? just a quick [hair trim](service=haircut) | strop.takeChair

  - | my lad's got gum in his hair, needs [cutting](service=haircut) [asap](time) | strop.takeChair

  - | Hostel won't hold our stuff. Can you take [4](bags) bags [right away](drop_off)? | trunk.storeBags
  drop_off | [now](drop_off), we're round the corner

  - | I'd like to leave a guitar case with you [as soon as possible](drop_off), until [Sunday](pick_up) | trunk.storeBags

  - | [1](bags) bag, in [now](drop_off), out [7pm](pick_up), [Haas](surname) | trunk.storeBags

  - | do you take luggage [right now](drop_off)? ive got [two](bags) to leave | trunk.storeBags

  - | Just off the cruise ship and we want [2](scooters) mopeds [straight away](pickupTime) till [4](dropoffTime) | zippy.rentScooter

  - | could i ride off on one of your scooters [right now](pickupTime) | zippy.rentScooter
  confirm | start it at [2](pickupTime) instead, forgot my licence
  confirm | it was in my pocket! [immediately](pickupTime) then

  - | Moped needed [now](pickupTime), returning [tomorrow](dropoffDate) at [9am](dropoffTime) | zippy.rentScooter

  - | buses are on strike, can I hire a scooter [asap](pickupTime) | zippy.rentScooter
