businesses:
  elk:
    title: Elk Meadow Lodge
    domain: hotel
    tags: [hot tub, ski-in, kitchenette]
    operations:
      reserve:
        summary: Reserve a room or cabin for the night
        fields:
          check_in: "date! |"
          check_out: "date! |"
          guests: "integer! | How many people sleep here"
          unit: "string queen, bunk_room, loft, cabin | Kind of room"
          housekeeping: "boolean | Whether the room is made up daily"
          name: "string! | Name on the reservation"
  skillet:
    title: The Copper Skillet
    domain: restaurant
    tags: [kids menu, full bar, open mic]
    operations:
      addReservation:
        summary: Get a table for breakfast, lunch or dinner
        fields:
          date: "date! |"
          time: "time! |"
          size: "integer! | People dining"
          section: "string booth, deck, counter |"
          booster: "boolean | Whether a booster seat is needed"
          name: "string! |"
  assay:
    title: Assay Office Coworking
    domain: meeting rooms
    tags: [wheelchair access, video wall]
    operations:
      createEvent:
        summary: Rent a meeting room
        fields:
          begin: "date-time! | Meeting begins"
          finish: "date-time! | Meeting ends"
          headcount: "integer! | Seats"
          setup: "string roundtable, lecture, workshop | How the furniture is arranged"
          coffee: "boolean | Whether coffee is provided"
          booked_by: "string! | Who is booking"
  wag:
    title: Wagon Wheel Dog Ranch
    domain: dog daycare and boarding
    tags: [group play, webcam]
    operations:
      bookStay:
        summary: Leave your dog with us for a few hours or overnight
        fields:
          drop_off: "date-time! | When you bring the dog"
          pick_up: "date-time! | When you fetch the dog"
          dog: "string! | Dog's name"
          build: "string small, medium, large | Size of dog"
          bath: "boolean | Whether the dog is bathed before going home"
          owner: "string! | Your name"
  biscuit:
    title: Biscuit's Bunkhouse
    tags: [vet on site, pickup service]
    operations:
      newRequest:
        summary: Dog sitting and boarding, charged by the day
        fields:
          first_day: "date! | Day the dog comes"
          last_day: "date! | Day the dog goes home"
          dogs: "integer! | Number of dogs"
          food: "boolean | Whether we supply the food"
          client: "string! | Owner's name"
  lift:
    title: High Country Overhead
    tags: [emergency service, free estimate]
    operations:
      createWorkOrder:
        summary: Send a technician to repair a garage door or its opener
        fields:
          part: "string! spring, opener, track, panel | What is broken"
          day: "date! | Day of the visit"
          address: "string! |"
          call_ahead: "boolean | Whether the technician phones first"
          contact: "string! | Who to ask for"
