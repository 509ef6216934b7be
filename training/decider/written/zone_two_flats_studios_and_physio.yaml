businesses:
  keys:
    title: Brass Key Apartments
    domain: short lets
    operations:
      bookFlat:
        summary: Rent a serviced apartment for a short stay
        fields:
          arrival: "date! | First night"
          departure: "date! | Day you move out"
          occupants: "integer! | People staying"
          fullName: "string! |"
          telephone: "string |"
          requests: "string | Anything we should know"
  loud:
    title: Arch Nine Rehearsal Studios
    domain: rehearsal rooms
    operations:
      hireStudio:
        summary: Hire a music rehearsal studio by the hour
        fields:
          date: "date! | Day of the session"
          from: "time! | Session starts"
          to: "time! | Session ends"
          musicians: "integer | How many are playing"
          name: "string! | Band or person booking"
          phone: "string |"
  limber:
    title: Limber Physiotherapy
    domain: physiotherapy
    operations:
      makeAppointment:
        summary: Make an appointment with a physiotherapist
        fields:
          date: "date! | Day of the appointment"
          time: "time! | Time of the appointment"
          patient: "string! | Patient's name"
          phone: "string! | Contact number"
          notes: "string | Notes for the physio"
  fold:
    title: Fold & Steam
    domain: cookery classes
    operations:
      joinClass:
        summary: Book places on a dumpling cookery class
        fields:
          classDate: "date! |"
          classTime: "time! |"
          places: "integer! | How many attend"
          name: "string! | Name for the booking"
          contactNumber: "string |"
          notes: "string |"
  wheels:
    title: Kerbside Car Hire
    domain: car rental
    operations:
      rentCar:
        summary: Rent a car
        fields:
          start: "date-time! | Rental begins"
          end: "date-time! | Rental ends"
          renter: "string! | Name on the licence"
          mobile: "string! | Mobile number"
