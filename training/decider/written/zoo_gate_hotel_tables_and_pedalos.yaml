businesses:
  flamingo:
    title: The Flamingo Hotel
    domain: hotel
    operations:
      bookRoom:
        summary: Book a hotel room
        fields:
          checkIn: "date! | Day of arrival"
          checkOut: "date! | Day of departure"
          guests: "integer! | Number of guests"
          name: "string! | Lead guest"
          phone: "string | Contact number"
  baobab:
    title: Baobab Grill
    domain: restaurant
    operations:
      reserveTable:
        summary: Reserve a table for lunch or dinner
        fields:
          date: "date! | Day of the meal"
          time: "time! | Time of the meal"
          partySize: "integer! | How many are eating"
          name: "string! | Name for the reservation"
          phone: "string! | Phone number"
          notes: "string | Special requests"
  pedalo:
    title: Heron Lake Boats
    domain: boat hire
    operations:
      hireBoat:
        summary: Hire a pedalo or rowing boat on the lake
        fields:
          day: "date! | Day of the hire"
          startTime: "time! | When you go out"
          endTime: "time! | When the boat is back"
          people: "integer | People aboard"
          hirer: "string! | Your name"
          mobile: "string |"
  stripe:
    title: Zebra Cabs
    domain: taxis
    operations:
      bookTaxi:
        summary: Book a taxi in advance
        fields:
          destination: "string! | Where you are going"
          pickupDate: "date! |"
          pickupTime: "time! |"
          passengers: "integer! |"
          name: "string! | Passenger's name"
          phone: "string! | Number the driver rings"
          notes: "string | Message for the driver"
  mule:
    title: Packmule Vans
    domain: van hire
    operations:
      rentVan:
        summary: Rent a self-drive van
        fields:
          collect: "date-time! | When you collect the van"
          dropOff: "date-time! | When you return it"
          driver: "string! | Name of the driver"
          phone: "string |"
