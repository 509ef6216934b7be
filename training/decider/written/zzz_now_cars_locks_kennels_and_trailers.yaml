businesses:
  otter:
    title: Otter Cars
    domain: minicabs
    operations:
      requestCar:
        summary: Send a minicab to an address
        fields:
          origin: "string! | Where the driver should meet you"
          destination: "string! | Where the journey ends"
          ride_date: "date! | Day of travel"
          ride_time: "time! | What time the car should come"
          riders: "integer | Seats needed"
          name: "string! | Who the driver asks for"
          phone: "string | "
  latch:
    title: Latchford & Daughter
    domain: locksmiths
    operations:
      callOut:
        summary: Call out a locksmith
        fields:
          job: "string! locked_out, lock_change, snapped_key, jammed_lock | What has happened"
          address: "string! | The property"
          attendAt: "date-time! | When the locksmith should attend"
          contact: "string! | Telephone number on site"
  bramble:
    title: Bramble Bank Boarding
    domain: dog kennels
    operations:
      boardDog:
        summary: Reserve a kennel while you are away
        fields:
          dog: "string! | The dog's name"
          dropOffDate: "date! | Day you bring your dog to us"
          pickUpDate: "date! | Day you take your dog home"
          owner: "string! | Owner's name"
          notes: "string | Diet, medicines, habits"
  attic:
    title: Attic Sound
    domain: rehearsal rooms
    operations:
      bookPracticeRoom:
        summary: Rent a practice room by the hour
        fields:
          day: "date! | "
          starts: "time! | Session begins"
          ends: "time! | Session finishes"
          players: "integer | How many musicians"
          bookedBy: "string! | Your name or the band's"
  hitch:
    title: Hitch and Haul
    domain: trailer hire
    operations:
      hireTrailer:
        summary: Hire a trailer from the yard
        fields:
          kind: "string box, flatbed, tipper, horsebox | Type of trailer"
          pickUp: "date-time! | When you tow it away"
          dropOff: "date-time! | When you bring it back"
          hirer: "string! | Name on the licence"
