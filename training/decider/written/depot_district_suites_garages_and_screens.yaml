businesses:
  pull:
    title: The Pullman Hotel
    domain: lodging
    tags: [pool, pet friendly, airport shuttle]
    operations:
      createReservation:
        summary: Reserve a guest room for an overnight stay
        fields:
          arrival: "date! | Check-in date"
          departure: "date! | Check-out date"
          adults: "integer! | Number of adults"
          bed: "string king, two_queens, studio_suite | Room type"
          late_checkout: "boolean | Whether to keep the room until 3pm"
          guest_name: "string! |"
  iron:
    title: Ironhorse Chophouse
    domain: steakhouse
    tags: [sports on TV, rooftop, gluten-free options]
    operations:
      holdTable:
        summary: Hold a table for a meal
        fields:
          day: "date! |"
          at: "time! | Seating time"
          party: "integer! | Size of the party"
          area: "string bar, booth, patio, main_floor | Where to sit"
          cake: "boolean | Whether a celebration cake is brought out"
          name: "string! |"
  switch:
    title: Switchyard Workspaces
    domain: conference rooms
    tags: [soundproof, catering, 24-hour access]
    operations:
      newBooking:
        summary: Rent a conference room by the hour
        fields:
          start_at: "date-time! | Start"
          end_at: "date-time! | End"
          seats: "integer! | Attendees"
          room: "string huddle, boardroom, training | Size of room"
          projector: "boolean | Whether a projector is set up"
          host: "string! | Host's name"
  deck:
    title: Third Street Parking Deck
    domain: parking
    tags: [covered, EV charging]
    operations:
      reserveSpace:
        summary: Reserve a parking space
        fields:
          entry: "date-time! | When you drive in"
          exit: "date-time! | When you drive out"
          vehicle: "string compact, sedan, suv, pickup, motorcycle |"
          plate: "string! | License plate"
          wash: "boolean | Whether the car is washed while parked"
  lot:
    title: Gus's Park & Go
    domain: parking
    tags: [valet, security guard]
    operations:
      buyPass:
        summary: Book parking for one or more whole days
        fields:
          from_date: "date! | First day parked"
          to_date: "date! | Day you pick the car up"
          vehicle: "string compact, sedan, suv, pickup, motorcycle |"
          driver: "string! | Driver's name"
  pixel:
    title: Pixel Medic
    tags: [while you wait, mail-in, genuine parts]
    operations:
      newTicket:
        summary: Book a cell phone or tablet in for repair
        fields:
          device: "string! phone, tablet |"
          problem: "string! screen, battery, charging_port, water_damage | What is wrong"
          drop_off: "date! | Day you bring it in"
          loaner: "boolean | Whether you want a loaner"
          customer: "string! | Your name"