conversations: |
  - | I'm after an apartment from [3 March](arrival) until [17 March](departure) for [two](occupants), [Leila Haddad](fullName) | keys.bookFlat
  confirm | Our builder now says the kitchen will take 3 weeks, surprise surprise, so we need [an additional week](departure) |
  confirm | He told us ten days back in November | chat
  confirm | Start [four days later](arrival) |
  confirm | No. | refuse
  change | My son's home from uni then, so [three](occupants) of us |
  confirm | [I work from home and need a proper desk](+note) |

  - | rehearsal room [tues](date) [7](from) til [10](to), band's called [Wet Cement](name) | loud.hireStudio
  confirm | drummer doesnt finish work til 7 so shove it all [an hour later](from) |
  confirm | end [half hour earlier](to) tho |
  confirm | switch to [weds](date) |
  confirm | he's our 4th drummer this year | chat
  confirm | [5](musicians) of us now with the sax |
  confirm | we've renamed btw, it's [Dry Cement](name) |

  - | Physio appointment [Thursday](date) at [2.20](time) for [Graham Tull](patient), [07700 900127](phone) | limber.makeAppointment
  confirm | Can it be [a week later](date)? |
  confirm | I've the school run at 3, which I clean forgot, so [an hour earlier](time) if you can |
  confirm | Not that | refuse
  change | Use my work line, [020 7946 0338](phone) |
  confirm | [I'd prefer a male physio](+note) |

  - | [2](places) spots on the dumpling class [Saturday](classDate) [11am](classTime), name of [Whitlock](name) | fold.joinClass
  confirm | [one more](places) place please |
  confirm | So sorry, we've been roped into a 40th that day. Any chance of moving our class to [the following Saturday](classDate)? |
  confirm | is it better later in the day I wonder, let me think | unsure
  confirm | go [three hours later](classTime) |
  confirm | forgot to say [my partner has a sesame allergy](+note) |
  confirm | looks good | agree

  - | Car rental from [Friday](start) [5pm](start) to [Monday](end) [9am](end), [Noor Siddiqui](renter), [07700 900563](mobile) | wheels.rentCar
  confirm | I'd like it for [one more day](end) |
  confirm | They're letting us out at 2 for once, so can I collect [a couple of hours earlier](start) |
  confirm | no, hold on | refuse
  change | move the rental to [the 23rd](start) |
  confirm | Bring it back [an hour later](end) |
  confirm | mobile should end 564, so [07700 900564](mobile) |

  - | flat for [1](occupants), [monday](arrival) to [friday](departure) | keys.bookFlat
  departure | [a night less](departure) actually |
  fullName | [Piotr Zielak](fullName) |
  confirm | contract start slipped again (second time!) so push the whole let [back two weeks](arrival) |
  confirm | tel [07700 900810](telephone) |
  confirm | girlfriend's joining so [one extra](occupants) |

  - | Hello, our string quartet needs a rehearsal studio on [8 February](date), [10am](from) to [1pm](to). Book it as [Halcyon Quartet](name) | greet loud.hireStudio
  confirm | The Bartók is going badly. We had better have [two more hours](to) |
  confirm | He wrote six of them and each is harder than the last | chat
  confirm | Our cellist is examining until the 9th; might we reschedule the session to [11 February](date)? |
  confirm | Not quite, no | refuse
  change | Begin [thirty minutes earlier](from) |
  confirm | [We shall need four chairs without arms](+note) |

  - | need a physio for my knee, [tomorrow](date) [8.30](time) | limber.makeAppointment
  time | [20 minutes later](time) would be easier |
  patient | [Kemi Balogun](patient) |
  phone | [07700 900372](phone) |
  confirm | ah I'm covering for someone, shift my appointment to [the day after](date) |
  confirm | did it at mile 9 of a half marathon, so annoying | chat
  confirm | my records will be under [Oluwakemi Balogun](patient) so use that |

  - | Hen party of [9](places) for a cookery class, [18 July](classDate) at [4](classTime), I'm [Steph Garrity](name) | fold.joinClass
  confirm | Two have dropped out already, typical, so [7](places) |
  confirm | Cocktails are booked for 6 so could we bring the class [forward by an hour](classTime) |
  confirm | Noo the [date](classDate=?) | refuse
  change | [a week earlier](classDate) |
  confirm | Ring [07700 900491](contactNumber) if there's a problem, that's the other bridesmaid |
  confirm | aaand the bride's mum and nan want to come. [another 2](places) |

  - | hire a car [12 June](start) [10:00](start) - [19 June](end) [10:00](end) | wheels.rentCar
  renter | [Anders Holm](renter) |
  mobile | [+46 70 174 0612](mobile) |
  confirm | Return [two days earlier](end) |
  confirm | SAS cancelled the 7:05 and put us on a midday flight, so pickup has to be [five hours later](start) |
  confirm | One moment, the new ticket is still loading | unsure
  confirm | The entire rental [one day later](start), sorry |

  - | Do you have an apartment for [4](occupants) from [the 22nd](arrival) for [five nights](departure)? [Rosalind Achebe](fullName), [07700 900256](telephone) | keys.bookFlat
  confirm | Could we [add a night](departure) on the end |
  confirm | Graduation turns out to be on the 21st, silly me, so everything needs to be [two days sooner](arrival) |
  confirm | Four years gone just like that | chat
  confirm | My mother can't travel after all, [one fewer](occupants) |
  confirm | For the requests box: [ground floor if at all possible](requests) |

  - | studio to practise drums, [today](date), [4](from) to [5](to), [Milo](name) | loud.hireStudio
  confirm | [extend by 30 mins](to) |
  confirm | running behind, whole thing [15 later](from) |
  confirm | nah | refuse
  change | [next day](date), same times |
  confirm | number's [07700 900688](phone) |

  - | I'd like to book my father in with the physiotherapist on [6 November](date) at [11](time). He's [Harbhajan Gill](patient) and I'm on [07700 900145](phone) | limber.makeAppointment
  confirm | I've just seen he has the eye clinic at 10 that morning. Could you make it [the next day](date)? |
  confirm | He's 86 and has a busier diary than I do | chat
  confirm | Push it [back two hours](time) |
  confirm | [He'll be in a wheelchair](+note) |
  confirm | No, one more correction | refuse
  change | My brother's taking him, so the contact is [07700 900902](phone) |

  - | dumpling class for [me and my flatmate](places) [thursday](classDate) [6.30pm](classTime) | fold.joinClass
  classDate | oops that's quiz night, [the day before](classDate)? |
  name | [Orla Finnerty](name) |
  confirm | [half an hour later](classTime) if there's one then |
  confirm | we came 2nd last week by one point | chat
  confirm | other flatmate's feeling left out, make it [three](places) |

  - | Renting a car [tomorrow](start) at [8](start) till [Thursday](end) at [6pm](end). [Dale Hutchins](renter) [07700 900317](mobile) | wheels.rentCar
  confirm | Garage reckons mine won't be fixed before the weekend so I'll have to keep yours [three days longer](end) |
  confirm | Start it at [9.30](start) not [8](!start) | refuse
  confirm | £900 for a clutch, can you believe it | chat
  confirm | still no | refuse
  change | drop off [two hours sooner](end) |
  confirm | [It has to be an automatic](+note) |

  - | short let [1 Oct](arrival)-[29 Oct](departure), [2](occupants) people, [Vasquez](fullName) | keys.bookFlat
  confirm | move out [a week earlier](departure) |
  confirm | reschedule arrival to [4 Oct](arrival) |
  confirm | Our buyers are dithering, might be a week more, might be less, I honestly don't know yet | unsure
  confirm | Right, they've signed. Bring the whole stay [forward five days](arrival) |
  confirm | name in full is [Ximena Vasquez Ruiz](fullName) |

  - | Choir needs a rehearsal space [Sunday](date) [2](from)-[4.30](to), [12](musicians) singers, contact [Joyce Amankwah](name) | loud.hireStudio
  confirm | Good news, the tenors are back, so [five more](musicians) |
  confirm | Service never ends before half one and people need their lunch. Let's move our slot [ninety minutes later](from) |
  confirm | We can do with [half an hour less](to) |
  confirm | No dear | refuse
  change | It's meant to be [the Sunday after](date) |
  confirm | Counting the pianist that comes to [18](musicians) |

  - | physio [mon](date) [5pm](time), [Sean Devlin](patient), [07700 900774](phone) | limber.makeAppointment
  confirm | [2 days later](date) |
  confirm | [10 min earlier](time) |
  confirm | really sorry, been put on lates for the next 6 shifts, can I switch that appointment to [the 27th](date) at [9am](time) |
  confirm | notes: [left shoulder, had surgery in March](notes) |
  confirm | grand | agree

  - | Team outing, [15](places) for the dumpling workshop on [30 January](classDate) at [3pm](classTime), under [Northlight Design](name) | fold.joinClass
  confirm | We'll be [three fewer](places) |
  confirm | A client has just dropped a pitch on us for the 31st, so we'd have to postpone [by a fortnight](classDate) |
  confirm | Start time to [4.30](classTime) |
  confirm | Bear with me, I'm waiting on two more replies | unsure
  confirm | Final headcount is [13](places) |
  confirm | [Four of them are vegan](+note) |

  - | can I rent a car for [saturday](start) from [9](start), back the same day, [saturday](end) [7pm](end) | wheels.rentCar
  end | give me [another couple of hours](end) on that |
  renter | [Tamsin Orde](renter) |
  mobile | [07700 900058](mobile) |
  confirm | my sister's got her weekends muddled, the party's not when she said. same again but [the week before](start) |
  confirm | she was two days late being born and never caught up | chat
  confirm | collect [45 minutes later](start) |

  - | Serviced flat please, [Wednesday](arrival) to [Saturday](departure), [3](occupants) crew, [Marlowe Films](fullName) | keys.bookFlat
  confirm | We lost half of Tuesday to rain and the shoot's overrunning. [Two extra nights](departure) |
  confirm | [Two more](occupants) crew |
  confirm | Incorrect | refuse
  change | Shift the booking to [the following week](arrival) |
  confirm | Production mobile is now [07700 900429](telephone) |
  confirm | [We need somewhere secure to leave camera cases](+note) |

  - | yo need a practice room [fri](date) [8pm](from) for [3 hours](to) | loud.hireStudio
  from | make it [an hr earlier](from) |
  name | [Kestrel Youth](name) |
  confirm | we're skint so [one hour less](to) |
  confirm | got offered a support slot that night!! move rehearsal to [the night before](date) |
  confirm | 25 minute set and we only know 4 songs | chat
  confirm | sound, book it | agree

  - | Please book physiotherapy for [Margit Olsen](patient) on [15 April](date) at [10:40](time) | limber.makeAppointment
  phone | [01632 960716](phone) |
  confirm | My back has got a good deal worse since Sunday, could it be brought [forward a week](date)? |
  confirm | My bus pass only works after 9.30 and it is two buses, so [three quarters of an hour later](time) |
  confirm | No | refuse
  change | The surname is [Olsson](patient) |
  confirm | Let me fetch the calendar from the kitchen | unsure

  - | cooking class [sunday](classDate) [10](classTime), [4](places) people, [Abernethy](name), [07700 900235](contactNumber) | fold.joinClass
  confirm | change to [2pm](classTime) |
  confirm | [one less](places) |
  confirm | Kids have both got chickenpox and the doctor says five days at least. Reschedule us for [three weeks later](classDate)? |
  confirm | it's been a long week | chat
  confirm | put my husband's number instead, [07700 900236](contactNumber) |

  - | Car hire for [Victor Mbeki](renter), out [2 May](start) [noon](start), in [9 May](end) [noon](end), mobile [07700 900841](mobile) | wheels.rentCar
  confirm | [Prolong it by a week](end) |
  confirm | Apologies, I was reading last year's itinerary. That hire should be [a day earlier](start) throughout |
  confirm | [The return](end=?) is wrong | refuse
  change | [14 May](end), [3pm](end) |
  confirm | [Could a child seat be fitted](+note) |

  - | hi, apartment for [me, my partner and the baby](occupants) from [20 Dec](arrival) to [2 Jan](departure) | greet keys.bookFlat
  arrival | sorry, nursery's open til the 22nd so we'd come [three days after that](arrival) |
  fullName | [Hattie Lomax](fullName) |
  confirm | and go home [the day before](departure) |
  confirm | [we'll need a travel cot](+note) |
  confirm | first christmas with her, she's 7 months | chat
  confirm | on second thoughts let's say [ten nights](departure) in total |

  - | Rehearsal studio, [19 Sept](date), [12:00](from) to [18:00](to), [6](musicians) players, [Ortega Sextet](name), [07700 900612](phone) | loud.hireStudio
  confirm | Finish [an hour later](to). |
  confirm | Date [two days earlier](date). |
  confirm | Trumpet's on a cruise gig until October so we're [one down](musicians) |
  confirm | No. | refuse
  change | Switch the hire to [9am](from) until [3pm](to). |

  - | Can the physio see my daughter [Ava Pickering](patient) on [Wednesday](date) at [4.15](time)? | limber.makeAppointment
  date | wait she's got netball, do [the following day](date) |
  phone | [07700 900983](phone) |
  confirm | School's out at 3.50 and it's a 30 minute drive, can you nudge it [a quarter of an hour later](time) |
  confirm | [She's quite nervous so I'd like to stay in the room](+note) |
  confirm | Her dad's just said he can't do the lift. [Two weeks on](date) from that please |

  - | [one](places) place, dumpling making, [9 March](classDate), [7pm](classTime). [Idris Pugh](name) | fold.joinClass
  confirm | Told a couple of mates and now they're keen, so add [two more](places) |
  confirm | move it to [16 March](classDate) |
  confirm | none of us can boil an egg mind | chat
  confirm | nope not yet | refuse
  change | the session [an hour before](classTime) |
  confirm | one bottled it. just [the two of us](places) |

  - | need a rental car [tonight](start) [6](start) until [sunday](end) [8pm](end), [Farah Qureshi](renter) | wheels.rentCar
  mobile | [07700 900164](mobile) |
  confirm | can't get out of this meeting, put pickup [back an hour and a half](start) |
  confirm | return [the next day](end) instead |
  confirm | it was meant to be a 15 minute catch up | chat
  confirm | ok forget driving in the dark, switch the start to [tomorrow](start) [7am](start) |
  confirm | yes | agree

  - | I require a furnished apartment for [one](occupants) from [6 January](arrival) to [3 February](departure). [Prof. Kenji Arai](fullName) | keys.bookFlat
  confirm | My visa is delayed by about ten days. To be safe, please move the stay [two weeks later](arrival). |
  confirm | Also [three more nights](departure). |
  confirm | I must ask the department whether I can stay longer. | unsure
  confirm | There is an error. | refuse
  change | My wife will accompany me; we are [2](occupants) in total. |

  - | book the rehearsal room [thursday](date) [6](from)-[9](to) under [Dunphy](name) | loud.hireStudio
  to | scratch that, we'll go on [45 minutes longer](to) |
  confirm | Sorry to be a pain, bassist's wife is due on the 12th so we want to get it in [a week sooner](date) |
  confirm | pull the session [forward 30 minutes](from) |
  confirm | [we need to borrow a bass amp](+note) |
  confirm | call [07700 900709](phone) rather than me, that's our singer |

  - | sports physio [friday](date) [12.45](time), [Lucian Pop](patient) [07700 900550](phone) | limber.makeAppointment
  confirm | match got moved to Saturday morning so I want to be seen [a day sooner](date) |
  confirm | no | refuse
  change | [2 hrs later](time) |
  confirm | we've lost five on the bounce, not that my hamstring's to blame | chat
  confirm | new phone as of today, [07700 900026](phone) |

  - | I was given a voucher for your cookery class. [Two](places) places, [Tuesday](classDate) at [half past six](classTime), [Maureen Spink](name) | fold.joinClass
  confirm | It runs out on the 30th so there's no rush, let's say [the next week](classDate) |
  confirm | I don't like driving home after 8. Could we come [two hours earlier](classTime)? |
  confirm | Put it under my friend, [Dot Kershaw](name) |
  confirm | [Dot can't stand for long and will want a stool](+note) |
  confirm | Lovely, thank you | agree thank

  - | car from [mon](start) [7.30](start) to [weds](end) [5](end) for [Jonah Reiss](renter), [07700 900395](mobile) | wheels.rentCar
  confirm | [a day shorter](end) |
  confirm | site visit's been postponed, client is off till the 8th. push my car booking [out by three weeks](start) |
  confirm | no the [driver](renter=?) | refuse
  change | [Carla Benedetti](renter) is going in my place |
  confirm | she says she'll want [3 extra hours](end) |

  - | Apartment for the marathon weekend, [25 April](arrival) to [27 April](departure), [6](occupants) runners, [Elm Harriers](fullName) | keys.bookFlat
  confirm | [Two less](occupants), injuries |
  confirm | Nobody will manage stairs or a train after 26 miles, so we'll check out [one day later](departure) |
  confirm | Arrive [the previous day](arrival) |
  confirm | I'm hoping to go ten minutes quicker than last year | chat
  confirm | Oh, and with our coach it's [five](occupants) |

  - | studio for a band audition [the 4th](date) from [1](from) to [5](to), name [Sable](name) | loud.hireStudio
  confirm | only 3 people replied to the ad so [cut two hours](to) |
  confirm | same time [the following day](date) |
  confirm | umm not sure if that's too early for them | unsure
  confirm | better delay the start [by an hour](from) |
  confirm | wrap up at [5.30](to) |

  - | Appointment with a physio on [2 July](date), [9:00](time), please. [Beatriz Lemos](patient), [07700 900478](phone) | limber.makeAppointment
  confirm | Reschedule for [the 9th](date) |
  confirm | I'm mortified to ask again, but my manager has put a stand-up in at 9.15 every day, so could it go [three hours later](time) |
  confirm | Swap [the 9th](!date) for [the 8th](date) |
  confirm | [I'm five months pregnant](+note), in case that matters |
  confirm | All fine now | agree