conversations: |
  - | I need a taxi [now](ride_time) from [14 Cobden Street](origin) to [the bus station](destination) | otter.requestCar
  name | [Farida](name), and book it now please

  - | can you send a cab to [the Fleece](origin) [right away](ride_time)? | otter.requestCar
  destination | [Holly Mount](destination). I'm outside now in a red coat

  - | taxi [asap](ride_time) | otter.requestCar
  confirm | actually not [now](!ride_time), [half 6](ride_time)

  - | Could I have a minicab to [Eastgate Surgery](destination), please? | otter.requestCar
  ride_time | [As soon as possible](ride_time), please.

  - | cab from [tesco extra](origin) to [9 pear tree close](destination) | otter.requestCar
  ride_date | [now](ride_time)

  - | Is there a car free [right now](ride_time)? [Three](riders) of us going to [the Odeon](destination) | otter.requestCar
  confirm | ok that's all for now | agree

  - | book me a taxi to [the ferry port](destination) at [4.15](ride_time) | otter.requestCar
  confirm | meeting ended early, can he come [straight away](ride_time) instead

  - | Missed the last bus!! need picking up from [Moor Lane roundabout](origin) [immediately](ride_time) | otter.requestCar
  name | [Keeley](name)

  - | Now I need a taxi for [Thursday](ride_date) at [8am](ride_time) | otter.requestCar
  confirm | I need to know asap if that's confirmed, I've a train to catch | ask_progress

  - | hi, any chance of a cab [now](ride_time) to [Northfield Hospital](destination) | greet otter.requestCar

  - | We'd like a car [straight away](ride_time) from [the Station Hotel](origin), name of [Prendergast](name). | otter.requestCar

  - | minicab for [2](riders), [Quarry Road](origin) to [town](destination) | otter.requestCar
  ride_time | [right now](ride_time) if you've got one

  - | I'm in Leeds right now but I'll want a taxi from [the station](origin) at [9.40](ride_time) [tonight](ride_date) | otter.requestCar
  confirm | scratch that, got an earlier train and I've just pulled in. make it [now](ride_time)

  - | how about a taxi [as soon as possible](ride_time) to [Birch Grove Primary](destination), my son's been sick | otter.requestCar

  - | Taxi please | otter.requestCar
  ride_date | I need it [right away](ride_time)
  origin | [22 Albion Terrace](origin)

  - | get me a ride home from [Pryzm](origin), [ASAP](ride_time) | otter.requestCar

  - | cab to [the retail park](destination) [tomorrow](ride_date) at [11](ride_time) | otter.requestCar
  confirm | no not [tomorrow](!ride_date), I meant [now](ride_time) | refuse

  - | [now](ride_time) please, one taxi, [Canal Wharf](origin) to [Selby Road](destination) | otter.requestCar

  - | Would [Otter Cars](@otter) be able to collect my mother [immediately](ride_time) from [the day centre](origin)? | otter.requestCar
  confirm | Yes, go ahead and confirm it now. | agree

  - | need a lift to [work](destination), car won't start | otter.requestCar
  ride_time | like [now](ride_time) lol

  - | Can I book a cab right now for [Saturday](ride_date) at [7pm](ride_time)? | otter.requestCar
  confirm | there's [five](riders) of us now

  - | taxi for [Osei](name) going to [the courthouse](destination), leaving [now](ride_time) | otter.requestCar

  - | I want a taxi at [10](ride_time) from [Priory Flats](origin) | otter.requestCar
  confirm | no | refuse
  change | the time, I want it [asap](ride_time)

  - | its chucking it down, can we get a cab [straightaway](ride_time) from [the cricket club](origin) | otter.requestCar

  - | A car to [Terminal 2](destination) for [four](riders) people | otter.requestCar
  ride_time | [Immediately](ride_time). We are running late.

  - | do you have a taxi that could come [now](ride_time) | otter.requestCar
  phone | [07700 900314](phone), text me as soon as possible if he's held up

  - | cab [5.30](ride_time) to [Laburnum Avenue](destination) | otter.requestCar
  name | [Dev](name), and can you make that [right now](ride_time) rather than [5.30](!ride_time)

  - | Need a minicab [a.s.a.p.](ride_time) at [6 Glebe Cottages](origin) | otter.requestCar

  - | taxi from [the library](origin) please | otter.requestCar
  ride_time | not right away, say [3 o'clock](ride_time)

  - | I'd like to go to [the crematorium](destination) by taxi | otter.requestCar
  ride_date | [Now](ride_time), if that can be done.

  - | [Locked out](job=locked_out), need a locksmith [now](attendAt) | latch.callOut
  address | [3 Fenton Row](address), I'm sat on the step right now

  - | Can someone come [right away](attendAt)? My [key has snapped](job=snapped_key) in the front door | latch.callOut
  contact | [07700 900826](contact)

  - | I need the [locks changed](job=lock_change) at [41 Weaver Street](address) | latch.callOut
  attendAt | [asap](attendAt)

  - | locksmith to [Flat 6, Orchard House](address) [as soon as possible](attendAt) please | latch.callOut
  confirm | yes send it through now | agree

  - | back door [lock is jammed](job=jammed_lock), could you do [Friday](attendAt) at [2](attendAt) | latch.callOut
  confirm | Thinking about it I can't leave the house like this. Can you come [immediately](attendAt)?

  - | My bag's been stolen with my keys in it. I want [new locks](job=lock_change) [straight away](attendAt). | latch.callOut

  - | is a locksmith available [right now](attendAt) | latch.callOut
  job | door blew shut and now I [can't get in](job=locked_out)

  - | We've got the keys to the new house now, so can you [change the locks](job=lock_change) on [Monday](attendAt) at [9](attendAt) | latch.callOut
  confirm | that'll do for now thanks | agree thank

  - | ive [shut myself out](job=locked_out) of the flat | latch.callOut
  attendAt | [now](attendAt)!! the oven is on

  - | Please send a locksmith [immediately](attendAt) to [Marlowe Pharmacy, High Street](address). The shutter [lock won't turn](job=jammed_lock). | latch.callOut

  - | [half my key is stuck in the lock](job=snapped_key), whats the chance of someone coming out [asap](attendAt) | latch.callOut
  confirm | hang on I have to do the school run, make it [4pm](attendAt) instead of [now](!attendAt)

  - | Hello, my elderly neighbour is [locked out](job=locked_out) at [8 Vine Lane](address) | greet latch.callOut
  attendAt | [Straight away](attendAt) if you can, it's freezing

  - | need a [lock swapped](job=lock_change) [tomorrow](attendAt) [10am](attendAt) | latch.callOut
  confirm | wrong time | refuse
  change | [right now](attendAt)

  - | could [Latchford](@latch) get over to [the scout hut](address) [now](attendAt)? | latch.callOut

  - | Please reply asap, I need a locksmith for [Wednesday](attendAt) at [noon](attendAt) | latch.callOut
  confirm | tenant's just handed the keys back so you can come [right away](attendAt) actually

  - | emergency locksmith [NOW](attendAt) [77 Dock Road](address) [07700 900441](contact) | latch.callOut

  - | The garage [lock has seized](job=jammed_lock). | latch.callOut
  attendAt | Well, [as soon as possible](attendAt) really, the car's inside.

  - | [lost my keys and can't get in](job=locked_out), ring me on [07700 900192](contact) | latch.callOut
  address | [52 Tanner's Hill](address) and I need you here [asap](attendAt)

  - | I'd like a locksmith to look at a [stuck lock](job=jammed_lock) | latch.callOut
  attendAt | I'm at work right now so [6pm](attendAt) [today](attendAt)

  - | [ASAP](attendAt): [lock change](job=lock_change), [Unit 4 Brook Estate](address) | latch.callOut
  done | nothing else for now, cheers | refuse thank

  - | are you able to send somebody [straight away](attendAt) to get a [broken key](job=snapped_key) out | latch.callOut

  - | locksmith needed at [19 Sandpit Road](address) | latch.callOut
  attendAt | [right away](attendAt) pls

  - | toddler has [locked me out](job=locked_out) and he's inside, please come [right now](attendAt) | latch.callOut

  - | Can I get my [front lock replaced](job=lock_change) at [5](attendAt)? | latch.callOut
  contact | [01632 960417](contact). In fact I'm home, so [now](attendAt) would be better

  - | I need a locksmith | latch.callOut
  attendAt | [immediately](attendAt)

  - | Kennel for [Biscuit](dog) from [3 August](dropOffDate) to [10 August](pickUpDate) please | bramble.boardDog
  confirm | can we move it to [the 5th](dropOffDate)
  confirm | and keep him till [the 12th](pickUpDate)

  - | can you board my dog [friday](dropOffDate) to [monday](pickUpDate) | bramble.boardDog
  confirm | can we do [thursday](dropOffDate) instead

  - | We're away [12](dropOffDate)-[19 June](pickUpDate) and need somewhere for our spaniel | bramble.boardDog
  dog | [Monty](dog). He's nine now
  confirm | Flight home has changed, so we'd fetch him on [the 20th](pickUpDate)

  - | I'd like to put [Luna](dog) in the kennels | bramble.boardDog
  dropOffDate | [the 14th](dropOffDate) to [the 21st](pickUpDate)
  confirm | push it to [the 16th](dropOffDate) please

  - | Do you have room for a labrador between [Dec 23](dropOffDate) and [Dec 28](pickUpDate)? | bramble.boardDog
  confirm | Make it until [the 30th](pickUpDate).

  - | dog boarding [tues](dropOffDate) - [sat](pickUpDate), [Okoro](owner) | bramble.boardDog
  confirm | change it to [wednesday](dropOffDate)

  - | I'll collect [Pip](dog) on [Sunday](pickUpDate) if I can leave her with you on [Wednesday](dropOffDate) | bramble.boardDog

  - | Now I need kennels for [Rufus](dog), [2 May](dropOffDate) through [9 May](pickUpDate) | bramble.boardDog
  confirm | Could the stay be moved to [4 May](dropOffDate)?

  - | hi, going into hospital so could you look after my terrier from [tomorrow](dropOffDate) until [the 18th](pickUpDate) | greet bramble.boardDog

  - | need a kennel over half term | bramble.boardDog
  dropOffDate | [oct 25](dropOffDate) til [nov 1](pickUpDate)

  - | [Nell](dog), greyhound, boarding [7th](dropOffDate) to [11th March](pickUpDate). [She needs a tablet with breakfast](+note) | bramble.boardDog
  confirm | sorry, shift that to [the 8th](dropOffDate)

  - | Dropping the dog off [Saturday](dropOffDate), picking him up [Tuesday](pickUpDate), is that ok? | bramble.boardDog

  - | Could [Bramble Bank](@bramble) take [Hector](dog) for [the 1st](dropOffDate) to [the 15th of September](pickUpDate)? | bramble.boardDog
  confirm | Yes. Book it right away before the place goes. | agree

  - | kennels [this thurs](dropOffDate) thru [sunday](pickUpDate) for [Ziggy](dog) | bramble.boardDog

  - | I want to book my dog in while we're at a wedding | bramble.boardDog
  pickUpDate | It's from [17 July](dropOffDate) to [19 July](pickUpDate)

  - | I need to know asap if you can board a puppy [Monday](dropOffDate) to [Friday](pickUpDate) | bramble.boardDog
  confirm | let's say [Tuesday](dropOffDate) instead

  - | boarding for [Olive](dog) [4/4](dropOffDate) to [11/4](pickUpDate), owner [Jan Sobczak](owner) | bramble.boardDog
  confirm | no, new dates: [6 April](dropOffDate) to [13 April](pickUpDate) | refuse

  - | Our sitter has let us down. Any kennel space [Feb 9](dropOffDate) – [Feb 16](pickUpDate)? | bramble.boardDog

  - | can [Tank](dog) stay with you for [five nights](pickUpDate) from [the 22nd](dropOffDate) | bramble.boardDog

  - | holiday's booked for [June 6th](dropOffDate) to [June 20th](pickUpDate) so the dog will need a kennel | bramble.boardDog
  confirm | he'll need to stay on till [the 21st](pickUpDate), we land late

  - | Please reserve a kennel, in on [the 3rd](dropOffDate) and home on [the 6th](pickUpDate). | bramble.boardDog

  - | hey can u have my collie [sat](dropOffDate) til [weds](pickUpDate) | greet bramble.boardDog

  - | [Next Friday](dropOffDate) to [the Monday after](pickUpDate), one beagle, name of [Mabel](dog) | bramble.boardDog

  - | somewhere to leave my dog from [28 Jan](dropOffDate) until [2 Feb](pickUpDate) | bramble.boardDog
  confirm | bring it forward to [the 27th](dropOffDate)

  - | Kennel booking for [Dougal](dog), please. | bramble.boardDog
  dropOffDate | From [Thursday](dropOffDate) until [the following Tuesday](pickUpDate).

  - | builders are in [10th](dropOffDate)-[14th](pickUpDate), could the dog come to you those days | bramble.boardDog

  - | Is a practice room free [right now](starts)? | attic.bookPracticeRoom
  ends | till [5](ends)

  - | rehearsal room [saturday](day) [2](starts) to [4](ends), [The Wet Socks](bookedBy) | attic.bookPracticeRoom
  confirm | move it to [3pm](starts)
  confirm | and finish at [6](ends)

  - | need a room to practise drums from [now](starts) until [7](ends) | attic.bookPracticeRoom
  confirm | bus hasn't turned up, push it to [5.30](starts)

  - | I'd like a practice room on [Monday](day) from [10am](starts) to [noon](ends) | attic.bookPracticeRoom
  confirm | Can we do [Tuesday](day) instead?
  confirm | And change it to [11](starts).

  - | can we get a rehearsal space [straight away](starts), [4](players) of us | attic.bookPracticeRoom

  - | practice room [today](day) [6pm](starts)-[8pm](ends) | attic.bookPracticeRoom
  confirm | we're all here already, can we start [now](starts)
  confirm | keep it till [9](ends) though

  - | Room for a string quartet to rehearse, please | attic.bookPracticeRoom
  starts | [As soon as possible](starts), for [two hours](ends)

  - | band practice [weds](day) [7](starts) til [10](ends) under [Maz](bookedBy) | attic.bookPracticeRoom
  confirm | bassist is on lates, could we make it [8](starts)
  confirm | cool lock it in now | agree

  - | I've an audition at 4 and need a piano room [immediately](starts) | attic.bookPracticeRoom

  - | Could I book a rehearsal room for [the 9th](day), [1pm](starts) until [3pm](ends)? | attic.bookPracticeRoom
  confirm | Not quite. | refuse
  change | Please move the session to [2pm](starts).

  - | got a rehearsal room for [an hour](ends) starting [now](starts)? its [Tobi](bookedBy) | attic.bookPracticeRoom
  confirm | actually we need it until [4.30](ends)

  - | somewhere to practise sax | attic.bookPracticeRoom
  day | [right now](starts) ideally

  - | [Attic Sound](@attic), [Sunday](day), [11](starts) to [1](ends), [three](players) players | attic.bookPracticeRoom
  confirm | how about [midday](starts) instead
  confirm | we have to be out by [1.30](ends)

  - | practice room [asap](starts) till [8](ends) pls | attic.bookPracticeRoom

  - | We're a five piece now, so a rehearsal room for [5](players) on [Friday](day) [6](starts)-[9](ends) | attic.bookPracticeRoom
  confirm | switch it to [6.30](starts)

  - | Can I use one of your practice rooms [right away](starts)? Name is [Helga Brandt](bookedBy). | attic.bookPracticeRoom

  - | rehearsal [tonight](day) from [8](starts) to [10](ends) | attic.bookPracticeRoom
  confirm | can you put it back to [8.45](starts)
  confirm | end at [11](ends) then

  - | want to book a room for singing practice | attic.bookPracticeRoom
  starts | [now](starts) till [half 3](ends)

  - | A practice room from [4](starts) to [5](ends), please | attic.bookPracticeRoom
  confirm | My lesson was cancelled so change that to [right now](starts)

  - | jam room [thursday](day) [5pm](starts) for [3 hours](ends) | attic.bookPracticeRoom
  confirm | reschedule to [7pm](starts) please
  done | no that's it for now | refuse

  - | I'd like to hire a [box](kind=box) trailer from [Friday](pickUp) to [Monday](dropOff) | hitch.hireTrailer
  confirm | Can we do [Saturday](pickUp) instead?
  confirm | I'll have it back by [Sunday](dropOff) [5pm](dropOff)

  - | can i grab a [tipper](kind=tipper) [now](pickUp) and bring it back at [6](dropOff) | hitch.hireTrailer
  confirm | keep it till [tomorrow](dropOff) [9am](dropOff) actually

  - | [horsebox](kind=horsebox) hire [14 May](pickUp) - [16 May](dropOff), [Imogen Tate](hirer) | hitch.hireTrailer
  confirm | the show's been put off, move it to [21 May](pickUp)

  - | Have you got a [flatbed](kind=flatbed) I can take [straight away](pickUp)? | hitch.hireTrailer
  dropOff | [Thursday](dropOff) at [noon](dropOff)

  - | trailer for [tomorrow](pickUp) [8am](pickUp) till [4pm](dropOff) | hitch.hireTrailer
  confirm | push it to [10](pickUp)

  - | I need a trailer for a tip run | hitch.hireTrailer
  pickUp | [asap](pickUp), I'm five minutes from your yard

  - | Trailer rental between [the 2nd](pickUp) and [the 6th](dropOff), please. | hitch.hireTrailer
  confirm | Change it to [the 3rd](pickUp).

  - | need a [car transporter](kind=flatbed) trailer [immediately](pickUp), back [Wednesday](dropOff) | hitch.hireTrailer

  - | I'd drop the trailer off on [Sunday](dropOff), picking it up [Thursday](pickUp). A [box](kind=box) one. | hitch.hireTrailer
  confirm | could I come and get it [right now](pickUp) instead

  - | moving my daughter to uni, want a trailer [sept 18](pickUp) to [sept 20](dropOff) | hitch.hireTrailer
  confirm | extend it to [the 21st](dropOff)

  - | Hiring a [tipping](kind=tipper) trailer, what do you need from me | hitch.hireTrailer
  pickUp | [mon](pickUp) to [fri](dropOff)
  confirm | make it [tuesday](pickUp)

  - | trailer from [now](pickUp) until [Saturday](dropOff), name [Gethin Rees](hirer) | hitch.hireTrailer

  - | Mine has a broken axle right now, so could I rent a [horse trailer](kind=horsebox) [Saturday](pickUp) [7am](pickUp) to [Sunday](dropOff) [6pm](dropOff)? | hitch.hireTrailer
  confirm | Could we move that to [6.30am](pickUp)?

  - | could I collect a trailer [as soon as possible](pickUp) and have it for [two days](dropOff) | hitch.hireTrailer

  - | [flatbed](kind=flatbed) [8th](pickUp) thru [12th](dropOff) | hitch.hireTrailer
  confirm | return on [the 13th](dropOff)

  - | Want to rent a trailer | hitch.hireTrailer
  pickUp | [Right away](pickUp)
  hirer | [Colm Devaney](hirer), put it through immediately would you

  - | stranded at [Junction 12 services](origin), taxi [right now](ride_time) please | otter.requestCar
  done | now I need a locksmith for [tomorrow](attendAt) at [8](attendAt) | latch.callOut

  - | Can a cab take me to [the vet's](destination) [as soon as possible](ride_time)? [I'll have a cat in a basket](+note) | otter.requestCar

  - | car to [Mill Street](destination) for [Anya](name) | otter.requestCar
  ride_time | [asap](ride_time) thanks | thank

  - | we're ready to leave [now](ride_time), can you send a taxi to [Bella Vita](origin) | otter.requestCar

  - | Taxi to [the leisure centre](destination), [Friday](ride_date) [6pm](ride_time) | otter.requestCar
  confirm | Sorry, I got muddled, that's next week's. This one is for [right away](ride_time).

  - | i want a cab and i want it [now](ride_time) | otter.requestCar

  - | Please could a driver come to [Elm Court](origin) | otter.requestCar
  ride_time | oh, [straight away](ride_time)

  - | Is it possible to have a locksmith out [immediately](attendAt)? We've been burgled and the [locks need replacing](job=lock_change). | latch.callOut

  - | [key broke off](job=snapped_key) at [2b Kiln Yard](address), come [asap](attendAt) | latch.callOut

  - | [front door won't unlock](job=jammed_lock), can you sort it | latch.callOut
  attendAt | can you do [now](attendAt)?

  - | Someone to [let me into my house](job=locked_out) [right away](attendAt), please. I'm on [07700 900758](contact). | latch.callOut

  - | evening, [6](riders) seater cab [now](ride_time) from [the rugby club](origin)? | greet otter.requestCar
  confirm | wait a sec, can't think right now | unsure

  - | is there a rehearsal room we could have [now](starts), ours has flooded | attic.bookPracticeRoom

  - | minicab to [the town hall](destination) at [noon](ride_time) | otter.requestCar
  confirm | change it to [as soon as possible](ride_time)

  - | Need a locksmith at the office, [12 Exchange Square](address) | latch.callOut
  attendAt | [Now](attendAt) would be good, twenty staff are stood in the car park

  - | taxi [immediately](ride_time) [Ash Grove](origin) to [A&E](destination) | otter.requestCar

  - | Could you get a cab round to [Foundry Square](origin) [now](ride_time), I've six bags of shopping | otter.requestCar
  ride_date | like I said, [now](ride_time)

  - | wife's in labour, taxi to [the maternity unit](destination) [RIGHT NOW](ride_time) | otter.requestCar

  - | [Mrs Abara](name) here. I'd be grateful for a taxi [right away](ride_time). | otter.requestCar
  confirm | Oh, the kettle's on. Make it [quarter past two](ride_time), not [right away](!ride_time).
  confirm | No, ignore me, [now](ride_time) is best after all. | refuse

  - | any drivers near [the marina](origin)? want to head to [Castle Gate](destination) [asap](ride_time) | otter.requestCar

  - | Guest in reception needs a minicab [straight away](ride_time), going to [the conference centre](destination) | otter.requestCar

  - | [asap](ride_time) cab 4 [2](riders) ppl from [kfc](origin) | otter.requestCar

  - | what about a taxi [right now](ride_time), is that doable | otter.requestCar
  destination | [Larch Drive](destination), and [as soon as possible](ride_time) please

  - | I'm stuck on the landing in my dressing gown, [locked out](job=locked_out). Can a locksmith come [now](attendAt)? | latch.callOut

  - | ex still has a key and I want the [locks done](job=lock_change) [right now](attendAt) | latch.callOut
  confirm | why does it say tonight? I asked for [right now](attendAt)

  - | Our shop [door lock is stuck](job=jammed_lock) and we can't close up. Somebody [as soon as possible](attendAt), please. | latch.callOut

  - | could u send a locksmith out [straight away](attendAt) to [90 cromer st](address) | latch.callOut

  - | Do your locksmiths come out [immediately](attendAt)? I need one, the [key sheared off](job=snapped_key). | latch.callOut

  - | two of us want to rehearse [right away](starts) for [an hour](ends) | attic.bookPracticeRoom
  confirm | start it at [3](starts) actually, we'll get lunch first
  confirm | cafe's shut. back to [now](starts)

  - | Any room where I could practise trumpet [asap](starts)? The neighbours have complained | attic.bookPracticeRoom

  - | drum room [now](starts) - [6pm](ends), [Kit](bookedBy) | attic.bookPracticeRoom

  - | I'm at your gate, can I hire a [box](kind=box) trailer [right now](pickUp) | hitch.hireTrailer

  - | Mare needs to get to the vet, [horsebox](kind=horsebox) wanted [straight away](pickUp), back by [8pm](dropOff) | hitch.hireTrailer

  - | would a [tipper](kind=tipper) be ready to tow [asap](pickUp) | hitch.hireTrailer
  confirm | put the pickup as [now](pickUp), I'm pulling in