conversations: |
  - | Got called for jury duty and the courthouse has zero parking so I need a space [Monday](entry) at [7:45](entry) | deck.reserveSpace lot.buyPass
  exit | [Monday](exit) [5:30](exit) |
  vehicle | [sedan](vehicle=sedan) |
  wash | [it's supposed to rain all week, why bother](wash=false) | refuse
  plate | just checked the juror line and my group's been excused. lucky me | cancel

  - | conference room [wed](start_at) | switch.newBooking
  start_at | [2pm](start_at) |
  end_at | [4pm](end_at) [wed](end_at) |
  seats | [myself and my cofounder](seats) |
  room | [huddle](room=huddle) |
  host | kill the huddle, we'll hash it out over steaks. [6:30](at) work? | cancel iron.holdTable
  name | [Dev Raman](name) |
  confirm | yup | agree

  - | open a ticket, my dishwasher is leaking | request
  - | Can I get my watch in for a battery | request
  - | screen repair for a porch door | request

  - | My toddler discovered the toilet and my [iPhone](device=phone) [went for a swim](problem=water_damage), how soon can you take it | pixel.newTicket
  drop_off | [today](drop_off), and I'd like to [sit there till it's done](#while you wait) |
  loaner | [honestly a few hours unreachable sounds like a vacation](loaner=false) | refuse
  customer | [Marisol Quintanilla](customer) |
  confirm | Looks good | agree

  - | [king](bed=king) room [Thursday](arrival) | pull.createReservation
  departure | [Saturday](departure) |
  adults | [traveling solo](adults) |
  guest_name | Nix the king, it's a day trip now. Just need somewhere to leave the car [Thursday](from_date) | cancel lot.buyPass deck.reserveSpace
  to_date | [Thursday](to_date) |
  driver | You can list me as [Harlan T. Beauregard III](driver) |
  confirm | that's right | agree

  - | First, parking at [Gus's](@lot) on [the 11th](from_date). | lot.buyPass || Second, a table for [4](party) at [Ironhorse](@iron). | iron.holdTable
  to_date | picking it back up on [the 11th](to_date) |
  #valet | nobody touches my keys but me | refuse
  driver | [Lou Castellano](driver) |

  - | I'd like dinner reservations for [Friday](day), someplace [I won't be competing with a ballgame for his attention](!#sports on TV) | iron.holdTable
  party | [me and my boyfriend](party) |
  at | [7:15](at) |
  area | [patio](area=patio) |
  name | can you grab us a parking spot too | deck.reserveSpace lot.buyPass
  entry | [Friday](entry) [7](entry) |
  exit | [that same night](exit), say [10](exit) |
  plate | ok now back to dinner | resume iron.holdTable
  name | well he just dumped me by text so | cancel

  - | tennis lesson sunday 9am | request
  - | I need to rent a truck Saturday | request
  - | rehearsal room with a drum kit, tuesday night | request
  - | hey there | greet

  - | We have a deposition coming up and opposing counsel refuses to come to our office, so I need a conference room [where nothing can be overheard](#soundproof) | switch.newBooking
  start_at | [April 8](start_at) at [9:00 a.m.](start_at) |
  end_at | [April 8](end_at) at [3:00 p.m.](end_at) |
  seats | [7](seats) |
  projector | [Everything will be on paper.](projector=false) | refuse
  host | The host of record is [Hon. Loretta M. Vandersloot, Esq.](host) |
  confirm | The parties settled ten minutes ago. Thank you anyway. | cancel thank

  - | [ipad](device=tablet) [screen](problem=screen) [tues](drop_off) | pixel.newTicket
  loaner | nah | refuse
  customer | forget the ipad, ill just present off the big screen somewhere. conference room [tues](start_at) [10am](start_at) | cancel switch.newBooking
  end_at | wait it kicks off at [10:30](start_at) |
  end_at | done by [noon](end_at) [tues](end_at) |
  seats | [9](seats) |

  - | parking [saturday](entry) | deck.reserveSpace lot.buyPass
  business | the [third street](@deck) one |
  entry | [11am](entry) |
  exit | [sat](exit) [4pm](exit) |
  vehicle | [pickup](vehicle=pickup), and [no roof over it, the ladder rack won't clear](!#covered) |
  plate | [KDL 4471](plate) |
  confirm | yessir | agree

  - | My in-laws are flying in for the baptism and there's no way they're staying with us, book them a room from [June 6](arrival) | pull.createReservation
  departure | [June 9](departure) |
  adults | [the two of them](adults), and [they'll need a ride from the terminal](#airport shuttle) |
  bed | [two queens](bed=two_queens) |
  guest_name | Reservation goes under [Rev. Dr. Cornelius Abernathy Sr.](guest_name) |
  confirm | Perfect. After this let's do a table for [Sunday](day) | agree later iron.holdTable

  - | service call for my AC, it's blowing warm | request
  - | ticket for the Bulls game friday | request
  - | reserve a boat slip for the weekend | request

  - | [booth](area=booth) for [5](party) [tonight](day) | iron.holdTable
  at | [8](at) |
  name | Lose the booth, I just dropped my [phone](device=phone) and [the glass is in pieces](problem=screen), that's my evening now. Can I bring it in | cancel pixel.newTicket
  drop_off | [tonight](drop_off) |
  customer | [Tyrell Boone](customer) |

  - | Looking to rent the [training](room=training) room, [folks will brown-bag it so we don't need feeding](!#catering) | switch.newBooking
  start_at | [next Tuesday](start_at), [8:30](start_at) |
  end_at | It's a one day class so [next Tuesday](end_at), [4:30](end_at) |
  seats | [22](seats) |
  host | I'll also need a hotel room for the instructor on [Monday](arrival) | pull.createReservation
  departure | [one night](departure) |

  - | taking the amtrak to see my sister and I don't trust the street so I need to park from [the 3rd](from_date), ideally [with somebody keeping an eye on it](#security guard) | lot.buyPass deck.reserveSpace
  to_date | hold on, I leave [the 2nd](from_date) |
  to_date | [the 9th](to_date) |
  driver | my neighbor says she'll drop me at the station, so I'm all set without it | cancel

  - | room [tonight](arrival), [2](adults) adults | pull.createReservation
  departure | [tomorrow](departure) |
  late_checkout | [we'll be on the interstate by sunup](late_checkout=false) | refuse
  guest_name | yknow what, we're gonna push on to Tulsa | cancel

  - | repair job on a riding mower | request
  - | pool table for an hour tonight | request
  - | Is there an emergency room I can check in to online | request
  - | Need my car booked in for brakes Thursday | request

  - | number one, my [phone](device=phone) [dies by lunchtime](problem=battery) and needs fixing | pixel.newTicket || number two, parking for [wednesday](entry) | deck.reserveSpace lot.buyPass
  drop_off | [Wednesday](drop_off)'s good |
  customer | [Anh Truong](customer). [no knockoff parts](#genuine parts) please |
  confirm | ya | agree

  - | spot for my [Harley](vehicle=motorcycle), [sunday](entry) [9am](entry) | deck.reserveSpace lot.buyPass
  exit | [sunday](exit) around [2](exit) |
  plate | scratch the Harley, forecast is awful, we're walking over for lunch. table for [3](party) | cancel iron.holdTable
  day | [sunday](day) |
  at | [12:30](at) |
  cake | [it's nobody's birthday](cake=false) | refuse

  - | [boardroom](room=boardroom), [the 19th](start_at), [10](seats) seats | switch.newBooking
  start_at | [1pm](start_at) |
  end_at | [the 19th](end_at) at [5](end_at) |
  projector | sure | agree
  host | [Gwen Kowalczyk](host) |
  confirm | No boardroom after all. Only the chairman is coming and he just wants a bed, [the 18th](arrival) | cancel refuse pull.createReservation
  guest_name | he goes by [Amb. Thaddeus Okwuosa II](guest_name) |

  - | Dad turns 80 this year and he's been talking about a ribeye since Christmas, can we get a table on [March 2](day) | iron.holdTable
  party | [11](party) |
  at | [5:30](at), and he's scared of heights so [keep us off the top of the building](!#rooftop) |
  cake | Oh absolutely | agree
  name | Do they have a dress code? | ask_business
  name | [Fitzgibbons](name) |
  confirm | yes ma'am | agree
  done | That's it, thanks so much | refuse thank

  - | spanish lessons, beginner, evenings | request
  - | can you fix a 65 inch tv with lines across the screen | request
  - | table at the craft fair nov 12, I sell candles | request

  - | day pass at [Park & Go](@lot) for [tomorrow](from_date) | lot.buyPass
  to_date | uh, [tomorrow](to_date). it's a day pass |
  vehicle | [suv](vehicle=suv) |
  driver | Boss just said work from home. Never been so happy | cancel

  - | I want a hotel room for [Friday](arrival), [no splashing kids or chlorine smell](!#pool) | pull.createReservation
  adults | [my wife and me](adults) |
  bed | [studio suite](bed=studio_suite) |
  departure | The sitter can't do overnight so the suite's out. Dinner only, [Friday](day) at [7](at) | cancel iron.holdTable
  area | anywhere's fine | indifferent

  - | our wifi's been down since the storm and I've got investors calling in so I need a meeting room [today](start_at) at [3](start_at) | switch.newBooking
  end_at | [today](end_at), [4:15](end_at) |
  seats | [it's only me](seats) |
  host | oh the router just came back to life. false alarm | cancel

  - | I need a space [I can plug the Tesla into](#EV charging) on [Oct 14](entry) | deck.reserveSpace lot.buyPass
  entry | [6 am](entry) |
  exit | [10/14](exit) [9 pm](exit) |
  plate | when this is wrapped up I have a [tablet](device=tablet) to get fixed | later pixel.newTicket
  plate | [8ZAP221](plate) |
  confirm | Correct | agree

  - | My [Galaxy phone](device=phone) [won't take the cable](problem=charging_port), need it repaired, and [I'm not trusting it to the post office](!#mail-in) | pixel.newTicket
  drop_off | what days are they open | ask_business
  drop_off | Dug some lint out with a toothpick and it's at 12% and climbing | cancel

  - | new ticket: printer on the 3rd floor is jammed again | request
  - | rent a tux for prom | request
  - | window seat to Denver on the 5th | request

  - | table [thurs](day) [noon](at) | iron.holdTable
  party | [a client and myself](party), [she's celiac](#gluten-free options) |
  name | Thursday noon is dead, she doesn't do business over food. Get me a conference room | cancel switch.newBooking
  start_at | [Friday](start_at) [9](start_at) |
  end_at | [same day](end_at) [11](end_at) |
  host | [Priyanka Bose](host) |

  - | The first thing I need is a room at the [Pullman](@pull) on [Aug 20](arrival) | pull.createReservation || the second is a conference room on [the 21st](start_at) | switch.newBooking
  departure | [Aug 22](departure) |
  adults | [1](adults), plus [my beagle](#pet friendly) |
  guest_name | [Col. Wendell P. Strayhorn, USAF](guest_name) |

  - | concert lets out late and last time we got towed, so reserve me parking for [the 27th](entry) from [6pm](entry) | deck.reserveSpace lot.buyPass
  exit | [11:45pm](exit), still [the 27th](exit) |
  vehicle | [compact](vehicle=compact) |
  plate | eh, skip the compact, we'll uber in and sleep downtown. room for [2](adults)? | cancel pull.createReservation
  arrival | [27th](arrival) |
  late_checkout | god yes | agree

  - | hackathon's this weekend and the dorm lounge is taken, we need a meeting room [we can get into at 3 in the morning](#24-hour access) | switch.newBooking
  start_at | [saturday](start_at) [8pm](start_at) |
  end_at | actually can we start [friday](start_at) |
  end_at | [sunday](end_at) [noon](end_at) |
  seats | lol the prof just gave us the lab key | cancel

  - | Can you send somebody out to repair a garage door | request
  - | book my cat in for shots | request
  - | campsite for 2 nights starting friday | request
  - | say that again? | repeat

  - | [2](party) seats at the [bar](area=bar), [Monday](day) night, [where we can watch the game](#sports on TV) | iron.holdTable
  at | [7:20](at) |
  name | then a parking spot, but do this first | later deck.reserveSpace lot.buyPass
  name | my buddy bought a new tv so guess where we're going instead | cancel

  - | Hi, I need to park for the day on [Feb 3](from_date), [and I'll do the parking myself thank you](!#valet) | greet lot.buyPass deck.reserveSpace
  to_date | [February 3rd](to_date) |
  driver | The name on the registration is [Sister Mary Immaculata Doyle](driver) |
  confirm | Yes, bless you | agree thank

  - | [phone](device=phone) [battery](problem=battery), [friday](drop_off), [i have an old one to use meanwhile](loaner=false) | pixel.newTicket
  customer | never mind the battery, carrier's giving me a free upgrade. I do need parking by their store [friday](entry) at [1](entry) tho | cancel deck.reserveSpace lot.buyPass
  exit | [friday](exit) at [2:30](exit) |
  plate | [HMB 902](plate) |

  - | I run a book club and the library is closing for renovations, could we rent a small meeting room on [the 15th](start_at) | switch.newBooking
  start_at | [6:30 in the evening](start_at) |
  end_at | We'd be out by [8](end_at) [that evening](end_at) |
  seats | [six](seats), and [there are no slides, just us and the book](projector=false) |
  host | The ladies have outvoted me, they want wine. Forget the 6:30 slot and find us a table for [six](party) | cancel iron.holdTable

  - | hire a DJ for saturday night | request
  - | I have a job for an electrician, two outlets | request
  - | appeal a parking ticket | request

  - | hotel, [the 30th](arrival) | pull.createReservation
  departure | no wait I get in [the 29th](arrival) |
  departure | out on [the 31st](departure) |
  adults | [me and my mom](adults), [we're driving so we won't be needing the airport van](!#airport shuttle) |
  guest_name | Could you add a dinner table on [the 30th](day) | iron.holdTable
  at | [6](at) |

  - | need parking [tuesday](entry) [8am](entry), its a gas car so [save the plug-in spots for somebody else](!#EV charging) | deck.reserveSpace lot.buyPass
  exit | my bad, going in at [7](entry) |
  exit | leaving [tuesday](exit) at [3](exit) |
  wash | yes its filthy | agree
  plate | and now it wont start. guess im on the bus this week | cancel

  - | steak dinner [valentines day](day) | iron.holdTable
  party | [a couple, just us](party) |
  at | [8:30](at), [up top with the skyline view](#rooftop) |
  name | Ditch the 8:30. She'd rather have room service, so a [king](bed=king) at the hotel | cancel pull.createReservation
  arrival | [feb 14](arrival) |
  confirm | do it | agree

  - | I cracked my [tablet](device=tablet) [display](problem=screen) at work and IT says it's not their problem so I guess I need a repair | pixel.newTicket
  drop_off | can I make [tomorrow](drop_off)'s cutoff? put me down for that | ask_business
  customer | write the ticket for [Capt. Jedediah St. Clair IV](customer) |
  confirm | Turns out it was only the plastic protector. I feel dumb | cancel

  - | massage table rental for a week | request
  - | my e-bike battery needs a repair | request
  - | who made you | ask_bot

  - | a) conference room [monday](start_at) at [9](start_at) | switch.newBooking || b) lunch table for [8](party) | iron.holdTable
  end_at | [mon](end_at) [11:30](end_at) |
  seats | [8](seats) |
  host | one sec | unsure
  host | [Oksana Petrenko](host) |

  - | parking, [July 4](from_date) | lot.buyPass deck.reserveSpace
  to_date | in and out on [the 4th](to_date) |
  vehicle | what can I pick from | ask_options
  driver | We're not doing the 4th, fireworks got called off. Could you get my [phone](device=phone) in for a repair instead | cancel pixel.newTicket
  problem | [charging port](problem=charging_port) |

  - | Our pipes burst and the house is a swamp, we need a room for [three nights](departure) starting [tonight](arrival) | pull.createReservation
  adults | [Me, my husband and his brother](adults) |
  guest_name | Insurance is putting us up somewhere of their choosing, apparently | cancel

  - | seats for [12](seats) with a [projector](projector=true), [Thursday](start_at) | switch.newBooking
  start_at | [3](start_at) |
  end_at | Drop the projector thing, the demo's postponed. I'll take the team to dinner, [12](party) of us | cancel iron.holdTable

  - | Book a shuttle to the airport at 5am | request
  - | apartment to rent, one bedroom, from the 1st | request
  - | night at the [Pullman](@pull), [sunday](arrival) | pull.createReservation
  adults | [2](adults) |
  guest_name | [Bex Lindqvist](guest_name) |
  confirm | no, [3](adults) adults | refuse

  - | room for a client pitch, [friday](start_at) [2](start_at) to [3](end_at) | switch.newBooking
  seats | [5](seats) |
  host | We lost the account before we even got to pitch. Brutal | cancel

  - | I've been driving since Amarillo and can barely see straight, need [two queens](bed=two_queens) for [tonight](arrival) | pull.createReservation
  adults | pass on the queens, coffee kicked in. just a table so we can eat, [4](party) people | cancel iron.holdTable

  - | Niece graduates Saturday and the whole clan is descending on us so we'll need a table for [14](party) | iron.holdTable
  day | [Saturday](day)'s dinner service |
  at | hmm forget the 14, Grandma insists on cooking. She'll need a hotel room though | cancel pull.createReservation

  - | car seat installation appointment | request
  - | Book in a sewing machine for service | request
  - | need a repair guy for my water heater asap | request
  - | dressing room rental for a photo shoot with lights and backdrop | request
  - | karaoke room, 8 people, fri | request

  - | [patio](area=patio), [two](party), [tomorrow](day) night | iron.holdTable
  - | overnight [the 12th](arrival), [one](adults) guest | pull.createReservation
  - | [huddle](room=huddle) space [tmrw](start_at) | switch.newBooking
  - | I sat on it at the gym and now half my [phone](device=phone) [screen is green](problem=screen) so it needs to come in | pixel.newTicket
  - | Cruise leaves from the pier at noon and we're gone a week, looking for parking starting [Jan 10](from_date) | lot.buyPass deck.reserveSpace
  - | the flight's at dawn and I live two hours out so a room [Wednesday](arrival) would help | pull.createReservation
  - | I run a food truck and take every order on my [tablet](device=tablet), it [stopped charging](problem=charging_port) and I need it fixed | pixel.newTicket
  - | second date and I really like her so get me a good table [Saturday](day) | iron.holdTable
  - | Corporate is sending two auditors and we have nowhere to put them, need a conference room on [the 9th](start_at) | switch.newBooking