conversations: |
  - | Hotel room for [2](guests) from [12 May](checkIn) to [15 May](checkOut), name [Odile Marchetti](name) | flamingo.bookRoom
  confirm | Make it [one more night](checkOut) |
  confirm | Sorry, my husband's conference got bumped from the 13th, so could the whole stay go [a week later](checkIn)? |
  confirm | that conference has been nothing but trouble since January | chat
  confirm | no | refuse
  change | we'll be [one more](guests), our daughter's tagging along |
  confirm | my number is [07700 900412](phone) |

  - | table for [4](partySize) [friday](date) at [7](time), [Kowalczyk](name), [07700 900118](phone) | baobab.reserveTable
  confirm | [half an hour later](time) please |
  confirm | ugh, the babysitter can only do 3 evenings this month and that isn't one. can you move my table booking to [Saturday](date) |
  confirm | [two more](partySize) are coming |
  confirm | oh and [one of us is coeliac](+note) |
  confirm | hang on, just reading the group chat | unsure
  confirm | right so that's [7](partySize) of us in total now |

  - | Can I get a pedalo on [Sunday](day) from [11](startTime) till [12](endTime)? Name's [Fenwick](hirer) | pedalo.hireBoat
  confirm | give us [an extra hour](endTime) |
  confirm | I forgot the boys have football until 10.45, shift that hire [forty five minutes later](startTime) |
  confirm | Not quite | refuse
  change | do it [the following week](day) |
  confirm | last time we went out my brother lost two shoes in that lake | chat
  confirm | there'll be [four](people) in the boat |

  - | I need a cab to [the airport](destination) on [Tuesday](pickupDate) at [5.30am](pickupTime), [2](passengers) passengers | stripe.bookTaxi
  name | [Ibrahim Sesay](name) |
  phone | [07700 900731](phone) |
  confirm | Airline says be there 3 hours ahead, so better come [40 minutes earlier](pickupTime) |
  confirm | Reschedule to [Wednesday](pickupDate). |
  confirm | [one fewer](passengers) passenger |
  confirm | My phone's dying, have the driver ring [07700 900655](phone) instead |

  - | van hire [sat](collect) [9am](collect) until [sun](dropOff) [4pm](dropOff), driver [Col Rennard](driver) | mule.rentVan
  confirm | return it [two hours later](dropOff) |
  confirm | solicitor's just rung, we don't get the keys when we thought, so the lot needs pushing [back a week](collect) |
  confirm | third house move in four years, never again | chat
  confirm | nope | refuse
  change | keep it [one day longer](dropOff) |
  confirm | [Shona Rennard](driver) will be driving, not [Col](!driver) |

  - | Hello, we'd like to stay at the [Flamingo](@flamingo) from [Thursday](checkIn) for [three nights](checkOut), [three](guests) adults | greet flamingo.bookRoom
  checkIn | could we come [a day earlier](checkIn) than I said |
  name | [Mrs P. Oyelaran](name) |
  confirm | I've just remembered the cat sitter finishes on the 9th, so it will have to be [a night less](checkOut) |
  confirm | [We'd be grateful for a room away from the lift](+note) |
  confirm | Please put it in my sister's name, [Folake Adeyemi](name), as she is paying |

  - | dinner [tomorrow](date) [8pm](time) for [six](partySize) under [Hargreave](name) | baobab.reserveTable
  phone | [0161 496 0233](phone) |
  confirm | bring it [forward an hour](time) |
  confirm | Tom and Priya have both gone down with something so we're [two fewer](partySize) |
  confirm | can we do [the day after](date) instead |
  confirm | No, the time's still not right | refuse
  change | [15 mins later](time) |

  - | rowing boat [3 June](day), [2pm](startTime) to [4pm](endTime), [3](people) people, [Anouk de Wit](hirer) | pedalo.hireBoat
  confirm | finish [30 minutes earlier](endTime) |
  confirm | They're forecasting 20mm of rain, can we switch the boat to [5 June](day)? |
  confirm | hmm, earlier or later, I can't decide | unsure
  confirm | ok all of it [two hours earlier](startTime) |
  confirm | add my mobile [07700 900907](mobile) |

  - | Taxi to [St Luke's Hospital](destination) [Monday](pickupDate) [9.15](pickupTime) for [Edna Pruitt](name), [just me](passengers) | stripe.bookTaxi
  phone | It's [01632 960284](phone) |
  confirm | I do apologise, the clinic has sent a second letter and I need the same taxi [two weeks later](pickupDate) |
  confirm | And [a quarter of an hour sooner](pickupTime), I don't like to rush |
  confirm | My neighbour has offered to come with me so that makes [two](passengers) |
  confirm | She waited eleven months for her own hip, poor soul | chat
  confirm | [I shall have a folding walking frame with me](+note) |

  - | Need a van from [8](collect) on [the 20th](collect) to [6pm](dropOff) on [the 21st](dropOff). [Marek Dolezal](driver) | mule.rentVan
  confirm | Move everything [one day earlier](collect). |
  confirm | [Extend by three hours](dropOff). |
  confirm | Wrong. | refuse
  change | Collection at [7.30](collect). |
  confirm | Phone [07700 900346](phone). |

  - | [1](guests) person, hotel, in [mon](checkIn) out [thurs](checkOut), [Yusuf Demir](name) | flamingo.bookRoom
  confirm | shift the stay [2 days later](checkIn) |
  confirm | boss wants me on site for the 8am handover as well so i'll be checking out [a day later](checkOut) |
  confirm | he's always a day late with these things | chat
  confirm | [the dates](checkIn=?) are off again | refuse
  change | arrive [the 18th](checkIn), leave [the 22nd](checkOut) |

  - | Hiya! Birthday lunch for [10](partySize) on [the 14th](date), [1pm](time), I'm [Bex Tolland](name) on [07700 900520](phone) | greet baobab.reserveTable
  confirm | omg I'm so sorry, she's away on a hen do till the 16th, can we push the lunch to [the week after](date) |
  confirm | and [3 extra](partySize) people, the cousins found out |
  confirm | she's turning 30 and pretending it isn't happening lol | chat
  confirm | could we sit down [an hour and a half later](time)? nobody in this family is ever up |
  confirm | note for the kitchen: [cake comes out after mains](notes) |
  confirm | scrap my maths, it's [12](partySize) all in |

  - | pedalo [today](day) [3](startTime)-[4](endTime) | pedalo.hireBoat
  startTime | still queuing for the penguins, [20 min later](startTime) |
  hirer | [Gus](hirer) |
  confirm | can we have it [half an hour longer](endTime) |
  confirm | little one's just conked out in the buggy. [next day](day) instead? |
  confirm | yep that works | agree

  - | cab for [4](passengers) to [Regent Theatre](destination), [saturday](pickupDate) [6.45pm](pickupTime), [Lindqvist](name) [07700 900063](phone) | stripe.bookTaxi
  confirm | [ten minutes earlier](pickupTime) |
  confirm | Just looked at the tickets, row 12, and I've got the wrong night like an idiot. It's [the day before](pickupDate) |
  confirm | not yet | refuse
  change | [another two](passengers) want a lift |
  confirm | [please don't sound the horn, the baby will be asleep](+note) |
  confirm | let me see whether we need longer | unsure

  - | I'd like to rent a van [Friday](collect) at [noon](collect), back [Monday](dropOff) at [10](dropOff) | mule.rentVan
  dropOff | Thinking about it, I can have it back [a day sooner](dropOff) |
  driver | [Henrietta Voss](driver) |
  confirm | The auction house shuts at 1 for lunch, so may I pick up [two hours earlier](collect)? |
  confirm | Would you reschedule that hire for [the following Friday](collect) |
  confirm | I only went in for a lamp and came out with three wardrobes | chat
  confirm | You can reach me on [020 7946 0871](phone) from now on |

  - | family of [5](guests) needing a hotel [2 Aug](checkIn) - [6 Aug](checkOut), surname [McAteer](name) | flamingo.bookRoom
  confirm | can you add [another two nights](checkOut) |
  confirm | eldest is 17 and has decided he's too cool for zoos, so [one less](guests) |
  confirm | no sorry | refuse
  change | bring our booking [forward by three days](checkIn) |
  confirm | [we won't get there until nearly midnight](+note) |
  confirm | great, thanks | agree thank

  - | Table for [two](partySize), [Wednesday](date), [6:30](time). [Nakamura](name), [07700 900274](phone) | baobab.reserveTable
  confirm | Switch it to [Thursday](date) at [7:15](time) |
  confirm | Change the phone to [07700 900275](phone) |
  confirm | My 4 o'clock always overruns, so let's push the reservation [back by 45 minutes](time) |
  confirm | Add [one more](partySize) seat |
  confirm | Better late than never, as they say | chat

  - | Hi, could we hire a boat for [me and my two grandsons](people) on [Thursday](day), [10.30](startTime) until [12.30](endTime) | greet pedalo.hireBoat
  hirer | [Walter Ainsley](hirer) |
  confirm | At 74 I doubt my legs will last, make it [an hour shorter](endTime) |
  confirm | Their mother tells me they have the dentist, so we had better go [the previous day](day) |
  confirm | No, one other thing | refuse
  change | Their friend is joining us, so [one extra](people) |
  confirm | [The youngest will need a small life jacket](+note) |

  - | book a taxi [tonight](pickupDate) [11pm](pickupTime) to [42 Alder Road](destination), [3](passengers) of us | stripe.bookTaxi
  pickupTime | band's not even on yet, make that [an hour later](pickupTime) |
  name | [jaz](name) |
  phone | [07700900882](phone) |
  confirm | dev's walking so we're down to [2](passengers) |
  confirm | put it under [Mina Chaudhry](name), i might leave before her |
  confirm | support act played for 50 minutes, felt like a week | chat

  - | van please, [tomorrow](collect) [7am](collect) to [tomorrow](dropOff) [1pm](dropOff), for [Ray Okonjo](driver) | mule.rentVan
  confirm | need it [4 more hours](dropOff) |
  confirm | my mate with the muscles is on shift for the next 2 days, can I move the van to [Thursday](collect) |
  confirm | start [90 minutes later](collect) |
  confirm | er, gimme a sec to ring him | unsure
  confirm | drop off [Friday](dropOff) at [9](dropOff) instead |

  - | Room at your hotel for [my wife and me](guests), arriving [21 December](checkIn), departing [27 December](checkOut) | flamingo.bookRoom
  checkOut | On reflection that's rather a lot of in-laws. [Two nights fewer](checkOut) |
  name | [Alastair Croome](name) |
  confirm | There's a rail strike on the 21st, so kindly move the entire booking to [the next day](checkIn) |
  confirm | We stayed with you in 2019 and it snowed for two days | chat
  confirm | That's Croom without the e: [Alastair Croom](name) |
  confirm | Best number is [01632 960553](phone) |

  - | can i book [8](partySize) in for a meal [sunday](date) [12.30](time), name [Duarte](name), tel [07700 900199](phone) | baobab.reserveTable
  confirm | no wait | refuse
  change | [one week later](date) |
  confirm | the christening starts at 11 and the priest goes on a bit, [an hour after that](time) would be safer |
  confirm | [three less](partySize) |
  confirm | [we need a high chair](+note) too |
  confirm | sorry me again, my aunt and her 2 are back on so make it [eight](partySize) after all |

  - | boat on the lake [saturday](day) [1](startTime) to [3](endTime), [Petra Szabo](hirer), [07700 900630](mobile) | pedalo.hireBoat
  confirm | put it [back half an hour](startTime) |
  confirm | We want to catch the sea lions at 4 so we'll hand it in [twenty minutes sooner](endTime) |
  confirm | move from [saturday](!day) to [sunday](day) |
  confirm | [the finish time](endTime=?) needs changing | refuse
  change | [one hour more](endTime) |

  - | Taxi for [Dr Amara Nwosu](name) to [Central Station](destination), [9 October](pickupDate), [07:20](pickupTime), [1](passengers) passenger, [07700 900448](phone) | stripe.bookTaxi
  confirm | Delay the pickup [by 25 minutes](pickupTime). |
  confirm | Apologies, her lecture has been swapped with the one on the 6th. Please bring the journey [forward three days](pickupDate). |
  confirm | Two colleagues will share, so [three](passengers) altogether. |
  confirm | Message for the driver: [use the side entrance](notes) |
  confirm | I'll need to check with her whether a day later would suit | unsure

  - | hiring a van for a gig, [14 March](collect) [3pm](collect) through [15 March](dropOff) [11am](dropOff) | mule.rentVan
  driver | [Lorcan Tighe](driver) |
  confirm | we've been offered a second show in Leeds!! can we hang on to it [an extra day](dropOff) |
  confirm | soundcheck's at 4 apparently so we'd want it [three hours sooner](collect) |
  confirm | sold 14 tickets so far, stadiums next | chat
  confirm | nah | refuse
  change | promoter's postponed, whole hire [a fortnight later](collect) |

  - | hotel [tonight](checkIn) till [friday](checkOut) for [2](guests), [Bellamy](name) [07700 900301](phone) | flamingo.bookRoom
  confirm | leave [one day earlier](checkOut) |
  confirm | car's packed in on the M6 and the garage says 24 hours, we'll be arriving [the following day](checkIn) |
  confirm | [extend it by a night](checkOut) |
  confirm | only [one](guests) guest now |
  confirm | what a day honestly | chat

  - | Good evening, a table please for [five](partySize) persons on [22 April](date) at [20:00](time) | greet baobab.reserveTable
  date | Excuse me, I made mistake, it is [two days before](date) |
  name | [Giulia Ferrante](name) |
  phone | [+39 333 555 0142](phone) |
  confirm | Is possible [30 minutes more late](time)? Our train arrives 19:40 |
  confirm | We are [one person less](partySize) |
  confirm | Better you use my English number [07700 900977](phone) |

  - | Pedalo for [2](people), [Friday](day), [5pm](startTime) until [6pm](endTime), under [Theo Brandt](hirer) | pedalo.hireBoat
  confirm | So I'm going to propose and the ring isn't ready for another five days. Could you reschedule my boat for [a week after](day)? |
  confirm | Six years together and I'm still terrified | chat
  confirm | Sunset's about 8, slide the whole slot [two hours later](startTime) |
  confirm | Tack on [another 30 minutes](endTime) |
  confirm | [Please don't mention any of this when we arrive](+note) |
  confirm | Perfect | agree

  - | need a ride to [the zoo](destination) [thurs](pickupDate) at [10](pickupTime), [6](passengers) people, [Carmody](name) | stripe.bookTaxi
  phone | [07700 900214](phone) |
  confirm | not [thurs](!pickupDate), [the day after](pickupDate) | refuse
  confirm | gates open at 9.30 and the kids want to be first in so [45 mins earlier](pickupTime) |
  confirm | it's wrong | refuse
  change | [2 fewer](passengers), gran and grandad are driving themselves |
  confirm | [we'll have a double buggy](+note) |

  - | Van from [Wednesday](collect) [10:00](collect) to [Saturday](dropOff) [10:00](dropOff), [Sunita Rao](driver), [07700 900586](phone) | mule.rentVan
  confirm | Shorten it [by one day](dropOff) |
  confirm | The storage place has messed up and unit 14 isn't free yet, so can the rental happen [two days later](collect) |
  confirm | I'm not sure an extra day would even help | unsure
  confirm | No | refuse
  change | Return time [5pm](dropOff) |
  confirm | [I'll need some straps and blankets](+note) |

  - | Looking for a hotel, [3](guests) of us, [Friday](checkIn) to [Sunday](checkOut) | flamingo.bookRoom
  name | [Cerys Howell](name) |
  confirm | We've all managed to get Monday off! Can we stay [a night longer](checkOut)? |
  confirm | Switch the whole stay to [the following weekend](checkIn) |
  confirm | Nia was a maybe for 3 weeks and she's finally said yes, so we're [4](guests) |
  confirm | she takes a year to choose a sandwich | chat
  confirm | new number: [07700 900745](phone) |

  - | work dinner, [14](partySize) heads, [5 Dec](date) at [7.30](time), [Pemberton Audit](name), [0113 496 0790](phone) | baobab.reserveTable
  confirm | [Four more](partySize) please |
  confirm | Month end has overrun and the partners can't get away before the 10th, so please shift our table to [12 Dec](date) |
  confirm | [An hour earlier](time) |
  confirm | No, there's something else | refuse
  change | the booking name should be [Pemberton and Lyle](name) |
  confirm | [We'd like separate bills for drinks](+note) |

  - | could i take a rowing boat out [monday](day) from [9](startTime) for [two hours](endTime) | pedalo.hireBoat
  day | hmm that's the bank holiday isn't it, go [a day later](day) |
  hirer | [Imogen Strang](hirer) |
  confirm | [knock half an hour off](endTime) |
  confirm | the first bus doesn't get in til ten past so can i start [15 minutes later](startTime) |
  confirm | they used to run every 20 minutes you know | chat

  - | Cab to [Oakfield School](destination) on [Friday](pickupDate) at [3](pickupTime) for [two](passengers). [Hollis](name), [07700 900039](phone) | stripe.bookTaxi
  confirm | Sorry, parents evening isn't this week at all. Move my taxi to [next Friday](pickupDate) |
  confirm | [Two and a half hours later](pickupTime) as well |
  confirm | no the [number](phone=?) | refuse
  change | [07700 900093](phone), I swapped the last two |
  confirm | plus [one more](passengers) |

  - | hotel booking pls: [Tran](name), [4](guests) guests, [9 Sept](checkIn) to [16 Sept](checkOut) | flamingo.bookRoom
  confirm | [cut it by two nights](checkOut) |
  confirm | flights are £80 cheaper if we go [three weeks earlier](checkIn) so let's do that |
  confirm | wait wait, he's still comparing dates | unsure
  confirm | checkout on [the 25th](checkOut) |
  confirm | both my parents want in now, [two extra](guests) adults |

  - | [Baobab](@baobab) [tonight](date) [9](time), [3](partySize) people | baobab.reserveTable
  time | actually we're starving, [two hours sooner](time) |
  name | [Ezra](name) |
  phone | [07700 900861](phone) |
  confirm | stuck behind a crash at junction 6, gonna need it pushed [back 20](time) |
  confirm | haven't eaten since 7 this morning | chat
  confirm | traffic's not moving at all. reschedule the table for [tomorrow](date), sorry |

  - | Want a van [Monday](collect) [2pm](collect), returning [Tuesday](dropOff) [2pm](dropOff), licence is in the name [Bogdan Ilie](driver) | mule.rentVan
  confirm | Same hire but [the next week](collect) |
  confirm | It's 300 miles each way and I don't fancy racing, give me [six hours extra](dropOff) |
  confirm | Not right yet | refuse
  change | pick up [half an hour earlier](collect) |
  confirm | That's it, cheers | agree thank
