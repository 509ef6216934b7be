businesses:
  whisk:
    title: Whiskers Lodge
    domain: cattery
    tags: [heated pens, webcam]
    operations:
      bookStay:
        summary: Board your cat while you are away
        fields:
          cat_name: "string! | The cat's name"
          owner_name: "string! | Your name"
          cats: "integer! | Number of cats"
          arrive: "date! | Day you bring the cat"
          leave: "date! | Day you take the cat home"
          pen: "string! standard, garden_view, penthouse | Type of pen"
          vaccinated: "boolean! | Are vaccinations up to date"
          brushing: "boolean | Daily brushing"
          microchip: "string | Chip number"
          care_notes: "string | Anything else we should know"
      changeStay:
        summary: Move the dates of a booked stay
        fields:
          booking_ref: "string! |"
          new_arrive: "date! | New first day"
          new_leave: "date! | New last day"
          reason: "string! | Why the dates change"
  pop:
    title: Pop In Pets
    domain: cat sitting
    operations:
      arrangeVisits:
        summary: Have a sitter look after your cat at home
        examples: [feed my cat while I'm away]
        fields:
          petName: "string! |"
          clientName: "string! |"
          addressLine1: "string! | House number and street"
          town: "string! |"
          postcode: "string! |"
          firstVisit: "date! |"
          lastVisit: "date! |"
          visitsPerDay: "integer! | Visits a day"
          medication: "boolean! | Does the pet need medicine given"
          plants: "boolean | Water the plants"
  pitch:
    title: Perfect Pitch
    domain: piano tuning
    operations:
      bookTuning:
        summary: Book a piano tuner
        fields:
          piano: "string! upright, grand, baby_grand |"
          pianos: "integer! | How many instruments"
          date: "date! |"
          time: "time! |"
          address: "string! | Where the piano is"
          parking: "boolean! | Can the tuner park outside"
          polish: "boolean | Polish the case"
          remarks: "string |"
      requestRepair:
        summary: Ask for a piano repair
        fields:
          symptom: "string! | What the piano is doing"
          serial: "string | Serial number"
          visit_day: "date! |"
          part_of_day: "string! morning, afternoon, evening |"
          street: "string! |"
          town: "string! |"
          postcode: "string! |"
  shift:
    title: Grand Gestures
    domain: pianos
    operations:
      bookMove:
        summary: Have a piano moved
        fields:
          from_address: "string! | Collected from"
          to_address: "string! | Delivered to"
          move_date: "date! |"
          sender: "string! | Who hands it over"
          receiver: "string! | Who takes delivery"
          stairs: "boolean! | Are there stairs at either end"
          insurance: "boolean | Extra cover"
  otter:
    title: Otter Swim School
    tags: [warm pool]
    operations:
      bookSession:
        summary: Book a family swimming lesson
        fields:
          level: "string! beginner, improver, advanced |"
          children: "integer! | Children swimming"
          adults: "integer! | Adults in the water"
          day: "date! |"
          start: "time! |"
          child_name: "string! | Name of the (eldest) child"
          parent_name: "string! |"
          locker: "boolean | Reserve a locker"
          member_no: "string | Membership number"
      reportAbsence:
        summary: Tell us a child will miss a lesson
        fields:
          child_name: "string! |"
          missed_on: "date! | Lesson that is missed"
          why: "string! | Reason"
          catch_up: "boolean! | Is a catch-up lesson wanted"
conversations: |
  - | need somewhere for the cat to stay while we're in Crete | whisk.bookStay pop.arrangeVisits
  owner_name | she's called [Mabel](cat_name) |
  owner_name | oh ME. [Fenella Rourke](owner_name) |
  arrive | fetching her [the 24th](leave), dropping her [the 10th](arrive) |
  vaccinated | had her boosters in March | agree
  confirm | [24](!leave) should say [25](leave), we land after midnight | refuse

  - | can someone pop round and feed [gizmo](petName) | pop.arrangeVisits
  addressLine1 | [73 hartington road](addressLine1) [brighton](town) [bn2 3ls](postcode) |
  visitsPerDay | [twice](visitsPerDay), he's 16 and likes company |
  medication | half a thyroid pill with breakfast | agree
  lastVisit | start [friday](firstVisit) finish [monday](lastVisit) |
  confirm | [could they give my tomatoes a drink](plants=true) as well |

  - | My piano is dreadfully out of tune | pitch.bookTuning
  piano | It's [an](pianos) [upright](piano=upright), about 90 years old |
  address | [The Manse, 4 Kirk Wynd, Cupar, Fife KY15 5AW](address) |
  time | [Wednesday](date) at [2](time) |
  parking | The drive would hold a coach | agree
  confirm | Not [2](!time) — [3](time). | refuse

  - | [three keys in the middle stick down and don't come back up](symptom) on our piano | pitch.requestRepair
  visit_day | [saturday](visit_day) [morning](part_of_day=morning) |
  street | [16 Cowper Street](street), [Ipswich](town), [IP4 5JA](postcode) |
  serial | inside the lid it says [k 204 518](serial) |
  confirm | [afternoon](part_of_day=afternoon) would be safer, there's football in the [morning](!part_of_day=morning) |

  - | I've bought a piano and need it brought home | shift.bookMove
  from_address | it's coming to [11 Fern Bank, Otley LS21 1HE](to_address) |
  from_address | seller's at [250 Leeds Road, Ilkley](from_address) |
  sender | [Mr Castellano](sender) is selling, and I'm [Hattie Obi](receiver) |
  stairs | bungalow to bungalow, luckily | refuse
  confirm | [I'd want it covered if they drop it](insurance=true) |

  - | swimming lesson for [two](children) kids and [one](adults) grown up on [Sunday](day) at [10](start) | otter.bookSession
  level | [beginner](level=beginner), they're 4 and 6 |
  child_name | im [sadia](parent_name) and my eldest is [zayn](child_name) |
  confirm | [3](children) not [2](!children), their cousin's staying | refuse
  confirm | [somewhere to lock our stuff up](locker=true) would be good |

  - | [Elsie](child_name) won't be at swimming [tomorrow](missed_on), [she's come out in chickenpox](why) | otter.reportAbsence
  catch_up | she'd hate to fall behind. Is there a charge for that? | agree ask_business
  confirm | sorry, [Thursday](missed_on), her lesson isn't [tomorrow](!missed_on) | refuse

  - | I have to shift my cattery dates | whisk.changeStay
  booking_ref | [wl 0934 c](booking_ref) |
  new_arrive | home on [the 9th](new_leave) now, in on [the 2nd](new_arrive) |
  reason | is that really any of your business? | ask_why
  reason | hold on, [3rd](new_arrive) not [2nd](!new_arrive) |
  reason | [airline moved our flights](reason) ✈️ |

  - | do you take rabbits for boarding | request

  - | Whiskers Lodge for [two](cats) cats, [penthouse](pen=penthouse), [Dec 22](arrive) to [Dec 28](leave) | whisk.bookStay
  cat_name | [Salt and Pepper](cat_name) 🐱🐱 |
  vaccinated | I've let it lapse, if I'm honest. Can they still come? | refuse ask_business
  confirm | [garden view](pen=garden_view) then, the [penthouse](!pen=penthouse) is dearer than our hotel |
  confirm | [22nd](!arrive) is too early, [23rd](arrive) |

  - | looking for a cat sitter | pop.arrangeVisits whisk.bookStay
  clientName | [olu bankole](clientName) and the cat's [kevin](petName) |
  postcode | [SE15 4JR](postcode) - [Flat C, 90 Bellenden Road](addressLine1) - [London](town) |
  firstVisit | last one would be [the 18th](lastVisit) |
  firstVisit | [the 12th](firstVisit) |
  medication | fit as a fiddle | refuse
  confirm | I manage two bottling plants so I'm away a lot | chat

  - | School here, we have [four](pianos) pianos to be tuned on [the 15th](date) at [8](time) | pitch.bookTuning
  address | [St Aidan's Primary, Moor Lane, Wigan WN5 8QP](address) |
  parking | we'll cone off a space. [He must report to reception first](+note) | agree
  confirm | [4](!pianos) is actually [5](pianos) |
  confirm | [9](time) rather than [8](!time) if poss |

  - | piano needs mending | pitch.requestRepair
  symptom | I'm not musical, I wouldn't know the words | unsure
  symptom | do you mean the noise it makes? | repeat
  symptom | [the right pedal clunks and the notes don't ring on](symptom) |
  town | [Truro](town), [5 Lemon Street](street) |
  part_of_day | [tomorrow](visit_day) [after lunch](part_of_day=afternoon) |

  - | move a piano from [2 Abbey Mews, Bath](from_address) to [19 Silver Street, Wells BA5 1UN](to_address) on [the 7th](move_date) | shift.bookMove
  receiver | my mum [Gwen Probert](sender) will let them take it |
  receiver | and it's me at the other end, [Rhys Probert](receiver) |
  stairs | second floor and no lift, sorry lads | agree
  confirm | [8th](move_date), the [7th](!move_date) was a typo | refuse

  - | my daughter wants to learn to swim | otter.bookSession
  children | just [her](children), she's 5 |
  adults | [me and her dad](adults) |
  parent_name | [Ottilie](child_name) is the little one, I'm [Marta Kowalczyk](parent_name) |
  member_no | [os 118 42](member_no) 🏊 |

  - | need to let the swim teacher know we can't come | otter.reportAbsence
  child_name | this is his gran pauline, the boy is [Alfie Drummond](child_name) |
  why | do I have to give one? | ask_why
  why | [school trip to the castle](why) |
  catch_up | one week off won't drown him | refuse

  - | who teaches piano to adults | request

  - | hi im [tess](owner_name) id like to board [biscuit](cat_name) | greet whisk.bookStay
  cats | [one](cats) cat, [standard](pen=standard), she only weighs 3 kilos |
  leave | she'd come in [monday](arrive) |
  leave | ill get her [saturday](leave) |
  microchip | [985 112 004 771 236](microchip) |
  confirm | [she mats if nobody combs her every day](brushing=true) |

  - | Could a sitter visit [3](visitsPerDay) times a day from [the 4th](firstVisit) until [the 11th](lastVisit)? | pop.arrangeVisits
  town | We are at [Yew Tree Barn, Church Lane](addressLine1), [Ledbury](town). |
  medication | He's diabetic, so two jabs daily. Are your people trained for needles? | agree ask_business
  confirm | [3](!visitsPerDay) seems excessive on reflection; [2](visitsPerDay). |
  confirm | For [11th](!lastVisit) read [13th](lastVisit). |
  confirm | [The greenery is all plastic, so no watering](plants=false). |

  - | tuner for [a](pianos) [baby grand](piano=baby_grand) please | pitch.bookTuning
  address | [flat 1 30 royal york crescent clifton bristol bs8 4jx](address) |
  parking | double yellows all the way along I'm afraid | refuse
  date | [next Friday](date) [11ish](time) 🎹 |
  confirm | my Polish neighbour plays it far better than I do | chat
  confirm | [11](!time) won't work, [half 12](time)? | refuse

  - | [There's a buzzing from inside the piano whenever I play low notes](symptom) | pitch.requestRepair
  postcode | [DH1 4PS](postcode), which is [8 Hawthorn Terrace](street), [Durham](town) |
  visit_day | [tonight](visit_day; part_of_day=evening) would be a miracle |
  serial | [YU 33 60981](serial) |

  - | please change stay [wl 7 2201](booking_ref), [my operation has been brought forward](reason) | whisk.changeStay
  new_leave | she'd arrive [Tuesday](new_arrive) and my niece collects her [the 30th](new_leave) |
  confirm | [Monday](new_arrive), I mean, not [Tuesday](!new_arrive) | refuse

  - | giving our old piano to my nephew, need it transporting | shift.bookMove
  sender | to [callum reid](receiver) from [moira reid](sender) |
  to_address | he's at [3/2 141 Dumbarton Road, Glasgow G11 6PT](to_address), we're [6 Shore Street, Gourock](from_address) |
  stairs | it's a tenement, what do you think | agree
  confirm | it's worth about fifty quid so [don't bother with the extra cover](insurance=false) |

  - | Is there space in the [improver](level=improver) swim class [Saturday](day) | otter.bookSession
  adults | [the twins](children) plus [myself](adults) |
  start | [9](start) |
  confirm | [9](!start)... no, [11](start), they've got ballet | refuse
  confirm | try [advanced](level=advanced), their teacher said [improver](!level=improver) is too easy now |
  confirm | Davy Jones's locker is their favourite game in the bath | chat

  - | report an absence from swimming | otter.reportAbsence
  missed_on | [Friday](missed_on), it's [Ishaan](child_name) |
  why | oh wait the party's been called off, he can come after all | cancel

  - | why do cats hate water | chat

  - | builders are in next month and the cat needs to be out of the house | whisk.bookStay
  cat_name | [Duchess](cat_name), owner [Barry Nwosu](owner_name) |
  arrive | [3rd](arrive) in, [17th](leave) out |
  vaccinated | vet stamped the card only last week. [She must have her own blanket](+note) | agree
  pen | [a](cats) cat for a [garden view](pen=garden_view) |
  confirm | [no combing](brushing=false), she'll have your hand off |

  - | Pop In Pets pls, [Noodle](petName) needs feeding over the weekend | pop.arrangeVisits
  addressLine1 | [2b Victoria Mansions, Marine Parade](addressLine1), [Worthing](town), [BN11 3QA](postcode) 🐾 |
  visitsPerDay | [once](visitsPerDay) is enough, she has 2 bowls |
  medication | only if you count Dreamies | refuse
  firstVisit | through to [Sunday](lastVisit), from [Friday](firstVisit) |
  confirm | [fri](!firstVisit) > [sat](firstVisit) |

  - | we've a concert on the 9th and the hall's [grand](piano=grand) hasn't been tuned in 2 years | pitch.bookTuning
  pianos | [one](pianos), the other 2 are digital |
  address | [Assembly Rooms, Market Place, Ludlow](address) |
  parking | there's a loading bay he's welcome to | agree
  confirm | [buff up the woodwork too](polish=true), it'll be on stage |

  - | can somebody fix a piano | pitch.requestRepair
  visit_day | [Monday](visit_day) [evening](part_of_day=evening) |
  symptom | sorry, [Tuesday](visit_day). [Monday](!visit_day) I work late |
  symptom | what sort of things can he fix? | ask_options
  symptom | [a string snapped with a bang and top C is silent](symptom) |
  street | [44 Clarence Avenue](street) [Northampton](town) [nn2 6ny](postcode) |

  - | Grand Gestures, I need a quote for [Thursday](move_date) | shift.bookMove
  to_address | pick up at [Unit 7, Bell Trading Estate, Slough SL1 4DX](from_address) |
  to_address | drop at [58 Kings Road, Windsor](to_address) |
  stairs | all on the level, both ends. How many men come? | refuse ask_business
  receiver | [Dr Farida Haq](receiver) gets it, [Owen](sender) at the warehouse releases it |

  - | book swimming, [4](start) o'clock [Wednesday](day), [3](children) children [2](adults) adults | otter.bookSession
  confirm | [2](!adults) is wrong, [1](adults) | refuse
  confirm | also [5](start) in place of [4](!start) |
  parent_name | son's name [tobias](child_name) mine [june adler](parent_name) |
  confirm | [we'll keep our bags poolside](locker=false) |

  - | [he's got an ear infection and the GP says no pool](why) so [Milo](child_name) is off on [Saturday](missed_on) | otter.reportAbsence
  catch_up | we've paid for it so we may as well | agree

  - | can I extend my cat's booking | whisk.changeStay
  new_leave | still starting [the 5th](new_arrive) but ending [the 16th](new_leave) |
  reason | sorry, reason for what? | repeat
  reason | [we're adding a few days in Lisbon](reason) |
  booking_ref | [W L 5560](booking_ref) 😺 |
  confirm | oops [16](!new_leave) no [18](new_leave) | refuse

  - | my cat's been sick all night is there a vet | request

  - | Namaste, I am travelling to Pune and require boarding for my cat | greet whisk.bookStay pop.arrangeVisits
  cat_name | My good name is [Lakshmi Iyer](owner_name) |
  cat_name | Cat is [Raja](cat_name) |
  vaccinated | All injections are completed, certificate also is there | agree
  microchip | [900 2150 0038 8417](microchip) |
  leave | I will hand him over on [2nd Jan](arrive) and take back on [1st Feb](leave) |

  - | someone to look in on the cats at [10 Sandy Lane](addressLine1) [Lymm](town) | pop.arrangeVisits
  petName | [holly](petName), and i'm [ivy marsden](clientName), yes i know |
  visitsPerDay | [two](visitsPerDay) visits, 20 minutes each is fine |
  medication | she finished her antibiotics on Tuesday so that's all done | refuse
  confirm | [the ferns in the bathroom mustn't dry out](plants=true) |

  - | how much to tune [two](pianos) [uprights](piano=upright), I'd like to book for [1](time) [tomorrow](date) | pitch.bookTuning
  confirm | [1](pianos), not [2](!pianos), the other's past saving | refuse
  address | [The Red Lion, 1 High St, Avebury SN8 1RF](address) 🍺 |
  parking | pub car park's empty at that hour | agree
  confirm | [just the tuning, leave the outside dull](polish=false) |

  - | [my toddler posted coins between the keys and now half of them jam](symptom) | pitch.requestRepair
  town | [29 Bryn Road](street), [Swansea](town), [SA2 0AR](postcode) |
  part_of_day | [this afternoon](visit_day; part_of_day=afternoon) 😅 |

  - | I need piano movers | shift.bookMove
  from_address | out of [14 Gas Street, Oldham](from_address) into [Moorside Chapel, Ripponden Road, OL1 4JH](to_address) |
  stairs | only about twenty steps up to the door, ha | agree
  move_date | [the 21st](move_date) |
  confirm | I sold insurance for thirty years, now I just play hymns | chat
  confirm | [21](!move_date) is a funeral, so [22](move_date) | refuse

  - | hello do you do parent and child swimming | greet otter.bookSession
  children | [my son and his best mate](children), both 7 |
  adults | [nobody but me](adults) |
  member_no | it's on the fob, [o s 9 0 3 1](member_no) |
  level | [beginner](level=beginner) 🐠 |

  - | my girl has to miss her lesson at Otter | otter.reportAbsence
  missed_on | [the 13th](missed_on) |
  why | not [13th](!missed_on), [20th](missed_on), I was on the wrong page of the diary |
  why | erm | unsure
  why | [it clashes with her nan's 80th](why) |
  catch_up | we'd never find the time. Thanks though | refuse thank

  - | a pen for [three](cats) cats from [Friday](arrive) please | whisk.bookStay
  pen | [standard](pen=standard) |
  confirm | [two](cats). [three](!cats) was counting the neighbour's, who just thinks he lives here |
  confirm | they'd better have the [penthouse](pen=penthouse), they'll fight in a [standard](!pen=standard) |
  confirm | been brushing up my Spanish for this trip | chat

  - | I'd rather my cat stayed home than went in a cattery, who can come in? | pop.arrangeVisits
  postcode | house is [6 The Maltings](addressLine1), postcode [CB7 4LJ](postcode) |
  town | [Ely](town) 😊 |
  medication | eye drops, and good luck to whoever tries. [She hides under the spare bed](+note) | agree

  - | need different days for the cattery | whisk.changeStay
  reason | will it cost me more? | ask_business
  reason | in that case leave it as it was | cancel

  - | piano tuning [Thursday](date) [4pm](time) | pitch.bookTuning
  address | we're at [107 Station Approach, Hayes, BR2 7EQ](address), over the chemist |
  parking | it's residents' permits only and I've run out of visitor ones | refuse

  - | I'd like a technician to look at my Bechstein | pitch.requestRepair
  symptom | Could he not simply see for himself when he comes? | ask_why
  symptom | On second thought I shall sell the wretched thing as it stands | cancel

  - | can you get rid of an old organ for me | request

  - | [freya](child_name) can't swim [monday](missed_on) cos [she broke her wrist on the trampoline](why) | otter.reportAbsence
  catch_up | once the cast's off she'd love that | agree

  - | cat hotel needed | whisk.bookStay
  owner_name | [mr tibbs](cat_name) belongs to [george amankwah](owner_name) |
  vaccinated | he was a stray till last month so he's had nothing yet | refuse
  cats | [him and his sister](cats) |

  - | [The lid hinge has sheared off our piano and the felt's full of moth](symptom), we're at [Glebe Farm](street), [Alnwick](town) | pitch.requestRepair
  visit_day | [Friday](visit_day) [first thing](part_of_day=morning) |
  serial | [no 71 455 b](serial) |

  - | sign us up for a swim lesson | otter.bookSession
  children | [both grandparents](adults) are getting in with [one](children) child |
  start | [3](start) on [Tuesday](day) |
  confirm | you've got [3](!start), should be [3.30](start) | refuse

  - | piano to go from my flat into my sister's house | shift.bookMove
  from_address | [Flat 6, Regent Court, Derby DE1 3AE](from_address) |
  receiver | i'm [anouk](sender) she's [sabine](receiver) |
  stairs | there's a goods lift here and she has a ramp | refuse

  - | holiday cover for a kitten, home visits | pop.arrangeVisits
  addressLine1 | [51 Nelson Street](addressLine1), [Largs](town), [KA30 9AA](postcode) |
  visitsPerDay | [three](visitsPerDay), he's only 12 weeks |
  lastVisit | we fly out [the 6th](firstVisit) and get back [the 10th](lastVisit) |
  confirm | [9](lastVisit) not [10](!lastVisit) | refuse

  - | is the cattery open over Easter, I'd want to book | whisk.bookStay
  leave | handing her in [Good Friday](arrive), having her back [the Tuesday after](leave) |
  cat_name | my daughter Priya named her [Professor](cat_name) |
  microchip | [826 098 1022 54013](microchip) 🐈 |
  vaccinated | I keep on top of all that religiously | agree
  confirm | [could somebody run a slicker over her coat each morning](brushing=true) |

  - | [the whole keyboard has gone stiff since the flood](symptom), can a piano repairer call | pitch.requestRepair
  street | postcode's [TD15 1BN](postcode), town's [Berwick-upon-Tweed](town) |
  street | [1 Quay Walls](street) |
  visit_day | [Sunday](visit_day) [after tea](part_of_day=evening) |
  confirm | no, [morning](part_of_day=morning), he won't see a thing in the [evening](!part_of_day=evening) with the power off | refuse

  - | amend my booking at Whiskers | whisk.changeStay
  booking_ref | the email has [wl-88 301](booking_ref) |
  new_arrive | we'd pick him up on [the 14th](new_leave) |
  reason | like what? | ask_options
  reason | [Wedding postponed, bride has mumps](reason) |

  - | we fancy a swim lesson | otter.bookSession
  adults | [my partner and me](adults), and [a](children) toddler who's nearly 3 |
  child_name | it's under [Kwabena Osei](parent_name) |
  child_name | she's [Abena](child_name) 💕 |
  confirm | [I don't want to leave my phone lying about, is there a cubby with a key we can have](locker=true) |