conversations: |
  - | We're doing the fourteener on Saturday and it's way too much for an old lab so [Moose](dog) needs somewhere to stay | wag.bookStay biscuit.newRequest
  drop_off | [Saturday](drop_off) [5:30am](drop_off) |
  pick_up | [Saturday](pick_up) [6pm](pick_up) |
  build | [large](build=large) |
  bath | [he'd never forgive me](bath=false) | refuse
  owner | [Carrie Ann Voss](owner) |
  confirm | yep thanks! | agree thank

  - | meeting room [the 7th](begin) | assay.createEvent
  begin | [10](begin) |
  finish | [7th](finish), [11:30](finish) |
  headcount | [me plus my accountant](headcount) |
  setup | [roundtable](setup=roundtable) |
  booked_by | Roundtable's overkill for two people, toss that. We'll take a [booth](section=booth) at the [Skillet](@skillet) | cancel skillet.addReservation
  time | [10](time) |
  name | [Nakamura](name) |

  - | board my cat over thanksgiving | request
  - | work order for a broken front door lock | request
  - | Need a tech out to repair the furnace | request
  - | ski lesson tomorrow, 2 adults | request

  - | heard a bang like a gunshot and now the garage door weighs a ton, pretty sure I need the [spring](part=spring) replaced | lift.createWorkOrder
  day | [today](day), [my truck is trapped in there and it can't wait](#emergency service) |
  address | [2280 Ptarmigan Loop](address) |
  call_ahead | [I'm not going anywhere, just have him show up](call_ahead=false) | refuse
  contact | tell him to ask for [Sgt. Maj. Dwight Eisenbeis, Ret.](contact) |
  confirm | affirmative | agree

  - | dog sitting [Tuesday](first_day) | biscuit.newRequest wag.bookStay
  business | [Biscuit's](@biscuit) |
  last_day | home again [Tuesday](last_day) |
  dogs | [a pair](dogs), they're littermates |
  food | [they're on a prescription kibble I'll send along](food=false) | refuse
  client | my ex says he'll take them. miracles happen | cancel

  - | [cabin](unit=cabin) [dec 19](check_in) | elk.reserve
  check_out | [dec 23](check_out) |
  guests | [me, my partner and her mom](guests) |
  housekeeping | [we can make our own beds](housekeeping=false) | refuse
  name | Ugh, no cabin. We're going to her mom's, which means the dog needs boarding from [the 19th](first_day) | cancel biscuit.newRequest wag.bookStay
  last_day | [23rd](last_day) |

  - | First off, daycare for [Pickle](dog) on [Thursday](drop_off). | wag.bookStay biscuit.newRequest || Second, a table for [2](size) at [noon](time). | skillet.addReservation
  drop_off | [8](drop_off) |
  pick_up | [thurs](pick_up) at [4](pick_up) |
  owner | [Joanie Begay](owner) |

  - | table [sat](date) morning, [5](size) | skillet.addReservation
  time | [9](time) |
  booster | [he's decided he's a big boy now](booster=false) | refuse
  name | hang on, the garage door just [came off its rails](part=track), I need somebody out for that too | lift.createWorkOrder
  address | [14 Larkspur Ct](address) |
  day | finish the breakfast one first actually | resume skillet.addReservation
  name | [Delgado](name) |

  - | Horse boarding for the winter | request
  - | obedience lesson for a 6 month old heeler | request
  - | book my truck into the garage for an oil change | request
  - | howdy | greet

  - | The HOA has to vote on the snowplow contract and nobody wants it at their house, can we rent a room [Jan 9](begin) at [6pm](begin) | assay.createEvent
  finish | [January 9th](finish) at [7:30](finish) |
  headcount | [24](headcount), and [Mr. Ortega uses a power chair](#wheelchair access) |
  coffee | [Caffeine would only make them worse](coffee=false) | refuse
  booked_by | Please show it as booked by [Judge Marguerite Thibodeaux-Lane](booked_by) |
  confirm | We don't have a quorum, so there's no sense in any of it | cancel

  - | need daycare for my dog [friday](drop_off), [she hates other dogs so keep her out of the pack](!#group play) | wag.bookStay biscuit.newRequest
  drop_off | [7:30](drop_off) |
  pick_up | oh wait I can't drop her till [9](drop_off) |
  pick_up | [friday](pick_up) [5:15](pick_up) |
  dog | [Juniper](dog) |
  owner | Forget Juniper, she can come with me if I get a private meeting room. [friday](begin) [9:30](begin) | cancel assay.createEvent
  finish | [same day](finish) at [5](finish) |
  headcount | [I'll be by myself](headcount) |

  - | I need a room for [Friday](check_in), [we eat out every meal so I don't want to pay for a stove](!#kitchenette) | elk.reserve
  check_out | make the arrival [Thursday](check_in), I got the extra day off |
  check_out | [Sunday](check_out) |
  guests | [2](guests), and [a soak under the stars](#hot tub) would be heaven |
  name | They just closed the pass until further notice. So much for that | cancel

  - | garage door [opener](part=opener) [monday](day) | lift.createWorkOrder
  address | [905 Tailings Rd](address) |
  contact | it was the battery in the remote. please don't tell anybody | cancel

  - | repair a sliding patio door | request
  - | Rent a snowmobile for the afternoon | request
  - | dog grooming, just a haircut, wednesday | request
  - | lift tickets for sunday | request

  - | My sister's getting married up there in September and I'm the last to book as usual, is there a [loft](unit=loft) for [the 14th](check_in) | elk.reserve
  check_out | [two nights](check_out) |
  guests | [no plus one, sadly](guests) |
  name | when that's done I need a dog sitter for the same weekend | later biscuit.newRequest wag.bookStay
  name | It's [Maximiliana Ortiz y Baca, PhD](name) |
  confirm | Yes | agree

  - | [counter](section=counter) seat [tomorrow](date) [7am](time) | skillet.addReservation
  size | [just the one](size) |
  name | no time for the counter, got called in early. need the dog watched [tomorrow](drop_off) from [6](drop_off) instead | cancel wag.bookStay biscuit.newRequest
  pick_up | [tomorrow](pick_up) [3:30](pick_up) |
  dog | his papers say [Sir Reginald Wigglesworth III](dog) |
  confirm | yeah | agree

  - | Painters are coming and they said the dogs can't be underfoot, so could [Biscuit's Bunkhouse](@biscuit) take [three](dogs) on [the 12th](first_day) | biscuit.newRequest
  last_day | [The 12th](last_day). They swear it's a one day job. |
  #pickup service | I drive right past, I'll bring them | refuse
  client | [Annelise Hofstetter](client) |
  confirm | The painters have pushed us to spring. Naturally. | cancel

  - | [lecture](setup=lecture) seating for [35](headcount), [next Monday](begin) | assay.createEvent
  begin | [1 pm](begin) |
  finish | [3 pm](finish) [next Monday](finish) |
  coffee | please | agree
  booked_by | Also our speaker needs a bed [Sunday](check_in) | elk.reserve
  check_out | [Monday](check_out) |
  name | reserve it for [Prof. Emeritus Olaf K. Sandvik](name) |

  - | service call, hot tub won't heat | request
  - | Can somebody fix my automatic gate | request
  - | babysitter saturday night | request
  - | room in a storage facility for a couch | request

  - | dinner for [4](size) [tonight](date), my brother's newly sober so [someplace that isn't built around booze](!#full bar) | skillet.addReservation
  time | [6:45](time) |
  section | [deck](section=deck) |
  name | Deck's a no go, it's dumping snow and they can't drive home. Get them a room for [tonight](check_in) instead | cancel elk.reserve
  guests | [him and his wife](guests) |

  - | 1st, my garage door has a [dented panel](part=panel) that needs replacing | lift.createWorkOrder || 2nd, I want a table [Sunday](date) | skillet.addReservation
  day | [Wednesday](day)'s wide open |
  address | [77 Old Stage Rd](address), and I'd like [a quote that doesn't cost me anything](#free estimate) |
  contact | [Bo](contact) |
  confirm | no, [177 Old Stage Rd](address) | refuse

  - | I have a colonoscopy and will be useless all day so please take my dog on [March 4](drop_off) | wag.bookStay biscuit.newRequest
  drop_off | [7 am](drop_off) |
  pick_up | My daughter will get him [March 4](pick_up) at [5 pm](pick_up) |
  dog | [Walter](dog). [I have no wish to watch him on the internet](!#webcam). |
  owner | The clinic just rescheduled me to who knows when. I'll be in touch. | cancel

  - | room for an all-hands [thursday](begin), [half the team's remote and needs to be up on the big screens](#video wall) | assay.createEvent
  begin | [11](begin) |
  finish | shoot, it's [wednesday](begin), not [thursday](!begin) |
  finish | [wednesday](finish) [1](finish) |
  headcount | [15](headcount) |
  booked_by | ceo says skip the 11 o'clock and just buy everyone lunch. table for [15](size) | cancel skillet.addReservation

  - | [bunk room](unit=bunk_room), [presidents day](check_in), [6](guests) | elk.reserve
  #ski-in | we're snowshoers, being next to the lifts does nothing for us | refuse
  check_out | what do I have down so far | ask_progress
  check_out | four of the six just bailed and I'm not covering their share | cancel

  - | Is there a vet who does house calls | request
  - | job: haul away an old garage fridge | request
  - | poker table rental for friday night | request
  - | am I talking to a bot | ask_bot

  - | Boarding for [one](dogs) dog on [Sunday](first_day), he's diabetic so I want [a doctor in the building](#vet on site) | biscuit.newRequest wag.bookStay
  last_day | I'd get him [that same Sunday](last_day) |
  food | no | refuse
  client | Never mind Sunday, I'm staying home with him. May as well get the garage door [opener](part=opener) fixed while I'm here | cancel lift.createWorkOrder
  day | [Monday](day) |
  call_ahead | yes please | agree

  - | my parents are passing through on their way to Moab and I haven't cleaned in a month so let's do a table for [3](size) | skillet.addReservation
  date | [the 21st](date) |
  time | [5:30](time), and [spare us the amateur poets and guitar guys](!#open mic) |
  name | [Lindgren](name) |
  confirm | sounds right | agree
  done | nope all good, later | refuse goodbye

  - | [workshop](setup=workshop) room [sat](begin) [9am](begin) | assay.createEvent
  finish | wraps up [saturday](finish) at [2](finish) |
  headcount | [10](headcount), [its all hands-on so we wont be using any screens](!#video wall) |
  booked_by | axe the workshop, 2 signups. ill go skiing. dog daycare [sat](drop_off)? | cancel wag.bookStay biscuit.newRequest
  drop_off | [8](drop_off) |
  pick_up | [4:30](pick_up) [the same day](pick_up) |
  bath | yes he reeks | agree

  - | My teenager backed into the garage door and I'm trying to stay calm, please send someone to fix the [bottom section](part=panel), [no rush, I'm not paying after-hours prices](!#emergency service) | lift.createWorkOrder
  day | [Friday](day) |
  address | Landlord says it's his door and he'll deal with it | cancel

  - | I need a locksmith call out | request
  - | hire a guide for fly fishing on the 10th | request
  - | RV spot, one night, full hookups | request
  - | book my skis in for a wax and repair | request

  - | [queen](unit=queen) [tonight](check_in) | elk.reserve
  guests | [one weary trucker](guests) |
  check_out | [tomorrow](check_out) |
  name | 86 the queen, dispatch wants me rolling by ten. just a table, [7](time) | cancel skillet.addReservation
  name | [Earl](name) |

  - | Can the [Dog Ranch](@wag) have [Tater](dog) on [the 2nd](drop_off)? I like [being able to peek at him from my phone](#webcam) | wag.bookStay
  drop_off | [noon](drop_off) |
  pick_up | Oops, I should've said [the 3rd](drop_off) for bringing him |
  pick_up | [the 3rd](pick_up) at [7pm](pick_up) |
  owner | after this one, a dinner table please | later skillet.addReservation
  owner | [Shawna Littlefeather](owner) |

  - | The little league season's over and the boys earned it, so a table for [13](size) on [Friday](date), [with chicken fingers and small portions](#kids menu) | skillet.addReservation
  time | [5](time) |
  name | Coach already ordered pizzas to the field. Wish he'd told me | cancel

  - | dog care [june 8](first_day), [my car's in the shop so they'd have to come get her](#pickup service) | biscuit.newRequest wag.bookStay
  last_day | [6/8](last_day) |
  dogs | [only her](dogs) |
  client | file it under [Mrs. Eugenia Pruitt-Vandenberg](client) |
  confirm | Right | agree

  - | Power's out across the valley and I have a job interview on video, I need a meeting room [today](begin) at [1:30](begin) | assay.createEvent
  finish | [2:30](finish), [today](finish) |
  coffee | [I'm jittery enough](coffee=false) | refuse
  booked_by | lights just came back on!! | cancel

  - | firstly a room at [Elk Meadow](@elk) for [May 3](check_in) | elk.reserve || secondly someone to watch the dog | wag.bookStay biscuit.newRequest
  check_out | [May 5](check_out) |
  unit | what kinds are there | ask_options
  unit | [loft](unit=loft), and [nobody needs to come in and tidy](housekeeping=false) |
  guests | [my fiancé and I](guests) |
  name | hmm | unsure
  name | Let's drop the loft. Cheaper to just go out to eat [May 3](date) | cancel skillet.addReservation

  - | garage door's [cable jumped and the rollers are out of the rail](part=track), need a repair at [31 Aspen Way](address) | lift.createWorkOrder
  day | [tomorrow](day) |
  contact | and can the dog go to daycare while he's here | wag.bookStay biscuit.newRequest
  drop_off | [tomorrow](drop_off) at [8](drop_off) |
  pick_up | [later that day](pick_up), like [2](pick_up) |
  dog | eh she can just stay in the bedroom | cancel

  - | swim lessons for a 4 year old | request
  - | window repair, hail got two of them | request
  - | a desk to rent by the month | request
  - | dog walker mon wed fri | request

  - | Our lease ends on the 30th and the new place isn't ready, we need a room from [the 30th](check_in), ideally [one we can cook in](#kitchenette) | elk.reserve
  check_out | [the 4th](check_out) |
  guests | Scrap the 30th to the 4th, friends offered their basement. They're allergic though so [2](dogs) dogs need boarding | cancel biscuit.newRequest wag.bookStay
  first_day | [the 30th](first_day) |
  last_day | actually they'd come on [the 29th](first_day) |

  - | brunch [mother's day](date) | skillet.addReservation
  size | [mom and me](size), [we're both adults so crayons and nuggets aren't a selling point](!#kids menu) |
  time | [10:30](time) |
  name | forget 10:30, I'm going bigger. [A night](check_out) in a [cabin](unit=cabin) for her | cancel elk.reserve
  name | her name's [Dr. Rosalind Featherstone-Yazzie](name) |

  - | [opener](part=opener) on my garage grinds and quits, can I get a service call | lift.createWorkOrder
  address | what's the trip charge | ask_business
  address | Yikes. YouTube it is | cancel

  - | [8](headcount) seats for a sales meeting [tues](begin) | assay.createEvent
  begin | Tuesday's out, scrap it, the reps are flying in late and only need beds. [Tuesday](check_in) night for [8](guests) | cancel elk.reserve

  - | someone to install a garage heater | request
  - | sleigh ride seats, christmas eve | request
  - | [two nights](check_out), [feb 6](check_in), [queen](unit=queen) | elk.reserve
  - | [booth](section=booth) [wed](date) night | skillet.addReservation
  - | conference table + room, [4](headcount) ppl, [fri](begin) | assay.createEvent
  - | a bed [saturday](check_in) | elk.reserve
  - | just got off the mountain and we're starving so table for [6](size) at [4:30](time) | skillet.addReservation
  - | I'm mediating a divorce and need neutral ground, a meeting room on [the 16th](begin) would do | assay.createEvent

  - | we're showing the house and the realtor says no barking so [Biscotti](dog) needs daycare [sunday](drop_off) | wag.bookStay biscuit.newRequest
  drop_off | [11](drop_off) |
  pick_up | open house ends at three so [sunday](pick_up) [3:30](pick_up) |
  bath | [she was groomed two days ago](bath=false) | refuse
  owner | pull the plug on sunday, no showing until the garage door [spring](part=spring) is fixed. can you get someone out | cancel lift.createWorkOrder
  address | [610 Columbine St](address) |

  - | Search and rescue recertifies every fall and the firehouse is being repaved, we'd like a room on [Oct 18](begin) from [8](begin) | assay.createEvent
  finish | Through [4](finish) on [Oct 18](finish) |
  setup | [lecture](setup=lecture) |
  headcount | Stand down on the lecture, the county's hosting. Our trainer still needs a [queen](unit=queen) for [the 17th](check_in) | cancel elk.reserve
  guests | [She's coming alone](guests) |

  - | sitter for the dog, [election day](first_day) | biscuit.newRequest wag.bookStay
  last_day | just [election day](last_day), I'm working the polls |
  client | oh they say I can bring him along, he's gonna get a sticker | cancel

  - | I got promoted and nobody at home is impressed so I'm taking myself to dinner [tonight](date) | skillet.addReservation
  size | [me, myself and I](size) |
  time | aww they baked me a cake. I'm staying in | cancel

  - | [2](dogs) dogs, [Friday](first_day), [Biscuit's](@biscuit) | biscuit.newRequest
  last_day | Sorry, they'd start [Saturday](first_day) |
  last_day | and come home [Saturday](last_day) night |
  client | Not two dogs, forget all that, we're bringing them. I'd like a [cabin](unit=cabin) for [Saturday](check_in) | cancel elk.reserve

  - | [deck](section=deck) table, [labor day](date) | skillet.addReservation
  size | I need to line up a meeting room too, but that can wait till we're done | later assay.createEvent
  size | [7](size) |

  - | first a meeting room [monday](begin) | assay.createEvent || second get the garage door [opener](part=opener) repaired | lift.createWorkOrder
  - | A bear got into the garage last night and he didn't use the side entrance, so I've got a door [panel](part=panel) to replace | lift.createWorkOrder
  - | my knee surgery is at the clinic up there and they want me in by six, need a room [the 8th](check_in) | elk.reserve
  - | Work order: snow's collapsed the carport roof | request
  - | can you board two rabbits and a parakeet | request
  - | climbing lesson sat | request
  - | rent a pressure washer tomorrow | request
  - | tattoo appointment, any open chair friday | request
  - | need my trailer door hinge welded, who does that kind of repair | request
  - | [loft](unit=loft), [new years](check_in), [4](guests) people | elk.reserve
  - | [6](size) for supper [thurs](date) | skillet.addReservation
